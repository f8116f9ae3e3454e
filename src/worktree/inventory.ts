// A list of a worktree's files, written just before it is removed. If the removal is cut short, whatever is left and
// is still as listed is known to be safe elsewhere.
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import type { Tree } from "./trees.js";
import { repositoryAt, walk } from "./walk.js";

const FILE = "signalbox-removal.json";
export const schema = z.object({ stamps: z.array(z.string()), rescue: z.string().optional() });

export type Inventory = z.output<typeof schema>;

export function takeInventory({ path, gitDir }: Tree): { stamps: string[]; repositories: string[] } {
  const [stamps, repositories]: [string[], string[]] = [[], []];
  for (const root of [path, gitDir]) {
    walk(root, (each, stats) => {
      if (root === path) repositories.push(...repositoryAt(each));
      const isBookkeeping = root === path ? each === ".git" : each === "locked" || each.startsWith(FILE);
      if (stats.isDirectory() || isBookkeeping) return;
      // A file with several names has its status changed whenever one of the others comes or goes.
      stamps.push([each, stats.ino, stats.size, stats.mtimeMs, stats.nlink > 1 ? "" : stats.ctimeMs].join());
    });
  }
  return { stamps, repositories };
}

export function isCoveredBy({ stamps }: Inventory, tree: Tree): boolean {
  const listed = new Set(stamps);
  const wasLinked = (stamp: string): boolean => listed.has(stamp.replace(/[^,]*$/, ""));
  return takeInventory(tree).stamps.every((stamp) => listed.has(stamp) || wasLinked(stamp));
}

export async function writeInventory({ gitDir }: Tree, inventory: Inventory): Promise<void> {
  await writeFile(join(gitDir, `${FILE}.draft`), JSON.stringify(inventory), { flush: true });
  await rename(join(gitDir, `${FILE}.draft`), join(gitDir, FILE));
}

/** Nothing, unless a removal was cut short. */
export async function readInventory({ gitDir }: Tree): Promise<Inventory | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(join(gitDir, FILE), "utf8")));
  } catch {
    return undefined;
  }
}

export async function dropInventory({ gitDir }: Tree): Promise<void> {
  await rm(join(gitDir, FILE), { force: true });
}
