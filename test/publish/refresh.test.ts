import { describe, expect, it } from "vitest";
import { commit, git } from "../worktree/checkout.js";
import { localStory } from "../worktree/story.js";
import { BRANCH, TASK, withWork } from "./story.js";

describe("refresh", () => {
  const worktree = { "lockfile-command": "cat a/package.json b/package.json > package-lock.json" };
  const files = { "a/package.json": "a1\n", "b/package.json": "b1\n", "package-lock.json": "a1\nb1\n" };

  it("resolves a conflict in a lock file with the command, and pushes", async () => {
    const { github, run, head } = await withWork(
      { files, config: { worktree } },
      { "a/package.json": "a2\n", "package-lock.json": "a2\nb1\n" },
    );
    await run("submit", TASK);
    github.push({ "b/package.json": "b2\n", "package-lock.json": "a1\nb2\n" });
    expect((await run("refresh", TASK)).result).toMatchObject({ outcome: "refreshed", pushed: true, relocked: true });
    expect(github.files(BRANCH)["package-lock.json"]).toBe("a2\nb2\n");
    expect(github.commits(BRANCH).map(({ sha }) => sha)).toContain(head);
    expect((await run("refresh", TASK)).outcome).toBe("up-to-date");
  });

  it.each([
    ["neither side", "work.txt", "other.txt", false],
    ["our side", "a/package.json", "other.txt", true],
    ["the base's side", "work.txt", "b/package.json", true],
  ])("with a manifest changed on %s", async (_, ours, theirs, relocked) => {
    const { main, run } = await localStory({ files, config: { worktree } });
    await commit((await run("open", TASK)).path, { [ours]: "changed\n" });
    await commit(main, { [theirs]: "changed\n" });
    expect((await run("refresh", TASK)).result).toMatchObject({ outcome: "refreshed", relocked, pushed: false });
  });

  it("still rewrites the lock files once a conflict has been resolved by hand", async () => {
    const { main, run } = await localStory({ files, config: { worktree } });
    const { path } = await run("open", TASK);
    await commit(path, { "app.txt": "mine\n" });
    await commit(main, { "app.txt": "theirs\n", "b/package.json": "b2\n" });
    expect((await run("refresh", TASK)).outcome).toBe("refused");
    await git(path, ["merge", "--quiet", "--no-edit", "--strategy-option=ours", "main"]);
    expect((await run("refresh", TASK)).result.relocked).toBe(true);
    expect((await run("refresh", TASK)).result.relocked).toBe(false);
  });

  it("leaves the branch as it was when the command fails, or other files conflict", async () => {
    const { main, run } = await localStory({ files });
    const { path } = await run("open", TASK);
    const head = await commit(path, { "a/package.json": "a2\n", "app.txt": "mine\n" });
    await commit(main, { "other.txt": "" });
    expect(
      (await run("refresh", { ...TASK, "lockfile-command": "echo half > package-lock.json; false" })).outcome,
    ).toBe("error");
    await commit(main, { "app.txt": "theirs\n" });
    expect((await run("refresh", TASK)).failure).toContain("It conflicts with `main` in `app.txt`");
    expect([await git(path, ["rev-parse", "HEAD"]), await git(path, ["status", "--porcelain"])]).toEqual([head, ""]);
  });
});
