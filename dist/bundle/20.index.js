export const id = 20;
export const ids = [20];
export const modules = {

/***/ 66047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ closeLinkedIssues),
/* harmony export */   d5: () => (/* binding */ readClosures),
/* harmony export */   v2: () => (/* binding */ reopenIssue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
// Closes the issues that merged pull requests name, which GitHub does not always do for a bot's merge.


const NEEDS = "issues: write";
const linkedIssue = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    stateReason: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
});
/** Closing keywords count only on the default branch. An issue that has been reopened since the merge stays open. */
async function closeLinkedIssues(github, pulls) {
    const here = github.repository.toLowerCase();
    const links = [...(await readLinks(github, pulls)).values()].flatMap(({ mergedAt = -Infinity, issues }) => issues
        .filter(({ state, repository }) => state === "OPEN" && repository.nameWithOwner.toLowerCase() === here)
        .map((issue) => ({ ...issue, mergedAt })));
    const reopened = links.filter(({ stateReason }) => stateReason === "REOPENED").map(({ number }) => number);
    const reopenings = await readLastReopenings(github, reopened);
    const due = links.filter(({ number, mergedAt }) => !reopened.includes(number) || (reopenings.get(number) ?? Infinity) < mergedAt);
    const params = { state: "closed", state_reason: "completed" };
    for (const issue of new Set(due.map(({ number }) => number))) {
        await github.write({ what: "close linked issues", needs: NEEDS, route: `PATCH issues/${issue}`, params }, zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
    }
}
function readLinks(github, pulls) {
    const select = (key) => `pullRequest(number: ${key}) {
    mergedAt issues: closingIssuesReferences(first: 100) { nodes { number state stateReason repository { nameWithOwner } } }
  }`;
    const query = {
        what: "read the issues that a pull request closes",
        needs: NEEDS,
        keyType: "Int!",
        select,
        perQuery: 50,
    };
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, pulls, query, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mergedAt: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB), issues: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .nodes */ .a9)(linkedIssue) }));
}
function readLastReopenings(github, issues) {
    const select = (key) => `issue(number: ${key}) {
    timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt } } }
  }`;
    const query = {
        what: "read when an issue was reopened",
        needs: NEEDS,
        keyType: "Int!",
        select,
        perQuery: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .TIMELINES_PER_QUERY */ .QF,
    };
    const reopening = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ timelineItems: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB })) });
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, issues, query, reopening.transform(({ timelineItems }) => timelineItems[0]?.createdAt));
}
/** When a pull request was merged, and the issues of this repository that are closed because it was [10.13]. */
async function readClosures(github, pr) {
    const select = `pullRequest(number: $pr) { id mergedAt closingIssuesReferences(first: 100) { nodes {
    number state repository { nameWithOwner }
    timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { closer { ... on PullRequest { id } } } } }
  } } }`;
    const issue = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
        timelineItems: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ closer: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })) })),
    });
    const { pullRequest: found } = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryRepository */ .l$)(github, {
        what: "read the issues that a pull request closed",
        needs: "issues: read",
        select,
        variables: { pr: ["Int!", pr] },
    }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), mergedAt: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .time */ .kB), closingIssuesReferences: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .nodes */ .a9)(issue) }),
    }));
    const closed = found.closingIssuesReferences
        .filter(({ repository }) => repository.nameWithOwner.toLowerCase() === github.repository.toLowerCase())
        .filter(({ state, timelineItems }) => state === "CLOSED" && timelineItems[0]?.closer?.id === found.id);
    return { mergedAt: found.mergedAt ?? Infinity, issues: closed.map(({ number }) => number) };
}
async function reopenIssue(github, number) {
    const call = { what: `reopen #${number}`, needs: NEEDS, route: `PATCH issues/${number}` };
    await github.write({ ...call, params: { state: "open" } }, zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J());
}


/***/ }),

/***/ 50609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mutatePull)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31164);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
// The changes to a pull request that only GraphQL can make.



const standing = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    headRefOid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isDraft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    isInMergeQueue: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    autoMergeRequest: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({})),
});
/** Sent once. If the reply leaves it in doubt [6.9], the pull request tells whether it took effect. */
async function mutatePull(github, number, { what, name, input, isDone }) {
    const field = name.charAt(0).toLowerCase() + name.slice(1);
    const query = `mutation($input: ${name}Input!) { ${field}(input: $input) { clientMutationId } }`;
    try {
        await github.mutate({ what, needs: "contents: write, pull-requests: write", query, variables: { input } });
    }
    catch (error) {
        if (!(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnreachableError */ .Jk && isDone(await readStanding(github, number))))
            throw error;
    }
}
function readStanding(github, number) {
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryRepository */ .l$)(github, {
        what: `read #${number}`,
        needs: "pull-requests: read",
        select: "pullRequest(number: $number) { state headRefOid isDraft isInMergeQueue autoMergeRequest { mergeMethod } }",
        variables: { number: ["Int!", number] },
    }, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequest: standing }).transform(({ pullRequest }) => pullRequest));
}


/***/ }),

/***/ 91979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ selectOpenPulls),
/* harmony export */   O: () => (/* binding */ listLabelledBases)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31164);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90079);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41422);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17448);
/* harmony import */ var _portion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12732);
// Finds the few open pull requests that matter without reading the many that do not.





const PURPOSE = { what: "list pull requests", needs: "pull-requests: read" };
const PAGE = 100;
const OUTLINE = `number headRefName isCrossRepository author ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1}`;
const outline = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    headRefName: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    author: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .actor */ .eN,
});
const outlines = _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5(outline));
const branches = _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ associatedPullRequests: outlines }));
/**
 * Their numbers, in order. GitHub can select by label and by a folder of branches [10.14], which takes one query however
 * many are open. Otherwise, as for authors, each hundred that are open cost one.
 */
