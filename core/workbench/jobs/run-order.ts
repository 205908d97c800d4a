import { GpuFailure } from "../../compute/gpu-failure.ts";
import { toFailure } from "../../domain/errors.ts";
import type { Report } from "../../domain/progress.ts";
import type { Well } from "../../domain/well.ts";
import { readWell } from "../../project/wells.ts";
import { createRuntime } from "../runtime.ts";
import { CROWDED, TASKS } from "../tasks/table.ts";
import type { Task } from "../tasks/task.ts";
import type { Order, Reply } from "./messages.ts";

const REPORT_EVERY_MS = 100;
const KEPT_CELLS = 16_000_000;
const parent = process.ppid;

/** The wells that this process has read, the last used last. */
const kept = new Map<string, Well>();

async function keptWells(project: string, ids: string[]): Promise<Well[]> {
  const wells: Well[] = [];
  for (const id of ids) {
    const key = `${id} ${project}`;
    const well = kept.get(key) ?? (await readWell(project, id));
    kept.delete(key);
    kept.set(key, well);
    wells.push(well);
  }
  let cells = 0;
  for (const [key, well] of [...kept].reverse()) {
    cells += well.rows * well.channels.length;
    if (cells > KEPT_CELLS && !wells.includes(well)) kept.delete(key);
  }
  return wells;
}

function reporter(send: (reply: Reply) => void): Report {
  let last = { stage: "", at: 0 };
  return (progress) => {
    const at = performance.now();
    if (!progress.epoch && progress.stage === last.stage && at - last.at < REPORT_EVERY_MS) return;
    // Training blocks the event loop, so this is the one place to notice that the workbench was killed.
    if (process.ppid !== parent) process.exit(1);
    last = { stage: progress.stage, at };
    send({ progress });
  };
}

/** What a job process does with each order. It ends with a result or a failure. */
export async function runOrder({ task, input, project, engine }: Order, send: (reply: Reply) => void): Promise<void> {
  try {
    const run = (await TASKS[task]()) as Task<unknown, unknown>;
    const runtime = createRuntime(reporter(send), engine, CROWDED.has(task));
    const result = await run(input, { runtime, project, wells: (ids) => keptWells(project, ids) });
    send({ result, memory: process.memoryUsage.rss() });
  } catch (error) {
    send({ failure: toFailure(error), spent: error instanceof GpuFailure });
  }
}
