import { describe, expect, it } from "vitest";
import { MINUTE } from "../../src/runtime/clock.js";
import { trainDocument } from "../../src/train/model/state.js";
import { pipelineStory, WAYS } from "./pipeline-story.js";
import { statesOf, statusesOf } from "./story.js";

describe.each(WAYS)("with candidates by %s, a pull request whose own CI is running", (way) => {
  it("is tested beside it, and lands one run after its push", async () => {
    const { github, queueBehind, train, candidateRuns, mergedAt, expectTested } = pipelineStory(way);
    const pull = queueBehind();
    const { logs } = await train();
    expect([mergedAt(pull), candidateRuns().length]).toEqual([10, 1]);
    expect(logs.join("\n")).toContain("Meanwhile it is being tested on top of the base.");
    expect(statusesOf(github, pull).map(({ description }) => description)).toContain(
      "Running its own checks, 1st in line.",
    );
    expect(pull.comments.join()).not.toMatch(/Blocked|Waiting/);
    expectTested();
  });

  it("needs no other run if it is up to date", async () => {
    const { queue, train, candidateRuns, mergedAt, expectTested } = pipelineStory(way);
    const pull = queue();
    await train();
    expect([mergedAt(pull), candidateRuns().length]).toEqual([10, 0]);
    expectTested();
  });

  it("lands on its own run although a newcomer is being tested on top of it", async () => {
    const { github, queue, queueBehind, train, candidateRuns, mergedAt } = pipelineStory(way);
    const pulls = [queue()];
    github.world.scheduler.after(5 * MINUTE, () => void pulls.push(queueBehind()));
    await train();
    expect([pulls.map(mergedAt), candidateRuns().length]).toEqual([[10, 15], 1]);
  });

  it("is tested at once, although it is up to date, if its own run will not do", async () => {
    const { queue, train, candidateRuns, mergedAt } = pipelineStory(way);
    const pull = queue();
    await train({ "reuse-ci": "false" });
    expect([mergedAt(pull), candidateRuns().length]).toEqual([10, 1]);
  });

  it("does not land before that has passed, and holds up its companion for only a while", async () => {
    const { queueBehind, train, mergedAt, expectTested } = pipelineStory(way, {
      twist: (name, { files, isCandidate }) =>
        name === "e2e" && !isCandidate && "slow" in files && { duration: 40 * MINUTE },
    });
    const [slow, companion] = [queueBehind({ slow: "" }), queueBehind()];
    const { logs } = await train({ watch: "2h" });
    expect(mergedAt(slow)).toBeGreaterThanOrEqual(40);
    expect(mergedAt(companion)).toBe(25);
    expect(logs.join("\n")).toContain("It has passed on top of the base.");
    expectTested();
  });

  it("does not land if that fails after its candidate has passed", async () => {
    const { queueBehind, train, candidateRuns, candidateBranches } = pipelineStory(way, {
      twist: (name, { isCandidate }) =>
        name === "e2e" && !isCandidate && { duration: 12 * MINUTE, conclusion: "failure" },
    });
    const pull = queueBehind();
    await train();
    expect(candidateRuns().map(({ conclusion }) => conclusion)).toEqual(["success"]);
    expect([statesOf([pull]), candidateBranches()]).toEqual([["queued"], []]);
  });

  it("drops out at its first failed job, without blame, and its companion starts again at once", async () => {
    const { github, queueBehind, train, mergedAt } = pipelineStory(way);
    const [bad, companion] = [queueBehind({ "lint.fails": "" }), queueBehind()];
    await train();
    expect([statesOf([bad]), mergedAt(companion)]).toEqual([["queued"], 12]);
    expect(bad.comments).toEqual([expect.stringContaining("Blocked in the merge queue")]);
    const { history } = await github.client().services.store.read(trainDocument("main"));
    expect(history).toMatchObject({ pulls: { failed: 0 }, culprits: [{ jobs: ["lint"] }] });
    expect(history.ownRuns.seen).toBeCloseTo(2, 1);
  });

  it("is not ejected before that has passed, however often it fails on the base", async () => {
    const { github, queueBehind, train, minuteOf } = pipelineStory(way, {
      twist: (name, { isCandidate }) => name === "e2e" && !isCandidate && { duration: 45 * MINUTE },
    });
    const pull = queueBehind({ "lint.breaks": "" });
    let ejectedAt = 0;
    github.world.events.on("pull", ({ action }) => void (action === "unlabeled" && (ejectedAt = github.clock.now())));
    await train({ watch: "2h" });
    expect(statesOf([pull])).toEqual(["ejected"]);
    expect(minuteOf(ejectedAt)).toBeGreaterThanOrEqual(45);
  });

  it("still owes a check that passes on its head only after its candidate has ended", async () => {
    const { queueBehind, train } = pipelineStory(way, {
      twist: (name, { isCandidate }) =>
        name === "e2e" && (isCandidate ? { conclusion: "skipped", duration: 0 } : undefined),
    });
    const pull = queueBehind();
    await train();
    expect(statesOf([pull])).toEqual(["queued"]);
    expect(pull.comments.join()).toContain("`e2e` passed on the pull request, but was skipped on its candidate");
  });

  it("gives up a pass that waits for it once something else stops it", async () => {
    const { github, queueBehind, train, candidateBranches, minuteOf } = pipelineStory(way, {
      twist: (name, { isCandidate }) => name === "e2e" && !isCandidate && { duration: 100 * MINUTE },
    });
    const pull = queueBehind();
    github.world.scheduler.after(12 * MINUTE, () => void pull.label("do-not-merge"));
    await train();
    expect([statesOf([pull]), candidateBranches()]).toEqual([["queued"], []]);
    expect(minuteOf(github.clock.now())).toBeLessThan(15);
  });
});

describe("code that nobody has permitted is not run early", () => {
  it.each([
    ["a fork's without an approval", { fork: true, author: "stranger" }],
    ["a draft", { draft: true }],
    ["one that is on hold", { labels: ["do-not-merge"] }],
  ])("such as %s", async (_, more) => {
    const { github, queueBehind, pass, candidateRuns } = pipelineStory("dispatch");
    const pull = queueBehind(undefined, more);
    for (const run of github.ci.runs()) if (run.conclusion === "action_required") github.ci.approve(run);
    await github.advance(MINUTE);
    await pass();
    expect(github.ci.runs({ workflow: "ci.yml" }).map(({ status }) => status)).toEqual(["in_progress"]);
    expect([statesOf([pull]), candidateRuns()]).toEqual([["queued"], []]);
  });

  it("such as one that lacks a review", async () => {
    const { github, queueBehind, pass, candidateRuns } = pipelineStory("dispatch");
    github.protect({ approvals: 1 });
    queueBehind();
    await github.advance(MINUTE);
    await pass();
    expect(candidateRuns()).toEqual([]);
  });
});

it("a train that does not watch keeps its candidate when the end of the pull request's own CI wakes it", async () => {
  const { github, queueBehind, pass, candidateRuns } = pipelineStory("dispatch");
  const pull = queueBehind();
  await github.advance(MINUTE);
  await pass();
  await github.advance(9.2 * MINUTE);
  await pass();
  await github.ci.settle();
  await pass();
  expect([pull.state, candidateRuns().length]).toEqual(["merged", 1]);
});
