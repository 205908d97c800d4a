import * as z from "zod";
import type { Figure } from "../../figures/figure.ts";
import { drawPicture } from "../../report/svg/picture.ts";
import { method } from "./method.ts";

const points = z.number().min(50).max(10_000);

export const pictureMethods = {
  /** A figure as an SVG file. The writer escapes every string, so the figure is taken as it comes. */
  drawPicture: method(z.object({ figure: z.custom<Figure>(), width: points, height: points }), ({ figure, ...size }) =>
    drawPicture(figure, size),
  ),
};
