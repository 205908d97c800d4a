import { solve } from "ml-matrix";
import type { Member } from "../../domain/results.ts";
import { gather, mean } from "../../math/statistics.ts";
import { blend } from "../auto/blend.ts";
import { blockRows, type Forecaster, lastKnownRows, type View } from "./forecaster.ts";

export interface Voice {
  name: string;
  forecast: Forecaster;
  /** Its weight before any block has been scored. */
  prior: number;
}

export interface Stack {
  forecast: Forecaster;
  /** The weights now, and each member's error over the blocks scored so far. */
  members(): Member[];
}

/** A forecast row whose ROP has since been measured: what the prior blend missed, and each term that might explain it. */
interface Scored {
  miss: number;
  terms: number[];
  errors: number[];
}

/** Metres over which the last ROP stops telling anything that the members do not. */
const CARRY_METRES = 5;
const PRIOR_CARRY = 0.2;
/** How many rows' evidence the prior is worth. A block's rows err together, so this is several blocks. */
const PRIOR_ROWS = { weight: 250, shape: 60 };
const SCORED_ROWS = 1500;
/** The least forecast, as a share of the least that any member gives. */
const FLOOR = 0.5;

/**
 * Blends forecasters by how they did on this well's earlier blocks. Beside a weight for each member it learns two
 * corrections: a gain on the forecast's ups and downs, which averaging flattens, and how much of the last ROP carries
 * into the first metres.
 */
export function stack(voices: Voice[]): Stack {
  const priors = voices.map(({ prior }) => prior);
  const firmness = [...priors.map(() => PRIOR_ROWS.weight), PRIOR_ROWS.shape, PRIOR_ROWS.shape];
  let [scored, changes]: [Scored[], number[]] = [[], firmness.map(() => 0)];
  let learnFromLast: ((view: View) => Scored[]) | undefined;

  const forecast: Forecaster = async (view) => {
    scored = [...scored, ...(learnFromLast?.(view) ?? [])].slice(-SCORED_ROWS);
    if (scored.length) changes = fitChanges(scored, firmness, changes);

    const predicted: Float64Array[] = [];
    for (const voice of voices) predicted.push(await voice.forecast(view));
    const { samples, top } = view;
    const [rows, [last]] = [blockRows(view), lastKnownRows(view, 1)];
    const blended = blend(predicted, priors);
    const level = mean(blended);
    // A last ROP of more than twice the forecast is as likely a spike as a drilling break.
    const step = Math.min(samples.rop[last] - blended[0], Math.abs(blended[0]));
    const carry = blended.map(
      (_, at) => step * Math.exp((samples.depth[last] - samples.depth[rows[at]]) / CARRY_METRES),
    );
    const prior = blended.map((rop, at) => rop + PRIOR_CARRY * carry[at]);
    const terms = Array.from(blended, (rop, at) => [
      ...predicted.map((member) => member[at] - rop),
      rop - level,
      carry[at],
    ]);

    learnFromLast = (next) =>
      Array.from(
        gather(
          next.samples.rop,
          rows.map((row) => row - top + next.top),
        ),
        (rop, at) => ({
          miss: rop - prior[at],
          terms: terms[at],
          errors: predicted.map((member) => Math.abs(member[at] - rop)),
        }),
      ).filter(({ miss }) => Number.isFinite(miss));
    return prior.map((rop, at) =>
      Math.max(
        rop + weigh(terms[at], changes),
        FLOOR * Math.max(0, Math.min(...predicted.map((member) => member[at]))),
      ),
    );
  };

  const members = (): Member[] => {
    const moved = changes.slice(0, voices.length).reduce((sum, change) => sum + change);
    return voices.map(({ name, prior }, at) => ({
      name,
      weight: prior * (1 - moved) + changes[at],
      error: mean(scored.map(({ errors }) => errors[at])),
    }));
  };
  return { forecast, members };
}

const weigh = (terms: number[], changes: number[]): number =>
  terms.reduce((sum, term, at) => sum + term * changes[at], 0);

/** Least absolute error with a ridge towards no change, by reweighted least squares from the last answer. */
function fitChanges(scored: Scored[], firmness: number[], start: number[]): number[] {
  const typical = mean(scored.map(({ miss }) => Math.abs(miss))) || 1;
  let changes = start;
  for (let pass = 0; pass < 4; pass++) {
    const normal = firmness.map((rows, at) => firmness.map((_, other) => (other === at ? 2 * rows * typical : 0)));
    const right = firmness.map(() => [0]);
    for (const { miss, terms } of scored) {
      const weight = 1 / Math.max(0.2 * typical, Math.abs(miss - weigh(terms, changes)));
      terms.forEach((term, at) => {
        right[at][0] += weight * term * miss;
        terms.forEach((other, column) => (normal[at][column] += weight * term * other));
      });
    }
    changes = solve(normal, right).to1DArray();
  }
  return changes;
}
