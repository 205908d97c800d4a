import { InputError } from "../domain/errors.ts";
import { formatPercent } from "../domain/format.ts";
import type { Recipe } from "../domain/recipe.ts";
import { createRandom } from "../math/random.ts";
import { concatenate, quantile } from "../math/statistics.ts";
import { type Grid, ropOf, sliceGrid } from "./grid.ts";

/** A well, or the part of it that lies on one side of a cut. */
export interface Piece {
  grid: Grid;
  /** Shared by wells that repeat each other, which are never parted. */
  group: number;
  /** Only in a random split: 1 for the cells that are on this side. */
  mask?: Uint8Array;
}

export interface Cut {
  kept: Piece[];
  held: Piece[];
  /** What was held out, in words. */
  description: string;
}

/** With fewer, holding one out would leave a single well to learn from. */
const FEWEST_WELLS_TO_HOLD_OUT = 3;

const groupsOf = (pieces: Piece[]): number[] => [...new Set(pieces.map(({ group }) => group))];
export const namesOf = (pieces: Piece[]): string[] => pieces.map(({ grid }) => grid.name);

export const splitSeed = ({ split, seed }: Recipe): number => split.seed ?? seed;

/** The cuts between training and test rows: one, or one for each well. None depends on any value of ROP. */
export function testCuts(pieces: Piece[], recipe: Recipe): Cut[] {
  const { kind, testShare, testWells, validationWells } = recipe.split;
  const seed = splitSeed(recipe);
  const named = groupsNamed(pieces, testWells);
  const steering = groupsNamed(pieces, validationWells);
  const groups = groupsOf(pieces);
  if (kind === "random") return [cutAtRandom(pieces, testShare, seed)];
  if (kind === "depth" || (kind === "auto" && !named.length && groups.length < FEWEST_WELLS_TO_HOLD_OUT)) {
    return [cutByDepth(pieces, testShare)];
  }
  if (kind === "leave-one-out") return groups.map((group) => cutByWell(pieces, [group]));
  const free = groups.filter((group) => !steering.includes(group));
  return [cutByWell(pieces, named.length ? named : drawGroups(free, testShare * groups.length, seed))];
}

/** The cut, inside the training side, between the rows that are learned and those that steer the learning. */
export function validationCut(pieces: Piece[], recipe: Recipe): Cut {
  const { kind, validationShare, validationWells } = recipe.split;
  const seed = splitSeed(recipe);
  if (kind === "random") return cutAtRandom(pieces, validationShare, seed + 1);
  const groups = groupsOf(pieces);
  const named = groupsOf(pieces.filter(({ grid }) => validationWells.includes(grid.name)));
  if (named.length && named.length < groups.length) return cutByWell(pieces, named);
  if (kind === "depth" || groups.length < FEWEST_WELLS_TO_HOLD_OUT) return cutByDepth(pieces, validationShare);
  return cutByWell(pieces, drawGroups(groups, validationShare * groups.length, seed + 1));
}

function groupsNamed(pieces: Piece[], names: string[]): number[] {
  const known = namesOf(pieces);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`The split names a well, ${unknown}, that is not among those given: ${known.join(", ")}.`);
  }
  return groupsOf(pieces.filter(({ grid }) => names.includes(grid.name)));
}

const drawGroups = (groups: number[], count: number, seed: number): number[] =>
  createRandom(seed)
    .shuffle([...groups])
    .slice(0, Math.max(1, Math.round(count)));

function cutByWell(pieces: Piece[], groups: number[]): Cut {
  const held = pieces.filter(({ group }) => groups.includes(group));
  const kept = pieces.filter(({ group }) => !groups.includes(group));
  if (!kept.length || !held.length) {
    throw new InputError(
      "This split needs a well on each side, and wells that repeat each other count as one. Add a well, or split by depth.",
    );
  }
  return { kept, held, description: namesOf(held).join(", ") };
}

/** The depths from the first ROP to the last, so that a log which runs on without any is still cut where it has some. */
function depthsWithinRop({ grid }: Piece): Float64Array {
  const rop = ropOf(grid);
  return grid.depth.subarray(rop.findIndex(Number.isFinite), rop.findLastIndex(Number.isFinite) + 1);
}

function cutByDepth(pieces: Piece[], share: number): Cut {
  const [kept, held]: Piece[][] = [[], []];
  for (const { grid, group } of pieces) {
    const depths = concatenate(pieces.filter((other) => other.group === group).map(depthsWithinRop));
    const cutDepth = quantile(depths, 1 - share);
    const above = grid.depth.findLastIndex((depth) => depth <= cutDepth) + 1;
    if (above > 0) kept.push({ grid: sliceGrid(grid, 0, above), group });
    if (above < grid.rows) held.push({ grid: sliceGrid(grid, above, grid.rows), group });
  }
  return {
    kept,
    held,
    description: `the deepest ${formatPercent(share)} of ${pieces.length > 1 ? "each" : "the"} well`,
  };
}

function cutAtRandom(pieces: Piece[], share: number, seed: number): Cut {
  const random = createRandom(seed);
  const [kept, held]: Piece[][] = [[], []];
  for (const piece of pieces) {
    const present = piece.mask ?? new Uint8Array(piece.grid.rows).fill(1);
    const drawn = present.map((here) => here & Number(random.uniform() < share));
    kept.push({ ...piece, mask: present.map((here, cell) => here - drawn[cell]) });
    held.push({ ...piece, mask: drawn });
  }
  return { kept, held, description: `${formatPercent(share)} of the rows, drawn at random` };
}
