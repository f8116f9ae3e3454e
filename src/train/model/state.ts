// What a train remembers between runs. Whatever GitHub can tell again is left out. The planner's types explain the
// fields that are kept for it.
import * as z from "zod";
import type { Config } from "../../config/schema.js";
import { noHistory } from "../../planner/inference/history.js";
import type { History } from "../../planner/types.js";
import { reasonSchema } from "../../runtime/reason.js";
import { refOf, type Document } from "../../store/document.js";
import type { RideRow, RunRow } from "../../telemetry/rows.js";

const reason = reasonSchema.extend({ code: z.string().optional() });
const mergeMethod = z.enum(["squash", "merge", "rebase", "fast-forward"]);

/** Runs that ended with no verdict, one after another. */
const losses = z.object({
  count: z.number(),
  at: z.number(),
  /** The newest candidate when the last one was counted. */
  upTo: z.number(),
  reason,
});

/** A request to merge the base into a pull request, whose new head has yet to show. */
const update = z.object({
  at: z.number(),
  tries: z.number(),
  /** `lastRun` is the workflow's newest run before the request. */
  refresh: z.object({ workflow: z.string(), lastRun: z.number() }).optional(),
});

const obstacle = z.object({
  reason,
  count: z.number(),
  until: z.number(),
  /** Jobs that it has failed, and that are not known to pass without it. */
  unproven: z.array(z.string()).optional(),
});

const entry = z.object({
  pr: z.number(),
  grant: z.string(),
  head: z.string(),
  /** When it was first ready. */
  ridingSince: z.number().optional(),
  /** It had all of the base then. */
  wasUpToDate: z.literal(true).optional(),
  /** It became ready while its own CI was running, and that has not been seen to end. */
  isEarly: z.literal(true).optional(),
  /** Looked up only once a run has finished, since a landing needs the same look-up. */
  zones: z.array(z.string()).optional(),
  /** Since when it has been waiting for a reason of its own. */
  blockedSince: z.number().optional(),
  /** It waits for something with no deadline, such as a review. */
  isHeld: z.literal(true).optional(),
  /** Its bot has been asked to rebase this head. */
  rebaseAskedAt: z.number().optional(),
  /** GitHub forgets this whenever the base moves, which is no reason to stop testing. */
  mergeState: z.string().optional(),
  /** Since when it has been about to land, with GitHub unable to say that it can. */
  unknownSince: z.number().optional(),
  conflictsWith: z.array(z.number()),
  /** Something that refused it, and that only another try can show to be gone. */
  obstacle: obstacle.optional(),
  losses: losses.optional(),
  update: update.optional(),
  /** Its head, which the train updated, has failed. The base's own next test leaves it `excused` or `blamed`. */
  failedUpdate: z.enum(["doubted", "excused", "blamed"]).optional(),
});

const attempts = z.array(z.object({ id: z.number(), attempt: z.number() }));

const result = z.object({
  green: z.boolean(),
  at: z.number(),
  why: z.string(),
  failedJobs: z.array(z.string()),
  /** The same with their workflows, since two of those may each have a job of one name. */
  failedChecks: z.array(z.string()).optional(),
  passedJobs: z.array(z.string()).optional(),
  implicated: z.array(z.number()).optional(),
  /** The runs that failed, for as long as their failed jobs can be run again. */
  rerunnable: attempts.optional(),
  url: z.string().optional(),
});

