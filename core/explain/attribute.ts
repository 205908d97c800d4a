import { InputError } from "../domain/errors.ts";
import { clamp, concatenate, indices, mean } from "../math/statistics.ts";
import type { Fitted } from "../models/model.ts";
import type { OpenModel } from "../pipeline/trained.ts";
import type { Windows } from "../prepare/samples.ts";
import { type Shapley, shapley } from "./shapley.ts";

export interface Attribution extends Omit<Shapley, "exact"> {
  /** How many training windows were used. */
  background: number;
  /** The root-mean-square sampling error of a value, or null where there is none. */
  error: number | null;
}

/** The mixed windows to predict for a whole explanation, where one pair of orders a game does not take more. */
const MIXTURES = 600_000;
/** With many inputs the background shrinks, to keep one row's mixtures near this many. */
const MIXTURES_A_ROW = 2000;
const LEAST_BACKGROUND = 16;
/** However few the rows, more coalitions a game than this add nothing that shows. It makes 8 inputs exact. */
const MOST_COALITIONS = 254;
/** Exact values take twice as long with each further input. */
const MOST_EXACT_INPUTS = 12;
const CHECKED_ROWS = 12;

/** At most `most` of the rows, evenly spread from the first to the last. */
export const spreadRows = (rows: Int32Array, most: number): Int32Array =>
  rows.length <= most ? rows : indices(most).map((at) => rows[Math.round((at * (rows.length - 1)) / (most - 1)) || 0]);

/** The training windows that a model carries, in a random order. */
export const backgroundOf = ({ background: samples, fitted: { reach } }: OpenModel): Windows => ({
  samples,
  rows: indices(samples.rows / reach).map((window) => (window + 1) * reach - 1),
});

/** SHAP values by the best means that the model and a few seconds allow. */
export async function attribute(
  model: OpenModel,
  explained: Windows,
  exact: boolean,
  onProgress: (done: number) => void,
): Promise<Attribution> {
  const [{ fitted }, { seed }, { samples, rows: all }] = [model, model.recipe, backgroundOf(model)];
  const direct = await fromOwnForm(fitted, explained, { samples, rows: all });
  if (direct) return direct;

  const inputs = samples.inputs.length;
  if (exact && inputs > MOST_EXACT_INPUTS) {
    throw new InputError(
      `Exact values are offered for up to ${MOST_EXACT_INPUTS} inputs, and this model has ${inputs}.`,
    );
  }
  const background = { samples, rows: all.subarray(0, Math.max(LEAST_BACKGROUND, MIXTURES_A_ROW / (2 * inputs))) };
  const games = explained.rows.length * background.rows.length;
  const coalitions = exact ? Infinity : clamp(MIXTURES / games, 0, MOST_COALITIONS);
  const first = await shapley(fitted, explained, background, { coalitions, seed, onProgress });
  if (first.exact) return { ...first, background: background.rows.length, error: null };

  // Two independent estimates differ by √2 times the error of each.
  const checked = spreadRows(indices(explained.rows.length), CHECKED_ROWS);
  const again = { samples: explained.samples, rows: checked.map((at) => explained.rows[at]) };
  const second = await shapley(fitted, again, background, { coalitions, seed: seed + 1 });
  const squares = second.values.map((values, input) =>
    values.map((value, at) => (value - first.values[input][checked[at]]) ** 2),
  );
  return { ...first, background: background.rows.length, error: Math.sqrt(mean(concatenate(squares)) / 2) };
}

/** Null where the model has no such form, or where its values miss a prediction that was held at zero. */
async function fromOwnForm(fitted: Fitted, explained: Windows, background: Windows): Promise<Attribution | null> {
  const values = fitted.contributions?.(explained, background);
  if (!values) return null;
  const predictions = await fitted.predict(explained.samples, explained.rows);
  const base = mean(await fitted.predict(background.samples, background.rows));
  const addsUp = (rop: number, row: number): boolean =>
    Math.abs(values.reduce((sum, each) => sum + each[row], base) - rop) < 1e-4;
  return predictions.every(addsUp)
    ? { base, predictions, values, background: background.rows.length, error: null }
    : null;
}
