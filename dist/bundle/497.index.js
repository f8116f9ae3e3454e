export const id = 497;
export const ids = [497];
export const modules = {

/***/ 32497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ telemetryAction)
});

// EXTERNAL MODULE: ./src/runtime/command.ts
var runtime_command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/telemetry/amending.ts
var amending = __webpack_require__(92518);
// EXTERNAL MODULE: ./src/telemetry/log.ts
var log = __webpack_require__(521);
// EXTERNAL MODULE: ./src/telemetry/reader.ts
var telemetry_reader = __webpack_require__(46868);
;// CONCATENATED MODULE: ./src/telemetry/file-log.ts
// Rows in a file that a team tracks in git.










/** For whatever holds the whole log in memory. */
const LARGEST_FILE = 250_000_000;
/** A holder that is parsing a long log cannot renew the lock meanwhile. Waiters try for longer than it takes to lapse. */
const LOCKING = { stale: 60_000, retries: { retries: 400, minTimeout: 20, maxTimeout: 300, randomize: true } };
function fileLog(path) {
    const { scan, read } = (0,log/* waysToRead */.gd)(async (omit, scrutiny) => {
        const reader = new telemetry_reader/* Reader */.mP(path, omit, scrutiny);
        await feed(reader, path).catch((0,errors/* ifFileFails */.h0)("read", path));
        return reader.rows();
    });
    return {
        scan,
        async read(scrutiny) {
            await refuseIfLarge(path).catch((0,errors/* ifFileFails */.h0)("read", path));
            return read(scrutiny);
        },
        append: (rows, isDry) => (isDry ? plan(path, rows) : append(path, rows)).catch((0,errors/* ifFileFails */.h0)("write", path)),
    };
}
async function feed(reader, path) {
    await refuseIfWide(path);
    for await (const part of (0,external_node_fs_.createReadStream)(path, "utf8"))
        reader.take(part, false);
    reader.take("", true);
}
async function readToAmend(path) {
    await refuseIfLarge(path);
    await refuseIfWide(path);
    return (0,promises_.readFile)(path);
}
async function refuseIfLarge(path) {
    if ((await (0,promises_.stat)(path)).size <= LARGEST_FILE)
        return;
    throw new errors/* UsageError */.eb(`${(0,runtime_text/* code */.aY)(path)} is larger than 250 MB.`, "Move its older rows to another file.");
}
/** In UTF-16 every other byte of the first row is zero. What is looked at in a pipe could not be read again. */
async function refuseIfWide(path) {
    const isFile = (await (0,promises_.stat)(path)).isFile();
    if (isFile && (await (0,consumers_.buffer)((0,external_node_fs_.createReadStream)(path, { end: 3 }))).includes(0))
        throw notUtf8(path);
}
/** A line at the end of an array, or of some other kind of file, would spoil it for whatever else reads it. */
function amend(path, text, rows) {
    const amended = (0,amending/* withRows */.Q)(text, rows);
    const isLines = !/^\s*\[/.test(text) && (text.trim() === "" || /^\s*\{/m.test(text));
    if (isLines || amended.added === 0)
        return amended;
    throw new errors/* UsageError */.eb(`${(0,runtime_text/* code */.aY)(path)} is not JSON Lines, so no row was added to it.`, "If it is an array of rows, `export` writes it as JSON Lines.");
}
async function plan(path, rows) {
    const exists = await (0,promises_.stat)(path).catch(() => undefined);
    return amend(path, exists ? String(await readToAmend(path)) : "", rows);
}
async function append(given, rows) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(given), { recursive: true });
    await (0,promises_.appendFile)(given, "");
    const path = await (0,promises_.realpath)(given);
    // Loading it hooks the process's signals, which no other command should have to reckon with.
    const { default: lockfile } = await __webpack_require__.e(/* import() */ 648).then(__webpack_require__.t.bind(__webpack_require__, 83648, 23));
    const unlock = await lockfile.lock(path, LOCKING);
    try {
        const bytes = await readToAmend(path);
        const before = String(bytes);
        const { text, ...changes } = amend(given, before, rows);
        if (changes.filled === 0)
            await (0,promises_.appendFile)(path, text.slice(before.length));
        else if ((0,external_node_buffer_.isUtf8)(bytes))
            await replace(path, text);
        else
            throw notUtf8(given);
        return changes;
    }
    finally {
        await unlock();
    }
}
/** A crash leaves the old file or the new one, never half of either. */
async function replace(path, text) {
    const draft = `${path}.signalbox-draft`;
    await (0,promises_.writeFile)(draft, text, { flush: true });
    await (0,promises_.chmod)(draft, (await (0,promises_.stat)(path)).mode);
    await (0,promises_.rename)(draft, path);
}
function notUtf8(path) {
    return new errors/* UsageError */.eb(`${(0,runtime_text/* code */.aY)(path)} is not UTF-8, and was left as it is.`, "Save it as UTF-8.");
}

// EXTERNAL MODULE: ./src/telemetry/parse.ts
var parse = __webpack_require__(18316);
// EXTERNAL MODULE: ./src/telemetry/rows.ts + 1 modules
var rows = __webpack_require__(87218);
;// CONCATENATED MODULE: ./src/report/operation.ts
// What the operations on the log share: which log it is, and what a failure comes to.









const file = (0,fields/* optional */.lq)(kinds/* text */.Qq, "A JSON Lines file to use as the log. Default: the store.");
const common = {
    "on-error": (0,fields/* withDefault */.IQ)((0,kinds/* choice */.Yq)("fail", "warn"), "fail", "`fail`, or `warn` so that telemetry cannot turn a job red."),
};
/** With a file, GitHub is not needed. */
async function openLog(local, path) {
    return path ? fileLog(path) : (0,log/* storeLog */.m4)((await local.connect(".")).store);
}
function defineOperation(definition) {
    const command = (0,runtime_command/* defineCommand */.NB)({
        ...definition,
        inputs: { ...definition.inputs, ...common },
        run: (inputs, local) => definition.run(inputs, local),
    });
    return {
        ...command,
        prepare(raw, spell) {
            if ((0,runtime_command/* parseInputs */.TL)(common, raw, spell)["on-error"] === "fail")
                return command.prepare(raw, spell);
            // A bad input is a failure like any other: it may be the empty output of an earlier step.
            return async (local) => {
                try {
                    return await command.prepare(raw, spell)(local);
                }
                catch (error) {
                    local.log.warn((0,errors/* reportOf */.EI)(error));
                    return {
                        result: { error: (0,errors/* reportOf */.EI)(error) },
                        text: `The telemetry's ${(0,runtime_text/* code */.aY)(definition.operation)} was not done.`,
                    };
                }
            };
        },
    };
}
async function writeOut(out, content, log) {
    const [target, source] = await Promise.all([out, log ?? ""].map((path) => (0,promises_.stat)(path, { bigint: true }).catch(() => undefined)));
    if (target && target.ino === source?.ino && target.dev === source.dev) {
        throw new errors/* UsageError */.eb(`${(0,runtime_text/* code */.aY)(out)} is the log itself, and was left as it is.`, "Give `out` another name.");
    }
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(out), { recursive: true })
        .then(() => (0,promises_.writeFile)(out, content))
        .catch((0,errors/* ifFileFails */.h0)("write", out));
}

// EXTERNAL MODULE: ./src/gate/question.ts
var gate_question = __webpack_require__(32287);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var github_checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/histories.ts
var github_histories = __webpack_require__(9611);
// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/pull-contents.ts
var pull_contents = __webpack_require__(82343);
// EXTERNAL MODULE: ./src/github/rules.ts
var rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/once.ts
var once = __webpack_require__(51395);
// EXTERNAL MODULE: ./src/telemetry/identity.ts
var identity = __webpack_require__(66137);
// EXTERNAL MODULE: ./src/telemetry/times.ts
var times = __webpack_require__(38913);
// EXTERNAL MODULE: ./src/zones/discover.ts
var discover = __webpack_require__(27552);
// EXTERNAL MODULE: ./src/zones/zones.ts
var zones_zones = __webpack_require__(4248);
// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: ./src/gate/judge.ts
var judge = __webpack_require__(36320);
// EXTERNAL MODULE: ./src/policy/verdicts.ts
var policy_verdicts = __webpack_require__(78786);
;// CONCATENATED MODULE: ./src/report/outcomes.ts
// What a pull request's history says about the work in it. Nothing here reads anything.



