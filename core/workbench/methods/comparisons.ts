import * as z from "zod";
import { comparisonPlanSchema } from "../../domain/comparison.ts";
import { conductComparison } from "../conduct-comparison.ts";
import { engine, id, method } from "./method.ts";

export const comparisonMethods = {
  /** Scores several models on one split and set of channels, over several seeds. No model is kept. */
  compareModels: method(
    z.object({ wells: z.array(id).min(1), plan: comparisonPlanSchema, engine }),
    ({ wells, plan, engine }, session) =>
      session.job({ kind: "comparison", engine, title: "Comparing models" }, (job) =>
        conductComparison(job, wells, plan),
      ),
  ),
};
