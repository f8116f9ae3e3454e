export const id = 127;
export const ids = [127];
export const modules = {

/***/ 36627:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _runtime_action_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20051);
/* harmony import */ var _services_from_action_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94854);
/* harmony import */ var _train_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5021);



await (0,_runtime_action_host_js__WEBPACK_IMPORTED_MODULE_0__/* .runAction */ .C)(_train_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .trainAction */ .p, _services_from_action_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAction */ .B);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 8264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ openProposal),
/* harmony export */   GE: () => (/* binding */ listOpenProposals),
/* harmony export */   H2: () => (/* binding */ markReady),
/* harmony export */   Kc: () => (/* binding */ listProposalsFrom),
/* harmony export */   Vv: () => (/* binding */ readProposal),
/* harmony export */   Yz: () => (/* binding */ convertToDraft),
/* harmony export */   fo: () => (/* binding */ editProposal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41422);
/* harmony import */ var _pull_mutations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50609);
// Pull requests as whoever opens them needs to know them. Reading these takes no permission but `pull-requests`.





const side = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), sha: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .sha */ .hW, repo: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() })) });
const proposal = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    node_id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    body: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    merged_at: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    draft: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(false),
    head: side,
    base: side,
})
    .transform(({ node_id, number, html_url, body = "", state, merged_at, draft, head, base }) => ({
    ...{ id: node_id, number, url: html_url, body, head: head.sha, base: base.ref },
    ...{ isOpen: state === "open", isMerged: merged_at !== undefined, isDraft: draft },
    branch: head.repo && head.repo.id === base.repo?.id ? head.ref : undefined,
}));
const LIST = { what: "list pull requests", needs: "pull-requests: read", route: "GET pulls" };
const NEEDS = "pull-requests: write";
function listOpenProposals(github) {
    return github.readPages({ ...LIST, params: { state: "open" } }, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(proposal));
}
/** In any state, newest first. */
async function listProposalsFrom(github, branch) {
    const params = { state: "all", head: `${github.endpoint.owner}:${branch}` };
    return (await github.readPages({ ...LIST, params }, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(proposal))).filter((each) => each.branch === branch);
}
async function openProposal(github, params) {
    try {
        return await github.write({ what: "open a pull request", needs: NEEDS, route: "POST pulls", params }, proposal);
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusedError */ .fk && /not permitted to create/i.test(error.reply)))
            throw error;
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("GitHub Actions may not open pull requests in this repository. The branch has been pushed.", 'Turn on "Allow GitHub Actions to create and approve pull requests" in the Actions settings of the repository and of its organisation, or use an App. Then run this again.');
    }
}
function editProposal(github, number, params) {
    return github.write({ what: `edit #${number}`, needs: NEEDS, route: `PATCH pulls/${number}`, params }, proposal);
}
function readProposal(github, number) {
    return github.read({ ...LIST, what: `read #${number}`, route: `GET pulls/${number}` }, proposal);
}
function convertToDraft(github, { id, number }) {
    return (0,_pull_mutations_js__WEBPACK_IMPORTED_MODULE_3__/* .mutatePull */ .a)(github, number, {
        what: `make #${number} a draft`,
        name: "ConvertPullRequestToDraft",
        input: { pullRequestId: id },
        isDone: ({ isDraft }) => isDraft,
    });
}
function markReady(github, { id, number }) {
    return (0,_pull_mutations_js__WEBPACK_IMPORTED_MODULE_3__/* .mutatePull */ .a)(github, number, {
        what: `mark #${number} ready for review`,
        name: "MarkPullRequestReadyForReview",
        input: { pullRequestId: id },
        isDone: ({ isDraft }) => !isDraft,
    });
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

/***/ 5021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ trainAction)
});

// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var runtime_errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/train/apply/green-light.ts
var green_light = __webpack_require__(43123);
// EXTERNAL MODULE: ./src/train/decide/preflight.ts
var preflight = __webpack_require__(93496);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var runtime_clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/train/apply/meter.ts
var meter = __webpack_require__(12100);
// EXTERNAL MODULE: ./src/train/observe/bases.ts
var observe_bases = __webpack_require__(64387);
// EXTERNAL MODULE: ./src/train/loop/run.ts + 50 modules
var run = __webpack_require__(54637);
// EXTERNAL MODULE: ./src/train/loop/waking.ts
var waking = __webpack_require__(18030);
;// CONCATENATED MODULE: ./src/train/loop/lines.ts
// One run serves several branches, each with a train, a lock and a queue of its own. They share a clone and a token, so
// they wait side by side and take turns to work.








