import fc from "fast-check";
import { expect, test } from "vitest";
import { logCurve, trackLimits } from "./curves.ts";

test("a sparse channel is joined from reading to reading, and a gap stays a gap", () => {
  const depth = [0, 1, 2, 3, 4, 5, 6, 100, 101, 102];
  const { x, y } = logCurve(depth, [1, NaN, 2, NaN, 3, NaN, 4, 5, NaN, 6], null, "metric");
  expect([...x]).toEqual([1, 2, 3, 4, NaN, 5, 6]);
  expect([...y]).toEqual([0, 2, 4, 6, 53, 100, 102]);
});

test("both the values and the depths are in the units shown", () => {
  const { x, y } = logCurve([30.48], [3.048], "m/h", "field");
  expect([x[0], y[0]]).toEqual([expect.closeTo(10), expect.closeTo(100)]);
});

test("neither a spike nor a sensor's bad stretch sets a track's scale", () => {
  expect(trackLimits(Array.from({ length: 1000 }, (_, row) => (row === 500 ? 9999 : row % 40)))).toEqual([0, 40]);
  const failing = Array.from({ length: 1000 }, (_, row) => (row < 30 ? 5000 : row % 40));
  expect(trackLimits(failing)[1]).toBeLessThan(150);
});

test("a track's limits are apart, and hold the middle of its values", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 1 }), (values) => {
      const [low, high] = trackLimits(values);
      const sorted = values.toSorted((a, b) => a - b);
      expect(low).toBeLessThan(high);
      expect(low).toBeLessThanOrEqual(sorted[Math.floor(sorted.length / 2)]);
      expect(high).toBeGreaterThanOrEqual(sorted[Math.floor((sorted.length - 1) / 2)]);
    }),
  );
});
