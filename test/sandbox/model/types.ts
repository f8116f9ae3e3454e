import type { PatternRule } from "./commit-rules.js";

export interface App {
  id: number;
  slug: string;
}

export interface Actor {
  id: number;
  /** As REST spells it: a bot's ends in `[bot]`. */
  login: string;
  /** Present for bots. */
  app?: App;
}

export type Role = "admin" | "maintain" | "write" | "triage" | "read" | "none";

export type Scope =
  | "actions"
  | "administration"
  | "checks"
  | "contents"
  | "issues"
  | "metadata"
  | "pull_requests"
  | "secrets"
  | "statuses"
  | "workflows";
export type Level = "read" | "write";
export type Permissions = Partial<Record<Scope, Level>>;

/** Who is acting, and what they may do. */
export interface Credential {
  actor: Actor;
  /** For a person these narrow what their role allows. */
  permissions: Permissions;
  expiresAt?: number;
  /** [12.4] */
  knownFrom?: number;
  /** For tokens that stand for many people at once, such as a set-up script's. */
  exemptFromSecondaryLimits?: boolean;
}

export type MergeMethod = "merge" | "squash" | "rebase";

export interface Label {
  id: number;
  name: string;
  color: string;
  description: string | null;
}

export interface Comment {
  id: number;
  author: Actor;
  body: string;
  createdAt: number;
  updatedAt: number;
}

export type TimelineDetail =
  | { type: "labeled" | "unlabeled"; label: Label }
  | { type: "base_ref_changed" | "automatic_base_change_succeeded"; from: string; to: string }
  | { type: "head_ref_force_pushed" | "base_ref_force_pushed"; from: string; to: string }
  | { type: "renamed_title"; from: string; to: string }
  | { type: "closed" | "reopened" | "merged" | "ready_for_review"; closer?: Pull };
export type TimelineEvent = TimelineDetail & { id: number; actor: Actor; createdAt: number };

interface Conversation {
  id: number;
  number: number;
  title: string;
  body: string;
  author: Actor;
  state: "open" | "closed";
  labels: Label[];
  comments: Comment[];
  locked?: boolean;
  timeline: TimelineEvent[];
  /** [10.10] Of the body, oldest first. */
  edits?: { editor: Actor; at: number }[];
  createdAt: number;
  updatedAt: number;
  closedAt?: number;
}

export interface Issue extends Conversation {
  kind: "issue";
  stateReason?: string;
  blockedBy?: Issue[];
}

export interface Review {
  id: number;
  author: Actor;
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED";
  body: string;
  sha: string;
  submittedAt: number;
}

/** A conversation on a line of a pull request's diff. */
export interface Thread {
  path: string;
  line: number;
  isResolved: boolean;
  comments: { author: Actor; body: string; createdAt: number }[];
}

export interface Pull extends Conversation {
  kind: "pull";
  draft: boolean;
  headBranch: string;
  headSha: string;
  lastPusher: Actor;
  /** The commits of a fork are in this repository only under `refs/pull/`. */
  fork?: { owner: Actor; deleted: boolean };
  baseBranch: string;
  /** The base's tip when the pull request itself last changed. It trails the branch [4.8]. */
  baseSha: string;
  reviews: Review[];
  /** [4.16] Its review conversations, resolved or not. */
  threads?: Thread[];
  merge?: { sha: string; by: Actor; at: number };
  /** The background job that works out mergeability, and the commits it was started for. */
  mergeabilityJob?: { head: string; base: string; doneAt: number };
  mergeabilityStuck?: boolean;
  autoMerge?: { by: Credential; method: MergeMethod; enabledAt: number; title?: string; message?: string };
  queueEntry?: { id: number; by: Actor; enqueuedAt: number };
  /** The number of the native stack that it belongs to. */
  stack?: number;
}

export interface Activity {
  id: number;
  ref: string;
  before: string | undefined;
  after: string | undefined;
  type: "push" | "force_push" | "branch_creation" | "branch_deletion" | "pr_merge";
  actor: Actor;
  at: number;
}

export type StatusState = "error" | "failure" | "pending" | "success";

export interface Status {
  id: number;
  context: string;
  state: StatusState;
  description: string | null;
  targetUrl: string | null;
  creator: Actor;
  createdAt: number;
}

export type CheckStatus = "requested" | "queued" | "pending" | "waiting" | "in_progress" | "completed";
export type JobConclusion =
  "success" | "failure" | "neutral" | "cancelled" | "skipped" | "timed_out" | "action_required";
