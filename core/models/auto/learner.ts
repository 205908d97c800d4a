import { z } from "zod";
import { partOf } from "../../domain/progress.ts";
import { gather } from "../../math/statistics.ts";
import { type Samples, targetRows } from "../../prepare/samples.ts";
import { bingham, hasBinghamInputs } from "../bingham.ts";
import { crossFit } from "../folds.ts";
import type { Fitted, Learner } from "../model.ts";
import { naive } from "../naive.ts";
import { forest } from "../trees/forest-learner.ts";
import { boostedTrees } from "../trees/learner.ts";
import { bestWeights, blend, blendError } from "./blend.ts";

const MEMBERS = { trees: boostedTrees, forest, bingham, median: naive } as Record<string, Learner>;

const stateSchema = z
  .array(z.object({ name: z.enum(Object.keys(MEMBERS)), weight: z.number(), error: z.number(), state: z.unknown() }))
  .min(1)
  .max(16);
type State = z.output<typeof stateSchema>;

/** A blend of unlike models, weighted by how they did on wells that each had not seen. */
export const auto: Learner<State> = {
  async fit({ training, recipe }, runtime) {
    const names = Object.keys(MEMBERS).filter((name) => name !== "bingham" || hasBinghamInputs(training));
    const [heldOut, fits]: [Float64Array[], Fitted[]] = [[], []];
    for (const [at, name] of names.entries()) {
      const part = { ...runtime, report: partOf(runtime.report, at / names.length, (at + 1) / names.length) };
      heldOut.push((await crossFit(MEMBERS[name], training, recipe, part)).heldOut);
      fits.push(await MEMBERS[name].fit({ training, recipe }, { ...runtime, report: () => undefined }));
    }
    const rows = targetRows(training);
    const trial = {
      measured: gather(training.rop, rows),
      weight: gather(training.weight, rows),
      predicted: heldOut.map((each) => gather(each, rows)),
    };
    const weights = bestWeights(trial);
    const state = names.map((name, at) => ({
      name,
      weight: weights[at],
      error: blendError(
        trial,
        names.map((_, other) => Number(other === at)),
      ),
      state: fits[at].state,
    }));
    return { ...blended(state, fits), heldOut: blend(heldOut, weights) };
  },
  restore(saved, columns, runtime) {
    const state = stateSchema.parse(saved);
    return blended(
      state,
      state.map((member) => MEMBERS[member.name].restore(member.state, columns, runtime)),
    );
  },
};

function blended(state: State, fits: Fitted[]): Fitted<State> {
  return {
    state,
    reach: Math.max(...fits.map(({ reach }) => reach)),
    epochs: [],
    members: state.map(({ name, weight, error }) => ({ name, weight, error })),
    parts: fits.map((fitted, at) => ({ fitted, weight: state[at].weight })),
    async predict(samples: Samples, rows) {
      const predicted = [];
      for (const fitted of fits) predicted.push(await fitted.predict(samples, rows));
      return blend(
        predicted,
        state.map(({ weight }) => weight),
      );
    },
  };
}
