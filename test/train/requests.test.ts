import { describe, expect, it } from "vitest";
import { readChecks } from "../../src/github/checks.js";
import { MINUTE, SECOND } from "../../src/runtime/clock.js";
import { WAKINGS } from "../bench/engine-actions.js";
import { idleRequests } from "../bench/engine.js";
import { play } from "../bench/engine-play.js";
import { workload } from "../bench/workloads.js";
import { job, MERGE } from "../sandbox/index.js";
import type { LoggedCall } from "../sandbox/traffic/gateway.js";
import { statesOf, story } from "./story.js";

const costOf = (calls: readonly LoggedCall[], kind: LoggedCall["kind"]) =>
  calls.reduce((sum, call) => sum + (call.kind === kind ? call.cost : 0), 0);

function slowStory(duration: number) {
  const told = story();
  told.github.ci.workflow("ci.yml", () => job("test", true, { duration }));
  return told;
}

it("a pass over an empty queue takes at most 4 API requests", async () => {
  const { REST, GraphQL } = await idleRequests();
  expect(REST + GraphQL).toBeLessThanOrEqual(4);
});

describe("a burst, played through the train's workflows", () => {
  it.each(WAKINGS)("lands by %s with at most 5 REST requests and 3 statuses for each pull request", async (waking) => {
    const load = workload("burst", 1);
    const prs = load.prs.slice(0, 24).map((pr) => ({ ...pr, broken: false, clashesWith: undefined }));
    const { waits, rest, statuses, peaks, failures } = await play({ ...load, prs, flakeRate: 0 }, waking);
    expect([waits.length, failures]).toEqual([24, []]);
    expect(rest - statuses.length).toBeLessThanOrEqual(5 * 24);
    expect(statuses.length).toBeLessThanOrEqual(3 * 24);
    expect(peaks.pointsPerHour).toBeLessThan(250);
  });
});

describe("a train that waits for CI", () => {
  it("spends under 10 points a minute on a queue of 40, and lands within seconds of the verdict", async () => {
    const { github, queueMany, train } = slowStory(10.5 * MINUTE);
    queueMany(40);
    const start = github.clock.now();
    await train({ slots: "1", "max-batch": "40" });
    const waiting = github.requests().filter(({ at }) => at > start + 2 * MINUTE && at <= start + 10 * MINUTE);
    expect(costOf(waiting, "graphql")).toBeLessThan(8 * 10);
    expect(costOf(waiting, "rest")).toBe(0);
    const [run] = github.ci.runs({ workflow: "ci.yml" });
    expect(github.requests(MERGE)[0]!.at - run!.updatedAt).toBeLessThan(15 * SECOND);
  });

  it("gives a free slot to a newcomer within seconds", async () => {
    const { github, queue, train, candidateRuns } = slowStory(10 * MINUTE);
    queue();
    const arrival = github.clock.now() + 200 * SECOND;
    github.world.scheduler.after(200 * SECOND, () => queue());
    await train();
    expect(candidateRuns()[1]!.createdAt - arrival).toBeLessThan(15 * SECOND);
  });

  it("stops testing a pull request within about a minute of its being held", async () => {
    const { github, queue, train, candidateRuns } = slowStory(10 * MINUTE);
    const pull = queue();
    const heldAt = github.clock.now() + 200 * SECOND;
    github.world.scheduler.after(200 * SECOND, () => pull.label("do-not-merge"));
    await train();
    const [comment] = github.requests(/POST .*comments/);
    expect(comment!.at - heldAt).toBeLessThan(65 * SECOND);
    expect([pull.state, candidateRuns().length]).toEqual(["open", 1]);
  });
});

describe("`watch: 0s`, with CI running", () => {
  it.each([
    { leave: 1000, where: "a workflow", stays: 0 },
    { leave: 500, where: "a workflow", stays: 10 },
    { leave: 500, where: "a terminal", stays: 0 },
  ])("stays $stays minutes in $where with $leave points left for the hour", async ({ leave, where, stays }) => {
    const { github, queue, pass } = slowStory(10 * MINUTE);
    queue();
    github.faults.exhaustRateLimit({ resource: "graphql", leave });
    const start = github.clock.now();
    await pass({}, where === "a terminal" ? github.client() : github.startJob());
    expect(Math.round((github.clock.now() - start) / MINUTE)).toBe(stays);
    expect(github.requests(/POST .*dispatches/)).toHaveLength(1);
  });
});

describe("a landed pull request's branch", () => {
  it.each(["classic", "ruleset"] as const)(
    "[3.7] has its own rules read only if it is protected (%s)",
    async (source) => {
      const { github, queue, train } = story();
      const pulls = [queue(undefined, { branch: "develop" }), queue(undefined, { branch: "topic" })];
      github.protect({ source, branch: "develop", approvals: 1 });
      await train({ "delete-branch": "true" });
      expect(statesOf(pulls)).toEqual(["merged", "merged"]);
      expect(github.branches().toSorted()).toEqual(["develop", "main"]);
      expect(github.requests(/GET .*branches\/topic/)).toEqual([]);
    },
  );
});

describe("the checks of many commits", () => {
  it("cost few points, and are whole even where one commit has more suites than the rest", async () => {
    const { github, queueMany } = story();
    const pulls = queueMany(47);
    for (const pull of pulls) github.ci.addRun(pull);
    for (let more = 0; more < 9; more++) github.ci.addRun(pulls[30]!, { workflow: `more-${more}.yml` });
    const client = github.client();
    const checks = await readChecks(
      client.github,
      pulls.map(({ head }) => head),
    );
    expect(pulls.map(({ head }) => checks.get(head)?.suites.length)).toEqual(
      pulls.map((_, index) => (index === 30 ? 10 : 1)),
    );
    expect(costOf(client.requests, "graphql")).toBe(4);
  });
});
