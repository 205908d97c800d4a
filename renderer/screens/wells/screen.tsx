import { type ReactNode, useMemo } from "react";
import { z } from "zod";
import { tracksFigure, usualTracks } from "../../../core/figures/tracks.ts";
import { chosenOf, Loaded, Plot, Screen, Section, useCall, WellPicker } from "../../kit/index.ts";
import { screenState } from "../../state/screen-state.ts";
import { useUnits, useWells } from "../../state/store.ts";
import { Welcome } from "./welcome.tsx";

const state = screenState("wells", z.object({ well: z.string().nullable().default(null) }));

export default function Wells(): ReactNode {
  const units = useUnits();
  const well = chosenOf(useWells(), state.use().well);
  const call = useCall("getWell", well ? { id: well.id } : null);
  const { data } = call;
  const figure = useMemo(() => data && tracksFigure([{ well: data }], usualTracks(data), units), [data, units]);
  if (!well) {
    return (
      <Screen title="Wells">
        <Welcome />
      </Screen>
    );
  }
  const settings = (
    <Section title="Wells">
      <WellPicker value={well.id} onChange={(id) => state.set({ well: id })} />
    </Section>
  );
  return (
    <Screen title="Wells" lead="See what was logged." settings={settings}>
      <Loaded call={call}>{() => figure && <Plot figure={figure} height="fill" />}</Loaded>
    </Screen>
  );
}