async function selectOpenPulls(github, wanted) {
    const { label, authors = [] } = wanted;
    const folder = authors.length === 0 ? folderOf(wanted.branches) : undefined;
    const labels = label === undefined ? undefined : [label];
    const first = await _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryRepository */ .l$(github, {
        portion: new _portion_js__WEBPACK_IMPORTED_MODULE_4__/* .Portion */ .O(PAGE),
        ask: (size) => {
            const open = (filter = "") => `(states: OPEN, ${filter} first: ${size}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { ${OUTLINE} } }`;
            const fields = [
                labels && `labelled: pullRequests${open("labels: $labels,")}`,
                folder
                    ? `refs(refPrefix: $folder, first: ${size}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { associatedPullRequests${open()} } }`
                    : `open: pullRequests${open()}`,
            ];
            const variables = {
                ...(labels && { labels: ["[String!]", labels.flatMap(_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)] }),
                ...(folder && { folder: ["String!", `refs/heads/${folder}/`] }),
            };
            return { ...PURPOSE, select: fields.filter(Boolean).join(" "), variables };
        },
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ open: outlines.optional(), labelled: outlines.optional(), refs: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5(branches) }));
    const ofBranches = first.refs?.items.map(({ associatedPullRequests }) => associatedPullRequests) ?? [];
    const isFolderWhole = first.refs && [first.refs, ...ofBranches].every(({ next }) => next === undefined);
    const needsNoList = isFolderWhole ?? (authors.length === 0 && wanted.branches.length === 0);
    const pool = needsNoList ? ofBranches.flatMap(({ items }) => items) : await listFrom(github, first.open);
    const labelled = first.labelled ? await listFrom(github, first.labelled, labels) : [];
    const isWantedBranch = (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .selectorOf */ .Bk)(wanted.branches);
    const logins = authors.map((login) => login.replace(/^@/, "").toLowerCase());
    const isWanted = ({ headRefName, isCrossRepository, author }) => (!isCrossRepository && isWantedBranch([headRefName])) || logins.includes(author.login.toLowerCase());
    const readable = _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .readableOf */ .AD(github, PURPOSE.what, [...labelled, ...pool]);
    const found = readable.filter((pull) => labelled.includes(pull) || isWanted(pull));
    return [...new Set(found.map(({ number }) => number))].sort((one, other) => one - other);
}
/** The base of each open pull request with a label, and a text that changes when it does. */
async function listLabelledBases(github, label) {
    const node = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ baseRefName: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), headRefOid: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), updatedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })
        .transform(({ baseRefName: base, headRefOid, updatedAt }) => ({ base, version: headRefOid + updatedAt }));
    const bases = await _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryPages */ .l8(github, {
        ...PURPOSE,
        perPage: PAGE,
        select: (paging) => `pullRequests(states: OPEN, labels: $labels, ${paging}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { baseRefName headRefOid updatedAt } }`,
        variables: { labels: ["[String!]", (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)(label)] },
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pullRequests: _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY(_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5(node)) }).transform(({ pullRequests }) => pullRequests));
    return _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .readableOf */ .AD(github, PURPOSE.what, bases);
}
/** The one top folder in which every branch that the globs select must lie, if there is such a folder. */
function folderOf(globs) {
    const folders = globs.filter((glob) => !glob.startsWith("!")).map((glob) => /^([\w-][\w.-]*)\/[^|]/.exec(glob)?.[1]);
    return new Set(folders).size === 1 ? folders[0] : undefined;
}
function listFrom(github, first, labels) {
    return _graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .queryPages */ .l8(github, {
        ...PURPOSE,
        perPage: PAGE,
        select: (paging) => `pullRequests(states: OPEN, labels: $labels, ${paging}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { ${OUTLINE} } }`,
        variables: { labels: ["[String!]", labels?.flatMap(_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz) ?? null] },
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pullRequests: outlines }).transform(({ pullRequests }) => pullRequests), first);
}


/***/ }),

/***/ 22266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fC: () => (/* binding */ listPullsFrom),
/* harmony export */   gQ: () => (/* binding */ readProgress),
/* harmony export */   vR: () => (/* binding */ branchesInUse)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41422);
// How pull requests relate to each other, and to branches.


const NEEDS = "pull-requests: read";
/** For each branch of this repository that has been proposed, its last pull requests. Oldest first. */
async function listPullsFrom(github, branches) {
    const found = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, branches, {
        what: "find the pull request of a branch",
        needs: NEEDS,
        keyType: "String!",
        select: (key) => `pullRequests(headRefName: ${key}, last: 20) {
        nodes { number state baseRefName headRefOid isCrossRepository mergeCommit { oid } }
      }`,
        perQuery: 50,
    }, (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["OPEN", "CLOSED", "MERGED"]),
        baseRefName: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        headRefOid: _graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
        isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        mergeCommit: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .maybe */ .no)(_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .oid */ .jq),
    })));
    const pulls = new Map();
    for (const [branch, all] of found) {
        const own = all
            .filter((each) => !each.isCrossRepository)
            .map(({ number, state, baseRefName: base, headRefOid: head, mergeCommit = head }) => ({
            ...{ number, state, base, head },
            mergedAs: state === "MERGED" ? mergeCommit : undefined,
        }));
        if (own.length > 0)
            pulls.set(branch, own);
    }
    return pulls;
}
/** Those of the branches that are the base or the head of an open pull request, which deleting them would close. */
async function branchesInUse(github, branches) {
    const query = { what: "find the pull requests that need a branch", needs: NEEDS, keyType: "String!", perQuery: 100 };
    const open = (end) => (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, branches, { ...query, select: (key) => `pullRequests(${end}: ${key}, states: OPEN, first: 1) { totalCount }` }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }));
    // A fork's branch of the same name is counted too, which only keeps ours.
    const counts = await Promise.all([open("baseRefName"), open("headRefName")]);
    return new Set(branches.filter((branch) => counts.some((each) => each.get(branch)?.totalCount !== 0)));
}
function readProgress(github, numbers) {
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .queryEach */ .aH)(github, numbers, {
        what: "read the issues and pull requests that others depend on",
        needs: "issues: read",
        keyType: "Int!",
        select: (key) => `issueOrPullRequest(number: ${key}) { ... on Issue { issue: state } ... on PullRequest { pull: state } }`,
        perQuery: 100,
    }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }).transform(({ issue, pull }) => {
        if (issue === "CLOSED" || pull === "MERGED")
            return "done";
        return pull === "CLOSED" ? "abandoned" : "open";
    }));
}


/***/ }),

/***/ 33883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./src/gate/judge.ts
var judge = __webpack_require__(36320);
// EXTERNAL MODULE: ./src/gate/question.ts
var question = __webpack_require__(32287);
// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/github/rules.ts
var github_rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var policy_blocker = __webpack_require__(93481);
// EXTERNAL MODULE: ./src/policy/evaluate.ts
var evaluate = __webpack_require__(32863);
// EXTERNAL MODULE: ./src/policy/unmet.ts + 1 modules
var unmet = __webpack_require__(20828);
;// CONCATENATED MODULE: ./src/guard/finding.ts

