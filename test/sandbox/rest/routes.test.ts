// Sets a repository up through REST alone, as a stranger would. Each reply is checked against GitHub's description.
import { createAppAuth } from "@octokit/auth-app";
import { GitHub as Octokit } from "@actions/github/lib/utils";
import sodium from "libsodium-wrappers";
import { expect, test } from "vitest";
import { compact } from "../../../scripts/extract-openapi.js";
import { HOUR } from "../../../src/runtime/clock.js";
import { createSandbox, type Sandbox } from "../index.js";
import { registerFromManifest } from "../model/manifests.js";
import { restAs } from "../raw-api.js";
import { ROUTES } from "./routes.js";

const sandboxes: Sandbox[] = [];

function start(files?: Record<string, string>) {
  const sandbox = createSandbox({ files });
  sandboxes.push(sandbox);
  const strictly = (by: string) => async (route: string, body?: unknown) => {
    const { status, data } = await restAs(sandbox, { by })(route, body);
    expect(status, `${route}: ${JSON.stringify(data)}`).toBeLessThan(300);
    return data;
  };
  return { sandbox, admin: strictly("admin"), app: strictly("ci[bot]") };
}

test("the repository, its people and its limits", async () => {
  const { admin } = start();
  await admin("PATCH ", { allow_merge_commit: false, squash_merge_commit_title: "PR_TITLE" });
  expect(await admin("GET ")).toMatchObject({
    full_name: "acme/app",
    allow_merge_commit: false,
    allow_squash_merge: true,
  });

  await admin("PUT collaborators/alice", { permission: "maintain" });
  await admin("GET collaborators/alice");
  expect(await admin("GET collaborators")).toContainEqual(expect.objectContaining({ login: "alice" }));
  expect(await admin("GET collaborators/alice/permission")).toMatchObject({
    permission: "write",
    role_name: "maintain",
  });
  await admin("DELETE collaborators/alice");
  expect(await admin("GET collaborators/alice/permission")).toMatchObject({ permission: "read" });

  expect([(await admin("GET /user")).login, (await admin("GET /users/alice")).login]).toEqual(["admin", "alice"]);
  expect((await admin("GET /rate_limit")).resources.core).toMatchObject({ limit: 5000, used: 10 });
  expect((await admin("GET /apps/github-actions")).id).toBe(15368);
});

test("contents, git data and history", async () => {
  const { sandbox, admin } = start({});
  const root = await admin("PUT contents/docs/a.md", { message: "Start", content: btoa("a\n") });
  const blob = await admin("POST git/blobs", { content: "b\n" });
  const entries = [{ path: "b.md", mode: "100644", type: "blob", sha: blob.sha }];
  const tree = await admin("POST git/trees", { base_tree: root.commit.tree.sha, tree: entries });
  const { sha } = await admin("POST git/commits", { message: "Add b", tree: tree.sha, parents: [root.commit.sha] });
  await admin("POST git/refs", { ref: "refs/heads/topic/b", sha: root.commit.sha });
  await admin("PATCH git/refs/heads/topic/b", { sha });

  expect(atob((await admin(`GET git/blobs/${blob.sha}`)).content)).toBe("b\n");
  expect((await admin(`GET git/commits/${sha}`)).message).toBe("Add b");
  expect((await admin("GET git/trees/topic/b?recursive=1")).tree).toHaveLength(3);
  expect(await admin("GET git/matching-refs/heads/topic")).toEqual([await admin("GET git/ref/heads/topic/b")]);
  expect(await admin("GET branches")).toMatchObject([{ name: "main" }, { name: "topic/b" }]);
  expect((await admin("GET branches/topic/b")).commit.sha).toBe(sha);
  expect(await admin("GET commits?sha=topic/b&path=docs")).toMatchObject([{ sha: root.commit.sha }]);
  expect((await admin("GET commits/topic/b")).files).toMatchObject([{ filename: "b.md", status: "added" }]);
  expect(await admin("GET compare/main...topic/b")).toMatchObject({ status: "ahead", ahead_by: 1 });
  expect((await admin("GET git/refs/heads/topic/b")).object.sha).toBe(sha);
  expect(await admin("GET contents")).toMatchObject([{ path: "docs", type: "dir" }]);
  expect(await admin("GET contents/docs")).toMatchObject([{ path: "docs/a.md" }]);

  await admin("POST merges", { base: "main", head: "topic/b" });
  await admin("DELETE contents/docs/a.md", { message: "Drop a", sha: (await admin("GET contents/docs/a.md")).sha });
  await admin("DELETE git/refs/heads/topic/b");
  expect(sandbox.files()).toEqual({ "b.md": "b\n" });
  expect(await admin("GET activity?ref=topic/b")).toHaveLength(3);
});

