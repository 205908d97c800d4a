import * as z from "zod";
import { adviceSettingsSchema, ROADMAP_FORMATS } from "../../domain/advice.ts";
import { displayUnits, id, method } from "./method.ts";

export const adviceSubject = z.object({ wells: z.array(id).min(1), settings: adviceSettingsSchema.prefault({}) });

export const adviceMethods = {
  /** The roadmap, with each interval's what-if map. */
  advise: method(adviceSubject, (input, session) => session.ask("advise", input)),

  /** What `rop advise --out` writes. */
  roadmapFile: method(
    adviceSubject.extend({ format: z.enum(ROADMAP_FORMATS), units: displayUnits }),
    (input, session) => session.ask("writeRoadmap", input),
  ),
};
