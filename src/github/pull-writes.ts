import * as z from "zod";
import type { GitHub } from "./client.js";
import { sha } from "./graphql.js";
import { readIssuesToClose } from "./relations.js";
import type { MergeMethod } from "./repository.js";

const NEEDS = "pull-requests: write";

/**
 * Merges exactly this head, and returns the new commit on the base. No title or message is sent, which leaves both to
 * the repository's settings. The synchronous call is used because the asynchronous one also merges the pull requests
 * beneath a member of a native stack.
 */
export async function mergePull(github: GitHub, number: number, head: string, method: MergeMethod): Promise<string> {
  const params = { sha: head, merge_method: method };
  const call = { what: `merge #${number}`, needs: "contents: write", route: `PUT pulls/${number}/merge`, params };
  return (await github.write({ ...call, isPerishable: true }, z.object({ sha }))).sha;
}

/** Asks for the base to be merged into exactly this head. GitHub does that later, if at all [4.7]. */
export async function updateBranch(github: GitHub, number: number, head: string): Promise<void> {
  const call = { what: `update the branch of #${number}`, needs: NEEDS, route: `PUT pulls/${number}/update-branch` };
  await github.write({ ...call, params: { expected_head_sha: head } }, z.unknown());
}

export async function retargetPull(github: GitHub, number: number, base: string): Promise<void> {
  const route = `PATCH pulls/${number}`;
  await github.write({ what: `change the base of #${number}`, needs: NEEDS, route, params: { base } }, z.unknown());
}

/** GitHub does not always do this for a bot's merge. Closing keywords count only on the default branch. */
export async function closeLinkedIssues(github: GitHub, pulls: readonly number[]): Promise<void> {
  const params = { state: "closed", state_reason: "completed" };
  for (const issue of new Set([...(await readIssuesToClose(github, pulls)).values()].flat())) {
    const route = `PATCH issues/${issue}`;
    await github.write({ what: "close linked issues", needs: "issues: write", route, params }, z.unknown());
  }
}
