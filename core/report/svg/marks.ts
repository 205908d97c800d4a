import type { Band, Bars, Heatmap, Line, Mark, Points, Ribbon } from "../../figures/figure.ts";
import type { Numbers } from "../../math/statistics.ts";
import { brief, element } from "../markup.ts";
import { onPaper, PAPER } from "../paper.ts";
import { box, LINE_HEIGHT, type Pen, rule, widthOf } from "./pen.ts";
import { BAR_THICKNESS, cellSize, type Scale, shader } from "./scales.ts";

/** One panel's drawing area, whose top left corner is 0, 0. */
export interface Canvas {
  x: Scale;
  y: Scale;
  width: number;
  pen: Pen;
}

export const RIBBON_OPACITY = 0.22;
export const DASHES = "3 2";
/** A figure's sizes are in screen pixels, which would look heavy as printed points. */
const POINTS_PER_PIXEL = 0.6;
/** Points are dealt into several paths, because one translucent path does not darken where it overlaps itself. */
const POINT_LAYERS = 8;

export function drawMark(mark: Mark, canvas: Canvas): string {
  switch (mark.kind) {
    case "line":
      return drawLine(mark, canvas);
    case "points":
      return drawPoints(mark, canvas);
    case "ribbon":
      return drawRibbon(mark, canvas);
    case "bars":
      return drawBars(mark, canvas);
    case "heatmap":
      return drawHeatmap(mark, canvas);
  }
}

/** Each point as "x y", or null where it cannot be drawn. */
const placeAll = ({ x, y }: Canvas, xs: Numbers, ys: Numbers): (string | null)[] =>
  Array.from(xs, (value, at) => {
    const [across, down] = [x.place(value), y.place(ys[at])];
    return Number.isFinite(across + down) ? `${brief(across)} ${brief(down)}` : null;
  });

const placeAlong = (canvas: Canvas, along: "x" | "y", at: Numbers, values: Numbers): (string | null)[] =>
  along === "x" ? placeAll(canvas, at, values) : placeAll(canvas, values, at);

/** With round caps, a stroke of next to no length is a dot. */
const dot = (place: string): string => `M${place}h0.01`;

function drawLine(line: Line, canvas: Canvas): string {
  const places = placeAll(canvas, line.x, line.y);
  return element("path", {
    d: places.map((place, at) => (place ? (places[at - 1] ? `L${place}` : dot(place)) : "")).join(""),
    fill: "none",
    stroke: onPaper(line.colour),
    "stroke-width": (line.width ?? 1.5) * POINTS_PER_PIXEL,
    "stroke-opacity": line.opacity,
    "stroke-linejoin": "round",
    "stroke-linecap": line.dashed ? undefined : "round",
    "stroke-dasharray": line.dashed ? DASHES : undefined,
  });
}

function drawPoints({ x, y, colour, shade, size = 5, opacity }: Points, canvas: Canvas): string {
  const colourOf = shade && shader(shade.scale);
  const layers = Array.from({ length: POINT_LAYERS }, () => new Map<string, string>());
  placeAll(canvas, x, y).forEach((place, at) => {
    if (!place) return;
    const stroke = colourOf && Number.isFinite(shade.values[at]) ? colourOf(shade.values[at]) : onPaper(colour);
    const layer = layers[at % POINT_LAYERS];
    layer.set(stroke, (layer.get(stroke) ?? "") + dot(place));
  });
  return element(
    "g",
    { fill: "none", "stroke-linecap": "round", "stroke-width": size * POINTS_PER_PIXEL, "stroke-opacity": opacity },
    layers.flatMap((layer) => [...layer].map(([stroke, d]) => element("path", { d, stroke }))),
  );
}

function drawRibbon({ along, at, low, high, colour }: Ribbon, canvas: Canvas): string {
  const [lows, highs] = [low, high].map((edge) => placeAlong(canvas, along, at, edge));
  let [d, start] = ["", 0];
  for (let end = 0; end <= at.length; end++) {
    if (lows[end] && highs[end]) continue;
    if (end > start) d += `M${[...lows.slice(start, end), ...highs.slice(start, end).reverse()].join("L")}Z`;
    start = end + 1;
  }
  return element("path", { d, fill: onPaper(colour), "fill-opacity": RIBBON_OPACITY });
}

function drawBars({ along, at, from, to, thickness = BAR_THICKNESS, colour }: Bars, canvas: Canvas): string {
  const [before, after] = [-0.5, 0.5].map((side) => Float64Array.from(at, (centre) => centre + side * thickness));
  const foot = from ?? new Float64Array(at.length);
  const corners = [
    [before, foot],
    [before, to],
    [after, to],
    [after, foot],
  ].map(([side, end]) => placeAlong(canvas, along, side, end));
  const outlines = Array.from(at, (_, bar) => corners.map((corner) => corner[bar]));
  const d = outlines.map((outline) => (outline.every(Boolean) ? `M${outline.join("L")}Z` : "")).join("");
  return element("path", { d, fill: onPaper(colour) });
}

function drawHeatmap({ x, y, values, scale, labelled }: Heatmap, canvas: Canvas): string {
  const colourOf = shader(scale);
  const [halfWidth, halfHeight] = [cellSize(x) / 2, cellSize(y) / 2];
  const labels: string[] = [];
  const cells = Array.from(values, (value, cell) => {
    if (!Number.isFinite(value)) return "";
    const [across, down] = [x[cell % x.length], y[Math.floor(cell / x.length)]];
    const [left, right] = [across - halfWidth, across + halfWidth].map(canvas.x.place);
    const [top, bottom] = [down - halfHeight, down + halfHeight].map(canvas.y.place);
    const fill = colourOf(value);
    if (labelled) {
      const share = (value - scale.range[0]) / (scale.range[1] - scale.range[0]);
      const dark = scale.kind === "sequential" ? share < 0.6 : Math.abs(share - 0.5) > 0.35;
      const style = { anchor: "middle", colour: dark ? "#ffffff" : PAPER.ink } as const;
      labels.push(canvas.pen(value.toFixed(2), (left + right) / 2, (top + bottom) / 2, style));
    }
    // The outline covers the hairline that viewers leave between neighbouring cells.
    return box(left, top, right, bottom, { fill, stroke: fill, "stroke-width": 0.3 });
  });
  return [...cells, ...labels].join("");
}

export function drawBand({ from, to, colour }: Band, { y, width }: Canvas): string {
  const at = y.place(from);
  if (to === undefined) return rule(0, at, width, at, onPaper(colour), { "stroke-dasharray": DASHES });
  return box(0, at, width, y.place(to), { fill: onPaper(colour), "fill-opacity": 0.16 });
}

/** Names each band under its top edge, but for those that would overprint the name above. */
export function labelBands(bands: Band[], { y, width, pen }: Canvas): string[] {
  const named = bands.flatMap(({ from, to = from, label }) => {
    const [top, bottom] = [from, to].map(y.place).sort((a, b) => a - b);
    // A band that starts above a zoomed log is named at the log's top.
    return label && bottom >= 0 ? [{ label, top: Math.max(0, top) }] : [];
  });
  let free = -Infinity;
  return named
    .sort((above, below) => above.top - below.top)
    .map(({ label, top }) => {
      if (top < free) return "";
      free = top + LINE_HEIGHT;
      const left = Math.max(0, width - widthOf(label) - 6);
      const backing = box(left, top + 1, width, free - 1, { fill: "#ffffff", "fill-opacity": 0.75 });
      return backing + pen(label, width - 3, top + LINE_HEIGHT / 2, { anchor: "end", room: width - 6 });
    });
}
