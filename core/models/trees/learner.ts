import { createRandom } from "../../math/random.ts";
import { gather } from "../../math/statistics.ts";
import { type Samples, targetRows } from "../../prepare/samples.ts";
import type { Fitted, Learner } from "../model.ts";
import { boost, type Examples } from "./boosting.ts";
import { type Ensemble, ensembleSchema, sumTrees } from "./ensemble.ts";
import { inputsOfTable, MOST_COLUMNS_PER_INPUT, TABLE_REACH, tableOf } from "./table.ts";
import { treeShapley } from "./tree-shap.ts";

export function examplesOf(samples: Samples): Examples {
  const rows = targetRows(samples);
  return { table: tableOf(samples, rows), target: gather(samples.rop, rows), weight: gather(samples.weight, rows) };
}

/** Gradient-boosted trees that learn the median of ROP. */
export const boostedTrees: Learner<Ensemble> = {
  async fit({ training, recipe, from }, { report }) {
    const { trees, seed } = recipe;
    const ensemble = boost(examplesOf(training), {
      ...trees,
      from,
      sampling: { rows: 0.7, columns: 0.5, random: createRandom(seed) },
      onRound: (round) => report({ stage: "Growing trees", done: round / trees.rounds }),
    });
    return fittedTrees(ensemble);
  },
  restore: (state, columns) => fittedTrees(parseTrees(state, columns)),
};

export const parseTrees = (state: unknown, columns: number): Ensemble =>
  ensembleSchema(MOST_COLUMNS_PER_INPUT * columns).parse(state);

function fittedTrees(state: Ensemble): Fitted<Ensemble> {
  return {
    state,
    reach: TABLE_REACH,
    epochs: [],
    predict: async (samples, rows) => sumTrees(state, tableOf(samples, rows)).map((rop) => Math.max(0, rop)),
    contributions: ({ samples, rows }, background) =>
      treeShapley(
        state,
        tableOf(samples, rows),
        tableOf(background.samples, background.rows),
        inputsOfTable(samples),
        samples.inputs.length,
      ),
  };
}
