export const id = 145;
export const ids = [145];
export const modules = {

/***/ 89825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gb: () => (/* binding */ describeDiscard),
/* harmony export */   tP: () => (/* binding */ cleanup),
/* harmony export */   vf: () => (/* binding */ discard)
/* harmony export */ });
/* harmony import */ var _github_proposals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8264);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92573);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43435);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95369);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78025);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41520);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81385);
/* harmony import */ var _removal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49781);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37762);
/* harmony import */ var _task_claim_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32321);
/* harmony import */ var _verb_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39208);













const cleanup = (0,_verb_js__WEBPACK_IMPORTED_MODULE_11__/* .defineVerb */ .PS)({
    operation: "cleanup",
    description: "Remove a worktree whose work is finished, and give up its task.",
    inputs: {
        task: _verb_js__WEBPACK_IMPORTED_MODULE_11__/* .task */ ._W,
        force: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefault */ .IQ)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .flag */ .Jt, "false", "Remove it although it is in use or has unpublished work, after saving that."),
        "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_1__/* .dryRun */ .PA,
    },
    isOnline: false,
    async run(inputs, repo, self) {
        const tree = await (0,_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .findTree */ .cy)(repo, inputs.task, self).catch((error) => {
            if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_6__/* .NotFoundError */ .m_ && inputs.task)
                return undefined;
            throw error;
        });
        if (!tree)
            return { outcome: "absent", said: `The task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(inputs.task ?? "")} has no worktree here.`, next: "Nothing." };
        const contents = await (0,_contents_js__WEBPACK_IMPORTED_MODULE_5__/* .contentsOf */ .KD)(tree, repo.config.worktree.caches);
        const objections = [
            await (0,_owners_js__WEBPACK_IMPORTED_MODULE_7__/* .peerIn */ .cc)(repo, tree, self),
            contents.dirty.length > 0 && `It has uncommitted changes: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(contents.dirty)}.`,
            contents.operation && `A ${contents.operation} is under way in it.`,
            ...(await publishingObjections(repo, tree, contents.head)),
        ].filter((each) => typeof each === "string");
        if (objections.length > 0 && !inputs.force) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(tree.path)} was kept. ${objections.join(" ")}`, "Finish that first, or give `force`, which saves the work as a rescue.");
        }
        if (inputs["dry-run"])
            return { outcome: "dry-run", tree, said: `Would remove ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(tree.path)}.`, next: "Run it without `dry-run`." };
        const rescue = await discard(repo, tree, contents, objections.length > 0);
        return {
            outcome: "removed",
            tree,
            details: { rescue: rescue?.id ?? null },
            ...describeDiscard(repo, tree, rescue),
        };
    },
});
/** Removes the worktree, its branch and its claim. Ignored files are saved first, and everything else if `mustSave`. */
async function discard(repo, tree, contents, mustSave) {
    const { head } = contents;
    const proof = head && !mustSave && (0,_contents_js__WEBPACK_IMPORTED_MODULE_5__/* .isPristine */ .hg)(contents) ? { head } : { rescue: await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .saveRescue */ .jx)(repo, tree) };
    const rescue = await (0,_removal_js__WEBPACK_IMPORTED_MODULE_8__/* .removeTree */ .dM)(repo, tree, proof);
    if (head)
        await (0,_removal_js__WEBPACK_IMPORTED_MODULE_8__/* .deleteLocalBranch */ .PR)(repo, tree.record.branch, head);
    await (0,_task_claim_js__WEBPACK_IMPORTED_MODULE_10__/* .releaseTask */ .F)(repo, tree.record);
    return rescue;
}
function describeDiscard({ git }, { record }, rescue) {
    const removed = `The task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(record.task)} is cleaned up.`;
    const back = `Go on from ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(git.path)}.`;
    if (!rescue)
        return { said: removed, next: back };
    return {
        said: `${removed} What only its worktree held is in the rescue ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(rescue.id)}.`,
        next: `${back} \`signalbox restore\` lists rescues and brings them back.`,
    };
}
/** What cannot be read is an objection too. */
async function publishingObjections(repo, { git, record }, head) {
    const { origin, mayPush } = repo;
    try {
        const remote = mayPush ? await origin?.fetch(record.branch) : undefined;
        const mayHavePull = mayPush && (remote !== undefined || record.pushed.length > 0);
        const pulls = mayHavePull ? await (0,_github_proposals_js__WEBPACK_IMPORTED_MODULE_0__/* .listProposalsFrom */ .Kc)((await repo.hosted()).github, record.branch) : [];
        const objections = pulls.filter(({ isOpen }) => isOpen).map(({ number }) => `#${number} is open.`);
        if (!head)
            return objections;
        // A squashed pull request's commits are on no branch, but GitHub keeps them.
        const landed = pulls.filter(({ isMerged }) => isMerged).map((pull) => pull.head);
        for (const sha of landed)
            await origin?.obtain(sha);
        const base = mayPush ? await origin?.fetch(record.base) : await git.commitOf(`refs/remotes/origin/${record.base}`);
        const safe = [remote, base, await git.commitOf(`refs/heads/${record.base}`), ...landed].flatMap((sha) => sha ?? []);
        const unpublished = await git.list(["rev-list", "--ignore-missing", head, "--not", ...safe]);
        return unpublished.length > 0
            ? [...objections, `It has ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .count */ .U9)(unpublished.length, "unpublished commit")}.`]
            : objections;
    }
    catch (error) {
        (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .assertForeseen */ .Ec)(error);
        return [`It is not known whether its work is published: ${error.message}`];
    }
}


/***/ }),

/***/ 61466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isDiskFleeting),
/* harmony export */   i: () => (/* binding */ rescue)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95369);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41520);
/* harmony import */ var _outgoing_consigning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96355);
/* harmony import */ var _outgoing_pieces_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32181);
/* harmony import */ var _outgoing_pushing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11500);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37762);
/* harmony import */ var _stranded_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84084);
/* harmony import */ var _task_claim_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32321);
/* harmony import */ var _verb_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39208);
// A hosted runner's disk goes when its job ends, so `open` arranges this as the job's post step.