const BLOCKING = [
    ...["not-open", "native-stack", "conflict", "ci-failed", "reviewer-objects", "changes-requested"],
    ...["from-fork", "untrusted-author", "author-unapproved", "protected-path"],
    ...["parent-closed", "parent-changed", "restack-needed"],
];
const UNSETTLED = ["branch-rules", "too-many-files"];
/** An outdated approval is not among them: GitHub may still count it, and so would not wait. */
const LEFT_TO_GITHUB = {
    "ci-running": "ci",
    "approvals-missing": "review",
    "review-required": "review",
    "branch-rules": "other",
};
function findingOf(blocker) {
    const { code } = blocker;
    const isUnsettled = (0,policy_blocker/* isPending */.mm)(blocker) || UNSETTLED.includes(code);
    const weight = BLOCKING.includes(code) ? "block" : isUnsettled ? "unsettled" : "hold";
    return { ...blocker, weight, leftToGitHub: LEFT_TO_GITHUB[code] };
}

// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/policy/changes.ts + 1 modules
var changes = __webpack_require__(62876);
// EXTERNAL MODULE: ./src/policy/verdicts.ts
var policy_verdicts = __webpack_require__(78786);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/guard/risk.ts
var guard_risk = __webpack_require__(12102);
;// CONCATENATED MODULE: ./src/guard/review-rules.ts






function judgeReview(facts, config) {
    const { pull, paths, statuses } = facts;
    const risk = (0,guard_risk/* riskOf */.b)(paths ?? [], config.guard, facts.instructions);
    const { specialists } = risk;
    const doubt = whyNotLowRisk(facts, risk, config);
    const review = { blockers: [], whyAllowed: undefined, isLowRisk: !doubt, specialists, awaitedReviewers: [] };
    if (facts.isRestack)
        return { ...review, whyAllowed: "The train restacked a head that the guard had allowed." };
    const { approvers, lapse } = approversOf(facts);
    const blockers = approvers.length > 0 ? [] : needsOfPerson(facts, risk, lapse);
    // Which specialists it needs is not known either, so not even an approval will do.
    if (!paths)
        blockers.push((0,policy_blocker/* blocker */.Zs)("too-many-files", {}));
    if (!paths || !statuses)
        return { ...review, blockers };
    const verdicts = (0,policy_verdicts/* verdictsOf */.W5)(statuses, pull);
    const giving = (...wanted) => verdicts.filter(({ verdict }) => wanted.includes(verdict)).map(({ reviewer }) => reviewer);
    const proceeds = config.guard["on-review-error"] === "proceed";
    if (!proceeds && giving("error").length > 0)
        blockers.push((0,policy_blocker/* blocker */.Zs)("review-failed", { reviewers: giving("error") }));
    const tiers = config.labels.tiers.filter((label) => (0,pulls/* hasLabel */.RX)(pull, label));
    const needForReview = doubt ??
        (specialists.length > 0 ? `It touches the paths of ${(0,runtime_text/* codeSeries */.PF)(specialists)}.` : undefined) ??
        (tiers.length > 0 ? `It has the label ${(0,runtime_text/* codeSeries */.PF)(tiers)}.` : undefined);
    if (!needForReview)
        return { ...review, blockers, whyAllowed: whyLowRisk(facts, risk) };
    const general = config.guard.reviewer;
    const needed = [...new Set([...(approvers.length > 0 ? [] : [general]), ...specialists])];
    const awaitedReviewers = needed.filter((name) => !giving("pass", proceeds ? "error" : "pass").includes(name));
    // A reviewer that objected or failed has been named already.
    const silent = awaitedReviewers.filter((name) => !giving("flag", "block", "error").includes(name));
    if (silent.length > 0) {
        const fix = silent.includes(general) ? `A writer's approval will do instead of ${(0,runtime_text/* code */.aY)(general)}${lapse}.` : "";
        blockers.push((0,policy_blocker/* blocker */.Zs)("pass-needed", { why: needForReview, head: pull.head, reviewers: silent, fix }));
    }
    const excused = needed.filter((name) => giving("error").includes(name));
    const reviewers = [...approvers, ...needed.filter((name) => !excused.includes(name))];
    const whyAllowed = [
        reviewers.length > 0 && `It was reviewed by ${(0,runtime_text/* codeSeries */.PF)(reviewers)}.`,
        excused.length > 0 && `The review by ${(0,runtime_text/* codeSeries */.PF)(excused)} failed, which \`on-review-error\` lets through.`,
    ];
    return { ...review, blockers, awaitedReviewers, whyAllowed: whyAllowed.filter(Boolean).join(" ") };
}
/** The people whose approval is of it as it is now. `lapse` finishes a sentence that asks for one, if one has ended. */
function approversOf({ pull, strangersEdit }) {
    const ofHead = pull.reviews.filter(({ approves, head, by }) => approves && head === pull.head && !by.endsWith("[bot]"));
    const forBase = ofHead.filter(({ at }) => (0,changes/* isForThisBase */.po)(pull, at));
    const approvers = forBase.filter(({ at }) => at > (strangersEdit?.at ?? -Infinity)).map(({ by }) => by);
    const change = forBase.length > 0 && strangersEdit ? `${(0,runtime_text/* code */.aY)(strangersEdit.by.login)} edited its text` : "its base was changed";
    return { approvers: approvers.sort(), lapse: ofHead.length > 0 ? `, since ${change} after the last approval` : "" };
}
function whyNotLowRisk({ paths, updateKinds }, risk, { guard }) {
    if (!paths?.length)
        return "It changes no file.";
    const risky = updateKinds ? risk.neverLowRisk : risk.risky;
    if (risky.length > 0)
        return `${(0,runtime_text/* codeSeries */.PF)(risky.slice(0, 5))}${risky.length > 5 ? ", among others," : ""} ${risky.length > 1 ? "are" : "is"} not low risk.`;
    if (!updateKinds || risk.risky.length === 0)
        return undefined;
    const allowed = guard.dependabot;
    const beyond = updateKinds.filter((kind) => !allowed.includes(kind));
    return beyond.length > 0
        ? `It makes a ${(0,runtime_text/* codeSeries */.PF)(beyond)} update, which \`guard.dependabot\` does not list.`
        : undefined;
}
function whyLowRisk({ updateKinds = [] }, { risky }) {
    return risky.length === 0
        ? "Every file that it changes is low risk."
        : `It is a ${(0,runtime_text/* codeSeries */.PF)(updateKinds)} update by Dependabot.`;
}
/** What no automated verdict can get past. */
function needsOfPerson({ pull, isAuthorTrusted }, risk, lapse) {
    const data = { head: pull.head, lapse, user: pull.author.login, files: risk.protected };
    return [
        pull.fromFork && (0,policy_blocker/* blocker */.Zs)("from-fork", data),
        isAuthorTrusted === false && (0,policy_blocker/* blocker */.Zs)("untrusted-author", data),
        risk.protected.length > 0 && (0,policy_blocker/* blocker */.Zs)("protected-path", data),
    ].filter((each) => each !== false);
}

