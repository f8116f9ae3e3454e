export const id = 487;
export const ids = [487];
export const modules = {

/***/ 53147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ selectCheckRuns),
/* harmony export */   F2: () => (/* binding */ PURPOSE),
/* harmony export */   Q5: () => (/* binding */ checkRun),
/* harmony export */   oH: () => (/* binding */ selectSuites),
/* harmony export */   oL: () => (/* binding */ selectChecks),
/* harmony export */   rs: () => (/* binding */ suite),
/* harmony export */   z9: () => (/* binding */ commitWithChecks)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
// What CI has said about a commit: how to ask GraphQL for it, and how to read the answer.


const PURPOSE = { what: "read checks", needs: "checks: read" };
const selectCheckRuns = (first, after = "") => `checkRuns(first: ${first}, ${after} filterBy: { checkType: ALL }) {
  ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .PAGE_INFO */ .nW} nodes { id databaseId name status conclusion detailsUrl startedAt completedAt }
}`;
const selectSuites = (paging) => `checkSuites(${paging}) {
  ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .PAGE_INFO */ .nW}
  nodes {
    id databaseId status conclusion createdAt app { databaseId } branch { name } ${selectCheckRuns(100)}
    workflowRun { databaseId runAttempt event url file { path } workflow { resourcePath } }
  }
}`;
const STATUSES = `status { contexts { context state description targetUrl createdAt creator ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTOR */ .W1} } }`;
const progress = { status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), conclusion: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) };
const checkRun = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...progress,
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    databaseId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    detailsUrl: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    startedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB),
    completedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB),
})
    .transform(({ id, databaseId, detailsUrl, ...rest }) => ({
    ...rest,
    id: databaseId,
    nodeId: id,
    url: detailsUrl,
}));
const workflowRun = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    databaseId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    runAttempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    event: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    file: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
    workflow: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ resourcePath: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
})
    .transform(({ databaseId, runAttempt, event, url, file, workflow }) => {
    const [name = "", folder = ""] = (file?.path ?? workflow.resourcePath).split("/").reverse();
    return {
        id: databaseId,
        attempt: runAttempt,
        event,
        url,
        workflow: name,
        ...(event === "dynamic" && { product: folder }),
    };
});
const suite = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...progress,
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    databaseId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB,
    app: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ databaseId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })),
    branch: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
    workflowRun: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(workflowRun),
    checkRuns: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .page */ .MY(checkRun),
});
const status = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    context: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    description: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    targetUrl: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB,
    creator: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .actor */ .eN,
})
    .transform(({ description = "", targetUrl, creator, ...rest }) => ({
    ...rest,
    description,
    url: targetUrl,
    creator: creator.login,
}));
/** What to select on a commit. Each 100 suites that a query asks for cost a point of the GraphQL budget. */
const selectChecks = (suites) => `oid ${STATUSES} ${selectSuites(`first: ${suites}`)}`;
const commitWithChecks = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    oid: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    checkSuites: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .page */ .MY(suite),
    status: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ contexts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(status) })),
});


/***/ }),

/***/ 61396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KW: () => (/* binding */ QUEUE_CONTEXT),
  zH: () => (/* binding */ REVIEW_CONTEXT),
  $q: () => (/* binding */ USUAL_SUITES),
  zi: () => (/* binding */ completeChecks),
  jV: () => (/* binding */ postStatus),
  wf: () => (/* binding */ readChecks)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/github/check-nodes.ts
var check_nodes = __webpack_require__(53147);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/github/portion.ts
var github_portion = __webpack_require__(12732);
;// CONCATENATED MODULE: ./src/github/long-suites.ts
// The check runs that do not fit on a suite's first page, as with a large matrix. A query costs a point however few pages
// it asks for, so those of all suites are asked for together, and at once where an earlier reading has shown the cursors.




const [PAGE, PAGES_PER_QUERY] = [100, 25];
const REMEMBERED_SUITES = 200;
const earlierReadings = new WeakMap();
const keyOf = ({ id, cursor }) => `${id} ${cursor}`;
const standingOf = ({ status, conclusion, workflowRun, checkRuns }) => JSON.stringify([status, conclusion, workflowRun?.attempt, checkRuns.next]);
/**
 * By the suite's id. One of which any cannot be read is left out. With `isGlance`, what was read before will do until the
 * suite itself has moved on, so the answer is good only for telling when to read properly.
 */
