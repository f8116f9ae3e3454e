// The agent's side of finishing: commit, save and verify. All that it leaves is a folder with a bundle and a report.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { committedHead, requirePushable } from "../../publish/branch.js";
import { requireSalvageable } from "../../publish/salvage-source.js";
import { verifyCommit } from "../../publish/scratch.js";
import { assertForeseen } from "../../runtime/errors.js";
import { subjectLine } from "../../runtime/text.js";
import { unstageCredentialFiles } from "../../worktree/credential-files.js";
import { learnSecretsIn } from "../../worktree/local-variables.js";
import { hasUnpublishedWork } from "../../worktree/outgoing/consigning.js";
import { describeWithheld } from "../../worktree/outgoing/pieces.js";
import type { OurTree } from "../../worktree/trees.js";
import type { LocalRepo } from "../../worktree/local-repo.js";
import type { Agent } from "../agents/agent.js";
import { BUNDLE, bundleWork } from "./bundling.js";
import { concludeMerge } from "./merging.js";
import { masked, type Report } from "./report.js";

export const REPORT = "report.json";

export async function packWork(
  repo: LocalRepo,
  tree: OurTree | undefined,
  given: Report,
  folder: string,
  agent?: Agent,
): Promise<Report> {
  const cancelled = repo.heedCancellation();
  await learnSecretsIn(repo, tree?.git);
  // The folder becomes an artifact of the run, and the job that publishes it does not know this one's secrets.
  const leave = async (told: Report): Promise<Report> => {
    const report = await masked(told, repo.masker);
    await writeFile(join(folder, REPORT), JSON.stringify(report));
    return report;
  };
  await mkdir(folder, { recursive: true });
  await rm(join(folder, BUNDLE), { force: true });
  if (!tree) return leave({ ...given, outcome: "failure", fault: given.fault ?? "The task has no worktree." });

  const finished = given.outcome === "success" ? await committed(repo, tree, given, agent) : given;
  const report = await bundled(repo, tree, finished, folder);
  const { verify } = repo.config.worktree;
  if (report.outcome !== "success" || !verify) return leave(report);

  // What stands if the job is stopped while the command runs.
  const interrupted = await leave({ ...report, outcome: "cancelled" });
  const head = await tree.git.line(["rev-parse", "HEAD"]);
  const { failure, tail } = await verifyCommit(repo, head, verify, `task-${tree.record.task}`);
  if (cancelled.aborted) return interrupted;
  return leave(failure ? { ...report, fault: faultOf(failure, tail) } : report);
}

export function faultOf(failure: string, tail: string): string {
  return `${failure}\n${tail}`.trim();
}

/** Work whose commits are not in the bundle is not finished. */
async function bundled(repo: LocalRepo, tree: OurTree, report: Report, folder: string): Promise<Report> {
  const isDone = report.outcome === "success";
  if (!isDone && !(await hasUnpublishedWork(repo, tree))) return report;
  const { head, withheld } = await bundleWork(repo, tree, isDone, folder);
  if (withheld.length === 0) return report;
  const told = { ...report, withheld: describeWithheld(withheld) };
  const isStopped = isDone && head !== (await tree.git.commitOf("HEAD"));
  return isStopped ? { ...told, outcome: "failure", fault: "Its commits could not be handed over." } : told;
}

/** Work that was left in the middle of a merge, or on another branch, is not finished. Nor is what a hook refuses. */
async function committed(repo: LocalRepo, tree: OurTree, report: Report, agent: Agent | undefined): Promise<Report> {
  try {
    const fault = agent?.cannotCommit && (await concludeMerge(tree));
    if (fault) return { ...report, outcome: "failure", fault };
    await requireSalvageable(repo, tree);
    await unstageCredentialFiles(repo, tree);
    const subject = subjectLine(await repo.masker.mask(report.title ?? ""));
    const head = await committedHead(repo, tree, {
      text: subject || `Work on issue ${tree.record.task}`,
      isStock: !subject,
    });
    await requirePushable(repo, tree, head);
    return report;
  } catch (error) {
    assertForeseen(error);
    return { ...report, outcome: "failure", fault: error.why };
  }
}
