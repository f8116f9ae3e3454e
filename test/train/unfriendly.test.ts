// What GitHub really answers, where that is not what one would expect.
import { describe, expect, it } from "vitest";
import { guardAction } from "../../src/guard/commands.js";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.js";
import type { Job } from "../sandbox/ci/judges.js";
import { job, MERGE } from "../sandbox/index.js";
import { LABEL, perform, statesOf, story } from "./story.js";

const APP = "train[bot]";
const WORKFLOW_EDIT = { ".github/workflows/other.yml": "on: workflow_dispatch\njobs: {}\n" };

/** CI whose one job depends on the files. `passes` runs the train every so often, as a schedule would. */
function withJob(jobFor: (files: Record<string, string>) => Partial<Job>) {
  const tale = story();
  tale.github.settings.validateReplies = false;
  tale.github.ci.workflow("ci.yml", ({ files }) => ({ ...job("test"), ...jobFor(files) }));
  const passes = async (amount: number, every: number) => {
    for (let count = 0; count < amount; count++) {
      await tale.pass();
      await tale.github.advance(every);
    }
  };
  return { ...tale, passes };
}

describe("a job that runs into its `timeout-minutes` [14.23]", () => {
  it("has failed, and is blamed like any other", async () => {
    const { queue, passes } = withJob((files) => ("hang" in files ? { duration: Infinity, timeout: 10 * MINUTE } : {}));
    const pulls = [queue(), queue({ hang: "" })];
    await passes(8, 11 * MINUTE);
    expect(statesOf(pulls)).toEqual(["merged", "ejected"]);
    expect(pulls[1]!.comments[0]).toContain("failed CI twice");
  });
});

describe("a wait for a runner [14.22]", () => {
  it("does not count towards `ci-timeout`, keeps its place, and is reported", async () => {
    const { queue, passes, candidateRuns } = withJob(() => ({ queuedFor: 150 * MINUTE, duration: 100 * MINUTE }));
    const pull = queue();
    await passes(3, 30 * MINUTE);
    expect(pull.comments).toEqual([expect.stringContaining("has waited over 30m for a runner for `test`")]);
    await passes(7, 30 * MINUTE);
    expect([pull.state, candidateRuns().length]).toEqual(["merged", 1]);
  });

  it("does not excuse a job that then hangs", async () => {
    const { github, queue, pass } = withJob(() => ({ queuedFor: HOUR, duration: Infinity }));
    queue();
    await pass();
    await github.advance(170 * MINUTE);
    expect((await pass()).logs.join()).not.toContain("failed");
    await github.advance(20 * MINUTE);
    expect((await pass()).logs.join()).toContain("did not finish within 2h");
  });

  it("that GitHub ends after a day blames nobody", async () => {
    const { github, queue, pass } = withJob(() => ({ queuedFor: Infinity }));
    queue();
    await pass();
    await github.advance(25 * HOUR);
    expect((await pass()).logs.join()).toContain("got no verdict");
  });
});

it("a job that a spending limit stops has not failed, so neither the base nor anyone is blamed [14.15]", async () => {
  const message = "The job was not started because recent account payments have failed";
  const annotations = [{ path: ".github", level: "failure" as const, message }];
  const { github, queue, passes } = withJob(() => ({ conclusion: "failure", duration: 2 * SECOND, annotations }));
  const pull = queue();
  await passes(4, MINUTE);
  expect([statesOf([pull]), github.ci.statuses("main")]).toEqual([["queued"], {}]);
  expect(pull.comments).toEqual([expect.stringContaining("a spending limit")]);
});

describe("a base that is pushed to more often than CI takes", () => {
  it("is named with the ways out, wastes no more CI, and is served once it stands still", async () => {
    const { github, queue, passes, candidateRuns } = withJob(() => ({ duration: 75 * MINUTE }));
    const pull = queue();
    for (let hour = 0; hour < 8; hour++) {
      await passes(2, 30 * MINUTE);
      github.push({ "CHANGELOG.md": `${hour}` });
    }
    expect(candidateRuns()).toHaveLength(3);
    expect(pull.comments).toEqual([expect.stringMatching(/more often than CI takes.*Send those changes through/)]);
    await passes(8, 30 * MINUTE);
    expect([pull.state, candidateRuns().length]).toEqual(["merged", 4]);
  });

  it("is not one whose pushes leave time for a test now and then", async () => {
    const { github, queue, pass, passes } = withJob(() => ({ duration: 20 * MINUTE }));
    for (let round = 0; round < 3; round++) {
      const pull = queue();
      for (const push of ["one", "two"]) {
        await passes(1, 10 * MINUTE);
        github.push({ [push]: `${round}` });
      }
      await passes(1, 25 * MINUTE);
      await pass();
      expect([pull.state, pull.comments]).toEqual(["merged", []]);
    }
  });
});

