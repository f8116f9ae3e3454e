// All that one look at GitHub and git has shown.
import type { CiRules } from "../../ci/ci-verdict.js";
import type { OwnCi } from "../../ci/own-ci.js";
import type { Config } from "../../config/schema.js";
import type { CommitChecks } from "../../github/checks.js";
import type { Breaches } from "../../github/merge-rules.js";
import type { Pull } from "../../github/pulls.js";
import type { BranchRules } from "../../github/rules.js";
import type { Claim } from "../../lock/leases.js";
import type { Blocker } from "../../policy/blocker.js";
import type { Grant, Pause } from "../../policy/document.js";
import type { Freeze } from "../../policy/freezes.js";
import type { Unmet } from "../../policy/unmet.js";
import type { UpdateBot } from "../../policy/update-bots.js";

export type StackPosition =
  | { kind: "free" }
  /** What it was stacked on has landed. With no `tree` it only needs a new base. */
  | { kind: "restack"; tree: string | undefined }
  | { kind: "above"; parent: number; blocker: Blocker }
  | { kind: "stuck"; blocker: Blocker };

export interface Facts {
  readAt: number;
  paths: readonly string[];
  checks: CommitChecks;
  checksJustFinished: boolean;
  stack: StackPosition;
  /** A writer has labelled it so. */
  isHotfix: boolean;
  /** Only where the base requires the queue's own status. */
  breaches: Breaches | undefined;
  /** The bot whose branch it is. Whether someone else has pushed to that is read only if it needs a rebase. */
  bot: { name: UpdateBot; takesRequests: boolean; isEdited: boolean } | undefined;
  /** Only where the base requires branches to be up to date. */
  isBehind: boolean;
  /** Why git cannot merge it. Looked for when GitHub reports a conflict, and before it is tested or updated. */
  unmergeable: Blocker | undefined;
  /** What has become of the train's request to update it. */
  update: "awaited" | "lost" | Blocker | undefined;
  /** It is costly, so it is read only for one that nothing but its own CI stops. */
  setup?: SetupReading;
  /** Only for one that is `early`. With `enough`, its own CI will do in place of a candidate if it passes. */
  upToDate?: "yes" | "enough" | undefined;
}

export interface SetupReading {
  /** Why its candidate would not be a safe and full test. */
  faults: Blocker[];
  /** By name, why each of its checks is taken to be about the pull request itself. */
  notAsked: ReadonlyMap<string, string>;
  /** Nothing, if the set-up cannot be judged. */
  ownCi?: OwnCi;
}

export type ExaminedPr = { pull: Pull; grant: Grant; facts: Facts; refusal?: never };
/** One that was not admitted, or could not be read, has a `refusal`. */
export type QueuedPr = ExaminedPr | { pull: Pull; grant?: Grant | undefined; facts?: never; refusal: Blocker };

export interface QueueSnapshot {
  base: string;
  config: Config;
  now: number;
  tip: string;
  rules: BranchRules;
  /** In the order in which they were queued. */
  queue: QueuedPr[];
  /** How many more are labelled. They are read as the front of the queue lands. */
  unread: number;
  /** What each of them still depends on. */
  unmet: ReadonlyMap<number, readonly Unmet[]>;
  /** How the stored grants must change to match the labels. */
  grants: { added: Grant[]; ended: string[] };
  pause: (Pause & { isLost?: true }) | undefined;
  freeze: Freeze | undefined;
  /** A stored freeze whose time is up. */
  hasThawed: boolean;
  /** The base takes only branches that are up to date, so each merge shuts out the rest of its batch. */
  isStrict: boolean;
  /** Nothing while there is no work for it to bear on. */
  deploys: { kind: "batch" | "quiet-batch" | "each-prefix" | "fault"; advice: string | undefined } | undefined;
  /** A fault of the set-up that stops the whole train. */
  fault: Blocker | undefined;
}

export interface Snapshot extends QueueSnapshot {
  /** By pull request, who keeps it out of one of its zones. */
  zoneHolders: ReadonlyMap<number, Claim>;
  zoneNames: ReadonlyMap<number, string[]>;
  /** Leases on zones that a crashed train left. */
  staleLeases: string[];
  /** By pull request, for those in a candidate that has long been waiting for a runner. */
  runnerWaits: ReadonlyMap<number, Blocker>;
  /** The name that the base had when a train last ran on it. */
  renamedFrom: string | undefined;
  /** By id, what each running candidate was judged by. */
  ciRules: ReadonlyMap<number, CiRules>;
  /** The checks of the running candidates whose runs have all begun. */
  awaited: CommitChecks[];
}
