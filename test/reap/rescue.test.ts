import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { chmod, cp, mkdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { removeTree } from "../../src/worktree/removal.js";
import { saveRescue } from "../../src/worktree/rescue.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { commit, git, write } from "../worktree/checkout.js";
import { bytesIn, hostedReaper, localReaper, reaperIn } from "./story.js";

type Story = Awaited<ReturnType<typeof localReaper>>;

const indexOf = (path: string) => git(path, ["ls-files", "--stage", "-z"]);

/** Reaps the worktree as an orphan, restores it, and finds the same bytes. */
async function roundTrip({ reap, run }: Story, tree: { path: string }) {
  const before = bytesIn(tree.path);
  const report = await reap({ orphans: "true" });
  expect(report.why(tree)).toBe("");
  expect(existsSync(tree.path)).toBe(false);
  const rescue = report.rowOf(tree).rescue!;
  const { path } = await run("restore", { rescue });
  expect(bytesIn(path)).toEqual(before);
  return { path, rescue, ref: `refs/signalbox/rescues/${rescue}` };
}

test("every kind of file and name comes back, with the index, past hostile hooks and with no identity", async () => {
  const files = {
    "gone.txt": "x",
    "to-folder": "x",
    "to-link/a.txt": "x",
    "to-file/a.txt": "x",
    "run.sh": "x",
    "quiet.txt": "x",
    "skipped.txt": "x",
  };
  const story = await localReaper({ files });
  const outside = await temporaryFolder({ "a.txt": "outside" });
  const tree = await story.open("1");
  const at = (path: string) => join(tree.path, path);
  await symlink(outside, at("was-link"));
  const head = await commit(tree.path, { "committed.txt": "unpushed" });
  await write(tree.path, { "app.txt": "staged\n", "only-staged.txt": "nowhere else" });
  await git(tree.path, ["add", "--all"]);
  for (const path of ["to-folder", "to-link", "to-file", "was-link", "gone.txt", "only-staged.txt"])
    await rm(at(path), { recursive: true });
  await git(tree.path, ["update-index", "--assume-unchanged", "quiet.txt"]);
  await git(tree.path, ["update-index", "--skip-worktree", "skipped.txt"]);
  const names = [
    "new\nline",
    'a "quote"',
    "back\\slash",
    "-dash",
    " space ",
    "tab\t",
    "cr\r",
    "üñí/日本語",
    ":(glob)*",
    "intended",
  ];
  await write(tree.path, {
    ...Object.fromEntries(names.map((name) => [name, name])),
    ...{ "app.txt": "edited\r\n", "quiet.txt": "hidden", "skipped.txt": "hidden", empty: "", ".env": "SECRET=1" },
    ...{ "to-folder/b.txt": "b", "to-file": "f", "was-link/a.txt": "inside", "node_modules/big.js": "cache" },
    binary: Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 256)),
  });
  await git(tree.path, ["add", "--intent-to-add", "intended"]);
  await chmod(at("run.sh"), 0o755);
  await symlink(outside, at("to-link"));
  await symlink("nowhere", at("dangling"));
  for (const hook of ["pre-commit", "reference-transaction", "post-checkout", "post-index-change"]) {
    await writeFile(join(story.main, ".git/hooks", hook), `#!/bin/sh\ntouch ${outside}/hook; exit 1\n`, {
      mode: 0o755,
    });
  }
  await git(story.main, ["config", "commit.gpgSign", "true"]);
  await git(story.main, ["config", "status.showUntrackedFiles", "no"]);
  const staged = (await indexOf(tree.path)).replace(/[^\0]*\tintended\0/, "");

  const { path, ref, rescue } = await roundTrip(story, tree);

  expect(await indexOf(path)).toBe(staged);
  expect(await git(path, ["rev-parse", "HEAD"])).toBe(head);
  expect(await git(path, ["branch", "--show-current"])).toBe(tree.branch);
  expect(await git(path, ["ls-tree", "-r", ref])).not.toMatch(/\.env|node_modules|to-link\//);
  expect(bytesIn(outside)).toEqual({ "a.txt": "file outside" });

  await write(path, { "app.txt": "later work" });
  expect((await story.run("restore", { rescue })).path).toBe(path);
  expect(await readFile(join(path, "app.txt"), "utf8")).toBe("later work");
});

