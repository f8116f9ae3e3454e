// The shipped CLI and worktree actions from end to end, with nothing that only one system has. CI runs this on each.
import { existsSync } from "node:fs";
import { chmod, readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { identifyProcess, processHasEnded } from "../../src/liveness/process.js";
import { IS_WINDOWS } from "../../src/runtime/programs.js";
import { runAction, runCli } from "../bundles/runner.js";
import { restAs } from "../sandbox/raw-api.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { commit, git, write } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

const NAME = "Zoë's app";

/** A repository with no remote, in a folder whose name has to be quoted. */
async function project(files: Record<string, string> = {}) {
  const main = join(await realpath(await temporaryFolder({ [`${NAME}/.gitignore`]: "modules/\nlocal.*\n" })), NAME);
  await git(main, ["init", "--quiet", "--initial-branch=main"]);
  await commit(main, { "app.txt": "one\n", ...files });
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", SIGNALBOX_OWNER: "ann" };
  const cli = async (...args: string[]) => {
    const { stdout, stderr } = await runCli([...args, "--json"], env, main);
    expect(stdout, stderr).not.toBe("");
    return JSON.parse(stdout) as Record<"outcome" | "path", string>;
  };
  return { main, cli };
}

test("the CLI opens a worktree with a link and a set-up, verifies its work, lands it and removes it", async () => {
  const { main, cli } = await project({
    ".github/signalbox.yml": "worktree: { link: [modules], setup: node setup.cjs, verify: node verify.cjs }\n",
    "setup.cjs": 'require("fs").copyFileSync("modules/tool", "local.tool");',
    "verify.cjs": 'require("fs").accessSync("deep/er/new.txt");',
  });
  await write(main, { "modules/tool": "shared" });

  const { path } = await cli("open", "--task", "1");
  expect(await readFile(join(path, "local.tool"), "utf8")).toBe("shared");
  await commit(path, { "deep/er/new.txt": "new\n" });

  expect(await cli("land", "--task", "1")).toMatchObject({ outcome: "landed" });
  const places = [join(main, "deep/er/new.txt"), join(main, "modules/tool"), path];
  expect(places.map((each) => existsSync(each))).toEqual([true, true, false]);
});

test("the CLI saves what it removes, and restores it byte for byte", async () => {
  const { cli } = await project();
  const files = { "app.txt": "one\r\ntwo\n", "notes/é.txt": "new", "local.key": "ignored" };
  const { path } = await cli("open", "--task", "1");
  await write(path, files);
  await chmod(join(path, "local.key"), 0o444);

  expect(await cli("cleanup", "--task", "1", "--force")).toMatchObject({ outcome: "removed" });
  const restored = await cli("restore", "--rescue", "1");

  for (const [file, text] of Object.entries(files))
    expect(await readFile(join(restored.path, file), "utf8")).toBe(text);
});

test("a command that runs out of time ends with what it started", async () => {
  const { main, cli } = await project({
    ".github/signalbox.yml": "worktree: { setup: node hang.cjs && echo done, command-timeout: 5s }\n",
    "hang.cjs": 'require("fs").writeFileSync("../pid", String(process.pid)); setTimeout(() => {}, 100_000);',
  });

  expect(await cli("open", "--task", "1")).toMatchObject({ outcome: "error" });

  const [, tree = ""] = (await git(main, ["worktree", "list", "--porcelain"])).match(/(?<=^worktree ).*/gm) ?? [];
  const hung = identifyProcess(Number(await readFile(join(tree, "../pid"), "utf8")), {});
  await vi.waitFor(() => expect(processHasEnded(hung, {})).toBe(true), 10_000);
});

test("the actions open a worktree, rescue it when the job ends, submit it and reap it", async () => {
  const { github, main } = await hostedStory();
  github.settings.actionsCanOpenPulls = true;
  github.openIssue();
  const job = github.startJob();
  const env = { ...job.env, GIT_CONFIG_GLOBAL: "/dev/null" };

  const opened = await runAction("agent-worktree", { operation: "open", task: "1", path: main }, env);
  const path = opened.outputs.path!;
  await write(path, { "feature.txt": "new\n" });
  expect(await opened.post()).toMatchObject({ status: 0 });
  const rescue = github.branches().find((branch) => branch.startsWith("signalbox/rescue/"));
  expect(github.files(rescue)["feature.txt"]).toBe("new\n");

  const submitted = await runAction(
    "agent-worktree",
    { operation: "submit", path, message: "Add a feature", draft: "false" },
    env,
  );
  expect(submitted, submitted.stdout).toMatchObject({ status: 0, outputs: { outcome: "submitted" } });
  const merge = await restAs(github)("PUT pulls/2/merge", { merge_method: "squash" });
  expect([merge.status, github.files()["feature.txt"]]).toEqual([200, "new\n"]);
  job.end();

  const later = { ...github.startJob().env, GIT_CONFIG_GLOBAL: "/dev/null" };
  const reaped = await runAction("reap-worktrees", { path: main, "min-idle": "0s", "dry-run": "false" }, later);
  // Windows cannot say who is at work in a folder, so there the reaper keeps it.
  expect([reaped.status, existsSync(path)], reaped.stdout).toEqual([0, IS_WINDOWS]);
});