async function readFurtherChecks(github, suites, isGlance) {
    const earlier = earlierReadings.get(github) ?? new Map();
    const due = suites.filter((suite) => suite.checkRuns.next !== undefined && !(isGlance && earlier.get(suite.id)?.standing === standingOf(suite)));
    const pages = new Map();
    const portion = new github_portion/* Portion */.O(PAGE * PAGES_PER_QUERY);
    for (;;) {
        const wanted = due.flatMap((suite) => {
            const { id } = suite;
            const { unread } = follow(suite, pages);
            if (unread === undefined)
                return [];
            const known = earlier.get(id)?.cursors ?? [];
            return (known.includes(unread) ? known.slice(known.indexOf(unread)) : [unread]).map((cursor) => ({ id, cursor }));
        });
        if (wanted.length === 0)
            break;
        await readSome(github, wanted, portion, pages);
    }
    for (const suite of due) {
        const { rest } = follow(suite, pages);
        earlier.delete(suite.id);
        if (rest)
            earlier.set(suite.id, rest);
    }
    earlierReadings.set(github, new Map([...earlier].slice(-REMEMBERED_SUITES)));
    return new Map(suites.flatMap(({ id, checkRuns }) => {
        const checks = checkRuns.next === undefined ? [] : earlier.get(id)?.checks;
        return checks ? [[id, checks]] : [];
    }));
}
/** A page counts only if the one before it leads there, so a remembered cursor that is out of date does no harm. */
function follow(suite, pages) {
    const rest = { standing: standingOf(suite), cursors: [], checks: [] };
    for (let cursor = suite.checkRuns.next; cursor !== undefined;) {
        const key = keyOf({ id: suite.id, cursor });
        if (!pages.has(key))
            return { unread: cursor };
        const page = pages.get(key);
        if (!page || rest.cursors.includes(cursor))
            return {};
        rest.cursors.push(cursor);
        rest.checks.push(...page.items);
        cursor = page.next;
    }
    return { rest };
}
async function readSome(github, wanted, portion, pages) {
    const batch = () => wanted.slice(0, Math.ceil(portion.size / PAGE));
    const found = await github.query({
        portion,
        ask: (size) => {
            const declared = batch().map((_, at) => `$id${at}: ID!, $cursor${at}: String!`);
            const fields = batch().map((_, at) => `p${at}: node(id: $id${at}) { ... on CheckSuite { ${(0,check_nodes/* selectCheckRuns */.$D)(Math.min(size, PAGE), `after: $cursor${at}`)} } }`);
            const variables = batch().flatMap(({ id, cursor }, at) => [
                [`id${at}`, id],
                [`cursor${at}`, cursor],
            ]);
            return {
                ...check_nodes/* PURPOSE */.F2,
                query: `query(${declared.join(", ")}) { ${fields.join(" ")} }`,
                variables: Object.fromEntries(variables),
            };
        },
    }, schemas/* record */.g1P(schemas/* string */.YjP(), graphql/* ifReadable */.G5(schemas/* object */.Ikc({ checkRuns: graphql/* page */.MY(check_nodes/* checkRun */.Q5) }))));
    batch().forEach((place, at) => pages.set(keyOf(place), found[`p${at}`]?.checkRuns));
    portion.noteAnswer();
}

// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
;// CONCATENATED MODULE: ./src/github/private-apps.ts
// GraphQL does not show a private App to a token that may not view it [2.14], though a rule may name that App as a
// check's only source. REST names it, and GraphQL then tells which other suites are that App's.




