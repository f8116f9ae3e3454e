export const id = 105;
export const ids = [105];
export const modules = {

/***/ 61571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ requirePushed),
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   HT: () => (/* binding */ mergeArguments),
/* harmony export */   Ig: () => (/* binding */ checkWork),
/* harmony export */   TV: () => (/* binding */ pushBranch),
/* harmony export */   UZ: () => (/* binding */ integrate),
/* harmony export */   We: () => (/* binding */ requirePushable),
/* harmony export */   a$: () => (/* binding */ expectedTip),
/* harmony export */   fK: () => (/* binding */ ConflictError),
/* harmony export */   l4: () => (/* binding */ rebaseOnto),
/* harmony export */   qc: () => (/* binding */ forkOf),
/* harmony export */   rj: () => (/* binding */ requireSettled),
/* harmony export */   xL: () => (/* binding */ committedHead),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48735);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95369);
/* harmony import */ var _worktree_base_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52944);
/* harmony import */ var _worktree_checking_out_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23348);
/* harmony import */ var _worktree_contents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78025);
/* harmony import */ var _worktree_credential_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74470);
/* harmony import */ var _worktree_objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18793);
/* harmony import */ var _worktree_trees_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3236);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26662);
/* harmony import */ var _older_base_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9023);
// Gets a worktree's branch ready, and onto the remote, without losing anyone's commits.













class ConflictError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ {
    files;
    constructor(files, what) {
        super(`It conflicts with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(what)} in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(files)}, so it was left as it was.`, `In the worktree, run ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(`git merge ${what}`)}, resolve that, commit, and run this again.`);
        this.files = files;
    }
}
function originOf({ origin }) {
    if (!origin)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("This repository has no remote `origin`.", "Add one, or use `signalbox land`.");
    return origin;
}
/** Refuses unless it is on its branch, with no operation under way. */
async function requireSettled(repo, tree) {
    const { record, path } = tree;
    if (record.stage === "created") {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} was never fully checked out.`, `Fix the cause, and finish it with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(`signalbox open --task ${record.task}`)}.`);
    }
    await (0,_worktree_checking_out_js__WEBPACK_IMPORTED_MODULE_5__/* .shareKeys */ .Qx)(repo.common, tree.gitDir);
    const contents = await (0,_worktree_contents_js__WEBPACK_IMPORTED_MODULE_6__/* .contentsOf */ .KD)(tree, repo.config.worktree.caches);
    const { operation } = contents;
    if (operation)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`A ${operation} is under way in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)}.`, `Finish it, or run ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(`git ${operation} ${operation === "bisect" ? "reset" : "--abort"}`)}.`);
    if (tree.branch !== record.branch) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(path)} is not on its branch.`, `Bring the work onto ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(record.branch)}, and switch to that.`);
    }
    return contents;
}
/**
 * Returns HEAD. With a `message`, whatever is uncommitted is committed; without one, that is refused. Untracked files
 * that hold credentials stay as they are.
 */
async function committedHead(repo, tree, message) {
    const { dirty, nested } = await requireSettled(repo, tree);
    const withheld = dirty.length > 0 ? await (0,_worktree_credential_files_js__WEBPACK_IMPORTED_MODULE_7__/* .credentialFilesOf */ .oO)(repo, tree) : [];
    const work = dirty.filter((path) => !withheld.includes(path));
    if (work.length > 0) {
        if (!message)
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(work)} ${work.length > 1 ? "are" : "is"} not committed.`, "Commit or remove that, and run this again.");
        await (0,_commit_js__WEBPACK_IMPORTED_MODULE_10__/* .commitChanges */ .PT)(repo, tree, nested, message, withheld);
    }
    if (withheld.length > 0) {
        repo.log.warn(`Left uncommitted, for holding credentials: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(withheld)}. Have git ignore that, or \`git add\` what is no secret.`);
    }
    return tree.git.line(["rev-parse", "HEAD"]);
}
async function forkOf(repo, base, tip, head) {
    const fork = await (0,_worktree_base_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeBaseOf */ .nM)(repo, base, tip, head);
    if (fork)
        return fork;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`It shares no history with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(base)}.`, "Make its commits on top of that branch.");
}
/** Returns the commit from which the work left the base. Refuses if there is no work, or a link has been committed. */
async function checkWork(repo, { git, record }, tip, head) {
    const fork = await forkOf(repo, record.base, tip, head);
    if (await (0,_worktree_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .haveSameFiles */ .Et)(git, fork, head)) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`Nothing in it differs from ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(record.base)}.`, "Commit some work, or remove it with `signalbox cleanup`.");
    }
    const log = ["--literal-pathspecs", "rev-list", "--full-history", `${tip}..${head}`, "--", ...record.links];
    const [linked] = record.links.length > 0 ? await git.list(log) : [];
    if (linked) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`The commit ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .shortSha */ .Fu)(linked))} touches the linked ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(record.links, "or")}, which must never be committed.`, "Rewrite the commits without it.");
    }
    return fork;
}
/**
 * Returns the new HEAD. Commits up to `landed` have been squashed in, and are left out. A branch with merges in it is
 * merged instead, since replaying it would undo their resolutions.
 */
