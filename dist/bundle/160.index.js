export const id = 160;
export const ids = [160];
export const modules = {

/***/ 20920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Expectations)
/* harmony export */ });
/* harmony import */ var _github_pull_contents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82343);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45412);
/* harmony import */ var _github_workflows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17665);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19842);
/* harmony import */ var _runtime_once_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51395);
/* harmony import */ var _workflows_catalogue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58167);
/* harmony import */ var _workflows_events_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53709);
/* harmony import */ var _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22745);
/* harmony import */ var _workflows_jobs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93212);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(53950);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27070);











/** After the first run that the same push has started. */
const LISTED_WITHIN = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
/** Each thing is read when it is first needed, and only once. */
class Expectations {
    github;
    clock;
    #catalogueAt = (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .O)((revision) => (0,_workflows_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .readCatalogue */ .Y)(this.github, revision));
    #sourcesAt = (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .O)((sha) => (0,_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readWorkflows */ .L9)(this.github, sha));
    #disabled = (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .O)(() => (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_2__/* .listDisabledWorkflows */ .D7)(this.github));
    #paths = new Map();
    constructor(github, clock) {
        this.github = github;
        this.clock = clock;
    }
    disabledWorkflows() {
        return this.#disabled("");
    }
    async addTo(subject) {
        const { checks, pull, branch } = subject;
        const runs = checks.suites.filter(({ run }) => run);
        const isFresh = runs.every(({ createdAt }) => this.clock.now() - createdAt < LISTED_WITHIN);
        // `GITHUB_TOKEN` raises neither event, and a policy may block one [7.11], so only a run shows for sure that it came.
        const mayHaveCome = (name) => runs.some(({ run }) => run?.event === name || (isFresh && run?.event === "pull_request"));
        const isPushed = branch !== undefined && mayHaveCome("push");
        if (!pull && !isPushed)
            return checks;
        const catalogue = subject.catalogue ?? (await this.#catalogueAt(pull ? `refs/heads/${pull.base}` : checks.sha));
        const eventsWith = (paths) => {
            const change = {
                repository: this.github.repository,
                defaultBranch: undefined,
                branch: pull?.headBranch ?? branch ?? "",
            };
            const proposal = pull && { ...pull, ...change, paths, actor: pull.author.login };
            // It is not known which of the two came last, so a workflow is awaited only if each would start it.
            const both = proposal ? ["opened", "synchronize"].flatMap((action) => (0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_5__/* .pullRequestEvents */ .UM)(proposal, [action])) : [];
            const names = ["pull_request", ...["pull_request_target"].filter(mayHaveCome)];
            const onPull = proposal ? names.map((name) => both.filter((event) => event.name === name)) : [];
            return [...onPull, ...(isPushed ? [[(0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_5__/* .pushEvent */ .Fj)(change)]] : [])];
        };
        const [event] = eventsWith().flat();
        if (!event)
            return checks;
        const silent = (await this.#silentIn(catalogue, subject, eventsWith)).map((workflow) => ({
            workflow: workflow.file,
            jobs: (0,_workflows_jobs_js__WEBPACK_IMPORTED_MODULE_7__/* .planJobs */ .K)(catalogue, workflow, event).map(_workflows_names_js__WEBPACK_IMPORTED_MODULE_10__/* .checkNameOf */ .z5),
        }));
        return { ...checks, unreported: silent, skippedForPaths: skipsForPaths(catalogue, checks, event) };
    }
    async #silentIn(catalogue, subject, eventsWith) {
        const { checks, pull } = subject;
        const isStarted = (workflow, ways, ...chances) => ways.some((events) => events.every((event) => chances.includes((0,_workflows_forecast_js__WEBPACK_IMPORTED_MODULE_6__/* .starts */ .e)(event, workflow))));
        const unheard = catalogue.workflows.filter(({ file }) => !checks.suites.some(({ run }) => run?.workflow === file));
        const unfiltered = eventsWith();
        const possible = unheard.filter((workflow) => isStarted(workflow, unfiltered, "yes", "maybe"));
        const needsPaths = pull && possible.some((workflow) => !isStarted(workflow, unfiltered, "yes"));
        const ways = needsPaths ? eventsWith(subject.paths ?? (await this.#pathsOf(pull))) : unfiltered;
        const due = possible.filter((workflow) => isStarted(workflow, ways, "yes"));
        if (due.length === 0)
            return [];
        // One that the base has gained since the last push will never run on this head.
        const [sources, disabled] = await Promise.all([pull && this.#sourcesAt(checks.sha), this.disabledWorkflows()]);
        const ofHead = sources ? catalogue.reread(sources) : catalogue;
        return due.flatMap(({ file }) => {
            const own = ofHead.get(file);
            return own && !disabled.includes(file) && isStarted(own, ways, "yes") ? [own] : [];
        });
    }
    async #pathsOf(pull) {
        if (!this.#paths.has(pull.head))
            this.#paths.set(pull.head, (await (0,_github_pull_contents_js__WEBPACK_IMPORTED_MODULE_0__/* .readPathsOf */ .o)(this.github, [pull])).get(pull.number));
        return this.#paths.get(pull.head);
    }
}
/** The skipped jobs that go by what an earlier job found. One that is skipped for a draft or a fork is not among them. */
function skipsForPaths(catalogue, checks, event) {
    const jobsOf = (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_9__/* .memoized */ .x)((file) => [catalogue.get(file) ?? []].flat().flatMap((each) => (0,_workflows_jobs_js__WEBPACK_IMPORTED_MODULE_7__/* .planJobs */ .K)(catalogue, each, event)));
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .evidenceOf */ .X1)(checks).results.flatMap(({ name, outcome, source }) => {
        const planned = outcome === "skipped" && (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_10__/* .jobBehind */ .YD)(name, jobsOf(source.suite?.run?.workflow ?? ""));
        if (!planned || planned.chance === "no")
            return [];
        const conditions = [planned, ...planned.needs].flatMap(({ job, callers }) => [...callers, job].map((each) => each.if ?? ""));
        return conditions.some((condition) => /\bneeds\b.*\boutputs\b/s.test(condition)) ? [name] : [];
    });
}


/***/ }),

/***/ 51809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VW: () => (/* binding */ findOwnJob),
/* harmony export */   oH: () => (/* binding */ withoutOwnJob),
/* harmony export */   pP: () => (/* binding */ jobIdInput),
/* harmony export */   tB: () => (/* binding */ ownJobOf)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43435);



/** For the input `job-id`. */
const jobIdInput = (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fromRunner */ .Bz)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, "job.check_run_id", "The check run of the job that asks, which is never waited for. An action finds it by itself.");
/** How long after a job's end those that need it may still have no check run. */
const NEXT_JOB_SHOWS_WITHIN = 20 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
function ownJobOf(env, jobId) {
    const run = Number(env.GITHUB_RUN_ID);
    return run ? { run, id: Number(jobId) || undefined, key: env.GITHUB_JOB ?? "" } : undefined;
}
/**
 * The checks as they would be if the asking job did not exist, nor the `others` that cannot end before it does. Its
 * earlier runs go too: what the gate said last time is no evidence. `judge` does not require what is left out here.
 */
function withoutOwnJob(checks, own, now, others = []) {
    const self = findOwnJob(checks, own);
    const jobs = self ? [self, ...others] : others;
    if (jobs.length === 0)
        return checks;
    const suites = checks.suites.flatMap((suite) => {
        const names = jobs.filter(({ workflow }) => workflow === suite.run?.workflow).map(({ name }) => name);
        // In the current attempt a namesake is another job, and one that may have failed.
        const isNamesake = ({ id }) => self?.suite === suite && suite.run?.attempt === 1 && id !== self.check.id;
        const isLeftOut = (check) => names.includes(check.name) && !(check.name === self?.name && isNamesake(check));
        return without(suite, suite.checks.filter(isLeftOut), now);
    });
    return { ...checks, suites, excused: jobs.map(({ name }) => name) };
}
/** Without an id it goes by its key, or by being the last job of its run. Until then it is not known. */
function findOwnJob({ suites }, own) {
    const suite = suites.find(({ run }) => run !== undefined && run.id === own?.run);
    if (!own || !suite?.run)
        return undefined;
    const active = suite.checks.filter(({ status }) => status !== "COMPLETED" && status !== "WAITING");
    const candidates = own.id
        ? [suite.checks.filter(({ id }) => id === own.id)]
        : [active.filter(({ name }) => name === own.key || name.endsWith(` / ${own.key}`)), active];
    const check = candidates.find(({ length }) => length === 1)?.[0];
    return check && { workflow: suite.run.workflow, name: check.name, suite, check };
}
/** A run in which nothing else is going counts as finished: what has not started by now needs the jobs that are gone. */
function without(suite, gone, now) {
    if (gone.length === 0)
        return [suite];
    const checks = suite.checks.filter((check) => !gone.includes(check));
    if (checks.length === 0)
        return [];
    const blocking = gone.filter(({ status }) => status !== "COMPLETED");
    // Whatever followed a job that ended before ours began was queued no later than ours.
    const since = Math.max(now - NEXT_JOB_SHOWS_WITHIN, ...blocking.map(({ startedAt = -Infinity }) => startedAt));
    const isBusy = checks.some(({ status, completedAt = -Infinity }) => status !== "COMPLETED" || completedAt > since);
    const isOpen = suite.status !== "COMPLETED" && (isBusy || blocking.length === 0);
    // The run's own conclusion may be the doing of a job that is gone, so the others must speak for themselves.
    return [isOpen ? { ...suite, checks } : { ...suite, checks, status: "COMPLETED", conclusion: "NEUTRAL" }];
}


/***/ }),

/***/ 74595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W0: () => (/* binding */ branchOf),
  S3: () => (/* binding */ readArrival),
  $e: () => (/* binding */ readSubject),
  $r: () => (/* binding */ targetOf)
});

// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/github/check-nodes.ts
var check_nodes = __webpack_require__(53147);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var github_checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/github/portion.ts
var portion = __webpack_require__(12732);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
;// CONCATENATED MODULE: ./src/github/subjects.ts
// A pull request or a ref, with the checks of its commit, in one request and for one point of the GraphQL budget.









const PURPOSE = { what: "read pull requests", needs: "pull-requests: read" };
const selectRollup = (paging) => `rollup: statusCheckRollup {
  contexts(${paging}) { ${graphql/* PAGE_INFO */.nW} nodes { ... on CheckRun { checkSuite { databaseId } } } }
}`;
const suiteId = schemas/* object */.Ikc({ checkSuite: schemas/* object */.Ikc({ databaseId: schemas/* number */.aig() }).optional() })
    .transform(({ checkSuite }) => checkSuite?.databaseId);
const rollup = graphql/* maybe */.no(schemas/* object */.Ikc({ contexts: graphql/* page */.MY(suiteId) }))
    .transform((found) => found?.contexts ?? { items: [], next: undefined });
