import { describe, expect, it } from "vitest";
import { verdictOnCoverage } from "../../../src/ci/coverage.js";
import { HOUR, MINUTE } from "../../../src/runtime/clock.js";
import { job } from "../../sandbox/index.js";
import { isSound, statesOf } from "../story.js";
import { DISPATCH, isCandidate, ON_MAIN, repository, running } from "./story.js";

const on = { pull_request: null, workflow_dispatch: null };
const ONLY_ON_PULLS = "github.event_name == 'pull_request'";
const changes = {
  ...running([{ id: "filter", uses: "dorny/paths-filter@v3", with: { base: "main", filters: "api: api/**" } }]),
  outputs: { api: "${{ steps.filter.outputs.api }}" },
};
const testApi = running("test api/", { needs: "changes", if: "needs.changes.outputs.api == 'true'" });

describe("a job that decides, and that a candidate would skip", () => {
  it.each([
    ["is required", ["integration"]],
    ["is needed by one that is required", ["all"]],
    ["passed on the head, where nothing is required", []],
  ])("holds the pull request without blame if it %s", async (_, checks) => {
    const integration = running("test", { if: ONLY_ON_PULLS });
    const all = running("echo done", { needs: ["lint", "integration"], if: "always()" });
    const { github, queue, moveBase, withToken } = repository({
      "ci.yml": { on, jobs: { lint: running("lint"), integration, all } },
    });
    if (checks.length > 0) github.protect({ checks });
    const pull = queue({ "left.clash": "" });
    await moveBase({ "right.clash": "" });
    const { result } = await withToken();

    const named = /job `integration` of `ci.yml` is skipped.*github.event_name == 'pull_request'.*line \d+/;
    expect(result).toMatchObject({ candidatesStarted: 0, problems: [expect.stringMatching(named)] });
    await github.advance(25 * HOUR);
    await withToken();
    expect(statesOf([pull])).toEqual(["queued"]);
  });

  it("is found by its result where the files cannot tell", async () => {
    const probe = {
      ...running([{ id: "ask", run: "echo event=$GITHUB_EVENT_NAME" }]),
      outputs: { event: "${{ github.event_name }}" },
    };
    const integration = running("test", { needs: "probe", if: "needs.probe.outputs.event == 'pull_request'" });
    const { queue, moveBase, withToken } = repository({ "ci.yml": { on, jobs: { probe, integration } } });
    const pull = queue({ "left.clash": "" });
    await moveBase({ "right.clash": "" });
    await withToken();
    expect(statesOf([pull])).toEqual(["queued"]);
    expect(pull.comments).toEqual([expect.stringMatching(/`integration`.*skipped/)]);
  });

  it("may be one leg of a matrix", async () => {
    const os = `\${{ fromJSON(${ONLY_ON_PULLS} && '["linux", "windows"]' || '["linux"]') }}`;
    const test = running(["lint", { run: "test", if: "matrix.os == 'windows'" }], { strategy: { matrix: { os } } });
    const { queue, moveBase, withToken } = repository({ "ci.yml": { on, jobs: { test } } });
    const pull = queue({ "left.clash": "" });
    await moveBase({ "right.clash": "" });
    await withToken();
    expect(statesOf([pull])).toEqual(["queued"]);
    expect(pull.comments).toEqual([expect.stringContaining("`test (windows)` passed on the pull request")]);
  });

  it("holds only the pull requests on which it ran", async () => {
    const { queue, moveBase, withToken } = repository({
      "ci.yml": { on, jobs: { lint: running("lint") } },
      "api.yml": { on: { pull_request: { paths: ["api/**"] } }, jobs: { api: running("test api/") } },
    });
    const pulls = [queue({ "api/a.js": "" }), queue({ "web/a.js": "" })];
    await moveBase();
    await withToken();
    expect(statesOf(pulls)).toEqual(["queued", "merged"]);
    expect(pulls[0]!.comments).toEqual([expect.stringContaining("Add `workflow_dispatch:` under `on:` in `api.yml`")]);
  });

  it("does not hold it if the base requires only others", async () => {
    const jobs = { test: running("test"), extra: running("lint", { if: ONLY_ON_PULLS }) };
    const { github, queue, moveBase, withToken } = repository({ "ci.yml": { on, jobs } });
    github.protect({ checks: ["test"] });
    const pull = queue();
    await moveBase();
    await withToken();
    expect(pull.state).toBe("merged");
  });
});

