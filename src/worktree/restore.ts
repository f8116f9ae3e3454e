// Lists rescues, and brings one back as a worktree, byte for byte.
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gitFailure } from "../git/checkout.js";
import { filtersOf } from "../git/filters.js";
import { IDENTITY } from "../git/process.js";
import type { Owner } from "../liveness/owner.js";
import { SECOND } from "../runtime/clock.js";
import { SignalboxError } from "../runtime/errors.js";
import { branch as branchName } from "../runtime/kinds.js";
import { code } from "../runtime/text.js";
import { checkOutFiles, RESET } from "./checking-out.js";
import { createTree } from "./creation.js";
import { copyPrinted, MODES, printsOf } from "./fingerprint.js";
import { supportsLinks } from "./modes.js";
import { changesBetween, isFile, parentsOf, subjectOf, zeroEnded } from "./objects.js";
import { unwrap } from "./outgoing/parcel.js";
import { parseLabel, type Label } from "./rescue-label.js";
import { RESCUE_BRANCHES, RESCUE_REFS, rescueFolder, SHARED_REFS } from "./rescue.js";
import { isOurs, listTrees, updateRecord, type OurTree } from "./trees.js";
import type { LocalRepo } from "./local-repo.js";

export type StoredRescue = Label & {
  id: string;
  commit: string;
  savedAt: number;
  /** The branch that holds it on the remote, if one does. */
  remoteBranch: string | undefined;
};

/** Newest first. One whose ref is gone is taken from its bundle, and `withRemote` fetches those that jobs have pushed. */
export async function listRescues(repo: LocalRepo, withRemote: boolean): Promise<StoredRescue[]> {
  const { git, origin } = repo;
  const known = await git.list(["for-each-ref", "--format=%(refname:lstrip=3)", RESCUE_REFS]);
  for (const id of (await readdir(rescueFolder(repo, "")).catch(() => [])).filter((each) => !known.includes(each))) {
    await git.attempt([
      "fetch",
      "--quiet",
      "--no-write-fetch-head",
      join(rescueFolder(repo, id), "rescue.bundle"),
      `${RESCUE_REFS}*:${RESCUE_REFS}*`,
    ]);
  }
  const remote = (withRemote && (await origin?.branches(RESCUE_BRANCHES))) || new Map<string, string>();
  if (remote.size > 0) {
    const args = [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-prune",
      "--no-write-fetch-head",
      "origin",
      `+refs/heads/${RESCUE_BRANCHES}*:${SHARED_REFS}*`,
    ];
    const fetched = await origin?.attempt(args);
    if (fetched && fetched.status > 1) throw gitFailure(args, fetched);
  }
  const format = "--format=%(refname:lstrip=3) %(objectname) %(committerdate:unix) %(contents:body)";
  const rescues = new Map<string, StoredRescue>();
  // The exact copy takes the place of the one that could be shared.
  for (const line of await git.list(["for-each-ref", "--sort=-refname", format, SHARED_REFS, RESCUE_REFS])) {
    const [id = "", commit = "", time, ...json] = line.split(" ");
    const label = parseLabel(json.join(" "));
    const remoteBranch = remote.has(RESCUE_BRANCHES + id) ? RESCUE_BRANCHES + id : undefined;
    if (label) rescues.set(id, { ...label, id, commit, savedAt: Number(time) * SECOND, remoteBranch });
  }
  return [...rescues.values()].sort((one, other) => other.savedAt - one.savedAt);
}

/** Until this is done, the commits that a parcel's label names may not be here. */
export async function opened(repo: LocalRepo, rescue: StoredRescue): Promise<StoredRescue> {
  const { parcel, ...rest } = rescue;
  if (!parcel) return rescue;
  await unwrap(repo, rescue.commit, parcel);
  return { ...rest, commit: parcel.commit };
}

/** Leaves it at the stage `checked-out`. Restoring the same rescue again finds the worktree, and changes nothing in it. */
export async function restoreRescue(repo: LocalRepo, stored: StoredRescue, owner: Owner): Promise<OurTree> {
  const name = `rescued-${stored.id.replace(/[^\w-]/g, "_")}`;
  const earlier = (await listTrees(repo))
    .filter(isOurs)
    .find(({ lock, defect }) => lock?.endsWith(` ${name}`) && !defect);
  if (earlier?.record.restoredFrom) return earlier;

  const rescue = await opened(repo, stored);
  const start = rescue.head ?? rescue.staged;
  const tree =
    earlier ??
    (await createTree(repo, {
      ...{ name, start, owner, role: "worker", pushed: [] },
      task: rescue.task ?? name,
      branch: await branchFor(repo, rescue, start),
      base: rescue.base ?? repo.defaultBranch,
    }));
  await restoreFiles(repo, tree, start, rescue);
  await restoreSideWork(repo, tree, rescue);
  const ignored = join(rescueFolder(repo, rescue.id), "ignored");
  if (existsSync(ignored)) await copyPrinted(ignored, tree.path, await printsOf(ignored, await readdir(ignored), true));
  await updateRecord(tree, { restoredFrom: rescue.id });
  return tree;
}

