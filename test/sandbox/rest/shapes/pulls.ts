import { comparePull, testMergeOf } from "../../model/comparison.js";
import { mergeStateOf, pollMergeability } from "../../model/mergeability.js";
import { nodeId } from "../../model/node-ids.js";
import type { Actor, Pull, Review } from "../../model/types.js";
import { OWNER, type World } from "../../model/world.js";
import { isoTime, optionalIsoTime } from "../../time/timestamps.js";
import { userShape } from "./accounts.js";
import { authorshipShape, conversationShape } from "./issues.js";
import { repositoryShape } from "./repository.js";

function sideShape(world: World, ref: string, sha: string, forkOwner?: Actor) {
  const repo = repositoryShape(world, forkOwner);
  return { label: `${forkOwner?.login ?? OWNER}:${ref}`, ref, sha, user: repo.owner, repo };
}

export function listedPullShape(world: World, pull: Pull) {
  const { autoMerge, fork } = pull;
  const url = `${world.restUrl}/pulls/${pull.number}`;
  const page = world.urlOf(pull);
  const links = {
    issue: `${world.restUrl}/issues/${pull.number}`,
    comments: `${world.restUrl}/issues/${pull.number}/comments`,
    commits: `${url}/commits`,
    review_comments: `${url}/comments`,
    review_comment: `${world.restUrl}/pulls/comments{/number}`,
    statuses: `${world.restUrl}/statuses/${pull.headSha}`,
  };
  const conversation = conversationShape(world, pull);
  return {
    ...conversation,
    // Here alone, GitHub's description allows no null.
    labels: conversation.labels.map((label) => ({ ...label, description: label.description ?? "" })),
    ...Object.fromEntries(Object.entries(links).map(([name, href]) => [`${name}_url`, href])),
    _links: Object.fromEntries(
      Object.entries({ ...links, self: url, html: page }).map(([name, href]) => [name, { href }]),
    ),
    ...{ url, diff_url: `${page}.diff`, patch_url: `${page}.patch`, requested_reviewers: [], requested_teams: [] },
    draft: pull.draft,
    head: { ...sideShape(world, pull.headBranch, pull.headSha, fork?.owner), ...(fork?.deleted && { repo: null }) },
    base: sideShape(world, pull.baseBranch, pull.baseSha),
    merged_at: optionalIsoTime(pull.merge?.at),
    merge_commit_sha: pull.merge?.sha ?? null,
    auto_merge: autoMerge
      ? {
          enabled_by: userShape(world, autoMerge.by.actor),
          merge_method: autoMerge.method,
          commit_title: autoMerge.title ?? "",
          commit_message: autoMerge.message ?? "",
        }
      : null,
  };
}

export function pullShape(world: World, pull: Pull) {
  const { ahead, files } = comparePull(world, pull);
  const state = pollMergeability(world, pull) ? mergeStateOf(world, pull) : undefined;
  return {
    ...listedPullShape(world, pull),
    merged: pull.merge !== undefined,
    merged_by: pull.merge ? userShape(world, pull.merge.by) : null,
    merge_commit_sha: pull.merge?.sha ?? (state && testMergeOf(world, pull)) ?? null,
    mergeable: state ? state !== "DIRTY" : null,
    mergeable_state: state?.toLowerCase() ?? "unknown",
    maintainer_can_modify: false,
    comments: pull.comments.length,
    review_comments: 0,
    commits: ahead.length,
    changed_files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
  };
}

export function reviewShape(world: World, pull: Pull, review: Review) {
  const page = `${world.urlOf(pull)}#pullrequestreview-${review.id}`;
  const pullUrl = `${world.restUrl}/pulls/${pull.number}`;
  return {
    id: review.id,
    node_id: nodeId("PullRequestReview", review.id),
    ...authorshipShape(world, review.author),
    body: review.body,
    state: review.state,
    commit_id: review.sha,
    submitted_at: isoTime(review.submittedAt),
    html_url: page,
    pull_request_url: pullUrl,
    _links: { html: { href: page }, pull_request: { href: pullUrl } },
  };
}

/** The open pull requests that a run or a suite lists: all with that head, whichever started it, and none from a fork. */
export function pullsAtShape(world: World, sha: string, branch: string | undefined) {
  const { id, url, name } = repositoryShape(world);
  return world
    .openPulls()
    .filter((pull) => !pull.fork && pull.headSha === sha && pull.headBranch === branch)
    .map((pull) => ({
      id: pull.id,
      number: pull.number,
      url: `${url}/pulls/${pull.number}`,
      head: { ref: pull.headBranch, sha, repo: { id, url, name } },
      base: { ref: pull.baseBranch, sha: pull.baseSha, repo: { id, url, name } },
    }));
}
