export const id = 921;
export const ids = [921];
export const modules = {

/***/ 56921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ reapAction)
});

// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/reap/reap.ts + 10 modules
var reap = __webpack_require__(49497);
// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/worktree/exclusion.ts
var exclusion = __webpack_require__(31425);
// EXTERNAL MODULE: ./src/worktree/owners.ts
var owners = __webpack_require__(81385);
// EXTERNAL MODULE: ./src/worktree/restore.ts
var restore = __webpack_require__(33295);
// EXTERNAL MODULE: ./src/worktree/local-repo.ts + 3 modules
var local_repo = __webpack_require__(19086);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
;// CONCATENATED MODULE: ./src/reap/restore.ts











const restore_restore = (0,command/* defineCommand */.NB)({
    operation: "restore",
    description: "List the rescues, or bring one back as a worktree.",
    inputs: {
        path: local_repo/* pathInput */.g,
        rescue: (0,fields/* optional */.lq)(kinds/* text */.Qq, "The rescue to bring back: its id, or its task if that has only one. Default: list them."),
        "dry-run": command/* dryRun */.PA,
    },
    outputs: {
        rescues: "The rescues, newest first, as JSON.",
        path: "The folder of the restored worktree.",
        branch: "Its branch.",
    },
    async run(inputs, local) {
        const repo = await (0,local_repo/* enterLocalRepo */.s)(local, inputs, false);
        const here = await (0,restore/* listRescues */.V6)(repo, false);
        const needsRemote = repo.mayPush && !inputs["dry-run"] && !here.some(({ id }) => id === inputs.rescue);
        const rescues = !needsRemote
            ? here
            : await (0,restore/* listRescues */.V6)(repo, true).catch((error) => {
                (0,errors/* assertForeseen */.Ec)(error);
                local.log.warn(`Rescues that jobs have pushed may be missing. ${error.why}`);
                return here;
            });
        const ending = (said, next, found = {}) => ({
            result: { rescues, path: null, branch: null, ...found, next },
            text: `${said}\nNext: ${next}`,
        });
        if (inputs.rescue === undefined) {
            return rescues.length > 0
                ? ending(rescues.map(describe).join("\n"), "Bring one back with `signalbox restore --rescue <id>`.")
                : ending("There are no rescues.", "Nothing.");
        }
        const rescue = choose(rescues, inputs.rescue);
        if (inputs["dry-run"])
            return ending(`Would restore ${describe(rescue)}`, "Run this again without `dry-run`.");
        const { path, record } = await (0,exclusion/* exclusively */.G)(repo, { name: "restore", subject: rescue.id, wait: clock/* MINUTE */.pY }, () => (0,restore/* restoreRescue */.yK)(repo, rescue, (0,owners/* selfOf */.KV)(repo)));
        const said = `The rescue ${(0,runtime_text/* code */.aY)(rescue.id)} is restored in ${(0,runtime_text/* code */.aY)(path)}, on ${(0,runtime_text/* code */.aY)(record.branch)}.`;
        return ending(said, "Work there. Caches were not saved, so install its dependencies again.", {
            path,
            branch: record.branch,
        });
    },
});
function choose(rescues, wanted) {
    const exact = rescues.filter(({ id }) => id === wanted);
    const [rescue, ...others] = exact.length > 0 ? exact : rescues.filter(({ task }) => task === wanted);
    if (!rescue)
        throw new errors/* SignalboxError */.kX(`There is no rescue ${(0,runtime_text/* code */.aY)(wanted)}.`, "`signalbox restore` lists them.");
    if (others.length === 0)
        return rescue;
    const ids = (0,runtime_text/* codeSeries */.PF)([rescue, ...others].map(({ id }) => id));
    throw new errors/* SignalboxError */.kX(`The task ${(0,runtime_text/* code */.aY)(wanted)} has the rescues ${ids}.`, "Give `rescue` one of those.");
}
function describe({ id, savedAt, branch, remoteBranch }) {
    return `${(0,runtime_text/* code */.aY)(id)}, saved at ${(0,duration/* formatTime */.fU)(savedAt)}${branch ? ` from ${(0,runtime_text/* code */.aY)(branch)}` : ""}${remoteBranch ? ", and on the remote" : ""}.`;
}

// EXTERNAL MODULE: ./src/reap/sweep.ts
var sweep = __webpack_require__(17172);
;// CONCATENATED MODULE: ./src/reap/commands.ts




const reapAction = {
    name: "reap-worktrees",
    description: "Remove worktrees that are provably finished with, saving first whatever exists nowhere else.",
    commands: [reap/* reap */.x, restore_restore, (0,command/* connected */.aW)(sweep/* sweep */.X)],
};


/***/ }),

/***/ 49497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ reap)
});

// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__(92573);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/worktree/exclusion.ts
var exclusion = __webpack_require__(31425);
// EXTERNAL MODULE: ./src/worktree/local-repo.ts + 3 modules
var local_repo = __webpack_require__(19086);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/worktree/inventory.ts
var worktree_inventory = __webpack_require__(5225);
// EXTERNAL MODULE: ./src/worktree/removal.ts
var removal = __webpack_require__(49781);
// EXTERNAL MODULE: ./src/worktree/rescue.ts + 1 modules
var worktree_rescue = __webpack_require__(37762);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var liveness_owner = __webpack_require__(23610);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
// EXTERNAL MODULE: ./src/runtime/globs.ts
var globs = __webpack_require__(90079);
// EXTERNAL MODULE: ./src/worktree/contents.ts + 1 modules
var worktree_contents = __webpack_require__(78025);
// EXTERNAL MODULE: ./src/worktree/finding.ts
var finding = __webpack_require__(41520);
// EXTERNAL MODULE: ./src/worktree/owners.ts
var owners = __webpack_require__(81385);
// EXTERNAL MODULE: ./src/worktree/trees.ts
var worktree_trees = __webpack_require__(3236);
;// CONCATENATED MODULE: ./src/reap/decide.ts
// Whether a worktree may go. It needs a ground for removal, and nothing at all that stands in the way.










