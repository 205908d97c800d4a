import type { Recipe } from "../../domain/recipe.ts";
import { type Attempt, attemptRecipe } from "../../pipeline/attempt.ts";
import type { Task } from "./task.ts";

export const attempt: Task<{ wells: string[]; recipe: Recipe }, Attempt> = async (input, { wells, runtime }) =>
  attemptRecipe(await wells(input.wells), input.recipe, runtime);
