// Where a pull request stands by itself: what the policy says, with what only the train knows laid over it.
import { evidenceOf } from "../../gate/evidence.js";
import { asJob, describeJobs, isAbsent, judge, withGrace, type Job, type Verdict } from "../../gate/judge.js";
import { questionFor } from "../../gate/question.js";
import { blocker, isPending, storedBlocker, type Blocker } from "../../policy/blocker.js";
import type { Grant } from "../../policy/document.js";
import { evaluate, isFromMergeBox, isMergeable } from "../../policy/evaluate.js";
import { isTrainsUpdate } from "../../policy/permission.js";
import { HOUR } from "../../runtime/clock.js";
import type { ExaminedPr, Facts, QueuedPr, QueueSnapshot } from "../model/snapshot.js";
import { stageFor, type Stage } from "../model/stage.js";
import type { Entry } from "../model/state.js";
import { editsWorkflows } from "./situation.js";

type Setting = Pick<QueueSnapshot, "base" | "rules" | "config" | "isStrict">;

const FRUITLESS = { updates: 3, pause: HOUR };
const UPDATES_BEFORE_BLAME = 2;

export function ownStageOf(pr: ExaminedPr, entry: Entry, setting: Setting): Stage {
  const { pull, grant, facts } = pr;
  const { base, rules, config } = setting;
  const { stack, isBehind, readAt: now } = facts;
  const first = stack.kind === "above" ? stack.blocker : facts.unmergeable;
  const { bot } = facts;
  // A restack would be a push to the bot's branch.
  const needsPush = !first && stack.kind === "restack" && stack.tree !== undefined;
  if (bot?.isEdited === false && (needsPush || first?.code === "conflict-in-files"))
    return stageFor(blocker("bot-rebase", { bot: bot.name, base }));
  if (bot && needsPush) return stageFor(blocker("bot-edited", { bot: bot.name, base }));
  if (first && !pull.inNativeStack) return stageFor(first);

  const gate = gateOf(pr, setting);
  const hasUpdateFailed = gate?.state === "failed" && isTrainsUpdate(grant, pull);
  // That may have been a flake, or the fault of a base that has moved since.
  const mostUpdates = entry.failedUpdate === "blamed" ? UPDATES_BEFORE_BLAME : FRUITLESS.updates;
  const hasTriesLeft = hasUpdateFailed && (grant.updated?.count ?? 0) < mostUpdates;
  // Nor does it matter that protection cannot see a pass on a head which an update will replace.
  const getsAnotherTry = isBehind && (hasTriesLeft || gate?.state === "gate-unattributed");
  // A restack starts CI afresh, so only a failure is worth waiting for before it.
  const isExcused = getsAnotherTry || (gate && isAbsent(gate) && stack.kind !== "free");

  const asKnown = { ...pull, base, mergeState: mergeStateOf(pr, entry, rules) };
  const more = { isUpToDate: !isBehind, editsWorkflows: editsWorkflows(facts.paths), breaches: facts.breaches };
  const all = evaluate(
    { pull: asKnown, checks: facts.checks, rules, gate: isExcused ? undefined : gate, ...more },
    config,
  );
  const own = all
    .filter((each) => !isFromMergeBox(each))
    .map((each) => (each.code === "ci-failed" && hasUpdateFailed ? blocker("update-failed", { ...each, base }) : each));
  const lasting = [...own.filter((each) => !isPending(each)), ...(stack.kind === "stuck" ? [stack.blocker] : [])];
  if (lasting.length > 0) return stageFor(...lasting);

  if (entry.obstacle && entry.obstacle.until > now) return stageFor(storedBlocker(entry.obstacle.reason));
  if (stack.kind === "restack") return stack;
  // An update starts CI afresh too, but it must not put off the deadline of a CI that hangs.
  const isOverdue = own.length > 0 && now - headSince(grant) > config.train["ci-timeout"];
  if (isBehind && !isOverdue) return stageBehind(pr, setting);
  // The token may be able to bypass protection, so the train never counts on a merge being refused.
  const waits = [own, reusableRunOf(pr, setting), all, facts.setup?.faults].find((found) => found?.length);
  if (!waits) return { kind: "ready", dependsOn: [] };
  const isEarly = !setting.isStrict && mayStartEarly(facts, entry, [...waits, ...all]);
  return isEarly ? { kind: "early", dependsOn: [], blockers: waits } : stageFor(...waits);
}

