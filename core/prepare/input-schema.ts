import * as z from "zod";
import { MOST_LABELS } from "./inputs.ts";

const figure = z.number().or(z.nan());

/** An `InputSummary`, as a model file holds it. */
export const inputSchema = z.object({
  key: z.string(),
  name: z.string(),
  unit: z.string().nullable(),
  mean: figure,
  deviation: figure,
  min: figure,
  max: figure,
  labels: z.array(z.string()).min(1).max(MOST_LABELS).nullable(),
});