async function readPullWithChecks(github, number) {
    const { pull, ci } = await (0,pulls/* withPullFragment */.gK)(github, (fragments) => graphql/* queryRepository */.l$(github, {
        portion: new portion/* Portion */.O(100),
        ask: (size) => ({
            ...PURPOSE,
            select: `pull: pullRequest(number: $number) { ...Pull }
          ci: pullRequest(number: $number) {
            ${selectRollup(`first: ${size}`)}
            commits(last: 1) { nodes { commit { ${(0,check_nodes/* selectChecks */.oL)(size)} } } }
            potentialMergeCommit { ${(0,check_nodes/* selectChecks */.oL)(Math.min(size, 20))} }
          }`,
            variables: { number: ["Int!", number] },
            fragments,
        }),
    }, schemas/* object */.Ikc({
        pull: graphql/* maybe */.no(pulls/* pullSchema */.lW),
        ci: graphql/* maybe */.no(schemas/* object */.Ikc({
            rollup,
            commits: graphql/* nodes */.a9(schemas/* object */.Ikc({ commit: check_nodes/* commitWithChecks */.z9 })),
            potentialMergeCommit: graphql/* maybe */.no(check_nodes/* commitWithChecks */.z9),
        })),
    })));
    if (!pull || !ci)
        return undefined;
    (0,pulls/* requireWhole */.Z7)(pull);
    const checks = await checksOf(github, pull.head, ci.commits[0]?.commit);
    const visible = await readVisibleSuites(github, number, checks, ci.rollup);
    if ([...visible].some((id) => id !== undefined && !checks.suites.some((suite) => suite.id === id))) {
        throw new errors/* UnreachableError */.Jk(`GitHub shows checks on #${number} that it does not list for its head.`, "Try again.");
    }
    return {
        pull,
        checks: { ...checks, suites: checks.suites.map((suite) => ({ ...suite, inRollup: visible.has(suite.id) })) },
        testMerge: ci.potentialMergeCommit?.status && (await checksOf(github, ci.potentialMergeCommit.oid, ci.potentialMergeCommit)),
    };
}
async function readRefWithChecks(github, ref) {
    const name = ref.replace(/^refs\/heads\//, "");
    const found = await (0,pulls/* withPullFragment */.gK)(github, (fragments) => graphql/* queryRepository */.l$(github, {
        portion: new portion/* Portion */.O(100),
        ask: (size) => ({
            what: "read a commit",
            needs: "contents: read",
            select: `ref(qualifiedName: $branch) { target { oid } }
          object(expression: $ref) { ... on Commit { ${(0,check_nodes/* selectChecks */.oL)(size)} } }
          pullRequests(headRefName: $name, last: 5) { nodes { ...Pull } }`,
            variables: { ref: ["String!", ref], name: ["String!", name], branch: ["String!", `refs/heads/${name}`] },
            fragments,
        }),
    }, schemas/* object */.Ikc({
        ref: graphql/* maybe */.no(schemas/* object */.Ikc({ target: graphql/* oid */.jq })),
        // An annotated tag is no commit, so nothing is selected of it.
        object: graphql/* maybe */.no(schemas/* union */.KCZ([check_nodes/* commitWithChecks */.z9, schemas/* strictObject */.rej({}).transform(() => undefined)])),
        pullRequests: graphql/* nodes */.a9(pulls/* pullSchema */.lW),
    })));
    const sha = found.ref?.target ?? found.object?.oid ?? (await (0,repository/* resolveRef */.qE)(github, ref))?.sha;
    return {
        checks: sha ? await checksOf(github, sha, found.object) : undefined,
        branch: found.ref && name,
        pulls: found.pullRequests.filter(({ fromFork }) => !fromFork).reverse(),
    };
}
/** What came with the first reply may be another commit: a namesake tag's, or one that is last only by its date. */
async function checksOf(github, sha, atHand) {
    const checks = (await (atHand?.oid === sha ? (0,github_checks/* completeChecks */.zi)(github, [atHand]) : (0,github_checks/* readChecks */.wf)(github, [sha]))).get(sha);
    if (!checks)
        throw new errors/* UnreachableError */.Jk(`GitHub does not show the checks of ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(sha))}.`, "Try again.");
    return checks;
}
const suitesSeenInRollups = new WeakMap();
/** The rollup lists every job. A suite that was once in it stays [2.7], so it is read on only for one not yet seen there. */
async function readVisibleSuites(github, number, { suites }, first) {
    const seen = suitesSeenInRollups.get(github) ?? new Set();
    const listed = await graphql/* queryPages */.l8(github, {
        ...PURPOSE,
        perPage: 100,
        select: (paging) => `pullRequest(number: $number) { ${selectRollup(paging)} }`,
        variables: { number: ["Int!", number] },
        isEnough: (ids) => suites.every(({ id, checks }) => checks.length === 0 || seen.has(id) || ids.includes(id)),
    }, schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ rollup }) }).transform(({ pullRequest }) => pullRequest.rollup), first);
    suitesSeenInRollups.set(github, new Set([...seen, ...listed]));
    return new Set([...listed, ...suites.map(({ id }) => id).filter((id) => seen.has(id))]);
}

;// CONCATENATED MODULE: ./src/gate/subject.ts




/** These are about a pull request, but run on the default branch, whose green would be mistaken for the other's. */
const ABOUT_ANOTHER_COMMIT = ["pull_request_target", "workflow_run", "issue_comment"];
function targetOf({ pr, ref }, env) {
    if (pr && ref)
        throw new errors/* UsageError */.eb("Both `pr` and `ref` are given.", "Give one of them.");
    if (pr)
        return { pr };
    if (ref)
        return { ref };
    const eventPull = /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? "")?.[1];
    if (eventPull)
        return { pr: Number(eventPull) };
    const { GITHUB_SHA: sha, GITHUB_EVENT_NAME: event = "" } = env;
    if (ABOUT_ANOTHER_COMMIT.includes(event)) {
        throw new errors/* UsageError */.eb(`A run for ${(0,runtime_text/* code */.aY)(event)} is not on the commit that it is about.`, "Give `pr` or `ref`.");
    }
    if (!sha)
        throw new errors/* UsageError */.eb("There is nothing to judge.", "Give `pr` or `ref`.");
    return { ref: sha };
}
async function readSubject(github, target) {
    if ("pr" in target) {
        const found = await readPullWithChecks(github, target.pr);
        if (!found)
            throw new errors/* UsageError */.eb(`There is no pull request #${target.pr}.`, "Check the number.");
        return { ...found, branch: branchOf(found.pull) };
    }
    const { checks, branch, pulls } = await readRefWithChecks(github, target.ref);
    if (checks) {
        const current = pulls.filter(({ head }) => head === checks.sha);
        const proposal = pulls.find(({ state }) => state === "OPEN") ?? current[0];
        return { checks, branch, proposal };
    }
    // A branch is often deleted as it is merged, and whoever asks about it then wants to hear that.
    if (pulls[0])
        return readSubject(github, { pr: pulls[0].number });
    throw new errors/* UsageError */.eb(`There is no branch, tag or commit ${(0,runtime_text/* code */.aY)(target.ref)}.`, "Check the name, or push it.");
}
function branchOf({ fromFork, headBranch }) {
    return fromFork ? undefined : headBranch;
}
/** When checks could first have begun. A commit's own dates are whatever its author likes, so GitHub's are used. */
async function readArrival(github, { checks, pull, branch }) {
    const push = branch ? await (0,repository/* readLastPush */.nT)(github, branch) : undefined;
    const traces = [...checks.suites, ...checks.statuses].map(({ createdAt }) => createdAt);
    const pushedAt = push?.sha === checks.sha ? push.at : traces.length > 0 ? Math.min(...traces) : -Infinity;
    return Math.max(pushedAt, pull?.createdAt ?? -Infinity, pull?.baseChange?.at ?? -Infinity);
}


/***/ }),

/***/ 45412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ isWorkflowPath),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   Pr: () => (/* binding */ acceptedInputs),
/* harmony export */   S6: () => (/* binding */ readWorkflow),
/* harmony export */   i8: () => (/* binding */ readWorkflowsAndViewer),
/* harmony export */   o8: () => (/* binding */ WORKFLOWS_FOLDER),
/* harmony export */   pe: () => (/* binding */ readForeignFile)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _runtime_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36657);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41422);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90651);
// The files that define workflows, and the inputs that they declare.





const WORKFLOWS_FOLDER = ".github/workflows/";
const BLOB = "... on Blob { text }";
const blob = (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ text: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) }).transform(({ text }) => text));
/** GitHub does not look into folders beneath that one. */
function isWorkflowPath(path) {
    return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
/** A workflow's source on the default branch, if it is there. */
async function readWorkflow(github, workflow) {
    const path = WORKFLOWS_FOLDER + workflow;
    return (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .readFiles */ .Ul)(github, "HEAD", [path])).get(path);
}
const READING = { what: "read the workflows", needs: "contents: read" };
const FOLDER = `object(expression: $folder) { ... on Tree { entries { name object { ${BLOB} } } } }`;
const folder = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ object: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), object: blob })).default([]) })) })
    .transform(({ object }) => {
    const files = object?.entries.filter(({ name }) => isWorkflowPath(WORKFLOWS_FOLDER + name)) ?? [];
    return new Map(files.map(({ name, object: text = "" }) => [name, text]));
});
function folderAt(revision) {
    return `${revision}:${WORKFLOWS_FOLDER.slice(0, -1)}`;
}
/** The source of every workflow at a revision, by file name. One that is not text reads as empty, and so as invalid. */
function readWorkflows(github, revision = "HEAD") {
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryRepository */ .l$)(github, { ...READING, select: FOLDER, variables: { folder: ["String!", folderAt(revision)] } }, folder);
}
/** What `readWorkflows` and `readViewer` give, for one point. */
async function readWorkflowsAndViewer(github, revision) {
    const query = `query($owner: String!, $repo: String!, $folder: String!) {
    repository(owner: $owner, name: $repo) { ${FOLDER} } viewer { login }
  }`;
    const { repository, viewer } = await github.query({ ...READING, query, variables: { folder: folderAt(revision) } }, zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: folder, viewer: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }) }));
    return { sources: repository, login: viewer.login };
}
/** A file of another repository. Nothing, if it is not there or the token cannot see it. */
async function readForeignFile(github, { ref, ...repository }, path) {
    const query = {
        what: "read a called workflow",
        needs: "contents: read",
        query: `query($owner: String!, $repo: String!, $file: String!) {
      repository(owner: $owner, name: $repo) { object(expression: $file) { ${BLOB} } }
    }`,
        variables: { ...repository, file: `${ref}:${path}` },
    };
    try {
        return (await github.query(query, zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ object: blob }) }))).repository.object;
    }
    catch (error) {
        if (error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3)
            return undefined;
        throw error;
    }
}
const dispatchInputs = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ workflow_dispatch: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ inputs: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()) }) }),
});
/** Those of the offered inputs that a workflow's source declares. GitHub refuses a dispatch with any other. */
function acceptedInputs(source, offered) {
    let declared = {};
    try {
        declared = dispatchInputs.parse((0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYaml */ .h)(source ?? "")).on.workflow_dispatch.inputs;
    }
    catch {
        // It declares none, or it is broken, which the dispatch itself will report in GitHub's words.
    }
    return Object.fromEntries(Object.entries(offered).filter(([name]) => name in declared));
}


/***/ }),

/***/ 17665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ mayActionsOpenPulls),
/* harmony export */   BP: () => (/* binding */ readRunCreation),
/* harmony export */   D7: () => (/* binding */ listDisabledWorkflows),
/* harmony export */   K4: () => (/* binding */ rerunFailedJobs),
/* harmony export */   M0: () => (/* binding */ listRunsOf),
/* harmony export */   Nf: () => (/* binding */ listRunsInProgress),
/* harmony export */   Su: () => (/* binding */ cancelRun),
/* harmony export */   V$: () => (/* binding */ DispatchError),
/* harmony export */   cI: () => (/* binding */ readRun),
/* harmony export */   hz: () => (/* binding */ RUNS_PER_PAGE),
/* harmony export */   "in": () => (/* binding */ dispatchWorkflow),
/* harmony export */   nt: () => (/* binding */ rerun)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31164);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54415);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41422);
/* harmony import */ var _workflow_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45412);








