import type { EngineName } from "../../domain/engines.ts";
import type { Failure } from "../../domain/errors.ts";
import type { Progress } from "../../domain/progress.ts";
import type { TaskName } from "../tasks/table.ts";

export interface Order {
  task: TaskName;
  input: unknown;
  project: string;
  engine?: EngineName;
}

export type Reply =
  | { progress: Progress }
  /** `memory` is what the process then holds, in bytes. */
  | { result: unknown; memory: number }
  /** A process is `spent` once its GPU has failed, since only a new one gets a new device. */
  | { failure: Failure; spent?: boolean };

export interface JobProcess {
  send(order: Order): void;
  kill(): void;
}

export interface ProcessEvents {
  reply(reply: Reply): void;
  /** Each piece of what the process writes to stderr. */
  complain(text: string): void;
  /** Called once. `how` is a signal's name or an exit code. */
  exit(how: string): void;
}

/** Starts a process that calls `runOrder` on what it is sent. `background` asks for a low priority. */
export type Launcher = (events: ProcessEvents, background: boolean) => JobProcess;