describe("when the default branch is renamed [14.21]", () => {
  it("its queue goes on, and the old candidates are cleared", async () => {
    const { github, queue, pass, train, candidateBranches, expectTested } = story();
    const [pulls, moved] = [[queue(), queue()], queue()];
    await pass();
    github.setBranch("release");
    moved.retarget("release");
    github.renameDefaultBranch("trunk");
    moved.retarget("trunk");

    expect((await pass({ "dry-run": "true" })).result.next).toContain(
      "take over the queue of `main`, which was renamed",
    );
    await train();

    expect([statesOf([...pulls, moved]), candidateBranches()]).toEqual([["merged", "merged", "ejected"], []]);
    expectTested("trunk");
  });

  it("a pause holds until it is ended under the new name", async () => {
    const { github, queue, pass, train } = story();
    await pass();
    await train({ operation: "pause" });
    const pull = queue();
    github.renameDefaultBranch("trunk");
    expect([(await train()).result.halt, pull.state]).toEqual([expect.stringContaining("paused"), "open"]);
    await train({ operation: "resume" });
    await train();
    expect(pull.state).toBe("merged");
  });
});

describe("a push rule [5.20]", () => {
  it.each(["squash", "fast-forward"])("that one pull request breaks stops only that one, with %s", async (method) => {
    const { github, queue, train, candidateBranches, expectTested } = story();
    const pulls = [queue(), queue(), queue({ "vendor/tool.bin": "" }), queue()];
    github.settings.restrictedPaths = ["vendor/tool.bin"];
    const { failure } = await train({ "merge-method": method, slots: "1" });
    expect([statesOf(pulls), failure, candidateBranches()]).toEqual([
      ["merged", "merged", "queued", "merged"],
      undefined,
      [],
    ]);
    expect(pulls[2]!.comments).toEqual([expect.stringMatching(/GH013.*vendor\/tool\.bin/)]);
    expectTested();
  });

  it("that refuses the bare base too is a fault of the set-up, and nobody's", async () => {
    const { github, queueMany, train } = story();
    const pulls = queueMany(3);
    github.protect({ source: "ruleset", branch: "signalbox/**", blocks: { creation: true } });
    expect((await train()).failure).toContain("GitHub refused the push of a candidate");
    expect(pulls.flatMap(({ comments }) => comments)).toEqual([]);
  });
});

describe("`BLOCKED`", () => {
  it("for an edit of a workflow is put down to that, and ejects nobody [4.22]", async () => {
    const { github, queue, pass, train } = story();
    github.settings.blocksWorkflowEdits = true;
    const pull = queue(WORKFLOW_EDIT);
    await pass();
    await github.advance(48 * HOUR);
    expect((await pass()).result.pulls).toMatchObject([{ state: "blocked", blockers: [{ code: "workflow-edit" }] }]);
    await train({}, github.startJob({ by: APP }));
    expect(pull.state).toBe("merged");
  });

  describe('under "Restrict updates" [3.12]', () => {
    const restricted = { source: "ruleset" as const, blocks: { update: true } };
    const codesIn = ({ result }: Awaited<ReturnType<ReturnType<typeof story>["train"]>>) =>
      result.pulls.flatMap(({ blockers }) => blockers.map(({ code }) => code));

    it("is passed by a token that may, once the other rules are met", async () => {
      const { github, queue, train } = story({ ciOnPulls: true });
      github.protect({ ...restricted, bypass: [APP], checks: ["test"], approvals: 1 });
      const [approved, unreviewed, failing] = [queue().approve(), queue(), queue({ "a.bad": "" }).approve()];
      const outcome = await train({}, github.startJob({ by: APP }));
      expect(statesOf([approved, unreviewed, failing])).toEqual(["merged", "queued", "queued"]);
      expect(codesIn(outcome)).toEqual(["approvals-missing", "ci-failed"]);
    });

    it("is not passed for a required check that `gate.checks` leaves out", async () => {
      const { github, queue, train } = story({
        ciOnPulls: true,
        files: { ".github/signalbox.yml": "gate: { checks: [test] }" },
      });
      github.protect({ ...restricted, bypass: [APP], checks: ["test", "licence"] });
      queue();
      expect((await train({ watch: "5m" }, github.startJob({ by: APP }))).result.merged).toEqual([]);
    });

    it.each([
      ["updates-restricted", {}],
      ["bypass-unsafe", { bypass: [APP], codeOwners: true }],
    ])("is %s where it cannot be passed, and no merge is tried", async (code, more) => {
      const { github, queue, train, mergeRequests } = story();
      github.protect({ ...restricted, ...more });
      queue();
      expect([codesIn(await train({}, github.startJob({ by: APP }))), mergeRequests()]).toEqual([[code], []]);
    });

    it("does not keep the guard from queueing", async () => {
      const { github } = story({ ciOnPulls: true });
      github.protect({ ...restricted, bypass: [APP] });
      const { number } = github.openPull().approve();
      await github.ci.settle();
      const ruling = await perform(guardAction, github.startJob({ by: APP }), { pr: String(number) });
      expect(ruling?.result).toMatchObject({ decision: "allow" });
    });
  });
});

