// Shows on each issue what the board says of it. What is owed is stored first, so a crash only delays it.
import { randomUUID } from "node:crypto";
import { BOARD, type Task } from "../claims/document.js";
import { IssueStates, type State } from "../claims/states.js";
import { upsertComment } from "../github/comments.js";
import { isLocalFault } from "../github/errors.js";
import { readIssues, type Issue } from "../github/issues.js";
import { hasLabel, lastLabelling } from "../github/pulls.js";
import { canWrite } from "../github/repository.js";
import { RefusalError } from "../runtime/errors.js";
import { sentence } from "../runtime/reason.js";
import type { Services } from "../services/services.js";
import { taskOf } from "./outcomes.js";
import { trustIn } from "./trust.js";

type Owed = NonNullable<Task["owed"]>;

/** Only a person takes an issue out of these. */
const FINAL_STATES: readonly State[] = ["agent-skip", "needs-review", "stealable", "agent-failed"];

/** A fault with one issue only warns: what it is owed stays on the board for the next pass. */
export async function mirror(services: Services, tasks: readonly Task[]): Promise<void> {
  for (const { issue } of tasks) {
    try {
      const isOvertaken = await mirrorOne(services, issue);
      if (isOvertaken) await mirrorOne(services, issue);
    } catch (error) {
      if (!isLocalFault(error)) throw error;
      services.log.warn(`The labels of #${issue} are not up to date yet. ${error.why}`);
    }
  }
}

/** Says whether something is still owed. */
async function mirrorOne(services: Services, issue: number): Promise<boolean> {
  const { github, store } = services;
  // Read afresh, since showing a state that another drain or the worker has since replaced would undo theirs.
  const seen = taskOf(await store.read(BOARD), issue);
  const owed = seen?.owed;
  if (!owed) return false;
  const found = (await readIssues(github, [issue])).get(issue);
  const vouching = found && (await show(services, found, seen, owed));

  const id = randomUUID();
  const board = await store.update(BOARD, (current) => {
    const task = taskOf(current, issue);
    if (!task) return current;
    Object.assign(task, vouching);
    const latest = task.owed?.state ?? task.shown;
    if (task.owed?.id === owed.id) Object.assign(task, { owed: undefined, shown: owed.state });
    // These labels may have been written over newer ones. The new id keeps whoever wrote those from calling them done.
    else if (latest && latest !== owed.state) task.owed = { ...task.owed, id, state: latest };
    return current;
  });
  return taskOf(board, issue)?.owed !== undefined;
}

/** Returns what to remember of a `ready` label that is the drain's own. */
async function show(
  services: Services,
  issue: Issue,
  task: Task,
  owed: Owed,
): Promise<Pick<Task, "labelling" | "vouchedAt"> | undefined> {
  const { github, log } = services;
  const { labels } = await services.config();
  const states = new IssueStates(github, labels);
  const put = async (state: State, comment?: string): Promise<undefined> => {
    const from = await states.read(issue.number);
    const to = FINAL_STATES.find((each) => from.includes(each)) ?? state;
    if (comment && to === state) await upsertComment(github, issue.number, "drain", comment, "issue");
    // An `in-progress` that outlived its job would keep every worker away for good.
    const latest = to === state && state !== "in-progress" ? "in-progress" : undefined;
    await states.move(issue.number, to, latest).catch((error: unknown) => {
      if (!(error instanceof RefusalError)) throw error;
      log.info(error.why);
    });
  };
  if (owed.state !== "ready") return put(owed.state, owed.comment);

  // With a person's token, the label would look like their word for the text.
  const trust = hasLabel(issue, labels.ready)
    ? undefined
    : await trustIn(issue, task, labels.ready, (login) => canWrite(github, login));
  if (trust?.distrust) {
    const advice = { ...trust.distrust, fix: "Someone with write access must read it, and make it ready again." };
    return put("needs-review", `**This is not queued again.** ${sentence(advice)}`);
  }
  await put("ready", owed.comment);
  const after = (await readIssues(github, [issue.number])).get(issue.number);
  return { labelling: after && lastLabelling(after, labels.ready)?.id, vouchedAt: (trust ?? task).vouchedAt };
}
