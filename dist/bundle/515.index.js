export const id = 515;
export const ids = [515];
export const modules = {

/***/ 80475:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _runtime_action_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20051);
/* harmony import */ var _services_from_action_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94854);
/* harmony import */ var _lock_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5185);



await (0,_runtime_action_host_js__WEBPACK_IMPORTED_MODULE_0__/* .runAction */ .C)(_lock_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .lockAction */ .u, _services_from_action_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAction */ .B);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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

/***/ 16228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ breakLease)
/* harmony export */ });
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23610);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92573);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43435);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68610);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3663);








const breakLease = (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_1__/* .defineCommand */ .NB)({
    operation: "break",
    description: "End the lease of a holder that is stuck. This does not stop the holder's work.",
    inputs: {
        name: _inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .U,
        holder: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq, "Whose lease to end: its name, or the id or address of its run, as `status` shows them."),
        lease: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq, "The lease to end, instead of `holder`."),
        reason: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq, "Why, for the lock's history."),
        "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_1__/* .dryRun */ .PA,
    },
    outputs: { holder: _inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .outputs */ .V.holder },
    async run(inputs, services) {
        const named = inputs.lease ?? inputs.holder;
        if (!named || (inputs.lease && inputs.holder)) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("`break` needs the holder named.", "Give either `holder` or `lease`; `status` shows both.");
        }
        const lock = new _lock_js__WEBPACK_IMPORTED_MODULE_6__/* .Lock */ .c_(services, inputs.name);
        const { leases } = await lock.read();
        const refuse = (why) => {
            const failure = `Nothing was broken in the lock ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(lock.name)}: ${why}`;
            return { result: { broken: false, holder: (0,_lock_js__WEBPACK_IMPORTED_MODULE_6__/* .describeClaims */ .Zs)(leases) }, text: failure, failure };
        };
        const [lease, ...others] = leases.filter((each) => namesOf(each).includes(named));
        if (!lease)
            return refuse(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(named)} does not hold it. ${(0,_lock_js__WEBPACK_IMPORTED_MODULE_6__/* .describeLeases */ .H6)(leases) || "It is free."}`);
        if (others.length > 0) {
            return refuse(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(named)} has several leases, so give \`lease\`. ${(0,_lock_js__WEBPACK_IMPORTED_MODULE_6__/* .describeLeases */ .H6)([lease, ...others])}`);
        }
        const holder = (0,_lock_js__WEBPACK_IMPORTED_MODULE_6__/* .describeClaim */ .m4)(lease);
        if (inputs["dry-run"])
            return { result: { broken: false, holder }, text: `Would break a lease: ${holder}.` };
        const record = await lock.break(lease.id, (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .currentOwner */ .Hf)(services.env), inputs.reason);
        if (!record)
            return refuse("that lease ended in the meantime.");
        const news = `In the lock ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(lock.name)}, ${(0,_lock_js__WEBPACK_IMPORTED_MODULE_6__/* .describeBreak */ .Li)(record)}.`;
        services.log.warn(news);
        return { result: { broken: true, holder }, text: "Stop that holder's work, if it is still going.", summary: news };
    },
});
function namesOf({ id, owner: { name, run } }) {
    return [id, name, ...(run ? [String(run.id), run.url] : [])];
}


/***/ }),

/***/ 5185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ lockAction)
});

// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var liveness_owner = __webpack_require__(23610);
// EXTERNAL MODULE: ./src/liveness/process.ts
var liveness_process = __webpack_require__(53920);
// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/zones/discover.ts
var discover = __webpack_require__(27552);
// EXTERNAL MODULE: ./src/zones/zones.ts
var zones_zones = __webpack_require__(4248);
// EXTERNAL MODULE: ./src/lock/inputs.ts
var inputs = __webpack_require__(68610);
// EXTERNAL MODULE: ./src/lock/leases.ts
var leases = __webpack_require__(6796);
// EXTERNAL MODULE: ./src/lock/lock.ts + 1 modules
var lock_lock = __webpack_require__(3663);
;// CONCATENATED MODULE: ./src/lock/acquire.ts
















