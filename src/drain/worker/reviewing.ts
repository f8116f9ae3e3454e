// A reviewer's two steps: a checkout and a file to read, and then a look at whether it only read.
import { mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCheckOutput } from "../../github/check-output.js";
import { readIssues } from "../../github/issues.js";
import { readPull, type Pull } from "../../github/pulls.js";
import { forkOf, originOf } from "../../publish/branch.js";
import { RefusalError } from "../../runtime/errors.js";
import { code, codeSeries, shortSha } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { fetchBase } from "../../worktree/base.js";
import { checkOutFiles, RESET } from "../../worktree/checking-out.js";
import { contentsOf } from "../../worktree/contents.js";
import { listTrees } from "../../worktree/trees.js";
import { WITH_SUBMODULES } from "../../worktree/objects.js";
import type { LocalRepo } from "../../worktree/local-repo.js";
import { quote, writeBrief } from "./templates.js";

const LONGEST = { diff: 40_000, checks: 10_000 };

export async function openReview(
  repo: LocalRepo,
  { pr, sha, reviewer }: { pr: number; sha: string; reviewer: string },
): Promise<{ path: string; file: string }> {
  const { git, env } = repo;
  const services = await repo.hosted();
  const pull = await readPull(services.github, pr);
  if (pull?.state !== "OPEN" || !pull.head.startsWith(sha) || !(await originOf(repo).obtain(pull.head))) {
    const why = `${code(shortSha(sha))} is not the head of an open pull request #${pr}.`;
    throw new RefusalError(why, "Review nothing. The drain asks again for a new head.");
  }
  const fork = await forkOf(repo, pull.base, await fetchBase(repo, pull.base, "fetchOnce"), pull.head);
  // The attributes that could hide a file from the diff are read from this checkout, and not from the pull request.
  const diff = (...flags: string[]): Promise<string> =>
    git.run(["diff-tree", "-r", "--find-renames", WITH_SUBMODULES, ...flags, fork, pull.head]);
  const path = await realpath(await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), "signalbox-review-")));
  await git.run(["worktree", "add", "--quiet", "--no-checkout", "--detach", path, pull.head]);
  await checkOutFiles(repo, git.at(path), RESET);
  const values = {
    number: String(pr),
    reviewer: code(reviewer),
    sha: code(pull.head),
    path: code(path),
    task: quote(await taskOf(services, pull)),
    files: quote(await diff("--name-status")),
    diff: quote(await diff("--patch"), LONGEST.diff),
    checks: quote(await readCheckOutput(services.github, pull.head), LONGEST.checks),
  };
  return { path, file: await writeBrief(services, "review", values, reviewer) };
}

/** A sentence on why a verdict on that checkout is void, if it is. */
export async function whyVoid(repo: LocalRepo, path: string, sha: string): Promise<string | undefined> {
  const tree = (await listTrees(repo)).find((each) => each.path === path);
  if (!tree || tree.defect) return "The reviewer's checkout is gone.";
  const { head, dirty, nested } = await contentsOf(tree, []);
  if (!head?.startsWith(sha)) return "The reviewer moved its checkout to another commit.";
  const changed = [...dirty, ...nested];
  return changed.length > 0 ? `The reviewer changed ${codeSeries(changed)}.` : undefined;
}

/** The issue that an agent's branch is for, and otherwise the pull request's own account. */
async function taskOf({ github }: Services, pull: Pull): Promise<string> {
  const number = Number(/^agents\/(\d{1,9})\//.exec(pull.headBranch)?.[1]);
  const { title, body } = (number && (await readIssues(github, [number])).get(number)) || pull;
  return `${title}\n\n${body}`;
}
