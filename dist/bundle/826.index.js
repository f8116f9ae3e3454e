export const id = 826;
export const ids = [826];
export const modules = {

/***/ 86258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ cancelled),
/* harmony export */   W2: () => (/* binding */ RUNNING),
/* harmony export */   i7: () => (/* binding */ isHeld),
/* harmony export */   mw: () => (/* binding */ broken),
/* harmony export */   wv: () => (/* binding */ red)
/* harmony export */ });
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36320);

const RUNNING = { kind: "running" };
/** A run that awaits approval before its first job, as after a push by `GITHUB_TOKEN` [1.3]. It says nothing. */
function isHeld({ conclusion, checks }) {
    return conclusion === "ACTION_REQUIRED" && checks.length === 0;
}
function red(jobs, what) {
    return { kind: "red", why: `${(0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .describeJobs */ .w7)(jobs)} ${what}`, failures: jobs.map(({ name, url }) => ({ name, url })) };
}
function broken(runs) {
    return red(runs, "failed before any job started. The workflow file is probably invalid.");
}
function cancelled(jobs) {
    const fix = "If nobody cancelled it, look for a `concurrency` group that all branches share, a spending limit, or a lack of runners.";
    return { kind: "lost", reason: { why: `${(0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .describeJobs */ .w7)(jobs)} was cancelled, or never ran.`, fix } };
}


/***/ }),

/***/ 58484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ readFailureLogs)
});

// EXTERNAL MODULE: ./src/github/check-output.ts
var check_output = __webpack_require__(84845);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var github_checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/job-logs.ts
var job_logs = __webpack_require__(370);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var runtime_errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/gate/log-steps.ts
// Takes a job's log out of the runner's frame [2.20].