describe("a check of the pull request itself", () => {
  const title = running([{ uses: "amannn/action-semantic-pull-request@v6" }]);
  const workflows = {
    "ci.yml": { on, jobs: { test: running("test") } },
    "pr.yml": { on: "pull_request", jobs: { title, size: running("./count-lines.sh") } },
  };

  it("is inferred and shown, and one setting corrects that both ways", async () => {
    const { github, queue, moveBase, withToken } = repository(workflows);
    const pull = queue();
    github.ci.addStatus(pull, "license/cla", "success");
    await moveBase();
    const first = await withToken();
    expect(first.result.problems).toEqual([expect.stringContaining("add `size` to `pull-request-checks`")]);
    expect(first.summary).toMatch(/`title`[^]*`license\/cla`|`license\/cla`[^]*`title`/);

    const second = await withToken({ ...DISPATCH, "pull-request-checks": "size, !title" });
    expect(second.result.problems).toEqual([expect.stringContaining("job `title`")]);
    await withToken({ ...DISPATCH, "pull-request-checks": "size" });
    expect(pull.state).toBe("merged");
  });
});

describe("a required job that goes by the paths changed", () => {
  it("may be skipped where every member skipped it, and decides where one did not", async () => {
    const { github, queue, moveBase, asApp } = repository({
      "ci.yml": { on: { ...on, ...ON_MAIN }, jobs: { changes, "test-api": testApi } },
    });
    github.protect({ checks: ["test-api"] });
    const docs = queue({ "docs/a.md": "" });
    await moveBase();
    await asApp();
    expect(docs.state).toBe("merged");

    const pulls = [queue({ "docs/b.md": "" }), queue({ "api/left.clash": "" }), queue({ "api/a.js": "" })];
    await moveBase({ "api/right.clash": "" });
    await asApp();
    expect(statesOf(pulls)).toEqual(["merged", "ejected", "merged"]);
  });
});

describe("an outside check", () => {
  it.each(["statuses", "checks"] as const)("that is required decides, when it reports %s", async (reports) => {
    const { github, queue, moveBase, withToken } = repository({ "ci.yml": { on, jobs: { lint: running("lint") } } });
    github.ci.outside(({ files }) => job("buildkite", isSound(files), { duration: 5 * MINUTE }), { reports });
    github.protect({ checks: ["buildkite"] });
    const pulls = [queue({ "left.clash": "" }), queue()];
    await moveBase({ "right.clash": "" });
    await withToken();
    expect(statesOf(pulls)).toEqual(["ejected", "merged"]);
  });

  it.each([
    [{ workflow_dispatch: null }, "merged"],
    [{ workflow_dispatch: null, status: null }, "open"],
  ])("that ends last is stayed for, unless it wakes a caller on %o", async (triggers, state) => {
    const { github, queue, moveBase, withToken } = repository({
      "ci.yml": { on, jobs: { test: running("test") } },
      "merge-train.yml": {
        on: triggers,
        jobs: { train: { uses: "OWNER/signalbox/.github/workflows/merge-train.yml@v1" } },
      },
    });
    github.ci.workflow("merge-train.yml", () => job("train"));
    github.ci.outside(() => job("scan", true, { duration: 10 * MINUTE }));
    github.protect({ checks: ["test", "scan"] });
    const pull = queue();
    await moveBase();
    const wake = () => {
      const client = github.startJob();
      client.env.GITHUB_WORKFLOW_REF = "acme/app/.github/workflows/merge-train.yml@refs/heads/main";
      return withToken({ ...DISPATCH, watch: "0s" }, client);
    };
    await wake();
    await github.advance(3 * MINUTE);
    await wake();
    expect(pull.state).toBe(state);
  });
});

describe("a check that is not required, and that only the pull request has had", () => {
  it.each([
    ["CodeQL", undefined, "merged"], // [2.17]
    ["policy", "organisation.yml", "merged"],
    ["buildkite", undefined, "queued"],
    ["scan tests", undefined, "queued"],
  ])("%s, of the workflow %s, leaves it %s", async (name, workflow, state) => {
    const { github, queue, moveBase, withToken } = repository({ "ci.yml": { on, jobs: { test: running("test") } } });
    const pull = queue();
    if (workflow) github.ci.addRun(pull, { workflow, jobs: { [name]: "success" } });
    else github.ci.addCheck(pull, name, "success", { by: "outside[bot]" });
    await moveBase();
    await withToken();
    expect(statesOf([pull])).toEqual([state]);
  });

  it("still fails a candidate on which it does run", async () => {
    const { github, queue, moveBase, withToken } = repository({ "ci.yml": { on, jobs: { test: running("lint") } } });
    github.ci.outside(({ files }) => job("scan", isSound(files), { duration: MINUTE / 6 }));
    const pull = queue({ "left.clash": "" });
    await moveBase({ "right.clash": "" });
    await withToken();
    expect(statesOf([pull])).toEqual(["ejected"]);
  });
});

