import { nice } from "d3-array";
import {
  type ExplainedInput,
  type Explanation,
  formationsIn,
  sensitivities,
  valueText,
} from "../domain/explanation.ts";
import { formatNumber, formatQuantity } from "../domain/format.ts";
import { display, type DisplayUnits } from "../domain/units.ts";
import { concatenate, finiteValues, indices, summarise } from "../math/statistics.ts";
import { seriesColour } from "./colours.ts";
import { depthAxis, logCurve, shownValues, trackLimits } from "./curves.ts";
import type { Axis, Bars, Figure, Line, Mark, Panel } from "./figure.ts";

const [FASTER, SLOWER] = [seriesColour(0), seriesColour(1)];
/** Inputs beyond these are left off a figure, or summed as "the rest". */
export const MOST_INPUTS = 12;
const MOST_TRACKS = 5;

const speedAxis = (label: string, units: DisplayUnits): Axis => ({ label, unit: display("m/h", units).unit });
const namesAxis = (categories: string[]): Axis => ({ label: "", categories, reversed: true });
const guide = (x: number[], y: number[]): Line => ({ kind: "line", x, y, colour: "muted", width: 1, dashed: true });
const nameOf = ({ name }: ExplainedInput): string => name;

/** The mean size of each input's SHAP values. */
export function importanceFigure({ inputs }: Explanation, units: DisplayUnits): Figure {
  const shown = inputs.slice(0, MOST_INPUTS);
  const to = shownValues(
    shown.map(({ importance }) => importance),
    "m/h",
    units,
  );
  const bars: Bars = { kind: "bars", along: "y", at: indices(shown.length), to, thickness: 0.65, colour: FASTER };
  return {
    title: "How much each input matters",
    y: namesAxis(shown.map(nameOf)),
    panels: [{ x: speedAxis("Mean size of contribution", units), marks: [bars] }],
  };
}

const SWARM_BINS = 70;

/** Heaps points that share a place along the axis to either side of their line, at most 0.4 from it. */
function swarm(values: Float64Array, binWidth: number): Float64Array {
  const counts = new Map<number, number>();
  const layers = values.map((value) => {
    const bin = Math.round(value / binWidth);
    const below = counts.get(bin) ?? 0;
    counts.set(bin, below + 1);
    return Math.ceil(below / 2) * (below % 2 ? 1 : -1);
  });
  const highest = Math.max(4, summarise(layers).max);
  return layers.map((layer) => (0.4 * layer) / highest);
}

/** Where each value stands among its fellows, from 0 to 100. Equal values stand together. */
function percentiles(values: Float64Array): Float64Array {
  const sorted = finiteValues(values).sort();
  const middle = (value: number): number => (sorted.indexOf(value) + sorted.lastIndexOf(value) + 1) / 2;
  return values.map((value) => (Number.isFinite(value) ? (100 * middle(value)) / sorted.length : NaN));
}

/** A point for each row and input, placed by its SHAP value and coloured by the input's own value. Text is grey. */
export function beeswarmFigure({ inputs }: Explanation, units: DisplayUnits): Figure {
  const shown = inputs.slice(0, MOST_INPUTS);
  const lists = shown.map(({ contributions }) => shownValues(contributions, "m/h", units));
  const { min, max } = summarise(concatenate(lists));
  const scale = { kind: "sequential", label: "Input's value (percentile)", range: [0, 100] } as const;
  const marks = shown.map(({ values, labels }, position): Mark => ({
    kind: "points",
    x: lists[position],
    y: swarm(lists[position], (max - min || 1) / SWARM_BINS).map((offset) => position + offset),
    colour: "muted",
    size: 4,
    opacity: 0.85,
    shade: labels ? undefined : { values: percentiles(values), scale: { ...scale, range: [...scale.range] } },
  }));
  return {
    title: "How each input pushes the prediction",
    y: namesAxis(shown.map(nameOf)),
    panels: [{ x: speedAxis("Contribution", units), marks: [guide([0, 0], [-0.5, shown.length - 0.5]), ...marks] }],
  };
}

