import type { Recipe } from "../../domain/recipe.ts";
import { mean } from "../../math/statistics.ts";
import type { Fitted, Learner, Runtime } from "../model.ts";
import { blockRows, type Forecaster, recencyWeight } from "./forecaster.ts";

/** What is spent on each block after the first. */
const UPDATE = { trees: { rounds: 10, rate: 0.2 }, network: { epochs: 1 } };

/** Any model as a forecaster: fitted once, and then taught a little more at each block. */
export function updatingForecaster(learner: Learner, recipe: Recipe, runtime: Runtime): Forecaster {
  const update = {
    ...recipe,
    trees: { ...recipe.trees, ...UPDATE.trees },
    network: { ...recipe.network, ...UPDATE.network },
  };
  let fitted: Fitted | undefined;
  return async (view) => {
    const { samples, bit, rescaled } = view;
    const weight = samples.weight.map((_, row) => recencyWeight(view, row));
    const scale = mean(weight);
    const training = { ...samples, weight: weight.map((each) => each / scale) };
    const from = rescaled ? undefined : fitted?.state;
    fitted = await learner.fit(
      { training, recipe: { ...(from ? update : recipe), seed: recipe.seed + bit }, from },
      runtime,
    );
    return fitted.predict(samples, blockRows(view));
  };
}
