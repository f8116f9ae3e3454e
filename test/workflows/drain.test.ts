import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOARD } from "../../src/claims/document.js";
import { storeLog } from "../../src/telemetry/log.js";
import { runCli } from "../bundles/runner.js";
import { BACKLOG, ROUTES } from "../demo/fleet/backlog.js";
import { pullsOf } from "../demo/fleet/stage.js";
import { testsPass } from "../demo/stage.js";
import { write } from "../worktree/checkout.js";
import { fleetUnderAct } from "./fleet.js";

const titled = (...starts: string[]) => BACKLOG.filter(({ title }) => starts.some((each) => title.startsWith(each)));

test(
  "of twenty issues, eighteen merge with no person, and two say what they need",
  { timeout: 1_800_000 },
  async () => {
    const { github, issues, env, main, playOut, tick } = await fleetUnderAct(BACKLOG, "claude");
    const { log } = await playOut();

    const left = [...issues].flatMap(([title, { state }]) => (state === "open" ? [title] : []));
    expect(left, log).toEqual(["Greet customers by name", "Take payments"]);
    const open = pullsOf(github).filter(({ state }) => state !== "merged");
    expect([pullsOf(github).length, open.length]).toEqual([19, 1]);
    expect(open[0]!.comments).toContainEqual(expect.stringMatching(/has pushed a repair[^]*It says welcome now/));
    expect(issues.get("Take payments")!.comments).toEqual([expect.stringContaining("which payment provider to use")]);
    const { attention } = JSON.parse((await runCli(["status", "--json"], env, main)).stdout);
    expect(attention).toEqual([
      { message: expect.stringContaining("`Take payments` has the label `agent-failed`") },
      { message: expect.stringContaining("`maintainer` requested changes. Get their approval") },
    ]);

    const files = github.files();
    expect([github.ci.passed(github.tree(), "ci.yml"), await testsPass(files)]).toEqual([true, true]);
    expect(files[ROUTES]).toBe("/ /cart /orders\n");
    expect(Object.values(files).join()).not.toMatch(/console\.log|TODO/);
    // The attempts that were cut short wrote these, and their retries did not.
    expect(Object.keys(files)).toEqual(expect.arrayContaining(["packages/cart/size.js", "packages/cart/clear.js"]));
    const crashed = issues.get("Count a cart's items")!;
    const rescues = github.branches().filter((branch) => branch.startsWith(`signalbox/rescue/${crashed.number}-`));
    expect(rescues.map((branch) => github.files(branch)["packages/cart/size.js"])).toEqual([
      files["packages/cart/size.js"],
    ]);
    expect(crashed.comments).toEqual([expect.stringMatching(`The worker failed[^]*${rescues[0]}`)]);
    expect(log.match(/^\[record\] Recorded `flag`/gm)).toHaveLength(1);
    expect(log.match(/^\[signalbox\] Ejected #\d+/gm)).toHaveLength(1);
    expect(issues.get("Empty a cart")!.comments).toEqual([]);
    // One for each issue, and one more for each of the six that came back.
    const workers = github.ci.runs({ workflow: "worker.yml" }).map(({ conclusion }) => conclusion);
    expect(workers.sort()).toEqual(["failure", "failure", ...Array(24).fill("success")]);
    const { store } = github.client().services;
    const board = await store.read(BOARD);
    expect([board.claims, board.breaker.open]).toEqual([[], undefined]);

    await tick();
    const merged = (await storeLog(store).read()).rows.filter((row) => !row.kind && row.merged);
    expect(merged).toMatchObject(Array(18).fill({ reviewer_verdict: "pass", cost_usd: 0.25 }));
  },
);

test("Codex's workflows land work, and it repairs a conflict although it cannot commit", async () => {
  const { github, issues, playOut, tick } = await fleetUnderAct(titled("Serve"), "codex");
  const { log, ticks } = await playOut();

  expect(
    [...issues.values()].map(({ state }) => state),
    log,
  ).toEqual(["closed", "closed"]);
  expect(github.files()[ROUTES]).toBe("/ /cart /orders\n");
  expect(
    pullsOf(github)
      .flatMap(({ comments }) => comments)
      .join(),
  ).toContain("I kept both routes.");
  const tasks = (await storeLog(github.client().services.store).read()).rows.filter((row) => !row.kind);
  expect(tasks).toMatchObject(Array(3).fill({ model_tier: "codex", subagent_tokens: 1000 }));
  // One to begin, and one after the ejection. All else was woken.
  expect(ticks).toBe(2);

  await tick();
  const { rows } = await storeLog(github.client().services.store).read();
  const landed = rows.filter((row) => !row.kind && row.pr_number);
  expect(landed).toMatchObject(Array(2).fill({ merged: true, ci_first_pass: true, reviewer_verdict: "pass" }));
});

test("the one-job worker submits, and a second run with its claim stops before its agent", async () => {
  const { github, issues, bin, perform, waiting, tick } = await fleetUnderAct(titled("Add tips"), "claude");
  const reply = { result: "Done.\nIt is tested.", num_turns: 2, total_cost_usd: 0.5, usage: { input_tokens: 7 } };
  await write(bin, { claude: `#!/bin/sh\ntouch made.txt\ncat <<'END'\n${JSON.stringify(reply)}\nEND\n` });
  const worker = await readFile(join(import.meta.dirname, "worker-one-job.yml"), "utf8");
  github.push({
    ".github/workflows/worker.yml": worker.replace(/npm install --global .*/, () => `PATH="${bin}:$PATH"`),
  });
  await tick();
  const [run] = waiting("worker.yml");
  const twin = github.ci.addRun("main", { workflow: "worker.yml", jobs: { job: "pending" } });
  twin.inputs = run!.inputs;

  const results = await Promise.all([run!, twin].map((each) => perform("worker.yml", each)));

  const [winner, loser] = results.sort((one, other) => one.status! - other.status!);
  expect([winner!.status, loser!.status], winner!.log).toEqual([0, 1]);
  expect(loser!.jobs.work!.outputs.agent).toBeUndefined();
  expect(JSON.parse(winner!.jobs.work!.outputs["finish/publish"]!.result!)).toMatchObject({
    ended: "submitted",
    usage: { input_tokens: 7, turns: 2, cost_usd: 0.5 },
  });
  expect(issues.get("Add tips")!.labels).toEqual(["has-pr"]);
  expect(github.world.pulls().map(({ body }) => body)).toEqual([expect.stringContaining("Done.\nIt is tested.")]);
  expect([waiting("drain.yml").length > 0, waiting("merge-train.yml").length > 0]).toEqual([true, true]);
});
