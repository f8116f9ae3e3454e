export const id = 151;
export const ids = [151];
export const modules = {

/***/ 41613:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _reap_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56921);
/* harmony import */ var _runtime_action_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20051);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92573);
/* harmony import */ var _services_from_action_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94854);




await (0,_runtime_action_host_js__WEBPACK_IMPORTED_MODULE_1__/* .runAction */ .C)(_reap_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .reapAction */ .L, (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_2__/* .lazily */ .qy)(_services_from_action_js__WEBPACK_IMPORTED_MODULE_3__/* .fromAction */ .B));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ addComment),
/* harmony export */   l: () => (/* binding */ upsertComment)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);



const comment = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ databaseId: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), author: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN });
const KINDS = {
    pullRequest: { noun: "a pull request", scope: "pull-requests" },
    issue: { noun: "an issue", scope: "issues" },
};
/** Keeps one comment per `topic` on a pull request or an issue. It reads before it writes, so it is safe to repeat. */
async function upsertComment(github, number, topic, text, kind = "pullRequest") {
    const marker = `<!-- signalbox:${topic} -->`;
    const body = `${marker}\n${await github.mask(text)}`;
    const comments = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryPages */ .l8)(github, {
        what: "read comments",
        needs: `${KINDS[kind].scope}: read`,
        perPage: 100,
        select: (paging) => `item: ${kind}(number: $number) {
          comments(${paging}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { databaseId body viewerDidAuthor author ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} } }
        }`,
        variables: { number: ["Int!", number] },
    }, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ item: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ comments: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY)((0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5)(comment)) }) }).transform(({ item }) => item.comments));
    // Anyone can paste the marker. A bot's comment is ours from before a change of token; a stranger's never is.
    // Two runs at once can each post one, and a reader takes the last for the current one.
    const ours = comments.findLast((each) => each?.body.startsWith(marker) && (each.viewerDidAuthor || each.author.isBot));
    if (ours?.body === body)
        return;
    await send(github, ours ? `PATCH issues/comments/${ours.databaseId}` : `POST issues/${number}/comments`, body, kind);
}
/** A new comment each time, as a command to a bot must be. */
function addComment(github, number, body) {
    return send(github, `POST issues/${number}/comments`, body, "pullRequest");
}
async function send(github, route, body, kind) {
    const call = {
        what: `comment on ${KINDS[kind].noun}`,
        needs: `${KINDS[kind].scope}: write`,
        route,
        params: { body },
    };
    // Whoever locked the conversation wants no more in it [14.8], and nothing may wait for that to change.
    await github.write(call, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).catch((error) => {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk && /is locked/i.test(error.reply)))
            throw error;
    });
}


/***/ }),

/***/ 78932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ keepAs),
/* harmony export */   _3: () => (/* binding */ createRef),
/* harmony export */   kt: () => (/* binding */ createCommit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
// Refs and commits by way of the API, for objects that no clone of ours has.



const NEEDS = "contents: write";
const made = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .sha */ .hW }).transform((object) => object.sha);
/** Says whether it was made. It is not if there is one of that name already [5.1]. */
async function createRef(github, ref, at) {
    const call = { what: "create a ref", needs: NEEDS, route: "POST git/refs", params: { ref, sha: at } };
    return (await github.write(call, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({})).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(422))) !== undefined;
}
/** Says whether the object is now kept under that name. A repeat changes nothing. */
async function keepAs(github, ref, at) {
    if (await createRef(github, ref, at))
        return true;
    const call = {
        what: "read a ref",
        needs: NEEDS,
        route: "GET git/ref/{ref}",
        params: { ref: ref.replace("refs/", "") },
    };
    return (await github.read(call, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ object: made })).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(404)))?.object === at;
}
/** `files` are all that it has. */
async function createCommit(github, { files, ...params }) {
    const call = { what: "make a commit", needs: NEEDS };
    const entries = Object.entries(files).map(([path, content]) => ({ path, content, mode: "100644", type: "blob" }));
    const tree = await github.write({ ...call, route: "POST git/trees", params: { tree: entries } }, made);
    return github.write({ ...call, route: "POST git/commits", params: { ...params, tree } }, made);
}


/***/ }),

/***/ 50609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mutatePull)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
// The changes to a pull request that only GraphQL can make.



const standing = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    headRefOid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isDraft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    isInMergeQueue: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    autoMergeRequest: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({})),
});
/** Sent once. If the reply leaves it in doubt [6.9], the pull request tells whether it took effect. */
async function mutatePull(github, number, { what, name, input, isDone }) {
    const field = name.charAt(0).toLowerCase() + name.slice(1);
    const query = `mutation($input: ${name}Input!) { ${field}(input: $input) { clientMutationId } }`;
    try {
        await github.mutate({ what, needs: "contents: write, pull-requests: write", query, variables: { input } });
    }
    catch (error) {
        if (!(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnreachableError */ .Jk && isDone(await readStanding(github, number))))
            throw error;
    }
}
function readStanding(github, number) {
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryRepository */ .l$)(github, {
        what: `read #${number}`,
        needs: "pull-requests: read",
        select: "pullRequest(number: $number) { state headRefOid isDraft isInMergeQueue autoMergeRequest { mergeMethod } }",
        variables: { number: ["Int!", number] },
    }, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequest: standing }).transform(({ pullRequest }) => pullRequest));
}


/***/ }),