async function rebaseOnto(repo, tree, tip, landed = tip) {
    const { git, record } = tree;
    if (!(await git.contains("HEAD", tip))) {
        const hasMerges = (await git.list(["rev-list", "--merges", "HEAD", "--not", tip, landed])).length > 0;
        const args = hasMerges
            ? mergeArguments(tip, record.base)
            : ["rebase", "--quiet", "--no-autostash", "--no-autosquash", "--no-update-refs", landed, "--onto", tip];
        await integrate(repo, tree, args, baseName(repo, record.base));
    }
    return git.line(["rev-parse", "HEAD"]);
}
function mergeArguments(commit, name) {
    return ["merge", "--quiet", "--ff", "--no-overwrite-ignore", "--no-autostash", "--message", `Merge ${name}`, commit];
}
function baseName({ origin }, base) {
    return origin ? `origin/${base}` : base;
}
/** Runs a rebase or a merge, whose last argument is the incoming commit, and undoes it if it does not finish. `mend` may finish a conflicted one instead. */
async function integrate({ origin }, tree, args, what, mend) {
    const { git } = tree;
    const incoming = args.at(-1) ?? "HEAD";
    await refuseToOverwriteIgnored(tree, incoming);
    await origin?.supply(git, await git.line(["rev-parse", "HEAD"]), incoming);
    const config = await heedingSubmodules(git);
    const result = await git.attempt(args, { ...(await git.asAuthor()), config, once: true });
    if (result.status === 0)
        return;
    const files = await git.list(["diff", "-z", "--name-only", "--diff-filter=U"], { config });
    if (files.length > 0 && (await mend?.(files)))
        return;
    await git.attempt([args[0] ?? "", "--abort"]);
    if (files.length > 0)
        throw new ConflictError(files, what);
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignalboxError */ .kX(`git ${args[0] ?? ""} failed, and was undone: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(result.stderr)}.`);
}
/** Under `ignore = all` every move of a submodule looks alike, and a rebase drops ours as one that the base has. */
async function heedingSubmodules(git) {
    const declared = await git.attempt(["config", "-z", "--file", ".gitmodules", "--get-regexp", "\\.path$"]);
    return [...declared.stdout.matchAll(/(?<=^|\0)(submodule\.[^\n]+)\.path\n/g)].map(([, section = ""]) => [
        `${section}.ignore`,
        "dirty",
    ]);
}
/** The remote branch's tip, unless it holds commits that this worktree has neither pushed nor taken in. */
async function expectedTip(repo, { git, record }, head) {
    const remote = await originOf(repo).fetch(record.branch);
    if (!remote || record.pushed.includes(remote) || (await git.contains(head, remote)))
        return remote;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`Someone else has pushed ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .shortSha */ .Fu)(remote))} to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(record.branch)}.`, "Take that in with `signalbox refresh`, and run this again.");
}
/** Returns the commit that the remote has now, which may be a merge of `head` and the base. */
async function pushBranch(repo, tree, head, expected) {
    const { branch, base } = tree.record;
    await (0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .requireFiltered */ .pP)(tree.git, head);
    const push = async (to) => {
        if (to !== head)
            await integrate(repo, tree, mergeArguments(to, base), baseName(repo, base));
        // Recorded first, so that after a lost reply our own push is not taken for someone else's.
        await (0,_worktree_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .updateRecord */ .vL)(tree, { pushed: expected ? [expected, to] : [to] });
        return originOf(repo).push({ ref: `refs/heads/${branch}`, to, expected }, repo.runsNoHooks ? undefined : tree.git, repo.config.worktree["command-timeout"]);
    };
    const { commit, outcome } = head === expected ? { commit: head, outcome: undefined } : await (0,_older_base_js__WEBPACK_IMPORTED_MODULE_11__/* .pushCatchingUp */ .f)(repo, { base, head }, push);
    requirePushed(branch, outcome);
    await (0,_worktree_trees_js__WEBPACK_IMPORTED_MODULE_9__/* .updateRecord */ .vL)(tree, { pushed: [commit] });
    // Git leaves this out in a single-branch clone, where the work would then look unpublished.
    if (outcome)
        await tree.git.attempt(["update-ref", `refs/remotes/origin/${branch}`, commit]);
    return commit;
}
/** Asks the filters and the `pre-push` hook ahead of a push that is made elsewhere, where neither may run. */
async function requirePushable({ origin, config }, { git, record }, head) {
    await (0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .requireFiltered */ .pP)(git, head);
    const update = { ref: `refs/heads/${record.branch}`, to: head, expected: record.pushed.at(-1) };
    requirePushed(record.branch, await origin?.askPrePush(update, git, config.worktree["command-timeout"]));
}
function requirePushed(branch, outcome) {
    if (outcome?.kind === "vetoed") {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${outcome.why} Nothing was pushed.`, "Deal with that, and run this again.");
    }
    if (outcome?.kind === "stale") {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`Someone else has just pushed to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(branch)}.`, "Take that in with `signalbox refresh`, and run this again.");
    }
    if (outcome?.kind === "refused") {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The push of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(branch)} was refused: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(outcome.message)}.`, outcome.message.includes("Git LFS")
            ? "Check that Git LFS is installed and within its quota, and that `git lfs fsck` finds every file."
            : "The token needs `contents: write`, and for a change to a workflow the Workflows permission.");
    }
}
/** Git takes ignored files to be worthless, and would replace one with an incoming file of the same name. */
async function refuseToOverwriteIgnored({ git, path, record }, incoming) {
    const added = await git.list(["diff", "-z", "--name-only", "--no-renames", "--diff-filter=A", `HEAD...${incoming}`]);
    const present = (await Promise.all(added.map(async (each) => ((await isFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, each))) ? [each] : [])))).flat();
    const tracked = new Set(present.length > 0 ? await git.list(["ls-files", "-z"]) : []);
    const inTheWay = present.filter((each) => !tracked.has(each));
    if (inTheWay.length > 0) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(record.base)} now tracks ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_12__/* .codeSeries */ .PF)(inTheWay)}, which would replace the ignored file here.`, "Move that away, and run this again.");
    }
}
/** It is not, either, if a folder on the way to it is still a file here. */
async function isFile(path) {
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(path).catch(() => undefined))?.isFile() ?? false;
}


/***/ }),

/***/ 26662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ commitChanges),
/* harmony export */   Ww: () => (/* binding */ messageFrom),
/* harmony export */   cL: () => (/* binding */ rehearseHooks)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48735);
/* harmony import */ var _git_hooks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40384);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9541);
/* harmony import */ var _worktree_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18793);
// Commits on someone's behalf, through the repository's filters and hooks.






function messageFrom(given) {
    return given ? { text: given } : undefined;
}
/** Commits whatever is staged, and what is on disk apart from the paths in `except`. The `withheld` stay untracked. */
async function commitChanges(repo, { git, path: root }, except, message, withheld = []) {
    const left = [...except, ...withheld];
    const files = [];
    for (const path of await git.list(["ls-files", "-z", "--modified", "--others", "--exclude-standard"])) {
        if (!left.includes(path) && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).catch(() => undefined))?.isFile())
            files.push(path);
    }
    const options = { ...(await git.asAuthor()), config: await (0,_git_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .requireFilters */ .Hs)(git, files) };
    const input = [".", ...left.map((path) => `:(exclude,literal)${path}`)].join("\0");
    const stage = async (which) => {
        await git.run(["add", which, "--sparse", "--pathspec-from-file=-", "--pathspec-file-nul"], { ...options, input });
        // A hook that formats files often ends with `git add --all`.
        if (withheld.length > 0) {
            await git.run(["update-index", "--force-remove", "-z", "--stdin"], { input: (0,_worktree_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .zeroEnded */ .t)(withheld) });
        }
        return git.line(["write-tree"]);
    };
    const committed = await git.line(["rev-parse", "HEAD^{tree}"]);
    if ((await stage("--all")) === committed)
        return;
    let text = message.isStock ? message.text : await repo.masker.mask(message.text);
    if (!repo.runsNoHooks) {
        const hooks = await (0,_git_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .hooksOf */ .u)(git, repo.git, { ...options, limit: repo.config.worktree["command-timeout"] });
        let veto = await hooks.ask("pre-commit");
        // A hook that rewrites files seldom stages them, and often fails for having done so.
        if ((await git.line(["write-tree"])) !== (await stage("--update")) && !veto?.isTimeout) {
            veto = await hooks.ask("pre-commit");
        }
        refuseOn(veto);
        if ((await stage("--update")) === committed)
            return;
        ({ text, veto } = await hooks.word(text));
        if (!message.isStock)
            refuseOn(veto);
    }
    await git.run(["commit", "--quiet", "--no-verify", "--cleanup=whitespace", "--file=-"], { ...options, input: text });
}
/** What the hooks say to a checkout of `work`, as a commit on `head` and a push of it, which another job will make. */
async function rehearseHooks({ git: main, origin, config }, git, { head, work, branch }) {
    const limit = config.worktree["command-timeout"];
    const veto = await origin?.askPrePush({ ref: `refs/heads/${branch}`, to: work, expected: undefined }, git, limit);
    if (veto)
        return veto;
    await git.run(["reset", "--quiet", "--soft", head]);
    if ((await git.ask(["diff", "--cached", "--quiet", _worktree_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .WITH_SUBMODULES */ .tO])) !== undefined)
        return undefined;
    const refusal = await (await (0,_git_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .hooksOf */ .u)(git, main, { limit })).ask("pre-commit");
    if (refusal ?? (await git.ask(["diff", "--quiet", work])) !== undefined)
        return refusal;
    const why = "The `pre-commit` hook rewrites its files, which only `salvage` in a checkout can take in.";
    return { kind: "vetoed", isTimeout: false, why };
}
function refuseOn(veto) {
    if (veto)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefusalError */ .XQ(`${veto.why} Nothing was committed.`, "Deal with that, and run this again.");
}


/***/ }),

/***/ 9023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ pushCatchingUp),
/* harmony export */   i: () => (/* binding */ isCaughtUp)
/* harmony export */ });
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58106);
/* harmony import */ var _git_private_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97188);
/* harmony import */ var _git_workflow_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45458);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45412);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _worktree_base_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52944);
/* harmony import */ var _worktree_objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18793);
// [1.22] GitHub takes a branch from before a change to a workflow for one that undoes the change.








/** The base's workflows may change again while it is being merged. */
const MOST_MERGES = 3;
/**
 * Pushes `head`. If that is refused for a workflow, and the work itself changes none, it pushes a merge of `head` and
 * the base as that is now. `commit` is the last that was offered.
 */
async function pushCatchingUp(repo, { base, head }, push) {
    let commit = head;
    for (let merges = 0;; merges++) {
        const outcome = await push(commit);
        const mayHelp = outcome.kind === "refused" && (0,_git_workflow_check_js__WEBPACK_IMPORTED_MODULE_2__/* .isAboutWorkflows */ .E1)(outcome.message) && merges < MOST_MERGES;
        const merge = mayHelp && (await mergeOfBase(repo, base, commit));
        if (!merge)
            return { commit, outcome };
        repo.log.info(`The workflows of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(base)} have changed since the work began, so it is merged in.`);
        commit = merge;
    }
}
/** Whether `commit` adds nothing to `head` but such merges, as it does when an earlier try has pushed it. */
async function isCaughtUp(repo, base, head, commit) {
    if (commit === head)
        return true;
    const { git } = repo;
    const [ours, theirs, ...others] = await (0,_worktree_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .parentsOf */ .fY)(git, commit);
    if (!ours || !theirs || others.length > 0 || !(await git.contains(ours, head)))
        return false;
    if (!(await git.contains(await (0,_worktree_base_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchBase */ .cu)(repo, base, "fetchOnce"), theirs)))
        return false;
    const { tree, conflicts } = await mergeTrees(repo, ours, theirs);
    const isPlain = !conflicts && tree === (await git.line(["rev-parse", `${commit}^{tree}`]));
    return isPlain && isCaughtUp(repo, base, head, ours);
}
/** Nothing, if the base is not what stands in the way. */
async function mergeOfBase(repo, base, head) {
    const tip = await (0,_worktree_base_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchBase */ .cu)(repo, base);
    const fork = await (0,_worktree_base_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeBaseOf */ .nM)(repo, base, tip, head);
    const changesWorkflows = async (side) => fork !== undefined &&
        (await (0,_worktree_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .changesBetween */ .iv)(repo.git, fork, side)).some(({ path }) => path.startsWith(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOWS_FOLDER */ .o8));
    if ((await changesWorkflows(head)) || !(await changesWorkflows(tip)))
        return undefined;
    const { tree, conflicts } = await mergeTrees(repo, head, tip);
    if (!conflicts)
        return (0,_worktree_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .commitTree */ .SC)(repo.git, tree, [head, tip], `Merge ${base}\n`);
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`GitHub refuses the work until it has the newer workflows of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(base)}, but it conflicts with that branch in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .codeSeries */ .PF)(conflicts)}.`, `Merge ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(base)} into it by hand.`);
}
/** Nothing is checked out, so none of the work's code runs. */
async function mergeTrees({ git }, ours, theirs) {
    const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
    const result = await git.attempt(args, { config: _git_private_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .MERGING */ .Kk });
    const [tree, ...conflicts] = result.stdout.split("\0").filter(Boolean);
    if (!tree || result.status > 1)
        throw (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .gitFailure */ .t)(args, result);
    return result.status === 0 ? { tree } : { tree, conflicts };
}


/***/ }),

/***/ 40649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ propose),
/* harmony export */   C7: () => (/* binding */ findOrMakeRoom),
/* harmony export */   PH: () => (/* binding */ proposeBranch),
/* harmony export */   v1: () => (/* binding */ issueOf)
/* harmony export */ });
/* harmony import */ var _github_proposals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8264);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95369);
/* harmony import */ var _worktree_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3236);
// Opens a worktree's pull request, or finds the one that it has.





const LONGEST = { title: 250, body: 60_000 };
/** The issue that a task stands for, if it is a number. */
function issueOf({ record }) {
    return /^[1-9]\d*$/.test(record.task) ? Number(record.task) : undefined;
}
/** Returns the branch's own open pull request. With none, refuses unless its owner is known to have room for another. */
async function findOrMakeRoom(repo, { record }) {
    const { github } = await repo.hosted();
    const open = await (0,_github_proposals_js__WEBPACK_IMPORTED_MODULE_0__/* .listOpenProposals */ .GE)(github).catch((error) => {
        (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .assertForeseen */ .Ec)(error);
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(`The open pull requests could not be counted, so nothing was pushed. ${error.why}`, error.fix);
    });
    const own = open.filter(({ branch }) => branch === record.branch);
    if (own.length > 0)
        return own.find(({ base }) => base === record.base) ?? own[0];
    const owner = record.branch.split("/").at(-1) ?? record.owner.name;
    const others = open.filter(({ branch = "" }) => branch.startsWith("agents/") && branch.endsWith(`/${owner}`));
    if (others.length < repo.config.worktree["max-open-prs"])
        return undefined;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(owner)} has ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(others.length, "open pull request")} already: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pullSeries */ .PY)(others.map(({ number }) => number))}. Nothing was pushed.`, "Get one of those merged or closed, and run this again.");
}
async function propose(repo, tree, existing, wording) {
    const proposal = await proposeBranch(repo, tree, existing, wording);
    await (0,_worktree_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .updateRecord */ .vL)(tree, { pr: proposal.number });
    return proposal;
}
/** The branch must have been pushed. Of an `existing` pull request only what is given is changed, and never its draft state. */
async function proposeBranch(repo, tree, existing, wording) {
    const { github } = await repo.hosted();
    const { branch, base } = tree.record;
    const title = wording.title === undefined ? undefined : clip(wording.title.replace(/\s+/g, " "), LONGEST.title);
    const body = withClosingLine(wording.body ?? existing?.body ?? "", issueOf(tree));
    let proposal = existing;
    if (proposal) {
        const changes = {
            ...(title && { title }),
            ...(body !== proposal.body && { body }),
            ...(base !== proposal.base && { base }),
        };
        if (Object.keys(changes).length > 0)
            proposal = await (0,_github_proposals_js__WEBPACK_IMPORTED_MODULE_0__/* .editProposal */ .fo)(github, proposal.number, changes);
    }
    else {
        const asked = { head: branch, base, title: title ?? (await firstSubject(tree)), body, draft: wording.draft };
        proposal = await (0,_github_proposals_js__WEBPACK_IMPORTED_MODULE_0__/* .openProposal */ .Bb)(github, asked).catch(async (error) => {
            // The reply may have been lost, or a repeat of ours may have got there first.
            const mayExist = error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreachableError */ .Jk || (error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusedError */ .fk && error.reply.includes("already exists"));
            const found = mayExist && (await (0,_github_proposals_js__WEBPACK_IMPORTED_MODULE_0__/* .listProposalsFrom */ .Kc)(github, branch)).find(({ isOpen }) => isOpen);
            if (!found)
                throw error;
            return found;
        });
    }
    return proposal;
}
/** It comes first, where an unclosed code fence or comment in the body cannot swallow it. */
function withClosingLine(body, issue) {
    const line = `Closes #${issue ?? 0}`;
    const isNeeded = issue !== undefined && !body.split(/\r?\n/).includes(line);
    return isNeeded ? `${line}\n\n${clip(body, LONGEST.body)}`.trim() : clip(body, LONGEST.body + line.length + 2);
}
async function firstSubject({ git, record }) {
    const range = `refs/remotes/origin/${record.base}..HEAD`;
    const format = ["--no-show-signature", "--encoding=UTF-8", "--format=%s"];
    const [subject] = await git.list(["log", "--reverse", "--no-merges", ...format, range]);
    return clip(subject ?? `Task ${record.task}`, LONGEST.title);
}
function clip(text, length) {
    return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}


