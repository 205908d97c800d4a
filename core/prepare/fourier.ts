import FFT from "fft.js";
import { mirrored } from "./mirror.ts";

const plans = new Map<number, FFT>();

function planFor(size: number): FFT {
  const plan = plans.get(size) ?? new FFT(size);
  plans.set(size, plan);
  return plan;
}

/** The transform of a signal whose length is a power of two: real and imaginary parts in turn, up to Nyquist. */
export function halfSpectrum(signal: Float64Array): Float64Array {
  const spectrum = new Float64Array(2 * signal.length);
  planFor(signal.length).realTransform(spectrum, signal);
  return spectrum;
}

/** The gain falls to zero over this share of the cut-off, because a sheer edge rings far around every spike. */
const ROLL_OFF = 0.2;

/** Keeps all below `cutoff`, in cycles per row. The ends are mirrored, so that neither wraps round into the other. */
export function lowPass(signal: Float64Array, cutoff: number): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(Math.max(4, 2 * signal.length)));
  const before = (size - signal.length) >> 1;
  const spectrum = halfSpectrum(mirrored(signal, before, size));
  for (let bin = Math.ceil(cutoff * size); bin <= size / 2; bin++) {
    const beyond = (bin / size / cutoff - 1) / ROLL_OFF;
    const gain = beyond < 1 ? (1 + Math.cos(Math.PI * beyond)) / 2 : 0;
    spectrum[2 * bin] *= gain;
    spectrum[2 * bin + 1] *= gain;
  }
  const [plan, smooth] = [planFor(size), new Float64Array(2 * size)];
  plan.completeSpectrum(spectrum);
  plan.inverseTransform(smooth, spectrum);
  return signal.map((_, row) => smooth[2 * (before + row)]);
}
