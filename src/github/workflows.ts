import * as z from "zod";
import { SetupError } from "../runtime/errors.js";
import { code } from "../runtime/text.js";
import { parseYaml } from "../runtime/yaml.js";
import type { GitHub } from "./client.js";
import { ignoring, RefusedError } from "./errors.js";
import { maybe, queryRepository, sha } from "./graphql.js";
import { readFiles } from "./repository.js";

export const WORKFLOWS_FOLDER = ".github/workflows/";

export interface Run {
  id: number;
  attempt: number;
  ended: boolean;
  head: string;
  workflowId: number;
}

const run = z
  .object({
    id: z.number(),
    run_attempt: z.number().default(1),
    status: z.string().nullable(),
    head_sha: sha,
    workflow_id: z.number(),
  })
  .transform((found): Run => ({
    id: found.id,
    attempt: found.run_attempt,
    ended: found.status === "completed",
    head: found.head_sha,
    workflowId: found.workflow_id,
  }));

const READ = { what: "read workflow runs", needs: "actions: read" };

export function readRun(github: GitHub, id: number): Promise<Run | undefined> {
  return github.read({ ...READ, route: `GET actions/runs/${id}` }, run).catch(ignoring(404));
}

export function listRunsInProgress(github: GitHub): Promise<Run[]> {
  return github.readPages(
    { ...READ, route: "GET actions/runs", params: { status: "in_progress" } },
    z.object({ workflow_runs: z.array(run) }).transform((found) => found.workflow_runs),
  );
}

/** The newest runs of a workflow that were dispatched on a branch. */
export async function listDispatchedRuns(github: GitHub, workflow: string, branch: string): Promise<Run[]> {
  const params = { workflow, branch, event: "workflow_dispatch" };
  const found = await github
    .read(
      { ...READ, route: "GET actions/workflows/{workflow}/runs", params },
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

export class DispatchError extends SetupError {}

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
  try {
    return await send({ return_run_details: true }).catch((error: unknown) => {
      if (error instanceof RefusedError && error.reply.includes("return_run_details")) return send({});
      throw error;
    });
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    throw new DispatchError(`The workflow ${name} cannot be dispatched: ${code(error.reply)}.`, fixFor(error));
  }
}

function fixFor({ status, reply }: RefusedError): string {
  if (status === 404) return `Check the name: the file must be in ${code(WORKFLOWS_FOLDER)} on the default branch.`;
  if (/disabled/i.test(reply)) return "Enable it on the repository's Actions tab.";
  if (/required input/i.test(reply)) return "Give each of its required inputs a default.";
  if (/unexpected input/i.test(reply)) return "Declare that input under its `workflow_dispatch` trigger.";
  return "Make sure that it is valid and has `workflow_dispatch:` under `on:`.";
}

/** A workflow's source on the default branch, if it is there. */
export async function readWorkflow(github: GitHub, workflow: string): Promise<string | undefined> {
  const path = WORKFLOWS_FOLDER + workflow;
  return (await readFiles(github, "HEAD", [path])).get(path);
}

/** The source of every workflow on the default branch, by file name. */
export async function readWorkflows(github: GitHub): Promise<Map<string, string>> {
  const names = await queryRepository(
    github,
    {
      what: "list the workflows",
      needs: "contents: read",
      select: `object(expression: "HEAD:${WORKFLOWS_FOLDER.slice(0, -1)}") { ... on Tree { entries { name } } }`,
    },
    z.object({ object: maybe(z.object({ entries: z.array(z.object({ name: z.string() })) })) }),
  );
  const paths = (names.object?.entries ?? []).flatMap(({ name }) =>
    /\.ya?ml$/.test(name) ? [WORKFLOWS_FOLDER + name] : [],
  );
  const files = await readFiles(github, "HEAD", paths);
  return new Map([...files].map(([path, source]) => [path.slice(WORKFLOWS_FOLDER.length), source]));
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

const dispatchInputs = z.object({
  on: z.object({ workflow_dispatch: z.object({ inputs: z.record(z.string(), z.unknown()) }) }),
});

/** Those of the offered inputs that a workflow's source declares. GitHub refuses a dispatch with any other. */
export function acceptedInputs(source: string | undefined, offered: Record<string, string>): Record<string, string> {
  let declared: object = {};
  try {
    declared = dispatchInputs.parse(parseYaml(source ?? "")).on.workflow_dispatch.inputs;
  } catch {
    // It declares none, or it is broken, which the dispatch itself will report in GitHub's words.
  }
  return Object.fromEntries(Object.entries(offered).filter(([name]) => name in declared));
}
