// How one run of the train brings about the next.
import { readRepositoryWith } from "../../github/repository.js";
import { acceptedInputs, WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { dispatchWorkflow, readRun } from "../../github/workflows.js";
import { currentOwner } from "../../liveness/owner.js";
import { MINUTE, SECOND } from "../../runtime/clock.js";
import { dispatchInputs } from "../../runtime/dispatch-inputs.js";
import type { Services } from "../../services/services.js";
import { parseCandidateBranch } from "../../github/candidates.js";
import { baseBranchOf } from "../observe/base-branch.js";
import type { Train } from "./train.js";

const CALLER_INPUT = "caller-run";
const CALLER_ENDS_WITHIN = 5 * MINUTE;
const CALLER_POLL = 2 * SECOND;

/** Always on the default branch, so that a candidate's or a pull request's copy of the workflow never runs. */
export async function wake({ github, env }: Services, workflow: string): Promise<void> {
  const { repository, files } = await readRepositoryWith(github, [WORKFLOWS_FOLDER + workflow]);
  const [source] = files().values();
  const base = parseCandidateBranch(env.GITHUB_REF_NAME ?? "")?.base;
  const offered = { ...(env.GITHUB_RUN_ID && { [CALLER_INPUT]: env.GITHUB_RUN_ID }), ...(base && { base }) };
  await dispatchWorkflow(github, workflow, baseBranchOf(repository).defaultBranch, acceptedInputs(source, offered));
}

/** The run that woke the train has no verdict until its last job, the one that did the waking, has ended. */
export async function awaitCaller({ github, clock, env }: Services, id: number): Promise<void> {
  if (id === currentOwner(env).run?.id) return;
  const deadline = clock.now() + CALLER_ENDS_WITHIN;
  while ((await readRun(github, id))?.ended === false && clock.now() < deadline) await clock.sleep(CALLER_POLL);
}

export async function dispatchSuccessor({
  github,
  env,
  log,
  defaultBranch,
}: Pick<Train, "github" | "env" | "log" | "defaultBranch">): Promise<void> {
  const id = currentOwner(env).run?.id;
  const run = id === undefined ? undefined : await readRun(github, id);
  if (!run) {
    log.info("The time to watch is up, and there is more to do. Run the train again.");
    return;
  }
  await dispatchWorkflow(github, run.workflowId, defaultBranch, await ownInputs(env));
  log.info("The time to watch is up, and there is more to do, so another run of this workflow takes over.");
}

/** The inputs that this run was dispatched with, which may be what chose its base. */
async function ownInputs(env: Services["env"]): Promise<Record<string, string>> {
  return Object.fromEntries(Object.entries(await dispatchInputs(env)).filter(([name]) => name !== CALLER_INPUT));
}
