import type { Fitted } from "../models/model.ts";
import { rowAbove, type Samples } from "../prepare/samples.ts";

/** Some rows of prepared samples, each standing for the window that ends at it. */
export interface Windows {
  samples: Samples;
  rows: Int32Array;
}

/** For each column, every window's values from the top down, one window after another. */
export const cutWindows = ({ samples, rows }: Windows, reach: number): Float32Array[] =>
  samples.columns.map(({ values }) =>
    new Float32Array(rows.length * reach).map(
      (_, at) => values[rowAbove(samples, rows[Math.floor(at / reach)], reach - 1 - (at % reach))],
    ),
  );

/** Predicts from made-up windows, laid out as `cutWindows` gives them, of the same inputs as `like`. */
export function predictWindows(fitted: Fitted, like: Samples, columns: Float32Array[]): Promise<Float64Array> {
  const { reach } = fitted;
  const rows = columns[0].length;
  const [runStart, lastRows] = [new Int32Array(rows), new Int32Array(rows / reach)];
  for (let window = 0, start = 0; start < rows; window++, start += reach) {
    for (let row = start; row < start + reach; row++) runStart[row] = start;
    lastRows[window] = start + reach - 1;
  }
  const unknown = new Float64Array(rows).fill(NaN);
  const samples: Samples = {
    rows,
    inputs: like.inputs,
    columns: like.columns.map(({ input }, column) => ({ input, values: columns[column] })),
    runStart,
    well: new Int32Array(rows),
    depth: unknown,
    rop: unknown,
    weight: unknown,
  };
  return fitted.predict(samples, lastRows);
}
