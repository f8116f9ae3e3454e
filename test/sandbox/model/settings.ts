import { SECOND } from "../../../src/runtime/clock.js";
import type { MergeMethod } from "./types.js";

/** The repository's settings and the sandbox's switches. A story may change any of them at any time. */
export function defaultSettings() {
  return {
    defaultBranch: "main",
    private: false,
    /** For a repository that is older than the story. */
    createdAt: undefined as number | undefined,
    ownerType: "Organization" as "Organization" | "User",
    /** The names of those that the organisation shares with this repository. */
    organizationSecrets: [] as string[],
    /** Other repositories that every token can read, by `owner/name`: the state of each pull request. */
    neighbours: {} as Record<string, Record<number, "OPEN" | "CLOSED" | "MERGED">>,
    mergeMethods: ["merge", "squash", "rebase"] as MergeMethod[],
    allowAutoMerge: true,
    deleteBranchOnMerge: false,
    squashTitle: "COMMIT_OR_PR_TITLE" as "COMMIT_OR_PR_TITLE" | "PR_TITLE",
    squashMessage: "COMMIT_MESSAGES" as "COMMIT_MESSAGES" | "PR_BODY" | "BLANK",
    mergeTitle: "MERGE_MESSAGE" as "MERGE_MESSAGE" | "PR_TITLE",
    mergeMessage: "PR_TITLE" as "PR_TITLE" | "PR_BODY" | "BLANK",
    /** [1.13] Off in new repositories. */
    actionsCanOpenPulls: false,
    /** [1.16] What `GITHUB_TOKEN` may do in a job that sets no permissions, as its log shows. */
    defaultTokenAccess: "read" as "read" | "write",
    /** [7.11] Whether a policy lets a public repository run `pull_request_target`. */
    allowsPullRequestTarget: false,
    /** [1.3] Logins whose `pull_request` runs wait for approval, as those of `GITHUB_TOKEN` always do. */
    heldActors: [] as string[],

    /** [3.6] A private repository on the Free plan, whose rules cannot be read. */
    rulesNeedUpgrade: false,
    /** [4.23] A pull request that is both behind and blocked is called `BLOCKED`. Nobody knows whether it always is. */
    blockedHidesBehind: false,
    /** [3.4] Nobody knows whether `GITHUB_TOKEN` can see `refUpdateRule`, so by default it cannot. */
    actionsSeeRefUpdateRule: false,
    /** [4.22] On, an edit of a workflow is `BLOCKED` to a token that may not make it, even where [1.12] would let it. */
    blocksWorkflowEdits: false,
    /** [5.20] Paths that a push ruleset keeps out of every new commit on a branch. */
    restrictedPaths: [] as string[],
    /** [14.10] How long a run is missing from the lists of runs that have a filter. */
    filteredRunsLag: 0,
    /** [1.9] Off for servers that always answer a dispatch with 204. */
    dispatchReturnsRun: true,
    /** [4.8] How long mergeability stays unknown after the read that asks for it. */
    mergeabilityDelay: SECOND,
    /** How long after a pull request is opened GitHub makes its test merge, with the base as it is by then. */
    testMergeDelay: 0,
    /** [4.7] How long after its 202 update-branch does its work. */
    updateBranchDelay: 5 * SECOND,
    /** [4.12] How long after its head has reached the base a pull request is marked as merged. */
    indirectMergeDelay: 10 * SECOND,
    /** [1.20] How long after a branch is made a dispatch cannot find it. */
    newBranchDelay: 0,
    /** [16.7] The reports conflict, so by default a re-run of failed jobs leaves the cancelled ones as they are. */
    rerunsCancelledJobs: false,
    /** [16.8] How long a run that is asked to run again is queued with the number and the jobs of the attempt before. */
    rerunDelay: 0,
    /** [12.4] How long after an App's token is minted GitHub does not know it. */
    newTokenDelay: 0,
    /** [2.14] The slugs of the Apps that no other App's token may view. */
    privateApps: [] as string[],
    /** [6.9] A query whose answer would list more nodes than this times out. */
    nodesInTime: Infinity,
    /** [6.10] How many timelines of one query are whole. Any more lose their later events. */
    wholeTimelines: 25,
    /** [1.21] Asked at each `git push` by a token without the Workflows permission. */
    workflowCheckTimesOut: (() => false) as (ref: string) => boolean,
    /** [1.22] Off, a new branch must have what the default branch has since done to its workflows, despite [1.12]. */
    exemptsOlderWorkflows: true,
    /** [6.6] */
    pullFilesCap: 3000,
    treeEntriesCap: 100_000,
    /** [6.2] */
    secondaryLimits: true,
    /** [6.1] What `GITHUB_TOKEN` may spend in an hour. On Enterprise Cloud it is 15,000. */
    actionsBudget: 1000,
    /** Off, events in the same second of the clock have the same time. */
    successiveSeconds: true,
    /** Checks each successful REST reply against GitHub's OpenAPI description. */
    validateReplies: true,
  };
}

export type Settings = ReturnType<typeof defaultSettings>;