test("issues, labels and comments", async () => {
  const { admin } = start();
  await admin("POST labels", { name: "bug", color: "ff0000" });
  await admin("PATCH labels/bug", { new_name: "defect" });
  await admin("POST issues", { title: "Broken", labels: ["Defect"] });
  await admin("POST issues/1/labels", { labels: ["ready", "old"] });
  await admin("DELETE issues/1/labels/ready");
  await admin("DELETE labels/old");
  expect(await admin("GET issues/1/labels")).toEqual([await admin("GET labels/defect")]);
  expect(await admin("GET issues?labels=defect")).toMatchObject([{ number: 1 }]);
  expect(await admin("PUT issues/1/labels", ["ready"])).toMatchObject([{ name: "ready" }]);
  await admin("DELETE issues/1/labels");
  expect(await admin("GET labels")).toHaveLength(2);

  const { id } = await admin("POST issues/1/comments", { body: "First" });
  await admin(`PATCH issues/comments/${id}`, { body: "Second" });
  expect(await admin("GET issues/1/comments")).toEqual([await admin(`GET issues/comments/${id}`)]);
  await admin("PATCH issues/1", { state: "closed", state_reason: "not_planned" });
  expect(await admin("GET issues/1")).toMatchObject({ state: "closed", state_reason: "not_planned", comments: 1 });
  expect((await admin("GET issues/1/timeline")).slice(-2)).toMatchObject([{ body: "Second" }, { event: "closed" }]);
  expect((await admin("GET issues/1/events"))[0]).toMatchObject({ event: "labeled", label: { name: "defect" } });
  await admin(`DELETE issues/comments/${id}`);
});

test("pull requests and reviews", async () => {
  const { sandbox, admin, app } = start();
  sandbox.push({ a: "a" }, { branch: "topic" });
  sandbox.push({ b: "b" });
  await app("POST pulls", { title: "Add a", head: "acme:topic", base: "main" });
  await app("PATCH pulls/1", { state: "closed" });
  await app("PATCH pulls/1", { state: "open", body: "Why" });
  await app("PUT pulls/1/update-branch");
  await sandbox.advance(sandbox.settings.updateBranchDelay);
  const { id } = await admin("POST pulls/1/reviews", { event: "REQUEST_CHANGES", body: "No" });
  await admin(`PUT pulls/1/reviews/${id}/dismissals`, { message: "Settled" });
  sandbox.openPull({ fork: true }).push({ c: "c" }, { force: true }).deleteFork();

  expect(await admin("GET pulls")).toMatchObject([{ head: { repo: null } }, { body: "Why" }]);
  expect(await admin("GET pulls?head=acme:topic")).toHaveLength(1);
  expect(await admin("GET pulls/1/files")).toMatchObject([{ filename: "a" }]);
  expect([await admin("GET pulls/1/comments"), (await admin("GET pulls/1/requested_reviewers")).users]).toEqual([
    [],
    [],
  ]);
  expect(await admin("GET pulls/1/commits")).toHaveLength(2);
  expect(await admin("GET pulls/1/reviews")).toMatchObject([{ state: "DISMISSED" }]);
  expect(await admin("GET issues/2/timeline")).toMatchObject([{ event: "head_ref_force_pushed" }]);

  const { sha } = await admin("PUT pulls/1/merge");
  await admin("GET pulls/1/merge");
  await admin("GET issues/1/timeline");
  expect(await admin("GET pulls/1")).toMatchObject({ merged: true, merge_commit_sha: sha });
  expect(await admin("GET issues/1")).toHaveProperty("pull_request.merged_at");
  expect(await admin(`GET commits/${sha}/pulls`)).toMatchObject([{ number: 1 }]);
});

test("statuses and checks", async () => {
  const { sandbox, app } = start();
  const { head } = sandbox.openPull();
  await app(`POST statuses/${head}`, { state: "pending", context: "build" });
  await app(`POST statuses/${head}`, { state: "success", context: "build" });
  expect(await app(`GET commits/${head}/statuses`)).toMatchObject([{ state: "success" }, { state: "pending" }]);
  expect(await app(`GET commits/${head}/status`)).toMatchObject({ state: "success", total_count: 1 });

  const suite = await app("POST check-suites", { head_sha: head });
  const { id } = await app("POST check-runs", { name: "test", head_sha: head, status: "in_progress" });
  await app(`PATCH check-runs/${id}`, { conclusion: "failure", output: { title: "Red", summary: "One failed" } });
  expect((await app(`GET commits/${head}/check-runs`)).check_runs).toEqual([await app(`GET check-runs/${id}`)]);
  expect((await app(`GET commits/${head}/check-suites`)).check_suites).toMatchObject([{ conclusion: "failure" }]);
  expect((await app(`GET check-suites/${suite.id}`)).pull_requests).toMatchObject([{ number: 1 }]);
  expect((await app(`GET check-suites/${suite.id}/check-runs`)).total_count).toBe(1);
});

