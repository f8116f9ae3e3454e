// All that the planner works out before it decides anything.
import { MINUTE } from "../runtime/clock.js";
import { sum } from "../runtime/numbers.js";
import { healthOf, type BaseHealth } from "./blame/base-health.js";
import { strikesOf } from "./blame/proof.js";
import { puzzleOf } from "./inference/faults.js";
import type { Bet, Stakes } from "./scheduling/forecast.js";
import { flakeRate } from "./inference/history.js";
import { lineUp, takeUntil } from "./scheduling/line.js";
import { pairsIn } from "./blame/pairs.js";
import { deadlinesIn } from "./scheduling/timing.js";
import type { ReadyPr, Run, Situation } from "./types.js";
import { believe } from "./inference/worlds.js";

export interface Board extends Stakes {
  situation: Situation;
  base: BaseHealth;
  pairs: Map<number, number[]>;
  /** Those who could land on this base, in their turn. */
  line: ReadyPr[];
  /** Those of them who are probably bad. */
  accused: ReadyPr[];
  /** Those of them from whom new runs are made up. */
  pool: ReadyPr[];
  /** The runs whose members may all be tested on this base. */
  runs: Run[];
}

/** However long the queue, only its front is planned for. */
const FRONT = 300;
/** One priority pull request counts for this many others. */
const PRIORITY = 50;
/** A pull request counts for one more with each such time that it has waited, so that nobody is passed over for ever. */
const PATIENCE = 120 * MINUTE;
/** The chance of being bad from which a pull request is left out of batches and put on trial. */
const ACCUSED_ABOVE = { onSuspicion: 0.6, afterAStrike: 0.3 };
/** What one bit of news about the culprits is worth, in landings, for each good pull request that waits for it. */
const BIT_VALUE = 0.1;

export function boardOf(situation: Situation): Board {
  const { now, strict, history, maxBatch } = situation;
  const base = healthOf(situation);
  const pairs = pairsIn(situation.runs);
  const goesFirst = precedenceIn(situation);
  const stragglers = [...deadlinesIn(situation)].flatMap(([number, deadline]) => (now >= deadline ? [number] : []));
  const queue = situation.queue
    .filter(({ number, fixesBase }) => (base.kind === "sound" || fixesBase) && !stragglers.includes(number))
    .map((pull) => ({
      ...pull,
      priority: goesFirst(pull),
      conflictsWith: [...pull.conflictsWith, ...(pairs.get(pull.number) ?? [])],
    }));
  const line = lineUp(queue, strict);
  const front = line.slice(0, FRONT);
  const beliefs = believe(puzzleOf(front, situation), history);

  const isAccused = ({ number }: ReadyPr): boolean =>
    beliefs.chanceOf(number) > ACCUSED_ABOVE.onSuspicion ||
    (beliefs.chanceOf(number) > ACCUSED_ABOVE.afterAStrike && strikesOf(number, situation.runs).length > 0);
  const accused = front.filter(isAccused);
  // Nobody passes one that must be tested alone, or on a busy day its turn would never come.
  const others = front.filter((pull) => !accused.includes(pull));
  const pool = others[0]?.alone ? [others[0]] : takeUntil(others, ({ alone }) => alone);

  const weightOf = ({ priority, queuedAt }: ReadyPr): number =>
    (priority ? PRIORITY : 1) * (1 + Math.max(0, now - queuedAt) / PATIENCE);
  const weights = new Map([...queue, ...line].map((pull) => [pull.number, weightOf(pull)]));
  return {
    situation,
    base,
    pairs,
    line,
    accused,
    pool,
    runs: situation.runs.filter(({ members }) => members.every((number) => weights.has(number))),
    beliefs,
    weightOf: (number) => weights.get(number) ?? 0,
    bitValue: BIT_VALUE * sum(pool.map(({ number }) => 1 - beliefs.chanceOf(number))),
    flakeRate: flakeRate(history),
    maxBatch,
  };
}

/** Weight alone does not help one that is tested alone, or in a strict line, against a stream of pull requests with priority. */
function precedenceIn({ now, strict, queue, runs }: Situation): (pull: ReadyPr) => boolean {
  const overdue = queue.filter(({ priority, queuedAt }) => !priority && now - queuedAt > PATIENCE);
  const loners = overdue.filter(({ alone }) => alone);
  if (!strict) return (pull) => pull.priority || loners.includes(pull);
  // Those ahead of one must still go first.
  const owed = new Set(queue.slice(0, queue.findLastIndex((pull) => loners.includes(pull)) + 1));
  const theirRun = runs.find(
    ({ members, current, result }) =>
      current && result?.green !== false && overdue.some(({ number }) => members.includes(number)),
  );
  return (pull) => owed.has(pull) || (pull.priority && (theirRun?.members.includes(pull.number) ?? true));
}

/** The chance that none of them is bad, were they independent. */
export function chanceOfPassing(members: readonly number[], { beliefs }: Board): number {
  return members.reduce((chance, number) => chance * (1 - beliefs.chanceOf(number)), 1);
}

/** Whether a run that has failed is worth running again as it is. */
export function isLikelyFlake({ members, current, canRerun, result }: Run, board: Board): boolean {
  const isOpen = current && canRerun === true && result?.green === false && board.base.kind === "sound";
  return isOpen && members.length > 0 && chanceOfPassing(members, board) > 0.5;
}

export function betOn(run: Run, board: Board): Bet {
  const { members, current, isFailing } = run;
  if (isFailing && !isLikelyFlake(run, board)) return { members, canLand: false };
  // A strict line is tested as it will be once the accused have left it.
  const hopeful = board.line.filter((pull) => !board.accused.includes(pull));
  return { members, canLand: current && (mayLand(members, board.line, board) || mayLand(members, hopeful, board)) };
}

/** Whether they are all in the line and, if it is strict, at its very front. */
export function mayLand(members: readonly number[], line: readonly ReadyPr[], { situation }: Board): boolean {
  const allowed = new Set((situation.strict ? line.slice(0, members.length) : line).map(({ number }) => number));
  return members.length > 0 && members.every((number) => allowed.has(number));
}
