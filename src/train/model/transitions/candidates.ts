// What happens to candidates, and what their results say about the base.
import { klona } from "klona";
import { strikesOf } from "../../../planner/blame/proof.js";
import { blocker } from "../../../policy/blocker.js";
import type { Reason } from "../../../runtime/reason.js";
import { jobsInDoubt } from "../control-runs.js";
import { LOSSES_BEFORE } from "../selectors.js";
import type { Candidate, Context, Draft, Losses, Result, Thawed } from "../state.js";
import { dropCandidates, giveUpRuns } from "./evidence.js";
import { QUEUE_EVENTS } from "./queue.js";

const KEPT_PASSES = 1000;

export const CANDIDATE_EVENTS = {
  /** A verdict belongs to the CI that gave it, and to the steps that built its tree. */
  ciConfigured(state: Draft, { ci }: { ci: NonNullable<Draft["ci"]> }) {
    if (JSON.stringify(state.ci) !== JSON.stringify(ci))
      Object.assign(state, { ci, candidates: [], leftovers: [], losses: undefined });
  },

  candidateStarted(state: Draft, { candidate }: { candidate: Thawed<Candidate> }) {
    const { id, members, startedAt } = candidate;
    state.candidates.push(candidate);
    state.journal.runs.push({ id, members: [...members], startedAt });
    for (const stay of state.journal.rides) if (members.includes(stay.pr)) stay.runs++;
  },

  /** It ran at some earlier time, so it must not count as proof that CI works now. */
  ownCiReused(
    state: Draft,
    { pr, sha, tree, url }: { pr: number; sha: string; tree: string; url: string },
    { now }: Context,
  ) {
    const result = { green: true, at: now, why: "", failedJobs: [], url };
    const run = { startedAt: 0, runs: [], current: true, outdated: false, result };
    state.candidates.push({ id: ++state.lastCandidate, members: [pr], sha, tree, ...run });
  },

  candidateFinished(state: Draft, event: { candidate: Candidate; result: Thawed<Result>; passes: string[] }) {
    const { id, members, outdated, startedAt } = event.candidate;
    const { result, passes: jobs } = event;
    for (const candidate of state.candidates)
      if (candidate.id === id) Object.assign(candidate, { result, interim: undefined, passedSoFar: undefined });
    if (!outdated) CANDIDATE_EVENTS.basePassed(state, { jobs, since: members.length > 0 ? result.at : startedAt });
    const stillPass = Object.entries(state.passedOnBase ?? {}).filter(([job]) => !result.failedChecks?.includes(job));
    if (members.length === 0) state.passedOnBase = Object.fromEntries(stillPass);
    state.losses = undefined;
    if (!outdated) state.overtaken = undefined;
    for (const entry of state.entries) if (members.includes(entry.pr)) entry.losses = undefined;
  },

  /** An interim pass is taken back if it turns out to have more to run. */
  candidateProgressed(state: Draft, event: Pick<Thawed<Candidate>, "id" | "interim" | "passedSoFar">) {
    const { id, interim, passedSoFar } = event;
    for (const candidate of state.candidates)
      if (candidate.id === id) Object.assign(candidate, { interim, passedSoFar });
  },

  /** The attempt that failed stays as evidence, under an id that has no branch. */
  candidateRerun(
    state: Draft,
    { id, runs }: { id: number; runs: { id: number; attempt: number }[] },
    { now }: Context,
  ) {
    const failed = state.candidates.find((candidate) => candidate.id === id);
    if (!failed) return;
    const rerun = { firstStartedAt: failed.startedAt, runs };
    const candidate = { ...klona(failed), startedAt: now, result: undefined, rerun };
    failed.id = ++state.lastCandidate;
    CANDIDATE_EVENTS.candidateStarted(state, { candidate });
  },

  /** Their other runs are about to be cancelled, and their branches deleted. */
  failuresLeft(state: Draft) {
    for (const { result } of state.candidates) if (result) result.rerunnable = undefined;
  },

  /** It is nobody's fault, and is started again, but not for ever. */
  candidateLost(state: Draft, { candidate, reason }: { candidate: Candidate; reason: Reason }, context: Context) {
    const lost = blocker("ci-lost", reason);
    // Runs that were under way together, and were all cancelled at once, count as one loss.
    const isNews = (losses?: Losses): boolean => candidate.id > (losses?.upTo ?? 0);
    const after = (losses?: Losses): Losses => ({
      count: (losses?.count ?? 0) + 1,
      at: context.now,
      upTo: state.lastCandidate,
      reason: { code: lost.code, why: lost.why, fix: lost.fix },
    });
    dropCandidates(state, ({ id }) => id === candidate.id);
    if (isNews(state.losses)) state.losses = after(state.losses);
    for (const entry of state.entries.filter(({ pr, losses }) => candidate.members.includes(pr) && isNews(losses))) {
      entry.losses = after(entry.losses);
      if (entry.losses.count >= LOSSES_BEFORE.alarm)
        QUEUE_EVENTS.setAside(state, { pr: entry.pr, blocker: lost }, context);
    }
  },

  /** Before anyone is set aside, it is ruled out that a check skips a mixed batch, or a draft. */
  candidateIncomplete(
    state: Draft,
    { candidate, gaps }: { candidate: Candidate; gaps: { members: number[]; reason: Reason }[] },
    context: Context,
  ) {
    dropCandidates(state, ({ id }) => id === candidate.id);
    if (!candidate.current) return;
    const isAlone = candidate.members.length <= 1;
    if (isAlone) state.skipsDrafts = candidate.pull?.isDraft || undefined;
    for (const entry of state.entries) {
      const reason = gaps.find(({ members }) => members.includes(entry.pr))?.reason;
      // Any obstacle has it tested alone, and this one costs it no wait.
      if (reason && !isAlone) entry.obstacle ??= { reason, count: 0, until: 0 };
      else if (reason && !state.skipsDrafts)
        QUEUE_EVENTS.setAside(state, { pr: entry.pr, blocker: blocker("not-testable", reason) }, context);
    }
  },

  candidatesCancelled(state: Draft, { ids }: { ids: number[] }) {
    giveUpRuns(state, ids);
  },

  /** They can no longer land. With `isOutdated`, neither can anyone be blamed for their failure. */
  candidatesRetired(state: Draft, { ids, isOutdated = false }: { ids: number[]; isOutdated?: boolean }) {
    for (const candidate of state.candidates.filter(({ id }) => ids.includes(id)))
      Object.assign(candidate, { current: false, outdated: candidate.outdated || isOutdated });
  },

  /** Whoever was set aside for want of this need wait no longer. */
  basePassed(state: Draft, { jobs, since }: { jobs: string[]; since: number }) {
    const known = new Map([...jobs.map((job) => [job, since] as const), ...Object.entries(state.passedOnBase ?? {})]);
    state.passedOnBase = Object.fromEntries([...known].slice(0, KEPT_PASSES));
    for (const { obstacle } of state.entries)
      if (obstacle?.unproven?.every((job) => known.has(job)))
        Object.assign(obstacle, { until: 0, unproven: undefined });
  },

  /** The base may be what failed, so it must fail once more: at once, or after it has been set aside. */
  blameWithheld(state: Draft, { pr }: { pr: number }, context: Context) {
    const [, ...later] = strikesOf(pr, state.candidates);
    const jobs = jobsInDoubt(state, pr);
    dropCandidates(state, (candidate) => later.includes(candidate));
    const unproven = blocker("base-unproven", { jobs, base: context.base });
    if (jobs.length > 0) QUEUE_EVENTS.setAside(state, { pr, blocker: unproven, unproven: jobs }, context);
  },
};