/***/ 22266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fC: () => (/* binding */ listPullsFrom),
/* harmony export */   gQ: () => (/* binding */ readProgress),
/* harmony export */   vR: () => (/* binding */ branchesInUse)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
// How pull requests relate to each other, and to branches.


const NEEDS = "pull-requests: read";
/** For each branch of this repository that has been proposed, its last pull requests. Oldest first. */
async function listPullsFrom(github, branches) {
    const found = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, branches, {
        what: "find the pull request of a branch",
        needs: NEEDS,
        keyType: "String!",
        select: (key) => `pullRequests(headRefName: ${key}, last: 20) {
        nodes { number state baseRefName headRefOid isCrossRepository mergeCommit { oid } }
      }`,
        perQuery: 50,
    }, (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["OPEN", "CLOSED", "MERGED"]),
        baseRefName: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        headRefOid: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
        isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        mergeCommit: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .oid */ .jq),
    })));
    const pulls = new Map();
    for (const [branch, all] of found) {
        const own = all
            .filter((each) => !each.isCrossRepository)
            .map(({ number, state, baseRefName: base, headRefOid: head, mergeCommit = head }) => ({
            ...{ number, state, base, head },
            mergedAs: state === "MERGED" ? mergeCommit : undefined,
        }));
        if (own.length > 0)
            pulls.set(branch, own);
    }
    return pulls;
}
/** Those of the branches that are the base or the head of an open pull request, which deleting them would close. */
async function branchesInUse(github, branches) {
    const query = { what: "find the pull requests that need a branch", needs: NEEDS, keyType: "String!", perQuery: 100 };
    const open = (end) => (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, branches, { ...query, select: (key) => `pullRequests(${end}: ${key}, states: OPEN, first: 1) { totalCount }` }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }));
    // A fork's branch of the same name is counted too, which only keeps ours.
    const counts = await Promise.all([open("baseRefName"), open("headRefName")]);
    return new Set(branches.filter((branch) => counts.some((each) => each.get(branch)?.totalCount !== 0)));
}
function readProgress(github, numbers) {
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, numbers, {
        what: "read the issues and pull requests that others depend on",
        needs: "issues: read",
        keyType: "Int!",
        select: (key) => `issueOrPullRequest(number: ${key}) { ... on Issue { issue: state } ... on PullRequest { pull: state } }`,
        perQuery: 100,
    }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }).transform(({ issue, pull }) => {
        if (issue === "CLOSED" || pull === "MERGED")
            return "done";
        return pull === "CLOSED" ? "abandoned" : "open";
    }));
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

/***/ 44144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ flakeRateOf),
/* harmony export */   C2: () => (/* binding */ flakeRate),
/* harmony export */   Gf: () => (/* binding */ noHistory),
/* harmony export */   WG: () => (/* binding */ afterLanding),
/* harmony export */   bf: () => (/* binding */ afterSoundRun),
/* harmony export */   n3: () => (/* binding */ ownFailureRate),
/* harmony export */   sY: () => (/* binding */ badRate),
/* harmony export */   y2: () => (/* binding */ afterOwnRun),
/* harmony export */   yg: () => (/* binding */ afterEjection)
/* harmony export */ });
/** What is assumed of a new repository, and how much experience it takes to outweigh that. */
const AT_FIRST = {
    pulls: { seen: 100, failed: 3 },
    soundRuns: { seen: 50, failed: 1 },
    ownRuns: { seen: 20, failed: 2 },
};
/** The assumption is dropped once the rate, less one standard deviation, is so many times as high. */
const REFUTING = { times: 3, caution: { seen: 5, failed: 0 } };
/** An event's weight fades to about a third over this many later ones. */
const MEMORY = 500;
const KEPT = 50;
function noHistory() {
    const none = () => ({ seen: 0, failed: 0 });
    return { pulls: none(), soundRuns: none(), ownRuns: none(), flakyJobs: [], culprits: [] };
}
function afterLanding(history) {
    return { ...history, pulls: count(history.pulls, false) };
}
function afterEjection(history, culprit) {
    return { ...history, pulls: count(history.pulls, true), culprits: [...history.culprits, culprit].slice(-KEPT) };
}
/** With a `culprit`, it failed. Which jobs a mistake breaks is much the same wherever it is caught. */
function afterOwnRun(history, culprit) {
    const culprits = culprit ? [...history.culprits, culprit].slice(-KEPT) : history.culprits;
    return { ...history, ownRuns: count(history.ownRuns, culprit !== undefined), culprits };
}
function afterSoundRun(history, result) {
    const flakyJobs = [...history.flakyJobs, ...result.failedJobs].slice(-KEPT);
    return { ...history, soundRuns: count(history.soundRuns, !result.green), flakyJobs };
}
/** `waiting` tallies the pull requests under test. Culprits leave later than the rest, so without it the rate would be low. */
function badRate({ pulls }, waiting) {
    const measured = rateOf(REFUTING.caution, pulls, waiting);
    const failed = pulls.failed + waiting.failed;
    // Where far more are bad than was assumed, the queue would be swamped before the assumption had faded.
    const isRefuted = measured * (1 - 1 / Math.sqrt(failed)) > REFUTING.times * rateOf(AT_FIRST.pulls);
    return isRefuted ? measured : rateOf(AT_FIRST.pulls, pulls, waiting);
}
function ownFailureRate({ ownRuns }) {
    return rateOf(AT_FIRST.ownRuns, ownRuns);
}
function flakeRate({ soundRuns }) {
    return rateOf(AT_FIRST.soundRuns, soundRuns);
}
/** The chance that one job, of so many, fails a sound tree. */
function flakeRateOf(job, jobCount, history) {
    const { flakyJobs } = history;
    const share = (flakyJobs.filter((each) => each === job).length + 8 / jobCount) / (flakyJobs.length + 8);
    return flakeRate(history) * share;
}
function count({ seen, failed }, hasFailed) {
    const fade = 1 - 1 / MEMORY;
    return { seen: seen * fade + 1, failed: failed * fade + Number(hasFailed) };
}
function rateOf(...tallies) {
    const { failed, seen } = tallies.reduce((all, each) => ({
        failed: all.failed + each.failed,
        seen: all.seen + each.seen,
    }));
    return failed / seen;
}


