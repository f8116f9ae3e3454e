// Whether every deciding check has run and passed on a candidate. Skipped or absent is not passed.
import { evidenceOf, isNamed, type Evidence, type Result } from "../gate/evidence.js";
import { asJob, describeJobs } from "../gate/judge.js";
import type { CommitChecks } from "../github/checks.js";
import type { Reason } from "../runtime/reason.js";
import { code, codeSeries } from "../runtime/text.js";
import { checkNameOf, describeCondition, describeJob } from "../workflows/names.js";
import { WAYS_OUT_OF_HELD_RUNS } from "./triggers.js";
import { broken, cancelled, isHeld, red, RUNNING, type Candidate, type CiRules, type CiVerdict } from "./ci-verdict.js";
import { echoesCancelling } from "./pipeline.js";
import { checkOf, type Deciders, type DecidingCheck } from "./deciding.js";

export function verdictOnCoverage(candidate: Candidate, checks: CommitChecks, rules: CiRules, age: number): CiVerdict {
  const { deciders, gate } = rules;
  const { awaited = [], members } = candidate;
  const evidence = standingEvidence(checks, rules);
  // Where no CI is named and none is required, whatever tests the candidate can also fail it.
  const judgesAll = deciders.isEverything && candidate.runs.length + rules.checks.length === 0;
  const isKnown = ({ source }: Result): boolean => source.suite?.run !== undefined || awaited.length === 0;
  const results = evidence.results.filter(
    (result) =>
      deciders.checks.some((check) => isSame(check, result)) ||
      (deciders.counts(result) && (!deciders.isEverything || (judgesAll && isKnown(result)))),
  );
  const named = deciders.checks.flatMap(({ workflow }) => workflow ?? []);
  const workflows = judgesAll || members.length === 0 ? [...named, ...awaited] : named;
  const runs = evidence.runs.filter(({ run }) => workflows.includes(run.workflow));
  const going = runs.filter(({ outcome, suite }) => outcome === "running" || (outcome === "parked" && !isHeld(suite)));

  // The rest of a run that has failed may still tell the planner who is to blame, so it decides when to stop.
  const failures = results.filter(({ outcome }) => outcome === "failed");
  if (failures.some(({ source }) => !going.some(({ suite }) => suite === source.suite)))
    return red(failures, "failed.");
  const invalid = runs.filter(({ outcome }) => outcome === "broken");
  if (invalid.length > 0) return broken(invalid.map(asJob));
  const held = runs.filter(
    ({ suite, run }) => isHeld(suite) && !candidate.runs.some(({ workflow }) => workflow === run.workflow),
  );
  if (held.length > 0) {
    const why = `GitHub holds the run of ${describeJobs(held.map(asJob))} on a candidate for approval.`;
    return { kind: "held", reason: { why, fix: WAYS_OUT_OF_HELD_RUNS } };
  }

  const fatal = failures.filter(deciders.isFatal);
  if (fatal.length > 0) return { ...red(fatal, "failed."), kind: "failing" };

  const isEarly = age < gate.grace;
  const unstarted = workflows.filter((file) => timesRun(file, checks) < awaited.filter((each) => each === file).length);
  const absent = deciders.checks.filter((check) => !results.some((result) => isSame(check, result)));
  const mayYetCome = ({ workflow, passedFor, isExpected }: DecidingCheck): boolean => {
    if (!isExpected) return false;
    if (workflow === undefined) return isEarly || (passedFor.length > 0 && isAnyGoing(evidence));
    const hasRun = runs.some(({ run }) => run.workflow === workflow);
    return hasRun ? going.some(({ run }) => run.workflow === workflow) : isEarly && passedFor.length > 0;
  };
  const isUnderWay =
    results.some(({ outcome }) => outcome === "running" || outcome === "parked" || outcome === "failed") ||
    // The base alone may have no member's head to say which jobs are still to come.
    ((deciders.isEverything || members.length === 0) && going.length > 0) ||
    (isEarly && unstarted.length > 0) ||
    absent.some(mayYetCome);
  if (isUnderWay) return RUNNING;

  const stopped = [
    ...results.filter(({ outcome }) => outcome === "cancelled"),
    ...runs.filter(({ outcome }) => outcome === "cancelled" && (deciders.isEverything || absent.length > 0)).map(asJob),
  ];
  if (stopped.length > 0) return cancelled(stopped);
  const missing = deciders.checks.filter(
    (check) => check.passedFor.length > 0 && !hasPassed(check, evidence.results, candidate, rules),
  );
  // GitHub drops events [14.1], so where everything decides, a workflow is missed even if no member's head had it.
  const isMissed = (file: string): boolean =>
    (members.length > 0 ? judgesAll : runs.length === 0) || missing.some(({ workflow }) => workflow === file);
  const lost = unstarted.filter((file) => timesRun(file, checks) === 0 && isMissed(file));
  if (lost.length > 0) return { kind: "lost", reason: { why: `The run of ${codeSeries(lost)} never appeared.` } };
  if (missing.length > 0) {
    const gaps = missing.map((check) => ({ members: check.passedFor, reason: reasonForMissing(check, results) }));
    return { kind: "incomplete", gaps };
  }

  const passes = results.filter(({ outcome }) => outcome === "passed");
  if (passes.length > 0 || !judgesAll || (rules.isFilteredOut && (awaited.length === 0 || members.length === 0))) {
    return { kind: "green", url: passes[0]?.source.suite?.run?.url };
  }
  const fix = "Let CI run on pull requests, or name it in `ci-workflow` or `checks`.";
  return isEarly ? RUNNING : { kind: "lost", reason: { why: "No check ran and passed on the candidate.", fix } };
}

