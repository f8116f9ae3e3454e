// The CLI as a user installs it. npm is offline and its cache is empty, so an install that wants any other package fails.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { IDENTITY } from "../../src/git/process.js";
import { PERIOD, ROWS } from "../report/fixture.js";
import { serveSandbox } from "../sandbox/index.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { runProgram } from "./run-program.js";

const ROOT = resolve(import.meta.dirname, "../..");

async function newUser() {
  const home = await temporaryFolder({});
  const cwd = join(home, "empty");
  await mkdir(cwd);
  const env = { HOME: home, npm_config_offline: "true", npm_config_update_notifier: "false", ...IDENTITY };
  const run = async (program: string, args: string[], more: Record<string, string> = {}): Promise<string> => {
    const { status, stdout, stderr } = await runProgram(program, args, cwd, { ...env, ...more });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  return { home, cwd, run };
}

type User = Awaited<ReturnType<typeof newUser>>;

async function tarball({ home, run }: User): Promise<string> {
  return join(home, (await run("npm", ["pack", "--silent", "--pack-destination", home, ROOT])).trim());
}

/** Of the working tree, since what is under test may not be committed yet. */
async function gitUrl({ home, run }: User): Promise<string> {
  const repository = join(home, "signalbox.git");
  await run("git", ["init", "--bare", repository]);
  // .gitignore has these as folders, and in a worktree they may be links.
  await writeFile(join(repository, "info/exclude"), "node_modules\n.tools\n");
  for (const args of [
    ["add", "--all"],
    ["commit", "--message", "Release"],
    ["tag", "v1"],
  ]) {
    await run("git", ["-C", ROOT, "--git-dir", repository, "--work-tree", ROOT, "-c", "core.compression=0", ...args]);
  }
  return `git+${pathToFileURL(repository).href}#v1`;
}

/** npm 12 fetches from git only with this, and earlier versions do no harm with it. */
const ALLOW_GIT = "--allow-git=root";

describe("the installed CLI", () => {
  it.each([
    ["a tarball, in a project", tarball, [], "node_modules/.bin"],
    ["a git URL, in a project", gitUrl, [ALLOW_GIT], "node_modules/.bin"],
    ["a git URL, globally", gitUrl, [ALLOW_GIT, "--global"], "bin"],
  ])("works from %s", async (_, source, flags, bin) => {
    const user = await newUser();
    const { cwd, run } = user;
    const sandbox = await serveSandbox();
    onTestFinished(() => sandbox.close());
    const pull = sandbox.openPull();
    sandbox.ci.addStatus(pull, "test", "success");
    const { env } = sandbox.client({ by: "maintainer" });

    await run("npm", ["install", "--prefix", cwd, ...flags, await source(user)]);
    const signalbox = (...args: string[]) => run(join(cwd, bin, "signalbox"), args, env);

    const gate = await signalbox("gate", "--pr", String(pull.number), "--json");
    expect(JSON.parse(gate)).toMatchObject({ state: "green", sha: pull.head });

    await writeFile(
      join(cwd, "rows.jsonl"),
      ROWS.map((row) => `${JSON.stringify(row)}\n`),
    );
    await signalbox("telemetry", "import", "--file", "rows.jsonl");
    // The charts are drawn by a chunk of the bundle that nothing else loads.
    await signalbox("telemetry", "report", "--out", "x.html", "--until", PERIOD.until, "--window", PERIOD.window);
    expect(await readFile(join(cwd, "x.html"), "utf8")).toMatch(/<svg[^>]*class="chart/);
  });
});
