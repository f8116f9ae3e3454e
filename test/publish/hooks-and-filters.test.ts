// Whatever commits or pushes on someone's behalf obeys the repository's hooks and filters.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { workerStory } from "../drain/worker-story.js";
import { commit, git, write } from "../worktree/checkout.js";
import { hostedStory, localStory } from "../worktree/story.js";
import { startCli } from "./salvage-story.js";
import { BRANCH, TASK, withWork } from "./story.js";

const SUBMIT = { ...TASK, message: "Add a file" };
const script = (text: string) => `#!/bin/sh\n${text}\n`;
const hook = (main: string, name: string, text: string) => write(main, { [`.git/hooks/${name}`]: script(text) });
const NOTHING_CONFIDENTIAL = "! git grep --cached ^CONFIDENTIAL";

describe("hooks", () => {
  it("commit only what `pre-commit` and `commit-msg` allow, as they word it", async () => {
    const { github, main, run, path, head } = await withWork();
    await hook(main, "pre-commit", NOTHING_CONFIDENTIAL);
    await hook(main, "prepare-commit-msg", 'printf "\\nTeam: red\\n" >> "$1"');
    await hook(main, "commit-msg", 'grep -q ^feat "$1" || { echo Name the kind; exit 1; }');
    await write(path, { "list.txt": "CONFIDENTIAL\n" });
    expect((await run("submit", SUBMIT)).failure).toContain("`pre-commit` hook refused it: `list.txt:CONFIDENTIAL`");
    await write(path, { "list.txt": "public\n" });
    expect((await run("submit", SUBMIT)).failure).toContain("`commit-msg` hook refused it: `Name the kind`");
    expect([github.branches(), await git(path, ["rev-parse", "HEAD"])]).toEqual([["main"], head]);

    await run("submit", { ...TASK, message: "feat: list" });
    expect(github.commits(BRANCH)[0]?.message).toBe("feat: list\n\nTeam: red");
  });

  it.each([
    ["stages it", "sed -i s/secret/gone/ a.txt; git add a.txt"],
    ["leaves it unstaged", "sed -i s/secret/gone/ a.txt"],
    ["then fails", "! grep -q secret a.txt || { sed -i s/secret/gone/ a.txt; exit 1; }"],
  ])("commit a file as a hook rewrote it, if that %s", async (_, text) => {
    const { main, run } = await localStory();
    const { path } = await run("open", TASK);
    await hook(main, "pre-commit", text);
    await write(path, { "a.txt": "secret\n" });
    await run("submit", SUBMIT);
    expect(await git(path, ["log", "--format=", "--patch", "main.."])).toMatch(/@@\n\+gone$/);
    expect(await git(path, ["status", "--porcelain"])).toBe("");
  });

  it("commit no credentials that a hook has staged, and none in the message", async () => {
    const { main, run } = await localStory();
    const { path } = await run("open", TASK);
    await hook(main, "pre-commit", "git add --all");
    await write(path, { "a.txt": "work\n", ".env.local": "DB_PASSWORD=madeup-4f7Qx92L\n" });
    await run("submit", { ...TASK, message: "Sign in with madeup-4f7Qx92L" });
    expect(await git(path, ["log", "--format=%s", "--name-only", "main.."])).toBe("Sign in with ***\n\na.txt");
    expect(await git(path, ["status", "--porcelain"])).toBe("?? .env.local");
  });

  it.each(["before", "after"])(
    "run from husky's ignored folder, installed %s the worktree was opened",
    async (when) => {
      const { main, run } = await localStory({ files: { ".husky/pre-commit": NOTHING_CONFIDENTIAL } });
      if (when === "after") await run("open", TASK);
      await git(main, ["config", "core.hooksPath", ".husky/_"]);
      await write(main, { ".husky/_/.gitignore": "*", ".husky/_/pre-commit": script('sh "${0%/_/*}/pre-commit"') });
      const { path } = await run("open", TASK);
      await write(path, { "list.txt": "CONFIDENTIAL\n" });
      if (when === "before") await expect(commit(path, {})).rejects.toThrow("list.txt");
      expect((await run("submit", SUBMIT)).failure).toContain("`pre-commit` hook refused");

      await write(path, { "list.txt": "public\n" });
      expect((await run("land", { ...SUBMIT, verify: "true" })).text).toContain("is cleaned up");
      expect(await git(main, ["ls-files", ".husky", "list.txt"])).toBe(".husky/pre-commit\nlist.txt");
      expect(await readFile(join(main, ".husky/_/.gitignore"), "utf8")).toBe("*");
    },
  );

  it("tell `pre-push` what git would, and stop one that takes too long", async () => {
    const { github, main, run, head } = await withWork({ config: { worktree: { "command-timeout": "2s" } } });
    await hook(main, "pre-push", `{ echo "$@"; cat; } > '${main}/told'; sleep 60`);
    expect((await run("submit", TASK)).failure).toContain("`pre-push` hook did not finish within");
    expect([await readFile(join(main, "told"), "utf8"), github.branches()]).toEqual([
      `origin ${github.gitUrl}\n${head} ${head} refs/heads/${BRANCH} ${"0".repeat(40)}\n`,
      ["main"],
    ]);
    await hook(main, "pre-push", "sleep 5 &");
    expect((await run("submit", TASK)).outcome).toBe("submitted");
  });

  it("end with the command, on Ctrl-C", async () => {
    const { github, env, main } = await withWork();
    await hook(main, "pre-push", `echo $$ > '${main}/pid'; sleep 60`);
    const { child, ended } = startCli(main, env, ["submit", "--task", "1"]);
    const pidOfHook = () => readFile(join(main, "pid"), "utf8").catch(() => "");
    await expect.poll(pidOfHook, { timeout: 60_000 }).toMatch(/\n/);
    const pid = Number(await pidOfHook());
    child.kill("SIGINT");
    expect([(await ended).signal, github.branches()]).toEqual(["SIGINT", ["main"]]);
    await expect.poll(() => readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "")).toBe("");
  });

  it("judge a rewritten lock file, but not the message that Signalbox gives it", async () => {
    const worktree = { "lockfile-command": "cp package.json package-lock.json" };
    const { main, run } = await localStory({
      files: { "package.json": "", "package-lock.json": "" },
      config: { worktree },
    });
    const { path } = await run("open", TASK);
    const head = await commit(path, { "work.txt": "x" });
    await commit(main, { "package.json": "new" });
    await hook(main, "pre-commit", "exit 1");
    expect((await run("refresh", TASK)).failure).toContain("`pre-commit` hook refused");
    expect(await git(path, ["rev-parse", "HEAD"])).toBe(head);
    await write(main, { ".git/hooks/pre-commit": null, ".git/hooks/commit-msg": script("exit 1") });
    await run("refresh", TASK);
    expect(await git(path, ["show", "HEAD:package-lock.json"])).toBe("new");
  });

  it.each(["pre-commit", "pre-push"])(
    "keep a worker's work from a pull request, if `%s` refuses it in the agent's job",
    async (name) => {
      const { github, main, claim, start } = await workerStory();
      const { finish } = await start((await claim()).issue);
      await hook(main, name, NOTHING_CONFIDENTIAL);
      expect(await finish({ "list.txt": "CONFIDENTIAL\n" })).toMatchObject({
        ended: "worker-failed",
        failure: expect.stringContaining(`\`${name}\` hook refused`),
      });
      expect(github.world.pulls()).toEqual([]);
    },
  );

  it("do not run in the job that publishes a worker's work", async () => {
    const { main, claim, start, job } = await workerStory();
    const { pack, ticket } = await start((await claim()).issue);
    const folder = await pack({ "new.txt": "x" });
    await hook(main, "pre-push", "exit 1");
    const { step } = await job("worker.yml", "publish");
    expect((await step("publish-task", { ticket, folder })).ended).toBe("submitted");
  });
});

