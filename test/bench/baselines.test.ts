import { expect, test } from "vitest";
import { SET_ASIDES, TRAINS } from "./baselines.js";
import { measure } from "./measure.js";
import type { Policy } from "./simulate.js";
import type { WorkloadName } from "./workloads.js";

const POLICIES: Record<string, Policy> = { ...TRAINS, ...SET_ASIDES };

// Seeds 1 to 4. Published comparisons rest on these models, so a change that moves a figure must be deliberate.
// Mean wait, p95 wait, time to eject, CI minutes per PR, wrong ejections per 1,000.
const FIGURES: [WorkloadName, string, ...number[]][] = [
  ["quiet", "serial", 14.307, 26.972, 9.465, 10.259, 16.949],
  ["fleet", "speculative", 87.901, 167.494, 100.684, 11.147, 17.112],
  ["burst", "batch-5", 76.76, 168.111, 65.833, 2.752, 5.076],
  ["storm", "parallel-batch-16", 103.075, 220.49, 112.29, 3.31, 4.487],
  ["rough", "set-aside-16-2-2-retry", 39.639, 155.388, 142.551, 10.464, 5.643],
  ["rough", "set-aside-8-3-4", 38.489, 161.033, 69.248, 9.399, 32.731],
];

test.each(FIGURES)("on the %s workload, %s keeps its figures", (name, model, ...expected) => {
  const figures = measure(name, { policy: POLICIES[model]!, firstSeed: 1, seeds: 4 });

  expect(Object.values(figures)).toEqual(expected.map((value) => expect.closeTo(value, 2)));
});
