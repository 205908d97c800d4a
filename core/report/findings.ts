import { InputError } from "../domain/errors.ts";
import { explainOptionsSchema, type Explanation } from "../domain/explanation.ts";
import type { Report } from "../domain/progress.ts";
import type { ReportOptions, SectionName } from "../domain/report.ts";
import type { Grade, RunResult } from "../domain/results.ts";
import type { DisplayUnits } from "../domain/units.ts";
import type { Well } from "../domain/well.ts";
import { explainWell } from "../explain/explain.ts";
import { forecastWell, type WellForecast } from "../pipeline/forecast.ts";
import { grade } from "../pipeline/grade.ts";
import type { OpenModel } from "../pipeline/trained.ts";
import { type IntervalForecast, intervalsOf } from "./intervals.ts";

/** All that a report says, in standard units. */
export interface Findings {
  /** The run's name, or its file's. */
  name: string;
  result: RunResult;
  sections: SectionName[];
  /** Absent where the report is of the run alone. */
  applied?: Applied;
  explanation?: Explanation;
}

/** A run applied to one well. */
export interface Applied extends WellForecast {
  intervals: IntervalForecast[];
  /** Whether the model learned from this well, so that agreeing with it proves nothing. */
  learned: boolean;
  /** Null where the well has no measured ROP, or was learned from. */
  grade: Grade | null;
}

export async function findInWell(
  { model, result, well }: { model: OpenModel; result: RunResult; well: Well },
  { sections, targetDepth }: ReportOptions,
  units: DisplayUnits,
  report: Report,
): Promise<Pick<Findings, "applied" | "explanation">> {
  const predicted = await forecastWell(model, well, targetDepth);
  const { forecast, hours } = predicted;
  if (hours.base <= hours.top) {
    throw new InputError(
      `The target depth lies above ${well.name}, which starts at ${hours.top} m. Give a deeper one.`,
    );
  }
  const learned = model.wells.includes(well.name);
  const applied = {
    ...predicted,
    intervals: intervalsOf(model, well, predicted, units),
    learned,
    grade: learned || !forecast.measured.some(Number.isFinite) ? null : grade([forecast]),
  };
  if (!sections.includes("explanation")) return { applied };
  const options = explainOptionsSchema.parse({ base: targetDepth });
  return { applied, explanation: await explainWell({ model, result }, well, options, report) };
}
