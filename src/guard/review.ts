// Records an automated reviewer's verdict.
import { postStatus } from "../github/checks.js";
import { addLabel } from "../github/pull-writes.js";
import { readPulls } from "../github/pulls.js";
import { currentOwner } from "../liveness/owner.js";
import { statusFor, type ReviewVerdict } from "../queue/verdicts.js";
import { SignalboxError, UsageError } from "../runtime/errors.js";
import { code, shortSha } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { noteFlag } from "./memory.js";

export interface Submission {
  pr: number;
  verdict: ReviewVerdict;
  reviewer: string | undefined;
  sha: string | undefined;
  note: string | undefined;
  "dry-run": boolean;
}

export type Recorded = {
  pr: number;
  sha: string;
  reviewer: string;
  verdict: ReviewVerdict;
  escalated: boolean;
  text: string;
};

export async function recordVerdict(services: Services, submission: Submission): Promise<Recorded> {
  const { github, store, env } = services;
  const { pr, verdict } = submission;
  const [pulls, { guard, labels }] = await Promise.all([readPulls(github, [pr]), services.config()]);
  const sha = pulls.get(pr)?.head;
  if (!sha) throw new UsageError(`There is no pull request #${pr}.`, "Check the number.");
  if (submission.sha && !sha.startsWith(submission.sha)) {
    throw new SignalboxError(
      `The verdict is for ${code(shortSha(submission.sha))}, but the head of #${pr} is now ${code(shortSha(sha))}, so it was not recorded.`,
      "Review the new head.",
    );
  }
  const reviewer = submission.reviewer ?? guard.reviewer;
  const recorded = { pr, sha, reviewer, verdict, escalated: false };
  const what = `${code(verdict)} from ${code(reviewer)} on ${code(shortSha(sha))} of #${pr}`;
  if (submission["dry-run"]) return { ...recorded, text: `Would record ${what}.` };

  await postStatus(github, sha, statusFor({ reviewer, verdict }, submission.note, currentOwner(env).run?.url));
  const isKnown = reviewer === guard.reviewer || Object.hasOwn(guard.specialists, reviewer);
  const stranger = isKnown
    ? ""
    : " That reviewer is not configured, so it can object but its `pass` counts for nothing.";
  if (verdict !== "flag") return { ...recorded, text: `Recorded ${what}.${stranger}` };

  const [label] = labels.hold;
  if (!(await noteFlag(store, pr, sha)) || !label)
    return { ...recorded, text: `Recorded ${what}. It may be mended and pushed once.` };
  await addLabel(github, pr, label);
  return {
    ...recorded,
    escalated: true,
    text: `Recorded ${what}. That was its retry, so it now has the label ${code(label)}, for a person.`,
  };
}
