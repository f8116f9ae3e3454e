// One pass: observe, decide and act until nothing more can be done now, then say how things stand.
import { messageOf, SetupError } from "../../runtime/errors.js";
import { storeLog } from "../../telemetry/log.js";
import { announce } from "../apply/announce.js";
import { withdrawRequests } from "../apply/bots.js";
import { updateComments } from "../apply/comments.js";
import { tidyDepartures } from "../apply/departures.js";
import type { Decision } from "../decide/decide.js";
import { checkBaseTakesMerges } from "../decide/preflight.js";
import { isBusy } from "../decide/wake.js";
import { hasDeparted, landable, running } from "../model/selectors.js";
import { act, assess } from "../tick.js";
import { timeToSparePushes } from "./pacing.js";
import type { Train } from "./train.js";

/** Ticks in a row without progress. More than this means that GitHub's answers disagree with each other. */
const MOST_IDLE_TICKS = 5;
/** Beyond those that are being tested. */
const MOST_BRANCHES = 6;

/** Gives its last decision if the train has a reason to stay. */
export async function pass(train: Train): Promise<Decision | undefined> {
  const { stateStore, report, chores } = train;
  chores.areLeft = false;
  let decision = await assess(train);
  report.noteDecision(decision, stateStore.state);
  checkBaseTakesMerges(train, decision.snapshot.rules);
  if (train.isDryRun) return undefined;

  let idleTicks = 0;
  try {
    while (idleTicks < MOST_IDLE_TICKS) {
      const progress = progressOf(train);
      const standing = await act(train, decision);
      if (standing) {
        decision = standing;
        break;
      }
      idleTicks = progressOf(train) > progress ? 0 : idleTicks + 1;
      await stateStore.save();
      await announce(train);
      await train.confirmLock();
      decision = await assess(train);
      report.noteDecision(decision, stateStore.state);
    }
  } catch (error) {
    // What went before a fault of the set-up still stands, and whoever it concerns must still be told.
    if (error instanceof SetupError) await finish(train, decision).catch(() => undefined);
    throw error;
  }
  const hasMoreToDo = (await finish(train, decision)) || chores.areLeft || idleTicks === MOST_IDLE_TICKS;
  return hasMoreToDo || isBusy(decision, stateStore.state) ? decision : undefined;
}

/** Grows with each pull request that leaves the queue or is first set aside, which cannot go on for ever. */
function progressOf({ report, stateStore }: Train): number {
  return report.departed.length + stateStore.state.entries.filter(({ obstacle }) => obstacle).length;
}

/** Says whether GitHub has yet to show a landed pull request as merged, or statuses are still to be set. */
async function finish(train: Train, decision: Decision): Promise<boolean> {
  const { stateStore, branches, config } = train;
  const queue = decision.queue.filter(({ pull }) => !hasDeparted(stateStore.state, pull, config.labels.queue));
  stateStore.record({ type: "failuresLeft" });
  await stateStore.save();
  train.report.noteDecision({ ...decision, queue }, stateStore.state);
  await announce(train);
  await train.chores.attempt("withdraw requests for a rebase", () => withdrawRequests(train, { ...decision, queue }));
  const { departed, isTidying } = await tidyDepartures(train);
  await updateComments(train, { ...decision, queue });
  await train.statusBoard.update(train, { ...decision, queue }, departed);
  await stateStore.save();
  await train.chores.attempt("clear candidates", async () => {
    await branches.stopAllBut(running(stateStore.state));
    if (mayPutOffDeleting(train)) return;
    // A fast-forward needs the very commit that passed.
    const kept = config.train["merge-method"] === "fast-forward" ? landable(stateStore.state) : [];
    await branches.deleteAllBut([...running(stateStore.state), ...kept]);
  });
  return isTidying || train.statusBoard.isCatchingUp;
}

/** One push deletes many branches, and the end of a run that is going brings another pass. */
function mayPutOffDeleting(train: Train): boolean {
  const tested = running(train.stateStore.state).length;
  return timeToSparePushes(train) > 0 && tested > 0 && train.branches.count < MOST_BRANCHES + train.config.train.slots;
}

/** Appending is idempotent, so rows that a crash leaves in the state are simply written again. */
export async function writeTelemetry({ stateStore, store, log }: Train): Promise<void> {
  const { unwritten } = stateStore.state.journal;
  if (unwritten.length === 0) return;
  try {
    await storeLog(store).append([...unwritten]);
    stateStore.record({ type: "telemetryWritten" });
    await stateStore.save();
  } catch (error) {
    log.warn(`The train's telemetry was not written, and its next run tries again. ${messageOf(error)}`);
  }
}
