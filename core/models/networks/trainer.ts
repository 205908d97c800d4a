import * as tf from "@tensorflow/tfjs-core";
import type { Engine, Program, Store, Values } from "../../compute/engine.ts";
import type { NetworkSettings } from "../../domain/recipe.ts";
import type { Random } from "../../math/random.ts";
import { gather, indices, mean } from "../../math/statistics.ts";
import { type Samples, targetRows } from "../../prepare/samples.ts";
import { adamFactors, adamStep, startAdam } from "./adam.ts";
import { drawMasks, pickMasks, trainingPass } from "./dropout.ts";
import { type Network, splitWeights } from "./network.ts";
import { scaledRows, type Scaling } from "./scaling.ts";
import { windowRows } from "./windows.ts";

export interface Course {
  network: Network;
  weights: Float32Array;
  samples: Samples;
  scaling: Scaling;
  settings: NetworkSettings;
  random: Random;
}

/** A network in training. Its weights, Adam's moments and its rows stay on the engine's device. */
export interface Trainer {
  /** Its first tensors are the current weights. */
  store: Store;
  /** One pass over the rows in a new order, told as shares from 0 to 1. Gives the mean loss on scaled ROP. */
  epoch(onStep?: (done: number) => void): Promise<number>;
  weights(): Promise<Float32Array>;
}

/** Forward pass, weighted loss, backward pass and Adam. */
function stepProgram(network: Network, loss: NetworkSettings["loss"]): Program {
  return {
    key: `step ${loss} ${network.key}`,
    run(held, [windows, ends, rate, epsilon, ...picks]) {
      const state = held.slice(0, -3);
      const [inputs, targets, masks] = held.slice(-3);
      const [rop, share] = tf.split(tf.gather(targets, ends), 2, 1);
      const { value, grads } = tf.valueAndGrads((...weights) => {
        const error = tf.sub(network.apply(tf.gather(inputs, windows), weights, trainingPass(masks, picks)), rop);
        return tf.sum(tf.mul(loss === "absolute" ? tf.abs(error) : tf.square(error), share));
      })(state.slice(0, network.weights.length));
      return { updates: adamStep(state, grads, [rate, epsilon]), results: [value] };
    },
  };
}

/** For each row, its scaled ROP and its share in the loss of a batch. */
function targetTable({ samples, scaling }: Course, ends: Int32Array, batch: number): Values {
  const data = new Float32Array(2 * samples.rows);
  const batchWeight = batch * mean(gather(samples.weight, ends));
  for (const row of ends) {
    data[2 * row] = (samples.rop[row] - scaling.ropCentre) / scaling.ropSpread;
    data[2 * row + 1] = samples.weight[row] / batchWeight;
  }
  return { shape: [samples.rows, 2], data, anyLength: true };
}

/** Rounded up to a power of two where rows are few, so that a growing log is not compiled for anew at each length. */
export const batchFor = (asked: number, rows: number): number => Math.min(asked, 2 ** Math.ceil(Math.log2(rows)));

export function withTrainer<Result>(
  engine: Engine,
  course: Course,
  use: (trainer: Trainer) => Promise<Result>,
): Promise<Result> {
  const { network, samples, scaling, settings, random } = course;
  const ends = targetRows(samples);
  const batch = batchFor(settings.batch, ends.length);
  const program = stepProgram(network, settings.loss);
  const count = network.weights.length;
  const read: Program = { key: `first ${count}`, run: (held) => ({ results: held.slice(0, count) }) };
  const held = [
    ...startAdam(splitWeights(network, course.weights)),
    {
      shape: [samples.rows, network.columns],
      data: scaledRows(samples, indices(samples.rows), scaling),
      anyLength: true,
    },
    targetTable(course, ends, batch),
    drawMasks(network.units, settings.dropout, random),
  ];

  let steps = 0;
  return engine.holding(held, (store) =>
    use({
      store,
      async epoch(onStep) {
        random.shuffle(ends);
        const losses = [];
        for (let first = 0; first < ends.length; first += batch) {
          onStep?.(first / ends.length);
          const rows = windowRows(samples, ends, first, batch, network.steps);
          const [[loss]] = await store.run(program, [
            { shape: [rows.length], data: rows },
            { shape: [batch], data: rows.slice(-batch) },
            ...adamFactors(settings.rate, ++steps),
            ...pickMasks(network, batch, random),
          ]);
          if (!Number.isFinite(loss)) return NaN;
          losses.push(loss);
        }
        return mean(losses);
      },
      async weights() {
        const all = new Float32Array(network.weightCount);
        const parts = await store.run(read);
        splitWeights(network, all).forEach(({ data }, at) => data.set(parts[at]));
        return all;
      },
    }),
  );
}
