/**
 * Joe and Kuo's direction numbers (new-joe-kuo-6.21201) from the second dimension on. Each row holds a primitive
 * polynomial over GF(2), as bits, and then the first odd integers m₁, m₂, ….
 */
const SEEDS = [
  [3, 1],
  [7, 1, 3],
  [11, 1, 3, 1],
  [13, 1, 1, 1],
  [19, 1, 1, 3, 3],
  [25, 1, 3, 5, 13],
  [37, 1, 1, 5, 5, 17],
  [41, 1, 1, 5, 5, 5],
  [47, 1, 1, 7, 11, 19],
  [55, 1, 1, 5, 1, 1],
  [59, 1, 1, 1, 3, 11],
  [61, 1, 3, 5, 5, 31],
  [67, 1, 3, 3, 9, 7, 49],
  [91, 1, 1, 1, 15, 21, 21],
  [97, 1, 3, 1, 13, 27, 49],
  [103, 1, 1, 1, 15, 7, 5],
  [109, 1, 3, 1, 15, 13, 25],
  [115, 1, 1, 5, 5, 19, 61],
  [131, 1, 3, 7, 11, 23, 15, 103],
  [137, 1, 3, 7, 13, 13, 15, 69],
];
const BITS = 30;

function directionsOf(dimension: number): number[] {
  if (dimension === 0) return Array.from({ length: BITS }, (_, bit) => 1 << (BITS - 1 - bit));
  const [polynomial, ...first] = SEEDS[dimension - 1];
  const degree = first.length;
  const directions = first.map((odd, bit) => odd << (BITS - 1 - bit));
  for (let bit = degree; bit < BITS; bit++) {
    let next = directions[bit - degree] >>> degree;
    for (let back = 1; back <= degree; back++) if ((polynomial >> (degree - back)) & 1) next ^= directions[bit - back];
    directions.push(next);
  }
  return directions;
}

/**
 * The first points of the Sobol sequence in the unit cube, in Gray-code order. They begin at `origin`, whose digits
 * are added to every point: such a shift gives each seed its own points and keeps their even spread.
 */
export function sobolPoints(count: number, origin: readonly number[]): number[][] {
  const directions = origin.map((_, dimension) => directionsOf(dimension));
  let digits = origin.map((share) => Math.floor(share * 2 ** BITS));
  return Array.from({ length: count }, (_, index) => {
    const lowestSetBit = 31 - Math.clz32(index & -index);
    if (index > 0) digits = digits.map((value, dimension) => value ^ directions[dimension][lowestSetBit]);
    return digits.map((value) => value / 2 ** BITS);
  });
}
