import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commandAgent } from "../../src/drain/agents/agent.js";
import { runWorkerHere } from "../../src/drain/worker/here.js";
import { lockAction } from "../../src/lock/commands.js";
import { worktreeAction } from "../../src/publish/action.js";
import { reapAction } from "../../src/reap/commands.js";
import { lazily } from "../../src/runtime/command.js";
import { fromAction } from "../../src/services/from-action.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { trainAction } from "../../src/train/commands.js";
import { workerStory } from "../drain/worker-story.js";
import { createSandbox, type Sandbox } from "../sandbox/index.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { commit, git } from "../worktree/checkout.js";
import { hostedStory, localStory } from "../worktree/story.js";
import { machine } from "./machine.js";
import { spies, type Call } from "./spies.js";
import { runStep } from "./step.js";

const TALKS_TO_THE_REMOTE = ["fetch", "push", "ls-remote"];
/** In the train's clone, which has no blobs, these fetch what they lack. */
const READS_BLOBS = ["merge-tree", "cat-file"];

const inHeader = (token: string) => Buffer.from(`x-access-token:${token}`).toString("base64");
const commandOf = ({ program, args }: Call) =>
  program === "git" ? args.find((arg) => !arg.startsWith("-"))! : `${program} ${args.join(" ")}`;
const holding = (calls: Call[], secrets: string[]) => [
  ...new Set(calls.filter(({ env }) => secrets.some((secret) => env.includes(secret))).map(commandOf)),
];

/** Every token that the server was shown, an App's signed requests included. */
function tokensSeenBy(github: Sandbox): string[] {
  return [...new Set(github.requests().flatMap(({ token }) => token ?? []))];
}

test.each(["token", "app"] as const)(
  "signed in by %s, only the git that talks to the remote gets a token",
  async (way) => {
    const worktree = { setup: "probe setup", verify: "probe verify; export -p; false" };
    const story = await machine({ config: { worktree } }, way);
    const { github, main, key, claim, work, local, hosted, steps } = story;
    await git(main, ["config", "filter.spy.clean", "probe filter; cat"]);
    await writeFile(join(main, ".git/hooks/pre-push"), "#!/bin/sh\nprobe hook\n", { mode: 0o755 });
    const pull = github.openPull({ labels: ["merge-queue"] });

    const ended = await work((await claim()).issue, { ".gitattributes": "*.txt filter=spy\n", "new.txt": "x" });
    await writeFile(join((await local(worktreeAction, { task: "chore" })).outputs.path!, "chore.txt"), "x");
    const submitted = await local(worktreeAction, { operation: "submit", task: "chore", message: "Chore" });
    await local(reapAction, {});
    await hosted(lockAction, { name: "deploy" });
    await hosted(trainAction, { "ci-workflow": "ci.yml", watch: "0s" });
    expect([ended.outputs.ended, submitted.outputs.outcome]).toEqual(["draft", "submitted"]);
    expect(github.ci.runs({ workflow: "ci.yml" }).map(({ sha }) => github.files(sha))).toMatchObject([
      github.files(pull.head),
    ]);

    const [calls, tokens] = [await story.calls(), tokensSeenBy(github)];
    const secrets = [...tokens, story.env.ACTIONS_RUNTIME_TOKEN, ...(key?.split("\n").slice(1, -3) ?? [])];
    expect(calls.map(commandOf)).toEqual(
      expect.arrayContaining(["probe setup", "probe verify", "probe filter", "probe hook"]),
    );
    expect(holding(calls, secrets)).toEqual([]);
    const given = holding(calls, tokens.map(inHeader));
    expect(given.filter((command) => !READS_BLOBS.includes(command)).sort()).toEqual(TALKS_TO_THE_REMOTE.toSorted());

    const store = await github.client().git.refFiles.readAll("refs/signalbox/");
    expect(store.size).toBeGreaterThan(3);
    const places = {
      // That command is how the runner is told to hide a token that it has not seen.
      steps: steps.map((step) => ({ ...step, log: step.log.replace(/^::add-mask::.*/gm, "") })),
      argv: calls.map(({ args }) => args),
      requests: github.requests().map(({ target, body }) => [target, body]),
      store: [...store.values()],
      config: await git(main, ["config", "--list"]),
    };
    const leaks = Object.entries(places).filter(([, content]) =>
      [...secrets, ...tokens.map(inHeader)].some((secret) => JSON.stringify(content).includes(secret)),
    );
    expect(leaks.map(([place]) => place)).toEqual([]);
    const minted = github.requests(/access_tokens/).length;
    expect([steps.flatMap(({ log }) => log.match(/^::add-mask::/gm) ?? []).length, minted > 0]).toEqual([
      minted,
      way === "app",
    ]);
  },
);

