import type { EngineName } from "../domain/engines.ts";
import { chooseEngine } from "../compute/choose.ts";
import { loadEngine } from "../compute/engines.ts";
import type { Report } from "../domain/progress.ts";
import type { Runtime } from "../models/model.ts";

export const createRuntime = (report: Report, engine?: EngineName): Runtime => ({
  report,
  engine: (work) => (engine ? loadEngine(engine) : chooseEngine(work)),
});