const rescue = (0,_verb_js__WEBPACK_IMPORTED_MODULE_7__/* .defineVerb */ .PS)({
    operation: "rescue",
    description: "Save a worktree's unpublished work to a rescue branch, and give up its task. The worktree stays.",
    inputs: { task: _verb_js__WEBPACK_IMPORTED_MODULE_7__/* .task */ ._W },
    isOnline: false,
    async run(inputs, repo, self) {
        const tree = await (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findTree */ .cy)(repo, inputs.task, self).catch(async (error) => {
            if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .NotFoundError */ .m_ || (await wasClearedAway(repo, inputs.task)))
                return undefined;
            throw error;
        });
        if (!tree || !(await (0,_outgoing_consigning_js__WEBPACK_IMPORTED_MODULE_2__/* .hasUnpublishedWork */ .b)(repo, tree))) {
            if (tree)
                await (0,_task_claim_js__WEBPACK_IMPORTED_MODULE_6__/* .releaseTask */ .F)(repo, tree.record);
            return { outcome: "nothing-to-save", tree, said: "There is no unpublished work.", next: "Nothing." };
        }
        const { origin, mayPush } = repo;
        const ending = origin && mayPush ? await pushAndSave(repo, origin, tree) : await saveHere(repo, tree);
        await (0,_task_claim_js__WEBPACK_IMPORTED_MODULE_6__/* .releaseTask */ .F)(repo, tree.record).catch((0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ifForeseen */ .Z$)(({ why }) => {
            repo.log.warn(`The claim was not released. ${why}`);
        }));
        return ending;
    },
});
/** A runner of the user's own may be kept, but whether it is cannot be told from within a job. */
function isDiskFleeting({ env }) {
    return Boolean(env.GITHUB_ACTIONS);
}
/** A step that tidies the workspace may delete the folder of work that has been published. */
async function wasClearedAway(repo, name) {
    const trees = name === undefined ? [] : await (0,_stranded_js__WEBPACK_IMPORTED_MODULE_5__/* .treesOfTask */ .qb)(repo, name);
    if (trees.length === 0 || trees.some(({ defect }) => defect !== "missing"))
        return false;
    const branches = trees.map(({ record }) => `refs/heads/${record.branch}`);
    return !(await repo.git.line(["rev-list", "-1", "--ignore-missing", ...branches, "--not", "--remotes"]));
}
async function pushAndSave(repo, origin, tree) {
    const { id, saveIfPossible } = await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_4__/* .planRescue */ .L8)(repo, tree);
    const { branch, withheld, wasCutShort } = await (0,_outgoing_pushing_js__WEBPACK_IMPORTED_MODULE_3__/* .pushWork */ .e)(repo, origin, tree, id);
    await saveIfPossible();
    const details = { rescue: id, "rescue-branch": branch ?? null, withheld };
    const saved = branch ? `Unpublished work was saved to the branch ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(branch)}.` : "Nothing was pushed.";
    if (withheld.length === 0)
        return { outcome: "rescued", tree, details, said: saved, next: takingUp(tree) };
    return {
        outcome: "withheld",
        tree,
        details,
        said: `${saved}\n${(0,_outgoing_pieces_js__WEBPACK_IMPORTED_MODULE_9__/* .describeWithheld */ .T)(withheld)}`,
        next: isDiskFleeting(repo)
            ? "What was withheld goes with the runner's disk. Have git ignore the files that are no part of the work."
            : `What was withheld is still in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(tree.path)}. Deal with it there, and run this again.`,
        isFailure: wasCutShort || isDiskFleeting(repo),
    };
}
async function saveHere(repo, tree) {
    const { id, bundle } = await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_4__/* .saveRescue */ .jx)(repo, tree);
    const isLost = repo.env.RUNNER_ENVIRONMENT === "github-hosted";
    return {
        outcome: isLost ? "withheld" : "rescued",
        tree,
        details: { rescue: id, "rescue-branch": null },
        said: `Unpublished work was saved to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(bundle)}, on this machine only.`,
        next: isLost ? "It goes with the runner's disk. Raise `guard.autonomy`, so that it may be pushed." : takingUp(tree),
        isFailure: isLost,
    };
}
function takingUp({ record }) {
    return `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(`signalbox salvage --task ${record.task}`)} publishes it, and \`signalbox restore\` brings it back as a worktree.`;
}


/***/ }),

/***/ 67814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ allNested),
/* harmony export */   W: () => (/* binding */ holdsOwnWork)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58106);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78025);
// Repositories inside a worktree. A rescue cannot hold one that is not ignored, and takes no copy of one in a cache.




/**
 * Those that would be lost with it. This adds what `git status` does not show: the `folders` in which a walk found a
 * repository, and submodules no longer checked out.
 */
async function allNested(repo, { git, gitDir, path }, contents, folders) {
    const input = folders.map((each) => `./${each}\0`).join("");
    // One with tracked files never counts as ignored.
    const ignored = input ? (await git.attempt(["check-ignore", "-z", "--stdin"], { input })).stdout.split("\0") : [];
    const all = new Set(contents.nested);
    for (const folder of folders) {
        if (!ignored.includes(`./${folder}`)) {
            // A bare one, such as a fixture, is ordinary files to git.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, folder, ".git")))
                all.add(folder);
        }
        else if (!(0,_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .isAmongIgnored */ .bs)(contents, folder) && (await holdsOwnWork(repo, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, folder)))) {
            all.add(folder);
        }
    }
    return all.size === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "modules")) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "modules")] : [...all];
}
/** False only for a mere copy of what its remotes have, as a package manager makes. */
async function holdsOwnWork({ env }, folder) {
    const dotGit = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git"), { throwIfNoEntry: false });
    // Some tools leave an empty `.git` in their cache, to keep git from looking further up.
    if (dotGit?.isFile() && dotGit.size === 0)
        return false;
    const git = new _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .Checkout */ .R(folder, env, dotGit ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git") : folder);
    const commits = ["rev-list", "-1", "--all", "--reflog", "--not", "--remotes"];
    const status = ["status", "--porcelain", "--untracked-files=all", "--ignore-submodules=none"];
    for (const question of dotGit ? [commits, status] : [commits]) {
        const answer = await git.attempt(question);
        if (answer.status !== 0 || answer.stdout !== "")
            return true;
    }
    return false;
}


/***/ }),