test("bytes that filters and line endings hide from git are saved, even from a worktree that looks clean", async () => {
  const story = await localReaper({ files: { ".gitattributes": "*.nb filter=strip\n*.txt text\n*.bat eol=crlf\n" } });
  await git(story.main, ["config", "filter.strip.clean", "grep -v output"]);
  const [tree, plain] = [await story.add("review-1"), await story.add("review-2")];
  await commit(tree.path, { "a.nb": "code\noutput\n", "mixed.txt": "a\r\nb\n" });
  await commit(plain.path, { "run.bat": "a\r\n" });
  expect(await git(tree.path, ["status", "--porcelain"])).toBe("");

  await roundTrip({ ...story, reap: () => story.reap({ scratch: "review-*" }) }, tree);

  expect(existsSync(plain.path)).toBe(false);
  expect((await story.run("restore")).result.rescues).toHaveLength(1);
});

test("a rebase that stopped at a conflict keeps its markers, its commits and its autostash", async () => {
  const story = await localReaper({ files: { "b.txt": "b\n" } });
  const tree = await story.open("1");
  await git(tree.path, ["switch", "--quiet", "--detach"]);
  const mine = await commit(tree.path, { "app.txt": "mine\n" });
  await write(tree.path, { "b.txt": "stashed\n" });
  await commit(story.main, { "app.txt": "theirs\n" });
  await expect(git(tree.path, ["rebase", "--autostash", "main"])).rejects.toThrow();

  const { ref } = await roundTrip(story, tree);

  expect(await git(story.main, ["rev-list", ref])).toContain(mine);
  expect(await git(story.main, ["log", "--patch", "-m", ref])).toContain("+stashed");
});

test("an ignored file never enters git, even one that was tracked, and an ignored link or repository is kept", async () => {
  const story = await localReaper({ files: { "keys.json": "{}", ".gitignore": "vendor/\nlatest\n" } });
  const tree = await story.open("1");
  await git(tree.path, ["rm", "--quiet", "--cached", "keys.json"]);
  await write(tree.path, { ".gitignore": "vendor/\nlatest\nkeys.json\n", "keys.json": "SECRET", "vendor/lib/x": "" });
  await symlink("runs/7", join(tree.path, "latest"));
  await git(join(tree.path, "vendor/lib"), ["init", "--quiet"]);
  const inner = await commit(join(tree.path, "vendor/lib"), { x: "patched" });

  const { path, ref } = await roundTrip(story, tree);

  expect(await git(path, ["log", "--patch", "-m", ref])).not.toContain("SECRET");
  expect(await git(join(path, "vendor/lib"), ["rev-parse", "HEAD"])).toBe(inner);
});

test("what a rescue cannot hold keeps the worktree", async () => {
  const story = await localReaper({ files: { "src/a.txt": "a" } });
  const trees = [];
  for (const task of ["untracked", "tracked", "file", "name", "modules"]) trees.push(await story.open(task));
  const [untracked, tracked, file, name, modules] = trees;
  await git(untracked!.path, ["init", "--quiet", "lib"]);
  await git(tracked!.path, ["init", "--quiet", "src"]);
  await write(file!.path, { "notes/.git": "not a repository" });
  await writeFile(Buffer.concat([Buffer.from(`${name!.path}/`), Buffer.from([0xe9])]), "Latin-1");
  await mkdir(join(modules!.gitDir, "modules/lib"), { recursive: true });

  const report = await story.reap({ orphans: "true" });

  expect(report.reaped).toEqual([]);
  expect(report.why(name!)).toContain("not UTF-8");
  for (const tree of trees.filter((each) => each !== name))
    expect(report.why(tree)).toContain("a repository of its own");
  await expect(removeTree(story.repo, tracked!, { rescue: await saveRescue(story.repo, tracked!) })).rejects.toThrow(
    "of its own",
  );
});

