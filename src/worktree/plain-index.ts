// Nearly every index has no entry that `git status` passes over. Seeing that in its bytes saves a git for each worktree.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

const VERSION_2 = "DIRC\0\0\0\x02";
/** In an entry's flags: `assume-unchanged`, and the sign of further flags such as `skip-worktree`. */
const MARKS = 0xc000;
const SUBMODULE = 0o160000;

/** False whenever it is not sure. `head` tells how long this repository's ids are. See gitformat-index(5). */
export async function hasPlainIndex(gitDir: string, head: string): Promise<boolean> {
  try {
    const index = await readFile(join(gitDir, "index"));
    if (index.toString("latin1", 0, 8) !== VERSION_2) return false;
    let entry = 12;
    for (let left = index.readUInt32BE(8); left > 0; left--) {
      const flags = entry + 40 + head.length / 2;
      if (index.readUInt32BE(entry + 24) === SUBMODULE || index.readUInt16BE(flags) & MARKS) return false;
      entry += (index.indexOf(0, flags + 2) - entry + 8) & ~7;
    }
    // A split index keeps most of its entries in another file.
    return !index.includes("link", entry);
  } catch {
    return false;
  }
}
