import { z } from "zod";
import { readOptionsSchema } from "../../domain/reading.ts";
import { readWell, removeWell } from "../../project/wells.ts";
import { id, method, nothing } from "./method.ts";

export const wellMethods = {
  loadSampleField: method(nothing, (_, session) =>
    session.job({ kind: "import", title: "Simulating the sample field", quick: true }, (job) =>
      job.run("loadSampleField", null),
    ),
  ),

  /** Adds the wells of all the uploads, or on failure of none. */
  importFiles: method(
    z.object({ uploads: z.array(id).min(1), options: readOptionsSchema.default({}) }),
    (input, session) =>
      session.job({ kind: "import", title: "Importing", quick: true }, (job) => job.run("importFiles", input)),
  ),

  getWell: method(z.object({ id }), ({ id }, session) => readWell(session.project, id)),

  removeWell: method(z.object({ id }), async ({ id }, session) => {
    await removeWell(session.project, id);
    await session.changed();
  }),
};
