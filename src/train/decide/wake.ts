// Whether the train has a reason to stay, and how closely it must then look.
import { running } from "../model/selectors.js";
import type { StagedPr } from "../model/stage.js";
import type { TrainState } from "../model/state.js";
import { isLeftToBot } from "./bots.js";
import type { Decision } from "./decide.js";
import { nearestDue } from "./due.js";
import { isStopped } from "./halt.js";

/** Whether something will change soon with nobody's help. */
export function isBusy(decision: Decision, state: TrainState): boolean {
  return (
    !isStopped(decision.snapshot, state) && (isAtWork(decision, state) || nearestDue(decision, state) !== undefined)
  );
}

/** Whether it waits for more than a time to come. */
export function isAtWork(decision: Decision, state: TrainState): boolean {
  const isLanding = state.landing !== undefined || decision.plan.land !== undefined;
  return isAnyCiRunning(decision, state) || isLanding || isAnyMoving(decision);
}

/** Whether it waits for nothing but CI. */
export function awaitsOnlyCi(decision: Decision, state: TrainState): boolean {
  const mayLand = decision.plan.land !== undefined;
  const hasWork = state.landing !== undefined || mayLand || state.departures.some(({ tidied }) => !tidied);
  const isAnyInLine = decision.queue.some(({ stage }) => stage.kind === "in-line");
  return isAnyCiRunning(decision, state) && !hasWork && !isAnyInLine && !isAnyMoving(decision);
}

function isAnyCiRunning({ queue }: Decision, state: TrainState): boolean {
  return running(state).length > 0 || queue.some(isRunningOwnCi);
}

export function isRunningOwnCi({ stage, facts }: StagedPr): boolean {
  const isWaiting = stage.kind === "early" || (stage.kind === "pending" && stage.blockers[0]?.code === "ci-running");
  return isWaiting && facts?.setup?.ownCi?.isRunning === true;
}

function isAnyMoving({ snapshot, queue }: Decision): boolean {
  return queue.some(
    (pr) =>
      (["early", "pending", "restack", "update"].includes(pr.stage.kind) && !isLeftToBot(pr) && !isRunningOwnCi(pr)) ||
      (["ready", "in-line"].includes(pr.stage.kind) && snapshot.zoneHolders.has(pr.pull.number)),
  );
}
