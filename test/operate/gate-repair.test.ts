import { expect, test } from "vitest";
import { MINUTE } from "../../src/runtime/clock.js";
import { job, type Sandbox } from "../sandbox/index.js";
import { mergeStateOf } from "../sandbox/model/mergeability.js";
import { ACTIONS_BOT, GRACE, story } from "./story.js";

const REPAIR = { repair: "true", "ci-workflow": "ci.yml" };
const WAIT = { ...REPAIR, wait: "1h" };
const DISPATCH = /POST .*dispatches/;

/** A pull request for which no CI has started, and by now none will. */
async function stranded(pullOptions: Parameters<Sandbox["openPull"]>[0] = {}, required = ["test"]) {
  const told = story({ required });
  told.addCi(["workflow_dispatch"]);
  const pull = told.github.openPull(pullOptions);
  await told.github.advance(GRACE);
  return { ...told, pull };
}

test.each([[["test"]], [[]]])("a head whose run is held becomes mergeable, given %j [2.3, MQ-11]", async (required) => {
  const { github, gate, addCi, dispatches } = story({ required });
  addCi();
  github.settings.actionsCanOpenPulls = true;
  const pull = github.openPull({ author: ACTIONS_BOT });
  expect(await gate(pull, WAIT)).toMatchObject({
    state: "green",
    repairs: [expect.stringContaining("dispatched on"), expect.stringContaining("Published `test` as success")],
  });
  expect(dispatches().map(({ sha }) => sha)).toEqual([pull.head]);
  expect(mergeStateOf(github.world, pull.model)).toBe("CLEAN");
});

test("runs that do not wait get there step by step, once for each head", async () => {
  const { github, pull, stateOf, dispatches } = await stranded();
  expect([await stateOf(pull, REPAIR), await stateOf(pull, REPAIR)]).toEqual(["pending", "pending"]);
  await github.ci.settle();
  expect([await stateOf(pull), await stateOf(pull, REPAIR)]).toEqual(["gate-unattributed", "green"]);
  const client = github.client();
  await stateOf(pull, REPAIR, client);
  expect([dispatches().length, client.writes]).toEqual([1, []]);
  expect(await stateOf(pull.push({ more: "x" }), WAIT)).toBe("green");
  expect(dispatches()).toHaveLength(2);
});

test("a failure is published as one, and the copy follows a re-run", async () => {
  const { github, pull, stateOf, dispatches } = await stranded({ files: { broken: "" } });
  expect([await stateOf(pull, WAIT), github.ci.statuses(pull)]).toEqual(["failed", { test: "failure" }]);
  github.ci.workflow("ci.yml", () => job("test"));
  github.ci.rerun(dispatches()[0]!);
  expect([await stateOf(pull, WAIT), github.ci.statuses(pull)]).toEqual(["green", { test: "success" }]);
});

test("a job that was skipped because another failed is published as a failure [CI-02]", async () => {
  const { github, pull, stateOf } = await stranded();
  github.ci.workflow("ci.yml", () => [job("build", false), job("test", true, { needs: ["build"] })]);
  expect([await stateOf(pull, WAIT), github.ci.statuses(pull)]).toEqual(["failed", { test: "failure" }]);
});

test("five gates at once dispatch once", async () => {
  const { github, pull, stateOf, dispatches } = await stranded();
  github.faults.delay(DISPATCH, MINUTE);
  const states = await Promise.all(Array.from({ length: 5 }, () => stateOf(pull, WAIT)));
  expect([new Set(states), dispatches().length]).toEqual([new Set(["green"]), 1]);
});

test.each(["dropRequest", "dropReply", "failAfterEffect"] as const)("after %s there is one run", async (fault) => {
  const { github, pull, stateOf, dispatches } = await stranded();
  github.faults[fault](DISPATCH);
  expect([await stateOf(pull, WAIT), dispatches().length]).toEqual(["green", 1]);
});