/***/ }),

/***/ 17172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ sweep),
/* harmony export */   c: () => (/* binding */ PROBE_BRANCHES)
/* harmony export */ });
/* harmony import */ var _claims_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76856);
/* harmony import */ var _github_candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99793);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _github_git_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78932);
/* harmony import */ var _github_proposals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8264);
/* harmony import */ var _github_relations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22266);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90651);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92573);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11170);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(43435);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95369);
/* harmony import */ var _store_document_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(19388);
/* harmony import */ var _train_model_state_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(26441);
/* harmony import */ var _worktree_rescue_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(37762);
// Signalbox's own branches that have outlived their use. Each is deleted under a lease, so one that has just moved stays.

















const PROBE_BRANCHES = "signalbox/doctor/";
const EXPIRED_RESCUES = "refs/signalbox/expired/";
const sweep = (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_7__/* .defineCommand */ .NB)({
    operation: "sweep",
    description: "Delete the branches of expired candidates, and archive expired rescue branches.",
    inputs: {
        "candidate-age": (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_10__/* .withDefault */ .IQ)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_11__/* .positiveDuration */ .Cz, "2d", "How long after its push a candidate's branch expires."),
        "rescue-age": (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_10__/* .withDefault */ .IQ)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_11__/* .positiveDuration */ .Cz, "30d", "How long after its push a rescue branch expires. That of an open issue never does."),
        "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_7__/* .dryRunFirst */ .v2,
    },
    outputs: { swept: "The branches that were removed, or in a dry run would be, as a JSON array." },
    async run(inputs, services) {
        const { github } = services;
        const isDry = inputs["dry-run"];
        const isOurs = ({ name }) => isRescue(name) || name.startsWith(PROBE_BRANCHES) || !!(0,_github_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCandidateBranch */ .Pp)(name);
        const branches = (await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .listBranches */ .jr)(github, "signalbox/")).filter(isOurs);
        const open = branches.length > 0 ? await (0,_github_proposals_js__WEBPACK_IMPORTED_MODULE_4__/* .listOpenProposals */ .GE)(github) : [];
        // A candidate's own pull request closes with its branch.
        const proposed = open.flatMap(({ branch = "", base }) => ((0,_github_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCandidateBranch */ .Pp)(branch) ? [base] : [branch, base]));
        const [swept, kept] = [[], []];
        let failure;
        for (const branch of branches) {
            const { name } = branch;
            try {
                const age = inputs[isRescue(name) ? "rescue-age" : "candidate-age"];
                const why = proposed.includes(name) ? "An open pull request uses it." : await whyKept(services, branch, age);
                if (!why && !isDry)
                    await remove(services, branch);
                if (why)
                    kept.push({ branch: name, why });
                else
                    swept.push(name);
            }
            catch (error) {
                if (!((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isLocalFault */ .qM)(error) || error instanceof _store_document_js__WEBPACK_IMPORTED_MODULE_13__/* .DamagedError */ .Me))
                    throw error;
                kept.push({ branch: name, why: error.message });
                failure = `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(name)} was not removed. ${error.message}`;
            }
        }
        const lines = [
            ...swept.map((name) => `${isDry ? "Would remove" : "Removed"} ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(name)}${isRescue(name) ? `, keeping its work as ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(hiddenRefOf(name))}` : ""}.`),
            ...kept.map(({ branch, why }) => `Kept ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(branch)}. ${why}`),
        ];
        const text = lines.join("\n") || "There is no candidate or rescue on the remote.";
        return {
            result: { swept, kept },
            text,
            summary: `## Expired branches\n\n${text.replaceAll("\n", "\n\n")}`,
            failure,
        };
    },
});
async function whyKept({ github, store, clock }, { name, tip }, age) {
    const push = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .readLastPush */ .nT)(github, name);
    if (push?.sha !== tip)
        return "GitHub does not show when it was pushed.";
    if (clock.now() - push.at < age)
        return `It expires in ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a3)(push.at + age - clock.now())}.`;
    const candidate = (0,_github_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCandidateBranch */ .Pp)(name);
    if (candidate) {
        const { landing } = await store.read((0,_train_model_state_js__WEBPACK_IMPORTED_MODULE_14__/* .trainDocument */ .Y)(candidate.base));
        return landing?.candidate === candidate.id
            ? `Its landing is unfinished. Run the train, or use ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_12__/* .recovery */ .at)("rebuild-train")}.`
            : undefined;
    }
    if (!isRescue(name))
        return undefined;
    const task = name.slice(_worktree_rescue_js__WEBPACK_IMPORTED_MODULE_15__/* .RESCUE_BRANCHES */ .xG.length).replace(/-[\da-f]{10}$/, "");
    if ((await store.read(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r)).claims.some((claim) => claim.task === task))
        return "Its task is claimed.";
    const isOpen = /^\d{1,9}$/.test(task) && (await (0,_github_relations_js__WEBPACK_IMPORTED_MODULE_5__/* .readProgress */ .gQ)(github, [+task])).get(+task) === "open";
    return isOpen ? `#${task} is open. Publish the work with ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_12__/* .recovery */ .at)("salvage")}, or close the issue.` : undefined;
}
async function remove({ github, clone }, { name, tip }) {
    if (isRescue(name) && !(await (0,_github_git_data_js__WEBPACK_IMPORTED_MODULE_3__/* .keepAs */ .W0)(github, hiddenRefOf(name), tip))) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .SignalboxError */ .kX(`Its work could not be kept as ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(hiddenRefOf(name))}.`);
    }
    const outcome = await clone.push({ ref: `refs/heads/${name}`, to: undefined, expected: tip });
    if (outcome.kind === "stale")
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .SignalboxError */ .kX("It has just changed.");
    if (outcome.kind === "refused") {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .SignalboxError */ .kX(`GitHub refused: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(outcome.message)}.`, "Let the token delete the branches `signalbox/**/*`.");
    }
}
function isRescue(branch) {
    return branch.startsWith(_worktree_rescue_js__WEBPACK_IMPORTED_MODULE_15__/* .RESCUE_BRANCHES */ .xG);
}
/** It may be the only copy, so it leaves the list of branches and nothing more. */
function hiddenRefOf(branch) {
    return EXPIRED_RESCUES + branch.slice(_worktree_rescue_js__WEBPACK_IMPORTED_MODULE_15__/* .RESCUE_BRANCHES */ .xG.length);
}


