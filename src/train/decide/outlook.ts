// Each pull request's place in the queue, the run that decides it, and when it should land.
import { evidenceOf } from "../../gate/evidence.js";
import { hasLabel } from "../../github/pulls.js";
import { likelyLandings } from "../../planner/prospects.js";
import { median } from "../../runtime/numbers.js";
import { running, runsOf } from "../model/selectors.js";
import { blockersOf, isTestable, type StagedPr } from "../model/stage.js";
import type { Candidate, TrainState } from "../model/state.js";
import type { Decision } from "./decide.js";
import { haltOf } from "./halt.js";

export interface Outlook {
  /** One that waits for a person is passed over, and has the place that it would take. */
  place: number;
  /** The candidate that is likeliest to land it. */
  candidate: Candidate | undefined;
  /** Nothing with no history, or while it waits for something that has no usual length. */
  landsAt: number | undefined;
}

/** What the repository's own past says of how long things take. */
interface Pace {
  /** From the start of a run until the train saw it pass, so with the waits for runners and for the train itself. */
  run: number;
  /** From then until a member was merged. */
  landing: number;
}

/** How many are ahead of one, and how many of those still want a slot. */
interface Ahead {
  all: number;
  untested: number;
}

const REMEMBERED = { runs: 20, landings: 50 };

export function outlooksOf(decision: Decision, state: TrainState): Map<number, Outlook> {
  const { snapshot, queue, situation } = decision;
  const rank = ({ isUrgent, pull }: StagedPr): number =>
    2 * Number(isUrgent) + Number(hasLabel(pull, snapshot.config.labels.priority));
  const pace = haltOf(snapshot, state) ? undefined : paceOf(state);
  const isTesting = pace && running(state).length > 0;
  const likely = isTesting ? likelyLandings({ ...situation, runs: runsOf(state) }) : undefined;
  const outlooks = new Map<number, Outlook>();
  const ahead: Ahead = { all: 0, untested: 0 };
  for (const pr of queue.toSorted((one, other) => rank(other) - rank(one))) {
    const { id } = likely?.get(pr.pull.number) ?? {};
    const candidate = decidingRunOf(pr, state, id);
    const isLikely = candidate !== undefined && candidate.id === id;
    const stack = pr.stage.kind === "held" ? pr.facts?.stack : undefined;
    const parentLands = stack?.kind === "above" ? outlooks.get(stack.parent)?.landsAt : undefined;
    const known = pace && { ahead, usual: pace.run, candidate, isLikely };
    const tested = known && (parentLands ? parentLands + known.usual : endOfTests(decision, state, pr, known));
    const frozen = pr.isUrgent ? 0 : (snapshot.freeze?.until ?? 0);
    // Even one that has passed waits its turn, since a round of runs lands only so many.
    const turn = snapshot.now + Math.floor(ahead.all / (situation.maxBatch * situation.slots)) * (pace?.run ?? 0);
    const landsAt = pace && tested ? Math.round(Math.max(tested, frozen, turn) + pace.landing) : undefined;
    outlooks.set(pr.pull.number, { place: ahead.all + 1, candidate, landsAt });
    if (pr.stage.kind !== "leaving" && blockersOf(pr.stage).every(({ owner }) => owner === "nobody")) ahead.all++;
    if (isTestable(pr.stage) && !candidate) ahead.untested++;
  }
  return outlooks;
}

function paceOf({ candidates, departures }: TrainState): Pace | undefined {
  const passes = candidates.flatMap(({ startedAt, result, landed = [] }) =>
    result?.green && startedAt > 0 ? [{ startedAt, at: result.at, landed }] : [],
  );
  const run = median(passes.slice(-REMEMBERED.runs).map(({ startedAt, at }) => at - startedAt));
  const landings = departures.slice(-REMEMBERED.landings).flatMap(({ pr, at }) => {
    const pass = passes.findLast((each) => each.landed.includes(pr) && each.at <= at);
    return pass ? [at - pass.at] : [];
  });
  // Whatever took longer was held up, as by a freeze.
  return run ? { run, landing: median(landings.filter((time) => time < run)) ?? 0 } : undefined;
}

function decidingRunOf({ pull, stage }: StagedPr, { candidates }: TrainState, likely?: number): Candidate | undefined {
  const own = candidates.filter(({ members }) => isTestable(stage) && members.includes(pull.number));
  const passed = own.find(({ current, result }) => current && result?.green);
  return (
    passed ??
    own.find(({ id }) => id === likely) ??
    own.findLast(({ result, interim }) => !result && interim?.green !== false)
  );
}

function endOfTests(
  { snapshot: { now, isStrict, freeze }, situation, plan }: Decision,
  state: TrainState,
  { pull, stage, facts }: StagedPr,
  known: { ahead: Ahead; usual: number; candidate: Candidate | undefined; isLikely: boolean },
): number | undefined {
  const { ahead, usual, candidate, isLikely } = known;
  const endOf = (startedAt: number): number => Math.max(startedAt + usual, now + usual / 10);
  const ends = running(state).map(({ startedAt }) => endOf(startedAt));
  // A pass that has not landed is held back for a larger one, unless a freeze is why.
  if (candidate?.result) return plan.land === undefined && !freeze ? (median(ends) ?? now) : now;
  const { ownRun } = situation.queue.find(({ number }) => number === pull.number) ?? {};
  if (ownRun && (candidate?.interim?.green ?? (ownRun.current && ahead.all === 0))) return endOf(ownRun.startedAt);
  if (candidate && isLikely) return endOf(candidate.startedAt);
  if (stage.kind === "update" || stage.kind === "in-line") return now + usual * (ahead.all + 1);
  if (isTestable(stage)) {
    const isStarting = !candidate && plan.start.flat().includes(pull.number);
    const rounds = 1 + Math.floor(ahead.untested / (situation.maxBatch * situation.slots));
    // On average it is half a run until it gets a slot, or another try.
    return now + (rounds + (isStarting || ends.length === 0 ? 0 : 0.5)) * usual;
  }
  const ownRuns = facts ? evidenceOf(facts.checks).runs.filter(({ outcome }) => outcome === "running") : [];
  if (stage.kind !== "pending" || ownRuns.length === 0) return undefined;
  // A branch that is up to date needs only its own run.
  return endOf(Math.max(...ownRuns.map(({ suite }) => suite.createdAt))) + usual * (isStrict ? ahead.all : 1);
}