test.each([1, 2, 3, 4].flatMap((nth) => (["before", "after"] as const).map((moment) => [moment, nth] as const)))(
  "killed %s write %i, the next run finishes the repair with one run in all",
  async (moment, nth) => {
    const { github, pull, stateOf, dispatches } = await stranded();
    const doomed = github.client().killAtWrite(nth, moment);
    await doomed.perform(() => stateOf(pull, WAIT, doomed));
    expect([doomed.killed, await stateOf(pull, WAIT), dispatches().length]).toEqual([true, "green", 1]);
  },
);

test("a run that lacks the check is not dispatched again, even once it is deleted", async () => {
  const { github, pull, gate, dispatches } = await stranded({}, ["tset"]);
  expect((await gate(pull, WAIT)).reason).toContain("is not again");
  github.ci.delete(dispatches()[0]!);
  expect((await gate(pull, WAIT)).state).toBe("gate-missing");
  expect([github.requests(DISPATCH).length, github.ci.statuses(pull)]).toEqual([1, {}]);
});

test.each([
  ["another workflow's run", { workflow: "other.yml", event: "workflow_dispatch" }],
  ["a run that may have tested something else", { event: "workflow_run" }],
])("%s is not published, and nothing is dispatched", async (_, run) => {
  const { github, pull, stateOf } = await stranded();
  github.ci.addRun(pull, run);
  const client = github.client();
  expect([await stateOf(pull, WAIT, client), client.writes]).toEqual(["gate-unattributed", []]);
});

test("the run of an earlier head is not published on a later one", async () => {
  const { github, pull, stateOf } = await stranded();
  github.ci.addRun(pull, { event: "workflow_dispatch" });
  pull.push({ broken: "" });
  expect([await stateOf(pull, WAIT), github.ci.statuses(pull)]).toEqual(["failed", { test: "failure" }]);
});

test.each([
  ["a fork", { fork: true, author: "stranger" }, "as with a fork", "gate-missing"],
  ["Dependabot", { author: "dependabot[bot]" }, "must approve", "green"],
])("the code of %s is not run", async (_, options, why, onceApproved) => {
  const { github, pull, gate, stateOf } = await stranded(options);
  const client = github.client();
  expect([(await gate(pull, WAIT, client)).reason, client.writes]).toEqual([expect.stringContaining(why), []]);
  expect(await stateOf(pull.approve(), WAIT)).toBe(onceApproved);
});

test("it is off by default, and a dry run only says what it would do", async () => {
  const { github, pull, gate } = await stranded();
  const client = github.client();
  const dry = async () => (await gate(pull, { ...WAIT, "dry-run": "true" }, client)).repairs;
  await gate(pull, { "ci-workflow": "ci.yml" }, client);
  expect(await dry()).toEqual([`Would dispatch \`ci.yml\` on \`${pull.branch}\`.`]);
  github.ci.addRun(pull, { event: "workflow_dispatch" });
  expect(await dry()).toEqual(["Would publish `test` as success."]);
  expect(client.writes).toEqual([]);
});

test.each(["actions", "contents", "statuses"])(
  "without `%s: write` it says so, and can be tried again",
  async (scope) => {
    const { github, pull, gate, stateOf, dispatches } = await stranded();
    const answer = await gate(pull, WAIT, github.client({ permissions: { [scope]: "read" } }));
    expect(answer.failure).toContain(`\`${scope}: write\``);
    expect([await stateOf(pull, WAIT), dispatches().length]).toEqual(["green", 1]);
  },
);

test("an App's status cannot stand in for a check that is pinned to Actions, and it says so [2.4]", async () => {
  const { github, pull, gate } = await stranded({}, []);
  github.protect({ source: "ruleset", checks: [{ context: "test", appId: 15368 }] });
  await gate(pull, WAIT, github.client({ by: "helper[bot]" }));
  expect((await gate(pull, WAIT, github.client({ by: "helper[bot]" }))).reason).toContain("that App's token");
});

test("a branch is dispatched on, and needs nothing published", async () => {
  const { github, stateOf } = await stranded();
  expect([await stateOf("main", WAIT), github.ci.statuses("main")]).toEqual(["green", {}]);
});
