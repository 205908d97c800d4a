import { scaleLinear, scaleLog } from "d3-scale";
import { SCALE_STOPS } from "../../figures/colours.ts";
import type { Axis, ColourScale, Mark } from "../../figures/figure.ts";
import { concatenate, type Numbers, summarise } from "../../math/statistics.ts";

export interface Scale {
  /** From a value to its distance along the axis. Not finite where the value cannot be drawn. */
  place(value: number): number;
  ticks: { at: number; label: string }[];
  /** The values at the axis's start and end, as text. */
  limits: [string, string];
}

export const BAR_THICKNESS = 0.8;
export const cellSize = (centres: Numbers): number => (centres.length > 1 ? centres[1] - centres[0] : 1);

const around = (centres: Numbers, size: number): Numbers[] =>
  [-size / 2, size / 2].map((side) => Float64Array.from(centres, (centre) => centre + side));

/** Every value that a mark reaches on one axis. */
function reachOf(mark: Mark, direction: "x" | "y"): Numbers[] {
  switch (mark.kind) {
    case "ribbon":
      return mark.along === direction ? [mark.at] : [mark.low, mark.high];
    case "bars":
      return mark.along === direction ? around(mark.at, mark.thickness ?? BAR_THICKNESS) : [mark.to, mark.from ?? [0]];
    case "heatmap":
      return around(mark[direction], cellSize(mark[direction]));
    default:
      return [mark[direction]];
  }
}

function extentOf(axis: Axis, marks: Mark[], direction: "x" | "y"): [number, number] {
  if (axis.categories) return [-0.5, axis.categories.length - 0.5];
  const reached = concatenate(marks.flatMap((mark) => reachOf(mark, direction)));
  const { count, min, max } = summarise(axis.log ? reached.filter((value) => value > 0) : reached);
  if (count === 0) return axis.log ? [1, 10] : [0, 1];
  if (min < max) return [min, max];
  return axis.log ? [min / 2, max * 2] : [min - 1, max + 1];
}

const tickLabel = (value: number): string => String(Number(value.toPrecision(6))).replace(/^-/, "−");

/** Lays an axis over `length` points. Distances grow to the right and downwards, as in SVG. */
export function createScale(axis: Axis, marks: Mark[], direction: "x" | "y", length: number): Scale {
  const backwards = (direction === "y") !== Boolean(axis.reversed);
  const count = Math.max(2, Math.round(length / (direction === "x" ? 50 : 34)));
  const scale = (axis.log ? scaleLog() : scaleLinear())
    .domain(axis.range ?? extentOf(axis, marks, direction))
    .range(backwards ? [length, 0] : [0, length]);
  if (!axis.range && !axis.categories && !marks.some(({ kind }) => kind === "heatmap")) scale.nice(2 * count);

  // A log scale offers every tick from 1 to 9, and its formatter blanks those that would crowd.
  const roomy = scale.tickFormat(count);
  const numbered = scale.ticks(count).filter((value) => roomy(value) !== "");
  const [low, high] = scale.domain().map((limit) => tickLabel(Number(limit.toPrecision(4))));
  return {
    place: (value) => scale(value) ?? NaN,
    ticks:
      axis.categories?.map((label, position) => ({ at: scale(position), label })) ??
      numbered.map((value) => ({ at: scale(value), label: tickLabel(value) })),
    limits: backwards ? [high, low] : [low, high],
  };
}

/** The eye tells no more apart, and marks of one shade can share a path. */
export const SHADES = 48;

/** Colours a value. Values beyond the scale's range take the colour at its end. */
export function shader({ kind, range }: ColourScale): (value: number) => string {
  const stops = SCALE_STOPS[kind];
  const shade = scaleLinear().domain(range).rangeRound([0, SHADES]).clamp(true);
  const blend = scaleLinear(
    stops.map((_, stop) => (stop * SHADES) / (stops.length - 1)),
    stops,
  );
  return (value) => blend(shade(value));
}
