import { SegmentedControl } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { Screen } from "../../kit/index.ts";
import { useWells } from "../../state/store.ts";
import { Damaged } from "./damaged.tsx";
import { Logs } from "./logs.tsx";
import { Quality } from "./quality.tsx";
import { wellView } from "./state.ts";
import { Welcome } from "./welcome.tsx";

const TABS = [
  { value: "logs", label: "Logs" },
  { value: "quality", label: "Quality" },
];

export default function Wells(): ReactNode {
  const [all, { shown, tab }] = [useWells(), wellView.use()];
  const wells = useMemo(() => {
    const chosen = all.filter(({ id }) => shown.includes(id));
    return chosen.length > 0 ? chosen : all.slice(0, 1);
  }, [all, shown]);
  if (wells.length === 0) {
    return (
      <Screen title="Wells">
        <Damaged />
        <Welcome />
      </Screen>
    );
  }
  const tabs = (
    <SegmentedControl aria-label="View" data={TABS} value={tab} onChange={(next) => wellView.set({ tab: next })} />
  );
  return tab === "quality" ? <Quality wells={wells} tabs={tabs} /> : <Logs wells={wells} tabs={tabs} />;
}