/** Gives a worktree whose HEAD is `start` the rescue's working files and index. */
export async function restoreFiles(repo: LocalRepo, tree: OurTree, start: string, rescue: StoredRescue): Promise<void> {
  await checkOutFiles(repo, tree.git, RESET);
  await updateRecord(tree, { stage: "checked-out" });
  await writeChanges(repo, tree, start, rescue);
  await tree.git.run(["read-tree", "--reset", rescue.staged]);
}

/** Its own branch if that is free and would not move, and otherwise a new one beside it. */
export async function branchFor({ git }: LocalRepo, { branch, id }: StoredRescue, start: string): Promise<string> {
  const inUse = await git.list(["worktree", "list", "--porcelain", "-z"]);
  const fallback = `${branch ?? "rescued"}-${id.slice(-10)}`;
  for (const name of [branch ?? fallback, fallback, `${fallback}-${Date.now()}`]) {
    const isFree = !inUse.includes(`branch refs/heads/${name}`);
    if (isFree && ((await git.commitOf(`refs/heads/${name}`)) ?? start) === start) return name;
  }
  throw new SignalboxError(`There is no free branch for the rescue ${code(id)}.`, "Try again.");
}

/** A blob that is the bytes which were on the disk is written as it is, past any filter. */
async function writeChanges(
  repo: LocalRepo,
  { git, path: root }: OurTree,
  from: string,
  { commit, format }: StoredRescue,
): Promise<void> {
  const changes = await changesBetween(git, from, commit);
  // Git checks the paths of a tree that it reads, so a forged rescue cannot reach outside the worktree.
  // With `--reset` it keeps its note of the files that a sparse checkout leaves out.
  await git.run(["read-tree", "--reset", commit]);
  // A link is listed before what replaces it, and links are made last, so nothing is removed or written through one.
  for (const { path } of changes) await rm(join(root, path), { recursive: true, force: true }).catch(() => undefined);
  const [files, hasLinks] = [changes.filter(isFile), await supportsLinks(git)];
  for (const { mode, blob, path } of [...files, ...changes.filter((change) => change.mode === MODES.link)]) {
    const [full, bytes] = [join(root, path), await git.bytes(["cat-file", "blob", blob])];
    await mkdir(dirname(full), { recursive: true });
    await (mode === MODES.link && hasLinks
      ? symlink(bytes, full)
      : writeFile(full, bytes, { flag: "wx", mode: mode === MODES.executable ? 0o777 : 0o666 }));
  }
  const cleaned = await filtersOf(git, format === 2 ? files.map(({ path }) => path) : []);
  if (cleaned.size === 0) return;
  const command = ["checkout-index", "--force", "-z", "--stdin"];
  await checkOutFiles(repo, git, command, { input: zeroEnded([...cleaned.keys()]) });
}

/** No branch is moved: one whose name is taken comes back beside that. */
async function restoreSideWork(
  { origin, log }: LocalRepo,
  { git }: OurTree,
  { id, stashes = [], branches = {} }: StoredRescue,
): Promise<void> {
  const listed = await git.list(["rev-list", "--ignore-missing", "--walk-reflogs", "refs/stash"]);
  for (const stash of stashes.filter((each) => !listed.includes(each))) {
    const subject = await subjectOf(git, stash);
    // Git has no token with which to download a stash's large files when it is applied.
    for (const part of [stash, ...(await parentsOf(git, stash)).slice(1)]) await origin?.supply(git, `${stash}^`, part);
    await git.run(["stash", "store", "--quiet", `--message=${subject}`, stash], { env: IDENTITY });
    log.info(`The stash ${code(subject)} is back in \`git stash list\`.`);
  }
  for (const [wanted, tip] of Object.entries(branches).filter(([name]) => branchName.safeParse(name).success)) {
    for (const name of [wanted, `${wanted.replaceAll("/", "-")}-${id.slice(-10)}`]) {
      if ((await git.commitOf(`refs/heads/${name}`)) === tip) break;
      if ((await git.attempt(["update-ref", `refs/heads/${name}`, tip, ""])).status !== 0) continue;
      log.info(`The branch ${code(wanted)} is back${name === wanted ? "" : `, as ${code(name)}`}.`);
      break;
    }
  }
}