;// CONCATENATED MODULE: ./src/guard/decide.ts









/** `forTrain` adds the train's own condition for running a pull request's code on a branch with secrets, and leaves stacks to it. */
function decide(facts, config, forTrain) {
    const { pull, rules, checks, awaited, stackFault, faults } = facts;
    const { blockers: ofReview, ...review } = judgeReview({ ...facts, statuses: checks?.statuses }, config);
    const gate = rules && checks && (0,judge/* judge */.S4)(checks, (0,question/* questionFor */.A)(config.gate, rules, pull));
    // The guard has a stricter rule of its own for forks.
    const needsNoTrust = !forTrain || pull.fromFork;
    const ofPolicy = (0,evaluate/* evaluate */._3)({ pull, checks, rules: rules ?? github_rules/* NO_RULES */.Wd, gate, needsNoTrust }, config);
    const isLeftToTrain = forTrain && (stackFault?.code === "parent-open" || stackFault?.code === "restack-needed");
    const own = [
        ...((0,candidates/* isCandidate */.qn)(pull) ? [(0,policy_blocker/* blocker */.Zs)("candidate", {})] : []),
        ...(pull.state === "OPEN" ? [] : [(0,policy_blocker/* blocker */.Zs)("not-open", { state: pull.state })]),
        ...ofReview,
        ...(awaited ?? []).map(unmet/* dependencyBlocker */.m),
        ...(stackFault && !isLeftToTrain ? [stackFault] : []),
    ];
    const counts = (each) => {
        if (each.code === "branch-rules")
            return own.length === 0;
        return !(0,evaluate/* isFromMergeBox */.kL)(each) || (each.code !== "behind" && pull.state === "OPEN");
    };
    const isUnread = !rules || !checks || !awaited || facts.isAuthorTrusted === undefined;
    const unread = isUnread && faults.length === 0 ? [{ why: "Not all of it could be read." }] : faults;
    const blockers = [...ofPolicy.filter(counts), ...own, ...unread.map((fault) => (0,policy_blocker/* blocker */.Zs)("unreadable", fault))];
    const findings = blockers.map(findingOf);
    const isBlocked = findings.some(({ weight }) => weight === "block");
    return { ...review, findings, decision: isBlocked ? "block" : findings.length > 0 ? "hold" : "allow" };
}


/***/ }),

/***/ 74098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cQ: () => (/* binding */ hasOptedIn),
  lB: () => (/* binding */ observe),
  iq: () => (/* binding */ optedInAuthors)
});

// EXTERNAL MODULE: ./src/gate/expectations.ts
var gate_expectations = __webpack_require__(20920);
// EXTERNAL MODULE: ./src/gate/own-job.ts
var own_job = __webpack_require__(51809);
// EXTERNAL MODULE: ./src/gate/subject.ts + 1 modules
var gate_subject = __webpack_require__(74595);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var github_checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/pull-contents.ts
var pull_contents = __webpack_require__(82343);
// EXTERNAL MODULE: ./src/github/pulls.ts
var github_pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/rules.ts
var rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/policy/changes.ts + 1 modules
var changes = __webpack_require__(62876);
// EXTERNAL MODULE: ./src/policy/stacks.ts
var policy_stacks = __webpack_require__(26713);
// EXTERNAL MODULE: ./src/policy/unmet.ts + 1 modules
var policy_unmet = __webpack_require__(20828);
// EXTERNAL MODULE: ./src/policy/update-bots.ts
var update_bots = __webpack_require__(81492);
// EXTERNAL MODULE: ./src/runtime/globs.ts
var globs = __webpack_require__(90079);
// EXTERNAL MODULE: ./src/runtime/once.ts
var once = __webpack_require__(51395);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/runtime/yaml.ts
var yaml = __webpack_require__(36657);
;// CONCATENATED MODULE: ./src/guard/dependabot.ts
// What kind of update a pull request of Dependabot's makes, by its signed commits. Its title and body can be edited.



