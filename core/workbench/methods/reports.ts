import * as z from "zod";
import { explainOptionsSchema, type Explanation } from "../../domain/explanation.ts";
import { CURVE_FORMATS, REPORT_FORMATS, reportOptionsSchema } from "../../domain/report.ts";
import type { Session } from "../session.ts";
import { adviceSubject } from "./advice.ts";
import { explanationOf } from "./explain.ts";
import { displayUnits, id, method } from "./method.ts";

/** A run alone, or applied to a well. */
const subject = reportOptionsSchema.extend({
  run: id,
  well: id.optional(),
  units: displayUnits,
  advising: adviceSubject.nullish(),
});

async function explanationFor(input: z.output<typeof subject>, session: Session): Promise<Explanation | undefined> {
  const { run, well, sections, targetDepth } = input;
  if (well === undefined || !sections.includes("explanation")) return undefined;
  return explanationOf({ run, well, options: explainOptionsSchema.parse({ base: targetDepth }) }, session);
}

export const reportMethods = {
  /** The report as data, and the names of the run's held-out wells. */
  previewReport: method(subject, async (input, session) =>
    session.ask("previewReport", { ...input, explanation: await explanationFor(input, session) }),
  ),

  /** What `rop report` writes. */
  reportFile: method(
    subject.extend({ format: z.enum(REPORT_FORMATS), heldOut: z.string().optional() }),
    async (input, session) => {
      const explanation = CURVE_FORMATS.includes(input.format) ? undefined : await explanationFor(input, session);
      return session.ask("writeReport", { ...input, explanation });
    },
  ),
};
