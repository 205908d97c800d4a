import { describe, expect, it } from "vitest";
import { absoluteErrors, bootstrapDifference } from "./bootstrap.ts";
import { createRandom } from "./random.ts";

/** Errors that come in streaks some 20 rows long. */
function streaks(seed, rows, level = 10) {
  const random = createRandom(seed);
  let drift = 0;
  return Array.from({ length: rows }, () => level + (drift = 0.95 * drift + 0.3 * random.normal()));
}

describe("bootstrapDifference", () => {
  it("seldom tells two equally good models apart, though their errors come in streaks", () => {
    const alarms = Array.from({ length: 60 }, (_, seed) =>
      bootstrapDifference([{ first: streaks(seed, 2000), second: streaks(seed + 100, 2000) }]),
    ).filter(({ beyondNoise }) => beyondNoise);
    expect(alarms.length).toBeLessThanOrEqual(8);
  });

  it("brackets a real difference and calls it more than noise", () => {
    const wells = [1, 2].map((seed) => ({ first: streaks(seed, 1000, 9), second: streaks(seed + 10, 1000) }));
    const { low, high, beyondNoise } = bootstrapDifference(wells);
    expect([low < -1, high > -1, high < 0, beyondNoise]).toEqual([true, true, true, true]);
  });

  it("finds nothing between a model and itself", () => {
    const errors = streaks(1, 500);
    expect(bootstrapDifference([{ first: errors, second: errors }])).toMatchObject({ mean: 0, beyondNoise: false });
  });

  it("gives the mean but no verdict on a few rows, passing over those without a measurement", () => {
    const measured = [10, NaN, 20];
    const pair = { first: absoluteErrors(measured, [11, 5, 19]), second: absoluteErrors(measured, [13, 9, 25]) };
    expect(bootstrapDifference([pair])).toMatchObject({ mean: -3, low: NaN, beyondNoise: false });
  });
});
