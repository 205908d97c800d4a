import { sampleField } from "../../../resources/sample-field/generate.ts";
import type { WellSummary } from "../../domain/project.ts";
import { addWells } from "../../project/wells.ts";
import type { Task } from "./task.ts";

export const loadSampleField: Task<null, WellSummary[]> = (_, { project }) => addWells(project, sampleField());
