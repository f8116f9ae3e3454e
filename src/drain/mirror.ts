// Shows on each issue what the board says of it. What is owed is stored first, so a crash only delays it.
import { BOARD, type Task } from "../claims/document.js";
import { IssueStates } from "../claims/states.js";
import { upsertComment } from "../github/comments.js";
import { isLocalFault } from "../github/errors.js";
import { readIssues } from "../github/issues.js";
import { lastLabelling } from "../github/pulls.js";
import { RefusalError } from "../runtime/errors.js";
import type { Services } from "../services/services.js";
import { taskOf } from "./outcomes.js";

/** A fault with one issue only warns: what it is owed stays on the board for the next pass. */
export async function mirror(services: Services, tasks: readonly Task[]): Promise<void> {
  for (const task of tasks) {
    await mirrorOne(services, task).catch((error: unknown) => {
      if (!isLocalFault(error)) throw error;
      services.log.warn(`The labels of #${task.issue} are not up to date yet. ${error.why}`);
    });
  }
}

async function mirrorOne(services: Services, { issue }: Task): Promise<void> {
  const { github, store, log } = services;
  const { labels } = await services.config();
  // Read afresh, since showing a state that another drain or the worker has since replaced would undo theirs.
  const owed = taskOf(await store.read(BOARD), issue)?.owed;
  if (!owed) return;
  if (owed.comment) await upsertComment(github, issue, "drain", owed.comment, "issue");
  await new IssueStates(github, labels).move(issue, owed.state).catch((error: unknown) => {
    // A person has given it another state, such as `agent-skip`, and that stands.
    if (!(error instanceof RefusalError)) throw error;
    log.info(error.why);
  });
  const found = owed.state === "ready" ? (await readIssues(github, [issue])).get(issue) : undefined;
  await store.update(BOARD, (board) => {
    const task = taskOf(board, issue);
    if (task?.owed?.id === owed.id) task.owed = undefined;
    // Overtaken while the labels were changing, so they may be wrong: the state that a job implies is owed again.
    else if (task?.job && !task.owed && owed.state !== "in-progress")
      task.owed = { id: `${task.job.claim} again`, state: "in-progress" };
    if (task && found) task.labelling = lastLabelling(found, labels.ready)?.id;
    return board;
  });
}
