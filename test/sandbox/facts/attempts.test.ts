import { expect, test } from "vitest";
import { rerunFailedJobs } from "../../../src/github/workflows.js";
import { MINUTE, SECOND } from "../../../src/runtime/clock.js";
import type { Job } from "../ci/judges.js";
import { job } from "../index.js";
import type { WorkflowRun } from "../model/types.js";
import { rest, sandbox } from "./fixture.js";

const slow = (name: string, more: Partial<Job> = {}) => job(name, true, { duration: 5 * MINUTE, ...more });
const GATE = job("gate", true, { needs: ["quick", "slow"], always: true, gate: true });

/** A person's run of a pull request, whose end starts `after.yml`. */
function start(jobs: (attempt: number) => Job[]): WorkflowRun {
  sandbox.ci.workflow("ci.yml", ({ run }) => jobs(run.attempt));
  sandbox.ci.workflow("after.yml", undefined, {
    on: { workflow_run: { workflows: ["ci"], types: ["completed"] }, check_run: null },
  });
  sandbox.openPull();
  return sandbox.ci.runs({ workflow: "ci.yml" })[0]!;
}

const followers = () => sandbox.ci.runs({ workflow: "after.yml" });
const post = async ({ id }: WorkflowRun, verb: string) => (await rest(`POST actions/runs/${id}/${verb}`)).status;

async function jobsOf({ id }: WorkflowRun): Promise<Record<string, string>[]> {
  return (await rest(`GET actions/runs/${id}/jobs`)).data.jobs;
}

async function statesOf(run: WorkflowRun): Promise<Record<string, string>> {
  const states = (await jobsOf(run)).map(({ name, status, conclusion }) => [name, conclusion ?? status]);
  return { run: run.conclusion ?? run.status, ...Object.fromEntries(states) };
}

test("[16.1] a job fails while its run goes on, which starts nothing, and [16.2] the gate has no check yet", async () => {
  const run = start(() => [job("quick", false), slow("slow"), GATE]);
  await sandbox.advance(2 * MINUTE);
  expect(await statesOf(run)).toEqual({ run: "in_progress", quick: "failure", slow: "in_progress" });
  expect(followers()).toEqual([]);

  await sandbox.ci.settle();
  expect(await statesOf(run)).toEqual({ run: "failure", quick: "failure", slow: "success", gate: "failure" });
  expect(followers()).toHaveLength(1);
});

test("[16.3] a leg that fails cancels the rest of its own matrix, and the run fails", async () => {
  const run = start(() => [job("one", false, { failFast: "unit" }), slow("two", { failFast: "unit" }), slow("other")]);
  await sandbox.ci.settle();
  expect(await statesOf(run)).toEqual({ run: "failure", one: "failure", two: "cancelled", other: "success" });
});

test("[16.4] a gate with always() starts after a cancel and fails, and the run lasts until then", async () => {
  const run = start(() => [job("quick"), slow("slow"), job("deploy", true, { needs: ["slow"] }), GATE]);
  await sandbox.advance(2 * MINUTE);
  expect(await post(run, "cancel")).toBe(202);
  await sandbox.advance(10 * SECOND);
  const stopped = { quick: "success", slow: "cancelled", deploy: "cancelled" };
  expect(await statesOf(run)).toEqual({ ...stopped, run: "in_progress", gate: "in_progress" });

  await sandbox.advance(10 * MINUTE);
  expect(await statesOf(run)).toEqual({ ...stopped, run: "cancelled", gate: "failure" });
});

test("[16.4] force-cancel spares nothing", async () => {
  const run = start(() => [slow("slow", { always: true })]);
  await sandbox.advance(MINUTE);
  await post(run, "force-cancel");
  expect(await statesOf(run)).toEqual({ run: "cancelled", slow: "cancelled" });
});

test("[16.5] failed jobs and their dependents run again, [16.6] the rest are copied, and [1.6] nothing follows", async () => {
  const run = start((attempt) => [
    job("quick", attempt > 1),
    job("slow", attempt === 1, { duration: 5 * MINUTE }),
    GATE,
  ]);
  await sandbox.advance(2 * MINUTE);
  expect(await post(run, "rerun-failed-jobs")).toBe(403);
  await sandbox.ci.settle();
  const original = (await jobsOf(run)).find(({ name }) => name === "slow")!;

  await rerunFailedJobs(sandbox.startJob().github, run.id);
  expect(await statesOf(run)).toEqual({ run: "queued" });
  await sandbox.advance(10 * SECOND);
  expect(await statesOf(run)).toEqual({ run: "in_progress", quick: "in_progress", slow: "success" });
  const copy = (await jobsOf(run)).find(({ name }) => name === "slow")!;
  expect(copy).toMatchObject({ run_attempt: 2, started_at: original.started_at, completed_at: original.completed_at });
  expect(copy.id).not.toBe(original.id);

  await sandbox.advance(2 * MINUTE);
  expect(await statesOf(run)).toEqual({ run: "success", quick: "success", slow: "success", gate: "success" });
  expect(sandbox.ci.passed(sandbox.tree(run.sha))).toBe(true);
  expect(followers()).toHaveLength(1);
});

test.each([
  [false, "cancelled"],
  [true, "success"],
])("[16.7] with rerunsCancelledJobs %s, a cancelled leg ends as %s", async (rerunsCancelledJobs, conclusion) => {
  sandbox.settings.rerunsCancelledJobs = rerunsCancelledJobs;
  const run = start((attempt) => [job("one", attempt > 1, { failFast: "unit" }), slow("two", { failFast: "unit" })]);
  await sandbox.ci.settle();
  await post(run, "rerun-failed-jobs");
  await sandbox.ci.settle();
  expect(await statesOf(run)).toEqual({ run: conclusion, one: "success", two: conclusion });
  expect(await post(run, "rerun-failed-jobs")).toBe(403);
});

test("[16.8] a re-run can show the attempt before for a while, and cannot be cancelled then", async () => {
  sandbox.settings.rerunDelay = MINUTE;
  const run = start((attempt) => [job("test", attempt > 1)]);
  await sandbox.ci.settle();
  await post(run, "rerun-failed-jobs");
  expect([run.attempt, await statesOf(run)]).toEqual([1, { run: "queued", test: "failure" }]);
  expect(await post(run, "cancel")).toBe(409);

  await sandbox.ci.settle();
  expect([run.attempt, await statesOf(run)]).toEqual([2, { run: "success", test: "success" }]);
});
