import { indices, weightedMean } from "../../math/statistics.ts";

/** Held-out rows: what was measured, how much each counts, and what each member predicted. */
export interface Validation {
  measured: Float64Array;
  weight: Float64Array;
  predicted: Float64Array[];
  /** How many wells the rows come from, which is how much they can tell. */
  wells: number;
}

export function blend(predicted: Float64Array[], weights: number[]): Float64Array {
  const blended = new Float64Array(predicted[0].length);
  predicted.forEach((member, at) => {
    for (let row = 0; row < blended.length; row++) blended[row] += weights[at] * member[row];
  });
  return blended;
}

export function errorOf({ measured, weight }: Validation, predicted: Float64Array): number {
  const errors = predicted.map((rop, row) => Math.abs(rop - measured[row]));
  return weightedMean(errors, weight, indices(errors.length));
}

/** A member with less is not worth the time that it takes to predict. */
const LEAST_WEIGHT = 0.02;

const shares = (weights: number[]): number[] =>
  weights.map((weight) => weight / weights.reduce((sum, each) => sum + each));

/**
 * Each member gets prior·(least error/its error)^wells. Weights fitted freely to a handful of wells follow their luck,
 * while these move off the prior only as the evidence grows. Where the blend then does no better than the member at
 * `fallback`, it gives way to that one as far as helps.
 */
export function weighMembers(validation: Validation, priors: number[], fallback: number): number[] {
  const errors = validation.predicted.map((predicted) => errorOf(validation, predicted));
  const least = Math.min(...errors);
  const earned = shares(
    priors.map((prior, at) => prior * (errors[at] > least ? (least / errors[at]) ** validation.wells : 1)),
  );
  const weights = shares(earned.map((weight) => (weight < LEAST_WEIGHT ? 0 : weight)));
  const errorWith = (option: number[]): number => errorOf(validation, blend(validation.predicted, option));
  if (errorWith(weights) < errors[fallback]) return weights;
  const options = [0.5, 0.75, 1].map((share) =>
    weights.map((weight, at) => (1 - share) * weight + (at === fallback ? share : 0)),
  );
  return options.reduce((best, option) => (errorWith(option) < errorWith(best) ? option : best));
}
