import type { Importance, Outcome, Plan } from "../../domain/study.ts";
import { type Scorer, trialRunner } from "../../pipeline/trial.ts";
import { readStudy } from "../../project/studies.ts";
import { estimateTrial } from "../../tune/estimate.ts";
import { importances } from "../../tune/importance.ts";
import { attemptTrial, type TrialOrder } from "../../tune/trial.ts";
import type { Task, TaskContext } from "./task.ts";

/** The scorer of the last wells, with the rows that it prepared. An id follows from a well's content. */
let kept: { key: string; score: Scorer } | undefined;

async function scorerOf(ids: string[], { wells, project }: TaskContext): Promise<Scorer> {
  const key = JSON.stringify([project, ids]);
  if (kept?.key !== key) kept = { key, score: trialRunner(await wells(ids)) };
  return kept.score;
}

export const trial: Task<TrialOrder & { wells: string[] }, Outcome> = async (order, context) =>
  attemptTrial(await scorerOf(order.wells, context), order, context.runtime);

/** Seconds for a typical trial. */
export const estimateStudy: Task<{ wells: string[]; plan: Plan }, number> = async ({ wells, plan }, context) =>
  estimateTrial(plan, await scorerOf(wells, context), context.runtime);

export const studyImportances: Task<{ id: string }, Importance[]> = async ({ id }, { project }) => {
  const { plan, trials } = await readStudy(project, id);
  return importances(plan.space, trials);
};
