// What would bring a gate that is missing, or that protection cannot see, to a verdict.
import type { CommitChecks, NewStatus, Status, Suite } from "../github/checks.js";
import type { Reason } from "../runtime/reason.js";
import { codeSeries } from "../runtime/text.js";
import { evidenceOf, isNamed, matches, type Result } from "./evidence.js";
import { isAbsent, isVisible, judge, relevantTo, type GateState, type Question, type Verdict } from "./judge.js";

export interface Facts {
  checks: CommitChecks;
  question: Question;
  /** After the grace period. */
  verdict: Verdict;
  /** The branch of this repository that points at the commit. A fork's head has none. */
  branch: string | undefined;
  /** Why its code may not be run with this repository's secrets. */
  distrust: Reason | undefined;
}

export type RepairPlan =
  | { kind: "none" }
  | ({ kind: "refused" } & Reason)
  | { kind: "dispatch"; workflows: string[]; branch: string }
  | { kind: "publish"; statuses: NewStatus[] };

/** Begins the description of a status that stands in for a job. */
const COPY = "Copied by Signalbox from the dispatched run of";
const STATUS_STATES: Partial<Record<GateState, NewStatus["state"]>> = {
  green: "success",
  failed: "failure",
  pending: "pending",
};

export function planRepair(facts: Facts, workflows: readonly string[]): RepairPlan {
  const { checks, verdict, branch, distrust } = facts;
  if (!branch) {
    const why = "It was not repaired, because it is on no branch of this repository, as with a fork.";
    return isAbsent(verdict) ? { kind: "refused", why } : { kind: "none" };
  }
  const statuses = statusesToPublish(facts, workflows);
  if (statuses.length > 0) return { kind: "publish", statuses };
  if (!isAbsent(verdict)) return { kind: "none" };

  const unrun = workflows.filter((workflow) => !checks.suites.some((suite) => isDispatchOf([workflow], suite)));
  if (verdict.state === "gate-missing" && unrun.length > 0) {
    if (distrust) {
      const why = "It was not repaired, because a dispatch would run its code with this repository's secrets.";
      return { kind: "refused", why, fix: distrust.fix };
    }
    return { kind: "dispatch", workflows: unrun, branch };
  }
  if (verdict.state === "gate-missing") return alreadyDispatched(workflows);
  if (checks.statuses.some(isCopy)) {
    const fix = "If the rule names an App as the check's source, only that App's token can stand in for it.";
    return { kind: "refused", why: "The dispatched run's result is published, and that is not enough.", fix };
  }
  return {
    kind: "refused",
    why: `Only the result of a dispatched run of ${codeSeries(workflows, "or")} is published.`,
  };
}

export function alreadyDispatched(workflows: readonly string[]): { kind: "refused" } & Reason {
  return { kind: "refused", why: `${codeSeries(workflows)} has been dispatched for this commit, and is not again.` };
}

/** A copy is kept true for as long as it stands, so a run that is repeated changes it. */
function statusesToPublish({ checks, question, verdict }: Facts, workflows: readonly string[]): NewStatus[] {
  if (!question.pull) return [];
  const relevant = relevantTo(question.pull, checks);
  const dispatched = {
    ...relevant,
    suites: relevant.suites.filter((suite) => isDispatchOf(workflows, suite)),
    statuses: [],
  };
  const { results } = evidenceOf(dispatched);
  const visible = evidenceOf(relevant).results.filter(isVisible);
  const isUnseen = verdict.state === "gate-unattributed";

  return [...new Set(results.filter((result) => counts(result, question)).map(({ name }) => name))].flatMap((name) => {
    const standing = visible.filter((result) => isNamed(result, name));
    const copy = standing.map(({ source }) => source.status).find((status) => status && isCopy(status));
    // What CI has reported by itself is never written over.
    if (!copy && (standing.length > 0 || !isUnseen)) return [];
    const state = stateOf(name, dispatched, question);
    const source = results.find((result) => result.name === name);
    if (!state || !source || state.toUpperCase() === copy?.state) return [];
    const description = `${COPY} ${source.source.suite?.run?.workflow ?? ""}`;
    return [{ context: name, state, description, url: source.url }];
  });
}

/** A skipped job is published only if it is required by its own name, for then protection is waiting for it. */
function counts(result: Result, { required }: Question): boolean {
  if (result.outcome === "skipped") return required.some(({ name }) => name === result.name);
  return required.length === 0 || required.some(({ name }) => isNamed(result, name));
}

/** As the gate would judge that job, so a skip that hides a failure is published as the failure. */
function stateOf(name: string, dispatched: CommitChecks, question: Question): NewStatus["state"] | undefined {
  const optional = question.optional.some((pattern) => matches(name, pattern)) ? [name] : [];
  return STATUS_STATES[judge(dispatched, { required: [{ name }], optional }).state];
}

function isDispatchOf(workflows: readonly string[], { run }: Suite): boolean {
  return run?.event === "workflow_dispatch" && workflows.includes(run.workflow);
}

function isCopy({ description }: Status): boolean {
  return description.startsWith(COPY);
}
