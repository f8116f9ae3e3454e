// The little that the planner knows of time.
import { MINUTE } from "../../runtime/clock.js";
import { median } from "../../runtime/numbers.js";
import type { Run, Situation } from "../types.js";

/** How long a pass waits for a member's own CI, before the others are tested without that member. */
const PASS_WAITS = { shareOfRun: 0.5, atMost: 5 * MINUTE };

export function usualDuration(runs: readonly Run[]): number {
  // A failure may be cut short, and a pass that was taken over from a pull request's own CI has no start.
  const whole = runs.flatMap(({ startedAt, result, isRerun }) =>
    result?.green && startedAt > 0 && !isRerun ? [result.at - startedAt] : [],
  );
  return Math.max(1, median(whole) ?? 10 * MINUTE);
}

/** One that is failing can land only after its failed jobs have run again. */
export function inOrderOfEnding<R extends Run>(runs: readonly R[]): R[] {
  const startOf = ({ isFailing, result, startedAt }: Run): number => (isFailing && result ? result.at : startedAt);
  return runs.toSorted((one, other) => startOf(one) - startOf(other) || one.id - other.id);
}

/** For each pull request that has passed before its own CI has, when nobody waits for that any longer. */
export function deadlinesIn({ queue, runs }: Pick<Situation, "queue" | "runs">): Map<number, number> {
  const patience = Math.min(PASS_WAITS.shareOfRun * usualDuration(runs), PASS_WAITS.atMost);
  const deadlines = queue.flatMap(({ number, ownRun }) => {
    const pass = ownRun && runs.find(({ members, result }) => result?.green && members.includes(number))?.result;
    return pass ? [[number, pass.at + patience] as const] : [];
  });
  return new Map(deadlines);
}
