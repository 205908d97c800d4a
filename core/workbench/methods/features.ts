import * as z from "zod";
import { recipeSchema } from "../../domain/recipe.ts";
import { id, method } from "./method.ts";

const question = z.object({ wells: z.array(id).min(1), recipe: recipeSchema.prefault({}) });

/** Each reads only the training side of the recipe's split. */
export const featureMethods = {
  /** Every candidate channel against ROP and against the others, whatever the recipe's method. */
  surveyChannels: method(question, (input, session) => session.ask("surveyChannels", input)),

  /** The channels that training would read. */
  chooseChannels: method(question, (input, session) => session.ask("chooseChannels", input)),

  /** Scores the choice against all the candidates, and sweeps its thresholds. */
  checkChannels: method(question, (input, session) =>
    session.job({ kind: "sweep", title: "Checking the choice of channels", quick: true }, (job) =>
      job.run("checkChannels", input),
    ),
  ),
};
