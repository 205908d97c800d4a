import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{core,cli,electron,renderer,resources}/**/*.test.{ts,tsx}"],
    setupFiles: ["core/fixtures/seed-properties.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
