// The real git-crypt, whose keys are in the main checkout's git folder.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, git, write } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

const TASK = { task: "keys" };
const ENCRYPTED = expect.stringMatching(/^\0GITCRYPT\0/);
const FILES = { ".gitattributes": "vault/** filter=git-crypt diff=git-crypt\n" };

test("a worktree reads and writes encrypted files, also one that holds credentials", async () => {
  const { github, main, run } = await hostedStory({ files: FILES });
  await git(main, ["crypt", "init"]);
  await commit((await run("open", TASK)).path, { "vault/one.txt": "first" });
  await run("submit", TASK);
  github.pull(1).setDraft(false).merge();

  const { path } = await run("open", { task: "more" });
  expect(await readFile(join(path, "vault/one.txt"), "utf8")).toBe("first");
  await write(path, { "vault/one.txt": "second", "vault/prod.env": "DB_PASSWORD=correct-horse-7\n" });
  expect(await run("submit", { task: "more", message: "Rotate" })).toMatchObject({ failure: undefined });
  expect(github.files(github.pull(2).head)).toMatchObject({ "vault/one.txt": ENCRYPTED, "vault/prod.env": ENCRYPTED });
});

test("what was committed while it was locked is not published, before or after it is unlocked", async () => {
  const { github, main, run } = await hostedStory({ files: FILES });
  const { path } = await run("open", TASK);
  await commit(path, { "vault/one.txt": "first" });
  expect((await run("submit", TASK)).failure).toContain("the filter `git-crypt`, which is not set up here");
  await git(main, ["crypt", "init"]);
  expect((await run("submit", { ...TASK, message: "Mend" })).failure).toContain("as it was on disk");
  expect(github.branches()).toEqual(["main"]);
});

test("a rescue is encrypted too", async () => {
  const { github, main, run } = await hostedStory({ files: FILES });
  await git(main, ["crypt", "init"]);
  await write((await run("open", TASK)).path, { "vault/one.txt": "first" });
  const { result } = await run("rescue", TASK);
  expect(github.files(String(result["rescue-branch"]))).toMatchObject({ "vault/one.txt": ENCRYPTED });
});
