import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { doctor } from "../../../src/operate/setup/doctor.js";
import { init } from "../../../src/operate/setup/init.js";
import type { RawInputs } from "../../../src/runtime/command.js";
import { UsageError } from "../../../src/runtime/errors.js";
import { exampleFiles } from "../../demo/stage.js";
import { createSandbox } from "../../sandbox/index.js";
import { temporaryFolder } from "../../scripts/temporary-folder.js";
import { git, write } from "../../worktree/story.js";

const FOLDER = ".github/workflows/";
const workflow = (name: string, on: string) =>
  `name: ${name}\non: ${on}\njobs:\n  test: { runs-on: x, steps: [run: make] }\n`;
const CI = { [`${FOLDER}ci.yml`]: workflow("CI", "[pull_request, workflow_dispatch]") };

async function story(files: Record<string, string> = CI) {
  const github = createSandbox({ files: { "README.md": "", ...files } });
  const path = await temporaryFolder({});
  await git(path, ["init", "--quiet"]);
  await write(path, files);
  const run = (inputs: RawInputs = {}, isOffline = false) => {
    const { services } = github.client({ by: "admin" });
    const connect = async () => (isOffline ? Promise.reject(new UsageError("There is no GitHub token.")) : services);
    return init.prepare({ path, suite: "acme/signalbox", ...inputs })({ ...services, env: process.env, connect });
  };
  const read = async (): Promise<Record<string, string>> => {
    const paths = await glob(".github/**", { cwd: path, dot: true });
    return Object.fromEntries(
      await Promise.all(paths.map(async (each) => [each, await readFile(join(path, each), "utf8")])),
    );
  };
  const caller = async () => parse((await read())[`${FOLDER}merge-train.yml`]!);
  const findingsOncePushed = async () => {
    github.push(await read());
    return (await github.client({ by: "admin" }).perform(doctor.prepare({})))!.result.findings;
  };
  return { github, path, run, read, caller, findingsOncePushed };
}

test("by default it writes the smallest example and the labels, which the doctor passes, and then has nothing to do", async () => {
  const { github, run, read, findingsOncePushed } = await story();
  github.openIssue().label("Priority");
  expect((await run({ "dry-run": "true" })).text).toContain("Would write");
  expect([await read(), github.world.labels.size]).toEqual([CI, 1]);

  const { result } = await run();
  const meaningOf = (files: Record<string, string>) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, parse(text.replace("OWNER/", "acme/"))]));
  expect(meaningOf(await read())).toEqual(meaningOf({ ...(await exampleFiles("smallest")), ...CI }));
  expect(result).toMatchObject({
    labels: ["merge-queue", "ci-fix", "needs-review", "do-not-merge"],
    findings: [],
    minutes: null,
  });
  expect(await findingsOncePushed()).toEqual([]);
  expect((await run()).text).toContain("All is there already.");
});

test("every part together passes the doctor", async () => {
  const { github, run, findingsOncePushed } = await story();
  github.settings.actionsCanOpenPulls = true;
  const { result } = await run({ with: "recover, housekeeping, drain" });
  expect([(result.written as string[]).length, result.findings, result.labels]).toEqual([
    7,
    [],
    expect.arrayContaining(["ready", "stealable"]),
  ]);
  expect(await findingsOncePushed()).toEqual([]);
});

test("it overwrites nothing, and knows a caller by any name", async () => {
  const mine = { ...CI, [`${FOLDER}recover.yml`]: "mine", ".github/signalbox.yaml": "# mine\n" };
  const queue = (await exampleFiles("smallest"))[`${FOLDER}merge-train.yml`]!;
  const { run, read } = await story({ ...mine, [`${FOLDER}queue.yml`]: queue });
  const { result } = await run({ with: "recover, drain" });
  expect(result).toMatchObject({
    kept: [`${FOLDER}recover.yml`],
    findings: expect.arrayContaining([expect.objectContaining({ fix: "Rename it, and run this again." })]),
    written: ["merge-train-signal", "drain", "worker"].map((name) => `${FOLDER}${name}.yml`),
  });
  expect(await read()).toMatchObject(mine);
});

test("a private repository gets the frugal set-up, its minutes, and a job to paste that makes it whole", async () => {
  const { github, path, run, caller, findingsOncePushed } = await story();
  github.settings.private = true;
  for (let count = 0; count < 10; count++) github.openPull();
  const { result, text } = await run();

  const { on, jobs } = await caller();
  expect([on.schedule, jobs.train.with.watch]).toEqual([[{ cron: "17 */6 * * *" }], "0s"]);
  expect(result).toMatchObject({ frugal: true, minutes: 10 * 12 + 30 * 4 });
  const pasted = text.match(/^ {6}.*\n/gm)!.map((line) => line.slice(4));
  await write(path, { [`${FOLDER}ci.yml`]: CI[`${FOLDER}ci.yml`] + pasted.join("") });
  expect(await findingsOncePushed()).toEqual([]);
});

