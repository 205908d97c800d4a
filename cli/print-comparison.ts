import { type Comparison, type ComparisonPlan, type Marks, verdictsOf } from "../core/domain/comparison.ts";
import { countOf, formatFixed, formatPercent, listOf, withUnit } from "../core/domain/format.ts";
import { recipeDifferences } from "../core/domain/settings.ts";
import { display, type DisplayUnits } from "../core/domain/units.ts";
import type { OutputOptions } from "./options.ts";
import { printScores } from "./print-result.ts";
import { note, print, printJson, printTable } from "./print.ts";

const BASELINE = "naive guess";
const percent = (gain: number): string => formatPercent(gain / 100, 1);

function printOverall({ standings, baseline, optimistic }: Comparison, units: DisplayUnits): void {
  const { unit, show } = display("m/h", units);
  const rate = (value: number): string => formatFixed(show(value), 2);
  const line = (name: string, { overall }: Marks, spread: number): string[] => [
    name,
    rate(overall.mae),
    rate(spread),
    rate(overall.rmse),
    formatFixed(overall.mape, 1),
    formatFixed(overall.r2, 3),
    formatPercent(overall.within10),
    formatPercent(overall.within10To40),
  ];
  const heading = optimistic.length ? "Optimistic" : "Held out";
  printTable(
    [heading, withUnit("MAE", unit), "± by seed", withUnit("RMSE", unit), "MAPE (%)", "R²", "Within 10%", "10–40%"],
    [...standings.map((each) => line(each.model, each, each.seedSpread)), line(BASELINE, baseline, NaN)],
  );
}

function printGains({ standings }: Comparison, units: DisplayUnits): void {
  const { unit, show } = display("m/h", units);
  const [best] = standings;
  const rivals = [
    ...standings.flatMap(({ model, behindBest }) => (behindBest ? { name: model, ...behindBest } : [])),
    { name: BASELINE, gains: best.gainOverBaseline, difference: best.againstBaseline },
  ];
  printTable(
    [`Gain of ${best.model} over`, "MAE", "RMSE", "MAPE", withUnit("MAE saved, 95% interval", unit), "More than noise"],
    rivals.map(({ name, gains, difference: { low, high, beyondNoise } }) => [
      name,
      ...[gains.mae, gains.rmse, gains.mape].map(percent),
      Number.isNaN(low) ? "too few rows" : [-high, -low].map((end) => formatFixed(show(end), 2)).join(" to "),
      beyondNoise ? "yes" : "no",
    ]),
  );
}

export function printComparison(
  comparison: Comparison,
  plan: ComparisonPlan,
  { json, display: units }: OutputOptions,
): void {
  const { split, simulated, seeds, inputs, standings, baseline, optimistic, notes } = comparison;
  notes.forEach((text) => note(text));
  if (json) return printJson(comparison);
  if (simulated) print("These wells are simulated.");
  print(`Inputs (${plan.recipe.use}): ${listOf(inputs, 20)}`);
  print(`${split} Scores are means over ${countOf(seeds.length, "seed")}.`);
  for (const { model, recipe } of plan.grid ? standings : []) {
    const found = recipeDifferences([{ ...plan.recipe, model, split: recipe.split }, recipe]);
    if (found.length)
      print(`Grid search, ${model}: ${found.map(({ label, values }) => `${label} ${values[1]}`).join(", ")}`);
  }
  const everyone = [...standings, { model: BASELINE, ...baseline }];
  for (const [at, { name }] of baseline.wells.length > 1 ? baseline.wells.entries() : []) {
    print();
    printScores(
      name,
      everyone.map(({ model, wells }) => [model, wells[at]]),
      units,
    );
  }
  if (baseline.steepCoal) {
    print();
    printScores(
      `Steep coal, ${formatPercent(baseline.steepCoal.rows / baseline.overall.rows, 1)} of the rows`,
      everyone.flatMap(({ model, steepCoal }) => (steepCoal ? [[model, steepCoal]] : [])),
      units,
    );
  }
  print();
  printOverall(comparison, units);
  print();
  printGains(comparison, units);
  print();
  verdictsOf(comparison).forEach((text) => print(text));
  if (optimistic.length === 0) return;
  print(`\nOPTIMISTIC: ${optimistic.join(" ")}\n`);
  printScores(
    "Without that",
    standings.flatMap(({ model, honest }) => (honest ? [[model, honest]] : [])),
    units,
  );
}
