import type { Recipe } from "../../domain/recipe.ts";
import { runSeconds } from "../../pipeline/effort.ts";
import type { Task } from "./task.ts";

export const estimateRuns: Task<{ recipes: Recipe[]; metres: number[] }, number[]> = async ({ recipes, metres }) =>
  recipes.map((recipe) => runSeconds(recipe, metres));
