import { existsSync } from "node:fs";
import { mkdir, rm, symlink, utimes } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Claims } from "../../src/claims/claims.js";
import { currentOwner } from "../../src/liveness/owner.js";
import { Lock } from "../../src/lock/lock.js";
import { HOUR, MINUTE, systemClock } from "../../src/runtime/clock.js";
import { exclusively } from "../../src/worktree/exclusion.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { commit, git, write } from "../worktree/checkout.js";
import { agent } from "../worktree/story.js";
import { bytesIn, hostedReaper, localReaper, OWNERS, reaperIn } from "./story.js";

const DRY = { "dry-run": "" };
const ORPHANS = { orphans: "true" };

test("a dry run, the default, reports everything and writes nothing; the real run does what it said", async () => {
  const { github, main, open, add, propose, reap } = await hostedReaper();
  const [ours, theirs, away] = [await open("1"), await add("fix"), await add("away", "other")];
  for (const tree of [ours, theirs, away]) (await propose(tree)).merge();
  await write(ours.path, { "node_modules/a.js": "cache" });
  const stray = { path: join(main, ".claude/worktrees/stray") };
  await mkdir(stray.path);
  const [before, requests] = [bytesIn(join(main, ".git")), github.requests({ write: true }).length];

  const dry = await reap(DRY);

  expect(bytesIn(join(main, ".git"))).toEqual(before);
  expect(github.requests({ write: true })).toHaveLength(requests);
  expect(dry.rowOf(ours)).toMatchObject({ class: "merged", pr: 1, task: "1", bytes: expect.any(Number) });
  expect(dry.kept.map((row) => row.class)).toEqual(["main", "elsewhere", "unregistered"]);
  expect(dry).toMatchObject({ reaped: [], remote: [{ branch: ours.branch, outcome: "planned" }] });
  expect(dry.text).toMatch(/Next: .*--dry-run false/);

  const real = await reap();

  expect(real.reaped).toEqual(dry.removable);
  expect([ours, theirs, away, stray].map(({ path }) => existsSync(path))).toEqual([false, false, true, true]);
  expect(await git(main, ["branch", "--format=%(refname:short)"])).toBe("away\nmain");
  expect(github.branches().sort()).toEqual(["away", "fix", "main"]);
  expect(await reap()).toMatchObject({ reaped: [], remote: [], next: "Nothing." });
});

test("[WT-01] a new worktree is not merged, even on a name that was", async () => {
  const { github, main, env, add, reap } = await hostedReaper();
  github.openPull({ branch: "fix" }).merge({ method: "merge" });
  await reap();
  await git(main, ["merge", "--quiet", "origin/main"]);
  const [reused, fresh] = [await add("fix"), await (await reaperIn(main, env)).open("1", OWNERS.live)];

  const report = await reap(ORPHANS, { later: 999 * HOUR });

  expect(report.why(reused)).toBe("Its head is not in the merged #1.");
  expect(report.why(fresh)).toContain("is running");
});

test("[WT-02] ignored files that are not caches keep a merged worktree, or are saved outside git", async () => {
  const { github, open, propose, reap, run } = await hostedReaper();
  const tree = await open("1");
  (await propose(tree)).merge();
  await write(tree.path, { ".env": "SECRET" });

  expect((await reap()).why(tree)).toContain("`.env`");
  const { rescue } = (await reap(ORPHANS)).rowOf(tree);

  expect(bytesIn((await run("restore", { rescue: rescue! })).path)[".env"]).toBe("file SECRET");
  expect(github.branches()).toEqual(["main"]);
});

test("[WT-03] work that appears after the first look is found by the second", async () => {
  const { github, open, propose, reap } = await hostedReaper();
  const [first, second] = [await open("1"), await open("2")];
  for (const tree of [first, second]) (await propose(tree)).merge();
  github.faults.before("query", () => write(second.path, { "next.txt": "new" }), { skip: 1 });

  const report = await reap();

  expect(report.reaped).toMatchObject([{ path: first.path }]);
  expect(report.why(second)).toContain("`next.txt`");
  expect(github.branches()).toContain(second.branch);
});

test("[WT-04] one pull request, merged into the intended base, must contain the head", async () => {
  const { github, add, open, propose, reap } = await hostedReaper({ cloneFlags: ["--depth=1"] });
  github.push({ "r.txt": "r" }, { branch: "release" });
  const [later, behind, astray, forked] = [
    await add("later"),
    await add("behind"),
    await add("astray"),
    await add("forked"),
  ];
  const intended = await open("1", OWNERS.dead, "release");
  (await propose(later)).merge();
  await commit(later.path, { "h2.txt": "later work" });
  (await propose(behind)).push({ "review.txt": "only on GitHub" }).merge();
  for (const tree of [astray, intended]) (await propose(tree, "release")).merge();
  github.openPull({ fork: true, branch: "forked", author: "stranger" }).merge();

  const report = await reap();

  expect(report.reaped.map(({ path }) => path)).toEqual([intended.path, behind.path]);
  expect(report.why(later)).toBe("Its head is not in the merged #1.");
  expect(report.why(astray)).toContain("merged into `release`");
  expect(report.why(forked)).toBe("It has no merged pull request.");
  expect(github.branches()).not.toContain(intended.branch);
});

