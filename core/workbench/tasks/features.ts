import type { Recipe } from "../../domain/recipe.ts";
import { type Choice, type ChoiceCheck, type Survey, surveyedRecipe } from "../../domain/selection.ts";
import { createSurveyor, type Surveyor } from "../../pipeline/survey.ts";
import type { Task, TaskContext } from "./task.ts";

export interface Question {
  wells: string[];
  recipe: Recipe;
}

/** Moving a threshold changes neither the rows nor their measures, so the last are kept. */
let last: { key: string; surveyor: Surveyor } | undefined;

async function surveyorFor({ wells, recipe }: Question, context: TaskContext): Promise<Surveyor> {
  const key = JSON.stringify([context.project, wells, surveyedRecipe(recipe)]);
  if (last?.key !== key) last = { key, surveyor: createSurveyor(await context.wells(wells), recipe, context.runtime) };
  return last.surveyor;
}

export const surveyChannels: Task<Question, Survey> = async (question, context) =>
  (await surveyorFor(question, context)).survey();

export const chooseChannels: Task<Question, Choice> = async (question, context) =>
  (await surveyorFor(question, context)).choose(question.recipe.features);

export const checkChannels: Task<Question, ChoiceCheck> = async (question, context) =>
  (await surveyorFor(question, context)).check(question.recipe.features, context.runtime.report);
