import type { WellSummary } from "../../domain/project.ts";
import type { FieldQuality } from "../../domain/quality.ts";
import type { ReadOptions, UploadPreview } from "../../domain/reading.ts";
import type { Well } from "../../domain/well.ts";
import { fieldQuality } from "../../features/quality.ts";
import { joinLogs, readContents } from "../../logs/collect.ts";
import { NotALogError } from "../../logs/errors.ts";
import { isDrillingLog } from "../../logs/log.ts";
import { previewFile } from "../../logs/preview.ts";
import type { Mapping } from "../../project/mappings.ts";
import { discardUpload, uploadPath } from "../../project/uploads.ts";
import { addWells, listWells } from "../../project/wells.ts";
import type { Task } from "./task.ts";

/** Without `options`, the file is read as the last with its header was. */
export const previewUpload: Task<
  { upload: string; options?: ReadOptions; mappings: Mapping[] },
  UploadPreview
> = async ({ upload, options, mappings }, { project }) => {
  const path = await uploadPath(project, upload);
  try {
    const { preview } = await previewFile(path, options ?? {});
    const known = options ? undefined : mappings.find(({ header }) => header === preview.header)?.options;
    return known ? { preview: (await previewFile(path, known)).preview, remembered: known } : { preview };
  } catch (error) {
    if (error instanceof NotALogError) return { notALog: error.message };
    throw error;
  }
};

/**
 * Where no upload is a drilling log, they are joined to the wells that the project has, which they then replace.
 * After a failure the uploads still wait, so that the user can answer the reader's question and try again.
 */
export const importFiles: Task<{ upload: string; options: ReadOptions }[], WellSummary[]> = async (
  uploads,
  { project, runtime, wells },
) => {
  const files = await Promise.all(
    uploads.map(async ({ upload, options }) => ({ path: await uploadPath(project, upload), options })),
  );
  const own = (await listWells(project)).items.filter(({ simulated }) => !simulated);
  const report = (file: number): void => runtime.report({ stage: "Reading", done: (0.8 * file) / files.length });
  const { logs, sides } = await readContents(files, { hasCompany: own.length > 0, report });
  const adding = logs.some(isDrillingLog);
  const present = adding ? [] : await wells(own.map(({ id }) => id));
  const joined = joinLogs([...present, ...logs], sides);
  const isAmong = (well: Well, others: Well[]): boolean => others.some(({ channels }) => channels === well.channels);
  const replacing = own.filter((_, at) => at < present.length && !isAmong(present[at], joined)).map(({ id }) => id);
  runtime.report({ stage: "Saving", done: 0.8 });
  const changed = joined.filter((well) => !isAmong(well, present));
  const added = await addWells(project, changed, { files: files.map(({ path }) => path), replacing });
  for (const { upload } of uploads) await discardUpload(project, upload);
  return added;
};

export const assessWells: Task<string[], FieldQuality> = async (ids, { wells }) => fieldQuality(await wells(ids));
