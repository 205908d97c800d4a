import * as full from "@tensorflow/tfjs";
import * as tf from "@tensorflow/tfjs-core";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { createRandom } from "../../math/random.ts";
import { type Engine, sizeOf } from "../engine.ts";
import { loadEngine } from "../engines.ts";
import { registerGradients } from "../gradients.ts";
import { useBackend } from "../use-backend.ts";
import { KERNELS } from "./kernels.ts";

type Case = [shapes: number[][], run: (...inputs: tf.Tensor[]) => tf.Tensor];
type Lengths = [number, number, number];

const elementWise = (run: Case[1]) => (m: number, n: number) => [[[[m, n]], run]] as Case[];
const broadcasting = (run: Case[1]) => (m: number, n: number) =>
  [[m, n], [n], [m, 1], []].flatMap((other): Case[] => [
    [[[m, n], other], run],
    [[other, [m, n]], run],
  ]);

/** Kernels that a network is differentiated through. */
// prettier-ignore
const DIFFERENTIATED: Record<string, (...lengths: Lengths) => Case[]> = {
  Abs: elementWise(tf.abs),
  Relu: elementWise(tf.relu),
  Tanh: elementWise(tf.tanh),
  Square: elementWise(tf.square),
  Softmax: elementWise(tf.softmax),
  Identity: elementWise(tf.clone),
  Add: broadcasting(tf.add),
  Sub: broadcasting(tf.sub),
  Multiply: broadcasting(tf.mul),
  Reshape: (m, n, k) => [[[[m, n, k]], (x) => tf.reshape(tf.reshape(x, [-1]), [m * n, k])]],
  Sum: (m, n, k) => [[[[m, n, k]], tf.sum], [[[m, n, k]], (x) => tf.sum(x, 0)], [[[m, n]], (x) => tf.sum(x, -1, true)],
    [[[m, n]], (x) => tf.sum(x, 0)], [[[m, n]], (x) => tf.sum(tf.square(x))]],
  Concat: (m, n, k) => [[[[m, n], [k, n]], (a, b) => tf.concat([a, b, a])], [[[m, n], [m, k]], (a, b) => tf.concat([a, b], 1)]],
  SplitV: (m, n, k) => [[[[3 * m, n]], (x) => tf.split(x, 3)[1]], [[[m, n + k]], (x) => tf.split(x, [n, k], 1)[1]]],
  BatchMatMul: (m, n, k) => [
    [[[m, k], [k, n]], tf.matMul],
    [[[k, m], [k, n]], (a, b) => tf.matMul(a, b, true)],
    [[[m, k], [n, k]], (a, b) => tf.matMul(a, b, false, true)],
    [[[k, m], [n, k]], (a, b) => tf.matMul(a, b, true, true)],
    [[[m, k], [k, n], [n]], (a, b, c) => tf.add(tf.add(c, tf.matMul(a, b)), tf.matMul(tf.tanh(a), b))],
    [[[m, k], [m, k], [k, 40 * n]], (a, b, c) => tf.add(tf.tanh(tf.matMul(a, c)), tf.matMul(b, c))],
  ],
};

/** Kernels that only gradients, Adam and batching call. */
const OTHERS: typeof DIFFERENTIATED = {
  Neg: elementWise(tf.neg),
  Step: elementWise((x) => tf.step(tf.mul(x, 1e-12))),
  Sigmoid: elementWise(tf.sigmoid),
  Sqrt: elementWise((x) => tf.sqrt(tf.abs(x))),
  Tile: elementWise((x) => tf.tile(x, [2, 3])),
  GatherV2: elementWise((x) => tf.gather(x, [x.shape[0] - 1, 0, 0])),
  Maximum: broadcasting(tf.maximum),
  RealDiv: broadcasting((a, b) => tf.div(a, tf.add(tf.abs(b), 1))),
};

let engine: Engine;
let stockGradients: tf.GradConfig[];
beforeAll(async () => {
  full.enableProdMode();
  stockGradients = Object.keys(DIFFERENTIATED).map((name) => tf.getGradient(name));
  engine = await loadEngine("cpu");
});

let programs = 0;

async function expectAgreement([shapes, run]: Case, differentiate: boolean): Promise<void> {
  const random = createRandom(++programs);
  const values = shapes.map((shape) => ({ shape, data: new Float32Array(sizeOf(shape)).map(random.normal) }));
  const withGradients = (inputs: tf.Tensor[]) => {
    const output = run(...inputs);
    if (!differentiate) return [output];
    const slopes = tf.tensor(new Float32Array(output.size).map(createRandom(0).normal), output.shape);
    return [output, ...tf.grads(run)(inputs, slopes)];
  };

  useBackend("cpu");
  stockGradients.forEach(tf.registerGradient);
  const wanted = withGradients(values.map(({ data, shape }) => tf.tensor(data, shape)));
  const numbers = wanted.map((tensor) => [...tensor.dataSync()].map((value) => expect.closeTo(value, 3)));

  registerGradients();
  const program = {
    key: `kernel ${programs}`,
    run(held: tf.Tensor[]) {
      const results = withGradients(held);
      expect(results.map(({ shape }) => shape)).toEqual(wanted.map(({ shape }) => shape));
      return { results };
    },
  };
  const got = await engine.holding(values, (store) => store.run(program));
  expect(got.map((part) => [...part])).toEqual(numbers);
}

const check = (cases: (...lengths: Lengths) => Case[], differentiate: boolean) => {
  const length = fc.integer({ min: 1, max: 5 });
  const property = fc.asyncProperty(length, length, length, async (...lengths) => {
    for (const each of cases(...lengths)) await expectAgreement(each, differentiate);
  });
  return fc.assert(property, { numRuns: 6 });
};

it.each(Object.keys(DIFFERENTIATED))("traces %s and its gradient as TensorFlow.js computes them", (name) =>
  check(DIFFERENTIATED[name], true),
);

it.each(Object.keys(OTHERS))("traces %s as TensorFlow.js computes it", (name) => check(OTHERS[name], false));

it("leaves no kernel unchecked", () => {
  expect(Object.keys({ ...DIFFERENTIATED, ...OTHERS }).sort()).toEqual(Object.keys(KERNELS).sort());
});
