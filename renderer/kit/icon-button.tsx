import { ActionIcon, Tooltip } from "@mantine/core";
import type { Icon } from "@tabler/icons-react";
import type { ComponentProps, ReactNode } from "react";

interface IconButtonProps extends Omit<ComponentProps<"button">, "color" | "style"> {
  icon: Icon;
  /** Its accessible name and its tooltip. */
  label: string;
  /** Its shortcut. */
  hint?: string;
}

export function IconButton({ icon: Picture, label, hint, ...button }: IconButtonProps): ReactNode {
  return (
    <Tooltip label={hint ? `${label} (${hint})` : label}>
      <ActionIcon size={26} aria-label={label} {...button}>
        <Picture size={16} stroke={1.75} />
      </ActionIcon>
    </Tooltip>
  );
}
