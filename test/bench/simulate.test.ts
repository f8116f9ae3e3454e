import { expect, test } from "vitest";
import { simulate, type World } from "./simulate.js";
import { workload } from "./workloads.js";

const rejected: [fault: string, step: (world: World) => void, message: string][] = [
  ["lands without testing", (world) => world.land(world.waiting), "landed an untested tree"],
  [
    "lands other PRs than the one that passed",
    (world) => (world.now === 0 ? world.start([1]) : world.land([1, 2])),
    "landed an untested tree",
  ],
  ["drops PRs from the queue", (world) => (world.waiting = []), "lost a PR"],
  ["overfills CI", (world) => world.waiting.forEach((number) => world.start([number])), "no free CI slot"],
  ["does nothing", () => undefined, "stalled"],
];

test.each(rejected)("the simulator rejects a policy that %s", (_, step, message) => {
  expect(() => simulate(workload("burst", 1), (world) => () => step(world))).toThrow(message);
});
