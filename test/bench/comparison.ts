// The planner beside the models of other queues.
import { parseConfig } from "../../src/config/parse.js";
import { planner } from "../../src/planner/planner.js";
import { RIVALS, SET_ASIDES, TRAINS } from "./baselines.js";
import { type Figures, measure } from "./measure.js";
import { policyOf } from "./planner-policy.js";
import { WORKLOAD_NAMES, type WorkloadName } from "./workloads.js";

export interface Seeds {
  firstSeed: number;
  seeds: number;
}

export type Row = { workload: WorkloadName; model: string; jobs?: number } & Figures;

/** The most that each of our figures may be, as a multiple of the rival's, in the order of `WORKLOAD_NAMES`. */
export type Target = [title: string, figure: keyof Figures, jobs: number | undefined, most: number[]];

const TARGETS: Target[] = [
  ["mean wait, eight jobs", "meanWait", 8, [1, 0.86, 0.4, 0.7, 0.42]],
  ["p95 wait, eight jobs", "p95Wait", 8, [1.02, 0.7, 0.27, 0.45, 0.23]],
  ["mean wait, one job", "meanWait", 1, [1, 0.9, 0.72, 0.84, 0.85]],
  ["CI per PR, eight jobs", "ciMinutesPerPr", 8, [1.05, 1, 1, 1, 1]],
  ["CI per PR, one job", "ciMinutesPerPr", 1, [1.05, 1, 1, 1, 1]],
  ["time to eject, eight jobs", "meanTimeToEject", 8, [1.2, 1, 1, 1, 1]],
  ["time to eject, one job", "meanTimeToEject", 1, [1.2, 1, 1, 1, 1]],
];

/** The rival's row, then ours with one job and with eight. */
export function compare(workload: WorkloadName, seeds: Seeds): Row[] {
  const model = RIVALS[workload];
  const policy = policyOf(planner, parseConfig("").train["max-batch"]);
  return [
    { workload, model, ...measure(workload, { policy: SET_ASIDES[model]!, ...seeds }) },
    ...[1, 8].map((jobs) => ({ workload, model: "signalbox", jobs, ...measure(workload, { policy, jobs, ...seeds }) })),
  ];
}

export function otherModels(workload: WorkloadName, seeds: Seeds): Row[] {
  return Object.entries({ ...TRAINS, ...SET_ASIDES })
    .filter(([model]) => model !== RIVALS[workload])
    .map(([model, policy]) => ({ workload, model, ...measure(workload, { policy, ...seeds }) }));
}

export function printComparison(rows: Row[], seeds: Seeds): void {
  const isRival = ({ workload, model }: Row) => model === RIVALS[workload];
  printFigures(rows, seeds, isRival);
  printRatios(rows, TARGETS, isRival);
}

export function printFigures(rows: Row[], { firstSeed, seeds }: Seeds, isRival: (row: Row) => boolean): void {
  const round = (value: number) => Number(value.toFixed(1));
  const nameOf = (row: Row) =>
    row.jobs ? `${row.model}, jobs: ${row.jobs}` : row.model + (isRival(row) ? " (the rival)" : "");
  for (const workload of WORKLOAD_NAMES) {
    const lines = rows
      .filter((row) => row.workload === workload)
      .map((row) => [
        nameOf(row),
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
}

export function printRatios(rows: Row[], targets: Target[], isRival: (row: Row) => boolean): void {
  const ratios = targets.map(([title, figure, jobs, most]) => {
    const cells = WORKLOAD_NAMES.map((workload, index) => {
      const own = rows.filter((row) => row.workload === workload);
      const ratio =
        own.find((row) => row.model === "signalbox" && row.jobs === jobs)![figure] / own.find(isRival)![figure];
      return [workload, `${ratio.toFixed(3)} (${most[index]}${ratio > most[index]! ? ", missed" : ""})`];
    });
    return [title, Object.fromEntries(cells)];
  });
  console.log("\nSignalbox's ratio to the rival, with the target in brackets");
  console.table(Object.fromEntries(ratios));
}