/** Of several reviewers' verdicts, the first of these that any gave stands for all. */
const WORST_FIRST = ["flag", "error", "pass", "skipped"];
function outcomesOf(pull, history, checks, question) {
    const commits = new Map(history.map((commit) => [commit.sha, commit]));
    const heads = headsOf(pull, history, checks);
    const [first] = heads;
    if (!first)
        return {};
    const ci_first_pass = passedAtOnce(first, question);
    if (pull.state === "OPEN")
        return { ci_first_pass };
    const isRework = heads.map(({ sha }, index) => index > 0 && !isUpdate(commits, heads[index - 1]?.sha ?? "", sha));
    const finalWork = heads.slice(Math.max(0, isRework.lastIndexOf(true)));
    const verdicts = finalWork.map(({ statuses }) => (0,policy_verdicts/* recordedIn */.AK)(statuses)).findLast((found) => found.length > 0) ?? [];
    const said = verdicts.map(({ verdict }) => (verdict === "block" ? "flag" : verdict));
    // A reviewer need not have seen every push.
    const hasCi = heads.some((head) => head.suites.length > 0 || (0,evidence/* evidenceOf */.X1)(head).results.length > 0);
    return {
        ci_first_pass,
        rework_cycles: hasCi ? isRework.filter(Boolean).length : undefined,
        reviewer_verdict: WORST_FIRST.find((verdict) => said.includes(verdict)),
    };
}
/** CI reports only on a commit that was pushed as a head, so its traces tell the heads apart, and their order. */
function headsOf(pull, commits, checks) {
    const arrivalOf = ({ suites, statuses }) => Math.min(...[...suites, ...statuses].map(({ createdAt }) => createdAt));
    const all = commits.flatMap(({ sha }) => checks.get(sha) ?? []);
    const traced = all
        .filter((each) => arrivalOf(each) < Infinity)
        .sort((one, other) => arrivalOf(one) - arrivalOf(other));
    // Earlier ones were pushed before it was opened, or belong to the pull request that it was stacked on.
    const opening = traced.findIndex(({ suites }) => suites.some(({ run, createdAt }) => run?.event === "pull_request" && createdAt >= pull.createdAt));
    if (traced.length === 0)
        return [];
    const heads = traced.slice(Math.max(0, opening)).filter(({ sha }) => sha !== pull.head);
    return [...heads, ...all.filter(({ sha }) => sha === pull.head)];
}
/** A job that passed only when it was run again did not pass at once. A cancelled one says nothing. */
function passedAtOnce(head, question) {
    const { required } = question;
    const failures = (0,evidence/* failuresEver */.wM)(head);
    if (failures.some((result) => required.length === 0 || required.some(({ name }) => (0,evidence/* isNamed */.ev)(result, name))))
        return false;
    const { state } = (0,judge/* judge */.S4)(head, question);
    // A required job is skipped when one that it needs has failed.
    return state === "green" ? true : state === "failed" && failures.length > 0 ? false : undefined;
}
/** The same work on a newer base: a merge of the base, or a rebase. An amended commit keeps its place, and is rework. */
function isUpdate(commits, from, to) {
    const lineOf = (head) => {
        const line = [];
        for (let commit = commits.get(head); commit; commit = commits.get(commit.parents[0] ?? ""))
            line.push(commit);
        const work = line.filter(({ parents }) => parents.length === 1).map(({ authorship }) => authorship);
        const footing = [line.at(-1)?.parents[0], ...line.flatMap(({ parents }) => parents.slice(1))];
        return { work: JSON.stringify(work), footing: footing.join() };
    };
    const [before, after] = [lineOf(from), lineOf(to)];
    return before.work === after.work && before.footing !== after.footing;
}

;// CONCATENATED MODULE: ./src/report/reconcile.ts
// Asks GitHub what became of the work in the rows that do not say yet.













/** How long work may take to get a pull request, or a closed one to be reopened. */
const PATIENCE = 30 * clock/* DAY */.d_;
/** The largest number that GraphQL takes. One beyond it would spoil the query for all the others. */
const LARGEST_NUMBER = 2 ** 31 - 1;
async function reconcile(services, log, limit) {
    const { github, clock } = services;
    const tasks = log.filter((row) => row.kind === undefined);
    const unsettled = tasks.filter((row) => !row.reconciled && Math.max(row.issue_number, row.pr_number ?? 0) <= LARGEST_NUMBER);
    const asked = sample(unsettled, limit, () => clock.random());
    const lacksIssue = asked.filter((row) => !row.labels || !row.pr_number);
    const issues = await (0,github_issues/* readIssues */.xM)(github, lacksIssue.map((row) => row.issue_number));
    const closers = [...issues.values()].flatMap((issue) => issue.closers.map(({ number }) => number));
    const summaries = await (0,github_histories/* readSummaries */.$2)(github, [...asked.flatMap((row) => row.pr_number ?? []), ...closers]);
    const found = pullsOfOrphans(tasks, issues, summaries);
    const work = asked.map((row) => ({ row, pull: row.pr_number ? summaries.get(row.pr_number) : found.get(row) }));
    const needing = (isNeeded) => work.flatMap(({ row, pull }) => (pull && isNeeded(row, pull) ? [pull] : []));
    const outcomes = await readOutcomes(services, needing(lacksOutcomes));
    const zones = await readZones(services, needing((row, { state }) => state !== "OPEN" && !row.zones));
    const rows = work.map(({ row, pull }) => {
        const learnt = pull && { pr_number: pull.number, zones: zones.get(pull.number), ...outcomes.get(pull.number) };
        const news = (0,identity/* newsIn */.$5)({ issue_number: row.issue_number, labels: issues.get(row.issue_number)?.labels, ...learnt }, row);
        return Object.assign({ ...row }, news, endOf(row, pull, clock.now()));
    });
    return { rows, left: unsettled.length - asked.length };
}
/** One that was seen to be closed has been asked for its verdict, and is asked again only if it has merged since. */
function lacksOutcomes({ ci_first_pass, rework_cycles, reviewer_verdict, merged }, { state }) {
    const lacksVerdict = !reviewer_verdict && (merged !== false || state === "MERGED");
    return ci_first_pass === undefined || (state !== "OPEN" && (rework_cycles === undefined || lacksVerdict));
}
/** By chance, since rows that GitHub cannot settle would otherwise keep the same others waiting for ever. */
function sample(items, limit, random) {
    if (items.length <= limit)
        return items;
    const drawn = items.map((item) => ({ item, lot: random() })).sort((one, other) => one.lot - other.lot);
    return drawn.slice(0, limit).map(({ item }) => item);
}
/**
 * A pull request that closes an issue, and that no row of it names, came of the last job to start before it, unless that
 * was long before. Of several, one that merged is the job's.
 */
