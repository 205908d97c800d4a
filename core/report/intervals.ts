import { ticks } from "d3-array";
import type { Hours } from "../domain/results.ts";
import { display, type DisplayUnits } from "../domain/units.ts";
import type { Well } from "../domain/well.ts";
import { formationsOf } from "../explain/explain.ts";
import { median } from "../math/statistics.ts";
import type { WellForecast } from "../pipeline/forecast.ts";
import { forecastHours } from "../pipeline/hours.ts";
import type { OpenModel } from "../pipeline/trained.ts";
import { gridOf } from "../pipeline/pieces.ts";

/** The medians of a forecast over one stretch of hole, and the hours that it takes. */
export interface IntervalForecast {
  /** Empty where it is not known. */
  formation: string;
  /** How many metres of it are forecast, which is fewer than it spans where the log has gaps. */
  metres: number;
  rop: number;
  low: number;
  high: number;
  hours: Hours;
}

const ROUND_INTERVALS = 8;

/** Cuts a forecast, as far as its hours go, where it first enters each formation, or without tops at round depths. */
export function intervalsOf(
  { timeErrors }: OpenModel,
  well: Well,
  { forecast, hours }: WellForecast,
  units: DisplayUnits,
): IntervalForecast[] {
  const depth = forecast.depth.filter((top) => top < hours.base);
  const formations = formationsOf(gridOf(well).grid).slice(0, depth.length);
  const named = [...new Set(formations)].filter(Boolean);
  const { show, read } = display("m", units);
  const cuts = named.length
    ? named.map((name) => formations.indexOf(name))
    : ticks(show(hours.top), show(hours.base), ROUND_INTERVALS).map((cut) =>
        depth.findIndex((top) => top >= read(cut)),
      );
  const starts = [...new Set([0, ...cuts])].filter((row) => row >= 0);
  return starts.map((start, at) => {
    const within = (values: Float64Array): Float64Array => values.subarray(start, starts[at + 1] ?? depth.length);
    const [rop, low, high] = [forecast.rop, forecast.low, forecast.high].map((values) => median(within(values)));
    const time = forecastHours(timeErrors, { depth: within(depth), rop: within(forecast.rop) });
    return { formation: formations[start], metres: within(depth).length, rop, low, high, hours: time };
  });
}
