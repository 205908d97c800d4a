import { Matrix, pseudoInverse } from "ml-matrix";
import { mean } from "../math/statistics.ts";
import type { Samples } from "../prepare/samples.ts";
import { centre, dot } from "./correlation.ts";

/** Directions this much weaker than the strongest are copies, such as the last column of a one-hot group. */
const COLLINEAR = 1e-10;

/**
 * How much of the candidates the chosen ones stand for: the mean R² of each candidate, regressed on those chosen.
 * A missing value counts as its channel's mean, a text channel pools its columns, and a constant is passed over.
 */
export function coverageOf({ inputs, columns }: Samples, keys: readonly string[]): number {
  const centred = columns.map(({ input, values }) => ({ input, ...centre(values) }));
  const chosen = centred.filter(({ input, squares }) => squares > 0 && keys.includes(inputs[input].key));
  if (chosen.length === 0) return 0;
  const products = (values: Float64Array): number[] => chosen.map((column) => dot(column.values, values));
  const inverse = pseudoInverse(new Matrix(chosen.map(({ values }) => products(values))), COLLINEAR);
  const [explained, total] = [new Float64Array(inputs.length), new Float64Array(inputs.length)];
  for (const { input, values, squares } of centred) {
    const shared = Matrix.columnVector(products(values));
    explained[input] += inverse.mmul(shared).dot(shared);
    total[input] += squares;
  }
  return mean(explained.map((part, input) => part / total[input]));
}
