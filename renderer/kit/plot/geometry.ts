import type { Axis, ColourScale, Figure, Mark } from "../../../core/figures/figure.ts";
import { isLog, type Span } from "../../../core/figures/thin.ts";
import { type Numbers, summarise } from "../../../core/math/statistics.ts";

/** Where a figure's parts lie, in pixels from the top left. Plotly is told, so that the pointer can be read here. */
export interface Geometry {
  width: number;
  height: number;
  top: number;
  bottom: number;
  panels: { left: number; right: number }[];
  /** Whether the names along the horizontal axis are too long to lie flat. */
  slanted: boolean;
}

/** The mean width of a character of tick text. */
export const CHARACTER = 6.3;
export const LINE = 14;
const LONGEST_NAME = 26;

export const shorten = (text: string, most = LONGEST_NAME): string =>
  text.length > most ? `${text.slice(0, Math.max(1, Math.floor(most) - 1))}…` : text;

const widestName = ({ categories = [] }: Axis): number =>
  CHARACTER * categories.reduce((most, name) => Math.max(most, shorten(name).length), 0);

const colourScaleOf = (mark: Mark): ColourScale | undefined =>
  mark.kind === "heatmap" ? mark.scale : mark.kind === "points" ? mark.shade?.scale : undefined;

export function measure(figure: Figure, width: number, height: number): Geometry {
  const { panels, y } = figure;
  const left = y.categories ? widestName(y) + (y.label ? 34 : 16) : 60;
  const right = panels.some(({ marks }) => marks.some(colourScaleOf)) ? 76 : 14;
  const gap = isLog(figure) ? 6 : 28;
  const share = (width - left - right - gap * (panels.length - 1)) / panels.reduce((sum, p) => sum + (p.width ?? 1), 0);
  let edge = left - gap;
  const spans = panels.map((panel) => ({ left: edge + gap, right: (edge += gap + share * (panel.width ?? 1)) }));
  const names = Math.max(0, ...panels.map(({ x }) => widestName(x)));
  const slanted = panels.some(({ x }) => (widestName(x) + 6) * (x.categories?.length ?? 0) > share);
  const headings = panels.some(({ title }) => title) ? LINE + 4 : 0;
  const below = (slanted ? names * 0.75 + 20 : 24) + (panels.some(({ x }) => x.label) ? 20 : 0);
  const [top, bottom] = isLog(figure) ? [headings + 3 * LINE + 8, 10] : [headings + 8, below];
  return { width, height, top, bottom: height - bottom, panels: spans, slanted };
}

function valuesAlong(mark: Mark, axis: "x" | "y"): Numbers[] {
  if (mark.kind === "ribbon") return mark.along === axis ? [mark.at] : [mark.low, mark.high];
  if (mark.kind === "bars") return mark.along === axis ? [mark.at] : [mark.from ?? [0], mark.to];
  return [mark[axis]];
}

function extent(lists: Numbers[]): Span {
  const ends = lists.map(summarise).flatMap(({ min, max }) => [min, max]);
  const { count, min, max } = summarise(ends);
  return count === 0 ? [0, 1] : min < max ? [min, max] : [min - 1, max + 1];
}

/** A log with a range on every axis, so that its tracks keep their scales while it is zoomed. */
export function withRanges(log: Figure): Figure & { y: { range: Span } } {
  const panels = log.panels.map((panel) => {
    const range = panel.x.range ?? extent(panel.marks.flatMap((mark) => valuesAlong(mark, "x")));
    return { ...panel, x: { ...panel.x, range } };
  });
  const depths = panels.flatMap(({ marks, bands = [] }) =>
    marks.length ? marks.flatMap((mark) => valuesAlong(mark, "y")) : bands.map(({ from, to }) => [from, to ?? from]),
  );
  return { ...log, panels, y: { ...log.y, range: log.y.range ?? extent(depths) } };
}
