// Sends an agent's pull request to its reviewers, and again to one that failed, as under a quota or an outage.
import { dispatchForCommit, type DISPATCHES } from "../gate/repair.js";
import { REVIEW_CONTEXT } from "../github/checks.js";
import { acceptedInputs } from "../github/workflow-files.js";
import type { Facts } from "../guard/decide.js";
import { verdictsOf } from "../policy/verdicts.js";
import { HOUR, MINUTE, SECOND } from "../runtime/clock.js";
import { formatTime } from "../runtime/duration.js";
import { code } from "../runtime/text.js";
import type { Drain } from "./drain.js";

export type Dispatches = typeof DISPATCHES.empty;

const WAITS_AFTER_FAILURE = [30 * MINUTE, 2 * HOUR, 8 * HOUR];
/** A run that has recorded nothing by then never started, or lost its runner. */
const VERDICT_WITHIN = 2 * HOUR;

/** `purpose` tells one try from another. */
type ReviewStep =
  | { kind: "first" | "again"; purpose: string }
  | { kind: "await" }
  | { kind: "pause"; until: number }
  | { kind: "give-up" };

export function nextStep({ pull, checks }: Facts, reviewer: string, dispatches: Dispatches, now: number): ReviewStep {
  // A new base ends a verdict, so the same head is then reviewed again.
  const first = [`#${pull.number}`, reviewer, ...pull.retargets.slice(-1)].join(" ");
  const tries = dispatches.filter(
    ({ sha, purpose, sent }) => sent && sha === pull.head && purpose?.replace(/ again \d+$/, "") === first,
  );
  const last = tries.at(-1);
  if (!last) return { kind: "first", purpose: first };

  const statuses = checks?.statuses ?? [];
  const verdict = verdictsOf(statuses, pull).find((each) => each.reviewer === reviewer)?.verdict;
  if (verdict === "skipped") return { kind: "give-up" };
  const saidAt = statuses.find(({ context }) => context.toLowerCase() === REVIEW_CONTEXT + reviewer)?.createdAt ?? 0;
  // GitHub's times are whole seconds.
  const failedAt = verdict === "error" && saidAt + SECOND > last.at ? saidAt : last.at + VERDICT_WITHIN;
  if (failedAt > now + SECOND || verdict === "pass") return { kind: "await" };
  const wait = WAITS_AFTER_FAILURE[tries.length - 1];
  if (wait === undefined) return { kind: "give-up" };
  const until = failedAt + wait;
  return now < until ? { kind: "pause", until } : { kind: "again", purpose: `${first} again ${tries.length}` };
}

/** Says whether any of them may yet give a verdict. */
export async function askForReviews(
  drain: Drain,
  facts: Facts,
  reviewers: readonly string[],
  read: { source: (workflow: string) => Promise<string | undefined>; dispatches: () => Promise<Dispatches> },
): Promise<boolean> {
  const { number, head } = facts.pull;
  const workflow = drain.settings.drain["review-workflow"];
  if (!workflow) return false;
  let isComing = false;
  for (const reviewer of reviewers) {
    const step = nextStep(facts, reviewer, await read.dispatches(), drain.clock.now());
    const review = `a review by ${code(reviewer)}`;
    if (step.kind === "give-up") continue;
    isComing = true;
    if (step.kind === "pause") {
      drain.notes.push(`#${number} had ${review} that failed, and gets another at ${formatTime(step.until)}.`);
      continue;
    }
    const inputs = acceptedInputs(await read.source(workflow), { pr: String(number), sha: head, reviewer });
    const wanted = step.kind !== "await" && !drain.dryRun && { sha: head, workflow, purpose: step.purpose };
    const isNew = wanted && (await dispatchForCommit(drain, drain.base, wanted, inputs)).isOurs;
    drain.notes.push(`#${number} ${isNew ? "was sent for" : "awaits"} ${review}.`);
  }
  return isComing;
}
