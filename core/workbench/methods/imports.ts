import * as z from "zod";
import { readOptionsSchema } from "../../domain/reading.ts";
import { mappingSchema, readMappings, rememberMappings } from "../../project/mappings.ts";
import { id, method } from "./method.ts";

export const importMethods = {
  previewUpload: method(z.object({ upload: id, options: readOptionsSchema.optional() }), async (input, session) =>
    session.ask("previewUpload", { ...input, mappings: await readMappings(session.workspace) }),
  ),

  /**
   * Adds the wells of all the uploads, or on failure of none. `options` say how to read them all. `mappings` has one
   * for each upload instead, and is remembered.
   */
  importFiles: method(
    z.object({
      uploads: z.array(id).min(1),
      options: readOptionsSchema.default({}),
      mappings: z.array(mappingSchema).default([]),
    }),
    async ({ uploads, options, mappings }, session) => {
      const files = uploads.map((upload, at) => ({ upload, options: mappings[at]?.options ?? options }));
      const added = await session.job({ kind: "import", title: "Importing", quick: true }, (job) =>
        job.run("importFiles", files),
      );
      // A workspace that cannot be written only asks again next time.
      await rememberMappings(session.workspace, mappings).catch(() => undefined);
      return added;
    },
  ),

  getQuality: method(z.object({ wells: z.array(id) }), ({ wells }, session) => session.ask("assessWells", wells)),
};
