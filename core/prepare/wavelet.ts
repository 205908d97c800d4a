import { median } from "../math/statistics.ts";
import { mirrored } from "./mirror.ts";

/** Daubechies' scaling filter with four vanishing moments, and its quadrature mirror. */
const LOW = Float64Array.of(
  0.2303778133088965,
  0.7148465705529157,
  0.6308807679298589,
  -0.027983769416859854,
  -0.18703481171909309,
  0.030841381835560764,
  0.0328830116668852,
  -0.010597401785069032,
);
const TAPS = LOW.length;
const HIGH = LOW.map((_, tap) => (tap % 2 ? -1 : 1) * LOW[TAPS - 1 - tap]);
/** The median of |z| for a standard normal z. */
const NORMAL_MEDIAN_SIZE = 0.6744897501960817;

/** One level of the transform, as PyWavelets' `dwt` with symmetric ends. */
function split(signal: Float64Array): [coarse: Float64Array, detail: Float64Array] {
  const length = (signal.length + TAPS - 1) >> 1;
  const extended = mirrored(signal, TAPS - 2, 2 * length + TAPS);
  const [coarse, detail] = [new Float64Array(length), new Float64Array(length)];
  for (let at = 0; at < length; at++) {
    for (let tap = 0; tap < TAPS; tap++) {
      coarse[at] += LOW[tap] * extended[2 * at + tap];
      detail[at] += HIGH[tap] * extended[2 * at + tap];
    }
  }
  return [coarse, detail];
}

function merge(coarse: Float64Array, detail: Float64Array, length: number): Float64Array {
  const extended = new Float64Array(2 * coarse.length + TAPS);
  for (let at = 0; at < coarse.length; at++) {
    for (let tap = 0; tap < TAPS; tap++) extended[2 * at + tap] += LOW[tap] * coarse[at] + HIGH[tap] * detail[at];
  }
  return extended.subarray(TAPS - 2, TAPS - 2 + length);
}

/**
 * Donoho and Johnstone's SureShrink threshold for one level, in units of the noise. It minimises Stein's unbiased risk
 * n − 2·#{|x| ≤ t} + Σ min(x², t²), except in a level too sparse for that estimate, which gets √(2 ln n).
 */
function sureThreshold(detail: Float64Array, noise: number): number {
  const count = detail.length;
  const squares = detail.map((value) => (value / noise) ** 2);
  const universal = 2 * Math.log(count);
  const excess = squares.reduce((sum, square) => sum + square - 1, 0) / count;
  if (excess <= Math.log2(count) ** 1.5 / Math.sqrt(count)) return Math.sqrt(universal);
  squares.sort();
  let [best, leastRisk, below] = [0, count, 0];
  for (let at = 0; at < count && squares[at] <= universal; at++) {
    below += squares[at];
    const risk = count - 2 * (at + 1) + below + (count - at - 1) * squares[at];
    if (risk < leastRisk) [best, leastRisk] = [squares[at], risk];
  }
  return Math.sqrt(best);
}

/** Shrinks the db4 details of each level. A short signal gets only as many levels as it has room for. */
export function waveletShrink(signal: Float64Array, levels: number): Float64Array {
  const depth = Math.min(levels, Math.floor(Math.log2(signal.length / (TAPS - 1))));
  const shrink = (level: number, values: Float64Array, knownNoise?: number): Float64Array => {
    if (level > depth) return values;
    const [coarse, detail] = split(values);
    const noise = knownNoise ?? median(detail.map(Math.abs)) / NORMAL_MEDIAN_SIZE;
    if (noise === 0) return values;
    const threshold = noise * sureThreshold(detail, noise);
    const shrunk = detail.map((value) => Math.sign(value) * Math.max(0, Math.abs(value) - threshold));
    return merge(shrink(level + 1, coarse, noise), shrunk, values.length);
  };
  return shrink(1, signal);
}
