// The built CLI and action, as real processes with real git.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { overlap, type Zones } from "../../src/zones/zones.js";
import { runAction, runCli } from "../bundles/runner.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { servedRepository, step } from "./story.js";

const signalWhenWaiting = (signal: NodeJS.Signals) => (line: string, child: ChildProcess) => {
  if (line.startsWith("Waiting for the lock")) child.kill(signal);
};

/** Stands for the work that a lease guards. */
function startWorker() {
  const worker = spawn("sleep", ["600"]);
  const exit = once(worker, "exit");
  const kill = async () => void (await Promise.all([worker.kill("SIGKILL"), exit]));
  onTestFinished(kill);
  return { pid: String(worker.pid), kill };
}

test("in a terminal a refusal exits with 1, and a lease outlives the CLI but not its `--pid`", async () => {
  const { env } = (await servedRepository()).client();
  const lock = async (...args: string[]) => (await runCli(["lock", ...args], env)).status;
  const worker = startWorker();
  expect([await lock("--pid", worker.pid), await lock()]).toEqual([0, 1]);
  await worker.kill();
  expect([await lock(), await lock()]).toEqual([0, 1]);
});

test("Ctrl-C and a cancelled job leave the line, and free nothing [LK-01]", async () => {
  const github = await servedRepository();
  const { lease } = await step(github.client());
  const [cli, action] = await Promise.all([
    runCli(["lock", "--wait", "1h"], github.client().env, undefined, signalWhenWaiting("SIGINT")),
    runAction("merge-train-lock", { wait: "1h" }, github.startJob().env, signalWhenWaiting("SIGINT")),
  ]);
  expect([cli.status, action.status]).toEqual([null, null]);
  expect(JSON.parse(github.files("refs/signalbox/locks/merge-train")["document.json"]!).data.waiters).toEqual([]);
  expect((await action.post()).stdout).toMatch(/^Nothing to release/);
  expect((await step(github.client(), { operation: "status" })).result.leases).toMatchObject([{ id: lease }]);
});

test("twenty processes, some killed while holding or waiting, never overlap, and all survivors are served", async () => {
  const github = await servedRepository();
  const env = { ...github.client().env, TMPDIR: await temporaryFolder({}) };
  const lock = (args: string[], onLine?: ReturnType<typeof signalWhenWaiting>) =>
    runCli(["lock", ...args, "--name", "contended", "--json"], env, undefined, onLine);
  const holding = new Set<{ zones: Zones }>();
  const overlaps: Zones[][] = [];
  const served: { zones: Zones; fence: number }[] = [];

  // The lock is held until those that are to die waiting have done so.
  const gate = await step(github.client(), { name: "contended" });
  const dieWaiting = (zones: Zones) => lock(["--zones", String(zones), "--wait", "1h"], signalWhenWaiting("SIGKILL"));

  async function contend(zones: Zones, diesHolding: boolean) {
    const worker = startWorker();
    const { stdout, status, stderr } = await lock(["--zones", String(zones), "--wait", "4m", "--pid", worker.pid]);
    expect(status, stderr).toBe(0);
    const { lease, fence } = JSON.parse(stdout);
    const hold = { zones, fence };
    for (const other of holding) if (overlap(other.zones, zones)) overlaps.push([other.zones, zones]);
    holding.add(hold);
    served.push(hold);
    await setTimeout(200);
    holding.delete(hold);
    // A release succeeds only if nobody took the lease over while the work went on.
    if (diesHolding) await worker.kill();
    else expect((await lock(["release", "--lease", lease])).status).toBe(0);
  }

  const mix: Zones[] = [["a"], ["b"], ["c"], ["a", "b"], ["d"], ["c", "d"], ["e"], "global"];
  const doomed = [mix[0]!, mix[3]!, mix[5]!, mix[7]!].map(dieWaiting);
  const contenders = [...mix, ...mix].map((zones, index) => contend(zones, index % 3 === 1));
  const opened = Promise.all(doomed).then(() =>
    step(github.client(), { operation: "release", name: "contended", lease: gate.lease }),
  );
  await Promise.all([opened, ...contenders]);

  expect((await Promise.all(doomed)).map(({ status }) => status)).toEqual([null, null, null, null]);
  expect(overlaps).toEqual([]);
  expect(new Set(served.map(({ fence }) => fence)).size).toBe(16);
  const outOfOrder = served.filter((one, index) =>
    served.slice(index + 1).some((later) => overlap(one.zones, later.zones) && later.fence < one.fence),
  );
  expect(outOfOrder).toEqual([]);
  const { result } = await step(github.client(), { operation: "status", name: "contended" });
  expect(result).toMatchObject({ leases: [], waiters: [] });
}, 300_000);