const acquire = (0,command/* defineCommand */.NB)({
    operation: "acquire",
    description: "Take a lease on some zones, or on all of them. This fails if they are busy.",
    inputs: {
        name: inputs/* name */.U,
        zones: (0,fields/* optional */.lq)((0,kinds/* list */.p_)(kinds/* text */.Qq), "The zones to take, such as `apps/web`. With neither this nor `pr`, all of them."),
        pr: (0,fields/* optional */.lq)(kinds/* identifier */.Cv, "Take the zones that this pull request touches."),
        ttl: (0,fields/* optional */.lq)(kinds/* positiveDuration */.Cz, "How long the lease lasts without a heartbeat, even if its holder lives. Default: as long as its run, or in a terminal 45 minutes."),
        wait: (0,fields/* withDefault */.IQ)(kinds/* duration */.p0, "0s", "How long to wait in line."),
        "if-busy": (0,fields/* withDefault */.IQ)((0,kinds/* choice */.Yq)("fail", "skip"), "fail", "What to do if it is still busy after `wait`: `fail`, or `skip`, which only sets `acquired` to `false`."),
        keep: (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "Keep the lease when the job ends, for a later job of the same run."),
        pid: (0,fields/* optional */.lq)((0,kinds/* integer */.nd)(1, 2 ** 31 - 1), "End the lease when this process on this machine ends. Give one that lasts as long as the work, such as `$$`."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: inputs/* outputs */.V,
    async run(inputs, services) {
        const lock = new lock_lock/* Lock */.c_(services, inputs.name);
        const request = {
            id: (0,external_node_crypto_.randomUUID)(),
            owner: ownerFor(services, inputs.pid),
            waiter: (0,liveness_owner/* currentOwner */.Hf)(services.env, process.pid),
            zones: await zonesAsked(services, inputs),
            ttl: inputs.ttl,
        };
        const what = `${(0,zones_zones/* describeZones */.FP)(request.zones)} in the lock ${(0,runtime_text/* code */.aY)(lock.name)}`;
        const empty = { acquired: false, lease: "", fence: null, holder: "", zones: [request.zones].flat() };
        if (inputs["dry-run"]) {
            const holder = (0,lock_lock/* describeClaims */.Zs)((0,leases/* blockersOf */.be)(await lock.read(), request));
            return {
                result: { ...empty, holder },
                text: holder ? `Would not get ${what} now: ${holder}.` : `Would take ${what}.`,
            };
        }
        // Arranged first, so that a step that is killed in the middle of asking still gives up its lease or its place.
        const release = services.atJobEnd("release", { name: lock.name, lease: request.id, "if-held": "true" });
        const found = await lock.acquire(request, inputs.wait, services.heedCancellation());
        if (inputs.keep || !found.lease)
            release.callOff();
        if (found.lease) {
            const { id, fence } = found.lease;
            return {
                result: { ...empty, acquired: true, lease: id, fence, holder: (0,lock_lock/* describeClaim */.m4)(found.lease) },
                text: `Took ${what} ${(0,lock_lock/* describeTerm */.sA)(found.lease)}, with the lease ${id}.`,
            };
        }
        const result = { ...empty, holder: (0,lock_lock/* describeClaims */.Zs)(found.blockers) };
        if (inputs["if-busy"] === "skip")
            return { result, text: `Did not take ${what}: ${result.holder}.`, refused: true };
        const within = inputs.wait > 0 ? ` within ${(0,duration/* formatDuration */.a3)(inputs.wait)}` : "";
        const failure = `Could not take ${what}${within}: ${result.holder}. ${adviceFor(lock, found.blockers, inputs.wait)}`;
        return { result, text: failure, failure };
    },
});
function adviceFor(lock, blockers, wait) {
    const patience = wait > 0 ? "Raise `wait`" : "Give `wait` to get in line, or `if-busy: skip` to go on without it";
    const blindness = blockers.some((claim) => lock.isUnseen(claim))
        ? "GitHub did not show whether that run has ended, which takes `actions: read`. "
        : "";
    return `${blindness}${patience}. End the lease of a holder that is stuck with ${(0,reason/* recovery */.at)("break-lock")}.`;
}
/** No process is assumed: ours ends at once, and its parent may be `npx` or a subshell, which ends before the work. */
function ownerFor({ env }, pid) {
    const owner = (0,liveness_owner/* currentOwner */.Hf)(env, pid);
    if (!owner.process || !(0,liveness_process/* processHasEnded */.UA)(owner.process, env))
        return owner;
    throw new errors/* UsageError */.eb(`There is no process ${owner.process.pid} here, so its lease would guard nothing.`, "Give `pid` the process that does the work.");
}
async function zonesAsked(services, inputs) {
    const { zones, pr } = inputs;
    if (zones && pr)
        throw new errors/* UsageError */.eb("Both `zones` and `pr` are given.", "Give one of them.");
    if (pr)
        return (0,zones_zones/* zonesOf */.jL)(await (0,pulls/* listPullPaths */.wY)(services.github, pr), await (0,discover/* readZoning */.q)(services));
    if (!zones?.length || zones.includes("global"))
        return "global";
    const names = [...new Set(zones.map(zones_zones/* normaliseZone */.tr))].sort();
    // In any other lock, a zone means whatever its users agree on.
    if (inputs.name === lock_lock/* ZONE_LOCK */.z2)
        await warnOfStrayZones(services, names);
    return names;
}
/** It only warns, since the package may be about to land, and the lock must work when the API does not. */
async function warnOfStrayZones(services, names) {
    try {
        for (const stray of await (0,discover/* findStrayZones */.O)(services, names)) {
            services.log.warn(`${(0,runtime_text/* code */.aY)(stray)} is not a zone of this repository, so holding it keeps the train out of nothing. Give a package's folder, or \`root\`; for zones of your own, give the lock another \`name\`.`);
        }
    }
    catch (error) {
        (0,errors/* assertForeseen */.Ec)(error);
        services.log.warn(`The zones were not checked against the repository's packages. ${error.message}`);
    }
}

// EXTERNAL MODULE: ./src/lock/break.ts
var lock_break = __webpack_require__(16228);
;// CONCATENATED MODULE: ./src/lock/commands.ts








const lease = (0,fields/* required */.mw)(kinds/* text */.Qq, "The lease that `acquire` gave.");
const heartbeat = (0,command/* defineCommand */.NB)({
    operation: "heartbeat",
    description: "Extend a lease. This fails if it does not hold the lock.",
    inputs: {
        name: inputs/* name */.U,
        lease,
        ttl: (0,fields/* optional */.lq)(kinds/* positiveDuration */.Cz, "The new time to last, even if the holder lives longer. Default: as before."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: { acquired: inputs/* outputs */.V.acquired, lease: inputs/* outputs */.V.lease, fence: inputs/* outputs */.V.fence },
    async run(inputs, services) {
        const lock = new lock_lock/* Lock */.c_(services, inputs.name);
        // Once its holder has ended anyone may take the lock, so a lease that is still on record may guard nothing.
        const found = await lock.find(inputs.lease);
        const held = found && !inputs["dry-run"] ? await lock.renew(found.id, inputs.ttl) : found;
        const result = { acquired: held !== undefined, lease: held?.id ?? "", fence: held?.fence ?? null };
        if (held)
            return { result, text: `The lease lasts ${(0,lock_lock/* describeTerm */.sA)(held)}.` };
        const failure = `${await whyNotHeld(lock, inputs.lease, services.log)} Check \`name\` and \`lease\`. If they are right, stop the work that it guarded, and acquire the lock again.`;
        return { result, text: failure, failure };
    },
});
const release = (0,command/* defineCommand */.NB)({
    operation: "release",
    description: "Give up a lease. This fails, and frees nothing, if it does not hold the lock.",
    inputs: {
        name: inputs/* name */.U,
        lease,
        "if-held": (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "Do not fail if the lease has gone already."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: {},
    async run(inputs, services) {
        const lock = new lock_lock/* Lock */.c_(services, inputs.name);
        const what = `the lease on the lock ${(0,runtime_text/* code */.aY)(lock.name)}`;
        const result = { released: !inputs["dry-run"] && (await lock.release(inputs.lease)) };
        if (result.released)
            return { result, text: `Released ${what}.` };
        if (inputs["dry-run"] && (await lock.find(inputs.lease)))
            return { result, text: `Would release ${what}.` };
        const why = `Nothing to release. ${await whyNotHeld(lock, inputs.lease, services.log)}`;
        if (inputs["if-held"])
            return { result, text: why };
        const failure = `${why} Check \`name\` and \`lease\`. To end someone else's lease, use \`break\`.`;
        return { result, text: failure, failure };
    },
});
const commands_status = (0,command/* defineCommand */.NB)({
    operation: "status",
    description: "Show who holds a lock, who is in line, and its latest breaks.",
    inputs: { name: inputs/* name */.U },
    outputs: { holder: inputs/* outputs */.V.holder },
    async run(inputs, services) {
        const { leases, waiters, breaks } = await new lock_lock/* Lock */.c_(services, inputs.name).read();
        const lines = [
            (0,lock_lock/* describeLeases */.H6)(leases, "\n") || `Nobody holds the lock ${(0,runtime_text/* code */.aY)(inputs.name)}.`,
            ...waiters.map((waiter) => `${(0,lock_lock/* describeClaim */.m4)(waiter)}.`),
            ...breaks.map((record) => `${(0,lock_lock/* describeBreak */.Li)(record)}.`),
        ];
        return { result: { holder: (0,lock_lock/* describeClaims */.Zs)(leases), leases, waiters, breaks }, text: lines.join("\n") };
    },
});
async function whyNotHeld(lock, id, log) {
    const { leases, breaks, fence } = await lock.read();
    if (fence === 0) {
        log.warn(`The lock ${(0,runtime_text/* code */.aY)(lock.name)} has no record. If it has ever been taken, \`refs/signalbox/\` was deleted, and others may have been let in.`);
    }
    const broken = breaks.find((record) => record.lease.id === id);
    const cause = broken ? (0,lock_lock/* describeBreak */.Li)(broken) : (0,lock_lock/* describeClaims */.Zs)(leases) || "nobody does";
    return `The lease ${(0,runtime_text/* code */.aY)(id)} does not hold the lock ${(0,runtime_text/* code */.aY)(lock.name)}: ${cause}.`;
}
const lockAction = {
    name: "merge-train-lock",
    subcommand: "lock",
    description: "Take a lock, or some of its zones. A lease never outlives its run.",
    commands: [acquire, heartbeat, release, commands_status, lock_break/* breakLease */.U],
    hasPostStep: true,
};


/***/ }),

/***/ 68610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ name),
/* harmony export */   V: () => (/* binding */ outputs)
/* harmony export */ });
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43435);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3663);
// What the lock's operations share.



