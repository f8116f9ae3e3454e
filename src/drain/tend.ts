// Looks after the work that workers have finished: its reviews, its gate, its failures and its end.
import { randomUUID } from "node:crypto";
import { BOARD, type Board, type Task } from "../claims/document.js";
import { DISPATCHES, repair } from "../gate/repair.js";
import { isLocalFault } from "../github/errors.js";
import { closeLinkedIssues } from "../github/linked-issues.js";
import { hasLabel } from "../github/pulls.js";
import { readWorkflow } from "../github/workflow-files.js";
import { once } from "../runtime/once.js";
import { code, pullSeries } from "../runtime/text.js";
import { storesAlike } from "../store/document.js";
import { whyPersonIsAwaited } from "./awaited.js";
import { startCi } from "./ci.js";
import type { Drain } from "./drain.js";
import type { Snapshot } from "./observe.js";
import { noteFailure, taskOf } from "./outcomes.js";
import { whyRetryIsSpent } from "./rank.js";
import { askForReviews, type Dispatches } from "./reviews.js";
import type { Need } from "./troubles.js";

/** Returns the board as it is afterwards. */
export async function recordEndings(
  drain: Drain,
  snapshot: Snapshot,
  needs: ReadonlyMap<number, Need>,
): Promise<Board> {
  const { issues, board: seen, agentPulls, progress, config } = snapshot;
  const moves = new Map<number, Omit<NonNullable<Task["owed"]>, "id">>();
  const merged: number[] = [];
  for (const issue of issues.filter((each) => hasLabel(each, config.labels["has-pr"]))) {
    const { number, closers } = issue;
    const [task, need] = [taskOf(seen, number), needs.get(number)];
    if (need?.kind === "person") {
      const comment = `**A person is needed.** ${need.why}\n\nTo hand it back to the workers, deal with that and run \`signalbox transition --issue ${number} --to has-pr\`.`;
      moves.set(number, { state: "needs-review", comment });
    }
    if (task?.job || task?.owed || agentPulls.has(number)) continue;

    // By now the drain has closed it if that was due, and has forgotten its task.
    const landed = closers.filter(({ state }) => state === "MERGED").map((pull) => pull.number);
    if (!task && issue.isReopened && landed.length > 0 && closers.every(({ state }) => state !== "OPEN")) {
      const comment = `**This was reopened after ${pullSeries(landed)} merged.** To have a worker try again, say in its text what is left, and run \`signalbox transition --issue ${number} --to ready\`.`;
      moves.set(number, hasLabel(issue, config.labels.ready) ? { state: "ready" } : { state: "needs-review", comment });
    }
    const recorded = task?.pr === undefined ? [] : [{ number: task.pr, state: progress.get(task.pr) }];
    // What was merged before the issue was reopened says nothing of this attempt.
    const all = [...closers.filter((pull) => pull.state === "OPEN" || pull.number >= (task?.pr ?? 0)), ...recorded];
    merged.push(...recorded.filter(({ state }) => state === "done").map((pull) => pull.number));
    if (all.length > 0 && all.every(({ state }) => state === "CLOSED" || state === "abandoned")) {
      const closed = pullSeries([...new Set(all.map((pull) => pull.number))]);
      moves.set(number, { state: "ready", comment: `**${closed} closed unmerged, so this is queued again.**` });
    }
  }
  for (const issue of issues) {
    const spent = whyRetryIsSpent(issue, snapshot);
    const comment = `**A person is needed.** ${spent ?? ""}\n\nMake the issue ready again to allow as much once more.`;
    if (spent) moves.set(issue.number, { state: "needs-review", comment });
  }
  for (const [issue, { state }] of moves) drain.notes.push(`#${issue} goes to ${code(config.labels[state])}.`);
  if (!drain.dryRun) await closeLinkedIssues(drain.github, merged);

  const listed = new Set(issues.map(({ number }) => number));
  const id = randomUUID();
  const change = (board: Board): Board => {
    countDepartures(board, snapshot);
    const isAsSeen = (issue: number): boolean => storesAlike(taskOf(board, issue), taskOf(seen, issue));
    const isOver = ({ issue, job, owed, pr }: Task): boolean =>
      !job && !owed && isAsSeen(issue) && (!listed.has(issue) || (pr !== undefined && merged.includes(pr)));
    board.tasks = board.tasks.filter((task) => !isOver(task));
    for (const [issue, move] of [...moves].filter(([each]) => isAsSeen(each))) {
      const earlier = taskOf(board, issue);
      const task = { ...earlier, issue, failedLaunches: 0, failedWorkers: 0, heals: 0, owed: { id, ...move } };
      if (move.state === "needs-review") task.spent = undefined;
      board.tasks = [...board.tasks.filter((each) => each !== earlier), task];
    }
    return board;
  };
  return drain.dryRun ? change(structuredClone(seen)) : drain.store.update(BOARD, change);
}

/** A fault with one pull request only warns. */
export async function assist(drain: Drain, { resting }: Snapshot, needs: ReadonlyMap<number, Need>): Promise<void> {
  const source = once((workflow) => readWorkflow(drain.github, workflow));
  let dispatches: Promise<Dispatches> | undefined;
  const read = { source, dispatches: () => (dispatches ??= drain.store.read(DISPATCHES)) };
  for (const [issue, facts] of resting) {
    const { pull, faults } = facts;
    for (const { why } of faults) drain.log.warn(`#${pull.number}: ${why}`);
    const need = needs.get(issue);
    try {
      // The reviewer comes after green CI, unless that CI waits for the reviewer.
      const isReviewDue = need?.kind === "review" || (need?.kind === "ci" && (await startCi(drain, facts, need)));
      const isReviewComing = isReviewDue && (await askForReviews(drain, facts, need.reviewers, read));
      const awaited = need && !isReviewComing && whyPersonIsAwaited(facts, need, drain.settings);
      if (awaited) drain.notes.push(awaited);
      const done = need?.kind === "repair" ? await repair(drain, pull.head, need.plan, drain.dryRun) : undefined;
      if (done) drain.notes.push(`#${pull.number}: ${done.why}`);
    } catch (error) {
      if (!isLocalFault(error)) throw error;
      drain.log.warn(`#${pull.number}: ${error.why}`);
    }
  }
}

/** An agent's pull request that lands ends a run of ejections. */
function countDepartures(board: Board, { train, board: seen }: Snapshot): void {
  const { breaker } = board;
  const isAgents = (pr: number): boolean => seen.tasks.some((task) => task.pr === pr);
  const fresh = train.departures.filter(({ at, pr }) => at > breaker.countedUpTo && isAgents(pr));
  for (const { pr, at, commit, failure } of fresh) {
    if (commit) breaker.ejections = [];
    if (failure) noteFailure(board, "ejections", `The train ejected #${pr} for failing CI.`);
    breaker.countedUpTo = at;
  }
}
