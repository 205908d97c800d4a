import { rowAbove, type Samples } from "../../prepare/samples.ts";

/**
 * The rows of a batch of windows, as `[steps, batch]` with the shallowest step first. The windows end at `ends` from
 * `first` on. A compiled program takes one size of batch, so a batch that runs out is filled from the start of `ends`.
 */
export function windowRows(
  samples: Samples,
  ends: Int32Array,
  first: number,
  batch: number,
  steps: number,
): Int32Array {
  const rows = new Int32Array(steps * batch);
  for (let at = 0; at < batch; at++) {
    const end = ends[(first + at) % ends.length];
    for (let step = 0; step < steps; step++) rows[step * batch + at] = rowAbove(samples, end, steps - 1 - step);
  }
  return rows;
}
