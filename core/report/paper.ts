import type { Colour } from "../figures/figure.ts";

/** The colours of a report, which is always dark on white. */
export const PAPER = {
  ink: "#1c2430",
  muted: "#667080",
  rule: "#c5cbd3",
  faint: "#e9ecf0",
  accent: "#0b5c94",
  accentWash: "#eef5fb",
  warning: "#9a4a00",
  warningWash: "#fff4e5",
} as const;

export const onPaper = (colour: Colour): string => (colour === "ink" || colour === "muted" ? PAPER[colour] : colour);
