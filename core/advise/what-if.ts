import { bisectCenter } from "d3-array";
import type { Controls, Limits, Operation, WhatIf } from "../domain/advice.ts";
import { quantile } from "../math/statistics.ts";
import { hoursPerMetre } from "../pipeline/hours.ts";
import type { Evidence } from "./evidence.ts";
import type { Predict } from "./operation.ts";
import { estimateOf } from "./resample.ts";
import type { Response } from "./response.ts";
import type { Support } from "./support.ts";

/** An interval's evidence and all that was fitted to it. */
export interface Study {
  evidence: Evidence;
  response: Response;
  support: Support;
  predict: Predict;
}

/** Every point of the grid, in the order of a `WhatIf`. */
export const pointsOf = ({ wob, rpm, flow }: Support): Controls[] =>
  [...flow].flatMap((flow) => [...rpm].flatMap((rpm) => Array.from(wob, (wob) => ({ wob, rpm, flow }))));

/**
 * Whether controls keep the limits. A limit on a channel that the logs lack cannot be shown to hold, and so does not.
 * Where the user sets none on torque or pressure, the typical value must stay under what the offsets saw one metre in ten.
 */
export function limitsTest({ evidence, predict, support }: Study, limits: Limits): (controls: Controls) => boolean {
  const highest = (name: "torque" | "spp"): number =>
    Math.max(quantile(evidence[name], 0.9), predict(support.usual)[name]);
  const seen = { torque: highest("torque"), spp: highest("spp") };
  const under = (value: number, limit: number | null): boolean => limit === null || value <= limit;
  return (controls) => {
    const predicted = predict(controls);
    const bearable = (name: "torque" | "spp"): boolean =>
      limits[name] === null ? !(predicted[name] > seen[name]) : under(predicted.peak[name], limits[name]);
    const kept = (name: keyof Operation & keyof Limits): boolean => under(predicted[name], limits[name]);
    const cleans = limits.minFlow === null || controls.flow >= limits.minFlow;
    return kept("wob") && kept("rpm") && kept("flow") && kept("rop") && cleans && bearable("torque") && bearable("spp");
  };
}

const LEAST_LOGGED_METRES = 10;

export function whatIfOf(study: Study, limits: Limits): WhatIf {
  const { evidence, response, support, predict } = study;
  const { wob, rpm, flow, usual, holds } = support;
  const points = pointsOf(support);
  const predicted = points.map((point) => (holds(point.wob, point.rpm) ? predict(point) : null));
  const surface = (name: keyof Operation): Float64Array =>
    Float64Array.from(predicted, (point) => point?.[name] ?? NaN);
  const keepsLimits = limitsTest(study, limits);

  const usualRop = predict(usual).rop;
  const curve = Array.from(wob, (weight) => {
    const controls = { ...usual, wob: weight };
    if (!rpm.some((speed) => holds(weight, speed))) return { value: NaN, low: NaN, high: NaN };
    return estimateOf(
      predict(controls).rop,
      response.ratios(usual, controls).map((ratio) => ratio * usualRop),
    );
  });
  const along = (name: "value" | "low" | "high"): Float64Array => Float64Array.from(curve, (point) => point[name]);

  const [metres, hours] = [new Float64Array(wob.length), new Float64Array(wob.length)];
  evidence.wob.forEach((weight, row) => {
    if (weight < wob[0] || weight > wob[wob.length - 1]) return;
    const nearest = bisectCenter(wob, weight);
    metres[nearest]++;
    hours[nearest] += hoursPerMetre(evidence.rop[row]);
  });
  return {
    wob,
    rpm,
    flow,
    rop: surface("rop"),
    torque: surface("torque"),
    spp: surface("spp"),
    allowed: Uint8Array.from(points, (point, at) => Number(predicted[at] !== null && keepsLimits(point))),
    byWeight: { rop: along("value"), low: along("low"), high: along("high") },
    logged: metres.map((count, at) => (count >= LEAST_LOGGED_METRES ? count / hours[at] : NaN)),
  };
}

/** The lightest weight that drills within half a per cent of the fastest, where the response founders. */
export function founderWeight({ response, support }: Study): number | null {
  if (!response.founders) return null;
  const rates = support.wob.map((wob) => response.rop({ ...support.usual, wob }));
  const fastest = Math.max(...rates);
  return support.wob[rates.findIndex((rate) => rate >= 0.995 * fastest)];
}