describe("filters", () => {
  const files = { ".gitattributes": "vault/* filter=crypt\n" };
  async function setUp(main: string, clean = "base64", smudge = "base64 -d") {
    await git(main, ["config", "filter.crypt.clean", clean]);
    await git(main, ["config", "filter.crypt.smudge", smudge]);
  }

  it("must be set up and must work, for the files that they cover", async () => {
    const { github, main, run, path } = await withWork({ files });
    expect((await run("submit", TASK)).outcome).toBe("submitted");
    await write(path, { "vault/plan": "plain" });
    expect((await run("submit", SUBMIT)).failure).toContain("`vault/plan` must pass the filter `crypt`");
    await setUp(main, "false");
    expect((await run("submit", SUBMIT)).failure).toContain("failed");
    expect(await git(path, ["ls-files", "vault"])).toBe("");

    await setUp(main);
    await run("submit", SUBMIT);
    expect(github.files(BRANCH)["vault/plan"]).toBe("cGxhaW4=\n");
  });

  it.each([
    ["can be undone", "base64", "base64 -d"],
    ["strips", "sed /output/d", "cat"],
  ])("stop an earlier commit that went past one that %s", async (_, clean, smudge) => {
    const { github, main, run, path } = await withWork({ files }, { "vault/plan": "code\noutput!\n" });
    await commit(path, { "vault/plan": null, "work.txt": "x" });
    expect((await run("submit", TASK)).failure).toContain("not set up here");
    await setUp(main, clean, smudge);
    expect((await run("submit", TASK)).failure).toContain("`vault/plan` as it was on disk");
    const landing = await run("land", { ...TASK, verify: "true", autonomy: "local_autonomous" });
    expect([landing.failure, github.branches()]).toEqual([expect.stringContaining("as it was on disk"), ["main"]]);
  });

  it("may give something else each time", async () => {
    const { github, main, run, path } = await withWork({ files });
    await setUp(main, "echo $$; base64", "sed 1d | base64 -d");
    await write(path, { "vault/plan": "plain" });
    await run("submit", SUBMIT);
    expect(github.files(BRANCH)["vault/plan"]).toMatch(/^\d+\ncGxhaW4=\n$/);
  });

  it("need not be set up to move a file that they have cleaned", async () => {
    const { github, run } = await hostedStory({ files: { ...files, "vault/old": "cGxhaW4=\n" } });
    await git((await run("open", TASK)).path, ["mv", "vault/old", "vault/new"]);
    await run("submit", SUBMIT);
    expect(github.files(BRANCH)["vault/new"]).toBe("cGxhaW4=\n");
  });

  it("let a file of credentials be committed only if they hide those", async () => {
    const { github, main, run, path } = await withWork({
      files: { ".gitattributes": `${files[".gitattributes"]}kept/* filter=same\n` },
    });
    await setUp(main);
    await git(main, ["config", "filter.same.clean", "cat"]);
    const token = `ghp_${"a1B2c3".repeat(6)}`;
    const secrets = { ".env.local": "A=madeup-4f7Qx92L\n", "notes.txt": token, "kept/token": token };
    await write(path, { ...secrets, "vault/token": token, "plain.txt": "x" });
    const { logs } = await run("submit", SUBMIT);
    expect(Object.keys(github.files(BRANCH)).filter((name) => !(name in github.files()))).toEqual([
      "plain.txt",
      "vault/token",
      "work.txt",
    ]);
    expect(logs.join()).toContain("Left uncommitted, for holding credentials: `.env.local`");
    expect(await readFile(join(path, "notes.txt"), "utf8")).toBe(token);
    expect((await run("submit", TASK)).outcome).toBe("submitted");
  });
});