const name = (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .withDefault */ .IQ)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, _lock_js__WEBPACK_IMPORTED_MODULE_2__/* .ZONE_LOCK */ .z2, "The lock's name. The train keeps out of zones held in the default one.");
const outputs = {
    acquired: "Whether the lease is held: `true` or `false`.",
    lease: "The lease's id, for `heartbeat`, `release` or the train. It is not a secret.",
    fence: "A number that is higher for each lease of this lock, by which a resource can refuse a stale holder.",
    holder: "Who holds the lock, or is in the way, with a link to each one's run.",
    zones: "The zones that were asked for, as a JSON array. `global` stands for all of them.",
};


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

/***/ 27552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ findStrayZones),
/* harmony export */   q: () => (/* binding */ readZoning)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90651);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90079);
/* harmony import */ var _runtime_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36657);
/* harmony import */ var _zones_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4248);





const CONVENTIONAL = ["apps/*", "packages/*", "services/*"];
const globList = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).min(1);
const packageList = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ packages: globList }).transform(({ packages }) => packages);
const manifest = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ workspaces: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([globList, packageList]) }).transform(({ workspaces }) => workspaces);
/** How the default branch divides into zones, or nothing if that cannot be known. */
async function readZoning(services) {
    const globs = await readGlobs(services);
    if (!globs || !needsManifests(globs))
        return globs;
    const paths = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .listPaths */ .Pe)(services.github);
    return paths && { ...globs, manifests: foldersWithManifest(paths) };
}
/** The names that are no zone on the default branch. It asks only about those folders, and makes no REST request. */
async function findStrayZones(services, names) {
    const folders = names.filter((name) => name !== _zones_js__WEBPACK_IMPORTED_MODULE_3__/* .ROOT */ .Dl);
    const globs = folders.length > 0 ? await readGlobs(services) : undefined;
    if (!globs)
        return [];
    const manifestOf = (folder) => `${folder}/package.json`;
    const manifests = folders.flatMap((folder) => (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(manifestOf(folder))).map(manifestOf);
    const found = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .findPaths */ .EQ)(services.github, [...new Set([...folders, ...manifests])]);
    const zoning = { ...globs, manifests: needsManifests(globs) ? foldersWithManifest(found) : undefined };
    return folders.filter((folder) => !found.includes(folder) || (0,_zones_js__WEBPACK_IMPORTED_MODULE_3__/* .zonesOf */ .jL)([manifestOf(folder)], zoning)[0] !== folder);
}
async function readGlobs(services) {
    const { github, log } = services;
    const { packages: configured, ignore } = (await services.config()).zones;
    let packages = configured;
    if (packages.length === 0) {
        const files = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .readFiles */ .Ul)(github, "HEAD", ["pnpm-workspace.yaml", "package.json"]);
        try {
            packages =
                packageList.safeParse((0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseYaml */ .h)(files.get("pnpm-workspace.yaml") ?? "")).data ??
                    manifest.safeParse(JSON.parse(files.get("package.json") ?? "{}")).data ??
                    CONVENTIONAL;
        }
        catch {
            log.warn("`package.json` or `pnpm-workspace.yaml` cannot be parsed. Until it is fixed, every change takes all zones.");
            return undefined;
        }
    }
    return { packages, ignore };
}
function needsManifests({ packages }) {
    return packages.some((glob) => glob.includes("**") && !glob.startsWith("!"));
}
function foldersWithManifest(paths) {
    return new Set(paths.flatMap((path) => /^(.+)\/package\.json$/.exec(path)?.[1] ?? []));
}


/***/ })

};
