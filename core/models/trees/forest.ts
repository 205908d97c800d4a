import type { Random } from "../../math/random.ts";
import { indices } from "../../math/statistics.ts";
import type { Examples } from "./boosting.ts";
import { type Ensemble, EnsembleBuilder, type Split } from "./ensemble.ts";
import { partition } from "./grower.ts";

export interface Forest {
  trees: number;
  leafRows: number;
  /** How many random splits each node chooses among. */
  tries: number;
  /** The most rows that one tree is grown on. Beyond that they are drawn by weight. */
  mostRows: number;
  random: Random;
}

/** Extremely randomised trees: each node takes the best of a few random cuts. Their mean is smooth between splits. */
export function growForest(
  { table, target, weight }: Examples,
  { trees, leafRows, tries, mostRows, random }: Forest,
): Ensemble {
  const builder = new EnsembleBuilder();
  const totalWeight = weight.reduce((sum, each) => sum + each, 0);
  const chance = weight.map((each) => (target.length <= mostRows ? 1 : Math.min(1, (each * mostRows) / totalWeight)));
  const share = weight.map((each, row) => each / chance[row]);
  const weighted = target.map((value, row) => value * share[row]);

  function bestOfRandomCuts(rows: Int32Array, sum: number, mass: number): Split | null {
    let best: Split | null = null;
    let bestScore = (sum * sum) / mass + 1e-9;
    for (let attempt = 0; attempt < tries; attempt++) {
      const column = random.integer(table.length);
      const values = table[column];
      const [one, other] = [values[rows[random.integer(rows.length)]], values[rows[random.integer(rows.length)]]];
      const threshold = Math.fround(one + (other - one) * random.uniform());
      let [leftSum, leftMass, leftCount] = [0, 0, 0];
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        const isLeft = Number(values[row] <= threshold);
        leftSum += isLeft * weighted[row];
        leftMass += isLeft * share[row];
        leftCount += isLeft;
      }
      if (leftCount < leafRows || rows.length - leftCount < leafRows) continue;
      const score = (leftSum * leftSum) / leftMass + (sum - leftSum) ** 2 / (mass - leftMass);
      if (!(score > bestScore)) continue;
      bestScore = score;
      const isNeverMissing = !rows.some((row) => Number.isNaN(values[row]));
      best = { column, threshold, missingGoesLeft: isNeverMissing && 2 * leftCount > rows.length };
    }
    return best;
  }

  function grow(node: number, rows: Int32Array): void {
    let [sum, mass] = [0, 0];
    for (let at = 0; at < rows.length; at++) {
      sum += weighted[rows[at]];
      mass += share[rows[at]];
    }
    const split = rows.length >= 2 * leafRows && bestOfRandomCuts(rows, sum, mass);
    if (!split) return builder.setLeaf(node, sum / mass / trees);
    const values = table[split.column];
    const leftCount = partition(rows, (row) => values[row] <= split.threshold);
    const left = builder.split(node, split);
    grow(left, rows.subarray(0, leftCount));
    grow(left + 1, rows.subarray(leftCount));
  }

  const all = indices(target.length);
  for (let tree = 0; tree < trees; tree++) {
    grow(
      builder.addTree(),
      all.filter((row) => chance[row] === 1 || random.uniform() < chance[row]),
    );
  }
  return builder.build(0);
}
