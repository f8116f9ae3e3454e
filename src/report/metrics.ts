// Each figure of the scorecard, and when its change is one to flag.
import { sum } from "../runtime/numbers.js";
import { minutesBetween, type Facts } from "./facts.js";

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
export function figuresOf({ changes, issues, rides, runs, attempts }: Facts, days: number): Figures {
  const [waits, claims, firstPasses, rework] = [new Sample(), new Sample(), new Sample(), new Sample()];
  const [reviews, ejections, costs] = [new Sample(), new Sample(), new Sample()];
  let unsure = 0;
  for (const change of changes) {
    const { end, verdict } = change;
    if (end === "merged") waits.add(change.wait);
    else if (end !== "unmerged") unsure++;
    if (!change.isTask) continue;
    if (end === "merged") claims.add(minutesBetween(change.claimedAt, change.at));
    else if (end === "undated") claims.add(undefined);
    firstPasses.add(change.firstPass);
    rework.add(change.rework);
    reviews.add(verdict && (verdict === "pass" || verdict === "flag"));
  }
  for (const { row } of rides) if (row.outcome !== "withdrawn") ejections.add(row.outcome === "ejected");
  for (const { cost } of issues) costs.add(cost);

  const [queueWaitP50, queueWaitP95] = waits.percentiles();
  const [claimToMergeP50, claimToMergeP95] = claims.percentiles();
  const { known: landed, missing: byHand } = queueWaitP50;
  const merged = landed + byHand;
  const hasData = [changes, rides, runs, attempts].some(({ length }) => length > 0);
  const areRunsKnown = landed > 0 && (runs.length > 0 || rides.every(({ row }) => row.runs === 0));
  return {
    throughput: {
      value: hasData && (merged > 0 || unsure === 0) ? merged / days : null,
      known: merged,
      missing: unsure,
    },
    ...{ queueWaitP50, queueWaitP95, claimToMergeP50, claimToMergeP95 },
    firstPassRate: firstPasses.mean(),
    rework: rework.mean(),
    ejectionRate: ejections.mean(),
    runsPerMerge: areRunsKnown
      ? { value: runs.length / landed, known: landed, missing: byHand }
      : { value: null, known: 0, missing: merged },
    costPerIssue: costs.mean(),
    reviewCoverage: reviews.mean(),
  };
}

class Sample {
  readonly #values: number[] = [];
  #missing = 0;

  add(value: number | boolean | undefined): void {
    if (value === undefined) this.#missing++;
    else this.#values.push(Number(value));
  }

  mean(): Figure {
    return this.#figure(this.#values.length > 0 ? sum(this.#values) / this.#values.length : undefined);
  }

  /** By nearest rank, so each is a wait that somebody really had. */
  percentiles(): [p50: Figure, p95: Figure] {
    const sorted = new Float64Array(this.#values).sort();
    const at = (percent: number): Figure => this.#figure(sorted[Math.ceil((percent * sorted.length) / 100) - 1]);
    return [at(50), at(95)];
  }

  #figure(value: number | undefined): Figure {
    return { value: value ?? null, known: this.#values.length, missing: this.#missing };
  }
}

const FEWEST = 5;
const TOLERANCE = 0.2;
/** Below this a change is too small to matter, whatever share of the baseline it is. A rate has no other test. */
const NEGLIGIBLE: Record<Unit, number> = { perDay: 0, minutes: 1, rate: 0.1, count: 0.1, dollars: 0.01 };
const ROUNDING = 1e-9;

export function trendOf({ unit, better }: Definition, now: Figure, before: Figure): Trend {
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
