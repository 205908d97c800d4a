import type { Recipe } from "../../domain/recipe.ts";
import { gather, median } from "../../math/statistics.ts";
import { withTargets } from "../../prepare/samples.ts";
import { bingham, hasBinghamInputs } from "../bingham.ts";
import { learnerOf } from "../learners.ts";
import type { Runtime } from "../model.ts";
import { analogueForecaster } from "./analogues.ts";
import { anchoredForecaster } from "./anchored.ts";
import { blockRows, type Forecaster, lastKnownRows, recencyWeight } from "./forecaster.ts";
import { localForecaster } from "./local.ts";
import { offsetForecaster } from "./offsets.ts";
import type { Voice } from "./stack.ts";
import { updatingForecaster } from "./updating.ts";

const RECENT_ROWS = 10;
const LAW_ROWS = 100;

const recentRop: Forecaster = async (view) =>
  new Float64Array(blockRows(view).length).fill(median(gather(view.samples.rop, lastKnownRows(view, RECENT_ROWS))));

/** Bingham's law through the last metres. It alone knows what settings that were never tried would do. */
const recentLaw =
  (recipe: Recipe, runtime: Runtime): Forecaster =>
  async (view) => {
    if (!hasBinghamInputs(view.samples)) return recentRop(view);
    const [first] = lastKnownRows(view, LAW_ROWS);
    const training = withTargets(view.samples, (row) => row >= first);
    const weight = training.weight.map((_, row) => recencyWeight(view, row));
    const law = await bingham.fit({ training: { ...training, weight }, recipe }, runtime);
    return law.predict(view.samples, blockRows(view));
  };

/** What forecasts ahead of the bit: the recipe's model, or `auto`'s members, and always the recent ROP to lean on. */
export function voicesOf(recipe: Recipe, runtime: Runtime, hasOffsets: boolean): Voice[] {
  const { model, seed } = recipe;
  const recent = { name: "recent ROP", forecast: recentRop };
  if (model !== "auto") {
    return [
      { name: model, forecast: updatingForecaster(learnerOf(model), recipe, runtime), prior: 0.75 },
      { ...recent, prior: 0.25 },
    ];
  }
  const own = [
    { name: "Gaussian process", forecast: localForecaster(seed), prior: hasOffsets ? 0.3 : 0.4 },
    { name: "analogues", forecast: analogueForecaster(seed), prior: hasOffsets ? 0.3 : 0.5 },
    { name: "bingham", forecast: recentLaw(recipe, runtime), prior: 0.1 },
    { ...recent, prior: 0 },
  ];
  if (!hasOffsets) return own;
  // Both need many stands to learn from, which one well lacks until it is nearly drilled.
  return [
    { name: "offset blend", forecast: offsetForecaster(recipe, runtime), prior: 0.1 },
    { name: "anchored trees", forecast: anchoredForecaster(seed), prior: 0.2 },
    ...own,
  ];
}
