import { lstat, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { UsageError } from "../../src/runtime/errors.js";
import { commit, git, write } from "./checkout.js";
import { agent, hostedStory, localStory } from "./story.js";

const TASK = { task: "12" };

describe("open", () => {
  it("starts from the freshly fetched base, out of reach of prune and of the main checkout's status", async () => {
    const { github, main, run } = await hostedStory();
    const tip = github.push({ "new.txt": "pushed after the clone\n" });
    const { path, result, text } = await run("open", TASK);

    expect(result).toMatchObject({ outcome: "opened", branch: "agents/12/ann", freshness: "fresh" });
    expect(text).toMatch(/\nNext: Work and commit there, then run `signalbox submit --task 12`\.$/);
    expect([await git(path, ["rev-parse", "HEAD"]), await git(main, ["status", "--porcelain"])]).toEqual([tip, ""]);
    const record = JSON.parse(await readFile(join(main, ".git/worktrees/12-ann/signalbox.json"), "utf8"));
    expect(record.owner).toMatchObject({ name: "ann", process: { pid: process.ppid, started: expect.any(String) } });

    const head = await commit(path, { "work.txt": "precious\n" });
    await rm(path, { recursive: true });
    await git(main, ["worktree", "prune", "--expire=now"]);
    expect(await run("open", TASK)).toMatchObject({ outcome: "found", path });
    expect([await git(path, ["rev-parse", "HEAD"]), await git(path, ["status", "--porcelain"])]).toEqual([head, ""]);
  });

  it("is safe to repeat, and a later process finds the worktree by its task", async () => {
    const { run } = await localStory();
    const first = agent();
    const { path } = await run("open", { ...TASK, pid: first.pid });
    await write(path, { "draft.txt": "unsaved\n" });
    expect((await run("open", { ...TASK, pid: first.pid })).outcome).toBe("found");
    expect((await run("open", TASK)).failure).toMatch(/`ann` \(process \d+\) owns .* and is running/);

    await first.kill();
    expect(await run("open", TASK)).toMatchObject({ path, text: expect.stringContaining("signalbox rebind") });
    expect(await readFile(join(path, "draft.txt"), "utf8")).toBe("unsaved\n");
  });

  it("gives a task to one of two workers on different machines, although they share a name [BL-01]", async () => {
    const { run, clone } = await hostedStory();
    const other = await clone();
    const workers = [agent(), agent()];
    const outcomes = await Promise.all(
      [run, other.run].map((each, index) => each("open", { ...TASK, pid: workers[index]!.pid })),
    );
    expect(outcomes.map(({ outcome }) => outcome).sort()).toEqual(["opened", "refused"]);
    expect(outcomes.find(({ failure }) => failure)!.failure).toContain("is working on the task `12`");
  });

  it("does not take a task from a worker whose launcher has ended [WT-07], but does from a dead one", async () => {
    const { run } = await localStory();
    const launcher = agent();
    const { path } = await run("open", { ...TASK, pid: launcher.pid });
    const worker = agent(path);
    await launcher.kill();
    expect((await run("open", { ...TASK, owner: "bo" })).failure).toContain(`The process ${worker.pid} is working in`);
    await worker.kill();
    expect((await run("open", { ...TASK, owner: "bo" })).result.branch).toBe("agents/12/bo");
  });

  it("serves many tasks at once", async () => {
    const { run } = await localStory();
    const opened = await Promise.all(["1", "2", "3", "4", "5"].map((task) => run("open", { task })));
    expect(opened.map(({ outcome, failure }) => failure ?? outcome)).toEqual(Array(5).fill("opened"));
  });

  it("carries on a published branch, but not one that has been squashed in", async () => {
    const { github, run, clone } = await hostedStory();
    const pull = github.openPull({ branch: "agents/12/ann" });
    expect(await git((await run("open", TASK)).path, ["rev-parse", "HEAD"])).toBe(pull.head);
    await run("rescue", TASK);
    pull.merge();
    expect(await git((await (await clone()).run("open", TASK)).path, ["rev-parse", "HEAD"])).toBe(github.tip());
  });

  it("links ignored paths, which `git add` does not take, and runs the set-up until it has succeeded", async () => {
    const worktree = { link: ["node_modules/", ".env"], setup: "test -e ../../../go && echo ran >> .setup-log" };
    const { main, run } = await localStory({ config: { worktree } });
    await write(main, { "node_modules/a/index.js": "", ".env": "SECRET=1\n" });
    expect((await run("open", TASK)).failure).toMatch(/The set-up command `test.*` failed \(1\)/);
    await write(main, { go: "" });
    await run("open", TASK);
    const { path } = await run("open", TASK);

    expect((await lstat(join(path, "node_modules"))).isSymbolicLink()).toBe(true);
    expect(await readFile(join(path, ".setup-log"), "utf8")).toBe("ran\n");
    expect(await git(path, ["status", "--porcelain"])).toBe("?? .setup-log");
  });

  it("stops a set-up command that takes too long, and all that it started", async () => {
    const { run } = await localStory({ config: { worktree: { "command-timeout": "0.3s" } } });
    expect((await run("open", { ...TASK, setup: "sleep 600 & sleep 600" })).failure).toContain("did not finish within");
    expect((await run("cleanup", { ...TASK, pid: agent().pid })).outcome).toBe("removed");
  });

  it.each([
    [{}, "takes either `task` or `adhoc`"],
    [{ task: "../x" }, "It must be letters, digits and dashes"],
    [{ task: "1", base: "mian" }, "There is no branch `mian`."],
    [{ task: "1", link: "app.txt" }, "`app.txt` in `link` is not ignored by git."],
    [{ task: "1", link: "../elsewhere" }, "is not a path inside the checkout"],
    [{ task: "1", path: "/" }, "git finds no repository in `/`"],
  ])("explains the mistake in %o", async (inputs, message) => {
    const failure = (await localStory()).run("open", inputs);
    await expect(failure).rejects.toThrow(UsageError);
    await expect(failure).rejects.toThrow(message);
  });

  it("makes up a name for work that has no task", async () => {
    const { run } = await localStory();
    expect((await run("open", { adhoc: "true" })).result.branch).toMatch(/^agents\/adhoc-[\da-f]{6}\/ann$/);
  });
});

describe("a job's post step", () => {
  it("saves unpublished work to a rescue branch, without ignored files, and gives up the task", async () => {
    const { github, run, clone } = await hostedStory();
    const { path, postSteps } = await run("open", TASK, github.startJob().env);
    await commit(path, { "done.txt": "committed\n" });
    await write(path, { "app.txt": "edited\n", "new.txt": "untracked\n", ".env": "SECRET=1\n" });
    const { operation, ...inputs } = postSteps[0]!;

    const { result } = await run(operation!, inputs);
    const saved = github.files(result["rescue-branch"] as string);
    expect(saved).toMatchObject({ "done.txt": "committed\n", "app.txt": "edited\n", "new.txt": "untracked\n" });
    expect(saved).not.toHaveProperty([".env"]);
    expect((await (await clone()).run("open", { ...TASK, owner: "bo" })).outcome).toBe("opened");
  });

  it("saves nothing once the work is submitted", async () => {
    const { github, run } = await hostedStory();
    await commit((await run("open", TASK)).path, { "done.txt": "" });
    await run("submit", TASK);
    expect((await run("rescue", TASK)).outcome).toBe("nothing-to-save");
    expect(github.branches().sort()).toEqual(["agents/12/ann", "main"]);
  });
});

describe("status and conflicts", () => {
  it("show each worktree, and the files that live peers also touch", async () => {
    const { run } = await localStory();
    const [live, dead] = [agent(), agent()];
    const open = async (task: string, pid?: string) => (await run("open", { task, pid })).path;
    const paths = [await open("1"), await open("2", live.pid), await open("3", dead.pid)];
    await commit(paths[0]!, { "app.txt": "mine\n", "shared.txt": "" });
    await write(paths[0]!, { "both new.txt": "" });
    await commit(paths[1]!, { "app.txt": "theirs\n", "own.txt": "" });
    await write(paths[1]!, { "both new.txt": "" });
    await write(paths[2]!, { "shared.txt": "" });
    await dead.kill();

    const { result, failure } = await run("conflicts", { task: "1" });
    expect([result.overlaps, failure]).toMatchObject([[{ task: "2", files: ["app.txt", "both new.txt"] }], undefined]);
    expect((await run("status")).result.worktrees).toMatchObject([
      { task: "1", liveness: "live", unpublished: 1, dirty: ["both new.txt"], freshness: "fresh" },
      { task: "2", liveness: "live" },
      { task: "3", liveness: "dead", unpublished: 0 },
    ]);
  });
});
