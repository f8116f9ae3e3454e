// Each figure of the scorecard, and when its change is one to flag.
import { sum } from "../runtime/numbers.js";
import { NO_FACTS, type Change, type Facts } from "./facts.js";

export interface Figure {
  /** Null if nothing is known. That is never shown as zero. */
  value: number | null;
  /** How many things it rests on, and how many more lacked what it needs. */
  known: number;
  missing: number;
}

/** A `rate` is from 0 to 1. */
export type Unit = "perDay" | "minutes" | "rate" | "count" | "dollars";
export type Trend = "regressed" | "improved" | "steady" | "unknown";

type Values = readonly (number | undefined)[];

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

/** `days` is the time that the facts cover. */
export function figuresOf(facts: Facts, days: number): Figures {
  const { changes, issues, rides, runs } = facts;
  const merged = changes.filter(({ end }) => end === "merged");
  const tasks = changes.filter(({ isTask }) => isTask);
  const unsure = changes.filter(({ end }) => end === "undated" || end === "unknown").length;
  const landed = merged.filter(({ wait }) => wait !== undefined).length;
  const [queueWaitP50, queueWaitP95] = percentiles(merged.map(({ wait }) => wait));
  const [claimToMergeP50, claimToMergeP95] = percentiles(
    tasks.filter(hasMerged).map(({ claimToMerge }) => claimToMerge),
  );
  const isThroughputKnown = facts !== NO_FACTS && (merged.length > 0 || unsure === 0);
  const areRunsKnown = landed > 0 && (runs.length > 0 || rides.every(({ row }) => row.runs === 0));
  const judged = rides.filter(({ row }) => row.outcome !== "withdrawn");
  return {
    throughput: { value: isThroughputKnown ? merged.length / days : null, known: merged.length, missing: unsure },
    ...{ queueWaitP50, queueWaitP95, claimToMergeP50, claimToMergeP95 },
    firstPassRate: mean(tasks.map(({ firstPass }) => (firstPass === undefined ? undefined : Number(firstPass)))),
    rework: mean(tasks.map(({ rework }) => rework)),
    ejectionRate: mean(judged.map(({ row }) => Number(row.outcome === "ejected"))),
    runsPerMerge: areRunsKnown
      ? { value: runs.length / landed, known: landed, missing: merged.length - landed }
      : { value: null, known: 0, missing: merged.length },
    costPerIssue: mean(issues.map(({ cost }) => cost)),
    reviewCoverage: mean(tasks.map(({ verdict }) => verdict && Number(verdict === "pass" || verdict === "flag"))),
  };
}

function hasMerged({ end }: Change): boolean {
  return end === "merged" || end === "undated";
}

function mean(values: Values): Figure {
  const known = values.filter((value) => value !== undefined);
  const value = known.length > 0 ? sum(known) / known.length : null;
  return { value, known: known.length, missing: values.length - known.length };
}

/** By nearest rank, so each is a wait that somebody really had. */
function percentiles(values: Values): [p50: Figure, p95: Figure] {
  const sorted = Float64Array.from(values.filter((value) => value !== undefined)).sort();
  const at = (percent: number): Figure => ({
    value: sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? null,
    known: sorted.length,
    missing: values.length - sorted.length,
  });
  return [at(50), at(95)];
}

const FEWEST = 5;
const TOLERANCE = 0.2;
/** Below this a change is too small to matter, whatever share of the baseline it is. A rate has no other test. */
const NEGLIGIBLE: Record<Unit, number> = { perDay: 0, minutes: 1, rate: 0.1, count: 0.1, dollars: 0.01 };
const ROUNDING = 1e-9;

export function trendOf({ unit, better }: Definition, now: Figure, before: Figure): Trend {
  // Few merges are what a fall in throughput consists of, but those whose end is not known might make it up.
  const isEnough = unit === "perDay" ? now.missing <= TOLERANCE * before.known : now.known >= FEWEST;
  if (now.value === null || before.value === null || before.known < FEWEST || !isEnough) return "unknown";
  const gain = (now.value - before.value) * (better === "higher" ? 1 : -1);
  const margin = Math.max(NEGLIGIBLE[unit], unit === "rate" ? 0 : TOLERANCE * before.value) + ROUNDING;
  if (gain < -margin) return "regressed";
  if (now.missing >= now.known) return "unknown";
  return gain > margin ? "improved" : "steady";
}