/***/ }),

/***/ 79438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ chooseSource),
/* harmony export */   zU: () => (/* binding */ trailerFor),
/* harmony export */   zn: () => (/* binding */ requireSalvageable)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58106);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45189);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95369);
/* harmony import */ var _worktree_base_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52944);
/* harmony import */ var _worktree_contents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78025);
/* harmony import */ var _worktree_creation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29932);
/* harmony import */ var _worktree_credential_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74470);
/* harmony import */ var _worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41520);
/* harmony import */ var _worktree_fingerprint_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61049);
/* harmony import */ var _worktree_rescue_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37762);
/* harmony import */ var _worktree_restore_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(33295);
/* harmony import */ var _worktree_snapshot_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69273);
/* harmony import */ var _worktree_stranded_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(84084);
/* harmony import */ var _worktree_trees_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3236);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(61571);
// Which worktree or rescue a salvage is about, and whether it can be published. Nothing here changes either.

















/** Marks a salvage's commit, so that a repeat on another machine can go on from it. */
function trailerFor(rescue) {
    return `Signalbox-Rescue: ${rescue}`;
}
/** A task's worktrees come before its rescues, which may be only their older states. */
async function chooseSource(repo, { task, rescue }, self) {
    const around = rescue === undefined ? await treeAt(repo) : undefined;
    const chosen = rescue === undefined ? around && (await fromTree(repo, around)) : await byName(repo, rescue, self);
    if (chosen && task !== undefined && chosen.record.task !== task) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${chosen.name} is of the task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(chosen.record.task)}, not of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(task)}.`, "Leave out `task`, or run this in the main checkout.");
    }
    const subject = chosen?.record.task ?? task;
    if (subject === undefined) {
        throw new _worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .NotFoundError */ .m_(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(repo.here)} is not in a worktree.`, "Give `task`, `rescue` or `path`.");
    }
    await (0,_worktree_stranded_js__WEBPACK_IMPORTED_MODULE_13__/* .requireStranded */ .Lx)(repo, subject, self);
    const seen = [];
    const withWork = async (sources) => {
        seen.push(...sources);
        const found = [];
        for (const source of sources)
            if (await differsFromBase(repo, source))
                found.push(source);
        return found;
    };
    let qualified = await withWork(chosen ? [chosen] : await fromTrees(repo, subject));
    if (!chosen && qualified.length === 0)
        qualified = await withWork(await fromRescues(repo, subject, self));
    const [source, another] = qualified;
    if (another) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`The task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(subject)} has work in several places: ${qualified.map(({ name }) => name).join(", ")}.`, `Choose one with ${another.tree ? "`path`" : "`rescue`"}.`);
    }
    if (source)
        return source;
    if (seen[0]) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`Nothing in ${seen[0].name} differs from ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(seen[0].record.base)}.`, "There is nothing to publish; `signalbox cleanup` removes a worktree.");
    }
    throw new _worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .NotFoundError */ .m_(`The task ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(subject)} has no worktree here, and no rescue.`, "Run this on the machine where it was worked on. `signalbox restore` lists the rescues.");
}
/** Git answers for a copy of a worktree, and for a stray folder in the main checkout, as if they were the real thing. */
async function treeAt(repo) {
    const { here, git, env } = repo;
    const around = (0,_worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .treeAround */ .wf)(repo, await (0,_worktree_trees_js__WEBPACK_IMPORTED_MODULE_14__/* .listTrees */ .UA)(repo));
    if (around)
        return (0,_worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .sound */ .s3)(around);
    if (here === git.path)
        return undefined;
    const top = (await new _git_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .Checkout */ .R(here, env).attempt(["rev-parse", "--show-toplevel"])).stdout.trim();
    if (top === git.path && !(0,_worktree_trees_js__WEBPACK_IMPORTED_MODULE_14__/* .isWithin */ .UO)(here, (0,_worktree_creation_js__WEBPACK_IMPORTED_MODULE_6__/* .rootOf */ .I5)(repo)))
        return undefined;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(here)} is not a registered worktree.`, "If it was moved, run `git worktree repair` in it. Otherwise copy its files into a worktree.");
}
async function byName(repo, given, self) {
    const id = given.replace(/^(refs\/heads\/|origin\/)/, "").replace(_worktree_rescue_js__WEBPACK_IMPORTED_MODULE_10__/* .RESCUE_BRANCHES */ .xG, "");
    const restored = (await (0,_worktree_trees_js__WEBPACK_IMPORTED_MODULE_14__/* .listTrees */ .UA)(repo)).filter(_worktree_trees_js__WEBPACK_IMPORTED_MODULE_14__/* .isOurs */ .MU).find(({ record }) => record.restoredFrom === id);
    if (restored)
        return fromTree(repo, (0,_worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .sound */ .s3)(restored));
    const rescue = (await (0,_worktree_restore_js__WEBPACK_IMPORTED_MODULE_11__/* .listRescues */ .V6)(repo, true)).find((each) => each.id === id);
    if (!rescue)
        throw new _worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .NotFoundError */ .m_(`There is no rescue ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(given)}.`, "`signalbox restore` lists them.");
    return fromRescue(repo, rescue, self);
}
async function fromTrees(repo, task) {
    const sources = [];
    for (const tree of await (0,_worktree_stranded_js__WEBPACK_IMPORTED_MODULE_13__/* .treesOfTask */ .qb)(repo, task)) {
        if (!isHalfMade(tree))
            sources.push(await fromTree(repo, (0,_worktree_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .sound */ .s3)(tree)));
    }
    return sources;
}
/** Its making was cut short, so the files that it lacks would look like deletions. */
function isHalfMade({ path, record }) {
    const isRestoring = record.stage !== "ready" && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).startsWith("rescued-") && !record.restoredFrom;
    return record.stage === "created" || isRestoring;
}
async function fromTree(repo, tree) {
    const { git, path, record } = tree;
    const { head, dirty } = await (0,_worktree_contents_js__WEBPACK_IMPORTED_MODULE_5__/* .contentsOf */ .KD)(tree, repo.config.worktree.caches);
    if (!head || isHalfMade(tree)) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(path)} was never fully checked out.`, "Repeat the command that made it.");
    }
    const files = dirty.length > 0 && (await (0,_worktree_snapshot_js__WEBPACK_IMPORTED_MODULE_12__/* .snapshotOf */ .e)(tree, await (0,_worktree_fingerprint_js__WEBPACK_IMPORTED_MODULE_9__/* .printsOf */ .MX)(path, dirty))).working;
    const work = files ? await git.line(["commit-tree", files, "-p", head], { env: _git_process_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTITY */ .zK }) : head;
    return { name: (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(path), record, tip: await tipOf(repo, record.base), head, work, tree };
}
async function fromRescues(repo, task, self) {
    const sources = [];
    for (const rescue of await (0,_worktree_restore_js__WEBPACK_IMPORTED_MODULE_11__/* .listRescues */ .V6)(repo, true)) {
        if (rescue.task === task)
            sources.push(await fromRescue(repo, rescue, self));
    }
    return sources;
}
async function fromRescue(repo, stored, owner) {
    const saved = await (0,_worktree_restore_js__WEBPACK_IMPORTED_MODULE_11__/* .opened */ .Sg)(repo, stored);
    const remote = saved.branch && (await (0,_branch_js__WEBPACK_IMPORTED_MODULE_15__/* .originOf */ .yv)(repo).fetch(saved.branch));
    const search = ["rev-list", "--fixed-strings", `--grep=${trailerFor(saved.id)}`];
    const wasSalvaged = remote && (await repo.git.line([...search, `${saved.commit}..${remote}`]));
    const rescue = wasSalvaged ? { ...saved, head: remote, staged: remote, commit: remote } : saved;
    const head = rescue.head ?? rescue.staged;
    const record = {
        ...{ owner, pushed: [], links: [] },
        task: rescue.task ?? rescue.id,
        branch: await (0,_worktree_restore_js__WEBPACK_IMPORTED_MODULE_11__/* .branchFor */ .yC)(repo, rescue, head),
        base: rescue.base ?? repo.defaultBranch,
    };
    const tip = await tipOf(repo, record.base);
    return { name: `the rescue ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(rescue.id)}`, record, tip, head, work: rescue.commit, rescue };
}
/** The default branch has only just been fetched, for its settings. */
async function tipOf(repo, base) {
    const fetched = base === repo.defaultBranch && (await repo.git.commitOf(`refs/remotes/origin/${base}`));
    return fetched || (0,_worktree_base_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchBase */ .cu)(repo, base);
}
/** Work that has been squashed into the base differs from where it started, but merging it would change nothing. */
async function differsFromBase(repo, { record: { base }, tip, head, work }) {
    const { git } = repo;
    if (!(await (0,_worktree_base_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeBaseOf */ .nM)(repo, base, tip, head)))
        return true;
    const merged = await git.ask(["merge-tree", "--write-tree", tip, work]);
    return merged !== (await git.line(["rev-parse", `${tip}^{tree}`]));
}
/** Nobody has looked at stranded work, or at a worker's, so it is held to what a rescue may push. */
async function requireSalvageable(repo, tree) {
    await requireCommittable(repo, tree);
    const edited = await (0,_worktree_credential_files_js__WEBPACK_IMPORTED_MODULE_7__/* .credentialEditsOf */ .CU)(repo, tree);
    if (edited.length === 0)
        return;
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`The edits to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .codeSeries */ .PF)(edited)} add credentials.`, `Take those out in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .code */ .aY)(tree.path)}, or commit them if they are no secret, and run this again.`);
}
/** What a commit cannot take would be missing from the pull request, and nobody would know. */
async function requireCommittable(repo, tree) {
    const { dirty, nested } = await (0,_branch_js__WEBPACK_IMPORTED_MODULE_15__/* .requireSettled */ .rj)(repo, tree);
    const entries = await tree.git.list(["ls-files", "-z", "-v"]);
    const tags = new Map(entries.map((entry) => [entry.slice(2), entry.charAt(0)]));
    const hidden = dirty.filter((path) => /[a-zS]/.test(tags.get(path) ?? ""));
    if (hidden.length > 0) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`git has been told to overlook the changes to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .codeSeries */ .PF)(hidden)}.`, "Undo that with `git update-index --no-assume-unchanged` or `--no-skip-worktree`, and run this again.");
    }
    const apart = nested.filter((path) => !tags.has(path) || dirty.includes(path));
    if (apart.length > 0) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ(`The work in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_16__/* .codeSeries */ .PF)(apart)} is in a repository of its own, and would not be published.`, "Push it there and commit the submodule, or move it away, and run this again.");
    }
}


