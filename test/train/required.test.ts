import { describe, expect, it } from "vitest";
import { enableAutoMerge } from "../../src/github/auto-merge.js";
import { readPull } from "../../src/github/pulls.js";
import { guardAction } from "../../src/guard/commands.js";
import { gateAction } from "../../src/operate/gate-command.js";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.js";
import { trainAction } from "../../src/train/commands.js";
import { MERGE, type Sandbox, type StoryPull } from "../sandbox/index.js";
import { LABEL, perform, QUEUE_STATUS, statesOf, statusesOf, statusOf, story } from "./story.js";

const APP = "train[bot]";

function required(rules: Parameters<Sandbox["protect"]>[0] = {}) {
  const tale = story({ ciOnPulls: true });
  const { github } = tale;
  github.protect({ source: "ruleset", ...rules, checks: ["test", ...(rules.checks ?? [QUEUE_STATUS])] });
  return {
    ...tale,
    wasGreen: (pull: StoryPull) => statusesOf(github, pull).some(({ state }) => state === "success"),
    green: () =>
      github.world.openPulls().filter((each) => statusOf(github, github.pull(each.number)).startsWith("success")),
    async arm({ number }: StoryPull) {
      const client = github.client({ by: "dev" }).github;
      await enableAutoMerge(client, (await readPull(client, number))!, "merge");
    },
  };
}