/** GitHub commits and signs on Dependabot's behalf. */
const SIGNERS = [update_bots/* DEPENDABOT */.Bx, "web-flow"];
const metadata = schemas/* object */.Ikc({
    "updated-dependencies": schemas/* array */.YOg(schemas/* object */.Ikc({ "update-type": schemas/* string */.YjP().regex(/^version-update:semver-/) })).min(1),
});
/** Such as `patch` and `minor`. Nothing, if any commit is someone else's or any update's kind is not given. */
function updateKindsOf(commits, head) {
    const kinds = commits.map((commit) => commit.author === update_bots/* DEPENDABOT */.Bx && SIGNERS.includes(commit.signer ?? "") ? kindsIn(commit.message) : undefined);
    if (commits.at(-1)?.sha !== head || kinds.includes(undefined))
        return undefined;
    return [...new Set(kinds.flatMap((each) => each ?? []))].sort();
}
function kindsIn(message) {
    try {
        const block = /^---\n(updated-dependencies:[^]*?)^\.\.\.$/m.exec(message)?.[1] ?? "";
        const updates = metadata.parse((0,yaml/* parseYaml */.h)(block))["updated-dependencies"];
        return updates.map((update) => update["update-type"].replace("version-update:semver-", ""));
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var blocker = __webpack_require__(93481);
;// CONCATENATED MODULE: ./src/guard/stacks.ts


async function readStackFault(clone, stacks, pull) {
    const chain = await stacks.beneath(pull);
    const deadEnd = (0,policy_stacks/* deadEndIn */.J9)(chain);
    if (deadEnd)
        return deadEnd;
    const open = chain.find(({ mergedAs }) => !mergedAs);
    if (open)
        return (0,blocker/* blocker */.Zs)("parent-open", { pr: open.number, branch: open.branch });
    const foot = chain.at(-1);
    const landed = foot ?? (await readCarriedParent(clone, stacks, pull));
    return landed && (0,blocker/* blocker */.Zs)("restack-needed", { pr: landed.number, base: foot?.base ?? pull.base });
}
async function readCarriedParent(clone, stacks, pull) {
    const parent = (0,policy_stacks/* landedParentOf */._g)(pull, stacks.formerlyBeneath(pull));
    const tip = parent && (await clone.fetchBranch(pull.base));
    if (!parent || !tip)
        return undefined;
    await clone.fetch([pull.head]);
    return (await (0,policy_stacks/* stillCarries */.yC)(clone, tip, pull.head, parent)) ? parent : undefined;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/guard/instructions.ts
// The pages that agents' instruction files pull in, and that are so given to a model whatever they are called.



const IN_ANY_FOLDER = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];
const AT_THE_TOP = [...IN_ANY_FOLDER, ".claude/CLAUDE.md", ".github/copilot-instructions.md"];
const DEEPEST_IMPORT = 5;
/** An import such as `@docs/style.md`, or a symbolic link, which git stores as the path that it points to. */
const IMPORT = /(?:(?<!\S)@|^(?=\S+$))([\w./-]+\.(?:md|rst|adoc))\b/g;
/** By the instructions at the top and in the folders above these paths, as the default branch has them. */
async function readImportedPages(github, paths) {
    const nested = paths.flatMap(globs/* foldersAbove */.Zv).flatMap((folder) => IN_ANY_FOLDER.map((name) => `${folder}/${name}`));
    const found = new Set([...AT_THE_TOP, ...nested]);
    for (let depth = 0, next = [...found]; depth < DEEPEST_IMPORT && next.length > 0; depth++) {
        const named = [...(await (0,github_repository/* readFiles */.Ul)(github, "HEAD", next))].flatMap(([path, text]) => [...text.matchAll(IMPORT)].map(([, target = ""]) => external_node_path_.posix.join(external_node_path_.posix.dirname(path), target)));
        next = named.filter((path) => !found.has(path) && !path.startsWith("../"));
        for (const path of next)
            found.add(path);
    }
    return [...found];
}

// EXTERNAL MODULE: ./src/guard/risk.ts
var risk = __webpack_require__(12102);
;// CONCATENATED MODULE: ./src/guard/observe.ts



















async function hasOptedIn({ github }, pull, { guard, labels }) {
    // Anyone can give a fork's branch any name.
    const isAgents = !pull.fromFork && (0,globs/* selectorOf */.Bk)(guard["agent-branches"])([pull.headBranch]);
    if (isAgents || isAmong(pull, optedInAuthors(guard)))
        return true;
    (0,github_pulls/* requireWhole */.Z7)(pull);
    const by = (0,changes/* standingLabelling */.hC)(pull, labels["auto-merge"])?.by;
    return by !== undefined && (by.isBot || (await (0,github_repository/* canWrite */._4)(github, by.login)));
}
async function observe(services, pulls, config, ownJob) {
    const { github, clock, clone } = services;
    if (pulls.length === 0)
        return [];
    const shared = [];
    const [checks, paths, repository] = await Promise.all([
        (0,github_checks/* readChecks */.wf)(github, pulls.map(({ head }) => head)).catch(noting(shared)),
        (0,pull_contents/* readPathsOf */.o)(github, pulls).catch(noting(shared)),
        readTrunks(services).catch(noting(shared)),
        (0,github_pulls/* awaitMergeStates */.R4)(github, clock, pulls).catch(noting([])),
    ]);
    const unmet = repository && (await (0,policy_unmet/* readUnmet */.g)(repository, pulls).catch(noting(shared)));
    const stacks = repository && (await policy_stacks/* Stacks */.Mb.read(repository, pulls).catch(noting(shared)));
    const prose = [...(paths?.values() ?? [])].filter((each) => (0,risk/* riskOf */.b)(each, config.guard).risky.length === 0).flat();
    const instructions = prose.length > 0 ? await readImportedPages(github, prose).catch(noting(shared)) : undefined;
    const rulesOf = (0,once/* once */.O)((base) => (0,rules/* readBranchRules */.CE)(github, base));
    const expectations = new gate_expectations/* Expectations */.g(github, clock);
    const isWriter = (0,once/* once */.O)((login) => (0,github_repository/* canWrite */._4)(github, login));
    const { guard } = config;
    const isTrusted = async (pull) => isAmong(pull, [...optedInAuthors(guard), ...guard["trusted-authors"]]) ||
        (guard["trust-writers"] && !pull.author.isBot && isWriter(pull.author.login));
    const facts = [];
    for (const pull of pulls) {
        const { number, head } = pull;
        const faults = [...shared];
        const read = checks?.get(head);
        const subject = read && { pull, checks: read, branch: (0,gate_subject/* branchOf */.W0)(pull), paths: paths?.get(number) };
        const found = subject && (await expectations.addTo(subject).catch(noting(faults)));
        const isUpdate = pull.author.login === update_bots/* DEPENDABOT */.Bx && guard.dependabot.length > 0;
        const commits = isUpdate ? await (0,pull_contents/* listPullCommits */.Y)(github, number).catch(noting(faults)) : undefined;
        const isAuthorTrusted = await isTrusted(pull).catch(noting(faults));
        const firstReview = Math.min(...pull.reviews.map(({ at }) => at));
        facts.push({
            pull,
            rules: await rulesOf(pull.base).catch(noting(faults)),
            checks: found && (0,own_job/* withoutOwnJob */.oH)(found, ownJob, clock.now()),
            paths: paths?.get(number),
            instructions,
            awaited: unmet?.get(number),
            stackFault: stacks && (await readStackFault(clone, stacks, pull).catch(noting(faults))),
            isAuthorTrusted,
            isAuthorStranger: !isAuthorTrusted && (await (0,changes/* isStranger */.Zl)(github, pull, pull.author).catch(noting(faults))),
            strangersEdit: await (0,changes/* readStrangersEdit */.KM)(github, pull, firstReview).catch(noting(faults)),
            updateKinds: commits && updateKindsOf(commits, head),
            faults,
        });
    }
    return facts;
}
async function readTrunks(services) {
    const { defaultBranch = "" } = await services.repository();
    return { ...services, defaultBranch, base: defaultBranch };
}
function optedInAuthors({ authors, dependabot }) {
    return dependabot.length > 0 ? [...authors, update_bots/* DEPENDABOT */.Bx] : authors;
}
function isAmong({ author }, logins) {
    return logins.some((login) => login.replace(/^@/, "").toLowerCase() === author.login.toLowerCase());
}
/** For `.catch`. */
function noting(faults) {
    return (error) => {
        if (!(0,errors/* isLocalFault */.qM)(error))
            throw error;
        faults.push({ why: error.why, fix: error.fix });
        return undefined;
    };
}


/***/ }),

/***/ 12102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ riskOf)
/* harmony export */ });
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90079);

/** `instructions` are files that are known to be given to a model. */
function riskOf(paths, settings, instructions = []) {
    // Rules that restrict are read broadly, in any case and taking in whole folders. The one that permits is not.
    const touching = (globs) => {
        const selects = (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .pathSelector */ .ji)(globs, true);
        return globs.length > 0 ? paths.filter((path) => (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .isOutsized */ .Cj)(path) || selects(path)).sort() : [];
    };
    const isLowRisk = (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .selectorOf */ .Bk)(settings["low-risk"]);
    const neverLowRisk = new Set([
        ...touching(settings["never-low-risk"]),
        ...instructions.filter((path) => paths.includes(path)),
    ]);
    return {
        risky: paths.filter((path) => neverLowRisk.has(path) || !isLowRisk([path])).sort(),
        neverLowRisk: [...neverLowRisk],
        protected: touching(settings["protected-paths"]),
        specialists: Object.entries(settings.specialists)
            .flatMap(([name, globs]) => (touching(globs).length > 0 ? [name] : []))
            .sort(),
    };
}


