const POWERS_OF_TEN = Float64Array.from({ length: 21 }, (_, power) => Number(`1e${power}`));
/** Below this a whole number can take one more digit, its fifteenth, and still be exact in a double. */
const ROOM_FOR_A_DIGIT = 1e14;
/** Python and Excel write up to 17 digits. */
const MOST_EXTRA_DIGITS = 3;

/** What rounding takes from `left * right`, exactly (Dekker, 1971). */
function productError(left: number, right: number): number {
  const leftHigh = 134217729 * left - (134217729 * left - left);
  const rightHigh = 134217729 * right - (134217729 * right - right);
  const leftLow = left - leftHigh;
  const rightLow = right - rightHigh;
  return leftHigh * rightHigh - left * right + leftHigh * rightLow + leftLow * rightHigh + leftLow * rightLow;
}

/** (high × shift + low) / scale, worked in twice a double's precision so that it rounds only once. */
function longQuotient(high: number, shift: number, low: number, scale: number): number {
  const rounded = high * shift;
  const quotient = rounded / scale;
  const remainder = rounded - quotient * scale - productError(quotient, scale) + productError(high, shift) + low;
  return quotient + remainder / scale;
}

/**
 * Reads the plain decimal at `start` into `values[row]`, making no string of it, and gives the position after it. The
 * value is the one that `Number` would give. It gives −1 where there is no decimal, or one too long to read here.
 * `mark` is the byte of the decimal mark.
 */
export function scanDecimal(bytes: Uint8Array, start: number, mark: number, values: Float64Array, row: number): number {
  const first = bytes[start] === 45 ? start + 1 : start;
  let at = first;
  let point = -1;
  let high = 0;
  let low = 0;
  let extra = 0;
  for (; ; at++) {
    const digit = bytes[at] - 48;
    if (digit < 0 || digit > 9) {
      if (digit + 48 !== mark || point >= 0) break;
      point = at;
    } else if (high < ROOM_FOR_A_DIGIT) high = high * 10 + digit;
    else {
      low = low * 10 + digit;
      extra++;
    }
  }
  const decimals = point < 0 ? 0 : at - point - 1;
  if (at - first === (point < 0 ? 0 : 1) || extra > MOST_EXTRA_DIGITS || decimals >= POWERS_OF_TEN.length) return -1;
  const scale = POWERS_OF_TEN[decimals];
  const size = extra === 0 ? high / scale : longQuotient(high, POWERS_OF_TEN[extra], low, scale);
  values[row] = first === start ? size : -size;
  return at;
}
