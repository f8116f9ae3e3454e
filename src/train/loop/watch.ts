// The end of a dispatched run raises no event, so a train that wants to know must stay and look.
import { RateLimitError } from "../../github/errors.js";
import { currentOwner } from "../../liveness/owner.js";
import { MINUTE, SECOND } from "../../runtime/clock.js";
import { formatDuration } from "../../runtime/duration.js";
import { UnreachableError } from "../../runtime/errors.js";
import { backOff } from "../../runtime/poll.js";
import type { Decision } from "../decide/decide.js";
import { nearestDue } from "../decide/due.js";
import { awaitsOnlyCi, isAtWork, isRunningOwnCi } from "../decide/wake.js";
import { isAnyUnheard } from "../observe/outside-checks.js";
import { CiWatcher } from "./ci-watcher.js";
import { guardRounds } from "./guard-rounds.js";
import { isOverspending, pointsSpentSince, timeToAfford, timeToSparePushes } from "./pacing.js";
import { pass } from "./pass.js";
import type { Train } from "./train.js";

const POLLS = { first: SECOND, growth: 1.3, longest: 15 * SECOND };
const AFTER_FAULTS = { first: 5 * SECOND, growth: 3.5, longest: 2 * MINUTE, retries: 4 };
const LONGEST_OVERSTAY = 2 * MINUTE;
const LONGEST_STAY = {
  forStatuses: 5 * MINUTE,
  toSave: 50 * MINUTE,
  forGitHub: MINUTE,
  forWhatIsDue: 15 * MINUTE,
  forOutsideCheck: 50 * MINUTE,
};
/** For what watching CI does not show, such as a push, a hold or a pause. */
const ROUTINE_PASS_EVERY = { usually: MINUTE, whenShort: 3 * MINUTE };
/** Shorter than the conductor's lease, which every pass renews. */
const LONGEST_SLEEP = 5 * MINUTE;

const UNHEARD =
  "The train stays for an outside check, whose end would not wake it. With the trigger `status` on its workflow, it can leave while a commit status is pending.";

/** Makes passes until there is no reason to stay. Says whether another run must take over. */
export async function watch(train: Train): Promise<boolean> {
  const { clock, github, stateStore, log, report } = train;
  const time = train.config.train.watch;
  const start = clock.now();
  const guardIfDue = guardRounds(train);
  const ciWatcher = new CiWatcher(train);
  // A train that fails calls no successor, so a watching one overstays a little to get past a fault.
  const lastRetry = start + time + Math.min(time, LONGEST_OVERSTAY);
  let idlePasses = 0;
  let faults = 0;
  await loadState(train);
  stateStore.record({ type: "runBegan" });

  for (;;) {
    const { revision } = stateStore.state;
    const budget = github.limits.budget("graphql");
    let decision: Decision | undefined;
    try {
      if (!train.isDryRun) await awaitTurn(train);
      if (faults > 0) await loadState(train);
      decision = await train.inTurn(() => guardIfDue().then(() => pass(train)));
      const isUnheard = decision && (await isAnyUnheard(train, decision.snapshot.awaited, decision.queue));
      report.advice.unheard = isUnheard ? UNHEARD : "";
      if (!decision) return false;
      faults = 0;
    } catch (error) {
      const isLimit = error instanceof RateLimitError;
      if (!isLimit && !(error instanceof UnreachableError && faults < AFTER_FAULTS.retries)) throw error;
      const wait = isLimit ? error.resetAt - clock.now() : backOff(AFTER_FAULTS, faults);
      if (clock.now() + wait >= lastRetry) throw error;
      log.warn(`${error.why} The train waits, and tries again.`);
      faults++;
      await clock.sleep(Math.max(wait, SECOND));
      continue;
    }
    const due = nearestDue(decision, stateStore.state);
    const left = start + Math.max(time, leastStay(train, start, due, decision)) - clock.now();
    if (left <= 0) return time > 0 || report.advice.unheard !== "";
    idlePasses = stateStore.state.revision === revision ? idlePasses + 1 : 0;
    const affordable = timeToAfford(train, pointsSpentSince(train, budget));
    const pauseOf = (wanted: number): number => Math.min(Math.max(wanted, affordable), left, LONGEST_SLEEP);
    const routine = Math.max(SECOND, Math.min(routineInterval(train), (due ?? Infinity) - clock.now()));
    if (awaitsOnlyCi(decision, stateStore.state) && !train.chores.areLeft)
      await ciWatcher.awaitNews(decision, clock.now() + pauseOf(routine));
    else if (due && !isAtWork(decision, stateStore.state)) await clock.sleep(pauseOf(routine));
    else await clock.sleep(pauseOf(backOff(POLLS, idlePasses)));
  }
}

/** In a busy queue each pass has news to store, and the pushes for that would hold up the passes that matter. */
function routineInterval(train: Train): number {
  return Math.min(ROUTINE_PASS_EVERY.usually + timeToSparePushes(train), ROUTINE_PASS_EVERY.whenShort);
}

/** Waits while the train has pushed too often, and keeps its lock meanwhile. */
async function awaitTurn({ meters, clock, log, confirmLock }: Train): Promise<void> {
  await confirmLock();
  const delay = Math.min(meters.pushes.delay(), LONGEST_SLEEP);
  if (delay < SECOND) return;
  log.info(`The train waits ${formatDuration(delay)}, to keep within the rate of pushes that GitHub advises.`);
  await clock.sleep(delay);
  await confirmLock();
}

/** For how long even a train that does not watch stays. */
function leastStay(train: Train, start: number, due: number | undefined, decision: Decision): number {
  if (train.report.advice.unheard) return LONGEST_STAY.forOutsideCheck;
  // Each new run takes the lock and reads everything afresh, so a stream of wake-ups would use up the budget and stop the
  // queue until it resets. While this run stays, its concurrency group folds them into one.
  const isShort = isAtWork(decision, train.stateStore.state) && (isOverspending(train) || timeToSparePushes(train) > 0);
  if (currentOwner(train.env).run !== undefined && isShort) return LONGEST_STAY.toSave;
  if (due && train.config.train.watch === 0) return LONGEST_STAY.forWhatIsDue;
  if (train.statusBoard.isCatchingUp) return LONGEST_STAY.forStatuses;
  // No event tells when GitHub has worked out whether a pull request can merge, or has noticed that one has landed.
  const { entries, departures } = train.stateStore.state;
  const checking = decision.queue.filter(isRunningOwnCi).map(({ pull }) => pull.number);
  const awaitsGitHub =
    entries.some(
      ({ pr, mergeState, unknownSince }) =>
        !checking.includes(pr) && (mergeState === undefined || unknownSince !== undefined),
    ) || departures.some(({ commit, tidied, at }) => commit && !tidied && at >= start);
  return awaitsGitHub ? LONGEST_STAY.forGitHub : 0;
}

async function loadState({ stateStore, branches, config: { train: settings } }: Train): Promise<void> {
  const [, lastBranch] = await Promise.all([stateStore.load(), branches.discover()]);
  const { "ci-workflow": workflows, checks, "merge-method": method, "pull-request-checks": pullChecks } = settings;
  stateStore.record(
    { type: "ciConfigured", ci: { workflows: workflows.toSorted(), checks: checks.toSorted(), method, pullChecks } },
    { type: "noted", values: { lastCandidate: Math.max(stateStore.state.lastCandidate, lastBranch) } },
  );
}
