// A real clone of a served sandbox, or a repository with no remote, and the verbs run on it in this process.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { realpath } from "node:fs/promises";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { LOCAL_ACTIONS } from "../../src/operate/suite.js";
import { systemClock } from "../../src/runtime/clock.js";
import { execute, type Host, lazily, type RawInputs } from "../../src/runtime/command.js";
import { Masker } from "../../src/runtime/masker.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import type { ObjectFormat } from "../sandbox/git/objects.js";
import { serveSandbox } from "../sandbox/index.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { BARE, commit, git } from "./checkout.js";

type Strings = Record<string, string>;

const FILES = { "app.txt": "one\n", ".gitignore": "node_modules/\n.env\n" };

/** A process that stands for an agent, and lives until it is killed or the test ends. */
export function agent(cwd?: string): { pid: string; kill(): Promise<unknown> } {
  const child: ChildProcess = spawn("sleep", ["600"], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { pid: String(child.pid), kill: () => (child.kill("SIGKILL"), once(child, "exit")) };
}

/** Runs verbs as the CLI would, with `path` defaulting to the checkout. `moreEnv` is for one call. */
function verbsIn(main: string, env: Strings) {
  return async (operation: string, inputs: RawInputs = {}, moreEnv: Strings = {}) => {
    const logs: string[] = [];
    const postSteps: RawInputs[] = [];
    const host: Host = {
      env: { ...env, ...moreEnv },
      clock: systemClock,
      log: { info: (line) => logs.push(line), warn: (line) => logs.push(`warning: ${line}`), mask: () => undefined },
      masker: new Masker({ ...env, ...moreEnv }),
      atJobEnd: (later, given) => (postSteps.push({ ...given, operation: later }), { callOff: () => postSteps.pop() }),
      heedCancellation: () => new AbortController().signal,
    };
    const command = LOCAL_ACTIONS.flatMap(({ commands }) => commands).find((each) => each.operation === operation)!;
    const outcome = await execute(command.prepare({ path: main, ...inputs }), lazily(fromTerminal).connect(host, {}));
    return {
      ...outcome,
      logs,
      postSteps,
      outcome: outcome.result.outcome as string,
      path: outcome.result.path as string,
    };
  };
}

const withConfig = (files: Strings, config?: object) => ({
  ...FILES,
  ...files,
  ...(config && { ".github/signalbox.yml": stringify(config) }),
});

export async function localStory({ files = {} as Strings, config = undefined as object | undefined } = {}) {
  const main = await realpath(await temporaryFolder({}));
  await git(main, ["init", "--quiet", "--initial-branch=main"]);
  await commit(main, withConfig(files, config), "Start");
  return { main, env: BARE as Strings, run: verbsIn(main, BARE) };
}

export async function hostedStory({
  files = {} as Strings,
  config = undefined as object | undefined,
  cloneFlags = [] as string[],
  objectFormat = "sha1" as ObjectFormat,
} = {}) {
  const github = await serveSandbox({ files: withConfig(files, config), objectFormat });
  github.settings.mergeabilityDelay = 0;
  onTestFinished(() => github.close());
  const token = github.token({ by: "dev" });
  const env: Strings = { ...BARE, GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.apiUrl, GH_TOKEN: token };
  const header = `Authorization: Basic ${Buffer.from(`x:${token}`).toString("base64")}`;
  /** Another machine's checkout. Like the first, it stores no credentials. */
  const clone = async (flags = cloneFlags) => {
    const folder = await realpath(await temporaryFolder({}));
    await git(folder, ["-c", `http.extraHeader=${header}`, "clone", "--quiet", ...flags, github.gitUrl, "."]);
    return { main: folder, run: verbsIn(folder, env) };
  };
  return { github, env, clone, ...(await clone()) };
}
