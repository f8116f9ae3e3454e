// Random worktrees, reaped with every option on by reapers that die at random points while someone writes. Afterwards
// every byte that was not a cache must be in place, in a merged pull request, or restorable.
// REAP_SEEDS=200 runs more seeds, and REAP_FIRST_SEED says where they start.
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { chmod, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { GitCall } from "../../src/git/process.js";
import { HOUR } from "../../src/runtime/clock.js";
import { commit, git, write } from "../worktree/story.js";
import { bytesIn, hostedReaper, OWNERS } from "./story.js";

/** Called before each use of git by the reaper of that name. If it says so, the reaper never takes another step. */
const fates = vi.hoisted(() => new Map<string | undefined, (call: GitCall) => boolean>());

vi.mock("../../src/git/process.js", async (original) => {
  const real = await original<typeof import("../../src/git/process.js")>();
  const runGit: typeof real.runGit = (call) =>
    fates.get(call.env?.REAPER)?.(call) ? new Promise(() => undefined) : real.runGit(call);
  return { ...real, runGit };
});

const FILES = {
  ...Object.fromEntries(["a", "b", "c", "d", "src/e", "lib/f"].map((name) => [`${name}.txt`, `${name}\n`])),
  ".gitignore": "node_modules/\n.env\ndata/\n",
  ".gitattributes": "d.txt text\n",
};

/** `mark` is in no other file. Each returns what else than files must survive: commits, or blobs in the index. */
const DEEDS = {
  edit: (path, mark) => write(path, { "a.txt": mark }),
  untracked: (path, mark) => write(path, { [`new/é "${mark}"\n`]: Buffer.from(`\0\xff${mark}\r\n`, "latin1") }),
  ignored: (path, mark) => write(path, { ".env": mark, "data/db": `${mark}!` }),
  cache: (path, mark) => write(path, { "node_modules/a.js": mark }),
  deleted: (path) => rm(join(path, "src/e.txt")),
  executable: (path) => chmod(join(path, "b.txt"), 0o755),
  link: (path, mark) => symlink(mark, join(path, "link")),
  commit: async (path, mark) => [await commit(path, { "later.txt": mark })],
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
} satisfies Record<string, (path: string, mark: string) => Promise<unknown>>;

const plans = fc.record({
  trees: fc.array(
    fc.record({
      owner: fc.constantFrom("dead", "dead", "dead", "unknown", "live", "another tool", "another tool"),
      isScratch: fc.boolean(),
      pull: fc.constantFrom("none", "open", "merged", "merged", "merged ahead"),
      deeds: fc.shuffledSubarray(Object.keys(DEEDS) as (keyof typeof DEEDS)[], { maxLength: 4 }),
    }),
    { minLength: 3, maxLength: 3 },
  ),
  /** Counted in uses of git. A reaper that gets as far as removing a worktree may instead die halfway through that. */
  deaths: fc.array(fc.record({ at: fc.nat(150), inRemoval: fc.boolean(), leaves: fc.nat(1023) }), {
    minLength: 1,
    maxLength: 2,
  }),
  intrusion: fc.record({ at: fc.nat(60), tree: fc.nat(2) }),
});

const first = Number(process.env.REAP_FIRST_SEED ?? 2);
const seeds = Array.from({ length: Number(process.env.REAP_SEEDS ?? 2) }, (_, index) => first + index);

test.each(seeds)("nothing is lost, with seed %i", async (seed) => {
  const plan = fc.sample(plans, { seed, numRuns: 1, unbiased: true })[0]!;
  const { github, main, open, add, propose, reap, run } = await hostedReaper({ files: FILES });
  const trees = [];
  for (const [index, { owner, isScratch, pull, deeds }] of plan.trees.entries()) {
    const name = `${isScratch ? "review" : "task"}-${index}`;
    const tree = owner === "another tool" ? await add(name) : await open(name, OWNERS[owner]);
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
      published,
      head,
      staged,
      commits: [...commits, head],
      bytes: bytesIn(tree.path),
    });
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
      fates.set(name, ({ args }) => {
        if (isDead) return true;
        const isRemoval = args[0] === "worktree" && args[1] === "remove";
        // Nothing can guard the instant between the last look and git's own start.
        if (++uses === plan.intrusion.at && !isRemoval && existsSync(join(target.path, ".git"))) {
          writeFileSync(join(target.path, "late.txt"), "late");
          target.bytes["late.txt"] = "file late";
        }
        isDead = death !== undefined && (uses - start === death.at || (isRemoval && death.inRemoval));
        if (isDead && isRemoval) {
          const doomed = readdirSync(args.at(-1)!).filter((_, at) => !((death!.leaves >> at) & 1));
          for (const entry of doomed) rmSync(join(args.at(-1)!, entry), { recursive: true });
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

  const reachable = await git(main, ["rev-list", "--all", "--reflog"]);
  const rescues = (await run("restore")).result.rescues as { id: string }[];
  for (const { name, path, owner, bytes, head, staged, commits, published } of trees) {
    const holds = async (folder: string): Promise<boolean> => {
      const found = bytesIn(folder);
      const hasFiles = Object.entries(bytes).every(([file, content]) => found[file] === content);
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
