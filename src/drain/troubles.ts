// What an agent's pull request needs: a worker, a person, a reviewer, or its gate repaired.
import type { Task } from "../claims/document.js";
import type { Config } from "../config/schema.js";
import { evidenceOf } from "../gate/evidence.js";
import { judge, withGrace } from "../gate/judge.js";
import { questionFor } from "../gate/question.js";
import { planRepair, type RepairPlan } from "../gate/repair-plan.js";
import type { CommitChecks, WorkflowRun } from "../github/checks.js";
import { hasLabel } from "../github/pulls.js";
import { decide, type Facts } from "../guard/decide.js";
import { needsPassForCi } from "../policy/agent-ci.js";
import { missingTrust } from "../policy/evaluate.js";
import { objectionsIn } from "../policy/verdicts.js";
import { code, codeSeries, shortSha } from "../runtime/text.js";
import { isHeld } from "../ci/ci-verdict.js";
import type { Departure } from "../train/model/state.js";
import { LIMITS } from "./outcomes.js";
import { whyTaskIsSpent } from "./spending.js";

export type Need =
  | { kind: "heal"; evidence: string; failure: Failure | undefined }
  | { kind: "person"; why: string }
  | { kind: "review"; reviewers: string[] }
  | { kind: "repair"; plan: RepairPlan }
  | ({ kind: "ci"; reviewers: string[] } & UnstartedCi)
  | { kind: "nothing" };

/** Where to read the logs. */
export interface Failure {
  sha: string;
  jobs: readonly string[];
}

/** CI that will not start by itself, and that may have to wait for someone to pass the work. */
export interface UnstartedCi {
  undispatched: string[];
  /** It is sure by now that those need a dispatch. */
  isDue: boolean;
  /** The runs of other workflows, which GitHub holds for approval. */
  held: WorkflowRun[];
}

export interface Circumstances {
  config: Config;
  now: number;
  task: Task | undefined;
  departures: readonly Departure[];
  /** A person has asked for another heal, whatever stands against it. */
  isAsked: boolean;
}

const LONGEST_EVIDENCE = 8000;

export function needOf(facts: Facts, { config, now, task, departures, isAsked }: Circumstances): Need {
  const { pull, checks, rules } = facts;
  if (!checks || !rules) return { kind: "nothing" };
  const question = questionFor(config.gate, rules, pull);
  const verdict = judge(checks, question);
  const gate = withGrace(verdict, now - pull.createdAt, config.gate.grace);
  const objections = objectionsIn(checks.statuses, pull);
  const findingsOf = (reviewer: string): string =>
    checks.statuses.find(({ context }) => context.toLowerCase().endsWith(`/review/${reviewer}`))?.description ?? "";
  const last = hasLabel(pull, config.labels.queue) ? undefined : departures.findLast(({ pr }) => pr === pull.number);
  const { heals = 0, answeredUpTo = Infinity } = task ?? {};
  // One that a worker has answered with a push waits for its reviewer.
  const objectors = pull.reviews
    .filter(
      ({ approves, by, head, at }) => !approves && !by.endsWith("[bot]") && (head === pull.head || at > answeredUpTo),
    )
    .map(({ by }) => by);
  const ejection = last?.head === pull.head ? last.failedRun : undefined;
  const failure = gate.state === "failed" ? { sha: pull.head, jobs: failedJobsIn(checks) } : ejection;

  const evidence = [
    gate.state === "failed" && `Its CI is red. ${gate.why}`,
    pull.mergeState === "DIRTY" && `It conflicts with ${code(pull.base)}.`,
    ...objections.map(({ reviewer }) => `The reviewer ${code(reviewer)} said ${code(findingsOf(reviewer))}.`),
    objectors.length > 0 && `${codeSeries(objectors)} requested changes.`,
    last?.head === pull.head && last.failure && `The merge train ejected it. ${last.failure}`,
  ].filter((each) => typeof each === "string");
  if (evidence.length > 0) {
    const what = `#${pull.number}, at ${code(shortSha(pull.head))}: ${evidence.join(" ")}`
      .slice(0, LONGEST_EVIDENCE)
      .toWellFormed();
    const holds = config.labels.hold.filter((label) => hasLabel(pull, label));
    const stop =
      (holds.length > 0 && `It has the label ${codeSeries(holds)}.`) ||
      (objections.some(({ verdict }) => verdict === "block") && "A block allows no retry.") ||
      (heals >= LIMITS.heals && `Workers have tried ${heals} times to fix it.`) ||
      whyTaskIsSpent(task, config.drain);
    return stop && !isAsked ? { kind: "person", why: `${what} ${stop}` } : { kind: "heal", evidence: what, failure };
  }

  const ci = config.train["ci-workflow"];
  const repairFacts = {
    checks,
    question,
    verdict: gate,
    branch: pull.headBranch,
    distrust: missingTrust(pull, config),
  };
  const plan = ci.length > 0 ? planRepair(repairFacts, ci) : undefined;
  const isOnHold = config.labels.hold.some((label) => hasLabel(pull, label));
  if (plan?.kind !== "publish" && needsPassForCi(config, pull.headBranch) && !repairFacts.distrust) {
    const unstarted = unstartedCi(checks, ci, plan?.kind === "dispatch");
    const isAwaited = verdict.state === "gate-missing" || (verdict.state === "pending" && checks.suites.some(isHeld));
    if (isAwaited) return { kind: "ci", ...unstarted, reviewers: isOnHold ? [] : [config.guard.reviewer] };
  }
  if (plan?.kind === "dispatch" || plan?.kind === "publish") return { kind: "repair", plan };

  const { decision, awaitedReviewers } = decide(facts, config, true);
  const isWanted = gate.state === "green" && decision === "hold" && !isOnHold && awaitedReviewers.length > 0;
  return isWanted ? { kind: "review", reviewers: awaitedReviewers } : { kind: "nothing" };
}

/** All of them, since a required gate says only that another job has failed. */
function failedJobsIn(checks: CommitChecks): string[] {
  return evidenceOf(checks).results.flatMap(({ name, outcome }) => (outcome === "failed" ? [name] : []));
}

function unstartedCi({ suites }: CommitChecks, dispatchable: readonly string[], isOverdue: boolean): UnstartedCi {
  const isDispatched = (workflow: string): boolean =>
    suites.some(({ run }) => run?.workflow === workflow && run.event === "workflow_dispatch");
  const held = suites.flatMap((suite) => (isHeld(suite) && suite.run) || []);
  return {
    undispatched: dispatchable.filter((workflow) => !isDispatched(workflow)),
    // Whatever had one run held starts no other.
    isDue: isOverdue || held.length > 0,
    held: held.filter(({ workflow }) => !dispatchable.includes(workflow)),
  };
}
