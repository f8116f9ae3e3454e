// A checkout of a served sandbox, on which actions start real programs, each seen by a spy.
import { drainAction } from "../../src/drain/commands.js";
import { lazily, type Action, type Local, type RawInputs } from "../../src/runtime/command.js";
import { fromAction } from "../../src/services/from-action.js";
import type { Services } from "../../src/services/services.js";
import { workerStory } from "../drain/worker-story.js";
import { job } from "../sandbox/index.js";
import { write } from "../worktree/checkout.js";
import { spies } from "./spies.js";
import { runStep, type Step } from "./step.js";

export async function machine(options: Parameters<typeof workerStory>[0], credentials: "token" | "app" = "token") {
  const story = await workerStory(options);
  const { github, main } = story;
  github.ci.workflow("ci.yml", () => job("test"), { on: "workflow_dispatch" });
  const { PATH, bin, calls } = await spies();
  const client = github.startJob();
  const app = credentials === "app" ? github.installApp("signalbox") : undefined;
  const signIn = { token: client.token, "app-id": app?.id, "app-private-key": app?.key };
  const env = {
    ...story.env,
    ...client.env,
    PATH,
    RUNNER_TEMP: story.temporary,
    ACTIONS_RUNTIME_TOKEN: "the-runner's",
  };
  const steps: Step[] = [];
  const noted = (step: Step): Step => (steps.push(step), step);
  const local = async (action: Action<Local<Services>>, inputs: RawInputs) =>
    noted(await runStep(action, lazily(fromAction), { ...signIn, path: main, ...inputs }, env));
  const hosted = async (action: Action<Services>, inputs: RawInputs) =>
    noted(await runStep(action, fromAction, { ...signIn, ...inputs }, env));

  /** A worker from its start to its finish. */
  async function work(issue: { number: number }, files: Record<string, string>, report: RawInputs = {}) {
    const bound = await local(drainAction, { operation: "bind-task", issue: String(issue.number), claim: "c1" });
    const { ticket } = bound.outputs;
    const opened = await local(drainAction, { operation: "open-task", ticket });
    await write(opened.outputs.path!, files);
    await local(drainAction, { operation: "pack-task", ticket, ...report });
    return local(drainAction, { operation: "publish-task", ticket });
  }
  return { ...story, env, bin, key: app?.key, calls, steps, local, hosted, work };
}
