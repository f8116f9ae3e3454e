import picomatch from "picomatch";
import { readText } from "../git/trees.js";
import { isActionsToken } from "./accounts.js";
import { baseTipOf, comparePull } from "./comparison.js";
import { validationFailed } from "./errors.js";
import type { Actor, Credential, Protection, Pull, Review, ReviewRule } from "./types.js";
import { subjectOf, type World } from "./world.js";

export function addReview(
  world: World,
  pull: Pull,
  by: Credential,
  { state, body = "", sha = pull.headSha }: { state: Review["state"]; body?: string; sha?: string },
): Review {
  // [1.13]
  if (state === "APPROVED" && isActionsToken(by) && !world.settings.actionsCanOpenPulls) {
    throw validationFailed("PullRequestReview", "GitHub Actions is not permitted to approve pull requests.");
  }
  if (by.actor === pull.author && state !== "COMMENTED") {
    const deed = state === "APPROVED" ? "approve" : "request changes on";
    throw validationFailed("PullRequestReview", `Can not ${deed} your own pull request`);
  }
  const submittedAt = world.times.next(subjectOf(pull));
  const review = { id: world.nextId(), author: by.actor, state, body, sha, submittedAt };
  pull.reviews.push(review);
  pull.updatedAt = submittedAt;
  world.events.emit("review", { pull, by });
  return review;
}

export const canPush = (world: World, actor: Actor): boolean => world.accounts.hasRole(actor, "write");

/** Each reviewer's last approval or request for changes, unless it was dismissed. */
export function standingReviews(pull: Pull): Review[] {
  const opinions = pull.reviews.filter(({ state }) => state !== "COMMENTED");
  const latest = new Map(opinions.map((review) => [review.author, review]));
  return [...latest.values()].filter(({ state }) => state !== "DISMISSED");
}

export interface ReviewObstacle {
  decision: "CHANGES_REQUESTED" | "REVIEW_REQUIRED";
  message: string;
}

export function reviewObstacle(world: World, pull: Pull, rule: ReviewRule): ReviewObstacle | undefined {
  const reviews = standingReviews(pull).filter(({ author }) => canPush(world, author));
  const approvals = reviews.filter(({ state }) => state === "APPROVED");
  const needed = (message: string) => ({ decision: "REVIEW_REQUIRED", message }) as const;

  const objections = reviews.length - approvals.length;
  if (objections > 0) {
    const message = `${objections} review${objections > 1 ? "s" : ""} requesting changes by reviewers with write access.`;
    return { decision: "CHANGES_REQUESTED", message };
  }
  if (approvals.length < rule.approvals) {
    const subject = rule.approvals === 1 ? "1 approving review is" : `${rule.approvals} approving reviews are`;
    return needed(`At least ${subject} required by reviewers with write access.`);
  }
  if (
    rule.lastPushApproval &&
    !approvals.some(({ sha, author }) => sha === pull.headSha && author !== pull.lastPusher)
  ) {
    return needed("New changes require approval from someone other than the last pusher.");
  }
  const awaited = (rule.codeOwners ? ownersOfChanges(world, pull) : []).find(
    (owners) => owners.length > 0 && !approvals.some(({ author }) => owners.includes(author.login)),
  );
  return awaited && needed(`Waiting on code owner review from ${awaited.join(" and/or ")}.`);
}

/** [4.16] */
export function conversationObstacle(pull: Pull | undefined, protection: Protection): string | undefined {
  return protection.resolveConversations && pull?.threads?.some(({ isResolved }) => !isResolved)
    ? "All comments must be resolved."
    : undefined;
}

/** No workflow hears of it, but auto-merge looks again. */
export function resolveConversations(world: World, pull: Pull): void {
  for (const thread of pull.threads ?? []) thread.isResolved = true;
  world.events.emit("check", { sha: pull.headSha });
}

/** The owners of each changed file, by the base's CODEOWNERS, in which the last matching line wins. */
function ownersOfChanges(world: World, pull: Pull): string[][] {
  const [text = ""] = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"].flatMap(
    (path) => readText(world.objects, baseTipOf(world, pull), path) ?? [],
  );
  const lines = text
    .split("\n")
    .filter((line) => /^[^#\s]/.test(line))
    .map((line) => {
      const [pattern = "", ...owners] = line.trim().split(/\s+/);
      const glob = (/\/./.test(pattern) ? pattern : `**/${pattern}`).replace(/^\/|\/$/g, "");
      return { matches: picomatch([glob, `${glob}/**`], { dot: true }), owners: owners.map((owner) => owner.slice(1)) };
    });
  return comparePull(world, pull).files.map(({ path }) => lines.findLast((line) => line.matches(path))?.owners ?? []);
}
