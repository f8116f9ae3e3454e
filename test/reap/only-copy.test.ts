// What only a worktree holds, although git calls it clean.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import type { GitCall } from "../../src/git/process.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { commit, git, write } from "../worktree/checkout.js";
import { bytesIn, hostedReaper, localReaper } from "./story.js";

const before = vi.hoisted(() => ({}) as { git?: (call: GitCall) => void; unlink?: (path: string) => void });

vi.mock("../../src/git/process.js", async (original) => {
  const real = await original<typeof import("../../src/git/process.js")>();
  return { ...real, runGit: (call: GitCall) => (before.git?.(call), real.runGit(call)) };
});
vi.mock("node:fs", async (original) => {
  const real = await original<typeof import("node:fs")>();
  return { ...real, unlinkSync: (path: string) => (before.unlink?.(String(path)), real.unlinkSync(path)) };
});

const SCRATCH = { scratch: "*" };

async function library(): Promise<string> {
  const folder = await temporaryFolder({});
  await git(folder, ["init", "--quiet"]);
  await commit(folder, { "lib.txt": "as released\n" });
  return folder;
}

test("a repository in a cache keeps its worktree if it holds anything that its remote lacks", async () => {
  const { add, reap } = await localReaper({ files: { ".gitignore": ".cache/\nnode_modules/\n" } });
  const source = await library();
  const deeds: Record<string, (clone: string) => Promise<unknown>> = {
    commit: (clone) => commit(clone, { "lib.txt": "a fix" }),
    edit: (clone) => write(clone, { "lib.txt": "a fix" }),
    stash: (clone) => write(clone, { "lib.txt": "a fix" }).then(() => git(clone, ["stash"])),
    reset: (clone) => commit(clone, { "lib.txt": "a fix" }).then(() => git(clone, ["reset", "--hard", "HEAD~"])),
    bare: (clone) => git(clone, ["clone", "--quiet", "--bare", ".", "../bare.git"]),
    copy: (clone) => write(clone, { "../tool/.git": "" }),
  };
  const trees = [];
  for (const [name, deed] of Object.entries(deeds)) {
    const tree = await add(name);
    await git(tree.path, ["clone", "--quiet", source, "node_modules/deep/library"]);
    await deed(join(tree.path, "node_modules/deep/library"));
    trees.push(tree);
  }

  const report = await reap(SCRATCH);

  expect(existsSync(trees.pop()!.path)).toBe(false);
  for (const tree of trees)
    expect(report.why(tree), tree.branch).toMatch(/node_modules\/deep.* a repository of its own/);
});

test("`cleanup` does not delete such a repository either, even by force", async () => {
  const { run } = await localReaper();
  const { path } = await run("open", { task: "1" });
  await git(path, ["clone", "--quiet", await library(), "node_modules/library"]);
  await commit(join(path, "node_modules/library"), { "lib.txt": "a fix" });

  expect((await run("cleanup", { task: "1", force: "true" })).failure).toContain("a repository of its own");
  expect(readFileSync(join(path, "node_modules/library/lib.txt"), "utf8")).toBe("a fix");
});

test("an ignored repository comes back sound, though all of its refs are packed", async () => {
  const { open, reap, run } = await localReaper({ files: { ".gitignore": "vendor/\n" } });
  const tree = await open("1");
  await git(tree.path, ["init", "--quiet", "vendor/lib"]);
  const inner = await commit(join(tree.path, "vendor/lib"), { x: "patched" });
  await git(join(tree.path, "vendor/lib"), ["pack-refs", "--all"]);

  const { rescue } = (await reap({ orphans: "true" })).rowOf(tree);

  const { path } = await run("restore", { rescue: rescue! });
  expect(await git(join(path, "vendor/lib"), ["rev-parse", "HEAD"])).toBe(inner);
});

test("commits that only the reflog of a worktree or of its branch led to get a ref", async () => {
  const { main, add, propose, reap, run } = await hostedReaper();
  const [tree, plain] = [await add("rewound"), await add("plain")];
  await git(main, ["switch", "--quiet", "--ignore-other-worktrees", "rewound"]);
  const elsewhere = await commit(main, { "made.txt": "in another checkout" });
  await git(main, ["reset", "--quiet", "--hard", "HEAD~"]);
  await git(main, ["switch", "--quiet", "main"]);
  await git(main, ["reflog", "expire", "--expire=all", "HEAD"]);
  const reset = await commit(tree.path, { "parser.txt": "the only copy" });
  await git(tree.path, ["reset", "--quiet", "--hard", "HEAD~"]);
  const amended = await commit(tree.path, { "draft.txt": "first wording" });
  await git(tree.path, ["commit", "--quiet", "--amend", "--message", "Reworded"]);
  for (const each of [tree, plain]) (await propose(each)).merge();

  const { reaped, logs } = await reap();

  expect(reaped).toHaveLength(2);
  const kept = await git(main, ["for-each-ref", "--format=%(objectname)", "refs/signalbox/discarded"]);
  expect(kept.split("\n").sort()).toEqual([elsewhere, reset, amended].sort());
  expect(logs).toContain("Kept 2 commits that only a reflog led to, in `refs/signalbox/discarded/rewound`.");
  expect((await run("restore")).result.rescues).toEqual([]);
});

test("so do those of a worktree that `cleanup` removes", async () => {
  const { main, run } = await localReaper();
  const { path } = await run("open", { task: "1" });
  const reset = await commit(path, { "parser.txt": "the only copy" });
  await git(path, ["reset", "--quiet", "--hard", "HEAD~"]);

  expect((await run("cleanup", { task: "1" })).outcome).toBe("removed");
  expect(await git(main, ["rev-list", "--all"])).toContain(reset);
});

test.each([
  ["a new file", "late.txt"],
  ["an ignored file", ".env"],
  ["an edit", "z/last.txt"],
])("%s that is written while the files are being deleted stays", async (_, file) => {
  const { add, reap } = await localReaper({ files: { "z/last.txt": "x" } });
  const tree = await add("review");
  before.unlink = (path) => path.endsWith("/review/app.txt") && writeFileSync(join(tree.path, file), "late");

  expect((await reap(SCRATCH)).why(tree)).toContain("written in it while it was being removed");

  delete before.unlink;
  expect((await reap(SCRATCH)).why(tree)).toContain("has changed since");
  expect(bytesIn(tree.path)).toEqual({ [file]: "file late" });
});

test("so does one that is written at the very end", async () => {
  const { add, reap } = await localReaper();
  const tree = await add("review");
  before.git = ({ args }) => {
    if (!args.includes("remove") || args.at(-1) !== tree.path) return;
    mkdirSync(tree.path, { recursive: true });
    writeFileSync(join(tree.path, "late.txt"), "late");
  };

  expect((await reap(SCRATCH)).reaped).toEqual([]);
  expect(bytesIn(tree.path)).toEqual({ "late.txt": "file late" });
});
