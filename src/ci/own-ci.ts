// How far a pull request's own CI has got.
import { evidenceOf, isRunning, type Result, type RunResult } from "../gate/evidence.js";
import { asJob, relevantTo, type Job } from "../gate/judge.js";
import type { CheckRun, CommitChecks, Suite } from "../github/checks.js";
import { checkOf, type Deciders, type Member } from "./deciding.js";
import { pipelineJobOf, withoutEchoes, type PipelineJob } from "./pipeline.js";
import type { Roles } from "./roles.js";

export interface OwnCi {
  /** Those of its checks that would decide a candidate. */
  jobs: PipelineJob[];
  startedAt: number | undefined;
  isRunning: boolean;
  /** Those that can no longer fail. */
  passedJobs: string[];
  /** Those that doom it, even while a required gate has yet to say so. */
  failedJobs: string[];
  /** A run awaits approval, or a service that checks the pull request itself has yet to agree, as for a CLA. */
  awaitsPerson: boolean;
  /** Its tests, or the runs that they are in, have jobs going that the base does not wait for. */
  hasOptionalWork: boolean;
  /** The runs that have its tests, and have not ended. */
  going: Job[];
}

const SOME_JOB: CheckRun = {
  id: 0,
  name: "",
  status: "QUEUED",
  conclusion: undefined,
  url: undefined,
  startedAt: undefined,
};

export function ownCiOf({ pull, checks }: Member, deciders: Deciders, roles: Roles): OwnCi {
  const { results, runs } = evidenceOf(relevantTo(pull, checks));
  const deciding = results.filter(deciders.counts);
  const jobsOf = (some: readonly Result[]): PipelineJob[] => some.map((result) => pipelineJobOf(result, roles));
  const namesOf = (some: readonly { name: string }[]): string[] => [...new Set(some.map(({ name }) => name))];
  const isTest = (result: Result): boolean => !roles.whyCheckIsAboutPull(checkOf(result));
  const testing = new Set<Suite | undefined>(deciding.flatMap(({ source }) => source.suite ?? []));
  // A dispatch may have made up for a run that GitHub holds.
  const isParked = ({ outcome, run }: RunResult): boolean =>
    outcome === "parked" &&
    !runs.some((other) => other.run.workflow === run.workflow && /running|passed/.test(other.outcome));
  const starts = deciding.map(({ source }) => (source.suite ?? source.status).createdAt);
  return {
    jobs: jobsOf(deciding),
    startedAt: starts.length > 0 ? Math.min(...starts) : undefined,
    isRunning: [...results, ...runs].some(isRunning),
    passedJobs: namesOf(deciding.filter(({ outcome }) => ["passed", "neutral", "skipped"].includes(outcome))),
    failedJobs: namesOf(withoutEchoes(jobsOf(deciding.filter(deciders.isFatal)))),
    awaitsPerson:
      runs.some(isParked) ||
      results.some(
        (result) => isRunning(result) && !result.source.suite?.run && !isTest(result) && deciders.holdsUp(result),
      ),
    hasOptionalWork: results.some(
      (result) => isRunning(result) && !deciders.counts(result) && (isTest(result) || testing.has(result.source.suite)),
    ),
    going: runs.filter((run) => isRunning(run) && (testing.has(run.suite) || run.suite.checks.length === 0)).map(asJob),
  };
}

/** As they will be if all that is running passes. It is good only for telling what is worth waiting for. */
export function asIfPassed({ suites, statuses, ...rest }: CommitChecks): CommitChecks {
  const ended = <T extends { status: string }>(each: T): T =>
    each.status === "COMPLETED" ? each : { ...each, status: "COMPLETED", conclusion: "SUCCESS" };
  return {
    ...rest,
    suites: suites.map((suite) => {
      const isStarting = suite.run && suite.status !== "COMPLETED" && suite.checks.length === 0;
      return { ...ended(suite), checks: (isStarting ? [SOME_JOB] : suite.checks).map(ended) };
    }),
    statuses: statuses.map((status) => (status.state === "PENDING" ? { ...status, state: "SUCCESS" } : status)),
  };
}
