// Which checks decide a candidate: those that the base requires and the jobs that they need, or else all that test code.
import { evidenceOf, isGlob, isNamed, matches, type Result } from "../gate/evidence.js";
import { isFrom, relevantTo } from "../gate/judge.js";
import type { CommitChecks } from "../github/checks.js";
import type { Pull } from "../github/pulls.js";
import type { RequiredCheck } from "../github/rules.js";
import { WORKFLOWS_FOLDER } from "../github/workflow-files.js";
import { ordinaryEvents } from "../workflows/events.js";
import { Forecast } from "../workflows/forecast.js";
import type { PlannedJob } from "../workflows/jobs.js";
import { checkNameOf, jobBehind } from "../workflows/names.js";
import { privilegeOf } from "../workflows/privilege.js";
import { hasScannerName, hasShippingName, standsForOthers } from "../workflows/purpose.js";
import { placeOf, type CiSetup } from "./setup.js";
import type { Check, Roles } from "./roles.js";
import { opensPullRequests } from "./triggers.js";

export interface Member {
  pull: Pull;
  checks: CommitChecks;
  paths: readonly string[];
  /** The workflow files that have changed on the base since it branched off. */
  outdatedWorkflows: readonly string[];
}

/** A check that a member's own head has. */
export interface DecidingCheck {
  name: string;
  /** Nothing for an outside service's. */
  workflow: string | undefined;
  /** As an ordinary pull request runs it. Nothing, unless the files have such a job. */
  plans: readonly PlannedJob[];
  /** The members on whose heads it passed. With none, it counts only if it runs on the candidate. */
  passedFor: number[];
  /** Otherwise nobody waits for it to begin on a candidate. */
  isExpected: boolean;
  /** Its workflow has changed since, and may no longer have it. */
  mayBeGone: boolean;
}

export interface Deciders {
  /** Nothing that tests code is required, so all of it decides. */
  isEverything: boolean;
  checks: DecidingCheck[];
  /** Whether a failure of this is the candidate's. */
  counts: (result: Result) => boolean;
  /** Whether a pull request waits for this on its own head. */
  holdsUp: (result: Result) => boolean;
  /** It has failed, and neither its workflow nor the base minds. */
  isTolerated: (result: Result) => boolean;
  /** It has failed, and however the rest of its run ends, that will not be tolerated. */
  isFatal: (result: Result) => boolean;
  /** By name, why each of the members' other checks is about the pull request itself. */
  notAsked: Map<string, string>;
}

/** The events of which the files tell what they would start. */
const FORESEEN = /^(pull_request(_target)?|push|workflow_dispatch)$/;

export function checkOf({ name, source }: Result): Check {
  return { name, run: source.suite?.run };
}

export function decidersOf(
  { setup, roles }: { setup: CiSetup; roles: Roles },
  required: readonly RequiredCheck[],
  members: readonly Member[],
): Deciders {
  const heads = members.map((member) => ({ member, ...evidenceOf(relevantTo(member.pull, member.checks)) }));
  const all = heads.flatMap(({ results }) => results);
  const isRequired = (result: Result): boolean =>
    required.some(({ name, appId }) => isNamed(result, name) && isFrom(appId, result));
  const gates = all.filter(isRequired).flatMap((result) => roles.jobBehind(checkOf(result)) ?? []);
  const testsCode = ({ name }: RequiredCheck): boolean => {
    const found = all.find((result) => isNamed(result, name));
    return !roles.whyCheckIsAboutPull(found ? checkOf(found) : { name }) && (!found || isCi(found));
  };
  const isEverything = !required.some(testsCode) || gates.some(standsForOthers);
  const counts = (result: Result): boolean =>
    !roles.whyCheckIsAboutPull(checkOf(result)) &&
    (isRequired(result) || (isEverything ? isCi(result) : isNeeded(checkOf(result), required, roles)));

  const checks = new Map<string, DecidingCheck>();
  const notAsked = new Map<string, string>();
  for (const { member, results } of heads) {
    const ordinary = ordinaryRunOf(setup, member);
    for (const result of results) {
      const why = roles.whyCheckIsAboutPull(checkOf(result));
      if (why && result.outcome === "passed") notAsked.set(result.name, why);
      const found = counts(result) && decidingCheckOf(result, member, ordinary, roles);
      if (!found) continue;
      const isExpected = isRequired(result) || !staysOnPulls(setup, member, checkOf(result));
      const key = JSON.stringify([found.workflow, found.name]);
      const known = checks.get(key);
      const passedFor = [...new Set([...(known?.passedFor ?? []), ...(isExpected ? found.passedFor : [])])];
      checks.set(key, { ...found, passedFor, isExpected, mayBeGone: found.mayBeGone && (known?.mayBeGone ?? true) });
    }
  }
  const isTolerated = (result: Result): boolean =>
    result.outcome === "failed" && !isRequired(result) && isLetFail(result, roles);
  const holdsUp = (result: Result): boolean => required.length === 0 || isRequired(result);
  const isFatal = (result: Result): boolean =>
    result.outcome === "failed" && !isTolerated(result) && (isRequired(result) || !mayBeLetFail(result, roles));
  return { isEverything, checks: [...checks.values()], counts, holdsUp, isTolerated, isFatal, notAsked };
}

