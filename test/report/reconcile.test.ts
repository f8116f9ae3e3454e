import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/runtime/clock.js";
import { job, type StoryPull } from "../sandbox/index.js";
import { logFile, story as telemetryStory } from "../telemetry/story.js";

function story(files?: Record<string, string>) {
  const world = telemetryStory(files);
  const { github, append, run, rows } = world;
  github.ci.workflow("ci.yml", ({ files }) => job("test", files["state"] !== "broken"), { on: "pull_request" });
  const issue = github.openIssue().label("bug");
  return {
    ...world,
    issue,
    now: () => new Date(github.clock.now()).toISOString(),
    async reconciled({ number }: StoryPull, more: object = {}) {
      await github.ci.settle();
      await append({ issue_number: issue.number, pr_number: number, ...more });
      await run("reconcile");
      return (await rows())[0];
    },
  };
}

describe("the first pass", () => {
  it("is CI's result on the first head, however many commits that had", async () => {
    const { github, reconciled, now } = story();
    for (const name of ["a", "b"]) github.push({ [`apps/web/${name}`]: "" }, { branch: "work" });
    const pull = github.openPull({ branch: "work" });
    await github.ci.settle();
    pull.merge();
    expect(await reconciled(pull)).toEqual({
      ...{ issue_number: 1, pr_number: 2, labels: ["bug"], zones: ["apps/web"], ci_first_pass: true, rework_cycles: 0 },
      ...{ merged: true, merged_at: expect.stringContaining(now().slice(0, 15)), reconciled: true },
    });
  });

  it.each([false, true])("failed, though the fix was pushed with force: %s", async (force) => {
    const { github, reconciled } = story();
    const pull = github.openPull({ files: { state: "broken" } });
    await github.ci.settle();
    pull.push({ state: "mended" }, { force });
    await github.ci.settle();
    expect(await reconciled(pull.merge())).toMatchObject({ ci_first_pass: false, rework_cycles: 1 });
  });

  it("failed, though running it again passed", async () => {
    const { github, reconciled } = story();
    let attempts = 0;
    github.ci.workflow("ci.yml", () => job("test", ++attempts > 1));
    const pull = github.openPull();
    await github.ci.settle();
    github.ci.rerun(github.ci.runs({ workflow: "ci.yml" })[0]!);
    expect(await reconciled(pull)).toEqual({ issue_number: 1, pr_number: 2, labels: ["bug"], ci_first_pass: false });
  });

  it("is not known if CI was cancelled, or never ran", async () => {
    const cancelled = story();
    const pull = cancelled.github.openPull();
    cancelled.github.ci.cancel(cancelled.github.ci.runs({ workflow: "ci.yml" })[0]!);
    await cancelled.github.advance(MINUTE);
    pull.push({ more: "" });
    await cancelled.github.ci.settle();
    expect(await cancelled.reconciled(pull.merge())).not.toHaveProperty("ci_first_pass");

    const { github, reconciled } = story();
    github.ci.disable("ci.yml");
    const row = await reconciled(github.openPull().push({ more: "" }).merge());
    expect(Object.keys(row!).filter((key) => /first|rework/.test(key))).toEqual([]);
  });

  it("counts only the checks that the gate counts", async () => {
    const { github, reconciled } = story({ ".github/signalbox.yml": "gate:\n  checks: test\n" });
    const pull = github.openPull();
    github.ci.addStatus(pull, "coverage", "failure");
    expect(await reconciled(pull)).toMatchObject({ ci_first_pass: true });
  });
});

it("neither a merge of the base nor a rebase is rework, and a verdict outlives them", async () => {
  const { github, reconciled } = story();
  const pull = github.openPull({ files: { work: "" } });
  const original = github.world.objects.commit(pull.head);
  github.ci.addStatus(pull, "signalbox/review/general", "failure", { description: "block: no" });
  await github.ci.settle();
  github.push({ other: "1" });
  pull.updateBranch();
  await github.ci.settle();
  const tip = github.push({ other: "2" });
  const tree = github.tree(github.push({ work: "" }, { branch: "scratch" }));
  github.setBranch(pull.branch, github.world.objects.writeCommit({ ...original, tree, parents: [tip] }));
  await github.ci.settle();
  expect(await reconciled(pull.merge())).toMatchObject({ rework_cycles: 0, reviewer_verdict: "flag" });
});

