import { formatPercent } from "../../domain/format.ts";
import type { ModelName } from "../../domain/recipe.ts";
import { display, type DisplayUnits } from "../../domain/units.ts";
import { MODEL_COLOURS } from "../../figures/colours.ts";
import type { Block, Table } from "../../figures/document.ts";
import type { Band } from "../../figures/figure.ts";
import { forecastFigure } from "../../figures/runs.ts";
import { mean } from "../../math/statistics.ts";
import type { Applied } from "../findings.ts";
import { figures, HEIGHTS, paragraph } from "./blocks.ts";

/** The forecast for one well, as a log and by interval. */
export function forecastBlocks({ forecast, intervals }: Applied, model: ModelName, units: DisplayUnits): Block[] {
  const [length, speed] = [display("m", units), display("m/h", units)];
  const named = intervals.filter(({ formation }) => formation);
  const bands = named.map(({ formation, hours }): Band => ({
    from: length.show(hours.top),
    label: formation,
    colour: "muted",
  }));
  const log = forecastFigure([{ name: "Predicted", colour: MODEL_COLOURS[model], forecasts: [forecast] }], units);
  const table: Table = {
    kind: "table",
    title: named.length ? "Forecast by formation" : "Forecast by interval",
    columns: [
      ...(named.length ? [{ label: "Formation" }] : []),
      ...["Top", "Base"].map((label) => ({ label, unit: length.unit, decimals: 0 })),
      ...["Median ROP", "P10 ROP", "P90 ROP"].map((label) => ({ label, unit: speed.unit, decimals: 1 })),
      ...["On bottom", "P10 time", "P90 time"].map((label) => ({ label, unit: "h", decimals: 1 })),
    ],
    rows: intervals.map(({ formation, rop, low, high, hours: { top, base, p10, p50, p90 } }) => [
      ...(named.length ? [formation || "Unknown"] : []),
      ...[top, base].map(length.show),
      ...[rop, low, high].map(speed.show),
      ...[p50, p10, p90],
    ]),
  };
  return [
    table,
    paragraph(
      "P10 is the low value: the slow ROP, and the short time. Hours leave out connections, trips and gaps in the log. " +
        "Each interval's hours are calibrated for its own length, so they do not add up exactly to the whole well's. " +
        `In ${formatPercent(mean(forecast.outside))} of the rows an input lies outside what the model saw.`,
      "note",
    ),
    figures(HEIGHTS.log, { ...log, bands }),
  ];
}
