export const id = 650;
export const ids = [650];
export const modules = {

/***/ 40766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ assess)
/* harmony export */ });
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95369);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36320);
/* harmony import */ var _own_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51809);
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32287);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74595);






async function assess({ github, clock }, subject, rules, { settings, expectations, own, followers }) {
    const question = (0,_question_js__WEBPACK_IMPORTED_MODULE_4__/* .questionFor */ .A)(settings, rules, subject.pull);
    const complete = dependsOnFiles(subject.checks, question) ? await expectations.addTo(subject) : subject.checks;
    const checks = (0,_own_job_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutOwnJob */ .oH)(complete, own, clock.now(), followers);
    let verdict = subject.testMerge ? judgeWithTestMerge(checks, subject.testMerge, question) : (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(checks, question);
    if (verdict.state === "gate-missing") {
        const age = Math.max(0, clock.now() - (await (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .readArrival */ .S3)(github, subject)));
        verdict = (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .withGrace */ .pj)(verdict, age, settings.grace);
    }
    return { ...subject, checks, rules, question, verdict };
}
/** The head's results still count against it, but protection sees only those of the test merge [2.5]. */
function judgeWithTestMerge(head, testMerge, question) {
    const unseen = (reports) => reports.map((report) => ({ ...report, inRollup: false }));
    const verdict = (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)({
        ...head,
        suites: [...unseen(head.suites), ...testMerge.suites],
        statuses: [...unseen(head.statuses), ...testMerge.statuses],
    }, question);
    if (verdict.state !== "gate-unattributed")
        return verdict;
    return {
        ...verdict,
        why: `The test merge commit ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(testMerge.sha))} has a status, so branch protection looks there, and not at the checks of the head.`,
        fix: "Have every CI service report on the pull request's head.",
    };
}
/** A check that is asked for by its name is missed without them, so they are not worth a request. */
function dependsOnFiles(checks, { required, optional }) {
    const isPlain = required.length > 0 && optional.length === 0 && !required.some(({ name }) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(name));
    // One that is running may be the asking job, and if only that is required, everything else counts.
    return !isPlain || (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(checks).results.some(({ outcome }) => outcome === "skipped" || outcome === "running");
}


/***/ }),

/***/ 77407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   rH: () => (/* binding */ convertManifest),
/* harmony export */   xc: () => (/* binding */ readAppId)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);


const conversion = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    pem: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    slug: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    owner: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    html_url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5(),
});
/** Trades the code of a manifest's registration for the App. This is the only time that GitHub gives out its key. */
async function convertManifest(github, code) {
    const call = { what: "hand over the App's key", needs: "no token", route: "POST /app-manifests/{code}/conversions" };
    // The code is the only credential that this takes.
    const stranger = github.withToken(() => Promise.resolve(""));
    const { id, pem, slug, owner, html_url } = await stranger.write({ ...call, params: { code } }, conversion);
    return { id: String(id), key: pem, slug, owner: owner.login, installationUrl: `${html_url}/installations/new` };
}
/** On this repository. */
async function isInstalled(github, { id, key }) {
    const { createAppAuth } = await __webpack_require__.e(/* import() */ 479).then(__webpack_require__.bind(__webpack_require__, 76479));
    const { token } = await createAppAuth({ appId: id, privateKey: key })({ type: "app" });
    const call = { what: "find the App's installation", needs: "the App's key", route: "GET installation" };
    const found = await github
        .withToken(() => Promise.resolve(token))
        .read(call, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }))
        .catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(404));
    return found !== undefined;
}
/** Nothing, if the App is private and hidden from the token [3.16]. */
async function readAppId(github, slug) {
    const call = { what: "read an App's id", needs: "metadata: read", route: "GET /apps/{slug}", params: { slug } };
    const app = await github.read(call, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })).catch((error) => {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .PermissionError */ .i_))
            (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403, 404)(error);
    });
    return app?.id;
}


/***/ }),

/***/ 89408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ showsClassicSignatureRule),
/* harmony export */   FF: () => (/* binding */ readCommitRules),
/* harmony export */   Y6: () => (/* binding */ readRulesetName)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
/* harmony import */ var _merge_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32369);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87068);
// The rules that go by a branch's name, or by the signatures and metadata of the commits that it gains [3.8].





const origin = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ ruleset_id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(), ruleset_source: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
const signatureRule = origin.extend({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("required_signatures") });
const patternRule = origin.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        "branch_name_pattern",
        "commit_message_pattern",
        "commit_author_email_pattern",
        "committer_email_pattern",
    ]),
    parameters: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ operator: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), pattern: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), negate: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()) }).optional(),
});
const commitRule = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("type", [signatureRule, patternRule]);
const TYPES = [signatureRule.shape.type.value, ...patternRule.shape.type.options];
const READ = { what: "read the branch's rules", needs: "contents: read" };
/** From rulesets. The branch need not exist [3.1]. */
function readCommitRules(github, branch) {
    const others = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().refine((type) => !TYPES.includes(type)) }).transform(() => undefined);
    return github
        .readPages({ ...READ, route: "GET rules/branches/{branch}", params: { branch } }, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([commitRule, others])))
        .then((rules) => rules.filter((rule) => rule !== undefined), _rules_js__WEBPACK_IMPORTED_MODULE_3__/* .noRulesOnThisPlan */ .vC);
}
function readRulesetName(github, id) {
    return github.read({ ...READ, route: `GET rulesets/${id}` }, _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403, 404));
}
/** False too where the token is shown no classic protection. */
async function showsClassicSignatureRule(github, branch) {
    return (await (0,_merge_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .readClassicRule */ .jT)(github, branch))?.signatures ?? false;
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

/***/ 9611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ readSummaries),
/* harmony export */   X_: () => (/* binding */ readHistories),
/* harmony export */   wo: () => (/* binding */ listLatestPulls)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99793);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
// What became of pull requests, and every commit that they ever had.



const NEEDS = "pull-requests: read";
const [COMMITS, FORCE_PUSHES] = [100, 50];
const SUMMARY = "number state baseRefName headRefName headRefOid isCrossRepository createdAt closedAt mergedAt";
const summary = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["OPEN", "CLOSED", "MERGED"]),
    baseRefName: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    headRefName: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    headRefOid: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .sha */ .hW,
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .time */ .kB,
    closedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .time */ .kB),
    mergedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .time */ .kB),
})
    .transform(({ baseRefName: base, headRefName: headBranch, headRefOid: head, isCrossRepository: fromFork, ...rest }) => ({
    ...rest,
    base,
    head,
    headBranch,
    fromFork,
}));
/** Of the last hundred to be opened, those that are not the train's candidates. Newest first. */
async function listLatestPulls(github) {
    const select = `pullRequests(first: 100, orderBy: { field: CREATED_AT, direction: DESC }) { nodes { ${SUMMARY} } }`;
    const latest = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequests: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(summary) }).transform(({ pullRequests }) => pullRequests);
    const pulls = await _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryRepository */ .l$(github, { what: "list pull requests", needs: NEEDS, select }, latest);
    return pulls.filter((pull) => !(0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .isCandidate */ .qn)(pull));
}
function readSummaries(github, numbers) {
    const select = (key) => `pullRequest(number: ${key}) { ${SUMMARY} }`;
    return _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryEach */ .aH(github, numbers, { what: "read pull requests", needs: NEEDS, keyType: "Int!", select, perQuery: 100 }, summary);
}
/** With those that force-pushes replaced [10.11]. One whose history is too long to list, or out of reach, is left out. */
async function readHistories(github, pulls) {
    const outlines = await readOutlines(github, pulls);
    const replacedIn = outlines.flatMap(({ number, replaced }) => replaced.map((sha) => [sha, number]));
    const lines = await readOwnCommits(github, new Map(replacedIn));
    const histories = outlines.flatMap(({ number, commits, replaced }) => {
        const earlier = replaced.map((sha) => lines.get(sha));
        const isWhole = earlier.every((line) => line !== undefined);
        return isWhole ? [{ number, shas: [...new Set([...earlier.flat(), ...commits])] }] : [];
    });
    const commits = await readCommits(github, histories.flatMap(({ shas }) => shas));
    return new Map(histories.map(({ number, shas }) => [number, shas.flatMap((sha) => commits.get(sha) ?? [])]));
}
async function readOutlines(github, pulls) {
    const select = (key) => `pullRequest(number: ${key}) {
    commits(first: ${COMMITS}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { commit { oid } } }
    pushes: timelineItems(first: ${FORCE_PUSHES}, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
      ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { oid } } }
    }
  }`;
    const commit = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .oid */ .jq) }).transform((node) => node.commit ?? "");
    const found = await _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryEach */ .aH(github, pulls.map(({ number }) => number), {
        what: "list the commits of pull requests",
        needs: NEEDS,
        keyType: "Int!",
        select,
        perQuery: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMELINES_PER_QUERY */ .QF,
    }, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commits: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY(commit), pushes: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY(commit) }));
    return pulls.flatMap(({ number, fromFork }) => {
        const { commits, pushes } = found.get(number) ?? {};
        if (!commits || !pushes || commits.next || pushes.next || pushes.items.some((sha) => fromFork || !sha))
            return [];
        return [{ number, commits: commits.items, replaced: pushes.items }];
    });
}
/** For each replaced head of a pull request, the commits that it has and the base lacks. */
async function readOwnCommits(github, pullOf) {
    const select = (key, sha) => `pullRequest(number: ${pullOf.get(sha) ?? 0}) {
    baseRef { compare(headRef: ${key}) { commits(first: ${COMMITS}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { oid } } } }
  }`;
    const own = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ baseRef: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ compare: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commits: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .oid */ .jq) })) })) })
        .transform(({ baseRef }) => (baseRef?.compare?.commits.next ? undefined : baseRef?.compare?.commits.items));
    const query = { what: "compare commits", needs: "contents: read", keyType: "String!", select, perQuery: 25 };
    return _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryEach */ .aH(github, [...pullOf.keys()], query, own);
}
function readCommits(github, shas) {
    const select = (key) => `object(oid: ${key}) { ... on Commit { oid message authoredDate parents(first: 2) { nodes { oid } } } }`;
    const commit = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .sha */ .hW, message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), authoredDate: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), parents: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .nodes */ .a9(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .oid */ .jq) })
        .transform(({ oid, parents, message, authoredDate }) => ({
        sha: oid,
        parents,
        authorship: `${authoredDate} ${message}`,
    }));
    const query = { what: "read commits", needs: "contents: read", keyType: "GitObjectID!", select, perQuery: 100 };
    return _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryEach */ .aH(github, shas, query, commit);
}


/***/ }),

/***/ 25300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readOwner)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31164);

const repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ owner: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), html_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5() }) });
async function readOwner(github) {
    const call = {
        what: "read who owns the repository",
        needs: "metadata: read",
        route: `GET /repos/${github.repository}`,
    };
    const { owner } = await github.read(call, repository);
    return { login: owner.login, isOrganization: owner.type === "Organization", url: owner.html_url };
}


/***/ }),

/***/ 37092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ isAdministrator),
/* harmony export */   k4: () => (/* binding */ saveRuleset),
/* harmony export */   s$: () => (/* binding */ findRuleset)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
// A ruleset of the repository's own that requires one check.


const patterns = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]);
const requiredChecks = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), integration_id: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()) })).default([]);
const ruleset = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    enforcement: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    conditions: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ref_name: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ include: patterns, exclude: patterns })) })),
    bypass_actors: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J())),
    rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ parameters: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ required_status_checks: requiredChecks }).prefault({}) }))
        .default([]),
})
    .transform(({ id, enforcement, conditions, bypass_actors: actors, rules }) => ({
    ...{ id, enforcement },
    targets: conditions?.ref_name ?? { include: [], exclude: [] },
    checks: rules
        .flatMap(({ parameters }) => parameters.required_status_checks)
        .map(({ context, integration_id }) => ({ name: context, appId: integration_id })),
    hasBypass: actors && actors.length > 0,
}));
/** Whether or not it is in force. An organisation's rulesets are left out. */
async function findRuleset(github, name) {
    const purpose = { what: "read the rulesets", needs: "metadata: read" };
    const listed = await github.readPages({ ...purpose, route: "GET rulesets", params: { includes_parents: false } }, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })));
    const id = listed.find((each) => each.name === name)?.id;
    return id === undefined ? undefined : github.read({ ...purpose, route: `GET rulesets/${id}` }, ruleset);
}
/** With an id, it replaces all of that ruleset. Nobody may bypass it, and it keeps no branch from being created [3.13]. */
function saveRuleset(github, id, { name, enforcement, targets, check }) {
    const parameters = {
        // For any source the id must be left out, and not null [3.15].
        required_status_checks: [{ context: check.name, integration_id: check.appId }],
        strict_required_status_checks_policy: false,
        do_not_enforce_on_create: true,
    };
    const params = {
        ...{ name, enforcement, target: "branch", bypass_actors: [] },
        conditions: { ref_name: targets },
        rules: [{ type: "required_status_checks", parameters }],
    };
    const route = id === undefined ? "POST rulesets" : `PUT rulesets/${id}`;
    return github.write({ what: "save a ruleset", needs: "administration: write", route, params }, ruleset);
}
/** Of the token's owner. The token itself may have been given less. */
async function isAdministrator(github) {
    const call = { what: "read the token's role", needs: "metadata: read", route: `GET /repos/${github.repository}` };
    const { permissions } = await github.read(call, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ permissions: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ admin: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() })) }));
    return permissions?.admin ?? false;
}


/***/ }),

/***/ 298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ putSecret),
/* harmony export */   e3: () => (/* binding */ deleteSecret),
/* harmony export */   h5: () => (/* binding */ listSecretNames)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
/* harmony import */ var _owner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25300);




const names = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ secrets: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT) }).transform(({ secrets }) => secrets);
const publicKey = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ key_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), key: zod__WEBPACK_IMPORTED_MODULE_2__/* .base64 */ .K39() });
/** The repository's own secrets, and those that its organisation shares with it. */
async function listSecretNames(github) {
    const list = (kind) => github.readPages({ what: "list the secrets", needs: "secrets: read", route: `GET actions/${kind}` }, names);
    const own = await list("secrets");
    const shared = (await (0,_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .readOwner */ .A)(github)).isOrganization ? await list("organization-secrets") : [];
    return [...new Set([...own, ...shared])];
}
/** Creates or replaces it. */
async function putSecret(github, name, value) {
    const purpose = { what: `store the secret ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)}`, needs: "secrets: write" };
    const { key_id, key } = await github.read({ ...purpose, route: "GET actions/secrets/public-key" }, publicKey);
    const params = { name, key_id, encrypted_value: await seal(value, key) };
    await github.write({ ...purpose, route: "PUT actions/secrets/{name}", params }, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J());
}
async function seal(value, key) {
    // Loading it compiles WebAssembly, which no other command should wait for.
    const { default: sodium } = await __webpack_require__.e(/* import() */ 768).then(__webpack_require__.bind(__webpack_require__, 54768));
    await sodium.ready;
    return Buffer.from(sodium.crypto_box_seal(value, Buffer.from(key, "base64"))).toString("base64");
}
async function deleteSecret(github, name) {
    const purpose = { what: `delete the secret ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)}`, needs: "secrets: write" };
    await github.write({ ...purpose, route: "DELETE actions/secrets/{name}", params: { name } }, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J());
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

/***/ 54082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/gate/assess.ts
var assess = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/gate/expectations.ts
var expectations = __webpack_require__(20920);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/workflow-files.ts
var workflow_files = __webpack_require__(45412);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/lists.ts
var lists = __webpack_require__(3421);
// EXTERNAL MODULE: ./src/runtime/yaml.ts
var yaml = __webpack_require__(36657);
// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: ./src/gate/own-job.ts
var own_job = __webpack_require__(51809);
;// CONCATENATED MODULE: ./src/gate/followers.ts
// The jobs that cannot end before the asking one does, so that waiting for them would be waiting for ever. Only the
// workflow files tell: a job that `needs` it, and another gate that is waiting for it.








const scalar = coerce/* string */.Yj().optional();
const step = schemas/* object */.Ikc({ uses: scalar, with: schemas/* object */.Ikc({ checks: scalar, wait: scalar }).optional() });
const job = schemas/* object */.Ikc({
    name: scalar,
    needs: schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* string */.YjP().transform((key) => [key])]).default([]),
    steps: schemas/* array */.YOg(step).default([]),
});
const workflowSchema = schemas/* object */.Ikc({ jobs: schemas/* record */.g1P(schemas/* string */.YjP(), job) });
const GATE = /\/(ci-gate-status|gate-and-merge)(@|$)/;
const CHECKOUT = /^actions\/checkout@/;
/** The jobs of the workflows that are running on a commit. Each file is read once. */
class Workflows {
    github;
    revision;
    #jobs = new Map();
    constructor(github, revision) {
        this.github = github;
        this.revision = revision;
    }
    async followersOf(own, checks, awaited) {
        if (!own || !checks.suites.some(({ run }) => run?.id === own.run))
            return [];
        const unread = checks.suites.flatMap(({ run, status }) => run && status !== "COMPLETED" && !this.#jobs.has(run.workflow) ? [run.workflow] : []);
        const paths = unread.map((workflow) => workflow_files/* WORKFLOWS_FOLDER */.o8 + workflow);
        const files = await (0,repository/* readFiles */.Ul)(this.github, this.revision, paths);
        for (const workflow of unread)
            this.#jobs.set(workflow, jobsOf(files.get(workflow_files/* WORKFLOWS_FOLDER */.o8 + workflow)));
        return followersIn(this.#jobs, own, checks, awaited);
    }
}
function followersIn(workflows, own, checks, awaited) {
    const ownWorkflow = checks.suites.find(({ run }) => run?.id === own.run)?.run?.workflow ?? "";
    const ownJobs = workflows.get(ownWorkflow) ?? {};
    const ownName = (0,own_job/* findOwnJob */.VW)(checks, own)?.name ?? ownJobs[own.key]?.name ?? own.key;
    // Inside a called workflow the key is that file's, and may be any job's in the caller.
    const isKeyOurs = (ownJobs[own.key]?.steps ?? []).some(({ uses = "" }) => GATE.test(uses));
    const gates = [...workflows].flatMap(([workflow, jobs]) => Object.entries(jobs)
        .filter(([key]) => workflow !== ownWorkflow || key !== own.key)
        .filter(([key, each]) => waitsFor(ownName, each, awaited) && !isWanted(each.name ?? key, each, awaited))
        .map(([key, { name = key }]) => ({ workflow, name })));
    const dependants = isKeyOurs ? dependantsOf(own.key, ownJobs) : [];
    return [...gates, ...dependants.map((key) => ({ workflow: ownWorkflow, name: ownJobs[key]?.name ?? key }))];
}
/** A job that does anything before its gate may still be at that, and so may yet fail. */
function waitsFor(name, { steps }, { byDefault }) {
    const first = steps.find(({ uses = "" }) => !CHECKOUT.test(uses));
    const action = GATE.exec(first?.uses ?? "")?.[1];
    const { checks = "", wait } = first?.with ?? {};
    const waits = wait ? kinds/* duration */.p0.safeParse(wait).data !== 0 : action === "gate-and-merge";
    if (!action || !waits)
        return false;
    const patterns = checks ? (0,kinds/* list */.p_)(kinds/* glob */.TI).safeParse(checks).data : byDefault;
    if (!patterns)
        return false;
    return patterns.length === 0 || patterns.some((pattern) => (0,evidence/* matches */.cK)(name, pattern));
}
/** It was asked for by name, and has work of its own after its gate. */
function isWanted(name, { steps }, { byUs }) {
    const hasOwnWork = steps.some(({ uses = "" }) => !GATE.test(uses) && !CHECKOUT.test(uses));
    return hasOwnWork && byUs.some((pattern) => (0,evidence/* matches */.cK)(name, pattern));
}
function dependantsOf(key, jobs) {
    const needing = (needed) => Object.keys(jobs).filter((other) => jobs[other]?.needs.includes(needed));
    return [...(0,lists/* reachableFrom */.i)([key], needing)].slice(1);
}
function jobsOf(source = "") {
    try {
        return workflowSchema.parse((0,yaml/* parseYaml */.h)(source)).jobs;
    }
    catch {
        // Then none of its jobs is excused, which can only make the wait longer.
        return {};
    }
}

// EXTERNAL MODULE: ./src/gate/question.ts
var question = __webpack_require__(32287);
// EXTERNAL MODULE: ./src/gate/repair-plan.ts
var repair_plan = __webpack_require__(8864);
// EXTERNAL MODULE: ./src/gate/repair.ts
var repair = __webpack_require__(88978);
// EXTERNAL MODULE: ./src/gate/subject.ts + 1 modules
var gate_subject = __webpack_require__(74595);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var runtime_errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/poll.ts
var poll = __webpack_require__(54415);
;// CONCATENATED MODULE: ./src/gate/waiting.ts




const PAUSES = { first: 5 * clock/* SECOND */.Z2, growth: 1.5, longest: 30 * clock/* SECOND */.Z2 };
/** One waiter plans to spend this much of what is left, so that all of them slow down as it shrinks. */
const SHARE_OF_BUDGET = 1 / 4;
/** Looks until what it sees is final, and once more at the deadline. A failure to look is an answer too. */
async function pollWithinBudget({ github, clock }, wait, look, isFinal) {
    const deadline = clock.now() + wait;
    for (let looks = 0;; looks++) {
        const seen = await look().catch(asAnswer);
        const isOver = seen instanceof runtime_errors/* SignalboxError */.kX ? seen instanceof runtime_errors/* SetupError */.w3 : isFinal(seen);
        const now = clock.now();
        if (isOver || now >= deadline)
            return seen;
        const budget = github.limits.budget("graphql");
        const affordable = budget ? (budget.resetAt - now) / Math.max(1, budget.remaining * SHARE_OF_BUDGET) : 0;
        const limited = seen instanceof errors/* RateLimitError */.OE ? seen.resetAt - now : 0;
        await clock.sleep(Math.min(deadline - now, Math.max((0,poll/* backOff */.fu)(PAUSES, looks), affordable, limited)));
    }
}
function asAnswer(error) {
    if (error instanceof runtime_errors/* SignalboxError */.kX && !(error instanceof runtime_errors/* UsageError */.eb))
        return error;
    throw error;
}

// EXTERNAL MODULE: ./src/github/rules.ts
var github_rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/policy/agent-ci.ts + 1 modules
var agent_ci = __webpack_require__(44170);
// EXTERNAL MODULE: ./src/policy/evaluate.ts
var evaluate = __webpack_require__(32863);
// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
;// CONCATENATED MODULE: ./src/operate/gate.ts
// Looks at the gate, repairs it if asked to, and looks again until its state is final.

















async function runGate(services, request) {
    const { github, env, log } = services;
    const files = {
        workflows: new Workflows(github, env.GITHUB_SHA ?? "HEAD"),
        expectations: new expectations/* Expectations */.g(github, services.clock),
    };
    const repairs = new Set();
    let told = "";
    const look = async () => {
        let current = await observe(services, request, files);
        let done = await attemptRepair(services, request, current);
        if (done?.kind === "published") {
            repairs.add(done.why);
            current = await observe(services, request, files);
            // Another workflow may be left to dispatch, or to explain.
            done = (await attemptRepair(services, request, current)) ?? done;
        }
        if (done && done.kind !== "refused")
            repairs.add(done.why);
        const verdict = withRepair(current.verdict, done);
        const news = `Waiting for ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(current.checks.sha))}. ${verdict.why}`;
        if (request.wait > 0 && verdict.state === "pending" && news !== told)
            log.info((told = news));
        return { ...current, verdict };
    };
    const isFinal = ({ verdict, pull }) => verdict.state !== "pending" || (pull !== undefined && pull.state !== "OPEN");
    const last = await pollWithinBudget(services, request.wait, look, isFinal);
    if (last instanceof runtime_errors/* SignalboxError */.kX) {
        return { verdict: { state: "unknown", why: last.why, fix: last.fix, failures: [] }, repairs: [...repairs] };
    }
    const ranOut = request.wait > 0 && !isFinal(last) ? ` The wait of ${(0,duration/* formatDuration */.a3)(request.wait)} ran out.` : "";
    return { verdict: { ...last.verdict, why: last.verdict.why + ranOut }, assessment: last, repairs: [...repairs] };
}
async function observe(services, request, { workflows, expectations }) {
    const { github } = services;
    const { target, own, wait } = request;
    const [subject, config] = await Promise.all([(0,gate_subject/* readSubject */.$e)(github, target), services.config()]);
    const ruledBy = subject.pull?.base ?? subject.branch;
    const rules = ruledBy ? await (0,github_rules/* readBranchRules */.CE)(github, ruledBy) : undefined;
    const settings = (0,fields/* override */.$Z)(config.gate, request.settings);
    const namesFor = (gate) => (0,question/* questionFor */.A)(gate, rules).required.map(({ name }) => name);
    const awaited = { byUs: namesFor(settings), byDefault: namesFor(config.gate) };
    const followers = wait > 0 ? await workflows.followersOf(own, subject.checks, awaited) : [];
    return (0,assess/* assess */.n)(services, subject, rules, { settings, expectations, own, followers });
}
async function attemptRepair(services, request, seen) {
    if (!request.repair)
        return undefined;
    const config = await services.config();
    const { workflows = config.train["ci-workflow"], dryRun } = request.repair;
    if (workflows.length === 0) {
        const fix = `Give \`ci-workflow\` (such as \`ci.yml\`), or set it under \`train:\` in ${(0,runtime_text/* code */.aY)(schema/* CONFIG_PATH */.tF)}.`;
        throw new runtime_errors/* UsageError */.eb("`repair` does not know what CI to run.", fix);
    }
    // Nothing on the head can help while protection looks at the test merge.
    if (seen.testMerge || (seen.pull && seen.pull.state !== "OPEN"))
        return undefined;
    const pull = seen.pull ?? seen.proposal;
    const plan = (0,repair_plan/* planRepair */.R)({ ...seen, distrust: pull && (0,evaluate/* missingTrust */.rO)(pull, config) }, workflows);
    try {
        return await (0,repair/* repair */.Ip)(services, seen.checks.sha, await withoutWithheld(services, seen, plan), dryRun);
    }
    catch (error) {
        if (!(error instanceof runtime_errors/* SetupError */.w3))
            throw error;
        return { kind: "refused", why: `The repair failed. ${error.why}`, fix: error.fix };
    }
}
async function withoutWithheld(services, seen, plan) {
    if (plan.kind !== "dispatch")
        return plan;
    const config = await services.config();
    const work = { branch: plan.branch, checks: seen.checks, pull: seen.pull ?? seen.proposal };
    const withheld = await (0,agent_ci/* readWithheldCi */.uv)(services.github, config, work, { dispatched: plan.workflows });
    const workflows = plan.workflows.filter((workflow) => !withheld.has(workflow));
    return workflows.length > 0 ? { ...plan, workflows } : { kind: "refused", ...(0,agent_ci/* describeWithheldCi */.$O)(withheld, config) };
}
function withRepair(verdict, done) {
    if (!done)
        return verdict;
    if (done.kind === "dispatched")
        return { state: "pending", why: `${verdict.why} ${done.why}`, failures: [] };
    return { ...verdict, fix: [verdict.fix, (0,reason/* sentence */.em)(done)].filter(Boolean).join(" ") };
}


/***/ }),

/***/ 73971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ describeOverview),
  M: () => (/* binding */ readOverview)
});

// EXTERNAL MODULE: ./src/claims/document.ts
var claims_document = __webpack_require__(76856);
// EXTERNAL MODULE: ./src/claims/loss.ts
var loss = __webpack_require__(54462);
// EXTERNAL MODULE: ./src/drain/awaited.ts
var awaited = __webpack_require__(97181);
// EXTERNAL MODULE: ./src/drain/repairs.ts
var repairs = __webpack_require__(35236);
// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(65039);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var liveness_owner = __webpack_require__(23610);
// EXTERNAL MODULE: ./src/lock/leases.ts
var leases = __webpack_require__(6796);
// EXTERNAL MODULE: ./src/lock/lock.ts + 1 modules
var lock = __webpack_require__(3663);
// EXTERNAL MODULE: ./src/policy/help.ts
var help = __webpack_require__(23151);
// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/train/view/rows.ts + 2 modules
var rows = __webpack_require__(38435);
// EXTERNAL MODULE: ./src/train/loop/run.ts + 50 modules
var run = __webpack_require__(54637);
// EXTERNAL MODULE: ./src/train/observe/base-branch.ts
var base_branch = __webpack_require__(68449);
// EXTERNAL MODULE: ./src/train/model/selectors.ts
var selectors = __webpack_require__(9374);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/train/loop/conductor.ts
var conductor = __webpack_require__(82544);
;// CONCATENATED MODULE: ./src/operate/neglect.ts
// A train that nothing wakes cannot say so itself.







