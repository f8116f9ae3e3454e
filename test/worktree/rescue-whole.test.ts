// All of the work reaches the remote, and comes back from there on another machine.
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { bytesIn } from "../reap/story.js";
import { endingJob, ROT13, setFilter } from "./outgoing-story.js";
import { commit, git, write } from "./checkout.js";

const MIB = 2 ** 20;
const WORK = { "feature.txt": "ordinary work\n" };
const CI = ".github/workflows/ci.yml";
const workflow = (note: string) => `# ${note}\non: workflow_dispatch\njobs: { a: { runs-on: x, steps: [run: y] } }\n`;

async function stash(path: string, files: Record<string, string>): Promise<string> {
  await write(path, files);
  await git(path, ["stash", "--include-untracked"]);
  return git(path, ["rev-parse", "stash"]);
}

test("its own stashes and branches come back, and those of the rest of the repository stay", async () => {
  const job = await endingJob({}, async (main) => {
    await git(main, ["switch", "--quiet", "--create", "private"]);
    await commit(main, { "diary.txt": "NOT ITS OWN" });
    await git(main, ["switch", "--quiet", "main"]);
  });
  const { path, main } = job;
  await stash(main, { "app.txt": "NOT ITS OWN" });
  await git(path, ["switch", "--quiet", "private"]);
  await git(path, ["switch", "--quiet", "-"]);
  const first = await stash(path, { "app.txt": "put aside", "new.txt": "untracked" });
  await git(path, ["switch", "--quiet", "--create", "other/approach"]);
  const side = await commit(path, { "side.txt": "on the side" });
  const second = await stash(path, { "side.txt": "more" });
  await git(path, ["switch", "--quiet", "-"]);
  const backup = await commit(path, { "backup.txt": "before a reset" });
  await git(path, ["branch", "backup"]);
  await git(path, ["reset", "--quiet", "--hard", "HEAD~"]);
  await commit(path, { "oops.txt": "NOT ITS OWN any more" });
  await git(path, ["reset", "--quiet", "--hard", "HEAD~"]);

  const { outcome, branch } = await job.end();

  expect([outcome, (await job.end()).branch]).toEqual(["rescued", branch]);
  expect(await job.onRemote()).not.toContain("NOT ITS OWN");
  const restored = await job.elsewhere();
  expect(await git(restored, ["stash", "list", "--format=%H"])).toBe(`${second}\n${first}`);
  expect(await git(restored, ["rev-parse", "other/approach", "backup"])).toBe(`${side}\n${backup}`);

  await git(main, ["branch", "--force", "backup", "main"]);
  await job.run("restore", { rescue: "7" });
  expect(await git(main, ["stash", "list"])).toMatch(/^(.*\n){2}.*$/);
  expect(await git(main, ["for-each-ref", "--format=%(objectname)", "refs/heads/backup-*"])).toBe(backup);
});

test("the task's branch is rescued though the worktree has left it", async () => {
  const job = await endingJob();
  const head = await commit(job.path, WORK);
  await git(job.path, ["switch", "--quiet", "--create", "afresh", "origin/main"]);

  await job.end();

  expect(await git(await job.elsewhere(), ["rev-parse", "agents/7/actions"])).toBe(head);
});

test("edits to workflows come back, with the same commits, and no workflow changes on the remote", async () => {
  const job = await endingJob({ [CI]: workflow("old") });
  const { path, github } = job;
  const stashed = await stash(path, { [CI]: workflow("stashed") });
  const head = await commit(path, { [CI]: workflow("committed") });
  await write(path, { ...WORK, [CI]: workflow("edited"), ".github/workflows/new.yml": workflow("new") });
  github.push({ "later.txt": "The base has moved." });

  const { outcome, branch } = await job.end();

  expect([outcome, github.files(branch)]).toMatchObject(["rescued", { ...WORK, [CI]: workflow("old") }]);
  const restored = await job.elsewhere(["--depth=1"]);
  expect(bytesIn(restored)).toEqual(bytesIn(path));
  expect(await git(restored, ["rev-parse", "HEAD", "stash"])).toBe(`${head}\n${stashed}`);

  const { result } = await (await job.clone()).run("salvage", { task: "7" });
  expect(github.files(String(result.branch))).toMatchObject({ ...WORK, [CI]: workflow("edited") });
  expect(Object.keys(github.files(String(result.branch))).join()).not.toContain("parcel");
});

test("work is rescued after a workflow has changed on the base", async () => {
  const job = await endingJob({ [CI]: workflow("old") });
  await write(job.path, WORK);
  job.github.push({ [CI]: workflow("new") });

  await job.end();

  expect(bytesIn(await job.elsewhere())).toEqual(bytesIn(job.path));
});

