import * as z from "zod";
import { ENGINE_NAMES } from "../../domain/engines.ts";
import type { Session } from "../session.ts";

export { idSchema as id } from "../../project/shelf.ts";

/** One call of the API: what it takes, and what it does with that once checked. */
export interface Method<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  input: Schema;
  handle(input: z.output<Schema>, session: Session): Promise<Result> | Result;
}

export const method = <Schema extends z.ZodType, Result>(
  input: Schema,
  handle: Method<Schema, Result>["handle"],
): Method<Schema, Result> => ({ input, handle });

/** The input of a method that takes none. */
export const nothing = z.void();
export const name = z.string().trim().min(1).max(200);
export const engine = z.enum(ENGINE_NAMES).optional();
export const displayUnits = z.enum(["metric", "field"]).default("metric");