test("it fits the CI, whatever its name, and the merge methods, and says what CI lacks", async () => {
  const { github, run, caller } = await story({
    [`${FOLDER}tests.yaml`]: `\ufeff${workflow('"C++: all, #1"', "pull_request").replaceAll("\n", "\r\n")}`,
    [`${FOLDER}build-preview.yml`]: workflow("Preview", "pull_request"),
    [`${FOLDER}labeler.yml`]: workflow("Labeler", "pull_request"),
  });
  github.settings.mergeMethods = ["rebase"];
  expect((await run()).text).toMatch(
    /will not run `build-preview.yml` and `labeler.yml`[^]*Fault: `tests.yaml` cannot be dispatched/,
  );
  const { on, jobs } = await caller();
  expect([on.workflow_run.workflows[1], jobs.train.with]).toEqual([
    "C\\+\\+: all, #1",
    { "ci-workflow": "tests.yaml", "merge-method": "rebase" },
  ]);
});

test.each([
  [{ go: "pull_request", "golangci-lint": "pull_request" }, "go.yml, golangci-lint.yml"],
  [{ "python-package": "push", "check-pr-title": "pull_request" }, "python-package.yml"],
  [{ ci: "{ push: { branches: [main] } }", "test-image": "{ push: { tags: [v*] } }" }, "ci.yml"],
  [
    { go: "pull_request", prod: "{ pull_request: { branches: [production] } }", "code-review": "pull_request" },
    "go.yml",
  ],
  [{ labeler: "pull_request", "test-and-release": "pull_request" }, undefined],
])("of %j it tests with %s", async (triggers, expected) => {
  const { run, caller } = await story(
    Object.fromEntries(Object.entries(triggers).map(([name, on]) => [`${FOLDER}${name}.yml`, workflow(name, on)])),
  );
  const chosen = run().then(async () => (await caller()).jobs.train.with["ci-workflow"]);
  await (expected ? expect(chosen).resolves.toBe(expected) : expect(chosen).rejects.toThrow("is clearly CI"));
});

test("a bad setting in a caller stops it before it writes, and a caller's CI is not changed", async () => {
  const caller = (await exampleFiles("smallest"))[`${FOLDER}merge-train.yml`]!;
  const files = { ...CI, [`${FOLDER}merge-train.yml`]: `${caller}      max-batch: lots\n` };
  const { path, run, read } = await story(files);
  await expect(run()).rejects.toThrow("`lots`");
  expect(await read()).toEqual(files);
  await write(path, { [`${FOLDER}merge-train.yml`]: caller });
  expect((await run({ "ci-workflow": "ci.yml" })).text).toContain("calls the train already");
});

test("with no CI to be found it writes nothing, unless an outside one is named", async () => {
  const { run, read, caller } = await story({});
  await expect(run()).rejects.toThrow(/has no CI.*`--ci-workflow`/);
  await expect(run({ "ci-workflow": "ci.yml" })).rejects.toThrow("There is no `ci.yml`");
  expect(await read()).toEqual({});
  await run({ checks: "buildkite/app" });
  expect(await caller()).toMatchObject({
    on: { status: null },
    jobs: { train: { with: { checks: "buildkite/app" } } },
  });
});

test("with no token it still writes the files, and says what it left undone", async () => {
  const { result, text } = await (await story()).run({ suite: "" }, true);
  expect(result.written).toHaveLength(2);
  expect(text).toMatch(/no label was made.*no GitHub token[^]*`OWNER\/signalbox` is only a placeholder/);
});

test("a workflow whose jobs all deploy is not CI", async () => {
  const { run, caller } = await story({
    ...CI,
    [`${FOLDER}cd.yml`]: workflow("CD", "push").replace("test:", "deploy:"),
  });
  await run();
  expect((await caller()).jobs.train.with["ci-workflow"]).toBe("ci.yml");
});

test("a part that is added later takes the suite and the CI from the train", async () => {
  const { run, read } = await story({ ...CI, [`${FOLDER}slow.yml`]: workflow("Slow", "pull_request") });
  await run({ "ci-workflow": "ci.yml" });
  expect((await run({ with: "drain", suite: "" })).result.findings).toEqual([]);
  expect(parse((await read())[".github/signalbox.yml"]!)).toEqual({ train: { "ci-workflow": ["ci.yml"] } });
});
