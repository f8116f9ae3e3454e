// What workers have cost, and which of them must wait for their provider.
import type { Board, Task } from "../claims/document.js";
import type { Config } from "../config/schema.js";
import { DAY, MINUTE } from "../runtime/clock.js";
import { formatTime } from "../runtime/duration.js";
import { reachableFrom } from "../runtime/lists.js";
import { sum } from "../runtime/numbers.js";
import { code } from "../runtime/text.js";

type Settings = Config["drain"];

/** The time of a reset is the agent's word, so it cannot stop a tier for long. */
export const PAUSE = { usual: 30 * MINUTE, longest: DAY };

export function noteCost(board: Board, task: Task, dollars: number, now: number): void {
  task.spent = (task.spent ?? 0) + dollars;
  board.spending = [...(board.spending ?? []).filter(({ at }) => at > now - DAY), { at: now, dollars }];
}

export function whyDayIsSpent({ spending = [] }: Board, settings: Settings, now: number): string | undefined {
  const cap = settings["max-daily-cost"] ?? Infinity;
  const totalSince = (time: number): number => sum(spending.flatMap(({ at, dollars }) => (at > time ? [dollars] : [])));
  const total = totalSince(now - DAY);
  if (total < cap) return undefined;
  const freeing = spending.find(({ at }) => totalSince(at) < cap);
  const until = freeing ? ` The next may start at ${formatTime(freeing.at + DAY)}.` : "";
  return `Workers have cost ${inDollars(total)} in the last 24 hours, and \`max-daily-cost\` is ${inDollars(cap)}.${until}`;
}

export function whyTaskIsSpent(task: Task | undefined, settings: Settings): string | undefined {
  const [spent, cap] = [task?.spent ?? 0, settings["max-task-cost"] ?? Infinity];
  return spent < cap
    ? undefined
    : `Its workers have cost ${inDollars(spent)}, and \`max-task-cost\` is ${inDollars(cap)}.`;
}

/** Gives the end of the pause. */
export function pauseTier(board: Board, model: string, resetAt: number | undefined, now: number): number {
  // A short limit may be over by the time that the job reports it. A time from long before is a mistake.
  const isBelieved = resetAt !== undefined && resetAt > now - PAUSE.usual;
  const until = isBelieved ? Math.min(resetAt, now + PAUSE.longest) : now + PAUSE.usual;
  const others = (board.pauses ?? []).filter((pause) => pause.until > now && pause.model !== model);
  board.pauses = [...others, { model, until }];
  return until;
}

/** The tier itself, or else the first of its fallbacks that is not paused. If all are, the one that is free first. */
export function tierInUse(board: Board, model: string, { fallbacks }: Settings, now: number): string {
  const chain = [
    ...reachableFrom([model], (each) => (Object.hasOwn(fallbacks, each) ? [fallbacks[each] ?? each] : [])),
  ];
  const freeAt = (tier: string): number => Math.max(now, pauseOf(board, tier));
  return chain.reduce((best, tier) => (freeAt(tier) < freeAt(best) ? tier : best));
}

export function whyPaused(board: Board, model: string, now: number): string | undefined {
  const until = pauseOf(board, model);
  return until > now
    ? `The provider of ${code(model)} has stopped a worker, so that tier waits until ${formatTime(until)}.`
    : undefined;
}

function pauseOf({ pauses = [] }: Board, model: string): number {
  return pauses.find((pause) => pause.model === model)?.until ?? 0;
}

export function inDollars(amount: number): string {
  return `$${amount.toFixed(2)}`;
}
