import { checkRunUrl, latestCheckRuns, progressOf } from "../../model/checks.js";
import { nodeId } from "../../model/node-ids.js";
import type { CheckRun, CheckSuite, Status } from "../../model/types.js";
import type { World } from "../../model/world.js";
import { isoTime, optionalIsoTime } from "../../time/timestamps.js";
import { appShape, userShape } from "./accounts.js";
import { headCommitShape } from "./commits.js";
import { pullsAtShape } from "./pulls.js";
import { briefRepositoryShape } from "./repository.js";

export function statusShape(world: World, sha: string, status: Status) {
  return {
    id: status.id,
    node_id: nodeId("StatusContext", status.id),
    url: `${world.restUrl}/statuses/${sha}`,
    avatar_url: null,
    state: status.state,
    context: status.context,
    description: status.description,
    target_url: status.targetUrl,
    creator: userShape(world, status.creator),
    created_at: isoTime(status.createdAt),
    updated_at: isoTime(status.createdAt),
  };
}

export function checkRunShape(world: World, checkRun: CheckRun) {
  const { id, suite, output } = checkRun;
  const url = `${world.restUrl}/check-runs/${id}`;
  return {
    id,
    node_id: nodeId("CheckRun", id),
    name: checkRun.name,
    head_sha: suite.sha,
    status: checkRun.status,
    conclusion: checkRun.conclusion ?? null,
    external_id: checkRun.externalId ?? "",
    url,
    html_url: checkRunUrl(world, checkRun),
    details_url: checkRun.detailsUrl ?? checkRunUrl(world, checkRun),
    started_at: isoTime(checkRun.startedAt),
    completed_at: optionalIsoTime(checkRun.completedAt),
    output: {
      title: null,
      summary: null,
      text: null,
      ...output,
      annotations_count: checkRun.annotations?.length ?? 0,
      annotations_url: `${url}/annotations`,
    },
    check_suite: { id: suite.id },
    app: appShape(world, suite.app),
    pull_requests: pullsAtShape(world, suite.sha, suite.branch),
  };
}

export function checkSuiteShape(world: World, suite: CheckSuite) {
  const { status, conclusion } = progressOf(suite);
  const url = `${world.restUrl}/check-suites/${suite.id}`;
  return {
    id: suite.id,
    node_id: nodeId("CheckSuite", suite.id),
    head_branch: suite.branch ?? null,
    head_sha: suite.sha,
    status,
    conclusion: conclusion ?? null,
    url,
    before: null,
    after: suite.sha,
    pull_requests: pullsAtShape(world, suite.sha, suite.branch),
    app: appShape(world, suite.app),
    repository: briefRepositoryShape(world),
    head_commit: headCommitShape(world, suite.sha),
    latest_check_runs_count: latestCheckRuns(suite).length,
    check_runs_url: `${url}/check-runs`,
    created_at: isoTime(suite.createdAt),
    updated_at: isoTime(suite.run?.updatedAt ?? suite.createdAt),
  };
}
