import { ACTIONS_APP } from "../model/accounts.js";
import { addSuite, latestCheckRuns, suitesOf, updateCheckRun } from "../model/checks.js";
import { Refusal } from "../model/errors.js";
import type { Actor, CheckRun, CheckStatus, Conclusion, WorkflowRun } from "../model/types.js";
import { subjectOf, type World } from "../model/world.js";

export type NewRun = Pick<WorkflowRun, "path" | "name" | "event" | "ref" | "sha" | "branch" | "actor"> &
  Partial<Pick<WorkflowRun, "inputs" | "pull" | "details" | "cause">>;

/** The latest attempt of each run that a judge has planned. */
export const attempts = new WeakMap<WorkflowRun, { windDown(): boolean }>();

/** Records a run and its suite. Nothing executes it until it is queued. */
export function createRun(world: World, fields: NewRun): WorkflowRun {
  const { pull, branch, path } = fields;
  const createdAt = world.times.latest(pull ? subjectOf(pull) : branch);
  const suite = addSuite(world, {
    sha: pull?.headSha ?? fields.sha,
    app: ACTIONS_APP,
    branch: pull?.fork ? undefined : branch,
    createdAt,
  });
  const previous = [...world.runs.values()].findLast((run) => run.path === path);
  suite.run = {
    ...fields,
    inputs: fields.inputs ?? {},
    id: world.nextId(),
    number: (previous?.number ?? 0) + 1,
    suite,
    triggeringActor: fields.actor,
    attempt: 1,
    status: "queued",
    createdAt,
    updatedAt: createdAt,
  };
  world.runs.set(suite.run.id, suite.run);
  return suite.run;
}

export function setRunStatus(world: World, run: WorkflowRun, status: CheckStatus, conclusion?: Conclusion): void {
  run.status = status;
  run.conclusion = conclusion;
  run.updatedAt = Math.max(run.createdAt, world.times.now());
}

export function queueRun(world: World, run: WorkflowRun): void {
  setRunStatus(world, run, "queued");
  world.events.emit("run", { action: "requested", run });
}

/** [1.3] A held run looks finished, and has no jobs. */
export function holdRun(world: World, run: WorkflowRun): void {
  setRunStatus(world, run, "completed", "action_required");
}

export function finishRun(world: World, run: WorkflowRun, conclusion: Conclusion): void {
  setRunStatus(world, run, "completed", conclusion);
  const leftOver = conclusion === "success" || conclusion === "failure" ? conclusion : "cancelled";
  for (const job of latestCheckRuns(run.suite)) {
    if (job.status !== "completed") updateCheckRun(world, job, { conclusion: leftOver });
  }
  world.events.emit("run", { action: "completed", run });
}

export function cancelRun(world: World, run: WorkflowRun, { force = false } = {}): void {
  if (run.status === "completed") throw new Refusal(409, "Cannot cancel a workflow run that is completed.");
  // [16.8]
  if (run.awaitsAttempt) throw new Refusal(409, "Cannot cancel a workflow re-run that has not yet queued");
  if (force || !attempts.get(run)?.windDown()) finishRun(world, run, "cancelled");
}

/** [16.7] Whether a re-run of failed jobs takes this one up. */
export function countsAsFailed({ settings }: World, { conclusion }: CheckRun): boolean {
  if (conclusion === "cancelled") return settings.rerunsCancelledJobs;
  return conclusion === "failure" || conclusion === "timed_out";
}

export function rerun(world: World, run: WorkflowRun, actor: Actor, { onlyFailed = false } = {}): void {
  // [16.5, 16.7]
  if (run.status !== "completed") throw new Refusal(403, "This workflow is already running");
  if (onlyFailed && !latestCheckRuns(run.suite).some((job) => countsAsFailed(world, job))) {
    throw new Refusal(403, "This workflow run cannot be retried");
  }
  const begin = () => {
    run.attempt++;
    run.triggeringActor = actor;
    run.repeatsOnlyFailures = onlyFailed;
    run.awaitsAttempt = false;
    queueRun(world, run);
  };
  if (world.settings.rerunDelay === 0) return begin();
  // [16.8]
  run.awaitsAttempt = true;
  setRunStatus(world, run, "queued");
  world.scheduler.after(world.settings.rerunDelay, begin);
}

export function deleteRun(world: World, { id, suite }: WorkflowRun): void {
  world.runs.delete(id);
  world.suites.set(
    suite.sha,
    suitesOf(world, suite.sha).filter((other) => other !== suite),
  );
}
