import { SegmentedControl, useComputedColorScheme } from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { IconArrowBackUp, IconArrowForwardUp, IconMoon, IconSun } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useStore as useOtherStore } from "zustand";
import type { DisplayUnits } from "../../core/domain/units.ts";
import { IconButton } from "../kit/index.ts";
import logo from "../logo.svg";
import { stepHistory, useStore, useUnits } from "../state/store.ts";
import classes from "./frame.module.css";

const UNITS: { value: DisplayUnits; label: string }[] = [
  { value: "metric", label: "Metric" },
  { value: "field", label: "Field" },
];

export function TopBar(): ReactNode {
  const canUndo = useOtherStore(useStore.temporal, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useOtherStore(useStore.temporal, ({ futureStates }) => futureStates.length > 0);
  const other = useComputedColorScheme() === "dark" ? "light" : "dark";
  useHotkeys([["mod+Z", () => stepHistory("undo")]]);
  return (
    <header className={classes.top}>
      <img src={logo} alt="" width={24} height={24} />
      <b>ROP Workbench</b>
      <span className={classes.spacer} />
      <IconButton icon={IconArrowBackUp} label="Undo" disabled={!canUndo} onClick={() => stepHistory("undo")} />
      <IconButton icon={IconArrowForwardUp} label="Redo" disabled={!canRedo} onClick={() => stepHistory("redo")} />
      <SegmentedControl
        aria-label="Units"
        data={UNITS}
        value={useUnits()}
        onChange={(units) => useStore.setState({ units })}
      />
      <IconButton
        icon={other === "dark" ? IconMoon : IconSun}
        label={`Use the ${other} theme`}
        onClick={() => useStore.setState({ theme: other })}
      />
    </header>
  );
}
