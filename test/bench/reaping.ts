// How long the reaper takes to judge many worktrees, beside a plain `git status` in each, and what it asks of GitHub.
import { execFile } from "node:child_process";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { devNull, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { currentOwner } from "../../src/liveness/owner.js";
import { reapAction } from "../../src/reap/commands.js";
import { writeRecord } from "../../src/worktree/record.js";
import { serveSandbox } from "../sandbox/index.js";
import { median } from "./statistics.js";

const FILES = 2000;
const SIZES = [20, 200];
const ROUNDS = 5;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function printReaping(): Promise<void> {
  const names = Array.from({ length: FILES }, (_, index) => `src/${index % 100}/${index}.txt`);
  const github = await serveSandbox({
    files: Object.fromEntries(names.map((name) => [name, name])),
    settings: { validateReplies: false },
  });
  const main = await realpath(await mkdtemp(join(tmpdir(), "signalbox-bench-")));
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  const sh = (script: string) => promisify(execFile)("sh", ["-ec", script], { cwd: main, env });
  const git = `git -c "http.extraHeader=Authorization: Basic ${Buffer.from(`x:${github.token()}`).toString("base64")}"`;
  const plainStatus = () => sh('for tree in .signalbox/worktrees/*; do git -C "$tree" status > /dev/null; done');
  const rows: Record<string, object> = {};
  try {
    await sh(`${git} clone --quiet ${github.gitUrl} .`);
    let made = 0;
    for (const size of SIZES) {
      for (; made < size; made++) {
        // The dearest case: each has a run of its own as owner, and a merged pull request that is ahead of it.
        const [task, job] = [String(made), github.startJob()];
        const branch = `agents/${task}/bot`;
        const pull = github.openPull({ branch });
        await sh(
          `${git} fetch --quiet origin ${branch}; git worktree add --quiet -b ${branch} .signalbox/worktrees/${task} FETCH_HEAD`,
        );
        pull.push({ [`review-${task}`]: "" }).merge();
        job.end();
        await writeRecord(join(main, ".git/worktrees", task), {
          ...{ format: 1, task, branch, base: "main", owner: currentOwner(job.env), role: "worker" },
          ...{ host: { name: "runner" }, openedAt: 0, stage: "ready", links: [], pushed: [] },
        });
      }
      // Git reads again every file that is as new as its index, until a later status has rewritten that.
      await setTimeout(1100);
      await plainStatus();
      const [status, judging]: [number[], number[]] = [[], []];
      let requests = 0;
      for (let round = 0; round < ROUNDS; round++) {
        const { services } = github.client();
        const before = github.requests().length;
        const judge = reapAction.commands[0].prepare({ path: main, "min-idle": "0s" });
        status.push(await timed(plainStatus));
        judging.push(
          await timed(async () => {
            const { result } = await judge({ ...services, env, connect: () => Promise.resolve(services) });
            if ((result.removable as unknown[]).length !== size)
              throw new Error(`Not all were judged removable: ${String(result.next)}`);
          }),
        );
        requests = github
          .requests()
          .slice(before)
          .filter(({ kind }) => kind === "rest" || kind === "graphql").length;
      }
      rows[`${size} worktrees`] = {
        "API requests": requests,
        "judging, ms": Math.round(median(judging)),
        "git status, ms": Math.round(median(status)),
        ratio: Number((median(judging) / median(status)).toFixed(2)),
        load: Number(loadavg()[0]!.toFixed(1)),
      };
    }
  } finally {
    await Promise.all([github.close(), rm(main, { recursive: true, force: true })]);
  }
  console.log(`\nJudging worktrees of ${FILES} files: medians of ${ROUNDS}`);
  console.table(rows);
}
