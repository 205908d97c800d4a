/** Square matrices here are flat, a row after another. */

/** Overwrites the lower triangle of a positive-definite matrix A with L, where A = L·Lᵀ. */
export function factorise(matrix: Float64Array, size: number): Float64Array {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const rest = matrix[row * size + column] - dot(matrix, row * size, matrix, column * size, column);
      matrix[row * size + column] = column < row ? rest / matrix[column * size + column] : Math.sqrt(rest);
    }
  }
  return matrix;
}

/** A⁻¹, whole, from A's factor L. */
export function invert(lower: Float64Array, size: number): Float64Array {
  /** L⁻ᵀ, so that each sum below runs along a row. */
  const upper = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = row; column < size; column++) {
      const sum = dot(lower, column * size + row, upper, row * size + row, column - row);
      upper[row * size + column] = (Number(row === column) - sum) / lower[column * size + column];
    }
  }
  const inverse = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const value = dot(upper, row * size + row, upper, column * size + row, size - row);
      inverse[row * size + column] = inverse[column * size + row] = value;
    }
  }
  return inverse;
}

/** The dot product of `length` values of each array, from the given starts. */
export function dot(
  left: Float64Array,
  leftStart: number,
  right: Float64Array,
  rightStart: number,
  length: number,
): number {
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < length; at += 2) {
    even += left[leftStart + at] * right[rightStart + at];
    odd += left[leftStart + at + 1] * right[rightStart + at + 1];
  }
  return even + odd + (at < length ? left[leftStart + at] * right[rightStart + at] : 0);
}
