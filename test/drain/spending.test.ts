import { describe, expect, it } from "vitest";
import { BOARD } from "../../src/claims/document.js";
import { parseConfig } from "../../src/config/parse.js";
import { pauseTier } from "../../src/drain/spending.js";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.js";
import { story } from "./story.js";

describe("a provider that stops a worker", () => {
  it("pauses that tier until the reset, and no other", async () => {
    const { github, ready, drain, start, reasons } = story({ drain: { "model-rules": { opus: ["label:hard"] } } });
    const stopped = ready();
    await drain();
    await (await start(stopped)).finish({ kind: "retry-later", resetAt: github.clock.now() + 2 * HOUR });
    ready();
    ready({ labels: ["hard"] });
    expect(await drain()).toEqual([3]);
    expect((await reasons())[2]).toMatch(
      /The provider of `sonnet` has stopped a worker, so that tier waits until .* 11:00 UTC/,
    );
    await github.advance(119 * MINUTE);
    expect(await drain()).toEqual([]);
    await github.advance(2 * MINUTE);
    expect(await drain()).toEqual([1, 2]);
    expect((await start(stopped)).task).toMatchObject({
      failedWorkers: 0,
      lastError: expect.stringContaining("quota"),
    });
  });

  it("cannot pause it for more than a day", async () => {
    const { github, ready, drain, start } = story();
    const issue = ready();
    await drain();
    await (await start(issue)).finish({ kind: "retry-later", resetAt: github.clock.now() + 365 * DAY });
    await github.advance(DAY + MINUTE);
    expect(await drain()).toEqual([1]);
  });

  it("hands the issue to the fallback, and waits when a circle of them is paused", async () => {
    const settings = { fallbacks: { sonnet: "gpt", gpt: "sonnet" }, adapters: { gpt: "codex" } };
    const { ready, drain, start } = story({ drain: settings });
    const issue = ready();
    await drain();
    await (await start(issue)).finish({ kind: "retry-later" });
    expect(await drain()).toEqual([1]);
    const second = await start(issue);
    expect(second.task.job).toMatchObject({ model: "gpt", adapter: "codex" });
    await second.finish({ kind: "retry-later" });
    ready();
    expect(await drain()).toEqual([]);
  });

  it("lets others go first if it stops the same issue twice", async () => {
    const { github, ready, drain, start } = story({ drain: { "max-workers": 1 } });
    const [greedy] = [ready(), ready()];
    for (let round = 0; round < 2; round++) {
      expect(await drain()).toEqual([1]);
      await (await start(greedy)).finish({ kind: "retry-later" });
      await github.advance(31 * MINUTE);
    }
    expect(await drain()).toEqual([2]);
  });
});

describe("a cap on spending", () => {
  it("for the day stops new launches, and says until when", async () => {
    const { github, ready, drain, start, run } = story({ drain: { "max-daily-cost": 10, "max-workers": 1 } });
    const issues = [ready(), ready(), ready()];
    for (const issue of issues.slice(0, 2)) {
      expect(await drain()).toEqual([issue.number]);
      await (await start(issue)).finish({ kind: "nothing", why: "It is done already.", dollars: 6 });
      await github.advance(HOUR);
    }
    expect((await run()).text).toMatch(
      /^Drain: started nothing.* Workers have cost \$12\.00 in the last 24 hours, and `max-daily-cost` is \$10\.00\. The next may start at 2026-01-06 09:00 UTC/,
    );
    await github.advance(22 * HOUR + MINUTE);
    expect(await drain()).toEqual([3]);
  });

  it("for a task stops its retry, until a person makes it ready again", async () => {
    const { ready, drain, start } = story({ drain: { "max-task-cost": "$2.50" } });
    const issue = ready();
    await drain();
    await (await start(issue)).finish({ kind: "worker-failed", why: "It crashed.", dollars: 3 });
    expect([await drain(), issue.labels]).toEqual([[], ["needs-review"]]);
    expect(issue.comments.at(-1)).toContain("Its workers have cost $3.00, and `max-task-cost` is $2.50.");
    issue.unlabel("needs-review").label("ready");
    expect(await drain()).toEqual([1]);
  });

  it("for a task stops its heals, until a person hands it back", async () => {
    const { ready, drain, start, run } = story({ drain: { "max-task-cost": 5 } });
    const issue = ready();
    await drain();
    await (await start(issue)).submit({ "a.bad": "" });
    for (let heal = 0; heal < 2; heal++) {
      expect(await drain()).toEqual([1]);
      await (await start(issue)).finish({ kind: "submitted", pr: 2, dollars: 3 });
    }
    expect([await drain(), issue.labels]).toEqual([[], ["needs-review"]]);
    expect(issue.comments.at(-1)).toContain("Its workers have cost $6.00");
    await run({ operation: "transition", issue: "1", to: "has-pr" });
    expect(await drain()).toEqual([1]);
  });

  it.each(["0", "-1", "five", "1,50"])("of %s is refused", (cap) => {
    expect(() => parseConfig(`drain: { max-task-cost: "${cap}" }`)).toThrow(/an amount in dollars above zero/);
  });
});

it.each([
  ["has just passed", -MINUTE, -MINUTE],
  ["passed long ago", -5 * HOUR, 30 * MINUTE],
])("a reset that %s ends the pause accordingly", (_, reset, end) => {
  const now = 100 * HOUR;
  expect(pauseTier(structuredClone(BOARD.empty), "opus", now + reset, now)).toBe(now + end);
});