/** One input's SHAP value against its own value. */
export function dependenceFigure({ depth }: Explanation, input: ExplainedInput, units: DisplayUnits): Figure {
  const { name, labels, unit, values, contributions } = input;
  const y = shownValues(contributions, "m/h", units);
  const met = [...new Set(finiteValues(values))];
  const scattered = (code: number, row: number): number =>
    code >= 0 ? met.indexOf(code) + ((row * 0.618) % 1) / 2 - 0.25 : NaN;
  const x = labels ? values.map(scattered) : shownValues(values, unit, units);
  const axis = labels ? { categories: met.map((code) => labels[code]) } : { unit: display(unit, units).unit };
  const depths = shownValues(depth, "m", units);
  const label = `Depth (${display("m", units).unit})`;
  const range: [number, number] = [depths[0], Math.max(depths[0] + 1, depths[depths.length - 1])];
  const shade = { values: depths, scale: { kind: "sequential", label, range } } as const;
  return {
    title: `Contribution of ${name} against its value`,
    y: speedAxis("Contribution", units),
    panels: [{ x: { label: name, ...axis }, marks: [{ kind: "points", x, y, colour: FASTER, size: 5, shade }] }],
  };
}

/** The leading inputs one by one, and then the sum of the rest where there are several more. */
function leading(
  { inputs, depth }: Explanation,
  most: number,
  order = inputs,
): (Pick<ExplainedInput, "name" | "contributions"> | ExplainedInput)[] {
  if (order.length <= most + 1) return order;
  const rest = order.slice(most);
  const contributions = depth.map((_, row) => rest.reduce((sum, input) => sum + input.contributions[row], 0));
  return [...order.slice(0, most), { name: `${rest.length} others`, contributions }];
}

/** The prediction, and beside it a track of each leading input's SHAP values, all on one scale. */
export function contributionFigure(explanation: Explanation, units: DisplayUnits): Figure {
  const { depth, rop, base, formations } = explanation;
  const shown = leading(explanation, MOST_TRACKS);
  const curves = shown.map(({ contributions }) => logCurve(depth, contributions, "m/h", units));
  const widest = summarise(concatenate(curves.map(({ x }) => x.map(Math.abs)))).max || 1;
  const limit = nice(0, widest, 5)[1];
  const tracks = curves.map(({ x, y }, position): Panel => {
    const zero = x.map((value) => 0 * value);
    const marks: Mark[] = [
      { kind: "ribbon", along: "y", at: y, low: zero, high: x.map((value) => Math.max(0, value)), colour: FASTER },
      { kind: "ribbon", along: "y", at: y, low: x.map((value) => Math.min(0, value)), high: zero, colour: SLOWER },
      { kind: "line", x, y, colour: "ink", width: 1 },
    ];
    return { x: { ...speedAxis(shown[position].name, units), range: [-limit, limit] }, marks };
  });
  const predicted = logCurve(depth, rop, "m/h", units);
  const level = logCurve(
    depth,
    depth.map(() => base),
    "m/h",
    units,
  );
  const first: Panel = {
    x: { ...speedAxis("Predicted ROP", units), range: [0, trackLimits(predicted.x, level.x)[1]] },
    marks: [
      { kind: "line", ...level, name: "Base", colour: "muted", dashed: true, width: 1 },
      { kind: "line", ...predicted, colour: FASTER },
    ],
    width: 1.4,
  };
  const bands = formationsIn(explanation).map((label) => {
    const from = display("m", units).show(depth[formations.indexOf(label)]);
    return { from, label, colour: "muted" } as const;
  });
  return { title: "Contributions by depth", y: depthAxis(units), panels: [first, ...tracks], bands };
}