/***/ }),

/***/ 2913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QZ: () => (/* binding */ inScratch),
  zx: () => (/* binding */ verifyCommit),
  l5: () => (/* binding */ verifyIn)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/worktree/creation.ts
var creation = __webpack_require__(29932);
// EXTERNAL MODULE: ./src/worktree/trees.ts
var trees = __webpack_require__(3236);
// EXTERNAL MODULE: ./src/worktree/user-command.ts
var user_command = __webpack_require__(91870);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(68299);
// EXTERNAL MODULE: ./src/git/private-repository.ts
var private_repository = __webpack_require__(97188);
// EXTERNAL MODULE: ./src/worktree/checking-out.ts
var checking_out = __webpack_require__(23348);
;// CONCATENATED MODULE: ./src/publish/whole-checkout.ts
// A checkout that leaves nothing out, whatever the main one does. A command that passes on part of a tree proves little.









/** Fills a worktree that was added with `--no-checkout`. */
async function checkOutWhole(repo, git) {
    // A new worktree inherits the patterns of the one from which it was added.
    const patterns = await git.line(["rev-parse", "--path-format=absolute", "--git-path", "info/sparse-checkout"]);
    if ((0,external_node_fs_.existsSync)(patterns))
        await (0,promises_.writeFile)(patterns, "/*\n");
    const warnings = await (0,checking_out/* checkOutFiles */.io)(repo, git, checking_out/* RESET */.Ut, await withAllLargeFiles(git));
    // Unless a filter is `required`, git writes what it had before the filter, and succeeds.
    if (/^error: /m.test(warnings))
        throw new errors/* SignalboxError */.kX(`A filter failed: ${(0,runtime_text/* code */.aY)((0,private_repository/* wordsOf */.Z9)(warnings))}.`);
}
async function withAllLargeFiles(git) {
    const filter = await git.settings("^filter\\.lfs\\.(smudge|process)$");
    const config = filter.map(({ key, value }) => [key, value.replace(" --skip", "")]);
    return { env: { GIT_LFS_SKIP_SMUDGE: "0" }, config: [...config, ["lfs.fetchInclude", ""], ["lfs.fetchExclude", ""]] };
}
/** Each comes from a copy on this machine that has its commit, if there is one. `setup` may yet fetch one that fails. */
async function checkOutSubmodules(repo, git, under = "") {
    const submodules = await submodulesOf(git);
    if (submodules.length === 0)
        return;
    const homes = [repo.common, ...(await (0,trees/* listTrees */.UA)(repo)).map(({ gitDir }) => gitDir)];
    const declared = await git.attempt(["config", "-z", "--file", ".gitmodules", "--get-regexp", "\\.path$"]);
    for (const [, name = "", path] of declared.stdout.matchAll(/submodule\.([^\n]+)\.path\n([^\0]+)\0/g)) {
        const submodule = submodules.find((each) => each.path === path);
        if (!submodule)
            continue;
        // Unlike `--init`, this leaves the shared configuration as it is.
        const config = [[`submodule.${name}.active`, "true"]];
        for (const copy of homes.map((home) => (0,external_node_path_.join)(home, under, "modules", name)).filter((each) => (0,external_node_fs_.existsSync)(each))) {
            if ((await git.at(git.path, copy).attempt(["cat-file", "-e", submodule.commit])).status !== 0)
                continue;
            config.push([`submodule.${name}.url`, copy], ["protocol.file.allow", "always"]);
            break;
        }
        const update = ["--literal-pathspecs", "submodule", "update", "--quiet", "--checkout", "--", submodule.path];
        if ((await git.attempt(update, { config })).status !== 0)
            continue;
        await checkOutSubmodules(repo, git.at((0,external_node_path_.join)(git.path, submodule.path)), (0,external_node_path_.join)(under, "modules", name));
    }
}
/** A sentence on what it still lacks, if anything. */
async function whyIncomplete(git) {
    const pointers = (await (0,lfs/* pointerFilesOf */.ER)(git)).map(({ path }) => (0,runtime_text/* subjectLine */.nh)(path));
    if (pointers.length > 0) {
        return `Git LFS left only a pointer for ${(0,runtime_text/* codeSeries */.PF)(pointers)}. Install it, and run \`git lfs install\`.`;
    }
    for (const { path } of await submodulesOf(git)) {
        const inside = await (0,promises_.readdir)((0,external_node_path_.join)(git.path, path)).catch(() => []);
        if (inside.every((name) => name === ".git")) {
            return `the submodule ${(0,runtime_text/* code */.aY)((0,runtime_text/* subjectLine */.nh)(path))} could not be checked out. Check it out in the main checkout, or in \`setup\`.`;
        }
        const why = inside.includes(".git") && (await whyIncomplete(git.at((0,external_node_path_.join)(git.path, path))));
        if (why)
            return why;
    }
    return undefined;
}
async function submodulesOf(git) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.path, ".gitmodules")))
        return [];
    const index = await git.run(["ls-files", "-z", "--stage"]);
    return [...index.matchAll(/(?<=^|\0)160000 (\w+) 0\t([^\0]+)/g)].map(([, commit = "", path = ""]) => ({
        commit,
        path,
    }));
}

