import type { BenchCase } from "../case.ts";
import { searchOptuna, searchSkopt } from "./search.ts";
import { csv } from "./csv.ts";
import { shap } from "./shap.ts";
import { stepLarge, stepMedium, stepSmall } from "./steps.ts";

export const CASES: BenchCase[] = [
  // One line a case.
  csv,
  stepSmall,
  stepMedium,
  stepLarge,
  searchSkopt,
  searchOptuna,
  shap,
];
