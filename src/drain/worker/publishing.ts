// The trusted side of finishing: a pull request or a rescue branch, and then the end of the job.
import type { Job } from "../../claims/document.js";
import { upsertComment } from "../../github/comments.js";
import { addLabel } from "../../github/labels.js";
import { convertToDraft, type Proposal } from "../../github/proposals.js";
import { hasLabel } from "../../github/pulls.js";
import { expectedTip, forkOf, originOf, requirePushed } from "../../publish/branch.js";
import { isCaughtUp, pushCatchingUp } from "../../publish/older-base.js";
import { findOrMakeRoom, proposeBranch } from "../../publish/proposal.js";
import { MINUTE } from "../../runtime/clock.js";
import { assertForeseen, SetupError, SignalboxError } from "../../runtime/errors.js";
import { recovery } from "../../runtime/reason.js";
import { code, fenced, subjectLine } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { fetchBase } from "../../worktree/base.js";
import { exclusively } from "../../worktree/exclusion.js";
import { changesBetween, haveSameFiles } from "../../worktree/objects.js";
import { describeWithheld } from "../../worktree/outgoing/pieces.js";
import { pushScreened } from "../../worktree/outgoing/pushing.js";
import type { LocalRepo } from "../../worktree/local-repo.js";
import { finishJob } from "../jobs.js";
import type { JobEnd } from "../outcomes.js";
import { readAssignment, taskFor, type Assignment, type Ticket } from "./assignment.js";
import { withholdingSecrets, type Quiet } from "./publisher.js";
import { recordJob } from "./recording.js";
import { masked, type Report } from "./report.js";
import { reportIn, workIn, type Work } from "./unpacking.js";

export interface Finish {
  end: JobEnd;
  /** Whole sentences. */
  said: string;
  report: Report | undefined;
  /** The rescue branch, if the work went to one. */
  rescue: string | undefined;
  /** Some of what was handed over did not reach the remote. */
  isStranded: boolean;
}

interface Delivery {
  ticket: Ticket;
  report: Report | undefined;
  work: Work | undefined;
  quiet?: Quiet | undefined;
  /** How the job ends if it was cancelled, where that is not its failure. */
  ifCancelled?: JobEnd | undefined;
}

const LONGEST = { body: 30_000, fault: 12_000, error: 1000 };

/** However it goes, work that reaches no pull request is rescued, and the job is ended. */
export async function publishWork(
  repo: LocalRepo,
  ticket: Ticket,
  folder: string,
  means: Pick<Delivery, "quiet" | "ifCancelled"> = {},
): Promise<Finish> {
  const services = await repo.hosted();
  const task = await taskFor(services, ticket).catch(async (error: unknown) => {
    // With no word on its claim the work may not be published, but it must not be lost with the runner.
    assertForeseen(error);
    const work = await workIn(repo, folder, ticket.issue);
    throw work ? new SignalboxError(`${(await keep(repo, work)).where} ${error.why}`, error.fix) : error;
  });
  const delivery: Delivery = { ...means, ticket, report: undefined, work: undefined };
  let end: JobEnd = { kind: "withdrawn" };
  let said = `This job's claim on #${ticket.issue} had ended.`;
  try {
    const told = await reportIn(folder);
    delivery.report = told && (await masked(told, repo.masker));
    delivery.work = await workIn(repo, folder, ticket.issue);
    const found = task && (await readAssignment(services, task));
    if (found && "end" in found) ({ end, why: said } = found);
    else if (found) said = describe((end = await deliver(repo, found, delivery)));
  } catch (error) {
    assertForeseen(error);
    end = { kind: error instanceof SetupError ? "unpublished" : "worker-failed", why: (said = error.message) };
  }

  const { work, report } = delivery;
  const isSettled = "pr" in end || end.kind === "nothing";
  const kept = work && (!isSettled || work.hasSideWork) ? await keep(repo, work) : undefined;
  if (report?.withheld) {
    const left = `\n\nSome of the work could not leave the worker's machine.${excerpt(report.withheld, LONGEST.error)}`;
    said += left;
    if ("why" in end) end = { ...end, why: end.why + left };
  }
  // First, where neither a cut nor the end of a code block can hide it.
  if (kept && "why" in end) end = { ...end, why: `${kept.where} ${end.why}` };
  if (task) {
    await finishJob(services, task.issue, task.job.claim, {
      ...end,
      dollars: report?.usage?.cost_usd,
      rescue: kept && work?.id,
    });
    await tellOfRepair(services, task.job, end, report);
    await recordJob(services, task, end, report?.usage ?? {});
  }
  const isStranded = kept !== undefined && !kept.isWhole;
  return { end, said: kept ? `${kept.where} ${said}` : said, report, rescue: kept?.branch, isStranded };
}

