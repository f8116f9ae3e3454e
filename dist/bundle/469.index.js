export const id = 469;
export const ids = [469];
export const modules = {

/***/ 21235:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _publish_action_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20283);
/* harmony import */ var _runtime_action_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20051);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92573);
/* harmony import */ var _services_from_action_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94854);




await (0,_runtime_action_host_js__WEBPACK_IMPORTED_MODULE_1__/* .runAction */ .C)(_publish_action_js__WEBPACK_IMPORTED_MODULE_0__/* .worktreeAction */ .k, (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_2__/* .lazily */ .qy)(_services_from_action_js__WEBPACK_IMPORTED_MODULE_3__/* .fromAction */ .B));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 26871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  av: () => (/* binding */ salvage),
  x0: () => (/* binding */ salvageGate),
  Tb: () => (/* binding */ salvagePublish)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var liveness_owner = __webpack_require__(23610);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var runtime_clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/worktree/restore.ts
var restore = __webpack_require__(33295);
// EXTERNAL MODULE: ./src/worktree/stranded.ts
var stranded = __webpack_require__(84084);
// EXTERNAL MODULE: ./src/worktree/verb.ts
var verb = __webpack_require__(39208);
// EXTERNAL MODULE: ./src/publish/branch.ts
var branch = __webpack_require__(61571);
// EXTERNAL MODULE: ./src/publish/proposal.ts
var publish_proposal = __webpack_require__(40649);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/runtime/json.ts
var json = __webpack_require__(89972);
// EXTERNAL MODULE: ./src/worktree/creation.ts
var creation = __webpack_require__(29932);
// EXTERNAL MODULE: ./src/worktree/credential-files.ts
var credential_files = __webpack_require__(74470);
// EXTERNAL MODULE: ./src/worktree/rescue.ts + 1 modules
var worktree_rescue = __webpack_require__(37762);
// EXTERNAL MODULE: ./src/worktree/user-command.ts
var user_command = __webpack_require__(91870);
// EXTERNAL MODULE: ./src/publish/commit.ts
var commit = __webpack_require__(26662);
// EXTERNAL MODULE: ./src/publish/salvage-source.ts
var salvage_source = __webpack_require__(79438);
// EXTERNAL MODULE: ./src/publish/scratch.ts + 1 modules
var publish_scratch = __webpack_require__(2913);
;// CONCATENATED MODULE: ./src/publish/salvage-gate.ts
// Saves a stranded worktree, commits what is in it, and has the gate judge that commit.













