export const id = 303;
export const ids = [303];
export const modules = {

/***/ 54462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ describeLostClaims)
/* harmony export */ });
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74487);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);



/** A sentence, if a bot has marked issues as taken that the board has never heard of. A person may mark their own. */
function describeLostClaims({ tasks, claims }, issues, inProgress) {
    const known = new Set([...tasks.map(({ issue }) => String(issue)), ...claims.map(({ task }) => task)]);
    const lost = issues
        .filter((issue) => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)(issue, inProgress) && (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .lastLabelling */ .xk)(issue, inProgress)?.by.isBot)
        .map(({ number }) => number)
        .filter((number) => !known.has(String(number)));
    if (lost.length === 0)
        return [];
    return [
        `A bot put the label ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(inProgress)} on ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .pullSeries */ .PY)(lost)}, and no claim is stored for that. If it was the drain, \`refs/signalbox/\` was deleted or rolled back, along with its attempts, launches and circuit breaker. Once the worker has ended, use ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_1__/* .recovery */ .at)("release-claim")}.`,
    ];
}


/***/ }),

/***/ 97181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ whyPersonIsAwaited),
/* harmony export */   w: () => (/* binding */ readAwaited)
/* harmony export */ });
/* harmony import */ var _gate_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88978);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74487);
/* harmony import */ var _guard_decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33883);
/* harmony import */ var _guard_observe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74098);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95369);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47577);
/* harmony import */ var _reviews_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61751);
/* harmony import */ var _troubles_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70464);









/** For a pull request to which no automated review is coming. */
function whyPersonIsAwaited(facts, need, config) {
    if (need.kind !== "nothing" && need.kind !== "review")
        return undefined;
    const { findings } = (0,_guard_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)(facts, config, true);
    const theirs = findings.filter(({ owner }) => owner !== "nobody");
    if (theirs.length === 0 || findings.some(({ code }) => code === "ci-running"))
        return undefined;
    // Whoever lifts a block usually settles the rest with it.
    const blocks = theirs.filter(({ weight }) => weight === "block");
    return `#${facts.pull.number} ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(facts.pull.title)} waits for a person. ${(blocks.length > 0 ? blocks : theirs).map(_runtime_reason_js__WEBPACK_IMPORTED_MODULE_4__/* .sentence */ .em).join(" ")}`;
}
/** For whoever is not the drain, and so knows of its reviewer only by what has been dispatched. */
async function readAwaited(services, board, issues) {
    const tasks = new Map();
    for (const { number, closers } of issues) {
        const task = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_5__/* .taskOf */ .Xb)(board, number);
        const pr = task?.pr ?? closers.find(({ state }) => state === "OPEN")?.number;
        if (pr !== undefined && !task?.job)
            tasks.set(pr, task);
    }
    if (tasks.size === 0)
        return [];
    const [config, dispatches, now] = [
        await services.config(),
        await services.store.read(_gate_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .DISPATCHES */ .b4),
        services.clock.now(),
    ];
    const pulls = [...(await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .readPulls */ .$i)(services.github, [...tasks.keys()])).values()].filter(({ state }) => state === "OPEN");
    return (await (0,_guard_observe_js__WEBPACK_IMPORTED_MODULE_3__/* .observe */ .lB)(services, pulls, config)).flatMap((seen) => {
        const facts = { ...seen, isRestack: false };
        const need = (0,_troubles_js__WEBPACK_IMPORTED_MODULE_7__/* .needOf */ .E)(facts, { config, now, task: tasks.get(seen.pull.number), departures: [], isAsked: false });
        const steps = need.kind === "review" ? need.reviewers.map((each) => (0,_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .nextStep */ .s)(facts, each, dispatches, now)) : [];
        const isComing = steps.some(({ kind }) => kind === "first" ? config.drain["review-workflow"] : kind !== "give-up");
        return (isComing ? undefined : whyPersonIsAwaited(facts, need, config)) ?? [];
    });
}


/***/ }),

/***/ 95848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sw: () => (/* binding */ whyFull),
/* harmony export */   aG: () => (/* binding */ jobsOf),
/* harmony export */   cb: () => (/* binding */ zonesNamedBy),
/* harmony export */   vN: () => (/* binding */ whyNoRoom),
/* harmony export */   vO: () => (/* binding */ addJob)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11170);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95369);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47577);
/* harmony import */ var _spending_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95764);






/** Stands for the one slot that issues with no zone share. */
const NO_ZONE = "";
/** The zones that a title such as `fix(web, api): …` names. None at all, where the repository has none or the limit is off. */
function zonesNamedBy({ title }, zones) {
    if (zones.length === 0)
        return [];
    const scopes = /^\s*\w+\(([^)]*)\)!?:/
        .exec(title)?.[1]
        ?.toLowerCase()
        .split(",")
        .map((scope) => scope.trim().replace(/^@[^/]+\//, "")) ?? [];
    const named = zones === "unknown"
        ? scopes
        : zones.filter((zone) => scopes.some((scope) => `/${zone.toLowerCase()}`.endsWith(`/${scope}`)));
    return named.length > 0 ? named : [NO_ZONE];
}
function jobsOf({ tasks }) {
    return tasks.flatMap(({ job }) => job ?? []);
}
/** Why no worker at all may start. */
function whyFull(board, { config: { drain }, now }) {
    const recent = board.launches.filter((at) => at > now - _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    if (board.breaker.open) {
        return `The circuit breaker is open. ${board.breaker.open} Look into that, then close it with ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_2__/* .recovery */ .at)("reset-breaker")}.`;
    }
    if (jobsOf(board).length >= drain["max-workers"])
        return `There is no free worker: \`max-workers\` is ${drain["max-workers"]}.`;
    if (recent.length < drain["max-daily-launches"])
        return (0,_spending_js__WEBPACK_IMPORTED_MODULE_4__/* .whyDayIsSpent */ .rk)(board, drain, now);
    const until = recent[0] === undefined ? "" : ` The next may start at ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(recent[0] + _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_)}.`;
    return `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(recent.length, "worker")} started in the last 24 hours, which is \`max-daily-launches\`.${until}`;
}
function whyNoRoom(board, { job, isSecurity }, room) {
    const full = whyFull(board, room) ?? (0,_spending_js__WEBPACK_IMPORTED_MODULE_4__/* .whyPaused */ .XM)(board, job.model, room.now);
    if (full)
        return full;
    // Work that is running will want a pull request too, and some may have opened one since they were counted.
    const isUncounted = ({ job: running, pr, finishedAt = -Infinity }) => running ? !running.heal : pr !== undefined && !room.openPulls.has(pr) && finishedAt >= room.countedAt;
    const cap = room.config.worktree["max-open-prs"];
    if (!job.heal && room.openPulls.size + board.tasks.filter(isUncounted).length >= cap) {
        return `The open pull requests and the work in flight have reached \`max-open-prs\`, which is ${cap}.`;
    }
    const taken = [...room.busyZones, ...jobsOf(board).flatMap(({ zones }) => zones)];
    const zone = isSecurity ? undefined : job.zones.find((each) => taken.includes(each));
    if (zone === undefined)
        return undefined;
    return zone === NO_ZONE
        ? "Another issue with no zone is being worked on."
        : `Another issue in the zone ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(zone)} is being worked on.`;
}
/** A person's new `ready` label starts the counts afresh, but not the work. */
function addJob(board, { issue, job, labelling, vouchedAt }, now) {
    const earlier = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .taskOf */ .Xb)(board, issue);
    const { lastError, answeredUpTo, rescue } = earlier ?? {};
    const counts = earlier && (job.heal !== undefined || earlier.labelling === labelling)
        ? earlier
        : { failedLaunches: 0, failedWorkers: 0, heals: 0, ...(rescue && { lastError, rescue }), answeredUpTo };
    const task = { ...counts, issue, job: { ...job, at: now }, labelling, vouchedAt, notBefore: undefined };
    if (job.heal)
        Object.assign(task, { heals: task.heals + 1, pr: job.heal.pr });
    board.tasks = [...board.tasks.filter((each) => each !== earlier), task];
    board.launches = [...board.launches.filter((at) => at > now - _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_), now];
    // It never runs out by itself: only the drain, the worker or a person ends it.
    const claim = {
        task: String(issue),
        id: job.claim,
        purpose: "work",
        branch: job.branch,
        expiresAt: now + 365 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_,
    };
    board.claims = [
        ...board.claims.filter((each) => each.task !== claim.task),
        { ...claim, owner: { name: "the drain" } },
    ];
}


/***/ }),

