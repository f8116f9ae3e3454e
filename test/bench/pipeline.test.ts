import { expect, test } from "vitest";
import { planner } from "../../src/planner/planner.js";
import { SET_ASIDES } from "./baselines.js";
import { measurePipeline } from "./pipeline-comparison.js";
import { pipelinePolicyOf } from "./pipeline-policy.js";
import { asRival } from "./pipeline-rival.js";
import { pipelineWorkload, simulatePipeline } from "./pipeline.js";
import { mean } from "./statistics.js";
import type { WorkloadName } from "./workloads.js";

// Seeds 1 and 2. Published comparisons rest on this world, so a change that moves a figure must be deliberate.
// Mean wait, p95 wait, time to eject, CI minutes per PR, wrong ejections per 1,000.
const FIGURES: [WorkloadName, ...number[]][] = [
  ["storm", 32.488, 90.571, 92.356, 17.012, 0],
  ["rough", 33.232, 77.3, 62.423, 54.012, 2.646],
];

test.each(FIGURES)("on the %s workload, the rival keeps its figures", (name, ...expected) => {
  const figures = measurePipeline(name, asRival(SET_ASIDES["set-aside-16-2-2-retry"]!), { firstSeed: 1, seeds: 2 });
  expect(Object.values(figures)).toEqual(expected.map((value) => expect.closeTo(value, 2)));
});

// The simulator itself throws if a policy lands or ejects too soon, overfills CI, stalls or loses a PR.
test("on a quiet day, a PR waits for one run of CI", () => {
  const { waits } = simulatePipeline(pipelineWorkload("quiet", 101), pipelinePolicyOf(planner, 32));
  expect(mean(waits)).toBeLessThan(11);
});

test.each([
  ["half of all PRs fail their own CI", { ownFailRate: 0.5 }, 32, false],
  ["all are up to date", { freshRate: 1 }, 32, false],
  ["the order is strict", {}, 32, true],
  ["there are no batches", {}, 1, false],
])("where %s, our planner ejects only bad PRs from a burst", (_, shape, maxBatch, strict) => {
  const load = { ...pipelineWorkload("burst", 102, shape), flakeRate: 0 };
  const { wrongEjections, waits } = simulatePipeline(load, pipelinePolicyOf(planner, maxBatch, strict));
  expect([wrongEjections, waits.length > 15]).toEqual([0, true]);
});
