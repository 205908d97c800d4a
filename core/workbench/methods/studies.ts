import * as z from "zod";
import { InputError } from "../../domain/errors.ts";
import { jobKindOf, nameOf, parsePlan, planSchema, secondsToRun, type Study } from "../../domain/study.ts";
import { addStudy, deleteStudy, listStudies, readStudy } from "../../project/studies.ts";
import { conductStudy } from "../conduct-study.ts";
import type { Session } from "../session.ts";
import { engine, id, method, name, nothing } from "./method.ts";

const wells = z.array(id).min(1);

const isRunning = (study: string, session: Session): boolean =>
  session.jobs.list().some(({ kind }) => kind === jobKindOf(study));

export const studyMethods = {
  listStudies: method(nothing, (_, session) => listStudies(session.project)),

  getStudy: method(z.object({ id }), ({ id }, session) => readStudy(session.project, id)),

  /** Roughly how many seconds some studies of one recipe and space would take side by side on this machine. */
  estimateStudies: method(z.object({ wells, plans: z.array(planSchema).min(1) }), async ({ wells, plans }, session) => {
    const plan = parsePlan(plans[0]);
    const secondsEach = await session.ask("estimateStudy", { wells, plan });
    return secondsToRun({ plan, trials: [] }, secondsEach * plans.length, session.processes);
  }),

  /** Makes a study, or finds the one of the same wells and plan. `runStudy` starts it. */
  addStudy: method(
    z.object({ wells, plan: planSchema, name: name.optional() }),
    async ({ wells, plan, name }, session) => {
      const study = await addStudy(session.project, name ?? nameOf(plan), wells, parsePlan(plan));
      session.emit("study", study.id);
      return study;
    },
  ),

  /** Runs or resumes a study, and resolves to it once it has ended. The Redis URL is used and never kept. */
  runStudy: method(
    z.object({ id, engine, redis: z.string().optional() }),
    async ({ id, engine, redis }, session): Promise<Study> => {
      const { name } = await readStudy(session.project, id);
      if (isRunning(id, session)) throw new InputError(`${name} is already running.`);
      const recorded = (): void => session.emit("study", id);
      return session
        .job({ kind: jobKindOf(id), engine, title: `Tuning ${name}` }, (job) =>
          conductStudy(job, id, { redis, recorded }),
        )
        .finally(recorded);
    },
  ),

  studyImportances: method(z.object({ id }), (input, session) => session.ask("studyImportances", input)),

  deleteStudy: method(z.object({ id }), async ({ id }, session) => {
    if (isRunning(id, session)) throw new InputError("That study is running. Pause it first.");
    await deleteStudy(session.project, id);
    session.emit("study", id);
  }),
};
