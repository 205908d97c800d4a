import * as z from "zod";
import { recipeSchema } from "../../domain/recipe.ts";
import { id, method } from "./method.ts";

const { preparation } = recipeSchema.shape;
const { outlierSigmas } = preparation.unwrap().shape;
const key = z.string();

export const prepareMethods = {
  /** One channel before and after its outliers are removed and its filters applied. */
  previewSmoothing: method(z.object({ well: id, key, preparation }), (input, session) =>
    session.ask("previewSmoothing", input),
  ),

  /** The Savitzky–Golay windows and orders on one channel, with a recommendation. */
  compareSmoothing: method(z.object({ well: id, key, outlierSigmas }), (input, session) =>
    session.ask("compareSmoothing", input),
  ),

  countOutliers: method(z.object({ well: id, outlierSigmas }), (input, session) => session.ask("countOutliers", input)),
};
