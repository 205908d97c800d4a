import type { Recipe } from "../domain/recipe.ts";
import { estimateSeconds } from "../models/networks/estimate.ts";

/** Seconds on one core for each metre of hole, with the usual number of trees. */
const A_METRE = { auto: 2e-3, trees: 4e-4, bingham: 5e-5 };
const USUAL_ROUNDS = 150;
const USUAL_COLUMNS = 12;
const START_UP = 1;
/** A run fits twice: to its training side, and then to all the wells. */
const FITS = 1.7;
/** Early stopping usually ends a network's training within this many times its patience. */
const PATIENCES = 2;

/** A first guess at the seconds that a run takes. The machine and early stopping can each put it out severalfold. */
export function runSeconds({ model, network, trees, split }: Recipe, wellMetres: number[]): number {
  const metres = wellMetres.reduce((sum, length) => sum + length, 0);
  const folds = split.kind === "leave-one-out" ? (wellMetres.length + 1) / 2 : 1;
  if (model === "bingham") return START_UP + folds * metres * A_METRE.bingham;
  if (model === "trees") return START_UP + (folds * metres * A_METRE.trees * trees.rounds) / USUAL_ROUNDS;
  // Its members validate on a limited number of rows, so further metres cost less.
  if (model === "auto") return START_UP + folds * (metres + 3 * Math.min(metres, 8000)) * (A_METRE.auto / 4);
  const epochs = Math.min(network.epochs, PATIENCES * network.patience);
  return START_UP + folds * FITS * estimateSeconds(model, { ...network, epochs }, USUAL_COLUMNS, metres);
}
