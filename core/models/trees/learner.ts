import { createRandom } from "../../math/random.ts";
import { gather } from "../../math/statistics.ts";
import { targetRows } from "../../prepare/samples.ts";
import type { Fitted, Learner, Lesson, Runtime } from "../model.ts";
import { boost, type Examples } from "./boosting.ts";
import { type Ensemble, ensembleSchema, sumTrees } from "./ensemble.ts";
import { MOST_FEATURES_PER_COLUMN, type Sight, TABLE_REACH, tableOf } from "./table.ts";
import { treeShapley } from "./tree-shap.ts";

export const SEES_ALL: Sight = () => ({ level: true, departures: true });

/** A model of trees that see some of the inputs' features, and are grown in some way. */
export function treeLearner(
  sight: Sight,
  grow: (examples: Examples, lesson: Lesson<Ensemble>, runtime: Runtime) => Ensemble,
): Learner<Ensemble> {
  const fitted = (state: Ensemble): Fitted<Ensemble> => ({
    state,
    reach: TABLE_REACH,
    epochs: [],
    predict: async (samples, rows) =>
      sumTrees(state, tableOf(samples, rows, sight).table).map((rop) => Math.max(0, rop)),
    contributions({ samples, rows }, background) {
      const { table, inputOf } = tableOf(samples, rows, sight);
      const references = tableOf(background.samples, background.rows, sight).table;
      return treeShapley(state, table, references, inputOf, samples.inputs.length);
    },
  });
  return {
    async fit(lesson, runtime) {
      const { training } = lesson;
      const rows = targetRows(training);
      const [target, weight] = [gather(training.rop, rows), gather(training.weight, rows)];
      return fitted(grow({ table: tableOf(training, rows, sight).table, target, weight }, lesson, runtime));
    },
    restore: (state, columns) => fitted(ensembleSchema(MOST_FEATURES_PER_COLUMN * columns).parse(state)),
  };
}

/** Gradient-boosted trees that learn the median of ROP. */
export const boostedTrees = treeLearner(SEES_ALL, (examples, { recipe: { trees, seed }, from }, { report }) =>
  boost(examples, {
    ...trees,
    from,
    sampling: { rows: 0.7, columns: 0.5, random: createRandom(seed) },
    onRound: (round) => report({ stage: "Growing trees", done: round / trees.rounds }),
  }),
);
