import { describe, expect, it } from "vitest";
import { guardAction, reviewCommand } from "../../src/guard/commands.js";
import { readOverview } from "../../src/operate/overview.js";
import { MINUTE } from "../../src/runtime/clock.js";
import { job } from "../sandbox/index.js";
import { perform } from "../train/story.js";
import { story } from "./story.js";

/** An issue whose worker has opened a pull request with these changes. */
async function submitted(changes: Record<string, string>, config: Record<string, object> = {}) {
  const tale = story(config, { "app.txt": "one\n" });
  const issue = tale.ready();
  await tale.drain();
  const pull = await (await tale.start(issue)).submit(changes);
  const review = (verdict: string, more = {}) =>
    tale.github.startJob().perform(reviewCommand.prepare({ pr: "2", verdict, ...more }));
  return { ...tale, issue, pull, review };
}

describe("an agent's pull request", () => {
  it.each([
    ["red", /Its CI is red\. \[`test`\]/],
    ["conflicting", /It conflicts with `main`/],
    ["flagged", /The reviewer `general` said `flag: No test`/],
    ["ejected", /The merge train ejected it\. It failed CI twice/],
  ])("that is %s goes back to a worker with the evidence, before any new issue", async (trouble, evidence) => {
    const files = { "app.txt": "two\n", "left.clash": "", ...(trouble === "red" && { "a.bad": "" }) };
    const { github, issue, pull, review, ready, drain, start, train } = await submitted(files, {
      drain: { "max-workers": 1 },
    });
    if (trouble === "conflicting") github.push({ "app.txt": "three\n" });
    if (trouble === "flagged") await review("flag", { note: "No test" });
    if (trouble === "ejected") {
      github.push({ "right.clash": "" });
      pull.label("merge-queue");
      await train();
    }
    ready({ labels: ["ci-fix"] });
    expect([await drain(), issue.labels]).toEqual([[1], ["in-progress"]]);
    expect((await start(issue)).task.job).toMatchObject({
      branch: pull.branch,
      heal: { pr: 2, evidence: expect.stringMatching(evidence) },
    });
  });

  it("goes to a person after three heals, who can ask for one more", async () => {
    const { issue, drain, start, run } = await submitted({ "a.bad": "" });
    for (let heal = 0; heal < 3; heal++) {
      expect(await drain()).toEqual([1]);
      await (await start(issue)).finish({ kind: "submitted", pr: 2 });
    }
    expect((await run({ operation: "heal", pr: "2", "dry-run": "true" })).text).toContain("would start #1");
    expect([await drain(), issue.labels]).toEqual([[], ["needs-review"]]);
    expect(issue.comments).toEqual([expect.stringContaining("Workers have tried 3 times")]);
  });

  it("that a reviewer blocked goes straight to a person", async () => {
    const { issue, drain, review } = await submitted({ "app.txt": "two\n" });
    await review("block");
    expect([await drain(), issue.labels]).toEqual([[], ["needs-review"]]);
  });

  it("is all that `heal` takes", async () => {
    const { ready, drain } = await submitted({ "a.bad": "" });
    ready();
    expect(await drain({ operation: "heal" })).toEqual([1]);
  });

  it("opens the circuit breaker when it is the third in a row to be ejected for CI", async () => {
    const { github, ready, run, drain, start, train } = story();
    const issues = [ready(), ready(), ready()];
    await drain();
    const pulls = [];
    for (const issue of issues)
      pulls.push(await (await start(issue)).submit({ "left.clash": "", [`${issue.number}.txt`]: "" }));
    github.push({ "right.clash": "" });
    for (const pull of pulls) pull.label("merge-queue");
    expect((await train()).result.ejected).toHaveLength(3);
    expect((await run()).result).toMatchObject({ breaker: "open", claimed: [] });
  });

  it("is sent for review once for each head and reviewer, when it is green", async () => {
    const config = { drain: { "review-workflow": "review.yml" }, guard: { specialists: { security: "auth/**" } } };
    const { github, pull, drain, review } = await submitted({ "auth/login.js": "" }, config);
    const asked = () =>
      github.ci.runs({ workflow: "review.yml" }).map(({ inputs }) => `${inputs.reviewer} ${inputs.sha}`);
    const first = pull.head;
    await Promise.all([drain(), drain()]);
    await drain();
    expect(asked().sort()).toEqual([`general ${first}`, `security ${first}`]);

    pull.push({ "auth/more.js": "" });
    await drain();
    expect(asked()).toHaveLength(2);
    await github.advance(2 * MINUTE);
    await review("pass");
    await drain();
    expect(asked().slice(2)).toEqual([`security ${pull.head}`]);
  });

  it("is said to wait for a person, by the drain and by `status`, only if no reviewer will come", async () => {
    const told = async (config: Record<string, object>) => {
      const { github, run } = await submitted({ "app.txt": "two\n" }, config);
      const { notes } = (await run()).result;
      const { attention } = await readOverview(github.client().services);
      return [notes, attention.map(({ message }) => message)];
    };
    const waits = expect.stringMatching(/^#2 .* waits for a person.* A writer's approval will do/);
    expect(await told({})).toEqual([[waits], [waits]]);
    const reviewed = await told({ drain: { "review-workflow": "review.yml" } });
    expect(reviewed).toEqual([["#2 was sent for a review by `general`."], []]);
  });

  it.each([
    ["failed", [0, 1, 5, 21], "The review by `general` failed."],
    ["never answered", [0, 5, 13, 33], "needs a `pass` from `general`"],
  ])(
    "is sent again to a reviewer that %s, after ever longer waits, and then waits for a person",
    async (how, tries, why) => {
      const config = { drain: { "review-workflow": "review.yml" } };
      const { github, drain, review } = await submitted({ "app.txt": "two\n" }, config);
      await github.advance(24 * 60 * MINUTE);
      const attention = async () => (await readOverview(github.client().services)).attention;
      const asked: number[] = [];
      for (let halfHours = 0; halfHours < 40; halfHours++) {
        await Promise.all([drain(), drain()]);
        while (github.ci.runs({ workflow: "review.yml" }).length > asked.length) {
          asked.push(halfHours);
          expect(await attention()).toEqual([]);
          if (how === "failed") await review("error");
        }
        await github.advance(31 * MINUTE);
      }
      expect(asked).toEqual(tries);
      expect(await attention()).toEqual([{ message: expect.stringContaining(why) }]);
    },
  );

  it("is sent for review again once a new base has ended its verdict", async () => {
    const config = { drain: { "review-workflow": "review.yml" } };
    const { github, pull, drain, review } = await submitted({ "app.txt": "two\n" }, config);
    await drain();
    await review("pass");
    github.push({ "other.txt": "" }, { branch: "release" });
    await github.advance(MINUTE);
    pull.retarget("release").retarget("main");
    await github.advance(MINUTE);
    github.ci.addRun(pull, { jobs: { test: "success" } });
    await drain();
    expect(github.ci.runs({ workflow: "review.yml" })).toHaveLength(2);
  });

  it.each([[[]], [["test"]]])(
    "whose CI is held gets it run and counted, with required checks %j [1.2]",
    async (checks) => {
      const { github, ready, drain, start } = story({ train: { "ci-workflow": "ci.yml" } });
      github.settings.actionsCanOpenPulls = true;
      github.ci.workflow("ci.yml", () => job("test"));
      if (checks.length > 0) github.protect({ checks });
      const issue = ready();
      await drain();
      const worker = await start(issue);
      github.openPull({ branch: worker.task.job.branch, author: "github-actions[bot]", files: { "docs/a.md": "" } });
      await worker.finish({ kind: "submitted", pr: 2 });
      for (let round = 0; round < 2; round++) {
        await github.advance(6 * MINUTE);
        await drain();
      }
      expect((await perform(guardAction, github.startJob(), { pr: "2" }))!.result).toMatchObject({ decision: "allow" });
    },
  );

  it("that is closed unmerged returns its issue to `ready`", async () => {
    const { issue, pull, drain } = await submitted({ "app.txt": "two\n" }, { drain: { "max-daily-launches": 1 } });
    pull.close();
    await drain();
    expect([issue.labels, issue.comments]).toEqual([["ready"], [expect.stringContaining("#2 closed unmerged")]]);
  });

  it("that a bot merged has its issue closed, once [BL-05]", async () => {
    const { issue, pull, drain } = await submitted({ "app.txt": "two\n" });
    pull.merge();
    issue.model.state = "open";
    await drain();
    expect(issue.state).toBe("closed");
    issue.model.state = "open";
    expect([await drain(), issue.state]).toEqual([[], "open"]);
  });

  it.each([
    [[], "needs-review", []],
    [["ready"], "in-progress", [1]],
  ])("whose issue a person reopens, adding %j, leaves it open as %s", async (labels, state, started) => {
    const { issue, pull, drain } = await submitted({ "app.txt": "two\n" });
    pull.merge();
    issue.close().reopen();
    for (const label of labels) issue.label(label);
    expect([...(await drain()), ...(await drain())]).toEqual(started);
    expect([issue.state, issue.labels]).toEqual(["open", [state]]);
  });

  it("closes an issue that was reopened before it merged", async () => {
    const { github, issue, pull, drain } = await submitted({ "app.txt": "two\n" });
    issue.close().reopen();
    await github.advance(MINUTE);
    pull.merge();
    Object.assign(issue.model, { state: "open", stateReason: "reopened" });
    await drain();
    expect(issue.state).toBe("closed");
  });
});
