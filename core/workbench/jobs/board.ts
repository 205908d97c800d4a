import { setMaxListeners } from "node:events";
import type { EngineName } from "../../domain/engines.ts";
import { type Job, secondsLeft } from "../../domain/jobs.ts";
import type { Report } from "../../domain/progress.ts";
import type { TaskInput, TaskName, TaskResult } from "../tasks/table.ts";
import type { Pool } from "./pool.ts";

const ANNOUNCE_EVERY_MS = 100;

/** What a job's work can do. The work itself runs beside the window, so it only hands out tasks. */
export interface JobContext {
  /** The folder of the project that was open when the job began. */
  project: string;
  /** How many of its tasks can run at once. */
  processes: number;
  /** Queues a task. Its progress is the job's, unless it is given a `report` of its own. */
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, report?: Report): Promise<TaskResult<Name>>;
  report: Report;
  /** Aborted when the job is cancelled, which also ends its tasks with `Cancelled`. */
  signal: AbortSignal;
}

export interface JobLabel extends Pick<Job, "kind" | "title"> {
  /** What runs the networks of its tasks. */
  engine?: EngineName;
}

/** The jobs that are waiting or running. */
export interface Board {
  list(): Job[];
  start<Result>(
    label: JobLabel,
    project: string,
    pool: Pool,
    work: (job: JobContext) => Promise<Result>,
  ): Promise<Result>;
  cancel(id: number): void;
}

export function createBoard(announce: (jobs: Job[]) => void): Board {
  const active = new Map<number, { job: Job; controller: AbortController }>();
  const list = (): Job[] => [...active.values()].map(({ job }) => ({ ...job }));
  let lastId = 0;
  let pending: NodeJS.Timeout | undefined;

  function announceNow(): void {
    clearTimeout(pending);
    pending = undefined;
    announce(list());
  }

  const start: Board["start"] = async ({ engine, ...label }, project, pool, work) => {
    const job: Job = { ...label, id: ++lastId, queued: true, stage: "Waiting", done: 0, secondsLeft: null, epochs: [] };
    const controller = new AbortController();
    const { signal } = controller;
    setMaxListeners(0, signal);
    let began = performance.now();

    const report: Report = ({ stage, done, epoch }) => {
      if (signal.aborted) return;
      if (job.queued) began = performance.now();
      Object.assign(job, {
        queued: false,
        stage,
        done,
        secondsLeft: secondsLeft((performance.now() - began) / 1000, done),
      });
      if (epoch) job.epochs = [...job.epochs.filter(({ number }) => number < epoch.number), epoch];
      pending ??= setTimeout(announceNow, ANNOUNCE_EVERY_MS);
    };
    const started = (): void => void (job.queued && report({ stage: "Starting", done: 0 }));
    const run: JobContext["run"] = (task, input, own = report) =>
      pool.run({ task, input, project, engine }, { signal, report: own, started }) as Promise<never>;

    active.set(job.id, { job, controller });
    announceNow();
    try {
      return await work({ project, processes: pool.size, run, report, signal });
    } finally {
      controller.abort();
      active.delete(job.id);
      announceNow();
    }
  };

  return { list, start, cancel: (id) => active.get(id)?.controller.abort() };
}
