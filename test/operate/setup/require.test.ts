import { describe, expect, test } from "vitest";
import type { RawInputs } from "../../../src/runtime/command.js";
import { restAs } from "../../sandbox/raw-api.js";
import { write } from "../../worktree/checkout.js";
import { CI, FOLDER, story, workflow } from "./story.js";

const REQUIRE = { require: "true" };
const QUEUE = "signalbox/queue";
const CALLER = `${FOLDER}merge-train.yml`;
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

/** A repository whose train is on the default branch. */
async function running(token: "actions" | "app" | "person" = "actions", inputs: RawInputs = {}) {
  const told = await story();
  const { github } = told;
  if (token === "app") told.giveApp();
  if (token === "person") github.world.secrets.set("SIGNALBOX_TOKEN", "x");
  await told.run(inputs);
  await told.push();
  const edit = async (from: string | RegExp, to: string) => {
    await write(told.path, { [CALLER]: (await told.read())[CALLER]!.replace(from, to) });
    await told.push();
  };
  const post = (by: string) => {
    github.ci.addStatus(github.openPull(), QUEUE, "pending", { by });
    return github.world.accounts.actor(by).app?.id;
  };
  return { ...told, edit, post, pin: () => told.ruleset().checks[0]!.appId, admin: restAs(github, { by: "admin" }) };
}

