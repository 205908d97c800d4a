import { bootstrapDifference, type Difference, type PairedErrors } from "../math/bootstrap.ts";
import type { Forecast } from "./results.ts";

/** Two runs' absolute errors at the depths that both held out, well by well. */
function pairedErrors(first: Forecast[], second: Forecast[]): PairedErrors[] {
  return first.flatMap((one) => {
    const other = second.find(({ well }) => well === one.well);
    if (!other) return [];
    const rowAt = new Map(Array.from(other.depth, (depth, row) => [depth, row]));
    const errorOf = ({ rop, measured }: Forecast, row = -1): number => Math.abs(rop[row] - measured[row]);
    return {
      first: one.depth.map((_, row) => errorOf(one, row)),
      second: one.depth.map((depth) => errorOf(other, rowAt.get(depth))),
    };
  });
}

/** Whether one run's error differs from another's by more than noise. Null where they held out no row in common. */
export function differenceBetween(first: Forecast[], second: Forecast[]): Difference | null {
  const difference = bootstrapDifference(pairedErrors(first, second));
  return Number.isNaN(difference.mean) ? null : difference;
}

const rowsOf = (forecasts: Forecast[]): string =>
  JSON.stringify(forecasts.map(({ well, depth }) => [well, depth.length, depth[0], depth.at(-1)]).sort());

/** Whether the runs were scored on the same rows, without which their scores cannot be set side by side. */
export const sameRows = (runs: Forecast[][]): boolean => new Set(runs.map(rowsOf)).size <= 1;
