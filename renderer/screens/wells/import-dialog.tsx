import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf } from "../../../core/domain/format.ts";
import { api, upload } from "../../connection.ts";
import { FormDialog } from "../../kit/index.ts";

export function ImportDialog({ files, onClose }: { files: File[]; onClose(): void }): ReactNode {
  const submit = async (): Promise<unknown> => api.importFiles({ uploads: await Promise.all(files.map(upload)) });
  return (
    <FormDialog title={`Import ${countOf(files.length, "file")}`} verb="Import" onSubmit={submit} onClose={onClose}>
      <Text>{files.map(({ name }) => name).join(", ")}</Text>
    </FormDialog>
  );
}
