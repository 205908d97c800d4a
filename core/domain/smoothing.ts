/** One Savitzky–Golay setting tried on a channel. Both figures are in the channel's unit. */
export interface SmoothingFit {
  window: number;
  order: number;
  /** The root mean square of raw minus smoothed. It always favours the least smoothing. */
  residual: number;
  /** The root of the generalised cross-validation score: the error expected at a row that the fit had not seen. */
  crossValidated: number;
}

export interface SmoothingTable {
  fits: SmoothingFit[];
  /** The fit that cross-validates best. Null where the channel is constant or too short to judge. */
  recommended: SmoothingFit | null;
}

export const SMOOTHING_WINDOWS = [7, 11, 13, 19, 23, 31];
export const SMOOTHING_ORDERS = [2, 3, 4, 5];

/** What to know when reading a table of fits. */
export const SMOOTHING_ADVICE =
  "The residual always favours the least smoothing, so the recommendation is by generalised cross-validation. " +
  "Orders 2 and 3, like 4 and 5, differ only at the ends of a run.";

export interface Spectrum {
  /** In cycles per metre. */
  frequency: Float64Array;
  /** In the channel's unit squared, per cycle per metre. */
  power: Float64Array;
}
