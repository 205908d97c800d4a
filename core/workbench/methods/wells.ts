import * as z from "zod";
import { readWell, removeWell } from "../../project/wells.ts";
import { id, method, nothing } from "./method.ts";

export const wellMethods = {
  loadSampleField: method(nothing, (_, session) =>
    session.job({ kind: "import", title: "Simulating the sample field", quick: true }, (job) =>
      job.run("loadSampleField", null),
    ),
  ),

  getWell: method(z.object({ id }), ({ id }, session) => readWell(session.project, id)),

  /** The rows that cut new hole, from the top down, of the channels with these keys. */
  getLogs: method(z.object({ wells: z.array(id), keys: z.array(z.string()) }), (input, session) =>
    session.ask("wellLogs", input),
  ),

  removeWell: method(z.object({ id }), async ({ id }, session) => {
    await removeWell(session.project, id);
    await session.changed();
  }),
};
