// One merge of a landing, with everything that GitHub can answer to it.
import type { GitHub } from "../../github/client.js";
import type { CommitText } from "../../github/commit-text.js";
import { DelayedError, RefusedError } from "../../github/errors.js";
import { mergePull } from "../../github/pull-writes.js";
import { awaitMergeStates, hasLabel, lastLabelling, readPulls, type Pull } from "../../github/pulls.js";
import { mergeMethodFor, type MergeMethod } from "../../github/repository.js";
import { NO_RULES } from "../../github/rules.js";
import { blocker, type Blocker } from "../../policy/blocker.js";
import { isSameProposal } from "../../policy/changes.js";
import { evaluate } from "../../policy/evaluate.js";
import { readAsQueued } from "../../policy/lent-labels.js";
import { covers, withCarriedReviews } from "../../policy/permission.js";
import { MINUTE, SECOND } from "../../runtime/clock.js";
import { SetupError, UnreachableError } from "../../runtime/errors.js";
import { backOff } from "../../runtime/poll.js";
import { disabledMethod } from "../decide/preflight.js";
import type { ExaminedPr } from "../model/snapshot.js";
import type { Landing } from "../model/state.js";
import { observeBase } from "../observe/base.js";
import type { Ports } from "./ports.js";
import { workflowRefusal } from "./refusals.js";

const RETRIES = { first: SECOND, retries: 5 };
/** A merge that GitHub failed to answer may still be under way. */
const SETTLE_AFTER_DOUBT = 5 * SECOND;
/** GitHub can fail at one pull request every time. A landing this old stops waiting for it, and the rest go on. */
const LONGEST_DOUBT = 3 * MINUTE;

/** Races inside GitHub, which follow from the merge or the status before and clear by themselves. */
const PASSING =
  /Base branch was modified|not mergeable|Merge already in progress|try (the merge )?again|"signalbox\/queue"/i;
const NOT_THIS_ACTOR = /not authorized|Cannot update this protected ref|rule violations/i;
const METHOD_DISABLED = /(merges|merge commits) are not allowed|merge method/i;

interface Means {
  merger: GitHub;
  /** It must have been read before the last look at the pull request, which confirms it. */
  text: CommitText;
  /** A reading with no request or wait since, which serves as the last look of the first try. */
  justRead: Pull | undefined;
}

/** `moved` means that the base has changed, and that has been accounted for. After `stopped` the landing cannot go on. */
export async function merge(
  ports: Ports,
  landing: Landing,
  member: ExaminedPr,
  { merger, text, justRead }: Means,
): Promise<"moved" | "stopped"> {
  const { github, clock, stateStore } = ports;
  const { number, head } = member.pull;
  const method = mergeMethodFor(landing.method);
  const before = stateStore.state.tip;
  let isAcknowledged = false;
  let wasDelayed = false;
  let failure: RefusedError | UnreachableError | undefined;
  const hasMoved = async (): Promise<boolean> =>
    (await followBase(ports, isAcknowledged ? number : undefined)) !== before;

  for (let tries = 0; tries <= RETRIES.retries; tries++) {
    if (tries > 0) {
      await clock.sleep(
        Math.max(backOff(RETRIES, tries - 1), failure instanceof UnreachableError ? SETTLE_AFTER_DOUBT : 0),
      );
      if (await hasMoved()) return "moved";
    }
    if (isAcknowledged) continue;

    // Only the head can be pinned, so the base, the text, the label and the holds are read once more.
    const pull = (tries === 0 && justRead) || (await readAsQueued(github, member.pull, ports.config.labels.queue));
    isAcknowledged = pull?.state === "MERGED" && pull.base === ports.base;
    if (isAcknowledged) continue;
    if (!isUnchanged(ports, pull, member)) return "stopped";

    const outcome = await mergePull(merger, number, head, method, text).then(
      () => undefined,
      (error: unknown) => (merger !== github && isTokenRefused(error) ? "unwelcome" : asFailure(error)),
    );
    if (outcome === "unwelcome") {
      stateStore.record({ type: "noted", values: { quietMergeRefusedAt: clock.now() } });
      return "stopped";
    }
    if (outcome instanceof DelayedError) {
      // More such waits could outlast the train's leases.
      if (wasDelayed) throw outcome;
      wasDelayed = true;
      continue;
    }
    failure = outcome;
    isAcknowledged = failure === undefined;
    if (isAcknowledged && (await hasMoved())) return "moved";
    if (failure instanceof RefusedError && !(failure.status === 405 && PASSING.test(failure.reply))) break;
  }

  const isInDoubt = failure instanceof UnreachableError;
  if (isInDoubt) await clock.sleep(SETTLE_AFTER_DOUBT);
  if (await hasMoved()) return "moved";
  if (isAcknowledged || !failure || (isInDoubt && clock.now() - landing.at < LONGEST_DOUBT))
    throw new UnreachableError(`It is not known yet whether #${number} was merged.`, "The next run finds out.");
  if (!isInDoubt && (await isBehind(ports, number)))
    stateStore.record({ type: "noted", values: { upToDateOnly: true } });
  else stateStore.record({ type: "setAside", pr: number, blocker: blockerFor(failure, method, head) });
  return "stopped";
}

