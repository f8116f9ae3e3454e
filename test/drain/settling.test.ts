import { describe, expect, it } from "vitest";
import { bindJob } from "../../src/drain/jobs.js";
import { currentOwner } from "../../src/liveness/owner.js";
import { HOUR, MINUTE } from "../../src/runtime/clock.js";
import { storeLog } from "../../src/telemetry/log.js";
import { story } from "./story.js";

const DISPATCH = /POST .*worker.yml\/dispatches/;

describe("a worker", () => {
  it("that crashes is followed by another with its last error, and after a second the issue is stealable", async () => {
    const { ready, drain, start } = story();
    const issue = ready();
    await drain();
    (await start(issue)).crash();
    expect(await drain()).toEqual([1]);
    const second = await start(issue);
    expect(second.task).toMatchObject({
      failedWorkers: 1,
      lastError: expect.stringContaining("ended without finishing"),
    });
    second.crash();
    expect([await drain(), issue.labels]).toEqual([[], ["stealable"]]);
    expect(issue.comments).toEqual([expect.stringContaining("Two workers have failed")]);

    issue.unlabel("stealable").label("ready");
    await drain();
    expect((await start(issue)).task.failedWorkers).toBe(0);
  });

  it("that ends before reads show its issue as in progress does not leave it so", async () => {
    const { github, ready, drain, start } = story();
    const issue = ready();
    github.faults.staleReads("GET /issues/{issue_number}", MINUTE);
    await drain();
    await (await start(issue)).finish({ kind: "retry-later" });
    expect(issue.labels).toEqual(["ready"]);
  });

  it("whose issue is made ready while its pull request is open is not followed, and the way forward is given", async () => {
    const { ready, drain, start, reasons } = story();
    const issue = ready();
    await drain();
    await (await start(issue)).submit();
    issue.unlabel("has-pr").label("ready");
    expect((await reasons())[issue.number]).toContain("`signalbox transition --issue 1 --to has-pr`");
  });

  it("that ends without a word has succeeded if there is a pull request", async () => {
    const { github, ready, drain, workerRuns } = story();
    const issue = ready();
    await drain();
    github.openPull({ body: "Closes #1" });
    github.ci.finish(workerRuns()[0]!);
    expect([await drain(), issue.labels]).toEqual([[], ["has-pr"]]);
  });

  it("whose quota ran out costs no attempt, and is tried again later", async () => {
    const { github, ready, drain, start } = story();
    const issue = ready();
    for (let round = 0; round < 4; round++) {
      expect(await drain()).toEqual([1]);
      await (await start(issue)).finish({ kind: "retry-later" });
      expect([await drain(), issue.labels]).toEqual([[], ["ready"]]);
      await github.advance(61 * MINUTE);
    }
  });

  it("loses to another that brings the same claim, although they have the same login [BL-01]", async () => {
    const { github, ready, run, start } = story();
    const issue = ready();
    const [{ claim }] = (await run()).result.claimed as [{ issue: number; claim: string; model: string }];
    await start(issue);
    const other = github.startJob();
    await expect(bindJob(other.services, 1, claim, currentOwner(other.env), "work")).rejects.toThrow("has started #1");
  });

  it("leaves alone what a person has done to the labels meanwhile [BL-04]", async () => {
    const { github, ready, drain, start } = story();
    const issue = ready();
    github.faults.before(/DELETE .*labels\/ready/, () => issue.label("hold").unlabel("ready"));
    await drain();
    expect(issue.labels).toEqual(["in-progress", "hold"]);
    issue.unlabel("in-progress").label("agent-skip");
    await (await start(issue)).submit();
    expect(issue.labels).toEqual(["hold", "agent-skip"]);
  });
});

