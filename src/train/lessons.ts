// What the planner keeps from a pull request that leaves the queue. Call these while its candidates are still there.
import { strikesOf } from "../planner/blame.js";
import { afterEjection, afterLanding, afterSoundRun } from "../planner/history.js";
import { isSameSet } from "../planner/sets.js";
import type { Candidate, TrainState } from "./state.js";

const KEPT_LEFTOVERS = 40;

export function learnFromLanding(state: TrainState, pr: number): void {
  state.history = afterLanding(state.history);
  state.history = provenSoundBy(state, pr).reduce(afterSoundRun, state.history);
  state.leftovers = without(pr, state.leftovers, () => false);
}

/** The results of the runs that have no other member left to land. Their trees were good, so a failure was a flake. */
export function provenSoundBy({ candidates }: TrainState, pr: number): NonNullable<Candidate["result"]>[] {
  // Unless the base was broken, and the run lacked what mended it.
  const wasBaseRedSince = (time: number): boolean =>
    candidates.some(({ members, result }) => members.length === 0 && result?.green === false && result.at > time);
  return candidates
    .filter(({ members, outdated, startedAt }) => isSameSet(members, [pr]) && !outdated && startedAt > 0)
    .flatMap(({ result, lacks, startedAt }) => (result && !(lacks && wasBaseRedSince(startedAt)) ? [result] : []));
}

export function learnFromEjection(state: TrainState, pr: number): void {
  const jobs = [...new Set(strikesOf(pr, state.candidates).flatMap(({ result }) => result?.failedJobs ?? []))];
  const zones = state.entries.find((entry) => entry.pr === pr)?.zones ?? [];
  state.history = afterEjection(state.history, { zones, jobs });
  keepLeftovers(state, pr, (job) => jobs.includes(job));
}

/** The runs that it was in still speak of their other members, but for the failures that may have been its doing. */
export function keepLeftovers(state: TrainState, pr: number, mayHaveBroken: (job: string) => boolean): void {
  const fresh = state.candidates.flatMap(({ members, result }) => {
    if (!result || !members.includes(pr)) return [];
    const { failedJobs, passedJobs = [], implicated } = result;
    return [{ members, failedJobs, passedJobs, implicated }];
  });
  state.leftovers = without(pr, [...state.leftovers, ...fresh], mayHaveBroken).slice(-KEPT_LEFTOVERS);
  state.candidates = state.candidates.filter(({ members }) => !members.includes(pr));
}

function without(
  pr: number,
  leftovers: TrainState["leftovers"],
  mayHaveBroken: (job: string) => boolean,
): TrainState["leftovers"] {
  return leftovers.flatMap((each) => {
    if (!each.members.includes(pr)) return [each];
    const members = each.members.filter((member) => member !== pr);
    const failedJobs = each.failedJobs.filter((job) => !mayHaveBroken(job));
    const saysAnything = members.length > 0 && failedJobs.length + each.passedJobs.length > 0;
    return saysAnything ? [{ ...each, members, failedJobs }] : [];
  });
}