function pullsOfOrphans(tasks, issues, summaries) {
    const claimOf = ({ claimed_at }) => (claimed_at ? Date.parse(claimed_at) : 0);
    const found = new Map();
    for (const { number, closers } of issues.values()) {
        const own = tasks.filter((row) => row.issue_number === number).sort((one, other) => claimOf(one) - claimOf(other));
        for (const pull of closers.flatMap((closer) => summaries.get(closer.number) ?? [])) {
            const job = own.findLast((row) => claimOf(row) <= pull.createdAt);
            if (!job || job.pr_number || job.merged === false || own.some((row) => row.pr_number === pull.number))
                continue;
            const isTooLate = job.claimed_at !== undefined && !job.merged && pull.createdAt - claimOf(job) > PATIENCE;
            if (!isTooLate && found.get(job)?.state !== "MERGED")
                found.set(job, pull);
        }
    }
    return found;
}
function endOf(row, pull, now) {
    if (pull?.mergedAt)
        return { merged: true, merged_at: row.merged_at ?? (0,times/* formatIso */.dv)(pull.mergedAt), reconciled: true };
    const merged = row.merged ?? row.merged_at !== undefined;
    if (pull?.closedAt)
        return { merged, reconciled: now - pull.closedAt > PATIENCE || undefined };
    const isOverdue = row.claimed_at !== undefined && now - Date.parse(row.claimed_at) > PATIENCE;
    // A pull request that GitHub does not know is no evidence either way.
    if (row.pr_number && !pull)
        return { reconciled: isOverdue || undefined };
    return !pull && isOverdue ? { merged, reconciled: true } : {};
}
async function readOutcomes(services, pulls) {
    const { github } = services;
    const histories = await (0,github_histories/* readHistories */.X_)(github, pulls);
    const checks = await (0,github_checks/* readChecks */.wf)(github, [...histories.values()].flat().map(({ sha }) => sha));
    const rulesOf = (0,once/* once */.O)((base) => (0,rules/* readBranchRules */.CE)(github, base));
    const outcomes = new Map();
    for (const pull of pulls) {
        const history = histories.get(pull.number);
        if (!history)
            continue;
        const question = (0,gate_question/* questionFor */.A)((await services.config()).gate, await rulesOf(pull.base));
        outcomes.set(pull.number, outcomesOf(pull, history, checks, question));
    }
    return outcomes;
}
async function readZones(services, pulls) {
    const zoning = pulls.length > 0 ? await (0,discover/* readZoning */.q)(services) : undefined;
    const zones = [...(await (0,pull_contents/* readPathsOf */.o)(services.github, pulls))].map(([number, paths]) => [number, (0,zones_zones/* zonesOf */.jL)(paths, zoning)]);
    return new Map(zones.flatMap(([number, own]) => (own === "global" ? [] : [[number, own]])));
}

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/report/digest.ts + 4 modules
var report_digest = __webpack_require__(16493);
// EXTERNAL MODULE: ./src/report/metrics.ts
var metrics = __webpack_require__(36479);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/forms.ts
// The scorecard for a terminal, a job summary and a spreadsheet.




const OMISSIONS_SHOWN = 10;
const CHARTED = ["throughput", "queueWaitP50", "claimToMergeP50"];
function textOf(card) {
    const tables = card.rows > 0 ? [(0,wording/* metricsTable */.sQ)(card), ...(0,wording/* detailTables */.xc)(card, runtime_text/* code */.aY)] : [];
    return [
        (0,wording/* headingOf */.Wm)(card),
        ...tables.map(({ header, rows }) => (0,runtime_text/* aligned */.b6)([header, ...rows])),
        (0,wording/* describeRegressions */.Ct)(card),
        [(0,wording/* describeReading */.YB)(card), ...omissionsOf(card).map((line) => `  ${line}`)].join("\n"),
    ]
        .filter(Boolean)
        .join("\n\n");
}
function markdownOf(card) {
    const regressions = (0,wording/* describeRegressions */.Ct)(card);
    const { header, rows } = (0,wording/* metricsTable */.sQ)(card);
    return [
        "## Scorecard",
        `${(0,wording/* headingOf */.Wm)(card)}.`,
        regressions && `> [!WARNING]\n> ${regressions}`,
        card.rows > 0 && (0,runtime_text/* table */.tp)(header, rows),
        ...CHARTED.map((name) => barsOf(card, name)),
        pieOf((0,wording/* causesOf */.cZ)(card)),
        ...(0,wording/* detailTables */.xc)(card, runtime_text/* code */.aY).map((each) => `### ${each.title}\n\n${(0,runtime_text/* table */.tp)(each.header, each.rows)}`),
        (0,wording/* describeReading */.YB)(card),
        omissionsOf(card)
            .map((line) => `- ${line}`)
            .join("\n"),
    ]
        .filter(Boolean)
        .join("\n\n");
}
function omissionsOf({ omissions: { lines, values, listed } }) {
    const more = lines + values - OMISSIONS_SHOWN;
    return [
        ...listed.slice(0, OMISSIONS_SHOWN).map(telemetry_reader/* describeOmission */.X3),
        ...(more > 0 ? [`And ${more} more. \`export\` names them all.`] : []),
    ];
}
/** Mermaid cannot leave a gap, so a window with no value has no place in the chart. */
function barsOf({ windows, metrics }, name) {
    const metric = metrics.find((each) => each.name === name);
    const bars = windows.flatMap(({ to }, index) => {
        const value = metric?.windows[index]?.value ?? null;
        return value === null ? [] : [{ label: `"to ${to.slice(0, 16).replace("T", " ")}"`, value: +value.toFixed(2) }];
    });
    if (!metric || bars.length === 0)
        return undefined;
    return mermaid([
        "---\nconfig:\n  xyChart:\n    height: 240\n---",
        "xychart-beta",
        `  title "${(0,runtime_text/* mermaidText */.Hg)(metric.title + (metric.unit === "minutes" ? ", in minutes" : ""))}"`,
        `  x-axis [${bars.map(({ label }) => label).join(", ")}]`,
        `  y-axis 0 --> ${Math.max(1, ...bars.map(({ value }) => Math.ceil(value)))}`,
        `  bar [${bars.map(({ value }) => value).join(", ")}]`,
    ]);
}
function pieOf(causes) {
    const slices = causes.map(({ name, count }) => `  "${(0,runtime_text/* mermaidText */.Hg)(name)}": ${count}`);
    return slices.length > 1 ? mermaid(["pie title Ejections by cause", ...slices]) : undefined;
}
function mermaid(lines) {
    return ["```mermaid", ...lines, "```"].join("\n");
}
/** One figure on each line, as a pivot table wants them. A missing value is an empty cell. */
function csvOf(card) {
    const latest = card.windows.at(-1);
    const line = (section, name, metric, unit, figure, window = latest, change = "") => (0,runtime_text/* csvLine */.zT)([
        section,
        name,
        metric,
        unit,
        window?.from ?? null,
        window?.to ?? null,
        figure.value ?? null,
        figure.known ?? null,
        figure.missing ?? null,
        change,
    ]);
    const groups = (section, all) => all.flatMap(({ name, figures }) => metrics/* METRICS */.Cb.flatMap((metric) => figures[metric.name] ? [line(section, name, metric.name, metric.unit, figures[metric.name] ?? {})] : []));
    const tallies = (section, metric, all) => all.map(({ name, count }) => line(section, name, metric, "count", { value: count }));
    const { lines, values } = card.omissions;
    return [
        "section,name,metric,unit,from,to,value,known,missing,change",
        ...card.metrics.flatMap(({ name, unit, windows, change }) => windows.map((figure, index) => line("all", null, name, unit, figure, card.windows[index], index === windows.length - 1 ? change : ""))),
        ...tallies("cause", "ejections", card.ejections),
        ...tallies("check", "flakes", card.flakiestChecks),
        ...groups("zone", card.byZone),
        ...groups("tier", card.byModelTier),
        ...card.spending.flatMap(({ tier, outcome, tokens, dollars }) => [
            line("spending", tier, `${outcome}Tokens`, "count", tokens),
            line("spending", tier, `${outcome}Dollars`, "dollars", dollars),
        ]),
        ...Object.entries({
            rows: card.rows,
            undated: card.undated,
            linesLeftOut: lines,
            valuesLeftOut: values,
            contradictions: card.contradictions.count,
        }).map(([metric, value]) => (0,runtime_text/* csvLine */.zT)(["log", null, metric, "count", null, null, value, null, null, null])),
    ].join("\r\n");
}

// EXTERNAL MODULE: ./src/report/scorecard.ts
var report_scorecard = __webpack_require__(67846);
;// CONCATENATED MODULE: ./src/report/report.ts