const candidate = z.object({
  id: z.number(),
  /** Those that have not landed, in order. */
  members: z.array(z.number()),
  landed: z.array(z.number()).optional(),
  lacks: z.array(z.number()).optional(),
  sha: z.string(),
  tree: z.string(),
  /** The tip of the base that it was built on. */
  builtOn: z.string().optional(),
  startedAt: z.number(),
  /** Those that were dispatched. An id is missing if GitHub did not tell it, or its reply was lost. */
  runs: z.array(z.object({ workflow: z.string(), id: z.number().optional() })),
  /** The workflows that its other events start, each as often as it is started. */
  awaited: z.array(z.string()).optional(),
  /** Given if it was opened as a pull request. */
  pull: z.object({ number: z.number(), isDraft: z.boolean() }).optional(),
  current: z.boolean(),
  outdated: z.boolean(),
  result: result.optional(),
  /** Its jobs that have passed, while it has no verdict. They are still evidence if it is given up. */
  passedSoFar: z.array(z.string()).optional(),
  /** A failure while its other jobs go on, or a pass while a member's own CI does. Only the planner goes by it. */
  interim: result.optional(),
  /** Given once its failed jobs have been started again, which is when `startedAt` is then from. */
  rerun: z.object({ firstStartedAt: z.number(), runs: attempts }).optional(),
});

const leftover = z.object({
  members: z.array(z.number()),
  failedJobs: z.array(z.string()),
  passedJobs: z.array(z.string()),
  implicated: z.array(z.number()).optional(),
});

const tally = z.object({ seen: z.number(), failed: z.number() });
const history: z.ZodType<History> = z.object({
  pulls: tally,
  soundRuns: tally,
  ownRuns: tally.default(noHistory().ownRuns),
  flakyJobs: z.array(z.string()),
  culprits: z.array(z.object({ zones: z.array(z.string()), jobs: z.array(z.string()) })),
});

const ticket = z.object({
  pr: z.number(),
  head: z.string(),
  /** The label event that queued it. A later one queues it afresh. */
  labelling: z.string().optional(),
  /** The pull request above it in a stack, if the label was that one's. */
  via: z.number().optional(),
  /** Its head before the train updated it, which is the one that other branches were built on. */
  queuedAs: z.string().optional(),
});

const landing = z.object({
  candidate: z.number(),
  method: mergeMethod,
  /** For a fast-forward, the commit that takes all the steps at once. */
  commit: z.string().optional(),
  /** When it first began, however often it has been taken up since. */
  at: z.number(),
  /** The merges still to be made, each with the tree that it must leave on the base. */
  steps: z.array(ticket.extend({ tree: z.string() })),
});

/** The last run that it failed: enough to quote its logs, and to build its tree again. */
const failedRun = z.object({
  sha: z.string(),
  jobs: z.array(z.string()),
  url: z.string().optional(),
  /** The base, and the heads that were merged into it. */
  parts: z.array(z.string()).optional(),
});

const departure = ticket.extend({
  at: z.number(),
  /** Given if it landed. */
  commit: z.string().optional(),
  /** Given if it was ejected. An older release drops it once it has been told. */
  reason: reason.optional(),
  /** Given if CI ejected it: what failed. */
  failure: z.string().optional(),
  failedRun: failedRun.optional(),
  tidied: z.boolean(),
});

const followUp = z.object({
  workflow: z.string(),
  before: z.string(),
  after: z.string(),
  /** The workflow's newest run before the first try at dispatching it. A newer one shows that the try got through. */
  lastRun: z.number().optional(),
});

const journal = z.object({
  /** The stays in the queue and the runs that have not ended. */
  rides: z.array(
    z.object({ pr: z.number(), queuedAt: z.number(), runs: z.number(), branchRuns: z.array(z.string()).optional() }),
  ),
  runs: z.array(z.object({ id: z.number(), members: z.array(z.number()), startedAt: z.number() })),
  /** Checked when the log is read, so that a bad row cannot make the train's state unreadable. */
  unwritten: z.array(z.custom<RideRow | RunRow>()),
});

const ci = z.object({
  workflows: z.array(z.string()),
  checks: z.array(z.string()),
  method: mergeMethod,
  /** A state without it has verdicts that did not ask whether the deciding jobs ran, and so are not used. */
  pullChecks: z.array(z.string()).optional(),
});

const caller = z.object({
  login: z.string(),
  hasWorkflowToken: z.boolean(),
  afterMerge: z.array(z.string()).optional(),
});

