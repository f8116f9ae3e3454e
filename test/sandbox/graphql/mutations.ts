import { enableAutoMerge, enqueue } from "../model/auto-merge.js";
import type { MergeRequest } from "../model/merge-commits.js";
import { mergePull, requestUpdate } from "../model/merging.js";
import { setDraft } from "../model/pulls.js";
import type { MergeMethod, Pull } from "../model/types.js";
import { pullNode, queueEntryNode } from "./nodes/pulls.js";
import { pullWithId } from "./query.js";
import { needing, type Node, type View } from "./resolver.js";

interface Input {
  clientMutationId?: string;
  /** `dequeuePullRequest` calls it `id`. */
  pullRequestId?: string;
  id?: string;
  expectedHeadOid?: string;
  mergeMethod?: string;
  commitHeadline?: string;
  commitBody?: string;
}

function mergeRequestOf({ mergeMethod, expectedHeadOid, commitHeadline, commitBody }: Input): MergeRequest {
  const method = (mergeMethod?.toLowerCase() ?? "merge") as MergeMethod;
  return { method, sha: expectedHeadOid, title: commitHeadline, message: commitBody };
}

export function mutationRoot(view: View): Node {
  const { world, by } = view;
  const onPull = (scope: "contents" | "pull_requests", change: (pull: Pull, input: Input) => unknown) =>
    needing(view, `${scope}:write`, ({ input }: { input: Input }) => {
      const pull = pullWithId(world, input.pullRequestId ?? input.id ?? "");
      const formerEntry = queueEntryNode(view, pull);
      change(pull, input);
      return {
        clientMutationId: input.clientMutationId,
        pullRequest: () => pullNode(view, pull),
        mergeQueueEntry: queueEntryNode(view, pull) ?? formerEntry,
      };
    });
  /** [10.4] */
  const changeDraft = (draft: boolean) =>
    needing(
      view,
      "contents:write",
      onPull("pull_requests", (pull) => setDraft(world, pull, draft, by)),
    );
  return {
    mergePullRequest: onPull("contents", (pull, input) => mergePull(world, pull, by, mergeRequestOf(input))),
    updatePullRequestBranch: onPull("contents", (pull, input) => requestUpdate(world, pull, by, input.expectedHeadOid)),
    enablePullRequestAutoMerge: onPull("contents", (pull, input) =>
      enableAutoMerge(world, pull, by, mergeRequestOf(input)),
    ),
    disablePullRequestAutoMerge: onPull("pull_requests", (pull) => (pull.autoMerge = undefined)),
    enqueuePullRequest: onPull("contents", (pull, input) => enqueue(world, pull, by, input.expectedHeadOid)),
    dequeuePullRequest: onPull("contents", (pull) => (pull.queueEntry = undefined)),
    markPullRequestReadyForReview: changeDraft(false),
    convertPullRequestToDraft: changeDraft(true),
  };
}
