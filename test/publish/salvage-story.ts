// A worker that died with work in its worktree, and all that a refusal must leave as it was.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import type { RawInputs } from "../../src/runtime/command.js";
import { agent, git, type localStory, write } from "../worktree/story.js";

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