const WORRYING = clock/* HOUR */.dp;
/** What to tell a person, if the train has had work for a long time and none is running. */
async function neglectOf(services, { base, next, waiting }, state) {
    if (next.length === 0 || (await new lock/* Lock */.c_(services, (0,conductor/* conductorLockOf */.W)(base)).read()).leases.length > 0)
        return undefined;
    const label = (await services.config()).labels.queue;
    const queued = (await (0,pulls/* listOpenPulls */.jg)(services.github, label)).filter(({ number }) => waiting.includes(number));
    const moves = [
        ...(state?.candidates.map(({ startedAt, result }) => result?.at ?? startedAt) ?? []),
        ...(state?.departures.map(({ at }) => at) ?? []),
        ...queued
            .map((pull) => (0,pulls/* lastLabelling */.xk)(pull, label)?.at ?? pull.createdAt)
            .sort((one, other) => one - other)
            .slice(0, 1),
    ];
    const idle = services.clock.now() - Math.max(...moves);
    if (moves.length === 0 || idle < WORRYING)
        return undefined;
    return `The train for ${(0,runtime_text/* code */.aY)(base)} should ${(0,runtime_text/* series */.Ul)(next)}, but none is running, and nothing has moved for ${(0,duration/* formatDuration */.a3)(idle)}. Run its workflow, and use ${(0,reason/* recovery */.at)("doctor")} to see why it was not woken.`;
}

// EXTERNAL MODULE: ./src/operate/recover/documents.ts
var documents = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/operate/status/trains.ts
var status_trains = __webpack_require__(24776);
// EXTERNAL MODULE: ./src/operate/status/wording.ts
var wording = __webpack_require__(79723);
;// CONCATENATED MODULE: ./src/operate/overview.ts
// All that is going on in a repository. A part that cannot be read is itself something for a person to deal with.























const HEADINGS = {
    attention: "Needs a person",
    queue: "Queue",
    candidates: "Candidates",
    locks: "Locks",
    claims: "Claims",
};
async function readOverview(services) {
    const target = await (0,base_branch/* readBaseBranch */.A)(services);
    const overview = {
        attention: [],
        queue: [],
        candidates: [],
        locks: [],
        claims: [],
        advice: [],
        unread: [],
    };
    const readers = [
        [addTrains, "queue", "candidates"],
        [addLocks, "locks"],
        [addClaims, "claims"],
        [addIssues],
        [addDamage],
    ];
    for (const [add, ...parts] of readers) {
        await add(services, overview, target).catch((0,errors/* ifForeseen */.Z$)(({ message }) => {
            overview.attention.push({ message });
            overview.unread.push(...parts);
        }));
    }
    return { ...overview, attention: [...new Map(overview.attention.map((item) => [item.message, item])).values()] };
}
async function addTrains(services, { attention, queue, candidates, advice, unread }, target) {
    const { store, clock } = services;
    const trains = await (0,status_trains/* readTrains */.oY)(store);
    const { states, pauses } = trains;
    const bases = (0,status_trains/* activeBases */.dX)(trains, target);
    const tips = await (0,repository/* readTips */.Pm)(services.github, bases);
    for (const { base } of pauses.filter((pause) => !tips.has(pause.base))) {
        attention.push({
            message: `${(0,runtime_text/* code */.aY)(base)} is paused, and there is no such branch. Clear that with ${(0,reason/* recovery */.at)("resume-train")}.`,
        });
    }
    for (const base of bases.filter((each) => tips.has(each))) {
        const state = states.get(base);
        if (state instanceof errors/* SignalboxError */.kX) {
            attention.push({ message: state.message });
            unread.push("queue", "candidates");
            continue;
        }
        const { result } = await (0,run/* lookAtTrain */.n)(services, { ...target, base });
        const { pulls, halt, problems } = result;
        // A lock that cannot be read is reported with the locks.
        const neglect = await neglectOf(services, result, state).catch((0,errors/* ifForeseen */.Z$)(() => undefined));
        const worries = [...problems, halt, neglect];
        const where = base === target.base ? "" : ` for ${(0,runtime_text/* code */.aY)(base)}`;
        attention.push(...worries.flatMap((message) => (message ? [{ message }] : [])));
        advice.push(...result.advice.map((message) => ({ message })));
        for (const row of pulls) {
            const needsPerson = row.state === "blocked" && row.reason !== halt;
            if (needsPerson)
                attention.push({ message: `#${row.pr} is blocked. ${row.reason} ${(0,help/* helpFor */.V)(row.blockers, services.env)}` });
            queue.push({ ...row, base, message: `#${row.pr}${where} ${(0,wording/* describeRow */._)(row, clock.now())}` });
        }
        for (const { id, members, startedAt } of state ? (0,selectors/* running */.yk)(state) : []) {
            const message = `${id}${where} has been testing ${(0,rows/* describeMembers */.lb)(members)} for ${(0,duration/* formatDuration */.a3)(clock.now() - startedAt)}.`;
            candidates.push({ base, id, members, message });
        }
    }
}
async function addLocks(services, { attention, locks }) {
    for (const [name, stored] of await services.store.readAll("locks", leases/* lockDocument */.xj)) {
        if (stored instanceof errors/* SignalboxError */.kX)
            attention.push({ message: stored.message });
        if (stored instanceof errors/* SignalboxError */.kX || stored.leases.length + stored.waiters.length === 0)
            continue;
        const { leases, waiters } = await new lock/* Lock */.c_(services, name).read();
        locks.push(...leases.map((lease) => ({ name, lease: lease.id, message: `${(0,runtime_text/* code */.aY)(name)}: ${(0,lock/* describeLeases */.H6)([lease])}` })), ...waiters.map((waiter) => ({ name, lease: null, message: `${(0,runtime_text/* code */.aY)(name)}: ${(0,lock/* describeClaim */.m4)(waiter)}.` })));
    }
}
async function addClaims({ store, clock }, { attention, claims }) {
    const board = await store.read(claims_document/* BOARD */.r);
    attention.push(...(0,repairs/* repairsNeeded */.sx)(board).map((message) => ({ message })));
    for (const { task, id, owner, purpose, expiresAt } of board.claims) {
        const job = board.tasks.find((each) => each.job?.claim === id)?.job;
        const state = job
            ? `${job.phase} ${(0,duration/* formatDuration */.a3)(clock.now() - job.at)} ago`
            : expiresAt < clock.now()
                ? `expired ${purpose}`
                : purpose;
        claims.push({
            task,
            id,
            message: `${/^\d+$/.test(task) ? `#${task}` : (0,runtime_text/* code */.aY)(task)}: ${(0,liveness_owner/* describeOwner */.$S)(owner)}, ${state}.`,
        });
    }
}
async function addIssues(services, { attention }) {
    const { labels } = await services.config();
    const stuck = [labels["agent-failed"], labels["needs-review"], labels.stealable];
    const issues = await (0,github_issues/* listIssues */.ts)(services.github, [...stuck, labels["in-progress"], labels["has-pr"]]);
    const board = await services.store.read(claims_document/* BOARD */.r);
    for (const issue of issues) {
        const own = stuck.filter((label) => (0,pulls/* hasLabel */.RX)(issue, label));
        if (own.length === 0)
            continue;
        const advice = own.includes(labels["agent-failed"]) ? ` For another try, use ${(0,reason/* recovery */.at)("release-claim")}.` : "";
        attention.push({ message: `#${issue.number} ${(0,runtime_text/* code */.aY)(issue.title)} has the label ${(0,runtime_text/* codeSeries */.PF)(own)}.${advice}` });
    }
    const submitted = issues.filter((issue) => (0,pulls/* hasLabel */.RX)(issue, labels["has-pr"]));
    const lost = (0,loss/* describeLostClaims */.R)(board, issues, labels["in-progress"]);
    attention.push(...[...lost, ...(await (0,awaited/* readAwaited */.w)(services, board, submitted))].map((message) => ({ message })));
}
async function addDamage(services, { attention }) {
    attention.push(...(await (0,documents/* findDamage */.T)(services)).map(({ error: { message } }) => ({ message })));
}
/** Each part is cut to `most` items, and says by how much. */
function describeOverview(overview, most, asMarkdown = false) {
    const parts = Object.entries(HEADINGS).map(([key, heading]) => {
        const items = overview[key].map(({ message }) => message);
        const shown = items.length > most ? [...items.slice(0, most - 1), `And ${items.length - most + 1} more.`] : items;
        if (shown.length === 0)
            return `${heading}: ${overview.unread.includes(key) ? "not known" : "none"}.`;
        return [`${heading} (${items.length}):`, ...shown.map((item) => `${asMarkdown ? "-" : " "} ${item}`)].join("\n");
    });
    return [...parts, ...overview.advice.map(({ message }) => message)].join(asMarkdown ? "\n\n" : "\n");
}


/***/ }),

/***/ 21650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ recoverAction)
});

// EXTERNAL MODULE: ./src/drain/repairs.ts
var repairs = __webpack_require__(35236);
// EXTERNAL MODULE: ./src/lock/break.ts
var lock_break = __webpack_require__(16228);
// EXTERNAL MODULE: ./src/publish/salvage.ts + 2 modules
var salvage = __webpack_require__(26871);
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/train/pausing.ts
var pausing = __webpack_require__(62567);
// EXTERNAL MODULE: ./src/operate/overview.ts + 1 modules
var operate_overview = __webpack_require__(73971);
// EXTERNAL MODULE: ./src/operate/setup/doctor.ts + 11 modules
var doctor = __webpack_require__(74024);
// EXTERNAL MODULE: ./src/operate/recover/documents.ts
var documents = __webpack_require__(98697);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/labels.ts
var github_labels = __webpack_require__(17448);
// EXTERNAL MODULE: ./src/github/relations.ts
var relations = __webpack_require__(22266);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/viewer.ts
var viewer = __webpack_require__(9865);
// EXTERNAL MODULE: ./src/guard/enqueue.ts
var enqueue = __webpack_require__(94351);
// EXTERNAL MODULE: ./src/policy/document.ts
var policy_document = __webpack_require__(41561);
// EXTERNAL MODULE: ./src/policy/stacks.ts
var stacks = __webpack_require__(26713);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/train/loop/conductor.ts
var loop_conductor = __webpack_require__(82544);
// EXTERNAL MODULE: ./src/train/observe/base-branch.ts
var base_branch = __webpack_require__(68449);
// EXTERNAL MODULE: ./src/train/model/state.ts
var state = __webpack_require__(26441);
// EXTERNAL MODULE: ./src/operate/gate.ts + 2 modules
var gate = __webpack_require__(54082);
;// CONCATENATED MODULE: ./src/operate/recover/train.ts
// Recovery operations on the train and on what is in its queue.




















const pr = (0,fields/* required */.mw)(kinds/* identifier */.Cv, "The pull request.");
const CI_TAKES = 45 * clock/* MINUTE */.pY;
const rebuildTrain = (0,command/* defineCommand */.NB)({
    operation: "rebuild-train",
    description: "Make the train forget its candidates, verdicts and waits, and test the queue from scratch.",
    inputs: {
        base: (0,fields/* optional */.lq)(kinds/* branch */.tk, "The train's branch. Default: the repository's default branch."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: {},
    async run(inputs, services) {
        const { store } = services;
        const { base } = await (0,base_branch/* readBaseBranch */.A)(services, inputs.base);
        const document = (0,state/* trainDocument */.Y)(base);
        if (!(await store.exists(document)))
            throw new errors/* RefusalError */.XQ(`No train has run for ${(0,runtime_text/* code */.aY)(base)}.`, "Check `base`.");
        const { candidates, landing } = await store.read(document);
        const what = `${(0,runtime_text/* count */.U9)(candidates.length, "candidate")} for ${(0,runtime_text/* code */.aY)(base)}${landing ? ", and an unfinished landing, after which the branch is tested as it is" : ""}`;
        const result = { base, candidates: candidates.length };
        if (inputs["dry-run"])
            return { result, text: `Would forget ${what}.` };
        const conductor = new loop_conductor/* Conductor */.o(services, base, undefined);
        const holder = await conductor.take(2 * clock/* MINUTE */.pY);
        if (holder) {
            throw new errors/* RefusalError */.XQ(`A train is at work: ${holder}.`, `Cancel its run, or use ${(0,reason/* recovery */.at)("pause-train")}, and try again.`);
        }
        await store.update(document, afresh).finally(() => conductor.leave());
        return { result, text: `Forgot ${what}. The train's next run clears their branches.` };
    },
});
/** What is owed to people and to `after-merge` stays. Some of a landing's merges may have been made and not recorded. */
function afresh(state) {
    const untestedSince = state.untestedSince ?? (state.landing && state.tip);
    const forgotten = {
        entries: [],
        candidates: [],
        leftovers: [],
        losses: undefined,
        overtaken: undefined,
        landing: undefined,
        upToDateOnly: undefined,
    };
    return { ...state, ...forgotten, untestedSince, revision: state.revision + 1 };
}
const requeue = (0,command/* defineCommand */.NB)({
    operation: "requeue",
    description: "Put a pull request at the back of the queue, and forget its earlier failures.",
    inputs: {
        pr,
        head: (0,fields/* optional */.lq)(kinds/* commitId */.xk, "The head that may land, as the dry run shows it. Without it nothing is changed."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: {},
    async run(inputs, services) {
        const { github, store, clock } = services;
        const [{ labels }, pull, by] = await Promise.all([
            services.config(),
            (0,pulls/* readPull */.Es)(github, inputs.pr),
            readWriter(services),
        ]);
        if (pull?.state !== "OPEN")
            throw new errors/* RefusalError */.XQ(`#${inputs.pr} is not an open pull request.`, "Check the number.");
        const { number, head, base } = pull;
        const which = `#${number} ${(0,runtime_text/* code */.aY)(pull.title)} at ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(head))}`;
        // Anything may be pushed between a person's look and the start of a job.
        const pin = `Check that it may land as it is, and give \`head\` the value ${(0,runtime_text/* code */.aY)(head)}.`;
        if (inputs.head && !head.startsWith(inputs.head))
            throw new errors/* RefusalError */.XQ(`It is now ${which}.`, pin);
        const result = { pr: number, head };
        if (inputs["dry-run"])
            return { result, text: `Would queue ${which}. ${pin}` };
        if (!inputs.head)
            throw new errors/* UsageError */.eb(`Queueing ${which} permits that head to land.`, pin);
        if ((0,pulls/* hasLabel */.RX)(pull, labels.queue))
            await (0,github_labels/* removeLabel */.tA)(github, "pull", number, labels.queue);
        const labelling = await (0,enqueue/* ensureLabel */.zU)(services, { ...pull, labels: [] }, labels.queue);
        const grant = {
            id: (0,external_node_crypto_.randomUUID)(),
            pr: number,
            head,
            base,
            trunk: await trunkOf(services, base),
            by,
            at: clock.now(),
            labelling,
        };
        await store.update(policy_document/* QUEUE */.a0, (queue) => (0,policy_document/* changeGrants */.e7)(queue, [grant]));
        return { result, text: `Queued ${which}, for ${(0,runtime_text/* code */.aY)(by)}.` };
    },
});
/** The branch at the foot of a stack. */
async function trunkOf(services, base) {
    const train = { ...services, ...(await (0,base_branch/* readBaseBranch */.A)(services)) };
    let trunk = base;
    for (let depth = 0; depth < stacks/* DEEPEST_STACK */._Z && !(await (0,stacks/* isTrunk */.pe)(train, trunk)); depth++) {
        const beneath = (await (0,relations/* listPullsFrom */.fC)(services.github, [trunk]))
            .get(trunk)
            ?.findLast(({ state }) => state === "OPEN");
        if (!beneath)
            break;
        trunk = beneath.base;
    }
    return trunk;
}
/** Dispatching a workflow takes less than write access, and a bot's word admits nothing. */
async function readWriter({ github, env }) {
    const login = env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR ?? (await (0,viewer/* readViewer */.n)(github));
    if (!login.endsWith("[bot]") && (await (0,repository/* canWrite */._4)(github, login)))
        return login;
    throw new errors/* RefusalError */.XQ(`${(0,runtime_text/* code */.aY)(login)} may not queue a pull request.`, "A person with write access must ask for it.");
}
const repairGate = (0,command/* defineCommand */.NB)({
    operation: "repair-gate",
    description: "Start the CI that a pull request lacks, wait for it, and show its result to branch protection.",
    inputs: {
        pr,
        "ci-workflow": (0,fields/* optional */.lq)((0,kinds/* list */.p_)(kinds/* workflowFile */.EY), "The workflows to run. Default: those that the train uses."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: {},
    async run(inputs, services) {
        const { ci } = await services.store.read((0,state/* trainDocument */.Y)((await (0,base_branch/* readBaseBranch */.A)(services)).base));
        const workflows = inputs["ci-workflow"] ?? (ci?.workflows.length ? [...ci.workflows] : undefined);
        const { verdict, repairs } = await (0,gate/* runGate */.R)(services, {
            ...{ target: { pr: inputs.pr }, own: undefined, settings: { grace: 0 } },
            wait: inputs["dry-run"] ? 0 : CI_TAKES,
            repair: { workflows, dryRun: inputs["dry-run"] },
        });
        const line = `The gate of #${inputs.pr} is ${verdict.state}. ${(0,reason/* sentence */.em)(verdict)}`;
        const isSettled = inputs["dry-run"] ? verdict.state !== "unknown" : ["green", "failed"].includes(verdict.state);
        const text = [...repairs.filter((done) => !line.includes(done)), line].join("\n");
        return { result: { pr: inputs.pr, state: verdict.state, repairs }, text, failure: isSettled ? undefined : line };
    },
});

;// CONCATENATED MODULE: ./src/operate/recover/commands.ts
// Every way to clear something that is stuck, under the names that messages use. Each is a dry run unless told otherwise.











const ITEMS_SHOWN = 200;
const commands_status = (0,command/* defineCommand */.NB)({
    operation: "status",
    description: "Show the queue, candidates, locks, claims, and whatever needs a person.",
    inputs: { "dry-run": command/* dryRunFirst */.v2 },
    outputs: {},
    async run(_, services) {
        const overview = await (0,operate_overview/* readOverview */.M)(services);
        const summary = `## Status\n\n${(0,operate_overview/* describeOverview */.N)(overview, ITEMS_SHOWN, true)}`;
        return { result: { ...overview }, text: (0,operate_overview/* describeOverview */.N)(overview, ITEMS_SHOWN), summary };
    },
});
/** A command as a recovery operation. */
function borrow(target, { description = target.description, offers, fixed } = {}) {
    const names = Object.entries(offers ?? Object.fromEntries(Object.keys(target.inputs).map((name) => [name, name])));
    const offered = names.flatMap(([ours, theirs]) => target.inputs[theirs] ? [[ours, target.inputs[theirs]]] : []);
    const inputs = { ...Object.fromEntries(offered), "dry-run": command/* dryRunFirst */.v2 };
    return {
        operation: target.operation,
        description,
        inputs,
        outputs: {},
        prepare(raw, spell) {
            const isDry = (0,command/* parseInputs */.TL)(inputs, raw, spell)["dry-run"];
            const given = Object.fromEntries(names.map(([ours, theirs]) => [theirs, raw[ours]]));
            const run = target.prepare({ ...given, ...fixed, "dry-run": String(isDry) });
            return async (local) => {
                const outcome = await run(local);
                const note = isDry && !outcome.failure ? "\nThis was a dry run. To do it, set `dry-run` to `false`." : "";
                return { ...outcome, text: outcome.text + note, summary: (outcome.summary ?? outcome.text) + note };
            };
        },
    };
}
/** Trying things on GitHub writes, so here it too waits for a real run. */
const doctorFirstDry = {
    ...doctor/* doctor */.A,
    inputs: { ...doctor/* doctor */.A.inputs, "dry-run": command/* dryRunFirst */.v2 },
    prepare(raw, spell) {
        const { live, train, "dry-run": isDry } = (0,command/* parseInputs */.TL)(doctorFirstDry.inputs, raw, spell);
        const run = doctor/* doctor */.A.prepare({ live: String(live === true && !isDry), train: String(train === true && !isDry) });
        return (services) => {
            if ((live || train) && isDry)
                services.log.warn("Nothing is tried on GitHub in a dry run. For `live` or `train`, set `dry-run` to `false`.");
            return run(services);
        };
    },
};
const holder = (0,fields/* required */.mw)(kinds/* text */.Qq, "The lease to end, or its holder's name or run, as `status` shows them.");
const claim = { ...repairs/* repair */.Ip, inputs: { ...repairs/* repair */.Ip.inputs, issue: (0,fields/* required */.mw)(kinds/* identifier */.Cv, "The issue.") } };
const OPERATIONS = {
    doctor: (0,command/* connected */.aW)(doctorFirstDry),
    "break-lock": borrow((0,command/* connected */.aW)({ ...lock_break/* breakLease */.U, inputs: { ...lock_break/* breakLease */.U.inputs, holder } }), {
        offers: { lock: "name", holder: "holder", reason: "reason" },
    }),
    "pause-train": borrow((0,command/* connected */.aW)(pausing/* pause */.v7)),
    "resume-train": borrow((0,command/* connected */.aW)(pausing/* resume */.U)),
    "rebuild-train": borrow((0,command/* connected */.aW)(rebuildTrain)),
    requeue: borrow((0,command/* connected */.aW)(requeue)),
    "repair-gate": borrow((0,command/* connected */.aW)(repairGate)),
    "adopt-claim": borrow(claim, {
        description: "Give a parked claim to the workflow run that is working on its issue.",
        offers: { issue: "issue", run: "run" },
        fixed: { action: "adopt" },
    }),
    "release-claim": borrow(claim, {
        description: "End the claim on an issue that nobody is working on, so that the drain may take it again.",
        offers: { issue: "issue" },
        fixed: { action: "release" },
    }),
    "reset-breaker": borrow(repairs/* repair */.Ip, {
        description: "Close the drain's circuit breaker.",
        offers: {},
        fixed: { action: "reset-breaker" },
    }),
    salvage: borrow(salvage/* salvage */.av, { offers: { issue: "task", rescue: "rescue", force: "force", path: "path" } }),
    "rebuild-document": borrow((0,command/* connected */.aW)(documents/* rebuildDocument */.h)),
};
const recoverAction = {
    name: "recover",
    subcommand: "recover",
    description: "Show what is stuck, and clear it.",
    commands: [
        (0,command/* connected */.aW)(commands_status),
        ...Object.entries(OPERATIONS).map(([operation, command]) => ({ ...command, operation })),
    ],
};


/***/ }),

/***/ 98697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findDamage),
/* harmony export */   h: () => (/* binding */ rebuildDocument)
/* harmony export */ });
/* harmony import */ var _claims_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76856);
/* harmony import */ var _gate_repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88978);
/* harmony import */ var _github_git_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78932);
/* harmony import */ var _github_issues_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65039);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74487);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90651);
/* harmony import */ var _guard_memory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49878);
/* harmony import */ var _lock_leases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6796);
/* harmony import */ var _policy_document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41561);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92573);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(43435);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(95369);
/* harmony import */ var _store_document_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(19388);
/* harmony import */ var _telemetry_amending_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(92518);
/* harmony import */ var _telemetry_log_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(521);
/* harmony import */ var _telemetry_reader_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(46868);
/* harmony import */ var _train_observe_base_branch_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(68449);
/* harmony import */ var _train_model_state_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(26441);
// Sets a damaged document of the store aside, and puts in its place what GitHub can tell. Where GitHub cannot, the new
// one errs on the side of merging nothing.





















const rebuildDocument = (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_9__/* .defineCommand */ .NB)({
    operation: "rebuild-document",
    description: "Set a damaged document of the store aside, and rebuild it from GitHub.",
    inputs: { document: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_12__/* .text */ .Qq, "Its ref. Default: every one that is damaged."), "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_9__/* .dryRun */ .PA },
    outputs: {},
    async run(inputs, services) {
        const all = await findDamage(services);
        const wanted = inputs.document?.replace(/^(refs\/signalbox\/)?/, "refs/signalbox/");
        const chosen = all.filter(({ document }) => document.ref === (wanted ?? document.ref));
        if (wanted && chosen.length === 0) {
            const others = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .codeSeries */ .PF)(all.map(({ document }) => document.ref));
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(wanted)} is not a damaged document.`, others ? `These are: ${others}.` : "None is.");
        }
        const lines = [];
        for (const damage of chosen)
            lines.push(await mend(services, damage, inputs["dry-run"]));
        return {
            result: { documents: chosen.map(({ document }) => document.ref) },
            text: lines.join("\n") || "No document is damaged.",
        };
    },
});
async function mend({ store, github }, { document, rebuild }, isDry) {
    const { ref } = document;
    const changed = new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .SignalboxError */ .kX(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(ref)} has just changed, and was left as it is.`, "Run this again.");
    const found = await store.inspect(ref);
    if (!found || !isDamaged(document, found.text))
        throw changed;
    const aside = (0,_store_document_js__WEBPACK_IMPORTED_MODULE_14__/* .refOf */ .H8)("damaged", `${ref.replace((0,_store_document_js__WEBPACK_IMPORTED_MODULE_14__/* .refOf */ .H8)(""), "").replace(/[^a-z\d]+/g, "-")}-${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .shortSha */ .Fu)(found.sha)}`);
    const { data, note } = await rebuild(found.text);
    if (isDry)
        return `Would keep ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(ref)} as ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(aside)}, and rebuild it. ${note}`;
    if (!(await (0,_github_git_data_js__WEBPACK_IMPORTED_MODULE_2__/* .keepAs */ .W0)(github, aside, found.sha))) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .SignalboxError */ .kX(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(ref)} could not be kept as ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(aside)}, and was left as it is.`, "Run this again.");
    }
    if (!(await store.replace(document, found, data)))
        throw changed;
    return `Kept ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(ref)} as ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(aside)}, and rebuilt it. ${note}`;
}
/** One of a newer format is not damaged, and is never touched. */
async function findDamage(services) {
    const { store } = services;
    const found = [];
    const note = (document, error, rebuild) => {
        if (error instanceof _store_document_js__WEBPACK_IMPORTED_MODULE_14__/* .DamagedError */ .Me)
            found.push({ document, error, rebuild });
    };
    const errorOf = (document) => store.read(document).catch(ifDamaged);
    note(_policy_document_js__WEBPACK_IMPORTED_MODULE_8__/* .QUEUE */ .a0, await errorOf(_policy_document_js__WEBPACK_IMPORTED_MODULE_8__/* .QUEUE */ .a0), () => rebuiltQueue(services));
    note(_guard_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .MEMORY */ .Qy, await errorOf(_guard_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .MEMORY */ .Qy), () => rebuiltMemory(services));
    note(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r, await errorOf(_claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r), () => rebuiltBoard(services));
    note(_gate_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .DISPATCHES */ .b4, await errorOf(_gate_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .DISPATCHES */ .b4), () => ({ data: [], note: "A gate may be repaired a second time." }));
    for (const [base, state] of await store.readAll("train", _train_model_state_js__WEBPACK_IMPORTED_MODULE_19__/* .trainDocument */ .Y)) {
        note((0,_train_model_state_js__WEBPACK_IMPORTED_MODULE_19__/* .trainDocument */ .Y)(base), state, () => rebuiltTrain(services, base));
    }
    for (const [name, state] of await store.readAll("locks", _lock_leases_js__WEBPACK_IMPORTED_MODULE_7__/* .lockDocument */ .xj)) {
        // An older release only counts on from the fence that it finds.
        const data = { ...(0,_lock_leases_js__WEBPACK_IMPORTED_MODULE_7__/* .lockDocument */ .xj)(name).empty, fence: Math.floor(services.clock.now()) };
        note((0,_lock_leases_js__WEBPACK_IMPORTED_MODULE_7__/* .lockDocument */ .xj)(name), state, () => ({ data, note: "The lock is then free, so first stop whoever held it." }));
    }
    for (const [name, state] of await store.readAll("telemetry", _telemetry_log_js__WEBPACK_IMPORTED_MODULE_16__/* .shardDocument */ .C9)) {
        note((0,_telemetry_log_js__WEBPACK_IMPORTED_MODULE_16__/* .shardDocument */ .C9)(name), state, (remains) => {
            const { rows } = (0,_telemetry_reader_js__WEBPACK_IMPORTED_MODULE_17__/* .readText */ .yR)(name, remains);
            return { data: (0,_telemetry_amending_js__WEBPACK_IMPORTED_MODULE_15__/* .withRows */ .Q)("", rows).text, note: `It keeps the ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .count */ .U9)(rows.length, "row")} that can be read.` };
        });
    }
    return found;
}
async function rebuiltQueue(services) {
    const trains = await services.store.readAll("train", _train_model_state_js__WEBPACK_IMPORTED_MODULE_19__/* .trainDocument */ .Y);
    const bases = [...new Set([(await (0,_train_observe_base_branch_js__WEBPACK_IMPORTED_MODULE_18__/* .readBaseBranch */ .A)(services)).base, ...trains.keys()])];
    const reason = "The queue was rebuilt, and may have held a pause.";
    return {
        data: { grants: [], pauses: bases.map((base) => ({ base, by: "Signalbox", reason })) },
        note: `It may have held a pause, so the train for ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .codeSeries */ .PF)(bases)} waits for ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_13__/* .recovery */ .at)("resume-train")}. It then grants again from people's labels; what the guard had queued needs ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_13__/* .recovery */ .at)("requeue")}.`,
    };
}
/** A head that lost its label may have been ejected or withdrawn, and the guard must not overrule that. */
async function rebuiltMemory(services) {
    const { labels } = await services.config();
    const queued = (await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .listOpenPulls */ .jg)(services.github)).filter((pull) => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .lastLabelling */ .xk)(pull, labels.queue)?.by.isBot);
    const deeds = queued.map(({ number: pr, head, base }) => ({
        pr,
        head,
        base,
        how: "enqueue",
        done: true,
        optedIn: true,
    }));
    return {
        data: { deeds, flags: [] },
        note: "The guard does not queue again any head of a pull request that it has queued before.",
    };
}
async function rebuiltBoard(services) {
    const { labels } = await services.config();
    const taken = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .pullSeries */ .PY)((await (0,_github_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .listIssues */ .ts)(services.github, [labels["in-progress"]])).map(({ number }) => number));
    const breaker = { ..._claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r.empty.breaker, open: "The claims were rebuilt, and workers may still be running." };
    const advice = ` No worker is started for ${taken} until ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_13__/* .recovery */ .at)("release-claim")} frees it. One that is still running has its work rescued.`;
    return {
        data: { ..._claims_document_js__WEBPACK_IMPORTED_MODULE_0__/* .BOARD */ .r.empty, breaker },
        note: `Claims, attempts and the day's launches start from nothing, so the drain waits for ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_13__/* .recovery */ .at)("reset-breaker")}.${taken && advice}`,
    };
}
/** The damage may have hidden a landing that stopped part of the way. */
async function rebuiltTrain({ github, clock }, base) {
    const tip = (await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .readTips */ .Pm)(github, [base])).get(base);
    return {
        // No train that is still running has this revision, so each stops at its next write.
        data: { ...(0,_train_model_state_js__WEBPACK_IMPORTED_MODULE_19__/* .trainDocument */ .Y)(base).empty, revision: Math.floor(clock.now()), tip, untestedSince: tip },
        note: `The train tests ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(base)} as it is before anything lands, and then runs \`after-merge\`.`,
    };
}
function isDamaged(document, contents) {
    try {
        (0,_store_document_js__WEBPACK_IMPORTED_MODULE_14__/* .decode */ .D4)(document, contents);
        return false;
    }
    catch (error) {
        return error instanceof _store_document_js__WEBPACK_IMPORTED_MODULE_14__/* .DamagedError */ .Me;
    }
}
/** A document of a newer format is nothing to fix, but one that cannot be fetched must not pass for sound. */
function ifDamaged(error) {
    if (error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UnreachableError */ .Jk)
        throw error;
    (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .assertForeseen */ .Ec)(error);
    return error;
}