const FORMATS = ["text", "markdown", "json", "csv", "html"];
const BY_EXTENSION = {
    ".md": "markdown",
    ".json": "json",
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
};
const PAGE = "signalbox-report.html";
/** Without it Excel takes the file for the machine's old code page. */
const BYTE_ORDER_MARK = "\ufeff";
const report = defineOperation({
    operation: "report",
    description: "Show the scorecard of a window, against the three windows before it.",
    inputs: {
        file: file,
        window: (0,fields/* withDefault */.IQ)(kinds/* positiveDuration */.Cz, "7d", "How much time to report on."),
        until: (0,fields/* optional */.lq)((0,kinds/* scalar */.d_)("a time with the year first, such as `2026-01-31` or `2026-01-31T09:30:00Z`", times/* parseTime */.pe), "When the window ends. Default: now."),
        format: (0,fields/* optional */.lq)((0,kinds/* choice */.Yq)(...FORMATS), "`text`, `markdown`, `json`, `csv` or `html`. Default: by the ending of `out`, or else `text`."),
        out: (0,fields/* optional */.lq)(kinds/* text */.Qq, `The file to write it to. Default: none, or for \`html\`, \`${PAGE}\`.`),
        "fail-on-regression": (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "Fail if any figure has regressed."),
    },
    outputs: {
        rows: "How many rows were read.",
        scorecard: "The scorecard, as JSON.",
        regressions: "The figures that have regressed, as a JSON array of their names.",
    },
    async run(inputs, local) {
        // Every row outlives its first collection, so V8 would go on doubling the space for new objects, by over 100 MB.
        (0,external_node_v8_.setFlagsFromString)("--semi-space-growth-factor=1");
        const now = local.clock.now();
        const period = { until: inputs.until ?? now, window: inputs.window };
        const log = await openLog(local, inputs.file);
        const digest = await new report_digest/* Digest */.np(period).read(log, (0,parse/* asOf */.sT)(Math.max(now, period.until)));
        const scorecard = (0,report_scorecard/* scorecardOf */._)(digest);
        for (const warning of (0,wording/* warningsOf */.nZ)(scorecard))
            local.log.warn(warning);
        const forms = {
            text: () => textOf(scorecard),
            markdown: () => markdownOf(scorecard),
            json: () => (0,runtime_text/* inertJson */.nl)(scorecard),
            csv: () => csvOf(scorecard),
            // The charting library is larger than all the rest, so it is a file of its own that only this loads.
            html: async () => (await Promise.all(/* import() */[__webpack_require__.e(538), __webpack_require__.e(739)]).then(__webpack_require__.bind(__webpack_require__, 66739))).pageOf(scorecard, digest),
        };
        const format = inputs.format ?? BY_EXTENSION[(0,external_node_path_.extname)(inputs.out ?? "").toLowerCase()] ?? "text";
        const out = inputs.out ?? (format === "html" ? PAGE : undefined);
        const content = await forms[format]();
        if (out)
            await writeOut(out, format === "csv" ? `${BYTE_ORDER_MARK}${content}\r\n` : `${content}\n`, inputs.file);
        return {
            result: { rows: scorecard.rows, regressions: (0,report_scorecard/* regressionsOf */.W)(scorecard).map(({ name }) => name), scorecard },
            text: out ? `${textOf(scorecard)}\n\nWrote ${(0,runtime_text/* code */.aY)(out)}.` : content,
            summary: markdownOf(scorecard),
            failure: inputs["fail-on-regression"] ? (0,wording/* describeRegressions */.Ct)(scorecard) : undefined,
        };
    },
});

;// CONCATENATED MODULE: ./src/report/commands.ts












const outputs = { rows: "How many rows were added or filled in." };
const commands_OMISSIONS_SHOWN = 1000;
const ROWS_PER_WRITE = 200;
const commands_append = defineOperation({
    operation: "append",
    description: "Add a row. If its issue and pull request have one already, only fill that row's gaps.",
    inputs: { row: (0,fields/* required */.mw)(kinds/* text */.Qq, 'The row, as a JSON object such as `{"issue_number": 12}`.'), file: file, "dry-run": runtime_command/* dryRun */.PA },
    outputs,
    async run(inputs, local) {
        const { row, faults } = (0,parse/* parseRow */.W0)(inputs.row, { ...(0,parse/* asOf */.sT)(local.clock.now()), isToBeStored: true });
        if (!row || faults.length > 0) {
            const keys = [...(rows/* FORMS */.y.get(row?.kind)?.columns.keys() ?? [])];
            throw new errors/* UsageError */.eb(`The row was not written. ${faults.map(({ why }) => why).join(" ")}`, `Its keys are ${(0,runtime_text/* codeSeries */.PF)(keys)}.`);
        }
        const log = await openLog(local, inputs.file);
        return outcomeOf(await log.append([row], inputs["dry-run"]), inputs);
    },
});
const importLog = defineOperation({
    operation: "import",
    description: "Bring an existing log into the store. Importing it again adds nothing.",
    inputs: { file: (0,fields/* required */.mw)(kinds/* text */.Qq, "The log to import. It is not changed."), "dry-run": runtime_command/* dryRun */.PA },
    outputs,
    async run(inputs, local) {
        const { rows, omissions } = await fileLog(inputs.file).read({ ...(0,parse/* asOf */.sT)(local.clock.now()), isToBeStored: true });
        const changes = await (await openLog(local, undefined)).append(rows, inputs["dry-run"]);
        return outcomeOf(changes, inputs, omissions);
    },
});
const reconcileLog = defineOperation({
    operation: "reconcile",
    description: "Fill in from GitHub what became of each row's work.",
    inputs: {
        file: file,
        limit: (0,fields/* withDefault */.IQ)((0,kinds/* integer */.nd)(1, 10_000), "200", "The most rows to ask about, since the train needs the same API budget."),
        "dry-run": runtime_command/* dryRun */.PA,
    },
    outputs,
    async run(inputs, local) {
        const log = await openLog(local, inputs.file);
        const reading = await log.read();
        const { rows, left } = await reconcile(await local.connect("."), reading.rows, inputs.limit);
        const { result, text } = outcomeOf(await log.append(rows, inputs["dry-run"]), inputs, reading.omissions);
        return {
            result: { ...result, left },
            text: left > 0 ? `${text}\nLeft for a later run: ${(0,runtime_text/* count */.U9)(left, "row")}.` : text,
        };
    },
});
const exportLog = defineOperation({
    operation: "export",
    description: "Print every row as JSON Lines, normalised and without repeats, and name all that was left out.",
    inputs: { file: file, out: (0,fields/* optional */.lq)(kinds/* text */.Qq, "The file to write them to. Default: none.") },
    outputs: { rows: "How many rows were read." },
    async run({ file: path, out }, local) {
        const name = (omission) => {
            local.log.info(`Left out ${(0,telemetry_reader/* describeOmission */.X3)(omission)}`);
        };
        const log = await openLog(local, path);
        const scrutiny = (0,parse/* asOf */.sT)(local.clock.now());
        if (!out) {
            const { rows, omissions } = await log.read(scrutiny);
            omissions.forEach(name);
            return { result: { rows: rows.length }, text: rows.map(runtime_text/* inertJson */.nl).join("\n") };
        }
        const written = await writeRows(out, await log.scan(name, scrutiny), path);
        return { result: { rows: written }, text: `Wrote ${(0,runtime_text/* count */.U9)(written, "row")} to ${(0,runtime_text/* code */.aY)(out)}.` };
    },
});
/** Says how many there were. */
async function writeRows(out, rows, log) {
    let written = 0;
    function* blocks() {
        let block = "";
        for (const row of rows) {
            block += `${(0,runtime_text/* inertJson */.nl)(row)}\n`;
            if (++written % ROWS_PER_WRITE > 0)
                continue;
            yield block;
            block = "";
        }
        yield block;
    }
    await writeOut(out, blocks(), log);
    return written;
}
function outcomeOf({ added, filled, disputes }, inputs, omissions = []) {
    const [add, fill] = inputs["dry-run"] ? ["Would add", "fill in"] : ["Added", "filled in"];
    const listed = omissions.slice(0, commands_OMISSIONS_SHOWN);
    return {
        result: {
            rows: added + filled,
            added,
            filled,
            leftOut: omissions.length,
            omissions: listed,
            disputed: disputes.length,
        },
        text: [
            `${add} ${(0,runtime_text/* count */.U9)(added, "row")}, and ${fill} ${filled}.${omissions.length > 0 ? ` Left out ${omissions.length}:` : ""}`,
            ...listed.map((omission) => `  ${(0,telemetry_reader/* describeOmission */.X3)(omission)}`),
            ...disputes.slice(0, commands_OMISSIONS_SHOWN),
        ].join("\n"),
    };
}
const telemetryAction = {
    name: "queue-telemetry",
    subcommand: "telemetry",
    description: "Record what each task and pull request took, and report on it.",
    commands: [commands_append, importLog, reconcileLog, report, exportLog],
};


