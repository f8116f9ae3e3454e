// Gathers what the rule of blame needs against a pull request that is probably bad.
import { isProven, strikesOf, controlRunsOf } from "./proof.js";
import { chanceOfPassing, type Board } from "../board.js";
import { batchOf } from "../scheduling/line.js";
import { isSameSet, isSubset } from "../sets.js";
import type { Plan, ReadyPr, Run } from "../types.js";

/** Where CI flakes a lot, two strikes are not enough to be this sure. */
const SURE = 0.97;
/** After this many it goes even so, since it cannot land. */
const MOST_STRIKES = 4;

export function ejectionsOf({ line, situation, beliefs, base }: Board): Plan["eject"] {
  const failedAlone = new Set(situation.runs.flatMap(({ members }) => (members.length === 1 ? members : [])));
  return line.flatMap(({ number, ownRun }) => {
    if (base.kind !== "sound" || ownRun || !failedAlone.has(number)) return [];
    const strikes = strikesOf(number, situation.runs);
    const isSure = beliefs.chanceOf(number) >= SURE || strikes.length >= MOST_STRIKES;
    const isGuilty = isSure && isProven(strikes, controlRunsOf(number, strikes, situation));
    return isGuilty ? [{ number, failedRuns: strikes.map(({ id }) => id) }] : [];
  });
}

/** Whether a run that is in flight will add to the case against the accused if it fails. */
export function isTrialOf(number: number, run: Run, board: Board, running: readonly Run[]): boolean {
  if (!isAloneIn(run, number, board, running)) return false;
  const failures = failuresOf(number, board, running);
  return failures.length === 0 || failures.some(({ result }) => result && result.at <= run.startedAt);
}

/** The runs to start next against it, if any. `isWanted` says whether a batch could use the next of the `free` slots. */
export function trialOf(
  pull: ReadyPr,
  board: Board,
  running: readonly Run[],
  { free, isWanted }: { free: number; isWanted: boolean },
): number[][] {
  const { number } = pull;
  const { situation, base, line } = board;
  const isOnTrial = (run: Run): boolean =>
    (run.current && isSameSet(run.members, [number])) || isTrialOf(number, run, board, running);
  if (pull.ownRun || pull.dependsOn.length > 0 || running.some(isOnTrial)) return [];
  const failures = failuresOf(number, board, running);
  if (failures.length === 0) return [[number]];
  if (base.kind !== "sound") return [];

  const runs = [...situation.runs.filter(({ result }) => result), ...running];
  const controls = controlRunsOf(number, failures, { ...situation, runs });
  if (controls.some(({ result }) => result)) return [[number]];

  const coming = controls.filter(({ members }) => chanceOfPassing(members, board) > 0.5);
  const isJoined = ({ startedAt, members }: Run): boolean =>
    failures.some((failure) => failure.startedAt >= startedAt && isSubset(members, failure.members));
  if (coming.some(isJoined)) return [];
  // On top of a control run, it has failed alone as soon as that lands. This saves the time of a whole run.
  for (const { members, current } of coming.filter((run) => chanceOfPassing(run.members, board) > 0.8)) {
    const together = batchOf([...line.filter((each) => members.includes(each.number)), pull], true);
    if (together.includes(number) && (current || members.length === 0)) return [together];
  }
  // The bare base makes a control run that lands nobody, so it gets only a slot that can be spared.
  return free > 2 || (!isWanted && coming.length === 0) ? [[], [number]].slice(0, free) : [];
}

/** Its strikes, or else the failures that are about to become strikes. */
function failuresOf(number: number, board: Board, running: readonly Run[]): Run[] {
  const strikes = strikesOf(number, board.situation.runs);
  const shared = board.runs.filter(({ result, members }) => result?.green === false && members.length > 1);
  return strikes.length > 0 ? strikes : shared.filter((run) => isAloneIn(run, number, board, running));
}

/** It is, or it will be once the others have landed by a run of their own. */
function isAloneIn({ members, outdated }: Run, number: number, board: Board, running: readonly Run[]): boolean {
  if (outdated || !members.includes(number)) return false;
  const others = members.filter((each) => each !== number);
  const carries = (run: Run): boolean => run.current && !run.members.includes(number) && isSubset(others, run.members);
  const hopeful = [...running, ...board.runs.filter(({ result }) => result?.green)];
  return others.length === 0 || (chanceOfPassing(others, board) > 0.5 && hopeful.some(carries));
}
