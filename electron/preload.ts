import { ipcRenderer } from "electron";

// The page gets no API of Electron's. It hands over one port, and all else travels on that.
window.addEventListener("message", ({ source, data, ports }) => {
  if (source === window && data === "rop:connect") ipcRenderer.postMessage("rop:connect", null, [...ports]);
});