/** From the base to one row's prediction, an input at a time, the largest first. */
export function waterfallFigure(explanation: Explanation, row: number, units: DisplayUnits): Figure {
  const { show } = display("m/h", units);
  const order = explanation.inputs.toSorted((a, b) => Math.abs(b.contributions[row]) - Math.abs(a.contributions[row]));
  const steps = leading(explanation, MOST_INPUTS - 4, order);
  const levels = [show(explanation.base)];
  for (const { contributions } of steps) levels.push(levels[levels.length - 1] + show(contributions[row]));
  const [base, end] = [levels[0], levels[steps.length]];
  const bars = (
    [
      ["Faster", FASTER, 1],
      ["Slower", SLOWER, -1],
    ] as const
  ).map(([name, colour, sign]): Bars => {
    const at = [...indices(steps.length)].filter((step) => Math.sign(steps[step].contributions[row]) === sign);
    const [from, to] = [0, 1].map((side) => at.map((step) => levels[step + side]));
    return { kind: "bars", along: "y", at: at.map((step) => step + 1), from, to, thickness: 0.65, name, colour };
  });
  const names = steps.map((step) => ("values" in step ? `${step.name}: ${valueText(step, row, units)}` : step.name));
  const last = steps.length + 1;
  const marks: Mark[] = [
    guide(
      levels.flatMap((level) => [level, level]),
      levels.flatMap((_, step) => [step, step + 1]),
    ),
    ...bars,
    { kind: "points", x: [base, end], y: [0, last], colour: "ink", size: 8 },
  ];
  const { min, max } = summarise(levels);
  const room = (max - min) / 20 || 1;
  const x = speedAxis("ROP", units);
  return {
    title: `From the base to the prediction at ${formatQuantity(explanation.depth[row], "m", units)}`,
    y: namesAxis([`Base: ${formatNumber(base)} ${x.unit}`, ...names, `Predicted: ${formatNumber(end)} ${x.unit}`]),
    panels: [{ x: { ...x, range: [min - room, max + room] }, marks }],
  };
}

const ATTENTION_BINS = 100;

/** The weight that the network gives each row of its window, averaged over even steps of depth. */
export function attentionFigure({ depth, attention }: Explanation, units: DisplayUnits): Figure | null {
  if (!attention) return null;
  const window = attention.length / depth.length;
  const bins = Math.min(ATTENTION_BINS, Math.ceil(depth.length / 2));
  const size = (depth[depth.length - 1] + 1 - depth[0]) / bins;
  const [sums, counts] = [new Float64Array(bins * window), new Float64Array(bins)];
  depth.forEach((metres, row) => {
    const bin = Math.floor((metres - depth[0]) / size);
    counts[bin]++;
    for (let back = 0; back < window; back++) sums[bin * window + back] += attention[(row + 1) * window - 1 - back];
  });
  const values = sums.map((sum, cell) => sum / counts[Math.floor(cell / window)]);
  const x = shownValues(indices(window), "m", units);
  const y = shownValues(
    counts.map((_, bin) => depth[0] + (bin + 0.5) * size),
    "m",
    units,
  );
  const { min, max } = summarise(values);
  const heat: Mark = {
    kind: "heatmap",
    x,
    y,
    values,
    scale: { kind: "sequential", label: "Weight", range: min < max ? [min, max] : [0, 1] },
  };
  const { unit, show } = display("m", units);
  return {
    title: "Attention by depth",
    y: depthAxis(units),
    panels: [
      {
        x: { label: "Distance above the predicted depth", unit, range: [show(-0.5), show(window - 0.5)] },
        marks: [heat],
      },
    ],
  };
}

/** Each input's sensitivity weight in each formation. Null where there are not several formations. */
export function sensitivityFigure(explanation: Explanation): Figure | null {
  const formations = formationsIn(explanation);
  const inputs = sensitivities(explanation)
    .slice(0, MOST_INPUTS)
    .map(({ input }) => input);
  if (formations.length < 2 || inputs.length === 0) return null;
  const values = formations.flatMap((formation) => {
    const weights = sensitivities(explanation, formation);
    return inputs.map((input) => weights.find((each) => each.input === input)?.weight ?? NaN);
  });
  const [x, y] = [indices(inputs.length), indices(formations.length)];
  const heat: Mark = {
    kind: "heatmap",
    x,
    y,
    values,
    labelled: true,
    scale: { kind: "sequential", label: "Weight", range: [0, summarise(values).max || 1] },
  };
  return {
    title: "Sensitivity weights by formation",
    y: namesAxis(formations),
    panels: [{ x: { label: "", categories: inputs.map(nameOf) }, marks: [heat] }],
  };
}
