import { readFile } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { job, type ServedSandbox, serveSandbox } from "../sandbox/index.js";
import type { WorkflowRun } from "../sandbox/model/types.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { runAct } from "./act.js";
import { only } from "./permissions.js";

async function repository(required: string) {
  const github = await serveSandbox({ files: { ".github/signalbox.yml": "gate:\n  grace: 0\n" } });
  github.protect({ checks: [required] });
  onTestFinished(() => github.close());
  return github;
}

async function runExample(github: ServedSandbox, name: string, event: string, payload: object, run?: WorkflowRun) {
  const workflow = `${name}.yml`;
  const source = await readFile(new URL(`../../docs/examples/gate/${workflow}`, import.meta.url), "utf8");
  const asked = parse(source).jobs[name].permissions;
  const client = github.startJob({ permissions: only(asked), run });
  const folder = await temporaryFolder({ [workflow]: source });
  return runAct({ folder, workflow, event, payload, runId: client.run!.id, token: client.token, sandbox: github });
}

test("the one required check judges all the others, and not itself", async () => {
  const github = await repository("all-green");
  const pull = github.openPull();
  github.ci.addRun(pull);
  const own = github.ci.addRun(pull, { workflow: "all-green.yml", jobs: { "all-green": "pending" } });
  const payload = { number: pull.number, pull_request: { number: pull.number } };
  const ask = () => runExample(github, "all-green", "pull_request", payload, own);

  const green = await ask();
  expect([green.status, green.log]).toEqual([0, expect.stringContaining("is green. `test` passed.")]);
  github.ci.addStatus(pull, "coverage", "failure");
  const red = await ask();
  expect([red.status, red.log]).toEqual([1, expect.stringContaining("`coverage` failed.")]);
});

test("a gate that never started is repaired", async () => {
  const github = await repository("test");
  github.ci.workflow("ci.yml", () => job("test"), { on: "workflow_dispatch" });
  const pull = github.openPull();
  const payload = { inputs: { pr: String(pull.number) } };

  const { jobs, log } = await runExample(github, "repair", "workflow_dispatch", payload);

  expect(jobs.repair?.outputs.gate, log).toMatchObject({ state: "green", sha: pull.head, signal: "passing-unarmed" });
  expect(github.ci.statuses(pull)).toEqual({ test: "success" });
  expect(github.ci.runs({ workflow: "ci.yml" })).toHaveLength(1);
});
