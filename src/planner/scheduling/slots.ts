// Decides which runs keep their slots, and what the free ones test.
import { MINUTE } from "../../runtime/clock.js";
import { highest } from "../../runtime/numbers.js";
import { bestBatch } from "./batches.js";
import { K } from "../k.js";
import { betOn, isLikelyFlake, type Board } from "../board.js";
import { BASE } from "../inference/faults.js";
import { Forecast } from "./forecast.js";
import { isSameSet } from "../sets.js";
import { isTrialOf, trialOf } from "../blame/trials.js";
import { inOrderOfEnding } from "./timing.js";
import type { ReadyPr, Run } from "../types.js";

/** The id of a run that has yet to start. */
const NEW = Number.MAX_SAFE_INTEGER;

// Values are in expected landings. The benchmark chose these, and its figures change little around them.
/** A batch that adds less is not worth its CI minutes. */
const LEAST_VALUE = K("LEAST", 0.3);
/** That of a trial for a pull request that has only just been queued, and the wait after which it is twice that. */
const TRIAL = { value: K("TRIAL", 0.7), doublesAfter: 25 * MINUTE };
/** A run is cancelled once it is worth less than this part of what its remaining time could earn. */
const CANCEL_BELOW = K("CANCEL", 0.5);
/** The part of a run that a restart costs in any case, and how much the progress that it loses counts. */
const RESTART = { overhead: 0.05, regret: 0.7, regretIfEarly: K("REGRET", 3) };

/** Running only the failed jobs again is preferred to a new run, unless that is worth this many times as much. */
const RERUN_OUTBID = K("RERUN", 1.25);

interface Use {
  runs: (readonly number[])[];
  value: number;
}

/** The runs that should be in flight. `passed` waits to land. */
export function fillSlots(board: Board, passed: Run | undefined): Run[] {
  const { situation } = board;
  const running = worthKeeping(board, passed);
  let forecast = forecastOf(board, passed, running);
  while (running.length < situation.slots) {
    const use = bestUse(board, forecast, running);
    if (!use) break;
    for (const members of use.runs) {
      const same = board.runs.find((run) => !run.result && run.current && isSameSet(run.members, members));
      const flaky = rerunsIn(board, running).find((run) => isSameSet(run.members, members));
      const run = same ?? flaky ?? { id: NEW, members, current: true, outdated: false, startedAt: situation.now };
      running.push(run);
      forecast = forecast.with(betOn(run, board));
    }
  }
  return running;
}

export function isNew({ id }: Run): boolean {
  return id === NEW;
}

export function holdsSlot({ result, isFailing }: Run): boolean {
  return !result || isFailing === true;
}

/** The runs that have ended in what was probably a flake, as they would be once started again. */
function rerunsIn(board: Board, running: readonly Run[]): Run[] {
  const isRepeated = ({ members }: Run): boolean =>
    running.some((run) => run.current && isSameSet(run.members, members));
  return board.runs
    .filter((run) => !run.isFailing && isLikelyFlake(run, board) && !isRepeated(run))
    .map((run) => ({ ...run, result: undefined, startedAt: board.situation.now, isRerun: true }));
}

function bestUse(board: Board, forecast: Forecast, running: readonly Run[]): Use | undefined {
  if (needsBaseTest(board, running)) return { runs: [[]], value: 0 };
  const batch = bestBatch(board, forecast);
  const reruns = rerunsIn(board, running).map((run) => ({
    members: run.members,
    value: RERUN_OUTBID * forecast.valueOf(betOn(run, board)),
  }));
  const isIdle = running.length === 0 && !board.line.some(({ ownRun }) => ownRun);
  const batches = [...reruns, ...(batch ? [batch] : [])]
    .filter(({ value }) => value > (isIdle ? 0 : LEAST_VALUE))
    .map(({ members, value }) => ({ runs: [members], value }));
  const trials = board.accused.map((pull) => ({
    runs: trialOf(pull, board, undecided(running), {
      free: board.situation.slots - running.length,
      isWanted: batches.length > 0,
    }),
    value: urgencyOf(pull, board) + forecast.valueOf({ members: [pull.number], canLand: true }),
  }));
  return highest([...batches, ...trials.filter(({ runs }) => runs.length > 0)], ({ value }) => value);
}

