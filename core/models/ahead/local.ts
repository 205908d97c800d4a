import { createRandom } from "../../math/random.ts";
import { clamp, gather, mean, median, quantile, summarise } from "../../math/statistics.ts";
import type { Samples } from "../../prepare/samples.ts";
import { blockRows, changesAt, type Forecaster, lastKnownRows, sensorColumns, wellSpans } from "./forecaster.ts";
import { krige, type Kriged, type Points, startingSettings } from "./kriging.ts";

const RECENT_ROWS = 200;
/** Far from every known row, the forecast returns to the level of the last so many. */
const LEVEL_ROWS = 40;
/** Before the first block, the settings take this many steps on stretches of this many rows from all wells. */
const [REHEARSALS, REHEARSAL_ROWS] = [30, 120];
const FEWEST_ROWS_TO_LEARN = 10;
/** ROP beyond this many times its 90th percentile is a spike, which a Gaussian process would chase. */
const SPIKE = 2;
const LEARNING_RATE = 0.12;
/** How strongly, and how far at most, the settings are held to where they started. */
const [PULL, TETHER] = [0.1, 5];

/** What the process reads of some rows: each sensor, its change since the row above, and each label. */
function readings(samples: Samples, rows: Int32Array): { values: Float64Array; leastSpread: number }[] {
  const sensors = sensorColumns(samples).flatMap(({ input, values }) => {
    const { deviation, min, max } = samples.inputs[input];
    const leastSpread = (0.2 * deviation) / (max - min);
    return [gather(values, rows), Float64Array.from(changesAt(samples, values, rows))].map((each) => ({
      values: each,
      leastSpread,
    }));
  });
  const labels = samples.columns.filter(({ input }) => samples.inputs[input].labels);
  return [...sensors, ...labels.map(({ values }) => ({ values: gather(values, rows), leastSpread: 0.5 }))];
}

function krigeRecent(
  samples: Samples,
  known: Int32Array,
  settings: Float64Array,
): Kriged & { forecast(rows: Int32Array): Float64Array } {
  const frames = readings(samples, known).map(({ values, leastSpread }) => {
    const local = summarise(values);
    return { centre: local.mean, spread: Math.hypot(local.deviation, leastSpread) };
  });
  const width = frames.length;
  const pointsOf = (rows: Int32Array): Points => {
    const inputs = new Float64Array(rows.length * width);
    readings(samples, rows).forEach(({ values }, column) => {
      const { centre, spread } = frames[column];
      // Squashed beyond three deviations, so that a new hole section cannot throw the linear term.
      values.forEach((value, at) => (inputs[at * width + column] = 3 * Math.tanh((value - centre) / spread / 3) || 0));
    });
    return { width, inputs, depth: gather(samples.depth, rows) };
  };
  const measured = gather(samples.rop, known);
  const ceiling = SPIKE * quantile(measured, 0.9);
  const rop = measured.map((value) => Math.min(value, ceiling));
  const level = (median(rop.subarray(-LEVEL_ROWS)) + mean(rop.subarray(-2 * LEVEL_ROWS))) / 2;
  const spread = Math.hypot(summarise(rop).deviation, 0.1 * level);
  const kriged = krige(
    settings,
    pointsOf(known),
    rop.map((value) => (value - level) / spread),
  );
  return { ...kriged, forecast: (rows) => kriged.predict(pointsOf(rows)).map((value) => level + spread * value) };
}

/** Settings that climb the likelihood by RMSProp, one step for each stretch that they are shown. */
function climber(start: Float64Array): { settings: Float64Array; learn(kriged: Kriged): void } {
  const [settings, squares] = [start.slice(), new Float64Array(start.length)];
  let steps = 0;
  return {
    settings,
    learn(kriged) {
      steps++;
      kriged.gradient().forEach((slope, at) => {
        squares[at] = 0.9 * squares[at] + 0.1 * slope ** 2;
        const step = slope / (Math.sqrt(squares[at] / (1 - 0.9 ** steps)) + 1e-3) - PULL * (settings[at] - start[at]);
        settings[at] = clamp(settings[at] + LEARNING_RATE * step, start[at] - TETHER, start[at] + TETHER);
      });
    },
  };
}

/** A Gaussian process on the last metres drilled. It learns which inputs matter as the well goes on. */
export function localForecaster(seed: number): Forecaster {
  const random = createRandom(seed);
  let state = climber(startingSettings(0));
  return async (view) => {
    const { samples, bit, rescaled } = view;
    if (rescaled) {
      state = climber(startingSettings(readings(samples, new Int32Array()).length));
      const tops = wellSpans(samples).map(([top]) => top);
      // A short history would be learned by heart.
      for (let step = 0; step < Math.min(REHEARSALS, bit / LEVEL_ROWS); step++) {
        const end = 1 + random.integer(bit);
        const known = lastKnownRows({ samples, top: tops.findLast((top) => top < end) ?? 0, bit: end }, REHEARSAL_ROWS);
        if (known.length >= FEWEST_ROWS_TO_LEARN) state.learn(krigeRecent(samples, known, state.settings));
      }
    }
    const known = lastKnownRows(view, RECENT_ROWS);
    const kriged = krigeRecent(samples, known, state.settings);
    if (known.length >= FEWEST_ROWS_TO_LEARN) state.learn(kriged);
    return kriged.forecast(blockRows(view));
  };
}
