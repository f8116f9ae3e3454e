import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commit, git, write } from "./checkout.js";
import { agent, hostedStory, localStory } from "./story.js";

const TASK = { task: "12" };

describe("cleanup", () => {
  it("refuses unpublished commits, then an open pull request, and removes it once that is squashed in", async () => {
    const { github, main, run } = await hostedStory();
    const { path } = await run("open", TASK);
    await commit(path, { "work.txt": "" });
    expect((await run("cleanup", TASK)).failure).toContain("It has 1 unpublished commit.");
    await run("submit", { ...TASK, draft: "false" });
    expect((await run("cleanup", TASK)).failure).toContain("#1 is open.");

    github.pull(1).merge();
    github.deleteBranch("agents/12/ann");
    expect((await run("cleanup", TASK)).result).toMatchObject({ outcome: "removed", rescue: null });
    expect([existsSync(path), await git(main, ["branch", "--list", "agents/*"])]).toEqual([false, ""]);
    expect(await run("cleanup", TASK)).toMatchObject({ outcome: "absent", failure: undefined });
  });

  it("refuses a live peer's worktree and uncommitted work, which `force` saves first", async () => {
    const { main, run } = await localStory();
    const { path } = await run("open", { ...TASK, pid: agent().pid });
    await write(path, { "draft.txt": "unsaved\n" });
    expect((await run("cleanup", TASK)).failure).toMatch(/and is running\. It has uncommitted changes: `draft.txt`/);
    const { rescue } = (await run("cleanup", { ...TASK, force: "true" })).result;
    expect([existsSync(path), await git(main, ["show", `refs/signalbox/rescues/${rescue}:draft.txt`])]).toEqual([
      false,
      "unsaved",
    ]);
  });

  it("keeps ignored files locally, and never enters a link [WT-02, WT-05]", async () => {
    const { main, run } = await localStory({ config: { worktree: { link: "node_modules" } } });
    await write(main, { "node_modules/marker": "still here\n" });
    await write((await run("open", TASK)).path, { ".env": "SECRET=1\n" });
    const { rescue } = (await run("cleanup", TASK)).result;
    expect(await readFile(join(main, `.git/signalbox/rescues/${rescue}/ignored/.env`), "utf8")).toBe("SECRET=1\n");
    expect(await readFile(join(main, "node_modules/marker"), "utf8")).toBe("still here\n");
  });

  it("refuses a worktree that has lost its `.git` file, even with `force` [WT-06]", async () => {
    const { run } = await localStory();
    const { path } = await run("open", TASK);
    await write(path, { ".git": null, "draft.txt": "" });
    expect((await run("cleanup", { path, force: "true" })).failure).toContain("has lost its `.git` file");
    expect(existsSync(join(path, "draft.txt"))).toBe(true);
  });
});
