// What is kept of a finished candidate: the verdict, and what each job tells the planner.
import { pipelineJobOf, withoutEchoes } from "../../ci/pipeline.js";
import type { Roles } from "../../ci/roles.js";
import { evidenceOf, type Result as CheckResult } from "../../gate/evidence.js";
import type { CheckRun, CommitChecks } from "../../github/checks.js";
import { fullNameOf, passesIn } from "../model/control-runs.js";
import type { Result, Thawed, TrainState } from "../model/state.js";
import type { CiVerdict } from "../../ci/ci-verdict.js";

/** A job that is left out says nothing, which costs only time. */
const MOST_JOBS = { failed: 20, passed: 100 };

export function resultOf(
  verdict: CiVerdict & { kind: "green" | "red" | "failing" },
  { checks, roles }: { checks: CommitChecks; roles: Roles },
  state: TrainState,
  at: number,
): { result: Thawed<Result>; passes: string[] } {
  const { results } = evidenceOf(checks);
  const { why, failures } = verdict.kind === "green" ? { why: "", failures: [] } : verdict;
  const resultOfJob = (job: string): CheckResult | undefined =>
    results.find(({ name, outcome }) => name === job && /failed|running/.test(outcome));
  const causes = withoutEchoes(
    failures.map(({ name, url }) => {
      const found = resultOfJob(name);
      return { ...(found && pipelineJobOf(found, roles)), name, url };
    }),
  );
  const failedJobs = [...new Set(causes.map(({ name }) => name))].slice(0, MOST_JOBS.failed);
  const failed = results.filter(({ name, outcome }) => /failed|running/.test(outcome) && failedJobs.includes(name));
  const url = verdict.kind === "green" ? verdict.url : causes[0]?.url;
  const jobs = {
    failedChecks: [...new Set(failed.map(fullNameOf))],
    passedJobs: passedJobsIn(checks, state),
    rerunnable: verdict.kind === "green" ? undefined : rerunnableIn(failed, verdict.kind === "failing"),
  };
  return { result: { green: verdict.kind === "green", at, why, url, failedJobs, ...jobs }, passes: passesIn(results) };
}

export function passedJobsIn(checks: CommitChecks, { candidates }: TrainState): string[] {
  const { results } = evidenceOf(checks);
  // Two workflows may each have a job of one name.
  const doubtful = new Set(results.filter(({ outcome }) => outcome !== "passed").map(({ name }) => name));
  const passed = [...new Set(results.map(({ name }) => name))].filter((name) => !doubtful.has(name));
  // Those that have failed elsewhere come first, since it is they that tell the planner who is not to blame.
  const failedElsewhere = new Set(candidates.flatMap(({ result }) => result?.failedJobs ?? []));
  const kept = new Set([...passed.filter((name) => failedElsewhere.has(name)), ...passed].slice(0, MOST_JOBS.passed));
  return passed.filter((name) => kept.has(name));
}

/** GitHub runs failed jobs again only in a run of Actions that has ended, and may leave out those that it cancelled [16.7]. */
function rerunnableIn(failed: readonly CheckResult[], willEnd: boolean): Thawed<Result>["rerunnable"] {
  const isCancelled = ({ conclusion }: CheckRun): boolean => conclusion === "CANCELLED";
  const runs = failed.flatMap(({ source: { suite } }) =>
    suite?.run && (willEnd || suite.status === "COMPLETED") && !suite.checks.some(isCancelled) ? [suite.run] : [],
  );
  if (runs.length === 0 || runs.length < failed.length) return undefined;
  return [...new Set(runs)].map(({ id, attempt }) => ({ id, attempt }));
}
