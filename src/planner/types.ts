/** A pull request that may land as soon as it has been tested. */
export interface Rider {
  number: number;
  priority: boolean;
  /** Riders that must land before it, or with it. */
  dependsOn: readonly number[];
  /** Riders that it cannot share a run with. */
  conflictsWith: readonly number[];
  /** It shares a run with nobody. */
  alone: boolean;
  /** It may ride while the base is red. */
  fixesBase: boolean;
  /** Someone else holds one of its zones, so it cannot land for now. */
  held: boolean;
}

/** A test of the base plus some pull requests. */
export interface Run {
  id: number;
  /** Those that have not landed, in order. With none it is a test of the base itself. */
  members: readonly number[];
  /** Today's base plus the members is the very tree that it tests. */
  current: boolean;
  /** Someone other than the train has moved the base since it began. */
  outdated: boolean;
  /** Runs of one plan have the same start. */
  startedAt: number;
  /** Nothing while it is running. */
  result?: { green: boolean; at: number; failedJobs: readonly string[] } | undefined;
}

export interface Situation {
  now: number;
  slots: number;
  maxBatch: number;
  /** In the order in which they were queued. */
  riders: readonly Rider[];
  runs: readonly Run[];
  /** A landing stopped part of the way, so the base's tree has never been tested. */
  baseUntested: boolean;
}

export interface Plan {
  /** A green run. Landing or ejecting changes the situation, so plan again before starting anything. */
  land?: number | undefined;
  eject: { number: number; failedRuns: number[] }[];
  cancel: number[];
  start: number[][];
  /** For each rider, one sentence on what it is waiting for. */
  reasons: Map<number, string>;
}

/** Pure: the same situation always gives the same plan. */
export type Planner = (situation: Situation) => Plan;
