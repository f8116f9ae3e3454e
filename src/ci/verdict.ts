// What CI has made of a candidate: the workflows and checks that the settings name, and the checks that decide.
import { evidenceOf, type Result } from "../gate/evidence.js";
import { asJob, judge } from "../gate/judge.js";
import type { CheckRun, CommitChecks, Suite } from "../github/checks.js";
import { DAY, MINUTE } from "../runtime/clock.js";
import { formatDuration } from "../runtime/duration.js";
import { code } from "../runtime/text.js";
import { broken, cancelled, red, RUNNING, type Candidate, type CiRules, type CiVerdict } from "./ci-verdict.js";
import { verdictOnCoverage } from "./coverage.js";
import { checkOf } from "./deciding.js";
import { echoesCancelling } from "./pipeline.js";

/** A dispatched run is listed within seconds. */
const RUN_APPEARS_WITHIN = 2 * MINUTE;
/** Then GitHub cancels the job [14.22]. */
const LONGEST_RUNNER_WAIT = DAY;
const WORST_FIRST: CiVerdict["kind"][] = ["lost", "held", "failing", "running", "incomplete", "green"];

export function verdictOn(candidate: Candidate, checks: CommitChecks, rules: CiRules, now: number): CiVerdict {
  const age = now - candidate.startedAt;
  const unbegun = awaitingRerun(candidate, checks);
  if (unbegun.length > 0) {
    const patience = unbegun.some(({ status }) => status === "COMPLETED") ? RUN_APPEARS_WITHIN : rules.timeout;
    return age > patience
      ? { kind: "lost", reason: { why: "Its failed jobs were to run again, but never did." } }
      : RUNNING;
  }
  const named = [
    ...candidate.runs.map((run) => verdictOnRun(run, checks, rules, age)),
    ...(rules.checks.length > 0 ? [verdictOnChecks(checks, rules, age)] : []),
  ];
  const reds = named.filter((part) => part.kind === "red");
  if (reds.length > 0) {
    const why = [...new Set(reds.map((each) => each.why))].join(" ");
    return { kind: "red", why, failures: reds.flatMap(({ failures }) => failures) };
  }
  const coverage = verdictOnCoverage(candidate, checks, rules, age);
  if (coverage.kind === "red") return coverage;
  const [verdict = RUNNING] = WORST_FIRST.flatMap((worst) => [...named, coverage].filter(({ kind }) => kind === worst));
  if (verdict.kind === "failing" && age > rules.timeout) return { ...verdict, kind: "red" };
  const isOverdue = (verdict.kind === "running" || verdict.kind === "held") && age > rules.timeout;
  return isOverdue ? afterTimeout(checks, rules, age, now) : verdict;
}

/** Until their new attempt exists, which can take long, they show the one that failed [16.8]. */
function awaitingRerun({ rerun }: Candidate, { suites }: CommitChecks): Suite[] {
  return suites.filter(({ run }) => rerun?.runs.some(({ id, attempt }) => run?.id === id && run.attempt <= attempt));
}

function verdictOnRun(
  { workflow, id }: Candidate["runs"][number],
  checks: CommitChecks,
  { roles, deciders }: CiRules,
  age: number,
): CiVerdict {
  const suites = checks.suites.filter(({ run }) =>
    id === undefined ? run?.workflow === workflow && run.event === "workflow_dispatch" : run?.id === id,
  );
  const { runs, results } = evidenceOf({ suites, statuses: [] });
  const [run] = runs;
  if (!run) {
    const reason = { why: `The run of ${code(workflow)} never appeared.` };
    return age > RUN_APPEARS_WITHIN ? { kind: "lost", reason } : RUNNING;
  }
  const [whole, green] = [[asJob(run)], { kind: "green", url: run.run.url } as const];
  const failures = results.filter((each) => each.outcome === "failed" && !echoesCancelling(each, results, roles));
  const ofCode = failures.filter((result) => !roles.whyCheckIsAboutPull(checkOf(result)));
  switch (run.outcome) {
    case "running":
    case "parked": {
      const fatal = ofCode.filter(deciders.isFatal);
      return fatal.length > 0 ? { ...red(fatal, "failed."), kind: "failing" } : RUNNING;
    }
    case "passed":
      return green;
    case "cancelled":
      return cancelled(whole);
    case "failed": {
      if (failures.length === 0 && results.some((each) => echoesCancelling(each, results, roles)))
        return cancelled(whole);
      if (failures.length > 0 && ofCode.length === 0 && results.some(({ outcome }) => outcome === "passed"))
        return green;
      return red([ofCode, failures, whole].find(({ length }) => length > 0) ?? whole, "failed.");
    }
    case "broken":
      return broken(whole);
    case "empty": {
      // If any of them was owed, the deciding checks say so, and say for whom.
      if (deciders.checks.some((check) => check.workflow === workflow && check.passedFor.length > 0)) return green;
      return red(whole, "skipped every job, so it tested nothing. Let its jobs run on `workflow_dispatch`.");
    }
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
      (result) =>
        result.outcome === "failed" &&
        failures.some(({ name }) => name === result.name) &&
        !echoesCancelling(result, results, rules.roles),
    );
    return wasCancelled && !hasFailed ? cancelled(failures) : { kind: "red", why, failures };
  }
  if (state === "pending" || age < rules.gate.grace) return RUNNING;
  const fix =
    "Check the names in `checks`, and that CI runs on the branches `signalbox/train/**`. A push by `GITHUB_TOKEN` starts no workflow, so name one in `ci-workflow`. For a CI that is slow to start, raise `gate.grace`.";
  return { kind: "lost", reason: { why: why.replaceAll("this commit", "the candidate"), fix } };
}

/** A job that hangs may be a pull request's doing, and only the time that it has run counts. One that never runs is not. */
function afterTimeout(checks: CommitChecks, { timeout, roles }: CiRules, age: number, now: number): CiVerdict {
  const { results } = evidenceOf(checks);
  const going = results.filter((each) => each.outcome === "running" && !roles.whyCheckIsAboutPull(checkOf(each)));
  const jobOf = ({ name, source }: Result): CheckRun | undefined =>
    // One that stays in progress after its run has ended [14.4] does not hang.
    source.suite?.status === "COMPLETED" && source.suite.run
      ? undefined
      : source.suite?.checks.find((check) => check.name === name && check.status === "IN_PROGRESS");
  const hung = going.filter((each) => each.source.status ?? now - (jobOf(each)?.startedAt ?? now) > timeout);
  const limit = formatDuration(timeout);
  if (hung.length > 0) return red(hung, `did not finish within ${limit}.`);
  // Starting again would only lose its place in the line for a runner.
  if ((going.some(jobOf) || queuedJobsIn(checks).length > 0) && age < LONGEST_RUNNER_WAIT + timeout) return RUNNING;
  const fix = "Check that runners are available and that no job awaits approval, or raise `ci-timeout`.";
  return { kind: "lost", reason: { why: `CI did not get going within ${formatDuration(age)}.`, fix } };
}

/** The names of the jobs that wait for a runner, or of the workflows that have none yet. */
export function queuedJobsIn({ suites }: CommitChecks, since = Infinity): string[] {
  return suites.flatMap(({ run, status, checks, createdAt }) => {
    if (!run || status === "COMPLETED") return [];
    if (checks.length === 0) return status === "QUEUED" && createdAt < since ? [run.workflow] : [];
    return checks.flatMap(({ name, status, startedAt = createdAt }) =>
      status === "QUEUED" && startedAt < since ? [name] : [],
    );
  });
}
