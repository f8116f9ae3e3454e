// The best use of one free slot: a batch, a second try, a trial, or a test of the base.
import { MINUTE } from "../../runtime/clock.js";
import { highest } from "../../runtime/numbers.js";
import { trialOf } from "../blame/trials.js";
import { betOn, isLikelyFlake, type Board } from "../board.js";
import { BASE } from "../inference/faults.js";
import { isSameSet } from "../sets.js";
import type { ReadyPr, Run } from "../types.js";
import { bestBatch } from "./batches.js";
import { Forecast } from "./forecast.js";
import { inOrderOfEnding } from "./timing.js";

// Values are in expected landings. The benchmark chose these, and its figures change little around them.
/** A batch that adds less is not worth its CI minutes. */
export const LEAST_VALUE = 0.3;
/** Running only the failed jobs again is preferred to a new run, unless that is worth this many times as much. */
export const RERUN_OUTBID = 1.5;
/** That of a trial for a pull request that has only just been queued, and the wait after which it is twice that. */
const TRIAL = { value: 0.7, doublesAfter: 25 * MINUTE };

interface Use {
  runs: (readonly number[])[];
  value: number;
}

export function bestUse(board: Board, forecast: Forecast, running: readonly Run[]): Use | undefined {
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
  const undecided = running.filter(({ result }) => !result);
  const slots = { free: board.situation.slots - running.length, isWanted: batches.length > 0 };
  const trials = board.accused.map((pull) => ({
    runs: trialOf(pull, board, undecided, slots),
    value: urgencyOf(pull, board) + forecast.valueOf({ members: [pull.number], canLand: true }),
  }));
  return highest([...batches, ...trials.filter(({ runs }) => runs.length > 0)], ({ value }) => value);
}

/** The runs that have ended in what was probably a flake, as they would be once started again. */
export function rerunsIn(board: Board, running: readonly Run[]): Run[] {
  const isRepeated = ({ members }: Run): boolean =>
    running.some((run) => run.current && isSameSet(run.members, members));
  return board.runs
    .filter((run) => !run.isFailing && isLikelyFlake(run, board) && !isRepeated(run))
    .map((run) => ({ ...run, result: undefined, startedAt: board.situation.now, isRerun: true }));
}

/** What lands if no more is started. */
export function forecastOf(board: Board, passed: Run | undefined, running: readonly Run[]): Forecast {
  const tooLong = board.runs.filter((run) => run.current && run.result?.green && run.members.length > board.maxBatch);
  const ownRuns = board.pool.flatMap(({ number, ownRun }) =>
    ownRun?.current ? [{ id: 0, members: [number], outdated: false, ...ownRun }] : [],
  );
  // Only the first can land on its own CI, since that puts the others behind.
  const bets = inOrderOfEnding([...running, ...tooLong, ...inOrderOfEnding(ownRuns).slice(0, 1)]);
  return bets.reduce((forecast, run) => forecast.with(betOn(run, board)), Forecast.from(board, passed?.members));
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