test.each([
  ["an ordinary index", []],
  ["a split index", ["--split-index"]],
  ["an index of version 4", ["--index-version", "4"]],
])("an edit that is hidden from git status is found in %s", async (_, flags) => {
  const { add, reap } = await localReaper({ files: { "z/last.txt": "x" } });
  const tree = await add("review");
  await git(tree.path, ["update-index", "--assume-unchanged", "z/last.txt"]);
  await git(tree.path, ["update-index", ...flags]);
  await write(tree.path, { "z/last.txt": "hidden" });

  expect((await reap({ scratch: "*" })).why(tree)).toBe("Not committed: `z/last.txt`.");
});

test("the manual's steps restore a rescue by hand", async () => {
  const { main, env, open, reap } = await localReaper();
  const tree = await open("1");
  await commit(tree.path, { "a.txt": "committed" });
  await write(tree.path, { "app.txt": "edited", "new.txt": "untracked", ".env": "ignored" });
  const [before, status] = [bytesIn(tree.path), await git(tree.path, ["status", "--porcelain"])];
  const { rescue } = (await reap({ orphans: "true" })).rowOf(tree);
  await git(main, ["update-ref", "-d", `refs/signalbox/rescues/${rescue}`]);
  const [steps] = /^id=[^`]*/m.exec(await readFile("docs/reference/storage.md", "utf8"))!;

  const script = steps.replace(/^id=[\w-]+/, `id=${rescue}`).replaceAll("../restored", "restored");
  await promisify(execFile)("sh", ["-ec", script], { cwd: main, env });

  expect(bytesIn(join(main, "restored"))).toEqual(before);
  expect(await git(join(main, "restored"), ["status", "--porcelain"])).toBe(status);
});

test("a save that fails keeps the worktree, asks for attention, and does not make it look busy", async () => {
  const story = await localReaper();
  const tree = await story.open("1");
  await write(tree.path, { "work.txt": "precious" });
  await write(story.main, { ".git/signalbox/rescues": "in the way" });
  const changedAt = () => statSync(tree.gitDir).mtimeMs;
  const before = changedAt();

  const report = await story.reap({ orphans: "true" });

  expect(report.failure).toContain("could not be saved");
  expect(bytesIn(tree.path)["work.txt"]).toBe("file precious");
  expect(changedAt()).toBe(before);
  await rm(join(story.main, ".git/signalbox/rescues"));
  await roundTrip(story, tree);
});

test("a worktree that changes after it was saved is not removed", async () => {
  const story = await localReaper();
  const tree = await story.open("1");
  await write(tree.path, { ".env": "one" });
  const rescue = await saveRescue(story.repo, tree);
  expect(await saveRescue(story.repo, tree)).toEqual(rescue);
  await write(tree.path, { ".env": "two" });

  await expect(removeTree(story.repo, tree, { rescue })).rejects.toThrow("has changed");
});

test("the bundle alone brings the work back, from a shallow clone too", async () => {
  const story = await hostedReaper();
  story.github.push({ "more.txt": "history" });
  const shallow = await story.clone(["--depth=1"]);
  const { open, reap } = await reaperIn(shallow.main, story.env);
  const tree = await open("1");
  await commit(tree.path, { "work.txt": "committed" });
  await write(tree.path, { "more.txt": "edited", ".env": "secret" });
  const before = bytesIn(tree.path);
  const { rescue } = (await reap({ orphans: "true" })).rowOf(tree);

  const other = await story.clone();
  await cp(join(shallow.main, ".git/signalbox"), join(other.main, ".git/signalbox"), { recursive: true });

  expect((await other.run("restore")).text).toContain(rescue);
  expect(bytesIn((await other.run("restore", { rescue: "1" })).path)).toEqual(before);
  await expect(other.run("restore", { rescue: "2" })).rejects.toThrow("There is no rescue `2`");
});
