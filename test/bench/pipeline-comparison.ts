// From push to merge: the planner beside the best model of another queue.
import { parseConfig } from "../../src/config/parse.js";
import { planner } from "../../src/planner/planner.js";
import { SET_ASIDES } from "./baselines.js";
import { printFigures, printRatios, type Row, type Seeds, type Target } from "./comparison.js";
import { type Figures, summarise } from "./measure.js";
import { pipelinePolicyOf } from "./pipeline-policy.js";
import { asRival } from "./pipeline-rival.js";
import { type PipelinePolicy, pipelineWorkload, simulatePipeline } from "./pipeline.js";
import type { WorkloadName } from "./workloads.js";

const TARGETS: Target[] = [
  ["mean wait, push to merge", "meanWait", undefined, [0.6, 0.57, 0.62, 0.58, 0.52]],
  ["p95 wait", "p95Wait", undefined, [0.55, 0.7, 0.4, 0.55, 0.5]],
  ["CI per PR", "ciMinutesPerPr", undefined, [1.15, 1.15, 1.05, 1.05, 1.15]],
];

export function measurePipeline(name: WorkloadName, policy: PipelinePolicy, { firstSeed, seeds }: Seeds): Figures {
  return summarise(
    Array.from({ length: seeds }, (_, i) => simulatePipeline(pipelineWorkload(name, firstSeed + i), policy)),
  );
}

/** The model with the lowest mean wait on these seeds, among those that confirm before ejecting. */
function bestRival(workload: WorkloadName, seeds: Seeds): Row {
  return Object.entries(SET_ASIDES)
    .filter(([model]) => model.endsWith("retry"))
    .map(([model, policy]) => ({ workload, model, ...measurePipeline(workload, asRival(policy), seeds) }))
    .sort((one, other) => one.meanWait - other.meanWait)[0]!;
}

/** The rival's row, then ours. */
export function comparePipeline(workload: WorkloadName, seeds: Seeds): Row[] {
  const policy = pipelinePolicyOf(planner, parseConfig("").train["max-batch"]);
  return [bestRival(workload, seeds), { workload, model: "signalbox", ...measurePipeline(workload, policy, seeds) }];
}

export function printPipelineComparison(rows: Row[], seeds: Seeds): void {
  const isRival = ({ model }: Row) => model !== "signalbox";
  printFigures(rows, seeds, isRival);
  printRatios(rows, TARGETS, isRival);
}