const ERROR_MARK = "##[error]";
const EXIT = /^##\[error\]Process completed with exit code/;
const STAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]{8,20}Z ?/;
/** A step's own output may open a group named `Run …` too, but only the runner's has one of these lines. */
const STEP_SETTING = /^(?:shell: |with:$|env:$)/;
const CLEAN_UP = /^(?:Post job cleanup\.|Cleaning up orphan processes|##\[group\]Stop containers)/;
const FRAME = /^(?:##)?\[(?:group|endgroup|command|debug|warning|notice)\]/;
/** No masker could know a key by a few lines from its middle, so it goes before any are chosen. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?:(?!\n.{0,30}##\[|-----END )[^]){0,20000}(?:-----END [A-Z -]{0,40})?/g;
/** Whole lines if it can be. Stripping colours from one endless escape sequence would overflow the stack. */
const PIECE = /[^]{1,50000}[^\n]{0,50000}/g;
/** Far more than is ever shown, and little enough to match and mask quickly. */
const LONGEST_LINE = 2000;
/** What each step printed that reported an error, in order. If none did, as when a runner dies, what the last one printed. */
function failedStepsIn(log) {
    const failed = [];
    let step = [];
    let opening;
    const endStep = (length = step.length) => {
        const lines = step.slice(0, length);
        if (lines.some((line) => line.startsWith(ERROR_MARK)))
            failed.push(lines);
        step = [];
        opening = undefined;
    };
    for (const line of linesOf(log)) {
        if (CLEAN_UP.test(line)) {
            endStep();
            if (failed.length > 0)
                break;
        }
        else if (line.startsWith("##[group]Run "))
            opening = { at: step.length, isEcho: false };
        else if (opening && STEP_SETTING.test(line))
            opening.isEcho = true;
        else if (opening && line === "##[endgroup]") {
            if (opening.isEcho || opening.at === step.length)
                endStep(opening.at);
            opening = undefined;
        }
        else if (line && !FRAME.test(line))
            step.push(line);
        if (EXIT.test(line))
            endStep();
    }
    const last = step;
    endStep();
    return failed.length > 0 ? failed : [last];
}
function* linesOf(log) {
    const plain = log.replace(PIECE, (piece) => (0,external_node_util_.stripVTControlCharacters)(piece)).replace(PRIVATE_KEY, "***");
    for (const line of plain.split(/[\r\n]/))
        yield wholeWordsOf(line.replace(STAMP, "").trimEnd());
}
/** Half of a token would no longer look like one to the masker. */
function wholeWordsOf(line) {
    return line.length > LONGEST_LINE ? `${line.slice(0, line.lastIndexOf(" ", LONGEST_LINE) + 1)}…` : line;
}

;// CONCATENATED MODULE: ./src/gate/log-excerpt.ts
// Chooses the few lines of a job's log that say why it failed. It goes by words that tools share, and knows no tool.

const MOST_LINES = 15;
const LONGEST = { line: 240, text: 2000 };
/** The log does not say which failure was excused by `continue-on-error`, or came in a step that runs `always()`. */
const MOST_STEPS = 3;
/** A line that names a failure is followed by its detail, and a step ends with its totals. */
const PASSAGE = { before: 1, length: 7, closing: 2 };
const WEIGHT = { named: 5, hinted: 1 };
const GAP = "…";
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "u");
const NOISE = anyOf(
// Rules, rows of dots, and the gutters of quoted code.
/^[^\p{L}\p{N}]*$/u, 
// Progress, and what went well.
/^\W{0,20}(?:(?:go: d|D)ownload(?:ing|ed)|Compiling|Checking|[Cc]ollecting|Installing|Progress|RUN|PAUSE|CONT|PASS|SKIP|ok)\b/, /^\s*[✓✔√]|\b(?:PASSED|SKIPPED|XFAIL|UP-TO-DATE|FROM-CACHE|NO-SOURCE)$|\.\.\. ok$|\[ *\d+%\]$|\[no test files\]$/, 
// The frames of other people's code.
/^\s*(?:at|File|from) .{0,300}(?:node_modules|node:|site-packages|\/rustc\/|\/gems\/|java\.base|org\.junit)/, 
// A task runner that passes on an exit code, or gives its usual advice.
/Command failed with exit code|ELIFECYCLE|^make(?:\[\d+\])?: (?:\*\*\* \[|Leaving|Entering)|^Exit status \d/, /complete log of this run|for documentation about|[Rr]un (?:Maven )?(?:with|using) |\[Help \d\]|^\[\w+\]$/);
const NAMES_A_FAILURE = anyOf(/^##\[error\]|\bFAIL(?:ED|URE)?\b|^\s*(?:[●✕✗✖×] (?!Console)|not ok |\d+\) \S)|^E {3}|\bFailure\/Error\b/, /\b(?:error|ERROR)(?:\[\w+\]| [A-Z]+\d+)?: |\d:\d+ +error |^\[ERROR\] |\bAssert\w*(?:Error|Failure)\b/, /\bpanic(?:ked at|:)|\b[Ff]atal(?: \w+ error| error)?:|Segmentation fault|What went wrong/);
const HINTS_AT_ONE = /(?:error|exception)(?![\w./])|\bfail|\b(?:expected|received|actual|cannot|unable|denied|not found|timed out)\b/i;
/** Its lines are whole, so that secrets can still be found in them. Mask it, and then pass it through `clipped`. */
function excerptOf(log) {
    const steps = failedStepsIn(log);
    const telling = steps
        .map((lines) => [...new Set(lines.filter((line) => !EXIT.test(line) && !NOISE.test(line)))])
        .filter((lines) => lines.length > 0)
        .slice(-MOST_STEPS);
    const share = Math.floor(MOST_LINES / telling.length);
    const lines = telling.length > 0
        ? telling.flatMap((step, index) => [...(index > 0 ? [GAP] : []), ...passagesOf(step, share)])
        : (steps.at(-1)?.slice(-PASSAGE.length) ?? []);
    return lines.map((line) => line.replace(ERROR_MARK, "")).join("\n");
}
function passagesOf(lines, room) {
    const weights = lines.map(weightOf);
    const chosen = new Set();
    const choose = (index) => {
        if (chosen.size >= room || lines[index] === undefined)
            return;
        chosen.add(index);
        weights[index] = 0;
    };
    const chooseLast = (count) => {
        for (let back = 1; back <= count; back++)
            choose(lines.length - back);
    };
    // The last line alone may only say that time ran out, and then what came before it tells where.
    const namesFailure = weights.slice(0, -1).includes(WEIGHT.named);
    chooseLast(PASSAGE.closing);
    while (chosen.size < Math.min(room, lines.length)) {
        const start = weightiestPassage(weights);
        if (start === undefined)
            break;
        for (let offset = 0; offset < PASSAGE.length; offset++)
            choose(start + offset);
        choose(start - PASSAGE.before);
    }
    if (!namesFailure || lines.length <= room)
        chooseLast(room);
    return [...chosen]
        .sort((one, other) => one - other)
        .flatMap((index, place) => [...(place > 0 && !chosen.has(index - 1) ? [GAP] : []), lines[index] ?? ""]);
}
function weightOf(line) {
    const shown = line.slice(0, LONGEST.line);
    if (NAMES_A_FAILURE.test(shown))
        return WEIGHT.named;
    return HINTS_AT_ONE.test(shown) && !/\bwarn/i.test(shown) ? WEIGHT.hinted : 0;
}
/** Where it starts. Of equals the first wins, since later errors often follow from it. */
function weightiestPassage(weights) {
    const strongest = weights.reduce((most, each) => Math.max(most, each), WEIGHT.hinted);
    let best = { weight: 0 };
    weights.forEach((first, start) => {
        if (first < strongest)
            return;
        const weight = weights.slice(start, start + PASSAGE.length).reduce((sum, each) => sum + each);
        if (weight > best.weight)
            best = { start, weight };
    });
    return best.start;
}
/** The start of a text, small enough for a comment. Its longest lines give way first. */
function clipped(text) {
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
    const isTooMany = lines.filter((line) => line !== GAP).length > MOST_LINES;
    const kept = isTooMany ? [...lines.slice(0, MOST_LINES), GAP] : lines;
    const cutTo = (width) => kept.map((line) => (line.length > width ? line.slice(0, width).toWellFormed() + GAP : line)).join("\n");
    let width = LONGEST.line;
    while (cutTo(width).length > LONGEST.text)
        width--;
    return cutTo(width);
}

;// CONCATENATED MODULE: ./src/gate/failure-logs.ts
// Reads why a commit's checks failed, in words that may be quoted.







const MOST = { quoted: 2, read: 4 };
/** A job that runs out of time is called cancelled [14.23]. */
const ENDED_BADLY = /FAILURE|TIMED_OUT|CANCELLED/;
/** The earliest failures of these names. What cannot be read is left out, since a quotation is only a help. */
async function readFailureLogs(github, sha, failedJobs) {
    const checks = (await (0,github_checks/* readChecks */.wf)(github, [sha]).catch(asUnread))?.get(sha);
    const failures = (checks ? (0,evidence/* evidenceOf */.X1)(checks).results : [])
        .filter(({ name, outcome }) => failedJobs.includes(name) && outcome !== "passed")
        .flatMap((result) => failureOf(github, result) ?? [])
        .sort((one, other) => one.endedAt - other.endedAt);
    const quoted = [];
    for (const failure of withFurtherLegsLast(failures).slice(0, MOST.read)) {
        if (quoted.some((earlier) => waitedFor(failure, earlier)))
            continue;
        const text = clipped(await github.mask((await failure.read().catch(asUnread)) ?? ""));
        if (text && !quoted.some((earlier) => repeats(text, earlier.text)))
            quoted.push({ ...failure, text });
        if (quoted.length === MOST.quoted)
            break;
    }
    return quoted.map(({ job, url, text }) => ({ job, url, text }));
}
function failureOf(github, { name: job, url, outcome, source }) {
    if (source.status) {
        const { createdAt, description } = source.status;
        const read = () => Promise.resolve(description);
        return outcome === "failed" ? { job, url, startedAt: createdAt, endedAt: createdAt, read } : undefined;
    }
    const { suite } = source;
    // It may be running again by now.
    const check = suite.checks.findLast(({ name, conclusion = "" }) => name === job && ENDED_BADLY.test(conclusion));
    if (!check)
        return undefined;
    const { startedAt = suite.createdAt, completedAt: endedAt = startedAt } = check;
    return { job, url: check.url, run: suite.run?.id, startedAt, endedAt, read: () => readWords(github, suite, check) };
}
/** A check that a job makes through the API joins a run's suite too [2.6], and has no log. */
async function readWords(github, { run }, { id }) {
    const log = run && (await (0,job_logs/* readJobLog */.g)(github, id).catch((0,errors/* ignoring */.O_)(404)));
    return log === undefined ? (0,check_output/* readOutputOf */.B)(github, id) : excerptOf(log);
}
/** So that a wide matrix does not crowd out another job. */
function withFurtherLegsLast(failures) {
    const matrixOf = ({ job }) => job.split(" (")[0];
    const firsts = failures.filter((each) => failures.find((other) => matrixOf(other) === matrixOf(each)) === each);
    return [...new Set([...firsts, ...failures])];
}
/** A job that is queued only once another has failed is there to pass that failure on. */
function waitedFor(failure, earlier) {
    const isSameRun = failure.run !== undefined && failure.run === earlier.run;
    return isSameRun && failure.startedAt >= earlier.endedAt && failure.startedAt > earlier.startedAt;
}
/** The legs of a matrix differ in their versions, their timings and the slashes of their paths. */
function repeats(text, earlier) {
    const wordsOf = (each) => each.split("\n").map((line) => line.replace(/\P{L}/gu, ""));
    const known = new Set(wordsOf(earlier));
    const lines = wordsOf(text);
    return lines.filter((line) => !known.has(line)).length <= lines.length / 5;
}
function asUnread(error) {
    if (error instanceof runtime_errors/* SignalboxError */.kX && !(error instanceof errors/* RateLimitError */.OE))
        return undefined;
    throw error;
}


/***/ }),

/***/ 84845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ readOutputOf),
/* harmony export */   W: () => (/* binding */ readCheckOutput)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _check_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53147);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61396);



