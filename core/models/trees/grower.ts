import type { Binned } from "./bins.ts";
import type { EnsembleBuilder, Split } from "./ensemble.ts";

export interface Leaf {
  node: number;
  rows: Int32Array;
}

interface Growing extends Leaf {
  /** For each column and bin, the sums of weighted gradient, of weight and of rows. */
  histogram: Float64Array;
  best: (Split & { bin: number; gain: number }) | null;
}

export interface Growth {
  builder: EnsembleBuilder;
  binned: Binned[];
  /** The columns that this tree may test. */
  columns: ArrayLike<number>;
  /** Already multiplied by the weights. */
  gradient: Float64Array;
  weight: Float64Array;
  leaves: number;
  leafRows: number;
}

const SUMS = 3;

/** Grows trees on binned columns, always splitting the leaf that gains most. It reuses its buffers between trees. */
export function treeGrower(mostBins: number, columnCount: number): (growth: Growth, rows: Int32Array) => Leaf[] {
  const stride = SUMS * (mostBins + 1);
  const buffers: Float64Array[] = [];

  function countRows({ binned, columns, gradient, weight }: Growth, rows: Int32Array, buffer: number): Float64Array {
    const histogram = (buffers[buffer] ??= new Float64Array(stride * columnCount)).fill(0, 0, stride * columns.length);
    for (let at = 0; at < columns.length; at++) {
      const { bins } = binned[columns[at]];
      for (let place = 0; place < rows.length; place++) {
        const row = rows[place];
        const slot = at * stride + SUMS * bins[row];
        histogram[slot] += gradient[row];
        histogram[slot + 1] += weight[row];
        histogram[slot + 2]++;
      }
    }
    return histogram;
  }

  /** Gain is the fall in the squared error of the gradients. Missing values are tried on both sides. */
  function bestSplit({ binned, columns, leafRows }: Growth, histogram: Float64Array, count: number): Growing["best"] {
    if (count < 2 * leafRows) return null;
    let [gradient, weight] = [0, 0];
    for (let slot = 0; slot < stride; slot += SUMS) {
      gradient += histogram[slot];
      weight += histogram[slot + 1];
    }
    const unsplit = (gradient * gradient) / weight;
    let best: Growing["best"] = null;
    let bestScore = unsplit + 1e-9;
    for (let at = 0; at < columns.length; at++) {
      const { edges } = binned[columns[at]];
      const missing = at * stride + SUMS * (edges.length + 1);
      const hasMissing = histogram[missing + 2] > 0;
      for (let side = 0; side <= Number(hasMissing); side++) {
        let leftGradient = side * histogram[missing];
        let leftWeight = side * histogram[missing + 1];
        let leftCount = side * histogram[missing + 2];
        for (let bin = 0, slot = at * stride; bin <= edges.length; bin++, slot += SUMS) {
          if (histogram[slot + 2] === 0) continue;
          leftGradient += histogram[slot];
          leftWeight += histogram[slot + 1];
          leftCount += histogram[slot + 2];
          if (leftCount < leafRows) continue;
          if (count - leftCount < leafRows) break;
          const rightGradient = gradient - leftGradient;
          const score =
            (leftGradient * leftGradient) / leftWeight + (rightGradient * rightGradient) / (weight - leftWeight);
          if (!(score > bestScore)) continue;
          bestScore = score;
          const missingGoesLeft = hasMissing ? side === 1 : 2 * leftCount > count;
          best = {
            column: columns[at],
            bin,
            threshold: edges[bin] ?? Infinity,
            missingGoesLeft,
            gain: score - unsplit,
          };
        }
      }
    }
    return best;
  }

  return (growth, allRows) => {
    const { builder, binned, columns } = growth;
    const sprout = (node: number, rows: Int32Array, histogram: Float64Array): Growing => ({
      node,
      rows,
      histogram,
      best: bestSplit(growth, histogram, rows.length),
    });
    const leaves = [sprout(builder.addTree(), allRows, countRows(growth, allRows, 0))];
    while (leaves.length < growth.leaves) {
      const parent = leaves.reduce((most, leaf) => ((leaf.best?.gain ?? 0) > (most.best?.gain ?? 0) ? leaf : most));
      const { best, rows, histogram } = parent;
      if (!best) break;
      const { bins, edges } = binned[best.column];
      const leftCount = partition(rows, (row) =>
        bins[row] > edges.length ? best.missingGoesLeft : bins[row] <= best.bin,
      );
      const sides = [rows.subarray(0, leftCount), rows.subarray(leftCount)];
      const small = Number(sides[1].length < leftCount);
      // Only the smaller child is counted. The parent's sums less those are the other's.
      const counted = countRows(growth, sides[small], leaves.length);
      for (let slot = stride * columns.length - 1; slot >= 0; slot--) histogram[slot] -= counted[slot];
      const left = builder.split(parent.node, best);
      const children = sides.map((side, at) => sprout(left + at, side, at === small ? counted : histogram));
      leaves.splice(leaves.indexOf(parent), 1, ...children);
    }
    return leaves;
  };
}

/** Moves the rows that go left to the front, and counts them. */
export function partition(rows: Int32Array, goesLeft: (row: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (!goesLeft(row)) continue;
    rows[at] = rows[count];
    rows[count++] = row;
  }
  return count;
}