/***/ 9452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ setWorker),
/* harmony export */   BS: () => (/* binding */ bindJob),
/* harmony export */   IY: () => (/* binding */ workerOf),
/* harmony export */   oA: () => (/* binding */ textDigest),
/* harmony export */   pV: () => (/* binding */ claimedTask),
/* harmony export */   xK: () => (/* binding */ finishJob)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _claims_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76856);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23610);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _mirror_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6371);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47577);
// A worker's side of its claim: binding it, and ending it.






function textDigest({ title, body }) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")
        .update(JSON.stringify([title, body]))
        .digest("hex")
        .slice(0, 16);
}
function claimedTask(board, issue, claim) {
    const task = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_5__/* .taskOf */ .Xb)(board, issue);
    return task?.job?.claim === claim ? task : undefined;
}
function workerOf({ endpoint: { serverUrl = "", owner, repo } }, id, attempt = 1) {
    return { name: `run ${id}`, run: { id, attempt, url: `${serverUrl}/${owner}/${repo}/actions/runs/${id}` } };
}
/** Tells everyone who reads the task's claim, such as `open` and the reaper, whose life it hangs on. */
function setWorker(board, { job }, worker) {
    job.worker = { ...worker, name: job.branch.split("/").at(-1) ?? worker.name };
    for (const claim of board.claims)
        if (claim.id === job.claim)
            claim.owner = job.worker;
}
/** Of all the runs, attempts and jobs that bring a claim, the first gets it. `jobKey` tells a run's jobs apart. */
async function bindJob({ store, clock }, issue, claim, worker, jobKey) {
    const binding = [worker.run?.id, worker.run?.attempt, worker.process?.pid, jobKey].join(" ");
    const board = await store.update(_claims_document_js__WEBPACK_IMPORTED_MODULE_1__/* .BOARD */ .r, (current) => {
        const task = claimedTask(current, issue, claim);
        if (!task || task.job.boundTo)
            return current;
        Object.assign(task.job, { boundTo: binding, phase: "launched", at: clock.now(), parked: undefined });
        setWorker(current, task, worker);
        return current;
    });
    const task = claimedTask(board, issue, claim);
    if (task?.job.boundTo === binding)
        return task;
    const why = task?.job.worker
        ? `${(0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_2__/* .describeOwner */ .$S)(task.job.worker)} has started #${issue} with this claim.`
        : `This claim on #${issue} has ended.`;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(why, "Do no work on it. The drain starts another worker if one is needed.");
}
/** Says whether the claim was still the issue's. If not, nothing was changed. */
async function finishJob(services, issue, claim, told) {
    const end = "why" in told ? { ...told, why: await services.masker.mask(told.why) } : told;
    let wasHeld = false;
    const board = await services.store.update(_claims_document_js__WEBPACK_IMPORTED_MODULE_1__/* .BOARD */ .r, (current) => {
        wasHeld = claimedTask(current, issue, claim) !== undefined;
        return (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_5__/* .endJob */ .Lt)(current, issue, claim, end, services.clock.now());
    });
    await (0,_mirror_js__WEBPACK_IMPORTED_MODULE_4__/* .mirror */ .e)(services, board.tasks.filter((task) => task.issue === issue && task.owed));
    return wasHeld;
}


/***/ }),

/***/ 6371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ mirror)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _claims_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76856);
/* harmony import */ var _claims_states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11843);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66645);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73116);
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65039);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74487);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90651);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9541);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23077);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47577);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21540);
// Shows on each issue what the board says of it. What is owed is stored first, so a crash only delays it.












/** Only a person takes an issue out of these. */
const FINAL_STATES = ["agent-skip", "needs-review", "stealable", "agent-failed"];
/** A fault with one issue only warns: what it is owed stays on the board for the next pass. */
async function mirror(services, tasks) {
    for (const { issue } of tasks) {
        try {
            const isOvertaken = await mirrorOne(services, issue);
            if (isOvertaken)
                await mirrorOne(services, issue);
        }
        catch (error) {
            if (!(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isLocalFault */ .qM)(error))
                throw error;
            services.log.warn(`The labels of #${issue} are not up to date yet. ${error.why}`);
        }
    }
}
/** Says whether something is still owed. */
async function mirrorOne(services, issue) {
    const { github, store } = services;
    // Read afresh, since showing a state that another drain or the worker has since replaced would undo theirs.
    const seen = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_10__/* .taskOf */ .Xb)(await store.read(_claims_document_js__WEBPACK_IMPORTED_MODULE_1__/* .BOARD */ .r), issue);
    const owed = seen?.owed;
    if (!owed)
        return false;
    const found = (await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_5__/* .readIssues */ .xM)(github, [issue])).get(issue);
    const vouching = found && (await show(services, found, seen, owed));
    const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const board = await store.update(_claims_document_js__WEBPACK_IMPORTED_MODULE_1__/* .BOARD */ .r, (current) => {
        const task = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_10__/* .taskOf */ .Xb)(current, issue);
        if (!task)
            return current;
        Object.assign(task, vouching);
        const latest = task.owed?.state ?? task.shown;
        if (task.owed?.id === owed.id)
            Object.assign(task, { owed: undefined, shown: owed.state });
        // These labels may have been written over newer ones. The new id keeps whoever wrote those from calling them done.
        else if (latest && latest !== owed.state)
            task.owed = { ...task.owed, id, state: latest };
        return current;
    });
    return (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_10__/* .taskOf */ .Xb)(board, issue)?.owed !== undefined;
}
/** Returns what to remember of a `ready` label that is the drain's own. */
async function show(services, issue, task, owed) {
    const { github, log } = services;
    const { labels } = await services.config();
    const states = new _claims_states_js__WEBPACK_IMPORTED_MODULE_2__/* .IssueStates */ .Qk(github, labels);
    const put = async (state, comment) => {
        const from = await states.read(issue.number);
        const to = FINAL_STATES.find((each) => from.includes(each)) ?? state;
        if (comment && to === state)
            await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .upsertComment */ .l)(github, issue.number, "drain", comment, "issue");
        // An `in-progress` that outlived its job would keep every worker away for good.
        const latest = to === state && state !== "in-progress" ? "in-progress" : undefined;
        await states.move(issue.number, to, latest).catch((error) => {
            if (!(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusalError */ .XQ))
                throw error;
            log.info(error.why);
        });
    };
    if (owed.state !== "ready")
        return put(owed.state, owed.comment);
    // With a person's token, the label would look like their word for the text.
    const trust = (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLabel */ .RX)(issue, labels.ready)
        ? undefined
        : await (0,_trust_js__WEBPACK_IMPORTED_MODULE_11__/* .trustIn */ .U)(issue, task, labels.ready, (login) => (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .canWrite */ ._4)(github, login));
    if (trust?.distrust) {
        const advice = { ...trust.distrust, fix: "Someone with write access must read it, and make it ready again." };
        return put("needs-review", `**This is not queued again.** ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_9__/* .sentence */ .em)(advice)}`);
    }
    await put("ready", owed.comment);
    const after = (await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_5__/* .readIssues */ .xM)(github, [issue.number])).get(issue.number);
    return { labelling: after && (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_6__/* .lastLabelling */ .xk)(after, labels.ready)?.id, vouchedAt: (trust ?? task).vouchedAt };
}


