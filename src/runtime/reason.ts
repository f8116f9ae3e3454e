import * as z from "zod";

export const reasonSchema = z.object({ why: z.string(), fix: z.string().optional() });

/** Why something waits or was refused, and what a person can do about it. Both are whole sentences, safe as Markdown. */
export type Reason = z.output<typeof reasonSchema>;

export function sentence({ why, fix }: Reason): string {
  return fix ? `${why} ${fix}` : why;
}
