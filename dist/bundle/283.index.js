export const id = 283;
export const ids = [283];
export const modules = {

/***/ 20283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ worktreeAction)
});

// EXTERNAL MODULE: ./src/worktree/cleanup.ts
var cleanup = __webpack_require__(89825);
// EXTERNAL MODULE: ./src/worktree/job-end.ts
var job_end = __webpack_require__(61466);
// EXTERNAL MODULE: ./src/worktree/open.ts
var worktree_open = __webpack_require__(54685);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var liveness_owner = __webpack_require__(23610);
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
// EXTERNAL MODULE: ./src/store/document.ts
var store_document = __webpack_require__(19388);
// EXTERNAL MODULE: ./src/worktree/finding.ts
var finding = __webpack_require__(41520);
// EXTERNAL MODULE: ./src/worktree/owners.ts
var owners = __webpack_require__(81385);
// EXTERNAL MODULE: ./src/worktree/contents.ts + 1 modules
var worktree_contents = __webpack_require__(78025);
// EXTERNAL MODULE: ./src/worktree/fingerprint.ts
var fingerprint = __webpack_require__(61049);
;// CONCATENATED MODULE: ./src/worktree/rebind-pins.ts
// What a rebind's dry run saw, and a token by which the real run proves that it is all still so.




const PARTS = ["the dead owner", "the local head", "the remote head", "the uncommitted files"];
async function pinsOf({ config, origin, mayPush }, tree) {
    const { owner, branch } = tree.record;
    const remoteHead = (mayPush ? (await origin?.branches(branch))?.get(branch) : undefined) ?? null;
    const { head: localHead = null, dirty: paths, nested, operation } = await (0,worktree_contents/* contentsOf */.KD)(tree, config.worktree.caches);
    const dirty = await (0,fingerprint/* printsOf */.MX)(tree.path, paths);
    const index = await tree.git.run(["ls-files", "-z", "--stage"]);
    const parts = [[owner, tree.path], [localHead, tree.branch, operation], remoteHead, [dirty, nested, index]];
    return {
        pinned: { owner, localHead, remoteHead, dirty },
        token: parts.map((part) => (0,fingerprint/* digestOf */.ol)(part).slice(0, 16)).join("."),
    };
}
/** Nothing, if what was given is not a token at all. */
function differencesFrom({ token }, given) {
    if (!/^[\da-f]{16}(\.[\da-f]{16}){3}$/.test(given))
        return undefined;
    return PARTS.filter((_, index) => token.split(".")[index] !== given.split(".")[index]);
}
function describePins({ pinned: { owner, localHead, remoteHead, dirty } }) {
    return [
        `Dead owner: ${(0,liveness_owner/* describeOwner */.$S)(owner)}`,
        `Local head: ${localHead ?? "none"}`,
        `Remote head: ${remoteHead ?? "none"}`,
        `Uncommitted files, with their SHA-256:${dirty.length > 0 ? "" : " none"}`,
        ...dirty.map(({ path, sha256 }) => `  ${(sha256 || "deleted").padEnd(64)}  ${(0,runtime_text/* code */.aY)(path)}`),
    ].join("\n");
}

// EXTERNAL MODULE: ./src/worktree/record.ts
var record = __webpack_require__(27904);
// EXTERNAL MODULE: ./src/worktree/stranded.ts
var stranded = __webpack_require__(84084);
// EXTERNAL MODULE: ./src/worktree/trees.ts
var worktree_trees = __webpack_require__(3236);
// EXTERNAL MODULE: ./src/worktree/verb.ts
var verb = __webpack_require__(39208);
;// CONCATENATED MODULE: ./src/worktree/rebind.ts
// Hands a dead process's worktree, with all that is uncommitted in it, to a new process of the same owner.














const inputs = {
    task: verb/* task */._W,
    pins: (0,fields/* optional */.lq)(kinds/* text */.Qq, "The token that the dry run printed. The real run needs it."),
    role: (0,fields/* optional */.lq)((0,kinds/* choice */.Yq)(...record/* ROLES */.gg), "The caller's role. A `reviewer` or a `merger` may not rebind."),
    "allow-reconciler": (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "Rebind although the caller or the worktree has the role `reconciler`."),
    "dry-run": command/* dryRun */.PA,
};
const ASK_FOR_PINS = "Run this with `--dry-run`, check what it lists, and give its token as `--pins`.";
const rebind = (0,verb/* defineVerb */.PS)({
    operation: "rebind",
    description: "Hand a dead process's worktree to a new process of the same owner, changing only its owner record.",
    inputs,
    isOnline: false,
    async run(given, repo, self) {
        const tree = await (0,finding/* findTree */.cy)(repo, given.task, self);
        checkCaller(tree, self, given);
        if (isDone(tree, self, given))
            return rebound(tree, false);
        const pins = await examine(repo, tree, self, given);
        if (given["dry-run"]) {
            return {
                outcome: "pinned",
                said: describePins(pins),
                next: `Run this again with ${(0,runtime_text/* code */.aY)(`--pins ${pins.token}`)} in place of \`--dry-run\`.`,
                tree,
                details: { pins: pins.token, pinned: pins.pinned },
            };
        }
        return (0,stranded/* takingOver */.Bf)(repo, tree.record.task, async () => {
            const current = await (0,finding/* findTree */.cy)(repo, given.task, self);
            if (isDone(current, self, given))
                return rebound(current, false);
            const { token } = await examine(repo, current, self, given);
            await (0,worktree_trees/* updateRecord */.vL)(current, { owner: self, host: (0,owners/* thisHost */.vk)(), reboundWith: token });
            return rebound(current, true);
        });
    },
});
function checkCaller({ record, path }, self, given) {
    if (record.owner.name !== self.name) {
        throw new errors/* RefusalError */.XQ(`${(0,runtime_text/* code */.aY)(path)} belongs to ${(0,runtime_text/* code */.aY)(record.owner.name)}, not to ${(0,runtime_text/* code */.aY)(self.name)}.`, "Only the same owner may rebind it. Anyone may publish it with `signalbox salvage`.");
    }
    for (const [role, whose] of [
        [given.role, "The caller"],
        [record.role, (0,runtime_text/* code */.aY)(path)],
    ]) {
        if (role === "reviewer" || role === "merger") {
            throw new errors/* RefusalError */.XQ(`${whose} has the role ${(0,runtime_text/* code */.aY)(role)}, which never takes over uncommitted work.`, "Leave that to a worker.");
        }
        if (role === "reconciler" && !given["allow-reconciler"]) {
            throw new errors/* RefusalError */.XQ(`${whose} has the role \`reconciler\`.`, "If that is meant, give `--allow-reconciler`.");
        }
    }
}
/** The new owner may have worked on since, so a repeat is known by the record and not by the files. */
function isDone({ record }, self, { pins }) {
    return pins !== undefined && record.reboundWith === pins && (0,store_document/* storesAlike */.Dv)(record.owner, self);
}
async function examine(repo, tree, self, given) {
    const { record, path } = tree;
    const liveness = await (0,owners/* ownerLiveness */.Pr)(repo, record);
    if (liveness !== "dead") {
        const isLive = liveness === "live";
        throw new errors/* RefusalError */.XQ(`${(0,liveness_owner/* describeOwner */.$S)(record.owner)} owns ${(0,runtime_text/* code */.aY)(path)}, and ${isLive ? "is running" : "is not known to have ended"}.`, isLive ? "Only a dead owner's worktree can be rebound." : "Run this where it ran, or use `signalbox salvage`.");
    }
    await (0,stranded/* requireStranded */.Lx)(repo, record.task, self);
    const pins = await pinsOf(repo, tree);
    if (given["dry-run"] && given.pins === undefined)
        return pins;
    const differences = differencesFrom(pins, given.pins ?? "");
    if (!differences)
        throw new errors/* RefusalError */.XQ("The pins of a dry run were not given.", ASK_FOR_PINS);
    if (differences.length > 0)
        throw new errors/* RefusalError */.XQ(`The pins differ in ${(0,runtime_text/* series */.Ul)(differences)}.`, ASK_FOR_PINS);
    return pins;
}
function rebound(tree, changed) {
    const { path, record } = tree;
    return {
        outcome: "rebound",
        said: `${(0,runtime_text/* code */.aY)(path)} ${changed ? "now" : "already"} belongs to ${(0,liveness_owner/* describeOwner */.$S)(record.owner)}.`,
        next: `Renew the claim with ${(0,runtime_text/* code */.aY)(`signalbox open --task ${record.task}`)}, and carry on there.`,
        tree,
        details: { changed },
    };
}

