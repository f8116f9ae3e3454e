export const id = 234;
export const ids = [234];
export const modules = {

/***/ 53180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ Claims),
/* harmony export */   Z: () => (/* binding */ describeTaskClaim)
/* harmony export */ });
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23610);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11170);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95369);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76856);





/** A claim that nobody released is dropped this long after it has expired. */
const KEPT_AFTER_EXPIRY = 30 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_;
class Claims {
    store;
    clock;
    livenessOf;
    constructor(store, clock, livenessOf) {
        this.store = store;
        this.clock = clock;
        this.livenessOf = livenessOf;
    }
    /** All that are stored, including those that no longer hold. */
    async read() {
        return (await this.store.read(_document_js__WEBPACK_IMPORTED_MODULE_3__/* .BOARD */ .r)).claims;
    }
    async holds({ owner, expiresAt }) {
        const liveness = await this.livenessOf(owner);
        return liveness === "live" || (liveness === "unknown" && expiresAt > this.clock.now());
    }
    /** Takes or renews the claim, or else returns the one in the way. Claims with the ids in `replacing` give way. */
    async take(claim, replacing = []) {
        const givesWay = new Set([claim.id, ...replacing]);
        for (;;) {
            const rivalIn = (claims) => claims.find(({ task, id }) => task === claim.task && !givesWay.has(id));
            const stays = ({ task, expiresAt }) => task !== claim.task && expiresAt + KEPT_AFTER_EXPIRY > this.clock.now();
            const { claims } = await this.store.update(_document_js__WEBPACK_IMPORTED_MODULE_3__/* .BOARD */ .r, (current) => rivalIn(current.claims) ? current : { ...current, claims: [...current.claims.filter(stays), claim] });
            const rival = rivalIn(claims);
            if (!rival || (await this.holds(rival)))
                return rival;
            givesWay.add(rival.id);
        }
    }
    /** Nobody else's claim on the task is touched. */
    async release(...ids) {
        await this.store.update(_document_js__WEBPACK_IMPORTED_MODULE_3__/* .BOARD */ .r, (board) => (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutClaims */ .g)(board, ids));
    }
}
function describeTaskClaim({ task, purpose, owner, expiresAt }) {
    const doing = purpose === "salvage" ? "salvaging" : "working on";
    return `${(0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .describeOwner */ .$S)(owner)} is ${doing} the task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(task)}, with a claim until ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTime */ .fU)(expiresAt)}`;
}


/***/ }),

/***/ 76856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ withoutClaims),
/* harmony export */   r: () => (/* binding */ BOARD)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31164);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23610);
/* harmony import */ var _store_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19388);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11843);
// Who is working on which task, and what the drain remembers. One document holds it all, so claiming an issue,
// counting the workers and keeping to the caps are one atomic step.




const claimSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    task: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Unique to one taking. Workers may share a login, and even a name. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    purpose: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["work", "salvage"]),
    owner: _liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerSchema */ .$K,
    branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Counts only while it cannot be told whether the owner is alive. */
    expiresAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
/** One worker's turn at an issue. It takes up a worker's place until it is settled. */
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    claim: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** `launching` is written before the dispatch, so after a crash it means that a worker may exist. */
    phase: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["claimed", "launching", "launched"]),
    via: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["workflow", "matrix", "command"]),
    /** When it entered its phase. */
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    launcher: _liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerSchema */ .$K,
    /** `lastRun` is the workflow's newest before the dispatch. */
    dispatch: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ workflow: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), lastRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).optional(),
    /** The run or process that does the work, once that is known. */
    worker: _liveness_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerSchema */ .$K.optional(),
    /** The one job of that run which has started the task. */
    boundTo: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Why a person must say what has become of the worker. */
    parked: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    adapter: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    zones: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** Of the title and body that were trusted. */
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    heal: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        evidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        /** The drain reads them, so that the agent's job needs no access to Actions. */
        logs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ job: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).optional(),
    })
        .optional(),
});
const taskSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    job: jobSchema.optional(),
    failedLaunches: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    failedWorkers: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    heals: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    lastError: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** When the last worker began whose work was published. It was shown what people had said by then. */
    answeredUpTo: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** The rescue that the next worker starts from. */
    rescue: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** In dollars, as its workers have reported. */
    spent: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** Its last worker was stopped by its provider. */
    isPutOff: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    notBefore: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    pr: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    finishedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** The `ready` event that these counts belong to: the one that it was taken on, or the drain's own since. */
    labelling: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** When someone with write access made it ready. The drain's own label vouches for nothing. */
    vouchedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** What the issue has yet to be shown. */
    owed: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_states_js__WEBPACK_IMPORTED_MODULE_2__/* .STATES */ .xj), comment: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }).optional(),
    /** The last state that it was shown. */
    shown: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_states_js__WEBPACK_IMPORTED_MODULE_2__/* .STATES */ .xj).optional(),
});
const boardSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    claims: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(claimSchema),
    tasks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(taskSchema),
    /** The times of the last day's launches. */
    launches: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    /** What the workers that ended in the last day have cost. */
    spending: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), dollars: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() })).optional(),
    /** The model tiers that wait for their provider. */
    pauses: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ model: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), until: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() })).optional(),
    breaker: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        /** A sentence for each failure in a row. */
        workers: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        ejections: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        /** The time of the last of the train's departures that was counted. */
        countedUpTo: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        /** Why it is open, if it is. */
        open: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    }),
    /** The red tip for which an issue was opened, or was about to be. */
    alarm: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tip: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional() }).optional(),
});
const BOARD = {
    ref: (0,_store_document_js__WEBPACK_IMPORTED_MODULE_1__/* .refOf */ .H8)("claims"),
    format: 1,
    schema: boardSchema,
    empty: { claims: [], tasks: [], launches: [], breaker: { workers: [], ejections: [], countedUpTo: 0 } },
};
function withoutClaims(board, ids) {
    return { ...board, claims: board.claims.filter(({ id }) => !ids.includes(id)) };
}


/***/ }),

/***/ 11843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ mayMove),
/* harmony export */   Qk: () => (/* binding */ IssueStates),
/* harmony export */   xj: () => (/* binding */ STATES)
/* harmony export */ });
/* harmony import */ var _github_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17448);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);



const STATES = [
    "ready",
    "in-progress",
    "has-pr",
    "needs-review",
    "agent-failed",
    "agent-skip",
    "stealable",
];
/** Work can turn up, and a person can opt out, at any time. But only `ready` ends an opt-out. */
const ALWAYS = ["has-pr", "needs-review", "agent-skip", "ready"];
const MOVES = {
    ready: [...ALWAYS, "in-progress", "agent-failed"],
    "in-progress": STATES,
    "has-pr": [...ALWAYS, "in-progress"],
    "needs-review": [...ALWAYS, "in-progress"],
    "agent-failed": [...ALWAYS, "stealable"],
    stealable: [...ALWAYS, "in-progress"],
    "agent-skip": ["ready"],
};
/** An issue in several states, after an interrupted move or an edit by hand, may go where each of them allows. */
function mayMove(from, to) {
    // A `ready` that a claim failed to take off must not keep its job from ending.
    const binding = from.includes("in-progress") ? from.filter((state) => state !== "ready") : from;
    return binding.every((state) => state === to || MOVES[state].includes(to));
}
class IssueStates {
    github;
    names;
    constructor(github, names) {
        this.github = github;
        this.names = names;
    }
    /** GitHub ignores case in a label's name. */
    async read(issue) {
        const labels = (await (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .readIssueLabels */ .Jd)(this.github, issue)).map((name) => name.toLowerCase());
        return STATES.filter((state) => labels.includes(this.names[state].toLowerCase()));
    }
    /**
     * Leaves the issue in that state alone, and returns a way to take the move back. A read can lag behind a move to
     * `latest` that was just made, so with that given, both labels are written whatever the read shows.
     */
    async move(issue, to, latest) {
        const from = await this.read(issue);
        if (!mayMove(from, to)) {
            const allowed = STATES.filter((state) => !from.includes(state) && mayMove(from, state));
            const spell = (states, conjunction) => (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(states.map((state) => this.names[state]), conjunction);
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusalError */ .XQ(`#${issue} is ${spell(from)}, so it cannot become ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(this.names[to])}.`, `Move it to ${spell(allowed.length > 0 ? allowed : ["ready"], "or")} first.`);
        }
        const left = latest ? [...new Set([...from, latest])].filter((state) => state !== to) : from;
        await this.#change(issue, left, [to]);
        return { undo: () => this.#change(issue, [to], from) };
    }
    /** Adding comes first, so that an interruption never leaves the issue with no state. */
    async #change(issue, from, to) {
        for (const state of to)
            if (!from.includes(state))
                await (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .addLabel */ .Y_)(this.github, "issue", issue, this.names[state]);
        for (const state of from)
            if (!to.includes(state))
                await (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .removeLabel */ .tA)(this.github, "issue", issue, this.names[state]);
    }
}


/***/ }),

/***/ 58106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Checkout),
/* harmony export */   t: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19842);
/* harmony import */ var _runtime_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(329);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _private_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97188);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45189);
/* harmony import */ var _ref_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84143);
// A repository of the user's, or one of its worktrees. Their configuration and credentials apply, but no hooks unless asked.








const LACKING = /^fatal: could not fetch (\w+) from promisor remote$/m;
/** While a peer adds or removes a worktree, git fails in whatever reads them all, such as a fetch or the check of a bundle. */
const HALF_MADE = /^fatal: (bad object worktrees\/.+\/HEAD$|failed to read .*worktrees\/.+\/commondir)/m;
const WAITS_FOR_PEER = [50, 100, 200, 400, 800];
const QUIET = [
    ["core.fsmonitor", "false"],
    ["core.ignoreStat", "false"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
];
class Checkout {
    path;
    gitDir;
    supply;
    #env;
    /** With `gitDir`, git cannot wander up to an enclosing repository if this one has lost its `.git` file. */
    constructor(path, env, gitDir, 
    /** Downloads an object that a partial clone lacks, and says whether it could. Git has no token to do that with. */
    supply) {
        this.path = path;
        this.gitDir = gitDir;
        this.supply = supply;
        // Looking must change nothing: a refreshed index would make an idle worktree look busy.
        this.#env = { ...(0,_runtime_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .inheritedEnv */ .C2)(env), GIT_OPTIONAL_LOCKS: "0", GIT_EDITOR: "true", GIT_MERGE_AUTOEDIT: "no" };
    }
    /** Another worktree of this repository. */
    at(path, gitDir) {
        return new Checkout(path, this.#env, gitDir, this.supply);
    }
    async attempt(args, options = {}) {
        const supplied = new Set();
        const waits = options.once ? [] : [...WAITS_FOR_PEER];
        for (;;) {
            const result = await this.#attemptOnce(args, options);
            const wait = result.status !== 0 && HALF_MADE.test(result.stderr) && waits.shift();
            if (wait) {
                await _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .systemClock */ .ml.sleep(wait);
                continue;
            }
            const lacking = result.status !== 0 && !options.once && LACKING.exec(result.stderr)?.[1];
            if (!lacking || supplied.has(lacking) || !(await this.supply?.(lacking)))
                return result;
            supplied.add(lacking);
        }
    }
    #attemptOnce(args, { input, config = [], env, hooks, limit }) {
        const place = this.gitDir ? [`--git-dir=${this.gitDir}`, `--work-tree=${this.path}`] : [];
        const settings = [...QUIET, ...(hooks ? [] : [["core.hooksPath", node_os__WEBPACK_IMPORTED_MODULE_0__.devNull]]), ...config];
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)({
            cwd: this.path,
            args: [...place, ...args],
            input,
            config: settings,
            ...(limit !== undefined && { limit }),
            env: { ...this.#env, ...env },
        });
    }
    /** The output of a command that must succeed. */
    async run(args, options) {
        const result = await this.attempt(args, options);
        if (result.status !== 0)
            throw gitFailure(args, result);
        return result.stdout;
    }
    /** The same, as it came. */
    async bytes(args, options) {
        const result = await this.attempt(args, options);
        if (result.status !== 0)
            throw gitFailure(args, result);
        return result.bytes;
    }
    async line(args, options) {
        return (await this.run(args, options)).trim();
    }
    /** The items of a command's output, which `-z` among the arguments ends with a zero byte and not a line break. */
    async list(args, options) {
        return (await this.run(args, options)).split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
    }
    /** The answer to a question for which git's exit status 1 means "there is none". */
    async ask(args) {
        const result = await this.attempt(args);
        if (result.status > 1)
            throw gitFailure(args, result);
        return result.status === 0 ? result.stdout.trim() : undefined;
    }
    /** The settings whose keys match, in the order in which git reads them. */
    async settings(pattern) {
        const found = await this.ask(["config", "-z", "--show-scope", "--show-origin", "--get-regexp", pattern]);
        return [...(found ?? "").matchAll(/(\w+)\0[^:]*:([^\0]*)\0([^\n\0]+)\n?([^\0]*)\0/g)].map(([, scope, file = "", key = "", value = ""]) => ({
            key,
            value,
            file,
            isOwn: scope === "local" || scope === "worktree",
        }));
    }
    commitOf(revision) {
        return this.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
    }
    async contains(whole, part) {
        return (await this.ask(["merge-base", "--is-ancestor", part, whole])) !== undefined;
    }
    /** For a command that makes commits. They are the user's if git knows who that is, and otherwise Signalbox's. */
    async asAuthor() {
        const asked = ["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"].map((name) => this.attempt(["var", name], { config: [["user.useConfigOnly", "true"]] }));
        return (await Promise.all(asked)).every(({ status }) => status === 0) ? {} : { env: _process_js__WEBPACK_IMPORTED_MODULE_4__/* .IDENTITY */ .zK };
    }
    /** The store's primitive on this repository's own refs. */
    refFiles() {
        return new _ref_files_js__WEBPACK_IMPORTED_MODULE_5__/* .GitRefFiles */ .X({
            run: (args, options) => this.run(args, { ...options, env: _process_js__WEBPACK_IMPORTED_MODULE_4__/* .IDENTITY */ .zK }),
            refresh: () => Promise.resolve(),
            update: async ({ ref, to = "", expected = "" }) => {
                const args = ["update-ref", ref, to, expected];
                const result = await this.attempt(args);
                if (result.status !== 0 && !result.stderr.includes("cannot lock ref"))
                    throw gitFailure(args, result);
                return { kind: result.status === 0 ? "pushed" : "stale" };
            },
        });
    }
}
function gitFailure([command = ""], { stderr, stdout }) {
    return new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SignalboxError */ .kX(`git ${command} failed: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)((0,_private_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(stderr || stdout))}.`);
}


/***/ }),

/***/ 48735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ filtersOf),
/* harmony export */   GI: () => (/* binding */ requireCleaned),
/* harmony export */   Hs: () => (/* binding */ requireFilters),
/* harmony export */   pP: () => (/* binding */ requireFiltered)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
/* harmony import */ var _lfs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68299);
// Clean filters, such as git-crypt's. Git stores a file as it is on disk if its filter is not set up, or fails.



