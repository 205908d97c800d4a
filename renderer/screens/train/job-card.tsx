import { Button, Progress, Stack, Text } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { formatDuration, formatPercent, MODEL_LABELS } from "../../../core/domain/format.ts";
import type { Job } from "../../../core/domain/jobs.ts";
import { MODEL_NAMES } from "../../../core/domain/recipe.ts";
import { MODEL_COLOURS } from "../../../core/figures/colours.ts";
import { lossFigure } from "../../../core/figures/runs.ts";
import { api } from "../../connection.ts";
import { Card, Plot } from "../../kit/index.ts";
import { useUnits } from "../../state/store.ts";

/** A run that is waiting or training, with its loss curve as it grows. */
export function JobCard({ job: { id, title, stage, done, secondsLeft, epochs } }: { job: Job }): ReactNode {
  const units = useUnits();
  const model = MODEL_NAMES.find((name) => title.endsWith(` ${MODEL_LABELS[name]}`)) ?? "auto";
  // Every announcement brings a new array, though most bring no new pass.
  const passes = JSON.stringify(epochs.at(-1));
  const figure = useMemo(
    () => lossFigure([{ name: title, colour: MODEL_COLOURS[model], epochs }], units),
    // eslint-disable-next-line react-hooks/exhaustive-deps
    [passes, title, model, units],
  );
  const cancel = (
    <Button variant="subtle" color="gray" onClick={() => void api.cancelJob({ id })}>
      Cancel
    </Button>
  );
  return (
    <Stack gap={12} miw={0}>
      <Card title={title} actions={cancel}>
        <Progress value={100 * done} aria-label={`${title}, progress`} />
        <Text size="xs" c="dimmed" truncate>
          {formatPercent(done)} · {secondsLeft !== null && `${formatDuration(secondsLeft)} left · `}
          {stage}
        </Text>
      </Card>
      {epochs.length > 0 && <Plot figure={figure} height={260} />}
    </Stack>
  );
}
