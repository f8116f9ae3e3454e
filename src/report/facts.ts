// The things that the figures count. Times and durations are in milliseconds.
import type { RideRow, RunRow, TaskRow } from "../telemetry/rows.js";

export interface Placed {
  /** When it ended, or else when it began. Nothing, if neither is known. */
  at: number | undefined;
  zones?: readonly string[] | undefined;
  tier?: string | undefined;
}

export interface Change extends Placed {
  kind: "change";
  pr: number | undefined;
  /** `undated` has merged, but nobody knows when. `unknown` has not been seen to end. */
  end: "merged" | "undated" | "unmerged" | "unknown";
  /** Whether any row tells of a worker's task. The train also carries people's pull requests. */
  isTask: boolean;
  claimedAt: number | undefined;
  /** The time from its claim to its merge, or `impossible` if its rows contradict each other. */
  lead: number | "impossible" | undefined;
  wait: number | undefined;
  firstPass: boolean | undefined;
  rework: number | undefined;
  verdict: TaskRow["reviewer_verdict"];
}

export interface Ride extends Placed {
  kind: "ride";
  at: number;
  row: Pick<RideRow, "pr_number" | "outcome" | "cause" | "runs" | "branch_runs" | "flakes">;
  queuedAt: number;
}

export interface Run extends Placed {
  kind: "run";
  at: number;
  row: RunRow;
}

export type Fact =
  | Change
  | Ride
  | Run
  /** A job that led to no pull request. It shows only that a window has data. */
  | (Placed & { kind: "attempt" })
  /** One that merged. */
  | (Placed & { kind: "issue" })
  /** What one job cost, placed where that counts. */
  | (Placed & { kind: "cost"; dollars: number | undefined; tokens: number | undefined; hasMerged: boolean });
