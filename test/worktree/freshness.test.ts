import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commit, git } from "./checkout.js";
import { hostedStory, localStory } from "./story.js";

const TASK = { task: "12" };

describe("freshness", () => {
  const pushes = (github: { push(files: Record<string, string>): string }, amount: number) => {
    for (let index = 0; index < amount; index++) github.push({ "log.txt": String(Math.random()) });
  };

  it("is lost at more than 20 commits behind, and a shallow clone is not taken for unrelated", async () => {
    const { github, run, clone } = await hostedStory();
    github.push({ "side.txt": "" }, { branch: "side" });
    await run("open", TASK);
    pushes(github, 20);
    expect((await run("freshness", TASK)).result).toMatchObject({ outcome: "fresh", behind: 20 });
    pushes(github, 1);
    expect(await run("freshness", TASK)).toMatchObject({
      outcome: "stale",
      failure: expect.stringContaining("21 commits"),
    });

    const shallow = await clone(["--depth=1", "--branch=side"]);
    expect((await shallow.run("freshness", { base: "main" })).result).toMatchObject({ outcome: "stale", behind: 21 });
  });

  it("is lost when behind an old commit, and is unrelated or unknown when it must be", async () => {
    const { main, run } = await localStory();
    await commit(main, { old: "" }, "Long ago", { GIT_COMMITTER_DATE: "2020-01-01T00:00:00Z" });
    const { path } = await run("open", TASK);
    expect((await run("freshness", TASK)).outcome).toBe("fresh");
    await commit(main, { new: "" });
    expect((await run("freshness", { path })).outcome).toBe("stale");
    await git(path, ["checkout", "--quiet", "--orphan", "fresh-start"]);
    await commit(path, {});
    expect((await run("freshness", TASK)).outcome).toBe("unrelated");
    await git(main, ["remote", "add", "origin", join(main, "nowhere")]);
    expect(await run("freshness", TASK)).toMatchObject({ outcome: "unknown", failure: expect.any(String) });
  });
});
