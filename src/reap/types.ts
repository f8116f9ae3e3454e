import type { Config } from "../config/schema.js";
import type { Liveness } from "../liveness/owner.js";
import type { Reason } from "../runtime/reason.js";
import type { Contents } from "../worktree/contents.js";
import type { Tree } from "../worktree/trees.js";

export type Settings = Config["reap"];

export interface Pull {
  number: number;
  branch: string;
  isOpen: boolean;
  head: string;
  base: string;
  updatedAt: number;
}

/** What GitHub knows of one branch name. */
export interface BranchPulls {
  /** The open and merged pull requests from this repository's branch of that name. */
  from: Pull[];
  /** False if there are more than were read. */
  isComplete: boolean;
  isBaseOfOpenPull: boolean;
}

/** A worktree, or just a branch. */
export type Subject = Pick<Tree, "branch"> & Partial<Pick<Tree, "record">>;

/** Something that keeps a task's worktrees and its branch: a claim, or a lease. */
export interface Hold {
  covers(subject: Subject): boolean;
  reason: Reason;
}

export interface Inspection {
  contents: Contents;
  bytes: number;
  changedAt: number;
}

/** All that is known of one worktree. */
export interface Sighting {
  tree: Tree;
  isUnderRoot: boolean;
  /** The other worktrees inside its folder. */
  encloses: string[];
  /** Nothing if it has a defect, and the reason if it could not be read. */
  inspection: Inspection | Reason | undefined;
  /** Whether a removal was cut short, and if so whether what is left is untouched. */
  removal: "resumable" | "disturbed" | undefined;
  /** Nothing unless Signalbox opened it. */
  owner: Liveness | undefined;
  /** Nothing if that cannot be known. */
  occupants: number[] | undefined;
  pulls: (Pull & { containsHead: boolean })[];
  holds: Reason[];
  /** What should have been read about it, and could not be. */
  doubts: Reason[];
}

export interface Situation {
  settings: Settings;
  defaultBranch: string;
  mayPush: boolean;
  now: number;
}

export type TreeClass =
  | "main"
  | "elsewhere"
  | "unregistered"
  | "missing"
  | "broken"
  | "interrupted"
  | "active"
  | "open-pr"
  | "merged"
  | "scratch"
  | "orphan"
  | "unmerged"
  | "unknown";

export interface Verdict {
  sighting: Sighting;
  class: TreeClass;
  /** The open pull request, or else the merged one. */
  pull: Pull | undefined;
  /** `remove` a worktree that holds nothing but its head, `rescue` one first, or `finish` a removal. */
  action: "keep" | "remove" | "rescue" | "finish";
  /** Every reason to keep it. */
  reasons: Reason[];
}
