import * as z from "zod";

export const reasonSchema = z.object({ why: z.string(), fix: z.string().optional() });

/** Why something waits or was refused, and what a person can do about it. Both are whole sentences, safe as Markdown. */
export type Reason = z.output<typeof reasonSchema>;

export function sentence({ why, fix }: Reason): string {
  return fix ? `${why} ${fix}` : why;
}

export type Recovery =
  | "status"
  | "doctor"
  | "break-lock"
  | "pause-train"
  | "resume-train"
  | "rebuild-train"
  | "requeue"
  | "repair-gate"
  | "adopt-claim"
  | "release-claim"
  | "reset-breaker"
  | "salvage"
  | "rebuild-document";

/** For a message that reports something stuck: what clears it, in `recover.yml` or as `signalbox recover`. */
export function recovery(operation: Recovery): string {
  return `the recovery operation \`${operation}\``;
}
