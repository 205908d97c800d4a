import type { RunSummary } from "../../domain/project.ts";
import type { Recipe } from "../../domain/recipe.ts";
import type { Forecast, Hours, RowForecast } from "../../domain/results.ts";
import type { Task } from "./task.ts";

const unconnected = (): Promise<never> => Promise.reject(new Error("No pipeline is connected yet."));

export const train: Task<{ wells: string[]; recipe: Recipe; name?: string }, RunSummary> = unconnected;
export const predict: Task<{ run: string; well: string }, { forecast: Forecast; rows: RowForecast; hours: Hours }> =
  unconnected;
export const importModel: Task<{ upload: string }, RunSummary> = unconnected;
