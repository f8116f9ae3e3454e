export const id = 893;
export const ids = [893];
export const modules = {

/***/ 27070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   ev: () => (/* binding */ isNamed),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   wM: () => (/* binding */ failuresEver)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3421);
// Reduces all that CI has said about a commit, re-runs and repeats included, to what still stands.


/** Signalbox's own statuses and jobs, such as the one that wakes the train, test nothing. */
const OURS = /(^|\/ )(signalbox\b|wake[- ]train$)/i;
/** A run that is held for approval has no jobs to know it by [1.3]. */
const OUR_SIGNAL = /^merge-train-signal\.ya?ml$/;
const CONCLUSIONS = {
    SUCCESS: "passed",
    NEUTRAL: "neutral",
    SKIPPED: "skipped",
    CANCELLED: "cancelled",
    STALE: "cancelled",
    ACTION_REQUIRED: "parked",
};
const STATES = { SUCCESS: "passed", PENDING: "running", EXPECTED: "running" };
function evidenceOf({ suites, statuses }) {
    // A result supersedes only one from the same producer: two workflows may each have a job named `test`.
    const producers = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(suites.map(settled).sort((one, other) => one.id - other.id), ({ id, appId, run }) => [JSON.stringify(run ? [run.workflow, run.event] : (appId ?? `unknown App ${id}`))]);
    const fromStatuses = statuses
        .filter(({ context }) => !OURS.test(context))
        .map((status) => ({
        name: status.context,
        outcome: STATES[status.state] ?? "failed",
        url: status.url,
        source: { status },
    }));
    return {
        results: [...[...producers.values()].flatMap(standingResults), ...fromStatuses].sort(byNameAndUrl),
        runs: [...producers.values()].flatMap(standingRun),
    };
}
/** Every job that failed on the commit, even if it passed when it was run again. A status keeps no such history. */
function failuresEver({ suites, statuses }) {
    const jobs = suites.map(settled).flatMap((suite) => suite.checks.map((check) => ({
        name: check.name,
        outcome: outcomeOf(check),
        url: check.url,
        source: { suite },
    })));
    const { results } = evidenceOf({ suites: [], statuses });
    return [...jobs, ...results].filter(({ name, outcome }) => outcome === "failed" && !OURS.test(name));
}
/** GitHub ignores case in the names of statuses, but not in those of check runs. */
function isNamed({ name, source }, pattern) {
    return matches(name, pattern, source.status !== undefined);
}
function isGlob(pattern) {
    return /[*?{]/.test(pattern);
}
function matches(name, pattern, nocase = false) {
    if (nocase ? name.toLowerCase() === pattern.toLowerCase() : name === pattern)
        return true;
    if (!isGlob(pattern))
        return false;
    // A check's name is no path, so `*` crosses slashes, and only `*`, `?` and braces are special.
    const flat = (text) => text.replaceAll("/", "\u2215");
    return picomatch__WEBPACK_IMPORTED_MODULE_1___default().isMatch(flat(name), flat(pattern).replace(/[()[\]!+@|^$\\]/g, "\\$&"), {
        flags: nocase ? "is" : "s",
        dot: true,
    });
}
/** A job's check can stay in progress after its run has ended [14.4]. */
function settled(suite) {
    if (!suite.run || suite.status !== "COMPLETED")
        return suite;
    return {
        ...suite,
        checks: suite.checks.map((check) => check.status === "IN_PROGRESS" && check.conclusion ? { ...check, status: "COMPLETED" } : check),
    };
}
function standingResults(suites) {
    let standing = [];
    for (const suite of suites) {
        const own = resultsOf(suite);
        const isRealRun = own.some(hasExecuted);
        const isRepeating = runOutcomeOf(suite) === "running" && suite.run !== undefined;
        // Protection goes by a workflow's newest run [2.6], which has no jobs if it is invalid or held for approval [1.3].
        const isJobless = suite.run !== undefined && own.length === 0 && ["broken", "parked"].includes(runOutcomeOf(suite));
        const kept = standing.filter((older) => {
            if (isJobless)
                return older.outcome === "failed";
            const newer = own.filter(({ name }) => name === older.name);
            // A skip never covers a real result, or editing a title could turn a red commit green.
            if (newer.length > 0)
                return older.outcome !== "skipped" && newer.every(({ outcome }) => outcome === "skipped");
            return !(older.outcome === "cancelled" && isRealRun);
        });
        standing = [
            ...kept.map((older) => (isRepeating ? { ...older, outcome: "running" } : older)),
            ...own.filter(({ name }) => !kept.some((older) => older.name === name)),
        ];
    }
    return standing;
}
function resultsOf(suite) {
    const isRerun = (suite.run?.attempt ?? 1) > 1;
    // Within a first attempt, jobs of one name are different jobs. Anywhere else the newest has replaced the rest.
    const isLatest = (check) => (suite.run !== undefined && !isRerun) || !suite.checks.some(({ name, id }) => name === check.name && id > check.id);
    const isRerunning = isRerun && outcomeOf(suite) === "running";
    const latest = suite.checks.filter(isLatest);
    // A re-run that failed must have a job that did. If none shows, another job of the same name has covered it.
    const failures = suite.checks
        .filter((check) => outcomeOf(check) === "failed")
        .sort((one, other) => one.id - other.id);
    const isCovered = isRerun && outcomeOf(suite) === "failed" && !failures.some(isLatest);
    return [...latest, ...(isCovered ? failures.slice(-1) : [])]
        .filter((check) => !OURS.test(check.name))
        .map((check) => ({
        name: check.name,
        outcome: isRerunning ? "running" : outcomeOf(check),
        url: check.url,
        source: { suite },
    }));
}
function standingRun(suites) {
    const runs = suites.flatMap((suite) => (suite.run ? [{ suite, run: suite.run, outcome: runOutcomeOf(suite) }] : []));
    const saysSomething = ({ suite, outcome }) => outcome === "running" || outcome === "broken" || resultsOf(suite).some(hasExecuted);
    const deciding = runs.findLast(saysSomething) ?? runs.at(-1);
    const isOnlyOurs = deciding?.suite.checks.length && deciding.suite.checks.every(({ name }) => OURS.test(name));
    return deciding ? [isOnlyOurs && deciding.outcome !== "running" ? { ...deciding, outcome: "empty" } : deciding] : [];
}
function runOutcomeOf(suite) {
    const outcome = outcomeOf(suite);
    const unfinished = suite.checks.filter(({ status }) => status !== "COMPLETED");
    if (outcome === "running" && unfinished.length > 0 && unfinished.every(({ status }) => status === "WAITING")) {
        return "parked";
    }
    const isJobless = suite.checks.length === 0;
    if (outcome === "parked" && isJobless && OUR_SIGNAL.test(suite.run?.workflow ?? ""))
        return "empty";
    if (outcome === "running" || outcome === "parked" || outcome === "cancelled")
        return outcome;
    // A re-run had jobs once, so finding none is the moment in which they are being replaced.
    if (isJobless && (suite.run?.attempt ?? 1) > 1 && suite.conclusion !== "STARTUP_FAILURE")
        return "running";
    if (outcome === "failed")
        return isJobless ? "broken" : "failed";
    if (suite.checks.some((check) => !OURS.test(check.name) && outcomeOf(check) === "passed"))
        return "passed";
    return unfinished.length > 0 ? "running" : "empty";
}
function outcomeOf({ status, conclusion }) {
    if (status === "WAITING")
        return "parked";
    if (status !== "COMPLETED" || conclusion === undefined)
        return "running";
    return CONCLUSIONS[conclusion] ?? "failed";
}
function hasExecuted({ outcome }) {
    return outcome !== "skipped";
}
function byNameAndUrl(one, other) {
    return one.name.localeCompare(other.name, "en") || (one.url ?? "").localeCompare(other.url ?? "", "en");
}
function isRunning({ outcome }) {
    return outcome === "running";
}


/***/ }),