function needsBaseTest({ base, situation, beliefs }: Board, running: readonly Run[]): boolean {
  if (running.some(({ members, current }) => members.length === 0 && (current || base.kind === "sound"))) return false;
  if (situation.queue.length === 0 && !situation.baseUntested) return false;
  if (base.kind === "sound") return beliefs.chanceOf(BASE) > 0.5;
  return base.kind === "untested" || situation.now >= base.retestAt;
}

/** What telling a culprit's author is worth. It grows until no batch can outbid it. In a strict line, all wait for it. */
function urgencyOf({ queuedAt }: ReadyPr, { situation, line }: Board): number {
  return (
    (situation.strict ? line.length : 0) + TRIAL.value * (1 + ((situation.now - queuedAt) / TRIAL.doublesAfter) ** 2)
  );
}

function worthKeeping(board: Board, passed: Run | undefined): Run[] {
  const { situation, accused, duration } = board;
  const running = board.runs.filter(holdsSlot);
  const newsAt = Math.max(
    ...situation.runs.map(({ result }) => result?.at ?? 0),
    highest(situation.queue, ({ queuedAt }) => queuedAt)?.queuedAt ?? 0,
  );
  // Without news, a run is as good as when it was chosen. Second thoughts could restart it for ever.
  const isSafe = (run: Run): boolean =>
    (run.current && run.startedAt >= newsAt) ||
    (run.members.length === 0 && !run.outdated) ||
    accused.some(({ number }) => isTrialOf(number, run, board, undecided(running)));
  const progressOf = ({ startedAt }: Run): number => Math.min(0.9, (situation.now - startedAt) / duration);
  const isFull = running.length >= situation.slots;
  const waiting = isFull ? bestUse(board, forecastOf(board, passed, running), running) : undefined;
  const slotValue = Math.max(LEAST_VALUE, waiting?.value ?? 0);

  // A newcomer whose own CI is running loses less by a wait, in which its quick jobs make it a safer bet.
  const regret = board.pool.some(({ ownRun }) => ownRun) ? RESTART.regretIfEarly : RESTART.regret;

  const kept: Run[] = [];
  const isWorthIt = (run: Run): boolean => {
    const forecast = forecastOf(board, passed, kept);
    // A zone is held only for a while, so that alone is no reason to stop.
    const bet = situation.strict || run.isFailing ? betOn(run, board) : { ...run, canLand: run.current };
    const value = forecast.valueOf(bet);
    // The rest of it and its failed jobs' second try take about as long as a new run.
    if (run.isFailing && bet.canLand)
      return RERUN_OUTBID * value >= Math.max(LEAST_VALUE, bestBatch(board, forecast)?.value ?? 0);
    if (value < (run.isFailing ? K("CANCELF", 1.5) : CANCEL_BELOW) * (1 - progressOf(run)) * slotValue) return false;
    if (kept.length < situation.slots - 1 || run.isFailing) return true;
    // Starting the newest run again with the newcomers costs its members their progress, and saves the newcomers a wait.
    const gain = (bestBatch(board, forecast)?.value ?? 0) - value;
    const untilNextSlot = 1 - Math.max(...running.map(progressOf));
    return gain * untilNextSlot <= value * (progressOf(run) + RESTART.overhead) * regret;
  };
  for (const run of inOrderOfEnding(running)) if ((!run.isFailing && isSafe(run)) || isWorthIt(run)) kept.push(run);
  return kept;
}

function forecastOf(board: Board, passed: Run | undefined, running: readonly Run[]): Forecast {
  const tooLong = board.runs.filter((run) => run.current && run.result?.green && run.members.length > board.maxBatch);
  // Only the first can land on its own CI, since that puts the others behind.
  const upToDate = board.pool.flatMap(({ number, ownRun }) =>
    ownRun?.current ? [{ id: 0, members: [number], outdated: false, ...ownRun }] : [],
  );
  return inOrderOfEnding([...running, ...tooLong, ...inOrderOfEnding(upToDate).slice(0, 1)]).reduce(
    (forecast, run) => forecast.with(betOn(run, board)),
    Forecast.from(board, passed?.members),
  );
}

function undecided(runs: readonly Run[]): Run[] {
  return runs.filter(({ result }) => !result);
}