describe("a launch", () => {
  it("that fails is tried again, and after three the issue is parked", async () => {
    const { github, ready, run, drain } = story();
    const [first, second] = [ready(), ready()];
    github.ci.disable("worker.yml");
    for (let round = 0; round < 3; round++) expect((await run()).failure).toContain("cannot be dispatched");
    expect([first.labels, second.labels]).toEqual([["agent-failed"], ["ready"]]);
    expect(first.comments).toEqual([expect.stringContaining("the recovery operation `release-claim`")]);

    github.world.disabledWorkflows.clear();
    await run({ operation: "repair", issue: "1", action: "release" });
    expect(await drain()).toEqual([1, 2]);
  });

  it("whose request was lost is repeated once it is certain that no worker exists", async () => {
    const { github, ready, drain, workerRuns } = story();
    ready();
    github.faults.dropRequest(DISPATCH);
    await drain();
    expect(await drain()).toEqual([]);
    await github.advance(11 * MINUTE);
    expect([await drain(), workerRuns().length]).toEqual([[1], 1]);
  });

  it("whose reply was lost is parked, until a repair adopts its run", async () => {
    const { github, ready, run, drain, workerRuns } = story();
    const issue = ready();
    github.faults.dropReply(DISPATCH);
    await drain();
    await github.advance(11 * MINUTE);
    expect((await run()).text).toMatch(/#1 is parked.*`adopt-claim`.*`release-claim`/);
    expect([workerRuns().length, issue.comments.length]).toEqual([1, 1]);
    expect((await run({ operation: "repair" })).text).toContain("#1 is parked.");

    await run({ operation: "repair", issue: "1", action: "adopt", run: String(workerRuns()[0]!.id) });
    expect((await run({ operation: "repair" })).text).toBe("Nothing needs repair.");
    await expect(run({ operation: "repair", issue: "1", action: "release" })).rejects.toThrow("is still working on #1");
  });

  it.each(["overdue", "deleted"])("whose run is %s is parked, and keeps its place", async (fate) => {
    const { github, ready, run, drain, start, workerRuns } = story({ drain: { "max-workers": 1 } });
    const issue = ready();
    ready();
    await drain();
    await start(issue);
    if (fate === "deleted") github.ci.delete(workerRuns()[0]!);
    await github.advance(7 * HOUR);
    expect((await run()).result).toMatchObject({ claimed: [], notes: [expect.stringContaining("#1 is parked.")] });
    if (fate !== "deleted") return;
    await run({ operation: "repair", issue: "1", action: "release" });
    expect(await drain()).toEqual([1]);
  });

  it.each([/GET .*actions\/runs\/\d+/, /git fetch refs\/signalbox\/claims/])(
    "is refused while %s fails",
    async (read) => {
      const { github, ready, run, drain, workerRuns } = story();
      ready();
      await drain();
      ready();
      github.faults.fail(read, { times: Infinity });
      expect(await run()).toMatchObject({
        failure: expect.any(String),
        text: expect.stringMatching(/^Drain: started nothing\. The pass was refused\./),
      });
      expect(workerRuns()).toHaveLength(1);
    },
  );
});

describe("the circuit breaker", () => {
  it("opens at three failed workers in a row, until it is reset", async () => {
    const { ready, run, drain, start } = story({ drain: { "max-workers": 1 } });
    const issues = Array.from({ length: 7 }, () => ready());
    for (const [index, issue] of issues.slice(0, 6).entries()) {
      expect(await drain()).toEqual([issue.number]);
      const worker = await start(issue);
      await (index === 2 ? worker.submit() : worker.finish({ kind: "nothing", why: "It gave up." }));
    }
    expect(issues[0]!.labels).toEqual(["agent-failed"]);
    expect(await run()).toMatchObject({
      refused: true,
      text: expect.stringMatching(/started nothing.*breaker is open.*reset-breaker/),
    });
    await run({ operation: "repair", action: "reset-breaker" });
    expect(await drain()).toEqual([7]);
  });
});

describe("transition", () => {
  it("leaves exactly one state and all other labels, under the configured names, and refuses an illegal move", async () => {
    const { ready, run } = story({ labels: { "agent-skip": "humans only" } });
    const issue = ready({ labels: ["bug", "has-pr"] });
    await run({ operation: "transition", issue: "1", to: "agent-skip" });
    expect(issue.labels).toEqual(["bug", "humans only"]);
    await expect(run({ operation: "transition", issue: "1", to: "in-progress" })).rejects.toThrow(
      "it cannot become `in-progress`",
    );
  });
});

describe.each(["before", "after"] as const)(
  "five drains at once, two of them killed %s each write in turn,",
  (moment) => {
    it("never launch an issue twice or exceed the cap, and leave nothing stuck", async () => {
      for (let write = 1, isAnyKilled = true; isAnyKilled; write++) {
        const { github, ready, run, start, workerRuns } = story({ drain: { "max-workers": 2 } });
        github.settings.validateReplies = false;
        const issues = Array.from({ length: 3 }, () => ready());
        const live = () => workerRuns().filter(({ status }) => status !== "completed");
        let most = 0;
        github.faults.after(DISPATCH, () => (most = Math.max(most, live().length)), { times: Infinity });
        const clients = [0, 1, 2, 3, 4].map((index) =>
          index < 2 ? github.startJob().killAtWrite(write, moment) : github.startJob(),
        );
        await Promise.all(clients.map((client) => run({}, client)));
        isAnyKilled = clients.some(({ killed }) => killed);

        for (let round = 0; round < 2; round++) {
          await github.advance(11 * MINUTE);
          await run();
          for (const { inputs } of live()) await (await start({ number: Number(inputs.issue) })).submit();
        }
        const launched = workerRuns().map(({ inputs }) => Number(inputs.issue));
        expect([write, launched.sort(), most <= 2]).toEqual([write, [1, 2, 3], true]);
        expect([write, ...issues.map(({ labels }) => labels.join())]).toEqual([write, ...Array(3).fill("has-pr")]);
      }
    });
  },
);

it("a worker that crashed is recorded with no cost, so that its issue's is not taken to be known", async () => {
  const { github, ready, drain, start } = story();
  const issue = ready();
  await drain();
  (await start(issue)).crash();
  await drain();
  expect((await storeLog(github.client().services.store).read()).rows).toEqual([
    { issue_number: 1, model_tier: expect.any(String), claimed_at: expect.any(String) },
  ]);
});
