import { expect, test } from "vitest";
import { testWorkbench } from "./fixtures/test-workbench.ts";

test("a project is as it was left after a restart", async () => {
  const first = await testWorkbench();
  const { folder } = await first.api.newProject({ name: "North field" });
  const wells = await first.api.loadSampleField();
  await first.api.removeWell({ id: wells[0].id });
  await first.api.saveSettings({ folder, settings: '{"screen":"train"}' });
  const well = await first.api.getWell({ id: wells[1].id });
  await first.close();

  const { api } = await testWorkbench({ workspace: first.workspace });
  expect(await api.getProject()).toMatchObject({
    name: "North field",
    wells: wells.slice(1),
    settings: '{"screen":"train"}',
  });
  expect(await api.getWell({ id: wells[1].id })).toEqual(well);
  expect((await api.listProjects()).map(({ name }) => name)).toEqual(["North field", "My project"]);
});
