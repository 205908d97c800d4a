import { Checkbox, Group, NumberInput, Select, Stack, Text, Tooltip } from "@mantine/core";
import { IconX } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { isNetwork, PAPER_NAMES, type PaperName, tunableIn } from "../../../core/domain/search-spaces.ts";
import { describeSetting } from "../../../core/domain/settings.ts";
import type { Dimension } from "../../../core/domain/space.ts";
import { IconButton, Section } from "../../kit/index.ts";
import { useRecipe } from "../../state/store.ts";
import { useSpace } from "./plans.ts";
import { search } from "./state.ts";

const SPACE_LABELS: Record<"quick" | PaperName, string> = {
  quick: "Quick",
  "tcn-bilstm-attention": "TCN-BiLSTM-Attention paper",
  "bo-lstm-fs": "BO-LSTM-FS paper",
};

export function SpaceEditor(): ReactNode {
  const [recipe, { space, name }] = [useRecipe(), useSpace()];
  if (space.length === 0) return null;
  const names = ["quick" as const, ...(isNetwork(recipe) ? PAPER_NAMES : [])];
  const others = tunableIn(recipe).filter(({ path }) => !space.some((dimension) => dimension.path === path));
  return (
    <Section title="Space">
      <Select
        label="Ranges"
        description="What the search may vary, from and to. Other settings stay as the recipe has them."
        placeholder="Your own"
        data={names.map((value) => ({ value, label: SPACE_LABELS[value] }))}
        value={name}
        onChange={(chosen) => search.set({ space: names.find((each) => each === chosen) ?? "quick" })}
      />
      <Stack gap={6}>
        {space.map((dimension, at) => (
          <DimensionRow
            key={dimension.path}
            dimension={dimension}
            onChange={(changed) => search.set({ space: space.with(at, changed) })}
            onRemove={space.length > 1 ? () => search.set({ space: space.toSpliced(at, 1) }) : undefined}
          />
        ))}
      </Stack>
      {others.length > 0 && (
        <Select
          aria-label="Add a setting"
          placeholder="Add a setting"
          data={others.map(({ path }) => ({ value: path, label: describeSetting(recipe, path).label }))}
          value={null}
          onChange={(added) => search.set({ space: [...space, ...others.filter(({ path }) => path === added)] })}
        />
      )}
    </Section>
  );
}

interface RowProps {
  dimension: Dimension;
  onChange(dimension: Dimension): void;
  onRemove?(): void;
}

function DimensionRow({ dimension, onChange, onRemove }: RowProps): ReactNode {
  const { label, help } = describeSetting(useRecipe(), dimension.path);
  return (
    <div role="group" aria-label={label}>
      <Tooltip label={help}>
        <Text fz="xs" fw={500} w="fit-content">
          {label}
        </Text>
      </Tooltip>
      <Group gap={6} wrap="nowrap">
        {dimension.kind === "choice" ? (
          <Text fz="xs" c="dimmed" flex={1}>
            {dimension.values.join(" or ")}
          </Text>
        ) : (
          <>
            <End label={`${label}, from`} value={dimension.low} onChange={(low) => onChange({ ...dimension, low })} />
            <End label={`${label}, to`} value={dimension.high} onChange={(high) => onChange({ ...dimension, high })} />
            <Tooltip label="Step by ratios, so that small values get as many trials as large ones." refProp="rootRef">
              <Checkbox
                label="Log"
                checked={dimension.log}
                onChange={({ target }) => onChange({ ...dimension, log: target.checked })}
              />
            </Tooltip>
          </>
        )}
        <IconButton icon={IconX} label={`Stop varying ${label}`} disabled={!onRemove} onClick={onRemove} />
      </Group>
    </div>
  );
}

/** One end of a range. It keeps half-typed text to itself, and the plan says what is wrong with a whole range. */
function End({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <NumberInput
      aria-label={label}
      hideControls
      flex={1}
      allowNegative={false}
      value={draft ?? value}
      onValueChange={({ value: text, floatValue }, { source }) => {
        if (source === "prop") return;
        setDraft(text);
        if (floatValue !== undefined) onChange(floatValue);
      }}
      onBlur={() => setDraft(null)}
    />
  );
}
