export const id = 540;
export const ids = [540];
export const modules = {

/***/ 93540:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _drain_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76243);
/* harmony import */ var _runtime_action_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20051);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92573);
/* harmony import */ var _services_from_action_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94854);




await (0,_runtime_action_host_js__WEBPACK_IMPORTED_MODULE_1__/* .runAction */ .C)(_drain_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .drainAction */ .J, (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_2__/* .lazily */ .qy)(_services_from_action_js__WEBPACK_IMPORTED_MODULE_3__/* .fromAction */ .B));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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


/***/ })

};
