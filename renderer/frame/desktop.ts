import { DESKTOP_EVENT, type DesktopRequest } from "../../core/domain/desktop.ts";
import { notifyFailure } from "../kit/index.ts";
import { importFiles, openFiles, openFolder } from "../screens/wells/importing.tsx";
import { goTo, stepHistory, useStore } from "../state/store.ts";

const fetchFile = async ({ name, url }: { name: string; url: string }): Promise<File> =>
  new File([await (await fetch(url)).blob()], name);

async function answer(request: DesktopRequest): Promise<unknown> {
  switch (request.action) {
    case "open":
      return importFiles(await Promise.all(request.files.map(fetchFile)));
    case "importFiles":
      return openFiles();
    case "importFolder":
      return openFolder();
    case "goTo":
      return goTo(request.screen);
    case "toggleTheme":
      return useStore.setState({
        theme: document.documentElement.dataset.mantineColorScheme === "dark" ? "light" : "dark",
      });
    case "undo":
    case "redo":
      // In a text field it is the typing that is undone.
      return document.activeElement?.matches(":read-write")
        ? document.execCommand(request.action)
        : stepHistory(request.action);
  }
}

/** Does what the desktop app's menus ask, and imports the files that are opened with it. */
export const followDesktop = (): void =>
  addEventListener(DESKTOP_EVENT, (event) => void answer((event as CustomEvent).detail).catch(notifyFailure));