/** For each client, the App of every such suite that it has asked about. */
const appsOfSuites = new WeakMap();
/** Fills in each `appId` that can be found out. A suite with no checks says nothing, so it is not worth a request. */
async function identifyPrivateApps(github, commits) {
    const appOf = appsOfSuites.get(github) ?? new Map();
    appsOfSuites.set(github, appOf);
    const isHidden = ({ appId, checks }) => appId === undefined && checks.length > 0;
    const hidden = commits.flatMap(({ sha, suites }) => suites.filter(isHidden).map((suite) => ({ sha, suite })));
    const askAbout = async (appId) => {
        if (appId === undefined)
            return;
        const shas = hidden.filter(({ suite }) => !appOf.has(suite.id)).map(({ sha }) => sha);
        for (const id of await listSuitesOf(github, appId, shas))
            appOf.set(id, appId);
    };
    try {
        for (const appId of new Set(appOf.values()))
            await askAbout(appId);
        for (const { suite } of hidden) {
            if (appOf.has(suite.id))
                continue;
            const [known, appId] = [new Set(appOf.values()), await readAppOf(github, suite)];
            appOf.set(suite.id, appId);
            if (!known.has(appId))
                await askAbout(appId);
        }
    }
    catch (error) {
        // The suites still count, though not for a check that is pinned to an App.
        if (!(0,errors/* isLocalFault */.qM)(error))
            throw error;
    }
    for (const { suite } of hidden)
        suite.appId = appOf.get(suite.id);
}
async function readAppOf(github, { id }) {
    const suite = schemas/* object */.Ikc({ app: graphql/* maybe */.no(schemas/* object */.Ikc({ id: schemas/* number */.aig() })) });
    const found = await github.read({ ...check_nodes/* PURPOSE */.F2, route: `GET check-suites/${id}` }, suite).catch((error) => {
        if (!(error instanceof errors/* PermissionError */.i_))
            throw error;
    });
    return found?.app?.id;
}
async function listSuitesOf(github, appId, shas) {
    const select = (key) => `object(oid: ${key}) { ... on Commit { checkSuites(first: 20, filterBy: { appId: ${appId} }) { nodes { databaseId } } } }`;
    const found = await graphql/* queryEach */.aH(github, shas, { ...check_nodes/* PURPOSE */.F2, keyType: "GitObjectID!", select, perQuery: 100 }, schemas/* object */.Ikc({ checkSuites: graphql/* nodes */.a9(schemas/* object */.Ikc({ databaseId: schemas/* number */.aig() })) }));
    return [...found.values()].flatMap(({ checkSuites }) => checkSuites.map(({ databaseId }) => databaseId));
}

// EXTERNAL MODULE: ./src/github/viewer.ts
var viewer = __webpack_require__(9865);
;// CONCATENATED MODULE: ./src/github/checks.ts







