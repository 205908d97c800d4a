import { fileURLToPath } from "node:url";
import { app, protocol } from "electron";
import { filesIn, openDesktop, showFailure } from "./desktop.ts";
import { SCHEME } from "./page.ts";

/** Electron is not ready until this module has run to its end, so nothing here may be awaited. */
function start(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  const desktop = app.whenReady().then(() => openDesktop(fileURLToPath(new URL("./renderer", import.meta.url))));
  desktop.catch((error) => {
    showFailure(error);
    app.exit(1);
  });

  const open = (paths: string[]): void =>
    void desktop.then(
      (opened) => opened.open(paths),
      () => undefined,
    );
  // Windows and Linux name a double-clicked file on the command line. macOS sends an event, perhaps before ready.
  open(filesIn(process.argv, process.cwd()));
  app.on("second-instance", (_event, argv, folder) => open(filesIn(argv, folder)));
  app.on("open-file", (event, path) => {
    event.preventDefault();
    open([path]);
  });
}

if (app.requestSingleInstanceLock()) start();
else app.quit();
