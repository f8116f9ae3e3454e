// Reduces all that CI has said about a commit, re-runs and repeats included, to what still stands.
import picomatch from "picomatch";
import type { CheckRun, CommitChecks, Status, Suite, WorkflowRun } from "../github/checks.js";
import { groupBy } from "../runtime/lists.js";

/** `parked` waits for a person, so it is not progressing. */
export type CheckOutcome = "passed" | "neutral" | "skipped" | "failed" | "cancelled" | "running" | "parked";

export interface Result {
  name: string;
  outcome: CheckOutcome;
  url: string | undefined;
  /** The suite of a check run, or the commit status itself. */
  source: { suite: Suite; status?: never } | { status: Status; suite?: never };
}

/** `broken` failed before any job began, as with invalid YAML. `empty` finished with every job skipped. */
export type RunOutcome = "passed" | "failed" | "cancelled" | "running" | "parked" | "broken" | "empty";

export interface RunResult {
  suite: Suite;
  run: WorkflowRun;
  outcome: RunOutcome;
}

export interface Evidence {
  results: Result[];
  /** For each workflow and event, the run that speaks for it. */
  runs: RunResult[];
}

/** Signalbox's own statuses and jobs, such as the one that wakes the train, test nothing. */
const OURS = /(^|\/ )(signalbox\b|wake[- ]train$)/i;
/** A run that is held for approval has no jobs to know it by [1.3]. */
const OUR_SIGNAL = /^merge-train-signal\.ya?ml$/;

const CONCLUSIONS: Record<string, CheckOutcome | undefined> = {
  SUCCESS: "passed",
  NEUTRAL: "neutral",
  SKIPPED: "skipped",
  CANCELLED: "cancelled",
  STALE: "cancelled",
  ACTION_REQUIRED: "parked",
};
const STATES: Record<string, CheckOutcome | undefined> = { SUCCESS: "passed", PENDING: "running", EXPECTED: "running" };

export function evidenceOf({ suites, statuses }: Omit<CommitChecks, "sha">): Evidence {
  // A result supersedes only one from the same producer: two workflows may each have a job named `test`.
  const producers = groupBy(
    suites.map(settled).sort((one, other) => one.id - other.id),
    ({ id, appId, run }) => [JSON.stringify(run ? [run.workflow, run.event] : (appId ?? `unknown App ${id}`))],
  );
  const fromStatuses = statuses
    .filter(({ context }) => !OURS.test(context))
    .map((status): Result => ({
      name: status.context,
      outcome: STATES[status.state] ?? "failed",
      url: status.url,
      source: { status },
    }));
  return {
    results: [...[...producers.values()].flatMap(standingResults), ...fromStatuses].sort(byNameAndUrl),
    runs: [...producers.values()].flatMap(standingRun),
  };
}

/** Every job that failed on the commit, even if it passed when it was run again. A status keeps no such history. */
export function failuresEver({ suites, statuses }: CommitChecks): Result[] {
  const jobs = suites.map(settled).flatMap((suite) =>
    suite.checks.map((check): Result => ({
      name: check.name,
      outcome: outcomeOf(check),
      url: check.url,
      source: { suite },
    })),
  );
  const { results } = evidenceOf({ suites: [], statuses });
  return [...jobs, ...results].filter(({ name, outcome }) => outcome === "failed" && !OURS.test(name));
}

/** GitHub ignores case in the names of statuses, but not in those of check runs. */
export function isNamed({ name, source }: Result, pattern: string): boolean {
  return matches(name, pattern, source.status !== undefined);
}