/***/ }),

/***/ 47577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ endJob),
/* harmony export */   Xb: () => (/* binding */ taskOf),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   fj: () => (/* binding */ noteFailure)
/* harmony export */ });
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23077);
/* harmony import */ var _spending_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95764);


const LIMITS = { failedWorkers: 2, failedLaunches: 3, heals: 3, failuresInARow: 3 };
const FAILURES = ["nothing", "worker-failed", "unpublished"];
const STOPPED = "Its provider stopped the agent, for a quota, a rate limit or an outage.";
const LONGEST_ERROR = 2000;
function taskOf({ tasks }, issue) {
    return tasks.find((task) => task.issue === issue);
}
/** Changes nothing unless that claim is still the issue's. */
function endJob(board, issue, claim, end, now) {
    const task = taskOf(board, issue);
    const job = task?.job;
    if (!task || job?.claim !== claim)
        return board;
    task.job = undefined;
    task.finishedAt = now;
    board.claims = board.claims.filter(({ id }) => id !== claim);
    if ("pr" in end)
        task.pr = end.pr;
    if ("why" in end)
        task.lastError = end.why.slice(0, LONGEST_ERROR).toWellFormed();
    if (end.dollars)
        (0,_spending_js__WEBPACK_IMPORTED_MODULE_1__/* .noteCost */ .Ar)(board, task, end.dollars, now);
    noteAttempt(board, task, job, end, now);
    const owed = consequenceOf(task, job, end);
    task.owed = owed && { id: `${claim} ended`, ...owed };
    if (end.kind === "submitted")
        board.breaker.workers = [];
    const hasFailed = end.kind === "launch-failed" ? job.worker !== undefined : FAILURES.includes(end.kind);
    if (hasFailed)
        noteFailure(board, "workers", `The worker on #${issue} failed.`);
    // Only what certainly never started is free: a run may pay for an agent without ever starting its task.
    const own = job.phase === "claimed" ? board.launches.indexOf(job.at) : -1;
    board.launches = board.launches.filter((_, index) => index !== own);
    return board;
}
/** What the next worker starts from, and when it may. */
function noteAttempt(board, task, job, end, now) {
    task.rescue = "pr" in end || end.kind === "nothing" ? undefined : (end.rescue ?? task.rescue);
    if (end.kind === "withdrawn" || end.kind === "launch-failed")
        return;
    if (end.kind !== "retry-later") {
        Object.assign(task, { answeredUpTo: "pr" in end ? job.at : task.answeredUpTo, isPutOff: undefined });
        return;
    }
    const until = (0,_spending_js__WEBPACK_IMPORTED_MODULE_1__/* .pauseTier */ .J)(board, job.model, end.resetAt, now);
    // The issue itself may be what runs into the limit, so the others then get the first turn.
    if (task.isPutOff)
        task.notBefore = until + _spending_js__WEBPACK_IMPORTED_MODULE_1__/* .PAUSE */ .Hz.usual;
    Object.assign(task, { isPutOff: true, lastError: STOPPED });
}
function noteFailure({ breaker }, streak, what) {
    breaker[streak] = [...breaker[streak], what].slice(-LIMITS.failuresInARow);
    if (breaker[streak].length >= LIMITS.failuresInARow)
        breaker.open ??= breaker[streak].join(" ");
}
function consequenceOf(task, { heal, phase }, end) {
    // After a heal that came to nothing the pull request is still there, and its attempts are counted by themselves.
    const back = heal ? "has-pr" : "ready";
    const error = task.lastError ?? "";
    const isFree = ["retry-later", "withdrawn", "launch-failed", "interrupted", "stopped"].includes(end.kind);
    if (heal && isFree)
        task.heals--;
    switch (end.kind) {
        case "submitted":
            Object.assign(task, { failedLaunches: 0, failedWorkers: 0, lastError: undefined });
            return { state: "has-pr" };
        case "draft":
            return {
                state: "needs-review",
                comment: `**A person is needed.** The work is in the draft #${end.pr}. ${error}`,
            };
        case "unpublished":
            return {
                state: "needs-review",
                comment: `**The work could not be published.** ${error}\n\nFix that, then make the issue ready again.`,
            };
        case "nothing":
            if (heal)
                return { state: back };
            return {
                state: "agent-failed",
                comment: `**The worker left nothing usable.** ${error}\n\nMake the issue ready again for another try.`,
            };
        case "stopped": {
            const step = heal
                ? `run \`signalbox transition --issue ${task.issue} --to has-pr\``
                : "make the issue ready again";
            return { state: "needs-review", comment: `**This was stopped.** ${error}\n\nTo have a worker go on, ${step}.` };
        }
        case "interrupted":
        case "retry-later":
            return { state: back };
        case "withdrawn":
            // The drain's own `in-progress` is always taken back, or an issue that is reopened would keep it for ever.
            return end.leaveLabels && phase === "claimed" ? undefined : { state: back };
        case "worker-failed":
            if (heal)
                return { state: back };
            if (++task.failedWorkers < LIMITS.failedWorkers)
                return { state: back, comment: `**The worker failed, so this is queued again.** ${error}` };
            return {
                state: "stealable",
                comment: `**Two workers have failed, so this is free for anyone to take.** ${error}\n\nMake the issue ready again for another try.`,
            };
        case "launch-failed":
            if (++task.failedLaunches < LIMITS.failedLaunches)
                return { state: back };
            return {
                state: "agent-failed",
                comment: `**This is parked: three times, no worker could be started.** ${error}\n\nFix that, then use ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_0__/* .recovery */ .at)("release-claim")}.`,
            };
    }
}


/***/ }),

/***/ 35236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ip: () => (/* binding */ repair),
/* harmony export */   kY: () => (/* binding */ transition),
/* harmony export */   sx: () => (/* binding */ repairsNeeded)
/* harmony export */ });
/* harmony import */ var _claims_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76856);
/* harmony import */ var _claims_states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11843);
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65039);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74487);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45412);
/* harmony import */ var _github_workflows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17665);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23610);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92573);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43435);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(95369);
/* harmony import */ var _train_observe_base_branch_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68449);
/* harmony import */ var _capacity_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(95848);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9452);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(47577);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(52518);
// What a person can do by hand: move an issue, say what became of a parked worker, or close the circuit breaker.


















