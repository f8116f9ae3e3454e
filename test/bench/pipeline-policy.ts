// The planner in the world of real pipelines. It is told what the train can read from GitHub and the workflow file.
import { matricesOf, withoutEchoes } from "../../src/ci/pipeline.js";
import { isSameSet } from "../../src/planner/sets.js";
import type { Planner, ReadyPr } from "../../src/planner/types.js";
import type { Event } from "../../src/train/model/reduce.js";
import { entryOf, running } from "../../src/train/model/selectors.js";
import type { Candidate } from "../../src/train/model/state.js";
import { GATE, JOBS, type PipelinePolicy } from "./pipeline.js";
import { Driver, PLAIN } from "./planner-driver.js";

const TESTS = JOBS.map(({ name }) => ({ name, key: name.replace(/ \(.*/, "") }));
const WORKFLOW = [...TESTS, { name: GATE, key: GATE, needs: TESTS.map(({ key }) => key) }];
/** In minutes. A job that passes wakes no train, so that is noticed only on a routine look. */
const LOOKS_EVERY = 1;
/** Longer than any pause between two tests of a red base. After it the planner has stalled. */
const PATIENCE = 60;

export function pipelinePolicyOf(planner: Planner, maxBatch: number, strict = false): PipelinePolicy {
  return (world) => {
    const driver = new Driver(world, planner, { maxBatch, strict, pipeline: matricesOf(WORKFLOW) });
    let [lastPlan, lastNews] = [0, 0];

    const isTried = (pr: number) =>
      driver.state.candidates.some(({ members, result }) => result && isSameSet(members, [pr]));

    function queueEvents(): Event[] {
      const queued = [...world.waiting, ...world.pending];
      const ended = driver.state.entries.filter(({ pr, isEarly }) => isEarly && !world.pending.includes(pr));
      const arrivals = queued.filter((pr) => !entryOf(driver.state, pr));
      if (ended.length + arrivals.length === 0) return [];
      return [
        ...ended.flatMap(({ pr }): Event[] => [
          {
            type: "ownCiEnded",
            pr,
            failedJobs: causesOf(world.ownRun(pr).failedJobs),
            passedJobs: world.ownRun(pr).passedJobs,
          },
          ...(world.isUpToDate(pr) && world.isTested(pr) && !isTried(pr)
            ? [{ type: "ownCiReused" as const, pr, sha: "", tree: "", url: "" }]
            : []),
        ]),
        { type: "queueRead", admitted: queued.map((pr) => ({ pr, grant: "", head: "" })), stays: [] },
        ...arrivals.map((pr): Event => ({
          type: "becameReady",
          pr,
          isEarly: world.pending.includes(pr) || undefined,
          wasUpToDate: world.isUpToDate(pr) || undefined,
        })),
      ];
    }

    function runEvents(candidate: Candidate): Event[] {
      const { id, members, interim } = candidate;
      const run = driver.runs.get(id)!;
      const failedJobs = causesOf(run.failedJobs);
      if (!run.result && failedJobs.length === 0) return [];
      const green = run.result === "green";
      const result = {
        green,
        at: interim?.at ?? driver.now,
        why: "",
        failedJobs,
        passedJobs: [...run.passedJobs],
        rerunnable: green ? undefined : [],
      };
      const isFinal = green ? !members.some((pr) => world.pending.includes(pr)) : run.result === "red";
      if (isFinal)
        return [
          { type: "candidateFinished", candidate, result: green ? { ...result, at: driver.now } : result, passes: [] },
        ];
      return JSON.stringify(result) === JSON.stringify(interim)
        ? []
        : [{ type: "candidateProgressed", id, interim: result }];
    }

    function readQueue(): ReadyPr[] {
      return driver.state.entries.map(({ pr: number, ridingSince: queuedAt = 0, wasUpToDate, isEarly }) => {
        const { started, passedJobs } = world.ownRun(number);
        const ownRun = isEarly && { startedAt: driver.timeOf(started), passedJobs, current: world.isUpToDate(number) };
        return { ...PLAIN, number, queuedAt, zones: [], wasUpToDate, ownRun };
      });
    }

    return () => {
      const watched = running(driver.state);
      const events = [...watched.flatMap(runEvents), ...queueEvents()];
      if (events.length > 0) lastNews = world.now;
      if (events.length > 0 || world.now - lastPlan >= LOOKS_EVERY) {
        lastPlan = world.now;
        const progress = watched.flatMap(({ id, interim }): Event[] =>
          interim ? [] : [{ type: "candidateProgressed", id, passedSoFar: driver.runs.get(id)!.passedJobs }],
        );
        driver.record(...progress, ...events);
        const plan = driver.settle(readQueue);
        driver.record({ type: "failuresLeft" });
        for (const id of plan.rerun) {
          world.rerunFailed(driver.runs.get(id)!);
          driver.record({ type: "candidateRerun", id, runs: [] });
        }
        driver.start(plan.start);
      }
      // Only a base that failed leaves PRs waiting with nothing running. The train polls until its retest is due.
      const isWaitingForBase = world.running.length === 0 && world.waiting.length > 0;
      if (isWaitingForBase && world.now - lastNews < PATIENCE) world.wakeAt = world.now + LOOKS_EVERY;
    };
  };
}

function causesOf(failedJobs: readonly string[]): string[] {
  return withoutEchoes(WORKFLOW.filter(({ name }) => failedJobs.includes(name))).map(({ name }) => name);
}