export function isGlob(pattern: string): boolean {
  return /[*?{]/.test(pattern);
}

export function matches(name: string, pattern: string, nocase = false): boolean {
  if (nocase ? name.toLowerCase() === pattern.toLowerCase() : name === pattern) return true;
  if (!isGlob(pattern)) return false;
  // A check's name is no path, so `*` crosses slashes, and only `*`, `?` and braces are special.
  const flat = (text: string): string => text.replaceAll("/", "\u2215");
  return picomatch.isMatch(flat(name), flat(pattern).replace(/[()[\]!+@|^$\\]/g, "\\$&"), {
    flags: nocase ? "is" : "s",
    dot: true,
  });
}

/** A job's check can stay in progress after its run has ended [14.4]. */
function settled(suite: Suite): Suite {
  if (!suite.run || suite.status !== "COMPLETED") return suite;
  return {
    ...suite,
    checks: suite.checks.map((check) =>
      check.status === "IN_PROGRESS" && check.conclusion ? { ...check, status: "COMPLETED" } : check,
    ),
  };
}

function standingResults(suites: readonly Suite[]): Result[] {
  let standing: Result[] = [];
  for (const suite of suites) {
    const own = resultsOf(suite);
    const isRealRun = own.some(hasExecuted);
    const isRepeating = runOutcomeOf(suite) === "running" && suite.run !== undefined;
    // Protection goes by a workflow's newest run [2.6], which has no jobs if it is invalid or held for approval [1.3].
    const isJobless = suite.run !== undefined && own.length === 0 && ["broken", "parked"].includes(runOutcomeOf(suite));
    const kept = standing.filter((older) => {
      if (isJobless) return older.outcome === "failed";
      const newer = own.filter(({ name }) => name === older.name);
      // A skip never covers a real result, or editing a title could turn a red commit green.
      if (newer.length > 0) return older.outcome !== "skipped" && newer.every(({ outcome }) => outcome === "skipped");
      return !(older.outcome === "cancelled" && isRealRun);
    });
    standing = [
      ...kept.map((older) => (isRepeating ? { ...older, outcome: "running" as const } : older)),
      ...own.filter(({ name }) => !kept.some((older) => older.name === name)),
    ];
  }
  return standing;
}

function resultsOf(suite: Suite): Result[] {
  const isRerun = (suite.run?.attempt ?? 1) > 1;
  // Within a first attempt, jobs of one name are different jobs. Anywhere else the newest has replaced the rest.
  const isLatest = (check: CheckRun): boolean =>
    (suite.run !== undefined && !isRerun) || !suite.checks.some(({ name, id }) => name === check.name && id > check.id);
  const isRerunning = isRerun && outcomeOf(suite) === "running";
  const latest = suite.checks.filter(isLatest);
  // A re-run that failed must have a job that did. If none shows, another job of the same name has covered it.
  const failures = suite.checks
    .filter((check) => outcomeOf(check) === "failed")
    .sort((one, other) => one.id - other.id);
  const isCovered = isRerun && outcomeOf(suite) === "failed" && !failures.some(isLatest);
  return [...latest, ...(isCovered ? failures.slice(-1) : [])]
    .filter((check) => !OURS.test(check.name))
    .map((check) => ({
      name: check.name,
      outcome: isRerunning ? "running" : outcomeOf(check),
      url: check.url,
      source: { suite },
    }));
}

function standingRun(suites: readonly Suite[]): RunResult[] {
  const runs = suites.flatMap((suite) => (suite.run ? [{ suite, run: suite.run, outcome: runOutcomeOf(suite) }] : []));
  const saysSomething = ({ suite, outcome }: RunResult): boolean =>
    outcome === "running" || outcome === "broken" || resultsOf(suite).some(hasExecuted);
  const deciding = runs.findLast(saysSomething) ?? runs.at(-1);
  const isOnlyOurs = deciding?.suite.checks.length && deciding.suite.checks.every(({ name }) => OURS.test(name));
  return deciding ? [isOnlyOurs && deciding.outcome !== "running" ? { ...deciding, outcome: "empty" } : deciding] : [];
}

function runOutcomeOf(suite: Suite): RunOutcome {
  const outcome = outcomeOf(suite);
  const unfinished = suite.checks.filter(({ status }) => status !== "COMPLETED");
  if (outcome === "running" && unfinished.length > 0 && unfinished.every(({ status }) => status === "WAITING")) {
    return "parked";
  }
  const isJobless = suite.checks.length === 0;
  if (outcome === "parked" && isJobless && OUR_SIGNAL.test(suite.run?.workflow ?? "")) return "empty";
  if (outcome === "running" || outcome === "parked" || outcome === "cancelled") return outcome;
  // A re-run had jobs once, so finding none is the moment in which they are being replaced.
  if (isJobless && (suite.run?.attempt ?? 1) > 1 && suite.conclusion !== "STARTUP_FAILURE") return "running";
  if (outcome === "failed") return isJobless ? "broken" : "failed";
  if (suite.checks.some((check) => !OURS.test(check.name) && outcomeOf(check) === "passed")) return "passed";
  return unfinished.length > 0 ? "running" : "empty";
}

function outcomeOf({ status, conclusion }: Pick<CheckRun, "status" | "conclusion">): CheckOutcome {
  if (status === "WAITING") return "parked";
  if (status !== "COMPLETED" || conclusion === undefined) return "running";
  return CONCLUSIONS[conclusion] ?? "failed";
}

function hasExecuted({ outcome }: Result): boolean {
  return outcome !== "skipped";
}

function byNameAndUrl(one: Result, other: Result): number {
  return one.name.localeCompare(other.name, "en") || (one.url ?? "").localeCompare(other.url ?? "", "en");
}

export function isRunning({ outcome }: { outcome: string }): boolean {
  return outcome === "running";
}
