import type { Layout, LayoutAxis } from "plotly.js";
import { withUnit } from "../../../core/domain/format.ts";
import type { Axis, Figure } from "../../../core/figures/figure.ts";
import { isLog } from "../../../core/figures/thin.ts";
import { FONT, type Surface } from "../../theme.ts";
import { acrossShare, type Geometry, LINE, shorten } from "./geometry.ts";
import { shapesOf } from "./shapes.ts";
import { axisNumber, plain } from "./traces.ts";

type AxisLayout = Partial<LayoutAxis>;

export function layoutOf(figure: Figure, geometry: Geometry, surface: Surface): Partial<Layout> {
  const { width, height, top, bottom, panels } = geometry;
  const log = isLog(figure);
  const xAxes = figure.panels.map(({ x }, position) => {
    const { left, right } = panels[position];
    const axis: AxisLayout = {
      ...axisOf(x, right - left, surface),
      ...(x.categories && { tickangle: geometry.slanted ? -45 : 0 }),
      // A track's header is drawn by the page.
      visible: !log,
      domain: [acrossShare(geometry, left), acrossShare(geometry, right)],
      anchor: "y",
    };
    return [`xaxis${axisNumber(position)}`, axis] as const;
  });
  const margin = { l: panels[0].left, r: width - panels[panels.length - 1].right, t: top, b: height - bottom };
  return {
    width,
    height,
    margin: { ...margin, autoexpand: false } as Layout["margin"],
    font: { family: FONT, size: 11, color: surface.muted },
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    hoverlabel: { bgcolor: surface.paper, bordercolor: surface.border, font: { color: surface.ink, family: FONT } },
    showlegend: false,
    barmode: "overlay",
    yaxis: { ...axisOf(figure.y, bottom - top, surface), ...(log && { tickformat: ",~f" }) },
    ...Object.fromEntries(xAxes),
    shapes: shapesOf(figure, geometry, surface),
  };
}

function axisOf(axis: Axis, pixels: number, surface: Surface): AxisLayout {
  const { categories, log, reversed } = axis;
  const span = axis.range ?? (categories && [-0.5, categories.length - 0.5]);
  const range = log ? span?.map(Math.log10) : span?.slice();
  const stride = Math.ceil(((categories?.length ?? 0) * (LINE - 4)) / pixels);
  return {
    type: log ? "log" : "linear",
    title: { text: plain(withUnit(axis.label, axis.unit)), standoff: 8, font: { size: 12 } },
    ...(range ? { range: reversed ? range.reverse() : range } : { autorange: reversed ? "reversed" : true }),
    ...(categories && {
      tickvals: categories.map((_, position) => position),
      ticktext: categories.map((name) => plain(shorten(name))),
      ticklabelstep: Math.max(1, stride),
    }),
    showgrid: !categories,
    gridcolor: surface.grid,
    zeroline: false,
    ticks: "",
    exponentformat: log ? "power" : "none",
    ...(log && range && Math.abs(range[1] - range[0]) > 2 && { dtick: 1 }),
    separatethousands: true,
    ...({ ticklabelstandoff: 3, minorloglabels: "complete" } as AxisLayout),
  };
}