test("classic protection and rulesets", async () => {
  const { admin } = start();
  const required = { strict: true, contexts: ["test"] };
  await admin("PUT branches/main/protection", { required_status_checks: required, required_pull_request_reviews: {} });
  expect((await admin("GET branches/main/protection")).required_status_checks).toMatchObject(required);
  await admin("DELETE branches/main/protection");

  const checks = { required_status_checks: [{ context: "test" }], strict_required_status_checks_policy: false };
  const rules = [
    { type: "merge_queue" },
    { type: "required_status_checks", parameters: checks },
    { type: "pull_request" },
  ];
  const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"] } };
  const { id } = await admin("POST rulesets", { name: "Main", enforcement: "active", conditions, rules });
  expect(await admin("GET rules/branches/main")).toMatchObject(rules);
  await admin(`PUT rulesets/${id}`, { enforcement: "disabled" });
  expect([await admin("GET rules/branches/main"), (await admin(`GET rulesets/${id}`)).rules]).toMatchObject([
    [],
    rules,
  ]);
  await admin(`DELETE rulesets/${id}`);
  expect(await admin("GET rulesets")).toEqual([]);
});

test("workflows, runs and jobs", async () => {
  const { sandbox, admin } = start();
  sandbox.ci.workflow("ci.yml");
  // Source: REST `actions/get-github-actions-default-workflow-permissions-repository` [1.15].
  expect(await admin("GET actions/permissions/workflow")).toHaveProperty("can_approve_pull_request_reviews");
  await admin("PUT actions/workflows/ci.yml/disable");
  expect((await admin("GET actions/workflows")).workflows).toMatchObject([{ state: "disabled_manually" }]);
  await admin(`PUT actions/workflows/${(await admin("GET actions/workflows/ci.yml")).id}/enable`);

  const reply = await admin("POST actions/workflows/ci.yml/dispatches", { ref: "main", return_run_details: true });
  const run = `actions/runs/${reply.workflow_run_id}`;
  for (const step of ["cancel", "rerun", "force-cancel", "rerun"]) await admin(`POST ${run}/${step}`);
  await sandbox.ci.settle();
  expect(await admin(`GET ${run}`)).toMatchObject({ run_attempt: 3, conclusion: "success" });
  expect((await admin(`GET ${run}/jobs`)).jobs).toMatchObject([{ name: "test" }]);
  const [{ id }] = (await admin(`GET ${run}/jobs`)).jobs;
  // Source: REST `actions/download-job-logs-for-workflow-run`, and public logs [1.16].
  expect(await admin(`GET actions/jobs/${id}/logs`)).toMatch(/GITHUB_TOKEN Permissions\n\S+ Contents: read\n/);
  await admin(`DELETE ${run}`);
  // Source: REST `actions/re-run-workflow-failed-jobs` [16.5].
  const failed = `actions/runs/${sandbox.ci.addRun("main", { jobs: { test: "failure" } }).id}`;
  await admin(`POST ${failed}/rerun-failed-jobs`);
  await admin(`DELETE ${failed}`);

  sandbox.settings.actionsCanOpenPulls = true;
  sandbox.openPull({ author: "github-actions[bot]" });
  const [held] = (await admin("GET actions/runs?status=action_required")).workflow_runs;
  await admin(`POST actions/runs/${held.id}/approve`);
  expect((await admin("GET actions/workflows/ci.yml/runs")).workflow_runs).toMatchObject([{ status: "queued" }]);
});

