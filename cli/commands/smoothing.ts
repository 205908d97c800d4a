import type { Command } from "commander";
import { InputError } from "../../core/domain/errors.ts";
import { formatNumber, listOf, withUnit } from "../../core/domain/format.ts";
import { parseRecipe } from "../../core/domain/recipe.ts";
import { SMOOTHING_ADVICE } from "../../core/domain/smoothing.ts";
import { display } from "../../core/domain/units.ts";
import { displayOption, jsonOption, type OutputOptions, projectOption, type ProjectOptions } from "../options.ts";
import { note, print, printJson, printTable } from "../print.ts";
import { type ReadFlags, withReadOptions } from "../read-options.ts";

async function smoothing(
  names: string[],
  options: ReadFlags & ProjectOptions & OutputOptions & { channel: string },
): Promise<void> {
  const { gridOf } = await import("../../core/pipeline/pieces.ts");
  const { compareSmoothing, smoothableIn } = await import("../../core/pipeline/preview.ts");
  const { loadWells } = await import("../inputs.ts");
  const grids = (await loadWells(names, options)).map((well) => gridOf(well).grid);
  const isWanted = (name: string | null): boolean => name?.toLowerCase() === options.channel.toLowerCase();
  const found = grids.flatMap((grid) => {
    const channels = smoothableIn(grid);
    const channel = channels.find(({ name }) => isWanted(name)) ?? channels.find(({ role }) => isWanted(role));
    return channel ? { grid, channel } : [];
  });
  if (found.length === 0) {
    const known = listOf(
      smoothableIn(grids[0]).map(({ name }) => name),
      20,
    );
    throw new InputError(`No well has a channel named ${options.channel} to smooth. ${grids[0].source} has ${known}.`);
  }
  const { name, unit } = found[0].channel;
  const logs = found.filter(({ channel }) => channel.unit === unit);
  if (logs.length < grids.length)
    note(`Only ${logs.length} of the ${grids.length} wells have ${name} in the same unit.`);
  const table = compareSmoothing(logs, parseRecipe().preparation.outlierSigmas);
  if (options.json) return printJson({ channel: name, unit, wells: logs.map(({ grid }) => grid.name), ...table });

  const shown = display(unit, options.display);
  print(`Savitzky–Golay on ${name}, by the metre and without its outliers.\n`);
  printTable(
    ["Window (m)", "Order", withUnit("Residual", shown.unit), withUnit("Cross-validated", shown.unit), ""],
    table.fits.map((fit) => [
      String(fit.window),
      String(fit.order),
      ...[fit.residual, fit.crossValidated].map((value) => formatNumber(shown.show(value), 4)),
      fit === table.recommended ? "recommended" : "",
    ]),
  );
  print(`\n${table.recommended ? SMOOTHING_ADVICE : `${name} is constant or too short to smooth.`}`);
}

export function addSmoothing(program: Command): void {
  const command = program
    .command("smoothing")
    .description("compare Savitzky–Golay windows and orders on a channel, and recommend one")
    .argument("[files...]", "logs; with --project, its wells by name, or none for all")
    .option("--channel <name|role>", "the channel to smooth", "rop")
    .addOption(projectOption())
    .addOption(jsonOption())
    .addOption(displayOption());
  withReadOptions(command).action(smoothing);
}
