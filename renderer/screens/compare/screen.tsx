import type { ReactNode } from "react";
import { Runs } from "./runs.tsx";

export default function Compare(): ReactNode {
  return <Runs />;
}
