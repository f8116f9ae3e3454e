// What a worker is told of the attempts before its own. All of it is quoted as data, and no stranger's words are in it.
import { readFeedback, type Remark } from "../../github/feedback.js";
import { canWrite } from "../../github/repository.js";
import { SECOND } from "../../runtime/clock.js";
import { once } from "../../runtime/once.js";
import { code } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import type { ClaimedTask } from "../jobs.js";
import type { Assignment } from "./assignment.js";
import { quote } from "./templates.js";

const LONGEST_REMARK = 4000;
const MOST = { remarks: 10, threads: 20 };

export async function historyOf(
  services: Services,
  { task, isMergeBegun }: Omit<Assignment, "issue">,
  base: string,
): Promise<string> {
  const { job, lastError, rescue } = task;
  const { heal } = job;
  const merge = isMergeBegun
    ? `${code(base)} has been merged into it. Resolve each file that \`git status\` shows as unmerged, by editing or deleting it, or with \`touch\` to keep it as it is`
    : `Run ${code(`git merge origin/${base}`)}, resolve any conflict and commit`;
  const parts = [
    heal &&
      `## What to fix\n\nThe work on this branch is in #${heal.pr}, which cannot land. ${merge}, and then fix the cause of this:\n\n${quote(heal.evidence)}`,
    ...(heal?.logs ?? []).map(({ job: name, text }) => `### From the log of ${code(name)}\n\n${quote(text)}`),
    ...(heal || lastError ? await feedbackOn(services, task) : []),
    lastError && `## The last attempt\n\n${quote(lastError)}`,
    rescue &&
      "Whatever `git status` and `git log` show beyond the base is what that attempt left. Check it, and go on from it.",
  ];
  return parts.filter(Boolean).join("\n\n");
}

async function feedbackOn(
  { github, masker }: Services,
  { issue, job, answeredUpTo = 0 }: ClaimedTask,
): Promise<string[]> {
  const { remarks, unresolved } = await readFeedback(github, issue, job.heal?.pr);
  const isWriter = once((login) => canWrite(github, login));
  // A bot may repeat whatever a stranger has told it.
  const trusted = async <R extends Remark>(all: readonly R[]): Promise<R[]> => {
    const kept: R[] = [];
    for (const each of all) if (!each.by.isBot && (await isWriter(each.by.login))) kept.push(each);
    return kept;
  };
  const quoted = async (text: string): Promise<string> => quote(await masker.mask(text), LONGEST_REMARK);

  const sections: string[] = [];
  // GitHub's times are whole seconds.
  const said = await trusted(remarks.filter(({ at }) => at >= Math.floor(answeredUpTo / SECOND) * SECOND));
  for (const { by, body, objects } of said.slice(-MOST.remarks))
    sections.push(`### ${code(by.login)} ${objects ? "requested changes" : "commented"}\n\n${await quoted(body)}`);

  const threads: string[] = [];
  for (const { path, line, remarks: all } of unresolved) {
    const text = (await trusted(all)).map(({ by, body }) => `${by.login}: ${body}`).join("\n\n");
    if (text) threads.push(`### Unresolved, at ${code(line ? `${path}:${line}` : path)}\n\n${await quoted(text)}`);
  }
  const leftOut = Math.max(0, said.length - MOST.remarks) + Math.max(0, threads.length - MOST.threads);
  sections.push(
    ...threads.slice(-MOST.threads),
    ...(leftOut > 0 ? [`**Cut: ${leftOut} earlier ones are left out.**`] : []),
  );
  return sections.length > 0 ? ["## What the maintainers have said", ...sections] : [];
}
