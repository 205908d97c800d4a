import { Overlay, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { fromEvent } from "file-selector";
import { type ReactNode, useState } from "react";
import { create } from "zustand";
import { chooseFiles, notifyFailure } from "../../kit/index.ts";
import { goTo } from "../../state/store.ts";
import { ImportDialog } from "./import-dialog.tsx";

/** `batch` counts the choices, so that files dropped on an open dialog start it afresh. */
const useChosen = create<{ files: File[]; batch: number }>(() => ({ files: [], batch: 0 }));

/** Starts an import. Hidden files, which folders often hold, are passed over. */
export function importFiles(files: File[]): void {
  if (files.length > 0) goTo("wells");
  useChosen.setState(({ batch }) => ({ files: files.filter(({ name }) => !/^(\.|~\$)/.test(name)), batch: batch + 1 }));
}

export const openFiles = (): void => void chooseFiles({ multiple: true }).then(importFiles);
export const openFolder = (): void => void chooseFiles({ webkitdirectory: true }).then(importFiles);

/** Takes files and folders dropped anywhere on the window, and holds the import dialog. */
export function Importing(): ReactNode {
  const { files, batch } = useChosen();
  const [over, setOver] = useState(false);
  useWindowEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent("dragleave", ({ relatedTarget }) => relatedTarget ?? setOver(false));
  useWindowEvent("drop", (event) => {
    event.preventDefault();
    setOver(false);
    fromEvent(event).then((dropped) => importFiles(dropped.filter((item) => item instanceof File)), notifyFailure);
  });
  return (
    <>
      {over && (
        <Overlay fixed center backgroundOpacity={0.7} style={{ pointerEvents: "none" }}>
          <Text c="white" fz={22} fw={600}>
            Drop logs or folders to import them
          </Text>
        </Overlay>
      )}
      {files.length > 0 && <ImportDialog key={batch} files={files} onClose={() => importFiles([])} />}
    </>
  );
}