describe("a long queue", () => {
  it("is read only at its front, with what is urgent and what that depends on", { tags: ["slow"] }, async () => {
    const { github, queue, queueMany, pass } = story();
    github.settings.validateReplies = false;
    queueMany(200);
    const needed = queue();
    const urgent = queue(undefined, { labels: ["priority"], body: `Depends on: #${needed.number}` });
    // As an App, since a train that is short of points stays on, and would land them all.
    const { result, text } = await pass({ slots: "1" }, github.startJob({ by: APP }));
    expect(result.waiting.length).toBeLessThan(130);
    expect(text).toContain(`${202 - result.waiting.length - result.merged.length} more are labelled`);
    await github.ci.settle();
    const merged = [...result.merged, ...(await pass({ slots: "1" })).result.merged];
    expect(merged.slice(0, 2)).toEqual([needed.number, urgent.number]);
  });
});

it("one push deletes all the branches of a batch", async () => {
  const { github, queueMany, train } = story();
  const pulls = queueMany(3);
  await train({ "delete-branch": "true" });
  const pushes = github
    .requests()
    .filter(({ kind, target }) => kind === "git-push" && target.includes(pulls[0]!.branch));
  expect([pushes.length, github.branches()]).toEqual([1, ["main"]]);
});

describe("a batch is not stopped half way", () => {
  it("by one that has too many commits to rebase [14.6]", async () => {
    const { github, queue, train, expectTested } = story();
    const [first, long] = [queue(), github.openPull()];
    for (let count = 0; count < 100; count++) long.push({ "long.txt": `${count}` });
    long.label(LABEL);
    github.faults.after(MERGE, () => expectTested(), { times: Infinity });
    await train({ "merge-method": "rebase" });
    expect(statesOf([first, long])).toEqual(["merged", "ejected"]);
    expect(long.comments[0]).toContain("over 100 commits");
  });

  it("by one whose head trails its branch [14.16]", async () => {
    const { github, queueMany, pass, train, expectTested } = story();
    const pulls = queueMany(2);
    await pass({ slots: "1" });
    github.world.refs.set(`refs/heads/${pulls[1]!.branch}`, github.push({ "later.txt": "" }, { branch: "other" }));
    github.faults.after(MERGE, () => expectTested(), { times: Infinity });
    await train({ slots: "1" });
    expect(statesOf(pulls)).toEqual(["merged", "queued"]);
    expect(pulls[1]!.comments[0]).toContain("still shows the earlier head");
  });
});

it("a locked conversation fails no run, and its pull request is still ejected [14.8]", async () => {
  const { queue, train } = story();
  const pull = queue({ "a.bad": "" });
  pull.model.locked = true;
  expect([(await train()).failure, statesOf([pull]), pull.comments]).toEqual([undefined, ["ejected"], []]);
});

it("a candidate's pull request is opened again if GitHub does not know its branch yet [14.9]", async () => {
  const { github, queue, train } = story({ ciOnPulls: true });
  const pull = queue();
  await github.ci.settle();
  github.push({ "news.txt": "" });
  github.faults.fail("POST /pulls", { status: 422, message: "Validation Failed", times: 2 });
  const { failure } = await train({ "ci-workflow": "" }, github.startJob({ by: APP }));
  expect([failure, pull.state]).toEqual([undefined, "merged"]);
});

