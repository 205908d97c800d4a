import type { Report } from "../domain/progress.ts";
import type { Runtime } from "../models/model.ts";

export const createRuntime = (report: Report): Runtime => ({
  report,
  engine: () => Promise.reject(new Error("No engine is connected yet.")),
});
