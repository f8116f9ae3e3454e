// A checkout that lacks files, by failure or by design, shows no deletions and passes no verify.
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commit, git, write } from "../worktree/checkout.js";
import { agent, hostedStory, localStory } from "../worktree/story.js";
import { BRANCH, TASK } from "./story.js";

const SUBMIT = { ...TASK, message: "Add a file" };
const FILES = { ".gitattributes": "*.bin filter=download\n", "media.bin": "large\n", "src/app.js": "app\n" };

async function download(main: string, smudge: string, required = "true") {
  for (const [key, value] of Object.entries({ clean: "cat", smudge, required })) {
    await git(main, ["config", `filter.download.${key}`, value]);
  }
}

async function halfMade() {
  const story = await hostedStory({ files: FILES });
  const worker = agent();
  await download(story.main, "false");
  expect((await story.run("open", { ...TASK, pid: worker.pid })).outcome).toBe("error");
  await Promise.all([worker.kill(), download(story.main, "cat")]);
  const path = join(story.main, ".signalbox/worktrees/1-ann");
  expect(existsSync(join(path, "src/app.js"))).toBe(false);
  return { ...story, path };
}

describe("a checkout that failed half-way", () => {
  it("is not submitted until it is finished, which loses nothing that was done in it", async () => {
    const { github, main, run, path } = await halfMade();
    await commit(path, { "new.txt": "new\n" });
    await write(path, { "app.txt": "edited\n" });
    expect((await run("submit", SUBMIT)).failure).toContain("never fully checked out");

    const id = /in the rescue `(.+)`/.exec((await run("open", TASK)).logs.join("\n"))?.[1];
    expect(await git(main, ["show", `refs/signalbox/rescues/${id}:app.txt`])).toBe("edited");
    await run("submit", SUBMIT);
    expect(github.files(BRANCH)).toEqual({ ...github.files(), "new.txt": "new\n" });
  });

  it("is rescued and salvaged with what was added, and no deletion", async () => {
    const { github, run, clone, path } = await halfMade();
    expect((await run("rescue", TASK)).outcome).toBe("nothing-to-save");
    await write(path, { "new.txt": "new\n" });
    await run("rescue", TASK);
    await (await clone()).run("salvage", TASK);
    expect(github.files(BRANCH)).toEqual({ ...github.files(), "new.txt": "new\n" });
  });

  it("leaves no half of a folder that was being put back", async () => {
    const { main, run } = await localStory({ files: FILES });
    const { path } = await run("open", TASK);
    await rm(path, { recursive: true });
    await download(main, "false");
    expect([(await run("open", TASK)).outcome, existsSync(path)]).toEqual(["error", false]);
    await download(main, "cat");
    await run("open", TASK);
    expect(await git(path, ["status", "--porcelain"])).toBe("");
  });
});

describe("a private repository's checkout that leaves things out", () => {
  it.each(["--sparse", "--filter=blob:none", "--filter=tree:0 --no-checkout", "--filter=blob:none --sparse"])(
    "submits, refreshes and salvages only what was changed: %s",
    async (flags) => {
      const files = { "src/app.js": "app\n", "web/page.html": "page\n" };
      const config = { worktree: { verify: "grep -q page web/page.html" } };
      const { github, run, clone } = await hostedStory({ files, config, cloneFlags: flags.split(" ") });
      github.settings.private = true;
      github.push({ "app.txt": "two\n" });
      const { path } = await run("open", TASK);
      const work = { "new.txt": "new\n", "src/new.js": "new\n" };
      await write(path, work);
      github.push({ "app.txt": "three\n", "web/page.html": "page 2\n" });
      expect(await run("submit", SUBMIT)).toMatchObject({ failure: undefined });
      github.push({ "app.txt": "four\n" });
      expect(await run("refresh", TASK)).toMatchObject({ failure: undefined });
      expect(github.files(BRANCH)).toEqual({ ...github.files(), ...work });

      await write(path, { "more.txt": "more\n" });
      expect(await run("rescue", TASK)).toMatchObject({ failure: undefined });
      expect(await (await clone()).run("salvage", TASK)).toMatchObject({ failure: undefined });
      expect(github.files(BRANCH)).toEqual({ ...github.files(), ...work, "more.txt": "more\n" });
    },
  );
});

describe("verify", () => {
  async function withChange(files: Record<string, string>, prepare: (main: string) => Promise<unknown>) {
    const { main, run } = await localStory({ files });
    await prepare(main);
    const { path } = await run("open", TASK);
    await commit(path, { "new.txt": "new\n" });
    return { main, path, land: (verify: string) => run("land", { ...TASK, verify }) };
  }

  it.each([["src"], ["--no-cone", "/*.txt"]])("sees what a sparse checkout leaves out: %s", async (...cone) => {
    const { main, path, land } = await withChange({ "tests/failing": "" }, (at) =>
      git(at, ["sparse-checkout", "set", ...cone]),
    );
    expect(existsSync(join(path, "tests"))).toBe(false);
    expect((await land("! test -e tests/failing")).outcome).toBe("red");
    expect((await land("test -e tests/failing")).outcome).toBe("landed");
    expect([existsSync(join(main, "tests")), await git(main, ["ls-files", "tests"])]).toEqual([false, "tests/failing"]);
  });

  it.each(["true", "false"])("does not pass where a filter failed, with `required` %s", async (required) => {
    const { main, land } = await withChange(FILES, (at) => download(at, "cat"));
    await download(main, "false", required);
    expect((await land("true")).failure).toContain("nothing was verified, since the checkout failed");
  });

  it("does not pass on a pointer in place of a large file", async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 9\n`;
    const { land } = await withChange(
      { ".gitattributes": "*.bin filter=lfs\n", "a.bin": pointer },
      async () => undefined,
    );
    expect((await land("true")).failure).toContain("only a pointer for `a.bin`");
  });

  async function withSubmodule() {
    const library = (await localStory({ files: { "lib.txt": "library\n" } })).main;
    const story = await withChange({}, async (main) => {
      await git(main, ["-c", "protocol.file.allow=always", "submodule", "add", "--quiet", library, "lib"]);
      await commit(main, {});
    });
    await rm(join(library, ".git"), { recursive: true });
    return story;
  }

  it("has the submodules, from the main checkout's copies", async () => {
    const { main, land } = await withSubmodule();
    const before = await readFile(join(main, ".git/config"), "utf8");
    expect(await land("grep library lib/lib.txt")).toMatchObject({ outcome: "landed" });
    expect([await git(main, ["status", "--porcelain"]), await git(main, ["ls-files", "lib"])]).toEqual(["", "lib"]);
    expect(await readFile(join(main, ".git/config"), "utf8")).toBe(before);
  });

  it("does not pass without a submodule", async () => {
    const { main, land } = await withSubmodule();
    await git(main, ["submodule", "deinit", "--quiet", "lib"]);
    await rm(join(main, ".git/modules"), { recursive: true });
    expect((await land("true")).failure).toContain("the submodule `lib` could not be checked out");
  });
});