/** By path, the filter that the attributes name. */
async function filtersOf(git, paths) {
    const input = paths.map((path) => `${path}\0`).join("");
    // Otherwise git passes over the attributes in folders that a sparse checkout leaves out.
    const config = [["core.sparseCheckout", "false"]];
    const answers = input && (await git.run(["check-attr", "-z", "--stdin", "filter"], { input, config }));
    const named = [...answers.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)].map(([, path = "", name = ""]) => [path, name]);
    return new Map(named.filter(([, name]) => !["", "unspecified", "unset", "set"].includes(name)));
}
/** Refuses if one of these files has a filter that is not set up. Gives the settings under which none may fail either. */
async function requireFilters(git, paths) {
    const filters = await filtersOf(git, paths);
    const names = [...new Set(filters.values())];
    const commands = new Map(names.length > 0 ? (await git.settings("^filter\\.")).map(({ key, value }) => [key, value]) : []);
    const missing = names.find((name) => !commands.get(`filter.${name}.clean`) && !commands.get(`filter.${name}.process`));
    if (missing !== undefined) {
        const files = [...filters.keys()].filter((path) => filters.get(path) === missing);
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(files)} must pass the filter ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(missing)}, which is not set up here.`, "Set it up in the main checkout, as `git lfs install` or `git-crypt unlock` does, and run this again.");
    }
    return names.map((name) => [`filter.${name}.required`, "true"]);
}
/** Refuses if a commit of `head` that `known` lacks holds a file that has not been through its filter. */
async function requireFiltered(git, head, known = "--remotes=origin") {
    const log = ["log", "--format=", "--raw", "-z", "--no-abbrev", "--no-renames", "--root", "--diff-merges=combined"];
    const changes = await git.run([...log, "--no-show-signature", head, "--not", known, "--"]);
    const written = [...changes.matchAll(/:(?:\d+ )+100\d+ (?:\w{40,} )+(\w{40,}) [A-Z]+\0([^\0]+)\0/g)].map(([, blob = "", path = ""]) => ({ blob, path }));
    const filters = await filtersOf(git, written.map(({ path }) => path));
    if (filters.size === 0)
        return;
    // What was only moved is as public as it was.
    const unknown = ["rev-list", "--objects", "--no-object-names", "--missing=allow-promisor", head, "--not", known];
    const fresh = new Set(await git.list(unknown));
    const filtered = written.filter(({ blob, path }) => filters.has(path) && fresh.has(blob));
    await requireCleaned(git, filtered);
}
/** The same for blobs, each of which has a filter. */
async function requireCleaned(git, filtered) {
    const pointers = await (0,_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pointersAmong */ .V6)(git, filtered.map(({ blob }) => blob));
    const doubtful = filtered.filter(({ blob }) => !pointers.has(blob));
    const config = await requireFilters(git, doubtful.map(({ path }) => path));
    for (const { blob, path } of doubtful) {
        if (!(await isRaw(git, blob, path, config)))
            continue;
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusalError */ .XQ(`Git has ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} as it was on disk, and not as its filter stores it.`, "Make the commits again: `git reset --soft` to where they start, `git add --renormalize .`, and commit.");
    }
}
/** Some filters leave alone what they have cleaned. Others, like git-crypt, do not, but undo it on the way out. */
async function isRaw(git, blob, path, config) {
    const bytesOf = async (id) => (await git.attempt(["cat-file", "blob", id])).bytes;
    const clean = (input) => git.line(["hash-object", "-w", "--stdin", `--path=${path}`], { input, config });
    const smudge = async (id) => {
        const { status, bytes } = await git.attempt(["cat-file", "--filters", `--path=${path}`, id], { config });
        return status === 0 ? bytes : undefined;
    };
    const stored = await bytesOf(blob);
    const cleaned = await clean(stored);
    if (cleaned === blob)
        return false;
    const smudged = await smudge(blob);
    if (smudged && !smudged.equals(stored)) {
        const again = await clean(smudged);
        // A filter that encrypts with a random nonce never gives the same twice.
        if (again === blob || again !== (await clean(smudged)))
            return false;
    }
    return Boolean((await smudge(cleaned))?.equals(stored)) || (await clean(await bytesOf(cleaned))) === cleaned;
}


/***/ }),

/***/ 40384:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ askPrePush),
/* harmony export */   u: () => (/* binding */ hooksOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11170);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
/* harmony import */ var _private_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97188);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45189);
// The repository's hooks. The work may have written them, so they are run apart from any command that has a token.







const LAST_WORDS = 40;
/**
 * A `core.hooksPath` such as husky's is relative, and what is generated there is ignored, so a worktree may lack it.
 * Git would then run no hook at all. The main checkout's folder stands in for one that has less than it.
 */
async function hooksOf(tree, main, options) {
    const look = async (git) => {
        const path = await git.line(["rev-parse", "--path-format=absolute", "--git-path", "hooks"], { hooks: true });
        return { path, names: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(path).catch(() => []) };
    };
    const [own, shared] = await Promise.all([look(tree), look(main)]);
    return new Hooks(tree, shared.names.every((name) => own.names.includes(name)) ? own.path : shared.path, options);
}
/** Gives the hook what a push of this update would. Nothing, if it agrees or there is none. */
async function askPrePush(tree, main, { ref, to, expected, url }, limit) {
    const none = "0".repeat((to ?? expected ?? "").length);
    // Git LFS would upload from its hook, which has no credentials for that.
    const hooks = await hooksOf(tree, main, { limit, env: { GIT_LFS_SKIP_PUSH: "1" } });
    return hooks.ask("pre-push", ["origin", url], `${to ?? "(delete)"} ${to ?? none} ${ref} ${expected ?? none}\n`);
}
class Hooks {
    tree;
    folder;
    #options;
    constructor(tree, folder, options) {
        this.tree = tree;
        this.folder = folder;
        this.#options = { ...options, hooks: true, config: [...(options.config ?? []), ["core.hooksPath", folder]] };
    }
    /** Nothing, if it agrees or there is none. */
    async ask(name, args = [], input) {
        try {
            const result = await (input === undefined ? this.#run(name, args) : this.#feed(name, args, input));
            if (!result || result.status === 0)
                return undefined;
            return { kind: "vetoed", isTimeout: false, why: `The ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(name)} hook refused it${lastWordsOf(result)}.` };
        }
        catch (error) {
            if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_5__/* .GitTimeout */ .k8))
                throw error;
            const why = `The ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(name)} hook did not finish within ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(this.#options.limit)}.`;
            return { kind: "vetoed", isTimeout: true, why };
        }
    }
    /** A commit's message as the hooks leave it. */
    word(message) {
        return withFile(message.endsWith("\n") ? message : `${message}\n`, async (file) => {
            const veto = (await this.ask("prepare-commit-msg", [file, "message"])) ?? (await this.ask("commit-msg", [file]));
            return { text: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, "utf8"), veto };
        });
    }
    #run(name, args, ...flags) {
        return this.tree.attempt(["hook", "run", "--ignore-missing", ...flags, name, "--", ...args], this.#options);
    }
    async #feed(name, args, input) {
        const result = await withFile(input, (file) => this.#run(name, args, `--to-stdin=${file}`));
        if (!result.stderr.startsWith("error: unknown option `to-stdin"))
            return result;
        // Before 2.40 git cannot be asked to give a hook any input. An alias runs its arguments in the same surroundings.
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, name);
        const isThere = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.access)(file, node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK).then(() => true, () => false);
        const config = [...this.#options.config, ["alias.signalbox-hook", "!:;"]];
        return isThere
            ? this.tree.attempt(["signalbox-hook", file, ...args], { ...this.#options, input, config })
            : undefined;
    }
}
function lastWordsOf({ stdout, stderr }) {
    const words = (0,_private_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(`${stdout}\n${stderr}`.trim().split("\n").slice(-LAST_WORDS).join("\n"));
    return words && `: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(words)}`;
}
async function withFile(text, use) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "signalbox-"));
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "text"), text);
        return await use((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "text"));
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 68299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ pointerFilesOf),
/* harmony export */   JZ: () => (/* binding */ downloadLargeFiles),
/* harmony export */   Um: () => (/* binding */ uploadLargeFiles),
/* harmony export */   V6: () => (/* binding */ pointersAmong),
/* harmony export */   Yi: () => (/* binding */ largeFilesOf),
/* harmony export */   ZA: () => (/* binding */ largeFileIdsOf),
/* harmony export */   pQ: () => (/* binding */ checkLocks),
/* harmony export */   xX: () => (/* binding */ storeOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _runtime_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89972);
/* harmony import */ var _private_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97188);
// Git LFS. Its filter and its hook never have a token, so files are transferred here, as a step of its own.






const LARGEST_POINTER = 1024;
const POINTER = /version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([\da-f]{64})\n/.source;
/** Settings that send files somewhere other than the endpoint that `git lfs env` shows. */
const DETOURS = "^(lfs\\.pushurl|remote\\.origin\\.lfspushurl|lfs\\.(.*\\.)?standalonetransferagent)$";
const IDS_AT_ONCE = 200;
const locksSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    theirs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), owner: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }) })),
});
/** For each of these objects that is a pointer, the id of its large file. */
async function pointersAmong(git, objects) {
    if (objects.length === 0)
        return new Map();
    const sizes = await git.run(["cat-file", "--batch-check"], { input: `${objects.join("\n")}\n` });
    const small = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)].filter(([, , size]) => Number(size) < LARGEST_POINTER);
    const blobs = await git.run(["cat-file", "--batch"], { input: small.map(([, blob = ""]) => `${blob}\n`).join("") });
    const pointers = blobs.matchAll(new RegExp(`^(\\w+) blob \\d+\\n${POINTER}`, "gm"));
    return new Map([...pointers].map(([, blob = "", id = ""]) => [blob, id]));
}
/** The files on disk that are still pointers. */
async function pointerFilesOf(git, options) {
    const found = [];
    for (const line of await git.list(["ls-files", "-z", "--stage", ":(attr:filter=lfs)"], options)) {
        const [, blob = "", path = ""] = /^\d+ (\w+) \d\t(.*)$/s.exec(line) ?? [];
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.path, path)).catch(() => undefined);
        if (!stats?.isFile() || stats.size >= LARGEST_POINTER)
            continue;
        if (new RegExp(`^${POINTER}`).test(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.path, path), "utf8")))
            found.push({ blob, path });
    }
    return found;
}
/** Where the contents of a large file are kept in this repository, whether or not they are there. */
async function storeOf(git) {
    const [common, storage = "lfs"] = await Promise.all([
        git.line(["rev-parse", "--path-format=absolute", "--git-common-dir"]),
        git.ask(["config", "--get", "lfs.storage"]),
    ]);
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(common, storage, "objects");
    return { folder, fileOf: (id) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, id.slice(0, 2), id.slice(2, 4), id) };
}
/** The ids of the large files that `commit` would add to the remote. */
async function largeFileIdsOf(git, commit) {
    const args = ["--objects", "--no-object-names", "--missing=allow-promisor", commit, "--not", "--remotes=origin"];
    return [...new Set((await pointersAmong(git, await git.list(["rev-list", ...args]))).values())];
}
/** By id, the files that hold their contents. Those that were never downloaded are left out. */
async function largeFilesOf(git, commit) {
    const { folder, fileOf } = await storeOf(git);
    const ids = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? await largeFileIdsOf(git, commit) : [];
    return new Map(ids.map((id) => [id, fileOf(id)]).filter(([, file]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)));
}
/** Returns the words of Git LFS, if it failed. */
async function uploadLargeFiles(git, commit, keys) {
    const ids = [...(await largeFilesOf(git, commit)).keys()];
    if (ids.length === 0)
        return undefined;
    const repository = await signedIn(git, keys);
    try {
        while (ids.length > 0) {
            const args = ["lfs", "push", "--object-id", "origin", ...ids.splice(0, IDS_AT_ONCE)];
            const result = await (repository?.attempt(args, { online: true }) ?? git.attempt(args));
            if (result.status !== 0)
                return failureOf("upload", result);
        }
        return undefined;
    }
    finally {
        await repository?.dispose();
    }
}
/** Where the user has asked for it, the check that Git LFS's own hook makes. Returns the objection, if there is one. */
async function checkLocks(git, commit, keys) {
    if ((await git.settings("^lfs\\.(.*\\.)?locksverify$")).at(-1)?.value !== "true")
        return undefined;
    const repository = await signedIn(git, keys);
    const args = ["lfs", "locks", "--verify", "--json"];
    let result;
    try {
        result = await (repository?.attempt(args, { online: true }) ?? git.attempt(args));
    }
    finally {
        await repository?.dispose();
    }
    const locks = result.status === 0 && locksSchema.safeParse((0,_runtime_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(result.stdout)).data;
    if (!locks)
        return failureOf("check the locks on", result);
    const changed = await git.list([
        "log",
        "-z",
        "--format=",
        "--name-only",
        "--no-renames",
        "--no-show-signature",
        commit,
        "--not",
        "--remotes=origin",
    ]);
    const locked = locks.theirs.find(({ path }) => changed.includes(path));
    return locked && `${locked.path} is locked by ${locked.owner.name}`;
}
/** Fetches what the filter would ask for when it checks these out. Returns the words of Git LFS, if it failed. */
async function downloadLargeFiles(git, entries, keys, options) {
    const repository = entries.length > 0 && (await isDownloading(git, options)) && (await signedIn(git, keys, options));
    if (!repository)
        return undefined;
    try {
        const info = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(await repository.folder(), "objects", "info");
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(info, { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(info, "alternates"), await git.run(["rev-parse", "--path-format=absolute", "--git-path", "objects"]));
        // Git LFS fetches by commit, so it is given one that holds only these.
        const input = entries.map(({ blob, path }) => `100644 ${blob}\t${path}\0`).join("");
        await repository.run(["update-index", "-z", "--index-info"], { input });
        const commit = await repository.run(["commit-tree", (await repository.run(["write-tree"])).trim()]);
        const result = await repository.attempt(["lfs", "fetch", "origin", commit.trim()], { online: true });
        return result.status === 0 ? undefined : failureOf("download", result);
    }
    finally {
        await repository.dispose();
    }
}
/** It is not, if the filter is not set up, or has been told to leave pointers. */
async function isDownloading(git, options) {
    const { stdout } = await git.attempt(["lfs", "env"], options);
    return (/^git config filter\.lfs\.smudge = "(?!.*--skip).+"/m.test(stdout) &&
        !/^GIT_LFS_SKIP_SMUDGE=(1|t|true|on|yes)$/im.test(stdout));
}
/**
 * A private repository, since the user's can name programs for Git LFS to run. Nothing, if the files are kept where
 * the token is of no use.
 */
async function signedIn(git, keys, options) {
    const { stdout } = await git.attempt(["lfs", "env"], options);
    const shown = (name) => new RegExp(`^${name}=(.*?)(?: \\(auth=.*)?$`, "m").exec(stdout)?.[1] ?? "";
    const remote = await keys.remoteAt(shown("Endpoint"));
    if (!remote || /^ {2}SSH=/m.test(stdout) || (await git.settings(DETOURS)).length > 0)
        return undefined;
    const settings = [
        ["lfs.url", remote.url],
        ["lfs.storage", (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((await storeOf(git)).folder)],
        ["lfs.fetchInclude", shown("FetchInclude").replaceAll(", ", ",")],
        ["lfs.fetchExclude", shown("FetchExclude").replaceAll(", ", ",")],
        ["lfs.locksVerify", "false"],
    ];
    // It borrows the checkout's objects.
    return new _private_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .PrivateRepository */ .iK(remote, settings, undefined, await git.line(["rev-parse", "--show-object-format"]));
}
function failureOf(verb, { stdout, stderr }) {
    return `Git LFS could not ${verb} its files: ${(0,_private_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(`${stderr}\n${stdout}`)}`;
}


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

/***/ 85481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ occupantsOf)
/* harmony export */ });
/* unused harmony export usesByLsof */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19842);
// Which processes are working in a folder. An owner's record may name only the launcher of the one that matters.





/** For each real path, the processes whose working directory or open files are in it. Nothing if that cannot be known. */
async function occupantsOf(folders, ignored) {
    const uses = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)("/proc/self/cwd") ? usesByProc() : await usesByLsof();
    if (!uses)
        return undefined;
    const found = new Map(folders.map((folder) => [folder, new Set()]));
    for (const [pid, path] of uses.filter(([each]) => !ignored.includes(each))) {
        for (let folder = path; folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))
            found.get(folder)?.add(pid);
    }
    return new Map([...found].map(([folder, pids]) => [folder, [...pids]]));
}
/** A process may end while it is read, and another user's cannot be read at all. */
function usesByProc() {
    const orNothing = (read) => {
        try {
            return read();
        }
        catch {
            return [];
        }
    };
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc")
        .filter((name) => /^\d+$/.test(name))
        .flatMap((pid) => {
        const links = ["cwd", ...orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(`/proc/${pid}/fd`).map((fd) => `fd/${fd}`))];
        return links.flatMap((link) => orNothing(() => [[Number(pid), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(`/proc/${pid}/${link}`)]]));
    });
}
async function usesByLsof() {
    // macOS keeps it in a folder that a scheduled job's `PATH` lacks.
    const options = {
        env: { PATH: `${process.env.PATH ?? ""}:/usr/sbin` },
        cwd: "/",
        timeout: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY,
        maxBuffer: 2 ** 28,
    };
    const listing = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("lsof", ["-nPw", "-Fpn"], options).catch(() => undefined);
    let pid = 0;
    return listing?.stdout.split("\n").flatMap((line) => {
        if (line.startsWith("p"))
            pid = Number(line.slice(1));
        return line.startsWith("n") ? [[pid, unescaped(line.slice(1))]] : [];
    });
}
const CONTROLS = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
/** `lsof` spells out each byte that is not printable ASCII, and such a path would match no folder. */
function unescaped(name) {
    const bytes = Buffer.from(name)
        .toString("latin1")
        .replace(/\\(?:x([\da-f]{2})|([\\bfnrt]))/g, (_, hex, letter) => hex ? String.fromCharCode(parseInt(hex, 16)) : (CONTROLS[letter] ?? letter));
    return Buffer.from(bytes, "latin1").toString();
}


/***/ }),

/***/ 49273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   KJ: () => (/* binding */ hasOnlyPlainSettings),
/* harmony export */   qb: () => (/* binding */ isEnvFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(329);
// Files of variables, such as `.env`, in which a project keeps its local secrets.



const ENV_FILE = /^\.env(rc)?($|[._-])|\.env($|\.local$)|^\.(dev\.vars|flaskenv|secrets)$/i;
/** These show which variables there are, and are meant to be committed. */
const TEMPLATE = /(^|[._-])(example|sample|template|dist|defaults|schema)($|[._-])/i;
/** Node takes any `#` for the start of a comment. To a shell, and to whoever chose the password, this is one value. */
const WITH_HASH = /^((?:export )?\w+=)([^\s"'`#]*#[^\s']+)/gm;
/** Nothing, a comment of words, or a variable that is empty, a word, a small number or an address on this machine. */
const PLAIN_LINE = /^(#[\p{L} .,'-]*|(export )?\w+=(["']?)([a-z]{0,12}|\d{1,5}|(https?:\/\/)?localhost(:\d+)?[/a-z]*)\3)?$/u;
function isEnvFile(path) {
    return ENV_FILE.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)) && !TEMPLATE.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path));
}
function variablesIn(file) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.parseEnv)(new TextDecoder().decode(file).replace(WITH_HASH, "$1'$2'"));
}
/** Whether the text of an env file has nothing but settings such as `LOG_LEVEL=debug`, in which no secret could hide. */
function hasOnlyPlainSettings(text) {
    const isPlain = text.split("\n").every((line) => PLAIN_LINE.test(line.trim()));
    return isPlain && !(0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsIn */ .VY)((0,node_util__WEBPACK_IMPORTED_MODULE_1__.parseEnv)(text)).some(Boolean);
}