describe("CI that tests what changed since HEAD^", () => {
  it.each(["squash", "merge", "rebase", "fast-forward"])("sees the whole batch with %s", async (method) => {
    const { github, queue, moveBase, asApp } = repository({ "ci.yml": { on, jobs: { test: running("test") } } });
    for (const name of ["a", "b", "c"]) queue({ [name]: name });
    await moveBase();
    const tip = github.tip();
    await asApp({ ...DISPATCH, "merge-method": method, slots: "1", watch: "0s" });

    const [run] = github.ci.runs().filter(({ branch }) => isCandidate(branch));
    const commit = github.commits(run!.suite.sha).find(({ sha }) => sha === run!.suite.sha)!;
    expect(commit.parents[0]).toBe(tip);
    expect(Object.keys(github.files(commit.sha))).toEqual(expect.arrayContaining(["a", "b", "c"]));
  });
});

describe("a failure of a job that the base alone skips", () => {
  const filtered = (triggers: object) =>
    repository({ "ci.yml": { on: triggers, jobs: { changes, "test-api": testApi } } });

  it("sets the pull request aside while nothing clears the base, and the rest land", async () => {
    const { github, queue, moveBase, asApp } = filtered(on);
    const pulls = [queue({ "api/route.js": "" }), queue({ "docs/a.md": "" })];
    await moveBase({ "api/index.bad": "" });
    await asApp();
    expect(statesOf(pulls)).toEqual(["queued", "merged"]);
    expect(pulls[0]!.comments).toEqual([expect.stringMatching(/`ci.yml \/ test-api` failed.*nobody is blamed/)]);

    github.push({ "api/index.bad": null });
    await asApp();
    expect(pulls[0]!.state).toBe("merged");
  });

  it("gives a base that may be red no success", async () => {
    const { github, queue, moveBase, withToken } = filtered(on);
    queue({ "api/route.js": "" });
    await moveBase({ "api/index.bad": "" });
    await withToken();
    expect(github.ci.statuses("main")).toEqual({});
  });

  it("is the pull request's if the base's own push passed that job", async () => {
    const { queue, moveBase, asApp } = filtered({ ...on, ...ON_MAIN });
    const pull = queue({ "api/left.clash": "" });
    await moveBase({ "api/right.clash": "" });
    await asApp();
    expect(statesOf([pull])).toEqual(["ejected"]);
  });

  it("is the pull request's if another candidate passed that job", async () => {
    const { queue, moveBase, asApp } = filtered(on);
    const pulls = [queue({ "api/left.clash": "" }), queue({ "api/route.js": "" })];
    await moveBase({ "api/right.clash": "" });
    await asApp();
    expect(statesOf(pulls)).toEqual(["ejected", "merged"]);
  });
});

describe("an up-to-date pull request's own run", () => {
  it.each([
    ["a step", { test: running(["lint", { run: "test", if: "github.event_name == 'workflow_dispatch'" }]) }],
    ["a job", { lint: running("lint"), slow: running("test", { if: "github.event_name == 'workflow_dispatch'" }) }],
  ])("does not stand in for a candidate that has %s more", async (_, jobs) => {
    const { github, queue, withToken } = repository({ "ci.yml": { on, jobs } });
    const pull = queue({ "a.bad": "" });
    await github.ci.settle();
    await withToken();
    expect(statesOf([pull])).toEqual(["ejected"]);
  });

  it("stands in where it is the same", async () => {
    const { github, queue, asApp } = repository({ "ci.yml": { on, jobs: { test: running("test") } } });
    queue();
    await github.ci.settle();
    expect((await asApp()).result).toMatchObject({ merged: [1], candidatesStarted: 0 });
  });

  it("does not after a push, when it may have tested the head before [11.1]", async () => {
    const { github, queue, asApp } = repository({ "ci.yml": { on, jobs: { test: running("test") } } });
    github.faults.staleMergeRef();
    const pull = queue().unlabel("merge-queue");
    await github.ci.settle();
    pull.push({ "a.bad": "" }).label("merge-queue");
    await github.ci.settle();
    await asApp();
    expect(statesOf([pull])).toEqual(["ejected"]);
  });
});

describe("a test of the base alone, where a check is required", () => {
  it.each([
    ["has a run with no job yet", "running", true],
    ["never got its run [14.1]", "lost", false],
  ])("that %s is %s", (_, kind, hasRun) => {
    const run = { id: 1, workflow: "ci.yml", event: "pull_request", attempt: 1 };
    const suites = hasRun ? [{ id: 1, status: "QUEUED", checks: [], run }] : [];
    const deciders = {
      isEverything: false,
      checks: [],
      counts: () => true,
      isTolerated: () => false,
      isFatal: () => true,
    };
    const verdict = verdictOnCoverage(
      { members: [], runs: [], awaited: ["ci.yml"] } as never,
      { sha: "", suites, statuses: [] } as never,
      { deciders, checks: [], gate: { grace: 5 * MINUTE }, isFilteredOut: true } as never,
      10 * MINUTE,
    );
    expect(verdict.kind).toBe(kind);
  });
});
