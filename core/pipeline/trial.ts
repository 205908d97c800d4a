import type { Recipe } from "../domain/recipe.ts";
import type { Well } from "../domain/well.ts";
import { learnerOf } from "../models/learners.ts";
import type { Runtime } from "../models/model.ts";
import { testCuts } from "../prepare/split.ts";
import { piecesOf } from "./pieces.ts";
import { prepare, type Steered, steeredSamples, validationError } from "./preparation.ts";

/**
 * Scores recipes by their validation RMSE in m/h, without ever seeing a test row.
 * Trials that differ only in their model share one preparation.
 */
export function trialRunner(wells: Well[]): (recipe: Recipe, runtime: Runtime) => Promise<number> {
  const pieces = piecesOf(wells);
  let last: { key: string; samples: Steered } | undefined;
  return async (recipe, runtime) => {
    const key = JSON.stringify([recipe.use, recipe.preparation, recipe.features, recipe.split, recipe.seed]);
    if (last?.key !== key) {
      const prepared = await prepare(testCuts(pieces, recipe)[0].kept, recipe, runtime);
      last = { key, samples: steeredSamples(prepared, recipe) };
    }
    const { samples } = last;
    return validationError(await learnerOf(recipe.model).fit({ ...samples, recipe }, runtime), samples.validation);
  };
}
