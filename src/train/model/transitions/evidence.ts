// What the planner keeps from a pull request that leaves the queue. Call these while its candidates are still there.
import { strikesOf } from "../../../planner/blame/proof.js";
import { afterEjection, afterLanding, afterSoundRun } from "../../../planner/inference/history.js";
import { isSameSet } from "../../../planner/sets.js";
import type { Draft, FailedRun, Result, Ticket } from "../state.js";

const KEPT_LEFTOVERS = 40;

export function learnFromLanding(state: Draft, pr: number): void {
  state.history = afterLanding(state.history);
  state.history = provenSoundBy(state, pr).reduce(afterSoundRun, state.history);
  state.leftovers = without(pr, state.leftovers, () => false);
}

/** The results of the runs that have no other member left to land. Their trees were good, so a failure was a flake. */
export function provenSoundBy({ candidates }: Draft, pr: number): Result[] {
  // Unless the base was broken, and the run lacked what fixed it.
  const wasBaseRedSince = (time: number): boolean =>
    candidates.some(({ members, result }) => members.length === 0 && result?.green === false && result.at > time);
  return candidates
    .filter(({ members, outdated, startedAt }) => isSameSet(members, [pr]) && !outdated && startedAt > 0)
    .flatMap(({ result, lacks, startedAt }) => (result && !(lacks && wasBaseRedSince(startedAt)) ? [result] : []));
}

export function learnFromEjection(state: Draft, pr: number): void {
  const jobs = [...new Set(strikesOf(pr, state.candidates).flatMap(({ result }) => result?.failedJobs ?? []))];
  const zones = state.entries.find((entry) => entry.pr === pr)?.zones ?? [];
  state.history = afterEjection(state.history, { zones, jobs });
  leaveRuns(state, pr, (job) => jobs.includes(job));
}

export function lastFailureOf({ candidates, departures }: Draft, { pr, head }: Ticket): FailedRun | undefined {
  const { sha, builtOn, landed = [], result } = strikesOf(pr, candidates).at(-1) ?? {};
  const parts = [builtOn, ...landed.map((other) => departures.findLast((each) => each.pr === other)?.head), head];
  if (!sha || !result) return undefined;
  return {
    sha,
    jobs: result.failedJobs,
    url: result.url,
    parts: parts.every((part) => part !== undefined) ? parts : undefined,
  };
}

export function dropCandidates(state: Draft, isDropped: (candidate: Draft["candidates"][number]) => boolean): void {
  state.candidates = state.candidates.filter((candidate) => !isDropped(candidate));
}

export function forget(state: Draft, pr: number): void {
  state.entries = state.entries.filter((entry) => entry.pr !== pr);
  for (const entry of state.entries) entry.conflictsWith = entry.conflictsWith.filter((other) => other !== pr);
  leaveRuns(state, pr, () => true);
}

/** The runs that it was in still speak of their other members, but for the failures that may have been its doing. */
export function leaveRuns(state: Draft, pr: number, mayHaveBroken: (job: string) => boolean): void {
  const fresh = leftoversOf(state.candidates.filter(({ members }) => members.includes(pr)));
  state.leftovers = without(pr, [...state.leftovers, ...fresh], mayHaveBroken).slice(-KEPT_LEFTOVERS);
  dropCandidates(state, ({ members }) => members.includes(pr));
}

/** What the jobs of a cancelled run have shown still holds. */
export function giveUpRuns(state: Draft, ids: readonly number[]): void {
  const fresh = leftoversOf(state.candidates.filter(({ id }) => ids.includes(id)));
  state.leftovers = [...state.leftovers, ...fresh].slice(-KEPT_LEFTOVERS);
  dropCandidates(state, ({ id }) => ids.includes(id));
}

function leftoversOf(candidates: Draft["candidates"]): Draft["leftovers"] {
  return candidates.flatMap(({ members, interim, result = interim, passedSoFar = [] }) => {
    const { failedJobs = [], passedJobs = passedSoFar, implicated } = result ?? {};
    return members.length > 0 && failedJobs.length + passedJobs.length > 0
      ? [{ members, failedJobs, passedJobs, implicated }]
      : [];
  });
}

function without(
  pr: number,
  leftovers: Draft["leftovers"],
  mayHaveBroken: (job: string) => boolean,
): Draft["leftovers"] {
  return leftovers.flatMap((each) => {
    if (!each.members.includes(pr)) return [each];
    const members = each.members.filter((member) => member !== pr);
    const failedJobs = each.failedJobs.filter((job) => !mayHaveBroken(job));
    const saysAnything = members.length > 0 && failedJobs.length + each.passedJobs.length > 0;
    return saysAnything ? [{ ...each, members, failedJobs }] : [];
  });
}
