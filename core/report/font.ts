import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import slices from "@fontsource/noto-sans-sc/unicode.json" with { type: "json" };

/** Noto Sans SC comes in a hundred slices, each with its ranges of code points. The alphabets' are listed last. */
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

const FILES = join(dirname(createRequire(import.meta.url).resolve("@fontsource/noto-sans-sc/package.json")), "files");

/** The slice that has a character. Where none does, the Latin one prints an empty box. */
export function sliceOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return RANGES.find(({ first, last }) => first <= code && code <= last)?.slice ?? "latin";
}

/** WOFF, since PDFKit takes ten times as long over WOFF2. */
export const fontFile = (slice: string, bold = false): string =>
  `${FILES}/noto-sans-sc-${slice}-${bold ? 700 : 400}-normal.woff`;
