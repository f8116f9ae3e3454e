// Each story gets stuck, reads the message, and follows it.
import { readFile } from "node:fs/promises";
import { describe, expect, it, test } from "vitest";
import { parse } from "yaml";
import { BOARD } from "../../../src/claims/document.js";
import { guardAction } from "../../../src/guard/commands.js";
import { recoverAction } from "../../../src/operate/recover/commands.js";
import { MINUTE } from "../../../src/runtime/clock.js";
import { story as drainStory } from "../../drain/story.js";
import { MERGE } from "../../sandbox/index.js";
import { LABEL, perform, statesOf, story as trainStory } from "../../train/story.js";
import { recoveryOn } from "./story.js";

function story(...options: Parameters<typeof trainStory>) {
  const tale = trainStory(...options);
  return { ...tale, ...recoveryOn(tale.github) };
}

test("the example offers every operation, and the workflow passes on every input", async () => {
  const read = async (path: string) => parse(await readFile(path, "utf8"));
  const [caller, called] = [
    await read("docs/examples/operating/recover.yml"),
    await read(".github/workflows/recover.yml"),
  ];
  const offered = caller.on.workflow_dispatch.inputs;
  expect(offered.operation.options).toEqual(recoverAction.commands.map(({ operation }) => operation));
  expect([offered["dry-run"].default, Object.keys(caller.jobs.recover.with).sort()]).toEqual([
    true,
    Object.keys(offered).sort(),
  ]);
  const inputs = recoverAction.commands
    .filter(({ operation }) => operation !== "salvage")
    .flatMap((each) => Object.keys(each.inputs));
  expect(Object.keys(called.jobs.signalbox.steps[0].with)).toEqual(expect.arrayContaining(inputs));
});

test("the job that runs rescued code has no secret, and a token that cannot write", async () => {
  const { jobs } = parse(await readFile(".github/workflows/recover.yml", "utf8"));
  const gate = jobs["signalbox-salvage-gate"];
  expect(new Set(Object.values(gate.permissions))).toEqual(new Set(["read"]));
  expect(JSON.stringify(gate)).not.toContain("secrets.");
});

test("the doctor tries nothing on GitHub in a dry run", async () => {
  const { ask } = story();
  expect((await ask("doctor", { live: "true" })).client.writes).toEqual([]);
  expect((await ask("doctor", { live: "true", "dry-run": "false" })).text).toContain("- Held: ");
});

