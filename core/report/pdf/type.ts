import { createRequire } from "node:module";
import slices from "@fontsource/noto-sans-sc/unicode.json" with { type: "json" };
import { element, escapeText, oneLine } from "../markup.ts";
import { PAPER } from "../paper.ts";

export interface Face {
  size: number;
  bold?: boolean;
  colour?: string;
}

/** The font comes in a hundred slices, each with its ranges of code points. The alphabets' are listed last. */
const RANGES = Object.entries(slices)
  .reverse()
  .flatMap(([slice, ranges]) =>
    ranges.split(",").map((range) => {
      const [first, last = first] = range
        .slice("U+".length)
        .split("-")
        .map((digits) => parseInt(digits, 16));
      return { slice: slice.replace(/[[\]]/g, ""), first, last };
    }),
  );

const { resolve } = createRequire(import.meta.url);

/** WOFF, since PDFKit takes ten times as long over WOFF2. */
export const fontFile = (slice: string, bold = false): string =>
  resolve(`@fontsource/noto-sans-sc/files/noto-sans-sc-${slice}-${bold ? 700 : 400}-normal.woff`);

/** PDFKit has no fallback from one font to the next, so text is cut into runs that one slice can print. */
function runsOf(text: string): { slice: string; text: string }[] {
  const runs: { slice: string; text: string }[] = [];
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    const slice = RANGES.find(({ first, last }) => first <= code && code <= last)?.slice ?? "latin";
    const last = runs.at(-1);
    if (last?.slice === slice) last.text += character;
    else runs.push({ slice, text: character });
  }
  return runs;
}

/** Text for an SVG whose font families are read as slices. */
export const spellInSlices = (text: string): string =>
  runsOf(text)
    .map((run) => element("tspan", { "font-family": run.slice }, escapeText(run.text)))
    .join("");

export const measure = (pdf: PDFKit.PDFDocument, text: string, { size, bold }: Face): number =>
  runsOf(text).reduce((width, run) => width + pdf.font(fontFile(run.slice, bold), size).widthOfString(run.text), 0);

export const lineHeight = ({ size }: Face): number => 1.45 * size;

/** Prints one line, whose box has its top left corner at `x`, `y`. */
export function print(pdf: PDFKit.PDFDocument, line: string, x: number, y: number, face: Face): void {
  pdf.fillColor(face.colour ?? PAPER.ink);
  for (const { slice, text } of runsOf(line)) {
    pdf.font(fontFile(slice, face.bold), face.size);
    pdf.text(text, x, y + 1.08 * face.size, { lineBreak: false, baseline: "alphabetic" });
    x += pdf.widthOfString(text);
  }
}

/** A Chinese character, or a word with the spaces after it. */
const BREAKABLE = /[\u2e80-\u{10ffff}] *|[^ \u2e80-\u{10ffff}]+ *| +/gu;

/** Breaks text into lines no wider than `width`. A word is broken only where it is wider by itself. */
export function wrap(pdf: PDFKit.PDFDocument, text: string, width: number, face: Face): string[] {
  const fits = (line: string): boolean => measure(pdf, line.trimEnd(), face) <= width + 0.01;
  const lines = [""];
  for (const piece of (oneLine(text).match(BREAKABLE) ?? []).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
