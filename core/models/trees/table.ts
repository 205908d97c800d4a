import { rowAbove, type Samples } from "../../prepare/samples.ts";
import type { Table } from "./ensemble.ts";

/** Trees have no memory, so each input is also given as its departure from its mean over so many rows above. */
const TRAILS = [5, 30];
export const TABLE_REACH = Math.max(...TRAILS);
export const MOST_COLUMNS_PER_INPUT = 1 + TRAILS.length;

/** For each column of the table, the position of the one input that it is made from. */
export const inputsOfTable = ({ columns, inputs }: Samples): number[] =>
  columns.flatMap(({ input }) => [input, ...trailsOf(inputs[input]).map(() => input)]);

const trailsOf = ({ labels, key }: Samples["inputs"][number]): number[] => (labels || key === "depth" ? [] : TRAILS);

export function tableOf(samples: Samples, rows: Int32Array): Table {
  return samples.columns.flatMap(({ input, values }) => {
    const current = new Float32Array(rows.length);
    for (let at = 0; at < rows.length; at++) current[at] = values[rows[at]];
    return [current, ...trailsOf(samples.inputs[input]).map((trail) => departures(samples, values, rows, trail))];
  });
}

function departures(samples: Samples, values: Float32Array, rows: Int32Array, trail: number): Float32Array {
  const column = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    let [sum, count] = [0, 0];
    for (let back = 0; back < trail; back++) {
      const value = values[rowAbove(samples, rows[at], back)];
      if (Number.isNaN(value)) continue;
      sum += value;
      count++;
    }
    column[at] = values[rows[at]] - sum / count;
  }
  return column;
}
