// The one way in which work is saved before anything is destroyed. A rescue is a commit whose tree is the working files,
// and whose parents are HEAD, a commit of the index, and any stray commits. It is kept as a ref and as a bundle. Ignored
// files may be secret, so they are copied beside the bundle and never enter git.
import { mkdir, rename } from "node:fs/promises";
import { basename, join } from "node:path";
import * as z from "zod";
import { IDENTITY } from "../git/process.js";
import { sha } from "../github/graphql.js";
import { messageOf, SignalboxError } from "../runtime/errors.js";
import { code } from "../runtime/text.js";
import { contentsOf, type Contents } from "./contents.js";
import { copyPrinted, digestOf, flush, printsOf, type Print } from "./fingerprint.js";
import { maskedFilesOf } from "./masked.js";
import { snapshotOf, strayCommitsOf } from "./snapshot.js";
import type { Tree } from "./trees.js";
import type { Workshop } from "./workshop.js";

export const RESCUE_REFS = "refs/signalbox/rescues/";
export const RESCUE_BRANCHES = "signalbox/rescue/";
export const RESCUE_SUBJECT = "Signalbox: rescue [skip ci]";

/** The last line of a rescue's message. */
export const labelSchema = z.object({
  format: z.literal(1),
  task: z.string().optional(),
  owner: z.string().optional(),
  branch: z.string().optional(),
  base: z.string().optional(),
  head: sha.optional(),
  /** The commit of the index. */
  staged: sha,
});

export interface Rescue {
  id: string;
  commit: string;
  bundle: string;
  /** The state that it saved. A worktree may be removed only while it is still in that state. */
  state: string;
}

export interface State {
  contents: Contents;
  dirty: Print[];
  ignored: Print[];
  digest: string;
}

export function rescueFolder({ common }: Workshop, id: string): string {
  return join(common, "signalbox", "rescues", id);
}

export async function stateOf({ config }: Workshop, tree: Tree): Promise<State> {
  const contents = await contentsOf(tree, config.worktree.caches);
  const index = await tree.git.run(["ls-files", "-z", "--stage"]);
  const masked = await maskedFilesOf(tree, index, contents.dirty);
  const ignored = await printsOf(tree.path, contents.ignored, true);
  // After `git rm --cached` a file can be both a change and ignored. It may hold secrets by now.
  const secret = new Set(ignored.map(({ path }) => path));
  const dirty = (await printsOf(tree.path, [...contents.dirty, ...masked])).map((print): Print =>
    secret.has(print.path) ? { path: print.path, kind: "absent", sha256: "" } : print,
  );
  return { contents, dirty, ignored, digest: digestOf([contents, dirty, ignored, index]) };
}

/** Saving the same state again gives the same rescue. A repository nested in the worktree is not saved. */
export async function saveRescue(workshop: Workshop, tree: Tree): Promise<Rescue> {
  try {
    const state = await stateOf(workshop, tree);
    const strays = await strayCommitsOf(tree);
    const name =
      tree.record?.task ??
      basename(tree.path)
        .replace(/^-|[^\w-]+/g, "_")
        .slice(0, 40);
    const id = `${name}-${digestOf([state.digest, strays, tree.branch]).slice(0, 10)}`;
    const commit = (await workshop.git.commitOf(RESCUE_REFS + id)) ?? (await commitRescue(tree, state, strays, id));
    const folder = rescueFolder(workshop, id);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await copyPrinted(tree.path, join(folder, "ignored"), state.ignored);
    return { id, commit, bundle: await writeBundle(workshop, tree, id), state: state.digest };
  } catch (error) {
    throw new SignalboxError(
      `${code(tree.path)} could not be saved: ${code(messageOf(error))}.`,
      "It was left as it is; see to it by hand.",
    );
  }
}

/** Returns the branch, once the remote has it. */
export async function pushRescue({ origin }: Workshop, { id, commit, bundle }: Omit<Rescue, "state">): Promise<string> {
  const branch = RESCUE_BRANCHES + id;
  const outcome = await origin?.push({ ref: `refs/heads/${branch}`, to: commit, expected: undefined });
  // The id comes from the contents, so a branch of that name that is there already holds the same work.
  if (outcome && outcome.kind !== "refused" && (await origin?.branches(branch))?.has(branch)) return branch;
  const words = outcome?.kind === "refused" ? `: ${code(outcome.message)}` : "";
  throw new SignalboxError(
    `The rescue branch could not be pushed${words}.`,
    `The work is only in ${code(bundle)}; keep that file.`,
  );
}

async function commitRescue(
  tree: Tree,
  { contents, dirty }: State,
  strays: readonly string[],
  id: string,
): Promise<string> {
  const { git, record } = tree;
  const trees = await snapshotOf(tree, dirty);
  const { head } = contents;
  const commit = (treeId: string, parents: readonly string[], message: string): Promise<string> =>
    git.line(["commit-tree", treeId, ...parents.flatMap((parent) => ["-p", parent])], {
      input: message,
      env: IDENTITY,
      config: [["core.fsync", "loose-object"]],
    });
  const above = head ? [head] : [];
  const staged = await commit(trees.staged, above, "Signalbox: the index of a rescue\n");
  const label = {
    format: 1,
    task: record?.task,
    owner: record?.owner.name,
    branch: tree.branch ?? record?.branch,
    base: record?.base,
    head,
    staged,
  };
  const rescue = await commit(
    trees.working,
    [...above, staged, ...strays],
    `${RESCUE_SUBJECT}\n\n${JSON.stringify(label)}\n`,
  );
  await git.run(["update-ref", RESCUE_REFS + id, rescue], { config: [["core.fsync", "reference"]] });
  return rescue;
}

/** It leaves out the base's history, which any clone has. */
async function writeBundle(workshop: Workshop, { record }: Tree, id: string): Promise<string> {
  const { git, origin, defaultBranch } = workshop;
  const base = await git.commitOf(`${origin ? "refs/remotes/origin" : "refs/heads"}/${record?.base ?? defaultBranch}`);
  const bundle = join(rescueFolder(workshop, id), "rescue.bundle");
  const draft = `${bundle}.${process.pid}`;
  await git.run(["bundle", "create", "--quiet", draft, RESCUE_REFS + id, ...(base ? [`^${base}`] : [])]);
  await git.run(["bundle", "verify", "--quiet", draft]);
  // Verifying reads only the header. This reads every object, and checks it against its id.
  await git.run(["bundle", "unbundle", draft]);
  await flush(draft);
  await rename(draft, bundle);
  return bundle;
}
