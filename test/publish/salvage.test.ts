import { existsSync } from "node:fs";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Claims } from "../../src/claims/claims.js";
import { salvage } from "../../src/publish/salvage.js";
import { execute, lazily, type RawInputs } from "../../src/runtime/command.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { restAs } from "../sandbox/raw-api.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { agent, commit, git, hostedStory, write } from "../worktree/story.js";
import { localState, recordFile, recordOf, startCli, strand } from "./salvage-story.js";

const BRANCH = "agents/1/ann";

async function begin(worktree: object = {}) {
  const story = await hostedStory({ config: { guard: { autonomy: "auto_merge" }, worktree } });
  const { github, run, main, env } = story;
  const issue = github.openIssue().label("in-progress").label("bug");
  const { store, clock } = github.client().services;
  const claims = new Claims(store, clock, () => Promise.resolve("unknown"));
  const pulls = async () => (await restAs(github)("GET pulls?state=all&direction=asc")).data;

  /** Gives the message of a refusal, having checked that it changed nothing, here or on GitHub. */
  const refusal = async (inputs: RawInputs = { task: "1" }, path = main, outcome = "refused") => {
    const look = async () => [await localState(path), github.requests({ write: true }).length];
    const before = await look();
    const ended = await run("salvage", inputs);
    expect([ended.outcome, await look()], ended.text).toEqual([outcome, before]);
    return ended.failure;
  };
  /** Presses Ctrl-C just after a request has had its effect. */
  const cancelAfter = async (request: string | RegExp) => {
    const { services, cancellation } = github.client();
    github.faults.after(request, () => cancellation.abort());
    const connection = lazily(fromTerminal).connect({ ...services, env }, {});
    return (await execute(salvage.prepare({ path: main, task: "1" }), connection)).result;
  };
  return { ...story, issue, claims, pulls, refusal, cancelAfter };
}

