import * as tf from "@tensorflow/tfjs-core";
import { sizeOf } from "../engine.ts";
import { addNode, type Edge, wholeNumbers } from "./graph.ts";

/** Takes a TensorFlow.js kernel's inputs by name, and its attributes, and gives the same result in ONNX operators. */
type Kernel = (inputs: Record<string, Edge>, attributes: never) => Edge[];

const unary =
  (operator: string): Kernel =>
  ({ x }) =>
    addNode(operator, [x], [x.shape]);

const binary =
  (operator: string): Kernel =>
  ({ a, b }) =>
    addNode(operator, [a, b], [tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape)]);

const axisOf = ({ shape }: Edge, axis = 0): number => tf.util.parseAxisParam(axis, shape)[0];

function reshape(x: Edge, shape: number[]): Edge[] {
  if (tf.util.arraysEqual(x.shape, shape)) return [x];
  if (x.source?.operator === "Reshape") return reshape(x.source.inputs[0], shape);
  return addNode("Reshape", [x, wholeNumbers(shape)], [shape]);
}

/** A product with a row of ones, which ONNX Runtime forms over ten times faster than it adds up rows. */
function sumOfRows(x: Edge): Edge {
  const [rows, columns] = x.shape;
  const ones: Edge = { shape: [1, rows], type: "float32", constant: new Float32Array(rows).fill(1) };
  return addNode("Gemm", [ones, x], [[1, columns]])[0];
}

/** A product of a row with itself, so that the squares are never stored. */
function sumOfSquares(x: Edge): Edge {
  const [row] = reshape(x, [1, sizeOf(x.shape)]);
  return addNode("Gemm", [row, row], [[1, 1]], { transB: 1 })[0];
}

export const KERNELS: Record<string, Kernel> = {
  Abs: unary("Abs"),
  Neg: unary("Neg"),
  Relu: unary("Relu"),
  Sigmoid: unary("Sigmoid"),
  Sqrt: unary("Sqrt"),
  Tanh: unary("Tanh"),
  Add: binary("Add"),
  Maximum: binary("Max"),
  Multiply: binary("Mul"),
  RealDiv: binary("Div"),
  Sub: binary("Sub"),
  Identity: ({ x }) => [x],
  Square: ({ x }) => addNode("Mul", [x, x], [x.shape]),
  // A ramp that reaches 1 at 5e-20. ONNX Runtime's Sign is ten times slower, and WebGPU has none.
  Step: ({ x }) => addNode("HardSigmoid", [x], [x.shape], { alpha: { real: 2 ** 64 }, beta: { real: 0 } }),
  Softmax: ({ logits }) => addNode("Softmax", [logits], [logits.shape], { axis: -1 }),
  Reshape: ({ x }, { shape }: tf.ReshapeAttrs) => reshape(x, tf.util.inferFromImplicitShape(shape, sizeOf(x.shape))),
  Tile: ({ x }, { reps }: tf.TileAttrs) =>
    addNode("Tile", [x, wholeNumbers(reps)], [x.shape.map((length, axis) => length * reps[axis])]),

  GatherV2({ x, indices }, attributes: tf.GatherV2Attrs) {
    const axis = axisOf(x, attributes.axis);
    return addNode("Gather", [x, indices], [x.shape.toSpliced(axis, 1, ...indices.shape)], { axis });
  },

  BatchMatMul({ a, b }, { transposeA, transposeB }: tf.BatchMatMulAttrs) {
    const [transA, transB] = [Number(transposeA), Number(transposeB)];
    if (a.shape.length !== 2 || b.shape.length !== 2 || a.shape[1 - transA] !== b.shape[transB]) {
      throw new Error(`matMul needs two matrices of one inner length, and got [${a.shape}] and [${b.shape}].`);
    }
    return addNode("Gemm", [a, b], [[a.shape[transA], b.shape[1 - transB]]], { transA, transB });
  },

  Sum({ x }, { axis, keepDims }: tf.SumAttrs) {
    const axes = tf.util.parseAxisParam(axis, x.shape);
    const shape = x.shape.flatMap((length, at) => (!axes.includes(at) ? [length] : keepDims ? [1] : []));
    if (x.shape.length === 2 && axes.join() === "0") return reshape(sumOfRows(x), shape);
    if (x.source?.operator === "Mul" && x.source.inputs[0] === x.source.inputs[1] && !shape.length) {
      return reshape(sumOfSquares(x.source.inputs[0]), shape);
    }
    return addNode("ReduceSum", [x, wholeNumbers(axes)], [shape], { keepdims: Number(keepDims) });
  },

  Concat(inputs, attributes: tf.ConcatAttrs) {
    const parts = Object.values(inputs);
    const axis = axisOf(parts[0], attributes.axis);
    const length = parts.reduce((sum, { shape }) => sum + shape[axis], 0);
    return addNode("Concat", parts, [parts[0].shape.with(axis, length)], { axis });
  },

  SplitV({ x }, { numOrSizeSplits: parts, ...attributes }: tf.SplitVAttrs) {
    const axis = axisOf(x, attributes.axis);
    const lengths = typeof parts === "number" ? Array<number>(parts).fill(x.shape[axis] / parts) : parts;
    if (lengths.length === 1) return [x];
    const shapes = lengths.map((length) => x.shape.with(axis, length));
    return addNode("Split", [x, wholeNumbers(lengths)], shapes, { axis });
  },
};