const verdictSchema = schemas/* object */.Ikc({ tree: graphql/* sha */.hW, red: schemas/* object */.Ikc({ failure: schemas/* string */.YjP(), tail: schemas/* string */.YjP() }).optional() });
/** Encoded, since the runner drops a job's output if any of it looks like a secret. */
function spellVerdict(verdict) {
    return Buffer.from(JSON.stringify(verdict)).toString("base64url");
}
const verdictKind = (0,kinds/* scalar */.d_)("the output `verdict` of `salvage-gate`", (given) => {
    const { tree, red } = verdictSchema.safeParse((0,json/* parseJson */.q)(Buffer.from(given, "base64url").toString())).data ?? {};
    // Its words go into a pull request, where only the tail is fenced.
    return tree
        ? { tree, red: red && { failure: "Its command failed.", tail: `${red.failure}\n${red.tail}` } }
        : undefined;
});
function treeOf({ git }, commit) {
    return git.line(["rev-parse", `${commit}^{tree}`]);
}
/** The job that publishes runs no hook, so they are asked here. */
async function verdictOn(repo, { head, work, record }) {
    const { verify } = repo.config.worktree;
    const ran = await (0,publish_scratch/* inScratch */.QZ)(repo, work, `salvage-${record.task}`, async (scratch) => {
        const verified = verify ? await (0,publish_scratch/* verifyIn */.l5)(repo, scratch, work, verify) : undefined;
        if (verified?.failure)
            return verified;
        const veto = await (0,commit/* rehearseHooks */.cL)(repo, scratch, { head, work, branch: record.branch });
        return { failure: veto && (await repo.masker.mask(veto.why)), tail: "" };
    });
    return {
        tree: await treeOf(repo, work),
        red: ran.failure ? { failure: ran.failure, tail: ran.tail } : undefined,
    };
}
/** With a `verdict`, no command is run. */
async function judge(repo, tree, cancelled, verdict) {
    const { "fix-up": fixUp, verify } = verdict ? {} : repo.config.worktree;
    const { id: rescue } = await (0,worktree_rescue/* saveRescue */.jx)(repo, tree);
    const { task, restoredFrom } = tree.record;
    const failed = async (run) => {
        cancelled.throwIfAborted();
        const ran = await run();
        cancelled.throwIfAborted();
        return ran?.failure ? ran : undefined;
    };
    let red;
    if (fixUp)
        red = await failed(async () => (await setUp(repo, tree)) ?? (0,user_command/* runUserCommand */.w)(repo, fixUp, tree.path));
    // A worktree was checked before the task was claimed, but a rescue could not be, and the fix-up may have changed it.
    if (fixUp ?? restoredFrom)
        await (0,salvage_source/* requireSalvageable */.zn)(repo, tree);
    await (0,credential_files/* unstageCredentialFiles */.e6)(repo, tree);
    cancelled.throwIfAborted();
    const message = `Salvage the work on task ${task}\n\n${(0,salvage_source/* trailerFor */.zU)(restoredFrom ?? rescue)}\n`;
    const head = await (0,branch/* committedHead */.xL)(repo, tree, { text: message, isStock: true });
    if (verify)
        red ??= await failed(() => (0,publish_scratch/* verifyCommit */.zx)(repo, head, verify, `salvage-${task}`));
    if (!red?.failure)
        return { head, rescue, red: verdict?.red };
    return { head, rescue, red: { failure: red.failure, tail: red.tail } };
}
/** The stranded work may be what breaks the set-up, and that must not keep `force` from publishing it. */
async function setUp(repo, tree) {
    // The last thing that a failed set-up logs is its output.
    let tail = "";
    try {
        await (0,creation/* makeReady */.wE)({ ...repo, log: { ...repo.log, info: (line) => (tail = line) } }, tree);
        return undefined;
    }
    catch (error) {
        if (!(error instanceof errors/* SignalboxError */.kX) || error instanceof errors/* UsageError */.eb)
            throw error;
        return { failure: error.why, tail };
    }
}

// EXTERNAL MODULE: ./src/claims/states.ts
var claims_states = __webpack_require__(11843);
// EXTERNAL MODULE: ./src/github/labels.ts
var labels = __webpack_require__(17448);
// EXTERNAL MODULE: ./src/github/proposals.ts
var proposals = __webpack_require__(8264);
;// CONCATENATED MODULE: ./src/publish/salvage-publication.ts
// Takes a judged commit to a pull request and its issue, and takes that back if the salvage is cancelled.







