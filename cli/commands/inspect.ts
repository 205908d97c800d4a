import type { Command } from "commander";
import { InputError } from "../../core/domain/errors.ts";
import { countOf, formatFixed, formatPercent, listOf } from "../../core/domain/format.ts";
import { channelFaults, coverageTable, type FieldQuality, wellFindings } from "../../core/domain/quality.ts";
import { describeRange, type FilePreview } from "../../core/domain/reading.ts";
import { display, type DisplayUnits } from "../../core/domain/units.ts";
import { channelKey } from "../../core/domain/well.ts";
import { displayOption, jsonOption, type OutputOptions, projectOption, type ProjectOptions } from "../options.ts";
import { note, print, printJson, printTable } from "../print.ts";
import { type ReadFlags, readOptionsFrom, withReadOptions } from "../read-options.ts";

function printColumns({ name, rows, wells, side, columns }: FilePreview, units: DisplayUnits): void {
  const kind = side ? ` of ${side}` : "";
  print(`${name}: ${countOf(rows, "row")}${kind}${wells.length > 1 ? `, for ${listOf(wells)}` : ""}\n`);
  printTable(
    ["Channel", "Role", "Read as", "Values", "Range", "Unit", "Gives ROP away"],
    columns.map((column) => [
      ...[column.name, column.role ?? "", column.fileUnit ?? "", formatFixed(column.count, 0)],
      ...[
        describeRange(column, units),
        column.isDate ? "UTC" : display(column.unit, units).unit,
        column.leak ? "yes" : "",
      ],
    ]),
  );
}

/** Faults are listed for the channels that have a role, since a rig export has dozens of idle ones. */
function printFindings({ wells, warnings }: FieldQuality, units: DisplayUnits): void {
  for (const well of wells) {
    print(`\n${well.well}`);
    for (const finding of wellFindings(well, units)) print(`  ${finding}`);
    for (const channel of well.newHoleRows ? well.channels : []) {
      const faults = channel.role ? channelFaults(channel, units) : [];
      if (faults.length) print(`  ${channel.name}: ${faults.join("; ")}.`);
    }
    const leaking = well.channels.filter(({ leak }) => leak);
    for (const reason of new Set(leaking.map(({ leak }) => leak))) {
      print(`  Left out: ${listOf(leaking.filter(({ leak }) => leak === reason).map(({ name }) => name))}. ${reason}`);
    }
  }
  for (const warning of warnings) print(`\n${warning}`);
}

async function inspect(path: string, options: ReadFlags & OutputOptions): Promise<void> {
  const { previewFile } = await import("../../core/logs/preview.ts");
  const { fieldQuality } = await import("../../core/features/quality.ts");
  const { leaksByBehaviour } = await import("../../core/features/leaks.ts");
  const { requireColumns } = await import("../../core/logs/collect.ts");
  const { isDrillingLog } = await import("../../core/logs/log.ts");
  const readOptions = readOptionsFrom(options);
  const { preview, wells } = await previewFile(path, readOptions);
  requireColumns(
    readOptions,
    preview.columns.map(({ name }) => name),
  );
  // A file that is no drilling log is still shown, since its columns are what the user needs to see next.
  if (isDrillingLog({ channels: preview.columns }) && preview.questions.length)
    throw new InputError(preview.questions[0]);
  for (const text of [...preview.questions, ...preview.notes]) note(text);

  const usable = preview.side || preview.questions.length ? [] : wells;
  const leaks = new Map(usable.flatMap((well) => [...leaksByBehaviour(well)]));
  const columns = preview.columns.map((column) => ({
    ...column,
    leak: column.leak ?? leaks.get(channelKey(column)) ?? null,
  }));
  if (options.json) {
    const channels = columns.map(({ name, role, unit, count, min, max, leak }) => ({
      name,
      role,
      unit,
      count,
      min,
      max,
      leak,
    }));
    return printJson({
      well: preview.name,
      rows: preview.rows,
      channels,
      ...(preview.wells.length > 1 && { wells: preview.wells }),
    });
  }
  printColumns({ ...preview, columns }, options.display);
  printFindings(fieldQuality(usable), options.display);
}

async function quality(names: string[], options: ReadFlags & ProjectOptions & OutputOptions): Promise<void> {
  const { loadWells } = await import("../inputs.ts");
  const { fieldQuality } = await import("../../core/features/quality.ts");
  const field = fieldQuality(await loadWells(names, options));
  if (options.json) return printJson(field);
  const rows = coverageTable(field).filter(({ role }) => role);
  printTable(
    ["Coverage", ...field.wells.map(({ well }) => well)],
    rows.map(({ label, cells }) => [label, ...cells.map((cell) => formatPercent(cell?.coverage ?? NaN))]),
  );
  printFindings(field, options.display);
}

export function addInspect(program: Command): void {
  const inspecting = program
    .command("inspect")
    .description("show one file's channels as read, with their roles, units, ranges and faults")
    .argument("<file>", "a log: delimited text, xlsx, LAS or WITSML");
  const comparing = program
    .command("quality")
    .description("show the coverage and faults of several wells, and which repeat each other")
    .argument("[logs...]", "files and folders, or wells of the project")
    .addOption(projectOption());
  withReadOptions(inspecting.addOption(jsonOption()).addOption(displayOption())).action(inspect);
  withReadOptions(comparing.addOption(jsonOption()).addOption(displayOption())).action(quality);
}