const words = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish();
const output = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: words, summary: words, text: words })
    .transform(({ title, summary, text }) => [title, summary, text].filter(Boolean).join("\n"));
const checkRun = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), conclusion: words, output });
/** The title, summary and text of one check run. */
async function readOutputOf(github, checkRunId) {
    return (await github.read({ ..._check_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .PURPOSE */ .F2, route: `GET check-runs/${checkRunId}` }, checkRun)).output;
}
/** What a commit's checks and statuses say, as plain text. Every result comes first, so that a cut loses only detail. */
async function readCheckOutput(github, sha) {
    const runs = await github.readPages({ ..._check_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .PURPOSE */ .F2, route: `GET commits/${sha}/check-runs` }, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ check_runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkRun) }).transform((found) => found.check_runs));
    const statuses = (await (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .readChecks */ .wf)(github, [sha])).get(sha)?.statuses ?? [];
    const details = runs.flatMap(({ name, output: said }) => (said ? [`\n${name}:\n${said}`] : []));
    return [
        ...runs.map(({ name, status, conclusion }) => `${name}: ${conclusion ?? status}`),
        ...statuses.map(({ context, state, description }) => `${context}: ${state.toLowerCase()} ${description}`.trim()),
        ...details,
    ].join("\n");
}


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

/***/ 9374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ verdictOnTip),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   U3: () => (/* binding */ LOSSES_BEFORE),
/* harmony export */   We: () => (/* binding */ ticketOf),
/* harmony export */   Y$: () => (/* binding */ landable),
/* harmony export */   i6: () => (/* binding */ hasDeparted),
/* harmony export */   jY: () => (/* binding */ lossAlarm),
/* harmony export */   ky: () => (/* binding */ runsOf),
/* harmony export */   pG: () => (/* binding */ busyBase),
/* harmony export */   yk: () => (/* binding */ running)
/* harmony export */ });
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74487);
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93481);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19842);
// Questions about the stored state.



