import fc from "fast-check";
import { expect, test } from "vitest";
import { wellOf } from "../fixtures/well-of.ts";
import { newHoleRows } from "./new-hole.ts";

const kept = (depth: number[], more = {}) => Array.from(newHoleRows(wellOf({ depth, ...more })), (row) => depth[row]);
const metres = (top: number, base: number) => Array.from({ length: base - top + 1 }, (_, at) => top + at);

test.each([
  ["a spike down the hole", [...metres(100, 110), 9999, ...metres(111, 120)]],
  ["a spike to zero", [...metres(100, 110), 0, 0, ...metres(111, 120)]],
  ["a spike in the first row", [5000, ...metres(100, 120)]],
  ["rows without depth", [NaN, ...metres(100, 120), NaN]],
  ["hole drilled twice", [...metres(100, 115), ...metres(103, 114), ...metres(116, 120)]],
  ["depth that decreases", metres(100, 120).reverse()],
  ["rows in no order", metres(100, 120).map((_, at) => 100 + ((at * 8) % 21))],
])("gives each metre once, from the top down, in a log with %s", (_, depth) => {
  expect(kept(depth)).toEqual(metres(100, 120));
});

test("keeps both sides of a gap, and a shallow section that comes after a deep one", () => {
  expect(kept([...metres(900, 930), ...metres(100, 130)])).toEqual([...metres(100, 130), ...metres(900, 930)]);
});

test("keeps only on-bottom advances of a log kept by the clock, with no flow at all", () => {
  const depth = [100, 100.1, 100.1, 100.1, 100.1, 100.2, 100.3, 100.4];
  const bitDepth = [100, 100.1, 90, 95, 100.1, 100.2, 80, 100.4];
  const well = wellOf({ time: depth.map((_, row) => 60 * row), depth, bitDepth, flow: depth.map(() => 0) });
  expect([...newHoleRows(well)]).toEqual([0, 1, 5, 7]);
});

const byClock = (depth: number[], more) =>
  Array.from(newHoleRows(wellOf({ time: depth.map((_, row) => 60 * row), depth, ...more })), (row) => depth[row]);

test("without bit depth, leaves out rows with no weight on the bit and the trip in", () => {
  expect(byClock([50, 80, 99, 100, 100.5, 101, 101.5], { wob: [0, 1, 1, 0, 50, -1, NaN] })).toEqual([100.5, 101.5]);
});

test("keeps a log whose bit depth is dead, and one kept by depth whose weight reads below zero", () => {
  expect(byClock([100, 101, 102], { bitDepth: [0, 0, 0] })).toEqual([100, 101, 102]);
  expect(kept([100, 101, 102], { time: [0, 60, 120], wob: [5, -3, 5] })).toEqual([100, 101, 102]);
});

test("turns over a log that was recorded on the way up", () => {
  expect(kept([102, 101, 100], { time: [0, 1, 2] })).toEqual([100, 101, 102]);
});

test("for any depths, gives distinct rows in depth that never decreases", () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.integer({ min: 0, max: 200 }), fc.constant(NaN)), { minLength: 1, maxLength: 80 }),
      fc.boolean(),
      (depth, clocked) => {
        const rows = [...newHoleRows(wellOf({ depth, ...(clocked && { time: depth.map((_, row) => row) }) }))];
        expect(new Set(rows).size).toBe(rows.length);
        expect(rows.every((row, at) => depth[row] >= (depth[rows[at - 1]] ?? 0))).toBe(true);
      },
    ),
  );
});
