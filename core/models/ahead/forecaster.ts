import { rowAbove, type Samples } from "../../prepare/samples.ts";
import { isSensor } from "../trees/table.ts";

/** All that is known while the bit stands at the top of a block. */
export interface View {
  /** The offsets, then this well down to the block's base. The block has inputs but no ROP. */
  samples: Samples;
  /** This well's first row. At least one row from here to the bit has a ROP. */
  top: number;
  /** The block's first row. */
  bit: number;
  /** Whether the inputs were chosen and scaled anew since the last view, so that what was fitted to them is void. */
  rescaled: boolean;
}

/** Follows one well down. It is shown each block in turn, and may keep what it learned from those before. */
export type Forecaster = (view: View) => Promise<Float64Array>;

export const rowsBetween = (start: number, end: number): Int32Array =>
  new Int32Array(end - start).map((_, at) => start + at);

export const blockRows = ({ samples, bit }: View): Int32Array => rowsBetween(bit, samples.rows);

/** The last `count` rows above the bit that have a ROP. */
export function lastKnownRows({ samples, top, bit }: Omit<View, "rescaled">, count: number): Int32Array {
  const rows = [];
  for (let row = bit - 1; row >= top && rows.length < count; row--)
    if (Number.isFinite(samples.rop[row])) rows.push(row);
  return Int32Array.from(rows.reverse());
}

/** Each well's first row and the row after its last. */
export function wellSpans({ well, depth, rows }: Samples): [top: number, end: number][] {
  const spans: [number, number][] = [];
  for (let row = 0; row < rows; row++) {
    if (well[row] !== well[row - 1] || depth[row] < depth[row - 1]) spans.push([row, row]);
    spans[spans.length - 1][1]++;
  }
  return spans;
}

export const sensorColumns = ({ columns, inputs }: Samples): Samples["columns"] =>
  columns.filter(({ input }) => isSensor(inputs[input]));

/** How much a column has changed since the row above, at each of these rows. */
export function changesAt(samples: Samples, values: Float32Array, rows: Int32Array): Float32Array {
  const changes = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) changes[at] = values[rows[at]] - values[rowAbove(samples, rows[at], 1)];
  return changes;
}

/** This well's rows count for more than an offset's, and the more so the nearer they lie to the bit. */
export const recencyWeight = ({ top, bit }: View, row: number): number =>
  row < top ? 0.5 : 1 + 8 * Math.exp((row - bit) / 60);
