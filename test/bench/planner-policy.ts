// Lets the planner play in the benchmark's world. It remembers just what the train does, by the train's own code.
import type { Planner, Rider } from "../../src/planner/types.js";
import { MINUTE } from "../../src/runtime/clock.js";
import { trainDocument } from "../../src/train/state.js";
import * as train from "../../src/train/transitions.js";
import type { Policy, Run } from "./simulate.js";

const PLAIN = { priority: false, dependsOn: [], conflictsWith: [], alone: false, fixesBase: false, held: false };
/** Longer than any pause between two tests of a red base, in minutes. After it the planner has stalled. */
const PATIENCE = 60;
/** To the train, a run that began at time 0 was taken over from a pull request's own CI. */
const EPOCH = MINUTE;

export function policyOf(planner: Planner, maxBatch: number, strict = false): Policy {
  return (world) => {
    const state = structuredClone(trainDocument("main").empty);
    const runs = new Map<number, Run>();
    // A hint reaches the planner as it would in a monorepo: the job's name mentions the package that the PR changes.
    const jobs = Array.from({ length: world.jobs }, (_, job) => `test (pkg${job})`);
    const now = () => EPOCH + world.now * MINUTE;
    let lastResult = 0;

    function riderOf(pr: number): Rider {
      let entry = train.entryOf(state, pr);
      if (!entry) {
        const hint = world.hint(pr);
        const zones = hint === null ? [] : [`packages/pkg${hint}`];
        state.entries.push((entry = { pr, grant: "", head: "", conflictsWith: [], ridingSince: now(), zones }));
      }
      return { ...PLAIN, number: pr, queuedAt: entry.ridingSince!, zones: entry.zones! };
    }

    function collectResults(): void {
      for (const candidate of train.running(state)) {
        const { result, failedJobs: failed } = runs.get(candidate.id)!;
        if (!result) continue;
        const failedJobs = jobs.filter((_, job) => failed?.has(job));
        const passedJobs = jobs.filter((_, job) => !failed?.has(job));
        candidate.result = { green: result === "green", at: now(), why: "", failedJobs, passedJobs };
        lastResult = world.now;
      }
      train.forgetOldest(state);
    }

    /** Plans again after each landing or ejection, until there are only runs to start. */
    function settle(): number[][] {
      const { candidates, leftovers, history } = state;
      const riders = world.waiting.map(riderOf);
      const given = { now: now(), slots: world.slots, maxBatch, strict, riders, leftovers, history };
      const plan = planner({ ...given, runs: candidates, baseUntested: false });
      for (const { number } of plan.eject) {
        world.eject(number);
        train.noteEjected(state, { pr: number, head: "" }, { why: "" }, now(), "CI failed.");
      }
      if (plan.eject.length > 0) return settle();

      const landing = candidates.find(({ id }) => id === plan.land)?.members ?? [];
      if (landing.length > 0) world.land(landing);
      for (const pr of landing) train.noteLanded(state, { pr, head: "" }, "", now());
      if (landing.length > 0) return settle();

      train.dropCandidates(state, ({ id }) => plan.cancel.includes(id));
      return plan.start;
    }

    return () => {
      collectResults();
      const start = settle();
      const wanted = train.running(state).map(({ id }) => runs.get(id));
      for (const run of world.running) if (!wanted.includes(run)) world.cancel(run);
      for (const members of start) {
        const id = ++state.lastCandidate;
        runs.set(id, world.start(members));
        const fresh = { sha: "", tree: "", runs: [], current: true, outdated: false };
        state.candidates.push({ id, members, startedAt: now(), ...fresh });
      }
      // Only a base that failed leaves PRs waiting with nothing running. The train polls until its retest is due.
      const isWaitingForBase = world.running.length === 0 && world.waiting.length > 0;
      if (isWaitingForBase && world.now - lastResult < PATIENCE) world.wakeAt = world.now + 1;
    };
  };
}
