import type { InputSummary } from "../domain/results.ts";

/**
 * Prepared rows of one or more wells, one after another: what every model learns from and predicts.
 * A row is a metre of hole. A run is a stretch of rows with no gap, cut, or change of well, bit or hole size.
 */
export interface Samples {
  rows: number;
  inputs: InputSummary[];
  columns: Column[];
  /** For each row, the first row of its run. No window reaches above it. */
  runStart: Int32Array;
  /** For each row, a number that its well's rows share. Wells that repeat each other share one too. */
  well: Int32Array;
  /** In metres. */
  depth: Float64Array;
  /** In m/h. NaN where the row is only there to be read in another's window, or to be predicted. */
  rop: Float64Array;
  /** How much each row counts in training. The mean is near 1. */
  weight: Float64Array;
}

/** A channel of numbers gives one column, and a text channel gives one of zeros and ones for each label. */
export interface Column {
  /** A position in `inputs`. */
  input: number;
  /** Min–max scaled, so that the training rows span 0 to 1. Other rows may lie outside. NaN where missing. */
  values: Float32Array;
}

/** The rows that have a ROP to learn or to score. */
export function targetRows({ rop }: Samples): Int32Array {
  const rows = [];
  for (let row = 0; row < rop.length; row++) if (Number.isFinite(rop[row])) rows.push(row);
  return Int32Array.from(rows);
}

/** The row `back` rows above `row`, or the first of its run where the window is short of rows. */
export const rowAbove = ({ runStart }: Samples, row: number, back: number): number =>
  Math.max(runStart[row], row - back);