/***/ }),

/***/ 16493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  np: () => (/* binding */ Digest),
  t0: () => (/* binding */ KEPT),
  CB: () => (/* binding */ WINDOWS)
});

// EXTERNAL MODULE: ./src/runtime/lists.ts
var lists = __webpack_require__(3421);
// EXTERNAL MODULE: ./src/telemetry/buckets.ts
var buckets = __webpack_require__(90252);
// EXTERNAL MODULE: ./src/telemetry/times.ts
var times = __webpack_require__(38913);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/telemetry/parse.ts
var parse = __webpack_require__(18316);
;// CONCATENATED MODULE: ./src/report/changes.ts
// What the rows of one pull request tell of it, taken together.


/** Nothing, if the rows tell neither of a task's pull request nor of a landing. */
function changeOf(tasks, rides, hasReviewers) {
    const landing = rides.findLast(({ row }) => row.outcome === "merged");
    if (!landing && !tasks.some(impliesChange))
        return undefined;
    const change = blankChange(tasks[0]?.pr ?? landing?.row.pr_number);
    for (const task of tasks)
        addTask(change, task);
    // Where there are reviewers, work that GitHub shows to have merged with no verdict was not reviewed.
    if (hasReviewers && tasks.some(({ isKnownInFull }) => isKnownInFull))
        change.verdict ??= "skipped";
    if (landing) {
        if (change.end !== "merged")
            change.at = landing.at;
        change.end = "merged";
        change.wait = landing.at - landing.queuedAt;
    }
    change.zones = landing?.zones ?? change.zones ?? rides.find(({ zones }) => zones)?.zones;
    if (change.end === "merged")
        change.lead = leadOf(change);
    return change;
}
/** Some logs never record the number of a pull request. */
function impliesChange({ pr, merged, mergedAt, firstPass, verdict }) {
    return merged === true || (pr ?? mergedAt ?? firstPass ?? verdict) !== undefined;
}
/** With every key, so that all changes have one shape, which makes them quick to read. */
function blankChange(pr) {
    return {
        kind: "change",
        pr,
        at: undefined,
        zones: undefined,
        tier: undefined,
        end: "unknown",
        isTask: false,
        claimedAt: undefined,
        lead: undefined,
        wait: undefined,
        firstPass: undefined,
        rework: undefined,
        verdict: undefined,
    };
}
/** Where the rows of one pull request differ, the first counts, except that its work began with the earliest claim. */
function addTask(change, task) {
    const { claimedAt, mergedAt, merged } = task;
    if (claimedAt !== undefined)
        change.claimedAt = Math.min(claimedAt, change.claimedAt ?? Infinity);
    if (change.end !== "merged") {
        change.at = mergedAt ?? change.claimedAt;
        if (mergedAt !== undefined)
            change.end = "merged";
        else if (merged !== undefined && change.end !== "undated")
            change.end = merged ? "undated" : "unmerged";
    }
    change.isTask = true;
    change.zones ??= task.zones;
    change.tier ??= task.tier;
    change.firstPass ??= task.firstPass;
    change.rework ??= task.rework;
    change.verdict ??= task.verdict;
}
/** Within a minute, an end before its start is only a matter of clocks and rounding. */
function leadOf({ claimedAt, at }) {
    if (claimedAt === undefined || at === undefined)
        return undefined;
    const lead = at - claimedAt > -clock/* MINUTE */.pY ? Math.max(0, at - claimedAt) : at - claimedAt;
    return (0,parse/* isPossibleLength */.EY)(lead) ? lead : "impossible";
}

// EXTERNAL MODULE: ./src/runtime/numbers.ts
var numbers = __webpack_require__(97886);
;// CONCATENATED MODULE: ./src/report/costs.ts
// When each job's cost counts, and whether its work merged.

function jobOf({ issue, claimedAt, dollars, tokens, zones, tier }, change) {
    const hasMerged = change && (change.end === "merged" || change.end === "undated");
    const at = change && hasMerged ? change.at : (claimedAt ?? change?.at);
    return {
        issue,
        at,
        claimedAt,
        dollars,
        tokens,
        hasMerged,
        zones: change?.zones ?? zones,
        tier: tier ?? change?.tier,
    };
}
/** What an issue took counts when it last merged. Until it has, and after that, each job's cost counts when it began. */
function* costsOf(jobs) {
    const merges = jobs.filter(({ hasMerged }) => hasMerged);
    const last = (0,numbers/* highest */.BR)(merges, ({ at }) => at ?? 0);
    if (last)
        yield { kind: "issue", at: last.at, zones: last.zones, tier: last.tier };
    for (const job of jobs) {
        const merge = (job.at ?? 0) <= (last?.at ?? 0) ? last : undefined;
        yield {
            kind: "cost",
            at: merge ? merge.at : job.at,
            zones: job.zones ?? merge?.zones,
            tier: job.tier ?? merge?.tier,
            dollars: job.dollars,
            tokens: job.tokens,
            hasMerged: job.hasMerged ?? merges.some((each) => isHealOf(each, job)),
        };
    }
}
/** A heal's row names no pull request, but it began while that one was open. */
function isHealOf({ claimedAt: start = Infinity, at: end = 0 }, { claimedAt = 0 }) {
    return claimedAt > start && claimedAt <= end;
}

;// CONCATENATED MODULE: ./src/report/joining.ts
// From rows to facts. One pull request may have several rows, and one issue several pull requests, so the rows are
// brought together first by the one and then by the other.





function* factsOf(rows) {
    const byPull = new buckets/* Buckets */.c((item) => item.kind === "ride" ? item.row.pr_number : (item.pr ?? item.issue));
    let hasReviewers = false;
    for (const row of rows) {
        if (row.kind === "run")
            yield { kind: "run", at: (0,times/* secondOf */.UB)(row.ended_at), row };
        else
            byPull.add(row.kind === "ride" ? rideOf(row) : taskOf(row));
        hasReviewers ||= row.kind === undefined && row.reviewer_verdict !== undefined;
    }
    const byIssue = new buckets/* Buckets */.c(({ issue }) => issue);
    for (const bucket of byPull.drain()) {
        // A task with no pull request is a group by itself.
        for (const items of (0,lists/* groupBy */.$)(bucket, (item) => [pullOf(item) ?? item]).values()) {
            const tasks = items.filter((item) => item.kind === "task");
            const rides = items.filter((item) => item.kind === "ride");
            const change = changeOf(tasks, rides, hasReviewers);
            if (change)
                yield change;
            for (const ride of rides)
                yield { ...ride, zones: ride.zones ?? change?.zones, tier: change?.tier };
            for (const task of tasks) {
                if (!change)
                    yield { kind: "attempt", at: task.claimedAt };
                byIssue.add(jobOf(task, change));
            }
        }
    }
    for (const bucket of byIssue.drain()) {
        for (const jobs of (0,lists/* groupBy */.$)(bucket, ({ issue }) => [issue]).values())
            yield* costsOf(jobs);
    }
}
function pullOf(item) {
    return item.kind === "ride" ? item.row.pr_number : item.pr;
}
function rideOf({ pr_number, outcome, cause, runs, branch_runs, flakes, zones, queued_at, left_at }) {
    const row = { pr_number, outcome, cause, runs, branch_runs, flakes };
    return { kind: "ride", at: (0,times/* secondOf */.UB)(left_at), queuedAt: (0,times/* secondOf */.UB)(queued_at), zones, row };
}
function taskOf(row) {
    return {
        kind: "task",
        issue: row.issue_number,
        pr: row.pr_number,
        zones: row.zones,
        tier: row.model_tier,
        claimedAt: row.claimed_at === undefined ? undefined : (0,times/* secondOf */.UB)(row.claimed_at),
        merged: row.merged,
        mergedAt: row.merged_at === undefined ? undefined : (0,times/* secondOf */.UB)(row.merged_at),
        firstPass: row.ci_first_pass,
        rework: row.rework_cycles,
        verdict: row.reviewer_verdict,
        dollars: row.cost_usd,
        tokens: row.subagent_tokens,
        isKnownInFull: row.reconciled === true && row.merged === true && row.rework_cycles !== undefined,
    };
}

