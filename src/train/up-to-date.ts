// The rule "Require branches to be up to date": whether the base has it, and what it asks of a pull request.
import { awaitMergeStates, type Pull } from "../github/pulls.js";
import type { BranchRules } from "../github/rules.js";
import { selectorOf } from "../runtime/globs.js";
import { code } from "../runtime/text.js";
import type { Misfit } from "./builder.js";
import { MERGEABLE } from "./standing.js";
import type { Train } from "./train.js";

/**
 * Classic protection shows only in what GitHub says of a pull request that is behind [3.3]. GitHub forgets that each
 * time the base moves, so it is remembered until one that is behind may merge.
 */
export async function requiresUpToDate(
  train: Train,
  tip: string,
  rules: BranchRules,
  pulls: readonly Pull[],
): Promise<boolean> {
  if (rules.upToDate && rules.checks.length > 0) return true;
  const { state } = train.ledger;
  const direct = pulls.filter(({ base }) => base === train.base);
  if (direct.some(({ mergeState }) => mergeState === "BEHIND")) return (state.upToDateOnly = true);
  if (!state.upToDateOnly) return false;

  for (const pull of direct.filter(({ mergeState }) => mergeState === "UNKNOWN" || MERGEABLE.has(mergeState))) {
    // One that cannot be read is seen to when it is examined.
    if (!(await train.builder.isBehind(tip, pull.head).catch(() => false))) continue;
    await awaitMergeStates(train.github, train.clock, [pull]);
    if (MERGEABLE.has(pull.mergeState)) state.upToDateOnly = undefined;
    break;
  }
  return state.upToDateOnly ?? false;
}

export function upToDateAdvice(base: string): string {
  return `${code(base)} requires branches to be up to date, so they are updated, tested and merged one at a time. Turning off "Require branches to be up to date before merging" allows batches: the train tests against the latest base anyway.`;
}

/** The workflow that must update it, because a clean merge of two lock files can still be a wrong one. */
export async function refreshWorkflowFor(train: Train, tip: string, pull: Pull): Promise<string | undefined> {
  const { clone, config } = train;
  const workflow = config.train["refresh-workflow"];
  if (!workflow || pull.fromFork) return undefined;
  const fork = (await clone.mergeBase(tip, pull.head)) ?? tip;
  const paths = [...(await clone.changedPaths(fork, pull.head)), ...(await clone.changedPaths(fork, tip))];
  const isManifest = selectorOf(config.worktree.manifests);
  return paths.some((path) => isManifest([path])) ? workflow : undefined;
}

export async function isMendedByRefresh(train: Train, tip: string, pull: Pull, misfit: Misfit): Promise<boolean> {
  const isLockfile = selectorOf(train.config.worktree.lockfiles);
  const isOnlyLockfiles = misfit.kind === "conflict" && misfit.files.every((path) => isLockfile([path]));
  return isOnlyLockfiles && (await refreshWorkflowFor(train, tip, pull)) !== undefined;
}