/***/ }),

/***/ 45391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aT: () => (/* binding */ checkBasesExist),
/* harmony export */   bL: () => (/* binding */ withBases),
/* harmony export */   t$: () => (/* binding */ isOwnBranch)
/* harmony export */ });
/* harmony import */ var _github_commit_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89408);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90651);
/* harmony import */ var _github_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87068);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
/* harmony import */ var _bases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99992);
/* harmony import */ var _commit_rule_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76606);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16310);







const isOwnBranch = (branch) => branch.startsWith("signalbox/");
/** `planned` is a `base` that no workflow has yet. */
async function withBases(github, setup, planned = []) {
    const trains = (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .trainsOf */ .jw)(setup);
    const lists = [[setup.defaultBranch], planned, ...trains.map(({ patterns }) => patterns)];
    const patterns = [...new Set(lists.flat())].filter((each) => !(0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isExclusion */ .VB)(each));
    const named = patterns.filter((each) => !(0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isWild */ .pq)(each));
    const existing = new Set((await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readTips */ .Pm)(github, named)).keys());
    for (const folder of new Set(patterns.filter(_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isWild */ .pq).map(_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)))
        for (const { name } of await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .listBranches */ .jr)(github, folder))
            if (!isOwnBranch(name))
                existing.add(name);
    const branches = [...existing];
    const mindsCommits = trains.some(({ settings }) => _commit_rule_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .LANDS_UNSIGNED */ .fh.includes(settings["merge-method"]));
    const rules = new Map();
    for (const base of new Set(lists.flatMap((list) => (0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .basesOf */ .cF)(list, { ...setup, branches }).slice(0, _bases_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_BASES */ .xF)))) {
        if (!existing.has(base))
            continue;
        const onCommits = mindsCommits ? await (0,_github_commit_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommitRules */ .FF)(github, base) : [];
        rules.set(base, { ...(await (0,_github_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .readBranchRules */ .CE)(github, base)), onCommits });
    }
    return { ...setup, branches, rules };
}
function checkBasesExist(setup) {
    const { branches } = setup;
    if (!branches)
        return [];
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .trainsOf */ .jw)(setup).flatMap(({ patterns, workflow }) => {
        const [wanted, exclusions] = [patterns.filter((each) => !(0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isExclusion */ .VB)(each)), patterns.filter(_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isExclusion */ .VB)];
        const idle = wanted.filter((pattern) => !branches.some((branch) => (0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isAmong */ .FB)([pattern, ...exclusions], branch)));
        const rest = (0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .basesOf */ .cF)(patterns, setup).slice(_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_BASES */ .xF);
        const where = `\`base\` in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(workflow.file)}`;
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .found */ .F9)(wanted.length === 0 && (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .fault */ .DG)(`${where} only excludes branches.`, "Add those to land on."), ...idle.map((pattern) => (0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isWild */ .pq)(pattern) || branches.includes(pattern)
            ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .warning */ .$e)(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(pattern)}, of ${where}, selects no branch.`, "Correct it, unless such a branch is yet to be made. `*` does not reach past a slash, and `**` does.")
            : (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .fault */ .DG)(`There is no branch ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(pattern)}.`, "Set `base` to the branch to land on.")), rest.length > 0 && {
            level: "unchecked",
            why: `${(0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBranches */ .M9)(rest)}, since ${where} selects more than ${_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_BASES */ .xF} branches.`,
            fix: "Exclude those that take no more pull requests, with `!` before a name or a glob.",
        });
    });
}


/***/ }),

/***/ 99992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   M9: () => (/* binding */ describeBranches),
/* harmony export */   VB: () => (/* binding */ isExclusion),
/* harmony export */   cF: () => (/* binding */ basesOf),
/* harmony export */   pq: () => (/* binding */ isWild),
/* harmony export */   xF: () => (/* binding */ MOST_BASES),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   z4: () => (/* binding */ alikeBases)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _github_candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99793);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90079);
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3421);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
/* harmony import */ var _workflows_filters_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74277);
// The branches that a train's `base` stands for, and which of them need no examination of their own.






/** For one train. The rules of each take two requests. */
const MOST_BASES = 40;
const MOST_NAMED = 4;
const isExclusion = (pattern) => pattern.startsWith("!");
const isWild = (pattern) => picomatch__WEBPACK_IMPORTED_MODULE_2___default().scan(pattern).isGlob;
/** The deepest one that holds all that a glob can match. */
function folderOf(glob) {
    const { base } = picomatch__WEBPACK_IMPORTED_MODULE_2___default().scan(glob);
    return base && `${base}/`;
}
function isAmong(patterns, branch) {
    return (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .selectorOf */ .Bk)(patterns)([branch]);
}
function describeBranches(branches) {
    if (branches.length <= MOST_NAMED)
        return (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeSeries */ .PF)(branches);
    const named = branches.slice(0, MOST_NAMED - 1);
    return `${named.map(_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY).join(", ")} and ${branches.length - named.length} more`;
}
/** The default branch, those that are named, and then what the globs match, the highest version first. */
function basesOf(patterns, { defaultBranch, branches = [] }) {
    const named = patterns.filter((each) => !isExclusion(each) && !isWild(each));
    const matched = branches.toSorted((a, b) => b.localeCompare(a, "en", { numeric: true }));
    const selects = (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .selectorOf */ .Bk)(patterns);
    return [...new Set([defaultBranch, ...named, ...matched])].filter((branch) => selects([branch]));
}
/** Branches are alike if they have the same rules, and no filter or condition of a workflow tells them apart. */
function alikeBases(patterns, surroundings) {
    const { catalogue, defaultBranch, rules } = surroundings;
    const bases = basesOf(patterns, surroundings).slice(0, MOST_BASES);
    // A glob that matches nothing yet stands for what it will match.
    if (bases.length <= 1)
        return [[bases[0] ?? patterns.find((each) => !isExclusion(each)) ?? defaultBranch]];
    const triggers = catalogue.workflows.flatMap(({ on }) => Object.values(on));
    const quoted = [...new Set([...catalogue.sources.values()].flatMap((source) => source.match(/'[^'\s]+'/g) ?? []))];
    const likenessOf = (base) => JSON.stringify([
        base === defaultBranch,
        rules.get(base),
        triggers.map((trigger) => [base, (0,_github_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .candidateBranch */ .K7)(base, 1)].map((branch) => (0,_workflows_filters_js__WEBPACK_IMPORTED_MODULE_4__/* .coversBranch */ .zN)(trigger, branch))),
        quoted.filter((text) => `refs/heads/${base}`.includes(text.slice(1, -1))),
    ]);
    return [...(0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(bases, (base) => [likenessOf(base)]).values()];
}


/***/ }),

/***/ 1332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Us: () => (/* binding */ checkCallingBack),
/* harmony export */   fZ: () => (/* binding */ WAKER),
/* harmony export */   xw: () => (/* binding */ wakingJob)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3421);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27637);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16310);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4604);
// Whether a candidate's CI wakes the train when it ends, however it ends.






const WAKER = "wake-train";
const USUAL_TRAIN = "merge-train.yml";
const CONDITION = `always() && ${_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_1__/* .ON_A_CANDIDATE */ .eT}`;
const GOES_ON = /always\(\)|!\s*cancelled\(\)/;
function checkCallingBack(setup, file, train, candidate) {
    const ci = setup.catalogue.get(file);
    if (!ci?.isValid)
        return [];
    const name = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(ci.file);
    const isNeeded = train.settings.watch === 0;
    const waker = (0,_uses_js__WEBPACK_IMPORTED_MODULE_4__/* .usesIn */ .cS)([ci]).find(({ part }) => part === WAKER);
    if (!waker) {
        // Indented by four more spaces, which makes it a block of code in a summary.
        const block = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ [WAKER]: wakingJob(ci.jobs, train) }, { lineWidth: 0 }).replace(/^(?=.)/gm, "      ");
        const fix = `Add this to the \`jobs\` of ${name}:\n\n${block}`;
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .found */ .F9)(isNeeded && (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .fault */ .DG)(`The train does not watch, and ${name} does not call it back.`, fix));
    }
    const { job, inputs } = waker;
    const awaited = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .reachableFrom */ .i)(job.needs, (id) => ci.jobs.find((each) => each.id === id)?.needs);
    const unawaited = ci.jobs.filter((each) => each !== job && !awaited.has(each.id));
    const { workflow: woken = USUAL_TRAIN } = inputs;
    const isTrain = woken.includes("${{") || (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .trainsOf */ .jw)(setup).some(({ workflow }) => workflow.file === (woken || USUAL_TRAIN));
    const finding = isNeeded ? _findings_js__WEBPACK_IMPORTED_MODULE_2__/* .fault */ .DG : _findings_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e;
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .found */ .F9)((!candidate.running.some((each) => each.job === job) || (job.needs.length > 0 && !GOES_ON.test(job.if ?? ""))) &&
        finding(`In ${name}, ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(job.id)} is skipped on a candidate, or on one that fails.`, `Set its \`if:\` to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(CONDITION)}.`), !isTrain &&
        finding(`In ${name}, ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(job.id)} wakes ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(woken)}, which runs no train.`, `Give \`wake-train\` the input \`workflow\`, with the value ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(train.workflow.file)}.`), unawaited.length > 0 &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)(`In ${name}, the train is called back before ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeSeries */ .PF)(unawaited.map(({ id }) => id))} may have ended.`, `Add that to the \`needs\` of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(job.id)}.`));
}
function wakingJob(tests, { suite, workflow: { file } }) {
    return {
        needs: tests.map(({ id }) => id),
        if: CONDITION,
        "runs-on": "ubuntu-latest",
        permissions: { actions: "write", contents: "read" },
        steps: [
            { uses: suite.replace("@", `/actions/${WAKER}@`), ...(file !== USUAL_TRAIN && { with: { workflow: file } }) },
        ],
    };
}


/***/ }),

/***/ 54932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ checkCi),
/* harmony export */   Z: () => (/* binding */ checkDispatchable)
/* harmony export */ });
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3421);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(95369);
/* harmony import */ var _ci_triggers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73849);
/* harmony import */ var _workflows_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92609);
/* harmony import */ var _workflows_filters_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(74277);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(53950);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27637);
/* harmony import */ var _bases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99992);
/* harmony import */ var _calling_back_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1332);
/* harmony import */ var _edits_draft_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64831);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16310);
/* harmony import */ var _ci_profile_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25944);
/* harmony import */ var _pull_only_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96202);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32765);
// Whether the repository's own workflows will test a candidate as they test a pull request, and do no more.














/** It must declare the `needed` inputs, and may require no others but those that are `offered`. */
function checkDispatchable({ catalogue }, file, needed, offered) {
    const workflow = catalogue.get(file);
    const name = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(file);
    if (!workflow)
        return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG)(`There is no workflow ${name}.`, "Check the file's name, and that it is on the default branch.")];
    const inputs = workflow.on.workflow_dispatch?.inputs;
    const addTrigger = `Add \`workflow_dispatch:\` under \`on:\` (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .describePlace */ .df)(workflow)}).`;
    if (!inputs)
        return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG)(`${name} cannot be dispatched.`, workflow.isValid ? addTrigger : "Fix its YAML.")];
    const undeclared = needed.filter((input) => !inputs[input]);
    const lack = (0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_9__/* .whyInputsLack */ .J8)(workflow, [...needed, ...offered]);
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .found */ .F9)(...undeclared.map((input) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG)(`${name} does not take ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(input)}.`, "Declare it under `workflow_dispatch`.")), lack && (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG)(lack.why, lack.fix));
}
function checkCi(setup, profile) {
    const { ci, train, unnamed } = profile;
    const { "ci-workflow": files, "refresh-workflow": refresh } = train.settings;
    const rehearsal = (0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_9__/* .rehearse */ .Km)(profile);
    const toEdit = (file, { workflow }, why, fix) => {
        const atSource = (0,_edits_draft_js__WEBPACK_IMPORTED_MODULE_5__/* .isGenerated */ .U)(ci.catalogue, file) ? ` ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(file)} is generated, so change its source.` : "";
        const next = unnamed.includes(workflow.file) ? " Then run `signalbox init` again." : "";
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG)(why, fix + atSource + next);
    };
    // One condition can be in the way of many jobs, and one workflow can be called by many.
    const causes = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .groupBy */ .$)(rehearsal.gaps, ({ holder, planned }) => [
        holder ?? (rehearsal.forecast.plansOf(planned).length > 0 ? planned.job : planned.workflow),
    ]);
    const edits = [
        ...rehearsal.hazards.map(({ file, planned, why, fix, isExposure }) => {
            const isSupposed = isExposure && unnamed.includes(planned.workflow.file);
            const supposing = isSupposed ? `This would hold with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(planned.workflow.file)} in \`ci-workflow\`. ` : "";
            return toEdit(file, planned, supposing + why, fix);
        }),
        ...[...causes.values()]
            .flatMap((same) => same.slice(0, 1))
            .map((gap) => toEdit((gap.holder ?? gap.planned.workflow).file, gap.planned, gap.why, fixOf(gap, rehearsal))),
    ];
    const unusable = (0,_ci_triggers_js__WEBPACK_IMPORTED_MODULE_0__/* .triggerFor */ .AC)(ci.settings).faultIn?.(ci);
    const leftOut = ci.catalogue.workflows.filter(({ file }) => unnamed.includes(file));
    const isAllReady = edits.length === 0 && leftOut.every(({ on }) => on.workflow_dispatch);
    return [
        ...files.flatMap((file) => checkDispatchable(setup, file, [], _rehearsal_js__WEBPACK_IMPORTED_MODULE_9__/* .CI_INPUTS */ .bE)),
        ...(refresh ? checkDispatchable(setup, refresh, [], ["pr", "branch", "head", "base", "base-sha"]) : []),
        ...edits,
        ...checkPullsAreTested(setup, profile),
        ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .found */ .F9)(unusable && { ...unusable, level: isAllReady ? "fault" : "warning" }),
        ...(unusable && isAllReady ? [] : leftOut.flatMap((workflow) => checkLeftOut(workflow, profile, rehearsal))),
        ...checkConcurrency(profile, rehearsal),
        ...files.flatMap((file) => (0,_calling_back_js__WEBPACK_IMPORTED_MODULE_4__/* .checkCallingBack */ .Us)(setup, file, train, rehearsal.forecast)),
    ];
}
function checkPullsAreTested(setup, { train, way, deciding, outside }) {
    if (deciding.length > 0)
        return [];
    const why = `No workflow tests a pull request into ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(train.base)}`;
    const filtered = (0,_ci_profile_js__WEBPACK_IMPORTED_MODULE_7__/* .profileOf */ .d)(setup, { ...train, base: setup.defaultBranch })
        .deciding.map(({ workflow }) => workflow)
        .filter(({ on }) => on.pull_request && !(0,_workflows_filters_js__WEBPACK_IMPORTED_MODULE_13__/* .coversBranch */ .zN)(on.pull_request, train.base));
    const files = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .codeSeries */ .PF)([...new Set(filtered.map(({ file }) => file))]);
    const pattern = train.patterns.find((each) => (0,_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .isAmong */ .FB)([each], train.base)) ?? train.base;
    if (files)
        return [
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .warning */ .$e)(`${why}, since the branch filter of ${files} leaves it out.`, `Let the filter under \`pull_request\` take ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(pattern)}.`),
        ];
    const isUntested = way === "pull-request" && outside.length === 0;
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .found */ .F9)(isUntested && (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .warning */ .$e)(`${why}.`, "If an outside CI does, require its checks."));
}
function fixOf({ holder, planned, fix = "" }, { forecast }) {
    const [skipped] = forecast.plansOf(planned);
    if (!holder?.if || !skipped)
        return fix;
    const orList = `If it is about the pull request itself, add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)((0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .checkNameOf */ .z5)(planned))} to \`pull-request-checks\` instead.`;
    return `Add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(`|| ${(0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_2__/* .onACandidate */ .E9)(skipped.event)}`)} to the end of that condition.${"steps" in holder ? ` ${orList}` : ""}`;
}
/** Where other faults keep it out, naming it is no edit of its own: `init` does that once they are fixed. */
function checkLeftOut(workflow, { ci }, { hazards }) {
    const { file, on } = workflow;
    const lack = (0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_9__/* .whyInputsLack */ .J8)(workflow, _rehearsal_js__WEBPACK_IMPORTED_MODULE_9__/* .CI_INPUTS */ .bE);
    const isKeptOut = lack !== undefined || hazards.some(({ planned }) => planned.workflow.file === file);
    const isTriggerByHand = !on.workflow_dispatch && (0,_edits_draft_js__WEBPACK_IMPORTED_MODULE_5__/* .isGenerated */ .U)(ci.catalogue, file);
    const why = `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(file)} tests pull requests and is not in \`ci-workflow\`, so the train holds those that run it.`;
    const trigger = on.workflow_dispatch ? "" : `\`workflow_dispatch:\` under \`on:\` (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .describePlace */ .df)(workflow)}), and `;
    const atSource = isTriggerByHand ? " It is generated, so change its source." : "";
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .found */ .F9)(lack && (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG)(lack.why, `${lack.fix} Then run \`signalbox init\` again.`), isKeptOut && !isTriggerByHand
        ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .warning */ .$e)(why, "Fix its faults, or use `signalbox init --app`, with which CI runs as it is.")
        : (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG)(why, `Add ${trigger}${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(file)} to \`ci-workflow\`.${atSource}`));
}
/** A group is shared if it comes to the same for two candidates. */
function checkConcurrency(profile, { forecast }) {
    const { catalogue } = profile.ci;
    const other = (0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_9__/* .rehearse */ .Km)(profile, 2).forecast;
    return profile.roles.testing(forecast.running).flatMap((planned) => {
        const { workflow, callers, job, event, scope } = planned;
        const twin = other.plansOf(planned).find((each) => each.event.name === event.name)?.scope ?? scope;
        // The forecast gives every pull request the same number.
        const numbered = event.name === "pull_request" && { ref: "refs/pull/2/merge", ref_name: "2/merge" };
        const otherScope = { ...twin, github: { ...twin.github, ...numbered } };
        const holders = [workflow, ...callers.flatMap((each) => [each, catalogue.calledBy(each) ?? []].flat()), job];
        return holders.flatMap((holder) => {
            const group = holder.concurrency && (0,_workflows_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(holder.concurrency, scope);
            if (!group || typeof group !== "string" || group !== (0,_workflows_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(holder.concurrency ?? "", otherScope))
                return [];
            const from = "jobs" in holder ? { ...holder, line: 1 } : holder;
            const place = (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .describePlace */ .df)((0,_pull_only_js__WEBPACK_IMPORTED_MODULE_8__/* .findText */ .V)(catalogue.sources.get(holder.file), "concurrency:", from));
            const why = `All candidates share the concurrency group ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(group)} (${place}), and would cancel each other.`;
            return [(holder === workflow ? _findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fault */ .DG : _findings_js__WEBPACK_IMPORTED_MODULE_6__/* .warning */ .$e)(why, "Put `${{ github.ref }}` in it.")];
        });
    });
}


/***/ }),

/***/ 25944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ profileOf)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _github_candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99793);
/* harmony import */ var _github_viewer_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9865);
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3421);
/* harmony import */ var _ci_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94877);
/* harmony import */ var _workflows_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53709);
/* harmony import */ var _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22745);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(53950);
/* harmony import */ var _workflows_purpose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69472);
/* harmony import */ var _workflows_signalbox_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(62583);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16310);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4604);
// What a train will ask of a candidate, by the same analysis that the train itself uses.












/** An App's name is not known from the files. */
const SOME_APP = "signalbox[bot]";
function profileOf(setup, train) {
    const { catalogue, config, repository, defaultBranch } = setup;
    const { base, settings, hasOwnToken } = train;
    const place = { repository, defaultBranch, base };
    const mayMerge = ["contents", "pull-requests"].every((scope) => (0,_uses_js__WEBPACK_IMPORTED_MODULE_7__/* .isGranted */ .kR)(train, scope, "write"));
    const identity = { login: hasOwnToken ? SOME_APP : _github_viewer_js__WEBPACK_IMPORTED_MODULE_8__/* .ACTIONS_BOT */ .a, hasWorkflowToken: hasOwnToken && mayMerge };
    const ci = { ...place, catalogue, settings, identity };
    const roles = new _ci_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .Roles */ .Y(ci);
    const labels = [config.labels.queue];
    const forecast = new _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_4__/* .Forecast */ .A(catalogue, (0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_3__/* .ordinaryEvents */ .wQ)({ ...place, labels, actor: "author" }));
    const ordinary = [...(0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(forecast.running, ({ key }) => [key]).values()]
        .flatMap((plans) => plans.find(({ event }) => event.name === "pull_request") ?? plans.slice(0, 1))
        .filter(({ job }) => !(0,_workflows_signalbox_js__WEBPACK_IMPORTED_MODULE_10__/* .isSignalboxJob */ .x)(job));
    const names = [...(0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .requiredOn */ .HN)(setup, base), ...config.gate.checks];
    const written = catalogue.workflows.flatMap(({ jobs }) => jobs.map(({ id, name = id }) => name));
    // A job whose whole name is an expression fits any check, and so shows nothing of who reports it.
    const named = forecast.jobs.filter((job) => !(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .jobBehind */ .YD)("", [job]));
    const outside = names.filter((name) => !name.startsWith("signalbox/") && !written.includes(name) && jobsBehind(name, named).length === 0);
    const behind = (checks) => {
        const jobs = checks.flatMap((name) => jobsBehind(name, forecast.jobs));
        const keys = new Set(jobs.flatMap((job) => [job, ...job.needs]).map(({ key }) => key));
        return ordinary.filter(({ key }) => keys.has(key));
    };
    const asked = behind(names);
    const isChosen = roles.testing(asked).length > 0 || outside.some((name) => !roles.whyCheckIsAboutPull({ name }));
    const deciding = roles.testing(isChosen && !asked.some(_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .standsForOthers */ .Ge) ? behind([...names, ...settings.checks]) : ordinary);
    const isDispatched = settings["ci-workflow"].length > 0 || !hasOwnToken;
    const push = (0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_3__/* .pushEvent */ .Fj)({ ...place, branch: (0,_github_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .candidateBranch */ .K7)(base, 1) });
    const isUnnamed = (workflow) => isDispatched &&
        !settings["ci-workflow"].includes(workflow.file) &&
        !(hasOwnToken && (0,_workflows_forecast_js__WEBPACK_IMPORTED_MODULE_4__/* .starts */ .e)(push, workflow) !== "no");
    return {
        ...{ train, ci, roles, labels, ordinary, deciding, outside },
        way: isDispatched ? "dispatch" : settings.checks.length > 0 ? "push" : "pull-request",
        awaited: workflowsOf([...roles.testing(ordinary), ...asked]),
        unnamed: workflowsOf(deciding)
            .filter(isUnnamed)
            .map(({ file }) => file),
    };
}
function workflowsOf(jobs) {
    return [...new Set(jobs.map(({ workflow }) => workflow))].sort((a, b) => a.file.localeCompare(b.file));
}
/** Several workflows can report one name, and a glob can stand for many. */
function jobsBehind(check, jobs) {
    const best = (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .jobBehind */ .YD)(check, jobs);
    return jobs.filter((job) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)((0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .checkNameOf */ .z5)(job), check) || (best && (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .checkNameOf */ .z5)(job) === (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_11__/* .checkNameOf */ .z5)(best)));
}


/***/ }),

/***/ 76606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pt: () => (/* binding */ EXCLUSION),
  fh: () => (/* binding */ LANDS_UNSIGNED),
  j_: () => (/* binding */ checkCandidateRules),
  tC: () => (/* binding */ checkLandingRules),
  uC: () => (/* binding */ objectionsTo)
});

// EXTERNAL MODULE: ./src/git/process.ts
var process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/github/commit-rules.ts
var commit_rules = __webpack_require__(89408);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/operate/setup/findings.ts
var setup_findings = __webpack_require__(16310);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
;// CONCATENATED MODULE: ./src/operate/setup/patterns.ts
// Whether a text meets a ruleset's pattern. GitHub's regular expressions are RE2's [3.10], and JavaScript's are not.


