// The only rule by which CI ejects.
import { isSameSet } from "../sets.js";
import type { Run, Situation } from "../types.js";

/** The runs that a pull request has failed with nothing else unlanded in them, since it last passed or the base failed. */
export function strikesOf<R extends Run>(number: number, runs: readonly R[]): R[] {
  const clears = ({ members, result }: Run): boolean =>
    result?.green ? members.includes(number) : result !== undefined && members.length === 0;
  const since = Math.max(...runs.filter(clears).map(({ startedAt }) => startedAt));
  return runs.filter(
    ({ members, result, outdated, startedAt }) =>
      isSameSet(members, [number]) && result?.green === false && !outdated && startedAt > since,
  );
}

/** The runs without it that began after its first failure, and that have passed or still may. */
export function controlRunsOf(number: number, failures: readonly Run[], { runs, queue }: Situation): Run[] {
  const firstFailedAt = Math.min(...failures.map(({ result }) => result?.at ?? Infinity));
  // That a fix for the base passes is no proof that the base does.
  const unfit = new Set([number, ...queue.filter(({ fixesBase }) => fixesBase).map((pull) => pull.number)]);
  // Nor is a pass that cannot land yet, since one of its members may be a fix that nobody knew was needed.
  const early = new Set(queue.flatMap((pull) => (pull.ownRun ? [pull.number] : [])));
  return runs.filter(
    ({ startedAt, result, members, isRerun }) =>
      startedAt >= firstFailedAt &&
      !isRerun &&
      result?.green !== false &&
      !members.some((each) => unfit.has(each) || (result && early.has(each))),
  );
}

/**
 * There must be two strikes, and a control run must pass that began between them. One outage cannot cover both strikes
 * without also covering the control run, however soon after them it ends.
 *
 * A control run may have passed because one of its members fixes a base that nobody knew was broken. So the later strike
 * must hold all of its members, or have begun after it had passed and had its chance to land.
 */
export function isProven(strikes: readonly Run[], controls: readonly Run[]): boolean {
  const holds = ({ current, lacks = [] }: Run, { members, landed = [] }: Run): boolean =>
    members.length === 0 && (current || (lacks.length > 0 && !lacks.some((each) => landed.includes(each))));
  const confirms = (control: Run, strike: Run): boolean =>
    control.result !== undefined &&
    (strike.startedAt >= control.result.at || (strike.startedAt >= control.startedAt && holds(strike, control)));
  return strikes.length > 1 && controls.some((control) => strikes.some((strike) => confirms(control, strike)));
}
