// The little that the planner knows of time.
import { MINUTE } from "../../runtime/clock.js";
import { median } from "../../runtime/numbers.js";
import type { Run, Situation } from "../types.js";

/** How long a pass waits for a member's own CI, before the others are tested without that member. */
const PASS_WAITS = { shareOfRun: 0.5, atMost: 5 * MINUTE };

export function usualDuration({ runs, pipeline }: Situation): number {
  const isWhole = ({ green, failedJobs, passedJobs = [] }: NonNullable<Run["result"]>): boolean =>
    green || failedJobs.length + passedJobs.length >= pipeline.flat().length;
  // A pass that was taken over from a pull request's own CI has no start.
  const whole = runs.flatMap(({ startedAt, result, isRerun }) =>
    result && isWhole(result) && startedAt > 0 && !isRerun ? [result.at - startedAt] : [],
  );
  return Math.max(1, median(whole) ?? 10 * MINUTE);
}

/** One that is failing can land only after its failed jobs have run again. */
export function inOrderOfEnding<R extends Run>(runs: readonly R[]): R[] {
  const startOf = ({ isFailing, result, startedAt }: Run): number => (isFailing && result ? result.at : startedAt);
  return runs.toSorted((one, other) => startOf(one) - startOf(other) || one.id - other.id);
}

/** For each pull request that has passed before its own CI has, when nobody waits for that any longer. */
export function deadlinesIn(situation: Situation): Map<number, number> {
  const { queue, runs } = situation;
  const patience = Math.min(PASS_WAITS.shareOfRun * usualDuration(situation), PASS_WAITS.atMost);
  const deadlines = queue.flatMap(({ number, ownRun }) => {
    const pass = ownRun && runs.find(({ members, result }) => result?.green && members.includes(number))?.result;
    return pass ? [[number, pass.at + patience] as const] : [];
  });
  return new Map(deadlines);
}
