import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/fixtures/chromium.ts";
import type { Options } from "./e2e/fixtures/workbench.ts";

/** One suite drives both shells. The desktop project skips itself where Electron's binary is absent. */
export default defineConfig<Options>({
  testDir: "e2e",
  globalSetup: "./e2e/fixtures/install-browser.ts",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // Each test trains on every core.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: [["list"]],
  use: { viewport: { width: 1366, height: 768 }, actionTimeout: 30_000, screenshot: "only-on-failure", launchOptions },
  projects: [
    { name: "browser", use: { shell: "browser" } },
    { name: "electron", use: { shell: "electron" } },
  ],
});