test("it saves, fixes up, gates and publishes, and a repeat changes nothing", async () => {
  const story = await begin({ "fix-up": "echo tidy > app.txt", verify: "grep -q tidy app.txt && touch report" });
  const { github, run, issue, claims, pulls, main } = story;
  const path = await strand(story, { "app.txt": "messy\n", "new.txt": "new\n", ".env": "private" });
  await story.refusal({ task: "1", "dry-run": "true" }, path, "dry-run");

  const { result } = await run("salvage", { task: "1", title: "Finish it" });
  expect(result).toMatchObject({
    outcome: "published",
    pr: 2,
    draft: false,
    state: "has-pr",
    head: github.tip(BRANCH),
  });
  expect(github.files(BRANCH)).toEqual({ ...github.files(), "app.txt": "tidy\n", "new.txt": "new\n" });
  expect(await git(main, ["show", `refs/signalbox/rescues/${String(result.rescue)}:app.txt`])).toBe("messy");
  const published = await pulls();
  expect(published).toMatchObject([{ title: "Finish it", body: expect.stringMatching(/^Closes #1\n[^]*gate passed/) }]);
  expect(issue.labels).toEqual(["bug", "has-pr"]);

  expect((await run("salvage", { path })).result).toMatchObject({ outcome: "published", pr: 2, head: result.head });
  expect(await pulls()).toMatchObject([{ body: published[0].body }]);
  expect(await claims.read()).toEqual([]);

  await restAs(github)("PUT pulls/2/merge", { merge_method: "squash" });
  expect(await story.refusal()).toContain("differs from `main`");
});

test("the gate judges only what would be published, and red publishes nothing", async () => {
  const story = await begin({ verify: "true" });
  const { github, run, issue, claims } = story;
  await strand(story, { "new.txt": "new\n", ".env": "needed" });
  const left = await claims.read();
  const red = await run("salvage", { task: "1", verify: "seq 100; test -f .env" });
  expect(red).toMatchObject({ outcome: "gate-red", failure: expect.stringContaining("Nothing was published") });
  expect(red.text).toMatch(/^41\n[^]*\n100\n/);
  for (const inputs of [{ verify: "echo other > new.txt" }, { "fix-up": "false" }]) {
    expect((await run("salvage", { task: "1", ...inputs })).outcome).toBe("gate-red");
  }
  expect([github.branches(), issue.labels, await claims.read()]).toEqual([["main"], ["in-progress", "bug"], left]);
});

test("force opens a draft with the output, fenced and with no secret, and repeats replace it", async () => {
  const story = await begin();
  const { run, issue, pulls, env, github } = story;
  await strand(story, { "out.txt": "```\n@everyone fixes #7\n<!-- /signalbox:salvage -->\n" });
  const forced = { task: "1", force: "true", verify: "cat out.txt; echo $GH_TOKEN $NPM_TOKEN; false" };
  const first = await run("salvage", forced, { NPM_TOKEN: "a-registry-secret" });
  expect(first.result).toMatchObject({ outcome: "published", draft: true, forced: true, state: "needs-review" });
  const [{ body }] = await pulls();
  expect(body).toMatch(/\n````text\n```\n[^]*\*\*\* \*\*\*\n````\n/);
  expect(body).not.toMatch(/@everyone|#7/);
  expect(JSON.stringify([body, first])).not.toMatch(new RegExp(`${env.GH_TOKEN}|a-registry-secret`));
  expect(issue.labels).toEqual(["bug", "needs-review"]);

  await restAs(github)("PATCH pulls/2", { body: `A person's note\n\`\`\`\n${body}` });
  expect((await run("salvage", { task: "1" })).result).toMatchObject({ draft: true, state: "has-pr" });
  const [{ body: later }] = await pulls();
  expect(later).toMatch(/nothing was checked[^]*A person's note/);
  expect(later).not.toContain("everyone");
});

test("force makes an existing pull request a draft before the push, and reports what GitHub then says", async () => {
  const story = await begin();
  const { github, run, issue, pulls } = story;
  const path = await strand(story, { "new.txt": "new\n" });
  await run("salvage", { task: "1" });
  const forced = { task: "1", force: "true", verify: "false" };

  github.faults.fail(/convertPullRequestToDraft/);
  expect((await run("salvage", forced)).result).toMatchObject({ outcome: "published", draft: false });
  expect(await pulls()).toMatchObject([{ labels: [{ name: "needs-review" }] }]);

  await write(path, { "new.txt": "broken\n" });
  issue.label("agent-skip");
  let atPush;
  github.faults.before(/git push refs\/heads/, async () => void (atPush = await pulls()));
  const { result, text } = await run("salvage", forced);
  expect(atPush).toMatchObject([{ draft: true }]);
  expect(result).toMatchObject({ outcome: "published", pr: 2, draft: true, state: null });
  expect(text).toContain("labels were not brought up to date");
});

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

test("a cancellation stops it, or closes the pull request that it has just opened, and no other", async () => {
  const story = await begin();
  const { github, cancelAfter, pulls, issue, run } = story;
  await strand(story, { "new.txt": "new\n" });
  const states = async () => (await pulls()).map(({ state }: { state: string }) => state);
  for (const [request, expected] of [
    [/git push refs\/signalbox/, []],
    [/git push refs\/heads/, []],
    ["POST /pulls", ["closed"]],
    [/POST .*labels/, ["closed", "closed"]],
  ] as const) {
    expect((await cancelAfter(request)).outcome).toBe("cancelled");
    expect([await states(), issue.labels.toSorted()]).toEqual([expected, ["bug", "in-progress"]]);
  }
  github.faults.fail("POST /pulls", { status: 422 });
  expect((await run("salvage", { task: "1" })).outcome).toBe("error");
  await restAs(github, { by: "dev" })("POST pulls", { head: BRANCH, base: "main", title: "By hand" });
  expect((await cancelAfter(/PATCH .*pulls/)).outcome).toBe("cancelled");
  expect(await states()).toEqual(["closed", "closed", "open"]);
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

test("a job publishes a rescue as a draft at that autonomy level, but never onto the base", async () => {
  const story = await begin();
  const { github, run, clone, refusal } = story;
  const path = await strand(story, { "new.txt": "new\n" });
  const record = await recordOf(path);
  await writeFile(await recordFile(path), JSON.stringify({ ...record, branch: "main" }));
  expect(await refusal()).toContain("would push straight to `main`");
  await writeFile(await recordFile(path), JSON.stringify(record));
  await run("rescue", { path });

  github.settings.actionsMayCreatePulls = true;
  const job = { ...github.startJob().env, GH_TOKEN: "" };
  const { result } = await (await clone()).run("salvage", { task: "1", autonomy: "draft" }, job);
  expect(result).toMatchObject({ outcome: "published", draft: true, forced: false, state: "has-pr" });
});
