import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { doctor } from "../../../src/operate/setup/doctor.js";
import { exampleFiles } from "../../demo/stage.js";
import { Browser } from "../../sandbox/browser.js";
import { FOLDER, story, storyOf, workflow } from "./story.js";

const open = vi.hoisted(() => vi.fn());
vi.mock("open", () => ({ default: open }));

const CI = workflow("CI", "pull_request");
const example = async (name: string, file: string) =>
  (await exampleFiles(name))[FOLDER + file]!.replace("OWNER/", "acme/");

test("--app registers an App once, writes the example, and leaves CI as it is", async () => {
  const { github, run, caller, file, findingsOncePushed } = await storyOf({ "ci.yml": CI });
  open.mockReset().mockImplementation((url) => new Browser(github).confirmAll(url));
  expect((await run({ app: "true", "dry-run": "true" })).text).toContain("Would register an App.");
  expect(github.world.secrets.size).toBe(0);

  expect((await run({ app: "true" })).text).toMatch(/Registered and installed[^]*opening it as a pull request/);
  expect(await caller()).toEqual(parse(await example("app", "merge-train.yml")));
  expect([await file("ci.yml"), await findingsOncePushed()]).toEqual([CI, []]);
  expect((await run({ app: "true" })).text).toContain("All is there already.");
  expect(open).toHaveBeenCalledTimes(1);
});

test("--require pins to the App that the same run registers, and keeps that pin when it puts the rule in force", async () => {
  const { github, run, push, ruleset } = await storyOf({ "ci.yml": CI });
  open.mockReset().mockImplementation((url) => new Browser(github).confirmAll(url));
  expect((await run({ app: "true", require: "true", "dry-run": "true" })).text).toContain("from the new App.");
  await run({ app: "true", require: "true" });
  const checks = [{ context: "signalbox/queue", appId: Number(github.world.secrets.get("SIGNALBOX_APP_ID")) }];
  expect(ruleset()).toMatchObject({ enforcement: "disabled", checks });
  await push();
  await run({ require: "true" });
  expect(ruleset()).toMatchObject({ enforcement: "active", checks });
});

test("--app writes nothing if it cannot reach GitHub", async () => {
  const { run, read } = await storyOf({ "ci.yml": CI });
  await expect(run({ app: "true" }, true)).rejects.toThrow("no GitHub token");
  expect(Object.keys(await read())).toEqual([`${FOLDER}ci.yml`]);
});

test("a personal token chooses pull requests too, and when frugal they need no job to call back", async () => {
  const { github, run, caller, file, findingsOncePushed } = await storyOf({ "ci.yml": CI });
  github.world.secrets.set("SIGNALBOX_TOKEN", "x");
  await run({ frugal: "true" });
  const { secrets, with: inputs } = (await caller()).jobs.train;
  expect([secrets, inputs]).toEqual([{ token: "${{ secrets.SIGNALBOX_TOKEN }}" }, { watch: "0s" }]);
  expect([await file("ci.yml"), await findingsOncePushed()]).toEqual([CI, []]);
});

test("--ci-workflow overrules an App", async () => {
  const { run, caller, giveApp } = await storyOf({ "ci.yml": CI });
  giveApp();
  expect((await run({ "ci-workflow": "ci.yml" })).result.findings).toEqual([]);
  expect((await caller()).jobs.train).toMatchObject({ with: { "ci-workflow": "ci.yml" }, secrets: expect.anything() });
});

test("a caller keeps its way and gains what it lacks, and only --app moves it to pull requests", async () => {
  const before = `${await example("smallest", "merge-train.yml")}      slots: 2 # Runners are few.\n`;
  const { run, file, giveApp } = await storyOf({
    "ci.yml": CI,
    "lint.yml": workflow("Lint", "pull_request"),
    "queue.yml": before,
  });
  giveApp();
  expect((await run()).result.findings).toEqual([]);
  const heard = before.replace("CI]", "CI, Lint]");
  expect(await file("queue.yml")).toBe(heard.replace("ci.yml", "ci.yml, lint.yml"));

  expect((await run({ app: "true" })).result.findings).toEqual([]);
  const secrets = /^ {4}secrets:[^]*/m.exec(await example("app", "merge-train.yml"))![0];
  expect(await file("queue.yml")).toBe(heard.replace("      ci-workflow: ci.yml\n", "") + secrets);
});

test("--app keeps ci-workflow beside checks, since a push alone would not start that CI", async () => {
  const before = `${await example("smallest", "merge-train.yml")}      checks: test\n`;
  const { run, caller, giveApp } = await storyOf({ "ci.yml": CI, "merge-train.yml": before });
  giveApp();
  expect((await run({ app: "true" })).text).toContain("take `ci-workflow` and `checks` out");
  expect((await caller()).jobs.train.with).toEqual({ "ci-workflow": "ci.yml", checks: "test" });
});

test("a drain beside an App is told what CI to start, which does not make the train dispatch", async () => {
  const { github, run, read, file, giveApp } = await story({ [`${FOLDER}ci.yml`]: workflow("CI", "pull_request") });
  github.settings.actionsCanOpenPulls = true;
  giveApp();
  const { text, result } = await run({ with: "drain" });
  expect([text, result.findings]).toEqual([expect.stringContaining("opening it as a pull request"), []]);
  const [ci, drain, worker] = await Promise.all(
    ["ci", "drain", "worker"].map(async (name) => parse((await file(`${name}.yml`))!)),
  );
  expect(ci.on).toContain("workflow_dispatch");
  for (const told of [drain.jobs.drain, worker.jobs.publish.steps.at(-1)])
    expect(told.with["ci-workflow"]).toBe("ci.yml");
  expect(await read()).not.toHaveProperty([".github/signalbox.yml"]);
});

test("it asks nothing about deploys, and it and the doctor show the same inferences", async () => {
  const { github, run, giveApp, terminal, asked, findingsOncePushed } = await storyOf({
    "ci.yml": CI,
    "title.yml": workflow("Title", "pull_request_target"),
    "docs.yml": workflow("Docs", "{ push: { branches: [main], paths: [docs/**] } }"),
  });
  giveApp();
  terminal.answer = () => "none";
  const { result } = await run();
  expect([asked, result.findings, await findingsOncePushed()]).toEqual([[], [], []]);
  expect(result.inferences).toEqual([
    expect.stringContaining("as a pull request"),
    expect.stringMatching(/`pull-request-checks`.*\n- `test` of `title.yml`: it never sees/),
    expect.stringMatching(/`docs.yml` looks at which paths.*brings batches back/),
  ]);
  const examined = await github.client({ by: "admin" }).perform(doctor.prepare({}));
  expect(examined!.result.inferences).toEqual(result.inferences);
});
