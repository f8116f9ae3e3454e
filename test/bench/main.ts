// `npm run bench`: measures each model on each workload.
import { Command, InvalidArgumentError } from "commander";
import { parseConfig } from "../../src/config/parse.js";
import { plainPlanner } from "../../src/planner/plain.js";
import { RIVALS, SET_ASIDES, TRAINS } from "./baselines.js";
import { printDrainRequests } from "./drain-requests.js";
import { printGateRequests } from "./gate-requests.js";
import { printLockRequests } from "./lock-requests.js";
import { type Figures, measure } from "./measure.js";
import { policyOf } from "./planner-policy.js";
import { printReaping } from "./reaping.js";
import type { Policy } from "./simulate.js";
import { printStartUp } from "./start-up.js";
import { WORKLOAD_NAMES, type WorkloadName } from "./workloads.js";

/** The benchmark's rows. `jobs` is how many jobs the model's CI has; one by default. */
const MODELS: { model: string; policy: Policy; jobs?: number }[] = [
  ...Object.entries(TRAINS).map(([model, policy]) => ({ model, policy })),
  ...Object.entries(SET_ASIDES).map(([model, policy]) => ({ model, policy })),
  { model: "signalbox", policy: policyOf(plainPlanner, parseConfig("").train["max-batch"]) },
];

type Row = { workload: WorkloadName; model: string } & Figures;

const { json, all, firstSeed, seeds } = new Command("bench")
  .description("Simulate merge-queue algorithms on seeded workloads.")
  .option("--json", "print the rows as JSON")
  .option("--all", "measure every setting of the set-aside model, not only the best for each workload")
  .option("--first-seed <n>", "the first seed", wholeNumberFrom(0), 1)
  .option("--seeds <n>", "how many seeds to pool", wholeNumberFrom(1), 30)
  .parse()
  .opts<{ json?: true; all?: true; firstSeed: number; seeds: number }>();

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

function rowsFor(workload: WorkloadName): Row[] {
  return MODELS.filter(({ model }) => all || !(model in SET_ASIDES) || model === RIVALS[workload]).map(
    ({ model, policy, jobs }) => ({ workload, model, ...measure(workload, { policy, jobs, firstSeed, seeds }) }),
  );
}

function printTable(workload: WorkloadName): void {
  const round = (value: number) => Number(value.toFixed(1));
  const lines = rowsFor(workload).map((row) => [
    row.model === RIVALS[workload] ? `${row.model} (the rival)` : row.model,
    {
      "mean wait": round(row.meanWait),
      "p95 wait": round(row.p95Wait),
      "time to eject": round(row.meanTimeToEject),
      "CI per PR": round(row.ciMinutesPerPr),
      "wrongly ejected per 1,000": round(row.wrongEjectionsPer1000),
    },
  ]);
  console.log(`\n${workload}: seeds ${firstSeed} to ${firstSeed + seeds - 1}, times in minutes`);
  console.table(Object.fromEntries(lines));
}

if (json) console.log(JSON.stringify(WORKLOAD_NAMES.flatMap(rowsFor)));
else WORKLOAD_NAMES.forEach(printTable);

if (!json) {
  await printGateRequests();
  await printLockRequests();
  await printDrainRequests();
  await printStartUp();
  await printReaping();
}
