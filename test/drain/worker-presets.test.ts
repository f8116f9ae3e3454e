// A worker whose agent is run by that agent's official action.
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BOARD } from "../../src/claims/document.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { git } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

const session = (...payloads: object[]) => ({
  "sessions/2026/01/05/rollout-1.jsonl": payloads.map((payload) => JSON.stringify({ payload })).join("\n"),
});

describe("a transcript", () => {
  test("of Claude Code's that ends in a quota costs no attempt, and pauses the tier until the reset", async () => {
    const { github, claim, start, taskOf } = await workerStory();
    const { issue } = await claim();
    const resetsAt = Math.ceil(Date.now() / 1000) + 7200;
    const events = [
      { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt } },
      { type: "result", is_error: true, api_error_status: 429, total_cost_usd: 2 },
    ];
    const transcript = join(await temporaryFolder({ "log.json": JSON.stringify(events, null, 2) }), "log.json");
    const { finish } = await start(issue, {}, "claude");
    expect(await finish({ "half.txt": "" }, { outcome: "failure", transcript })).toMatchObject({
      ended: "retry-later",
    });
    expect(await taskOf(issue)).toMatchObject({ failedWorkers: 0, spent: 2 });
    const { pauses } = await github.client().services.store.read(BOARD);
    expect(pauses).toEqual([{ model: "opus", until: resetsAt * 1000 }]);
  });

  // These records are as Codex 0.177.4 wrote them, against a mock of its provider.
  test.each([
    ["Quota exceeded. Check your plan and billing details.", "retry-later", []],
    ["unexpected status 401 Unauthorized", "worker-failed", [expect.stringContaining("401 Unauthorized")]],
  ])("of Codex's tells its tokens, and what %j means", async (message, ended, comments) => {
    const { claim, start } = await workerStory();
    const { issue } = await claim();
    const used = { input_tokens: 100, cached_input_tokens: 40, output_tokens: 9 };
    const transcript = await temporaryFolder(
      session(
        { type: "token_count", info: { total_token_usage: used } },
        { type: "token_count", info: null },
        { type: "task_complete", error: { message } },
      ),
    );
    const { finish, opened } = await start(issue, {}, "codex");
    const usage = { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 9 };
    expect(await finish({}, { outcome: "failure", transcript })).toMatchObject({ ended, usage });
    expect([opened.model, issue.comments]).toEqual(["", comments]);
  });

  test("that cannot be read does not cost the work", async () => {
    const { claim, start } = await workerStory();
    const { finish, client } = await start((await claim()).issue, {}, "claude");
    const transcript = join(await temporaryFolder({ "log.json": '[{"type":' }), "log.json");
    expect(await finish({ "app.txt": "two" }, { transcript })).toMatchObject({ ended: "submitted" });
    expect(client.logs.join()).toContain("The transcript was not read");
  });
});

describe("a repair by an agent that cannot commit", () => {
  async function conflicted() {
    const story = await workerStory({
      files: { "gone.txt": "old\n" },
      config: { worktree: { setup: "mkdir -p node_modules && ls > node_modules/seen" } },
    });
    const { github, claim, start } = story;
    const pull = github.openPull({ branch: "agents/2/night", files: { "app.txt": "ours\n", "gone.txt": "edited\n" } });
    const base = (github.push({ "app.txt": "theirs\n", "gone.txt": null, "news.txt": "new\n" }), github.tip());
    const { issue } = await claim({ heal: { pr: pull.number, evidence: "It conflicts with `main`." } });
    return { ...story, pull, base, ...(await start(issue, {}, "codex")) };
  }

  test("starts with the conflicts in its files, and ends as a merge of the base", async () => {
    const { github, main, pull, base, opened, taskFile, finish } = await conflicted();
    expect(taskFile).toContain("`main` has been merged into it.");
    expect(await readFile(join(opened.path, "app.txt"), "utf8")).toMatch(/^<{7} .*\nours\n={7}\ntheirs\n>{7} /);
    expect(await readFile(join(opened.path, "node_modules/seen"), "utf8")).toContain("news.txt");
    await rm(join(opened.path, "gone.txt"));

    expect(await finish({ "app.txt": "both\n", "more.txt": "" })).toMatchObject({ ended: "submitted" });
    const files = github.files(pull.branch);
    expect(files).toMatchObject({ "app.txt": "both\n", "more.txt": "", "news.txt": "new\n" });
    expect([files["gone.txt"], await git(main, ["merge-base", base, pull.head])]).toEqual([undefined, base]);
  });

  test.each([
    [{ "app.txt": "<<<<<<< HEAD\nhalf\n", "gone.txt": "kept\n" }, "app.txt"],
    [{ "app.txt": "both\n" }, "gone.txt"],
  ])("pushes nothing if it writes %j, and so leaves a conflict in %s", async (changes, file) => {
    const { pull, finish } = await conflicted();
    const before = pull.head;
    const { ended, failure } = await finish(changes);
    expect([ended, pull.head]).toEqual(["worker-failed", before]);
    expect(failure).toContain(`It left conflicts in \`${file}\`.`);
  });
});
