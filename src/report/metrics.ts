// Each figure of the scorecard, and when its change is one to flag.
import type { Figure, Totals } from "./totals.js";

/** A `rate` is from 0 to 1. */
export type Unit = "perDay" | "minutes" | "rate" | "count" | "dollars";
export type Trend = "regressed" | "improved" | "steady" | "unknown" | "unjudged";

const METRIC_LIST = [
  { name: "throughput", title: "Merged a day", unit: "perDay", better: "higher" },
  { name: "queueWaitP50", title: "Queue wait, p50", unit: "minutes", better: "lower" },
  { name: "queueWaitP95", title: "Queue wait, p95", unit: "minutes", better: "lower" },
  { name: "claimToMergeP50", title: "Claim to merge, p50", unit: "minutes", better: "lower" },
  { name: "claimToMergeP95", title: "Claim to merge, p95", unit: "minutes", better: "lower" },
  { name: "firstPassRate", title: "First-pass rate", unit: "rate", better: "higher" },
  { name: "rework", title: "Rework cycles", unit: "count", better: "lower" },
  { name: "ejectionRate", title: "Ejection rate", unit: "rate", better: "lower" },
  { name: "runsPerMerge", title: "CI runs per merge", unit: "count", better: "lower" },
  { name: "costPerIssue", title: "Cost per merged issue", unit: "dollars", better: "lower" },
  { name: "unmergedCost", title: "Cost of unmerged work", unit: "dollars", better: "lower" },
  { name: "reviewCoverage", title: "Review coverage", unit: "rate", better: "higher" },
] as const;

export type MetricName = (typeof METRIC_LIST)[number]["name"];
export type Figures = Record<MetricName, Figure>;
export interface Definition {
  name: MetricName;
  title: string;
  unit: Unit;
  better: "higher" | "lower";
}

export const METRICS: readonly Definition[] = METRIC_LIST;

/** `days` is the time that the totals cover. A sum is given for each of its `windows`, so that it compares with one's. */
export function figuresOf(totals: Totals, days: number, windows = 1): Figures {
  const { counts, unsure, costs } = totals;
  const unmergedCosts = totals.spending.unmerged.dollars;
  const [queueWaitP50, queueWaitP95] = totals.waits.percentiles();
  const [claimToMergeP50, claimToMergeP95] = totals.leads.percentiles();
  const { known: landed, missing: byHand } = queueWaitP50;
  const merged = landed + byHand;
  const hasData = counts.change + counts.ride + counts.run + counts.attempt > 0;
  const areRunsKnown = landed > 0 && (counts.run > 0 || !totals.hasRiddenInCandidates);
  const isUnmergedCostKnown = unmergedCosts.known > 0 || (unmergedCosts.missing === 0 && costs.known > 0);
  // A job whose cost is not known was not free, so it counts as much as the others did on average.
  const perJob = costs.mean();
  return {
    throughput: {
      value: hasData && (merged > 0 || unsure === 0) ? merged / days : null,
      known: merged,
      missing: unsure,
    },
    ...{ queueWaitP50, queueWaitP95, claimToMergeP50, claimToMergeP95 },
    firstPassRate: totals.firstPasses.mean(),
    rework: totals.rework.mean(),
    ejectionRate: totals.ejections.mean(),
    runsPerMerge: areRunsKnown
      ? { value: (counts.run + totals.branchRuns) / landed, known: landed, missing: byHand }
      : { value: null, known: 0, missing: merged },
    costPerIssue: {
      ...perJob,
      value:
        perJob.value !== null && counts.issue > 0 ? (costs.total + perJob.value * costs.missing) / counts.issue : null,
    },
    unmergedCost: { ...unmergedCosts.mean(), value: isUnmergedCostKnown ? unmergedCosts.total / windows : null },
    reviewCoverage: totals.reviews.mean(),
  };
}

const FEWEST = 5;
const TOLERANCE = 0.2;
/** Below this a change is too small to matter, whatever share of the baseline it is. A rate has no other test. */
const NEGLIGIBLE: Record<Unit, number> = { perDay: 0, minutes: 1, rate: 0.1, count: 0.1, dollars: 0.01 };
const ROUNDING = 1e-9;

export function trendOf({ name, unit, better }: Definition, now: Figure, before: Figure): Trend {
  // The newest window always has work that is still on its way, so it would always seem worse.
  if (name === "unmergedCost" && now.value !== null) return "unjudged";
  // Few merges are what a fall in throughput consists of, but those whose end is not known might make it up.
  const isEnough = unit === "perDay" ? now.missing <= TOLERANCE * before.known : now.known >= FEWEST;
  // A window with no rows has no value, but whether the work stopped or its recording did, somebody should look.
  if (unit === "perDay" && now.value === null && now.missing === 0 && before.known >= FEWEST) return "regressed";
  if (now.value === null || before.value === null || before.known < FEWEST || !isEnough) return "unknown";
  const gain = (now.value - before.value) * (better === "higher" ? 1 : -1);
  const margin = Math.max(NEGLIGIBLE[unit], unit === "rate" ? 0 : TOLERANCE * before.value) + ROUNDING;
  if (gain < -margin) return "regressed";
  if (now.missing >= now.known) return "unknown";
  return gain > margin ? "improved" : "steady";
}