;// CONCATENATED MODULE: ./src/report/totals.ts
// What is kept of the facts of one period, or of one zone or tier in it. Of each fact that is a few bytes at most.

class Totals {
    waits = new Durations();
    leads = new Durations();
    firstPasses = new Sum();
    rework = new Sum();
    reviews = new Sum();
    ejections = new Sum();
    /** These two are of jobs. */
    costs = new Sum();
    spending = {
        merged: { tokens: new Sum(), dollars: new Sum() },
        unmerged: { tokens: new Sum(), dollars: new Sum() },
    };
    counts = { change: 0, ride: 0, run: 0, attempt: 0, issue: 0, cost: 0 };
    /** Changes that may have merged in it. */
    unsure = 0;
    branchRuns = 0;
    hasRiddenInCandidates = false;
    add(fact) {
        this.counts[fact.kind]++;
        if (fact.kind === "change")
            this.#addChange(fact);
        else if (fact.kind === "ride")
            this.#addRide(fact);
        else if (fact.kind === "cost") {
            this.costs.add(fact.dollars);
            const { tokens, dollars } = this.spending[fact.hasMerged ? "merged" : "unmerged"];
            tokens.add(fact.tokens);
            dollars.add(fact.dollars);
        }
    }
    #addChange({ end, wait, lead, isTask, firstPass, rework, verdict }) {
        if (end === "merged")
            this.waits.add(wait);
        else if (end !== "unmerged")
            this.unsure++;
        if (!isTask)
            return;
        if (end === "merged" || end === "undated")
            this.leads.add(lead === "impossible" ? undefined : lead);
        this.firstPasses.add(firstPass);
        this.rework.add(rework);
        this.reviews.add(verdict && (verdict === "pass" || verdict === "flag"));
    }
    #addRide({ row: { outcome, runs, branch_runs = 0 } }) {
        if (outcome !== "withdrawn")
            this.ejections.add(outcome === "ejected");
        this.branchRuns += branch_runs;
        this.hasRiddenInCandidates ||= runs > 0;
    }
}
class Sum {
    total = 0;
    known = 0;
    missing = 0;
    add(value) {
        if (value === undefined)
            this.missing++;
        else
            [this.total, this.known] = [this.total + Number(value), this.known + 1];
    }
    whole() {
        const { total, known, missing } = this;
        return { value: known > 0 ? total : null, known, missing };
    }
    mean() {
        const { total, known, missing } = this;
        return { value: known > 0 ? total / known : null, known, missing };
    }
}
class Durations {
    #seconds = new Uint32Array(8);
    #known = 0;
    #missing = 0;
    add(duration) {
        if (duration === undefined) {
            this.#missing++;
            return;
        }
        if (this.#known === this.#seconds.length) {
            const full = this.#seconds;
            this.#seconds = new Uint32Array(2 * full.length);
            this.#seconds.set(full);
        }
        this.#seconds[this.#known++] = duration / clock/* SECOND */.Z2;
    }
    /** In minutes. By nearest rank, so each is a wait that somebody really had. */
    percentiles() {
        const [known, missing] = [this.#known, this.#missing];
        const sorted = this.#seconds.subarray(0, known).sort();
        const at = (percent) => {
            const seconds = sorted[Math.ceil((percent * known) / 100) - 1];
            return { value: seconds === undefined ? null : (seconds * clock/* SECOND */.Z2) / clock/* MINUTE */.pY, known, missing };
        };
        return [at(50), at(95)];
    }
}

;// CONCATENATED MODULE: ./src/report/digest.ts


const WINDOWS = 4;
const STEPS = 7 * WINDOWS;
/** More runs than this would be too thin to tell apart. */
const KEPT = { omissions: 100, contradictions: 100, runs: 60, departures: 1000 };
class Digest {
    period;
    /** Oldest first. The last is the one that is reported. */
    windows;
    current = new Totals();
    baseline = new Totals();
    /** The same time in finer slices, for charts. */
    steps;
    /** These four are of the reported window. What has no zone or no tier is under null. */
    byZone = new Map();
    byTier = new Map();
    ejections = new Map();
    flakes = new Map();
    runs = new Latest(KEPT.runs);
    departures = new Latest(KEPT.departures);
    omissions = { lines: 0, values: 0, repeats: 0, listed: [] };
    contradictions = { count: 0, pulls: [] };
    rows = 0;
    undated = 0;
    /** When the log began. */
    first = Infinity;
    constructor(period) {
        this.period = period;
        this.windows = slicesOf(period, WINDOWS).with(-1, {
            end: period.until,
            length: period.window,
            totals: this.current,
        });
        this.steps = slicesOf(period, STEPS);
    }
    async read(log, scrutiny) {
        const rows = await log.scan(this.#omit.bind(this), scrutiny);
        for (const fact of factsOf(this.#counting(rows)))
            this.#add(fact);
        return this;
    }
    *#counting(rows) {
        for (const row of rows) {
            this.rows++;
            yield row;
        }
    }
    #omit(omission) {
        const { omissions } = this;
        omissions[omission.key === undefined ? "lines" : "values"]++;
        if (omission.isRepeat)
            omissions.repeats++;
        if (omissions.listed.length < KEPT.omissions)
            omissions.listed.push(omission);
    }
    #add(fact) {
        const { at, kind } = fact;
        if (at === undefined) {
            if (kind === "change" || kind === "attempt")
                this.undated++;
            return;
        }
        this.first = Math.min(this.first, at);
        if (kind === "change" && fact.lead === "impossible")
            this.#noteContradiction(fact.pr);
        const age = this.period.until - at;
        if (age < 0)
            return;
        if (kind === "run")
            this.runs.add(fact);
        if (kind === "ride" && fact.row.outcome !== "withdrawn")
            this.departures.add(fact);
        if (age >= WINDOWS * this.period.window)
            return;
        for (const slices of [this.windows, this.steps])
            slices.findLast(({ end, length }) => at > end - length)?.totals.add(fact);
        if (age < this.period.window)
            this.#addToDetails(fact);
        else
            this.baseline.add(fact);
    }
    #noteContradiction(pr) {
        const { contradictions } = this;
        if (++contradictions.count <= KEPT.contradictions && pr !== undefined)
            contradictions.pulls.push(pr);
    }
    #addToDetails(fact) {
        if (fact.kind === "run" || fact.kind === "attempt")
            return;
        for (const zone of fact.zones?.length ? new Set(fact.zones) : [null])
            totalsIn(this.byZone, zone).add(fact);
        totalsIn(this.byTier, fact.tier ?? null).add(fact);
        if (fact.kind !== "ride")
            return;
        const { outcome, cause = "other", flakes } = fact.row;
        if (outcome === "ejected")
            countIn(this.ejections, cause);
        for (const check of flakes)
            countIn(this.flakes, check);
    }
}
function slicesOf({ until, window }, amount) {
    const length = (WINDOWS * window) / amount;
    return Array.from({ length: amount }, (_, index) => ({
        end: until - (amount - 1 - index) * length,
        length,
        totals: new Totals(),
    }));
}
function totalsIn(groups, name) {
    const totals = groups.get(name) ?? new Totals();
    groups.set(name, totals);
    return totals;
}
function countIn(counts, name) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
}
class Latest {
    amount;
    #items = [];
    constructor(amount) {
        this.amount = amount;
    }
    add(item) {
        if (this.#items.push(item) >= 2 * this.amount)
            this.#items = this.oldestFirst();
    }
    oldestFirst() {
        return this.#items.toSorted((one, other) => one.at - other.at).slice(-this.amount);
    }
}


/***/ }),

