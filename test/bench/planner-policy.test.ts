import { expect, test } from "vitest";
import { planner } from "../../src/planner/planner.js";
import { RIVALS, SET_ASIDES } from "./baselines.js";
import { measure } from "./measure.js";
import { policyOf } from "./planner-policy.js";
import { type Policy, simulate } from "./simulate.js";
import { workload, WORKLOAD_NAMES } from "./workloads.js";

// The simulator itself throws if a policy lands an untested tree, overfills CI, stalls or loses a PR.
test.each(WORKLOAD_NAMES)("without flakes, our planner ejects only bad PRs from the %s workload", (name) => {
  const load = { ...workload(name, 1), flakeRate: 0 };
  expect(simulate(load, policyOf(planner, 32), 8).wrongEjections).toBe(0);
});

test("in a storm, knowing which job failed more than halves the rival's wait", () => {
  const meanWait = (policy: Policy) => measure("storm", { policy, jobs: 8, firstSeed: 1, seeds: 2 }).meanWait;
  expect(meanWait(policyOf(planner, 32))).toBeLessThan(meanWait(SET_ASIDES[RIVALS.storm]!) / 2);
});

test("in strict order, PRs land as they came", () => {
  let landed: number[] = [];
  const strict = policyOf(planner, 32, true);
  const load = workload("burst", 101);
  const { ejectWaits } = simulate(load, (world) => {
    const step = strict(world);
    return () => {
      step();
      landed = [...world.landed];
    };
  });
  expect(ejectWaits.length).toBeGreaterThan(0);
  expect(landed).toEqual(landed.toSorted((one, other) => one - other));
});

test("with `max-batch: 1` and flakes, our planner still deals with every PR", () => {
  const { waits, ejectWaits } = simulate({ ...workload("burst", 1), flakeRate: 0.1 }, policyOf(planner, 1));
  expect(waits.length + ejectWaits.length).toBe(50);
});
