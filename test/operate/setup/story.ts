import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { parse } from "yaml";
import { APP_SECRETS } from "../../../src/operate/setup/app/secrets.js";
import { doctor } from "../../../src/operate/setup/doctor.js";
import type { Finding } from "../../../src/operate/setup/findings.js";
import { init } from "../../../src/operate/setup/init.js";
import type { RawInputs } from "../../../src/runtime/command.js";
import { UsageError } from "../../../src/runtime/errors.js";
import { sentence } from "../../../src/runtime/reason.js";
import { createSandbox } from "../../sandbox/index.js";
import { temporaryFolder } from "../../scripts/temporary-folder.js";
import { git, write } from "../../worktree/checkout.js";

export const FOLDER = ".github/workflows/";
export const workflow = (name: string, on: string) =>
  `name: ${name}\non: ${on}\njobs:\n  test: { runs-on: x, steps: [run: make] }\n`;
export const CI = { [`${FOLDER}ci.yml`]: workflow("CI", "[pull_request, workflow_dispatch]") };

export async function story(files: Record<string, string> = CI) {
  const github = createSandbox({ files: { "README.md": "", ...files } });
  const path = await temporaryFolder({});
  await git(path, ["init", "--quiet"]);
  await write(path, files);
  const asked: { question: string; suggestion: string }[] = [];
  const terminal: { answer?: (suggestion: string) => string } = {};
  const run = async (inputs: RawInputs = {}, isOffline = false, client = github.client({ by: "admin" })) => {
    const { services } = client;
    const connect = async () => (isOffline ? Promise.reject(new UsageError("There is no GitHub token.")) : services);
    const { answer } = terminal;
    const ask =
      answer &&
      (async (question: string, suggestion: string) => (asked.push({ question, suggestion }), answer(suggestion)));
    const host = { ...services, env: process.env, connect, ask };
    const { result, text } = await init.prepare({ path, suite: "acme/signalbox", ...inputs })(host);
    const findings = result.findings as Finding[];
    return { result, text, faults: findings.filter(({ level }) => level === "fault").map(sentence) };
  };
  const read = async (): Promise<Record<string, string>> => {
    const paths = await glob(".github/**", { cwd: path, dot: true });
    return Object.fromEntries(
      await Promise.all(paths.map(async (each) => [each, await readFile(join(path, each), "utf8")])),
    );
  };
  const caller = async () => parse((await read())[`${FOLDER}merge-train.yml`]!);
  const findingsOncePushed = async () => {
    github.push(await read());
    return (await github.client({ by: "admin" }).perform(doctor.prepare({})))!.result.findings;
  };
  const push = async () => github.push(await read());
  const examine = async (client = github.client({ by: "admin" })) => {
    const { result, text } = (await client.perform(doctor.prepare({})))!;
    const findings = (result.findings as Finding[]).map((each) => `${each.level}: ${sentence(each)}`);
    return { findings, text, requests: client.requests.length };
  };
  const ruleset = () => github.world.protections.find(({ name }) => name === "Signalbox queue")!;
  const file = async (name: string) => (await read())[FOLDER + name];
  const giveApp = () => Object.values(APP_SECRETS).map((name) => github.world.secrets.set(name, "x"));
  return {
    push,
    examine,
    ruleset,
    asked,
    terminal,
    file,
    giveApp,
    github,
    path,
    run,
    read,
    caller,
    findingsOncePushed,
  };
}

/** Workflows by their bare file names. */
export const storyOf = (files: Record<string, string>) =>
  story(Object.fromEntries(Object.entries(files).map(([name, text]) => [FOLDER + name, text])));
