import { expect, test } from "vitest";
import { takeRows } from "../domain/well.ts";
import { indices } from "../math/statistics.ts";
import { evaluatePieces } from "./evaluate.ts";
import { altered, evaluate, madeUpWell, quickRecipe, quiet } from "./fixtures/made-up-wells.ts";
import { piecesOf } from "./pieces.ts";
import { trialRunner } from "./trial.ts";

const wells = [1, 2, 3, 4].map((seed) => madeUpWell(seed));
const everyStep = {
  "preparation.filters": [{ kind: "savitzky-golay" }, { kind: "wavelet" }],
  "features.method": "fusion",
};
const scrambled = (rop, depth) => 5 + ((depth * 37) % 90);
const splits = {
  "a held-out well": [{ "split.testWells": ["W2"] }, wells.with(1, altered(wells[1], "rop", scrambled))],
  "the deepest part": [
    { "split.kind": "depth" },
    wells.map((well) => altered(well, "rop", (rop, depth) => (depth >= 1192 ? scrambled(rop, depth) : rop))),
  ],
};

test.each(["auto", "tcn-bilstm-attention"].flatMap((model) => Object.keys(splits).map((split) => [split, model])))(
  "changing the ROP of %s changes nothing that %s fits or predicts",
  async (split, model) => {
    const [settings, changed] = splits[split];
    const recipe = quickRecipe({ model, ...everyStep, ...settings });
    const before = await evaluatePieces(piecesOf(wells), recipe, quiet);
    const after = await evaluatePieces(piecesOf(changed), recipe, quiet);
    const predictions = ({ evaluation }) => evaluation.forecasts.map(({ rop, low, high }) => [rop, low, high]);
    expect(after.fit.model).toEqual(before.fit.model);
    expect(predictions(after)).toEqual(predictions(before));
    expect(after.evaluation.overall.model.mae).toBeGreaterThan(2 * before.evaluation.overall.model.mae);
  },
);

test("a trial's score owes nothing to the test rows", async () => {
  const [settings, changed] = splits["a held-out well"];
  const recipe = quickRecipe({ model: "trees", ...settings });
  expect(await trialRunner(changed)(recipe, quiet)).toEqual(await trialRunner(wells)(recipe, quiet));
});

test("a spike in a test well is scored as measured, though the same spike is removed from training", async () => {
  const spiked = wells.map((well) => altered(well, "rop", (rop, depth) => (Math.floor(depth) === 1100 ? 500 : rop)));
  const recipe = quickRecipe({ model: "trees", ...everyStep });
  const { evaluation, fit } = await evaluatePieces(piecesOf(spiked), recipe, quiet);
  expect(evaluation.forecasts[0].measured[100]).toBe(500);
  expect(evaluation.overall.model.rows).toBe(240);
  expect(fit.prepared.outliersRemoved).toBe(3);
});

test("how closely the rows lie changes no prediction", async () => {
  const doubled = wells.map((well) =>
    takeRows(
      well,
      [...indices(well.rows)].flatMap((row) => (row < 200 ? [row, row] : [row])),
    ),
  );
  const recipe = quickRecipe({ model: "bingham" });
  const [plain, dense] = [await evaluate(wells, recipe, quiet), await evaluate(doubled, recipe, quiet)];
  dense.forecasts[0].rop.forEach((rop, row) => expect(rop).toBeCloseTo(plain.forecasts[0].rop[row], 4));
});

test("a copy of a well is held out with it", async () => {
  const copied = [...wells, { ...wells[0], name: "Copy" }];
  const evaluation = await evaluate(copied, quickRecipe({ model: "bingham", "split.testWells": ["W1"] }), quiet);
  expect(evaluation.wells.map(({ name }) => name)).toEqual(["Copy", "W1"]);
});

test("a leaking channel is left out, and using it is marked optimistic beside the honest score", async () => {
  const leaky = wells.map((well) => {
    const inverse = {
      ...well.channels[1],
      name: "Pace",
      role: null,
      values: well.channels[1].values.map((rop) => 60 / rop),
    };
    return { ...well, channels: [...well.channels, inverse] };
  });
  const honest = await evaluatePieces(
    piecesOf(leaky),
    quickRecipe({ model: "trees", "features.method": "all" }),
    quiet,
  );
  expect(honest.fit.prepared.leftOut.map(({ name }) => name)).toEqual(["Pace"]);
  expect(honest.evaluation.optimistic).toBeNull();

  const flattered = await evaluate(leaky, quickRecipe({ model: "trees", "features.include": ["pace"] }), quiet);
  expect(flattered.optimistic).toEqual({
    reasons: ["The input Pace gives ROP away."],
    honest: honest.evaluation.overall,
  });
  expect(flattered.overall.model.mae).toBeLessThan(honest.evaluation.overall.model.mae / 2);
});

test("a random split and a smoothed target are each named as optimistic", async () => {
  const settings = { model: "trees", "split.kind": "random", "preparation.smoothTarget": true, ...everyStep };
  const { optimistic } = await evaluate(wells, quickRecipe(settings), quiet);
  expect(optimistic.reasons).toEqual([expect.stringMatching(/at random/), expect.stringMatching(/smoothed/)]);
});