/** How the context of a status begins if it holds a reviewer's verdict. */
const REVIEW_CONTEXT = "signalbox/review/";
/** The train's status on a queued pull request. A branch that requires it takes only the train's merges. */
const QUEUE_CONTEXT = "signalbox/queue";
/** A page that holds the suites of nearly any commit. */
const USUAL_SUITES = 20;
/** As many as one point buys, with pages of the usual size. */
const SAMPLED_COMMITS = 7;
const SPARE_SUITES = 2;
/** The size of page that the last reading of many commits would have needed, which saves the next its sample. */
const pageSizes = new WeakMap();
/** Complete or not at all. A commit that GitHub does not have, or of whose checks any cannot be read, is left out. */
async function readChecks(github, shas) {
    const areMany = shas.length > SAMPLED_COMMITS;
    const known = areMany ? pageSizes.get(github) : undefined;
    const sampled = known ? 0 : SAMPLED_COMMITS;
    const sample = await readFirstPages(github, shas.slice(0, sampled), USUAL_SUITES);
    const size = known ?? pageSizeFor(sample.map(({ checkSuites }) => checkSuites.items));
    const checks = await completeChecks(github, [
        ...sample,
        ...(await readFirstPages(github, shas.slice(sampled), size)),
    ]);
    if (areMany)
        pageSizes.set(github, pageSizeFor([...checks.values()].slice(0, SAMPLED_COMMITS).map(({ suites }) => suites)));
    return checks;
}
/** A page is paid for as if it were full, and the commits of one repository have much the same suites. */
function pageSizeFor(sample) {
    return Math.min(Math.max(0, ...sample.map(({ length }) => length)) + SPARE_SUITES, USUAL_SUITES);
}
async function readFirstPages(github, shas, suites) {
    const select = (key, _, size) => `object(oid: ${key}) { ... on Commit { ${(0,check_nodes/* selectChecks */.oL)(size)} } }`;
    const found = await graphql/* queryEach */.aH(github, shas, { ...check_nodes/* PURPOSE */.F2, keyType: "GitObjectID!", select, perQuery: 20, perKey: suites }, graphql/* ifReadable */.G5(check_nodes/* commitWithChecks */.z9).transform((commit) => ({ commit })));
    return [...found].flatMap(([sha, { commit }]) => commit ?? leaveOut(github, sha));
}
function leaveOut(github, sha) {
    github.warnOnce(`GitHub's answer about the checks of ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(sha))} cannot be read, so none of them counts.`);
    return [];
}
/** Reads whatever did not fit on the first pages. With `isGlance`, the later jobs of a large run may be out of date. */
async function completeChecks(github, commits, isGlance = false) {
    const nodesOf = new Map();
    for (const commit of commits)
        nodesOf.set(commit, await readAllSuites(github, commit));
    const all = [...nodesOf.values()].flat().filter((node) => node !== undefined);
    const further = await readFurtherChecks(github, all, isGlance);
    const suiteOf = (node) => {
        const more = node && further.get(node.id);
        if (!more)
            return undefined;
        const { databaseId: id, status, conclusion, createdAt, app, branch, workflowRun: run, checkRuns } = node;
        const checks = [...new Map([...more, ...checkRuns.items].map((check) => [check.id, check])).values()];
        return {
            id,
            status,
            conclusion,
            createdAt,
            appId: app?.databaseId,
            branch: branch?.name,
            run,
            checks: checks.sort((one, other) => one.id - other.id),
        };
    };
    const checks = new Map();
    for (const [{ oid: sha, status }, nodes] of nodesOf) {
        const suites = nodes.map(suiteOf);
        if (suites.every((each) => each !== undefined))
            checks.set(sha, { sha, suites, statuses: await withHistories(github, sha, status?.contexts ?? []) });
        else
            leaveOut(github, sha);
    }
    await identifyPrivateApps(github, [...checks.values()]);
    return checks;
}
function readAllSuites(github, { oid, checkSuites }) {
    return graphql/* queryPages */.l8(github, {
        ...check_nodes/* PURPOSE */.F2,
        perPage: 100,
        select: (paging) => `object(oid: $sha) { ... on Commit { ${(0,check_nodes/* selectSuites */.oH)(paging)} } }`,
        variables: { sha: ["GitObjectID!", oid] },
    }, schemas/* object */.Ikc({ object: schemas/* object */.Ikc({ checkSuites: graphql/* page */.MY(graphql/* ifReadable */.G5(check_nodes/* suite */.rs)) }) })
        .transform(({ object }) => object.checkSuites), checkSuites);
}
const listedStatus = schemas/* object */.Ikc({
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    description: graphql/* maybe */.no(schemas/* string */.YjP()),
    target_url: graphql/* maybe */.no(schemas/* string */.YjP()),
    created_at: graphql/* time */.kB,
    creator: graphql/* maybe */.no(schemas/* object */.Ikc({ login: schemas/* string */.YjP() })),
})
    .transform(({ context, state, description = "", target_url: url, created_at: createdAt, creator }) => ({
    ...{ context, description, url, createdAt },
    state: state.toUpperCase(),
    creator: creator?.login ?? "ghost",
}));
/** A status hides the one before it, which only REST still lists [2.13]. */
async function withHistories(github, sha, latest) {
    const isInDoubt = ({ context, creator }) => context.toLowerCase().startsWith(REVIEW_CONTEXT) && creator !== viewer/* ACTIONS_BOT */.a;
    if (!latest.some(isInDoubt))
        return latest;
    const call = { what: "read commit statuses", needs: "statuses: read", route: `GET commits/${sha}/statuses` };
    const all = await github.readPages(call, schemas/* array */.YOg(listedStatus));
    return latest.map((each) => {
        const history = all.filter(({ context }) => context.toLowerCase() === each.context.toLowerCase());
        return isInDoubt(each) ? { ...each, history } : each;
    });
}
const LONGEST_DESCRIPTION = 140;
/** Most emoji are among them [2.16]. */
const REFUSED_CHARACTERS = /[\u{10000}-\u{10FFFF}]/gu;
async function postStatus(github, sha, { url, description, ...rest }) {
    // Masking comes both first and last, since dropping a character can both break a secret and complete one.
    const accepted = (await github.mask(description)).replace(REFUSED_CHARACTERS, "");
    const shown = (await github.mask(accepted)).slice(0, LONGEST_DESCRIPTION).toWellFormed();
    const params = { ...rest, description: shown, target_url: url };
    const call = { what: "set a commit status", needs: "statuses: write", route: `POST statuses/${sha}`, params };
    await github.write(call, schemas/* unknown */.L5J());
}


/***/ }),

