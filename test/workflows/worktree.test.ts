import { expect, test } from "vitest";
import { exampleFiles } from "../demo/stage.js";
import { hostedStory } from "../worktree/story.js";
import { runAct } from "./act.js";

const WORKFLOW = ".github/workflows/work.yml";

test.each([
  ["submits work that is finished", 0, "agents/1/actions"],
  ["rescues the work of a job that fails", 1, "signalbox/rescue/1-"],
])("the example %s", async (_, status, prefix) => {
  const example = (await exampleFiles("worktrees"))[WORKFLOW]!;
  const files = { [WORKFLOW]: example.replace("./scripts/work.sh", `echo precious > work.txt; exit ${status}`) };
  const { github, main } = await hostedStory({ files });
  github.settings.actionsCanOpenPulls = true;
  github.openIssue();
  const { run, token } = github.startJob({
    permissions: { actions: "read", checks: "none", issues: "none", statuses: "none" },
  });

  const result = await runAct({
    ...{ folder: main, workflow: WORKFLOW, event: "workflow_dispatch", payload: { inputs: { issue: "1" } } },
    ...{ runId: run!.id, token, sandbox: github },
  });

  expect(result.status, result.log).toBe(status);
  const branches = github.branches().filter((branch) => branch !== "main");
  expect(branches, result.log).toEqual([expect.stringContaining(prefix)]);
  expect(github.files(branches[0])["work.txt"]).toBe("precious\n");
  expect(github.world.pulls().map(({ body }) => body)).toEqual(status === 0 ? ["Closes #1"] : []);
});
