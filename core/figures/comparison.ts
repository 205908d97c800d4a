import { type Comparison, type ComparisonPlan, type Marks, verdictsOf } from "../domain/comparison.ts";
import { countOf, formatFixed, listOf, MODEL_LABELS } from "../domain/format.ts";
import { recipeDifferences } from "../domain/settings.ts";
import { display, type DisplayUnits } from "../domain/units.ts";
import type { Scores } from "../math/metrics.ts";
import type { Table, TableColumn, Text } from "./document.ts";

const BASELINE = "Naive guess";
const percent = (label: string, decimals = 1): TableColumn => ({ label, unit: "%", decimals });
const rate = (label: string, units: DisplayUnits): TableColumn => ({
  label,
  unit: display("m/h", units).unit,
  decimals: 2,
});

function scoreTable(title: string, rows: [name: string, scores?: Scores | null][], units: DisplayUnits): Table {
  const { show } = display("m/h", units);
  return {
    kind: "table",
    title,
    columns: [
      { label: "Model" },
      rate("MAE", units),
      rate("RMSE", units),
      percent("MAPE"),
      { label: "R²", decimals: 3 },
      percent("Within 10%", 0),
      percent("10–40%", 0),
    ],
    rows: rows.flatMap(([name, scores]) => {
      if (!scores) return [];
      const { mae, rmse, mape, r2, within10, within10To40 } = scores;
      return [[name, show(mae), show(rmse), mape, r2, 100 * within10, 100 * within10To40]];
    }),
  };
}

function gainTable({ standings }: Comparison, units: DisplayUnits): Table {
  const { unit, show } = display("m/h", units);
  const [best] = standings;
  const rivals = [
    ...standings.flatMap(({ model, seedSpread, behindBest }) =>
      behindBest ? { name: MODEL_LABELS[model], seedSpread, ...behindBest } : [],
    ),
    { name: BASELINE, seedSpread: NaN, gains: best.gainOverBaseline, difference: best.againstBaseline },
  ];
  return {
    kind: "table",
    title: `Gains of ${MODEL_LABELS[best.model]}`,
    columns: [
      { label: "Over" },
      ...["MAE", "RMSE", "MAPE"].map((label) => percent(label)),
      { label: "MAE saved, 95% interval", unit },
      rate("Spread over seeds", units),
      { label: "More than noise" },
    ],
    rows: rivals.map(({ name, seedSpread, gains, difference: { low, high, beyondNoise } }) => [
      name,
      gains.mae,
      gains.rmse,
      gains.mape,
      Number.isNaN(low) ? "Too few rows" : [-high, -low].map((end) => formatFixed(show(end), 2)).join(" to "),
      show(Math.hypot(best.seedSpread, seedSpread || 0)),
      beyondNoise ? "Yes" : "No",
    ]),
  };
}

const gridFindings = ({ standings }: Comparison, plan: ComparisonPlan): string[] =>
  standings.flatMap(({ model, recipe }) => {
    const found = recipeDifferences([{ ...plan.recipe, model, split: recipe.split }, recipe]);
    const settings = found.map(({ label, values }) => `${label.toLowerCase()} ${values[1]}`);
    return found.length ? `Grid search, ${MODEL_LABELS[model]}: ${settings.join(", ")}.` : [];
  });

/** A comparison as the command prints it and the window shows it: the answer first, and then its tables. */
export function comparisonBlocks(comparison: Comparison, plan: ComparisonPlan, units: DisplayUnits): (Text | Table)[] {
  const { split, simulated, seeds, inputs, standings, baseline, optimistic, notes } = comparison;
  const text = (tone: Text["tone"], sentences: string[]): Text[] =>
    sentences.length ? [{ kind: "text", tone, text: sentences.join(" ") }] : [];
  const everyone = [
    ...standings.map((each) => ({ ...each, name: MODEL_LABELS[each.model] })),
    { ...baseline, name: BASELINE },
  ];
  const table = (title: string, read: (marks: Marks) => Scores | null): Table =>
    scoreTable(
      optimistic.length ? `${title} (optimistic)` : title,
      everyone.map((each) => [each.name, read(each)]),
      units,
    );
  const coalShare = formatFixed((100 * (baseline.steepCoal?.rows ?? 0)) / baseline.overall.rows, 1);
  return [
    ...text("warning", optimistic.length ? ["These scores are optimistic.", ...optimistic] : []),
    ...text("lead", verdictsOf(comparison)),
    ...text("note", [
      ...(simulated ? ["These wells are simulated."] : []),
      split,
      `Scores are means over ${countOf(seeds.length, "seed")}.`,
      `Inputs (${plan.recipe.use}): ${listOf(inputs, 20)}.`,
      ...notes,
      ...gridFindings(comparison, plan),
    ]),
    table("All held-out rows", ({ overall }) => overall),
    scoreTable(
      "Without the flattery",
      standings.map(({ model, honest }) => [MODEL_LABELS[model], honest]),
      units,
    ),
    gainTable(comparison, units),
    table(`Steep coal, ${coalShare}% of the rows`, ({ steepCoal }) => steepCoal),
    ...(baseline.wells.length > 1 ? baseline.wells.map(({ name }, at) => table(name, ({ wells }) => wells[at])) : []),
  ].filter((block) => block.kind === "text" || block.rows.length > 0);
}
