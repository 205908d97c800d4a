import { expect, test } from "vitest";
import { weighMembers } from "./blend.ts";

const measured = Float64Array.of(10, 20, 30, 40);
const naive = measured.map(() => 25);
const offBy = (error) => measured.map((rop) => rop + error);
const weigh = (predicted, wells) =>
  weighMembers({ measured, weight: measured.map(() => 1), predicted, wells }, [1, 1, 0.2], 2);

test("the better member gains weight as more wells bear it out", () => {
  const [few, many] = [3, 12].map((wells) => weigh([offBy(2), offBy(2.4), naive], wells)[0]);
  expect(few).toBeCloseTo(1 / (1 + 1.2 ** -3));
  expect(many).toBeGreaterThan(0.85);
});

test("where nothing beats the naive guess, the blend gives way to it", () => {
  expect(weigh([offBy(14), offBy(15), naive], 3)[2]).toBeGreaterThan(0.5);
});