/***/ }),

/***/ 33719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ declaredIn),
/* harmony export */   h: () => (/* binding */ dependenciesOf)
/* harmony export */ });
// What a description says that its pull request or issue depends on.
/** Neither begins within a span of code. */
const COMMENT_OR_FENCE = /(?<!`)<!--[\s\S]*?(?:-->|(?![\s\S]))|^ {0,3}(`{3,}(?![^`\n]*`)|~{3,})[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))/gm;
/** What is struck out, and the release notes that Dependabot quotes. */
const NOT_MEANT = /~~.{1,500}?~~|^<blockquote>$[\s\S]*?(?:^<\/blockquote>|(?![\s\S]))/gm;
const EMPHASIS_TAG = /<\/?(?:b|strong|i|em)>/gi;
const LINK = /\[[^[\]\n]{0,500}\]\(([^\s()]{1,500})\)/g;
/** Bullets, item numbers, tick boxes, headings, quotes, emphasis and emoji may come first, or an earlier clause. */
const OPENING = /^(?:\[x\]|:\w{1,40}:|[^\p{L}`]){0,40}?|(?:[.!;,:–—-]\s|\(|\b(?:and|but|so|that)\s)[\s*_]{0,8}/u;
const SUBJECT = /(?:(?:this|it)(?: (?:pr|pull request|change|one|issue))?(?: is)?(?: also)? |also )?/;
const VERB = /(?:depend(?:s|ent)?[\s_-]?(?:up)?on|(?<loose>blocked[\s_-]by|(?:dependenc(?:y|ies)|requires|needs|wait(?:s|ing)? (?:on|for)|(?:merge|land) after)(?=[\s*_:]{1,6}(?:(?:[\w.-]{1,100}\/[\w.-]{1,100}|PR ?)?#\d|https?:\S{1,300}\/(?:pull|issues)\/\d))))(?![a-z])/;
const DECLARATION = new RegExp(`(?:${OPENING.source})${SUBJECT.source}${VERB.source}(?<marks>[\\s*_:|]*)(?<rest>.*)`, "iu");
const LIST_ITEM = /^([\s>]*)(?:[*+-]|\d+[.)])\s+(?:\[[ x]\]\s)?/i;
const REFERENCE = /(?<address>https?:\/\/[^\s<>()]+)|(?:(?<![\w./-])(?<repository>(?:[\w.-]{1,100}\/)?[\w.-]{1,100}))?#(?<number>[1-9]\d{0,8})(?![a-z\d])|\b(?:GH-|(?:PR|pull request|issue)s? )(?<bare>[1-9]\d{0,8})\b/gi;
/** What the pull request itself closes cannot be done before it lands. */
const CLOSING_CLAUSE = /(?:[.;,(]|\band)\s{0,8}(?:this |it )?(?:close[sd]|fixe[sd]|resolve[sd]):?\s.*?(?=\)|depend|$)/gi;
const ADDRESS = /^https?:\/\/(?:www\.)?([^/]+)\/([\w.-]+\/[\w.-]+)\/(?:pulls?|issues)\/([1-9]\d{0,8})\b/i;
const STARTS_WITH_REFERENCE = /^[\s>]*(?:https?:|[\w./-]{0,200}#\d)/i;
/** What people leave in a template that asks. */
const NOTHING = /^[^\p{L}\d]{0,8}?(?:(?:none|nothing|no|nil|n\/?a)(?![a-z\d-])|#(?!\d)|<[\w #]{1,40}>\W{0,8}$)|^[^\p{L}\d]*$/iu;
/** From lines such as `Depends on: #12, #14`, and from a list beneath a bare `Depends on:`. Comments and code do not count. */
function declaredIn(body, repository) {
    const prose = body
        .replace(/\r\n?/g, "\n")
        .replace(COMMENT_OR_FENCE, "")
        .replace(NOT_MEANT, "")
        .replace(EMPHASIS_TAG, "")
        .replace(LINK, "$1");
    const found = [];
    /** Of the declaration that later lines may still belong to. `indent` is given if a list can follow it. */
    let open;
    for (const line of prose.split("\n").filter((each) => /[^\s>]/.test(each))) {
        const { loose, marks = "", rest } = DECLARATION.exec(line)?.groups ?? {};
        const item = LIST_ITEM.exec(line);
        const indent = item?.[1]?.length ?? -1;
        if (rest !== undefined) {
            // Without a colon it may be a sentence about anything.
            open = { indent: rest === "" ? indent : undefined, isExplicit: !loose && (rest === "" || marks.includes(":")) };
            found.push(...namedIn(rest, repository, open.isExplicit));
        }
        else if (open && (STARTS_WITH_REFERENCE.test(line) || indent > (open.indent ?? Infinity))) {
            found.push(...namedIn(line.slice(item?.[0].length), repository, open.isExplicit));
        }
        else {
            open = undefined;
        }
    }
    return [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
}
/** The numbers of those that are in this repository. */
function dependenciesOf(body, repository) {
    return declaredIn(body, repository).flatMap((each) => ("number" in each && !each.repository ? [each.number] : []));
}
/** With `isExplicit` the words are meant to name something, so that it is no answer to find nothing in them. */
function namedIn(words, here, isExplicit) {
    const at = (number, repository, host) => repository.toLowerCase() === here.toLowerCase()
        ? { number: Number(number) }
        : { number: Number(number), repository, ...(host && { host: host.toLowerCase() }) };
    const named = [...words.replace(CLOSING_CLAUSE, " ").matchAll(REFERENCE)].map(({ groups = {} }) => {
        const { address, repository = here, number = groups.bare ?? "" } = groups;
        if (address) {
            const [, host, path, digits] = ADDRESS.exec(address) ?? [];
            return path && digits ? at(digits, path, host) : { text: address };
        }
        if (repository.includes("/"))
            return at(number, repository);
        return /^(?:PR|issue)$/i.test(repository) ? at(number, here) : { text: `${repository}#${number}` };
    });
    if (!isExplicit)
        return STARTS_WITH_REFERENCE.test(words) ? named : named.filter((each) => "number" in each);
    return named.length > 0 || NOTHING.test(words) ? named : [{ text: words.trim() }];
}


/***/ }),

/***/ 26713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J9: () => (/* binding */ deadEndIn),
/* harmony export */   Mb: () => (/* binding */ Stacks),
/* harmony export */   _Z: () => (/* binding */ DEEPEST_STACK),
/* harmony export */   _g: () => (/* binding */ landedParentOf),
/* harmony export */   pe: () => (/* binding */ isTrunk),
/* harmony export */   yC: () => (/* binding */ stillCarries)
/* harmony export */ });
/* harmony import */ var _github_relations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22266);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90651);
/* harmony import */ var _github_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87068);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90079);
/* harmony import */ var _store_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19388);
/* harmony import */ var _blocker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93481);






