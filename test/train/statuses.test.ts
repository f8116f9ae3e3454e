import { describe, expect, it } from "vitest";
import { HOUR, MINUTE } from "../../src/runtime/clock.js";
import { LANDED, leftIn } from "../../src/train/view/statuses.js";
import { peakOf } from "../bench/engine-play.js";
import { job } from "../sandbox/index.js";
import { addStatus } from "../sandbox/model/checks.js";
import { isSound, LABEL, QUEUE_STATUS, statesOf, statusesOf, statusOf, story } from "./story.js";

function tenMinutes(options?: Parameters<typeof story>[0]) {
  const tale = story(options);
  tale.github.ci.workflow("ci.yml", ({ files }) => job("test", isSound(files), { duration: 10 * MINUTE }));
  return tale;
}

describe("`signalbox/queue`", () => {
  it("gives the stage, the place and the run, and with no history no estimate", async () => {
    const { github, queue, queueMany, pass, candidateRuns } = tenMinutes();
    const pulls = [...queueMany(2), queue(undefined, { draft: true }), queue(undefined, { labels: ["priority"] })];
    await pass({ slots: "1", "max-batch": "1" });
    expect(pulls.map((pull) => statusOf(github, pull))).toEqual([
      "pending: Queued, 2nd in line.",
      "pending: Queued, 3rd in line.",
      "pending: Blocked, 4th in line: It is a draft. Mark it ready for review.",
      "pending: Testing, 1st in line.",
    ]);
    expect(statusesOf(github, pulls[3]!)[0]!.targetUrl).toMatch(new RegExp(`/actions/runs/${candidateRuns()[0]!.id}$`));
  });

  it.each([false, true])("says when it should land, once a run has passed (own CI first: %s)", async (ciOnPulls) => {
    const { github, queue, train } = tenMinutes({ ciOnPulls });
    queue();
    await train({ "reuse-ci": "false" });
    const pull = queue();
    await train({ "reuse-ci": "false" });
    const [first] = statusesOf(github, pull);
    expect(first!.description).toMatch(ciOnPulls ? /^Running its own checks, 1st in line. Should/ : /^Testing, 1st/);
    const promised = first!.createdAt + leftIn(first!.description!, first!.createdAt)!;
    expect(Math.abs(promised - pull.model.merge!.at)).toBeLessThan(2 * MINUTE);
  });

  it("links to the run of a candidate that is a pull request", async () => {
    const { github, queueMany, train } = tenMinutes({ ciOnPulls: true });
    const [pull] = queueMany(2);
    await train({ "ci-workflow": "", "reuse-ci": "false" }, github.startJob({ by: "train[bot]" }));
    const runs = github.ci.runs().filter(({ branch }) => branch.startsWith("signalbox/"));
    const link = statusesOf(github, pull!).findLast(({ state }) => state === "pending")!.targetUrl;
    expect(runs.map(({ id }) => `${github.world.webUrl}/actions/runs/${id}`)).toContain(link);
  });

  it("says how each stay ended, and is green only on what landed", async () => {
    const { github, queue, queueMany, pass, train } = story();
    const pulls = [queue({ "a.bad": "" }), ...queueMany(4)];
    await pass();
    pulls[1]!.unlabel(LABEL);
    pulls[2]!.close();
    pulls[3]!.merge();
    await train();
    expect(pulls.map((pull) => statusOf(github, pull))).toEqual([
      "failure: Ejected from the merge queue. It failed CI on top of the base.",
      "error: Not in the merge queue.",
      "error: Closed while queued.",
      "error: Merged outside the queue.",
      "success: Passed the merge queue.",
    ]);
  });

  it("ends although a reply about the merged pull request has a hole", async () => {
    const { github, queueMany, train } = story();
    const pulls = queueMany(2);
    github.faults.garble((node) =>
      node.state === "MERGED" && "reviewDecision" in node ? "reviewDecision" : undefined,
    );
    await train();
    expect(pulls.map((pull) => statusOf(github, pull))).toEqual(Array(2).fill("success: Passed the merge queue."));
  });

  it("is not left green for another base although a reply about the merged pull request hides it", async () => {
    const { github, queue, train } = story();
    github.push({}, { branch: "release/1" });
    github.protect({ source: "ruleset", checks: [QUEUE_STATUS] });
    const pull = queue();
    github.faults.garble((node) =>
      node.state === "MERGED" && "reviewDecision" in node ? "reviewDecision" : undefined,
    );
    await train({ base: "main, release/*" });
    expect(pull.state).toBe("merged");
    expect(statusesOf(github, pull).at(-1)).toMatchObject({ state: LANDED.state, description: LANDED.description });
  });

  it("ends only once there are points to spare", async () => {
    const { github, queue, pass } = story();
    const [left] = [queue(), queue(undefined, { labels: ["do-not-merge"] })];
    await pass();
    left.unlabel(LABEL);
    github.faults.exhaustRateLimit({ resource: "graphql", leave: 350 });
    await pass({}, github.client());
    expect(statusOf(github, left)).toMatch(/^pending/);
    await github.advance(HOUR);
    await pass();
    expect(statusOf(github, left)).toBe("error: Not in the merge queue.");
  });

  it("does not count against its pull request when that is queued again", async () => {
    const { github, queue, pass, train } = story({ ciOnPulls: true });
    const pull = queue();
    await pass();
    pull.unlabel(LABEL);
    await pass();
    await github.advance(MINUTE);
    pull.label(LABEL);
    expect((await train()).result.merged).toEqual([1]);
  });

  it("is not written again while nothing changes", async () => {
    const { github, queue, pass } = story();
    const pull = queue(undefined, { labels: ["do-not-merge"] });
    for (let hour = 0; hour < 5; hour++) await pass().then(() => github.advance(HOUR));
    expect(statusesOf(github, pull)).toHaveLength(1);
  });

  it(
    "[2.9] leaves most of a commit's statuses unused, however often its stage changes",
    { tags: ["slow"] },
    async () => {
      const { github, queue, pass } = story();
      const pull = queue(undefined, { labels: ["do-not-merge"] });
      for (let round = 0; round < 320; round++) {
        pull.setDraft(round % 2 === 0);
        await pass().then(() => github.advance(2 * MINUTE));
      }
      expect(statusesOf(github, pull).length).toSatisfy((count: number) => count >= 300 && count < 305);
    },
  );

  it("[2.9] that cannot be set on one commit stops nothing", async () => {
    const { github, queueMany, train } = story();
    const pulls = queueMany(2);
    const creator = pulls[0]!.model.author;
    for (let count = 0; count < 1000; count++)
      addStatus(github.world, pulls[0]!.head, {
        context: QUEUE_STATUS,
        state: "pending",
        creator,
        description: "",
        targetUrl: null,
      });
    expect((await train()).result).toMatchObject({ merged: [1, 2], problems: [] });
    expect(statusOf(github, pulls[1]!)).toMatch(/^success/);
  });

  it("[6.2] reaches all of a long queue, and leaves the writes that its merges need", { tags: ["slow"] }, async () => {
    const { github, queueMany, train } = tenMinutes();
    github.settings.validateReplies = false;
    const pulls = queueMany(100);
    const { result, logs } = await train();
    expect([statesOf(pulls).filter((state) => state !== "merged"), result.problems]).toEqual([[], []]);
    expect(pulls.filter((pull) => statusesOf(github, pull)[0]?.state !== "pending")).toEqual([]);
    const writes = github.requests().filter(({ kind, write }) => write && kind !== "git-push");
    expect(peakOf(writes, HOUR)).toBeLessThan(400);
    expect(logs.filter((line) => line.includes("rate limit"))).toEqual([]);
    await github.advance(HOUR);
    await train();
    expect(pulls.filter((pull) => !statusOf(github, pull).startsWith("success"))).toEqual([]);
  });
});

