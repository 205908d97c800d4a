import { type FSWatcher, watch } from "node:fs";
import type { EngineStatus } from "../domain/engines.ts";
import type { ProjectEntry, ProjectState } from "../domain/project.ts";
import { openProject, readProjectState } from "../project/project.ts";
import { ensureShelf, sweepDrafts } from "../project/shelf.ts";
import { noteOpened, type Workspace } from "../project/workspace.ts";
import type { Events, WorkbenchEvent } from "./events.ts";
import { type Board, createBoard, type JobContext, type JobLabel } from "./jobs/board.ts";
import type { Launcher } from "./jobs/messages.ts";
import { createPool, defaultProcesses } from "./jobs/pool.ts";
import { probeEngines } from "./probe-engines.ts";
import type { TaskInput, TaskName, TaskResult } from "./tasks/table.ts";

const QUICK_PROCESSES = 2;
const SETTLE_MS = 100;

/** What a method can do. Methods share a thread with the window's messages, so anything slow is a task. */
export interface Session {
  workspace: Workspace;
  /** How many tasks of its jobs run at once. */
  processes: number;
  /** The open project's folder, for the functions of `core/project`. */
  readonly project: string;
  open(folder: string): Promise<ProjectState>;
  state(): Promise<ProjectState>;
  /** Runs a task that the user is waiting on, on processes that no training takes. */
  ask<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskResult<Name>>;
  /**
   * Runs work that shows in the jobs bar and can be cancelled, and then announces the project.
   * A `quick` job, such as an import, does not queue behind training.
   */
  job<Result>(label: JobLabel & { quick?: boolean }, work: (job: JobContext) => Promise<Result>): Promise<Result>;
  /** Probed on the first call, and then remembered. */
  engines(): Promise<EngineStatus[]>;
  jobs: Pick<Board, "list" | "cancel">;
  emit<Name extends keyof Events>(name: Name, data: Events[Name]): void;
  /** Announces the project. Call it after a change that is not a job's. */
  changed(): Promise<void>;
  close(): Promise<void>;
}

export interface SessionOptions {
  workspace: Workspace;
  project: ProjectEntry;
  launcher: Launcher;
  /** How many jobs run at once. */
  processes?: number;
  announce(event: WorkbenchEvent): void;
}

/** Calls `changed` when another process adds or removes a well or run. */
async function watchShelves(project: string, changed: () => void): Promise<FSWatcher[]> {
  const watchers: FSWatcher[] = [];
  for (const shelf of ["wells", "runs"] as const) {
    try {
      watchers.push(watch(await ensureShelf(project, shelf), { persistent: false }, changed).on("error", changed));
    } catch {
      // A read-only or network folder may not be watchable, and is still usable.
    }
  }
  return watchers;
}

export async function openSession(options: SessionOptions): Promise<Session> {
  const { workspace, launcher, announce, processes = defaultProcesses() } = options;
  const quick = createPool(launcher, QUICK_PROCESSES, false);
  const background = createPool(launcher, processes, true);
  const board = createBoard((data) => announce({ name: "jobs", data }));
  let { project } = options;
  let watchers: FSWatcher[] = [];
  let settling: NodeJS.Timeout | undefined;
  let engines: Promise<EngineStatus[]> | undefined;
  let announcing = Promise.resolve();

  /** One reading follows another, so that an older state never arrives after a newer one. */
  const changed = (): Promise<void> =>
    (announcing = announcing.then(async () => {
      const data = await readProjectState(project).catch(() => null);
      if (data?.folder === project.folder) announce({ name: "project", data });
    }));

  function changedOutside(): void {
    clearTimeout(settling);
    settling = setTimeout(changed, SETTLE_MS);
  }

  function stopWatching(): void {
    clearTimeout(settling);
    for (const watcher of watchers) watcher.close();
  }

  async function enter(entry: ProjectEntry): Promise<void> {
    const next = await watchShelves(entry.folder, changedOutside);
    stopWatching();
    [project, watchers] = [entry, next];
    // A workspace that cannot be written only forgets the order of its projects.
    await noteOpened(workspace, entry.folder).catch(() => undefined);
  }

  await enter(project);
  return {
    workspace,
    processes,
    get project() {
      return project.folder;
    },
    async open(folder) {
      const entry = await openProject(folder);
      const state = await readProjectState(entry);
      await enter(entry);
      await changed();
      return state;
    },
    state: () => readProjectState(project),
    ask: (task, input) => quick.run({ task, input, project: project.folder }) as Promise<never>,
    job: ({ quick: isQuick, ...label }, work) =>
      board.start(label, project.folder, isQuick ? quick : background, (job) =>
        work(job).finally(async () => {
          // A job that was cancelled or crashed may have been writing.
          await sweepDrafts(job.project);
          await changed();
        }),
      ),
    engines: () => (engines ??= probeEngines(launcher)),
    jobs: board,
    emit: (name, data) => announce({ name, data } as WorkbenchEvent),
    changed,
    async close() {
      stopWatching();
      for (const { id } of board.list()) board.cancel(id);
      await Promise.all([quick.close(), background.close()]);
    },
  };
}