/** RE2 never backtracks, so a pattern that is quick on GitHub can take years here. */
const TIME_LIMIT = 0.5 * clock/* SECOND */.Z2;
const LEADING_FLAGS = /^\(\?([ims]+)\)/;
const ESCAPE_OR_GROUP = /\\[^]|\(\?P</g;
const SPELLINGS = { "\\A": "(?<![^])", "\\z": "(?![^])", "(?P<": "(?<" };
/** JavaScript would take these without complaint, and mean something else by them. */
const FOREIGN = /\\[pPQCa]|\\x\{|\[:\^?[a-z]+:\]|\[\^?\]/;
/** Nothing, if that cannot be told. */
function meets({ parameters }, text) {
    if (!parameters)
        return undefined;
    const isMatch = matches(parameters.operator, parameters.pattern, text);
    return isMatch === undefined ? undefined : isMatch !== (parameters.negate ?? false);
}
function matches(operator, pattern, text) {
    switch (operator) {
        case "starts_with":
            return text.startsWith(pattern);
        case "ends_with":
            return text.endsWith(pattern);
        case "contains":
            return text.includes(pattern);
        case "regex":
            return FOREIGN.test(pattern) ? undefined : matchesExpression(pattern, text);
        default:
            return undefined;
    }
}
function matchesExpression(pattern, text) {
    const source = pattern.replace(LEADING_FLAGS, "").replace(ESCAPE_OR_GROUP, (part) => SPELLINGS[part] ?? part);
    try {
        const expression = new RegExp(source, LEADING_FLAGS.exec(pattern)?.[1]);
        return (0,external_node_vm_.runInNewContext)("expression.test(text)", { expression, text }, { timeout: TIME_LIMIT }) === true;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/operate/setup/commit-rule-checks.ts
// Holds the rules on signatures and metadata against what the train would push.






/** In a ruleset, `signalbox/**` reaches only one level down [3.11]. */
const EXCLUSION = "`signalbox/**/*`";
const TRY_IT = `\`signalbox doctor --train\` pushes a real candidate. If it is refused, exclude ${EXCLUSION}.`;
const FIELDS = {
    branch_name_pattern: "a branch's name",
    commit_message_pattern: "a commit's message",
    commit_author_email_pattern: "an author's e-mail address",
    committer_email_pattern: "a committer's e-mail address",
};
const OPERATORS = {
    starts_with: "start with",
    ends_with: "end with",
    contains: "contain",
    regex: "match",
};
async function checkCandidateRules(github, { base, settings }) {
    const push = { branch: (0,candidates/* candidateBranch */.K7)(base, 1), subject: subjectFor(settings) };
    const findings = [];
    for (const { rule, isSure, demand } of objectionsTo(push, await (0,commit_rules/* readCommitRules */.FF)(github, push.branch))) {
        const why = `${await describeRuleset(github, rule)} requires ${demand}.`;
        const fix = `Under its target branches, exclude the pattern ${EXCLUSION}.`;
        findings.push(isSure
            ? (0,setup_findings/* fault */.DG)(`${why} GitHub would refuse every candidate, so nothing would land.`, fix)
            : { level: "unchecked", why: `${why} Whether that passes could not be worked out.`, fix: TRY_IT });
    }
    return findings;
}
/** GitHub signs the merges and squashes that it makes. These put unsigned commits on the base. */
const LANDS_UNSIGNED = ["rebase", "fast-forward"];
async function checkLandingRules(github, { base, settings, hasOwnToken }) {
    const method = settings["merge-method"];
    if (!LANDS_UNSIGNED.includes(method))
        return [];
    const rules = await (0,commit_rules/* readCommitRules */.FF)(github, base);
    if (await (0,commit_rules/* showsClassicSignatureRule */.BK)(github, base))
        rules.push({ type: "required_signatures" });
    const otherMethod = "Set `merge-method` to `squash` or `merge`";
    if (method === "rebase") {
        const why = `${(0,runtime_text/* code */.aY)(base)} requires signed commits, and GitHub cannot sign a rebase.`;
        return rules.some(({ type }) => type === "required_signatures") ? [(0,setup_findings/* fault */.DG)(why, `${otherMethod}.`)] : [];
    }
    const onCommits = rules.filter(({ type }) => type !== "branch_name_pattern");
    return objectionsTo({ branch: base, subject: subjectFor(settings) }, onCommits).map(({ isSure, demand }) => 
    // Nothing here can tell what a token other than its own may bypass.
    (isSure && !hasOwnToken ? setup_findings/* fault */.DG : setup_findings/* warning */.$e)(`${(0,runtime_text/* code */.aY)(base)} requires ${demand}. A fast-forward puts the candidate's own commit there, so it may be refused.`, `${otherMethod}, or give the train an App that may bypass that rule.`));
}
function objectionsTo({ branch, subject }, rules) {
    const values = {
        branch_name_pattern: branch,
        commit_message_pattern: (0,candidates/* candidateMessage */.LD)(1, subject),
        commit_author_email_pattern: process/* IDENTITY */.zK.GIT_AUTHOR_EMAIL,
        committer_email_pattern: process/* IDENTITY */.zK.GIT_COMMITTER_EMAIL,
    };
    return rules.flatMap((rule) => {
        if (rule.type === "required_signatures")
            return [{ rule, isSure: true, demand: "signed commits, and a candidate is not signed" }];
        const isMet = meets(rule, values[rule.type]);
        if (isMet)
            return [];
        const { operator = "", pattern = "", negate } = rule.parameters ?? {};
        const test = `${negate ? "not " : ""}to ${OPERATORS[operator] ?? "suit"} ${(0,runtime_text/* code */.aY)(pattern)}`;
        const ours = rule.type === "commit_message_pattern" ? `begins ${(0,runtime_text/* code */.aY)(subject)}` : `is ${(0,runtime_text/* code */.aY)(values[rule.type])}`;
        return [{ rule, isSure: isMet === false, demand: `${FIELDS[rule.type]} ${test}, and a candidate's ${ours}` }];
    });
}
function subjectFor(settings) {
    return settings["merge-method"] === "fast-forward" ? "Merge pull request #1" : (0,candidates/* candidateTitle */.Ky)(1);
}
async function describeRuleset(github, rule) {
    const { ruleset_id: id, ruleset_source: source = github.repository } = rule;
    const name = id === undefined ? undefined : await (0,commit_rules/* readRulesetName */.Y6)(github, id);
    return `${name ? `The ruleset ${(0,runtime_text/* code */.aY)(name)}` : "A ruleset"} of ${(0,runtime_text/* code */.aY)(source)}`;
}


/***/ }),

/***/ 29353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ questionAbout),
/* harmony export */   n: () => (/* binding */ checkDeploys)
/* harmony export */ });
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3421);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95369);
/* harmony import */ var _ci_deploys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70200);
/* harmony import */ var _ci_setup_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(20533);
/* harmony import */ var _workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74022);
/* harmony import */ var _workflows_events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53709);
/* harmony import */ var _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22745);
/* harmony import */ var _workflows_jobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93212);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(53950);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27637);
/* harmony import */ var _workflows_purpose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69472);
/* harmony import */ var _bases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99992);
/* harmony import */ var _ci_checks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54932);
/* harmony import */ var _edits_draft_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64831);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16310);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32765);
// Whether what a push to the base is meant to start will follow the train's merges.
















const INPUTS = ["before", "after"];
function checkDeploys(setup, { ci, train }) {
    const named = ci.settings["after-merge"];
    const plan = (0,_ci_deploys_js__WEBPACK_IMPORTED_MODULE_0__/* .planDeploys */ .e)(ci);
    const skips = skipsAmong(ci, plan.deploys.filter(({ planned }) => named?.includes(planned.workflow.file)));
    const isLeftToUs = named !== undefined && !train.hasOwnToken;
    const leftOut = isLeftToUs ? (0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(plan.deploys).filter((file) => !named.includes(file)) : [];
    const isKnown = !train.inputs["after-merge"]?.includes("${{");
    const open = questionAbout(ci);
    const answer = open && {
        fix: `Run ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(`signalbox init --after-merge ${open.suggestion.replaceAll(" ", "")}`)}, or name there the workflows that the train should dispatch after each batch.`,
    };
    return [
        ...(named ?? []).flatMap((file) => (0,_ci_checks_js__WEBPACK_IMPORTED_MODULE_8__/* .checkDispatchable */ .Z)(setup, file, [], INPUTS)),
        ...skips.map((reason) => ({ ...reason, level: "fault" })),
        ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_10__/* .found */ .F9)(plan.kind === "fault" && skips.length === 0 && isKnown && { ...plan.reason, ...answer, level: "fault" }),
        ...(named ?? []).flatMap((file) => extrasIn(ci, file).map((reason) => ({ ...reason, level: "warning" }))),
        ...(named ?? []).flatMap((file) => checkMeantFor(setup, train, file)),
        ...leftOut.map((file) => describeLeftOut(ci, plan.deploys, file)),
    ];
}
/** One `after-merge` serves all of a train's bases, and a workflow's `push` trigger says which of them it is for. */
function checkMeantFor(setup, { base, patterns }, file) {
    const isForDefault = !setup.catalogue.get(file)?.on.push && (0,_bases_js__WEBPACK_IMPORTED_MODULE_7__/* .basesOf */ .cF)(patterns, setup).includes(setup.defaultBranch);
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_10__/* .found */ .F9)(isForDefault &&
        base !== setup.defaultBranch &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_10__/* .warning */ .$e)(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(file)} has no \`push\` trigger to say which branches it is for, so it does not follow the merges into ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(base)}.`, "If it should, give that branch a train job of its own, with its own `after-merge`."));
}
/** Nothing, unless the train would land nothing for want of `after-merge`. */
function questionAbout(ci) {
    const { kind, deploys } = (0,_ci_deploys_js__WEBPACK_IMPORTED_MODULE_0__/* .planDeploys */ .e)(ci);
    if (kind !== "fault" || ci.settings["after-merge"])
        return undefined;
    const faithful = (0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(deploys).filter((file) => whyUnfaithful(ci, deploys, file).length === 0);
    // The end of a dispatched run starts nothing, so what it leads to must be dispatched as well.
    const suggested = faithful.filter((file) => deploys.every(({ root, planned }) => root !== file || faithful.includes(planned.workflow.file)));
    const others = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)((0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(deploys).filter((file) => !suggested.includes(file)));
    const lines = [
        `A push to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(ci.base)} starts ${(0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDeploys */ .kL)(deploys)}. The train's merges will not.`,
        others && `A dispatch of ${others} would not do what the push does.`,
        "Which workflows should the train dispatch after each batch? Give their files, or `none`.",
    ];
    return { question: lines.filter(Boolean).join("\n"), suggestion: suggested.join(", ") || "none" };
}
function describeLeftOut(ci, deploys, file) {
    const reasons = whyUnfaithful(ci, deploys, file);
    const why = `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(file)} runs on a push to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(ci.base)}, and will not follow the train's merges, since it is not in \`after-merge\`.`;
    const fixes = [...new Set(reasons.map(({ fix }) => fix))];
    const name = `${fixes.length > 0 ? "Then name" : "If it should, name"} it in \`signalbox init --after-merge\`. With \`signalbox init --app\`, merges start it as it is.`;
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_10__/* .warning */ .$e)([why, ...reasons.map((reason) => reason.why)].join("\n  "), [...fixes, name].join(" "));
}
function whyUnfaithful(ci, deploys, file) {
    const workflow = ci.catalogue.get(file);
    if (!workflow)
        return [];
    const own = deploys.filter(({ planned }) => planned.workflow.file === file);
    const untriggered = {
        why: `It is generated, and cannot be dispatched (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_13__/* .describePlace */ .df)(workflow)}).`,
        fix: "Add `workflow_dispatch:` under `on:` in its source.",
    };
    return [
        ...(!workflow.on.workflow_dispatch && (0,_edits_draft_js__WEBPACK_IMPORTED_MODULE_9__/* .isGenerated */ .U)(ci.catalogue, file) ? [untriggered] : []),
        ...[(0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_11__/* .whyInputsLack */ .J8)(workflow, INPUTS) ?? []].flat(),
        ...skipsAmong(ci, own),
        ...extrasIn(ci, file),
    ];
}
/** One for each condition that is in the way. */
function skipsAmong(ci, deploys) {
    const stopped = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_14__/* .groupBy */ .$)(deploys, (deploy) => [(0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .dispatchStopperOf */ .DI)(ci.catalogue, (0,_ci_setup_js__WEBPACK_IMPORTED_MODULE_15__/* .placeOf */ .$)(ci), deploy) ?? []].flat());
    return [...stopped.values()].flatMap(([first]) => (first && (0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .whyDispatchSkips */ .V)(ci.catalogue, (0,_ci_setup_js__WEBPACK_IMPORTED_MODULE_15__/* .placeOf */ .$)(ci), first)) ?? []);
}
/** What a dispatch would run with privileges, and a push would not: a release that is meant to be started by hand. */
function extrasIn(ci, file) {
    const { catalogue, base } = ci;
    const change = { ...(0,_ci_setup_js__WEBPACK_IMPORTED_MODULE_15__/* .placeOf */ .$)(ci), branch: base };
    const pushed = new _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_3__/* .Forecast */ .A(catalogue, [(0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_2__/* .pushEvent */ .Fj)(change)], { chainsIn: change });
    const workflow = catalogue.get(file);
    const jobs = workflow ? (0,_workflows_jobs_js__WEBPACK_IMPORTED_MODULE_4__/* .planJobs */ .K)(catalogue, workflow, (0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_2__/* .dispatchEvent */ .Pt)(change, file)) : [];
    const extras = jobs.flatMap((planned) => {
        if (planned.chance === "no" || pushed.plansOf(planned).length === 0 || !(0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_5__/* .privilegeOf */ .Ld)(planned))
            return [];
        if (pushed.chanceOf(planned) === "no")
            return [`the ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_13__/* .describeJob */ .hx)(planned)}, by ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_13__/* .describeCondition */ .pu)(planned.job)}`];
        return planned.steps
            .filter((own, index) => own.chance !== "no" && pushed.chanceOf(planned, index) === "no")
            .filter((own) => !(0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_6__/* .isPlumbing */ .tM)(own.step) && (0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_5__/* .privilegeOf */ .Ld)(planned, [own]))
            .map(({ step }) => `the ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_13__/* .describeStep */ .Ey)(step)}, by ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_13__/* .describeCondition */ .pu)(step)}`);
    });
    if (extras.length === 0)
        return [];
    return [
        {
            why: `A dispatch of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(file)} would also run what a push does not: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .series */ .Ul)(extras)}.`,
            fix: "Have what is meant to be started by hand depend on an input that is off by default.",
        },
    ];
}


/***/ }),

/***/ 74024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/config/parse.ts + 1 modules
var parse = __webpack_require__(11726);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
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
// EXTERNAL MODULE: ./src/train/observe/base-branch.ts
var base_branch = __webpack_require__(68449);
// EXTERNAL MODULE: ./src/workflows/catalogue.ts
var workflows_catalogue = __webpack_require__(58167);
// EXTERNAL MODULE: ./src/operate/setup/base-checks.ts
var base_checks = __webpack_require__(45391);
// EXTERNAL MODULE: ./src/operate/setup/findings.ts
var setup_findings = __webpack_require__(16310);
// EXTERNAL MODULE: ./src/operate/setup/inferences.ts
var inferences = __webpack_require__(92956);
;// CONCATENATED MODULE: ./src/operate/setup/live/report.ts
// What a session came to: a report that anyone may see, and beside it what only the repository's own people should.

