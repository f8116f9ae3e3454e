// What happens to the pull requests in the queue.
import { afterOwnRun } from "../../../planner/inference/history.js";
import type { Blocker } from "../../../policy/blocker.js";
import { MINUTE } from "../../../runtime/clock.js";
import { backOff } from "../../../runtime/poll.js";
import { unprovenOf } from "../control-runs.js";
import { entryOf, verdictOnTip } from "../selectors.js";
import type { Context, Draft, Entry, Thawed, Ticket, Update } from "../state.js";
import { forget, lastFailureOf, learnFromEjection, leaveRuns } from "./evidence.js";
import { endStay, noteBranchRun, noteStays, type Stay } from "./journal.js";

const RETRIES = { first: 5 * MINUTE, longest: 60 * MINUTE };
/** After this a pull request stops holding up its batch, and waits for GitHub's answer alone. */
const LANDING_WAITS = 2 * MINUTE;

const KEPT_COUNTS = 300;

export const QUEUE_EVENTS = {
  /** Nothing that was learnt about a pull request outlives its grant or its head. */
  queueRead(
    state: Draft,
    event: { admitted: Pick<Entry, "pr" | "grant" | "head">[]; stays: Stay[] },
    context: Context,
  ) {
    const isAdmitted = (entry: Entry): boolean =>
      event.admitted.some(({ pr, grant, head }) => pr === entry.pr && grant === entry.grant && head === entry.head);
    for (const { pr } of state.entries.filter((entry) => !isAdmitted(entry))) forget(state, pr);
    for (const each of event.admitted) if (!entryOf(state, each.pr)) state.entries.push({ ...each, conflictsWith: [] });
    noteStays(state, event.stays, context);
    const shown = [...(state.shown ?? []), ...event.stays].map(({ pr, head }) => [pr, { pr, head }] as const);
    state.shown = [...new Map(shown).values()];
  },

  /** GitHub forgets whether a pull request can merge each time the base moves, so its last answer is remembered. */
  mergeStatesRead(state: Draft, event: { states: Map<number, string>; toLand: readonly number[] }, { now }: Context) {
    for (const entry of state.entries) {
      const mergeState = event.states.get(entry.pr);
      const isAboutToLand = event.toLand.includes(entry.pr);
      if (mergeState !== "UNKNOWN") Object.assign(entry, { mergeState, unknownSince: undefined });
      else {
        if (isAboutToLand) entry.unknownSince ??= now;
        const isOverdue = isAboutToLand && now - (entry.unknownSince ?? now) > LANDING_WAITS;
        // Only a good state is worth remembering: a bad one may have been fixed since.
        if (isOverdue || entry.blockedSince !== undefined || entry.isHeld) entry.mergeState = undefined;
      }
    }
  },

  /** `prs` are all that wait for a reason of their own, and `held` those of them that have no deadline. */
  waitsDecided(state: Draft, { prs, held }: { prs: Set<number>; held: Set<number> }, { now }: Context) {
    for (const entry of state.entries) {
      entry.blockedSince = prs.has(entry.pr) ? (entry.blockedSince ?? now) : undefined;
      entry.isHeld = held.has(entry.pr) || undefined;
    }
  },

  rebaseAsked(state: Draft, { pr }: { pr: number }, { now }: Context) {
    const entry = entryOf(state, pr);
    if (entry) entry.rebaseAskedAt = now;
  },

  statusWritten(state: Draft, { head }: { head: string }) {
    const { [head]: count = 0, ...others } = state.statusCounts ?? {};
    state.statusCounts = { ...Object.fromEntries(Object.entries(others).slice(-KEPT_COUNTS)), [head]: count + 1 };
  },

  /** Their statuses say how their stays have ended. */
  statusesSettled(state: Draft, { prs }: { prs: number[] }) {
    state.shown = state.shown?.filter(({ pr }) => !prs.includes(pr));
  },

  becameReady(state: Draft, event: Pick<Thawed<Entry>, "pr" | "zones" | "wasUpToDate" | "isEarly">, { now }: Context) {
    const entry = entryOf(state, event.pr);
    if (!entry) return;
    entry.ridingSince ??= now;
    entry.zones ??= event.zones;
    entry.wasUpToDate ??= event.wasUpToDate;
    entry.isEarly ??= event.isEarly;
  },

  /** If it has failed, so would every run that it is in, and that says nothing against the other members. */
  ownCiEnded(state: Draft, event: { pr: number; failedJobs: string[]; passedJobs: string[] }) {
    const { pr, failedJobs: jobs, passedJobs } = event;
    const entry = entryOf(state, pr);
    if (!entry) return;
    entry.isEarly = undefined;
    state.history = afterOwnRun(state.history, jobs.length > 0 ? { zones: entry.zones ?? [], jobs } : undefined);
    if (jobs.length > 0) leaveRuns(state, pr, (job) => !passedJobs.includes(job));
  },

  /** For a refusal that is not its fault. It keeps its place, and is tried again, alone. */
  setAside(state: Draft, event: { pr: number; blocker: Blocker; unproven?: string[] }, { now }: Context) {
    const entry = entryOf(state, event.pr);
    if (!entry) return;
    const { code, why, fix } = event.blocker;
    const count = entry.obstacle?.count ?? 0;
    const until = now + backOff(RETRIES, count);
    entry.obstacle = { reason: { code, why, fix }, count: count + 1, until, unproven: event.unproven };
    Object.assign(entry, { update: undefined, rebaseAskedAt: undefined });
  },

  /** Whoever has just fixed the cause and started the train should not have to wait. */
  runBegan(state: Draft) {
    for (const { obstacle } of state.entries) if (obstacle?.count === 1) obstacle.until = 0;
  },

  /** A candidate that holds both sides was built before something else landed, and cannot be built again. */
  conflictFound(state: Draft, { pr, rivals }: { pr: number; rivals: number[] }) {
    entryOf(state, pr)?.conflictsWith.push(...rivals);
    for (const candidate of state.candidates.filter(({ members }) => members.includes(pr)))
      candidate.current &&= !rivals.some((rival) => candidate.members.includes(rival));
  },

  /** With no `update`, the request surely failed, through a fault of the set-up. */
  updateRequested(state: Draft, { pr, update }: { pr: number; update: Update | undefined }) {
    const entry = entryOf(state, pr);
    if (entry) entry.update = update;
  },

  /** These have failed with the base merged into them. The base's own next test excuses or blames each. */
  updatesFailed(state: Draft, { jobs }: { jobs: Map<number, string[]> }) {
    const failed = state.entries.filter(({ pr }) => jobs.has(pr));
    // A pass from before the failure does not show that CI still works.
    if (failed.some(({ failedUpdate }) => !failedUpdate) && verdictOnTip(state)?.green)
      for (const candidate of state.candidates) candidate.current &&= candidate.members.length > 0;
    const verdict = verdictOnTip(state);
    for (const entry of failed) {
      entry.failedUpdate ??= "doubted";
      if (!verdict || entry.failedUpdate !== "doubted") continue;
      if (!verdict.green) entry.failedUpdate = "excused";
      else if (unprovenOf(state, jobs.get(entry.pr) ?? []).length === 0) entry.failedUpdate = "blamed";
    }
  },

  /** If it fails again, or its CI is not one that can be run again, the base has passed in between. */
  excuseUsed(state: Draft, { pr }: { pr: number }) {
    const entry = entryOf(state, pr);
    if (entry) entry.failedUpdate = "blamed";
  },

  branchRunStarted: noteBranchRun,

  /** The comment and the label follow from this record, so a crash cannot leave one without the other. */
  ejected(
    state: Draft,
    event: { ticket: Ticket; blockers: Blocker[]; zones?: string[] | undefined },
    context: Context,
  ) {
    const { ticket, blockers, zones } = event;
    const [reason] = blockers.map(({ code, why, fix }) => ({ code, why, fix }));
    const failure = reason?.code === "failed-in-queue" ? reason.why : undefined;
    const failedRun = failure ? lastFailureOf(state, ticket) : undefined;
    endStay(state, ticket.pr, { outcome: "ejected", blockers, zones }, context);
    if (failure) learnFromEjection(state, ticket.pr);
    forget(state, ticket.pr);
    state.departures.push({ ...ticket, at: context.now, reason, failure, failedRun, tidied: false });
  },

  /** With no `digest`, nothing more is to be said to it. */
  commented(state: Draft, { pr, digest, open }: { pr: number; digest?: string; open: boolean }) {
    digest ??= state.notices.find((notice) => notice.pr === pr)?.digest ?? "";
    state.notices = [...state.notices.filter((notice) => notice.pr !== pr), { pr, digest, open }];
  },

  departureTidied(state: Draft, { pr, at }: { pr: number; at: number }) {
    for (const departure of state.departures.filter((each) => each.pr === pr && each.at === at))
      departure.tidied = true;
  },
};
