import * as tf from "@tensorflow/tfjs-core";
import type { Layer } from "./layer.ts";

/**
 * Additive attention, whose query `q` is the step at the predicted depth:
 * `s[j] = tanh(y[j]·W + q·U)·v`, `a = softmax(s)`, and the output is `Σ a[j]·y[j]`.
 */
export const attention: Layer = ({ steps, width }) => {
  const bound = 1 / Math.sqrt(width);
  return {
    output: { steps: 1, width },
    attends: true,
    weights: [
      { shape: [width, width], bound, uses: steps },
      { shape: [width, width], bound, uses: 1 },
      { shape: [width, 1], bound, uses: steps },
    ],
    apply(input, [keys, queries, scoring], pass) {
      const query = tf.matMul(input[steps - 1], queries);
      const scores = input.map((step) => tf.matMul(tf.tanh(tf.add(query, tf.matMul(step, keys))), scoring));
      const shares = tf.softmax(tf.concat(scores, 1));
      pass.attend?.(shares);
      const weighted = tf.split(shares, steps, 1).map((share, step) => tf.mul(input[step], share));
      return [weighted.reduce((sum, step) => tf.add(sum, step))];
    },
  };
};
