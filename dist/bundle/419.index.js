export const id = 419;
export const ids = [419];
export const modules = {

/***/ 49100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ verdictOnCoverage),
/* harmony export */   i: () => (/* binding */ hasReported)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36320);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53950);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73849);
/* harmony import */ var _ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86258);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8644);
/* harmony import */ var _deciding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48189);
// Whether every deciding check has run and passed on a candidate. Skipped or absent is not passed.








function verdictOnCoverage(candidate, checks, rules, age) {
    const { deciders, gate } = rules;
    const { awaited = [], members } = candidate;
    const evidence = standingEvidence(checks, rules);
    // Where no CI is named and none is required, whatever tests the candidate can also fail it.
    const judgesAll = deciders.isEverything && candidate.runs.length + rules.checks.length === 0;
    const isKnown = ({ source }) => source.suite?.run !== undefined || awaited.length === 0;
    const results = evidence.results.filter((result) => deciders.checks.some((check) => isSame(check, result)) ||
        (deciders.counts(result) && (!deciders.isEverything || (judgesAll && isKnown(result)))));
    const named = deciders.checks.flatMap(({ workflow }) => workflow ?? []);
    const workflows = judgesAll || members.length === 0 ? [...named, ...awaited] : named;
    const runs = evidence.runs.filter(({ run }) => workflows.includes(run.workflow));
    const going = runs.filter(({ outcome, suite }) => outcome === "running" || (outcome === "parked" && !(0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isHeld */ .i7)(suite)));
    // The rest of a run that has failed may still tell the planner who is to blame, so it decides when to stop.
    const failures = results.filter(({ outcome }) => outcome === "failed");
    if (failures.some(({ source }) => !going.some(({ suite }) => suite === source.suite)))
        return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .red */ .wv)(failures, "failed.");
    const invalid = runs.filter(({ outcome }) => outcome === "broken");
    if (invalid.length > 0)
        return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(invalid.map(_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .asJob */ .sN));
    const held = runs.filter(({ suite, run }) => (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isHeld */ .i7)(suite) && !candidate.runs.some(({ workflow }) => workflow === run.workflow));
    if (held.length > 0) {
        const why = `GitHub holds the run of ${(0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .describeJobs */ .w7)(held.map(_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .asJob */ .sN))} on a candidate for approval.`;
        return { kind: "held", reason: { why, fix: _triggers_js__WEBPACK_IMPORTED_MODULE_2__/* .WAYS_OUT_OF_HELD_RUNS */ .Bv } };
    }
    const fatal = failures.filter(deciders.isFatal);
    if (fatal.length > 0)
        return { ...(0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .red */ .wv)(fatal, "failed."), kind: "failing" };
    const isEarly = age < gate.grace;
    const unstarted = workflows.filter((file) => timesRun(file, checks) < awaited.filter((each) => each === file).length);
    const absent = deciders.checks.filter((check) => !results.some((result) => isSame(check, result)));
    const mayYetCome = ({ workflow, passedFor, isExpected }) => {
        if (!isExpected)
            return false;
        if (workflow === undefined)
            return isEarly || (passedFor.length > 0 && isAnyGoing(evidence));
        const hasRun = runs.some(({ run }) => run.workflow === workflow);
        return hasRun ? going.some(({ run }) => run.workflow === workflow) : isEarly && passedFor.length > 0;
    };
    const isUnderWay = results.some(({ outcome }) => outcome === "running" || outcome === "parked" || outcome === "failed") ||
        // The base alone may have no member's head to say which jobs are still to come.
        ((deciders.isEverything || members.length === 0) && going.length > 0) ||
        (isEarly && unstarted.length > 0) ||
        absent.some(mayYetCome);
    if (isUnderWay)
        return _ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNNING */ .W2;
    const stopped = [
        ...results.filter(({ outcome }) => outcome === "cancelled"),
        ...runs.filter(({ outcome }) => outcome === "cancelled" && (deciders.isEverything || absent.length > 0)).map(_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .asJob */ .sN),
    ];
    if (stopped.length > 0)
        return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .cancelled */ .KW)(stopped);
    const missing = deciders.checks.filter((check) => check.passedFor.length > 0 && !hasPassed(check, evidence.results, candidate, rules));
    // GitHub drops events [14.1], so where everything decides, a workflow is missed even if no member's head had it.
    const isMissed = (file) => (members.length > 0 ? judgesAll : runs.length === 0) || missing.some(({ workflow }) => workflow === file);
    const lost = unstarted.filter((file) => timesRun(file, checks) === 0 && isMissed(file));
    if (lost.length > 0)
        return { kind: "lost", reason: { why: `The run of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .codeSeries */ .PF)(lost)} never appeared.` } };
    if (missing.length > 0) {
        const gaps = missing.map((check) => ({ members: check.passedFor, reason: reasonForMissing(check, results) }));
        return { kind: "incomplete", gaps };
    }
    const passes = results.filter(({ outcome }) => outcome === "passed");
    if (passes.length > 0 || !judgesAll || (rules.isFilteredOut && (awaited.length === 0 || members.length === 0))) {
        return { kind: "green", url: passes[0]?.source.suite?.run?.url };
    }
    const fix = "Let CI run on pull requests, or name it in `ci-workflow` or `checks`.";
    return isEarly ? _ci_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNNING */ .W2 : { kind: "lost", reason: { why: "No check ran and passed on the candidate.", fix } };
}
/** Whether it has every check that is expected of it, even those that have yet to pass on a member's head. */
function hasReported({ checks: deciding }, checks) {
    const { results, runs } = (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(checks);
    const isThere = (check) => results.some((result) => isSame(check, result)) || runs.some(({ run }) => run.workflow === check.workflow);
    return results.length > 0 && deciding.every((check) => !check.isExpected || isThere(check));
}
/** A check that a job makes through the API joins whichever run is the oldest [2.6], so it is known by its name alone. */
function isSame({ name, workflow, plans }, result) {
    if (plans.length > 0)
        return result.name === name && (0,_deciding_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOf */ .E)(result).run?.workflow === workflow;
    return result.name === name || (result.source.status !== undefined && (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(result, name.replace(/[*?{]/g, "")));
}
/** Without the failures that are tolerated, and a run that gave way to one of its workflow for another event. */
function standingEvidence(checks, { deciders, roles }) {
    const { runs } = (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(checks);
    const standing = runs.filter(({ outcome }) => outcome !== "cancelled").map(({ run }) => run.workflow);
    const suites = checks.suites.filter(({ conclusion, run }) => conclusion !== "CANCELLED" || !run || !standing.includes(run.workflow));
    const evidence = (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)({ ...checks, suites });
    const results = evidence.results.map((each) => {
        if (deciders.isTolerated(each))
            return { ...each, outcome: "neutral" };
        return (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .echoesCancelling */ .Mw)(each, evidence.results, roles) ? { ...each, outcome: "cancelled" } : each;
    });
    return { ...evidence, results };
}
/** A check whose name the job no longer gives is made up for by those that it gives now. */
function hasPassed(check, results, candidate, { roles }) {
    const isPass = ({ outcome }) => outcome === "passed" || outcome === "neutral";
    const [planned] = check.plans;
    const same = results.filter((result) => isSame(check, result));
    if (same.length > 0 || !planned)
        return same.some(isPass);
    const matrices = [...planned.callers, planned.job].flatMap(({ strategy }) => strategy ? JSON.stringify(strategy) : []);
    // For the same event, only the tree can have changed a matrix that an earlier job works out.
    const followsTree = candidate.pull?.isDraft === false && matrices.some((each) => each.includes("needs."));
    const hasOneCheck = matrices.length === 0 && planned.job.uses === undefined;
    const others = results.filter((result) => roles.jobBehind((0,_deciding_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOf */ .E)(result))?.key === planned.key);
    return (check.mayBeGone || followsTree || hasOneCheck) && others.length > 0 && others.every(isPass);
}
function timesRun(workflow, { suites }) {
    return suites.filter(({ run }) => run?.workflow === workflow).length;
}
function isAnyGoing({ runs }) {
    return runs.some(({ outcome }) => outcome === "running");
}
function reasonForMissing(check, results) {
    const { name, workflow, plans } = check;
    const [planned] = plans;
    const what = results.some((result) => isSame(check, result)) ? "was skipped" : "did not run";
    const why = `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(name)} passed on the pull request, but ${what} on its candidate, which is therefore not tested.`;
    const orList = `If it is about the pull request itself, add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(planned ? (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_7__/* .checkNameOf */ .z5)(planned) : name)} to \`pull-request-checks\`.`;
    if (!planned) {
        const source = workflow ? (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(workflow) : "that service";
        const fix = `Let ${source} run it on the branches \`signalbox/train/**\`, or raise \`gate.grace\` if it is slow to start.`;
        return { why, fix: `${fix} ${orList}` };
    }
    const chain = [planned, ...planned.needs.toReversed()].flatMap(({ job, callers }) => [job, ...callers]);
    const holder = chain.find((job) => job.if) ?? planned.job;
    return {
        why: `${why} It is the ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_7__/* .describeJob */ .hx)(planned)}: see ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_7__/* .describeCondition */ .pu)(holder)}.`,
        fix: `Let it run on a candidate as it does on a pull request. ${orList}`,
    };
}


/***/ }),

/***/ 48189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decidersOf),
/* harmony export */   E: () => (/* binding */ checkOf)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36320);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45412);
/* harmony import */ var _workflows_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53709);
/* harmony import */ var _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22745);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53950);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27637);
/* harmony import */ var _workflows_purpose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69472);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20533);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73849);
// Which checks decide a candidate: those that the base requires and the jobs that they need, or else all that test code.










/** The events of which the files tell what they would start. */
const FORESEEN = /^(pull_request(_target)?|push|workflow_dispatch)$/;
function checkOf({ name, source }) {
    return { name, run: source.suite?.run };
}
function decidersOf({ setup, roles }, required, members) {
    const heads = members.map((member) => ({ member, ...(0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)((0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .relevantTo */ .jN)(member.pull, member.checks)) }));
    const all = heads.flatMap(({ results }) => results);
    const isRequired = (result) => required.some(({ name, appId }) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(result, name) && (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .isFrom */ .L$)(appId, result));
    const gates = all.filter(isRequired).flatMap((result) => roles.jobBehind(checkOf(result)) ?? []);
    const testsCode = ({ name }) => {
        const found = all.find((result) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(result, name));
        return !roles.whyCheckIsAboutPull(found ? checkOf(found) : { name }) && (!found || isCi(found));
    };
    const isEverything = !required.some(testsCode) || gates.some(_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_6__/* .standsForOthers */ .Ge);
    const counts = (result) => !roles.whyCheckIsAboutPull(checkOf(result)) &&
        (isRequired(result) || (isEverything ? isCi(result) : isNeeded(checkOf(result), required, roles)));
    const checks = new Map();
    const notAsked = new Map();
    for (const { member, results } of heads) {
        const ordinary = ordinaryRunOf(setup, member);
        for (const result of results) {
            const why = roles.whyCheckIsAboutPull(checkOf(result));
            if (why && result.outcome === "passed")
                notAsked.set(result.name, why);
            const found = counts(result) && decidingCheckOf(result, member, ordinary, roles);
            if (!found)
                continue;
            const isExpected = isRequired(result) || !staysOnPulls(setup, member, checkOf(result));
            const key = JSON.stringify([found.workflow, found.name]);
            const known = checks.get(key);
            const passedFor = [...new Set([...(known?.passedFor ?? []), ...(isExpected ? found.passedFor : [])])];
            checks.set(key, { ...found, passedFor, isExpected, mayBeGone: found.mayBeGone && (known?.mayBeGone ?? true) });
        }
    }
    const isTolerated = (result) => result.outcome === "failed" && !isRequired(result) && isLetFail(result, roles);
    const holdsUp = (result) => required.length === 0 || isRequired(result);
    const isFatal = (result) => result.outcome === "failed" && !isTolerated(result) && (isRequired(result) || !mayBeLetFail(result, roles));
    return { isEverything, checks: [...checks.values()], counts, holdsUp, isTolerated, isFatal, notAsked };
}
function decidingCheckOf(result, member, ordinary, roles) {
    const { name, run } = checkOf(result);
    const job = run && FORESEEN.test(run.event) ? roles.jobBehind({ name, run }) : undefined;
    const plans = job ? ordinary.plansOf(job).filter(isTest) : [];
    const mayBeGone = [run?.workflow, job?.job.file].some((file) => file && member.outdatedWorkflows.includes(file));
    // It ran for a fork, a draft, a bot or a dispatch by hand, or the base has since done away with it.
    if (job ? plans.length === 0 : mayBeGone)
        return undefined;
    const passedFor = result.outcome === "passed" && isCi(result) ? [member.pull.number] : [];
    return { name, workflow: run?.workflow, plans, passedFor, mayBeGone };
}
/** An outside scanner [2.17], or a workflow that the repository does not have, such as its organisation's. */
function staysOnPulls(setup, { paths }, { name, run }) {
    if ((0,_triggers_js__WEBPACK_IMPORTED_MODULE_7__/* .opensPullRequests */ .b)(setup))
        return false;
    if (!run)
        return (0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_6__/* .hasScannerName */ .GK)(name);
    return !setup.catalogue.get(run.workflow) && !paths.includes(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8 + run.workflow);
}
/** What a push starts, and ships, is the deploy of the branch that the pull request comes from. */
function isTest(planned) {
    const { chance, event, job } = planned;
    return chance !== "no" && !(event.name === "push" && (0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_5__/* .privilegeOf */ .Ld)(planned) && (0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_6__/* .hasShippingName */ .KX)(job));
}
/** Its workflow lets it fail, by `continue-on-error` or as one of the `allowed-failures` of a job that needs it. */
function isLetFail(result, roles) {
    const check = checkOf(result);
    const id = roles.jobBehind(check)?.job.id;
    const steps = check.run ? roles.jobsOf(check.run).flatMap(({ job }) => job.steps) : [];
    const allowed = steps.flatMap((step) => step.with["allowed-failures"]?.match(/[\w-]+/g) ?? []);
    return ((check.run !== undefined && result.source.suite?.conclusion === "SUCCESS") || allowed.some((each) => each === id));
}
/** Only the end of its run will tell, unless the file has the job and it does not say `continue-on-error`. */
function mayBeLetFail(result, roles) {
    const { suite } = result.source;
    if (!suite?.run || suite.status === "COMPLETED")
        return false;
    const { job } = roles.jobBehind(checkOf(result)) ?? {};
    return !job || job.uses !== undefined || (job["continue-on-error"] ?? "false") !== "false";
}
/** The member, were it a person's and from a branch of this repository. Its author comes first, but anyone may have pushed. */
function ordinaryRunOf(setup, { pull, paths }) {
    const { author, fromFork, headBranch, labels } = pull;
    const branches = fromFork || author.isBot ? undefined : [headBranch];
    const events = (author.isBot ? ["someone"] : [author.login, undefined]).flatMap((actor) => (0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_3__/* .ordinaryEvents */ .wQ)({ ...(0,_setup_js__WEBPACK_IMPORTED_MODULE_8__/* .placeOf */ .$)(setup), paths, labels, actor }, branches));
    return new _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_4__/* .Forecast */ .A(setup.catalogue, events);
}
/** GitHub's own workflows, such as Copilot's, are CI only where they are required, and nothing starts them on a candidate [2.15]. */
function isCi({ source }) {
    return source.suite?.run?.event !== "dynamic";
}
function isNeeded(check, required, roles) {
    const job = roles.jobBehind(check);
    const siblings = check.run ? roles.jobsOf(check.run) : [];
    const requiredJobs = required.flatMap(({ name }) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(name) ? siblings.filter((each) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)((0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_9__/* .checkNameOf */ .z5)(each), name)) : ((0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_9__/* .jobBehind */ .YD)(name, siblings) ?? []));
    return job !== undefined && requiredJobs.some(({ needs }) => needs.includes(job));
}


/***/ }),

/***/ 70200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ planDeploys),
/* harmony export */   i: () => (/* binding */ adviceOn)
/* harmony export */ });
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
/* harmony import */ var _workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74022);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20533);
// How a batch must land, so that each merge is deployed and no deploy starts on a tree that was not tested.




function planDeploys(setup) {
    const { catalogue, settings, identity, base } = setup;
    const deploys = (0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .deploysOf */ .o)(catalogue, (0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$)(setup), settings["ci-workflow"]);
    if (!(0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWorkflows */ .E)(identity)) {
        const reason = deploys.length > 0 && whyUndeployed(setup, deploys);
        return reason ? { kind: "fault", reason, deploys } : { kind: "batch", deploys };
    }
    if (deploys.length === 0 || settings["merge-method"] === "fast-forward")
        return { kind: "batch", deploys };
    const hindrance = whyNotQuiet(setup, deploys);
    if (!hindrance)
        return { kind: "quiet-batch", deploys };
    const why = `Each merge starts a deploy, and ${hindrance.why}. So ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base)} is tested as it will stand after each pull request, several side by side, which takes more CI than batches.`;
    const fix = `${hindrance.fix}. \`merge-method: fast-forward\` also brings batches back.`;
    return { kind: "each-prefix", reason: { why, fix }, deploys };
}
/** What is worth saying about a plan that works. */
function adviceOn(plan, { settings, identity }) {
    if (plan.kind === "each-prefix")
        return (0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(plan.reason);
    const named = settings["after-merge"] ?? [];
    const others = plan.deploys.filter(({ planned }) => !named.includes(planned.workflow.file));
    if ((0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWorkflows */ .E)(identity) || named.length === 0 || others.length === 0)
        return undefined;
    return `The train's merges do not start ${(0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDeploys */ .kL)(others)}, which \`after-merge\` leaves out.`;
}
/** Why a batch's earlier members cannot be merged with `GITHUB_TOKEN`. Both parts are to go in a sentence. */
function whyNotQuiet(setup, deploys) {
    const { catalogue, settings, identity, base } = setup;
    const choosy = deploys.filter(({ readsPaths, planned }) => readsPaths && !settings["after-merge"]?.includes(planned.workflow.file));
    if (choosy.length > 0) {
        return {
            why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeSeries */ .PF)((0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(choosy))} looks at which paths a push changed, or at its commits`,
            fix: "Name that in `after-merge`, which gives it `before` and `after` for a whole batch, or have it deploy whatever changed",
        };
    }
    const [listener] = (0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .jobsOnMerge */ .Y$)(catalogue, (0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$)(setup));
    if (listener) {
        return {
            why: `${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(listener.workflow.file)} runs for each pull request that is merged, which it would not for a merge by \`GITHUB_TOKEN\``,
            fix: "Have the train start the deploys through `after-merge`, in place of their own triggers",
        };
    }
    if (identity.hasWorkflowToken)
        return undefined;
    return {
        why: `the train cannot merge with \`GITHUB_TOKEN\`, which would start ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeSeries */ .PF)((0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(deploys))} once for a batch`,
        fix: `Give its job \`contents: write\` and \`pull-requests: write\`, and let GitHub Actions merge into ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base)}`,
    };
}
function whyUndeployed(setup, deploys) {
    const named = setup.settings["after-merge"];
    if (!named) {
        return {
            why: `Nothing lands, since a merge by \`GITHUB_TOKEN\` starts no workflow, and a push to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(setup.base)} is meant to start ${(0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDeploys */ .kL)(deploys)}.`,
            fix: "Run `signalbox init` again, which suggests what is safe to dispatch. Or set `after-merge` yourself: to the workflows for the train to dispatch after each batch, or to `none` to do without.",
        };
    }
    const faults = deploys.flatMap((deploy) => {
        const { file } = deploy.planned.workflow;
        if (named.includes(file))
            return [(0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .whyDispatchSkips */ .V)(setup.catalogue, (0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$)(setup), deploy) ?? []].flat();
        const why = `The end of a run of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(deploy.root)} that the train dispatched does not start ${(0,_workflows_deploys_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDeploys */ .kL)([deploy])}.`;
        const fix = `Give ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(file)} the trigger \`workflow_dispatch\`, and name it in \`after-merge\`.`;
        return named.includes(deploy.root) ? [{ why, fix }] : [];
    });
    const [first] = faults;
    return first && { why: `Nothing lands, since it would not be deployed. ${first.why}`, fix: first.fix };
}


/***/ }),

/***/ 65017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ asIfPassed),
/* harmony export */   i: () => (/* binding */ ownCiOf)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36320);
/* harmony import */ var _deciding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48189);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8644);
// How far a pull request's own CI has got.




const SOME_JOB = {
    id: 0,
    name: "",
    status: "QUEUED",
    conclusion: undefined,
    url: undefined,
    startedAt: undefined,
};
function ownCiOf({ pull, checks }, deciders, roles) {
    const { results, runs } = (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)((0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .relevantTo */ .jN)(pull, checks));
    const deciding = results.filter(deciders.counts);
    const jobsOf = (some) => some.map((result) => (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelineJobOf */ .TM)(result, roles));
    const namesOf = (some) => [...new Set(some.map(({ name }) => name))];
    const isTest = (result) => !roles.whyCheckIsAboutPull((0,_deciding_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .E)(result));
    const testing = new Set(deciding.flatMap(({ source }) => source.suite ?? []));
    // A dispatch may have made up for a run that GitHub holds.
    const isParked = ({ outcome, run }) => outcome === "parked" &&
        !runs.some((other) => other.run.workflow === run.workflow && /running|passed/.test(other.outcome));
    const starts = deciding.map(({ source }) => (source.suite ?? source.status).createdAt);
    return {
        jobs: jobsOf(deciding),
        startedAt: starts.length > 0 ? Math.min(...starts) : undefined,
        isRunning: [...results, ...runs].some(_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunning */ .W_),
        passedJobs: namesOf(deciding.filter(({ outcome }) => ["passed", "neutral", "skipped"].includes(outcome))),
        failedJobs: namesOf((0,_pipeline_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutEchoes */ .Kx)(jobsOf(deciding.filter(deciders.isFatal)))),
        awaitsPerson: runs.some(isParked) ||
            results.some((result) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunning */ .W_)(result) && !result.source.suite?.run && !isTest(result) && deciders.holdsUp(result)),
        hasOptionalWork: results.some((result) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunning */ .W_)(result) && !deciders.counts(result) && (isTest(result) || testing.has(result.source.suite))),
        going: runs.filter((run) => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunning */ .W_)(run) && (testing.has(run.suite) || run.suite.checks.length === 0)).map(_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .asJob */ .sN),
    };
}
/** As they will be if all that is running passes. It is good only for telling what is worth waiting for. */
function asIfPassed({ suites, statuses, ...rest }) {
    const ended = (each) => each.status === "COMPLETED" ? each : { ...each, status: "COMPLETED", conclusion: "SUCCESS" };
    return {
        ...rest,
        suites: suites.map((suite) => {
            const isStarting = suite.run && suite.status !== "COMPLETED" && suite.checks.length === 0;
            return { ...ended(suite), checks: (isStarting ? [SOME_JOB] : suite.checks).map(ended) };
        }),
        statuses: statuses.map((status) => (status.state === "PENDING" ? { ...status, state: "SUCCESS" } : status)),
    };
}


/***/ }),

/***/ 8644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ withoutEchoes),
/* harmony export */   Mw: () => (/* binding */ echoesCancelling),
/* harmony export */   TM: () => (/* binding */ pipelineJobOf),
/* harmony export */   yU: () => (/* binding */ matricesOf)
/* harmony export */ });
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3421);
/* harmony import */ var _deciding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48189);


function pipelineJobOf(result, roles) {
    const job = roles.jobBehind((0,_deciding_js__WEBPACK_IMPORTED_MODULE_0__/* .checkOf */ .E)(result));
    return { name: result.name, key: job?.key, needs: job?.needs.map(({ key }) => key) };
}
/** The names, with the legs of each matrix together. Where no file tells, they are those that differ only at the end. */
function matricesOf(jobs) {
    const distinct = [...new Map(jobs.map((job) => [job.name, job])).values()];
    const groups = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(distinct, ({ name, key }) => [key ?? name.replace(/ \(.*\)$|\W+\d+(\/\d+)?$/, "")]);
    return [...groups.values()].map((legs) => legs.map(({ name }) => name));
}
/** A job that needs a failed one, such as a final gate, only repeats that failure. */
function withoutEchoes(failed) {
    return failed.filter(({ needs = [] }) => !failed.some(({ key }) => key !== undefined && needs.includes(key)));
}
/** A gate that always runs fails over jobs that were only cancelled [16.4], which says nothing against the tree. */
function echoesCancelling(result, all, roles) {
    if (result.outcome !== "failed")
        return false;
    const { needs = [] } = pipelineJobOf(result, roles);
    const needed = all.filter((other) => other.source.suite === result.source.suite && needs.includes(pipelineJobOf(other, roles).key ?? ""));
    return needed.some(({ outcome }) => outcome === "cancelled") && !needed.some(({ outcome }) => outcome === "failed");
}


/***/ }),

/***/ 43106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ prospectOf),
/* harmony export */   m: () => (/* binding */ gapIn)
/* harmony export */ });
/* harmony import */ var _github_candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99793);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95369);
/* harmony import */ var _workflows_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53709);
/* harmony import */ var _workflows_expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92609);
/* harmony import */ var _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22745);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53950);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27637);
/* harmony import */ var _workflows_purpose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69472);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73849);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20533);
// What starting a candidate would run, and whether that is safe and enough.










/** With no `paths`, it allows for any. */
function prospectOf(setup, roles, { id = 1, ...given }) {
    const { catalogue, identity, settings } = setup;
    const place = (0,_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$)(setup);
    const intent = { ...place, ...given, branch: (0,_github_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .candidateBranch */ .K7)(place.base, id), actor: identity.login };
    const launch = (0,_triggers_js__WEBPACK_IMPORTED_MODULE_6__/* .triggerFor */ .AC)(settings).plan(setup, roles, intent);
    const events = [...((0,_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .startsWorkflows */ .E)(identity) ? [(0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_1__/* .pushEvent */ .Fj)(intent)] : []), ...launch.events];
    const forecast = new _workflows_forecast_js__WEBPACK_IMPORTED_MODULE_3__/* .Forecast */ .A(catalogue, events);
    const tests = roles.testing(forecast.running);
    return {
        launch,
        forecast,
        exposures: (0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_4__/* .exposuresOf */ .WU)(catalogue, events, { ...place, labels: given.labels }),
        awaited: events.flatMap((event) => catalogue.workflows
            .filter((workflow) => event.name !== "workflow_dispatch" && (0,_workflows_forecast_js__WEBPACK_IMPORTED_MODULE_3__/* .starts */ .e)(event, workflow) === "yes")
            .filter((workflow) => tests.some((job) => job.workflow === workflow && job.event === event))
            .map(({ file }) => file)),
    };
}
/** What the files show to be missing on the candidate, of a job as a pull request runs it. */
function gapIn(setup, candidate, planned) {
    const plans = candidate.plansOf(planned);
    const job = (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .describeJob */ .hx)(planned);
    const orList = `If it is about the pull request itself, add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)((0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .checkNameOf */ .z5)(planned))} to \`pull-request-checks\` instead.`;
    const [first] = plans;
    if (!first) {
        const why = `The ${job} does not run on a candidate, since no trigger of that workflow starts it there (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .describePlace */ .df)(planned.workflow)}).`;
        return { planned, why, fix: `${(0,_triggers_js__WEBPACK_IMPORTED_MODULE_6__/* .triggerFor */ .AC)(setup.settings).howToStart(planned.workflow, setup)} ${orList}` };
    }
    const letItHold = `Let that condition hold on a candidate too, where ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)((0,_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_4__/* .onACandidate */ .E9)(first.event))} is true.`;
    const holder = plans.every(({ chance }) => chance === "no") ? first.stoppedBy : undefined;
    if (holder) {
        const why = `The ${job} is skipped on a candidate, by ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .describeCondition */ .pu)(holder)}.`;
        return { planned, holder, why, fix: `${letItHold} ${orList}` };
    }
    const stray = first.steps.find((own, index) => checksOutElse(own, planned.steps[index]));
    if (stray) {
        const why = `The ${job} would check out something other than the candidate, by its \`ref\` (${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .describePlace */ .df)(stray.step)}).`;
        return {
            planned,
            why,
            fix: "Let that be empty or `github.ref` on a candidate, as by giving its input no default.",
        };
    }
    const steps = planned.steps.flatMap(({ step, chance }, index) => (0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlumbing */ .tM)(step)
        ? []
        : [{ step, onPull: chance !== "no", onCandidate: candidate.chanceOf(planned, index) !== "no" }]);
    // Two steps that run one program under opposite conditions are two ways of doing one thing.
    const instead = steps.flatMap(({ step, onPull, onCandidate }) => (onCandidate && !onPull ? [programOf(step)] : []));
    const lost = steps.find(({ step, onPull, onCandidate }) => onPull && !onCandidate && !(0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .isStepAboutPull */ .Z5)(step) && !instead.includes(programOf(step)))?.step;
    if (!lost)
        return undefined;
    const why = `The ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .describeStep */ .Ey)(lost)} in the ${job} is skipped on a candidate, by ${(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_8__/* .describeCondition */ .pu)(lost)}.`;
    return { planned, holder: lost, why, fix: letItHold };
}
/** A `ref` that is the same for a pull request is there to be compared with. */
function checksOutElse({ step, scope, chance }, onPull) {
    const { ref = "", repository } = step.with;
    const own = step.uses?.startsWith("actions/checkout") && chance !== "no" && !repository ? (0,_workflows_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(ref, scope) : "";
    const isElse = typeof own === "string" && own !== "" && !own.includes(_github_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .CANDIDATE_BRANCHES */ .zs) && !own.startsWith("refs/pull/");
    return isElse && onPull !== undefined && (0,_workflows_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(ref, onPull.scope) !== own;
}
function programOf({ uses, run = "" }) {
    return uses?.replace(/@.*/, "") ?? /[\w./-]+/.exec(run.replace(/^\$\{\{ *format\(/, ""))?.[0];
}


/***/ }),

/***/ 94877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Roles)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _workflows_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53709);
/* harmony import */ var _workflows_jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93212);
/* harmony import */ var _workflows_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53950);
/* harmony import */ var _workflows_purpose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69472);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20533);
// Tells the checks that test code from those that are about a pull request itself.






/** The events whose runs can have a commit's code. A review's, for one, says nothing of it. */
const ON_CODE = /^(pull_request(_target)?|push|workflow_dispatch|deployment(_status)?|dynamic)$/;
const LISTED = "is listed in `pull-request-checks`";
/** Each answer is a reason in words that follow "it", and nothing for a check that tests code. */
class Roles {
    setup;
    #jobs = new Map();
    #found = new Map();
    #inferred = new Map();
    constructor(setup) {
        this.setup = setup;
    }
    whyCheckIsAboutPull(check) {
        const { name, run } = check;
        const job = this.jobBehind(check);
        const isListed = this.#isListed([name, run?.workflow, job && (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_4__/* .checkNameOf */ .z5)(job)]);
        if (isListed !== undefined)
            return isListed ? LISTED : undefined;
        if (run && !ON_CODE.test(run.event))
            return "does not run on the pull request's code";
        if (job)
            return this.#infer(job);
        return run && run.event !== "dynamic" ? undefined : (0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_3__/* .whyNameIsAboutPull */ .sT)(name);
    }
    whyJobIsAboutPull(planned) {
        const { workflow, event, key } = planned;
        const isListed = this.#isListed([(0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_4__/* .checkNameOf */ .z5)(planned), workflow.file]);
        if (isListed !== undefined)
            return isListed ? LISTED : undefined;
        const job = this.jobsOf({ workflow: workflow.file, event: event.name }).find((each) => each.key === key);
        return job && this.#infer(job);
    }
    /** Those of the jobs that are not about the pull request. */
    testing(jobs) {
        return jobs.filter((job) => !this.whyJobIsAboutPull(job));
    }
    jobBehind({ name, run }) {
        if (!run)
            return undefined;
        const key = JSON.stringify([name, run.workflow, run.event]);
        if (!this.#found.has(key))
            this.#found.set(key, (0,_workflows_names_js__WEBPACK_IMPORTED_MODULE_4__/* .jobBehind */ .YD)(name, this.jobsOf(run)));
        return this.#found.get(key);
    }
    /** The jobs that a run's workflow has, whether or not they run. */
    jobsOf(run) {
        const { catalogue } = this.setup;
        const name = run.event === "pull_request_target" ? run.event : "pull_request";
        const key = `${name} ${run.workflow}`;
        if (!this.#jobs.has(key)) {
            const event = (0,_workflows_events_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestEvents */ .UM)({ ...(0,_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$)(this.setup), branch: "change" }).find((each) => each.name === name);
            const workflow = catalogue.get(run.workflow);
            this.#jobs.set(key, workflow && event ? (0,_workflows_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .planJobs */ .K)(catalogue, workflow, event) : []);
        }
        return this.#jobs.get(key) ?? [];
    }
    #infer(job) {
        const siblings = this.jobsOf({ workflow: job.workflow.file, event: job.event.name });
        if (!this.#inferred.has(job))
            this.#inferred.set(job, (0,_workflows_purpose_js__WEBPACK_IMPORTED_MODULE_3__/* .whyAboutPull */ .Pt)(job, siblings));
        return this.#inferred.get(job);
    }
    /** The last entry that matches decides. */
    #isListed(names) {
        const entry = this.setup.settings["pull-request-checks"].findLast((pattern) => names.some((name) => name !== undefined && (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(name, pattern.replace(/^!/, ""))));
        return entry === undefined ? undefined : !entry.startsWith("!");
    }
}


/***/ }),

/***/ 20533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   E: () => (/* binding */ startsWorkflows)
/* harmony export */ });
/* harmony import */ var _github_viewer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9865);

/** Whether its pushes, merges and pull requests do [1.1]. */
function startsWorkflows({ login }) {
    return login !== _github_viewer_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTIONS_BOT */ .a;
}
function placeOf({ repository, defaultBranch, base }) {
    return { repository, defaultBranch, base };
}


/***/ }),

/***/ 73849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bv: () => (/* binding */ WAYS_OUT_OF_HELD_RUNS),
  b: () => (/* binding */ opensPullRequests),
  AC: () => (/* binding */ triggerFor)
});

// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/github/workflow-files.ts
var workflow_files = __webpack_require__(45412);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/workflows/events.ts
var workflows_events = __webpack_require__(53709);
// EXTERNAL MODULE: ./src/ci/setup.ts
var setup = __webpack_require__(20533);
// EXTERNAL MODULE: ./src/workflows/forecast.ts
var forecast = __webpack_require__(22745);
// EXTERNAL MODULE: ./src/workflows/purpose.ts
var purpose = __webpack_require__(69472);
;// CONCATENATED MODULE: ./src/ci/pull-request-form.ts
// What a candidate's pull request must look like, for CI to test it as fully as it tested the members.



function formOf({ catalogue }, roles, intent) {
    const testsWith = (labels) => roles.testing(new forecast/* Forecast */.A(catalogue, (0,workflows_events/* pullRequestEvents */.UM)({ ...intent, labels })).jobs);
    const bare = testsWith([]);
    const readers = bare.filter((job) => /label/i.test((0,purpose/* textOfJob */.gQ)(job)));
    const usual = workIn(bare);
    const readersOf = (label) => {
        const labelled = readers.length > 0 ? testsWith([label]) : bare;
        const work = workIn(labelled);
        const gainers = labelled.filter((job) => [...workIn([job])].some((each) => !usual.has(each)));
        // One member's `skip-tests` must not thin the test of the others.
        if ([...usual].some((each) => !work.has(each)))
            return intent.sharedLabels?.includes(label) ? gainers : [];
        return [...gainers, ...readers.filter((job) => (0,purpose/* textOfJob */.gQ)(job).includes(label))];
    };
    const read = [...new Set(intent.labels)].sort().map((label) => ({ label, jobs: readersOf(label) }));
    const mustMarkReady = bare.some((job) => lists(job, "ready_for_review") && !lists(job, "opened"));
    return {
        mustMarkReady,
        isDraft: !intent.skipsDrafts && !mustMarkReady && !bare.some((job) => /\.draft\b|isDraft/.test((0,purpose/* textOfJob */.gQ)(job))),
        labels: read.filter(({ jobs }) => jobs.length > 0).map(({ label }) => label),
        mustReopen: !read.flatMap(({ jobs }) => jobs).every((job) => lists(job, "labeled")),
    };
}
function lists({ workflow, event }, action) {
    return workflow.on[event.name]?.types?.includes(action) ?? false;
}
/** A name for each job and step that may run. */
function workIn(jobs) {
    const parts = jobs.flatMap(({ key, chance, steps }) => [{ chance }, ...steps].flatMap((part, index) => (part.chance === "no" ? [] : [`${key} ${index}`])));
    return new Set(parts);
}

;// CONCATENATED MODULE: ./src/ci/triggers.ts
// The three ways in which CI is brought to test a candidate, once its branch has been pushed. Each says which events it
// raises, and the rest of the train goes only by those.






const WAYS_OUT_OF_HELD_RUNS = "Give the train a GitHub App, which `signalbox init --app` sets up, or a personal token in its secret `token`. Or have it dispatch CI, by naming the workflows in `ci-workflow`.";
function triggerFor(settings) {
    if (settings["ci-workflow"].length > 0)
        return byDispatch;
    return settings.checks.length > 0 ? byPush : byPullRequest;
}
function opensPullRequests({ settings }) {
    return triggerFor(settings) === byPullRequest;
}
/** The default: the candidate is opened as a pull request, so CI runs just as it was written to. */
const byPullRequest = {
    faultIn({ identity }) {
        const why = "The train opens each candidate as a pull request, and it has only `GITHUB_TOKEN`, whose runs GitHub holds for approval.";
        return (0,setup/* startsWorkflows */.E)(identity) ? undefined : { why, fix: WAYS_OUT_OF_HELD_RUNS };
    },
    plan(setup, roles, intent) {
        const pullRequest = formOf(setup, roles, intent);
        const { isDraft, labels, mustReopen, mustMarkReady } = pullRequest;
        const later = [...(labels.length > 0 ? ["labeled"] : []), ...(mustReopen ? ["reopened"] : [])];
        const events = [
            ...(0,workflows_events/* pullRequestEvents */.UM)({ ...intent, isDraft: isDraft || mustMarkReady, labels: [] }, ["opened"]),
            ...(mustMarkReady ? (0,workflows_events/* pullRequestEvents */.UM)({ ...intent, labels: [] }, ["ready_for_review"]) : []),
            ...later.flatMap((action) => (0,workflows_events/* pullRequestEvents */.UM)({ ...intent, isDraft, labels }, [action])),
        ];
        return { events, pullRequest };
    },
    howToStart: ({ file }, { base }) => `Let ${(0,runtime_text/* code */.aY)(file)} run when any pull request into ${(0,runtime_text/* code */.aY)(base)} is opened.`,
};
/** With `ci-workflow`: each of those workflows is dispatched on the candidate's branch, which any token may do [1.1]. */
const byDispatch = {
    plan({ settings: { "ci-workflow": workflows }, catalogue: { sources } }, _roles, intent) {
        // The bare base differs from itself in nothing, so CI that tests only what is affected is left to test it all.
        const offered = intent.tip ? { "base-sha": intent.tip, base_sha: intent.tip } : {};
        return {
            events: workflows.map((workflow) => (0,workflows_events/* dispatchEvent */.Pt)(intent, workflow, offered)),
            dispatches: workflows.map((workflow) => ({ workflow, inputs: (0,workflow_files/* acceptedInputs */.Pr)(sources.get(workflow), offered) })),
        };
    },
    howToStart({ file, on }, { settings }) {
        const steps = [
            ...(on.workflow_dispatch ? [] : [`\`workflow_dispatch:\` under \`on:\` in ${(0,runtime_text/* code */.aY)(file)}`]),
            ...(settings["ci-workflow"].includes(file) ? [] : [`${(0,runtime_text/* code */.aY)(file)} to \`ci-workflow\``]),
        ];
        return `Add ${(0,runtime_text/* series */.Ul)(steps)}.`;
    },
};
/** With `checks` alone: the push of the candidate's branch starts an outside CI, or Actions if the train is an App. */
const byPush = {
    plan: () => ({ events: [] }),
    howToStart: ({ file }, { identity }) => (0,setup/* startsWorkflows */.E)(identity)
        ? `Let ${(0,runtime_text/* code */.aY)(file)} run on a push to ${(0,runtime_text/* code */.aY)(`${candidates/* CANDIDATE_BRANCHES */.zs}**`)}, or leave out \`checks\`, so that candidates are opened as pull requests.`
        : `Give ${(0,runtime_text/* code */.aY)(file)} the trigger \`workflow_dispatch\`, and name it in \`ci-workflow\`.`,
};


/***/ }),

/***/ 6325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ verdictOn),
/* harmony export */   t: () => (/* binding */ queuedJobsIn)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36320);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11170);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95369);
/* harmony import */ var _ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86258);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49100);
/* harmony import */ var _deciding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48189);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8644);
// What CI has made of a candidate: the workflows and checks that the settings name, and the checks that decide.









/** A dispatched run is listed within seconds. */
const RUN_APPEARS_WITHIN = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
/** Then GitHub cancels the job [14.22]. */
const LONGEST_RUNNER_WAIT = _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY */ .d_;
const WORST_FIRST = ["lost", "held", "failing", "running", "incomplete", "green"];
function verdictOn(candidate, checks, rules, now) {
    const age = now - candidate.startedAt;
    const unbegun = awaitingRerun(candidate, checks);
    if (unbegun.length > 0) {
        const patience = unbegun.some(({ status }) => status === "COMPLETED") ? RUN_APPEARS_WITHIN : rules.timeout;
        return age > patience
            ? { kind: "lost", reason: { why: "Its failed jobs were to run again, but never did." } }
            : _ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNING */ .W2;
    }
    const named = [
        ...candidate.runs.map((run) => verdictOnRun(run, checks, rules, age)),
        ...(rules.checks.length > 0 ? [verdictOnChecks(checks, rules, age)] : []),
    ];
    const reds = named.filter((part) => part.kind === "red");
    if (reds.length > 0) {
        const why = [...new Set(reds.map((each) => each.why))].join(" ");
        return { kind: "red", why, failures: reds.flatMap(({ failures }) => failures) };
    }
    const coverage = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_5__/* .verdictOnCoverage */ .J)(candidate, checks, rules, age);
    if (coverage.kind === "red")
        return coverage;
    const [verdict = _ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNING */ .W2] = WORST_FIRST.flatMap((worst) => [...named, coverage].filter(({ kind }) => kind === worst));
    if (verdict.kind === "failing" && age > rules.timeout)
        return { ...verdict, kind: "red" };
    const isOverdue = (verdict.kind === "running" || verdict.kind === "held") && age > rules.timeout;
    return isOverdue ? afterTimeout(checks, rules, age, now) : verdict;
}
/** Until their new attempt exists, which can take long, they show the one that failed [16.8]. */
function awaitingRerun({ rerun }, { suites }) {
    return suites.filter(({ run }) => rerun?.runs.some(({ id, attempt }) => run?.id === id && run.attempt <= attempt));
}
function verdictOnRun({ workflow, id }, checks, { roles, deciders }, age) {
    const suites = checks.suites.filter(({ run }) => id === undefined ? run?.workflow === workflow && run.event === "workflow_dispatch" : run?.id === id);
    const { runs, results } = (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)({ suites, statuses: [] });
    const [run] = runs;
    if (!run) {
        const reason = { why: `The run of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(workflow)} never appeared.` };
        return age > RUN_APPEARS_WITHIN ? { kind: "lost", reason } : _ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNING */ .W2;
    }
    const [whole, green] = [[(0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .asJob */ .sN)(run)], { kind: "green", url: run.run.url }];
    const failures = results.filter((each) => each.outcome === "failed" && !(0,_pipeline_js__WEBPACK_IMPORTED_MODULE_7__/* .echoesCancelling */ .Mw)(each, results, roles));
    const ofCode = failures.filter((result) => !roles.whyCheckIsAboutPull((0,_deciding_js__WEBPACK_IMPORTED_MODULE_6__/* .checkOf */ .E)(result)));
    switch (run.outcome) {
        case "running":
        case "parked": {
            const fatal = ofCode.filter(deciders.isFatal);
            return fatal.length > 0 ? { ...(0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .red */ .wv)(fatal, "failed."), kind: "failing" } : _ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNING */ .W2;
        }
        case "passed":
            return green;
        case "cancelled":
            return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .cancelled */ .KW)(whole);
        case "failed": {
            if (failures.length === 0 && results.some((each) => (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_7__/* .echoesCancelling */ .Mw)(each, results, roles)))
                return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .cancelled */ .KW)(whole);
            if (failures.length > 0 && ofCode.length === 0 && results.some(({ outcome }) => outcome === "passed"))
                return green;
            return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .red */ .wv)([ofCode, failures, whole].find(({ length }) => length > 0) ?? whole, "failed.");
        }
        case "broken":
            return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .broken */ .mw)(whole);
        case "empty": {
            // If any of them was owed, the deciding checks say so, and say for whom.
            if (deciders.checks.some((check) => check.workflow === workflow && check.passedFor.length > 0))
                return green;
            return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .red */ .wv)(whole, "skipped every job, so it tested nothing. Let its jobs run on `workflow_dispatch`.");
        }
    }
}
function verdictOnChecks(checks, rules, age) {
    const required = rules.checks.map((name) => ({ name }));
    const { state, why, failures } = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(checks, { required, optional: rules.gate["optional-checks"] });
    if (state === "green")
        return { kind: "green", url: undefined };
    if (state === "failed") {
        const { results, runs } = (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(checks);
        const wasCancelled = [...results, ...runs].some(({ outcome }) => outcome === "cancelled");
        const hasFailed = results.some((result) => result.outcome === "failed" &&
            failures.some(({ name }) => name === result.name) &&
            !(0,_pipeline_js__WEBPACK_IMPORTED_MODULE_7__/* .echoesCancelling */ .Mw)(result, results, rules.roles));
        return wasCancelled && !hasFailed ? (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .cancelled */ .KW)(failures) : { kind: "red", why, failures };
    }
    if (state === "pending" || age < rules.gate.grace)
        return _ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNING */ .W2;
    const fix = "Check the names in `checks`, and that CI runs on the branches `signalbox/train/**`. A push by `GITHUB_TOKEN` starts no workflow, so name one in `ci-workflow`. For a CI that is slow to start, raise `gate.grace`.";
    return { kind: "lost", reason: { why: why.replaceAll("this commit", "the candidate"), fix } };
}
/** A job that hangs may be a pull request's doing, and only the time that it has run counts. One that never runs is not. */
function afterTimeout(checks, { timeout, roles }, age, now) {
    const { results } = (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(checks);
    const going = results.filter((each) => each.outcome === "running" && !roles.whyCheckIsAboutPull((0,_deciding_js__WEBPACK_IMPORTED_MODULE_6__/* .checkOf */ .E)(each)));
    const jobOf = ({ name, source }) => 
    // One that stays in progress after its run has ended [14.4] does not hang.
    source.suite?.status === "COMPLETED" && source.suite.run
        ? undefined
        : source.suite?.checks.find((check) => check.name === name && check.status === "IN_PROGRESS");
    const hung = going.filter((each) => each.source.status ?? now - (jobOf(each)?.startedAt ?? now) > timeout);
    const limit = (0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(timeout);
    if (hung.length > 0)
        return (0,_ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .red */ .wv)(hung, `did not finish within ${limit}.`);
    // Starting again would only lose its place in the line for a runner.
    if ((going.some(jobOf) || queuedJobsIn(checks).length > 0) && age < LONGEST_RUNNER_WAIT + timeout)
        return _ci_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .RUNNING */ .W2;
    const fix = "Check that runners are available and that no job awaits approval, or raise `ci-timeout`.";
    return { kind: "lost", reason: { why: `CI did not get going within ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(age)}.`, fix } };
}
/** The names of the jobs that wait for a runner, or of the workflows that have none yet. */
function queuedJobsIn({ suites }, since = Infinity) {
    return suites.flatMap(({ run, status, checks, createdAt }) => {
        if (!run || status === "COMPLETED")
            return [];
        if (checks.length === 0)
            return status === "QUEUED" && createdAt < since ? [run.workflow] : [];
        return checks.flatMap(({ name, status, startedAt = createdAt }) => status === "QUEUED" && startedAt < since ? [name] : []);
    });
}


/***/ }),

/***/ 96982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ healthOf)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54415);


const RETESTS = { first: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY, longest: 30 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY };
function healthOf({ runs, baseUntested }) {
    const tests = runs
        .filter((run) => run.members.length === 0 && run.result)
        .sort((one, other) => (one.result?.at ?? 0) - (other.result?.at ?? 0));
    const ofThisBase = tests.filter((run) => run.current);
    const latest = ofThisBase.at(-1);
    // A base that was red and has moved since may have been fixed, but that is not known.
    if (!latest?.result)
        return { kind: baseUntested || tests.at(-1)?.result?.green === false ? "untested" : "sound" };
    if (latest.result.green)
        return { kind: "sound" };
    const failuresInARow = ofThisBase.length - 1 - ofThisBase.findLastIndex((run) => run.result?.green);
    return {
        kind: "red",
        run: latest,
        // The first retest is at once, since one failure may be a flake.
        retestAt: latest.result.at + (failuresInARow > 1 ? (0,_runtime_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .backOff */ .fu)(RETESTS, failuresInARow - 2) : 0),
    };
}


/***/ }),

/***/ 13005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ pairsIn),
/* harmony export */   x: () => (/* binding */ partnersOf)
/* harmony export */ });
/* harmony import */ var _sets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13047);
// Pull requests that pass apart and fail together.

/** For each pull request, those that it has failed with, although each has passed without the other and never with it. */
function pairsIn(runs) {
    const passes = runs.filter(({ result }) => result?.green).map(({ members }) => members);
    const pairs = new Map();
    for (const { members } of runs.filter((run) => run.members.length === 2 && run.result?.green === false)) {
        const passApart = members.every((number) => passes.some((pass) => pass.includes(number)));
        if (!passApart || passes.some((pass) => (0,_sets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSubset */ .H)(members, pass)))
            continue;
        for (const number of members) {
            pairs.set(number, [...new Set([...(pairs.get(number) ?? []), ...members.filter((each) => each !== number)])]);
        }
    }
    return pairs;
}
/**
 * The landed pull requests that were in every tree in which a culprit failed. If it has passed, they are those that it
 * passed without, and one of them is the other half of a pair. If not, they only shared its first failure.
 */
function partnersOf(number, runs) {
    const own = runs.filter(({ members }) => members.includes(number));
    const pass = own.findLast(({ result }) => result?.green);
    const failures = own.filter(({ result }) => result?.green === false);
    const partners = (pass ? pass.lacks : failures[0]?.landed) ?? [];
    return {
        partners: partners.filter((other) => !failures.some(({ lacks }) => lacks?.includes(other))),
        // A push to the base is as likely a cause as anything that the train landed.
        hasPassed: pass !== undefined && !pass.outdated,
    };
}


/***/ }),

/***/ 6086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ controlRunsOf),
/* harmony export */   nn: () => (/* binding */ isProven),
/* harmony export */   r9: () => (/* binding */ strikesOf)
/* harmony export */ });
/* harmony import */ var _sets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13047);
// The only rule by which CI ejects.

/** The runs that a pull request has failed with nothing else unlanded in them, since it last passed or the base failed. */
function strikesOf(number, runs) {
    const clears = ({ members, result }) => result?.green ? members.includes(number) : result !== undefined && members.length === 0;
    const since = Math.max(...runs.filter(clears).map(({ startedAt }) => startedAt));
    return runs.filter(({ members, result, outdated, startedAt }) => (0,_sets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameSet */ .T)(members, [number]) && result?.green === false && !outdated && startedAt > since);
}
/** The runs without it that began after its first failure, and that have passed or still may. */
function controlRunsOf(number, failures, { runs, queue }) {
    const firstFailedAt = Math.min(...failures.map(({ result }) => result?.at ?? Infinity));
    // That a fix for the base passes is no proof that the base does.
    const unfit = new Set([number, ...queue.filter(({ fixesBase }) => fixesBase).map((pull) => pull.number)]);
    // Nor is a pass that cannot land yet, since one of its members may be a fix that nobody knew was needed.
    const early = new Set(queue.flatMap((pull) => (pull.ownRun ? [pull.number] : [])));
    return runs.filter(({ startedAt, result, members, isRerun }) => startedAt >= firstFailedAt &&
        !isRerun &&
        result?.green !== false &&
        !members.some((each) => unfit.has(each) || (result && early.has(each))));
}
/**
 * There must be two strikes, and a control run must pass that began between them. One outage cannot cover both strikes
 * without also covering the control run, however soon after them it ends.
 *
 * A control run may have passed because one of its members fixes a base that nobody knew was broken. So the later strike
 * must hold all of its members, or have begun after it had passed and had its chance to land.
 */
function isProven(strikes, controls) {
    const holds = ({ current, lacks = [] }, { members, landed = [] }) => members.length === 0 && (current || (lacks.length > 0 && !lacks.some((each) => landed.includes(each))));
    const confirms = (control, strike) => control.result !== undefined &&
        (strike.startedAt >= control.result.at || (strike.startedAt >= control.startedAt && holds(strike, control)));
    return strikes.length > 1 && controls.some((control) => strikes.some((strike) => confirms(control, strike)));
}


/***/ }),

/***/ 60248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T8: () => (/* binding */ mayLand),
/* harmony export */   b1: () => (/* binding */ betOn),
/* harmony export */   mT: () => (/* binding */ boardOf),
/* harmony export */   r0: () => (/* binding */ chanceOfPassing),
/* harmony export */   wq: () => (/* binding */ isLikelyFlake)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_numbers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97886);
/* harmony import */ var _blame_base_health_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96982);
/* harmony import */ var _blame_proof_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6086);
/* harmony import */ var _inference_faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19062);
/* harmony import */ var _inference_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44144);
/* harmony import */ var _scheduling_line_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7221);
/* harmony import */ var _blame_pairs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13005);
/* harmony import */ var _scheduling_timing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73569);
/* harmony import */ var _inference_worlds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68795);
// All that the planner works out before it decides anything.










/** However long the queue, only its front is planned for. */
const FRONT = 300;
/** One priority pull request counts for this many others. */
const PRIORITY = 50;
/** A pull request counts for one more with each such time that it has waited, so that nobody is passed over for ever. */
const PATIENCE = 120 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/** The chance of being bad from which a pull request is left out of batches and put on trial. */
const ACCUSED_ABOVE = { onSuspicion: 0.6, afterAStrike: 0.3 };
/** What one bit of news about the culprits is worth, in landings, for each good pull request that waits for it. */
const BIT_VALUE = 0.1;
function boardOf(situation) {
    const { now, strict, history, maxBatch } = situation;
    const base = (0,_blame_base_health_js__WEBPACK_IMPORTED_MODULE_1__/* .healthOf */ .W)(situation);
    const pairs = (0,_blame_pairs_js__WEBPACK_IMPORTED_MODULE_6__/* .pairsIn */ .j)(situation.runs);
    const goesFirst = precedenceIn(situation);
    const stragglers = [...(0,_scheduling_timing_js__WEBPACK_IMPORTED_MODULE_4__/* .deadlinesIn */ .vt)(situation)].flatMap(([number, deadline]) => (now >= deadline ? [number] : []));
    const queue = situation.queue
        .filter(({ number, fixesBase }) => (base.kind === "sound" || fixesBase) && !stragglers.includes(number))
        .map((pull) => ({
        ...pull,
        priority: goesFirst(pull),
        conflictsWith: [...pull.conflictsWith, ...(pairs.get(pull.number) ?? [])],
    }));
    const line = (0,_scheduling_line_js__WEBPACK_IMPORTED_MODULE_7__/* .lineUp */ .Gz)(queue, strict);
    const front = line.slice(0, FRONT);
    const beliefs = (0,_inference_worlds_js__WEBPACK_IMPORTED_MODULE_5__/* .believe */ .T)((0,_inference_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .puzzleOf */ .Y)(front, situation), history);
    const isAccused = ({ number }) => beliefs.chanceOf(number) > ACCUSED_ABOVE.onSuspicion ||
        (beliefs.chanceOf(number) > ACCUSED_ABOVE.afterAStrike && (0,_blame_proof_js__WEBPACK_IMPORTED_MODULE_8__/* .strikesOf */ .r9)(number, situation.runs).length > 0);
    const accused = front.filter(isAccused);
    // Nobody passes one that must be tested alone, or on a busy day its turn would never come.
    const others = front.filter((pull) => !accused.includes(pull));
    const pool = others[0]?.alone ? [others[0]] : (0,_scheduling_line_js__WEBPACK_IMPORTED_MODULE_7__/* .takeUntil */ .QK)(others, ({ alone }) => alone);
    const weightOf = ({ priority, queuedAt }) => (priority ? PRIORITY : 1) * (1 + Math.max(0, now - queuedAt) / PATIENCE);
    const weights = new Map([...queue, ...line].map((pull) => [pull.number, weightOf(pull)]));
    return {
        situation,
        base,
        pairs,
        line,
        accused,
        pool,
        runs: situation.runs.filter(({ members }) => members.every((number) => weights.has(number))),
        beliefs,
        weightOf: (number) => weights.get(number) ?? 0,
        bitValue: BIT_VALUE * (0,_runtime_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .sum */ .cz)(pool.map(({ number }) => 1 - beliefs.chanceOf(number))),
        flakeRate: (0,_inference_history_js__WEBPACK_IMPORTED_MODULE_3__/* .flakeRate */ .C2)(history),
        maxBatch,
    };
}
/** Weight alone does not help one that is tested alone, or in a strict line, against a stream of pull requests with priority. */
function precedenceIn({ now, strict, queue, runs }) {
    const overdue = queue.filter(({ priority, queuedAt }) => !priority && now - queuedAt > PATIENCE);
    const loners = overdue.filter(({ alone }) => alone);
    if (!strict)
        return (pull) => pull.priority || loners.includes(pull);
    // Those ahead of one must still go first.
    const owed = new Set(queue.slice(0, queue.findLastIndex((pull) => loners.includes(pull)) + 1));
    const theirRun = runs.find(({ members, current, result }) => current && result?.green !== false && overdue.some(({ number }) => members.includes(number)));
    return (pull) => owed.has(pull) || (pull.priority && (theirRun?.members.includes(pull.number) ?? true));
}
/** The chance that none of them is bad, were they independent. */
function chanceOfPassing(members, { beliefs }) {
    return members.reduce((chance, number) => chance * (1 - beliefs.chanceOf(number)), 1);
}
/** Whether a run that has failed is worth running again as it is. */
function isLikelyFlake({ members, current, canRerun, result }, board) {
    const isOpen = current && canRerun === true && result?.green === false && board.base.kind === "sound";
    return isOpen && members.length > 0 && chanceOfPassing(members, board) > 0.5;
}
function betOn(run, board) {
    const { members, current, isFailing } = run;
    if (isFailing && !isLikelyFlake(run, board))
        return { members, canLand: false };
    // A strict line is tested as it will be once the accused have left it.
    const hopeful = board.line.filter((pull) => !board.accused.includes(pull));
    return { members, canLand: current && (mayLand(members, board.line, board) || mayLand(members, hopeful, board)) };
}
/** Whether they are all in the line and, if it is strict, at its very front. */
function mayLand(members, line, { situation }) {
    const allowed = new Set((situation.strict ? line.slice(0, members.length) : line).map(({ number }) => number));
    return members.length > 0 && members.every((number) => allowed.has(number));
}


/***/ }),

/***/ 19062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ BASE),
  Y: () => (/* binding */ puzzleOf)
});

// EXTERNAL MODULE: ./src/runtime/numbers.ts
var numbers = __webpack_require__(97886);
// EXTERNAL MODULE: ./src/planner/sets.ts
var sets = __webpack_require__(13047);
;// CONCATENATED MODULE: ./src/planner/inference/hints.ts
// If a pull request is bad, which job does it break? Every job keeps some chance, so a wrong hint only costs time.

/** Against a weight of 1 that all jobs share. */
const WEIGHT = { namesItsZone: 12, brokenFromItsZone: 2 };
/** For each job, the chance that it is the one which a bad change to these zones breaks. */
function sharesOf(zones, jobs, { culprits }) {
    const names = zones.map((zone) => wordsOf(zone.slice(zone.lastIndexOf("/") + 1)));
    const named = jobs.filter((job) => names.some((name) => wordsOf(job).includes(name)));
    const neighbours = culprits.filter((culprit) => culprit.zones.some((zone) => zones.includes(zone)));
    const timesBroken = (job, by) => (0,numbers/* sum */.cz)(by.map((culprit) => (culprit.jobs.includes(job) ? 1 / culprit.jobs.length : 0)));
    const weights = jobs.map((job) => (1 + timesBroken(job, culprits)) / (jobs.length + culprits.length) +
        (named.includes(job) ? WEIGHT.namesItsZone / named.length : 0) +
        WEIGHT.brokenFromItsZone * timesBroken(job, neighbours));
    const total = (0,numbers/* sum */.cz)(weights);
    return new Map(jobs.map((job, index) => [job, (weights[index] ?? 0) / total]));
}
/** So that `test (Web App)` names `apps/web-app`, and `webpack` does not name `apps/web`. */
function wordsOf(text) {
    return ` ${text.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}

;// CONCATENATED MODULE: ./src/planner/inference/symptoms.ts
// The sets of jobs that one fault may break. Jobs that fail together are one piece of evidence, and not several.



/** Of the faults that break a leg of a matrix, the part that breaks every leg. */
const BREAKS_MATRIX = 0.6;
/**
 * Until past culprits show that one breaks several jobs at once, two failed jobs suggest two culprits. A whole matrix
 * among them suggests one that does not even build.
 */
const BREAKS_SEVERAL = { jobs: 0.003, withMatrix: 0.1 };
class Symptoms {
    jobs;
    /** Each job that has failed, and each set that has failed together or may be about to. */
    seen;
    /** The jobs that are in none of those. */
    unseen;
    /** Those that have failed in a run in which no leg passed. */
    #matrices;
    #history;
    #several;
    #shares = new Map();
    constructor(jobs, evidence, { pipeline, history }) {
        this.jobs = jobs;
        const matricesIn = ({ failedJobs, passedJobs = [] }) => pipeline.filter((legs) => legs.length > 1 &&
            legs.some((job) => failedJobs.includes(job)) &&
            !legs.some((job) => passedJobs.includes(job)));
        this.#matrices = [...new Set(evidence.flatMap(matricesIn))];
        const sets = evidence.flatMap((run) => {
            const together = [...new Set([...run.failedJobs, ...matricesIn(run).flat()])];
            return [...run.failedJobs.map((job) => [job]), ...matricesIn(run), together].map((set) => set.toSorted());
        });
        this.seen = [...new Map(sets.filter((set) => set.length > 0).map((set) => [set.join("\n"), set])).values()];
        this.unseen = jobs.filter((job) => !this.seen.some((set) => set.length === 1 && set[0] === job));
        this.#history = history;
        this.#several = history.culprits.filter((each) => each.jobs.length > 1).length / (history.culprits.length + 2);
    }
    /** The chance that a bad change to these zones breaks just these jobs. */
    shareOf(zones, broken) {
        const shares = this.#sharesIn(zones);
        const share = (0,numbers/* sum */.cz)(broken.map((job) => shares.get(job) ?? 0));
        const matrix = this.#matrices.find((legs) => legs.some((job) => broken.includes(job)));
        if (broken.length === 1)
            return share * (matrix ? 1 - BREAKS_MATRIX : 1);
        if (matrix && (0,sets/* isSubset */.H)(broken, matrix))
            return share * BREAKS_MATRIX;
        return this.#several + BREAKS_SEVERAL[matrix ? "withMatrix" : "jobs"];
    }
    #sharesIn(zones) {
        const key = zones.join("\n");
        const shares = this.#shares.get(key) ?? sharesOf(zones, this.jobs, this.#history);
        this.#shares.set(key, shares);
        return shares;
    }
}

// EXTERNAL MODULE: ./src/planner/inference/history.ts
var inference_history = __webpack_require__(44144);
;// CONCATENATED MODULE: ./src/planner/inference/faults.ts
// Turns the jobs that have ended into a puzzle: the failures to explain, and the faults that could explain them.



/** The base, or CI itself, is a suspect too. No pull request has this number. */
const BASE = 0;
/** How often a bad pull request passes the job that it breaks. Any that the run lacked may be the other half of a pair. */
const MISSED = { atLeast: 0.008, perLacking: 0.02, atMost: 0.1 };
/** How likely one that was up to date is to be bad, compared with any other. It can still clash with those ahead of it. */
const UP_TO_DATE = 0.35;
/** How much likelier a member is to be the cause when the failure names one of its files. */
const IMPLICATED = 10;
/** How likely the base is to have broken since a run last passed, compared with one pull request. */
const BASE_BREAKS = 0.05;
/** Older runs add little but work. */
const MOST_RUNS = 48;
function puzzleOf(queue, situation) {
    const { history, pipeline } = situation;
    const evidence = evidenceOf(situation);
    const named = new Set(evidence.flatMap(({ failedJobs, passedJobs = [] }) => [...failedJobs, ...passedJobs]));
    const unheard = pipeline.flat().filter((job) => !named.has(job));
    const jobs = named.size + unheard.length > 0 ? [...named, ...unheard] : [""];
    const runs = evidence.map(({ members, failedJobs, passedJobs, implicated = [], lacks = [], isGreen }) => ({
        members: new Set(members),
        implicated,
        missRate: Math.min(MISSED.atMost, MISSED.atLeast + MISSED.perLacking * lacks.length),
        passed: new Set([...(passedJobs ?? (failedJobs.length > 0 ? [] : jobs)), ...(isGreen ? unheard : [])]),
        failures: failedJobs.map((job) => ({ job, flakeRate: (0,inference_history/* flakeRateOf */.BK)(job, jobs.length, history) })),
    }));
    const symptoms = new Symptoms(jobs, evidence, situation);
    const pulls = new Map(situation.queue.map((pull) => [pull.number, pull]));
    const tested = new Set(evidence.flatMap(({ members }) => members));
    const faults = [...new Set([...queue.map(({ number }) => number), ...tested])].flatMap((suspect) => {
        const { zones = [], ownRun, wasUpToDate } = pulls.get(suspect) ?? {};
        const own = runs.filter(({ members }) => members.has(suspect));
        const unnoticed = (broken) => {
            const passes = own.filter(({ passed }) => broken.some((job) => passed.has(job)));
            // Whatever hid the fault once may well hide it again.
            return Math.min(1, ...passes.map(({ missRate }) => missRate / 2 ** (passes.length - 1)));
        };
        const faultsOf = (isOwn, priorOf) => {
            const weightOf = (broken) => symptoms.shareOf(zones, broken) * unnoticed(broken) * priorOf(broken);
            const seen = symptoms.seen.map((broken, index) => {
                const failuresIn = (some) => some.flatMap(({ failures }) => failures.filter(({ job }) => broken.includes(job)));
                const isImplicated = failuresIn(own.filter(({ implicated }) => implicated.includes(suspect))).length > 0;
                const weight = weightOf(broken) * (isImplicated ? IMPLICATED : 1);
                return { suspect, isOwn, symptom: index + 1, weight, explains: failuresIn(own) };
            });
            const weight = (0,numbers/* sum */.cz)(symptoms.unseen.map((job) => weightOf([job])));
            return [...seen, { suspect, isOwn, symptom: 0, weight, explains: [] }];
        };
        const ownFaults = ownRun
            ? faultsOf(true, (broken) => Number(!broken.some((job) => ownRun.passedJobs.includes(job))))
            : [];
        return [
            ...faultsOf(false, () => (suspect === BASE ? BASE_BREAKS : wasUpToDate ? UP_TO_DATE : 1)),
            ...ownFaults.filter(({ weight }) => weight > 0),
        ];
    });
    return { faults, tested: tested.size };
}
function evidenceOf({ runs, leftovers }) {
    const greens = runs.filter(({ result }) => result?.green);
    const baseFailures = runs.filter(({ members, result }) => members.length === 0 && result?.green === false);
    const hasPassed = (from, until = Infinity) => greens.some(({ startedAt }) => startedAt >= from && startedAt <= until);
    const isBaseToBlame = (red, failedAt) => baseFailures.some(({ startedAt, result }) => (result?.at ?? 0) > red.startedAt && !hasPassed(failedAt, startedAt));
    const own = runs.flatMap((run) => {
        const { members, lacks, result, startedAt, passedSoFar: passedJobs = [] } = run;
        if (members.length === 0)
            return [];
        if (!result)
            return passedJobs.length > 0 ? [{ members, lacks, failedJobs: [], passedJobs }] : [];
        if (result.green)
            return [{ ...result, members, lacks, isGreen: true }];
        if (isBaseToBlame(run, result.at))
            return [];
        // A failure that names no job still needs explaining.
        const failedJobs = result.failedJobs.length > 0 ? result.failedJobs : [""];
        return [{ ...result, failedJobs, lacks, members: hasPassed(startedAt) ? members : [...members, BASE] }];
    });
    return [...leftovers, ...own].slice(-MOST_RUNS);
}


/***/ }),

/***/ 68795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ believe),
/* harmony export */   e: () => (/* binding */ WORLDS)
/* harmony export */ });
/* harmony import */ var _runtime_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97886);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44144);
// Draws possible worlds, each a guess at who is bad and how, about as often as each is likely given the evidence.


const WORLDS = 256;
/** The part of a run that is lost, on average, when a member fails its own CI, since that frees the slot at once. */
const OWN_FAILURE_WASTES = 0.5;
const WARM_UP = 10;
const SHIFTS_PER_WORLD = 6;
function believe({ faults, tested }, history) {
    const random = (0,_runtime_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .seeded */ .JU)(1);
    const chances = new Map();
    const guilt = new Map(faults.map(({ suspect }) => [suspect, []]));
    const addChance = ({ suspect }, chance) => chances.set(suspect, (chances.get(suspect) ?? 0) + chance);
    const addGuilt = ({ suspect, symptom, isOwn }, world) => guilt.get(suspect)?.push({ world, symptom, isOwn });
    const { guesses, clues } = linked(faults.filter(({ explains }) => explains.length > 0));
    const ownRate = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .ownFailureRate */ .n3)(history);
    let culprits = [];
    let meanRate = 0;
    for (let world = -WARM_UP; world < WORLDS; world++) {
        const failed = culprits.filter(({ fault }) => !fault.isOwn).length;
        const rate = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .badRate */ .sY)(history, { seen: Math.max(tested, failed), failed });
        const priors = { queue: rate / (1 - rate), own: ownRate / (1 - ownRate) };
        // Gibbs sampling: draw each guess afresh, given all the others.
        for (const guess of guesses) {
            turn(guess, false);
            const odds = oddsOf(guess, priors);
            const chance = odds < Infinity ? odds / (1 + odds) : 1;
            turn(guess, random() < chance);
            if (world >= 0)
                guess.chances += chance;
        }
        for (let shift = 0; shift < Math.min(clues.length, SHIFTS_PER_WORLD); shift++) {
            shiftBlame(clues[Math.floor(random() * clues.length)], priors, random());
        }
        culprits = guesses.filter(({ isOn }) => isOn);
        if (world < 0)
            continue;
        meanRate += rate / WORLDS;
        for (const { fault } of culprits)
            addGuilt(fault, world);
    }
    for (const guess of guesses)
        addChance(guess.fault, guess.chances / WORLDS);
    // A fault that would explain nothing depends on no other, so it is simply dealt out.
    for (const fault of faults.filter(({ explains }) => explains.length === 0)) {
        const chance = fault.weight * (fault.isOwn ? ownRate : meanRate);
        addChance(fault, chance);
        const times = Math.floor(chance * (fault.isOwn ? OWN_FAILURE_WASTES : 1) * WORLDS + random());
        for (let time = 0; time < times; time++)
            addGuilt(fault, Math.floor(random() * WORLDS));
    }
    return {
        chanceOf: (suspect) => Math.min(1, chances.get(suspect) ?? 0),
        faultsOf: (suspect) => guilt.get(suspect) ?? [],
    };
}
function linked(faults) {
    const clues = new Map();
    const guesses = faults.map((fault) => {
        const guess = { fault, isOn: false, explains: [], chances: 0, oddsUpTo: 0 };
        for (const failure of fault.explains) {
            const clue = clues.get(failure) ?? { surprise: 1 / failure.flakeRate, explanations: 0, suspects: [] };
            clues.set(failure, clue);
            clue.suspects.push(guess);
            guess.explains.push(clue);
        }
        return guess;
    });
    return { guesses, clues: [...clues.values()] };
}
function turn(guess, isOn) {
    if (guess.isOn === isOn)
        return;
    guess.isOn = isOn;
    for (const clue of guess.explains)
        clue.explanations += isOn ? 1 : -1;
}
/** A guess that is off gains by each failure which would otherwise have to be a flake. */
function oddsOf({ fault, explains }, priors) {
    let odds = fault.weight * (fault.isOwn ? priors.own : priors.queue);
    for (const clue of explains)
        if (clue.explanations === 0)
            odds *= clue.surprise;
    return odds;
}
/** One guess at a time rarely gets from "this one did it" to "that one did", since both and neither are unlikely. */
function shiftBlame(clue, priors, draw) {
    const blamed = clue?.explanations === 1 && clue.suspects.find(({ isOn }) => isOn);
    if (!blamed)
        return;
    turn(blamed, false);
    let total = 0;
    for (const guess of clue.suspects)
        guess.oddsUpTo = total += oddsOf(guess, priors);
    const drawn = draw * total;
    turn(clue.suspects.find(({ oddsUpTo }) => oddsUpTo >= drawn) ?? blamed, true);
}


/***/ }),

/***/ 88767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Forecast)
});

// EXTERNAL MODULE: ./src/runtime/numbers.ts
var numbers = __webpack_require__(97886);
// EXTERNAL MODULE: ./src/planner/inference/worlds.ts
var worlds = __webpack_require__(68795);
;// CONCATENATED MODULE: ./src/planner/inference/information.ts
// What one run shows in each possible world, and how much that tells beyond the runs before it.

/** Sharing bits among more symptoms than this only underrates what a run tells. */
const SYMPTOM_BITS = 20;
const N_LOG_N = Array.from({ length: worlds/* WORLDS */.e + 1 }, (_, n) => n * Math.log2(n || 1));
/** Worlds that no run tells apart form a group. The more evenly a run splits the groups, the more it tells. */
class Information {
    groupBefore;
    sizes;
    /** The entropy that this run has added, summed over the worlds. */
    bits = 0;
    /** For each world, a bit for each symptom that this run shows. */
    #symptoms = Array(worlds/* WORLDS */.e).fill(0);
    #isDoomed = new Uint8Array(worlds/* WORLDS */.e);
    #groupOf;
    /** The groups that this run has split off, by their symptoms and the group that they came from. */
    #splits = new Map();
    constructor(groupBefore = Array(worlds/* WORLDS */.e).fill(0), sizes = [worlds/* WORLDS */.e]) {
        this.groupBefore = groupBefore;
        this.sizes = sizes;
        this.#groupOf = [...groupBefore];
    }
    /** For one more run, which so far shows nothing. */
    next() {
        return new Information(this.#groupOf, [...this.sizes]);
    }
    isGreen(world) {
        return this.#symptoms[world] === 0 && !this.#isDoomed[world];
    }
    show({ world, symptom, isOwn }) {
        // Its own CI will tell that for nothing.
        if (isOwn)
            return void (this.#isDoomed[world] = 1);
        const symptoms = (this.#symptoms[world] ?? 0) | (1 << (symptom % SYMPTOM_BITS));
        if (symptoms === this.#symptoms[world])
            return;
        const key = (this.groupBefore[world] ?? 0) * 2 ** SYMPTOM_BITS + symptoms;
        let group = this.#splits.get(key);
        if (group === undefined)
            this.#splits.set(key, (group = this.sizes.push(0) - 1));
        this.#resize(this.#groupOf[world] ?? 0, -1);
        this.#resize(group, 1);
        this.#symptoms[world] = symptoms;
        this.#groupOf[world] = group;
    }
    #resize(group, change) {
        const size = this.sizes[group] ?? 0;
        this.sizes[group] = size + change;
        this.bits += (N_LOG_N[size] ?? 0) - (N_LOG_N[size + change] ?? 0);
    }
}

;// CONCATENATED MODULE: ./src/planner/scheduling/forecast.ts
// What the runs in flight will have landed and shown in each possible world, and so what one more run is worth.



/** What it costs to waste a run that has passed, as a multiple of what it would have landed. */
const WASTE = 1.75;
class Forecast {
    stakes;
    bets;
    landings;
    landingIn;
    information;
    constructor(stakes, bets, landings, 
    /** For each world, its place in `landings`. */
    landingIn, information) {
        this.stakes = stakes;
        this.bets = bets;
        this.landings = landings;
        this.landingIn = landingIn;
        this.information = information;
    }
    /** `passed` has passed already, and lands unless something better does. */
    static from(stakes, passed = []) {
        const landing = { members: new Set(passed), weight: (0,numbers/* sum */.cz)(passed.map(stakes.weightOf)), worlds: worlds/* WORLDS */.e };
        const bets = [{ members: passed, canLand: true }];
        return new Forecast(stakes, bets, [landing], Array(worlds/* WORLDS */.e).fill(0), new Information());
    }
    /** With one more run, which ends after the others. */
    with(bet) {
        const { beliefs, weightOf, flakeRate } = this.stakes;
        const information = this.information.next();
        for (const number of bet.members)
            for (const fault of beliefs.faultsOf(number))
                information.show(fault);
        const own = { members: new Set(bet.members), weight: (0,numbers/* sum */.cz)(bet.members.map(weightOf)), worlds: 0 };
        const outdoes = (other) => this.#gain(own.weight, own.members.size, other, [...other.members].every((each) => own.members.has(each))) > 0;
        const isOutdone = this.landings.map((other) => bet.canLand && outdoes(other));
        const landings = [...this.landings.map((other) => ({ ...other, worlds: 0 })), own];
        const random = (0,numbers/* seeded */.JU)(this.bets.length);
        const landingIn = this.landingIn.map((before, world) => random() >= flakeRate && information.isGreen(world) && isOutdone[before] ? this.landings.length : before);
        for (const place of landingIn)
            if (landings[place])
                landings[place].worlds++;
        return new Forecast(this.stakes, [...this.bets, bet], landings, landingIn, information);
    }
    /** The weight that lands on average, counting `floor` where less does. */
    expectedLanding(floor) {
        return (0,numbers/* sum */.cz)(this.landings.map(({ weight, worlds }) => Math.max(floor, weight) * worlds)) / worlds/* WORLDS */.e;
    }
    chanceOfLanding(number) {
        return (0,numbers/* sum */.cz)(this.landings.map(({ members, worlds }) => (members.has(number) ? worlds : 0))) / worlds/* WORLDS */.e;
    }
    valueOf({ members, canLand }) {
        return this.valuesOf(members, canLand).at(-1) ?? 0;
    }
    /**
     * What one more run is worth if it holds the first of these pull requests, the first two, and so on: the landings that it
     * adds, and the entropy of its result given the results of the others.
     */
    valuesOf(queue, canLand) {
        const { beliefs, weightOf, bitValue } = this.stakes;
        const information = this.information.next();
        const all = this.landings.map((landing) => ({ landing, green: landing.worlds, missing: landing.members.size }));
        const rivals = all.filter(({ green }) => canLand && green > 0);
        let weight = 0;
        return queue.map((number, index) => {
            weight += weightOf(number);
            for (const fault of beliefs.faultsOf(number)) {
                const rival = all[this.landingIn[fault.world] ?? 0];
                if (rival && information.isGreen(fault.world))
                    rival.green--;
                information.show(fault);
            }
            let gain = 0;
            for (const rival of rivals) {
                if (rival.landing.members.has(number))
                    rival.missing--;
                gain += rival.green * this.#gain(weight, index + 1, rival.landing, rival.missing === 0);
            }
            return (gain + bitValue * information.bits) / worlds/* WORLDS */.e;
        });
    }
    /** A run that contains the other lands after it. One that does not lands only if the other is held back, and wasted. */
    #gain(weight, size, other, contains) {
        if (size - (contains ? other.members.size : 0) > this.stakes.maxBatch)
            return 0;
        return Math.max(0, weight - other.weight * (contains ? 1 : WASTE));
    }
}


/***/ }),

/***/ 7221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ lineUp),
/* harmony export */   Kb: () => (/* binding */ batchOf),
/* harmony export */   QK: () => (/* binding */ takeUntil)
/* harmony export */ });
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3421);
// Who may share a run, and in which order.

/** Priority first, then as queued, and each after what it depends on. Those who cannot land for now are left out. */
function lineUp(queue, strict) {
    // Nobody waits behind a pull request's own CI, which may take any time.
    const isLast = ({ ownRun, alone }) => ownRun !== undefined && (strict || alone);
    const rankOf = (pull) => Number(pull.priority) - 2 * Number(isLast(pull));
    const line = afterDependencies(inheritingPriority(queue).sort((one, other) => rankOf(other) - rankOf(one)));
    return strict ? takeUntil(line, ({ held }) => held) : afterDependencies(line.filter(({ held }) => !held));
}
/** Those who can share one run, taken in turn. A strict line ends at the first who cannot join. */
function batchOf(queue, strict) {
    const batch = new Set();
    const unwelcome = new Set();
    for (const { number, dependsOn, conflictsWith, alone } of strict ? queue : afterDependencies(queue)) {
        const fits = dependsOn.every((each) => batch.has(each)) &&
            !unwelcome.has(number) &&
            !conflictsWith.some((each) => batch.has(each)) &&
            !(alone && batch.size > 0);
        if (fits) {
            batch.add(number);
            for (const rival of conflictsWith)
                unwelcome.add(rival);
        }
        if (fits ? alone : strict)
            break;
    }
    return [...batch];
}
function takeUntil(items, isEnd) {
    const end = items.findIndex(isEnd);
    return items.slice(0, end === -1 ? undefined : end);
}
/** A pull request cannot land before what it depends on, so that inherits its claim to go first. */
function inheritingPriority(queue) {
    const dependencies = new Map(queue.map(({ number, dependsOn }) => [number, dependsOn]));
    const claimants = queue.filter(({ priority }) => priority).map(({ number }) => number);
    const heirs = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .reachableFrom */ .i)(claimants, (number) => dependencies.get(number));
    return queue.map((pull) => (heirs.has(pull.number) ? { ...pull, priority: true } : pull));
}
/** Moves each pull request back to just after what it depends on, and drops it if that never comes. */
function afterDependencies(queue) {
    const placed = new Map();
    const parked = new Map();
    for (const first of queue) {
        // Iterating an array also visits what is added on the way.
        const due = [first];
        for (const pull of due) {
            const missing = pull.dependsOn.find((each) => !placed.has(each));
            if (missing !== undefined)
                parked.set(missing, [...(parked.get(missing) ?? []), pull]);
            else {
                placed.set(pull.number, pull);
                due.push(...(parked.get(pull.number) ?? []));
            }
        }
    }
    return [...placed.values()];
}


/***/ }),

/***/ 73569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kB: () => (/* binding */ inOrderOfEnding),
/* harmony export */   rV: () => (/* binding */ usualDuration),
/* harmony export */   vt: () => (/* binding */ deadlinesIn)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97886);
// The little that the planner knows of time.


/** How long a pass waits for a member's own CI, before the others are tested without that member. */
const PASS_WAITS = { shareOfRun: 0.5, atMost: 5 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY };
function usualDuration({ runs, pipeline }) {
    const isWhole = ({ green, failedJobs, passedJobs = [] }) => green || failedJobs.length + passedJobs.length >= pipeline.flat().length;
    // A pass that was taken over from a pull request's own CI has no start.
    const whole = runs.flatMap(({ startedAt, result, isRerun }) => result && isWhole(result) && startedAt > 0 && !isRerun ? [result.at - startedAt] : []);
    return Math.max(1, (0,_runtime_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .median */ .JZ)(whole) ?? 10 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY);
}
/** One that is failing can land only after its failed jobs have run again. */
function inOrderOfEnding(runs) {
    const startOf = ({ isFailing, result, startedAt }) => (isFailing && result ? result.at : startedAt);
    return runs.toSorted((one, other) => startOf(one) - startOf(other) || one.id - other.id);
}
/** For each pull request that has passed before its own CI has, when nobody waits for that any longer. */
function deadlinesIn(situation) {
    const { queue, runs } = situation;
    const patience = Math.min(PASS_WAITS.shareOfRun * usualDuration(situation), PASS_WAITS.atMost);
    const deadlines = queue.flatMap(({ number, ownRun }) => {
        const pass = ownRun && runs.find(({ members, result }) => result?.green && members.includes(number))?.result;
        return pass ? [[number, pass.at + patience]] : [];
    });
    return new Map(deadlines);
}


/***/ }),

/***/ 13047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ isSubset),
/* harmony export */   T: () => (/* binding */ isSameSet)
/* harmony export */ });
function isSubset(part, whole) {
    return part.length <= whole.length && part.every((each) => whole.includes(each));
}
function isSameSet(one, other) {
    return one.length === other.length && isSubset(one, other);
}


/***/ }),

/***/ 23151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ helpFor)
/* harmony export */ });
/* unused harmony export TROUBLESHOOTING */
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95369);

const TROUBLESHOOTING = "docs/reference/troubleshooting.md";
/** Points to the page on these blockers. Only in an action does the runner say where Signalbox came from. */
function helpFor(blockers, env) {
    const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
    const page = server && repository && ref && `${server}/${repository}/blob/${ref}/${TROUBLESHOOTING}`;
    const names = [...new Set(blockers.map((each) => each.code))].map((name) => (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)(name, page && `${page}#${name}`));
    return names.length > 0
        ? `For help, see ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_0__/* .series */ .Ul)(names)} in Signalbox's ${page ? "troubleshooting page" : (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(TROUBLESHOOTING)}.`
        : "";
}


/***/ }),

/***/ 10065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OP: () => (/* binding */ withLentLabel),
/* harmony export */   TG: () => (/* binding */ mayBorrow),
/* harmony export */   ob: () => (/* binding */ readAsQueued)
/* harmony export */ });
/* harmony import */ var _github_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17448);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74487);


/** One that has the label itself goes by that. */
function withLentLabel(pull, lent) {
    if (!lent || (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLabel */ .RX)(pull, lent.label))
        return pull;
    return { ...pull, labels: [...pull.labels, lent.label], labellings: [...pull.labellings, lent] };
}
/** Not if someone has taken it out of the queue since. */
async function mayBorrow(github, pull, { label, at }) {
    if (pull.state !== "OPEN")
        return false;
    return ((0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLabel */ .RX)(pull, label) ||
        !(0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLabelling */ .xk)(pull, label) ||
        ((await (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .readLastUnlabelling */ .ec)(github, pull.number, label)) ?? Infinity) < at);
}
/** Reads a queued pull request again, alone, with a label that was lent to it only if that still stands. */
async function readAsQueued(github, queued, label) {
    const lent = (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLabelling */ .xk)(queued, label);
    const [pull, top] = await Promise.all([(0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .readPull */ .Es)(github, queued.number), lent?.via && (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .readPull */ .Es)(github, lent.via)]);
    const stands = top && top.state === "OPEN" && (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLabel */ .RX)(top, label) && (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLabelling */ .xk)(top, label)?.id === lent?.id;
    return pull && stands ? withLentLabel(pull, lent) : pull;
}


/***/ }),

/***/ 55572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ dispatchInputs)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);


const dispatchEvent = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) });
/** What this run of a workflow was dispatched with. Nothing, if it was started otherwise. */
async function dispatchInputs(env) {
    if (env.GITHUB_EVENT_NAME !== "workflow_dispatch" || !env.GITHUB_EVENT_PATH)
        return {};
    const { inputs = {} } = dispatchEvent.safeParse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH, "utf8"))).data ?? {};
    const given = Object.entries(inputs).filter(([, value]) => value !== null);
    return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}


/***/ }),

/***/ 2776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RQ: () => (/* binding */ removePauseLabel),
/* harmony export */   Ss: () => (/* binding */ pauseLabelOf),
/* harmony export */   sN: () => (/* binding */ addPauseLabel)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _github_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17448);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95369);
// A pause leaves a label in the repository. Labels are not kept in git, so whatever loses the store spares it [5.17].





const PLAIN_NAME = /^[a-z\d._/-]{1,32}$/;
const LOOKS = {
    color: "b60205",
    description: "The merge train is paused. `signalbox train resume` deletes this label.",
};
/** A label's name holds 50 characters [10.6] and ignores case, and a branch's does neither. */
function pauseLabelOf(base) {
    if (PLAIN_NAME.test(base))
        return `signalbox-paused:${base}`;
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(base).digest("hex").slice(0, 8);
    return `signalbox-paused:${base.replace(/[^\w./-]/g, "-").slice(0, 24)}~${digest}`;
}
/** The pause is stored by now, and holds without it. */
async function addPauseLabel({ github, log }, base) {
    try {
        await (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .createLabel */ .fp)(github, { name: pauseLabelOf(base), ...LOOKS }).catch((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoring */ .O_)(422));
    }
    catch (error) {
        (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .assertForeseen */ .Ec)(error);
        log.warn(`The pause would not outlast a loss of \`refs/signalbox/\`. ${error.message}`);
    }
}
/** A token that may not touch labels can still end a pause, unless it is seen to have one. */
async function removePauseLabel({ github, log }, base) {
    const name = pauseLabelOf(base);
    try {
        await (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteLabel */ .In)(github, name);
    }
    catch (error) {
        if (!(error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .PermissionError */ .i_))
            throw error;
        const exists = await (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .hasRepositoryLabel */ .tp)(github, name).catch((0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifForeseen */ .Z$)(() => undefined));
        if (exists)
            throw error;
        if (exists === undefined)
            log.warn(`If the label ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(name)} exists, the train still waits. ${error.message}`);
    }
}


/***/ }),

/***/ 43123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ whileGreen),
/* harmony export */   It: () => (/* binding */ withGreenLight),
/* harmony export */   zd: () => (/* binding */ turnBack)
/* harmony export */ });
/* harmony import */ var _github_auto_merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97661);
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61396);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73116);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74487);
/* harmony import */ var _github_relations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22266);
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93481);
/* harmony import */ var _policy_evaluate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32863);
/* harmony import */ var _policy_lent_labels_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10065);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9541);
/* harmony import */ var _runtime_poll_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(54415);
/* harmony import */ var _decide_situation_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(61811);
/* harmony import */ var _model_selectors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9374);
/* harmony import */ var _view_statuses_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(77542);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7849);
// Where the base requires `signalbox/queue`, that status is green only from just before a merge. The landing is on record
// by then. If the merge is not made, the status is turned back: here, by the job's post step, or by the next run.















/** GitHub's word on whether it may merge trails the status [4.24]. */
const GITHUB_AGREES = { first: 0.5 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_8__/* .SECOND */ .Z2, longest: 8 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_8__/* .SECOND */ .Z2, retries: 7 };
/** Of GitHub's 1,000 [2.19]. If a green were the last, it would stand for good. */
const MOST_FOR_A_COMMIT = 800;
function turnBack(github, sha) {
    return (0,_github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .postStatus */ .jV)(github, sha, { ..._view_statuses_js__WEBPACK_IMPORTED_MODULE_13__/* .TURNED_BACK */ .pr, context: _github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .QUEUE_CONTEXT */ .KW });
}
/** Does `work`, unless the status cannot be set, and then gives the reason. */
async function whileGreen(ports, { sha, pulls }, work, hasLanded) {
    const { github, stateStore, log } = ports;
    const { candidates, landing, statusCounts } = stateStore.state;
    if ((statusCounts?.[sha] ?? 0) >= MOST_FOR_A_COMMIT)
        return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__/* .blocker */ .Zs)("green-refused", { reply: "too many statuses" });
    await disarm(ports, sha, pulls);
    const url = candidates.find(({ id }) => id === landing?.candidate)?.result?.url;
    const postStep = ports.atJobEnd("turn-back", { sha, pr: String(pulls[0]?.number) });
    ports.statusBoard.forget(sha);
    stateStore.record({ type: "statusWritten", head: sha }, { type: "statusWritten", head: sha });
    const refusal = await (0,_github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .postStatus */ .jV)(github, sha, { ..._view_statuses_js__WEBPACK_IMPORTED_MODULE_13__/* .PASSED */ .f5, url, context: _github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .QUEUE_CONTEXT */ .KW }).then(() => undefined, (error) => error);
    if (refusal instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusedError */ .fk) {
        postStep.callOff();
        return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__/* .blocker */ .Zs)("green-refused", refusal);
    }
    let staysGreen = false;
    try {
        // The status may have been set all the same.
        if (refusal instanceof Error)
            throw refusal;
        const outcome = await work();
        staysGreen = hasLanded(outcome);
        return outcome;
    }
    finally {
        try {
            if (!staysGreen)
                await turnBack(github, sha);
            postStep.callOff();
        }
        catch (error) {
            (0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .assertForeseen */ .Ec)(error);
            log.warn(`${error.why} It is turned back as this job ends, or by the next run.`);
        }
    }
}
/** Armed auto-merge would take the green for itself [4.25], also that of another pull request from the same branch. */
async function disarm({ github, log }, sha, pulls) {
    const branches = pulls.flatMap(({ head, fromFork, headBranch }) => (head === sha && !fromFork ? [headBranch] : []));
    const twins = [...(await (0,_github_relations_js__WEBPACK_IMPORTED_MODULE_4__/* .listPullsFrom */ .fC)(github, branches)).values()]
        .flat()
        .flatMap(({ number, state }) => state === "OPEN" && !pulls.some((pull) => pull.number === number) ? [number] : []);
    for (const pull of [...pulls, ...(await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .readPulls */ .$i)(github, twins)).values()].filter(({ autoMerge }) => autoMerge)) {
        await (0,_github_auto_merge_js__WEBPACK_IMPORTED_MODULE_0__/* .disableAutoMerge */ .wr)(github, pull);
        log.info(`Turned off auto-merge for #${pull.number}, which would have merged it past the queue.`);
    }
}
/**
 * Turns a member green, and does `work` once GitHub says that nothing else is in the way. The token may be able to
 * bypass the rules, so a refused merge is never counted on. Says whether it got that far. Where the queue is not
 * required, it only does `work`.
 */
async function withGreenLight(ports, rules, member, work) {
    if (!rules.queueCheck) {
        await work?.();
        return true;
    }
    const { github, config, stateStore } = ports;
    const { number: pr, head } = member.pull;
    const pull = await (0,_policy_lent_labels_js__WEBPACK_IMPORTED_MODULE_7__/* .readAsQueued */ .ob)(github, member.pull, config.labels.queue);
    if (!pull || !(0,_merge_js__WEBPACK_IMPORTED_MODULE_14__/* .isUnchanged */ ._5)(ports, pull, member))
        return false;
    const answer = await whileGreen(ports, { sha: head, pulls: [pull] }, () => onceAgreed(ports, rules, member, work), () => !(0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_12__/* .entryOf */ .Ms)(stateStore.state, pr));
    if (typeof answer === "string")
        return answer === "agreed";
    if (answer.code === "behind")
        stateStore.record({ type: "noted", values: { upToDateOnly: true } });
    else
        stateStore.record({ type: "setAside", pr, blocker: answer });
    return false;
}
async function onceAgreed(ports, rules, member, work) {
    const { github, clock, config, base } = ports;
    const { checks, paths, isBehind } = member.facts;
    const facts = { checks, rules: { ...rules, queueCheck: undefined }, editsWorkflows: (0,_decide_situation_js__WEBPACK_IMPORTED_MODULE_11__/* .editsWorkflows */ .s7)(paths) };
    for (let retry = 0;; retry++) {
        const pull = await (0,_policy_lent_labels_js__WEBPACK_IMPORTED_MODULE_7__/* .readAsQueued */ .ob)(github, member.pull, config.labels.queue);
        if (!pull || !(0,_merge_js__WEBPACK_IMPORTED_MODULE_14__/* .isUnchanged */ ._5)(ports, pull, member))
            return "changed";
        const asKnown = { ...member.pull, mergeState: pull.mergeState };
        const objection = (0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluate */ ._3)({ ...facts, pull: asKnown, isUpToDate: !isBehind }, config).find(_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_6__/* .isFromMergeBox */ .kL);
        if (!objection) {
            await work?.(pull);
            return "agreed";
        }
        if (objection.code === "behind")
            return objection;
        if (retry === GITHUB_AGREES.retries)
            return objection.code === "branch-rules" ? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__/* .blocker */ .Zs)("blocked-when-green", { base }) : objection;
        // Someone may have armed it in the moment before the green.
        if (pull.autoMerge)
            await (0,_github_auto_merge_js__WEBPACK_IMPORTED_MODULE_0__/* .disableAutoMerge */ .wr)(github, pull);
        await clock.sleep((0,_runtime_poll_js__WEBPACK_IMPORTED_MODULE_10__/* .backOff */ .fu)(GITHUB_AGREES, retry));
    }
}


/***/ }),

/***/ 7849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _5: () => (/* binding */ isUnchanged),
/* harmony export */   dQ: () => (/* binding */ followBase),
/* harmony export */   h1: () => (/* binding */ merge)
/* harmony export */ });
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _github_pull_writes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35561);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74487);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90651);
/* harmony import */ var _github_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87068);
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93481);
/* harmony import */ var _policy_changes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62876);
/* harmony import */ var _policy_evaluate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32863);
/* harmony import */ var _policy_lent_labels_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10065);
/* harmony import */ var _policy_permission_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(50663);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9541);
/* harmony import */ var _runtime_poll_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(54415);
/* harmony import */ var _decide_preflight_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(93496);
/* harmony import */ var _observe_base_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(41700);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(63008);
















const RETRIES = { first: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_10__/* .SECOND */ .Z2, retries: 5 };
/** A merge that GitHub failed to answer may still be under way. */
const SETTLE_AFTER_DOUBT = 5 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_10__/* .SECOND */ .Z2;
/** GitHub can fail at one pull request every time. A landing this old stops waiting for it, and the rest go on. */
const LONGEST_DOUBT = 3 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_10__/* .MINUTE */ .pY;
/** Races inside GitHub, which follow from the merge or the status before and clear by themselves. */
const PASSING = /Base branch was modified|not mergeable|Merge already in progress|try (the merge )?again|"signalbox\/queue"/i;
const NOT_THIS_ACTOR = /not authorized|Cannot update this protected ref|rule violations/i;
const METHOD_DISABLED = /(merges|merge commits) are not allowed|merge method/i;
/** `moved` means that the base has changed, and that has been accounted for. After `stopped` the landing cannot go on. */
async function merge(ports, landing, member, { merger, text, justRead }) {
    const { github, clock, stateStore } = ports;
    const { number, head } = member.pull;
    const method = (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeMethodFor */ .jP)(landing.method);
    const before = stateStore.state.tip;
    let isAcknowledged = false;
    let wasDelayed = false;
    let failure;
    const hasMoved = async () => (await followBase(ports, isAcknowledged ? number : undefined)) !== before;
    for (let tries = 0; tries <= RETRIES.retries; tries++) {
        if (tries > 0) {
            await clock.sleep(Math.max((0,_runtime_poll_js__WEBPACK_IMPORTED_MODULE_12__/* .backOff */ .fu)(RETRIES, tries - 1), failure instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UnreachableError */ .Jk ? SETTLE_AFTER_DOUBT : 0));
            if (await hasMoved())
                return "moved";
        }
        if (isAcknowledged)
            continue;
        // Only the head can be pinned, so the base, the text, the label and the holds are read once more.
        const pull = (tries === 0 && justRead) || (await (0,_policy_lent_labels_js__WEBPACK_IMPORTED_MODULE_8__/* .readAsQueued */ .ob)(github, member.pull, ports.config.labels.queue));
        isAcknowledged = pull?.state === "MERGED" && pull.base === ports.base;
        if (isAcknowledged)
            continue;
        if (!isUnchanged(ports, pull, member))
            return "stopped";
        const outcome = await (0,_github_pull_writes_js__WEBPACK_IMPORTED_MODULE_1__/* .mergePull */ .kv)(merger, number, head, method, text).then(() => undefined, (error) => (merger !== github && isTokenRefused(error) ? "unwelcome" : asFailure(error)));
        if (outcome === "unwelcome") {
            stateStore.record({ type: "noted", values: { quietMergeRefusedAt: clock.now() } });
            return "stopped";
        }
        if (outcome instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .DelayedError */ .NO) {
            // More such waits could outlast the train's leases.
            if (wasDelayed)
                throw outcome;
            wasDelayed = true;
            continue;
        }
        failure = outcome;
        isAcknowledged = failure === undefined;
        if (isAcknowledged && (await hasMoved()))
            return "moved";
        if (failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk && !(failure.status === 405 && PASSING.test(failure.reply)))
            break;
    }
    const isInDoubt = failure instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UnreachableError */ .Jk;
    if (isInDoubt)
        await clock.sleep(SETTLE_AFTER_DOUBT);
    if (await hasMoved())
        return "moved";
    if (isAcknowledged || !failure || (isInDoubt && clock.now() - landing.at < LONGEST_DOUBT))
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UnreachableError */ .Jk(`It is not known yet whether #${number} was merged.`, "The next run finds out.");
    if (!isInDoubt && (await isBehind(ports, number)))
        stateStore.record({ type: "noted", values: { upToDateOnly: true } });
    else
        stateStore.record({ type: "setAside", pr: number, blocker: blockerFor(failure, method, head) });
    return "stopped";
}
/** Records what is new on the base, and gives its tip. */
async function followBase(ports, acknowledged) {
    const { tip, events } = await (0,_observe_base_js__WEBPACK_IMPORTED_MODULE_14__/* .observeBase */ .A)(ports, ports.stateStore.state, acknowledged);
    ports.stateStore.record(...events);
    return tip;
}
/** A batch of up-to-date branches can be the first sign of classic protection's rule, whose refusal does not name it. */
async function isBehind({ github, clock }, number) {
    const pulls = [...(await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPulls */ .$i)(github, [number])).values()];
    await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .awaitMergeStates */ .R4)(github, clock, pulls);
    return pulls.some(({ mergeState }) => mergeState === "BEHIND");
}
/** The policy is asked again about all that the pull request itself shows. */
function isUnchanged({ config, base }, pull, { pull: planned, grant, facts: { isHotfix } }) {
    const label = config.labels.queue;
    if (pull?.state !== "OPEN" || !(0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLabel */ .RX)(pull, label) || !(0,_policy_permission_js__WEBPACK_IMPORTED_MODULE_9__/* .covers */ .hU)(grant, pull, label))
        return false;
    const hotfixOf = (each) => (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLabel */ .RX)(each, config.labels.hotfix) && (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLabelling */ .xk)(each, config.labels.hotfix)?.id;
    if (isHotfix && hotfixOf(pull) !== hotfixOf(planned))
        return false;
    const facts = {
        pull: { ...(0,_policy_permission_js__WEBPACK_IMPORTED_MODULE_9__/* .withCarriedReviews */ .a3)(pull, grant), mergeState: "CLEAN" },
        checks: undefined,
        rules: _github_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_RULES */ .Wd,
    };
    const isHeld = pull.reviews.length < planned.reviews.length || (0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_7__/* .evaluate */ ._3)(facts, config).length > 0;
    return (0,_policy_changes_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameProposal */ .LF)(pull, planned) && pull.base === base && !isHeld;
}
function blockerFor(failure, method, head) {
    if (!(failure instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk))
        return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__/* .blocker */ .Zs)("merge-unanswered", failure);
    if (METHOD_DISABLED.test(failure.reply))
        throw (0,_decide_preflight_js__WEBPACK_IMPORTED_MODULE_13__/* .disabledMethod */ .mE)(method);
    if (/Head branch is out of date/.test(failure.reply))
        return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__/* .blocker */ .Zs)("head-out-of-date", { head });
    return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_15__/* .workflowRefusal */ .y)(failure.reply) ?? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_5__/* .blocker */ .Zs)("merge-refused", failure);
}
function isTokenRefused(error) {
    const isRefused = error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk && (error.status === 403 || NOT_THIS_ACTOR.test(error.reply));
    return isRefused || error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .SetupError */ .w3;
}
function asFailure(error) {
    if (error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .DelayedError */ .NO || error instanceof _github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk || error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UnreachableError */ .Jk)
        return error;
    throw error;
}


/***/ }),

/***/ 12100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ metersFor)
/* harmony export */ });
/* unused harmony export Meter */
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
// Keeps the train within rates that GitHub does not report on. Its state carries each level from one run to the next.

/** A leaky bucket. */
class Meter {
    clock;
    count;
    rate;
    #counted = 0;
    #paidAt = 0;
    constructor(clock, count, rate) {
        this.clock = clock;
        this.count = count;
        this.rate = rate;
    }
    /** When all that has been done so far will have been paid off. */
    paidAt() {
        const count = this.count();
        this.#paidAt = Math.max(this.#paidAt, this.clock.now()) + (count - this.#counted) * this.rate.each;
        this.#counted = count;
        return this.#paidAt;
    }
    carryOn(paidAt = 0) {
        this.#paidAt = Math.max(this.#paidAt, paidAt);
    }
    /** How long to wait before doing more, if so many are to be left for others. */
    delay(reserve = 0) {
        return Math.max(0, this.paidAt() - (this.rate.burst - reserve) * this.rate.each - this.clock.now());
    }
}
function metersFor({ store, clone, github, clock }) {
    return {
        // GitHub advises six a minute [6.15], and each write to the store is one. Four leave room for the locks of runs that
        // find nothing to do.
        pushes: new Meter(clock, () => store.pushes + clone.pushes, { each: 15 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, burst: 50 }),
        // Any write may count towards 500 an hour [6.2]. Only statuses wait for this, which leaves the rest to merges.
        writes: new Meter(clock, () => github.limits.writes, { each: 15 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, burst: 150 }),
    };
}


/***/ }),

/***/ 63008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ findRefusedMember),
/* harmony export */   y: () => (/* binding */ workflowRefusal)
/* harmony export */ });
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93481);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);



/** For a push or a merge that GitHub refused in these words. */
function workflowRefusal(reply) {
    return /to create or update workflow/i.test(reply) ? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)("workflow-permission", { reply }) : undefined;
}
/**
 * Finds the member with which a batch is first refused, by pushing shorter ones [5.20]. If the bare base is refused too, it
 * is a fault of the set-up. `tryPush` gives GitHub's reply to a push that it refuses.
 */
async function findRefusedMember(pulls, firstReply, tryPush) {
    let reply = firstReply;
    let refused = pulls.length;
    let accepted = workflowRefusal(reply) ? 0 : -1;
    while (refused - accepted > 1) {
        const length = accepted < 0 ? 0 : Math.floor((accepted + refused) / 2);
        const refusal = await tryPush(pulls.slice(0, length));
        if (refusal === undefined)
            accepted = length;
        else
            [refused, reply] = [length, refusal];
    }
    const culprit = pulls[refused - 1];
    if (culprit)
        return { pr: culprit.number, blocker: workflowRefusal(reply) ?? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)("push-refused", { reply }) };
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`GitHub refused the push of a candidate: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reply)}.`, workflowRefusal(reply)
        ? "Give the train a GitHub App with the Workflows permission."
        : "The token needs `contents: write`, and the repository's rules must let it create and delete the branches `signalbox/**/*`. `signalbox doctor` names a rule that is in the way.");
}


/***/ }),

/***/ 64186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ LEASE_TTL),
/* harmony export */   O: () => (/* binding */ whileHoldingZones)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23610);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9541);
/* harmony import */ var _observe_observe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4210);
// The train holds the zones that it changes, in the lock `merge-train`.





const LEASE_TTL = 10 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
/** Does nothing if someone else has one of the zones. Long work must call `renew` as it goes. */
async function whileHoldingZones({ zoneLock, zonesOf, base, env, log }, paths, work) {
    const id = (0,_observe_observe_js__WEBPACK_IMPORTED_MODULE_4__/* .leasePrefixOf */ .A)(base) + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const owner = (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .currentOwner */ .Hf)(env, process.pid);
    const { lease } = await zoneLock.acquire({ id, zones: await zonesOf(paths), owner, ttl: LEASE_TTL });
    if (!lease)
        return "unchanged";
    try {
        return await work(async () => (await zoneLock.renew(id)) !== undefined);
    }
    finally {
        await zoneLock.release(id).catch((error) => {
            log.warn(`The train's zones were not released. ${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        });
    }
}


/***/ }),

/***/ 23798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Og: () => (/* binding */ withDependencies),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   nQ: () => (/* binding */ isAllReady),
/* harmony export */   ql: () => (/* binding */ isInOrder),
/* harmony export */   tI: () => (/* binding */ withWhatTheyNeed)
/* harmony export */ });
/* harmony import */ var _planner_sets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13047);
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93481);
/* harmony import */ var _policy_unmet_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20828);
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3421);
/* harmony import */ var _model_stage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4570);
// How `Depends on: #N` changes who is ready.





/** `needs` has what each queued pull request still waits for. */
function withDependencies(stages, needs) {
    const unmet = (pr) => (needs.get(pr) ?? []).flatMap(({ number }) => number ?? []);
    const reachedFrom = (pr) => (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .reachableFrom */ .i)(unmet(pr), unmet);
    const faultOf = ({ name, number, problem }) => {
        if (number !== undefined && stages.has(number))
            return [];
        return [(0,_policy_unmet_js__WEBPACK_IMPORTED_MODULE_1__/* .dependencyBlocker */ .m)({ name, problem: number !== undefined && problem === "open" ? "unqueued" : problem })];
    };
    const decide = (pr, stage) => {
        if (!(0,_model_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestable */ .nd)(stage))
            return stage;
        // What else is wrong is told once its own CI has passed.
        const stopped = (...blockers) => (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .stageFor */ .UF)(...(stage.kind === "early" ? stage.blockers : blockers));
        const reached = [...reachedFrom(pr)];
        if (reached.includes(pr)) {
            const prs = reached.filter((each) => reachedFrom(each).has(pr)).sort((one, other) => one - other);
            return stopped((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)("dependency-cycle", { prs }));
        }
        const faults = (needs.get(pr) ?? []).flatMap(faultOf);
        if (faults.length > 0)
            return stopped(...faults);
        const prs = reached.filter((each) => !(0,_model_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestable */ .nd)(stages.get(each)) || reachedFrom(each).has(each));
        return prs.length > 0 ? stopped((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)("dependency-waiting", { prs })) : { ...stage, dependsOn: unmet(pr) };
    };
    return new Map([...stages].map(([pr, stage]) => [pr, decide(pr, stage)]));
}
function dependenciesOf(stage) {
    return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestable */ .nd)(stage) ? stage.dependsOn : [];
}
/** These, and all that they cannot land without. */
function withWhatTheyNeed(prs, stages) {
    return (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .reachableFrom */ .i)(prs, (pr) => dependenciesOf(stages.get(pr)));
}
/** Whether it is ready with all that it needs, none of which is still waiting for its own CI. */
function isAllReady(pr, stages) {
    return [...withWhatTheyNeed([pr], stages)].every((each) => stages.get(each)?.kind === "ready");
}
/** Whether each of these comes after all that it depends on. */
function isInOrder(members, stages) {
    return members.every((pr, place) => (0,_planner_sets_js__WEBPACK_IMPORTED_MODULE_4__/* .isSubset */ .H)(dependenciesOf(stages.get(pr)), members.slice(0, place)));
}


/***/ }),

/***/ 64348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rj: () => (/* binding */ lacksItsHotfix),
/* harmony export */   bf: () => (/* binding */ isFrozenOut),
/* harmony export */   id: () => (/* binding */ isStopped),
/* harmony export */   zC: () => (/* binding */ haltOf)
/* harmony export */ });
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93481);
/* harmony import */ var _model_selectors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9374);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23798);



/** A fault of the set-up still lets a landing be finished, or the base would be left untested. */
function isStopped({ pause, fault }, { landing }) {
    return pause !== undefined || (fault !== undefined && !landing);
}
/** In a freeze, only a batch of hotfixes lands. */
function isFrozenOut({ freeze }, queue, members) {
    return freeze !== undefined && queue.some(({ pull, isUrgent }) => members.includes(pull.number) && !isUrgent);
}
/** What a hotfix depends on waits to land with it, wherever they can share a run, since the hotfix may yet fail. */
function lacksItsHotfix({ queue: ready, maxBatch }, queue, members) {
    const canShare = ready.length <= maxBatch && ready.every(({ alone, conflictsWith }) => !alone && conflictsWith.length === 0);
    const isWanted = (pr) => queue.some(({ pull, facts, stage, isUrgent }) => (pull.number === pr && facts?.isHotfix === true) ||
        (isUrgent && facts?.stack.kind === "above" && facts.stack.parent === pr) ||
        (members.includes(pull.number) && (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .dependenciesOf */ .hk)(stage).includes(pr)));
    return canShare && !members.every(isWanted);
}
/** A red base is one too, although what would fix it is still tested. */
function haltOf({ base, config, pause, fault, now }, state) {
    if (pause?.isLost)
        return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)("pause-lost", { base });
    if (pause)
        return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)(state.untestedSince ? "paused-untested" : "paused", { base, user: pause.by, note: pause.reason });
    const busy = (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_1__/* .busyBase */ .pG)(state, now);
    if (busy && !fault)
        return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)("base-busy", { base, times: busy.tests, time: busy.quiet });
    const verdict = (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOnTip */ .Ko)(state);
    const label = config.labels["ci-fix"];
    return fault ?? (verdict?.green === false ? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .blocker */ .Zs)("base-red", { base, label, why: verdict.why }) : undefined);
}


/***/ }),

/***/ 16404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: () => (/* binding */ ownStageOf),
/* harmony export */   RW: () => (/* binding */ hasOwnCiToPass),
/* harmony export */   ns: () => (/* binding */ headSince)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36320);
/* harmony import */ var _gate_question_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32287);
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93481);
/* harmony import */ var _policy_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32863);
/* harmony import */ var _policy_permission_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50663);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19842);
/* harmony import */ var _model_stage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4570);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61811);
// Where a pull request stands by itself: what the policy says, with what only the train knows laid over it.









const FRUITLESS = { updates: 3, pause: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .HOUR */ .dp };
const UPDATES_BEFORE_BLAME = 2;
function ownStageOf(pr, entry, setting) {
    const { pull, grant, facts } = pr;
    const { base, rules, config } = setting;
    const { stack, isBehind, readAt: now } = facts;
    const first = stack.kind === "above" ? stack.blocker : facts.unmergeable;
    const { bot } = facts;
    // A restack would be a push to the bot's branch.
    const needsPush = !first && stack.kind === "restack" && stack.tree !== undefined;
    if (bot?.isEdited === false && (needsPush || first?.code === "conflict-in-files"))
        return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("bot-rebase", { bot: bot.name, base }));
    if (bot && needsPush)
        return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("bot-edited", { bot: bot.name, base }));
    if (first && !pull.inNativeStack)
        return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)(first);
    const gate = gateOf(pr, setting);
    const hasUpdateFailed = gate?.state === "failed" && (0,_policy_permission_js__WEBPACK_IMPORTED_MODULE_4__/* .isTrainsUpdate */ .B3)(grant, pull);
    // That may have been a flake, or the fault of a base that has moved since.
    const mostUpdates = entry.failedUpdate === "blamed" ? UPDATES_BEFORE_BLAME : FRUITLESS.updates;
    const hasTriesLeft = hasUpdateFailed && (grant.updated?.count ?? 0) < mostUpdates;
    // Nor does it matter that protection cannot see a pass on a head which an update will replace.
    const getsAnotherTry = isBehind && (hasTriesLeft || gate?.state === "gate-unattributed");
    // A restack starts CI afresh, so only a failure is worth waiting for before it.
    const isExcused = getsAnotherTry || (gate && (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)(gate) && stack.kind !== "free");
    const asKnown = { ...pull, base, mergeState: mergeStateOf(pr, entry, rules) };
    const more = { isUpToDate: !isBehind, editsWorkflows: (0,_situation_js__WEBPACK_IMPORTED_MODULE_7__/* .editsWorkflows */ .s7)(facts.paths), breaches: facts.breaches };
    const all = (0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)({ pull: asKnown, checks: facts.checks, rules, gate: isExcused ? undefined : gate, ...more }, config);
    const own = all
        .filter((each) => !(0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .isFromMergeBox */ .kL)(each))
        .map((each) => (each.code === "ci-failed" && hasUpdateFailed ? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("update-failed", { ...each, base }) : each));
    const lasting = [...own.filter((each) => !(0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .isPending */ .mm)(each)), ...(stack.kind === "stuck" ? [stack.blocker] : [])];
    if (lasting.length > 0)
        return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)(...lasting);
    if (entry.obstacle && entry.obstacle.until > now)
        return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .storedBlocker */ .s5)(entry.obstacle.reason));
    if (stack.kind === "restack")
        return stack;
    // An update starts CI afresh too, but it must not put off the deadline of a CI that hangs.
    const isOverdue = own.length > 0 && now - headSince(grant) > config.train["ci-timeout"];
    if (isBehind && !isOverdue)
        return stageBehind(pr, setting);
    // The token may be able to bypass protection, so the train never counts on a merge being refused.
    const waits = [own, reusableRunOf(pr, setting), all, facts.setup?.faults].find((found) => found?.length);
    if (!waits)
        return { kind: "ready", dependsOn: [] };
    const isEarly = !setting.isStrict && mayStartEarly(facts, entry, [...waits, ...all]);
    return isEarly ? { kind: "early", dependsOn: [], blockers: waits } : (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)(...waits);
}
/** Once it has started, it keeps its runs while its next job is yet to show, or GitHub yet to say that it can merge. */
function mayStartEarly({ stack, setup }, { isEarly }, waits) {
    const { ownCi, faults = [] } = setup ?? {};
    if (!ownCi || ownCi.awaitsPerson || stack.kind !== "free" || faults.length + ownCi.failedJobs.length > 0)
        return false;
    const hasBegun = isEarly ?? (ownCi.isRunning && waits.some(({ code }) => code === "ci-running"));
    return hasBegun && waits.every(({ code }) => code === "ci-running" || code === "mergeability-unknown");
}
/** Whether more may yet pass on its head, and so be owed by its candidate. */
function hasOwnCiToPass(pr, setting) {
    return !pr.facts || (!pr.facts.isBehind && gateOf(pr, setting) !== undefined);
}
/** Since when the queue has had the head that it has now. */
function headSince({ restack, at }) {
    return restack?.at ?? at;
}
/** The gate's verdict, unless it lets the pull request through. */
function gateOf({ pull, grant, facts: { checks, readAt } }, { config, rules }) {
    const question = (0,_gate_question_js__WEBPACK_IMPORTED_MODULE_8__/* .questionFor */ .A)(config.gate, rules, pull);
    const verdict = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(checks, question);
    const graced = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .withGrace */ .pj)(verdict, readAt - headSince(grant), config.gate.grace);
    // What passes on its head is what its candidate must pass, so a run that is about to show is waited for.
    const isAwaited = graced.state === "pending" && (checks.unreported?.length ?? 0) > 0;
    const needsNoCheck = (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)(verdict) && question.required.length === 0 && !isAwaited;
    return verdict.state === "green" || needsNoCheck ? undefined : graced;
}
/** Git tells whether it is behind, so `BEHIND` speaks of another tip. And GitHub's answer trails the checks by a moment. */
function mergeStateOf({ facts }, { mergeState = "UNKNOWN" }, rules) {
    if (mergeState === "BLOCKED" && rules.queueCheck)
        return mergeState;
    return !(0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .isMergeable */ .Hu)(mergeState) && (mergeState === "BEHIND" || facts.checksJustFinished) ? "UNKNOWN" : mergeState;
}
/** Being behind hides whatever else stands in its way, which would otherwise cost a run of CI after every merge. */
function stageBehind({ grant, facts: { readAt: now, setup, bot } }, { base, config }) {
    if (bot?.isEdited)
        return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("bot-edited", { bot: bot.name, base }));
    if (bot?.takesRequests === false)
        return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("dependabot-behind", { base }));
    const times = grant.updated?.count ?? 0;
    if (times >= FRUITLESS.updates) {
        if (now - (grant.updated?.since ?? grant.at) > config.train["max-wait"])
            return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("always-behind", { times, base }));
        if (now - headSince(grant) < FRUITLESS.pause)
            return (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)((0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("falls-behind", { times, base }));
    }
    return setup?.faults.length ? (0,_model_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .stageFor */ .UF)(...setup.faults) : { kind: "ready", dependsOn: [], isBehind: true };
}
/** The required checks can pass before the run that has them ends, and only a whole run saves testing a candidate. */
function reusableRunOf({ pull, grant, facts }, { config: { train } }) {
    const named = train["ci-workflow"];
    const ofUpdate = () => (0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceOf */ .X1)(facts.checks)
        .runs.filter(({ outcome }) => outcome === "running")
        .filter(({ run }) => (named.length > 0 ? named.includes(run.workflow) : run.event === "pull_request"))
        .map(_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .asJob */ .sN);
    const ofEarly = facts.upToDate === "enough" ? (facts.setup?.ownCi?.going ?? []) : [];
    const going = train["reuse-ci"] && (0,_policy_permission_js__WEBPACK_IMPORTED_MODULE_4__/* .isTrainsUpdate */ .B3)(grant, pull) ? ofUpdate() : ofEarly;
    return going.length > 0 ? [(0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("ci-running", { why: `${(0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .describeJobs */ .w7)(going)} is still running.` })] : [];
}


/***/ }),

/***/ 93496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ checkBaseTakesMerges),
/* harmony export */   g0: () => (/* binding */ checkRepairHasCi),
/* harmony export */   mE: () => (/* binding */ disabledMethod)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95369);


function checkRepairHasCi(settings) {
    if (settings.repair && settings["ci-workflow"].length === 0) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("`repair` needs a workflow to dispatch.", "Give `ci-workflow`, or turn `repair` off.");
    }
}
function checkBaseTakesMerges({ base, config, mergeMethods }, rules) {
    if (rules.nativeQueue) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(base)} requires GitHub's own merge queue, which takes no merges from the train.`, 'Use one or the other: turn off "Require merge queue" for that branch.');
    }
    const method = config.train["merge-method"];
    // Nothing tells a token which rules it may bypass, so only the push can show that.
    if (method === "fast-forward")
        return;
    const allowed = mergeMethods.filter((each) => !rules.forbiddenMethods.includes(each));
    if (!allowed.includes(method))
        throw disabledMethod(method, allowed);
}
function disabledMethod(method, allowed = []) {
    return new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The merge method ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(method)} is not allowed on this branch.`, `Set \`merge-method\` to ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSeries */ .PF)(allowed, "or") || "another"}, or allow it in the repository's settings and rules.`);
}


/***/ }),

/***/ 61811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _7: () => (/* binding */ situationOf),
/* harmony export */   k_: () => (/* binding */ readyHotfixes),
/* harmony export */   s7: () => (/* binding */ editsWorkflows)
/* harmony export */ });
/* harmony import */ var _ci_pipeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8644);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74487);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45412);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95369);
/* harmony import */ var _model_selectors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9374);
/* harmony import */ var _model_stage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4570);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23798);
// What the planner is told.







function editsWorkflows(paths) {
    return paths.some((path) => path.startsWith(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOWS_FOLDER */ .o8));
}
/** While there are any, nothing else is tested: their landing would put it out of date. */
function readyHotfixes({ zoneHolders }, staged) {
    const stages = new Map(staged.map(({ pull, stage }) => [pull.number, stage]));
    const ready = staged.filter(({ isUrgent, pull }) => isUrgent && (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_5__/* .isAllReady */ .nQ)(pull.number, stages));
    const numbers = ready.map(({ pull }) => pull.number);
    return numbers.some((pr) => zoneHolders.has(pr)) ? [] : numbers;
}
function situationOf(snapshot, state, staged, doubtsBase) {
    const { now, deploys } = snapshot;
    const { labels, train: settings } = snapshot.config;
    const hotfixes = readyHotfixes(snapshot, staged);
    // A fix for a red base may be what a hotfix needs in order to pass.
    const planned = staged.filter(({ isUrgent, fixesBase }) => hotfixes.length === 0 || isUrgent || (fixesBase && !snapshot.freeze));
    const queue = planned.flatMap(({ pull, facts, stage, fixesBase, isUrgent }) => {
        const { number } = pull;
        const entry = (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_3__/* .entryOf */ .Ms)(state, pull.number);
        if (!entry || !facts || !(0,_model_stage_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestable */ .nd)(stage))
            return [];
        const { ridingSince: queuedAt = now, zones = [], conflictsWith, obstacle, losses, wasUpToDate } = entry;
        // It may be what makes the runs get lost, so it stops taking others with it.
        const isTroubled = obstacle !== undefined || (losses?.count ?? 0) >= _model_selectors_js__WEBPACK_IMPORTED_MODULE_3__/* .LOSSES_BEFORE */ .U3.testingAlone;
        // As the last of a batch it would keep the others from being deployed.
        const skipsDeploys = deploys?.kind === "quiet-batch" && (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_6__/* .skipsCi */ .t1)(pull.title);
        const alone = snapshot.isStrict || isTroubled || skipsDeploys || editsWorkflows(facts.paths);
        const priority = isUrgent || (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLabel */ .RX)(pull, labels.priority);
        const held = snapshot.zoneHolders.has(number);
        const { startedAt = queuedAt, passedJobs = [] } = facts.setup?.ownCi ?? {};
        const ownRun = stage.kind === "early" ? { startedAt, passedJobs, current: facts.upToDate === "enough" } : undefined;
        const { dependsOn } = stage;
        return [
            { number, queuedAt, zones, priority, dependsOn, conflictsWith, alone, fixesBase, held, ownRun, wasUpToDate },
        ];
    });
    return {
        now,
        queue,
        slots: settings.slots,
        strict: settings.order === "strict",
        runs: (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_3__/* .runsOf */ .ky)(state),
        pipeline: (0,_ci_pipeline_js__WEBPACK_IMPORTED_MODULE_0__/* .matricesOf */ .yU)(staged.flatMap(({ facts }) => facts?.setup?.ownCi?.jobs ?? [])),
        leftovers: state.leftovers,
        history: state.history,
        maxBatch: deploys?.kind === "each-prefix" ? 1 : settings["max-batch"],
        baseUntested: state.untestedSince !== undefined || doubtsBase,
    };
}


/***/ }),

/***/ 82544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ conductorLockOf),
/* harmony export */   o: () => (/* binding */ Conductor)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23610);
/* harmony import */ var _lock_leases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6796);
/* harmony import */ var _lock_lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3663);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _apply_zones_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64186);
// One train plans for a branch at a time: the one that holds the lock `conductor/<base>`.








/** Reading the lock is enough to know that it is still ours. Renewing it is a push, so it is done less often. */
const RENEW_EVERY = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY;
function conductorLockOf(base) {
    return `conductor/${base}`;
}
class Conductor {
    services;
    givenLease;
    #lock;
    #id;
    #renewedAt = -Infinity;
    /** With no `givenLease` it takes, and later releases, one of its own. */
    constructor(services, base, givenLease) {
        this.services = services;
        this.givenLease = givenLease;
        this.#lock = new _lock_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .Lock */ .c_(services, conductorLockOf(base));
        this.#id = givenLease ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    }
    /** Returns who has the lock instead, if the wait runs out. */
    async take(wait) {
        if (this.givenLease)
            return undefined;
        const owner = (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_1__/* .currentOwner */ .Hf)(this.services.env, process.pid);
        const found = await this.#lock.acquire({ id: this.#id, zones: "global", owner, ttl: _apply_zones_js__WEBPACK_IMPORTED_MODULE_6__/* .LEASE_TTL */ .E }, wait);
        if (!found.lease)
            return (0,_lock_lock_js__WEBPACK_IMPORTED_MODULE_3__/* .describeClaims */ .Zs)(found.blockers);
        this.#renewedAt = this.services.clock.now();
        return undefined;
    }
    async confirm() {
        const now = this.services.clock.now();
        const isFresh = now - this.#renewedAt < RENEW_EVERY;
        if (isFresh && (await this.#isHeld()))
            return;
        if (!(await this.#lock.renew(this.#id))) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SignalboxError */ .kX(`The lease ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(this.#id)} does not hold the lock ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(this.#lock.name)}, so this train stopped.`, "Nothing is lost. Run it again with a lease on that lock, or with none, and it takes its own.");
        }
        this.#renewedAt = now;
    }
    /** A lease that cannot be released ends with its owner or its time, so a failure only warns. */
    async leave() {
        if (this.givenLease)
            return;
        await this.#lock.release(this.#id).catch((error) => {
            this.services.log.warn(`The lock ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(this.#lock.name)} was not released. ${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        });
    }
    /** Reading through the lock would spend a request on asking whether this very run has ended. */
    async #isHeld() {
        const { store, clock } = this.services;
        const { leases } = (0,_lock_leases_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutExpired */ .gZ)(await store.read((0,_lock_leases_js__WEBPACK_IMPORTED_MODULE_2__/* .lockDocument */ .xj)(this.#lock.name)), clock.now());
        return leases.some(({ id }) => id === this.#id);
    }
}


/***/ }),

/***/ 54637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ lookAtTrain),
  M: () => (/* binding */ runTrain)
});

// EXTERNAL MODULE: ./src/gate/expectations.ts
var gate_expectations = __webpack_require__(20920);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/lock/lock.ts + 1 modules
var lock = __webpack_require__(3663);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/once.ts
var once = __webpack_require__(51395);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var runtime_reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/services/connect.ts + 6 modules
var connect = __webpack_require__(13057);
// EXTERNAL MODULE: ./src/zones/discover.ts
var discover = __webpack_require__(27552);
// EXTERNAL MODULE: ./src/zones/zones.ts
var zones = __webpack_require__(4248);
// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var github_checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/proposals.ts
var proposals = __webpack_require__(8264);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
;// CONCATENATED MODULE: ./src/train/apply/branches.ts








class CandidateBranches {
    services;
    base;
    #known = new Map();
    constructor(services, base) {
        this.services = services;
        this.base = base;
    }
    /** A train that crashed may have pushed a branch and never recorded it. Gives the highest id that is in use. */
    async discover() {
        for (const { name, tip } of await (0,repository/* listBranches */.jr)(this.services.github, candidates/* CANDIDATE_BRANCHES */.zs)) {
            const found = (0,candidates/* parseCandidateBranch */.Pp)(name);
            if (found?.base === this.base && !this.#known.has(found.id))
                this.#remember(found.id, tip);
        }
        return Math.max(0, ...this.#known.keys());
    }
    async push(id, sha) {
        // Remembered first, because a push whose reply is lost may have made the branch.
        this.#remember(id, sha);
        const outcome = await this.services.clone.push({ ref: this.#ref(id), to: sha, expected: undefined });
        if (outcome.kind === "refused")
            this.#known.delete(id);
        return outcome;
    }
    get count() {
        return this.#known.size;
    }
    noteRun(id, runId) {
        this.#known.get(id)?.runIds.push(runId);
    }
    /** Cancels what is still running on the other branches, whether it was dispatched or started by the push. */
    async stopAllBut(needed, beforeCancelling) {
        const { github } = this.services;
        const idle = this.#allBut(needed).flatMap(([, known]) => (known.isStopped ? [] : [known]));
        const checks = await (0,github_checks/* readChecks */.wf)(github, idle.map(({ sha }) => sha));
        for (const known of idle) {
            const unfinished = new Set(known.runIds);
            for (const { run, status } of checks.get(known.sha)?.suites ?? []) {
                if (run && status === "COMPLETED")
                    unfinished.delete(run.id);
                else if (run)
                    unfinished.add(run.id);
            }
            if (unfinished.size > 0)
                await beforeCancelling?.();
            for (const runId of unfinished)
                await this.#cancel(runId);
            known.isStopped = true;
        }
    }
    /** Deleting a branch closes its pull request [11.5]. */
    async deleteAllBut(needed) {
        const { clone, github, log } = this.services;
        const spare = this.#allBut(needed);
        const refs = spare.map(([id, { sha }]) => ({ ref: this.#ref(id), expected: sha }));
        if (spare.length > 1 && (await clone.deleteRefs(refs)))
            for (const [id] of spare)
                this.#known.delete(id);
        for (const [id, { sha }] of this.#allBut(needed)) {
            const branch = (0,candidates/* candidateBranch */.K7)(this.base, id);
            const remove = (expected) => clone.push({ ref: this.#ref(id), to: undefined, expected });
            let outcome = await remove(sha);
            // A formatter in CI may have pushed to it, as it does to any pull request.
            const moved = outcome.kind === "stale" && (await clone.fetchBranch(branch));
            if (moved)
                outcome = await remove(moved);
            if (outcome.kind === "refused") {
                const fix = `Let the train delete the branches ${(0,runtime_text/* code */.aY)(`${candidates/* CANDIDATE_BRANCHES */.zs}**`)}.`;
                log.warn(`${(0,runtime_text/* code */.aY)(branch)} was kept: ${(0,runtime_text/* code */.aY)(outcome.message)}. ${fix}`);
                for (const { number, isOpen } of await (0,proposals/* listProposalsFrom */.Kc)(github, branch)) {
                    if (isOpen)
                        await (0,proposals/* editProposal */.fo)(github, number, { state: "closed" });
                }
            }
            this.#known.delete(id);
        }
    }
    /** A run that cannot be cancelled only wastes minutes, which is no reason to hold up the queue. */
    async #cancel(runId) {
        try {
            await (0,workflows/* cancelRun */.Su)(this.services.github, runId);
        }
        catch (error) {
            if (!(error instanceof errors/* UnreachableError */.Jk || error instanceof github_errors/* RefusedError */.fk))
                throw error;
            this.services.log.warn(`${error.why} Run ${runId} no longer matters, and is left to end by itself.`);
        }
    }
    #allBut(needed) {
        return [...this.#known].filter(([id]) => !needed.some((candidate) => candidate.id === id));
    }
    #remember(id, sha) {
        this.#known.set(id, { sha, runIds: [], isStopped: false });
    }
    #ref(id) {
        return `refs/heads/${(0,candidates/* candidateBranch */.K7)(this.base, id)}`;
    }
}

;// CONCATENATED MODULE: ./src/train/apply/chores.ts
// Work whose failure must not stop the train, such as a comment.


/** After this many tries in a row, a chore that GitHub does not answer is a problem, and no reason to stay. */
const MOST_TRIES = 10;
class Chores {
    log;
    /** A chore has failed in this pass, and may well succeed in the next. */
    areLeft = false;
    #unanswered = new Map();
    #refusals = new Set();
    #hopeless = new Set();
    constructor(log) {
        this.log = log;
    }
    /** They fail the step, once the train has done all that it still can. */
    get problems() {
        const overdue = [...this.#unanswered.values()].filter(({ tries }) => tries >= MOST_TRIES);
        return [...this.#refusals, ...overdue.map(({ why }) => `${why} The train's next run tries again.`)];
    }
    noteProblem({ message }) {
        this.#refusals.add(message);
    }
    /** Says whether it is done. What was refused is not asked for twice. */
    async attempt(chore, work) {
        if (this.#hopeless.has(chore))
            return false;
        try {
            await work();
            this.#unanswered.delete(chore);
            return true;
        }
        catch (error) {
            if (!(error instanceof errors/* SignalboxError */.kX) || error instanceof github_errors/* RateLimitError */.OE)
                throw error;
            if (error instanceof errors/* UnreachableError */.Jk) {
                const tries = (this.#unanswered.get(chore)?.tries ?? 0) + 1;
                this.#unanswered.set(chore, { tries, why: error.why });
                this.areLeft ||= tries < MOST_TRIES;
                if (tries === 1)
                    this.log.warn(`${error.why} The next pass tries again.`);
            }
            else {
                this.noteProblem(error);
                this.#hopeless.add(chore);
            }
            return false;
        }
    }
}

// EXTERNAL MODULE: ./src/train/apply/meter.ts
var meter = __webpack_require__(12100);
// EXTERNAL MODULE: ./src/train/model/reduce.ts + 5 modules
var reduce = __webpack_require__(42346);
// EXTERNAL MODULE: ./src/train/model/state.ts
var model_state = __webpack_require__(26441);
;// CONCATENATED MODULE: ./src/train/apply/state-store.ts



/** A train's state while it runs. Events collect in it, and only what was saved survives a crash. */
class StateStore {
    store;
    meters;
    context;
    listener;
    #document;
    #state;
    #saved = "";
    constructor(store, meters, context, listener) {
        this.store = store;
        this.meters = meters;
        this.context = context;
        this.listener = listener;
        this.#document = (0,model_state/* trainDocument */.Y)(context().base);
        this.#state = this.#document.empty;
    }
    get state() {
        return this.#state;
    }
    record(...events) {
        this.#state = (0,reduce/* reduce */.T)(this.#state, events, this.context());
        for (const event of events)
            this.listener.noteEvent(event);
    }
    project() {
        return new reduce/* Projection */.M(this.#state, this.context());
    }
    /** Discards whatever was not saved. */
    async load() {
        this.#state = await this.store.read(this.#document);
        this.meters.pushes.carryOn(this.#state.pushesPaidAt);
        this.meters.writes.carryOn(this.#state.writesPaidAt);
        this.#saved = worthSaving(this.#state);
    }
    /** The lock allows one writer. The revision stops one that has lost the lock and does not know it yet. */
    async save() {
        if (worthSaving(this.#state) === this.#saved)
            return;
        const { pushes, writes } = this.meters;
        const values = { revision: this.#state.revision + 1, pushesPaidAt: pushes.paidAt(), writesPaidAt: writes.paidAt() };
        await this.store.update(this.#document, (stored) => {
            if (stored.revision === this.#state.revision)
                return { ...this.#state, ...values };
            throw new errors/* SignalboxError */.kX("Another train has taken over this branch, so this one stopped.", "Nothing is lost.");
        });
        this.record({ type: "noted", values });
        this.#saved = worthSaving(this.#state);
    }
}
/** A count, or what can be read again, is not worth a push of its own, and is saved with whatever changes next. */
function worthSaving(state) {
    const candidates = state.candidates.map((candidate) => ({ ...candidate, passedSoFar: undefined }));
    return JSON.stringify({ ...state, candidates, statusCounts: undefined });
}

// EXTERNAL MODULE: ./src/github/pulls.ts
var github_pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/relations.ts
var relations = __webpack_require__(22266);
// EXTERNAL MODULE: ./src/github/rules.ts
var github_rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/train/view/rows.ts + 2 modules
var view_rows = __webpack_require__(38435);
// EXTERNAL MODULE: ./src/train/view/statuses.ts
var statuses = __webpack_require__(77542);
;// CONCATENATED MODULE: ./src/train/apply/statuses.ts
// Keeps `signalbox/queue` true on each queued head. Merges come first, so the most telling statuses get what they leave.







/** The most urgent first, each with the writes that it must leave for those before it. */
const RESERVES = { wrong: 0, first: 0, last: 10, stage: 30, detail: 80 };
/** A commit takes 1,000 of one name [2.9], and some must be left to land it with. */
const MOST_FOR_A_HEAD = 300;
/** The share of each hourly budget that statuses leave alone. */
const SHARE_RESERVED = 0.4;
const SETTLED_AT_ONCE = 50;
class StatusBoard {
    /** Some were put off only because this minute is full. */
    isCatchingUp = false;
    /** By head. GitHub may not show it yet, and another train may write over it if it has the same commit. */
    #written = new Map();
    /** `departed` have just been read, and need not be again. */
    async update(ports, decision, departed) {
        const { stateStore, chores, clock } = ports;
        const { rules } = decision.snapshot;
        const pulls = new Map(decision.queue.map(({ pull }) => [pull.number, pull]));
        const due = (0,view_rows/* rowsOf */.RO)(decision, stateStore.state, false).flatMap((row) => {
            const { head = "", queueStatus } = pulls.get(row.pr) ?? {};
            const status = (0,statuses/* statusOfRow */.K5)(row, decision);
            const shown = queueStatus?.state === "PENDING" ? (this.#written.get(head) ?? queueStatus) : queueStatus;
            const urgency = (0,statuses/* newsIn */.$5)(status, shown ?? this.#written.get(head), clock.now());
            return urgency ? [{ pr: row.pr, head, status, urgency }] : [];
        });
        // Reading them can wait for the budget, unless one may have been left green. With an empty queue the rules have
        // not been read.
        if ((hasBudgetFor(ports, "last") && hasToSpare(ports, "graphql")) || rules === github_rules/* NO_RULES */.Wd || rules.queueCheck)
            await chores.attempt("read those that have left", async () => due.push(...(await readEnded(ports, pulls, departed))));
        this.isCatchingUp = false;
        const order = Object.keys(RESERVES);
        for (const each of due.sort((one, other) => order.indexOf(one.urgency) - order.indexOf(other.urgency))) {
            if (!this.#mayWrite(ports, each))
                continue;
            if (!(await chores.attempt("set the queue's status", () => this.#write(ports, each))))
                break;
            if (!pulls.has(each.pr))
                stateStore.record({ type: "statusesSettled", prs: [each.pr] });
        }
    }
    /** For a status that was set some other way. */
    forget(head) {
        this.#written.delete(head);
    }
    #mayWrite(ports, { head, urgency }) {
        const { limits } = ports.github;
        if (urgency === "wrong")
            return true;
        const count = ports.stateStore.state.statusCounts?.[head] ?? 0;
        if ((count >= MOST_FOR_A_HEAD && urgency !== "last") || !hasBudgetFor(ports, urgency))
            return false;
        this.isCatchingUp ||= !limits.hasWritesToSpare && urgency !== "detail";
        return limits.hasWritesToSpare;
    }
    async #write({ github, stateStore }, { head, status }) {
        // The commit is gone, or has had its fill [2.19]. That concerns no other.
        await (0,github_checks/* postStatus */.jV)(github, head, { ...status, context: github_checks/* QUEUE_CONTEXT */.KW }).catch((0,github_errors/* ignoring */.O_)(422));
        this.#written.set(head, { url: undefined, ...status, state: status.state.toUpperCase() });
        stateStore.record({ type: "statusWritten", head });
    }
}
function hasBudgetFor(ports, urgency) {
    return ports.meters.writes.delay(RESERVES[urgency]) === 0 && hasToSpare(ports, "core");
}
function hasToSpare({ github }, budget) {
    const { remaining = 1, limit = 1 } = github.limits.budget(budget) ?? {};
    return remaining >= limit * SHARE_RESERVED;
}
/** The last word for those that have left the queue. Those that need none are settled here. */
async function readEnded(ports, queued, departed) {
    const { github, stateStore, config, bases } = ports;
    const { shown = [], departures, statusCounts } = stateStore.state;
    const ended = shown.filter(({ pr }) => !queued.has(pr)).slice(-SETTLED_AT_ONCE);
    const unread = ended.flatMap(({ pr }) => (departed.has(pr) ? [] : [pr]));
    const pulls = new Map([...departed, ...(await (0,github_pulls/* readPulls */.$i)(github, unread))]);
    const merged = ended.flatMap(({ pr }) => pulls.get(pr) ?? []).filter(({ state }) => state === "MERGED");
    const siblings = await (0,relations/* listPullsFrom */.fC)(github, merged.map(({ headBranch }) => headBranch));
    const due = [];
    const prs = [];
    for (const { pr, head } of ended) {
        const pull = pulls.get(pr) ?? (await (0,github_pulls/* readPull */.Es)(github, pr));
        const labelledAt = (pull && (0,github_pulls/* lastLabelling */.xk)(pull, config.labels.queue)?.at) ?? 0;
        const departure = departures.findLast((each) => each.pr === pr && each.head === head && (each.commit ?? each.at >= labelledAt));
        // A green would let it be merged a second time, before GitHub has shown the first.
        if (departure?.commit && !departure.tidied && pull?.state === "OPEN")
            continue;
        // One that has been pushed to shows the statuses of its new head.
        const { state, description } = (pull?.head === head && pull.queueStatus) || {};
        const hasTwin = siblings
            .get(pull?.headBranch ?? "")
            ?.some((each) => each.number !== pr && each.state === "OPEN" && each.head === head);
        // A reply that is old or has a hole may not show the status that the train has set.
        const isHidden = !state && statusCounts?.[head] !== undefined;
        // A green that the train has needed here would let the same commit into another of its bases, however much later.
        const mayHaveBeenGreen = state === "SUCCESS" || description === statuses/* LANDED */.J2.description || isHidden;
        const isShared = hasTwin === true || (bases !== undefined && mayHaveBeenGreen);
        const status = pull && (0,statuses/* statusAfterStay */.y$)(pull, departure, isShared);
        const isSaid = state === status?.state.toUpperCase() && description === status?.description;
        const isNeedless = pull?.head !== head || (!state && !isHidden && status?.state !== "failure");
        if (!status || isSaid || isNeedless)
            prs.push(pr);
        else
            due.push({ pr, head, status, urgency: state === "SUCCESS" ? "wrong" : "last" });
    }
    if (prs.length > 0)
        stateStore.record({ type: "statusesSettled", prs });
    return due;
}

;// CONCATENATED MODULE: ./src/train/observe/builder.ts

/** No text of a pull request goes into a message: it could skip CI, close an issue or mention someone. */
const STEP_MESSAGE = "Signalbox: one step of a candidate";
/** GitHub rebases no more than this, and only where that gives what a merge would [14.6]. */
const MOST_REBASED = 100;
class Builder {
    clone;
    method;
    #steps = new Map();
    #behind = new Map();
    #sinceFork = new Map();
    #changes = new Map();
    constructor(clone, method) {
        this.clone = clone;
        this.method = method;
    }
    async changesOf(tip, head) {
        const known = this.#changes.get(head);
        if (known)
            return known;
        await this.clone.fetch([head]);
        const commits = new Set((await this.clone.commitsBetween(tip, head)).map(({ sha }) => sha));
        const fork = (await this.clone.mergeBase(tip, head)) ?? tip;
        const changes = { paths: await this.clone.changedPaths(fork, head), commits, fork };
        this.#changes.set(head, changes);
        return changes;
    }
    async pathsOf(tip, pulls) {
        const paths = [];
        for (const { head } of pulls)
            paths.push(...(await this.changesOf(tip, head)).paths);
        return [...new Set(paths)];
    }
    /** The paths that have changed on the base since the head branched off. */
    async changesSinceFork(tip, head) {
        const { fork } = await this.changesOf(tip, head);
        const paths = this.#sinceFork.get(fork + tip) ?? (await this.clone.changedPaths(fork, tip));
        this.#sinceFork.set(fork + tip, paths);
        return paths;
    }
    async isBehind(tip, head) {
        await this.clone.fetch([head]);
        const isBehind = this.#behind.get(tip + head) ?? (await this.clone.mergeBase(tip, head)) !== tip;
        this.#behind.set(tip + head, isBehind);
        return isBehind;
    }
    async build(tip, pulls) {
        const heads = pulls.map(({ head }) => head);
        await this.clone.fetch(heads);
        let last = { sha: tip, tree: await this.clone.treeOf(tip), parents: [tip] };
        const trees = [];
        for (const [index, head] of heads.entries()) {
            // Batches contain one another, so most steps have been taken before.
            const step = this.#steps.get(last.sha + head) ?? (await this.#apply(last, head));
            this.#steps.set(last.sha + head, step);
            if (step.kind !== "clean")
                return { misfit: step, index };
            last = step.commit;
            trees.push(last.tree);
        }
        return { last, trees };
    }
    /** Checks belong to a commit, so each test gets one of its own, even of a tree that was tested before. */
    seal({ tree, parents }, id, subject) {
        const message = (0,candidates/* candidateMessage */.LD)(id, subject);
        return this.clone.commit({ tree, parents, message });
    }
    async #apply(onto, head) {
        const merged = await this.clone.merge(onto.sha, head);
        if (merged.kind !== "clean")
            return merged;
        if (this.method === "rebase")
            return this.#replay(onto, head, merged.tree);
        if (this.method === "squash") {
            return merged.tree === onto.tree ? { kind: "empty" } : this.#commit(merged.tree, [onto.sha]);
        }
        const isContained = merged.tree === onto.tree && (await this.clone.mergeBase(onto.sha, head)) === head;
        return isContained ? { kind: "empty" } : this.#commit(merged.tree, [onto.sha, head]);
    }
    async #replay(onto, head, mergedTree) {
        const commits = (await this.clone.commitsBetween(onto.sha, head)).filter(({ parents }) => parents.length < 2);
        if (commits.length > MOST_REBASED)
            return { kind: "unrebasable" };
        let last = onto;
        for (const { sha, parents } of commits) {
            // A stand-in with the commit's own parent makes that parent the merge base, which is what a cherry-pick is.
            const standIn = await this.clone.commit({ tree: last.tree, parents, message: STEP_MESSAGE });
            const picked = await this.clone.merge(standIn, sha);
            if (picked.kind !== "clean")
                return picked;
            if (picked.tree !== last.tree)
                last = (await this.#commit(picked.tree, [last.sha])).commit;
        }
        if (last.tree !== mergedTree)
            return { kind: "unrebasable" };
        return last.tree === onto.tree ? { kind: "empty" } : { kind: "clean", commit: last };
    }
    async #commit(tree, parents) {
        const sha = await this.clone.commit({ tree, parents, message: STEP_MESSAGE });
        return { kind: "clean", commit: { sha, tree, parents } };
    }
}

// EXTERNAL MODULE: ./src/github/workflow-files.ts
var workflow_files = __webpack_require__(45412);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var runtime_clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/workflows/catalogue.ts
var catalogue = __webpack_require__(58167);
// EXTERNAL MODULE: ./src/workflows/events.ts
var events = __webpack_require__(53709);
// EXTERNAL MODULE: ./src/workflows/forecast.ts
var forecast = __webpack_require__(22745);
// EXTERNAL MODULE: ./src/ci/deploys.ts
var deploys = __webpack_require__(70200);
// EXTERNAL MODULE: ./src/ci/roles.ts
var ci_roles = __webpack_require__(94877);
// EXTERNAL MODULE: ./src/ci/setup.ts
var ci_setup = __webpack_require__(20533);
;// CONCATENATED MODULE: ./src/train/observe/ci-setup.ts








/** Whoever has been told of a refusal may have fixed its cause by then. */
const QUIET_MERGE_RETRY = runtime_clock/* DAY */.d_;
class CiSetupReader {
    services;
    builder;
    caller;
    #catalogue = new catalogue/* Catalogue */.Q(new Map());
    #last;
    #known;
    #edited = new Map();
    constructor(services, builder, caller) {
        this.services = services;
        this.builder = builder;
        this.caller = caller;
    }
    /** It gives the same object for as long as nothing in it has changed. */
    async ofBase(tip, { quietMergeRefusedAt = -Infinity }) {
        const { clock } = this.services;
        const last = this.#last;
        const login = last && (await this.#areUnchanged(last.tip, tip)) ? last.login : await this.#read(tip);
        this.#last = { tip, login };
        const hasWorkflowToken = this.caller.hasWorkflowToken && clock.now() - quietMergeRefusedAt > QUIET_MERGE_RETRY;
        const { catalogue, identity } = this.#known?.setup ?? {};
        const isSame = catalogue === this.#catalogue && identity?.hasWorkflowToken === hasWorkflowToken;
        return (this.#known = (isSame && this.#known) || this.#knownWith(this.#catalogue, { login, hasWorkflowToken }));
    }
    /** A candidate runs its own copies of the workflows. They are read as data, to see what it would do. */
    async ofCandidate({ tip, state }, pulls) {
        const { builder, services } = this;
        const ofBase = await this.ofBase(tip, state);
        const edited = (await builder.pathsOf(tip, pulls)).filter(workflow_files/* isWorkflowPath */.$u);
        const built = edited.length > 0 ? await builder.build(tip, pulls) : undefined;
        if (!built || built.misfit)
            return ofBase;
        let known = this.#edited.get(built.last.tree);
        if (!known) {
            const changes = new Map();
            for (const path of edited)
                changes.set(path, await services.clone.readFile(built.last.sha, path));
            const catalogue = await ofBase.setup.catalogue.with(changes).withForeignCalls(services.github);
            this.#edited.set(built.last.tree, (known = this.#knownWith(catalogue, ofBase.setup.identity)));
        }
        return known;
    }
    /** The clone can tell for no points, unless some of them come from another branch. */
    async #areUnchanged(from, to) {
        const { base, defaultBranch } = this.caller;
        if (from === to)
            return true;
        return base === defaultBranch && !(await this.services.clone.changedPaths(from, to)).some(workflow_files/* isWorkflowPath */.$u);
    }
    /** Gives the train's login. GitHub takes a workflow on `workflow_run` from the default branch, whatever the base. */
    async #read(tip) {
        const { github } = this.services;
        const { base, defaultBranch } = this.caller;
        const { sources, login } = await (0,workflow_files/* readWorkflowsAndViewer */.i8)(github, tip);
        const ofDefault = base === defaultBranch ? undefined : await (0,catalogue/* readCatalogue */.Y)(github);
        for (const { file, on } of ofDefault?.workflows ?? []) {
            if (on.workflow_run && !on.push && !on.pull_request)
                sources.set(file, ofDefault?.sources.get(file) ?? "");
        }
        this.#catalogue = await this.#catalogue.reread(sources).withForeignCalls(github);
        return this.caller.login ?? login;
    }
    #knownWith(catalogue, identity) {
        const { base, defaultBranch, settings } = this.caller;
        const setup = { catalogue, identity, settings, base, defaultBranch, repository: this.services.github.repository };
        const roles = new ci_roles/* Roles */.Y(setup);
        const ordinary = new forecast/* Forecast */.A(catalogue, (0,events/* ordinaryEvents */.wQ)((0,ci_setup/* placeOf */.$)(setup), ["change"]));
        return { setup, roles, deploys: (0,deploys/* planDeploys */.e)(setup), testsPulls: roles.testing(ordinary.running).length > 0 };
    }
}

// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: ./src/gate/subject.ts + 1 modules
var gate_subject = __webpack_require__(74595);
;// CONCATENATED MODULE: ./src/train/observe/head-checks.ts




/** Checks can change without changing the digest, so even settled ones are read again now and then. */
const KEEP_SETTLED = 5 * runtime_clock/* MINUTE */.pY;
const KEEP_UNSETTLED = 5 * runtime_clock/* SECOND */.Z2;
/** GitHub's view of whether a pull request may merge trails its checks by a moment. */
const MERGE_STATE_LAG = 30 * runtime_clock/* SECOND */.Z2;
/** The checks on the heads of queued pull requests. Reading them all on every pass would use up the GraphQL budget. */
class HeadChecks {
    github;
    clock;
    expectations;
    #readings = new Map();
    constructor(github, clock, expectations) {
        this.github = github;
        this.clock = clock;
        this.expectations = expectations;
    }
    async refresh(pulls, force) {
        const now = this.clock.now();
        const stale = pulls.filter((pull) => {
            const reading = this.#readings.get(pull.head);
            return reading?.digest !== pull.checksDigest || reading.until <= now || force(pull);
        });
        const found = await (0,github_checks/* readChecks */.wf)(this.github, stale.map(({ head }) => head));
        for (const { head, checksDigest: digest } of stale) {
            const checks = found.get(head);
            const lastSeenRunning = this.#readings.get(head)?.lastSeenRunning ?? -Infinity;
            this.#readings.delete(head);
            if (!checks)
                continue;
            const { results, runs } = (0,evidence/* evidenceOf */.X1)(checks);
            const isGoing = [...results, ...runs].some(evidence/* isRunning */.W_);
            const until = now + (isGoing ? KEEP_UNSETTLED : KEEP_SETTLED);
            this.#readings.set(head, {
                checks,
                digest,
                until,
                isRunning: isGoing,
                lastSeenRunning: isGoing ? now : lastSeenRunning,
            });
        }
    }
    /** For a change that the digest will not show, such as a dispatched run. */
    expectChange(head) {
        const reading = this.#readings.get(head);
        if (reading)
            Object.assign(reading, { until: this.clock.now(), lastSeenRunning: this.clock.now() });
    }
    /** With what the base's workflow files add to them. */
    async complete(pull, catalogue, paths) {
        const reading = this.#readings.get(pull.head);
        if (reading && !reading.isComplete) {
            const subject = { pull, checks: reading.checks, branch: (0,gate_subject/* branchOf */.W0)(pull), catalogue, paths };
            Object.assign(reading, { checks: await this.expectations.addTo(subject), isComplete: true });
            if (reading.checks.unreported?.length)
                reading.until = Math.min(reading.until, this.clock.now() + KEEP_UNSETTLED);
        }
        return reading?.checks;
    }
    of(head) {
        return this.#readings.get(head)?.checks;
    }
    isRunning(head) {
        return this.#readings.get(head)?.isRunning ?? false;
    }
    /** A run of the train that their end has woken has never seen them running. */
    haveJustFinished(head) {
        const { checks, lastSeenRunning = -Infinity } = this.#readings.get(head) ?? {};
        const ends = checks?.suites.flatMap((suite) => suite.checks.flatMap(({ completedAt }) => completedAt ?? [])) ?? [];
        return this.clock.now() - Math.max(lastSeenRunning, ...ends) < MERGE_STATE_LAG;
    }
}

// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var blocker = __webpack_require__(93481);
// EXTERNAL MODULE: ./src/planner/blame/base-health.ts
var base_health = __webpack_require__(96982);
// EXTERNAL MODULE: ./src/planner/scheduling/timing.ts
var timing = __webpack_require__(73569);
// EXTERNAL MODULE: ./src/train/model/selectors.ts
var selectors = __webpack_require__(9374);
// EXTERNAL MODULE: ./src/train/model/stage.ts
var model_stage = __webpack_require__(4570);
;// CONCATENATED MODULE: ./src/train/decide/bots.ts
// When an update bot is asked to rebase its pull request, and when the train stops waiting for that.




/** Where branches must be up to date, everyone else waits meanwhile. */
const BOT_HAS_TURN_FOR = 15 * runtime_clock/* MINUTE */.pY;
/** The bot's push will wake the train, which so need not stay for it. */
function isLeftToBot({ stage }) {
    return (0,model_stage/* blockersOf */.be)(stage).some(({ code }) => code === "bot-rebase");
}
/** Each head is asked about once. Dependabot needs no asking for a conflict [15.1]. */
function botsToAsk(state, queue) {
    return queue.flatMap((pr) => {
        const bot = pr.facts?.bot;
        const isDue = pr.stage.kind === "update" || (bot?.name === "Renovate" && isLeftToBot(pr));
        return pr.facts && bot && isDue && !(0,selectors/* entryOf */.Ms)(state, pr.pull.number)?.rebaseAskedAt ? [pr] : [];
    });
}
/** Given once it has held the turn for too long. */
function idleBotOf({ base, now }, state, pr) {
    const bot = pr.facts?.bot?.name;
    const isOverdue = now - ((0,selectors/* entryOf */.Ms)(state, pr.pull.number)?.rebaseAskedAt ?? now) > BOT_HAS_TURN_FOR;
    return bot && pr.stage.kind === "update" && isOverdue ? (0,blocker/* blocker */.Zs)("bot-idle", { bot, base }) : undefined;
}

// EXTERNAL MODULE: ./src/train/decide/halt.ts
var decide_halt = __webpack_require__(64348);
// EXTERNAL MODULE: ./src/train/decide/own-stage.ts
var own_stage = __webpack_require__(16404);
;// CONCATENATED MODULE: ./src/train/decide/due.ts
// What the train must do at a time that no event marks. It stays for that if it is near, and otherwise says so.










/** An idle runner costs money, so a train stays longest for what would otherwise keep tested work waiting an hour. */
const NEAR = {
    /** Something should show at any moment, and most often does. */
    doubt: { watching: 10 * runtime_clock/* MINUTE */.pY, otherwise: 5 * runtime_clock/* MINUTE */.pY },
    retest: { watching: 10 * runtime_clock/* MINUTE */.pY, otherwise: 0 },
    thaw: { watching: 65 * runtime_clock/* MINUTE */.pY, otherwise: 5 * runtime_clock/* MINUTE */.pY },
    never: { watching: 0, otherwise: 0 },
};
/** A request that has left no trace by then is made again. */
const REQUEST_SHOWS_WITHIN = 2 * runtime_clock/* MINUTE */.pY;
/** The soonest first. */
function duesOf(decision, state) {
    const { snapshot, situation, queue } = decision;
    const { now, freeze } = snapshot;
    if ((0,decide_halt/* isStopped */.id)(snapshot, state))
        return [];
    const base = (0,runtime_text/* code */.aY)(snapshot.base);
    const health = (0,base_health/* healthOf */.W)(situation);
    const isWanted = situation.queue.length > 0 || situation.baseUntested;
    const quiet = (0,selectors/* busyBase */.pG)(state, now)?.until;
    const dues = [
        freeze && isWanted && { at: freeze.until, what: "land what has passed", near: NEAR.thaw },
        health.kind === "red" && isWanted && { at: health.retestAt, what: `test ${base} again`, near: NEAR.retest },
        quiet !== undefined && isWanted && { at: quiet, what: `see whether ${base} has stood still`, near: NEAR.retest },
        ...(0,selectors/* running */.yk)(state)
            .filter(({ runs }) => runs.some((run) => run.id === undefined))
            .map(({ id, startedAt }) => ({
            at: startedAt + REQUEST_SHOWS_WITHIN,
            what: `see whether CI has started on candidate ${id}`,
            near: NEAR.doubt,
        })),
        ...[...(0,timing/* deadlinesIn */.vt)(situation)].map(([pr, at]) => ({
            at,
            what: `stop waiting for the own CI of #${pr}`,
            near: NEAR.doubt,
        })),
        ...queue.map((pr) => dueFor(pr, decision, state)),
    ];
    return dues.flatMap((due) => (due && due.at > now ? [due] : [])).sort((one, other) => one.at - other.at);
}
function dueFor({ pull, grant, facts, stage }, { snapshot }, state) {
    const pr = pull.number;
    const { obstacle, update, rebaseAskedAt } = (0,selectors/* entryOf */.Ms)(state, pr) ?? {};
    const due = (at, what, near) => ({ pr, at, what, near });
    if (obstacle && obstacle.until > snapshot.now)
        return due(obstacle.until, `try #${pr} again`, NEAR.never);
    if (stage.kind === "update" && rebaseAskedAt)
        return due(rebaseAskedAt + BOT_HAS_TURN_FOR, `stop waiting for a rebase of #${pr}`, NEAR.never);
    if (stage.kind === "update" && update) {
        // The end of a run that the train has dispatched wakes nobody [1.6].
        const at = Math.max(update.at + REQUEST_SHOWS_WITHIN, update.refresh ? snapshot.now + runtime_clock/* MINUTE */.pY : 0);
        return due(at, `see whether #${pr} has been brought up to date`, NEAR.doubt);
    }
    const isAwaitingCi = ["pending", "early"].includes(stage.kind) && (0,model_stage/* blockersOf */.be)(stage).some((each) => each.code === "ci-running");
    if (!grant || !facts || !isAwaitingCi)
        return undefined;
    const { results, runs } = (0,evidence/* evidenceOf */.X1)(facts.checks);
    if ([...results, ...runs].some(({ outcome }) => outcome === "running"))
        return undefined;
    return due((0,own_stage/* headSince */.ns)(grant) + snapshot.config.gate.grace, `see whether CI has started on #${pr}`, NEAR.doubt);
}
/** When the train should look again, if that is soon enough to stay for. */
function nearestDue(decision, state) {
    const { now, config } = decision.snapshot;
    const way = config.train.watch > 0 ? "watching" : "otherwise";
    return duesOf(decision, state).find(({ at, near }) => at - now <= near[way])?.at;
}

// EXTERNAL MODULE: ./src/runtime/duration.ts
var duration = __webpack_require__(11170);
;// CONCATENATED MODULE: ./src/train/view/notes.ts


const NEXT_RUN = "its next run, which may be the scheduled one. To have it sooner, run the train's workflow by hand";
/** No workflow hears when one of these clears [4.26]. */
const UNHEARD = [
    "conversation-open",
    "branch-rules",
    "dependency-unmet",
    "zone-held",
    "pusher-unknown",
];
function dueNote(due) {
    return due
        ? `At ${(0,duration/* formatTime */.fU)(due.at)} the train should ${due.what}. Unless it is still running then, that waits for ${NEXT_RUN}.`
        : "";
}
function unheardNote(blockers) {
    return blockers.some((each) => UNHEARD.includes(each.code))
        ? `No event may tell the train when that has cleared. It then sees so at ${NEXT_RUN}.`
        : "";
}
/** For a train that does not watch. */
function ciNote({ snapshot }, rows) {
    return snapshot.config.train.watch === 0 && rows.some(({ stage }) => stage === "testing" || stage === "checking")
        ? "The end of CI should wake the train, which `signalbox doctor` checks. CI that hangs or is never heard of is noticed only at the next run, which may be the scheduled one."
        : "";
}
function freezeNote({ snapshot: { base, freeze } }) {
    return freeze ? `${(0,runtime_text/* code */.aY)(base)} is frozen until ${(0,duration/* formatTime */.fU)(freeze.until)}, so only hotfixes land.` : "";
}

;// CONCATENATED MODULE: ./src/train/view/report.ts
// What one run of the train did and saw, gathered from its events and its decisions.









class Report {
    log;
    isDryRun;
    departed = [];
    /** Nothing until the queue has been read. */
    waiting;
    titles = new Map();
    trials = new Map();
    /** How many more are labelled, behind those. */
    unread = 0;
    candidatesStarted = 0;
    /** Whatever stops the whole train for now. */
    halt;
    /** What would make the train faster. It is kept when the queue has emptied, since it explains the run before. */
    advice = { upToDate: "", deploys: "", unheard: "" };
    /** What no event will wake the train for, and the freeze. */
    notes = [];
    /** By name, why each check is taken to be about the pull request itself. */
    notAsked = new Map();
    /** What a dry run would have done. */
    next = [];
    /** Problems that last only as long as the state of things that shows them. */
    alarms = [];
    constructor(log, isDryRun) {
        this.log = log;
        this.isDryRun = isDryRun;
    }
    noteEvent(event) {
        const nameOf = ({ id, members }) => `Candidate ${id} (${(0,view_rows/* describeMembers */.lb)(members)})`;
        const { log } = this;
        if ("candidate" in event)
            this.#noteTrial(event.candidate, "result" in event ? event.result.green : undefined);
        if (event.type === "merged")
            this.#noteMerged(event.ticket.pr, event.commit);
        else if (event.type === "ejected") {
            const [{ pr }, reason = ""] = [event.ticket, ...event.blockers.map(runtime_reason/* sentence */.em)];
            this.#noteDeparture({ pr, state: "ejected", reason, blockers: event.blockers.map(blocker/* asJson */.vA) });
        }
        else if (event.type === "landingDiverged") {
            if (event.ticket)
                this.#noteMerged(event.ticket.pr, event.tip);
            log.warn(`The base changed during a landing, so ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(event.tip))} is not a tree that was tested. It is tested before anything else lands.`);
        }
        else if (event.type === "candidateStarted") {
            this.candidatesStarted++;
            log.info(`Testing ${(0,view_rows/* describeMembers */.lb)(event.candidate.members)} as candidate ${event.candidate.id}.`);
        }
        else if (event.type === "candidateFinished")
            log.info(`${nameOf(event.candidate)} ${event.result.green ? "passed." : `failed. ${event.result.why}`}`);
        else if (event.type === "candidateRerun")
            log.info(`Candidate ${event.id} probably failed by a flake, so only its failed jobs run again.`);
        else if (event.type === "candidateLost")
            log.warn(`${nameOf(event.candidate)} got no verdict. ${(0,runtime_reason/* sentence */.em)(event.reason)}`);
        else if (event.type === "candidateIncomplete")
            log.info(`${nameOf(event.candidate)} did not run all the checks that decide.`);
        else if (event.type === "ownCiReused")
            log.info(`#${event.pr} is up to date and has passed the same CI, so it needs no other run.`);
    }
    noteDecision(decision, state) {
        const { queue, snapshot, actions } = decision;
        const { base, config, deploys, pause, fault } = snapshot;
        const halt = (0,decide_halt/* haltOf */.zC)(snapshot, state);
        const rows = (0,view_rows/* rowsOf */.RO)(decision, state, this.isDryRun);
        this.halt = halt && (0,runtime_reason/* sentence */.em)(halt);
        this.notes = [
            freezeNote(decision),
            this.isDryRun ? "" : ciNote(decision, rows),
            dueNote(duesOf(decision, state)[0]),
            unheardNote(rows.flatMap(({ blockers }) => blockers)),
        ];
        this.next = this.isDryRun ? actions.flatMap(view_rows/* describeAction */.u7) : [];
        const isNews = ({ pr, state, reason }) => state !== "ready" && !this.waiting?.some((known) => known.pr === pr && known.reason === reason);
        for (const { pr, reason } of rows.filter(isNews))
            this.log.info(`#${pr} waits. ${reason}`);
        this.waiting = rows;
        this.unread = snapshot.unread;
        for (const { pull, facts } of queue) {
            this.titles.set(pull.number, pull.title);
            for (const [name, why] of facts?.setup?.notAsked ?? [])
                this.notAsked.set(name, why);
        }
        for (const trial of this.trials.values())
            if (trial.outcome === "running")
                trial.outcome = "cancelled";
        for (const candidate of (0,selectors/* running */.yk)(state))
            this.#noteTrial(candidate, undefined);
        const faults = queue.flatMap(({ stage }) => (0,model_stage/* blockersOf */.be)(stage).filter(({ code }) => code === "not-testable"));
        const alarms = [(0,selectors/* lossAlarm */.jY)(state, snapshot.now), pause ? undefined : fault, ...faults];
        this.alarms = alarms.flatMap((alarm) => (alarm ? [(0,runtime_reason/* sentence */.em)(alarm)] : []));
        const wantsNoBatches = deploys?.kind === "each-prefix" && config.train["max-batch"] === 1;
        if (deploys && !wantsNoBatches)
            this.advice.deploys = deploys.advice ?? "";
        if (queue.length > 0)
            this.advice.upToDate = snapshot.isStrict ? upToDateAdvice(base) : "";
    }
    #noteTrial({ id, members }, isGreen) {
        const outcome = isGreen === undefined ? "running" : isGreen ? "passed" : "failed";
        this.trials.set(id, { id, members: this.trials.get(id)?.members ?? members, outcome });
    }
    #noteMerged(pr, commit) {
        this.#noteDeparture({ pr, state: "merged", reason: `It landed as ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(commit))}.`, blockers: [] });
    }
    #noteDeparture(row) {
        this.waiting = this.waiting?.filter(({ pr }) => pr !== row.pr);
        // A pass that is repeated after a fault may come to the same conclusion again.
        if (this.departed.some(({ pr, reason }) => pr === row.pr && reason === row.reason))
            return;
        this.departed.push(row);
        this.log.info(`${row.state === "merged" ? "Merged" : "Ejected"} #${row.pr}. ${row.reason}`);
    }
}
function upToDateAdvice(base) {
    return `${(0,runtime_text/* code */.aY)(base)} requires branches to be up to date, so they are updated, tested and merged one at a time. Turning off "Require branches to be up to date before merging" allows batches: the train tests against the latest base anyway.`;
}

// EXTERNAL MODULE: ./src/planner/sets.ts
var sets = __webpack_require__(13047);
// EXTERNAL MODULE: ./src/policy/help.ts
var help = __webpack_require__(23151);
;// CONCATENATED MODULE: ./src/train/view/summary.ts
// A run's report, for the log and for the job summary.



/** A job summary holds 1 MiB, and a larger picture cannot be read. */
const SHOWN = { rows: 200, trials: 30 };
const COLOURS = {
    running: "#bf8700",
    passed: "#1a7f37",
    failed: "#cf222e",
    cancelled: "#8c959f",
};
function numbersOf(rows, state) {
    return [...new Set(rows.filter((row) => state === undefined || row.state === state).map(({ pr }) => pr))];
}
function textOf(base, report, env) {
    const rows = [...report.departed.filter(({ state }) => state === "ejected"), ...(report.waiting ?? [])];
    const lines = rows.map(({ pr, state, reason }) => `  #${pr} ${state}: ${reason}`);
    const troubles = rows.flatMap(({ state, blockers }) => (state === "pending" ? [] : blockers));
    return [...headlinesOf(base, report), ...lines, (0,help/* helpFor */.V)(troubles, env)].filter(Boolean).join("\n");
}
function summaryOf(base, report, problems, env) {
    const rows = [...report.departed, ...(report.waiting ?? [])];
    const cells = rows
        .slice(0, SHOWN.rows)
        .map(({ pr, state, reason }) => [`#${pr}`, (0,runtime_text/* code */.aY)(report.titles.get(pr) ?? ""), state, reason]);
    return [
        `## Merge train for ${(0,runtime_text/* code */.aY)(base)}`,
        ...problems.map((problem) => `> [!CAUTION]\n> ${problem.replaceAll("\n", "\n> ")}`),
        ...headlinesOf(base, report),
        rows.length > 0 && (0,runtime_text/* table */.tp)(["Pull request", "Title", "State", "Why"], cells),
        rows.length > SHOWN.rows && `And ${rows.length - SHOWN.rows} more.`,
        (0,help/* helpFor */.V)(rows.flatMap(({ blockers }) => blockers), env),
        report.trials.size > 0 && pictureOf(base, [...report.trials.values()].slice(-SHOWN.trials)),
    ]
        .filter(Boolean)
        .join("\n\n");
}
function headlinesOf(base, { departed, waiting, unread, candidatesStarted, halt, notes, advice, next: actions, notAsked }) {
    const merged = numbersOf(departed, "merged");
    const ejected = numbersOf(departed, "ejected");
    const facts = [
        merged.length > 0 && `Merged ${(0,runtime_text/* pullSeries */.PY)(merged)}.`,
        ejected.length > 0 && `Ejected ${(0,runtime_text/* pullSeries */.PY)(ejected)}.`,
        candidatesStarted > 0 && `Started CI on ${(0,runtime_text/* count */.U9)(candidatesStarted, "candidate")}.`,
        waiting?.length && `In the queue for ${(0,runtime_text/* code */.aY)(base)}: ${(0,runtime_text/* count */.U9)(waiting.length, "pull request")}.`,
        unread > 0 && `${unread} more are labelled, and are read as these land.`,
        waiting?.length === 0 && `The queue for ${(0,runtime_text/* code */.aY)(base)} is empty.`,
    ];
    const next = actions.length > 0 ? `Next, the train would ${actions.join("; ")}.` : "";
    const chores = (0,runtime_text/* series */.Ul)([...notAsked].map(([name, why]) => `${(0,runtime_text/* code */.aY)(name)} (it ${why})`));
    const inference = chores &&
        `Taken to be about the pull request itself, and so not asked of a candidate: ${chores}. \`pull-request-checks\` corrects that.`;
    return [facts.filter(Boolean).join(" "), halt ?? "", ...notes, ...Object.values(advice), inference, next].filter(Boolean);
}
/** Each candidate hangs from the largest earlier one that it contains. */
function pictureOf(base, trials) {
    const nodes = trials.map(({ id, members, outcome }, index) => {
        const [parent] = trials
            .slice(0, index)
            .filter((other) => other.members.length > 0 && other.members.length < members.length)
            .filter((other) => (0,sets/* isSubset */.H)(other.members, members))
            .sort((one, other) => other.members.length - one.members.length);
        const added = (0,runtime_text/* pullSeries */.PY)(members.filter((pr) => !parent?.members.includes(pr)));
        const label = `${(0,runtime_text/* mermaidText */.Hg)(added ? `+ ${added}` : "the base alone")}<br/>candidate ${id}, ${outcome}`;
        return `  ${parent ? `c${parent.id}` : "base"} --> c${id}["${label}"]:::${outcome}`;
    });
    const styles = Object.entries(COLOURS).map(([name, colour]) => `  classDef ${name} stroke:${colour},stroke-width:3px`);
    return ["```mermaid", "flowchart LR", `  base(["${(0,runtime_text/* mermaidText */.Hg)(base)}"])`, ...nodes, ...styles, "```"].join("\n");
}

// EXTERNAL MODULE: ./src/train/loop/conductor.ts
var loop_conductor = __webpack_require__(82544);
// EXTERNAL MODULE: ./src/telemetry/log.ts
var telemetry_log = __webpack_require__(521);
// EXTERNAL MODULE: ./src/github/dispatch.ts
var github_dispatch = __webpack_require__(68077);
// EXTERNAL MODULE: ./src/workflows/deploys.ts
var workflows_deploys = __webpack_require__(74022);
// EXTERNAL MODULE: ./src/runtime/globs.ts
var globs = __webpack_require__(90079);
// EXTERNAL MODULE: ./src/workflows/file.ts
var workflows_file = __webpack_require__(27458);
// EXTERNAL MODULE: ./src/workflows/filters.ts
var filters = __webpack_require__(74277);
// EXTERNAL MODULE: ./src/policy/agent-ci.ts + 1 modules
var agent_ci = __webpack_require__(44170);
// EXTERNAL MODULE: ./src/policy/document.ts
var policy_document = __webpack_require__(41561);
// EXTERNAL MODULE: ./src/train/model/control-runs.ts
var control_runs = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/train/view/comments.ts










/** Nothing, unless something is wrong. */
function troubleComment({ config, env }, { pull, stage, grant }, halt, due) {
    const blockers = stage.kind === "blocked" || stage.kind === "held" ? stage.blockers : halt && [halt];
    if (!blockers)
        return undefined;
    const place = grant ? "It keeps its place, and is tested as soon as that clears." : "It is not queued until then.";
    const deadline = `After ${(0,duration/* formatDuration */.a3)(config.train["max-wait"])} it is ejected. ${afterAPush(config, pull, grant)}`;
    return [
        stage.kind === "blocked" ? "**Blocked in the merge queue.**" : "**Waiting for the merge queue.**",
        blockers.map((each) => `- ${(0,runtime_reason/* sentence */.em)(each)}`).join("\n"),
        stage.kind === "blocked" ? `${place} ${deadline}` : place,
        dueNote(due) || unheardNote(blockers),
        (0,help/* helpFor */.V)(blockers, env),
    ]
        .filter(Boolean)
        .join("\n\n");
}
function afterAPush(config, pull, grant) {
    const again = `takes it out of the queue: add the label ${(0,runtime_text/* code */.aY)(config.labels.queue)} again afterwards.`;
    const isGivers = grant && grant.by !== policy_document/* GUARD */.Gh && !pull.fromFork && !(0,agent_ci/* isAgentsBranch */.Di)(config, pull.headBranch);
    return isGivers && !(0,github_pulls/* lastLabelling */.xk)(pull, config.labels.queue)?.via
        ? `A push by ${(0,runtime_text/* code */.aY)(grant.by)} keeps its place, and so does a clean update. Any other ${again}`
        : `A push that changes it ${again}`;
}
function queuedComment({ base }) {
    return `**Queued for ${(0,runtime_text/* code */.aY)(base)}.** Nothing needs doing.`;
}
function goneComment({ base }) {
    return `**No longer in the merge queue.** It was closed or merged by hand, it lost the label, or its base no longer leads to ${(0,runtime_text/* code */.aY)(base)} through open pull requests.`;
}
/** `logs` are masked already. */
function ejectedComment({ config, env }, reason, { logs = [], parts, } = {}) {
    const next = `${reason.fix ?? ""} To queue it afresh, add the label ${(0,runtime_text/* code */.aY)(config.labels.queue)} again.`.trim();
    return [
        `**Ejected from the merge queue.** ${reason.why}`,
        ...logs.flatMap(({ job, url, text }) => [`From the log of ${(0,runtime_text/* link */.nf)(job, url)}:`, (0,runtime_text/* fenced */.OF)(text)]),
        ...(parts ? ["To check out the tree that failed:", (0,runtime_text/* verbatim */.Bj)(checkoutOf(parts))] : []),
        next,
        (0,help/* helpFor */.V)([reason], env),
    ].join("\n\n");
}
/** The candidate's branch is gone, so its tree is built again from commits that GitHub keeps [14.19]. */
function checkoutOf([base = "", ...heads]) {
    const merges = heads.map((head) => `git merge --no-edit --no-ff ${head}`);
    return [`git fetch origin ${[base, ...heads].join(" ")}`, `git switch --detach ${base}`, ...merges].join(" &&\n  ");
}
function landedComment({ base, config }, pull, head, commit) {
    const landed = `**Landed on ${(0,runtime_text/* code */.aY)(base)}** as ${commit}.`;
    if (pull.state !== "OPEN")
        return landed;
    if (pull.head === head)
        return `${landed} GitHub failed to mark it as merged, so close it by hand.`;
    return `${landed} What was pushed since has not. To queue that, add the label ${(0,runtime_text/* code */.aY)(config.labels.queue)} again.`;
}
function statusOfTip(state) {
    const verdict = (0,selectors/* verdictOnTip */.Ko)(state);
    // The base alone has passed only the jobs that ran on it, and one that is in doubt was not among them.
    const isControl = !state.candidates.find(({ result }) => result === verdict)?.landed;
    if (verdict?.green && isControl && !state.posted?.startsWith(state.tip ?? "") && (0,control_runs/* jobsInDoubt */.yg)(state).length > 0)
        return undefined;
    if (verdict?.green)
        return { state: "success", description: "This tree passed CI.", url: verdict.url };
    if (verdict)
        return { state: "failure", description: "This tree failed CI.", url: verdict.url };
    if (!state.untestedSince)
        return undefined;
    return { state: "pending", description: "A landing stopped part of the way. This tree has not been tested yet." };
}

;// CONCATENATED MODULE: ./src/train/apply/announce.ts
// A merge by `GITHUB_TOKEN` starts no workflow, so the train itself tells the world what is on the base.












const RUN_IS_LISTED_WITHIN = 5 * runtime_clock/* SECOND */.Z2;
async function announce(ports) {
    const { github, chores, stateStore } = ports;
    const { untestedSince, landing, tip, posted } = stateStore.state;
    if (!untestedSince && !landing)
        await catchUpOnDeploys(ports);
    // A workflow runs on the base as it is now. One that is overdue waits, and then covers the later landing too.
    for (const followUp of untestedSince ? [] : stateStore.state.followUps)
        await chores.attempt(`dispatch ${followUp.workflow}`, () => dispatchFollowUp(ports, followUp));
    const status = statusOfTip(stateStore.state);
    if (!tip || !status || posted === `${tip} ${status.state}`)
        return;
    if (await chores.attempt("set status", () => (0,github_checks/* postStatus */.jV)(github, tip, { ...status, context: "signalbox/train" })))
        stateStore.record({ type: "noted", values: { posted: `${tip} ${status.state}` } });
}
/** The merge that was to start the deploys for a whole batch was never made or said `[skip ci]`, and the base has passed. */
async function catchUpOnDeploys({ stateStore, ciSetup, chores, base }) {
    const { undeployedSince: before, tip: after, followUps } = stateStore.state;
    if (before && after && before !== after) {
        const { setup, deploys } = await ciSetup.ofBase(after, stateStore.state);
        const stranded = deploys.deploys.filter((each) => !each.planned.workflow.on.workflow_dispatch || (0,workflows_deploys/* whyDispatchSkips */.V)(setup.catalogue, (0,ci_setup/* placeOf */.$)(setup), each));
        const notDue = [...(0,workflows_deploys/* filesOf */.R8)(stranded), ...followUps.map(({ workflow }) => workflow)];
        for (const workflow of (0,workflows_deploys/* filesOf */.R8)(deploys.deploys).filter((file) => !notDue.includes(file)))
            stateStore.record({ type: "followUpChanged", workflow, followUp: { workflow, before, after } });
        if (stranded.length > 0) {
            const why = `The last merge of a batch was not made or skipped CI, so what is on ${(0,runtime_text/* code */.aY)(base)} has not started ${(0,workflows_deploys/* describeDeploys */.kL)(stranded)}.`;
            chores.noteProblem(new errors/* SetupError */.w3(why, "The next merge does. The train could, if a dispatch ran that job."));
        }
    }
    if (before)
        stateStore.record({ type: "noted", values: { undeployedSince: undefined } });
}
async function dispatchFollowUp(ports, followUp) {
    const { github, base, stateStore, log } = ports;
    const { workflow, before, after, lastRun } = followUp;
    const target = { workflow, branch: base };
    if (await isDue(ports, followUp)) {
        const source = await readSource(ports, followUp);
        const intent = { ...followUp, lastRun: lastRun ?? (await (0,github_dispatch/* readLastRun */.GJ)(github, target)) };
        stateStore.record({ type: "followUpChanged", workflow, followUp: intent });
        await stateStore.save();
        const dispatch = await (0,github_dispatch/* dispatchOnce */.mL)(github, { ...target, inputs: (0,workflow_files/* acceptedInputs */.Pr)(source, { before, after }) });
        if (dispatch.kind === "in-doubt")
            throw dispatch.error;
        log.info(`Dispatched ${(0,runtime_text/* code */.aY)(workflow)} on ${(0,runtime_text/* code */.aY)(base)}.`);
    }
    stateStore.record({ type: "followUpChanged", workflow });
}
async function isDue(ports, followUp) {
    const { github, base, bases, clock } = ports;
    const { workflow, lastRun } = followUp;
    // One setting serves all of a run's bases, and what deploys `main` must not follow a release's merges.
    if (bases) {
        const source = await readSource(ports, followUp);
        if (source === undefined || !isFor((0,workflows_file/* parseWorkflow */.h)(workflow, source), ports))
            return false;
    }
    if (lastRun === undefined)
        return true;
    await clock.sleep(RUN_IS_LISTED_WITHIN);
    return (await (0,github_dispatch/* listRunsAfter */.NP)(github, { workflow, branch: base }, lastRun)).length === 0;
}
function readSource({ clone, stateStore }, { workflow, after }) {
    return clone.readFile(stateStore.state.tip ?? after, workflow_files/* WORKFLOWS_FOLDER */.o8 + workflow);
}
/** One that has no `push` trigger to say is for the default branch, if that is among the bases. */
function isFor({ on: { push } }, { base, bases = [], defaultBranch }) {
    return push ? (0,filters/* passesFilter */.Sn)(push, "branches", [base]) : base === defaultBranch || !(0,globs/* selectorOf */.Bk)(bases)([defaultBranch]);
}

// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/labels.ts
var github_labels = __webpack_require__(17448);
// EXTERNAL MODULE: ./src/policy/update-bots.ts
var update_bots = __webpack_require__(81492);
;// CONCATENATED MODULE: ./src/train/apply/bots.ts
// Asks update bots for the rebases that a push of the train's would end their care for.




async function askBots({ github, stateStore, chores, log }, prs) {
    const toLabel = prs.filter(({ pull, facts }) => facts.bot?.name === "Renovate" && !(0,github_pulls/* hasLabel */.RX)(pull, update_bots/* REBASE_LABEL */.Ev));
    const numbers = [...(stateStore.state.labelledForRebase ?? []), ...toLabel.map(({ pull }) => pull.number)];
    stateStore.record({ type: "noted", values: { labelledForRebase: [...new Set(numbers)] } });
    await stateStore.save();
    for (const pr of prs) {
        const { pull, facts } = pr;
        await chores.attempt(`ask for a rebase of #${pull.number}`, async () => {
            if (await (0,update_bots/* isEdited */.s5)(github, pull))
                return;
            if (facts.bot?.name === "Dependabot")
                await (0,comments/* addComment */.B)(github, pull.number, "@dependabot rebase");
            else if (toLabel.includes(pr))
                await (0,github_labels/* addLabel */.Y_)(github, "pull", pull.number, update_bots/* REBASE_LABEL */.Ev);
            stateStore.record({ type: "rebaseAsked", pr: pull.number });
            log.info(`Asked ${facts.bot?.name ?? "its bot"} to rebase #${pull.number}.`);
        });
    }
}
/** Renovate's label would have it throw away whatever anyone pushes [15.5], so it stays only while the train can watch for that. */
async function withdrawRequests({ github, stateStore }, { queue }) {
    const standing = [];
    for (const pull of (await (0,github_pulls/* readPulls */.$i)(github, stateStore.state.labelledForRebase ?? [])).values()) {
        if (pull.state !== "OPEN" || !(0,github_pulls/* hasLabel */.RX)(pull, update_bots/* REBASE_LABEL */.Ev))
            continue;
        const isQueued = queue.some((each) => each.pull.number === pull.number && each.facts);
        if (isQueued && !(await (0,update_bots/* isEdited */.s5)(github, pull)))
            standing.push(pull.number);
        else
            await (0,github_labels/* removeLabel */.tA)(github, "pull", pull.number, update_bots/* REBASE_LABEL */.Ev);
    }
    stateStore.record({ type: "noted", values: { labelledForRebase: standing.length > 0 ? standing : undefined } });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/train/apply/comments.ts
// The one comment that the train keeps on a pull request. It is written when something is wrong, and edited from then on.





/** When the whole train stops, telling everyone in a long queue would use up the hour's requests. */
const TOLD_OF_A_HALT = 20;
async function updateComments(ports, decision) {
    const { queue, snapshot } = decision;
    const { chores, stateStore } = ports;
    const { notices, departures } = stateStore.state;
    const halt = (0,decide_halt/* haltOf */.zC)(snapshot, stateStore.state);
    const dues = duesOf(decision, stateStore.state);
    for (const [place, each] of queue.entries()) {
        const pr = each.pull.number;
        const wasTold = notices.some((notice) => notice.pr === pr);
        const text = troubleComment(ports, each, place < TOLD_OF_A_HALT || wasTold ? (halt ?? snapshot.runnerWaits.get(pr)) : undefined, dues.find((due) => due.pr === pr || (halt && due.pr === undefined && due.near.watching > 0))) ??
            (wasTold && queuedComment(ports));
        if (text)
            await chores.attempt(`tell #${pr}`, () => tell(ports, pr, text, true));
    }
    const isAccountedFor = (pr) => queue.some(({ pull }) => pull.number === pr) || departures.some((each) => each.pr === pr && !each.tidied);
    for (const { pr } of notices.filter((notice) => notice.open && !isAccountedFor(notice.pr))) {
        await chores.attempt(`tell #${pr}`, () => tell(ports, pr, goneComment(ports), false));
        // One try is enough: the pull request may be gone, and nothing depends on this.
        stateStore.record({ type: "commented", pr, open: false });
    }
}
async function tell({ github, stateStore }, pr, text, open) {
    const digest = (0,external_node_crypto_.createHash)("sha256").update(text).digest("hex").slice(0, 12);
    if (stateStore.state.notices.some((notice) => notice.pr === pr && notice.digest === digest))
        return;
    await (0,comments/* upsertComment */.l)(github, pr, "train", text);
    stateStore.record({ type: "commented", pr, digest, open });
}

// EXTERNAL MODULE: ./src/gate/failure-logs.ts + 2 modules
var failure_logs = __webpack_require__(58484);
// EXTERNAL MODULE: ./src/policy/closing.ts
var closing = __webpack_require__(78585);
// EXTERNAL MODULE: ./src/policy/stacks.ts
var stacks = __webpack_require__(26713);
;// CONCATENATED MODULE: ./src/train/apply/departures.ts
// What is owed to pull requests that have left the queue. Every step reads first, so all of it can be repeated.














/** GitHub can put a merge on the base and then fail before it marks the pull request. */
const SHOWS_AS_MERGED_WITHIN = 2 * runtime_clock/* MINUTE */.pY;
const GIVE_UP_AFTER = runtime_clock/* DAY */.d_;
/** Gives those that it has read, and says whether GitHub has yet to show a landed one as merged. */
async function tidyDepartures(ports) {
    const due = ports.stateStore.state.departures.filter(({ tidied }) => !tidied);
    const numbers = due.map(({ pr }) => pr);
    const pulls = await (0,github_pulls/* readPulls */.$i)(ports.github, numbers);
    const landed = due.flatMap(({ pr, head, commit, labelling }) => {
        const pull = commit && pulls.get(pr);
        return pull ? [{ pull, head, unseenFrom: pull.labellings.find(({ id }) => id === labelling)?.at ?? 0 }] : [];
    });
    const closers = ports.base === ports.defaultBranch ? landed : [];
    const areIssuesClosed = await ports.chores.attempt("close issues", () => (0,closing/* closePermittedIssues */.z)(ports, closers));
    const areBranchesGone = await ports.chores.attempt("delete branches", () => deleteBranches(ports, landed));
    const ageOf = ({ at }) => ports.clock.now() - at;
    const early = due.filter((each) => each.commit && pulls.get(each.pr)?.state === "OPEN" && ageOf(each) < SHOWS_AS_MERGED_WITHIN);
    for (const departure of due.filter((each) => !early.includes(each))) {
        const pull = await confirmed(ports, departure, pulls.get(departure.pr));
        const isDone = !pull || (await tidy(ports, departure, pull));
        if ((isDone && ((areIssuesClosed && areBranchesGone) || !departure.commit)) || ageOf(departure) > GIVE_UP_AFTER)
            ports.stateStore.record({ type: "departureTidied", pr: departure.pr, at: departure.at });
    }
    return { departed: pulls, isTidying: early.length > 0 };
}
/** A batch of timelines can lack events [6.10], so one that seems to have been queued again is read alone. */
async function confirmed(ports, { pr, labelling }, pull) {
    if (pull?.state !== "OPEN" || (0,selectors/* ticketOf */.We)(pull, ports.config.labels.queue).labelling === labelling)
        return pull;
    return (0,github_pulls/* readPull */.Es)(ports.github, pr);
}
async function tidy(ports, departure, pull) {
    const { pr, head, labelling, via, commit, reason, failedRun } = departure;
    const label = ports.config.labels.queue;
    // Someone who has queued it again since must not lose their label, nor read old news.
    const isSameRequest = via ? !(0,github_pulls/* hasLabel */.RX)(pull, label) : (0,selectors/* ticketOf */.We)(pull, label).labelling === labelling;
    if (!isSameRequest && pull.isPartial)
        return false;
    return ports.chores.attempt(`tidy #${pr}`, async () => {
        // One that is still open is about to lose its label, so it is always told why.
        const isTold = pull.state === "OPEN" ? isSameRequest : ports.stateStore.state.notices.some((notice) => notice.pr === pr);
        if (commit && isTold)
            await tell(ports, pr, landedComment(ports, pull, head, commit), false);
        if (reason && isSameRequest) {
            const logs = failedRun ? await (0,failure_logs/* readFailureLogs */.a)(ports.github, failedRun.sha, failedRun.jobs) : [];
            await tell(ports, pr, ejectedComment(ports, (0,blocker/* storedBlocker */.s5)(reason), { ...failedRun, logs }), false);
        }
        const asWritten = pull.labels.find((each) => each.toLowerCase() === label.toLowerCase());
        if (pull.state !== "MERGED" && isSameRequest && asWritten)
            await (0,github_labels/* removeLabel */.tA)(ports.github, "pull", pr, asWritten);
    });
}
/** Those whose branch is asked to go. Deleting a branch closes every open pull request from it or into it. */
async function spareBranches({ github, config, deletesMergedBranches }, landed) {
    if (!(config.train["delete-branch"] ?? deletesMergedBranches))
        return [];
    const merged = landed.flatMap(({ pull }) => (pull.state === "MERGED" && !pull.fromFork ? [pull] : []));
    const needed = await (0,relations/* branchesInUse */.vR)(github, merged.map(({ headBranch }) => headBranch));
    return merged.filter(({ headBranch }) => !needed.has(headBranch));
}
/** The lease keeps a branch that anyone has pushed to since. */
async function deleteBranches(ports, landed) {
    const { clone, log } = ports;
    const spare = await spareBranches(ports, landed);
    const refs = [];
    for (const { pull, head } of landed.filter((each) => spare.includes(each.pull)))
        if (!(await isKept(ports, pull.headBranch)))
            refs.push({ ref: `refs/heads/${pull.headBranch}`, expected: head });
    if (refs.length > 1 && (await clone.deleteRefs(refs)))
        return;
    for (const { ref, expected } of refs) {
        const outcome = await clone.push({ ref, to: undefined, expected });
        if (outcome.kind === "refused")
            log.warn(`${(0,runtime_text/* code */.aY)(ref)} was kept: ${(0,runtime_text/* code */.aY)(outcome.message)}.`);
    }
}
/** A branch's own rules cost two requests. The list is the same for a whole batch, so reading it again is free. */
async function isKept(ports, branch) {
    const mayHaveRules = [ports.base, ports.defaultBranch, ...(await (0,repository/* listProtectedBranches */.DR)(ports.github))];
    return mayHaveRules.includes(branch) ? (0,stacks/* isTrunk */.pe)(ports, branch) : ports.store.exists((0,model_state/* trainDocument */.Y)(branch));
}

// EXTERNAL MODULE: ./src/train/decide/preflight.ts
var preflight = __webpack_require__(93496);
;// CONCATENATED MODULE: ./src/train/decide/wake.ts
// Whether the train has a reason to stay, and how closely it must then look.




/** Whether something will change soon with nobody's help. */
function isBusy(decision, state) {
    return (!(0,decide_halt/* isStopped */.id)(decision.snapshot, state) && (isAtWork(decision, state) || nearestDue(decision, state) !== undefined));
}
/** Whether it waits for more than a time to come. */
function isAtWork(decision, state) {
    const isLanding = state.landing !== undefined || decision.plan.land !== undefined;
    return isAnyCiRunning(decision, state) || isLanding || isAnyMoving(decision);
}
/** Whether it waits for nothing but CI. */
function awaitsOnlyCi(decision, state) {
    const mayLand = decision.plan.land !== undefined;
    const hasWork = state.landing !== undefined || mayLand || state.departures.some(({ tidied }) => !tidied);
    const isAnyInLine = decision.queue.some(({ stage }) => stage.kind === "in-line");
    return isAnyCiRunning(decision, state) && !hasWork && !isAnyInLine && !isAnyMoving(decision);
}
function isAnyCiRunning({ queue }, state) {
    return (0,selectors/* running */.yk)(state).length > 0 || queue.some(isRunningOwnCi);
}
function isRunningOwnCi({ stage, facts }) {
    const isWaiting = stage.kind === "early" || (stage.kind === "pending" && stage.blockers[0]?.code === "ci-running");
    return isWaiting && facts?.setup?.ownCi?.isRunning === true;
}
function isAnyMoving({ snapshot, queue }) {
    return queue.some((pr) => (["early", "pending", "restack", "update"].includes(pr.stage.kind) && !isLeftToBot(pr) && !isRunningOwnCi(pr)) ||
        (["ready", "in-line"].includes(pr.stage.kind) && snapshot.zoneHolders.has(pr.pull.number)));
}

// EXTERNAL MODULE: ./src/gate/repair.ts
var repair = __webpack_require__(88978);
// EXTERNAL MODULE: ./src/store/pause-label.ts
var pause_label = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/workflows/privilege.ts
var privilege = __webpack_require__(27637);
// EXTERNAL MODULE: ./src/train/observe/members.ts
var observe_members = __webpack_require__(20658);
// EXTERNAL MODULE: ./src/gate/judge.ts
var judge = __webpack_require__(36320);
// EXTERNAL MODULE: ./src/gate/repair-plan.ts
var repair_plan = __webpack_require__(8864);
// EXTERNAL MODULE: ./src/policy/lent-labels.ts
var lent_labels = __webpack_require__(10065);
// EXTERNAL MODULE: ./src/runtime/numbers.ts
var runtime_numbers = __webpack_require__(97886);
// EXTERNAL MODULE: ./src/train/apply/green-light.ts
var green_light = __webpack_require__(43123);
// EXTERNAL MODULE: ./src/train/apply/merge.ts
var merge = __webpack_require__(7849);
// EXTERNAL MODULE: ./src/train/apply/refusals.ts
var refusals = __webpack_require__(63008);
;// CONCATENATED MODULE: ./src/train/apply/fast-forward.ts
// `merge-method: fast-forward`: the candidate's own commit becomes the base, in one push.













/** Puts first the members of the longest candidate that these contain, so that they can be built on top of it. */
function inBuildingOrder({ candidates }, pulls) {
    const numbers = pulls.map(({ number }) => number);
    const parts = candidates.filter(({ current, members, result }) => current && result?.green !== false && (0,sets/* isSubset */.H)(members, numbers));
    const first = (0,runtime_numbers/* highest */.BR)(parts, ({ members }) => members.length)?.members ?? [];
    return [...new Set([...first, ...numbers])].flatMap((pr) => pulls.find(({ number }) => number === pr) ?? []);
}
/**
 * Makes the commits that will land: a merge of each head, which is what makes GitHub show it as merged [4.12]. They go
 * on top of the longest candidate that this one extends, or that one's landing would leave this one unable to follow.
 */
async function sealForFastForward(ports, tip, pulls, trees, id) {
    const isExtended = ({ current, members, tree, result }) => current &&
        result?.green !== false &&
        members.length < pulls.length &&
        tree === trees[members.length - 1] &&
        members.every((pr, index) => pr === pulls[index]?.number);
    const [longest] = ports.stateStore.state.candidates
        .filter(isExtended)
        .sort((one, other) => other.members.length - one.members.length);
    const start = longest && (await leadsOn(ports, tip, longest)) ? longest : { sha: tip, members: [] };
    let { sha } = start;
    for (const [index, { number, head }] of [...pulls.entries()].slice(start.members.length)) {
        sha = await ports.builder.seal({ tree: trees[index] ?? "", parents: [sha, head] }, id, `Merge pull request #${number}`);
    }
    if (pulls.length === 1)
        return sha;
    // With the base as its first parent, CI that tests what changed since `HEAD^` sees the whole batch.
    const subject = `Merge pull requests ${(0,runtime_text/* pullSeries */.PY)(pulls.map(({ number }) => number))}`;
    return ports.builder.seal({ tree: trees.at(-1) ?? "", parents: [tip, sha] }, id, subject);
}
/** Whether its commit can still be had, and contains the tip. The right tree on other commits is not enough. */
async function leadsOn({ clone, base, stateStore }, tip, { id, sha }) {
    const isOwnHead = stateStore.state.entries.some(({ head }) => head === sha);
    if (!isOwnHead && (await clone.fetchBranch((0,candidates/* candidateBranch */.K7)(base, id))) !== sha)
        return false;
    return (await clone.mergeBase(tip, sha)) === tip;
}
/** A push pins the base and no pull request, so they are read once more. Nothing is pushed if any has changed. */
async function push(ports, { tip, rules }, { sha }, members) {
    const { github, clone, config, base } = ports;
    const found = await Promise.all(members.map(({ pull }) => (0,lent_labels/* readAsQueued */.ob)(github, pull, config.labels.queue)));
    if (!members.every((member, index) => (0,merge/* isUnchanged */._5)(ports, found[index], member)))
        return undefined;
    const send = () => clone.push({ ref: `refs/heads/${base}`, to: sha, expected: tip });
    if (!rules.queueCheck)
        return send();
    const pulls = found.filter((pull) => pull !== undefined);
    const outcome = await (0,green_light/* whileGreen */.$b)(ports, { sha, pulls }, send, ({ kind }) => kind === "pushed");
    return "kind" in outcome ? outcome : { kind: "refused", message: outcome.why };
}
/** The landing is recorded, and the candidate `leadsOn` from the tip. Following the base shows what came of the push. */
async function fastForward(ports, { tip, rules }, candidate, members) {
    const { base, stateStore } = ports;
    await publishRequiredChecks(ports, rules, candidate);
    const outcome = await push(ports, { tip, rules }, candidate, members);
    if (outcome && outcome.kind !== "refused") {
        const moved = await (0,merge/* followBase */.dQ)(ports);
        if (moved !== tip)
            return retireStranded(ports, moved);
        throw new errors/* UnreachableError */.Jk(`It is not known yet whether ${(0,runtime_text/* code */.aY)(base)} was moved.`, "The next run finds out.");
    }
    stateStore.record({ type: "landingStopped" });
    if (!outcome)
        return;
    const [pr, ...others] = candidate.members;
    const reason = (0,refusals/* workflowRefusal */.y)(outcome.message);
    if (reason && pr !== undefined && others.length === 0) {
        stateStore.record({ type: "setAside", pr, blocker: reason });
        return;
    }
    throw new errors/* SetupError */.w3(`GitHub refused to fast-forward ${(0,runtime_text/* code */.aY)(base)} to a candidate that passed: ${(0,runtime_text/* code */.aY)(outcome.message)}.`, "Give the train a GitHub App that may bypass the branch's rules, or set `merge-method` to `merge` or `squash`. If only a required check is missing, run it on candidates: name it in `ci-workflow` or `checks`.");
}
/** Protection does not count the jobs of a dispatched run [2.1], but it does count a status that repeats them [2.3]. */
async function publishRequiredChecks(ports, rules, { id, sha }) {
    const checks = rules.checks.length > 0 ? (await (0,github_checks/* readChecks */.wf)(ports.github, [sha])).get(sha) : undefined;
    if (!checks)
        return;
    const { gate, train: settings } = ports.config;
    const branch = (0,candidates/* candidateBranch */.K7)(ports.base, id);
    const pull = { headBranch: branch, baseChange: undefined };
    const question = { required: rules.checks, optional: gate["optional-checks"], pull };
    const facts = { checks, question, verdict: (0,judge/* judge */.S4)(checks, question), branch, distrust: undefined };
    const plan = (0,repair_plan/* planRepair */.R)(facts, settings["ci-workflow"]);
    if (plan.kind === "publish")
        await (0,repair/* repair */.Ip)(ports, sha, plan, false);
}
/** A candidate that was not built on the commit that landed can never land, so no more time goes to it. */
async function retireStranded(ports, tip) {
    for (const candidate of ports.stateStore.state.candidates) {
        const mayLand = candidate.current && candidate.members.length > 0 && candidate.result?.green !== false;
        if (mayLand && !(await leadsOn(ports, tip, candidate)))
            ports.stateStore.record({ type: "candidatesRetired", ids: [candidate.id] });
    }
}

// EXTERNAL MODULE: ./src/runtime/poll.ts
var poll = __webpack_require__(54415);
;// CONCATENATED MODULE: ./src/train/apply/start-ci.ts
// Does what a trigger has planned, once the candidate's branch has been pushed.








const MOST_NUMBERS = 500;
/** A branch that has just been pushed may not be [14.9]. */
const BRANCH_IS_KNOWN = { first: runtime_clock/* SECOND */.Z2, retries: 3 };
async function startCi({ github, base, branches, clock, log }, { dispatches = [], pullRequest }, id, members) {
    const branch = (0,candidates/* candidateBranch */.K7)(base, id);
    const runs = [];
    for (const { workflow, inputs } of dispatches) {
        const dispatch = await (0,github_dispatch/* dispatchOnce */.mL)(github, { workflow, branch, inputs });
        // If the run has started all the same, it is found by its commit. If not, it counts as lost.
        if (dispatch.kind === "in-doubt")
            log.warn(dispatch.error.why);
        const run = dispatch.kind === "started" ? dispatch.id : undefined;
        if (run !== undefined)
            branches.noteRun(id, run);
        runs.push({ workflow, id: run });
    }
    if (!pullRequest)
        return { runs };
    const { isDraft, labels, mustReopen, mustMarkReady } = pullRequest;
    const text = { title: (0,candidates/* candidateTitle */.Ky)(id), body: bodyOf(base, members) };
    const open = () => (0,proposals/* openProposal */.Bb)(github, { head: branch, base, draft: isDraft || mustMarkReady, ...text });
    const proposal = (await (0,poll/* poll */.wt)(clock, BRANCH_IS_KNOWN, () => open().catch((0,github_errors/* ignoring */.O_)(422)))) ?? (await open());
    const { number } = proposal;
    if (mustMarkReady)
        await (0,proposals/* markReady */.H2)(github, proposal);
    if (labels.length > 0)
        await (0,github_labels/* addLabel */.Y_)(github, "pull", number, ...labels);
    for (const state of mustReopen ? ["closed", "open"] : [])
        await (0,proposals/* editProposal */.fo)(github, number, { state });
    return { runs, pull: { number, isDraft } };
}
/**
 * A check of changelog entries may look here for the numbers that they are filed under. In a code span, a number neither
 * links to anything nor tells its author.
 */
function bodyOf(base, members) {
    const own = members.map(({ number }) => `#${number}`);
    const others = [...new Set(members.flatMap(({ body }) => body.match(/#\d{1,9}\b/g) ?? []))].slice(0, MOST_NUMBERS);
    const what = members.length > 0 ? `with ${(0,runtime_text/* codeSeries */.PF)(own)}` : "by itself";
    const about = others.length > 0 ? ` That concerns ${(0,runtime_text/* codeSeries */.PF)(others)}.` : "";
    return `The merge queue is testing ${(0,runtime_text/* code */.aY)(base)} ${what}.${about} Nothing needs doing: do not review or merge this. It is closed once its CI has ended.`;
}

;// CONCATENATED MODULE: ./src/train/apply/candidates.ts
// Builds each candidate, pushes it, and starts CI on it.












async function startCandidates(ports, snapshot, batches) {
    const { stateStore, config } = ports;
    await freeSlots(ports, (0,selectors/* running */.yk)(stateStore.state));
    let outcome = "unchanged";
    for (const batch of batches) {
        const pulls = config.train["merge-method"] === "fast-forward" ? inBuildingOrder(stateStore.state, batch) : batch;
        const started = await startCandidate(ports, snapshot, pulls);
        if (!started)
            return "changed";
        // No run of Actions will end on it and wake the train, so that must look at it once more.
        if (started.runs.length + (started.awaited?.length ?? 0) === 0)
            outcome = "changed";
    }
    return outcome;
}
/** A slot is free only once the run that had it has been cancelled. Unless that is saved first, a crash makes it look lost. */
async function freeSlots({ stateStore, branches }, needed) {
    stateStore.record({ type: "failuresLeft" });
    await branches.stopAllBut(needed, () => stateStore.save());
}
/** Gives nothing if it did not start, in which case its pull request has been set aside. */
async function startCandidate(ports, { tip, now }, pulls) {
    const { builder, stateStore, clone } = ports;
    const built = await builder.build(tip, pulls);
    if (built.misfit)
        return undefined;
    const id = takeId(ports);
    const { tree } = built.last;
    const members = pulls.map(({ number }) => number);
    // One commit on its parent, so that CI which tests what changed since `HEAD^` sees all that is untested.
    const parent = pulls.length > 0 ? tip : await lastTestedOf(ports, tip);
    const paths = await clone.changedPaths(parent, tree);
    const prospect = await (0,observe_members/* readProspect */.pG)(ports, { tip, state: stateStore.state }, pulls, { id, paths });
    const [refusal] = prospect.exposures.map(privilege/* describeExposure */.BQ);
    if (refusal)
        throw new errors/* SetupError */.w3(refusal.why, refusal.fix);
    const sha = await seal(ports, parent, pulls, built, id);
    const disabled = prospect.awaited.length > 0 ? await ports.expectations.disabledWorkflows() : [];
    const reply = await candidates_push(ports, id, sha);
    if (reply !== undefined) {
        const culprit = await (0,refusals/* findRefusedMember */.S)(pulls, reply, (shorter) => pushOnTrial(ports, tip, shorter));
        stateStore.record({ type: "setAside", ...culprit });
        return undefined;
    }
    const started = await startCi(ports, prospect.launch, id, pulls).catch((error) => {
        setAsideOrThrow(ports, error, prospect, members, paths);
    });
    if (!started)
        return undefined;
    const awaited = prospect.awaited.filter((file) => !disabled.includes(file));
    const candidate = {
        id,
        members,
        sha,
        tree,
        builtOn: tip,
        startedAt: now,
        ...started,
        awaited,
        current: true,
        outdated: false,
    };
    stateStore.record({ type: "candidateStarted", candidate });
    return candidate;
}
/** The base as it was before a landing that stopped part of the way, or else as it is. */
async function lastTestedOf({ clone, stateStore }, tip) {
    const { untestedSince } = stateStore.state;
    if (!untestedSince)
        return tip;
    await clone.fetch([untestedSince]);
    return (await clone.mergeBase(untestedSince, tip)) === untestedSince ? untestedSince : tip;
}
function takeId({ stateStore }) {
    const lastCandidate = stateStore.state.lastCandidate + 1;
    stateStore.record({ type: "noted", values: { lastCandidate } });
    return lastCandidate;
}
function seal(ports, parent, pulls, { last, trees }, id) {
    return ports.config.train["merge-method"] === "fast-forward" && pulls.length > 0
        ? sealForFastForward(ports, parent, pulls, trees, id)
        : ports.builder.seal({ tree: last.tree, parents: [parent] }, id, (0,candidates/* candidateTitle */.Ky)(id));
}
/** Gives GitHub's reply, if it refuses. */
async function candidates_push({ branches, base }, id, sha) {
    const outcome = await branches.push(id, sha);
    if (outcome.kind !== "stale")
        return outcome.kind === "refused" ? outcome.message : undefined;
    const fix = "If a branch is named `signalbox` or `signalbox/train`, rename it: git cannot have both.";
    throw new errors/* UnreachableError */.Jk(`The branch ${(0,runtime_text/* code */.aY)((0,candidates/* candidateBranch */.K7)(base, id))} could not be created.`, fix);
}
/** Only to see whether GitHub takes it, so it starts no CI, and is cleared away like any branch that no candidate needs. */
async function pushOnTrial(ports, tip, pulls) {
    const built = await ports.builder.build(tip, pulls);
    if (built.misfit)
        return undefined;
    const id = takeId(ports);
    const commit = { tree: built.last.tree, parents: [await seal(ports, tip, pulls, built, id)] };
    return candidates_push(ports, id, await ports.builder.seal(commit, id, `${(0,candidates/* candidateTitle */.Ky)(id)} [skip ci]`));
}
function setAsideOrThrow({ stateStore }, error, { forecast }, prs, paths) {
    const [pr] = prs;
    if (error instanceof workflows/* DispatchError */.V$ && pr && paths.includes(workflow_files/* WORKFLOWS_FOLDER */.o8 + error.workflow)) {
        stateStore.record({ type: "setAside", pr, blocker: (0,blocker/* blocker */.Zs)("workflow-broken", error) });
        return;
    }
    // The end of a run that the push has started would wake the train, to try again at once and for ever.
    if (error instanceof errors/* SetupError */.w3 && forecast.jobs.some(({ event }) => event.name === "push"))
        for (const pr of prs)
            stateStore.record({ type: "setAside", pr, blocker: (0,blocker/* blocker */.Zs)("setup-fault", error) });
    throw error;
}

// EXTERNAL MODULE: ./src/policy/changes.ts + 1 modules
var changes = __webpack_require__(62876);
// EXTERNAL MODULE: ./src/gate/question.ts
var gate_question = __webpack_require__(32287);
// EXTERNAL MODULE: ./src/policy/evaluate.ts
var evaluate = __webpack_require__(32863);
// EXTERNAL MODULE: ./src/runtime/lists.ts
var lists = __webpack_require__(3421);
// EXTERNAL MODULE: ./src/train/decide/dependencies.ts
var dependencies = __webpack_require__(23798);
;// CONCATENATED MODULE: ./src/train/decide/failed-updates.ts
// Merging a broken base into one pull request after another would fail them all, and so would an outage of CI. So when
// an update fails the base is tested by itself, and only if that passes is the pull request to blame.





/** `excused` has the stage of each that is not to blame, or not yet. */
function weighFailedUpdates({ queue, base, isStrict }, own, next) {
    const jobs = new Map();
    for (const { pull, facts } of isStrict ? queue : []) {
        const hasFailed = (0,model_stage/* blockersOf */.be)(own.get(pull.number)).some(({ code }) => code === "update-failed");
        if (hasFailed && facts?.isBehind === false)
            jobs.set(pull.number, failedJobsIn(facts.checks));
    }
    if (jobs.size > 0)
        next.add({ type: "updatesFailed", jobs });
    const isBaseGreen = (0,selectors/* verdictOnTip */.Ko)(next.state)?.green === true;
    const blameless = next.state.entries.filter(({ pr, failedUpdate }) => jobs.has(pr) && failedUpdate !== "blamed");
    const excused = blameless.map(({ pr, failedUpdate }) => {
        const code = !isBaseGreen ? "base-in-doubt" : failedUpdate === "doubted" ? "base-unproven" : "ci-rerun";
        return [pr, (0,model_stage/* stageFor */.UF)((0,blocker/* blocker */.Zs)(code, { base, jobs: (0,control_runs/* unprovenOf */.v6)(next.state, jobs.get(pr) ?? []) }))];
    });
    return { excused: new Map(excused), doubtsBase: blameless.length > 0 && !isBaseGreen };
}
function failedJobsIn(checks) {
    const failures = (0,evidence/* evidenceOf */.X1)(checks).results.filter(({ outcome }) => outcome === "failed");
    // A repair repeats a job's result as a status, which the base does not get.
    const isRepeat = ({ name, source }) => source.status !== undefined && failures.some((other) => other.source.suite && other.name === name);
    return failures.filter((each) => !isRepeat(each)).map(control_runs/* fullNameOf */.E4);
}

;// CONCATENATED MODULE: ./src/train/decide/stages.ts











/** With `doubtsBase`, a pull request has failed with the base merged into it, and the base is not known to pass. */
function decideStages(snapshot, next) {
    const { queue, config, now } = snapshot;
    const ownOf = (pr) => {
        if (pr.refusal)
            return (0,model_stage/* stageFor */.UF)(pr.refusal);
        const entry = (0,selectors/* entryOf */.Ms)(next.state, pr.pull.number);
        // A landing that was put off has read the queue since.
        if (entry?.head !== pr.pull.head)
            return (0,model_stage/* stageFor */.UF)((0,blocker/* blocker */.Zs)("unreadable", { why: "It has just changed." }));
        return (0,own_stage/* ownStageOf */.QG)(pr, entry, snapshot);
    };
    const own = new Map(queue.map((pr) => [pr.pull.number, ownOf(pr)]));
    const { excused, doubtsBase } = weighFailedUpdates(snapshot, own, next);
    const stages = (0,dependencies/* withDependencies */.Og)(new Map([...own, ...excused]), snapshot.unmet);
    // A dependency may be added at any time. What was tested without it can neither land nor be blamed.
    const ids = next.state.candidates.flatMap(({ id, members }) => ((0,dependencies/* isInOrder */.ql)(members, stages) ? [] : [id]));
    const waiting = [...stages].flatMap(([pr, { kind }]) => ["early", "pending", "blocked"].includes(kind) && !excused.has(pr) ? [pr] : []);
    const held = new Set([...own].flatMap(([pr, stage]) => (stage.kind === "held" ? [pr] : [])));
    next.add({ type: "candidatesRetired", ids, isOutdated: true }, { type: "waitsDecided", prs: new Set(waiting), held });
    const fixes = queue.filter(({ pull, grant }) => grant && (0,changes/* standingLabelling */.hC)(pull, config.labels["ci-fix"]));
    const fixers = (0,dependencies/* withWhatTheyNeed */.tI)(fixes.map(({ pull }) => pull.number), stages);
    const urgent = urgentIn(snapshot, stages);
    const staged = queue.map((pr) => {
        const { number } = pr.pull;
        const waited = now - ((0,selectors/* entryOf */.Ms)(next.state, number)?.blockedSince ?? now);
        return {
            ...pr,
            stage: withDeadlines(stages.get(number) ?? ownOf(pr), waited, config),
            fixesBase: fixers.has(number) || urgent.has(number),
            isUrgent: urgent.has(number),
        };
    });
    return { queue: staged, doubtsBase };
}
/** The hotfixes, with all that they depend on or are stacked on. */
function urgentIn(snapshot, stages) {
    const hotfixes = snapshot.queue.flatMap(({ pull, facts }) => (facts?.isHotfix ? [pull.number] : []));
    return (0,lists/* reachableFrom */.i)(hotfixes, (pr) => {
        const found = snapshot.queue.find(({ pull }) => pull.number === pr);
        const stack = found?.facts && !isHeldBack(found, snapshot) ? found.facts.stack : undefined;
        const needed = (0,dependencies/* isAllReady */.nQ)(pr, stages) ? (0,dependencies/* dependenciesOf */.hk)(stages.get(pr)) : [];
        return [...needed, ...(stack?.kind === "above" ? [stack.parent] : [])];
    });
}
/** Whether it could not land even if it were not stacked. What is beneath it then has no claim to go first. */
function isHeldBack({ pull, facts: { checks } }, { rules, config }) {
    const gate = (0,judge/* judge */.S4)(checks, (0,gate_question/* questionFor */.A)(config.gate, rules, pull));
    return (0,evaluate/* holdsOn */.gD)({ pull, checks, rules }, config).length > 0 || !(gate.state === "green" || (0,judge/* isAbsent */.W0)(gate));
}
/** Every wait of a pull request's own has an end: first it is told, and later it is ejected. */
function withDeadlines(stage, waited, { train }) {
    const blockers = (0,model_stage/* blockersOf */.be)(stage);
    if (waited > train["max-wait"]) {
        const why = blockers.map((each) => each.why).join(" ");
        const fix = blockers.flatMap((each) => each.fix ?? []).join(" ");
        return (0,model_stage/* stageFor */.UF)((0,blocker/* blocker */.Zs)("timed-out", { time: train["max-wait"], why, fix }), ...blockers);
    }
    const isStalled = (stage.kind === "pending" || stage.kind === "early") && waited > train["ci-timeout"];
    const stalled = ({ code, why, data }) => code === "bot-rebase"
        ? (0,blocker/* blocker */.Zs)("bot-idle", { bot: String(data.bot), base: String(data.base) })
        : (0,blocker/* blocker */.Zs)("stalled", { why, time: train["ci-timeout"] });
    return isStalled ? (0,model_stage/* stageFor */.UF)(...blockers.map(stalled)) : stage;
}

// EXTERNAL MODULE: ./src/train/observe/queue.ts + 9 modules
var observe_queue = __webpack_require__(91434);
// EXTERNAL MODULE: ./src/train/apply/zones.ts
var apply_zones = __webpack_require__(64186);
;// CONCATENATED MODULE: ./src/train/apply/land.ts















/** A merge and a read for each member, as much again for retries, and some to say what happened. */
const REQUESTS = { each: 2, eachWhereRequired: 8, spare: 10 };
const RENEW_EVERY = runtime_clock/* MINUTE */.pY;
/** Starts a landing, or finishes the one that was interrupted. Everything that it rests on is read once more. */
async function land(ports, tip, id) {
    const { stateStore } = ports;
    const find = () => stateStore.state.candidates.find((each) => each.id === id && each.current);
    const planned = find();
    if (!planned)
        return giveUp(ports);
    const entries = stateStore.state.entries.filter(({ pr }) => planned.members.includes(pr));
    return (0,apply_zones/* whileHoldingZones */.O)(ports, await ports.builder.pathsOf(tip, entries), async (renewZones) => {
        await ports.confirmLock();
        const news = stateStore.project();
        const fresh = await (0,observe_queue/* observeQueue */.Q)(ports, news, { tip, toLand: planned.members });
        const { queue } = decideStages(fresh, news);
        const { added, ended } = fresh.grants;
        if (added.length + ended.length > 0)
            await ports.store.update(policy_document/* QUEUE */.a0, (stored) => (0,policy_document/* changeGrants */.e7)(stored, added, ended));
        stateStore.record(...news.events);
        if (fresh.pause || (await (0,merge/* followBase */.dQ)(ports)) !== tip)
            return "changed";
        // A freeze lets a landing that is half done be finished, or the base would be left untested.
        const isHalfDone = stateStore.state.landing && stateStore.state.untestedSince;
        if (!isHalfDone && (0,decide_halt/* isFrozenOut */.bf)(fresh, queue, planned.members))
            return giveUp(ports);
        // One that an interrupted landing has put behind would wait for ever, since no branch is updated until the landing ends.
        const ready = queue.flatMap((each) => each.facts && each.stage.kind === "ready" && !each.stage.isBehind ? [each] : []);
        const members = planned.members.flatMap((pr) => ready.find(({ pull }) => pull.number === pr) ?? []);
        const deploys = members.length > 1 ? fresh.deploys?.kind : undefined;
        if (!find() || members.length < planned.members.length || deploys === "each-prefix")
            return giveUp(ports);
        if (members.some(({ pull }) => pull.mergeState === "UNKNOWN"))
            return "unchanged";
        checkBudget(ports, members.length * (fresh.rules.queueCheck ? REQUESTS.eachWhereRequired : REQUESTS.each));
        if (await setAsideTrailing(ports, members))
            return giveUp(ports);
        const landing = await intentFor(ports, tip, planned, members);
        if (!landing) {
            stateStore.record({ type: "candidatesRetired", ids: [id] });
            return giveUp(ports);
        }
        const quietGitHub = deploys === "quiet-batch" ? ports.quietGitHub : undefined;
        stateStore.record({ type: "landingBegan", landing, isQuiet: quietGitHub !== undefined });
        await stateStore.save();
        ports.log.info(`Landing ${(0,runtime_text/* pullSeries */.PY)(planned.members)}.`);
        await (landing.commit
            ? fastForward(ports, fresh, planned, members)
            : mergeEach(ports, fresh.rules, members, renewZones, quietGitHub));
        return "changed";
    });
}
async function mergeEach(ports, rules, members, renewZones, quietGitHub) {
    const { stateStore, clock } = ports;
    let renewedAt = clock.now();
    // Only GitHub can tell whether these meet its other rules, and finding out half way would leave the base untested.
    for (const member of rules.mergeRules?.hasOthers ? members.slice(1) : [])
        if (stateStore.state.landing && !(await (0,green_light/* withGreenLight */.It)(ports, rules, member)))
            await stopUnlessTaken(ports, member);
    for (const member of members) {
        // Following the base takes each step off the landing, and ends a landing that has gone astray.
        const { landing } = stateStore.state;
        if (landing?.steps[0]?.pr !== member.pull.number)
            continue;
        if (clock.now() - renewedAt > RENEW_EVERY) {
            await ports.confirmLock();
            if (!(await renewZones()))
                break;
            renewedAt = clock.now();
        }
        const merger = (landing.steps.length > 1 && quietGitHub) || ports.github;
        const text = await (0,changes/* readPinnedText */.CA)(ports.github, member.pull, (0,repository/* mergeMethodFor */.jP)(landing.method));
        const mergeIt = async (justRead) => {
            if ((await (0,merge/* merge */.h1)(ports, landing, member, { merger, text, justRead })) === "stopped")
                giveUp(ports);
        };
        if (!(await (0,green_light/* withGreenLight */.It)(ports, rules, member, mergeIt)))
            await stopUnlessTaken(ports, member);
    }
    await stateStore.save();
}
/** A person, or auto-merge, may have taken the green. Once the landing is forgotten, nothing would show that merge as ours. */
async function stopUnlessTaken(ports, { pull }) {
    await (0,merge/* followBase */.dQ)(ports);
    if (ports.stateStore.state.landing?.steps.some(({ pr }) => pr === pull.number))
        giveUp(ports);
}
/** GitHub refuses one whose recorded head trails its branch [14.16], which would stop the batch half way. */
async function setAsideTrailing({ github, stateStore }, members) {
    const pulls = members.flatMap(({ pull }) => (pull.fromFork || members.length === 1 ? [] : [pull]));
    const branches = pulls.map(({ headBranch }) => headBranch);
    const tips = await (0,repository/* readTips */.Pm)(github, branches);
    const trailing = pulls.filter(({ head, headBranch }) => (tips.get(headBranch) ?? head) !== head);
    for (const pull of trailing)
        stateStore.record({ type: "setAside", pr: pull.number, blocker: (0,blocker/* blocker */.Zs)("head-out-of-date", pull) });
    return trailing.length > 0;
}
/** Nothing, unless merging these heads onto this tip gives exactly the tree that passed. */
async function intentFor(ports, tip, candidate, members) {
    const { builder, config, stateStore, clock } = ports;
    const pulls = members.map(({ pull }) => pull);
    const method = config.train["merge-method"];
    const built = await builder.build(tip, pulls);
    if (built.misfit || built.last.tree !== candidate.tree || !candidate.result?.green)
        return undefined;
    const commit = method === "fast-forward" ? candidate.sha : undefined;
    if (commit && !(await leadsOn(ports, tip, candidate)))
        return undefined;
    const steps = members.map(({ pull, grant }, index) => ({
        ...(0,selectors/* ticketOf */.We)(pull, config.labels.queue),
        queuedAs: grant.updated && grant.head,
        tree: built.trees[index] ?? "",
    }));
    return { candidate: candidate.id, method, commit, at: stateStore.state.landing?.at ?? clock.now(), steps };
}
function giveUp({ stateStore, log, base }) {
    const wasLanding = stateStore.state.landing !== undefined;
    stateStore.record({ type: "landingStopped" });
    if (wasLanding && stateStore.state.untestedSince)
        log.warn(`A landing stopped part of the way, so ${(0,runtime_text/* code */.aY)(base)} is tested as it is before anything else lands.`);
    return "changed";
}
/** Running out of requests half way would leave the base untested until the limit resets. */
function checkBudget({ github }, requests) {
    for (const budget of [github.limits.budget("core"), github.limits.budget("graphql")])
        if (budget && budget.remaining < requests + REQUESTS.spare)
            throw new github_errors/* RateLimitError */.OE(budget.resetAt);
}

;// CONCATENATED MODULE: ./src/train/apply/rerun.ts
// Starts CI again on a commit that it has failed.




/** The base has passed again without moving, so no update will start its CI. */
async function rerunOwnCi({ github, chores, stateStore, headChecks }, { pull, facts }) {
    const { number: pr, head } = pull;
    const failures = (0,evidence/* evidenceOf */.X1)(facts.checks).runs.filter(({ outcome, run }) => outcome === "failed" && run.event !== "dynamic");
    await chores.attempt(`run the CI of #${pr} again`, async () => {
        for (const { run } of failures)
            await (0,workflows/* rerun */.nt)(github, run.id);
        if (failures.length > 0)
            stateStore.record({ type: "branchRunStarted", pr, head, purpose: "rerun" });
    });
    headChecks.expectChange(head);
    stateStore.record({ type: "excuseUsed", pr });
    return "changed";
}
/** If GitHub refuses, the failure stands, and the next plan starts a whole candidate. */
async function rerunCandidates(ports, ids) {
    const { github, chores, stateStore } = ports;
    const flaky = stateStore.state.candidates.filter(({ id }) => ids.includes(id));
    await freeSlots(ports, [...(0,selectors/* running */.yk)(stateStore.state), ...flaky]);
    for (const { id, result } of flaky) {
        const runs = result?.rerunnable?.slice() ?? [];
        await chores.attempt(`run the failed jobs of candidate ${id} again`, async () => {
            for (const run of runs)
                await (0,workflows/* rerunFailedJobs */.K4)(github, run.id);
            stateStore.record({ type: "candidateRerun", id, runs });
        });
    }
    return ids.every((id) => (0,selectors/* running */.yk)(stateStore.state).some((each) => each.id === id)) ? "unchanged" : "changed";
}

// EXTERNAL MODULE: ./src/github/pull-writes.ts
var pull_writes = __webpack_require__(35561);
// EXTERNAL MODULE: ./src/github/viewer.ts
var viewer = __webpack_require__(9865);
// EXTERNAL MODULE: ./src/policy/permission.ts
var permission = __webpack_require__(50663);
// EXTERNAL MODULE: ./src/train/observe/up-to-date.ts
var up_to_date = __webpack_require__(30769);
;// CONCATENATED MODULE: ./src/train/apply/update.ts
// The train's two changes to a pull request's own branch. Its grant is extended first, so that neither ends it.
















/** An update by `GITHUB_TOKEN` wakes nobody, so even a train that makes one pass waits for it. */
const UPDATE_SHOWS = { first: runtime_clock/* SECOND */.Z2, longest: 30 * runtime_clock/* SECOND */.Z2, retries: 6 };
/** Has the base merged into it, by GitHub or by the refresh workflow. Both only promise to. */
function update(ports, { tip, freeze }, { pull, grant, facts }) {
    const { github, clock, base, stateStore } = ports;
    const { number: pr, head } = pull;
    return (0,apply_zones/* whileHoldingZones */.O)(ports, facts.paths, async () => {
        const workflow = await (0,up_to_date/* readRefreshWorkflow */.lu)(ports, tip, pull);
        // On the default branch, so that a pull request's copy of the workflow never runs.
        const target = workflow ? { workflow, branch: ports.defaultBranch } : undefined;
        const refresh = target && { workflow: target.workflow, lastRun: await (0,github_dispatch/* readLastRun */.GJ)(github, target) };
        const awaits = { from: head, isRefresh: refresh !== undefined, at: clock.now(), inFreeze: freeze && true };
        const queue = await ports.store.update(policy_document/* QUEUE */.a0, (current) => current.grants.some(({ id }) => id === grant.id) ? (0,policy_document/* changeGrants */.e7)(current, [{ ...grant, awaits }]) : current);
        // The guard has taken it back since the queue was read.
        if (!queue.grants.some(({ id }) => id === grant.id))
            return "changed";
        const tries = ((0,selectors/* entryOf */.Ms)(stateStore.state, pr)?.update?.tries ?? 0) + 1;
        stateStore.record({ type: "updateRequested", pr, update: { at: clock.now(), tries, refresh } });
        await stateStore.save();
        try {
            if (target) {
                const offered = { pr: String(pr), branch: pull.headBranch, head, base, "base-sha": tip };
                const inputs = (0,workflow_files/* acceptedInputs */.Pr)(await (0,workflow_files/* readWorkflow */.S6)(github, target.workflow), offered);
                const dispatch = await (0,github_dispatch/* dispatchOnce */.mL)(github, { ...target, inputs });
                if (dispatch.kind === "in-doubt")
                    throw dispatch.error;
                stateStore.record({ type: "branchRunStarted", pr, head, purpose: `refresh after ${refresh?.lastRun ?? 0}` });
            }
            else
                await (0,pull_writes/* updateBranch */.Ub)(github, pr, head);
        }
        catch (error) {
            // After any other fault the request may have got through, so its record stands.
            if (error instanceof errors/* SetupError */.w3)
                stateStore.record({ type: "updateRequested", pr, update: undefined });
            stateStore.record({ type: "setAside", pr, blocker: (0,blocker/* blocker */.Zs)("update-refused", { base, reply: replyIn(error) }) });
            return "changed";
        }
        ports.log.info(`Asked ${workflow ? (0,runtime_text/* code */.aY)(workflow) : "GitHub"} to bring #${pr} up to date with ${(0,runtime_text/* code */.aY)(base)}.`);
        if (!workflow)
            await (0,poll/* poll */.wt)(clock, UPDATE_SHOWS, async () => (await (0,github_pulls/* readPull */.Es)(github, pr))?.head !== head);
        return "changed";
    });
}
/** Each write can be repeated, since the next look at the queue finds what is left to do. */
async function restack(ports, { tip, isStrict }, { pull, grant, facts }, tree) {
    const { clone, github, base, clock } = ports;
    const pr = pull.number;
    // GitHub shows a pull request's new head a moment after the push.
    if (tree && (await clone.fetchBranch(pull.headBranch)) !== pull.head)
        return "unchanged";
    return (0,apply_zones/* whileHoldingZones */.O)(ports, facts.paths, async () => {
        const message = "Merge the base branch, now that the change beneath this one has landed";
        const head = tree ? await clone.commit({ tree, parents: [pull.head, tip], message }) : pull.head;
        const self = await (0,viewer/* readViewer */.n)(github);
        // Where branches must be up to date this is its update, so the train also gets its CI going.
        const updated = isStrict && tree ? (0,permission/* afterUpdate */.gt)(grant, pull, pull.head, self) : grant.updated;
        const extended = {
            ...grant,
            head: pull.head,
            restack: { head, at: clock.now(), startsCi: self !== viewer/* ACTIONS_BOT */.a },
            updated,
        };
        await ports.store.update(policy_document/* QUEUE */.a0, (queue) => (0,policy_document/* changeGrants */.e7)(queue, [extended]));
        // The new base comes first, so that the CI which the push starts is judged against it.
        let reply = pull.base === base ? undefined : await (0,pull_writes/* retargetPull */.CR)(github, pr, base).then(() => undefined, replyIn);
        if (!reply && tree) {
            const outcome = await clone.push({ ref: `refs/heads/${pull.headBranch}`, to: head, expected: pull.head });
            // Its author pushed first, which the next look will show.
            if (outcome.kind === "stale")
                return "changed";
            if (outcome.kind === "refused")
                reply = outcome.message;
        }
        if (reply)
            ports.stateStore.record({ type: "setAside", pr, blocker: (0,blocker/* blocker */.Zs)("restack-refused", { base, reply }) });
        else
            ports.log.info(`Restacked #${pr} onto ${(0,runtime_text/* code */.aY)(base)}.`);
        return "changed";
    });
}
/** Anything but a refusal is thrown on. */
function replyIn(error) {
    if (error instanceof github_errors/* RefusedError */.fk)
        return error.reply;
    throw error;
}

;// CONCATENATED MODULE: ./src/train/apply/apply.ts
// Carries out one action, and records what came of it.













async function apply(ports, snapshot, action) {
    switch (action.kind) {
        case "store-grants":
            await ports.store.update(policy_document/* QUEUE */.a0, (queue) => (0,policy_document/* changeGrants */.e7)(queue, action.added, action.ended));
            return "unchanged";
        case "follow-rename":
            return followRename(ports, action.from);
        case "turn-back":
            for (const head of action.heads)
                await ports.chores.attempt(`turn back ${head}`, () => (0,green_light/* turnBack */.zd)(ports.github, head));
            return "unchanged";
        case "end-freeze":
            await ports.chores.attempt("end the freeze", () => endFreeze(ports));
            return "unchanged";
        case "ask-bots":
            await askBots(ports, action.prs);
            return "unchanged";
        case "release-zones":
            for (const id of action.leases)
                await ports.zoneLock.release(id);
            return "unchanged";
        case "rerun":
            return rerunOwnCi(ports, action.pr);
        case "repair":
            return repairGate(ports, action);
        case "eject":
            return eject(ports, snapshot.tip, action);
        case "land":
            return land(ports, snapshot.tip, action.candidate);
        case "restack":
            return restack(ports, snapshot, action.pr, action.tree);
        case "update":
            return update(ports, snapshot, action.pr);
        case "cancel":
            ports.stateStore.record({ type: "candidatesCancelled", ids: action.candidates });
            return "unchanged";
        case "rerun-failed":
            return rerunCandidates(ports, action.candidates);
        case "test":
            return startCandidates(ports, snapshot, action.batches);
    }
}
async function followRename(ports, from) {
    const { store, base, log } = ports;
    const { pauses } = await store.update(policy_document/* QUEUE */.a0, (queue) => (0,policy_document/* afterRename */.XM)(queue, from, base));
    if (pauses.some((pause) => pause.base === base)) {
        await (0,pause_label/* addPauseLabel */.sN)(ports, base);
        await (0,pause_label/* removePauseLabel */.RQ)(ports, from);
    }
    const leftOver = new CandidateBranches(ports, from);
    await leftOver.discover();
    await leftOver.stopAllBut([]);
    await leftOver.deleteAllBut([]);
    log.info(`${(0,runtime_text/* code */.aY)(from)} was renamed to ${(0,runtime_text/* code */.aY)(base)}, and its queue goes on there.`);
    return "unchanged";
}
/** In this order a label never stands without its pause, and one that has been set anew meanwhile gets its label back. */
async function endFreeze(ports) {
    const { store, base, clock } = ports;
    await (0,pause_label/* removePauseLabel */.RQ)(ports, base);
    const { pauses } = await store.update(policy_document/* QUEUE */.a0, (queue) => ({
        ...queue,
        pauses: queue.pauses.filter((pause) => pause.base !== base || (pause.until ?? Infinity) > clock.now()),
    }));
    if (pauses.some((pause) => pause.base === base))
        await (0,pause_label/* addPauseLabel */.sN)(ports, base);
}
async function repairGate(ports, { pull: { number: pr, head }, plan }) {
    let outcome = "unchanged";
    await ports.chores.attempt(`repair the gate of #${pr}`, async () => {
        const done = await (0,repair/* repair */.Ip)(ports, head, plan, false);
        if (done?.kind !== "refused")
            ports.headChecks.expectChange(head);
        if (done?.kind === "dispatched")
            ports.stateStore.record({ type: "branchRunStarted", pr, head });
        if (done?.kind === "published")
            ports.log.info(`#${pr}: ${done.why}`);
        outcome = done?.kind === "published" ? "changed" : (done ?? "unchanged");
    });
    return outcome;
}
async function eject(ports, tip, { pull, blockers }) {
    const { builder, zonesOf, config, stateStore } = ports;
    // They are only for the report.
    const found = await builder
        .pathsOf(tip, [pull])
        .then(zonesOf)
        .catch((0,errors/* ifForeseen */.Z$)(() => undefined));
    const zones = found === "global" ? [] : found;
    stateStore.record({ type: "ejected", ticket: (0,selectors/* ticketOf */.We)(pull, config.labels.queue), blockers, zones });
    return "changed";
}

// EXTERNAL MODULE: ./src/planner/board.ts
var planner_board = __webpack_require__(60248);
// EXTERNAL MODULE: ./src/planner/scheduling/forecast.ts + 1 modules
var scheduling_forecast = __webpack_require__(88767);
;// CONCATENATED MODULE: ./src/planner/reasons.ts
// One sentence on why each pull request waits.

/** A pull request that is more likely than this to be bad is told that it is under suspicion. */
const SUSPECT = 0.15;
function reasonsOf(board, running) {
    const { situation, base, line, pool, accused, pairs, beliefs } = board;
    const membersOf = (runs) => new Set(runs.flatMap(({ members }) => members));
    const tested = membersOf(running.filter(({ isFailing }) => !isFailing));
    const passes = situation.runs.filter(({ current, result }) => current && result?.green);
    const standing = passes.filter((run) => board.runs.includes(run));
    const passed = membersOf(standing);
    const passedInFew = membersOf(standing.filter(({ members }) => members.length <= situation.maxBatch));
    const failed = membersOf(situation.runs.filter(({ result }) => result?.green === false));
    const [inLine, inPool] = [new Set(line.map(({ number }) => number)), new Set(pool.map(({ number }) => number))];
    const loner = line.find((pull) => pull.alone && !accused.includes(pull));
    const hasOwnRun = (number) => situation.queue.some((pull) => pull.number === number && pull.ownRun);
    const hold = situation.queue.find(({ held }) => held);
    /** To follow the words that its own CI is running. */
    const earlyReasonFor = (number, { current }) => {
        if (membersOf(passes).has(number))
            return "It has passed on top of the base.";
        if (tested.has(number))
            return "Meanwhile it is being tested on top of the base.";
        return current ? "It is up to date, so it may need no other run." : "Its test on top of the base is yet to start.";
    };
    const reasonFor = ({ number, fixesBase, held, dependsOn, conflictsWith, alone, ownRun }) => {
        const pair = pairs.get(number);
        if (base.kind !== "sound" && !fixesBase)
            return "It waits for the base to pass CI.";
        if (held)
            return "Someone else holds one of its zones.";
        if (ownRun)
            return earlyReasonFor(number, ownRun);
        const early = standing.find(({ members }) => members.includes(number))?.members.filter(hasOwnRun) ?? [];
        if (early.length > 0)
            return `It has passed, and waits for the own CI of ${(0,runtime_text/* pullSeries */.PY)(early)}, which passed with it.`;
        if (passedInFew.has(number))
            return "It has passed, and waits for its turn to land.";
        if (passed.has(number))
            return "It has passed with more others than `max-batch` lets land, so a shorter run must pass too.";
        if (base.kind === "red" && failed.has(number) && !tested.has(number)) {
            return "Its run failed as the base does, and is tried again after the base's next test.";
        }
        if (pair)
            return `It passes apart from ${(0,runtime_text/* pullSeries */.PY)(pair)} but failed in that company, so they are kept apart.`;
        if (accused.some((pull) => pull.number === number)) {
            return `It probably broke a run, and ${tested.has(number) ? "is being tested" : "waits for a test"} to confirm that.`;
        }
        if (tested.has(number))
            return "It is being tested.";
        if (failed.has(number) && beliefs.chanceOf(number) > SUSPECT) {
            return "It was in a run that failed, so others that are likelier to pass go first.";
        }
        if (dependsOn.length > 0)
            return `It lands after ${(0,runtime_text/* pullSeries */.PY)(dependsOn)}.`;
        if (conflictsWith.length > 0) {
            return `It conflicts with ${(0,runtime_text/* pullSeries */.PY)(conflictsWith)}, and waits to see whether that lands.`;
        }
        if (alone)
            return "It is tested alone, once the runs ahead have finished.";
        if (hold && !inLine.has(number))
            return `It waits behind #${hold.number}, which is kept out of a zone.`;
        if (loner && !inPool.has(number))
            return `It waits behind #${loner.number}, which is tested alone.`;
        return running.length < situation.slots ? "It waits for the runs ahead to finish." : "It waits for a free CI slot.";
    };
    return new Map(situation.queue.map((pull) => [pull.number, reasonFor(pull)]));
}

// EXTERNAL MODULE: ./src/planner/blame/proof.ts
var proof = __webpack_require__(6086);
// EXTERNAL MODULE: ./src/planner/scheduling/line.ts
var scheduling_line = __webpack_require__(7221);
;// CONCATENATED MODULE: ./src/planner/blame/trials.ts
// Gathers what the rule of blame needs against a pull request that is probably bad.




/** Where CI flakes a lot, two strikes are not enough to be this sure. */
const SURE = 0.97;
/** After this many it goes even so, since it cannot land. */
const MOST_STRIKES = 4;
function ejectionsOf({ line, situation, beliefs, base }) {
    const failedAlone = new Set(situation.runs.flatMap(({ members }) => (members.length === 1 ? members : [])));
    return line.flatMap(({ number, ownRun }) => {
        if (base.kind !== "sound" || ownRun || !failedAlone.has(number))
            return [];
        const strikes = (0,proof/* strikesOf */.r9)(number, situation.runs);
        const isSure = beliefs.chanceOf(number) >= SURE || strikes.length >= MOST_STRIKES;
        const isGuilty = isSure && (0,proof/* isProven */.nn)(strikes, (0,proof/* controlRunsOf */.Bs)(number, strikes, situation));
        return isGuilty ? [{ number, failedRuns: strikes.map(({ id }) => id) }] : [];
    });
}
/** Whether a run that is in flight will add to the case against the accused if it fails. */
function isTrialOf(number, run, board, running) {
    if (!isAloneIn(run, number, board, running))
        return false;
    const failures = failuresOf(number, board, running);
    return failures.length === 0 || failures.some(({ result }) => result && result.at <= run.startedAt);
}
/** The runs to start next against it, if any. `isWanted` says whether a batch could use the next of the `free` slots. */
function trialOf(pull, board, running, { free, isWanted }) {
    const { number } = pull;
    const { situation, base, line } = board;
    const isOnTrial = (run) => (run.current && (0,sets/* isSameSet */.T)(run.members, [number])) || isTrialOf(number, run, board, running);
    if (pull.ownRun || pull.dependsOn.length > 0 || running.some(isOnTrial))
        return [];
    const failures = failuresOf(number, board, running);
    if (failures.length === 0)
        return [[number]];
    if (base.kind !== "sound")
        return [];
    const runs = [...situation.runs.filter(({ result }) => result), ...running];
    const controls = (0,proof/* controlRunsOf */.Bs)(number, failures, { ...situation, runs });
    if (controls.some(({ result }) => result))
        return [[number]];
    const coming = controls.filter(({ members }) => (0,planner_board/* chanceOfPassing */.r0)(members, board) > 0.5);
    const isJoined = ({ startedAt, members }) => failures.some((failure) => failure.startedAt >= startedAt && (0,sets/* isSubset */.H)(members, failure.members));
    if (coming.some(isJoined))
        return [];
    // On top of a control run, it has failed alone as soon as that lands. This saves the time of a whole run.
    for (const { members, current } of coming.filter((run) => (0,planner_board/* chanceOfPassing */.r0)(run.members, board) > 0.8)) {
        const together = (0,scheduling_line/* batchOf */.Kb)([...line.filter((each) => members.includes(each.number)), pull], true);
        if (together.includes(number) && (current || members.length === 0))
            return [together];
    }
    // The bare base makes a control run that lands nobody, so it gets only a slot that can be spared.
    return free > 2 || (!isWanted && coming.length === 0) ? [[], [number]].slice(0, free) : [];
}
/** Its strikes, or else the failures that are about to become strikes. */
function failuresOf(number, board, running) {
    const strikes = (0,proof/* strikesOf */.r9)(number, board.situation.runs);
    const shared = board.runs.filter(({ result, members }) => result?.green === false && members.length > 1);
    return strikes.length > 0 ? strikes : shared.filter((run) => isAloneIn(run, number, board, running));
}
/** It is, or it will be once the others have landed by a run of their own. */
function isAloneIn({ members, outdated }, number, board, running) {
    if (outdated || !members.includes(number))
        return false;
    const others = members.filter((each) => each !== number);
    const carries = (run) => run.current && !run.members.includes(number) && (0,sets/* isSubset */.H)(others, run.members);
    const hopeful = [...running, ...board.runs.filter(({ result }) => result?.green)];
    return others.length === 0 || ((0,planner_board/* chanceOfPassing */.r0)(others, board) > 0.5 && hopeful.some(carries));
}

;// CONCATENATED MODULE: ./src/planner/scheduling/batches.ts
// Finds the set that is most worth a slot.



/** A pull request that is less likely than this to be bad may as well be in every run. */
const CLEARED = 0.01;
/** Tries each way of lining up the pool, cut off at every length. */
function bestBatch(board, forecast) {
    const taken = [...forecast.bets.filter(({ canLand }) => canLand), ...failedSinceRetest(board)];
    const isNew = (members) => !taken.some((run) => (0,sets/* isSameSet */.T)(run.members, members));
    const offers = lineUpsOf(board, forecast).flatMap((queue) => {
        const order = (0,scheduling_line/* batchOf */.Kb)(queue, board.situation.strict);
        const cuts = forecast.valuesOf(order, true).map((value, index) => ({ value, length: index + 1 }));
        const best = cuts.sort((one, other) => other.value - one.value).find(({ length }) => isNew(order.slice(0, length)));
        return best ? [{ members: order.slice(0, best.length), value: best.value }] : [];
    });
    return (0,runtime_numbers/* highest */.BR)(offers, ({ value }) => value);
}
/** Nobody is ejected while the base is red, so these would otherwise be run again without a pause. */
function failedSinceRetest({ base, runs }) {
    if (base.kind !== "red")
        return [];
    return runs.filter((run) => run.current && run.result?.green === false && run.startedAt >= base.run.startedAt);
}
function lineUpsOf({ pool, situation, beliefs, weightOf }, { bets }) {
    if (situation.strict)
        return [pool];
    const sets = bets.map(({ members, canLand }) => ({ members: new Set(members), canLand }));
    const standings = pool.map((pull) => {
        const chance = beliefs.chanceOf(pull.number);
        // Rounded, so that the queue's order settles what only floating point tells apart.
        const risk = Math.fround(chance / (1 - chance) / weightOf(pull.number));
        const cover = chance < CLEARED ? 0 : 1 + sets.filter(({ members }) => members.has(pull.number)).length;
        return { pull, risk, cover };
    });
    const safestFirst = standings.sort((one, other) => one.risk - other.risk);
    const by = (keyOf) => safestFirst.toSorted((one, other) => keyOf(one) - keyOf(other)).map(({ pull }) => pull);
    return [
        by(() => 0),
        // Beside the runs in flight, to pass where they fail.
        by(({ cover }) => cover),
        // On top of each, to land after it. That matters when the others fail, which makes their members riskier.
        ...sets
            .filter(({ canLand }) => canLand)
            .map(({ members }) => by(({ pull, risk, cover }) => (members.has(pull.number) ? -1 : risk * Math.max(1, cover)))),
    ];
}

// EXTERNAL MODULE: ./src/planner/inference/faults.ts + 2 modules
var faults = __webpack_require__(19062);
;// CONCATENATED MODULE: ./src/planner/scheduling/uses.ts
// The best use of one free slot: a batch, a second try, a trial, or a test of the base.









// Values are in expected landings. The benchmark chose these, and its figures change little around them.
/** A batch that adds less is not worth its CI minutes. */
const LEAST_VALUE = 0.3;
/** Running only the failed jobs again is preferred to a new run, unless that is worth this many times as much. */
const RERUN_OUTBID = 1.5;
/** That of a trial for a pull request that has only just been queued, and the wait after which it is twice that. */
const TRIAL = { value: 0.7, doublesAfter: 25 * runtime_clock/* MINUTE */.pY };
function bestUse(board, forecast, running) {
    if (needsBaseTest(board, running))
        return { runs: [[]], value: 0 };
    const batch = bestBatch(board, forecast);
    const reruns = rerunsIn(board, running).map((run) => ({
        members: run.members,
        value: RERUN_OUTBID * forecast.valueOf((0,planner_board/* betOn */.b1)(run, board)),
    }));
    const isIdle = running.length === 0 && !board.line.some(({ ownRun }) => ownRun);
    const batches = [...reruns, ...(batch ? [batch] : [])]
        .filter(({ value }) => value > (isIdle ? 0 : LEAST_VALUE))
        .map(({ members, value }) => ({ runs: [members], value }));
    const undecided = running.filter(({ result }) => !result);
    const slots = { free: board.situation.slots - running.length, isWanted: batches.length > 0 };
    const trials = board.accused.map((pull) => ({
        runs: trialOf(pull, board, undecided, slots),
        value: urgencyOf(pull, board) + forecast.valueOf({ members: [pull.number], canLand: true }),
    }));
    return (0,runtime_numbers/* highest */.BR)([...batches, ...trials.filter(({ runs }) => runs.length > 0)], ({ value }) => value);
}
/** The runs that have ended in what was probably a flake, as they would be once started again. */
function rerunsIn(board, running) {
    const isRepeated = ({ members }) => running.some((run) => run.current && (0,sets/* isSameSet */.T)(run.members, members));
    return board.runs
        .filter((run) => !run.isFailing && (0,planner_board/* isLikelyFlake */.wq)(run, board) && !isRepeated(run))
        .map((run) => ({ ...run, result: undefined, startedAt: board.situation.now, isRerun: true }));
}
/** What lands if no more is started. */
function forecastOf(board, passed, running) {
    const tooLong = board.runs.filter((run) => run.current && run.result?.green && run.members.length > board.maxBatch);
    const ownRuns = board.pool.flatMap(({ number, ownRun }) => ownRun?.current ? [{ id: 0, members: [number], outdated: false, ...ownRun }] : []);
    // Only the first can land on its own CI, since that puts the others behind.
    const bets = (0,timing/* inOrderOfEnding */.kB)([...running, ...tooLong, ...(0,timing/* inOrderOfEnding */.kB)(ownRuns).slice(0, 1)]);
    return bets.reduce((forecast, run) => forecast.with((0,planner_board/* betOn */.b1)(run, board)), scheduling_forecast/* Forecast */.A.from(board, passed?.members));
}
function needsBaseTest({ base, situation, beliefs }, running) {
    if (running.some(({ members, current }) => members.length === 0 && (current || base.kind === "sound")))
        return false;
    if (situation.queue.length === 0 && !situation.baseUntested)
        return false;
    if (base.kind === "sound")
        return beliefs.chanceOf(faults/* BASE */.W) > 0.5;
    return base.kind === "untested" || situation.now >= base.retestAt;
}
/** What telling a culprit's author is worth. It grows until no batch can outbid it. In a strict line, all wait for it. */
function urgencyOf({ queuedAt }, { situation, line }) {
    return ((situation.strict ? line.length : 0) + TRIAL.value * (1 + ((situation.now - queuedAt) / TRIAL.doublesAfter) ** 2));
}

;// CONCATENATED MODULE: ./src/planner/scheduling/keeping.ts
// Decides which runs keep their slots.






/**
 * A run is cancelled once it is worth less than this part of what its remaining time could earn. What a failing one has
 * yet to tell comes with its slowest jobs, by when other runs may have told it too.
 */
const CANCEL_BELOW = { hopeful: 0.5, failing: 2 };
/**
 * The part of a run that a restart costs in any case, and how much the progress that it loses counts. A newcomer whose own
 * CI is running loses less by a wait, in which its quick jobs make it a safer bet.
 */
const RESTART = { overhead: 0.05, regret: 0.7, regretIfEarly: 3 };
function holdsSlot({ result, isFailing }) {
    return !result || isFailing === true;
}
function worthKeeping(board, passed) {
    const { situation, accused, pool } = board;
    const running = board.runs.filter(holdsSlot);
    const undecided = running.filter(({ result }) => !result);
    const newsAt = Math.max(...situation.runs.map(({ result }) => result?.at ?? 0), (0,runtime_numbers/* highest */.BR)(situation.queue, ({ queuedAt }) => queuedAt)?.queuedAt ?? 0);
    // Without news, a run is as good as when it was chosen. Second thoughts could restart it for ever.
    const isSafe = (run) => (run.current && run.startedAt >= newsAt) ||
        (run.members.length === 0 && !run.outdated) ||
        accused.some(({ number }) => isTrialOf(number, run, board, undecided));
    const duration = (0,timing/* usualDuration */.rV)(situation);
    const progressOf = ({ startedAt }) => Math.min(0.9, (situation.now - startedAt) / duration);
    const isFull = running.length >= situation.slots;
    const waiting = isFull ? bestUse(board, forecastOf(board, passed, running), running) : undefined;
    const restOf = (run) => (1 - progressOf(run)) * Math.max(LEAST_VALUE, waiting?.value ?? 0);
    const regret = pool.some(({ ownRun }) => ownRun) ? RESTART.regretIfEarly : RESTART.regret;
    const kept = [];
    const isWorthIt = (run) => {
        const forecast = forecastOf(board, passed, kept);
        // A zone is held only for a while, so that alone is no reason to stop.
        const value = forecast.valueOf(situation.strict ? (0,planner_board/* betOn */.b1)(run, board) : { ...run, canLand: run.current });
        if (value < CANCEL_BELOW.hopeful * restOf(run))
            return false;
        if (kept.length < situation.slots - 1)
            return true;
        // Starting the newest run again with the newcomers costs its members their progress, and saves the newcomers a wait.
        const gain = (bestBatch(board, forecast)?.value ?? 0) - value;
        const untilNextSlot = 1 - Math.max(...running.map(progressOf));
        return gain * untilNextSlot <= value * (progressOf(run) + RESTART.overhead) * regret;
    };
    const isWorthFinishing = (failing) => {
        const forecast = forecastOf(board, passed, kept);
        const bet = (0,planner_board/* betOn */.b1)(failing, board);
        if (!bet.canLand)
            return forecast.valueOf(bet) >= CANCEL_BELOW.failing * restOf(failing);
        // The rest of it and its failed jobs' second try take about as long as a new run.
        return RERUN_OUTBID * forecast.valueOf(bet) >= Math.max(LEAST_VALUE, bestBatch(board, forecast)?.value ?? 0);
    };
    for (const run of (0,timing/* inOrderOfEnding */.kB)(running))
        if (run.isFailing ? isWorthFinishing(run) : isSafe(run) || isWorthIt(run))
            kept.push(run);
    return kept;
}

;// CONCATENATED MODULE: ./src/planner/scheduling/slots.ts
// Decides which runs should be in flight.




/** The id of a run that has yet to start. */
const NEW = Number.MAX_SAFE_INTEGER;
/** `passed` waits to land. */
function fillSlots(board, passed) {
    const { situation } = board;
    const running = worthKeeping(board, passed);
    let forecast = forecastOf(board, passed, running);
    while (running.length < situation.slots) {
        const use = bestUse(board, forecast, running);
        if (!use)
            break;
        for (const members of use.runs) {
            const known = [...board.runs.filter((run) => !run.result && run.current), ...rerunsIn(board, running)];
            const fresh = { id: NEW, members, current: true, outdated: false, startedAt: situation.now };
            const run = known.find((each) => (0,sets/* isSameSet */.T)(each.members, members)) ?? fresh;
            running.push(run);
            forecast = forecast.with((0,planner_board/* betOn */.b1)(run, board));
        }
    }
    return running;
}
function isNew({ id }) {
    return id === NEW;
}

;// CONCATENATED MODULE: ./src/planner/planner.ts
// The planner treats the queue as group testing: any pull request may be bad, and each job of a run is a noisy test of a set.
//
//   inference/    who is probably bad, given every job that has ended
//   scheduling/   what one more run would land and tell, and so which runs are worth a slot
//   blame/        when suspicion has become proof
//
// Chances only decide what is tested. What lands has passed, and who is ejected has been proven to fail.








/** A run that has passed is held back only for runs that promise this many times as much. */
const HOLD_FOR = 2;
const planner = (situation) => {
    const board = (0,planner_board/* boardOf */.mT)(situation);
    const weightOf = ({ members }) => (0,runtime_numbers/* sum */.cz)(members.map(board.weightOf));
    const passes = board.runs.filter((run) => run.result?.green && run.members.length <= situation.maxBatch && (0,planner_board/* betOn */.b1)(run, board).canLand);
    const cleared = board.line.filter(({ ownRun }) => !ownRun);
    const due = passes.filter(({ members }) => board.base.kind !== "untested" && (0,planner_board/* mayLand */.T8)(members, cleared, board));
    const best = (0,runtime_numbers/* highest */.BR)(due, weightOf);
    const waiting = passes.filter((run) => !due.includes(run));
    const land = best && isWorthLanding(best, weightOf(best), board, waiting) ? best.id : undefined;
    const eject = ejectionsOf(board);
    const running = fillSlots(board, (0,runtime_numbers/* highest */.BR)(passes, weightOf));
    return {
        land,
        eject,
        cancel: situation.runs.filter((run) => holdsSlot(run) && !running.includes(run)).map(({ id }) => id),
        rerun: running.filter((run) => !isNew(run) && !situation.runs.includes(run)).map(({ id }) => id),
        start: running
            .filter(isNew)
            .map(({ members }) => board.line.map(({ number }) => number).filter((number) => members.includes(number)))
            .sort((one, other) => one.length - other.length),
        reasons: reasonsOf(board, running),
    };
};
/** Landing wastes the runs that do not contain it: those in flight, and those that have passed and are `waiting`. */
function isWorthLanding({ members }, weight, board, waiting) {
    const bets = [...waiting, ...board.runs.filter(({ result }) => !result)].map((run) => (0,planner_board/* betOn */.b1)(run, board));
    const ifHeld = bets.reduce((forecast, bet) => forecast.with(bet), scheduling_forecast/* Forecast */.A.from(board));
    const ifLanded = bets.reduce((forecast, bet) => forecast.with({ ...bet, canLand: bet.canLand && (0,sets/* isSubset */.H)(members, bet.members) }), scheduling_forecast/* Forecast */.A.from(board, members));
    return ifHeld.expectedLanding(weight) - ifLanded.expectedLanding(weight) <= HOLD_FOR * weight;
}

;// CONCATENATED MODULE: ./src/train/model/action.ts
/** Whether what comes next depends on how it turns out. */
function endsPlan({ kind }) {
    return ![
        "turn-back",
        "follow-rename",
        "store-grants",
        "end-freeze",
        "release-zones",
        "ask-bots",
        "cancel",
        "rerun-failed",
        "test",
    ].includes(kind);
}

;// CONCATENATED MODULE: ./src/train/decide/early.ts


function progressOf({ pull, stage, facts }, { zoneNames }, state) {
    const pr = pull.number;
    const entry = (0,selectors/* entryOf */.Ms)(state, pr);
    const { failedJobs = [], passedJobs = [] } = facts?.setup?.ownCi ?? {};
    if (entry?.isEarly && (stage.kind === "ready" || failedJobs.length > 0))
        return [{ type: "ownCiEnded", pr, failedJobs, passedJobs }];
    const isEarly = stage.kind === "early" || undefined;
    const isFirst = entry?.ridingSince === undefined;
    const wasUpToDate = (isFirst && isEarly && facts?.upToDate !== undefined) || undefined;
    const zones = zoneNames.get(pr);
    const isNews = (0,model_stage/* isTestable */.nd)(stage) && (zones ?? (isFirst || isEarly !== entry.isEarly));
    return isNews ? [{ type: "becameReady", pr, zones, isEarly, wasUpToDate }] : [];
}

// EXTERNAL MODULE: ./src/planner/blame/pairs.ts
var pairs = __webpack_require__(13005);
;// CONCATENATED MODULE: ./src/train/decide/ejections.ts
// Who leaves the queue, and why.



function ejections_ejectionsOf(base, { candidates }, queue, plan) {
    return queue.flatMap(({ pull, stage }) => {
        if (stage.kind === "leaving")
            return [{ kind: "eject", pull, blockers: stage.blockers }];
        const { failedRuns } = plan.eject.find(({ number }) => number === pull.number) ?? {};
        if (!failedRuns)
            return [];
        const failures = candidates.filter(({ id }) => failedRuns.includes(id)).slice(-2);
        const [first = "", second = first] = failures.map(({ result }) => result?.why);
        const evidence = first === second ? `Both times, ${first}` : `First, ${first} Then, ${second}`;
        const why = evidence + describePair((0,pairs/* partnersOf */.x)(pull.number, candidates));
        return [{ kind: "eject", pull, blockers: [(0,blocker/* blocker */.Zs)("failed-in-queue", { base, why })] }];
    });
}
function describePair({ partners, hasPassed }) {
    if (partners.length === 0)
        return "";
    const other = partners.length > 1 ? "one of those" : (0,runtime_text/* pullSeries */.PY)(partners);
    return hasPassed
        ? ` It passed before ${(0,runtime_text/* pullSeries */.PY)(partners)} landed, so it and ${other} are a pair that only fails together.`
        : ` It was never tested without ${(0,runtime_text/* pullSeries */.PY)(partners)}, which landed first, so it and ${other} may be a pair that only fails together.`;
}

// EXTERNAL MODULE: ./node_modules/klona/dist/index.mjs
var dist = __webpack_require__(73476);
;// CONCATENATED MODULE: ./src/train/decide/fail-fast.ts

/** Ends the failing runs that have no more to tell. The train then plans again, since it acts only on final results. */
function failuresToSettle({ candidates }, { cancel, eject }) {
    const done = [...cancel, ...eject.flatMap(({ failedRuns }) => failedRuns)];
    return candidates.flatMap((candidate) => {
        const { id, interim } = candidate;
        if (interim?.green !== false || !done.includes(id))
            return [];
        const result = { ...(0,dist/* klona */.Q)(interim), rerunnable: undefined };
        return [{ type: "candidateFinished", candidate, result, passes: [] }];
    });
}

// EXTERNAL MODULE: ./src/ci/ci-verdict.ts
var ci_verdict = __webpack_require__(86258);
;// CONCATENATED MODULE: ./src/train/decide/repairs.ts
// Whose gate needs a repair, because its required checks may never start by themselves.










function repairFor({ config, rules, base, now }, { pull, grant, facts, stage }) {
    const question = (0,gate_question/* questionFor */.A)(config.gate, rules, pull);
    const workflows = config.train["ci-workflow"];
    // CI on a head that is about to be replaced would be wasted.
    const isStaying = pull.base === base && !["leaving", "restack", "update"].includes(stage.kind);
    // The train's own update or restack is what left it without CI, so that is repaired whether or not `repair` is on.
    const isUpdate = (0,permission/* isTrainsUpdate */.B3)(grant, pull) && workflows.length > 0;
    const isRestack = grant?.restack?.head === pull.head && grant.restack.startsCi !== undefined && workflows.length > 0;
    // Where no check is required, the candidate's CI is all that it needs.
    if (!(config.train.repair || isUpdate || isRestack) || !facts || !isStaying || question.required.length === 0)
        return { kind: "none" };
    const { checks } = facts;
    const branch = (0,gate_subject/* branchOf */.W0)(pull);
    const distrust = (0,evaluate/* missingTrust */.rO)(pull, config);
    const { startsCi } = (isUpdate ? grant.updated : grant.restack) ?? {};
    if (startsCi === false && stage.kind === "pending" && branch && !distrust) {
        // Nothing will start by itself, so there is no grace to wait out.
        const hasRun = (workflow) => (0,judge/* relevantTo */.jN)(pull, checks).suites.some((suite) => suite.run?.workflow === workflow && !(0,ci_verdict/* isHeld */.i7)(suite));
        const unrun = workflows.filter((workflow) => !hasRun(workflow));
        if (unrun.length > 0)
            return { kind: "dispatch", workflows: unrun, branch };
    }
    const verdict = (0,judge/* withGrace */.pj)((0,judge/* judge */.S4)(checks, question), now - (0,own_stage/* headSince */.ns)(grant), config.gate.grace);
    return (0,repair_plan/* planRepair */.R)({ checks, question, verdict, branch, distrust }, workflows);
}
function repairs_isDue({ kind }) {
    return kind === "dispatch" || kind === "publish";
}
/** Adds what came of its repair. If the gate was all that it waited for, nobody needs telling. */
function withRepair(pr, plan, attempts) {
    const { outcome } = attempts.find(({ action }) => action.kind === "repair" && action.pull === pr.pull) ?? {};
    const done = plan.kind === "refused" ? plan : outcome;
    if (pr.stage.kind !== "blocked" || typeof done !== "object")
        return pr;
    const isOnItsWay = done.kind === "dispatched" && pr.stage.blockers.length === 1;
    const news = (0,blocker/* blocker */.Zs)(done.kind === "dispatched" ? "ci-running" : "repair-failed", { why: done.why });
    return { ...pr, stage: (0,model_stage/* stageFor */.UF)(...(isOnItsWay ? [] : pr.stage.blockers), news) };
}

// EXTERNAL MODULE: ./src/train/decide/situation.ts
var decide_situation = __webpack_require__(61811);
;// CONCATENATED MODULE: ./src/train/decide/turns.ts
// Where branches must be up to date, each merge puts every other one behind. Work on two at once would be wasted on
// one of them, so one pull request has the turn and the rest wait in line.







function takeTurns(snapshot, state, queue, doubtsBase) {
    if (!snapshot.isStrict)
        return queue;
    const { labels, train: settings } = snapshot.config;
    const isBaseSound = (0,base_health/* healthOf */.W)({ runs: state.candidates, baseUntested: doubtsBase }).kind === "sound";
    const able = queue.filter((each) => isOnItsWay(snapshot, each) && (isBaseSound || each.fixesBase));
    const hopeful = able.some(({ isUrgent }) => isUrgent) ? able.filter(({ isUrgent }) => isUrgent) : able;
    const contenders = hopeful.filter(({ pull }) => !snapshot.zoneHolders.has(pull.number));
    const next = [...hopeful.filter(({ pull }) => (0,github_pulls/* hasLabel */.RX)(pull, labels.priority)), ...hopeful]
        .map((each) => firstNeededBy(each, hopeful))
        .find((each) => each && (settings.order === "strict" || contenders.includes(each)));
    const holder = contenders.find((each) => hasBegun(state, each)) ?? contenders.find((each) => each === next);
    // The planner starts none of them on such a base, and tests that base again only while someone waits for it.
    if (!holder && !isBaseSound)
        return queue;
    return queue.map((each) => {
        if (each.stage.kind !== "ready" && each.stage.kind !== "restack")
            return each;
        if (each !== holder)
            return { ...each, stage: { kind: "in-line", after: (holder ?? next)?.pull.number } };
        return each.stage.kind === "ready" && each.stage.isBehind ? { ...each, stage: { kind: "update" } } : each;
    });
}
function isOnItsWay(snapshot, pr) {
    const { pull, grant, stage } = pr;
    if (stage.kind === "restack")
        return true;
    if (!grant || pull.base !== snapshot.base)
        return false;
    // A bot can take an hour to get round to it.
    if (isLeftToBot(pr))
        return false;
    if (stage.kind !== "blocked")
        return stage.kind === "ready" || stage.kind === "pending";
    // Its gate is shut only until the train has got its CI going.
    return (snapshot.now - (grant.restack?.at ?? 0) < snapshot.config.train["ci-timeout"] && repairs_isDue(repairFor(snapshot, pr)));
}
/** Not even priority takes the turn from one that CI is being spent on. */
function hasBegun(state, { pull, grant, stage }) {
    const entry = (0,selectors/* entryOf */.Ms)(state, pull.number);
    if (entry?.update ?? (entry?.rebaseAskedAt && !entry.obstacle))
        return true;
    if (stage.kind === "ready" && (stage.isBehind || stage.dependsOn.length > 0))
        return false;
    const isTested = state.candidates.some(({ current, members }) => current && members.includes(pull.number));
    return isTested || (0,permission/* isTrainsUpdate */.B3)(grant, pull);
}
/** Itself, or else the first of what it depends on. Nothing, if that cannot go now. */
function firstNeededBy(pr, contenders) {
    const [needed] = (0,dependencies/* dependenciesOf */.hk)(pr.stage);
    const next = contenders.find(({ pull }) => pull.number === needed);
    return needed === undefined ? pr : next && firstNeededBy(next, contenders);
}

;// CONCATENATED MODULE: ./src/train/decide/decide.ts
// What the train does next. It is pure, so a dry run is the same decision with nothing applied.















function decide(snapshot, state, attempts) {
    const next = new reduce/* Projection */.M(state, snapshot);
    const isIdle = (0,decide_halt/* isStopped */.id)(snapshot, state) || state.landing !== undefined;
    let planned = planFor(snapshot, next);
    while (!isIdle && (settleFailures(planned, next) || setAsideStuck(snapshot, planned, next)))
        planned = planFor(snapshot, next);
    const due = [
        ...upkeepOf(snapshot, state),
        ...((0,decide_halt/* isStopped */.id)(snapshot, state) ? [] : actionsFor(snapshot, next.state, planned)),
    ];
    const untried = due.filter(({ kind }) => !attempts.some(({ action }) => action.kind === kind));
    const last = untried.find(endsPlan)?.kind;
    const actions = last ? untried.slice(0, untried.findLastIndex(({ kind }) => kind === last) + 1) : untried;
    const queue = planned.queue.map((pr) => withRepair(pr, repairFor(snapshot, pr), attempts));
    return { ...planned, snapshot, queue, events: next.events, actions };
}
function planFor(snapshot, next) {
    const { queue: staged, doubtsBase } = decideStages(snapshot, next);
    const queue = takeTurns(snapshot, next.state, staged, doubtsBase);
    next.add(...queue.flatMap((pr) => progressOf(pr, snapshot, next.state)));
    const situation = (0,decide_situation/* situationOf */._7)(snapshot, next.state, queue, doubtsBase);
    const plan = planner(situation);
    const members = next.state.candidates.find(({ id }) => id === plan.land)?.members ?? [];
    const isFrozen = (0,decide_halt/* isFrozenOut */.bf)(snapshot, queue, members) || (snapshot.freeze && (0,decide_halt/* lacksItsHotfix */.Rj)(situation, queue, members));
    return { queue, situation, plan: isFrozen ? { ...plan, land: undefined } : plan };
}
function settleFailures({ plan }, next) {
    const events = failuresToSettle(next.state, plan);
    next.add(...events);
    return events.length > 0;
}
/** An accused whose failure may be the base's, or one whose update never came. Says whether there was any. */
function setAsideStuck(snapshot, { queue, plan }, next) {
    const events = queue.flatMap((each) => {
        const { pull: { number: pr }, stage, facts, } = each;
        if (plan.eject.some(({ number }) => number === pr) && !(0,control_runs/* isBaseCleared */.wv)(next.state, pr))
            return [{ type: "blameWithheld", pr }];
        const failure = idleBotOf(snapshot, next.state, each) ??
            (stage.kind === "update" && (0,selectors/* entryOf */.Ms)(next.state, pr)?.update && facts?.update);
        return typeof failure === "object" ? [{ type: "setAside", pr, blocker: failure }] : [];
    });
    next.add(...events);
    return events.length > 0;
}
/** What is done even while the train is stopped. */
function upkeepOf({ grants, staleLeases, renamedFrom: from, hasThawed, queue, rules }, { landing }) {
    const heads = queue.flatMap(({ pull }) => (pull.queueStatus?.state === "SUCCESS" ? [pull.head] : []));
    if (rules.queueCheck && landing?.commit)
        heads.push(landing.commit);
    return [
        ...(heads.length > 0 ? [{ kind: "turn-back", heads }] : []),
        ...(from ? [{ kind: "follow-rename", from }] : []),
        ...(grants.added.length + grants.ended.length > 0 ? [{ kind: "store-grants", ...grants }] : []),
        ...(hasThawed ? [{ kind: "end-freeze" }] : []),
        ...(staleLeases.length > 0 ? [{ kind: "release-zones", leases: staleLeases }] : []),
    ];
}
/** The most pressing first. */
function actionsFor(snapshot, state, { queue, situation, plan }) {
    const { landing, candidates } = state;
    if (landing)
        return [{ kind: "land", candidate: landing.candidate, members: landing.steps.map(({ pr }) => pr) }];
    const examined = queue.filter((pr) => pr.facts !== undefined);
    const repairs = queue.map((pr) => ({ kind: "repair", pull: pr.pull, plan: repairFor(snapshot, pr) }));
    const passed = candidates.filter(({ id }) => id === plan.land);
    const isBusy = (0,selectors/* busyBase */.pG)(state, snapshot.now) !== undefined;
    // Its pass waits for the own CI of a member that something else now stops, which could be for ever.
    const stranded = (0,selectors/* running */.yk)(state).filter(({ interim, members }) => interim?.green && members.some((pr) => !situation.queue.some(({ number }) => number === pr)));
    const cancel = isBusy ? (0,selectors/* running */.yk)(state).map(({ id }) => id) : [...plan.cancel, ...stranded.map(({ id }) => id)];
    const batches = (isBusy ? [] : plan.start)
        // A pull request whose runs keep getting lost is set aside for a while. This does the same for the bare base.
        .filter((members) => members.length > 0 || !(0,selectors/* lossAlarm */.jY)(state, snapshot.now))
        .map((members) => members.flatMap((pr) => queue.find(({ pull }) => pull.number === pr)?.pull ?? []));
    const prs = botsToAsk(state, queue);
    const actions = [
        ...examined.map((pr) => (0,model_stage/* blockersOf */.be)(pr.stage)[0]?.code === "ci-rerun" && { kind: "rerun", pr }),
        ...repairs.filter((repair) => repairs_isDue(repair.plan)),
        ...ejections_ejectionsOf(snapshot.base, state, queue, plan),
        ...passed.map(({ id, members }) => ({ kind: "land", candidate: id, members })),
        ...examined.map((pr) => pr.stage.kind === "restack" && { ...pr.stage, pr }),
        ...examined.map((pr) => pr.stage.kind === "update" && !pr.facts.bot && pr.facts.update !== "awaited" && { kind: "update", pr }),
        prs.length > 0 && { kind: "ask-bots", prs },
        cancel.length > 0 && { kind: "cancel", candidates: cancel },
        !isBusy && plan.rerun.length > 0 && { kind: "rerun-failed", candidates: plan.rerun },
        batches.length > 0 && { kind: "test", batches },
    ];
    return actions.filter((action) => action !== false);
}

// EXTERNAL MODULE: ./src/train/observe/observe.ts + 5 modules
var observe = __webpack_require__(4210);
// EXTERNAL MODULE: ./src/train/observe/own-ci.ts + 1 modules
var own_ci = __webpack_require__(29224);
;// CONCATENATED MODULE: ./src/train/observe/preview.ts




/** Nothing, if the decision stands. */
async function preview(reader, { snapshot, queue, actions }, state) {
    const at = { ...snapshot, state };
    // It has become ready since it was examined.
    const unjudged = queue.find(({ stage, facts }) => stage.kind === "ready" && !facts?.setup)?.pull;
    const found = unjudged
        ? { pull: unjudged, facts: { setup: await (0,observe_members/* readSetupFaults */.ju)(reader, at, unjudged) } }
        : await findSurprise(reader, at, actions.at(-1));
    if (!found || "events" in found)
        return found && { snapshot, ...found };
    const amended = snapshot.queue.map((each) => each.pull === found.pull && each.facts ? { ...each, facts: { ...each.facts, ...found.facts } } : each);
    return { snapshot: { ...snapshot, queue: amended }, events: [] };
}
async function findSurprise(reader, at, action) {
    if (action?.kind === "update") {
        const unmergeable = await (0,up_to_date/* readUnmergeable */.U2)(reader, at, action.pr.pull);
        return unmergeable && { pull: action.pr.pull, facts: { unmergeable } };
    }
    for (const pulls of action?.kind === "test" ? action.batches : []) {
        const built = await reader.builder.build(at.tip, pulls);
        const pull = pulls[built.misfit ? built.index : 0];
        if (pull && built.misfit)
            return explain(reader, at.tip, pull, pulls.slice(0, built.index), built.misfit);
        const isUntried = pull && pulls.length === 1 && !at.state.candidates.some(({ members }) => members.includes(pull.number));
        const events = isUntried && !(0,selectors/* entryOf */.Ms)(at.state, pull.number)?.isEarly ? await (0,own_ci/* reuseOwnCi */.tW)(reader, at, pull) : [];
        if (events.length > 0)
            return { events };
    }
    return undefined;
}
/** A conflict with the base ejects. One with a pull request ahead only waits to see whether that lands. */
async function explain(reader, tip, pull, ahead, misfit) {
    const unmergeable = await (0,up_to_date/* readUnmergeable */.U2)(reader, { tip, isStrict: false }, pull);
    if (unmergeable)
        return { pull, facts: { unmergeable } };
    const files = misfit.kind === "conflict" ? misfit.files : await reader.builder.pathsOf(tip, [pull]);
    const overlapping = [];
    for (const other of ahead)
        if ((await reader.builder.pathsOf(tip, [other])).some((path) => files.includes(path)))
            overlapping.push(other);
    const rivals = (overlapping.length > 0 ? overlapping : ahead).map(({ number }) => number);
    return { events: [{ type: "conflictFound", pr: pull.number, rivals }] };
}

;// CONCATENATED MODULE: ./src/train/tick.ts
// The heart of the train: observe, decide, reduce, apply.





/** Changes the state only in memory, so it is all that a dry run does. */
async function assess(ports) {
    const { snapshot, events } = await (0,observe/* observe */.l)(ports, ports.stateStore.state);
    ports.stateStore.record(...events);
    return decideOn(ports, snapshot, []);
}
/** Gives the decision that stands, or nothing if the queue or the base has changed and must be read again. */
async function act(ports, decision, earlier = []) {
    const { snapshot, actions } = decision;
    const attempts = [...earlier];
    for (const action of actions)
        attempts.push({ action, outcome: await apply(ports, snapshot, action) });
    if (attempts.some(({ outcome }) => outcome === "changed"))
        return undefined;
    return actions.some(endsPlan) ? act(ports, await decideOn(ports, snapshot, attempts), attempts) : decision;
}
async function decideOn(ports, snapshot, attempts) {
    const { stateStore } = ports;
    for (;;) {
        const decision = decide(snapshot, stateStore.state, attempts);
        stateStore.record(...decision.events);
        const news = await preview(ports, decision, stateStore.state);
        if (!news)
            return decision;
        stateStore.record(...news.events);
        snapshot = news.snapshot;
    }
}

;// CONCATENATED MODULE: ./src/train/loop/pacing.ts

/** Above this share of the budget the train looks as often as it likes. It never looks away the reserve. */
const BUDGET = { ample: 0.8, reserve: 0.15 };
const PUSHES_RESERVED = 25;
/** How long it takes to earn so many points. */
function timeToAfford({ github, clock }, points) {
    const budget = github.limits.budget("graphql");
    if (!budget || budget.remaining > budget.limit * BUDGET.ample)
        return 0;
    const spare = Math.max(1, budget.remaining - budget.limit * BUDGET.reserve);
    return (points * (budget.resetAt - clock.now())) / spare;
}
/** Whether the budget is being spent faster than it would last. */
function isOverspending(train) {
    const limit = train.github.limits.budget("graphql")?.limit ?? 0;
    return timeToAfford(train, limit * (1 - BUDGET.reserve)) > runtime_clock/* HOUR */.dp;
}
/** How long what can wait should, so that some pushes are left for candidates and landings. */
function timeToSparePushes({ meters }) {
    return meters.pushes.delay(PUSHES_RESERVED);
}
function pointsSpentSince({ github }, before) {
    const after = github.limits.budget("graphql");
    return before && after ? Math.max(0, before.remaining - after.remaining) : 0;
}

;// CONCATENATED MODULE: ./src/train/loop/pass.ts
// One pass: observe, decide and act until nothing more can be done now, then say how things stand.











/** Ticks in a row without progress. More than this means that GitHub's answers disagree with each other. */
const MOST_IDLE_TICKS = 5;
/** Beyond those that are being tested. */
const MOST_BRANCHES = 6;
/** Gives its last decision if the train has a reason to stay. */
async function pass(train) {
    const { stateStore, report, chores } = train;
    chores.areLeft = false;
    let decision = await assess(train);
    report.noteDecision(decision, stateStore.state);
    (0,preflight/* checkBaseTakesMerges */.HI)(train, decision.snapshot.rules);
    if (train.isDryRun)
        return undefined;
    let idleTicks = 0;
    try {
        while (idleTicks < MOST_IDLE_TICKS) {
            const progress = pass_progressOf(train);
            const standing = await act(train, decision);
            if (standing) {
                decision = standing;
                break;
            }
            idleTicks = pass_progressOf(train) > progress ? 0 : idleTicks + 1;
            await stateStore.save();
            await announce(train);
            await train.confirmLock();
            decision = await assess(train);
            report.noteDecision(decision, stateStore.state);
        }
    }
    catch (error) {
        // What went before a fault of the set-up still stands, and whoever it concerns must still be told.
        if (error instanceof errors/* SetupError */.w3)
            await finish(train, decision).catch(() => undefined);
        throw error;
    }
    const hasMoreToDo = (await finish(train, decision)) || chores.areLeft || idleTicks === MOST_IDLE_TICKS;
    return hasMoreToDo || isBusy(decision, stateStore.state) ? decision : undefined;
}
/** Grows with each pull request that leaves the queue or is first set aside, which cannot go on for ever. */
function pass_progressOf({ report, stateStore }) {
    return report.departed.length + stateStore.state.entries.filter(({ obstacle }) => obstacle).length;
}
/** Says whether GitHub has yet to show a landed pull request as merged, or statuses are still to be set. */
async function finish(train, decision) {
    const { stateStore, branches, config } = train;
    const queue = decision.queue.filter(({ pull }) => !(0,selectors/* hasDeparted */.i6)(stateStore.state, pull, config.labels.queue));
    stateStore.record({ type: "failuresLeft" });
    await stateStore.save();
    train.report.noteDecision({ ...decision, queue }, stateStore.state);
    await announce(train);
    await train.chores.attempt("withdraw requests for a rebase", () => withdrawRequests(train, { ...decision, queue }));
    const { departed, isTidying } = await tidyDepartures(train);
    await updateComments(train, { ...decision, queue });
    await train.statusBoard.update(train, { ...decision, queue }, departed);
    await stateStore.save();
    await train.chores.attempt("clear candidates", async () => {
        await branches.stopAllBut((0,selectors/* running */.yk)(stateStore.state));
        if (mayPutOffDeleting(train))
            return;
        // A fast-forward needs the very commit that passed.
        const kept = config.train["merge-method"] === "fast-forward" ? (0,selectors/* landable */.Y$)(stateStore.state) : [];
        await branches.deleteAllBut([...(0,selectors/* running */.yk)(stateStore.state), ...kept]);
    });
    return isTidying || train.statusBoard.isCatchingUp;
}
/** One push deletes many branches, and the end of a run that is going brings another pass. */
function mayPutOffDeleting(train) {
    const tested = (0,selectors/* running */.yk)(train.stateStore.state).length;
    return timeToSparePushes(train) > 0 && tested > 0 && train.branches.count < MOST_BRANCHES + train.config.train.slots;
}
/** Appending is idempotent, so rows that a crash leaves in the state are simply written again. */
async function writeTelemetry({ stateStore, store, log }) {
    const { unwritten } = stateStore.state.journal;
    if (unwritten.length === 0)
        return;
    try {
        await (0,telemetry_log/* storeLog */.m4)(store).append([...unwritten]);
        stateStore.record({ type: "telemetryWritten" });
        await stateStore.save();
    }
    catch (error) {
        log.warn(`The train's telemetry was not written, and its next run tries again. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/train/loop/waking.ts
var waking = __webpack_require__(18030);
// EXTERNAL MODULE: ./src/liveness/owner.ts
var owner = __webpack_require__(23610);
;// CONCATENATED MODULE: ./src/train/observe/outside-checks.ts
// A train that does not watch is woken when a run of Actions ends. The end of an outside check may wake nobody.



/** `candidates` are the checks of those that are running, and on which every run that is due has begun. */
async function isAnyUnheard({ github, env, config }, candidates, queue) {
    const file = /\/\.github\/workflows\/([^/@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
    if (config.train.watch > 0 || !file)
        return false;
    const heads = queue.flatMap(({ stage, facts }) => ["pending", "early"].includes(stage.kind) && facts ? [facts.checks] : []);
    const awaited = [...candidates, ...heads.filter((checks) => (0,evidence/* evidenceOf */.X1)(checks).results.some(evidence/* isRunning */.W_))];
    const outside = awaited.filter((checks) => !(0,evidence/* evidenceOf */.X1)(checks).runs.some(evidence/* isRunning */.W_));
    if (outside.length === 0)
        return false;
    const source = await (0,workflow_files/* readWorkflow */.S6)(github, file);
    if (source === undefined)
        return false;
    const caller = (0,workflows_file/* parseWorkflow */.h)(file, source);
    return !outside.every((checks) => hearsOf(caller, checks));
}
function hearsOf({ on }, checks) {
    const { results, runs } = (0,evidence/* evidenceOf */.X1)(checks);
    const hearsStatus = on.status !== undefined;
    // [1.8]
    const hearsCheckRun = runs.length === 0 && (on.check_suite ?? on.check_run) !== undefined;
    const going = results.filter(({ outcome }) => outcome === "running");
    if (going.length === 0)
        return runs.length === 0 && (hearsStatus || hearsCheckRun);
    return going.every(({ source }) => (source.status ? hearsStatus : hearsCheckRun));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/check-nodes.ts
var check_nodes = __webpack_require__(53147);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
// EXTERNAL MODULE: ./src/github/portion.ts
var portion = __webpack_require__(12732);
// EXTERNAL MODULE: ./src/github/rollup.ts
var rollup = __webpack_require__(83433);
;// CONCATENATED MODULE: ./src/github/pulse.ts







const digest = schemas/* object */.Ikc({ statusCheckRollup: rollup/* rollup */.z })
    .transform(({ statusCheckRollup }) => statusCheckRollup.digest)
    .catch("");
/** One query, which for up to seven commits costs one point of the GraphQL budget, however many jobs they have. */
async function readPulse(github, label, shas, prs = []) {
    const commits = shas.map((_, index) => `k${index}: object(oid: $k${index}) { ...Checks }`);
    const pulls = prs.map((pr) => `p${pr}: pullRequest(number: ${pr}) { ${rollup/* ROLLUP */.zG} }`);
    const ask = (suites) => ({
        what: "read pull requests and checks",
        needs: "pull-requests: read, checks: read",
        select: `pullRequests(states: OPEN, labels: $labels, first: 1) { totalCount } ${[...commits, ...pulls].join(" ")}`,
        variables: {
            labels: ["[String!]", (0,github_labels/* spellingsOf */.Hz)(label)],
            ...Object.fromEntries(shas.map((sha, index) => [`k${index}`, ["GitObjectID!", sha]])),
        },
        fragments: shas.length > 0 ? `fragment Checks on Commit { ${(0,check_nodes/* selectChecks */.oL)(suites)} }` : "",
    });
    const found = await (0,graphql/* queryRepository */.l$)(github, { portion: new portion/* Portion */.O(github_checks/* USUAL_SUITES */.$q), ask }, schemas/* looseObject */._H3({ pullRequests: schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() }) }));
    const nodes = shas.flatMap((_, index) => (0,graphql/* ifReadable */.G5)(check_nodes/* commitWithChecks */.z9).parse(found[`k${index}`]) ?? []);
    const checks = await (0,github_checks/* completeChecks */.zi)(github, nodes, true);
    const digests = new Map(prs.map((pr) => [pr, digest.parse(found[`p${pr}`])]));
    return { labelled: found.pullRequests.totalCount, checks: [...checks.values()], digests };
}

// EXTERNAL MODULE: ./src/ci/verdict.ts
var verdict = __webpack_require__(6325);
;// CONCATENATED MODULE: ./src/train/loop/ci-watcher.ts
// Most of a watch is spent waiting for CI. A pass reads the whole queue, so between passes one small query does.










/** The pause is a share of the time that CI has taken so far, so that a quick CI is not kept waiting. */
const PAUSE = { least: runtime_clock/* SECOND */.Z2, most: 10 * runtime_clock/* SECOND */.Z2, share: 0.3 };
/** Looks may spend half of the budget. Passes and landings need the rest. */
const POINTS_SET_ASIDE_PER_LOOK = 2;
/** Of those whose own CI is running. The rest are seen on the next pass. */
const MOST_HEADS = 30;
class CiWatcher {
    train;
    #labelled;
    constructor(train) {
        this.train = train;
    }
    /** Returns once there is work for a pass, and at the latest at `until`. */
    async awaitNews({ snapshot, queue }, until) {
        const { clock, log } = this.train;
        const { state } = this.train.stateStore;
        const candidates = (0,selectors/* running */.yk)(state).filter(({ interim }) => !interim?.green);
        const checking = queue.filter(isRunningOwnCi).slice(0, MOST_HEADS);
        const ownStarts = checking.map(({ facts }) => facts?.setup?.ownCi?.startedAt ?? snapshot.now);
        const firstStart = Math.min(...candidates.map(({ startedAt }) => startedAt), ...ownStarts);
        const watched = new Map();
        try {
            for (const each of candidates)
                watched.set(each, snapshot.ciRules.get(each.id) ??
                    (await this.train.inTurn(() => (0,observe_members/* readCiRules */.Wg)(this.train, { ...snapshot, state }, each.members))));
            do {
                const wanted = Math.min(Math.max((clock.now() - firstStart) * PAUSE.share, PAUSE.least), PAUSE.most);
                const pause = Math.max(wanted, timeToAfford(this.train, POINTS_SET_ASIDE_PER_LOOK));
                await clock.sleep(Math.max(0, Math.min(pause, until - clock.now())));
            } while (clock.now() < until && !(await this.#seesNews([...watched], checking)));
        }
        catch (error) {
            // A pass knows how to wait out a fault, and when to give up.
            if (error instanceof errors/* UnreachableError */.Jk)
                log.warn(`${error.why} The train tries again.`);
            else if (!(error instanceof github_errors/* RateLimitError */.OE))
                throw error;
        }
    }
    async #seesNews(watched, checking) {
        const { github, config, clock } = this.train;
        const shas = watched.map(([{ sha }]) => sha);
        const prs = checking.map(({ pull }) => pull.number);
        const { labelled, checks, digests } = await readPulse(github, config.labels.queue, shas, prs);
        const hasQueueChanged = labelled !== this.#labelled;
        this.#labelled = labelled;
        const hasAnyEnded = watched.some(([candidate, rules]) => {
            const own = checks.find(({ sha }) => sha === candidate.sha);
            return !own || (0,verdict/* verdictOn */.H)(candidate, own, rules, clock.now()).kind !== (candidate.interim ? "failing" : "running");
        });
        const hasFreeSlot = watched.length < config.train.slots;
        const mayLand = (0,selectors/* running */.yk)(this.train.stateStore.state).flatMap(({ interim, members }) => interim?.green ? members : []);
        const tested = watched.flatMap(([{ members }]) => members);
        const hasOwnCiEnded = checking.some(({ pull: { number, checksDigest }, facts }) => {
            const news = (0,rollup/* newsBetween */.I4)(checksDigest, digests.get(number) ?? "");
            const isAwaited = hasFreeSlot || mayLand.includes(number) || facts?.upToDate === "enough";
            return news !== undefined && (isAwaited || (news === "failed" && tested.includes(number)));
        });
        return hasAnyEnded || hasOwnCiEnded || (hasQueueChanged && hasFreeSlot);
    }
}

// EXTERNAL MODULE: ./src/guard/guard.ts + 2 modules
var guard = __webpack_require__(39509);
;// CONCATENATED MODULE: ./src/train/loop/guard-rounds.ts
// The wake-ups that would run the guard wait behind a watching train, so that train runs the guard itself.


/** A round costs requests for each pull request that has opted in, so with many it comes less often. */
const INTERVAL = { least: runtime_clock/* MINUTE */.pY, perPull: 10 * runtime_clock/* SECOND */.Z2 };
/** Returns a function to call before each pass, which runs the guard when that is due. */
function guardRounds(train) {
    const { config, clock, log } = train;
    const services = { ...train, config: () => Promise.resolve(config) };
    let due = (0,guard/* thenFor */.NW)(config) === "enqueue" ? clock.now() + INTERVAL.least : Infinity;
    return async () => {
        if (clock.now() < due || !train.runsGuard())
            return;
        due = clock.now() + INTERVAL.least;
        await train.chores.attempt("guard", async () => {
            const rulings = await (0,guard/* guardAll */.J_)(services, { config, then: "enqueue", dryRun: false });
            for (const { pr, note } of rulings.filter(({ changed, problem }) => changed || problem)) {
                log.info(`The guard has judged #${pr}. ${note}`);
            }
            due = Math.max(due, clock.now() + rulings.length * INTERVAL.perPull);
        });
    };
}

;// CONCATENATED MODULE: ./src/train/loop/watch.ts
// The end of a dispatched run raises no event, so a train that wants to know must stay and look.













const POLLS = { first: runtime_clock/* SECOND */.Z2, growth: 1.3, longest: 15 * runtime_clock/* SECOND */.Z2 };
const AFTER_FAULTS = { first: 5 * runtime_clock/* SECOND */.Z2, growth: 3.5, longest: 2 * runtime_clock/* MINUTE */.pY, retries: 4 };
const LONGEST_OVERSTAY = 2 * runtime_clock/* MINUTE */.pY;
const LONGEST_STAY = {
    forStatuses: 5 * runtime_clock/* MINUTE */.pY,
    toSave: 50 * runtime_clock/* MINUTE */.pY,
    forGitHub: runtime_clock/* MINUTE */.pY,
    forWhatIsDue: 15 * runtime_clock/* MINUTE */.pY,
    forOutsideCheck: 50 * runtime_clock/* MINUTE */.pY,
};
/** For what watching CI does not show, such as a push, a hold or a pause. */
const ROUTINE_PASS_EVERY = { usually: runtime_clock/* MINUTE */.pY, whenShort: 3 * runtime_clock/* MINUTE */.pY };
/** Shorter than the conductor's lease, which every pass renews. */
const LONGEST_SLEEP = 5 * runtime_clock/* MINUTE */.pY;
const watch_UNHEARD = "The train stays for an outside check, whose end would not wake it. With the trigger `status` on its workflow, it can leave while a commit status is pending.";
/** Makes passes until there is no reason to stay. Says whether another run must take over. */
async function watch(train) {
    const { clock, github, stateStore, log, report } = train;
    const time = train.config.train.watch;
    const start = clock.now();
    const guardIfDue = guardRounds(train);
    const ciWatcher = new CiWatcher(train);
    // A train that fails calls no successor, so a watching one overstays a little to get past a fault.
    const lastRetry = start + time + Math.min(time, LONGEST_OVERSTAY);
    let idlePasses = 0;
    let faults = 0;
    await loadState(train);
    stateStore.record({ type: "runBegan" });
    for (;;) {
        const { revision } = stateStore.state;
        const budget = github.limits.budget("graphql");
        let decision;
        try {
            if (!train.isDryRun)
                await awaitTurn(train);
            if (faults > 0)
                await loadState(train);
            decision = await train.inTurn(() => guardIfDue().then(() => pass(train)));
            const isUnheard = decision && (await isAnyUnheard(train, decision.snapshot.awaited, decision.queue));
            report.advice.unheard = isUnheard ? watch_UNHEARD : "";
            if (!decision)
                return false;
            faults = 0;
        }
        catch (error) {
            const isLimit = error instanceof github_errors/* RateLimitError */.OE;
            if (!isLimit && !(error instanceof errors/* UnreachableError */.Jk && faults < AFTER_FAULTS.retries))
                throw error;
            const wait = isLimit ? error.resetAt - clock.now() : (0,poll/* backOff */.fu)(AFTER_FAULTS, faults);
            if (clock.now() + wait >= lastRetry)
                throw error;
            log.warn(`${error.why} The train waits, and tries again.`);
            faults++;
            await clock.sleep(Math.max(wait, runtime_clock/* SECOND */.Z2));
            continue;
        }
        const due = nearestDue(decision, stateStore.state);
        const left = start + Math.max(time, leastStay(train, start, due, decision)) - clock.now();
        if (left <= 0)
            return time > 0 || report.advice.unheard !== "";
        idlePasses = stateStore.state.revision === revision ? idlePasses + 1 : 0;
        const affordable = timeToAfford(train, pointsSpentSince(train, budget));
        const pauseOf = (wanted) => Math.min(Math.max(wanted, affordable), left, LONGEST_SLEEP);
        const routine = Math.max(runtime_clock/* SECOND */.Z2, Math.min(routineInterval(train), (due ?? Infinity) - clock.now()));
        if (awaitsOnlyCi(decision, stateStore.state) && !train.chores.areLeft)
            await ciWatcher.awaitNews(decision, clock.now() + pauseOf(routine));
        else if (due && !isAtWork(decision, stateStore.state))
            await clock.sleep(pauseOf(routine));
        else
            await clock.sleep(pauseOf((0,poll/* backOff */.fu)(POLLS, idlePasses)));
    }
}
/** In a busy queue each pass has news to store, and the pushes for that would hold up the passes that matter. */
function routineInterval(train) {
    return Math.min(ROUTINE_PASS_EVERY.usually + timeToSparePushes(train), ROUTINE_PASS_EVERY.whenShort);
}
/** Waits while the train has pushed too often, and keeps its lock meanwhile. */
async function awaitTurn({ meters, clock, log, confirmLock }) {
    await confirmLock();
    const delay = Math.min(meters.pushes.delay(), LONGEST_SLEEP);
    if (delay < runtime_clock/* SECOND */.Z2)
        return;
    log.info(`The train waits ${(0,duration/* formatDuration */.a3)(delay)}, to keep within the rate of pushes that GitHub advises.`);
    await clock.sleep(delay);
    await confirmLock();
}
/** For how long even a train that does not watch stays. */
function leastStay(train, start, due, decision) {
    if (train.report.advice.unheard)
        return LONGEST_STAY.forOutsideCheck;
    // Each new run takes the lock and reads everything afresh, so a stream of wake-ups would use up the budget and stop the
    // queue until it resets. While this run stays, its concurrency group folds them into one.
    const isShort = isAtWork(decision, train.stateStore.state) && (isOverspending(train) || timeToSparePushes(train) > 0);
    if ((0,owner/* currentOwner */.Hf)(train.env).run !== undefined && isShort)
        return LONGEST_STAY.toSave;
    if (due && train.config.train.watch === 0)
        return LONGEST_STAY.forWhatIsDue;
    if (train.statusBoard.isCatchingUp)
        return LONGEST_STAY.forStatuses;
    // No event tells when GitHub has worked out whether a pull request can merge, or has noticed that one has landed.
    const { entries, departures } = train.stateStore.state;
    const checking = decision.queue.filter(isRunningOwnCi).map(({ pull }) => pull.number);
    const awaitsGitHub = entries.some(({ pr, mergeState, unknownSince }) => !checking.includes(pr) && (mergeState === undefined || unknownSince !== undefined)) || departures.some(({ commit, tidied, at }) => commit && !tidied && at >= start);
    return awaitsGitHub ? LONGEST_STAY.forGitHub : 0;
}
async function loadState({ stateStore, branches, config: { train: settings } }) {
    const [, lastBranch] = await Promise.all([stateStore.load(), branches.discover()]);
    const { "ci-workflow": workflows, checks, "merge-method": method, "pull-request-checks": pullChecks } = settings;
    stateStore.record({ type: "ciConfigured", ci: { workflows: workflows.toSorted(), checks: checks.toSorted(), method, pullChecks } }, { type: "noted", values: { lastCandidate: Math.max(stateStore.state.lastCandidate, lastBranch) } });
}

;// CONCATENATED MODULE: ./src/train/loop/run.ts


























async function runTrain(services, target, options) {
    const conductor = new loop_conductor/* Conductor */.o(services, target.base, options.lease);
    const train = assembleTrain(services, target, options, conductor);
    const { report, chores, base, env } = train;
    try {
        await (options.dryRun ? watch(train) : conduct(train, conductor, options));
    }
    catch (error) {
        // What has landed must reach the outputs, whatever stopped the train afterwards.
        if (!(error instanceof errors/* SignalboxError */.kX) || error instanceof errors/* UsageError */.eb)
            throw error;
        chores.noteProblem(error);
    }
    const { departed, waiting = [], candidatesStarted, halt = null, next } = report;
    const problems = [...new Set([...chores.problems, ...report.alarms])];
    const advice = Object.values(report.advice).filter(Boolean);
    return {
        result: {
            base,
            merged: numbersOf(departed, "merged"),
            ejected: numbersOf(departed, "ejected"),
            waiting: numbersOf(waiting),
            pulls: [...departed, ...waiting],
            candidatesStarted,
            halt,
            advice,
            next,
            problems,
        },
        text: textOf(base, report, env),
        summary: summaryOf(base, report, problems, env),
        failure: problems.join("\n") || undefined,
    };
}
/** The train's CI may be named only in its workflow, so this looks at things as its last run did. */
async function lookAtTrain(services, target) {
    const [config, state] = await Promise.all([services.config(), services.store.read((0,model_state/* trainDocument */.Y)(target.base))]);
    const { ci, caller } = state;
    const last = {
        "ci-workflow": ci?.workflows,
        checks: ci?.checks,
        "pull-request-checks": ci?.pullChecks,
        "merge-method": ci?.method,
        "after-merge": caller?.afterMerge,
    };
    return runTrain(services, target, {
        config: { ...config, train: (0,fields/* override */.$Z)(config.train, last) },
        dryRun: true,
        wait: 0,
        lastRun: { caller },
    });
}
async function conduct(train, conductor, { wait, handOver }) {
    try {
        const holder = await conductor.take(wait);
        if (holder) {
            train.report.halt = `Another train is working on ${(0,runtime_text/* code */.aY)(train.base)}, so this one left: ${holder}. If that one is stuck, use ${(0,runtime_reason/* recovery */.at)("break-lock")} on ${(0,runtime_text/* code */.aY)((0,loop_conductor/* conductorLockOf */.W)(train.base))}.`;
            return;
        }
        if (await watch(train))
            await (handOver ?? waking/* dispatchSuccessor */.pB)(train);
        await writeTelemetry(train);
    }
    finally {
        await conductor.leave();
    }
}
function assembleTrain(services, target, options, conductor) {
    const { github, clock, log } = services;
    const { base } = target;
    const { config, dryRun: isDryRun, runsGuard = () => false, workflowToken, lastRun } = options;
    const builder = new Builder(services.clone, (0,repository/* mergeMethodFor */.jP)(config.train["merge-method"]));
    const expectations = new gate_expectations/* Expectations */.g(github, clock);
    const report = new Report(log, isDryRun);
    const caller = {
        ...target,
        settings: config.train,
        hasWorkflowToken: workflowToken !== undefined,
        ...lastRun?.caller,
    };
    const meters = options.meters ?? (0,meter/* metersFor */.q)(services);
    const zoning = (0,once/* once */.O)(() => (0,discover/* readZoning */.q)(services));
    return {
        ...services,
        ...target,
        config,
        isDryRun,
        runsGuard,
        builder,
        expectations,
        report,
        stateStore: new StateStore(services.store, meters, () => ({ base, config, now: clock.now() }), report),
        meters,
        statusBoard: new StatusBoard(),
        inTurn: options.inTurn ?? ((work) => work()),
        chores: new Chores(log),
        confirmLock: () => conductor.confirm(),
        branches: new CandidateBranches(services, base),
        zoneLock: new lock/* Lock */.c_(services, lock/* ZONE_LOCK */.z2),
        zonesOf: async (paths) => (0,zones/* zonesOf */.jL)(paths, await zoning(base)),
        headChecks: new HeadChecks(github, clock, expectations),
        ciSetup: new CiSetupReader(services, builder, caller),
        quietGitHub: workflowToken === undefined ? undefined : github.withToken((0,connect/* fixedToken */.WV)(workflowToken)),
        isBlind: lastRun !== undefined && lastRun.caller === undefined,
    };
}


/***/ }),

/***/ 18030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ awaitCaller),
/* harmony export */   pB: () => (/* binding */ dispatchSuccessor),
/* harmony export */   rH: () => (/* binding */ wake)
/* harmony export */ });
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90651);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45412);
/* harmony import */ var _github_workflows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17665);
/* harmony import */ var _liveness_owner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23610);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19842);
/* harmony import */ var _runtime_dispatch_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55572);
/* harmony import */ var _github_candidates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99793);
/* harmony import */ var _observe_base_branch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68449);
// How one run of the train brings about the next.








const CALLER_INPUT = "caller-run";
const CALLER_ENDS_WITHIN = 5 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY;
const CALLER_POLL = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .SECOND */ .Z2;
/** Always on the default branch, so that a candidate's or a pull request's copy of the workflow never runs. */
async function wake({ github, env }, workflow) {
    const { repository, files } = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .readRepositoryWith */ .XN)(github, [_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKFLOWS_FOLDER */ .o8 + workflow]);
    const [source] = files().values();
    const base = (0,_github_candidates_js__WEBPACK_IMPORTED_MODULE_6__/* .parseCandidateBranch */ .Pp)(env.GITHUB_REF_NAME ?? "")?.base;
    const offered = { ...(env.GITHUB_RUN_ID && { [CALLER_INPUT]: env.GITHUB_RUN_ID }), ...(base && { base }) };
    await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_2__/* .dispatchWorkflow */ ["in"])(github, workflow, (0,_observe_base_branch_js__WEBPACK_IMPORTED_MODULE_7__/* .baseBranchOf */ .v)(repository).defaultBranch, (0,_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptedInputs */ .Pr)(source, offered));
}
/** The run that woke the train has no verdict until its last job, the one that did the waking, has ended. */
async function awaitCaller({ github, clock, env }, id) {
    if (id === (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_3__/* .currentOwner */ .Hf)(env).run?.id)
        return;
    const deadline = clock.now() + CALLER_ENDS_WITHIN;
    while ((await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(github, id))?.ended === false && clock.now() < deadline)
        await clock.sleep(CALLER_POLL);
}
async function dispatchSuccessor({ github, env, log, defaultBranch, }) {
    const id = (0,_liveness_owner_js__WEBPACK_IMPORTED_MODULE_3__/* .currentOwner */ .Hf)(env).run?.id;
    const run = id === undefined ? undefined : await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(github, id);
    if (!run) {
        log.info("The time to watch is up, and there is more to do. Run the train again.");
        return;
    }
    await (0,_github_workflows_js__WEBPACK_IMPORTED_MODULE_2__/* .dispatchWorkflow */ ["in"])(github, run.workflowId, defaultBranch, await ownInputs(env));
    log.info("The time to watch is up, and there is more to do, so another run of this workflow takes over.");
}
/** The inputs that this run was dispatched with, which may be what chose its base. */
async function ownInputs(env) {
    return Object.fromEntries(Object.entries(await (0,_runtime_dispatch_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .dispatchInputs */ .C)(env)).filter(([name]) => name !== CALLER_INPUT));
}


/***/ }),

/***/ 27304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ fullNameOf),
/* harmony export */   l1: () => (/* binding */ passesIn),
/* harmony export */   v6: () => (/* binding */ unprovenOf),
/* harmony export */   wv: () => (/* binding */ isBaseCleared),
/* harmony export */   yg: () => (/* binding */ jobsInDoubt)
/* harmony export */ });
/* harmony import */ var _planner_blame_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6086);

function fullNameOf({ name, source }) {
    return source.suite?.run ? `${source.suite.run.workflow} / ${name}` : name;
}
function passesIn(results) {
    return results.filter(({ outcome }) => outcome === "passed").map(fullNameOf);
}
/** Those of the failed jobs that the base is not known to pass. */
function unprovenOf({ passedOnBase = {} }, jobs, by = Infinity) {
    const since = new Map(Object.entries(passedOnBase));
    return jobs.filter((job) => !since.has(job) || (since.get(job) ?? 0) > by);
}
/** Whether it has failed only jobs that were known by then to pass without it. A later pass may be a fixed base's. */
function isBaseCleared(state, pr) {
    return (0,_planner_blame_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .strikesOf */ .r9)(pr, state.candidates).some(({ result, startedAt, current, landed = [] }) => {
        const hasSeenAllThatLanded = current && landed.length > 0;
        return unprovenOf(state, result?.failedChecks ?? [], hasSeenAllThatLanded ? Infinity : startedAt).length === 0;
    });
}
/** The jobs that have failed on this base with something on top, and are not known to pass without. */
function jobsInDoubt(state, pr) {
    const runs = state.candidates.filter(({ outdated, members }) => !outdated && (pr === undefined || members.includes(pr)));
    return unprovenOf(state, [...new Set(runs.flatMap(({ result }) => result?.failedChecks ?? []))]);
}


/***/ }),

/***/ 42346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ Projection),
  T: () => (/* binding */ reduce)
});

// EXTERNAL MODULE: ./node_modules/klona/dist/index.mjs
var dist = __webpack_require__(73476);
// EXTERNAL MODULE: ./src/train/model/selectors.ts
var selectors = __webpack_require__(9374);
// EXTERNAL MODULE: ./src/planner/blame/proof.ts
var proof = __webpack_require__(6086);
// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var blocker = __webpack_require__(93481);
// EXTERNAL MODULE: ./src/train/model/control-runs.ts
var control_runs = __webpack_require__(27304);
// EXTERNAL MODULE: ./src/planner/inference/history.ts
var inference_history = __webpack_require__(44144);
// EXTERNAL MODULE: ./src/planner/sets.ts
var sets = __webpack_require__(13047);
;// CONCATENATED MODULE: ./src/train/model/transitions/evidence.ts
// What the planner keeps from a pull request that leaves the queue. Call these while its candidates are still there.



const KEPT_LEFTOVERS = 40;
function learnFromLanding(state, pr) {
    state.history = (0,inference_history/* afterLanding */.WG)(state.history);
    state.history = provenSoundBy(state, pr).reduce(inference_history/* afterSoundRun */.bf, state.history);
    state.leftovers = without(pr, state.leftovers, () => false);
}
/** The results of the runs that have no other member left to land. Their trees were good, so a failure was a flake. */
function provenSoundBy({ candidates }, pr) {
    // Unless the base was broken, and the run lacked what fixed it.
    const wasBaseRedSince = (time) => candidates.some(({ members, result }) => members.length === 0 && result?.green === false && result.at > time);
    return candidates
        .filter(({ members, outdated, startedAt }) => (0,sets/* isSameSet */.T)(members, [pr]) && !outdated && startedAt > 0)
        .flatMap(({ result, lacks, startedAt }) => (result && !(lacks && wasBaseRedSince(startedAt)) ? [result] : []));
}
function learnFromEjection(state, pr) {
    const jobs = [...new Set((0,proof/* strikesOf */.r9)(pr, state.candidates).flatMap(({ result }) => result?.failedJobs ?? []))];
    const zones = state.entries.find((entry) => entry.pr === pr)?.zones ?? [];
    state.history = (0,inference_history/* afterEjection */.yg)(state.history, { zones, jobs });
    leaveRuns(state, pr, (job) => jobs.includes(job));
}
function lastFailureOf({ candidates, departures }, { pr, head }) {
    const { sha, builtOn, landed = [], result } = (0,proof/* strikesOf */.r9)(pr, candidates).at(-1) ?? {};
    const parts = [builtOn, ...landed.map((other) => departures.findLast((each) => each.pr === other)?.head), head];
    if (!sha || !result)
        return undefined;
    return {
        sha,
        jobs: result.failedJobs,
        url: result.url,
        parts: parts.every((part) => part !== undefined) ? parts : undefined,
    };
}
function dropCandidates(state, isDropped) {
    state.candidates = state.candidates.filter((candidate) => !isDropped(candidate));
}
function forget(state, pr) {
    state.entries = state.entries.filter((entry) => entry.pr !== pr);
    for (const entry of state.entries)
        entry.conflictsWith = entry.conflictsWith.filter((other) => other !== pr);
    leaveRuns(state, pr, () => true);
}
/** The runs that it was in still speak of their other members, but for the failures that may have been its doing. */
function leaveRuns(state, pr, mayHaveBroken) {
    const fresh = leftoversOf(state.candidates.filter(({ members }) => members.includes(pr)));
    state.leftovers = without(pr, [...state.leftovers, ...fresh], mayHaveBroken).slice(-KEPT_LEFTOVERS);
    dropCandidates(state, ({ members }) => members.includes(pr));
}
/** What the jobs of a cancelled run have shown still holds. */
function giveUpRuns(state, ids) {
    const fresh = leftoversOf(state.candidates.filter(({ id }) => ids.includes(id)));
    state.leftovers = [...state.leftovers, ...fresh].slice(-KEPT_LEFTOVERS);
    dropCandidates(state, ({ id }) => ids.includes(id));
}
function leftoversOf(candidates) {
    return candidates.flatMap(({ members, interim, result = interim, passedSoFar = [] }) => {
        const { failedJobs = [], passedJobs = passedSoFar, implicated } = result ?? {};
        return members.length > 0 && failedJobs.length + passedJobs.length > 0
            ? [{ members, failedJobs, passedJobs, implicated }]
            : [];
    });
}
function without(pr, leftovers, mayHaveBroken) {
    return leftovers.flatMap((each) => {
        if (!each.members.includes(pr))
            return [each];
        const members = each.members.filter((member) => member !== pr);
        const failedJobs = each.failedJobs.filter((job) => !mayHaveBroken(job));
        const saysAnything = members.length > 0 && failedJobs.length + each.passedJobs.length > 0;
        return saysAnything ? [{ ...each, members, failedJobs }] : [];
    });
}

// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/poll.ts
var poll = __webpack_require__(54415);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/telemetry/times.ts
var telemetry_times = __webpack_require__(38913);
;// CONCATENATED MODULE: ./src/train/model/transitions/journal.ts




/** While the log cannot be written, the oldest rows give way, or the state would outgrow the store. */
const MOST_UNWRITTEN = 2000;
const CAUSES = {
    "failed-in-queue": "ci",
    "conflict-in-files": "conflict",
    "timed-out": "blocked",
    "always-behind": "blocked",
    pushed: "changed",
    "task-pushed": "changed",
    "pushed-at-once": "changed",
    retargeted: "changed",
    edited: "changed",
};
/** A stay lasts from the label until the pull request leaves, however late the train sees it or often it updates it. */
function noteStays(state, stays, context) {
    const { journal } = state;
    for (const { pr, queuedAt } of journal.rides) {
        const goesOn = stays.some((stay) => stay.pr === pr && (stay.labelledAt ?? queuedAt) <= queuedAt);
        if (!goesOn)
            endStay(state, pr, { outcome: "withdrawn" }, context);
    }
    for (const { pr, labelledAt, grantedAt, pushedHead } of stays) {
        const queuedAt = labelledAt ?? grantedAt ?? context.now;
        if (!journal.rides.some((stay) => stay.pr === pr))
            journal.rides.push({ pr, queuedAt, runs: 0 });
        if (pushedHead)
            noteBranchRun(state, { pr, head: pushedHead });
    }
}
/** The train has started a run for a pull request's own branch. One for the same head and `purpose` counts once. */
function noteBranchRun(state, run) {
    const stay = state.journal.rides.find(({ pr }) => pr === run.pr);
    if (stay)
        stay.branchRuns = [...new Set(stay.branchRuns).add(`${(0,runtime_text/* shortSha */.Fu)(run.head)} ${run.purpose ?? "ci"}`)];
}
/** Call it while the pull request's entry and candidates are still there. */
function endStay(state, pr, end, { base, now }) {
    const { outcome, zones = (0,selectors/* entryOf */.Ms)(state, pr)?.zones } = end;
    const stay = state.journal.rides.find((each) => each.pr === pr);
    const blockers = end.blockers?.map(({ code }) => code);
    if (!stay)
        return;
    state.journal.rides = state.journal.rides.filter((each) => each !== stay);
    keep(state, {
        kind: "ride",
        base,
        pr_number: pr,
        queued_at: (0,telemetry_times/* formatIso */.dv)(stay.queuedAt),
        // The label's time is by GitHub's clock.
        left_at: (0,telemetry_times/* formatIso */.dv)(Math.max(stay.queuedAt, now)),
        outcome,
        cause: blockers?.[0] && (CAUSES[blockers[0]] ?? "other"),
        blockers,
        runs: stay.runs,
        branch_runs: stay.branchRuns?.length,
        flakes: outcome === "merged" ? provenSoundBy(state, pr).flatMap(({ failedJobs }) => failedJobs) : [],
        zones: zones?.length ? zones : undefined,
    });
}
/** Ends each run that has got its result. One that is gone with none was cancelled, or lost. */
function endRuns(state, running, { base, now }) {
    const ended = state.journal.runs.filter((run) => !running.some(({ id }) => id === run.id));
    state.journal.runs = state.journal.runs.filter((run) => !ended.includes(run));
    for (const { id, members, startedAt } of ended) {
        const result = state.candidates.find((candidate) => candidate.id === id)?.result;
        const times = { started_at: (0,telemetry_times/* formatIso */.dv)(startedAt), ended_at: (0,telemetry_times/* formatIso */.dv)(Math.max(startedAt, result?.at ?? now)) };
        const outcome = result ? (result.green ? "passed" : "failed") : "cancelled";
        keep(state, { kind: "run", base, id, members, ...times, outcome, failed_jobs: result?.failedJobs ?? [] });
    }
}
function keep({ journal }, row) {
    journal.unwritten = [...journal.unwritten, row].slice(-MOST_UNWRITTEN);
}

;// CONCATENATED MODULE: ./src/train/model/transitions/queue.ts
// What happens to the pull requests in the queue.







const RETRIES = { first: 5 * clock/* MINUTE */.pY, longest: 60 * clock/* MINUTE */.pY };
/** After this a pull request stops holding up its batch, and waits for GitHub's answer alone. */
const LANDING_WAITS = 2 * clock/* MINUTE */.pY;
const KEPT_COUNTS = 300;
const QUEUE_EVENTS = {
    /** Nothing that was learnt about a pull request outlives its grant or its head. */
    queueRead(state, event, context) {
        const isAdmitted = (entry) => event.admitted.some(({ pr, grant, head }) => pr === entry.pr && grant === entry.grant && head === entry.head);
        for (const { pr } of state.entries.filter((entry) => !isAdmitted(entry)))
            forget(state, pr);
        for (const each of event.admitted)
            if (!(0,selectors/* entryOf */.Ms)(state, each.pr))
                state.entries.push({ ...each, conflictsWith: [] });
        noteStays(state, event.stays, context);
        const shown = [...(state.shown ?? []), ...event.stays].map(({ pr, head }) => [pr, { pr, head }]);
        state.shown = [...new Map(shown).values()];
    },
    /** GitHub forgets whether a pull request can merge each time the base moves, so its last answer is remembered. */
    mergeStatesRead(state, event, { now }) {
        for (const entry of state.entries) {
            const mergeState = event.states.get(entry.pr);
            const isAboutToLand = event.toLand.includes(entry.pr);
            if (mergeState !== "UNKNOWN")
                Object.assign(entry, { mergeState, unknownSince: undefined });
            else {
                if (isAboutToLand)
                    entry.unknownSince ??= now;
                const isOverdue = isAboutToLand && now - (entry.unknownSince ?? now) > LANDING_WAITS;
                // Only a good state is worth remembering: a bad one may have been fixed since.
                if (isOverdue || entry.blockedSince !== undefined || entry.isHeld)
                    entry.mergeState = undefined;
            }
        }
    },
    /** `prs` are all that wait for a reason of their own, and `held` those of them that have no deadline. */
    waitsDecided(state, { prs, held }, { now }) {
        for (const entry of state.entries) {
            entry.blockedSince = prs.has(entry.pr) ? (entry.blockedSince ?? now) : undefined;
            entry.isHeld = held.has(entry.pr) || undefined;
        }
    },
    rebaseAsked(state, { pr }, { now }) {
        const entry = (0,selectors/* entryOf */.Ms)(state, pr);
        if (entry)
            entry.rebaseAskedAt = now;
    },
    statusWritten(state, { head }) {
        const { [head]: count = 0, ...others } = state.statusCounts ?? {};
        state.statusCounts = { ...Object.fromEntries(Object.entries(others).slice(-KEPT_COUNTS)), [head]: count + 1 };
    },
    /** Their statuses say how their stays have ended. */
    statusesSettled(state, { prs }) {
        state.shown = state.shown?.filter(({ pr }) => !prs.includes(pr));
    },
    becameReady(state, event, { now }) {
        const entry = (0,selectors/* entryOf */.Ms)(state, event.pr);
        if (!entry)
            return;
        entry.ridingSince ??= now;
        entry.zones ??= event.zones;
        entry.wasUpToDate ??= event.wasUpToDate;
        entry.isEarly ??= event.isEarly;
    },
    /** If it has failed, so would every run that it is in, and that says nothing against the other members. */
    ownCiEnded(state, event) {
        const { pr, failedJobs: jobs, passedJobs } = event;
        const entry = (0,selectors/* entryOf */.Ms)(state, pr);
        if (!entry)
            return;
        entry.isEarly = undefined;
        state.history = (0,inference_history/* afterOwnRun */.y2)(state.history, jobs.length > 0 ? { zones: entry.zones ?? [], jobs } : undefined);
        if (jobs.length > 0)
            leaveRuns(state, pr, (job) => !passedJobs.includes(job));
    },
    /** For a refusal that is not its fault. It keeps its place, and is tried again, alone. */
    setAside(state, event, { now }) {
        const entry = (0,selectors/* entryOf */.Ms)(state, event.pr);
        if (!entry)
            return;
        const { code, why, fix } = event.blocker;
        const count = entry.obstacle?.count ?? 0;
        const until = now + (0,poll/* backOff */.fu)(RETRIES, count);
        entry.obstacle = { reason: { code, why, fix }, count: count + 1, until, unproven: event.unproven };
        Object.assign(entry, { update: undefined, rebaseAskedAt: undefined });
    },
    /** Whoever has just fixed the cause and started the train should not have to wait. */
    runBegan(state) {
        for (const { obstacle } of state.entries)
            if (obstacle?.count === 1)
                obstacle.until = 0;
    },
    /** A candidate that holds both sides was built before something else landed, and cannot be built again. */
    conflictFound(state, { pr, rivals }) {
        (0,selectors/* entryOf */.Ms)(state, pr)?.conflictsWith.push(...rivals);
        for (const candidate of state.candidates.filter(({ members }) => members.includes(pr)))
            candidate.current &&= !rivals.some((rival) => candidate.members.includes(rival));
    },
    /** With no `update`, the request surely failed, through a fault of the set-up. */
    updateRequested(state, { pr, update }) {
        const entry = (0,selectors/* entryOf */.Ms)(state, pr);
        if (entry)
            entry.update = update;
    },
    /** These have failed with the base merged into them. The base's own next test excuses or blames each. */
    updatesFailed(state, { jobs }) {
        const failed = state.entries.filter(({ pr }) => jobs.has(pr));
        // A pass from before the failure does not show that CI still works.
        if (failed.some(({ failedUpdate }) => !failedUpdate) && (0,selectors/* verdictOnTip */.Ko)(state)?.green)
            for (const candidate of state.candidates)
                candidate.current &&= candidate.members.length > 0;
        const verdict = (0,selectors/* verdictOnTip */.Ko)(state);
        for (const entry of failed) {
            entry.failedUpdate ??= "doubted";
            if (!verdict || entry.failedUpdate !== "doubted")
                continue;
            if (!verdict.green)
                entry.failedUpdate = "excused";
            else if ((0,control_runs/* unprovenOf */.v6)(state, jobs.get(entry.pr) ?? []).length === 0)
                entry.failedUpdate = "blamed";
        }
    },
    /** If it fails again, or its CI is not one that can be run again, the base has passed in between. */
    excuseUsed(state, { pr }) {
        const entry = (0,selectors/* entryOf */.Ms)(state, pr);
        if (entry)
            entry.failedUpdate = "blamed";
    },
    branchRunStarted: noteBranchRun,
    /** The comment and the label follow from this record, so a crash cannot leave one without the other. */
    ejected(state, event, context) {
        const { ticket, blockers, zones } = event;
        const [reason] = blockers.map(({ code, why, fix }) => ({ code, why, fix }));
        const failure = reason?.code === "failed-in-queue" ? reason.why : undefined;
        const failedRun = failure ? lastFailureOf(state, ticket) : undefined;
        endStay(state, ticket.pr, { outcome: "ejected", blockers, zones }, context);
        if (failure)
            learnFromEjection(state, ticket.pr);
        forget(state, ticket.pr);
        state.departures.push({ ...ticket, at: context.now, reason, failure, failedRun, tidied: false });
    },
    /** With no `digest`, nothing more is to be said to it. */
    commented(state, { pr, digest, open }) {
        digest ??= state.notices.find((notice) => notice.pr === pr)?.digest ?? "";
        state.notices = [...state.notices.filter((notice) => notice.pr !== pr), { pr, digest, open }];
    },
    departureTidied(state, { pr, at }) {
        for (const departure of state.departures.filter((each) => each.pr === pr && each.at === at))
            departure.tidied = true;
    },
};

;// CONCATENATED MODULE: ./src/train/model/transitions/candidates.ts
// What happens to candidates, and what their results say about the base.







const KEPT_PASSES = 1000;
const CANDIDATE_EVENTS = {
    /** A verdict belongs to the CI that gave it, and to the steps that built its tree. */
    ciConfigured(state, { ci }) {
        if (JSON.stringify(state.ci) !== JSON.stringify(ci))
            Object.assign(state, { ci, candidates: [], leftovers: [], losses: undefined });
    },
    candidateStarted(state, { candidate }) {
        const { id, members, startedAt } = candidate;
        state.candidates.push(candidate);
        state.journal.runs.push({ id, members: [...members], startedAt });
        for (const stay of state.journal.rides)
            if (members.includes(stay.pr))
                stay.runs++;
    },
    /** It ran at some earlier time, so it must not count as proof that CI works now. */
    ownCiReused(state, { pr, sha, tree, url }, { now }) {
        const result = { green: true, at: now, why: "", failedJobs: [], url };
        const run = { startedAt: 0, runs: [], current: true, outdated: false, result };
        state.candidates.push({ id: ++state.lastCandidate, members: [pr], sha, tree, ...run });
    },
    candidateFinished(state, event) {
        const { id, members, outdated, startedAt } = event.candidate;
        const { result, passes: jobs } = event;
        for (const candidate of state.candidates)
            if (candidate.id === id)
                Object.assign(candidate, { result, interim: undefined, passedSoFar: undefined });
        if (!outdated)
            CANDIDATE_EVENTS.basePassed(state, { jobs, since: members.length > 0 ? result.at : startedAt });
        const stillPass = Object.entries(state.passedOnBase ?? {}).filter(([job]) => !result.failedChecks?.includes(job));
        if (members.length === 0)
            state.passedOnBase = Object.fromEntries(stillPass);
        state.losses = undefined;
        if (!outdated)
            state.overtaken = undefined;
        for (const entry of state.entries)
            if (members.includes(entry.pr))
                entry.losses = undefined;
    },
    /** An interim pass is taken back if it turns out to have more to run. */
    candidateProgressed(state, event) {
        const { id, interim, passedSoFar } = event;
        for (const candidate of state.candidates)
            if (candidate.id === id)
                Object.assign(candidate, { interim, passedSoFar });
    },
    /** The attempt that failed stays as evidence, under an id that has no branch. */
    candidateRerun(state, { id, runs }, { now }) {
        const failed = state.candidates.find((candidate) => candidate.id === id);
        if (!failed)
            return;
        const rerun = { firstStartedAt: failed.startedAt, runs };
        const candidate = { ...(0,dist/* klona */.Q)(failed), startedAt: now, result: undefined, rerun };
        failed.id = ++state.lastCandidate;
        CANDIDATE_EVENTS.candidateStarted(state, { candidate });
    },
    /** Their other runs are about to be cancelled, and their branches deleted. */
    failuresLeft(state) {
        for (const { result } of state.candidates)
            if (result)
                result.rerunnable = undefined;
    },
    /** It is nobody's fault, and is started again, but not for ever. */
    candidateLost(state, { candidate, reason }, context) {
        const lost = (0,blocker/* blocker */.Zs)("ci-lost", reason);
        // Runs that were under way together, and were all cancelled at once, count as one loss.
        const isNews = (losses) => candidate.id > (losses?.upTo ?? 0);
        const after = (losses) => ({
            count: (losses?.count ?? 0) + 1,
            at: context.now,
            upTo: state.lastCandidate,
            reason: { code: lost.code, why: lost.why, fix: lost.fix },
        });
        dropCandidates(state, ({ id }) => id === candidate.id);
        if (isNews(state.losses))
            state.losses = after(state.losses);
        for (const entry of state.entries.filter(({ pr, losses }) => candidate.members.includes(pr) && isNews(losses))) {
            entry.losses = after(entry.losses);
            if (entry.losses.count >= selectors/* LOSSES_BEFORE */.U3.alarm)
                QUEUE_EVENTS.setAside(state, { pr: entry.pr, blocker: lost }, context);
        }
    },
    /** Before anyone is set aside, it is ruled out that a check skips a mixed batch, or a draft. */
    candidateIncomplete(state, { candidate, gaps }, context) {
        dropCandidates(state, ({ id }) => id === candidate.id);
        if (!candidate.current)
            return;
        const isAlone = candidate.members.length <= 1;
        if (isAlone)
            state.skipsDrafts = candidate.pull?.isDraft || undefined;
        for (const entry of state.entries) {
            const reason = gaps.find(({ members }) => members.includes(entry.pr))?.reason;
            // Any obstacle has it tested alone, and this one costs it no wait.
            if (reason && !isAlone)
                entry.obstacle ??= { reason, count: 0, until: 0 };
            else if (reason && !state.skipsDrafts)
                QUEUE_EVENTS.setAside(state, { pr: entry.pr, blocker: (0,blocker/* blocker */.Zs)("not-testable", reason) }, context);
        }
    },
    candidatesCancelled(state, { ids }) {
        giveUpRuns(state, ids);
    },
    /** They can no longer land. With `isOutdated`, neither can anyone be blamed for their failure. */
    candidatesRetired(state, { ids, isOutdated = false }) {
        for (const candidate of state.candidates.filter(({ id }) => ids.includes(id)))
            Object.assign(candidate, { current: false, outdated: candidate.outdated || isOutdated });
    },
    /** Whoever was set aside for want of this need wait no longer. */
    basePassed(state, { jobs, since }) {
        const known = new Map([...jobs.map((job) => [job, since]), ...Object.entries(state.passedOnBase ?? {})]);
        state.passedOnBase = Object.fromEntries([...known].slice(0, KEPT_PASSES));
        for (const { obstacle } of state.entries)
            if (obstacle?.unproven?.every((job) => known.has(job)))
                Object.assign(obstacle, { until: 0, unproven: undefined });
    },
    /** The base may be what failed, so it must fail once more: at once, or after it has been set aside. */
    blameWithheld(state, { pr }, context) {
        const [, ...later] = (0,proof/* strikesOf */.r9)(pr, state.candidates);
        const jobs = (0,control_runs/* jobsInDoubt */.yg)(state, pr);
        dropCandidates(state, (candidate) => later.includes(candidate));
        const unproven = (0,blocker/* blocker */.Zs)("base-unproven", { jobs, base: context.base });
        if (jobs.length > 0)
            QUEUE_EVENTS.setAside(state, { pr, blocker: unproven, unproven: jobs }, context);
    },
};

;// CONCATENATED MODULE: ./src/train/model/transitions/landing.ts
// What happens to the base.




const KEPT_MOVES = 4;
const LANDING_EVENTS = {
    /** A candidate's branch has the base's name in it, so those that are running are given up. */
    baseRenamed(state, { former }) {
        const { revision, ci, lastCandidate } = state;
        Object.assign(state, former, { revision, lastCandidate: Math.max(lastCandidate, former.lastCandidate) });
        dropCandidates(state, ({ result }) => !result);
        if (ci)
            CANDIDATE_EVENTS.ciConfigured(state, { ci });
    },
    landingBegan(state, { landing, isQuiet }) {
        state.landing = landing;
        if (isQuiet)
            state.undeployedSince ??= state.tip;
    },
    landingStopped(state) {
        state.landing = undefined;
    },
    /** A candidate that held the pull request still tests the base plus its other members. Any other no longer does. */
    merged(state, { ticket, commit }, context) {
        const { pr, head, labelling, via, queuedAs } = ticket;
        endStay(state, pr, { outcome: "merged" }, context);
        learnFromLanding(state, pr);
        // With its last member gone, a run that did not pass would read as a test of the bare base.
        dropCandidates(state, ({ members, result }) => (0,sets/* isSameSet */.T)(members, [pr]) && !result?.green);
        for (const candidate of state.candidates) {
            candidate.current &&= candidate.members.includes(pr);
            if (candidate.members.length > 0)
                (candidate[candidate.members.includes(pr) ? "landed" : "lacks"] ??= []).push(pr);
            candidate.members = candidate.members.filter((member) => member !== pr);
            // Only a run with members is evidence, and the names would be most of what is stored.
            if (candidate.members.length === 0 && candidate.result)
                candidate.result.passedJobs = undefined;
        }
        forget(state, pr);
        state.departures.push({ pr, head, labelling, via, queuedAs, at: context.now, commit, tidied: false });
        state.untestedSince ??= state.tip;
        state.tip = commit;
        state.landing?.steps.shift();
        if (state.landing?.steps.length === 0)
            state.landing = undefined;
    },
    /** Someone else moved the base during a landing. `ticket` is a merge that went in all the same. */
    landingDiverged(state, { tip, ticket }, context) {
        state.untestedSince ??= state.tip;
        state.landing = undefined;
        if (ticket)
            LANDING_EVENTS.merged(state, { ticket, commit: tip }, context);
        LANDING_EVENTS.baseMoved(state, { tip }, context);
    },
    /** By someone other than the train. */
    baseMoved(state, { tip }, { now }) {
        const { times = [], tests = 0 } = state.overtaken ?? {};
        const wastesTest = state.candidates.some(({ current, result }) => current && !result);
        const overtaken = { times: [...times, now].slice(-KEPT_MOVES), tests: tests + Number(wastesTest) };
        state.overtaken = overtaken.tests > 0 && state.entries.length > 0 ? overtaken : undefined;
        Object.assign(state, { tip, foreignTip: tip, passedOnBase: undefined });
        for (const { obstacle } of state.entries)
            if (obstacle?.unproven)
                obstacle.until = 0;
        for (const candidate of state.candidates)
            Object.assign(candidate, { current: false, outdated: true });
    },
    /** With no `followUp`, the workflow has been dispatched. */
    followUpChanged(state, { workflow, followUp }) {
        state.followUps = [
            ...state.followUps.filter((each) => each.workflow !== workflow),
            ...(followUp ? [followUp] : []),
        ];
    },
    telemetryWritten(state) {
        state.journal.unwritten = [];
    },
    /** For values whose change needs no other change in the state. */
    noted(state, { values }) {
        Object.assign(state, values);
    },
};

;// CONCATENATED MODULE: ./src/train/model/reduce.ts
// The only code that changes the train's state. Each kind of event is one function in `transitions/`.






const TRANSITIONS = { ...QUEUE_EVENTS, ...CANDIDATE_EVENTS, ...LANDING_EVENTS };
const KEPT = { finishedCandidates: 150, departures: 300, closedNotices: 500 };
function reduce(before, events, context) {
    if (events.length === 0)
        return before;
    const state = (0,dist/* klona */.Q)(before);
    for (const event of events) {
        TRANSITIONS[event.type](state, (0,dist/* klona */.Q)(event), context);
        endRuns(state, (0,selectors/* running */.yk)(state), context);
        noteIfTested(state, context);
    }
    state.candidates = keepLast(state.candidates, KEPT.finishedCandidates, ({ result }) => result !== undefined);
    state.departures = keepLast(state.departures, KEPT.departures, ({ tidied }) => tidied);
    state.notices = keepLast(state.notices, KEPT.closedNotices, ({ open }) => !open);
    return state;
}
/** Collects events for someone else to record, and shows the state that they will lead to. */
class Projection {
    state;
    context;
    events = [];
    constructor(state, context) {
        this.state = state;
        this.context = context;
    }
    add(...events) {
        this.events.push(...events);
        this.state = reduce(this.state, events, this.context);
    }
}
/** Once the train's merges have led to a tree that passed, the `after-merge` workflows are due. */
function noteIfTested(state, { config }) {
    const { untestedSince, tip: after } = state;
    if (state.landing || !untestedSince || !after || !(0,selectors/* verdictOnTip */.Ko)(state)?.green)
        return;
    state.untestedSince = undefined;
    // A workflow that could not be dispatched for an earlier batch gets one run for both.
    state.followUps = (config.train["after-merge"] ?? []).map((workflow) => {
        const before = state.followUps.find((each) => each.workflow === workflow)?.before ?? untestedSince;
        return { workflow, before, after };
    });
}
function keepLast(items, limit, isDisposable) {
    const surplus = new Set(items.filter(isDisposable).slice(0, -limit));
    return items.filter((item) => !surplus.has(item));
}


/***/ }),

/***/ 4570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UF: () => (/* binding */ stageFor),
/* harmony export */   be: () => (/* binding */ blockersOf),
/* harmony export */   nd: () => (/* binding */ isTestable)
/* harmony export */ });
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93481);

/** The blockers' owners and deadlines decide the stage. */
function stageFor(...blockers) {
    if (blockers.some(({ deadline }) => deadline === "now"))
        return { kind: "leaving", blockers };
    if (blockers.every(_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .isPending */ .mm))
        return { kind: "pending", blockers };
    return {
        kind: blockers.some((each) => each.deadline === "max-wait" && !(0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_0__/* .isPending */ .mm)(each)) ? "blocked" : "held",
        blockers,
    };
}
function isTestable(stage) {
    return stage?.kind === "ready" || stage?.kind === "early";
}
function blockersOf(stage) {
    return stage && "blockers" in stage ? stage.blockers : [];
}


/***/ }),

/***/ 41700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ observeBase)
/* harmony export */ });
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74487);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);



/** Fetches the base and accounts for every commit that is new on it. `acknowledged` is a merge that GitHub confirmed. */
async function observeBase(reader, { landing, tip: from, undeployedSince }, acknowledged) {
    const { clone, base } = reader;
    const tip = await clone.fetchBranch(base);
    if (!tip)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`There is no branch ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(base)}.`, "Set `base` to the branch to land on.");
    if (tip === from)
        return { tip, events: [] };
    if (!landing || !from)
        return { tip, events: [{ type: "baseMoved", tip }] };
    await clone.fetch([from]);
    const commits = landedCommits(landing, await clone.commitsBetween(from, tip), from, tip);
    const events = landing.steps.flatMap((ticket, index) => {
        const commit = commits[index];
        return commit ? [{ type: "merged", ticket, commit }] : [];
    });
    const next = landing.steps[commits.length];
    if (!next && undeployedSince && !landing.commit && !(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .skipsCi */ .t1)(await clone.messageOf(tip)))
        events.push({ type: "noted", values: { undeployedSince: undefined } });
    if (commits.at(-1) === tip)
        return { tip, events };
    // A fast-forward is all there or none of it is, so a base that went another way has nothing untested of ours.
    if (!next || landing.commit)
        return { tip, events: [...events, { type: "landingStopped" }, { type: "baseMoved", tip }] };
    const ticket = (await hasLanded(reader, next, tip, acknowledged)) ? next : undefined;
    return { tip, events: [...events, { type: "landingDiverged", tip, ticket }] };
}
/** For each step that has been taken as planned, the commit that completed it. */
function landedCommits({ steps, method, commit }, added, from, tip) {
    if (commit)
        return added.some(({ sha }) => sha === commit) ? steps.map(() => commit) : [];
    const done = [];
    for (const { sha, tree } of firstParents(added, from, tip)) {
        if (tree === steps[done.length]?.tree)
            done.push(sha);
        // Only a rebase takes several commits for one pull request.
        else if (method !== "rebase")
            break;
    }
    return done;
}
/** Oldest first; empty if the branch was rewritten, so that `tip` does not descend from `from`. */
function firstParents(commits, from, tip) {
    const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
    const line = [];
    for (let commit = bySha.get(tip); commit; commit = bySha.get(commit.parents[0] ?? ""))
        line.unshift(commit);
    return line[0]?.parents[0] === from ? line : [];
}
/** No call can pin the base, so the last merge may have gone in on top of someone else's commit. */
async function hasLanded(reader, { pr, head }, tip, acknowledged) {
    const pull = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .readPull */ .Es)(reader.github, pr);
    const isMarked = pull && (pr === acknowledged || (pull.state === "MERGED" && pull.base === reader.base));
    // GitHub can put a merge on the base and then fail before it marks the pull request.
    return isMarked || (await reader.builder.build(tip, [{ head }])).misfit?.kind === "empty";
}


/***/ }),

/***/ 64387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readBases),
/* harmony export */   e: () => (/* binding */ readBusyBases)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _github_pull_selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91979);
/* harmony import */ var _github_relations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22266);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90651);
/* harmony import */ var _policy_stacks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26713);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90079);
/* harmony import */ var _model_selectors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9374);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26441);
/* harmony import */ var _base_branch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68449);
// Which of the branches that a run serves have anything for a train to do.









/** It has `bases` unless one branch is meant. */
async function readBases(services, bases = []) {
    const isOne = bases.length <= 1 && !bases.some(_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg);
    return isOne ? (0,_base_branch_js__WEBPACK_IMPORTED_MODULE_8__/* .readBaseBranch */ .A)(services, bases[0]) : { ...(await (0,_base_branch_js__WEBPACK_IMPORTED_MODULE_8__/* .readBaseBranch */ .A)(services)), bases };
}
/** Each with a text that changes when there may be more to do there. It costs the same however many are idle. */
async function readBusyBases(services, bases) {
    const { github, store } = services;
    const [{ labels }, trains] = await Promise.all([services.config(), store.readAll("train", _model_state_js__WEBPACK_IMPORTED_MODULE_7__/* .trainDocument */ .Y)]);
    const isServed = (branch) => (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .selectorOf */ .Bk)(bases)([branch]);
    const asked = new Set([...trains].flatMap(([base, state]) => (state instanceof Error || hasWork(state) ? [base] : [])));
    // A pull request on top of a stack is bound for the branch at its foot.
    const labelled = await (0,_github_pull_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .listLabelledBases */ .O)(github, labels.queue);
    let next = labelled.map(({ base }) => base);
    for (let depth = 0; depth < _policy_stacks_js__WEBPACK_IMPORTED_MODULE_4__/* .DEEPEST_STACK */ ._Z && next.length > 0; depth++) {
        for (const branch of next)
            asked.add(branch);
        const beneath = await (0,_github_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .listPullsFrom */ .fC)(github, next.filter((branch) => !isServed(branch)));
        next = [...beneath.values()].flat().map(({ base }) => base);
    }
    const versionOf = (base, tip) => {
        const state = trains.get(base);
        const awaitsCi = state && !(state instanceof Error) && (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .running */ .yk)(state).length > 0;
        const own = labelled.filter((each) => each.base === base || !isServed(each.base));
        return JSON.stringify([tip, own, awaitsCi && services.clock.now()]);
    };
    const tips = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .readTips */ .Pm)(github, [...asked].filter(isServed).sort());
    return new Map([...tips].map(([base, tip]) => [base, versionOf(base, tip)]));
}
function hasWork(state) {
    const { entries, followUps, shown = [], departures, journal, landing, untestedSince, undeployedSince } = state;
    const lists = [
        state.labelledForRebase ?? [],
        entries,
        followUps,
        shown,
        journal.unwritten,
        (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_6__/* .running */ .yk)(state),
        departures.filter(({ tidied }) => !tidied),
    ];
    return lists.some(({ length }) => length > 0) || (landing ?? untestedSince ?? undeployedSince) !== undefined;
}


/***/ }),

/***/ 20658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wg: () => (/* binding */ readCiRules),
/* harmony export */   hd: () => (/* binding */ readMember),
/* harmony export */   ju: () => (/* binding */ readSetupFaults),
/* harmony export */   pG: () => (/* binding */ readProspect)
/* harmony export */ });
/* harmony import */ var _gate_question_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32287);
/* harmony import */ var _github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45412);
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93481);
/* harmony import */ var _runtime_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3421);
/* harmony import */ var _workflows_privilege_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27637);
/* harmony import */ var _ci_deciding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48189);
/* harmony import */ var _ci_own_ci_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65017);
/* harmony import */ var _ci_prospect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43106);
// What a candidate's members bring to it, and so what it is judged by.








/** Enough of the queue to show which checks a repository has. */
const SAMPLED = 5;
const FAULTS_NAMED = 5;
async function readMember({ builder, clone, headChecks }, tip, pull) {
    const own = await builder.changesOf(tip, pull.head);
    const since = await builder.changesSinceFork(tip, pull.head);
    // A change that the base has got meanwhile is not in the candidate's diff, and starts nothing there.
    const built = own.paths.some((path) => since.includes(path)) ? await builder.build(tip, [pull]) : undefined;
    const paths = built && !built.misfit ? await clone.changedPaths(tip, built.last.tree) : own.paths;
    const outdated = since.filter(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkflowPath */ .$u);
    const checks = headChecks.of(pull.head) ?? { sha: pull.head, suites: [], statuses: [] };
    return { pull, checks, paths, outdatedWorkflows: outdated.map((path) => path.slice(_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOWS_FOLDER */ .o8.length)) };
}
/** What starting a candidate of these would run. */
async function readProspect({ ciSetup, builder }, at, pulls, more = {}) {
    const { setup, roles } = await ciSetup.ofCandidate(at, pulls);
    const { id, paths = await builder.pathsOf(at.tip, pulls) } = more;
    const labels = pulls.flatMap((pull) => pull.labels);
    const sharedLabels = labels.filter((label) => pulls.every((pull) => pull.labels.includes(label)));
    const tip = pulls.length > 0 ? at.tip : undefined;
    return (0,_ci_prospect_js__WEBPACK_IMPORTED_MODULE_5__/* .prospectOf */ .e)(setup, roles, { id, paths, labels, sharedLabels, skipsDrafts: at.state.skipsDrafts, tip });
}
/** Every pass asks about every pull request, and the answer seldom changes. */
const readingsByChecks = new WeakMap();
/** Why the files show that its candidate must not be started, or would not be tested as it was itself. */
async function readSetupFaults(reader, at, pull) {
    if (at.fault ?? reader.isBlind)
        return { faults: [], notAsked: new Map() };
    const known = await reader.ciSetup.ofCandidate(at, [pull]);
    const ownChecks = reader.headChecks.of(pull.head);
    const key = JSON.stringify([pull.labels, at.rules.checks]);
    const earlier = ownChecks && readingsByChecks.get(ownChecks);
    if (earlier?.known === known && earlier.key === key)
        return earlier.reading;
    const deciders = await readDeciders(reader, at, known, [pull]);
    const { checks, notAsked } = deciders;
    const { forecast, exposures } = await readProspect(reader, at, [pull]);
    const jobs = new Set(checks.flatMap(({ passedFor, plans }) => (passedFor.length > 0 ? plans.slice(0, 1) : [])));
    const gaps = [...jobs].flatMap((planned) => (0,_ci_prospect_js__WEBPACK_IMPORTED_MODULE_5__/* .gapIn */ .m)(known.setup, forecast, planned) ?? []);
    // The jobs that one condition or one missing trigger keeps from running have one cause between them.
    const causes = (0,_runtime_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(gaps, ({ holder, planned }) => [holder ?? planned.workflow]);
    const reasons = [...exposures.map(_workflows_privilege_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExposure */ .BQ), ...[...causes.values()].flatMap((same) => same.slice(0, 1))];
    const faults = reasons.slice(0, FAULTS_NAMED).map((reason) => (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_1__/* .blocker */ .Zs)("not-testable", reason));
    const reading = { faults, notAsked, ownCi: (0,_ci_own_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .ownCiOf */ .i)(await readMember(reader, at.tip, pull), deciders, known.roles) };
    if (ownChecks)
        readingsByChecks.set(ownChecks, { known, key, reading });
    return reading;
}
/** A test of the base alone owes nobody a check, and goes by the queue only to know which of them count. */
async function readCiRules(reader, at, members) {
    const { gate, train } = reader.config;
    const pulls = members.flatMap((pr) => at.queue.find(({ pull }) => pull.number === pr)?.pull ?? []);
    const sample = at.queue.flatMap(({ pull, facts }) => (facts?.setup?.faults.length === 0 ? [pull] : []));
    const known = await reader.ciSetup.ofCandidate(at, pulls);
    const found = await readDeciders(reader, at, known, members.length > 0 ? pulls : sample.slice(0, SAMPLED));
    const checks = found.checks.map((check) => (members.length > 0 ? check : { ...check, passedFor: [] }));
    const { roles, testsPulls: isFilteredOut } = known;
    return {
        checks: train.checks,
        timeout: train["ci-timeout"],
        gate,
        roles,
        isFilteredOut,
        deciders: { ...found, checks },
    };
}
async function readDeciders(reader, at, known, pulls) {
    const members = [];
    for (const pull of pulls)
        members.push(await readMember(reader, at.tip, pull));
    return (0,_ci_deciding_js__WEBPACK_IMPORTED_MODULE_3__/* .decidersOf */ .D)(known, [...at.rules.checks, ...(0,_gate_question_js__WEBPACK_IMPORTED_MODULE_7__/* .questionFor */ .A)(reader.config.gate, undefined).required], members);
}


/***/ }),

/***/ 4210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ leasePrefixOf),
  l: () => (/* binding */ observe)
});

// EXTERNAL MODULE: ./src/zones/zones.ts
var zones_zones = __webpack_require__(4248);
// EXTERNAL MODULE: ./src/train/model/reduce.ts + 5 modules
var reduce = __webpack_require__(42346);
// EXTERNAL MODULE: ./src/train/model/selectors.ts
var selectors = __webpack_require__(9374);
// EXTERNAL MODULE: ./src/train/observe/base.ts
var observe_base = __webpack_require__(41700);
// EXTERNAL MODULE: ./src/train/observe/own-ci.ts + 1 modules
var own_ci = __webpack_require__(29224);
// EXTERNAL MODULE: ./src/train/observe/queue.ts + 9 modules
var queue = __webpack_require__(91434);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/train/model/state.ts
var state = __webpack_require__(26441);
;// CONCATENATED MODULE: ./src/train/observe/rename.ts
// GitHub moves the pull requests of a renamed branch to its new name [14.21], and the store knows only the old one.



/** For the default branch's first train: the train of a branch that is gone, and whose history this one carries on. */
async function readFormerTrain({ base, defaultBranch, store, github, clone }, { revision }) {
    if (revision > 0 || base !== defaultBranch)
        return undefined;
    const trains = await store.readAll("train", state/* trainDocument */.Y);
    const tips = await (0,repository/* readTips */.Pm)(github, [...trains.keys()]);
    const tip = tips.size < trains.size && (await clone.fetchBranch(base));
    if (!tip)
        return undefined;
    const ancestors = [];
    for (const [name, state] of trains) {
        if (tips.has(name) || state instanceof errors/* SignalboxError */.kX || !state.tip)
            continue;
        // The tip of a branch that was deleted unmerged may be gone too.
        const isThere = await clone.fetch([state.tip]).then(() => true, () => false);
        if (isThere && (await clone.mergeBase(state.tip, tip)) === state.tip)
            ancestors.push({ base: name, state, since: (await clone.commitsBetween(state.tip, tip)).length });
    }
    return ancestors.sort((one, other) => one.since - other.since)[0];
}

// EXTERNAL MODULE: ./src/ci/coverage.ts
var coverage = __webpack_require__(49100);
// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/github/annotations.ts


/** As many check runs as one point of the GraphQL budget pays for. */
const MOST_CHECKS = 100;
const annotation = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), annotationLevel: graphql/* maybe */.no(schemas/* string */.YjP()) });
const checkRun = schemas/* object */.Ikc({ annotations: graphql/* maybe */.no(graphql/* nodes */.a9(annotation)) });
/** The files that these check runs blame in their first annotations [2.12]. A warning blames nothing. */
async function readBlamedPaths(github, nodeIds) {
    if (nodeIds.length === 0)
        return new Set();
    const { nodes } = await github.query({
        what: "read annotations",
        needs: "checks: read",
        query: `query($ids: [ID!]!) { nodes(ids: $ids) { ... on CheckRun { annotations(first: 50) { nodes { path annotationLevel } } } } }`,
        variables: { ids: nodeIds.slice(0, MOST_CHECKS) },
    }, schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(graphql/* maybe */.no(checkRun)) }));
    const annotations = nodes.flatMap((node) => node?.annotations ?? []);
    return new Set(annotations.filter(({ annotationLevel }) => annotationLevel === "FAILURE").map(({ path }) => path));
}

// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var checks = __webpack_require__(61396);
;// CONCATENATED MODULE: ./src/github/job-details.ts
// What a check run's status hides. It costs a request, so it is read only when a verdict hangs on it.


/** With its `of`: the wait for a runner ends in an annotation that begins with the same words [14.22]. */
const TIMED_OUT = /has exceeded the maximum execution time of /;
/** As at a spending limit [14.15]. */
const NEVER_RAN = /was not started because|was not acquired by Runner|while awaiting a runner/;
/** As many check runs as one point of the GraphQL budget pays for. */
const job_details_MOST_CHECKS = 50;
const details = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    annotations: graphql/* maybe */.no(graphql/* nodes */.a9(schemas/* object */.Ikc({ message: schemas/* string */.YjP() }))),
    steps: graphql/* maybe */.no(graphql/* nodes */.a9(schemas/* object */.Ikc({ startedAt: graphql/* maybe */.no(graphql/* time */.kB) }))),
});
/**
 * The same checks, with the truth about those that are in doubt. A job that ran into its `timeout-minutes` has timed
 * out, although GitHub calls it cancelled [14.23], and one that never ran has not failed. A job began with its first step, not when it was queued [14.22].
 */
async function readJobDetails(github, checks, isInDoubt) {
    const doubtful = checks.suites.flatMap((suite) => (suite.run ? suite.checks.filter(isInDoubt) : []));
    const ids = doubtful.flatMap(({ nodeId }) => nodeId ?? []).slice(-job_details_MOST_CHECKS);
    if (ids.length === 0)
        return checks;
    const { nodes } = await github.query({
        what: "read jobs",
        needs: "checks: read",
        query: `query($ids: [ID!]!) { nodes(ids: $ids) { ... on CheckRun {
        id annotations(last: 50) { nodes { message } } steps(first: 1) { nodes { startedAt } } } } }`,
        variables: { ids },
    }, schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(graphql/* maybe */.no(details)) }));
    const detailsOf = ({ nodeId }) => nodes.find((node) => node?.id === nodeId);
    const says = (words) => (check) => detailsOf(check)?.annotations?.some(({ message }) => words.test(message));
    const suites = checks.suites.map((suite) => {
        // A job that needs one which never ran fails too, so none of that run's failures is to be trusted.
        const isVoid = suite.checks.some(says(NEVER_RAN));
        const concluded = (conclusion, hasTimedOut) => {
            if (isVoid)
                return conclusion === "FAILURE" ? "CANCELLED" : conclusion;
            return conclusion === "CANCELLED" && hasTimedOut ? "TIMED_OUT" : conclusion;
        };
        const own = suite.checks.map((check) => ({
            ...check,
            startedAt: detailsOf(check)?.steps?.[0]?.startedAt ?? check.startedAt,
            conclusion: concluded(check.conclusion, says(TIMED_OUT)(check)),
        }));
        return { ...suite, checks: own, conclusion: concluded(suite.conclusion, suite.checks.some(says(TIMED_OUT))) };
    });
    return { ...checks, suites };
}

// EXTERNAL MODULE: ./src/planner/blame/proof.ts
var proof = __webpack_require__(6086);
// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var blocker = __webpack_require__(93481);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/train/decide/own-stage.ts
var own_stage = __webpack_require__(16404);
// EXTERNAL MODULE: ./src/ci/pipeline.ts
var pipeline = __webpack_require__(8644);
// EXTERNAL MODULE: ./src/train/model/control-runs.ts
var control_runs = __webpack_require__(27304);
;// CONCATENATED MODULE: ./src/train/decide/result.ts
// What is kept of a finished candidate: the verdict, and what each job tells the planner.



/** A job that is left out says nothing, which costs only time. */
const MOST_JOBS = { failed: 20, passed: 100 };
function resultOf(verdict, { checks, roles }, state, at) {
    const { results } = (0,evidence/* evidenceOf */.X1)(checks);
    const { why, failures } = verdict.kind === "green" ? { why: "", failures: [] } : verdict;
    const resultOfJob = (job) => results.find(({ name, outcome }) => name === job && /failed|running/.test(outcome));
    const causes = (0,pipeline/* withoutEchoes */.Kx)(failures.map(({ name, url }) => {
        const found = resultOfJob(name);
        return { ...(found && (0,pipeline/* pipelineJobOf */.TM)(found, roles)), name, url };
    }));
    const failedJobs = [...new Set(causes.map(({ name }) => name))].slice(0, MOST_JOBS.failed);
    const failed = results.filter(({ name, outcome }) => /failed|running/.test(outcome) && failedJobs.includes(name));
    const url = verdict.kind === "green" ? verdict.url : causes[0]?.url;
    const jobs = {
        failedChecks: [...new Set(failed.map(control_runs/* fullNameOf */.E4))],
        passedJobs: passedJobsIn(checks, state),
        rerunnable: verdict.kind === "green" ? undefined : rerunnableIn(failed, verdict.kind === "failing"),
    };
    return { result: { green: verdict.kind === "green", at, why, url, failedJobs, ...jobs }, passes: (0,control_runs/* passesIn */.l1)(results) };
}
function passedJobsIn(checks, { candidates }) {
    const { results } = (0,evidence/* evidenceOf */.X1)(checks);
    // Two workflows may each have a job of one name.
    const doubtful = new Set(results.filter(({ outcome }) => outcome !== "passed").map(({ name }) => name));
    const passed = [...new Set(results.map(({ name }) => name))].filter((name) => !doubtful.has(name));
    // Those that have failed elsewhere come first, since it is they that tell the planner who is not to blame.
    const failedElsewhere = new Set(candidates.flatMap(({ result }) => result?.failedJobs ?? []));
    const kept = new Set([...passed.filter((name) => failedElsewhere.has(name)), ...passed].slice(0, MOST_JOBS.passed));
    return passed.filter((name) => kept.has(name));
}
/** GitHub runs failed jobs again only in a run of Actions that has ended, and may leave out those that it cancelled [16.7]. */
function rerunnableIn(failed, willEnd) {
    const isCancelled = ({ conclusion }) => conclusion === "CANCELLED";
    const runs = failed.flatMap(({ source: { suite } }) => suite?.run && (willEnd || suite.status === "COMPLETED") && !suite.checks.some(isCancelled) ? [suite.run] : []);
    if (runs.length === 0 || runs.length < failed.length)
        return undefined;
    return [...new Set(runs)].map(({ id, attempt }) => ({ id, attempt }));
}

// EXTERNAL MODULE: ./src/ci/verdict.ts
var ci_verdict = __webpack_require__(6325);
// EXTERNAL MODULE: ./src/train/observe/members.ts
var observe_members = __webpack_require__(20658);
;// CONCATENATED MODULE: ./src/train/observe/results.ts


















/** How far GitHub's merge may trail the base, and its clock differ from ours. */
const STALE_FOR = 2 * clock/* MINUTE */.pY;
const FAILS_UNSTARTED_WITHIN = 30 * clock/* SECOND */.Z2;
const LONG_RUNNER_WAIT = 30 * clock/* MINUTE */.pY;
/** `held` is given while runs wait for approval. */
async function observeResults(reader, news, found) {
    const candidates = reader.isBlind ? [] : (0,selectors/* running */.yk)(news.state);
    const shas = candidates.map(({ sha }) => sha);
    const allChecks = await (0,checks/* readChecks */.wf)(reader.github, shas);
    const awaited = [];
    const ciRules = new Map();
    const runnerWaits = new Map();
    let held;
    for (const candidate of candidates) {
        const { id, sha, members, runs } = candidate;
        const at = { ...found, state: news.state };
        const rules = await (0,observe_members/* readCiRules */.Wg)(reader, at, members);
        ciRules.set(id, rules);
        const listed = allChecks.get(sha) ?? { sha, suites: [], statuses: [] };
        const { checks, verdict } = await readVerdict(reader, candidate, listed, rules);
        news.add(...(await eventsOf(reader, at, candidate, { ...rules, checks, verdict })));
        if (verdict.kind === "held")
            held = (0,blocker/* blocker */.Zs)("setup-fault", verdict.reason);
        if (verdict.kind !== "running" && verdict.kind !== "failing")
            continue;
        const jobs = (0,ci_verdict/* queuedJobsIn */.t)(checks, reader.clock.now() - LONG_RUNNER_WAIT);
        for (const pr of jobs.length > 0 ? members : [])
            runnerWaits.set(pr, (0,blocker/* blocker */.Zs)("runner-wait", { jobs, time: LONG_RUNNER_WAIT }));
        if (checks.suites.filter(({ run }) => run).length >= runs.length + (candidate.awaited?.length ?? 0))
            awaited.push(checks);
    }
    return { held, awaited, ciRules, runnerWaits };
}
async function eventsOf(reader, at, candidate, { verdict, deciders, ...read }) {
    const { id, members, interim } = candidate;
    const goesOn = () => [{ type: "candidateProgressed", id, passedSoFar: passedJobsIn(read.checks, at.state) }];
    if (verdict.kind === "lost")
        return [{ type: "candidateLost", candidate, reason: verdict.reason }];
    if (verdict.kind === "incomplete")
        return [{ type: "candidateIncomplete", candidate, gaps: verdict.gaps }];
    if (verdict.kind === "running" || verdict.kind === "held")
        return goesOn();
    const queued = at.queue.filter(({ pull }) => members.includes(pull.number));
    const isGreen = verdict.kind === "green";
    // It owes every check that passes on a member's head, so it has passed only once no more can.
    const isFinal = isGreen ? !queued.some((pr) => (0,own_stage/* hasOwnCiToPass */.RW)(pr, at)) : verdict.kind === "red";
    if (isGreen && !isFinal && !(0,coverage/* hasReported */.i)(deciders, read.checks))
        return goesOn();
    const doubt = isGreen && isFinal && (await readDoubt(reader, at, candidate, read.checks));
    if (doubt)
        return [{ type: "candidateLost", candidate, reason: { why: doubt } }];
    const earlier = interim?.green === isGreen ? interim : undefined;
    // A pass counts as a control run from when it could land.
    const since = isGreen && isFinal ? undefined : earlier?.at;
    const { result, passes } = resultOf(verdict, read, at.state, since ?? reader.clock.now());
    const isSame = earlier?.failedJobs.length === result.failedJobs.length;
    if (!isGreen)
        result.implicated = isSame ? earlier.implicated?.slice() : await readImplicated(reader, queued, read.checks);
    if (isFinal)
        return [{ type: "candidateFinished", candidate, result, passes }];
    const isNews = !isSame || earlier.passedJobs?.length !== result.passedJobs?.length;
    return isNews ? [{ type: "candidateProgressed", id, interim: result }] : [];
}
/** A job that seems to hang may have waited for a runner, one that seems cancelled may have hung, and one that failed may never have run. */
async function readVerdict({ github, clock }, candidate, listed, rules) {
    const now = clock.now();
    const first = (0,ci_verdict/* verdictOn */.H)(candidate, listed, rules, now);
    const isInDoubt = ({ status, conclusion, startedAt = now, completedAt = now }) => conclusion === "CANCELLED" ||
        (conclusion === "FAILURE" && completedAt - startedAt < FAILS_UNSTARTED_WITHIN) ||
        (status === "IN_PROGRESS" && now - startedAt > rules.timeout);
    const checks = ["lost", "red", "failing"].includes(first.kind)
        ? await readJobDetails(github, listed, isInDoubt)
        : listed;
    return { checks, verdict: checks === listed ? first : (0,ci_verdict/* verdictOn */.H)(candidate, checks, rules, now) };
}
/** Before anyone is blamed, from the base's own pushes. Only tested merges have followed the last that was not the train's. */
async function readPassesOnBase({ github, clock }, { tip, state }) {
    const isNeeded = state.entries.some(({ pr, failedUpdate }) => (failedUpdate === "doubted" && (0,selectors/* verdictOnTip */.Ko)(state)?.green) ||
        ((0,proof/* strikesOf */.r9)(pr, state.candidates).length > 1 && !(0,control_runs/* isBaseCleared */.wv)(state, pr)));
    const checksBySha = await (0,checks/* readChecks */.wf)(github, isNeeded ? [state.foreignTip ?? tip, tip] : []);
    return [...checksBySha].map(([sha, checks]) => {
        const own = (0,evidence/* evidenceOf */.X1)(checks).results.filter(({ source }) => (source.suite?.run?.event ?? "push") === "push");
        return { type: "basePassed", jobs: (0,control_runs/* passesIn */.l1)(own), since: sha === state.foreignTip ? 0 : clock.now() };
    });
}
/** A pull request's CI checks out GitHub's merge of it with the base as that was at some moment before the run [11.1]. */
async function readDoubt({ github, clone, base }, { state }, { id, sha, tree, startedAt, current, pull, rerun }, checks) {
    if (!current || !pull)
        return undefined;
    const branch = (0,candidates/* candidateBranch */.K7)(base, id);
    const [tips, pushes] = await Promise.all([(0,repository/* readTips */.Pm)(github, [branch]), (0,repository/* listPushes */.bH)(github, base)]);
    if ((tips.get(branch) ?? sha) !== sha)
        return `Something pushed to ${(0,runtime_text/* code */.aY)(branch)}, which a job may have checked out.`;
    const lastRun = Math.max(startedAt, ...checks.suites.flatMap(({ run, createdAt }) => (run ? [createdAt] : [])));
    // The train's own merges may not be listed yet.
    const moves = [...pushes, ...state.departures.flatMap(({ commit, at }) => (commit ? [{ sha: commit, at }] : []))];
    const near = moves.filter(({ at }) => at > (rerun?.firstStartedAt ?? startedAt) - STALE_FOR && at < lastRun + STALE_FOR);
    const bases = [...new Set(near.map((move) => move.sha))];
    await clone.fetch([sha, ...bases]);
    for (const other of bases) {
        const merged = await clone.merge(other, sha);
        if (merged.kind !== "clean" || merged.tree !== tree)
            return `${(0,runtime_text/* code */.aY)(base)} moved to ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(other))} as its CI began, so GitHub may have tested it with that.`;
    }
    return undefined;
}
/** The members that changed a file which the failed jobs blame. It is only a hint, so it is not worth an error. */
async function readImplicated({ github }, members, checks) {
    if (members.length < 2)
        return [];
    const failed = checks.suites.flatMap((suite) => suite.checks).filter(({ conclusion }) => conclusion === "FAILURE");
    const ids = failed.flatMap(({ nodeId }) => nodeId ?? []);
    const blamed = await readBlamedPaths(github, ids).catch((0,errors/* ifForeseen */.Z$)(() => new Set()));
    return members.flatMap(({ pull, facts }) => (facts?.paths.some((path) => blamed.has(path)) ? [pull.number] : []));
}

;// CONCATENATED MODULE: ./src/train/observe/observe.ts








async function observe(reader, state) {
    const { base, config, clock } = reader;
    const news = new reduce/* Projection */.M(state, { base, config, now: clock.now() });
    const former = await readFormerTrain(reader, state);
    if (former)
        news.add({ type: "baseRenamed", former: former.state });
    const renamedFrom = former?.base;
    const { tip, events } = await (0,observe_base/* observeBase */.A)(reader, news.state);
    news.add(...events);
    const [found, { leases, waiters }] = await Promise.all([
        (0,queue/* observeQueue */.Q)(reader, news, { tip, renamedFrom }),
        reader.zoneLock.read(),
    ]);
    const { held, ...results } = await observeResults(reader, news, found);
    news.add(...(await (0,own_ci/* readOwnPasses */.Ov)(reader, news.state, found)));
    news.add(...(await readPassesOnBase(reader, { tip, state: news.state })));
    // Only one train runs on a branch, so a lease in its name was left by one that crashed.
    const stale = leases.filter(({ id }) => id.startsWith(leasePrefixOf(base)));
    const claims = [...leases.filter((lease) => !stale.includes(lease)), ...waiters];
    const zones = await readZones(reader, news.state, found.queue, claims);
    const staleLeases = stale.map(({ id }) => id);
    const snapshot = {
        ...found,
        ...zones,
        ...results,
        staleLeases,
        renamedFrom,
        fault: found.fault ?? held,
        now: clock.now(),
    };
    return { snapshot, events: news.events };
}
function leasePrefixOf(base) {
    return `train:${base}:`;
}
/** The zoning costs requests, so it is read only once someone holds a zone, or a run has finished. */
async function readZones({ zonesOf }, state, queue, claims) {
    const zoneHolders = new Map();
    const zoneNames = new Map();
    const hasResults = state.candidates.some(({ members, result }) => members.length > 0 && result);
    for (const { pull, facts } of queue) {
        const needsNames = hasResults && !(0,selectors/* entryOf */.Ms)(state, pull.number)?.zones;
        if (!facts || !(needsNames || claims.length > 0))
            continue;
        const zones = await zonesOf(facts.paths);
        const holder = claims.find((claim) => (0,zones_zones/* overlap */.EF)(claim.zones, zones));
        if (holder)
            zoneHolders.set(pull.number, holder);
        if (needsNames)
            zoneNames.set(pull.number, zones === "global" ? [] : zones);
    }
    return { zoneHolders, zoneNames };
}


/***/ }),

/***/ 29224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ov: () => (/* binding */ readOwnPasses),
  Fi: () => (/* binding */ readUpToDate),
  tW: () => (/* binding */ reuseOwnCi)
});

// EXTERNAL MODULE: ./src/ci/own-ci.ts
var own_ci = __webpack_require__(65017);
// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: ./src/gate/judge.ts
var judge = __webpack_require__(36320);
// EXTERNAL MODULE: ./src/workflows/deploys.ts
var deploys = __webpack_require__(74022);
// EXTERNAL MODULE: ./src/workflows/events.ts
var events = __webpack_require__(53709);
// EXTERNAL MODULE: ./src/workflows/forecast.ts
var forecast = __webpack_require__(22745);
// EXTERNAL MODULE: ./src/workflows/purpose.ts
var purpose = __webpack_require__(69472);
// EXTERNAL MODULE: ./src/ci/setup.ts
var ci_setup = __webpack_require__(20533);
// EXTERNAL MODULE: ./src/ci/ci-verdict.ts
var ci_verdict = __webpack_require__(86258);
// EXTERNAL MODULE: ./src/ci/deciding.ts
var deciding = __webpack_require__(48189);
;// CONCATENATED MODULE: ./src/ci/reuse.ts
// Whether an up-to-date pull request's own CI has done all that its candidate's would.









const READS_EVENT = /github[._](event|ref|head_ref|base_ref)|\binputs\./i;
/** They may have been otherwise when the pull request's own run began. */
const READS_CHANGEABLE = /\.(draft|labels?|title|body)\b/;
/**
 * `candidate` is what its candidate would run. After a push, a `pull_request` run may have checked out GitHub's merge of
 * the head before [11.1], so such a run counts only if that `isSure` to have had this tree.
 */
function standsInForCandidate({ setup, roles }, { pull, checks, paths }, candidate, isSure) {
    const { "ci-workflow": workflows, checks: named } = setup.settings;
    const isOfThisTree = ({ run }) => !run || /^(push|workflow_dispatch)$/.test(run.event) || (run.event === "pull_request" && isSure);
    const relevant = (0,judge/* relevantTo */.jN)(pull, checks);
    const sure = { ...relevant, suites: relevant.suites.filter((suite) => isOfThisTree(suite) && !(0,ci_verdict/* isHeld */.i7)(suite)) };
    const { runs, results } = (0,evidence/* evidenceOf */.X1)(sure);
    const change = { ...(0,ci_setup/* placeOf */.$)(setup), branch: pull.headBranch, paths, actor: pull.author.login };
    const dispatches = workflows.map((file) => (0,events/* dispatchEvent */.Pt)(change, file));
    const own = new forecast/* Forecast */.A(setup.catalogue, [
        ...(0,events/* pullRequestEvents */.UM)(change, ["opened"]),
        (0,events/* pushEvent */.Fj)(change),
        ...dispatches,
    ]);
    const isRepeated = (wanted) => own.plansOf(wanted).some((done) => {
        const run = runs.find(({ run }) => run.workflow === wanted.workflow.file && run.event === done.event.name);
        const skips = results.filter(({ outcome, source }) => outcome !== "passed" && source.suite === run?.suite);
        const isSameDiff = done.event.name === "pull_request" && wanted.event.name === "pull_request";
        const isSkippedThereToo = (job) => job !== undefined && (isSameDiff || candidate.chanceOf(job) === "no" || !!roles.whyJobIsAboutPull(job));
        const hasPassed = run?.outcome === "passed" && skips.every((each) => isSkippedThereToo(roles.jobBehind((0,deciding/* checkOf */.E)(each))));
        return hasPassed && doesTheSame(done, wanted);
    });
    const required = named.map((name) => ({ name }));
    return (results.some((result) => result.outcome === "passed" && !roles.whyCheckIsAboutPull((0,deciding/* checkOf */.E)(result))) &&
        workflows.every((file) => runs.some(({ run, outcome }) => run.workflow === file && outcome === "passed")) &&
        (required.length === 0 || (0,judge/* judge */.S4)(sure, { required, optional: [] }).state === "green") &&
        roles.testing(candidate.running).every(isRepeated));
}
function doesTheSame(done, wanted) {
    const isSameEvent = done.event.name === wanted.event.name;
    const { job, callers, env } = wanted;
    const steps = wanted.steps.flatMap((each, index) => each.chance === "no" || (0,purpose/* isPlumbing */.tM)(each.step) ? [] : [{ ...each, was: done.steps[index]?.chance }]);
    const given = [...callers, job].flatMap((each) => [JSON.stringify(each.strategy), ...Object.values(each.with)]);
    const content = [...given, ...Object.values(env), ...steps.map(({ step }) => (0,purpose/* contentOf */.$E)(step))].join("\n");
    return (done.chance !== "no" &&
        // A run of the branch alone may look only at its last push.
        !(done.event.name === "pull_request" ? READS_CHANGEABLE.test((0,purpose/* textOfJob */.gQ)(done)) : (0,deploys/* readsChanges */.JN)(job)) &&
        // A workflow that cannot be read may do anything with the event.
        (isSameEvent || !(job.uses !== undefined || READS_EVENT.test(content))) &&
        steps.every(({ chance, was }) => was === "yes" || (was === chance && (isSameEvent || chance === "maybe"))));
}

// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/planner/sets.ts
var sets = __webpack_require__(13047);
// EXTERNAL MODULE: ./src/policy/update-bots.ts
var update_bots = __webpack_require__(81492);
// EXTERNAL MODULE: ./src/train/decide/own-stage.ts
var own_stage = __webpack_require__(16404);
// EXTERNAL MODULE: ./src/train/decide/situation.ts
var situation = __webpack_require__(61811);
// EXTERNAL MODULE: ./src/train/model/selectors.ts
var selectors = __webpack_require__(9374);
// EXTERNAL MODULE: ./src/train/observe/members.ts
var members = __webpack_require__(20658);
;// CONCATENATED MODULE: ./src/train/observe/own-ci.ts
// Whether a pull request's own CI can take the place of a candidate.









/** For those whose own CI has just passed. A verdict of their own candidate comes before it. */
async function readOwnPasses(reader, state, found) {
    const events = [];
    for (const pr of found.queue) {
        const { number } = pr.pull;
        const entry = (0,selectors/* entryOf */.Ms)(state, number);
        if (!entry?.isEarly || !pr.facts?.upToDate || (0,own_stage/* ownStageOf */.QG)(pr, entry, found).kind !== "ready")
            continue;
        const isTried = state.candidates.some(({ members, result }) => result && (0,sets/* isSameSet */.T)(members, [number]));
        if (!isTried)
            events.push(...(await reuseOwnCi(reader, { tip: found.tip, state }, pr.pull)));
    }
    return events;
}
/** If its own CI has passed what its candidate would be, the events that make that a candidate. */
async function reuseOwnCi(reader, at, pull) {
    const tree = await treeTestedBy(reader, at, pull, "passed");
    if (!tree)
        return [];
    const zones = await reader.zonesOf(await reader.builder.pathsOf(at.tip, [pull]));
    return [
        { type: "ownCiReused", pr: pull.number, sha: pull.head, tree, url: `${pull.url}/checks` },
        { type: "becameReady", pr: pull.number, zones: zones === "global" ? [] : zones },
    ];
}
async function readUpToDate(reader, at, pull, ownCi) {
    if (await reader.builder.isBehind(at.tip, pull.head))
        return undefined;
    const isHopeful = ownCi.isRunning && ownCi.failedJobs.length === 0 && !ownCi.hasOptionalWork;
    return isHopeful && (await treeTestedBy(reader, at, pull, "running")) ? "enough" : "yes";
}
/** An up-to-date pull request is its own candidate, so a pass by the same CI on its head is a verdict on that tree. */
async function treeTestedBy(reader, at, pull, run) {
    const { config, clone, builder } = reader;
    const { tip } = at;
    if (!config.train["reuse-ci"] || reader.isBlind || (await builder.isBehind(tip, pull.head)))
        return undefined;
    // A fork's or Dependabot's run had no secrets, and an edited workflow is no longer the same CI.
    if (pull.fromFork || pull.author.login === update_bots/* DEPENDABOT */.Bx || (0,situation/* editsWorkflows */.s7)(await builder.pathsOf(tip, [pull])))
        return undefined;
    const built = await builder.build(tip, [pull]);
    const tree = await clone.treeOf(pull.head);
    if (built.misfit || built.last.tree !== tree)
        return undefined;
    const known = await reader.ciSetup.ofCandidate(at, [pull]);
    const asRead = await (0,members/* readMember */.hd)(reader, tip, pull);
    const member = run === "running" ? { ...asRead, checks: (0,own_ci/* asIfPassed */.K)(asRead.checks) } : asRead;
    const { forecast } = await (0,members/* readProspect */.pG)(reader, at, [pull]);
    const standsIn = (isSure) => standsInForCandidate(known, member, forecast, isSure);
    return standsIn(false) || (standsIn(true) && (await isMergeSure(reader, tip, pull, tree))) ? tree : undefined;
}
/** Whether GitHub's merge had this tree even if it was stale: nothing has been pushed, or only the base was merged in. */
async function isMergeSure({ github, clone }, tip, pull, tree) {
    const { head, headBranch, createdAt } = pull;
    const push = await (0,repository/* readLastPush */.nT)(github, headBranch);
    if (push?.sha !== head)
        return false;
    if (push.at < createdAt || (push.createdBranch && push.at === createdAt))
        return true;
    const parents = (await clone.commitsBetween(tip, head)).at(-1)?.parents ?? [];
    const stale = parents.includes(tip) && parents.includes(push.before) ? await clone.merge(tip, push.before) : undefined;
    return stale?.kind === "clean" && stale.tree === tree;
}


/***/ }),

/***/ 91434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ observeQueue)
});

// EXTERNAL MODULE: ./src/gate/judge.ts
var judge = __webpack_require__(36320);
// EXTERNAL MODULE: ./src/gate/question.ts
var gate_question = __webpack_require__(32287);
// EXTERNAL MODULE: ./src/github/merge-rules.ts
var merge_rules = __webpack_require__(32369);
// EXTERNAL MODULE: ./src/github/pulls.ts
var github_pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/rules.ts
var github_rules = __webpack_require__(87068);
// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var blocker = __webpack_require__(93481);
// EXTERNAL MODULE: ./src/policy/document.ts
var policy_document = __webpack_require__(41561);
// EXTERNAL MODULE: ./src/policy/read-permission.ts
var read_permission = __webpack_require__(75810);
// EXTERNAL MODULE: ./src/policy/unmet.ts + 1 modules
var unmet = __webpack_require__(20828);
// EXTERNAL MODULE: ./src/policy/update-bots.ts
var update_bots = __webpack_require__(81492);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/ci/deploys.ts
var deploys = __webpack_require__(70200);
// EXTERNAL MODULE: ./src/ci/triggers.ts + 1 modules
var triggers = __webpack_require__(73849);
// EXTERNAL MODULE: ./src/train/decide/own-stage.ts
var own_stage = __webpack_require__(16404);
// EXTERNAL MODULE: ./src/train/model/selectors.ts
var selectors = __webpack_require__(9374);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/planner/scheduling/line.ts
var line = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/policy/changes.ts + 1 modules
var changes = __webpack_require__(62876);
// EXTERNAL MODULE: ./src/policy/lent-labels.ts
var lent_labels = __webpack_require__(10065);
// EXTERNAL MODULE: ./src/policy/permission.ts
var permission = __webpack_require__(50663);
// EXTERNAL MODULE: ./src/policy/stacks.ts
var policy_stacks = __webpack_require__(26713);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/github/viewer.ts
var viewer = __webpack_require__(9865);
// EXTERNAL MODULE: ./src/runtime/globs.ts
var globs = __webpack_require__(90079);
// EXTERNAL MODULE: ./src/runtime/poll.ts
var poll = __webpack_require__(54415);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
;// CONCATENATED MODULE: ./src/train/observe/provenance.ts








const PUSH_LISTED = { first: clock/* SECOND */.Z2, retries: 4 };
/** The grant for the new head, or nothing if that is not the awaited update. Throws while it cannot be told. */
async function carryOver(reader, pull, grant) {
    const { awaits } = grant;
    if (!awaits)
        return undefined;
    const { from, isRefresh } = awaits;
    if (!(await onlyAddsBase(reader, from, pull.head, isRefresh)))
        return undefined;
    const self = await (0,viewer/* readViewer */.n)(reader.github);
    const pusher = isRefresh ? await refresherOf(reader, pull, awaits, self) : self;
    if (!pusher)
        return undefined;
    const restack = { head: pull.head, at: reader.clock.now() };
    return { ...grant, awaits: undefined, restack, updated: (0,permission/* afterUpdate */.gt)(grant, pull, from, pusher) };
}
async function onlyAddsBase(reader, from, head, mayRelock) {
    const { clone } = reader;
    // The update may have taken a newer base than this pass has seen.
    const tip = await clone.fetchBranch(reader.base);
    if (!tip)
        return false;
    await clone.fetch([from, head]);
    const known = new Set((await clone.commitsBetween(tip, from)).map(({ sha }) => sha));
    const own = await clone.commitsBetween(tip, head);
    const added = own.filter(({ sha }) => !known.has(sha));
    const [merge, ...later] = added;
    const [first, base, ...others] = merge?.parents ?? [];
    if (first !== from || !base || others.length > 0 || own.some(({ sha }) => sha === base))
        return false;
    if (later.length > 0 && (!mayRelock || later.some(({ parents }) => parents.length > 1)))
        return false;
    const plain = await clone.merge(from, base);
    if (plain.kind === "unrelated")
        return false;
    const isLockfile = (0,globs/* selectorOf */.Bk)(reader.config.worktree.lockfiles);
    const mayDiffer = (path) => mayRelock && isLockfile([path]);
    const differences = await Promise.all(added.map(({ tree }) => clone.changedPaths(plain.tree, tree)));
    return [...(plain.kind === "conflict" ? plain.files : []), ...differences.flat()].every(mayDiffer);
}
/** Nothing proves a lock file's content, so there it must be a single push, by a token that the workflow can have. */
async function refresherOf(reader, pull, { from, at }, self) {
    const push = await (0,poll/* poll */.wt)(reader.clock, PUSH_LISTED, async () => {
        const last = await (0,repository/* readLastPush */.nT)(reader.github, pull.headBranch);
        return last?.sha === pull.head && last;
    });
    if (!push && reader.clock.now() - at < reader.config.train["ci-timeout"]) {
        throw new errors/* UnreachableError */.Jk(`GitHub does not show yet who pushed ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(pull.head))}.`);
    }
    const by = push?.before === from ? push.by : undefined;
    return by === viewer/* ACTIONS_BOT */.a || (by === self && self.endsWith("[bot]")) ? by : undefined;
}

// EXTERNAL MODULE: ./src/github/checks.ts + 2 modules
var github_checks = __webpack_require__(61396);
// EXTERNAL MODULE: ./src/policy/agent-ci.ts + 1 modules
var agent_ci = __webpack_require__(44170);
;// CONCATENATED MODULE: ./src/policy/same-versions.ts
const VERSION = /(?:[~^<>=]{1,2} ?)?v?\d+\.\d[\w.+-]*|(?<=version\W{1,5})\d+\b/;
const WORD = /(?:\B@)?\w(?:[\w.-]|\/(?!v?\d+\.\d))*/;
const TOKENS = new RegExp(`(${VERSION.source})|(${WORD.source})|\\S`, "g");
const COMMIT_ID = /^[\da-f]{40}$/;
/** What stands between a name and its version. */
const KEYWORD = /^(?:version|specifier|resolved|requested|type|direct|transitive|npm|artifactId)$/i;
/** Whether a bot's rebase updates nothing but what was permitted, and to the same versions. It may update less. */
async function hasSameVersions(clone, permitted, rebased, isLockfile) {
    const permittedPaths = new Set(await clone.changedPaths(permitted.fork, permitted.head));
    const paths = await clone.changedPaths(rebased.fork, rebased.head);
    if (!paths.every((path) => permittedPaths.has(path)))
        return false;
    const rewritten = new Set(await clone.changedPaths(permitted.head, rebased.head));
    for (const path of paths.filter((path) => rewritten.has(path))) {
        const text = await clone.readFile(rebased.head, path);
        // A submodule, a deletion or a binary file shows no versions.
        if (text === undefined || text.includes("\0"))
            return false;
        const isLock = isLockfile(path);
        const pinsAt = async (sha) => pinsOf((await clone.readFile(sha, path)) ?? "", isLock);
        const [original, seen] = [await pinsAt(permitted.fork), await pinsAt(permitted.head)];
        const inherited = await pinsAt(rebased.fork);
        const allowed = new Set(gains(original, seen));
        const updated = new Set(gains(seen, original).map(nameOf));
        // A lock file repeats the pins of other packages, at whichever versions the base has by now.
        const isRepeat = (pin) => isLock && !updated.has(nameOf(pin)) && (seen.has(pin) || inherited.has(pin));
        if (!gains(inherited, pinsOf(text, isLock)).every((pin) => allowed.has(pin) || isRepeat(pin)))
            return false;
    }
    return true;
}
/** Outside a lock file every other word and sign counts too. Inside one, they include hashes of the whole manifest. */
function pinsOf(text, isLock) {
    const pins = new Map();
    const count = (pin) => pins.set(pin, (pins.get(pin) ?? 0) + 1);
    let name = "";
    for (const [token, version, word] of text.matchAll(TOKENS)) {
        if (version ?? (!isLock && /^v?\d/.test(token)))
            count(`${name} ${token}`);
        else if (!isLock || COMMIT_ID.test(token))
            count(token);
        // npm moves a package up and down its tree as the neighbours change.
        if (word && !KEYWORD.test(word) && !/^v?\d+$/.test(word))
            name = word.split("node_modules/").at(-1) ?? word;
    }
    return pins;
}
const nameOf = (pin) => pin.split(" ")[0];
function gains(before, after) {
    return [...after].flatMap(([pin, times]) => (times > (before.get(pin) ?? 0) ? [pin] : []));
}

// EXTERNAL MODULE: ./src/policy/verdicts.ts
var verdicts = __webpack_require__(78786);
// EXTERNAL MODULE: ./src/runtime/numbers.ts
var numbers = __webpack_require__(97886);
;// CONCATENATED MODULE: ./src/train/observe/pushes.ts















const pushes_PUSH_LISTED = { first: clock/* SECOND */.Z2, retries: 4 };
/** The grant for the head that the pull request has now, or why there is none. */
async function followPushes(reader, stacked, grant) {
    const { config, clock } = reader;
    const { pull } = stacked;
    const ended = (0,blocker/* blocker */.Zs)("pushed", pull);
    // An agent pushes with whatever token it was given, which may well be the giver's.
    if (!pull.fromFork && (0,agent_ci/* isAgentsBranch */.Di)(config, pull.headBranch))
        return (0,blocker/* blocker */.Zs)("task-pushed", pull);
    if (grant.by === policy_document/* GUARD */.Gh && !(0,update_bots/* updateBotOf */.K4)(pull))
        return ended;
    const pushes = await readPushes(reader, pull);
    if (!pushes)
        return (0,blocker/* blocker */.Zs)("pusher-unknown", { head: pull.head, label: config.labels.queue });
    const legs = legsOf(pushes, pull, grant);
    // A label on top of a stack is for the changes that were then beneath it.
    const isLent = (0,github_pulls/* lastLabelling */.xk)(pull, config.labels.queue)?.via !== undefined;
    let reviewed = (0,permission/* reviewedHeadsOf */.KX)(grant);
    for (const leg of legs) {
        const kept = await readWhatIsKept(reader, stacked, leg);
        if (kept === "nothing" && (isLent || !leg.pushers.every((by) => isSameLogin(by, grant.by))))
            return ended;
        reviewed = kept === "reviews" ? [...reviewed, leg.from] : [];
    }
    return legs.length > 0 ? (0,permission/* afterPush */.nv)(grant, pull, reviewed, clock.now()) : ended;
}
/** The head that it had just before that time, if GitHub lists a push since. For a fork, the last that was approved by then. */
async function readHeadBefore({ github }, pull, time) {
    if (pull.fromFork)
        return (0,numbers/* highest */.BR)(pull.reviews.filter(({ approves, at }) => approves && at <= time), ({ at }) => at)?.head;
    const pushes = await (0,repository/* listPushes */.bH)(github, pull.headBranch);
    const older = pushes.findIndex(({ at, createdBranch }) => at < time || (createdBranch && at <= pull.createdAt));
    return older > 0 ? pushes[older]?.sha : undefined;
}
/** Newest first, or nothing while GitHub does not list the last. Each names its pusher [5.21], and a fork's are not ours to read. */
async function readPushes({ github, clock }, pull) {
    if (pull.fromFork)
        return [];
    // A head that has a status has been waited for already.
    return (0,poll/* poll */.wt)(clock, { ...pushes_PUSH_LISTED, ...(pull.queueStatus && { retries: 0 }) }, async () => {
        const pushes = await (0,repository/* listPushes */.bH)(github, pull.headBranch);
        return (pushes[0]?.sha ?? pull.head) === pull.head && pushes;
    });
}
/** Oldest first, or none if they do not lead from the granted head to this one without a gap. */
function legsOf(pushes, pull, { head, restack, updated, by: giver }) {
    if (pushes.length === 0)
        return [{ from: (updated && restack?.head) ?? head, to: pull.head, pushers: [undefined] }];
    const first = pushes.findIndex(({ before }) => before === head || before === restack?.head);
    const legs = [];
    for (const { before, sha, by, createdBranch } of pushes.slice(0, first + 1).reverse()) {
        const last = legs.at(-1);
        if (createdBranch || (last && last.to !== before))
            return [];
        if (last && isSameLogin(last.pushers[0], giver) === isSameLogin(by, giver))
            Object.assign(last, { to: sha, pushers: [...last.pushers, by] });
        else
            legs.push({ from: before, to: sha, pushers: [by] });
    }
    return legs;
}
/** With `reviews` the label holds too. */
async function readWhatIsKept(reader, { pull, chain }, leg) {
    const { clone, config } = reader;
    // The push may have taken a newer base than this pass has seen.
    const tips = [];
    for (const branch of new Set([reader.base, pull.base]))
        tips.push((await clone.fetchBranch(branch)) ?? leg.from);
    const former = [...chain.map(({ head }) => head), ...pull.formerBases];
    await clone.fetch([leg.from, leg.to, ...former]);
    const versionsOf = async (head, foots) => {
        const forks = new Set();
        for (const foot of foots)
            forks.add(await clone.mergeBase(foot, head));
        return [...forks].flatMap((fork) => (fork ? [{ head, fork }] : []));
    };
    // In a stack, its own change may begin at the trunk, or at what its parent is or was.
    const [earlier, later] = [await versionsOf(leg.from, [...tips, ...former]), await versionsOf(leg.to, tips)];
    let how;
    for (const before of earlier)
        for (const after of later)
            how ??= await readCleanUpdate(clone, before, after);
    const [before, after] = [earlier[0], later[0]];
    const isLockfile = (path) => (0,globs/* selectorOf */.Bk)(config.worktree.lockfiles)([path]);
    const isBots = before && after && isByItsBot(config, pull, leg);
    const isSame = how ?? (isBots && (await hasSameVersions(clone, before, after, isLockfile)));
    if (!isSame || (await wasObjectedTo(reader, pull, leg.from)))
        return "nothing";
    // Nobody has seen the commits that an outsider has written anew, whatever their tree.
    return pull.fromFork && how === "rebase" ? "label" : "reviews";
}
/** Anyone can pose as Renovate, so one with a person's account must be named in the settings. */
function isByItsBot({ guard }, pull, { pushers }) {
    const { login, isBot } = pull.author;
    const isTrusted = isBot || [...guard.authors, ...guard["trusted-authors"]].some((each) => isSameLogin(each, login));
    return isTrusted && (0,update_bots/* updateBotOf */.K4)(pull) !== undefined && pushers.every((by) => by === login);
}
/**
 * How the later version came to be the same change on its own base, if it is. Its new commits may touch only the change's
 * own files: one that smuggled in another pull request, and undid it, would undo it again after that had landed.
 */
async function readCleanUpdate(clone, before, after) {
    const message = "Signalbox: the new base, as if it had followed the old";
    const standIn = await clone.commit({ tree: await clone.treeOf(after.fork), parents: [before.fork], message });
    const merged = await clone.merge(standIn, before.head);
    if (merged.kind !== "clean" || merged.tree !== (await clone.treeOf(after.head)))
        return undefined;
    const earlier = await clone.commitsBetween(before.fork, before.head);
    const later = await clone.commitsBetween(after.fork, after.head);
    const rewritten = later.filter(({ sha, parents }) => parents.length < 2 && !earlier.some((old) => old.sha === sha));
    if (rewritten.length === 0)
        return "merge";
    const own = new Set(await clone.changedPaths(after.fork, after.head));
    for (const { sha, parents } of earlier.filter((commit) => commit.parents.length === 1))
        for (const path of await clone.changedPaths(parents[0] ?? sha, sha))
            own.add(path);
    for (const { sha, parents } of rewritten) {
        const paths = parents[0] === undefined ? undefined : await clone.changedPaths(parents[0], sha);
        if (!paths?.every((path) => own.has(path)))
            return undefined;
    }
    return "rebase";
}
/** A reviewer's objection belongs to a head, so a new head with the same content would shake it off. */
async function wasObjectedTo({ github }, pull, head) {
    const checks = (await (0,github_checks/* readChecks */.wf)(github, [head])).get(head);
    if (!checks)
        throw new errors/* UnreachableError */.Jk("GitHub does not show the checks of the head that was queued.");
    return (0,verdicts/* objectionsIn */.oQ)(checks.statuses, pull).length > 0;
}
function isSameLogin(one, other) {
    return one?.toLowerCase() === other.toLowerCase();
}

;// CONCATENATED MODULE: ./src/train/observe/grants.ts
// Whether a label amounts to permission for the head that its pull request has now.









/** GitHub lists a push within moments. */
const PUSH_SHOWS_WITHIN = 2 * clock/* MINUTE */.pY;
/** GitHub makes the commit's message of the title and description, and closes the issues that they name. */
async function readGrant(reader, stacked, known) {
    const { pull } = stacked;
    const grant = (known && (await readKnownGrant(reader, stacked, known))) ?? (await readNewGrant(reader, stacked));
    const edit = "code" in grant ? undefined : await (0,changes/* readStrangersEdit */.KM)(reader.github, pull, (0,permission/* grantedAt */.Ln)(grant, pull));
    return edit ? (0,blocker/* blocker */.Zs)("edited", { user: edit.by.login }) : grant;
}
/** Nothing, if it has been labelled anew. */
async function readKnownGrant(reader, stacked, known) {
    const { pull } = stacked;
    const label = reader.config.labels.queue;
    const grant = known.trunk === reader.base ? known : { ...known, trunk: reader.base };
    if ((0,permission/* covers */.hU)(known, pull, label))
        return grant;
    const mayBeUpdate = known.awaits && (0,permission/* covers */.hU)(known, { ...pull, head: known.awaits.from }, label);
    const carried = mayBeUpdate && (await carryOver(reader, pull, known));
    if (carried)
        return carried;
    if (known.labelling === undefined || known.labelling !== (0,github_pulls/* lastLabelling */.xk)(pull, label)?.id)
        return undefined;
    return (0,permission/* isOnCourse */.LV)(known, pull) ? followPushes(reader, stacked, grant) : (0,blocker/* blocker */.Zs)("retargeted", pull);
}
async function readNewGrant(reader, stacked) {
    const { pull } = stacked;
    const { base: trunk, clock } = reader;
    const label = reader.config.labels.queue;
    const grantFor = (head, { id, by }) => ({
        ...{ id: (0,external_node_crypto_.randomUUID)(), pr: pull.number, head, base: pull.base, trunk },
        ...{ by: by.login, at: clock.now(), labelling: id },
    });
    const permission = await (0,read_permission/* readPermission */.c)(reader.github, pull, label);
    if (permission.kind === "granted")
        return grantFor(pull.head, permission.labelling);
    const labelling = (0,github_pulls/* lastLabelling */.xk)(pull, label);
    const { code } = permission.blocker;
    if (labelling && (code === "pushed" || code === "pushed-at-once")) {
        // The push came before the train's first look.
        const head = await readHeadBefore(reader, pull, labelling.at);
        const followed = head ? await followPushes(reader, stacked, grantFor(head, labelling)) : permission.blocker;
        return "code" in followed && followed.code === "pushed" ? permission.blocker : followed;
    }
    const isOverdue = permission.kind === "unknown" && clock.now() - (labelling?.at ?? 0) >= PUSH_SHOWS_WITHIN;
    return isOverdue ? (0,blocker/* blocker */.Zs)("push-unknown", pull) : permission.blocker;
}

// EXTERNAL MODULE: ./src/github/candidates.ts
var candidates = __webpack_require__(99793);
// EXTERNAL MODULE: ./src/policy/depends-on.ts
var depends_on = __webpack_require__(33719);
// EXTERNAL MODULE: ./src/store/pause-label.ts
var pause_label = __webpack_require__(2776);
;// CONCATENATED MODULE: ./src/train/observe/labelled.ts
// Which of the labelled pull requests a tick looks at. Of a long queue it reads only the front, so that the front can
// land within the hour's budget.





/**
 * Gives them a page at a time, oldest first, until `hasEnough`. Then come those that must not wait for their place:
 * the `known`, the urgent, and whatever any of them depends on. Returns how many were left unread, and what
 * the list has shown of the label that a pause leaves.
 */
async function readLabelled({ github, base, config: { labels } }, known, take, hasEnough) {
    const seen = new Map();
    const isQueued = (pull) => pull.state === "OPEN" && !(0,candidates/* isCandidate */.qn)(pull) && (0,github_pulls/* hasLabel */.RX)(pull, labels.queue);
    const add = (pulls) => {
        const fresh = pulls.filter((pull) => !seen.has(pull.number) && isQueued(pull));
        for (const pull of fresh)
            seen.set(pull.number, pull);
        return take({ pulls: fresh, isAlone: pulls.length === 1 });
    };
    const asked = new Set();
    const addByNumber = async (numbers) => {
        const missing = numbers.filter((pr) => !seen.has(pr) && !asked.has(pr));
        for (const pr of missing)
            asked.add(pr);
        const found = await (0,github_pulls/* readPulls */.$i)(github, missing).catch((error) => {
            if (!(error instanceof github_errors/* UnreadableError */.Gy))
                throw error;
        });
        await add([...(found?.values() ?? [])]);
        return missing.length > 0;
    };
    let total;
    let mayHavePauseLabel = false;
    for await (const page of (0,github_pulls/* listPullPages */.KP)(github, [labels.queue], (0,pause_label/* pauseLabelOf */.Ss)(base))) {
        mayHavePauseLabel ||= page.mayHaveMarker;
        await add(page.pulls);
        total = page.hasMore && hasEnough() ? page.total : undefined;
        if (total)
            break;
    }
    // A list that shifts while it is paged can skip an item, so absence from it proves nothing.
    await addByNumber(known);
    if (!total)
        return { unread: 0, mayHavePauseLabel };
    await add(await (0,github_pulls/* listOpenPulls */.jg)(github, labels.hotfix, labels.priority, labels["ci-fix"]));
    const needed = () => [...seen.values()].flatMap(({ body }) => (0,depends_on/* dependenciesOf */.h)(body, github.repository));
    while (await addByNumber(needed()))
        ;
    return { unread: Math.max(0, total - seen.size), mayHavePauseLabel };
}

;// CONCATENATED MODULE: ./src/train/observe/admission.ts
// Works out who is in the queue, and which grants are new or no longer hold.














/** Each new label takes a few reads, and no CI starts until all are done. */
const ADMITTED_AT_ONCE = 5;
/** Of a long queue, at least so many that can be tested are read, and twice what the slots hold. */
const LEAST_FRONT = 100;
/** Once a budget is down to this share, what is left goes to landing those that have been admitted. */
const RESERVE = 0.3;
/** The open pull requests that ask to land on this branch, in the order in which they asked. */
async function readApplicants(reader, state, stored) {
    const { base, config, github } = reader;
    const ours = stored.filter(({ trunk }) => trunk === base);
    const applicants = [];
    const mayBeTested = ({ pull, grant }) => {
        const entry = (0,selectors/* entryOf */.Ms)(state, pull.number);
        return (grant !== undefined &&
            (!entry || (entry.ridingSince !== undefined && entry.blockedSince === undefined && !entry.isHeld)));
    };
    const hasEnough = () => {
        const budgets = [github.limits.budget("core"), github.limits.budget("graphql")];
        const isShort = budgets.some((budget) => budget && budget.remaining < budget.limit * RESERVE);
        const front = Math.max(LEAST_FRONT, 2 * config.train.slots * config.train["max-batch"]);
        return applicants.filter(mayBeTested).length >= (isShort ? 1 : front);
    };
    const standing = ours.filter((grant) => !isSpent(grant, state));
    const known = [...standing, ...state.notices.filter(({ open }) => open)].map(({ pr }) => pr);
    const take = async (reading) => {
        applicants.push(...(await admit(reader, state, stored, reading)));
    };
    const listed = await readLabelled(reader, known, take, hasEnough);
    for (const top of [...applicants])
        applicants.push(...(await admitBeneath(reader, state, stored, top, applicants)));
    const added = applicants.flatMap(({ grant }) => (grant && !stored.includes(grant) ? [grant] : []));
    const ended = ours.flatMap((grant) => (isNeeded(grant, applicants, state, config.labels.queue) ? [] : [grant.id]));
    const askedAt = ({ pull }) => (0,github_pulls/* lastLabelling */.xk)(pull, config.labels.queue)?.at ?? pull.createdAt;
    applicants.sort((one, other) => askedAt(one) - askedAt(other) || one.pull.number - other.pull.number);
    return { ...listed, applicants, grants: { added, ended } };
}
/** Whether a stored grant is to be kept. */
function isNeeded(grant, applicants, state, label) {
    const { pr, awaits, labelling } = grant;
    const own = applicants.find(({ pull }) => pull.number === pr);
    if (own) {
        // One that has ended is the proof that the head has changed, until its pull request has been ejected.
        const isUnauthorised = own.refusal?.deadline === "none" && own.refusal.code !== "pusher-unknown";
        return awaits !== undefined || !isUnauthorised;
    }
    // One that borrows its label may only have been unreadable.
    const hasLender = labelling !== undefined && applicants.some(({ pull }) => (0,github_pulls/* lastLabelling */.xk)(pull, label)?.id === labelling);
    return hasLender && !isSpent(grant, state);
}
/** The stay that its label asked for has ended in a landing or an ejection. */
function isSpent({ pr, labelling }, { departures }) {
    return labelling !== undefined && departures.some((each) => each.pr === pr && each.labelling === labelling);
}
/** Those that were in the stack beneath one when it was labelled, down to one that has a label of its own. */
async function admitBeneath(reader, state, stored, top, others) {
    const { github, config } = reader;
    const labelling = (0,github_pulls/* lastLabelling */.xk)(top.pull, config.labels.queue);
    // The guard judges one change, and never what is beneath it.
    if (!top.grant || top.grant.by === policy_document/* GUARD */.Gh || !labelling || labelling.by.isBot || (0,policy_stacks/* deadEndIn */.J9)(top.chain))
        return [];
    const lent = { ...labelling, via: top.pull.number };
    const open = top.chain.filter(({ state }) => state === "OPEN").map(({ number }) => number);
    const numbers = (0,line/* takeUntil */.QK)(open, (pr) => others.some(({ pull }) => pull.number === pr));
    try {
        const pulls = [];
        const found = await (0,github_pulls/* readPulls */.$i)(github, numbers);
        for (const pull of numbers.map((pr) => found.get(pr))) {
            if (!pull || pull.isPartial)
                throw new errors/* UnreachableError */.Jk(github_pulls/* PARTLY_READ */.kT, "Try again.");
            if (pull.createdAt > lent.at)
                break;
            if (await (0,lent_labels/* mayBorrow */.TG)(github, pull, lent))
                pulls.push((0,lent_labels/* withLentLabel */.OP)(pull, lent));
            // What is beneath it now may not have been then.
            if (!(0,changes/* isForThisBase */.po)(pull, lent.at))
                break;
        }
        return await admit(reader, state, stored, { pulls, isAlone: numbers.length === 1 }, lent);
    }
    catch (error) {
        // That costs their tests and no more, since their grants last as long as the label that they borrow.
        if (!(0,github_errors/* isLocalFault */.qM)(error))
            throw error;
        return [];
    }
}
/** Leaves out those that have departed, or are bound for another branch. */
async function admit(reader, state, stored, { pulls, isAlone }, lent) {
    const { base, github } = reader;
    const label = reader.config.labels.queue;
    const stacks = await policy_stacks/* Stacks */.Mb.read(reader, pulls);
    const bound = [];
    for (const pull of pulls.filter((each) => !(0,selectors/* hasDeparted */.i6)(state, each, label))) {
        const chain = pull.base === base ? stacks.formerlyBeneath(pull) : await stacks.beneath(pull);
        if ((chain.at(-1) ?? pull).base === base)
            bound.push({ pull, chain });
    }
    const applicantFor = async ({ pull: listed, chain }) => {
        const known = stored.find(({ pr }) => pr === listed.number);
        // A list can lose events from a timeline without saying so, so a grant begins or ends only on a reading of that one alone.
        const seemsSettled = known ? (0,permission/* covers */.hU)(known, listed, label) : (0,github_pulls/* lastLabelling */.xk)(listed, label)?.by.isBot;
        try {
            const pull = isAlone || seemsSettled ? listed : (0,lent_labels/* withLentLabel */.OP)((await (0,github_pulls/* readPull */.Es)(github, listed.number)) ?? listed, lent);
            if (pull.base !== listed.base || !(0,github_pulls/* hasLabel */.RX)(pull, label) || (0,selectors/* hasDeparted */.i6)(state, pull, label))
                return [];
            const grant = await readGrant(reader, { pull, chain }, known);
            return ["code" in grant ? { pull, refusal: grant } : { pull: (0,permission/* withCarriedReviews */.a3)(pull, grant), chain, grant }];
        }
        catch (error) {
            return [{ pull: listed, refusal: (0,blocker/* unreadable */.O$)(error) }];
        }
    };
    return (await (0,p_limit/* default */.A)(ADMITTED_AT_ONCE).map(bound, applicantFor)).flat();
}

// EXTERNAL MODULE: ./src/train/observe/members.ts
var members = __webpack_require__(20658);
// EXTERNAL MODULE: ./src/train/observe/own-ci.ts + 1 modules
var own_ci = __webpack_require__(29224);
;// CONCATENATED MODULE: ./src/train/observe/stacks.ts



async function readStackPosition(reader, { tip, state: { departures } }, { pull, grant, chain: listed }, queued, gate) {
    const deadEnd = (0,policy_stacks/* deadEndIn */.J9)(listed);
    if (deadEnd)
        return { kind: "stuck", blocker: deadEnd };
    const { commits } = await reader.builder.changesOf(tip, pull.head);
    // After a fast-forward, GitHub takes a while to show a pull request as merged.
    const chain = listed.map((link) => ({
        ...link,
        mergedAs: link.mergedAs ?? departures.find(({ pr, head }) => pr === link.number && head === link.head)?.commit,
    }));
    const isBeneath = (head) => head !== pull.head && commits.has(head);
    const parent = chain.find(({ mergedAs }) => !mergedAs) ??
        queued.find((other) => other.pull !== pull && isBeneath(other.grant.updated ? other.grant.head : other.pull.head))
            ?.pull;
    if (parent) {
        const isQueued = queued.some((other) => other.pull.number === parent.number);
        return {
            kind: "above",
            parent: parent.number,
            blocker: (0,blocker/* blocker */.Zs)(isQueued ? "stacked" : "parent-not-queued", { pr: parent.number }),
        };
    }
    // A branch can be built on another's commits without ever having been based on it.
    const landed = departures
        .filter(({ head, queuedAs = head }) => isBeneath(queuedAs))
        .flatMap(({ pr, head, commit }) => (commit ? [{ number: pr, heads: [head], commit }] : []));
    const foot = (0,policy_stacks/* landedParentOf */._g)(pull, chain);
    if (foot)
        landed.push(foot);
    const carried = [];
    for (const each of landed)
        if (await (0,policy_stacks/* stillCarries */.yC)(reader.clone, tip, pull.head, each))
            carried.push(each);
    if (carried.length > 0)
        return tryRestack(reader, tip, pull, carried);
    // Checks from before a change of base do not count, and only a push starts them again.
    const lacksCi = gate.isRequired && foot && (pull.base !== reader.base || gate.isAbsent);
    const mayPush = !pull.fromFork && !(0,update_bots/* updateBotOf */.K4)(pull) && grant.restack?.head !== pull.head;
    const merged = lacksCi && mayPush ? await reader.clone.merge(tip, pull.head) : undefined;
    if (merged?.kind === "clean")
        return { kind: "restack", tree: merged.tree };
    return pull.base === reader.base ? { kind: "free" } : { kind: "restack", tree: undefined };
}
async function tryRestack(reader, tip, pull, parents) {
    const { clone, base, config } = reader;
    const data = { pr: parents.at(-1)?.number ?? 0, base };
    if (pull.fromFork)
        return { kind: "stuck", blocker: (0,blocker/* blocker */.Zs)("restack-fork", data) };
    if (config.train["merge-method"] === "rebase")
        return { kind: "stuck", blocker: (0,blocker/* blocker */.Zs)("restack-rebase", data) };
    const heads = new Set(parents.flatMap((parent) => parent.heads));
    const message = "Signalbox: the base, as if the parents had been merged";
    const standIn = await clone.commit({ tree: await clone.treeOf(tip), parents: [tip, ...heads], message });
    const merged = await clone.merge(standIn, pull.head);
    if (merged.kind === "clean")
        return { kind: "restack", tree: merged.tree };
    const inFiles = merged.kind === "conflict" ? merged.files : [];
    return { kind: "stuck", blocker: (0,blocker/* blocker */.Zs)("restack-conflict", { ...data, inFiles }) };
}

// EXTERNAL MODULE: ./src/github/labels.ts
var labels = __webpack_require__(17448);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/github/lineage.ts
// The newest commits of a branch, with the statuses that were set on them.


const commit = schemas/* object */.Ikc({
    oid: graphql/* sha */.hW,
    status: (0,graphql/* maybe */.no)(schemas/* object */.Ikc({ contexts: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP() })) })),
    get parents() {
        return schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(commit) }).optional();
    },
});
/** The commit and its first parents, newest first, for one point. */
async function readLineage(github, tip, most) {
    const fields = (left) => `oid status { contexts { context } } ${left > 1 ? `parents(first: 1) { nodes { ${fields(left - 1)} } }` : ""}`;
    const { object } = await (0,graphql/* queryRepository */.l$)(github, {
        what: "read a branch's statuses",
        needs: "statuses: read",
        select: `object(oid: $tip) { ... on Commit { ${fields(most)} } }`,
        variables: { tip: ["GitObjectID!", tip] },
    }, schemas/* object */.Ikc({ object: (0,graphql/* maybe */.no)(commit) }));
    const line = [];
    for (let each = object; each; each = each.parents?.nodes[0])
        line.push({ sha: each.oid, contexts: each.status?.contexts.map(({ context }) => context) ?? [] });
    return line;
}

// EXTERNAL MODULE: ./src/policy/freezes.ts
var freezes = __webpack_require__(61982);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/train/model/state.ts
var state = __webpack_require__(26441);
;// CONCATENATED MODULE: ./src/train/observe/store-loss.ts
// Notices that `refs/signalbox/` was deleted or rolled back, by what the train has left outside it [5.17].









const COMMITS_READ = 6;
async function readPause(reader, stored, asksForLabel) {
    const pause = await readStoredPause(reader, stored, asksForLabel);
    const now = reader.clock.now();
    return {
        pause: pause?.until === undefined ? pause : undefined,
        freeze: (0,freezes/* freezeAt */.N)(now, reader.base, reader.config, pause),
        hasThawed: (pause?.until ?? Infinity) <= now,
    };
}
/** A pause whose label has outlived its record still holds. */
async function readStoredPause(reader, stored, asksForLabel) {
    const { base, github, store } = reader;
    const pauseIn = ({ pauses }) => pauses.find((pause) => pause.base === base);
    if (pauseIn(stored) || !asksForLabel)
        return pauseIn(stored);
    if (!(await (0,labels/* hasRepositoryLabel */.tp)(github, (0,pause_label/* pauseLabelOf */.Ss)(base))))
        return undefined;
    // It may have been paused since the store was read.
    return pauseIn(await store.read(policy_document/* QUEUE */.a0)) ?? { base, by: "Signalbox", isLost: true };
}
/** It only tells, since the train works out all that is safe from GitHub, so a failure to read it stops nothing. */
async function warnOfLostState(reader, news, tip) {
    if (!news.some(({ type }) => type === "baseMoved" || type === "landingDiverged"))
        return;
    const forgotten = await findForgottenCommit(reader, tip).catch((error) => {
        if (!(0,github_errors/* isLocalFault */.qM)(error) && !(error instanceof github_errors/* PermissionError */.i_))
            throw error;
    });
    if (!forgotten)
        return;
    reader.log.warn(`A train has judged ${(0,runtime_text/* code */.aY)((0,runtime_text/* shortSha */.Fu)(forgotten))} on ${(0,runtime_text/* code */.aY)(reader.base)}, and the stored state does not show it. Unless that branch was moved by hand, \`refs/signalbox/\` was deleted or rolled back, as \`git push --mirror\` does. The train goes on from what GitHub shows. Check that the last deployment ran, and use ${(0,reason/* recovery */.at)("requeue")} on what the guard had queued.`);
}
/** The train saves a tip before it sets its status there, so no status of its own is newer than the stored tip. */
async function findForgottenCommit({ github, store, base }, tip) {
    const line = await readLineage(github, tip, COMMITS_READ);
    const place = line.findIndex(({ contexts }) => contexts.includes("signalbox/train"));
    if (place === -1)
        return undefined;
    const trains = await store.readAll("train", state/* trainDocument */.Y);
    // A branch that is new to the train, or has a new name, has the statuses of the one that it came from.
    if (trains.size > 0 && !trains.has(base))
        return undefined;
    const known = [...trains.values()].flatMap((state) => state instanceof Error
        ? []
        : [state.tip, state.posted?.split(" ")[0], ...state.departures.map(({ commit }) => commit)]);
    return line.slice(0, place + 1).some(({ sha }) => known.includes(sha)) ? undefined : line[place]?.sha;
}

// EXTERNAL MODULE: ./src/train/observe/up-to-date.ts
var up_to_date = __webpack_require__(30769);
;// CONCATENATED MODULE: ./src/train/observe/queue.ts
// Reads the queue as it is now, and all that bears on each pull request in it.





















/** For those that are about `toLand`, nothing is taken from an earlier reading. */
async function observeQueue(reader, news, { tip, toLand = [], renamedFrom }) {
    const { base, config, github, clock } = reader;
    await warnOfLostState(reader, news.events, tip);
    const saved = await reader.store.read(policy_document/* QUEUE */.a0);
    const stored = renamedFrom ? (0,policy_document/* afterRename */.XM)(saved, renamedFrom, base) : saved;
    const { applicants, grants, unread, mayHavePauseLabel } = await readApplicants(reader, news.state, stored.grants);
    const admitted = applicants.filter((applicant) => applicant.grant !== undefined);
    news.add(queueRead(applicants, config.labels.queue));
    const pulls = admitted.map(({ pull }) => pull);
    const { state } = news;
    // Most wake-ups find nothing for the rules and the workflows to apply to.
    const hasWork = applicants.length + (0,selectors/* running */.yk)(state).length > 0 || state.untestedSince !== undefined;
    const needsMergeState = ({ number, head }) => {
        const entry = (0,selectors/* entryOf */.Ms)(state, number);
        // It cannot land yet, and GitHub would forget the answer at the next merge.
        if (entry?.isEarly && reader.headChecks.isRunning(head))
            return toLand.includes(number);
        return (toLand.includes(number) ||
            entry?.mergeState === undefined ||
            entry.blockedSince !== undefined ||
            entry.isHeld === true);
    };
    const [rules, ci] = await Promise.all([
        hasWork ? (0,github_rules/* readBranchRules */.CE)(github, base) : github_rules/* NO_RULES */.Wd,
        !reader.isBlind && (hasWork || reader.isDryRun) ? reader.ciSetup.ofBase(tip, state) : undefined,
        reader.headChecks
            .refresh(pulls, ({ number }) => toLand.includes(number))
            .then(() => (0,github_pulls/* awaitMergeStates */.R4)(github, clock, pulls.filter(needsMergeState))),
        // One fetch serves them all. If it fails, fetching each head later shows whose fault that is.
        reader.clone.fetch(pulls.map(({ head }) => head)).catch(blocker/* unreadable */.O$),
    ]);
    const states = new Map(pulls.map(({ number, mergeState }) => [number, mergeState]));
    const { isStrict, upToDateOnly } = await (0,up_to_date/* readUpToDateRule */.vg)(reader, { tip, state }, rules, pulls);
    const caller = ci ? { ...ci.setup.identity, afterMerge: config.train["after-merge"] } : state.caller;
    news.add({ type: "mergeStatesRead", states, toLand }, { type: "noted", values: { upToDateOnly, caller } });
    const deployFault = ci?.deploys.kind === "fault" ? ci.deploys.reason : undefined;
    const reason = ci && hasWork ? ((0,triggers/* triggerFor */.AC)(config.train).faultIn?.(ci.setup) ?? deployFault) : undefined;
    const breaches = await readAllBreaches(reader, rules, news.state, pulls);
    const shared = { base, config, tip, rules, isStrict, fault: reason && (0,blocker/* blocker */.Zs)("setup-fault", reason) };
    const queue = [];
    for (const applicant of applicants)
        queue.push(applicant.grant
            ? await examine(reader, { ...shared, breaches, state: news.state }, applicant, admitted)
            : applicant);
    const known = new Map();
    for (const { pr, commit } of state.departures)
        if (commit)
            known.set(pr, { state: "done" });
    for (const { pull } of queue)
        known.set(pull.number, { state: "open" });
    // A landing asks once more, for a pause that has come while all this was read.
    const asksForLabel = toLand.length > 0 || (mayHavePauseLabel && (hasWork || reader.isDryRun));
    return {
        ...shared,
        queue,
        grants,
        unread,
        unmet: await (0,unmet/* readUnmet */.g)(reader, pulls, known),
        now: clock.now(),
        ...(await readPause(reader, stored, asksForLabel)),
        deploys: ci && { kind: ci.deploys.kind, advice: (0,deploys/* adviceOn */.i)(ci.deploys, ci.setup) },
    };
}
/** Where the rules cannot be read, an open conversation is taken to be why GitHub has objected, and saves more tries. */
async function readAllBreaches({ github }, { mergeRules }, state, pulls) {
    const numbers = pulls.map(({ number }) => number);
    const refused = numbers.filter((pr) => (0,selectors/* entryOf */.Ms)(state, pr)?.obstacle?.reason.code === "blocked-when-green");
    const suspected = mergeRules?.hasOthers ? { ...mergeRules, conversations: true } : undefined;
    return new Map([
        ...(await (0,merge_rules/* readBreaches */.mK)(github, mergeRules, numbers)),
        ...(await (0,merge_rules/* readBreaches */.mK)(github, suspected, refused)),
    ]);
}
function queueRead(applicants, label) {
    const admitted = applicants.flatMap(({ pull, grant }) => grant ? [{ pr: pull.number, grant: grant.id, head: pull.head }] : []);
    const stays = applicants.map(({ pull, grant }) => {
        const { restack, updated, head, at: grantedAt } = grant ?? {};
        // A restack that only changed the base pushed nothing.
        const hasStartedCi = restack?.head === pull.head && pull.head !== head && (restack.startsCi ?? updated?.startsCi);
        const pushedHead = hasStartedCi ? pull.head : undefined;
        return { pr: pull.number, head: pull.head, labelledAt: (0,github_pulls/* lastLabelling */.xk)(pull, label)?.at, grantedAt, pushedHead };
    });
    return { type: "queueRead", admitted, stays };
}
async function examine(reader, at, admitted, queued) {
    const { builder, headChecks } = reader;
    const { tip, state, isStrict } = at;
    const { pull, grant } = admitted;
    try {
        const { catalogue } = (await reader.ciSetup.ofBase(tip, state)).setup;
        const { paths } = await builder.changesOf(tip, pull.head);
        const entry = (0,selectors/* entryOf */.Ms)(state, pull.number);
        const checks = await headChecks.complete(pull, catalogue, paths);
        if (!entry || !checks)
            throw new errors/* UnreachableError */.Jk("GitHub does not have its head commit.");
        const question = (0,gate_question/* questionFor */.A)(at.config.gate, at.rules, pull);
        const stack = await readStackPosition(reader, at, admitted, queued, {
            isRequired: question.required.length > 0,
            isAbsent: pull.baseChange !== undefined && (0,judge/* isAbsent */.W0)((0,judge/* judge */.S4)(checks, question)),
        });
        const isSuspect = stack.kind === "free" && entry.mergeState === "DIRTY";
        const isBehind = isStrict && (await builder.isBehind(tip, pull.head));
        const bot = (0,update_bots/* updateBotOf */.K4)(pull);
        const needsRebase = isSuspect || isBehind || stack.kind === "restack";
        const facts = {
            paths,
            checks,
            stack,
            isHotfix: await (0,read_permission/* readIsHotfix */.j)(reader.github, pull, reader.config),
            breaches: at.breaches.get(pull.number),
            bot: bot && {
                name: bot,
                takesRequests: (0,update_bots/* takesRequestFrom */.aq)(bot, state.caller?.login),
                isEdited: needsRebase && (await (0,update_bots/* isEdited */.s5)(reader.github, pull)),
            },
            checksJustFinished: headChecks.haveJustFinished(pull.head),
            unmergeable: isSuspect ? await (0,up_to_date/* readUnmergeable */.U2)(reader, at, pull) : undefined,
            isBehind,
            update: entry.update && (await (0,up_to_date/* readUpdateProgress */.d3)(reader, pull, entry.update)),
            readAt: reader.clock.now(),
        };
        const stage = (0,own_stage/* ownStageOf */.QG)({ pull, grant, facts }, entry, at);
        const mayBeEarly = entry.isEarly ?? (stage.kind === "pending" && !isStrict);
        if (stage.kind !== "ready" && !mayBeEarly)
            return { pull, grant, facts };
        const setup = await (0,members/* readSetupFaults */.ju)(reader, at, pull);
        const upToDate = mayBeEarly && setup.ownCi ? await (0,own_ci/* readUpToDate */.Fi)(reader, at, pull, setup.ownCi) : undefined;
        return { pull, grant, facts: { ...facts, setup, upToDate } };
    }
    catch (error) {
        // It was readable when its test began. Setting it aside for a passing fault would cancel its neighbours' test too.
        if ((0,selectors/* running */.yk)(state).some(({ members }) => members.includes(pull.number)))
            throw error;
        return { pull, grant, refusal: (0,blocker/* unreadable */.O$)(error) };
    }
}


/***/ }),

/***/ 30769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U2: () => (/* binding */ readUnmergeable),
/* harmony export */   d3: () => (/* binding */ readUpdateProgress),
/* harmony export */   lu: () => (/* binding */ readRefreshWorkflow),
/* harmony export */   vg: () => (/* binding */ readUpToDateRule)
/* harmony export */ });
/* harmony import */ var _github_dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68077);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74487);
/* harmony import */ var _policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93481);
/* harmony import */ var _policy_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32863);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19842);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90079);
// The rule "Require branches to be up to date": whether the base has it, and how an update is getting on.






/** A request that has left no trace by then was lost, or was never sent by a train that died. */
const SHOWS_WITHIN = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY;
const TRIES = 2;
const MISFITS = { empty: "empty-change", unrelated: "unrelated-history", unrebasable: "cannot-rebase" };
/**
 * Classic protection shows only in what GitHub says of a pull request that is behind [3.3]. GitHub forgets that each
 * time the base moves, so `upToDateOnly` remembers it until one that is behind may merge.
 */
async function readUpToDateRule({ base, builder, github, clock }, { tip, state: { upToDateOnly } }, rules, pulls) {
    if (rules.upToDate && (rules.checks.length > 0 || rules.queueCheck))
        return { isStrict: true, upToDateOnly };
    const direct = pulls.filter((pull) => pull.base === base);
    if (direct.some(({ mergeState }) => mergeState === "BEHIND"))
        return { isStrict: true, upToDateOnly: true };
    if (!upToDateOnly)
        return { isStrict: false };
    for (const pull of direct.filter(({ mergeState }) => mergeState === "UNKNOWN" || (0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .isMergeable */ .Hu)(mergeState))) {
        // One that cannot be read is dealt with when it is examined.
        if (!(await builder.isBehind(tip, pull.head).catch(() => false)))
            continue;
        await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitMergeStates */ .R4)(github, clock, [pull]);
        if ((0,_policy_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .isMergeable */ .Hu)(pull.mergeState))
            return { isStrict: false };
        break;
    }
    return { isStrict: true, upToDateOnly };
}
/** The workflow that must update it, because a clean merge of two lock files can still be a wrong one. */
async function readRefreshWorkflow({ clone, config }, tip, pull) {
    const workflow = config.train["refresh-workflow"];
    if (!workflow || pull.fromFork)
        return undefined;
    const fork = (await clone.mergeBase(tip, pull.head)) ?? tip;
    const paths = [...(await clone.changedPaths(fork, pull.head)), ...(await clone.changedPaths(fork, tip))];
    const isManifest = (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .selectorOf */ .Bk)(config.worktree.manifests);
    return paths.some((path) => isManifest([path])) ? workflow : undefined;
}
/** Why git cannot merge it into the base. A conflict in lock files that its update will resolve does not count. */
async function readUnmergeable(reader, { tip, isStrict }, pull) {
    const { base, config } = reader;
    const { misfit } = await reader.builder.build(tip, [pull]);
    if (misfit?.kind !== "conflict")
        return misfit && (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)(MISFITS[misfit.kind], { base });
    const isLockfile = (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .selectorOf */ .Bk)(config.worktree.lockfiles);
    const mayBeResolved = isStrict && misfit.files.every((path) => isLockfile([path]));
    if (mayBeResolved && (await readRefreshWorkflow(reader, tip, pull)))
        return undefined;
    return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("conflict-in-files", { base, inFiles: misfit.files });
}
/** What has become of a request, given that the pull request still shows its old head. */
async function readUpdateProgress(reader, pull, update) {
    const { github, clone, base, defaultBranch: branch } = reader;
    const { refresh } = update;
    const age = reader.clock.now() - update.at;
    const time = reader.config.train["ci-timeout"];
    const runs = refresh ? await (0,_github_dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .listRunsAfter */ .NP)(github, { ...refresh, branch }, refresh.lastRun) : [];
    if (!refresh || runs.length === 0) {
        if (age < SHOWS_WITHIN)
            return "awaited";
        if (update.tries < TRIES)
            return "lost";
        return refresh ? (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("refresh-lost", { base, ...refresh }) : (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)("update-lost", { base });
    }
    const isRunning = runs.some(({ ended }) => !ended);
    // GitHub shows a pull request's new head a moment after the push.
    if (age < time && (isRunning || (await clone.fetchBranch(pull.headBranch)) !== pull.head))
        return "awaited";
    return (0,_policy_blocker_js__WEBPACK_IMPORTED_MODULE_2__/* .blocker */ .Zs)(isRunning ? "refresh-timed-out" : "refresh-failed", { base, time, ...refresh });
}


/***/ }),

/***/ 62567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ bases),
/* harmony export */   U: () => (/* binding */ resume),
/* harmony export */   v7: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27070);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90651);
/* harmony import */ var _policy_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41561);
/* harmony import */ var _policy_freezes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61982);
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92573);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11170);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9541);
/* harmony import */ var _runtime_fields_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74175);
/* harmony import */ var _runtime_globs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90079);
/* harmony import */ var _runtime_kinds_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43435);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(95369);
/* harmony import */ var _store_pause_label_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2776);
/* harmony import */ var _observe_bases_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(64387);
// The operations that stop a train and let it go on.














const bases = (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_9__/* .branches */ .J0, "The branches to land on, as names or globs. Each has a queue of its own. Default: the repository's default branch.");
const pause = (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_4__/* .defineCommand */ .NB)({
    operation: "pause",
    description: "Stop testing and landing, or with `until` only landing. The queue stays as it is.",
    inputs: {
        base: bases,
        reason: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_9__/* .text */ .Qq, "Why it is paused, for those who wait."),
        until: (0,_runtime_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lq)(_runtime_kinds_js__WEBPACK_IMPORTED_MODULE_9__/* .moment */ .n$, "Makes it a freeze that ends by itself, after a duration such as `2h` or at a time such as `2027-01-04T08:00+01:00`. Testing goes on, and hotfixes land."),
        "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_4__/* .dryRun */ .PA,
    },
    outputs: {},
    async run(inputs, services) {
        const { env, clock, github, log } = services;
        const until = inputs.until?.(clock.now());
        if (until !== undefined && until <= clock.now())
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTime */ .fU)(until)} has passed.`, "Give `until` a time that is still to come.");
        const by = env.GITHUB_ACTOR ?? env.USER ?? "someone";
        const names = await readNames(services, inputs, []);
        const { pauses } = await services.store.read(_policy_document_js__WEBPACK_IMPORTED_MODULE_2__/* .QUEUE */ .a0);
        const open = until && pauses.find((each) => names.includes(each.base) && each.until === undefined);
        if (open) {
            const fix = "A freeze would end that by itself. If that is meant, resume it first.";
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .RefusalError */ .XQ(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(open.base)} was paused with no end by ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(open.by)}.`, fix);
        }
        await setPauses(services, inputs, names, { by, reason: inputs.reason?.slice(0, 400).toWellFormed(), until });
        // Only a warning, since a branch may be paused before it is made.
        const tips = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readTips */ .Pm)(github, names);
        for (const base of names.filter((name) => !tips.has(name))) {
            log.warn(`There is no branch ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(base)}. If that is a slip, use ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_10__/* .recovery */ .at)("resume-train")} on it, and pause the right one.`);
        }
        const frozen = until && `frozen until ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTime */ .fU)(until)}. Testing goes on, and hotfixes land`;
        return outcomeOf(inputs, names, true, frozen ? frozen : "paused");
    },
});
const resume = (0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_4__/* .defineCommand */ .NB)({
    operation: "resume",
    description: "End a pause, or a freeze that `pause` began. The train goes on at its next run.",
    inputs: { base: bases, "dry-run": _runtime_command_js__WEBPACK_IMPORTED_MODULE_4__/* .dryRun */ .PA },
    outputs: {},
    async run(inputs, services) {
        const { store, log, clock } = services;
        const paused = (await store.read(_policy_document_js__WEBPACK_IMPORTED_MODULE_2__/* .QUEUE */ .a0)).pauses.map(({ base }) => base);
        const names = await readNames(services, inputs, paused);
        await setPauses(services, inputs, names, undefined);
        if (paused.length > 0 && !names.some((base) => paused.includes(base)))
            log.warn(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .codeSeries */ .PF)(names)} was not paused. Still paused: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .codeSeries */ .PF)(paused)}.`);
        // A mistake in the settings must not keep anyone from ending a pause.
        const config = await services.config().catch(() => undefined);
        for (const base of names) {
            const { note = "", until } = (config && (0,_policy_freezes_js__WEBPACK_IMPORTED_MODULE_3__/* .freezeAt */ .N)(clock.now(), base, config)) ?? {};
            if (until)
                log.warn(`The window ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(note)} in \`queue.freezes\` keeps ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .code */ .aY)(base)} frozen until ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTime */ .fU)(until)}.`);
        }
        return outcomeOf(inputs, names, false, "free to go on at its next run. `signalbox train wake` starts one now");
    },
});
/** A glob stands for those that match it now, among the branches and the `others`. */
async function readNames(services, inputs, others) {
    const { base, bases: given } = await (0,_observe_bases_js__WEBPACK_IMPORTED_MODULE_12__/* .readBases */ .X)(services, inputs.base);
    if (!given)
        return [base];
    const existing = given.some(_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg) ? (await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .listBranches */ .jr)(services.github, "")).map(({ name }) => name) : [];
    const all = new Set([...given.filter((each) => !(0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(each) && !each.startsWith("!")), ...existing, ...others]);
    const names = [...all].filter((name) => (0,_runtime_globs_js__WEBPACK_IMPORTED_MODULE_8__/* .selectorOf */ .Bk)(given)([name]));
    if (names.length === 0)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`No branch matches ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .codeSeries */ .PF)(given, "or")}.`, "Check `base`.");
    return names;
}
async function setPauses(services, inputs, names, wanted) {
    if (inputs["dry-run"])
        return;
    // In this order a label never stands without its pause, unless the store has been lost.
    for (const base of wanted ? [] : names)
        await (0,_store_pause_label_js__WEBPACK_IMPORTED_MODULE_11__/* .removePauseLabel */ .RQ)(services, base);
    const added = wanted ? names.map((base) => ({ ...wanted, base })) : [];
    await services.store.update(_policy_document_js__WEBPACK_IMPORTED_MODULE_2__/* .QUEUE */ .a0, (queue) => ({
        ...queue,
        pauses: [...queue.pauses.filter(({ base }) => !names.includes(base)), ...added],
    }));
    for (const { base } of added)
        await (0,_store_pause_label_js__WEBPACK_IMPORTED_MODULE_11__/* .addPauseLabel */ .sN)(services, base);
}
function outcomeOf(inputs, names, paused, change) {
    return {
        result: { base: names[0] ?? "", bases: names, paused },
        text: `The train for ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_13__/* .codeSeries */ .PF)(names)} ${inputs["dry-run"] ? "would be" : "is"} ${change}.`,
    };
}


/***/ }),

/***/ 38435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u7: () => (/* binding */ describeAction),
  lb: () => (/* binding */ describeMembers),
  RO: () => (/* binding */ rowsOf)
});

// EXTERNAL MODULE: ./src/gate/evidence.ts
var evidence = __webpack_require__(27070);
// EXTERNAL MODULE: ./src/lock/lock.ts + 1 modules
var lock = __webpack_require__(3663);
// EXTERNAL MODULE: ./src/policy/blocker.ts + 2 modules
var blocker = __webpack_require__(93481);
// EXTERNAL MODULE: ./src/runtime/reason.ts
var runtime_reason = __webpack_require__(23077);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/train/decide/halt.ts
var decide_halt = __webpack_require__(64348);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/planner/board.ts
var planner_board = __webpack_require__(60248);
// EXTERNAL MODULE: ./src/planner/scheduling/forecast.ts + 1 modules
var scheduling_forecast = __webpack_require__(88767);
// EXTERNAL MODULE: ./src/planner/scheduling/timing.ts
var timing = __webpack_require__(73569);
;// CONCATENATED MODULE: ./src/planner/prospects.ts
// Which of the runs in flight will land whom.



/** A little under even, since the outcomes in which it does not land then are spread over several later times. */
const LIKELY = 0.4;
/** By pull request, the first run by whose end it is likely to have landed. */
function likelyLandings(situation) {
    const board = (0,planner_board/* boardOf */.mT)(situation);
    const landings = new Map();
    let forecast = scheduling_forecast/* Forecast */.A.from(board);
    for (const run of (0,timing/* inOrderOfEnding */.kB)(board.runs.filter(({ result }) => !result))) {
        forecast = forecast.with((0,planner_board/* betOn */.b1)(run, board));
        for (const pr of run.members)
            if (!landings.has(pr) && forecast.chanceOfLanding(pr) > LIKELY)
                landings.set(pr, run);
    }
    return landings;
}

// EXTERNAL MODULE: ./src/runtime/numbers.ts
var numbers = __webpack_require__(97886);
// EXTERNAL MODULE: ./src/train/model/selectors.ts
var selectors = __webpack_require__(9374);
// EXTERNAL MODULE: ./src/train/model/stage.ts
var model_stage = __webpack_require__(4570);
;// CONCATENATED MODULE: ./src/train/decide/outlook.ts
// Each pull request's place in the queue, the run that decides it, and when it should land.







const REMEMBERED = { runs: 20, landings: 50 };
function outlooksOf(decision, state) {
    const { snapshot, queue, situation } = decision;
    const rank = ({ isUrgent, pull }) => 2 * Number(isUrgent) + Number((0,pulls/* hasLabel */.RX)(pull, snapshot.config.labels.priority));
    const pace = (0,decide_halt/* haltOf */.zC)(snapshot, state) ? undefined : paceOf(state);
    const isTesting = pace && (0,selectors/* running */.yk)(state).length > 0;
    const likely = isTesting ? likelyLandings({ ...situation, runs: (0,selectors/* runsOf */.ky)(state) }) : undefined;
    const outlooks = new Map();
    const ahead = { all: 0, untested: 0 };
    for (const pr of queue.toSorted((one, other) => rank(other) - rank(one))) {
        const { id } = likely?.get(pr.pull.number) ?? {};
        const candidate = decidingRunOf(pr, state, id);
        const isLikely = candidate !== undefined && candidate.id === id;
        const stack = pr.stage.kind === "held" ? pr.facts?.stack : undefined;
        const parentLands = stack?.kind === "above" ? outlooks.get(stack.parent)?.landsAt : undefined;
        const known = pace && { ahead, usual: pace.run, candidate, isLikely };
        const tested = known && (parentLands ? parentLands + known.usual : endOfTests(decision, state, pr, known));
        const frozen = pr.isUrgent ? 0 : (snapshot.freeze?.until ?? 0);
        // Even one that has passed waits its turn, since a round of runs lands only so many.
        const turn = snapshot.now + Math.floor(ahead.all / (situation.maxBatch * situation.slots)) * (pace?.run ?? 0);
        const landsAt = pace && tested ? Math.round(Math.max(tested, frozen, turn) + pace.landing) : undefined;
        outlooks.set(pr.pull.number, { place: ahead.all + 1, candidate, landsAt });
        if (pr.stage.kind !== "leaving" && (0,model_stage/* blockersOf */.be)(pr.stage).every(({ owner }) => owner === "nobody"))
            ahead.all++;
        if ((0,model_stage/* isTestable */.nd)(pr.stage) && !candidate)
            ahead.untested++;
    }
    return outlooks;
}
function paceOf({ candidates, departures }) {
    const passes = candidates.flatMap(({ startedAt, result, landed = [] }) => result?.green && startedAt > 0 ? [{ startedAt, at: result.at, landed }] : []);
    const run = (0,numbers/* median */.JZ)(passes.slice(-REMEMBERED.runs).map(({ startedAt, at }) => at - startedAt));
    const landings = departures.slice(-REMEMBERED.landings).flatMap(({ pr, at }) => {
        const pass = passes.findLast((each) => each.landed.includes(pr) && each.at <= at);
        return pass ? [at - pass.at] : [];
    });
    // Whatever took longer was held up, as by a freeze.
    return run ? { run, landing: (0,numbers/* median */.JZ)(landings.filter((time) => time < run)) ?? 0 } : undefined;
}
function decidingRunOf({ pull, stage }, { candidates }, likely) {
    const own = candidates.filter(({ members }) => (0,model_stage/* isTestable */.nd)(stage) && members.includes(pull.number));
    const passed = own.find(({ current, result }) => current && result?.green);
    return (passed ??
        own.find(({ id }) => id === likely) ??
        own.findLast(({ result, interim }) => !result && interim?.green !== false));
}
function endOfTests({ snapshot: { now, isStrict, freeze }, situation, plan }, state, { pull, stage, facts }, known) {
    const { ahead, usual, candidate, isLikely } = known;
    const endOf = (startedAt) => Math.max(startedAt + usual, now + usual / 10);
    const ends = (0,selectors/* running */.yk)(state).map(({ startedAt }) => endOf(startedAt));
    // A pass that has not landed is held back for a larger one, unless a freeze is why.
    if (candidate?.result)
        return plan.land === undefined && !freeze ? ((0,numbers/* median */.JZ)(ends) ?? now) : now;
    const { ownRun } = situation.queue.find(({ number }) => number === pull.number) ?? {};
    if (ownRun && (candidate?.interim?.green ?? (ownRun.current && ahead.all === 0)))
        return endOf(ownRun.startedAt);
    if (candidate && isLikely)
        return endOf(candidate.startedAt);
    if (stage.kind === "update" || stage.kind === "in-line")
        return now + usual * (ahead.all + 1);
    if ((0,model_stage/* isTestable */.nd)(stage)) {
        const isStarting = !candidate && plan.start.flat().includes(pull.number);
        const rounds = 1 + Math.floor(ahead.untested / (situation.maxBatch * situation.slots));
        // On average it is half a run until it gets a slot, or another try.
        return now + (rounds + (isStarting || ends.length === 0 ? 0 : 0.5)) * usual;
    }
    const ownRuns = facts ? (0,evidence/* evidenceOf */.X1)(facts.checks).runs.filter(({ outcome }) => outcome === "running") : [];
    if (stage.kind !== "pending" || ownRuns.length === 0)
        return undefined;
    // A branch that is up to date needs only its own run.
    return endOf(Math.max(...ownRuns.map(({ suite }) => suite.createdAt))) + usual * (isStrict ? ahead.all : 1);
}

// EXTERNAL MODULE: ./src/train/decide/situation.ts
var situation = __webpack_require__(61811);
;// CONCATENATED MODULE: ./src/train/view/rows.ts
// The queue and the next actions, as a person reads about them.










const NOT_STARTED = "It is tested when the train next runs. If that does not happen, `signalbox doctor` says why.";
function rowsOf(decision, state, isDryRun) {
    const { snapshot, queue, plan } = decision;
    const halt = (0,decide_halt/* haltOf */.zC)(snapshot, state);
    const outlooks = outlooksOf(decision, state);
    const hotfixes = (0,situation/* readyHotfixes */.k_)(snapshot, queue);
    return queue.map((each) => {
        const pr = each.pull.number;
        // A plan speaks as if it had been carried out.
        const isOnlyPlanned = isDryRun && plan.start.flat().includes(pr) && !(0,selectors/* running */.yk)(state).some(({ members }) => members.includes(pr));
        const planned = isOnlyPlanned ? NOT_STARTED : (plan.reasons.get(pr) ?? "");
        const waits = waitsOf(each, decision, state, halt, planned);
        const blockers = waits.length > 0 ? waits : makesWayFor(each, decision, hotfixes);
        const { place, landsAt, candidate } = outlooks.get(pr) ?? {};
        const outlook = {
            stage: stageOf(each, blockers, candidate),
            place,
            landsAt,
            url: urlOf(each, decision, candidate),
        };
        if (blockers.length === 0)
            return { pr, state: "ready", reason: planned, blockers: [], ...outlook };
        const words = blockers.map(runtime_reason/* sentence */.em);
        const reason = each.stage.kind === "leaving" ? `It is about to be ejected. ${words[0] ?? ""}` : words.join(" ");
        const needsPerson = blockers.some(({ owner }) => owner !== "nobody");
        return { pr, state: needsPerson ? "blocked" : "pending", reason, blockers: blockers.map(blocker/* asJson */.vA), ...outlook };
    });
}
function makesWayFor({ pull, isUrgent }, { snapshot, plan }, prs) {
    const { base, freeze, config } = snapshot;
    if (freeze && !isUrgent)
        return [(0,blocker/* blocker */.Zs)("frozen", { base, ...freeze, label: config.labels.hotfix })];
    return prs.length > 0 && !plan.reasons.has(pull.number) ? [(0,blocker/* blocker */.Zs)("hotfix-first", { prs })] : [];
}
function stageOf({ stage }, blockers, candidate) {
    const [first] = blockers.map((each) => each.code);
    // That GitHub is still working out whether it can merge is over in moments, and not worth a status.
    if (first === "mergeability-unknown")
        return stage.kind === "early" ? "checking" : "queued";
    if (blockers.some(({ owner }) => owner !== "nobody"))
        return "blocked";
    if (first === "ci-running")
        return "checking";
    if (first === "updating")
        return "updating";
    if (first === "not-its-turn" || first === "hotfix-first")
        return "queued";
    if (stage.kind !== "ready" || (first && first !== "frozen"))
        return "waiting";
    return candidate ? (candidate.result ? "passed" : "testing") : "queued";
}
/** Of its candidate's run, or else of its own. Where there are several, of the page that lists them. */
function urlOf({ pull, facts, stage }, { snapshot }, candidate) {
    const repository = pull.url.replace(/\/pull\/\d+$/, "");
    const checks = candidate ? snapshot.awaited.find(({ sha }) => sha === candidate.sha) : facts?.checks;
    const wanted = (0,model_stage/* blockersOf */.be)(stage).some((each) => /^(ci|update)-failed$/.test(each.code)) ? "failed" : "running";
    const runs = checks ? (0,evidence/* evidenceOf */.X1)(checks).runs.filter(({ outcome }) => outcome === wanted) : [];
    if (!candidate)
        return runs.length > 1 ? `${pull.url}/checks` : runs[0]?.run.url;
    const [dispatched] = candidate.runs.flatMap(({ id }) => (id ? [`${repository}/actions/runs/${id}`] : []));
    const list = candidate.pull ? `pull/${candidate.pull.number}/checks` : `commit/${candidate.sha}/checks`;
    const sole = runs.length === 1 && (candidate.awaited?.length ?? 0) <= 1 ? runs[0]?.run.url : undefined;
    return candidate.result?.url ?? (candidate.runs.length === 1 ? dispatched : sole) ?? `${repository}/${list}`;
}
/** Its own blockers, or else what keeps the train from getting on with it. */
function waitsOf({ pull, stage, fixesBase }, { snapshot }, state, halt, planned) {
    const claim = snapshot.zoneHolders.get(pull.number);
    const zone = claim && (0,blocker/* blocker */.Zs)("zone-held", { holder: (0,lock/* describeClaim */.m4)(claim) });
    const stop = halt?.code === "base-red" ? undefined : halt;
    switch (stage.kind) {
        case "ready":
            return [
                (fixesBase ? stop : halt) ??
                    zone ??
                    snapshot.runnerWaits.get(pull.number) ??
                    (state.landing ? (0,blocker/* blocker */.Zs)("landing-interrupted", {}) : []),
            ].flat();
        case "early":
            // What stops the train is told once it is all that stops this one.
            return stage.blockers.map((each, index) => index > 0 || (fixesBase ? stop : halt) ? each : { ...each, why: `${each.why} ${planned}`.trim() });
        case "restack":
            return [zone ?? (0,blocker/* blocker */.Zs)("restacking", {})];
        case "update":
            return [stop ?? (0,blocker/* blocker */.Zs)("updating", {})];
        case "in-line":
            return [halt ?? zone ?? (stage.after ? (0,blocker/* blocker */.Zs)("not-its-turn", { pr: stage.after }) : (0,blocker/* blocker */.Zs)("no-turn", {}))];
        default:
            return (0,model_stage/* blockersOf */.be)(stage);
    }
}
function describeMembers(members) {
    return (0,runtime_text/* pullSeries */.PY)(members) || "the base alone";
}
/** To follow "the train would". Upkeep goes without saying. */
function describeAction(action) {
    switch (action.kind) {
        case "turn-back":
        case "store-grants":
        case "end-freeze":
        case "release-zones":
            return [];
        case "follow-rename":
            return [`take over the queue of ${(0,runtime_text/* code */.aY)(action.from)}, which was renamed`];
        case "ask-bots":
            return [`ask for a rebase of ${(0,runtime_text/* pullSeries */.PY)(action.prs.map(({ pull }) => pull.number))}`];
        case "rerun":
            return [`run the CI of #${action.pr.pull.number} again`];
        case "repair":
            return [`repair the gate of #${action.pull.number}`];
        case "eject":
            return [`eject #${action.pull.number}`];
        case "land":
            return [`land ${describeMembers(action.members)}`];
        case "restack":
        case "update":
            return [`${action.kind} #${action.pr.pull.number}`];
        case "cancel":
            return action.candidates.map((id) => `cancel candidate ${id}`);
        case "rerun-failed":
            return action.candidates.map((id) => `run the failed jobs of candidate ${id} again`);
        case "test":
            return action.batches.map((pulls) => `test ${describeMembers(pulls.map(({ number }) => number))}`);
    }
}


/***/ }),

/***/ 77542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ newsIn),
/* harmony export */   J2: () => (/* binding */ LANDED),
/* harmony export */   K5: () => (/* binding */ statusOfRow),
/* harmony export */   f5: () => (/* binding */ PASSED),
/* harmony export */   pr: () => (/* binding */ TURNED_BACK),
/* harmony export */   y$: () => (/* binding */ statusAfterStay)
/* harmony export */ });
/* unused harmony export leftIn */
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11170);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);



const PASSED = { state: "success", description: "Passed the merge queue." };
const TURNED_BACK = { state: "pending", description: "Queued. Only the merge train merges it." };
const LANDED = {
    state: "pending",
    description: "It has landed. This is not green, so that another branch does not take the same commit untested.",
};
const STAGES = {
    checking: "Running its own checks",
    queued: "Queued",
    updating: "Updating its branch",
    testing: "Testing",
    passed: "Passed",
    waiting: "Waiting",
    blocked: "Blocked",
};
const LONGEST = 140;
/** Further back, a place is rounded down to one of these, since each landing would otherwise rewrite every status. */
const PLACES = { exact: 10, marks: [1000, 500, 200, 100, 50, 20, 10] };
const ESTIMATE = / Should land at about (?:\S+ )?(\d\d):(\d\d) UTC\./;
const PLACE = /, (?:behind|\d+\w\w in line)[^.:]*/;
/** An estimate stands until it is out by this much. */
const DRIFT = { least: 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY, share: 0.2 };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES = { one: "st", two: "nd", few: "rd" };
function statusOfRow(row, { snapshot }) {
    const { stage: phase = "queued", place = 1, landsAt, url, reason, blockers } = row;
    const stage = STAGES[phase];
    const mark = place > PLACES.exact ? PLACES.marks.find((each) => each < place) : undefined;
    const where = mark ? `behind at least ${mark}` : `${place}${SUFFIXES[ordinals.select(place)] ?? "th"} in line`;
    const at = (time) => (0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(time).slice(time - snapshot.now < 12 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp ? "0000-00-00 ".length : 0);
    const estimate = landsAt === undefined ? "" : ` Should land at about ${at(landsAt + _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY / 2)}.`;
    const description = snapshot.freeze && blockers[0]?.code === "frozen"
        ? `${stage}, ${where}. Frozen until ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(snapshot.freeze.until)}, and lands at the train's first look after that.`
        : phase === "blocked" || phase === "waiting"
            ? `${stage}, ${where}: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(reason)}${estimate}`
            : `${stage}, ${where}.${estimate}`;
    return { state: "pending", description: shortened(description), url };
}
/** With `isShared`, another pull request could use a green on this commit to get past its own queue. */
function statusAfterStay(pull, departure, isShared) {
    if (departure?.commit && isShared)
        return LANDED;
    if (departure?.commit && pull.state === "OPEN")
        return { state: "error", description: "It has landed, although GitHub still shows it as open." };
    if (departure?.commit)
        return PASSED;
    if (departure) {
        const why = departure.failure ? "It failed CI on top of the base." : "Its comment says why.";
        return { state: "failure", description: `Ejected from the merge queue. ${why}`, url: departure.failedRun?.url };
    }
    const words = {
        OPEN: "Not in the merge queue.",
        CLOSED: "Closed while queued.",
        MERGED: "Merged outside the queue.",
    };
    return { state: "error", description: words[pull.state] };
}
/** How much a reader would gain from the new status. */
function newsIn(wanted, shown, now) {
    if (!shown)
        return "first";
    const stageOf = ({ description }) => description
        .replace(ESTIMATE, "")
        .replace(PLACE, "")
        .slice(0, LONGEST - 30);
    if (shown.state !== wanted.state.toUpperCase() || stageOf(shown) !== stageOf(wanted))
        return "stage";
    const [before, after] = [leftIn(shown.description, now), leftIn(wanted.description, now)];
    const hasDrifted = before === undefined || after === undefined
        ? before !== after
        : Math.abs(after - before) > Math.max(DRIFT.least, after * DRIFT.share);
    const hasMoved = PLACE.exec(shown.description)?.[0] !== PLACE.exec(wanted.description)?.[0];
    return hasDrifted || hasMoved || shown.url !== wanted.url ? "detail" : undefined;
}
/** The time until an estimate, by its time of day alone. */
function leftIn(description, now) {
    const [, hours, minutes] = ESTIMATE.exec(description) ?? [];
    if (!hours)
        return undefined;
    const left = (Number(hours) * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp + Number(minutes) * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY - (now % _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_) + _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_) % _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
    return left > _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ / 2 ? left - _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ : left;
}
function shortened(text) {
    return text.length > LONGEST ? `${text.slice(0, LONGEST - 1).replace(/\s+\S*$/, "")}…` : text;
}


/***/ }),

/***/ 74022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ dispatchStopperOf),
/* harmony export */   JN: () => (/* binding */ readsChanges),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   V: () => (/* binding */ whyDispatchSkips),
/* harmony export */   Y$: () => (/* binding */ jobsOnMerge),
/* harmony export */   kL: () => (/* binding */ describeDeploys),
/* harmony export */   o: () => (/* binding */ deploysOf)
/* harmony export */ });
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95369);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53709);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92609);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74277);
/* harmony import */ var _forecast_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22745);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93212);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53950);
/* harmony import */ var _privilege_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27637);
/* harmony import */ var _purpose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69472);
/* harmony import */ var _signalbox_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62583);










const SCANNER = /codeql|scorecard|zizmor|semgrep|trivy|snyk|osv-scanner|gitleaks|trufflehog|sonar|fossa|dependency[ -]?(submission|graph)|audit-check/i;
const READS_CHANGES = /paths-filter|changed-files|changed-paths|github\.event\.(before|commits|head_commit\.(added|modified|removed|message))|HEAD(\^|~)|git diff(-tree)? [^\n]*--name|\baffected\b|turbo-ignore|--since\b/;
/** A workflow in `ciWorkflows` that no pull request starts is CI all the same, as far as a candidate runs it. */
function deploysOf(catalogue, place, ciWorkflows = []) {
    const ordinary = new _forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .Forecast */ .A(catalogue, (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .ordinaryEvents */ .wQ)(place), { chainsIn: place });
    const pushed = new _forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .Forecast */ .A(catalogue, [(0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .pushEvent */ .Fj)({ ...place, branch: place.base })], { chainsIn: place });
    const dispatches = ciWorkflows.map((file) => (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .dispatchEvent */ .Pt)({ ...place, branch: "candidate" }, file));
    const tests = new _forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .Forecast */ .A(catalogue, dispatches);
    const deploys = pushed.running.flatMap((planned) => {
        const isNamedCi = ordinary.plansOf(planned).length === 0 && tests.chanceOf(planned) !== "no";
        if (isNamedCi || (0,_signalbox_js__WEBPACK_IMPORTED_MODULE_6__/* .isSignalboxJob */ .x)(planned.job) || isScanner(planned))
            return [];
        if (ordinary.chanceOf(planned) !== "no" && !publishesToo(planned, ordinary))
            return [];
        let root = planned;
        for (let cause = pushed.causes.get(root.event); cause; cause = pushed.causes.get(root.event))
            root = cause;
        const readsPaths = (0,_filters_js__WEBPACK_IMPORTED_MODULE_7__/* .filtersPaths */ .Cc)(root.workflow.on.push) || [planned, ...planned.needs].some(({ job }) => readsChanges(job));
        return [{ planned, root: root.workflow.file, readsPaths }];
    });
    const unmerged = new _forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .Forecast */ .A(catalogue, (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .pullRequestEvents */ .UM)({ ...place, branch: "change" }, ["closed"]));
    for (const planned of jobsOnMerge(catalogue, place)) {
        if (ships(planned) && unmerged.chanceOf(planned) === "no" && ordinary.chanceOf(planned) === "no")
            deploys.push({ planned, root: planned.workflow.file, readsPaths: false });
    }
    return [...new Map(deploys.map((each) => [each.planned.key, each])).values()];
}
/** Those that the closing of a merged pull request starts. */
function jobsOnMerge(catalogue, place) {
    const events = (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .pullRequestEvents */ .UM)({ ...place, branch: "change", isMerged: true }, ["closed"]);
    return new _forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .Forecast */ .A(catalogue, events).running.filter(({ job }) => !(0,_signalbox_js__WEBPACK_IMPORTED_MODULE_6__/* .isSignalboxJob */ .x)(job));
}
/** The workflows that the jobs are started in. */
function filesOf(deploys) {
    return [...new Set(deploys.map(({ planned }) => planned.workflow.file))];
}
function describeDeploys(deploys) {
    return (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .series */ .Ul)(deploys.map(({ planned }) => `the ${(0,_names_js__WEBPACK_IMPORTED_MODULE_9__/* .describeJob */ .hx)(planned)}`));
}
/** The job or step whose `if` would keep a dispatch on the base from running it. */
function dispatchStopperOf(catalogue, place, { planned }) {
    const { workflow, key } = planned;
    const event = (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .dispatchEvent */ .Pt)({ ...place, branch: place.base }, workflow.file, {
        before: _expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r.of(),
        after: _expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r.of(),
    });
    const dispatched = (0,_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .planJobs */ .K)(catalogue, workflow, event).find((each) => each.key === key);
    const skipped = planned.steps.find((own, index) => {
        const other = dispatched?.steps[index];
        const isDeploy = own.chance !== "no" && !(0,_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlumbing */ .tM)(own.step) && (0,_privilege_js__WEBPACK_IMPORTED_MODULE_4__/* .privilegeOf */ .Ld)({ ...planned, env: {} }, [own]);
        return isDeploy && other && (other.chance === "no" || ((0,_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .isShippingStep */ .dO)(own.step) && (0,_privilege_js__WEBPACK_IMPORTED_MODULE_4__/* .isSwitched */ .sP)(other, [own])));
    });
    return dispatched?.stoppedBy ?? skipped?.step;
}
/** Why dispatching its workflow on the base would not run it. Nothing, if it would. */
function whyDispatchSkips(catalogue, place, deploy) {
    const { planned } = deploy;
    const { workflow } = planned;
    const stopper = dispatchStopperOf(catalogue, place, deploy);
    return (stopper && {
        why: `A dispatch of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(workflow.file)} would skip ${"steps" in stopper ? "" : "the deploy in "}the ${(0,_names_js__WEBPACK_IMPORTED_MODULE_9__/* .describeJob */ .hx)(planned)}, by ${(0,_names_js__WEBPACK_IMPORTED_MODULE_9__/* .describeCondition */ .pu)(stopper)}.`,
        fix: "Let that condition also hold when `github.event_name == 'workflow_dispatch'` on the base.",
    });
}
/** A last step such as `npm publish`, or another environment, makes a deploy of a job that pull requests run too. */
function publishesToo(planned, ordinary) {
    const isOnlyHere = (step) => ordinary.chanceOf(planned, planned.job.steps.indexOf(step)) === "no";
    return (0,_privilege_js__WEBPACK_IMPORTED_MODULE_4__/* .exposuresIn */ .Ey)({ ...planned, env: {} }, ordinary).some(({ step }) => step ? !SCANNER.test(step.uses ?? "") && (isOnlyHere(step) || (0,_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .isShippingStep */ .dO)(step)) : (0,_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .seemsToShip */ .Hk)(planned.job));
}
function ships({ job }) {
    return (0,_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .seemsToShip */ .Hk)(job) || job.steps.some(_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .isShippingStep */ .dO);
}
function isScanner(planned) {
    const { job, workflow } = planned;
    const isNamed = SCANNER.test([job.id, job.name, job.uses, workflow.name].join(" "));
    const work = job.steps.filter((step) => !(0,_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlumbing */ .tM)(step));
    return !ships(planned) && (isNamed || (work.length > 0 && work.every(({ uses = "" }) => SCANNER.test(uses))));
}
/** A workflow that cannot be read may do anything, and a checkout of two commits has no other use. */
function readsChanges({ uses, if: condition = "", steps }) {
    const text = [condition, ...steps.flatMap((step) => [step.uses, step.if, (0,_purpose_js__WEBPACK_IMPORTED_MODULE_5__/* .contentOf */ .$E)(step)])].join("\n");
    return uses !== undefined || READS_CHANGES.test(text) || steps.some((step) => step.with["fetch-depth"] === "2");
}


/***/ })

};
