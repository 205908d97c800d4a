import type { Engine, EngineName } from "./engine.ts";

// Unless this is set before it starts, ONNX Runtime writes a device identifier and sends usage events to its maker.
process.env.ORT_DISABLE_TELEMETRY = "1";

const LOADERS: Record<EngineName, () => Promise<Engine>> = {
  cpu: async () => (await import("./cpu.ts")).cpuEngine(),
};

const loaded = new Map<EngineName, Promise<Engine>>();

/** A process has one engine of each name, and loads its native library on first use. */
export function loadEngine(name: EngineName = "cpu"): Promise<Engine> {
  const engine = loaded.get(name) ?? LOADERS[name]();
  loaded.set(name, engine);
  return engine;
}
