import { ROLES } from "../domain/roles.ts";
import { channelKey, numbersOf, type Well } from "../domain/well.ts";
import { median } from "../math/statistics.ts";
import { gridWell } from "../prepare/grid.ts";
import { newHoleRows } from "../prepare/new-hole.ts";
import { centre, pearson } from "./correlation.ts";
import { rankShares } from "./ranks.ts";

/** Fewer metres than this prove nothing. */
const FEWEST_METRES = 30;
/** The share of ROP's metre-to-metre change that no honest measurement explains. */
const GIVEAWAY = 0.9;
/** The rank correlation between a counter's steps and the time per metre that shows a clock. */
const CLOCK_CORRELATION = 0.6;

/**
 * Channels that give ROP away whatever they are called, by key, with the reason. Measurements whose role is a setting,
 * a response or geology are never accused. Three behaviours are looked for, on the 1 m grid:
 *
 * - a counter whose steps are longer where drilling is slower;
 * - a channel whose changes from metre to metre are those of ROP, or of its inverse;
 * - one whose changes are those of ROP once weight, rotary speed and torque are allowed for, as with the d-exponent,
 *   specific energy and depth of cut, which are all close to products of powers of those four.
 */
export function leaksByBehaviour(well: Well): Map<string, string> {
  const leaks = new Map<string, string>();
  const suspects = well.channels.filter(
    ({ kind, role }) => kind === "number" && (role === null || ROLES[role].kind === "record") && role !== "bitDepth",
  );
  if (suspects.length === 0 || !numbersOf(well, "rop")) return leaks;
  const { grid } = gridWell(well, newHoleRows(well));
  const steps = (values: Float64Array): Float64Array =>
    values.map((value, cell) => (grid.runStart[cell] === cell ? NaN : value - values[cell - 1]));
  const logSteps = (values: Float64Array): Float64Array =>
    steps(values.map((value) => (value > 0 ? Math.log(value) : NaN)));
  const rop = numbersOf(grid, "rop") ?? new Float64Array();
  const ropSteps = logSteps(rop);
  const timePerMetre = rop.map((speed, cell) => 1 / speed + 1 / rop[cell - 1]);
  const controls = ["wob", "rpm", "torque"]
    .map((role) => numbersOf(grid, role))
    .filter((values) => values !== undefined)
    .map((values) => logSteps(values).map((step) => step || 0));

  for (const key of suspects.map(channelKey)) {
    const values = numbersOf(grid, key) ?? new Float64Array();
    const [plain, logarithmic] = [steps(values), logSteps(values)];
    const shares = [plain, logarithmic].map((changes) => explainedShares(changes, ropSteps, controls));
    const advance = plain.map((step, cell) => step / (grid.depth[cell] - grid.depth[cell - 1]));
    if (isClock(advance, timePerMetre))
      leaks.set(key, "Behaves as a clock: it advances more where drilling is slower.");
    else if (shares.some(([alone]) => alone > GIVEAWAY))
      leaks.set(key, "Rises and falls with ROP, or its inverse, too closely to be another measurement.");
    else if (shares.some(([, partial]) => partial > GIVEAWAY))
      leaks.set(key, "Behaves as a formula of ROP with weight, rotary speed or torque.");
  }
  return leaks;
}

/** The series, at the positions where all of them have a value. */
function common(series: Float64Array[]): Float64Array[] {
  const kept = series.map(({ length }) => new Float64Array(length));
  let count = 0;
  for (let at = 0; at < series[0].length; at++) {
    let known = true;
    for (let one = 0; one < series.length; one++) known &&= Number.isFinite((kept[one][count] = series[one][at]));
    if (known) count++;
  }
  return kept.map((values) => values.subarray(0, count));
}

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}

/** Takes out of a series, in place, its part along another. */
function takeOut(values: Float64Array, along: Float64Array): void {
  const slope = dot(values, along) / dot(along, along) || 0;
  for (let at = 0; at < values.length; at++) values[at] -= slope * along[at];
}

/**
 * The squared correlation of two series, on the rows where the first is not wild, and then their squared partial
 * correlation given the controls, which have no gaps.
 */
function explainedShares(changes: Float64Array, ropChanges: Float64Array, controls: Float64Array[]): number[] {
  const usual = median(changes.map((change) => Math.abs(change) || NaN));
  const tame = changes.map((change) => (Math.abs(change) < 10 * usual ? change : NaN));
  const [own, rop, ...given] = common([tame, ropChanges, ...controls]);
  if (own.length < FEWEST_METRES) return [0, 0];
  const share = (): number => {
    // Where the controls explain either series outright, only rounding error is left to compare.
    const [ownSquares, ropSquares] = [dot(own, own), dot(rop, rop)];
    return ownSquares > 1e-12 * usual ** 2 && ropSquares > 1e-12 ? dot(own, rop) ** 2 / (ownSquares * ropSquares) : 0;
  };
  const constant = new Float64Array(own.length).fill(1);
  for (const values of [own, rop, ...given]) takeOut(values, constant);
  const alone = share();
  given.forEach((control, at) => [own, rop, ...given.slice(at + 1)].forEach((values) => takeOut(values, control)));
  return [alone, share()];
}

/** A counter may be reset now and then, and may count down. */
function isClock(advances: Float64Array, timePerMetre: Float64Array): boolean {
  const direction = Math.sign(median(advances));
  const forward = advances.map((advance) => (advance * direction > 0 ? advance * direction : NaN));
  const [steps, times] = common([forward, timePerMetre]);
  if (steps.length < Math.max(FEWEST_METRES, 0.8 * common([advances, timePerMetre])[0].length)) return false;
  const [stepRanks, timeRanks] = [steps, times].map((values) => centre(rankShares(Float32Array.from(values))));
  return pearson(stepRanks, timeRanks) > CLOCK_CORRELATION;
}