const run = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().default(1),
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable(),
    head_sha: _graphql_js__WEBPACK_IMPORTED_MODULE_4__/* .sha */ .hW,
    workflow_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    event: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    head_branch: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable(),
})
    .transform((found) => ({
    id: found.id,
    attempt: found.run_attempt,
    ended: found.status === "completed",
    head: found.head_sha,
    workflowId: found.workflow_id,
    dispatchedOn: (found.event === "workflow_dispatch" && found.head_branch) || undefined,
}));
const RUNS_PER_PAGE = 100;
const READ = { what: "read workflow runs", needs: "actions: read" };
function readRun(github, id) {
    return github.read({ ...READ, route: `GET actions/runs/${id}` }, run).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)(404));
}
/** When its first attempt was asked for. */
function readRunCreation(github, id) {
    const creation = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ created_at: _graphql_js__WEBPACK_IMPORTED_MODULE_4__/* .time */ .kB }).transform((found) => found.created_at);
    return github.read({ ...READ, route: `GET actions/runs/${id}` }, creation);
}
function listRunsInProgress(github) {
    return github.readPages({ ...READ, route: "GET actions/runs", params: { status: "in_progress" } }, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ workflow_runs: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(run) }).transform((found) => found.workflow_runs));
}
/** A page of a workflow's runs, newest first. A list that GitHub filters can be days old [14.10], so this one is not. */
async function listRunsOf(github, workflow, page = 1) {
    const found = await github
        .read({ ...READ, route: "GET actions/workflows/{workflow}/runs", params: { workflow, per_page: RUNS_PER_PAGE, page } }, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ workflow_runs: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(run) }))
        .catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)(404));
    return found?.workflow_runs ?? [];
}
async function cancelRun(github, id) {
    const call = { what: "cancel a workflow run", needs: "actions: write", route: `POST actions/runs/${id}/cancel` };
    // 409 says that the run has ended already.
    await github.write(call, zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoring */ .O_)(404, 409));
}
async function rerun(github, id) {
    const call = { what: "run a workflow again", needs: "actions: write", route: `POST actions/runs/${id}/rerun` };
    await github.write(call, zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J());
}
/** The jobs that need them run again too. It is refused until the run has ended [16.5]. */
async function rerunFailedJobs(github, id) {
    const route = `POST actions/runs/${id}/rerun-failed-jobs`;
    await github.write({ what: "run a workflow's failed jobs again", needs: "actions: write", route }, zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J());
}
class DispatchError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3 {
    workflow;
    constructor(workflow, refusal) {
        super(`The workflow ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(workflow)} cannot be dispatched: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(refusal.reply)}.`, fixFor(refusal));
        this.workflow = workflow;
    }
}
/** A branch that was pushed a moment ago may not be found yet [1.20]. */
const NO_REF = /No ref found/i;
const NEW_BRANCH_SHOWS = { first: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, retries: 4 };
/** Returns the run's id, which older servers do not tell. */
async function dispatchWorkflow(github, workflow, branch, inputs) {
    const name = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(String(workflow));
    const route = "POST actions/workflows/{workflow}/dispatches";
    const send = (details) => github.write({
        what: `dispatch ${name}`,
        needs: "actions: write",
        route,
        params: { workflow, ref: branch, inputs, ...details },
    }, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ workflow_run_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig() })
        .transform((reply) => reply.workflow_run_id)
        .optional()
        .catch(undefined));
    for (let retry = 0;; retry++) {
        try {
            return await send({ return_run_details: true }).catch((error) => {
                if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusedError */ .fk && error.reply.includes("return_run_details"))
                    return send({});
                throw error;
            });
        }
        catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusedError */ .fk))
                throw error;
            if (!NO_REF.test(error.reply) || retry === NEW_BRANCH_SHOWS.retries)
                throw new DispatchError(String(workflow), error);
            await github.clock.sleep((0,_runtime_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .backOff */ .fu)(NEW_BRANCH_SHOWS, retry));
        }
    }
}
function fixFor({ status, reply }) {
    if (status === 404)
        return `Check the name: the file must be in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(_workflow_files_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS_FOLDER */ .o8)} on the default branch.`;
    if (NO_REF.test(reply))
        return "Check that the branch exists, and that nothing deletes it.";
    if (/disabled/i.test(reply))
        return "Enable it on the repository's Actions tab.";
    if (/required input/i.test(reply))
        return "Give each of its required inputs a default.";
    if (/unexpected input/i.test(reply))
        return "Declare that input under its `workflow_dispatch` trigger.";
    return "Make sure that it is valid and has `workflow_dispatch:` under `on:`.";
}
/** By file name. GitHub itself disables a scheduled one in a public repository that has been idle [7.1]. */
async function listDisabledWorkflows(github) {
    const workflows = await github.readPages({ ...READ, what: "list the workflows", route: "GET actions/workflows" }, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ workflows: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })) })
        .transform((found) => found.workflows));
    return workflows.flatMap(({ path, state }) => state.startsWith("disabled") ? [path.replace(_workflow_files_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS_FOLDER */ .o8, "")] : []);
}
/** Only an administrator may ask [1.15]. */
async function mayActionsOpenPulls(github) {
    const call = {
        what: "read the Actions settings",
        needs: "administration: read",
        route: "GET actions/permissions/workflow",
    };
    return (await github.read(call, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ can_approve_pull_request_reviews: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY() })))
        .can_approve_pull_request_reviews;
}


/***/ }),

/***/ 93481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vA: () => (/* binding */ asJson),
  Zs: () => (/* binding */ blocker),
  mm: () => (/* binding */ isPending),
  s5: () => (/* binding */ storedBlocker),
  O$: () => (/* binding */ unreadable)
});

// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
;// CONCATENATED MODULE: ./src/policy/wording.ts
// What the rows of the blocker table are made of.


function group(owner, deadline, rows) {
    const entries = Object.entries(rows).map(([name, words]) => [name, { owner, deadline, words }]);
    return Object.fromEntries(entries);
}
/** For words that Signalbox has put together itself, and so made safe. */
const markdown = (words = "") => words;
/** How each field is written. Outside text goes through `code`. */
const FIELDS = {
    base: runtime_text/* code */.aY,
    branch: runtime_text/* code */.aY,
    label: runtime_text/* code */.aY,
    reply: runtime_text/* code */.aY,
    user: runtime_text/* code */.aY,
    verdict: runtime_text/* code */.aY,
    workflow: runtime_text/* code */.aY,
    files: runtime_text/* codeSeries */.PF,
    jobs: runtime_text/* codeSeries */.PF,
    labels: runtime_text/* codeSeries */.PF,
    prs: runtime_text/* pullSeries */.PY,
    time: duration/* formatDuration */.a3,
    until: duration/* formatTime */.fU,
    bot: markdown,
    why: markdown,
    fix: markdown,
    dependency: markdown,
    problem: markdown,
    holder: markdown,
    lapse: markdown,
    approvals: (missing) => (0,runtime_text/* count */.U9)(missing, "more approval"),
    head: (sha) => (0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(sha)),
    inFiles: (files) => (files.length > 0 ? ` in ${(0,runtime_text/* codeSeries */.PF)(files)}` : ""),
    note: (text) => (text ? `: ${(0,runtime_text/* code */.aY)(text)}` : ""),
    pr: (number) => `#${number}`,
    reviewers: (logins) => (0,runtime_text/* codeSeries */.PF)(logins.toSorted()) || "A reviewer",
    state: (state) => state.toLowerCase(),
    times: (amount) => String(amount),
};
const PLACEHOLDER = /\{(\w+)\}/g;

;// CONCATENATED MODULE: ./src/policy/blockers.ts
// Everything that can stand between a pull request and its base. Each row is a code, then why, then the fix.
// A `{name}` is a field of `wording.ts`. Where another part supplies the words, a third text says what the row is for.

