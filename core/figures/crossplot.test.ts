import { expect, test } from "vitest";
import { brushedRows, histogramFigure, pickedIntervals } from "./crossplot.ts";
import type { Bars } from "./figure.ts";

const values = Float64Array.of(1, 5, 5, NaN, 5, 5, 9);

test("a brush lights the stretches of hole inside its box, and no gap between them", () => {
  const picked = brushedRows([{ values, span: [4, 6] }], values.length);
  expect(pickedIntervals([10, 11, 12, 13, 14, 50, 51], picked)).toEqual([
    { top: 11, base: 12 },
    { top: 14, base: 14 },
    { top: 50, base: 50 },
  ]);
});

test("a histogram counts every value once, and the picked ones again", () => {
  const channel = { kind: "number", name: "X", role: null, leak: null, unit: null, values } as const;
  const { marks } = histogramFigure(channel, Uint8Array.of(1, 1, 0, 0, 0, 0, 0), "metric").panels[0];
  expect(marks.map((bars) => Array.from((bars as Bars).to).reduce((sum, count) => sum + count))).toEqual([6, 2]);
});