/***/ 36320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ GATE_STATES),
/* harmony export */   L$: () => (/* binding */ isFrom),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   jN: () => (/* binding */ relevantTo),
/* harmony export */   pj: () => (/* binding */ withGrace),
/* harmony export */   sN: () => (/* binding */ asJob),
/* harmony export */   w7: () => (/* binding */ describeJobs),
/* harmony export */   zN: () => (/* binding */ isVisible)
/* harmony export */ });
/* harmony import */ var _github_viewer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9865);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);



const GATE_STATES = ["green", "failed", "pending", "gate-missing", "gate-unattributed", "unknown"];
/** Branch protection counts a workflow's jobs only if one of these started it [2.1, 2.15]. */
const VISIBLE_EVENTS = /^(push|pull_request(_review|_target)?|deployment(_status)?|merge_group|dynamic)$/;
/** Of GitHub's own workflows, these test nothing, and fail for reasons of their own [2.15]. */
const ASSISTANTS = /copilot|dependabot/i;
const ACTIONS_APP = { id: 15368, login: _github_viewer_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS_BOT */ .a };
const WORST_FIRST = ["failed", "pending", "gate-missing", "gate-unattributed", "green"];
/** Says `gate-missing` as soon as nothing is progressing. `withGrace` allows for checks that are yet to appear. */
function judge(all, asked) {
    const checks = { ...all, suites: all.suites.filter((suite) => isCi(suite, asked)) };
    const relevant = relevantTo(asked.pull, checks);
    const evidence = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(relevant);
    const isExcused = ({ name }) => checks.excused?.includes(name) === true && !evidence.results.some((result) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(result, name));
    const question = { ...asked, required: asked.required.filter((check) => !isExcused(check)) };
    const soFar = question.required.length > 0
        ? judgeNamed(evidence, question, checks.skippedForPaths ?? [])
        : judgeEverything(evidence, question, notRepeated(checks, relevant, question.pull));
    const verdict = (soFar.state === "green" && judgeUnreported(checks, question)) || soFar;
    if (!isAbsent(verdict))
        return verdict;
    const held = evidence.runs.filter(({ outcome, suite }) => outcome === "parked" && suite.checks.length === 0);
    if (held.length > 0) {
        const cause = "GitHub does that for a first contribution, and for a branch that `GITHUB_TOKEN` pushed.";
        const why = `${verdict.why} ${describeJobs(held.map(asJob))} is held for approval: ${cause}`;
        return { ...verdict, why, fix: "Approve the run, or push with an App's token." };
    }
    if (verdict.state === "gate-missing" && sizeOf(relevant) < sizeOf(checks)) {
        const why = `${verdict.why} Results from before the base was changed, or of another pull request, do not count.`;
        return { ...verdict, why, fix: "Push a commit, or close and reopen the pull request, to run CI again." };
    }
    return verdict;
}
function isCi({ run, checks }, { required, optional }) {
    if (run?.event !== "dynamic" || !ASSISTANTS.test(`${run.product ?? ""} ${run.workflow}`))
        return true;
    const named = [...required.map(({ name }) => name), ...optional];
    return checks.some(({ name }) => named.some((pattern) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(name, pattern)));
}
/** Branch protection is waiting for something that will not come by itself. */
function isAbsent({ state }) {
    return state === "gate-missing" || state === "gate-unattributed";
}
function withGrace(verdict, sincePush, grace) {
    if (verdict.state !== "gate-missing" || sincePush >= grace)
        return verdict;
    return { ...verdict, state: "pending", why: `${verdict.why} It may yet start.` };
}
function describeJobs(jobs) {
    return (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .series */ .Ul)([...new Set(jobs.map(({ name, url }) => (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(name, url)))]);
}
function asJob({ run }) {
    return { name: run.workflow, url: run.url };
}
/** A pass earned against another base, or by another pull request of the same commit, says nothing about this one. */
function relevantTo(pull, checks) {
    if (!pull)
        return checks;
    const since = pull.baseChange?.at ?? -Infinity;
    // An outside App has one suite for the life of a commit, so there it is the check's own start that tells.
    const recentPart = (suite) => {
        if (suite.createdAt >= since)
            return [suite];
        const recent = suite.run ? [] : suite.checks.filter(({ startedAt = -Infinity }) => startedAt >= since);
        return recent.length > 0 ? [{ ...suite, checks: recent }] : [];
    };
    return {
        ...checks,
        suites: checks.suites.filter((suite) => !isAnothers(suite, pull)).flatMap(recentPart),
        statuses: checks.statuses.filter(({ createdAt }) => createdAt >= since),
    };
}
function isAnothers({ run, branch }, pull) {
    return run?.event === "pull_request" && branch !== undefined && branch !== pull?.headBranch;
}
function sizeOf({ suites, statuses }) {
    return suites.length + suites.flatMap(({ checks }) => checks).length + statuses.length;
}
/** The workflows that ran for the pull request before its base was changed, and have not run since. */
function notRepeated(all, relevant, pull) {
    const earlier = all.suites.flatMap((suite) => suite.run?.event === "pull_request" && !isAnothers(suite, pull) ? [suite.run.workflow] : []);
    const isRepeated = (workflow) => relevant.suites.some(({ run }) => run?.workflow === workflow);
    return [...new Set(earlier)].filter((workflow) => !isRepeated(workflow)).sort();
}
/** A run is listed a moment after its event, by when a quicker workflow may have finished. */
function judgeUnreported({ unreported = [] }, { required, optional }) {
    const wanted = [...required.map(({ name }) => name), ...optional];
    const isWanted = (job) => wanted.some((name) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(job, name) || name.startsWith(`${job} (`));
    const awaited = unreported.filter(({ jobs }) => required.length === 0 || jobs.some(isWanted));
    if (awaited.length === 0)
        return undefined;
    return {
        state: "gate-missing",
        why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(awaited.map(({ workflow }) => workflow))} should run on this commit, and has not reported.`,
        fix: "Push a commit, or close and reopen the pull request, to run CI again.",
        failures: [],
    };
}
function judgeNamed(evidence, question, skippedForPaths) {
    const { required, optional } = question;
    const wanted = [
        ...required,
        ...optional.filter((each) => !required.some(({ name }) => name === each)).map((name) => ({ name })),
    ];
    const verdicts = wanted.map((check) => judgeCheck(check, evidence, question, skippedForPaths));
    const state = WORST_FIRST.find((each) => verdicts.some((verdict) => verdict.state === each));
    if (state === "green") {
        const passed = evidence.results.filter(({ outcome }) => outcome === "passed" || outcome === "neutral");
        const counted = passed.filter((result) => wanted.some(({ name }) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(result, name)));
        return passed.length > 0 ? green(counted.length > 0 ? counted : passed) : nothingRan();
    }
    const worst = verdicts
        .filter((verdict) => verdict.state === state)
        .sort((one, other) => one.why.localeCompare(other.why, "en"));
    const failures = new Map(worst.flatMap((verdict) => verdict.failures).map((job) => [JSON.stringify(job), job]));
    const why = [...new Set(worst.map((verdict) => verdict.why))].slice(0, 10).join(" ");
    return { state: state ?? "unknown", why, fix: worst[0]?.fix, failures: [...failures.values()] };
}
function judgeCheck(check, evidence, { optional, pull }, skippedForPaths) {
    const found = evidence.results.filter((result) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(result, check.name) && isFrom(check.appId, result));
    const isOptional = optional.some((pattern) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(check.name, pattern));
    if (found.length === 0)
        return judgeAbsence(check.name, isOptional, evidence);
    const unfinished = having(found, "running", "parked");
    if (pull && !found.some(isVisible) && unfinished.length === 0) {
        const underWay = stillRunning(evidence);
        return underWay.length > 0 ? pending(underWay) : unattributed(found);
    }
    // A job is skipped when one that it needs has failed, and GitHub would count that skip as a pass.
    const skippedIn = new Set(having(found, "skipped").map(({ source }) => source.suite));
    const upstream = evidence.results.filter(({ source }) => source.suite && skippedIn.has(source.suite));
    const bad = having([...new Set([...found, ...upstream])], "failed", "cancelled");
    if (bad.length > 0)
        return failed(bad);
    if (unfinished.length > 0)
        return pending(unfinished);
    // A job has no check run until it starts, so a glob's matches are known only once their run has finished.
    const growing = evidence.runs.filter(({ suite, outcome }) => outcome === "running" && found.some(({ source }) => source.suite === suite));
    if ((0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(check.name) && growing.length > 0)
        return pending(growing.map((run) => asResult(run, "running")));
    if (isOptional || having(found, "passed", "neutral").length > 0)
        return green(found);
    if (found.every(({ name }) => skippedForPaths.includes(name)))
        return green([]);
    return {
        state: "failed",
        why: `${describeJobs(found)} was skipped, so it tested nothing.`,
        fix: "If it is meant to be skipped at times, list it in `optional-checks`.",
        failures: found.map(({ name, url }) => ({ name, url })),
    };
}
function judgeAbsence(name, isOptional, evidence) {
    // A job has no check run until it starts, so anything still under way may yet produce it.
    if (stillRunning(evidence).length > 0) {
        return { state: "pending", why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)([name])} has not started yet.`, failures: [] };
    }
    const broken = evidence.runs.filter(({ outcome }) => outcome === "broken");
    if (broken.length > 0)
        return brokenRuns(broken);
    if (isOptional)
        return green([]);
    return {
        state: "gate-missing",
        why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)([name])} has not reported on this commit.`,
        fix: "Check the name, and that its workflow's triggers and filters cover this change. A push by `GITHUB_TOKEN` starts no CI.",
        failures: [],
    };
}
function judgeEverything({ results, runs }, { pull }, overdue) {
    const bad = having(results, "failed", "cancelled");
    if (bad.length > 0)
        return failed(bad);
    const broken = runs.filter(({ outcome }) => outcome === "broken");
    if (broken.length > 0)
        return brokenRuns(broken);
    const failedRuns = runs.filter(({ outcome }) => outcome === "failed");
    if (failedRuns.length > 0)
        return failed(failedRuns.map((run) => asResult(run, "failed")));
    const running = stillRunning({ results, runs });
    if (running.length > 0)
        return pending(running);
    const [passed, parked] = [having(results, "passed"), having(results, "parked")];
    if (passed.length === 0)
        return parked.length > 0 ? pending(parked) : nothingRan();
    if (pull && !passed.some(isVisible))
        return unattributed(passed);
    if (parked.length > 0)
        return pending(parked);
    if (overdue.length > 0) {
        return { state: "gate-missing", why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(overdue)} has not run against this base.`, failures: [] };
    }
    const hasPassed = ({ run }) => runs.some((other) => other.run.workflow === run.workflow && other.outcome === "passed");
    const isHeld = runs.some((run) => run.outcome === "parked" && !hasPassed(run));
    return isHeld ? { state: "gate-missing", why: "Not all of CI has run.", failures: [] } : green(passed);
}
function stillRunning({ results, runs }) {
    const jobs = having(results, "running");
    if (jobs.length > 0)
        return jobs;
    return runs.filter(({ outcome }) => outcome === "running").map((run) => asResult(run, "running"));
}
function asResult(run, outcome) {
    return { ...asJob(run), outcome, source: { suite: run.suite } };
}
/** The rollup is the truth about what protection can see [2.2]. Where it was not read, the event foretells it [2.1]. */
function isVisible({ source }) {
    const { inRollup } = source.suite ?? source.status;
    return inRollup ?? (!source.suite?.run || VISIBLE_EVENTS.test(source.suite.run.event));
}
/** A status does not say which App posted it, except that `GITHUB_TOKEN`'s counts as the Actions app's. */
function isFrom(appId, { source }) {
    if (appId === undefined)
        return true;
    if (source.suite)
        return source.suite.appId === appId;
    return (appId === ACTIONS_APP.id) === (source.status.creator === ACTIONS_APP.login);
}
function having(results, ...outcomes) {
    return results.filter(({ outcome }) => outcomes.includes(outcome));
}
function green(passed) {
    return { state: "green", why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)([...new Set(passed.map(({ name }) => name))])} passed.`, failures: [] };
}
function failed(results) {
    const [red, cancelled] = [having(results, "failed"), having(results, "cancelled")];
    const named = red.length > 0 ? red : cancelled;
    return {
        state: "failed",
        why: `${describeJobs(named)} ${red.length > 0 ? "failed" : "was cancelled"}.`,
        fix: red.length > 0 ? "Fix the failure, or run it again if it was a flake." : "Run it again.",
        failures: named.map(({ name, url }) => ({ name, url })),
    };
}
function brokenRuns(runs) {
    const failures = runs.map(asJob);
    const why = `${describeJobs(failures)} failed before any job started.`;
    return { state: "failed", why, fix: "Open the run: the workflow file is probably invalid.", failures };
}
function pending(unfinished) {
    const running = having(unfinished, "running");
    const why = running.length > 0 ? `${describeJobs(running)} is still running.` : `${describeJobs(unfinished)} awaits approval.`;
    return { state: "pending", why, failures: [] };
}
function unattributed(results) {
    return {
        state: "gate-unattributed",
        why: `${describeJobs(results)} ran on this commit, but in a run that branch protection does not count, such as a dispatched one.`,
        fix: "Push a commit, or close and reopen the pull request, to run CI again.",
        failures: having(results, "failed", "cancelled").map(({ name, url }) => ({ name, url })),
    };
}
function nothingRan() {
    return {
        state: "gate-missing",
        why: "No check has run and passed on this commit.",
        fix: "Check that CI's triggers and filters cover this change. A push by `GITHUB_TOKEN` starts no CI.",
        failures: [],
    };
}


/***/ }),

/***/ 32287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ questionFor)
/* harmony export */ });
/** The checks that count: those the settings name, else those the branch requires, else all. */
function questionFor(settings, rules, pull) {
    const required = settings.checks.length > 0 ? settings.checks.map((name) => ({ name })) : (rules?.checks ?? []);
    return { required, optional: settings["optional-checks"], pull };
}


/***/ }),

/***/ 20279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ readUpdateRule),
/* harmony export */   WJ: () => (/* binding */ isChecked),
/* harmony export */   fB: () => (/* binding */ ruleOrigin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
// The rule "Restrict updates" makes GitHub call every pull request `BLOCKED`, even to a token that may bypass it [3.12].


const ruleOrigin = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ruleset_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    parameters: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).default({}),
});
const MAY_MERGE = ["always", "pull_requests_only", "exempt"];
const CHECKED_TYPES = [
    "update",
    "creation",
    "deletion",
    "non_fast_forward",
    "required_linear_history",
    "required_status_checks",
];
/** Of the rule `pull_request`. Any other that is turned on, known or not, is more than Signalbox can check. */
const CHECKED_PARAMETERS = [
    "required_approving_review_count",
    "dismiss_stale_reviews_on_push",
    "allowed_merge_methods",
];
async function readUpdateRule(github, rules, hasClassic) {
    const ids = new Set(rules.filter(({ type }) => type === "update").map(({ ruleset_id: id }) => id));
    if (ids.size === 0)
        return "none";
    const access = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ current_user_can_bypass: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default("never") });
    for (const id of ids) {
        const call = { what: "read a ruleset", needs: "metadata: read", route: `GET rulesets/${id ?? 0}` };
        const ruleset = await github.read(call, access).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403, 404));
        if (!MAY_MERGE.includes(ruleset?.current_user_can_bypass ?? "never"))
            return "binding";
    }
    // Most of classic protection is hidden from the token [3.3].
    return !hasClassic && rules.every((rule) => isChecked(rule)) ? "bypassed" : "bypassed-with-others";
}
function isChecked({ type, parameters }, moreParameters = []) {
    const isOff = (value) => !value || (Array.isArray(value) && value.length === 0);
    if (type !== "pull_request")
        return CHECKED_TYPES.includes(type);
    const checked = [...CHECKED_PARAMETERS, ...moreParameters];
    return Object.entries(parameters).every(([name, value]) => checked.includes(name) || isOff(value));
}


/***/ }),

/***/ 32369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ readMergeRules),
/* harmony export */   jT: () => (/* binding */ readClassicRule),
/* harmony export */   mK: () => (/* binding */ readBreaches)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _bypass_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20279);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
// Where the queue's own status is required, GitHub calls every pull request `BLOCKED` and says no more [4.23]. These are
// the other rules that could be behind that, besides checks and reviews.



/** A pull request's review decision stands for these. */
const REVIEW_PARAMETERS = ["require_code_owner_review", "require_last_push_approval"];
const CONVERSATIONS = "required_review_thread_resolution";
async function readMergeRules(github, branch, rules, hasClassic) {
    const classic = hasClassic ? await readClassicRule(github, branch) : undefined;
    const isKnown = (rule) => rule.type === "required_signatures" || (0,_bypass_js__WEBPACK_IMPORTED_MODULE_0__/* .isChecked */ .WJ)(rule, [CONVERSATIONS, ...REVIEW_PARAMETERS]);
    return {
        conversations: classic?.conversations === true || rules.some(({ parameters }) => parameters[CONVERSATIONS]),
        signatures: classic?.signatures === true || rules.some(({ type }) => type === "required_signatures"),
        hasOthers: (hasClassic && !classic) || !rules.every(isKnown),
    };
}
/** Nothing where the token is shown no classic protection, which `GITHUB_TOKEN` may not be [3.4]. */
async function readClassicRule(github, branch) {
    const rule = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ conversations: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), signatures: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() });
    const { ref } = await _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryRepository */ .l$(github, {
        what: "read the branch's rules",
        needs: "contents: read",
        select: `ref(qualifiedName: $ref) {
        refUpdateRule { conversations: requiresConversationResolution signatures: requiresSignatures }
      }`,
        variables: { ref: ["String!", `refs/heads/${branch}`] },
    }, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ref: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ refUpdateRule: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(rule) })) }));
    return ref?.refUpdateRule;
}
/** By number, and by the last hundred conversations and commits of each. GitHub has the last word at the merge. */
async function readBreaches(github, rules, numbers) {
    const fields = [
        rules?.conversations ? "reviewThreads(last: 100) { nodes { isResolved } }" : "",
        rules?.signatures ? "commits(last: 100) { nodes { commit { signature { isValid } } } }" : "",
    ].join("");
    const commit = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ signature: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ isValid: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })) }) });
    return _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryEachReadable */ .yZ(github, fields ? numbers : [], {
        what: "read conversations and signatures",
        needs: "pull-requests: read",
        keyType: "Int!",
        select: (key) => `pullRequest(number: ${key}) { ${fields} }`,
        perQuery: 25,
    }, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        reviewThreads: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })).default([]),
        commits: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(commit).default([]),
    })
        .transform(({ reviewThreads, commits }) => ({
        conversations: reviewThreads.some(({ isResolved }) => !isResolved),
        signatures: commits.some((each) => !each.commit.signature?.isValid),
    })));
}


/***/ }),

/***/ 82343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ listPullCommits),
/* harmony export */   o: () => (/* binding */ readPathsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74487);
// What is in a pull request: its files and its commits.



const NEEDS = "pull-requests: read";
/** The kinds of change that are known to touch no second path. */
const ONE_PATH = ["ADDED", "CHANGED", "COPIED", "DELETED", "MODIFIED"];
const changes = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    headRefOid: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    changedFiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    files: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)((0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), changeType: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }))),
});
/** The paths that each touches, with both ends of a rename. One whose list is incomplete, unreadable or not its head's, is left out. */
async function readPathsOf(github, pulls) {
    const select = (key) => `pullRequest(number: ${key}) { headRefOid changedFiles files(first: 100) { nodes { path changeType } } }`;
    const found = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, pulls.map(({ number }) => number), { what: "list the files of pull requests", needs: NEEDS, keyType: "Int!", select, perQuery: 30 }, (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .ifReadable */ .G5)(changes));
    const paths = new Map();
    for (const { number, head } of pulls) {
        const { headRefOid, changedFiles, files = [] } = found.get(number) ?? {};
        if (headRefOid !== head)
            continue;
        // GraphQL does not tell where a renamed file came from.
        const isWhole = files.length === changedFiles && files.every(({ changeType }) => ONE_PATH.includes(changeType));
        const listed = isWhole ? files.map(({ path }) => path) : await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .listPullPaths */ .wY)(github, number);
        if (listed && listed.length >= (changedFiles ?? 0))
            paths.set(number, listed);
    }
    return paths;
}
const account = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })
    .nullable()
    .transform((found) => found?.login);
const pullCommit = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sha: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    author: account,
    committer: account,
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), verification: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ verified: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })) }),
})
    .transform(({ sha: id, author, committer, commit }) => ({
    sha: id,
    message: commit.message,
    author,
    signer: commit.verification?.verified ? committer : undefined,
}));
/** Oldest first, and no more than 250. */
function listPullCommits(github, number) {
    const call = { what: `list the commits of #${number}`, needs: NEEDS, route: `GET pulls/${number}/commits` };
    return github.readPages(call, zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(pullCommit));
}


