// Plays the workflows that `init` wrote under act, with the scripted agent in the place of an agent's own action.
import { mkdtemp, realpath } from "node:fs/promises";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import type { Chore } from "../demo/fleet/backlog.js";
import { stageFleet } from "../demo/fleet/stage.js";
import { AGENT_ACTIONS } from "../operate/setup/agent-actions.js";
import { setRunStatus } from "../sandbox/ci/runs.js";
import type { WorkflowRun } from "../sandbox/model/types.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { runAct } from "./act.js";
import { only } from "./permissions.js";

const FOLDER = ".github/workflows/";
/** Scheduled passes, after which a story that is not over never will be. */
const MOST_TICKS = 6;

type Agent = keyof typeof AGENT_ACTIONS;

const copying = (command: string) =>
  temporaryFolder({
    "action.yml": stringify({
      inputs: { name: {}, path: {} },
      runs: { using: "composite", steps: [{ shell: "bash", env: { AT: "${{ inputs.path }}" }, run: command }] },
    }),
  });

async function standInFor(agent: Agent, bin: string): Promise<Record<string, string>> {
  const { uses, inputs, outputs } = AGENT_ACTIONS[agent];
  const [, repository, path, commit] = /^([^/]+\/[^/]+)(.*)@(.*)$/.exec(uses)!;
  const run = `node "${bin}/agent.mjs" ${agent}-action`;
  const action = {
    inputs: Object.fromEntries(inputs.map((name) => [name, { default: "" }])),
    outputs: Object.fromEntries(outputs.map((name) => [name, { value: `\${{ steps.run.outputs.${name} }}` }])),
    runs: { using: "composite", steps: [{ id: "run", shell: "bash", env: { INPUTS: "${{ toJSON(inputs) }}" }, run }] },
  };
  return { [`${repository}@${commit}`]: await temporaryFolder({ [`.${path}/action.yml`]: stringify(action) }) };
}

export async function fleetUnderAct(backlog: Chore[], agent: Agent) {
  const scratch = await realpath(await temporaryFolder({}));
  const fleet = await stageFleet(scratch, backlog, agent);
  const { github } = fleet;
  onTestFinished(() => github.close());
  const standIns = {
    ...(await standInFor(agent, fleet.bin)),
    "actions/upload-artifact@v7": await copying(`cp -r "$AT" "${scratch}/$GITHUB_RUN_ID"`),
    "actions/download-artifact@v8": await copying(`cp -r "${scratch}/$GITHUB_RUN_ID" "$AT"`),
  };
  const logs: string[] = [];

  /** act has one token for a whole workflow, so it gets what the last job asks for. The other jobs' are tested apart. */
  async function perform(workflow: string, run: WorkflowRun) {
    const { permissions: asked } = Object.values<{ permissions: Record<string, string> }>(
      parse(github.files()[FOLDER + workflow]!).jobs,
    ).at(-1)!;
    const client = github.startJob({ permissions: only(asked), run });
    setRunStatus(github.world, run, "in_progress");
    // For `actions/checkout`, act copies this folder.
    const folder = await fleet.clone(await mkdtemp(join(scratch, "run-")), "--depth=1");
    const result = await runAct({
      ...{ folder, workflow: FOLDER + workflow, event: "workflow_dispatch" },
      payload: { inputs: run.inputs, repository: { default_branch: "main" } },
      ...{ runId: run.id, token: client.token, sandbox: github, standIns },
    });
    client.end(result.status === 0 ? "success" : "failure");
    logs.push(`${workflow} ${JSON.stringify(run.inputs)} ended with ${result.status}\n${result.log}`);
    return result;
  }
  const waiting = (workflow: string) => github.ci.runs({ workflow }).filter(({ status }) => status === "queued");
  const tick = () =>
    perform(
      "drain.yml",
      github.ci.addRun("main", { workflow: "drain.yml", event: "schedule", jobs: { job: "pending" } }),
    );

  /** Runs whatever is started, and a scheduled pass whenever nothing is. Gives the log of it all, and the number of those passes. */
  async function playOut() {
    const going = new Map<Promise<unknown>, string>();
    const begin = (workflow: string, run: WorkflowRun) => {
      const work = perform(workflow, run).finally(() => going.delete(work));
      going.set(work, workflow);
    };
    /** As a concurrency group would [7.3]. */
    const beginNewest = (workflow: string) => {
      const runs = [...going.values()].includes(workflow) ? [] : waiting(workflow);
      for (const run of runs) void (run === runs.at(-1) ? begin(workflow, run) : github.ci.cancel(run));
    };
    let ticks = 0;
    while (going.size > 0 || (ticks < MOST_TICKS && !fleet.isOver())) {
      for (const workflow of ["worker.yml", "review.yml"]) for (const run of waiting(workflow)) begin(workflow, run);
      beginNewest("drain.yml");
      // The train goes last, so that work which passes alone meets in it.
      if (going.size === 0) beginNewest("merge-train.yml");
      if (going.size === 0) ticks++;
      await (going.size > 0 ? Promise.race(going.keys()) : tick());
    }
    return { log: logs.join("\n\n"), ticks };
  }
  return { ...fleet, perform, waiting, tick, playOut };
}
