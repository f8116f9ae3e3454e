// A repair begins by merging the base. For an agent that cannot commit, the merge is begun before it, and concluded after.
import { baseName, integrate, mergeArguments } from "../../publish/branch.js";
import { codeSeries } from "../../runtime/text.js";
import { fetchBase } from "../../worktree/base.js";
import type { LocalRepo } from "../../worktree/local-repo.js";
import type { OurTree } from "../../worktree/trees.js";
import type { Agent } from "../agents/agent.js";
import type { Assignment } from "./assignment.js";

const CONFLICT_MARKER = "^(<{7}|>{7}) ";

/** A rescue holds the files of a half-done merge and not the merge itself, so such a repair starts again from the branch. */
export function fittedTo(agent: Agent | undefined, assignment: Assignment): Assignment {
  const { task } = assignment;
  return agent?.cannotCommit && task.job.heal
    ? { ...assignment, task: { ...task, rescue: undefined }, isMergeBegun: true }
    : assignment;
}

/** Conflicts are left in the files. */
export async function beginMerge(repo: LocalRepo, tree: OurTree): Promise<void> {
  const { base } = tree.record;
  const merge = mergeArguments(await fetchBase(repo, base, "fetchOnce"), base);
  await integrate(repo, tree, merge, baseName(repo, base), () => Promise.resolve(true));
}

/** Commits the conflicted files as they are on disk, or says why it does not. */
export async function concludeMerge({ git }: OurTree): Promise<string | undefined> {
  const files = await git.list(["diff", "-z", "--name-only", "--diff-filter=U"]);
  if (files.length === 0 || !(await git.commitOf("MERGE_HEAD"))) return undefined;
  const marked = await git.ask(["--literal-pathspecs", "grep", "-lzE", CONFLICT_MARKER, "--", ...files]);
  if (marked) return `It left conflicts in ${codeSeries([...new Set(marked.split("\0").filter(Boolean))])}.`;
  await git.run(["--literal-pathspecs", "add", "--all", "--", ...files]);
  await git.run(["commit", "--quiet", "--no-edit", "--cleanup=strip"], await git.asAuthor());
  return undefined;
}
