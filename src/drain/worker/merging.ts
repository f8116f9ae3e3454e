// A repair begins by merging the base. For an agent that cannot commit, the merge is begun before it, and concluded after.
import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { baseName, integrate, mergeArguments } from "../../publish/branch.js";
import { code, codeSeries } from "../../runtime/text.js";
import { fetchBase } from "../../worktree/base.js";
import type { LocalRepo } from "../../worktree/local-repo.js";
import type { OurTree } from "../../worktree/trees.js";
import { runUserCommand } from "../../worktree/user-command.js";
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
  const tip = await fetchBase(repo, base, "fetchOnce");
  if (await tree.git.contains("HEAD", tip)) return;
  await integrate(repo, tree, mergeArguments(tip, base), baseName(repo, base), () => Promise.resolve(true));
  // The base may need what the agent has no network to install. A conflict can make this fail, which the agent must mend.
  const { setup } = repo.config.worktree;
  const { failure } = setup ? await runUserCommand(repo, setup, tree.path) : {};
  if (failure) repo.log.warn(`With ${code(base)} merged in, ${failure}`);
}

/** Commits the conflicted files as they are on disk, or says why it does not. */
export async function concludeMerge({ git, gitDir, path }: OurTree): Promise<string | undefined> {
  const changedAt = async (file: string): Promise<number | undefined> =>
    (await lstat(file).catch(() => undefined))?.mtimeMs;
  const files = await git.list(["diff", "-z", "--name-only", "--diff-filter=U"]);
  const begunAt = await changedAt(join(gitDir, "MERGE_HEAD"));
  if (files.length === 0 || begunAt === undefined) return undefined;
  const marked = await git.ask(["--literal-pathspecs", "grep", "-lzE", CONFLICT_MARKER, "--", ...files]);
  const left = new Set(marked?.split("\0").filter(Boolean));
  // A binary file has no markers, nor has one that one side deleted.
  for (const file of files) if (((await changedAt(join(path, file))) ?? Infinity) <= begunAt) left.add(file);
  if (left.size > 0) return `It left conflicts in ${codeSeries([...left])}.`;
  await git.run(["--literal-pathspecs", "add", "--all", "--", ...files]);
  await git.run(["commit", "--quiet", "--no-edit", "--cleanup=strip"], await git.asAuthor());
  return undefined;
}
