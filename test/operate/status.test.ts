import { expect, test } from "vitest";
import { BOARD } from "../../src/claims/document.js";
import { status } from "../../src/operate/status.js";
import { describeRow } from "../../src/operate/status/wording.js";
import { HOUR, MINUTE } from "../../src/runtime/clock.js";
import { UsageError } from "../../src/runtime/errors.js";
import type { Row } from "../../src/train/view/rows.js";
import type { Client } from "../sandbox/index.js";
import { story } from "../train/story.js";

async function look(client: Client, connect = async () => client.services) {
  return status.prepare({})({ ...client.services, env: process.env, connect });
}

test("status shows the queue, candidates, locks, claims and what needs a person, and changes nothing", async () => {
  const { github, queue, pass, lock } = story();
  queue();
  queue(undefined, { labels: ["do-not-merge"] });
  github.openIssue({ title: "Hard" }).label("agent-failed");
  await pass();
  await lock({ name: "deploy/prod" });
  const client = github.client();
  const claim = { task: "7", id: "c", purpose: "work", owner: { name: "ada" }, branch: "b", expiresAt: 1e15 } as const;
  await github.client().services.store.update(BOARD, (board) => ({
    ...board,
    claims: [claim],
    breaker: { ...board.breaker, open: "Three failed." },
  }));
  await github.client().git.refFiles.swap("refs/signalbox/locks/broken", undefined, "rubbish");

  const { text, result } = await look(client);

  expect(text.split("\n").slice(0, 14)).toEqual([
    "Needs a person (4):",
    expect.stringMatching(/#2 is blocked.*`do-not-merge`/),
    expect.stringContaining("locks/broken` is damaged"),
    expect.stringMatching(/circuit breaker is open.*reset-breaker/),
    "  #3 `Hard` has the label `agent-failed`. For another try, use the recovery operation `release-claim`.",
    "Queue (2):",
    expect.stringContaining("#1 ready"),
    expect.stringMatching(/^ {2}#2 blocked(?!.*do-not-merge)/),
    "Candidates (1):",
    expect.stringContaining("1 has been testing #1"),
    "Locks (1):",
    expect.stringMatching(/`deploy\/prod`: .* holds all zones/),
    "Claims (1):",
    "  #7: `ada`, work.",
  ]);
  expect(result).toMatchObject({ outcome: "listed", worktrees: [], candidates: [{ members: [1] }] });
  expect(client.writes).toEqual([]);
});

test("what cannot be read is not said to be empty", async () => {
  const { github } = story();
  await github.client().git.refFiles.swap("refs/signalbox/queue", undefined, "?");
  expect((await look(github.client())).text).toContain("Queue: not known.\nCandidates: not known.\nLocks: none.");
});

test("a long queue still fits on one screen", async () => {
  const { github, queueMany, pass } = story();
  queueMany(30);
  await pass();
  const { text, result } = await look(github.client());
  expect([text.split("\n").length < 24, text.includes("And 23 more."), result.queue]).toEqual([
    true,
    true,
    expect.objectContaining({ length: 30 }),
  ]);
});

test("without GitHub it shows the worktrees, and says what is not shown", async () => {
  const client = story().github.client();
  const { result, failure } = await look(client, () => Promise.reject(new UsageError("There is no GitHub token.")));
  expect([result.outcome, failure, client.logs]).toEqual([
    "listed",
    undefined,
    [expect.stringContaining("no GitHub token")],
  ]);
});

test("a pull request that no train has taken up is not said to be under test", async () => {
  const { github, queue } = story();
  queue();
  expect((await look(github.client())).text).toMatch(
    /#1 ready: It is tested when the train next runs.*\nCandidates: none/,
  );
});

test("a pause of a misspelt branch is warned of, and hides no other queue", async () => {
  const { github, queue, pass } = story();
  queue();
  expect((await pass({ operation: "pause", base: "mian" })).logs.join()).toContain("There is no branch `mian`");
  expect((await pass({ operation: "resume" })).logs.join()).toContain("Still paused: `mian`");
  expect((await look(github.client())).text).toMatch(/`mian` is paused.*`resume-train`.*\nQueue \(1\)/);
});

test("a train that nothing wakes needs a person, unless one is at work", async () => {
  const { github, queue, pass, lock } = story();
  queue();
  await pass();
  await github.ci.settle();
  expect((await look(github.client())).text).toContain("Needs a person: none.");
  await github.advance(2 * HOUR);
  expect((await look(github.client())).text).toMatch(/should land #1, but none is running.* for 2h.*`doctor`/);
  await lock({ name: "conductor/main" });
  expect((await look(github.client())).text).toContain("Needs a person: none.");
});

test.each(["guard", "repairs", "telemetry/task-0"])("damage to the document %s needs a person", async (name) => {
  const { github } = story();
  await github.client().git.refFiles.swap(`refs/signalbox/${name}`, undefined, "{ cut");
  expect((await look(github.client())).text).toMatch(/Needs a person \(1\):\n.*is damaged.*`rebuild-document`/);
});

test("damage to the train's lock does not hide its queue", async () => {
  const { github, queue } = story();
  queue();
  await github.client().git.refFiles.swap("refs/signalbox/locks/conductor%2fmain", undefined, "{ cut");
  expect((await look(github.client())).text).toMatch(/is damaged.*\nQueue \(1\)/);
});

test("a healthy stack needs no person", async () => {
  const { github, queue, pass } = story();
  queue(undefined, { base: queue() });
  await pass();

  const { text, result } = await look(github.client());

  expect(text).toContain("Needs a person: none.");
  expect(text).toContain("#2 pending: It is stacked on #1, which must land first.");
  expect(result).toMatchObject({ queue: [{ blockers: [] }, { blockers: [{ code: "stacked", data: { pr: 1 } }] }] });
});

test.each<[Partial<Row>, string]>([
  [{}, "ready: It is being tested."],
  [{ state: "blocked" }, "blocked"],
  [{ state: "blocked", place: 3 }, "blocked: It is number 3 in the queue."],
  [{ landsAt: HOUR - MINUTE }, "ready: It is being tested. It should land in about 1m."],
  [
    { place: 2, landsAt: HOUR + 12.2 * MINUTE, url: "https://ci.test/1" },
    "ready: It is being tested. It is number 2 in the queue, and should land in about 12m. See [`its run`](https://ci.test/1).",
  ],
])("a row with %j reads %j", (known, words) => {
  expect(describeRow({ pr: 1, state: "ready", reason: "It is being tested.", blockers: [], ...known }, HOUR)).toBe(
    words,
  );
});

test.each([
  { pr: "1", watch: "true" },
  { pr: "1", task: "1" },
  { watch: "true", task: "1" },
])("%j asks for two views", (inputs) => {
  expect(() => status.prepare(inputs)).toThrow(/different views/);
});

test("an issue that two workers have failed at needs a person", async () => {
  const { github } = story();
  github.openIssue({ title: "Hard" }).label("stealable");
  expect((await look(github.client())).text).toContain("Needs a person (1):\n  #1 `Hard` has the label `stealable`.");
});