/***/ 96355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ consign),
  b: () => (/* binding */ hasUnpublishedWork)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/worktree/contents.ts + 1 modules
var worktree_contents = __webpack_require__(78025);
// EXTERNAL MODULE: ./src/worktree/credential-files.ts
var credential_files = __webpack_require__(74470);
// EXTERNAL MODULE: ./src/worktree/fingerprint.ts
var fingerprint = __webpack_require__(61049);
// EXTERNAL MODULE: ./src/worktree/nested.ts
var worktree_nested = __webpack_require__(67814);
// EXTERNAL MODULE: ./src/worktree/objects.ts
var objects = __webpack_require__(18793);
// EXTERNAL MODULE: ./src/worktree/rescue-label.ts
var rescue_label = __webpack_require__(26551);
// EXTERNAL MODULE: ./src/worktree/side-work.ts
var side_work = __webpack_require__(39498);
// EXTERNAL MODULE: ./src/worktree/outgoing/consignment.ts
var outgoing_consignment = __webpack_require__(3705);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/git/filters.ts
var git_filters = __webpack_require__(48735);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(68299);
// EXTERNAL MODULE: ./src/runtime/env-files.ts
var env_files = __webpack_require__(49273);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/globs.ts
var globs = __webpack_require__(90079);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/worktree/modes.ts
var modes = __webpack_require__(42453);
// EXTERNAL MODULE: ./src/worktree/snapshot.ts
var snapshot = __webpack_require__(69273);
;// CONCATENATED MODULE: ./src/worktree/outgoing/cleaning.ts
// Working files as git would store them. Only a file that has a filter is changed on the way: the others keep their bytes.








/** Git LFS has no such limit. Any other file is held in memory, and a push may not be much larger. */
const LARGEST_FILE = 1024 * objects/* MIB */.D6;
/** `head` is a tree, or a commit. It throws if any of the files cannot be read or cleaned. */
async function cleanFiles(tree, head, paths) {
    const { git, path: root } = tree;
    const statsOf = (0,fingerprint/* statsWithin */.F7)(root);
    const [filters, modeOf] = [await (0,git_filters/* filtersOf */.$l)(git, paths), await (0,modes/* modesOf */.U)(git)];
    const [changes, plain, filtered] = [new Array(), new Array(), new Array()];
    for (const path of paths) {
        const stats = await statsOf(path);
        const kind = (0,fingerprint/* kindOf */.I)(stats);
        if ((stats?.size ?? 0) > LARGEST_FILE && filters.get(path) !== "lfs") {
            throw new errors/* RefusalError */.XQ("It is over 1 GiB, and is not kept in Git LFS.");
        }
        const change = { path, mode: kind === "absent" ? objects/* ABSENT */.sj : modeOf(path, kind), blob: head };
        if (kind === "link")
            change.blob = await (0,objects/* writeBlob */.Zh)(git, await (0,promises_.readlink)((0,external_node_path_.join)(root, path), "buffer"));
        else if (kind !== "absent")
            (filters.has(path) && (0,objects/* isFile */.fo)(change) ? filtered : plain).push(change);
        changes.push(change);
    }
    const pathsOf = (some) => some.map(({ path }) => path);
    const blobs = [
        ...(await (0,snapshot/* hashFiles */.y)(tree, pathsOf(plain), ["-w"])),
        ...(await cleanedBlobs(tree, head, pathsOf(filtered))),
    ];
    [...plain, ...filtered].forEach((change, at) => (change.blob = blobs[at] ?? ""));
    return changes;
}
/** Through an index, since only then does git read the attributes of a folder that a sparse checkout leaves out. */
async function cleanedBlobs({ git }, head, paths) {
    if (paths.length === 0)
        return [];
    const required = await (0,git_filters/* requireFilters */.Hs)(git, paths);
    return (0,objects/* withIndexOf */.wW)(git, head, async ({ env, config }) => {
        const options = { env, config: [...config, ...required, ["core.safecrlf", "false"]] };
        await git.run(["update-index", "--add", "--replace", "-z", "--stdin"], { ...options, input: (0,objects/* zeroEnded */.t)(paths) });
        const entries = await git.list(["ls-files", "-z", "--stage"], options);
        const blobs = new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.split(" ")[1]]));
        return paths.map((path) => blobs.get(path) ?? "");
    });
}

// EXTERNAL MODULE: ./src/worktree/outgoing/pieces.ts
var outgoing_pieces = __webpack_require__(32181);
;// CONCATENATED MODULE: ./src/worktree/outgoing/screening.ts
// Decides which of a worktree's work may leave the machine: nothing that its filter has not cleaned, nothing ignored,
// and no credentials that nobody has committed.












