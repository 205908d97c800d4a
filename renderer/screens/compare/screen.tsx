import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { Backtest } from "./backtest.tsx";
import { Models } from "./models.tsx";
import { Runs } from "./runs.tsx";
import { compareView } from "./state.ts";

const TABS = [
  { value: "runs", label: "Runs" },
  { value: "models", label: "Models" },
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
  const View = { runs: Runs, models: Models, backtest: Backtest }[tab];
  return <View tabs={tabs} />;
}