const UP_TO_DATE = "{base} requires branches to be up to date.";
const RESTACK = "Move its own commits onto {base} with `git rebase --onto`, make that its base, and queue it again.";
const RELABEL = "Someone with write access must remove the label {label} and add it again, or use the recovery operation `requeue`.";
const NOT_COVERED = "it was queued, and the label covers only what was there before it was added.";
const RECHECK = "Check that it may land as it is now.";
const APPROVE = "Someone with write access must approve {head}.";
const APPROVE_ANEW = "Someone with write access must approve {head}{lapse}.";
const SECRETS = "and the train would run its code with this repository's secrets.";
const FALLS_BEHIND = [
    "It has been brought up to date {times} times, and each time {base} moved on before it could merge.",
    "Look in its merge box for a rule that it does not meet, and for merges that go round the queue.",
];
const RESUME = "Start it again with the recovery operation `resume-train`.";
const REQUEUE = "The train tries again by itself. Or merge {base} into it, and queue it again.";
const UPDATE = "The train tries again by itself. Or merge {base} into it yourself: a merge with nothing else in it keeps its place.";
const BLOCKERS = {
    ...group("author", "max-wait", {
        draft: ["It is a draft.", "Mark it ready for review."],
        "ci-failed": [
            "{why}",
            "{fix}",
            "One of its own checks has failed. Fix the cause and push, or run the check again.",
        ],
        "update-failed": [
            "{why} That was with {base} merged into it, so the cause may be a change that landed there.",
            "{fix}",
        ],
        conflict: ["It conflicts with {base}.", "Bring it up to date, and push."],
        behind: [UP_TO_DATE, "Update its branch, or queue it and the train does."],
        "unsigned-commit": ["{base} requires signed commits, and one of its own is not.", "Sign them all, and push."],
        "reviewer-objects": [
            "The reviewer {user} gave this head the verdict {verdict}.",
            "Deal with its findings and push.",
        ],
        "dependency-unmet": ["It depends on {dependency}, which {problem}.", "{fix}"],
        "dependency-cycle": ["Its dependencies go round in a circle: {prs}.", "Remove one of those `Depends on` lines."],
        "native-stack": [
            "It is part of one of GitHub's native stacks, where merging it would also merge those beneath it, untested.",
            "Merge the stack with GitHub's own tools, or take it out of the stack. The train lands ordinary stacked pull requests.",
        ],
        "parent-not-queued": [
            "It is stacked on {pr}, which must land first, and which its label does not cover as that is now.",
            "Queue that one too.",
        ],
        "parent-closed": [
            "It is stacked on {pr}, which was closed unmerged.",
            `${RESTACK} If {branch} is meant to stay, protect it instead.`,
        ],
        "parent-changed": [
            "It is stacked on {pr}, which was merged, and whose branch has changed since.",
            `${RESTACK} If {branch} is meant to stay, protect it instead.`,
        ],
        "restack-fork": ["It needs a restack now that {pr} has landed, and the train cannot push to a fork.", RESTACK],
        "restack-rebase": [
            "It needs a restack now that {pr} has landed, and that would mean rewriting its commits.",
            RESTACK,
        ],
        "restack-conflict": [
            "It needs a restack now that {pr} has landed, and it conflicts with {base}{inFiles}.",
            RESTACK,
        ],
    }),
    // A label means "merge this when it is ready", however long a review takes.
    ...group("author", "none", {
        "changes-requested": ["{reviewers} requested changes.", "Get their approval, or dismiss the review."],
        "conversation-open": ["{base} requires conversations to be resolved, and one is not.", "Resolve it."],
    }),
    ...group("maintainer", "none", {
        "hold-label": ["It has the label {labels}.", "Remove that when it may land."],
        "approvals-missing": ["It needs {approvals}.", "Ask for a review."],
        "review-required": ["It lacks a required review.", "Ask for one."],
        "approval-outdated": ["Its base was changed after {reviewers} approved it.", "Ask for a new review."],
        "fork-unapproved": [`It comes from a fork, ${SECRETS}`, APPROVE],
        "author-unapproved": [`It comes from {user}, ${SECRETS}`, APPROVE],
        "branch-rules": [
            "The rules of {base} do not let it merge yet.",
            "Its merge box says which: an unresolved conversation, a code owner's review or a signature, perhaps.",
        ],
    }),
    ...group("maintainer", "max-wait", {
        "bot-idle": [
            "It needs a rebase onto {base}, and {bot} has not made one. The train never pushes to that bot's branches.",
            "Ask for one: comment `@dependabot rebase`, or tick the box in Renovate's description. It keeps its place.",
        ],
        "bot-edited": [
            "It must be brought up to date with {base}. Someone else has pushed to it, so {bot} would not do that, or would discard their work.",
            "Update its branch. A clean update keeps its place.",
        ],
        "dependabot-behind": [
            `${UP_TO_DATE} Dependabot rebases by itself only for a conflict, and takes no command from the train's token.`,
            "Comment `@dependabot rebase`. It keeps its place. Or turn that rule off: the train tests against the latest base anyway.",
        ],
        "ci-missing": [
            "{why}",
            "{fix} Or use the recovery operation `repair-gate`.",
            "A required check has not started, or branch protection cannot see its result.",
        ],
        "repair-failed": ["{why}", "", "The train could not start the checks that it lacks. The message gives the cause."],
        stalled: [
            "{why} That has lasted over {time}.",
            "If CI is stuck, cancel it and run it again. If it never started, use the recovery operation `repair-gate`.",
        ],
    }),
    ...group("nobody", "max-wait", {
        "ci-running": ["{why}", "", "Its own checks are running, or are about to start."],
        "ci-rerun": ["Its CI failed while the base's did, and is run again."],
        "mergeability-unknown": ["GitHub has not worked out yet whether it can be merged."],
        "bot-rebase": ["It waits for {bot} to rebase it onto {base}."],
        "push-unseen": ["GitHub does not show yet when {head} was pushed."],
        unreadable: ["{why}", "{fix}", "GitHub did not answer a question about it. The next run asks again."],
    }),
    ...group("nobody", "none", {
        stacked: ["It is stacked on {pr}, which must land first."],
        "dependency-waiting": ["It lands after {prs}, which cannot be tested yet."],
        frozen: [
            "{base} is frozen until {until}{note}. Testing goes on, and what has passed lands at the train's first look after that.",
            "A writer's label {label} lets it through.",
        ],
        "hotfix-first": ["The hotfix {prs} goes first."],
        restacking: ["What it was stacked on has landed, and it is next to be restacked."],
        updating: ["It is its turn, and its branch is being brought up to date."],
        "not-its-turn": ["Branches must be up to date, so they land one at a time. It is the turn of {pr}."],
        "no-turn": ["Branches must be up to date, so they land one at a time. What it depends on cannot go yet."],
        "zone-held": ["It is kept out of a zone: {holder}.", "If that is stuck, use the recovery operation `break-lock`."],
        "landing-interrupted": [
            "A landing that was interrupted must be finished first.",
            "If it never is, use the recovery operation `rebuild-train`.",
        ],
        "base-in-doubt": [
            "Its CI failed with {base} merged into it. That is not held against it until {base} has passed by itself.",
        ],
    }),
    ...group("maintainer", "none", {
        paused: ["The train for {base} was paused by {user}{note}.", RESUME],
        "paused-untested": [
            "The train for {base} was paused by {user}{note}. A landing stopped part of the way, so the branch is untested.",
            RESUME,
        ],
        "base-red": [
            "{base} fails CI by itself, so the train is waiting. {why}",
            "It is tested again from time to time. A pull request that fixes it is tested if it has the label {label}. A check that only a real pull request can pass belongs in `pull-request-checks`.",
        ],
        "base-unproven": [
            "{jobs} failed with it on top of {base}, and no run without it has passed that, so the fault may be the base's. It is set aside, and nobody is blamed.",
            "If the failure is its own, push a fix. Otherwise fix {base}. The train tries it again once that has moved.",
        ],
        "setup-fault": ["{why}", "{fix}", "The train cannot start CI or the deploys. `signalbox doctor` shows the cause."],
        "not-testable": ["{why}", "{fix}", "Its candidate would skip a deciding check, or would start a privileged job."],
        "ci-lost": [
            "CI keeps ending without a verdict. {why}",
            "{fix} Once that is fixed, the recovery operation `rebuild-train` ends the wait.",
        ],
        "labeller-unknown": ["GitHub does not show who added the label.", RELABEL],
        "labeller-bot": ["The label was added by {user}, who is a bot.", RELABEL],
        "labeller-not-writer": ["The label was added by {user}, who has no write access.", RELABEL],
        "push-unknown": [
            "GitHub does not show yet when {head} was pushed.",
            "To show that the label means this head, whoever added it can approve the pull request.",
        ],
        "pusher-unknown": [
            "GitHub does not show yet who pushed {head}, and so whether the label {label} still holds.",
            "The train looks again at its next run.",
        ],
        "blocked-when-green": [
            "It passed CI, but with `signalbox/queue` green the rules of {base} still did not let it merge.",
            "Its merge box says which rule is unmet. If it is `signalbox/queue` itself, that is pinned to another App: see `signalbox doctor`. The train tries again by itself.",
        ],
        "green-refused": [
            "It passed CI, but GitHub refused to let the train make `signalbox/queue` green: {reply}.",
            "A commit takes 1,000 statuses of one name. If it has those, push an empty commit.",
        ],
        "workflow-permission": [
            "It changes a workflow, which the train's token may not do: {reply}.",
            "Merge it by hand, or give the train a GitHub App with the Workflows permission.",
        ],
        "workflow-edit": [
            "It changes a workflow, and GitHub does not let the train's token merge it.",
            "If its merge box shows nothing else in the way, merge it by hand, or give the train a GitHub App with the Workflows permission.",
        ],
        "updates-restricted": [
            'A ruleset of {base} has "Restrict updates", and this token may not bypass it.',
            "Add the train's GitHub App to that ruleset's bypass list.",
        ],
        "bypass-unsafe": [
            'Because of "Restrict updates" on {base}, GitHub does not say whether it meets the other rules, and Signalbox cannot check them all.',
            "Take that rule out, or use only rulesets, and in them only required checks, a number of approvals and the rules on pushes.",
        ],
        "push-refused": [
            "GitHub refused the push of a candidate once this was in it: {reply}.",
            "Take out what the rule forbids, or let the train bypass that rule. The others land without it.",
        ],
        "base-busy": [
            "Something pushes to {base} more often than CI takes, so the last {times} tests were out of date before they ended. The train starts no more until {base} has stood still for {time}.",
            "Send those changes through the queue, push them to another branch or less often, or make CI quicker.",
        ],
        "runner-wait": [
            "Its candidate has waited over {time} for a runner for {jobs}. That wait does not count towards `ci-timeout`.",
            "Check that runners with those jobs' labels are online, or add some.",
        ],
        "workflow-broken": ["It changes {workflow}. {why}", "{fix}"],
        "merge-refused": [
            "It passed CI, but GitHub refused to merge it: {reply}.",
            "Deal with that, or change the branch's rules. The train tries again by itself.",
        ],
        "head-out-of-date": [
            "Its branch has moved, and GitHub still shows the earlier head {head}.",
            "If GitHub does not catch up, push again, or close and reopen it. Then queue it again.",
        ],
        "merge-unanswered": [
            "It passed CI, but every try to merge it went wrong. {why}",
            "The train tries again by itself. If this goes on, merge it by hand.",
        ],
        "restack-refused": ["It needs a restack, which GitHub refused: {reply}.", RESTACK],
        "update-refused": [`${UP_TO_DATE} GitHub refused to update it: {reply}.`, UPDATE],
        "update-lost": [`${UP_TO_DATE} GitHub was asked twice to update it, and nothing happened.`, UPDATE],
        "refresh-lost": [`${UP_TO_DATE} {workflow} was asked twice to update it, and nothing happened.`, REQUEUE],
        "refresh-failed": [
            `${UP_TO_DATE} {workflow} ended without updating it.`,
            `See its newest run for the cause. ${REQUEUE}`,
        ],
        "refresh-timed-out": [
            `${UP_TO_DATE} {workflow} did not finish within {time}.`,
            `See its newest run for the cause. ${REQUEUE}`,
        ],
        "falls-behind": FALLS_BEHIND,
        "set-aside": ["{why}", "{fix}", "Another release of Signalbox set it aside. The train tries it again by itself."],
        "pause-lost": [
            "The train for {base} was paused, as a label of the repository shows, but the stored pause has gone. `refs/signalbox/` may have been deleted or rolled back.",
            RESUME,
        ],
    }),
    ...group("author", "now", {
        "failed-in-queue": [
            "It failed CI twice on top of {base}, with nothing else in the run, while other runs passed. {why}",
            "Bring it up to date with {base}, since the cause may be a change that landed there. Fix the failure, and push.",
        ],
        "conflict-in-files": [
            "It conflicts with {base}{inFiles}.",
            "Bring it up to date with {base}, resolve that, and push.",
        ],
        "unrelated-history": ["It shares no history with {base}.", "Make its commits on top of {base}, and push."],
        "cannot-rebase": [
            "GitHub will not rebase it onto {base}: it has over 100 commits, or a merge commit with changes of its own.",
            "Squash some of its commits, or rebase it onto {base} yourself, and push.",
        ],
        "empty-change": ["It changes nothing: {base} has all of it already.", "Close it, or push what is missing."],
        "timed-out": ["It was not ready for {time}. {why}", "{fix}"],
        "always-behind": FALLS_BEHIND,
    }),
    ...group("maintainer", "now", {
        pushed: [
            "{head} was pushed after it was queued. A label outlives only its giver's own pushes, and an update or a rebase that changes nothing else.",
            RECHECK,
        ],
        "task-pushed": [`It is an agent's task, and {head} was pushed after ${NOT_COVERED}`, RECHECK],
        "pushed-at-once": [`{head} was pushed in the same second as ${NOT_COVERED}`, RECHECK],
        retargeted: [`Its base was changed to {base} after ${NOT_COVERED}`, RECHECK],
        edited: [`{user}, who has no write access, edited its title or description after ${NOT_COVERED}`, RECHECK],
    }),
    ...group("maintainer", "guard", {
        candidate: ["It is a candidate of the merge train, which is never merged."],
        "not-open": ["It is {state}."],
        "from-fork": ["It comes from a fork.", APPROVE_ANEW],
        "untrusted-author": [
            "Its author, {user}, is not trusted.",
            `${APPROVE_ANEW} Or list them in \`guard.trusted-authors\`.`,
        ],
        "protected-path": ["It changes the protected {files}.", APPROVE_ANEW],
        "too-many-files": [
            "Its files cannot all be listed, so its risk is unknown.",
            "If it is that large, queue it by hand.",
        ],
        "pass-needed": [
            "{why} So {head} needs a `pass` from {reviewers}.",
            "Its workflow, or a writer other than the author, records that with `signalbox review`. {fix}",
        ],
        "review-failed": ["The review by {reviewers} failed.", "Run it again."],
        "parent-open": [
            "It is stacked on {pr}, which must land first.",
            "Put both in the train. If {branch} is meant to stay, protect it instead.",
        ],
        "restack-needed": ["It needs a restack now that {pr} has landed.", `${RESTACK} The train does that by itself.`],
    }),
};

;// CONCATENATED MODULE: ./src/policy/blocker.ts
// A reason why a pull request may not merge yet: a code from the table, with its data and its words.