const UNKNOWN_OWNER_IDLE = clock/* DAY */.d_;
const ELSEWHERE = { why: "It is not under any of the `roots`." };
const DISTURBED = {
    why: "A removal of it was cut short, and it has changed since.",
    fix: "Take what you need from it, and remove it with `git worktree remove --force --force`.",
};
function decide(sighting, situation) {
    const { tree, inspection, removal, isUnderRoot, doubts, pulls } = sighting;
    const open = pulls.filter(({ isOpen }) => isOpen);
    const proofs = proofsOf(sighting, situation);
    const pull = open[0] ?? proofs[0] ?? pulls.at(-1);
    const verdict = (kind, action, reasons) => {
        return { sighting, class: kind, pull, action: reasons.length > 0 ? "keep" : action, reasons };
    };
    const inUse = signsOfUse(sighting);
    if (!isUnderRoot)
        return verdict("elsewhere", "keep", [ELSEWHERE]);
    if (removal === "resumable")
        return verdict("interrupted", "finish", [...inUse, ...doubts]);
    // What is left may have lost its `.gitignore`, and a rescue would then take secrets for untracked files.
    if (removal === "disturbed")
        return verdict("interrupted", "keep", [DISTURBED]);
    if (!inspection)
        return verdict(tree.defect === "missing" ? "missing" : "broken", "keep", [(0,finding/* describeDefect */.Zm)(tree)]);
    if (!("contents" in inspection))
        return verdict("broken", "keep", [inspection, ...inUse]);
    const { contents } = inspection;
    const { settings } = situation;
    const isOrphan = sighting.owner === "dead" || sighting.owner === "unknown";
    const maySave = isOrphan && settings.orphans;
    const isMerged = proofs.length === 1;
    const isScratch = (0,globs/* selectorOf */.Bk)(settings.scratch)([(0,external_node_path_.basename)(tree.path)]);
    const isAbandoned = maySave && open.length === 1 && open.every((each) => isLeft(each, inspection, situation));
    const activity = [...inUse, ...recentChange(sighting, inspection, situation)];
    const reasons = [...activity, ...doubts];
    if (open.length > 0 && !isAbandoned)
        reasons.push({ why: `${(0,runtime_text/* pullSeries */.PY)(open.map(({ number }) => number))} is open.` });
    if (contents.nested.length > 0) {
        reasons.push({
            why: `${(0,runtime_text/* codeSeries */.PF)(contents.nested)} in it is a repository of its own.`,
            fix: "Move or remove that by hand.",
        });
    }
    if (!maySave) {
        const fix = isOrphan ? "`orphans` would save it, and then remove it." : undefined;
        const lacks = [
            ...(isMerged || isScratch || open.length > 0 || doubts.length > 0 ? [] : [whyUnmerged(sighting, proofs)]),
            ...uniqueIn(contents),
        ];
        reasons.push(...lacks.map((why, at) => ({ why, fix: at === lacks.length - 1 ? fix : undefined })));
    }
    const classes = [
        ["active", activity.length > 0],
        ["unknown", doubts.length > 0],
        ["open-pr", open.length > 0 && !isAbandoned],
        ["merged", isMerged && !isAbandoned],
        ["scratch", isScratch],
        ["orphan", isOrphan],
    ];
    const needsNoRescue = (isMerged || isScratch) && (0,worktree_contents/* isPristine */.hg)(contents) && !isAbandoned;
    return verdict(classes.find(([, holds]) => holds)?.[0] ?? "unmerged", needsNoRescue ? "remove" : "rescue", reasons);
}
/** The merged pull requests that contain its head, and went where its work was meant to go. */
function proofsOf({ pulls, tree }, { defaultBranch }) {
    const bases = [defaultBranch, tree.record?.base];
    return pulls.filter(({ isOpen, containsHead, base }) => !isOpen && containsHead && bases.includes(base));
}
function signsOfUse({ tree, owner, occupants, holds, encloses }) {
    const { record, lock } = tree;
    const reasons = [...holds];
    if (record && owner === "live")
        reasons.push({ why: `Its owner, ${(0,liveness_owner/* describeOwner */.$S)(record.owner)}, is running.` });
    if (!occupants)
        reasons.push({
            why: "The processes at work in it cannot be listed here.",
            fix: "Install `lsof`, or on Windows use `signalbox cleanup`.",
        });
    else if (occupants.length > 0)
        reasons.push({ why: `${(0,owners/* describeOccupants */.AR)(occupants)} working in it.` });
    if (lock !== undefined && !lock.startsWith(worktree_trees/* LOCK_REASON */.zq)) {
        reasons.push({ why: `Someone has locked it${lock && `: ${(0,runtime_text/* code */.aY)(lock)}`}.`, fix: "`git worktree unlock` frees it." });
    }
    if (encloses.length > 0)
        reasons.push({ why: `The worktree ${(0,runtime_text/* codeSeries */.PF)(encloses)} is inside it.` });
    return reasons;
}
function recentChange({ owner }, { changedAt }, { settings, now }) {
    const least = Math.max(settings["min-idle"], owner === "unknown" ? UNKNOWN_OWNER_IDLE : 0);
    const idle = now - changedAt;
    if (idle >= least)
        return [];
    const because = owner === "unknown" ? ", since it cannot be told whether its owner is alive" : "";
    return [{ why: `It changed ${(0,duration/* formatDuration */.a3)(idle)} ago, and must be idle for ${(0,duration/* formatDuration */.a3)(least)}${because}.` }];
}
function isLeft({ updatedAt }, { changedAt }, { settings, mayPush, now }) {
    const after = settings["close-abandoned"];
    return mayPush && after > 0 && now - Math.max(updatedAt, changedAt) >= after;
}
function whyUnmerged({ pulls }, proofs) {
    const numbers = (some) => (0,runtime_text/* pullSeries */.PY)(some.map(({ number }) => number));
    if (proofs.length > 1)
        return `${numbers(proofs)} each contain its head, so none of them is proof.`;
    const astray = pulls.find(({ containsHead }) => containsHead);
    if (astray)
        return `#${astray.number} was merged into ${(0,runtime_text/* code */.aY)(astray.base)}, which is not its base.`;
    return pulls.length > 0 ? `Its head is not in the merged ${numbers(pulls)}.` : "It has no merged pull request.";
}
function uniqueIn({ dirty, ignored, operation }) {
    return [
        dirty.length > 0 && `Not committed: ${(0,runtime_text/* codeSeries */.PF)(dirty)}.`,
        ignored.length > 0 && `Ignored, and not among the \`caches\`: ${(0,runtime_text/* codeSeries */.PF)(ignored)}.`,
        operation && `A ${operation} is under way in it.`,
    ].filter((why) => typeof why === "string");
}

