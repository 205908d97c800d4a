import type { Well } from "../../domain/well.ts";
import type { Runtime } from "../../models/model.ts";

/** What a task has in its job process. */
export interface TaskContext {
  runtime: Runtime;
  /** The project's folder, for the functions of `core/project`. */
  project: string;
  /** The project's wells of these ids. The process keeps them for its next task, so never change one. */
  wells(ids: string[]): Promise<Well[]>;
}

/** Work that runs in a job process. Its input and result are plain data, maps and typed arrays. */
export type Task<Input, Result> = (input: Input, context: TaskContext) => Promise<Result>;