const stateSchema = z.object({
  revision: z.number(),
  /** What the candidates were built and judged by. */
  ci: ci.optional(),
  /** How the train last ran, for those who look at it from elsewhere. */
  caller: caller.optional(),
  /** Something in CI that no workflow file shows has skipped a draft. */
  skipsDrafts: z.literal(true).optional(),
  /** Since when the base is known to pass each job. A push by someone else empties it. */
  passedOnBase: z.record(z.string(), z.number()).optional(),
  /** The last commit that someone else put on the base. */
  foreignTip: z.string().optional(),
  /** When someone else last moved the base, since a test last ended in time, and how many tests that has wasted. */
  overtaken: z.object({ times: z.array(z.number()), tests: z.number() }).optional(),
  /** The base before a landing whose last merge was to start the deploys, until that merge is made. */
  undeployedSince: z.string().optional(),
  /** When `GITHUB_TOKEN` was last refused a merge, in a train that acts as someone else. */
  quietMergeRefusedAt: z.number().optional(),
  tip: z.string().optional(),
  /** The base before the train's merges began, until the tree that they led to is known to pass. */
  untestedSince: z.string().optional(),
  /** Classic protection was last seen to require branches to be up to date. */
  upToDateOnly: z.literal(true).optional(),
  entries: z.array(entry),
  lastCandidate: z.number(),
  candidates: z.array(candidate),
  leftovers: z.array(leftover).default([]),
  history: history.default(noHistory),
  losses: losses.optional(),
  landing: landing.optional(),
  departures: z.array(departure),
  followUps: z.array(followUp),
  /** The train's comments. One that is `open` describes a pull request in the queue. */
  notices: z.array(z.object({ pr: z.number(), digest: z.string(), open: z.boolean() })),
  journal: journal.default(noJournal),
  /** When the pushes that trains have made will have been paid off, at the rate that GitHub advises. */
  pushesPaidAt: z.number().optional(),
  /** The same for writes to the API. */
  writesPaidAt: z.number().optional(),
  /** Those that the train has given Renovate's label, for as long as they have it. */
  labelledForRebase: z.array(z.number()).optional(),
  /** The heads that have `signalbox/queue` or are about to, until it says how their stay has ended. */
  shown: z.array(z.object({ pr: z.number(), head: z.string() })).optional(),
  /** How many statuses the train has set on each of the latest heads. */
  statusCounts: z.record(z.string(), z.number()).optional(),
  /** The commit status that was last set, as `<sha> <state>`. */
  posted: z.string().optional(),
});

type Frozen<T> = T extends RideRow | RunRow ? T : { readonly [Key in keyof T]: Frozen<T[Key]> };
export type Thawed<T> = { -readonly [Key in keyof T]: Thawed<T[Key]> };

/** The state as the reducer has it. Everyone else gets a `TrainState`, which cannot be changed. */
export type Draft = z.output<typeof stateSchema>;
export type TrainState = Frozen<Draft>;
export type Entry = TrainState["entries"][number];
export type Candidate = TrainState["candidates"][number];
export type Result = NonNullable<Candidate["result"]>;
export type Landing = NonNullable<TrainState["landing"]>;
export type Departure = TrainState["departures"][number];
export type FailedRun = z.output<typeof failedRun>;
export type Update = z.output<typeof update>;
export type Losses = z.output<typeof losses>;
export type Ticket = z.output<typeof ticket>;
export type FollowUp = z.output<typeof followUp>;

/** What the reducer is told beside the events. */
export interface Context {
  base: string;
  config: Config;
  now: number;
}

export function trainDocument(base: string): Document<TrainState> {
  return {
    ref: refOf("train", base),
    // Not every reader of format 1 knows the method `fast-forward`, or an update that is `excused`.
    format: 2,
    schema: stateSchema,
    empty: {
      revision: 0,
      lastCandidate: 0,
      history: noHistory(),
      journal: noJournal(),
      entries: [],
      candidates: [],
      leftovers: [],
      departures: [],
      followUps: [],
      notices: [],
    },
  };
}

function noJournal(): z.output<typeof journal> {
  return { rides: [], runs: [], unwritten: [] };
}
