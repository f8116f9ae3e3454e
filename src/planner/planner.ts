// The planner treats the queue as group testing: any pull request may be bad, and each job of a run is a noisy test of a set.
//
//   inference/    who is probably bad, given every job that has ended
//   scheduling/   what one more run would land and tell, and so which runs are worth a slot
//   blame/        when suspicion has become proof
//
// Chances only decide what is tested. What lands has passed, and who is ejected has been proven to fail.
import { highest, sum } from "../runtime/numbers.js";
import { betOn, boardOf, mayLand, type Board } from "./board.js";
import { Forecast } from "./scheduling/forecast.js";
import { reasonsOf } from "./reasons.js";
import { isSubset } from "./sets.js";
import { holdsSlot } from "./scheduling/keeping.js";
import { fillSlots, isNew } from "./scheduling/slots.js";
import { ejectionsOf } from "./blame/trials.js";
import type { Planner, Run } from "./types.js";

/** A run that has passed is held back only for runs that promise this many times as much. */
const HOLD_FOR = 2;

export const planner: Planner = (situation) => {
  const board = boardOf(situation);
  const weightOf = ({ members }: Run): number => sum(members.map(board.weightOf));
  const passes = board.runs.filter(
    (run) => run.result?.green && run.members.length <= situation.maxBatch && betOn(run, board).canLand,
  );
  const cleared = board.line.filter(({ ownRun }) => !ownRun);
  const due = passes.filter(({ members }) => board.base.kind !== "untested" && mayLand(members, cleared, board));
  const best = highest(due, weightOf);
  const waiting = passes.filter((run) => !due.includes(run));
  const land = best && isWorthLanding(best, weightOf(best), board, waiting) ? best.id : undefined;
  const eject = ejectionsOf(board);
  const running = fillSlots(board, highest(passes, weightOf));
  return {
    land,
    eject,
    cancel: situation.runs.filter((run) => holdsSlot(run) && !running.includes(run)).map(({ id }) => id),
    rerun: running.filter((run) => !isNew(run) && !situation.runs.includes(run)).map(({ id }) => id),
    start: running
      .filter(isNew)
      .map(({ members }) => board.line.map(({ number }) => number).filter((number) => members.includes(number)))
      .sort((one, other) => one.length - other.length),
    reasons: reasonsOf(board, running),
  };
};

/** Landing wastes the runs that do not contain it: those in flight, and those that have passed and are `waiting`. */
function isWorthLanding({ members }: Run, weight: number, board: Board, waiting: readonly Run[]): boolean {
  const bets = [...waiting, ...board.runs.filter(({ result }) => !result)].map((run) => betOn(run, board));
  const ifHeld = bets.reduce((forecast, bet) => forecast.with(bet), Forecast.from(board));
  const ifLanded = bets.reduce(
    (forecast, bet) => forecast.with({ ...bet, canLand: bet.canLand && isSubset(members, bet.members) }),
    Forecast.from(board, members),
  );
  return ifHeld.expectedLanding(weight) - ifLanded.expectedLanding(weight) <= HOLD_FOR * weight;
}