/** Where the drain's own workflow names the worker, the configuration does not. */
const USUAL_WORKER = "worker.yml";
const transition = (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_7__/* .defineCommand */ .NB)({
    operation: "transition",
    description: "Move an issue to another state, and remove its other state labels.",
    inputs: {
        issue: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .required */ .mw)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_10__/* .identifier */ .Cv, "The issue."),
        to: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .required */ .mw)((0,_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_10__/* .choice */ .Yq)(..._claims_states_js__WEBPACK_IMPORTED_MODULE_1__/* .STATES */ .xj), `The state: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_17__/* .codeSeries */ .PF)(_claims_states_js__WEBPACK_IMPORTED_MODULE_1__/* .STATES */ .xj, "or")}.`),
        "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_7__/* .dryRun */ .PA,
    },
    outputs: {},
    async run({ issue, to, "dry-run": isDry }, local) {
        const services = await local.connect(".");
        const { labels } = await services.config();
        const states = new _claims_states_js__WEBPACK_IMPORTED_MODULE_1__/* .IssueStates */ .Qk(services.github, labels);
        const from = await states.read(issue);
        if (isDry && !(0,_claims_states_js__WEBPACK_IMPORTED_MODULE_1__/* .mayMove */ .B9)(from, to))
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusalError */ .XQ(`#${issue} cannot become ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_17__/* .code */ .aY)(labels[to])}.`);
        if (!isDry)
            await states.move(issue, to);
        return { result: { issue, from, to }, text: `#${issue} ${isDry ? "would become" : "is"} ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_17__/* .code */ .aY)(labels[to])}.` };
    },
});
const repair = (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_7__/* .defineCommand */ .NB)({
    operation: "repair",
    description: "Adopt or release a parked claim, or reset the circuit breaker. With no `action`, list what needs it.",
    inputs: {
        action: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lq)((0,_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_10__/* .choice */ .Yq)("adopt", "release", "reset-breaker"), "`adopt`, `release` or `reset-breaker`."),
        issue: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_10__/* .identifier */ .Cv, "The issue whose claim to adopt or release."),
        run: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_10__/* .identifier */ .Cv, "For `adopt`: the workflow run that is working on it."),
        "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_7__/* .dryRun */ .PA,
    },
    outputs: {},
    async run({ action, issue, run, "dry-run": isDry }, local) {
        const services = await local.connect(".");
        let text;
        if (!action)
            text = repairsNeeded(await services.store.read(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r)).join("\n") || "Nothing needs repair.";
        else if (action === "reset-breaker")
            text = await resetBreaker(services, isDry);
        else if (!issue)
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_17__/* .code */ .aY)(action)} needs an issue.`, "Give `issue`.");
        else
            text = await (action === "adopt" ? adopt(services, issue, run, isDry) : release(services, issue, isDry));
        return { result: { action: action ?? null, issue: issue ?? null, message: text }, text };
    },
});
function repairsNeeded({ tasks, breaker }) {
    const lines = tasks.flatMap(({ issue, job }) => job?.parked ? [`#${issue} is parked. ${job.parked} ${_settle_js__WEBPACK_IMPORTED_MODULE_16__/* .REPAIR_ADVICE */ .R}`] : []);
    if (breaker.open)
        lines.push(`The circuit breaker is open. ${breaker.open} Close it with ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_11__/* .recovery */ .at)("reset-breaker")}.`);
    return lines;
}
async function resetBreaker({ store }, isDry) {
    if (isDry)
        return "Would close the circuit breaker.";
    await store.update(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r, (board) => ({
        ...board,
        breaker: { workers: [], ejections: [], countedUpTo: board.breaker.countedUpTo },
    }));
    return "The circuit breaker is closed. The next pass starts workers again.";
}
async function adopt({ store, github, clock }, issue, id, isDry) {
    const job = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_15__/* .taskOf */ .Xb)(await store.read(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r), issue)?.job;
    if (!job)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusalError */ .XQ(`The drain has no claim on #${issue}.`, "Check the number.");
    const runId = id ?? job.worker?.run?.id;
    const run = runId === undefined ? undefined : await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_5__/* .readRun */ .cI)(github, runId);
    if (!run)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`There is no such run for #${issue}.`, "Give `run` the id of the one that is working on it.");
    if (job.boundTo && job.worker?.run?.id !== run.id)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusalError */ .XQ(`Another run has started #${issue}.`, "Release the claim once that has ended.");
    if (isDry)
        return `Would give #${issue} to the run ${run.id}.`;
    await store.update(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r, (board) => {
        const task = (0,_jobs_js__WEBPACK_IMPORTED_MODULE_14__/* .claimedTask */ .pV)(board, issue, job.claim);
        if (!task)
            return board;
        Object.assign(task.job, { phase: "launched", at: clock.now(), parked: undefined });
        (0,_jobs_js__WEBPACK_IMPORTED_MODULE_14__/* .setWorker */ .BG)(board, task, (0,_jobs_js__WEBPACK_IMPORTED_MODULE_14__/* .workerOf */ .IY)(github, run.id, run.attempt));
        return board;
    });
    return `The run ${run.id} has #${issue}. The drain settles the claim when that run ends.`;
}
/** A worker that may be alive is never released from under: the next pass would start a second. */
async function release(services, issue, isDry) {
    const { store, github, env } = services;
    const board = await store.read(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r);
    const job = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_15__/* .taskOf */ .Xb)(board, issue)?.job;
    // One that has no job was made by hand, with `open`.
    const claim = board.claims.find(({ task }) => task === String(issue));
    const worker = job ? job.worker : claim?.owner;
    if (worker && (await (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_6__/* .readLiveness */ .G)(worker, github, env)) === "live") {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusalError */ .XQ(`${(0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_6__/* .describeOwner */ .$S)(worker)} is still working on #${issue}.`, "Cancel it first.");
    }
    const found = (await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_2__/* .readIssues */ .xM)(github, [issue])).get(issue);
    const pr = found?.closers.find(({ state }) => state === "OPEN")?.number;
    const { labels } = await services.config();
    const isParked = found && ((0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLabel */ .RX)(found, labels["agent-failed"]) || (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLabel */ .RX)(found, labels["in-progress"]));
    if (!job && !claim && !isParked) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusalError */ .XQ(`#${issue} has no claim and is not parked, so there is nothing to release.`, "Check the number.");
    }
    if (!job && found && (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLabel */ .RX)(found, labels["in-progress"]))
        await refuseWhileStrayRuns(services, board, issue);
    if (isDry)
        return `Would release #${issue}.`;
    // A pull request would bar it as `ready`, so one that was being healed goes back to that.
    if (job)
        await (0,_jobs_js__WEBPACK_IMPORTED_MODULE_14__/* .finishJob */ .xK)(services, issue, job.claim, pr && !job.heal ? { kind: "submitted", pr } : { kind: "withdrawn" });
    else if (isParked)
        await new _claims_states_js__WEBPACK_IMPORTED_MODULE_1__/* .IssueStates */ .Qk(github, labels).move(issue, pr ? "has-pr" : "ready");
    if (!job && claim)
        await store.update(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r, (current) => (0,_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutClaims */ .g)(current, [claim.id]));
    return `#${issue} is released${pr ? `, and its work is in #${pr}` : ", and the next pass may take it"}.`;
}
/** After the claims have been rebuilt, nothing tells which run has which issue. */
async function refuseWhileStrayRuns(services, board, issue) {
    const { github } = services;
    const workflow = (await services.config()).drain["worker-workflow"] ?? USUAL_WORKER;
    if (!(await (0,_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readWorkflow */ .S6)(github, workflow)))
        return;
    const known = (0,_capacity_js__WEBPACK_IMPORTED_MODULE_13__/* .jobsOf */ .aG)(board).map(({ worker }) => worker?.run?.id);
    const [{ base }, runs] = await Promise.all([(0,_train_observe_base_branch_js__WEBPACK_IMPORTED_MODULE_12__/* .readBaseBranch */ .A)(services), (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_5__/* .listRunsOf */ .M0)(github, workflow)]);
    const stray = runs.find(({ id, ended, dispatchedOn }) => dispatchedOn === base && !ended && !known.includes(id));
    if (!stray)
        return;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusalError */ .XQ(`${(0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_6__/* .describeOwner */ .$S)((0,_jobs_js__WEBPACK_IMPORTED_MODULE_14__/* .workerOf */ .IY)(github, stray.id))} of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_17__/* .code */ .aY)(workflow)} has no claim, and may be working on #${issue}.`, "Wait for it to end, or cancel it.");
}


