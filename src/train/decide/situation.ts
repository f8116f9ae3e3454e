// What the planner is told.
import { matricesOf } from "../../ci/pipeline.js";
import { hasLabel } from "../../github/pulls.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import type { ReadyPr, Situation } from "../../planner/types.js";
import { skipsCi } from "../../runtime/text.js";
import { entryOf, LOSSES_BEFORE, runsOf } from "../model/selectors.js";
import type { Snapshot } from "../model/snapshot.js";
import { isTestable, type StagedPr } from "../model/stage.js";
import type { TrainState } from "../model/state.js";
import { isAllReady } from "./dependencies.js";

export function editsWorkflows(paths: readonly string[]): boolean {
  return paths.some((path) => path.startsWith(WORKFLOWS_FOLDER));
}

/** While there are any, nothing else is tested: their landing would put it out of date. */
export function readyHotfixes({ zoneHolders }: Snapshot, staged: readonly StagedPr[]): number[] {
  const stages = new Map(staged.map(({ pull, stage }) => [pull.number, stage]));
  const ready = staged.filter(({ isUrgent, pull }) => isUrgent && isAllReady(pull.number, stages));
  const numbers = ready.map(({ pull }) => pull.number);
  return numbers.some((pr) => zoneHolders.has(pr)) ? [] : numbers;
}

export function situationOf(snapshot: Snapshot, state: TrainState, staged: StagedPr[], doubtsBase: boolean): Situation {
  const { now, deploys } = snapshot;
  const { labels, train: settings } = snapshot.config;
  const hotfixes = readyHotfixes(snapshot, staged);
  // A fix for a red base may be what a hotfix needs in order to pass.
  const planned = staged.filter(
    ({ isUrgent, fixesBase }) => hotfixes.length === 0 || isUrgent || (fixesBase && !snapshot.freeze),
  );
  const queue = planned.flatMap(({ pull, facts, stage, fixesBase, isUrgent }): ReadyPr[] => {
    const { number } = pull;
    const entry = entryOf(state, pull.number);
    if (!entry || !facts || !isTestable(stage)) return [];
    const { ridingSince: queuedAt = now, zones = [], conflictsWith, obstacle, losses, wasUpToDate } = entry;
    // It may be what makes the runs get lost, so it stops taking others with it.
    const isTroubled = obstacle !== undefined || (losses?.count ?? 0) >= LOSSES_BEFORE.testingAlone;
    // As the last of a batch it would keep the others from being deployed.
    const skipsDeploys = deploys?.kind === "quiet-batch" && skipsCi(pull.title);
    const alone = snapshot.isStrict || isTroubled || skipsDeploys || editsWorkflows(facts.paths);
    const priority = isUrgent || hasLabel(pull, labels.priority);
    const held = snapshot.zoneHolders.has(number);
    const { startedAt = queuedAt, passedJobs = [] } = facts.setup?.ownCi ?? {};
    const ownRun = stage.kind === "early" ? { startedAt, passedJobs, current: facts.upToDate === "enough" } : undefined;
    const { dependsOn } = stage;
    return [
      { number, queuedAt, zones, priority, dependsOn, conflictsWith, alone, fixesBase, held, ownRun, wasUpToDate },
    ];
  });
  return {
    now,
    queue,
    slots: settings.slots,
    strict: settings.order === "strict",
    runs: runsOf(state),
    pipeline: matricesOf(staged.flatMap(({ facts }) => facts?.setup?.ownCi?.jobs ?? [])),
    leftovers: state.leftovers,
    history: state.history,
    maxBatch: deploys?.kind === "each-prefix" ? 1 : settings["max-batch"],
    baseUntested: state.untestedSince !== undefined || doubtsBase,
  };
}