test("break-lock lets the train into a zone", async () => {
  const { queue, lock, pass, train, ask, recover } = story();
  const pull = queue();
  const { lease } = await lock({ ttl: "9h" });
  await pass();
  expect((await ask("status")).summary).toMatch(/#1 pending.*`break-lock`[^]*- `merge-train`: /);
  await expect(ask("break-lock", { lock: " " })).rejects.toThrow("holder");
  await recover("break-lock", { lock: "merge-train", holder: String(lease) });
  await train();
  expect(pull.state).toBe("merged");
});

test("pause-train holds the queue until resume-train", async () => {
  const { queue, train, recover } = story();
  const pull = queue();
  await recover("pause-train", { reason: "A freeze" });
  expect((await train()).text).toMatch(/`A freeze`.*`resume-train`/);
  expect(pull.state).toBe("open");
  await recover("resume-train");
  await train();
  expect(pull.state).toBe("merged");
});

describe("rebuild-train", () => {
  it("drops an interrupted landing, and the base is tested before the rest land", async () => {
    const { github, queueMany, train, recover, expectTested, candidateBranches } = story();
    const pulls = queueMany(3);
    const doomed = github.startJob();
    github.faults.after(MERGE, () => doomed.kill());
    await train({}, doomed);
    const halfway = github.tree();

    expect((await recover("rebuild-train")).text).toContain("an unfinished landing");
    const runsBefore = github.ci.runs({ event: "workflow_dispatch", workflow: "ci.yml" }).length;
    await train();

    const [first] = github.ci.runs({ event: "workflow_dispatch", workflow: "ci.yml" }).slice(runsBefore);
    expect(github.tree(first!.sha)).toBe(halfway);
    expect([statesOf(pulls), candidateBranches()]).toEqual([["merged", "merged", "merged"], []]);
    expectTested();
  });

  it("makes no train of a branch that has none", async () => {
    await expect(story().recover("rebuild-train", { base: "mian" })).rejects.toThrow("No train has run for `mian`");
  });

  it("is refused while a train is at work", async () => {
    const { queue, pass, lock, recover } = story();
    queue();
    await pass();
    await lock({ name: "conductor/main", ttl: "1h" });
    await expect(recover("rebuild-train")).rejects.toThrow(/A train is at work.*`pause-train`/);
  });
});

describe("requeue", () => {
  it("admits a head whose label counted for nothing, and the guard leaves it be", async () => {
    const { github, train, recover } = story({
      files: { ".github/signalbox.yml": "guard:\n  autonomy: auto_merge\n" },
    });
    const pull = github
      .openPull({ branch: "agents/1/ann", files: { "src/a.js": "" } })
      .label(LABEL, { by: "helper[bot]" });
    expect((await train()).text).toContain("`requeue`");
    await recover("requeue", { pr: "1", head: pull.head.slice(0, 7) });
    await perform(guardAction, github.startJob(), {});
    await train();
    expect(pull.state).toBe("merged");
  });

  it("gives an ejected pull request a new ride", async () => {
    const { github, queue, train, recover } = story({ files: { "left.clash": "" } });
    const pull = queue({ "right.clash": "" });
    await train();
    expect(statesOf([pull])).toEqual(["ejected"]);
    github.push({ "left.clash": null });
    await recover("requeue", { pr: "1", head: pull.head });
    await train();
    expect(pull.state).toBe("merged");
  });

  it("queues a stacked pull request for the branch at the foot of its stack", async () => {
    const { github, queue, train, recover } = story();
    github.settings.deleteBranchOnMerge = true;
    const parent = queue();
    const child = github.openPull({ base: parent });
    await recover("requeue", { pr: "2", head: child.head });
    parent.merge();
    await train();
    expect(child.state).toBe("merged");
  });

  it("takes a writer's word on the very head, and nothing less", async () => {
    const { github, ask, dispatched } = story();
    const pull = github.openPull();
    const seen = { pr: "1", head: pull.head, "dry-run": "false" };
    github.setRole("triager", "triage");
    for (const actor of ["triager", "github-actions[bot]"])
      await expect(ask("requeue", seen, dispatched(actor))).rejects.toThrow("may not queue");
    await expect(ask("requeue", { ...seen, head: "" })).rejects.toThrow(pull.head);
    pull.push({ more: "" });
    await expect(ask("requeue", seen)).rejects.toThrow("It is now");
    expect(pull.labels).toEqual([]);
  });
});

test("repair-gate runs the train's CI on a head that has none, and shows the result to protection", async () => {
  const { github, queue, train, recover } = story();
  github.protect({ checks: ["test"] });
  const pull = queue();
  await github.advance(10 * MINUTE);
  expect((await train()).text).toContain("`repair-gate`");
  expect((await recover("repair-gate", { pr: "1" })).result.state).toBe("green");
  await train();
  expect(pull.state).toBe("merged");
});

describe("for the drain", () => {
  async function parked() {
    const tale = drainStory({ drain: { "worker-timeout": "1h" } });
    const issue = tale.ready();
    await tale.drain();
    await tale.github.advance(61 * MINUTE);
    expect((await tale.run()).text).toMatch(/parked.*`adopt-claim`.*`release-claim`/);
    return { ...tale, ...recoveryOn(tale.github), issue };
  }

  it("adopt-claim ends the doubt about a worker", async () => {
    const { recover, run, workerRuns } = await parked();
    await recover("adopt-claim", { issue: "1", run: String(workerRuns()[0]!.id) });
    expect((await run()).text).not.toContain("parked");
  });

  it("release-claim frees the issue, but not from under a worker", async () => {
    const { github, recover, ask, drain, workerRuns } = await parked();
    await expect(ask("release-claim")).rejects.toThrow("The input `issue` is missing");
    await expect(recover("release-claim", { issue: "1" })).rejects.toThrow("still working");
    github.ci.cancel(workerRuns()[0]!);
    await recover("release-claim", { issue: "1" });
    expect(await drain()).toEqual([1]);
  });

  it("reset-breaker starts workers again", async () => {
    const { github, ready, drain, run, start } = drainStory({ drain: { "one-per-zone": false } });
    const issues = [ready(), ready(), ready()];
    await drain();
    for (const issue of issues) (await start(issue)).crash();
    expect((await run()).text).toContain("`reset-breaker`");
    await recoveryOn(github).recover("reset-breaker");
    expect(await drain()).toEqual([1, 2, 3]);
  });
});

describe("release-claim", () => {
  async function working() {
    const tale = drainStory();
    const issue = tale.ready();
    await tale.drain();
    return { ...tale, ...recoveryOn(tale.github), issue, worker: await tale.start(issue) };
  }

  it("does not take a run that cannot be read for one that has ended", async () => {
    const { github, issue, recover } = await working();
    github.faults.fail(/GET .*actions\/runs\/\d+/, { times: Infinity });
    await expect(recover("release-claim", { issue: "1" })).rejects.toThrow("502");
    expect(issue.labels).toEqual(["in-progress"]);
  });

  it("leaves an issue with the pull request that its dead worker had opened", async () => {
    const { github, issue, worker, recover } = await working();
    github.openPull({ branch: worker.task.job.branch, body: "Closes #1" });
    worker.crash();
    expect((await recover("release-claim", { issue: "1" })).text).toContain("its work is in #2");
    expect(issue.labels).toEqual(["has-pr"]);
  });

  it("frees an issue that somebody claimed by hand", async () => {
    const { github, ready, drain } = drainStory();
    ready();
    const claim = {
      task: "1",
      id: "c",
      purpose: "work",
      owner: { name: "ada" },
      branch: "b",
      expiresAt: 1e15,
    } as const;
    await github.client().services.store.update(BOARD, (board) => ({ ...board, claims: [claim] }));
    expect(await drain()).toEqual([]);
    await recoveryOn(github).recover("release-claim", { issue: "1" });
    expect(await drain()).toEqual([1]);
  });
});
