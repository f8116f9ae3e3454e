// From rows to facts. One pull request may have several rows, and one issue several pull requests, so the rows are
// brought together first by the one and then by the other.
import { groupBy } from "../runtime/lists.js";
import { Buckets } from "../telemetry/buckets.js";
import type { RideRow, Row, TaskRow } from "../telemetry/rows.js";
import { secondOf } from "../telemetry/times.js";
import { changeOf, type Task } from "./changes.js";
import { costsOf, jobOf, type Job } from "./costs.js";
import type { Fact, Ride } from "./facts.js";

export function* factsOf(rows: Iterable<Row>): Generator<Fact> {
  const byPull = new Buckets<Task | Ride>((item) =>
    item.kind === "ride" ? item.row.pr_number : (item.pr ?? item.issue),
  );
  let hasReviewers = false;
  for (const row of rows) {
    if (row.kind === "run") yield { kind: "run", at: secondOf(row.ended_at), row };
    else byPull.add(row.kind === "ride" ? rideOf(row) : taskOf(row));
    hasReviewers ||= row.kind === undefined && row.reviewer_verdict !== undefined;
  }

  const byIssue = new Buckets<Job>(({ issue }) => issue);
  for (const bucket of byPull.drain()) {
    // A task with no pull request is a group by itself.
    for (const items of groupBy(bucket, (item) => [pullOf(item) ?? item]).values()) {
      const tasks = items.filter((item) => item.kind === "task");
      const rides = items.filter((item) => item.kind === "ride");
      const change = changeOf(tasks, rides, hasReviewers);
      if (change) yield change;
      for (const ride of rides) yield { ...ride, zones: ride.zones ?? change?.zones, tier: change?.tier };
      for (const task of tasks) {
        if (!change) yield { kind: "attempt", at: task.claimedAt };
        byIssue.add(jobOf(task, change));
      }
    }
  }

  for (const bucket of byIssue.drain()) {
    for (const jobs of groupBy(bucket, ({ issue }) => [issue]).values()) yield* costsOf(jobs);
  }
}

function pullOf(item: Task | Ride): number | undefined {
  return item.kind === "ride" ? item.row.pr_number : item.pr;
}

function rideOf({ pr_number, outcome, cause, runs, branch_runs, flakes, zones, queued_at, left_at }: RideRow): Ride {
  const row = { pr_number, outcome, cause, runs, branch_runs, flakes };
  return { kind: "ride", at: secondOf(left_at), queuedAt: secondOf(queued_at), zones, row };
}

function taskOf(row: TaskRow): Task {
  return {
    kind: "task",
    issue: row.issue_number,
    pr: row.pr_number,
    zones: row.zones,
    tier: row.model_tier,
    claimedAt: row.claimed_at === undefined ? undefined : secondOf(row.claimed_at),
    merged: row.merged,
    mergedAt: row.merged_at === undefined ? undefined : secondOf(row.merged_at),
    firstPass: row.ci_first_pass,
    rework: row.rework_cycles,
    verdict: row.reviewer_verdict,
    dollars: row.cost_usd,
    tokens: row.subagent_tokens,
    isKnownInFull: row.reconciled === true && row.merged === true && row.rework_cycles !== undefined,
  };
}
