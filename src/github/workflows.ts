import * as z from "zod";
import { SECOND } from "../runtime/clock.js";
import { SetupError } from "../runtime/errors.js";
import { backOff } from "../runtime/poll.js";
import { code } from "../runtime/text.js";
import type { GitHub } from "./client.js";
import { ignoring, RefusedError } from "./errors.js";
import { sha, time } from "./graphql.js";
import { WORKFLOWS_FOLDER } from "./workflow-files.js";

export interface Run {
  id: number;
  attempt: number;
  ended: boolean;
  head: string;
  workflowId: number;
  /** The branch, if it was dispatched. */
  dispatchedOn: string | undefined;
}

const run = z
  .object({
    id: z.number(),
    run_attempt: z.number().default(1),
    status: z.string().nullable(),
    head_sha: sha,
    workflow_id: z.number(),
    event: z.string(),
    head_branch: z.string().nullable(),
  })
  .transform((found): Run => ({
    id: found.id,
    attempt: found.run_attempt,
    ended: found.status === "completed",
    head: found.head_sha,
    workflowId: found.workflow_id,
    dispatchedOn: (found.event === "workflow_dispatch" && found.head_branch) || undefined,
  }));

export const RUNS_PER_PAGE = 100;
const READ = { what: "read workflow runs", needs: "actions: read" };

export function readRun(github: GitHub, id: number): Promise<Run | undefined> {
  return github.read({ ...READ, route: `GET actions/runs/${id}` }, run).catch(ignoring(404));
}

/** When its first attempt was asked for. */
export function readRunCreation(github: GitHub, id: number): Promise<number> {
  const creation = z.object({ created_at: time }).transform((found) => found.created_at);
  return github.read({ ...READ, route: `GET actions/runs/${id}` }, creation);
}

export function listRunsInProgress(github: GitHub): Promise<Run[]> {
  return github.readPages(
    { ...READ, route: "GET actions/runs", params: { status: "in_progress" } },
    z.object({ workflow_runs: z.array(run) }).transform((found) => found.workflow_runs),
  );
}

/** A page of a workflow's runs, newest first. A list that GitHub filters can be days old [14.10], so this one is not. */
export async function listRunsOf(github: GitHub, workflow: string, page = 1): Promise<Run[]> {
  const found = await github
    .read(
      { ...READ, route: "GET actions/workflows/{workflow}/runs", params: { workflow, per_page: RUNS_PER_PAGE, page } },
      z.object({ workflow_runs: z.array(run) }),
    )
    .catch(ignoring(404));
  return found?.workflow_runs ?? [];
}

export async function cancelRun(github: GitHub, id: number): Promise<void> {
  const call = { what: "cancel a workflow run", needs: "actions: write", route: `POST actions/runs/${id}/cancel` };
  // 409 says that the run has ended already.
  await github.write(call, z.unknown()).catch(ignoring(404, 409));
}

export async function rerun(github: GitHub, id: number): Promise<void> {
  const call = { what: "run a workflow again", needs: "actions: write", route: `POST actions/runs/${id}/rerun` };
  await github.write(call, z.unknown());
}

/** The jobs that need them run again too. It is refused until the run has ended [16.5]. */
export async function rerunFailedJobs(github: GitHub, id: number): Promise<void> {
  const route = `POST actions/runs/${id}/rerun-failed-jobs`;
  await github.write({ what: "run a workflow's failed jobs again", needs: "actions: write", route }, z.unknown());
}

export class DispatchError extends SetupError {
  constructor(
    readonly workflow: string,
    refusal: RefusedError,
  ) {
    super(`The workflow ${code(workflow)} cannot be dispatched: ${code(refusal.reply)}.`, fixFor(refusal));
  }
}

/** A branch that was pushed a moment ago may not be found yet [1.20]. */
const NO_REF = /No ref found/i;
const NEW_BRANCH_SHOWS = { first: SECOND, retries: 4 };

/** Returns the run's id, which older servers do not tell. */
export async function dispatchWorkflow(
  github: GitHub,
  workflow: string | number,
  branch: string,
  inputs: Record<string, string>,
): Promise<number | undefined> {
  const name = code(String(workflow));
  const route = "POST actions/workflows/{workflow}/dispatches";
  const send = (details: object): Promise<number | undefined> =>
    github.write(
      {
        what: `dispatch ${name}`,
        needs: "actions: write",
        route,
        params: { workflow, ref: branch, inputs, ...details },
      },
      z
        .object({ workflow_run_id: z.number() })
        .transform((reply) => reply.workflow_run_id)
        .optional()
        .catch(undefined),
    );
  for (let retry = 0; ; retry++) {
    try {
      return await send({ return_run_details: true }).catch((error: unknown) => {
        if (error instanceof RefusedError && error.reply.includes("return_run_details")) return send({});
        throw error;
      });
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      if (!NO_REF.test(error.reply) || retry === NEW_BRANCH_SHOWS.retries)
        throw new DispatchError(String(workflow), error);
      await github.clock.sleep(backOff(NEW_BRANCH_SHOWS, retry));
    }
  }
}

function fixFor({ status, reply }: RefusedError): string {
  if (status === 404) return `Check the name: the file must be in ${code(WORKFLOWS_FOLDER)} on the default branch.`;
  if (NO_REF.test(reply)) return "Check that the branch exists, and that nothing deletes it.";
  if (/disabled/i.test(reply)) return "Enable it on the repository's Actions tab.";
  if (/required input/i.test(reply)) return "Give each of its required inputs a default.";
  if (/unexpected input/i.test(reply)) return "Declare that input under its `workflow_dispatch` trigger.";
  return "Make sure that it is valid and has `workflow_dispatch:` under `on:`.";
}

/** By file name. GitHub itself disables a scheduled one in a public repository that has been idle [7.1]. */
export async function listDisabledWorkflows(github: GitHub): Promise<string[]> {
  const workflows = await github.readPages(
    { ...READ, what: "list the workflows", route: "GET actions/workflows" },
    z
      .object({ workflows: z.array(z.object({ path: z.string(), state: z.string() })) })
      .transform((found) => found.workflows),
  );
  return workflows.flatMap(({ path, state }) =>
    state.startsWith("disabled") ? [path.replace(WORKFLOWS_FOLDER, "")] : [],
  );
}

/** Only an administrator may ask [1.15]. */
export async function mayActionsOpenPulls(github: GitHub): Promise<boolean> {
  const call = {
    what: "read the Actions settings",
    needs: "administration: read",
    route: "GET actions/permissions/workflow",
  };
  return (await github.read(call, z.object({ can_approve_pull_request_reviews: z.boolean() })))
    .can_approve_pull_request_reviews;
}
