// A job that ends with unpublished work, and what someone who has only the remote can then get.
import { execFile } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Withheld } from "../../src/worktree/outgoing/pieces.js";
import type { DiskBackend } from "../sandbox/git/disk.js";
import { git } from "./checkout.js";
import { hostedStory } from "./story.js";

type Story = Awaited<ReturnType<typeof hostedStory>>;

export const ROT13 = "tr a-zA-Z n-za-mN-ZA-M";
/** Like many, it looks only at the commit that it is given. */
export const NO_CONFIDENTIAL = 'while read -r _ sha _; do git grep -q CONFIDENTIAL "$sha" && exit 1; done; exit 0';

/** `line` is in no other key. */
export function privateKey(): { key: string; line: string } {
  const key = String(generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }));
  return { key, line: key.split("\n")[1]! };
}

export async function setFilter(main: string, name: string, clean: string, smudge = clean): Promise<void> {
  await git(main, ["config", `filter.${name}.clean`, clean]);
  await git(main, ["config", `filter.${name}.smudge`, smudge]);
}

export async function setPrePush(main: string, script: string): Promise<void> {
  await mkdir(join(main, ".git/hooks"), { recursive: true });
  await writeFile(join(main, ".git/hooks/pre-push"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

/** Every object that has reached the remote, whether or not a ref leads to it. */
export async function objectsOn(github: Story["github"]): Promise<string> {
  const { directory } = github.world.backend as DiskBackend;
  const args = ["--git-dir", directory, "cat-file", "--batch", "--batch-all-objects"];
  return (await promisify(execFile)("git", args, { encoding: "latin1", maxBuffer: 2 ** 28 })).stdout;
}

export async function endingJob(files: Record<string, string> = {}, prepare?: (main: string) => Promise<unknown>) {
  const story = await hostedStory({ files });
  const { github, main, run, clone } = story;
  await prepare?.(main);
  const env = { ...github.startJob().env, GH_TOKEN: "" };
  const { path } = await run("open", { task: "7" }, env);
  return {
    ...story,
    path,
    async end(moreEnv: Record<string, string> = {}) {
      const ended = await run("rescue", { task: "7" }, { ...env, ...moreEnv });
      const withheld = (ended.result.withheld as Withheld[]).map(({ what }) => what);
      return { ...ended, withheld: [...new Set(withheld)].sort(), branch: ended.result["rescue-branch"] as string };
    },
    /** Restores the rescue on another machine. */
    async elsewhere(flags: string[] = []) {
      const other = await clone(flags);
      await prepare?.(other.main);
      return (await other.run("restore", { rescue: "7" })).path;
    },
    onRemote: () => objectsOn(github),
  };
}
