import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/runtime/clock.js";
import { gateRequests } from "../bench/gate-requests.js";
import { job } from "../sandbox/index.js";
import { testMergeOf } from "../sandbox/model/comparison.js";
import { ACTIONS_BOT, GRACE, story } from "./story.js";

describe("which checks count", () => {
  test.each(["classic", "ruleset"] as const)("those that %s protection requires, with no admin", async (source) => {
    const { github, gate, stateOf } = story({ required: [] });
    const pull = github.openPull();
    github.ci.addRun(pull, { jobs: { test: "success", lint: "failure" } });
    expect(await stateOf(pull)).toBe("failed");
    github.protect({ source, checks: ["test"] });
    expect(await gate(pull)).toMatchObject({ state: "green", sha: pull.head, failure: undefined });
    expect(await stateOf(pull, { checks: "l*" })).toBe("failed");
  });

  test("an optional check may be absent, but may not fail", async () => {
    const { github, stateOf } = story({ files: { ".github/signalbox.yml": "gate:\n  optional-checks: e2e\n" } });
    const pull = github.openPull();
    github.ci.addRun(pull);
    expect(await stateOf(pull)).toBe("green");
    github.ci.addStatus(pull, "e2e", "failure");
    expect(await stateOf(pull)).toBe("failed");
  });

  test("a branch, a tag and a commit are judged, and there a dispatched run counts", async () => {
    const { github, gate } = story();
    github.ci.addRun("main", { event: "workflow_dispatch" });
    github.world.refs.set("refs/tags/v1", github.tip());
    for (const ref of ["main", "refs/heads/main", "v1", github.tip()]) {
      expect(await gate(ref)).toMatchObject({ state: "green", sha: github.tip(), signal: "none" });
    }
  });

  test("more checks and suites than fit on a page are all read", async () => {
    const { github, gate } = story({ required: [] });
    const pull = github.openPull();
    github.ci.addRun(pull, { workflow: "first.yml", jobs: { first: "success" } });
    for (let index = 0; index < 105; index++) github.ci.addRun(pull, { workflow: `w${index}.yml` });
    expect((await gate(pull, { checks: "first" })).state).toBe("green");
    github.ci.addRun(pull, { jobs: { last: "failure" } });
    expect((await gate(pull)).failures).toMatchObject([{ name: "last" }]);
  });
});

describe("the states", () => {
  test("a failure names its job with a link, and fails the step unless `fail-on` says otherwise", async () => {
    const { github, gate } = story();
    const pull = github.openPull();
    const run = github.ci.addRun(pull, { jobs: { test: "failure" } });
    expect((await gate(pull)).failure).toMatch(
      new RegExp(`\\[\`test\`\\]\\(.*/actions/runs/${run.id}/job/\\d+\\) failed`),
    );
    expect((await gate(pull, { "fail-on": "unknown, pending" })).failure).toBeUndefined();
  });

  test("a gate is missing only after the grace period, which each push starts again", async () => {
    const { github, stateOf } = story();
    const pull = github.openPull();
    expect(await stateOf(pull)).toBe("pending");
    await github.advance(GRACE);
    expect(await stateOf(pull)).toBe("gate-missing");
    pull.push({ more: "x" });
    expect(await stateOf(pull)).toBe("pending");
  });

  test.each(["gate-missing", "gate-unattributed"])(
    "%s shows past a parked check, but not a running one",
    async (state) => {
      const { github, stateOf } = story();
      const pull = github.openPull();
      if (state === "gate-unattributed") github.ci.addRun(pull, { event: "workflow_dispatch" });
      const preview = github.ci.addRun(pull, { workflow: "preview.yml", jobs: { deploy: "pending" } });
      await github.advance(GRACE);
      expect(await stateOf(pull)).toBe("pending");
      preview.suite.checkRuns[0]!.status = "waiting";
      expect(await stateOf(pull)).toBe(state);
      preview.status = "waiting";
      expect(await stateOf(pull)).toBe(state);
    },
  );

  test("a run that is held for approval is named as the cause [1.3, MQ-11]", async () => {
    const { github, gate, addCi } = story();
    addCi();
    const pull = github.openPull().push({ more: "x" }, { by: ACTIONS_BOT });
    await github.advance(GRACE);
    expect(await gate(pull)).toMatchObject({
      state: "gate-missing",
      reason: expect.stringMatching(/ci.yml.* is held/),
    });
  });

  test("a status on the test merge commit takes the place of the head's checks [2.5]", async () => {
    const { github, gate, stateOf } = story();
    github.settings.mergeabilityDelay = 0;
    const pull = github.openPull();
    github.ci.addRun(pull);
    const testMerge = testMergeOf(github.world, pull.model)!;
    github.ci.addStatus(testMerge, "coverage", "success");
    expect(await gate(pull)).toMatchObject({
      state: "gate-unattributed",
      reason: expect.stringContaining("test merge"),
    });
    github.ci.addStatus(testMerge, "test", "failure");
    expect(await stateOf(pull)).toBe("failed");
    github.ci.addStatus(testMerge, "test", "success");
    expect(await gate(pull)).toMatchObject({ state: "green", sha: pull.head });
  });

  test.each(["checks", "statuses", "actions", "pull_requests", "contents"])(
    "without `%s: read` it is unknown at once, and says what to add [2.10]",
    async (scope) => {
      const { github, gate } = story();
      const pull = github.openPull();
      github.ci.addRun(pull);
      const start = github.clock.now();
      const answer = await gate(pull, { wait: "1h" }, github.client({ permissions: { [scope]: "none" } }));
      expect(answer).toMatchObject({ state: "unknown", signal: "pending" });
      expect(answer.failure).toContain(`${scope.replace("_", "-")}: read`);
      expect(github.clock.now() - start).toBeLessThan(MINUTE);
    },
  );

  test.each([
    [{ pr: "9" }, "There is no pull request #9."],
    [{ ref: "nowhere" }, "There is no branch, tag or commit `nowhere`."],
    [{ pr: "1", ref: "main" }, "Both `pr` and `ref`"],
    [{}, "There is nothing to judge."],
    [{ ref: "main", repair: "true" }, "Give `ci-workflow`"],
  ])("%j is bad usage", async (inputs, message) => {
    await expect(story().gate(undefined, inputs)).rejects.toThrow(message);
  });

  test("a privileged run about a pull request does not answer for the default branch", async () => {
    const { github, gate } = story();
    await expect(gate(undefined, {}, github.startJob({ event: "pull_request_target" }))).rejects.toThrow("Give `pr`");
  });

  test("a verdict on 100 checks takes at most five requests, and writes nothing", async () => {
    for (const row of await gateRequests()) expect(row.requests, row.case).toBeLessThanOrEqual(5);
  });
});

