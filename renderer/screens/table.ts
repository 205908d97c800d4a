import {
  type Icon,
  IconAdjustmentsHorizontal,
  IconBrain,
  IconBulb,
  IconChartLine,
  IconCompass,
  IconFileText,
  IconGridDots,
  IconScale,
  IconWaveSine,
} from "@tabler/icons-react";
import type { ComponentType } from "react";

/** In working order. A screen is the default export of `<name>/screen.tsx`. */
const RAIL: [name: string, label: string, icon: Icon][] = [
  ["wells", "Wells", IconChartLine],
  ["prepare", "Prepare", IconWaveSine],
  ["features", "Features", IconGridDots],
  ["train", "Train", IconBrain],
  ["tune", "Tune", IconAdjustmentsHorizontal],
  ["compare", "Compare", IconScale],
  ["explain", "Explain", IconBulb],
  ["advise", "Advise", IconCompass],
  ["report", "Report", IconFileText],
];

const views = import.meta.glob<ComponentType>("./*/screen.tsx", { eager: true, import: "default" });

export const SCREENS = RAIL.map(([name, label, icon]) => ({
  name,
  label,
  icon,
  View: views[`./${name}/screen.tsx`],
})).filter(({ View }) => View);
