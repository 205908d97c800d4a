import { planCsv } from "../resources/sample-field/tables.ts";
import { expect, test } from "./fixtures/workbench.ts";

test("an engineer forecasts an undrilled well from its plan, with a roadmap", async ({ page, workbench }) => {
  await workbench.loadSampleField();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open files" }).click(),
  ]);
  await chooser.setFiles({ name: "Next well.csv", mimeType: "text/csv", buffer: Buffer.from(planCsv()) });
  await page.getByRole("dialog").getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("contentinfo")).toContainText("13 wells");

  await workbench.goTo("Train");
  await workbench.choose("Purpose", /^Planning/);
  await workbench.train();
  await workbench.goTo("Report");
  await workbench.choose("Apply to", "Next well");
  await expect(page.getByRole("main")).toContainText(
    /From 600 m to 1,642 m, Next well is predicted.*about \d\d\.\d h on bottom/,
  );
  await page.getByRole("checkbox", { name: "Drilling roadmap" }).check();
  await expect(workbench.plot("Roadmap along Next well")).toBeVisible({ timeout: 100_000 });
});
