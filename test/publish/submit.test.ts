import { chmod, readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { job } from "../sandbox/index.js";
import { commit, git, write } from "../worktree/checkout.js";
import { hostedStory, localStory } from "../worktree/story.js";
import { BRANCH, TASK, withWork } from "./story.js";

describe("submit", () => {
  it("rebases, pushes and opens a draft that closes the issue, and a repeat changes nothing", async () => {
    const { github, run } = await withWork();
    const tip = github.push({ "other.txt": "" });
    expect((await run("submit", TASK)).result).toMatchObject({
      outcome: "submitted",
      pr: 2,
      created: true,
      draft: true,
    });
    const pull = github.pull(2);
    const { head } = pull;
    expect(pull.model).toMatchObject({ title: "Add the work", body: "Closes #1", baseBranch: "main" });
    expect(github.commits(BRANCH)[0]!.parents).toEqual([tip]);

    github.push({ "later.txt": "" });
    expect((await run("submit", TASK)).result).toMatchObject({ pr: 2, created: false });
    expect(pull.head).toBe(head);

    pull.setDraft(false).merge();
    expect((await run("submit", TASK)).failure).toContain("All of it has been merged, as #2.");
  });

  it("publishes only what came after a pull request that was squashed, even if that takes two tries", async () => {
    const { github, run, path } = await withWork();
    await commit(path, { "work.txt": "done better\n" });
    await run("submit", TASK);
    github.pull(2).setDraft(false).merge();
    await commit(path, { "more.txt": "" }, "Add more");
    const lift = github.faults.fail("POST /pulls", { status: 403, message: "No", times: Infinity });
    expect((await run("submit", TASK)).outcome).toBe("error");
    lift();
    expect((await run("submit", TASK)).result).toMatchObject({ pr: 3, created: true });
    expect(github.commits(BRANCH)[0]!.parents).toEqual([github.tip()]);
  });

  it("rebases on a base where a file has become a folder", async () => {
    const { github, run } = await withWork();
    github.push({ "app.txt": null });
    github.push({ "app.txt/part": "" });
    expect((await run("submit", TASK)).outcome).toBe("submitted");
  });

  it("keeps the message as it was typed, whatever git's configuration", async () => {
    const { github, main, run } = await hostedStory();
    await git(main, ["config", "commit.cleanup", "strip"]);
    await git(main, ["config", "i18n.logOutputEncoding", "ISO-8859-1"]);
    const { path } = await run("open", { task: "menu" });
    await write(path, { "work.txt": "" });
    await run("submit", { path, message: "#12 Café" });
    expect(github.pull(1).model.title).toBe("#12 Café");
  });

  it("knows what it has published in a single-branch clone", async () => {
    const { run } = await withWork({ cloneFlags: ["--single-branch"] });
    await run("submit", TASK);
    expect((await run("rescue", TASK)).outcome).toBe("nothing-to-save");
  });

  it("does not take mistyped settings that were never pushed for permission to push", async () => {
    const { github, main, run } = await withWork();
    await commit(main, { ".github/signalbox.yml": "guard:\n  autonomy: local\n  mistyped: true\n" });
    await expect(run("submit", TASK)).rejects.toThrow("mistyped");
    expect(github.branches()).toEqual(["main"]);
  });

  it("opens against the base that the worktree was opened from, and finds its pull request after a lost reply", async () => {
    const { github, run } = await hostedStory();
    github.push({ "release.txt": "" }, { branch: "release/1" });
    const { path } = await run("open", { task: "tidy", base: "release/1" });
    await write(path, { "work.txt": "" });
    expect((await run("submit", { path })).failure).toContain("`work.txt` is not committed.");
    github.faults.failAfterEffect("POST /pulls");
    expect((await run("submit", { path, message: "Tidy up" })).result.pr).toBe(1);
    expect(github.pull(1).model).toMatchObject({ title: "Tidy up", baseBranch: "release/1" });
    expect(github.pull(1).model.body ?? "").toBe("");
  });

  it("pushes nothing at the cap, or when the count is unknown", async () => {
    const { github, run } = await withWork();
    const others = [2, 3, 4, 5, 6].map((task) => github.openPull({ branch: `agents/${task}/ann` }));
    github.openPull({ branch: "agents/7/bo" });
    expect((await run("submit", TASK)).failure).toContain("`ann` has 5 open pull requests already");
    others[0]!.close();
    const lift = github.faults.fail("GET /pulls", { status: 403, message: "No", times: Infinity });
    expect((await run("submit", TASK)).failure).toContain("could not be counted, so nothing was pushed");
    expect(github.branches()).not.toContain(BRANCH);
    lift();
    expect((await run("submit", TASK)).outcome).toBe("submitted");
  });

  it("names the files of a conflict, and leaves the worktree as it was", async () => {
    const { github, run, path, head } = await withWork({}, { "app.txt": "mine\n" });
    github.push({ "app.txt": "theirs\n" });
    expect((await run("submit", TASK)).failure).toContain("It conflicts with `origin/main` in `app.txt`");
    expect(await git(path, ["status", "--porcelain=v2", "--branch"])).toBe(
      `# branch.oid ${head}\n# branch.head ${BRANCH}`,
    );
    expect(github.branches()).toEqual(["main"]);
  });

  it("never overwrites someone else's push, even one that a sibling has fetched [LK-05]", async () => {
    const { github, main, run, path } = await withWork();
    await run("submit", TASK);
    const theirs = github.push({ "fix.txt": "" }, { branch: BRANCH });
    await git(path, ["commit", "--quiet", "--amend", "--message", "Reworded"]);
    await run("status", { path: main });
    expect((await run("submit", TASK)).failure).toContain("Someone else has pushed");
    expect(github.tip(BRANCH)).toBe(theirs);

    await run("refresh", TASK);
    github.faults.before(/git push refs\/heads\/agents/, () => github.push({ "race.txt": "" }, { branch: BRANCH }));
    expect((await run("submit", TASK)).outcome).toBe("refused");
    expect(Object.keys(github.files(BRANCH))).toEqual(expect.arrayContaining(["fix.txt", "race.txt"]));
  });

  it("refuses a link that was committed by force, and a rebase that would replace an ignored file", async () => {
    const { github, main, run } = await hostedStory({ config: { worktree: { link: "node_modules" } } });
    await write(main, { "node_modules/a": "" });
    const { path } = await run("open", TASK);
    await git(path, ["add", "--force", "node_modules"]);
    await commit(path, { "work.txt": "" });
    expect((await run("submit", TASK)).failure).toContain("which must never be committed");

    await git(path, ["rm", "--quiet", "--cached", "node_modules"]);
    await git(path, ["commit", "--quiet", "--amend", "--no-edit"]);
    await write(path, { ".env": "mine\n" });
    github.push({ ".env": "theirs\n" });
    expect((await run("submit", TASK)).failure).toContain("would replace the ignored file here");
    expect(await readFile(join(path, ".env"), "utf8")).toBe("mine\n");
  });

  it("runs the user's pre-push hook, and says what it said", async () => {
    const { github, main, run } = await withWork();
    await write(main, { ".git/hooks/pre-push": "#!/bin/sh\necho lint failed >&2\nexit 1\n" });
    await chmod(join(main, ".git/hooks/pre-push"), 0o755);
    expect((await run("submit", TASK)).failure).toContain("lint failed");
    expect(github.branches()).toEqual(["main"]);
  });

  it.each(["local", "local_autonomous"])("never pushes, not even a claim, at the level %s", async (autonomy) => {
    const { github, run } = await withWork({ config: { guard: { autonomy } } });
    expect(await run("submit", TASK)).toMatchObject({ outcome: "local", failure: undefined });
    expect(github.requests({ write: true })).toEqual([]);
  });

  it("enqueues at `auto_merge`, but only what the guard allows", async () => {
    const { github, run, path } = await withWork(
      { config: { guard: { autonomy: "auto_merge" } } },
      { "docs/a.md": "" },
    );
    github.ci.workflow("ci.yml", () => job("test", true, { duration: Infinity }));
    expect((await run("submit", TASK)).result).toMatchObject({
      draft: false,
      guard: { decision: "hold", outcome: "none" },
    });
    github.ci.addRun(github.pull(2));
    for (const each of github.ci.runs().filter(({ status }) => status !== "completed")) github.ci.delete(each);
    expect((await run("submit", TASK)).result.guard).toMatchObject({ outcome: "enqueued" });
    await commit(path, { "src/app.js": "" });
    expect((await run("submit", TASK)).result.guard).toMatchObject({ outcome: "taken-back" });
  });

  it("explains the setting that Actions needs to open pull requests [1.13]", async () => {
    const { github, run } = await withWork();
    const { failure } = await run("submit", TASK, { GH_TOKEN: github.token() });
    expect(failure).toContain("Allow GitHub Actions to create and approve pull requests");
  });
});

it("keeps the token from the user's commands", async () => {
  const { run } = await localStory();
  const inputs = { ...TASK, setup: 'test "$GH_TOKEN$GITHUB_TOKEN$OTHER" = kept' };
  expect((await run("open", inputs, { GH_TOKEN: "a", GITHUB_TOKEN: "b", OTHER: "kept" })).outcome).toBe("opened");
});
