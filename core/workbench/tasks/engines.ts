import { TELL_DEVICE } from "../../compute/devices.ts";
import { loadEngine, obstacleOf } from "../../compute/engines.ts";
import { measureSpeed } from "../../compute/speed.ts";
import type { EngineName, Obstacle } from "../../domain/engines.ts";
import type { Task } from "./task.ts";

/** Starts an engine and has it compute. It needs a process of its own, in which no engine has started. */
export const tryEngine: Task<EngineName, Obstacle | { gigaflops: number; usesGpu?: boolean }> = async (name) => {
  Object.assign(process.env, TELL_DEVICE);
  try {
    const engine = await loadEngine(name);
    const { multiplications } = await measureSpeed(engine);
    return { gigaflops: 2e-9 / multiplications, usesGpu: engine.usesGpu };
  } catch (error) {
    return obstacleOf((error as Error).cause ?? error);
  }
};