/***/ }),

/***/ 20051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ runAction)
/* harmony export */ });
/* unused harmony export operationInput */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31164);
/* harmony import */ var _cancellation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59685);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19842);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92573);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9541);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74175);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43435);
/* harmony import */ var _masker_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13401);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95369);











const postWork = zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP());
const masker = new _masker_js__WEBPACK_IMPORTED_MODULE_7__/* .Masker */ .G(process.env);
const log = {
    info: (message) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq((0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .inert */ .tJ)(masker.maskKnown(message)));
    },
    warn: (message) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e((0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .inert */ .tJ)(masker.maskKnown(message)));
    },
    mask: (secret) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setSecret */ .Pq(secret);
        masker.add([secret]);
    },
};
function operationInput({ commands }) {
    const names = commands.map((command) => command.operation);
    const description = `What to do: ${names.map((name) => `\`${name}\``).join(", ")}.`;
    return { operation: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .withDefault */ .IQ)((0,_kinds_js__WEBPACK_IMPORTED_MODULE_6__/* .choice */ .Yq)(...names), commands[0].operation, description) };
}
/** The whole of an action's bundle. The same bundle is its post step, which knows itself by the saved state. */
async function runAction(action, connector) {
    if (_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getState */ .Gu("started"))
        return runPostStep(action, connector);
    try {
        if (action.hasPostStep)
            _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ("started", "true");
        const fields = [operationInput(action), connector.inputs, ...action.commands.map(({ inputs }) => inputs)];
        const outcome = await runOperation(action, connector, readInputs(...fields));
        await publish(outcome, action);
        if (outcome.failure)
            await fail(outcome.failure);
    }
    catch (error) {
        await fail((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .reportOf */ .EI)(error));
    }
}
async function fail(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1((0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .inert */ .tJ)(await masker.mask(message)));
}
/** Cleaning up must not turn a good job red, so a failure here only warns, unless it costs work. */
async function runPostStep(action, connector) {
    const saved = _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getState */ .Gu("post");
    if (!saved)
        return;
    try {
        const { failure } = await runOperation(action, connector, postWork.parse(JSON.parse(saved)));
        if (failure && action.postStepSaves)
            await fail(failure);
        else if (failure)
            log.warn(failure);
    }
    catch (error) {
        // A checkout that a later step has removed holds nothing more to save.
        if (action.postStepSaves && !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb))
            return fail((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .reportOf */ .EI)(error));
        log.warn(`The post step failed. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
async function runOperation(action, connector, raw) {
    const { operation } = (0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInputs */ .TL)(operationInput(action), raw);
    const command = action.commands.find((each) => each.operation === operation) ?? action.commands[0];
    const credentials = Object.fromEntries(Object.keys(connector.inputs).map((name) => [name, raw[name]]));
    const cancellation = new _cancellation_js__WEBPACK_IMPORTED_MODULE_10__/* .Cancellation */ .m();
    const host = {
        env: process.env,
        clock: _clock_js__WEBPACK_IMPORTED_MODULE_2__/* .systemClock */ .ml,
        log,
        masker,
        // Inside a composite action the runner gives a post step the wrong inputs, so all that it needs is saved.
        atJobEnd: (later, inputs) => {
            _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ("post", { ...credentials, ...inputs, operation: later });
            return {
                callOff: () => {
                    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ("post", "");
                },
            };
        },
        heedCancellation: cancellation.heed,
    };
    const run = command.prepare(raw);
    const outcome = await (0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .execute */ .g7)(run, connector.connect(host, credentials), cancellation);
    log.info(await masker.mask(outcome.text));
    return outcome;
}
function readInputs(...groups) {
    return Object.fromEntries(groups.flatMap(Object.keys).map((name) => [name, _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4(name)]));
}
async function publish({ result, json, summary }, { commands }) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH("result", json ?? result);
    for (const name of new Set(commands.flatMap(({ outputs }) => Object.keys(outputs)))) {
        if (name in result)
            _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH(name, result[name]);
    }
    const summaryFile = process.env.GITHUB_STEP_SUMMARY;
    if (summary && summaryFile)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(summaryFile, `${await masker.mask(summary)}\n`);
}


