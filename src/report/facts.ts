// From rows to the things that are counted. One pull request may have several rows, and one issue several pull requests.
import { MINUTE } from "../runtime/clock.js";
import type { RideRow, Row, RunRow, TaskRow } from "../telemetry/rows.js";
import { secondOf } from "../telemetry/times.js";

export interface Placed {
  /** When it ended, or else when it began. Not a number, if neither is known. */
  at: number;
  zones?: readonly string[] | undefined;
  tier?: string | undefined;
}

export interface Change extends Placed {
  /** `undated` has merged, but nobody knows when. `unknown` has not been seen to end. */
  end: "merged" | "undated" | "unmerged" | "unknown";
  /** Whether any row tells of a worker's task. The train also carries people's pull requests. */
  isTask: boolean;
  claimedAt: number | undefined;
  /** In minutes. */
  wait: number | undefined;
  firstPass: boolean | undefined;
  rework: number | undefined;
  verdict: TaskRow["reviewer_verdict"];
}

interface Issue extends Placed {
  /** That of all its jobs. It is not known unless each job's is. */
  cost: number | undefined;
}

export interface Facts {
  changes: Change[];
  /** Those that merged. */
  issues: Issue[];
  rides: (Placed & { row: RideRow })[];
  runs: (Placed & { row: RunRow })[];
  /** Jobs that led to no pull request. They show only that a window has data. */
  attempts: Placed[];
}

export function factsOf(rows: readonly Row[]): Facts {
  const [tasks, rides] = [rows.filter((row) => row.kind === undefined), rows.filter((row) => row.kind === "ride")];
  const facts: Facts = { changes: [], issues: [], rides: [], runs: [], attempts: [] };
  // By number, as in `RowIndex`.
  const pulls: Change[] = [];
  const changeOf = (pr: number | undefined): Change => {
    const known = pr === undefined ? undefined : pulls[pr];
    if (known) return known;
    const change = blankChange();
    if (pr !== undefined) pulls[pr] = change;
    facts.changes.push(change);
    return change;
  };
  const changes = tasks.map((row) => {
    if (row.pr_number ?? impliesChange(row)) return addTask(changeOf(row.pr_number), row);
    facts.attempts.push({ at: timeOf(row.claimed_at) ?? NaN });
    return undefined;
  });
  // Where there are reviewers, work that GitHub shows to have merged with no verdict was not reviewed.
  if (tasks.some(({ reviewer_verdict }) => reviewer_verdict)) {
    tasks.forEach(({ reconciled, merged, rework_cycles }, index) => {
      const change = changes[index];
      if (change && reconciled && merged && rework_cycles !== undefined) change.verdict ??= "skipped";
    });
  }
  for (const row of rides) if (row.outcome === "merged") addLanding(changeOf(row.pr_number), row);
  for (const row of rides) {
    const change = pulls[row.pr_number];
    if (change) change.zones ??= row.zones;
    facts.rides.push({ row, at: secondOf(row.left_at), zones: row.zones ?? change?.zones, tier: change?.tier });
  }
  for (const row of rows) if (row.kind === "run") facts.runs.push({ row, at: secondOf(row.ended_at) });
  return { ...facts, issues: mergedIssuesOf(tasks, changes) };
}

/** `changes` has the change of each task, in the same place. */
function mergedIssuesOf(tasks: readonly TaskRow[], changes: readonly (Change | undefined)[]): Issue[] {
  const byNumber: Issue[] = [];
  const merged: Issue[] = [];
  tasks.forEach(({ issue_number, cost_usd }, index) => {
    const issue = (byNumber[issue_number] ??= { at: -Infinity, zones: undefined, tier: undefined, cost: 0 });
    issue.cost = issue.cost === undefined || cost_usd === undefined ? undefined : issue.cost + cost_usd;
    const change = changes[index];
    if (!(change && (change.end === "merged" || change.end === "undated") && change.at > issue.at)) return;
    if (issue.at === -Infinity) merged.push(issue);
    issue.at = change.at;
    issue.zones = change.zones;
    issue.tier = change.tier;
  });
  return merged;
}

/** Some logs never record the number of a pull request. */
function impliesChange({ merged, merged_at, ci_first_pass, reviewer_verdict }: TaskRow): boolean {
  return merged === true || (merged_at ?? ci_first_pass ?? reviewer_verdict) !== undefined;
}

/** With every key, so that all changes have one shape, which makes them quick to read. */
function blankChange(): Change {
  return {
    at: NaN,
    zones: undefined,
    tier: undefined,
    end: "unknown",
    isTask: false,
    claimedAt: undefined,
    wait: undefined,
    firstPass: undefined,
    rework: undefined,
    verdict: undefined,
  };
}

/** Where the rows of one pull request differ, the first counts, except that its work began with the earliest claim. */
function addTask(change: Change, row: TaskRow): Change {
  const claimedAt = timeOf(row.claimed_at);
  const mergedAt = timeOf(row.merged_at);
  if (claimedAt !== undefined) change.claimedAt = Math.min(claimedAt, change.claimedAt ?? Infinity);
  if (change.end !== "merged") {
    change.at = mergedAt ?? change.claimedAt ?? NaN;
    if (mergedAt !== undefined) change.end = "merged";
    else if (row.merged !== undefined && change.end !== "undated") change.end = row.merged ? "undated" : "unmerged";
  }
  change.isTask = true;
  change.zones ??= row.zones;
  change.tier ??= row.model_tier;
  change.firstPass ??= row.ci_first_pass;
  change.rework ??= row.rework_cycles;
  change.verdict ??= row.reviewer_verdict;
  return change;
}

function addLanding(change: Change, { queued_at, left_at, zones }: RideRow): void {
  const leftAt = secondOf(left_at);
  if (change.end !== "merged") change.at = leftAt;
  change.end = "merged";
  change.wait = minutesBetween(secondOf(queued_at), leftAt);
  change.zones = zones ?? change.zones;
}

/** Within a minute, an end before its start is only a matter of clocks and rounding. */
export function minutesBetween(start: number | undefined, end: number): number | undefined {
  return start !== undefined && end - start > -MINUTE ? Math.max(0, end - start) / MINUTE : undefined;
}

function timeOf(iso: string | undefined): number | undefined {
  return iso === undefined ? undefined : secondOf(iso);
}

export function select(facts: Facts, isKept: (item: Placed) => boolean): Facts {
  return {
    changes: facts.changes.filter(isKept),
    issues: facts.issues.filter(isKept),
    rides: facts.rides.filter(isKept),
    runs: facts.runs.filter(isKept),
    attempts: facts.attempts.filter(isKept),
  };
}

/** A period includes its end, and not its start. */
export function during(facts: Facts, end: number, length: number): Facts {
  return select(facts, ({ at }) => at <= end && at > end - length);
}

/** Of periods of equal length, oldest first. */
export function endsOf(until: number, length: number, amount: number): number[] {
  return Array.from({ length: amount }, (_, index) => until - (amount - 1 - index) * length);
}
