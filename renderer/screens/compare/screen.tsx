import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { Backtest } from "./backtest.tsx";
import { Runs } from "./runs.tsx";
import { compareView } from "./state.ts";

const TABS = [
  { value: "runs", label: "Runs" },
  { value: "backtest", label: "Backtest" },
] as const;

export default function Compare(): ReactNode {
  const { tab } = compareView.use();
  const tabs = (
    <SegmentedControl
      aria-label="View"
      data={[...TABS]}
      value={tab}
      onChange={(next) => compareView.set({ tab: next })}
    />
  );
  return tab === "runs" ? <Runs tabs={tabs} /> : <Backtest tabs={tabs} />;
}