/***/ }),

/***/ 97886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ highest),
/* harmony export */   JU: () => (/* binding */ seeded),
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   cz: () => (/* binding */ sum)
/* harmony export */ });
function sum(values) {
    return values.reduce((total, value) => total + value, 0);
}
/** Of an even number, the higher of the two in the middle. */
function median(values) {
    return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
}
/** The first of the items with the highest score. */
function highest(items, scoreOf) {
    return items.toSorted((one, other) => scoreOf(other) - scoreOf(one))[0];
}
/** Numbers from 0 to 1 that look random, and are the same for the same seed. */
function seeded(seed) {
    let state = seed;
    return () => {
        state = (state + 0x9e3779b9) | 0;
        let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
        bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
        return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
    };
}


/***/ }),

/***/ 94854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ fromAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 15 modules
var utils = __webpack_require__(31137);
// EXTERNAL MODULE: ./node_modules/@octokit/auth-app/dist-node/index.js + 9 modules
var dist_node = __webpack_require__(76479);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
;// CONCATENATED MODULE: ./src/github/app-token.ts





const serverFault = schemas/* object */.Ikc({ status: schemas/* number */.aig().min(500) });
/** Mints tokens for this one repository, and a new one whenever the last is about to expire. */
function appTokens(app, endpoint, log) {
    const { apiUrl, owner, repo } = endpoint;
    const { request } = new utils/* GitHub */.gq({ baseUrl: apiUrl });
    const auth = (0,dist_node.createAppAuth)({ appId: app.id, privateKey: app.key.replaceAll("\\n", "\n"), request });
    let installationId;
    let latest;
    const findInstallation = async () => {
        const headers = { authorization: `Bearer ${(await auth({ type: "app" })).token}` };
        return (await request("GET /repos/{owner}/{repo}/installation", { owner, repo, headers })).data.id;
    };
    return async () => {
        try {
            installationId ??= await findInstallation();
            const { token } = await auth({ type: "installation", installationId, repositoryNames: [repo] });
            if (token !== latest)
                log.mask((latest = token));
            return token;
        }
        catch (error) {
            const why = `App ${(0,runtime_text/* code */.aY)(app.id)} could not get a token for ${(0,runtime_text/* code */.aY)(`${owner}/${repo}`)}: ${(0,runtime_text/* code */.aY)((0,errors/* messageOf */.bD)(error))}.`;
            if (serverFault.safeParse(error).success)
                throw new errors/* UnreachableError */.Jk(why, "Try again.");
            throw new errors/* SetupError */.w3(why, "Check the App's id and private key, and that it is installed on the repository.");
        }
    };
}

// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/poll.ts
var poll = __webpack_require__(54415);
;// CONCATENATED MODULE: ./src/runtime/token.ts


const PAUSES = { first: clock/* SECOND */.Z2, growth: 3 };
/** Each token that `source` gives counts as new for this long after it was first given. */
function newFor(duration, clock, source) {
    let latest = { token: "", isOldAt: -Infinity };
    const give = async () => {
        const token = await source();
        if (token !== latest.token)
            latest = { token, isOldAt: clock.now() + duration };
        return token;
    };
    const outwait = async (earlierTries) => {
        const left = latest.isOldAt - clock.now();
        // Now and then GitHub refuses a good token of any age [14.7].
        const pause = left > 0 ? Math.min((0,poll/* backOff */.fu)(PAUSES, earlierTries), left) : earlierTries === 0 && PAUSES.first;
        if (pause)
            await clock.sleep(pause);
        return pause !== false;
    };
    return Object.assign(give, { outwait });
}

// EXTERNAL MODULE: ./src/services/connect.ts + 6 modules
var connect = __webpack_require__(13057);
;// CONCATENATED MODULE: ./src/services/from-action.ts








const inputs = {
    token: (0,fields/* optional */.lq)(kinds/* text */.Qq, "The token to act with. Default: the workflow's own."),
    "app-id": (0,fields/* optional */.lq)(kinds/* text */.Qq, "A GitHub App's id or client id. The action then mints and renews its own tokens."),
    "app-private-key": (0,fields/* optional */.lq)(kinds/* text */.Qq, "That App's private key."),
};
/** An App's token that is given may have been minted by the step before, but may as well have expired. */
const NEW_FOR = { minted: clock/* MINUTE */.pY, given: 5 * clock/* SECOND */.Z2 };
const fromAction = {
    inputs,
    connect(host, raw) {
        const { token, "app-id": id, "app-private-key": key } = (0,command/* parseInputs */.TL)(inputs, raw);
        const location = (0,connect/* locate */.x5)(host.env.GITHUB_REPOSITORY ?? "", host.env);
        // Messages name the App by its id, so a key that was put there must not get that far.
        if (id && !/^[\w.-]{1,100}$/.test(id)) {
            throw new errors/* UsageError */.eb("The input `app-id` is not an App's id.", "Check that it is not swapped with the key.");
        }
        if (id && key)
            return Promise.resolve((0,connect/* connect */.Ng)(host, location, newFor(NEW_FOR.minted, host.clock, appTokens({ id, key }, location, host.log))));
        if (id ?? key)
            throw new errors/* UsageError */.eb("Only one of `app-id` and `app-private-key` is given.", "Give both, or neither.");
        if (!token)
            throw new errors/* UsageError */.eb("The input `token` is empty.", "Leave it out, or check the name of its secret.");
        const newness = token.startsWith("ghs_") ? NEW_FOR.given : 0;
        return Promise.resolve((0,connect/* connect */.Ng)(host, location, newFor(newness, host.clock, (0,connect/* fixedToken */.WV)(token))));
    },
};


