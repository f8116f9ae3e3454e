import { expect, test } from "vitest";
import { MINUTE } from "../../src/runtime/clock.js";
import type { StoryPull } from "../sandbox/index.js";
import { story } from "./story.js";

const REPAIR = { repair: "true" };

/** The base requires `test`, and no CI starts on pull requests. */
function stranded() {
  const told = story();
  told.github.protect({ checks: ["test"] });
  return { ...told, runsOn: ({ branch }: StoryPull) => told.github.ci.runs({ workflow: "ci.yml", branch }).length };
}

test("only with `repair` does the train run CI for a queued pull request, and its true result decides", async () => {
  const { github, queue, train, runsOn } = stranded();
  const [good, bad, unqueued] = [queue(), queue({ "a.bad": "" }), github.openPull()];
  await train();
  expect([good.state, runsOn(good)]).toEqual(["open", 0]);
  expect((await train({ ...REPAIR, "dry-run": "true" })).text).toContain("repair the gate of #1");
  expect(runsOn(good)).toBe(0);

  await train(REPAIR);
  await train(REPAIR);
  expect([good.state, bad.state]).toEqual(["merged", "open"]);
  expect([good, bad, unqueued].map(runsOn)).toEqual([1, 1, 0]);
  expect(github.ci.statuses(bad)).toMatchObject({ test: "failure" });
});

test("a train that makes single passes goes on in the pass that publishes", async () => {
  const { github, queue, pass } = stranded();
  const pull = queue();
  for (let wakes = 0; wakes < 3; wakes++) {
    await pass(REPAIR);
    await github.advance(6 * MINUTE);
  }
  expect(pull.state).toBe("merged");
});

test("an untrusted author's code is not run before it is approved, and a fork's never is", async () => {
  const { queue, train, runsOn, candidateRuns } = stranded();
  const bump = queue(undefined, { author: "dependabot[bot]" });
  const fork = queue(undefined, { fork: true, author: "stranger" }).approve();
  await train(REPAIR);
  expect(candidateRuns()).toEqual([]);
  expect(fork.comments).toEqual([expect.stringContaining("It was not repaired")]);
  bump.approve();
  await train(REPAIR);
  expect([bump.state, fork.state, runsOn(fork)]).toEqual(["merged", "open", 0]);
});

test("it needs a workflow to dispatch", async () => {
  await expect(story().train({ ...REPAIR, "ci-workflow": "", checks: "test" })).rejects.toThrow("`repair` needs");
});
