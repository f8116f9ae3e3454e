// The one place that removes a worktree. Git does the removing: it unlinks links without entering them, and if it
// refuses, nothing is deleted by hand.
import { gitFailure } from "../git/checkout.js";
import { RefusalError } from "../runtime/errors.js";
import { code, codeSeries } from "../runtime/text.js";
import { contentsOf, isPristine } from "./contents.js";
import { saveRescue, stateOf, type Rescue } from "./rescue.js";
import { strayCommitsOf } from "./snapshot.js";
import { isWithin, listTrees, LOCK_REASON, type Tree } from "./trees.js";
import type { Workshop } from "./workshop.js";

/** Either all of it is in the commit `head`, which the caller knows to be safe elsewhere, or it has been saved. */
export type Proof = { head: string; rescue?: never } | { rescue: Rescue };

/** Looks once more, and refuses if anything has changed. Returns the rescue that holds what was in it, if one was needed. */
export async function removeTree(
  workshop: Workshop,
  { gitDir, path }: Tree,
  proof: Proof,
): Promise<Rescue | undefined> {
  const { git, config, log } = workshop;
  const refuse = (why: string): RefusalError =>
    new RefusalError(`${code(path)} was kept: ${why}.`, "Look at it, and try again.");
  const trees = await listTrees(workshop);
  const tree = trees.find((each) => each.gitDir === gitDir && each.path === path && !each.defect);
  if (!tree) throw refuse("it is no longer the worktree that was judged");
  if (tree.lock !== undefined && !tree.lock.startsWith(LOCK_REASON)) throw refuse("someone has locked it");
  if (trees.some((other) => other !== tree && isWithin(other.path, path)))
    throw refuse("another worktree is inside it");

  const rescue =
    proof.rescue ?? ((await strayCommitsOf(tree)).length > 0 ? await saveRescue(workshop, tree) : undefined);
  const state = proof.rescue && (await stateOf(workshop, tree));
  const contents = state?.contents ?? (await contentsOf(tree, config.worktree.caches));
  if (contents.nested.length > 0) throw refuse(`${codeSeries(contents.nested)} in it is a repository of its own`);
  const isAsProved = proof.rescue
    ? state?.digest === proof.rescue.state
    : isPristine(contents) && contents.head === proof.head;
  if (!isAsProved) throw refuse("it has changed since it was looked at");

  if (tree.lock !== undefined) await git.run(["worktree", "unlock", path]);
  const args = ["worktree", "remove", ...(proof.rescue ? ["--force"] : []), path];
  const result = await git.attempt(args, { config: [["status.showUntrackedFiles", "all"]] });
  if (result.status !== 0) {
    if (tree.lock !== undefined) await git.attempt(["worktree", "lock", "--reason", tree.lock, path]);
    throw gitFailure(args, result);
  }
  log.info(`Removed ${code(path)}${rescue ? `, after saving it as the rescue ${code(rescue.id)}` : ""}.`);
  return rescue;
}

/** Only if it is still at that commit, and no worktree has it checked out. Says whether it is gone. */
export async function deleteLocalBranch({ git }: Workshop, branch: string, tip: string): Promise<boolean> {
  const ref = `refs/heads/${branch}`;
  if ((await git.list(["worktree", "list", "--porcelain", "-z"])).includes(`branch ${ref}`)) return false;
  return (await git.attempt(["update-ref", "-d", ref, tip])).status === 0 || !(await git.commitOf(ref));
}
