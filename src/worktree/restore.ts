// Lists rescues, and brings one back as a worktree, byte for byte.
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type * as z from "zod";
import { gitFailure } from "../git/checkout.js";
import type { Owner } from "../liveness/owner.js";
import { SECOND } from "../runtime/clock.js";
import { SignalboxError } from "../runtime/errors.js";
import { parseJson } from "../runtime/json.js";
import { branch as branchName, slug } from "../runtime/kinds.js";
import { code } from "../runtime/text.js";
import { createTree } from "./creation.js";
import { copyPrinted, printsOf } from "./fingerprint.js";
import { labelSchema, RESCUE_BRANCHES, RESCUE_REFS, rescueFolder } from "./rescue.js";
import { isOurs, listTrees, updateRecord, type OurTree } from "./trees.js";
import type { Workshop } from "./workshop.js";

export type StoredRescue = z.output<typeof labelSchema> & {
  id: string;
  commit: string;
  savedAt: number;
  /** The branch that holds it on the remote, if one does. */
  remoteBranch: string | undefined;
};

/** Newest first. One whose ref is gone is taken from its bundle, and `withRemote` fetches those that jobs have pushed. */
export async function listRescues(workshop: Workshop, withRemote: boolean): Promise<StoredRescue[]> {
  const { git, origin } = workshop;
  const known = await git.list(["for-each-ref", "--format=%(refname:lstrip=3)", RESCUE_REFS]);
  for (const id of (await readdir(rescueFolder(workshop, "")).catch(() => [])).filter(
    (each) => !known.includes(each),
  )) {
    await git.attempt([
      "fetch",
      "--quiet",
      "--no-write-fetch-head",
      join(rescueFolder(workshop, id), "rescue.bundle"),
      `${RESCUE_REFS}*:${RESCUE_REFS}*`,
    ]);
  }
  const remote = (withRemote && (await origin?.branches(RESCUE_BRANCHES))) || new Map<string, string>();
  if (remote.size > 0) {
    const args = [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-write-fetch-head",
      "origin",
      `refs/heads/${RESCUE_BRANCHES}*:${RESCUE_REFS}*`,
    ];
    const fetched = await origin?.attempt(args);
    if (fetched && fetched.status > 1) throw gitFailure(args, fetched);
  }
  const format = "--format=%(refname:lstrip=3) %(objectname) %(committerdate:unix) %(contents:body)";
  const lines = await git.list(["for-each-ref", "--sort=-committerdate", format, RESCUE_REFS]);
  return lines.flatMap((line) => {
    const [id = "", commit = "", time, ...json] = line.split(" ");
    const label = parseLabel(json.join(" "));
    const remoteBranch = remote.has(RESCUE_BRANCHES + id) ? RESCUE_BRANCHES + id : undefined;
    return label ? [{ ...label, id, commit, savedAt: Number(time) * SECOND, remoteBranch }] : [];
  });
}

/** Leaves it at the stage `checked-out`. Restoring the same rescue again finds the worktree, and changes nothing in it. */
export async function restoreRescue(workshop: Workshop, rescue: StoredRescue, owner: Owner): Promise<OurTree> {
  const name = `rescued-${rescue.id.replace(/[^\w-]/g, "_")}`;
  const earlier = (await listTrees(workshop))
    .filter(isOurs)
    .find(({ lock, defect }) => lock?.endsWith(` ${name}`) && !defect);
  if (earlier?.record.restoredFrom) return earlier;

  const start = rescue.head ?? rescue.staged;
  const tree =
    earlier ??
    (await createTree(workshop, {
      ...{ name, start, owner, role: "worker", pushed: [] },
      task: rescue.task ?? name,
      branch: await branchFor(workshop, rescue, start),
      base: rescue.base ?? workshop.defaultBranch,
    }));
  await tree.git.run(["reset", "--quiet", "--hard"]);
  await updateRecord(tree, { stage: "checked-out" });
  await writeChanges(tree, start, rescue.commit);
  await tree.git.run(["read-tree", rescue.staged]);
  const ignored = join(rescueFolder(workshop, rescue.id), "ignored");
  if (existsSync(ignored)) await copyPrinted(ignored, tree.path, await printsOf(ignored, await readdir(ignored), true));
  await updateRecord(tree, { restoredFrom: rescue.id });
  return tree;
}

/** Its own branch if that is free and would not move, and otherwise a new one beside it. */
export async function branchFor({ git }: Workshop, { branch, id }: StoredRescue, start: string): Promise<string> {
  const inUse = await git.list(["worktree", "list", "--porcelain", "-z"]);
  const fallback = `${branch ?? "rescued"}-${id.slice(-10)}`;
  for (const name of [branch ?? fallback, fallback, `${fallback}-${Date.now()}`]) {
    const isFree = !inUse.includes(`branch refs/heads/${name}`);
    if (isFree && ((await git.commitOf(`refs/heads/${name}`)) ?? start) === start) return name;
  }
  throw new SignalboxError(`There is no free branch for the rescue ${code(id)}.`, "Try again.");
}

/** The blobs are the bytes that were on disk, so they are written as they are, past any filter. */
async function writeChanges({ git, path: root }: OurTree, from: string, to: string): Promise<void> {
  const diff = await git.run(["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const changes = [...diff.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g)].map(
    ([, mode = "", blob = "", path = ""]) => ({ mode, blob, path }),
  );
  // Git checks the paths of a tree that it reads, so a forged rescue cannot reach outside the worktree.
  await git.run(["read-tree", to]);
  // A link is listed before what replaces it, and links are made last, so nothing is removed or written through one.
  for (const { path } of changes) await rm(join(root, path), { recursive: true, force: true }).catch(() => undefined);
  const withMode = (start: string): typeof changes => changes.filter(({ mode }) => mode.startsWith(start));
  for (const { mode, blob, path } of [...withMode("100"), ...withMode("120")]) {
    const [full, result] = [join(root, path), await git.attempt(["cat-file", "blob", blob])];
    if (result.status !== 0) throw gitFailure(["cat-file"], result);
    await mkdir(dirname(full), { recursive: true });
    await (mode === "120000"
      ? symlink(result.bytes, full)
      : writeFile(full, result.bytes, { flag: "wx", mode: mode === "100755" ? 0o777 : 0o666 }));
  }
}

/** A rescue branch comes from the remote, so its names are checked before git sees them. */
function parseLabel(text: string): z.output<typeof labelSchema> | undefined {
  const label = labelSchema.safeParse(parseJson(text)).data;
  if (!label) return undefined;
  const areNames = [label.branch, label.base].every((name) => name === undefined || branchName.safeParse(name).success);
  return areNames ? { ...label, task: slug.safeParse(label.task).data } : undefined;
}
