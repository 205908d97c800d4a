import type { BenchCase } from "../case.ts";
import { searchOptuna, searchSkopt } from "./search.ts";
import { csv } from "./csv.ts";
import { shap } from "./shap.ts";

export const CASES: BenchCase[] = [
  // One line a case.
  csv,
  searchSkopt,
  searchOptuna,
  shap,
];
