import { MINUTE } from "../../../src/runtime/clock.js";
import { type Files, readFiles } from "../git/trees.js";
import type { Annotation, CheckRun, JobConclusion } from "../model/types.js";
import type { World } from "../model/world.js";

export interface Job {
  name: string;
  conclusion: JobConclusion;
  /** A minute on a virtual clock and nothing on the real one, unless given. `Infinity` never ends. */
  duration?: number;
  /** [14.22] How long it waits for a runner first. After a day GitHub cancels it. */
  queuedFor?: number;
  /** [14.23] `timeout-minutes`, after which GitHub cancels it. */
  timeout?: number;
  /** Jobs, or their names, that must end before this one appears. If one does not succeed, this one is skipped. */
  needs?: (string | Job)[];
  /** `if: always()`: it runs even if a job that it needs did not succeed, [16.4] or the run is cancelled. */
  always?: boolean;
  /** `if: !cancelled()`: it runs even if a job that it needs did not succeed. */
  unconditional?: boolean;
  /** Whatever its `conclusion`, it fails if a job that it needs failed or was cancelled. */
  gate?: boolean;
  /** [16.3] The name of its matrix, if that has `fail-fast`. When a leg fails, those that are going are cancelled. */
  failFast?: string;
  /** `continue-on-error`: its check fails, and the run does not. */
  tolerated?: boolean;
  /** The commit that it checks out. By default the run's. */
  commit?: string;
  annotations?: Annotation[];
  /** What its one step prints [2.20]. An outside CI that reports checks gives it as the check's summary. */
  log?: string;
  onStart?(check: CheckRun): void;
}

/** The commit that CI has checked out. For a pull request that is the test merge. */
export interface Checkout {
  ref: string;
  sha: string;
  tree: string;
  branch: string;
  readonly files: Files;
}

/** Decides how the jobs turn out. While it works, a virtual clock stands still. */
export type Judge<Subject> = (subject: Subject) => Job | Job[] | Promise<Job | Job[]>;

export interface Verdict {
  /** A workflow's path or an App's slug. */
  by: string;
  sha: string;
  tree: string;
  passed: boolean;
}

export function checkOut<Extra extends { ref: string; sha: string; branch: string }>(
  world: World,
  extra: Extra,
): Checkout & Extra {
  let files: Files | undefined;
  return {
    ...extra,
    tree: world.objects.treeOf(extra.sha),
    get files() {
      return (files ??= readFiles(world.objects, extra.sha));
    },
  };
}

export function durationOf(world: World, job: Job): number {
  return job.duration ?? (job.conclusion === "skipped" ? 0 : world.scheduler.simulated(MINUTE));
}

/** A judge that throws is a mistake in the story. It is recorded, and leaves no jobs. */
export async function consult<Subject>(world: World, judge: Judge<Subject>, subject: Subject): Promise<Job[]> {
  try {
    return [await judge(subject)].flat();
  } catch (error) {
    world.reportProblem(error);
    return [];
  }
}