test("[WT-05] links are neither removed through nor looked through", async () => {
  const { add, reap } = await localReaper({ files: { ".gitignore": "node_modules\n" } });
  const [tree, target] = [await add("review"), await temporaryFolder({ marker: "here" })];
  await symlink(target, join(tree.path, "node_modules"));
  await utimes(join(target, "marker"), new Date(), new Date(Date.now() + HOUR));

  expect((await reap({ scratch: "review" })).reaped).toMatchObject([{ class: "scratch", rescue: null }]);
  expect(bytesIn(target)).toEqual({ marker: "file here" });
});

test("[WT-06] a worktree that has lost its .git file, or its folder, is reported and left", async () => {
  const { open, reap } = await localReaper();
  const [broken, missing] = [await open("1"), await open("2")];
  await write(broken.path, { ".git": null, "app.txt": "edited" });
  await rm(missing.path, { recursive: true });

  const report = await reap({ ...ORPHANS, scratch: "*" });

  expect([broken, missing].map((tree) => report.rowOf(tree).class)).toEqual(["broken", "missing"]);
  expect(bytesIn(broken.path)["app.txt"]).toBe("file edited");
});

test("[WT-07] a dead launcher proves nothing while a process works there, or before it is idle", async () => {
  const { open, reap } = await localReaper();
  const [tree, unknown] = [await open("1"), await open("2", OWNERS.unknown)];
  const worker = agent(tree.path);

  expect((await reap(ORPHANS)).why(tree)).toBe(`The process ${worker.pid} is working in it.`);
  await worker.kill();
  expect((await reap(ORPHANS, { later: MINUTE })).why(tree)).toContain("must be idle for 45m");
  expect((await reap()).why(tree)).toContain("`orphans` would save it");
  expect((await reap(ORPHANS, { later: 23 * HOUR })).reaped).toMatchObject([{ path: tree.path, class: "orphan" }]);
  expect((await reap(ORPHANS, { later: 25 * HOUR })).reaped).toMatchObject([{ path: unknown.path }]);
});

test("[WT-08] a person's worktree at a dead job's path is no orphan, and each removal is logged", async () => {
  const { open, add, reap } = await localReaper();
  const old = await open("1");
  expect((await reap(ORPHANS)).logs.join()).toContain(`Removed \`${old.path}\``);
  const mine = await add("1", ".signalbox/worktrees");

  expect((await reap(ORPHANS, { later: 999 * HOUR })).rowOf(mine)).toMatchObject({ path: old.path, class: "unmerged" });
});

test("a change anywhere inside counts: in a cache, in a folder that lost a file, or in the git folder", async () => {
  const { open, reap } = await localReaper();
  const trees = [await open("1"), await open("2"), await open("3")];
  const touched = [
    join(trees[0]!.path, "node_modules/a/b.js"),
    join(trees[1]!.path, "node_modules/a"),
    join(trees[2]!.gitDir, "HEAD"),
  ];
  for (const tree of trees) await write(tree.path, { "node_modules/a/b.js": "" });
  for (const path of touched) await utimes(path, new Date(), new Date(Date.now() + 50 * MINUTE));

  const report = await reap(ORPHANS);

  expect(trees.map((tree) => report.rowOf(tree).class)).toEqual(["active", "active", "active"]);
});

test("a claim, a lease, a lock, an open pull request, a running job and a worktree inside each keep an orphan", async () => {
  const { github, main, repo, open, add, propose, reap } = await hostedReaper();
  const [job, ended] = [github.startJob(), github.startJob()];
  ended.end();
  const [claimed, leased, locked, proposed, outer] = [
    await open("1"),
    await open("2"),
    await open("3"),
    await open("4"),
    await open("5"),
  ];
  const [running, done] = [await open("6", currentOwner(job.env)), await open("7", currentOwner(ended.env))];
  const claim = {
    task: "1",
    id: "c",
    purpose: "salvage",
    owner: { name: "bo" },
    branch: "b",
    expiresAt: Date.now() + 2 * HOUR,
  } as const;
  await new Claims(job.services.store, systemClock, repo.livenessOf).take(claim);
  await new Lock(job.services, "deploy/eu").acquire({
    id: "l",
    zones: [leased.branch!],
    owner: { name: "bo" },
    ttl: 2 * HOUR,
  });
  await git(main, ["worktree", "unlock", locked.path]);
  await git(main, ["worktree", "lock", "--reason", "mine", locked.path]);
  await propose(proposed);
  await add("inner", ".signalbox/worktrees/5/node_modules");

  const report = await reap(ORPHANS);

  expect(report.reaped).toMatchObject([{ path: done.path }]);
  expect([claimed, leased, locked, proposed, outer, running].map(report.why)).toEqual(
    [
      "salvaging the task `1`",
      "On the lock `deploy/eu`",
      "locked it: `mine`",
      "#1 is open",
      "is inside it",
      "is running",
    ].map((words) => expect.stringContaining(words)),
  );
});

