import type { Status } from "../github/checks.js";

const REVIEW_VERDICTS = ["pass", "flag", "block", "skipped", "error"] as const;
const CONTEXT_PREFIX = "signalbox/review/";

export interface RecordedVerdict {
  reviewer: string;
  verdict: (typeof REVIEW_VERDICTS)[number];
}

/** An automated reviewer's verdict is the first word of its status on the head commit, so a push voids it. */
export function verdictsOf(statuses: readonly Status[]): RecordedVerdict[] {
  return statuses
    .filter(({ context }) => context.toLowerCase().startsWith(CONTEXT_PREFIX))
    .map(({ context, description }) => ({
      reviewer: context.slice(CONTEXT_PREFIX.length),
      verdict: REVIEW_VERDICTS.find((verdict) => description.startsWith(verdict)) ?? "error",
    }));
}
