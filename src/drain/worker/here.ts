// A worker on this machine.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { currentOwner } from "../../liveness/owner.js";
import type { Local } from "../../runtime/command.js";
import { assertForeseen, RefusalError } from "../../runtime/errors.js";
import type { Services } from "../../services/services.js";
import { discard } from "../../worktree/cleanup.js";
import { contentsOf } from "../../worktree/contents.js";
import type { OurTree } from "../../worktree/trees.js";
import { enterLocalRepo, type LocalRepo } from "../../worktree/local-repo.js";
import type { Account, Agent } from "../agents/agent.js";
import { finishJob, type ClaimedTask } from "../jobs.js";
import type { JobEnd } from "../outcomes.js";
import { bind, readFreshAssignment, type Assignment, type Ticket } from "./assignment.js";
import { fittedTo } from "./merging.js";
import { oneAtATime, openWork, writeTaskFile } from "./opening.js";
import { packWork } from "./packing.js";
import { publishWork } from "./publishing.js";
import { runAgent } from "./running.js";

/** Whoever follows a worker as it goes. */
interface Overseer {
  onStage?: (stage: string) => void;
  onLine?: (line: string) => void;
  onReport?: (account: Account) => void;
  /** How its job ends if it is cancelled, where that is not its failure. */
  ifCancelled?: () => JobEnd;
}

/** Binds the claim, runs the agent in a new worktree, and ends the job. Several may run at once. */
export async function runWorkerHere(
  local: Local<Services>,
  path: string,
  { issue, job }: ClaimedTask,
  agent: Agent,
  overseer: Overseer = {},
): Promise<JobEnd> {
  overseer.onStage?.("opening");
  const services = await local.connect(path);
  const bound = await bind(services, issue, job.claim, currentOwner(local.env, process.pid)).catch((error: unknown) => {
    if (!(error instanceof RefusalError)) throw error;
    local.log.info(error.why);
  });
  if (!bound) return { kind: "withdrawn", leaveLabels: true };

  const ending = async (end: JobEnd, why: string): Promise<JobEnd> => {
    local.log.info(`#${issue}: ${why}`);
    await finishJob(services, issue, job.claim, end);
    return end;
  };
  try {
    const found = await readFreshAssignment(services, bound.task);
    if ("end" in found) return await ending(found.end, found.why);
    return await work(
      await enterLocalRepo(local, { path }, true),
      fittedTo(agent, found),
      bound.ticket,
      agent,
      overseer,
    );
  } catch (error) {
    assertForeseen(error);
    const cancelled = overseer.ifCancelled && local.heedCancellation().aborted ? overseer.ifCancelled() : undefined;
    return ending(cancelled ?? { kind: "worker-failed", why: error.message }, error.message);
  }
}

async function work(
  repo: LocalRepo,
  assignment: Assignment,
  ticket: Ticket,
  agent: Agent,
  overseer: Overseer,
): Promise<JobEnd> {
  const { onStage, onLine, onReport, ifCancelled } = overseer;
  const taskFile = await writeTaskFile(repo, assignment);
  const folder = await mkdtemp(join(tmpdir(), "signalbox-"));
  try {
    const tree = await openWork(repo, assignment);
    onStage?.(assignment.task.job.heal ? "repairing" : "working");
    const { setupFault, ...report } = await runAgent(repo, assignment.task, {
      agent,
      cwd: tree.path,
      taskFile,
      onLine,
    });
    onReport?.({ ...report, setupFault });
    onStage?.(report.outcome === "success" ? "verifying" : "rescuing");
    const { outcome } = await packWork(repo, tree, report, folder, agent);
    if (outcome === "success") onStage?.("submitting");
    const { end, said } = await publishWork(repo, ticket, folder, { ifCancelled: ifCancelled?.() });
    repo.log.info(`#${ticket.issue}: ${said}`);
    await tidy(repo, tree, !("pr" in end) && end.kind !== "nothing");
    return end;
  } finally {
    for (const each of [folder, dirname(taskFile)]) await rm(each, { recursive: true, force: true });
  }
}

/** Its owner is this process, which may go on for days, so the reaper would not take it. */
async function tidy(repo: LocalRepo, tree: OurTree, mustSave: boolean): Promise<void> {
  try {
    const contents = await contentsOf(tree, repo.config.worktree.caches);
    await oneAtATime(repo, () => discard(repo, tree, contents, mustSave));
  } catch (error) {
    assertForeseen(error);
    repo.log.warn(error.message);
  }
}
