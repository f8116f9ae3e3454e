import { describe, expect, it } from "vitest";
import { disableAutoMerge, enableAutoMerge } from "../../src/github/auto-merge.js";
import { readPulls } from "../../src/github/pulls.js";
import { job, MERGE, SECONDARY_LIMIT } from "../sandbox/index.js";
import { DOCS, SOURCE, story } from "./story.js";

const ARM = { then: "arm" };
const ENABLE = "mutation enablePullRequestAutoMerge";

describe("arming", () => {
  it("is refused, with the reason, where nothing makes GitHub wait for CI [MQ-06]", async () => {
    const { github, guard } = story();
    const pull = github.openPull({ files: DOCS });
    const early = await guard(pull, ARM);
    await github.ci.settle();
    const late = await guard(pull, ARM);
    expect([early.decision, late.decision]).toEqual(["hold", "allow"]);
    for (const { note } of [early, late])
      expect(note).toContain("`main` requires no checks, so auto-merge would not wait");
    expect([pull.state, github.requests(ENABLE)]).toEqual(["open", []]);
  });

  it("is refused where protection requires other checks than the gate does", async () => {
    const { github, open, guard } = story();
    github.protect({ checks: ["lint"] });
    expect((await guard(await open(DOCS), { ...ARM, checks: "test" })).note).toContain("does not require `test`");
  });

  it("leaves a running required check to GitHub, and closes the issue afterwards [BL-05]", async () => {
    const { github, guard, run } = story();
    github.protect({ checks: ["test"] });
    const issue = github.openIssue();
    const pull = github.openPull({ files: DOCS, body: "Fixes #1" });
    await github.advance(20_000);
    expect(await guard(pull, ARM)).toMatchObject({ decision: "hold", outcome: "armed" });
    expect(pull.state).toBe("open");
    await github.ci.settle();
    expect([pull.state, issue.state]).toEqual(["merged", "open"]);
    await run(ARM);
    expect(issue.state).toBe("closed");
  });

  it("waits while a required job could still be skipped, which GitHub would take for a pass [CI-02]", async () => {
    const { github, guard } = story();
    github.ci.workflow("ci.yml", () => [job("test", false), job("gate", true, { needs: ["test"] })]);
    github.protect({ checks: ["gate"] });
    const pull = github.openPull({ files: DOCS });
    await github.advance(20_000);
    expect((await guard(pull, ARM)).note).toContain("would not stop the merge if `gate` went wrong");
    await github.ci.settle();
    expect([(await guard(pull, ARM)).decision, pull.state]).toEqual(["block", "open"]);
  });

  it("says so when a person's review is still awaited", async () => {
    const { github, open, guard } = story();
    github.protect({ checks: ["test"], approvals: 1 });
    const pull = await open(DOCS);
    expect((await guard(pull, ARM)).note).toBe("It is armed. It will not merge until a person has reviewed it.");
    pull.approve();
    await github.advance(1000);
    expect(pull.state).toBe("merged");
  });

  it("merges the pinned head when GitHub says that it could merge already [MQ-06]", async () => {
    const { github, open, guard, mergeRequests } = story();
    github.protect({ checks: ["test"] });
    const pull = await open(DOCS);
    expect((await guard(pull, ARM)).outcome).toBe("merged");
    expect(mergeRequests().map(({ body }) => body)).toEqual([{ sha: pull.head, merge_method: "squash" }]);
  });

  it.each([
    ["success", [], "merged"],
    ["success", ["do-not-merge"], "open"],
    ["skipped", [], "open"],
  ] as const)(
    "judges again when CI ends in %s at that moment, with labels %j [MQ-06]",
    async (result, labels, state) => {
      const { github, guard } = story();
      github.protect({ checks: ["build"] });
      const pull = github.openPull({ files: DOCS });
      github.ci.addCheck(pull, "build", "pending");
      github.faults.before(ENABLE, () => {
        github.ci.addCheck(pull, "build", result);
        for (const label of labels) pull.label(label);
      });
      await guard(pull, ARM);
      expect(pull.state).toBe(state);
    },
  );

  it("joins GitHub's queue, which is not the same as merging, and leaves it again [MQ-07]", async () => {
    const { github, open, guard } = story();
    github.protect({ checks: ["test"], mergeQueue: true });
    const pull = await open(DOCS);
    expect((await guard(pull, ARM)).outcome).toBe("armed");
    expect([pull.state, pull.model.queueEntry !== undefined]).toEqual(["open", true]);
    pull.label("do-not-merge");
    expect((await guard(pull, ARM)).outcome).toBe("taken-back");
    expect(pull.model.queueEntry).toBeUndefined();
  });

  it("is taken back after a push, which GitHub itself would let through [4.11]", async () => {
    const { github, open, guard } = story();
    github.protect({ checks: ["test"], approvals: 1 });
    const pull = await open(DOCS);
    await guard(pull, ARM);
    pull.push(SOURCE);
    expect((await guard(pull, ARM)).outcome).toBe("taken-back");
    expect(pull.model.autoMerge).toBeUndefined();
  });

  it("by someone else is left alone", async () => {
    const { github, open, guard } = story();
    github.protect({ checks: ["test"], approvals: 1 });
    const pull = await open(DOCS);
    const query =
      "mutation($id: ID!) { enablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }";
    const { github: theirs } = github.client({ by: "maintainer" });
    const { id } = (await readPulls(theirs, [1])).get(1)!;
    await theirs.mutate({ what: "", needs: "", query, variables: { id } });
    await guard(pull, ARM);
    pull.label("do-not-merge");
    await guard(pull, ARM);
    expect(pull.model.autoMerge).toBeDefined();
  });

  it.each([false, true])("that a person has made their own is left alone (after a push: %s)", async (isPushed) => {
    const { github, open, guard } = story();
    github.protect({ checks: ["test"], approvals: 1 });
    const pull = await open(DOCS);
    await guard(pull, ARM);
    if (isPushed) pull.push({ "docs/more.md": "" });
    await github.ci.settle();
    const { github: theirs } = github.client({ by: "maintainer" });
    const seen = (await readPulls(theirs, [1])).get(1)!;
    await disableAutoMerge(theirs, seen);
    await enableAutoMerge(theirs, seen, "squash");
    await guard(pull, ARM);
    pull.label("do-not-merge");
    await guard(pull, ARM);
    expect((await readPulls(theirs, [1])).get(1)!.autoMerge?.by).toBe("maintainer");
  });

  it("names the setting when the repository does not allow it", async () => {
    const { github, open, run } = story();
    github.settings.allowAutoMerge = false;
    github.protect({ checks: ["test"], approvals: 1 });
    await open(DOCS);
    expect((await run({ pr: "1", ...ARM })).failure).toContain("Allow auto-merge");
  });
});