// EXTERNAL MODULE: ./src/worktree/nested.ts
var worktree_nested = __webpack_require__(67814);
// EXTERNAL MODULE: ./src/worktree/walk.ts
var walk = __webpack_require__(20228);
;// CONCATENATED MODULE: ./src/reap/inspect.ts
// What is in a worktree, how large it is, and when anything in it last changed.





async function inspect(repo, tree) {
    try {
        const contents = await (0,worktree_contents/* contentsOf */.KD)(tree, repo.config.worktree.caches);
        const repositories = [];
        let [bytes, changedAt] = [0, 0];
        // A folder's own time shows a deletion. The time of a status change is left out: a package manager that links
        // files from its store changes that in every worktree at once.
        (0,walk/* walk */.G)(tree.path, (path, { size, mtimeMs }) => {
            bytes += size;
            changedAt = Math.max(changedAt, mtimeMs);
            repositories.push(...(0,walk/* repositoryAt */.u)(tree.path, path));
        });
        (0,walk/* walk */.G)(tree.gitDir, (_, { mtimeMs }) => {
            changedAt = Math.max(changedAt, mtimeMs);
        });
        const nested = await (0,worktree_nested/* allNested */.R)(repo, tree, contents, repositories);
        return { contents: { ...contents, nested }, bytes, changedAt };
    }
    catch (error) {
        return { why: `It could not be read: ${(0,runtime_text/* code */.aY)((0,errors/* messageOf */.bD)(error))}.`, fix: "Look at it by hand." };
    }
}
function headOf(inspection) {
    return inspection && "contents" in inspection ? inspection.contents.head : undefined;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/liveness/occupants.ts
var liveness_occupants = __webpack_require__(85481);
// EXTERNAL MODULE: ./src/claims/claims.ts
var claims_claims = __webpack_require__(53180);
// EXTERNAL MODULE: ./src/git/private-repository.ts
var private_repository = __webpack_require__(97188);
// EXTERNAL MODULE: ./src/lock/lock.ts + 1 modules
var lock_lock = __webpack_require__(3663);
;// CONCATENATED MODULE: ./src/reap/holds.ts
// The claims and leases that keep worktrees, from this repository's store and from GitHub's.




const LOCKS = "refs/signalbox/locks/";
/** With `only`, no request is spent on the owner of a claim that does not concern it. */
async function readHolds(repo, livenessOf, only) {
    const { git, origin, localStore, clock } = repo;
    const stores = [[localStore, await git.list(["for-each-ref", "--format=%(refname)", LOCKS])]];
    if (origin)
        stores.push([(await repo.hosted()).store, await remoteLocks(origin)]);
    const holds = [];
    for (const [store, refs] of stores) {
        const claims = new claims_claims/* Claims */.U(store, clock, livenessOf);
        for (const claim of await claims.read()) {
            const covers = ({ branch, record }) => claim.task === record?.task || claim.branch === branch;
            if ((!only || covers(only)) && (await claims.holds(claim)))
                holds.push({ covers, reason: { why: `${(0,claims_claims/* describeTaskClaim */.Z)(claim)}.` } });
        }
        for (const name of refs.map((ref) => decodeURIComponent(ref.slice(LOCKS.length)))) {
            const { leases } = await new lock_lock/* Lock */.c_({ ...repo, store }, name).read();
            const others = leases.filter(({ owner }) => store !== localStore || owner.process?.pid !== process.pid);
            holds.push(...others.map((lease) => holdOf(name, lease)));
        }
    }
    return holds;
}
async function remoteLocks(origin) {
    const result = await origin.attempt(["ls-remote", "origin", `${LOCKS}*`]);
    if (result.status !== 0)
        throw (0,private_repository/* failureOf */.g5)("ls-remote", result);
    return result.stdout.match(/(?<=\t)\S+/g) ?? [];
}
/** A lease concerns the worktrees of whoever holds it, and those whose task or branch is among its zones. */
function holdOf(lock, lease) {
    const { owner, zones } = lease;
    const isHolder = ({ name, run, process }) => name === owner.name.toLowerCase() ||
        (run !== undefined && run.id === owner.run?.id) ||
        (process !== undefined && process.pid === owner.process?.pid && process.host === owner.process.host);
    return {
        covers: ({ branch, record }) => (record !== undefined && isHolder(record.owner)) ||
            (zones !== "global" && zones.some((zone) => zone === branch || zone === record?.task)),
        reason: { why: `On the lock ${(0,runtime_text/* code */.aY)(lock)}, ${(0,lock_lock/* describeClaim */.m4)(lease)}.` },
    };
}

// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
;// CONCATENATED MODULE: ./src/reap/owners.ts
// Whether each of many owners is alive, without a request for every run.


/**
 * For the first look only. A run that is not in progress is presumed to have ended, which is no proof: it may be
 * waiting for its next job. So nothing is removed before `livenessOf` itself has been asked.
 */
function presumingLiveness(repo) {
    let inProgress;
    return async (owner) => {
        const { run } = owner;
        const byProcess = await repo.livenessOf({ ...owner, run: undefined });
        const github = run && byProcess !== "dead" ? (await repo.hostedIfAny())?.github : undefined;
        if (!run || !github)
            return byProcess;
        const runs = await (inProgress ??= (0,workflows/* listRunsInProgress */.Nf)(github).catch((0,errors/* ifForeseen */.Z$)(() => undefined)));
        if (!runs || byProcess === "live")
            return byProcess;
        return runs.some(({ id, attempt }) => id === run.id && attempt <= run.attempt) ? "live" : "dead";
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/reap/pulls.ts
// The pull requests of many branches, in a request or two for each hundred.


const PURPOSE = { what: "read pull requests", needs: "pull-requests: read" };
const PER_QUERY = 100;
const total = schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() });
const listed = total.extend({
    nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
        number: schemas/* number */.aig(),
        state: schemas/* string */.YjP(),
        headRefOid: graphql/* sha */.hW,
        baseRefName: schemas/* string */.YjP(),
        isCrossRepository: schemas/* boolean */.zMY(),
        updatedAt: graphql/* time */.kB,
    }))
        .default([]),
});
async function readBranchPulls(github, branches) {
    const found = new Map();
    const remaining = [...new Set(branches)];
    while (remaining.length > 0) {
        const batch = remaining.splice(0, PER_QUERY);
        const select = batch.map((_, at) => `from${at}: pullRequests(headRefName: $k${at}, states: [OPEN, MERGED], last: 50) { ...Listed }
        onto${at}: pullRequests(baseRefName: $k${at}, states: OPEN, first: 1) { totalCount }`);
        const reply = await (0,graphql/* queryRepository */.l$)(github, {
            ...PURPOSE,
            select: select.join("\n"),
            variables: Object.fromEntries(batch.map((branch, at) => [`k${at}`, ["String!", branch]])),
            fragments: `fragment Listed on PullRequestConnection {
          totalCount nodes { number state headRefOid baseRefName isCrossRepository updatedAt }
        }`,
        }, schemas/* record */.g1P(schemas/* string */.YjP(), listed));
        batch.forEach((branch, at) => {
            const { nodes: all = [], totalCount } = reply[`from${at}`] ?? {};
            const from = all
                .filter(({ isCrossRepository }) => !isCrossRepository)
                .map(({ number, state, headRefOid: head, baseRefName: base, updatedAt }) => {
                return { number, branch, isOpen: state === "OPEN", head, base, updatedAt };
            });
            const isBaseOfOpenPull = reply[`onto${at}`]?.totalCount !== 0;
            found.set(branch, { from, isComplete: totalCount === all.length, isBaseOfOpenPull });
        });
    }
    return found;
}
/** The last hundred of each. GitHub is asked, because a shallow clone or one that is behind does not have them. */
function readCommits(github, numbers) {
    return (0,graphql/* queryEach */.aH)(github, numbers, {
        ...PURPOSE,
        keyType: "Int!",
        select: (key) => `pullRequest(number: ${key}) { commits(last: 100) { nodes { commit { oid } } } }`,
        perQuery: PER_QUERY,
    }, schemas/* object */.Ikc({ commits: (0,graphql/* nodes */.a9)(schemas/* object */.Ikc({ commit: graphql/* oid */.jq })) })
        .transform(({ commits }) => commits.map(({ commit }) => commit)));
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/reap/roots.ts
// The folders in which the reaper may remove worktrees.



function rootsOf({ git, config }, { roots }) {
    const typed = roots.length > 0 ? roots : [config.worktree.root, ".claude/worktrees"];
    return Promise.all(typed.map((root) => (0,external_node_path_.resolve)(git.path, root)).map((root) => (0,promises_.realpath)(root).catch(() => root)));
}
/** Folders in the roots that neither are nor hold a worktree of this repository. */
async function unregisteredIn({ git }, roots, trees) {
    const known = [git.path, ...trees.map(({ path }) => path)];
    const exact = new Set(known);
    const found = new Set();
    for (const root of roots) {
        for (const entry of await (0,promises_.readdir)(root, { withFileTypes: true }).catch(() => [])) {
            const folder = (0,external_node_path_.join)(root, entry.name);
            if (entry.isDirectory() && !exact.has(folder) && !known.some((path) => (0,worktree_trees/* isWithin */.UO)(path, folder)))
                found.add(folder);
        }
    }
    return [...found].sort();
}

;// CONCATENATED MODULE: ./src/reap/observe.ts
// Reads all that the reaper decides by, and writes nothing.














async function survey(repo, settings) {
    const trees = await (0,worktree_trees/* listTrees */.UA)(repo);
    const listBranches = async () => {
        const isDeletable = (0,globs/* selectorOf */.Bk)(settings["delete-branches"]);
        const all = (repo.mayPush && (await repo.origin?.branches(""))) || [];
        return new Map([...all].filter(([name]) => isDeletable([name])));
    };
    const found = await observe(repo, settings, trees, trees, presumingLiveness(repo), listBranches);
    return { ...found, unregistered: await unregisteredIn(repo, await rootsOf(repo, settings), trees) };
}
/** A second look at one worktree, just before it is removed. Nothing, if it has gone. */
async function lookAgain(repo, settings, { gitDir, path }) {
    const trees = await (0,worktree_trees/* listTrees */.UA)(repo);
    const same = trees.filter((tree) => tree.gitDir === gitDir && tree.path === path);
    const livenessOf = (owner) => repo.livenessOf(owner);
    return (await observe(repo, settings, trees, same, livenessOf, () => Promise.resolve(new Map())))
        .sightings[0];
}
async function observe(repo, settings, all, trees, livenessOf, listBranches) {
    // Before any git is started in them. We count too: someone may have run this from inside one.
    const occupants = await (0,liveness_occupants/* occupantsOf */.m)(trees.map(({ path }) => path), []);
    const doubts = [];
    const orDoubt = (what, reading, nothing) => reading.catch((error) => {
        (0,errors/* assertForeseen */.Ec)(error);
        doubts.push({ why: `${what} could not be read. ${error.why}`, fix: error.fix });
        return nothing;
    });
    const readPulls = async () => {
        const branches = await listBranches();
        const names = [...trees.flatMap(branchesOf), ...branches.keys()];
        const hasAny = repo.origin !== undefined && names.length > 0;
        return {
            branches,
            pulls: hasAny ? await readBranchPulls((await repo.hosted()).github, names) : new Map(),
        };
    };
    const [inspections, holds, { branches, pulls }] = await Promise.all([
        inParallel(trees, (tree) => (tree.defect ? undefined : inspect(repo, tree))),
        orDoubt("Claims and leases", readHolds(repo, livenessOf, trees === all ? undefined : trees[0]), []),
        orDoubt("Pull requests", readPulls(), {
            branches: new Map(),
            pulls: new Map(),
        }),
    ]);
    const seen = trees.map((tree, at) => {
        const inspection = inspections[at];
        const head = headOf(inspection);
        return { tree, inspection, head, from: branchesOf(tree).flatMap((name) => pulls.get(name)?.from ?? []) };
    });
    const elsewhere = seen.flatMap(({ head, from }) => head && from.every((pull) => !pull.isOpen && pull.head !== head) ? from.map(({ number }) => number) : []);
    const commits = elsewhere.length > 0
        ? await orDoubt("Pull requests", readCommits((await repo.hosted()).github, elsewhere), undefined)
        : undefined;
    const [roots, enclosed] = [await rootsOf(repo, settings), enclosuresOf(all)];
    const sightings = [];
    for (const { tree, inspection, head = "", from } of seen) {
        const crowded = branchesOf(tree).filter((name) => pulls.get(name)?.isComplete === false);
        sightings.push({
            tree,
            inspection,
            isUnderRoot: roots.some((root) => (0,worktree_trees/* isWithin */.UO)(tree.path, root)),
            encloses: enclosed.get(tree.path) ?? [],
            removal: await removalOf(tree),
            owner: tree.record && (await (0,owners/* ownerLiveness */.Pr)({ ...repo, livenessOf }, tree.record)),
            occupants: occupants?.get(tree.path),
            pulls: from.map((pull) => {
                return { ...pull, containsHead: pull.head === head || (commits?.get(pull.number)?.includes(head) ?? false) };
            }),
            holds: holds.filter((hold) => hold.covers(tree)).map(({ reason }) => reason),
            doubts: [...doubts, ...crowded.map((name) => ({ why: `${(0,runtime_text/* code */.aY)(name)} has too many pull requests to read.` }))],
        });
    }
    return { sightings, branches, pulls, holds, doubts };
}
/** The one that is checked out, and the one that it was opened on. */
function branchesOf({ branch, record }) {
    return [...new Set([branch, record?.branch])].filter((name) => name !== undefined);
}
async function removalOf(tree) {
    const inventory = await (0,worktree_inventory/* readInventory */.zw)(tree);
    try {
        return inventory && ((0,worktree_inventory/* isCoveredBy */.ID)(inventory, tree) ? "resumable" : "disturbed");
    }
    catch {
        return "disturbed";
    }
}
function enclosuresOf(trees) {
    const enclosed = new Map(trees.map(({ path }) => [path, []]));
    for (const { path } of trees) {
        for (let folder = (0,external_node_path_.dirname)(path); folder !== (0,external_node_path_.dirname)(folder); folder = (0,external_node_path_.dirname)(folder))
            enclosed.get(folder)?.push(path);
    }
    return enclosed;
}
/** One more than there are cores, so that git is at work on the next while we walk through the last. */
async function inParallel(items, work) {
    const results = [];
    const queue = items.entries();
    const worker = async () => {
        for (const [at, item] of queue)
            results[at] = await work(item);
    };
    await Promise.all(Array.from({ length: Math.min((0,external_node_os_.availableParallelism)(), 8) + 1 }, worker));
    return results;
}

// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/proposals.ts
var proposals = __webpack_require__(8264);
// EXTERNAL MODULE: ./src/store/document.ts
var store_document = __webpack_require__(19388);
;// CONCATENATED MODULE: ./src/reap/remote-steps.ts
// What the reaper does on GitHub. A step is written down before its worktree goes, and stays until it is done or moot.











const stepSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(["delete-branch", "close-pr"]),
    branch: schemas/* string */.YjP(),
    pr: schemas/* number */.aig(),
    head: schemas/* string */.YjP(),
    /** Of the pull request, when it was judged. */
    updatedAt: schemas/* number */.aig(),
});
const STEPS = {
    ref: (0,store_document/* refOf */.H8)("reaper"),
    format: 1,
    schema: schemas/* object */.Ikc({ steps: schemas/* array */.YOg(stepSchema) }),
    empty: { steps: [] },
};
/** What is left to do on GitHub once this worktree has gone. */
function stepsAfter({ sighting, pull }, situation) {
    const { mayPush, settings } = situation;
    const proof = pull?.isOpen ? pull : proofsOf(sighting, situation)[0];
    if (!mayPush || !proof)
        return [];
    const { number: pr, branch, head, updatedAt, isOpen } = proof;
    if (!isOpen && !(0,globs/* selectorOf */.Bk)(settings["delete-branches"])([branch]))
        return [];
    return [{ kind: isOpen ? "close-pr" : "delete-branch", branch, pr, head, updatedAt }];
}
/** Those that were remembered or are given, and the deletion of merged branches, less all that a kept worktree is on. */
async function planSteps(repo, { branches, pulls }, kept, { mayPush, defaultBranch, settings }, more = []) {
    if (!mayPush)
        return [];
    const merged = [...branches].flatMap(([branch, tip]) => {
        const pull = pulls
            .get(branch)
            ?.from.find(({ isOpen, head, base }) => !isOpen && head === tip && base === defaultBranch);
        return pull ? [{ kind: "delete-branch", branch, pr: pull.number, head: tip, updatedAt: pull.updatedAt }] : [];
    });
    const inUse = new Set([defaultBranch, ...kept.flatMap(({ sighting }) => branchesOf(sighting.tree))]);
    const isWanted = ({ kind, branch }) => kind === "close-pr" ? settings["close-abandoned"] > 0 : (0,globs/* selectorOf */.Bk)(settings["delete-branches"])([branch]);
    const all = [...(await repo.localStore.read(STEPS)).steps, ...merged, ...more];
    return [...new Map(all.map((step) => [keyOf(step), step])).values()].filter((step) => isWanted(step) && !inUse.has(step.branch));
}
async function remember({ localStore }, steps) {
    if (steps.length > 0)
        await localStore.update(STEPS, (known) => ({ steps: [...without(known.steps, steps), ...steps] }));
}
async function forget({ localStore }, steps) {
    if (steps.length > 0)
        await localStore.update(STEPS, (known) => ({ steps: without(known.steps, steps) }));
}
/** Why the step must wait, or `moot` if it will never be needed. */
function obstacleTo(step, pulls, holds) {
    if (!pulls?.isComplete)
        return "Its pull requests could not all be read.";
    const open = pulls.from.filter(({ isOpen }) => isOpen);
    if (step.kind === "close-pr") {
        const isAsJudged = open.some(({ number, head, updatedAt }) => number === step.pr && head === step.head && updatedAt === step.updatedAt);
        if (!isAsJudged)
            return MOOT;
    }
    else if (open.length > 0)
        return MOOT;
    // GitHub closes the pull requests that are based on a branch when it is deleted.
    if (pulls.isBaseOfOpenPull)
        return "An open pull request is based on it.";
    return holds.find((hold) => hold.covers({ branch: step.branch }))?.reason.why;
}
const MOOT = "moot";
/** Each is judged again just before it is taken, and one that fails stops only itself. */
async function takeSteps(repo, steps) {
    const reports = [];
    for (const step of steps) {
        try {
            const { github } = await repo.hosted();
            const holds = await readHolds(repo, (owner) => repo.livenessOf(owner), step);
            const why = obstacleTo(step, (await readBranchPulls(github, [step.branch])).get(step.branch), holds);
            if (why !== undefined && why !== MOOT) {
                reports.push({ ...step, outcome: "waiting", why });
                continue;
            }
            if (!why && (await take(repo, step)))
                reports.push({ ...step, outcome: "done" });
            await forget(repo, [step]);
        }
        catch (error) {
            (0,errors/* assertForeseen */.Ec)(error);
            await remember(repo, [step]);
            reports.push({ ...step, outcome: "failed", why: error.message });
        }
    }
    return reports;
}
/** False if the branch has moved or gone. */
async function take(repo, { kind, branch, pr, head }) {
    if (kind === "close-pr") {
        const { github } = await repo.hosted();
        await (0,proposals/* editProposal */.fo)(github, pr, { state: "closed" });
        const text = "Closed as abandoned: its owner has gone, and it has not changed since. The branch is kept, so it can be reopened.";
        await (0,comments/* upsertComment */.l)(github, pr, "abandoned", text);
        return true;
    }
    const outcome = await repo.origin?.push({ ref: `refs/heads/${branch}`, to: undefined, expected: head });
    if (outcome?.kind !== "refused")
        return outcome?.kind === "pushed";
    throw new errors/* SignalboxError */.kX(`The deletion was refused: ${(0,runtime_text/* code */.aY)(outcome.message)}.`, "The token needs `contents: write`.");
}
function keyOf({ kind, branch }) {
    return `${kind} ${branch}`;
}
function without(steps, gone) {
    return steps.filter((step) => !gone.map(keyOf).includes(keyOf(step)));
}