/** Runs in a row that ended with no verdict, before a pull request is tested alone and before anyone is told. */
const LOSSES_BEFORE = { testingAlone: 2, alarm: 3 };
const BUSY = { tests: 3, margin: 1.25 };
const ALARM_LASTS = 5 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
function entryOf({ entries }, pr) {
    return entries.find((entry) => entry.pr === pr);
}
function running({ candidates }) {
    return candidates.filter(({ result }) => !result);
}
/** The candidates as the planner sees them. */
function runsOf({ candidates }) {
    return candidates.map(({ interim, result = interim, rerun, ...candidate }) => ({
        ...candidate,
        result,
        isFailing: interim?.green === false,
        // A second failure is no longer best explained as a flake.
        canRerun: result?.rerunnable !== undefined && !rerun,
        isRerun: rerun !== undefined,
    }));
}
/** Those that have passed, and whose members have yet to land. */
function landable({ candidates }) {
    return candidates.filter(({ current, members, result }) => current && members.length > 0 && result?.green);
}
/** The verdict on exactly the tree that the base has now, if there is one. */
function verdictOnTip({ candidates }) {
    const results = candidates.flatMap(({ current, members, result }) => current && members.length === 0 && result ? [result] : []);
    return results.sort((one, other) => one.at - other.at).at(-1);
}
/** Given while no run at all has reached a verdict for some time. */
function lossAlarm({ losses }, now) {
    const isOn = losses && losses.count >= LOSSES_BEFORE.alarm && now < losses.at + ALARM_LASTS;
    return isOn ? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_1__/* .storedBlocker */ .s5)(losses.reason) : undefined;
}
/**
 * Given while the base has kept moving under its tests, and has not yet stood still for longer than it did between those
 * moves. Until then another test would be wasted too.
 */
