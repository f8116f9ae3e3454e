// The events have the shapes that each agent's SDK declares. Those marked "as printed" are from the real program, with no network.
import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import type { Account, Agent } from "../../src/drain/agents/agent.js";
import { claude } from "../../src/drain/agents/claude.js";
import { codex } from "../../src/drain/agents/codex.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";

function listen(agent: Agent, ...events: (object | string)[]) {
  const account: Account = {};
  const lines = events.flatMap((each) => agent.hear(typeof each === "string" ? each : JSON.stringify(each), account));
  return { account, lines };
}

describe("Claude Code", () => {
  const usage = { input_tokens: 12, output_tokens: 34, cache_read_input_tokens: 56, service_tier: "standard" };
  const end = (more: object) => ({
    type: "result",
    subtype: "success",
    is_error: true,
    num_turns: 3,
    total_cost_usd: 0.5,
    usage,
    ...more,
  });

  it("gives its account and its cost, and a log that a person can read", () => {
    const content = [
      { type: "text", text: "I will test." },
      { type: "tool_use", name: "Bash", input: { command: "npm test" } },
    ];
    const { account, lines } = listen(
      claude,
      { type: "system" },
      "A warning",
      { type: "assistant", message: { content } },
      end({ is_error: false, result: "Done." }),
    );
    expect(lines).toEqual(["A warning", "I will test.", 'Bash {"command":"npm test"}']);
    expect(account).toEqual({
      ...{ outcome: "success", body: "Done." },
      usage: { input_tokens: 12, output_tokens: 34, cache_read_input_tokens: 56, turns: 3, cost_usd: 0.5 },
    });
  });

  it("runs with its sandbox on, and no way round it", async () => {
    const [, file] = /--settings "(.*)"/.exec(await claude.command("opus", await temporaryFolder({})))!;
    const { sandbox } = JSON.parse(await readFile(file!, "utf8"));
    expect(sandbox).toMatchObject({ enabled: true, failIfUnavailable: true, allowUnsandboxedCommands: false });
  });

  it("is not asked for Codex's tier", () => {
    expect(["codex", "opus"].map((tier) => claude.modelFor(tier))).toEqual(["sonnet", "opus"]);
  });

  it("tells when its quota is reset", () => {
    const limit = (status: string, resetsAt: number) => ({
      type: "rate_limit_event",
      rate_limit_info: { status, resetsAt },
    });
    const { account } = listen(
      claude,
      limit("rejected", 1767625200),
      limit("allowed", 1),
      end({ api_error_status: 429 }),
    );
    expect(account).toMatchObject({ outcome: "retry-later", retry_at: "2026-01-05T15:00:00.000Z" });
  });

  it.each([
    ["an overloaded provider", { api_error_status: 529 }, { outcome: "retry-later" }],
    ["no network, as printed", { api_error_status: null, api_error: "connection_failed" }, { outcome: "retry-later" }],
    [
      "a prompt that is too long",
      { api_error_status: 400, result: "Too long" },
      { outcome: "failure", fault: "Too long" },
    ],
    [
      "no credit, as printed",
      { api_error_status: 400, result: "Credit balance is too low" },
      { outcome: "retry-later" },
    ],
    ["a bad key", { api_error_status: 401, result: "Invalid API key" }, { setupFault: "Invalid API key" }],
    [
      "no sandbox, as printed",
      { startup_failure_reason: "sandbox_required_unavailable", errors: ["No bwrap"] },
      { setupFault: "No bwrap" },
    ],
  ])("ends for %s", (_, more, expected) => {
    expect(listen(claude, end(more)).account).toMatchObject(expected);
  });
});

describe("Codex", () => {
  const item = (more: object) => ({ type: "item.completed", item: { id: "item_0", ...more } });

  it("gives its last message, and counts no token twice", () => {
    const { account, lines } = listen(
      codex,
      { type: "turn.started" },
      item({ type: "command_execution", command: "npm test" }),
      item({ type: "agent_message", text: "Done." }),
      { type: "turn.completed", usage: { input_tokens: 100, cached_input_tokens: 80, output_tokens: 7 } },
    );
    expect(lines).toEqual(["npm test", "Done."]);
    expect(account).toEqual({
      body: "Done.",
      usage: { input_tokens: 20, cache_read_input_tokens: 80, output_tokens: 7 },
    });
  });

  it.each([
    // As printed against a mock of its provider that answered 429 in three ways, 500 and 503.
    ["You’ve hit your usage limit.", { outcome: "retry-later" }],
    ["Quota exceeded. Check your plan and billing details.", { outcome: "retry-later" }],
    ["exceeded retry limit, last status: 429 Too Many Requests", { outcome: "retry-later" }],
    ["We’re currently experiencing high demand, which may cause temporary errors.", { outcome: "retry-later" }],
    ["Selected model is at capacity. Please try a different model.", { outcome: "retry-later" }],
    ["unexpected status 503 Service Unavailable", { outcome: "retry-later" }],
    ["unexpected status 401 Unauthorized", { setupFault: "unexpected status 401 Unauthorized" }],
    ["The context window is full.", { outcome: "failure" }],
  ])("ends for %j", (message, expected) => {
    expect(listen(codex, { type: "turn.failed", error: { message } }).account).toMatchObject(expected);
  });

  it("is given a tier only if that may be one of its models", async () => {
    expect([await codex.command("sonnet", ""), await codex.command("gpt-5", "")]).toEqual([
      "codex exec --json --sandbox workspace-write -",
      "codex exec --json --sandbox workspace-write --model gpt-5 -",
    ]);
  });
});
