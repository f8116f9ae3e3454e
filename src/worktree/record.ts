// The owner record. It lives in a worktree's own git folder, so it goes when the worktree does, and can never be taken
// for that of another at the same path.
import { randomUUID } from "node:crypto";
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { ownerSchema } from "../liveness/owner.js";

export const ROLES = ["worker", "reviewer", "merger", "reconciler"] as const;

export const recordSchema = z.object({
  format: z.literal(1),
  task: z.string(),
  branch: z.string(),
  base: z.string(),
  owner: ownerSchema,
  role: z.enum(ROLES),
  /** The machine's name, and which start of it the owner's process belongs to. */
  host: z.object({ name: z.string(), boot: z.string().optional() }),
  openedAt: z.number(),
  claim: z.string().optional(),
  /** How far opening has got, so that a repeat can finish it. */
  stage: z.enum(["created", "checked-out", "ready"]),
  links: z.array(z.string()),
  /** The latest values that the remote branch has had, or was about to get, from this worktree. */
  pushed: z.array(z.string()),
  pr: z.number().optional(),
  /** The base is being merged in, or has been, and the lock files have not been rewritten since. */
  owesRelock: z.boolean().optional(),
  /** The head that passed, and was about to be put on the local base. */
  landing: z.string().optional(),
  /** The rescue that it was made from, once all of that is in place. */
  restoredFrom: z.string().optional(),
  /** The pins with which it was last rebound, by which a repeat is known. */
  reboundWith: z.string().optional(),
});

export type OwnerRecord = z.output<typeof recordSchema>;

const FILE = "signalbox.json";

/** `unreadable` is a record that is damaged, or from a newer Signalbox. It is never overwritten. */
export async function readRecord(gitDir: string): Promise<OwnerRecord | "unreadable" | undefined> {
  try {
    return recordSchema.parse(JSON.parse(await readFile(join(gitDir, FILE), "utf8")));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? undefined : "unreadable";
  }
}

/** All at once or not at all. */
export async function writeRecord(gitDir: string, record: OwnerRecord): Promise<void> {
  const draft = join(gitDir, `${FILE}.${randomUUID()}`);
  await writeFile(draft, `${JSON.stringify(record, null, 2)}\n`, { flush: true });
  await rename(draft, join(gitDir, FILE));
}
