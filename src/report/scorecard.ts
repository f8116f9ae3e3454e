// One window's figures, against those of the three windows before it.
import { DAY } from "../runtime/clock.js";
import { groupBy } from "../runtime/lists.js";
import type { Omission, Reading } from "../telemetry/lines.js";
import { formatIso } from "../telemetry/times.js";
import { NO_FACTS, periodsOf, split, type Facts, type Placed } from "./facts.js";
import { figuresOf, METRICS, trendOf, type Definition, type Figure, type Figures, type Trend } from "./metrics.js";

export interface Period {
  until: number;
  window: number;
}

export interface Metric extends Definition {
  /** In the three windows before, oldest first, and last in the one that is reported. */
  windows: Figure[];
  current: Figure;
  /** Over the three windows before, taken together. */
  baseline: Figure;
  change: Trend;
}

export interface Group {
  /** Null for the work whose zone or tier is not known. */
  name: string | null;
  /** A run belongs to no one group. */
  figures: Omit<Figures, "runsPerMerge">;
}

export interface Tally {
  name: string;
  count: number;
}

export interface Scorecard {
  /** As in `Metric.windows`. */
  windows: { from: string; to: string }[];
  metrics: Metric[];
  /** These four are of the reported window, the largest first. */
  ejections: Tally[];
  flakiestChecks: Tally[];
  byZone: Group[];
  byModelTier: Group[];
  rows: number;
  /** Pull requests and jobs with no time, which are in no window. */
  undated: number;
  omissions: { lines: number; values: number; listed: Omission[] };
}

export const WINDOWS = 4;
const LISTED = { checks: 10, groups: 100, omissions: 100 };

export function scorecardOf({ rows, omissions }: Reading, facts: Facts, { until, window }: Period): Scorecard {
  const days = window / DAY;
  const periods = periodsOf(facts, until, window, WINDOWS);
  const figures = periods.map((period) => figuresOf(period, days));
  const current = periods.at(-1) ?? NO_FACTS;
  const now = figures.at(-1) ?? figuresOf(NO_FACTS, days);
  const [earlier = NO_FACTS] = periodsOf(facts, until - window, window * (WINDOWS - 1), 1);
  // A window from before the log began is not one in which nothing merged.
  const covered = figures.slice(0, -1).filter(({ throughput }) => throughput.value !== null).length;
  const before = figuresOf(earlier, days * Math.max(1, covered));
  const rides = current.rides.map(({ row }) => row);
  const values = omissions.filter(({ key }) => key !== undefined).length;
  return {
    windows: periods.map((_, index) => {
      const to = until - (WINDOWS - 1 - index) * window;
      return { from: formatIso(to - window), to: formatIso(to) };
    }),
    metrics: METRICS.map((metric) => ({
      ...metric,
      windows: figures.map((each) => each[metric.name]),
      current: now[metric.name],
      baseline: before[metric.name],
      change: trendOf(metric, now[metric.name], before[metric.name]),
    })),
    ejections: talliesOf(rides.flatMap(({ outcome, cause = "other" }) => (outcome === "ejected" ? [cause] : []))),
    flakiestChecks: talliesOf(rides.flatMap(({ flakes }) => flakes)).slice(0, LISTED.checks),
    byZone: groupsOf(current, days, ({ zones }) => (zones?.length ? zones : [null])),
    byModelTier: groupsOf(current, days, ({ tier }) => [tier ?? null]),
    rows: rows.length,
    undated: [facts.changes, facts.attempts].flat().filter(({ at }) => !Number.isFinite(at)).length,
    omissions: { lines: omissions.length - values, values, listed: omissions.slice(0, LISTED.omissions) },
  };
}

function talliesOf(names: readonly string[]): Tally[] {
  return [...groupBy(names, (name) => [name])]
    .map(([name, { length }]) => ({ name, count: length }))
    .sort((one, other) => other.count - one.count || one.name.localeCompare(other.name, "en"));
}

function groupsOf(facts: Facts, days: number, namesOf: (item: Placed) => readonly (string | null)[]): Group[] {
  const parts = [...split({ ...facts, runs: [], attempts: [] }, namesOf)];
  const sizeOf = ([name, { changes }]: (typeof parts)[number]): number => (name === null ? -1 : changes.length);
  return parts
    .sort((one, other) => sizeOf(other) - sizeOf(one) || (one[0] ?? "").localeCompare(other[0] ?? "", "en"))
    .slice(0, LISTED.groups)
    .map(([name, part]) => {
      const figures: Group["figures"] & Partial<Figures> = figuresOf(part, days);
      delete figures.runsPerMerge;
      return { name, figures };
    });
}

export function regressionsOf({ metrics }: Scorecard): Metric[] {
  return metrics.filter(({ change }) => change === "regressed");
}