describe("a base that requires the queue", () => {
  it.each([
    { source: "ruleset", by: undefined, method: "squash" },
    { source: "classic", by: undefined, method: "merge" },
    { source: "classic", by: APP, method: "rebase" },
    { source: "ruleset", by: APP, method: "fast-forward" },
  ] as const)("takes a batch from the train, and nothing by hand: %o", async ({ source, by, method }) => {
    const { github, queueMany, train, green, expectTested } = required({ source });
    const pulls = queueMany(3);
    await github.ci.settle();
    const mostGreen: number[] = [];
    github.faults.before(MERGE, () => mostGreen.push(green().length), { times: Infinity });
    expect(() => pulls[0]!.merge()).toThrow(/signalbox\/queue/);
    const { result } = await train({ "merge-method": method }, github.startJob({ by }));
    expect(result).toMatchObject({ merged: [1, 2, 3], problems: [], candidatesStarted: expect.any(Number) });
    expect(mostGreen).toEqual(method === "fast-forward" ? [] : [1, 1, 1]);
    expect(pulls.map((pull) => statusOf(github, pull))).toEqual(Array(3).fill("success: Passed the merge queue."));
    expectTested();
  });

  it("is no business of the gate's or the guard's, which leaves the merge to the train", async () => {
    const { github, train } = required();
    const pull = github.openPull({ files: { "docs/a.md": "" }, labels: ["auto-merge"] });
    await github.ci.settle();
    expect((await perform(gateAction, github.startJob(), { pr: "1" }))?.result).toMatchObject({ state: "green" });
    const merging = await perform(guardAction, github.startJob(), { pr: "1", then: "merge" });
    expect([pull.state, merging?.text]).toEqual(["open", expect.stringContaining("takes only the train's merges")]);
    await perform(guardAction, github.startJob(), { pr: "1", then: "enqueue" });
    expect((await train()).result.merged).toEqual([1]);
  });

  it.each<[string, Parameters<Sandbox["protect"]>[0], (pull: StoryPull) => unknown, string]>([
    ["a review", { approvals: 1 }, () => {}, "It needs 1 more approval"],
    ["a conversation", { resolveConversations: true }, (pull) => pull.startConversation(), "one is not"],
    ["a signature", { signatures: true }, () => {}, "requires signed commits"],
    ["another check", { checks: [QUEUE_STATUS, "absent"] }, () => {}, "`absent` has not reported"],
  ])(
    "has the train see for itself that %s is lacking, though its token could bypass that",
    async (_, rules, act, why) => {
      const { github, queue, train, wasGreen, candidateRuns } = required({ ...rules, bypass: [APP] });
      const pull = queue();
      act(pull);
      await github.ci.settle();
      await train({}, github.startJob({ by: APP }));
      expect([pull.state, wasGreen(pull), candidateRuns()]).toEqual(["open", false, []]);
      expect(pull.comments).toEqual([expect.stringContaining(why)]);
    },
  );

  it("[3.4] finds a rule that it cannot read before the first merge of a batch", async () => {
    const { github, queueMany, train, green, expectTested } = required({
      source: "classic",
      resolveConversations: true,
    });
    const pulls = queueMany(3);
    pulls[1]!.startConversation();
    await github.ci.settle();
    const untested: string[] = [];
    github.world.events.on("status", ({ context, state }) => {
      if (context === "signalbox/train" && state !== "success") untested.push(state);
    });
    await train({ "reuse-ci": "false" });
    expect([statesOf(pulls), green(), untested]).toEqual([["merged", "queued", "merged"], [], []]);
    expect(pulls[1]!.comments).toEqual([expect.stringContaining("still did not let it merge")]);
    expectTested();
  });

  it("says so when the status is pinned to another App", async () => {
    const { queue, train, green } = required({ checks: [{ context: QUEUE_STATUS, appId: 77 }] });
    const pull = queue();
    await train();
    expect([pull.state, green()]).toEqual(["open", []]);
    expect(pull.comments).toEqual([expect.stringContaining("pinned to another App")]);
  });

  it.each([true, false])("[4.23] updates branches where it must (`BLOCKED` hides `BEHIND`: %s)", async (hides) => {
    const { github, queueMany, train, green, expectTested } = required({ source: "classic", strict: true });
    github.settings.blockedHidesBehind = hides;
    const pulls = queueMany(3);
    github.push({ "base.txt": "" });
    await train({}, github.startJob({ by: APP }));
    expect([statesOf(pulls), green()]).toEqual([["merged", "merged", "merged"], []]);
    expectTested();
  });

  it("[4.25] does not let armed auto-merge take the green", async () => {
    const { github, queueMany, train, arm, expectTested } = required({ source: "classic" });
    const pulls = queueMany(3);
    for (const pull of pulls) await arm(pull);
    await train();
    expect(pulls.map(({ model }) => model.merge?.by.login)).toEqual(Array(3).fill("github-actions[bot]"));
    expect(github.requests(MERGE).map(({ status }) => status)).toEqual([200, 200, 200]);
    expectTested();
  });

  it("turns the status back when the merge is refused", async () => {
    const { github, queue, pass, green, wasGreen } = required();
    const pull = queue();
    await github.ci.settle();
    github.faults.fail(MERGE, { status: 405, message: "No", times: Infinity });
    const client = github.startJob();
    await pass({}, client);
    expect([wasGreen(pull), green(), client.postSteps]).toEqual([true, [], []]);
  });

  it("finishes the batch if someone takes the green of its first member", async () => {
    const { github, queueMany, train, expectTested } = required();
    const pulls = queueMany(2);
    await github.ci.settle();
    github.faults.after(
      ({ body }) => (body as { state?: string } | undefined)?.state === "success",
      () => pulls[0]!.merge({ method: "squash" }),
    );
    const { result } = await train({ "reuse-ci": "false" });
    expect([result.merged, statusOf(github, pulls[0]!)]).toEqual([[1, 2], "success: Passed the merge queue."]);
    expectTested();
  });

  it("has a post step that leaves the status of a merged pull request alone", async () => {
    const { github, queue, train } = required();
    const pull = queue();
    await train();
    await perform(trainAction, github.startJob(), { operation: "turn-back", sha: pull.head, pr: "1" });
    expect(statusOf(github, pull)).toMatch(/^success/);
  });

  it("keeps another pull request of the same commit from using the green", async () => {
    const { github, queue, train } = required();
    github.push({}, { branch: "release" });
    github.protect({ branch: "release", checks: [QUEUE_STATUS] });
    const pull = queue();
    const twin = github.openPull({ branch: pull.branch, base: "release" });
    await train();
    expect(pull.state).toBe("merged");
    expect(() => twin.merge()).toThrow(/signalbox\/queue/);
  });

  it("stays green once it has landed, although an old list still shows it as open", async () => {
    const { github, queue, train } = required();
    const pull = queue();
    github.faults.staleReads(/query pullRequests/, MINUTE, () => pull.state === "merged");
    await train();
    expect(statusesOf(github, pull).at(-1)).toMatchObject({ state: "success" });
  });

  describe.each(["the post step", "the next run, though paused", "the next run, after the label has gone"])(
    "whose train is killed at any write, and then left to %s",
    (healer) => {
      it("has nothing green", { tags: ["slow"] }, async () => {
        let wasEverGreen = false;
        for (let write = 1; ; write++) {
          const { github, queueMany, pass, train, green, expectTested } = required();
          const pulls = queueMany(2);
          await github.ci.settle();
          await pass({ "reuse-ci": "false" });
          await github.ci.settle();
          const doomed = github.startJob().killAtWrite(write, "after");
          await pass({}, doomed);
          if (!doomed.killed) break;
          wasEverGreen ||= green().length > 0;

          if (healer === "the post step")
            for (const { operation, inputs } of doomed.postSteps)
              await perform(trainAction, github.startJob(), { operation, ...inputs });
          else {
            if (healer.includes("paused")) await perform(trainAction, github.client(), { operation: "pause" });
            else for (const pull of pulls.filter(({ state }) => state === "open")) pull.unlabel("merge-queue");
            await pass();
          }
          expect(green(), `write ${write}`).toEqual([]);
          await perform(trainAction, github.client(), { operation: "resume" });
          await github.advance(HOUR);
          await train();
          if (pulls.some(({ state }) => state === "merged")) expectTested();
        }
        expect(wasEverGreen).toBe(true);
      });
    },
  );
});

