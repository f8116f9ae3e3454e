import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commit, git, write } from "../worktree/checkout.js";
import { hostedStory, localStory } from "../worktree/story.js";

const NOT_BOTH = "! test -e left -a -e right";

async function withTasks(...changes: Record<string, string>[]) {
  const story = await localStory();
  const paths: string[] = [];
  for (const [index, files] of changes.entries()) {
    const { path } = await story.run("open", { task: String(index + 1) });
    await commit(path, files);
    paths.push(path);
  }
  const land = (task: number, verify = NOT_BOTH) => story.run("land", { task: String(task), verify });
  const everything = () =>
    Promise.all(
      [
        ["for-each-ref", "refs/heads"],
        ["worktree", "list"],
        ["status", "--porcelain"],
      ].map((args) => git(story.main, args)),
    );
  return { ...story, paths, land, everything };
}

describe("land", () => {
  it("verifies exactly the merged tree, moves the base and its files, and cleans up", async () => {
    const { main, paths, land } = await withTasks({ left: "" });
    await commit(main, { "hotfix.txt": "" });
    await write(paths[0]!, { "node_modules/helper": "" });
    await write(main, { "app.txt": "someone's edit\n" });

    expect((await land(1, "test -e left -a -e hotfix.txt -a ! -e node_modules && grep -q one app.txt")).outcome).toBe(
      "landed",
    );
    expect([existsSync(join(main, "left")), existsSync(paths[0]!)]).toEqual([true, false]);
    expect(await git(main, ["status", "--porcelain"])).toBe("M app.txt");
    expect((await git(main, ["worktree", "list"])).split("\n")).toHaveLength(1);
  });

  it.each([
    ["red", { right: "" }, "echo the cause; false", /the cause\n\nOn top of `main`, `echo.*` failed \(1\)/],
    ["refused", { left: "other\n" }, "true", /conflicts with `main` in `left`/],
    ["red", { right: "" }, "echo mended > app.txt", /changed `app.txt`, so what passed is not what would land/],
  ])("changes nothing when it is %s", async (outcome, files, verify, message) => {
    const { main, land, everything } = await withTasks({ left: "mine\n" });
    await commit(main, files);
    const before = await everything();
    expect(await land(1, verify)).toMatchObject({ outcome, text: expect.stringMatching(message) });
    expect(await everything()).toEqual(before);
  });

  it("takes turns, so that two which pass alone and fail together do not both land", async () => {
    const { main, land } = await withTasks({ left: "" }, { right: "" }, { other: "" });
    const outcomes = await Promise.all([1, 2, 3].map((task) => land(task, `sleep 0.2; ${NOT_BOTH}`)));
    expect(outcomes.map(({ outcome }) => outcome).sort()).toEqual(["landed", "landed", "red"]);
    expect(existsSync(join(main, "left"))).not.toBe(existsSync(join(main, "right")));
  });

  it("does not move a base that moved meanwhile, or over an edit in its checkout", async () => {
    const { main, land } = await withTasks({ "app.txt": "two\n" });
    const sneak = `git -C '${main}' -c user.name=A -c user.email=a@example.com commit --quiet --allow-empty -m Sneak`;
    expect((await land(1, sneak)).failure).toContain("`main` moved while the work was verified");
    await write(main, { "app.txt": "someone's edit\n" });
    expect((await land(1)).failure).toContain("It passed, but `main` could not be moved");
    expect(await readFile(join(main, "app.txt"), "utf8")).toBe("someone's edit\n");
  });

  it("moves a base that is not checked out, and keeps a worktree that has newer work", async () => {
    const { main, paths, land } = await withTasks({ left: "" });
    await git(main, ["switch", "--quiet", "--create", "elsewhere"]);
    expect((await land(1, `touch '${paths[0]}/newer'`)).text).toContain("The worktree was kept. There is newer work");
    expect([await git(main, ["ls-tree", "--name-only", "main", "left"]), existsSync(join(main, "left"))]).toEqual([
      "left",
      false,
    ]);
    await write(paths[0]!, { newer: null });
    expect([(await land(1, "false")).outcome, existsSync(paths[0]!)]).toEqual(["landed", false]);
  });

  it("does not move a base that is being rebased, since aborting that would drop the work", async () => {
    const { main, land } = await withTasks({ left: "" });
    const tip = await commit(main, { "other.txt": "" });
    await git(main, ["rebase", "--interactive", "HEAD^"], { GIT_SEQUENCE_EDITOR: "echo break >" });
    expect((await land(1)).failure).toContain("`main` is being rebased");
    expect(await git(main, ["rev-parse", "main"])).toBe(tip);
  });

  it("needs `local_autonomous` where there is a remote, and then uses no network", async () => {
    const { github, run } = await hostedStory();
    const inputs = { task: "1", autonomy: "local_autonomous" };
    await commit((await run("open", inputs)).path, { left: "" });
    expect((await run("land", { task: "1", verify: "true" })).failure).toContain("work is not landed locally");
    const requests = github.requests().length;
    expect((await run("land", { ...inputs, verify: "true" })).outcome).toBe("landed");
    expect(github.requests()).toHaveLength(requests);
    expect(existsSync(join((await run("open", { ...inputs, task: "2" })).path, "left"))).toBe(true);
  });

  it("refuses to land anything unverified", async () => {
    await expect((await localStory()).run("land", { task: "1" })).rejects.toThrow("Nothing lands unverified.");
  });
});
