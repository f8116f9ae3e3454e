// A job that asks about the commit it runs on would otherwise find itself unfinished, and wait for itself.
import type { CheckRun, CommitChecks, Suite } from "../github/checks.js";
import { SECOND } from "../runtime/clock.js";
import type { Host } from "../runtime/command.js";
import { fromRunner } from "../runtime/fields.js";
import { text } from "../runtime/kinds.js";

export interface OwnJob {
  run: number;
  /** Its check run. Enterprise Server, act and the CLI may not know it [2.11]. */
  id: number | undefined;
  /** Its key in the workflow file, which is also its name unless it is given another. */
  key: string;
}

/** A job of some workflow, by the name of its check. */
export interface JobName {
  workflow: string;
  name: string;
}

/** For the input `job-id`. */
export const jobIdInput = fromRunner(
  text,
  "job.check_run_id",
  "The check run of the job that asks, which is never waited for. An action finds it by itself.",
);

/** How long after a job's end those that need it may still have no check run. */
const NEXT_JOB_SHOWS_WITHIN = 20 * SECOND;

export function ownJobOf(env: Host["env"], jobId?: string): OwnJob | undefined {
  const run = Number(env.GITHUB_RUN_ID);
  return run ? { run, id: Number(jobId) || undefined, key: env.GITHUB_JOB ?? "" } : undefined;
}

/**
 * The checks as they would be if the asking job did not exist, nor the `others` that cannot end before it does. Its
 * earlier runs go too: what the gate said last time is no evidence. `judge` does not require what is left out here.
 */
export function withoutOwnJob(
  checks: CommitChecks,
  own: OwnJob | undefined,
  now: number,
  others: readonly JobName[] = [],
): CommitChecks {
  const self = findOwnJob(checks, own);
  const jobs = self ? [self, ...others] : others;
  if (jobs.length === 0) return checks;
  const suites = checks.suites.flatMap((suite) => {
    const names = jobs.filter(({ workflow }) => workflow === suite.run?.workflow).map(({ name }) => name);
    // In the current attempt a namesake is another job, and one that may have failed.
    const isNamesake = ({ id }: CheckRun): boolean =>
      self?.suite === suite && suite.run?.attempt === 1 && id !== self.check.id;
    const isLeftOut = (check: CheckRun): boolean =>
      names.includes(check.name) && !(check.name === self?.name && isNamesake(check));
    return without(suite, suite.checks.filter(isLeftOut), now);
  });
  return { ...checks, suites, excused: jobs.map(({ name }) => name) };
}

/** Without an id it goes by its key, or by being the last job of its run. Until then it is not known. */
export function findOwnJob(
  { suites }: CommitChecks,
  own: OwnJob | undefined,
): (JobName & { suite: Suite; check: CheckRun }) | undefined {
  const suite = suites.find(({ run }) => run !== undefined && run.id === own?.run);
  if (!own || !suite?.run) return undefined;
  const active = suite.checks.filter(({ status }) => status !== "COMPLETED" && status !== "WAITING");
  const candidates = own.id
    ? [suite.checks.filter(({ id }) => id === own.id)]
    : [active.filter(({ name }) => name === own.key || name.endsWith(` / ${own.key}`)), active];
  const check = candidates.find(({ length }) => length === 1)?.[0];
  return check && { workflow: suite.run.workflow, name: check.name, suite, check };
}

/** A run in which nothing else is going counts as finished: what has not started by now needs the jobs that are gone. */
function without(suite: Suite, gone: readonly CheckRun[], now: number): Suite[] {
  if (gone.length === 0) return [suite];
  const checks = suite.checks.filter((check) => !gone.includes(check));
  if (checks.length === 0) return [];

  const blocking = gone.filter(({ status }) => status !== "COMPLETED");
  // Whatever followed a job that ended before ours began was queued no later than ours.
  const since = Math.max(now - NEXT_JOB_SHOWS_WITHIN, ...blocking.map(({ startedAt = -Infinity }) => startedAt));
  const isBusy = checks.some(({ status, completedAt = -Infinity }) => status !== "COMPLETED" || completedAt > since);
  const isOpen = suite.status !== "COMPLETED" && (isBusy || blocking.length === 0);
  // The run's own conclusion may be the doing of a job that is gone, so the others must speak for themselves.
  return [isOpen ? { ...suite, checks } : { ...suite, checks, status: "COMPLETED", conclusion: "NEUTRAL" }];
}