const HOLDS_CREDENTIALS = "Credentials are never pushed.";
class Screen {
    tree;
    holdsCredentials;
    caches;
    withheld;
    #git;
    /** By path and blob. A file is often the same on the disk, in the index and in a stash. */
    #verdicts = new Map();
    constructor(tree, holdsCredentials, caches, 
    /** It gets whatever may not leave. */
    withheld) {
        this.tree = tree;
        this.holdsCredentials = holdsCredentials;
        this.caches = caches;
        this.withheld = withheld;
        this.#git = tree.git;
    }
    /** These files as they are on the disk. */
    async working(head, paths) {
        const cleaned = await this.#sparing(paths, String, (some) => cleanFiles(this.tree, head, some));
        return this.#withoutCredentials(head, cleaned);
    }
    /** Changes that git has stored already, which it does without the filter if that fails or is not set up. */
    async stored(head, changes) {
        const paths = changes.filter(objects/* isFile */.fo).map(({ path }) => path);
        const filters = await (0,git_filters/* filtersOf */.$l)(this.#git, paths);
        const filtered = changes.filter((change) => (0,objects/* isFile */.fo)(change) && filters.has(change.path));
        const plain = changes.filter((change) => !(0,objects/* isFile */.fo)(change) || !filters.has(change.path));
        const cleaned = await this.#sparing(filtered, ({ path }) => path, (some) => (0,git_filters/* requireCleaned */.GI)(this.#git, some).then(() => some));
        return this.#withoutCredentials(head, [...plain, ...cleaned]);
    }
    /** Commits go as their author made them, or not at all. */
    commits(pieces) {
        return this.#sparing(pieces, outgoing_pieces/* nameOf */.V, async (some) => {
            for (const { commit } of some)
                await (0,git_filters/* requireFiltered */.pP)(this.#git, commit);
            return some;
        });
    }
    /** Each is made again if some of its files may not leave. */
    stashes(stashes) {
        const pieces = stashes.map((commit) => ({ kind: "stash", commit }));
        return this.#sparing(pieces, outgoing_pieces/* nameOf */.V, async (some) => {
            const screened = [];
            for (const piece of some)
                screened.push({ ...piece, commit: await this.#stash(piece.commit) });
            return screened;
        });
    }
    /** Its parents are HEAD as it was, the index, and perhaps the untracked files. */
    async #stash(stash) {
        const git = this.#git;
        const [head = "", index = "", untracked] = await (0,objects/* parentsOf */.fY)(git, stash);
        await (0,git_filters/* requireFiltered */.pP)(git, head);
        const remake = async (commit, from, parents) => {
            const changes = await (0,objects/* changesBetween */.iv)(git, from, commit);
            const allowed = await this.stored(head, commit === untracked ? await this.#notIgnored(changes) : changes);
            const isWhole = allowed.length === changes.length && (await (0,objects/* parentsOf */.fY)(git, commit)).join() === parents.join();
            if (isWhole)
                return commit;
            return (0,objects/* commitTree */.SC)(git, await (0,objects/* treeWith */.p6)(git, from, allowed), parents, `${await (0,objects/* subjectOf */.et)(git, commit)}\n`);
        };
        const parents = [head, await remake(index, head, [head])];
        if (untracked)
            parents.push(await remake(untracked, await (0,objects/* emptyTreeOf */.LU)(git), []));
        return remake(stash, head, parents);
    }
    /** `git stash --all` takes ignored files too. */
    async #notIgnored(changes) {
        const input = (0,objects/* zeroEnded */.t)(changes.map(({ path }) => `./${path}`));
        const { stdout } = await this.#git.attempt(["check-ignore", "--no-index", "-z", "--stdin"], { input });
        const [ignored, isCache] = [new Set(stdout.split("\0")), (0,globs/* pathSelector */.ji)(this.caches)];
        return changes.filter(({ path }) => {
            if (!ignored.has(`./${path}`))
                return true;
            if (!isCache(path))
                this.withheld.push({ what: path, why: "Ignored files are never pushed, even in a stash." });
            return false;
        });
    }
    async #withoutCredentials(head, changes) {
        const git = this.#git;
        const keyOf = ({ blob, path }) => `${blob} ${path}`;
        const unjudged = new Map();
        for (const change of changes.filter((each) => (0,objects/* isFile */.fo)(each) && !this.#verdicts.has(keyOf(each)))) {
            unjudged.set(change.blob, [...(unjudged.get(change.blob) ?? []), change]);
        }
        const pointers = await (0,lfs/* pointersAmong */.V6)(git, [...unjudged.keys()]);
        const store = pointers.size > 0 ? await (0,lfs/* storeOf */.xX)(git) : undefined;
        for await (const [blob, bytes] of (0,objects/* readBlobs */.b4)(git, [...unjudged.keys()])) {
            const id = pointers.get(blob);
            const large = id && store?.fileOf(id);
            for (const change of unjudged.get(blob) ?? []) {
                const { path } = change;
                const isNewEnvFile = (0,env_files/* isEnvFile */.qb)(path) && (await this.#isNewAndPlain(head, path));
                const contents = () => large && (0,external_node_fs_.existsSync)(large) ? (0,credential_files/* piecesOfFile */.Dh)(large) : (0,objects/* piecesOf */.Xe)(bytes, credential_files/* SCANNED_AT_ONCE */.Di);
                this.#verdicts.set(keyOf(change), await this.holdsCredentials(path, contents(), isNewEnvFile));
            }
        }
        return changes.filter((change) => {
            const mayLeave = !this.#verdicts.get(keyOf(change));
            if (!mayLeave)
                this.withheld.push({ what: change.path, why: HOLDS_CREDENTIALS });
            return mayLeave;
        });
    }
    async #isNewAndPlain(head, path) {
        const filter = (await (0,git_filters/* filtersOf */.$l)(this.#git, [path])).get(path);
        return (0,credential_files/* isStoredAsItIs */.pB)(filter) && (await this.#git.attempt(["cat-file", "-e", `${head}:${path}`])).status !== 0;
    }
    /** Does the work for as many of the items as it can, and withholds each one for which it fails. */
    async #sparing(items, name, work) {
        const [first] = items;
        if (first === undefined)
            return [];
        try {
            return [...(await work(items))];
        }
        catch (error) {
            if (items.length === 1) {
                const why = error instanceof errors/* SignalboxError */.kX ? error.why : `It could not be read: ${(0,runtime_text/* code */.aY)((0,errors/* messageOf */.bD)(error))}.`;
                this.withheld.push({ what: name(first), why });
                return [];
            }
            const half = Math.ceil(items.length / 2);
            const early = await this.#sparing(items.slice(0, half), name, work);
            return [...early, ...(await this.#sparing(items.slice(half), name, work))];
        }
    }
}

;// CONCATENATED MODULE: ./src/worktree/outgoing/consigning.ts
// Takes a worktree's unpublished work off the machine, the small and precious part first.











/** Files go in rounds by their size, and those of one round are not stored until the round before has gone. */
const ROUNDS = [objects/* MIB */.D6, 100 * objects/* MIB */.D6, Infinity];
/** A cancelled job is given five minutes to end. */
const HOOK_LIMIT = clock/* MINUTE */.pY;
const ALL_HOOKS_LIMIT = 3 * clock/* MINUTE */.pY;
async function hasUnpublishedWork(repo, tree) {
    const { git, record } = tree;
    const contents = await (0,worktree_contents/* contentsOf */.KD)(tree, repo.config.worktree.caches);
    const published = ["--remotes", `refs/heads/${record.base}`];
    const own = ["HEAD", `refs/heads/${record.branch}`];
    if (contents.dirty.length > 0 || (await git.line(["rev-list", "--ignore-missing", ...own, "--not", ...published]))) {
        return true;
    }
    const others = [...(0,side_work/* commitsOf */.g3)(await (0,side_work/* sideWorkOf */.WR)(repo, tree)), ...(await nestedWorkOf(repo, tree, contents))];
    return others.length > 0;
}
/** What the screen and the `pre-push` hook allow goes to `carry`. */
async function consign(repo, tree, push, carry) {
    const { git } = tree;
    const { caches } = repo.config.worktree;
    const contents = await (0,worktree_contents/* contentsOf */.KD)(tree, caches);
    const { head } = contents;
    const published = head && (await (0,outgoing_consignment/* publishedPartOf */.nb)(git, head));
    const guarded = pastHook(repo, tree, push, carry);
    const consignment = new outgoing_consignment/* Consignment */.sW(git, (0,rescue_label/* namesOf */.eZ)(tree), published, guarded);
    const screen = new Screen(tree, await (0,credential_files/* credentialTestFor */.fo)(repo, tree), caches, consignment.withheld);
    for (const what of await nestedWorkOf(repo, tree, contents)) {
        consignment.withheld.push({ what, why: "A repository of its own cannot be part of a rescue." });
    }
    const floor = head ?? (await (0,objects/* emptyTreeOf */.LU)(git));
    const rounds = await roundsOf(tree, contents, floor);
    for (const [at, { paths, staged, settled }] of rounds.entries()) {
        const pieces = [
            ...(at === 0 && head && head !== published ? await historyOf(git, screen, published, head) : []),
            ...as("working", [...settled, ...(await screen.working(floor, paths))]),
            ...as("staged", await screen.stored(floor, staged)),
            ...(at === 0 ? await sidePiecesOf(repo, tree, screen) : []),
        ];
        if (pieces.length > 0)
            await consignment.add(pieces, at < rounds.length - 1);
    }
    return consignment;
}
/** The hook is shown each commit whose files would be new, since many a hook looks only at the one that it is given. */
function pastHook({ origin, clock }, { git }, push, carry) {
    const [ref, allowed] = [`refs/heads/${push.branch}`, new Set(push.allowed)];
    let spent = 0;
    return async (offer) => {
        for (const to of offer.tips.filter((tip) => !allowed.has(tip))) {
            if (spent > ALL_HOOKS_LIMIT)
                return { why: "The `pre-push` hook ran out of time.", isFinal: true };
            const start = clock.now();
            const veto = await origin?.askPrePush({ ref, to, expected: undefined }, git, HOOK_LIMIT);
            spent += clock.now() - start;
            if (veto)
                return { why: veto.why, isFinal: veto.isTimeout };
            allowed.add(to);
        }
        return carry(offer);
    };
}
async function roundsOf({ git, path: root }, contents, floor) {
    const rounds = ROUNDS.map(() => ({ paths: [], staged: [], settled: [] }));
    const roundFor = (size = 0) => rounds[ROUNDS.findIndex((largest) => size <= largest)];
    const staged = await (0,objects/* stagedChangesOf */.ds)(git, floor);
    const blobs = await (0,objects/* describeObjects */.of)(git, staged.filter(({ mode }) => mode !== objects/* ABSENT */.sj).map(({ blob }) => blob));
    const sizes = new Map(blobs.map(({ id, size }) => [id, size]));
    for (const change of staged) {
        roundFor(sizes.get(change.blob))?.staged.push(change);
        if (contents.nested.includes(change.path))
            roundFor()?.settled.push(change);
    }
    const statsOf = (0,fingerprint/* statsWithin */.F7)(root);
    for (const path of contents.dirty.filter((each) => !contents.nested.includes(each))) {
        if ((0,worktree_contents/* isAmongIgnored */.bs)(contents, path))
            roundFor()?.settled.push({ path, mode: objects/* ABSENT */.sj, blob: floor });
        else
            roundFor((await statsOf(path).catch(() => undefined))?.size)?.paths.push(path);
    }
    return rounds.filter(({ paths, staged: changes }, at) => at === 0 || paths.length + changes.length > 0);
}
async function historyOf(git, screen, published, head) {
    const whole = await screen.commits([{ kind: "history", commit: head }]);
    if (whole.length > 0)
        return whole;
    return as("committed", await screen.stored(head, await (0,outgoing_consignment/* committedPiecesOf */.zI)(git, published, head)));
}
async function sidePiecesOf(repo, tree, screen) {
    const { stashes, branches, strays } = await (0,side_work/* sideWorkOf */.WR)(repo, tree);
    const commits = await screen.commits([
        ...Object.entries(branches).map(([name, commit]) => ({ kind: "branch", name, commit })),
        ...strays.map((commit) => ({ kind: "stray", commit })),
    ]);
    return [...(await screen.stashes(stashes)), ...commits];
}
function as(kind, changes) {
    return changes.map((change) => ({ ...change, kind }));
}
/** A submodule that is as the remote has it may still look unpublished from within, as after a shallow fetch. */
async function nestedWorkOf(repo, { git }, { nested, dirty, head }) {
    const published = nested.length > 0 && head && (await (0,outgoing_consignment/* publishedPartOf */.nb)(git, head));
    const found = [];
    for (const path of nested) {
        const [before, now] = (await git.attempt(["rev-parse", `${published || ""}:${path}`, `HEAD:${path}`])).stdout.split("\n");
        const isAsPublished = before === now && !dirty.includes(path);
        if (!isAsPublished && (await (0,worktree_nested/* holdsOwnWork */.W)(repo, (0,external_node_path_.join)(git.path, path))))
            found.push(path);
    }
    return found;
}


/***/ }),

/***/ 3705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nb: () => (/* binding */ publishedPartOf),
/* harmony export */   sW: () => (/* binding */ Consignment),
/* harmony export */   zI: () => (/* binding */ committedPiecesOf)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18793);
/* harmony import */ var _rescue_label_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26551);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32181);




