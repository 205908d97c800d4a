import type { Recipe } from "../../domain/recipe.ts";
import { gather, weightedQuantile } from "../../math/statistics.ts";
import { withTargets } from "../../prepare/samples.ts";
import { auto } from "../auto/learner.ts";
import type { Fitted, Runtime } from "../model.ts";
import { blockRows, type Forecaster, lastKnownRows } from "./forecaster.ts";

/** A row this far above the bit counts for 1/e of the last one in the correction. */
const MEMORY_ROWS = 20;

/** What the offsets alone predict, scaled by how this well has lately run against that. */
export function offsetForecaster(recipe: Recipe, runtime: Runtime): Forecaster {
  let fitted: Fitted | undefined;
  return async (view) => {
    const { samples, top, bit, rescaled } = view;
    if (rescaled || !fitted)
      fitted = await auto.fit({ training: withTargets(samples, (row) => row < top), recipe }, runtime);
    const known = lastKnownRows(view, 4 * MEMORY_ROWS);
    const predicted = await fitted.predict(samples, Int32Array.from([...known, ...blockRows(view)]));
    const ratios = gather(samples.rop, known).map((rop, at) => rop / predicted[at]);
    const weights = Float64Array.from(known, (row) => Math.exp((row - bit) / MEMORY_ROWS));
    const ratio = weightedQuantile(ratios, weights, 0.5) || 1;
    return predicted.slice(known.length).map((rop) => rop * ratio);
  };
}
