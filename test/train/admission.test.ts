import { describe, expect, it } from "vitest";
import { HOUR, MINUTE } from "../../src/runtime/clock.js";
import { job } from "../sandbox/index.js";
import { LABEL, statesOf, story } from "./story.js";

describe("permission to land", () => {
  it.each([
    ["before the train has seen the label", false],
    ["while it is being tested", true],
  ])("ends with a push %s [MQ-05]", async (_, isSeen) => {
    const { queue, pass, train } = story();
    const pull = queue().approve();
    if (isSeen) await pass();
    pull.push({ "unreviewed.txt": "code\n" });

    expect((await train()).result).toMatchObject({ merged: [], ejected: [1] });
    expect(pull.comments).toEqual([
      expect.stringContaining(`\`${pull.head.slice(0, 7)}\` was pushed after it was queued`),
    ]);

    pull.label(LABEL);
    expect((await train()).result.merged).toEqual([1]);
    expect(pull.comments).toEqual([expect.stringContaining("Landed on `main`")]);
  });

  it("ends with a change of base", async () => {
    const { github, queue, train } = story();
    github.setBranch("experiments");
    const pull = queue(undefined, { base: "experiments" }).retarget("main");
    expect((await train()).result.ejected).toEqual([1]);
    expect(pull.comments).toEqual([expect.stringContaining("Its base was changed to `main`")]);
  });

  it.each([
    ["helper[bot]", "is a bot"],
    ["triager", "has no write access"],
  ])("does not come from a label added by %s", async (by, who) => {
    const { github, train, candidateRuns } = story();
    github.setRole("triager", "triage");
    const pull = github.openPull().label(LABEL, { by });
    expect((await train()).result).toMatchObject({ merged: [], waiting: [1] });
    expect(candidateRuns()).toEqual([]);
    expect(pull.comments).toEqual([expect.stringContaining(who)]);
  });

  it.each([{ fork: true }, { author: "dependabot[bot]" }])(
    "needs an approval of the exact head for %o",
    async (origin) => {
      const { github, train, candidateRuns } = story();
      const pull = github.openPull(origin).approve().push({ "more.txt": "code\n" });
      github.ci.addStatus(pull, "license/cla", "success");
      await github.advance(MINUTE);
      pull.label(LABEL);
      await train();
      expect(candidateRuns()).toEqual([]);
      expect(pull.comments).toEqual([expect.stringContaining(`must approve \`${pull.head.slice(0, 7)}\``)]);

      pull.approve();
      expect((await train()).result.merged).toEqual([1]);
    },
  );

  it("is not disturbed by a deleted fork [MQ-10]", async () => {
    const { queue, train } = story();
    const pulls = [queue(undefined, { fork: true }).approve().deleteFork(), queue()];
    expect((await train()).failure).toBeUndefined();
    expect(pulls[1]!.state).toBe("merged");
  });
});