const DEEPEST_STACK = 30;
/** The branches beneath some pull requests, other than trunks. */
class Stacks {
    clone;
    branches;
    constructor(clone, branches) {
        this.clone = clone;
        this.branches = branches;
    }
    static async read(repository, pulls) {
        const branches = new Map();
        const asked = new Set([repository.base, repository.defaultBranch]);
        let next = pulls.flatMap(({ base, baseChange }) => [base, baseChange?.from ?? base]);
        for (let depth = 0; depth < DEEPEST_STACK && next.length > 0; depth++) {
            const unasked = next.filter((branch) => !asked.has(branch));
            for (const branch of unasked)
                asked.add(branch);
            const found = [...(await (0,_github_relations_js__WEBPACK_IMPORTED_MODULE_0__/* .listPullsFrom */ .fC)(repository.github, unasked))];
            const ended = found.filter(([, proposals]) => !proposals.some(isOpen)).map(([branch]) => branch);
            const tips = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readTips */ .Pm)(repository.github, ended);
            for (const [branch, proposals] of found)
                if (!(await isTrunk(repository, branch)))
                    branches.set(branch, { tip: tips.get(branch), pulls: proposals });
            next = found.flatMap(([, proposals]) => proposals.map(({ base }) => base));
        }
        return new Stacks(repository.clone, branches);
    }
    /** It ends at a trunk, at a branch that nobody has proposed, or at one that has a life after its pull request. */
    async beneath(pull) {
        const chain = [];
        for (let above = pull; !chain.some(({ branch }) => branch === above.base);) {
            const { tip, pulls = [] } = this.branches.get(above.base) ?? {};
            const isMergedAsItIs = ({ mergedAs, head }) => mergedAs !== undefined && head === (tip ?? head);
            const parent = pulls.findLast(isOpen) ?? pulls.findLast(isMergedAsItIs) ?? pulls.at(-1);
            if (!parent)
                break;
            const hasMovedOn = tip !== undefined && tip !== parent.head;
            if (hasMovedOn && (await sharesMore(this.clone, above.head, tip, parent.head)))
                break;
            chain.push({ ...parent, branch: above.base, hasMovedOn });
            above = parent;
        }
        return chain;
    }
    /** One that was retargeted still carries the commits of what it was based on. Nothing, unless all of that has landed. */
    formerlyBeneath({ base, baseChange }) {
        const chain = [];
        for (let branch = baseChange?.from ?? base; branch !== base;) {
            const parent = this.branches.get(branch)?.pulls.findLast(({ mergedAs }) => mergedAs);
            if (!parent || chain.some(({ number }) => number === parent.number))
                return [];
            chain.push({ ...parent, branch, hasMovedOn: false });
            branch = parent.base;
        }
        return chain;
    }
}
/** A branch that outlives its pull requests, as `develop` does. It is nobody's parent, and is never deleted. */
async function isTrunk(repository, branch) {
    if (branch === repository.base || branch === repository.defaultBranch)
        return true;
    if ((0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .selectorOf */ .Bk)(repository.bases ?? [])([branch]))
        return true;
    if ((await (0,_github_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .readBranchRules */ .CE)(repository.github, branch)).lasting)
        return true;
    return (await repository.store.inspect((0,_store_document_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H8)("train", branch))) !== undefined;
}
/** Why nothing that is merged on top of this chain can ever land. */
function deadEndIn(chain) {
    const dead = chain.find(({ state, hasMovedOn }) => state === "CLOSED" || hasMovedOn);
    const data = dead && { pr: dead.number, branch: dead.branch, base: chain.at(-1)?.base ?? dead.base };
    return data && (0,_blocker_js__WEBPACK_IMPORTED_MODULE_5__/* .blocker */ .Zs)(dead.state === "CLOSED" ? "parent-closed" : "parent-changed", data);
}
/** The foot of a chain, if that has been merged. A parent that was rewritten has left its old commits in the child. */
function landedParentOf({ formerBases }, chain) {
    const { number = 0, mergedAs: commit } = chain.at(-1) ?? {};
    return commit ? { number, commit, heads: [...chain.map(({ head }) => head), ...formerBases] } : undefined;
}
/** Whether a head has commits of its parent's that never reached the base as they are. */
async function stillCarries(clone, tip, head, parent) {
    await clone.fetch([...parent.heads, parent.commit]);
    if ((await clone.mergeBase(head, parent.commit)) === parent.commit)
        return false;
    for (const parentHead of parent.heads)
        if (await sharesMore(clone, head, parentHead, tip))
            return true;
    return false;
}
/** Whether two commits have any in common that a third lacks. */
async function sharesMore(clone, one, other, third) {
    await clone.fetch([one, other, third]);
    const shared = await clone.mergeBase(one, other);
    return shared !== undefined && (await clone.mergeBase(third, shared)) !== shared;
}
function isOpen({ state }) {
    return state === "OPEN";
}


/***/ }),

/***/ 20828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ dependencyBlocker),
  g: () => (/* binding */ readUnmet)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/github/dependencies.ts
// How far the issues and pull requests that others depend on have got.



