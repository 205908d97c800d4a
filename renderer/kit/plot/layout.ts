import { ticks } from "d3-array";
import type { Annotations, Layout, LayoutAxis } from "plotly.js";
import { withUnit } from "../../../core/domain/format.ts";
import type { Axis, Figure } from "../../../core/figures/figure.ts";
import { isLog } from "../../../core/figures/thin.ts";
import { FONT, type Surface } from "../../theme.ts";
import { bandsOf } from "./bands.ts";
import { CHARACTER, type Geometry, LINE, shorten } from "./geometry.ts";
import { axisNumber, plain } from "./traces.ts";

type AxisLayout = Partial<LayoutAxis>;

export function layoutOf(figure: Figure, geometry: Geometry, surface: Surface): Partial<Layout> {
  const { width, height, top, bottom, panels } = geometry;
  const [left, right] = [panels[0].left, panels[panels.length - 1].right];
  const across = (pixel: number): number => Math.min(1, (pixel - left) / (right - left));
  const log = isLog(figure);
  const xAxes = figure.panels.map(({ x }, position) => {
    const span = panels[position];
    const axis: AxisLayout = {
      ...axisOf(x, span.right - span.left, surface),
      ...(log
        ? trackHeader(x, span.right - span.left, surface)
        : x.categories && { tickangle: geometry.slanted ? -45 : 0 }),
      domain: [across(span.left), across(span.right)],
      anchor: "y",
    };
    return [`xaxis${axisNumber(position)}`, axis] as const;
  });
  const { shapes, annotations } = bandsOf(figure, geometry, across, surface);
  const frames = panels.map(({ left, right }) => `M${across(left)},0H${across(right)}V1H${across(left)}Z`);
  return {
    width,
    height,
    margin: { l: left, r: width - right, t: top, b: height - bottom, autoexpand: false } as Layout["margin"],
    font: { family: FONT, size: 11, color: surface.muted },
    paper_bgcolor: surface.paper,
    plot_bgcolor: "transparent",
    hoverlabel: { bgcolor: surface.paper, bordercolor: surface.border, font: { color: surface.ink, family: FONT } },
    showlegend: false,
    barmode: "overlay",
    yaxis: { ...axisOf(figure.y, bottom - top, surface), ...(log && { tickformat: ",~f" }) },
    ...Object.fromEntries(xAxes),
    shapes: [
      { type: "path", xref: "paper", yref: "paper", path: frames.join(""), line: { color: surface.border, width: 1 } },
      ...shapes,
    ],
    annotations: [...annotations, ...headingsOf(figure, geometry, across, surface)],
  };
}

function axisOf(axis: Axis, pixels: number, surface: Surface): AxisLayout {
  const { categories, log, reversed } = axis;
  const span = axis.range ?? (categories && [-0.5, categories.length - 0.5]);
  const range = log ? span?.map(Math.log10) : span?.slice();
  const stride = Math.ceil(((categories?.length ?? 0) * (LINE - 4)) / pixels);
  return {
    type: log ? "log" : "linear",
    title: { text: plain(withUnit(axis.label, axis.unit)), standoff: 8 },
    ...(range ? { range: reversed ? range.reverse() : range } : { autorange: reversed ? "reversed" : true }),
    ...(categories && {
      tickvals: categories.map((_, position) => position),
      ticktext: categories.map((name) => plain(shorten(name))),
      ticklabelstep: Math.max(1, stride),
    }),
    showgrid: !categories,
    gridcolor: surface.grid,
    zeroline: false,
    exponentformat: "none",
    separatethousands: true,
    ...(log && { exponentformat: "power", dtick: 1 }),
  };
}

const TICK_SPACING = 70;
const FIGURE_SPACE = "\u2007";
const limitText = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });

/** The track's name and unit above it, with its limits at its two edges. */
function trackHeader(
  { label, unit, range = [0, 1], log, categories }: Axis,
  pixels: number,
  surface: Surface,
): AxisLayout {
  const name = `<span style="color:${surface.ink};font-weight:600">${plain(shorten(label, pixels / CHARACTER))}</span>`;
  const title = { text: `${name}<br>${plain(unit || FIGURE_SPACE)}`, standoff: 2, font: { size: 11 } };
  if (categories) return { side: "top", title, tickvals: [range[0]], ticktext: [FIGURE_SPACE] };
  const [from, to] = log ? range.map(Math.log10) : range;
  const margin = ((to - from) * TICK_SPACING * 0.7) / pixels;
  const steps = ticks(from, to, log ? to - from : Math.max(4, pixels / TICK_SPACING));
  const inner = steps.filter((step) => step > from && step < to);
  const valueAt = (step: number): number => (log ? 10 ** step : step);
  const roomy = (step: number): boolean => pixels > 3 * TICK_SPACING && step - from > margin && to - step > margin;
  // A label is centred on its tick, so padding as wide as itself moves it wholly inside the track.
  const [low, high] = range.map((limit) => limitText.format(limit));
  return {
    side: "top",
    title,
    tickangle: 0,
    ticklabeloverflow: "allow",
    tickfont: { size: 10 },
    tickvals: [range[0], ...inner.map(valueAt), range[1]],
    ticktext: [
      FIGURE_SPACE.repeat(low.length) + low,
      ...inner.map((step) => (roomy(step) ? limitText.format(valueAt(step)) : "")),
      high + FIGURE_SPACE.repeat(high.length),
    ],
  };
}

/** Panels' titles. Neighbours with the same title share it. */
function headingsOf(
  { panels }: Figure,
  geometry: Geometry,
  across: (pixel: number) => number,
  surface: Surface,
): Partial<Annotations>[] {
  return panels.flatMap(({ title }, first) => {
    if (!title || title === panels[first - 1]?.title) return [];
    let last = first;
    while (panels[last + 1]?.title === title) last++;
    const [left, right] = [geometry.panels[first].left, geometry.panels[last].right];
    return {
      text: `<b>${plain(shorten(title, (right - left) / (CHARACTER * 1.1)))}</b>`,
      ...({ xref: "paper", x: across((left + right) / 2), xanchor: "center", showarrow: false } as const),
      ...({ yref: "paper", y: 1, yanchor: "top", yshift: geometry.top } as const),
      font: { size: 12, color: surface.ink },
    };
  });
}
