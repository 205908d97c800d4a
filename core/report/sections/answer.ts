import { countOf, formatNumber, formatPercent, formatQuantity } from "../../domain/format.ts";
import type { Grade, Hours, RunResult } from "../../domain/results.ts";
import type { DisplayUnits } from "../../domain/units.ts";
import { beatsBaseline, verdictOf } from "../../domain/verdict.ts";
import type { Block, Headlines } from "../../figures/document.ts";
import { median } from "../../math/statistics.ts";
import type { Applied, Findings } from "../findings.ts";
import { paragraph, present } from "./blocks.ts";

const USES = {
  hindsight:
    "This is hindsight: the model may read channels, such as torque and pressure, that exist only once a depth is " +
    "drilled. It explains a well, and would do worse ahead of the bit.",
  planning: "This is a planning model: it reads only settings and tops, which are known before drilling.",
};

/** Where a recipe flatters itself, the answer rests on the grade without the flattery. */
const honestGrade = ({ evaluation }: RunResult): Grade => evaluation.optimistic?.honest ?? evaluation.overall;

const hoursText = (hours: number): string => `${formatNumber(hours)} h`;

/** What a reader who stops after one paragraph must know, and then every reason to doubt it. */
export function answerBlocks({ result, applied }: Findings, units: DisplayUnits): Block[] {
  const honest = honestGrade(result);
  const { optimistic, overall } = result.evaluation;
  const speed = (rop: number): string => formatQuantity(rop, "m/h", units);
  const tested = `It was tested on rows that it had not learned from. ${verdictOf(honest, units)}`;
  const tiles: Headlines["items"] = [
    {
      label: "Mean error, held out",
      value: speed(honest.model.mae),
      detail: `Naive guess: ${speed(honest.baseline.mae)}`,
    },
    { label: "Inside P10–P90, held out", value: formatPercent(honest.coverage), detail: "The aim is 80% of rows" },
  ];
  const simulated = [
    result.simulated && "The model learned from simulated wells",
    applied?.forecast.simulated && `${applied.forecast.well} is simulated`,
  ];
  return present(
    paragraph(
      applied
        ? forecastSentence(applied, units)
        : `This model learned ROP from ${countOf(result.wells.length, "well")}. ${tested}`,
      "lead",
    ),
    {
      kind: "headlines",
      items: applied ? [...forecastTiles(applied, units), tiles[0]] : [...tiles, wellsTile(result)],
    },
    applied &&
      paragraph(
        `How far can the model be trusted? ${tested} Its P10–P90 range held on ${formatPercent(honest.coverage)} of those rows.`,
      ),
    applied?.grade &&
      paragraph(`${applied.forecast.well} has measured ROP to check against. ${verdictOf(applied.grade, units)}`),
    paragraph(USES[result.recipe.use]),
    !beatsBaseline(honest) &&
      paragraph("Do not plan on this model: the median ROP of its training wells did as well or better.", "warning"),
    optimistic &&
      paragraph(
        `This run is optimistic. ${optimistic.reasons.join(" ")} That gives a mean error of ${speed(overall.model.mae)}, ` +
          `against ${speed(honest.model.mae)} without the flattery. The figures above are those without it.`,
        "warning",
      ),
    simulated.some(Boolean) &&
      paragraph(`${simulated.filter(Boolean).join(", and ")}. These figures describe no real field.`, "warning"),
    applied?.learned &&
      paragraph(
        `The model learned from ${applied.forecast.well}, so it agrees with this well better than it will with a new one.`,
        "warning",
      ),
    applied !== undefined &&
      applied.forecast.notes.length > 0 &&
      paragraph(applied.forecast.notes.join(" "), "warning"),
  );
}

const wellsTile = ({ wells, inputs }: RunResult): Headlines["items"][number] => ({
  label: "Learned from",
  value: countOf(wells.length, "well"),
  detail: countOf(inputs.length, "input"),
});

function medians({ forecast, hours }: Applied): number[] {
  const { depth, rop, low, high } = forecast;
  return [rop, low, high].map((values) => median(values.filter((_, row) => depth[row] < hours.base)));
}

const hasHours = ({ p50 }: Hours): boolean => Number.isFinite(p50);

function forecastSentence(applied: Applied, units: DisplayUnits): string {
  const { forecast, hours, intervals } = applied;
  const length = (metres: number): string => formatQuantity(metres, "m", units);
  const metres = intervals.reduce((sum, interval) => sum + interval.metres, 0);
  const pace = `From ${length(hours.top)} to ${length(hours.base)}, ${forecast.well} is predicted to drill at a median of ${formatQuantity(medians(applied)[0], "m/h", units)}.`;
  if (!hasHours(hours)) return `${pace} Too little was held out to put a range on its hours.`;
  const logged =
    metres < 0.98 * (hours.base - hours.top) ? `The ${length(metres)} outside the gaps in its log take` : "That takes";
  return `${pace} ${logged} about ${hoursText(hours.p50)} on bottom, and eight times in ten between ${hoursText(hours.p10)} and ${hoursText(hours.p90)}.`;
}

function forecastTiles(applied: Applied, units: DisplayUnits): Headlines["items"] {
  const [rop, low, high] = medians(applied).map((value) => formatQuantity(value, "m/h", units));
  const { hours } = applied;
  const time = {
    label: "Hours on bottom",
    value: hoursText(hours.p50),
    detail: `P10 ${hoursText(hours.p10)}, P90 ${hoursText(hours.p90)}`,
  };
  return [
    ...(hasHours(hours) ? [time] : []),
    { label: "Median predicted ROP", value: rop, detail: `P10 ${low}, P90 ${high}` },
  ];
}