/***/ }),

/***/ 26441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ trainDocument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31164);
/* harmony import */ var _planner_inference_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44144);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23077);
/* harmony import */ var _store_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19388);
// What a train remembers between runs. Whatever GitHub can tell again is left out. The planner's types explain the
// fields that are kept for it.




const reason = _runtime_reason_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonSchema */ .ex.extend({ code: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() });
const mergeMethod = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["squash", "merge", "rebase", "fast-forward"]);
/** Runs that ended with no verdict, one after another. */
const losses = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    count: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** The newest candidate when the last one was counted. */
    upTo: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    reason,
});
/** A request to merge the base into a pull request, whose new head has yet to show. */
const update = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    tries: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** `lastRun` is the workflow's newest run before the request. */
    refresh: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ workflow: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), lastRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).optional(),
});
const obstacle = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    reason,
    count: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    until: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** Jobs that it has failed, and that are not known to pass without it. */
    unproven: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
});
const entry = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    grant: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** When it was first ready. */
    ridingSince: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** It had all of the base then. */
    wasUpToDate: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    /** It became ready while its own CI was running, and that has not been seen to end. */
    isEarly: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    /** Looked up only once a run has finished, since a landing needs the same look-up. */
    zones: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** Since when it has been waiting for a reason of its own. */
    blockedSince: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** It waits for something with no deadline, such as a review. */
    isHeld: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    /** Its bot has been asked to rebase this head. */
    rebaseAskedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** GitHub forgets this whenever the base moves, which is no reason to stop testing. */
    mergeState: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Since when it has been about to land, with GitHub unable to say that it can. */
    unknownSince: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    conflictsWith: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    /** Something that refused it, and that only another try can show to be gone. */
    obstacle: obstacle.optional(),
    losses: losses.optional(),
    update: update.optional(),
    /** Its head, which the train updated, has failed. The base's own next test leaves it `excused` or `blamed`. */
    failedUpdate: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["doubted", "excused", "blamed"]).optional(),
});
const attempts = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }));
const result = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    green: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    failedJobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** The same with their workflows, since two of those may each have a job of one name. */
    failedChecks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    passedJobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    implicated: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()).optional(),
    /** The runs that failed, for as long as their failed jobs can be run again. */
    rerunnable: attempts.optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const candidate = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** Those that have not landed, in order. */
    members: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    landed: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()).optional(),
    lacks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()).optional(),
    sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    tree: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The tip of the base that it was built on. */
    builtOn: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** Those that were dispatched. An id is missing if GitHub did not tell it, or its reply was lost. */
    runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ workflow: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional() })),
    /** The workflows that its other events start, each as often as it is started. */
    awaited: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** Given if it was opened as a pull request. */
    pull: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), isDraft: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }).optional(),
    current: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    result: result.optional(),
    /** Its jobs that have passed, while it has no verdict. They are still evidence if it is given up. */
    passedSoFar: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** A failure while its other jobs go on, or a pass while a member's own CI does. Only the planner goes by it. */
    interim: result.optional(),
    /** Given once its failed jobs have been started again, which is when `startedAt` is then from. */
    rerun: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ firstStartedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), runs: attempts }).optional(),
});
const leftover = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    members: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    failedJobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    passedJobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    implicated: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()).optional(),
});
const tally = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ seen: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), failed: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
const history = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    pulls: tally,
    soundRuns: tally,
    ownRuns: tally.default((0,_planner_inference_history_js__WEBPACK_IMPORTED_MODULE_0__/* .noHistory */ .Gf)().ownRuns),
    flakyJobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    culprits: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ zones: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
});
const ticket = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The label event that queued it. A later one queues it afresh. */
    labelling: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The pull request above it in a stack, if the label was that one's. */
    via: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** Its head before the train updated it, which is the one that other branches were built on. */
    queuedAs: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const landing = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    candidate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    method: mergeMethod,
    /** For a fast-forward, the commit that takes all the steps at once. */
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** When it first began, however often it has been taken up since. */
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** The merges still to be made, each with the tree that it must leave on the base. */
    steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(ticket.extend({ tree: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
});
/** The last run that it failed: enough to quote its logs, and to build its tree again. */
const failedRun = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The base, and the heads that were merged into it. */
    parts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
});
const departure = ticket.extend({
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** Given if it landed. */
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Given if it was ejected. An older release drops it once it has been told. */
    reason: reason.optional(),
    /** Given if CI ejected it: what failed. */
    failure: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    failedRun: failedRun.optional(),
    tidied: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
});
const followUp = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    workflow: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    after: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The workflow's newest run before the first try at dispatching it. A newer one shows that the try got through. */
    lastRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const journal = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The stays in the queue and the runs that have not ended. */
    rides: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), queuedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), branchRuns: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional() })),
    runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), members: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()), startedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() })),
    /** Checked when the log is read, so that a bad row cannot make the train's state unreadable. */
    unwritten: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .IeY()),
});
const ci = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    workflows: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    checks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    method: mergeMethod,
    /** A state without it has verdicts that did not ask whether the deciding jobs ran, and so are not used. */
    pullChecks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
});
const caller = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    hasWorkflowToken: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    afterMerge: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    revision: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** What the candidates were built and judged by. */
    ci: ci.optional(),
    /** How the train last ran, for those who look at it from elsewhere. */
    caller: caller.optional(),
    /** Something in CI that no workflow file shows has skipped a draft. */
    skipsDrafts: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    /** Since when the base is known to pass each job. A push by someone else empties it. */
    passedOnBase: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()).optional(),
    /** The last commit that someone else put on the base. */
    foreignTip: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** When someone else last moved the base, since a test last ended in time, and how many tests that has wasted. */
    overtaken: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ times: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()), tests: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).optional(),
    /** The base before a landing whose last merge was to start the deploys, until that merge is made. */
    undeployedSince: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** When `GITHUB_TOKEN` was last refused a merge, in a train that acts as someone else. */
    quietMergeRefusedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    tip: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The base before the train's merges began, until the tree that they led to is known to pass. */
    untestedSince: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Classic protection was last seen to require branches to be up to date. */
    upToDateOnly: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    entries: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(entry),
    lastCandidate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    candidates: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(candidate),
    leftovers: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(leftover).default([]),
    history: history.default(_planner_inference_history_js__WEBPACK_IMPORTED_MODULE_0__/* .noHistory */ .Gf),
    losses: losses.optional(),
    landing: landing.optional(),
    departures: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(departure),
    followUps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(followUp),
    /** The train's comments. One that is `open` describes a pull request in the queue. */
    notices: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), open: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() })),
    journal: journal.default(noJournal),
    /** When the pushes that trains have made will have been paid off, at the rate that GitHub advises. */
    pushesPaidAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** The same for writes to the API. */
    writesPaidAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** Those that the train has given Renovate's label, for as long as they have it. */
    labelledForRebase: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()).optional(),
    /** The heads that have `signalbox/queue` or are about to, until it says how their stay has ended. */
    shown: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).optional(),
    /** How many statuses the train has set on each of the latest heads. */
    statusCounts: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()).optional(),
    /** The commit status that was last set, as `<sha> <state>`. */
    posted: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
