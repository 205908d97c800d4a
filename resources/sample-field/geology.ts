import type { Random } from "../../core/math/random.ts";

export interface Formation {
  name: string;
  /** Vertical, in m, on average over the field. */
  thickness: number;
  /** In m/h, with a new bit at the law's reference settings. */
  rop: number;
  weightExponent: number;
  speedExponent: number;
  /** The weight at which ROP peaks, in kN for each mm of bit diameter. */
  founderLoad: number;
  /** The weight that drillers habitually run here, in the same unit. It is higher in harder rock. */
  usualLoad: number;
  /** The bit's coefficient of friction. */
  friction: number;
  gammaRay: number;
  density: number;
}

const formation = (
  name: string,
  [thickness, rop, weightExponent, speedExponent, founderLoad, usualLoad, friction, gammaRay, density]: number[],
): Formation => ({
  name,
  thickness,
  rop,
  weightExponent,
  speedExponent,
  founderLoad,
  usualLoad,
  friction,
  gammaRay,
  density,
});

/** From the top down. The two clay-rich formations ball the bit, and so founder at weights that drillers do run. */
export const FORMATIONS: readonly Formation[] = [
  formation("Upper Mudstone", [170, 58, 0.9, 0.85, 0.3, 0.25, 0.85, 105, 2.2]),
  formation("Red Sandstone", [190, 34, 1.0, 0.7, 0.7, 0.31, 0.7, 58, 2.32]),
  formation("Grey Shale", [180, 25, 0.9, 0.85, 0.42, 0.4, 0.75, 120, 2.42]),
  formation("Coal Measures", [190, 20, 0.95, 0.75, 0.75, 0.42, 0.65, 90, 2.45]),
  formation("Shelf Limestone", [140, 8, 1.1, 0.55, 0.95, 0.55, 0.45, 32, 2.62]),
  formation("Basal Sandstone", [160, 12, 1.05, 0.6, 0.9, 0.5, 0.55, 52, 2.52]),
];

const COAL_MEASURES = 3;
/** Each seam's place in the Coal Measures, from 0 to 1, and its true thickness in m. */
const SEAMS = [
  [0.18, 2.2],
  [0.41, 4.5],
  [0.63, 1.4],
  [0.82, 3.2],
] as const;

/** Values of unit variance that wander, forgetting their past over `memory` draws. */
export function wander(random: Random, memory: number): () => number {
  const kept = Math.exp(-1 / memory);
  let value = random.normal();
  return () => (value = kept * value + Math.sqrt(1 - kept ** 2) * random.normal());
}

/** For each formation, the hardness of its beds, a metre each, which run across the whole field. */
export const fieldBeds = (random: Random): Float64Array[] =>
  FORMATIONS.map(({ thickness }) => Float64Array.from({ length: thickness }, wander(random, 7)));

export interface Rock {
  formation: Formation;
  hardness: number;
  coal: boolean;
  dip: number;
  gammaRay: number;
  density: number;
}

/** The rock under one well. */
export interface Column {
  /** The vertical depth of each formation's top, and last that of the deepest one's base. */
  tops: number[];
  /** To be called from the top down, once for each row. */
  rockAt(tvd: number): Rock;
}

/** `flank` is the well's place on the fold, from 0 at the crest to 1 where the beds lie deepest and steepest. */
export function rockColumn(beds: Float64Array[], flank: number, random: Random): Column {
  const tops = [520 + 160 * flank];
  for (const { thickness } of FORMATIONS)
    tops.push(tops[tops.length - 1] + thickness * (0.85 + 0.3 * random.uniform()));
  const [localHardness, localDip, clay] = [wander(random, 10), wander(random, 120), wander(random, 6)];
  const rockAt = (tvd: number): Rock => {
    const at = Math.min(
      tops.findLastIndex((top) => top <= tvd),
      FORMATIONS.length - 1,
    );
    const [formation, thickness] = [FORMATIONS[at], tops[at + 1] - tops[at]];
    const place = Math.min((tvd - tops[at]) / thickness, 0.999);
    const dip = Math.abs((8 + 52 * flank) * Math.min(1, 0.4 + 0.2 * at) + 2 * localDip());
    const inSeam = ([middle, height]: readonly number[]): boolean =>
      Math.abs(place - middle) * thickness * Math.cos((dip * Math.PI) / 180) < height / 2;
    const local = localHardness();
    if (at === COAL_MEASURES && SEAMS.some(inSeam)) {
      // Steep seams cave and deflect the bit, and so drill erratically.
      const hardness = -0.6 + (dip >= 45 ? 0.3 * random.normal() : 0.05 * local);
      return { formation, hardness, coal: true, dip, gammaRay: 30 + 4 * clay(), density: 1.36 + 0.02 * local };
    }
    const hardness = 0.18 * beds[at][Math.floor(place * formation.thickness)] + 0.08 * local;
    const gammaRay = formation.gammaRay * Math.exp(0.07 * clay() - 0.35 * hardness);
    return { formation, hardness, coal: false, dip, gammaRay, density: formation.density + 0.22 * hardness };
  };
  return { tops, rockAt };
}
