// Starts a worker for each claim, after looking at its issue once more.
import { BOARD } from "../claims/document.js";
import { dispatchOnce, readLastRun } from "../github/dispatch.js";
import { readIssues } from "../github/issues.js";
import { acceptedInputs, readWorkflow } from "../github/workflow-files.js";
import { DispatchError } from "../github/workflows.js";
import { currentOwner } from "../liveness/owner.js";
import { messageOf } from "../runtime/errors.js";
import type { Drain } from "./drain.js";
import { claimedTask, finishJob, setWorker, textDigest, workerOf, type ClaimedTask } from "./jobs.js";
import { mirror } from "./mirror.js";
import { endJob, type JobEnd } from "./outcomes.js";
import { whyBarred } from "./rank.js";

export type Launch = { issue: number; claim: string; model: string; adapter?: string };

export function launchOf({ issue, job: { claim, model, adapter } }: Pick<ClaimedTask, "issue" | "job">): Launch {
  return { issue, claim, model, ...(adapter && { adapter }) };
}

/** Adds each to `launched` as it goes, so that a fault cannot hide the workers that came before it. */
export async function launchAll(drain: Drain, tasks: readonly ClaimedTask[], launched: Launch[]): Promise<void> {
  for (const [index, task] of tasks.entries()) {
    try {
      if (await launch(drain, task)) launched.push(launchOf(task));
    } catch (error) {
      // What stopped this one would stop the rest, so their claims are given back at no cost.
      for (const each of tasks.slice(index)) {
        const isUnstartable = each === task && error instanceof DispatchError;
        const end: JobEnd = isUnstartable ? { kind: "launch-failed", why: error.message } : { kind: "withdrawn" };
        await giveBack(drain, each, end).catch(() => undefined);
      }
      throw error;
    }
  }
}

/** No worker was started, so the job ends as it was claimed, and uses up none of the day's launches. */
async function giveBack(drain: Drain, claimed: ClaimedTask, end: JobEnd): Promise<void> {
  const { issue, job } = claimed;
  await drain.store.update(BOARD, (board) => {
    const task = claimedTask(board, issue, job.claim);
    if (task) task.job = job;
    return endJob(board, issue, job.claim, end, drain.clock.now());
  });
  await mirror(drain, [claimed]);
}

/** It throws only when no worker can have been started. */
async function launch(drain: Drain, { issue, job }: ClaimedTask): Promise<boolean> {
  const { github, store, clock, settings, base } = drain;
  const found = (await readIssues(github, [issue])).get(issue);
  const change = !found
    ? "It is gone."
    : found.isPartial
      ? "GitHub's answer about it cannot be read."
      : textDigest(found) !== job.digest
        ? "Its text has changed."
        : whyBarred(found, job.heal !== undefined, settings);
  if (change) {
    drain.notes.push(`#${issue} was not started after all. ${change}`);
    await finishJob(drain, issue, job.claim, { kind: "withdrawn", leaveLabels: true });
    return false;
  }

  const workflow = drain.via === "workflow" ? settings.drain["worker-workflow"] : undefined;
  const source = workflow ? await readWorkflow(github, workflow) : undefined;
  const dispatch = workflow ? { workflow, lastRun: await readLastRun(github, { workflow, branch: base }) } : undefined;
  const caller = currentOwner(drain.env);
  const board = await store.update(BOARD, (current) => {
    const task = claimedTask(current, issue, job.claim);
    if (task?.job.phase !== "claimed") return current;
    Object.assign(task.job, { phase: "launching", at: clock.now(), dispatch });
    task.owed = { id: `${job.claim} began`, state: "in-progress" };
    // A matrix's workers are jobs of the caller's own run.
    if (drain.via === "matrix" && caller.run) setWorker(current, task, caller);
    return current;
  });
  const task = claimedTask(board, issue, job.claim);
  if (!task) return false;
  await mirror(drain, [task]);

  drain.startHere?.(task);
  if (workflow) {
    const offered = Object.fromEntries(Object.entries(launchOf(task)).map(([name, value]) => [name, String(value)]));
    await dispatchWorker(drain, task, workflow, acceptedInputs(source, offered));
  }
  return true;
}

/** From the dispatch on, a worker may exist. So a fault only warns, and a later pass finds out what became of it. */
async function dispatchWorker(
  drain: Drain,
  { issue, job }: ClaimedTask,
  workflow: string,
  inputs: Record<string, string>,
): Promise<void> {
  const { github, store, log, base } = drain;
  const doubt = (error: unknown): void => {
    log.warn(`It is not known yet which run has #${issue}. ${messageOf(error)}`);
  };
  const dispatch = await dispatchOnce(github, { workflow, branch: base, inputs });
  if (dispatch.kind === "in-doubt") doubt(dispatch.error);
  const id = dispatch.kind === "started" ? dispatch.id : undefined;
  if (id === undefined) return;
  await store
    .update(BOARD, (board) => {
      const task = claimedTask(board, issue, job.claim);
      if (task && !task.job.worker) {
        task.job.phase = "launched";
        setWorker(board, task, workerOf(github, id));
      }
      return board;
    })
    .catch(doubt);
}
