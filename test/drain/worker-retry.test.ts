import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOARD } from "../../src/claims/document.js";
import { HOUR } from "../../src/runtime/clock.js";
import type { Sandbox } from "../sandbox/index.js";
import { commit } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

/** A first worker commits one file, leaves another, and ends. The next has a machine of its own. */
async function retried(inputs: Record<string, string>, meanwhile?: (github: Sandbox, rescue: string) => void) {
  const story = await workerStory();
  const { github, claim, start, bind, job, clone, newRun } = story;
  const { store } = github.client().services;
  const { issue, task } = await claim();
  const first = await start(issue);
  await commit(first.opened.path, { "done.txt": "committed" });
  const { rescue } = await first.finish({ "half.txt": "left" }, inputs);
  const board = await store.read(BOARD);
  meanwhile?.(github, rescue);

  await store.update(BOARD, (now) => ({ ...now, tasks: now.tasks.map((each) => ({ ...each, job: task.job })) }));
  const [of, { main: path }] = [newRun(), await clone(["--depth=1"])];
  const ticket = await bind(issue, of);
  const { step } = await job("worker.yml", "work", { path, of });
  const opened = await step("open-task", { ticket });
  const read = (file: string) => readFile(join(opened.path, file), "utf8").catch(() => undefined);
  const finish = async () => {
    const { folder } = await step("pack-task", { ticket });
    return (await job("worker.yml", "publish", { of })).step("publish-task", { ticket, folder });
  };
  return { ...story, issue, board, read, finish, brief: await readFile(opened["task-file"], "utf8") };
}

test("a retry starts from the rescued work, is told why that ended, and publishes it all", async () => {
  const usage = JSON.stringify({ cost_usd: 1.5 });
  const { github, read, brief, finish, taskOf, issue } = await retried({ outcome: "cancelled", usage }, (github) =>
    github.push({ "news.txt": "" }),
  );
  expect([await read("done.txt"), await read("half.txt")]).toEqual(["committed", "left"]);
  expect(brief).toMatch(/The worker was cancelled[^]*what that attempt left/);
  expect(await finish()).toMatchObject({ ended: "submitted" });
  expect(github.files("agents/1/night")).toMatchObject({ "done.txt": "committed", "half.txt": "left" });
  const { rescue, spent } = await taskOf(issue);
  expect([rescue, spent]).toEqual([undefined, 1.5]);
});

test("a retry starts afresh once the rescue branch has been deleted, and a quota's reset is kept", async () => {
  const reset = Date.now() + 5 * HOUR;
  const inputs = { outcome: "retry-later", "retry-at": new Date(reset).toISOString() };
  const { read, board } = await retried(inputs, (github, rescue) => github.deleteBranch(rescue));
  expect([await read("done.txt"), await read("half.txt")]).toEqual([undefined, undefined]);
  expect(board.pauses).toEqual([{ model: "opus", until: reset }]);
});

test("a repair says on the pull request what it did", async () => {
  const { github, claim, start } = await workerStory();
  const pull = github.openPull({ branch: "agents/2/night", files: { "app.txt": "one" } });
  const { issue } = await claim({ heal: { pr: pull.number, evidence: "`ada` requested changes." } });
  await (await start(issue)).finish({ "app.txt": "two" }, { body: "I handled an empty cart." });
  expect(pull.comments).toEqual([
    expect.stringMatching(/has pushed a repair[^]*`ada` requested changes[^]*```.*\nI handled an empty cart/),
  ]);
});