describe("what keeps a pull request from being tested", () => {
  it("is told in one comment, which is edited as things change", async () => {
    const { github, queue, pass, train } = story();
    const pull = queue(undefined, { draft: true, labels: ["needs-review"] });
    await pass();
    expect(pull.comments).toEqual([expect.stringMatching(/It is a draft\. Mark it ready.*\n.*`needs-review`/)]);

    const client = github.startJob();
    await pass({}, client);
    expect(client.writes.filter(({ kind }) => kind === "rest")).toEqual([]);

    pull.setDraft(false).unlabel("needs-review");
    await pass();
    expect(pull.comments).toEqual([expect.stringContaining("Nothing needs doing")]);
    await train();
    expect(pull.comments).toEqual([expect.stringContaining(`Landed on \`main\`** as ${github.tip()}`)]);
  });

  it("is taken back when the pull request is withdrawn", async () => {
    const { queue, pass } = story();
    const pull = queue(undefined, { draft: true });
    await pass();
    pull.unlabel(LABEL);
    await pass();
    expect(pull.comments).toEqual([expect.stringContaining("No longer in the merge queue")]);
  });

  it("includes a check that never finishes, until the deadline ejects it [MQ-10]", async () => {
    const { github, queue, pass } = story();
    github.protect({ checks: ["build"] });
    const [stuck, healthy] = [queue(), queue()];
    github.ci.addCheck(stuck, "build", "pending");
    github.ci.addCheck(healthy, "build", "success");
    github.ci.outside(() => job("build"), { reports: "checks" });
    for (let minutes = 0; minutes < 20; minutes += 5) {
      await pass();
      await github.advance(5 * MINUTE);
    }
    expect(statesOf([stuck, healthy])).toEqual(["queued", "merged"]);
    await github.advance(3 * HOUR);
    await pass();
    expect(stuck.comments).toEqual([expect.stringContaining("is still running. That has lasted over 2h")]);

    await github.advance(22 * HOUR);
    expect((await pass()).result.ejected).toEqual([1]);
    expect(stuck.comments).toEqual([expect.stringContaining("It was not ready for 1d.")]);
  });

  it("includes a required check that `GITHUB_TOKEN`'s push did not start [MQ-11]", async () => {
    const { github, train } = story({ ciOnPulls: true });
    github.protect({ checks: ["test"] });
    const pull = github.openPull();
    await github.ci.settle();
    pull.push({ "update.txt": "by a workflow\n" }, { by: "github-actions[bot]" }).label(LABEL);
    expect((await train()).result).toMatchObject({ merged: [], waiting: [1] });
    expect(pull.comments).toEqual([
      expect.stringMatching(/`test` has not reported.*held for approval.*`GITHUB_TOKEN`/),
    ]);
  });

  it("includes a new head's CI, whatever the old head's said [MQ-04]", async () => {
    const { github, train } = story({ ciOnPulls: true });
    github.protect({ checks: ["test"] });
    const pull = github.openPull({ files: { "left.clash": "" } });
    await github.ci.settle();
    github.push({ "right.clash": "" });
    pull.updateBranch().label(LABEL);
    expect((await train()).result.merged).toEqual([]);
    expect(pull.comments).toEqual([expect.stringContaining("failed")]);
  });

  it("includes being in a native stack, of which nothing is merged [4.5]", async () => {
    const { github, queue, train, mergeRequests } = story();
    const bottom = github.openPull();
    const top = queue(undefined, { base: bottom });
    github.stackNatively(bottom, top);
    await train();
    bottom.label(LABEL);
    await train();
    expect(mergeRequests()).toEqual([]);
    expect([...bottom.comments, ...top.comments]).toEqual(Array(2).fill(expect.stringContaining("native stacks")));
  });
});

describe("the order of the queue", () => {
  it("puts the priority label first", async () => {
    const { queue, queueMany, train } = story();
    queueMany(2);
    queue(undefined, { labels: ["priority"] });
    expect((await train({ slots: "1", "max-batch": "1" })).result.merged).toEqual([3, 1, 2]);
  });

  it("lands a dependency first", async () => {
    const { queue, train } = story();
    queue(undefined, { body: "Depends on: #2", labels: ["priority"] });
    queue();
    expect((await train()).result.merged).toEqual([2, 1]);
  });

  it("holds a pull request whose dependency is ejected, not queued, closed, unknown or circular", async () => {
    const { github, queue, train } = story();
    queue({ "a.bad": "" });
    github.openPull();
    github.openPull().close();
    const pulls = [1, 2, 3, 99, 9, 8, 8].map((number) => queue(undefined, { body: `Depends on: #${number}` }));
    expect((await train()).result).toMatchObject({ merged: [], ejected: [1] });
    expect(pulls.map(({ comments }) => /- (.*?)\./.exec(comments.join())?.[1])).toEqual([
      "It depends on #1, which is open and not in this queue",
      "It depends on #2, which is open and not in this queue",
      "It depends on #3, which was closed unmerged",
      "It depends on #99, which does not exist",
      "Its dependencies go round in a circle: #8 and #9",
      "Its dependencies go round in a circle: #8 and #9",
      "It lands after #8 and #9, which cannot be tested yet",
    ]);
  });

  it("gives a pull request that edits a workflow a run of its own", async () => {
    const { github, queue, train } = story();
    const sizes: number[] = [];
    github.ci.workflow("ci.yml", ({ files }) => {
      if (".github/workflows/new.yml" in files && !(".github/workflows/new.yml" in github.files())) {
        sizes.push(Object.keys(files).length - Object.keys(github.files()).length);
      }
      return job("test");
    });
    queue();
    queue({ ".github/workflows/new.yml": "on: release\njobs: {}\n" });
    queue();
    expect((await train({}, github.startJob({ by: "train[bot]" }))).result.merged).toEqual([1, 2, 3]);
    expect(sizes).toEqual([1]);
  });
});
