import * as z from "zod";
import { partOf } from "../../domain/progress.ts";
import { createRandom, draw } from "../../math/random.ts";
import { gather } from "../../math/statistics.ts";
import { type Samples, targetRows, withTargets } from "../../prepare/samples.ts";
import { crossValidate } from "../folds.ts";
import type { Fitted, Learner, Runtime } from "../model.ts";
import { blend, errorOf, type Validation, weighMembers } from "./blend.ts";
import { CANDIDATES, NAIVE } from "./members.ts";

/** A member of no weight has no state. */
const member = z.object({
  name: z.enum([...CANDIDATES.keys()]),
  weight: z.number().min(0).max(1),
  error: z.number(),
  state: z.unknown(),
});
const stateSchema = z
  .array(member)
  .max(CANDIDATES.size)
  .refine((members) => members.some(({ weight }) => weight > 0));
type State = z.output<typeof stateSchema>;

/** Neighbouring metres are so alike that more rows than these add time and little else. */
const MOST_ROWS = { validating: 6000, fitting: 100_000 };
/** The share of the work that validation takes. */
const VALIDATING = 0.8;
/** Stretches of one well, or a pair of wells, are taken to tell as much as this many wells. */
const FEWEST_WELLS = 3;

/** A blend of unlike models, weighted by how each did on wells that it had not seen. */
export const auto: Learner<State> = {
  async fit({ training, recipe }, runtime) {
    const candidates = [...CANDIDATES].filter(([, { suits }]) => suits?.(training) ?? true);
    const partFor = (at: number, start: number, end: number, stage: string): Runtime => {
      const report = partOf(
        partOf(runtime.report, start, end, stage),
        at / candidates.length,
        (at + 1) / candidates.length,
      );
      // A member's passes are not the blend's, and would be drawn as its loss curve.
      return { ...runtime, report: (progress) => report({ ...progress, epoch: undefined }) };
    };
    const thinned = (learner: Learner, most: number): Learner => ({
      ...learner,
      fit: (lesson, part) => learner.fit({ ...lesson, training: thin(lesson.training, most, recipe.seed) }, part),
    });

    const heldOut: Float64Array[] = [];
    for (const [at, [name, { learner }]] of candidates.entries()) {
      const part = partFor(at, 0, VALIDATING, `Validating ${name}`);
      heldOut.push(await crossValidate(thinned(learner, MOST_ROWS.validating), training, recipe, part));
    }
    const validation = validationOf(training, heldOut);
    const priors = candidates.map(([, { prior }]) => prior);
    const weights = weighMembers(
      validation,
      priors,
      candidates.findIndex(([name]) => name === NAIVE),
    );

    const [state, fits]: [State, Fitted[]] = [[], []];
    for (const [at, [name, { learner }]] of candidates.entries()) {
      const part = partFor(at, VALIDATING, 1, `Fitting ${name}`);
      const fitted = weights[at] > 0 ? await thinned(learner, MOST_ROWS.fitting).fit({ training, recipe }, part) : null;
      state.push({
        name,
        weight: weights[at],
        error: errorOf(validation, validation.predicted[at]),
        state: fitted?.state ?? null,
      });
      if (fitted) fits.push(fitted);
    }
    return { ...blended(state, fits), heldOut: blend(heldOut, weights) };
  },

  restore(saved, columns, runtime) {
    const state = stateSchema.parse(saved);
    const fits = state.flatMap(
      ({ name, weight, state }) => (weight > 0 && CANDIDATES.get(name)?.learner.restore(state, columns, runtime)) || [],
    );
    return blended(state, fits);
  },
};

function thin(samples: Samples, most: number, seed: number): Samples {
  const rows = targetRows(samples);
  if (rows.length <= most) return samples;
  const kept = new Set(draw(rows, most, createRandom(seed)));
  return withTargets(samples, (row) => kept.has(row));
}

/** Each well counts equally, however long it is. */
function validationOf(samples: Samples, heldOut: Float64Array[]): Validation {
  const rows = targetRows(samples);
  const lengths = new Map<number, number>();
  for (const row of rows) lengths.set(samples.well[row], (lengths.get(samples.well[row]) ?? 0) + 1);
  return {
    measured: gather(samples.rop, rows),
    weight: Float64Array.from(rows, (row) => 1 / (lengths.get(samples.well[row]) ?? 1)),
    predicted: heldOut.map((predicted) => gather(predicted, rows)),
    wells: Math.max(FEWEST_WELLS, lengths.size),
  };
}

/** `fits` has one for each member that has weight. */
function blended(state: State, fits: Fitted[]): Fitted<State> {
  const weights = state.map(({ weight }) => weight).filter((weight) => weight > 0);
  return {
    state,
    reach: Math.max(...fits.map(({ reach }) => reach)),
    epochs: [],
    members: state.map(({ name, weight, error }) => ({ name, weight, error })),
    parts: fits.map((fitted, at) => ({ fitted, weight: weights[at] })),
    async predict(samples, rows) {
      const predicted = [];
      for (const fitted of fits) predicted.push(await fitted.predict(samples, rows));
      return blend(predicted, weights);
    },
  };
}