/***/ }),

/***/ 52944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T5: () => (/* binding */ freshnessOf),
/* harmony export */   cu: () => (/* binding */ fetchBase),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf)
/* harmony export */ });
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45189);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
// The branch that work starts from and goes back to, and how far a worktree has fallen behind it.




const STALE = { commits: 20, age: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_ };
/** The base's tip, freshly fetched. With no remote it is the local one, as it is when work is landed there. */
async function fetchBase({ origin, git, config }, base, how = "fetch") {
    const isLandedHere = !origin || config.guard.autonomy === "local_autonomous";
    let tip = isLandedHere ? await git.commitOf(`refs/heads/${base}`) : undefined;
    if (origin && tip) {
        const remote = await origin[how](base).catch(() => undefined);
        if (remote && (await git.contains(remote, tip)))
            tip = remote;
    }
    else if (origin) {
        tip = await origin[how](base);
    }
    if (tip)
        return tip;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`There is no branch ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base)}${origin ? " on `origin`" : ""}.`, "Give `base`, or make its first commit.");
}
/** Nothing, if their histories are unrelated. A shallow clone is deepened until that is certain. */
async function mergeBaseOf({ git, origin }, base, tip, head) {
    for (const depth of [..._git_process_js__WEBPACK_IMPORTED_MODULE_0__/* .DEEPENINGS */ .L1, undefined]) {
        const found = await git.ask(["merge-base", tip, head]);
        if (found || (await git.line(["rev-parse", "--is-shallow-repository"])) === "false")
            return found;
        if (!origin || !depth)
            break;
        await origin.fetch(base, depth);
        // The head may hang from a cut that the base's history does not pass through.
        await origin.attempt(["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", `--deepen=${depth}`, "origin"]);
    }
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SignalboxError */ .kX(`This clone is too shallow to show where the work left ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base)}.`, "Run `git fetch --unshallow`.");
}
async function freshnessOf(repo, base, head) {
    const { git, clock } = repo;
    try {
        const tip = await fetchBase(repo, base, "fetchOnce");
        if (tip === head)
            return { state: "fresh", behind: 0, why: `It is up to date with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base)}.` };
        const fork = await mergeBaseOf(repo, base, tip, head);
        if (!fork)
            return { state: "unrelated", behind: null, why: `It shares no history with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base)}.` };
        const behind = Number(await git.line(["rev-list", "--count", `${head}..${tip}`]));
        const age = clock.now() -
            Number(await git.line(["show", "--no-patch", "--no-show-signature", "--format=%ct", fork])) * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
        const isOld = behind > 0 && age > STALE.age;
        const lag = behind > 0 ? `It is ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(behind, "commit")} behind` : "It is up to date with";
        const why = `${lag} ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base)}${isOld ? ", from a commit that is over 24 hours old" : ""}.`;
        return { state: isOld || behind > STALE.commits ? "stale" : "fresh", behind, why };
    }
    catch (error) {
        (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .assertForeseen */ .Ec)(error);
        return { state: "unknown", behind: null, why: error.why };
    }
}


/***/ }),

/***/ 23348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qx: () => (/* binding */ shareKeys),
/* harmony export */   Ut: () => (/* binding */ RESET),
/* harmony export */   io: () => (/* binding */ checkOutFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58106);
/* harmony import */ var _git_lfs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68299);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
// Fills a new worktree. Filters run then, so git has no token, and what it needs is downloaded beforehand.







const RESET = ["reset", "--quiet", "--hard", "--no-recurse-submodules"];
/** `command` writes the files. Returns what git warned of. */
async function checkOutFiles({ origin, common }, git, command, options = {}) {
    await origin?.dropPersistedToken();
    await shareKeys(common, await git.line(["rev-parse", "--absolute-git-dir"]));
    await origin?.supplyBlobs(git);
    const first = await git.attempt(command, { ...options, env: { ...options.env, GIT_LFS_SKIP_SMUDGE: "1" } });
    if (first.status !== 0)
        throw (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFailure */ .t)(command, first);
    // Only now is it known which large files a sparse checkout has.
    const pointers = await (0,_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__/* .pointerFilesOf */ .ER)(git, options);
    if (pointers.length === 0)
        return first.stderr;
    const failure = await origin?.supplyLargeFiles(git, pointers, options);
    for (const { path } of pointers)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.path, path));
    const again = ["checkout-index", "--index", "-z", "--stdin"];
    const second = await git.attempt(again, { ...options, input: pointers.map(({ path }) => `${path}\0`).join("") });
    if (second.status === 0)
        return first.stderr + second.stderr;
    throw failure
        ? new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SignalboxError */ .kX(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(failure)}.`, "Fix the cause, and run this again.")
        : (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFailure */ .t)(again, second);
}
/** git-crypt looks for its keys in the worktree's own git folder, and unlocking put them in the shared one. */
async function shareKeys(common, gitDir) {
    const [keys, own] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(common, "git-crypt"), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, "git-crypt")];
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(keys) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(own))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(keys, own, "junction");
}


/***/ }),

/***/ 78025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KD: () => (/* binding */ contentsOf),
  bs: () => (/* binding */ isAmongIgnored),
  hg: () => (/* binding */ isPristine),
  ml: () => (/* binding */ withoutFilters)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/runtime/globs.ts
var globs = __webpack_require__(90079);
;// CONCATENATED MODULE: ./src/worktree/plain-index.ts
// Nearly every index has no entry that `git status` passes over. Seeing that in its bytes saves a git for each worktree.


const VERSION_2 = "DIRC\0\0\0\x02";
/** In an entry's flags: `assume-unchanged`, and the sign of further flags such as `skip-worktree`. */
const MARKS = 0xc000;
const SUBMODULE = 0o160000;
/** False whenever it is not sure. `head` tells how long this repository's ids are. See gitformat-index(5). */
async function hasPlainIndex(gitDir, head) {
    try {
        const index = await (0,promises_.readFile)((0,external_node_path_.join)(gitDir, "index"));
        if (index.toString("latin1", 0, 8) !== VERSION_2)
            return false;
        let entry = 12;
        for (let left = index.readUInt32BE(8); left > 0; left--) {
            const flags = entry + 40 + head.length / 2;
            if (index.readUInt32BE(entry + 24) === SUBMODULE || index.readUInt16BE(flags) & MARKS)
                return false;
            entry += (index.indexOf(0, flags + 2) - entry + 8) & ~7;
        }
        // A split index keeps most of its entries in another file.
        return !index.includes("link", entry);
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/worktree/contents.ts
// What is in a worktree besides its HEAD commit.





const OPERATIONS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    MERGE_HEAD: "merge",
    CHERRY_PICK_HEAD: "cherry-pick",
    REVERT_HEAD: "revert",
    BISECT_LOG: "bisect",
};
/** Every option is spelt out, because configuration can hide untracked files and submodules. */
const STATUS = [
    "status",
    "--porcelain=v2",
    "-z",
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    "--untracked-files=all",
    "--ignored=matching",
    "--ignore-submodules=none",
];
/** How many fields come before the path, by the kind of line. */
const FIELDS = { "1": 8, u: 10, "?": 1, "!": 1 };
async function contentsOf({ git, path, gitDir, record }, caches) {
    const lines = await git.list(STATUS).catch(async () => git.list(STATUS, { config: await withoutFilters(git) }));
    const head = lines.find((line) => /^# branch\.oid \w/.test(line))?.split(" ")[2];
    const index = head && (await hasPlainIndex(gitDir, head)) ? "" : await git.run(["ls-files", "-z", "-v", "--stage"]);
    const pathsOf = (...kinds) => lines
        .filter((line) => kinds.includes(line.charAt(0)))
        .map((line) => line.split(" ").slice(FIELDS[line.charAt(0)]).join(" "));
    const [listed, isCache] = [pathsOf("1", "u", "?"), (0,globs/* pathSelector */.ji)(caches)];
    const contents = {
        head,
        dirty: listed.filter((each) => !each.endsWith("/")),
        ignored: [],
        nested: listed.filter((each) => each.endsWith("/")).map((each) => each.slice(0, -1)),
        operation: Object.entries(OPERATIONS).find(([file]) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(gitDir, file)))?.[1],
    };
    for (const each of pathsOf("!").map((ignored) => ignored.replace(/\/$/, ""))) {
        const isOurLink = record?.links.includes(each) && (await (0,promises_.lstat)((0,external_node_path_.join)(path, each))).isSymbolicLink();
        if (!isOurLink && !isCache(each))
            contents.ignored.push(each);
    }
    for (const [, tag, mode, blob = "", file = ""] of index.matchAll(UNWATCHED)) {
        if (mode === "160000") {
            if ((await (0,promises_.readdir)((0,external_node_path_.join)(path, file)).catch(() => [])).length > 0)
                contents.nested.push(file);
        }
        else if (await differs(git, file, blob, tag?.toUpperCase() === "S")) {
            contents.dirty.push(file);
        }
    }
    return { ...contents, dirty: [...new Set(contents.dirty)].sort(), nested: [...new Set(contents.nested)].sort() };
}
/** Entries of the index that `git status` does not look at: submodules, `assume-unchanged` and `skip-worktree`. */
const UNWATCHED = /(?<=^|\0)(?=[a-zS] |. 160000)(.) (\d+) (\w+) \d\t([^\0]+)/g;
async function differs(git, file, blob, mayBeAbsent) {
    const stats = await (0,promises_.lstat)((0,external_node_path_.join)(git.path, file)).catch(() => undefined);
    if (!stats?.isFile())
        return stats !== undefined || !mayBeAbsent;
    return (await git.attempt(["hash-object", "--", file])).stdout.trim() !== blob;
}
function isAmongIgnored({ ignored }, path) {
    return [path, ...(0,globs/* foldersAbove */.Zv)(path)].some((each) => ignored.includes(each));
}
/** Settings under which no filter runs. Git gives up at one that is `required` and fails, even when it only looks. */
async function withoutFilters(git) {
    const settings = await git.settings("^filter\\..*\\.(clean|process|required)$");
    return settings.map(({ key }) => [key, key.endsWith(".required") ? "false" : ""]);
}
function isPristine({ dirty, ignored, nested, operation }) {
    return dirty.length + ignored.length + nested.length === 0 && !operation;
}


/***/ }),

/***/ 29932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ linkInto),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   bP: () => (/* binding */ createTree),
/* harmony export */   wE: () => (/* binding */ makeReady)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95369);
/* harmony import */ var _checking_out_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23348);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78025);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81385);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27904);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37762);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3236);
/* harmony import */ var _user_command_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(91870);
// Makes a worktree. Each stage is recorded, so that a repeat finishes what a crash cut short.













function rootOf({ git, config }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(git.path, config.worktree.root);
}
/** Leaves it at the stage `checked-out`. */
async function createTree(repo, { name, start, ...fields }) {
    const reason = `${_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .LOCK_REASON */ .zq}: ${name}`;
    const find = async () => (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .listTrees */ .UA)(repo)).find((tree) => tree.lock === reason && !tree.record && !tree.defect);
    let tree = await find();
    if (!tree) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(await prepareRoot(repo), name);
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(path).catch(() => undefined)) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} exists, and is not a worktree that Signalbox opened.`, "Move it away.");
        }
        const flags = ["--quiet", "--no-checkout", "--no-track", "--lock", "--reason", reason];
        await repo.git.run(["worktree", "add", ...flags, "-B", fields.branch, path, start]);
        tree = await find();
    }
    if (!tree)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SignalboxError */ .kX(`git does not list the worktree ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(name)} that it has just made.`);
    const record = {
        format: 1,
        ...fields,
        host: (0,_owners_js__WEBPACK_IMPORTED_MODULE_7__/* .thisHost */ .vk)(),
        openedAt: repo.clock.now(),
        stage: "created",
        links: [],
    };
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .writeRecord */ .rh)(tree.gitDir, record);
    const created = { ...tree, record };
    await checkOut(repo, created);
    return created;
}
/** Takes it from whatever stage it is at to `ready`. */
async function makeReady(repo, tree) {
    if (tree.record.stage === "created")
        await checkOutAgain(repo, tree);
    if (tree.record.stage === "ready")
        return;
    await (0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .updateRecord */ .vL)(tree, { links: await linkInto(repo, tree) });
    const { setup } = repo.config.worktree;
    const { failure, tail } = setup ? await (0,_user_command_js__WEBPACK_IMPORTED_MODULE_11__/* .runUserCommand */ .w)(repo, setup, tree.path) : { failure: undefined, tail: "" };
    if (failure) {
        repo.log.info(tail);
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SignalboxError */ .kX(`The set-up command ${failure}`, `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(tree.path)} is kept. Fix the cause, and run this again.`);
    }
    await (0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .updateRecord */ .vL)(tree, { stage: "ready", links: [...tree.record.links, ...(await linkHooks(repo, tree))] });
}
async function checkOut(repo, tree) {
    await markAbsent(tree);
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tree.gitDir, "index.draft");
    for (const stale of [draft, `${draft}.lock`])
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(stale, { force: true });
    await (0,_checking_out_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOutFiles */ .io)(repo, tree.git, _checking_out_js__WEBPACK_IMPORTED_MODULE_5__/* .RESET */ .Ut, { env: { GIT_INDEX_FILE: draft } });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tree.gitDir, "index"));
    await (0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .updateRecord */ .vL)(tree, { stage: "checked-out" });
}
/** Until all of the files are there, the index says that none need be. Git then takes no missing one for a deletion. */
async function markAbsent({ git, gitDir }) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, "index")))
        return;
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, `index.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    const env = { GIT_INDEX_FILE: draft };
    await git.run(["read-tree", "--no-sparse-checkout", "HEAD"], { env });
    const input = (await git.attempt(["ls-files", "-z"], { env })).bytes;
    await git.run(["update-index", "--skip-worktree", "-z", "--stdin"], { env, input });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, "index"));
}
/** Someone may have worked in what the last attempt left. */
async function checkOutAgain(repo, tree) {
    await markAbsent(tree);
    if ((await (0,_contents_js__WEBPACK_IMPORTED_MODULE_6__/* .contentsOf */ .KD)(tree, [])).dirty.length > 0) {
        const { id } = await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .saveRescue */ .jx)(repo, tree);
        repo.log.warn(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(tree.path)} is checked out again. What had been changed in it is in the rescue ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(id)}.`);
    }
    await checkOut(repo, tree);
}
async function prepareRoot(repo) {
    const root = rootOf(repo);
    // Only a folder that we made is hidden from git: one of the user's may have tracked files in it.
    if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(root, { recursive: true }))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, ".gitignore"), "*\n");
    return root;
}
async function linkInto(repo, tree) {
    const { git, config, log } = repo;
    const links = [];
    for (const typed of config.worktree.link) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.normalize)(typed).replaceAll("\\", "/").replace(/\/$/, "");
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(git.path, path);
        if (!(0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)(source, git.path) || source === git.path || /(^|\/)\.git(\/|$)/.test(path)) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(typed)} in \`link\` is not a path inside the checkout.`, "Write it from the checkout's top.");
        }
        if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(source).catch(() => undefined))) {
            log.warn(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} was not linked: the main checkout does not have it.`);
            continue;
        }
        const isTracked = (await tree.git.list(["--literal-pathspecs", "ls-files", "-z", "--", path])).length > 0;
        if (isTracked || (await git.ask(["check-ignore", "--", path])) === undefined) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} in \`link\` is not ignored by git.`, "Only what is ignored and untracked can be linked.");
        }
        await link(repo, tree.path, path);
        links.push(path);
    }
    return links;
}
/** Without what husky and its like generate in `core.hooksPath`, git would let every commit here pass with no hook. */
async function linkHooks(repo, tree) {
    const { git } = repo;
    const folder = (await git.settings("^core\\.hookspath$")).findLast(({ file }) => file)?.value;
    if (!folder || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(folder))
        return [];
    const ignored = [
        "--literal-pathspecs",
        "ls-files",
        "-z",
        "--others",
        "--ignored",
        "--exclude-standard",
        "--directory",
    ];
    const links = [];
    for (const entry of (await git.attempt([...ignored, "--", folder])).stdout.split("\0").filter(Boolean)) {
        const path = entry.replace(/\/$/, "");
        if (!(0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(git.path, path), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(git.path, folder)) || (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tree.path, path)))
            continue;
        await link(repo, tree.path, path);
        links.push(path);
    }
    return links;
}
async function link({ git, common }, root, path) {
    const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(git.path, path), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root, path)];
    await exclude(common, path);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
    if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(target).catch(() => undefined))
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.symlink)(source, target, (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(source)).isDirectory() ? "junction" : "file").catch((error) => {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SignalboxError */ .kX(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} could not be linked: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)((0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error))}.`, "On Windows, a link to a file needs Developer Mode. Turn that on, or copy the file in `setup`.");
    });
}
/** The usual pattern, `node_modules/`, matches a folder but not a link to one. */
async function exclude(common, path) {
    const [file, pattern] = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(common, "info", "exclude"), `/${path.replace(/[*?[\\ ]/g, "\\$&")}`];
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(file, "utf8").catch(() => "")).split(/\r?\n/).includes(pattern))
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(file), { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.appendFile)(file, `\n${pattern}\n`);
}


/***/ }),

/***/ 31425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ exclusively)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23610);
/* harmony import */ var _lock_lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3663);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9541);
// One at a time, among the processes that share a repository.





/** A holder that has died here is replaced at once, so this matters only after a restart or on a shared disk. */
const TTL = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .HOUR */ .dp;
/** Holders of one `name` and `subject` take turns. One that cannot start within `wait` is refused. */
async function exclusively({ localStore: store, clock, log, env }, { name, subject, wait }, work) {
    const lock = new _lock_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .Lock */ .c_({ store, clock, log, env }, `local/${name}`);
    const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const found = await lock.acquire({ id, zones: subject ? [subject] : "global", owner: (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .currentOwner */ .Hf)(env, process.pid), ttl: TTL }, wait);
    if (!found.lease)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefusalError */ .XQ(`Another ${name} is under way: ${(0,_lock_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .describeClaims */ .Zs)(found.blockers)}.`, "Try again when it has finished.");
    try {
        return await work();
    }
    finally {
        await lock.release(id);
    }
}


/***/ }),

/***/ 41520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zm: () => (/* binding */ describeDefect),
/* harmony export */   cy: () => (/* binding */ findTree),
/* harmony export */   m_: () => (/* binding */ NotFoundError),
/* harmony export */   q$: () => (/* binding */ findOwnTree),
/* harmony export */   s3: () => (/* binding */ sound),
/* harmony export */   wf: () => (/* binding */ treeAround)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5225);
/* harmony import */ var _local_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18914);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81385);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3236);
// Which worktree a verb is about.








class NotFoundError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SignalboxError */ .kX {
}
/** The one that we are in, if it is the task's or no task is given. Otherwise the task's, and of several our own. */
async function findTree(repo, task, self) {
    const tree = await locate(repo, task, self);
    await (0,_local_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .learnSecretsIn */ .V)(repo, tree.git);
    return tree;
}
async function locate(repo, task, self) {
    const trees = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .listTrees */ .UA)(repo);
    const around = treeAround(repo, trees);
    if (around && (task === undefined || around.record?.task === task))
        return sound(around);
    if (task === undefined) {
        throw new NotFoundError(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(repo.here)} is not in a worktree.`, "Give `task`, or run this inside one.");
    }
    const all = trees.filter(_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .isOurs */ .MU).filter(({ record }) => record.task === task);
    const own = all.filter(({ record }) => record.owner.name === self.name);
    const [tree, ...others] = own.length > 0 ? own : all;
    if (!tree)
        throw new NotFoundError(`The task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(task)} has no worktree here.`, `Make one with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(`signalbox open --task ${task}`)}.`);
    if (others.length > 0) {
        const paths = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .codeSeries */ .PF)([tree, ...others].map(({ path }) => path));
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(`The task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(task)} has several worktrees: ${paths}.`, "Choose one with `path`.");
    }
    return sound(tree);
}
/** For a verb that changes the branch. The owner may do that from any of their processes, since it destroys nothing. */
async function findOwnTree(repo, task, self) {
    const tree = await findTree(repo, task, self);
    const peer = tree.record.owner.name === self.name ? undefined : await (0,_owners_js__WEBPACK_IMPORTED_MODULE_5__/* .peerIn */ .cc)(repo, tree, self);
    if (peer)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(peer, "Leave it to them, or give their name as `owner` if it is yours.");
    return tree;
}
function treeAround({ here }, trees) {
    return trees.filter(({ path }) => (0,_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(here, path)).sort((one, other) => other.path.length - one.path.length)[0];
}
/** Proves that it is ours, and that git commands in it reach it and not the checkout around it. */
function sound(tree) {
    if (tree.defect)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(describeDefect(tree).why, describeDefect(tree).fix);
    if ((0,_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .isBeingRemoved */ .A3)(tree)) {
        // The files that it lacks would pass for deletions, and with no `.gitignore` its secrets would pass for work.
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(`A removal of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(tree.path)} was cut short.`, "`signalbox reap --dry-run false` finishes that, or says what to do with what is left.");
    }
    if ((0,_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .isOurs */ .MU)(tree))
        return tree;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(`Signalbox did not open ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(tree.path)}.`, "Use git itself there.");
}
function describeDefect({ path, defect, gitDir, record }) {
    if (defect === "missing") {
        return {
            why: `The folder of the worktree ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(path)} is gone.`,
            fix: record
                ? `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(`signalbox open --task ${record.task} --owner ${record.owner.name}`)} checks it out again, with all that was committed or staged.`
                : "Put it back, or unlock and prune it with `git worktree`. Its commits are on its branch.",
        };
    }
    if (defect === "unreadable") {
        return {
            why: `The owner record ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "signalbox.json"))} is damaged, or from a newer Signalbox.`,
            fix: "Upgrade Signalbox, or fix the file.",
        };
    }
    const what = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, ".git")) ? "leads to another repository" : "has lost its `.git` file";
    return { why: `The worktree ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(path)} ${what}.`, fix: "Run `git worktree repair` in the main checkout." };
}