describe("field cases", () => {
  test("a namesake in another workflow does not cover a failure [CI-01]", async () => {
    const { github, stateOf } = story();
    const pull = github.openPull();
    github.ci.addRun(pull, { workflow: "a.yml", jobs: { test: "failure" } });
    github.ci.addRun(pull, { workflow: "b.yml" });
    expect(await stateOf(pull)).toBe("failed");
  });

  test("a skipped gate names the failure behind it [CI-02]", async () => {
    const { github, gate } = story({ required: ["gate"] });
    github.ci.workflow("ci.yml", () => [job("test", false), job("gate", true, { needs: ["test"] })]);
    const pull = github.openPull();
    expect(await gate(pull, { wait: "1h" })).toMatchObject({ state: "failed", failures: [{ name: "test" }] });
  });

  test.each(["failure", "cancelled"] as const)("an empty run does not cover a %s one [CI-03]", async (test) => {
    const { github, stateOf } = story();
    const pull = github.openPull();
    github.ci.addRun(pull, { jobs: { test } });
    github.ci.addRun(pull, { jobs: { test: "skipped" } });
    expect(await stateOf(pull)).toBe("failed");
  });

  test.each(["failure", "startup_failure"] as const)("a %s with no jobs ends the wait [CI-04]", async (conclusion) => {
    const { github, gate } = story();
    const pull = github.openPull();
    github.ci.addRun(pull, { jobs: {}, conclusion });
    expect((await gate(pull, { wait: "1h" })).reason).toContain("failed before any job started");
  });

  test.each([[["test"]], [[]]])(
    "gaps between jobs and in a re-run are pending, given %j [CI-05, CI-07]",
    async (required) => {
      const { github, stateOf } = story({ required });
      const quick = { duration: SECOND };
      github.ci.workflow("ci.yml", ({ run }) => [
        job("build", true, quick),
        job("test", run.attempt > 1, { ...quick, needs: ["build"] }),
      ]);
      const pull = github.openPull();
      const statesUntilDone = async () => {
        const states = [await stateOf(pull, { grace: "0" })];
        while (states.at(-1) === "pending") {
          await github.advance(0.7 * SECOND);
          states.push(await stateOf(pull, { grace: "0" }));
        }
        return [...new Set(states)];
      };
      expect(await statesUntilDone()).toEqual(["pending", "failed"]);
      github.ci.rerun(github.ci.runs()[0]!);
      expect(await statesUntilDone()).toEqual(["pending", "green"]);
      expect(github.ci.runs()[0]!.conclusion).toBe("success");
    },
  );

  test("our own status is no evidence [CI-06]", async () => {
    const { github, stateOf } = story({ required: [] });
    const pull = github.openPull();
    github.ci.addStatus(pull, "signalbox/train", "success", { by: ACTIONS_BOT });
    expect(await stateOf(pull, { wait: "1h" })).toBe("gate-missing");
  });

  test("a fork's run counts, and that of another pull request of the same commit does not [CI-08]", async () => {
    const { github, stateOf } = story();
    const [fork, first] = [github.openPull({ fork: true, author: "stranger" }), github.openPull()];
    github.setBranch("twin", first.head);
    const twin = github.openPull({ branch: "twin", files: {} });
    twin.model.headSha = first.head;
    github.ci.addRun(fork);
    github.ci.addRun(first);
    expect([await stateOf(fork), await stateOf(first)]).toEqual(["green", "green"]);
    expect(await stateOf(twin, { grace: "0" })).toBe("gate-missing");
  });

  test("a pass against another base does not count [CI-09]", async () => {
    const { github, gate } = story();
    const pull = github.openPull({ base: github.openPull() });
    github.ci.addRun(pull);
    await github.advance(MINUTE);
    pull.retarget("main");
    expect(await gate(pull, { wait: "1h" })).toMatchObject({
      state: "gate-missing",
      reason: expect.stringContaining("before the base was changed"),
    });
  });
});
