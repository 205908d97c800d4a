import { sizeOf } from "../engine.ts";
import { type Edge, type Graph, nodesOf, wholeNumbers } from "./graph.ts";

/** Turns `A·B + C` into one Gemm wherever nothing else reads the product, which saves a pass over memory. */
export function fuseSums(graph: Graph): void {
  const nodes = nodesOf(graph);
  const uses = new Map<Edge, number>();
  for (const edge of [...graph.outputs, ...nodes.flatMap(({ inputs }) => inputs)]) {
    uses.set(edge, (uses.get(edge) ?? 0) + 1);
  }
  for (const node of nodes) {
    if (node.operator !== "Add") continue;
    const [sum] = node.outputs;
    const side = node.inputs.findLastIndex(
      (edge) =>
        edge.source?.operator === "Gemm" &&
        edge.source.inputs.length === 2 &&
        uses.get(edge) === 1 &&
        sum.shape.length === 2 &&
        sizeOf(edge.shape) === sizeOf(sum.shape),
    );
    const product = node.inputs[side]?.source;
    if (product)
      Object.assign(node, { ...product, inputs: [...product.inputs, node.inputs[1 - side]], outputs: [sum] });
  }
}

/** A shader binds few buffers, so a Split into many parts becomes a Slice for each. */
export function sliceSplits(graph: Graph): void {
  for (const { operator, inputs, outputs, attributes } of nodesOf(graph)) {
    if (operator !== "Split") continue;
    const axis = attributes.axis as number;
    let end = 0;
    for (const part of outputs) {
      const bounds = [end, (end += part.shape[axis]), axis].map((number) => wholeNumbers([number]));
      part.source = { operator: "Slice", inputs: [inputs[0], ...bounds], outputs: [part], attributes: {} };
    }
  }
}
