import { numbersOf, type Well } from "../domain/well.ts";
import { indices } from "../math/statistics.ts";

/** The rows in which the bit was cutting new hole, from the top down. */
export function newHoleRows(well: Well): Int32Array {
  const depth = numbersOf(well, "depth") ?? new Float64Array();
  let deepest = -Infinity;
  return indices(well.rows).filter((row) => {
    if (!(depth[row] >= deepest)) return false;
    deepest = depth[row];
    return true;
  });
}
