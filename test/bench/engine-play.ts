// Plays one workload through the whole train, and counts what that took.
import { CANDIDATE_BRANCHES } from "../../src/github/candidates.js";
import { QUEUE_CONTEXT } from "../../src/github/checks.js";
import { HOUR, MINUTE } from "../../src/runtime/clock.js";
import { sum } from "../../src/runtime/numbers.js";
import { leftIn } from "../../src/train/view/statuses.js";
import type { Sandbox } from "../sandbox/index.js";
import type { WorkflowRun } from "../sandbox/model/types.js";
import type { LoggedCall } from "../sandbox/traffic/gateway.js";
import { Actions, type AppMode, WAKE_JOB, type Waking } from "./engine-actions.js";
import { Monorepo } from "./engine-monorepo.js";
import type { Repository } from "./engine-repository.js";
import type { Workload } from "./workloads.js";

const GIVE_UP_AFTER = 48 * HOUR;

export interface Play {
  waits: number[];
  calls: LoggedCall[];
  /** REST requests that counted against the budget. */
  rest: number;
  /** Those of them that set `signalbox/queue`. */
  statuses: LoggedCall[];
  /** For each estimate that a pull request was shown, its error as a share of the time that it then took to land. */
  estimates: { error: number; isFirst: boolean }[];
  /** The most in any window of that length, wherever GitHub's own windows begin. */
  peaks: { restPerHour: number; pointsPerHour: number; writesPerHour: number; writesPerMinute: number };
  billedMinutes: Actions["billedMinutes"];
  /** On candidates. One that is cancelled counts for as long as it ran. */
  ci: { runs: number; reruns: number; minutes: number; jobMinutes: number };
  deploys: number;
  failures: string[];
}

export function play(load: Workload, waking: Waking, app?: AppMode): Promise<Play> {
  return playIn(new Monorepo(load), waking, app);
}

export async function playIn(repository: Repository, waking: Waking, app?: AppMode): Promise<Play> {
  const actions = new Actions(repository, waking, app);
  const { github } = repository;
  const deadline = github.clock.now() + GIVE_UP_AFTER;
  repository.open();
  while (!repository.isDone || !actions.isIdle) {
    await github.advance(MINUTE);
    if (github.problems.length > 0) throw new Error(github.problems.join("\n"));
    if (github.clock.now() > deadline) throw new Error(`the train stalled: ${actions.failures.at(-1)}`);
  }
  if (!github.ci.passed(github.tree(), "ci.yml")) throw new Error("the train left an untested tree on the base");
  const deploys = github.ci.runs({ workflow: "deploy.yml" }).filter(({ actor }) => actor.app);
  if (deploys.some(({ sha }) => !github.ci.passed(github.tree(sha), "ci.yml"))) {
    throw new Error("the train deployed an untested tree");
  }

  const runs = github.ci.runs({ workflow: "ci.yml" }).filter(({ branch }) => branch.startsWith(CANDIDATE_BRANCHES));
  const calls = github.requests();
  const rest = calls.filter(({ kind, counted }) => kind === "rest" && counted);
  const queries = calls.filter(({ kind }) => kind === "graphql");
  // [6.2] Nobody knows which calls create content, so every write to the API is taken to.
  const writes = calls.filter(({ kind, write }) => write && kind !== "git-push");
  return {
    waits: repository.waits,
    calls,
    rest: rest.length,
    statuses: rest.filter(({ body }) => (body as { context?: string } | undefined)?.context === QUEUE_CONTEXT),
    estimates: estimatesIn(github),
    peaks: {
      restPerHour: peakOf(rest, HOUR),
      pointsPerHour: peakOf(queries, HOUR, ({ cost }) => cost),
      writesPerHour: peakOf(writes, HOUR),
      writesPerMinute: peakOf(writes, MINUTE),
    },
    billedMinutes: actions.billedMinutes,
    ci: {
      runs: runs.length,
      reruns: sum(runs.map(({ attempt }) => attempt - 1)),
      minutes: sum(runs.map(({ createdAt, updatedAt }) => updatedAt - createdAt)) / MINUTE,
      jobMinutes: sum(runs.map((run) => jobTimeOf(run, github.clock.now()))) / MINUTE,
    },
    deploys: deploys.length,
    failures: actions.failures,
  };
}

function jobTimeOf({ suite }: WorkflowRun, now: number): number {
  const jobs = suite.checkRuns.filter(({ name }) => name !== WAKE_JOB);
  // [16.6] A job that a re-run copied has its original's start, and did not run again.
  const executed = new Map(jobs.map((job) => [`${job.name} ${job.startedAt}`, job]));
  return sum([...executed.values()].map(({ startedAt, completedAt = now }) => completedAt - startedAt));
}

function estimatesIn({ world }: Sandbox): Play["estimates"] {
  return world.pulls().flatMap(({ headSha, merge }) => {
    const shown = (world.statuses.get(headSha) ?? []).flatMap(({ description, createdAt }) => {
      const left = leftIn(description ?? "", createdAt);
      return merge && left !== undefined ? [Math.abs(createdAt + left - merge.at) / (merge.at - createdAt)] : [];
    });
    return shown.map((error, index) => ({ error, isFirst: index === 0 }));
  });
}

export function peakOf(
  calls: readonly LoggedCall[],
  span: number,
  weigh: (call: LoggedCall) => number = () => 1,
): number {
  let [peak, inWindow, oldest] = [0, 0, 0];
  for (const call of calls) {
    inWindow += weigh(call);
    while (calls[oldest]!.at <= call.at - span) inWindow -= weigh(calls[oldest++]!);
    peak = Math.max(peak, inWindow);
  }
  return peak;
}
