import { readdir, stat } from "node:fs/promises";
import { basename, extname, join, parse, sep } from "node:path";
import { InputError } from "../domain/errors.ts";
import { listOf } from "../domain/format.ts";
import { byName } from "../domain/names.ts";
import type { ReadOptions } from "../domain/reading.ts";
import type { Well } from "../domain/well.ts";
import { sameName } from "./assign.ts";
import { withDerived } from "./derive.ts";
import { aboutFile, NotALogError } from "./errors.ts";
import { FORMATS } from "./formats/formats.ts";
import { type Log, logOf, splitByWell } from "./log.ts";
import { mergeLogs } from "./merge.ts";
import { expandPlan } from "./plan.ts";
import { asSideTable, joinSideTable, type SideTable } from "./sides/side-table.ts";
import { readTables } from "./tables.ts";

export interface LogFile {
  path: string;
  options: ReadOptions;
  /** Whether it was found in a folder, and so is passed over if it proves not to be a log. */
  found?: boolean;
}

const EXTENSIONS = new Set(FORMATS.flatMap(({ extensions }) => extensions));

/** The file itself, or the files in a folder and below it that may be logs. Hidden files and Office's locks are not. */
async function filesAt(path: string, options: ReadOptions): Promise<LogFile[]> {
  if (!(await stat(path)).isDirectory()) return [{ path, options }];
  const names = (await readdir(path, { recursive: true })).filter(
    (name) =>
      EXTENSIONS.has(extname(name).slice(1).toLowerCase()) &&
      !name.split(sep).some((part) => /^(\.|~\$|__MACOSX)/.test(part)),
  );
  if (names.length === 0) throw new InputError(`the folder holds no file that ends in ${[...EXTENSIONS].join(", ")}.`);
  return names
    .map((name) => ({ name }))
    .sort(byName)
    .map(({ name }) => ({ path: join(path, name), options, found: true }));
}

interface Contents {
  columns: string[];
  logs: Log[];
  sides: SideTable[];
}

/** A file on its own is always a log, however few its channels. */
async function contentsOf({ path, options, found }: LogFile, alone: boolean): Promise<Contents> {
  const { tables } = await readTables(path, options);
  const contents: Contents = {
    columns: tables.flatMap(({ columns }) => columns.map(({ name }) => name)),
    logs: [],
    sides: [],
  };
  for (const table of tables) {
    const side = alone && tables.length === 1 ? undefined : asSideTable(table, basename(path), options);
    if (side) contents.sides.push(side);
    else contents.logs.push(logOf(table, basename(path), options));
  }
  // Beside a log, a sheet of something else is no fault.
  const usable = contents.logs.filter(({ hasDepth }) => hasDepth);
  if (usable.length) return { ...contents, logs: usable };
  if (found && contents.logs.length) throw new NotALogError("it has no depth.");
  return contents;
}

/** Refuses a correction that names none of these columns, since a slip of the pen would otherwise pass unseen. */
export function requireColumns({ columns = [] }: ReadOptions, names: readonly string[]): void {
  const unused = columns.find((correction) => !names.some((name) => sameName(name, correction.name)));
  if (unused) throw new InputError(`No column is named ${unused.name}. There are ${listOf([...new Set(names)], 20)}.`);
}

/** Reads each file with its own options, then joins the logs of each well to each other and to their side tables. */
export async function readEach(files: readonly LogFile[], checkColumns?: (names: string[]) => void): Promise<Well[]> {
  const columns: string[] = [];
  const [logs, sides, passed]: [Well[], SideTable[], string[]] = [[], [], []];
  for (const file of files) {
    try {
      const contents = await aboutFile(file.path, () => contentsOf(file, files.length === 1));
      const [question] = [...contents.logs, ...contents.sides].flatMap(({ questions }) => questions);
      if (question) throw new InputError(question);
      columns.push(
        ...contents.columns,
        ...contents.logs.flatMap(({ assignments }) => assignments.map(({ name }) => name)),
      );
      logs.push(
        ...(
          await aboutFile(file.path, () =>
            contents.logs.flatMap(({ well }) => splitByWell(well, file.options).map(expandPlan)),
          )
        ).map(withDerived),
      );
      sides.push(...contents.sides);
    } catch (error) {
      if (!(file.found && error instanceof NotALogError)) throw error;
      passed.push(basename(file.path));
    }
  }
  checkColumns?.(columns);
  if (logs.length === 0) {
    const names = listOf(files.map(({ path }) => parse(path).base));
    throw new InputError(
      `There is no log among ${names}. Tops, bit records, casing points and surveys need one to join.`,
    );
  }
  const wells = sides.reduce(joinSideTable, mergeLogs(logs)).map(withDerived);
  if (passed.length) wells[0].notes = [...wells[0].notes, `Passed over files that are not logs: ${listOf(passed)}.`];
  return wells;
}

/** The files that `readLogs` reads for these files and folders. */
export async function findLogs(paths: readonly string[], options: ReadOptions = {}): Promise<LogFile[]> {
  const files: LogFile[] = [];
  for (const path of paths) files.push(...(await aboutFile(path, () => filesAt(path, options))));
  return files;
}

/** The wells in these files and folders, in standard units. Each has a depth; it need not have ROP. */
export async function readLogs(paths: readonly string[], options: ReadOptions = {}): Promise<Well[]> {
  return readEach(await findLogs(paths, options), (names) => requireColumns(options, names));
}
