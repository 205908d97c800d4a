import { z } from "zod";
import { ROLE_NAMES } from "./roles.ts";

export const UNIT_SYSTEMS = ["field", "metric", "si"] as const;
export const DATE_ORDERS = ["day-first", "month-first"] as const;
export const DECIMAL_MARKS = ["point", "comma"] as const;

const correction = z.strictObject({
  /** The column's name, in any letter case. */
  name: z.string(),
  /** Null takes the column's role away. */
  role: z.enum(ROLE_NAMES).nullable().optional(),
  /** The unit that the file's numbers are in. */
  unit: z.string().optional(),
});

/** What the user says about a file where the file itself is silent or wrong. */
export const readOptionsSchema = z.strictObject({
  /** What columns without a unit are in. */
  units: z.enum(UNIT_SYSTEMS).optional(),
  columns: z.array(correction).optional(),
  /** A workbook's sheet, by name or by number from 1. */
  sheet: z.string().optional(),
  /** How to read 01/02/2024. */
  dates: z.enum(DATE_ORDERS).optional(),
  /** How to read 1,234. */
  decimal: z.enum(DECIMAL_MARKS).optional(),
});

export type ReadOptions = z.output<typeof readOptionsSchema>;
export type Correction = z.output<typeof correction>;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];
export type DateOrder = (typeof DATE_ORDERS)[number];
export type DecimalMark = (typeof DECIMAL_MARKS)[number];
