import * as tf from "@tensorflow/tfjs-core";
import type { Engine, Program, Work } from "./engine.ts";

/** Seconds for one of each kind of work. */
export type Speed = Record<keyof Work, number>;

const LEAST_SECONDS = 0.02;

/** The least of a few timings of a chain of matrix products, for each product. */
function secondsPerProduct(engine: Engine, side: number, length: number): Promise<number> {
  const program: Program = {
    key: `speed ${length}`,
    run([matrix]) {
      let product = matrix;
      for (let link = 0; link < length; link++) product = tf.matMul(product, matrix);
      return { results: [tf.sum(product)] };
    },
  };
  const matrix = { shape: [side, side], data: new Float32Array(side * side).fill(1 / side) };
  return engine.holding([matrix], async (store) => {
    const [[sum]] = await store.run(program);
    if (!(Math.abs(sum / side - 1) < 0.01)) throw new Error(`It computed ${sum} where ${side} is right.`);
    const timings = [];
    while (timings.length < 3) {
      const start = performance.now();
      await store.run(program);
      timings.push((performance.now() - start) / 1000);
    }
    return Math.min(...timings) / length;
  });
}

/** Times tiny products for the cost of starting an operation, and ever larger ones for that of a multiplication. */
export async function measureSpeed(engine: Engine): Promise<Speed> {
  const operations = await secondsPerProduct(engine, 8, 64);
  for (let side = 128; ; side *= 2) {
    const seconds = await secondsPerProduct(engine, side, 4);
    if (4 * seconds > LEAST_SECONDS || side === 2048) return { operations, multiplications: seconds / side ** 3 };
  }
}