const WORDS = { held: "Held", differed: "Differed, harmlessly", failed: "Did NOT hold", untried: "Not tried" };
/** Outside text enters a message only as a code span or a link, so without those it names nothing. */
const QUOTATION = /(`+).*?(?<!`)\1(?!`)/g;
const ADDRESS = /\(?https?:\/\/\S*/g;
const LIMITS_OF_PROOF = "The doctor stood in for CI and used this token, so your workflows, your base's rules and any other token were not tried.";
/** Fit to paste into a public bug report. */
function reportOn({ surroundings, facts, train, left, isCancelled }) {
    const sections = [
        surroundings,
        facts ? ["GitHub's behaviour, by the numbers of docs/github-facts.md:", ...facts.map(describeTrial)] : [],
        train ? ["The train, on a scratch base:", ...train.map(describeTrial)] : [],
        [
            `${isCancelled ? "It was cancelled. " : ""}${left.length > 0 ? "Not all" : "All"} that was made has been cleared away.`,
        ],
    ];
    return sections.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}
/** Paragraphs for the terminal and the job's summary. */
function describeSession(session) {
    const { facts = [], train = [], obstacles, left } = session;
    const surprises = [...facts, ...train].filter(({ outcome }) => outcome === "failed" || outcome === "differed");
    const inFull = [...facts, ...train].flatMap(({ outcome, detail = "" }) => outcome === "failed" && withoutQuotations(detail) !== detail ? [detail] : []);
    const invitation = surprises.length > 0 ? "Please report what did not hold or differed. " : "";
    return [
        `${invitation}This report has no secret or private name, so it can be pasted into a bug:`,
        (0,runtime_text/* verbatim */.Bj)(reportOn(session)),
        ...obstacles.map((message) => `In the way: ${message}`),
        ...[...new Set(inFull)].map((detail) => `In full: ${detail}`),
        ...left.map(({ name, error }) => `Left behind, and safe to delete: ${(0,runtime_text/* code */.aY)(name)}. ${error.why}`),
        ...(isProven(train) ? [`The train landed one pull request and ejected another. ${LIMITS_OF_PROOF}`] : []),
    ];
}
/** A train that could not be tried has proved nothing, so unlike a fact it fails the command. */
function failureOf({ facts = [], train, left, isCancelled }) {
    const broken = facts.filter(({ outcome }) => outcome === "failed").length;
    const failures = [
        isCancelled && "The doctor was cancelled.",
        broken > 0 && `${(0,runtime_text/* count */.U9)(broken, "fact")} about GitHub did not hold.`,
        train && !isCancelled && !isProven(train) && "The train was not shown to work here.",
        left.length > 0 && "Something that the doctor made may be left.",
    ];
    return failures.filter((each) => typeof each === "string").join(" ") || undefined;
}
function isProven(train) {
    return train.length > 0 && train.every(({ outcome }) => outcome === "held");
}
function describeTrial({ facts, claim, outcome, detail }) {
    const numbers = facts.length > 0 ? ` [${facts.join(", ")}]` : "";
    return `- ${WORDS[outcome]}: ${claim}${numbers}.${detail ? ` ${withoutQuotations(detail)}` : ""}`;
}
/** GitHub's own codes for a refused push are kept. */
function withoutQuotations(text) {
    return text.replace(QUOTATION, (span) => `<${/\bGH0\d\d\b/.exec(span)?.[0] ?? "withheld"}>`).replace(ADDRESS, "");
}

// EXTERNAL MODULE: ./src/github/viewer.ts
var viewer = __webpack_require__(9865);
// EXTERNAL MODULE: ./src/github/git-data.ts
var git_data = __webpack_require__(78932);
// EXTERNAL MODULE: ./src/github/labels.ts
var labels = __webpack_require__(17448);
// EXTERNAL MODULE: ./src/github/proposals.ts
var proposals = __webpack_require__(8264);
// EXTERNAL MODULE: ./src/github/pull-writes.ts
var pull_writes = __webpack_require__(35561);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var runtime_clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/once.ts
var once = __webpack_require__(51395);
// EXTERNAL MODULE: ./src/github/rules.ts
var rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/workflows/events.ts
var events = __webpack_require__(53709);
// EXTERNAL MODULE: ./src/workflows/forecast.ts
var forecast = __webpack_require__(22745);
// EXTERNAL MODULE: ./src/workflows/names.ts
var names = __webpack_require__(53950);
// EXTERNAL MODULE: ./src/workflows/purpose.ts
var purpose = __webpack_require__(69472);
// EXTERNAL MODULE: ./src/workflows/signalbox.ts
var signalbox = __webpack_require__(62583);
// EXTERNAL MODULE: ./src/operate/setup/commit-rule-checks.ts + 1 modules
var commit_rule_checks = __webpack_require__(76606);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/reap/sweep.ts
var sweep = __webpack_require__(17172);
// EXTERNAL MODULE: ./src/store/document.ts
var store_document = __webpack_require__(19388);
;// CONCATENATED MODULE: ./src/operate/setup/live/names.ts
// What one session's throwaway things are called. Each name holds the session's id, and the id says when it began.




const SCRATCH = {
    branches: sweep/* PROBE_BRANCHES */.c,
    candidates: candidates/* CANDIDATE_BRANCHES */.zs + sweep/* PROBE_BRANCHES */.c,
    refs: `${(0,store_document/* refOf */.H8)("doctor")}/`,
    labels: "signalbox-doctor-",
};
/** The context of the statuses that the doctor posts. One that began with `signalbox` would not be taken for CI. */
const CHECK = "doctor/stand-in-ci";
const ID = /^(\d{1,12})-[\da-f]{6}(?=\/|$)/;
function newSessionId(now) {
    return `${Math.floor(now / 1000)}-${(0,external_node_crypto_.randomUUID)().slice(0, 6)}`;
}
/** Nothing, for a name that no session made. */
function sessionOf(name) {
    const prefix = Object.values(SCRATCH).find((each) => name.startsWith(each));
    const [id, seconds] = (prefix && ID.exec(name.slice(prefix.length))) || [];
    return id ? { id, beganAt: Number(seconds) * 1000 } : undefined;
}

;// CONCATENATED MODULE: ./src/operate/setup/live/hazards.ts









const PULL_ACTIONS = ["opened", "synchronize", "labeled", "unlabeled", "converted_to_draft", "closed"];
async function assertDeletable(github, branch) {
    if (!(await (0,rules/* readBranchRules */.CE)(github, branch)).lasting)
        return;
    throw new runtime_errors/* RefusalError */.XQ("A ruleset protects the throwaway branches, so they might be left for good.", `Under its target branches, exclude the pattern ${commit_rule_checks/* EXCLUSION */.pt}.`);
}
/** A throwaway branch has no workflows, but these events run those of the default branch [7.10, 11.8]. */
function assertStartsNoDeploy(setup, deed) {
    const events = deed === "status" ? statusEvents(setup) : pullEvents(setup);
    const deploy = new forecast/* Forecast */.A(setup.catalogue, events, { chainsIn: setup }).running.find(({ job, callers, steps }) => !(0,signalbox/* isSignalboxJob */.x)(job) &&
        ([...callers, job].some(purpose/* seemsToShip */.Hk) ||
            steps.some(({ step, chance }) => chance !== "no" && (0,purpose/* isShippingStep */.dO)(step))));
    if (!deploy)
        return;
    throw new runtime_errors/* RefusalError */.XQ(`A throwaway ${deed} could start the ${(0,names/* describeJob */.hx)(deploy)}, which seems to deploy or publish.`, "Limit that job to your own branches, or run the doctor from the Recover workflow with `GITHUB_TOKEN`, which starts no workflow.");
}
function pullEvents({ repository, defaultBranch }) {
    const proposal = {
        repository,
        defaultBranch,
        branch: `${SCRATCH.branches}id/head`,
        base: `${SCRATCH.branches}id/base`,
    };
    const onDefault = { ref: `refs/heads/${defaultBranch}`, ref_name: defaultBranch };
    return PULL_ACTIONS.flatMap((action) => (0,events/* pullRequestEvents */.UM)({ ...proposal, isMerged: action === "closed" }, [action]))
        .filter(({ name }) => name === "pull_request_target")
        .map((event) => ({ ...event, github: { ...event.github, ...onDefault } }));
}
function statusEvents({ repository, defaultBranch }) {
    const { github, ...rest } = (0,events/* pushEvent */.Fj)({ repository, defaultBranch, branch: defaultBranch });
    return [CHECK, "signalbox/train"].map((context) => ({
        ...rest,
        name: "status",
        github: { ...github, event_name: "status", event: { context } },
    }));
}

;// CONCATENATED MODULE: ./src/operate/setup/live/bench.ts
// Throwaway refs and pull requests. They share no history or file with the repository, so its workflows are not on them.














/** As long as the train itself waits for GitHub to show something. */
const PATIENCE = 2 * runtime_clock/* MINUTE */.pY;
const POLL = 2 * runtime_clock/* SECOND */.Z2;
/** A cancelled job has ten seconds to clear up [7.9]. */
const LONGEST_NAP = 0.5 * runtime_clock/* SECOND */.Z2;
const NO_PULLS = "GitHub Actions may not open pull requests in this repository.";
const MESSAGE = "chore: test Signalbox [skip ci]";
class Bench {
    setup;
    login;
    cancelled;
    id;
    /** Once the session is cancelled, its next request or sleep throws. */
    services;
    /** Its label may exist. */
    hasLabel = false;
    #root = (0,once/* once */.O)(() => this.commit());
    #files = new Map();
    #assertDeletable = (0,once/* once */.O)((branch) => assertDeletable(this.services.github, branch));
    constructor(services, setup, 
    /** Whom the token acts as. */
    login, cancelled) {
        this.setup = setup;
        this.login = login;
        this.cancelled = cancelled;
        const { clock, github } = services;
        this.id = newSessionId(clock.now());
        const sleep = async (duration) => {
            for (let left = duration; left > 0; left -= LONGEST_NAP) {
                this.heedCancellation();
                await clock.sleep(Math.min(left, LONGEST_NAP));
            }
        };
        const token = async () => {
            this.heedCancellation();
            return github.token();
        };
        const heedful = github.withToken(Object.assign(token, github.token));
        this.services = { ...services, clock: { ...clock, sleep }, github: heedful };
    }
    get isCancelled() {
        return this.cancelled.aborted;
    }
    /** [1.1] */
    get startsWorkflows() {
        return this.login !== viewer/* ACTIONS_BOT */.a;
    }
    heedCancellation() {
        if (this.isCancelled)
            throw new runtime_errors/* SignalboxError */.kX("It was cancelled.");
    }
    assertHarmless(deed) {
        if (this.startsWorkflows)
            assertStartsNoDeploy(this.setup, deed);
    }
    branch(name) {
        return `${SCRATCH.branches}${this.id}/${name}`;
    }
    get label() {
        return SCRATCH.labels + this.id;
    }
    async createLabel() {
        this.hasLabel = true;
        const description = "For a test by the Signalbox doctor, which deletes it afterwards.";
        await (0,labels/* createLabel */.fp)(this.services.github, { name: this.label, color: "ededed", description });
    }
    /** Outside `refs/heads/`, like those of the store. */
    ref(name) {
        return `${SCRATCH.refs}${this.id}/${name}`;
    }
    /** A first commit that all may share. Each new one takes two writes, of which GitHub allows few [6.2]. */
    root() {
        return this.#root("");
    }
    /** A commit that adds one file to its parent, or has only that. */
    commit(parent, path = `${this.#files.size}.txt`) {
        return this.commitOnly({ ...this.#files.get(parent ?? ""), [path]: `${this.id} ${path}\n` }, parent);
    }
    async commitOnly(files, parent) {
        const sha = await (0,git_data/* createCommit */.kt)(this.services.github, { files, parents: parent ? [parent] : [], message: MESSAGE });
        this.#files.set(sha, files);
        return sha;
    }
    /** Pushes a commit that the clone has, and gives GitHub's words if it is refused. */
    async offer(name, to, expected) {
        await this.#assertDeletable(this.branch("base"));
        this.heedCancellation();
        const outcome = await this.services.clone.push({ ref: `refs/heads/${this.branch(name)}`, to, expected });
        if (outcome.kind === "stale")
            throw new runtime_errors/* SignalboxError */.kX("A throwaway branch has moved.");
        return outcome.kind === "refused" ? outcome.message : undefined;
    }
    /** Pushes with git, as the train does, and returns the branch's whole name. */
    async push(name, to, expected) {
        if (to)
            await this.services.clone.fetch([to]);
        const refusal = await this.offer(name, to, expected);
        if (refusal === undefined)
            return this.branch(name);
        throw new runtime_errors/* RefusalError */.XQ(`A throwaway branch could not be pushed: ${(0,runtime_text/* code */.aY)(refusal)}.`, "The token needs `contents: write`, and rulesets must leave out `signalbox/**/*`.");
    }
    /** From `<name>` to `<name>-base`, which is one commit behind it. */
    async open(name) {
        this.assertHarmless("pull request");
        const root = await this.root();
        const base = await this.push(`${name}-base`, root);
        return { ...(await this.propose(name, await this.commit(root), base)), root };
    }
    async propose(name, sha, base) {
        this.assertHarmless("pull request");
        return (0,proposals/* openProposal */.Bb)(this.services.github, {
            ...{ base, head: await this.push(name, sha), draft: false },
            title: "chore: a throwaway test by the Signalbox doctor",
            body: "This touches none of your branches, and closes by itself.",
        }).catch((error) => {
            // Its usual words promise a branch to go on from, and this one is about to be deleted.
            if (!(error instanceof runtime_errors/* SetupError */.w3 && error.why.startsWith(NO_PULLS)))
                throw error;
            throw new runtime_errors/* SetupError */.w3(NO_PULLS, `${error.fix ?? ""} Or run the doctor in a terminal.`);
        });
    }
    async mergeMethod() {
        return (await (0,repository/* readRepository */.Nu)(this.services.github)).mergeMethods[0] ?? "squash";
    }
    /** The train would look again after a wait for GitHub's limits. Here nothing can have changed meanwhile. */
    async merge({ number }, head, method) {
        const send = () => (0,pull_writes/* mergePull */.kv)(this.services.github, number, head, method);
        return send().catch((error) => {
            if (error instanceof errors/* DelayedError */.NO)
                return send();
            throw error;
        });
    }
    async eventually(isSo) {
        const { clock } = this.services;
        const deadline = clock.now() + PATIENCE;
        while (!(await isSo())) {
            if (clock.now() > deadline)
                return false;
            await clock.sleep(POLL);
        }
        return true;
    }
    pullBecomes({ number }, isSo) {
        return this.eventually(async () => [...(await (0,pulls/* readPulls */.$i)(this.services.github, [number])).values()].some(isSo));
    }
}

// EXTERNAL MODULE: ./src/runtime/poll.ts
var poll = __webpack_require__(54415);
;// CONCATENATED MODULE: ./src/operate/setup/live/clearing.ts
// Removes what a session made. It goes by what GitHub has, since a request whose reply was lost may have made something.








/** No session lasts this long, so what one of that age has left was not cleared because it was killed. */
const ABANDONED_AFTER = 2 * runtime_clock/* HOUR */.dp;
const RETRIES = { first: runtime_clock/* SECOND */.Z2, retries: 3 };
/** Gives what may be left of this session. What earlier ones abandoned goes too, if it will. */
async function clearAway(services, id, hasLabel) {
    // A cancelled job has time for little more than one push [7.9]. Looking again then shows what that has missed.
    const leases = (await findThings(services, id, hasLabel)).things.flatMap(({ lease }) => lease ?? []);
    if (leases.length > 0)
        await services.clone.deleteRefs(leases).catch((0,runtime_errors/* ifForeseen */.Z$)(() => false));
    let left = [];
    await (0,poll/* poll */.wt)(services.clock, RETRIES, async () => {
        const { things, unlisted } = await findThings(services, id, hasLabel);
        left = unlisted;
        for (const thing of things) {
            const error = await thing.remove().catch((0,runtime_errors/* ifForeseen */.Z$)((failure) => failure));
            if (error && sessionOf(thing.name)?.id === id)
                left.push({ name: thing.name, error });
        }
        return !left.some(({ error }) => error instanceof runtime_errors/* UnreachableError */.Jk);
    });
    return left;
}
async function findThings(services, id, hasLabel) {
    const unlisted = [];
    const noting = (prefix, mayHaveAny = true) => (0,runtime_errors/* ifForeseen */.Z$)((error) => {
        if (mayHaveAny)
            unlisted.push({ name: prefix + id, error });
        return [];
    });
    const lists = await Promise.all([
        branchesIn(services, SCRATCH.branches).catch(noting(SCRATCH.branches)),
        branchesIn(services, SCRATCH.candidates).catch(noting(SCRATCH.candidates)),
        labelsOf(services).catch(noting(SCRATCH.labels, hasLabel)),
        refsOf(services).catch(noting(SCRATCH.refs)),
    ]);
    const isDue = ({ name }) => {
        const session = sessionOf(name);
        return session !== undefined && (session.id === id || services.clock.now() - session.beganAt > ABANDONED_AFTER);
    };
    return { things: lists.flat().filter(isDue), unlisted };
}
async function branchesIn(services, folder) {
    return (await (0,repository/* listBranches */.jr)(services.github, folder)).map(({ name, tip }) => ({
        name,
        lease: { ref: `refs/heads/${name}`, expected: tip },
        remove: () => removeBranch(services, name),
    }));
}
/** Deleting a branch closes its pull request [11.5]. The list may lag behind [5.9], and git does not. */
async function removeBranch(services, branch) {
    const { github, clone } = services;
    const tip = await clone.fetchBranch(branch);
    if (!tip)
        return;
    await deleteRef(services, { ref: `refs/heads/${branch}`, expected: tip }).catch(async (error) => {
        for (const { number, isOpen } of await (0,proposals/* listProposalsFrom */.Kc)(github, branch))
            if (isOpen)
                await (0,proposals/* editProposal */.fo)(github, number, { state: "closed" });
        throw error;
    });
}
async function labelsOf({ github }) {
    return (await (0,labels/* listLabels */.ME)(github)).map((name) => ({ name, remove: () => (0,labels/* deleteLabel */.In)(github, name) }));
}
async function refsOf(services) {
    return [...(await services.refFiles.readAll(SCRATCH.refs))].map(([ref, { sha }]) => {
        const lease = { ref, expected: sha };
        return { name: ref, lease, remove: () => deleteRef(services, lease) };
    });
}
async function deleteRef({ clone }, lease) {
    const outcome = await clone.push({ ...lease, to: undefined });
    if (outcome.kind === "stale")
        throw new runtime_errors/* UnreachableError */.Jk("It has just changed.");
    if (outcome.kind === "refused")
        throw new runtime_errors/* RefusalError */.XQ(`GitHub refused to delete it: ${(0,runtime_text/* code */.aY)(outcome.message)}.`);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/histories.ts
var github_histories = __webpack_require__(9611);
;// CONCATENATED MODULE: ./src/operate/setup/live/probes.ts
// One experiment for each reported behaviour that can be tried harmlessly. Each uses the product's own calls.











/** Each pull request leaves its number behind, so several probes share one, in the order of the list. */
const opened = new WeakMap();
function sharedPull(bench) {
    const pull = opened.get(bench) ?? bench.open("merging");
    opened.set(bench, pull);
    return pull;
}
async function tipOf({ services }, branch) {
    const tip = branch && (await (0,repository/* readTips */.Pm)(services.github, [branch])).get(branch);
    if (!tip)
        throw new runtime_errors/* SignalboxError */.kX("GitHub does not show a throwaway branch.");
    return tip;
}
function isRefused(request, status) {
    return request.then(() => false, (error) => {
        if (error instanceof errors/* RefusedError */.fk)
            return error.status === status;
        throw error;
    });
}
const isSettled = (bench, pull) => bench.pullBecomes(pull, ({ mergeState }) => mergeState !== "UNKNOWN");
const PROBES = [
    {
        facts: ["5.1", "5.9"],
        claim: "a ref outside the branches can be made only once, and can then be fetched",
        async probe(bench) {
            const { github, store } = bench.services;
            const ref = bench.ref("probe");
            const [first, second] = [await bench.root(), await bench.commit()];
            const made = [await (0,git_data/* createRef */._3)(github, ref, first), await (0,git_data/* createRef */._3)(github, ref, second)];
            return String(made) === "true,false" && bench.eventually(async () => (await store.inspect(ref))?.sha === first);
        },
    },
    {
        facts: ["5.5"],
        claim: "exactly one wins when leased pushes race for such a ref",
        async probe(bench) {
            const { clone, store } = bench.services;
            const ref = bench.ref("probe");
            const expected = (await store.inspect(ref))?.sha;
            const offers = [await bench.commit(), await bench.commit(), await bench.commit()];
            await clone.fetch(offers);
            const outcomes = await Promise.all(offers.map((to) => clone.push({ ref, to, expected })));
            if (outcomes.some(({ kind }) => kind === "refused"))
                throw new runtime_errors/* SignalboxError */.kX("The token may not push it.");
            const winners = offers.filter((_, index) => outcomes[index]?.kind === "pushed");
            return winners.length === 1 && (await store.inspect(ref))?.sha === winners[0];
        },
    },
    {
        facts: ["5.11"],
        claim: "a push shows in the repository's activity within two minutes",
        async probe(bench) {
            const sha = await bench.root();
            const branch = await bench.push("activity", sha);
            return bench.eventually(async () => (await (0,repository/* readLastPush */.nT)(bench.services.github, branch))?.sha === sha);
        },
    },
    {
        facts: ["4.8", "4.9"],
        claim: "mergeability becomes known, and where no review is required there is no review decision",
        probe: async (bench) => bench.pullBecomes(await sharedPull(bench), (pull) => pull.mergeState !== "UNKNOWN" && !pull.reviewDecision),
    },
    {
        facts: ["10.7"],
        claim: "the token knows its own comment",
        async probe(bench) {
            const [{ github }, { number }] = [bench.services, await sharedPull(bench)];
            for (const text of ["A test.", "A test of editing."])
                await (0,github_comments/* upsertComment */.l)(github, number, "doctor", text);
            const call = { what: "read comments", needs: "pull-requests: read", route: `GET issues/${number}/comments` };
            const comments = await github.read(call, schemas/* array */.YOg(schemas/* object */.Ikc({ body: schemas/* string */.YjP() })));
            return comments.filter(({ body }) => body.includes("signalbox:doctor")).length === 1;
        },
    },
    {
        facts: ["10.11"],
        claim: "a head that a force-push replaced can still be found",
        async probe(bench) {
            const [{ github }, pull] = [bench.services, await sharedPull(bench)];
            await bench.push("merging", await bench.commit(pull.root), pull.head);
            if (!(await bench.pullBecomes(pull, ({ head }) => head !== pull.head)))
                return false;
            return bench.eventually(async () => {
                const histories = await (0,github_histories/* readHistories */.X_)(github, [...(await (0,github_histories/* readSummaries */.$2)(github, [pull.number])).values()]);
                return histories.get(pull.number)?.some(({ sha }) => sha === pull.head) ?? false;
            });
        },
    },
    {
        facts: ["4.7"],
        claim: "an update of a branch is refused for an old head, and made within two minutes for the present one",
        async probe(bench) {
            const [{ github }, pull] = [bench.services, await sharedPull(bench)];
            const [head, moved] = [await tipOf(bench, pull.branch), await bench.commit(pull.root)];
            await bench.push("merging-base", moved, pull.root);
            if (!(await isSettled(bench, pull)) || !(await isRefused((0,pull_writes/* updateBranch */.Ub)(github, pull.number, pull.root), 422)))
                return false;
            await (0,pull_writes/* updateBranch */.Ub)(github, pull.number, head);
            return bench.pullBecomes(pull, (now) => now.head !== head);
        },
    },
    {
        facts: ["4.1", "4.3"],
        claim: "a merge is refused for an old head, and for the present one gives the tree that git gives",
        async probe(bench) {
            const [{ clone }, pull] = [bench.services, await sharedPull(bench)];
            const [head, before] = [await tipOf(bench, pull.branch), await tipOf(bench, pull.base)];
            const moved = await bench.commit(before);
            await bench.push("merging-base", moved, before);
            await clone.fetch([head]);
            const expected = await clone.merge(moved, head);
            const method = await bench.mergeMethod();
            if (!(await isSettled(bench, pull)) || !(await isRefused(bench.merge(pull, pull.root, method), 409)))
                return false;
            // The first tries may meet the race that 4.3 describes.
            if (!(await bench.eventually(async () => !(await isRefused(bench.merge(pull, head, method), 405)))))
                return false;
            const tip = await clone.fetchBranch(pull.base);
            return expected.kind === "clean" && tip !== undefined && (await clone.treeOf(tip)) === expected.tree;
        },
    },
    {
        facts: ["4.12"],
        claim: "a pull request whose head is pushed to its base shows as merged within two minutes",
        async probe(bench) {
            const pull = await bench.open("pushing");
            await bench.push("pushing-base", pull.head, pull.root);
            return bench.pullBecomes(pull, ({ state }) => state === "MERGED");
        },
    },
    {
        facts: ["10.2", "10.4"],
        claim: "a pull request can be made a draft, and is closed when its base is deleted",
        async probe(bench) {
            const pull = await bench.open("closing");
            await (0,proposals/* convertToDraft */.Yz)(bench.services.github, pull);
            await bench.push("closing-base", undefined, pull.root);
            return bench.pullBecomes(pull, ({ state, isDraft }) => state === "CLOSED" && isDraft);
        },
    },
    {
        facts: ["14.3"],
        claim: "a pull request can still be read once a label that it had is deleted",
        async probe(bench) {
            const [{ github }, pull] = [bench.services, await sharedPull(bench)];
            await bench.createLabel();
            await (0,labels/* addLabel */.Y_)(github, "pull", pull.number, bench.label);
            if (!(await bench.pullBecomes(pull, (now) => (0,pulls/* hasLabel */.RX)(now, bench.label))))
                return false;
            await (0,labels/* deleteLabel */.In)(github, bench.label);
            return bench.pullBecomes(pull, (now) => !(0,pulls/* hasLabel */.RX)(now, bench.label));
        },
    },
];

// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var github_checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/commit-rules.ts
var commit_rules = __webpack_require__(89408);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/github/workflow-files.ts
var workflow_files = __webpack_require__(45412);
;// CONCATENATED MODULE: ./src/operate/setup/live/quirks.ts
// Experiments on the answers that have surprised other projects. Most can turn out either way, so each says what it saw.

















/** Batches of this size have come back short. */
const TIMELINES = 50;
const TIMELINE = `timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes { __typename } }`;
const RECENT = "orderBy: { field: CREATED_AT, direction: DESC }";
const READ_PULLS = { what: "read pull requests", needs: "pull-requests: read" };
const DISPATCH_WITHIN = 15 * runtime_clock/* SECOND */.Z2;
const DELETED_AT_ONCE = 6;
/** Nothing, if GitHub did it. Any other refusal than the one that is looked for is thrown. */
function refusalOf(request, status) {
    return request.then(() => undefined, (error) => {
        if (error instanceof errors/* RefusedError */.fk && error.status === status)
            return error.reply;
        throw error;
    });
}
const untried = (detail) => ({ outcome: "untried", detail });
const QUIRKS = [
    {
        facts: ["5.13"],
        claim: "git can fetch from the repository and commit in its hash algorithm",
        async probe(bench) {
            const theirs = await bench.root();
            const ours = await commitOn(bench, theirs, MESSAGE);
            const detail = `That is ${theirs.length === 40 ? "SHA-1" : "SHA-256"}.`;
            return { outcome: ours.length === theirs.length ? "held" : "failed", detail };
        },
    },
    {
        facts: ["3.8", "3.9", "3.10"],
        claim: "the listed rules foretell whether a commit like a candidate's can be pushed",
        async probe(bench) {
            const push = { branch: bench.branch("rules"), subject: (0,candidates/* candidateTitle */.Ky)(1) };
            const objections = (0,commit_rule_checks/* objectionsTo */.uC)(push, await (0,commit_rules/* readCommitRules */.FF)(bench.services.github, push.branch));
            const refusal = await bench.offer("rules", await commitOn(bench, await bench.root(), (0,candidates/* candidateMessage */.LD)(1, push.subject)));
            if (refusal === undefined) {
                const detail = "It was pushed against a rule, which this token may be allowed to bypass.";
                return objections.some(({ isSure }) => isSure) ? { outcome: "differed", detail } : true;
            }
            const detail = `It was refused: ${(0,runtime_text/* code */.aY)(refusal)}.`;
            if (!refusal.includes("GH013"))
                return untried(detail);
            return { outcome: objections.length > 0 ? "held" : "failed", detail };
        },
    },
    {
        facts: ["2.16"],
        claim: "a status is refused if its description has an emoji, and taken with any other character",
        async probe(bench) {
            bench.assertHarmless("status");
            const call = {
                what: "set a commit status",
                needs: "statuses: write",
                route: `POST statuses/${await bench.root()}`,
            };
            // `postStatus` would take the emoji out.
            const post = (description) => refusalOf(bench.services.github.write({ ...call, params: { state: "pending", context: CHECK, description } }, schemas/* unknown */.L5J()), 422);
            const ofOthers = await post("é 字 ✓");
            if (ofOthers)
                return { outcome: "failed", detail: `One with no emoji was refused: ${(0,runtime_text/* code */.aY)(ofOthers)}.` };
            return (await post("🚦")) ? true : { outcome: "differed", detail: "The emoji was taken too." };
        },
    },
    {
        facts: ["1.20"],
        claim: "a dispatch finds a branch within seconds of its push",
        async probe(bench) {
            const { github, clock } = bench.services;
            const workflow = (0,setup_findings/* trainsOf */.jw)(bench.setup).find((train) => train.workflow.on.workflow_dispatch)?.workflow.file;
            if (!workflow)
                return untried("It takes the train's workflow, and the default branch has none.");
            const params = { workflow, ref: await bench.push("dispatching", await bench.root()) };
            const pushedAt = clock.now();
            const route = "POST actions/workflows/{workflow}/dispatches";
            const call = { what: "dispatch a workflow", needs: "actions: write", route, params };
            let misses = 0;
            let reply;
            // The branch lacks the workflow, so nothing runs. The refusal says whether GitHub got as far as seeing that.
            const isFound = await bench.eventually(async () => {
                reply = await refusalOf(github.write(call, schemas/* unknown */.L5J()), 422);
                const isMissed = reply?.includes("No ref found") ?? false;
                if (isMissed)
                    misses++;
                return !isMissed;
            });
            if (isFound && !/does not have .workflow_dispatch. trigger/.test(reply ?? ""))
                return untried(`GitHub's answer does not tell: ${(0,runtime_text/* code */.aY)(reply ?? "it took the dispatch")}.`);
            const time = misses === 0 ? 0 : clock.now() - pushedAt;
            const when = misses === 0 ? "at once" : `after ${(0,runtime_text/* count */.U9)(Math.round(time / runtime_clock/* SECOND */.Z2), "second")}`;
            return {
                outcome: time <= DISPATCH_WITHIN ? "held" : "failed",
                detail: `It was ${isFound ? "" : "not "}found ${when}.`,
            };
        },
    },
    {
        facts: ["1.22"],
        claim: "GITHUB_TOKEN is refused a new branch from before the last change to a workflow",
        async probe(bench) {
            if (bench.startsWorkflows)
                return untried("It takes GITHUB_TOKEN, since another token's push could start old workflows.");
            const older = await commitWithOlderWorkflow(bench);
            if (!older)
                return untried("No workflow has been edited lately.");
            const refusal = await bench.offer("older", await commitOn(bench, older, MESSAGE));
            if (refusal === undefined)
                return { outcome: "differed", detail: "It was pushed." };
            return (/to create or update workflow/.test(refusal) || untried(`It was refused for another reason: ${(0,runtime_text/* code */.aY)(refusal)}.`));
        },
    },
    {
        facts: ["6.15"],
        claim: "several branches can be deleted in one push",
        async probe(bench) {
            const { github, clone } = bench.services;
            const expected = await bench.root();
            const first = await bench.push("deleting", expected);
            const others = Array.from({ length: DELETED_AT_ONCE - 1 }, (_, index) => `${first}-${index}`);
            for (const branch of others) {
                if (!(await (0,git_data/* createRef */._3)(github, `refs/heads/${branch}`, expected)))
                    return untried("They could not be made.");
            }
            const branches = [first, ...others];
            if (!(await clone.deleteRefs(branches.map((branch) => ({ ref: `refs/heads/${branch}`, expected })))))
                return { outcome: "differed", detail: `${DELETED_AT_ONCE} could not, so the train deletes them one by one.` };
            return bench.eventually(async () => (await (0,repository/* readTips */.Pm)(github, branches)).size === 0);
        },
    },
    {
        facts: ["4.18"],
        claim: "GitHub and git agree about a file that is added to a folder which the base has renamed",
        async probe(bench) {
            const { github, clone } = bench.services;
            bench.assertHarmless("pull request");
            const filesIn = (folder) => ({
                [`${folder}/a.txt`]: "a\n",
                [`${folder}/b.txt`]: "b\n",
            });
            const root = await bench.commitOnly(filesIn("old"));
            const renamed = await bench.commitOnly(filesIn("new"), root);
            const base = await bench.push("renaming-base", renamed);
            const pull = await bench.propose("renaming", await bench.commit(root, "old/c.txt"), base);
            const ours = await clone.merge(renamed, pull.head);
            if (!(await bench.pullBecomes(pull, ({ mergeState }) => mergeState !== "UNKNOWN")))
                return untried("GitHub did not say whether it can be merged.");
            const ourWords = ours.kind === "clean" ? "git merges it" : "git sees a conflict";
            if ((await (0,pulls/* readPulls */.$i)(github, [pull.number])).get(pull.number)?.mergeState === "DIRTY")
                return {
                    outcome: ours.kind === "clean" ? "failed" : "held",
                    detail: `GitHub sees a conflict, and ${ourWords}.`,
                };
            const method = await bench.mergeMethod();
            // The first tries may meet the race that 4.3 describes.
            if (!(await bench.eventually(async () => !(await refusalOf(bench.merge(pull, pull.head, method), 405)))))
                return untried("GitHub sees no conflict, yet refused the merge.");
            const tip = await clone.fetchBranch(base);
            if (!tip)
                throw new runtime_errors/* SignalboxError */.kX("GitHub does not show a throwaway branch.");
            const folder = (await clone.readFile(tip, "old/c.txt")) === undefined ? "new" : "old";
            const detail = `GitHub puts it in the ${folder} folder, and ${ourWords}.`;
            if (ours.kind !== "clean")
                return { outcome: "differed", detail };
            return { outcome: ours.tree === (await clone.treeOf(tip)) ? "held" : "failed", detail };
        },
    },
    {
        facts: ["6.10"],
        claim: "a timeline that is read alone has all that it has in a batch",
        async probe({ services: { github } }) {
            const events = schemas/* object */.Ikc({ number: schemas/* number */.aig(), timelineItems: (0,graphql/* nodes */.a9)(schemas/* unknown */.L5J()) });
            const { pullRequests: batch } = await (0,graphql/* queryRepository */.l$)(github, { ...READ_PULLS, select: `pullRequests(first: ${TIMELINES}, ${RECENT}) { nodes { number ${TIMELINE} } }` }, schemas/* object */.Ikc({ pullRequests: (0,graphql/* nodes */.a9)(events) }));
            const gains = [];
            let total = 0;
            for (const { number, timelineItems } of batch) {
                const select = `pullRequest(number: ${number}) { number ${TIMELINE} }`;
                const { pullRequest: alone } = await (0,graphql/* queryRepository */.l$)(github, { ...READ_PULLS, select }, schemas/* object */.Ikc({ pullRequest: events }));
                gains.push(alone.timelineItems.length - timelineItems.length);
                total += alone.timelineItems.length + timelineItems.length;
            }
            if (total === 0)
                return untried("No recent pull request has been labelled or renamed.");
            const [inBatch, alone] = [gains.filter((gain) => gain > 0).length, gains.filter((gain) => gain < 0).length];
            const detail = `Of ${batch.length}, the batch cut ${inBatch} short, and reading alone ${alone}.`;
            return { outcome: alone === 0 ? "held" : "failed", detail };
        },
    },
    {
        facts: ["2.14"],
        claim: "the checks of recent commits can be read, whichever Apps made them",
        async probe({ services: { github } }) {
            const { defaultBranchRef, pullRequests } = await (0,graphql/* queryRepository */.l$)(github, {
                ...READ_PULLS,
                select: `defaultBranchRef { target { oid } } pullRequests(first: 20, ${RECENT}) { nodes { headRefOid } }`,
            }, schemas/* object */.Ikc({ defaultBranchRef: schemas/* object */.Ikc({ target: graphql/* oid */.jq }), pullRequests: (0,graphql/* nodes */.a9)(schemas/* object */.Ikc({ headRefOid: graphql/* sha */.hW })) }));
            const checks = await (0,github_checks/* readChecks */.wf)(github, [
                defaultBranchRef.target,
                ...pullRequests.map((pull) => pull.headRefOid),
            ]);
            const suites = [...checks.values()].flatMap((each) => each.suites);
            if (suites.length === 0)
                return untried("They have none.");
            const hidden = suites.filter(({ appId }) => appId === undefined).length;
            return { outcome: "held", detail: `Of ${(0,runtime_text/* count */.U9)(suites.length, "suite")}, ${hidden} did not show an App.` };
        },
    },
];
/** A commit that git makes, as it does a candidate. */
async function commitOn({ services: { clone } }, parent, message) {
    await clone.fetch([parent]);
    return clone.commit({ tree: await clone.treeOf(parent), parents: [parent], message });
}
/** On the default branch, the newest that has a workflow which has since been edited. */
async function commitWithOlderWorkflow({ services: { github }, setup }) {
    const params = { path: workflow_files/* WORKFLOWS_FOLDER */.o8.slice(0, -1), per_page: 10 };
    const call = { what: "list commits", needs: "contents: read", route: "GET commits", params };
    const { sources } = setup.catalogue;
    for (const { parents } of await github.read(call, schemas/* array */.YOg(schemas/* object */.Ikc({ parents: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: graphql/* sha */.hW })) })))) {
        const older = parents[0]?.sha;
        const workflows = older ? [...(await (0,workflow_files/* readWorkflows */.L9)(github, older))] : [];
        if (workflows.some(([file, text]) => (sources.get(file) ?? text) !== text))
            return older;
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./package.json
var package_0 = __webpack_require__(8330);
// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
;// CONCATENATED MODULE: ./src/operate/setup/live/surroundings.ts
// What a bug report must say about where it comes from. It gives kinds and versions, and never a name.







const VERSION_NUMBER = /\d+(\.\d+)+/;
const TOKENS = {
    ghp_: "a classic personal token",
    github_pat_: "a fine-grained personal token",
    gho_: "a person's OAuth token, such as that of gh",
    ghu_: "a person's token for an App",
};
async function readSurroundings(github, login) {
    const [{ isPrivate }, server, token, git] = await Promise.all([
        (0,repository/* readRepository */.Nu)(github),
        describeServer(github),
        github.token(),
        (0,git_process/* runGit */.EO)({ cwd: (0,external_node_os_.tmpdir)(), args: ["--version"] }),
    ]);
    const gitVersion = VERSION_NUMBER.exec(git.stdout)?.[0] ?? "of an unknown version";
    return [
        `Signalbox ${package_0/* version */.rE}, Node ${process.versions.node} and git ${gitVersion}, on ${process.platform}`,
        `Server: ${server}, with a ${isPrivate ? "private" : "public"} repository`,
        `Token: ${describeToken(token, login)}`,
    ];
}
function describeToken(token, login) {
    if (login.endsWith("[bot]"))
        return login === viewer/* ACTIONS_BOT */.a ? "GITHUB_TOKEN" : "an App's";
    return Object.entries(TOKENS).find(([prefix]) => token.startsWith(prefix))?.[1] ?? "a person's, of an unknown kind";
}
async function describeServer(github) {
    const { hostname, pathname } = new URL(github.endpoint.apiUrl);
    if (hostname === "api.github.com")
        return "GitHub.com";
    if (hostname.endsWith(".ghe.com"))
        return "GitHub Enterprise Cloud on GHE.com";
    if (!pathname.endsWith("/api/v3"))
        return "neither GitHub.com nor GitHub Enterprise";
    const meta = await github
        .read({ what: "read the server's version", needs: "contents: read", route: "GET /meta" }, schemas/* object */.Ikc({ installed_version: schemas/* string */.YjP() }))
        .catch((0,runtime_errors/* ifForeseen */.Z$)(() => undefined));
    return `GitHub Enterprise Server ${VERSION_NUMBER.exec(meta?.installed_version ?? "")?.[0] ?? "of an unknown version"}`;
}

// EXTERNAL MODULE: ./src/policy/document.ts
var policy_document = __webpack_require__(41561);
// EXTERNAL MODULE: ./src/services/services.ts
var services = __webpack_require__(35622);
// EXTERNAL MODULE: ./src/train/loop/run.ts + 50 modules
var run = __webpack_require__(54637);
;// CONCATENATED MODULE: ./src/operate/setup/live/train.ts
// Runs the real train on a scratch base. It gets a label and a store of its own, so no other train sees any of it.
















const LONGEST_WATCH = 15 * runtime_clock/* MINUTE */.pY;
/** The base gains `moved` after both pull requests have branched off. `bad` passes without it, and fails with it. */
const FILES = { moved: "moved.txt", good: "good.txt", bad: "bad.txt" };
const TRAIN_CLAIMS = {
    landing: {
        facts: [],
        claim: "a pull request that passes is merged, and the base then has the very tree that passed",
    },
    ejection: { facts: [], claim: "one that passes alone and fails on the latest base is ejected" },
};
async function tryTrain(bench) {
    const { github, log } = bench.services;
    bench.assertHarmless("pull request");
    bench.assertHarmless("status");
    await assertDeletable(github, (0,candidates/* candidateBranch */.K7)(bench.branch("base"), 1));
    const config = await configFor(bench);
    const ci = new StandInCi(bench);
    const services = isolated(bench, ci);
    log.info("Opening two pull requests on a scratch base.");
    const root = await bench.root();
    const formerTip = await bench.commit(root, FILES.moved);
    const base = await bench.push("base", formerTip);
    const good = await bench.propose("good", await bench.commit(root, FILES.good), base);
    const bad = await bench.propose("bad", await bench.commit(root, FILES.bad), base);
    await bench.createLabel();
    for (const pull of [good, bad]) {
        await ci.report(pull.head, true);
        await enqueue(bench, services, pull, config.labels.queue);
    }
    log.info(`Running the train, which should land #${good.number} and eject #${bad.number}.`);
    const { result } = await (0,run/* runTrain */.M)(services, await (0,base_branch/* readBaseBranch */.A)(services, base), { config, dryRun: false, wait: 0 });
    bench.heedCancellation();
    const method = `The merge method was ${config.train["merge-method"]}.`;
    return [
        {
            ...TRAIN_CLAIMS.landing,
            ...((await doubtLanding(bench, ci, result, { ...good, formerTip })) ?? { outcome: "held", detail: method }),
        },
        { ...TRAIN_CLAIMS.ejection, ...((await doubtEjection(bench, ci, result, bad)) ?? { outcome: "held" }) },
    ];
}
/** Of the repository's settings only the merge method is kept. The others name its CI and its deploys. */
async function configFor(bench) {
    const defaults = (0,parse/* parseConfig */.o)("");
    const method = (0,setup_findings/* trainsOf */.jw)(bench.setup)[0]?.settings["merge-method"] ?? (await bench.mergeMethod());
    return {
        ...defaults,
        train: { ...defaults.train, checks: [CHECK], "merge-method": method, "after-merge": [], watch: LONGEST_WATCH },
        queue: { ...defaults.queue, "approval-required-for": [] },
        labels: { ...defaults.labels, queue: bench.label, hold: [] },
    };
}
function isolated(bench, ci) {
    const { github, clone, refFiles, clock, log, env } = bench.services;
    const git = { clone, refFiles: beneath(refFiles, bench.ref("")), dispose: () => Promise.resolve() };
    const sleep = async (duration) => {
        await ci.judgeCandidates();
        await clock.sleep(duration);
    };
    const warn = (message) => {
        if (!bench.isCancelled)
            log.warn(message);
    };
    return {
        ...(0,services/* assemble */.f)(bench.services, github, git),
        clock: { ...clock, sleep },
        log: { ...log, warn },
        // A train that knew of the job would dispatch its workflow again, to take over.
        env: { GITHUB_SERVER_URL: env.GITHUB_SERVER_URL, GITHUB_REPOSITORY: github.repository },
    };
}
/** The same refs, kept in a folder. */
function beneath(files, folder) {
    const inner = (ref) => ref.replace("refs/", folder);
    return {
        read: (ref) => files.read(inner(ref)),
        swap: (ref, expected, text) => files.swap(inner(ref), expected, text),
        readAll: async (name) => new Map([...(await files.readAll(inner(name)))].map(([ref, file]) => [ref.replace(folder, "refs/"), file])),
    };
}
/** A person's label is enough. A bot's counts for nothing, so a bot also writes the grant, as the guard does. */
async function enqueue(bench, { github, store, clock }, pull, label) {
    const { number: pr, head, base } = pull;
    await (0,labels/* addLabel */.Y_)(github, "pull", pr, label);
    // A train that finds nothing queued leaves at once.
    if (!(await bench.pullBecomes(pull, (now) => (0,pulls/* hasLabel */.RX)(now, label) && now.labellings.length > 0)))
        throw new runtime_errors/* SignalboxError */.kX("GitHub does not show the label.");
    if (!bench.login.endsWith("[bot]"))
        return;
    const grant = { id: (0,external_node_crypto_.randomUUID)(), pr, head, base, trunk: base, by: bench.login, at: clock.now() };
    await store.update(policy_document/* QUEUE */.a0, (queue) => (0,policy_document/* changeGrants */.e7)(queue, [grant]));
}
/** Plays an outside CI, in the train's pauses. No workflow can be put on a scratch branch without a special permission. */
class StandInCi {
    bench;
    /** By commit, whether it passed. */
    verdicts = new Map();
    constructor(bench) {
        this.bench = bench;
    }
    async report(sha, passes) {
        const status = {
            context: CHECK,
            description: "A stand-in for CI.",
            state: passes ? "success" : "failure",
        };
        await (0,github_checks/* postStatus */.jV)(this.bench.services.github, sha, status);
        this.verdicts.set(sha, passes);
    }
    async judgeCandidates() {
        const { github } = this.bench.services;
        try {
            for (const { tip } of await (0,repository/* listBranches */.jr)(github, `${SCRATCH.candidates}${this.bench.id}/`)) {
                const files = this.verdicts.has(tip) ? undefined : await (0,repository/* readFiles */.Ul)(github, tip, [FILES.moved, FILES.bad]);
                // A commit that GitHub does not show yet seems to have no files.
                if (files?.has(FILES.moved))
                    await this.report(tip, !files.has(FILES.bad));
            }
        }
        catch (error) {
            if (!(error instanceof runtime_errors/* UnreachableError */.Jk))
                throw error;
        }
    }
}
/** The train's word is not enough: GitHub and git must bear it out. */
async function doubtLanding(bench, ci, result, pull) {
    const { clone } = bench.services;
    if (!result.merged.includes(pull.number))
        return failed(whyStuck(result, pull));
    if (!(await bench.pullBecomes(pull, ({ state }) => state === "MERGED")))
        return failed("GitHub does not show it as merged.");
    const [tip, wanted] = [await clone.fetchBranch(pull.base), await clone.merge(pull.formerTip, pull.head)];
    const tree = tip && (await clone.treeOf(tip));
    if (wanted.kind !== "clean" || tree !== wanted.tree)
        return failed("The base has something other than its merge.");
    const passed = [...ci.verdicts].flatMap(([sha, passes]) => (passes ? [sha] : []));
    const trees = await Promise.all(passed.map((sha) => clone.treeOf(sha)));
    return trees.includes(tree) ? undefined : failed("The base has a tree that was not tested.");
}
async function doubtEjection(bench, ci, result, pull) {
    if (result.merged.includes(pull.number))
        return failed("It was merged.");
    if (!result.ejected.includes(pull.number) || ![...ci.verdicts.values()].includes(false))
        return failed(whyStuck(result, pull));
    const isOut = await bench.pullBecomes(pull, (now) => now.state === "OPEN" && !(0,pulls/* hasLabel */.RX)(now, bench.label));
    return isOut ? undefined : failed("It kept its label, or was closed.");
}
function whyStuck({ problems, halt, pulls }, { number }) {
    const row = pulls.find(({ pr }) => pr === number);
    return problems[0] ?? halt ?? (row ? `It is ${row.state}. ${row.reason}` : "The train did not find it in the queue.");
}
function failed(detail) {
    return { outcome: "failed", detail };
}

;// CONCATENATED MODULE: ./src/operate/setup/live/untried.ts
const group = (facts, claim) => ({ facts: facts.split(" "), claim });
/** The other reported facts that Signalbox relies on. */
const UNTRIED = [
    group("13.1 13.2 13.3", "how Git LFS stores and checks files, since an uploaded one cannot be deleted"),
    group("1.3 1.4 1.5 1.6 1.7 1.14 1.16 1.17 2.7 2.11 2.15 2.17 2.20 2.21 7.2 7.8 7.11 7.12 11.1 11.3 11.4 11.7 14.15 14.22 14.23 16.1 16.2 16.3 16.4 16.5 16.6 16.7 16.8 16.9", "which events start workflows and how runs show, since that would run yours"),
    group("2.2 2.3 3.4 3.6 3.11 3.12 3.15 4.10 4.14 4.16 4.20 4.21 4.23 4.24 4.25 5.8 5.14 5.20 14.24", "what protection takes and tells, since that would need rules on a branch"),
    group("1.11 1.12 1.13 2.10 2.19 3.16 4.22 6.2 6.13 12.4 14.8 14.13 14.18", "what a token is refused, since that would need other tokens or use up this one's limits"),
    group("4.6 4.15 5.17 5.18 6.7 10.3 10.5 10.6 10.8 10.9 10.10 12.2 14.14 14.19 14.21", "stacks, issues, labels, forks, Apps, merge messages and size limits, since that would leave traces or touch what is yours"),
    group("5.21 15.1 15.2 15.3 15.6", "what Dependabot and Renovate do, since those act when they choose"),
    group("4.19 14.6 14.20", "other unusual merges, since each would leave one more pull request"),
    group("1.21 6.9 6.11 14.1 14.4 14.5 14.7 14.9 14.10 14.11 14.12 14.16 14.17", "how GitHub fails now and then, since that cannot be brought about"),
];

;// CONCATENATED MODULE: ./src/operate/setup/live/session.ts
// Tries things on the real GitHub: the behaviour that docs/github-facts.md has only from users' reports, and the train.









async function runSession(services, setup, wanted) {
    const login = await (0,viewer/* readViewer */.n)(services.github);
    const surroundings = await readSurroundings(services.github, login);
    const bench = new Bench(services, setup, login, services.heedCancellation());
    const obstacles = new Set();
    const attempt = (claims, work) => work().catch((0,runtime_errors/* ifForeseen */.Z$)((error) => {
        // Ctrl-C also ends any git that is running, which is no news.
        const detail = bench.isCancelled ? "It was cancelled." : error.why;
        if (!bench.isCancelled)
            obstacles.add(error.message);
        return claims.map((claim) => ({ ...claim, outcome: "untried", detail }));
    }));
    let facts;
    let train;
    let left;
    try {
        if (wanted.live)
            facts = await tryFacts(bench, attempt);
        if (wanted.train)
            train = await attempt(Object.values(TRAIN_CLAIMS), () => tryTrain(bench));
    }
    finally {
        services.log.info("Clearing away the throwaway branches, pull requests, labels and refs.");
        left = await clearAway(services, bench.id, bench.hasLabel);
    }
    return { surroundings, facts, train, obstacles: [...obstacles], left, isCancelled: bench.isCancelled };
}
async function tryFacts(bench, attempt) {
    const trials = [];
    for (const { probe, ...claim } of [...PROBES, ...QUIRKS]) {
        const tried = await attempt([claim], async () => {
            bench.heedCancellation();
            bench.services.log.info(`Trying whether ${claim.claim}.`);
            const sight = await probe(bench);
            return [{ ...claim, ...(typeof sight === "boolean" ? { outcome: sight ? "held" : "failed" } : sight) }];
        });
        trials.push(...tried);
    }
    return [...trials, ...UNTRIED.map((each) => ({ ...each, outcome: "untried" }))];
}

// EXTERNAL MODULE: ./src/operate/setup/queue/checks.ts
var checks = __webpack_require__(44157);
// EXTERNAL MODULE: ./src/operate/setup/repository-checks.ts + 1 modules
var repository_checks = __webpack_require__(98164);
// EXTERNAL MODULE: ./src/operate/setup/workflow-checks.ts + 2 modules
var workflow_checks = __webpack_require__(79242);
;// CONCATENATED MODULE: ./src/operate/setup/doctor.ts

















const doctor = (0,command/* defineCommand */.NB)({
    operation: "doctor",
    description: "Check the set-up on the default branch and in the repository's settings, and give the fix for each fault.",
    inputs: {
        live: (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "Also try on GitHub the behaviour that Signalbox relies on. That leaves four closed pull requests."),
        train: (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "Also have the train land one pull request and eject another, on a scratch base. That leaves two closed pull requests."),
    },
    outputs: {},
    async run({ live, train }, services) {
        const { findings, inferences, queue, setup } = await examine(services);
        const session = live || train ? await runSession(services, setup, { live, train }) : undefined;
        const amountOf = (level) => findings.filter((each) => each.level === level).length;
        const tally = `${(0,runtime_text/* count */.U9)(amountOf("fault"), "fault")} and ${(0,runtime_text/* count */.U9)(amountOf("warning"), "warning")} in the set-up of ${(0,runtime_text/* code */.aY)(services.github.repository)}.`;
        const parts = [
            ...inferences,
            ...(queue ? [queue] : []),
            ...findings.map(setup_findings/* describeFinding */.jb),
            tally,
            ...(session ? describeSession(session) : []),
        ];
        const failures = [amountOf("fault") > 0 && tally, session && failureOf(session)];
        const tried = session && { facts: session.facts, train: session.train, report: reportOn(session) };
        return {
            result: { inferences, queue, findings, ...tried },
            text: parts.join("\n\n"),
            summary: ["## Doctor", ...parts].join("\n\n"),
            failure: failures.filter(Boolean).join(" ") || undefined,
        };
    },
});
/** One check that cannot be done stops no other, and is never taken for one that passed. */
async function examine(services) {
    const { github } = services;
    const [line, catalogue] = await Promise.all([(0,base_branch/* readBaseBranch */.A)(services), (0,workflows_catalogue/* readCatalogue */.Y)(github)]);
    const findings = [];
    const attempt = async (subject, work) => {
        try {
            return await work();
        }
        catch (error) {
            (0,runtime_errors/* assertForeseen */.Ec)(error);
            const why = error instanceof errors/* PermissionError */.i_ ? error.why : error.message;
            findings.push(error instanceof runtime_errors/* UsageError */.eb
                ? (0,setup_findings/* fault */.DG)(error.why, error.fix ?? "Correct that.")
                : { level: "unchecked", why: `${subject}. ${why}` });
            return undefined;
        }
    };
    const config = await attempt("The configuration", () => services.config());
    const files = {
        catalogue: (await attempt("Other repositories' workflows", () => catalogue.withForeignCalls(github))) ?? catalogue,
        branches: undefined,
        rules: new Map(),
        repository: github.repository,
        defaultBranch: line.defaultBranch,
        config: config ?? (0,parse/* parseConfig */.o)(""),
    };
    const setup = (await attempt("Which checks are required", () => (0,base_checks/* withBases */.bL)(github, files))) ?? files;
    // With settings that cannot be read, the rest would be judged by the wrong ones.
    const ofFiles = config && (await attempt("The workflows", () => (0,workflow_checks/* checkWorkflows */.L)(setup)));
    const rest = { level: "unchecked", why: "All the rest, until that is fixed." };
    if (!ofFiles)
        return { findings: (0,setup_findings/* inOrder */.al)([...findings, rest]), inferences: [], queue: "", setup };
    findings.push(...ofFiles);
    for (const [subject, check] of (0,repository_checks/* repositoryChecks */.cl)(services, setup, line))
        findings.push(...((await attempt(subject, check)) ?? []));
    return { findings: (0,setup_findings/* inOrder */.al)(findings), inferences: (0,inferences/* inferencesOf */.S)(setup), queue: (0,checks/* describeQueue */.xn)(setup), setup };
}


/***/ }),