;// CONCATENATED MODULE: ./src/reap/apply.ts
// Removes one worktree: save it if need be, judge it again, and only then let it go.










async function carryOut(repo, verdict, situation) {
    const subject = verdict.sighting.tree.record?.task;
    const work = () => reapOne(repo, verdict, situation);
    const inTurn = (name, next) => (0,exclusion/* exclusively */.G)(repo, { name, subject, wait: 0 }, next);
    try {
        // `open`, `salvage` and `rebind` take these turns, so none can adopt it between our last look and its removal.
        return await (subject ? inTurn("open", () => inTurn("takeover", work)) : work());
    }
    catch (error) {
        const reason = error instanceof errors/* SignalboxError */.kX
            ? { why: error.why, fix: error.fix }
            : { why: `It could not be removed: ${(0,runtime_text/* code */.aY)((0,errors/* messageOf */.bD)(error))}.`, fix: "Look at it by hand." };
        return { ...verdict, action: "keep", reasons: [reason], needsAttention: !(error instanceof errors/* RefusalError */.XQ) };
    }
}
async function reapOne(repo, first, situation) {
    const { tree } = first.sighting;
    const head = headOf(first.sighting.inspection);
    const isMerged = proofsOf(first.sighting, situation).length === 1;
    const isHeadSafe = async () => isMerged ||
        (await tree.git.list(["rev-list", "-1", "HEAD", "--not", "--branches", "--tags", "--remotes"])).length === 0;
    const needsRescue = first.action === "rescue" || (first.action === "remove" && !(head && (await isHeadSafe())));
    const saved = needsRescue ? await (0,worktree_rescue/* saveRescue */.jx)(repo, tree) : undefined;
    const sighting = await lookAgain(repo, situation.settings, tree);
    const verdict = sighting && decide(sighting, { ...situation, now: repo.clock.now() });
    if (verdict?.action === "keep")
        return verdict;
    if (!sighting ||
        verdict?.action !== first.action ||
        verdict.class !== first.class ||
        headOf(sighting.inspection) !== head) {
        throw new errors/* RefusalError */.XQ("It has changed since it was looked at.", "Run this again.");
    }
    if (verdict.action === "finish") {
        const rescue = (await (0,worktree_inventory/* readInventory */.zw)(tree))?.rescue;
        await (0,removal/* finishRemoval */.W9)(repo, tree);
        return { ...verdict, rescue };
    }
    const steps = stepsAfter(verdict, situation);
    await remember(repo, steps);
    const rescue = await (0,removal/* removeTree */.dM)(repo, tree, saved ? { rescue: saved } : { head: head ?? "" }).catch(async (error) => {
        await forget(repo, steps);
        throw error;
    });
    if (verdict.class === "merged" && head && tree.branch && tree.branch !== situation.defaultBranch) {
        await (0,removal/* deleteLocalBranch */.PR)(repo, tree.branch, head).catch(() => false);
    }
    return { ...verdict, rescue: rescue?.id };
}