/** Wake-ups wait behind this run, so it looks for work on the other branches itself. */
const LOOK_EVERY = 2 * runtime_clock/* MINUTE */.pY;
/** For what a pull request does not show, such as a check that was run again. */
const SERVE_ANYWAY_EVERY = 20 * runtime_clock/* MINUTE */.pY;
const ENDS_NOTICED_WITHIN = 2 * runtime_clock/* SECOND */.Z2;
async function runTrains(services, target, options) {
    const { clock, log } = services;
    const { config } = options;
    const end = clock.now() + config.train.watch;
    const inTurn = (0,p_limit/* default */.A)(1);
    const meters = (0,meter/* metersFor */.q)(services);
    const going = new Set();
    const outcomes = [];
    const errors = [];
    let wantsSuccessor = false;
    const serve = async (base) => {
        going.add(base);
        const own = {
            ...options,
            config: { ...config, train: { ...config.train, watch: config.train.watch && Math.max(1, end - clock.now()) } },
            runsGuard: () => [...going][0] === base && options.runsGuard?.() === true,
            lease: undefined,
            inTurn,
            meters,
            handOver: () => Promise.resolve(void (wantsSuccessor = true)),
        };
        const info = (message) => {
            log.info(`${(0,runtime_text/* code */.aY)(base)}: ${message}`);
        };
        await (0,run/* runTrain */.M)({ ...services, log: { ...log, info } }, { ...target, base }, own).then((outcome) => outcomes.push(outcome), (error) => errors.push(error));
        going.delete(base);
    };
    const served = new Map();
    const trains = [];
    const serveNews = (busy) => {
        for (const [base, version] of busy) {
            const last = served.get(base);
            if (going.has(base) || (last?.version === version && clock.now() - last.at < SERVE_ANYWAY_EVERY))
                continue;
            served.set(base, { version, at: clock.now() });
            trains.push(serve(base));
        }
    };
    serveNews(await (0,observe_bases/* readBusyBases */.e)(services, target.bases));
    // Even a train that does not watch may stay, as for an outside check.
    const lastLook = config.train.watch > 0 ? end : end + runtime_clock/* HOUR */.dp;
    for (let look = clock.now() + LOOK_EVERY; going.size > 0 && look < lastLook && !options.dryRun;) {
        await clock.sleep(ENDS_NOTICED_WITHIN);
        if (clock.now() < look)
            continue;
        await inTurn(() => (0,observe_bases/* readBusyBases */.e)(services, target.bases)).then(serveNews, runtime_errors/* assertForeseen */.Ec);
        look = clock.now() + LOOK_EVERY;
    }
    await Promise.all(trains);
    if (wantsSuccessor)
        await (0,waking/* dispatchSuccessor */.pB)({ ...services, ...target }).catch((error) => errors.push(error));
    // What has landed must reach the outputs, whatever went wrong on another branch.
    return combined(target, outcomes, errors.map((0,runtime_errors/* ifForeseen */.Z$)(({ message }) => message)));
}
/** A branch can be served more than once in a run. What waits is as its last train left it. */
function combined({ base, bases = [] }, outcomes, faults = []) {
    const all = outcomes.map(({ result }) => result);
    const last = [...new Map(all.map((result) => [result.base, result])).values()];
    const hasLeft = ({ state }) => state === "merged" || state === "ejected";
    const problems = [...new Set([...all.flatMap((each) => each.problems), ...faults])];
    const shown = outcomes.filter(({ result }) => last.includes(result) || result.pulls.some(hasLeft));
    const idle = `The queues for ${(0,runtime_text/* codeSeries */.PF)(bases)} are empty.`;
    return {
        result: {
            base: last[0]?.base ?? base,
            bases: last.map((each) => each.base),
            merged: all.flatMap(({ merged }) => merged),
            ejected: all.flatMap(({ ejected }) => ejected),
            waiting: last.flatMap(({ waiting }) => waiting),
            pulls: all.flatMap((each) => each.pulls.filter((row) => hasLeft(row) || last.includes(each))),
            candidatesStarted: all.reduce((sum, each) => sum + each.candidatesStarted, 0),
            halt: last.flatMap(({ halt }) => halt ?? []).join("\n") || null,
            advice: [...new Set(last.flatMap(({ advice }) => advice))],
            next: last.flatMap(({ next }) => next),
            problems,
        },
        text: shown.map(({ text }) => text).join("\n\n") || idle,
        summary: shown.map(({ summary }) => summary).join("\n\n") || idle,
        failure: problems.join("\n") || undefined,
    };
}