const [START, END] = ["<!-- signalbox:salvage -->", "<!-- /signalbox:salvage -->"];
const REPORT = new RegExp(`${START}[^]*?${END}`, "g");
async function publish(repo, tree, judged, { tip, title, cancelled, notes }) {
    const { config } = repo;
    const { github } = await repo.hosted();
    const { head, red } = judged;
    const noting = (what) => (error) => {
        (0,errors/* assertForeseen */.Ec)(error);
        notes.push(`${what} ${error.message}`);
        return undefined;
    };
    // The fix-up may have changed the work, and the gate may have taken half an hour, so these are checked again.
    await (0,branch/* checkWork */.Ig)(repo, tree, tip, head);
    const existing = await (0,publish_proposal/* findOrMakeRoom */.C7)(repo, tree);
    const expected = await (0,branch/* expectedTip */.a$)(repo, tree, head);
    cancelled.throwIfAborted();
    // Before the push, so that the red commit is never part of a pull request that could merge.
    if (red && existing && !existing.isDraft) {
        await (0,proposals/* convertToDraft */.Yz)(github, existing).catch(noting(`Making #${existing.number} a draft failed.`));
        const [hold] = config.labels.hold;
        if ((await (0,proposals/* readProposal */.Vv)(github, existing.number)).isDraft) {
            notes.push(`#${existing.number} was made a draft.`);
        }
        else if (hold) {
            await (0,labels/* addLabel */.Y_)(github, "pull", existing.number, hold);
            notes.push(`It has the label ${(0,runtime_text/* code */.aY)(hold)} instead.`);
        }
        cancelled.throwIfAborted();
    }
    const pushed = await (0,branch/* pushBranch */.TV)(repo, tree, head, expected);
    notes.push(`${(0,runtime_text/* code */.aY)(tree.record.branch)} is at ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(pushed))} on \`origin\`.`);
    cancelled.throwIfAborted();
    const report = reportOn(judged, config.worktree.verify);
    const draft = red !== undefined || config.guard.autonomy === "draft";
    const body = withReport(existing?.body ?? "", report);
    const proposed = await (0,publish_proposal/* propose */.BM)(repo, tree, existing, { title, body, draft });
    // One that somebody else opened in the same moment is found and not made, and lacks our report.
    const isNew = !existing && proposed.body.includes(report);
    let move;
    try {
        const proposal = await (0,proposals/* readProposal */.Vv)(github, proposed.number);
        cancelled.throwIfAborted();
        const [issue, state] = [(0,publish_proposal/* issueOf */.v1)(tree), red ? "needs-review" : "has-pr"];
        if (issue) {
            const states = new claims_states/* IssueStates */.Qk(github, config.labels);
            move = await states.move(issue, state).catch(noting("The issue's labels were not brought up to date."));
        }
        cancelled.throwIfAborted();
        return { proposal, isNew, head: pushed, state: move && state };
    }
    catch (error) {
        if (cancelled.aborted && isNew) {
            const { number } = proposed;
            const closed = await (0,proposals/* editProposal */.fo)(github, number, { state: "closed" }).catch(noting(`Close #${number} by hand.`));
            if (closed)
                notes.push(`#${number}, which had just been opened, was closed.`);
            await move?.undo().catch(noting("The issue's labels were not put back."));
        }
        throw error;
    }
}
function reportOn({ head, red }, verify) {
    const verdict = red
        ? `**The gate is red, and this was published by force.** ${red.failure}`
        : verify
            ? "The gate passed."
            : "No gate is configured, so nothing was checked.";
    const text = `Salvaged at ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(head))}, after its worker had stopped. The work may be unfinished.`;
    return [START, text, verdict, ...(red?.tail ? [(0,runtime_text/* fenced */.OF)(red.tail)] : []), END].join("\n\n");
}
/** It goes above what others wrote, where an unclosed fence of theirs cannot turn ours inside out. */
function withReport(body, report) {
    const [, closing = "", rest = ""] = /^(Closes #\d+(?=\r?\n|$))?([^]*)$/.exec(body.replace(REPORT, "").trim()) ?? [];
    return [closing, report, rest.replace(/^[\r\n]+/, "")].filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./src/publish/salvage.ts
// Publishes work that its worker left behind, with no agent involved.

















const { link: links, setup, verify, "fix-up": fixUp } = schema/* worktreeSettings */.PH;
const inputs = {
    task: verb/* task */._W,
    rescue: (0,fields/* optional */.lq)(kinds/* text */.Qq, "A rescue to publish, by its id or its branch."),
    title: (0,fields/* optional */.lq)(kinds/* text */.Qq, "The pull request's title. Default: the subject of its first commit."),
    ...(0,fields/* overriding */.S5)({ link: links, setup, "fix-up": fixUp, verify }),
    force: (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "If the gate is red, publish a draft that carries its output."),
    "dry-run": command/* dryRun */.PA,
};
const salvage = (0,verb/* defineVerb */.PS)({
    operation: "salvage",
    description: "Publish a stranded worktree or a rescue as a pull request, if the gate passes.",
    inputs,
    isOnline: true,
    run: (given, repo, self) => runSalvage(given, repo, self),
});
const salvageGate = (0,verb/* defineVerb */.PS)({
    operation: "salvage-gate",
    description: "Only run the gate on a rescue, for `salvage-publish` in another job. A read-only token is enough.",
    inputs: { task: verb/* task */._W, rescue: inputs.rescue, ...(0,fields/* overriding */.S5)({ setup, verify }) },
    outputs: { verdict: "What `salvage-publish` needs, whether the gate is green or red." },
    isOnline: true,
    async run(given, repo, self) {
        const source = await examine(repo, given, self);
        if (source.tree)
            throw new errors/* RefusalError */.XQ(`${source.name} is a worktree.`, "Use `salvage`, or give `rescue`.");
        const verdict = await verdictOn(repo, source);
        const isGreen = repo.config.worktree.verify ? "The gate passed." : "No gate is configured.";
        return {
            outcome: verdict.red ? "gate-red" : "gate-green",
            said: verdict.red?.failure ?? isGreen,
            next: "Give `verdict` to `salvage-publish`.",
            details: { verdict: spellVerdict(verdict) },
            tail: verdict.red?.tail,
        };
    },
});
const salvagePublish = (0,verb/* defineVerb */.PS)({
    operation: "salvage-publish",
    description: "Salvage a rescue that `salvage-gate` has judged, running no command.",
    inputs: {
        ...{ task: verb/* task */._W, rescue: inputs.rescue, title: inputs.title, force: inputs.force, "dry-run": command/* dryRun */.PA },
        verdict: (0,fields/* required */.mw)(verdictKind, "What `salvage-gate` gave."),
    },
    isOnline: true,
    run: (given, repo, self) => runSalvage(given, { ...repo, runsNoHooks: true }, self, given.verdict),
});
async function runSalvage(given, repo, self, verdict) {
    const cancelled = repo.heedCancellation();
    const notes = [];
    try {
        const source = await examine(repo, given, self);
        cancelled.throwIfAborted();
        if (verdict && verdict.tree !== (await treeOf(repo, source.work))) {
            throw new errors/* RefusalError */.XQ(`The verdict is not on ${source.name} as it is now.`, "Run the gate again.");
        }
        if (given["dry-run"])
            return planned(source, verdict);
        return await reserving(repo, source, self, async (salvager) => {
            cancelled.throwIfAborted();
            const tree = source.tree ?? (await (0,restore/* restoreRescue */.yK)(repo, source.rescue, salvager));
            const judged = await judge(repo, tree, cancelled, verdict).catch(asFault);
            notes.push(`The work as it was found is kept as the rescue ${(0,runtime_text/* code */.aY)(judged.rescue)}.`);
            if (source.rescue?.isPartial)
                notes.push("Some of the work was withheld from the rescue, and is missing here.");
            if (judged.red && !given.force)
                return gateRed(tree, judged, notes);
            const publication = await publish(repo, tree, judged, {
                tip: source.tip,
                title: given.title,
                cancelled,
                notes,
            }).catch(asFault);
            return published(tree, judged, publication, notes);
        });
    }
    catch (error) {
        // Ctrl-C also reaches the git that is running, so the cancellation may arrive as git's failure.
        if (!cancelled.aborted || !(error === cancelled.reason || error instanceof errors/* SignalboxError */.kX))
            throw error;
        return {
            outcome: "cancelled",
            said: ["The salvage was cancelled. No work was lost.", ...notes].join(" "),
            next: "Run this again to publish it.",
            isFailure: true,
        };
    }
}
/** Every reason to refuse is looked for here, before anything is changed. */
async function examine(repo, given, self) {
    const { git, config, origin, defaultBranch } = repo;
    if (!repo.mayPush) {
        throw new errors/* RefusalError */.XQ(origin ? `Nothing is pushed at the autonomy level ${(0,runtime_text/* code */.aY)(config.guard.autonomy)}.` : "There is no `origin`.", "Take the work over with `signalbox rebind` or `signalbox restore`, and land it here.");
    }
    const source = await (0,salvage_source/* chooseSource */.LV)(repo, given, self);
    const { name, record, tree, rescue, tip, head, work } = source;
    if ([record.base, defaultBranch].includes(record.branch)) {
        throw new errors/* RefusalError */.XQ(`Publishing ${name} would push straight to ${(0,runtime_text/* code */.aY)(record.branch)}.`, "Restore it with `signalbox restore`, and move the work to a branch of its own.");
    }
    if (tree)
        await (0,salvage_source/* requireSalvageable */.zn)(repo, tree);
    await (0,branch/* checkWork */.Ig)(repo, { git, record }, tip, work);
    await (0,branch/* expectedTip */.a$)(repo, { git, record }, head);
    const existing = await (0,publish_proposal/* findOrMakeRoom */.C7)(repo, source);
    // A rescue whose own branch is taken gets another, which must not be a way round its owner's cap.
    if (!existing && rescue?.branch && rescue.branch !== record.branch) {
        await (0,publish_proposal/* findOrMakeRoom */.C7)(repo, { record: { ...record, branch: rescue.branch } });
    }
    return source;
}
/** The claim is this process's own, so it stops holding the moment that we are killed. */
async function reserving(repo, { record: { task, branch } }, self, work) {
    const { env, clock, config, log } = repo;
    const claims = await repo.claims();
    const [id, owner] = [(0,external_node_crypto_.randomUUID)(), { ...(0,liveness_owner/* currentOwner */.Hf)(env, process.pid), name: self.name }];
    const expiresAt = clock.now() + 4 * config.worktree["command-timeout"] + runtime_clock/* HOUR */.dp;
    const left = await (0,stranded/* takingOver */.Bf)(repo, task, async () => {
        const found = await (0,stranded/* requireStranded */.Lx)(repo, task, self);
        const rival = await claims.take({ task, id, purpose: "salvage", owner, branch, expiresAt }, found && [found.id]);
        if (rival)
            throw (0,stranded/* claimedError */.qS)(rival);
        return found;
    });
    let ending;
    try {
        return (ending = await work(owner));
    }
    finally {
        // Until the work is published, the dead worker's claim is what says that the task needs attention.
        const isOwed = left?.purpose === "work" && ending?.outcome !== "published";
        await (isOwed ? claims.take(left, [id]) : claims.release(id)).catch((error) => {
            (0,errors/* assertForeseen */.Ec)(error);
            log.warn(`The claim was not released, and ends with this process. ${error.why}`);
        });
    }
}
/** `refused` promises that nothing was changed, which no longer holds once the worktree has been committed. */
function asFault(error) {
    throw error instanceof errors/* RefusalError */.XQ ? new errors/* SignalboxError */.kX(error.why, error.fix) : error;
}
function planned({ name, tree, record }, verdict) {
    const steps = verdict ? `Would commit ${name},` : `Would save ${name}, commit it, run the fix-up and the gate,`;
    return {
        outcome: "dry-run",
        said: `${steps} and publish ${(0,runtime_text/* code */.aY)(record.branch)}${verdict?.red ? " if forced, since the gate is red" : ""}.`,
        next: "Run this again with `dry-run` off.",
        tree,
        details: { task: record.task, branch: record.branch },
    };
}
function gateRed(tree, { head, rescue, red }, notes) {
    return {
        outcome: "gate-red",
        said: [red?.failure, "Nothing was published.", ...notes].join(" "),
        next: `Fix it in ${(0,runtime_text/* code */.aY)(tree.path)} and run this again, or publish it as a draft with \`--force\`.`,
        tree,
        details: { head, rescue },
        tail: red?.tail,
        isFailure: true,
    };
}
function published(tree, judged, publication, notes) {
    const { rescue, red } = judged;
    const { proposal, isNew, head, state = null } = publication;
    const what = `${isNew ? "Opened" : "Updated"} ${(0,runtime_text/* link */.nf)(`#${proposal.number}`, proposal.url)}`;
    const said = [`${what}, which is ${proposal.isDraft ? "a" : "not a"} draft.`, red?.failure, ...notes];
    return {
        outcome: "published",
        said: said.filter(Boolean).join(" "),
        next: `${red ? "Fix what the gate found" : "Check that the work is finished"}${proposal.isDraft ? ", and mark it ready for review" : ""}.`,
        tree,
        details: { head, rescue, url: proposal.url, draft: proposal.isDraft, forced: red !== undefined, state },
        tail: red?.tail,
    };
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


/***/ })

};
