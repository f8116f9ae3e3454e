import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Checkout } from "../../src/git/checkout.js";
import { commit, git } from "./checkout.js";
import { localStory } from "./story.js";

// `git worktree add` writes these files one after another.
test.each([
  ["HEAD", `${"0".repeat(40)}\n`],
  ["commondir", ""],
])("git is run again while a peer's new worktree has no good %s, but not for ever", async (name, unfinished) => {
  const { main, env } = await localStory();
  await commit(main, { "app.txt": "two" });
  await git(main, ["worktree", "add", "--quiet", "peer"]);
  await git(main, ["bundle", "create", "work.bundle", "main", "^main~"]);
  const verify = () => new Checkout(main, env).attempt(["bundle", "verify", "work.bundle"]);
  const file = join(main, ".git/worktrees/peer", name);
  const finished = readFileSync(file);

  writeFileSync(file, unfinished);
  expect((await verify()).stderr).toContain(`worktrees/peer/${name}`);
  setTimeout(() => writeFileSync(file, finished), 300);
  expect((await verify()).status).toBe(0);
});
