// How a job's end changes the board. Nothing here reads or writes anything else.
import type { Board, Job, Task } from "../claims/document.js";
import type { State } from "../claims/states.js";
import { recovery } from "../runtime/reason.js";
import { noteCost, PAUSE, pauseTier } from "./spending.js";

/** Each `why` is whole sentences, safe as Markdown. */
export type JobEnd = Ending & { dollars?: number | undefined; rescue?: string | undefined };

type Ending =
  | { kind: "submitted"; pr: number }
  /** There is work, but it is not fit to merge. */
  | { kind: "draft"; pr: number; why: string }
  /** The worker finished, with nothing usable. */
  | { kind: "nothing"; why: string }
  /** There is work, but no retry would get it into a pull request until the repository's set-up is fixed. */
  | { kind: "unpublished"; why: string }
  /** Its provider's quota, rate limit or outage stopped the agent, which says nothing about the issue. */
  | { kind: "retry-later"; resetAt?: number | undefined }
  /** The worker crashed or was cancelled. */
  | { kind: "worker-failed"; why: string }
  | { kind: "launch-failed"; why: string }
  /** Its machine stopped working, which costs the issue nothing. */
  | { kind: "interrupted"; why: string }
  /** A person wants no more done on it for now. */
  | { kind: "stopped"; why: string }
  /** No work was begun, and nobody is at fault. With `leaveLabels`, somebody else has changed the issue's state. */
  | { kind: "withdrawn"; leaveLabels?: boolean };

export const LIMITS = { failedWorkers: 2, failedLaunches: 3, heals: 3, failuresInARow: 3 };
const FAILURES: readonly JobEnd["kind"][] = ["nothing", "worker-failed", "unpublished"];
const STOPPED = "Its provider stopped the agent, for a quota, a rate limit or an outage.";
const LONGEST_ERROR = 2000;

export function taskOf({ tasks }: Board, issue: number): Task | undefined {
  return tasks.find((task) => task.issue === issue);
}

/** Changes nothing unless that claim is still the issue's. */
export function endJob(board: Board, issue: number, claim: string, end: JobEnd, now: number): Board {
  const task = taskOf(board, issue);
  const job = task?.job;
  if (!task || job?.claim !== claim) return board;

  task.job = undefined;
  task.finishedAt = now;
  board.claims = board.claims.filter(({ id }) => id !== claim);
  if ("pr" in end) task.pr = end.pr;
  if ("why" in end) task.lastError = end.why.slice(0, LONGEST_ERROR).toWellFormed();
  if (end.dollars) noteCost(board, task, end.dollars, now);
  noteAttempt(board, task, job, end, now);
  const owed = consequenceOf(task, job, end);
  task.owed = owed && { id: `${claim} ended`, ...owed };

  if (end.kind === "submitted") board.breaker.workers = [];
  const hasFailed = end.kind === "launch-failed" ? job.worker !== undefined : FAILURES.includes(end.kind);
  if (hasFailed) noteFailure(board, "workers", `The worker on #${issue} failed.`);
  // Only what certainly never started is free: a run may pay for an agent without ever starting its task.
  const own = job.phase === "claimed" ? board.launches.indexOf(job.at) : -1;
  board.launches = board.launches.filter((_, index) => index !== own);
  return board;
}

/** What the next worker starts from, and when it may. */
function noteAttempt(board: Board, task: Task, job: Job, end: JobEnd, now: number): void {
  task.rescue = "pr" in end || end.kind === "nothing" ? undefined : (end.rescue ?? task.rescue);
  if (end.kind === "withdrawn" || end.kind === "launch-failed") return;
  if (end.kind !== "retry-later") {
    Object.assign(task, { answeredUpTo: "pr" in end ? job.at : task.answeredUpTo, isPutOff: undefined });
    return;
  }
  const until = pauseTier(board, job.model, end.resetAt, now);
  // The issue itself may be what runs into the limit, so the others then get the first turn.
  if (task.isPutOff) task.notBefore = until + PAUSE.usual;
  Object.assign(task, { isPutOff: true, lastError: STOPPED });
}

export function noteFailure({ breaker }: Board, streak: "workers" | "ejections", what: string): void {
  breaker[streak] = [...breaker[streak], what].slice(-LIMITS.failuresInARow);
  if (breaker[streak].length >= LIMITS.failuresInARow) breaker.open ??= breaker[streak].join(" ");
}

function consequenceOf(task: Task, { heal, phase }: Job, end: JobEnd): { state: State; comment?: string } | undefined {
  // After a heal that came to nothing the pull request is still there, and its attempts are counted by themselves.
  const back = heal ? "has-pr" : "ready";
  const error = task.lastError ?? "";
  const isFree = ["retry-later", "withdrawn", "launch-failed", "interrupted", "stopped"].includes(end.kind);
  if (heal && isFree) task.heals--;
  switch (end.kind) {
    case "submitted":
      Object.assign(task, { failedLaunches: 0, failedWorkers: 0, lastError: undefined });
      return { state: "has-pr" };
    case "draft":
      return {
        state: "needs-review",
        comment: `**A person is needed.** The work is in the draft #${end.pr}. ${error}`,
      };
    case "unpublished":
      return {
        state: "needs-review",
        comment: `**The work could not be published.** ${error}\n\nFix that, then make the issue ready again.`,
      };
    case "nothing":
      if (heal) return { state: back };
      return {
        state: "agent-failed",
        comment: `**The worker left nothing usable.** ${error}\n\nMake the issue ready again for another try.`,
      };
    case "stopped": {
      const step = heal
        ? `run \`signalbox transition --issue ${task.issue} --to has-pr\``
        : "make the issue ready again";
      return { state: "needs-review", comment: `**This was stopped.** ${error}\n\nTo have a worker go on, ${step}.` };
    }
    case "interrupted":
    case "retry-later":
      return { state: back };
    case "withdrawn":
      // The drain's own `in-progress` is always taken back, or an issue that is reopened would keep it for ever.
      return end.leaveLabels && phase === "claimed" ? undefined : { state: back };
    case "worker-failed":
      if (heal) return { state: back };
      if (++task.failedWorkers < LIMITS.failedWorkers)
        return { state: back, comment: `**The worker failed, so this is queued again.** ${error}` };
      return {
        state: "stealable",
        comment: `**Two workers have failed, so this is free for anyone to take.** ${error}\n\nMake the issue ready again for another try.`,
      };
    case "launch-failed":
      if (++task.failedLaunches < LIMITS.failedLaunches) return { state: back };
      return {
        state: "agent-failed",
        comment: `**This is parked: three times, no worker could be started.** ${error}\n\nFix that, then use ${recovery("release-claim")}.`,
      };
  }
}