;// CONCATENATED MODULE: ./src/publish/scratch.ts
// Runs the verify command on exactly one commit's tree.









const SCRATCH = "verifying-for-signalbox-";
function verifyCommit(repo, commit, verify, turn = "land") {
    return inScratch(repo, commit, turn, (scratch) => verifyIn(repo, scratch, commit, verify));
}
async function verifyIn(repo, scratch, commit, verify) {
    const gap = await whyIncomplete(scratch);
    if (gap)
        return { failure: `nothing was verified, since ${gap}`, tail: "" };
    const ran = await (0,user_command/* runUserCommand */.w)(repo, verify, scratch.path);
    const edited = await scratch.list(["diff", "-z", "--name-only", commit]);
    if (ran.failure || edited.length === 0)
        return ran;
    // These words may go into a pull request's body, and from there into a commit's message.
    return {
        ...ran,
        failure: `the commands changed ${(0,runtime_text/* codeSeries */.PF)(edited.map(runtime_text/* subjectLine */.nh))}, so what passed is not what would land.`,
    };
}
/**
 * A fresh checkout has none of the worktree's untracked or ignored files, which could make a broken tree pass. Those
 * who give the same `turn` must run one at a time.
 */
async function inScratch(repo, commit, turn, work) {
    const reason = SCRATCH + turn;
    const { git, config } = repo;
    // Outside the repository, where a tool that searches upwards cannot find the main checkout's files.
    const folder = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), SCRATCH)));
    const path = (0,external_node_path_.join)(folder, "tree");
    try {
        await clearScratch(repo, reason);
        await git.run([
            "worktree",
            "add",
            "--quiet",
            "--no-checkout",
            "--detach",
            "--lock",
            "--reason",
            reason,
            path,
            commit,
        ]);
        const scratch = git.at(path);
        const fault = await checkOutWhole(repo, scratch).catch((0,errors/* ifForeseen */.Z$)(({ why }) => why));
        if (fault)
            return { failure: "nothing was verified, since the checkout failed.", tail: await repo.masker.mask(fault) };
        await checkOutSubmodules(repo, scratch);
        await (0,creation/* linkInto */.$e)(repo, { path, git: scratch });
        const setup = config.worktree.setup ? await (0,user_command/* runUserCommand */.w)(repo, config.worktree.setup, path) : undefined;
        return setup?.failure ? setup : await work(scratch);
    }
    finally {
        await clearScratch(repo, reason);
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}
/** A scratch worktree of our turn is ours, or a dead process's. All that is in one can be made again. */
async function clearScratch(repo, reason) {
    for (const { path } of (await (0,trees/* listTrees */.UA)(repo)).filter(({ lock }) => lock === reason)) {
        await repo.git.attempt(["worktree", "remove", "--force", "--force", path]);
    }
}