/** Halving finds one bad piece among a thousand in ten refusals. With many more, the cause is not in the pieces. */
const MOST_REFUSALS = 40;
/** The last commit before `head` that the remote has, which may be `head`. Nothing, if it has none of them. */
async function publishedPartOf(git, head) {
    const line = await git.list(["rev-list", "--first-parent", head, "--not", "--remotes=origin"]);
    const oldest = line.at(-1);
    return oldest ? (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(git, oldest))[0] : head;
}
async function committedPiecesOf(git, from, head) {
    const changes = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .changesBetween */ .iv)(git, from ?? (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyTreeOf */ .LU)(git)), head);
    return changes.map((change) => ({ kind: "committed", ...change }));
}
class Consignment {
    git;
    names;
    published;
    carry;
    /** The last rescue that was taken. */
    commit;
    withheld = [];
    #taken = [];
    #waiting = 0;
    #hasMore = false;
    #refusals = 0;
    #final;
    constructor(git, names, 
    /** What it builds on, unless the history gets through. */
    published, carry) {
        this.git = git;
        this.names = names;
        this.published = published;
        this.carry = carry;
    }
    get wasCutShort() {
        return this.#final !== undefined;
    }
    /** The history, if there is any, comes first. `hasMore` says that these are not all of the work. */
    async add(pieces, hasMore) {
        this.#hasMore = hasMore;
        this.#waiting += pieces.length;
        await this.#offer(pieces);
    }
    async #offer(group) {
        this.#waiting -= group.length;
        const objection = this.#final ?? (await this.#attempt(group));
        if (!objection)
            return;
        if (objection.isFinal || ++this.#refusals >= MOST_REFUSALS)
            this.#final = objection;
        const [first, second] = group;
        if (second && !this.#final) {
            const half = Math.ceil(group.length / 2);
            this.#waiting += group.length;
            await this.#offer(group.slice(0, half));
            await this.#offer(group.slice(half));
            return;
        }
        this.withheld.push(...group.map((piece) => ({ what: (0,_pieces_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .V)(piece), why: objection.why })));
        if (first?.kind === "history" && !this.#final) {
            const files = await committedPiecesOf(this.git, this.published, first.commit);
            if (files.length > 0)
                await this.add(files, this.#hasMore);
        }
    }
    async #attempt(group) {
        try {
            const { commit, staged } = await this.#compose([...this.#taken, ...group]);
            const tips = group.map((piece) => ("commit" in piece ? piece.commit : piece.kind === "staged" ? staged : commit));
            // A stash's index and untracked files are commits beside it.
            for (const piece of group)
                if (piece.kind === "stash")
                    tips.push(...(await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(this.git, piece.commit)));
            const objection = await this.carry({ commit, tips: [...new Set(tips)] });
            if (objection)
                return objection;
            this.commit = commit;
            for (const piece of group)
                this.#taken.push(piece);
            return undefined;
        }
        catch (error) {
            (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .assertForeseen */ .Ec)(error);
            return { why: error.why };
        }
    }
    async #compose(pieces) {
        const { git } = this;
        const commits = (kind) => pieces.flatMap((piece) => (piece.kind === kind && "commit" in piece ? piece.commit : []));
        const files = (kind) => pieces.filter((piece) => piece.kind === kind);
        const head = commits("history")[0] ?? this.published;
        const floor = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .treeWith */ .p6)(git, head ?? (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyTreeOf */ .LU)(git)), files("committed"));
        const isPartial = this.#hasMore || this.#waiting + this.withheld.length > 0;
        return (0,_rescue_label_js__WEBPACK_IMPORTED_MODULE_2__/* .commitRescue */ .Nq)(git, { format: 2, ...this.names, head, ...(isPartial && { isPartial }) }, { staged: await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .treeWith */ .p6)(git, floor, files("staged")), working: await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .treeWith */ .p6)(git, floor, files("working")) }, {
            stashes: commits("stash"),
            branches: Object.fromEntries(pieces.flatMap((each) => ("name" in each ? [[each.name, each.commit]] : []))),
            strays: commits("stray"),
        });
    }
}