test("a file that is too large for GitHub comes back, after the rest has gone first", async () => {
  const job = await endingJob();
  const large = Buffer.concat([Buffer.alloc(100 * MIB), randomBytes(8)]);
  await write(job.path, { ...WORK, "large.bin": large });

  expect((await job.end()).outcome).toBe("rescued");

  const pushes = job.github.world.activity.filter(({ ref }) => ref.includes("rescue"));
  expect(job.github.files(pushes[0]!.after!)).toEqual({ ...job.github.files(), ...WORK });
  expect((await readFile(join(await job.elsewhere(), "large.bin"))).equals(large)).toBe(true);
});

test("a full disk costs only the files for which there is no room", async () => {
  const { path, main, env, github } = await endingJob({ ".gitignore": "target/\n" });
  await write(path, { ...WORK, "target/app.bin": randomBytes(3 * MIB), "dump.bin": randomBytes(3 * MIB) });
  const cli = [
    process.execPath,
    "--import",
    "tsx",
    resolve("src/entries/cli.ts"),
    "rescue",
    "--task",
    "7",
    "--path",
    main,
  ];

  const { stdout } = await promisify(execFile)("sh", ["-c", 'ulimit -f 4096; exec "$@"', "sh", ...cli], { env });

  expect(stdout).toContain("Withheld `dump.bin`.");
  expect(github.files(github.branches().find((name) => name.includes("rescue")))).toMatchObject(WORK);
});

test("what cannot be part of a rescue is named, and fails the job after the rest is pushed", async () => {
  const job = await endingJob();
  await write(job.path, WORK);
  await writeFile(Buffer.concat([Buffer.from(`${job.path}/`), Buffer.from([0xe9])]), "Latin-1");
  await git(job.path, ["init", "--quiet", "lib"]);
  await commit(join(job.path, "lib"), { "lib.txt": "the only copy" });
  await git(job.path, ["clone", "--quiet", job.main, "mere-copy"]);

  const { withheld, failure, branch } = await job.end();

  expect([withheld, failure]).toEqual([["lib", "\uFFFD"], expect.stringContaining("A repository of its own")]);
  expect(job.github.files(branch)).toMatchObject(WORK);
});

test("a remote that refuses the token fails the step", async () => {
  const job = await endingJob();
  await write(job.path, { ...WORK, "other.txt": "more" });
  const { token } = job.github.startJob({ permissions: { contents: "read" } });

  const { failure, withheld } = await job.end({ GITHUB_TOKEN: token });

  expect([failure, withheld]).toEqual([expect.stringContaining("denied"), ["feature.txt", "other.txt"]]);
  expect((await job.run("restore")).result.rescues).toHaveLength(1);
});

test("a folder that a later step has deleted fails the job only if it had unpublished commits", async () => {
  const { run, path, main } = await endingJob();
  await commit(path, WORK);
  await rm(path, { recursive: true });
  expect((await run("rescue", { task: "7" })).failure).toContain("is gone");

  await git(main, ["update-ref", "refs/remotes/origin/agents/7/actions", "agents/7/actions"]);
  expect((await run("rescue", { task: "7" })).outcome).toBe("nothing-to-save");
});

test("a sparse checkout's missing files are no deletions, in the rescue or once it is restored", async () => {
  const job = await endingJob({ "src/a.txt": "a\n", "docs/b.txt": "b\n" }, (main) =>
    git(main, ["sparse-checkout", "set", "src"]),
  );
  await write(job.path, { "src/a.txt": "edited\n" });

  const { branch } = await job.end();

  expect(job.github.files(branch)).toEqual({ ...job.github.files(), "src/a.txt": "edited\n" });
  expect(await git(await job.elsewhere(), ["status", "--porcelain"])).toBe("M src/a.txt");
});

test("a rescue in the first format comes back as its bytes were pushed, past the filter", async () => {
  const job = await endingJob({ ".gitattributes": "*.vault filter=crypt\n" }, (main) =>
    setFilter(main, "crypt", ROT13),
  );
  const head = job.github.tip();
  const label = { format: 1, task: "7", owner: "bot", branch: "agents/7/bot", base: "main", head, staged: head };
  const message = `Signalbox: rescue [skip ci]\n\n${JSON.stringify(label)}\n`;
  job.github.push({ "plan.vault": "at dawn\n" }, { branch: "signalbox/rescue/7-0123456789", message });

  expect(await readFile(join(await job.elsewhere(), "plan.vault"), "utf8")).toBe("at dawn\n");
});
