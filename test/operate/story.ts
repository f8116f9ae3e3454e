// A repository with a gate, in one process and on a virtual clock.
import type { GateState, Job } from "../../src/gate/judge.js";
import { gateAction } from "../../src/operate/gate-command.js";
import { MINUTE } from "../../src/runtime/clock.js";
import type { RawInputs } from "../../src/runtime/command.js";
import { type Client, createSandbox, job, type StoryPull } from "../sandbox/index.js";

export const GRACE = 5 * MINUTE + 5000;
export const ACTIONS_BOT = "github-actions[bot]";

interface Result {
  state: GateState;
  reason: string;
  sha: string;
  signal: string;
  pr?: number;
  failures: Job[];
  repairs: string[];
}

export function story({ files = {} as Record<string, string>, required = ["test"] } = {}) {
  const github = createSandbox({ files: { "README.md": "An app\n", ...files } });
  if (required.length > 0) github.protect({ checks: required });

  /** By default it asks from outside any run, with a `GITHUB_TOKEN`. */
  const gate = async (target?: StoryPull | string, inputs: RawInputs = {}, client: Client = github.client()) => {
    const named = typeof target === "object" ? { pr: String(target.number) } : { ref: target };
    const outcome = await gateAction.commands[0].prepare({ ...named, ...inputs })(client.services);
    return { ...(outcome.result as unknown as Result), failure: outcome.failure };
  };
  return {
    github,
    gate,
    stateOf: async (...asked: Parameters<typeof gate>) => (await gate(...asked)).state,
    /** CI that fails a tree with a file named `broken`. */
    addCi: (on: string[] = ["pull_request", "workflow_dispatch"]) =>
      github.ci.workflow("ci.yml", ({ files }) => job("test", !("broken" in files)), { on }),
    after: (delay: number, event: () => unknown) => github.world.scheduler.after(delay, () => void event()),
    dispatches: () => github.ci.runs({ event: "workflow_dispatch", workflow: "ci.yml" }),
  };
}
