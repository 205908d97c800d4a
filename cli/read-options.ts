import { type Command, InvalidArgumentError, Option } from "commander";
import { type Correction, DATE_ORDERS, DECIMAL_MARKS, type ReadOptions, UNIT_SYSTEMS } from "../core/domain/reading.ts";
import { ROLE_NAMES } from "../core/domain/roles.ts";
import type { Well } from "../core/domain/well.ts";
import { note } from "./print.ts";

export interface ReadFlags extends Omit<ReadOptions, "columns"> {
  role?: Correction[];
  unit?: Correction[];
}

function splitPair(text: string): [name: string, value: string] {
  const [, name, value] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Write the column's name, an equals sign and the value.");
  return [name.trim(), value.trim()];
}

function addRole(text: string, earlier: Correction[] = []): Correction[] {
  const [name, value] = splitPair(text);
  const role = value === "none" ? null : ROLE_NAMES.find((each) => each.toLowerCase() === value.toLowerCase());
  if (role === undefined) throw new InvalidArgumentError(`A role is none or one of: ${ROLE_NAMES.join(", ")}.`);
  return [...earlier, { name, role }];
}

function addUnit(text: string, earlier: Correction[] = []): Correction[] {
  const [name, unit] = splitPair(text);
  return [...earlier, { name, unit }];
}

/** The options of every command that reads a log. */
export const withReadOptions = (command: Command): Command =>
  command
    .optionsGroup("Reading logs:")
    .addOption(new Option("--units <system>", "what columns without a unit are in").choices(UNIT_SYSTEMS))
    .option("--role <column=role>", "set one column's role, as in ROP5=rop or TQ2=none; may be repeated", addRole)
    .option("--unit <column=unit>", "set one column's unit, as in WOB=klbf; may be repeated", addUnit)
    .option("--sheet <name|number>", "the sheet of a workbook to read")
    .addOption(new Option("--dates <order>", "how to read 01/02/2024").choices(DATE_ORDERS))
    .addOption(new Option("--decimal <mark>", "what marks decimals, where 1,234 leaves doubt").choices(DECIMAL_MARKS))
    .optionsGroup("Options:");

export function readOptionsFrom({ units, role = [], unit = [], sheet, dates, decimal }: ReadFlags): ReadOptions {
  return { units, columns: [...role, ...unit], sheet, dates, decimal };
}

/** The wells in these files and folders. What the reader assumed goes to stderr. */
export async function readFiles(paths: readonly string[], flags: ReadFlags): Promise<Well[]> {
  const { readLogs } = await import("../core/logs/collect.ts");
  const wells = await readLogs(paths, readOptionsFrom(flags));
  for (const well of wells) for (const text of well.notes) note(`${well.name}: ${text}`);
  return wells;
}
