import * as tf from "@tensorflow/tfjs-core";

type Gradients = Record<string, () => tf.Tensor>;

/** What a kernel was given and what it gave. */
interface Call {
  inputs: tf.Tensor[];
  output: tf.Tensor;
  attributes: Record<string, unknown>;
}

/** Undoes broadcasting, by summing over the axes that it stretched. */
function shrinkTo(like: tf.Tensor, gradient: tf.Tensor): tf.Tensor {
  const axes = tf.backend_util.getReductionAxes(like.shape, gradient.shape);
  return axes.length ? tf.reshape(tf.sum(gradient, axes, true), like.shape) : gradient;
}

/** By kernel: the names of its inputs, and their gradients from that of its output. */
const RULES: Record<string, [inputs: string[], rule: (dy: tf.Tensor, call: Call) => Gradients]> = {
  Identity: [[], (dy) => ({ x: () => dy })],
  Reshape: [["x"], (dy, { inputs: [x] }) => ({ x: () => tf.reshape(dy, x.shape) })],
  Add: [["a", "b"], (dy, { inputs: [a, b] }) => ({ a: () => shrinkTo(a, dy), b: () => shrinkTo(b, dy) })],
  Sub: [["a", "b"], (dy, { inputs: [a, b] }) => ({ a: () => shrinkTo(a, dy), b: () => tf.neg(shrinkTo(b, dy)) })],
  Multiply: [
    ["a", "b"],
    (dy, { inputs: [a, b] }) => ({ a: () => shrinkTo(a, tf.mul(dy, b)), b: () => shrinkTo(b, tf.mul(dy, a)) }),
  ],
  Abs: [["x"], (dy, { inputs: [x] }) => ({ x: () => tf.mul(dy, tf.sub(tf.step(x), tf.step(tf.neg(x)))) })],
  Square: [["x"], (dy, { inputs: [x] }) => ({ x: () => tf.mul(dy, tf.add(x, x)) })],
  Relu: [[], (dy, { output }) => ({ x: () => tf.mul(dy, tf.step(output)) })],
  Tanh: [[], (dy, { output }) => ({ x: () => tf.sub(dy, tf.mul(dy, tf.square(output))) })],
  Softmax: [
    [],
    (dy, { output }) => ({ logits: () => tf.mul(output, tf.sub(dy, tf.sum(tf.mul(dy, output), -1, true))) }),
  ],
  Sum: [
    ["x"],
    (dy, { inputs: [x], attributes }) => {
      const axes = tf.util.parseAxisParam(attributes.axis as number[], x.shape);
      const shape = x.shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
      return { x: () => tf.broadcastTo(tf.reshape(dy, shape), x.shape) };
    },
  ],
  BatchMatMul: [
    ["a", "b"],
    (dy, { inputs: [a, b], attributes }) => {
      const { transposeA, transposeB } = attributes as unknown as tf.BatchMatMulAttrs;
      return {
        a: () => (transposeA ? tf.matMul(b, dy, transposeB, true) : tf.matMul(dy, b, false, !transposeB)),
        b: () => (transposeB ? tf.matMul(dy, a, true, transposeA) : tf.matMul(a, dy, !transposeA, false)),
      };
    },
  ],
};

/**
 * The Node build of TensorFlow.js's core registers no gradients, and those of its full build spend passes over memory
 * on casts and tensors of ones. Loading the full build replaces these, so register them again after it.
 */
export function registerGradients(): void {
  for (const [kernelName, [inputsToSave, rule]] of Object.entries(RULES)) {
    tf.registerGradient({
      kernelName,
      inputsToSave,
      outputsToSave: [true],
      gradFunc: (dy, saved, attributes) =>
        rule(dy as tf.Tensor, { inputs: saved, output: saved[inputsToSave.length], attributes }),
    });
  }
  tf.registerGradient({
    kernelName: "SplitV",
    gradFunc: (parts, _, { axis }) => ({ x: () => tf.concat([parts].flat(), axis as number) }),
  });
  tf.registerGradient({
    kernelName: "Concat",
    saveAllInputs: true,
    gradFunc(dy, inputs, attributes) {
      const [axis] = tf.util.parseAxisParam(attributes.axis as number, inputs[0].shape);
      const lengths = inputs.map(({ shape }) => shape[axis]);
      return Object.fromEntries(tf.split(dy as tf.Tensor, lengths, axis).map((part, at) => [at, () => part]));
    },
  });
}
