// Learns how often pull requests are bad and how often CI flakes.
import type { History, Tally } from "../types.js";

/** What is assumed of a new repository, and how much experience it takes to outweigh that. */
const AT_FIRST = {
  pulls: { seen: 100, failed: 3 },
  soundRuns: { seen: 50, failed: 1 },
  ownRuns: { seen: 20, failed: 2 },
};
/** The assumption is dropped once the rate, less one standard deviation, is so many times as high. */
const REFUTING = { times: 3, caution: { seen: 5, failed: 0 } };
/** An event's weight fades to about a third over this many later ones. */
const MEMORY = 500;
const KEPT = 50;

export function noHistory(): History {
  const none = (): Tally => ({ seen: 0, failed: 0 });
  return { pulls: none(), soundRuns: none(), ownRuns: none(), flakyJobs: [], culprits: [] };
}

export function afterLanding(history: History): History {
  return { ...history, pulls: count(history.pulls, false) };
}

export function afterEjection(history: History, culprit: History["culprits"][number]): History {
  return { ...history, pulls: count(history.pulls, true), culprits: [...history.culprits, culprit].slice(-KEPT) };
}

/** With a `culprit`, it failed. Which jobs a mistake breaks is much the same wherever it is caught. */
export function afterOwnRun(history: History, culprit?: History["culprits"][number]): History {
  const culprits = culprit ? [...history.culprits, culprit].slice(-KEPT) : history.culprits;
  return { ...history, ownRuns: count(history.ownRuns, culprit !== undefined), culprits };
}

export function afterSoundRun(history: History, result: { green: boolean; failedJobs: readonly string[] }): History {
  const flakyJobs = [...history.flakyJobs, ...result.failedJobs].slice(-KEPT);
  return { ...history, soundRuns: count(history.soundRuns, !result.green), flakyJobs };
}

/** `waiting` tallies the pull requests under test. Culprits leave later than the rest, so without it the rate would be low. */
export function badRate({ pulls }: History, waiting: Tally): number {
  const measured = rateOf(REFUTING.caution, pulls, waiting);
  const failed = pulls.failed + waiting.failed;
  // Where far more are bad than was assumed, the queue would be swamped before the assumption had faded.
  const isRefuted = measured * (1 - 1 / Math.sqrt(failed)) > REFUTING.times * rateOf(AT_FIRST.pulls);
  return isRefuted ? measured : rateOf(AT_FIRST.pulls, pulls, waiting);
}

export function ownFailureRate({ ownRuns }: History): number {
  return rateOf(AT_FIRST.ownRuns, ownRuns);
}

export function flakeRate({ soundRuns }: History): number {
  return rateOf(AT_FIRST.soundRuns, soundRuns);
}

/** The chance that one job, of so many, fails a sound tree. */
export function flakeRateOf(job: string, jobCount: number, history: History): number {
  const { flakyJobs } = history;
  const share = (flakyJobs.filter((each) => each === job).length + 8 / jobCount) / (flakyJobs.length + 8);
  return flakeRate(history) * share;
}

function count({ seen, failed }: Tally, hasFailed: boolean): Tally {
  const fade = 1 - 1 / MEMORY;
  return { seen: seen * fade + 1, failed: failed * fade + Number(hasFailed) };
}

function rateOf(...tallies: Tally[]): number {
  const { failed, seen } = tallies.reduce((all, each) => ({
    failed: all.failed + each.failed,
    seen: all.seen + each.seen,
  }));
  return failed / seen;
}