// EXTERNAL MODULE: ./src/runtime/numbers.ts
var numbers = __webpack_require__(97886);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var reason = __webpack_require__(23077);
;// CONCATENATED MODULE: ./src/reap/report.ts



const STEP_WORDS = { planned: "Would", done: "Did", waiting: "Waiting to", failed: "Failed to" };
function reportOn(harvest) {
    const { isDryRun, main, survey, disposals, remote } = harvest;
    const going = disposals.filter(({ action }) => action !== "keep");
    const kept = [
        untouched(main, "main", "It is the main checkout."),
        ...disposals.filter(({ action }) => action === "keep").map(rowOf),
        ...survey.unregistered.map((path) => untouched(path, "unregistered", "It is not a worktree of this repository.")),
    ];
    const entries = [
        ...going.map((disposal) => ({
            ...rowOf(disposal),
            heading: isDryRun ? "Would remove" : "Removed",
            reasons: notesOn(disposal),
        })),
        ...kept.map((row) => ({ ...row, heading: "Kept" })),
    ];
    const steps = remote.map(({ outcome, kind, branch, pr, why }) => {
        const what = kind === "close-pr" ? `close #${pr}` : `delete the remote branch ${(0,runtime_text/* code */.aY)(branch)}, merged as #${pr}`;
        return [`${STEP_WORDS[outcome]} ${what}.`, why].filter(Boolean).join(" ");
    });
    const failure = failureOf(harvest);
    const next = failure ?? nextAfter(harvest, going);
    const freed = formatSize((0,numbers/* sum */.cz)(going.map((disposal) => rowOf(disposal).bytes ?? 0)));
    const ending = [
        ...steps,
        `${isDryRun ? "Would remove" : "Removed"} ${(0,runtime_text/* count */.U9)(going.length, "worktree")} (${freed}), and kept ${kept.length}.`,
        `Next: ${next}`,
    ];
    const lines = entries.flatMap((entry) => [
        `${entry.heading} ${(0,runtime_text/* code */.aY)(entry.path)}: ${[entry.class, ...factsOf(entry)].filter(Boolean).join(", ")}`,
        ...entry.reasons.map((reason) => `  ${reason}`),
    ]);
    const rows = entries.map((entry) => [
        entry.heading,
        (0,runtime_text/* code */.aY)(entry.path),
        entry.class,
        ...factsOf(entry),
        entry.reasons.join(" "),
    ]);
    const [reaped, removable] = isDryRun ? [[], going.map(rowOf)] : [going.map(rowOf), []];
    return {
        result: { "dry-run": isDryRun, reaped, removable, kept, remote, next },
        text: [...lines, ...ending].join("\n"),
        summary: [(0,runtime_text/* table */.tp)(["", "Worktree", "Class", "Pull request", "Size", "Why"], rows), ...ending].join("\n\n"),
        failure,
    };
}
function failureOf({ survey, disposals }) {
    const [doubt] = survey.doubts;
    if (doubt)
        return `Nothing can be removed. ${(0,reason/* sentence */.em)(doubt)}`;
    const stuck = disposals.filter(({ needsAttention }) => needsAttention).map(({ sighting }) => sighting.tree.path);
    return stuck.length > 0 ? `Look at ${(0,runtime_text/* codeSeries */.PF)(stuck)}, which could not be saved or removed.` : undefined;
}
function nextAfter({ isDryRun, remote }, going) {
    if (isDryRun && (going.length > 0 || remote.some(({ outcome }) => outcome === "planned"))) {
        return "To do that, run this again with `--dry-run false`, or in a workflow `dry-run: false`.";
    }
    if (remote.some(({ outcome }) => outcome === "failed"))
        return "Run this again, and it retries what failed on GitHub.";
    return going.some(({ rescue }) => rescue) ? "`signalbox restore` lists what was saved." : "Nothing.";
}
function notesOn({ action, rescue }) {
    if (rescue)
        return [`Saved first: ${(0,runtime_text/* code */.aY)(`signalbox restore --rescue ${rescue}`)} brings it back.`];
    return action === "rescue" ? ["It would be saved first."] : [];
}
function rowOf({ sighting: { tree, inspection }, class: kind, pull, rescue, reasons }) {
    return {
        path: tree.path,
        class: kind,
        branch: tree.branch ?? null,
        task: tree.record?.task ?? null,
        pr: pull?.number ?? null,
        bytes: inspection && "bytes" in inspection ? inspection.bytes : null,
        rescue: rescue ?? null,
        reasons: reasons.map(reason/* sentence */.em),
    };
}
function untouched(path, kind, why) {
    return { path, class: kind, branch: null, task: null, pr: null, bytes: null, rescue: null, reasons: [why] };
}
function factsOf({ pr, bytes }) {
    return [pr === null ? "" : `#${pr}`, bytes === null ? "" : formatSize(bytes)];
}
function formatSize(bytes) {
    const [unit, size] = bytes >= 1e9 ? ["GB", 1e9] : bytes >= 1e6 ? ["MB", 1e6] : ["kB", 1e3];
    return `${Number((bytes / size).toFixed(1))} ${unit}`;
}