// EXTERNAL MODULE: ./src/train/pausing.ts
var pausing = __webpack_require__(62567);
;// CONCATENATED MODULE: ./src/train/commands.ts















const outputs = {
    merged: "The pull requests that this run landed, as a JSON array of numbers.",
    ejected: "The pull requests that this run ejected, as a JSON array of numbers.",
    waiting: "The pull requests that are still in the queue, as a JSON array of numbers.",
};
const commands_run = (0,command/* defineCommand */.NB)({
    operation: "run",
    description: "Test the queued pull requests together, and land those that pass.",
    inputs: {
        base: pausing/* bases */.Fo,
        ...(0,fields/* overriding */.S5)(schema/* trainSettings */.iw),
        lease: (0,fields/* optional */.lq)(kinds/* text */.Qq, "A lease on the lock `conductor/<base>`. With none, or with several bases, each train takes its own."),
        wait: (0,fields/* withDefault */.IQ)(kinds/* duration */.p0, "5m", "How long to wait for another train on the same branch to leave."),
        "caller-run": (0,fields/* optional */.lq)(kinds/* identifier */.Cv, "The workflow run that woke the train, which first waits for it to end."),
        guard: (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "While watching, also run the guard now and then, if `autonomy` lets it enqueue."),
        ...(0,fields/* overriding */.S5)({ autonomy: schema/* guardSettings */.Br.autonomy }),
        "workflow-token": (0,fields/* fromRunner */.Bz)(kinds/* text */.Qq, "github.token", "The job's `GITHUB_TOKEN`, with which an App's train merges all but the last of a batch, so that deploys start once. An action finds it by itself."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs,
    async run(inputs, services) {
        const [target, config] = await Promise.all([(0,observe_bases/* readBases */.X)(services, inputs.base), services.config()]);
        const settings = (0,fields/* override */.$Z)(config.train, inputs);
        (0,preflight/* checkRepairHasCi */.g0)(settings);
        if (inputs["caller-run"])
            await (0,waking/* awaitCaller */.Mm)(services, inputs["caller-run"]);
        const options = {
            config: { ...config, train: settings, guard: (0,fields/* override */.$Z)(config.guard, { autonomy: inputs.autonomy }) },
            runsGuard: () => inputs.guard,
            dryRun: inputs["dry-run"],
            lease: inputs.lease,
            wait: inputs.wait,
            workflowToken: inputs["workflow-token"],
        };
        const { bases } = target;
        return bases ? runTrains(services, { ...target, bases }, options) : (0,run/* runTrain */.M)(services, target, options);
    },
});
const commands_status = (0,command/* defineCommand */.NB)({
    operation: "status",
    description: "Show the queue, and why each pull request waits.",
    inputs: { base: pausing/* bases */.Fo },
    outputs: { waiting: outputs.waiting },
    async run(inputs, services) {
        const target = await (0,observe_bases/* readBases */.X)(services, inputs.base);
        if (!target.bases)
            return (0,run/* lookAtTrain */.n)(services, target);
        const outcomes = [];
        for (const base of (await (0,observe_bases/* readBusyBases */.e)(services, target.bases)).keys())
            outcomes.push(await (0,run/* lookAtTrain */.n)(services, { ...target, base }));
        return combined(target, outcomes);
    },
});
const turnBackStatus = (0,command/* defineCommand */.NB)({
    operation: "turn-back",
    description: "Take back a green `signalbox/queue`. The post step does so if the train stopped before the merge.",
    inputs: {
        sha: (0,fields/* required */.mw)(kinds/* commitId */.xk, "The whole id of the commit that was made green."),
        pr: (0,fields/* required */.mw)(kinds/* identifier */.Cv, "The pull request that was to be merged. If it has been, nothing is changed."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: {},
    async run({ sha, pr, "dry-run": isDry }, { github }) {
        const pull = await (0,pulls/* readPull */.Es)(github, pr);
        // The train may have gone on, and said something newer.
        const hasLeft = pull?.head === sha && ["FAILURE", "ERROR"].includes(pull.queueStatus?.state ?? "");
        if (pull?.state === "MERGED" || hasLeft)
            return { result: { changed: false }, text: `#${pr} has left the queue.` };
        if (!isDry)
            await (0,green_light/* turnBack */.zd)(github, sha);
        return {
            result: { changed: true },
            text: `${(0,runtime_text/* code */.aY)(checks/* QUEUE_CONTEXT */.KW)} ${isDry ? "would be" : "is"} pending on ${(0,runtime_text/* code */.aY)(sha)}.`,
        };
    },
});
const wakeUp = (0,command/* defineCommand */.NB)({
    operation: "wake",
    description: "Start the train's workflow. If that fails it only warns, so that it cannot turn CI red.",
    inputs: {
        workflow: (0,fields/* withDefault */.IQ)(kinds/* workflowFile */.EY, "merge-train.yml", "The workflow that runs the train."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: {},
    async run({ workflow, "dry-run": isDry }, services) {
        if (isDry)
            return { result: { woken: false }, text: `Would dispatch ${(0,runtime_text/* code */.aY)(workflow)}.` };
        try {
            await (0,waking/* wake */.rH)(services, workflow);
            return { result: { woken: true }, text: `Dispatched ${(0,runtime_text/* code */.aY)(workflow)}.` };
        }
        catch (error) {
            (0,runtime_errors/* assertForeseen */.Ec)(error);
            services.log.warn(error.message);
            return { result: { woken: false }, text: "The train was not woken, and goes on at its next run." };
        }
    },
});
const trainAction = {
    name: "merge-train",
    subcommand: "train",
    description: "Test labelled pull requests together, and land only what passed.",
    commands: [commands_run, commands_status, pausing/* pause */.v7, pausing/* resume */.U, wakeUp, turnBackStatus],
    hasPostStep: true,
};


/***/ }),

/***/ 73476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ klona)
/* harmony export */ });
function klona(x) {
	if (typeof x !== 'object') return x;

	var k, tmp, str=Object.prototype.toString.call(x);

	if (str === '[object Object]') {
		if (x.constructor !== Object && typeof x.constructor === 'function') {
			tmp = new x.constructor();
			for (k in x) {
				if (x.hasOwnProperty(k) && tmp[k] !== x[k]) {
					tmp[k] = klona(x[k]);
				}
			}
		} else {
			tmp = {}; // null
			for (k in x) {
				if (k === '__proto__') {
					Object.defineProperty(tmp, k, {
						value: klona(x[k]),
						configurable: true,
						enumerable: true,
						writable: true,
					});
				} else {
					tmp[k] = klona(x[k]);
				}
			}
		}
		return tmp;
	}

	if (str === '[object Array]') {
		k = x.length;
		for (tmp=Array(k); k--;) {
			tmp[k] = klona(x[k]);
		}
		return tmp;
	}

	if (str === '[object Set]') {
		tmp = new Set;
		x.forEach(function (val) {
			tmp.add(klona(val));
		});
		return tmp;
	}

	if (str === '[object Map]') {
		tmp = new Map;
		x.forEach(function (val, key) {
			tmp.set(klona(key), klona(val));
		});
		return tmp;
	}

	if (str === '[object Date]') {
		return new Date(+x);
	}

	if (str === '[object RegExp]') {
		tmp = new RegExp(x.source, x.flags);
		tmp.lastIndex = x.lastIndex;
		return tmp;
	}

	if (str === '[object DataView]') {
		return new x.constructor( klona(x.buffer) );
	}

	if (str === '[object ArrayBuffer]') {
		return x.slice(0);
	}

	// ArrayBuffer.isView(x)
	// ~> `new` bcuz `Buffer.slice` => ref
	if (str.slice(-6) === 'Array]') {
		return new x.constructor(x);
	}

	return x;
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
