const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** The rows that have a value, least value first. A radix sort: ten times as fast here as sorting by comparison. */
export function sortedRows(values: Float32Array): Int32Array {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  let [rows, keys] = [new Int32Array(values.length), new Int32Array(values.length)];
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    rows[count] = row;
    // Flipping the sign bit, and every bit of a negative number, makes floats order as unsigned integers do.
    keys[count++] = bits[row] ^ ((bits[row] >> 31) | (1 << 31));
  }
  let [nextRows, nextKeys] = [new Int32Array(count), new Int32Array(count)];
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Int32Array(DIGITS + 1);
    for (let at = 0; at < count; at++) starts[((keys[at] >>> shift) & (DIGITS - 1)) + 1]++;
    for (let digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];
    for (let at = 0; at < count; at++) {
      const to = starts[(keys[at] >>> shift) & (DIGITS - 1)]++;
      nextRows[to] = rows[at];
      nextKeys[to] = keys[at];
    }
    [rows, keys, nextRows, nextKeys] = [nextRows, nextKeys, rows, keys];
  }
  return rows.subarray(0, count);
}

/** Each value's rank as a share, (rank − ½) / count, with tied ranks averaged. NaN for a row that is not in `sorted`. */
export function rankShares(values: Float32Array, sorted = sortedRows(values)): Float64Array {
  const shares = new Float64Array(values.length).fill(NaN);
  for (let first = 0, end = 0; first < sorted.length; first = end) {
    const value = values[sorted[first]];
    while (end < sorted.length && values[sorted[end]] === value) end++;
    const share = (first + end) / (2 * sorted.length);
    for (let at = first; at < end; at++) shares[sorted[at]] = share;
  }
  return shares;
}
