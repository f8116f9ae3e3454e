// What the train does next. It is pure, so a dry run is the same decision with nothing applied.
import { planner } from "../../planner/planner.js";
import type { Plan, Situation } from "../../planner/types.js";
import { endsPlan, type Action, type Attempt } from "../model/action.js";
import { isBaseCleared } from "../model/control-runs.js";
import { Projection, type Event } from "../model/reduce.js";
import { busyBase, entryOf, lossAlarm, running } from "../model/selectors.js";
import type { Snapshot } from "../model/snapshot.js";
import { blockersOf, type StagedPr } from "../model/stage.js";
import type { TrainState } from "../model/state.js";
import { botsToAsk, idleBotOf } from "./bots.js";
import { progressOf } from "./early.js";
import { ejectionsOf } from "./ejections.js";
import { failuresToSettle } from "./fail-fast.js";
import { isFrozenOut, isStopped, lacksItsHotfix } from "./halt.js";
import { isDue, repairFor, withRepair } from "./repairs.js";
import { situationOf } from "./situation.js";
import { decideStages } from "./stages.js";
import { takeTurns } from "./turns.js";

interface Planned {
  queue: StagedPr[];
  situation: Situation;
  plan: Plan;
}

export interface Decision extends Planned {
  snapshot: Snapshot;
  events: Event[];
  /** In order, and only as far as can be told now. */
  actions: Action[];
}

export function decide(snapshot: Snapshot, state: TrainState, attempts: readonly Attempt[]): Decision {
  const next = new Projection(state, snapshot);
  const isIdle = isStopped(snapshot, state) || state.landing !== undefined;
  let planned = planFor(snapshot, next);
  while (!isIdle && (settleFailures(planned, next) || setAsideStuck(snapshot, planned, next)))
    planned = planFor(snapshot, next);

  const due = [
    ...upkeepOf(snapshot, state),
    ...(isStopped(snapshot, state) ? [] : actionsFor(snapshot, next.state, planned)),
  ];
  const untried = due.filter(({ kind }) => !attempts.some(({ action }) => action.kind === kind));
  const last = untried.find(endsPlan)?.kind;
  const actions = last ? untried.slice(0, untried.findLastIndex(({ kind }) => kind === last) + 1) : untried;
  const queue = planned.queue.map((pr) => withRepair(pr, repairFor(snapshot, pr), attempts));
  return { ...planned, snapshot, queue, events: next.events, actions };
}

function planFor(snapshot: Snapshot, next: Projection): Planned {
  const { queue: staged, doubtsBase } = decideStages(snapshot, next);
  const queue = takeTurns(snapshot, next.state, staged, doubtsBase);
  next.add(...queue.flatMap((pr) => progressOf(pr, snapshot, next.state)));
  const situation = situationOf(snapshot, next.state, queue, doubtsBase);
  const plan = planner(situation);
  const members = next.state.candidates.find(({ id }) => id === plan.land)?.members ?? [];
  const isFrozen =
    isFrozenOut(snapshot, queue, members) || (snapshot.freeze && lacksItsHotfix(situation, queue, members));
  return { queue, situation, plan: isFrozen ? { ...plan, land: undefined } : plan };
}

function settleFailures({ plan }: Planned, next: Projection): boolean {
  const events = failuresToSettle(next.state, plan);
  next.add(...events);
  return events.length > 0;
}

/** An accused whose failure may be the base's, or one whose update never came. Says whether there was any. */
function setAsideStuck(snapshot: Snapshot, { queue, plan }: Planned, next: Projection): boolean {
  const events = queue.flatMap((each): Event[] => {
    const {
      pull: { number: pr },
      stage,
      facts,
    } = each;
    if (plan.eject.some(({ number }) => number === pr) && !isBaseCleared(next.state, pr))
      return [{ type: "blameWithheld", pr }];
    const failure =
      idleBotOf(snapshot, next.state, each) ??
      (stage.kind === "update" && entryOf(next.state, pr)?.update && facts?.update);
    return typeof failure === "object" ? [{ type: "setAside", pr, blocker: failure }] : [];
  });
  next.add(...events);
  return events.length > 0;
}

/** What is done even while the train is stopped. */
function upkeepOf(
  { grants, staleLeases, renamedFrom: from, hasThawed, queue, rules }: Snapshot,
  { landing }: TrainState,
): Action[] {
  const heads = queue.flatMap(({ pull }) => (pull.queueStatus?.state === "SUCCESS" ? [pull.head] : []));
  if (rules.queueCheck && landing?.commit) heads.push(landing.commit);
  return [
    ...(heads.length > 0 ? [{ kind: "turn-back" as const, heads }] : []),
    ...(from ? [{ kind: "follow-rename" as const, from }] : []),
    ...(grants.added.length + grants.ended.length > 0 ? [{ kind: "store-grants" as const, ...grants }] : []),
    ...(hasThawed ? [{ kind: "end-freeze" as const }] : []),
    ...(staleLeases.length > 0 ? [{ kind: "release-zones" as const, leases: staleLeases }] : []),
  ];
}

/** The most pressing first. */
function actionsFor(snapshot: Snapshot, state: TrainState, { queue, situation, plan }: Planned): Action[] {
  const { landing, candidates } = state;
  if (landing) return [{ kind: "land", candidate: landing.candidate, members: landing.steps.map(({ pr }) => pr) }];

  const examined = queue.filter((pr) => pr.facts !== undefined);
  const repairs = queue.map((pr) => ({ kind: "repair" as const, pull: pr.pull, plan: repairFor(snapshot, pr) }));
  const passed = candidates.filter(({ id }) => id === plan.land);
  const isBusy = busyBase(state, snapshot.now) !== undefined;
  // Its pass waits for the own CI of a member that something else now stops, which could be for ever.
  const stranded = running(state).filter(
    ({ interim, members }) =>
      interim?.green && members.some((pr) => !situation.queue.some(({ number }) => number === pr)),
  );
  const cancel = isBusy ? running(state).map(({ id }) => id) : [...plan.cancel, ...stranded.map(({ id }) => id)];
  const batches = (isBusy ? [] : plan.start)
    // A pull request whose runs keep getting lost is set aside for a while. This does the same for the bare base.
    .filter((members) => members.length > 0 || !lossAlarm(state, snapshot.now))
    .map((members) => members.flatMap((pr) => queue.find(({ pull }) => pull.number === pr)?.pull ?? []));
  const prs = botsToAsk(state, queue);
  const actions: (Action | false)[] = [
    ...examined.map((pr): Action | false => blockersOf(pr.stage)[0]?.code === "ci-rerun" && { kind: "rerun", pr }),
    ...repairs.filter((repair) => isDue(repair.plan)),
    ...ejectionsOf(snapshot.base, state, queue, plan),
    ...passed.map(({ id, members }): Action => ({ kind: "land", candidate: id, members })),
    ...examined.map((pr): Action | false => pr.stage.kind === "restack" && { ...pr.stage, pr }),
    ...examined.map(
      (pr): Action | false =>
        pr.stage.kind === "update" && !pr.facts.bot && pr.facts.update !== "awaited" && { kind: "update", pr },
    ),
    prs.length > 0 && { kind: "ask-bots", prs },
    cancel.length > 0 && { kind: "cancel", candidates: cancel },
    !isBusy && plan.rerun.length > 0 && { kind: "rerun-failed", candidates: plan.rerun },
    batches.length > 0 && { kind: "test", batches },
  ];
  return actions.filter((action) => action !== false);
}