/** Once it has started, it keeps its runs while its next job is yet to show, or GitHub yet to say that it can merge. */
function mayStartEarly({ stack, setup }: Facts, { isEarly }: Entry, waits: readonly Blocker[]): boolean {
  const { ownCi, faults = [] } = setup ?? {};
  if (!ownCi || ownCi.awaitsPerson || stack.kind !== "free" || faults.length + ownCi.failedJobs.length > 0)
    return false;
  const hasBegun = isEarly ?? (ownCi.isRunning && waits.some(({ code }) => code === "ci-running"));
  return hasBegun && waits.every(({ code }) => code === "ci-running" || code === "mergeability-unknown");
}

/** Whether more may yet pass on its head, and so be owed by its candidate. */
export function hasOwnCiToPass(pr: QueuedPr, setting: Setting): boolean {
  return !pr.facts || (!pr.facts.isBehind && gateOf(pr, setting) !== undefined);
}

/** Since when the queue has had the head that it has now. */
export function headSince({ restack, at }: Grant): number {
  return restack?.at ?? at;
}

/** The gate's verdict, unless it lets the pull request through. */
function gateOf(
  { pull, grant, facts: { checks, readAt } }: ExaminedPr,
  { config, rules }: Setting,
): Verdict | undefined {
  const question = questionFor(config.gate, rules, pull);
  const verdict = judge(checks, question);
  const graced = withGrace(verdict, readAt - headSince(grant), config.gate.grace);
  // What passes on its head is what its candidate must pass, so a run that is about to show is waited for.
  const isAwaited = graced.state === "pending" && (checks.unreported?.length ?? 0) > 0;
  const needsNoCheck = isAbsent(verdict) && question.required.length === 0 && !isAwaited;
  return verdict.state === "green" || needsNoCheck ? undefined : graced;
}

/** Git tells whether it is behind, so `BEHIND` speaks of another tip. And GitHub's answer trails the checks by a moment. */
function mergeStateOf({ facts }: ExaminedPr, { mergeState = "UNKNOWN" }: Entry, rules: Setting["rules"]): string {
  if (mergeState === "BLOCKED" && rules.queueCheck) return mergeState;
  return !isMergeable(mergeState) && (mergeState === "BEHIND" || facts.checksJustFinished) ? "UNKNOWN" : mergeState;
}

/** Being behind hides whatever else stands in its way, which would otherwise cost a run of CI after every merge. */
function stageBehind({ grant, facts: { readAt: now, setup, bot } }: ExaminedPr, { base, config }: Setting): Stage {
  if (bot?.isEdited) return stageFor(blocker("bot-edited", { bot: bot.name, base }));
  if (bot?.takesRequests === false) return stageFor(blocker("dependabot-behind", { base }));
  const times = grant.updated?.count ?? 0;
  if (times >= FRUITLESS.updates) {
    if (now - (grant.updated?.since ?? grant.at) > config.train["max-wait"])
      return stageFor(blocker("always-behind", { times, base }));
    if (now - headSince(grant) < FRUITLESS.pause) return stageFor(blocker("falls-behind", { times, base }));
  }
  return setup?.faults.length ? stageFor(...setup.faults) : { kind: "ready", dependsOn: [], isBehind: true };
}

/** The required checks can pass before the run that has them ends, and only a whole run saves testing a candidate. */
function reusableRunOf({ pull, grant, facts }: ExaminedPr, { config: { train } }: Setting): Blocker[] {
  const named = train["ci-workflow"];
  const ofUpdate = (): Job[] =>
    evidenceOf(facts.checks)
      .runs.filter(({ outcome }) => outcome === "running")
      .filter(({ run }) => (named.length > 0 ? named.includes(run.workflow) : run.event === "pull_request"))
      .map(asJob);
  const ofEarly = facts.upToDate === "enough" ? (facts.setup?.ownCi?.going ?? []) : [];
  const going = train["reuse-ci"] && isTrainsUpdate(grant, pull) ? ofUpdate() : ofEarly;
  return going.length > 0 ? [blocker("ci-running", { why: `${describeJobs(going)} is still running.` })] : [];
}
