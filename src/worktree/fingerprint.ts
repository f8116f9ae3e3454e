// The exact bytes of some paths, by which to tell later that nothing has changed, or that a copy is whole.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat, readdir, readlink } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { SignalboxError } from "../runtime/errors.js";
import { foldersAbove } from "../runtime/globs.js";
import { code } from "../runtime/text.js";

export interface Print {
  path: string;
  /** `absent` includes a folder that stands where a file was, and anything that holds no bytes, such as a socket. */
  kind: "file" | "executable" | "link" | "absent";
  /** Of the contents, or of a link's target. Empty if absent. */
  sha256: string;
}

/** Links are never followed. With `intoFolders`, a folder stands for all that is in it. */
export async function printsOf(root: string, paths: readonly string[], intoFolders = false): Promise<Print[]> {
  const prints: Print[] = [];
  const links = new Set<string>();
  const visit = async (path: string): Promise<void> => {
    // Node would look for a different name, find nothing, and take the file for deleted.
    if (path.includes("\uFFFD")) throw new SignalboxError(`The name of ${code(path)} is not UTF-8.`, "Rename it.");
    const full = join(root, path);
    const stats = foldersAbove(path).some((folder) => links.has(folder))
      ? undefined
      : await lstat(full).catch(unlessAbsent);
    const hash = createHash("sha256");
    if (stats?.isDirectory() && intoFolders) {
      for (const name of (await readdir(full)).sort()) await visit(`${path}/${name}`);
    } else if (stats?.isSymbolicLink()) {
      links.add(path);
      prints.push({ path, kind: "link", sha256: hash.update(await readlink(full, "buffer")).digest("hex") });
    } else if (stats?.isFile()) {
      await pipeline(createReadStream(full), hash);
      prints.push({ path, kind: stats.mode & 0o100 ? "executable" : "file", sha256: hash.digest("hex") });
    } else if (!intoFolders) {
      prints.push({ path, kind: "absent", sha256: "" });
    }
  };
  for (const path of paths.toSorted()) await visit(path);
  return prints;
}

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

function unlessAbsent(error: unknown): undefined {
  if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
  throw error;
}
