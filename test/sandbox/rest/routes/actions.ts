import { z } from "zod";
import { DAY } from "../../../../src/runtime/clock.js";
import { dispatchWorkflow, findWorkflow } from "../../ci/dispatch.js";
import { findJob } from "../../ci/logs.js";
import { cancelRun, deleteRun, queueRun, rerun } from "../../ci/runs.js";
import { defaultBranchWorkflows } from "../../ci/workflow-files.js";
import { Reply } from "../../http/messages.js";
import { isActionsToken } from "../../model/accounts.js";
import { latestCheckRuns } from "../../model/checks.js";
import { found, Refusal } from "../../model/errors.js";
import type { World } from "../../model/world.js";
import { counted, type RestRequest } from "../request.js";
import { created, NO_CONTENT, route } from "../route.js";
import { jobShape, runShape, workflowShape } from "../shapes/actions.js";

/** [6.6] */
const RUN_LIST_CAP = 1000;

/** [2.21] */
const LOG_RETENTION = 90 * DAY;

const dispatchInput = z.object({
  ref: z.string(),
  inputs: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String)).optional(),
  return_run_details: z.boolean().optional(),
});

const runOf = ({ world, param }: RestRequest) => found(world.runs.get(Number(param("run_id"))));
const workflowOf = ({ world, param }: RestRequest) => found(findWorkflow(world, param("workflow_id")));

function listRuns({ world, wants, page, query }: RestRequest, path?: string): Reply {
  // [14.10]
  const lag = ["branch", "event", "actor", "status"].some((name) => query(name)) ? world.settings.filteredRunsLag : 0;
  const runs = [...world.runs.values()]
    .filter((run) => lag === 0 || run.createdAt < world.clock.now() - lag)
    .filter((run) => !path || run.path === path)
    .filter((run) => wants("branch", run.branch) && wants("event", run.event) && wants("actor", run.actor.login))
    .filter((run) => wants("head_sha", run.suite.sha) && wants("check_suite_id", run.suite.id))
    .filter((run) => wants("status", run.status, run.conclusion))
    .reverse();
  return page(runs.slice(0, RUN_LIST_CAP), (run) => runShape(world, run), counted("workflow_runs", runs));
}

function cancel(request: RestRequest, options?: { force: boolean }): Reply {
  cancelRun(request.world, runOf(request), options);
  return new Reply(202, {});
}

function runAgain(request: RestRequest, options?: { onlyFailed: boolean }): Reply {
  const run = runOf(request);
  // [1.17] Nobody has reported that `GITHUB_TOKEN` can release a held run in this way.
  if (run.conclusion === "action_required" && isActionsToken(request.by)) return created({});
  // [2.15]
  if (run.event === "dynamic") throw new Refusal(403, "This workflow run cannot be retried");
  rerun(request.world, run, request.by.actor, options);
  return created({});
}

/** [1.20] */
function isTooNew(world: World, branch: string): boolean {
  const { newBranchDelay: delay } = world.settings;
  const ref = world.qualify(branch);
  const made = delay > 0 && world.activity.findLast((each) => each.ref === ref && each.type === "branch_creation");
  return made ? world.clock.now() < made.at + delay : false;
}

export const actionsRoutes = [
  // [1.15]
  route("GET /actions/permissions/workflow", "administration:read", ({ world }) => ({
    default_workflow_permissions: world.settings.defaultTokenAccess,
    can_approve_pull_request_reviews: world.settings.actionsCanOpenPulls,
  })),

  route("GET /actions/workflows", "actions:read", ({ world, page }) => {
    const workflows = defaultBranchWorkflows(world);
    return page(workflows, (workflow) => workflowShape(world, workflow), counted("workflows", workflows));
  }),

  route("GET /actions/workflows/{workflow_id}", "actions:read", (request) =>
    workflowShape(request.world, workflowOf(request)),
  ),

  route("PUT /actions/workflows/{workflow_id}/disable", "actions:write", (request) => {
    request.world.disabledWorkflows.add(workflowOf(request).path);
    return NO_CONTENT;
  }),

  route("PUT /actions/workflows/{workflow_id}/enable", "actions:write", (request) => {
    request.world.disabledWorkflows.delete(workflowOf(request).path);
    return NO_CONTENT;
  }),

  route("POST /actions/workflows/{workflow_id}/dispatches", "actions:write", ({ world, by, param, input }) => {
    const { ref, inputs, return_run_details: wantsRun } = input(dispatchInput);
    if (isTooNew(world, ref)) throw new Refusal(422, `No ref found for: ${ref}`);
    const run = runShape(world, dispatchWorkflow(world, by, { workflow: param("workflow_id"), ref, inputs }));
    // [1.9]
    if (!wantsRun || !world.settings.dispatchReturnsRun) return NO_CONTENT;
    return { workflow_run_id: run.id, run_url: run.url, html_url: run.html_url };
  }),

  route("GET /actions/workflows/{workflow_id}/runs", "actions:read", (request) =>
    listRuns(request, workflowOf(request).path),
  ),

  route("GET /actions/runs", "actions:read", (request) => listRuns(request)),

  route("GET /actions/runs/{run_id}", "actions:read", (request) => runShape(request.world, runOf(request))),

  route("DELETE /actions/runs/{run_id}", "actions:write", (request) => {
    deleteRun(request.world, runOf(request));
    return NO_CONTENT;
  }),

  route("GET /actions/runs/{run_id}/jobs", "actions:read", (request) => {
    const run = runOf(request);
    const jobs = request.query("filter") === "all" ? run.suite.checkRuns : latestCheckRuns(run.suite);
    return request.page(jobs, (job) => jobShape(request.world, run, job), counted("jobs", jobs));
  }),

  // [1.16]
  route("GET /actions/jobs/{job_id}/logs", "actions:read", ({ world, param }) => {
    const { job } = findJob(world, Number(param("job_id")));
    if (world.clock.now() > job.startedAt + LOG_RETENTION) throw new Refusal(410, "Server Error");
    return new Reply(302, "", { location: `${world.url}/job-logs/${job.id}` });
  }),

  route("POST /actions/runs/{run_id}/cancel", "actions:write", (request) => cancel(request)),
  route("POST /actions/runs/{run_id}/force-cancel", "actions:write", (request) => cancel(request, { force: true })),

  route("POST /actions/runs/{run_id}/rerun", "actions:write", (request) => runAgain(request)),
  route("POST /actions/runs/{run_id}/rerun-failed-jobs", "actions:write", (request) =>
    runAgain(request, { onlyFailed: true }),
  ),

  route("POST /actions/runs/{run_id}/approve", "actions:write", (request) => {
    const run = runOf(request);
    // [1.4] The reports conflict, so `GITHUB_TOKEN` is refused.
    if (run.conclusion !== "action_required" || isActionsToken(request.by)) {
      throw new Refusal(403, "This run is not from a fork pull request");
    }
    queueRun(request.world, run);
    return created({});
  }),
];
