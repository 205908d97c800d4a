import { expect, test } from "vitest";
import { createRandom } from "../math/random.ts";
import { forecastOf } from "./fixtures/forecast-of.ts";
import { differenceBetween, sameRows } from "./paired.ts";

const measured = Array.from({ length: 600 }, (_, row) => 20 + (row % 7));
function noisy(size: number, seed: number) {
  const random = createRandom(seed);
  return [
    forecastOf(
      "A",
      measured,
      measured.map((value) => value + size * random.normal()),
    ),
  ];
}

test("a model with twice the error is told apart, and two equally good ones are not", () => {
  expect(differenceBetween(noisy(2, 1), noisy(1, 2))).toMatchObject({ beyondNoise: true });
  expect(differenceBetween(noisy(1, 1), noisy(1, 2))).toMatchObject({ beyondNoise: false });
});

test("only the depths that both runs held out are compared", () => {
  const whole = [forecastOf("A", [10, 10, 10], [99, 13, 13]), forecastOf("B", [10], [99])];
  const deepest = [forecastOf("A", [10, 10], [11, 11], 1)];
  expect(differenceBetween(whole, deepest)?.mean).toBe(2);
  expect(differenceBetween([whole[1]], deepest)).toBeNull();
  expect([sameRows([whole, whole.toReversed()]), sameRows([whole, deepest])]).toEqual([true, false]);
});