const PURPOSE = { what: "read the issues and pull requests that others depend on", needs: "issues: read" };
const dependencies_select = (number) => `issueOrPullRequest(number: ${number}) {
  ... on Issue { issue: state stateReason } ... on PullRequest { pull: state baseRefName headRefOid }
}`;
const advance = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ issue: schemas/* string */.YjP(), stateReason: (0,graphql/* maybe */.no)(schemas/* string */.YjP()) }).transform(({ issue, stateReason }) => {
        if (issue !== "CLOSED")
            return { state: "open" };
        return { state: (stateReason ?? "COMPLETED") === "COMPLETED" ? "done" : "dropped" };
    }),
    schemas/* object */.Ikc({ pull: schemas/* string */.YjP(), baseRefName: schemas/* string */.YjP(), headRefOid: graphql/* sha */.hW }).transform((found) => {
        if (found.pull === "MERGED")
            return { state: "merged", base: found.baseRefName, head: found.headRefOid };
        return { state: found.pull === "CLOSED" ? "unmerged" : "open" };
    }),
]);
/** One that does not exist is left out. */
function readAdvances(github, numbers) {
    return (0,graphql/* queryEach */.aH)(github, numbers, { ...PURPOSE, keyType: "Int!", select: dependencies_select, perQuery: 100 }, advance);
}
/** Nothing if it does not exist, or the token may not see it. */
async function readAdvanceIn(github, repository, number) {
    const [owner, repo] = repository.split("/");
    const query = `query($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { item: ${dependencies_select("$number")} }
  }`;
    try {
        const reply = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ item: (0,graphql/* maybe */.no)(advance) }) });
        return (await github.query({ ...PURPOSE, query, variables: { owner, repo, number } }, reply)).repository.item;
    }
    catch (error) {
        if (error instanceof errors/* SetupError */.w3)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/runtime/once.ts
var once = __webpack_require__(51395);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var blocker = __webpack_require__(93481);
// EXTERNAL MODULE: ./src/policy/depends-on.ts
var depends_on = __webpack_require__(33719);
// EXTERNAL MODULE: ./src/policy/stacks.ts
var policy_stacks = __webpack_require__(26713);
;// CONCATENATED MODULE: ./src/policy/unmet.ts
// The dependencies of a pull request that cannot be shown to be done.







const PROBLEMS = {
    open: "is open",
    unqueued: "is open and not in this queue",
    unmerged: "was closed unmerged",
    dropped: "was closed without being done",
    stranded: "was merged into a branch that has not landed",
    missing: "does not exist",
    unreadable: "cannot be read with this token",
    unnamed: "is no pull request or issue on this server",
    surplus: "is one too many to look up in other repositories",
};
/** Each costs a request, every time that the pull request is looked at. */
const MOST_ELSEWHERE = 10;
function dependencyBlocker({ name, problem }) {
    const step = problem === "open" || problem === "unqueued" || problem === "stranded" ? "Finish" : "Correct";
    const fix = `${step} that, or take it off the \`Depends on\` line.`;
    return (0,blocker/* blocker */.Zs)("dependency-unmet", { dependency: name, problem: PROBLEMS[problem], fix });
}
/** By pull request. What is `known` is not asked about. */
async function readUnmet(here, pulls, known = new Map()) {
    const { github } = here;
    const unknown = pulls.flatMap(({ body }) => (0,depends_on/* dependenciesOf */.h)(body, github.repository)).filter((pr) => !known.has(pr));
    const advances = new Map([...known, ...(await readAdvances(github, unknown))]);
    const problemElsewhere = (0,once/* once */.O)((name) => readProblemElsewhere(here, name));
    const unmetOf = async (pull, dependency, isSurplus) => {
        if ("text" in dependency)
            return [{ name: (0,runtime_text/* code */.aY)(dependency.text), problem: "unnamed" }];
        const { number, repository, host } = dependency;
        if (!repository) {
            const problem = await problemHere(here, pull, advances.get(number));
            return problem ? [{ name: `#${number}`, number, problem }] : [];
        }
        const name = `${repository}#${number}`;
        if (host && host !== new URL(pull.url).host)
            return [{ name: (0,runtime_text/* code */.aY)(`${host}/${name}`), problem: "unnamed" }];
        const problem = isSurplus ? "surplus" : await problemElsewhere(name);
        return problem ? [{ name: (0,runtime_text/* code */.aY)(name), problem }] : [];
    };
    const unmet = new Map();
    for (const pull of pulls) {
        const declared = (0,depends_on/* declaredIn */.e)(pull.body, github.repository);
        const surplus = declared.filter((each) => "repository" in each).slice(MOST_ELSEWHERE);
        const found = [];
        for (const dependency of declared)
            found.push(...(await unmetOf(pull, dependency, surplus.includes(dependency))));
        unmet.set(pull.number, found);
    }
    return unmet;
}
async function problemHere(here, dependent, advance) {
    if (advance?.state !== "merged")
        return advance?.state === "done" ? undefined : (advance?.state ?? "missing");
    if (advance.base === dependent.base)
        return undefined;
    // Merged into its own parent, it has landed only when that has.
    const stacks = await policy_stacks/* Stacks */.Mb.read(here, [{ base: advance.base, baseChange: undefined }]);
    const chain = await stacks.beneath(advance);
    const foot = (chain.at(-1) ?? advance).base;
    const isCarriedDown = chain.every(({ mergedAs, hasMovedOn }) => mergedAs && !hasMovedOn);
    return isCarriedDown && (foot === dependent.base || (await (0,policy_stacks/* isTrunk */.pe)(here, foot))) ? undefined : "stranded";
}
async function readProblemElsewhere({ github }, name) {
    const [repository = "", number] = name.split("#");
    const advance = await readAdvanceIn(github, repository, Number(number)).catch((error) => {
        if (!(0,github_errors/* isLocalFault */.qM)(error))
            throw error;
    });
    return advance?.state === "merged" || advance?.state === "done" ? undefined : (advance?.state ?? "unreadable");
}


/***/ }),

/***/ 81492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ DEPENDABOT),
/* harmony export */   Ev: () => (/* binding */ REBASE_LABEL),
/* harmony export */   K4: () => (/* binding */ updateBotOf),
/* harmony export */   aq: () => (/* binding */ takesRequestFrom),
/* harmony export */   s5: () => (/* binding */ isEdited)
/* harmony export */ });
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90651);

const DEPENDABOT = "dependabot[bot]";
/** Renovate's default `rebaseLabel` [15.5]. */
const REBASE_LABEL = "rebase";
/** A Renovate that is self-hosted can have any name, but keeps its branches and the mark in its description [15.7]. */
function updateBotOf({ author, fromFork, headBranch, body }) {
    if (fromFork)
        return undefined;
    if (author.login === DEPENDABOT)
        return "Dependabot";
    const isSelfHosted = body.includes("<!--renovate-debug:") || (author.isBot && headBranch.startsWith("renovate/"));
    return author.login === "renovate[bot]" || isSelfHosted ? "Renovate" : undefined;
}
/** Someone else has pushed to it. Its bot then leaves it alone, or if asked for a rebase throws their work away [15.5]. */
async function isEdited(github, { headBranch, head, author }) {
    const push = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .readLastPush */ .nT)(github, headBranch);
    return push?.sha !== head || push.by !== author.login;
}
/** Dependabot takes a command only from a person's token [15.2]. */
function takesRequestFrom(bot, login) {
    return bot === "Renovate" || login?.endsWith("[bot]") === false;
}


/***/ })

};
