// Where the base requires `signalbox/queue`, that status is green only from just before a merge. The landing is on record
// by then. If the merge is not made, the status is turned back: here, by the job's post step, or by the next run.
import { disableAutoMerge } from "../../github/auto-merge.js";
import { postStatus, QUEUE_CONTEXT } from "../../github/checks.js";
import type { GitHub } from "../../github/client.js";
import { RefusedError } from "../../github/errors.js";
import { readPulls, type Pull } from "../../github/pulls.js";
import { listPullsFrom } from "../../github/relations.js";
import type { BranchRules } from "../../github/rules.js";
import { blocker, type Blocker } from "../../policy/blocker.js";
import { evaluate, isFromMergeBox } from "../../policy/evaluate.js";
import { readAsQueued } from "../../policy/lent-labels.js";
import { SECOND } from "../../runtime/clock.js";
import { assertForeseen } from "../../runtime/errors.js";
import { backOff } from "../../runtime/poll.js";
import { editsWorkflows } from "../decide/situation.js";
import { entryOf } from "../model/selectors.js";
import type { ExaminedPr } from "../model/snapshot.js";
import { PASSED, TURNED_BACK } from "../view/statuses.js";
import { isUnchanged } from "./merge.js";
import type { Ports } from "./ports.js";

/** GitHub's word on whether it may merge trails the status [4.24]. */
const GITHUB_AGREES = { first: 0.5 * SECOND, longest: 8 * SECOND, retries: 7 };

/** Of GitHub's 1,000 [2.19]. If a green were the last, it would stand for good. */
const MOST_FOR_A_COMMIT = 800;

type Answer = "agreed" | "changed" | Blocker;
type Work = (justRead?: Pull) => Promise<unknown>;

export function turnBack(github: GitHub, sha: string): Promise<void> {
  return postStatus(github, sha, { ...TURNED_BACK, context: QUEUE_CONTEXT });
}

/** Does `work`, unless the status cannot be set, and then gives the reason. */
export async function whileGreen<T>(
  ports: Ports,
  { sha, pulls }: { sha: string; pulls: readonly Pull[] },
  work: () => Promise<T>,
  hasLanded: (outcome: T) => boolean,
): Promise<T | Blocker> {
  const { github, stateStore, log } = ports;
  const { candidates, landing, statusCounts } = stateStore.state;
  if ((statusCounts?.[sha] ?? 0) >= MOST_FOR_A_COMMIT) return blocker("green-refused", { reply: "too many statuses" });
  await disarm(ports, sha, pulls);
  const url = candidates.find(({ id }) => id === landing?.candidate)?.result?.url;
  const postStep = ports.atJobEnd("turn-back", { sha, pr: String(pulls[0]?.number) });
  ports.statusBoard.forget(sha);
  stateStore.record({ type: "statusWritten", head: sha }, { type: "statusWritten", head: sha });
  const refusal = await postStatus(github, sha, { ...PASSED, url, context: QUEUE_CONTEXT }).then(
    () => undefined,
    (error: unknown) => error,
  );
  if (refusal instanceof RefusedError) {
    postStep.callOff();
    return blocker("green-refused", refusal);
  }

  let staysGreen = false;
  try {
    // The status may have been set all the same.
    if (refusal instanceof Error) throw refusal;
    const outcome = await work();
    staysGreen = hasLanded(outcome);
    return outcome;
  } finally {
    try {
      if (!staysGreen) await turnBack(github, sha);
      postStep.callOff();
    } catch (error) {
      assertForeseen(error);
      log.warn(`${error.why} It is turned back as this job ends, or by the next run.`);
    }
  }
}

/** Armed auto-merge would take the green for itself [4.25], also that of another pull request from the same branch. */
async function disarm({ github, log }: Ports, sha: string, pulls: readonly Pull[]): Promise<void> {
  const branches = pulls.flatMap(({ head, fromFork, headBranch }) => (head === sha && !fromFork ? [headBranch] : []));
  const twins = [...(await listPullsFrom(github, branches)).values()]
    .flat()
    .flatMap(({ number, state }) =>
      state === "OPEN" && !pulls.some((pull) => pull.number === number) ? [number] : [],
    );
  for (const pull of [...pulls, ...(await readPulls(github, twins)).values()].filter(({ autoMerge }) => autoMerge)) {
    await disableAutoMerge(github, pull);
    log.info(`Turned off auto-merge for #${pull.number}, which would have merged it past the queue.`);
  }
}

/**
 * Turns a member green, and does `work` once GitHub says that nothing else is in the way. The token may be able to
 * bypass the rules, so a refused merge is never counted on. Says whether it got that far. Where the queue is not
 * required, it only does `work`.
 */
export async function withGreenLight(
  ports: Ports,
  rules: BranchRules,
  member: ExaminedPr,
  work?: Work,
): Promise<boolean> {
  if (!rules.queueCheck) {
    await work?.();
    return true;
  }
  const { github, config, stateStore } = ports;
  const { number: pr, head } = member.pull;
  const pull = await readAsQueued(github, member.pull, config.labels.queue);
  if (!pull || !isUnchanged(ports, pull, member)) return false;
  const answer = await whileGreen(
    ports,
    { sha: head, pulls: [pull] },
    () => onceAgreed(ports, rules, member, work),
    () => !entryOf(stateStore.state, pr),
  );
  if (typeof answer === "string") return answer === "agreed";
  if (answer.code === "behind") stateStore.record({ type: "noted", values: { upToDateOnly: true } });
  else stateStore.record({ type: "setAside", pr, blocker: answer });
  return false;
}

async function onceAgreed(ports: Ports, rules: BranchRules, member: ExaminedPr, work?: Work): Promise<Answer> {
  const { github, clock, config, base } = ports;
  const { checks, paths, isBehind } = member.facts;
  const facts = { checks, rules: { ...rules, queueCheck: undefined }, editsWorkflows: editsWorkflows(paths) };
  for (let retry = 0; ; retry++) {
    const pull = await readAsQueued(github, member.pull, config.labels.queue);
    if (!pull || !isUnchanged(ports, pull, member)) return "changed";
    const asKnown = { ...member.pull, mergeState: pull.mergeState };
    const objection = evaluate({ ...facts, pull: asKnown, isUpToDate: !isBehind }, config).find(isFromMergeBox);
    if (!objection) {
      await work?.(pull);
      return "agreed";
    }
    if (objection.code === "behind") return objection;
    if (retry === GITHUB_AGREES.retries)
      return objection.code === "branch-rules" ? blocker("blocked-when-green", { base }) : objection;
    // Someone may have armed it in the moment before the green.
    if (pull.autoMerge) await disableAutoMerge(github, pull);
    await clock.sleep(backOff(GITHUB_AGREES, retry));
  }
}
