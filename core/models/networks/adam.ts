import * as tf from "@tensorflow/tfjs-core";
import type { Values } from "../../compute/engine.ts";

const [MEAN_DECAY, SQUARE_DECAY, EPSILON] = [0.9, 0.999, 1e-8];
/** Gradients are scaled down together where their norm is above this. */
const LARGEST_NORM = 1;

/**
 * Adam's moments are kept as decaying sums rather than means. The factors that this leaves out, and the corrections
 * for early steps, are then two numbers a step instead of passes over every weight. `step` counts from 1.
 */
export function adamFactors(rate: number, step: number): Values[] {
  const mean = (1 - MEAN_DECAY) / (1 - MEAN_DECAY ** step);
  const root = Math.sqrt((1 - SQUARE_DECAY) / (1 - SQUARE_DECAY ** step));
  return [(rate * mean) / root, EPSILON / root].map((factor) => ({ shape: [], data: Float32Array.of(factor) }));
}

export const zerosLike = (weights: Values[]): Values[] =>
  weights.map(({ shape, data }) => ({ shape, data: new Float32Array(data.length) }));

/** The weights, then each of the two moments. */
export function startAdam(weights: Values[]): Values[] {
  const zeros = zerosLike(weights);
  return [...weights, ...zeros, ...zeros];
}

/** The next state, from tensors that begin as `startAdam` lays them out, and the factors of `adamFactors`. */
export function adamStep(state: tf.Tensor[], gradients: tf.Tensor[], [rate, epsilon]: tf.Tensor[]): tf.Tensor[] {
  const count = gradients.length;
  const squares = gradients.map((gradient) => tf.sum(tf.square(gradient)));
  const norm = tf.sqrt(squares.reduce((sum, square) => tf.add(sum, square)));
  const clipping = tf.div(LARGEST_NORM, tf.maximum(norm, LARGEST_NORM));
  const next = state.slice(0, 3 * count);
  gradients.forEach((gradient, at) => {
    const clipped = tf.mul(gradient, clipping);
    const mean = tf.add(tf.mul(state[count + at], MEAN_DECAY), clipped);
    const square = tf.add(tf.mul(state[2 * count + at], SQUARE_DECAY), tf.square(clipped));
    next[at] = tf.sub(state[at], tf.mul(tf.div(mean, tf.add(tf.sqrt(square), epsilon)), rate));
    next[count + at] = mean;
    next[2 * count + at] = square;
  });
  return next;
}
