import { ROLES } from "../domain/roles.ts";
import { channelKey, numbersOf, type Well } from "../domain/well.ts";
import { clamp, indices, median, summarise } from "../math/statistics.ts";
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
    const explains = (given: Float64Array[]): boolean =>
      [plain, logarithmic].some((changes) => explainedShare(changes, ropSteps, given) > GIVEAWAY);
    const advance = plain.map((step, cell) => step / (grid.depth[cell] - grid.depth[cell - 1]));
    if (isClock(advance, timePerMetre))
      leaks.set(key, "Behaves as a clock: it advances more where drilling is slower.");
    else if (explains([]))
      leaks.set(key, "Rises and falls with ROP, or its inverse, too closely to be another measurement.");
    else if (explains(controls)) leaks.set(key, "Behaves as a formula of ROP with weight, rotary speed or torque.");
  }
  return leaks;
}

/** The series, at the positions where all of them have a value. */
function common(series: Float64Array[]): Float64Array[] {
  const known = indices(series[0].length).filter((at) => series.every((values) => Number.isFinite(values[at])));
  return series.map((values) => Float64Array.from(known, (at) => values[at]));
}

const dot = (left: Float64Array, right: Float64Array): number =>
  left.reduce((sum, value, at) => sum + value * right[at], 0);

function centred(values: Float64Array): Float64Array {
  const { mean } = summarise(values);
  return values.map((value) => value - mean);
}

/** What is left of a series once its part along another is taken out. */
function without(values: Float64Array, along: Float64Array): Float64Array {
  const slope = dot(values, along) / dot(along, along) || 0;
  return values.map((value, at) => value - slope * along[at]);
}

/** The squared partial correlation of two series given the controls, on the rows where the first is not wild. */
function explainedShare(changes: Float64Array, ropChanges: Float64Array, controls: Float64Array[]): number {
  const usual = median(changes.map((change) => Math.abs(change) || NaN));
  const tame = changes.map((change) => (Math.abs(change) < 10 * usual ? change : NaN));
  let series = common([...controls, tame, ropChanges]).map(centred);
  if (series[0].length < FEWEST_METRES) return 0;
  while (series.length > 2) {
    const [control, ...rest] = series;
    series = rest.map((values) => without(values, control));
  }
  const [own, rop] = series;
  // Where the controls explain either series outright, only rounding error is left to compare.
  const [ownSquares, ropSquares] = [dot(own, own), dot(rop, rop)];
  return ownSquares > 1e-12 * usual ** 2 && ropSquares > 1e-12
    ? clamp(dot(own, rop) ** 2 / (ownSquares * ropSquares), 0, 1)
    : 0;
}

/** A counter may be reset now and then, and may count down. */
function isClock(advances: Float64Array, timePerMetre: Float64Array): boolean {
  const direction = Math.sign(median(advances));
  const forward = advances.map((advance) => (advance * direction > 0 ? advance * direction : NaN));
  const [steps, times] = common([forward, timePerMetre]).map((values) => rankShares(Float32Array.from(values)));
  if (steps.length < Math.max(FEWEST_METRES, 0.8 * common([advances, timePerMetre])[0].length)) return false;
  return pearson(centre(steps), centre(times)) > CLOCK_CORRELATION;
}
