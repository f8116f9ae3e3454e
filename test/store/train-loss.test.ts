// What the train, the drain and `status` make of a store that has been deleted or rolled back.
import { describe, expect, it } from "vitest";
import { readOverview } from "../../src/operate/overview.js";
import type { RawInputs } from "../../src/runtime/command.js";
import { pauseLabelOf } from "../../src/store/pause-label.js";
import { trainAction } from "../../src/train/commands.js";
import { story as drainStory } from "../drain/story.js";
import type { Client } from "../sandbox/index.js";
import { perform, story } from "../train/story.js";
import { LOSSES, prepareLoss } from "./loss.js";

const ask = (client: Client, operation: string, inputs: RawInputs = {}) =>
  perform(trainAction, client, { operation, ...inputs });
const lossesIn = ({ logs }: { logs: string[] }) => logs.filter((line) => /^warning: .*rolled back/.test(line));
const attentionOf = async ({ services }: Client) =>
  (await readOverview(services)).attention.map(({ message }) => message).join("\n");

/** A train that has landed something. */
async function established() {
  const told = story();
  told.queue();
  await told.train();
  return told;
}

describe.each(LOSSES)("when the store is %s", (loss) => {
  it("a pause holds, says why, and is ended by `resume`", async () => {
    const { github, queue, train } = await established();
    const lose = prepareLoss(github, loss);
    await ask(github.startJob(), "pause");
    lose();
    expect(await attentionOf(github.client())).toContain("the stored pause has gone");

    const pull = queue();
    expect((await train()).failure).toBeUndefined();
    expect([pull.state, pull.comments]).toEqual(["open", [expect.stringMatching(/pause has gone[^]*resume-train/)]]);

    await ask(github.startJob(), "resume");
    await train();
    expect(pull.state).toBe("merged");
  });

  it("the train says so once, even under someone else's push, and goes on", async () => {
    const { github, queue, train } = await established();
    const lose = prepareLoss(github, loss);
    queue();
    await train();
    github.push({ "hotfix.txt": "" });
    lose();
    expect(lossesIn(await train())).toHaveLength(1);

    const pull = queue();
    expect([lossesIn(await train()), pull.state]).toEqual([[], "merged"]);
  });

  it("the drain and `status` name the issues whose claims have gone, and start no second worker", async () => {
    const { github, ready, drain, run } = drainStory();
    const lose = prepareLoss(github, loss);
    ready();
    github.openIssue().label("in-progress");
    await drain();
    expect((await run()).result.notes).toEqual([]);
    lose();
    const { claimed, notes } = (await run()).result;
    expect([claimed, notes]).toEqual([[], [expect.stringMatching(/on #1, and no claim is stored/)]]);
    expect(await attentionOf(github.client())).toContain(notes[0]);
  });
});

it("a pause that is set and lost while CI runs still keeps that candidate from landing", async () => {
  const { github, queue, pass } = story();
  const pull = queue();
  await pass();
  await github.ci.settle();
  github.faults.before(/git push .*locks\/merge-train/, async () => {
    const lose = prepareLoss(github, "rolled back");
    await ask(github.client(), "pause");
    lose();
  });
  expect([(await pass()).result.halt, pull.state]).toEqual([expect.stringContaining("pause has gone"), "open"]);
});

it("a label that cannot be read is not taken for no pause", async () => {
  const { github, queue, pass, candidateRuns } = story();
  queue();
  github.faults.fail(({ body }) => JSON.stringify(body ?? "").includes("label(name"), { times: Infinity });
  expect([(await pass()).failure, candidateRuns()]).toEqual([expect.stringContaining("(502)"), []]);
});

it("no loss is told of a base that was pushed to, put back, branched, or moved up to another train's", async () => {
  const { github, queue, train } = await established();
  const first = github.tip();
  github.setBranch("release", first);
  const logs = [...(await train({ base: "release" })).logs];
  queue();
  await train();
  github.setBranch("release", github.tip());
  logs.push(...(await train({ base: "release" })).logs);
  github.push({ "hotfix.txt": "" });
  logs.push(...(await train()).logs);
  github.setBranch("main", first);
  logs.push(...(await train()).logs);
  expect(lossesIn({ logs })).toEqual([]);
});

describe("a pause's label", () => {
  const permissions = { issues: "none", pull_requests: "none" } as const;

  it.each(["main", "release/1.x", "Main", "🚂/".repeat(40) + "x"])("is made once and deleted for %s", async (base) => {
    const { github } = story();
    await ask(github.client(), "pause", { base });
    const again = github.client();
    await ask(again, "pause", { base, reason: "Still" });
    expect([...github.world.labels.keys()]).toContain(pauseLabelOf(base).toLowerCase());
    expect(again.logs.join()).not.toContain("outlast");
    await ask(github.client(), "resume", { base });
    expect([...github.world.labels.keys()].filter((name) => name.startsWith("signalbox"))).toEqual([]);
  });

  it("is another for a branch that differs only in case", () => {
    expect(pauseLabelOf("Main").toLowerCase()).not.toBe(pauseLabelOf("main"));
  });

  it("is done without by a token that may not make one", async () => {
    const { github, queue, train } = story();
    const [pull, client] = [queue(), github.startJob({ permissions })];
    await ask(client, "pause");
    expect([client.logs.join(), (await train()).result.merged]).toEqual([expect.stringContaining("issues: write"), []]);
    await ask(github.startJob({ permissions }), "resume");
    await train();
    expect(pull.state).toBe("merged");
  });

  it("keeps a token that can only see it from claiming to have resumed", async () => {
    const { github, pass } = story();
    await ask(github.client(), "pause");
    const reader = github.startJob({ permissions: { ...permissions, issues: "read" } });
    await expect(ask(reader, "resume")).rejects.toThrow("issues: write");
    expect((await pass()).result.halt).toContain("was paused by");
  });
});
