import type { Values } from "../engine.ts";

/** A tensor of a traced function: one of its inputs, a constant, or an output of a node. */
export interface Edge {
  shape: number[];
  type: "float32" | "int32" | "int64";
  constant?: Values["data"] | BigInt64Array;
  source?: Node;
  /** An input whose first axis may have any length. */
  anyLength?: boolean;
}

/** One ONNX operator. Its attributes are whole numbers unless marked as real. */
export interface Node {
  operator: string;
  inputs: Edge[];
  outputs: Edge[];
  attributes: Record<string, number | { real: number }>;
}

export interface Graph {
  inputs: Edge[];
  outputs: Edge[];
}

/** Adds a node to whatever graph its inputs belong to, and returns its outputs. */
export function addNode(
  operator: string,
  inputs: Edge[],
  shapes: number[][],
  attributes: Node["attributes"] = {},
): Edge[] {
  const node: Node = { operator, inputs, outputs: [], attributes };
  node.outputs = shapes.map((shape) => ({ shape, type: inputs[0].type, source: node }));
  return node.outputs;
}

/** A list of axes or lengths, as ONNX operators take them. */
export const wholeNumbers = (numbers: readonly number[]): Edge => ({
  shape: [numbers.length],
  type: "int64",
  constant: BigInt64Array.from(numbers, BigInt),
});

/** The nodes that the outputs depend on, each after its sources. It keeps its own stack, as graphs run deep. */
export function nodesOf({ outputs }: Graph): Node[] {
  const ordered = new Set<Node>();
  const waiting = (edges: Edge[]): Node[] =>
    edges.flatMap(({ source }) => (source && !ordered.has(source) ? [source] : []));
  const stack = waiting(outputs);
  while (stack.length) {
    const sources = waiting(stack[stack.length - 1].inputs);
    if (sources.length) stack.push(...sources);
    else ordered.add(stack.pop() as Node);
  }
  return [...ordered];
}