describe("an ejection", () => {
  const TOKEN = `ghp_${"a1B2".repeat(9)}`;
  const log = [
    ...Array.from({ length: 500 }, (_, line) => `ok ${line} - passes`),
    "FAIL tax.test.js > rounds @alice's total, fixes #1 ``` <img src=x>",
    `AssertionError: expected 1 to be 2, with ${TOKEN}`,
  ].join("\n");

  it("quotes the lines that matter, masked and as text", async () => {
    const { github, queue, train } = story();
    github.ci.workflow("ci.yml", ({ files }) => job("test", isSound(files), { log }));
    const pull = queue({ "a.bad": "" });
    await train();
    const [, quoted = ""] = /^````text\n([^]*?)\n````$/m.exec(pull.comments[0]!) ?? [];
    expect(quoted).toContain("AssertionError: expected 1 to be 2, with ***");
    expect(quoted.split("\n").length).toBeLessThanOrEqual(15);
    expect(pull.comments[0]).not.toMatch(/@alice|fixes #1|ghp_/);
  });

  it("is told without them if the log cannot be had", async () => {
    const { github, queue, train } = story();
    github.faults.fail(/GET .*logs/, { status: 410, message: "Gone", times: Infinity });
    const pull = queue({ "a.bad": "" });
    expect((await train()).result).toMatchObject({ ejected: [1], problems: [] });
    expect(pull.comments).toEqual([expect.stringMatching(/^(?![^]*From the log)[^]*git switch --detach/)]);
  });
});
