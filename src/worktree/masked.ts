// Tracked files that git calls unchanged although a checkout would not bring their bytes back. A filter that strips a
// notebook's output does that, and so does the conversion of line endings.
import { lstatSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printsOf } from "./fingerprint.js";
import { hashFiles } from "./snapshot.js";
import type { Tree } from "./trees.js";

/** This reads every tracked file, so it is done only on the way to a rescue or a removal. */
export async function maskedFilesOf(tree: Tree, index: string, dirty: readonly string[]): Promise<string[]> {
  const known = new Set(dirty);
  const tracked = [...index.matchAll(/(?<=^|\0)100\d+ (\w+) 0\t([^\0]+)/g)]
    .map(([, blob, path = ""]) => ({ blob, path }))
    .filter(({ path }) => !known.has(path) && lstatSync(join(tree.path, path), { throwIfNoEntry: false })?.isFile());
  const ids = await hashFiles(
    tree,
    tracked.map(({ path }) => path),
  );
  const converted = tracked.filter(({ blob }, at) => blob !== ids[at]).map(({ path }) => path);
  if (converted.length === 0) return [];

  const folder = await mkdtemp(join(tmpdir(), "signalbox-"));
  try {
    // A filter that fails leaves no copy, so the file is saved.
    await tree.git.attempt(["checkout-index", "-z", "--stdin", `--prefix=${folder}/`], { input: converted.join("\0") });
    const [here, afresh] = [await printsOf(tree.path, converted), await printsOf(folder, converted)];
    return here.filter(({ sha256 }, at) => sha256 !== afresh[at]?.sha256).map(({ path }) => path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
