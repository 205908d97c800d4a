import type { Engine, Program } from "./engine.ts";
import { explainingFailures } from "./gpu-failure.ts";
import { OnnxStore } from "./onnx-store.ts";
import { Sessions } from "./sessions.ts";
import { outputName } from "./trace/onnx.ts";
import { sliceSplits } from "./trace/rewrite.ts";

/** The only way to put a tensor on the card is to have a session give it as an output. */
const UPLOAD: Program = { key: "upload", run: (held) => ({ updates: held, results: [] }) };

/** The same traced graphs as `cpu`, on ONNX Runtime's WebGPU provider. Rejects where that finds no adapter. */
export async function webgpuEngine(): Promise<Engine> {
  const sessions = new Sessions((graph, updates) => {
    sliceSplits(graph);
    return {
      executionProviders: ["webgpu"],
      intraOpNumThreads: 1,
      graphOptimizationLevel: "disabled",
      // An operator left to the processor would fetch its inputs from the card at every step.
      extra: { session: { disable_cpu_ep_fallback: "1" } },
      preferredOutputLocation: Object.fromEntries(
        graph.outputs.map((_, at) => [outputName(at), at < updates ? "gpu-buffer" : "cpu"]),
      ),
    };
  });
  const holding: Engine["holding"] = async (held, use) => {
    const store = new OnnxStore(sessions, held);
    try {
      if (held.length) await store.run(UPLOAD);
      return await use(store);
    } finally {
      store.free();
    }
  };
  await holding([{ shape: [1], data: Float32Array.of(0) }], async () => undefined);
  return explainingFailures({ name: "webgpu", holding });
}
