// How long each built action takes to make its first request, over and above Node's own start. Those for
// worktrees are left out: they begin with git, and may never make one.
import { loadavg } from "node:os";
import { drainAction } from "../../src/drain/commands.js";
import { ACTIONS } from "../../src/operate/suite.js";
import { telemetryAction } from "../../src/report/commands.js";
import { runAction, runNode } from "../bundles/runner.js";
import { serveSandbox } from "../sandbox/index.js";
import { median } from "./statistics.js";

const ROUNDS = 9;

/** For an action that would stop at its inputs without them. */
const INPUTS: Record<string, Record<string, string>> = {
  "ci-gate-status": { ref: "main" },
  "queue-telemetry": { operation: "report" },
};

/** Until a script's first statement, so that Node's shutdown is not taken off the actions' time. */
async function bareStart(): Promise<number> {
  const { startedAt, stdout } = await runNode(["--eval", "const now = Date.now(); console.log(String(now))"], {});
  return Number(stdout) - startedAt;
}

export async function printStartUp(): Promise<void> {
  const github = await serveSandbox({ files: { "README.md": "An app\n" } });
  // Only the first request matters, and refusing it ends the action.
  github.faults.fail(() => true, { status: 401, times: Infinity });
  try {
    const rows: Record<string, object> = {};
    for (const { name: action } of [...ACTIONS, drainAction, telemetryAction]) {
      const [bare, whole]: [number[], number[]] = [[], []];
      // The two are taken in turn, so that a change in the machine's load falls on both.
      for (let round = 0; round < ROUNDS; round++) {
        bare.push(await bareStart());
        const job = github.startJob();
        const { startedAt, stdout, stderr } = await runAction(action, INPUTS[action] ?? {}, job.env);
        const [first] = job.requests;
        if (!first) throw new Error(`${action} made no request. Build it, or add its INPUTS.\n${stdout}${stderr}`);
        whole.push(first.at - startedAt);
      }
      rows[action] = { "bare Node": median(bare), added: median(whole) - median(bare) };
    }
    console.log(
      `\nStart-up in ms, median of ${ROUNDS}, on Node ${process.version} at load ${loadavg()[0]!.toFixed(1)}`,
    );
    console.table(rows);
  } finally {
    await github.close();
  }
}
