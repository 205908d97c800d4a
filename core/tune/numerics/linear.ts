import { CholeskyDecomposition } from "ml-matrix";

export type Vector = readonly number[];

export function dot(left: Vector, right: Vector): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}

/** `from` + `times` × `step`. */
export const along = (from: Vector, step: Vector, times: number): number[] =>
  from.map((value, at) => value + times * step[at]);

/** A symmetric positive definite matrix A = L Lᵀ, factored once to be solved against many vectors. */
export interface Factor {
  /** L⁻¹ b, whose squared length is bᵀ A⁻¹ b. */
  whiten(b: Vector): number[];
  /** A⁻¹ b. */
  solve(b: Vector): number[];
  logDeterminant: number;
}

export function factorise(matrix: number[][]): Factor {
  const lower = new CholeskyDecomposition(matrix).lowerTriangularMatrix.to2DArray();
  const whiten = (b: Vector): number[] => {
    const x: number[] = [];
    for (const row of lower) x.push((b[x.length] - dot(x, row)) / row[x.length]);
    return x;
  };
  const solve = (b: Vector): number[] => {
    const x = whiten(b);
    for (let at = x.length - 1; at >= 0; at--) {
      const row = lower[at];
      const value = (x[at] /= row[at]);
      for (let above = 0; above < at; above++) x[above] -= row[above] * value;
    }
    return x;
  };
  return { whiten, solve, logDeterminant: lower.reduce((sum, row, at) => sum + 2 * Math.log(row[at]), 0) };
}
