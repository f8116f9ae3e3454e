import { noHistory } from "../../src/planner/inference/history.js";
import type { ReadyPr, Run, Situation } from "../../src/planner/types.js";
import { MINUTE } from "../../src/runtime/clock.js";

export function readyPr(number: number, changes: Partial<ReadyPr> = {}): ReadyPr {
  const plain = {
    queuedAt: 0,
    zones: [],
    priority: false,
    dependsOn: [],
    conflictsWith: [],
    alone: false,
    fixesBase: false,
    held: false,
  };
  return { number, ...plain, ...changes };
}

let lastId = 0;

/** Times are in minutes here, and every run takes ten. */
export function running(members: number[], start = 0, changes: Partial<Run> = {}): Run {
  return { id: ++lastId, members, current: true, outdated: false, startedAt: start * MINUTE, ...changes };
}

function finished(green: boolean): typeof running {
  return (members, start = 0, changes = {}) =>
    running(members, start, { result: { green, at: (start + 10) * MINUTE, failedJobs: [] }, ...changes });
}

export const passed = finished(true);
export const failed = finished(false);

/** A run of CI with the jobs `api`, `web` and `lint`. */
export function judged(members: number[], failedJobs: string[], more: Partial<Run["result"]> = {}, start = 0): Run {
  const passedJobs = ["api", "web", "lint"].filter((job) => !failedJobs.includes(job));
  const result = { green: failedJobs.length === 0, at: (start + 10) * MINUTE, failedJobs, passedJobs, ...more };
  return running(members, start, { result });
}

/** The moment at which the latest of the runs started or finished. */
export function situation(queue: (number | ReadyPr)[], runs: Run[] = [], changes: Partial<Situation> = {}): Situation {
  return {
    now: Math.max(0, ...runs.map((run) => run.result?.at ?? run.startedAt)),
    slots: 4,
    maxBatch: 32,
    strict: false,
    leftovers: [],
    pipeline: [],
    history: noHistory(),
    queue: queue.map((each) => (typeof each === "number" ? readyPr(each) : each)),
    runs,
    baseUntested: false,
    ...changes,
  };
}