/** Records what is new on the base, and gives its tip. */
export async function followBase(ports: Ports, acknowledged?: number): Promise<string> {
  const { tip, events } = await observeBase(ports, ports.stateStore.state, acknowledged);
  ports.stateStore.record(...events);
  return tip;
}

/** A batch of up-to-date branches can be the first sign of classic protection's rule, whose refusal does not name it. */
async function isBehind({ github, clock }: Ports, number: number): Promise<boolean> {
  const pulls = [...(await readPulls(github, [number])).values()];
  await awaitMergeStates(github, clock, pulls);
  return pulls.some(({ mergeState }) => mergeState === "BEHIND");
}

/** The policy is asked again about all that the pull request itself shows. */
export function isUnchanged(
  { config, base }: Ports,
  pull: Pull | undefined,
  { pull: planned, grant, facts: { isHotfix } }: ExaminedPr,
): boolean {
  const label = config.labels.queue;
  if (pull?.state !== "OPEN" || !hasLabel(pull, label) || !covers(grant, pull, label)) return false;
  const hotfixOf = (each: Pull): unknown =>
    hasLabel(each, config.labels.hotfix) && lastLabelling(each, config.labels.hotfix)?.id;
  if (isHotfix && hotfixOf(pull) !== hotfixOf(planned)) return false;
  const facts = {
    pull: { ...withCarriedReviews(pull, grant), mergeState: "CLEAN" },
    checks: undefined,
    rules: NO_RULES,
  };
  const isHeld = pull.reviews.length < planned.reviews.length || evaluate(facts, config).length > 0;
  return isSameProposal(pull, planned) && pull.base === base && !isHeld;
}

function blockerFor(failure: RefusedError | UnreachableError, method: MergeMethod, head: string): Blocker {
  if (!(failure instanceof RefusedError)) return blocker("merge-unanswered", failure);
  if (METHOD_DISABLED.test(failure.reply)) throw disabledMethod(method);
  if (/Head branch is out of date/.test(failure.reply)) return blocker("head-out-of-date", { head });
  return workflowRefusal(failure.reply) ?? blocker("merge-refused", failure);
}

function isTokenRefused(error: unknown): boolean {
  const isRefused = error instanceof RefusedError && (error.status === 403 || NOT_THIS_ACTOR.test(error.reply));
  return isRefused || error instanceof SetupError;
}

function asFailure(error: unknown): DelayedError | RefusedError | UnreachableError {
  if (error instanceof DelayedError || error instanceof RefusedError || error instanceof UnreachableError) return error;
  throw error;
}
