import { isActionsToken } from "./accounts.js";
import { Refusal } from "./errors.js";
import type { MergeRequest } from "./merge-commits.js";
import { mergeStateOf } from "./mergeability.js";
import { mergePull, METHOD_NAMES } from "./merging.js";
import { hasMergeQueue, protectionsOf, unmetRequirements } from "./protection.js";
import type { Credential, Pull } from "./types.js";
import type { World } from "./world.js";

const refuse = (why: string) => new Refusal(422, `Pull request ${why}`);

function isReady(world: World, pull: Pull): boolean {
  return ["CLEAN", "UNSTABLE"].includes(mergeStateOf(world, pull));
}

function refuseUnlessCurrent(pull: Pull, expectedHead: string | undefined): void {
  if (pull.state !== "open") throw refuse("is closed");
  if (pull.draft) throw refuse("is in draft status");
  if (expectedHead && expectedHead !== pull.headSha) throw refuse("Head sha didn't match expected head sha");
}

export function enableAutoMerge(world: World, pull: Pull, by: Credential, request: MergeRequest): void {
  const { method, sha, title, message } = request;
  if (!world.settings.allowAutoMerge) throw refuse("Auto merge is not allowed for this repository");
  refuseUnlessCurrent(pull, sha);
  if (!hasMergeQueue(world, pull.baseBranch)) {
    if (!world.settings.mergeMethods.includes(method)) {
      throw refuse(`${METHOD_NAMES[method]} are not allowed on this repository`);
    }
    // [4.10]
    if (isReady(world, pull)) throw refuse(`Pull request is in ${mergeStateOf(world, pull).toLowerCase()} status`);
    if (protectionsOf(world, pull.baseBranch).length === 0) {
      throw refuse("Protected branch rules not configured for this branch");
    }
  }
  pull.autoMerge = { by, method, title, message, enabledAt: world.times.now() };
  advanceAutoMerges(world);
}

/** The native queue is modelled as far as joining it. Nothing ever leaves it by being merged. */
export function enqueue(world: World, pull: Pull, by: Credential, expectedHead?: string): void {
  if (!hasMergeQueue(world, pull.baseBranch)) throw refuse("cannot be queued: the branch has no merge queue");
  refuseUnlessCurrent(pull, expectedHead);
  if (pull.queueEntry) throw refuse("is already in the queue");
  if (!isReady(world, pull)) {
    const [unmet] = unmetRequirements(world, pull, protectionsOf(world, pull.baseBranch));
    throw refuse(unmet?.message ?? "has merge conflicts");
  }
  pull.autoMerge = undefined;
  pull.queueEntry = { id: world.nextId(), by: by.actor, enqueuedAt: world.times.now() };
}

/** Merges or enqueues each armed pull request whose rules are met, [1.7] in the name of whoever armed it. */
export function advanceAutoMerges(world: World): void {
  for (const pull of world.conversations.values()) {
    if (pull.kind !== "pull" || !pull.autoMerge || !isReady(world, pull)) continue;
    const { by, ...request } = pull.autoMerge;
    // Disarmed first, because the merge raises events that lead back here.
    pull.autoMerge = undefined;
    try {
      if (hasMergeQueue(world, pull.baseBranch)) enqueue(world, pull, by);
      else mergePull(world, pull, by, { ...request, leavesIssuesOpen: isActionsToken(by) });
    } catch (error) {
      // Nobody is waiting for an answer, so a refused merge merely leaves auto-merge off.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
