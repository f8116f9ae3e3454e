import { comparePull, testMergeOf } from "../../model/comparison.js";
import { closingReferences } from "../../model/issues.js";
import { conflicts, mergeStateOf, pollMergeability } from "../../model/mergeability.js";
import { nodeId } from "../../model/node-ids.js";
import { hasMergeQueue, reviewDecisionOf } from "../../model/protection.js";
import { canPush, standingReviews } from "../../model/reviews.js";
import type { Pull, Review, Thread } from "../../model/types.js";
import { branchRef, NAME, OWNER } from "../../model/world.js";
import { REPOSITORY_ID } from "../../rest/shapes/repository.js";
import { isoTime, optionalIsoTime } from "../../time/timestamps.js";
import { needing, type Node, type View } from "../resolver.js";
import { actorNode, ownerNode } from "./actors.js";
import { rollupNode } from "./checks.js";
import { commitNode, objectNode, refNode } from "./git.js";
import { conversationFields, issueNode } from "./issues.js";

const CHANGE_TYPES = { added: "ADDED", removed: "DELETED", modified: "MODIFIED", renamed: "RENAMED" };

export const pullStateOf = (pull: Pull): string => (pull.merge ? "MERGED" : pull.state.toUpperCase());

export function pullNode(view: View, pull: Pull): Node {
  const { world } = view;
  return {
    ...conversationFields(view, pull),
    ...branchFields(view, pull),
    ...mergeFields(view, pull),
    __typename: "PullRequest",
    id: nodeId("PullRequest", pull.id),
    state: pullStateOf(pull),
    isDraft: pull.draft,
    reviewDecision: () => reviewDecisionOf(world, pull),
    reviewRequests: [],
    reviewThreads: () => (pull.threads ?? []).map(threadNode),
    reviews: () => pull.reviews.map((review) => reviewNode(view, review)),
    latestOpinionatedReviews: ({ writersOnly }: { writersOnly?: boolean }) =>
      standingReviews(pull)
        .filter(({ author }) => !writersOnly || canPush(world, author))
        .map((review) => reviewNode(view, review)),
    statusCheckRollup: () => rollupNode(view, pull.headSha),
    closingIssuesReferences: needing(view, "issues:read", () =>
      closingReferences(world, pull).map(({ issue, number, repository }) =>
        issue
          ? issueNode(view, issue)
          : { number, state: "OPEN", timelineItems: [], repository: { nameWithOwner: repository } },
      ),
    ),
  };
}

function branchFields(view: View, pull: Pull): Node {
  const { world } = view;
  const { fork, stack } = pull;
  return {
    headRefName: pull.headBranch,
    headRefOid: pull.headSha,
    headRef: () => (fork ? undefined : refNode(view, branchRef(pull.headBranch))),
    headRepository: fork?.deleted
      ? undefined
      : {
          id: nodeId("Repository", fork?.owner.id ?? REPOSITORY_ID),
          name: NAME,
          nameWithOwner: `${fork?.owner.login ?? OWNER}/${NAME}`,
        },
    headRepositoryOwner: () => (fork ? actorNode(fork.owner) : ownerNode(view)),
    isCrossRepository: fork !== undefined,
    maintainerCanModify: false,
    baseRefName: pull.baseBranch,
    baseRefOid: pull.baseSha,
    baseRef: () => refNode(view, branchRef(pull.baseBranch)),
    stack: stack && { number: stack, size: () => world.pulls().filter((other) => other.stack === stack).length },
    commits: () => comparePull(world, pull).ahead.map(({ sha }) => ({ commit: () => commitNode(view, sha) })),
    changedFiles: () => comparePull(world, pull).files.length,
    additions: () => comparePull(world, pull).files.reduce((sum, file) => sum + file.additions, 0),
    deletions: () => comparePull(world, pull).files.reduce((sum, file) => sum + file.deletions, 0),
    // [6.7]
    files: () =>
      comparePull(world, pull)
        .files.slice(0, world.settings.pullFilesCap)
        .map((file) => ({ ...file, changeType: CHANGE_TYPES[file.status] })),
  };
}

function mergeFields(view: View, pull: Pull): Node {
  const { world } = view;
  const { merge, autoMerge } = pull;
  const isKnown = () => pollMergeability(world, pull);
  return {
    mergeable: () => (!isKnown() ? "UNKNOWN" : conflicts(world, pull) ? "CONFLICTING" : "MERGEABLE"),
    mergeStateStatus: () => (isKnown() ? mergeStateOf(world, pull, view.by) : "UNKNOWN"),
    potentialMergeCommit: () => (isKnown() ? objectNode(view, testMergeOf(world, pull)) : undefined),
    merged: merge !== undefined,
    mergedAt: () => optionalIsoTime(merge?.at),
    mergedBy: merge && actorNode(merge.by),
    mergeCommit: () => objectNode(view, merge?.sha),
    autoMergeRequest: autoMerge && {
      enabledAt: isoTime(autoMerge.enabledAt),
      enabledBy: actorNode(autoMerge.by.actor),
      mergeMethod: autoMerge.method.toUpperCase(),
      authorEmail: null,
      commitHeadline: autoMerge.title,
      commitBody: autoMerge.message,
    },
    isMergeQueueEnabled: () => hasMergeQueue(world, pull.baseBranch),
    isInMergeQueue: pull.queueEntry !== undefined,
    mergeQueueEntry: () => queueEntryNode(view, pull),
  };
}

export function queueEntryNode(view: View, pull: Pull): Node | undefined {
  const entry = pull.queueEntry;
  if (!entry) return undefined;
  const isNoLater = ({ baseBranch, queueEntry }: Pull) =>
    baseBranch === pull.baseBranch && queueEntry && queueEntry.id <= entry.id;
  return {
    id: nodeId("MergeQueueEntry", entry.id),
    state: "QUEUED",
    position: view.world.pulls().filter(isNoLater).length,
    enqueuedAt: isoTime(entry.enqueuedAt),
    enqueuer: actorNode(entry.by),
    pullRequest: () => pullNode(view, pull),
  };
}

function threadNode({ path, line, isResolved, comments }: Thread): Node {
  return {
    ...{ path, line, originalLine: line, isResolved },
    comments: comments.map(({ author, body, createdAt }) => ({
      ...{ body, state: "SUBMITTED", isMinimized: false },
      author: actorNode(author),
      createdAt: isoTime(createdAt),
    })),
  };
}

function reviewNode(view: View, { id, author, state, body, sha, submittedAt }: Review): Node {
  return {
    ...{ id: nodeId("PullRequestReview", id), databaseId: id, state, body },
    author: actorNode(author),
    authorAssociation: () => view.world.accounts.associationOf(author),
    reactionGroups: [],
    authorCanPushToRepository: () => canPush(view.world, author),
    submittedAt: isoTime(submittedAt),
    commit: () => objectNode(view, sha),
  };
}
