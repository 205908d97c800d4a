/** How one candidate channel goes with ROP on the training rows. A measure is NaN where the channel does not vary. */
export interface ChannelMeasures {
  key: string;
  name: string;
  /** For text, the two correlations are correlation ratios, which have no sign. */
  text: boolean;
  pearson: number;
  spearman: number;
  /** Mutual information, in nats. */
  nats: number;
  /** The same from 0 to 1, on the scale of a correlation. */
  information: number;
  /** After min–max scaling, as a share of the largest among the channels of numbers. */
  variance: number;
}

export const MEASURES = ["pearson", "spearman", "information"] as const;
export type Measure = (typeof MEASURES)[number];
export const MEASURE_LABELS: Record<Measure, string> = {
  pearson: "Pearson",
  spearman: "Spearman",
  information: "Mutual information",
};

/** Each measure between every two channels of numbers, a row after another. ROP is the first channel. */
export interface Matrices extends Record<Measure, Float64Array> {
  keys: string[];
  names: string[];
}

export type Strength = "strong" | "moderate" | "weak" | "none";

export function strengthOf(correlation: number): Strength {
  const size = Math.abs(correlation);
  if (size > 0.8) return "strong";
  if (size >= 0.5) return "moderate";
  return size >= 0.3 ? "weak" : "none";
}

export type Tick = "reaches" | "near" | "below";

export function tickOf(value: number, { threshold, near }: { threshold: number; near: number }): Tick {
  if (Math.abs(value) >= threshold) return "reaches";
  return Math.abs(value) >= threshold - near ? "near" : "below";
}

/** One channel tried by the forward search, on top of those that it had kept. */
export interface ForwardStep {
  key: string;
  /** Validation RMSE, in m/h. */
  error: number;
  kept: boolean;
}

/** Fusion's three sets of channel keys. */
export interface FusionSets {
  pearson: string[];
  variance: string[];
  information: string[];
}

export interface Selection {
  /** Never empty. In the candidates' order. */
  keys: string[];
  notes: string[];
  measures: ChannelMeasures[];
  /** Null but for fusion. */
  fusion: (FusionSets & { steps: ForwardStep[] }) | null;
}

/** A choice of channels, and the validation RMSE in m/h of a model that reads them. */
export interface ScoredChoice {
  keys: string[];
  error: number;
}

export type SweptSetting = "threshold" | "variance" | "information";

/** One threshold moved, with the others held. */
export interface Sweep {
  setting: SweptSetting;
  points: (ScoredChoice & { value: number })[];
}
