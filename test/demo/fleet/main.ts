// `npm run demo:fleet`: the shipped `signalbox run` takes twenty issues to their ends, with a scripted agent.
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runAction, runCli } from "../../bundles/runner.js";
import { setRunStatus } from "../../sandbox/ci/runs.js";
import type { WorkflowRun } from "../../sandbox/model/types.js";
import { testsPass } from "../stage.js";
import { BACKLOG } from "./backlog.js";
import { stageFleet } from "./stage.js";

const GIVES_UP_AFTER = 10 * 60_000;
/** Work comes in seconds here. A train for each pull request would use up the pushes that GitHub advises [6.15], and wait. */
const TRAIN_STARTS_AFTER = 25_000;
const started = Date.now();
const say = (line: string) => console.log(`  ${`${((Date.now() - started) / 1000).toFixed(0)}s`.padStart(4)}  ${line}`);

console.log("Starting a GitHub sandbox, and running `signalbox init --with drain --agent claude` in a clone...");
const folder = await realpath(await mkdtemp(join(tmpdir(), "signalbox-demo-")));
const { github, main, env, issues, isOver } = await stageFleet(folder, BACKLOG);
let isRunning = true;
const goesOn = () => isRunning && !isOver() && Date.now() < started + GIVES_UP_AFTER;

/** The sandbox runs no steps, so each run of the reviewer or the train is played here, by the shipped action. */
async function play(workflow: string, perform: (run: WorkflowRun, env: Record<string, string>) => Promise<unknown>) {
  while (goesOn()) {
    const run = github.ci.runs({ workflow }).find(({ status }) => status === "queued");
    if (!run) {
      await sleep(200);
      continue;
    }
    const client = github.startJob({ run });
    setRunStatus(github.world, run, "in_progress");
    await perform(run, client.env);
    client.end();
  }
}

async function review({ inputs }: WorkflowRun, job: Record<string, string>) {
  const { pr, sha } = inputs as { pr: string; sha: string };
  const hasTodo = Object.entries(github.files(sha)).some(([path, text]) => path.endsWith(".js") && /TODO/.test(text));
  const [verdict, note] = hasTodo ? ["flag", "It has a TODO"] : ["pass", "It does the task"];
  await runAction("auto-merge-guard", { pr, sha, verdict, note }, job);
  if (hasTodo) say(`The reviewer flagged #${pr}: ${note}.`);
  else await runAction("merge-train", { operation: "wake" }, job);
}

async function train(_: WorkflowRun, job: Record<string, string>) {
  await sleep(TRAIN_STARTS_AFTER);
  // As its concurrency group would [7.3].
  for (const run of github.ci.runs({ workflow: "merge-train.yml" })) if (run.status === "queued") github.ci.cancel(run);
  return runAction("merge-train", { guard: "true" }, job, (line) => {
    const news = /^(Landing [^.]*|Ejected #\d+)/.exec(line)?.[0];
    if (news) say(`Train: ${news}.`);
  });
}

try {
  console.log("\nThese issues have the label `ready`:\n");
  for (const { title, twist } of BACKLOG)
    console.log(`  ${`#${issues.get(title)!.number}`.padStart(3)} ${title}${twist ? `  (${twist})` : ""}`);

  console.log(
    "\nRunning `signalbox run --agent claude`. This agent is so quick that it meets GitHub's limit of 80 writes",
  );
  console.log("a minute, and the fleet then waits for a minute.\n");
  let interrupt = () => false;
  const fleet = runCli(["run", "--agent", "claude", "--interval", "3s"], env, main, (line, child) => {
    interrupt = () => child.kill("SIGINT");
    const turn = /#\d+ +(?!opening|working|repairing|verifying|submitting|rescuing|waits\.)\w.* \S+s +\S+ +\w+$/.exec(
      line,
    );
    if (turn) say(turn[0]);
  }).finally(() => (isRunning = false));
  await Promise.all([play("review.yml", review), play("merge-train.yml", train)]);
  const hasStopped = !isRunning;
  interrupt();
  const { stderr } = await fleet;
  if (hasStopped) throw new Error(`The fleet stopped:\n${stderr}`);

  const left = [...issues.values()].filter(({ state }) => state === "open");
  console.log(
    `\n${issues.size - left.length} issues are merged, with no person. \`signalbox status\` says of the rest:\n`,
  );
  console.log((await runCli(["status"], env, main)).stdout.replace(/^(?=.)/gm, "  "));
  const isSound = github.ci.passed(github.tree()) && (await testsPass(github.files()));
  console.log(isSound ? "Main is exactly a tree that passed CI." : "Main is NOT a tree that passed CI.");
  process.exitCode = isSound && isOver() && left.length === 2 ? 0 : 1;
} finally {
  await github.close();
  await rm(folder, { recursive: true, force: true });
}
