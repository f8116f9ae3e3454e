import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { GitHub as Octokit } from "@actions/github/lib/utils";
import { expect, onTestFinished, test } from "vitest";
import { appTokens } from "../../src/github/app-token.js";
import { mergePull } from "../../src/github/pull-writes.js";
import { UnreachableError } from "../../src/runtime/errors.js";
import { GIT_ENVIRONMENT } from "./git/disk.js";
import { job, MERGE, type ServedSandbox, serveSandbox } from "./index.js";

async function serve(): Promise<ServedSandbox> {
  const sandbox = await serveSandbox();
  onTestFinished(() => sandbox.close());
  return sandbox;
}

test("a stranger lands a pull request with git and Octokit alone", async () => {
  const server = spawn(process.execPath, ["--import", "tsx", fileURLToPath(new URL("./main.ts", import.meta.url))]);
  const cwd = await mkdtemp(join(tmpdir(), "signalbox-stranger-"));
  onTestFinished(async () => {
    server.kill();
    await Promise.all([once(server, "exit"), rm(cwd, { recursive: true })]);
  });
  const [line] = (await once(createInterface(server.stdout), "line")) as [string];
  const { url, apiUrl, repository, tokens } = JSON.parse(line);
  const identity = ["-c", "user.name=Stranger", "-c", "user.email=stranger@example.com"];
  const git = (...args: string[]) => promisify(execFile)("git", [...identity, ...args], { cwd, env: GIT_ENVIRONMENT });

  await git("clone", `${url.replace("//", `//x-access-token:${tokens.admin}@`)}/${repository}.git`, ".");
  await git("commit", "--allow-empty", "--message=Start");
  await writeFile(join(cwd, "a.txt"), "a\n");
  await git("add", "a.txt");
  await git("commit", "--message=Add a");
  await git("tag", "--message=First", "v1");
  await git("push", "origin", "v1", "HEAD~1:refs/heads/main", "HEAD:refs/heads/topic");

  const as = (auth: string) => new Octokit({ baseUrl: apiUrl, auth }).rest;
  const repo = { owner: "acme", repo: "app" };
  const { data: pull } = await as(tokens.admin).pulls.create({ ...repo, title: "Add a", head: "topic", base: "main" });
  expect((await as(tokens.admin).repos.getCommit({ ...repo, ref: "v1" })).data.sha).toBe(pull.head.sha);
  await as(tokens.app).checks.create({ ...repo, name: "test", head_sha: pull.head.sha, conclusion: "success" });
  await as(tokens.actions).pulls.merge({ ...repo, pull_number: pull.number, merge_method: "squash" });

  await git("fetch", "origin", "main", `refs/pull/${pull.number}/head`);
  expect((await git("log", "--format=%s", "origin/main")).stdout).toBe("Add a (#1)\nStart\n");
});

test("an async judge decides a run on the real clock", async () => {
  const sandbox = await serve();
  sandbox.ci.workflow("ci.yml", async ({ files }) => job("test", await setTimeout(5, !files.broken)));
  sandbox.openPull();
  sandbox.openPull({ files: { broken: "yes" } });
  await sandbox.ci.settle();
  expect(sandbox.ci.runs().map(({ conclusion }) => conclusion)).toEqual(["success", "failure"]);
});

test("a dropped reply closes the socket after the merge", async () => {
  const sandbox = await serve();
  const pull = sandbox.openPull().push({ more: "" });
  sandbox.faults.dropReply(MERGE);
  await expect(mergePull(sandbox.client().github, pull.number, pull.head, "rebase")).rejects.toThrow(UnreachableError);
  expect([pull.state, sandbox.tree()]).toEqual(["merged", sandbox.tree(pull.head)]);
});

test("the product mints an App's token", async () => {
  const sandbox = await serve();
  const { github, services } = sandbox.client();
  const token = await appTokens(sandbox.installApp("train"), github.endpoint, services.log)();
  expect(sandbox.world.accounts.authenticate(token).actor.login).toBe("train[bot]");
});