/***/ }),

/***/ 61049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ statsWithin),
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   MX: () => (/* binding */ printsOf),
/* harmony export */   SN: () => (/* binding */ copyPrinted),
/* harmony export */   bX: () => (/* binding */ flush),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90079);
/* harmony import */ var _runtime_programs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98799);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95369);
// The exact bytes of some paths, by which to tell later that nothing has changed, or that a copy is whole.









const MODES = { file: "100644", executable: "100755", link: "120000" };
/** Gives a path's own stats. Links are never followed, so what is beyond one is not there. */
function statsWithin(root) {
    const isFolder = new Map();
    return async (path) => {
        // Node would look for a different name, find nothing, and take the file for deleted.
        if (path.includes("\uFFFD"))
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SignalboxError */ .kX(`The name of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(path)} is not UTF-8.`, "Rename it.");
        for (const folder of (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersAbove */ .Zv)(path).reverse()) {
            if (!isFolder.has(folder))
                isFolder.set(folder, (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, folder)).catch(unlessAbsent))?.isDirectory() ?? false);
            if (!isFolder.get(folder))
                return undefined;
        }
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path)).catch(unlessAbsent);
    };
}
function kindOf(stats) {
    if (stats?.isFile())
        return stats.mode & 0o100 ? "executable" : "file";
    return stats?.isSymbolicLink() ? "link" : "absent";
}
/** With `intoFolders`, a folder stands for all that is in it. */
async function printsOf(root, paths, intoFolders = false) {
    const prints = [];
    const statsOf = statsWithin(root);
    const visit = async (path) => {
        const [full, stats, hash] = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path), await statsOf(path), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")];
        const kind = kindOf(stats);
        if (stats?.isDirectory() && intoFolders) {
            const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(full);
            // Git takes a folder for a repository only if it has `refs`, which may be empty.
            if (names.length === 0)
                prints.push({ path, kind: "empty-folder", sha256: "" });
            for (const name of names.sort())
                await visit(`${path}/${name}`);
        }
        else if (kind === "absent") {
            if (!intoFolders)
                prints.push({ path, kind, sha256: "" });
        }
        else {
            if (kind === "link")
                hash.update(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(full, "buffer"));
            else
                await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(full), hash);
            prints.push({ path, kind, sha256: hash.digest("hex") });
        }
    };
    for (const path of paths.toSorted())
        await visit(path);
    return prints;
}
/** Copies what was printed, in place of whatever is there, and proves that each copy is whole and on the disk. */
async function copyPrinted(from, to, prints) {
    for (const { path, kind } of prints) {
        const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(from, path), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(to, path)];
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(kind === "empty-folder" ? target : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
        if (kind === "empty-folder")
            continue;
        // The copy that is there may be the only one, so it is replaced in one step.
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), `.signalbox-${process.pid}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { force: true });
        try {
            if (kind === "link")
                await copyLink(source, draft);
            else
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(source, draft).then(() => flush(draft));
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, target);
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { force: true });
        }
    }
    const copies = await printsOf(to, prints.map(({ path }) => path));
    const copied = new Map(copies.map(({ path, sha256 }) => [path, sha256]));
    const lost = prints.filter(({ path, sha256 }) => copied.get(path) !== sha256).map(({ path }) => path);
    if (lost.length > 0)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SignalboxError */ .kX(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .codeSeries */ .PF)(lost)} could not be copied.`);
}
/** Package managers on Windows make junctions, which unlike other links need no privilege. Other systems ignore the type. */
async function copyLink(source, copy) {
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(source, "buffer");
    const isJunction = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(target.toString()) && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(source).catch(() => undefined))?.isDirectory();
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.symlink)(target, copy, isJunction ? "junction" : null);
}
async function flush(path) {
    // [13.7] Windows flushes only what is open for writing, which a read-only file cannot be.
    const mode = _runtime_programs_js__WEBPACK_IMPORTED_MODULE_7__/* .IS_WINDOWS */ .H8 ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(path)).mode : undefined;
    if (mode)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.chmod)(path, 0o666);
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(path, mode ? "r+" : "r");
    await file.sync().finally(() => file.close());
    if (mode)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.chmod)(path, mode);
}
function digestOf(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(value)).digest("hex");
}
function unlessAbsent(error) {
    if (["ENOENT", "ENOTDIR"].includes(error.code ?? ""))
        return undefined;
    throw error;
}


/***/ }),

/***/ 5225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ isBeingRemoved),
/* harmony export */   ID: () => (/* binding */ isCoveredBy),
/* harmony export */   Ly: () => (/* binding */ deleteListed),
/* harmony export */   O1: () => (/* binding */ takeInventory),
/* harmony export */   qu: () => (/* binding */ writeInventory),
/* harmony export */   zw: () => (/* binding */ readInventory)
/* harmony export */ });
/* unused harmony export schema */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20228);
// A list of a worktree's files, written just before it is removed. If the removal is cut short, whatever is left and
// is still as listed is known to be safe elsewhere.





const FILE = "signalbox-removal.json";
const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ stamps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), rescue: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
function takeInventory({ path, gitDir }) {
    const [stamps, repositories] = [[], []];
    for (const root of [path, gitDir]) {
        (0,_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .G)(root, (each, stats) => {
            if (root === path)
                repositories.push(...(0,_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryAt */ .u)(path, each));
            const isBookkeeping = root === path ? each === ".git" : each === "locked" || each.startsWith(FILE);
            if (!stats.isDirectory() && !isBookkeeping)
                stamps.push(stampOf(each, stats));
        });
    }
    return { stamps, repositories };
}
function stampOf(path, stats) {
    // A file with several names has its status changed whenever one of the others comes or goes.
    return [path, stats.ino, stats.size, stats.mtimeMs, stats.nlink > 1 ? "" : stats.ctimeMs].join();
}
function listedIn({ stamps }) {
    const listed = new Set(stamps);
    return (stamp) => listed.has(stamp) || listed.has(stamp.replace(/[^,]*$/, ""));
}
function isCoveredBy(inventory, tree) {
    return takeInventory(tree).stamps.every(listedIn(inventory));
}
/**
 * Deletes each file only if it is still as listed, and each folder only if that leaves it empty, so whatever is written
 * meanwhile stays. Says whether the worktree's folder is gone.
 */
function deleteListed(inventory, { path: root }) {
    const [isListed, folders] = [listedIn(inventory), new Array()];
    let pointer;
    (0,_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .G)(root, (path, stats, exact) => {
        if (stats.isDirectory())
            folders.push(exact);
        else if (path === ".git")
            pointer = exact;
        else if (isListed(stampOf(path, stats)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(exact);
    });
    if (pointer)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(pointer);
    try {
        for (const folder of folders.reverse())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(folder);
        return true;
    }
    catch (error) {
        if (error.code === "ENOTEMPTY")
            return false;
        throw error;
    }
}
async function writeInventory({ gitDir }, inventory) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, `${FILE}.draft`), JSON.stringify(inventory), { flush: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, `${FILE}.draft`), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, FILE));
}
function isBeingRemoved({ gitDir }) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, FILE));
}
/** Nothing, unless a removal was cut short. */
async function readInventory({ gitDir }) {
    try {
        return schema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, FILE), "utf8")));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 19086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ enterLocalRepo),
  g: () => (/* binding */ pathInput)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/claims/claims.ts
var claims = __webpack_require__(53180);
// EXTERNAL MODULE: ./src/config/parse.ts + 1 modules
var parse = __webpack_require__(11726);
// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/git/checkout.ts
var checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var liveness_owner = __webpack_require__(23610);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/store/store.ts
var store = __webpack_require__(81644);
// EXTERNAL MODULE: ./src/git/private-repository.ts
var private_repository = __webpack_require__(97188);
;// CONCATENATED MODULE: ./src/git/access.ts

