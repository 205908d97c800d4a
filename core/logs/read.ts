import type { ReadOptions } from "../domain/reading.ts";
import type { Well } from "../domain/well.ts";
import { readLogs } from "./collect.ts";

/** The wells in one file or folder, in standard units. Each has a depth; it need not have ROP. */
export const readWells = (path: string, options: ReadOptions = {}): Promise<Well[]> => readLogs([path], options);