/** Whether it has every check that is expected of it, even those that have yet to pass on a member's head. */
export function hasReported({ checks: deciding }: Deciders, checks: CommitChecks): boolean {
  const { results, runs } = evidenceOf(checks);
  const isThere = (check: DecidingCheck): boolean =>
    results.some((result) => isSame(check, result)) || runs.some(({ run }) => run.workflow === check.workflow);
  return results.length > 0 && deciding.every((check) => !check.isExpected || isThere(check));
}

/** A check that a job makes through the API joins whichever run is the oldest [2.6], so it is known by its name alone. */
function isSame({ name, workflow, plans }: DecidingCheck, result: Result): boolean {
  if (plans.length > 0) return result.name === name && checkOf(result).run?.workflow === workflow;
  return result.name === name || (result.source.status !== undefined && isNamed(result, name.replace(/[*?{]/g, "")));
}

/** Without the failures that are tolerated, and a run that gave way to one of its workflow for another event. */
function standingEvidence(checks: CommitChecks, { deciders, roles }: CiRules): Evidence {
  const { runs } = evidenceOf(checks);
  const standing = runs.filter(({ outcome }) => outcome !== "cancelled").map(({ run }) => run.workflow);
  const suites = checks.suites.filter(
    ({ conclusion, run }) => conclusion !== "CANCELLED" || !run || !standing.includes(run.workflow),
  );
  const evidence = evidenceOf({ ...checks, suites });
  const results = evidence.results.map((each): Result => {
    if (deciders.isTolerated(each)) return { ...each, outcome: "neutral" };
    return echoesCancelling(each, evidence.results, roles) ? { ...each, outcome: "cancelled" } : each;
  });
  return { ...evidence, results };
}

/** A check whose name the job no longer gives is made up for by those that it gives now. */
function hasPassed(
  check: DecidingCheck,
  results: readonly Result[],
  candidate: Candidate,
  { roles }: CiRules,
): boolean {
  const isPass = ({ outcome }: Result): boolean => outcome === "passed" || outcome === "neutral";
  const [planned] = check.plans;
  const same = results.filter((result) => isSame(check, result));
  if (same.length > 0 || !planned) return same.some(isPass);

  const matrices = [...planned.callers, planned.job].flatMap(({ strategy }) =>
    strategy ? JSON.stringify(strategy) : [],
  );
  // For the same event, only the tree can have changed a matrix that an earlier job works out.
  const followsTree = candidate.pull?.isDraft === false && matrices.some((each) => each.includes("needs."));
  const hasOneCheck = matrices.length === 0 && planned.job.uses === undefined;
  const others = results.filter((result) => roles.jobBehind(checkOf(result))?.key === planned.key);
  return (check.mayBeGone || followsTree || hasOneCheck) && others.length > 0 && others.every(isPass);
}

function timesRun(workflow: string, { suites }: CommitChecks): number {
  return suites.filter(({ run }) => run?.workflow === workflow).length;
}

function isAnyGoing({ runs }: Evidence): boolean {
  return runs.some(({ outcome }) => outcome === "running");
}

function reasonForMissing(check: DecidingCheck, results: readonly Result[]): Reason {
  const { name, workflow, plans } = check;
  const [planned] = plans;
  const what = results.some((result) => isSame(check, result)) ? "was skipped" : "did not run";
  const why = `${code(name)} passed on the pull request, but ${what} on its candidate, which is therefore not tested.`;
  const orList = `If it is about the pull request itself, add ${code(planned ? checkNameOf(planned) : name)} to \`pull-request-checks\`.`;
  if (!planned) {
    const source = workflow ? code(workflow) : "that service";
    const fix = `Let ${source} run it on the branches \`signalbox/train/**\`, or raise \`gate.grace\` if it is slow to start.`;
    return { why, fix: `${fix} ${orList}` };
  }
  const chain = [planned, ...planned.needs.toReversed()].flatMap(({ job, callers }) => [job, ...callers]);
  const holder = chain.find((job) => job.if) ?? planned.job;
  return {
    why: `${why} It is the ${describeJob(planned)}: see ${describeCondition(holder)}.`,
    fix: `Let it run on a candidate as it does on a pull request. ${orList}`,
  };
}