/***/ 36479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ METRICS),
/* harmony export */   RS: () => (/* binding */ trendOf),
/* harmony export */   h5: () => (/* binding */ figuresOf)
/* harmony export */ });
const METRIC_LIST = [
    { name: "throughput", title: "Merged a day", unit: "perDay", better: "higher" },
    { name: "queueWaitP50", title: "Queue wait, p50", unit: "minutes", better: "lower" },
    { name: "queueWaitP95", title: "Queue wait, p95", unit: "minutes", better: "lower" },
    { name: "claimToMergeP50", title: "Claim to merge, p50", unit: "minutes", better: "lower" },
    { name: "claimToMergeP95", title: "Claim to merge, p95", unit: "minutes", better: "lower" },
    { name: "firstPassRate", title: "First-pass rate", unit: "rate", better: "higher" },
    { name: "rework", title: "Rework cycles", unit: "count", better: "lower" },
    { name: "ejectionRate", title: "Ejection rate", unit: "rate", better: "lower" },
    { name: "runsPerMerge", title: "CI runs per merge", unit: "count", better: "lower" },
    { name: "costPerIssue", title: "Cost per merged issue", unit: "dollars", better: "lower" },
    { name: "unmergedCost", title: "Cost of unmerged work", unit: "dollars", better: "lower" },
    { name: "reviewCoverage", title: "Review coverage", unit: "rate", better: "higher" },
];
const METRICS = METRIC_LIST;
/** `days` is the time that the totals cover. A sum is given for each of its `windows`, so that it compares with one's. */
function figuresOf(totals, days, windows = 1) {
    const { counts, unsure, costs } = totals;
    const unmergedCosts = totals.spending.unmerged.dollars;
    const [queueWaitP50, queueWaitP95] = totals.waits.percentiles();
    const [claimToMergeP50, claimToMergeP95] = totals.leads.percentiles();
    const { known: landed, missing: byHand } = queueWaitP50;
    const merged = landed + byHand;
    const hasData = counts.change + counts.ride + counts.run + counts.attempt > 0;
    const areRunsKnown = landed > 0 && (counts.run > 0 || !totals.hasRiddenInCandidates);
    const isUnmergedCostKnown = unmergedCosts.known > 0 || (unmergedCosts.missing === 0 && costs.known > 0);
    // A job whose cost is not known was not free, so it counts as much as the others did on average.
    const perJob = costs.mean();
    return {
        throughput: {
            value: hasData && (merged > 0 || unsure === 0) ? merged / days : null,
            known: merged,
            missing: unsure,
        },
        ...{ queueWaitP50, queueWaitP95, claimToMergeP50, claimToMergeP95 },
        firstPassRate: totals.firstPasses.mean(),
        rework: totals.rework.mean(),
        ejectionRate: totals.ejections.mean(),
        runsPerMerge: areRunsKnown
            ? { value: (counts.run + totals.branchRuns) / landed, known: landed, missing: byHand }
            : { value: null, known: 0, missing: merged },
        costPerIssue: {
            ...perJob,
            value: perJob.value !== null && counts.issue > 0 ? (costs.total + perJob.value * costs.missing) / counts.issue : null,
        },
        unmergedCost: { ...unmergedCosts.mean(), value: isUnmergedCostKnown ? unmergedCosts.total / windows : null },
        reviewCoverage: totals.reviews.mean(),
    };
}
const FEWEST = 5;
const TOLERANCE = 0.2;
/** Below this a change is too small to matter, whatever share of the baseline it is. A rate has no other test. */
const NEGLIGIBLE = { perDay: 0, minutes: 1, rate: 0.1, count: 0.1, dollars: 0.01 };
const ROUNDING = 1e-9;
function trendOf({ name, unit, better }, now, before) {
    // The newest window always has work that is still on its way, so it would always seem worse.
    if (name === "unmergedCost" && now.value !== null)
        return "unjudged";
    // Few merges are what a fall in throughput consists of, but those whose end is not known might make it up.
    const isEnough = unit === "perDay" ? now.missing <= TOLERANCE * before.known : now.known >= FEWEST;
    // A window with no rows has no value, but whether the work stopped or its recording did, somebody should look.
    if (unit === "perDay" && now.value === null && now.missing === 0 && before.known >= FEWEST)
        return "regressed";
    if (now.value === null || before.value === null || before.known < FEWEST || !isEnough)
        return "unknown";
    const gain = (now.value - before.value) * (better === "higher" ? 1 : -1);
    const margin = Math.max(NEGLIGIBLE[unit], unit === "rate" ? 0 : TOLERANCE * before.value) + ROUNDING;
    if (gain < -margin)
        return "regressed";
    if (now.missing >= now.known)
        return "unknown";
    return gain > margin ? "improved" : "steady";
}


/***/ }),

/***/ 67846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ regressionsOf),
/* harmony export */   _: () => (/* binding */ scorecardOf)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _telemetry_times_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38913);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16493);
/* harmony import */ var _metrics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36479);
// One window's figures, against those of the three windows before it.




const LISTED = { checks: 10, groups: 50 };
function scorecardOf(digest) {
    const { period, windows, rows, undated, omissions, contradictions } = digest;
    const { until, window } = period;
    const days = daysLogged(digest, until, window);
    const daysBefore = daysLogged(digest, until - window, (_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .WINDOWS */ .CB - 1) * window);
    const figures = windows.map(({ end, totals }) => (0,_metrics_js__WEBPACK_IMPORTED_MODULE_3__/* .figuresOf */ .h5)(totals, daysLogged(digest, end, window)));
    const now = (0,_metrics_js__WEBPACK_IMPORTED_MODULE_3__/* .figuresOf */ .h5)(digest.current, days);
    const before = (0,_metrics_js__WEBPACK_IMPORTED_MODULE_3__/* .figuresOf */ .h5)(digest.baseline, daysBefore, Math.max(1, (daysBefore * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_) / window));
    return {
        windows: windows.map(({ end }) => ({ from: (0,_telemetry_times_js__WEBPACK_IMPORTED_MODULE_1__/* .formatIso */ .dv)(end - window), to: (0,_telemetry_times_js__WEBPACK_IMPORTED_MODULE_1__/* .formatIso */ .dv)(end) })),
        metrics: _metrics_js__WEBPACK_IMPORTED_MODULE_3__/* .METRICS */ .Cb.map((metric) => ({
            ...metric,
            windows: figures.map((each) => each[metric.name]),
            current: now[metric.name],
            baseline: before[metric.name],
            change: (0,_metrics_js__WEBPACK_IMPORTED_MODULE_3__/* .trendOf */ .RS)(metric, now[metric.name], before[metric.name]),
        })),
        ejections: talliesOf([...digest.ejections]),
        flakiestChecks: talliesOf([...digest.flakes]).slice(0, LISTED.checks),
        byZone: groupsOf(digest.byZone, days),
        byModelTier: groupsOf(digest.byTier, days),
        spending: spendingOf(digest.byTier),
        ...{ rows, undated, omissions, contradictions },
    };
}
/** Nothing is known of the time before the log began. Idle days since then count, and so does the whole of its first step. */
function daysLogged({ first, period }, end, length) {
    const step = Math.min(_runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_, period.window);
    return Math.min(length, Math.max(1, Math.ceil((end - first) / step)) * step) / _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
}
function talliesOf(counts) {
    return counts
        .map(([name, count]) => ({ name, count }))
        .sort((one, other) => other.count - one.count || (one.name < other.name ? -1 : 1));
}
function groupsOf(groups, days) {
    const sizes = [...groups].flatMap(([name, { counts }]) => name === null ? [] : [[name, counts.change + counts.ride]]);
    const named = talliesOf(sizes).slice(0, LISTED.groups);
    return [...named.map(({ name }) => name), null].flatMap((name) => {
        const totals = groups.get(name);
        if (!totals)
            return [];
        const figures = (0,_metrics_js__WEBPACK_IMPORTED_MODULE_3__/* .figuresOf */ .h5)(totals, days);
        delete figures.runsPerMerge;
        return [{ name, figures }];
    });
}
function spendingOf(tiers) {
    const all = [...tiers].flatMap(([tier, { spending }]) => ["merged", "unmerged"].map((outcome) => {
        const [tokens, dollars] = [spending[outcome].tokens.whole(), spending[outcome].dollars.whole()];
        return { tier, outcome, jobs: dollars.known + dollars.missing, tokens, dollars };
    }));
    const nameOf = ({ tier, outcome }) => `${tier ?? ""} ${outcome}`;
    return all
        .filter(({ tokens, dollars }) => tokens.known + dollars.known > 0)
        .sort((one, other) => (other.dollars.value ?? 0) - (one.dollars.value ?? 0) || (nameOf(one) < nameOf(other) ? -1 : 1))
        .slice(0, LISTED.groups);
}
function regressionsOf({ metrics }) {
    return metrics.filter(({ change }) => change === "regressed");
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ describeRegressions),
/* harmony export */   Fl: () => (/* binding */ formatValue),
/* harmony export */   Mo: () => (/* binding */ formatFigure),
/* harmony export */   Tn: () => (/* binding */ TRENDS),
/* harmony export */   Wm: () => (/* binding */ headingOf),
/* harmony export */   YB: () => (/* binding */ describeReading),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   nZ: () => (/* binding */ warningsOf),
/* harmony export */   sQ: () => (/* binding */ metricsTable),
/* harmony export */   xc: () => (/* binding */ detailTables)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11170);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95369);
/* harmony import */ var _telemetry_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46868);
/* harmony import */ var _metrics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36479);
/* harmony import */ var _scorecard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67846);
// The scorecard's words and tables, which every form that people read shares.