// EXTERNAL MODULE: ./src/worktree/views.ts
var views = __webpack_require__(88155);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/git/filters.ts
var filters = __webpack_require__(48735);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/worktree/exclusion.ts
var exclusion = __webpack_require__(31425);
// EXTERNAL MODULE: ./src/publish/branch.ts
var branch = __webpack_require__(61571);
// EXTERNAL MODULE: ./src/publish/commit.ts
var commit = __webpack_require__(26662);
// EXTERNAL MODULE: ./src/publish/scratch.ts + 1 modules
var scratch = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/github/proposals.ts
var proposals = __webpack_require__(8264);
// EXTERNAL MODULE: ./src/guard/guard.ts + 2 modules
var guard = __webpack_require__(39509);
// EXTERNAL MODULE: ./src/worktree/base.ts
var worktree_base = __webpack_require__(52944);
// EXTERNAL MODULE: ./src/worktree/task-claim.ts
var task_claim = __webpack_require__(32321);
// EXTERNAL MODULE: ./src/publish/proposal.ts
var publish_proposal = __webpack_require__(40649);
;// CONCATENATED MODULE: ./src/publish/submit.ts
















const message = (0,fields/* optional */.lq)(kinds/* text */.Qq, "Commit whatever is uncommitted, with this message. Without it, that is refused.");
const submit_submit = (0,verb/* defineVerb */.PS)({
    operation: "submit",
    description: "Rebase a worktree's work, push it, and open its pull request or update the one that it has.",
    inputs: {
        task: verb/* task */._W,
        message,
        title: (0,fields/* optional */.lq)(kinds/* text */.Qq, "The pull request's title. Default: the first commit's subject."),
        body: (0,fields/* optional */.lq)(kinds/* text */.Qq, "Its description. A line that closes the task's issue is added."),
        draft: (0,fields/* optional */.lq)(kinds/* flag */.Jt, "Whether a new one is a draft. Default: only at the autonomy level `draft`."),
        then: (0,fields/* optional */.lq)((0,kinds/* choice */.Yq)("report", "enqueue", "arm"), "What the guard does with it: `report`, `enqueue` or `arm`. Default: as `autonomy` says."),
        "dry-run": command/* dryRun */.PA,
    },
    isOnline: true,
    async run(inputs, repo, self) {
        const tree = await (0,finding/* findOwnTree */.q$)(repo, inputs.task, self);
        const { autonomy } = repo.config.guard;
        if (inputs["dry-run"]) {
            if (repo.mayPush)
                await (0,publish_proposal/* findOrMakeRoom */.C7)(repo, tree);
            const said = repo.mayPush
                ? `Would push ${(0,runtime_text/* code */.aY)(tree.record.branch)}, and open or update its pull request.`
                : "Would push nothing.";
            return { outcome: "dry-run", tree, said, next: "Run it without `dry-run`." };
        }
        if (!repo.mayPush)
            return keepLocal(repo, tree, inputs.message);
        const wording = { title: inputs.title, body: inputs.body, draft: inputs.draft ?? autonomy === "draft" };
        // One owner's submits take turns, or each could count the same room under the cap.
        const turn = { name: "submit", subject: tree.record.owner.name, wait: 10 * clock/* MINUTE */.pY };
        const { proposal, isNew } = await (0,exclusion/* exclusively */.G)(repo, turn, () => publish(repo, tree, wording, inputs.message));
        await (0,task_claim/* releaseTask */.F)(repo, tree.record);
        const ruling = await consultGuard(repo, proposal, inputs.then ?? (0,guard/* thenFor */.NW)(repo.config));
        const said = `${isNew ? "Opened" : "Updated"} #${proposal.number}${proposal.isDraft ? ", a draft" : ""}: ${proposal.url}`;
        return {
            outcome: "submitted",
            tree,
            details: {
                url: proposal.url,
                sha: tree.record.pushed.at(-1),
                created: isNew,
                draft: proposal.isDraft,
                guard: ruling ?? null,
            },
            said: ruling
                ? [
                    said,
                    `The guard says ${ruling.decision}. ${ruling.note}`.trim(),
                    ...ruling.reasons.map((each) => `  - ${each}`),
                ].join("\n")
                : said,
            next: `${proposal.isDraft ? "A person marks it ready for review. " : ""}Follow it with ${(0,runtime_text/* code */.aY)(`signalbox gate --pr ${proposal.number} --wait 30m`)}, and once it has merged run ${(0,runtime_text/* code */.aY)(`signalbox cleanup --task ${tree.record.task}`)}.`,
        };
    },
});
async function publish(repo, tree, wording, commitMessage) {
    const existing = await (0,publish_proposal/* findOrMakeRoom */.C7)(repo, tree);
    // Whoever retargeted the pull request, as the train does after its parent lands, knows better than our record.
    if (existing && existing.number === tree.record.pr)
        tree.record = { ...tree.record, base: existing.base };
    let head = await (0,branch/* committedHead */.xL)(repo, tree, (0,commit/* messageFrom */.Ww)(commitMessage));
    const expected = await (0,branch/* expectedTip */.a$)(repo, tree, head);
    // Rebasing what is published already would only restart its CI and void its reviews.
    if (head !== expected || !existing) {
        const tip = await (0,worktree_base/* fetchBase */.cu)(repo, tree.record.base);
        const landed = existing ? undefined : await landedPart(repo, tree, head);
        await (0,branch/* checkWork */.Ig)(repo, tree, tip, head);
        const before = head;
        head = await (0,branch/* rebaseOnto */.l4)(repo, tree, tip, landed);
        if (head !== before)
            await (0,branch/* checkWork */.Ig)(repo, tree, tip, head);
    }
    await (0,branch/* pushBranch */.TV)(repo, tree, head, expected);
    return { proposal: await (0,publish_proposal/* propose */.BM)(repo, tree, existing, wording), isNew: !existing };
}
/** The last commit that its earlier pull request merged, since once squashed those look like new work. Refuses if that is all. */
async function landedPart(repo, { git, record }, head) {
    if (!record.pr)
        return undefined;
    const earlier = await (0,proposals/* listProposalsFrom */.Kc)((await repo.hosted()).github, record.branch);
    const landed = earlier.find(({ number, isMerged }) => number === record.pr && isMerged)?.head;
    if (!landed || !(await (0,branch/* originOf */.yv)(repo).obtain(landed)))
        return undefined;
    if (await git.contains(landed, head)) {
        throw new errors/* RefusalError */.XQ(`All of it has been merged, as #${record.pr}.`, `Remove it with ${(0,runtime_text/* code */.aY)(`signalbox cleanup --task ${record.task}`)}.`);
    }
    return (await git.contains(head, landed)) ? landed : undefined;
}
async function keepLocal(repo, tree, commitMessage) {
    await (0,branch/* committedHead */.xL)(repo, tree, (0,commit/* messageFrom */.Ww)(commitMessage));
    const { autonomy } = repo.config.guard;
    const why = repo.origin ? `the autonomy level is ${(0,runtime_text/* code */.aY)(autonomy)}` : "there is no remote";
    return {
        outcome: "local",
        tree,
        said: `Nothing was pushed, because ${why}. The work is committed on ${(0,runtime_text/* code */.aY)(tree.record.branch)}.`,
        next: autonomy === "local"
            ? "A person reviews that branch and merges it."
            : `Land it with ${(0,runtime_text/* code */.aY)(`signalbox land --task ${tree.record.task}`)}.`,
    };
}
/** The work is published by now, so a guard that cannot be asked only warns: the train's next wake asks it again. */
async function consultGuard(repo, { number }, then) {
    if (then === "report")
        return undefined;
    try {
        const services = await repo.hosted();
        const [ruling] = await (0,guard/* guardOne */._1)(services, number, { config: await services.config(), then, dryRun: false });
        return ruling;
    }
    catch (error) {
        (0,errors/* assertForeseen */.Ec)(error);
        repo.log.warn(`The guard could not judge #${number}. ${error.message}`);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/publish/land.ts
// Landing with no network: the merged tree is built and verified in a scratch worktree, and only then does the base move.




















const land = (0,verb/* defineVerb */.PS)({
    operation: "land",
    description: "Verify the work merged with the local base, then move that base and clean up. This needs no network.",
    inputs: { task: verb/* task */._W, message: message, ...(0,fields/* overriding */.S5)({ verify: schema/* worktreeSettings */.PH.verify }), "dry-run": command/* dryRun */.PA },
    isOnline: false,
    async run(inputs, online, self) {
        const repo = { ...online, origin: undefined, mayPush: false };
        const { verify } = repo.config.worktree;
        const { autonomy } = repo.config.guard;
        if (autonomy === "local" || (online.origin && autonomy !== "local_autonomous")) {
            throw new errors/* RefusalError */.XQ(`At the autonomy level ${(0,runtime_text/* code */.aY)(autonomy)}, work is not landed locally.`, "Use `signalbox submit`, or set `autonomy` to `local_autonomous`.");
        }
        if (!verify)
            throw new errors/* UsageError */.eb("Nothing lands unverified.", 'Give `verify`, as in `--verify "npm test"`, or set `worktree.verify`.');
        const tree = await (0,finding/* findOwnTree */.q$)(repo, inputs.task, self);
        if (inputs["dry-run"]) {
            return {
                outcome: "dry-run",
                tree,
                said: `Would verify it on ${(0,runtime_text/* code */.aY)(tree.record.base)}, and land it.`,
                next: "Run it without `dry-run`.",
            };
        }
        const head = await (0,branch/* committedHead */.xL)(repo, tree, (0,commit/* messageFrom */.Ww)(inputs.message));
        const failed = await (0,exclusion/* exclusively */.G)(repo, { name: "land", wait: 2 * clock/* HOUR */.dp }, () => verifyAndMove(repo, tree, head, verify));
        return failed ?? tidyUp(repo, tree, head, self);
    },
});
/** Returns how it ended, unless the work is on the base. */
async function verifyAndMove(repo, tree, head, verify) {
    const { git } = repo;
    const { base, task: name } = tree.record;
    const tip = await git.commitOf(`refs/heads/${base}`);
    if (!tip)
        throw new errors/* UsageError */.eb(`There is no local branch ${(0,runtime_text/* code */.aY)(base)}.`, "Make it, and run this again.");
    // A land that was cut short after moving the base has only the cleaning up left.
    if (tree.record.landing === head && (await git.contains(tip, head)))
        return undefined;
    await (0,branch/* checkWork */.Ig)(repo, tree, tip, head);
    await (0,filters/* requireFiltered */.pP)(tree.git, head, tip);
    const merged = await mergeCommitOf(repo, tree, tip, head);
    const { failure, tail } = await (0,scratch/* verifyCommit */.zx)(repo, merged, verify);
    if (failure) {
        const next = `Fix it in ${(0,runtime_text/* code */.aY)(tree.path)}; ${(0,runtime_text/* code */.aY)(`signalbox refresh --task ${name}`)} brings the base in. Then land it again.`;
        return {
            outcome: "red",
            tree,
            tail,
            said: `On top of ${(0,runtime_text/* code */.aY)(base)}, ${failure} Nothing was changed.`,
            next,
            isFailure: true,
        };
    }
    await (0,worktree_trees/* updateRecord */.vL)(tree, { landing: head });
    await moveBase(repo, base, tip, merged);
    return undefined;
}
async function mergeCommitOf({ git }, { record }, tip, head) {
    if (await git.contains(head, tip))
        return head;
    const { status, stdout, stderr } = await git.attempt([
        "merge-tree",
        "--write-tree",
        "-z",
        "--name-only",
        "--no-messages",
        tip,
        head,
    ]);
    const [tree = "", ...files] = stdout.split("\0").filter(Boolean);
    if (files.length > 0)
        throw new branch/* ConflictError */.fK(files, record.base);
    if (status !== 0)
        throw new errors/* SignalboxError */.kX(`git could not merge it: ${(0,runtime_text/* code */.aY)(stderr)}.`);
    return git.line(["commit-tree", tree, "-p", tip, "-p", head], {
        ...(await git.asAuthor()),
        input: `Merge ${record.branch}\n`,
    });
}
/** Where the base is checked out, its files must move with it, and git refuses if that would cost anyone an edit. */
async function moveBase(repo, base, from, to) {
    const { git } = repo;
    const ref = `refs/heads/${base}`;
    const isInMain = (await git.ask(["symbolic-ref", "--quiet", "HEAD"])) === ref &&
        (await git.line(["rev-parse", "--is-bare-repository"])) === "false";
    const trees = await (0,worktree_trees/* listTrees */.UA)(repo);
    const holder = isInMain ? git : trees.find(({ branch, defect }) => branch === base && !defect)?.git;
    for (const { gitDir, path } of [{ gitDir: repo.common, path: git.path }, ...trees]) {
        if (await isRebasing(gitDir, ref)) {
            throw new errors/* RefusalError */.XQ(`It passed, but ${(0,runtime_text/* code */.aY)(base)} is being rebased in ${(0,runtime_text/* code */.aY)(path)}, so nothing was changed.`, "Finish that, and land it again.");
        }
    }
    if ((await git.commitOf(ref)) !== from)
        throw new errors/* RefusalError */.XQ(`${(0,runtime_text/* code */.aY)(base)} moved while the work was verified, so nothing was changed.`, "Land it again.");
    const moved = await (holder
        ? holder.attempt(["merge", "--quiet", "--ff-only", "--no-overwrite-ignore", "--no-autostash", to])
        : git.attempt(["update-ref", ref, to, from]));
    if (moved.status !== 0) {
        throw new errors/* RefusalError */.XQ(`It passed, but ${(0,runtime_text/* code */.aY)(base)} could not be moved: ${(0,runtime_text/* code */.aY)(moved.stderr)}.`, `Deal with that in ${(0,runtime_text/* code */.aY)(holder?.path ?? git.path)}, and land it again.`);
    }
}
/** The branch is not checked out meanwhile, but an abort would put it back where it was and drop what had landed. */
async function isRebasing(gitDir, ref) {
    const names = ["rebase-merge", "rebase-apply"].map((folder) => (0,promises_.readFile)((0,external_node_path_.join)(gitDir, folder, "head-name"), "utf8").catch(() => ""));
    return (await Promise.all(names)).some((name) => name.trim() === ref);
}
async function tidyUp(repo, tree, head, self) {
    const { base, task: name } = tree.record;
    const sha = await repo.git.line(["rev-parse", `refs/heads/${base}`]);
    const landed = `It passed, and ${(0,runtime_text/* code */.aY)(base)} is now at ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(sha))}.`;
    const ending = { outcome: "landed", tree, details: { sha } };
    try {
        const contents = await (0,worktree_contents/* contentsOf */.KD)(tree, repo.config.worktree.caches);
        const hasMoved = contents.head !== head || contents.dirty.length > 0;
        const objection = hasMoved ? "There is newer work in it." : await (0,owners/* peerIn */.cc)(repo, tree, self);
        if (objection)
            throw new errors/* RefusalError */.XQ(objection);
        const { said, next } = (0,cleanup/* describeDiscard */.Gb)(repo, tree, await (0,cleanup/* discard */.vf)(repo, tree, contents, false));
        return { ...ending, said: `${landed} ${said}`, next };
    }
    catch (error) {
        (0,errors/* assertForeseen */.Ec)(error);
        return {
            ...ending,
            said: `${landed} The worktree was kept. ${error.why}`,
            next: `When it is finished, run ${(0,runtime_text/* code */.aY)(`signalbox cleanup --task ${name}`)}.`,
        };
    }
}

// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/rules.ts
var github_rules = __webpack_require__(87068);
;// CONCATENATED MODULE: ./src/publish/preflight.ts








const LOCAL_VERBS = "`open`, `status`, `conflicts` and `cleanup`";
const preflight = (0,verb/* defineVerb */.PS)({
    operation: "preflight",
    description: "Check the remote, the token and the base's required checks, and say what will work.",
    inputs: { base: (0,fields/* optional */.lq)(kinds/* branch */.tk, "The branch that work is for. Default: the default branch.") },
    isOnline: "if-possible",
    async run(inputs, repo) {
        const findings = await preflight_examine(repo, inputs.base ?? repo.defaultBranch);
        const worst = ["failed", "warning"].find((state) => findings.some((each) => each.state === state));
        return {
            outcome: worst ?? "ok",
            details: { autonomy: repo.config.guard.autonomy, findings },
            said: findings.map(({ state, message }) => `${state}: ${message}`).join("\n"),
            next: `${worst === "failed" ? "Fix what failed, then start" : "Start"} with \`signalbox open --task <number>\`.`,
            isFailure: worst === "failed",
        };
    },
});
async function preflight_examine(repo, base) {
    if (!repo.origin) {
        const message = `There is no remote \`origin\`, so nothing can be submitted. \`land\`, ${LOCAL_VERBS} work on the local ${(0,runtime_text/* code */.aY)(base)}.`;
        return [{ check: "remote", state: "warning", message }];
    }
    const attempt = (check, stillWorks, ask) => ask().then((found) => ({ check, ...found }), (error) => {
        (0,errors/* assertForeseen */.Ec)(error);
        return { check, state: repo.mayPush ? "failed" : "warning", message: `${error.message} ${stillWorks}` };
    });
    const remote = await attempt("remote", "Work in worktrees that are open can go on.", async () => {
        await (0,worktree_base/* fetchBase */.cu)(repo, base, "fetchOnce");
        return { state: "ok", message: `\`origin\` answers, and has ${(0,runtime_text/* code */.aY)(base)}.` };
    });
    const token = await attempt("token", `Without it, ${LOCAL_VERBS} still work, and claims hold only on this machine.`, async () => {
        const { github } = await repo.hosted();
        await (0,repository/* readRepository */.Nu)(github);
        // A push that is only rehearsed is still refused to a token that may not write.
        const rehearsal = await repo.origin?.attempt([
            "push",
            "--dry-run",
            "origin",
            "--delete",
            "refs/heads/signalbox/preflight",
        ]);
        if (repo.mayPush && /error: 40[13]|denied|Authentication failed/i.test(rehearsal?.stderr ?? "")) {
            throw new errors/* SignalboxError */.kX("The token may not push.", "Give it `contents: write`.");
        }
        return {
            state: "ok",
            message: `The token works for ${(0,runtime_text/* code */.aY)(github.repository)}.`,
        };
    });
    if (token.state !== "ok")
        return [remote, token];
    const checks = await attempt("required-checks", "Pull requests can still be opened.", async () => {
        const rules = await (0,github_rules/* readBranchRules */.CE)((await repo.hosted()).github, base);
        if (rules.checks.length > 0)
            return { state: "ok", message: `${(0,runtime_text/* code */.aY)(base)} requires ${(0,runtime_text/* codeSeries */.PF)(rules.checks.map(({ name }) => name))}.` };
        return {
            state: "warning",
            message: `${(0,runtime_text/* code */.aY)(base)} ${rules.lasting ? "requires no checks" : "is unprotected"}, so anyone with write access can merge past red CI, and auto-merge will not be armed. Pull requests, the guard and the train still work: they check CI themselves.`,
        };
    });
    return [remote, token, checks];
}

// EXTERNAL MODULE: ./src/runtime/globs.ts
var globs = __webpack_require__(90079);
// EXTERNAL MODULE: ./src/worktree/credential-files.ts
var credential_files = __webpack_require__(74470);
// EXTERNAL MODULE: ./src/worktree/rescue.ts + 1 modules
var rescue = __webpack_require__(37762);
// EXTERNAL MODULE: ./src/worktree/user-command.ts
var user_command = __webpack_require__(91870);
// EXTERNAL MODULE: ./src/worktree/objects.ts
var objects = __webpack_require__(18793);
;// CONCATENATED MODULE: ./src/publish/refresh.ts

















const refresh = (0,verb/* defineVerb */.PS)({
    operation: "refresh",
    description: "Merge the base into a worktree's branch, rewrite the lock files if need be, and push it if it is published.",
    inputs: { task: verb/* task */._W, ...(0,fields/* overriding */.S5)({ "lockfile-command": schema/* worktreeSettings */.PH["lockfile-command"] }), "dry-run": command/* dryRun */.PA },
    isOnline: true,
    async run(inputs, repo, self) {
        const tree = await (0,finding/* findOwnTree */.q$)(repo, inputs.task, self);
        const { git, record } = tree;
        const before = await (0,branch/* committedHead */.xL)(repo, tree);
        const tip = await (0,worktree_base/* fetchBase */.cu)(repo, record.base, "fetchOnce");
        const remote = repo.mayPush ? await (0,branch/* originOf */.yv)(repo).fetch(record.branch) : undefined;
        if (inputs["dry-run"]) {
            const said = (await git.contains(before, tip))
                ? "It is up to date."
                : `Would merge ${(0,runtime_text/* code */.aY)(record.base)} into it.`;
            return { outcome: "dry-run", tree, said, next: "Run it without `dry-run`." };
        }
        let hasRelocked;
        try {
            if (remote && !record.pushed.includes(remote))
                await (0,branch/* integrate */.UZ)(repo, tree, (0,branch/* mergeArguments */.HT)(remote, record.branch), `origin/${record.branch}`);
            await mergeBase(repo, tree, tip);
            hasRelocked = await relock(repo, tree);
        }
        catch (error) {
            await undo(repo, tree, before);
            throw error;
        }
        let head = await git.line(["rev-parse", "HEAD"]);
        // Commits that were never submitted are not published by the way: they have not been through its checks.
        const isPublished = remote !== undefined && ((await git.contains(remote, before)) || record.pushed.includes(before));
        if (isPublished)
            head = await (0,branch/* pushBranch */.TV)(repo, tree, head, remote);
        const isPushed = isPublished && head !== remote;
        const said = [
            head === before
                ? `It is up to date with ${(0,runtime_text/* code */.aY)(record.base)}.`
                : `It has been brought up to date with ${(0,runtime_text/* code */.aY)(record.base)}.`,
            hasRelocked && "The lock files were rewritten.",
            isPushed && "It has been pushed.",
        ];
        return {
            outcome: head === before && !isPushed ? "up-to-date" : "refreshed",
            tree,
            details: { sha: head, pushed: isPushed, relocked: hasRelocked },
            said: said.filter(Boolean).join(" "),
            next: isPushed
                ? "Wait for its CI. A push takes it out of the merge queue, so queue it again if it was there."
                : "Go on, and submit it when it is done.",
        };
    },
});
async function mergeBase(repo, tree, tip) {
    const { git, record } = tree;
    const { manifests, lockfiles, "lockfile-command": command } = repo.config.worktree;
    const fork = await (0,branch/* forkOf */.qc)(repo, record.base, tip, await git.line(["rev-parse", "HEAD"]));
    if (fork === tip)
        return;
    const [isManifest, isLockfile] = [(0,globs/* selectorOf */.Bk)(manifests), (0,globs/* selectorOf */.Bk)(lockfiles)];
    const changesManifest = async (side) => (await (0,objects/* changesBetween */.iv)(git, fork, side)).some(({ path }) => isManifest([path]));
    // Recorded, because after a crash or a conflict that is resolved by hand, a repeat finds nothing left to merge.
    if (command && ((await changesManifest("HEAD")) || (await changesManifest(tip))))
        await (0,worktree_trees/* updateRecord */.vL)(tree, { owesRelock: true });
    await (0,branch/* integrate */.UZ)(repo, tree, (0,branch/* mergeArguments */.HT)(tip, record.base), (0,branch/* baseName */.Fl)(repo, record.base), async (files) => {
        if (!command || !files.every((path) => isLockfile([path])))
            return false;
        if ((await git.attempt(["--literal-pathspecs", "checkout", tip, "--", ...files])).status !== 0)
            return false;
        await (0,worktree_trees/* updateRecord */.vL)(tree, { owesRelock: true });
        await git.run(["commit", "--quiet", "--message", `Merge ${record.base}`], await git.asAuthor());
        return true;
    });
}
/** Says whether the lock files were rewritten. A clean merge of two lock files can still be a wrong one. */
async function relock(repo, tree) {
    const { record } = tree;
    const { manifests, lockfiles, "lockfile-command": command } = repo.config.worktree;
    if (!command || !record.owesRelock)
        return false;
    const [isManifest, isLockfile] = [(0,globs/* selectorOf */.Bk)(manifests), (0,globs/* selectorOf */.Bk)(lockfiles)];
    const { failure, tail } = await (0,user_command/* runUserCommand */.w)(repo, command, tree.path);
    if (failure) {
        repo.log.info(tail);
        throw new errors/* SignalboxError */.kX(`The lock file command ${failure} The branch is as it was.`, "Fix the cause, and run this again.");
    }
    const { dirty, nested } = await (0,worktree_contents/* contentsOf */.KD)(tree, []);
    const others = dirty.filter((path) => !isLockfile([path]) && !isManifest([path]));
    if (others.length < dirty.length) {
        const except = [...others, ...nested, ...(await (0,credential_files/* credentialFilesOf */.oO)(repo, tree))];
        await (0,commit/* commitChanges */.PT)(repo, tree, except, { text: "Update the lock files", isStock: true });
    }
    await (0,worktree_trees/* updateRecord */.vL)(tree, { owesRelock: undefined });
    return true;
}
/** It was clean when we began, but someone may have been typing since, so whatever is there now is saved first. */
async function undo(repo, tree, before) {
    const { head, dirty } = await (0,worktree_contents/* contentsOf */.KD)(tree, []);
    if (dirty.length > 0)
        repo.log.info(`What the command left is in the rescue ${(0,runtime_text/* code */.aY)((await (0,rescue/* saveRescue */.jx)(repo, tree)).id)}.`);
    if (head !== before || dirty.length > 0)
        await tree.git.run(["reset", "--quiet", "--hard", before]);
}

// EXTERNAL MODULE: ./src/publish/salvage.ts + 2 modules
var salvage = __webpack_require__(26871);
;// CONCATENATED MODULE: ./src/publish/action.ts










const worktreeAction = {
    name: "agent-worktree",
    description: "Give each task a git worktree of its own, publish its work, and never lose any.",
    commands: [
        worktree_open/* open */.h,
        submit_submit,
        refresh,
        salvage/* salvage */.av,
        salvage/* salvageGate */.x0,
        salvage/* salvagePublish */.Tb,
        rebind,
        land,
        cleanup/* cleanup */.tP,
        job_end/* rescue */.i,
        preflight,
        views/* status */.h5,
        views/* freshness */.I9,
        views/* conflicts */.em,
    ],
    hasPostStep: true,
    postStepSaves: true,
};


/***/ }),