/***/ 20461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ withKnownEvents),
/* harmony export */   Vv: () => (/* binding */ HISTORY),
/* harmony export */   b6: () => (/* binding */ history),
/* harmony export */   gs: () => (/* binding */ lastEventOf),
/* harmony export */   om: () => (/* binding */ historyOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
// What has happened to a pull request: its labels, its base and its text.


const EDITS = 20;
const EVENTS = "LABELED_EVENT, RENAMED_TITLE_EVENT, BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, BASE_REF_FORCE_PUSHED_EVENT";
const HISTORY = `
  lastEditedAt userContentEdits(first: ${EDITS}) { totalCount nodes { editedAt editor ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTOR */ .W1} } }
  timelineItems(last: 100, itemTypes: [${EVENTS}]) {
    pageInfo { hasPreviousPage }
    nodes {
      __typename
      ... on LabeledEvent { id createdAt label { name } actor ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTOR */ .W1} }
      ... on RenamedTitleEvent { createdAt editor: actor ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTOR */ .W1} }
      ... on BaseRefForcePushedEvent { createdAt beforeCommit { oid } }
      ... on BaseRefChangedEvent { createdAt from: previousRefName }
      ... on AutomaticBaseChangeSucceededEvent { createdAt from: oldBase }
    }
  }
`;
const event = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB, label: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .labelName */ ._H, actor: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .actor */ .eN }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB, from: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("RenamedTitleEvent"), createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB, editor: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .actor */ .eN }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("BaseRefForcePushedEvent"), createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB, beforeCommit: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .oid */ .jq) }),
]);
const history = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    author: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .actor */ .eN,
    lastEditedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB),
    userContentEdits: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        totalCount: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ editedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB, editor: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .actor */ .eN })),
    }),
    timelineItems: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pageInfo: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ hasPreviousPage: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }), nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(event) }),
});
function historyOf({ author, lastEditedAt, userContentEdits, timelineItems, }) {
    const events = timelineItems.nodes;
    const moves = events
        .filter((item) => "from" in item)
        .map(({ from, createdAt, __typename }) => ({
        from,
        at: createdAt,
        automatic: __typename !== "BaseRefChangedEvent",
    }));
    const horizon = timelineItems.pageInfo.hasPreviousPage ? events.slice(0, 1).map(({ createdAt }) => createdAt) : [];
    return {
        labellings: events
            .filter((item) => "label" in item)
            .map((item) => ({ id: item.id, label: item.label, by: item.actor, at: item.createdAt })),
        baseChange: moves.at(-1),
        retargets: [...horizon, ...moves.filter(({ automatic }) => !automatic).map(({ at }) => at)],
        formerBases: events.flatMap((item) => ("beforeCommit" in item && item.beforeCommit) || []),
        edits: [
            ...events.filter((item) => "editor" in item).map(({ editor, createdAt }) => ({ by: editor, at: createdAt })),
            ...userContentEdits.nodes.map(({ editor, editedAt }) => ({ by: editor, at: editedAt })),
            ...(lastEditedAt && userContentEdits.totalCount > EDITS ? [{ by: author, at: lastEditedAt }] : []),
        ].sort((one, other) => one.at - other.at),
    };
}
const wholeHistories = new WeakMap();
/**
 * A large query drops events without saying so [6.10], and may go on dropping the same ones. So a history that `isWhole`
 * is remembered, and stands in for any later one that lacks its newest event.
 */
function withKnownEvents(github, pull, isWhole = false) {
    if (pull.isPartial)
        return pull;
    const known = wholeHistories.get(github) ?? new Map();
    const { labellings, baseChange, retargets, formerBases, edits } = pull;
    if (isWhole)
        wholeHistories.set(github, known.set(pull.number, { labellings, baseChange, retargets, formerBases, edits }));
    const whole = known.get(pull.number) ?? pull;
    const isCut = lastEventOf(pull) < lastEventOf(whole) ||
        (lastEventOf(pull) === lastEventOf(whole) && sizeOf(pull) < sizeOf(whole));
    return isCut ? { ...pull, ...whole } : pull;
}
/** By GitHub's clock. */
function lastEventOf({ baseChange, edits, labellings }) {
    return Math.max(baseChange?.at ?? 0, ...[...edits, ...labellings].map(({ at }) => at));
}
function sizeOf({ labellings, retargets, formerBases, edits }) {
    return labellings.length + retargets.length + formerBases.length + edits.length;
}


/***/ }),

