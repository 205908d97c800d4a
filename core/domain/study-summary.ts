import { formatDuration, formatPercent, formatQuantity } from "./format.ts";
import { settingAt } from "./recipe.ts";
import { ranked, type Study, type Trial } from "./study.ts";
import type { DisplayUnits } from "./units.ts";

const STATES: Trial["state"][] = ["complete", "pruned", "failed"];

/** How a study's trials went, and what the best gained on the untuned recipe, in words. */
export function summaryOf({ plan, trials }: Study, units: DisplayUnits): string {
  const counts = STATES.map((state) => [trials.filter((trial) => trial.state === state).length, state])
    .filter(([count]) => count)
    .map((words) => words.join(" "));
  if (counts.length === 0) return "No trial has ended yet.";
  const tally = `${counts.join(", ")}, in ${formatDuration(trials[trials.length - 1].ended)}.`;

  const scored = ranked(trials);
  const untuned = scored.find(({ settings }) =>
    plan.space.every(({ path }) => settings[path] === settingAt(plan.recipe, path)),
  );
  if (!untuned) return tally;
  if (untuned === scored[0]) return `${tally} No trial beat the untuned settings.`;
  const gain = formatPercent(1 - scored[0].score / untuned.score, 1);
  const from = formatQuantity(untuned.score, "m/h", units, 4);
  return `${tally} The best validates ${gain} under the untuned ${from}; expect less of a gain on held-out rows.`;
}
