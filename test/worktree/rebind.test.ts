import { createHash } from "node:crypto";
import { chmod, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { RawInputs } from "../../src/runtime/command.js";
import { localState, recordFile, recordOf, startCli, strand } from "../publish/salvage-story.js";
import { git, write } from "./checkout.js";
import { agent, hostedStory, localStory } from "./story.js";

async function begin(story: Awaited<ReturnType<typeof localStory>>) {
  const path = await strand(story, { "app.txt": null, "new file.txt": "new\n" });
  const { pid } = agent();
  const rebind = (inputs: RawInputs) => story.run("rebind", { task: "1", pid, ...inputs });
  const dry = await rebind({ "dry-run": "true" });
  const pins = String(dry.result.pins);
  const refusal = async (inputs: RawInputs = {}) => {
    const before = await recordOf(path);
    const { outcome, failure } = await rebind({ pins, ...inputs });
    expect([outcome, await recordOf(path)]).toEqual(["refused", before]);
    return failure;
  };
  const edit = async (changes: object) =>
    writeFile(await recordFile(path), JSON.stringify({ ...(await recordOf(path)), ...changes }));
  return { path, pid, rebind, dry, pins, refusal, edit };
}

test("the dry run prints the pins, the real run changes only the record, and a repeat changes nothing", async () => {
  const story = await hostedStory();
  const { github, run } = story;
  const { path, pid, rebind, dry, pins, refusal } = await begin(story);
  const [record, state, writes] = [await recordOf(path), await localState(path), github.requests({ write: true })];
  const sha256 = createHash("sha256").update("new\n").digest("hex");
  expect(dry.result.pinned).toMatchObject({
    ...{ owner: record.owner, localHead: github.tip(), remoteHead: null },
    dirty: [
      { path: "app.txt", kind: "absent" },
      { path: "new file.txt", sha256 },
    ],
  });
  for (const part of [`process ${record.owner.process.pid}`, github.tip(), sha256, `--pins ${pins}`]) {
    expect(dry.text).toContain(part);
  }
  github.setBranch("agents/1/ann", github.tip());
  expect(await refusal()).toContain("differ in the remote head.");
  github.deleteBranch("agents/1/ann");

  expect((await rebind({ pins })).result).toMatchObject({ outcome: "rebound", changed: true });
  const after = await recordOf(path);
  expect(after.owner.process.pid).toBe(Number(pid));
  expect({ ...after, owner: record.owner, reboundWith: undefined }).toEqual(record);
  expect([await localState(path), github.requests({ write: true })]).toEqual([state, writes]);

  await write(path, { "more.txt": "more" });
  expect((await rebind({ pins })).result).toMatchObject({ outcome: "rebound", changed: false });
  expect(await recordOf(path)).toEqual(after);
  expect((await run("open", { task: "1", pid })).text).not.toContain("rebind");
});

test("it refuses without the pins, and on any difference from them", async () => {
  const { path, refusal, edit } = await begin(await localStory());
  for (const pins of ["", "yes"]) expect(await refusal({ pins })).toContain("--dry-run");
  const file = join(path, "new file.txt");
  const changes: [() => Promise<unknown>, () => Promise<unknown>][] = [
    [() => writeFile(file, "New\n"), () => writeFile(file, "new\n")],
    [() => chmod(file, 0o755), () => chmod(file, 0o644)],
    [() => write(path, { extra: "" }), () => rm(join(path, "extra"))],
    [() => git(path, ["add", file]), () => git(path, ["rm", "--cached", file])],
  ];
  for (const [change, undo] of changes) {
    await change();
    expect(await refusal()).toContain("differ in the uncommitted files.");
    await undo();
  }
  await git(path, ["commit", "--allow-empty", "--message", "More"]);
  expect(await refusal()).toContain("differ in the local head.");
  const { owner } = await recordOf(path);
  await edit({ owner: { ...owner, process: { ...owner.process, started: "0" } } });
  expect(await refusal()).toContain("differ in the dead owner and the local head.");
});

test("it refuses another identity, and the roles that must not take over work", async () => {
  const { rebind, pins, refusal, edit } = await begin(await localStory());
  expect(await refusal({ owner: "bob" })).toContain("belongs to `ann`");
  for (const role of ["reviewer", "merger", "reconciler"]) {
    const flags = { "allow-reconciler": String(role !== "reconciler") };
    expect(await refusal({ role, ...flags })).toContain(`The caller has the role \`${role}\``);
    await edit({ role });
    expect(await refusal({ role: "worker", ...flags })).toContain(`has the role \`${role}\``);
  }
  expect((await rebind({ pins, "allow-reconciler": "true" })).outcome).toBe("rebound");
});

test("[WT-07] it refuses an owner who may be alive, a process in the tree, and a competitor", async () => {
  const story = await localStory();
  const { path, rebind, pins, refusal, edit } = await begin(story);
  const launched = agent(path);
  expect(await refusal()).toContain(`process ${launched.pid} is working`);
  const { owner } = await recordOf(path);
  await edit({ owner: { ...owner, process: { ...owner.process, host: "elsewhere" } } });
  expect(await refusal()).toContain("not known to have ended");
  await edit({ owner });
  await launched.kill();

  const rival = agent();
  await story.run("open", { task: "1", owner: "bob", pid: rival.pid });
  expect(await refusal()).toContain(`\`bob\` (process ${rival.pid})`);
  await rival.kill();
  expect((await rebind({ pins, pid: agent(path).pid })).outcome).toBe("rebound");
  expect(await refusal()).toContain("is running");
});

test("of several at once one wins, and other tasks are never affected", async () => {
  const story = await localStory();
  const { path, rebind, pins } = await begin(story);
  const other = await strand(story, { "other.txt": "other" }, { task: "2" });
  await writeFile(await recordFile(other), "damaged");
  const pids = [agent().pid, agent().pid, agent().pid];
  const outcomes = (await Promise.all(pids.map((pid) => rebind({ pins, pid })))).map(({ outcome }) => outcome);
  expect(outcomes.toSorted()).toEqual(["rebound", "refused", "refused"]);
  expect(String((await recordOf(path)).owner.process.pid)).toBe(pids[outcomes.indexOf("rebound")]);
  expect(await readFile(await recordFile(other), "utf8")).toBe("damaged");
});

test("one that is killed in its turn leaves the record whole, and a repeat finishes it", async () => {
  const story = await hostedStory();
  const { path, pid, rebind, pins } = await begin(story);
  const before = await recordOf(path);
  const doomed = startCli(story.main, story.env, ["rebind", "--task", "1", "--pid", pid, "--pins", pins]);
  const hasTurn = () => git(story.main, ["for-each-ref", "--format=%(refname)", "refs/signalbox/**/*takeover*"]);
  const killInTurn = async () => void ((await hasTurn()) && doomed.child.kill("SIGKILL"));
  story.github.faults.before("git fetch", killInTurn, { times: Infinity });
  expect((await doomed.ended).signal).toBe("SIGKILL");
  expect(await recordOf(path)).toEqual(before);
  expect((await rebind({ pins })).result).toMatchObject({ outcome: "rebound", changed: true });
});
