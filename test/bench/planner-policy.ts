// Lets one of our planners play in the benchmark's world, doing for it what the train does on GitHub.
import type { Planner, Rider, Run as PlannerRun } from "../../src/planner/types.js";
import { MINUTE } from "../../src/runtime/clock.js";
import type { Policy, Run } from "./simulate.js";

interface Candidate {
  id: number;
  run: Run;
  /** Its members that have not landed. */
  members: readonly number[];
  /** Nothing outside it has landed since it began. */
  current: boolean;
  finishedAt?: number;
}

const PLAIN: Omit<Rider, "number"> = {
  priority: false,
  dependsOn: [],
  conflictsWith: [],
  alone: false,
  fixesBase: false,
  held: false,
};

/** The train remembers this many finished runs. */
const REMEMBERED_RUNS = 150;
/** Longer than any pause between two tests of a red base, in minutes. After it the planner has stalled. */
const PATIENCE = 60;

export function policyOf(planner: Planner, maxBatch: number): Policy {
  return (world) => {
    let candidates: Candidate[] = [];
    let lastId = 0;

    const asRun = ({ id, run, members, current, finishedAt = 0 }: Candidate): PlannerRun => ({
      id,
      members,
      current,
      outdated: false,
      startedAt: run.started * MINUTE,
      result: run.result && {
        green: run.result === "green",
        at: finishedAt * MINUTE,
        failedJobs: Array.from(run.failedJobs ?? [], String),
      },
    });

    function forget(isUseless: (candidate: Candidate) => boolean): void {
      for (const { run } of candidates.filter(isUseless)) world.cancel(run);
      candidates = candidates.filter((candidate) => !isUseless(candidate));
    }

    function land(members: readonly number[]): void {
      world.land(members);
      for (const candidate of candidates) {
        candidate.current &&= members.every((number) => candidate.members.includes(number));
        candidate.members = candidate.members.filter((number) => !members.includes(number));
      }
      // Once all of its members have landed, a run that did not pass would be mistaken for a test of the base.
      forget(({ run, members }) => members.length === 0 && run.members.length > 0 && run.result !== "green");
    }

    return () => {
      for (const candidate of candidates) if (candidate.run.result) candidate.finishedAt ??= world.now;
      const oldest = candidates.filter(({ run }) => run.result).slice(0, -REMEMBERED_RUNS);
      forget((candidate) => oldest.includes(candidate));
      for (;;) {
        const plan = planner({
          now: world.now * MINUTE,
          slots: world.slots,
          maxBatch,
          riders: world.waiting.map((number) => ({ ...PLAIN, number })),
          runs: candidates.map(asRun),
          baseUntested: false,
        });
        const landing = candidates.find(({ id }) => id === plan.land);
        if (landing) land(landing.members);
        for (const { number } of plan.eject) {
          world.eject(number);
          forget(({ members }) => members.includes(number));
        }
        if (landing || plan.eject.length > 0) continue;

        forget(({ id }) => plan.cancel.includes(id));
        for (const members of plan.start) {
          candidates.push({ id: ++lastId, run: world.start(members), members, current: true });
        }
        // Only a base that failed leaves PRs waiting with nothing running. The train polls until its retest is due.
        if (world.running.length === 0 && world.waiting.length > 0) {
          const lastResult = Math.max(...candidates.map(({ finishedAt = 0 }) => finishedAt));
          if (world.now - lastResult < PATIENCE) world.wakeAt = world.now + 1;
        }
        return;
      }
    };
  };
}
