import { expect, test } from "vitest";
import { parse } from "yaml";
import { DAY } from "../../src/runtime/clock.js";
import { exampleFiles } from "../demo/stage.js";
import { write } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";
import { runAct } from "./act.js";
import { only } from "./permissions.js";

async function stage(config?: object) {
  const files = { ...(await exampleFiles("smallest")), ...(await exampleFiles("operating")) };
  const story = await hostedStory({ files, config });
  const { github, clone } = story;
  const dispatch = async (name: string, inputs: object = {}) => {
    const workflow = `.github/workflows/${name}.yml`;
    const client = github.startJob({ permissions: only(parse(files[workflow]!).jobs[name].permissions) });
    const result = await runAct({
      ...{ folder: (await clone(["--depth=1"])).main, workflow, event: "workflow_dispatch", payload: { inputs } },
      ...{ runId: client.run!.id, token: client.token, sandbox: github },
    });
    client.end();
    expect(result.status, result.log).toBe(0);
    return { ...result, writes: client.writes };
  };
  return { ...story, dispatch };
}

test("recover.yml is a dry run unless told otherwise, and wakes the train that it resumes", async () => {
  const { github, dispatch } = await stage();
  expect((await dispatch("recover", { operation: "pause-train" })).writes).toEqual([]);
  await dispatch("recover", { operation: "pause-train", "dry-run": false, reason: "$(id) ::error::x" });
  const { jobs } = await dispatch("recover");
  expect(JSON.parse(jobs.signalbox!.outputs.recover!.result!).attention).toMatchObject([
    { message: expect.stringContaining("`$(id) ::error::x`") },
  ]);

  const trains = () => github.ci.runs({ workflow: "merge-train.yml" }).filter(({ status }) => status === "queued");
  expect(trains()).toEqual([]);
  await dispatch("recover", { operation: "resume-train", "dry-run": false });
  expect(trains()).toHaveLength(1);
});

test("recover.yml salvages a rescue, with its gate in a job of its own", async () => {
  const { github, run, dispatch } = await stage({ worktree: { verify: "grep precious work.txt" } });
  github.settings.actionsCanOpenPulls = true;
  const issue = github.openIssue();
  await write((await run("open", { task: "1" })).path, { "work.txt": "precious\n" });
  await run("rescue", { task: "1" });

  const { log } = await dispatch("recover", { operation: "salvage", issue: "1", "dry-run": false });

  expect(log.match(/^\[.*\] Running /gm)).toEqual(["[signalbox-salvage-gate] Running "]);
  expect([github.files(github.pull(2).head)["work.txt"], issue.labels]).toEqual(["precious\n", ["has-pr"]]);
});

test("housekeeping.yml reaps, sweeps, reconciles and reports", async () => {
  const { github, run, dispatch } = await stage();
  github.openIssue();
  const pull = github.openPull({ branch: "agents/1/ann" }).merge();
  await run(
    "append",
    { row: JSON.stringify({ issue_number: 1, pr_number: pull.number }) },
    { GITHUB_REPOSITORY: github.repository },
  );
  github.push({ old: "" }, { branch: "signalbox/train/main-1" });
  github.world.activity.at(-1)!.at -= 3 * DAY;

  const { jobs } = await dispatch("housekeeping");

  expect(github.branches()).toEqual(["main"]);
  expect(JSON.parse(jobs.signalbox!.outputs.report!.scorecard!).metrics[0].current.known).toBe(1);
});
