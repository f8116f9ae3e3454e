// What the gate is asked about.
import type { CommitChecks } from "../github/checks.js";
import type { GitHub } from "../github/client.js";
import type { Pull } from "../github/pulls.js";
import { readLastPush } from "../github/repository.js";
import { readPullWithChecks, readRefWithChecks } from "../github/subjects.js";
import type { Host } from "../runtime/command.js";
import { UsageError } from "../runtime/errors.js";
import { code } from "../runtime/text.js";

export type Target = { pr: number } | { ref: string };

export interface Subject {
  checks: CommitChecks;
  /** Given when the commit is judged as a pull request's head. */
  pull?: Pull | undefined;
  /** The branch of this repository that points at it. */
  branch: string | undefined;
  testMerge?: CommitChecks | undefined;
  /** For a branch, the pull request that proposes it. */
  proposal?: Pull | undefined;
}

/** These are about a pull request, but run on the default branch, whose green would be mistaken for the other's. */
const ABOUT_ANOTHER_COMMIT = ["pull_request_target", "workflow_run", "issue_comment"];

export function targetOf({ pr, ref }: { pr?: number; ref?: string }, env: Host["env"]): Target {
  if (pr && ref) throw new UsageError("Both `pr` and `ref` are given.", "Give one of them.");
  if (pr) return { pr };
  if (ref) return { ref };
  const eventPull = /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? "")?.[1];
  if (eventPull) return { pr: Number(eventPull) };
  const { GITHUB_SHA: sha, GITHUB_EVENT_NAME: event = "" } = env;
  if (ABOUT_ANOTHER_COMMIT.includes(event)) {
    throw new UsageError(`A run for ${code(event)} is not on the commit that it is about.`, "Give `pr` or `ref`.");
  }
  if (!sha) throw new UsageError("There is nothing to judge.", "Give `pr` or `ref`.");
  return { ref: sha };
}

export async function readSubject(github: GitHub, target: Target): Promise<Subject> {
  if ("pr" in target) {
    const found = await readPullWithChecks(github, target.pr);
    if (!found) throw new UsageError(`There is no pull request #${target.pr}.`, "Check the number.");
    return { ...found, branch: branchOf(found.pull) };
  }
  const { checks, branch, pulls } = await readRefWithChecks(github, target.ref);
  if (checks) {
    const current = pulls.filter(({ head }) => head === checks.sha);
    const proposal = pulls.find(({ state }) => state === "OPEN") ?? current[0];
    return { checks, branch, proposal };
  }
  // A branch is often deleted as it is merged, and whoever asks about it then wants to hear that.
  if (pulls[0]) return readSubject(github, { pr: pulls[0].number });
  throw new UsageError(`There is no branch, tag or commit ${code(target.ref)}.`, "Check the name, or push it.");
}

export function branchOf({ fromFork, headBranch }: Pull): string | undefined {
  return fromFork ? undefined : headBranch;
}

/** When checks could first have begun. A commit's own dates are whatever its author likes, so GitHub's are used. */
export async function readArrival(github: GitHub, { checks, pull, branch }: Subject): Promise<number> {
  const push = branch ? await readLastPush(github, branch) : undefined;
  const traces = [...checks.suites, ...checks.statuses].map(({ createdAt }) => createdAt);
  const pushedAt = push?.sha === checks.sha ? push.at : traces.length > 0 ? Math.min(...traces) : -Infinity;
  return Math.max(pushedAt, pull?.createdAt ?? -Infinity, pull?.baseChange?.at ?? -Infinity);
}
