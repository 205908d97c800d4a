import { rm } from "node:fs/promises";
import { countOf, formatDuration } from "../core/domain/format.ts";
import { nameOf, type Plan, secondsToRun, type Study } from "../core/domain/study.ts";
import { ensureProject } from "../core/project/project.ts";
import { itemIds } from "../core/project/shelf.ts";
import { addStudy, deleteStudy } from "../core/project/studies.ts";
import { conductStudy } from "../core/workbench/conduct-study.ts";
import { note } from "./print.ts";
import { withProcesses } from "./processes.ts";
import { withProgress } from "./progress.ts";
import type { RecipeOptions } from "./recipe-options.ts";
import type { SearchOptions } from "./search-options.ts";

/** Runs a study of some of a project's wells to its end, under a progress bar, after saying how long it should take. */
export async function search(
  project: string,
  wells: string[],
  plan: Plan,
  { redis, ...options }: SearchOptions & RecipeOptions,
): Promise<Study> {
  return withProcesses(project, options, async (job) => {
    const { run, processes } = job;
    const secondsEach = await run("estimateStudy", { wells, plan });
    const study = await addStudy(project, nameOf(plan), wells, plan);
    if (study.trials.length > 0) note(`Resuming after ${countOf(study.trials.length, "trial")}.`);
    const time = redis
      ? `about ${formatDuration(secondsEach)} a trial on a machine like this one`
      : `about ${formatDuration(secondsToRun(study, secondsEach, processes))}, ${processes} at a time`;
    if (study.ending === null) note(`${study.name}: ${time}. If it is stopped, the same command resumes it.`);
    return withProgress((report) => conductStudy({ ...job, report }, study.id, { redis }));
  });
}

export interface Site {
  folder: string;
  /** Clears what was there only for the sake of resuming. */
  leave(finished?: Study): Promise<void>;
}

/** Where a command's study lies: in its project, or else in one beside the model file that goes when it is done. */
export async function openSite({ project, out }: { project?: string; out?: string }): Promise<Site> {
  const { folder } = await ensureProject(project ?? `${out}.search`);
  async function leave(finished?: Study): Promise<void> {
    if (project !== undefined) return;
    if (finished) await deleteStudy(folder, finished.id);
    const kept = [...(await itemIds(folder, "studies")), ...(await itemIds(folder, "runs"))];
    if (kept.length === 0) await rm(folder, { recursive: true, force: true });
  }
  return { folder, leave };
}