/***/ }),

/***/ 61751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ askForReviews),
/* harmony export */   s: () => (/* binding */ nextStep)
/* harmony export */ });
/* harmony import */ var _gate_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88978);
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61396);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45412);
/* harmony import */ var _policy_verdicts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78786);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11170);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
// Sends an agent's pull request to its reviewers, and again to one that failed, as under a quota or an outage.







const WAITS_AFTER_FAILURE = [30 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY, 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .HOUR */ .dp, 8 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .HOUR */ .dp];
/** A run that has recorded nothing by then never started, or lost its runner. */
const VERDICT_WITHIN = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .HOUR */ .dp;
function nextStep({ pull, checks }, reviewer, dispatches, now) {
    // A new base ends a verdict, so the same head is then reviewed again.
    const first = [`#${pull.number}`, reviewer, ...pull.retargets.slice(-1)].join(" ");
    const tries = dispatches.filter(({ sha, purpose, sent }) => sent && sha === pull.head && purpose?.replace(/ again \d+$/, "") === first);
    const last = tries.at(-1);
    if (!last)
        return { kind: "first", purpose: first };
    const statuses = checks?.statuses ?? [];
    const verdict = (0,_policy_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictsOf */ .W5)(statuses, pull).find((each) => each.reviewer === reviewer)?.verdict;
    if (verdict === "skipped")
        return { kind: "give-up" };
    const saidAt = statuses.find(({ context }) => context.toLowerCase() === _github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEW_CONTEXT */ .zH + reviewer)?.createdAt ?? 0;
    // GitHub's times are whole seconds.
    const failedAt = verdict === "error" && saidAt + _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .SECOND */ .Z2 > last.at ? saidAt : last.at + VERDICT_WITHIN;
    if (failedAt > now + _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .SECOND */ .Z2 || verdict === "pass")
        return { kind: "await" };
    const wait = WAITS_AFTER_FAILURE[tries.length - 1];
    if (wait === undefined)
        return { kind: "give-up" };
    const until = failedAt + wait;
    return now < until ? { kind: "pause", until } : { kind: "again", purpose: `${first} again ${tries.length}` };
}
/** Says whether any of them may yet give a verdict. */
async function askForReviews(drain, facts, reviewers, read) {
    const { number, head } = facts.pull;
    const workflow = drain.settings.drain["review-workflow"];
    if (!workflow)
        return false;
    let isComing = false;
    for (const reviewer of reviewers) {
        const step = nextStep(facts, reviewer, await read.dispatches(), drain.clock.now());
        const review = `a review by ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(reviewer)}`;
        if (step.kind === "give-up")
            continue;
        isComing = true;
        if (step.kind === "pause") {
            drain.notes.push(`#${number} had ${review} that failed, and gets another at ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTime */ .fU)(step.until)}.`);
            continue;
        }
        const inputs = (0,_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_2__/* .acceptedInputs */ .Pr)(await read.source(workflow), { pr: String(number), sha: head, reviewer });
        const wanted = step.kind !== "await" && !drain.dryRun && { sha: head, workflow, purpose: step.purpose };
        const isNew = wanted && (await (0,_gate_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .dispatchForCommit */ .Do)(drain, drain.base, wanted, inputs)).isOurs;
        drain.notes.push(`#${number} ${isNew ? "was sent for" : "awaits"} ${review}.`);
    }
    return isComing;
}


/***/ }),

/***/ 52518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ REPAIR_ADVICE),
  G: () => (/* binding */ settle)
});

// EXTERNAL MODULE: ./src/claims/document.ts
var claims_document = __webpack_require__(76856);
// EXTERNAL MODULE: ./src/github/dispatch.ts
var dispatch = __webpack_require__(68077);
// EXTERNAL MODULE: ./src/github/issues.ts
var issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/proposals.ts
var proposals = __webpack_require__(8264);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var owner = __webpack_require__(23610);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/store/document.ts
var store_document = __webpack_require__(19388);
// EXTERNAL MODULE: ./src/drain/capacity.ts
var capacity = __webpack_require__(95848);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
;// CONCATENATED MODULE: ./src/drain/job-status.ts



/** A drain takes seconds from claiming to dispatching, and GitHub lists a dispatched run within as few. */
const LAUNCH_TAKES = 10 * clock/* MINUTE */.pY;
/** A job ends only when its worker is certainly not running. Any doubt parks it, with its claim and its place. */
function statusOf(job, signs, now, timeout) {
    const age = now - job.at;
    const ended = (end) => ({ kind: "ended", end });
    const gone = (end) => {
        if (!signs.isIssueOpen)
            return ended({ kind: "withdrawn", leaveLabels: true });
        return ended(signs.pull !== undefined && !job.heal ? { kind: "submitted", pr: signs.pull } : end);
    };
    // Its drain must write `launching` before it dispatches, and cannot once the job is gone.
    if (job.phase === "claimed") {
        return signs.launcher === "dead" || age > LAUNCH_TAKES
            ? ended({ kind: "withdrawn", leaveLabels: true })
            : { kind: "running" };
    }
    if (!job.worker) {
        if (age <= LAUNCH_TAKES)
            return { kind: "running" };
        if (job.via === "matrix" || signs.mayBeRunning) {
            return { kind: "parked", why: "A worker may have been started, but none has said that it has this issue." };
        }
        return gone({ kind: "launch-failed", why: "No worker ever started." });
    }
    const who = (0,owner/* describeOwner */.$S)(job.worker);
    if (signs.worker === "dead") {
        if (job.via === "command")
            return { kind: "parked", why: `${who} has ended, but the command that it started may not have.` };
        return gone(job.boundTo
            ? { kind: "worker-failed", why: `${who} ended without finishing the task.` }
            : { kind: "launch-failed", why: `${who} ended without starting the task.` });
    }
    if (signs.worker === "unknown" && age > LAUNCH_TAKES && job.worker.run)
        return { kind: "parked", why: `${who} cannot be found.` };
    return age > timeout
        ? { kind: "parked", why: `${who} has had it for over ${(0,duration/* formatDuration */.a3)(timeout)}.` }
        : { kind: "running" };
}

