import type * as z from "zod";
import { InputError } from "../domain/errors.ts";
import { adviceMethods } from "./methods/advice.ts";
import { backtestMethods } from "./methods/backtest.ts";
import { engineMethods } from "./methods/engines.ts";
import { comparisonMethods } from "./methods/comparisons.ts";
import { featureMethods } from "./methods/features.ts";
import { explainMethods } from "./methods/explain.ts";
import { importMethods } from "./methods/imports.ts";
import { jobMethods } from "./methods/jobs.ts";
import type { Method } from "./methods/method.ts";
import { prepareMethods } from "./methods/prepare.ts";
import { pictureMethods } from "./methods/pictures.ts";
import { projectMethods } from "./methods/projects.ts";
import { reportMethods } from "./methods/reports.ts";
import { runMethods } from "./methods/runs.ts";
import { studyMethods } from "./methods/studies.ts";
import { uploadMethods } from "./methods/uploads.ts";
import { wellMethods } from "./methods/wells.ts";
import type { Session } from "./session.ts";

/** Every method, one line a topic. */
const METHODS = {
  ...projectMethods,
  ...jobMethods,
  ...engineMethods,
  ...uploadMethods,
  ...wellMethods,
  ...importMethods,
  ...prepareMethods,
  ...featureMethods,
  ...runMethods,
  ...comparisonMethods,
  ...adviceMethods,
  ...pictureMethods,
  ...backtestMethods,
  ...explainMethods,
  ...reportMethods,
  ...studyMethods,
};

/** The one API that every shell calls. */
export type Api = {
  [Name in keyof typeof METHODS]: (typeof METHODS)[Name] extends Method<infer Schema, infer Result>
    ? (input: z.input<Schema>) => Promise<Result>
    : never;
};

export function bindApi(session: Session): Api {
  const calls = Object.entries<Method>(METHODS).map(([name, method]) => {
    async function call(input: unknown): Promise<unknown> {
      // The wire turns a missing argument into null.
      const checked = method.input.safeParse(input ?? undefined);
      if (checked.success) return method.handle(checked.data, session);
      const [{ path, message }] = checked.error.issues;
      throw new InputError(`${name} was given an invalid ${path.join(".") || "input"}. ${message}.`);
    }
    return [name, call];
  });
  return Object.fromEntries(calls);
}
