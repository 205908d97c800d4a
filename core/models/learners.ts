import type { ModelName } from "../domain/recipe.ts";
import { auto } from "./auto/learner.ts";
import { bingham } from "./bingham.ts";
import type { Learner } from "./model.ts";
import { networkLearner } from "./networks/learner.ts";
import { boostedTrees } from "./trees/learner.ts";

export function learnerOf(name: ModelName): Learner {
  if (name === "auto") return auto;
  if (name === "trees") return boostedTrees;
  return name === "bingham" ? bingham : networkLearner(name);
}
