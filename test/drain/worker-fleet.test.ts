import { chmod } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { expect, test, vi } from "vitest";
import { BOARD } from "../../src/claims/document.js";
import { fleetCommands } from "../../src/drain/fleet/commands.js";
import { execute, lazily, type RawInputs } from "../../src/runtime/command.js";
import type { Frame } from "../../src/runtime/display.js";
import { Masker } from "../../src/runtime/masker.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { git } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

const SECRET = "sk-not-a-real-key-0123456789";
/** It stalls on its first try at a slow task, and finishes once it finds what that try left. */
const STAND_IN = `#!/bin/sh
task=$(cat)
echo '{"type":"assistant","message":{"content":[{"type":"text","text":"Working with '$ANTHROPIC_API_KEY'"}]}}'
case "$task" in *slow*) if [ ! -f half.txt ]; then echo half > half.txt; echo Thinking; sleep 600; fi;; esac
echo "$@" > made.txt
echo '{"type":"result","is_error":false,"result":"Done.","total_cost_usd":0.25,"usage":{"output_tokens":9}}'
`;
const soon = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

async function fleetStory(standIn = STAND_IN) {
  const story = await workerStory({ config: { drain: { "worker-workflow": "worker.yml" } } });
  const { github, main: path } = story;
  const bin = await temporaryFolder({ claude: standIn });
  await chmod(join(bin, "claude"), 0o755);
  const env = { ...story.env, PATH: `${bin}${delimiter}${process.env.PATH}`, ANTHROPIC_API_KEY: SECRET };
  const command = (operation: string, inputs: RawInputs) => {
    const client = github.client();
    const lines: string[] = [];
    const display = { show: ({ changes }: Frame) => void lines.push(...changes.map(({ message }) => message)) };
    const host = { ...client.services, env, display, masker: new Masker(env) };
    const prepared = fleetCommands.find((each) => each.operation === operation)!.prepare({ path, ...inputs });
    const ended = execute(prepared, lazily(fromTerminal).connect(host, {}));
    const interrupt = () => (client.cancellation.abort(), ended);
    return { ended, lines, interrupt, logs: client.logs };
  };
  const logOf = async (task: number) => (await command("logs", { task: String(task) }).ended).text;
  return {
    ...story,
    command,
    logOf,
    run: () => command("run", { agent: "claude" }),
    ready: (title: string) => github.openIssue({ title }).label("ready"),
    board: () => github.client().services.store.read(BOARD),
    untilThinking: (task: number) => soon(async () => expect(await logOf(task)).toContain("Thinking")),
  };
}

test("`run` takes issues to pull requests, and after Ctrl-C the next start carries on at no cost", async () => {
  const { github, main, run, ready, logOf, board, untilThinking } = await fleetStory();
  const [quick, slow] = [ready("A quick one"), ready("A slow one")];
  const first = run();
  await untilThinking(slow.number);
  await soon(() => expect(first.lines.join("\n")).toMatch(/^#1 +submitted #3 +\S+ +\$0\.25 +sonnet$/m));
  await first.interrupt();

  expect(first.lines.filter((line) => line.startsWith("#1 ")).map((line) => line.split(/ +/)[1])).toEqual([
    ...["opening", "working", "verifying", "submitting", "submitted"],
  ]);
  expect(github.files(github.pull(3).branch)["made.txt"]).toMatch(/^--print .*--model sonnet .*--settings \//);
  expect(await logOf(quick.number)).toMatch(/Working with \S+\n[^]*The work is in #3/);
  expect(await logOf(quick.number)).not.toContain(SECRET);
  expect([quick.labels, slow.labels]).toEqual([["has-pr"], ["ready"]]);
  expect(await board()).toMatchObject({ claims: [], breaker: { workers: [] }, tasks: [{}, { failedWorkers: 0 }] });
  expect((await git(main, ["worktree", "list"])).split("\n")).toHaveLength(1);

  const second = run();
  await soon(() => expect(slow.labels).toEqual(["has-pr"]));
  await second.interrupt();
  expect(github.files(github.pull(4).branch)).toHaveProperty(["half.txt"], "half\n");
});

test("`stop` rescues one task and leaves it to a person, which ends a `logs --follow`", async () => {
  const { github, run, ready, command, untilThinking } = await fleetStory();
  const issue = ready("A slow one");
  const fleet = run();
  await untilThinking(issue.number);
  const following = command("logs", { task: "1", follow: "true" });
  await soon(() => expect(following.logs.join("\n")).toContain("Thinking"));

  const { text } = await command("stop", { task: "1" }).ended;
  expect(text).toMatch(/The work is kept on `signalbox\/rescue\/[^]*: stopped$/);
  await following.ended;
  await fleet.interrupt();
  expect([issue.labels, issue.comments]).toEqual([["needs-review"], [expect.stringContaining("This was stopped.")]]);
  expect(github.branches().flatMap((branch) => github.files(branch)["half.txt"] ?? [])).toEqual(["half\n"]);
  await expect(command("stop", { task: "1" }).ended).rejects.toThrow("No worker has #1 in this clone.");
  await expect(command("logs", { task: "9" }).ended).rejects.toThrow("No worker has had #9 in this clone.");
});

test("an agent that cannot start ends the run, and costs no issue an attempt", async () => {
  const { run, ready, board } = await fleetStory('#!/bin/sh\necho "claude: not found" >&2\nexit 127\n');
  const issue = ready("A quick one");
  await expect(run().ended).rejects.toThrow("The agent cannot work on this machine: `claude: not found`.");
  expect(issue.labels).toEqual(["ready"]);
  expect(await board()).toMatchObject({ breaker: { workers: [] }, tasks: [{ failedWorkers: 0 }] });
});

test("two machines that run a shell command share the issues, and each is worked on once", async () => {
  const { github, command, clone, ready, board } = await fleetStory();
  const issues = ["One", "Two", "Three", "Four"].map(ready);
  const agent = "echo $SIGNALBOX_ISSUE > made.txt";
  const fleets = [command("run", { agent }), command("run", { agent, path: (await clone()).main, owner: "bob" })];
  await soon(() => expect(issues.map(({ labels }) => labels)).toEqual(Array(4).fill(["has-pr"])));
  await Promise.all(fleets.map(({ interrupt }) => interrupt()));

  const made = github.world.pulls().map(({ number }) => github.files(github.pull(number).branch)["made.txt"]);
  expect([made.sort(), (await board()).launches.length]).toEqual([["1\n", "2\n", "3\n", "4\n"], 4]);
});
