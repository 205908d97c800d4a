import Papa from "papaparse";
import type { Explanation } from "../domain/explanation.ts";
import { withUnit } from "../domain/format.ts";
import { display, type DisplayUnits } from "../domain/units.ts";

/** A line for each explained row: its prediction, the base, each input's SHAP value, and any attention weights. */
export function explanationCsv({ depth, rop, base, inputs, attention }: Explanation, units: DisplayUnits): string {
  const [length, speed] = [display("m", units), display("m/h", units)];
  const window = attention ? attention.length / depth.length : 0;
  const fields = [
    withUnit("Depth", length.unit),
    // A name never opens a cell, where a spreadsheet could take it for a formula.
    ...["Predicted ROP", "Base", ...inputs.map(({ name }) => `SHAP of ${name}`)].map((label) =>
      withUnit(label, speed.unit),
    ),
    ...Array.from({ length: window }, (_, step) => `Attention ${window - 1 - step} rows above`),
  ];
  const data = Array.from(depth, (metres, row) => {
    const rates = [rop[row], base, ...inputs.map(({ contributions }) => contributions[row])].map(speed.show);
    const shares = attention?.subarray(row * window, (row + 1) * window) ?? [];
    return [length.show(metres), ...rates, ...shares].map((value) => Number(value.toFixed(5)));
  });
  return `${Papa.unparse({ fields, data }, { newline: "\n" })}\n`;
}
