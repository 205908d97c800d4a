import { adviseAlong } from "../../advise/advise.ts";
import type { Explanation } from "../../domain/explanation.ts";
import type { NamedBytes } from "../../domain/project.ts";
import type { ReportOptions } from "../../domain/report.ts";
import type { DisplayUnits } from "../../domain/units.ts";
import type { ReportDocument } from "../../figures/document.ts";
import { openModel } from "../../pipeline/trained.ts";
import { readRun, readRunSummary } from "../../project/runs.ts";
import { composeReport } from "../../report/compose.ts";
import { exportReport, type Wanted } from "../../report/export.ts";
import { applyModel, type Findings } from "../../report/findings.ts";
import type { AdviceSubject } from "./advice.ts";
import type { Task, TaskContext } from "./task.ts";

export interface Subject extends ReportOptions {
  run: string;
  well?: string;
  units: DisplayUnits;
  explanation?: Explanation;
  /** What a roadmap is made from. It follows the well, where there is one. */
  advising?: AdviceSubject | null;
}

async function find(subject: Subject, { project, runtime, wells }: TaskContext): Promise<Findings> {
  const { run, sections, explanation, targetDepth, units, advising } = subject;
  const [{ name }, { model, result }] = await Promise.all([readRunSummary(project, run), readRun(project, run)]);
  const [well] = await wells(subject.well === undefined ? [] : [subject.well]);
  const applied = well && (await applyModel(openModel(model, runtime), well, units, targetDepth));
  const findings = { name, result, sections, applied, explanation };
  if (!advising || !sections.includes("advice")) return findings;
  const offsets = await wells(advising.wells.filter((id) => id !== subject.well));
  const settings = well ? { ...advising.settings, top: null, base: targetDepth ?? null } : advising.settings;
  return { ...findings, advice: adviseAlong(well, offsets, settings) };
}

export const previewReport: Task<Subject, { document: ReportDocument; heldOut: string[] }> = async (
  subject,
  context,
) => {
  const findings = await find(subject, context);
  const heldOut = findings.result.evaluation.forecasts.map(({ well }) => well);
  return { document: composeReport(findings, subject.units), heldOut };
};

export const writeReport: Task<Subject & Wanted, NamedBytes> = async (subject, context) =>
  exportReport(await find(subject, context), subject);
