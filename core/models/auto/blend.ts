/** Rows to judge a blend on: what was measured, how much each counts, and what each member predicted. */
export interface Trial {
  measured: Float64Array;
  weight: Float64Array;
  predicted: Float64Array[];
}

export function blend(predicted: Float64Array[], weights: number[]): Float64Array {
  const blended = new Float64Array(predicted[0].length);
  predicted.forEach((member, at) => {
    for (let row = 0; row < blended.length; row++) blended[row] += weights[at] * member[row];
  });
  return blended;
}

export function blendError({ measured, weight, predicted }: Trial, weights: number[]): number {
  const blended = blend(predicted, weights);
  let [error, total] = [0, 0];
  for (let row = 0; row < blended.length; row++) {
    error += weight[row] * Math.abs(blended[row] - measured[row]);
    total += weight[row];
  }
  return error / total;
}

const PICKS = 12;

/** Greedy selection with replacement (Caruana and others, 2004): weights that are never negative and add up to 1. */
export function bestWeights(trial: Trial): number[] {
  let counts = trial.predicted.map(() => 0);
  for (let picks = 1; picks <= PICKS; picks++) {
    const options = counts.map((count, member) => counts.with(member, count + 1));
    const errors = options.map((option) =>
      blendError(
        trial,
        option.map((count) => count / picks),
      ),
    );
    counts = options[errors.indexOf(Math.min(...errors))];
  }
  return counts.map((count) => count / PICKS);
}
