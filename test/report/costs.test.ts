import { expect, test } from "vitest";
import { report } from "./fixture.js";

const day = (number: number) => new Date(Date.UTC(2026, 2, number)).toISOString();
const job = (issue_number: number, claimed: number, cost_usd?: number, more: object = {}) => ({
  ...{ issue_number, claimed_at: day(claimed), cost_usd },
  ...more,
});
const mergedOn = (number: number, pr_number = 20) => ({ pr_number, merged: true, merged_at: day(number) });
const MERGED = job(1, 3, 10, mergedOn(5));

test.each<[string, object[], perIssue: number | null, unmerged: number | null, missing: number]>([
  ["only what merged", [MERGED], 10, 0, 0],
  [
    "nine issues that led to nothing",
    [MERGED, ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((issue) => job(issue, 2, 10, { merged: false }))],
    100,
    90,
    0,
  ],
  ["a pull request that was closed", [MERGED, job(2, 2, 5, { pr_number: 21, merged: false })], 15, 5, 0],
  ["one that is still open", [MERGED, job(2, 2, 5, { pr_number: 21 })], 15, 5, 0],
  ["a failed attempt before the window", [MERGED, job(1, -5, 5)], 15, 5, 0],
  ["a heal", [MERGED, job(1, 4, 5)], 15, 0, 0],
  ["a second job on the same pull request", [MERGED, job(1, 4, 5, { pr_number: 20 })], 15, 0, 0],
  ["a row that is there twice", [MERGED, MERGED, job(2, 2, 5), job(2, 2, 5)], 15, 5, 0],
  ["new work on an issue that merged long ago", [MERGED, job(2, -90, 7, mergedOn(-89, 21)), job(2, 2, 5)], 15, 5, 0],
  ["a crash that told no cost", [MERGED, job(2, 2)], 20, null, 1],
  ["no merge at all", [job(1, 2, 30), job(2, 2, 70)], null, 100, 0],
])("the cost of a window with %s", async (_, rows, perIssue, unmerged, missing) => {
  const { figure } = await report(rows);
  expect([figure("costPerIssue"), figure("unmergedCost")]).toMatchObject([
    { value: perIssue, missing },
    { value: unmerged, missing },
  ]);
});

test("a tier bears the cost of its own failures, though another tier finished the work", async () => {
  const { card } = await report([job(1, 2, 4, { model_tier: "small" }), { ...MERGED, model_tier: "large" }]);
  expect(
    card.byModelTier.map(({ name, figures }) => [name, figures.costPerIssue.value, figures.unmergedCost.value]),
  ).toEqual([
    ["large", 10, 0],
    ["small", null, 4],
  ]);
});

test("unmerged work is set against one window's worth of what came before, and never called a regression", async () => {
  const rows = [-29, -25, -20, -15, -10, -5, 1, 2, 3, 4, 5].map((claimed, index) => job(index + 1, claimed, 10));
  const { baseline, current, change } = (await report(rows)).card.metrics.find(({ name }) => name === "unmergedCost")!;
  // The log began 29 days before the window did.
  expect([baseline.value, current.value, change]).toEqual([60 / 2.9, 50, "unjudged"]);
});

test("spending is shown for each model tier, apart for work that merged", async () => {
  const on = (model_tier: string, subagent_tokens?: number) => ({ model_tier, subagent_tokens });
  const { card } = await report([
    job(1, 3, 10, { ...mergedOn(5), ...on("opus", 4000) }),
    job(1, 4, 5, on("opus", 1000)),
    job(2, 2, 7, on("opus")),
    job(3, 2, undefined, on("gpt", 300)),
  ]);
  expect(
    card.spending.map(({ tier, outcome, jobs, tokens, dollars }) => [tier, outcome, jobs, tokens.value, dollars.value]),
  ).toEqual([
    ["opus", "merged", 2, 5000, 15],
    ["opus", "unmerged", 1, null, 7],
    ["gpt", "unmerged", 1, 300, null],
  ]);
});