export type Conclusion = JobConclusion | "startup_failure" | "stale";

export interface Annotation {
  path: string;
  level: "failure" | "warning" | "notice";
  message?: string;
}

export interface CheckRun {
  id: number;
  suite: CheckSuite;
  name: string;
  status: CheckStatus;
  conclusion?: JobConclusion;
  /** The attempt of the workflow run that it belongs to. */
  attempt: number;
  detailsUrl?: string;
  externalId?: string;
  output?: { title?: string; summary?: string; text?: string };
  annotations?: Annotation[];
  /** [14.22] When it was queued. */
  startedAt: number;
  /** When a runner took it, if it had to wait for one. */
  pickedUpAt?: number;
  completedAt?: number;
}

export interface CheckSuite {
  id: number;
  sha: string;
  app: App;
  branch: string | undefined;
  createdAt: number;
  checkRuns: CheckRun[];
  run?: WorkflowRun;
}

/** What an event says, as it was at the time. A run that starts later, or is run again, is still told this. */
export interface EventDetails {
  action?: string;
  pull?: Pull;
  label?: Label;
  /** The tip that a push replaced. */
  before?: string;
  status?: Status & { sha: string };
}

export interface WorkflowRun {
  id: number;
  number: number;
  suite: CheckSuite;
  path: string;
  name: string;
  event: string;
  /** `GITHUB_REF` and `GITHUB_SHA`. For a pull request they name the test merge, while the suite is on its head. */
  ref: string;
  sha: string;
  branch: string;
  inputs: Record<string, string>;
  pull?: Pull;
  details?: EventDetails;
  /** The run whose progress started this one, for `workflow_run`. */
  cause?: WorkflowRun;
  actor: Actor;
  /** Who started the current attempt. */
  triggeringActor: Actor;
  attempt: number;
  /** [16.5] Of the current attempt. */
  repeatsOnlyFailures?: boolean;
  /** [16.8] It has been asked to run again, and still shows the attempt before. */
  awaitsAttempt?: boolean;
  status: CheckStatus;
  conclusion?: Conclusion;
  createdAt: number;
  updatedAt: number;
}

export interface RequiredCheck {
  context: string;
  appId?: number;
}

export interface ReviewRule {
  approvals: number;
  dismissStale?: boolean;
  codeOwners?: boolean;
  lastPushApproval?: boolean;
  mergeMethods?: MergeMethod[];
}

/** Classic branch protection or a ruleset, reduced to the terms that they share. */
export interface Protection {
  id: number;
  source: "classic" | "ruleset";
  /** These two belong to rulesets. Unless told otherwise, one is active. */
  name?: string;
  enforcement?: "active" | "disabled" | "evaluate";
  include: string[];
  exclude: string[];
  signatures?: boolean;
  /** Only a ruleset has these. */
  patterns?: PatternRule[];
  checks: RequiredCheck[];
  /** [3.13] Only a ruleset has this. Without it, its checks are asked of a new branch too. */
  exemptsCreation?: boolean;
  strict: boolean;
  /** Present if changes must come through a pull request. */
  reviews: ReviewRule | undefined;
  /** [4.16] In a ruleset it is a parameter of the rule that `reviews` stands for. */
  resolveConversations?: boolean;
  linearHistory: boolean;
  mergeQueue: boolean;
  blocks: { creation?: boolean; update?: boolean; deletion?: boolean; forcePush?: boolean };
  bypass: { admins: boolean; apps: number[] };
}

export type PullAction =
  | "opened"
  | "reopened"
  | "synchronize"
  | "closed"
  | "edited"
  | "labeled"
  | "unlabeled"
  | "ready_for_review"
  | "converted_to_draft";

export interface RefChange {
  ref: string;
  before: string | undefined;
  after: string | undefined;
  by: Credential;
  /** The pull request whose merge made this change. */
  merged?: Pull;
}

/** What happened, for the parts of the model that react to it. */
export interface WorldEvents {
  ref: [RefChange];
  pull: [{ action: PullAction; pull: Pull; by: Credential; label?: Label; before?: string }];
  review: [{ pull: Pull; by: Credential }];
  run: [{ action: "requested" | "completed"; run: WorkflowRun }];
  check: [{ sha: string }];
  status: [Status & { sha: string }];
  problem: [string];
}
