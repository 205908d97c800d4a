import { createRandom } from "../../math/random.ts";
import type { Fitted, Learner } from "../model.ts";
import { type Ensemble, sumTrees } from "./ensemble.ts";
import { growForest } from "./forest.ts";
import { examplesOf, parseTrees } from "./learner.ts";
import { TABLE_REACH, tableOf } from "./table.ts";

/** A forest of the square root of ROP, whose mean lies near the median of ROP. */
export const forest: Learner<Ensemble> = {
  async fit({ training, recipe }) {
    const { table, target, weight } = examplesOf(training);
    const settings = { trees: 40, leafRows: 5, tries: Math.max(4, Math.ceil(table.length / 3)), mostRows: 3000 };
    const examples = { table, target: target.map(Math.sqrt), weight };
    return fittedForest(growForest(examples, { ...settings, random: createRandom(recipe.seed) }));
  },
  restore: (state, columns) => fittedForest(parseTrees(state, columns)),
};

const fittedForest = (state: Ensemble): Fitted<Ensemble> => ({
  state,
  reach: TABLE_REACH,
  epochs: [],
  predict: async (samples, rows) => sumTrees(state, tableOf(samples, rows)).map((root) => root ** 2),
});
