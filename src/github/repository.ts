import * as z from "zod";
import { UsageError } from "../runtime/errors.js";
import { code } from "../runtime/text.js";
import type { GitHub } from "./client.js";
import { ignoring } from "./errors.js";
import { maybe, named, oid, page, PAGE_INFO, queryEach, queryPages, queryRepository, sha, time } from "./graphql.js";

export type MergeMethod = "squash" | "merge" | "rebase";

/** A fast-forward is a push of merge commits, so to GitHub's own merging the nearest thing is `merge`. */
export function mergeMethodFor(setting: MergeMethod | "fast-forward"): MergeMethod {
  return setting === "fast-forward" ? "merge" : setting;
}

export interface Repository {
  /** Nothing, in a repository with no commits. */
  defaultBranch: string | undefined;
  mergeMethods: MergeMethod[];
  isPrivate: boolean;
  deletesMergedBranches: boolean;
}

export interface Branch {
  name: string;
  tip: string;
}

const CONTENTS = "contents: read";

const BLOB = "... on Blob { text isTruncated }";
const blob = z.object({ text: maybe(z.string()), isTruncated: z.boolean().optional() });

export async function readRepository(github: GitHub): Promise<Repository> {
  return (await readRepositoryWith(github, [])).repository;
}

/**
 * The settings and a few files of the default branch, for one point. `files` gives what `readFiles` would, and is a
 * function so that a file which is not text stops only those who need it.
 */
export async function readRepositoryWith(
  github: GitHub,
  paths: readonly string[],
): Promise<{ repository: Repository; files: () => Map<string, string> }> {
  const objects = paths.map((_, index) => `k${index}: object(expression: $k${index}) { ${BLOB} }`);
  const found = await queryRepository(
    github,
    {
      what: "read the repository's settings",
      needs: CONTENTS,
      select: `isPrivate deleteBranchOnMerge defaultBranchRef { name }
        squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed ${objects.join(" ")}`,
      variables: Object.fromEntries(paths.map((path, index) => [`k${index}`, ["String!", `HEAD:${path}`]])),
    },
    z
      .object({
        defaultBranchRef: maybe(z.object({ name: z.string() })),
        isPrivate: z.boolean(),
        deleteBranchOnMerge: z.boolean(),
        squash: z.boolean(),
        merge: z.boolean(),
        rebase: z.boolean(),
      })
      .catchall(maybe(blob)),
  );
  const mergeMethods = (["squash", "merge", "rebase"] as const).filter((method) => found[method]);
  const { defaultBranchRef, isPrivate, deleteBranchOnMerge: deletesMergedBranches } = found;
  return {
    repository: { defaultBranch: defaultBranchRef?.name, mergeMethods, isPrivate, deletesMergedBranches },
    files: () => textsOf(paths, (_, index) => found[`k${index}`]),
  };
}

/** Text files as they are at a revision; `HEAD` is the default branch. One that does not exist is left out. */
export async function readFiles(
  github: GitHub,
  revision: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const blobs = await queryEach(
    github,
    paths.map((path) => `${revision}:${path}`),
    {
      what: "read the repository's files",
      needs: CONTENTS,
      keyType: "String!",
      select: (key) => `object(expression: ${key}) { ${BLOB} }`,
      perQuery: 50,
    },
    blob,
  );
  return textsOf(paths, (path) => blobs.get(`${revision}:${path}`));
}

function textsOf(
  paths: readonly string[],
  blobOf: (path: string, index: number) => z.output<typeof blob> | undefined,
): Map<string, string> {
  const files = new Map<string, string>();
  for (const [index, path] of paths.entries()) {
    const found = blobOf(path, index);
    if (!found) continue;
    const { text, isTruncated } = found;
    if (text === undefined || isTruncated) {
      throw new UsageError(`${code(path)} cannot be read as text.`, "Save it as UTF-8, and keep it under 500 KB.");
    }
    files.set(path, text.replace(/^\uFEFF/, ""));
  }
  return files;
}

/** Those of the paths that are a file or a folder on the default branch. */
export async function findPaths(github: GitHub, paths: readonly string[]): Promise<string[]> {
  const found = await queryEach(
    github,
    paths.map((path) => `HEAD:${path}`),
    {
      what: "read the repository's files",
      needs: CONTENTS,
      keyType: "String!",
      select: (key) => `object(expression: ${key}) { oid }`,
      perQuery: 100,
    },
    oid,
  );
  return paths.filter((path) => found.has(`HEAD:${path}`));
}

