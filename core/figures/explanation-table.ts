import { type Explanation, sensitivities } from "../domain/explanation.ts";
import { formatQuantity } from "../domain/format.ts";
import { display, type DisplayUnits } from "../domain/units.ts";
import { mean } from "../math/statistics.ts";
import type { Table } from "./document.ts";

export const SENSITIVITY_METHOD =
  "A step is one standard deviation of the training rows, and each input is raised by one while the others stay. " +
  "A drilling parameter's sensitivity weight is its share of the change in ROP that those parameters make. " +
  "It is not advice: drillers add weight in hard rock, so a model can learn that more weight drills slower.";

/** Each input's SHAP values in brief, beside its sensitivity. */
export function explanationTable(explanation: Explanation, units: DisplayUnits): Table {
  const { unit, show } = display("m/h", units);
  const weighed = sensitivities(explanation);
  return {
    kind: "table",
    title: "Contributions and sensitivity weights",
    columns: [
      { label: "Input" },
      { label: "Step" },
      { label: "Mean size of contribution", unit, decimals: 2 },
      { label: "Mean contribution", unit, decimals: 2 },
      { label: "Change for a step up", unit, decimals: 2 },
      { label: "Sensitivity weight", decimals: 2 },
    ],
    rows: explanation.inputs.map((input) => {
      const weight = weighed.find((each) => each.input === input)?.weight ?? NaN;
      const rates = [input.importance, mean(input.contributions), mean(input.changes)].map(show);
      return [input.name, formatQuantity(input.step, input.unit, units), ...rates, weight];
    }),
  };
}
