// The planner in the world where every PR arrives green, and all jobs of a run end together.
import type { Planner, ReadyPr } from "../../src/planner/types.js";
import type { Event } from "../../src/train/model/reduce.js";
import { running } from "../../src/train/model/selectors.js";
import { Driver, PLAIN } from "./planner-driver.js";
import type { Policy } from "./simulate.js";

/** Longer than any pause between two tests of a red base, in minutes. After it the planner has stalled. */
const PATIENCE = 60;

export function policyOf(planner: Planner, maxBatch: number, strict = false): Policy {
  return (world) => {
    // A hint reaches the planner as it would in a monorepo: the job's name mentions the package that the PR changes.
    const jobs = Array.from({ length: world.jobs }, (_, job) => `test (pkg${job})`);
    const driver = new Driver(world, planner, { maxBatch, strict, pipeline: [jobs] });
    const arrivals = new Map<number, ReadyPr>();
    let lastResult = 0;

    function readyPrOf(number: number): ReadyPr {
      const hint = world.hint(number);
      const zones = hint === null ? [] : [`packages/pkg${hint}`];
      if (!arrivals.has(number)) arrivals.set(number, { ...PLAIN, number, queuedAt: driver.now, zones });
      return arrivals.get(number)!;
    }

    function collectResults(): void {
      const events = running(driver.state).flatMap((candidate): Event[] => {
        const { result, failedJobs: failed } = driver.runs.get(candidate.id)!;
        if (!result) return [];
        const failedJobs = jobs.filter((_, job) => failed?.has(job));
        const passedJobs = jobs.filter((_, job) => !failed?.has(job));
        lastResult = world.now;
        const found = { green: result === "green", at: driver.now, why: "", failedJobs, passedJobs };
        return [{ type: "candidateFinished", candidate, result: found, passes: [] }];
      });
      driver.record(...events);
    }

    return () => {
      collectResults();
      driver.start(driver.settle(() => world.waiting.map(readyPrOf)).start);
      // Only a base that failed leaves PRs waiting with nothing running. The train polls until its retest is due.
      const isWaitingForBase = world.running.length === 0 && world.waiting.length > 0;
      if (isWaitingForBase && world.now - lastResult < PATIENCE) world.wakeAt = world.now + 1;
    };
  };
}