/***/ 64831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Draft),
/* harmony export */   U: () => (/* binding */ isGenerated)
/* harmony export */ });
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45412);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75381);
// The workflows as `init` means to leave them. Nothing here touches a file.


const SAYS_GENERATED = /^\W*#.*(\b(do not|don't|never) (edit|modify)|generated (by|from|with)|(@|auto-?)generated)/im;
class Draft {
    setup;
    edits = [];
    constructor(setup) {
        this.setup = setup;
    }
    /** The set-up as the edit would leave it. Nothing, if it cannot be made safely. */
    after(file, change) {
        const { catalogue } = this.setup;
        const source = catalogue.get(file)?.isValid ? catalogue.sources.get(file) : undefined;
        // Bytes that are not UTF-8 would not survive being written back.
        const text = source && !isGenerated(catalogue, file) && !source.includes("\ufffd") ? change(source) : undefined;
        const edited = text ? catalogue.with(new Map([[_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8 + file, text]])) : undefined;
        return edited?.get(file)?.isValid ? { ...this.setup, catalogue: edited } : undefined;
    }
    /** Says whether it was made. What is not made is left for the checks to report. */
    edit(edit, change, hasEffect = () => true) {
        const after = this.after(edit.file, change);
        if (!after || !hasEffect(after))
            return false;
        this.setup = after;
        this.edits.push(edit);
        return true;
    }
    /** Says whether the workflow has the trigger afterwards. */
    addTrigger(file, event) {
        const has = ({ catalogue }) => catalogue.get(file)?.on[event] !== undefined;
        const change = (source) => {
            const on = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(source, ["on"]);
            return (typeof on === "string" || Array.isArray(on) ? (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(["on"], event) : (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .put */ .yJ)(["on", event], null))(source);
        };
        return has(this.setup) || this.edit({ file, action: "add the trigger", subject: event }, change, has);
    }
}
/** By a comment above its jobs. */
function isGenerated(catalogue, file) {
    return SAYS_GENERATED.test(catalogue.sources.get(file)?.split(/^jobs:/m, 1)[0] ?? "");
}


/***/ }),

/***/ 75381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   TF: () => (/* binding */ remove),
/* harmony export */   X$: () => (/* binding */ extend),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   yJ: () => (/* binding */ put)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
// Edits of a YAML text that leave every other byte as it is. Each gives nothing unless the result reads as intended.


/** The space at the end of a value, and the braces that close an expression. */
const TAIL = /\s*(\}\})?\s*$/;
/** Sets a key, and makes the section that holds it if there is none. */
function put(path, value) {
    return (source) => {
        const [parentPath, key = ""] = [path.slice(0, -1), path.at(-1)];
        const [node, parent] = [nodeAt(source, path), nodeAt(source, parentPath)];
        if (parent === undefined)
            return put(parentPath, { [key]: value })(source);
        if (node !== undefined)
            return proven(source, path, value, replacements(source, node, value));
        return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(parent) ? proven(source, path, value, [withItem(source, parent, { [key]: value })]) : undefined;
    };
}
/** Adds to a list. A single value becomes one. */
function append(path, item) {
    return (source) => {
        const node = nodeAt(source, path);
        const value = [valueAt(source, path), item].flat();
        return proven(source, path, value, (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(node) ? [withItem(source, node, [item])] : replacements(source, node, value));
    };
}
/** Adds to the end of a text, inside its `${{ }}` if it has them. */
function extend(path, addition) {
    return (source) => {
        const [node, old] = [nodeAt(source, path), valueAt(source, path)];
        if (typeof old !== "string")
            return undefined;
        const value = old.replace(TAIL, (tail) => addition + tail);
        const quote = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node) && node.type?.startsWith("QUOTE") ? source.charAt(startOf(node)) : "";
        const at = source.slice(0, endOf(source, node) - quote.length).search(TAIL);
        const inPlace = splice(source, at, at, quote === "'" ? addition.replaceAll("'", "''") : addition);
        return proven(source, path, value, [inPlace, ...replacements(source, node, value)]);
    };
}
/** Takes a key out, and its section too if nothing else is in that. */
function remove(path) {
    return (source) => {
        const parent = nodeAt(source, path.slice(0, -1));
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(parent))
            return undefined;
        if (parent.items.length === 1)
            return remove(path.slice(0, -1))(source);
        const index = parent.items.findIndex(({ key }) => String(key) === path.at(-1));
        const [before, pair, after] = [parent.items[index - 1], parent.items[index], parent.items[index + 1]];
        const [start, end] = [startOf(pair?.key), endOf(source, pair)];
        const inBlock = splice(source, source.slice(0, start).search(/\r?\n *$/), lineEnd(source, end), "");
        const inFlow = after
            ? splice(source, start, startOf(after.key), "")
            : splice(source, endOf(source, before), end, "");
        return proven(source, path, undefined, [parent.flow ? inFlow : inBlock]);
    };
}
function valueAt(source, path) {
    return dig(dataOf(source), path);
}
/** The first text in which that value, and nothing else, has changed. So an anchor that is in use is never edited. */
function proven(source, path, value, texts) {
    const expected = dataOf(source);
    const parent = dig(expected, path.slice(0, -1));
    if (!(parent instanceof Object))
        return undefined;
    Object.assign(parent, { [path.at(-1) ?? ""]: value });
    return texts.find((text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(dataOf(text), copyOf(expected)));
}
function dataOf(source) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(source);
    try {
        return document.errors.length > 0 ? undefined : copyOf(document.toJS());
    }
    catch {
        // An alias has lost its anchor.
        return undefined;
    }
}
/** Unlike a structured clone, it shares nothing between an anchor and its aliases. */
function copyOf(data) {
    return JSON.parse(JSON.stringify(data));
}
function dig(data, path) {
    return path.reduce((inner, key) => (inner instanceof Object ? Reflect.get(inner, key) : undefined), data);
}
function nodeAt(source, path) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(source).getIn(path, true);
}
function replacements(source, node, value) {
    const [start, end] = [startOf(node), endOf(source, node)];
    const space = start >= end ? " " : "";
    return [inline(value), JSON.stringify(value)].map((text) => splice(source, Math.min(start, end), end, space + text));
}
/** `item` is a collection of the same kind that holds only what is new. */
function withItem(source, collection, item) {
    const last = collection.items.at(-1);
    if (collection.flow) {
        const at = last ? endOf(source, last) : startOf(collection) + 1;
        return splice(source, at, at, (last ? ", " : "") + inline(item).slice(1, -1));
    }
    const start = startOf(collection);
    const margin = " ".repeat(start - source.lastIndexOf("\n", start) - 1);
    const indent = /^ +(?=\w)/m.exec(source)?.[0].length ?? 2;
    const lines = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(item, { indent, nullStr: "", lineWidth: 0 }).trimEnd().split("\n");
    const newline = source.includes("\r\n") ? "\r\n" : "\n";
    const at = lineEnd(source, endOf(source, last));
    return splice(source, at, at, lines.map((line) => newline + margin + line).join(""));
}
function inline(value) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(value, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trimEnd();
}
function startOf(node) {
    return ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) && node.range?.[0]) || 0;
}
/** A block's own range takes in the comments and blank lines after it, which belong to what follows. */
function endOf(source, node) {
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3)(node) && !node.flow)
        return endOf(source, node.items.at(-1));
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isPair */ .tO)(node))
        return source.slice(0, (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) ? node.range?.[1] : 0).trimEnd().length;
    const isEmpty = !node.value || ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node.value) && node.value.range?.[0] === node.value.range?.[1]);
    const keyEnd = endOf(source, node.key);
    return isEmpty ? keyEnd + (source[keyEnd] === ":" ? 1 : 0) : endOf(source, node.value);
}
function lineEnd(source, from) {
    return from + source.slice(from).search(/\r?\n|$/);
}
function splice(source, start, end, text) {
    return source.slice(0, start) + text + source.slice(end);
}


/***/ }),

/***/ 16310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   DG: () => (/* binding */ fault),
/* harmony export */   F9: () => (/* binding */ found),
/* harmony export */   HN: () => (/* binding */ requiredOn),
/* harmony export */   Mx: () => (/* binding */ forAlike),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   jb: () => (/* binding */ describeFinding),
/* harmony export */   jw: () => (/* binding */ trainsOf),
/* harmony export */   nV: () => (/* binding */ servedBy)
/* harmony export */ });
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91645);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92573);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43435);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
/* harmony import */ var _bases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99992);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4604);
// What a look at a set-up has to go on, and what it comes to.








const fault = (why, fix) => ({ level: "fault", why, fix });
const warning = (why, fix) => ({ level: "warning", why, fix });
/** For a list of findings that each depend on a condition. */
function found(...findings) {
    return findings.filter((each) => typeof each === "object");
}
/** The inputs of a use that are plain text. What an expression gives is not known until it runs. */
function inputsOf(settings, { inputs, workflow }) {
    const plain = Object.entries(inputs).filter(([, value]) => !value?.includes("${{"));
    const spell = (name) => `In ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(workflow.file)}, the input ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(name)}`;
    return (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInputs */ .TL)((0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .overriding */ .S5)(settings), Object.fromEntries(plain), spell);
}
const BASE = { base: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .branches */ .J0, "The branches to land on.") };
function trainsOf(setup) {
    const { catalogue, config, defaultBranch } = setup;
    const isTrain = ({ part, inputs }) => part === "merge-train.yml" || (part === "merge-train" && (inputs.operation ?? "run") === "run");
    return (0,_uses_js__WEBPACK_IMPORTED_MODULE_7__/* .usesIn */ .cS)(catalogue.workflows)
        .filter(isTrain)
        .flatMap((use) => {
        const patterns = inputsOf(BASE, use).base ?? [defaultBranch];
        const settings = (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .override */ .$Z)(config.train, inputsOf(_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .trainSettings */ .iw, use));
        return (0,_bases_js__WEBPACK_IMPORTED_MODULE_5__/* .alikeBases */ .z4)(patterns, setup).map(([base = defaultBranch, ...alike]) => ({
            ...use,
            patterns,
            base,
            alike,
            settings,
        }));
    });
}
const servedBy = ({ base, alike }) => [base, ...alike];
/** Adds to each finding that names the train's base the other branches that it holds for. */
function forAlike({ base, alike }, findings) {
    const also = alike.length > 0 ? ` The same goes for ${(0,_bases_js__WEBPACK_IMPORTED_MODULE_5__/* .describeBranches */ .M9)(alike)}.` : "";
    return findings.map((each) => (each.why.includes((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(base)) ? { ...each, why: each.why + also } : each));
}
function requiredOn({ rules }, base) {
    return rules.get(base)?.checks.map(({ name }) => name) ?? [];
}
const HEADINGS = { fault: "Fault", warning: "Warning", unchecked: "Not checked" };
/** Faults first, and each only once. */
function inOrder(findings) {
    const unique = [...new Map(findings.map((each) => [(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_4__/* .sentence */ .em)(each), each])).values()];
    return Object.keys(HEADINGS).flatMap((level) => unique.filter((each) => each.level === level));
}
function describeFinding({ level, why, fix }) {
    return `${HEADINGS[level]}: ${why}${fix ? `\n  Fix: ${fix}` : ""}`;
}


/***/ }),

/***/ 92956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ inferencesOf)
/* harmony export */ });
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _ci_deploys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70200);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53950);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27637);
/* harmony import */ var _workflows_purpose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69472);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16310);
/* harmony import */ var _ci_profile_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25944);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32765);
// What was concluded from the files, for a person to check. None of it is a fault.









function inferencesOf(setup) {
    const paragraphs = (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .trainsOf */ .jw)(setup).flatMap((train) => {
        const profile = (0,_ci_profile_js__WEBPACK_IMPORTED_MODULE_5__/* .profileOf */ .d)(setup, train);
        const plan = (0,_ci_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .planDeploys */ .e)(profile.ci);
        const prefixes = plan.kind === "each-prefix" ? (0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(plan.reason) : "";
        return [describeWay(profile), describeChores(profile), describePreviews(profile), prefixes];
    });
    return [...new Set(paragraphs)].filter(Boolean);
}
function describeWay({ way, train: { patterns, settings, hasOwnToken } }) {
    const { "ci-workflow": files, checks } = settings;
    const tests = `The train tests each candidate for ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .codeSeries */ .PF)(patterns)}`;
    if (way === "pull-request")
        return `${tests} by opening it as a pull request, since it has an App or a personal token. CI runs as it is written.`;
    if (files.length === 0)
        return checks.length > 0 ? `${tests} by pushing its branch, and waits for ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .codeSeries */ .PF)(checks)}.` : "";
    const why = hasOwnToken
        ? "as `ci-workflow` says."
        : "since it has only `GITHUB_TOKEN`. With `signalbox init --app` it opens pull requests instead, and CI needs no edits.";
    return `${tests} by dispatching ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .codeSeries */ .PF)(files)}, ${why}`;
}
function describeChores({ roles, ordinary, outside }) {
    const reasons = [
        ...ordinary.map((job) => [
            `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)((0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .checkNameOf */ .z5)(job))} of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(job.workflow.file)}`,
            roles.whyJobIsAboutPull(job),
        ]),
        ...outside.map((name) => [(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(name), roles.whyCheckIsAboutPull({ name })]),
    ];
    return listed("These checks are taken to be about the pull request itself, and are not asked of a candidate. To correct that, add a name to `pull-request-checks`, or `!` and a name to take one off.", reasons.flatMap(([check, why]) => (why ? [`${check}: it ${why}.`] : [])));
}
function describePreviews(profile) {
    const { forecast } = (0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_6__/* .rehearse */ .Km)(profile);
    const previews = profile.ordinary.filter((planned) => (0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_3__/* .seemsToShip */ .Hk)(planned.job) && forecast.chanceOf(planned) !== "no");
    return listed("Every pull request gets these previews, so every candidate does too.", previews.flatMap((planned) => {
        const privilege = (0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_2__/* .privilegeOf */ .Ld)(planned);
        return privilege ? [`The ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .describeJob */ .hx)(planned)}, with ${privilege}.`] : [];
    }));
}
function listed(heading, items) {
    return items.length > 0 ? [heading, ...items.map((item) => `- ${item}`)].join("\n") : "";
}


/***/ }),

