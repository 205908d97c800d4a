import Papa from "papaparse";
import type { Advice, RoadmapFormat } from "../domain/advice.ts";
import { countOf, withUnit } from "../domain/format.ts";
import type { NamedBytes } from "../domain/project.ts";
import { markedFileName } from "../domain/report.ts";
import { display, type DisplayUnits } from "../domain/units.ts";
import { SIMULATED_MARK } from "../domain/well.ts";
import { OPERATION_NAMES, operationCells, operationColumns } from "../figures/advice-tables.ts";
import { headingOf, type ReportDocument } from "../figures/document.ts";
import { intervalBlocks, roadmapBlocks } from "./sections/advice.ts";

/** A line for each interval, with every figure in a column of its own. */
function roadmapCsv({ intervals, simulated }: Advice, units: DisplayUnits): string {
  const [length, weight] = [display("m", units), display("kN", units)];
  const operation = (kind: string): string[] =>
    operationColumns(OPERATION_NAMES, units).map((column) => `${kind}: ${headingOf(column)}`);
  const fields = [
    ...["Formation", withUnit("Top", length.unit), withUnit("Base", length.unit), "Verdict"],
    ...[
      "Gain (%)",
      "Gain, low (%)",
      "Gain, high (%)",
      "Usual time (h)",
      "Time saved (h)",
      withUnit("Founder", weight.unit),
      "Best offset",
    ],
    ...["Advised", "Usual", "Best offset"].flatMap(operation),
    ...(simulated ? [SIMULATED_MARK.column] : []),
  ];
  const data = intervals.map(
    ({ formation, top, base, verdict, gain, hours, hoursSaved, founder, advised, usual, best }) =>
      [
        ...[formation ?? "", length.show(top), length.show(base), verdict],
        ...[gain?.value, gain?.low, gain?.high].map((share) => 100 * (share ?? NaN)),
        ...[hours, hoursSaved, weight.show(founder ?? NaN), best?.well ?? ""],
        ...[advised, usual, best].flatMap((each) => operationCells(each, OPERATION_NAMES, units)),
        ...(simulated ? [SIMULATED_MARK.label] : []),
      ].map((cell) => (typeof cell === "string" ? cell : Number.isNaN(cell) ? "" : Number(cell.toPrecision(6)))),
  );
  // The byte-order mark has a spreadsheet read kN·m and Chinese names as they are.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { newline: "\n", escapeFormulae: true })}\n`;
}

const documentOf = (advice: Advice, units: DisplayUnits): ReportDocument => ({
  title: `Drilling roadmap along ${advice.along}`,
  subtitle: `From ${countOf(advice.offsets.length, "offset well")} · ROP Workbench`,
  labels: advice.simulated ? [{ text: "Simulated", warning: true }] : [],
  sections: [
    { title: "Roadmap", blocks: roadmapBlocks(advice, units) },
    { title: "Interval by interval", blocks: intervalBlocks(advice, units) },
  ],
});

const WRITERS: Record<RoadmapFormat, (advice: Advice, units: DisplayUnits) => Promise<Uint8Array | string>> = {
  pdf: async (advice, units) => (await import("./formats/pdf.ts")).writePdf(documentOf(advice, units)),
  html: async (advice, units) => (await import("./formats/html.ts")).writeHtml(documentOf(advice, units)),
  xlsx: async (advice, units) => (await import("./formats/xlsx.ts")).writeXlsx(documentOf(advice, units), [], units),
  csv: async (advice, units) => roadmapCsv(advice, units),
};

/** The roadmap on its own, with a name to save it under. */
export async function exportRoadmap(advice: Advice, format: RoadmapFormat, units: DisplayUnits): Promise<NamedBytes> {
  const content = await WRITERS[format](advice, units);
  return {
    name: markedFileName(`${advice.along} roadmap`, { optimistic: false, simulated: advice.simulated }, format),
    bytes: typeof content === "string" ? Buffer.from(content) : content,
  };
}
