// Real git in a folder, for tests and for the demos, which cannot import vitest.
import { execFile } from "node:child_process";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

type Files = Record<string, string | Buffer | null>;
type Strings = Record<string, string>;

/** No configuration, identity or token of the developer's. */
export const BARE = { PATH: process.env.PATH!, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", USER: "ann" };
const AUTHOR = {
  GIT_AUTHOR_NAME: "Ann",
  GIT_AUTHOR_EMAIL: "ann@example.com",
  GIT_COMMITTER_NAME: "Ann",
  GIT_COMMITTER_EMAIL: "ann@example.com",
};

/** The sandbox is served from this process, so git must never be run synchronously. */
export async function git(cwd: string, args: string[], env: Strings = {}): Promise<string> {
  return (await promisify(execFile)("git", args, { cwd, env: { ...BARE, ...AUTHOR, ...env } })).stdout.trim();
}

/** Text that starts with `#!` becomes an executable. */
export async function write(folder: string, files: Files): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    const mode = typeof content === "string" && content.startsWith("#!") ? 0o777 : 0o666;
    await (content === null ? rm(join(folder, path)) : writeFile(join(folder, path), content, { mode }));
  }
}

export async function commit(
  folder: string,
  files: Files,
  message = "Do some work",
  env: Strings = {},
): Promise<string> {
  await write(folder, files);
  await git(folder, ["add", "--all"]);
  await git(folder, ["commit", "--quiet", "--message", message], env);
  return git(folder, ["rev-parse", "HEAD"]);
}