const TRENDS = {
    regressed: "REGRESSED",
    improved: "improved",
    steady: "steady",
    unknown: "too little data",
    unjudged: "not judged",
};
const CAUSES = {
    ci: "Failed CI",
    conflict: "Conflict",
    changed: "Changed after it was queued",
    blocked: "Blocked for too long",
};
const GROUP_COLUMNS = [
    ["throughput", "Merged a day"],
    ["queueWaitP50", "Wait p50"],
    ["claimToMergeP50", "Claim p50"],
    ["firstPassRate", "First pass"],
    ["rework", "Rework"],
    ["ejectionRate", "Ejected"],
    ["costPerIssue", "Cost"],
    ["unmergedCost", "Unmerged"],
    ["reviewCoverage", "Reviewed"],
];
function formatValue(value, unit) {
    if (unit === "minutes")
        return (0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(value < 10 ? value * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY : Math.round(value) * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY);
    if (unit === "dollars")
        return value > 0 && value < 0.01 ? "<$0.01" : `$${value.toFixed(2)}`;
    if (unit !== "rate")
        return String(value < 10 ? +value.toPrecision(2) : Math.round(value));
    // Rounding must not hide the one that failed, or the one that passed.
    return value > 0 && value < 0.005 ? "<1%" : value >= 0.995 && value < 1 ? ">99%" : `${Math.round(value * 100)}%`;
}
function formatFigure({ value, missing }, unit) {
    if (value === null)
        return missing > 0 ? `${missing} missing` : "no data";
    return formatValue(value, unit) + (missing > 0 ? ` (${missing} missing)` : "");
}
function headingOf({ windows }) {
    const [from = 0, to = 0] = Object.values(windows.at(-1) ?? {}).map((iso) => Date.parse(iso));
    return `The ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(to - from)} up to ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(to)}, against the ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)((to - from) * (windows.length - 1))} before`;
}
function describeRegressions(card) {
    const changes = (0,_scorecard_js__WEBPACK_IMPORTED_MODULE_4__/* .regressionsOf */ .W)(card).map(({ title, unit, baseline, current }) => `${title} went from ${formatFigure(baseline, unit)} to ${formatFigure(current, unit)}.`);
    return changes.length > 0 ? changes.join(" ") : undefined;
}
/** How much was read, and how much was not. */
function describeReading(card) {
    const { rows, undated, omissions } = card;
    const { lines, values } = omissions;
    const lost = [lines > 0 && (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(lines, "line"), values > 0 && (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(values, "value")].filter((each) => each !== false);
    return [
        rows > 0
            ? `Read ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(rows, "row")}.`
            : "There are no rows yet. The train and `finish-task` write them, and `import` brings in a log.",
        undated > 0 && `With no time, and so in no window: ${undated}.`,
        describeContradictions(card),
        lost.length > 0 && `Left out ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .series */ .Ul)(lost)}.`,
    ]
        .filter(Boolean)
        .join(" ");
}
function describeContradictions({ contradictions }) {
    if (contradictions.count === 0)
        return undefined;
    const which = contradictions.pulls.length > 0 ? `: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .pullSeries */ .PY)(contradictions.pulls)}` : "";
    return `The time from claim to merge is impossible, and left out, for ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(contradictions.count, "pull request")}${which}.`;
}
/** What the figures lack because the log is at fault. A mere repeat costs them nothing. */
function warningsOf(card) {
    const { lines, values, repeats, listed } = card.omissions;
    const [faults, first] = [lines + values - repeats, listed.find(({ isRepeat }) => !isRepeat)];
    const example = first ? ` The first is at ${(0,_telemetry_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .describeOmission */ .X3)(first)}` : "";
    return [
        faults > 0 && `The log has ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(faults, "fault")}, which the figures leave out.${example}`,
        describeContradictions(card),
    ].filter((each) => typeof each === "string");
}
function metricsTable({ metrics }) {
    return {
        title: "Scorecard",
        header: ["Figure", "Now", "Before", "Change"],
        rows: metrics.map(({ title, unit, current, baseline, change }) => [
            title,
            formatFigure(current, unit),
            formatFigure(baseline, unit),
            TRENDS[change],
        ]),
    };
}
function causesOf({ ejections }) {
    return ejections.map((tally) => ({ ...tally, name: CAUSES[tally.name] ?? "Other" }));
}
/** Only those that have something to show. */
function detailTables(card, quote) {
    return [
        {
            title: "Ejections",
            header: ["Cause", "Count"],
            rows: causesOf(card).map((each) => [each.name, String(each.count)]),
        },
        {
            title: "Flakiest checks",
            header: ["Check", "Flakes"],
            rows: card.flakiestChecks.map((each) => [quote(each.name), String(each.count)]),
        },
        groupTable("Zone", card.byZone, quote),
        groupTable("Model tier", card.byModelTier, quote),
        {
            title: "Spending",
            header: ["Model tier", "Work", "Jobs", "Tokens", "Cost"],
            rows: card.spending.map(({ tier, outcome, jobs, tokens, dollars }) => [
                tier === null ? "not known" : quote(tier),
                outcome === "merged" ? "Merged" : "Not merged",
                String(jobs),
                formatFigure(tokens, "count"),
                formatFigure(dollars, "dollars"),
            ]),
        },
    ].filter(({ rows }) => rows.length > 0);
}
function groupTable(kind, groups, quote) {
    const columns = GROUP_COLUMNS.filter(([name]) => groups.some(({ figures }) => figures[name].value !== null));
    const unitOf = (name) => _metrics_js__WEBPACK_IMPORTED_MODULE_3__/* .METRICS */ .Cb.find((metric) => metric.name === name)?.unit ?? "count";
    const rowOf = ({ name, figures }) => [
        name === null ? "not known" : quote(name),
        ...columns.map(([metric]) => formatFigure(figures[metric], unitOf(metric))),
    ];
    return {
        title: `By ${kind.toLowerCase()}`,
        header: [kind, ...columns.map(([, title]) => title)],
        rows: groups.some(({ name }) => name !== null) ? groups.map(rowOf) : [],
    };
}


/***/ })

};
