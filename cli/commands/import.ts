import { parse } from "node:path";
import type { Command } from "commander";
import { countOf, listOf } from "../../core/domain/format.ts";
import { print } from "../print.ts";
import { type ReadFlags, readFiles, withReadOptions } from "../read-options.ts";

interface Options extends ReadFlags {
  project: string;
  sampleField?: boolean;
}

/** Everything is read and checked before the project is touched. */
async function importAll(paths: string[], options: Options, command: Command): Promise<void> {
  if (!paths.length && !options.sampleField) command.error("Name the files to import, or give --sample-field.");
  const { findLogs } = await import("../../core/logs/collect.ts");
  const { holdsModel, readModelFile } = await import("../../core/project/model-file.ts");
  const { ensureProject } = await import("../../core/project/project.ts");
  const { addRun } = await import("../../core/project/runs.ts");
  const { addWells } = await import("../../core/project/wells.ts");

  const isModel = await Promise.all(paths.map((path) => holdsModel(path).catch(() => false)));
  const [models, logs] = [true, false].map((wanted) => paths.filter((_, at) => isModel[at] === wanted));
  const runs = await Promise.all(models.map((path) => readModelFile(path)));
  const wells = logs.length ? await readFiles(logs, options) : [];
  if (options.sampleField) wells.push(...(await import("../../resources/sample-field/generate.ts")).sampleField());

  const { folder } = await ensureProject(options.project);
  const added = await addWells(folder, wells, { files: (await findLogs(logs)).map(({ path }) => path) });
  if (added.length) print(`Imported ${countOf(added.length, "well")}: ${listOf(added.map(({ name }) => name))}`);
  for (const [at, run] of runs.entries())
    print(`Imported the run ${(await addRun(folder, run, parse(models[at]).name)).name}`);
}

export function addImport(program: Command): void {
  const command = program
    .command("import")
    .description("add logs and models to a project, which the window can open")
    .argument("[files...]", "logs, their side tables, folders of them, or model files")
    .requiredOption("--project <folder>", "the project; a new or empty folder becomes one")
    .option("--sample-field", "add the twelve simulated wells");
  withReadOptions(command).action(importAll);
}