/***/ }),

/***/ 87068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ readBranchRules),
/* harmony export */   Wd: () => (/* binding */ NO_RULES),
/* harmony export */   vC: () => (/* binding */ noRulesOnThisPlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31164);
/* harmony import */ var _bypass_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20279);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61396);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41422);
/* harmony import */ var _merge_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32369);






const NO_RULES = {
    checks: [],
    approvals: 0,
    upToDate: false,
    forbiddenMethods: [],
    nativeQueue: false,
    lasting: false,
    restrictsCreation: false,
    updateRule: "none",
};
const rule = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    parameters: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        required_status_checks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), integration_id: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_3__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()) })).default([]),
        strict_required_status_checks_policy: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().default(false),
        required_approving_review_count: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().default(0),
        allowed_merge_methods: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
    })
        .prefault({}),
});
const classicProtection = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    enabled: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().default(false),
    required_status_checks: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        enforcement_level: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        contexts: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default([]),
        checks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), app_id: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_3__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()) })).default([]),
    })
        .prefault({}),
});
async function readBranchRules(github, branch) {
    const call = { what: "read the branch's rules", needs: "contents: read", params: { branch } };
    const [listed, found] = await Promise.all([
        github.readPages({ ...call, route: "GET rules/branches/{branch}" }, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_bypass_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleOrigin */ .fB)).catch(noRulesOnThisPlan),
        github
            .read({ ...call, route: "GET branches/{branch}" }, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ protection: classicProtection.optional() }))
            .catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoring */ .O_)(404)),
    ]);
    const rules = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(rule).parse(listed);
    const classic = found?.protection ?? classicProtection.parse({});
    const parameters = rules.map((each) => each.parameters);
    const has = (...types) => rules.some(({ type }) => types.includes(type));
    const forbids = (method) => (method === "merge" && has("required_linear_history")) ||
        parameters.some(({ allowed_merge_methods: allowed }) => allowed && !allowed.includes(method));
    const required = [
        ...parameters
            .flatMap((each) => each.required_status_checks)
            .map(({ context, integration_id }) => ({ name: context, appId: integration_id })),
        ...classicChecks(classic.required_status_checks),
    ];
    const ofQueue = required.filter(({ name }) => name.toLowerCase() === _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .QUEUE_CONTEXT */ .KW);
    return {
        checks: required.filter((check) => !ofQueue.includes(check)),
        queueCheck: ofQueue.find(({ appId }) => appId !== undefined) ?? ofQueue[0],
        mergeRules: ofQueue.length > 0 ? await (0,_merge_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .readMergeRules */ .Cf)(github, branch, listed, classic.enabled) : undefined,
        approvals: Math.max(0, ...parameters.map((each) => each.required_approving_review_count)),
        upToDate: parameters.some((each) => each.strict_required_status_checks_policy),
        forbiddenMethods: ["squash", "merge", "rebase"].filter(forbids),
        nativeQueue: has("merge_queue"),
        restrictsCreation: has("creation"),
        updateRule: await (0,_bypass_js__WEBPACK_IMPORTED_MODULE_0__/* .readUpdateRule */ .Cl)(github, listed, classic.enabled),
        lasting: classic.enabled || has("deletion", "pull_request", "required_status_checks"),
    };
}
function classicChecks(required) {
    if (required.enforcement_level === "off")
        return [];
    const appIds = new Map(required.checks.map(({ context, app_id }) => [context, app_id]));
    return [...new Set([...required.contexts, ...appIds.keys()])].map((name) => {
        const appId = appIds.get(name);
        // An id of -1 means "any App".
        return { name, appId: appId === -1 ? undefined : appId };
    });
}
/** A private repository on the Free plan can have no rules, and says so with a refusal. */
function noRulesOnThisPlan(error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusedError */ .fk && error.status === 403 && error.reply.includes("Upgrade to GitHub"))
        return [];
    throw error;
}