function blocker(code, given) {
    const { owner, deadline, words } = BLOCKERS[code];
    const data = {};
    const fill = (text = "") => text
        .replace(PLACEHOLDER, (_, name) => FIELDS[name]((data[name] = given[name])))
        .trim();
    return { code, owner, deadline, data, why: fill(words[0]), fix: fill(words[1]) || undefined };
}
/** From the store, which keeps the words. Its code may be missing or a later release's, so it never gets a deadline. */
function storedBlocker({ code = "", why, fix }) {
    return { ...blocker("set-aside", { why, fix }), ...(Object.hasOwn(BLOCKERS, code) && { code: code }) };
}
/** It should clear by itself within minutes. */
function isPending({ owner, deadline }) {
    return owner === "nobody" && deadline === "max-wait";
}
/** For `.catch`: a fault in reading about one pull request stops only that one. */
function unreadable(error) {
    if (!(0,errors/* isLocalFault */.qM)(error))
        throw error;
    return blocker("unreadable", { why: error.why });
}
function asJson({ code, owner, data }) {
    return { code, owner, data };
}


/***/ }),

/***/ 32863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hu: () => (/* binding */ isMergeable),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   gD: () => (/* binding */ holdsOn),
/* harmony export */   kL: () => (/* binding */ isFromMergeBox),
/* harmony export */   rO: () => (/* binding */ missingTrust)
/* harmony export */ });
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36320);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74487);
/* harmony import */ var _blocker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93481);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62876);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78786);





const BY_MERGE_STATE = {
    DIRTY: "conflict",
    BEHIND: "behind",
    BLOCKED: "branch-rules",
    DRAFT: "branch-rules",
};
/** The blockers that only repeat what GitHub says in the merge box. */
const MERGE_BOX_CODES = [
    "conflict",
    "behind",
    "branch-rules",
    "mergeability-unknown",
    "workflow-edit",
    "updates-restricted",
    "bypass-unsafe",
    "conversation-open",
    "unsigned-commit",
];
function isFromMergeBox({ code }) {
    return MERGE_BOX_CODES.some((each) => each === code);
}
/** With no blockers, it may merge. */
function evaluate(facts, config) {
    const { pull, gate } = facts;
    const own = [
        ...(pull.inNativeStack ? [(0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("native-stack", {})] : []),
        ...holdsOn(facts, config),
        ...(gate && gate.state !== "green" ? [gateBlocker(gate)] : []),
    ];
    const code = mergeBoxCode(facts, config);
    // GitHub does not say which rule is unmet, and any of the others would explain it.
    return !code || ((code === "branch-rules" || code === "workflow-edit") && own.length > 0)
        ? own
        : [...own, (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)(code, { base: pull.base })];
}
function mergeBoxCode(facts, config) {
    const { pull, rules, checks, isUpToDate, editsWorkflows, breaches } = facts;
    if (isMergeable(pull.mergeState))
        return undefined;
    const code = BY_MERGE_STATE[pull.mergeState] ?? "mergeability-unknown";
    if (code !== "branch-rules")
        return code;
    if (rules.updateRule === "binding")
        return "updates-restricted";
    if (rules.updateRule === "bypassed-with-others")
        return "bypass-unsafe";
    const isBypassed = rules.updateRule === "bypassed";
    if (!isBypassed && !rules.queueCheck)
        return editsWorkflows ? "workflow-edit" : code;
    // It would be `BLOCKED` in any case, so the rules are checked here. `holdsOn` has counted the approvals.
    if (breaches?.conversations)
        return "conversation-open";
    if (breaches?.signatures)
        return "unsigned-commit";
    // Unless the rules are bypassed, GitHub is asked again once the queue's status is green.
    const optional = isBypassed ? [] : config.gate["optional-checks"];
    const hasChecks = rules.checks.length === 0 ||
        (checks && (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S4)(checks, { required: rules.checks, optional, pull }).state === "green");
    return hasChecks && (!isBypassed || isUpToDate || !rules.upToDate) ? undefined : code;
}
function isMergeable(mergeState) {
    return ["CLEAN", "UNSTABLE", "HAS_HOOKS"].includes(mergeState);
}
/** What people and reviewers can put in its way. */
function holdsOn({ pull, checks, rules, needsNoTrust }, config) {
    const labels = config.labels.hold.filter((label) => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLabel */ .RX)(pull, label));
    return [
        pull.isPartial && (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("unreadable", { why: _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .PARTLY_READ */ .kT }),
        pull.isDraft && (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("draft", {}),
        labels.length > 0 && (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("hold-label", { labels }),
        ...(0,_verdicts_js__WEBPACK_IMPORTED_MODULE_4__/* .objectionsIn */ .oQ)(checks?.statuses ?? [], pull).map(({ reviewer, verdict }) => (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("reviewer-objects", { user: reviewer, verdict })),
        missingReview(pull, rules),
        !needsNoTrust && missingTrust(pull, config),
    ].filter((hold) => typeof hold === "object");
}
function gateBlocker(gate) {
    if ((0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbsent */ .W0)(gate))
        return (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("ci-missing", gate);
    if (gate.state === "pending")
        return (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("ci-running", gate);
    return (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)(gate.state === "failed" ? "ci-failed" : "unreadable", gate);
}
/** GitHub's review decision can be empty while a ruleset still wants approvals, so those are counted too. */
function missingReview(pull, rules) {
    const { reviews, reviewDecision } = pull;
    const objectors = reviews.filter(({ approves }) => !approves).map(({ by }) => by);
    if (objectors.length > 0 || reviewDecision === "CHANGES_REQUESTED")
        return (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("changes-requested", { reviewers: objectors });
    const approvals = (0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalsOf */ .mh)(pull);
    const outdated = reviews.filter((review) => !approvals.includes(review)).map(({ by }) => by);
    // Classic protection does not show how many it wants. That GitHub decides at all shows that it wants one.
    if (outdated.length > 0 && approvals.length < Math.max(rules.approvals, reviewDecision ? 1 : 0))
        return (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("approval-outdated", { reviewers: outdated });
    const missing = rules.approvals - approvals.length;
    if (missing > 0)
        return (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("approvals-missing", { approvals: missing });
    return reviewDecision === "REVIEW_REQUIRED" ? (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("review-required", {}) : undefined;
}
/** A candidate is a branch of this repository, so its code runs with secrets that such a pull request's own CI lacks. */
function missingTrust(pull, config) {
    const { fromFork, author, head } = pull;
    const isListed = config.queue["approval-required-for"].some((login) => login.toLowerCase() === author.login.toLowerCase());
    if ((!fromFork && !isListed) || (0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalsOf */ .mh)(pull).some((review) => review.head === head))
        return undefined;
    return (0,_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)(fromFork ? "fork-unapproved" : "author-unapproved", { user: author.login, head });
}


/***/ }),

/***/ 50663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ withoutTrainsRetarget),
/* harmony export */   B3: () => (/* binding */ isTrainsUpdate),
/* harmony export */   KX: () => (/* binding */ reviewedHeadsOf),
/* harmony export */   LV: () => (/* binding */ isOnCourse),
/* harmony export */   Ln: () => (/* binding */ grantedAt),
/* harmony export */   a3: () => (/* binding */ withCarriedReviews),
/* harmony export */   gt: () => (/* binding */ afterUpdate),
/* harmony export */   gy: () => (/* binding */ judgeLabel),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   nv: () => (/* binding */ afterPush)
/* harmony export */ });
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74487);
/* harmony import */ var _github_viewer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9865);
/* harmony import */ var _blocker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93481);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62876);
// Whether a label amounts to permission to land the head that a pull request has now.




/** A stranger's edit ends a grant too, but it takes `readStrangersEdit` to tell who is one. */
function covers(grant, pull, label) {
    const isSameRequest = grant.labelling === undefined || grant.labelling === ((0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .lastLabelling */ .xk)(pull, label)?.id ?? grant.labelling);
    const isSameHead = pull.head === grant.head || pull.head === grant.restack?.head;
    return isSameRequest && isSameHead && isOnCourse(grant, pull);
}
/** Whether its base has changed only as a stacked pull request's does once the one beneath it has landed. */
function isOnCourse(grant, pull) {
    const retargets = pull.retargets.filter((at) => at >= grantedAt(grant, pull)).length;
    if (pull.base === grant.base)
        return retargets === 0;
    // GitHub retargets it when the branch beneath is merged and deleted. Otherwise the train does, once.
    const isByGitHub = retargets === 0 && pull.baseChange?.automatic === true;
    return pull.base === grant.trunk && (isByGitHub || (grant.restack !== undefined && retargets <= 1));
}
/** By GitHub's clock, wherever that is known. */
function grantedAt({ unseenFrom, labelling, at }, { labellings }) {
    return unseenFrom ?? labellings.find(({ id }) => id === labelling)?.at ?? at;
}
/** The train's own retargeting ends no approval, verdict or label. */
function withoutTrainsRetarget(pull, grant) {
    if (!grant || !isOnCourse(grant, pull))
        return pull;
    return { ...pull, retargets: pull.retargets.filter((at) => at < grantedAt(grant, pull)) };
}
function isTrainsUpdate(grant, { head }) {
    return grant?.updated !== undefined && grant.restack?.head === head;
}
function judgeLabel(pull, label, { labellerCanWrite, sighting }) {
    const labelling = (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .lastLabelling */ .xk)(pull, label);
    if (!labelling)
        return { kind: "unauthorised", blocker: (0,_blocker_js__WEBPACK_IMPORTED_MODULE_1__/* .blocker */ .Zs)("labeller-unknown", { label }) };
    const { isBot, login: user } = labelling.by;
    if (isBot || !labellerCanWrite)
        return { kind: "unauthorised", blocker: (0,_blocker_js__WEBPACK_IMPORTED_MODULE_1__/* .blocker */ .Zs)(isBot ? "labeller-bot" : "labeller-not-writer", { user, label }) };
    if (!(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .isForThisBase */ .po)(pull, labelling.at))
        return { kind: "outdated", blocker: (0,_blocker_js__WEBPACK_IMPORTED_MODULE_1__/* .blocker */ .Zs)("retargeted", pull) };
    if (!sighting)
        return { kind: "unknown", blocker: (0,_blocker_js__WEBPACK_IMPORTED_MODULE_1__/* .blocker */ .Zs)("push-unseen", pull) };
    // Times are whole seconds. In a tie the push may have come second, so it counts against the label.
    if (sighting.at < labelling.at || sighting.predatesPull)
        return { kind: "granted", labelling };
    return { kind: "outdated", blocker: (0,_blocker_js__WEBPACK_IMPORTED_MODULE_1__/* .blocker */ .Zs)(sighting.at === labelling.at ? "pushed-at-once" : "pushed", pull) };
}
/** Whoever approved a head has approved it with the base merged in, which is all that a candidate ever was. */
function withCarriedReviews(pull, grant) {
    const isCarried = (head = "") => reviewedHeadsOf(grant).includes(head);
    const reviews = pull.reviews.map((each) => (isCarried(each.head) ? { ...each, head: pull.head } : each));
    return { ...withoutTrainsRetarget(pull, grant), reviews };
}
function reviewedHeadsOf({ reviewedHeads = [], updated }) {
    return [...reviewedHeads, ...(updated?.reviewedHeads ?? [])];
}
/** The grant for a head that it has outlived a push to. The reviews of the heads in `reviewed` count for that one. */
function afterPush(grant, pull, reviewed, now) {
    const { head, reviews } = pull;
    return {
        ...grant,
        head,
        at: now,
        unseenFrom: grantedAt(grant, pull),
        reviewedHeads: reviewed.filter((earlier) => reviews.some((review) => review.head === earlier)),
        // It is what shows that a change of base was the train's own.
        restack: grant.restack && { head, at: now },
        awaits: undefined,
        updated: undefined,
    };
}
/** What a grant says of the train's updates, once `pusher` has merged the base into the head `from`. */
function afterUpdate({ updated, awaits }, { reviews }, from, pusher) {
    const isReviewed = (head) => reviews.some((review) => review.head === head);
    return {
        count: (updated?.count ?? 0) + (awaits?.inFreeze ? 0 : 1),
        since: updated?.count ? updated.since : awaits?.at,
        reviewedHeads: [...(updated?.reviewedHeads ?? []), from].filter(isReviewed),
        startsCi: pusher !== _github_viewer_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTIONS_BOT */ .a,
    };
}


/***/ }),

