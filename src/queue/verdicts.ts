// An automated reviewer's verdict is a status on the head commit, so a push voids it.
import type { NewStatus, Status } from "../github/checks.js";

export const REVIEW_VERDICTS = ["pass", "flag", "block", "skipped", "error"] as const;
export type ReviewVerdict = (typeof REVIEW_VERDICTS)[number];

const CONTEXT_PREFIX = "signalbox/review/";

/** Only a pass is a success, so that a branch may require one of these statuses. */
const STATES: Record<ReviewVerdict, NewStatus["state"]> = {
  pass: "success",
  flag: "failure",
  block: "failure",
  skipped: "pending",
  error: "error",
};

export interface RecordedVerdict {
  reviewer: string;
  verdict: ReviewVerdict;
}

/** The verdict is the first word of the description. One that cannot be read, or a pass that is no success, is an error. */
export function verdictsOf(statuses: readonly Status[]): RecordedVerdict[] {
  return statuses
    .filter(({ context }) => context.toLowerCase().startsWith(CONTEXT_PREFIX))
    .map(({ context, description, state }): RecordedVerdict => {
      const said = REVIEW_VERDICTS.find((verdict) => verdict === /^\w+/.exec(description)?.[0]);
      const verdict = said === undefined || (said === "pass" && state !== "SUCCESS") ? "error" : said;
      return { reviewer: context.slice(CONTEXT_PREFIX.length).toLowerCase(), verdict };
    })
    .sort((one, other) => one.reviewer.localeCompare(other.reviewer, "en"));
}

/** The verdicts that stand in a head's way. */
export function objectionsIn(statuses: readonly Status[]): RecordedVerdict[] {
  return verdictsOf(statuses).filter(({ verdict }) => verdict === "flag" || verdict === "block");
}

export function statusFor({ reviewer, verdict }: RecordedVerdict, note?: string, url?: string): NewStatus {
  const description = note ? `${verdict}: ${note.replace(/\s+/g, " ")}` : verdict;
  return { context: CONTEXT_PREFIX + reviewer, state: STATES[verdict], description, url };
}
