/** A pull request that may be tested. Unless it has an `ownRun`, it may land as soon as it has been. */
export interface ReadyPr {
  number: number;
  /** Since when it has been ready. */
  queuedAt: number;
  zones: readonly string[];
  priority: boolean;
  /** Pull requests that must land before it, or with it. */
  dependsOn: readonly number[];
  /** Pull requests that it cannot share a run with. */
  conflictsWith: readonly number[];
  /** It shares a run with nobody. */
  alone: boolean;
  /** It may be tested while the base is red. */
  fixesBase: boolean;
  /** Someone else holds one of its zones, so it cannot land for now. */
  held: boolean;
  /** Given while its own CI is running. Until that has passed, it neither lands nor is blamed. */
  ownRun?: OwnRun | undefined;
  /** It had all of the base when it was queued, so its own CI has looked for most ways in which it could fail. */
  wasUpToDate?: boolean | undefined;
}

export interface OwnRun {
  startedAt: number;
  passedJobs: readonly string[];
  /** It tests today's base plus the pull request just as a run of the train would, so its pass is enough to land. */
  current: boolean;
}

/** What a finished run says about its members. A job in neither list, as when it was skipped, says nothing. */
export interface Evidence {
  members: readonly number[];
  failedJobs: readonly string[];
  /** Nothing stands for every job that did not fail. */
  passedJobs?: readonly string[] | undefined;
  /** Members that changed a file which the failure names. */
  implicated?: readonly number[] | undefined;
}

/** A test of the base plus some pull requests. */
export interface Run {
  id: number;
  /** Those that have not landed, in order. With none it is a test of the base itself. */
  members: readonly number[];
  /** The other pull requests that it began with. */
  landed?: readonly number[] | undefined;
  /** Pull requests that have landed since, and that it was tested without. */
  lacks?: readonly number[] | undefined;
  /** Today's base plus the members is the very tree that it tests. */
  current: boolean;
  /** Since it began, someone other than the train has moved the base, or a member has named a dependency that it lacks. */
  outdated: boolean;
  /** Runs of one plan have the same start. */
  startedAt: number;
  /** Nothing until every job has passed, or one has failed. */
  result?: ({ green: boolean; at: number } & Omit<Evidence, "members">) | undefined;
  /** The jobs that have passed, while it has no result. */
  passedSoFar?: readonly string[] | undefined;
  /** It has failed, and its other jobs still hold its slot. */
  isFailing?: boolean | undefined;
  /** Its failed jobs can be run again by themselves, once it has ended. */
  canRerun?: boolean | undefined;
  /** Only the jobs that had failed ran from `startedAt`. */
  isRerun?: boolean | undefined;
}

/** Recent events count in full, and older ones fade, so neither is a whole number. */
export interface Tally {
  seen: number;
  failed: number;
}

/** What the repository's past has taught. */
export interface History {
  /** Pull requests that landed, or that CI ejected. */
  pulls: Tally;
  /** Runs of which every member went on to land, so that any failure was a flake. */
  soundRuns: Tally;
  /** Pull requests' own runs that ended while they were queued. */
  ownRuns: Tally;
  /** The jobs of the latest flakes. */
  flakyJobs: readonly string[];
  /** The latest pull requests that CI ejected, or that failed their own. */
  culprits: readonly { zones: readonly string[]; jobs: readonly string[] }[];
}

export interface Situation {
  now: number;
  slots: number;
  maxBatch: number;
  /** Nobody may land before a pull request that is ahead of it. */
  strict: boolean;
  /** In the order in which they were queued. */
  queue: readonly ReadyPr[];
  runs: readonly Run[];
  /** The jobs that CI is known to have, with the legs or shards of one matrix together. */
  pipeline: readonly (readonly string[])[];
  /** What is left of runs that have lost a member, or were cancelled. */
  leftovers: readonly Evidence[];
  history: History;
  /** The base must pass before anything lands, as after a landing that stopped part of the way. */
  baseUntested: boolean;
}

export interface Plan {
  /** A green run. Landing or ejecting changes the situation, so plan again before starting anything. */
  land?: number | undefined;
  eject: { number: number; failedRuns: number[] }[];
  /** One that is failing keeps its result. */
  cancel: number[];
  /** Runs whose failed jobs are to run again. */
  rerun: number[];
  /** Each in the order of the queue, and the shortest first, since one may be built on another. */
  start: number[][];
  /** For each pull request, one sentence on what it is waiting for. */
  reasons: Map<number, string>;
}

/** Pure: the same situation always gives the same plan. */
export type Planner = (situation: Situation) => Plan;