/***/ 58167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Catalogue),
/* harmony export */   Y: () => (/* binding */ readCatalogue)
/* harmony export */ });
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45412);
/* harmony import */ var _runtime_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51395);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27458);
/* harmony import */ var _signalbox_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62583);




const LOCAL_CALL = /^[.$]\/\.github\/workflows\/(.+)$/;
const FOREIGN_CALL = /^([\w.-]+)\/([\w.-]+)\/(\.github\/workflows\/[^@]+)@(.+)$/;
/** As many as GitHub lets one file call [7.8]. */
const MOST_FOREIGN = 50;
/** Most files are the same in every commit that a run looks at. */
const parsed = (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((file) => (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((source) => (0,_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWorkflow */ .h)(file, source)));
class Catalogue {
    sources;
    foreign;
    /** By file name, in order. */
    workflows;
    /** `sources` has each file's text. `foreign` is by the `uses:` that calls each, which is also its `file`. */
    constructor(sources, foreign = new Map()) {
        this.sources = sources;
        this.foreign = foreign;
        this.workflows = [...sources.keys()].sort().map((file) => parsed(file)(sources.get(file) ?? ""));
    }
    get(file) {
        return this.workflows.find((workflow) => workflow.file === file);
    }
    /** Nothing for a job that calls none, or one that could not be read. */
    calledBy(job) {
        const target = targetOf(job);
        return this.get(target) ?? this.foreign.get(target);
    }
    /** With these files, by path, written or removed. */
    with(changes) {
        const sources = new Map(this.sources);
        for (const [path, source] of changes) {
            if (source === undefined)
                sources.delete(path.slice(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8.length));
            else
                sources.set(path.slice(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8.length), source);
        }
        return new Catalogue(sources, this.foreign);
    }
    /** As if these files had the trigger `workflow_dispatch`, with every line where it is now. */
    asIfDispatchable(files) {
        const supposed = new Catalogue(this.sources, this.foreign);
        for (const [index, workflow] of this.workflows.entries()) {
            if (!files.includes(workflow.file) || workflow.on.workflow_dispatch)
                continue;
            const on = { ...workflow.on, workflow_dispatch: { inputs: {}, outputs: {} } };
            supposed.workflows[index] = { ...workflow, on };
        }
        return supposed;
    }
    /** With the workflows of other repositories that it calls, as far as the token can read them. */
    async withForeignCalls(github) {
        const foreign = new Map(this.foreign);
        // Iterating an array also visits what is added on the way.
        const jobs = this.workflows.flatMap((workflow) => workflow.jobs);
        for (const job of jobs) {
            const target = targetOf(job);
            const [, owner, repo = "", path = "", ref = ""] = FOREIGN_CALL.exec(target) ?? [];
            if (!owner || (0,_signalbox_js__WEBPACK_IMPORTED_MODULE_3__/* .signalboxPartOf */ .e)(job) || foreign.has(target) || foreign.size >= MOST_FOREIGN)
                continue;
            const workflow = (0,_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWorkflow */ .h)(target, (await (0,_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readForeignFile */ .pe)(github, { owner, repo, ref }, path)) ?? "");
            foreign.set(target, workflow);
            jobs.push(...workflow.jobs);
        }
        return foreign.size > this.foreign.size ? new Catalogue(this.sources, foreign) : this;
    }
    /** Itself, if the files are the same, so that nothing which was worked out from them is lost. */
    reread(sources) {
        const isSame = sources.size === this.sources.size && [...sources].every(([file, text]) => this.sources.get(file) === text);
        return isSame ? this : new Catalogue(sources, this.foreign);
    }
}
/** `HEAD` is the default branch. */
async function readCatalogue(github, revision = "HEAD") {
    return new Catalogue(await (0,_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readWorkflows */ .L9)(github, revision));
}
/** A file name, or a whole `uses:`. Inside another repository's workflow, a local call stays in that repository. */
function targetOf({ uses = "", file }) {
    const local = LOCAL_CALL.exec(uses)?.[1];
    const [, owner, repo = "", , ref = ""] = FOREIGN_CALL.exec(file) ?? [];
    return local && owner ? `${owner}/${repo}/${_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8}${local}@${ref}` : (local ?? uses);
}


/***/ }),

/***/ 53709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ workflowRunEvent),
/* harmony export */   Fj: () => (/* binding */ pushEvent),
/* harmony export */   Pt: () => (/* binding */ dispatchEvent),
/* harmony export */   UM: () => (/* binding */ pullRequestEvents),
/* harmony export */   wQ: () => (/* binding */ ordinaryEvents)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92609);
// The events that a pull request, a candidate or a merge raises, with as much of each as is known beforehand.

/** What happens to every pull request on its way to the queue. */
const LIFE = ["opened", "synchronize", "reopened", "ready_for_review", "labeled", "edited"];
/** Names of both shapes, since `*` in a filter does not cross a slash. */
const ORDINARY_BRANCHES = ["change", "some/change"];
function pushEvent(change) {
    const { branch, paths } = change;
    return { name: "push", actions: [], branch, paths, github: onBranch("push", change, { inputs: null }) };
}
function dispatchEvent(change, workflow, inputs = {}) {
    const name = "workflow_dispatch";
    const payload = { before: null, after: null, head_commit: null, commits: null, pusher: null };
    return { name, actions: [], branch: change.branch, workflow, inputs, github: onBranch(name, change, payload) };
}
/** Both `pull_request` and `pull_request_target`. */
function pullRequestEvents(proposal, actions = LIFE) {
    const { repository, branch, base, actor, paths, labels = [] } = proposal;
    const { isDraft = false, isMerged = false, fromFork = false } = proposal;
    const owner = repository?.split("/")[0];
    const repo = fromFork
        ? { fork: true, full_name: "/" }
        : { fork: false, full_name: repository, owner: { login: owner } };
    const number = _expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r.of("yes");
    const event = {
        number,
        action: actions.length === 1 ? actions[0] : undefined,
        label: labels.length > 0 ? { name: labels.length === 1 ? labels[0] : undefined } : null,
        pull_request: {
            ...{
                number,
                draft: isDraft,
                merged: isMerged,
                state: isMerged ? "closed" : "open",
                labels: labels.map((name) => ({ name })),
            },
            user: { login: actor, type: actor && (actor.endsWith("[bot]") ? "Bot" : "User") },
            head: { ref: branch, repo },
            base: { ref: base, repo: { full_name: repository } },
        },
        ...{ inputs: null, head_commit: null, ref: null },
    };
    const refs = { pull_request: "refs/pull/1/merge", pull_request_target: `refs/heads/${base}` };
    return Object.entries(refs).map(([name, ref]) => ({
        ...{ name, actions, branch: base, paths },
        github: { ...contextOf(name, proposal, ref, event), head_ref: branch, base_ref: base },
    }));
}
/** All that a pull request from a branch of this repository, and the pushes to that branch, may raise. */
function ordinaryEvents(proposal, branches = ORDINARY_BRANCHES) {
    return branches.flatMap((branch) => [
        ...pullRequestEvents({ ...proposal, branch }),
        pushEvent({ ...proposal, branch }),
    ]);
}
/** Raised when a run of the workflow that has this name ends. It is taken to have passed. */
function workflowRunEvent(cause, workflow, place) {
    const { head_ref: headRef, actor } = cause.github;
    const branch = typeof headRef === "string" && headRef ? headRef : cause.branch;
    const run = {
        ...{ name: workflow, event: cause.name, conclusion: "success", head_branch: branch },
        head_repository: { full_name: place.repository, fork: false },
    };
    const change = { ...place, branch: place.defaultBranch ?? "", actor: typeof actor === "string" ? actor : undefined };
    const github = onBranch("workflow_run", change, { workflow_run: run, action: "completed", inputs: null });
    return { name: "workflow_run", actions: ["requested", "in_progress", "completed"], branch, workflow, github };
}
function onBranch(name, change, payload) {
    const ref = `refs/heads/${change.branch}`;
    const event = { ref, pull_request: null, number: null, action: null, label: null, ...payload };
    return { ...contextOf(name, change, ref, event), head_ref: "", base_ref: "" };
}
function contextOf(name, { repository, defaultBranch, actor }, ref, event) {
    const elsewhere = { merge_group: null, release: null, schedule: null, workflow_run: null };
    return {
        ...{ event_name: name, ref, ref_name: ref.replace(/^refs\/\w+\//, ""), ref_type: "branch" },
        ...{ repository, repository_owner: repository?.split("/")[0], actor, triggering_actor: actor },
        event: { ...elsewhere, repository: { full_name: repository, default_branch: defaultBranch }, ...event },
    };
}


/***/ }),

/***/ 92609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ Unknown),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   En: () => (/* binding */ chanceOf),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   yD: () => (/* binding */ factOf)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17928);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96856);
/* harmony import */ var _runtime_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51395);
// GitHub's own evaluator, run before the fact: whatever rests on something that is not known yet is itself unknown.




