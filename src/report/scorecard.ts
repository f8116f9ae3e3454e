// One window's figures, against those of the three windows before it.
import { DAY } from "../runtime/clock.js";
import { groupBy } from "../runtime/lists.js";
import type { Omission, Reading } from "../telemetry/lines.js";
import { formatIso } from "../telemetry/times.js";
import { during, endsOf, select, type Facts, type Placed } from "./facts.js";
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
const NONE: readonly string[] = [];
const LISTED = { checks: 10, groups: 50, omissions: 100 };

export function scorecardOf({ rows, omissions }: Reading, facts: Facts, { until, window }: Period): Scorecard {
  const daysLogged = loggedDaysOf(facts, Math.min(DAY, window));
  const figuresIn = (end: number, length: number): Figures =>
    figuresOf(during(facts, end, length), daysLogged(end, length));
  const ends = endsOf(until, window, WINDOWS);
  const [current, days] = [during(facts, until, window), daysLogged(until, window)];
  const now = figuresOf(current, days);
  const figures = [...ends.slice(0, -1).map((end) => figuresIn(end, window)), now];
  const before = figuresIn(until - window, (WINDOWS - 1) * window);
  const rides = current.rides.map(({ row }) => row);
  const values = omissions.filter(({ key }) => key !== undefined).length;
  return {
    windows: ends.map((end) => ({ from: formatIso(end - window), to: formatIso(end) })),
    metrics: METRICS.map((metric) => ({
      ...metric,
      windows: figures.map((each) => each[metric.name]),
      current: now[metric.name],
      baseline: before[metric.name],
      change: trendOf(metric, now[metric.name], before[metric.name]),
    })),
    ejections: talliesOf(groupBy(rides, ({ outcome, cause = "other" }) => (outcome === "ejected" ? [cause] : NONE))),
    flakiestChecks: talliesOf(groupBy(rides, ({ flakes }) => flakes)).slice(0, LISTED.checks),
    byZone: groupsOf(current, days, ({ zones = NONE }) => zones),
    byModelTier: groupsOf(current, days, ({ tier }) => (tier === undefined ? NONE : [tier])),
    rows: rows.length,
    undated: facts.attempts.concat(facts.changes).filter(({ at }) => Number.isNaN(at)).length,
    omissions: { lines: omissions.length - values, values, listed: omissions.slice(0, LISTED.omissions) },
  };
}

/** Nothing is known of the time before the log began. Idle days since then count, and so does the whole of its first step. */
function loggedDaysOf(facts: Facts, step: number): (end: number, length: number) => number {
  let first = Infinity;
  for (const items of [facts.changes, facts.rides, facts.runs, facts.attempts])
    for (const { at } of items) if (at < first) first = at;
  return (end, length) => Math.min(length, Math.max(1, Math.ceil((end - first) / step)) * step) / DAY;
}

function talliesOf(groups: ReadonlyMap<string, readonly unknown[]>): Tally[] {
  return [...groups]
    .map(([name, { length }]) => ({ name, count: length }))
    .sort((one, other) => other.count - one.count || (one.name < other.name ? -1 : 1));
}

function groupsOf(whole: Facts, days: number, namesOf: (item: Placed) => readonly string[]): Group[] {
  const facts = { ...whole, runs: [], attempts: [] };
  const named = talliesOf(groupBy((facts.changes as Placed[]).concat(facts.rides), namesOf)).slice(0, LISTED.groups);
  return [...named.map(({ name }) => name), null].flatMap((name) => {
    const part = select(facts, (item) => (name === null ? namesOf(item).length === 0 : namesOf(item).includes(name)));
    const figures: Group["figures"] & Partial<Figures> = figuresOf(part, days);
    delete figures.runsPerMerge;
    return part.changes.length + part.rides.length > 0 ? [{ name, figures }] : [];
  });
}

export function regressionsOf({ metrics }: Scorecard): Metric[] {
  return metrics.filter(({ change }) => change === "regressed");
}
