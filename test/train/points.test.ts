// What each part of a run may cost of the GraphQL budget, where every query is at least one point.
import { describe, expect, it } from "vitest";
import { readChecks } from "../../src/github/checks.js";
import { trainAction } from "../../src/train/commands.js";
import type { Client } from "../sandbox/index.js";
import { perform, QUEUE_STATUS, statesOf, story } from "./story.js";

function queriesOf({ requests }: Client, text = /./): number {
  return requests.filter(({ kind, body }) => kind === "graphql" && text.test((body as { query: string }).query)).length;
}

const ONE_PULL = /k0: pullRequest\(number: \$k0\) \{ \.\.\.Pull/;

describe("a run", () => {
  it("reads its settings, its login and the workflows in two queries, and again only workflows that change", async () => {
    const { github, queue, queueMany, train } = story();
    const readsOfTrain = async () => {
      const client = github.startJob();
      await train({ slots: "1", "max-batch": "1" }, client);
      return queriesOf(client, /defaultBranchRef|on Blob|viewer/);
    };
    github.push({ ".github/signalbox.yml": "zones: { packages: [apps/*] }\n" });
    queueMany(2);
    expect(await readsOfTrain()).toBe(2);
    github.faults.after(/POST .*dispatches/, () =>
      github.push({ ".github/workflows/new.yml": "on: issues\njobs: {}\n" }),
    );
    queue();
    expect(await readsOfTrain()).toBe(3);
  });

  it("asks for the pause label by itself only to land", async () => {
    const { github, queueMany, pass } = story();
    queueMany(2);
    const [testing, landing] = [github.startJob(), github.startJob()];
    await pass({}, testing);
    await github.ci.settle();
    expect((await pass({}, landing)).result.merged).toEqual([1, 2]);
    expect([testing, landing].map((client) => queriesOf(client, /\{ label\(name/))).toEqual([0, 1]);
  });

  it("is woken with one query", async () => {
    const { github } = story();
    const client = github.startJob();
    const outcome = await perform(trainAction, client, { operation: "wake", workflow: "ci.yml" });
    expect([outcome?.result, queriesOf(client)]).toEqual([{ woken: true }, 1]);
  });
});

describe("a landing", () => {
  it.each([
    { checks: [], forEach: 1 },
    { checks: [QUEUE_STATUS], forEach: 2 },
  ])("reads each member $forEach times, and all once afterwards (required: $checks)", async ({ checks, forEach }) => {
    const { github, queueMany, pass } = story();
    github.settings.mergeabilityDelay = 0;
    if (checks.length > 0) github.protect({ source: "ruleset", checks });
    const pulls = queueMany(3);
    await pass({ slots: "1" });
    await github.ci.settle();
    const client = github.startJob();
    await pass({ slots: "1" }, client);
    expect(statesOf(pulls)).toEqual(Array(3).fill("merged"));
    expect(queriesOf(client, ONE_PULL)).toBe(3 * forEach + 1);
  });

  it("is stopped by a pause that comes after its list of the queue", async () => {
    const { github, queue, pass } = story();
    const pull = queue();
    await pass();
    await github.ci.settle();
    const client = github.startJob();
    github.faults.after(
      () => queriesOf(client, /all: pullRequests/) === 2,
      () => perform(trainAction, github.client(), { operation: "pause" }),
    );
    expect((await pass({}, client)).result.halt).toContain("paused");
    expect(pull.state).toBe("open");
  });
});

it("the checks of many commits are sampled only the first time", async () => {
  const { github, queueMany } = story();
  const pulls = queueMany(20);
  for (const pull of pulls) github.ci.addRun(pull);
  const client = github.client();
  const heads = pulls.map(({ head }) => head);
  const first = await readChecks(client.github, heads);
  expect(await readChecks(client.github, heads)).toEqual(first);
  expect(client.requests.map(({ cost }) => cost)).toEqual([1, 1, 1]);
});