async function deliver(repo: LocalRepo, assignment: Assignment, delivery: Delivery): Promise<JobEnd> {
  const { report, work, ticket } = delivery;
  if (!report) return { kind: "worker-failed", why: "The worker stopped before it handed anything over." };
  const fault = excerpt(report.fault, LONGEST.error);
  if (report.outcome === "retry-later")
    return { kind: "retry-later", resetAt: report.retry_at ? Date.parse(report.retry_at) : undefined };
  if (report.outcome === "cancelled")
    return delivery.ifCancelled ?? { kind: "worker-failed", why: "The worker was cancelled." };
  if (report.outcome === "failure") return { kind: "worker-failed", why: `The agent did not finish.${fault}` };

  const { git, defaultBranch: base } = repo;
  const { heal, branch } = assignment.task.job;
  const words = excerpt(report.body, LONGEST.error);
  const fork = work && (await forkOf(repo, base, await fetchBase(repo, base), work.head));
  const paths = fork ? (await changesBetween(git, fork, work.head)).map(({ path }) => path) : [];
  if (!work || paths.length === 0) {
    return { kind: "nothing", why: `Nothing in its work differs from ${code(base)}.${words}` };
  }
  if (!repo.mayPush) {
    const level = code(repo.config.guard.autonomy);
    throw new SetupError(`Nothing is pushed at the autonomy level ${level}.`, "Raise `guard.autonomy`.");
  }
  const record = { branch, base, links: [], pushed: ticket.tip ? [ticket.tip] : [] };
  const remote = await originOf(repo).fetch(branch);
  const isPushed = remote !== undefined && (await isCaughtUp(repo, base, work.head, remote));
  const expected = remote && !isPushed ? await expectedTip(repo, { git, record }, work.head) : remote;
  const before = ticket.tip && (await git.commitOf(ticket.tip));
  if (heal && before && (await haveSameFiles(git, before, work.head))) {
    return { kind: "nothing", why: `The attempt to fix #${heal.pr} changed nothing.${words}` };
  }

  // One owner's submits take turns, or each could count the same room under the cap.
  const turn = { name: "submit", subject: branch.split("/").at(-1) ?? branch, wait: 10 * MINUTE };
  const publish = (publisher: LocalRepo): Promise<Proposal> =>
    propose(publisher, assignment, report, async () => {
      if (isPushed) return;
      const { outcome } = await pushCatchingUp(publisher, { base, head: work.head }, (to) =>
        originOf(publisher).push({ ref: `refs/heads/${branch}`, to, expected }),
      );
      requirePushed(branch, outcome);
    });
  const { number: pr } = await exclusively(repo, turn, () =>
    withholdingSecrets(repo, delivery.quiet, { branch, paths }, publish),
  );
  return report.fault === undefined
    ? { kind: "submitted", pr }
    : { kind: "draft", pr, why: `It does not pass the verify command.${fault}` };
}

