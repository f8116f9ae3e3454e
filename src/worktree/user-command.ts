// Runs a shell command from the settings, such as `setup` or `verify`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { formatDuration } from "../runtime/duration.js";
import { inheritedEnv } from "../runtime/environment.js";
import { IS_WINDOWS, killWithDescendants } from "../runtime/programs.js";
import { code } from "../runtime/text.js";
import { learnSecretsIn } from "./local-variables.js";
import type { LocalRepo } from "./local-repo.js";

export interface Ran {
  /** A sentence on how it failed, if it did. */
  failure: string | undefined;
  /** The end of all that it printed, without secrets. */
  tail: string;
}

interface Options {
  limit?: number;
  input?: string | undefined;
  /** For each line that it prints, before that is masked. */
  onLine?: (line: string) => void;
}

const TAIL = { characters: 10_000, lines: 60 };
/** Something that it left running in a session of its own may hold its output open. */
const OUTPUT_ENDS_WITHIN = 1000;

/**
 * It gets a process group of its own, so that all that it started ends with it, on time or on a cancellation. That is why
 * actions too use this, and not `@actions/exec`, which gives no way to stop a command.
 */
export async function runUserCommand(
  repo: LocalRepo,
  command: string,
  cwd: string,
  { limit = repo.config.worktree["command-timeout"], input, onLine }: Options = {},
): Promise<Ran & { status: number | null }> {
  const cancelled = repo.heedCancellation();
  repo.log.info(`Running ${code(command)}.`);
  const timeout = AbortSignal.timeout(Math.min(limit, 2 ** 31 - 1));
  const child = spawn(command, {
    cwd,
    // It runs the work's own code, and its dependencies' install scripts.
    env: inheritedEnv(repo.env),
    shell: true,
    detached: !IS_WINDOWS,
  });
  // It may end without reading any.
  child.stdin.on("error", () => undefined).end(input);
  const kill = (): void => {
    killWithDescendants(child);
  };
  let output = "";
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (text: string) => (output = (output + text).slice(-TAIL.characters)));
    if (onLine) createInterface({ input: stream }).on("line", onLine);
  }
  const closed = once(child, "close");
  for (const signal of [cancelled, timeout]) signal.addEventListener("abort", kill);
  if (cancelled.aborted) kill();
  await Promise.race([once(child, "exit"), closed]).finally(() => {
    for (const signal of [cancelled, timeout]) signal.removeEventListener("abort", kill);
  });
  kill();
  await Promise.race([closed, once(AbortSignal.timeout(OUTPUT_ENDS_WITHIN), "abort")]);
  for (const stream of streams) stream.destroy();

  const how = cancelled.aborted
    ? "was cancelled"
    : timeout.aborted
      ? `did not finish within ${formatDuration(limit)}`
      : `failed (${child.exitCode ?? child.signalCode ?? ""})`;
  await learnSecretsIn(repo, repo.git.at(cwd));
  const tail = (await repo.masker.mask(output)).trimEnd().split("\n").slice(-TAIL.lines).join("\n").toWellFormed();
  return {
    failure: child.exitCode === 0 ? undefined : `${code(await repo.masker.mask(command))} ${how}.`,
    tail,
    status: child.exitCode,
  };
}
