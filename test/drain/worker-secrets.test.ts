import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandAgent } from "../../src/drain/agents/agent.js";
import { runWorkerHere } from "../../src/drain/worker/here.js";
import { lazily } from "../../src/runtime/command.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { git, write } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

const SECRET = "made@up-4f7Qx92LmZp0";
const JOB = { SERVICE_API_KEY: SECRET };

type Story = Awaited<ReturnType<typeof workerStory>>;

/** All that people are shown, and all that is stored, without the joiners that would hide a secret from a search. */
async function published({ github, taskOf }: Story, issue: { number: number; comments: string[] }): Promise<string> {
  const pulls = github.world
    .pulls()
    .map(({ title, body, comments }) => [title, body, comments.map((each) => each.body)]);
  return JSON.stringify([issue.comments, pulls, await taskOf(issue)]).replaceAll("\u2060", "");
}

test.each([{ "feature.txt": "work\n" }, {}])(
  "an agent's account of %j is shown without the job's key",
  async (work) => {
    const story = await workerStory();
    const { issue } = await story.claim();
    const { pack, publish, opened } = await story.start(issue);

    const folder = await pack(work as Record<string, string>, {
      secrets: `another\n${SECRET}`,
      title: `Use ${SECRET}`,
      body: `It was ${SECRET} then.`,
    });
    await publish(folder);

    const shown = await published(story, issue);
    expect(shown).toContain("It was *** then.");
    const others = [await readFile(join(folder, "report.json"), "utf8"), await git(opened.path, ["log"])];
    expect([shown, ...others].join().replaceAll("\u2060", "")).not.toContain(SECRET);
  },
);

test("git's words are shown without the job's key", async () => {
  const story = await workerStory({ files: { ".gitattributes": "*.asset filter=upload\n" } });
  const { issue } = await story.claim();
  const { finish } = await story.start(issue, JOB);
  await git(story.main, ["config", "filter.upload.clean", 'echo "Refused the key $SERVICE_API_KEY" >&2; exit 1']);
  await git(story.main, ["config", "filter.upload.required", "true"]);

  await finish({ "logo.asset": "work\n" });

  const shown = await published(story, issue);
  expect(shown).toContain("Refused the key ***");
  expect(shown).not.toContain(SECRET);
});

test.each([
  ["the checkout's", "cat ../../../.env"],
  ["an ignored folder's", "cat ../../../private/prod.env"],
  ["its own", "echo LOGIN=made@up-$((40 + 2))-words > .env.local; cat .env.local"],
])("a worker's output is shown without the values of %s env file", async (_, command) => {
  const story = await workerStory({ files: { ".gitignore": ".env*\nprivate/\n" } });
  await write(story.main, { ".env": `PASSWORD=${SECRET}\n`, "private/prod.env": `LOGIN=${SECRET}2\n` });
  const { issue, task } = await story.claim();
  const { services, close } = await lazily(fromTerminal).connect(
    { ...story.github.client().services, env: story.env },
    {},
  );

  await runWorkerHere(services, story.main, task, commandAgent(`${command}; exit 1`)).finally(close);

  const shown = await published(story, issue);
  expect(shown).toMatch(/(PASSWORD|LOGIN)=\*\*\*\\n/);
  expect(shown).not.toMatch(/made@up-4/);
});

test.each([
  ["pull_request", 'env: { KEY: "${{ secrets.KEY }}" }', { author: "github-actions[bot]", runs: ["action_required"] }],
  ["push", 'env: { KEY: "${{ secrets.KEY }}" }', { author: "github-actions[bot]", runs: [] }],
  ["pull_request", "", { author: "signalbox[bot]", runs: [undefined] }],
])("an App that publishes a draft starts no CI with secrets, given %s and {%s}", async (event, step, expected) => {
  const source = `on: ${event}\njobs: { test: { runs-on: x, steps: [{ run: npm test, ${step} }] } }`;
  const story = await workerStory({ files: { ".github/workflows/ci.yml": source }, config: { guard: {} } });
  const { github } = story;
  const { ticket, pack } = await story.start((await story.claim()).issue);
  const folder = await pack({ "feature.txt": "work\n" });

  const { step: asApp } = await story.job("worker.yml", "publish", { by: "signalbox[bot]" });
  await asApp("publish-task", { ticket, folder, "workflow-token": github.token() });

  const { model, head, comments } = github.pull(2);
  const runs = github.ci.runs({ workflow: "ci.yml" }).filter(({ suite }) => suite.sha === head);
  expect({ author: model.author.login, runs: runs.map(({ conclusion }) => conclusion) }).toEqual(expected);
  expect(comments).toEqual(step ? [expect.stringContaining("`ci.yml`, with the secret `KEY`")] : []);
});
