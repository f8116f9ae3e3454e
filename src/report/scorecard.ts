// One window's figures, against those of the three windows before it.
import { DAY } from "../runtime/clock.js";
import type { Omission } from "../telemetry/reader.js";
import { formatIso } from "../telemetry/times.js";
import { WINDOWS, type Digest } from "./digest.js";
import { figuresOf, METRICS, trendOf, type Definition, type Figures, type Trend } from "./metrics.js";
import type { Figure, Totals } from "./totals.js";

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

/** What the jobs of one model tier took, whose work has merged or has not. */
export interface Spending {
  tier: string | null;
  outcome: "merged" | "unmerged";
  jobs: number;
  tokens: Figure;
  dollars: Figure;
}

export interface Scorecard {
  /** As in `Metric.windows`. */
  windows: { from: string; to: string }[];
  metrics: Metric[];
  /** These five are of the reported window, the largest first. */
  ejections: Tally[];
  flakiestChecks: Tally[];
  byZone: Group[];
  byModelTier: Group[];
  spending: Spending[];
  rows: number;
  /** Pull requests and jobs with no time, which are in no window. */
  undated: number;
  /** `repeats` is how many of the lines say nothing new. */
  omissions: { lines: number; values: number; repeats: number; listed: Omission[] };
  /** Pull requests whose rows, though each is possible, give an impossible time from claim to merge. */
  contradictions: { count: number; pulls: number[] };
}

const LISTED = { checks: 10, groups: 50 };

export function scorecardOf(digest: Digest): Scorecard {
  const { period, windows, rows, undated, omissions, contradictions } = digest;
  const { until, window } = period;
  const days = daysLogged(digest, until, window);
  const daysBefore = daysLogged(digest, until - window, (WINDOWS - 1) * window);
  const figures = windows.map(({ end, totals }) => figuresOf(totals, daysLogged(digest, end, window)));
  const now = figuresOf(digest.current, days);
  const before = figuresOf(digest.baseline, daysBefore, Math.max(1, (daysBefore * DAY) / window));
  return {
    windows: windows.map(({ end }) => ({ from: formatIso(end - window), to: formatIso(end) })),
    metrics: METRICS.map((metric) => ({
      ...metric,
      windows: figures.map((each) => each[metric.name]),
      current: now[metric.name],
      baseline: before[metric.name],
      change: trendOf(metric, now[metric.name], before[metric.name]),
    })),
    ejections: talliesOf([...digest.ejections]),
    flakiestChecks: talliesOf([...digest.flakes]).slice(0, LISTED.checks),
    byZone: groupsOf(digest.byZone, days),
    byModelTier: groupsOf(digest.byTier, days),
    spending: spendingOf(digest.byTier),
    ...{ rows, undated, omissions, contradictions },
  };
}

/** Nothing is known of the time before the log began. Idle days since then count, and so does the whole of its first step. */
function daysLogged({ first, period }: Digest, end: number, length: number): number {
  const step = Math.min(DAY, period.window);
  return Math.min(length, Math.max(1, Math.ceil((end - first) / step)) * step) / DAY;
}

function talliesOf(counts: readonly (readonly [string, number])[]): Tally[] {
  return counts
    .map(([name, count]) => ({ name, count }))
    .sort((one, other) => other.count - one.count || (one.name < other.name ? -1 : 1));
}

function groupsOf(groups: ReadonlyMap<string | null, Totals>, days: number): Group[] {
  const sizes = [...groups].flatMap(([name, { counts }]) =>
    name === null ? [] : [[name, counts.change + counts.ride] as const],
  );
  const named = talliesOf(sizes).slice(0, LISTED.groups);
  return [...named.map(({ name }) => name), null].flatMap((name) => {
    const totals = groups.get(name);
    if (!totals) return [];
    const figures: Group["figures"] & Partial<Figures> = figuresOf(totals, days);
    delete figures.runsPerMerge;
    return [{ name, figures }];
  });
}

function spendingOf(tiers: ReadonlyMap<string | null, Totals>): Spending[] {
  const all = [...tiers].flatMap(([tier, { spending }]) =>
    (["merged", "unmerged"] as const).map((outcome): Spending => {
      const [tokens, dollars] = [spending[outcome].tokens.whole(), spending[outcome].dollars.whole()];
      return { tier, outcome, jobs: dollars.known + dollars.missing, tokens, dollars };
    }),
  );
  const nameOf = ({ tier, outcome }: Spending): string => `${tier ?? ""} ${outcome}`;
  return all
    .filter(({ tokens, dollars }) => tokens.known + dollars.known > 0)
    .sort(
      (one, other) => (other.dollars.value ?? 0) - (one.dollars.value ?? 0) || (nameOf(one) < nameOf(other) ? -1 : 1),
    )
    .slice(0, LISTED.groups);
}

export function regressionsOf({ metrics }: Scorecard): Metric[] {
  return metrics.filter(({ change }) => change === "regressed");
}
