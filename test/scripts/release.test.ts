import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { IDENTITY } from "../../src/git/process.js";
import { temporaryFolder } from "./temporary-folder.js";

const SCRIPT = resolve(import.meta.dirname, "../../scripts/release.sh");

async function project() {
  const home = await temporaryFolder({ "clone/package.json": "" });
  const options = { cwd: join(home, "clone"), env: { PATH: process.env.PATH, HOME: home, ...IDENTITY } };
  const git = (...args: string[]) =>
    execFileSync("git", args, { ...options, stdio: "pipe" })
      .toString()
      .trim();
  git("init", "--bare", "--initial-branch=main", "../origin.git");
  git("init", "--initial-branch=main");
  git("remote", "add", "origin", "../origin.git");
  return {
    git,
    home,
    land(version: string): string {
      writeFileSync(join(options.cwd, "package.json"), JSON.stringify({ version }));
      git("add", "package.json");
      git("commit", "--allow-empty", "--message", version);
      git("push", "origin", "HEAD");
      return git("rev-parse", "HEAD");
    },
    release: (...args: string[]) => spawnSync("bash", [SCRIPT, ...args], { ...options, encoding: "utf8" }),
    tags: () =>
      Object.fromEntries(
        [...git("ls-remote", "--tags").matchAll(/^(\w+)\trefs\/tags\/([\w.]+)/gm)].map(([, sha, name]) => [name, sha]),
      ),
  };
}

const refusal = (text: string) => ({ status: 1, stderr: expect.stringContaining(text) });

test("tags each version, and moves only its own major tag", async () => {
  const { land, release, tags } = await project();

  const [first, second, third] = ["1.9.0", "1.10.0", "2.0.0"].map((version) => {
    const commit = land(version);
    expect(release(version)).toMatchObject({ status: 0 });
    return commit;
  });

  expect(tags()).toEqual({ "v1.9.0": first, "v1.10.0": second, v1: second, "v2.0.0": third, v2: third });
});

test("can be repeated, and never moves the major tag back", async () => {
  const { git, land, release, tags } = await project();
  const first = land("1.0.0");
  expect([release("1.0.0").status, release("1.0.0").status]).toEqual([0, 0]);
  const second = land("1.0.1");
  release("1.0.1");
  git("reset", "--hard", first);

  expect(release("1.0.0")).toMatchObject({ status: 0, stdout: expect.stringContaining("v1 stays") });
  expect(tags()).toEqual({ "v1.0.0": first, "v1.0.1": second, v1: second });
});

test("finishes a release that somebody began with an annotated tag", async () => {
  const { git, land, release, tags } = await project();
  const commit = land("1.0.0");
  git("tag", "--annotate", "--message", "First", "v1.0.0");
  git("push", "origin", "v1.0.0");

  expect(release("1.0.0")).toMatchObject({ status: 0 });
  expect(tags()).toEqual({ "v1.0.0": commit, v1: commit });
});

test("refuses a version whose tag is on another commit", async () => {
  const { land, release, tags } = await project();
  const first = land("1.0.0");
  release("1.0.0");
  land("1.0.0");

  expect(release("1.0.0")).toMatchObject(refusal(`v1.0.0 is already the tag of ${first}`));
  expect(tags()).toEqual({ "v1.0.0": first, v1: first });
});

test("pushes nothing on a dry run, for a wrong version, or from another branch", async () => {
  const { git, land, release, tags } = await project();
  land("1.0.0");

  expect(release("1.0.0", "--dry-run")).toMatchObject({ status: 0 });
  expect(release("1.0.0", "--dry")).toMatchObject(refusal("Usage"));
  expect(release("v1.0.0")).toMatchObject(refusal("A version looks like 1.2.3"));
  expect(release("1.0.1")).toMatchObject(refusal("package.json has version 1.0.0"));
  git("switch", "--create", "feature");
  expect(release("1.0.0")).toMatchObject(refusal("Run this on main"));
  expect(tags()).toEqual({});
});

test("pushes both tags or neither", async () => {
  const { home, land, release, tags } = await project();
  land("1.0.0");
  writeFileSync(join(home, "origin.git/hooks/update"), '#!/bin/sh\n[ "$1" != refs/tags/v1 ]\n', { mode: 0o755 });

  expect(release("1.0.0")).toMatchObject(refusal("hook declined"));
  expect(tags()).toEqual({});
});
