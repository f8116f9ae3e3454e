// GitHub's own auto-merge and merge queue, which only GraphQL reaches.
import type { GitHub } from "./client.js";
import type { Pull } from "./pulls.js";
import type { MergeMethod } from "./repository.js";

export function enableAutoMerge(github: GitHub, { id, number, head }: Pull, method: MergeMethod): Promise<void> {
  const input = { pullRequestId: id, expectedHeadOid: head, mergeMethod: method.toUpperCase() };
  return mutate(github, `turn on auto-merge for #${number}`, "EnablePullRequestAutoMerge", input);
}

export function disableAutoMerge(github: GitHub, { id, number }: Pull): Promise<void> {
  return mutate(github, `turn off auto-merge for #${number}`, "DisablePullRequestAutoMerge", { pullRequestId: id });
}

export function joinNativeQueue(github: GitHub, { id, number, head }: Pull): Promise<void> {
  const input = { pullRequestId: id, expectedHeadOid: head };
  return mutate(github, `add #${number} to GitHub's merge queue`, "EnqueuePullRequest", input);
}

export function leaveNativeQueue(github: GitHub, { id, number }: Pull): Promise<void> {
  return mutate(github, `take #${number} out of GitHub's merge queue`, "DequeuePullRequest", { id });
}

function mutate(github: GitHub, what: string, name: string, input: object): Promise<void> {
  const field = name.charAt(0).toLowerCase() + name.slice(1);
  const query = `mutation($input: ${name}Input!) { ${field}(input: $input) { clientMutationId } }`;
  return github.mutate({ what, needs: "contents: write, pull-requests: write", query, variables: { input } });
}
