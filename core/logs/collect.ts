import { InputError } from "../domain/errors.ts";
import type { ReadOptions } from "../domain/reading.ts";
import type { Well } from "../domain/well.ts";
import { sameName } from "./assign.ts";
import { readWells } from "./read.ts";

/** The wells in several files. */
export async function readLogs(paths: readonly string[], options: ReadOptions = {}): Promise<Well[]> {
  const wells: Well[] = [];
  for (const path of paths) wells.push(...(await readWells(path, options)));
  const channels = wells.flatMap((well) => well.channels);
  const unused = options.columns?.find(({ name }) => !channels.some((channel) => sameName(channel.name, name)));
  if (unused) throw new InputError(`No column is named ${unused.name}. rop inspect lists a file's columns.`);
  return wells;
}