/***/ 96202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ findText),
/* harmony export */   Z: () => (/* binding */ pullOnlyUsesIn)
/* harmony export */ });
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95369);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53950);
/* harmony import */ var _workflows_purpose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69472);
// What a script takes from a pull request, and would find empty on a dispatch.



/** As the parser gives it, an expression with no fallback is the whole value or a whole argument of `format`. */
const BARE_CONTEXT = /(?<=\{\{ *|, )github\.(?:base_ref|head_ref|event\.number|event\.pull_request\.[\w.]+)(?=,| *\}\}|\) *\}\})/g;
const BARE_VARIABLE = /(?<=\$\{?|\$env:)GITHUB_(?:BASE|HEAD)_REF\b/g;
const READS_EVENT = /github[._]event_name|context\.eventName/i;
function pullOnlyUsesIn({ catalogue, base }, planned) {
    const steps = planned.steps.flatMap(({ step, chance }) => (chance === "no" || (0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlumbing */ .tM)(step) ? [] : [step]));
    const scriptOf = ({ run, with: inputs }) => run ?? inputs.script ?? "";
    const inEnv = (env, script) => Object.entries(env).flatMap(([name, value]) => copesWithout(name, script) ? [] : (value.match(BARE_CONTEXT) ?? []));
    const uses = [
        ...inEnv(planned.env, steps.map(scriptOf).join("\n")).map((name) => ({ name, from: { ...planned.job, line: 1 } })),
        ...steps.flatMap((step) => {
            const script = scriptOf(step);
            if (READS_EVENT.test([script, ...Object.values(step.env)].join("\n")))
                return [];
            const variables = (script.match(BARE_VARIABLE) ?? []).filter((name) => !copesWithout(name, script));
            const names = [...(script.match(BARE_CONTEXT) ?? []), ...variables, ...inEnv(step.env, script)];
            return names.map((name) => ({ name, from: step }));
        }),
    ];
    return uses.map(({ name, from }) => {
        const place = findText(catalogue.sources.get(from.file), name.startsWith("github.") ? `{{${name}}}` : name, from);
        return {
            file: place.file,
            why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describePlace */ .df)(place)}) is empty when a candidate is dispatched, and the ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeJob */ .hx)(planned)} uses it with no fallback.`,
            fix: fixFor(name, base),
        };
    });
}
/** The first line from there on that has the text, whatever the spaces in it. */
function findText(source, text, from) {
    const lines = source?.split("\n") ?? [];
    const index = lines.findIndex((line, at) => at + 1 >= from.line && line.replaceAll(" ", "").includes(text));
    return { file: from.file, line: index < 0 ? from.line : index + 1 };
}
/** The script gives the variable a default, or asks whether it is empty. */
function copesWithout(variable, script) {
    const guards = [`\${${variable}:-`, `\${${variable}:=`, `\${${variable}:+`];
    const tests = ["-n", "-z"].flatMap((flag) => [`${flag} $${variable}`, `${flag} \${${variable}`]);
    return [...guards, ...tests].some((form) => script.replaceAll('"', "").includes(form));
}
function fixFor(name, base) {
    const inShell = { GITHUB_BASE_REF: base, GITHUB_HEAD_REF: "$GITHUB_REF_NAME" };
    const fallback = inShell[name];
    if (fallback)
        return `Write ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`\${${name}:-${fallback}}`)} there.`;
    const or = (other) => `Write ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${name} || ${other}`)} there`;
    if (/base[._]ref$/.test(name))
        return `${or(`'${base}'`)}.`;
    if (/head[._]ref$/.test(name))
        return `${or("github.ref_name")}.`;
    if (name.endsWith("head.sha"))
        return `${or("github.sha")}.`;
    if (name.endsWith("base.sha"))
        return `${or("inputs.base-sha")}, and declare that input under \`workflow_dispatch\`.`;
    return "Give it a fallback with `||`, or give the step that needs it `if: github.event_name == 'pull_request'`.";
}


/***/ }),

/***/ 25825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ checkStatusWaiters),
/* harmony export */   a: () => (/* binding */ checkRivals)
/* harmony export */ });
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61396);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
/* harmony import */ var _workflows_filters_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74277);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53950);
/* harmony import */ var _bases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99992);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16310);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4604);
// What else in the workflows the queue's status gets in the way of.







/** Each with its input for what to ignore. Those that wait only for check runs never see a status [3.17]. */
const STATUS_WAITERS = {
    "upsidr/merge-gatekeeper": "ignored",
    "wyrihaximus/github-action-wait-for-status": "ignoreContexts",
    "jchen1/wait-for-green": "ignored_checks",
};
const GUARDS = ["auto-merge-guard", "gate-and-merge"];
const MERGES = /\bgh pr merge\b(?!.*--disable-auto)|\/(automerge-action|enable-pull-request-automerge)@/;
/** With no branch named, these push to the one that is checked out. */
const PUSHES = /\bgit push *$|\/(git-auto-commit-action|add-and-commit|github-push-action)@/m;
const stepsOf = ({ jobs }) => jobs.flatMap(({ steps }) => steps);
/** Required or not, the status is pending for as long as a pull request is queued. */
function checkStatusWaiters({ catalogue }) {
    return catalogue.workflows.flatMap(stepsOf).flatMap((step) => {
        const [action = ""] = step.uses?.split("@") ?? [];
        const input = STATUS_WAITERS[action.toLowerCase()];
        if (!input)
            return [];
        const [, ignored = ""] = Object.entries(step.with).find(([name]) => name.toLowerCase() === input.toLowerCase()) ?? [];
        if (ignored.includes(_github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_CONTEXT */ .KW) || ignored.includes("${{"))
            return [];
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(action)} (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_4__/* .describePlace */ .df)(step)}) waits for every status, and ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(_github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_CONTEXT */ .KW)} is pending until the train merges. Each would wait for the other.`, `Add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(_github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_CONTEXT */ .KW)} to its input ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(input)}.`);
    });
}
/** What merges or pushes by itself, where only the train may. */
function checkRivals({ catalogue, config }, bases) {
    if (bases.length === 0)
        return [];
    const refused = (among) => `GitHub refuses that on ${(0,_bases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeBranches */ .M9)(among)} while the queue is required.`;
    const enqueue = `add the label ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(config.labels.queue)}`;
    const guards = (0,_uses_js__WEBPACK_IMPORTED_MODULE_5__/* .usesIn */ .cS)(catalogue.workflows).flatMap(({ part, workflow, inputs: { then = "" } }) => {
        const why = `In ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(workflow.file)}, ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(part)} has ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`then: ${then}`)}, and so merges past the train.`;
        const isRival = GUARDS.includes(part) && ["merge", "arm"].includes(then);
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .found */ .F9)(isRival && (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)(`${why} ${refused(bases)}`, "Set `then` to `enqueue`."));
    });
    const steps = catalogue.workflows.flatMap((workflow) => {
        const pushedTo = bases.filter((base) => (0,_workflows_filters_js__WEBPACK_IMPORTED_MODULE_6__/* .coversBranch */ .zN)(workflow.on.push, base));
        return stepsOf(workflow).flatMap((step) => {
            const [content, subject] = [step.run ?? step.uses ?? "", `A step (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_4__/* .describePlace */ .df)(step)})`];
            return (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .found */ .F9)(MERGES.test(content) && (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)(`${subject} merges pull requests. ${refused(bases)}`, `Have it ${enqueue}.`), pushedTo.length > 0 &&
                PUSHES.test(content) &&
                (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)(`${subject} seems to push to the branch that it runs on. ${refused(pushedTo)}`, `Have it open a pull request, and ${enqueue}.`));
        });
    });
    const local = (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)(`With \`autonomy: local_autonomous\`, work lands on a local base that must then be pushed. ${refused(bases)}`, "Set `autonomy` to `auto_merge`.");
    return [...guards, ...steps, ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .found */ .F9)(config.guard.autonomy === "local_autonomous" && local)];
}


/***/ }),

/***/ 44157:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ky: () => (/* binding */ checkQueue),
/* harmony export */   xn: () => (/* binding */ describeQueue),
/* harmony export */   zh: () => (/* binding */ checkTrainRuns)
/* harmony export */ });
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61396);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90651);
/* harmony import */ var _github_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87068);
/* harmony import */ var _github_rulesets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37092);
/* harmony import */ var _github_workflows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17665);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(95369);
/* harmony import */ var _base_checks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45391);
/* harmony import */ var _bases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99992);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16310);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4604);
/* harmony import */ var _bystanders_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25825);
/* harmony import */ var _ruleset_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53064);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(57145);
// Where the queue is required: whether the train can turn it green, and whether anyone else can get past it.













const CHECK = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(_github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_CONTEXT */ .KW);
const REQUIRE = "`signalbox init --require`";
const MOST_OTHER_BRANCHES = 10;
const requiring = ({ rules }) => [...rules].flatMap(([base, each]) => (each.queueCheck ? [base] : []));
function describeQueue(setup) {
    const required = requiring(setup);
    const open = [...new Set((0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .trainsOf */ .jw)(setup).flatMap(_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .servedBy */ .nV))].filter((base) => setup.rules.has(base) && !required.includes(base));
    return [
        required.length > 0 && `The queue is required on ${(0,_bases_js__WEBPACK_IMPORTED_MODULE_6__/* .describeBranches */ .M9)(required)}.`,
        open.length > 0 &&
            `The queue is not required on ${(0,_bases_js__WEBPACK_IMPORTED_MODULE_6__/* .describeBranches */ .M9)(open)}, so a writer can merge past it. ${REQUIRE} changes that.`,
    ]
        .filter(Boolean)
        .join(" ");
}
async function checkQueue(github, setup) {
    const ruleset = await (0,_github_rulesets_js__WEBPACK_IMPORTED_MODULE_3__/* .findRuleset */ .s$)(github, _ruleset_js__WEBPACK_IMPORTED_MODULE_9__/* .RULESET */ .XZ).catch((error) => void (0,_github_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .noRulesOnThisPlan */ .vC)(error));
    const required = requiring(setup);
    if (!ruleset && required.length === 0)
        return [];
    const trains = (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .trainsOf */ .jw)(setup).filter(({ base }) => required.includes(base));
    const disabled = trains.length > 0 ? await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_4__/* .listDisabledWorkflows */ .D7)(github) : [];
    const findings = [...(await checkServed(github, setup, ruleset)), ...(0,_bystanders_js__WEBPACK_IMPORTED_MODULE_8__/* .checkRivals */ .a)(setup, required)];
    for (const train of trains)
        findings.push(...checkTrainRuns(train, disabled), ...(await checkPin(github, setup, train)));
    const wayOut = ruleset?.enforcement === "active"
        ? ` To merge meanwhile, an administrator can run ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)((0,_ruleset_js__WEBPACK_IMPORTED_MODULE_9__/* .disablingCommand */ .jD)(github.repository, ruleset))}.`
        : "";
    return [
        ...findings.map((each) => (each.level === "fault" ? { ...each, fix: `${each.fix ?? ""}${wayOut}` } : each)),
        ...(ruleset ? checkRuleset(ruleset) : []),
    ];
}
function checkRuleset({ enforcement, hasBypass }) {
    const name = `The ruleset ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(_ruleset_js__WEBPACK_IMPORTED_MODULE_9__/* .RULESET */ .XZ)}`;
    const isActive = enforcement === "active";
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .found */ .F9)(!isActive &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .warning */ .$e)(`${name} is ${enforcement === "evaluate" ? "only evaluated" : "disabled"}, so it stops no merge.`, `Run ${REQUIRE}, or delete the ruleset.`), hasBypass &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .warning */ .$e)(`${name} has a bypass list, and those on it can merge past the queue.`, `${REQUIRE} empties it.`), isActive &&
        hasBypass === undefined && {
        level: "unchecked",
        why: `Who may bypass the ruleset ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(_ruleset_js__WEBPACK_IMPORTED_MODULE_9__/* .RULESET */ .XZ)}. GitHub tells only an administrator.`,
    });
}
async function checkServed(github, setup, ruleset) {
    const trains = (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .trainsOf */ .jw)(setup);
    if (trains.some(_ruleset_js__WEBPACK_IMPORTED_MODULE_9__/* .hasUnknownBase */ .G3))
        return [
            { level: "unchecked", why: `Whether each branch that requires ${CHECK} has a train. \`base\` is an expression.` },
        ];
    const unserved = [...new Set([...requiring(setup), ...(await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .listProtectedBranches */ .DR)(github))])].filter((branch) => !(0,_base_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwnBranch */ .t$)(branch) && !trains.some(({ patterns }) => (0,_bases_js__WEBPACK_IMPORTED_MODULE_6__/* .isAmong */ .FB)(patterns, branch)));
    const likeliest = unserved.filter((branch) => setup.rules.has(branch) || (ruleset && (0,_ruleset_js__WEBPACK_IMPORTED_MODULE_9__/* .isTargeted */ .N2)(ruleset, branch)));
    const stuck = [];
    for (const branch of [...new Set([...likeliest, ...unserved])].slice(0, MOST_OTHER_BRANCHES))
        if ((await (0,_github_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .readBranchRules */ .CE)(github, branch)).queueCheck)
            stuck.push(branch);
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .found */ .F9)(stuck.length > 0 &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .fault */ .DG)(`${CHECK} is required on ${(0,_bases_js__WEBPACK_IMPORTED_MODULE_6__/* .describeBranches */ .M9)(stuck)}, where no train runs, so nothing can be merged there.`, `Add that to the train's \`base\`, or stop requiring it there. ${REQUIRE} fits its own ruleset to \`base\`.`));
}
function checkTrainRuns(train, disabled) {
    const { workflow, job, inputs, hasOwnToken } = train;
    const never = (why) => `Nothing can turn ${CHECK} green, since ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(workflow.file)} ${why}.`;
    // The repository's default permissions may be enough, and have a warning of their own.
    const lacksPermission = !hasOwnToken && (job.permissions ?? workflow.permissions) !== undefined && !(0,_uses_js__WEBPACK_IMPORTED_MODULE_12__/* .isGranted */ .kR)(train, "statuses", "write");
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .found */ .F9)(disabled.includes(workflow.file) && (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .fault */ .DG)(never("is disabled"), "Enable it on the repository's Actions tab."), lacksPermission && (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .fault */ .DG)(never("may not set statuses"), "Add `statuses: write` to the train's `permissions`."), inputs["dry-run"] === "true" && (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .fault */ .DG)(never("only does a dry run"), "Take `dry-run` out of it."));
}
async function checkPin(github, { rules }, train) {
    const pin = rules.get(train.base)?.queueCheck?.appId;
    const source = (0,_source_js__WEBPACK_IMPORTED_MODULE_10__/* .sourceOf */ .vz)(train);
    const subject = `On ${(0,_bases_js__WEBPACK_IMPORTED_MODULE_6__/* .describeBranches */ .M9)((0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .servedBy */ .nV)(train))}, ${CHECK}`;
    const repin = "`signalbox init --require --app-id` with the id on the App's settings page";
    if (pin === undefined) {
        const why = `${subject} is not pinned to the train's App, so any writer can set it and merge.`;
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .found */ .F9)(source === "app" && (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .warning */ .$e)(why, `Run ${repin}.`));
    }
    const actionsId = await (0,_source_js__WEBPACK_IMPORTED_MODULE_10__/* .readActionsId */ .NU)(github);
    if (actionsId === undefined)
        return [{ level: "unchecked", why: `Whether the App ${pin} is GitHub Actions.` }];
    const pinned = `${subject} counts only from ${pin === actionsId ? "GitHub Actions" : `the App ${pin}`}`;
    const elsewhere = "In a rule of your own, change the check's source.";
    if (source === "actions" && pin === actionsId)
        return [];
    if (source !== "app" || pin === actionsId) {
        const why = `${pinned}, and the train sets it with ${_source_js__WEBPACK_IMPORTED_MODULE_10__/* .SOURCE_NAMES */ .tN[source]}, so nothing can be merged.`;
        return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .fault */ .DG)(why, `Run ${REQUIRE}. ${elsewhere}`)];
    }
    const own = (0,_source_js__WEBPACK_IMPORTED_MODULE_10__/* .writtenAppId */ .eD)(train) ?? (await (0,_source_js__WEBPACK_IMPORTED_MODULE_10__/* .readPostingApp */ .c9)(github));
    if (own === undefined)
        return [
            {
                level: "unchecked",
                why: `Whether the App ${pin} is the train's. That shows once it has queued a pull request.`,
            },
        ];
    const fix = `Unless you have just replaced the App, run ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_11__/* .code */ .aY)(`signalbox init --require --app-id ${own}`)}. ${elsewhere}`;
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .found */ .F9)(own !== pin && (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .fault */ .DG)(`${pinned}, and the train sets it as the App ${own}, so nothing can be merged.`, fix));
}


/***/ }),

/***/ 53064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G3: () => (/* binding */ hasUnknownBase),
/* harmony export */   N2: () => (/* binding */ isTargeted),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   XZ: () => (/* binding */ RULESET),
/* harmony export */   jD: () => (/* binding */ disablingCommand),
/* harmony export */   nZ: () => (/* binding */ pinOf)
/* harmony export */ });
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61396);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
/* harmony import */ var _bases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99992);
// The ruleset that requires the queue. It holds nothing else, so that turning it off loosens no other rule.




const RULESET = "Signalbox queue";
const HEADS = "refs/heads/";
const hasUnknownBase = ({ inputs }) => inputs.base?.includes("${{") ?? false;
function targetsOf(trains) {
    const unknown = trains.find(hasUnknownBase);
    if (unknown) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(unknown.workflow.file)} gives \`base\` by an expression, so which branches have a train is not known.`, "Write them out, as in `base: main, release/*`.");
    }
    const patterns = [...new Set(trains.flatMap(({ inputs, patterns }) => (inputs.base ? patterns : [])))];
    const included = patterns.filter((each) => !(0,_bases_js__WEBPACK_IMPORTED_MODULE_2__/* .isExclusion */ .VB)(each));
    const excluded = patterns.filter(_bases_js__WEBPACK_IMPORTED_MODULE_2__/* .isExclusion */ .VB).map((each) => each.slice(1));
    const own = included.some((pattern) => /^(\*|.*\*\*)/.test(pattern)) ? ["signalbox/**"] : [];
    return {
        include: [...(trains.some(({ inputs }) => !inputs.base) ? ["~DEFAULT_BRANCH"] : []), ...included.map(targetOf)],
        // What one train leaves out, another may serve.
        exclude: [...excluded.filter((each) => !included.includes(each)), ...own].map(targetOf),
    };
}
/** In a ruleset, a last `**` reaches only one level down [3.11]. */
function targetOf(pattern) {
    if (!/\{.*\}|\(.*\)/.test(pattern))
        return HEADS + pattern.replace(/(?<=^|\/)\*\*$/, "**/*");
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`A ruleset cannot say ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(pattern)}.`, "In `base`, list each alternative by itself.");
}
function isTargeted({ targets: { include } }, branch) {
    return (0,_bases_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(include, HEADS + branch);
}
function pinOf({ checks }) {
    return checks.find(({ name }) => name === _github_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_CONTEXT */ .KW)?.appId;
}
function disablingCommand(repository, { id }) {
    return `gh api -X PUT repos/${repository}/rulesets/${id} -f enforcement=disabled`;
}


/***/ }),

/***/ 57145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NU: () => (/* binding */ readActionsId),
/* harmony export */   c9: () => (/* binding */ readPostingApp),
/* harmony export */   eD: () => (/* binding */ writtenAppId),
/* harmony export */   tN: () => (/* binding */ SOURCE_NAMES),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _github_apps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77407);
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61396);
/* harmony import */ var _github_histories_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9611);
/* harmony import */ var _github_viewer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9865);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4604);
// Who sets a train's status. A required check that is pinned to anyone else never turns green [2.4].





const SOURCE_NAMES = { actions: "`GITHUB_TOKEN`", app: "its App", person: "a personal token" };
const PULLS_SAMPLED = 20;
const BOT = /\[bot\]$/;
const credentialsOf = ({ inputs, job }) => ({ ...inputs, ...(0,_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOf */ .Fj)(job) });
function sourceOf(train) {
    const given = credentialsOf(train);
    if (!train.hasOwnToken)
        return "actions";
    // A token that an earlier step has made is an App's.
    return "app-id" in given || given.token?.includes("steps.") ? "app" : "person";
}
/** It is 15368 on github.com, but an Enterprise Server numbers its own Apps. */
function readActionsId(github) {
    return (0,_github_apps_js__WEBPACK_IMPORTED_MODULE_0__/* .readAppId */ .xc)(github, _github_viewer_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTIONS_BOT */ .a.replace(BOT, ""));
}
function writtenAppId(train) {
    const given = credentialsOf(train)["app-id"] ?? "";
    return /^\d+$/.test(given) ? Number(given) : undefined;
}
/** A secret cannot be read back, but a status names its creator. Nothing, unless just one App has set the queue's. */
async function readPostingApp(github) {
    const heads = (await (0,_github_histories_js__WEBPACK_IMPORTED_MODULE_2__/* .listLatestPulls */ .wo)(github)).slice(0, PULLS_SAMPLED).map(({ head }) => head);
    const creators = [...(await (0,_github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .readChecks */ .wf)(github, heads)).values()]
        .flatMap(({ statuses }) => statuses)
        .filter(({ context, creator }) => context === _github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .QUEUE_CONTEXT */ .KW && BOT.test(creator) && creator !== _github_viewer_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTIONS_BOT */ .a)
        .map(({ creator }) => creator);
    const [only, ...others] = new Set(creators);
    return only && others.length === 0 ? (0,_github_apps_js__WEBPACK_IMPORTED_MODULE_0__/* .readAppId */ .xc)(github, only.replace(BOT, "")) : undefined;
}


/***/ }),

/***/ 32765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ whyInputsLack),
/* harmony export */   Km: () => (/* binding */ rehearse),
/* harmony export */   bE: () => (/* binding */ CI_INPUTS)
/* harmony export */ });
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
/* harmony import */ var _ci_prospect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43106);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53950);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27637);
/* harmony import */ var _pull_only_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96202);
// How a candidate would fare, once every workflow that decides is started on it.





