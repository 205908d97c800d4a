import { existsSync } from "node:fs";
import { getConfig, validateConfiguration } from "app-builder-lib/out/util/config/config.js";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

test("electron-builder accepts its configuration, and the files that it names exist", async () => {
  const config = await getConfig(process.cwd(), null, null);
  await validateConfiguration(config, { isEnabled: false });
  expect(config.electronFuses).toMatchObject({ runAsNode: false, onlyLoadAppFromAsar: true });
  expect([config.icon, manifest.main, "dist/preload.cjs"].filter((path) => !existsSync(path))).toEqual([]);
});