// Source: REST `actions/create-or-update-repo-secret`, `list-repo-secrets` and `list-repo-organization-secrets`.
test("secrets are sealed for the repository's key, and only a collaborator's own token reaches them", async () => {
  const { sandbox, admin } = start();
  sandbox.settings.organizationSecrets = ["SHARED"];
  const { key, key_id } = await admin("GET actions/secrets/public-key");
  const sealedFor = (to: Uint8Array) => ({
    key_id,
    encrypted_value: Buffer.from(sodium.crypto_box_seal("hush", to)).toString("base64"),
  });
  const sealed = sealedFor(Buffer.from(key, "base64"));
  await admin("PUT actions/secrets/Mine", sealed);
  expect([...sandbox.world.secrets]).toEqual([["MINE", "hush"]]);
  expect((await admin("GET actions/secrets")).secrets).toMatchObject([{ name: "MINE" }]);
  expect((await admin("GET actions/organization-secrets")).secrets).toMatchObject([{ name: "SHARED" }]);

  const missealed = sealedFor(sodium.crypto_box_keypair().publicKey);
  expect((await restAs(sandbox, { by: "admin" })("PUT actions/secrets/OTHER", missealed)).status).toBe(422);
  sandbox.setRole("triager", "triage");
  for (const by of ["github-actions[bot]", "ci[bot]", "triager"]) {
    expect((await restAs(sandbox, { by })("GET actions/secrets")).status).toBe(403);
    expect((await restAs(sandbox, { by })("PUT actions/secrets/OTHER", sealed)).status).toBe(403);
  }
  await admin("DELETE actions/secrets/MINE");
  expect(sandbox.world.secrets.size).toBe(0);
});

test("an App exchanges its key for a token, and a stranger's key gets none", async () => {
  const { sandbox } = start();
  const { request } = new Octokit({ baseUrl: sandbox.apiUrl, request: { fetch: sandbox.fetch } });
  const { id: appId, key } = sandbox.installApp("train");
  const auth = createAppAuth({ appId, privateKey: key, request });
  const installationAs = async (app: typeof auth) => {
    const headers = { authorization: `Bearer ${(await app({ type: "app" })).token}` };
    return (await request("GET /repos/acme/app/installation", { headers })).data as { id: number };
  };

  const { token } = await auth({ type: "installation", installationId: (await installationAs(auth)).id });
  expect(sandbox.world.accounts.authenticate(token).actor.login).toBe("train[bot]");
  const impostor = createAppAuth({ appId, privateKey: sandbox.installApp("other").key });
  await expect(installationAs(impostor)).rejects.toMatchObject({ status: 401 });
});

// Source: docs, `registering-a-github-app-from-a-manifest.md`. That a code serves only once is the worse case.
test("a manifest's code gives the App's key once, within the hour", async () => {
  const { sandbox } = start();
  const convert = async (name: string, delay: number) => {
    const manifest = { name, url: "https://example.com", redirect_url: "https://example.com/back" };
    const code = registerFromManifest(sandbox.world, "acme", JSON.stringify(manifest)).searchParams.get("code");
    await sandbox.advance(delay);
    const post = () => sandbox.fetch(`${sandbox.apiUrl}/app-manifests/${code}/conversions`, { method: "POST" });
    return [(await post()).status, (await post()).status];
  };
  expect(await convert("Prompt", 0)).toEqual([201, 404]);
  expect(await convert("Late", HOUR)).toEqual([404, 404]);
  // Source: github/docs#33265, and for names being unique letsdiscodev/disco-daemon#16.
  await expect(convert("x".repeat(35), 0)).rejects.toThrow("34");
  await expect(convert("prompt", 0)).rejects.toThrow("taken");
});

test("an unknown route is a loud error", async () => {
  const sandbox = createSandbox();
  expect((await restAs(sandbox)("GET releases")).status).toBe(501);
  expect(sandbox.world.problems.splice(0)).toEqual([
    "The sandbox does not model the route GET /repos/acme/app/releases.",
  ]);
});

test("a reply that breaks GitHub's description is reported as the sandbox's problem", async () => {
  const sandbox = createSandbox();
  Object.assign(sandbox.openIssue().model, { title: 7 });
  expect((await restAs(sandbox)("GET issues/1")).status).toBe(200);
  expect(sandbox.world.problems.splice(0)).toEqual([expect.stringContaining("reply/title must be string")]);
});

test("the extract keeps what validates, and follows references", () => {
  const referred: string[] = [];
  const user = { $ref: "#/components/schemas/user", nullable: true, description: "Dropped" };
  expect(compact({ type: "object", properties: { description: user } }, (name) => referred.push(name))).toEqual({
    type: "object",
    properties: { description: { anyOf: [{ type: "null" }, { $ref: "user" }] } },
  });
  expect(referred).toEqual(["user"]);
});

test("the tests above have used every route", () => {
  const used = new Set(sandboxes.flatMap((sandbox) => sandbox.requests().map(({ route }) => route)));
  expect(ROUTES.map(({ name }) => name).filter((name) => !used.has(name))).toEqual([]);
});