/** Any other transport runs a program: `core.sshCommand`, `remote.origin.uploadPack`, `remote.origin.vcs`, or `ext::`. */
const SEALED = { GIT_ALLOW_PROTOCOL: "http:https", GIT_ASKPASS: "" };
/** With no token of ours, git is left to sign in as the user has set it up to. */
async function accessFor(git, command, keys) {
    const [urls, settings] = await Promise.all([
        git.list(["remote", "get-url", ...(command === "push" ? ["--push", "--all"] : []), "origin"]),
        git.settings("^(credential|hook|core|push|submodule)\\."),
    ]);
    if (!urls.every((url) => /^https?:\/\//.test(url)))
        return {};
    const config = [
        ["push.gpgSign", "false"],
        ["fetch.recurseSubmodules", "no"],
        ...settings.flatMap(({ key, value }) => disarmed(key, value)),
    ];
    const remotes = (await Promise.all(urls.map((url) => keys.remoteAt(url)))).filter((remote) => remote !== undefined);
    if (remotes.length > 0) {
        const headers = (await Promise.all(remotes.map(private_repository/* credentialsFor */.Og))).flat();
        return { env: SEALED, config: [...config, ["credential.helper", ""], ...headers] };
    }
    const hasOwnHelper = settings.some(({ key, value, isOwn }) => isOwn && value && /^cred.*\.helper$|askpass$/.test(key));
    if (hasOwnHelper || Object.keys(keys.tokens).length === 0)
        return {};
    return { env: { GIT_ALLOW_PROTOCOL: SEALED.GIT_ALLOW_PROTOCOL, ...keys.tokens }, config };
}
function disarmed(key, value) {
    // These hooks are not in `core.hooksPath`.
    if (/^hook\..+\.command$/.test(key))
        return [[key.replace(/command$/, "enabled"), "false"]];
    if (key === "core.alternaterefscommand")
        return [[key, "true"]];
    // A submodule would be pushed under its own configuration, so git only checks that its commits are published.
    const recurses = /^(push\.recursesubmodules|submodule\.recurse)$/.test(key) && !/^(no|false|off|0)$/i.test(value);
    return recurses ? [["push.recurseSubmodules", "check"]] : [];
}
/** [13.4] What `actions/checkout` leaves in a header, unless it is given `persist-credentials: false`. */
const PERSISTED = `basic ${Buffer.from("x-access-token:").toString("base64")}`;
/** Takes that token out of the configuration of the repository and its submodules. Says whether there was one. */
async function dropPersistedToken(git) {
    // On Windows the shell's own `pwd` gives a path that only the shell understands.
    const submodules = await git.attempt([
        "submodule",
        "foreach",
        "--quiet",
        "--recursive",
        "git rev-parse --show-toplevel",
    ]);
    let wasThere = false;
    for (const each of [
        git,
        ...submodules.stdout
            .split("\n")
            .filter(Boolean)
            .map((path) => git.at(path)),
    ]) {
        for (const { key, value, file, isOwn } of await each.settings("^http\\.(.*\\.)?extraheader$")) {
            if (!isOwn || !value.toLowerCase().includes(PERSISTED.toLowerCase()))
                continue;
            await each.attempt(["config", "--file", file, "--fixed-value", "--unset-all", key, value]);
            wasThere = true;
        }
    }
    return wasThere;
}

;// CONCATENATED MODULE: ./src/git/committed-secrets.ts
// Keeps back commits that hold the very value of a secret. What only looks like one may be a test's, so it is let through.

/** A diff driver such as git-crypt's would show what is stored encrypted. */
const PATCHES = ["log", "--patch", "--unified=0", "--cc", "--no-textconv", "--no-ext-diff", "--no-show-signature"];
const FILE_HEADER = "\n+++ b/";
/** Looks at the commits of `head` that the remote lacks. A value that the default branch has already is no secret. */
async function findCommittedSecret(git, head, secrets) {
    if (secrets.length === 0)
        return undefined;
    const format = ["--format=%x00%B", "--src-prefix=a/", "--dst-prefix=b/", "--no-color"];
    const bytes = await git.bytes([...PATCHES, ...format, head, "--not", "--remotes=origin", "--"]);
    for (const secret of secrets) {
        const at = bytes.indexOf(secret);
        if (at < 0 || (await isPublished(git, secret)))
            continue;
        const header = bytes.lastIndexOf(FILE_HEADER, at);
        const path = bytes.toString("utf8", header + FILE_HEADER.length, bytes.indexOf("\n", header + 1));
        const place = header > bytes.lastIndexOf(0, at) ? (0,runtime_text/* code */.aY)(path) : "its message";
        const why = `A commit has, in ${place}, the value of a secret from the environment or from an env file.`;
        return { kind: "vetoed", isTimeout: false, why };
    }
    return undefined;
}
async function isPublished(git, secret) {
    const search = ["grep", "--quiet", "--fixed-strings", "-f", "-", "refs/remotes/origin/HEAD", "--"];
    return (await git.attempt(search, { input: secret })).status === 0;
}

// EXTERNAL MODULE: ./src/git/hooks.ts
var hooks = __webpack_require__(40384);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(68299);
// EXTERNAL MODULE: ./src/git/workflow-check.ts
var workflow_check = __webpack_require__(45458);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/environment.ts
var environment = __webpack_require__(329);
;// CONCATENATED MODULE: ./src/worktree/origin.ts
// The remote `origin`, as the user's own repository reaches it.









/** Worktrees share their remote-tracking refs, so peers that fetch at once get in each other's way. */
const CONTENDED = /cannot lock ref|unable to update local ref|shallow\.lock|shallow file has changed/;
const HOOK_LIMIT = 10 * clock/* MINUTE */.pY;
const FETCH_ATTEMPTS = 6;
const FETCH_FLAGS = ["--quiet", "--no-tags", "--no-prune", "--no-write-fetch-head", "--no-recurse-submodules"];
class Origin {
    git;
    url;
    host;
    #fetched = new Map();
    #keys;
    constructor(git, url, host, github) {
        this.git = git;
        this.url = url;
        this.host = host;
        this.#keys = {
            tokens: (0,environment/* tokensIn */.gF)(host.env),
            // An address that names a user is left to that user's credential helper.
            async remoteAt(address) {
                const client = /^https?:\/\/[^@]*$/.test(address) ? await github() : undefined;
                const server = client?.endpoint.serverUrl;
                return server && address.startsWith(`${server}/`) ? { url: address, token: client.token } : undefined;
            },
        };
    }
    /** Nothing, if the remote has no commits. */
    async defaultBranch() {
        return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await this.#run(["ls-remote", "--symref", "origin", "HEAD"]))?.[1];
    }
    /** The tips of the branches whose names start so. */
    async branches(prefix) {
        const listing = await this.#run(["ls-remote", "--heads", "origin", `refs/heads/${prefix}*`]);
        return new Map([...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, sha = "", name = ""]) => [name, sha]));
    }
    /** Returns the branch's tip as the remote has it now, or nothing if there is no such branch. */
    fetch(branch, deepen) {
        const tip = this.#fetch(branch, deepen);
        this.#fetched.set(branch, tip);
        return tip;
    }
    /** The same, but content with a fetch that this command has made already. */
    fetchOnce(branch) {
        return this.#fetched.get(branch) ?? this.fetch(branch);
    }
    /** Fetches a commit that may be on no branch, such as a squashed pull request's head. Says whether it is here now. */
    async obtain(commit) {
        if (await this.git.commitOf(commit))
            return true;
        return (await this.attempt(["fetch", ...FETCH_FLAGS, "origin", commit])).status === 0;
    }
    async #fetch(branch, deepen) {
        const tracking = `refs/remotes/origin/${branch}`;
        const args = [
            "fetch",
            ...FETCH_FLAGS,
            ...(deepen ? [`--deepen=${deepen}`] : []),
            "origin",
            `+refs/heads/${branch}:${tracking}`,
        ];
        for (let attempt = 1;; attempt++) {
            const result = await this.attempt(args);
            if (result.status === 0)
                return this.git.commitOf(tracking);
            if (result.stderr.includes("couldn't find remote ref"))
                return undefined;
            if (!CONTENDED.test(result.stderr) || attempt >= FETCH_ATTEMPTS)
                throw (0,private_repository/* failureOf */.g5)("fetch", result);
            await this.host.clock.sleep(attempt * 0.2 * clock/* SECOND */.Z2 * this.host.clock.random());
        }
    }
    /**
     * With `from`, that worktree's `pre-push` hook is asked first, and has `limit` to answer. Large files follow, and
     * only then the commits, so nothing of what the hook refuses leaves the machine.
     */
    async push(update, from, limit = HOOK_LIMIT) {
        const veto = from && (await this.askPrePush(update, from, limit));
        if (veto)
            return veto;
        const lock = from && update.to && (await (0,lfs/* checkLocks */.pQ)(from, update.to, this.#keys));
        if (lock)
            return { kind: "vetoed", isTimeout: false, why: `The check of file locks refused it: ${(0,runtime_text/* code */.aY)(lock)}.` };
        const failure = update.to && (await (0,lfs/* uploadLargeFiles */.Um)(from ?? this.git, update.to, this.#keys));
        if (failure)
            return { kind: "refused", message: failure };
        return (0,workflow_check/* pushPatiently */.nd)(this.host.clock, update.ref, async () => (0,private_repository/* pushOutcomeOf */.oA)(await this.attempt((0,private_repository/* pushArguments */.T8)(update))));
    }
    /** For work that another job will push. */
    async askPrePush(update, from, limit = HOOK_LIMIT) {
        const leak = update.to ? await findCommittedSecret(from, update.to, this.host.masker.credentials()) : undefined;
        return leak ?? (0,hooks/* askPrePush */.H)(from, this.git, { ...update, url: this.url }, limit);
    }
    /** Downloads what a worktree needs to go from one commit to another: a partial clone's files, and large ones. */
    async supply(tree, from, to) {
        await this.#supplyTree(to, from);
        const diff = await tree.run(["diff-tree", "-r", "-z", "--no-renames", from, to, "--", ":(attr:filter=lfs)"]);
        const entries = [...diff.matchAll(/ 100\d+ \w+ (\w+) \w\0([^\0]+)\0/g)].map(([, blob = "", path = ""]) => ({
            blob,
            path,
        }));
        const failure = await this.supplyLargeFiles(tree, entries);
        if (failure)
            this.host.log.warn(`${(0,runtime_text/* code */.aY)(failure)}.`);
    }
    /** The same for a new worktree's HEAD, without the large files. A sparse one has much the same as the main checkout. */
    async supplyBlobs(tree) {
        if (!(await this.#isPartial()))
            return;
        const { stdout } = await tree.attempt(["sparse-checkout", "list"]);
        const isSparse = !["", "/*"].includes(stdout.trim());
        await this.#supplyTree(await tree.line(["rev-parse", "HEAD"]), isSparse ? "HEAD" : undefined);
    }
    /** Returns the words of Git LFS, if it failed. */
    supplyLargeFiles(tree, entries, options) {
        return (0,lfs/* downloadLargeFiles */.JZ)(tree, entries, this.#keys, options);
    }
    /** Says whether a partial clone has these now. */
    async supplyObjects(objects) {
        const args = ["fetch", ...FETCH_FLAGS, "--filter=blob:none", "--stdin", "origin"];
        // With any commit to offer, git would be told that it has all that the commit leads to.
        const config = [["fetch.negotiationAlgorithm", "noop"]];
        return (await this.attempt(args, { input: `${objects.join("\n")}\n`, config })).status === 0;
    }
    async #supplyTree(commit, except) {
        if (!(await this.#isPartial()))
            return;
        const list = ["rev-list", "--objects", "--no-object-names", "--missing=print", `${commit}^{tree}`];
        // A clone without trees learns of their blobs only once it has them.
        for (let round = 0; round < 2; round++) {
            const lines = await this.git.list([...list, ...(except ? [`^${except}^{tree}`] : [])]);
            const missing = lines.filter((line) => line.startsWith("?")).map((line) => line.slice(1));
            if (missing.length === 0 || !(await this.supplyObjects(missing)))
                return;
        }
    }
    async #isPartial() {
        return (await this.git.settings("^(remote\\.origin\\.promisor|extensions\\.partialclone)$")).length > 0;
    }
    /** Before any of the work's code runs in a job, where every hook and command could read it. Signalbox has its own. */
    async dropPersistedToken() {
        if (!this.host.env.GITHUB_ACTIONS || !(await this.#keys.remoteAt(this.url)))
            return;
        if (!(await dropPersistedToken(this.git)))
            return;
        this.host.log.warn("The token that `actions/checkout` left in git's configuration was removed, since the work could read it. Give that step `persist-credentials: false`.");
    }
    async attempt(args, options = {}) {
        const { env, config = [] } = await accessFor(this.git, args[0], this.#keys);
        return this.git.attempt(args, {
            ...options,
            env: { ...options.env, ...env },
            config: [...(options.config ?? []), ...config],
            once: true,
        });
    }
    async #run(args) {
        const result = await this.attempt(args);
        if (result.status !== 0)
            throw (0,private_repository/* failureOf */.g5)(args[0] ?? "", result);
        return result.stdout;
    }
}

;// CONCATENATED MODULE: ./src/worktree/local-repo.ts
// A local repository with its settings, and GitHub if it is needed and can be had.














const pathInput = (0,fields/* optional */.lq)(kinds/* text */.Qq, "The checkout, or a worktree of it. Default: the working directory.");
/** `isOnline` fetches the default branch first, for its settings. */
async function enterLocalRepo(local, inputs, isOnline) {
    const { here, common, main } = await findRepository(local.env, inputs.path ?? ".");
    const git = new checkout/* Checkout */.R(main, local.env, undefined, async (id) => (await origin?.supplyObjects([id])) ?? false);
    const hosted = () => local.connect(git.path);
    const hostedIfAny = () => url ? hosted().catch(unlessUsage) : Promise.resolve(undefined);
    const url = await git.ask(["config", "--get", "remote.origin.url"]);
    const origin = url ? new Origin(git, url, local, async () => (await hostedIfAny())?.github) : undefined;
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(common, "worktrees")))
        await origin?.dropPersistedToken();
    const defaultBranch = await findDefaultBranch(git, isOnline ? origin : undefined);
    const [own, tracking] = [`refs/heads/${defaultBranch}`, `refs/remotes/origin/${defaultBranch}`];
    const ownConfig = await readConfig(git, own).catch(async (error) => {
        // A mere copy of the remote's may have been fixed there. One of the user's own may be what forbids pushing.
        if (origin && (await git.attempt(["merge-base", "--is-ancestor", own, tracking])).status === 0)
            return undefined;
        throw error;
    });
    // Someone who never pushes has their settings only on the local branch.
    const staysLocal = !origin || isLocalLevel(ownConfig?.guard.autonomy);
    if (isOnline && !staysLocal && inputs.autonomy !== "local_autonomous")
        await origin.fetch(defaultBranch);
    const shared = staysLocal ? undefined : await readConfig(git, tracking);
    const file = shared ?? ownConfig ?? (0,parse/* parseConfig */.o)("");
    const config = {
        ...file,
        guard: (0,fields/* override */.$Z)(file.guard, { autonomy: inputs.autonomy }),
        worktree: (0,fields/* override */.$Z)(file.worktree, inputs),
    };
    const localStore = new store/* Store */.i(git.refFiles(), local.clock);
    const mayPush = origin !== undefined && !isLocalLevel(config.guard.autonomy);
    const liveness = async (owner) => (0,liveness_owner/* livenessOf */.l8)(owner, owner.run ? (await hostedIfAny())?.github : undefined, local.env);
    return {
        ...local,
        ...{ here, git, common, origin, defaultBranch, config, mayPush, localStore, hosted, hostedIfAny },
        claims: async () => new claims/* Claims */.U((mayPush && (await hostedIfAny())?.store) || localStore, local.clock, liveness),
        livenessOf: liveness,
    };
}
function isLocalLevel(autonomy) {
    return autonomy === "local" || autonomy === "local_autonomous";
}
async function findRepository(env, path) {
    const here = await (0,promises_.realpath)((0,external_node_path_.resolve)(path)).catch(() => {
        throw new errors/* UsageError */.eb(`There is no folder ${(0,runtime_text/* code */.aY)(path)}.`, "Give `path` a checkout of the repository.");
    });
    const start = new checkout/* Checkout */.R(here, env);
    const found = await start.attempt(["rev-parse", "--path-format=absolute", "--git-common-dir"]).catch(() => undefined);
    if (found?.status !== 0) {
        throw new errors/* UsageError */.eb(`git finds no repository in ${(0,runtime_text/* code */.aY)(here)}${found ? `: ${(0,runtime_text/* code */.aY)(found.stderr)}` : ""}.`, "Run this in a checkout, or give `path`.");
    }
    const [first = ""] = await start.list(["worktree", "list", "--porcelain", "-z"]);
    const main = await (0,promises_.realpath)(first.replace(/^worktree /, ""));
    return { here, common: await (0,promises_.realpath)(found.stdout.trimEnd()), main };
}
/** A checkout made by Actions does not know the remote's default branch, so that is asked for once and remembered. */
async function findDefaultBranch(git, origin) {
    const REMOTE = "refs/remotes/origin/";
    const known = await git.ask(["symbolic-ref", "--quiet", `${REMOTE}HEAD`]);
    if (known)
        return known.slice(REMOTE.length);
    const asked = await origin?.defaultBranch();
    if (asked) {
        await git.attempt(["symbolic-ref", `${REMOTE}HEAD`, REMOTE + asked]);
        return asked;
    }
    for (const name of ["main", "master"])
        if (await git.commitOf(`refs/heads/${name}`))
            return name;
    return (await git.ask(["symbolic-ref", "--quiet", "--short", "HEAD"])) ?? "main";
}
/** Nothing, if there is no such branch. */
async function readConfig(git, ref) {
    const { status, stdout } = await git.attempt(["ls-tree", "--name-only", "--full-tree", ref, "--", ...schema/* CONFIG_PATHS */.iE]);
    if (status !== 0)
        return undefined;
    const path = schema/* CONFIG_PATHS */.iE.find((each) => stdout.split("\n").includes(each));
    return path ? (0,parse/* parseConfig */.o)(await git.run(["cat-file", "blob", `${ref}:${path}`]), path) : (0,parse/* parseConfig */.o)("");
}
function unlessUsage(error) {
    if (error instanceof errors/* UsageError */.eb)
        return undefined;
    throw error;
}


/***/ }),

/***/ 18914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ localVariablesOf),
/* harmony export */   V: () => (/* binding */ learnSecretsIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73382);
/* harmony import */ var _runtime_env_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49273);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90079);
// The variables in a checkout's env files that git does not track.






/** One set for each file. `caches` are not looked into, and other untracked folders only near their top. */
async function localVariablesOf(git, caches) {
    const isCache = (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .pathSelector */ .ji)(caches);
    const untracked = await git.list(["ls-files", "-z", "--others", "--directory"]);
    const folders = untracked.filter((path) => path.endsWith("/") && !isCache(path.slice(0, -1)));
    const patterns = folders.map((folder) => `${(0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .convertPathToPattern */ .a)(folder)}{*,*/*}`);
    const inside = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .glob */ .TI)(patterns, { cwd: git.path, dot: true, expandDirectories: false });
    const files = [...untracked, ...inside].filter((path) => !path.endsWith("/") && (0,_runtime_env_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isEnvFile */ .qb)(path));
    // A link to nothing holds nothing, and `.env` is also a usual name for a link to a Python environment.
    return Promise.all(files.map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.path, path)).then(_runtime_env_files_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesIn */ .DF, () => ({}))));
}
/** Has what is in the env files of a worktree, and of the main checkout, masked from now on. */
async function learnSecretsIn({ git, config, masker }, worktree = git) {
    for (const checkout of worktree.path === git.path ? [git] : [git, worktree]) {
        try {
            for (const variables of await localVariablesOf(checkout, config.worktree.caches))
                masker.addEnvFile(variables);
        }
        catch (error) {
            // A bare repository has no files, and a broken worktree must not keep its failure from being told.
            (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .assertForeseen */ .Ec)(error);
        }
    }
}


/***/ }),

/***/ 42453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ modesOf),
/* harmony export */   q: () => (/* binding */ supportsLinks)
/* harmony export */ });
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61049);

/** As git does, this takes the index's word for a tracked file on whatever the disk cannot say. */
async function modesOf(git) {
    const [hasBit, hasLinks] = await Promise.all([isOn(git, "core.fileMode"), supportsLinks(git)]);
    const entries = hasBit && hasLinks ? [] : await git.list(["ls-files", "-z", "--stage"]);
    const staged = new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, 6)]));
    return (path, kind) => {
        const mode = kind === "link" ? undefined : staged.get(path);
        const isHidden = mode === _fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN.link ? !hasLinks : !hasBit && mode?.startsWith("100");
        return mode && isHidden ? mode : _fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN[kind];
    };
}
/** Where it does not, a link is a plain file that holds its target. */
function supportsLinks(git) {
    return isOn(git, "core.symlinks");
}
async function isOn(git, key) {
    return (await git.ask(["config", "--type=bool", "--get", key])) !== "false";
}


/***/ }),

/***/ 18793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   Et: () => (/* binding */ haveSameFiles),
/* harmony export */   G8: () => (/* binding */ DURABLE),
/* harmony export */   LU: () => (/* binding */ emptyTreeOf),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   Zh: () => (/* binding */ writeBlob),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   ds: () => (/* binding */ stagedChangesOf),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   of: () => (/* binding */ describeObjects),
/* harmony export */   p6: () => (/* binding */ treeWith),
/* harmony export */   sj: () => (/* binding */ ABSENT),
/* harmony export */   t: () => (/* binding */ zeroEnded),
/* harmony export */   tO: () => (/* binding */ WITH_SUBMODULES),
/* harmony export */   wW: () => (/* binding */ withIndexOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45189);
// Reads and builds git's objects by plumbing, so that no worktree is touched and no hook or missing identity interferes.