// EXTERNAL MODULE: ./src/drain/jobs.ts
var jobs = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/drain/outcomes.ts
var outcomes = __webpack_require__(47577);
// EXTERNAL MODULE: ./src/drain/worker/recording.ts
var recording = __webpack_require__(34866);
;// CONCATENATED MODULE: ./src/drain/settle.ts
// Settles earlier claims: ends the jobs whose workers are gone, and parks those in doubt.












const REPAIR_ADVICE = `If a worker has it, give its run to ${(0,reason/* recovery */.at)("adopt-claim")}. If none has, use ${(0,reason/* recovery */.at)("release-claim")}.`;
/** Returns the board as it is afterwards. A run that cannot be read throws, since the workers cannot then be counted. */
async function settle(drain) {
    const { store, clock, settings, notes } = drain;
    const board = await store.read(claims_document/* BOARD */.r);
    const statuses = [];
    for (const { issue, job } of board.tasks) {
        if (!job)
            continue;
        const status = statusOf(job, await readSigns(drain, board, issue, job), clock.now(), settings.drain["worker-timeout"]);
        statuses.push({ issue, job, status });
        if (status.kind === "parked")
            notes.push(`#${issue} is parked. ${status.why} ${REPAIR_ADVICE}`);
        if (status.kind === "ended")
            notes.push(`The claim on #${issue} has ended. ${"why" in status.end ? status.end.why : ""}`.trim());
    }
    const change = (current) => {
        for (const { issue, job, status } of statuses) {
            const task = (0,jobs/* claimedTask */.pV)(current, issue, job.claim);
            // A worker that has bound the claim since it was judged is alive after all.
            if (!task || !(0,store_document/* storesAlike */.Dv)(task.job, job))
                continue;
            if (status.kind === "ended")
                (0,outcomes/* endJob */.Lt)(current, issue, job.claim, status.end, clock.now());
            if (status.kind === "parked" && !job.parked) {
                task.job.parked = status.why;
                task.owed = {
                    id: `${job.claim} parked`,
                    state: "in-progress",
                    comment: `**This is parked.** ${status.why} ${REPAIR_ADVICE}`,
                };
            }
        }
        return current;
    };
    if (drain.dryRun || statuses.every(({ status }) => status.kind === "running"))
        return change(board);
    const settled = await store.update(claims_document/* BOARD */.r, change);
    for (const { issue, job, status } of statuses) {
        if (status.kind === "ended" && job.boundTo)
            await (0,recording/* recordJob */.F)(drain, { issue, job }, status.end);
    }
    return settled;
}
async function readSigns(drain, board, issue, job) {
    const { github, env, clock, base } = drain;
    const signs = {
        launcher: job.phase === "claimed" ? await (0,owner/* readLiveness */.G)(job.launcher, github, env) : "unknown",
        worker: job.worker && (await (0,owner/* readLiveness */.G)(job.worker, github, env)),
        mayBeRunning: false,
        isIssueOpen: true,
        pull: undefined,
    };
    const isOverdue = !job.worker && job.phase !== "claimed" && clock.now() - job.at > LAUNCH_TAKES;
    if (isOverdue && job.dispatch) {
        const { workflow, lastRun } = job.dispatch;
        const known = (0,capacity/* jobsOf */.aG)(board).map(({ worker }) => worker?.run?.id);
        const runs = await (0,dispatch/* listRunsAfter */.NP)(github, { workflow, branch: base }, lastRun);
        signs.mayBeRunning = runs.some(({ id, ended }) => !ended && !known.includes(id));
    }
    if (signs.worker !== "dead" && !isOverdue)
        return signs;
    const found = (await (0,issues/* readIssues */.xM)(github, [issue])).get(issue);
    const own = (await (0,proposals/* listProposalsFrom */.Kc)(github, job.branch)).find(({ isOpen }) => isOpen);
    const pull = own?.number ?? found?.closers.find(({ state }) => state === "OPEN")?.number;
    return { ...signs, isIssueOpen: found?.isOpen ?? false, pull };
}


/***/ }),

/***/ 95764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ noteCost),
/* harmony export */   CY: () => (/* binding */ whyTaskIsSpent),
/* harmony export */   D$: () => (/* binding */ inDollars),
/* harmony export */   Hz: () => (/* binding */ PAUSE),
/* harmony export */   J: () => (/* binding */ pauseTier),
/* harmony export */   XM: () => (/* binding */ whyPaused),
/* harmony export */   rb: () => (/* binding */ tierInUse),
/* harmony export */   rk: () => (/* binding */ whyDayIsSpent)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11170);
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3421);
/* harmony import */ var _runtime_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97886);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95369);





/** The time of a reset is the agent's word, so it cannot stop a tier for long. */
const PAUSE = { usual: 30 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY, longest: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ };
function noteCost(board, task, dollars, now) {
    task.spent = (task.spent ?? 0) + dollars;
    board.spending = [...(board.spending ?? []).filter(({ at }) => at > now - _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_), { at: now, dollars }];
}
function whyDayIsSpent({ spending = [] }, settings, now) {
    const cap = settings["max-daily-cost"] ?? Infinity;
    const totalSince = (time) => (0,_runtime_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(spending.flatMap(({ at, dollars }) => (at > time ? [dollars] : [])));
    const total = totalSince(now - _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    if (total < cap)
        return undefined;
    const freeing = spending.find(({ at }) => totalSince(at) < cap);
    const until = freeing ? ` The next may start at ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(freeing.at + _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_)}.` : "";
    return `Workers have cost ${inDollars(total)} in the last 24 hours, and \`max-daily-cost\` is ${inDollars(cap)}.${until}`;
}
function whyTaskIsSpent(task, settings) {
    const [spent, cap] = [task?.spent ?? 0, settings["max-task-cost"] ?? Infinity];
    return spent < cap
        ? undefined
        : `Its workers have cost ${inDollars(spent)}, and \`max-task-cost\` is ${inDollars(cap)}.`;
}
/** Gives the end of the pause. */
function pauseTier(board, model, resetAt, now) {
    // A short limit may be over by the time that the job reports it. A time from long before is a mistake.
    const isBelieved = resetAt !== undefined && resetAt > now - PAUSE.usual;
    const until = isBelieved ? Math.min(resetAt, now + PAUSE.longest) : now + PAUSE.usual;
    const others = (board.pauses ?? []).filter((pause) => pause.until > now && pause.model !== model);
    board.pauses = [...others, { model, until }];
    return until;
}
/** The tier itself, or else the first of its fallbacks that is not paused. If all are, the one that is free first. */
function tierInUse(board, model, { fallbacks }, now) {
    const chain = [
        ...(0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .reachableFrom */ .i)([model], (each) => (Object.hasOwn(fallbacks, each) ? [fallbacks[each] ?? each] : [])),
    ];
    const freeAt = (tier) => Math.max(now, pauseOf(board, tier));
    return chain.reduce((best, tier) => (freeAt(tier) < freeAt(best) ? tier : best));
}
function whyPaused(board, model, now) {
    const until = pauseOf(board, model);
    return until > now
        ? `The provider of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(model)} has stopped a worker, so that tier waits until ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(until)}.`
        : undefined;
}
function pauseOf({ pauses = [] }, model) {
    return pauses.find((pause) => pause.model === model)?.until ?? 0;
}
function inDollars(amount) {
    return `$${amount.toFixed(2)}`;
}


/***/ }),