describe("init --require", () => {
  test("stops all merges but the train's, until the command that it prints is run", async () => {
    const { github, run, ruleset, admin, examine } = await running();
    github.protect({ source: "ruleset", blocks: { deletion: true } });
    const other = structuredClone(github.world.protections);
    expect((await run({ ...REQUIRE, "dry-run": "true" })).text).toContain("Would create the ruleset");
    expect(github.world.protections).toEqual(other);

    const { text } = await run(REQUIRE);
    await run(REQUIRE);
    expect(github.world.protections).toEqual([...other, ruleset()]);
    expect(ruleset()).toMatchObject({ checks: [{ context: QUEUE, appId: 15368 }], strict: false });
    expect(await examine()).toMatchObject({ findings: [], text: expect.stringContaining("is required on `main`.") });

    const [forged, queued] = [github.openPull(), github.openPull()];
    const merge = async ({ number }: { number: number }) => (await admin(`PUT pulls/${number}/merge`, {})).status;
    github.ci.addStatus(forged, QUEUE, "success", { by: "admin" });
    github.ci.addStatus(queued, QUEUE, "success", { by: "github-actions[bot]" });
    expect([await merge(forged), await merge(queued)]).toEqual([405, 200]);

    const [, path, field, value] = /gh api -X PUT (\S+) -f (\w+)=(\w+)/.exec(text)!;
    await admin(`PUT /${path}`, { [field!]: value });
    expect(await merge(forged)).toBe(200);
    await run(REQUIRE);
    expect(await merge(github.openPull())).toBe(405);
  });

  test("does not put the rule in force before the train is on the default branch", async () => {
    const { run, push, ruleset } = await story();
    expect((await run(REQUIRE)).text).toMatch(/not in force yet. The train is not on `main`.*Land that, then run/);
    expect(ruleset().enforcement).toBe("disabled");
    await push();
    await run(REQUIRE);
    expect(ruleset().enforcement).toBe("active");
  });

  test("nor while the train there has a fault", async () => {
    const { run, edit, ruleset } = await running();
    await edit("statuses: write", "statuses: read");
    expect((await run(REQUIRE)).text).toMatch(/not in force yet. The set-up on `main` has a fault.*lacks permissions/);
    expect(ruleset().enforcement).toBe("disabled");
  });

  test("leaves a personal token unpinned", async () => {
    const { run, pin, examine } = await running("person");
    expect((await run(REQUIRE)).text).toContain("A personal token cannot be pinned");
    expect([pin(), (await examine()).findings]).toEqual([undefined, []]);
  });

  test("learns an earlier App's id from its statuses, and takes no one else's word", async () => {
    const { run, pin, post } = await running("app");
    post("dev");
    post("github-actions[bot]");
    expect((await run(REQUIRE)).text).toContain("the App's id is not known");
    expect(pin()).toBeUndefined();
    const id = post("train[bot]");
    await run(REQUIRE);
    expect(pin()).toBe(id);
  });

  test("does not choose between two Apps, but goes by --app-id from then on", async () => {
    const { run, pin, post } = await running("app");
    post("train[bot]");
    post("other[bot]");
    await run(REQUIRE);
    expect(pin()).toBeUndefined();
    await run({ ...REQUIRE, "app-id": "77" });
    await run(REQUIRE);
    expect(pin()).toBe(77);
    await expect(run({ "app-id": "77" })).rejects.toThrow("without `require`");
  });

  test("unpins while the train moves to an App, so that it works before and after that change lands", async () => {
    const { run, pin, push, giveApp } = await running();
    await run(REQUIRE);
    giveApp();
    expect((await run({ app: "true" })).faults).toEqual(matching(/counts only from GitHub Actions.*init --require/));
    expect((await run({ ...REQUIRE, "app-id": "77" })).text).toContain("--require --app-id 77` once that change");
    expect(pin()).toBeUndefined();
    await push();
    await run({ ...REQUIRE, "app-id": "77" });
    expect(pin()).toBe(77);
  });

  test("covers the globs, and lets a new release branch be made", async () => {
    const { github, run, admin } = await running("actions", { base: "main, release/**, !release/old" });
    await run(REQUIRE);
    expect((await admin("POST git/refs", { ref: "refs/heads/release/2/x", sha: github.tip() })).status).toBe(201);
    const isRequired = async (branch: string) => (await admin(`GET rules/branches/${branch}`)).data.length > 0;
    const branches = ["main", "release/1", "release/2/x", "release/old", "topic", "signalbox/train/release/1-1"];
    expect(await Promise.all(branches.map(isRequired))).toEqual([true, true, true, false, false, false]);
  });

  test("covers a new base only once the train serves it", async () => {
    const { run, ruleset } = await running();
    expect((await run({ ...REQUIRE, base: "main, release/*" })).text).toContain("again once the new `base` is on");
    expect(ruleset().include).toEqual(["~DEFAULT_BRANCH"]);
  });

  test("writes nothing where it cannot finish", async () => {
    const { github, run, read } = await story();
    const writer = github.client({ by: "dev" });
    await expect(run(REQUIRE, false, writer)).rejects.toThrow(/may not change the rulesets.*Have an administrator/);
    await expect(run(REQUIRE, true)).rejects.toThrow("no GitHub token");
    await expect(run({ ...REQUIRE, base: "{a,b}" })).rejects.toThrow("list each alternative");
    github.settings.rulesNeedUpgrade = true;
    await expect(run(REQUIRE)).rejects.toThrow(/plan without rulesets.*Make it public/);
    expect([await read(), github.world.labels.size]).toEqual([CI, 0]);
  });

  test("explains an administrator's token that may not write rulesets", async () => {
    const { github, run } = await running();
    github.faults.fail("POST /rulesets", { status: 403, message: "Resource not accessible by personal access token" });
    await expect(run(REQUIRE)).rejects.toThrow(/rest was done.*may write Administration/);
  });
});

