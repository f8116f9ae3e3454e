// Sends an agent's pull request to its reviewers, and again to one that failed, as under a quota or an outage.
import { dispatchForCommit } from "../gate/repair.js";
import { REVIEW_CONTEXT } from "../github/checks.js";
import { acceptedInputs } from "../github/workflow-files.js";
import type { Facts } from "../guard/decide.js";
import { verdictsOf } from "../policy/verdicts.js";
import { HOUR } from "../runtime/clock.js";
import { formatTime } from "../runtime/duration.js";
import { code } from "../runtime/text.js";
import type { Drain } from "./drain.js";
import { PAUSE } from "./spending.js";

/** By the head's age, so that nothing is counted: the tries come after about half an hour, two hours and eight. */
const RETRIES = { waitsTimesAge: 3, untilAge: 6 * HOUR };

interface FailedReview {
  at: number;
  /** Nothing, once it has been tried enough. */
  retryAt: number | undefined;
}

function failedReviewOf({ pull, checks }: Facts, reviewer: string): FailedReview | undefined {
  const { statuses = [], suites = [] } = checks ?? {};
  const hasFailed = verdictsOf(statuses, pull).some((each) => each.reviewer === reviewer && each.verdict === "error");
  const at = statuses.find(({ context }) => context.toLowerCase() === REVIEW_CONTEXT + reviewer)?.createdAt;
  if (!hasFailed || at === undefined) return undefined;
  const signsOfHead = [...suites, ...statuses].filter(({ createdAt }) => createdAt < at);
  const age =
    at - (signsOfHead.length > 0 ? Math.min(...signsOfHead.map(({ createdAt }) => createdAt)) : pull.createdAt);
  return { at, retryAt: age < RETRIES.untilAge ? at + Math.max(PAUSE.usual, RETRIES.waitsTimesAge * age) : undefined };
}

export function whyReviewIsGivenUp(facts: Facts, reviewers: readonly string[]): string | undefined {
  const reviewer = reviewers.find((each) => {
    const failed = failedReviewOf(facts, each);
    return failed && failed.retryAt === undefined;
  });
  const review = `The review of #${facts.pull.number} by ${code(reviewer ?? "")}`;
  return reviewer && `${review} has failed, and is not tried again. Its run says why, and can be run again.`;
}

export async function askForReviews(
  drain: Drain,
  facts: Facts,
  reviewers: readonly string[],
  sourceOf: (workflow: string) => Promise<string | undefined>,
): Promise<void> {
  const { number, head, retargets } = facts.pull;
  const workflow = drain.settings.drain["review-workflow"];
  if (!workflow) return;
  const source = await sourceOf(workflow);
  for (const reviewer of reviewers) {
    const { at: failedAt, retryAt = 0 } = failedReviewOf(facts, reviewer) ?? {};
    if (retryAt > drain.clock.now()) {
      drain.notes.push(`The review of #${number} by ${code(reviewer)} failed, and waits until ${formatTime(retryAt)}.`);
      continue;
    }
    const inputs = acceptedInputs(source, { pr: String(number), sha: head, reviewer });
    // A new base ends a verdict, so the same head is then reviewed again.
    const purpose = [`#${number}`, reviewer, retargets.at(-1), failedAt].filter(Boolean).join(" ");
    const wanted = { sha: head, workflow, purpose };
    const isNew = !drain.dryRun && (await dispatchForCommit(drain, drain.base, wanted, inputs)).isOurs;
    drain.notes.push(`#${number} ${isNew ? "was sent for" : "awaits"} a review by ${code(reviewer)}.`);
  }
}
