import { availableParallelism } from "node:os";
import { clamp } from "../math/statistics.ts";
import { type Engine, sizeOf } from "./engine.ts";
import { OnnxStore } from "./onnx-store.ts";
import { Sessions } from "./sessions.ts";
import { type Graph, nodesOf } from "./trace/graph.ts";

/** A thread pays only for this much of one product. Smaller work is better spread across processes. */
const MULTIPLICATIONS_PER_THREAD = 2 ** 21;
/** Beyond this, threads mostly wait on each other, and on the slow cores that laptops mix in. */
const MOST_THREADS = 8;
/** Long enough to stay awake between products, and short enough to leave the core soon after the last. */
const SPIN_MICROSECONDS = 1000;

/** It follows from the graph alone and never from the load, since it can change a sum's order and so its last digit. */
function threadsFor(graph: Graph, most: number): number {
  const largest = nodesOf(graph)
    .filter(({ operator }) => operator === "Gemm")
    .map(({ inputs: [left], outputs: [product] }) => sizeOf(left.shape) * product.shape[1])
    .reduce((size, multiplications) => Math.max(size, multiplications), 0);
  return clamp(Math.floor(largest / MULTIPLICATIONS_PER_THREAD), 1, most);
}

function onThreads(most: number): Engine {
  const sessions = new Sessions((graph) => ({
    intraOpNumThreads: threadsFor(graph, most),
    // Its rewrites gain nothing on a graph of plain products, and add half to the time that compiling takes.
    graphOptimizationLevel: "disabled",
    extra: { session: { intra_op: { spin_duration_us: String(SPIN_MICROSECONDS) } } },
  }));
  return { name: "cpu", holding: (held, use) => use(new OnnxStore(sessions, held)) };
}

/** Traces each program once into an ONNX graph, which ONNX Runtime runs on the processor. */
export function cpuEngine(): Engine {
  const allowed = Math.floor(Number(process.env.ROP_THREADS)) || MOST_THREADS;
  return { ...onThreads(clamp(allowed, 1, availableParallelism())), onOneThread: onThreads(1) };
}
