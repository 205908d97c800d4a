import type { Block } from "../../domain/blocks.ts";
import type { Recipe } from "../../domain/recipe.ts";
import { backtest } from "../../pipeline/backtest.ts";
import { keepBacktest } from "../../project/backtest.ts";
import type { Task } from "./task.ts";

export const runBacktest: Task<{ well: string; offsets: string[]; recipe: Recipe; block: Block }, null> = async (
  { well, offsets, recipe, block },
  { project, runtime, wells },
) => {
  const [replayed, ...others] = await wells([well, ...offsets]);
  await keepBacktest(project, (await backtest(replayed, others, recipe, block, runtime)).result);
  return null;
};
