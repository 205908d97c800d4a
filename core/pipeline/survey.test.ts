import { describe, expect, it } from "vitest";
import { sampleField } from "../../resources/sample-field/generate.ts";
import { TRUE_DRIVERS } from "../../resources/sample-field/law.ts";
import { LEAKING_CHANNEL, USELESS_CHANNELS } from "../../resources/sample-field/sensors.ts";
import { parseRecipe } from "../domain/recipe.ts";
import { testCuts } from "../prepare/split.ts";
import { piecesOf } from "./pieces.ts";
import { prepare } from "./preparation.ts";
import { createSurveyor } from "./survey.ts";

const runtime = { report() {} };
const wells = sampleField();
const settings = (features) => parseRecipe({ features }).features;
const useless = USELESS_CHANNELS.map((name) => `~${name.toLowerCase()}`);
const surveyor = createSurveyor(wells, parseRecipe(), runtime);

describe("on the sample field", { timeout: 60_000 }, () => {
  it("the useless channels are candidates, and the one that leaks is not", () => {
    const { inputs, leftOut } = surveyor.survey();
    expect(inputs.map(({ key }) => key)).toEqual(expect.arrayContaining(useless));
    expect(leftOut).toContainEqual({ name: LEAKING_CHANNEL, reason: expect.stringContaining("computed from ROP") });
  });

  it("the vote finds every true driver and drops the useless channels", async () => {
    const { keys } = await surveyor.choose(settings({ method: "vote" }));
    expect(keys).toEqual(expect.arrayContaining([...TRUE_DRIVERS]));
    expect(keys.filter((key) => [...useless, "contractor"].includes(key))).toEqual([]);
  });

  it("fusion keeps the strongest driver and drops the useless channels", async () => {
    const { keys, coverage } = await surveyor.choose(settings({ method: "fusion" }));
    expect(keys).toContain(TRUE_DRIVERS[0]);
    expect(keys.filter((key) => useless.includes(key))).toEqual([]);
    expect(coverage).toBeGreaterThan(keys.length / surveyor.survey().inputs.length);
  });

  it("a check scores the choice against all the candidates, at each threshold", async () => {
    const { all, chosen, sweeps } = await surveyor.check(
      settings({ method: "vote", include: ["wind speed"] }),
      () => {},
    );
    const [{ points }] = sweeps;
    expect(chosen.keys.length).toBeLessThan(all.keys.length);
    expect(points[2]).toEqual({ value: 0.5, ...chosen });
    expect(points[4].keys.length).toBeLessThan(points[0].keys.length);
    expect(points[4].keys).toContain("~wind speed");
  });
});

describe("a surveyor", { timeout: 60_000 }, () => {
  const few = wells.slice(0, 4);

  it.each([
    { method: "roles", exclude: ["torque"] },
    { method: "vote", include: [LEAKING_CHANNEL, "Pit volume"], exclude: ["wob"] },
    { method: "fusion", exclude: ["inclination", "density"] },
    { method: "vote", only: ["wob", "Wind speed"] },
  ])("shows the very channels that training reads, for %j", async (features) => {
    const recipe = parseRecipe({ features, preparation: { filters: [{ kind: "wavelet" }] } });
    const { inputs } = await prepare(testCuts(piecesOf(few), recipe)[0].kept, recipe, runtime);
    const { keys } = await createSurveyor(few, recipe, runtime).choose(recipe.features);
    expect(keys).toEqual(inputs.map(({ key }) => key));
  });

  it("sees nothing of the test well", () => {
    const recipe = parseRecipe({ split: { testWells: [few[0].name] } });
    const channels = few[0].channels.map((channel) =>
      ["rop", "wob"].includes(channel.role) ? { ...channel, values: channel.values.toReversed() } : channel,
    );
    const [before, after] = [few, few.with(0, { ...few[0], channels })].map((given) =>
      createSurveyor(given, recipe, runtime).survey(),
    );
    expect(after).toEqual(before);
  });
});
