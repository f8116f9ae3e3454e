import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { commit, write } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

test("a reviewer gets the task, the files, the diff and check output, and must change nothing", async () => {
  const { github, job } = await workerStory();
  github.openIssue({ title: "Make it long" });
  const pull = github.openPull({ branch: "agents/1/night", files: { "long.txt": "a line\n".repeat(9000) } });
  const { suite } = github.ci.addRun(pull);
  Object.assign(suite.checkRuns[0]!, { output: { title: "Tests", summary: "ok ".repeat(5000) } });
  const { step, client } = await job("review.yml", "review");
  const sha = pull.head;

  await expect(step("start-review", { pr: "2", sha: github.tip() })).rejects.toThrow("is not the head");
  const { path: checkout, "task-file": file } = await step("start-review", { pr: "2", sha });
  expect(await readFile(file, "utf8")).toMatch(
    /Make it long[^]*A\tlong.txt[^]*\+a line[^]*the first 40000 of[^]*test: success[^]*the first 10000 of/,
  );

  const finish = (verdict: string) => step("finish-review", { checkout, sha, verdict, note: "Fine" });
  expect(await finish("pass")).toMatchObject({ verdict: "pass", note: "Fine" });
  expect(await finish("great")).toMatchObject({ verdict: "error" });
  await write(checkout, { "long.txt": "mended" });
  expect(await finish("pass")).toMatchObject({ verdict: "error", note: expect.stringContaining("changed `long.txt`") });
  await commit(checkout, {});
  expect(await finish("pass")).toMatchObject({ verdict: "error", note: expect.stringContaining("another commit") });
  expect(client.writes).toEqual([]);
});

test("each reviewer has its own prompt and model, or else the general ones", async () => {
  const { github, job } = await workerStory({
    files: { ".github/signalbox/review-security.md": "Find leaks in #{{number}}." },
    config: { drain: { "review-models": { security: "opus" }, adapters: { opus: "claude" } } },
  });
  const { number, head: sha } = github.openPull();
  const { step } = await job("review.yml", "review");
  const startAs = async (reviewer: string) => {
    const opened = await step("start-review", { pr: String(number), sha, reviewer });
    return { ...opened, prompt: await readFile(opened["task-file"], "utf8") };
  };
  expect(await startAs("security")).toMatchObject({ prompt: "Find leaks in #1.", model: "opus", adapter: "claude" });
  expect(await startAs("style")).toMatchObject({ prompt: expect.stringContaining("# Review"), model: "sonnet" });
});