/***/ }),

/***/ 62876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mh: () => (/* binding */ approvalsOf),
  po: () => (/* binding */ isForThisBase),
  LF: () => (/* binding */ isSameProposal),
  Zl: () => (/* binding */ isStranger),
  CA: () => (/* binding */ readPinnedText),
  KM: () => (/* binding */ readStrangersEdit),
  hC: () => (/* binding */ standingLabelling),
  Fw: () => (/* binding */ unseenFrom)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/github/commit-text.ts
// The parts of a merge's commit message that GitHub would take from the pull request's own text [4.15].


const settings = schemas/* object */.Ikc({
    squashMergeCommitTitle: schemas/* string */.YjP(),
    squashMergeCommitMessage: schemas/* string */.YjP(),
    mergeCommitTitle: schemas/* string */.YjP(),
    mergeCommitMessage: schemas/* string */.YjP(),
    pullRequest: schemas/* object */.Ikc({ commits: schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() }) }),
});
/** What the repository's settings would make of this reading of the pull request. */
async function readCommitText(github, pull, method) {
    if (method === "rebase")
        return {};
    const select = `squashMergeCommitTitle squashMergeCommitMessage mergeCommitTitle mergeCommitMessage
    pullRequest(number: $number) { commits { totalCount } }`;
    const found = await (0,graphql/* queryRepository */.l$)(github, {
        what: "read the repository's settings",
        needs: "contents: read",
        select,
        variables: { number: ["Int!", pull.number] },
    }, settings);
    const [title, message] = method === "squash"
        ? [found.squashMergeCommitTitle, found.squashMergeCommitMessage]
        : [found.mergeCommitTitle, found.mergeCommitMessage];
    const usesTitle = title === "PR_TITLE" || (title === "COMMIT_OR_PR_TITLE" && found.pullRequest.commits.totalCount > 1);
    return {
        title: usesTitle ? `${pull.title} (#${pull.number})` : undefined,
        message: { PR_BODY: pull.body, PR_TITLE: pull.title }[message],
    };
}