const MIB = 2 ** 20;
const DURABLE = [["core.fsync", "loose-object"]];
/** The mode of a path that a change removes. */
const ABSENT = "000000";
/** Without this, `ignore = all` in `.gitmodules` hides a change even from a diff of two commits. */
const WITH_SUBMODULES = "--ignore-submodules=none";
const WHOLE_INDEX = ["core.splitIndex", "core.sparseCheckout", "index.sparse"].map((key) => [key, "false"]);
const READ_AT_ONCE = 16 * MIB;
function isFile({ mode }) {
    return mode.startsWith("100");
}
function zeroEnded(items) {
    return items.map((item) => `${item}\0`).join("");
}
function emptyTreeOf(git) {
    return git.line(["hash-object", "-t", "tree", "--stdin"]);
}
/** What `to` has, of each path in which it differs from `from`. */
async function changesBetween(git, from, to) {
    return changesIn(await git.run(["diff-tree", "-r", "-z", "--no-renames", WITH_SUBMODULES, from, to]));
}
async function haveSameFiles(git, one, other) {
    return (await git.ask(["diff-tree", "--quiet", WITH_SUBMODULES, one, other])) !== undefined;
}
/** A conflict counts as a removal: its sides are in their commits, and a tree cannot hold them. */
async function stagedChangesOf(git, from) {
    const flags = ["--cached", "-z", "--no-renames", WITH_SUBMODULES, "--ita-invisible-in-index"];
    return changesIn(await git.run(["diff-index", ...flags, from, "--"]));
}
function changesIn(diff) {
    return [...diff.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g)].map(([, mode = "", blob = "", path = ""]) => ({
        path,
        mode,
        blob,
    }));
}
/** Gives `work` the options with which git uses a throwaway index of this tree. */
async function withIndexOf(git, tree, work) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "signalbox-"));
    const options = { env: { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "index") }, config: [...DURABLE, ...WHOLE_INDEX] };
    try {
        await git.run(["read-tree", tree], options);
        return await work(options);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
    }
}
/** Of several changes to one path, the last counts. */
async function treeWith(git, tree, changes) {
    if (changes.length === 0)
        return git.line(["rev-parse", `${tree}^{tree}`]);
    return withIndexOf(git, tree, async (options) => {
        const input = zeroEnded(changes.map(({ path, mode, blob }) => `${mode} ${blob}\t${path}`));
        await git.run(["update-index", "-z", "--index-info"], { ...options, input });
        return git.line(["write-tree", "--missing-ok"], options);
    });
}
function commitTree(git, tree, parents, message) {
    const flags = [...new Set(parents)].flatMap((parent) => ["-p", parent]);
    return git.line(["commit-tree", tree, ...flags], { input: message, env: _git_process_js__WEBPACK_IMPORTED_MODULE_3__/* .IDENTITY */ .zK, config: DURABLE });
}
async function parentsOf(git, commit) {
    return git.list(["rev-parse", `${commit}^@`]);
}
function subjectOf(git, commit) {
    return git.line(["rev-list", "-1", "--no-commit-header", "--format=%s", commit]);
}
function writeBlob(git, bytes) {
    return git.line(["hash-object", "-w", "--stdin"], { input: bytes, config: DURABLE });
}
/** An object that is not here is left out. */
async function describeObjects(git, ids) {
    const answer = ids.length > 0 ? await git.run(["cat-file", "--batch-check"], { input: `${ids.join("\n")}\n` }) : "";
    return [...answer.matchAll(/^(\w+) (\w+) (\d+)$/gm)].map(([, id = "", type = "", size]) => ({
        id,
        type,
        size: Number(size),
    }));
}
/** Each blob with its bytes, holding only a few in memory at a time. */
async function* readBlobs(git, ids) {
    const waiting = await describeObjects(git, [...new Set(ids)]);
    while (waiting.length > 0) {
        let total = 0;
        const end = waiting.findIndex(({ size }, at) => (total += size) > READ_AT_ONCE && at > 0);
        const batch = waiting.splice(0, end < 0 ? waiting.length : end);
        let rest = await git.bytes(["cat-file", "--batch"], { input: batch.map(({ id }) => `${id}\n`).join("") });
        for (const { id, size } of batch) {
            const start = rest.indexOf("\n") + 1;
            yield [id, rest.subarray(start, start + size)];
            rest = rest.subarray(start + size + 1);
        }
    }
}
function* piecesOf(bytes, size) {
    for (let start = 0; start < bytes.length; start += size)
        yield bytes.subarray(start, start + size);
}


/***/ }),

/***/ 64299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   ij: () => (/* binding */ hasOversizedFile),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45412);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95369);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52944);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18793);
/* harmony import */ var _rescue_label_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26551);







const FOLDER = ".signalbox-parcel";
/** The rescue's commits and trees. */
const PACK = `${FOLDER}/structure.pack`;
const [BLOBS, SPLIT] = [`${FOLDER}/blobs/`, `${FOLDER}/split/`];
const LARGEST_FILE = 100 * _objects_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6;
const PART = 40 * _objects_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6;
/** Asked before a push, which would upload all of such a file only to be refused. */
async function hasOversizedFile(git, commit) {
    const flags = ["--quiet", "--objects", `--filter=blob:limit=${LARGEST_FILE + 1}`, "--filter-print-omitted"];
    return (await git.list(["rev-list", ...flags, commit, "--not", "--remotes=origin"])).length > 0;
}
async function wrap(repo, commit) {
    const { git, defaultBranch } = repo;
    const label = await (0,_rescue_label_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(git, commit);
    if (!label)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(commit)} is not a rescue.`);
    const tip = await (0,_base_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchBase */ .cu)(repo, defaultBranch);
    const listed = await git.list(["rev-list", "--objects", "--no-object-names", "--boundary", commit, `^${tip}`]);
    const after = listed.filter((line) => line.startsWith("-")).map((line) => line.slice(1));
    const objects = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .describeObjects */ .of)(git, listed.filter((line) => !line.startsWith("-")));
    const file = (path, blob) => ({ path, mode: "100644", blob });
    const input = objects.flatMap(({ id, type }) => (type === "blob" ? [] : `${id}\n`)).join("");
    const pack = await git.bytes(["pack-objects", "--quiet", "--stdout"], { input });
    const carried = [file(PACK, await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .writeBlob */ .Zh)(git, pack))];
    const oversized = new Set();
    for (const { id, size } of objects.filter(({ type }) => type === "blob")) {
        if (size <= LARGEST_FILE) {
            carried.push(file(BLOBS + id, id));
            continue;
        }
        oversized.add(id);
        for (const [at, part] of [...(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .piecesOf */ .Xe)(await git.bytes(["cat-file", "blob", id]), PART)].entries()) {
            carried.push(file(`${SPLIT}${id}/${String(at).padStart(3, "0")}`, await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .writeBlob */ .Zh)(git, part)));
        }
    }
    // The other files stay where a reader of the branch looks for them.
    const shown = (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .changesBetween */ .iv)(git, tip, commit))
        .filter(({ path }) => !path.startsWith(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8) && !path.startsWith(FOLDER))
        .map((change) => (oversized.has(change.blob) ? { ...change, mode: _objects_js__WEBPACK_IMPORTED_MODULE_3__/* .ABSENT */ .sj } : change));
    const message = (0,_rescue_label_js__WEBPACK_IMPORTED_MODULE_4__/* .messageWith */ .AF)({ ...label, parcel: { commit, after } });
    return (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .commitTree */ .SC)(git, await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .treeWith */ .p6)(git, tip, [...shown, ...carried]), [tip], message);
}
/** Brings the rescue's objects into the repository. */
async function unwrap({ git, origin }, wrapper, parcel) {
    for (const commit of parcel.after)
        await origin?.obtain(commit);
    const files = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .changesBetween */ .iv)(git, await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyTreeOf */ .LU)(git), wrapper);
    const parts = files.filter(({ path }) => path.startsWith(SPLIT));
    for (const folder of new Set(parts.map(({ path }) => path.replace(/[^/]*$/, "")))) {
        const bytes = [];
        for (const { path, blob } of parts) {
            if (path.startsWith(folder))
                bytes.push(await git.bytes(["cat-file", "blob", blob]));
        }
        await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .writeBlob */ .Zh)(git, Buffer.concat(bytes));
    }
    await git.run(["unpack-objects", "-q"], { input: await git.bytes(["cat-file", "blob", `${wrapper}:${PACK}`]) });
    // This fails unless every object is there.
    await git.run(["rev-list", "--quiet", "--objects", parcel.commit, "--not", ...parcel.after]);
}


/***/ }),

/***/ 81385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ describeOccupants),
/* harmony export */   KV: () => (/* binding */ selfOf),
/* harmony export */   Pr: () => (/* binding */ ownerLiveness),
/* harmony export */   cc: () => (/* binding */ peerIn),
/* harmony export */   fy: () => (/* binding */ isSelf),
/* harmony export */   hK: () => (/* binding */ describeLiveOwner),
/* harmony export */   vk: () => (/* binding */ thisHost)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23610);
/* harmony import */ var _liveness_occupants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85481);
/* harmony import */ var _liveness_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53920);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9541);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43435);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
// Who we are, and whether a worktree's owner is still there.







/** The CLI ends at once, so in a terminal the owner is whatever started it. In a job it is the run. */
function selfOf({ env, config }, pid) {
    const isJob = (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .currentOwner */ .Hf)(env).run !== undefined;
    const { run, process: own, name: user } = (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .currentOwner */ .Hf)(env, pid ?? (isJob ? undefined : process.ppid));
    if (own && pid !== undefined && (0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_3__/* .processHasEnded */ .UA)(own, env)) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There is no process ${own.pid} here.`, "Give `pid` the process that does the work.");
    }
    const fallback = isJob ? "actions" : user.replace(/[^\w-]+/g, "-").replace(/^[_-]+/, "") || "someone";
    const given = config.worktree.owner ?? (env.SIGNALBOX_OWNER || fallback);
    const name = _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .slug */ .yR.safeParse(given).data;
    if (!name)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(given)} cannot be an owner's name.`, "Set `SIGNALBOX_OWNER` to letters, digits and dashes.");
    return { name, run, process: own };
}
function thisHost() {
    return { name: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)(), boot: (0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_3__/* .thisBoot */ .dC)() };
}
function ownerLiveness(repo, { owner, host }) {
    // The record is on this machine's disk, so its name is enough to know it by. No process outlives a restart.
    const now = thisHost();
    const hasRestarted = host.name === now.name && host.boot !== undefined && now.boot !== undefined && host.boot !== now.boot;
    return hasRestarted && owner.process ? Promise.resolve("dead") : repo.livenessOf(owner);
}
/** Whether the recorded owner is the one who asks: the same name, and the same run or a process that we run under. */
function isSelf({ env }, { owner }, self) {
    if (owner.name !== self.name)
        return false;
    if (!owner.process)
        return owner.run?.id === self.run?.id && owner.run?.attempt === self.run?.attempt;
    const isRunningHere = (0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfThisHost */ .yl)(owner.process, env) && !(0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_3__/* .processHasEnded */ .UA)(owner.process, env);
    return isRunningHere && [self.process?.pid, ...(0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_3__/* .lineage */ .OZ)()].includes(owner.process.pid);
}
/** A sentence on who else is known to be at work in the worktree, if anyone is. */
async function peerIn(repo, tree, self) {
    const { record, path } = tree;
    if (isSelf(repo, record, self))
        return undefined;
    if ((await ownerLiveness(repo, record)) === "live")
        return describeLiveOwner(tree);
    const pids = (await (0,_liveness_occupants_js__WEBPACK_IMPORTED_MODULE_2__/* .occupantsOf */ .m)([path], (0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_3__/* .lineage */ .OZ)()))?.get(path) ?? [];
    return pids.length > 0 ? `${describeOccupants(pids)} working in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(path)}.` : undefined;
}
function describeLiveOwner({ record, path }) {
    return `${(0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .describeOwner */ .$S)(record.owner)} owns ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(path)}, and is running.`;
}
function describeOccupants(pids) {
    return pids.length > 1 ? `The processes ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .series */ .Ul)(pids.map(String))} are` : `The process ${pids.join()} is`;
}


/***/ }),

/***/ 27904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   gg: () => (/* binding */ ROLES),
/* harmony export */   rh: () => (/* binding */ writeRecord)
/* harmony export */ });
/* unused harmony export recordSchema */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23610);
// The owner record. It lives in a worktree's own git folder, so it goes when the worktree does, and can never be taken
// for that of another at the same path.





const ROLES = ["worker", "reviewer", "merger", "reconciler"];
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    task: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    base: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    owner: _liveness_owner_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerSchema */ .$K,
    role: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(ROLES),
    /** The machine's name, and which start of it the owner's process belongs to. */
    host: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), boot: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() }),
    openedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    claim: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** How far opening has got, so that a repeat can finish it. */
    stage: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["created", "checked-out", "ready"]),
    links: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** The latest values that the remote branch has had, or was about to get, from this worktree. */
    pushed: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    pr: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    /** The base is being merged in, or has been, and the lock files have not been rewritten since. */
    owesRelock: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** The head that passed, and was about to be put on the local base. */
    landing: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The rescue that it was made from, once all of that is in place. */
    restoredFrom: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The pins with which it was last rebound, by which a repeat is known. */
    reboundWith: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
