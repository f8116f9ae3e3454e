import { describe, expect, it } from "vitest";
import { type Client, job } from "../sandbox/index.js";
import { isSound, statesOf, story } from "./story.js";

const INPUTS = { slots: "2", "after-merge": "deploy.yml" };
const WRITES_BETWEEN_LOSSES = 13;

/** Every kind of write: grants, candidates, a batch, an ejection of each kind, a restack, comments and tidying. */
function busyDay() {
  const tale = story({ files: { "shared.txt": "one\n" } });
  const { github, queue } = tale;
  // Quick answers mean few polls, and replies are validated in the other stories.
  Object.assign(github.settings, { validateReplies: false, mergeabilityDelay: 0 });
  github.ci.workflow("ci.yml", ({ files }) => job("test", isSound(files), { duration: 500 }));
  github.ci.workflow("deploy.yml", () => job("deploy"), {
    on: { workflow_dispatch: { inputs: { before: {}, after: {} } } },
  });
  const issue = github.openIssue();
  const parent = queue({ "scaffold.txt": "" }, { body: `Closes #${issue.number}` });
  const good = [parent, queue(), queue(), queue({ "scaffold.txt": null }, { base: parent })];
  const bad = [queue({ "a.bad": "" }), queue({ "shared.txt": "mine\n" })];
  const start = github.push({ "shared.txt": "theirs\n" });

  const expectFinished = () => {
    expect(statesOf(good)).toEqual(["merged", "merged", "merged", "merged"]);
    expect(statesOf(bad)).toEqual(["ejected", "ejected"]);
    expect(bad.map(({ comments }) => comments)).toEqual(Array(2).fill([expect.stringContaining("Ejected")]));
    expect(good.flatMap(({ comments }) => comments.slice(1))).toEqual([]);
    expect(github.commits().findIndex(({ sha }) => sha === start)).toBe(good.length);
    expect(github.files()).not.toHaveProperty(["scaffold.txt"]);
    tale.expectTested();
    expect([issue.state, tale.candidateBranches()]).toEqual(["closed", []]);
    expect(github.ci.statuses("main")).toEqual({ "signalbox/train": "success" });

    // The deployments cover all that landed, with no gap and no repeat, and each is of a tree that passed.
    const spans = github.ci.runs({ workflow: "deploy.yml" }).map(({ inputs }) => inputs);
    expect([...spans.map(({ before }) => before), github.tip()]).toEqual([start, ...spans.map(({ after }) => after)]);
    expect(spans.filter(({ after }) => !github.ci.passed(github.tree(after)))).toEqual([]);
  };
  return { ...tale, expectFinished };
}

async function untouchedRun(): Promise<Client> {
  const { github, train, expectFinished } = busyDay();
  const client = github.startJob();
  await train(INPUTS, client);
  expectFinished();
  return client;
}

describe.each(["before", "after"] as const)("a fault %s each write in turn", (moment) => {
  it("that kills the train leaves the next one to finish the job", { timeout: 180_000 }, async () => {
    const { writes } = await untouchedRun();
    expect(writes.length).toBeGreaterThan(40);
    for (const [index, { route, target }] of writes.entries()) {
      const { github, train, expectFinished } = busyDay();
      const victim = github.startJob().killAtWrite(index + 1, moment);
      await train(INPUTS, victim);
      expect(victim.killed).toBe(true);
      const { failure } = await train(INPUTS);
      naming(`write ${index + 1}: ${route} ${target}`, () => {
        expect(failure).toBeUndefined();
        expectFinished();
      });
    }
  });

  it("that loses the connection is got over", async () => {
    // The train lives through these, so one day can hold several.
    for (let first = 0; first < WRITES_BETWEEN_LOSSES; first++) {
      const { github, train, expectFinished } = busyDay();
      let writes = 0;
      const isLost = ({ write }: { write: boolean }) => write && writes++ % WRITES_BETWEEN_LOSSES === first;
      github.faults[moment === "before" ? "dropRequest" : "dropReply"](isLost, { times: Infinity });
      expect((await train(INPUTS)).failure).toBeUndefined();
      naming(`write ${first + 1} and every ${WRITES_BETWEEN_LOSSES}th after it`, expectFinished);
    }
  });
});

function naming(context: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    (error as Error).message = `At ${context}: ${(error as Error).message}`;
    throw error;
  }
}
