import { describe, expect, it } from "vitest";
import { hostedStory, localStory } from "../worktree/story.js";

describe("preflight", () => {
  it("warns of an unprotected base and says what still works, and fails without a token that can push", async () => {
    const { github, run } = await hostedStory();
    expect(await run("preflight")).toMatchObject({
      outcome: "warning",
      failure: undefined,
      text: expect.stringMatching(/`main` is unprotected.*the train still work/),
    });
    github.protect({ checks: ["test"] });
    expect(await run("preflight")).toMatchObject({
      outcome: "ok",
      text: expect.stringContaining("`main` requires `test`."),
    });
    const readOnly = github.token({ permissions: { contents: "read" } });
    expect((await run("preflight", {}, { GH_TOKEN: readOnly })).failure).toContain("The token may not push.");
  });

  it("asks the remote for the default branch, in a clone of another", async () => {
    const { github, clone } = await hostedStory();
    github.push({ "feature.txt": "" }, { branch: "feature" });
    const { run } = await clone(["--single-branch", "--branch", "feature"]);
    expect((await run("preflight")).text).toContain("`origin` answers, and has `main`.");
  });

  it("says what works with no remote", async () => {
    expect((await (await localStory()).run("preflight")).text).toMatch(/no remote `origin`.*`land`/);
  });
});
