import { stat } from "node:fs/promises";
import { basename, parse } from "node:path";
import { InputError } from "../domain/errors.ts";
import type { ReadOptions } from "../domain/reading.ts";
import { findChannel, takeRows, type Well } from "../domain/well.ts";
import { withDerived } from "./derive.ts";
import { FORMATS } from "./formats/formats.ts";
import { interpret } from "./interpret.ts";
import type { Table } from "./table.ts";
import { openSource } from "./text.ts";
import { listOf } from "../domain/format.ts";

const FILE_FAULTS = new Map([
  ["ENOENT", "there is no such file."],
  ["ENOTDIR", "there is no such file."],
  ["EACCES", "you do not have permission to read it."],
  ["EBUSY", "another program has locked it. Close it there."],
]);

/** Runs a step of reading, and puts the file's name before any message for the user. */
export async function aboutFile<Result>(path: string, step: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    const cause =
      error instanceof InputError ? error.message : FILE_FAULTS.get((error as NodeJS.ErrnoException).code ?? "");
    throw cause ? new InputError(`${basename(path)}: ${cause}`) : error;
  }
}

export async function readTables(path: string, options: ReadOptions): Promise<Table[]> {
  const entry = await stat(path);
  if (!entry.isFile()) throw new InputError("it is not a file. Name one log.");
  const source = await openSource(path);
  if (!source.headText.trim()) throw new InputError("the file is empty.");
  return FORMATS.filter((format) => format.matches(source))[0].read(source, options);
}

/** One well for each name in the well column. A row with no name belongs to the well above it. */
function splitByWell(whole: Well): Well[] {
  const names = findChannel(whole, "well");
  if (names?.kind !== "text" || names.labels.length === 0) return [whole];
  if (names.labels.length === 1) return [{ ...whole, name: names.labels[0] }];
  const rows = names.labels.map((): number[] => []);
  let current = 0;
  names.codes.forEach((code, row) => rows[(current = code < 0 ? current : code)].push(row));
  return names.labels.map((name, code) => ({ ...takeRows(whole, rows[code]), name }));
}

export interface Reading {
  wells: Well[];
  /** What the user must say before the wells can be used. */
  questions: string[];
}

/** Reads as much as can be read, for showing. Only wells that raise no question are fit for a model. */
export function readLeniently(path: string, options: ReadOptions = {}): Promise<Reading> {
  return aboutFile(path, async () => {
    const reading: Reading = { wells: [], questions: [] };
    for (const table of await readTables(path, options)) {
      const { channels, notes, questions } = interpret(table, options);
      const name = table.well ?? parse(path).name;
      const whole = { name, source: basename(path), simulated: false, rows: table.rows, channels, notes };
      const wells = splitByWell(whole).map(withDerived);
      if (!findChannel(wells[0], "depth")) {
        const names = listOf(channels.map((channel) => channel.name));
        questions.push(
          `no column of numbers is known as hole depth, among ${names}. Name it, as in --role "COLUMN=depth".`,
        );
      }
      reading.wells.push(...wells);
      reading.questions.push(...questions.map((question) => `${whole.source}: ${question}`));
    }
    return reading;
  });
}

/** The wells in one file, in standard units. Each has a depth; it need not have ROP. */
export async function readWells(path: string, options: ReadOptions = {}): Promise<Well[]> {
  const { wells, questions } = await readLeniently(path, options);
  if (questions.length) throw new InputError(questions[0]);
  return wells;
}
