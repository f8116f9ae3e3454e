import { z } from "zod";
import { diverge, logOf } from "../../git/history.js";
import { changedFiles } from "../../model/comparison.js";
import { found, Refusal } from "../../model/errors.js";
import { branchRef, type World } from "../../model/world.js";
import { created, NO_CONTENT, route } from "../route.js";
import { changedFileShape, commitShape } from "../shapes/commits.js";
import { branchProtectionShape } from "../shapes/protection.js";
import { listedPullShape } from "../shapes/pulls.js";
import { pushOrRefuse, requireCommits } from "./git-data.js";

/** [6.6] */
const COMPARED_FILES_CAP = 300;
export const COMMITS_CAP = 250;

export function commitNamed(world: World, name: string): string {
  const sha = world.resolveCommit(name);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${name}`);
  return sha;
}

function filesShape(world: World, from: string | undefined, to: string) {
  return changedFiles(world, from, to)
    .slice(0, COMPARED_FILES_CAP)
    .map((file) => changedFileShape(world, to, file));
}

export const commitRoutes = [
  route("GET /branches", "contents:read", ({ world, wants, page }) => {
    const branches = world.branches().map((name) => {
      const sha = world.tip(name);
      return { name, commit: { sha, url: `${world.restUrl}/commits/${sha}` }, ...branchProtectionShape(world, name) };
    });
    return page(
      branches.filter((branch) => wants("protected", branch.protected)),
      (branch) => branch,
    );
  }),

  route("GET /branches/{branch}", "contents:read", ({ world, param }) => {
    const name = param("branch");
    const path = encodeURI(name);
    return {
      name,
      commit: commitShape(world, world.objects.commit(found(world.tip(name), "Branch not found"))),
      _links: { self: `${world.restUrl}/branches/${path}`, html: `${world.webUrl}/tree/${path}` },
      ...branchProtectionShape(world, name),
    };
  }),

  route("GET /commits", "contents:read", ({ world, query, page }) => {
    requireCommits(world);
    const path = query("path");
    const log = logOf(world.objects, found(world.resolveCommit(query("sha") ?? "HEAD"))).filter(
      ({ sha, parents }) =>
        !path || changedFiles(world, parents[0], sha).some((file) => `${file.path}/`.startsWith(`${path}/`)),
    );
    return page(log, (commit) => commitShape(world, commit));
  }),

  route("GET /commits/{ref}", "contents:read", ({ world, param }) => {
    const commit = world.objects.commit(commitNamed(world, param("ref")));
    return { ...commitShape(world, commit), files: filesShape(world, commit.parents[0], commit.sha) };
  }),

  route("GET /commits/{commit_sha}/pulls", "pull_requests:read", ({ world, param, page }) => {
    const sha = commitNamed(world, param("commit_sha"));
    const pulls = world.pulls().filter((pull) => pull.headSha === sha || pull.merge?.sha === sha);
    return page(pulls, (pull) => listedPullShape(world, pull));
  }),

  route("GET /compare/{basehead}", "contents:read", ({ world, param }) => {
    const [base = "", head = ""] = param("basehead").split("...");
    const [baseSha, headSha] = [found(world.resolveCommit(base)), found(world.resolveCommit(head))];
    const { bases, ahead, behind } = diverge(world.objects, baseSha, headSha);
    const mergeBase = found(bases[0], `No common ancestor between ${base} and ${head}.`);
    const page = `${world.webUrl}/compare/${baseSha}...${headSha}`;
    return {
      url: `${world.restUrl}/compare/${baseSha}...${headSha}`,
      ...{ html_url: page, permalink_url: page, diff_url: `${page}.diff`, patch_url: `${page}.patch` },
      base_commit: commitShape(world, world.objects.commit(baseSha)),
      merge_base_commit: commitShape(world, world.objects.commit(mergeBase)),
      status: ahead.length > 0 ? (behind > 0 ? "diverged" : "ahead") : behind > 0 ? "behind" : "identical",
      ahead_by: ahead.length,
      behind_by: behind,
      total_commits: ahead.length,
      commits: ahead.slice(-COMMITS_CAP).map((commit) => commitShape(world, commit)),
      files: filesShape(world, mergeBase, headSha),
    };
  }),

  // [5.10]
  route("POST /merges", "contents:write", ({ world, by, input }) => {
    const { base, head, commit_message } = input(
      z.object({ base: z.string(), head: z.string(), commit_message: z.string().optional() }),
    );
    const ours = found(world.tip(base), "Base does not exist");
    const theirs = found(world.resolveCommit(head), "Head does not exist");
    if (diverge(world.objects, ours, theirs).ahead.length === 0) return NO_CONTENT;
    const outcome = world.merge(ours, theirs);
    if (outcome.kind !== "clean") throw new Refusal(409, "Merge conflict");
    const author = world.signature(by.actor);
    const message = commit_message ?? `Merge ${head} into ${base}`;
    const after = world.objects.writeCommit({
      ...outcome,
      parents: [ours, theirs],
      author,
      committer: author,
      message,
    });
    pushOrRefuse(world, { ref: branchRef(base), after, by }, 409);
    return created(commitShape(world, world.objects.commit(after)));
  }),
];
