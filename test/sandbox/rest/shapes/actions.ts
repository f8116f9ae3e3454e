import type { Workflow } from "../../ci/workflow-files.js";
import { checkRunUrl } from "../../model/checks.js";
import { nodeId } from "../../model/node-ids.js";
import type { CheckRun, WorkflowRun } from "../../model/types.js";
import type { World } from "../../model/world.js";
import { isoTime, optionalIsoTime } from "../../time/timestamps.js";
import { linksBelow, userShape } from "./accounts.js";
import { headCommitShape } from "./commits.js";
import { pullsAtShape } from "./pulls.js";
import { briefRepositoryShape } from "./repository.js";

export function workflowShape(world: World, { path, name }: Workflow) {
  const id = world.workflowId(path);
  return {
    id,
    node_id: nodeId("Workflow", id),
    name,
    path,
    state: world.disabledWorkflows.has(path) ? "disabled_manually" : "active",
    url: `${world.restUrl}/actions/workflows/${id}`,
    html_url: `${world.webUrl}/blob/${world.settings.defaultBranch}/${path}`,
    badge_url: `${world.webUrl}/actions/workflows/${id}/badge.svg`,
    created_at: isoTime(world.createdAt),
    updated_at: isoTime(world.createdAt),
  };
}

export function runShape(world: World, run: WorkflowRun) {
  const { id, suite } = run;
  const url = `${world.restUrl}/actions/runs/${id}`;
  return {
    id,
    node_id: nodeId("WorkflowRun", id),
    name: run.name,
    display_title: run.pull?.title ?? run.name,
    path: run.path,
    event: run.event,
    status: run.status,
    conclusion: run.conclusion ?? null,
    run_number: run.number,
    run_attempt: run.attempt,
    workflow_id: world.workflowId(run.path),
    workflow_url: `${world.restUrl}/actions/workflows/${world.workflowId(run.path)}`,
    check_suite_id: suite.id,
    check_suite_url: `${world.restUrl}/check-suites/${suite.id}`,
    head_branch: run.branch,
    head_sha: suite.sha,
    head_commit: headCommitShape(world, suite.sha),
    pull_requests: pullsAtShape(world, suite.sha, suite.branch),
    actor: userShape(world, run.actor),
    triggering_actor: userShape(world, run.triggeringActor),
    repository: briefRepositoryShape(world),
    head_repository: briefRepositoryShape(world, run.pull?.fork?.owner),
    url,
    html_url: `${world.webUrl}/actions/runs/${id}`,
    ...linksBelow(url, "jobs logs artifacts cancel rerun"),
    created_at: isoTime(run.createdAt),
    run_started_at: isoTime(run.createdAt),
    updated_at: isoTime(run.updatedAt),
  };
}

export function jobShape(world: World, run: WorkflowRun, job: CheckRun) {
  return {
    id: job.id,
    node_id: nodeId("CheckRun", job.id),
    name: job.name,
    status: job.status,
    conclusion: job.conclusion ?? null,
    run_id: run.id,
    run_attempt: job.attempt,
    run_url: `${world.restUrl}/actions/runs/${run.id}`,
    workflow_name: run.name,
    head_branch: run.branch,
    head_sha: run.suite.sha,
    url: `${world.restUrl}/actions/jobs/${job.id}`,
    html_url: checkRunUrl(world, job),
    check_run_url: `${world.restUrl}/check-runs/${job.id}`,
    created_at: isoTime(job.startedAt),
    started_at: isoTime(job.startedAt),
    completed_at: optionalIsoTime(job.completedAt),
    ...{ steps: [], labels: [], runner_id: null, runner_name: null, runner_group_id: null, runner_group_name: null },
  };
}
