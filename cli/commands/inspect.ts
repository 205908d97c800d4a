import type { Command } from "commander";
import { InputError } from "../../core/domain/errors.ts";
import { countOf, formatNumber } from "../../core/domain/format.ts";
import { display } from "../../core/domain/units.ts";
import { channelKey, findChannel, type Well } from "../../core/domain/well.ts";
import { summarise } from "../../core/math/statistics.ts";
import { displayOption, jsonOption, type OutputOptions } from "../options.ts";
import { note, print, printJson, printTable } from "../print.ts";
import { type ReadFlags, readOptionsFrom, withReadOptions } from "../read-options.ts";

async function inspect(path: string, options: ReadFlags & OutputOptions): Promise<void> {
  const { readLeniently } = await import("../../core/logs/read.ts");
  const { leaksByBehaviour } = await import("../../core/features/leaks.ts");
  const { wells, questions } = await readLeniently(path, readOptionsFrom(options));
  const has = (well: Well, role: string): boolean => findChannel(well, role) !== undefined;
  if (questions.length && wells.some((well) => has(well, "rop") || !(has(well, "depth") || has(well, "time")))) {
    throw new InputError(questions[0]);
  }
  const reports = wells.map((well) => {
    const leaks = leaksByBehaviour(well);
    const channels = well.channels.map((channel) => {
      const { name, role } = channel;
      const leak = channel.leak ?? leaks.get(channelKey(channel)) ?? null;
      const { count, min, max } = summarise(channel.kind === "number" ? channel.values : []);
      return { name, role, unit: channel.kind === "number" ? channel.unit : null, count, min, max, leak };
    });
    for (const text of well.notes) note(text);
    return { well: well.name, rows: well.rows, channels };
  });
  if (options.json) return printJson(reports.length === 1 ? reports[0] : reports);
  for (const { well, rows, channels } of reports) {
    print(`${well}: ${countOf(rows, "row")}`);
    printTable(
      ["Channel", "Role", "Unit", "Values", "Least", "Greatest", "Left out because"],
      channels.map(({ name, role, unit, count, min, max, leak }) => {
        const shown = display(unit, options.display);
        const range = [min, max].map((value) => formatNumber(shown.show(value), 4));
        return [name, role ?? "", shown.unit, formatNumber(count, 1), ...range, leak ?? ""];
      }),
    );
  }
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description("show a log's channels, with their roles, units, ranges and faults")
    .argument("<file>", "a log")
    .addOption(jsonOption())
    .addOption(displayOption());
  withReadOptions(command).action(inspect);
}
