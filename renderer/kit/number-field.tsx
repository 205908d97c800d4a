import { Group, Input, NumberInput, Slider } from "@mantine/core";
import { type ReactNode, useId, useState } from "react";
import { messageOf } from "../../core/domain/errors.ts";
import { withUnit } from "../../core/domain/format.ts";
import { display } from "../../core/domain/units.ts";
import { useUnits } from "../state/store.ts";

export interface NumberFieldProps {
  label: string;
  help?: string;
  /** The unit that `value`, `min` and `max` are held in. They are shown in the user's units. */
  unit?: string | null;
  value: number | null;
  min?: number;
  max?: number;
  /** In the units shown. */
  step?: number;
  whole?: boolean;
  /** What an empty field means, such as "Off". Without it the field cannot be left empty. */
  empty?: string;
  /** Adds a slider, which needs `min` and `max`. */
  slider?: boolean;
  disabled?: boolean;
  /** Called with every valid number as it is typed. It may throw to refuse one. */
  onChange(value: number): void;
  onEmpty?(): void;
}

/** Hides what converting between units adds to a number's last digits. */
const tidy = (value: number): number => Number(value.toPrecision(10));

/** A number with its label, unit and help. What is not valid is explained in place, and never passed on. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { help, value, step, whole, empty, slider, disabled, onChange, onEmpty } = props;
  const id = useId();
  const { unit, show, read } = display(props.unit ?? null, useUnits());
  const shown = (held: number): number =>
    unit === props.unit ? tidy(held) : props.unit ? Number(show(held).toPrecision(6)) : held;
  const [min, max] = [props.min, props.max].map((limit) => (limit === undefined ? undefined : shown(limit)));
  const [draft, setDraft] = useState<{ text: string | number; error: string | null } | null>(null);
  const label = withUnit(props.label, unit);
  const stride =
    step ?? (whole || min === undefined || max === undefined ? 1 : 10 ** Math.round(Math.log10((max - min) / 100)));

  function problemWith(text: string | number): string | null {
    if (text === "" && onEmpty) return onEmpty() ?? null;
    const number = text === "" ? NaN : Number(text);
    if (Number.isNaN(number)) return "Type a number.";
    if (whole && !Number.isInteger(number)) return "Use a whole number.";
    if (min !== undefined && number < min) return `Use ${min} or more.`;
    if (max !== undefined && number > max) return `Use ${max} or less.`;
    try {
      onChange(read(number));
      return null;
    } catch (error) {
      return messageOf(error);
    }
  }

  return (
    <Input.Wrapper
      size="xs"
      id={id}
      label={label}
      description={help}
      error={draft?.error}
      inputWrapperOrder={["label", "input", "description", "error"]}
    >
      <Group gap="sm" wrap="nowrap" mb={help ? 4 : 0}>
        {slider && (
          <Slider
            {...{ min, max, disabled, step: stride, thumbLabel: `${label}, slider`, label: null, size: "sm", flex: 1 }}
            value={shown(value ?? 0)}
            onChange={(number) => void problemWith(number)}
          />
        )}
        <NumberInput
          {...{
            id,
            min,
            max,
            disabled,
            step: stride,
            placeholder: empty,
            w: slider ? 72 : "100%",
            hideControls: slider,
          }}
          clampBehavior="none"
          error={Boolean(draft?.error)}
          value={draft?.text ?? (value === null ? "" : shown(value))}
          onValueChange={({ value: text }, { source }) =>
            source === "prop" || setDraft({ text, error: problemWith(text) })
          }
          onBlur={() => setDraft(null)}
        />
      </Group>
    </Input.Wrapper>
  );
}
