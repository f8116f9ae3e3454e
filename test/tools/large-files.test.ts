// The real Git LFS against the served sandbox, from checkouts that store no credentials.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { workerStory } from "../drain/worker-story.js";
import type { ServedSandbox } from "../sandbox/index.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { commit, git, write } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

const TASK = { task: "art" };
const BRANCH = "agents/art/ann";
const idOf = (text: string) => createHash("sha256").update(text).digest("hex");
const pointerTo = (text: string) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${idOf(text)}\nsize ${text.length}\n`;
const read = (folder: string, path: string) => readFile(join(folder, path), "utf8");
const stored = ({ largeFiles }: ServedSandbox) => [...largeFiles.values()].map(String).sort();
const FILES = {
  ".gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n",
  "logo.bin": pointerTo("logo"),
  "film/reel.bin": pointerTo("reel"),
};

async function setUp(github: ServedSandbox, main: string) {
  github.settings.private = true;
  for (const text of ["logo", "reel"]) github.largeFiles.set(idOf(text), Buffer.from(text));
  await git(main, ["lfs", "install", "--local"]);
}

async function story(options: Parameters<typeof hostedStory>[0] = {}) {
  const made = await hostedStory({ files: FILES, ...options });
  await setUp(made.github, made.main);
  return made;
}

describe("the sandbox", () => {
  test("takes an upload only from a writer, and a pointer only after its upload [13.1] [13.2] [13.3]", async () => {
    const { github, main } = await story();
    await commit(main, { "new.bin": "new" });
    const push = (token: string, ...flags: string[]) =>
      git(main, ["push", ...flags, github.gitUrl.replace("://", `://x:${token}@`), "HEAD:refs/heads/art"]);
    const upload = (token: string) =>
      git(main, ["lfs", "push", "--object-id", github.gitUrl.replace("://", `://x:${token}@`), idOf("new")]);

    await expect(push(github.token({ by: "dev" }), "--no-verify")).rejects.toThrow("GH008");
    await expect(upload(github.startJob({ permissions: { contents: "read" } }).token)).rejects.toThrow("denied");
    await expect(git(main, ["lfs", "fetch"])).rejects.toThrow();
    await push(github.token({ by: "dev" }));
    expect(stored(github)).toEqual(["logo", "new", "reel"]);
  });
});

describe("a worktree", () => {
  test.each([[[]], [["--filter=blob:none", "--no-checkout"]]])(
    "gets its files, the base's new ones, and publishes its own: %j",
    async (cloneFlags) => {
      const { github, run } = await story({ cloneFlags });
      const { path, failure } = await run("open", TASK);
      expect([failure, await read(path, "film/reel.bin")]).toEqual([undefined, "reel"]);
      expect(await git(path, ["status", "--porcelain"])).toBe("");

      github.largeFiles.set(idOf("logo 2"), Buffer.from("logo 2"));
      github.push({ "logo.bin": pointerTo("logo 2") });
      await write(path, { "new.bin": "new" });
      expect(await run("submit", { ...TASK, message: "Draw" })).toMatchObject({ failure: undefined });
      expect(github.files(BRANCH)["new.bin"]).toBe(pointerTo("new"));
      expect([await read(path, "logo.bin"), stored(github)]).toEqual(["logo 2", ["logo", "logo 2", "new", "reel"]]);
    },
  );

  test("downloads only what its cone and the user's settings ask for, and takes no pointer for a change", async () => {
    const { github, main, run } = await story({ cloneFlags: ["--sparse"] });
    const fetched = () => github.requests("lfs download").map(({ target }) => target);
    const skipping = await run("open", { task: "other" }, { GIT_LFS_SKIP_SMUDGE: "1" });
    await git(main, ["config", "lfs.fetchExclude", "a.bin,logo.bin"]);
    const { path } = await run("open", TASK);
    for (const each of [skipping.path, path]) expect(await read(each, "logo.bin")).toBe(pointerTo("logo"));
    expect(fetched()).toEqual([]);

    await write(path, { "note.txt": "x" });
    await run("submit", { ...TASK, message: "Note" });
    expect(github.files(BRANCH)).toEqual({ ...github.files(), "note.txt": "x" });
    await git(main, ["config", "--unset", "lfs.fetchExclude"]);
    await run("open", { task: "third" });
    expect(fetched()).toEqual([idOf("logo")]);
  });

  test("that lacks a large file says so, and is finished by a repeat", async () => {
    const { github, run } = await story();
    github.largeFiles.delete(idOf("reel"));
    expect((await run("open", TASK)).failure).toContain("Object does not exist on the server");
    expect((await run("submit", { ...TASK, message: "Draw" })).failure).toContain("never fully checked out");
    github.largeFiles.set(idOf("reel"), Buffer.from("reel"));
    const { path } = await run("open", TASK);
    await rm(path, { recursive: true });
    await run("open", TASK);
    expect([await read(path, "film/reel.bin"), await git(path, ["status", "--porcelain"])]).toEqual(["reel", ""]);
  });

  test("uploads nothing that its hook refuses, and gives no transfer agent the token", async () => {
    const { github, main, run } = await story();
    const { path } = await run("open", TASK);
    const seen = join(await temporaryFolder({}), "seen");
    await commit(path, { "new.bin": "new" });
    await git(main, ["config", "core.hooksPath", ".githooks"]);
    await write(main, { ".githooks/pre-push": "#!/bin/sh\nexit 1\n" });
    expect((await run("submit", TASK)).failure).toContain("`pre-push` hook refused");

    await write(main, { ".githooks/pre-push": null, agent: `#!/bin/sh\nenv > ${seen}\n` });
    await git(main, ["config", "lfs.customtransfer.own.path", join(main, "agent")]);
    await git(main, ["config", "lfs.standaloneTransferAgent", "own"]);
    expect((await run("submit", TASK)).failure).toContain("Git LFS could not upload");
    expect(await readFile(seen, "utf8")).not.toMatch(/Authorization|GH_TOKEN/);
    expect([stored(github), github.branches()]).toEqual([["logo", "reel"], ["main"]]);
  });

  test("publishes no change to a file that someone else has locked, if it is set to look [13.5]", async () => {
    const { github, main, run } = await story();
    await commit((await run("open", TASK)).path, { "logo.bin": "mine" });
    await git(main, ["config", "lfs.locksVerify", "true"]);
    github.fileLocks.set("film/reel.bin", "alice").set("logo.bin", "alice");
    expect((await run("submit", TASK)).failure).toContain("logo.bin is locked by alice");
    github.fileLocks.set("logo.bin", "dev");
    expect((await run("submit", TASK)).outcome).toBe("submitted");
  });

  test("is refused a commit that went past the filter", async () => {
    const { github, run } = await story();
    const { path } = await run("open", TASK);
    const off = ["process=", "clean=", "required=false"].flatMap((setting) => ["-c", `filter.lfs.${setting}`]);
    await write(path, { "new.bin": "new" });
    await git(path, [...off, "add", "new.bin"]);
    await git(path, [...off, "commit", "--message=Draw"]);
    expect((await run("submit", { ...TASK, message: "Mend" })).failure).toContain("`new.bin` as it was on disk");
    expect(github.branches()).toEqual(["main"]);
  });
});

