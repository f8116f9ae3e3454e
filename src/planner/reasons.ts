// One sentence on why each pull request waits.
import { pullSeries } from "../runtime/text.js";
import type { Board } from "./board.js";
import type { OwnRun, ReadyPr, Run } from "./types.js";

/** A pull request that is more likely than this to be bad is told that it is under suspicion. */
const SUSPECT = 0.15;

export function reasonsOf(board: Board, running: readonly Run[]): Map<number, string> {
  const { situation, base, line, pool, accused, pairs, beliefs } = board;
  const membersOf = (runs: readonly Run[]): Set<number> => new Set(runs.flatMap(({ members }) => members));
  const tested = membersOf(running.filter(({ isFailing }) => !isFailing));
  const passes = situation.runs.filter(({ current, result }) => current && result?.green);
  const standing = passes.filter((run) => board.runs.includes(run));
  const passed = membersOf(standing);
  const passedInFew = membersOf(standing.filter(({ members }) => members.length <= situation.maxBatch));
  const failed = membersOf(situation.runs.filter(({ result }) => result?.green === false));
  const [inLine, inPool] = [new Set(line.map(({ number }) => number)), new Set(pool.map(({ number }) => number))];
  const loner = line.find((pull) => pull.alone && !accused.includes(pull));
  const hasOwnRun = (number: number): boolean => situation.queue.some((pull) => pull.number === number && pull.ownRun);
  const hold = situation.queue.find(({ held }) => held);

  /** To follow the words that its own CI is running. */
  const earlyReasonFor = (number: number, { current }: OwnRun): string => {
    if (membersOf(passes).has(number)) return "It has passed on top of the base.";
    if (tested.has(number)) return "Meanwhile it is being tested on top of the base.";
    return current ? "It is up to date, so it may need no other run." : "Its test on top of the base is yet to start.";
  };
  const reasonFor = ({ number, fixesBase, held, dependsOn, conflictsWith, alone, ownRun }: ReadyPr): string => {
    const pair = pairs.get(number);
    if (base.kind !== "sound" && !fixesBase) return "It waits for the base to pass CI.";
    if (held) return "Someone else holds one of its zones.";
    if (ownRun) return earlyReasonFor(number, ownRun);
    const early = standing.find(({ members }) => members.includes(number))?.members.filter(hasOwnRun) ?? [];
    if (early.length > 0)
      return `It has passed, and waits for the own CI of ${pullSeries(early)}, which passed with it.`;
    if (passedInFew.has(number)) return "It has passed, and waits for its turn to land.";
    if (passed.has(number))
      return "It has passed with more others than `max-batch` lets land, so a shorter run must pass too.";
    if (base.kind === "red" && failed.has(number) && !tested.has(number)) {
      return "Its run failed as the base does, and is tried again after the base's next test.";
    }
    if (pair) return `It passes apart from ${pullSeries(pair)} but failed in that company, so they are kept apart.`;
    if (accused.some((pull) => pull.number === number)) {
      return `It probably broke a run, and ${tested.has(number) ? "is being tested" : "waits for a test"} to confirm that.`;
    }
    if (tested.has(number)) return "It is being tested.";
    if (failed.has(number) && beliefs.chanceOf(number) > SUSPECT) {
      return "It was in a run that failed, so others that are likelier to pass go first.";
    }
    if (dependsOn.length > 0) return `It lands after ${pullSeries(dependsOn)}.`;
    if (conflictsWith.length > 0) {
      return `It conflicts with ${pullSeries(conflictsWith)}, and waits to see whether that lands.`;
    }
    if (alone) return "It is tested alone, once the runs ahead have finished.";
    if (hold && !inLine.has(number)) return `It waits behind #${hold.number}, which is kept out of a zone.`;
    if (loner && !inPool.has(number)) return `It waits behind #${loner.number}, which is tested alone.`;
    return running.length < situation.slots ? "It waits for the runs ahead to finish." : "It waits for a free CI slot.";
  };
  return new Map(situation.queue.map((pull) => [pull.number, reasonFor(pull)]));
}