/***/ 70464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ needOf)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36320);
/* harmony import */ var _gate_question_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32287);
/* harmony import */ var _gate_repair_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8864);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74487);
/* harmony import */ var _guard_decide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33883);
/* harmony import */ var _policy_agent_ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44170);
/* harmony import */ var _policy_evaluate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32863);
/* harmony import */ var _policy_verdicts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78786);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95369);
/* harmony import */ var _ci_ci_verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86258);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47577);
/* harmony import */ var _spending_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(95764);













const LONGEST_EVIDENCE = 8000;
function needOf(facts, { config, now, task, departures, isAsked }) {
    const { pull, checks, rules } = facts;
    if (!checks || !rules)
        return { kind: "nothing" };
    const question = (0,_gate_question_js__WEBPACK_IMPORTED_MODULE_11__/* .questionFor */ .A)(config.gate, rules, pull);
    const verdict = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(checks, question);
    const gate = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .withGrace */ .pj)(verdict, now - pull.createdAt, config.gate.grace);
    const objections = (0,_policy_verdicts_js__WEBPACK_IMPORTED_MODULE_7__/* .objectionsIn */ .oQ)(checks.statuses, pull);
    const findingsOf = (reviewer) => checks.statuses.find(({ context }) => context.toLowerCase().endsWith(`/review/${reviewer}`))?.description ?? "";
    const last = (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLabel */ .RX)(pull, config.labels.queue) ? undefined : departures.findLast(({ pr }) => pr === pull.number);
    const { heals = 0, answeredUpTo = Infinity } = task ?? {};
    // One that a worker has answered with a push waits for its reviewer.
    const objectors = pull.reviews
        .filter(({ approves, by, head, at }) => !approves && !by.endsWith("[bot]") && (head === pull.head || at > answeredUpTo))
        .map(({ by }) => by);
    const ejection = last?.head === pull.head ? last.failedRun : undefined;
    const failure = gate.state === "failed" ? { sha: pull.head, jobs: failedJobsIn(checks) } : ejection;
    const evidence = [
        gate.state === "failed" && `Its CI is red. ${gate.why}`,
        pull.mergeState === "DIRTY" && `It conflicts with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(pull.base)}.`,
        ...objections.map(({ reviewer }) => `The reviewer ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(reviewer)} said ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(findingsOf(reviewer))}.`),
        objectors.length > 0 && `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(objectors)} requested changes.`,
        last?.head === pull.head && last.failure && `The merge train ejected it. ${last.failure}`,
    ].filter((each) => typeof each === "string");
    if (evidence.length > 0) {
        const what = `#${pull.number}, at ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .shortSha */ .Fu)(pull.head))}: ${evidence.join(" ")}`
            .slice(0, LONGEST_EVIDENCE)
            .toWellFormed();
        const holds = config.labels.hold.filter((label) => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLabel */ .RX)(pull, label));
        const stop = (holds.length > 0 && `It has the label ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(holds)}.`) ||
            (objections.some(({ verdict }) => verdict === "block") && "A block allows no retry.") ||
            (heals >= _outcomes_js__WEBPACK_IMPORTED_MODULE_9__/* .LIMITS */ .b1.heals && `Workers have tried ${heals} times to fix it.`) ||
            (0,_spending_js__WEBPACK_IMPORTED_MODULE_10__/* .whyTaskIsSpent */ .CY)(task, config.drain);
        return stop && !isAsked ? { kind: "person", why: `${what} ${stop}` } : { kind: "heal", evidence: what, failure };
    }
    const ci = config.train["ci-workflow"];
    const repairFacts = {
        checks,
        question,
        verdict: gate,
        branch: pull.headBranch,
        distrust: (0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_6__/* .missingTrust */ .rO)(pull, config),
    };
    const plan = ci.length > 0 ? (0,_gate_repair_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planRepair */ .R)(repairFacts, ci) : undefined;
    const isOnHold = config.labels.hold.some((label) => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLabel */ .RX)(pull, label));
    if (plan?.kind !== "publish" && (0,_policy_agent_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .needsPassForCi */ .UO)(config, pull.headBranch) && !repairFacts.distrust) {
        const unstarted = unstartedCi(checks, ci, plan?.kind === "dispatch");
        const isAwaited = verdict.state === "gate-missing" || (verdict.state === "pending" && checks.suites.some(_ci_ci_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .isHeld */ .i7));
        if (isAwaited)
            return { kind: "ci", ...unstarted, reviewers: isOnHold ? [] : [config.guard.reviewer] };
    }
    if (plan?.kind === "dispatch" || plan?.kind === "publish")
        return { kind: "repair", plan };
    const { decision, awaitedReviewers } = (0,_guard_decide_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .L)(facts, config, true);
    const isWanted = gate.state === "green" && decision === "hold" && !isOnHold && awaitedReviewers.length > 0;
    return isWanted ? { kind: "review", reviewers: awaitedReviewers } : { kind: "nothing" };
}
/** All of them, since a required gate says only that another job has failed. */
function failedJobsIn(checks) {
    return (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(checks).results.flatMap(({ name, outcome }) => (outcome === "failed" ? [name] : []));
}
function unstartedCi({ suites }, dispatchable, isOverdue) {
    const isDispatched = (workflow) => suites.some(({ run }) => run?.workflow === workflow && run.event === "workflow_dispatch");
    const held = suites.flatMap((suite) => ((0,_ci_ci_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .isHeld */ .i7)(suite) && suite.run) || []);
    return {
        undispatched: dispatchable.filter((workflow) => !isDispatched(workflow)),
        // Whatever had one run held starts no other.
        isDue: isOverdue || held.length > 0,
        held: held.filter(({ workflow }) => !dispatchable.includes(workflow)),
    };
}


/***/ }),

/***/ 21540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ trustIn)
/* harmony export */ });
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74487);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95369);


async function trustIn(issue, task, ready, canWrite) {
    if (issue.isPartial)
        return { distrust: { why: "GitHub's answer about its history cannot be read.", fix: "The next pass asks again." } };
    const isReady = (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)(issue, ready);
    const step = isReady ? `remove the label ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(ready)} and add it again` : `and add the label ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(ready)}`;
    const fix = `Someone with write access must read it, ${step}.`;
    const isTrusted = async ({ login, isBot }) => isBot || canWrite(login);
    const labelling = (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .lastLabelling */ .xk)(issue, ready);
    const isKnown = labelling !== undefined && labelling.id === task?.labelling;
    let vouchedAt = isKnown ? task.vouchedAt : undefined;
    if (labelling && !isKnown && !labelling.by.isBot) {
        if (!(await canWrite(labelling.by.login))) {
            return { distrust: { why: `It was made ready by ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(labelling.by.login)}, who has no write access.`, fix } };
        }
        vouchedAt = labelling.at;
    }
    if (issue.eventsSince !== undefined && (vouchedAt ?? -Infinity) <= issue.eventsSince)
        return { distrust: { why: "Its labels or title have been changed too often to tell by whom.", fix } };
    if (isReady && !labelling)
        return { distrust: { why: "GitHub does not say who made it ready.", fix } };
    // A bot may label whatever a stranger files.
    if (vouchedAt === undefined && !(await isTrusted(issue.author))) {
        return {
            distrust: {
                why: `No person has approved it, and ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(issue.author.login)}, who wrote it, has no write access.`,
                fix,
            },
        };
    }
    // Times are whole seconds, so an edit in the same second may have come after the label.
    const edits = issue.edits.filter(({ at }) => at >= (vouchedAt ?? -Infinity));
    if (edits.length > 0 && issue.hasMoreEdits)
        return { distrust: { why: "It has been edited too often to tell by whom.", fix } };
    for (const { by } of edits) {
        if (!(await isTrusted(by)))
            return { distrust: { why: `Its text has been changed by ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(by.login)}, who has no write access.`, fix } };
    }
    return { vouchedAt };
}


