import Plotly, { type Layout } from "plotly.js";
import { safeFileName } from "../../../core/domain/names.ts";
import type { Figure } from "../../../core/figures/figure.ts";
import { SURFACES } from "../../theme.ts";
import type { Geometry } from "./geometry.ts";
import { layoutOf } from "./layout.ts";
import { plain, tracesOf } from "./traces.ts";

/** Pixels added above for the title, and below for the legend. */
const [TITLE, LEGEND] = [32, 44];
const PNG_SCALE = 2;

/** Saves what the plot shows, on white, with the title and the legend that the page otherwise draws around it. */
export async function saveImage(figure: Figure, geometry: Geometry, format: "png" | "svg"): Promise<void> {
  const surface = SURFACES.light;
  const { margin = {}, ...drawn } = layoutOf(figure, geometry, surface);
  const size = { width: geometry.width, height: geometry.height + TITLE + LEGEND };
  const layout: Partial<Layout> = {
    ...drawn,
    margin: { ...margin, t: geometry.top + TITLE, b: geometry.height - geometry.bottom + LEGEND },
    title: {
      text: plain(figure.title),
      font: { size: 14, color: surface.ink },
      x: 0.01,
      y: 1,
      pad: { t: 10 },
      yanchor: "top",
    },
    showlegend: true,
    legend: { orientation: "h", yref: "container", y: 0, yanchor: "bottom" },
  };
  const data = tracesOf(figure, geometry, surface);
  const href = await Plotly.toImage({ data, layout }, { format, ...size, scale: format === "png" ? PNG_SCALE : 1 });
  Object.assign(document.createElement("a"), { href, download: safeFileName(`${figure.title}.${format}`) }).click();
}