const CI_INPUTS = ["base-sha", "base_sha"];
function rehearse(profile, id = 1) {
    const { roles, labels, deciding, unnamed, way } = profile;
    const files = [...profile.ci.settings["ci-workflow"], ...unnamed];
    const ci = {
        ...profile.ci,
        catalogue: profile.ci.catalogue.asIfDispatchable(files),
        settings: { ...profile.ci.settings, "ci-workflow": files },
    };
    const { forecast, exposures } = (0,_ci_prospect_js__WEBPACK_IMPORTED_MODULE_0__/* .prospectOf */ .e)(ci, roles, { id, labels, tip: "tip" });
    const dispatched = way === "dispatch" ? forecast.running.filter(({ event }) => event.workflow) : [];
    return {
        forecast,
        hazards: [
            ...exposures.map(hazardOf),
            ...dispatched.flatMap((planned) => (0,_pull_only_js__WEBPACK_IMPORTED_MODULE_2__/* .pullOnlyUsesIn */ .Z)(ci, planned).map((use) => ({ ...use, planned }))),
        ],
        gaps: deciding.flatMap((planned) => (0,_ci_prospect_js__WEBPACK_IMPORTED_MODULE_0__/* .gapIn */ .m)(ci, forecast, planned) ?? []),
    };
}
function hazardOf(exposure) {
    const { planned } = exposure;
    const holder = (0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_1__/* .holderOf */ .Kd)(exposure);
    const elsewhere = `!${(0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_1__/* .onACandidate */ .E9)(planned.event)}`;
    const change = holder.if
        ? `put that condition in brackets, and add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`&& ${elsewhere}`)}`
        : `give it ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`if: \${{ ${elsewhere} }}`)}`;
    const fix = `If that deploys or publishes, ${change}. If it is meant for candidates, add that test without the \`!\`.`;
    return { planned, file: holder.file, why: (0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExposure */ .BQ)(exposure).why, fix, isExposure: true };
}
/** Why GitHub would refuse a dispatch that gives only the `offered` inputs. */
function whyInputsLack(workflow, offered) {
    const unfilled = Object.entries(workflow.on.workflow_dispatch?.inputs ?? {}).flatMap(([name, input]) => input.required && input.default === undefined && !offered.includes(name) ? [name] : []);
    if (unfilled.length === 0)
        return undefined;
    return {
        why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(workflow.file)} requires ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeSeries */ .PF)(unfilled)}, which Signalbox does not give (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_4__/* .describePlace */ .df)(workflow)}).`,
        fix: "Give it a default.",
    };
}


/***/ }),

/***/ 98164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pl: () => (/* binding */ baseChecks),
  sB: () => (/* binding */ checkEnabled),
  KK: () => (/* binding */ checkSecrets),
  G4: () => (/* binding */ queueCheck),
  cl: () => (/* binding */ repositoryChecks)
});

// EXTERNAL MODULE: ./src/github/labels.ts
var github_labels = __webpack_require__(17448);
// EXTERNAL MODULE: ./src/github/rules.ts
var github_rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/github/secrets.ts
var secrets = __webpack_require__(298);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/train/decide/preflight.ts
var preflight = __webpack_require__(93496);
// EXTERNAL MODULE: ./src/operate/recover/documents.ts
var documents = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/operate/setup/base-checks.ts
var base_checks = __webpack_require__(45391);
// EXTERNAL MODULE: ./src/operate/setup/bases.ts
var bases = __webpack_require__(99992);
// EXTERNAL MODULE: ./src/operate/setup/commit-rule-checks.ts + 1 modules
var commit_rule_checks = __webpack_require__(76606);
// EXTERNAL MODULE: ./src/operate/setup/findings.ts
var setup_findings = __webpack_require__(16310);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/histories.ts
var histories = __webpack_require__(9611);
// EXTERNAL MODULE: ./src/workflows/filters.ts
var filters = __webpack_require__(74277);
// EXTERNAL MODULE: ./src/operate/setup/ci-profile.ts
var ci_profile = __webpack_require__(25944);
;// CONCATENATED MODULE: ./src/operate/setup/name-checks.ts
// Whether the checks that are asked for by name exist and report.









const PULLS_SAMPLED = 20;
async function checkNames({ github }, setup, train) {
    const { workflows } = setup.catalogue;
    const { base, settings, hasOwnToken } = train;
    const required = [...(0,setup_findings/* requiredOn */.HN)(setup, base), ...setup.config.gate.checks];
    if (required.length + settings.checks.length === 0)
        return [];
    const pulls = (await (0,histories/* listLatestPulls */.wo)(github))
        .filter((pull) => (0,setup_findings/* servedBy */.nV)(train).includes(pull.base))
        .slice(0, PULLS_SAMPLED);
    const commits = [
        ...(await (0,checks/* readChecks */.wf)(github, pulls.map(({ head }) => head))).values(),
    ];
    const reported = commits.flatMap(({ suites, statuses }) => [
        ...suites.flatMap(({ checks }) => checks.map(({ name }) => name)),
        ...statuses.map(({ context }) => context),
    ]);
    const jobsOf = (among) => among.flatMap(({ jobs }) => jobs.map(({ id, name = id }) => name));
    const onPulls = workflows.filter((each) => runsOnPulls(each, base));
    const dispatched = workflows.filter(({ file }) => settings["ci-workflow"].includes(file));
    // A push by `GITHUB_TOKEN` starts no workflow.
    const started = [
        ...dispatched,
        ...workflows.filter(({ on }) => hasOwnToken && (0,filters/* coversBranch */.zN)(on.push, (0,candidates/* candidateBranch */.K7)(base, 1))),
    ];
    const check = (name, jobs, effect) => {
        if (reported.some((each) => (0,evidence/* matches */.cK)(each, name, true)))
            return [];
        const isJob = jobs.some((job) => (0,evidence/* matches */.cK)(job, name));
        // A job of a matrix, or one that calls a workflow, never reports under its bare name.
        const longer = reported.find((each) => each.startsWith(`${name} (`) || each.startsWith(`${name} / `));
        if (isJob && !longer)
            return [];
        const idle = !isJob && workflows.find((each) => jobsOf([each]).includes(name));
        if (idle) {
            const why = `The check ${(0,runtime_text/* code */.aY)(name)} is a job of ${(0,runtime_text/* code */.aY)(idle.file)}, which does not run on pull requests into ${(0,runtime_text/* code */.aY)(base)}, so ${effect}.`;
            return [(0,setup_findings/* fault */.DG)(why, "Correct that workflow's triggers, or stop asking for it.")];
        }
        if (reported.length === 0)
            return [{ level: "unchecked", why: `Whether ${(0,runtime_text/* code */.aY)(name)} reports. No pull request has had a check yet.` }];
        const nearest = (0,evidence/* isGlob */.fg)(name) ? "" : ` The nearest that has is ${(0,runtime_text/* code */.aY)(longer ?? (0,mod/* closest */.kp)(name, reported))}.`;
        return [
            (0,setup_findings/* fault */.DG)(`The check ${(0,runtime_text/* code */.aY)(name)} has not reported on any recent pull request${base === setup.defaultBranch ? "" : ` into ${(0,runtime_text/* code */.aY)(base)}`}, so ${effect}.`, `Correct its name, or stop asking for it.${nearest}`),
        ];
    };
    const filtered = onPulls.filter(({ on }) => on.pull_request?.paths ?? on.pull_request?.["paths-ignore"]);
    const skippable = required.filter((name) => jobsOf(filtered).includes(name) && !jobsOf(onPulls.filter((each) => !filtered.includes(each))).includes(name));
    const isJobOf = (among, name) => jobsOf(among).some((job) => name === job || name.startsWith(`${job} (`) || name.startsWith(`${job} / `));
    // That a deciding workflow is not started is found from the files alone.
    const deciding = (0,ci_profile/* profileOf */.d)(setup, train).deciding.map(({ workflow }) => workflow);
    return [
        ...required.flatMap((name) => check(name, jobsOf(onPulls), "none could land")),
        ...settings.checks.flatMap((name) => {
            const unstarted = !isJobOf(started, name) && workflows.find((each) => isJobOf([each], name));
            if (!unstarted)
                return check(name, jobsOf(started), "no candidate could pass");
            if (deciding.includes(unstarted))
                return [];
            const why = `The check ${(0,runtime_text/* code */.aY)(name)} is a job of ${(0,runtime_text/* code */.aY)(unstarted.file)}, which nothing starts on a candidate, so none could pass.`;
            return [(0,setup_findings/* fault */.DG)(why, "Give that workflow `workflow_dispatch`, and add it to `ci-workflow`.")];
        }),
        ...(0,setup_findings/* found */.F9)(skippable.length > 0 &&
            !settings.repair &&
            (0,setup_findings/* warning */.$e)(`${(0,runtime_text/* codeSeries */.PF)(skippable)} is required, and a path filter keeps it from some pull requests.`, "Move the filter into a job, or give the train `repair: true`.")),
    ];
}
/** It runs on every head of a pull request into this branch, by its own event or by the push. */
function runsOnPulls({ on }, base) {
    const trigger = on.pull_request ?? on.pull_request_target;
    if (!(0,filters/* coversBranch */.zN)(trigger, base))
        return (0,filters/* coversBranch */.zN)(on.push, "any/branch");
    return trigger?.types?.includes("synchronize") ?? true;
}

// EXTERNAL MODULE: ./src/operate/setup/queue/checks.ts
var queue_checks = __webpack_require__(44157);
// EXTERNAL MODULE: ./src/operate/setup/uses.ts
var uses = __webpack_require__(4604);
;// CONCATENATED MODULE: ./src/operate/setup/repository-checks.ts
// The faults that take more than the workflow files to see: settings, rules, and what has really reported.
















const PULL_SETTING = '"Allow GitHub Actions to create and approve pull requests"';
/** These hold whether or not the files have been pushed. */
function baseChecks(services, setup, line) {
    const checksOf = (train) => [
        [`The rules of ${(0,runtime_text/* code */.aY)(train.base)}`, () => checkRules(services, setup, line, train)],
        [`The rules on the candidates for ${(0,runtime_text/* code */.aY)(train.base)}`, () => (0,commit_rule_checks/* checkCandidateRules */.j_)(services.github, train)],
        [`The rules on the commits of ${(0,runtime_text/* code */.aY)(train.base)}`, () => (0,commit_rule_checks/* checkLandingRules */.tC)(services.github, train)],
        [`The names of the checks on ${(0,runtime_text/* code */.aY)(train.base)}`, () => checkNames(services, setup, train)],
    ];
    const trains = (0,setup_findings/* trainsOf */.jw)(setup).filter(({ base }) => setup.branches?.includes(base) ?? !(0,bases/* isWild */.pq)(base));
    return [
        ["Which branches exist", () => Promise.resolve((0,base_checks/* checkBasesExist */.aT)(setup))],
        ...trains.flatMap((train) => checksOf(train).map(([subject, work]) => [subject, async () => (0,setup_findings/* forAlike */.Mx)(train, await work())])),
    ];
}
function queueCheck({ github }, setup) {
    return ["Whether the queue is required", () => (0,queue_checks/* checkQueue */.ky)(github, setup)];
}
function repositoryChecks(services, setup, line) {
    const trains = (0,setup_findings/* trainsOf */.jw)(setup);
    return [
        ...baseChecks(services, setup, line),
        queueCheck(services, setup),
        ["Whether the train's secrets exist", () => checkSecrets(services, trains)],
        ["Whether the workflows are enabled", () => checkEnabled(services, setup)],
        ["The labels", async () => (trains.length > 0 ? checkLabel(services, setup) : [])],
        [`The setting ${PULL_SETTING}, which workers need`, () => checkPullSetting(services, setup)],
        ["The store", async () => (await (0,documents/* findDamage */.T)(services)).map(({ error }) => (0,setup_findings/* fault */.DG)(error.why, error.fix ?? ""))],
    ];
}
async function checkRules({ github }, { config }, line, { base, settings }) {
    const [rules, own] = await Promise.all([
        (0,github_rules/* readBranchRules */.CE)(github, base),
        (0,github_rules/* readBranchRules */.CE)(github, (0,candidates/* candidateBranch */.K7)(base, 1)),
    ]);
    const findings = (0,setup_findings/* found */.F9)(rules.upToDate &&
        (0,setup_findings/* warning */.$e)(`${(0,runtime_text/* code */.aY)(base)} requires branches to be up to date, so pull requests land one at a time.`, "Turn that rule off. The train tests every batch on the latest base."), (own.lasting || own.restrictsCreation) &&
        (0,setup_findings/* fault */.DG)(`A ruleset covers ${(0,runtime_text/* code */.aY)(`${candidates/* CANDIDATE_BRANCHES */.zs}**`)}, where the train makes and deletes its branches.`, `Exclude ${commit_rule_checks/* EXCLUSION */.pt} from it, or let the train's App bypass it.`), settings["merge-method"] === "fast-forward" &&
        rules.approvals > 0 &&
        (0,setup_findings/* warning */.$e)(`${(0,runtime_text/* code */.aY)(base)} requires reviews, so it may refuse a fast-forward.`, "Let the train's App bypass that rule, or choose another `merge-method`."));
    try {
        (0,preflight/* checkBaseTakesMerges */.HI)({ ...line, base, config: { ...config, train: settings } }, rules);
        return findings;
    }
    catch (error) {
        (0,errors/* assertForeseen */.Ec)(error);
        return [(0,setup_findings/* fault */.DG)(error.why, error.fix ?? ""), ...findings];
    }
}
/** GitHub passes a secret that does not exist as empty text, which leaves the train with `GITHUB_TOKEN`. */
async function checkSecrets({ github }, trains) {
    const given = trains.flatMap(({ job }) => Object.values((0,uses/* secretsOf */.Fj)(job)));
    const names = given.flatMap((value) => /^\$\{\{ secrets\.(?!GITHUB_)(\w+) \}\}$/.exec(value)?.[1]?.toUpperCase() ?? []);
    const existing = names.length > 0 ? await (0,secrets/* listSecretNames */.h5)(github) : [];
    const missing = [...new Set(names)].filter((name) => !existing.includes(name));
    const why = `The train is given ${(0,runtime_text/* codeSeries */.PF)(missing)}, and the repository has no such secret.`;
    return (0,setup_findings/* found */.F9)(missing.length > 0 && (0,setup_findings/* fault */.DG)(why, "Add it, or run `signalbox init --app`."));
}
async function checkEnabled({ github }, setup) {
    const needed = [
        ...[
            ...(0,uses/* usesIn */.cS)(setup.catalogue.workflows).map(({ workflow }) => workflow),
            ...setup.catalogue.workflows.filter(uses/* isSignal */.Hp),
        ].map(({ file }) => file),
        ...(0,setup_findings/* trainsOf */.jw)(setup).flatMap(({ settings }) => [...settings["ci-workflow"], ...(settings["after-merge"] ?? [])]),
    ];
    const disabled = (await (0,workflows/* listDisabledWorkflows */.D7)(github)).filter((file) => needed.includes(file));
    return disabled.map((file) => (0,setup_findings/* fault */.DG)(`${(0,runtime_text/* code */.aY)(file)} is disabled.`, "Enable it on the repository's Actions tab."));
}
async function checkLabel({ github }, { config: { labels } }) {
    const exists = (await (0,github_labels/* listLabels */.ME)(github)).some((name) => name.toLowerCase() === labels.queue.toLowerCase());
    return (0,setup_findings/* found */.F9)(!exists && (0,setup_findings/* warning */.$e)(`There is no label ${(0,runtime_text/* code */.aY)(labels.queue)} yet.`, "`signalbox init` creates it."));
}
async function checkPullSetting({ github }, { catalogue }) {
    const opens = (0,uses/* usesIn */.cS)(catalogue.workflows).some(({ part, inputs, hasOwnToken }) => !hasOwnToken &&
        (part === "finish-task"
            ? !inputs["pack-only"]
            : part === "agent-worktree" && /^(submit|salvage)/.test(inputs.operation ?? "")));
    if (!opens || (await (0,workflows/* mayActionsOpenPulls */.$E)(github)))
        return [];
    return [
        (0,setup_findings/* fault */.DG)("Actions may not open pull requests, so no worker could submit.", `Turn on ${PULL_SETTING} in the Actions settings of the repository and of its organisation.`),
    ];
}


/***/ }),

/***/ 4604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Hp: () => (/* binding */ isSignal),
/* harmony export */   cS: () => (/* binding */ usesIn),
/* harmony export */   kR: () => (/* binding */ isGranted),
/* harmony export */   uG: () => (/* binding */ patternFor)
/* harmony export */ });
/* harmony import */ var _workflows_filters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74277);
/* harmony import */ var _workflows_signalbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62583);


function usesIn(workflows) {
    return workflows.flatMap((workflow) => workflow.jobs.flatMap((job) => [job, ...job.steps].flatMap((holder) => {
        const called = (0,_workflows_signalbox_js__WEBPACK_IMPORTED_MODULE_0__/* .signalboxPartOf */ .e)(holder);
        const given = { ...holder.with, ...secretsOf(job) };
        const hasOwnToken = "app-id" in given || !/^$|github\.token|GITHUB_TOKEN/.test(given.token ?? "");
        return called ? [{ ...called, workflow, job, inputs: holder.with, hasOwnToken }] : [];
    })));
}
function secretsOf({ secrets }) {
    return typeof secrets === "object" ? secrets : {};
}
function isGranted({ job, workflow }, scope, level) {
    const granted = job.permissions ?? workflow.permissions;
    return [level, "write"].includes((typeof granted === "string" ? granted.replace("-all", "") : granted?.[scope]) ?? "");
}
/** It has no permissions and does nothing, but that a label starts it. */
function isSignal({ on, jobs }) {
    return on.pull_request?.types?.includes("labeled") === true && jobs.some(({ id }) => id.startsWith("signalbox"));
}
/** `workflow_run` takes patterns, not names [7.12]. */
function patternFor({ name }) {
    return (0,_workflows_filters_js__WEBPACK_IMPORTED_MODULE_1__/* .escapePattern */ .MP)(name);
}


/***/ }),

/***/ 54913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ checkWaking),
/* harmony export */   z: () => (/* binding */ unheardBy)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
/* harmony import */ var _workflows_filters_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74277);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16310);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4604);
// Whether all that the train should hear of reaches it.





function checkWaking(setup, profile) {
    const { workflows } = setup.catalogue;
    const { workflow, settings, inputs } = profile.train;
    const { file, on } = workflow;
    const name = (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file);
    const unknown = on.workflow_run?.workflows?.filter((pattern) => !workflows.some((each) => fits(pattern, each))) ?? [];
    const signal = workflows.find(_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .isSignal */ .Hp);
    const unheard = unheardBy(setup, profile);
    const isOnlyWayToHear = settings.watch === 0 && profile.way !== "dispatch";
    const onPulls = ["pull_request", "pull_request_review", "pull_request_target"].filter((event) => on[event]);
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)(!on.workflow_dispatch &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)(`${name} cannot be dispatched, so the train cannot be called back or hand over.`, "Add `workflow_dispatch:` under `on:`."), !on.schedule &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`${name} has no schedule, so a lost event would stall the queue.`, "Add a `schedule` under `on:`."), !signal &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("No workflow tells the train of labels and reviews.", "`signalbox init` writes `merge-train-signal.yml`."), unknown.length > 0 &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)(`${name} waits for ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(unknown)}, and no workflow has that name.`, "Under `workflow_run`, give each workflow's `name:`, not its file, with a backslash before any `*`, `?`, `+`, `!` or square bracket."), profile.outside.length > 0 &&
        !on.status &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`${name} is not woken when ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(profile.outside)} reports.`, "Add `status:` under `on:`."), unheard.length > 0 &&
        (isOnlyWayToHear ? _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG : _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`${name} is not woken by the end of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(unheard.map((each) => each.file))}.`, `Add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(unheard.map(_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .patternFor */ .uG))} to \`workflows\` under \`workflow_run\`.`), on.workflow_run &&
        !(0,_workflows_filters_js__WEBPACK_IMPORTED_MODULE_4__/* .coversBranch */ .zN)(on.workflow_run, "any/branch") &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`${name} hears only of runs on some branches, and so not of every pull request.`, "Take the filter off `workflow_run`."), onPulls.length > 0 &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)(`${name} runs on ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .codeSeries */ .PF)(onPulls)}, which runs a pull request's copy of it or may be blocked.`, "Take that out, and leave pull requests to `merge-train-signal.yml`."), settings.watch === 0 &&
        settings["ci-workflow"].length > 0 &&
        !(on.workflow_dispatch?.inputs["caller-run"] && inputs["caller-run"]) &&
        (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)(`${name} does not wait for the run that woke it, and may find CI unfinished.`, "Declare the dispatch input `caller-run`, and pass it on under `with:`."));
}
/** The workflows whose end the train should hear of, and does not. */
function unheardBy({ catalogue }, { train, awaited }) {
    const patterns = train.workflow.on.workflow_run?.workflows ?? [];
    return [...catalogue.workflows.filter(_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .isSignal */ .Hp).slice(0, 1), ...awaited].filter((workflow) => !patterns.some((pattern) => fits(pattern, workflow)));
}
function fits(pattern, workflow) {
    return pattern === (0,_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .patternFor */ .uG)(workflow) || (pattern.includes("*") && (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(workflow.name, pattern, true));
}


/***/ }),

/***/ 79242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ PLACEHOLDER),
  L: () => (/* binding */ checkWorkflows)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/operate/setup/ci-checks.ts
var ci_checks = __webpack_require__(54932);
// EXTERNAL MODULE: ./src/operate/setup/deploy-checks.ts
var deploy_checks = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/operate/setup/findings.ts
var findings = __webpack_require__(16310);
;// CONCATENATED MODULE: ./src/operate/setup/interfaces.json
const interfaces_namespaceObject = /*#__PURE__*/JSON.parse('{"merge-train.yml":{"input":["base","ci-workflow","checks","pull-request-checks","slots","max-batch","order","merge-method","watch","after-merge","reuse-ci","delete-branch","ci-timeout","max-wait","refresh-workflow","repair","autonomy","caller-run","dry-run","wait","runs-on"],"secret":["app-id","app-private-key","token"]},"drain.yml":{"input":["worker-workflow","review-workflow","ci-workflow","max-workers","max-daily-launches","one-per-zone","owner","dry-run","runs-on"],"secret":["app-id","app-private-key"]},"recover.yml":{"input":["operation","dry-run","pr","head","issue","run","lock","holder","base","reason","until","document","rescue","force","live","train","ci-workflow","train-workflow","drain-workflow","runs-on"],"secret":["app-id","app-private-key"]},"housekeeping.yml":{"input":["path","orphans","candidate-age","rescue-age","window","fail-on-regression","dry-run","runs-on"],"secret":["app-id","app-private-key"]}}');
// EXTERNAL MODULE: ./src/operate/setup/ci-profile.ts
var ci_profile = __webpack_require__(25944);
// EXTERNAL MODULE: ./src/operate/setup/uses.ts
var setup_uses = __webpack_require__(4604);
;// CONCATENATED MODULE: ./src/operate/setup/permission-checks.ts



const ALL = {
    actions: "write",
    checks: "read",
    contents: "write",
    issues: "write",
    "pull-requests": "write",
    statuses: "write",
};
const PERMISSIONS = {
    "merge-train.yml": ALL,
    "recover.yml": ALL,
    "drain.yml": { ...ALL, "pull-requests": "read" },
    "housekeeping.yml": {
        actions: "read",
        checks: "read",
        contents: "write",
        issues: "read",
        "pull-requests": "read",
        statuses: "read",
    },
    "wake-train": { actions: "write", contents: "read" },
};
/** A checkout uses `GITHUB_TOKEN` all the same, and GitHub refuses a call that gives less than any of its jobs asks for [7.8]. */
const EVEN_WITH_AN_APP = {
    "recover.yml": { actions: "read", contents: "read", "pull-requests": "read" },
    "housekeeping.yml": { contents: "read" },
};
function checkPermissions(use) {
    const { part, workflow, job, hasOwnToken } = use;
    const granted = job.permissions ?? workflow.permissions;
    const lacking = Object.entries((hasOwnToken ? EVEN_WITH_AN_APP : PERMISSIONS)[part] ?? {}).filter(([scope, level]) => !(0,setup_uses/* isGranted */.kR)(use, scope, level));
    if (lacking.length === 0)
        return [];
    const where = `The job ${(0,runtime_text/* code */.aY)(job.id)} of ${(0,runtime_text/* code */.aY)(workflow.file)}`;
    const fix = `Add ${(0,runtime_text/* codeSeries */.PF)(lacking.map(([scope, level]) => `${scope}: ${level}`))} to its \`permissions\`.`;
    return [
        granted === undefined
            ? (0,findings/* warning */.$e)(`${where} has only the repository's default permissions.`, fix)
            : (0,findings/* fault */.DG)(`${where} lacks permissions.`, fix),
    ];
}

// EXTERNAL MODULE: ./src/operate/setup/queue/bystanders.ts
var bystanders = __webpack_require__(25825);
// EXTERNAL MODULE: ./src/operate/setup/waking-checks.ts
var waking_checks = __webpack_require__(54913);
;// CONCATENATED MODULE: ./src/operate/setup/workflow-checks.ts
// The faults that the workflow files alone can show.













const PLACEHOLDER = "OWNER/signalbox@v1";
function checkWorkflows(setup) {
    const uses = (0,setup_uses/* usesIn */.cS)(setup.catalogue.workflows);
    const trains = (0,findings/* trainsOf */.jw)(setup);
    const unset = (0,runtime_text/* codeSeries */.PF)([
        ...new Set(uses.filter(({ suite }) => suite.startsWith("OWNER/")).map(({ workflow }) => workflow.file)),
    ]);
    return [
        ...setup.catalogue.workflows
            .filter(({ isValid }) => !isValid)
            .map(({ file }) => (0,findings/* warning */.$e)(`${(0,runtime_text/* code */.aY)(file)} cannot be read as a workflow.`, "Check its YAML.")),
        ...(0,findings/* found */.F9)(uses.length === 0 &&
            (0,findings/* fault */.DG)(`No workflow on ${(0,runtime_text/* code */.aY)(setup.defaultBranch)} calls Signalbox.`, "Commit and push what `signalbox init` writes."), unset !== "" &&
            (0,findings/* fault */.DG)(`\`OWNER/signalbox\` is only a placeholder, in ${unset}.`, "Replace it with the repository that holds Signalbox.")),
        ...uses.flatMap(checkDeclared),
        ...uses.flatMap(checkPermissions),
        ...trains.flatMap((train) => (0,findings/* forAlike */.Mx)(train, checkTrain(setup, train))),
        ...(trains.length > 0 ? (0,bystanders/* checkStatusWaiters */.Q)(setup) : []),
        ...uses.filter(({ part }) => part === "drain.yml").flatMap((drain) => checkDrain(setup, drain)),
    ];
}
/** GitHub refuses to start a workflow that passes an input or a secret which the called one does not declare. */
function checkDeclared({ part, workflow, job }) {
    const declared = interfaces_namespaceObject[part];
    if (!declared)
        return [];
    const given = { input: job.with, secret: (0,setup_uses/* secretsOf */.Fj)(job) };
    return ["input", "secret"].flatMap((kind) => Object.keys(given[kind])
        .filter((name) => !declared[kind].includes(name.toLowerCase()))
        .map((name) => (0,findings/* fault */.DG)(`In ${(0,runtime_text/* code */.aY)(workflow.file)}, the job ${(0,runtime_text/* code */.aY)(job.id)} calls a workflow that has no ${kind} ${(0,runtime_text/* code */.aY)(name)}.`, `Did you mean ${(0,runtime_text/* code */.aY)((0,mod/* closest */.kp)(name, declared[kind]))}?`)));
}
function checkTrain(setup, train) {
    const profile = (0,ci_profile/* profileOf */.d)(setup, train);
    const isUnknown = [train.inputs["ci-workflow"], train.inputs.checks].some((input) => input?.includes("${{"));
    const why = `How CI treats a candidate, since ${(0,runtime_text/* code */.aY)(train.workflow.file)} names it by an expression.`;
    return [
        ...(0,waking_checks/* checkWaking */.m)(setup, profile),
        ...(isUnknown ? [{ level: "unchecked", why }] : (0,ci_checks/* checkCi */.P)(setup, profile)),
        ...(0,deploy_checks/* checkDeploys */.n)(setup, profile),
    ];
}
function checkDrain(setup, drain) {
    const settings = (0,fields/* override */.$Z)(setup.config.drain, (0,findings/* inputsOf */.Vc)(schema/* drainSettings */.En, drain));
    const { "worker-workflow": worker, "review-workflow": reviewer } = settings;
    const { file, on } = drain.workflow;
    return [
        ...(0,findings/* found */.F9)(!drain.hasOwnToken &&
            setup.config.train["ci-workflow"].length === 0 &&
            !drain.inputs["ci-workflow"] &&
            (0,findings/* warning */.$e)("Neither the drain nor a worker knows what CI to start on a pull request that `GITHUB_TOKEN` pushed.", `Give \`ci-workflow\` to the drain and to \`finish-task\`. Or set it under \`train:\` in ${(0,runtime_text/* code */.aY)(schema/* CONFIG_PATH */.tF)}, with which the train dispatches CI too.`), !on.workflow_dispatch &&
            (0,findings/* warning */.$e)(`${(0,runtime_text/* code */.aY)(file)} cannot be woken by a worker that has finished.`, "Add `workflow_dispatch:` under `on:`.")),
        ...(worker ? (0,ci_checks/* checkDispatchable */.Z)(setup, worker, ["issue", "claim"], ["model", "adapter"]) : []),
        ...(reviewer ? (0,ci_checks/* checkDispatchable */.Z)(setup, reviewer, ["pr", "sha"], ["reviewer"]) : []),
    ];
}


/***/ }),

/***/ 24776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dX: () => (/* binding */ activeBases),
/* harmony export */   oY: () => (/* binding */ readTrains),
/* harmony export */   p9: () => (/* binding */ readableStates),
/* harmony export */   sG: () => (/* binding */ glanceAtTrain)
/* harmony export */ });
/* harmony import */ var _policy_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41561);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _train_loop_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54637);
/* harmony import */ var _train_model_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26441);
// The trains of a repository, for one who only looks.




/** It costs none of the API budget. */
async function readTrains(store) {
    return { states: await store.readAll("train", _train_model_state_js__WEBPACK_IMPORTED_MODULE_3__/* .trainDocument */ .Y), ...(await store.read(_policy_document_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE */ .a0)) };
}
/** The default branch, and any other whose train has work or is paused. Such a branch may be gone. */
function activeBases({ states, grants, pauses }, { defaultBranch }) {
    const busy = [...states].flatMap(([base, state]) => state instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX || state.entries.length > 0 || state.untestedSince !== undefined ? [base] : []);
    return [...new Set([defaultBranch, ...grants.map(({ trunk }) => trunk), ...pauses.map(({ base }) => base), ...busy])];
}
function readableStates({ states }) {
    return [...states].flatMap(([base, state]) => (state instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX ? [] : [[base, state]]));
}
/** It logs nothing, and gives a fault as a problem at once, where a train would wait for minutes to try again. */
async function glanceAtTrain(services, target) {
    const config = await services.config();
    const impatient = { ...config, train: { ...config.train, watch: 0 } };
    const log = { ...services.log, info: () => undefined, warn: () => undefined };
    return (await (0,_train_loop_run_js__WEBPACK_IMPORTED_MODULE_2__/* .lookAtTrain */ .n)({ ...services, log, config: () => Promise.resolve(impatient) }, target)).result;
}


/***/ }),

/***/ 79723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ describeProspects),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   _: () => (/* binding */ describeRow),
/* harmony export */   vB: () => (/* binding */ roughly)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11170);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
// The words and the layout that the views of `status` share.



/** Whole minutes, and at least one, so that an estimate which is overdue still reads well. */
function roughly(duration) {
    return (0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(Math.max(1, Math.round(duration / _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY)) * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY);
}
/** Its place and its estimate, as far as they are known. */
function describeProspects({ place, landsAt }, now) {
    const facts = [
        place && `is number ${place} in the queue`,
        landsAt && `should land in about ${roughly(landsAt - now)}`,
    ];
    return facts.some(Boolean) ? `It ${facts.filter(Boolean).join(", and ")}.` : "";
}
/** For the overview, which gives a blocked one's reason among the things that need a person. */
function describeRow(row, now) {
    const { state, reason, url } = row;
    const words = [state !== "blocked" && reason, describeProspects(row, now), url && `See ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)("its run", url)}.`];
    return [state, words.filter(Boolean).join(" ")].filter(Boolean).join(": ");
}
/** Lines that hang from `lead`. A link becomes its text and its address, which is never broken, so that it can be clicked. */
function wrap(text, columns, lead = "") {
    const lines = [];
    for (const word of text.replace(/\[(`.*?`)\]\((https?:\S+?)\)/g, "$1 <$2>").match(/\S+/g) ?? []) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + word.length < columns)
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push((last === undefined ? lead : " ".repeat(lead.length)) + word);
    }
    return lines;
}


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

/***/ 8330:
/***/ ((module) => {

module.exports = {"rE":"1.0.0"};

/***/ })

};
