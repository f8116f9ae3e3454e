// `npm run bench`: every figure in docs/performance.md.
import { Argument, Command, InvalidArgumentError } from "commander";
import { compare, otherModels, printComparison, type Seeds } from "./comparison.js";
import { comparePipeline, printPipelineComparison } from "./pipeline-comparison.js";
import { WORKLOAD_NAMES } from "./workloads.js";

/** Loaded only when asked for, since most of them bring in the sandbox. */
const PARTS: Record<string, () => Promise<unknown>> = {
  pipeline: () => Promise.resolve(printPipelineComparison(pipelineRows(), seeds)),
  planner: () => Promise.resolve(printComparison(rows(), seeds)),
  planning: async () => (await import("./planning-time.js")).printPlanningTime(),
  train: async () => (await import("./engine.js")).printEngine(trainRows),
  "pipeline-train": async () => (await import("./engine-pipeline.js")).printPipelineEngine(trainRows),
  "load-train": async () => (await import("./load-train.js")).printTrainLoad(trainRows),
  gate: async () => (await import("./gate-requests.js")).printGateRequests(),
  lock: async () => (await import("./lock-requests.js")).printLockRequests(),
  "lock-load": async () => (await import("./load-lock.js")).printLockLoad(),
  drain: async () => (await import("./drain-requests.js")).printDrainRequests(),
  "read-load": async () => (await import("./load-reads.js")).printReadLoad(),
  history: async () => (await import("./load-history.js")).printHistoryLoad(),
  "start-up": async () => (await import("./start-up.js")).printStartUp(),
  reaping: async () => (await import("./reaping.js")).printReaping(),
  reporting: async () => (await import("./reporting.js")).printReporting(),
  "report-memory": async () => (await import("./reporting.js")).printReportMemory(reportOuts),
};

const command = new Command("bench")
  .description("Measure the planner against models of other merge queues, and each part against the sandbox.")
  .addArgument(new Argument("[parts...]", "what to measure; by default, everything").choices(Object.keys(PARTS)))
  .option("--pipeline", "measure from push to merge, with CI shaped like a real pipeline")
  .option("--json", "print only the rows of the planner and its rival, as JSON")
  .option("--all", "also measure every other model")
  .option("--first-seed <n>", "the planner's first seed", wholeNumberFrom(0), 1)
  .option("--seeds <n>", "how many seeds to pool", wholeNumberFrom(1), 30)
  .option("--train-rows <pattern>", "play only the rows of the whole train that match", (text) => new RegExp(text))
  .option("--report-outs <pattern>", "measure the memory only for the outputs that match", (text) => new RegExp(text))
  .parse();
const { json, all, pipeline, trainRows, reportOuts, ...seeds } = command.opts<
  { json?: true; all?: true; pipeline?: true; trainRows?: RegExp; reportOuts?: RegExp } & Seeds
>();

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

function rows() {
  return WORKLOAD_NAMES.flatMap((name) => [...(all ? otherModels(name, seeds) : []), ...compare(name, seeds)]);
}

function pipelineRows() {
  return WORKLOAD_NAMES.flatMap((name) => comparePipeline(name, seeds));
}

const parts = [...new Set([...(pipeline ? ["pipeline"] : []), ...command.args])];
if (json) console.log(JSON.stringify(parts.includes("pipeline") ? pipelineRows() : rows()));
else for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) await PARTS[part]!();
