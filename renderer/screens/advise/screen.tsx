import { Button, Group, Loader, SegmentedControl, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { ROADMAP_FORMATS, type RoadmapFormat } from "../../../core/domain/advice.ts";
import { adviceMethod } from "../../../core/figures/advice-tables.ts";
import { api, saveFile } from "../../connection.ts";
import { ErrorNote, Loaded, Marking, NeedsWells, Screen, useAction, useLoaded } from "../../kit/index.ts";
import { useAdviceSubject } from "../../state/advice.ts";
import { useUnits } from "../../state/store.ts";
import { Roadmap } from "./roadmap.tsx";
import { Settings } from "./settings.tsx";
import { adviseView, type Tab, TABS } from "./state.ts";
import { WhatIfTab } from "./what-if.tsx";

const TYPING_MS = 400;

export default function Advise(): ReactNode {
  const subject = useAdviceSubject();
  if (subject) return <Advising subject={subject} />;
  return (
    <Screen title="Advise">
      <NeedsWells />
    </Screen>
  );
}

function Advising({ subject }: { subject: NonNullable<ReturnType<typeof useAdviceSubject>> }): ReactNode {
  const [{ tab }, units] = [adviseView.use(), useUnits()];
  const [typed] = useDebouncedValue(JSON.stringify(subject), TYPING_MS);
  const call = useLoaded(typed, () => api.advise(JSON.parse(typed)));
  const stale = call.loading || typed !== JSON.stringify(subject);
  const save = useAction(async (format: RoadmapFormat) =>
    saveFile(await api.roadmapFile({ ...subject, format, units })),
  );
  const saving = (format: RoadmapFormat): { disabled: boolean; onClick(): void } => ({
    disabled: !call.data || save.busy,
    onClick: () => void save.run(format),
  });
  return (
    <Screen
      title="Advise"
      lead="The weight, rotary speed and flow that drill fastest within your limits."
      actions={
        <>
          {stale && call.data && <Loader size="xs" role="status" aria-label="Updating the advice" />}
          {call.data?.simulated && <Marking kind="simulated" />}
          <SegmentedControl
            aria-label="View"
            size="xs"
            data={Object.entries(TABS).map(([value, label]) => ({ value, label }))}
            value={tab}
            onChange={(value) => adviseView.set({ tab: value as Tab })}
          />
        </>
      }
      settings={<Settings />}
      footer={
        <>
          <ErrorNote error={save.error} />
          <Button leftSection={<IconDownload size={16} />} loading={save.busy} {...saving("pdf")}>
            Save the roadmap as PDF
          </Button>
          <Group gap={6} grow>
            {ROADMAP_FORMATS.filter((format) => format !== "pdf").map((format) => (
              <Button
                key={format}
                variant="default"
                px={0}
                aria-label={`Save as ${format.toUpperCase()}`}
                {...saving(format)}
              >
                {format.toUpperCase()}
              </Button>
            ))}
          </Group>
        </>
      }
    >
      <Loaded call={call}>
        {(advice) => (
          <>
            {tab === "roadmap" ? <Roadmap advice={advice} /> : <WhatIfTab advice={advice} />}
            <Text size="xs" c="dimmed">
              {adviceMethod(advice, units)}
            </Text>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
