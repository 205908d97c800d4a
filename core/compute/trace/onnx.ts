import protobuf from "protobufjs/light.js";
import { type Edge, type Graph, nodesOf } from "./graph.ts";

const IR_VERSION = 9;
const OPERATOR_SET = 19;
const ELEMENT_TYPES = { float32: 1, int32: 6, int64: 7 };
const ATTRIBUTE_TYPES = { real: 1, whole: 2 };

const one = (id: number, type: string): protobuf.IField => ({ id, type });
const many = (id: number, type: string): protobuf.IField => ({ id, type, rule: "repeated" });

/** The part of onnx.proto that a traced graph needs, with its field numbers. */
const MESSAGES: Record<string, Record<string, protobuf.IField>> = {
  Model: { irVersion: one(1, "int64"), graph: one(7, "Graph"), operatorSets: many(8, "OperatorSet") },
  OperatorSet: { version: one(2, "int64") },
  Graph: {
    nodes: many(1, "Node"),
    name: one(2, "string"),
    constants: many(5, "Tensor"),
    inputs: many(11, "ValueInfo"),
    outputs: many(12, "ValueInfo"),
  },
  Node: {
    inputs: many(1, "string"),
    outputs: many(2, "string"),
    operator: one(4, "string"),
    attributes: many(5, "Attribute"),
  },
  Attribute: { name: one(1, "string"), real: one(2, "float"), whole: one(3, "int64"), type: one(20, "int32") },
  Tensor: { shape: many(1, "int64"), type: one(2, "int32"), name: one(8, "string"), bytes: one(9, "bytes") },
  ValueInfo: { name: one(1, "string"), type: one(2, "Type") },
  Type: { tensor: one(1, "TensorType") },
  TensorType: { element: one(1, "int32"), shape: one(2, "Shape") },
  Shape: { axes: many(1, "Axis") },
  Axis: { length: one(1, "int64"), symbol: one(2, "string") },
};

// In proto2, unlike proto3, a field that holds zero is still written.
const Model = protobuf.Root.fromJSON({
  nested: Object.fromEntries(Object.entries(MESSAGES).map(([name, fields]) => [name, { edition: "proto2", fields }])),
}).lookupType("Model");

export const inputName = (position: number): string => `input${position}`;
export const outputName = (position: number): string => `output${position}`;

/** The graph as an ONNX model file. Inputs that no output depends on are left out. */
export function encodeModel(graph: Graph): Uint8Array {
  const names = new Map<Edge, string>([
    ...graph.inputs.map((edge, at) => [edge, inputName(at)] as const),
    ...graph.outputs.map((edge, at) => [edge, outputName(at)] as const),
  ]);
  const nameOf = (edge: Edge): string => {
    const name = names.get(edge) ?? `t${names.size}`;
    names.set(edge, name);
    return name;
  };
  const describe = (edge: Edge): object => {
    const axes = edge.shape.map((length, axis) =>
      edge.anyLength && axis === 0 ? { symbol: `${nameOf(edge)}_length` } : { length },
    );
    return { name: nameOf(edge), type: { tensor: { element: ELEMENT_TYPES[edge.type], shape: { axes } } } };
  };

  const nodes = nodesOf(graph);
  const read = new Set(nodes.flatMap(({ inputs }) => inputs));
  const constants = [...read].flatMap((edge) => {
    if (!edge.constant) return [];
    const bytes = new Uint8Array(edge.constant.buffer, edge.constant.byteOffset, edge.constant.byteLength);
    return [{ name: nameOf(edge), shape: edge.shape, type: ELEMENT_TYPES[edge.type], bytes }];
  });
  return Model.encode({
    irVersion: IR_VERSION,
    operatorSets: [{ version: OPERATOR_SET }],
    graph: {
      name: "traced",
      constants,
      inputs: graph.inputs.filter((edge) => read.has(edge)).map(describe),
      outputs: graph.outputs.map(describe),
      nodes: nodes.map(({ operator, inputs, outputs, attributes }) => ({
        operator,
        inputs: inputs.map(nameOf),
        outputs: outputs.map(nameOf),
        attributes: Object.entries(attributes).map(([name, value]) =>
          typeof value === "number"
            ? { name, type: ATTRIBUTE_TYPES.whole, whole: value }
            : { name, type: ATTRIBUTE_TYPES.real, ...value },
        ),
      })),
    },
  }).finish();
}