/***/ 74487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ readPulls),
/* harmony export */   Es: () => (/* binding */ readPull),
/* harmony export */   KP: () => (/* binding */ listPullPages),
/* harmony export */   R4: () => (/* binding */ awaitMergeStates),
/* harmony export */   RX: () => (/* binding */ hasLabel),
/* harmony export */   Z7: () => (/* binding */ requireWhole),
/* harmony export */   gK: () => (/* binding */ withPullFragment),
/* harmony export */   jg: () => (/* binding */ listOpenPulls),
/* harmony export */   kT: () => (/* binding */ PARTLY_READ),
/* harmony export */   lW: () => (/* binding */ pullSchema),
/* harmony export */   wY: () => (/* binding */ listPullPaths),
/* harmony export */   xk: () => (/* binding */ lastLabelling)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31164);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54415);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99793);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41422);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17448);
/* harmony import */ var _portion_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(12732);
/* harmony import */ var _pull_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20461);
/* harmony import */ var _rollup_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83433);











const NEEDS = "pull-requests: read";
const fragment = (withStacks) => `fragment Pull on PullRequest {
  id number title body url state isDraft createdAt author ${_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTOR */ .W1}
  headRefOid headRefName baseRefName isCrossRepository mergeable mergeStateStatus reviewDecision
  ${_rollup_js__WEBPACK_IMPORTED_MODULE_8__/* .ROLLUP */ .zG}
  ${withStacks ? "stack { number }" : ""}
  isInMergeQueue autoMergeRequest { mergeMethod enabledBy ${_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTOR */ .W1} }
  labels(first: 100) { nodes { name } }
  latestOpinionatedReviews(first: 100, writersOnly: true) {
    nodes { state submittedAt author ${_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTOR */ .W1} commit { oid } }
  }
  ${_pull_history_js__WEBPACK_IMPORTED_MODULE_7__/* .HISTORY */ .Vv}
}`;
const review = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    state: zod__WEBPACK_IMPORTED_MODULE_9__/* ["enum"] */ .k5n(["APPROVED", "CHANGES_REQUESTED", "COMMENTED", "DISMISSED", "PENDING"]),
    submittedAt: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .time */ .kB),
    author: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .actor */ .eN,
    commit: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .oid */ .jq),
});
const outline = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_9__/* .number */ .aig(),
    title: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_9__/* ["enum"] */ .k5n(["OPEN", "CLOSED", "MERGED"]),
    isDraft: zod__WEBPACK_IMPORTED_MODULE_9__/* .boolean */ .zMY(),
    createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .time */ .kB,
    author: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .actor */ .eN,
    headRefOid: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .sha */ .hW,
    headRefName: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    baseRefName: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_9__/* .boolean */ .zMY(),
    labels: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .nodes */ .a9(_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .named */ .KT),
})
    .transform(({ headRefOid: head, headRefName: headBranch, baseRefName: base, isCrossRepository: fromFork, ...rest }) => ({
    ...rest,
    ...{ head, headBranch, base, fromFork },
}));
const details = _pull_history_js__WEBPACK_IMPORTED_MODULE_7__/* .history */ .b6
    .extend({
    mergeable: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP()),
    mergeStateStatus: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP()),
    reviewDecision: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_9__/* ["enum"] */ .k5n(["APPROVED", "CHANGES_REQUESTED", "REVIEW_REQUIRED"])),
    statusCheckRollup: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(_rollup_js__WEBPACK_IMPORTED_MODULE_8__/* .rollup */ .z),
    stack: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({})),
    isInMergeQueue: zod__WEBPACK_IMPORTED_MODULE_9__/* .boolean */ .zMY(),
    autoMergeRequest: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ mergeMethod: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), enabledBy: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .actor */ .eN })),
    latestOpinionatedReviews: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .nodes */ .a9(review),
})
    .transform((node) => ({
    reviewDecision: node.reviewDecision,
    mergeState: mergeStateOf(node.mergeable, node.mergeStateStatus),
    reviews: node.latestOpinionatedReviews
        .filter((each) => each.state === "APPROVED" || each.state === "CHANGES_REQUESTED")
        .map((each) => ({
        by: each.author.login,
        approves: each.state === "APPROVED",
        head: each.commit,
        at: each.submittedAt ?? Infinity,
    })),
    ...(0,_pull_history_js__WEBPACK_IMPORTED_MODULE_7__/* .historyOf */ .om)(node),
    inNativeStack: node.stack !== undefined,
    autoMerge: node.autoMergeRequest && {
        by: node.autoMergeRequest.enabledBy.login,
        method: node.autoMergeRequest.mergeMethod.toLowerCase(),
    },
    inNativeQueue: node.isInMergeQueue,
    checksDigest: node.statusCheckRollup?.digest ?? "",
    queueStatus: node.statusCheckRollup?.queueStatus,
}))
    .catch(() => ({
    ...{ reviewDecision: undefined, mergeState: "UNKNOWN", reviews: [], checksDigest: "" },
    ...{ labellings: [], baseChange: undefined, retargets: [], formerBases: [], edits: [] },
    ...{ inNativeStack: false, autoMerge: undefined, inNativeQueue: false },
    isPartial: true,
}));
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .intersection */ .E$q(outline, details);
const PARTLY_READ = "GitHub's answer about its reviews, history or standing cannot be read.";
/** For whatever would take an empty history for a clean one. */
function requireWhole({ isPartial }) {
    if (isPartial)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreachableError */ .Jk(PARTLY_READ, "Try again.");
}
function mergeStateOf(mergeable, status) {
    if (mergeable === "CONFLICTING")
        return "DIRTY";
    return mergeable === "MERGEABLE" ? (status ?? "UNKNOWN") : "UNKNOWN";
}
const serversWithoutStacks = new WeakSet();
/** Enterprise Server's schema may lack native stacks, and then refuses a whole query that mentions them. */
async function withPullFragment(github, read) {
    try {
        return await read(fragment(!serversWithoutStacks.has(github)));
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefusedError */ .fk && /['"]stack['"]/.test(error.reply)))
            throw error;
        serversWithoutStacks.add(github);
        return read(fragment(false));
    }
}
/** Every open pull request, or those with any of the labels, whatever their base. The train's candidates are left out. */
async function listOpenPulls(github, ...labels) {
    const all = [];
    for await (const { pulls } of listPullPages(github, labels))
        all.push(...pulls);
    return all;
}
/**
 * The same, oldest first, for a reader who may not want them all. Each page also tells, for no more points, whether
 * the repository may have the label `marker`.
 */
async function* listPullPages(github, labels, marker) {
    const what = "list pull requests";
    const select = (paging) => `pullRequests(states: OPEN, labels: $labels, ${paging}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .PAGE_INFO */ .nW} nodes { ...Pull } }
      all: pullRequests(states: OPEN, labels: $labels) { totalCount }
      ${marker ? "marker: label(name: $marker) { name }" : ""}`;
    const query = {
        what,
        needs: NEEDS,
        select,
        variables: {
            labels: ["[String!]", labels.length > 0 ? labels.flatMap(_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .spellingsOf */ .Hz) : null],
            ...(marker && { marker: ["String!", marker] }),
        },
    };
    const reply = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        pullRequests: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .page */ .MY(_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .ifReadable */ .G5(pullSchema)),
        all: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_9__/* .number */ .aig() }),
        marker: zod__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5J().optional(),
    });
    const portion = new _portion_js__WEBPACK_IMPORTED_MODULE_10__/* .Portion */ .O(_graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .TIMELINES_PER_QUERY */ .QF);
    const listed = [];
    for (let cursor = null; cursor !== undefined;) {
        const after = cursor;
        const { pullRequests, all, marker: found, } = await withPullFragment(github, (fragments) => _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .queryPage */ .Gu(github, { ...query, fragments }, portion, after, reply));
        cursor = pullRequests.next;
        listed.push(...pullRequests.items);
        if (cursor === undefined)
            _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .readableOf */ .AD(github, what, listed);
        const pulls = pullRequests.items.filter((pull) => pull !== undefined).filter((pull) => !(0,_candidates_js__WEBPACK_IMPORTED_MODULE_3__/* .isCandidate */ .qn)(pull));
        yield {
            pulls: pulls.map((pull) => (0,_pull_history_js__WEBPACK_IMPORTED_MODULE_7__/* .withKnownEvents */ .TL)(github, pull)),
            total: all.totalCount,
            hasMore: cursor !== undefined,
            mayHaveMarker: found !== null,
        };
    }
}
/**
 * One that does not exist is left out, and so is one of several of which not even the head can be read. Their histories
 * may lack events [6.10], so nothing is permitted or ended on this reading alone.
 */
