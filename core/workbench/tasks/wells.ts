import { sampleField } from "../../../resources/sample-field/generate.ts";
import type { WellSummary } from "../../domain/project.ts";
import type { ReadOptions } from "../../domain/reading.ts";
import { readLogs } from "../../logs/collect.ts";
import { discardUpload, uploadPath } from "../../project/uploads.ts";
import { addWells } from "../../project/wells.ts";
import type { Task } from "./task.ts";

export const loadSampleField: Task<null, WellSummary[]> = (_, { project }) => addWells(project, sampleField());

/** After a failure the uploads still wait, so that the user can answer the reader's question and try again. */
export const importFiles: Task<{ uploads: string[]; options: ReadOptions }, WellSummary[]> = async (
  { uploads, options },
  { project, runtime },
) => {
  const files = await Promise.all(uploads.map((upload) => uploadPath(project, upload)));
  runtime.report({ stage: "Reading", done: 0 });
  const wells = await readLogs(files, options);
  runtime.report({ stage: "Saving", done: 0.8 });
  const added = await addWells(project, wells, { files });
  for (const upload of uploads) await discardUpload(project, upload);
  return added;
};
