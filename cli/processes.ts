import type { EngineName } from "../core/domain/engines.ts";
import type { JobContext } from "../core/workbench/jobs/board.ts";
import { forkLauncher } from "../core/workbench/jobs/fork.ts";
import { createPool, defaultProcesses } from "../core/workbench/jobs/pool.ts";

/** A job, but for where its progress goes. */
export type Processes = Omit<JobContext, "report">;

/** Gives a command job processes of its own, which read the wells of `project`, and ends them when it is done. */
export async function withProcesses<Result>(
  project: string,
  { parallel: processes = defaultProcesses(), engine }: { parallel?: number; engine?: EngineName },
  work: (job: Processes) => Promise<Result>,
): Promise<Result> {
  const pool = createPool(forkLauncher(), processes, false);
  const run: JobContext["run"] = (task, input, report) =>
    pool.run({ task, input, project, engine }, { report }) as Promise<never>;
  const ending = new AbortController();
  try {
    return await work({ project, processes, run, signal: ending.signal });
  } finally {
    ending.abort();
    await pool.close();
  }
}
