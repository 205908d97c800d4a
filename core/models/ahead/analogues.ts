import { createRandom, draw } from "../../math/random.ts";
import { gather, indices, mean, selectQuantile } from "../../math/statistics.ts";
import { targetRows } from "../../prepare/samples.ts";
import type { Examples } from "../trees/boosting.ts";
import { partition } from "../trees/grower.ts";
import { bestRandomCut } from "../trees/random-cuts.ts";
import { levels } from "../trees/table.ts";
import { blockRows, changesAt, type Forecaster, lastKnownRows, recencyWeight, sensorColumns } from "./forecaster.ts";

const TREES = 80;
const MOST_OWN_ROWS = 3000;
const MOST_OFFSET_ROWS = 6000;
const OFFSET_ROWS_PER_TREE = 2000;
/** The mean of these quantiles is as robust as the median, and steadier. */
const MIDDLE = [0.35, 0.5, 0.65];

/**
 * Finds the metres, in this well or an offset, that were most like each one to come, and takes their median ROP.
 * Likeness is sharing a leaf in a random tree (Meinshausen, 2006). Only the branches that the block falls into are
 * grown, which makes a new forest for each block cheap.
 */
export function analogueForecaster(seed: number): Forecaster {
  const random = createRandom(seed);
  const cutting = { leafRows: 2, tries: 8, random };
  return async (view) => {
    const { samples, top } = view;
    const offsets = draw(
      targetRows(samples).filter((row) => row < top),
      MOST_OFFSET_ROWS,
      random,
    );
    const [own, block] = [lastKnownRows(view, MOST_OWN_ROWS), blockRows(view)];
    const rows = Int32Array.from([...offsets, ...own, ...block]);
    const known = rows.length - block.length;

    const plain = samples.columns.map(({ values }) => levels(values, rows));
    const changes = sensorColumns(samples).map(({ values }) => changesAt(samples, values, rows));
    const order = Float32Array.from(rows, (row) => Math.max(row, top));
    const [target, weight] = [gather(samples.rop, rows), Float64Array.from(rows, (row) => recencyWeight(view, row))];
    const votes = Array.from(block, () => new Float64Array(known));

    function grow(examples: Examples, learned: Int32Array, asked: Int32Array): void {
      if (!asked.length) return;
      const cut = bestRandomCut(examples, learned, cutting);
      if (!cut) {
        const mass = learned.reduce((sum, row) => sum + weight[row], 0);
        for (const query of asked) for (const row of learned) votes[query - known][row] += weight[row] / mass;
        return;
      }
      const values = examples.table[cut.column];
      const [left, leftAsked] = [learned, asked].map((side) => partition(side, (row) => values[row] <= cut.threshold));
      grow(examples, learned.subarray(0, left), asked.subarray(0, leftAsked));
      grow(examples, learned.subarray(left), asked.subarray(leftAsked));
    }

    const places = indices(rows.length);
    for (let tree = 0; tree < TREES; tree++) {
      const drawn = draw(places.subarray(0, offsets.length), OFFSET_ROWS_PER_TREE, random);
      const learned = new Int32Array(drawn.length + own.length);
      learned.set(drawn);
      learned.set(places.subarray(offsets.length, known), drawn.length);
      // Changes from metre to metre tell much in some fields and are noise in others, so half the trees see them.
      const table = tree % 2 ? [...plain, order] : [...plain, ...changes, order];
      grow({ table, target, weight }, learned, places.slice(known));
    }
    return Float64Array.from(votes, (vote) => {
      const voters = places.subarray(0, known).filter((row) => vote[row] > 0);
      return mean(MIDDLE.map((share) => selectQuantile(target, vote, voters, share)));
    });
  };
}