function trainDocument(base) {
    return {
        ref: (0,_store_document_js__WEBPACK_IMPORTED_MODULE_2__/* .refOf */ .H8)("train", base),
        // Not every reader of format 1 knows the method `fast-forward`, or an update that is `excused`.
        format: 2,
        schema: stateSchema,
        empty: {
            revision: 0,
            lastCandidate: 0,
            history: (0,_planner_inference_history_js__WEBPACK_IMPORTED_MODULE_0__/* .noHistory */ .Gf)(),
            journal: noJournal(),
            entries: [],
            candidates: [],
            leftovers: [],
            departures: [],
            followUps: [],
            notices: [],
        },
    };
}
function noJournal() {
    return { rides: [], runs: [], unwritten: [] };
}


/***/ }),

/***/ 67814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ allNested),
/* harmony export */   W: () => (/* binding */ holdsOwnWork)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58106);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78025);
// Repositories inside a worktree. A rescue cannot hold one that is not ignored, and takes no copy of one in a cache.




/**
 * Those that would be lost with it. This adds what `git status` does not show: the `folders` in which a walk found a
 * repository, and submodules no longer checked out.
 */
async function allNested(repo, { git, gitDir, path }, contents, folders) {
    const input = folders.map((each) => `./${each}\0`).join("");
    // One with tracked files never counts as ignored.
    const ignored = input ? (await git.attempt(["check-ignore", "-z", "--stdin"], { input })).stdout.split("\0") : [];
    const all = new Set(contents.nested);
    for (const folder of folders) {
        if (!ignored.includes(`./${folder}`)) {
            // A bare one, such as a fixture, is ordinary files to git.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, folder, ".git")))
                all.add(folder);
        }
        else if (!(0,_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .isAmongIgnored */ .bs)(contents, folder) && (await holdsOwnWork(repo, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, folder)))) {
            all.add(folder);
        }
    }
    return all.size === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "modules")) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "modules")] : [...all];
}
/** False only for a mere copy of what its remotes have, as a package manager makes. */
async function holdsOwnWork({ env }, folder) {
    const dotGit = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git"), { throwIfNoEntry: false });
    // Some tools leave an empty `.git` in their cache, to keep git from looking further up.
    if (dotGit?.isFile() && dotGit.size === 0)
        return false;
    const git = new _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .Checkout */ .R(folder, env, dotGit ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git") : folder);
    const commits = ["rev-list", "-1", "--all", "--reflog", "--not", "--remotes"];
    const status = ["status", "--porcelain", "--untracked-files=all", "--ignore-submodules=none"];
    for (const question of dotGit ? [commits, status] : [commits]) {
        const answer = await git.attempt(question);
        if (answer.status !== 0 || answer.stdout !== "")
            return true;
    }
    return false;
}


/***/ }),

