import { type ReactNode, useMemo } from "react";
import { Screen } from "../../kit/index.ts";
import { useWells } from "../../state/store.ts";
import { Damaged } from "./damaged.tsx";
import { Logs } from "./logs.tsx";
import { wellView } from "./state.ts";
import { Welcome } from "./welcome.tsx";

export default function Wells(): ReactNode {
  const [all, { shown }] = [useWells(), wellView.use()];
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
  return <Logs wells={wells} />;
}
