// Pools simulations over many seeds into the figures that the benchmark reports. Times are in minutes.
import { sum } from "../../src/runtime/numbers.js";
import { type Policy, simulate, type Simulation } from "./simulate.js";
import { mean, p95 } from "./statistics.js";
import { workload, type WorkloadName } from "./workloads.js";

export interface Figures {
  meanWait: number;
  p95Wait: number;
  meanTimeToEject: number;
  ciMinutesPerPr: number;
  wrongEjectionsPer1000: number;
}

export interface Trial {
  policy: Policy;
  /** How many jobs CI has. With one, the default, a run says only pass or fail. */
  jobs?: number;
  firstSeed: number;
  seeds: number;
}

export function measure(name: WorkloadName, { policy, jobs, firstSeed, seeds }: Trial): Figures {
  return summarise(Array.from({ length: seeds }, (_, i) => simulate(workload(name, firstSeed + i), policy, jobs)));
}

export function summarise(results: Simulation[]): Figures {
  const waits = results.flatMap((result) => result.waits);
  const perLanded = (key: "ciMinutes" | "wrongEjections") => sum(results.map((result) => result[key])) / waits.length;
  return {
    meanWait: mean(waits),
    p95Wait: p95(waits),
    meanTimeToEject: mean(results.flatMap((result) => result.ejectWaits)),
    ciMinutesPerPr: perLanded("ciMinutes"),
    wrongEjectionsPer1000: 1000 * perLanded("wrongEjections"),
  };
}
