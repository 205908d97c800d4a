import type { RowForecast } from "../domain/results.ts";
import { display, type DisplayUnits } from "../domain/units.ts";

const LINES_A_PIECE = 10_000;

/** A line for each row, empty where there is no prediction. It comes in pieces, so a long log is never one string. */
export function* forecastCsv(rows: RowForecast, units: DisplayUnits = "metric"): Generator<string> {
  const [length, speed] = [display("m", units), display("m/h", units)];
  const per = speed.unit.replace("/", "_per_");
  yield `depth_${length.unit},rop_${per},p10_${per},p90_${per},outside_training\n`;

  const cell = (value: number, digits: number): string =>
    Number.isFinite(value) ? String(Number(value.toPrecision(digits))) : "";
  let piece = "";
  for (let row = 0; row < rows.depth.length; row++) {
    const rates = [rows.rop, rows.low, rows.high].map((column) => cell(speed.show(column[row]), 6));
    piece += `${cell(length.show(rows.depth[row]), 10)},${rates.join()},${rates[0] && rows.outside[row]}\n`;
    if ((row + 1) % LINES_A_PIECE === 0) {
      yield piece;
      piece = "";
    }
  }
  if (piece) yield piece;
}
