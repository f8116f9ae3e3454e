// Worktrees in the states that the reaper meets, and the reaper run on them at a later time.
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Owner } from "../../src/liveness/owner.js";
import { identifyProcess } from "../../src/liveness/process.js";
import { reapAction } from "../../src/reap/commands.js";
import type { Report } from "../../src/reap/report.js";
import { HOUR, systemClock } from "../../src/runtime/clock.js";
import { execute, type Host, lazily, type RawInputs } from "../../src/runtime/command.js";
import { Masker } from "../../src/runtime/masker.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { createTree } from "../../src/worktree/creation.js";
import { enterLocalRepo } from "../../src/worktree/local-repo.js";
import { commit, git } from "../worktree/checkout.js";
import { hostedStory, localStory } from "../worktree/story.js";

type Strings = Record<string, string>;
type Options = Parameters<typeof hostedStory>[0];

export const OWNERS = {
  live: { name: "bot", process: identifyProcess(process.ppid, {}) },
  dead: { name: "bot", process: { ...identifyProcess(process.ppid, {}), started: "before" } },
  unknown: { name: "bot", process: { host: "another", pid: 1 } },
} satisfies Record<string, Owner>;

function hostAt(later: number, env: Strings, logs: string[] = []): Host {
  return {
    env,
    clock: { ...systemClock, now: () => Date.now() + later, sleep: () => Promise.resolve() },
    log: { info: (line) => logs.push(line), warn: (line) => logs.push(line), mask: () => undefined },
    masker: new Masker(env),
    atJobEnd: () => ({ callOff: () => undefined }),
    heedCancellation: () => new AbortController().signal,
  };
}

export async function reaperIn(main: string, env: Strings) {
  const { services } = await lazily(fromTerminal).connect(hostAt(0, env), {});
  const repo = await enterLocalRepo(services, { path: main }, false);
  const start = await git(main, ["rev-parse", "HEAD"]);
  return {
    repo,
    /** One of Signalbox's own. */
    open: (task: string, owner: Owner = OWNERS.dead, base = "main") =>
      createTree(repo, {
        task,
        name: task,
        branch: `agents/${task}/bot`,
        base,
        role: "worker",
        pushed: [],
        owner,
        start,
      }),
    /** One that a person or another tool made. */
    async add(name: string, folder = ".claude/worktrees") {
      const path = join(main, folder, name);
      await git(main, ["worktree", "add", "--quiet", "-b", name, path]);
      return { path, branch: name };
    },
    /** For real unless told otherwise, and by default an hour from now. */
    async reap(inputs: RawInputs = {}, { later = HOUR, moreEnv = {} as Strings } = {}) {
      const logs: string[] = [];
      const run = reapAction.commands[0].prepare({ path: main, "dry-run": "false", ...inputs });
      const outcome = await execute(run, lazily(fromTerminal).connect(hostAt(later, { ...env, ...moreEnv }, logs), {}));
      const report = outcome.result as Report;
      const rowOf = ({ path }: { path: string }) =>
        [...report.reaped, ...report.removable, ...report.kept].find((row) => row.path === path)!;
      return { ...outcome, ...report, logs, rowOf, why: (tree: { path: string }) => rowOf(tree).reasons.join(" ") };
    },
  };
}

export async function localReaper(options?: Options) {
  const story = await localStory(options);
  return { ...story, ...(await reaperIn(story.main, story.env)) };
}

export async function hostedReaper(options?: Options) {
  const story = await hostedStory(options);
  const { github, env } = story;
  const header = `http.extraHeader=Authorization: Basic ${Buffer.from(`x:${env.GH_TOKEN}`).toString("base64")}`;
  /** Commits, pushes, and opens a pull request. */
  const propose = async ({ path, branch }: { path: string; branch: string | undefined }, base = "main") => {
    await commit(path, { [`${branch!.replaceAll("/", "-")}.txt`]: `${Math.random()}\n` });
    await git(path, ["-c", header, "push", "--quiet", "--force", "origin", "HEAD"]);
    return github.openPull({ branch: branch!, base });
  };
  return { ...story, propose, ...(await reaperIn(story.main, env)) };
}

/** Each file's kind and bytes, found without any of the product's code. */
export function bytesIn(root: string, folder = ""): Strings {
  const found: Strings = {};
  for (const name of readdirSync(join(root, folder))) {
    const path = join(folder, name);
    if (path === ".git" || name === "node_modules") continue;
    const stats = lstatSync(join(root, path));
    if (stats.isDirectory()) Object.assign(found, bytesIn(root, path));
    else if (stats.isSymbolicLink()) found[path] = `link ${readlinkSync(join(root, path))}`;
    else found[path] = `${stats.mode & 0o100 ? "executable" : "file"} ${readFileSync(join(root, path), "latin1")}`;
  }
  return found;
}
