import type { Command } from "commander";
import { countOf, formatFixed, formatQuantity, listOf, withUnit } from "../../core/domain/format.ts";
import { display } from "../../core/domain/units.ts";
import { displayOption, jsonOption, type OutputOptions } from "../options.ts";
import { note, print, printJson, printTable } from "../print.ts";
import { type ReadFlags, readFiles, withReadOptions } from "../read-options.ts";

async function importWells(
  files: string[],
  options: ReadFlags & { project: string; sampleField?: boolean },
  command: Command,
): Promise<void> {
  if (!files.length && !options.sampleField) command.error("Name the logs to import, or give --sample-field.");
  const { findLogs } = await import("../../core/logs/collect.ts");
  const { ensureProject } = await import("../../core/project/project.ts");
  const { addWells } = await import("../../core/project/wells.ts");
  const wells = files.length ? await readFiles(files, options) : [];
  if (options.sampleField) wells.push(...(await import("../../resources/sample-field/generate.ts")).sampleField());
  const sources = (await findLogs(files)).map(({ path }) => path);
  const added = await addWells((await ensureProject(options.project)).folder, wells, { files: sources });
  print(`Imported ${countOf(added.length, "well")}: ${listOf(added.map(({ name }) => name))}`);
}

async function showProject(folder: string, { json, display: units }: OutputOptions): Promise<void> {
  const { openProject, readProjectState } = await import("../../core/project/project.ts");
  const { name, wells, runs, damaged } = await readProjectState(await openProject(folder));
  for (const { message } of damaged) note(message);
  if (json) return printJson({ name, wells, runs, damaged });

  const simulated = (item: { name: string; simulated: boolean }): string =>
    item.name + (item.simulated ? " (simulated)" : "");
  const length = display("m", units);
  print(`${name}: ${countOf(wells.length, "well")}, ${countOf(runs.length, "run")}`);
  if (wells.length) {
    print();
    printTable(
      ["Well", "Rows", "Channels", withUnit("Top", length.unit), withUnit("Base", length.unit)],
      wells.map((well) => [
        simulated(well),
        ...[well.rows, well.channels.length, length.show(well.top), length.show(well.base)].map((value) =>
          formatFixed(value, 0),
        ),
      ]),
    );
  }
  if (runs.length) {
    print();
    printTable(
      ["Run", "Model", "Use", "Wells", "MAE", "Naive MAE", ""],
      runs.map((run) => [
        simulated(run),
        run.model,
        run.use,
        String(run.wells.length),
        ...[run.overall.model, run.overall.baseline].map(({ mae }) => formatQuantity(mae, "m/h", units)),
        run.honest ? `optimistic; honestly ${formatQuantity(run.honest.model.mae, "m/h", units)}` : "",
      ]),
    );
  }
}

export function addImport(program: Command): void {
  const command = program
    .command("import")
    .description("add logs to a project, which the window can open")
    .argument("[files...]", "logs, their side tables, or folders of them")
    .requiredOption("--project <folder>", "the project; a new or empty folder becomes one")
    .option("--sample-field", "add the twelve simulated wells");
  withReadOptions(command).action(importWells);
}

export function addProject(program: Command): void {
  program
    .command("project")
    .description("list a project's wells and runs")
    .argument("<folder>", "the project")
    .addOption(jsonOption())
    .addOption(displayOption())
    .action(showProject);
}
