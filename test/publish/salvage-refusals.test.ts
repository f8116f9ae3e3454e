import { existsSync } from "node:fs";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import type { RawInputs } from "../../src/runtime/command.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { commit, git, write } from "../worktree/checkout.js";
import { agent } from "../worktree/story.js";
import { begin, BRANCH, localState, recordFile, recordOf, startCli, strand } from "./salvage-story.js";

test("[WT-07] it refuses while the owner runs, a process is in the tree, or a claim holds", async () => {
  const { run, refusal, claims } = await begin();
  const worker = agent();
  const { path } = await run("open", { task: "1", pid: worker.pid });
  await write(path, { "new.txt": "new\n" });
  expect(await refusal({ task: "1" }, path)).toContain("is running");
  const launched = agent(path);
  await worker.kill();
  expect(await refusal({ task: "1" }, path)).toContain(`process ${launched.pid} is working`);
  await launched.kill();

  const [record, [claim]] = [await recordOf(path), await claims.read()];
  const owner = { name: "ann", process: { host: "elsewhere", pid: 1 } };
  await writeFile(await recordFile(path), JSON.stringify({ ...record, owner }));
  await claims.take({ ...claim!, owner });
  expect(await refusal({ task: "1" }, path)).toContain("is working on the task");
  await claims.take({ ...claim!, owner, expiresAt: Date.now() - 1 });
  expect((await run("salvage", { task: "1", "dry-run": "true" })).outcome).toBe("dry-run");

  // After a restart the claim has not expired, but the record shows that its owner is dead.
  await claims.take({ ...claim!, owner });
  await writeFile(await recordFile(path), JSON.stringify({ ...record, owner, host: { ...record.host, boot: "last" } }));
  expect((await run("salvage", { task: "1" })).outcome).toBe(record.host.boot ? "published" : "refused");
});

test("it refuses when there is no work, or a choice, and finds nothing for an unknown task", async () => {
  const story = await begin();
  const { refusal, run, main } = story;
  const first = await strand(story, {});
  const record = await recordOf(first);
  await writeFile(await recordFile(first), JSON.stringify({ ...record, stage: "created" }));
  expect(await refusal({ path: first })).toContain("never fully checked out");
  await writeFile(await recordFile(first), JSON.stringify(record));
  expect(await refusal()).toContain("Nothing in");
  await commit(first, { "new.txt": "new\n" });
  await rm(join(first, "new.txt"));
  expect(await refusal()).toContain("Nothing in");
  const second = await strand(story, { "other.txt": "other\n" }, { owner: "bob" });
  expect((await run("salvage", { task: "1", "dry-run": "true" })).path).toBe(second);
  await write(first, { "new.txt": "new\n" });
  expect(await refusal()).toContain("several places");
  expect((await run("salvage", { path: first, "dry-run": "true" })).path).toBe(first);
  expect(await refusal({ path: first, task: "2" })).toContain("not of `2`");
  for (const inputs of [{ task: "2" }, { rescue: "none" }, {}]) await refusal(inputs, main, "not-found");
});

test("[WT-06, WT-08] it refuses a tree that is not its own registered worktree, or cannot be committed whole", async () => {
  const story = await begin();
  const { refusal, main } = story;
  const path = await strand(story, { "app.txt": "two\n" });
  const elsewhere = await temporaryFolder({});
  await cp(path, join(elsewhere, "copy"), { recursive: true });
  expect(await refusal({ path: join(elsewhere, "copy"), task: "1" })).toContain("not a registered worktree");
  await git(main, ["worktree", "add", "--quiet", join(elsewhere, "by-hand")]);
  expect(await refusal({ path: join(elsewhere, "by-hand") })).toContain("did not open");

  await git(path, ["init", "--quiet", "inner"]);
  expect(await refusal()).toContain("repository of its own");
  await git(path, ["update-index", "--assume-unchanged", "app.txt"]);
  expect(await refusal()).toContain("overlook");
  await git(path, ["switch", "--quiet", "--detach"]);
  expect(await refusal()).toContain("not on its branch");
  await rm(join(path, ".git"));
  for (const inputs of [{ task: "1" }, { path }]) expect(await refusal(inputs)).toContain("lost its `.git` file");
});

test("a rescue branch is checked before it is restored, and a repeat on another machine goes on from the first", async () => {
  const story = await begin({ "max-open-prs": 1 });
  const { github, run, clone, pulls } = story;
  const path = await strand(story, { "new.txt": "new\n" });
  const rescue = String((await run("rescue", { path })).result["rescue-branch"]);
  const runner = await clone(["--depth=1"]);
  const refused = async (inputs: RawInputs = {}) => {
    const before = [await localState(runner.main), github.requests({ write: true }).length];
    const { outcome, failure } = await runner.run("salvage", { rescue, owner: "actions", ...inputs });
    expect([outcome, await localState(runner.main), github.requests({ write: true }).length]).toEqual([
      "refused",
      ...before,
    ]);
    return failure;
  };
  expect(await refused({ autonomy: "local" })).toContain("Nothing is pushed");
  const other = github.openPull({ branch: "agents/9/ann" });
  expect(await refused()).toContain("1 open pull request already");
  other.close();
  github.push({ "theirs.txt": "theirs" }, { branch: BRANCH });
  expect(await refused()).toContain("Someone else has pushed");
  github.deleteBranch(BRANCH);

  const { result } = await runner.run("salvage", { rescue, setup: "touch .env", "fix-up": "test -f .env" });
  expect(result).toMatchObject({ outcome: "published", branch: BRANCH, pr: 3 });
  expect(github.files(BRANCH)).toEqual({ ...github.files(), "new.txt": "new\n" });
  const again = await (await clone()).run("salvage", { task: "1" });
  expect(again.result).toMatchObject({ outcome: "published", pr: 3, head: result.head });
  expect([(await pulls()).length, github.branches()]).toEqual([2, expect.arrayContaining([rescue])]);
});

test("a real salvage reserves the task until SIGTERM ends it, and one that is killed is no obstacle", async () => {
  const story = await begin();
  const { main, env, claims, refusal, run, github } = story;
  const path = await strand(story, { "new.txt": "new\n" });
  const marker = join(await temporaryFolder({}), "gating");
  const gating = startCli(main, env, ["salvage", "--task", "1", "--verify", `touch '${marker}'; sleep 600`]);
  await vi.waitUntil(() => existsSync(marker), { timeout: 50_000 });
  expect(await claims.read()).toMatchObject([{ purpose: "salvage" }]);
  expect(await refusal()).toContain("is salvaging the task");
  expect((await run("rebind", { task: "1", "dry-run": "true" })).failure).toContain("is salvaging the task");
  gating.child.kill("SIGTERM");
  expect(await gating.ended).toMatchObject({ signal: "SIGTERM", result: { outcome: "cancelled" } });
  expect([await claims.read(), github.branches()]).toMatchObject([[{ purpose: "work" }], ["main"]]);

  const doomed = startCli(main, env, ["salvage", "--task", "1"]);
  github.faults.after(/git push refs\/heads/, () => void doomed.child.kill("SIGKILL"));
  expect((await doomed.ended).signal).toBe("SIGKILL");
  expect((await run("salvage", { task: "1" })).outcome).toBe("published");
  expect([await readFile(join(path, "new.txt"), "utf8"), await claims.read()]).toEqual(["new\n", []]);
});