it("a candidate is not green while a workflow that it should start has never run [14.1]", async () => {
  const { github, queue, train } = story({ ciOnPulls: true });
  github.ci.workflow("lint.yml", () => job("lint"), { on: ["pull_request"] });
  github.world.events.on("run", ({ action, run }) => {
    if (action === "requested" && run.path.endsWith("ci.yml")) github.ci.delete(run);
  });
  const pull = queue();
  const { failure } = await train({ "ci-workflow": "", "reuse-ci": "false" }, github.startJob({ by: APP }));
  expect([pull.state, failure]).toEqual(["open", expect.stringContaining("The run of `ci.yml` never appeared")]);
});

it("a deploy is dispatched once, although filtered lists of runs are stale [14.10]", async () => {
  const { github, queue, train } = story();
  github.settings.filteredRunsLag = HOUR;
  github.ci.workflow("deploy.yml", () => job("deploy"), { on: ["workflow_dispatch"] });
  queue();
  github.faults.dropReply(/POST .*deploy\.yml\/dispatches/);
  await train({ "after-merge": "deploy.yml" });
  expect(github.ci.runs({ workflow: "deploy.yml" })).toHaveLength(1);
});

it("a train that has pushed too often waits, also in its next run [6.15]", async () => {
  const { github, pass } = story();
  const client = github.startJob();
  client.services.store.pushes = 60;
  await pass({}, client);
  const { logs } = await pass();
  expect(client.logs.join()).toMatch(/waits \dm.*rate of pushes/);
  expect(logs.join()).toContain("rate of pushes");
});

it("the queue's label counts, and is removed, however it is capitalised [14.14]", async () => {
  const { github, train } = story();
  const pulls = ["a.txt", "a.bad"].map((path) => github.openPull({ files: { [path]: "" }, labels: ["Merge-Queue"] }));
  await train();
  expect([pulls[0]!.state, pulls[1]!.labels]).toEqual(["merged", []]);
});

it("a label that has been deleted since it was added holds nobody up [14.3]", async () => {
  const { github, queue, train } = story();
  const pull = queue(undefined, { labels: ["gone"] });
  github.faults.garble(
    (node) => void ((node.label as { name?: string } | undefined)?.name === "gone" && (node.label = null)),
  );
  await train();
  expect(pull.state).toBe("merged");
});

describe("a check that stays in progress after its run has ended [14.4]", () => {
  it.each([
    ["SUCCESS", "passed."],
    [null, "got no verdict"],
  ])("with the conclusion %s is no strike against anyone", async (conclusion, said) => {
    const { github, queue, pass } = story();
    queue();
    await pass();
    github.faults.garble(
      (node) => void (node.name === "test" && Object.assign(node, { status: "IN_PROGRESS", conclusion })),
    );
    await github.advance(3 * HOUR);
    expect((await pass()).logs.find((line) => line.includes("Candidate 1"))).toContain(said);
  });
});

describe("timelines that a batch cuts short [6.10]", () => {
  it("keep no batch from being fast-forwarded", async () => {
    const { github, queue, pass } = withJob(() => ({}));
    github.settings.wholeTimelines = 1;
    const pulls = [queue(), queue()];
    for (let count = 0; count < 2; count++, await github.advance(2 * MINUTE))
      await pass({ "merge-method": "fast-forward" });
    expect(statesOf(pulls)).toEqual(["merged", "merged"]);
  });

  it.each(["squash", "fast-forward"])("hide no new label for ever, with %s", async (method) => {
    const { github, queue, pass } = withJob(() => ({}));
    const pulls = [queue(), queue()];
    await pass({ "merge-method": method });
    github.settings.wholeTimelines = 1;
    pulls[1]!.unlabel(LABEL).label(LABEL);
    for (let count = 0; count < 4; count++) {
      await github.advance(2 * MINUTE);
      await pass({ "merge-method": method });
    }
    expect(statesOf(pulls)).toEqual(["merged", "merged"]);
  });

  it("keep nobody from being told of their ejection", async () => {
    const { github, queue, passes } = withJob(() => ({}));
    const pulls = [queue({ "same.txt": "one" }), queue({ "same.txt": "two" })];
    github.push({ "same.txt": "three" });
    github.faults.fail("POST /issues/{issue_number}/comments", { times: Infinity });
    await passes(1, MINUTE);
    github.faults.clear();
    github.settings.wholeTimelines = 1;
    await passes(2, MINUTE);
    for (const { comments, labels } of pulls)
      expect([comments, labels]).toEqual([[expect.stringContaining("conflicts")], []]);
  });
});
