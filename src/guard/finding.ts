import type { Reason } from "../runtime/reason.js";

/** One reason not to allow a pull request. */
export interface Finding extends Reason {
  /** `block` needs a new head, or a person to overrule the guard. `unsettled` is a hold that should clear in minutes. */
  weight: "block" | "hold" | "unsettled";
  /** GitHub would wait for this by itself, so it need not keep auto-merge from being armed. */
  leftToGitHub?: "ci" | "review" | "other";
}
