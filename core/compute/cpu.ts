import { availableParallelism } from "node:os";
import { type Engine, sizeOf } from "./engine.ts";
import { OnnxStore } from "./onnx-store.ts";
import { Sessions } from "./sessions.ts";
import { type Graph, nodesOf } from "./trace/graph.ts";

/** A thread pays only for products this large. Smaller work is better spread across processes. */
const MULTIPLICATIONS_PER_THREAD = 2 ** 27;

function threadsFor(graph: Graph): number {
  const largest = nodesOf(graph)
    .filter(({ operator }) => operator === "Gemm")
    .map(({ inputs: [left], outputs: [product] }) => sizeOf(left.shape) * product.shape[1])
    .reduce((most, multiplications) => Math.max(most, multiplications), 0);
  return Math.min(availableParallelism(), Math.max(1, Math.floor(largest / MULTIPLICATIONS_PER_THREAD)));
}

/** Traces each program once into an ONNX graph, which ONNX Runtime runs on the processor. */
export function cpuEngine(): Engine {
  const sessions = new Sessions((graph) => ({
    intraOpNumThreads: threadsFor(graph),
    graphOptimizationLevel: "disabled",
    // A thread that spins while it waits takes a core from the trials that run beside it.
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  }));
  return { name: "cpu", holding: (held, use) => use(new OnnxStore(sessions, held)) };
}
