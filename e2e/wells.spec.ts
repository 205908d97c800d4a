import { expect, test } from "./fixtures/workbench.ts";

test("an empty project says what to do, and the sample field opens as log tracks", async ({ page, workbench }) => {
  await expect(page.getByRole("heading", { name: "Start with some wells" })).toBeVisible();
  await workbench.expectAccessible();
  await workbench.loadSampleField();
  await workbench.plot(/simulated/).hover();
  await expect(page.getByTestId("cursor")).toContainText(/\d m\/h.*\d kN.*\d rpm/);
  await workbench.expectAccessible();
});
