// Decides which runs keep their slots.
import { highest } from "../../runtime/numbers.js";
import { isTrialOf } from "../blame/trials.js";
import { betOn, type Board } from "../board.js";
import type { Run } from "../types.js";
import { bestBatch } from "./batches.js";
import { inOrderOfEnding, usualDuration } from "./timing.js";
import { bestUse, forecastOf, LEAST_VALUE, RERUN_OUTBID } from "./uses.js";

/**
 * A run is cancelled once it is worth less than this part of what its remaining time could earn. What a failing one has
 * yet to tell comes with its slowest jobs, by when other runs may have told it too.
 */
const CANCEL_BELOW = { hopeful: 0.5, failing: 2 };
/**
 * The part of a run that a restart costs in any case, and how much the progress that it loses counts. A newcomer whose own
 * CI is running loses less by a wait, in which its quick jobs make it a safer bet.
 */
const RESTART = { overhead: 0.05, regret: 0.7, regretIfEarly: 3 };

export function holdsSlot({ result, isFailing }: Run): boolean {
  return !result || isFailing === true;
}

export function worthKeeping(board: Board, passed: Run | undefined): Run[] {
  const { situation, accused, pool } = board;
  const running = board.runs.filter(holdsSlot);
  const undecided = running.filter(({ result }) => !result);
  const newsAt = Math.max(
    ...situation.runs.map(({ result }) => result?.at ?? 0),
    highest(situation.queue, ({ queuedAt }) => queuedAt)?.queuedAt ?? 0,
  );
  // Without news, a run is as good as when it was chosen. Second thoughts could restart it for ever.
  const isSafe = (run: Run): boolean =>
    (run.current && run.startedAt >= newsAt) ||
    (run.members.length === 0 && !run.outdated) ||
    accused.some(({ number }) => isTrialOf(number, run, board, undecided));
  const duration = usualDuration(situation);
  const progressOf = ({ startedAt }: Run): number => Math.min(0.9, (situation.now - startedAt) / duration);
  const isFull = running.length >= situation.slots;
  const waiting = isFull ? bestUse(board, forecastOf(board, passed, running), running) : undefined;
  const restOf = (run: Run): number => (1 - progressOf(run)) * Math.max(LEAST_VALUE, waiting?.value ?? 0);
  const regret = pool.some(({ ownRun }) => ownRun) ? RESTART.regretIfEarly : RESTART.regret;

  const kept: Run[] = [];
  const isWorthIt = (run: Run): boolean => {
    const forecast = forecastOf(board, passed, kept);
    // A zone is held only for a while, so that alone is no reason to stop.
    const value = forecast.valueOf(situation.strict ? betOn(run, board) : { ...run, canLand: run.current });
    if (value < CANCEL_BELOW.hopeful * restOf(run)) return false;
    if (kept.length < situation.slots - 1) return true;
    // Starting the newest run again with the newcomers costs its members their progress, and saves the newcomers a wait.
    const gain = (bestBatch(board, forecast)?.value ?? 0) - value;
    const untilNextSlot = 1 - Math.max(...running.map(progressOf));
    return gain * untilNextSlot <= value * (progressOf(run) + RESTART.overhead) * regret;
  };
  const isWorthFinishing = (failing: Run): boolean => {
    const forecast = forecastOf(board, passed, kept);
    const bet = betOn(failing, board);
    if (!bet.canLand) return forecast.valueOf(bet) >= CANCEL_BELOW.failing * restOf(failing);
    // The rest of it and its failed jobs' second try take about as long as a new run.
    return RERUN_OUTBID * forecast.valueOf(bet) >= Math.max(LEAST_VALUE, bestBatch(board, forecast)?.value ?? 0);
  };
  for (const run of inOrderOfEnding(running))
    if (run.isFailing ? isWorthFinishing(run) : isSafe(run) || isWorthIt(run)) kept.push(run);
  return kept;
}