async function readPulls(github, numbers) {
    const select = (key) => `pullRequest(number: ${key}) { ...Pull }`;
    const query = {
        what: "read pull requests",
        needs: NEEDS,
        keyType: "Int!",
        select,
        perQuery: _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .TIMELINES_PER_QUERY */ .QF,
    };
    const pulls = await withPullFragment(github, (fragments) => _graphql_js__WEBPACK_IMPORTED_MODULE_5__/* .queryEachReadable */ .yZ(github, numbers, { ...query, fragments }, pullSchema));
    return new Map([...pulls].map(([number, pull]) => [number, (0,_pull_history_js__WEBPACK_IMPORTED_MODULE_7__/* .withKnownEvents */ .TL)(github, pull, numbers.length === 1)]));
}
/** Its query has no other timeline, so its history is whole. */
async function readPull(github, number) {
    return (await readPulls(github, [number])).get(number);
}
/** Asking is what makes GitHub work out whether a pull request can merge. It usually takes under a second. */
const MERGE_STATE_RETRIES = { first: 0.3 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, growth: 3, longest: 4 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, retries: 4 };
/** Asks a few more times about those whose `mergeState` is unknown, and fills in the answers. */
async function awaitMergeStates(github, clock, pulls) {
    for (let retry = 0; retry < MERGE_STATE_RETRIES.retries; retry++) {
        const unknown = pulls.filter(({ state, mergeState, isPartial }) => state === "OPEN" && mergeState === "UNKNOWN" && !isPartial);
        if (unknown.length === 0)
            break;
        await clock.sleep((0,_runtime_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .backOff */ .fu)(MERGE_STATE_RETRIES, retry));
        const again = await readPulls(github, unknown.map(({ number }) => number));
        for (const pull of unknown) {
            const now = again.get(pull.number);
            if (now?.head === pull.head)
                pull.mergeState = now.mergeState;
        }
    }
}
function hasLabel({ labels }, label) {
    return labels.some((each) => each.toLowerCase() === label.toLowerCase());
}
function lastLabelling({ labellings }, label) {
    return labellings.findLast((each) => each.label.toLowerCase() === label.toLowerCase());
}
/** GitHub lists no more than this many files of a pull request. */
const FILE_CAP = 3000;
/** The paths that a pull request touches, with both ends of a rename; nothing if the list may be incomplete. */
async function listPullPaths(github, number) {
    const files = await github.readPages({ what: `list the files of #${number}`, needs: NEEDS, route: `GET pulls/${number}/files` }, zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ filename: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), previous_filename: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional() })));
    if (files.length >= FILE_CAP)
        return undefined;
    return files.flatMap((file) => (file.previous_filename ? [file.previous_filename, file.filename] : [file.filename]));
}


