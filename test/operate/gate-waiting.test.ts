import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { MINUTE } from "../../src/runtime/clock.js";
import type { RawInputs } from "../../src/runtime/command.js";
import { job } from "../sandbox/index.js";
import { addCheckRun, updateCheckRun } from "../sandbox/model/checks.js";
import type { WorkflowRun } from "../sandbox/model/types.js";
import { story } from "./story.js";

describe("waiting", () => {
  test("an hour of it takes an eighth of the GraphQL budget, and next to none of REST's [6.1, 6.4]", async () => {
    const { github, gate } = story();
    github.ci.workflow("ci.yml", () => job("test", true, { duration: 59 * MINUTE }));
    const client = github.client();
    expect((await gate(github.openPull(), { wait: "2h" }, client)).state).toBe("green");
    const spent = (resource: "core" | "graphql") => 1000 - client.github.limits.budget(resource)!.remaining;
    expect(spent("graphql")).toBeLessThanOrEqual(125);
    expect(spent("core")).toBe(2);
    expect(client.logs.length).toBeLessThanOrEqual(2);
  });

  test("it slows down rather than use up a budget that is low", async () => {
    const { github, gate } = story();
    const pull = github.openPull();
    github.ci.addRun(pull, { jobs: { test: "pending" } });
    github.faults.exhaustRateLimit({ resource: "graphql", leave: 20 });
    const client = github.client();
    expect((await gate(pull, { wait: "30m" }, client)).reason).toContain("The wait of 30m ran out.");
    expect(client.github.limits.budget("graphql")!.remaining).toBeGreaterThan(10);
  });

  test("it follows a new head", async () => {
    const { github, gate, addCi, after } = story();
    addCi();
    const pull = github.openPull();
    after(MINUTE / 2, () => pull.push({ broken: "" }));
    expect(await gate(pull, { wait: "1h" })).toMatchObject({ state: "failed", sha: pull.head });
  });

  test("it outlasts an outage and a rate limit, but one that lasts to the end is unknown", async () => {
    const { github, stateOf, addCi, after } = story();
    addCi();
    const pull = github.openPull();
    github.faults.fail("query", { times: 12 });
    after(MINUTE / 2, () => github.faults.exhaustRateLimit({ resource: "graphql" }));
    expect(await stateOf(pull, { wait: "2h" })).toBe("green");
    github.faults.fail("query", { times: Infinity });
    expect(await stateOf(pull, { wait: "1m" })).toBe("unknown");
  });

  test("it ends when the pull request is closed", async () => {
    const { github, gate, after } = story();
    const pull = github.openPull();
    github.ci.addRun(pull, { jobs: { test: "pending" } });
    after(MINUTE, () => pull.close());
    const answer = await gate(pull, { wait: "6h" });
    expect(answer).toMatchObject({ state: "pending", signal: "closed" });
    expect(answer.reason).not.toContain("ran out");
  });
});

