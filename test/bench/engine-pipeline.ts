// The whole train on the pipeline yardstick, where a wait runs from the push to the merge.
import { parseConfig } from "../../src/config/parse.js";
import { planner } from "../../src/planner/planner.js";
import { sum } from "../../src/runtime/numbers.js";
import { type AppMode, type Waking, WAKINGS } from "./engine-actions.js";
import { PipelineRepository } from "./engine-pipeline-repository.js";
import { type Play, playIn } from "./engine-play.js";
import { billingRows, perLanded, printTables, requestRows, round, type Rows, waitRows } from "./engine-tables.js";
import { type PipelineWorkload, pipelineWorkload, simulatePipeline } from "./pipeline.js";
import { pipelinePolicyOf } from "./pipeline-policy.js";
import { WORKLOAD_NAMES, type WorkloadName } from "./workloads.js";

/** Each pools seeds 1 to this. */
const SEEDS: Record<WorkloadName, number> = { quiet: 1, fleet: 1, storm: 1, burst: 4, rough: 1 };

const WAYS: { waking: Waking; app?: AppMode }[] = [
  ...WAKINGS.map((waking) => ({ waking })),
  { waking: "watching", app: "quiet-batch" },
];

export async function printPipelineEngine(rows = /./): Promise<void> {
  const measured = new Map<string, Rows>();
  for (const name of WORKLOAD_NAMES) {
    const loads = Array.from({ length: SEEDS[name] }, (_, index) => pipelineWorkload(name, index + 1));
    for (const { waking, app } of WAYS) {
      const label = `${name} × ${loads.length}, ${app ? `App, ${app}` : waking}`;
      if (rows.test(label)) measured.set(label, await measure(loads, waking, app));
    }
  }
  printTables("The whole train, from push to merge", measured);
}

async function measure(loads: PipelineWorkload[], waking: Waking, app?: AppMode): Promise<Rows> {
  const plays: Play[] = [];
  for (const load of loads) plays.push(await playIn(new PipelineRepository(load), waking, app));
  const policy = pipelinePolicyOf(planner, parseConfig("").train["max-batch"]);
  const alone = loads.map((load) => simulatePipeline(load, policy));
  const waitsAlone = alone.flatMap(({ waits }) => waits);
  return {
    ...requestRows(plays),
    ...waitRows(plays, waitsAlone),
    "CI on candidates per landed PR": {
      runs: perLanded(plays, ({ ci }) => ci.runs),
      "re-runs": perLanded(plays, ({ ci }) => ci.reruns),
      "job minutes": perLanded(plays, ({ ci }) => ci.jobMinutes),
      "planner's job minutes": round(sum(alone.map(({ ciMinutes }) => ciMinutes)) / waitsAlone.length, 2),
    },
    ...billingRows(plays),
  };
}