/***/ }),

/***/ 32181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ describeWithheld),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95369);
// The parts of a rescue, each of which leaves the machine or stays on it by itself.

function nameOf(piece) {
    if ("path" in piece)
        return piece.path;
    if (piece.kind === "branch")
        return `branch ${piece.name}`;
    return `${{ history: "commits up to", stash: "stash", stray: "commit" }[piece.kind]} ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(piece.commit)}`;
}
/** A line for each reason. */
function describeWithheld(withheld) {
    const reasons = new Set(withheld.map(({ why }) => why));
    const lines = [...reasons].map((reason) => {
        const names = withheld.filter(({ why }) => why === reason).map(({ what }) => what);
        return `Withheld ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_0__/* .codeSeries */ .PF)([...new Set(names)])}. ${reason}`;
    });
    return lines.join("\n");
}


/***/ }),

/***/ 11500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pushScreened),
/* harmony export */   e: () => (/* binding */ pushWork)
/* harmony export */ });
/* harmony import */ var _git_workflow_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45458);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95369);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18793);
/* harmony import */ var _rescue_label_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26551);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37762);
/* harmony import */ var _consigning_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96355);
/* harmony import */ var _consignment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3705);
/* harmony import */ var _parcel_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64299);









/** Any other refusal is of the token. */
const ABOUT_CONTENTS = /remote rejected|Git LFS/;
/** The id comes from the contents, so a branch of that name that is there already holds the same work, or part of it. */
async function pushWork(repo, origin, tree, id) {
    const branch = _rescue_js__WEBPACK_IMPORTED_MODULE_4__/* .RESCUE_BRANCHES */ .xG + id;
    // If the remote does not answer, the push will say so.
    const tip = (await origin.branches(branch).catch((0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ifForeseen */ .Z$)(() => undefined)))?.get(branch);
    const earlier = tip && (await origin.obtain(tip)) ? await (0,_rescue_label_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(repo.git, tip) : undefined;
    if (earlier && !earlier.isPartial)
        return { branch, withheld: [], wasCutShort: false };
    return outcomeOf(branch, await (0,_consigning_js__WEBPACK_IMPORTED_MODULE_5__/* .consign */ .C)(repo, tree, { branch }, carrierTo(repo, origin, branch, tip)));
}
/** For a rescue that was screened on another machine. */
async function pushScreened(repo, origin, id, commit) {
    const { git } = repo;
    const branch = _rescue_js__WEBPACK_IMPORTED_MODULE_4__/* .RESCUE_BRANCHES */ .xG + id;
    const carry = carrierTo(repo, origin, branch, undefined);
    const objection = await carry({ commit, tips: [] });
    if (!objection)
        return { branch, withheld: [], wasCutShort: false };
    const label = objection.isFinal ? undefined : await (0,_rescue_label_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(git, commit);
    if (!label?.head)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX(objection.why);
    const { task, owner, base, head } = label;
    const names = { task, owner, branch: label.branch, base };
    const consignment = new _consignment_js__WEBPACK_IMPORTED_MODULE_6__/* .Consignment */ .sW(git, names, await (0,_consignment_js__WEBPACK_IMPORTED_MODULE_6__/* .publishedPartOf */ .nb)(git, head), carry);
    await consignment.add(await piecesIn(git, commit, { ...label, head }), label.isPartial ?? false);
    return outcomeOf(branch, consignment);
}
function outcomeOf(branch, { commit, withheld, wasCutShort }) {
    return { branch: commit && branch, withheld, wasCutShort };
}
async function piecesIn(git, rescue, label) {
    const { head, staged, stashes = [], branches = {} } = label;
    const named = [head, staged, ...stashes, ...Object.values(branches)];
    const strays = (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsOf */ .fY)(git, rescue)).filter((commit) => !named.includes(commit));
    return [
        { kind: "history", commit: head },
        ...(await (0,_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .changesBetween */ .iv)(git, head, rescue)).map((change) => ({ kind: "working", ...change })),
        ...(await (0,_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .changesBetween */ .iv)(git, head, staged)).map((change) => ({ kind: "staged", ...change })),
        ...stashes.map((commit) => ({ kind: "stash", commit })),
        ...Object.entries(branches).map(([name, commit]) => ({ kind: "branch", name, commit })),
        ...strays.map((commit) => ({ kind: "stray", commit })),
    ];
}
function carrierTo(repo, origin, branch, known) {
    let tip = known;
    const push = async (to) => {
        const update = { ref: `refs/heads/${branch}`, to, expected: tip };
        const outcome = await origin.push(update).catch((0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ifForeseen */ .Z$)((error) => error));
        try {
            tip = (await origin.branches(branch)).get(branch);
        }
        catch (error) {
            (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .assertForeseen */ .Ec)(error);
            return { why: error.why, isFinal: true };
        }
        if (tip === to)
            return undefined;
        // No piece is to blame, and offering each in turn would take a minute apiece.
        if (outcome instanceof _git_workflow_check_js__WEBPACK_IMPORTED_MODULE_0__/* .WorkflowCheckTimeout */ .fM)
            return { why: outcome.message, isFinal: true };
        if (outcome instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX)
            return { why: outcome.why };
        if (outcome.kind !== "refused")
            return tip ? undefined : { why: "The remote did not keep it.", isFinal: true };
        const { message } = outcome;
        const why = `The push was refused: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(message)}.`;
        return { why, isFinal: !ABOUT_CONTENTS.test(message), needsParcel: (0,_git_workflow_check_js__WEBPACK_IMPORTED_MODULE_0__/* .isAboutWorkflows */ .E1)(message) };
    };
    return async ({ commit }) => {
        if (!(await (0,_parcel_js__WEBPACK_IMPORTED_MODULE_7__/* .hasOversizedFile */ .ij)(repo.git, commit))) {
            const objection = await push(commit);
            if (!objection?.needsParcel)
                return objection;
        }
        return push(await (0,_parcel_js__WEBPACK_IMPORTED_MODULE_7__/* .wrap */ .LV)(repo, commit));
    };
}


/***/ }),

