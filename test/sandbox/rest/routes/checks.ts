import { z } from "zod";
import type { Reply } from "../../http/messages.js";
import * as checks from "../../model/checks.js";
import { found, Refusal, validationFailed } from "../../model/errors.js";
import type { App, CheckSuite } from "../../model/types.js";
import { counted, type RestRequest } from "../request.js";
import { created, route } from "../route.js";
import { checkRunShape, checkSuiteShape, statusShape } from "../shapes/checks.js";
import { briefRepositoryShape } from "../shapes/repository.js";
import { commitNamed } from "./commits.js";

const statusInput = z.object({
  state: z.enum(["error", "failure", "pending", "success"]),
  context: z.string().default("default"),
  description: z.string().nullable().default(null),
  target_url: z.url().nullable().default(null),
});

const time = z.string().transform(Date.parse).pipe(z.number()).optional();
const annotationInput = z
  .object({ path: z.string(), annotation_level: z.enum(["notice", "warning", "failure"]) })
  .transform(({ path, annotation_level }) => ({ path, level: annotation_level }));
const checkRunInput = z.object({
  name: z.string().optional(),
  status: z.enum(["queued", "in_progress", "completed"]).optional(),
  conclusion: z
    .enum(["success", "failure", "neutral", "cancelled", "skipped", "timed_out", "action_required"])
    .optional(),
  details_url: z.string().optional(),
  external_id: z.string().optional(),
  started_at: time,
  completed_at: time,
  output: z
    .object({
      title: z.string().optional(),
      summary: z.string(),
      text: z.string().optional(),
      annotations: z.array(annotationInput).max(50).optional(),
    })
    .optional(),
});

function checkRunFields({ input }: RestRequest): checks.CheckRunFields {
  const { details_url, external_id, started_at, completed_at, ...rest } = input(checkRunInput);
  if (rest.status === "completed" && !rest.conclusion) {
    throw validationFailed("CheckRun", "conclusion is required when status is completed", "conclusion");
  }
  const { annotations, ...output } = rest.output ?? {};
  return {
    ...rest,
    output: rest.output && output,
    annotations,
    detailsUrl: details_url,
    externalId: external_id,
    startedAt: started_at,
    completedAt: completed_at,
  };
}

function appOf({ by }: RestRequest): App {
  if (!by.actor.app) throw new Refusal(403, "You must authenticate via a GitHub App.");
  return by.actor.app;
}

const suitesAt = (request: RestRequest) =>
  checks
    .suitesOf(request.world, commitNamed(request.world, request.param("ref")))
    .filter(({ app }) => request.wants("app_id", app.id));

const suiteOf = ({ world, param }: RestRequest) =>
  found(checks.allSuites(world).find(({ id }) => id === Number(param("check_suite_id"))));

function checkRunOf({ world, param }: RestRequest) {
  const all = checks.allSuites(world).flatMap(({ checkRuns }) => checkRuns);
  return found(all.find(({ id }) => id === Number(param("check_run_id"))));
}

function listCheckRuns({ world, query, wants, page }: RestRequest, suites: CheckSuite[]): Reply {
  const all = suites
    .flatMap((suite) => (query("filter") === "all" ? suite.checkRuns : checks.latestCheckRuns(suite)))
    .filter(({ name, status }) => wants("check_name", name) && wants("status", status))
    .sort((one, other) => other.id - one.id);
  return page(all, (checkRun) => checkRunShape(world, checkRun), counted("check_runs", all));
}

export const checkRoutes = [
  route("POST /statuses/{sha}", "statuses:write", ({ world, by, param, input }) => {
    const { target_url: targetUrl, ...rest } = input(statusInput);
    const sha = param("sha");
    return created(statusShape(world, sha, checks.addStatus(world, sha, { ...rest, targetUrl, creator: by.actor })));
  }),

  route("GET /commits/{ref}/statuses", "statuses:read", ({ world, param, page }) => {
    const sha = commitNamed(world, param("ref"));
    return page((world.statuses.get(sha) ?? []).toReversed(), (status) => statusShape(world, sha, status));
  }),

  route("GET /commits/{ref}/status", "statuses:read", ({ world, param, page }) => {
    const sha = commitNamed(world, param("ref"));
    const latest = checks.latestStatuses(world, sha);
    const url = `${world.restUrl}/commits/${sha}`;
    return page(
      latest,
      (status) => ({ ...statusShape(world, sha, status), creator: undefined }),
      (statuses) => ({
        ...{ sha, statuses, state: checks.combinedState(latest), total_count: latest.length },
        ...{ repository: briefRepositoryShape(world), commit_url: url, url: `${url}/status` },
      }),
    );
  }),

  route("POST /check-runs", "checks:write", (request) => {
    const { world } = request;
    const { name, head_sha: sha } = request.input(z.object({ name: z.string(), head_sha: z.string() }));
    const fields = { ...checkRunFields(request), name };
    return created(
      checkRunShape(world, checks.addCheckRun(world, checks.suiteForApp(world, sha, appOf(request)), fields)),
    );
  }),

  route("GET /check-runs/{check_run_id}", "checks:read", (request) =>
    checkRunShape(request.world, checkRunOf(request)),
  ),

  route("PATCH /check-runs/{check_run_id}", "checks:write", (request) => {
    const checkRun = checkRunOf(request);
    if (checkRun.suite.app.id !== appOf(request).id) throw new Refusal(403, "Resource not accessible by integration");
    checks.updateCheckRun(request.world, checkRun, checkRunFields(request));
    return checkRunShape(request.world, checkRun);
  }),

  route("GET /commits/{ref}/check-runs", "checks:read", (request) => listCheckRuns(request, suitesAt(request))),

  route("GET /commits/{ref}/check-suites", "checks:read", (request) => {
    const suites = suitesAt(request);
    return request.page(suites, (suite) => checkSuiteShape(request.world, suite), counted("check_suites", suites));
  }),

  route("POST /check-suites", "checks:write", (request) => {
    const { head_sha: sha } = request.input(z.object({ head_sha: z.string() }));
    return created(checkSuiteShape(request.world, checks.suiteForApp(request.world, sha, appOf(request))));
  }),

  route("GET /check-suites/{check_suite_id}", "checks:read", (request) =>
    checkSuiteShape(request.world, suiteOf(request)),
  ),

  route("GET /check-suites/{check_suite_id}/check-runs", "checks:read", (request) =>
    listCheckRuns(request, [suiteOf(request)]),
  ),
];
