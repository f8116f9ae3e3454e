import { z } from "zod";
import { Reply } from "../../http/messages.js";
import { comparePull } from "../../model/comparison.js";
import { found } from "../../model/errors.js";
import { mergePull, requestUpdate } from "../../model/merging.js";
import { changeBase, openPull } from "../../model/pulls.js";
import { addReview } from "../../model/reviews.js";
import { OWNER } from "../../model/world.js";
import type { RestRequest } from "../request.js";
import { created, NO_CONTENT, route } from "../route.js";
import { changedFileShape, commitShape } from "../shapes/commits.js";
import { listedPullShape, pullShape, reviewShape } from "../shapes/pulls.js";
import { COMMITS_CAP } from "./commits.js";
import { applyEdits, selectByState } from "./issues.js";

const pullInput = z.object({
  title: z.string().min(1),
  head: z.string().transform((head) => head.replace(`${OWNER}:`, "")),
  base: z.string(),
  body: z.string().optional(),
  draft: z.boolean().optional(),
});
const mergeInput = z.object({
  merge_method: z.enum(["merge", "squash", "rebase"]).default("merge"),
  sha: z.string().optional(),
  commit_title: z.string().optional(),
  commit_message: z.string().optional(),
});
const reviewInput = z.object({
  event: z.enum(["APPROVE", "REQUEST_CHANGES", "COMMENT"]),
  body: z.string().optional(),
  commit_id: z.string().optional(),
});
const REVIEW_STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" } as const;

const pullOf = ({ world, param }: RestRequest) => world.pull(Number(param("pull_number")));

export const pullRoutes = [
  route("GET /pulls", "pull_requests:read", (request) => {
    const { world, query, wants, page } = request;
    const pulls = selectByState(request, world.pulls())
      .filter((pull) => wants("base", pull.baseBranch))
      // A `head` with no owner is ignored.
      .filter(
        (pull) =>
          !query("head")?.includes(":") || wants("head", `${pull.fork?.owner.login ?? OWNER}:${pull.headBranch}`),
      );
    return page(pulls, (pull) => listedPullShape(world, pull));
  }),

  route("POST /pulls", "pull_requests:write", ({ world, by, input }) =>
    created(pullShape(world, openPull(world, by, input(pullInput)))),
  ),

  route("GET /pulls/{pull_number}", "pull_requests:read", (request) => pullShape(request.world, pullOf(request))),

  route("PATCH /pulls/{pull_number}", "pull_requests:write", (request) => {
    const pull = pullOf(request);
    const { base } = request.input(z.object({ base: z.string().optional() }));
    if (base) changeBase(request.world, pull, base, request.by);
    applyEdits(request, pull);
    return pullShape(request.world, pull);
  }),

  route("GET /pulls/{pull_number}/files", "pull_requests:read", (request) => {
    const { world, page } = request;
    const pull = pullOf(request);
    const files = comparePull(world, pull).files.slice(0, world.settings.pullFilesCap);
    return page(files, (file) => changedFileShape(world, pull.headSha, file));
  }),

  route("GET /pulls/{pull_number}/commits", "pull_requests:read", (request) => {
    const { world, page } = request;
    return page(comparePull(world, pullOf(request)).ahead.slice(0, COMMITS_CAP), (commit) =>
      commitShape(world, commit),
    );
  }),

  route("GET /pulls/{pull_number}/merge", "pull_requests:read", (request) => {
    found(pullOf(request).merge);
    return NO_CONTENT;
  }),

  route("PUT /pulls/{pull_number}/merge", "contents:write", (request) => {
    const { merge_method: method, sha, commit_title: title, commit_message: message } = request.input(mergeInput);
    const merged = mergePull(request.world, pullOf(request), request.by, { method, sha, title, message });
    return { sha: merged, merged: true, message: "Pull Request successfully merged" };
  }),

  route("PUT /pulls/{pull_number}/update-branch", "pull_requests:write", (request) => {
    const { world, by, input } = request;
    const pull = pullOf(request);
    world.accounts.require(by, "contents:write");
    requestUpdate(world, pull, by, input(z.object({ expected_head_sha: z.string().optional() })).expected_head_sha);
    return new Reply(202, { message: "Updating pull request branch.", url: world.urlOf(pull) });
  }),

  // Nothing here can comment on a line or request a review, so these two are always empty.
  route("GET /pulls/{pull_number}/comments", "pull_requests:read", (request) => pullOf(request) && []),
  route(
    "GET /pulls/{pull_number}/requested_reviewers",
    "pull_requests:read",
    (request) => pullOf(request) && { users: [], teams: [] },
  ),

  route("GET /pulls/{pull_number}/reviews", "pull_requests:read", (request) => {
    const pull = pullOf(request);
    return request.page(pull.reviews, (review) => reviewShape(request.world, pull, review));
  }),

  route("POST /pulls/{pull_number}/reviews", "pull_requests:write", (request) => {
    const { world, by, input } = request;
    const pull = pullOf(request);
    const { event, body, commit_id: sha } = input(reviewInput);
    return reviewShape(world, pull, addReview(world, pull, by, { state: REVIEW_STATES[event], body, sha }));
  }),

  route("PUT /pulls/{pull_number}/reviews/{review_id}/dismissals", "pull_requests:write", (request) => {
    const pull = pullOf(request);
    const review = found(pull.reviews.find(({ id }) => id === Number(request.param("review_id"))));
    review.state = "DISMISSED";
    return reviewShape(request.world, pull, review);
  }),
];