/***/ 54685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91645);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92573);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43435);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(95369);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52944);
/* harmony import */ var _checking_out_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23348);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78025);
/* harmony import */ var _creation_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29932);
/* harmony import */ var _exclusion_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31425);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(41520);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(81385);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(27904);
/* harmony import */ var _starting_point_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(19374);
/* harmony import */ var _task_claim_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(32321);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(3236);
/* harmony import */ var _verb_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(39208);





















const open = (0,_verb_js__WEBPACK_IMPORTED_MODULE_19__/* .defineVerb */ .PS)({
    operation: "open",
    description: "Claim a task and make a worktree for it, or find the one that it has.",
    inputs: {
        task: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .slug */ .yR, "The task: an issue's number, or any short name."),
        adhoc: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .withDefault */ .IQ)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .flag */ .Jt, "false", "Make up a name, for work that has no task."),
        base: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .branch */ .tk, "The branch to start from. Default: the default branch."),
        role: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .withDefault */ .IQ)((0,_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .choice */ .Yq)(..._record_js__WEBPACK_IMPORTED_MODULE_15__/* .ROLES */ .gg), "worker", "`worker`, `reviewer`, `merger` or `reconciler`. Only a worker claims the task."),
        ...(0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .overriding */ .S5)({ link: _config_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .worktreeSettings */ .PH.link, setup: _config_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .worktreeSettings */ .PH.setup }),
        "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_4__/* .dryRun */ .PA,
    },
    isOnline: true,
    async run(inputs, repo, self) {
        if (inputs.adhoc === (inputs.task !== undefined)) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("`open` takes either `task` or `adhoc`.", "Give one of them, as in `--task 12`.");
        }
        const task = inputs.task ?? `adhoc-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString("hex")}`;
        const { role, base = repo.defaultBranch } = inputs;
        const wanted = { task, branch: `agents/${task}/${self.name}`, base, role, owner: self };
        if (inputs["dry-run"]) {
            return {
                outcome: "dry-run",
                said: `Would open ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(wanted.branch)} from ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(base)}.`,
                next: "Run it without `dry-run`.",
            };
        }
        const turn = { name: "open", subject: task, wait: repo.config.worktree["command-timeout"] };
        return (0,_exclusion_js__WEBPACK_IMPORTED_MODULE_12__/* .exclusively */ .G)(repo, turn, () => openTask(repo, wanted));
    },
});
async function openTask(repo, wanted) {
    const trees = (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_18__/* .listTrees */ .UA)(repo)).filter((tree) => tree.record?.task === wanted.task || tree.branch === wanted.branch);
    const unreadable = trees.find(({ defect }) => defect === "unreadable");
    if (unreadable)
        (0,_finding_js__WEBPACK_IMPORTED_MODULE_13__/* .sound */ .s3)(unreadable);
    const existing = trees.filter(_trees_js__WEBPACK_IMPORTED_MODULE_18__/* .isOurs */ .MU).find(({ record }) => record.branch === wanted.branch);
    const rivals = trees.filter(_trees_js__WEBPACK_IMPORTED_MODULE_18__/* .isOurs */ .MU).filter((tree) => tree !== existing && tree.record.role === "worker");
    for (const rival of wanted.role === "worker" ? rivals : []) {
        const peer = await (0,_owners_js__WEBPACK_IMPORTED_MODULE_14__/* .peerIn */ .cc)(repo, rival, wanted.owner);
        if (peer)
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .RefusalError */ .XQ(peer, "Take another task, or wait for that one to finish.");
    }
    const tree = existing ? await reopen(repo, existing) : await create(repo, wanted);
    const isOwn = !existing || (await takeOver(repo, tree, wanted.owner));
    if (isOwn) {
        const { autonomy } = repo.config.guard;
        repo.atJobEnd("rescue", { path: repo.git.path, task: wanted.task, owner: wanted.owner.name, autonomy });
        await (0,_creation_js__WEBPACK_IMPORTED_MODULE_11__/* .makeReady */ .wE)(repo, tree);
    }
    const { task, branch, base } = tree.record;
    const freshness = await (0,_base_js__WEBPACK_IMPORTED_MODULE_8__/* .freshnessOf */ .T5)(repo, base, await tree.git.line(["rev-parse", "HEAD"]));
    const finish = repo.origin && repo.config.guard.autonomy !== "local_autonomous" ? "submit" : "land";
    const steps = [
        !isOwn &&
            `It has work from an earlier process, which is still its recorded owner; ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(`signalbox rebind --task ${task} --dry-run`)} shows how to take it over.`,
        freshness.state !== "fresh" && `Bring it up to date with ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(`signalbox refresh --task ${task}`)}.`,
        `Work and commit there, then run ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(`signalbox ${finish} --task ${task}`)}.`,
    ];
    return {
        outcome: existing ? "found" : "opened",
        tree,
        details: { base, freshness: freshness.state },
        said: `${existing ? "Found" : "Opened"} ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(tree.path)}, on ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(branch)}. ${freshness.why}`,
        next: steps.filter(Boolean).join(" "),
    };
}
async function create(repo, wanted) {
    const { start, pushed } = await (0,_starting_point_js__WEBPACK_IMPORTED_MODULE_16__/* .startOf */ .G)(repo, wanted);
    const claim = await (0,_task_claim_js__WEBPACK_IMPORTED_MODULE_17__/* .claimTask */ .Q)(repo, wanted, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
    try {
        return await (0,_creation_js__WEBPACK_IMPORTED_MODULE_11__/* .createTree */ .bP)(repo, { ...wanted, name: `${wanted.task}-${wanted.owner.name}`, start, pushed, claim });
    }
    catch (error) {
        await (0,_task_claim_js__WEBPACK_IMPORTED_MODULE_17__/* .releaseTask */ .F)(repo, { claim });
        throw error;
    }
}
/** Someone may have deleted the folder. Its commits and its index are still there, so it is checked out again. */
async function reopen(repo, tree) {
    if (tree.defect !== "missing")
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_13__/* .sound */ .s3)(tree);
    // Beside it, so that a checkout that stops half-way leaves no worktree whose other files look deleted.
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(tree.path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(tree.path)}.draft`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(draft, { recursive: true, force: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(draft, { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, ".git"), `gitdir: ${tree.gitDir}\n`);
    await (0,_checking_out_js__WEBPACK_IMPORTED_MODULE_9__/* .checkOutFiles */ .io)(repo, tree.git.at(draft, tree.gitDir), ["checkout-index", "--all", "--index"]);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, tree.path);
    if (tree.record.stage === "ready")
        await (0,_trees_js__WEBPACK_IMPORTED_MODULE_18__/* .updateRecord */ .vL)(tree, { stage: "checked-out" });
    repo.log.warn(`The folder ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_20__/* .code */ .aY)(tree.path)} was gone, and has been checked out again.`);
    return { ...tree, defect: undefined };
}
/** Says whether it is ours now. Uncommitted work changes hands only through `rebind`, which checks it first. */
async function takeOver(repo, tree, self) {
    const { record } = tree;
    if (!(0,_owners_js__WEBPACK_IMPORTED_MODULE_14__/* .isSelf */ .fy)(repo, record, self)) {
        const liveness = await (0,_owners_js__WEBPACK_IMPORTED_MODULE_14__/* .ownerLiveness */ .Pr)(repo, record);
        if (liveness === "live") {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .RefusalError */ .XQ((0,_owners_js__WEBPACK_IMPORTED_MODULE_14__/* .describeLiveOwner */ .hK)(tree), "Take another task, or wait for that one to finish.");
        }
        const isDirty = record.stage === "ready" && (await (0,_contents_js__WEBPACK_IMPORTED_MODULE_10__/* .contentsOf */ .KD)(tree, [])).dirty.length > 0;
        if (liveness === "unknown" || isDirty || (await (0,_owners_js__WEBPACK_IMPORTED_MODULE_14__/* .peerIn */ .cc)(repo, tree, self)))
            return false;
    }
    const owner = (0,_owners_js__WEBPACK_IMPORTED_MODULE_14__/* .isSelf */ .fy)(repo, record, self) ? record.owner : self;
    const claim = await (0,_task_claim_js__WEBPACK_IMPORTED_MODULE_17__/* .claimTask */ .Q)(repo, { ...record, owner }, record.claim ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
    await (0,_trees_js__WEBPACK_IMPORTED_MODULE_18__/* .updateRecord */ .vL)(tree, { owner, claim, host: (0,_owners_js__WEBPACK_IMPORTED_MODULE_14__/* .thisHost */ .vk)() });
    return true;
}


/***/ }),

/***/ 88155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I9: () => (/* binding */ freshness),
/* harmony export */   em: () => (/* binding */ conflicts),
/* harmony export */   h5: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _liveness_occupants_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85481);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23610);
/* harmony import */ var _liveness_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53920);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74175);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43435);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(95369);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52944);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78025);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41520);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81385);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3236);
/* harmony import */ var _verb_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39208);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(18793);
// The verbs that only look.














const ADVICE = {
    fresh: "Go on.",
    stale: "Bring it up to date with `signalbox refresh`.",
    unrelated: "Check `base`, or start again from it with `signalbox open`.",
    unknown: "Fix that, and run this again.",
};
const freshness = (0,_verb_js__WEBPACK_IMPORTED_MODULE_11__/* .defineVerb */ .PS)({
    operation: "freshness",
    description: "Say whether a worktree or checkout is close enough to its base to work on. Only `fresh` passes.",
    inputs: {
        task: _verb_js__WEBPACK_IMPORTED_MODULE_11__/* .task */ ._W,
        base: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .branch */ .tk, "The branch to compare with. Default: the worktree's base, or the default branch."),
    },
    isOnline: "if-possible",
    async run(inputs, repo, self) {
        const isInTree = inputs.task !== undefined || (0,_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .treeAround */ .wf)(repo, await (0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .listTrees */ .UA)(repo))?.record !== undefined;
        const tree = isInTree ? await (0,_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .findTree */ .cy)(repo, inputs.task, self) : undefined;
        const head = await (tree?.git ?? repo.git.at(repo.here)).commitOf("HEAD");
        if (!head)
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusalError */ .XQ("There is no commit here yet.", "Make one, and run this again.");
        const { state, behind, why } = await (0,_base_js__WEBPACK_IMPORTED_MODULE_6__/* .freshnessOf */ .T5)(repo, inputs.base ?? tree?.record.base ?? repo.defaultBranch, head);
        return {
            outcome: state,
            tree,
            details: { behind },
            said: `It is ${state}. ${why}`,
            next: ADVICE[state],
            isFailure: state !== "fresh",
        };
    },
});
const status = (0,_verb_js__WEBPACK_IMPORTED_MODULE_11__/* .defineVerb */ .PS)({
    operation: "status",
    description: "Show the worktrees that Signalbox has opened here.",
    inputs: { task: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .slug */ .yR, "Show only this task's.") },
    isOnline: false,
    async run(inputs, repo) {
        const trees = (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .listTrees */ .UA)(repo))
            .filter(_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .isOurs */ .MU)
            .filter(({ record }) => (inputs.task ?? record.task) === record.task);
        const rows = [];
        for (const tree of trees)
            rows.push(await rowOf(repo, tree));
        return {
            outcome: "listed",
            details: { worktrees: rows.map(({ facts }) => facts) },
            said: rows.map(({ line }) => line).join("\n") || "There are no worktrees.",
            next: rows.length > 0
                ? "`signalbox submit` publishes one, and `signalbox reap` shows which are finished."
                : "Make one with `signalbox open --task <number>`.",
        };
    },
});
const conflicts = (0,_verb_js__WEBPACK_IMPORTED_MODULE_11__/* .defineVerb */ .PS)({
    operation: "conflicts",
    description: "List the files of a worktree that other active worktrees are changing too. It blocks nothing.",
    inputs: { task: _verb_js__WEBPACK_IMPORTED_MODULE_11__/* .task */ ._W },
    isOnline: false,
    async run(inputs, repo, self) {
        const tree = await (0,_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .findTree */ .cy)(repo, inputs.task, self);
        const own = await touchedBy(repo, tree);
        const others = (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_10__/* .listTrees */ .UA)(repo)).filter(({ path, defect }) => path !== tree.path && !defect);
        const occupants = await (0,_liveness_occupants_js__WEBPACK_IMPORTED_MODULE_0__/* .occupantsOf */ .m)(others.map(({ path }) => path), (0,_liveness_process_js__WEBPACK_IMPORTED_MODULE_2__/* .lineage */ .OZ)());
        const overlaps = [];
        for (const other of others) {
            const { path, record } = other;
            const isLive = occupants?.get(path)?.length || (record && (await (0,_owners_js__WEBPACK_IMPORTED_MODULE_9__/* .ownerLiveness */ .Pr)(repo, record)) !== "dead");
            const files = isLive ? [...(await touchedBy(repo, other))].filter((file) => own.has(file)).sort() : [];
            if (files.length > 0)
                overlaps.push({ path, task: record?.task ?? null, owner: record?.owner.name ?? null, files });
        }
        return {
            outcome: overlaps.length > 0 ? "overlapping" : "clear",
            tree,
            details: { overlaps },
            said: overlaps.map(({ path, files }) => `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(path)} also changes ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .codeSeries */ .PF)(files)}.`).join("\n") ||
                "No live peer changes the same files.",
            next: overlaps.length > 0
                ? "Submit soon, or agree who goes first: the second may have to resolve a conflict."
                : "Go on.",
        };
    },
});
async function rowOf(repo, tree) {
    const { path, record, defect } = tree;
    const liveness = await (0,_owners_js__WEBPACK_IMPORTED_MODULE_9__/* .ownerLiveness */ .Pr)(repo, record);
    const known = {
        task: record.task,
        path,
        branch: record.branch,
        base: record.base,
        owner: record.owner.name,
        liveness,
        pr: record.pr ?? null,
    };
    const heading = `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(record.task)} at ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(path)}\n  Its owner, ${(0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .describeOwner */ .$S)(record.owner)}, is ${liveness}.`;
    if (defect)
        return { facts: { ...known, defect }, line: `${heading} ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .describeDefect */ .Zm)(tree).why}` };
    const { dirty, head = "HEAD" } = await (0,_contents_js__WEBPACK_IMPORTED_MODULE_7__/* .contentsOf */ .KD)(tree, []);
    const { state, behind, why } = await (0,_base_js__WEBPACK_IMPORTED_MODULE_6__/* .freshnessOf */ .T5)(repo, record.base, head);
    const unpublished = (await tree.git.list(["rev-list", "--ignore-missing", head, "--not", "--remotes", `refs/heads/${record.base}`])).length;
    const work = `It has ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .count */ .U9)(unpublished, "unpublished commit")} and ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .count */ .U9)(dirty.length, "uncommitted file")}${record.pr ? `, and is #${record.pr}` : ""}.`;
    return {
        facts: { ...known, freshness: state, behind, unpublished, dirty },
        line: `${heading} ${work}\n  It is ${state}. ${why}`,
    };
}
/** Committed since it left its base, or not committed yet. */
async function touchedBy({ origin, defaultBranch }, tree) {
    const base = tree.record?.base ?? defaultBranch;
    const bases = [`refs/heads/${base}`, ...(origin ? [`refs/remotes/origin/${base}`] : [])];
    const log = [
        "log",
        "-z",
        "--format=",
        "--name-only",
        "--no-renames",
        "--no-merges",
        _objects_js__WEBPACK_IMPORTED_MODULE_12__/* .WITH_SUBMODULES */ .tO,
        "--no-show-signature",
        "--ignore-missing",
        "HEAD",
        "--not",
        ...bases,
    ];
    return new Set([...(await tree.git.list(log)), ...(await (0,_contents_js__WEBPACK_IMPORTED_MODULE_7__/* .contentsOf */ .KD)(tree, [])).dirty]);
}


/***/ })

};
