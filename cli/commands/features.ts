import { type Command, Option } from "commander";
import {
  countOf,
  formatFixed,
  formatNumber,
  formatPercent,
  formatQuantity,
  listOf,
  withUnit,
} from "../../core/domain/format.ts";
import { type Recipe, recipeSchema } from "../../core/domain/recipe.ts";
import {
  type Choice,
  type ChoiceCheck,
  MEASURES,
  strengthOf,
  type Survey,
  SWEPT_LABELS,
  tickOf,
} from "../../core/domain/selection.ts";
import { display, type DisplayUnits } from "../../core/domain/units.ts";
import { displayOption, jsonOption, type OutputOptions, projectOption, type ProjectOptions } from "../options.ts";
import { noteLeftOut } from "../print-result.ts";
import { note, print, printJson, printTable } from "../print.ts";
import { withProgress } from "../progress.ts";
import { type ReadFlags, withReadOptions } from "../read-options.ts";
import { recipeFrom, type RecipeOptions, withPreparationOptions } from "../recipe-options.ts";

type Features = Recipe["features"];
type Options = RecipeOptions &
  ReadFlags &
  ProjectOptions &
  OutputOptions & { method?: Features["method"]; sweep?: boolean };

const TICKS = { reaches: "✓", near: "≈", below: "·" };

function printMeasures({ measures }: Survey, { keys, fusion }: Choice, settings: Features): void {
  const sets = fusion ? [fusion.pearson, fusion.variance, fusion.information] : [];
  const [head, legend] = fusion
    ? [["Nats", "Variance", "P V M"], "P: correlated. V: varied. M: informative, and kept by the forward search."]
    : [["Ticks"], `Ticks, a measure each: ✓ reaches ${settings.threshold}, ≈ comes within ${settings.near}.`];
  printTable(
    ["Channel", "Pearson", "Spearman", "Information", "Linear tie", ...head, "Used"],
    measures.map((channel) => [
      channel.text ? `${channel.name} (text)` : channel.name,
      ...MEASURES.map((measure) => formatFixed(channel[measure], 2)),
      strengthOf(channel.pearson),
      ...(fusion
        ? [
            formatFixed(channel.nats, 2),
            formatFixed(channel.variance, 2),
            sets.map((set) => (set.includes(channel.key) ? TICKS.reaches : TICKS.below)).join(" "),
          ]
        : [MEASURES.map((measure) => TICKS[tickOf(channel[measure], settings)]).join(" ")]),
      keys.includes(channel.key) ? "yes" : "",
    ]),
  );
  print(`${legend}\n`);
}

function printInputs({ inputs }: Survey, { keys }: Choice, units: DisplayUnits): void {
  const rows = inputs
    .filter(({ key }) => keys.includes(key))
    .map(({ name, unit, mean, deviation, min, max, labels }) => {
      const shown = display(unit, units);
      const figures = [mean, deviation, min, max].map((value) => formatNumber(shown.show(value), 4));
      return [name, labels ? countOf(labels.length, "label") : shown.unit, ...figures];
    });
  printTable(["Used", "Unit", "Mean", "Deviation", "Least", "Greatest"], rows);
}

function printCheck({ all, chosen, sweeps }: ChoiceCheck, units: DisplayUnits): void {
  const { unit, show } = display("m/h", units);
  for (const { setting, points } of sweeps) {
    print();
    printTable(
      [SWEPT_LABELS[setting], "Channels", withUnit("Validation RMSE", unit)],
      points.map(({ value, keys, error }) => [String(value), String(keys.length), formatFixed(show(error), 2)]),
    );
  }
  const [withAll, withChosen] = [all, chosen].map(({ error }) => formatQuantity(error, "m/h", units));
  print(
    `\nValidation RMSE of quick trees: ${withChosen} on the chosen channels, ${withAll} on all ${all.keys.length}.`,
  );
}

async function features(names: string[], options: Options): Promise<void> {
  const { createSurveyor } = await import("../../core/pipeline/survey.ts");
  const { createRuntime } = await import("../../core/workbench/runtime.ts");
  const { loadWells } = await import("../inputs.ts");
  const recipe = await recipeFrom(options);
  const settings = { ...recipe.features, method: options.method ?? recipe.features.method };
  const wells = await loadWells(names, options);
  const { survey, choice, check } = await withProgress(async (report) => {
    const surveyor = createSurveyor(wells, recipe, createRuntime(report));
    const [survey, choice] = [surveyor.survey(), await surveyor.choose(settings)];
    return { survey, choice, check: options.sweep ? await surveyor.check(settings, report) : null };
  });
  noteLeftOut(survey);
  for (const name of survey.leaking) note(`OPTIMISTIC: The input ${name} gives ROP away.`);
  choice.notes.forEach((text) => note(text));
  if (options.json) {
    return printJson({ ...survey, points: undefined, settings, choice: { ...choice, measures: undefined }, check });
  }
  if (survey.simulated) print("These wells are simulated.");
  print(`Against ROP, on ${formatFixed(survey.rows, 0)} m of training rows from ${listOf(survey.wells)}.`);
  print(`Information is counted in ${survey.bins} bins, and shown from 0 to 1.\n`);
  printMeasures(survey, choice, settings);
  printInputs(survey, choice, options.display);
  const share = `${choice.keys.length} of ${countOf(survey.inputs.length, "candidate")}`;
  print(`\nThe method "${settings.method}" uses ${share}, which cover ${formatPercent(choice.coverage)} of them all.`);
  if (check) printCheck(check, options.display);
}

export function addFeatures(program: Command): void {
  const methods = recipeSchema.shape.features.unwrap().shape.method.unwrap().options;
  const command = program
    .command("features")
    .description("measure each channel against ROP, and show which a recipe would use")
    .argument("[files...]", "logs with ROP; with --project, its wells by name, or none for all")
    .addOption(new Option("--method <name>", "how channels are chosen; roles unless the recipe says").choices(methods))
    .option("--sweep", "also score the choice against all the channels, and sweep its thresholds")
    .addOption(projectOption());
  withPreparationOptions(command).addOption(jsonOption()).addOption(displayOption());
  withReadOptions(command).action(features);
}