test("a rescue uploads large files, and another machine restores and salvages them", async () => {
  const { github, run, clone } = await story();
  const { path } = await run("open", TASK);
  await commit(path, { "committed.bin": "committed" });
  await write(path, { "logo.bin": "edited", "new.bin": "new" });
  const { result } = await run("rescue", TASK);
  expect(github.files(String(result["rescue-branch"]))["new.bin"]).toBe(pointerTo("new"));
  expect(stored(github)).toEqual(["committed", "edited", "logo", "new", "reel"]);

  const other = await clone();
  await setUp(github, other.main);
  const restored = await other.run("restore", { rescue: String(result.rescue) });
  const names = ["committed.bin", "logo.bin", "new.bin", "film/reel.bin"];
  expect(await Promise.all(names.map((name) => read(restored.path, name)))).toEqual([
    "committed",
    "edited",
    "new",
    "reel",
  ]);
  expect(await other.run("salvage", { rescue: String(result.rescue) })).toMatchObject({ outcome: "published" });
  expect(github.files(BRANCH)).toMatchObject({ "logo.bin": pointerTo("edited"), "new.bin": pointerTo("new") });
});

describe("a worker in two jobs", () => {
  const config = { worktree: { verify: 'test "$(cat film/reel.bin new.bin)" = reelnew' } };

  test("verifies on every large file, and hands its own to the job that publishes", async () => {
    const { github, main, claim, start } = await workerStory({ files: FILES, config });
    await setUp(github, main);
    await git(main, ["lfs", "install", "--local", "--skip-smudge"]);
    const { opened, finish } = await start((await claim()).issue);
    expect(await read(opened.path, "film/reel.bin")).toBe(pointerTo("reel"));
    expect(await finish({ "new.bin": "new" })).toMatchObject({ ended: "submitted" });
    expect([github.files(github.pull(2).head)["new.bin"], stored(github)]).toEqual([
      pointerTo("new"),
      ["logo", "new", "reel"],
    ]);
  });

  test("publishes no file that is not what its pointer says", async () => {
    const { github, main, claim, start } = await workerStory({ files: FILES });
    await setUp(github, main);
    const { pack, publish } = await start((await claim()).issue);
    const folder = await pack({ "new.bin": "new" });
    expect(existsSync(join(folder, "lfs", idOf("new")))).toBe(true);
    await write(folder, { [`lfs/${idOf("new")}`]: "damaged" });
    expect(await publish(folder)).toMatchObject({ ended: "unpublished", failure: expect.stringContaining("GH008") });
    expect(stored(github)).toEqual(["logo", "reel"]);
  });
});
