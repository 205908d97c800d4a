import { scaleLinear, scaleLog } from "d3-scale";
import type { Axis, Band, ColourScale, Figure, Mark } from "../../../core/figures/figure.ts";
import { isLog, type Span } from "../../../core/figures/thin.ts";
import { type Numbers, summarise } from "../../../core/math/statistics.ts";

/** Where a figure's parts lie, in pixels from the top left. Plotly is told, so that the pointer can be read here. */
export interface Geometry {
  width: number;
  height: number;
  top: number;
  bottom: number;
  panels: { left: number; right: number }[];
  /** In degrees: the names along the horizontal axis slant where they are long, and stand up where they are many. */
  slant: number;
}

/** The mean width of a character of tick text. */
const CHARACTER = 6;
export const LINE = 14;
const LONGEST_NAME = 30;
/** A narrower track has no room for its unit between its limits. */
const NARROW_TRACK = 105;

export const shorten = (text: string): string =>
  text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME - 1)}…` : text;

const widestName = ({ categories = [] }: Axis): number =>
  CHARACTER * categories.reduce((most, name) => Math.max(most, shorten(name).length), 0);

const colourScaleOf = (mark: Mark): ColourScale | undefined =>
  mark.kind === "heatmap" ? mark.scale : mark.kind === "points" ? mark.shade?.scale : undefined;

export const hasUnitLine = ({ panels }: Figure, spans: Geometry["panels"]): boolean =>
  spans.some(({ left, right }, position) => right - left < NARROW_TRACK && !panels[position].x.categories);

export function measure(figure: Figure, width: number, height: number): Geometry {
  const { panels, y } = figure;
  const left = y.categories ? widestName(y) + (y.label ? 42 : 24) : 60;
  const right = panels.some(({ marks }) => marks.some(colourScaleOf)) ? 76 : 14;
  const gap = isLog(figure) ? 6 : 28;
  const share = (width - left - right - gap * (panels.length - 1)) / panels.reduce((sum, p) => sum + (p.width ?? 1), 0);
  let edge = left - gap;
  const spans = panels.map((panel) => ({ left: edge + gap, right: (edge += gap + share * (panel.width ?? 1)) }));
  const names = Math.max(0, ...panels.map(({ x }) => widestName(x)));
  const slanted = panels.some(({ x }) => (widestName(x) + 6) * (x.categories?.length ?? 0) > share);
  const slant = !slanted ? 0 : panels.some(({ x }) => LINE * (x.categories?.length ?? 0) > share) ? 90 : 45;
  const headings = panels.some(({ title }) => title) ? LINE + 8 : 0;
  const headerLines = hasUnitLine(figure, spans) ? 3 : 2;
  const below =
    (slanted ? names * Math.sin((slant * Math.PI) / 180) + 20 : 24) + (panels.some(({ x }) => x.label) ? 20 : 0);
  const [top, bottom] = isLog(figure) ? [headings + headerLines * (LINE + 1) + 5, 10] : [headings + 8, below];
  return { width, height, top, bottom: height - bottom, panels: spans, slant };
}

/** A pixel's place across the panels, from 0 to 1. */
export const acrossShare = ({ panels }: Geometry, pixel: number): number =>
  Math.min(1, (pixel - panels[0].left) / (panels[panels.length - 1].right - panels[0].left));

const TICK_SPACING = 70;

/** A track's grid lines, in pixels from its left edge. */
export function trackTicks(
  { range = [0, 1], log, reversed, categories }: Axis,
  width: number,
): { value: number; at: number }[] {
  const scale = (log ? scaleLog : scaleLinear)(range, reversed ? [width, 0] : [0, width]);
  const values = categories ? [] : scale.ticks(Math.max(4, width / TICK_SPACING));
  return values
    .filter((value) => !log || Number.isInteger(Math.log10(value)))
    .map((value) => ({ value, at: scale(value) }));
}

/** The bands in view, less those that a like one hides: those of each panel in turn, and then those across all. */
export function bandGroups(
  figure: Figure,
  { panels, top, bottom }: Geometry,
): { bands: Band[]; left: number; right: number }[] {
  const [low, high] = figure.y.range ?? [-Infinity, Infinity];
  const pixelOf = (value: number): number =>
    figure.y.range ? Math.round(((bottom - top) * value) / (high - low)) : value;
  const seen = (bands: Band[] = []): Band[] => {
    const inView = bands.filter(({ from, to = from }) => Math.max(from, to) >= low && Math.min(from, to) <= high);
    return [
      ...new Map(
        inView.map((band) => [`${band.colour} ${pixelOf(band.from)} ${pixelOf(band.to ?? NaN)}`, band]),
      ).values(),
    ];
  };
  return [
    ...figure.panels.map(({ bands }, position) => ({ bands: seen(bands), ...panels[position] })),
    { bands: seen(figure.bands), left: panels[0].left, right: panels[panels.length - 1].right },
  ];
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

/** Where a figure has labelled bands, its vertical range is settled here, since the page places the labels. */
export function withBandRoom(figure: Figure): Figure {
  const bands = [figure, ...figure.panels].flatMap((part) => part.bands ?? []);
  if (figure.y.range || figure.y.categories || figure.y.log || !bands.some(({ label }) => label)) return figure;
  const values = figure.panels.flatMap(({ marks }) => marks.flatMap((mark) => valuesAlong(mark, "y")));
  const [low, high] = extent([...values, ...bands.map(({ from, to }) => [from, to ?? from])]);
  const room = (high - low) * 0.08;
  return { ...figure, y: { ...figure.y, range: [low === 0 ? 0 : low - room, high + room] } };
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
