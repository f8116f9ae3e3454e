// What CI has made of a candidate.
import type { Config } from "../config/schema.js";
import { evidenceOf, type Evidence } from "../gate/evidence.js";
import { asJob, describeJobs, judge, type Job } from "../gate/judge.js";
import type { CommitChecks, Suite } from "../github/checks.js";
import { MINUTE } from "../runtime/clock.js";
import { formatDuration } from "../runtime/duration.js";
import type { Reason } from "../runtime/reason.js";
import { code } from "../runtime/text.js";
import type { Candidate } from "./state.js";

export type CiVerdict =
  | { kind: "running" }
  | { kind: "green"; url: string | undefined }
  | { kind: "red"; why: string; failures: Job[] }
  /** It ended, or never began, without saying anything about the tree. That is nobody's fault. */
  | { kind: "lost"; reason: Reason };

export interface CiRules {
  checks: readonly string[];
  timeout: number;
  gate: Config["gate"];
}

/** A dispatched run is listed within seconds. */
const RUN_APPEARS_WITHIN = 2 * MINUTE;

export function verdictOn(candidate: Candidate, checks: CommitChecks, rules: CiRules, now: number): CiVerdict {
  const age = now - candidate.startedAt;
  const parts = [
    ...candidate.runs.map((run) => verdictOnRun(run, checks, age)),
    ...(rules.checks.length > 0 ? [verdictOnChecks(checks, rules, age)] : []),
  ];
  const reds = parts.filter((part) => part.kind === "red");
  if (reds.length > 0) {
    const why = [...new Set(reds.map((red) => red.why))].join(" ");
    return { kind: "red", why, failures: reds.flatMap(({ failures }) => failures) };
  }
  const verdict = parts.find(({ kind }) => kind === "lost") ?? parts.find(({ kind }) => kind === "running") ?? parts[0];
  if (verdict && verdict.kind !== "running") return verdict;
  return age > rules.timeout ? timedOut(checks, rules.timeout) : { kind: "running" };
}

/**
 * Whether the CI that would judge a candidate has already passed a pull request's own commit, in full. A job that was
 * skipped there might have run on a candidate.
 */
export function hasPassedInFull(checks: CommitChecks, workflows: readonly string[], rules: CiRules): boolean {
  // A `pull_request_target` run, like most others, tests the base and not the head.
  const suites = checks.suites.filter(({ run }) => !run || /^(pull_request|push|workflow_dispatch)$/.test(run.event));
  const hasPassed = (workflow: string): boolean => {
    const { runs, results } = evidenceOf({
      suites: suites.filter(({ run }) => run?.workflow === workflow).filter((suite) => !isHeld(suite)),
      statuses: [],
    });
    return runs.length > 0 && [...runs, ...results].every(({ outcome }) => outcome === "passed");
  };
  const required = rules.checks.map((name) => ({ name }));
  const areGreen = required.length === 0 || judge({ ...checks, suites }, { required, optional: [] }).state === "green";
  return areGreen && workflows.every(hasPassed);
}

/** A run that awaits approval before its first job, as after a push by `GITHUB_TOKEN` [1.3]. It says nothing. */
export function isHeld({ conclusion, checks }: Suite): boolean {
  return conclusion === "ACTION_REQUIRED" && checks.length === 0;
}

function verdictOnRun({ workflow, id }: Candidate["runs"][number], checks: CommitChecks, age: number): CiVerdict {
  const suites = checks.suites.filter(({ run }) =>
    id === undefined ? run?.workflow === workflow && run.event === "workflow_dispatch" : run?.id === id,
  );
  const evidence = evidenceOf({ suites, statuses: [] });
  const [run] = evidence.runs;
  if (!run) {
    const reason = { why: `The run of ${code(workflow)} never appeared.` };
    return age > RUN_APPEARS_WITHIN ? { kind: "lost", reason } : { kind: "running" };
  }
  const whole = [asJob(run)];
  switch (run.outcome) {
    case "running":
    case "parked":
      return { kind: "running" };
    case "passed":
      return { kind: "green", url: run.run.url };
    case "cancelled":
      return cancelled(whole);
    case "failed":
      return red(failedIn(evidence).length > 0 ? failedIn(evidence) : whole, "failed.");
    case "broken":
      return red(whole, "failed before any job started. The workflow file is probably invalid.");
    case "empty":
      return red(whole, "skipped every job, so it tested nothing. Let its jobs run on `workflow_dispatch`.");
  }
}

function verdictOnChecks(checks: CommitChecks, rules: CiRules, age: number): CiVerdict {
  const required = rules.checks.map((name) => ({ name }));
  const { state, why, failures } = judge(checks, { required, optional: rules.gate["optional-checks"] });
  if (state === "green") return { kind: "green", url: undefined };
  if (state === "failed") {
    const { results, runs } = evidenceOf(checks);
    const wasCancelled = [...results, ...runs].some(({ outcome }) => outcome === "cancelled");
    const hasFailed = results.some(
      ({ name, outcome }) => outcome === "failed" && failures.some((job) => job.name === name),
    );
    return wasCancelled && !hasFailed ? cancelled(failures) : { kind: "red", why, failures };
  }
  if (state === "pending" || age < rules.gate.grace) return { kind: "running" };
  const fix =
    "Check the names in `checks`, and that CI runs on the branches `signalbox/train/**`. A push by `GITHUB_TOKEN` starts no workflow, so name one in `ci-workflow`. For a CI that is slow to start, raise `gate.grace`.";
  return { kind: "lost", reason: { why: why.replaceAll("this commit", "the candidate"), fix } };
}

/** A job that hangs may be a pull request's doing. One that never got a runner is not. */
function timedOut(checks: CommitChecks, timeout: number): CiVerdict {
  const hung = evidenceOf(checks).results.filter(
    ({ name, outcome, source }) =>
      outcome === "running" &&
      (source.suite?.checks.some((check) => check.name === name && check.status === "IN_PROGRESS") ?? true),
  );
  const limit = formatDuration(timeout);
  if (hung.length > 0) return red(hung, `did not finish within ${limit}.`);
  const fix = "Check that runners are available and that no job awaits approval, or raise `ci-timeout`.";
  return { kind: "lost", reason: { why: `CI did not get going within ${limit}.`, fix } };
}

function failedIn({ results }: Evidence): Job[] {
  return results.filter(({ outcome }) => outcome === "failed");
}

function red(jobs: readonly Job[], what: string): CiVerdict {
  return { kind: "red", why: `${describeJobs(jobs)} ${what}`, failures: jobs.map(({ name, url }) => ({ name, url })) };
}

function cancelled(jobs: readonly Job[]): CiVerdict {
  const fix =
    "If nobody cancelled it, look for a job that times out, or a `concurrency` group that all branches share.";
  return { kind: "lost", reason: { why: `${describeJobs(jobs)} was cancelled.`, fix } };
}
