// What the train must do at a time that no event marks. It stays for that if it is near, and otherwise says so.
import { evidenceOf } from "../../gate/evidence.js";
import { healthOf } from "../../planner/blame/base-health.js";
import { deadlinesIn } from "../../planner/scheduling/timing.js";
import { MINUTE } from "../../runtime/clock.js";
import { code } from "../../runtime/text.js";
import { busyBase, entryOf, running } from "../model/selectors.js";
import { blockersOf, type StagedPr } from "../model/stage.js";
import type { TrainState } from "../model/state.js";
import { BOT_HAS_TURN_FOR } from "./bots.js";
import type { Decision } from "./decide.js";
import { isStopped } from "./halt.js";
import { headSince } from "./own-stage.js";

export interface Due {
  at: number;
  /** To follow "the train should". */
  what: string;
  /** Nothing, if it concerns the whole queue. */
  pr?: number;
  /** How near it must be for a train to stay: one that watches, and one that does not. */
  near: { watching: number; otherwise: number };
}

/** An idle runner costs money, so a train stays longest for what would otherwise keep tested work waiting an hour. */
const NEAR = {
  /** Something should show at any moment, and most often does. */
  doubt: { watching: 10 * MINUTE, otherwise: 5 * MINUTE },
  retest: { watching: 10 * MINUTE, otherwise: 0 },
  thaw: { watching: 65 * MINUTE, otherwise: 5 * MINUTE },
  never: { watching: 0, otherwise: 0 },
};
/** A request that has left no trace by then is made again. */
const REQUEST_SHOWS_WITHIN = 2 * MINUTE;

/** The soonest first. */
export function duesOf(decision: Decision, state: TrainState): Due[] {
  const { snapshot, situation, queue } = decision;
  const { now, freeze } = snapshot;
  if (isStopped(snapshot, state)) return [];
  const base = code(snapshot.base);
  const health = healthOf(situation);
  const isWanted = situation.queue.length > 0 || situation.baseUntested;
  const quiet = busyBase(state, now)?.until;
  const dues: (Due | false | undefined)[] = [
    freeze && isWanted && { at: freeze.until, what: "land what has passed", near: NEAR.thaw },
    health.kind === "red" && isWanted && { at: health.retestAt, what: `test ${base} again`, near: NEAR.retest },
    quiet !== undefined && isWanted && { at: quiet, what: `see whether ${base} has stood still`, near: NEAR.retest },
    ...running(state)
      .filter(({ runs }) => runs.some((run) => run.id === undefined))
      .map(({ id, startedAt }) => ({
        at: startedAt + REQUEST_SHOWS_WITHIN,
        what: `see whether CI has started on candidate ${id}`,
        near: NEAR.doubt,
      })),
    ...[...deadlinesIn(situation)].map(([pr, at]) => ({
      at,
      what: `stop waiting for the own CI of #${pr}`,
      near: NEAR.doubt,
    })),
    ...queue.map((pr) => dueFor(pr, decision, state)),
  ];
  return dues.flatMap((due) => (due && due.at > now ? [due] : [])).sort((one, other) => one.at - other.at);
}

function dueFor({ pull, grant, facts, stage }: StagedPr, { snapshot }: Decision, state: TrainState): Due | undefined {
  const pr = pull.number;
  const { obstacle, update, rebaseAskedAt } = entryOf(state, pr) ?? {};
  const due = (at: number, what: string, near: Due["near"]): Due => ({ pr, at, what, near });
  if (obstacle && obstacle.until > snapshot.now) return due(obstacle.until, `try #${pr} again`, NEAR.never);
  if (stage.kind === "update" && rebaseAskedAt)
    return due(rebaseAskedAt + BOT_HAS_TURN_FOR, `stop waiting for a rebase of #${pr}`, NEAR.never);
  if (stage.kind === "update" && update) {
    // The end of a run that the train has dispatched wakes nobody [1.6].
    const at = Math.max(update.at + REQUEST_SHOWS_WITHIN, update.refresh ? snapshot.now + MINUTE : 0);
    return due(at, `see whether #${pr} has been brought up to date`, NEAR.doubt);
  }
  const isAwaitingCi =
    ["pending", "early"].includes(stage.kind) && blockersOf(stage).some((each) => each.code === "ci-running");
  if (!grant || !facts || !isAwaitingCi) return undefined;
  const { results, runs } = evidenceOf(facts.checks);
  if ([...results, ...runs].some(({ outcome }) => outcome === "running")) return undefined;
  return due(headSince(grant) + snapshot.config.gate.grace, `see whether CI has started on #${pr}`, NEAR.doubt);
}

/** When the train should look again, if that is soon enough to stay for. */
export function nearestDue(decision: Decision, state: TrainState): number | undefined {
  const { now, config } = decision.snapshot;
  const way = config.train.watch > 0 ? "watching" : "otherwise";
  return duesOf(decision, state).find(({ at, near }) => at - now <= near[way])?.at;
}