/** From the least sure to the most. `by-event` is a maybe that a script decides, which looks at the run's event. */
const CHANCES = ["no", "by-event", "maybe", "yes"];
function allOf(...chances) {
    return CHANCES.find((chance) => chances.includes(chance)) ?? "yes";
}
function anyOf(...chances) {
    return CHANCES.findLast((chance) => chances.includes(chance)) ?? "no";
}
/** A value that is not known, with the chance that it is true. The evaluator meets it as an exception. */
class Unknown extends Error {
    chance;
    static #made = {};
    constructor(chance) {
        super();
        this.chance = chance;
    }
    /** There is one of each, since an error records its stack when it is made, which takes longer than most evaluations. */
    static of(chance = "maybe") {
        return (Unknown.#made[chance] ??= new Unknown(chance));
    }
}
const CONTEXTS = "github needs inputs vars env secrets strategy matrix steps runner job jobs".split(" ");
const FUNCTIONS = ["always", "success", "failure", "cancelled", "hashFiles"].map((name) => ({
    name,
    minArgs: 0,
    maxArgs: 255,
}));
const WRAPPED = /^\$\{\{([^]*)\}\}$/;
const parse = (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((source) => new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(source).lex().tokens, CONTEXTS, FUNCTIONS).parse());
/** What a value of a workflow file comes to, as text. */
function textOf(value, scope) {
    const source = WRAPPED.exec(value)?.[1];
    if (source === undefined)
        return value.includes("${{") ? Unknown.of() : value;
    const result = evaluate(source, scope);
    return result instanceof Unknown ? withoutTruth(result) : result.coerceString();
}
/** The same for each `${{ }}` in the value by itself, which the parser has made the arguments of one `format`. */
function textsOf(value, scope) {
    const source = WRAPPED.exec(value)?.[1];
    const whole = source === undefined ? undefined : orUnknown(() => parse(source));
    if (!(whole instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6 && whole.functionName.lexeme === "format"))
        return [textOf(value, scope)];
    const results = whole.args.map((part) => orUnknown(() => new Foresight(part, scope).evaluate()));
    return results.map((result) => (result instanceof Unknown ? result : result.coerceString()));
}
/** Whether a job or a step with this `if` runs. */
function chanceOf(condition, scope) {
    const source = WRAPPED.exec(condition ?? "")?.[1] ?? condition?.trim();
    if (!source)
        return chanceIn(scope.success);
    const result = evaluate(source, scope);
    const own = result instanceof Unknown ? result.chance : chanceIn((0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__/* .truthy */ .vN)(result));
    return checksStatus(source) ? own : allOf(own, chanceIn(scope.success));
}
/** Whether it may hold although a job that is needed has failed or was skipped. */
function checksStatus(condition = "") {
    return /\b(always|success|cancelled|failure)\s*\(/i.test(condition);
}
function factOf(chance) {
    return chance === "yes" || chance === "no" ? chance === "yes" : Unknown.of(chance);
}
function chanceIn(fact) {
    return fact instanceof Unknown ? fact.chance : fact ? "yes" : "no";
}
function evaluate(source, scope) {
    return orUnknown(() => new Foresight(parse(source), scope).evaluate());
}
function orUnknown(work) {
    try {
        return work();
    }
    catch (error) {
        return error instanceof Unknown ? error : Unknown.of();
    }
}
class Foresight extends _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi {
    scope;
    constructor(expression, scope) {
        super(expression, new Known(scope));
        this.scope = scope;
    }
    /** One side can settle whether it is true, although the other is unknown. */
    visitLogical({ operator, args }) {
        const [settling, combine] = operator.lexeme === "||" ? ["yes", anyOf] : ["no", allOf];
        const doubts = [];
        for (const [index, arg] of args.entries()) {
            const value = orUnknown(() => arg.accept(this));
            const chance = value instanceof Unknown ? value.chance : chanceIn((0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__/* .truthy */ .vN)(value));
            if (chance === settling || index === args.length - 1) {
                if (doubts.length === 0 && !(value instanceof Unknown))
                    return value;
                throw Unknown.of(combine(chance, ...doubts));
            }
            if (chance === "maybe" || chance === "by-event")
                doubts.push(chance);
        }
        throw Unknown.of();
    }
    visitUnary({ expr }) {
        const value = orUnknown(() => expr.accept(this));
        const truth = value instanceof Unknown ? factOf(value.chance) : (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__/* .truthy */ .vN)(value);
        return dataOf(truth instanceof Unknown ? truth : !truth);
    }
    visitBinary(...args) {
        return ofUnknownTruth(() => super.visitBinary(...args));
    }
    visitFunctionCall(call) {
        const { success, failure } = this.scope;
        const statuses = { always: true, cancelled: false, success, failure, hashfiles: Unknown.of() };
        const status = statuses[call.functionName.lexeme.toLowerCase()];
        return status === undefined ? ofUnknownTruth(() => super.visitFunctionCall(call)) : dataOf(status);
    }
}
function ofUnknownTruth(work) {
    const result = orUnknown(work);
    if (result instanceof Unknown)
        throw withoutTruth(result);
    return result;
}
/** That a value is sure to be true says nothing of what is made from it, such as a comparison or its text. */
function withoutTruth({ chance }) {
    return Unknown.of(chance === "by-event" ? chance : "maybe");
}
class Known extends _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.bT {
    facts;
    constructor(facts) {
        super();
        this.facts = facts;
    }
    get(key) {
        const { facts } = this;
        return dataOf(typeof facts === "function" ? facts(key) : lookUp(facts, key));
    }
    values() {
        throw Unknown.of();
    }
    pairs() {
        throw Unknown.of();
    }
}
/** GitHub ignores the case of a key. */
function lookUp(entries, key) {
    return Object.entries(entries).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}
function dataOf(fact) {
    if (fact === undefined || fact instanceof Unknown)
        throw fact ?? Unknown.of();
    if (fact === null)
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Null */ .p.Uv();
    if (typeof fact === "string")
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.StringData */ .p.uQ(fact);
    if (typeof fact === "number")
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.NumberData */ .p.Q9(fact);
    if (typeof fact === "boolean")
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.BooleanData */ .p.bo(fact);
    return Array.isArray(fact) ? new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Array */ .p.O3(...fact.map(dataOf)) : new Known(fact);
}


/***/ }),

/***/ 27458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseWorkflow)
/* harmony export */ });
/* harmony import */ var _actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40162);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49567);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45412);
/* harmony import */ var _runtime_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36657);
// A workflow file as GitHub's own parser reads it. Each value is then plain text, or one whole `${{ expression }}`.





const words = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj();
const names = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(words), words.transform((name) => [name])]);
/** A key with nothing under it reads as empty text. */
const section = (schema) => zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((given) => (typeof given === "object" && !Array.isArray(given) ? given : {}), schema);
const input = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ required: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(), type: words.optional(), default: words.optional() });
const trigger = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    types: names.optional(),
    workflows: names.optional(),
    branches: names.optional(),
    "branches-ignore": names.optional(),
    tags: names.optional(),
    "tags-ignore": names.optional(),
    paths: names.optional(),
    "paths-ignore": names.optional(),
    inputs: section(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), section(input))),
    outputs: section(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), section(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ value: words })))),
});
const triggers = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((given) => typeof given === "string" || Array.isArray(given)
    ? Object.fromEntries([given].flat().map((event) => [event, ""]))
    : given, zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), section(trigger)));
const values = section(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), words));
const step = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: words.optional(),
    name: words.optional(),
    if: words.optional(),
    uses: words.optional(),
    run: words.optional(),
    with: values,
    env: values,
});
const shared = {
    name: words.optional(),
    env: values,
    permissions: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())]).optional(),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ group: words }).transform(({ group }) => group)]).optional(),
};
const job = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    ...shared,
    if: words.optional(),
    needs: names.default([]),
    uses: words.optional(),
    with: values,
    secrets: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), words)]).optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: words }).transform(({ name }) => name), words]).optional(),
    strategy: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    "continue-on-error": words.optional(),
    container: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    services: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    outputs: values,
    steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(step).default([]),
});
const workflow = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ ...shared, on: triggers, jobs: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), job) });
/** What the parser does not know is left out rather than refused, since GitHub gains syntax before the parser does. */
function parseWorkflow(file, content) {
    const path = _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8 + file;
    try {
        // The parser has no bound of its own on nesting, or on what aliases expand to.
        (0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseYaml */ .h)(content);
        const root = (0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseWorkflow */ .hM)({ name: file, content }, new _actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .NoOperationTraceWriter */ .P0()).value;
        const placeOf = (...keys) => ({
            file,
            line: lineOf(root, [...keys, "if"]) ?? lineOf(root, keys) ?? 1,
        });
        const { name = path, jobs, ...rest } = workflow.parse(root && plain(root));
        return {
            ...{ ...rest, ...placeOf("on"), name, isValid: true },
            jobs: Object.entries(jobs).map(([id, each]) => ({
                ...{ ...each, ...placeOf("jobs", id), id },
                steps: each.steps.map((own, index) => ({ ...own, ...placeOf("jobs", id, "steps", index) })),
            })),
        };
    }
    catch {
        return { file, line: 1, name: path, isValid: false, env: {}, on: {}, jobs: [] };
    }
}
function plain(token) {
    if ((0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(token))
        return Object.fromEntries([...token].map(({ key, value }) => [key.toString(), plain(value)]));
    if ((0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isSequence */ .wZ)(token))
        return [...token].map(plain);
    if ((0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isBoolean */ .Lm)(token) || (0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isString */ .Kg)(token))
        return token.value;
    if (!(0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(token))
        return undefined;
    // The parser takes the indentation of a block scalar for part of its text, which would make every such `if` true.
    const [only, ...others] = ((0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isBasicExpression */ .hR)(token) && token.originalExpressions) || [];
    const isBare = (0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isBasicExpression */ .hR)(token) && /^format\('\s*\{0\}\s*',/.test(token.expression);
    return (only && others.length === 0 && isBare && token.blockScalarHeader?.includes("-") ? only : token).toString();
}
function lineOf(token, [key, ...rest]) {
    if (token && (0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isSequence */ .wZ)(token) && typeof key === "number") {
        return rest.length > 0 ? lineOf(token.get(key), rest) : token.get(key).range?.start.line;
    }
    const pair = token && (0,_actions_workflow_parser__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(token) ? [...token].find((each) => each.key.toString() === key) : undefined;
    return rest.length > 0 ? lineOf(pair?.value, rest) : pair?.key.range?.start.line;
}


/***/ }),

/***/ 74277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ filtersPaths),
/* harmony export */   MP: () => (/* binding */ escapePattern),
/* harmony export */   Sn: () => (/* binding */ passesFilter),
/* harmony export */   sp: () => (/* binding */ isSelected),
/* harmony export */   zN: () => (/* binding */ coversBranch)
/* harmony export */ });
const PIECE = /\*\*\/|\*\*?|(\\.|\[[^\]]+\]|[^])([?+]?)/g;
/** Whether any of the names gets through a filter and its `-ignore` counterpart. */
function passesFilter(trigger, filter, names) {
    const [wanted, ignored] = [trigger[filter], trigger[`${filter}-ignore`]];
    if (wanted)
        return names.some((name) => isSelected(wanted, name));
    return !ignored || names.some((name) => !isSelected(ignored, name));
}
/** Whether a trigger is there, and lets a branch through. A filter on tags alone lets none. */
function coversBranch(trigger, branch) {
    if (!trigger)
        return false;
    const isForTagsOnly = (trigger.tags ?? trigger["tags-ignore"]) && !(trigger.branches ?? trigger["branches-ignore"]);
    return !isForTagsOnly && passesFilter(trigger, "branches", [branch]);
}
function filtersPaths(trigger) {
    return (trigger?.paths ?? trigger?.["paths-ignore"]) !== undefined;
}
/** The last pattern that matches decides, and one that starts with `!` excludes. */
function isSelected(patterns, name) {
    return patterns.findLast((pattern) => fits(pattern.replace(/^!/, ""), name))?.startsWith("!") === false;
}
/** The pattern that matches only this text. */
function escapePattern(text) {
    return text.replace(/[*?+![\]\\]/g, "\\$&");
}
/** A stranger's pull request can bring a pattern, so this tracks every place that it has reached and never backtracks. */
function fits(pattern, name) {
    let reached = Array.from({ length: name.length + 1 }, (_, place) => place === 0);
    for (const [piece, atom, repeat] of pattern.matchAll(PIECE)) {
        const takes = (character) => atom ? isOneOf(atom, character) : piece !== "*" || character !== "/";
        const [mayBeNone, mayRepeat] = atom ? [repeat === "?", repeat === "+"] : [true, true];
        let isInside = false;
        reached = reached.map((wasReached, place, before) => {
            const character = name.charAt(place - 1);
            isInside = (before[place - 1] === true || (mayRepeat && isInside)) && takes(character);
            return (mayBeNone && wasReached) || (isInside && (piece !== "**/" || character === "/"));
        });
        if (!reached.includes(true))
            return false;
    }
    return reached[name.length] === true;
}
function isOneOf(atom, character) {
    if (atom.length < 3)
        return atom.at(-1) === character;
    const ranges = [...atom.slice(1, -1).matchAll(/(.)(?:-(.))?/g)];
    return ranges.some(([, first = "", last = first]) => character >= first && character <= last);
}


/***/ }),

/***/ 22745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Forecast),
/* harmony export */   e: () => (/* binding */ starts)
/* harmony export */ });
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3421);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53709);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92609);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74277);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93212);
// All that some events would run in a repository.





