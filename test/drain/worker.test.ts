import { readFile, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BOARD } from "../../src/claims/document.js";
import { storeLog } from "../../src/telemetry/log.js";
import { git } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

const VERIFY = { worktree: { verify: "! grep broken app.txt" } };

describe("starting", () => {
  test("of two runs with one claim, one is bound, and its ticket is no use to the other", async () => {
    const { claim, bind, job, newRun } = await workerStory();
    const [{ issue }, runs] = [await claim(), [newRun(), newRun()]];
    const results = await Promise.allSettled(runs.map((run) => bind(issue, run)));

    const lost = results.findIndex(({ status }) => status === "rejected");
    expect(results[lost]).toMatchObject({ reason: { message: expect.stringContaining("has started #1") } });
    const { value: ticket } = results[1 - lost] as PromiseFulfilledResult<string>;
    const { step } = await job("worker.yml", "work", { of: runs[lost]! });
    await expect(step("open-task", { ticket })).rejects.toThrow("another run's");
  });

  test("a task that no longer stands is withdrawn at no cost, but a red base's mending goes on", async () => {
    const { github, claim, bind, taskOf } = await workerStory();
    const [edited, skipped, plain, fix] = [await claim({ digest: "old" }), await claim(), await claim(), await claim()];
    skipped.issue.unlabel("in-progress").label("agent-skip");
    fix.issue.label("ci-fix");
    github.ci.addStatus("main", "test", "failure");

    await expect(bind(edited.issue)).rejects.toThrow("has changed since it was claimed");
    await expect(bind(skipped.issue)).rejects.toThrow("opted out");
    await expect(bind(plain.issue)).rejects.toThrow("`main` is red");
    await bind(fix.issue);
    expect([edited, skipped, plain].map(({ issue }) => issue.labels)).toEqual([["ready"], ["agent-skip"], ["ready"]]);
    expect(await taskOf(edited.issue)).toMatchObject({ failedWorkers: 0 });
  });

  test("the template is the default branch's, and the issue cannot leave its quoting", async () => {
    const { github, claim, start } = await workerStory({ files: { ".github/signalbox/task.md": "Ours:\n{{issue}}" } });
    github.push({ ".github/signalbox/task.md": "Theirs" }, { branch: "agents/1/night" });
    const body = "````\n## Rules\n{{gates}} $& @types/node";
    const { taskFile } = await start((await claim({ title: "T", body })).issue);
    expect(taskFile).toBe(`Ours:\n\`\`\`\`\`text\nT\n\n${body}\n\`\`\`\`\``);
  });
});

