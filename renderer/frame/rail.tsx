import { UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import { SCREENS } from "../screens/table.ts";
import { goTo } from "../state/store.ts";
import classes from "./frame.module.css";

export function Rail({ current }: { current: string }): ReactNode {
  return (
    <nav className={classes.rail} aria-label="Screens">
      {SCREENS.map(({ name, label, icon: Picture }, position) => (
        <UnstyledButton
          key={name}
          title={`Alt+${position + 1}`}
          aria-current={name === current ? "page" : undefined}
          onClick={() => goTo(name)}
        >
          <Picture size={21} stroke={1.6} />
          {label}
        </UnstyledButton>
      ))}
    </nav>
  );
}