describe("in a terminal", () => {
  test("a worker's command gets no token, and nor does the git that finds the repository", async () => {
    const { github, env, main, claim } = await workerStory();
    const { PATH, calls } = await spies();
    const host = { ...github.client().services, env: { ...env, PATH, GH_ENTERPRISE_TOKEN: "another-server's" } };
    const { services, close } = await lazily(fromTerminal).connect(host, {});
    const end = await runWorkerHere(
      services,
      main,
      (await claim()).task,
      commandAgent("probe agent; echo > new.txt"),
    ).finally(close);

    expect(end.kind).toBe("submitted");
    expect((await calls()).map(commandOf)).toEqual(expect.arrayContaining(["probe agent", main]));
    expect(holding(await calls(), [env.GH_TOKEN!, "another-server"])).toEqual([]);
  });

  test("`gh` gets the user's environment, but no action's inputs", async () => {
    const { PATH, calls } = await spies({ gh: "echo from-gh" });
    const { services: host, env: job } = createSandbox().client();
    const env = { ...job, PATH, GITHUB_TOKEN: "", GH_CONFIG_DIR: "its-settings", INPUT_TOKEN: "an-input" };
    const { services } = await fromTerminal.connect({ ...host, env }, {});

    expect(await services.github.token()).toBe("from-gh");
    expect([holding(await calls(), ["its-settings"]).length, holding(await calls(), ["an-input"])]).toEqual([1, []]);
  });

  test.each([
    ["the user's", "--global", "submitted"],
    ["the repository's", "--local", "error"],
  ])(
    "for a remote that Signalbox does not sign in to, only the user's credential helper gets the token: %s",
    async (_, scope, outcome) => {
      const { github, main, run } = await hostedStory();
      const env = { GIT_CONFIG_GLOBAL: join(await temporaryFolder({}), "config") };
      await commit((await run("open", { task: "chore" })).path, { "new.txt": "x" });
      await git(main, ["config", scope, "credential.helper", '!f() { echo "password=$GH_TOKEN"; }; f'], env);
      await git(main, ["remote", "set-url", "origin", github.gitUrl.replace("://", "://x@")]);
      expect(await run("submit", { task: "chore" }, env)).toMatchObject({ outcome });
    },
  );

  test("a failed command's output is shown without the secrets that it was given", async () => {
    const { run } = await localStory({ config: { worktree: { setup: 'echo "Bad login: $NPM_TOKEN"; false' } } });
    const { logs } = await run("open", { task: "chore" }, { NPM_TOKEN: "hunter2hunter2" });
    expect(logs).toContain("Bad login: ***");
  });
});

test.each([
  [{ token: "first-secret\nsecond-secret" }, "The token has a line break"],
  [{ "app-id": "-----BEGIN\nfirst-secret", "app-private-key": "12" }, "swapped with the key"],
  [{ "app-id": "12", "app-private-key": "first-secret" }, "Check the App's id and private key"],
])("credentials that cannot be used are refused without being shown: %j", async (inputs, message) => {
  const { github } = await hostedStory();
  const { log } = await runStep(lockAction, fromAction, inputs, { ...github.client().env, PATH: process.env.PATH });
  expect(log).toContain(message);
  expect(log).not.toContain("-secret");
});