const FILE = "signalbox.json";
/** `unreadable` is a record that is damaged, or from a newer Signalbox. It is never overwritten. */
async function readRecord(gitDir) {
    try {
        return recordSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, FILE), "utf8")));
    }
    catch (error) {
        return error.code === "ENOENT" ? undefined : "unreadable";
    }
}
/** All at once or not at all. */
async function writeRecord(gitDir, record) {
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, `${FILE}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, `${JSON.stringify(record, null, 2)}\n`, { flush: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, FILE));
}


/***/ }),

/***/ 47092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readReflog),
/* harmony export */   r: () => (/* binding */ keepDiscarded)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
// A worktree's reflog and its branch's go when they do, and may be all that leads to a commit that was reset away.



const DISCARDED_REFS = "refs/signalbox/discarded/";
/** Oldest first. */
async function readReflog(gitDir, ref) {
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "logs", ref), "utf8").catch((error) => {
        if (error.code === "ENOENT")
            return "";
        throw error;
    });
    return [...text.matchAll(/^(\w+) (\w+) [^\t\n]* (\d+) [+-]\d+(?:\t(.*))?$/gm)].map(([, from = "", to = "", at, message = ""]) => ({ from, to, at: Number(at), message }));
}
/** Gives a ref to each of these commits that no ref leads to, nor `head`, which the caller knows to be safe. */
async function keepDiscarded({ git, log }, name, moves, head) {
    const visited = new Set(moves.flatMap(({ from, to }) => [from, to]).filter((id) => /[^0]/.test(id) && id !== head));
    if (visited.size === 0)
        return;
    const safe = ["--not", "--exclude=refs/stash", "--glob=refs/*", ...(head ? [head] : [])];
    const input = [...visited].map((id) => `${id}\n`).join("");
    const unreached = await git.list(["rev-list", "--ignore-missing", "--parents", "--stdin", ...safe], { input });
    const parents = new Set(unreached.flatMap((line) => line.split(" ").slice(1)));
    const tips = unreached.map((line) => line.replace(/ .*/, "")).filter((id) => !parents.has(id));
    if (tips.length === 0)
        return;
    await git.run(["update-ref", "--stdin"], {
        input: tips.map((id) => `update ${DISCARDED_REFS}${name}/${id} ${id}\n`).join(""),
        config: [["core.fsync", "reference"]],
    });
    log.info(`Kept ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unreached.length, "commit")} that only a reflog led to, in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(DISCARDED_REFS + name)}.`);
}


/***/ }),

/***/ 26551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ messageWith),
/* harmony export */   Gx: () => (/* binding */ labelSchema),
/* harmony export */   Nq: () => (/* binding */ commitRescue),
/* harmony export */   Q_: () => (/* binding */ parseLabel),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   jq: () => (/* binding */ RESCUE_SUBJECT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _github_graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
/* harmony import */ var _runtime_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89972);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43435);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18793);
/* harmony import */ var _side_work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39498);
// What a rescue's commit says of itself.






const RESCUE_SUBJECT = "Signalbox: rescue [skip ci]";
/** The last line of its message. */
const labelSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    /** In format 1 each file is as it was on the disk. In format 2 one that has a filter is as that cleaned it. */
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz([1, 2]),
    task: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    owner: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    base: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    head: _github_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW.optional(),
    /** The commit of the index. */
    staged: _github_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    /** Oldest first. */
    stashes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_github_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW).optional(),
    branches: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _github_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW).optional(),
    /** Some of the work is only on the machine where it was done. */
    isPartial: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** This commit only carries the rescue, which is `commit`, and builds on those in `after`. */
    parcel: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ commit: _github_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW, after: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_github_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW) }).optional(),
});
function namesOf({ record, branch }) {
    return { task: record?.task, owner: record?.owner.name, branch: branch ?? record?.branch, base: record?.base };
}
function messageWith(label) {
    return `${RESCUE_SUBJECT}\n\n${JSON.stringify(label)}\n`;
}
/** A rescue branch comes from the remote, so its names are checked before git sees them. */
function parseLabel(text) {
    const label = labelSchema.safeParse((0,_runtime_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text)).data;
    if (!label)
        return undefined;
    const areNames = [label.branch, label.base].every((name) => name === undefined || _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .branch */ .tk.safeParse(name).success);
    return areNames ? { ...label, task: _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .slug */ .yR.safeParse(label.task).data } : undefined;
}
async function labelOf(git, commit) {
    return parseLabel(await git.line(["rev-list", "-1", "--no-commit-header", "--format=%b", commit]));
}
/** Its tree is the working files. Its parents are HEAD, a commit of the index, and the side work. */
async function commitRescue(git, about, trees, side) {
    const above = about.head ? [about.head] : [];
    const staged = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(git, trees.staged, above, "Signalbox: the index of a rescue\n");
    const { stashes, branches } = side;
    const label = {
        ...about,
        staged,
        ...(stashes.length > 0 && { stashes }),
        ...(Object.keys(branches).length > 0 && { branches }),
    };
    const parents = [...above, staged, ...(0,_side_work_js__WEBPACK_IMPORTED_MODULE_3__/* .commitsOf */ .g3)(side)];
    return { commit: await (0,_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(git, trees.working, parents, messageWith(label)), staged };
}


/***/ }),

/***/ 37762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xG: () => (/* binding */ RESCUE_BRANCHES),
  j6: () => (/* binding */ RESCUE_REFS),
  Jh: () => (/* binding */ SHARED_REFS),
  L8: () => (/* binding */ planRescue),
  gR: () => (/* binding */ rescueFolder),
  jx: () => (/* binding */ saveRescue),
  L4: () => (/* binding */ stateOf),
  Mf: () => (/* binding */ writeBundle)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/worktree/contents.ts + 1 modules
var worktree_contents = __webpack_require__(78025);
// EXTERNAL MODULE: ./src/worktree/fingerprint.ts
var fingerprint = __webpack_require__(61049);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/worktree/snapshot.ts
var snapshot = __webpack_require__(69273);
;// CONCATENATED MODULE: ./src/worktree/masked.ts
// Tracked files that git calls unchanged although a checkout would not bring their bytes back. A filter that strips a
// notebook's output does that, and so does the conversion of line endings.






/** This reads every tracked file, so it is done only on the way to a rescue or a removal. */
async function maskedFilesOf(tree, index, dirty) {
    const known = new Set(dirty);
    const tracked = [...index.matchAll(/(?<=^|\0)100\d+ (\w+) 0\t([^\0]+)/g)]
        .map(([, blob, path = ""]) => ({ blob, path }))
        .filter(({ path }) => !known.has(path) && (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(tree.path, path), { throwIfNoEntry: false })?.isFile());
    const ids = await (0,snapshot/* hashFiles */.y)(tree, tracked.map(({ path }) => path));
    const converted = tracked.filter(({ blob }, at) => blob !== ids[at]).map(({ path }) => path);
    if (converted.length === 0)
        return [];
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "signalbox-"));
    try {
        // A filter that fails leaves no copy, so the file is saved.
        await tree.git.attempt(["checkout-index", "-z", "--stdin", `--prefix=${folder}/`], { input: converted.join("\0") });
        const [here, afresh] = [await (0,fingerprint/* printsOf */.MX)(tree.path, converted), await (0,fingerprint/* printsOf */.MX)(folder, converted)];
        return here.filter(({ sha256 }, at) => sha256 !== afresh[at]?.sha256).map(({ path }) => path);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/worktree/rescue-label.ts
var rescue_label = __webpack_require__(26551);
// EXTERNAL MODULE: ./src/worktree/side-work.ts
var side_work = __webpack_require__(39498);
// EXTERNAL MODULE: ./src/worktree/trees.ts
var trees = __webpack_require__(3236);
;// CONCATENATED MODULE: ./src/worktree/rescue.ts
// The one way in which work is saved before anything is destroyed. This rescue holds the exact bytes, and so never
// leaves the machine: outgoing/ makes the one that may. It is kept as a ref and as a bundle. Ignored files may be
// secret, so they are copied beside the bundle and never enter git.












const RESCUE_REFS = "refs/signalbox/rescues/";
/** Rescues in the form that may leave a machine: those made for that here, and those fetched. */
const SHARED_REFS = "refs/signalbox/shared/";
const RESCUE_BRANCHES = "signalbox/rescue/";
function rescueFolder({ common }, id) {
    return (0,external_node_path_.join)(common, "signalbox", "rescues", id);
}
async function stateOf({ config }, tree) {
    const contents = await (0,worktree_contents/* contentsOf */.KD)(tree, config.worktree.caches);
    const index = await tree.git.run(["ls-files", "-z", "--stage"]);
    const masked = await maskedFilesOf(tree, index, contents.dirty);
    const ignored = await (0,fingerprint/* printsOf */.MX)(tree.path, contents.ignored, true);
    const files = [...contents.dirty, ...masked].filter((path) => !contents.nested.includes(path));
    // After `git rm --cached` a file can be both a change and ignored. It may hold secrets by now.
    const dirty = (await (0,fingerprint/* printsOf */.MX)(tree.path, files)).map((print) => (0,worktree_contents/* isAmongIgnored */.bs)(contents, print.path) ? { path: print.path, kind: "absent", sha256: "" } : print);
    return { contents, dirty, ignored, digest: (0,fingerprint/* digestOf */.ol)([contents, dirty, ignored, index]) };
}
async function surveyOf(repo, tree) {
    const [state, side] = [await stateOf(repo, tree), await (0,side_work/* sideWorkOf */.WR)(repo, tree)];
    return {
        id: `${(0,trees/* shortNameOf */.PI)(tree)}-${(0,fingerprint/* digestOf */.ol)([state.digest, (0,side_work/* commitsOf */.g3)(side), tree.branch]).slice(0, 10)}`,
        state,
        side,
    };
}
/** Saving the same state again gives the same rescue. A repository nested in the worktree is not saved. */
async function saveRescue(repo, tree) {
    const { git } = repo;
    try {
        const { id, state, side } = await surveyOf(repo, tree);
        let commit = await git.commitOf(RESCUE_REFS + id);
        if (!commit) {
            const about = { format: 1, ...(0,rescue_label/* namesOf */.eZ)(tree), head: state.contents.head };
            ({ commit } = await (0,rescue_label/* commitRescue */.Nq)(git, about, await (0,snapshot/* snapshotOf */.e)(tree, state.dirty), side));
            await git.run(["update-ref", RESCUE_REFS + id, commit], { config: [["core.fsync", "reference"]] });
        }
        const folder = rescueFolder(repo, id);
        const bundle = (0,external_node_path_.join)(folder, "rescue.bundle");
        await (0,promises_.mkdir)(folder, { recursive: true, mode: 0o700 });
        await writeBundle(repo, tree, RESCUE_REFS + id, bundle);
        // Last, since these are the likeliest to fill the disk.
        await (0,fingerprint/* copyPrinted */.SN)(tree.path, (0,external_node_path_.join)(folder, "ignored"), state.ignored);
        return { id, commit, bundle, state: state.digest };
    }
    catch (error) {
        throw new errors/* SignalboxError */.kX(`${(0,runtime_text/* code */.aY)(tree.path)} could not be saved: ${(0,runtime_text/* code */.aY)((0,errors/* messageOf */.bD)(error))}.`, "It was left as it is; deal with it by hand.");
    }
}
/**
 * For work that is about to leave the machine under the same id. The exact copy comes after that, and the worktree
 * stays, so neither a full disk nor a file that cannot be read stops anything but the copy.
 */
async function planRescue(repo, tree) {
    const survey = await surveyOf(repo, tree).catch(() => undefined);
    const warn = (0,errors/* ifForeseen */.Z$)(({ why }) => {
        repo.log.warn(`No exact copy was made on this machine. ${why}`);
    });
    return {
        id: survey?.id ?? `${(0,trees/* shortNameOf */.PI)(tree)}-${(0,external_node_crypto_.randomBytes)(5).toString("hex")}`,
        saveIfPossible: () => saveRescue(repo, tree).catch(warn),
    };
}
/** The base's tip as it was last fetched. Any clone has its history. */
function knownBaseOf({ git, origin, defaultBranch }, base = defaultBranch) {
    return git.commitOf(`${origin ? "refs/remotes/origin" : "refs/heads"}/${base}`);
}
/** It leaves out the base's history. If it fails, a file that was there stays. */
async function writeBundle(repo, { record }, ref, bundle) {
    const { git } = repo;
    const base = await knownBaseOf(repo, record?.base);
    const draft = `${bundle}.${process.pid}`;
    try {
        await git.run(["bundle", "create", "--quiet", draft, ref, ...(base ? [`^${base}`] : [])]);
        await git.run(["bundle", "verify", "--quiet", draft]);
        // Verifying reads only the header. This reads every object, and checks it against its id.
        await git.run(["bundle", "unbundle", draft]);
        await (0,fingerprint/* flush */.bX)(draft);
        await (0,promises_.rename)(draft, bundle);
    }
    finally {
        for (const file of [draft, `${draft}.lock`])
            await (0,promises_.rm)(file, { force: true });
    }
}


/***/ }),

/***/ 33295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ restoreFiles),
/* harmony export */   Sg: () => (/* binding */ opened),
/* harmony export */   V6: () => (/* binding */ listRescues),
/* harmony export */   yC: () => (/* binding */ branchFor),
/* harmony export */   yK: () => (/* binding */ restoreRescue)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58106);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48735);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45189);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9541);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43435);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(95369);
/* harmony import */ var _checking_out_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23348);
/* harmony import */ var _creation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29932);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(61049);
/* harmony import */ var _modes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(42453);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(18793);
/* harmony import */ var _outgoing_parcel_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(64299);
/* harmony import */ var _rescue_label_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(26551);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(37762);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(3236);
// Lists rescues, and brings one back as a worktree, byte for byte.



















/** Newest first. One whose ref is gone is taken from its bundle, and `withRemote` fetches those that jobs have pushed. */
async function listRescues(repo, withRemote) {
    const { git, origin } = repo;
    const known = await git.list(["for-each-ref", "--format=%(refname:lstrip=3)", _rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_REFS */ .j6]);
    for (const id of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)((0,_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .rescueFolder */ .gR)(repo, "")).catch(() => [])).filter((each) => !known.includes(each))) {
        await git.attempt([
            "fetch",
            "--quiet",
            "--no-write-fetch-head",
            (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .rescueFolder */ .gR)(repo, id), "rescue.bundle"),
            `${_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_REFS */ .j6}*:${_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_REFS */ .j6}*`,
        ]);
    }
    const remote = (withRemote && (await origin?.branches(_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_BRANCHES */ .xG))) || new Map();
    if (remote.size > 0) {
        const args = [
            "fetch",
            "--quiet",
            "--no-tags",
            "--no-prune",
            "--no-write-fetch-head",
            "origin",
            `+refs/heads/${_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_BRANCHES */ .xG}*:${_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .SHARED_REFS */ .Jh}*`,
        ];
        const fetched = await origin?.attempt(args);
        if (fetched && fetched.status > 1)
            throw (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFailure */ .t)(args, fetched);
    }
    const format = "--format=%(refname:lstrip=3) %(objectname) %(committerdate:unix) %(contents:body)";
    const rescues = new Map();
    // The exact copy takes the place of the one that could be shared.
    for (const line of await git.list(["for-each-ref", "--sort=-refname", format, _rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .SHARED_REFS */ .Jh, _rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_REFS */ .j6])) {
        const [id = "", commit = "", time, ...json] = line.split(" ");
        const label = (0,_rescue_label_js__WEBPACK_IMPORTED_MODULE_15__/* .parseLabel */ .Q_)(json.join(" "));
        const remoteBranch = remote.has(_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_BRANCHES */ .xG + id) ? _rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .RESCUE_BRANCHES */ .xG + id : undefined;
        if (label)
            rescues.set(id, { ...label, id, commit, savedAt: Number(time) * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_6__/* .SECOND */ .Z2, remoteBranch });
    }
    return [...rescues.values()].sort((one, other) => other.savedAt - one.savedAt);
}
/** Until this is done, the commits that a parcel's label names may not be here. */
async function opened(repo, rescue) {
    const { parcel, ...rest } = rescue;
    if (!parcel)
        return rescue;
    await (0,_outgoing_parcel_js__WEBPACK_IMPORTED_MODULE_14__/* .unwrap */ .oA)(repo, rescue.commit, parcel);
    return { ...rest, commit: parcel.commit };
}
/** Leaves it at the stage `checked-out`. Restoring the same rescue again finds the worktree, and changes nothing in it. */
async function restoreRescue(repo, stored, owner) {
    const name = `rescued-${stored.id.replace(/[^\w-]/g, "_")}`;
    const earlier = (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_17__/* .listTrees */ .UA)(repo))
        .filter(_trees_js__WEBPACK_IMPORTED_MODULE_17__/* .isOurs */ .MU)
        .find(({ lock, defect }) => lock?.endsWith(` ${name}`) && !defect);
    if (earlier?.record.restoredFrom)
        return earlier;
    const rescue = await opened(repo, stored);
    const start = rescue.head ?? rescue.staged;
    const tree = earlier ??
        (await (0,_creation_js__WEBPACK_IMPORTED_MODULE_10__/* .createTree */ .bP)(repo, {
            ...{ name, start, owner, role: "worker", pushed: [] },
            task: rescue.task ?? name,
            branch: await branchFor(repo, rescue, start),
            base: rescue.base ?? repo.defaultBranch,
        }));
    await restoreFiles(repo, tree, start, rescue);
    await restoreSideWork(repo, tree, rescue);
    const ignored = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_rescue_js__WEBPACK_IMPORTED_MODULE_16__/* .rescueFolder */ .gR)(repo, rescue.id), "ignored");
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(ignored))
        await (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_11__/* .copyPrinted */ .SN)(ignored, tree.path, await (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_11__/* .printsOf */ .MX)(ignored, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(ignored), true));
    await (0,_trees_js__WEBPACK_IMPORTED_MODULE_17__/* .updateRecord */ .vL)(tree, { restoredFrom: rescue.id });
    return tree;
}
/** Gives a worktree whose HEAD is `start` the rescue's working files and index. */
async function restoreFiles(repo, tree, start, rescue) {
    await (0,_checking_out_js__WEBPACK_IMPORTED_MODULE_9__/* .checkOutFiles */ .io)(repo, tree.git, _checking_out_js__WEBPACK_IMPORTED_MODULE_9__/* .RESET */ .Ut);
    await (0,_trees_js__WEBPACK_IMPORTED_MODULE_17__/* .updateRecord */ .vL)(tree, { stage: "checked-out" });
    await writeChanges(repo, tree, start, rescue);
    await tree.git.run(["read-tree", "--reset", rescue.staged]);
}
/** Its own branch if that is free and would not move, and otherwise a new one beside it. */
async function branchFor({ git }, { branch, id }, start) {
    const inUse = await git.list(["worktree", "list", "--porcelain", "-z"]);
    const fallback = `${branch ?? "rescued"}-${id.slice(-10)}`;
    for (const name of [branch ?? fallback, fallback, `${fallback}-${Date.now()}`]) {
        const isFree = !inUse.includes(`branch refs/heads/${name}`);
        if (isFree && ((await git.commitOf(`refs/heads/${name}`)) ?? start) === start)
            return name;
    }
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .SignalboxError */ .kX(`There is no free branch for the rescue ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_18__/* .code */ .aY)(id)}.`, "Try again.");
}
/** A blob that is the bytes which were on the disk is written as it is, past any filter. */
async function writeChanges(repo, { git, path: root }, from, { commit, format }) {
    const changes = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_13__/* .changesBetween */ .iv)(git, from, commit);
    // Git checks the paths of a tree that it reads, so a forged rescue cannot reach outside the worktree.
    // With `--reset` it keeps its note of the files that a sparse checkout leaves out.
    await git.run(["read-tree", "--reset", commit]);
    // A link is listed before what replaces it, and links are made last, so nothing is removed or written through one.
    for (const { path } of changes)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), { recursive: true, force: true }).catch(() => undefined);
    const [files, hasLinks] = [changes.filter(_objects_js__WEBPACK_IMPORTED_MODULE_13__/* .isFile */ .fo), await (0,_modes_js__WEBPACK_IMPORTED_MODULE_12__/* .supportsLinks */ .q)(git)];
    for (const { mode, blob, path } of [...files, ...changes.filter((change) => change.mode === _fingerprint_js__WEBPACK_IMPORTED_MODULE_11__/* .MODES */ .FN.link)]) {
        const [full, bytes] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), await git.bytes(["cat-file", "blob", blob])];
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(full), { recursive: true });
        await (mode === _fingerprint_js__WEBPACK_IMPORTED_MODULE_11__/* .MODES */ .FN.link && hasLinks
            ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(bytes, full)
            : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(full, bytes, { flag: "wx", mode: mode === _fingerprint_js__WEBPACK_IMPORTED_MODULE_11__/* .MODES */ .FN.executable ? 0o777 : 0o666 }));
    }
    const cleaned = await (0,_git_filters_js__WEBPACK_IMPORTED_MODULE_4__/* .filtersOf */ .$l)(git, format === 2 ? files.map(({ path }) => path) : []);
    if (cleaned.size === 0)
        return;
    const command = ["checkout-index", "--force", "-z", "--stdin"];
    await (0,_checking_out_js__WEBPACK_IMPORTED_MODULE_9__/* .checkOutFiles */ .io)(repo, git, command, { input: (0,_objects_js__WEBPACK_IMPORTED_MODULE_13__/* .zeroEnded */ .t)([...cleaned.keys()]) });
}
/** No branch is moved: one whose name is taken comes back beside that. */
async function restoreSideWork({ origin, log }, { git }, { id, stashes = [], branches = {} }) {
    const listed = await git.list(["rev-list", "--ignore-missing", "--walk-reflogs", "refs/stash"]);
    for (const stash of stashes.filter((each) => !listed.includes(each))) {
        const subject = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_13__/* .subjectOf */ .et)(git, stash);
        // Git has no token with which to download a stash's large files when it is applied.
        for (const part of [stash, ...(await (0,_objects_js__WEBPACK_IMPORTED_MODULE_13__/* .parentsOf */ .fY)(git, stash)).slice(1)])
            await origin?.supply(git, `${stash}^`, part);
        await git.run(["stash", "store", "--quiet", `--message=${subject}`, stash], { env: _git_process_js__WEBPACK_IMPORTED_MODULE_5__/* .IDENTITY */ .zK });
        log.info(`The stash ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_18__/* .code */ .aY)(subject)} is back in \`git stash list\`.`);
    }
    for (const [wanted, tip] of Object.entries(branches).filter(([name]) => _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_8__/* .branch */ .tk.safeParse(name).success)) {
        for (const name of [wanted, `${wanted.replaceAll("/", "-")}-${id.slice(-10)}`]) {
            if ((await git.commitOf(`refs/heads/${name}`)) === tip)
                break;
            if ((await git.attempt(["update-ref", `refs/heads/${name}`, tip, ""])).status !== 0)
                continue;
            log.info(`The branch ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_18__/* .code */ .aY)(wanted)} is back${name === wanted ? "" : `, as ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_18__/* .code */ .aY)(name)}`}.`);
            break;
        }
    }
}


