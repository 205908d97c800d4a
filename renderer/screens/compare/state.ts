import { z } from "zod";
import { screenState } from "../../state/screen-state.ts";

export const compareView = screenState(
  "compare",
  z.object({
    tab: z.enum(["runs", "backtest"]).default("runs"),
    overlaid: z.boolean().default(false),
    /** The runs that were unticked. A new run joins the comparison by itself. */
    hidden: z.array(z.string()).default([]),
  }),
  "views",
);
