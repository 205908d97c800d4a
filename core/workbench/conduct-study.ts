import { Cancelled } from "../domain/errors.ts";
import { completed, type Study, type Trial } from "../domain/study.ts";
import { deleteStudy, readStudy, withJournal } from "../project/studies.ts";
import { runStudy, type TrialRunner } from "../tune/study.ts";
import type { JobContext } from "./jobs/board.ts";

export interface Conduct {
  /** Sends the trials to the workers at this Redis URL, and not to the job's own processes. */
  redis?: string;
  /** Called once a trial is in the journal. */
  recorded?(): void;
}

/** Runs trials on the job's own processes. */
export const localRunner = (job: JobContext, wells: string[]): TrialRunner => ({
  capacity: () => job.processes,
  run: (order) => job.run("trial", { ...order, wells }, () => undefined),
});

async function withRunner<Result>(
  job: JobContext,
  wells: string[],
  redis: string | undefined,
  use: (runner: TrialRunner) => Promise<Result>,
): Promise<Result> {
  if (redis) return (await import("./remote/dispatch.ts")).withRemoteRunner(redis, job.project, wells, use);
  return use(localRunner(job, wells));
}

/** Runs or resumes one of the project's studies to its end. One that fails before any trial is complete is not kept. */
export async function conductStudy(job: JobContext, id: string, { redis, recorded }: Conduct = {}): Promise<Study> {
  const { project, report, signal } = job;
  let worthless = false;
  try {
    await withJournal(project, id, async ({ wells, plan, trials, ending }, append) => {
      if (ending !== null) return;
      worthless = completed(trials).length === 0;
      const record = async (trial: Trial): Promise<void> => {
        await append({ trial });
        worthless &&= trial.score === null;
        recorded?.();
      };
      const journal = { trials, record };
      await append({
        ending: await withRunner(job, wells, redis, (runner) => runStudy(plan, { journal, runner, report, signal })),
      });
    });
  } catch (error) {
    // Otherwise its failed trials would stay failed after the user has mended their cause.
    if (worthless && !(error instanceof Cancelled)) await deleteStudy(project, id);
    throw error;
  }
  return readStudy(project, id);
}
