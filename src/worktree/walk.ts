// Everything in a folder, as the file system has it and whatever git thinks of it.
import { lstatSync, readdirSync, type Stats } from "node:fs";

const NOT_ASCII = /[\x80-\xff]/;

/**
 * Visits the folder itself, as "", and all beneath it. Links are never followed. Names are read as Latin-1, which keeps
 * the bytes of one that is not UTF-8. It is synchronous because that is several times quicker.
 */
export function walk(root: string, visit: (path: string, stats: Stats) => void): void {
  const top = Buffer.from(root).toString("latin1");
  const enter = (path: string): void => {
    const full = path ? `${top}/${path}` : top;
    const exact = NOT_ASCII.test(full) ? Buffer.from(full, "latin1") : full;
    // If it has just gone, its folder shows the change.
    const stats = lstatSync(exact, { throwIfNoEntry: false });
    if (!stats) return;
    visit(path, stats);
    if (stats.isDirectory()) for (const name of readdirSync(exact, "latin1")) enter(path ? `${path}/${name}` : name);
  };
  enter("");
}

/** The folder that this is the `.git` of. Git passes over that name in silence, even among tracked files. */
export function repositoryAt(walked: string): string[] {
  return walked.endsWith("/.git") ? [Buffer.from(walked.slice(0, -"/.git".length), "latin1").toString()] : [];
}