/***/ 49781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PR: () => (/* binding */ deleteLocalBranch),
/* harmony export */   W9: () => (/* binding */ finishRemoval),
/* harmony export */   dM: () => (/* binding */ removeTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _runtime_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98799);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95369);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78025);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5225);
/* harmony import */ var _nested_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67814);
/* harmony import */ var _reflog_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47092);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37762);
/* harmony import */ var _side_work_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(39498);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3236);
// The one place that removes a worktree. Git would delete whatever is in the folder when it gets there, so the files
// are deleted here, each only if it is known to be safe elsewhere, and git is left to forget the worktree.













const CHANGED = "it has changed since it was looked at";
const IN_USE = "a program has a file open in it, or has it as its working directory";
const DISTURBED = "something was written in it while it was being removed, and only that is left";
/** Looks once more, and refuses if anything has changed. Returns the rescue that holds what was in it, if one was needed. */
async function removeTree(repo, judged, proof) {
    const tree = await findAgain(repo, judged);
    if (tree.defect)
        throw refusal(tree, "it is no longer the worktree that was judged");
    const { stamps, repositories } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .takeInventory */ .O1)(tree);
    const state = await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .stateOf */ .L4)(repo, tree);
    const { contents } = state;
    const nested = await (0,_nested_js__WEBPACK_IMPORTED_MODULE_7__/* .allNested */ .R)(repo, tree, contents, repositories);
    if (nested.length > 0)
        throw refusal(tree, `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(nested)} in it is a repository of its own`);
    const isAsProved = proof.rescue
        ? state.digest === proof.rescue.state
        : (0,_contents_js__WEBPACK_IMPORTED_MODULE_5__/* .isPristine */ .hg)(contents) && contents.head === proof.head;
    if (!isAsProved)
        throw refusal(tree, CHANGED);
    const hasMoreThanHead = !proof.rescue && state.dirty.length + (await (0,_side_work_js__WEBPACK_IMPORTED_MODULE_10__/* .strayCommitsOf */ .F6)(tree)).length > 0;
    const rescue = hasMoreThanHead ? await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .saveRescue */ .jx)(repo, tree) : proof.rescue;
    await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .keepDiscarded */ .r)(repo, (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .shortNameOf */ .PI)(tree), await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .readReflog */ .A)(tree.gitDir, "HEAD"), contents.head);
    await remove(repo, tree, { stamps, rescue: rescue?.id });
    return rescue;
}
/** Finishes a removal that was cut short, if nothing has been added or changed since. */
async function finishRemoval(repo, judged) {
    const tree = await findAgain(repo, judged);
    const inventory = await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .readInventory */ .zw)(tree);
    if (!inventory || !(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .isCoveredBy */ .ID)(inventory, tree))
        throw refusal(tree, CHANGED);
    await remove(repo, tree, inventory);
}
async function findAgain(repo, judged) {
    const trees = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .listTrees */ .UA)(repo);
    const tree = trees.find(({ gitDir, path }) => gitDir === judged.gitDir && path === judged.path);
    if (!tree)
        throw refusal(judged, "it is no longer the worktree that was judged");
    const ownerOf = ({ record }) => [record?.owner.process?.pid, record?.owner.run?.id].join();
    if (ownerOf(tree) !== ownerOf(judged))
        throw refusal(tree, "it has a new owner");
    if (tree.lock !== undefined && !tree.lock.startsWith(_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .LOCK_REASON */ .zq))
        throw refusal(tree, "someone has locked it");
    if (trees.some((other) => other !== tree && (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .isWithin */ .UO)(other.path, tree.path)))
        throw refusal(tree, "another worktree is inside it");
    return tree;
}
async function remove({ git, log }, tree, inventory) {
    const { path, gitDir } = tree;
    if (!(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .isCoveredBy */ .ID)(inventory, tree))
        throw refusal(tree, CHANGED);
    if (_runtime_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .IS_WINDOWS */ .H8 && (0,_trees_js__WEBPACK_IMPORTED_MODULE_11__/* .isWithin */ .UO)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)("."), path))
        throw refusal(tree, IN_USE);
    await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .writeInventory */ .qu)(tree, inventory);
    try {
        // A commit that was made meanwhile shows in its git folder.
        if (!(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .deleteListed */ .Ly)(inventory, tree) || !(0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .isCoveredBy */ .ID)(inventory, tree))
            throw refusal(tree, DISTURBED);
        // If the folder has been made again, it has no `.git`, and git refuses.
        await git.run(["worktree", "remove", "--force", "--force", path]);
    }
    catch (error) {
        const pointer = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, ".git");
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pointer))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(pointer, `gitdir: ${gitDir}\n`);
        throw error.code === "EBUSY" ? refusal(tree, IN_USE) : error;
    }
    const saved = inventory.rescue ? `, after saving it as the rescue ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(inventory.rescue)}` : "";
    log.info(`Removed ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)}${saved}.`);
}
function refusal({ path }, why) {
    return new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} was kept: ${why}.`, "Look at it, and try again.");
}
/** Only if it is still at that commit, and no worktree has it checked out. Says whether it is gone. */
async function deleteLocalBranch(repo, branch, tip) {
    const { git, common } = repo;
    const ref = `refs/heads/${branch}`;
    if ((await git.list(["worktree", "list", "--porcelain", "-z"])).includes(`branch ${ref}`))
        return false;
    await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .keepDiscarded */ .r)(repo, branch, await (0,_reflog_js__WEBPACK_IMPORTED_MODULE_8__/* .readReflog */ .A)(common, ref), tip);
    return (await git.attempt(["update-ref", "-d", ref, tip])).status === 0 || !(await git.commitOf(ref));
}


/***/ }),

/***/ 19374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ startOf)
/* harmony export */ });
/* harmony import */ var _github_proposals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8264);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52944);


/** Unmerged work that the branch has already, here or on the remote, is carried on. Otherwise it starts from the base. */
async function startOf(repo, { branch, base }) {
    const { git, origin, mayPush } = repo;
    const tip = await (0,_base_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchBase */ .cu)(repo, base, "fetchOnce");
    const [local, remote] = [
        await git.commitOf(`refs/heads/${branch}`),
        mayPush ? await origin?.fetch(branch) : undefined,
    ];
    const github = (local ?? remote) && mayPush ? (await repo.hostedIfAny())?.github : undefined;
    const merged = github ? (await (0,_github_proposals_js__WEBPACK_IMPORTED_MODULE_0__/* .listProposalsFrom */ .Kc)(github, branch)).filter(({ isMerged }) => isMerged) : [];
    const unlanded = async (head) => head && !merged.some((pull) => pull.head === head) && !(await git.contains(tip, head)) ? head : undefined;
    const [ours, theirs] = [await unlanded(local), await unlanded(remote)];
    const start = (ours && theirs && (await git.contains(theirs, ours)) ? theirs : (ours ?? theirs)) ?? tip;
    return { start, pushed: remote && (!theirs || (await git.contains(start, theirs))) ? [remote] : [] };
}


/***/ }),

/***/ 32321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ releaseTask),
/* harmony export */   Q: () => (/* binding */ claimTask)
/* harmony export */ });
/* harmony import */ var _claims_claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53180);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81385);
// A worktree's claim on its task.




/** How long a claim holds for those who cannot tell whether its owner is alive, as on another machine. */
const CLAIM_LASTS = _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_;
/** Takes or renews it, and returns its id. Only a worker has one. */
async function claimTask(repo, { task, branch, role, owner }, id) {
    if (role !== "worker")
        return undefined;
    const claims = await repo.claims();
    // An earlier `open` of ours may have been cut short between its claim and its record.
    const leftOver = (await claims.read()).filter((each) => each.branch === branch && each.purpose === "work" && (0,_owners_js__WEBPACK_IMPORTED_MODULE_3__/* .isSelf */ .fy)(repo, each, owner));
    const expiresAt = repo.clock.now() + CLAIM_LASTS;
    const rival = await claims.take({ task, id, purpose: "work", owner, branch, expiresAt }, leftOver.map((each) => each.id));
    if (rival)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(`${(0,_claims_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .describeTaskClaim */ .Z)(rival)}.`, "Take another task, or wait for that one to finish.");
    return id;
}
/** A claim that cannot be released ends with its owner or its time, so a failure only warns. */
async function releaseTask(repo, { claim }) {
    try {
        if (claim)
            await (await repo.claims()).release(claim);
    }
    catch (error) {
        (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .assertForeseen */ .Ec)(error);
        repo.log.warn(`The task's claim was not released. ${error.message}`);
    }
}


/***/ })

};