// EXTERNAL MODULE: ./src/github/pull-history.ts
var pull_history = __webpack_require__(20461);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
;// CONCATENATED MODULE: ./src/policy/changes.ts




/** Whether nobody has changed the base since this time, not even to change it back. */
function isForThisBase({ retargets }, givenAt) {
    return retargets.every((at) => at < givenAt);
}
/** The approvals that were given for the base that it has now, of whichever head. */
function approvalsOf(pull) {
    return pull.reviews.filter(({ approves, at }) => approves && isForThisBase(pull, at));
}
/** The event that added a label, if the label is still there and was added for the base that it has now. */
function standingLabelling(pull, label) {
    const labelling = (0,pulls/* hasLabel */.RX)(pull, label) ? (0,pulls/* lastLabelling */.xk)(pull, label) : undefined;
    return labelling && isForThisBase(pull, labelling.at) ? labelling : undefined;
}
/** The earliest time of a change to its base or its text that this reading of it does not show. */
function unseenFrom(pull) {
    return (0,pull_history/* lastEventOf */.gs)(pull) + 1;
}
/** A bot was let in by an administrator, unless all that it did was to open this pull request from its own fork. */
async function isStranger(github, pull, { login, isBot }) {
    return isBot ? pull.fromFork && login === pull.author.login : !(await (0,repository/* canWrite */._4)(github, login));
}
/** The last edit that a stranger has made to its title or description, from this time on. */
async function readStrangersEdit(github, pull, from) {
    (0,pulls/* requireWhole */.Z7)(pull);
    const lastOfEach = new Map(pull.edits.filter(({ at }) => at >= from).map((edit) => [edit.by.login, edit]));
    for (const edit of [...lastOfEach.values()].sort((one, other) => other.at - one.at))
        if (await isStranger(github, pull, edit.by))
            return edit;
    return undefined;
}
/** A stranger could edit the text between the last look at it and the merge, so theirs is sent along as it was seen. */
async function readPinnedText(github, pull, method) {
    return (await isStranger(github, pull, pull.author)) ? readCommitText(github, pull, method) : {};
}
/** Whether two readings of a pull request show the same head, base and text. */
function isSameProposal(one, other) {
    const parts = ["head", "base", "title", "body"];
    return parts.every((part) => one[part] === other[part]) && one.baseChange?.at === other.baseChange?.at;
}