;// CONCATENATED MODULE: ./src/reap/reap.ts










const reap = (0,command/* defineCommand */.NB)({
    operation: "reap",
    description: "Remove the worktrees and branches that are no longer needed, and say why the others are kept.",
    inputs: {
        path: local_repo/* pathInput */.g,
        ...(0,fields/* overriding */.S5)({ ...schema/* reapSettings */._u, autonomy: schema/* guardSettings */.Br.autonomy }),
        "dry-run": command/* dryRunFirst */.v2,
    },
    outputs: {
        reaped: "The worktrees that were removed, as JSON: each one's `path`, `class`, `branch`, `task`, `pr`, `bytes` and `rescue`.",
        removable: "In a dry run, those that would be removed.",
        kept: "The others, each with its `reasons`.",
    },
    async run(inputs, local) {
        const isDryRun = inputs["dry-run"];
        // Fetching writes, so a dry run goes by the settings as they were last fetched.
        const repo = await (0,local_repo/* enterLocalRepo */.s)(local, inputs, !isDryRun);
        const pass = () => reapIn(repo, (0,fields/* override */.$Z)(repo.config.reap, inputs), isDryRun);
        return isDryRun ? pass() : (0,exclusion/* exclusively */.G)(repo, { name: "reap", wait: 0 }, pass);
    },
});
async function reapIn(repo, settings, isDryRun) {
    const { git, origin, mayPush, clock } = repo;
    // A fresh checkout does not know the default branch, and a dry run has not been allowed to write it down.
    const asked = isDryRun ? await origin?.defaultBranch().catch(() => undefined) : undefined;
    const found = await survey(repo, settings);
    const situation = { settings, mayPush, defaultBranch: asked ?? repo.defaultBranch, now: clock.now() };
    const disposals = [];
    for (const verdict of found.sightings.map((sighting) => decide(sighting, situation))) {
        disposals.push(isDryRun || verdict.action === "keep" ? verdict : await carryOut(repo, verdict, situation));
    }
    const kept = disposals.filter(({ action }) => action === "keep");
    const wouldFollow = isDryRun
        ? disposals.filter(({ action }) => action !== "keep").flatMap((disposal) => stepsAfter(disposal, situation))
        : [];
    const steps = found.doubts.length > 0 ? [] : await planSteps(repo, found, kept, situation, wouldFollow);
    const remote = isDryRun
        ? steps.flatMap((step) => {
            const why = obstacleTo(step, found.pulls.get(step.branch), found.holds);
            return why === MOOT ? [] : [{ ...step, ...(why ? { outcome: "waiting", why } : { outcome: "planned" }) }];
        })
        : await takeSteps(repo, steps);
    return reportOn({ isDryRun, main: git.path, survey: found, disposals, remote });
}


/***/ })

};