/***/ }),

/***/ 74470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ credentialEditsOf),
/* harmony export */   Dh: () => (/* binding */ piecesOfFile),
/* harmony export */   Di: () => (/* binding */ SCANNED_AT_ONCE),
/* harmony export */   e6: () => (/* binding */ unstageCredentialFiles),
/* harmony export */   fo: () => (/* binding */ credentialTestFor),
/* harmony export */   oO: () => (/* binding */ credentialFilesOf),
/* harmony export */   pB: () => (/* binding */ isStoredAsItIs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_filters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48735);
/* harmony import */ var _runtime_env_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49273);
/* harmony import */ var _runtime_environment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(329);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_scanner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76326);
/* harmony import */ var _local_variables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18914);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18793);
// Which files hold credentials, and so must not be committed or pushed on anyone's behalf.










/** A large file is read in pieces, which overlap by more than the longest key. */
const SCANNED_AT_ONCE = 2 ** 20;
const OVERLAP = 2 ** 14;
/** A shorter value, such as `true`, is no secret and would be found everywhere. */
const SHORTEST_SECRET = 8;
/** Such as `TOKEN_URL`, whose value is at home in ordinary code. */
const ABOUT_A_SECRET = /_(UR[LI]|ENDPOINT|PATH|FILE|DIR|NAME|TYPE|TTL|EXPIRY)$|TOKENIZER|TOKEN_HEADER$/i;
/** As documents and tests write one: its password is the word for one, or the user's name. */
const EXAMPLE_ADDRESS = /^[\w+:]+\/\/([^\s/:@]*):(\1|(my|your)?[_-]?(pass(word|wd)?|pwd?|secret|token)|changeme|x+)@/i;
/** Of the files that git neither tracks nor ignores. */
async function credentialFilesOf(repo, tree) {
    const untracked = await tree.git.list(["ls-files", "-z", "--others", "--exclude-standard"]);
    return credentialFilesAmong(repo, tree, untracked, true);
}
/** Makes those untracked again that were added but never committed, as by a `git add --all`. */
async function unstageCredentialFiles(repo, tree) {
    const found = await credentialFilesAmong(repo, tree, await changedPathsOf(tree, "A"), true);
    if (found.length === 0)
        return;
    await tree.git.run(["update-index", "--force-remove", "-z", "--stdin"], { input: (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .zeroEnded */ .t)(found) });
}
/** The tracked files to which an uncommitted edit has added credentials. */
async function credentialEditsOf(repo, tree) {
    return credentialFilesAmong(repo, tree, await changedPathsOf(tree, "MT"), false);
}
function changedPathsOf({ git }, kinds) {
    return git.list(["diff-index", "-z", "--name-only", `--diff-filter=${kinds}`, "HEAD", "--"]);
}
async function credentialFilesAmong(repo, tree, paths, areNew) {
    if (paths.length === 0)
        return [];
    const holdsCredentials = await credentialTestFor(repo, tree);
    const filters = await (0,_git_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .filtersOf */ .$l)(tree.git, paths);
    const found = [];
    for (const path of paths) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree.path, path);
        if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(file).catch(() => undefined))?.isFile())
            continue;
        const isFound = isStoredAsItIs(filters.get(path))
            ? await holdsCredentials(path, piecesOfFile(file), areNew && (0,_runtime_env_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isEnvFile */ .qb)(path))
            : await holdsCredentials(path, (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .piecesOf */ .Xe)(await cleaned(tree, path), SCANNED_AT_ONCE));
        if (isFound)
            found.push(path);
    }
    return found;
}
/** A file that its filter encrypts is meant to be committed, whatever is in it. Git LFS only stores it elsewhere. */
function isStoredAsItIs(filter) {
    return filter === undefined || filter === "lfs";
}
function piecesOfFile(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file, { highWaterMark: SCANNED_AT_ONCE });
}
async function cleaned({ git }, path) {
    return git.bytes(["cat-file", "blob", await git.line(["hash-object", "-w", "--", path])]);
}
/** It goes by the scanner, the job's secrets, and those in the env files of the worktree and of the main checkout. */
async function credentialTestFor(repo, { git, path: root }) {
    const { caches } = repo.config.worktree;
    // A bare repository has no files.
    const shared = await (0,_local_variables_js__WEBPACK_IMPORTED_MODULE_7__/* .localVariablesOf */ .K)(repo.git, caches).catch((0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ifForeseen */ .Z$)(() => []));
    const known = secretsAmong([repo.env, ...shared, ...(await (0,_local_variables_js__WEBPACK_IMPORTED_MODULE_7__/* .localVariablesOf */ .K)(git, caches))]);
    return async (path, pieces, isNewEnvFile) => {
        const [found, decoder] = [new Set(), new TextDecoder()];
        let text = "";
        for await (const piece of pieces) {
            // Without its zero bytes, a key that was saved as UTF-16 reads like any other.
            text = text.slice(-OVERLAP) + decoder.decode(piece, { stream: true }).replaceAll("\0", "");
            if (isNewEnvFile && !(0,_runtime_env_files_js__WEBPACK_IMPORTED_MODULE_4__/* .hasOnlyPlainSettings */ .KJ)(text))
                return true;
            const secrets = [...known, ...((0,_runtime_env_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isEnvFile */ .qb)(path) ? secretsAmong([(0,_runtime_env_files_js__WEBPACK_IMPORTED_MODULE_4__/* .variablesIn */ .DF)(piece)]) : [])];
            for (const each of await (0,_runtime_scanner_js__WEBPACK_IMPORTED_MODULE_6__/* .credentialsIn */ .W)(text, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)))
                if (!EXAMPLE_ADDRESS.test(each))
                    found.add(each);
            for (const each of secrets)
                if (text.includes(each))
                    found.add(each);
        }
        for (const each of found)
            if (!(await isCommitted(git, each)))
                return true;
        return false;
    };
}
function secretsAmong(sets) {
    // A variable may list several secrets, one on each line. A line with a space in it is only the frame of a key.
    const values = sets
        .map((set) => Object.fromEntries(Object.entries(set).filter(([name]) => !ABOUT_A_SECRET.test(name))))
        .flatMap(_runtime_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .secretsIn */ .VY)
        .flatMap((value) => [value.trim(), ...(value.match(/(?<=^\s*)\S+(?=\s*$)/gm) ?? [])]);
    return values.filter((value) => value.length >= SHORTEST_SECRET);
}
/** What the repository holds already, such as a default password or a test's key, is no secret. */
async function isCommitted(git, credential) {
    const input = credential
        .split(/[\r\n]+/)
        .filter(Boolean)
        .join("\n");
    const search = ["grep", "--quiet", "--fixed-strings", "--all-match", "-f", "-", "HEAD", "--"];
    return (await git.attempt(search, { input })).status === 0;
}