function decidingCheckOf(
  result: Result,
  member: Member,
  ordinary: Forecast,
  roles: Roles,
): Omit<DecidingCheck, "isExpected"> | undefined {
  const { name, run } = checkOf(result);
  const job = run && FORESEEN.test(run.event) ? roles.jobBehind({ name, run }) : undefined;
  const plans = job ? ordinary.plansOf(job).filter(isTest) : [];
  const mayBeGone = [run?.workflow, job?.job.file].some((file) => file && member.outdatedWorkflows.includes(file));
  // It ran for a fork, a draft, a bot or a dispatch by hand, or the base has since done away with it.
  if (job ? plans.length === 0 : mayBeGone) return undefined;
  const passedFor = result.outcome === "passed" && isCi(result) ? [member.pull.number] : [];
  return { name, workflow: run?.workflow, plans, passedFor, mayBeGone };
}

/** An outside scanner [2.17], or a workflow that the repository does not have, such as its organisation's. */
function staysOnPulls(setup: CiSetup, { paths }: Member, { name, run }: Check): boolean {
  if (opensPullRequests(setup)) return false;
  if (!run) return hasScannerName(name);
  return !setup.catalogue.get(run.workflow) && !paths.includes(WORKFLOWS_FOLDER + run.workflow);
}

/** What a push starts, and ships, is the deploy of the branch that the pull request comes from. */
function isTest(planned: PlannedJob): boolean {
  const { chance, event, job } = planned;
  return chance !== "no" && !(event.name === "push" && privilegeOf(planned) && hasShippingName(job));
}

/** Its workflow lets it fail, by `continue-on-error` or as one of the `allowed-failures` of a job that needs it. */
function isLetFail(result: Result, roles: Roles): boolean {
  const check = checkOf(result);
  const id = roles.jobBehind(check)?.job.id;
  const steps = check.run ? roles.jobsOf(check.run).flatMap(({ job }) => job.steps) : [];
  const allowed = steps.flatMap((step) => step.with["allowed-failures"]?.match(/[\w-]+/g) ?? []);
  return (
    (check.run !== undefined && result.source.suite?.conclusion === "SUCCESS") || allowed.some((each) => each === id)
  );
}

/** Only the end of its run will tell, unless the file has the job and it does not say `continue-on-error`. */
function mayBeLetFail(result: Result, roles: Roles): boolean {
  const { suite } = result.source;
  if (!suite?.run || suite.status === "COMPLETED") return false;
  const { job } = roles.jobBehind(checkOf(result)) ?? {};
  return !job || job.uses !== undefined || (job["continue-on-error"] ?? "false") !== "false";
}

/** The member, were it a person's and from a branch of this repository. Its author comes first, but anyone may have pushed. */
function ordinaryRunOf(setup: CiSetup, { pull, paths }: Member): Forecast {
  const { author, fromFork, headBranch, labels } = pull;
  const branches = fromFork || author.isBot ? undefined : [headBranch];
  const events = (author.isBot ? ["someone"] : [author.login, undefined]).flatMap((actor) =>
    ordinaryEvents({ ...placeOf(setup), paths, labels, actor }, branches),
  );
  return new Forecast(setup.catalogue, events);
}

/** GitHub's own workflows, such as Copilot's, are CI only where they are required, and nothing starts them on a candidate [2.15]. */
function isCi({ source }: Result): boolean {
  return source.suite?.run?.event !== "dynamic";
}

function isNeeded(check: Check, required: readonly RequiredCheck[], roles: Roles): boolean {
  const job = roles.jobBehind(check);
  const siblings = check.run ? roles.jobsOf(check.run) : [];
  const requiredJobs = required.flatMap(({ name }) =>
    isGlob(name) ? siblings.filter((each) => matches(checkNameOf(each), name)) : (jobBehind(name, siblings) ?? []),
  );
  return job !== undefined && requiredJobs.some(({ needs }) => needs.includes(job));
}
