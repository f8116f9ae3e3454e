import type { Repair } from "../../gate/repair.js";
import type { RepairPlan } from "../../gate/repair-plan.js";
import type { Pull } from "../../github/pulls.js";
import type { Blocker } from "../../policy/blocker.js";
import type { ExaminedPr, QueueSnapshot } from "./snapshot.js";

/** Something to do on GitHub or in the store. */
export type Action =
  | ({ kind: "store-grants" } & QueueSnapshot["grants"])
  | { kind: "follow-rename"; from: string }
  | { kind: "turn-back"; heads: string[] }
  | { kind: "end-freeze" }
  | { kind: "ask-bots"; prs: ExaminedPr[] }
  | { kind: "release-zones"; leases: string[] }
  | { kind: "rerun"; pr: ExaminedPr }
  | { kind: "repair"; pull: Pull; plan: RepairPlan }
  | { kind: "eject"; pull: Pull; blockers: Blocker[] }
  | { kind: "land"; candidate: number; members: readonly number[] }
  | { kind: "restack"; pr: ExaminedPr; tree: string | undefined }
  | { kind: "update"; pr: ExaminedPr }
  | { kind: "cancel"; candidates: number[] }
  | { kind: "rerun-failed"; candidates: number[] }
  | { kind: "test"; batches: Pull[][] };

/** After `changed`, the queue or the base is no longer as it was read. */
export type Outcome = "changed" | "unchanged" | Repair;

/** An action that changed nothing or was put off, so that the next decision on the same snapshot goes on past it. */
export interface Attempt {
  action: Action;
  outcome: Outcome;
}

/** Whether what comes next depends on how it turns out. */
export function endsPlan({ kind }: Action): boolean {
  return ![
    "turn-back",
    "follow-rename",
    "store-grants",
    "end-freeze",
    "release-zones",
    "ask-bots",
    "cancel",
    "rerun-failed",
    "test",
  ].includes(kind);
}
