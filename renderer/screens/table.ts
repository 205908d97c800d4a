import {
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
import Advise from "./advise/screen.tsx";
import Compare from "./compare/screen.tsx";
import Explain from "./explain/screen.tsx";
import Features from "./features/screen.tsx";
import Prepare from "./prepare/screen.tsx";
import Report from "./report/screen.tsx";
import Train from "./train/screen.tsx";
import Tune from "./tune/screen.tsx";
import Wells from "./wells/screen.tsx";

/** In working order, one line a screen. */
export const SCREENS = [
  { name: "wells", label: "Wells", icon: IconChartLine, View: Wells },
  { name: "prepare", label: "Prepare", icon: IconWaveSine, View: Prepare },
  { name: "features", label: "Features", icon: IconGridDots, View: Features },
  { name: "train", label: "Train", icon: IconBrain, View: Train },
  { name: "tune", label: "Tune", icon: IconAdjustmentsHorizontal, View: Tune },
  { name: "compare", label: "Compare", icon: IconScale, View: Compare },
  { name: "explain", label: "Explain", icon: IconBulb, View: Explain },
  { name: "advise", label: "Advise", icon: IconCompass, View: Advise },
  { name: "report", label: "Report", icon: IconFileText, View: Report },
];
