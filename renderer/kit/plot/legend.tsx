import type { ReactNode } from "react";
import type { Figure, Heatmap, Mark } from "../../../core/figures/figure.ts";
import type { Surface } from "../../theme.ts";
import classes from "./plot.module.css";
import { paint } from "./traces.ts";

export function Legend({ figure, surface }: { figure: Figure; surface: Surface }): ReactNode {
  const named = new Map<string, Exclude<Mark, Heatmap>>();
  for (const mark of figure.panels.flatMap(({ marks }) => marks)) {
    if (mark.kind !== "heatmap" && mark.name && !named.has(mark.name)) named.set(mark.name, mark);
  }
  return (
    <div className={classes.legend}>
      {[...named].map(([name, mark]) => (
        <span key={name}>
          <i
            className={classes.swatch}
            data-kind={mark.kind === "line" && mark.dashed ? "dashed" : mark.kind}
            style={{ color: paint(mark.colour, surface) }}
          />
          {name}
        </span>
      ))}
    </div>
  );
}
