// Each pull request's stage: first its own, then with what it depends on, and then against its deadlines.
import type { Config } from "../../config/schema.js";
import { isAbsent, judge } from "../../gate/judge.js";
import { questionFor } from "../../gate/question.js";
import { blocker, type Blocker } from "../../policy/blocker.js";
import { standingLabelling } from "../../policy/changes.js";
import { holdsOn } from "../../policy/evaluate.js";
import { reachableFrom } from "../../runtime/lists.js";
import type { Projection } from "../model/reduce.js";
import { entryOf } from "../model/selectors.js";
import type { ExaminedPr, QueuedPr, QueueSnapshot } from "../model/snapshot.js";
import { blockersOf, stageFor, type Stage, type StagedPr } from "../model/stage.js";
import { dependenciesOf, isAllReady, isInOrder, withDependencies, withWhatTheyNeed } from "./dependencies.js";
import { weighFailedUpdates } from "./failed-updates.js";
import { ownStageOf } from "./own-stage.js";

/** With `doubtsBase`, a pull request has failed with the base merged into it, and the base is not known to pass. */
export function decideStages(snapshot: QueueSnapshot, next: Projection): { queue: StagedPr[]; doubtsBase: boolean } {
  const { queue, config, now } = snapshot;
  const ownOf = (pr: QueuedPr): Stage => {
    if (pr.refusal) return stageFor(pr.refusal);
    const entry = entryOf(next.state, pr.pull.number);
    // A landing that was put off has read the queue since.
    if (entry?.head !== pr.pull.head) return stageFor(blocker("unreadable", { why: "It has just changed." }));
    return ownStageOf(pr, entry, snapshot);
  };
  const own = new Map(queue.map((pr) => [pr.pull.number, ownOf(pr)]));
  const { excused, doubtsBase } = weighFailedUpdates(snapshot, own, next);
  const stages = withDependencies(new Map([...own, ...excused]), snapshot.unmet);

  // A dependency may be added at any time. What was tested without it can neither land nor be blamed.
  const ids = next.state.candidates.flatMap(({ id, members }) => (isInOrder(members, stages) ? [] : [id]));
  const waiting = [...stages].flatMap(([pr, { kind }]) =>
    ["early", "pending", "blocked"].includes(kind) && !excused.has(pr) ? [pr] : [],
  );
  const held = new Set([...own].flatMap(([pr, stage]) => (stage.kind === "held" ? [pr] : [])));
  next.add({ type: "candidatesRetired", ids, isOutdated: true }, { type: "waitsDecided", prs: new Set(waiting), held });

  const fixes = queue.filter(({ pull, grant }) => grant && standingLabelling(pull, config.labels["ci-fix"]));
  const fixers = withWhatTheyNeed(
    fixes.map(({ pull }) => pull.number),
    stages,
  );
  const urgent = urgentIn(snapshot, stages);
  const staged = queue.map((pr) => {
    const { number } = pr.pull;
    const waited = now - (entryOf(next.state, number)?.blockedSince ?? now);
    return {
      ...pr,
      stage: withDeadlines(stages.get(number) ?? ownOf(pr), waited, config),
      fixesBase: fixers.has(number) || urgent.has(number),
      isUrgent: urgent.has(number),
    };
  });
  return { queue: staged, doubtsBase };
}

/** The hotfixes, with all that they depend on or are stacked on. */
function urgentIn(snapshot: QueueSnapshot, stages: ReadonlyMap<number, Stage>): Set<number> {
  const hotfixes = snapshot.queue.flatMap(({ pull, facts }) => (facts?.isHotfix ? [pull.number] : []));
  return reachableFrom(hotfixes, (pr) => {
    const found = snapshot.queue.find(({ pull }) => pull.number === pr);
    const stack = found?.facts && !isHeldBack(found, snapshot) ? found.facts.stack : undefined;
    const needed = isAllReady(pr, stages) ? dependenciesOf(stages.get(pr)) : [];
    return [...needed, ...(stack?.kind === "above" ? [stack.parent] : [])];
  });
}

/** Whether it could not land even if it were not stacked. What is beneath it then has no claim to go first. */
function isHeldBack({ pull, facts: { checks } }: ExaminedPr, { rules, config }: QueueSnapshot): boolean {
  const gate = judge(checks, questionFor(config.gate, rules, pull));
  return holdsOn({ pull, checks, rules }, config).length > 0 || !(gate.state === "green" || isAbsent(gate));
}

/** Every wait of a pull request's own has an end: first it is told, and later it is ejected. */
function withDeadlines(stage: Stage, waited: number, { train }: Config): Stage {
  const blockers = blockersOf(stage);
  if (waited > train["max-wait"]) {
    const why = blockers.map((each) => each.why).join(" ");
    const fix = blockers.flatMap((each) => each.fix ?? []).join(" ");
    return stageFor(blocker("timed-out", { time: train["max-wait"], why, fix }), ...blockers);
  }
  const isStalled = (stage.kind === "pending" || stage.kind === "early") && waited > train["ci-timeout"];
  const stalled = ({ code, why, data }: Blocker): Blocker =>
    code === "bot-rebase"
      ? blocker("bot-idle", { bot: String(data.bot), base: String(data.base) })
      : blocker("stalled", { why, time: train["ci-timeout"] });
  return isStalled ? stageFor(...blockers.map(stalled)) : stage;
}
