import { expect, test } from "vitest";
import { plainPlanner } from "../../src/planner/plain.js";
import { policyOf } from "./planner-policy.js";
import { simulate } from "./simulate.js";
import { workload, WORKLOAD_NAMES } from "./workloads.js";

// The simulator itself throws if a policy lands an untested tree, overfills CI, stalls or loses a PR.
test.each(WORKLOAD_NAMES)("without flakes, our planner ejects only bad PRs from the %s workload", (name) => {
  const load = { ...workload(name, 1), flakeRate: 0 };
  expect(simulate(load, policyOf(plainPlanner, 32)).wrongEjections).toBe(0);
});

test("with `max-batch: 1` and flakes, our planner still deals with every PR", () => {
  const { waits, ejectWaits } = simulate({ ...workload("burst", 1), flakeRate: 0.1 }, policyOf(plainPlanner, 1));
  expect(waits.length + ejectWaits.length).toBe(50);
});