describe("a gate that runs on the commit it judges", () => {
  const GATE = { uses: "OWNER/signalbox/actions/ci-gate-status@v1", with: { wait: "1h" } };
  const workflow = (jobs: object) => stringify({ on: "workflow_dispatch", jobs });

  function inside(options: Parameters<typeof story>[0]) {
    const { github, gate, after } = story(options);
    const pull = github.openPull();
    const jobOf = (run: WorkflowRun, name: string) => run.suite.checkRuns.findLast((each) => each.name === name)!;
    /** As the job of that name, whose key in the workflow is `job`. */
    const ask = (run: WorkflowRun, name: string | undefined, inputs: RawInputs = {}) =>
      gate(pull, { "job-id": name && String(jobOf(run, name).id), ...inputs }, github.startJob({ run }));
    const end = (run: WorkflowRun, name: string, conclusion: "success" | "failure" = "success") =>
      updateCheckRun(github.world, jobOf(run, name), { conclusion });
    return { github, pull, after, ask, end };
  }

  test.each([
    ["everything counts", [], undefined],
    ["it is itself the required check", ["CI passed"], undefined],
    ["a glob matches it", [], "*"],
    ["its sibling is named", [], "test"],
  ])("waits for its sibling and not for itself when %s", async (_, required, checks) => {
    const { github, pull, after, ask, end } = inside({ required });
    const run = github.ci.addRun(pull, { jobs: { test: "pending", "CI passed": "pending" } });
    expect((await ask(run, "CI passed", { checks })).state).toBe("pending");
    after(MINUTE, () => end(run, "test"));
    expect(await ask(run, "CI passed", { checks, wait: "1h" })).toMatchObject({
      state: "green",
      reason: "`test` passed.",
    });
  });

  test.each(["job", "Some other name"])("finds itself as `%s` with no id [2.11]", async (name) => {
    const { github, pull, after, ask, end } = inside({ required: [] });
    const run = github.ci.addRun(pull, { jobs: { test: "pending", [name]: "pending" } });
    after(MINUTE, () => end(run, "test", "failure"));
    expect((await ask(run, undefined, { wait: "1h" })).failures).toMatchObject([{ name: "test" }]);
    end(run, "test");
    expect((await ask(run, undefined, { wait: "1h" })).state).toBe("green");
  });

  test("answers at once after the jobs that it needs", async () => {
    const { github, pull, ask } = inside({ required: [] });
    const run = github.ci.addRun(pull, { jobs: { test: "success", gate: "pending" } });
    expect((await ask(run, "gate")).state).toBe("green");
  });

  test("does not take the gap between two siblings for the end [CI-05]", async () => {
    const { github, pull, ask, end } = inside({ required: [] });
    const run = github.ci.addRun(pull, { jobs: { build: "pending", gate: "pending" } });
    await github.advance(MINUTE);
    end(run, "build");
    expect((await ask(run, "gate")).state).toBe("pending");
    addCheckRun(github.world, run.suite, { name: "test", conclusion: "failure" });
    expect((await ask(run, "gate")).state).toBe("failed");
  });

  test("is no evidence when it is alone, and is not held to what it said before", async () => {
    const { github, pull, ask } = inside({ required: [] });
    github.ci.addRun(pull, { workflow: "gate.yml", jobs: { gate: "success" } });
    github.ci.addRun(pull, { workflow: "gate.yml", jobs: { gate: "failure" } });
    const run = github.ci.addRun(pull, { workflow: "gate.yml", jobs: { gate: "pending" } });
    expect((await ask(run, "gate", { grace: "0" })).state).toBe("gate-missing");
    github.ci.addRun(pull);
    expect((await ask(run, "gate")).state).toBe("green");
  });

  test("still counts its namesake in another workflow", async () => {
    const { github, pull, ask } = inside({ required: ["test"] });
    github.ci.addRun(pull, { jobs: { test: "failure" } });
    const run = github.ci.addRun(pull, { workflow: "gate.yml", jobs: { test: "pending" } });
    expect((await ask(run, "test")).state).toBe("failed");
  });

  test("does not wait for required jobs that need it", async () => {
    const jobs = { job: { steps: [GATE] }, deploy: { needs: "job" }, smoke: { name: "Smoke", needs: ["deploy"] } };
    const files = { ".github/workflows/ship.yml": workflow(jobs) };
    const { github, pull, ask } = inside({ files, required: ["test", "Smoke"] });
    github.ci.addRun(pull);
    const run = github.ci.addRun(pull, { workflow: "ship.yml", jobs: { job: "pending" } });
    expect((await ask(run, "job", { wait: "1h" })).state).toBe("green");
  });

  test.each([
    ["two gates do not wait for each other", [GATE, { run: "deploy" }], "green"],
    ["a job that works before its gate is waited for", [{ run: "npm test" }, GATE], "pending"],
    ["a gate that waits for something else is waited for", [{ ...GATE, with: { wait: "1h", checks: "x" } }], "pending"],
  ])("%s", async (_, steps, state) => {
    const files = {
      ".github/workflows/a.yml": workflow({ job: { name: "A", steps: [GATE] } }),
      ".github/workflows/b.yml": workflow({ job: { name: "B", steps } }),
    };
    const { github, pull, after, ask } = inside({ files, required: [] });
    const ci = github.ci.addRun(pull, { jobs: { test: "pending" } });
    const a = github.ci.addRun(pull, { workflow: "a.yml", jobs: { A: "pending" } });
    const b = github.ci.addRun(pull, { workflow: "b.yml", jobs: { B: "pending" } });
    after(MINUTE, () => github.ci.finish(ci));
    const answers = await Promise.all([ask(a, "A", { wait: "3m" }), ask(b, "B", { wait: "3m" })]);
    expect(answers.map((answer) => answer.state)).toEqual([state, "green"]);
  });
});
