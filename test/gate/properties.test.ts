import fc from "fast-check";
import { expect, test } from "vitest";
import { judge, type Question } from "../../src/gate/judge.js";
import { withoutOwnJob } from "../../src/gate/own-job.js";
import { planRepair } from "../../src/gate/repair-plan.js";
import type { CommitChecks } from "../../src/github/checks.js";
import { story } from "../operate/story.js";
import { run, status, suite } from "./builders.js";

const SEEDED = { seed: 2026, numRuns: 400 };
const PULL = { headBranch: "topic", baseChange: undefined };

const name = fc.constantFrom("test", "lint", "build");
const word = fc.constantFrom(
  ...["SUCCESS", "SUCCESS", "SUCCESS", "SUCCESS", "FAILURE", "SKIPPED", "CANCELLED"],
  ...["IN_PROGRESS", "WAITING", "ACTION_REQUIRED"],
);
const anySuite = fc
  .record({
    state: word,
    jobs: fc.array(
      fc.tuple(name, word).map((job) => job.join("=")),
      { maxLength: 3 },
    ),
    workflow: fc.constantFrom("ci.yml", "other.yml", undefined),
    event: fc.constantFrom("pull_request", "push", "workflow_dispatch"),
    attempt: fc.constantFrom(1, 1, 2),
  })
  .map(({ state, jobs, ...origin }) => (origin.workflow ? run(state, jobs, origin) : suite(state, jobs)));
const statuses = fc
  .uniqueArray(fc.tuple(name, fc.constantFrom("SUCCESS", "FAILURE", "PENDING")), {
    selector: ([each]) => each,
    maxLength: 2,
  })
  .map((pairs) => pairs.map(([context, state]) => status(context, state)));
const commit = fc.record({ sha: fc.constant(""), suites: fc.array(anySuite, { maxLength: 4 }), statuses });
const question: fc.Arbitrary<Question> = fc.record({
  required: fc.subarray([{ name: "test" }, { name: "lint" }, { name: "b*" }]),
  optional: fc.subarray(["lint"]),
  pull: fc.constantFrom(PULL, undefined),
});

test("reordering the facts changes nothing", () => {
  const property = fc.property(commit, question, fc.infiniteStream(fc.nat()), (checks, asked, keys) => {
    const shuffled = <T>(items: readonly T[]): T[] =>
      items
        .map((item) => ({ item, key: keys.next().value as number }))
        .sort((one, other) => one.key - other.key)
        .map(({ item }) => item);
    const reordered: CommitChecks = {
      ...checks,
      suites: shuffled(checks.suites).map((each) => ({ ...each, checks: shuffled(each.checks) })),
      statuses: shuffled(checks.statuses),
    };
    const own = { run: checks.suites[0]?.run?.id ?? 0, id: undefined, key: "build" };
    const verdictOn = (facts: CommitChecks, required = asked.required) => [
      judge(facts, { ...asked, required }),
      judge(withoutOwnJob(facts, own, 0), { ...asked, required }),
    ];
    expect(verdictOn(reordered, shuffled(asked.required))).toEqual(verdictOn(checks));
  });
  fc.assert(property, SEEDED);
});

test("a success is published only for a job that passed in a dispatched run of that workflow", () => {
  const property = fc.property(commit, question, (checks, { required }) => {
    const asked = { required, optional: [], pull: PULL };
    const verdict = { state: "gate-unattributed" as const, why: "", failures: [] };
    const plan = planRepair({ checks, question: asked, verdict, branch: "topic", distrust: undefined }, ["ci.yml"]);
    const passed = checks.suites
      .filter(({ run }) => run?.workflow === "ci.yml" && run.event === "workflow_dispatch")
      .flatMap((each) => each.checks.flatMap(({ name, conclusion }) => (conclusion === "SUCCESS" ? name : [])));
    const published = plan.kind === "publish" ? plan.statuses.filter(({ state }) => state === "success") : [];
    expect(plan.kind).not.toBe("dispatch");
    expect(passed).toEqual(expect.arrayContaining(published.map(({ context }) => context)));
  });
  fc.assert(property, SEEDED);
});

test("making a fact unreadable never yields green", async () => {
  const { github, stateOf } = story({ files: { ".github/signalbox.yml": "gate:\n  grace: 1m\n" } });
  const pull = github.openPull();
  github.ci.addRun(pull);
  github.ci.addStatus(pull, "coverage", "success");
  expect(await stateOf(pull)).toBe("green");

  const read = fc.constantFrom(/query.*object/, /query.*pullRequest/, /GET .*rules\/branches/, /GET \/branches/);
  const fault = fc.constantFrom(401, 403, 429, 500, 502, "dropped" as const);
  const property = fc.asyncProperty(read, fault, async (matcher, status) => {
    github.faults.clear();
    if (status === "dropped") github.faults.dropReply(matcher, { times: Infinity });
    else github.faults.fail(matcher, { status, times: Infinity });
    expect(await stateOf(pull)).toBe("unknown");
  });
  await fc.assert(property, { ...SEEDED, numRuns: 24 });
});
