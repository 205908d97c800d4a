import { partOf } from "../domain/progress.ts";
import type { Recipe } from "../domain/recipe.ts";
import { type Samples, targetRows, withTargets } from "../prepare/samples.ts";
import type { Fitted, Learner, Runtime } from "./model.ts";

const MOST_FOLDS = 5;

/** The rows of each fold: whole wells, or contiguous depth where there is only one well. */
export function foldsOf(samples: Samples): Int32Array[] {
  const targets = targetRows(samples);
  const wells = [...new Set(targets.map((row) => samples.well[row]))];
  const count = wells.length > 1 ? Math.min(MOST_FOLDS, wells.length) : MOST_FOLDS;
  const depths = Float64Array.from(targets, (row) => samples.depth[row]).sort();
  const bases = Array.from({ length: count }, (_, fold) => depths[Math.ceil(((fold + 1) * depths.length) / count) - 1]);
  const foldOf = (row: number): number =>
    wells.length > 1 ? wells.indexOf(samples.well[row]) % count : bases.findIndex((base) => samples.depth[row] <= base);
  return Array.from({ length: count }, (_, fold) => targets.filter((row) => foldOf(row) === fold)).filter(
    (rows) => rows.length > 0 && rows.length < targets.length,
  );
}

export interface CrossFit<State> {
  /** For each row, the prediction of the fit that did not see it. NaN where the row has no ROP. */
  heldOut: Float64Array;
  fits: Fitted<State>[];
}

/** Fits once without each fold, and predicts that fold. */
export async function crossFit<State>(
  learner: Learner<State>,
  samples: Samples,
  recipe: Recipe,
  runtime: Runtime,
): Promise<CrossFit<State>> {
  const folds = foldsOf(samples);
  const heldOut = new Float64Array(samples.rows).fill(NaN);
  const fits = [];
  for (const [fold, rows] of folds.entries()) {
    const hidden = new Set(rows);
    const fitted = await learner.fit(
      { training: withTargets(samples, (row) => !hidden.has(row)), recipe: { ...recipe, seed: recipe.seed + fold } },
      { ...runtime, report: partOf(runtime.report, fold / folds.length, (fold + 1) / folds.length) },
    );
    (await fitted.predict(samples, rows)).forEach((rop, at) => (heldOut[rows[at]] = rop));
    fits.push(fitted);
  }
  return { heldOut, fits };
}
