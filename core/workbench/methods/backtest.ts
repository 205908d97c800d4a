import * as z from "zod";
import { blockSchema } from "../../domain/blocks.ts";
import { InputError } from "../../domain/errors.ts";
import { safeFileName } from "../../domain/names.ts";
import type { NamedBytes } from "../../domain/project.ts";
import { recipeSchema } from "../../domain/recipe.ts";
import { isOptimistic } from "../../domain/verdict.ts";
import { readBacktest } from "../../project/backtest.ts";
import { forecastCsv } from "../../project/forecast-csv.ts";
import { displayUnits, engine, id, method, nothing } from "./method.ts";

export const backtestMethods = {
  /** Replays a well block by block, and keeps the result in place of the project's last. */
  backtest: method(
    z.object({
      well: id,
      offsets: z.array(id).default([]),
      recipe: recipeSchema.prefault({}),
      block: blockSchema,
      engine,
    }),
    ({ engine, ...input }, session) =>
      session.job({ kind: "backtest", engine, title: "Backtest" }, (job) => job.run("runBacktest", input)),
  ),

  getBacktest: method(nothing, (_, { project }) => readBacktest(project)),

  backtestCsv: method(z.object({ units: displayUnits }), async ({ units }, { project }): Promise<NamedBytes> => {
    const backtest = await readBacktest(project);
    if (!backtest) throw new InputError("This project has no backtest yet. Run one first.");
    const { well, simulated } = backtest.forecast;
    const name = `${safeFileName(well)} backtest${simulated ? " (simulated)" : ""}${isOptimistic(backtest) ? " (optimistic)" : ""}.csv`;
    return { name, bytes: Buffer.from([...forecastCsv(backtest.forecast, units)].join("")) };
  }),
};
