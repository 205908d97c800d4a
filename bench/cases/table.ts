import type { BenchCase } from "../case.ts";
import { searchOptuna, searchSkopt } from "./search.ts";
import { csv } from "./csv.ts";

export const CASES: BenchCase[] = [
  // One line a case.
  csv,
  searchSkopt,
  searchOptuna,
];
