import { expect, test } from "./fixtures/workbench.ts";

test("the Train screen names each engine's device, and lets a working one be chosen", async ({ page, workbench }) => {
  await page.getByRole("button", { name: "Try the sample field" }).click();
  await page.getByRole("navigation").getByRole("button", { name: "Train" }).click();
  await page.getByText("Seed and engine").click();

  const engines = page.getByRole("radiogroup", { name: "Engine" });
  await engines.scrollIntoViewIfNeeded();
  await expect(engines.getByRole("radio", { name: "Automatic" })).toBeChecked();
  await expect(engines.getByText(/^Processor: /).first()).toBeVisible({ timeout: 200_000 });
  await expect(engines).not.toContainText("Checking");
  await engines.getByRole("radio", { name: "cpu" }).check();
  await expect(engines.getByRole("radio", { name: "cpu" })).toBeChecked();
  await workbench.expectAccessible();
});
