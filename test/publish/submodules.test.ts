// Work that only moves a submodule. `ignore = all` hides that from any diff that does not ask to see it.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { workerStory } from "../drain/worker-story.js";
import { endingJob } from "../worktree/outgoing-story.js";
import { git } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

const [BEFORE, AFTER] = ["1".repeat(40), "2".repeat(40)];
const files = { ".gitmodules": '[submodule "lib"]\n\tpath = lib\n\turl = ../lib.git\n\tignore = all\n' };
const MOVED = { lib: `Subproject commit ${AFTER}\n` };

const stageMove = (path: string) => git(path, ["update-index", "--cacheinfo", `160000,${AFTER},lib`]);

test("it is submitted, refreshed and cleaned up", async () => {
  const { github, run } = await hostedStory({ files });
  github.push({ lib: { submodule: BEFORE } });
  const { path } = await run("open", { task: "1" });
  await stageMove(path);

  expect((await run("submit", { path, message: "Move the library" })).failure).toBeUndefined();
  github.push({ "news.txt": "" });
  expect((await run("refresh", { path })).outcome).toBe("refreshed");
  expect(github.files("agents/1/ann")).toEqual({ ...github.files(), ...MOVED });
  expect((await run("cleanup", { task: "1", force: "true" })).outcome).toBe("removed");
});

test("[4.19] if the base has moved it elsewhere, that is a conflict, and the work stays as it was", async () => {
  const { github, run } = await hostedStory({ files });
  github.push({ lib: { submodule: BEFORE } });
  const { path } = await run("open", { task: "1" });
  await stageMove(path);
  github.push({ lib: { submodule: "3".repeat(40) } });

  expect((await run("submit", { path, message: "Move the library" })).failure).toMatch(/conflicts with .* in `lib`/);
  expect(await git(path, ["rev-parse", "HEAD:lib"])).toBe(AFTER);
});

test("one that is added is rescued and restored", async () => {
  const { path, end, elsewhere } = await endingJob(files);
  await git(path, ["update-index", "--add", "--cacheinfo", `160000,${AFTER},lib`]);

  expect((await end()).withheld).toEqual([]);
  expect(await git(await elsewhere(), ["rev-parse", ":lib"])).toBe(AFTER);
});

test("a worker's is published, and shown to its reviewer", async () => {
  const { github, claim, start, job } = await workerStory({ files });
  github.push({ lib: { submodule: BEFORE } });
  const { opened, finish } = await start((await claim()).issue);
  await stageMove(opened.path);

  expect((await finish({})).ended).toBe("submitted");
  expect(github.files("agents/1/night")).toEqual({ ...github.files(), ...MOVED });
  const { step } = await job("review.yml", "review");
  const review = await step("start-review", { pr: "2", sha: github.tip("agents/1/night") });
  expect(await readFile(review["task-file"], "utf8")).toContain(`+${MOVED.lib}`);
});
