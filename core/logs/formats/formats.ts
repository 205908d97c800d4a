import type { ReadOptions } from "../../domain/reading.ts";
import type { Table } from "../table.ts";
import type { Source } from "../text.ts";
import { readDelimited } from "./delimited.ts";

interface Format {
  /** The endings by which a folder's logs are found. A single file is known by its content alone. */
  extensions: string[];
  matches(source: Source): boolean;
  /** Throws an `InputError` whose message reads on from the file's name. */
  read(source: Source, options: ReadOptions): Promise<Table[]>;
}

/** The first that matches reads the file. */
export const FORMATS: Format[] = [
  { extensions: ["csv", "tsv", "txt", "dat", "asc"], matches: () => true, read: readDelimited },
];
