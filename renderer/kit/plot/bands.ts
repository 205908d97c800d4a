import type { Annotations, Shape } from "plotly.js";
import type { Band, Figure } from "../../../core/figures/figure.ts";
import type { Surface } from "../../theme.ts";
import { CHARACTER, type Geometry, LINE, shorten } from "./geometry.ts";
import { paint, plain } from "./traces.ts";

const SPAN_OPACITY = 0.24;

interface Drawn {
  shapes: Partial<Shape>[];
  annotations: Partial<Annotations>[];
}

/** The figure's bands and its panels'. `across` turns pixels into Plotly's share of the plotting area. */
export function bandsOf(
  figure: Figure,
  geometry: Geometry,
  across: (pixel: number) => number,
  surface: Surface,
): Drawn {
  const whole = { left: geometry.panels[0].left, right: geometry.panels[geometry.panels.length - 1].right };
  const groups = [
    ...figure.panels.map(({ bands = [] }, position) => ({ bands, ...geometry.panels[position] })),
    { bands: figure.bands ?? [], ...whole },
  ];
  const [low, high] = figure.y.range ?? [-Infinity, Infinity];
  const labelHeight = figure.y.range ? (LINE * (high - low)) / (geometry.bottom - geometry.top) : 0;
  const drawn: Drawn = { shapes: [], annotations: [] };
  for (const { bands, left, right } of groups) {
    const seen = bands.filter(({ from, to = from }) => Math.max(from, to) >= low && Math.min(from, to) <= high);
    drawn.shapes.push(...shapesOf(seen, across(left), across(right), surface));
    let taken = -Infinity;
    for (const { from, label, colour, to } of seen.toSorted((above, below) => above.from - below.from)) {
      const y = Math.max(from, low);
      if (!label || y < taken || y + labelHeight > high) continue;
      taken = y + labelHeight;
      drawn.annotations.push({
        text: plain(shorten(label, (right - left - 4) / (CHARACTER * 0.9))),
        ...{ xref: "paper", x: across(right), xanchor: "right", y, yanchor: "top", showarrow: false },
        font: { size: 10, color: surface.ink },
        bgcolor: to === undefined || colour === "ink" ? `${surface.paper}cc` : undefined,
      });
    }
  }
  return drawn;
}

/** One path for all the bands that look alike, since a brush can light thousands. */
function shapesOf(bands: Band[], left: number, right: number, surface: Surface): Partial<Shape>[] {
  const shapes = new Map<string, Partial<Shape> & { path: string }>();
  for (const { from, to, colour } of bands) {
    const color = paint(colour, surface);
    const isLine = to === undefined;
    const key = `${isLine} ${color}`;
    const shape = shapes.get(key) ?? {
      ...({ type: "path", xref: "paper", yref: "y", path: "", line: { color, width: 1 } } as const),
      ...(isLine ? { opacity: 0.8 } : { fillcolor: color, opacity: SPAN_OPACITY, layer: "below" as const }),
    };
    shape.path += `M${left},${from}L${right},${from}${isLine ? "" : `L${right},${to}L${left},${to}Z`}`;
    shapes.set(key, shape);
  }
  return [...shapes.values()];
}
