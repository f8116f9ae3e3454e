// [1.22] Work that began before the base's workflows changed, and a token that may not change workflows.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workerStory } from "../drain/worker-story.js";
import { endingJob } from "../worktree/outgoing-story.js";
import { commit, git, write } from "../worktree/checkout.js";
import { begin, BRANCH, strand } from "./salvage-story.js";

const CI = ".github/workflows/ci.yml";
const [OLD, NEW] = [{ [CI]: "on: fork\n" }, { [CI]: "on: gollum\n" }];
const WORK = { "feature.txt": "ordinary work\n" };
const NIGHT = "agents/1/night";

async function startedWorker() {
  const story = await workerStory({ files: OLD });
  story.github.settings.exemptsOlderWorkflows = false;
  const { issue } = await story.claim();
  return { ...story, issue, ...(await story.start(issue)) };
}

test.each([
  ["edited", NEW],
  ["added", { ".github/workflows/new.yml": "on: fork\n" }],
  ["removed", { [CI]: null }],
])("a worker's commits are published as they are, with a merge of the base that %s a workflow", async (_, change) => {
  const { github, opened, finish } = await startedWorker();
  const head = await commit(opened.path, WORK);
  const tip = github.push(change);

  expect(await finish({})).toMatchObject({ ended: "submitted", failure: undefined });
  expect(github.commits(NIGHT)[0]!.parents).toEqual([head, tip]);
  expect(github.files(NIGHT)).toEqual({ ...github.files(), ...WORK });
});

test("the base is merged again if its workflows change meanwhile", async () => {
  const { github, finish } = await startedWorker();
  github.push(NEW);
  github.faults.before(/git push refs\/heads\/agents/, () => github.push({ [CI]: "on: watch\n" }), { skip: 1 });

  expect((await finish(WORK)).ended).toBe("submitted");
  expect(github.files(NIGHT)).toEqual({ ...github.files(), ...WORK });
});

test("a job that died after pushing that merge can be run again", async () => {
  const { github, pack, ticket, job, clone, publish } = await startedWorker();
  const folder = await pack(WORK);
  github.push(NEW);
  const { step, client } = await job("worker.yml", "publish", { path: (await clone(["--depth=1"])).main });
  github.faults.after(/git push refs\/heads\/agents/, () => client.kill(), { skip: 1 });
  await step("publish-task", { ticket, folder }).catch(() => undefined);
  const pushed = github.tip(NIGHT);

  expect((await publish(folder)).ended).toBe("submitted");
  expect(github.tip(NIGHT)).toBe(pushed);
});

test("work that conflicts with that base is rescued, and its issue is told why", async () => {
  const { github, issue, finish, clone } = await startedWorker();
  github.push({ ...NEW, "app.txt": "theirs\n" });

  expect((await finish({ "app.txt": "ours\n" })).ended).toBe("unpublished");
  expect(issue.comments.join()).toMatch(/newer workflows of `main`.*`app.txt`/);
  const { path } = await (await clone()).run("restore", { rescue: "1" });
  expect(await readFile(join(path, "app.txt"), "utf8")).toBe("ours\n");
});

test("a job's rescue reaches the remote, and comes back on the commit that it was on", async () => {
  const { github, path, end, elsewhere } = await endingJob(OLD);
  github.settings.exemptsOlderWorkflows = false;
  const head = await commit(path, WORK);
  await write(path, { "draft.txt": "unfinished" });
  github.push(NEW);

  const { branch, withheld } = await end();

  expect([github.files(branch), withheld]).toMatchObject([{ ...NEW, ...WORK, "draft.txt": "unfinished" }, []]);
  const restored = await elsewhere();
  expect([await git(restored, ["rev-parse", "HEAD"]), await git(restored, ["status", "-s"])]).toEqual([
    head,
    "?? draft.txt",
  ]);
});

test("a salvage merges the base in, and its worktree follows", async () => {
  const story = await begin();
  const { github, run } = story;
  github.settings.actionsCanOpenPulls = true;
  github.push(OLD);
  const path = await strand(story, WORK);
  github.push(NEW);
  const asJob = { GH_TOKEN: github.startJob().token };

  const { result } = await run("salvage", { task: "1" }, asJob);

  expect(result).toMatchObject({ outcome: "published", head: github.tip(BRANCH) });
  expect(github.files(BRANCH)).toEqual({ ...github.files(), ...WORK });
  expect([await git(path, ["rev-parse", "HEAD"]), await git(path, ["status", "-s"])]).toEqual([result.head, ""]);
});

test("[1.21] a worktree's push is repeated when the check for workflows times out", async () => {
  const { github, finish } = await startedWorker();
  let checks = 0;
  github.settings.workflowCheckTimesOut = (ref) => ref.endsWith(NIGHT) && ++checks === 1;

  expect([(await finish(WORK)).ended, checks]).toEqual(["submitted", 2]);
});

test("[1.21] if that lasts, the worker says why, and its rescue is not offered piece by piece", async () => {
  const { github, issue, pack, job, ticket } = await startedWorker();
  const folder = await pack(WORK);
  const { step, client } = await job("worker.yml", "publish");
  client.services.clock.sleep = () => Promise.resolve();
  github.settings.workflowCheckTimesOut = (ref) => ref.startsWith("refs/heads/");

  expect((await step("publish-task", { ticket, folder })).ended).toBe("unpublished");
  expect(issue.comments.join()).toMatch(/artifact only[^]*check for changed workflows timed out/);
  expect(github.requests(/git push refs\/heads\/signalbox\/rescue/)).toHaveLength(6);
});
