// What CI can make of a candidate, and what it is judged by.
import type { Config } from "../config/schema.js";
import { describeJobs, type Job } from "../gate/judge.js";
import type { Suite } from "../github/checks.js";
import type { Reason } from "../runtime/reason.js";
import type { Deciders } from "./deciding.js";
import type { Roles } from "./roles.js";

/** What was started, as far as its verdict depends on that. */
export interface Candidate {
  members: readonly number[];
  startedAt: number;
  /** Those that were dispatched. */
  runs: readonly { workflow: string; id?: number | undefined }[];
  /** The workflows that its other events start, each as often as it is started. */
  awaited?: readonly string[] | undefined;
  /** Given once its failed jobs have been started again: their runs, each with the attempt that failed. */
  rerun?: { runs: readonly { id: number; attempt: number }[] } | undefined;
  /** Given if it was opened as a pull request. */
  pull?: { isDraft: boolean } | undefined;
}

export type CiVerdict =
  | { kind: "running" }
  | { kind: "green"; url: string | undefined }
  | { kind: "red"; why: string; failures: Job[] }
  /** It will be red, but has other jobs that are still running. */
  | { kind: "failing"; why: string; failures: Job[] }
  /** It ended, or never began, without saying anything about the tree. That is nobody's fault. */
  | { kind: "lost"; reason: Reason }
  /** Its runs wait for a person's approval, as every other candidate's would. */
  | { kind: "held"; reason: Reason }
  /** Nothing failed, but checks that decide for these members did not run. */
  | { kind: "incomplete"; gaps: { members: number[]; reason: Reason }[] };

export interface CiRules {
  /** Those of the setting `checks`. */
  checks: readonly string[];
  timeout: number;
  gate: Config["gate"];
  deciders: Deciders;
  roles: Roles;
  /** The repository has CI for pull requests, so a change that starts none was left out by its path filters. */
  isFilteredOut: boolean;
}

export const RUNNING: CiVerdict = { kind: "running" };

/** A run that awaits approval before its first job, as after a push by `GITHUB_TOKEN` [1.3]. It says nothing. */
export function isHeld({ conclusion, checks }: Suite): boolean {
  return conclusion === "ACTION_REQUIRED" && checks.length === 0;
}

export function red(jobs: readonly Job[], what: string): CiVerdict & { kind: "red" } {
  return { kind: "red", why: `${describeJobs(jobs)} ${what}`, failures: jobs.map(({ name, url }) => ({ name, url })) };
}

export function broken(runs: readonly Job[]): CiVerdict {
  return red(runs, "failed before any job started. The workflow file is probably invalid.");
}

export function cancelled(jobs: readonly Job[]): CiVerdict {
  const fix =
    "If nobody cancelled it, look for a `concurrency` group that all branches share, a spending limit, or a lack of runners.";
  return { kind: "lost", reason: { why: `${describeJobs(jobs)} was cancelled, or never ran.`, fix } };
}
