// Opens the workbench in Electron, or where that cannot be done serves it to a browser. Arguments go to `rop serve`.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const DOWNLOAD_MS = 10 * 60_000;
/** A failure after this long is a crash, and not a window that could not open. */
const LAUNCH_MS = 10_000;

const require = createRequire(import.meta.url);
const hasDisplay = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

function electronBinary() {
  try {
    return require("electron");
  } catch {
    return null;
  }
}

/** Returns why there is no window, or never. */
function runElectron() {
  if (!hasDisplay) return "There is no display";
  if (!electronBinary()) {
    spawnSync(process.execPath, [require.resolve("electron/install.js")], { stdio: "ignore", timeout: DOWNLOAD_MS });
  }
  const binary = electronBinary();
  if (!binary) return "Electron could not be downloaded";
  const began = Date.now();
  // Editors that are built on Electron leave this variable set in their terminals.
  const { status } = spawnSync(binary, ["."], {
    stdio: "inherit",
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  if (status === 0 || Date.now() - began > LAUNCH_MS) process.exit(status ?? 1);
  return "Electron could not start";
}

console.error(`${runElectron()}, so the workbench is served to a browser.`);
process.argv.splice(2, 0, "serve", ...(hasDisplay ? ["--open"] : []));
await import("../../dist/rop.js");