/***/ }),

/***/ 34866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ recordJob)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _runtime_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97886);
/* harmony import */ var _telemetry_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(521);
/* harmony import */ var _telemetry_times_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38913);




/**
 * With no `usage` the job never reported, and its row only shows that there is a cost which nobody knows. The work is
 * safe by now, so nothing that goes wrong here is worth more than a warning.
 */
async function recordJob({ store, clock, log }, { issue, job }, end, usage) {
    const { tool_uses, cost_usd } = usage ?? {};
    const counts = Object.entries(usage ?? {}).flatMap(([key, count]) => (key.endsWith("_tokens") ? [count] : []));
    const row = {
        issue_number: issue,
        // With the pull request's number, a heal would be taken for a repeat of the first job, and its cost lost.
        pr_number: "pr" in end && !job.heal ? end.pr : undefined,
        model_tier: job.model,
        zones: job.zones.length > 0 ? job.zones : undefined,
        claimed_at: (0,_telemetry_times_js__WEBPACK_IMPORTED_MODULE_2__/* .formatIso */ .dv)(job.at),
        duration_ms: usage && Math.max(0, Math.round(clock.now() - job.at)),
        subagent_tokens: counts.length > 0 ? (0,_runtime_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(counts) : undefined,
        tool_uses,
        cost_usd,
        human_touch_reason: ["draft", "unpublished"].includes(end.kind) ? end.kind : undefined,
    };
    try {
        await (0,_telemetry_log_js__WEBPACK_IMPORTED_MODULE_1__/* .storeLog */ .m4)(store).append([row]);
    }
    catch (error) {
        log.warn(`The telemetry of #${issue} was not written. ${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 65039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YZ: () => (/* binding */ openIssue),
/* harmony export */   ts: () => (/* binding */ listIssues),
/* harmony export */   xM: () => (/* binding */ readIssues)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17448);
// Issues, with all that it takes to tell whether a worker may have one.




const NEEDS = "issues: read";
const [EVENTS, EDITS] = [50, 20];
const ITEM = "nodes { number state repository { nameWithOwner } }";
const fragment = (withBlockers) => `fragment Issue on Issue {
  number title body url state stateReason createdAt author ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} lastEditedAt editor ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1}
  labels(first: 100) { nodes { name } }
  userContentEdits(first: ${EDITS}) { totalCount nodes { editedAt editor ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} } }
  closedByPullRequestsReferences(first: 20, includeClosedPrs: true) { ${ITEM} }
  ${withBlockers ? `blockedBy(first: 50) { ${ITEM} }` : ""}
  timelineItems(last: ${EVENTS}, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) {
    nodes {
      ... on LabeledEvent { id createdAt label { name } actor ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} }
      ... on RenamedTitleEvent { createdAt actor ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} }
    }
  }
}`;
const item = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) });
const outline = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    stateReason: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .time */ .kB,
    author: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN,
    labels: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT),
});
const details = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    lastEditedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .time */ .kB),
    editor: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN,
    userContentEdits: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        totalCount: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        nodes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ editedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .time */ .kB, editor: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN })),
    }),
    closedByPullRequestsReferences: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(item),
    blockedBy: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(item)),
    timelineItems: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .time */ .kB, label: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .labelName */ ._H.optional(), actor: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN })),
});
const node = zod__WEBPACK_IMPORTED_MODULE_3__/* .intersection */ .E$q(outline, details.extend({ isPartial: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false) }).catch({
    ...{ lastEditedAt: undefined, editor: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN.parse(null), userContentEdits: { totalCount: 0, nodes: [] } },
    ...{ closedByPullRequestsReferences: [], blockedBy: [], timelineItems: [], isPartial: true },
}));
function issueOf(found, github) {
    const { number, title, body, url, createdAt, author, labels, timelineItems: events, userContentEdits: history, } = found;
    const isHere = ({ repository }) => repository.nameWithOwner.toLowerCase() === github.repository.toLowerCase();
    return {
        ...{ number, title, body, url, createdAt, author, labels },
        ...(found.isPartial && { isPartial: true }),
        isOpen: found.state === "OPEN",
        isReopened: found.stateReason === "REOPENED",
        labellings: events.flatMap(({ id, label, actor, createdAt: at }) => id && label ? [{ id, label, by: actor, at }] : []),
        edits: [
            ...events.filter(({ label }) => label === undefined).map(({ actor, createdAt: at }) => ({ by: actor, at })),
            ...history.nodes.map(({ editor, editedAt }) => ({ by: editor, at: editedAt })),
            ...(found.lastEditedAt === undefined ? [] : [{ by: found.editor, at: found.lastEditedAt }]),
        ],
        hasMoreEdits: history.totalCount > EDITS,
        eventsSince: events.length >= EVENTS ? events[0]?.createdAt : undefined,
        blockedBy: (found.blockedBy ?? [])
            .filter(({ state }) => state !== "CLOSED")
            .map((each) => (isHere(each) ? each.number : `${each.repository.nameWithOwner}#${each.number}`)),
        closers: found.closedByPullRequestsReferences
            .filter(isHere)
            .map((each) => ({ number: each.number, state: each.state })),
    };
}
/** Enterprise Server's schema may lack issue dependencies, and then refuses a whole query that mentions them. */
function withIssueFragment(read) {
    return read(fragment(true)).catch((error) => {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk && error.reply.includes("blockedBy"))
            return read(fragment(false));
        throw error;
    });
}
/** Every open issue that has any of the labels. The whole list is read before anyone changes an item of it. */
async function listIssues(github, labels) {
    const what = "list issues";
    const found = await withIssueFragment((fragments) => _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryPages */ .l8(github, {
        ...{ what, needs: NEEDS, perPage: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMELINES_PER_QUERY */ .QF, fragments },
        select: (paging) => `issues(states: OPEN, labels: $labels, ${paging}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { ...Issue } }`,
        variables: { labels: ["[String!]", labels.flatMap(_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)] },
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ issues: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5(node)) }).transform(({ issues }) => issues)));
    const nodes = _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .readableOf */ .AD(github, what, found);
    return [...new Map(nodes.map((each) => [each.number, issueOf(each, github)])).values()];
}
/** One that does not exist, or is a pull request, is left out. */
async function readIssues(github, numbers) {
    const query = {
        what: "read issues",
        needs: NEEDS,
        keyType: "Int!",
        select: (key) => `issue(number: ${key}) { ...Issue }`,
        perQuery: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMELINES_PER_QUERY */ .QF,
    };
    const nodes = await withIssueFragment((fragments) => _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryEach */ .aH(github, numbers, { ...query, fragments }, node));
    return new Map([...nodes].map(([number, found]) => [number, issueOf(found, github)]));
}
async function openIssue(github, params) {
    const call = { what: "open an issue", needs: "issues: write", route: "POST issues", params };
    return (await github.write(call, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }))).number;
}


/***/ })

};