test("a run that is only waiting for its next job keeps its worktree", async () => {
  const { github, open, reap } = await hostedReaper();
  const job = github.startJob();
  job.run!.status = "queued";
  const tree = await open("1", currentOwner(job.env));

  expect((await reap(ORPHANS)).why(tree)).toContain("is running");
});

test("if pull requests or claims cannot be read, nothing is removable", async () => {
  const { github, repo, open, reap } = await hostedReaper();
  const tree = await open("1");
  github.faults.fail("query", { times: Infinity });
  expect((await reap({ ...ORPHANS, scratch: "*" })).failure).toContain("Pull requests could not be read");
  github.faults.clear();
  await repo.git.refFiles().swap("refs/signalbox/claims", undefined, "damaged");

  expect((await reap(ORPHANS)).why(tree)).toContain("Claims and leases could not be read");
  expect(existsSync(tree.path)).toBe(true);
});

test("a scratch worktree goes only when clean, and commits that only it has are saved", async () => {
  const { main, add, reap } = await localReaper({ config: { reap: { scratch: ["review-*"] } } });
  const [dirty, detached, returned] = [await add("review-1"), await add("review-2"), await add("review-3")];
  await write(dirty.path, { "notes.txt": "mine" });
  const commits = [];
  for (const { path } of [detached, returned]) {
    await git(path, ["switch", "--quiet", "--detach"]);
    commits.push(await commit(path, { "a.txt": path }));
  }
  await git(returned.path, ["switch", "--quiet", returned.branch]);

  expect((await reap()).why(dirty)).toBe("Not committed: `notes.txt`.");
  expect((await git(main, ["rev-list", "--glob=refs/signalbox/rescues"])).split("\n")).toEqual(
    expect.arrayContaining(commits),
  );
});

test("there is one reaper at a time", async () => {
  const { repo, reap } = await localReaper();

  await expect(exclusively(repo, { name: "reap", wait: 0 }, () => reap())).rejects.toThrow("Another reap");
});

test("with no worktrees it clears merged agent branches, but none that has moved, is in use, or is at a local level", async () => {
  const { github, reap } = await hostedReaper({ cloneFlags: ["--depth=1"] });
  const merged = (branch: string) => github.openPull({ branch }).merge();
  for (const name of ["agents/done", "agents/moved", "agents/parent", "agents/raced", "human"]) merged(name);
  github.push({ "more.txt": "x" }, { branch: "agents/moved" });
  const child = github.openPull({ branch: "agents/child", base: "agents/parent" });
  expect((await reap({ autonomy: "local" })).remote).toEqual([]);
  github.faults.before(/git push refs\/heads\/agents\/raced/, () =>
    github.push({ "late.txt": "x" }, { branch: "agents/raced" }),
  );

  const { remote } = await reap();

  expect(remote.map(({ branch, outcome }) => `${branch} ${outcome}`)).toEqual([
    "agents/done done",
    "agents/parent waiting",
  ]);
  expect(github.branches().sort()).toEqual([
    "agents/child",
    "agents/moved",
    "agents/parent",
    "agents/raced",
    "human",
    "main",
  ]);
  expect(child.state).toBe("open");
});

test("remote steps that fail are remembered after their worktrees have gone, and retried", async () => {
  const { github, open, propose, reap } = await hostedReaper({
    config: { reap: { orphans: true, "close-abandoned": "7d" } },
  });
  github.push({ "r.txt": "r" }, { branch: "release" });
  const [merged, left, revived] = [await open("1", OWNERS.dead, "release"), await open("2"), await open("3")];
  (await propose(merged, "release")).merge();
  const [abandoned, wanted] = [await propose(left), await propose(revived)];
  expect((await reap(DRY)).removable).toMatchObject([{ path: merged.path }]);
  github.faults.fail("git push", { times: Infinity });
  github.faults.fail("PATCH /pulls/{pull_number}", { times: Infinity });

  const first = await reap({}, { later: 200 * HOUR });

  expect(first.reaped).toHaveLength(3);
  expect(first.remote.map(({ outcome }) => outcome)).toEqual(["failed", "failed", "failed"]);
  github.faults.clear();
  wanted.push({ "more.txt": "someone took it up" });

  expect((await reap()).remote.map(({ outcome }) => outcome)).toEqual(["done", "done"]);
  expect([abandoned.state, wanted.state]).toEqual(["closed", "open"]);
  expect(github.branches().sort()).toEqual([left.branch, revived.branch, "main", "release"]);
  expect((await reap()).remote).toEqual([]);
});
