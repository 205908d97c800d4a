import { advise as adviseOn } from "../../advise/advise.ts";
import type { Advice, AdviceSettings, RoadmapFormat } from "../../domain/advice.ts";
import type { NamedBytes } from "../../domain/project.ts";
import type { DisplayUnits } from "../../domain/units.ts";
import { exportRoadmap } from "../../report/roadmap.ts";
import type { Task } from "./task.ts";

export interface AdviceSubject {
  /** The ids of the offsets, and of any plan that the settings follow. */
  wells: string[];
  settings: AdviceSettings;
}

export const advise: Task<AdviceSubject, Advice> = async (input, { wells }) =>
  adviseOn(await wells(input.wells), input.settings);

export const writeRoadmap: Task<AdviceSubject & { format: RoadmapFormat; units: DisplayUnits }, NamedBytes> = async (
  input,
  context,
) => exportRoadmap(await advise(input, context), input.format, input.units);
