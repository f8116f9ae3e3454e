// What a pull request must not cause while its own CI is still running.
import { expect, it } from "vitest";
import { MINUTE } from "../../src/runtime/clock.js";
import { trainAction } from "../../src/train/commands.js";
import { job } from "../sandbox/index.js";
import { pipelineStory } from "./pipeline-story.js";
import { perform, statesOf, story } from "./story.js";

const slowOwn = (minutes: number, more = {}) => ({
  twist: (name: string, { files, isCandidate }: { files: object; isCandidate: boolean }) =>
    name === "e2e" && !isCandidate && "slow" in files && { duration: minutes * MINUTE, ...more },
});

it("a good pull request is not ejected on a control run that fixes the base and cannot land yet", async () => {
  const { github, queue, train } = pipelineStory("dispatch", slowOwn(55));
  const good = queue();
  await github.ci.settle();
  github.push({ "e2e.breaks": "" });
  const broken = github.tip();
  github.push({ "other.md": "" });
  github.world.scheduler.after(8 * MINUTE, () => void queue({ "e2e.breaks": null, slow: "" }, { from: broken }));
  await train({ watch: "50m", slots: "1" });
  expect(statesOf([good])).toEqual(["queued"]);
});

it("a candidate on which no CI has run is not said to have passed", async () => {
  const { github, queue, train } = story();
  github.ci.outside(({ branch }) =>
    branch.startsWith("signalbox/") ? [] : job("build", true, { duration: 30 * MINUTE }),
  );
  const from = github.tip();
  github.push({ "NEWS.md": "" });
  github.protect({ source: "ruleset", checks: ["build"] });
  queue(undefined, { from });
  await github.advance(MINUTE);
  const { logs } = await train({ "ci-workflow": "" }, github.startJob({ by: "train[bot]" }));
  expect(logs.join("\n")).toContain("Meanwhile it is being tested");
  expect(logs.join("\n")).not.toContain("It has passed on top of the base");
});

it("a straggler that has passed is not told that its test is yet to start", async () => {
  const { github, queueBehind, pass } = pipelineStory("dispatch", slowOwn(40));
  queueBehind({ slow: "" });
  await github.advance(MINUTE);
  await pass();
  await github.advance(11 * MINUTE);
  await pass();
  await github.advance(6 * MINUTE);
  const { logs } = await pass();
  expect(logs.join("\n")).toContain("It has passed on top of the base.");
});

it.each(["pause", "dry run"])("an early pull request is not said to be tested in a %s", async (what) => {
  const { github, queueBehind, pass, candidateRuns } = pipelineStory("dispatch");
  queueBehind();
  await github.advance(MINUTE);
  if (what === "pause") await perform(trainAction, github.client(), { operation: "pause" });
  const outcome = await pass(what === "pause" ? {} : { "dry-run": "true" });
  expect(candidateRuns()).toEqual([]);
  expect(JSON.stringify(outcome.result)).not.toContain("it is being tested");
});

it("a hotfix whose own CI fails does not take its dependency through a freeze", async () => {
  const { github, queueBehind, train } = pipelineStory("dispatch", slowOwn(30, { conclusion: "failure" }));
  const needed = queueBehind();
  await github.ci.settle();
  await perform(trainAction, github.client(), { operation: "pause", until: "5h" });
  const fix = queueBehind({ slow: "" }, { labels: ["hotfix"], body: `Depends on: #${needed.number}` });
  await train({ "max-batch": "1" });
  expect(statesOf([needed, fix])).toEqual(["queued", "queued"]);
});

it("an up-to-date pull request does not wait for a workflow that decides nothing", async () => {
  const { github, queue, train, mergedAt } = pipelineStory("pull request");
  github.ci.workflow("preview.yml", () => job("preview", true, { duration: 100 * MINUTE }), {
    on: ["pull_request"],
    jobs: { preview: { "runs-on": "ubuntu-latest", steps: [{ run: "./preview" }] } },
  });
  const pull = queue();
  await train({ watch: "3h", "pull-request-checks": "preview" });
  expect(mergedAt(pull)).toBeLessThan(12);
});