/***/ 49781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PR: () => (/* binding */ deleteLocalBranch),
/* harmony export */   W9: () => (/* binding */ finishRemoval),
/* harmony export */   dM: () => (/* binding */ removeTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _runtime_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98799);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95369);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78025);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5225);
/* harmony import */ var _nested_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67814);
/* harmony import */ var _reflog_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47092);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37762);
/* harmony import */ var _side_work_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(39498);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3236);
// The one place that removes a worktree. Git would delete whatever is in the folder when it gets there, so the files
// are deleted here, each only if it is known to be safe elsewhere, and git is left to forget the worktree.













const CHANGED = "it has changed since it was looked at";
const IN_USE = "a program has a file open in it, or has it as its working directory";
const DISTURBED = "something was written in it while it was being removed, and only that is left";
/** Looks once more, and refuses if anything has changed. Returns the rescue that holds what was in it, if one was needed. */
async function removeTree(repo, judged, proof) {
    const tree = await findAgain(repo, judged);
    if (tree.defect)
        throw refusal(tree, "it is no longer the worktree that was judged");
    const { stamps, repositories } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .takeInventory */ .O1)(tree);
    const state = await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .stateOf */ .L4)(repo, tree);
    const { contents } = state;
    const nested = await (0,_nested_js__WEBPACK_IMPORTED_MODULE_7__/* .allNested */ .R)(repo, tree, contents, repositories);
    if (nested.length > 0)
        throw refusal(tree, `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(nested)} in it is a repository of its own`);
    const isAsProved = proof.rescue
        ? state.digest === proof.rescue.state
        : (0,_contents_js__WEBPACK_IMPORTED_MODULE_5__/* .isPristine */ .hg)(contents) && contents.head === proof.head;
    if (!isAsProved)
        throw refusal(tree, CHANGED);
    const hasMoreThanHead = !proof.rescue && state.dirty.length + (await (0,_side_work_js__WEBPACK_IMPORTED_MODULE_10__/* .strayCommitsOf */ .F6)(tree)).length > 0;
    const rescue = hasMoreThanHead ? await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .saveRescue */ .jx)(repo, tree) : proof.rescue;
    await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .keepDiscarded */ .r)(repo, (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .shortNameOf */ .PI)(tree), await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .readReflog */ .A)(tree.gitDir, "HEAD"), contents.head);
    await remove(repo, tree, { stamps, rescue: rescue?.id });
    return rescue;
}
/** Finishes a removal that was cut short, if nothing has been added or changed since. */
async function finishRemoval(repo, judged) {
    const tree = await findAgain(repo, judged);
    const inventory = await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .readInventory */ .zw)(tree);
    if (!inventory || !(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .isCoveredBy */ .ID)(inventory, tree))
        throw refusal(tree, CHANGED);
    await remove(repo, tree, inventory);
}
async function findAgain(repo, judged) {
    const trees = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .listTrees */ .UA)(repo);
    const tree = trees.find(({ gitDir, path }) => gitDir === judged.gitDir && path === judged.path);
    if (!tree)
        throw refusal(judged, "it is no longer the worktree that was judged");
    const ownerOf = ({ record }) => [record?.owner.process?.pid, record?.owner.run?.id].join();
    if (ownerOf(tree) !== ownerOf(judged))
        throw refusal(tree, "it has a new owner");
    if (tree.lock !== undefined && !tree.lock.startsWith(_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .LOCK_REASON */ .zq))
        throw refusal(tree, "someone has locked it");
    if (trees.some((other) => other !== tree && (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .isWithin */ .UO)(other.path, tree.path)))
        throw refusal(tree, "another worktree is inside it");
    return tree;
}
async function remove({ git, log }, tree, inventory) {
    const { path, gitDir } = tree;
    if (!(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .isCoveredBy */ .ID)(inventory, tree))
        throw refusal(tree, CHANGED);
    if (_runtime_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .IS_WINDOWS */ .H8 && (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .isWithin */ .UO)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)("."), path))
        throw refusal(tree, IN_USE);
    await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .writeInventory */ .qu)(tree, inventory);
    try {
        // A commit that was made meanwhile shows in its git folder.
        if (!(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .deleteListed */ .Ly)(inventory, tree) || !(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .isCoveredBy */ .ID)(inventory, tree))
            throw refusal(tree, DISTURBED);
        // If the folder has been made again, it has no `.git`, and git refuses.
        await git.run(["worktree", "remove", "--force", "--force", path]);
    }
    catch (error) {
        const pointer = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, ".git");
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pointer))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(pointer, `gitdir: ${gitDir}\n`);
        throw error.code === "EBUSY" ? refusal(tree, IN_USE) : error;
    }
    const saved = inventory.rescue ? `, after saving it as the rescue ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(inventory.rescue)}` : "";
    log.info(`Removed ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)}${saved}.`);
}
function refusal({ path }, why) {
    return new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} was kept: ${why}.`, "Look at it, and try again.");
}
/** Only if it is still at that commit, and no worktree has it checked out. Says whether it is gone. */
async function deleteLocalBranch(repo, branch, tip) {
    const { git, common } = repo;
    const ref = `refs/heads/${branch}`;
    if ((await git.list(["worktree", "list", "--porcelain", "-z"])).includes(`branch ${ref}`))
        return false;
    await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .keepDiscarded */ .r)(repo, branch, await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .readReflog */ .A)(common, ref), tip);
    return (await git.attempt(["update-ref", "-d", ref, tip])).status === 0 || !(await git.commitOf(ref));
}


/***/ })

};
