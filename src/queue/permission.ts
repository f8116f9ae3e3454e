// Whether a label amounts to permission to land the head that a pull request has now.
import { lastLabelling, type Labelling, type Pull } from "../github/pulls.js";
import { recovery, type Reason } from "../runtime/reason.js";
import { code, shortSha } from "../runtime/text.js";
import type { Grant } from "./document.js";

/** When GitHub first saw the head, by its own clock. */
export interface Sighting {
  at: number;
  /** The branch was created at this head, so the head is older than the pull request and all its labels. */
  predatesPull: boolean;
}

export type Permission =
  | { kind: "granted"; labelling: Labelling }
  /** The label counts for nothing, but a grant may still come from elsewhere. */
  | ({ kind: "unauthorised" } & Reason)
  /** The label was for something that the pull request no longer is. */
  | ({ kind: "outdated" } & Reason)
  | ({ kind: "unknown" } & Reason);

export function covers(grant: Grant, pull: Pull, label: string): boolean {
  const isSameRequest =
    grant.labelling === undefined || grant.labelling === (lastLabelling(pull, label)?.id ?? grant.labelling);
  const isSameHead = pull.head === grant.head || pull.head === grant.restack?.head;
  // GitHub itself retargets a stacked pull request when the branch beneath it is merged and deleted.
  const movedOnCourse = grant.restack !== undefined || pull.baseChange?.automatic === true;
  return isSameRequest && isSameHead && (pull.base === grant.base || (pull.base === grant.trunk && movedOnCourse));
}

export function isTrainsUpdate(grant: Grant | undefined, { head }: Pull): boolean {
  return grant?.updated !== undefined && grant.restack?.head === head;
}

export function judgeLabel(
  pull: Pull,
  label: string,
  facts: { labellerCanWrite: boolean; sighting: Sighting | undefined },
): Permission {
  const labelling = lastLabelling(pull, label);
  const again = `Someone with write access must remove the label ${code(label)} and add it again, or use ${recovery("requeue")}.`;
  if (!labelling) return { kind: "unauthorised", why: "GitHub does not show who added the label.", fix: again };
  if (labelling.by.isBot || !facts.labellerCanWrite) {
    const who = labelling.by.isBot ? "is a bot" : "has no write access";
    return { kind: "unauthorised", why: `The label was added by ${code(labelling.by.login)}, who ${who}.`, fix: again };
  }
  if (pull.baseChange?.automatic === false && pull.baseChange.at >= labelling.at) {
    return { kind: "outdated", why: `Its base was changed to ${code(pull.base)} after it was queued.` };
  }
  const { sighting } = facts;
  const head = code(shortSha(pull.head));
  if (!sighting) return { kind: "unknown", why: `GitHub does not show yet when ${head} was pushed.` };
  // Times are whole seconds. In a tie the push may have come second, so it counts against the label.
  if (sighting.at < labelling.at || sighting.predatesPull) return { kind: "granted", labelling };
  const when = sighting.at === labelling.at ? "in the same second as" : "after";
  return {
    kind: "outdated",
    why: `${head} was pushed ${when} it was queued, and the label covers only what was there before it was added.`,
  };
}