describe("doctor", () => {
  type Running = Awaited<ReturnType<typeof running>>;
  const step = (text: string, on = "pull_request") =>
    `on: ${on}\njobs:\n  other: { runs-on: x, steps: [{ ${text} }] }\n`;
  const adding =
    (text: string, on: string) =>
    ({ github }: Running) =>
      github.push({ [`${FOLDER}other.yml`]: step(text, on) });

  test("only advises a repository that does not require the queue", async () => {
    const { findings, text } = await (await running()).examine();
    expect([findings, text]).toEqual([[], expect.stringContaining("The queue is not required on `main`")]);
  });

  test.each<[string, (told: Running) => unknown, RegExp[]]>([
    [
      "a pin to another App",
      ({ ruleset }) => (ruleset().checks[0]!.appId = 77),
      [/^fault: .*only from the App 77, and the train sets it with `GITHUB_TOKEN`.*gh api -X PUT/],
    ],
    [
      "no permission",
      ({ edit }) => edit("statuses: write", "statuses: read"),
      [/^fault: .*lacks permissions/, /^fault: Nothing can turn.*may not set statuses/],
    ],
    ["a dry run", ({ edit }) => edit("with:", "with:\n      dry-run: true"), [/^fault: .*only does a dry run/]],
    [
      "a disabled workflow",
      ({ github }) => github.ci.disable("merge-train.yml"),
      [/^fault: Nothing can turn.*is disabled.*gh api/, /^fault: `merge-train.yml` is disabled/],
    ],
    [
      "a branch with no train",
      ({ github }) => {
        github.setBranch("stable", github.tip());
        github.protect({ branch: "stable", checks: [QUEUE] });
      },
      [/^fault: .*required on `stable`, where no train runs/],
    ],
    ["a disabled ruleset", ({ ruleset }) => (ruleset().enforcement = "disabled"), [/^warning: .*is disabled/]],
    ["an evaluated ruleset", ({ ruleset }) => (ruleset().enforcement = "evaluate"), [/^warning: .*only evaluated/]],
    ["a bypass", ({ ruleset }) => (ruleset().bypass.admins = true), [/^warning: .*has a bypass list/]],
    [
      "a guard that merges",
      adding("uses: acme/signalbox/actions/gate-and-merge@v1, with: { then: arm }", "workflow_dispatch"),
      [/^warning: .*`gate-and-merge` has `then: arm`.*Set `then` to `enqueue`/],
    ],
    ["a guard that enqueues", adding("uses: acme/signalbox/actions/auto-merge-guard@v1", "workflow_dispatch"), []],
    [
      "a script that merges",
      adding("run: gh pr merge --auto", "workflow_dispatch"),
      [/^warning: .*merges pull requests/],
    ],
    [
      "a script that pushes",
      adding("run: git push", "{ push: { branches: [main] } }"),
      [/^fault: .*--after-merge/, /^warning: .*seems to push/],
    ],
    [
      "work that lands locally",
      ({ github }) => github.push({ ".github/signalbox.yml": "guard: { autonomy: local_autonomous }" }),
      [/^warning: With `autonomy: local_autonomous`/],
    ],
  ])("where the queue is required, it finds %s", async (_, spoil, expected) => {
    const told = await running();
    await told.run(REQUIRE);
    await spoil(told);
    expect((await told.examine()).findings).toEqual(matching(...expected));
  });

  test("does not take a bypass list that it is not shown for an empty one", async () => {
    const { github, run, examine } = await running();
    await run(REQUIRE);
    expect((await examine(github.client({ by: "dev" }))).findings).toEqual(matching(/^unchecked: Who may bypass/));
  });

  test("holds the pin against the train's App", async () => {
    const { run, post, examine } = await running("app");
    await run(REQUIRE);
    expect((await examine()).findings).toEqual(matching(/^warning: .*not pinned to the train's App/));
    await run({ ...REQUIRE, "app-id": "77" });
    expect((await examine()).findings).toEqual(matching(/^unchecked: Whether the App 77 is the train's/));
    const id = post("train[bot]");
    expect((await examine()).findings).toEqual(matching(new RegExp(`^fault: .*--app-id ${id}`)));
    await run({ ...REQUIRE, "app-id": String(id) });
    expect((await examine()).findings).toEqual([]);
  });

  // Sources [3.17]: each action's `action.yml` or README, and the code of the first and the last.
  test.each([
    ["upsidr/merge-gatekeeper@v1", "`ignored`"],
    ["upsidr/merge-gatekeeper@v1, with: { ignored: 'lint,signalbox/queue' }", undefined],
    ["WyriHaximus/github-action-wait-for-status@v1, with: { ignoreActions: signalbox/queue }", "`ignoreContexts`"],
    ["jchen1/wait-for-green@v2", "`ignored_checks`"],
    ["poseidon/wait-for-status-checks@v0.6.0", undefined],
  ])("required or not, of %s it asks for the input %s", async (uses, input) => {
    const { github, examine } = await running("app");
    github.push({
      [`${FOLDER}ci.yml`]: workflow("CI", "pull_request").replace("[run: make]", `[run: make, { uses: ${uses} }]`),
    });
    expect((await examine()).findings).toEqual(input ? matching(new RegExp(`^warning: .*every status.*${input}`)) : []);
  });
});