async function propose(
  repo: LocalRepo,
  { task, issue }: Assignment,
  { title, body, fault }: Report,
  push: () => Promise<void>,
): Promise<Proposal> {
  const { git, config, defaultBranch: base } = repo;
  const { github } = await repo.hosted();
  const record = { task: String(task.issue), branch: task.job.branch, base, owner: task.job.launcher };
  const existing = await findOrMakeRoom(repo, { record });
  const isRed = fault !== undefined;
  // Before the push, so that the red commit is never part of a pull request that could merge.
  if (isRed && existing && !existing.isDraft) await convertToDraft(github, existing);
  await push();

  const parts = [
    isRed && `**This does not pass the verify command.**${excerpt(fault, LONGEST.fault)}`,
    body && `The agent's account of its work:${excerpt(body, LONGEST.body)}`,
  ];
  // A heal's account is of the fix alone, and must not replace that of the whole.
  const wording = existing
    ? { title: undefined, body: undefined }
    : {
        title: subjectLine(title ?? issue.title) || `Work on issue ${task.issue}`,
        body: parts.filter(Boolean).join("\n\n"),
      };
  const draft = isRed || config.guard.autonomy === "draft";
  const proposal = await proposeBranch(repo, { git, record }, existing, { ...wording, draft });
  const fix = config.labels["ci-fix"];
  if (hasLabel(issue, fix)) {
    await addLabel(github, "pull", proposal.number, fix).catch((error: unknown) => {
      // The work is published by now, and that must be recorded.
      assertForeseen(error);
      repo.log.warn(`Add the label ${code(fix)} to #${proposal.number} by hand. ${error.why}`);
    });
  }
  return proposal;
}

/** Whoever asked for a change reads the pull request, and not the issue. */
async function tellOfRepair(
  { github, log }: Services,
  { heal, claim }: Job,
  end: JobEnd,
  report: Report | undefined,
): Promise<void> {
  if (!heal || !("pr" in end || end.kind === "nothing")) return;
  const what = end.kind === "nothing" ? "**A worker changed nothing.**" : "**A worker has pushed a repair.**";
  const account = report?.body
    ? `The agent's account of it:${excerpt(report.body, LONGEST.fault)}`
    : "The agent gave no account of it.";
  const text = [`${what} It was sent back for this:`, heal.evidence, account].join("\n\n");
  await upsertComment(github, heal.pr, `repair-${claim}`, text).catch((error: unknown) => {
    assertForeseen(error);
    log.warn(`#${heal.pr} was not told of the repair. ${error.why}`);
  });
}

async function keep(repo: LocalRepo, work: Work): Promise<{ where: string; branch?: string; isWhole?: boolean }> {
  const local = `The work is in the rescue ${code(work.id)}, on the worker's machine or in its run's artifact only.`;
  if (!repo.mayPush) return { where: local };
  try {
    const { branch, withheld } = await pushScreened(repo, originOf(repo), work.id, work.commit);
    if (withheld.length > 0) repo.log.warn(describeWithheld(withheld));
    if (!branch) return { where: local };
    const rest = withheld.length > 0 ? " Part of it was refused, and is in the run's artifact only." : "";
    const where = `The work is kept on ${code(branch)}, from where ${recovery("salvage")} can publish it.${rest}`;
    return { where, branch, isWhole: withheld.length === 0 };
  } catch (error) {
    assertForeseen(error);
    repo.log.warn(error.why);
    return { where: local };
  }
}

/** Its start, and more of its end, which is where a command says what went wrong. */
function excerpt(text: string | undefined, limit: number): string {
  if (!text) return "";
  const shown = text.length > limit ? `${text.slice(0, limit / 4)}\n…\n${text.slice(-limit * 0.75)}` : text;
  return `\n\n${fenced(shown.toWellFormed())}`;
}

function describe(end: JobEnd): string {
  if (end.kind === "submitted") return `The work is in #${end.pr}.`;
  if (end.kind === "draft") return `The work is in the draft #${end.pr}. ${end.why}`;
  return "why" in end
    ? end.why
    : "Its provider stopped the agent, so the issue will be tried again, at no cost to its attempts.";
}
