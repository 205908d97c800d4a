import type { Fitted } from "../models/model.ts";
import type { Samples } from "../prepare/samples.ts";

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
