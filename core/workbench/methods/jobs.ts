import * as z from "zod";
import { method, nothing } from "./method.ts";

export const jobMethods = {
  listJobs: method(nothing, (_, session) => session.jobs.list()),

  /** The call that started the job then fails with `Cancelled`. */
  cancelJob: method(z.object({ id: z.int() }), ({ id }, session) => session.jobs.cancel(id)),
};