/***/ }),

/***/ 39498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ strayCommitsOf),
/* harmony export */   WR: () => (/* binding */ sideWorkOf),
/* harmony export */   g3: () => (/* binding */ commitsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _reflog_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47092);
// Work that was done in a worktree, and is in neither its files nor its HEAD.




const REBASES = ["rebase-merge", "rebase-apply"];
const AUTOSTASHES = ["MERGE_AUTOSTASH", ...REBASES.map((folder) => `${folder}/autostash`)];
const HEADS = ["MERGE_HEAD", "CHERRY_PICK_HEAD", ...REBASES.map((folder) => `${folder}/orig-head`)];
/** Each rescue holds all of the work, whatever an earlier one holds. */
const NOT_RESCUES = "--exclude=origin/signalbox/rescue/*";
/** A move of HEAD to a commit that was there already. */
const MAKES_NOTHING = /^($|checkout:|reset:|Branch:|[^:]*\((start|finish|abort)\):)|^(?!commit).*: fast-forward$/i;
const SWITCH = /^checkout: moving from (\S+) to (\S+)$|^Branch: renamed refs\/heads\/(\S+) to refs\/heads\/(\S+)$/;
/** Stashes and branches belong to the whole repository. The worktree's reflog shows which of them came from it. */
async function sideWorkOf({ common }, tree) {
    const moves = await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_3__/* .readReflog */ .A)(tree.gitDir, "HEAD");
    const [autostashes, refs] = [await namedIn(tree, AUTOSTASHES), await refsMadeIn(tree, moves)];
    const listed = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(common, "logs/refs/stash")) ? await stashesMadeIn(tree, moves) : [];
    const branches = refs.filter(({ ref }) => ref.startsWith("refs/heads/"));
    const tagged = refs.filter((each) => !branches.includes(each)).map(({ tip }) => tip);
    return {
        stashes: [...listed, ...autostashes],
        branches: Object.fromEntries(branches.map(({ ref, tip }) => [ref.slice("refs/heads/".length), tip])),
        strays: [...new Set([...(await strayCommitsOf(tree)), ...tagged])].filter((id) => !autostashes.includes(id)),
    };
}
function commitsOf({ stashes, branches, strays }) {
    return [...new Set([...strays, ...Object.values(branches), ...stashes])];
}
/** Commits that only this worktree's own files lead to: what a merge, a rebase or a detached HEAD left behind. */
async function strayCommitsOf(tree) {
    const { git, gitDir } = tree;
    const leftBehind = (await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_3__/* .readReflog */ .A)(gitDir, "HEAD"))
        .filter(({ message }) => /^checkout: moving from [\da-f]{40,} /.test(message))
        .map(({ from }) => from);
    const ownRefs = await git.list(["for-each-ref", "--format=%(objectname)", "refs/worktree"]);
    const tips = [...(await namedIn(tree, [...HEADS, ...AUTOSTASHES])), ...leftBehind, ...ownRefs];
    return unreached(tree, [...new Set(tips)], ["--branches", "--tags", NOT_RESCUES, "--remotes"]);
}
async function namedIn({ gitDir }, files) {
    const texts = await Promise.all(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, file), "utf8").catch(() => "")));
    return texts.join("\n").match(/^[\da-f]{40,}/gm) ?? [];
}
async function unreached({ git }, tips, from) {
    if (tips.length === 0)
        return [];
    const commits = await git.list(["rev-list", "--ignore-missing", ...tips, "--not", "HEAD", ...from]);
    return tips.filter((tip) => commits.includes(tip));
}
/** Its task's branch, and the branches and tags that end in a commit of its making, unless HEAD or the remote has that. */
async function refsMadeIn(tree, moves) {
    const made = new Set(moves.filter(({ message }) => !MAKES_NOTHING.test(message)).map(({ to }) => to));
    const format = "--format=%(refname) %(objectname) %(*objectname) %(if)%(worktreepath)%(then)in-use%(end)";
    const refs = (await tree.git.list(["for-each-ref", format, "refs/heads", "refs/tags"])).flatMap((line) => {
        const [ref = "", object = "", peeled, isInUse] = line.split(" ");
        const tip = peeled || object;
        return !isInUse && (made.has(tip) || ref === `refs/heads/${tree.record?.branch ?? ""}`) ? [{ ref, tip }] : [];
    });
    const tips = await unreached(tree, refs.map(({ tip }) => tip), [NOT_RESCUES, "--remotes=origin"]);
    return refs.filter(({ tip }) => tips.includes(tip));
}
/** A stash names the branch that it was made on, and its first parent is where HEAD was. */
async function stashesMadeIn({ git, branch, record }, moves) {
    const wasDetached = !branch || moves.some(({ message }) => /^rebase|^checkout: moving from [\da-f]{40,} /.test(message));
    const switched = moves.flatMap(({ message }) => SWITCH.exec(message)?.slice(1) ?? []);
    const names = [branch, wasDetached && "(no branch)", ...switched];
    const format = ["--no-commit-header", "--format=%H %ct %P%x09%s"];
    const entries = await git.list(["rev-list", "--ignore-missing", "--walk-reflogs", ...format, "refs/stash"]);
    return entries.reverse().flatMap((entry) => {
        const [, id = "", time, parent, name] = /^(\w+) (\d+) (\w+).*?\t(?:WIP on|On) ([^:]+):/.exec(entry) ?? [];
        const wasHere = names.includes(name) && moves.some(({ to, at }) => to === parent && at <= Number(time));
        return name && (name === record?.branch || wasHere) ? [id] : [];
    });
}


/***/ }),

/***/ 69273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ snapshotOf),
/* harmony export */   y: () => (/* binding */ hashFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95369);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78025);
/* harmony import */ var _modes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42453);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18793);
// A worktree's staged, edited and untracked files as git trees. Plumbing does it all, on a copy of the index, so the
// worktree is not touched and no hook, filter or missing identity can get in the way.










async function snapshotOf(tree, prints) {
    const { git, gitDir } = tree;
    // Not in the worktree's git folder, where it would pass for a sign of life.
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), "signalbox-"));
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, "index");
    const config = [..._objects_js__WEBPACK_IMPORTED_MODULE_8__/* .DURABLE */ .G8, ["core.splitIndex", "false"], ...(await (0,_contents_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutFilters */ .ml)(git))];
    const options = { env: { GIT_INDEX_FILE: index }, config };
    const update = (lines) => git.run(["update-index", "-z", "--index-info"], { ...options, input: lines.map((line) => `${line}\0`).join("") });
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(gitDir, "index")))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(gitDir, "index"), index);
        const [blobs, modeOf] = [await writeBlobs(tree, prints), await (0,_modes_js__WEBPACK_IMPORTED_MODULE_7__/* .modesOf */ .U)(git)];
        const zero = "0".repeat((await git.line(["hash-object", "--stdin"])).length);
        // The sides of a conflict are in their commits, and a tree cannot hold them.
        const unmerged = await git.list(["ls-files", "-z", "--unmerged"], options);
        await update(unmerged.map((line) => `0 ${zero}${line.slice(line.indexOf("\t"))}`));
        const staged = await git.line(["write-tree"], options);
        await update([
            ...prints.map(({ path }) => `0 ${zero}\t${path}`),
            ...prints.flatMap(({ path, kind }) => kind === "absent" || kind === "empty-folder" ? [] : [`${modeOf(path, kind)} ${blobs.get(path) ?? ""}\t${path}`]),
        ]);
        const working = await git.line(["write-tree"], options);
        await verify(tree, working, prints);
        return { staged, working };
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true });
    }
}
/** The ids of the files' bytes as they are on disk. */
function hashFiles({ git }, paths, flags = []) {
    const quote = (path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`;
    const input = paths.map(quote).join("");
    return git.list(["hash-object", ...flags, "--no-filters", "--stdin-paths"], { input, config: _objects_js__WEBPACK_IMPORTED_MODULE_8__/* .DURABLE */ .G8 });
}
async function writeBlobs(tree, prints) {
    const { git, path: root } = tree;
    const files = prints.filter(({ kind }) => kind === "file" || kind === "executable").map(({ path }) => path);
    const ids = await hashFiles(tree, files, ["-w"]);
    const blobs = new Map(files.map((path, index) => [path, ids[index] ?? ""]));
    for (const { path } of prints.filter(({ kind }) => kind === "link")) {
        blobs.set(path, await (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .writeBlob */ .Zh)(git, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, path), "buffer")));
    }
    return blobs;
}
/** Git skips a path that it does not like with only a warning, so each file's id is worked out here and looked for. */
async function verify({ git, path: root }, working, prints) {
    const entries = await git.list(["ls-tree", "-r", "-z", working]);
    const saved = new Map(entries.map((line) => [line.slice(line.indexOf("\t") + 1), line.split(/[ \t]/)[2]]));
    for (const { path, kind } of prints.filter((print) => print.kind !== "absent")) {
        const [full, hash] = [(0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, path), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(working.length === 40 ? "sha1" : "sha256")];
        if (kind === "link") {
            const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(full, "buffer");
            hash.update(`blob ${target.length}\0`).update(target);
        }
        else {
            hash.update(`blob ${(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(full)).size}\0`);
            for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(full))
                hash.update(chunk);
        }
        if (saved.get(path) !== hash.digest("hex"))
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SignalboxError */ .kX(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} did not reach the rescue as it is on disk.`);
    }
}


/***/ }),

/***/ 3236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MU: () => (/* binding */ isOurs),
/* harmony export */   PI: () => (/* binding */ shortNameOf),
/* harmony export */   UA: () => (/* binding */ listTrees),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   vL: () => (/* binding */ updateRecord),
/* harmony export */   zq: () => (/* binding */ LOCK_REASON)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27904);
// The worktrees that git knows of, read from its own files so that a long list costs no process for each.



/** A lock keeps `git worktree prune` and `git gc` away. Ours all have a reason that starts so. */
const LOCK_REASON = "signalbox";
/** All but the main checkout. */
async function listTrees(repo) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.common, "worktrees");
    const ids = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(() => []);
    const trees = [];
    for (const id of ids.sort())
        trees.push(...(await readTree(repo, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, id))));
    return trees;
}
function isOurs(tree) {
    return tree.record !== undefined;
}
/** Fit to be part of a ref's name. */
function shortNameOf({ record, path }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path).replace(/^-|[^\w-]+/g, "_");
    return record?.task ?? folder.slice(0, 40);
}
function isWithin(path, folder, system = (node_path__WEBPACK_IMPORTED_MODULE_1___default())) {
    const way = system.relative(folder, path);
    // There is no relative way to another drive.
    return way.split(system.sep)[0] !== ".." && !system.isAbsolute(way);
}
async function updateRecord(tree, changes) {
    tree.record = { ...tree.record, ...changes };
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_2__/* .writeRecord */ .rh)(tree.gitDir, tree.record);
}
async function readTree({ git }, gitDir) {
    const read = (file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, file), "utf8").then((text) => text.replace(/\r?\n$/, ""), () => undefined);
    const [pointer, head, lock, found] = await Promise.all([
        read("gitdir"),
        read("HEAD"),
        read("locked"),
        (0,_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readRecord */ .aE)(gitDir),
    ]);
    if (!pointer)
        return [];
    const registered = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, pointer));
    const path = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(registered).catch(() => undefined);
    const back = path && (await read((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, ".git")))?.replace(/^gitdir: /, "");
    const leadsBack = back && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path, back)).catch(() => undefined)) === gitDir;
    const defect = !path ? "missing" : !leadsBack ? "broken" : found === "unreadable" ? found : undefined;
    return [
        {
            path: path ?? registered,
            gitDir,
            git: git.at(path ?? registered, gitDir),
            branch: /^ref: refs\/heads\/(.+)/s.exec(head ?? "")?.[1],
            lock,
            record: found === "unreadable" ? undefined : found,
            defect,
        },
    ];
}


/***/ }),

/***/ 91870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ runUserCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11170);
/* harmony import */ var _runtime_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(329);
/* harmony import */ var _runtime_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98799);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
/* harmony import */ var _local_variables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18914);
// Runs a shell command from the settings, such as `setup` or `verify`.








const TAIL = { characters: 10_000, lines: 60 };
/** Something that it left running in a session of its own may hold its output open. */
const OUTPUT_ENDS_WITHIN = 1000;
/**
 * It gets a process group of its own, so that all that it started ends with it, on time or on a cancellation. That is why
 * actions too use this, and not `@actions/exec`, which gives no way to stop a command.
 */
async function runUserCommand(repo, command, cwd, { limit = repo.config.worktree["command-timeout"], input, onLine } = {}) {
    const cancelled = repo.heedCancellation();
    repo.log.info(`Running ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(command)}.`);
    const timeout = AbortSignal.timeout(Math.min(limit, 2 ** 31 - 1));
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, {
        cwd,
        // It runs the work's own code, and its dependencies' install scripts.
        env: (0,_runtime_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .inheritedEnv */ .C2)(repo.env),
        shell: true,
        detached: !_runtime_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .IS_WINDOWS */ .H8,
    });
    // It may end without reading any.
    child.stdin.on("error", () => undefined).end(input);
    const kill = () => {
        (0,_runtime_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .killWithDescendants */ .Te)(child);
    };
    let output = "";
    const streams = [child.stdout, child.stderr];
    for (const stream of streams) {
        stream.setEncoding("utf8").on("data", (text) => (output = (output + text).slice(-TAIL.characters)));
        if (onLine)
            (0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)({ input: stream }).on("line", onLine);
    }
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, "close");
    for (const signal of [cancelled, timeout])
        signal.addEventListener("abort", kill);
    if (cancelled.aborted)
        kill();
    await Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, "exit"), closed]).finally(() => {
        for (const signal of [cancelled, timeout])
            signal.removeEventListener("abort", kill);
    });
    kill();
    await Promise.race([closed, (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(AbortSignal.timeout(OUTPUT_ENDS_WITHIN), "abort")]);
    for (const stream of streams)
        stream.destroy();
    const how = cancelled.aborted
        ? "was cancelled"
        : timeout.aborted
            ? `did not finish within ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(limit)}`
            : `failed (${child.exitCode ?? child.signalCode ?? ""})`;
    await (0,_local_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .learnSecretsIn */ .V)(repo, repo.git.at(cwd));
    const tail = (await repo.masker.mask(output)).trimEnd().split("\n").slice(-TAIL.lines).join("\n").toWellFormed();
    return {
        failure: child.exitCode === 0 ? undefined : `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(await repo.masker.mask(command))} ${how}.`,
        tail,
        status: child.exitCode,
    };
}


/***/ }),

/***/ 20228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk),
/* harmony export */   u: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// Everything in a folder, as the file system has it and whatever git thinks of it.


const NOT_ASCII = /[\x80-\xff]/;
/**
 * Visits the folder itself, as "", and all beneath it. Links are never followed. Names are read as Latin-1, which keeps
 * the bytes of one that is not UTF-8. It is synchronous because that is several times quicker.
 */
function walk(root, visit) {
    const top = Buffer.from(root).toString("latin1");
    const enter = (path) => {
        const full = path ? `${top}/${path}` : top;
        const exact = NOT_ASCII.test(full) ? Buffer.from(full, "latin1") : full;
        // If it has just gone, its folder shows the change.
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(exact, { throwIfNoEntry: false });
        if (!stats)
            return;
        visit(path, stats, exact);
        if (stats.isDirectory())
            for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(exact, "latin1"))
                enter(path ? `${path}/${name}` : name);
    };
    enter("");
}
/** The repository that this is the sign of: its `.git`, which git passes over in silence, or a bare one's `HEAD`. */
function repositoryAt(root, walked) {
    const [, latin1, sign] = /^(.+)\/(\.git|HEAD)$/s.exec(walked) ?? [];
    if (!latin1 || /(^|\/)\.git(\/|$)/.test(latin1))
        return [];
    const folder = Buffer.from(latin1, "latin1").toString();
    return sign === ".git" || ["objects", "refs"].every((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name))) ? [folder] : [];
}


/***/ })

};