function busyBase({ overtaken }, now) {
    const { times = [], tests = 0 } = overtaken ?? {};
    const gaps = times.slice(1).map((time, index) => time - (times[index] ?? time));
    const quiet = Math.ceil((Math.max(0, ...gaps) * BUSY.margin) / _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY) * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
    const until = (times.at(-1) ?? 0) + quiet;
    return tests >= BUSY.tests && now < until ? { tests, quiet, until } : undefined;
}
function ticketOf(pull, label) {
    const { id: labelling, via } = (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .lastLabelling */ .xk)(pull, label) ?? {};
    return { pr: pull.number, head: pull.head, labelling, via };
}
/** It has landed or been ejected, although GitHub may still show it as open and labelled. */
function hasDeparted({ departures }, pull, label) {
    const ticket = ticketOf(pull, label);
    return departures.some(({ pr, labelling }) => pr === ticket.pr && labelling === ticket.labelling);
}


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

/***/ 68449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readBaseBranch),
/* harmony export */   v: () => (/* binding */ baseBranchOf)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);

/** The branch to land on, which is the default one unless another is given. */
async function readBaseBranch(services, base) {
    return baseBranchOf(await services.repository(), base);
}
function baseBranchOf(repository, base) {
    const { defaultBranch } = repository;
    if (!defaultBranch)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("The repository has no commits.", "Push its first one.");
    return { ...repository, defaultBranch, base: base ?? defaultBranch };
}


/***/ })

};
