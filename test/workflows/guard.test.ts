import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { exampleFiles } from "../demo/stage.js";
import { job, type ServedSandbox, serveSandbox } from "../sandbox/index.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { runAct } from "./act.js";
import { only } from "./permissions.js";

async function repository(files: Record<string, string>) {
  const github = await serveSandbox({ files });
  onTestFinished(() => github.close());
  github.ci.workflow("ci.yml", () => job("test"));
  github.ci.workflow("merge-train-signal.yml", () => job("signalbox-signal"));
  return github;
}

async function runExample(github: ServedSandbox, name: string, event: string, payload: object) {
  const source = github.files()[`.github/workflows/${name}`]!;
  const asked = Object.values<{ permissions: Record<string, string> }>(parse(source).jobs)[0]!.permissions;
  const client = github.startJob({ permissions: only(asked), workflow: name });
  const folder = await temporaryFolder({ [name]: source });
  const result = await runAct({
    folder,
    workflow: name,
    event,
    payload,
    runId: client.run!.id,
    token: client.token,
    sandbox: github,
  });
  client.end();
  expect(result.status, result.log).toBe(0);
  return result;
}

test("gate-and-merge merges Dependabot's patch update", async () => {
  const github = await repository({ ...(await exampleFiles("smallest")), ...(await exampleFiles("guard")) });
  const { world } = github;
  const bot = world.signature(world.accounts.actor("dependabot[bot]"));
  github.setRole("web-flow", "read");
  const sha = world.objects.writeCommit({
    tree: github.tree(github.push({ "package.json": "{}" }, { branch: "scratch" })),
    parents: [github.tip()],
    ...{ author: bot, committer: world.signature({ login: "web-flow" }) },
    message:
      "Bump x\n\n---\nupdated-dependencies:\n- dependency-name: x\n  update-type: version-update:semver-patch\n...\n",
  });
  world.signedCommits.add(sha);
  github.setBranch("dependabot/npm/x", sha, { by: "dependabot[bot]" });
  const pull = github.openPull({ branch: "dependabot/npm/x", author: "dependabot[bot]" });
  await github.ci.settle();

  await runExample(github, "dependabot.yml", "workflow_run", { workflow_run: { pull_requests: [{ number: 1 }] } });
  expect(pull.state).toBe("merged");
});

test("a recorded pass and the train's caller land agents' pull requests with no person", async () => {
  const config = { ".github/signalbox.yml": "guard:\n  autonomy: auto_merge\n" };
  const github = await repository({ ...(await exampleFiles("smallest")), ...(await exampleFiles("guard")), ...config });
  const open = (branch: string, path: string) => github.openPull({ branch, files: { [path]: "text\n" } });
  const pulls = [open("agents/1/a", "src/a.js"), open("agents/2/b", "docs/b.md"), open("agents/3/c", "src/c.js")];
  await github.ci.settle();

  await runExample(github, "review.yml", "workflow_dispatch", {
    inputs: { pr: "1", sha: pulls[0]!.head, verdict: "pass" },
  });
  expect(pulls.map(({ labels }) => labels)).toEqual([["merge-queue"], [], []]);
  await runExample(github, "merge-train.yml", "workflow_dispatch", { repository: { default_branch: "main" } });
  expect(pulls.map(({ state }) => state)).toEqual(["merged", "merged", "open"]);
});
