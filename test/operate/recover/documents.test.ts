import { expect, test } from "vitest";
import { guardAction } from "../../../src/guard/commands.js";
import { storeLog } from "../../../src/telemetry/log.js";
import { story as drainStory } from "../../drain/story.js";
import { MERGE, type Sandbox } from "../../sandbox/index.js";
import { LABEL, perform, statesOf, story } from "../../train/story.js";
import { recoveryOn } from "./story.js";

async function overwrite(github: Sandbox, name: string, text = "{ cut sho") {
  const { refFiles } = github.client().git;
  const ref = `refs/signalbox/${name}`;
  return (await refFiles.swap(ref, (await refFiles.read(ref))?.sha, text)).sha;
}

test("every kind of damaged document is kept aside and rebuilt, and a newer one is left alone", async () => {
  const { github } = story();
  const { ask, recover } = recoveryOn(github);
  const names = ["queue", "guard", "claims", "repairs", "train/main", "locks/a%2fb", "telemetry/task-0"];
  const damaged = await Promise.all(names.map((name) => overwrite(github, name)));
  const newer = await overwrite(github, "locks/newer", '{"format":2}');

  await expect(ask("rebuild-document", { document: "locks/newer" })).rejects.toThrow("is not a damaged document");
  expect((await recover("rebuild-document", { document: "queue" })).result.documents).toEqual(["refs/signalbox/queue"]);
  await recover("rebuild-document");

  const aside = [...github.world.refs].flatMap(([ref, sha]) =>
    ref.startsWith("refs/signalbox/damaged/") ? [sha] : [],
  );
  expect(aside.sort()).toEqual(damaged.sort());
  expect((await ask("rebuild-document")).text).toContain("No document is damaged");
  expect(github.world.refs.get("refs/signalbox/locks/newer")).toBe(newer);
});

test("a document that cannot be kept aside, or that changes meanwhile, is left as it is", async () => {
  const { github } = story();
  const { recover } = recoveryOn(github);
  const sha = await overwrite(github, "claims");
  github.faults.fail("POST /git/refs", { status: 422, message: "No" });
  await expect(recover("rebuild-document")).rejects.toThrow("could not be kept");
  expect(github.world.refs.get("refs/signalbox/claims")).toBe(sha);

  let other = "";
  github.faults.after("POST /git/refs", async () => (other = await overwrite(github, "claims", "other")));
  await expect(recover("rebuild-document")).rejects.toThrow("has just changed");
  expect(github.world.refs.get("refs/signalbox/claims")).toBe(other);
});

test("a rebuilt queue waits to be resumed, and then admits only what people's labels cover", async () => {
  const { github, queueMany, pass, train } = story();
  const { recover } = recoveryOn(github);
  const pulls = queueMany(2);
  await pass();
  await overwrite(github, "queue");
  expect((await pass()).failure).toContain("`rebuild-document`");
  pulls[1]!.push({ unseen: "" });
  await recover("rebuild-document");
  expect((await train()).result.halt).toContain("may have held a pause");
  await recover("resume-train");
  await train();
  expect(statesOf(pulls)).toEqual(["merged", "ejected"]);
});

test("a rebuilt train tests the base, which a landing may have left halfway", async () => {
  const { github, queueMany, train, expectTested } = story();
  const [, second] = queueMany(2);
  const doomed = github.startJob();
  github.faults.after(MERGE, () => doomed.kill());
  await train({ slots: "1" }, doomed);
  second!.close();
  expect(github.ci.passed(github.tree())).toBe(false);
  await overwrite(github, "train/main");
  await recoveryOn(github).recover("rebuild-document");
  await train();
  expectTested();
});

test("a rebuilt lock's fence does not go down", async () => {
  const { github, lock } = story();
  const before = await lock({});
  await overwrite(github, "locks/merge-train");
  await recoveryOn(github).recover("rebuild-document");
  expect((await lock({})).fence).toBeGreaterThan(Number(before.fence));
});

test("the guard does not overrule whoever withdrew a pull request before its memory was rebuilt", async () => {
  const { github } = story({ ciOnPulls: true, files: { ".github/signalbox.yml": "guard:\n  autonomy: auto_merge\n" } });
  const pull = github.openPull({ branch: "agents/1/ann", files: { "docs/a.md": "" } });
  await github.ci.settle();
  await perform(guardAction, github.startJob(), {});
  expect(pull.labels).toEqual([LABEL]);
  pull.unlabel(LABEL);
  await overwrite(github, "guard");
  await recoveryOn(github).recover("rebuild-document");
  await perform(guardAction, github.startJob(), {});
  expect(pull.labels).toEqual([]);
});

test("rebuilt claims start no second worker on an issue while its first may be running", async () => {
  const { github, ready, drain, start } = drainStory();
  const { recover } = recoveryOn(github);
  const issue = ready();
  await drain();
  const worker = await start(issue);
  await overwrite(github, "claims");
  expect((await recover("rebuild-document")).text).toMatch(/`reset-breaker`.*#1 until .*`release-claim`/);
  ready();
  expect(await drain()).toEqual([]);
  await recover("reset-breaker");
  expect(await drain()).toEqual([2]);
  await expect(recover("release-claim", { issue: "1" })).rejects.toThrow("may be working on #1");
  worker.crash();
  await recover("release-claim", { issue: "1" });
  expect(issue.labels).toEqual(["ready"]);
});

test("a rebuilt shard keeps the rows that can be read", async () => {
  const { github } = story();
  await overwrite(github, "telemetry/task-0", '{"form\n{"issue_number":1}\n{"issue_n');
  await recoveryOn(github).recover("rebuild-document");
  expect(await storeLog(github.client().services.store).read()).toEqual({ rows: [{ issue_number: 1 }], omissions: [] });
});
