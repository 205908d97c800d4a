import type { ReactNode } from "react";
import classes from "./kit.module.css";

export interface Stat {
  label: string;
  /** With its unit. */
  value: string;
  /** What it stands beside, such as the baseline's figure. */
  note?: string;
}

/** A row of headline figures. */
export function Stats({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <dl className={classes.stats}>
      {stats.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
