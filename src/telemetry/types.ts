// The rows of the log. Their keys are the public format. A time is ISO 8601 in UTC, and a fact that is not known is absent.

/** One issue's work in one pull request, or in none. It is the only kind of row that has no `kind`. */
export interface TaskRow {
  kind?: undefined;
  issue_number: number;
  labels?: string[];
  model_tier?: string;
  subagent_tokens?: number;
  tool_uses?: number;
  duration_ms?: number;
  pr_number?: number;
  merged?: boolean;
  ci_first_pass?: boolean;
  rework_cycles?: number;
  reviewer_verdict?: "pass" | "flag" | "skipped" | "error";
  claimed_at?: string;
  merged_at?: string;
  cost_usd?: number;
  human_touch_reason?: string;
  zones?: string[];
}

/** One stay of a pull request in a train's queue. It is known by its number and `queued_at`. */
export interface RideRow {
  kind: "ride";
  base: string;
  pr_number: number;
  queued_at: string;
  left_at: string;
  outcome: "merged" | "ejected" | "withdrawn";
  /** Given if it was ejected. */
  cause?: "ci" | "conflict" | "changed" | "blocked" | "other";
  /** How many candidates it was in. */
  runs: number;
  /** The failed jobs of runs that its landing showed to be flakes. Each flake is in one row only. */
  flakes: string[];
  zones?: string[];
}

/** One candidate's CI. It is known by `base`, `id` and `started_at`. */
export interface RunRow {
  kind: "run";
  base: string;
  id: number;
  /** With none it tested the bare base. */
  members: number[];
  started_at: string;
  ended_at: string;
  outcome: "passed" | "failed" | "cancelled";
  failed_jobs: string[];
}

export type Row = TaskRow | RideRow | RunRow;

/** A line, or one value in it, that reading left out. */
export interface Omission {
  /** The file, or the ref in the store. */
  source: string;
  line: number;
  /** Given if the rest of the row was kept. */
  key?: string;
  why: string;
}

export interface Reading {
  /** Each only once: rows that are known by the same keys have been merged. */
  rows: Row[];
  omissions: Omission[];
}

/** Where rows are kept: the store, or a file. */
export interface RowLog {
  read(): Promise<Reading>;
  /** Adds rows. One that is there already only has its gaps filled, unless `overwrite` names the key. */
  append(rows: readonly Row[], overwrite?: readonly (keyof TaskRow)[]): Promise<{ added: number; filled: number }>;
}