it("an amended commit is rework, and voids the verdict", async () => {
  const { github, reconciled } = story();
  const pull = github.openPull({ files: { work: "" } });
  github.ci.addStatus(pull, "signalbox/review/general", "success", { description: "pass" });
  await github.ci.settle();
  const tree = github.tree(github.push({ work: "more" }, { branch: "scratch" }));
  github.setBranch(pull.branch, github.world.objects.writeCommit({ ...github.world.objects.commit(pull.head), tree }));
  await github.ci.settle();
  const row = await reconciled(pull.merge());
  expect(row).toMatchObject({ rework_cycles: 1 });
  expect(row).not.toHaveProperty("reviewer_verdict");
});

it("a closed pull request is unmerged until it is reopened and merged, and recorded values stay", async () => {
  const { github, reconciled } = story();
  const pull = github.openPull().close();
  expect(await reconciled(pull, { rework_cycles: 7 })).toMatchObject({ merged: false, rework_cycles: 7 });
  expect(await reconciled(pull.reopen().merge())).toMatchObject({ merged: true, rework_cycles: 7 });
});

it("a row with no pull request gets the one that closes its issue, or is unmerged after 30 days", async () => {
  const { github, issue, append, run, rows, now } = story();
  const barren = github.openIssue();
  for (const { number } of [issue, barren]) await append({ issue_number: number, claimed_at: now() });
  await github.advance(MINUTE);
  github.openPull({ body: `Closes #${issue.number}` }).merge();
  const ends = async () => (await run("reconcile"), await rows()).map((row) => row.kind ?? [row.pr_number, row.merged]);

  await github.advance(29 * DAY);
  expect(await ends()).toEqual([
    [3, true],
    [undefined, undefined],
  ]);
  await github.advance(DAY);
  expect(await ends()).toEqual([
    [3, true],
    [undefined, false],
  ]);
});

it("asks in batches, keeps to its limit, and never asks about a settled row again", async () => {
  const { github, append, run } = story();
  const pulls = Array.from({ length: 50 }, () => github.openPull());
  await github.ci.settle();
  for (const pull of pulls) await append({ issue_number: 1, pr_number: pull.merge().number });
  await append({ issue_number: 2 ** 40 });

  expect((await run("reconcile", { limit: "10" })).result).toMatchObject({ filled: 10, left: 40 });
  const { result, client } = await run("reconcile");
  expect(result).toMatchObject({ filled: 40, left: 0 });
  expect(client.requests.length).toBeLessThanOrEqual(16);
  expect((await run("reconcile")).client.requests.map(({ route }) => route)).toEqual(["git fetch"]);
});

it("a job gets the pull request that merged, and none that came more than 30 days after it", async () => {
  const { github, issue, append, run, rows, now } = story();
  const forgotten = github.openIssue();
  await append({ issue_number: forgotten.number, claimed_at: now() });
  await github.advance(31 * DAY);
  await append({ issue_number: issue.number, claimed_at: now() });
  await github.advance(MINUTE);
  const [fix, duplicate, late] = [issue, issue, forgotten].map(({ number }) =>
    github.openPull({ body: `Closes #${number}` }),
  );
  for (const pull of [fix!, late!]) pull.merge();
  duplicate!.close();
  await run("reconcile");
  expect((await rows()).map((row) => row.kind ?? [row.pr_number, row.merged])).toEqual([
    [undefined, false],
    [fix!.number, true],
  ]);
});

it("work that had not merged when it was recorded gets its verdict once it has", async () => {
  const { github, reconciled } = story();
  const pull = github.openPull();
  github.ci.addStatus(pull, "signalbox/review/general", "success", { description: "pass" });
  const recorded = { merged: false, ci_first_pass: true, rework_cycles: 0 };
  expect(await reconciled(pull.merge(), recorded)).toMatchObject({ merged: true, reviewer_verdict: "pass" });
});

it("a reviewer's status alone does not tell how much rework there was", async () => {
  const { github, reconciled } = story();
  github.ci.disable("ci.yml");
  const pull = github.openPull().push({ more: "" });
  github.ci.addStatus(pull, "signalbox/review/general", "success", { description: "pass" });
  const row = await reconciled(pull.merge());
  expect(row).toMatchObject({ reviewer_verdict: "pass" });
  expect(row).not.toHaveProperty("rework_cycles");
});

it("names the lines that it could not read", async () => {
  const { result } = await story().run("reconcile", { file: await logFile('{"issue_number": 1}\n{"issue_\n') });
  expect(result).toMatchObject({ leftOut: 1, omissions: [{ line: 2 }] });
});