/** The path of every file on the default branch, or nothing if there are more than GitHub will list. */
export async function listPaths(github: GitHub): Promise<string[] | undefined> {
  const { tree, truncated } = await github.read(
    { what: "list the repository's files", needs: CONTENTS, route: "GET git/trees/HEAD", params: { recursive: 1 } },
    z.object({ truncated: z.boolean(), tree: z.array(z.object({ path: z.string() })) }),
  );
  return truncated ? undefined : tree.map(({ path }) => path);
}

export function readTips(github: GitHub, branches: readonly string[]): Promise<Map<string, string>> {
  return queryEach(
    github,
    branches.map((branch) => `refs/heads/${branch}`),
    {
      what: "read branches",
      needs: CONTENTS,
      keyType: "String!",
      select: (key) => `ref(qualifiedName: ${key}) { target { oid } }`,
      perQuery: 100,
    },
    z.object({ target: oid }),
  ).then((refs) => new Map([...refs].map(([ref, { target }]) => [ref.replace("refs/heads/", ""), target])));
}

/** The branches below a folder such as `signalbox/train/`. */
export function listBranches(github: GitHub, folder: string): Promise<Branch[]> {
  const branch = z
    .object({ name: z.string(), target: oid })
    .transform(({ name, target }) => ({ name: folder + name, tip: target }));
  return queryPages(
    github,
    {
      what: "list branches",
      needs: CONTENTS,
      perPage: 100,
      select: (paging) => `refs(refPrefix: $prefix, ${paging}) { ${PAGE_INFO} nodes { name target { oid } } }`,
      variables: { prefix: ["String!", `refs/heads/${folder}`] },
    },
    z.object({ refs: page(branch) }).transform(({ refs }) => refs),
  );
}

/** The branches that classic protection or any ruleset covers. */
export async function listProtectedBranches(github: GitHub): Promise<string[]> {
  const call = { what: "list protected branches", needs: CONTENTS, route: "GET branches", params: { protected: true } };
  return github.readPages(call, z.array(named));
}

export interface Push {
  sha: string;
  before: string;
  by: string | undefined;
  /** By GitHub's clock. A commit's own dates are whatever its author likes. */
  at: number;
  createdBranch: boolean;
}

const push = z
  .object({
    before: sha,
    after: sha,
    actor: maybe(z.object({ login: z.string() })),
    timestamp: time,
    activity_type: z.string(),
  })
  .transform(({ before, after, actor, timestamp, activity_type: type }): Push => ({
    ...{ sha: after, before, by: actor?.login, at: timestamp },
    createdBranch: type === "branch_creation",
  }));

/** The newest that moved a branch, newest first. Merges are among them. */
export function listPushes(github: GitHub, branch: string, most = 100): Promise<Push[]> {
  const params = { ref: `refs/heads/${branch}`, direction: "desc", per_page: most };
  const call = { what: "read when a branch was pushed", needs: CONTENTS, route: "GET activity", params };
  return github.read(call, z.array(push));
}

export async function readLastPush(github: GitHub, branch: string): Promise<Push | undefined> {
  return (await listPushes(github, branch, 1))[0];
}

export async function canWrite(github: GitHub, username: string): Promise<boolean> {
  const route = "GET collaborators/{username}/permission";
  const found = await github
    .read(
      { what: "read who has write access", needs: CONTENTS, route, params: { username } },
      z.object({ permission: z.string() }),
    )
    .catch(ignoring(404));
  return found?.permission === "admin" || found?.permission === "write";
}

/** The commit that a branch, a tag or a commit id names, and the branch if it is one. */
export async function resolveRef(
  github: GitHub,
  ref: string,
): Promise<{ sha: string; branch: string | undefined } | undefined> {
  const branch = ref.replace(/^refs\/heads\//, "");
  const tip = (await readTips(github, [branch])).get(branch);
  if (tip) return { sha: tip, branch };
  const call = { what: "read a commit", needs: CONTENTS, route: "GET commits/{ref}", params: { ref, per_page: 1 } };
  const found = await github.read(call, z.object({ sha })).catch(ignoring(404, 422));
  return found && { sha: found.sha, branch: undefined };
}
