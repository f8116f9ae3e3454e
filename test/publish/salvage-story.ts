// A worker that died with work in its worktree, and all that a refusal must leave as it was.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { Claims } from "../../src/claims/claims.js";
import { salvage } from "../../src/publish/salvage.js";
import { execute, lazily, type RawInputs } from "../../src/runtime/command.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { restAs } from "../sandbox/raw-api.js";
import { git, write } from "../worktree/checkout.js";
import { agent, hostedStory, type localStory } from "../worktree/story.js";

type Story = Pick<Awaited<ReturnType<typeof localStory>>, "main" | "run">;

export async function strand({ run }: Story, files: Record<string, string | null>, inputs: RawInputs = {}) {
  const worker = agent();
  const { path } = await run("open", { task: "1", pid: worker.pid, ...inputs });
  await write(path, files);
  await worker.kill();
  return path;
}

export async function recordFile(path: string): Promise<string> {
  return join(await git(path, ["rev-parse", "--absolute-git-dir"]), "signalbox.json");
}

export async function recordOf(path: string) {
  return JSON.parse(await readFile(await recordFile(path), "utf8"));
}

export function localState(path: string): Promise<string[]> {
  const questions = ["status --porcelain=v2", "diff", "for-each-ref refs/heads", "worktree list"];
  return Promise.all(questions.map((question) => git(path, question.split(" "))));
}

/** The CLI as a process of its own. */
export function startCli(cwd: string, env: Record<string, string>, args: string[]) {
  const loader = ["--import", import.meta.resolve("tsx"), resolve("src/entries/cli.ts")];
  const child = spawn(process.execPath, [...loader, ...args, "--json"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const ended = once(child, "close").then(([, signal]) => ({ signal, result: JSON.parse(output || "null") }));
  return { child, ended };
}

export const BRANCH = "agents/1/ann";

export async function begin(worktree: object = {}) {
  const story = await hostedStory({ config: { guard: { autonomy: "auto_merge" }, worktree } });
  const { github, run, main, env } = story;
  const issue = github.openIssue().label("in-progress").label("bug");
  const { store, clock } = github.client().services;
  const claims = new Claims(store, clock, () => Promise.resolve("unknown"));
  const pulls = async () => (await restAs(github)("GET pulls?state=all&direction=asc")).data;

  /** Gives the message of a refusal, having checked that it changed nothing, here or on GitHub. */
  const refusal = async (inputs: RawInputs = { task: "1" }, path = main, outcome = "refused") => {
    const look = async () => [await localState(path), github.requests({ write: true }).length];
    const before = await look();
    const ended = await run("salvage", inputs);
    expect([ended.outcome, await look()], ended.text).toEqual([outcome, before]);
    return ended.failure;
  };
  /** Presses Ctrl-C just after a request has had its effect. */
  const cancelAfter = async (request: string | RegExp) => {
    const { services, cancellation } = github.client();
    github.faults.after(request, () => cancellation.abort());
    const connection = lazily(fromTerminal).connect({ ...services, env }, {});
    return (await execute(salvage.prepare({ path: main, task: "1" }), connection)).result;
  };
  return { ...story, issue, claims, pulls, refusal, cancelAfter };
}
