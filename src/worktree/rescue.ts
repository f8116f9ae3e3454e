// The one way in which work is saved before anything is destroyed. A rescue is a commit whose tree is the working files,
// and whose parents are HEAD, a commit of the index, and any stray commits. It is kept as a ref and as a bundle. Ignored
// files may be secret, so they are copied beside the bundle and never enter git.
import { cp, mkdir, open, rename } from "node:fs/promises";
import { basename, join } from "node:path";
import * as z from "zod";
import { IDENTITY } from "../git/process.js";
import { sha } from "../github/graphql.js";
import { messageOf, SignalboxError } from "../runtime/errors.js";
import { code, codeSeries } from "../runtime/text.js";
import { contentsOf, type Contents } from "./contents.js";
import { digestOf, printsOf, type Print } from "./fingerprint.js";
import { snapshotOf, strayCommitsOf } from "./snapshot.js";
import type { Tree } from "./trees.js";
import type { Workshop } from "./workshop.js";

export const RESCUE_REFS = "refs/signalbox/rescues/";
export const RESCUE_BRANCHES = "signalbox/rescue/";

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
  const [dirty, ignored] = [
    await printsOf(tree.path, contents.dirty),
    await printsOf(tree.path, contents.ignored, true),
  ];
  const index = await tree.git.run(["ls-files", "-z", "--stage"]);
  return { contents, dirty, ignored, digest: digestOf([contents, dirty, ignored, index]) };
}

/** Saving the same state again gives the same rescue. A repository nested in the worktree is not saved. */
export async function saveRescue(workshop: Workshop, tree: Tree): Promise<Rescue> {
  try {
    const state = await stateOf(workshop, tree);
    const strays = await strayCommitsOf(tree);
    const name = tree.record?.task ?? basename(tree.path).replace(/[^\w-]+/g, "_");
    const id = `${name}-${digestOf([state.digest, strays, tree.branch]).slice(0, 10)}`;
    const commit = (await workshop.git.commitOf(RESCUE_REFS + id)) ?? (await commitRescue(tree, state, strays, id));
    const folder = rescueFolder(workshop, id);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await copyIgnored(tree.path, join(folder, "ignored"), state.ignored);
    return { id, commit, bundle: await writeBundle(workshop, tree, id), state: state.digest };
  } catch (error) {
    throw new SignalboxError(
      `${code(tree.path)} could not be saved: ${code(messageOf(error))}.`,
      "It was left as it is; see to it by hand.",
    );
  }
}

/** Returns the branch, once the remote has it. */
export async function pushRescue({ origin }: Workshop, { id, commit, bundle }: Rescue): Promise<string> {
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
    `Signalbox: rescue [skip ci]\n\n${JSON.stringify(label)}\n`,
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

async function copyIgnored(from: string, to: string, prints: readonly Print[]): Promise<void> {
  for (const { path, kind } of prints) {
    await cp(join(from, path), join(to, path), { verbatimSymlinks: true, force: kind !== "link" }).catch(
      () => undefined,
    );
    if (kind !== "link") await flush(join(to, path));
  }
  const copies = await printsOf(
    to,
    prints.map(({ path }) => path),
  );
  const copied = new Map(copies.map(({ path, sha256 }) => [path, sha256]));
  const lost = prints.filter(({ path, sha256 }) => copied.get(path) !== sha256).map(({ path }) => path);
  if (lost.length > 0) throw new SignalboxError(`${codeSeries(lost)} could not be copied.`);
}

async function flush(path: string): Promise<void> {
  const file = await open(path);
  await file.sync().finally(() => file.close());
}
