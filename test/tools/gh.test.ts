// The real `gh` against the served sandbox: a client that was written for GitHub, and knows nothing of our model.
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveSandbox } from "../sandbox/index.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { runProgram } from "./run-program.js";

const GH = resolve(import.meta.dirname, "../../.tools/bin/gh");

async function story() {
  const sandbox = await serveSandbox({ files: { "a.txt": "one\n" }, settings: { mergeabilityDelay: 0 } });
  onTestFinished(() => sandbox.close());
  const home = await temporaryFolder({});
  const env = {
    HOME: home,
    GH_CONFIG_DIR: home,
    GH_TOKEN: sandbox.client({ by: "maintainer" }).token,
    GH_REPO: "acme/app",
    // The one host to which gh speaks plain HTTP. It takes no port, so the sandbox is the proxy, for every address.
    GH_HOST: "github.localhost",
    HTTP_PROXY: sandbox.url,
    HTTPS_PROXY: sandbox.url,
    GH_NO_UPDATE_NOTIFIER: "1",
    GH_TELEMETRY: "false",
    // What a person at a terminal sees, with nothing that would wait for one.
    GH_FORCE_TTY: "160",
    GH_PAGER: "cat",
    GH_PROMPT_DISABLED: "1",
    GH_SPINNER_DISABLED: "1",
    NO_COLOR: "1",
  };
  const pr = (...args: (string | number)[]) => runProgram(GH, ["pr", ...args.map(String)], home, env);
  const json = async (...args: (string | number)[]): Promise<unknown> => {
    const exit = await pr(...args);
    expect(exit).toMatchObject({ status: 0 });
    return JSON.parse(exit.stdout);
  };

  sandbox.protect({ checks: ["test"] });
  const green = sandbox.openPull({ title: "Add b", body: "We need it.", branch: "b", files: { "b.txt": "two\n" } });
  green.label("merge-queue").approve({ by: "alice" }).comment("Looks fine");
  sandbox.ci.addRun(green, { workflow: "ci.yml", jobs: { test: "success" } });
  sandbox.ci.addStatus(green, "coverage", "success");
  const red = sandbox.openPull({ title: "Add c", branch: "c", fork: true, author: "stranger" });
  sandbox.ci.addRun(red, { workflow: "ci.yml", jobs: { test: "failure", lint: "success" } });
  return { sandbox, green, red, pr, json };
}

test("lists pull requests", async () => {
  const { sandbox, pr, json } = await story();
  sandbox.openPull({ title: "Dropped" }).close();

  const { status, stdout } = await pr("list");

  expect(status).toBe(0);
  expect(stdout).toContain("Showing 2 of 2 open pull requests in acme/app");
  expect(stdout).toMatch(/^#2 +Add c +stranger:c .*\n#1 +Add b +b /m);
  expect(await json("list", "--base", "main", "--json", "number,author,labels")).toMatchObject([
    { number: 2, author: { login: "stranger" }, labels: [] },
    { number: 1, author: { login: "dev" }, labels: [{ name: "merge-queue" }] },
  ]);
  expect(await json("list", "--state", "closed", "--json", "title")).toEqual([{ title: "Dropped" }]);
});

test("views a pull request, by number or by branch", async () => {
  const { green, red, pr, json } = await story();

  const { status, stdout } = await pr("view", green.number);

  expect(status).toBe(0);
  for (const part of [
    "Add b acme/app#1",
    "dev wants to merge 1 commit into main from b",
    "+1 -0 • ✓ Checks passing",
    "Reviewers: alice (Approved)",
    "Labels: merge-queue",
    "We need it.",
  ]) {
    expect(stdout).toContain(part);
  }
  expect((await pr("view", green.number, "--comments")).stdout).toContain("Looks fine");
  expect((await pr("view", red.number)).stdout).toContain("1/2 checks failing");
  expect(await json("view", "b", "--json", "headRefOid,mergeStateStatus,reviews,commits,files")).toMatchObject({
    headRefOid: green.head,
    mergeStateStatus: "CLEAN",
    reviews: [{ author: { login: "alice" }, state: "APPROVED" }],
    commits: [{ oid: green.head, authors: [{ login: "dev" }] }],
    files: [{ path: "b.txt", additions: 1, deletions: 0 }],
  });
  expect(await pr("view", 9)).toMatchObject({ status: 1, stderr: expect.stringContaining("Could not resolve") });
});

test("reads green checks and statuses", async () => {
  const { green, pr, json } = await story();

  const { status, stdout } = await pr("checks", green.number);

  expect(status).toBe(0);
  expect(stdout).toContain("All checks were successful");
  expect(stdout).toMatch(/✓ +coverage[^]*✓ +ci.yml\/test/);
  expect(await json("checks", green.number, "--required", "--json", "name,bucket")).toEqual([
    { name: "test", bucket: "pass" },
  ]);
});

test("reads red checks", async () => {
  const { red, pr, json } = await story();

  const { status, stdout } = await pr("checks", red.number);

  expect(status).toBe(1);
  expect(stdout).toContain("1 failing, 1 successful");
  expect(stdout).toMatch(/X +ci.yml\/test/);
  expect(await json("checks", red.number, "--json", "name,bucket")).toEqual(
    expect.arrayContaining([
      { name: "test", bucket: "fail" },
      { name: "lint", bucket: "pass" },
    ]),
  );
});

test("merges a pull request, and deletes its branch", async () => {
  const { sandbox, green, pr, json } = await story();

  const merged = await pr("merge", green.number, "--squash", "--delete-branch", "--match-head-commit", green.head);

  expect(merged).toMatchObject({ status: 0, stderr: expect.stringContaining("Squashed and merged") });
  expect(sandbox.files()).toEqual({ "a.txt": "one\n", "b.txt": "two\n" });
  expect(sandbox.branches()).toEqual(["main"]);
  expect(await json("view", green.number, "--json", "state,mergeCommit,mergedBy")).toMatchObject({
    state: "MERGED",
    mergeCommit: { oid: sandbox.tip() },
    mergedBy: { login: "maintainer" },
  });
});

test("is refused a merge that protection forbids", async () => {
  const { sandbox, red, pr } = await story();
  const before = sandbox.tip();

  // gh stops at what it reads. With `--admin` it asks anyway, and the refusal is the sandbox's.
  const [stopped, refused] = [
    await pr("merge", red.number, "--squash"),
    await pr("merge", red.number, "--squash", "--admin"),
  ];

  expect(stopped).toMatchObject({ status: 1, stderr: expect.stringContaining("the base branch policy prohibits") });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('status check "test" is failing') });
  expect([red.state, sandbox.tip()]).toEqual(["open", before]);
});