describe("merging at once", () => {
  const NOW = { then: "merge" };

  it("waits for green, even where nothing is protected [MQ-06]", async () => {
    const { github, guard } = story();
    const issue = github.openIssue();
    const pull = github.openPull({ files: DOCS, body: "Fixes #1" });
    expect([(await guard(pull, NOW)).outcome, pull.state]).toEqual(["none", "open"]);
    await github.ci.settle();
    github.faults.baseWasModified();
    expect([(await guard(pull, NOW)).outcome, pull.state, issue.state]).toEqual(["merged", "merged", "closed"]);
  });

  it("does not merge a head that was pushed after the decision", async () => {
    const { github, open, run } = story();
    const pull = await open(DOCS);
    github.faults.before(MERGE, () => pull.push(SOURCE));
    expect((await run({ pr: "1", ...NOW })).failure).toContain("Head branch was modified");
    expect(pull.state).toBe("open");
  });

  it.each([
    ["merged", []],
    ["open", ["do-not-merge"]],
  ])("judges again when its merge has had to wait for a rate limit, and leaves it %s", async (state, labels) => {
    const { github, open, run } = story();
    const pull = await open(DOCS);
    github.faults.before(MERGE, () => labels.forEach((label) => pull.label(label)));
    github.faults.fail(MERGE, SECONDARY_LIMIT);
    await run({ pr: "1", ...NOW });
    expect(pull.state).toBe(state);
  });

  it("does not merge twice after a 502 whose merge reached the base [MQ-01]", async () => {
    const { github, open, run, mergeRequests } = story();
    github.faults.interruptMerge(await open(DOCS));
    await run({ pr: "1", ...NOW });
    expect((await run({ pr: "1", ...NOW })).failure).toContain("An earlier merge reached `main`");
    expect(mergeRequests()).toHaveLength(1);
  });
});
