// What a worker has been given to do, and whether that still stands.
import { randomUUID } from "node:crypto";
import { BOARD } from "../../claims/document.js";
import { readIssues, type Issue } from "../../github/issues.js";
import { readProposal } from "../../github/proposals.js";
import { hasLabel } from "../../github/pulls.js";
import { readTips } from "../../github/repository.js";
import type { Owner } from "../../liveness/owner.js";
import { scalar } from "../../runtime/kinds.js";
import { code } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { readBaseBranch } from "../../train/observe/base-branch.js";
import { trainDocument } from "../../train/model/state.js";
import { readBase } from "../base-health.js";
import { bindJob, textDigest, type ClaimedTask } from "../jobs.js";
import { taskOf, type JobEnd } from "../outcomes.js";

/** What the winner of a binding hands to its later steps and jobs. It is no secret, and the agent's job never writes it. */
export interface Ticket {
  issue: number;
  key: string;
  /** Where the job's branch was when the job was bound. Only that may be pushed over. */
  tip: string | undefined;
}

export interface Assignment {
  task: ClaimedTask;
  issue: Issue;
  /** Its worktree is opened with the base merged in. */
  isMergeBegun?: true;
}

export interface Withdrawal {
  end: JobEnd;
  why: string;
}

export const ticketKind = scalar("the output `ticket` of `start-task`", (given): Ticket | undefined => {
  const [, issue, key, tip] = /^(\d+):([\w-]+)(?::([\da-f]{40,64}))?$/.exec(given) ?? [];
  return key ? { issue: Number(issue), key, tip } : undefined;
});

export function spellTicket({ issue, key, tip }: Ticket): string {
  return [issue, key, tip].filter(Boolean).join(":");
}

/** The key is random, because the jobs of a matrix share a name. */
export async function bind(
  services: Services,
  issue: number,
  claim: string,
  worker: Owner,
): Promise<{ task: ClaimedTask; ticket: Ticket }> {
  const key = randomUUID();
  const task = await bindJob(services, issue, claim, worker, key);
  const { branch } = task.job;
  return { task, ticket: { issue, key, tip: (await readTips(services.github, [branch])).get(branch) } };
}

/** Nothing, once the job has ended. */
export async function taskFor({ store }: Services, { issue, key }: Ticket): Promise<ClaimedTask | undefined> {
  const task = taskOf(await store.read(BOARD), issue);
  return task?.job?.boundTo?.endsWith(` ${key}`) ? (task as ClaimedTask) : undefined;
}

/** Anything may have happened to the issue between the claim and a runner's coming free. */
export async function readAssignment(services: Services, task: ClaimedTask): Promise<Assignment | Withdrawal> {
  const { github } = services;
  const { heal, digest } = task.job;
  const [issues, { labels }] = await Promise.all([readIssues(github, [task.issue]), services.config()]);
  const issue = issues.get(task.issue);
  const withdrawn = (why: string, leaveLabels = false): Withdrawal => ({
    end: { kind: "withdrawn", leaveLabels },
    why,
  });
  if (!issue?.isOpen) return withdrawn(`#${task.issue} is closed.`, true);
  if (hasLabel(issue, labels["agent-skip"])) return withdrawn(`#${task.issue} has been opted out.`, true);
  if (textDigest(issue) !== digest) return withdrawn(`The text of #${task.issue} has changed since it was claimed.`);
  if (heal && !(await readProposal(github, heal.pr)).isOpen) return withdrawn(`#${heal.pr} is no longer open.`);
  return { task, issue };
}

/** The same, before any work is paid for: on a base that has failed since the claim, only its fix is worth doing. */
export async function readFreshAssignment(services: Services, task: ClaimedTask): Promise<Assignment | Withdrawal> {
  const found = await readAssignment(services, task);
  const config = await services.config();
  if ("end" in found || hasLabel(found.issue, config.labels["ci-fix"])) return found;
  const { base } = await readBaseBranch(services);
  const { failure } = await readBase(services, base, config, await services.store.read(trainDocument(base)));
  return failure ? { end: { kind: "withdrawn" }, why: `${code(base)} is red. ${failure}` } : found;
}