/***/ }),

/***/ 84084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ takingOver),
/* harmony export */   Lx: () => (/* binding */ requireStranded),
/* harmony export */   qS: () => (/* binding */ claimedError),
/* harmony export */   qb: () => (/* binding */ treesOfTask)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _claims_claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53180);
/* harmony import */ var _liveness_occupants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85481);
/* harmony import */ var _liveness_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53920);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95369);
/* harmony import */ var _exclusion_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31425);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81385);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3236);
// Whether a task has really been left, so that `salvage` or `rebind` may take it up.










/** Refuses while anyone has the task, in any of its worktrees or by a claim. Returns the claim that was left on it. */
async function requireStranded(repo, task, self) {
    const departed = await requireUnattended(repo, task, self);
    const claims = await repo.claims();
    const claim = (await claims.read()).find((each) => each.task === task);
    // After a restart only the owner record can show that a claim's process is dead.
    if (!claim || departed.some((owner) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(owner, claim.owner)) || !(await claims.holds(claim))) {
        return claim;
    }
    throw claimedError(claim);
}
function claimedError(claim) {
    return new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .RefusalError */ .XQ(`${(0,_claims_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .describeTaskClaim */ .Z)(claim)}.`, "Wait until that has ended, and run this again.");
}
/** Refuses while an owner of one of the task's worktrees lives, or a process is in one. Returns the owners who are dead. */
async function requireUnattended(repo, task, self) {
    const trees = await treesOfTask(repo, task);
    const departed = [];
    for (const tree of trees) {
        const { record } = tree;
        const [liveness, isOwn] = [await (0,_owners_js__WEBPACK_IMPORTED_MODULE_7__/* .ownerLiveness */ .Pr)(repo, record), (0,_owners_js__WEBPACK_IMPORTED_MODULE_7__/* .isSelf */ .fy)(repo, record, self)];
        if (liveness === "dead")
            departed.push(record.owner);
        // Whoever restored a rescue owns its worktree without being its worker.
        if (liveness !== "live" || (isOwn && record.restoredFrom))
            continue;
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .RefusalError */ .XQ((0,_owners_js__WEBPACK_IMPORTED_MODULE_7__/* .describeLiveOwner */ .hK)(tree), isOwn ? "That is you: publish it with `signalbox submit`." : "Wait until that has ended, and run this again.");
    }
    const paths = trees.map(({ path }) => path);
    const ours = [...(0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_3__/* .lineage */ .OZ)(), ...(self.process ? [self.process.pid] : [])];
    for (const [path, pids] of (await (0,_liveness_occupants_js__WEBPACK_IMPORTED_MODULE_2__/* .occupantsOf */ .m)(paths, ours)) ?? []) {
        if (pids.length === 0)
            continue;
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .RefusalError */ .XQ(`${(0,_owners_js__WEBPACK_IMPORTED_MODULE_7__/* .describeOccupants */ .AR)(pids)} working in ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)}.`, "Let that finish or stop it, and run this again.");
    }
    return departed;
}
async function treesOfTask(repo, task) {
    return (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_8__/* .listTrees */ .UA)(repo)).filter(_trees_js__WEBPACK_IMPORTED_MODULE_8__/* .isOurs */ .MU).filter(({ record }) => record.task === task);
}
/** Those who take over one task look and act in turn, so the second sees what the first has done. */
function takingOver(repo, task, work) {
    return (0,_exclusion_js__WEBPACK_IMPORTED_MODULE_6__/* .exclusively */ .G)(repo, { name: "takeover", subject: task, wait: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY }, work);
}