/***/ }),

/***/ 78786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ recordedIn),
/* harmony export */   MF: () => (/* binding */ REVIEW_VERDICTS),
/* harmony export */   SR: () => (/* binding */ statusFor),
/* harmony export */   Uv: () => (/* binding */ isObjection),
/* harmony export */   W5: () => (/* binding */ verdictsOf),
/* harmony export */   ad: () => (/* binding */ isAuthor),
/* harmony export */   oQ: () => (/* binding */ objectionsIn)
/* harmony export */ });
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61396);
/* harmony import */ var _github_viewer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9865);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62876);
// An automated reviewer's verdict is a status on the head commit, so a push voids it.



const REVIEW_VERDICTS = ["pass", "flag", "block", "skipped", "error"];
/** Only a pass is a success, so that a branch may require one of these statuses. */
const STATES = {
    pass: "success",
    flag: "failure",
    block: "failure",
    skipped: "pending",
    error: "error",
};
/**
 * The verdicts that count for a pull request. An objection is to the commit, whoever made it and whatever the base. Any
 * other verdict is for the one pull request as it then was, and is nothing if it is the author's own.
 */
function verdictsOf(statuses, pull) {
    const standing = statuses.flatMap((latest) => standingIn([latest, ...(latest.history ?? [])], pull) ?? []);
    return recordedIn(standing.filter((status) => isObjection(verdictIn(status)) || isAbout(status, pull)));
}
/** The last that is not the author's. What they have said since can only make it stricter. */
function standingIn(newestFirst, pull) {
    const last = newestFirst.find(({ creator }) => !isAuthor(creator, pull));
    const since = last ? newestFirst.slice(0, newestFirst.indexOf(last) + 1) : newestFirst;
    const saying = (verdict) => since.find((each) => verdictIn(each) === verdict);
    return saying("block") ?? saying("flag") ?? last;
}
/** The verdicts that stand in a head's way. */
function objectionsIn(statuses, pull) {
    return verdictsOf(statuses, pull).filter(({ verdict }) => isObjection(verdict));
}
/** What was last said of a commit, whether or not it counts. */
function recordedIn(statuses) {
    return statuses
        .filter(({ context }) => context.toLowerCase().startsWith(_github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CONTEXT */ .zH))
        .map((status) => ({
        reviewer: status.context.slice(_github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CONTEXT */ .zH.length).toLowerCase(),
        verdict: verdictIn(status),
    }))
        .sort((one, other) => one.reviewer.localeCompare(other.reviewer, "en"));
}
function isObjection(verdict) {
    return verdict === "flag" || verdict === "block";
}
/** Every workflow's own token has the one login, which so does not tell an author from a reviewer. */
function isAuthor(login, { author }) {
    return login !== _github_viewer_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_BOT */ .a && login.toLowerCase() === author.login.toLowerCase();
}
function statusFor(given, note, url) {
    const { reviewer, verdict, pr } = given;
    const said = isObjection(verdict) ? verdict : `${verdict} for #${pr}`;
    const description = note ? `${said}: ${note.replace(/\s+/g, " ")}` : said;
    return { context: _github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CONTEXT */ .zH + reviewer, state: STATES[verdict], description, url };
}
/** The verdict is the first word of the description. One that cannot be read, or a pass that is no success, is an error. */
function verdictIn({ description, state }) {
    const said = REVIEW_VERDICTS.find((verdict) => verdict === /^\w+/.exec(description)?.[0]);
    return said === undefined || (said === "pass" && state !== "SUCCESS") ? "error" : said;
}
/** One commit can be the head of several pull requests, each with a different base and so a different change. */
function isAbout({ description, createdAt }, pull) {
    const named = /^\w+ for #(\d+)/.exec(description)?.[1];
    const isForIt = named === undefined ? createdAt >= pull.createdAt : Number(named) === pull.number;
    return isForIt && (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .isForThisBase */ .po)(pull, createdAt);
}


/***/ }),

/***/ 3421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   i: () => (/* binding */ reachableFrom)
/* harmony export */ });
/** An item with several keys is in several groups. */
function groupBy(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        for (const key of keysOf(item)) {
            const group = groups.get(key);
            if (group)
                group.push(item);
            else
                groups.set(key, [item]);
        }
    }
    return groups;
}
/** These items, and all that they lead to at any remove. */
function reachableFrom(items, nextOf) {
    const reached = new Set(items);
    // Iterating a set also visits what is added on the way.
    for (const item of reached)
        for (const next of nextOf(item) ?? [])
            reached.add(next);
    return reached;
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


/***/ })

};
