import { MultiSelect, Select } from "@mantine/core";
import type { ReactNode } from "react";
import { useRuns, useWells } from "../state/store.ts";

interface Named {
  id: string;
  name: string;
}

interface PickerProps<Value> {
  label?: string;
  help?: string;
  /** What may be chosen. By default, all that the project has. */
  from?: readonly Named[];
  /** Ids. */
  value: Value;
  onChange(value: NonNullable<Value>): void;
}

const optionsOf = (items: readonly Named[]): { value: string; label: string }[] =>
  items.map(({ id, name }) => ({ value: id, label: name }));

/** The item of a remembered id or, where that is gone or was never chosen, the one at `fallback`: −1 for the last. */
export const chosenOf = <Item extends Named>(
  items: readonly Item[],
  id: string | null,
  fallback = 0,
): Item | undefined => items.find((item) => item.id === id) ?? items.at(fallback);

function Picker({ label, help, from = [], value, onChange }: PickerProps<string | null | undefined>): ReactNode {
  return (
    <Select
      label={label}
      description={help}
      data={optionsOf(from)}
      value={value ?? null}
      onChange={(id) => id && onChange(id)}
    />
  );
}

export function WellPicker(props: PickerProps<string | null | undefined>): ReactNode {
  const wells = useWells();
  return <Picker label="Well" from={wells} {...props} />;
}

/** The newest run comes first. */
export function RunPicker(props: PickerProps<string | null | undefined>): ReactNode {
  const runs = useRuns();
  return <Picker label="Run" from={runs.toReversed()} {...props} />;
}

/** Several wells. `placeholder` says what choosing none means. */
export function WellsPicker(props: PickerProps<string[]> & { placeholder?: string }): ReactNode {
  const wells = useWells();
  const { label = "Wells", help, from = wells, value, onChange, placeholder } = props;
  const known = value.filter((id) => from.some((well) => well.id === id));
  return (
    <MultiSelect
      {...{ label, onChange, description: help, data: optionsOf(from), value: known }}
      placeholder={known.length ? undefined : placeholder}
    />
  );
}
