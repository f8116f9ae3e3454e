import { isPending, type Blocker } from "../../policy/blocker.js";
import type { QueuedPr } from "./snapshot.js";

/** Where a queued pull request stands. */
export type Stage =
  /** It may be tested and landed. With `isBehind` the base will not take it until it has been updated. */
  | { kind: "ready"; dependsOn: number[]; isBehind?: true }
  /** It may be tested, but waits for its own CI before it lands or is blamed. */
  | { kind: "early"; dependsOn: number[]; blockers: Blocker[] }
  /** It is behind, and it is its turn. */
  | { kind: "update" }
  /** It is ready, but the base takes one at a time. */
  | { kind: "in-line"; after: number | undefined }
  | { kind: "restack"; tree: string | undefined }
  /**
   * `pending` should clear by itself, so the train stays for it and tells nobody. `blocked` needs a person before
   * `max-wait`. `held` keeps its place for as long as it takes. `leaving` is ejected, for its first blocker.
   */
  | { kind: "pending" | "blocked" | "held" | "leaving"; blockers: Blocker[] };

/** With `fixesBase` it may be tested while the base is red. `isUrgent` is a hotfix, or what one cannot land without. */
export type StagedPr = QueuedPr & { stage: Stage; fixesBase: boolean; isUrgent: boolean };

/** The blockers' owners and deadlines decide the stage. */
export function stageFor(...blockers: Blocker[]): Stage {
  if (blockers.some(({ deadline }) => deadline === "now")) return { kind: "leaving", blockers };
  if (blockers.every(isPending)) return { kind: "pending", blockers };
  return {
    kind: blockers.some((each) => each.deadline === "max-wait" && !isPending(each)) ? "blocked" : "held",
    blockers,
  };
}

export function isTestable(stage: Stage | undefined): stage is Stage & { kind: "ready" | "early" } {
  return stage?.kind === "ready" || stage?.kind === "early";
}

export function blockersOf(stage: Stage | undefined): Blocker[] {
  return stage && "blockers" in stage ? stage.blockers : [];
}
