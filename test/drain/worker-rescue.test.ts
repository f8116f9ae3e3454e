// What a worker's bundle holds. It becomes an artifact of the run, and another job pushes it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_CONFIDENTIAL, objectsOn, privateKey, ROT13, setFilter, setPrePush } from "../worktree/outgoing-story.js";
import { commit, git, write } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

const WORK = { "feature.txt": "ordinary work\n" };
const CI = ".github/workflows/new.yml";
/** The sandbox does not have the object that this points to. [13.3] */
const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 1\n`;

test("a failed worker hands over nothing that may not leave, and its step fails", async () => {
  const story = await workerStory({ files: { ".gitattributes": "vault/** filter=crypt\n" } });
  const { github, main, claim, start, job, clone } = story;
  await setFilter(main, "crypt", ROT13);
  await setPrePush(main, NO_CONFIDENTIAL);
  const { issue } = await claim();
  const { opened, ticket, publish } = await start(issue);
  const { key, line } = privateKey();
  await write(opened.path, { ...WORK, "vault/plan.txt": "at dawn", id: key, "list.txt": "CONFIDENTIAL" });

  const { folder, failure } = await (await job("worker.yml", "work")).step("pack-task", { ticket, outcome: "failure" });

  expect(failure).toMatch(/Withheld `id`[^]*Withheld `list.txt`[^]*runner's disk/);
  const reader = (await clone()).main;
  await git(reader, ["bundle", "unbundle", join(folder, "work.bundle")]);
  const { rescue } = await publish(folder);
  for (const objects of [await git(reader, ["cat-file", "--batch", "--batch-all-objects"]), await objectsOn(github)]) {
    for (const secret of ["at dawn", line, "CONFIDENTIAL"]) expect(objects).not.toContain(secret);
  }
  expect(github.files(rescue)).toMatchObject({ ...WORK, "vault/plan.txt": "ng qnja" });
  expect(issue.comments).toEqual([expect.stringContaining("could not leave the worker's machine")]);
});

test("finished work is published without the credentials that were staged, and its stash is kept", async () => {
  const { github, claim, start } = await workerStory();
  const { opened, finish } = await start((await claim()).issue);
  await write(opened.path, { "app.txt": "put aside" });
  await git(opened.path, ["stash"]);
  await write(opened.path, { ".env.local": "DB_PASSWORD=madeup-4f7Qx92L" });
  await git(opened.path, ["add", "--all"]);

  const { ended, rescue } = await finish(WORK);

  expect([ended, rescue]).toEqual(["submitted", expect.stringContaining("signalbox/rescue/")]);
  expect(github.files("agents/1/night")).toEqual({ ...github.files(), ...WORK });
  expect(await objectsOn(github)).toContain("put aside");
  expect(await objectsOn(github)).not.toContain("madeup");
});

test("a finished worker's commit on a detached HEAD is kept", async () => {
  const { github, claim, start } = await workerStory();
  const { opened, finish } = await start((await claim()).issue);
  await git(opened.path, ["switch", "--quiet", "--detach"]);
  await commit(opened.path, { "parser.txt": "another approach" });
  await git(opened.path, ["switch", "--quiet", "-"]);

  const { ended, failure } = await finish(WORK);

  expect([ended, failure]).toEqual(["submitted", undefined]);
  expect(await objectsOn(github)).toContain("another approach");
});

test("the step that publishes fails if a finished worker's stash is refused", async () => {
  const { claim, start } = await workerStory();
  const { opened, finish } = await start((await claim()).issue);
  await write(opened.path, { "lost.bin": POINTER });
  await git(opened.path, ["stash", "--include-untracked"]);

  const { ended, failure } = await finish(WORK);

  expect([ended, failure]).toEqual(["submitted", expect.stringContaining("Part of it was refused")]);
});

test("the job's secret is not committed for a worker that wrote it into a tracked file", async () => {
  const { github, claim, start } = await workerStory();
  const { finish } = await start((await claim()).issue, { SERVICE_API_KEY: "madeup-4f7Qx92L" });

  const { rescue, failure } = await finish({ ...WORK, "app.txt": "key: madeup-4f7Qx92L\n" });

  expect(failure).toContain("add credentials");
  expect(github.files(rescue)).toEqual({ ...github.files(), ...WORK });
  expect(await objectsOn(github)).not.toContain("madeup");
});

test("an edit to a workflow, which the job may not publish, is rescued", async () => {
  const { claim, start, clone } = await workerStory();
  const { opened, finish } = await start((await claim()).issue);
  const head = await commit(opened.path, { ...WORK, [CI]: "on: fork\n" });

  const { ended, rescue } = await finish({});

  expect([ended, rescue]).toEqual(["unpublished", expect.stringContaining("signalbox/rescue/")]);
  const { path } = await (await clone()).run("restore", { rescue: "1" });
  expect([await git(path, ["rev-parse", "HEAD"]), await readFile(join(path, CI), "utf8")]).toEqual([
    head,
    "on: fork\n",
  ]);
});

test("a file that the remote refuses costs only itself", async () => {
  const { github, claim, start } = await workerStory();
  const { finish } = await start((await claim()).issue);

  const { rescue, failure } = await finish({ ...WORK, "lost.bin": POINTER }, { outcome: "failure" });

  expect(github.files(rescue)).toEqual({ ...github.files(), ...WORK });
  expect(failure).toContain("Part of it was refused");
});