it("a pull request whose workflows are held for approval is not run early", async () => {
  const { github, queue, pass, candidateRuns } = story();
  const from = github.tip();
  github.push({ "NEWS.md": "" });
  github.protect({ source: "ruleset", checks: ["test", "coverage"] });
  const pull = queue(undefined, { from });
  github.ci.addRun(pull, { workflow: "ci.yml", jobs: {}, conclusion: "action_required" });
  await github.advance(10 * MINUTE);
  await pass();
  expect(candidateRuns().length, "held, with nothing else running").toBe(0);
  github.ci.addStatus(pull, "coverage", "pending");
  await pass();
  expect(candidateRuns().length).toBe(0);
});

it("a hotfix that has passed and waits for its own CI does not stop the rest for all that time", async () => {
  const { github, queueBehind, train, mergedAt } = pipelineStory("dispatch", slowOwn(50, { conclusion: "failure" }));
  const pull = queueBehind();
  await github.ci.settle();
  github.world.scheduler.after(9 * MINUTE, () => void queueBehind({ slow: "" }, { labels: ["hotfix"] }));
  await train({ watch: "3h" });
  expect(mergedAt(pull)).toBeLessThan(50);
});

it("an outage of outside CI ejects nobody, although an early candidate seems to pass", async () => {
  const { github, queue, train } = story();
  let isDown = false;
  github.ci.outside(({ branch, files }) => {
    if (!branch.startsWith("signalbox/")) return job("build", true, { duration: ("slow" in files ? 40 : 1) * MINUTE });
    return "slow" in files ? [] : job("build", !isDown, { duration: MINUTE });
  });
  const from = github.tip();
  github.push({ "NEWS.md": "" });
  github.protect({ source: "ruleset", checks: ["build"] });
  const inputs = { "ci-workflow": "", slots: "1" };
  queue(undefined, { from });
  await github.ci.settle();
  await train(inputs, github.startJob({ by: "train[bot]" }));
  const good = queue(undefined, { from });
  await github.ci.settle();
  isDown = true;
  github.world.scheduler.after(0.5 * MINUTE, () => void queue({ slow: "" }, { from }));
  await train({ ...inputs, watch: "30m" }, github.startJob({ by: "train[bot]" }));
  expect(statesOf([good])).toEqual(["queued"]);
});

it("a train that does not watch stays for the end of its patience with a straggler", async () => {
  const { github, queueBehind, pass, candidateRuns } = pipelineStory("dispatch", slowOwn(55));
  queueBehind({ slow: "" });
  queueBehind();
  await github.advance(MINUTE);
  await pass();
  await github.advance(10.5 * MINUTE);
  await pass();
  expect(candidateRuns().length).toBe(2);
});

it("a companion that depends on a straggler is told so", async () => {
  const { github, queueBehind, pass } = pipelineStory("dispatch", slowOwn(55));
  const slow = queueBehind({ slow: "" });
  queueBehind(undefined, { body: `Depends on: #${slow.number}` });
  await github.advance(MINUTE);
  await pass();
  await github.advance(11 * MINUTE);
  await pass();
  await github.advance(6 * MINUTE);
  const { result } = await pass();
  expect(result.pulls[1]?.reason).toContain("#1");
});

it("a ready pull request is not made to ride with one that waits for a status which only a person ends", async () => {
  const { github, queueBehind, train, mergedAt, candidateRuns } = pipelineStory("dispatch");
  github.protect({ source: "ruleset", checks: ["policy-bot"] });
  const [unapproved, approved] = [queueBehind(), queueBehind()];
  github.ci.addStatus(unapproved, "policy-bot", "pending");
  github.ci.addStatus(approved, "policy-bot", "success");
  await github.ci.settle();
  await train({ "pull-request-checks": "policy-bot" });
  expect([mergedAt(approved), candidateRuns().length]).toEqual([20, 1]);
});