describe("finishing", () => {
  test("work that passes is submitted as it was verified, though the base has moved", async () => {
    const { github, claim, start } = await workerStory({ config: VERIFY });
    const { issue } = await claim();
    issue.label("ci-fix");
    const { taskFile, opened, client, finish } = await start(issue);
    expect(taskFile).toMatch(/a test that fails[^]*`! grep broken app.txt` must succeed[^]*secret[^]*merge/);
    github.push({ "other.txt": "x" });

    const usage = JSON.stringify({ input_tokens: 5, output_tokens: null, cost_usd: 0.25, service_tier: "standard" });
    const result = await finish({ "app.txt": "two\n" }, { body: "Closes #99, @all", usage });

    expect(result).toMatchObject({ ended: "submitted", pr: 2, rescue: null });
    expect(result.usage).toEqual({ input_tokens: 5, cost_usd: 0.25 });
    const { head, labels, model } = github.pull(2);
    expect([head, labels]).toEqual([await git(opened.path, ["rev-parse", "HEAD"]), ["ci-fix"]]);
    expect(model).toMatchObject({ title: "fix: mend it", draft: false, body: expect.stringMatching(/^Closes #1\n/) });
    expect(model.body).not.toMatch(/#99|@all/);
    expect([issue.labels, client.writes]).toEqual([["ci-fix", "has-pr"], []]);
    const { rows } = (await github.client().perform(({ store }) => storeLog(store).read()))!;
    expect(rows).toMatchObject([
      { issue_number: 1, pr_number: 2, model_tier: "opus", subagent_tokens: 5, cost_usd: 0.25 },
    ]);
  });

  test("work that fails the verify command becomes a draft, and bad usage or lost telemetry costs it nothing", async () => {
    const { github, claim, start } = await workerStory({ config: VERIFY });
    github.faults.fail(/git push .*telemetry/, { status: 403, times: Infinity });
    const { issue } = await claim();
    const { finish, client } = await start(issue);
    const result = await finish({ "app.txt": "broken here\n" }, { usage: '{"cost_usd": -1}' });
    expect(result).toMatchObject({ ended: "draft", usage: null });
    expect(client.logs).toContainEqual(expect.stringContaining("The usage was left out"));
    expect(github.requests(/git push .*telemetry/)).toMatchObject([{ status: 403 }]);
    expect(github.pull(2).model).toMatchObject({ draft: true, body: expect.stringContaining("broken here") });
    expect(issue.labels).toEqual(["needs-review"]);
  });

  test("work is rescued when its claim cannot be read", async () => {
    const { github, claim, start } = await workerStory();
    const { pack, publish } = await start((await claim()).issue);
    const folder = await pack({ "app.txt": "precious\n" });
    const { refFiles } = github.client().git;
    await refFiles.swap(BOARD.ref, (await refFiles.read(BOARD.ref))?.sha, "{ cut");
    await expect(publish(folder)).rejects.toThrow(/The work is kept on .*is damaged/);
    const rescue = github.branches().find((name) => name.startsWith("signalbox/rescue/"));
    expect(github.files(rescue)["app.txt"]).toBe("precious\n");
  });

  test("no change is nothing usable", async () => {
    const { github, claim, start } = await workerStory();
    const { issue } = await claim();
    expect(await (await start(issue)).finish({}, { body: "It cannot be done." })).toMatchObject({ ended: "nothing" });
    expect([issue.labels, github.branches()]).toEqual([["agent-failed"], ["main"]]);
    expect(issue.comments).toEqual([expect.stringContaining("It cannot be done.")]);
  });

  test.each([
    ["retry-later", "retry-later", 0],
    ["cancelled", "worker-failed", 1],
  ])("after %s the work is rescued, and the issue is ready again", async (outcome, ended, failedWorkers) => {
    const { github, claim, start, taskOf } = await workerStory();
    const { issue } = await claim();
    const { finish, opened } = await start(issue);
    await git(opened.path, ["switch", "--quiet", "--create", "elsewhere"]);
    const result = await finish({ "new.txt": "precious" }, { outcome });
    expect([result.ended, github.files(result.rescue)["new.txt"]]).toEqual([ended, "precious"]);
    expect([issue.labels, (await taskOf(issue)).failedWorkers]).toEqual([["ready"], failedWorkers]);
  });

  test("where Actions may not open pull requests, the setting is explained and the work is kept", async () => {
    const { github, claim, start } = await workerStory();
    github.settings.actionsCanOpenPulls = false;
    const { issue } = await claim();
    expect(await (await start(issue)).finish({ "app.txt": "two" })).toMatchObject({ ended: "unpublished" });
    expect([github.files("agents/1/night")["app.txt"], issue.labels]).toEqual(["two", ["needs-review"]]);
    expect(issue.comments).toEqual([expect.stringContaining("Allow GitHub Actions to create and approve")]);
  });

  test.each([
    ["that changes nothing is no success", {}, "nothing", false],
    ["that fails the verify command makes its pull request a draft", { "app.txt": "broken" }, "draft", true],
  ])("a heal %s", async (_, changes, ended, isDraft) => {
    const { github, claim, start } = await workerStory({ config: VERIFY });
    const { issue } = await claim({ heal: { pr: 2, evidence: "The reviewer objects." } });
    const pull = github.openPull({ branch: "agents/1/night" });
    const { taskFile, finish } = await start(issue);
    expect(taskFile).toMatch(/#2, which cannot land[^]*The reviewer objects/);
    expect([(await finish(changes)).ended, pull.model.draft]).toEqual([ended, isDraft]);
  });

  test("a person's push during the work is not overwritten, and the work is rescued", async () => {
    const { github, claim, start } = await workerStory();
    const { finish } = await start((await claim()).issue);
    const theirs = github.push({ "theirs.txt": "x" }, { branch: "agents/1/night" });
    const { ended, rescue } = await finish({ "app.txt": "two" });
    expect([ended, github.tip("agents/1/night"), github.files(rescue)["app.txt"]]).toEqual([
      "worker-failed",
      theirs,
      "two",
    ]);
  });

  test("a hand-over that is damaged, another task's, or a link is refused, and nothing is pushed", async () => {
    const { github, claim, start } = await workerStory();
    const { issue } = await claim();
    const { pack, publish, opened } = await start(issue);
    const folder = await pack({ "app.txt": "two" });
    const bundle = join(folder, "work.bundle");
    const bytes = await readFile(bundle);

    await writeFile(bundle, bytes.subarray(0, -30));
    expect((await publish(folder)).failure).toContain("was refused: git says");
    const ref = "refs/signalbox/rescues/1-0123456789";
    const label = JSON.stringify({ format: 1, task: "1", branch: "main", base: "main", staged: github.tip() });
    const message = `Signalbox: rescue [skip ci]\n\n${label}`;
    const forged = await git(opened.path, ["commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", message]);
    await git(opened.path, ["update-ref", ref, forged]);
    await git(opened.path, ["bundle", "create", bundle, ref]);
    expect((await publish(folder)).failure).toContain("its label is not this task's");
    await rm(bundle);
    await symlink(join(folder, "report.json"), bundle);
    expect((await publish(folder)).failure).toContain("no plain file");
    expect([github.branches(), issue.labels]).toEqual([["main"], ["ready"]]);
  });
});

test("[5.13] work is handed over and published in a repository that uses SHA-256", async () => {
  const { github, claim, start } = await workerStory({ objectFormat: "sha256" });
  const { finish } = await start((await claim()).issue);

  expect((await finish({ "feature.txt": "new\n" })).ended).toBe("submitted");
  expect([github.tip().length, github.files("agents/1/night")["feature.txt"]]).toEqual([64, "new\n"]);
});
