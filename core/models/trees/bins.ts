import { finiteValues } from "../../math/statistics.ts";

export interface Binned {
  /** The greatest value of each bin but the last. */
  edges: Float32Array;
  /** Each row's bin. A missing value has the one after the last: `edges.length + 1`. */
  bins: Uint8Array;
}

/** Cuts a column midway between its distinct values or, where they outnumber the bins, at its quantiles. */
export function binColumn(values: Float32Array, mostBins: number): Binned {
  const sorted = Float32Array.from(finiteValues(values)).sort();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]);
  const midway = (among: Float32Array, at: number): number => Math.fround((among[at - 1] + among[at]) / 2);
  const cuts =
    distinct.length <= mostBins
      ? Array.from(distinct.subarray(1), (_, at) => midway(distinct, at + 1))
      : Array.from({ length: mostBins - 1 }, (_, at) =>
          midway(sorted, Math.ceil(((at + 1) * sorted.length) / mostBins)),
        );
  const edges = Float32Array.from(new Set(cuts));
  const bins = new Uint8Array(values.length);
  for (let row = 0; row < bins.length; row++) {
    let [low, high] = [0, edges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[row] <= edges[middle]) high = middle;
      else low = middle + 1;
    }
    bins[row] = Number.isNaN(values[row]) ? edges.length + 1 : low;
  }
  return { edges, bins };
}
