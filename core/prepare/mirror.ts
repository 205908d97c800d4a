/** The signal from `before` rows ahead of its start, continued both ways as if between two mirrors: c b a|a b c|c b a. */
export function mirrored(signal: Float64Array, before: number, length: number): Float64Array {
  const period = 2 * signal.length;
  const extended = new Float64Array(length);
  let phase = (period - (before % period)) % period;
  for (let at = 0; at < length; at++) {
    extended[at] = signal[phase < signal.length ? phase : period - 1 - phase];
    if (++phase === period) phase = 0;
  }
  return extended;
}
