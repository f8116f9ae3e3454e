// Gives a job its worktree and its task file. It writes nothing to GitHub, so a read-only token will do.
import { forkOf } from "../../publish/branch.js";
import { RefusalError } from "../../runtime/errors.js";
import { code } from "../../runtime/text.js";
import { fetchBase } from "../../worktree/base.js";
import { discard } from "../../worktree/cleanup.js";
import { contentsOf } from "../../worktree/contents.js";
import { createTree, makeReady } from "../../worktree/creation.js";
import { exclusively } from "../../worktree/exclusion.js";
import { peerIn } from "../../worktree/owners.js";
import { listRescues, opened, restoreFiles, type StoredRescue } from "../../worktree/restore.js";
import { startOf } from "../../worktree/starting-point.js";
import { isOurs, listTrees, type OurTree } from "../../worktree/trees.js";
import type { LocalRepo } from "../../worktree/local-repo.js";
import type { Assignment } from "./assignment.js";
import { historyOf } from "./history.js";
import { beginMerge } from "./merging.js";
import { quote, writeBrief } from "./templates.js";

export async function openWork(repo: LocalRepo, assignment: Assignment): Promise<OurTree> {
  const { branch, launcher, worker: owner = launcher } = assignment.task.job;
  const [task, base] = [String(assignment.task.issue), repo.defaultBranch];
  const tree = await oneAtATime(repo, async () => {
    const earlier = (await listTrees(repo)).filter(isOurs).find(({ record }) => record.branch === branch);
    if (earlier) {
      const peer = await peerIn(repo, earlier, owner);
      if (peer) throw new RefusalError(peer, "Wait for that to finish.");
      await discard(repo, earlier, await contentsOf(earlier, []), true);
    }
    const { start: tip, pushed } = await startOf(repo, { branch, base });
    const rescue = await rescueFor(repo, assignment, tip);
    const start = rescue?.head ?? tip;
    // This also deepens a shallow clone far enough for the agent to merge the base.
    await forkOf(repo, base, await fetchBase(repo, base, "fetchOnce"), start);
    // The record names no claim: it is the drain's, and ends with the job and not with the worktree.
    const created = await createTree(repo, {
      name: `${task}-${owner.name}`,
      task,
      branch,
      base,
      role: "worker",
      owner,
      start,
      pushed,
    });
    if (rescue) await restoreFiles(repo, created, start, rescue);
    return created;
  });
  await makeReady(repo, tree);
  if (assignment.isMergeBegun) await beginMerge(repo, tree);
  return tree;
}

/** What the attempt before has left, unless the branch has other work by now. */
async function rescueFor(repo: LocalRepo, { task }: Assignment, start: string): Promise<StoredRescue | undefined> {
  if (!task.rescue) return undefined;
  const { git, log, defaultBranch } = repo;
  const stored = (await listRescues(repo, true)).find(({ id }) => id === task.rescue);
  const rescue = stored && (await opened(repo, stored));
  const isFresh = start === (await fetchBase(repo, defaultBranch, "fetchOnce"));
  if (rescue?.head && (isFresh || (await git.contains(rescue.head, start)))) return rescue;
  log.warn(
    `The rescue ${code(task.rescue)} is gone, or lacks what is on the branch, so this attempt starts without it.`,
  );
  return undefined;
}

/** Git fails if it meets a worktree that another process has half made or half removed. */
export function oneAtATime<T>(repo: LocalRepo, work: () => Promise<T>): Promise<T> {
  return exclusively(repo, { name: "worker", wait: repo.config.worktree["command-timeout"] }, work);
}

export async function writeTaskFile(repo: LocalRepo, assignment: Assignment): Promise<string> {
  const { task, issue } = assignment;
  const { config, defaultBranch: base } = repo;
  const { branch } = task.job;
  const { verify } = config.worktree;
  const services = await repo.hosted();
  return writeBrief(services, "task", {
    number: String(task.issue),
    branch: code(branch),
    base: code(base),
    issue: quote(`${issue.title}\n\n${issue.body}`),
    history: await historyOf(services, assignment, base),
    gates: `Run the project's tests and checks, and leave them passing.${verify ? ` ${code(verify)} must succeed.` : ""}`,
  });
}