/***/ }),

/***/ 83433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I4: () => (/* binding */ newsBetween),
/* harmony export */   z: () => (/* binding */ rollup),
/* harmony export */   zG: () => (/* binding */ ROLLUP)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61396);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
// A summary of a commit's checks that costs next to nothing to read.



const ROLLUP = `statusCheckRollup {
  contexts { checkRunCountsByState { state count } statusContextCountsByState { state count } }
  commit { status { context(name: "${_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_CONTEXT */ .KW}") { state description url: targetUrl } } }
}`;
const counts = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }));
const status = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().catch(""), url: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) });
/** The rollup's own state says little, since the train's status keeps it pending. Its counts do [2.18]. */
const rollup = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    contexts: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ checkRunCountsByState: counts, statusContextCountsByState: counts }),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ status: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ context: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no(status) })) }),
})
    .transform(({ contexts, commit }) => {
    const queueStatus = commit.status?.context;
    const others = contexts.statusContextCountsByState.map(({ state, count }) => ({
        state: `status ${state}`,
        count: count - Number(state === queueStatus?.state),
    }));
    const all = [...contexts.checkRunCountsByState, ...others].filter(({ count }) => count > 0);
    const digest = all.map(({ state, count }) => `${count} ${state}`).join();
    return { queueStatus, digest };
});
/** Whether, from one digest to the next, a check has failed or the last has ended. */
function newsBetween(before, after) {
    const failuresIn = (digest) => digest.match(/\d+ (status )?(FAILURE|ERROR|TIMED_OUT)/g)?.join() ?? "";
    if (failuresIn(after) !== failuresIn(before))
        return "failed";
    return after === before || /QUEUED|IN_PROGRESS|PENDING/.test(after) ? undefined : "ended";
}


/***/ }),

/***/ 9865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ ACTIONS_BOT),
/* harmony export */   n: () => (/* binding */ readViewer)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31164);

const ACTIONS_BOT = "github-actions[bot]";
/** The login that the token acts as. For an App or `GITHUB_TOKEN`, that is its bot [10.7]. */
async function readViewer(github) {
    const query = { what: "read whose token it is", needs: "contents: read", query: "query { viewer { login } }" };
    const { viewer } = await github.query({ ...query, variables: {} }, zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }) }));
    return viewer.login;
}


/***/ })

};