describe("where the queue is required", () => {
  function twins() {
    const tale = story();
    tale.github.push({}, { branch: "release/1" });
    for (const branch of ["main", "release/1"]) tale.github.protect({ branch, checks: [QUEUE_STATUS] });
    return tale;
  }

  it("armed auto-merge on another pull request of the same commit does not take the green", async () => {
    const { github, queue, train } = twins();
    const pull = queue();
    const twin = github.openPull({ branch: pull.branch, base: "release/1" });
    const client = github.client({ by: "dev" }).github;
    await enableAutoMerge(client, (await readPull(client, twin.number))!, "merge");
    github.faults.delay(MERGE, 2000);
    await train({ base: "main, release/*" });
    expect([pull.state, twin.state]).toEqual(["merged", "open"]);
  });

  it("a landed branch that is proposed to another base afterwards cannot be merged by hand", async () => {
    const { github, queue, train } = twins();
    const pull = queue();
    await train({ base: "main, release/*" });
    const head = pull.head;
    const backport = github.openPull({ branch: pull.branch, base: "release/1" });
    await train({ base: "main, release/*" });
    expect(backport.head).toBe(head);
    expect(() => backport.merge()).toThrow(/signalbox\/queue/);
  });

  it(
    "an open conversation (classic, GITHUB_TOKEN) costs no CI and statuses without bound",
    { tags: ["slow"] },
    async () => {
      const { github, queue, train, candidateRuns } = story();
      github.protect({ checks: [QUEUE_STATUS], resolveConversations: true });
      const pull = queue();
      pull.startConversation();
      for (let n = 0; n < 24; n++) {
        github.push({ [`base${n}`]: "" });
        await train();
        await github.advance(HOUR);
      }
      const all = statusesOf(github, pull);
      const spent = { runs: candidateRuns().length, greens: all.filter(({ state }) => state === "success").length };
      expect(spent).toSatisfy(({ runs, greens }: typeof spent) => runs < 8 && greens < 8);
    },
  );

  it("a fast-forward that is killed while green is turned back by the next run", { tags: ["slow"] }, async () => {
    const left: number[] = [];
    for (let write = 1; write < 12; write++) {
      const { github, queueMany, pass } = story();
      github.protect({ source: "ruleset", checks: [QUEUE_STATUS] });
      queueMany(2);
      const inputs = { "merge-method": "fast-forward" };
      await pass(inputs, github.startJob({ by: APP }));
      await github.ci.settle();
      const tip = github.tip();
      await pass(inputs, github.startJob({ by: APP }).killAtWrite(write, "after"));
      if (github.tip() !== tip) break;
      await perform(trainAction, github.client(), { operation: "pause" });
      await pass(inputs, github.startJob({ by: APP }));
      const isGreen = [...github.world.statuses.values()].some(
        (all) => all.findLast(({ context }) => context === QUEUE_STATUS)?.state === "success",
      );
      if (isGreen) left.push(write);
    }
    expect(left).toEqual([]);
  });

  it.each([false, true].flatMap((strict) => [undefined, APP].map((by) => ({ strict, by }))))(
    "a stack lands where the queue is required, over a long review %o",
    { tags: ["slow"] },
    async ({ strict, by }) => {
      const { github, train, expectTested } = story({ ciOnPulls: true });
      github.protect({ source: "ruleset", checks: ["test", QUEUE_STATUS], strict, approvals: 1 });
      github.settings.deleteBranchOnMerge = true;
      const foot = github.openPull();
      const middle = github.openPull({ base: foot });
      const top = github.openPull({ base: middle });
      await github.ci.settle();
      top.label(LABEL);
      github.push({ "base.txt": "" });
      for (const each of [foot, middle, top]) {
        for (let n = 0; n < 2; n++) await train({}, github.startJob({ by })).then(() => github.advance(2 * DAY));
        each.approve();
      }
      await train({}, github.startJob({ by }));
      expect([foot, middle, top].map((p) => [p.state, p.state === "open" ? p.comments : []])).toEqual(
        Array(3).fill(["merged", []]),
      );
      expectTested();
    },
  );
});
