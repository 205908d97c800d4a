import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { api } from "../../connection.ts";
import { ErrorNote, notifyFailure } from "../../kit/index.ts";
import { useStore } from "../../state/store.ts";

/** The wells and runs whose files cannot be read. */
export function Damaged(): ReactNode {
  return useStore(({ project }) => project?.damaged)?.map(({ kind, id, message }) => (
    <Group key={id} wrap="nowrap" grow preventGrowOverflow={false}>
      <ErrorNote title={`A ${kind} of this project cannot be read`} error={message} />
      <Button
        variant="default"
        flex="none"
        onClick={() => void (kind === "well" ? api.removeWell({ id }) : api.deleteRun({ id })).catch(notifyFailure)}
      >
        Remove it
      </Button>
    </Group>
  ));
}
