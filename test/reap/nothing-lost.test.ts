// Random worktrees, some rescued to the remote, and then reaped with every option on by reapers that die at random
// points while someone writes. Afterwards every byte that was not a cache must be in place, in a merged pull request,
// or restorable. A rescue must bring all but what it says it withheld to another machine, and no secret to the remote.
// REAP_SEEDS=200 runs more seeds, and REAP_FIRST_SEED says where they start.
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { chmod, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { HOUR } from "../../src/runtime/clock.js";
import type { Withheld } from "../../src/worktree/outgoing/pieces.js";
import { NO_CONFIDENTIAL, objectsOn, privateKey, ROT13, setFilter, setPrePush } from "../worktree/outgoing-story.js";
import { git, write } from "../worktree/checkout.js";
import { bytesIn, hostedReaper, OWNERS } from "./story.js";

/** Asked before each use of git by the reaper of that name, and before it deletes files. If it says so, the reaper never takes another step. */
const fates = vi.hoisted(() => new Map<string | undefined, (doomed?: string) => boolean>());

vi.mock("../../src/git/process.js", async (original) => {
  const real = await original<typeof import("../../src/git/process.js")>();
  const runGit: typeof real.runGit = (call) =>
    fates.get(call.env?.REAPER)?.() ? new Promise(() => undefined) : real.runGit(call);
  return { ...real, runGit };
});

vi.mock("../../src/worktree/inventory.js", async (original) => {
  const real = await original<typeof import("../../src/worktree/inventory.js")>();
  const writeInventory: typeof real.writeInventory = async (tree, inventory) => {
    await real.writeInventory(tree, inventory);
    if ([...fates.values()].at(-1)?.(tree.path)) await new Promise(() => undefined);
  };
  return { ...real, writeInventory };
});

const FILES = {
  ...Object.fromEntries(["a", "b", "c", "d", "src/e", "lib/f"].map((name) => [`${name}.txt`, `${name}\n`])),
  ".gitignore": "node_modules/\n.env\ndata/\n.cache/\n",
  ".gitattributes": "d.txt text\nvault/** filter=crypt\n",
};
const KEY = privateKey();
/** Never on the remote. A filter encrypts the first, and the others are ignored or hold credentials. */
const SECRETS = ["PLAINTEXT", "IGNORED", "madeup-password", KEY.line];
/** All that a rescue may withhold. A stash holds the whole index, so the hook may refuse one for another file's sake. */
const WITHHOLDABLE = /^(vault\/|secret|\.env\.local|confidential|commits up to|stash |branch side|commit )/;

async function commitOnly(path: string, file: string, text: string): Promise<string> {
  await write(path, { [file]: text });
  await git(path, ["add", file]);
  await git(path, ["commit", "--quiet", "--only", "--message", file, file]);
  return git(path, ["rev-parse", "HEAD"]);
}

async function stashOnly(path: string, files: Record<string, string>): Promise<string[]> {
  await write(path, files);
  await git(path, ["stash", "push", "--include-untracked", "--", ...Object.keys(files)]);
  return [await git(path, ["rev-parse", "stash"])];
}

/** `mark` is in no other file. Each returns what else than files must survive: commits, or blobs in the index. */
const DEEDS = {
  edit: (path, mark) => write(path, { "a.txt": mark }),
  untracked: (path, mark) => write(path, { [`new/é "${mark}"\n`]: Buffer.from(`\0\xff${mark}\r\n`, "latin1") }),
  ignored: (path, mark) => write(path, { ".env": `IGNORED ${mark}`, "data/db": `IGNORED ${mark}!` }),
  cache: (path, mark) => write(path, { "node_modules/a.js": mark }),
  deleted: (path) => rm(join(path, "src/e.txt")),
  executable: (path) => chmod(join(path, "b.txt"), 0o755),
  link: (path, mark) => symlink(mark, join(path, "link")),
  commit: async (path, mark) => [await commitOnly(path, "later.txt", mark)],
  async staged(path, mark) {
    await write(path, { "b.txt": mark });
    await git(path, ["add", "b.txt"]);
    await write(path, { "b.txt": "b\n" });
  },
  async assumedUnchanged(path, mark) {
    await git(path, ["update-index", "--assume-unchanged", "c.txt"]);
    await write(path, { "c.txt": mark });
  },
  async lineEndings(path) {
    await write(path, { "d.txt": "d\r\n" });
    await git(path, ["add", "d.txt"]);
  },
  async detour(path, mark) {
    await git(path, ["switch", "--quiet", "--detach"]);
    await git(path, ["commit", "--quiet", "--allow-empty", "--only", "--message", mark]);
    const left = await git(path, ["rev-parse", "HEAD"]);
    await git(path, ["checkout", "--quiet", "-"]);
    return [left];
  },
  async detached(path, mark) {
    await git(path, ["switch", "--quiet", "--detach"]);
    await git(path, ["commit", "--quiet", "--allow-empty", "--only", "--message", mark]);
  },
  nested: (path, mark) => write(path, { "lib/.git/HEAD": mark }),
  async clone(path, mark) {
    await git(path, ["init", "--quiet", ".cache/library"]);
    await commitOnly(join(path, ".cache/library"), "fix.txt", mark);
  },
  stash: (path, mark) => stashOnly(path, { "stashed.txt": mark }),
  async side(path, mark) {
    await git(path, ["switch", "--quiet", "--create", mark]);
    const tip = await commitOnly(path, "side.txt", mark);
    await git(path, ["checkout", "--quiet", "-"]);
    return [tip];
  },
  async reset(path, mark) {
    const tip = await commitOnly(path, "undone.txt", mark);
    await git(path, ["reset", "--quiet", "--soft", "HEAD~"]);
    await git(path, ["rm", "--quiet", "--force", "undone.txt"]);
    return [tip];
  },
  workflow: async (path, mark) => [await commitOnly(path, ".github/workflows/new.yml", `# ${mark}\non: fork\n`)],
  encrypted: (path, mark) => write(path, { "vault/loose.txt": `PLAINTEXT ${mark}` }),
  encryptedCommit: async (path, mark) => [await commitOnly(path, "vault/committed.txt", `PLAINTEXT ${mark}`)],
  refused: (path, mark) => write(path, { "confidential.txt": `CONFIDENTIAL ${mark}` }),
  refusedCommit: async (path, mark) => [await commitOnly(path, "confidential.md", `CONFIDENTIAL ${mark}`)],
  secret: (path, mark) => write(path, { "secret.pem": KEY.key, ".env.local": `DB_PASSWORD=madeup-password-${mark}` }),
  async stagedSecret(path) {
    await write(path, { "secret-staged.pem": KEY.key });
    await git(path, ["add", "secret-staged.pem"]);
  },
  stashedSecret: (path, mark) => stashOnly(path, { "secret-stashed.pem": KEY.key, "beside.txt": mark }),
} satisfies Record<string, (path: string, mark: string) => Promise<unknown>>;

const plans = fc.record({
  filter: fc.constantFrom(ROT13, ROT13, "false", undefined),
  hasHook: fc.boolean(),
  trees: fc.array(
    fc.record({
      owner: fc.constantFrom("dead", "dead", "dead", "unknown", "live", "another tool", "another tool"),
      isScratch: fc.boolean(),
      isSparse: fc.boolean(),
      pull: fc.constantFrom("none", "open", "merged", "merged", "merged ahead"),
      deeds: fc.shuffledSubarray(Object.keys(DEEDS) as (keyof typeof DEEDS)[], { maxLength: 7 }),
    }),
    { minLength: 3, maxLength: 3 },
  ),
  /** Counted in uses of git. A reaper that gets as far as removing a worktree may instead die halfway through that. */
  deaths: fc.array(fc.record({ at: fc.nat(200), inRemoval: fc.boolean(), leaves: fc.nat(1023) }), {
    minLength: 1,
    maxLength: 2,
  }),
  intrusion: fc.record({ at: fc.nat(60), tree: fc.nat(2) }),
});

const first = Number(process.env.REAP_FIRST_SEED ?? 2);
const seeds = Array.from({ length: Number(process.env.REAP_SEEDS ?? 2) }, (_, index) => first + index);

test.each(seeds)("nothing is lost or leaked, with seed %i", async (seed) => {
  const plan = fc.sample(plans, { seed, numRuns: 1, unbiased: true })[0]!;
  const { github, main, open, add, propose, reap, run, clone } = await hostedReaper({ files: FILES });
  if (plan.filter) await setFilter(main, "crypt", plan.filter);
  const trees = [];
  for (const [index, { owner, isScratch, isSparse, pull, deeds }] of plan.trees.entries()) {
    const name = `${isScratch ? "review" : "task"}-${index}`;
    const tree = owner === "another tool" ? await add(name) : await open(name, OWNERS[owner]);
    if (isSparse) await git(tree.path, ["sparse-checkout", "set", "src", "vault", ".github"]);
    const proposal = pull === "none" ? undefined : await propose(tree);
    if (pull === "merged ahead") proposal!.push({ [`review-${index}`]: "more" });
    if (pull.startsWith("merged")) proposal!.merge();
    const published = proposal && (await git(tree.path, ["rev-parse", "HEAD"]));
    const commits: string[] = [];
    for (const deed of deeds) commits.push(...((await DEEDS[deed](tree.path, `${deed}-${index}`)) ?? []));
    const [head, staged] = [await git(tree.path, ["rev-parse", "HEAD"]), await git(tree.path, ["ls-files", "--stage"])];
    trees.push({
      ...tree,
      name,
      owner,
      deeds,
      index,
      published,
      head,
      staged,
      commits: [...commits, head],
      bytes: bytesIn(tree.path),
    });
  }

  if (plan.hasHook) await setPrePush(main, NO_CONFIDENTIAL);
  const other = await clone();
  if (plan.filter === ROT13) await setFilter(other.main, "crypt", ROT13);
  const job = { GH_TOKEN: github.startJob().token };
  for (const { name, owner, path, bytes, deeds, index } of trees.filter((tree) => tree.owner !== "another tool")) {
    const { result, text } = await run("rescue", { path }, job);
    const about = `${name} of ${owner}: ${text} in ${JSON.stringify(plan)}`;
    const withheld = ((result.withheld ?? []) as Withheld[]).map(({ what }) => what);
    for (const what of withheld) expect(what, about).toMatch(WITHHOLDABLE);
    if (!result["rescue-branch"]) {
      expect(["nothing-to-save", "withheld"], about).toContain(result.outcome);
      for (const deed of ["edit", "untracked", "commit", "staged"] as const) expect(deeds, about).not.toContain(deed);
      continue;
    }
    const found = bytesIn((await other.run("restore", { rescue: String(result.rescue) })).path);
    // Git takes a change of line endings for none.
    const isOwed = (file: string) =>
      !withheld.includes(file) && !/^(\.env$|data\/|\.cache\/|lib\/\.git|d\.txt)/.test(file);
    for (const file of Object.keys(bytes).filter(isOwed)) expect(found[file], `${file} ${about}`).toBe(bytes[file]);
    expect(found["lib/f.txt"], about).toBe("file lib/f\n");
    const log = await git(other.main, ["log", "--all", "--reflog", "--patch", "--root"]);
    for (const deed of ["stash", "stashedSecret", "side"] as const) {
      const isExcused = withheld.some((what) => what.startsWith(deed === "side" ? "branch" : "stash "));
      if (deeds.includes(deed) && !isExcused) expect(log, about).toContain(`+${deed}-${index}`);
    }
  }

  const everything = {
    orphans: "true",
    scratch: "review-*",
    "close-abandoned": "1s",
    "delete-branches": "**",
    "min-idle": "0s",
  };
  const target = trees[plan.intrusion.tree]!;
  let uses = 0;
  for (const [index, death] of [...plan.deaths, undefined].entries()) {
    const [name, start] = [`${seed}-${index}`, uses];
    const died = new Promise((resolve) => {
      let isDead = false;
      fates.set(name, (doomed) => {
        if (isDead) return true;
        if (++uses === plan.intrusion.at && existsSync(join(target.path, ".git"))) {
          writeFileSync(join(target.path, "late.txt"), "late");
          target.bytes["late.txt"] = "file late";
        }
        isDead = death !== undefined && (uses - start === death.at || (doomed !== undefined && death.inRemoval));
        if (isDead && doomed) {
          const gone = readdirSync(doomed).filter((entry, at) => entry !== "late.txt" && !((death!.leaves >> at) & 1));
          for (const entry of gone) rmSync(join(doomed, entry), { recursive: true });
        }
        if (isDead) resolve(undefined);
        return isDead;
      });
    });
    await Promise.race([died, reap(everything, { later: 25 * HOUR, moreEnv: { REAPER: name } })]);
    // A real death would free its turns. This one's process lives on.
    for (const lock of ["reap", "open", "takeover"])
      await git(main, ["update-ref", "-d", `refs/signalbox/locks/local%2f${lock}`]);
  }

  const objects = await objectsOn(github);
  for (const secret of [...SECRETS, ...(plan.hasHook ? ["CONFIDENTIAL"] : [])]) {
    expect(objects.includes(secret), `${secret} in ${JSON.stringify(plan)}`).toBe(false);
  }

  const reachable = await git(main, ["rev-list", "--all", "--reflog"]);
  const rescues = (await run("restore")).result.rescues as { id: string }[];
  for (const { name, path, owner, bytes, head, staged, commits, published } of trees) {
    const holds = async (folder: string): Promise<boolean> => {
      const found = bytesIn(folder);
      // What came while it was being removed is all that is left in its place.
      const late: Record<string, string> = existsSync(join(path, "late.txt")) ? { "late.txt": "file late" } : {};
      const hasFiles = Object.entries(bytes).every(([file, content]) => ({ ...found, ...late })[file] === content);
      return hasFiles && (await git(folder, ["ls-files", "--stage"])) === staged;
    };
    if (owner === "live") expect(existsSync(path)).toBe(true);
    let isFound = existsSync(path) && (await holds(path));
    for (const { id } of rescues.filter((rescue) => rescue.id.startsWith(name))) {
      isFound ||= await holds((await run("restore", { rescue: id })).path);
    }
    if (!isFound) {
      const afresh = join(main, `afresh-${name}`);
      await git(main, ["worktree", "add", "--quiet", "--detach", afresh, head]);
      isFound = await holds(afresh);
    }
    expect(isFound, `the files of ${name} in ${JSON.stringify(plan)}`).toBe(true);
    for (const sha of commits.filter((each) => each !== published)) expect(reachable).toContain(sha);
    if (published) expect(github.tree(published)).toBeDefined();
  }
  if (process.env.REAP_SEEDS)
    console.info(`gone ${trees.filter(({ path }) => !existsSync(path)).length}, rescues ${rescues.length}`);
});
