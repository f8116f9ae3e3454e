import { describe, expect, it } from "vitest";
import { MINUTE } from "../../src/runtime/clock.js";
import { trainDocument } from "../../src/train/model/state.js";
import { pipelineStory, WAYS } from "./pipeline-story.js";
import { statesOf } from "./story.js";

const RERUN = "POST /actions/runs/{run_id}/rerun-failed-jobs";
const FAILS = { conclusion: "failure" } as const;

describe.each(WAYS)("with candidates by %s", (way) => {
  it("a run is cancelled at a failure that leaves it nothing to tell", async () => {
    const { github, queueBehind, train, candidateRuns } = pipelineStory(way);
    const pull = queueBehind({ "lint.breaks": "" });
    await github.ci.settle();
    await train();
    const [first] = candidateRuns();
    expect(statesOf([pull])).toEqual(["ejected"]);
    expect(first?.conclusion).toBe("cancelled");
    expect(first!.updatedAt - first!.createdAt).toBeLessThan(3 * MINUTE);
  });

  it("a gate that repeats a failure is not counted as another", async () => {
    const { github, queueBehind, train } = pipelineStory(way);
    queueBehind({ "e2e.breaks": "" });
    await github.ci.settle();
    await train();
    const { history, departures } = await github.client().services.store.read(trainDocument("main"));
    expect(history.culprits).toMatchObject([{ jobs: ["e2e"] }]);
    expect(departures).toMatchObject([{ failedRun: { jobs: ["e2e"] } }]);
  });

  it("a job that may fail stops nothing", async () => {
    const { github, queueBehind, train, candidateRuns } = pipelineStory(way, {
      file: { lint: { "continue-on-error": true } },
      twist: (name) => name === "lint" && { ...FAILS, tolerated: true },
    });
    const pull = queueBehind();
    await github.advance(3 * MINUTE);
    await train();
    expect([pull.state, candidateRuns().map(({ conclusion }) => conclusion)]).toEqual(["merged", ["success"]]);
  });

  it.each(way === "dispatch" ? ["", "gate"] : [""])(
    "a gate that fails over a cancelled run counts against nobody, with `checks: %s` [16.4]",
    async (checks) => {
      const { github, queueBehind, train, candidateRuns } = pipelineStory(way);
      const pull = queueBehind();
      await github.ci.settle();
      github.world.scheduler.after(MINUTE, () => github.ci.cancel(candidateRuns()[0]!));
      const { logs } = await train({ checks });
      expect(pull.state).toBe("merged");
      expect(logs.filter((line) => line.includes("Candidate 1 "))).toEqual([expect.stringContaining("got no verdict")]);
    },
  );

  describe("where a flake is the likeliest cause", () => {
    async function flaky(times = 1) {
      let failures = 0;
      const story = pipelineStory(way, {
        twist: (name, { isCandidate }) => name === "e2e" && isCandidate && failures++ < times && FAILS,
      });
      await story.github.client().services.store.update(trainDocument("main"), (state) => ({
        ...state,
        history: { ...state.history, soundRuns: { seen: 50, failed: 5 }, flakyJobs: Array(5).fill("e2e") },
      }));
      const pull = story.queueBehind();
      await story.github.ci.settle();
      return { ...story, pull };
    }

    it("only the failed jobs run again", async () => {
      const { pull, train, candidateRuns, github, expectTested } = await flaky();
      await train();
      expect([pull.state, candidateRuns().map(({ attempt }) => attempt)]).toEqual(["merged", [2]]);
      const { history } = await github.client().services.store.read(trainDocument("main"));
      expect(history.flakyJobs).toHaveLength(6);
      expectTested();
    });

    it("the old failure is not taken for a new one while the re-run is yet to begin [16.8]", async () => {
      const { pull, train, candidateRuns, github } = await flaky();
      github.settings.rerunDelay = 8 * MINUTE;
      await train();
      expect([pull.state, candidateRuns().map(({ attempt }) => attempt)]).toEqual(["merged", [2]]);
    });

    it("they run again only once", async () => {
      const { pull, train, github } = await flaky(2);
      await train();
      expect([pull.state, github.requests(RERUN).length]).toEqual(["merged", 1]);
    });

    it("a whole candidate is started if GitHub refuses", async () => {
      const { pull, train, candidateRuns, github } = await flaky();
      github.faults.fail(RERUN, { status: 403, times: Infinity });
      await train();
      expect([pull.state, candidateRuns().map(({ attempt }) => attempt)]).toEqual(["merged", [1, 1]]);
    });
  });
});
