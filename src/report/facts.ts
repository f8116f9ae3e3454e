// From rows to the things that are counted. One pull request may have several rows, and one issue several pull requests.
import { MINUTE } from "../runtime/clock.js";
import { groupBy } from "../runtime/lists.js";
import type { RideRow, Row, RunRow, TaskRow } from "../telemetry/rows.js";

export interface Placed {
  /** When it ended, or else when it began. */
  at: number;
  zones?: readonly string[] | undefined;
  tier?: string | undefined;
}

export interface Change extends Placed {
  /** `undated` has merged, but nobody knows when. `unknown` has not been seen to end. */
  end: "merged" | "undated" | "unmerged" | "unknown";
  /** Whether any row tells of a worker's task. The train also carries people's pull requests. */
  isTask: boolean;
  /** In minutes. */
  wait: number | undefined;
  claimToMerge: number | undefined;
  firstPass: boolean | undefined;
  rework: number | undefined;
  verdict: TaskRow["reviewer_verdict"];
}

export interface Facts {
  changes: Change[];
  /** Those that merged. The cost is that of all their jobs, and is not known unless each job's is. */
  issues: (Placed & { cost: number | undefined })[];
  rides: (Placed & { row: RideRow })[];
  runs: (Placed & { row: RunRow })[];
  /** Jobs that led to no pull request. They show only that a window has data. */
  attempts: Placed[];
}

const NONE: never[] = [];

export function factsOf(rows: readonly Row[]): Facts {
  const [tasks, rides] = [rows.filter((row) => row.kind === undefined), rows.filter((row) => row.kind === "ride")];
  const tasksOf = groupBy(tasks, (row) => (row.pr_number ? [row.pr_number] : NONE));
  const landings = new Map(rides.filter(({ outcome }) => outcome === "merged").map((row) => [row.pr_number, row]));
  const changes = new Map<number | TaskRow, Change>();
  for (const [pr, own] of tasksOf) changes.set(pr, changeOf(own, landings.get(pr)));
  for (const [pr, ride] of landings) if (!changes.has(pr)) changes.set(pr, changeOf(NONE, ride));
  const attempts: Placed[] = [];
  for (const row of tasks.filter(({ pr_number }) => !pr_number)) {
    if (impliesChange(row)) changes.set(row, changeOf([row]));
    else attempts.push({ at: timeOf(row.claimed_at) });
  }

  const issues: Facts["issues"] = [];
  for (const own of groupBy(tasks, (row) => [row.issue_number]).values()) {
    let [cost, last]: [number, Change | undefined] = [0, undefined];
    for (const row of own) {
      const change = changes.get(row.pr_number ?? row);
      cost += row.cost_usd ?? NaN;
      if (change?.end === "merged" && change.at > (last?.at ?? -Infinity)) last = change;
    }
    if (last) issues.push({ at: last.at, zones: last.zones, tier: last.tier, cost: known(cost) });
  }
  return {
    changes: [...changes.values()],
    issues,
    attempts,
    rides: rides.map((row) => {
      const change = changes.get(row.pr_number);
      return { row, at: timeOf(row.left_at), zones: row.zones ?? change?.zones, tier: change?.tier };
    }),
    runs: rows.filter((row) => row.kind === "run").map((row) => ({ row, at: timeOf(row.ended_at) })),
  };
}

/** Some logs never record the number of a pull request. */
function impliesChange({ merged, merged_at, ci_first_pass, reviewer_verdict }: TaskRow): boolean {
  return merged === true || (merged_at ?? ci_first_pass ?? reviewer_verdict) !== undefined;
}

function changeOf(tasks: readonly TaskRow[], ride?: RideRow): Change {
  const task = tasks.length === 1 ? tasks[0] : (Object.assign({}, ...tasks.toReversed()) as Partial<TaskRow>);
  const claimedAt = tasks.reduce((first, row) => Math.min(first, known(timeOf(row.claimed_at)) ?? first), Infinity);
  const mergedAt = known(timeOf(task?.merged_at ?? ride?.left_at));
  const undatedEnd = task?.merged === undefined ? "unknown" : task.merged ? "undated" : "unmerged";
  return {
    at: mergedAt ?? claimedAt,
    zones: ride?.zones ?? task?.zones,
    tier: task?.model_tier,
    end: mergedAt === undefined ? undatedEnd : "merged",
    isTask: tasks.length > 0,
    wait: ride && minutesBetween(timeOf(ride.queued_at), timeOf(ride.left_at)),
    claimToMerge: minutesBetween(claimedAt, mergedAt ?? NaN),
    firstPass: task?.ci_first_pass,
    rework: task?.rework_cycles,
    verdict: task?.reviewer_verdict,
  };
}

/** Within a minute, an end before its start is only a matter of clocks and rounding. */
function minutesBetween(start: number, end: number): number | undefined {
  return end - start > -MINUTE ? Math.max(0, end - start) / MINUTE : undefined;
}

function timeOf(iso: string | undefined): number {
  return iso === undefined ? NaN : Date.parse(iso);
}

function known(value: number): number | undefined {
  return Number.isNaN(value) ? undefined : value;
}

/** An item with several keys is in several parts, and one with none is in no part. */
export function split<Key>(facts: Facts, keysOf: (item: Placed) => readonly Key[]): Map<Key, Facts> {
  const parts = new Map<Key, Facts>();
  for (const kind of Object.keys(facts) as (keyof Facts)[]) {
    for (const [key, items] of groupBy<Placed, Key>(facts[kind], keysOf)) {
      parts.set(key, { ...(parts.get(key) ?? NO_FACTS), [kind]: items });
    }
  }
  return parts;
}

export const NO_FACTS: Facts = { changes: [], issues: [], rides: [], runs: [], attempts: [] };

/** Periods of equal length, oldest first. Each includes its end, and not its start. */
export function periodsOf(facts: Facts, until: number, length: number, amount: number): Facts[] {
  const parts = split(facts, ({ at }) => [Math.floor((until - at) / length)]);
  return Array.from({ length: amount }, (_, index) => parts.get(amount - 1 - index) ?? NO_FACTS);
}
