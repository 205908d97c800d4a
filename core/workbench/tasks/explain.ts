import type { ExplainOptions, Explanation } from "../../domain/explanation.ts";
import { explainWell } from "../../explain/explain.ts";
import { topsOf } from "../../figures/tracks.ts";
import { openModel } from "../../pipeline/trained.ts";
import { readRun } from "../../project/runs.ts";
import type { Task } from "./task.ts";

export const explain: Task<{ run: string; well: string; options: ExplainOptions }, Explanation> = async (
  input,
  { project, runtime, wells },
) => {
  const { model, result } = await readRun(project, input.run);
  const [well] = await wells([input.well]);
  return explainWell({ model: openModel(model, runtime), result }, well, input.options, runtime.report);
};

export const listFormations: Task<{ well: string }, string[]> = async ({ well }, { wells }) =>
  (await wells([well])).flatMap((each) => [...topsOf(each).keys()]);