const USUAL_PULL_ACTIONS = ["opened", "synchronize", "reopened"];
/** A path filter is held against no more files than this [11.2]. */
const MOST_FILTERED = 300;
/** [7.6] */
const LONGEST_CHAIN = 3;
/** Whether the event starts the workflow. */
function starts(event, { file, on }) {
    const trigger = on[event.name];
    if (!trigger || !(0,_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .coversBranch */ .zN)(trigger, event.branch))
        return "no";
    if (event.name === "workflow_dispatch")
        return event.workflow === file ? "yes" : "no";
    if (event.name === "workflow_run" && !(0,_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .isSelected */ .sp)(trigger.workflows ?? [], event.workflow ?? ""))
        return "no";
    const types = trigger.types ?? (event.name.startsWith("pull_request") ? USUAL_PULL_ACTIONS : event.actions);
    if (event.actions.length > 0 && !types.some((type) => event.actions.includes(type)))
        return "no";
    if (!(0,_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .filtersPaths */ .Cc)(trigger))
        return "yes";
    if (event.paths && !(0,_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .passesFilter */ .Sn)(trigger, "paths", event.paths))
        return "no";
    return event.paths && event.paths.length <= MOST_FILTERED ? "yes" : "maybe";
}
class Forecast {
    /** The jobs of each workflow that is started, once for each event that starts it. Some of them are skipped. */
    jobs = [];
    /** For the events that follow from another, the workflow whose run raises them. */
    causes = new Map();
    #byKey;
    constructor(catalogue, events, { chainsIn, mayFail } = {}) {
        let raised = events;
        for (let depth = 0; depth <= LONGEST_CHAIN; depth++) {
            const runs = raised.flatMap((event) => catalogue.workflows
                .filter((workflow) => starts(event, workflow) !== "no")
                .map((workflow) => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .planJobs */ .K)(catalogue, workflow, event, mayFail)));
            this.jobs.push(...runs.flat());
            raised = runs.flatMap(([first]) => {
                if (!first || !chainsIn)
                    return [];
                const event = (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .workflowRunEvent */ .$4)(first.event, first.workflow.name, chainsIn);
                this.causes.set(event, first);
                return [event];
            });
        }
        this.#byKey = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(this.jobs, ({ key }) => [key]);
    }
    /** Those that are not sure to be skipped. */
    get running() {
        return this.jobs.filter(({ chance }) => chance !== "no");
    }
    /** The same job, as each of these events would have it. With none, its workflow is not started. */
    plansOf({ key }) {
        return this.#byKey.get(key) ?? [];
    }
    /** That the job runs, or its step in this place, once its workflow is started. */
    chanceOf(job, step) {
        const chances = this.plansOf(job).map((each) => (step === undefined ? each : each.steps[step])?.chance ?? "no");
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(...chances);
    }
}


/***/ }),

/***/ 93212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ planJobs)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92609);

/** GitHub allows no more [7.8], which also ends a circle of calls. */
const DEEPEST_CALL = 10;
const READS_EVENT = /github[._](event_name|ref)|context\.(eventName|ref)/i;
/** Every job is taken to pass, unless `mayFail`, with which what runs only after a failure may run too. */
function planJobs(catalogue, workflow, event, mayFail = false) {
    const declared = workflow.on[event.name]?.inputs ?? {};
    const given = (key) => {
        const input = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(declared, key);
        return input
            ? ((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(event.inputs ?? {}, key) ?? input.default ?? (input.type === "boolean" ? "false" : ""))
            : null;
    };
    const payload = { ...event.github.event, ...(event.inputs && { inputs: given }) };
    const github = { ...event.github, workflow: workflow.name, event: payload };
    const call = { workflow, event, callers: [], needs: [], chance: "yes", stoppedBy: undefined };
    const scope = { github, inputs: typed(declared, given), success: true, failure: mayFail && _expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r.of() };
    return [...plan(catalogue, workflow, { ...call, permissions: undefined }, scope).values()].flatMap(({ jobs }) => jobs);
}
function plan(catalogue, source, call, outer) {
    const outcomes = new Map();
    const begun = new Set();
    const outcomeOf = (id) => {
        const job = source.jobs.find((each) => each.id === id);
        if (job && !begun.has(job)) {
            begun.add(job);
            outcomes.set(id, planJob(job));
        }
        return [outcomes.get(id) ?? []].flat();
    };
    const planJob = (job) => {
        const needed = job.needs.flatMap(outcomeOf);
        // A job that was skipped also skips those further on, past any that ran regardless [11.3].
        const ancestry = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(...needed.flatMap((each) => [each.chance, each.ancestry]));
        const scope = { ...outer, needs: contextOf(outcomes), success: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .factOf */ .yD)(ancestry) };
        const chance = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(call.chance, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .chanceOf */ .En)(job.if, scope));
        const upstream = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .chanceOf */ .En)(job.if, { ...scope, success: true }) !== "no" && needed.find((each) => each.stoppedBy);
        const own = {
            ...{ ...call, chance, permissions: job.permissions ?? source.permissions ?? call.permissions },
            needs: [
                ...new Set([...call.needs, ...needed.flatMap(({ jobs }) => jobs.flatMap((each) => [...each.needs, each]))]),
            ],
            stoppedBy: chance === "no" ? (call.stoppedBy ?? (upstream ? upstream.stoppedBy : job)) : undefined,
        };
        const called = call.callers.length < DEEPEST_CALL ? catalogue.calledBy(job) : undefined;
        const result = called?.isValid ? planCall(catalogue, job, called, own, scope) : planSteps(job, source, own, scope);
        return { ...result, chance, ancestry, stoppedBy: own.stoppedBy };
    };
    for (const { id } of source.jobs)
        outcomeOf(id);
    return outcomes;
}
function planCall(catalogue, job, called, call, scope) {
    const { inputs: declared = {}, outputs = {} } = called.on.workflow_call ?? {};
    const given = (key) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(job.with, key) ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(declared, key)?.default ?? "", scope);
    const inner = { ...scope, inputs: typed(declared, given) };
    const outcomes = plan(catalogue, called, { ...call, callers: [...call.callers, job] }, inner);
    return {
        jobs: [...outcomes.values()].flatMap(({ jobs }) => jobs),
        outputs: (key) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(outputs, key)?.value ?? "", { ...inner, jobs: contextOf(outcomes) }),
    };
}
function planSteps(job, source, call, outer) {
    const env = { ...source.env, ...job.env };
    const steps = [];
    const fromScripts = (among) => _expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r.of(among.some(isEventScript) ? "by-event" : "maybe");
    const stepFacts = (id) => {
        const found = steps.find(({ step }) => step.id === id);
        return found && { outputs: () => (found.chance === "no" ? "" : fromScripts([found.step])) };
    };
    const scopeWith = (values) => {
        const scope = { ...outer, success: true, steps: stepFacts };
        const variable = (key) => {
            const value = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(values, key);
            return value === undefined ? fromScripts(job.steps) : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value, scope);
        };
        return { ...scope, env: variable };
    };
    for (const step of job.steps) {
        const scope = scopeWith({ ...env, ...step.env });
        steps.push({ step, scope, chance: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(call.chance, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .chanceOf */ .En)(step.if, scope)) });
    }
    const scope = scopeWith(env);
    const key = [call.workflow.file, ...[...call.callers, job].map(({ id }) => id)].join("/");
    return {
        jobs: [{ ...call, job, key, steps, env, scope }],
        outputs: (name) => (job.uses ? _expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r.of() : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(job.outputs, name) ?? "", scope)),
    };
}
function isEventScript({ run, with: inputs, env }) {
    const script = run ?? inputs.script;
    return script !== undefined && READS_EVENT.test([script, ...Object.values(env)].join("\n"));
}
/** The context `needs` or `jobs`. */
function contextOf(outcomes) {
    return (id) => {
        const { chance, outputs } = outcomes.get(id) ?? { chance: "no" };
        if (chance === "no")
            return { result: "skipped", outputs: () => "" };
        const unsure = _expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r.of(chance);
        return chance === "yes" ? { result: "success", outputs } : { result: unsure, outputs: () => unsure };
    };
}
/** The context `inputs`, in which a flag is a boolean and not its text. */
function typed(declared, given) {
    return (key) => {
        const value = given(key);
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .lookUp */ .TE)(declared, key)?.type === "boolean" && typeof value === "string" ? value === "true" : value;
    };
}


/***/ }),

/***/ 53950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   YD: () => (/* binding */ jobBehind),
/* harmony export */   df: () => (/* binding */ describePlace),
/* harmony export */   hx: () => (/* binding */ describeJob),
/* harmony export */   pu: () => (/* binding */ describeCondition),
/* harmony export */   z5: () => (/* binding */ checkNameOf)
/* harmony export */ });
/* harmony import */ var _runtime_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97886);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74277);
// From the name of a check to the job that reports it, and how to speak of a job to a person.



const FORMAT = /^\$\{\{\s*format\('((?:[^']|'')*)'/;
/** Of the jobs of one workflow, the one whose name says most of the check's [11.4]. */
function jobBehind(check, jobs) {
    const fitting = jobs.filter((each) => (0,_filters_js__WEBPACK_IMPORTED_MODULE_0__/* .isSelected */ .sp)(patternsOf(each), check));
    return (0,_runtime_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .highest */ .BR)(fitting, (each) => patternsOf(each)[0]?.replaceAll("*", "").length ?? 0);
}
/** Its name, or as near as that is known before it runs. */
function checkNameOf({ callers, job }) {
    return [...callers, job].map(({ id, name = id }) => (name.includes("${{") ? id : name)).join(" / ");
}
/** A leg adds its values in brackets, which GitHub may cut short. An unread workflow adds its own jobs' names. */
function patternsOf({ callers, job }) {
    const outer = callers.map((each) => `${patternOf(each)}${each.strategy ? "**" : ""} / `).join("");
    const own = outer + patternOf(job);
    return [own, `${own} (**`, ...(job.uses ? [`${own} / **`] : [])];
}
function patternOf({ id, name = id }) {
    if (!name.includes("${{"))
        return (0,_filters_js__WEBPACK_IMPORTED_MODULE_0__/* .escapePattern */ .MP)(name);
    const parts = (FORMAT.exec(name)?.[1] ?? "{0}").replaceAll("''", "'").split(/\{\d+\}/);
    return parts.map((part) => (0,_filters_js__WEBPACK_IMPORTED_MODULE_0__/* .escapePattern */ .MP)(part.trim())).join("**");
}
function describePlace({ file, line }) {
    return `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}, line ${line}`;
}
function describeJob({ job, workflow }) {
    const caller = job.file === workflow.file ? "" : `, which ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(workflow.file)} calls`;
    return `job ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(job.id)} of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(job.file)}${caller}`;
}
function describeStep({ name, uses, run = "" }) {
    const written = (name ?? uses ?? run).replace(FORMAT, "$1").trim();
    return `step ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(written.split("\n", 1)[0] ?? "")}`;
}
/** Such as "`if: github.event_name == 'push'` (`ci.yml`, line 12)". */
function describeCondition(holder) {
    const condition = holder.if?.replace(/^\$\{\{(.*)\}\}$/s, "$1").replace(/\s+/g, " ");
    return condition ? `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`if: ${condition.trim()}`)} (${describePlace(holder)})` : describePlace(holder);
}


/***/ }),

/***/ 62583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ signalboxPartOf),
/* harmony export */   x: () => (/* binding */ isSignalboxJob)
/* harmony export */ });
const PART = /^([\w.-]+\/[\w.-]+)\/(?:\.github\/workflows\/((?:merge-train|drain|recover|housekeeping)\.yml)|actions\/(merge-train(?:-lock)?|wake-train|ci-gate-status|auto-merge-guard|gate-and-merge|queue-drain|queue-telemetry|agent-worktree|reap-worktrees|start-task|finish-task))(@.+)$/;
/** `part` is such as `merge-train.yml` or `wake-train`, and `suite` is where it is taken from, as `owner/repo@ref`. */
function signalboxPartOf({ uses = "" }) {
    const [, repository = "", called, action, ref = ""] = PART.exec(uses) ?? [];
    const part = called ?? action;
    return part ? { part, suite: repository + ref } : undefined;
}
/** It runs Signalbox and nothing else, so it neither tests nor deploys. */
function isSignalboxJob(job) {
    const work = job.uses ? [job] : job.steps.filter(({ uses }) => !uses?.startsWith("actions/checkout@"));
    return job.id === "signalbox-signal" || (work.length > 0 && work.every((each) => signalboxPartOf(each)));
}


/***/ })

};