/***/ }),

/***/ 39208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PS: () => (/* binding */ defineVerb),
/* harmony export */   _W: () => (/* binding */ task),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91645);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92573);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43435);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41520);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81385);
/* harmony import */ var _local_repo_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19086);
// What all verbs on worktrees share: their common inputs, and how they end.








const task = (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .slug */ .yR, "The task: an issue's number, or any short name. Default: that of the worktree at `path`.");
const common = {
    path: _local_repo_js__WEBPACK_IMPORTED_MODULE_7__/* .pathInput */ .g,
    ...(0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .overriding */ .S5)({ owner: _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .worktreeSettings */ .PH.owner, autonomy: _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .guardSettings */ .Br.autonomy }),
    pid: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .identifier */ .Cv, "The process that does the work. Default: the one that ran this, or in a job the run."),
};
const OUTPUTS = {
    outcome: "One word for the result. `refused`, `not-found` and `error` fail the step.",
    path: "The worktree's folder.",
    branch: "Its branch.",
    pr: "Its pull request's number, if it has one.",
    next: "What to do next.",
};
function defineVerb(definition) {
    const { isOnline, run, ...rest } = definition;
    return (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_1__/* .defineCommand */ .NB)({
        ...rest,
        inputs: { ...definition.inputs, ...common },
        outputs: { ...OUTPUTS, ...definition.outputs },
        async run(given, local) {
            const inputs = given;
            try {
                const repo = await (0,_local_repo_js__WEBPACK_IMPORTED_MODULE_7__/* .enterLocalRepo */ .s)(local, inputs, isOnline !== false).catch((error) => {
                    if (isOnline !== "if-possible" || !(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SignalboxError */ .kX) || error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
                        throw error;
                    return (0,_local_repo_js__WEBPACK_IMPORTED_MODULE_7__/* .enterLocalRepo */ .s)(local, inputs, false);
                });
                return outcomeOf(await run(inputs, repo, (0,_owners_js__WEBPACK_IMPORTED_MODULE_6__/* .selfOf */ .KV)(repo, inputs.pid)));
            }
            catch (error) {
                if (!(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SignalboxError */ .kX) || error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
                    throw error;
                const outcome = error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusalError */ .XQ ? "refused" : error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_5__/* .NotFoundError */ .m_ ? "not-found" : "error";
                return outcomeOf({
                    outcome,
                    said: error.why,
                    next: error.fix ?? "Fix that, and run this again.",
                    isFailure: true,
                });
            }
        },
    });
}
function outcomeOf({ outcome, said, next, tree, details, tail, isFailure, }) {
    const about = {
        task: tree?.record.task ?? null,
        path: tree?.path ?? null,
        branch: tree?.record.branch ?? null,
        pr: tree?.record.pr ?? null,
    };
    const message = `${said}\nNext: ${next}`;
    return {
        result: {
            outcome,
            ...about,
            ...details,
            ...(tail !== undefined && { output: tail }),
            message: said,
            next,
        },
        text: tail ? `${tail}\n\n${message}` : message,
        failure: isFailure ? message : undefined,
    };
}


/***/ })

};
