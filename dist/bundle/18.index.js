export const id = 18;
export const ids = [18];
export const modules = {

/***/ 11726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/config/schema.ts + 1 modules
var schema = __webpack_require__(91645);
// EXTERNAL MODULE: ./src/runtime/yaml.ts
var yaml = __webpack_require__(36657);
;// CONCATENATED MODULE: ./src/config/yaml.ts
// Reads YAML as people write it, and finds the places where YAML would mean something that they did not.



/** A key or an item with nothing after it is not given, like an empty input. */
function isBlank(value) {
    return value === null || (typeof value === "string" && /^(|~|null)$/i.test(value.trim()));
}
function readYaml(saved) {
    // Text that was copied from a web page is indented with non-breaking spaces, which YAML takes for letters.
    const source = saved.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
    const excess = (0,yaml/* excessIn */.l)(source);
    if (excess) {
        const lineOf = (end) => source.slice(0, end).split("\n").length;
        return { source, document: new dist/* Document */.yo(), mistakes: [excess], lineOf };
    }
    const lineCounter = new dist/* LineCounter */.HN();
    // The failsafe schema leaves every value as text, so a setting reads exactly as the input of the same name does.
    const options = { schema: "failsafe", merge: true, lineCounter, prettyErrors: false, logLevel: "error" };
    const documents = (0,dist/* parseAllDocuments */.hR)(source, options);
    const [document = new dist/* Document */.yo(), second] = documents.filter(({ contents }) => !isBlank((0,dist/* isScalar */.jn)(contents) && !contents.tag ? contents.value : contents));
    const [error] = documents.flatMap(({ errors }) => errors);
    // Dropping blank items here keeps the index of each of the rest in step with its line.
    (0,dist/* visit */.YR)(document, {
        Scalar: (key, { value, tag }) => (typeof key === "number" && isBlank(value) && !tag ? dist/* visit */.YR.REMOVE : undefined),
    });
    let mistakes = pitfallsIn(document);
    if (second)
        mistakes.push({ offset: second.range[0], message: "a second YAML document begins here. Remove the `---`." });
    if (error && mistakes.every(({ offset }) => offset > error.pos[0]))
        mistakes = [syntaxMistake(error, source)];
    if (source.includes("\0"))
        mistakes = [{ offset: 0, message: "this is not UTF-8 text. Save the file as UTF-8." }];
    return { source, document, mistakes, lineOf: (offset) => Math.max(1, lineCounter.linePos(offset).line) };
}
function syntaxMistake({ code: kind, pos: [offset], message }, source) {
    if (kind !== "DUPLICATE_KEY")
        return { offset, message: `this is not valid YAML. ${message}.` };
    const [key = ""] = source.slice(offset).split(":", 1);
    return { offset, message: `${(0,runtime_text/* code */.aY)(key)} is given twice. Keep one of them.` };
}
function pitfallsIn(document) {
    const mistakes = [];
    const anchors = new Map();
    const report = ({ range }, message) => void mistakes.push({ offset: range?.[0] ?? 0, message });
    (0,dist/* visit */.YR)(document, {
        Alias(_, alias, ancestors) {
            const [written, target] = [(0,runtime_text/* code */.aY)(`*${alias.source}`), anchors.get(alias.source)];
            if (!target)
                report(alias, `YAML reads ${written} as an alias. Put it in quotes.`);
            else if (ancestors.includes(target))
                report(alias, `${written} is inside the value that it stands for.`);
        },
        Value(_, node) {
            if (node.anchor)
                anchors.set(node.anchor, node);
            if (node.tag?.startsWith("!"))
                report(node, `YAML reads ${(0,runtime_text/* code */.aY)(node.tag)} as a tag. Put it in quotes.`);
            if ((0,dist/* isScalar */.jn)(node) && node.type === "PLAIN" && /^[“”‘’„]/.test(String(node.value))) {
                const why = "has typographic quotes, which YAML keeps as part of the value.";
                report(node, `${(0,runtime_text/* code */.aY)(String(node.value))} ${why} Use straight ones.`);
            }
        },
    });
    return mistakes;
}
/** Items without their `- ` are valid YAML for one long item, which would match nothing and so switch a rule off. */
function runTogetherIn({ source, document }, isList) {
    const mistakes = [];
    (0,dist/* visit */.YR)(document, {
        Scalar(place, { type, range }, ancestors) {
            if (place === "key" || !range || (type !== "PLAIN" && type !== "BLOCK_FOLDED"))
                return;
            const keys = ancestors.flatMap((each) => ((0,dist/* isPair */.tO)(each) && (0,dist/* isScalar */.jn)(each.key) ? [String(each.key.value)] : []));
            const written = source.slice(range[0], range[1]).replace(/^>.*\n/, "");
            const isRunTogether = /[^,\s][ \t]*\n[ \t]*[^,\s]/.test(written) || (place === "value" && /^-/.test(written));
            if (!isRunTogether || !isList(keys))
                return;
            const fix = "Start each item with a dash and a space, all at the same depth. Or put the value in quotes.";
            mistakes.push({
                offset: range[0],
                message: `YAML does not read ${(0,runtime_text/* code */.aY)(keys.join("."))} as the list that it looks like. ${fix}`,
            });
        },
    });
    return mistakes;
}

;// CONCATENATED MODULE: ./src/config/parse.ts






const LONGEST_FILE = 100_000;
const MISTAKES_SHOWN = 50;
/** Reads the configuration file, or throws with the mistakes in it, each on a line of its own. */
function parseConfig(source, file = schema/* CONFIG_PATH */.tF) {
    if (source.length > LONGEST_FILE) {
        throw new errors/* UsageError */.eb(`${file} is longer than 100,000 characters.`, "Use globs in place of long lists.");
    }
    const yaml = readYaml(source);
    const { document, mistakes, lineOf } = yaml;
    const refusal = (found) => {
        const inOrder = found.toSorted((one, other) => one.offset - other.offset);
        const lines = inOrder
            .slice(0, MISTAKES_SHOWN)
            .map(({ offset, message }) => `${file}, line ${lineOf(offset)}: ${message}`);
        if (found.length > MISTAKES_SHOWN)
            lines.push(`${file} has ${found.length - MISTAKES_SHOWN} more.`);
        return new errors/* UsageError */.eb(lines.join("\n"));
    };
    if (mistakes.length > 0)
        throw refusal(mistakes);
    const parsed = schema/* configSchema */.Qn.safeParse(withoutBlanks(parse_valueOf(document, file)) ?? {}, { reportInput: true });
    if (!parsed.success)
        throw refusal(parsed.error.issues.flatMap((issue) => mistakesOf(issue, document)));
    const runTogether = runTogetherIn(yaml, (keys) => Array.isArray(keys.reduce(settingIn, parsed.data)));
    if (runTogether.length > 0)
        throw refusal(runTogether);
    return parsed.data;
}
function settingIn(section, key) {
    return typeof section === "object" && section !== null ? Reflect.get(section, key.toLowerCase()) : undefined;
}
function parse_valueOf(document, file) {
    try {
        return document.toJS();
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${file}: ${(0,errors/* messageOf */.bD)(error)}.`, "Check its aliases and `<<` keys.");
    }
}
function withoutBlanks(value) {
    if (isBlank(value))
        return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutBlanks(each)]));
}
function mistakesOf(issue, document) {
    const { path } = issue;
    if (issue.code === "unrecognized_keys") {
        // Those that are only counted need no place and no suggestion, which would take seconds for thousands of keys.
        return issue.keys.map((key, index) => index < MISTAKES_SHOWN
            ? {
                offset: offsetOf(document, [...path, key]),
                message: `${nameOf([...path, key])} is not a setting. ${path.length > 1 ? `It must be ${issue.message}.` : suggestionFor(key, String(path[0] ?? ""))}`,
            }
            : { offset: Number.MAX_SAFE_INTEGER, message: "" });
    }
    const value = typeof issue.input === "string" ? `has the value ${(0,runtime_text/* code */.aY)(issue.input)}. It must` : "must";
    const isSplitItem = typeof path.at(-1) === "number" && (0,dist/* isMap */.jh)(document.getIn(path));
    const hint = isSplitItem ? " Put an item that contains `: ` in quotes." : "";
    return [{ offset: offsetOf(document, path), message: `${nameOf(path)} ${value} be ${issue.message}.${hint}` }];
}
function suggestionFor(key, section) {
    const sections = schema/* SECTIONS */.bP;
    const siblings = Object.keys(sections[section] ?? schema/* SECTIONS */.bP);
    const typed = key.toLowerCase().replace(/[\s_]/g, "-");
    const nearest = (0,mod/* closest */.kp)(typed, siblings);
    const homes = Object.entries(schema/* SECTIONS */.bP).flatMap(([name, keys]) => (Object.hasOwn(keys, typed) ? [name] : []));
    if (typed !== nearest && homes.length > 0)
        return `It belongs under ${(0,runtime_text/* codeSeries */.PF)(homes, "or")}.`;
    if (section && Object.hasOwn(schema/* SECTIONS */.bP, typed))
        return "It is a section, so it must not be indented.";
    if ((0,mod/* distance */.Io)(typed, nearest) <= Math.max(2, nearest.length / 2))
        return `Did you mean ${(0,runtime_text/* code */.aY)(nearest)}?`;
    return `The keys here are ${(0,runtime_text/* codeSeries */.PF)(siblings)}.`;
}
function nameOf(path) {
    const keys = path.filter((step) => typeof step === "string");
    return keys.length > 0 ? (0,runtime_text/* code */.aY)(keys.join(".")) : "the file";
}
/** Where the last step of the path is written, or the nearest thing above it. */
function offsetOf(document, path) {
    if (path.length === 0)
        return document.contents?.range?.[0] ?? 0;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = (0,dist/* isMap */.jh)(parent)
        ? parent.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.value === path.at(-1))?.key
        : document.getIn(path, true);
    return ((0,dist/* isNode */.Ll)(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}


/***/ }),

/***/ 91645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tF: () => (/* binding */ CONFIG_PATH),
  iE: () => (/* binding */ CONFIG_PATHS),
  bP: () => (/* binding */ SECTIONS),
  Qn: () => (/* binding */ configSchema),
  En: () => (/* binding */ drainSettings),
  dJ: () => (/* binding */ gateSettings),
  Br: () => (/* binding */ guardSettings),
  _u: () => (/* binding */ reapSettings),
  iw: () => (/* binding */ trainSettings),
  PH: () => (/* binding */ worktreeSettings)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./src/runtime/fields.ts
var fields = __webpack_require__(74175);
// EXTERNAL MODULE: ./src/runtime/kinds.ts
var kinds = __webpack_require__(43435);
// EXTERNAL MODULE: ./node_modules/croner/dist/croner.js
var croner = __webpack_require__(55814);
;// CONCATENATED MODULE: ./src/config/freeze-window.ts
// A freeze that recurs, as the configuration file gives it.



const cron = (0,kinds/* scalar */.d_)("a cron expression of five fields for a time that comes, such as `0 16 * * FRI`", (given) => given.split(/\s+/).length === 5 && comes(given, "UTC") ? given : undefined);
const timeZone = (0,kinds/* scalar */.d_)("a time zone such as `Europe/Berlin` or `UTC`", (given) => given !== "" && comes("0 12 * * *", given) ? given : undefined);
const freezeWindow = schemas/* strictObject */.rej({ from: cron, until: cron, "time-zone": timeZone, base: kinds/* branches */.J0.optional() }, "a section with `from`, `until` and `time-zone`")
    .refine(({ from, until }) => from !== until, "a window whose `until` differs from its `from`")
    .meta({
    type: "object",
    required: ["from", "until", "time-zone"],
    additionalProperties: false,
    properties: {
        from: { type: "string", description: "When it begins, as a cron expression." },
        until: { type: "string", description: "When it ends, as a cron expression." },
        "time-zone": { type: "string", description: "Such as `Europe/Berlin`." },
        base: { type: ["array", "string"], description: "The branches that it freezes. Default: all." },
    },
});
function comes(pattern, timezone) {
    try {
        return new croner/* Cron */.l4(pattern, { timezone }).nextRun(new Date(0)) !== null;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/config/schema.ts




const CONFIG_PATH = ".github/signalbox.yml";
/** The first of these that exists is read. */
const CONFIG_PATHS = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, "yaml")];
const trainSettings = {
    "ci-workflow": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* workflowFile */.EY), "", "Workflows to dispatch on each candidate, by file name. Each must have a `workflow_dispatch` trigger, and succeed. With neither this nor `checks`, each candidate is opened as a pull request."),
    checks: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "", "Checks that must run and pass on each candidate, as names or globs: jobs of those workflows, or checks that pushing the candidate starts."),
    "pull-request-checks": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "", "Checks that are about a pull request itself and so are not asked of a candidate, beside those that the train infers: names, globs or workflow files. A leading `!` makes a candidate need that check after all."),
    slots: (0,fields/* withDefault */.IQ)((0,kinds/* integer */.nd)(1, 64), "4", "How many candidates may be under test at once."),
    "max-batch": (0,fields/* withDefault */.IQ)((0,kinds/* integer */.nd)(1, 200), "32", "The most pull requests that one test may land. With `1`, the base is tested as it stands after each of them."),
    order: (0,fields/* withDefault */.IQ)((0,kinds/* choice */.Yq)("fastest", "strict"), "fastest", "`fastest` lands whatever has passed first. `strict` lands in the order of the queue."),
    "merge-method": (0,fields/* withDefault */.IQ)((0,kinds/* choice */.Yq)("squash", "merge", "rebase", "fast-forward"), "squash", "`squash`, `merge`, `rebase`, or `fast-forward`, which pushes the very commit that was tested. Outside the train, `fast-forward` means `merge`."),
    watch: (0,fields/* withDefault */.IQ)(kinds/* duration */.p0, "50m", "How long to stay and follow CI. `0s` makes one pass."),
    "after-merge": (0,fields/* optional */.lq)((0,kinds/* listOrNone */.sQ)(kinds/* workflowFile */.EY), "Workflows to dispatch on the base once per landed batch, with the inputs `before` and `after` if they declare them, or `none`. With `GITHUB_TOKEN`, a repository that deploys on a push must give it."),
    "reuse-ci": (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "true", "Land an up-to-date pull request that the same CI has already passed without another run."),
    "delete-branch": (0,fields/* optional */.lq)(kinds/* flag */.Jt, "Delete a merged branch, unless it has moved or an open pull request needs it. Default: only if the repository is set to delete head branches."),
    "ci-timeout": (0,fields/* withDefault */.IQ)(kinds/* positiveDuration */.Cz, "2h", "How long a job of a candidate's CI may run. A wait for a runner does not count."),
    "max-wait": (0,fields/* withDefault */.IQ)(kinds/* positiveDuration */.Cz, "24h", "How long a pull request may stay blocked for a reason of its own before it is ejected. A wait for review does not count."),
    "refresh-workflow": (0,fields/* optional */.lq)(kinds/* workflowFile */.EY, "Where branches must be up to date, the workflow that updates one if a manifest changed on either side. It gets the inputs `pr`, `branch`, `head`, `base` and `base-sha` if it declares them."),
    repair: (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "When a queued pull request's required checks do not start, dispatch `ci-workflow` on its branch and publish the result."),
};
const gateSettings = {
    checks: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "", "The checks that count, as names or globs. With none, those that the branch requires count, or else all of them."),
    "optional-checks": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "", "Checks that must pass if they run, but may be skipped or absent."),
    grace: (0,fields/* withDefault */.IQ)(kinds/* duration */.p0, "5m", "How long after a push a check may take to appear before it counts as missing."),
};
const OUR_RULES = ".github/signalbox.{yml,yaml}, .github/signalbox/**, .github/workflows/**, .github/actions/**, **/CODEOWNERS";
const PROSE = "{README,CHANGELOG,CONTRIBUTING,CODE_OF_CONDUCT,SUPPORT}.{md,rst,adoc}, {apps,packages,services}/*/{README,CHANGELOG}.md, {doc,docs}/**/*.{md,rst,adoc,png,jpg,jpeg,gif,webp}";
const AGENT_INSTRUCTIONS = "**/{AGENT,AGENTS,CLAUDE,CODEX,CONVENTIONS,COPILOT,CRUSH,GEMINI,QWEN,SKILL,SYSTEM,WARP}{,.*}.md, **/*.{agent,chatmode}.md, **/*{instructions,llms,prompt}*.md, **/.{agents,claude,codex,cursor,gemini,windsurf}/**, **/.{cline,cursor,windsurf}rules";
/** Folders whose pages are read by a model, a build or a test. */
const NOT_FOR_PEOPLE = "**/{.*,*prompt*,agent,agents,ai,instructions,llm,llms,personas,rules,skill,skills,_includes,_layouts,_templates,templates,fixtures,node_modules}/**/*.{md,rst,adoc}";
const guardSettings = {
    autonomy: (0,fields/* withDefault */.IQ)((0,kinds/* choice */.Yq)("local", "local_autonomous", "draft", "auto_merge", "autonomous"), "draft", "`local`, `local_autonomous`, `draft`, `auto_merge` or `autonomous`. At the last two the guard enqueues what it allows."),
    "agent-branches": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "agents/**", "Globs for the branches whose pull requests opt in."),
    authors: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* text */.Qq), "", "Authors whose pull requests opt in. They are also trusted."),
    "trusted-authors": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* text */.Qq), "github-actions[bot]", "More authors whose pull requests may merge without a person's approval."),
    "trust-writers": (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "true", "Also trust every person with write access."),
    "low-risk": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), PROSE, "Globs for the files that may change without a review."),
    "never-low-risk": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), `.github/**, **/action.{yml,yaml}, **/CODEOWNERS, ${AGENT_INSTRUCTIONS}, ${NOT_FOR_PEOPLE}`, "Globs for the files that need a review even if they match `low-risk`."),
    "protected-paths": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), OUR_RULES, "Globs for the files that only a person may approve."),
    reviewer: (0,fields/* withDefault */.IQ)(kinds/* reviewerName */.JG, "general", "The name of the automated reviewer whose `pass` covers any change."),
    specialists: (0,fields/* withDefault */.IQ)((0,kinds/* mapping */.pq)(kinds/* reviewerName */.JG, (0,kinds/* list */.p_)(kinds/* glob */.TI)), "", "Automated reviewers, each with globs for the files that also need its `pass`, as in `security: [auth/**]`."),
    "on-review-error": (0,fields/* withDefault */.IQ)((0,kinds/* choice */.Yq)("hold", "proceed"), "hold", "Whether to `hold` or `proceed` when a reviewer fails to give a verdict."),
    dependabot: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)((0,kinds/* choice */.Yq)("patch", "minor", "major")), "", "The kinds of Dependabot update that opt in and count as low risk: `patch`, `minor`, `major`."),
};
const worktreeSettings = {
    owner: (0,fields/* optional */.lq)(kinds/* slug */.yR, "The name that branches and the cap on open pull requests go by. Default: `SIGNALBOX_OWNER`, else the user's name, or `actions` in a job."),
    root: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, ".signalbox/worktrees", "The folder for worktrees, from the main checkout."),
    link: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* text */.Qq), "", "Ignored paths of the main checkout to link into each worktree, such as `node_modules`."),
    setup: (0,fields/* optional */.lq)(kinds/* text */.Qq, "A shell command that makes a new worktree ready for work."),
    verify: (0,fields/* optional */.lq)(kinds/* text */.Qq, "A shell command that must succeed before work is landed or salvaged."),
    "fix-up": (0,fields/* optional */.lq)(kinds/* text */.Qq, "A shell command that tidies salvaged work before it is committed, such as a formatter."),
    "lockfile-command": (0,fields/* optional */.lq)(kinds/* text */.Qq, "A shell command that rewrites the lock files, such as `npm install --package-lock-only`."),
    manifests: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "**/{package.json,pnpm-workspace.yaml,Cargo.toml,pyproject.toml,go.mod,Gemfile,composer.json}", "Globs for the files whose change calls for `lockfile-command`."),
    lockfiles: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,go.sum,*.lock}", "Globs for the files that `lockfile-command` writes, so that a conflict in them is resolved automatically."),
    "command-timeout": (0,fields/* withDefault */.IQ)(kinds/* positiveDuration */.Cz, "30m", "How long each of those commands may take."),
    "max-open-prs": (0,fields/* withDefault */.IQ)((0,kinds/* integer */.nd)(1, 1000), "5", "How many open pull requests one owner may have."),
    caches: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "**/{node_modules,.cache,.turbo,.next,__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,.DS_Store}, **/*.{pyc,tsbuildinfo}", "Globs for ignored files and folders that may be lost with a worktree. All others are kept or saved."),
};
const reapSettings = {
    roots: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* text */.Qq), "", "The folders whose worktrees may be removed, from the main checkout. With none, `worktree.root` and `.claude/worktrees`."),
    "min-idle": (0,fields/* withDefault */.IQ)(kinds/* duration */.p0, "45m", "How long a worktree must have been unchanged."),
    orphans: (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "false", "Also save and remove Signalbox's own worktrees whose owner is dead, or unknown and idle for 24 hours."),
    scratch: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "", "Globs for the folder names of worktrees that are removed once clean and idle, with no pull request, such as `review-*`."),
    "delete-branches": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "agents/**", "Globs for the remote branches to delete once merged."),
    "close-abandoned": (0,fields/* withDefault */.IQ)(kinds/* duration */.p0, "0", "With `orphans`, close an orphan's pull request once neither has changed for this long. `0` never does."),
};
const drainSettings = {
    "worker-workflow": (0,fields/* optional */.lq)(kinds/* workflowFile */.EY, "The workflow to dispatch for each claimed issue, with the inputs `issue`, `claim`, `model` and `adapter`. With none, the caller gets a matrix."),
    "review-workflow": (0,fields/* optional */.lq)(kinds/* workflowFile */.EY, "The workflow to dispatch for each verdict that a green pull request lacks, with the inputs `pr`, `sha` and `reviewer`."),
    "max-workers": (0,fields/* withDefault */.IQ)((0,kinds/* integer */.nd)(0, 256), "3", "How many workers may run at once."),
    "max-daily-launches": (0,fields/* withDefault */.IQ)((0,kinds/* integer */.nd)(0, 5000), "50", "How many workers may be started in any 24 hours."),
    "max-daily-cost": (0,fields/* optional */.lq)(kinds/* dollars */.E9, "No worker starts once those that ended in the last 24 hours have reported this cost."),
    "max-task-cost": (0,fields/* optional */.lq)(kinds/* dollars */.E9, "An issue goes to a person, and not to another worker, once its workers have reported this cost."),
    "one-per-zone": (0,fields/* withDefault */.IQ)(kinds/* flag */.Jt, "true", "Work on one issue at a time in each zone."),
    "worker-timeout": (0,fields/* withDefault */.IQ)(kinds/* positiveDuration */.Cz, "6h", "How long a worker may run before a person is asked about it."),
    model: (0,fields/* withDefault */.IQ)(kinds/* slug */.yR, "sonnet", "The model tier of an issue that names none and matches no rule."),
    "model-rules": (0,fields/* withDefault */.IQ)((0,kinds/* mapping */.pq)(kinds/* slug */.yR, (0,kinds/* list */.p_)(kinds/* issueTest */.wP)), "", "Tiers, each with tests of which one must match, as in `opus: [label:hard, title:migrate, body:deadlock]`. The first tier that matches wins."),
    adapters: (0,fields/* withDefault */.IQ)((0,kinds/* mapping */.pq)(kinds/* slug */.yR, kinds/* slug */.yR), "", "For a tier, the name that its worker gets as `adapter`, as in `opus: claude`."),
    fallbacks: (0,fields/* withDefault */.IQ)((0,kinds/* mapping */.pq)(kinds/* slug */.yR, kinds/* slug */.yR), "", "For a tier, the one that takes its issues while its provider has stopped it, as in `opus: sonnet`."),
    "review-models": (0,fields/* withDefault */.IQ)((0,kinds/* mapping */.pq)(kinds/* reviewerName */.JG, kinds/* slug */.yR), "", "For a reviewer, its model tier, as in `security: opus`. Any other has that of `model`."),
};
const queueSettings = {
    "approval-required-for": (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* text */.Qq), "dependabot[bot]", "Authors whose pull requests, like those from forks, need a writer's approval of their exact head."),
    freezes: (0,fields/* withDefault */.IQ)((0,kinds/* mapping */.pq)(kinds/* slug */.yR, freezeWindow), "", "Windows in which only hotfixes land, by name. Each has the cron expressions `from` and `until`, a `time-zone`, and optionally the `base` branches that it is for."),
};
const labelSettings = {
    queue: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "merge-queue", "Asks for a pull request to be landed."),
    priority: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "priority", "Moves a pull request to the front of the queue."),
    hotfix: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "hotfix", "From a writer, it lands a queued pull request first, and through a freeze."),
    "ci-fix": (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "ci-fix", "Lets a pull request land, or an issue be taken, while the base is red."),
    hold: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* text */.Qq), "needs-review, do-not-merge", "Any of these keeps a pull request from landing. The first is added to one that is flagged twice."),
    "auto-merge": (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "auto-merge", "Opts a pull request in to the guard."),
    tiers: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* text */.Qq), "tier:standard, tier:sensitive, tier:critical", "With any of these, a pull request needs a review however low its risk."),
    feature: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "feature", "Puts an issue ahead of audits and the rest."),
    audit: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "audit", "Puts an issue ahead of the rest."),
    ready: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "ready", "Marks an issue that a worker may take."),
    "in-progress": (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "in-progress", "Marks an issue that a worker has."),
    "has-pr": (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "has-pr", "Marks an issue whose work is in a pull request."),
    "needs-review": (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "needs-review", "Marks an issue whose work needs a person."),
    "agent-failed": (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "agent-failed", "Marks an issue whose worker failed."),
    "agent-skip": (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "agent-skip", "Keeps workers away from an issue."),
    stealable: (0,fields/* withDefault */.IQ)(kinds/* text */.Qq, "stealable", "Marks an issue that workers have given up, for anyone to take."),
};
const zoneSettings = {
    packages: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), "", "Globs for the folders that are zones. With none, the npm, pnpm or yarn workspaces are, or else `apps/*`, `packages/*` and `services/*`."),
    ignore: (0,fields/* withDefault */.IQ)((0,kinds/* list */.p_)(kinds/* glob */.TI), ".changeset/**", "Globs for files that belong to no zone."),
};
const SECTIONS = {
    train: trainSettings,
    gate: gateSettings,
    guard: guardSettings,
    worktree: worktreeSettings,
    reap: reapSettings,
    drain: drainSettings,
    queue: queueSettings,
    labels: labelSettings,
    zones: zoneSettings,
};
const SECTION = "a section of `key: value` lines";
/** A setting that is not given still has its key, by which `override` knows that an input stands for it. */
function section(fields) {
    const unset = Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));
    return schemas/* strictObject */.rej(fields, SECTION)
        .transform((given) => ({ ...unset, ...given }))
        .prefault({});
}
const configSchema = schemas/* strictObject */.rej({
    train: section(trainSettings),
    gate: section(gateSettings),
    guard: section(guardSettings),
    worktree: section(worktreeSettings),
    reap: section(reapSettings),
    drain: section(drainSettings),
    queue: section(queueSettings),
    labels: section(labelSettings),
    zones: section(zoneSettings),
}, SECTION);


/***/ }),

/***/ 97188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kk: () => (/* binding */ MERGING),
/* harmony export */   Og: () => (/* binding */ credentialsFor),
/* harmony export */   T8: () => (/* binding */ pushArguments),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   iK: () => (/* binding */ PrivateRepository),
/* harmony export */   jH: () => (/* binding */ RepositoryRemade),
/* harmony export */   oA: () => (/* binding */ pushOutcomeOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95369);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45189);
/* harmony import */ var _workflow_check_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45458);








/** Git's defaults, whatever the machine says. [4.18] A file that was added to a renamed folder is a conflict. */
const MERGING = [
    ["merge.default", "text"],
    ["merge.directoryRenames", "conflict"],
    ["merge.renameLimit", "7000"],
    ["merge.renames", "true"],
    ["merge.renormalize", "false"],
];
/** The user's own git configuration still supplies proxies and certificates, but must not change what we build. */
const NEUTRAL = [
    ["core.hooksPath", node_os__WEBPACK_IMPORTED_MODULE_1__.devNull],
    ["core.attributesFile", node_os__WEBPACK_IMPORTED_MODULE_1__.devNull],
    ["credential.helper", ""],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
    ["push.gpgSign", "false"],
    ...MERGING,
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"],
];
const UNKNOWN_TOKEN = /Authentication failed|could not read Username|repository .* not found/i;
const NO_ACCESS = new RegExp(`${UNKNOWN_TOKEN.source}|returned error: 40[134]`, "i");
const LOST_RACE = /stale info|cannot lock ref|failed to (update|lock|delete)|incorrect old value|reference already exists/i;
const SERVER_FAULT = /unpacker error|internal server error|^\[remote failure\]|\(fail(ure|ed)\)/i;
/** [5.13] What git says when it has SHA-1 ids and the remote does not. */
const OTHER_FORMAT = /mismatched algorithms|does not support this repository's hash algorithm/;
/** The same may be behind this, or else the id is no good. */
const LONG_ID = /(couldn't find remote ref |cannot parse expected object name ')[\da-f]{64}\b/;
/** [5.14] GitHub's paragraphs of advice and its ruled lines would push the path out of a quotation. */
const PADDING = /^remote: +\(\?\) .*(\nremote: +\S.*)*|—{2,}/gm;
/** The repository was made anew in the remote's format, so what had been written in it must be written again. */
class RepositoryRemade extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UnreachableError */ .Jk {
}
/** A bare repository in a temporary folder, made on first use, that knows one remote. */
class PrivateRepository {
    remote;
    settings;
    clock;
    format;
    /** By format. */
    #folders = new Map();
    constructor(remote, settings = [], clock = _runtime_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .systemClock */ .ml, 
    /** Nearly every remote has this one, so none is asked until it objects. */
    format = "sha1") {
        this.remote = remote;
        this.settings = settings;
        this.clock = clock;
        this.format = format;
    }
    folder() {
        const folder = this.#folders.get(this.format) ?? createBare(this.format);
        this.#folders.set(this.format, folder);
        return folder;
    }
    /** `online` hands git the token, for a command that talks to the remote or may fetch a missing blob. */
    async attempt(args, { input = "", online = false } = {}) {
        const { format } = this;
        const result = await this.#attemptOnce(args, input, online);
        if (result.status === 0 || !online || format !== "sha1" || !(await this.#meansSha256(result)))
            return result;
        this.format = "sha256";
        return this.#attemptOnce(args, input, online);
    }
    async #meansSha256({ stderr }) {
        if (!LONG_ID.test(stderr))
            return OTHER_FORMAT.test(stderr);
        return /^[\da-f]{64}\t/.test((await this.#attemptOnce(["ls-remote", "--heads", "origin"], "", true)).stdout);
    }
    async #attemptOnce(args, input, online, tries = 0) {
        const config = [...NEUTRAL, ["remote.origin.url", this.remote.url], ...this.settings];
        if (online)
            config.push(...(await credentialsFor(this.remote)));
        const result = await (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runGit */ .EO)({ cwd: await this.folder(), args: ["--git-dir=.", ...args], input, config });
        const isTooNew = result.status !== 0 && UNKNOWN_TOKEN.test(result.stderr) && (await this.remote.token.outwait?.(tries));
        return isTooNew ? this.#attemptOnce(args, input, online, tries + 1) : result;
    }
    /** The output of a command that must succeed. */
    async run(args, options) {
        return outputOf(args[0] ?? "", await this.attempt(args, options));
    }
    push(update) {
        return (0,_workflow_check_js__WEBPACK_IMPORTED_MODULE_6__/* .pushPatiently */ .nd)(this.clock, update.ref, async () => {
            const result = await this.attempt(pushArguments(update), { online: true });
            if (this.format !== "sha1" && update.to?.length === 40) {
                throw new RepositoryRemade("The repository turned out to use SHA-256.", "Try again.");
            }
            return pushOutcomeOf(result);
        });
    }
    async dispose() {
        const made = await Promise.allSettled(this.#folders.values());
        this.#folders.clear();
        for (const each of made) {
            // On Windows a virus scanner may still have one of its files open.
            if (each.status === "fulfilled")
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(each.value, { recursive: true, force: true, maxRetries: 3 });
        }
    }
}
async function createBare(format) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "signalbox-"));
    const args = ["init", "--quiet", "--bare", "--template=", `--object-format=${format}`];
    outputOf("init", await (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runGit */ .EO)({ cwd, args }));
    return cwd;
}
async function credentialsFor({ url, token }) {
    const key = `http.${url}.extraHeader`;
    const credentials = Buffer.from(`x-access-token:${await token()}`).toString("base64");
    // The empty value drops any header that the machine's configuration would send as well.
    return [
        [key, ""],
        [key, `Authorization: Basic ${credentials}`],
    ];
}
/** The lease always names the value that was seen: a bare one trusts whatever was fetched last. */
function pushArguments({ ref, to, expected }) {
    const lease = `--force-with-lease=${ref}:${expected ?? ""}`;
    return ["push", "--porcelain", "--no-thin", "--no-follow-tags", lease, "origin", `${to ?? ""}:${ref}`];
}
function pushOutcomeOf(result) {
    if (result.status === 0)
        return { kind: "pushed" };
    const rejection = /^!\t[^\t]*\t(.*)$/m.exec(result.stdout)?.[1];
    if (rejection === undefined && NO_ACCESS.test(result.stderr)) {
        return { kind: "refused", message: wordsOf(result.stderr) };
    }
    if (rejection === undefined || SERVER_FAULT.test(rejection))
        throw failureOf("push", result);
    if (LOST_RACE.test(rejection))
        return { kind: "stale" };
    return { kind: "refused", message: `${rejection} ${wordsOf(result.stderr.replace(PADDING, ""))}`.trim() };
}
function failureOf(command, { stderr }) {
    const why = `git ${command} failed: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(wordsOf(stderr))}.`;
    return NO_ACCESS.test(stderr)
        ? new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(why, "Check the repository's name, and that the token has the permission `contents: write`.")
        : new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UnreachableError */ .Jk(why, "Try again.");
}
function outputOf(command, result) {
    if (result.status !== 0)
        throw failureOf(command, result);
    return result.stdout;
}
function wordsOf(stderr) {
    const lines = stderr.split("\n").filter((line) => !/^(hint:|error: failed to push)/.test(line));
    return lines
        .map((line) => line.replace(/^remote:/, "").trim())
        .filter(Boolean)
        .join(" ");
}


/***/ }),

/***/ 45189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   L1: () => (/* binding */ DEEPENINGS),
/* harmony export */   k8: () => (/* binding */ GitTimeout),
/* harmony export */   zK: () => (/* binding */ IDENTITY)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98799);




class GitTimeout extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreachableError */ .Jk {
}
const TIME_LIMIT = 10 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
/** Something that a hook left running may hold git's output open. */
const OUTPUT_ENDS_WITHIN = _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
/** What git needs from our environment to run and to reach the network. No token and no `GIT_DIR` gets through. */
const INHERITED = /^(PATH|PATHEXT|HOME|USERPROFILE|(LOCAL)?APPDATA|PROGRAMDATA|SYSTEMROOT|TMPDIR|TMP|TEMP|XDG_CONFIG_HOME|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|GIT_SSL_\w+|GIT_EXEC_PATH|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i;
/** The committer of everything that Signalbox writes, whether or not the machine has a git identity. */
const IDENTITY = {
    GIT_AUTHOR_NAME: "Signalbox",
    GIT_AUTHOR_EMAIL: "signalbox@noreply.invalid",
    GIT_COMMITTER_NAME: "Signalbox",
    GIT_COMMITTER_EMAIL: "signalbox@noreply.invalid",
};
/** Runs git to its end. Any exit status is a result; only a git that cannot start or finish throws. */
function runGit({ cwd, args, input = "", config = [], env: given = privateEnv(), limit, }) {
    const taken = Number(given.GIT_CONFIG_COUNT) || 0;
    const env = {
        ...given,
        LC_ALL: "C",
        GIT_TERMINAL_PROMPT: "0",
        GIT_CONFIG_COUNT: String(taken + config.length),
    };
    config.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${taken + index}`] = key;
        env[`GIT_CONFIG_VALUE_${taken + index}`] = value;
    });
    return new Promise((resolve, reject) => {
        const detached = limit !== undefined && !_runtime_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .IS_WINDOWS */ .H8;
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)((0,_runtime_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programPath */ .kx)("git"), args, { cwd, env, detached });
        const stdout = [];
        const stderr = [];
        const stop = (error) => {
            if (detached || _runtime_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .IS_WINDOWS */ .H8)
                (0,_runtime_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .killWithDescendants */ .Te)(child);
            else
                child.kill("SIGKILL");
            settle();
            reject(error);
        };
        // A group of its own does not hear Ctrl-C. Unless the command heeds the signal, it must still end this process.
        const interrupt = (signal) => {
            stop(new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SignalboxError */ .kX(`git ${args[0] ?? ""} was interrupted.`, "Run this again."));
            if (process.listenerCount(signal) === 0)
                process.kill(process.pid, signal);
        };
        const signals = detached ? ["SIGINT", "SIGTERM"] : [];
        for (const signal of signals)
            process.prependListener(signal, interrupt);
        const timer = setTimeout(() => {
            stop(new GitTimeout(`git ${args[0] ?? ""} did not finish in time.`, "Try again."));
        }, Math.min(limit ?? TIME_LIMIT, 2 ** 31 - 1));
        const settle = () => {
            clearTimeout(timer);
            for (const signal of signals)
                process.off(signal, interrupt);
        };
        child.stdout.on("data", (chunk) => stdout.push(chunk));
        child.stderr.on("data", (chunk) => stderr.push(chunk));
        // A git that exits without reading its input breaks the pipe; its status tells the rest.
        child.stdin.on("error", () => undefined).end(input);
        child.on("error", (error) => {
            settle();
            reject(new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`git could not be started (${error.message}).`, "Install git 2.38 or later."));
        });
        child.on("exit", () => {
            if (limit === undefined)
                return;
            settle();
            setTimeout(() => {
                for (const stream of [child.stdout, child.stderr])
                    stream.destroy();
            }, OUTPUT_ENDS_WITHIN).unref();
        });
        child.on("close", (status) => {
            settle();
            const bytes = Buffer.concat(stdout);
            resolve({
                status: status ?? 128,
                // A large file's contents would not fit in a string.
                get stdout() {
                    return bytes.toString();
                },
                stderr: Buffer.concat(stderr).toString(),
                bytes,
            });
        });
    });
}
function privateEnv() {
    return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))), ...IDENTITY };
}
/** How much more history to fetch, step by step, until a question can be answered. The last is all of it. */
const DEEPENINGS = [128, 1024, 8192, 0x7fffffff];


/***/ }),

/***/ 84143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ GitRefFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _private_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97188);


const FILE = "document.json";
class GitRefFiles {
    repository;
    constructor(repository) {
        this.repository = repository;
    }
    async read(ref) {
        await this.repository.refresh(ref);
        return fileOf(await this.repository.run(["cat-file", "--batch-command"], { input: questionAbout(ref) }));
    }
    async readAll(folder) {
        await this.repository.refresh(folder);
        const refs = (await this.repository.run(["for-each-ref", "--format=%(refname)", folder])).split("\n").slice(0, -1);
        // Git answers that there is no such object, in a line that no file can be expected to hold.
        const divider = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const output = await this.repository.run(["cat-file", "--batch-command"], {
            input: refs.map((ref) => `${questionAbout(ref)}info ${divider}\n`).join(""),
        });
        const files = output.split(`${divider} missing\n`).map(fileOf);
        return new Map(refs.flatMap((ref, index) => (files[index] ? [[ref, files[index]]] : [])));
    }
    swap(ref, expected, text) {
        return this.#offer(ref, expected, text).catch((error) => {
            if (error instanceof _private_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .RepositoryRemade */ .jH)
                return this.#offer(ref, expected, text);
            throw error;
        });
    }
    async #offer(ref, expected, text) {
        const write = async (args, input) => (await this.repository.run(args, { input })).trim();
        const blob = await write(["hash-object", "-w", "--stdin"], text);
        const tree = await write(["mktree"], `100644 blob ${blob}\t${FILE}\n`);
        // Pushing the value that a ref already has succeeds whatever the lease, so no two commits may be alike.
        const sha = await write(["commit-tree", tree], `Signalbox state ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}\n`);
        return { ...(await this.repository.update({ ref, to: sha, expected })), sha };
    }
}
function questionAbout(ref) {
    return `info ${ref}\ncontents ${ref}:${FILE}\n`;
}
function fileOf(answer) {
    const [refLine = "", fileLine = "", ...lines] = answer.split("\n");
    if (refLine.endsWith(" missing"))
        return undefined;
    const text = /^\w+ blob \d+$/.test(fileLine) ? lines.slice(0, -1).join("\n") : "";
    return { sha: refLine.slice(0, refLine.indexOf(" ")), text };
}


/***/ }),

/***/ 45458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ isAboutWorkflows),
/* harmony export */   fM: () => (/* binding */ WorkflowCheckTimeout),
/* harmony export */   nd: () => (/* binding */ pushPatiently)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54415);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);
// GitHub looks through each push for changes to workflows, unless the token may make them.




const TIMED_OUT = /Unable to determine if workflow can be created or updated/i;
const REFUSED = /refusing to allow .* workflow/;
/** About a minute in all. */
const REPEATS = { first: 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2, retries: 5 };
/** It says nothing about what was pushed, so it is thrown, where a refusal would be held against the commits. */
class WorkflowCheckTimeout extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3 {
}
/** [1.21] Repeats a push for as long as that check times out. */
async function pushPatiently(clock, ref, push) {
    const outcome = await (0,_runtime_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .wt)(clock, REPEATS, async () => {
        const answer = await push();
        return !(answer.kind === "refused" && TIMED_OUT.test(answer.message)) && answer;
    });
    if (outcome)
        return outcome;
    throw new WorkflowCheckTimeout(`GitHub refused the push of ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(ref)} ${REPEATS.retries + 1} times, because its own check for changed workflows timed out.`, "In a very large repository that may last. Use a GitHub App with the Workflows permission, though never for an agent's worker.");
}
/** [1.11, 1.22] */
function isAboutWorkflows(refusal) {
    return REFUSED.test(refusal);
}


/***/ }),

/***/ 99793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ candidateBranch),
/* harmony export */   Ky: () => (/* binding */ candidateTitle),
/* harmony export */   LD: () => (/* binding */ candidateMessage),
/* harmony export */   Pp: () => (/* binding */ parseCandidateBranch),
/* harmony export */   qn: () => (/* binding */ isCandidate),
/* harmony export */   zs: () => (/* binding */ CANDIDATE_BRANCHES)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// The branches that candidates are tested on. A pull request from one is the train's own, and counts for nothing else.

const CANDIDATE_BRANCHES = "signalbox/train/";
function candidateBranch(base, id) {
    return `${CANDIDATE_BRANCHES}${base}-${id}`;
}
function parseCandidateBranch(branch) {
    const [, base, id] = (branch.startsWith(CANDIDATE_BRANCHES) && /^(.+)-(\d{1,9})$/.exec(branch.slice(CANDIDATE_BRANCHES.length))) || [];
    return base ? { base, id: Number(id) } : undefined;
}
/** For its commit and its pull request. It is a conventional commit's subject, which is what linters ask of both. */
function candidateTitle(id) {
    return `chore: test merge queue candidate ${id}`;
}
/** No two are alike, so neither are two commits of one tree. */
function candidateMessage(id, subject) {
    return [subject, `Signalbox: candidate ${id}`, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()].join("\n\n");
}
/** Anyone can give a fork's branch any name. */
function isCandidate({ headBranch, fromFork }) {
    return !fromFork && parseCandidateBranch(headBranch) !== undefined;
}


/***/ }),

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ UnreadableError),
/* harmony export */   NO: () => (/* binding */ DelayedError),
/* harmony export */   OE: () => (/* binding */ RateLimitError),
/* harmony export */   O_: () => (/* binding */ ignoring),
/* harmony export */   fk: () => (/* binding */ RefusedError),
/* harmony export */   hD: () => (/* binding */ OverloadError),
/* harmony export */   i_: () => (/* binding */ PermissionError),
/* harmony export */   qM: () => (/* binding */ isLocalFault)
/* harmony export */ });
/* harmony import */ var _runtime_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11170);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);



/** GitHub gave up on the request, as it does when one takes too long [6.9]. A smaller one may get through. */
class OverloadError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreachableError */ .Jk {
}
/** GitHub answered, but none of the items that were asked for can be read. */
class UnreadableError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreachableError */ .Jk {
}
/** GitHub understood the request and said no. Nothing was changed. */
class RefusedError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX {
    status;
    reply;
    constructor(what, status, reply) {
        super(`GitHub refused to ${what} (${status}): ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reply)}.`);
        this.status = status;
        this.reply = reply;
    }
}
class PermissionError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3 {
    constructor(what, permission) {
        super(`The token may not ${what}.`, `Add ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(permission)} to the workflow's \`permissions\`, or give the App or token that permission.`);
    }
}
class RateLimitError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX {
    resetAt;
    constructor(resetAt) {
        super(`The token's GitHub API rate limit is used up until ${(0,_runtime_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(resetAt)}.`, "Nothing is lost: run again after that. A GitHub App's token has a higher limit.");
        this.resetAt = resetAt;
    }
}
/** A perishable write has waited for a limit, and was then not sent. Its caller may read again, and try again. */
class DelayedError extends RateLimitError {
}
/** A fault that need stop only the item at hand. One of the set-up, or the rate limit, would be the same for them all. */
function isLocalFault(error) {
    return error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignalboxError */ .kX && !(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3 || error instanceof RateLimitError);
}
/** For `.catch`: turns a refusal with one of these statuses into "nothing". */
function ignoring(...statuses) {
    return (error) => {
        if (error instanceof RefusedError && statuses.includes(error.status))
            return undefined;
        throw error;
    };
}


/***/ }),

/***/ 41422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ readableOf),
/* harmony export */   G5: () => (/* binding */ ifReadable),
/* harmony export */   Gu: () => (/* binding */ queryPage),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   QF: () => (/* binding */ TIMELINES_PER_QUERY),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   _H: () => (/* binding */ labelName),
/* harmony export */   a9: () => (/* binding */ nodes),
/* harmony export */   aH: () => (/* binding */ queryEach),
/* harmony export */   eN: () => (/* binding */ actor),
/* harmony export */   hW: () => (/* binding */ sha),
/* harmony export */   jq: () => (/* binding */ oid),
/* harmony export */   kB: () => (/* binding */ time),
/* harmony export */   l$: () => (/* binding */ queryRepository),
/* harmony export */   l8: () => (/* binding */ queryPages),
/* harmony export */   nW: () => (/* binding */ PAGE_INFO),
/* harmony export */   no: () => (/* binding */ maybe),
/* harmony export */   yZ: () => (/* binding */ queryEachReadable)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);
/* harmony import */ var _portion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12732);
// The pieces that GraphQL queries and their schemas share.



/** A time that is no number would be neither before nor after any other, and so slip past every comparison. */
const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .transform((iso) => Date.parse(iso))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig());
const sha = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const oid = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ oid: sha }).transform((object) => object.oid);
const named = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).transform(({ name }) => name);
/** In an event, where a label that was deleted may be null [14.3]. No label has an empty name. */
const labelName = named.nullable().transform((name) => name ?? "");
/** Null reads as "nothing", so that the rest of the code knows only one way to be absent. */
function maybe(schema) {
    return schema.nullish().transform((value) => value ?? undefined);
}
/** For an item among many, which must not spoil the rest [6.11]. Its caller must not take it for one that does not exist. */
function ifReadable(schema) {
    return schema.optional().catch(undefined);
}
/** Those that could be read, with a warning of the rest. If none could, the answer is unreadable and not empty. */
function readableOf(github, what, items) {
    const readable = items.filter((item) => item !== undefined);
    if (readable.length === items.length)
        return readable;
    const why = `Asked to ${what}, GitHub gave ${items.length - readable.length} that cannot be read.`;
    if (readable.length === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnreadableError */ .Gy(why, "Try again.");
    github.warnOnce(`${why} The others are dealt with.`);
    return readable;
}
/** The most that were seen to come whole from one query. Even so, only one that is read alone may permit anything [6.10]. */
const TIMELINES_PER_QUERY = 25;
/** GraphQL leaves `[bot]` off a bot's login, which would let a person of the same name pass for it. */
const ACTOR = "{ __typename login }";
const actor = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
    .nullish()
    .transform((found) => {
    const isBot = found?.__typename === "Bot";
    return { login: found ? `${found.login}${isBot ? "[bot]" : ""}` : "ghost", isBot };
});
function nodes(node) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(node) }).transform((connection) => connection.nodes);
}
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
function page(node) {
    const pageInfo = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), endCursor: maybe(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) })
        .refine(({ hasNextPage, endCursor }) => !hasNextPage || endCursor !== undefined, "There is no way to the next page");
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(node), pageInfo }).transform((found) => ({
        items: found.nodes,
        next: found.pageInfo.hasNextPage ? found.pageInfo.endCursor : undefined,
    }));
}
async function queryRepository(github, asked, schema) {
    const query = "portion" in asked ? { ...asked, ask: (size) => inRepository(asked.ask(size)) } : inRepository(asked);
    return (await github.query(query, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: schema }))).repository;
}
function inRepository({ select, variables = {}, fragments = "", ...purpose }) {
    const entries = Object.entries(variables);
    const declared = entries.map(([name, [type]]) => `, $${name}: ${type}`).join("");
    return {
        ...purpose,
        query: `query($owner: String!, $repo: String!${declared}) { repository(owner: $owner, name: $repo) { ${select} } } ${fragments}`,
        variables: Object.fromEntries(entries.map(([name, [, value]]) => [name, value])),
    };
}
async function queryPage(github, { select, variables, ...query }, portion, cursor, schema) {
    const ask = (size) => ({
        ...query,
        select: select(`first: ${size}, after: $cursor`),
        variables: { ...variables, cursor: ["String", cursor] },
    });
    const found = await queryRepository(github, { portion, ask }, schema);
    portion.noteAnswer();
    return found;
}
/** Reads a list until it ends or `isEnough`: from its start, or on from a first page that is at hand. */
async function queryPages(github, { perPage, isEnough, ...query }, schema, first) {
    const portion = new _portion_js__WEBPACK_IMPORTED_MODULE_2__/* .Portion */ .O(perPage);
    let last = first ?? (await queryPage(github, query, portion, null, schema));
    const items = [...last.items];
    while (last.next !== undefined && !isEnough?.(items)) {
        last = await queryPage(github, query, portion, last.next, schema);
        items.push(...last.items);
    }
    return items;
}
/** Asks the same question for many keys in few queries. A key that names nothing is left out of the answer. */
async function queryEach(github, keys, { keyType, select, perQuery, perKey = 1, ...query }, schema) {
    const answers = new Map();
    const remaining = [...new Set(keys)];
    const portion = new _portion_js__WEBPACK_IMPORTED_MODULE_2__/* .Portion */ .O(Math.min(perQuery, remaining.length) * perKey);
    const batch = () => remaining.slice(0, Math.max(1, Math.floor(portion.size / perKey)));
    const ask = (size) => ({
        ...query,
        select: batch()
            .map((key, index) => `k${index}: ${select(`$k${index}`, key, Math.min(size, perKey))}`)
            .join("\n"),
        variables: Object.fromEntries(batch().map((key, index) => [`k${index}`, [keyType, key]])),
    });
    while (remaining.length > 0) {
        const found = await queryRepository(github, { portion, ask }, zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), maybe(schema)));
        remaining.splice(0, batch().length).forEach((key, index) => {
            const answer = found[`k${index}`];
            if (answer !== undefined)
                answers.set(key, answer);
        });
        portion.noteAnswer();
    }
    return answers;
}
/** As `queryEach`, but one answer that cannot be read does not spoil the others. */
async function queryEachReadable(github, keys, query, schema) {
    const found = await queryEach(github, keys, query, ifReadable(schema).transform((answer) => ({ answer })));
    const entries = [...found].map(([key, { answer }]) => (answer === undefined ? undefined : [key, answer]));
    return new Map(readableOf(github, query.what, entries));
}


/***/ }),

/***/ 17448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   In: () => (/* binding */ deleteLabel),
/* harmony export */   Jd: () => (/* binding */ readIssueLabels),
/* harmony export */   ME: () => (/* binding */ listLabels),
/* harmony export */   Y_: () => (/* binding */ addLabel),
/* harmony export */   ec: () => (/* binding */ readLastUnlabelling),
/* harmony export */   fp: () => (/* binding */ createLabel),
/* harmony export */   tA: () => (/* binding */ removeLabel),
/* harmony export */   tp: () => (/* binding */ hasRepositoryLabel)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31164);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41422);
// Labels change one at a time: writing the whole set would undo what someone else has just done.




const issue = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ labels: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT), pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional() });
async function readIssueLabels(github, number) {
    const call = { what: `read #${number}`, needs: "issues: read", route: `GET issues/${number}` };
    const found = await github.read(call, issue).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoring */ .O_)(404, 410));
    if (!found || found.pull_request)
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusalError */ .XQ(`#${number} is not an issue.`, "Check the number.");
    return found.labels;
}
/** The same route serves both, and takes the permission of whichever it is. */
const NEEDS = { issue: "issues: write", pull: "pull-requests: write" };
/** A filter may heed case although labels do not [14.14], so it is given the ways in which people write one. */
function spellingsOf(label) {
    const lower = label.toLowerCase();
    const capitalised = [/^\p{L}/u, /(?<!\p{L})\p{L}/gu].map((first) => lower.replace(first, (each) => each.toUpperCase()));
    return [...new Set([label, lower, label.toUpperCase(), ...capitalised])];
}
async function addLabel(github, kind, number, ...labels) {
    const call = { what: `label #${number}`, needs: NEEDS[kind], route: `POST issues/${number}/labels` };
    await github.write({ ...call, params: { labels } }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
}
async function removeLabel(github, kind, number, name) {
    const call = {
        what: `remove a label from #${number}`,
        needs: NEEDS[kind],
        route: `DELETE issues/${number}/labels/{name}`,
    };
    await github.write({ ...call, params: { name } }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoring */ .O_)(404));
}
/** When a pull request last lost a label, if that is among its last hundred such events. */
async function readLastUnlabelling(github, number, label) {
    const { pullRequest } = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryRepository */ .l$)(github, {
        what: `read the labels that #${number} has had`,
        needs: "pull-requests: read",
        select: `pullRequest(number: $number) { timelineItems(last: 100, itemTypes: [UNLABELED_EVENT]) {
        nodes { ... on UnlabeledEvent { createdAt label { name } } }
      } }`,
        variables: { number: ["Int!", number] },
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ timelineItems: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .nodes */ .a9)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ createdAt: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .time */ .kB, label: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .labelName */ ._H })) }) }));
    return pullRequest.timelineItems.findLast((event) => event.label.toLowerCase() === label.toLowerCase())?.createdAt;
}
function listLabels(github) {
    const call = { what: "list the labels", needs: "issues: read", route: "GET labels" };
    return github.readPages(call, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT));
}
async function createLabel(github, params) {
    await github.write({ what: "create a label", needs: NEEDS.issue, route: "POST labels", params }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
}
async function hasRepositoryLabel(github, name) {
    const { label } = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryRepository */ .l$)(github, {
        what: "read a label",
        needs: "issues: read",
        select: "label(name: $name) { name }",
        variables: { name: ["String!", name] },
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ label: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT.nullable() }));
    return label !== null;
}
async function deleteLabel(github, name) {
    const call = { what: "delete a label", needs: NEEDS.issue, route: "DELETE labels/{name}", params: { name } };
    await github.write(call, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoring */ .O_)(404));
}


/***/ }),

/***/ 12732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Portion)
/* harmony export */ });
/** One failure may have been chance, and a long list must not be read in small pages for that. */
const GROWS_AFTER = 4;
/** How much one query asks for. It is halved whenever GitHub cannot answer in time [6.9], and slowly grows again. */
class Portion {
    full;
    #size;
    #answers = 0;
    constructor(full) {
        this.full = full;
        this.#size = full;
    }
    get size() {
        return this.#size;
    }
    halve(times) {
        this.#size = Math.ceil(this.#size / 2 ** times);
        this.#answers = 0;
    }
    noteAnswer() {
        if (++this.#answers % GROWS_AFTER === 0)
            this.#size = Math.min(this.full, this.#size * 2);
    }
}


/***/ }),

/***/ 90651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ listProtectedBranches),
/* harmony export */   EQ: () => (/* binding */ findPaths),
/* harmony export */   Nu: () => (/* binding */ readRepository),
/* harmony export */   Pe: () => (/* binding */ listPaths),
/* harmony export */   Pm: () => (/* binding */ readTips),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   XN: () => (/* binding */ readRepositoryWith),
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   bH: () => (/* binding */ listPushes),
/* harmony export */   jP: () => (/* binding */ mergeMethodFor),
/* harmony export */   jr: () => (/* binding */ listBranches),
/* harmony export */   nT: () => (/* binding */ readLastPush),
/* harmony export */   qE: () => (/* binding */ resolveRef)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31164);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95369);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73116);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41422);





/** A fast-forward is a push of merge commits, so to GitHub's own merging the nearest thing is `merge`. */
function mergeMethodFor(setting) {
    return setting === "fast-forward" ? "merge" : setting;
}
const CONTENTS = "contents: read";
const BLOB = "... on Blob { text isTruncated }";
const blob = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), isTruncated: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional() });
async function readRepository(github) {
    return (await readRepositoryWith(github, [])).repository;
}
/**
 * The settings and a few files of the default branch, for one point. `files` gives what `readFiles` would, and is a
 * function so that a file which is not text stops only those who need it.
 */
async function readRepositoryWith(github, paths) {
    const objects = paths.map((_, index) => `k${index}: object(expression: $k${index}) { ${BLOB} }`);
    const found = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryRepository */ .l$)(github, {
        what: "read the repository's settings",
        needs: CONTENTS,
        select: `isPrivate deleteBranchOnMerge defaultBranchRef { name }
        squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed ${objects.join(" ")}`,
        variables: Object.fromEntries(paths.map((path, index) => [`k${index}`, ["String!", `HEAD:${path}`]])),
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        defaultBranchRef: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
        isPrivate: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
        deleteBranchOnMerge: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
        squash: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
        merge: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
        rebase: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    })
        .catchall((0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(blob)));
    const mergeMethods = ["squash", "merge", "rebase"].filter((method) => found[method]);
    const { defaultBranchRef, isPrivate, deleteBranchOnMerge: deletesMergedBranches } = found;
    return {
        repository: { defaultBranch: defaultBranchRef?.name, mergeMethods, isPrivate, deletesMergedBranches },
        files: () => textsOf(paths, (_, index) => found[`k${index}`]),
    };
}
/** Text files as they are at a revision; `HEAD` is the default branch. One that does not exist is left out. */
async function readFiles(github, revision, paths) {
    const blobs = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryEach */ .aH)(github, paths.map((path) => `${revision}:${path}`), {
        what: "read the repository's files",
        needs: CONTENTS,
        keyType: "String!",
        select: (key) => `object(expression: ${key}) { ${BLOB} }`,
        perQuery: 50,
    }, blob);
    return textsOf(paths, (path) => blobs.get(`${revision}:${path}`));
}
function textsOf(paths, blobOf) {
    const files = new Map();
    for (const [index, path] of paths.entries()) {
        const found = blobOf(path, index);
        if (!found)
            continue;
        const { text, isTruncated } = found;
        if (text === undefined || isTruncated) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(path)} cannot be read as text.`, "Save it as UTF-8, and keep it under 500 KB.");
        }
        files.set(path, text.replace(/^\uFEFF/, ""));
    }
    return files;
}
/** Those of the paths that are a file or a folder on the default branch. */
async function findPaths(github, paths) {
    const found = await (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryEach */ .aH)(github, paths.map((path) => `HEAD:${path}`), {
        what: "read the repository's files",
        needs: CONTENTS,
        keyType: "String!",
        select: (key) => `object(expression: ${key}) { oid }`,
        perQuery: 100,
    }, _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .oid */ .jq);
    return paths.filter((path) => found.has(`HEAD:${path}`));
}
/** The path of every file on the default branch, or nothing if there are more than GitHub will list. */
async function listPaths(github) {
    const { tree, truncated } = await github.read({ what: "list the repository's files", needs: CONTENTS, route: "GET git/trees/HEAD", params: { recursive: 1 } }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ truncated: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), tree: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })) }));
    return truncated ? undefined : tree.map(({ path }) => path);
}
function readTips(github, branches) {
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryEach */ .aH)(github, branches.map((branch) => `refs/heads/${branch}`), {
        what: "read branches",
        needs: CONTENTS,
        keyType: "String!",
        select: (key) => `ref(qualifiedName: ${key}) { target { oid } }`,
        perQuery: 100,
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ target: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .oid */ .jq })).then((refs) => new Map([...refs].map(([ref, { target }]) => [ref.replace("refs/heads/", ""), target])));
}
/** The branches below a folder such as `signalbox/train/`. */
function listBranches(github, folder) {
    const branch = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), target: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .oid */ .jq })
        .transform(({ name, target }) => ({ name: folder + name, tip: target }));
    return (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .queryPages */ .l8)(github, {
        what: "list branches",
        needs: CONTENTS,
        perPage: 100,
        select: (paging) => `refs(refPrefix: $prefix, ${paging}) { ${_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .PAGE_INFO */ .nW} nodes { name target { oid } } }`,
        variables: { prefix: ["String!", `refs/heads/${folder}`] },
    }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ refs: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .page */ .MY)(branch) }).transform(({ refs }) => refs));
}
/** The branches that classic protection or any ruleset covers. */
async function listProtectedBranches(github) {
    const call = { what: "list protected branches", needs: CONTENTS, route: "GET branches", params: { protected: true } };
    return github.readPages(call, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT));
}
const push = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    before: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .sha */ .hW,
    after: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .sha */ .hW,
    actor: (0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    timestamp: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .time */ .kB,
    activity_type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
})
    .transform(({ before, after, actor, timestamp, activity_type: type }) => ({
    ...{ sha: after, before, by: actor?.login, at: timestamp },
    createdBranch: type === "branch_creation",
}));
/** The newest that moved a branch, newest first. Merges are among them. */
function listPushes(github, branch, most = 100) {
    const params = { ref: `refs/heads/${branch}`, direction: "desc", per_page: most };
    const call = { what: "read when a branch was pushed", needs: CONTENTS, route: "GET activity", params };
    return github.read(call, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(push));
}
async function readLastPush(github, branch) {
    return (await listPushes(github, branch, 1))[0];
}
async function canWrite(github, username) {
    const route = "GET collaborators/{username}/permission";
    const found = await github
        .read({ what: "read who has write access", needs: CONTENTS, route, params: { username } }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }))
        .catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoring */ .O_)(404));
    return found?.permission === "admin" || found?.permission === "write";
}
/** The commit that a branch, a tag or a commit id names, and the branch if it is one. */
async function resolveRef(github, ref) {
    const branch = ref.replace(/^refs\/heads\//, "");
    const tip = (await readTips(github, [branch])).get(branch);
    if (tip)
        return { sha: tip, branch };
    const call = { what: "read a commit", needs: CONTENTS, route: "GET commits/{ref}", params: { ref, per_page: 1 } };
    const found = await github.read(call, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: _graphql_js__WEBPACK_IMPORTED_MODULE_2__/* .sha */ .hW })).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoring */ .O_)(404, 422));
    return found && { sha: found.sha, branch: undefined };
}


/***/ }),

/***/ 59685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ Cancellation)
/* harmony export */ });
/** Lets a command take a cancelled job or Ctrl-C in hand. One that does not is stopped where it stands. */
class Cancellation {
    #controller;
    heed = () => (this.#controller ??= new AbortController()).signal;
    /** Says whether the command will now end by itself. It gets one chance. */
    request() {
        if (!this.#controller || this.#controller.signal.aborted)
            return false;
        this.#controller.abort();
        return true;
    }
}


/***/ }),

/***/ 19842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   ml: () => (/* binding */ systemClock),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const systemClock = {
    now: () => Date.now(),
    sleep: (duration) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(duration),
    random: () => Math.random(),
};
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;


/***/ }),

/***/ 92573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ defineCommand),
/* harmony export */   PA: () => (/* binding */ dryRun),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   aW: () => (/* binding */ connected),
/* harmony export */   g7: () => (/* binding */ execute),
/* harmony export */   qy: () => (/* binding */ lazily),
/* harmony export */   v2: () => (/* binding */ dryRunFirst)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74175);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43435);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95369);





function lazily(connector) {
    return {
        inputs: connector.inputs,
        connect(host, raw) {
            let connection;
            const open = async (cwd) => connector.connect({ ...host, cwd }, raw);
            return Promise.resolve({
                services: { ...host, connect: async (cwd) => (await (connection ??= open(cwd))).services },
                close: async () => (await connection)?.close(),
            });
        },
    };
}
/** For a command that always needs GitHub, among others that may not. */
function connected(command) {
    return {
        ...command,
        prepare(raw, spell) {
            const run = command.prepare(raw, spell);
            return async (local) => run(await local.connect("."));
        },
    };
}
const dryRunFirst = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .withDefault */ .IQ)(_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt, "true", "Say what would be done, and change nothing.");
const dryRun = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .withDefault */ .IQ)(_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt, "false", "Say what would be done, and change nothing.");
function defineCommand(definition) {
    const { run, outputs, ...rest } = definition;
    return {
        ...rest,
        outputs: outputs,
        prepare(raw, spell) {
            const inputs = parseInputs(definition.inputs, raw, spell);
            return (services) => run(inputs, services);
        },
    };
}
function parseInputs(fields, raw, spell = (name) => `The input ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)}`) {
    const given = Object.fromEntries(Object.entries(raw).filter(([, value]) => value?.trim()));
    const parsed = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc(fields).safeParse(given, { reportInput: true });
    if (parsed.success)
        return parsed.data;
    const complaints = parsed.error.issues.map(({ path, input, message }) => {
        const name = String(path[0]);
        const value = typeof input === "string" ? input : given[name];
        return value === undefined
            ? `${spell(name)} is missing. ${(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .infoOf */ ._U)(fields[name] ?? zod__WEBPACK_IMPORTED_MODULE_4__/* .never */ .ZmZ()).description}`
            : `${spell(name)} has the value ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(value)}. It must be ${message}.`;
    });
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(complaints.join("\n"));
}
/** Runs a prepared command. The services are closed however it ends, a cancelled job and Ctrl-C included. */
async function execute(run, connection, cancellation) {
    const { services, close } = await connection;
    let deferred;
    const leave = (signal) => {
        if (cancellation?.request())
            deferred = signal;
        else
            void close().finally(() => process.kill(process.pid, signal));
    };
    process.once("SIGINT", leave).once("SIGTERM", leave);
    try {
        return await run(services);
    }
    finally {
        process.off("SIGINT", leave).off("SIGTERM", leave);
        // A temporary folder that will not go must not replace the news of what was merged.
        await close().catch(() => undefined);
        // Only at the very end, so that the host can first report how the command took the cancellation.
        if (deferred)
            process.once("exit", () => process.kill(process.pid, deferred));
    }
}


/***/ }),

/***/ 11170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   fU: () => (/* binding */ formatTime)
/* harmony export */ });
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);

const UNITS = { d: _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_, h: _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp, m: _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY, s: _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 };
const PART = /(\d+(?:\.\d+)?)\s*([dhms])\s*/gi;
/** Anything longer is a slip, and added to today could give a time that no date can hold. */
const LONGEST = 36_500 * _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
/** Reads `90s`, `45m`, `2h`, `1h30m` or `0` as milliseconds. Any other bare number could mean anything. */
function parseDuration(text) {
    if (text === "0")
        return 0;
    if (text === "" || text.replace(PART, "") !== "")
        return undefined;
    const parts = [...text.toLowerCase().matchAll(PART)];
    const total = Math.round(parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * UNITS[unit], 0));
    return total <= LONGEST ? total : undefined;
}
/** The two largest units, as in `1h30m`. */
function formatDuration(duration) {
    let rest = Math.max(0, Math.round(duration / _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2) * _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2);
    const parts = Object.entries(UNITS).flatMap(([unit, size]) => {
        const amount = Math.floor(rest / size);
        rest -= amount * size;
        return amount > 0 ? [`${amount}${unit}`] : [];
    });
    return parts.slice(0, 2).join("") || "0s";
}
function formatTime(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}


/***/ }),

/***/ 329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ inheritedEnv),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   gF: () => (/* binding */ tokensIn)
/* harmony export */ });
/** A hook that runs us has these set for another repository. An action's inputs and state hold its token and key. */
const NOT_INHERITED = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY|NAMESPACE)|(INPUT|STATE|ACTIONS)_.*)$/;
const TOKEN = /^(GH|GITHUB)_(ENTERPRISE_)?TOKEN$/i;
const SECRET = /TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(API|PRIVATE|ACCESS)[_-]?KEY|(^|[_-])(KEY|PASS|PAT|AUTH|DSN)$|[_-]PWD$/i;
/** The user's own variables, with no GitHub token among them. */
function inheritedEnv(env) {
    return only(env, (name) => !NOT_INHERITED.test(name) && !TOKEN.test(name));
}
/** The variables in which `gh` looks for a token, also when it is git's credential helper. */
function tokensIn(env) {
    return only(env, (name) => TOKEN.test(name));
}
/** The values that are named like secrets. */
function secretsIn(env) {
    return Object.values(only(env, (name) => SECRET.test(name) && !/PUBLI(C|SHABLE)/i.test(name))).map((value) => value ?? "");
}
function only(env, isKept) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => isKept(name)));
}


/***/ }),

/***/ 9541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   Ec: () => (/* binding */ assertForeseen),
/* harmony export */   Jk: () => (/* binding */ UnreachableError),
/* harmony export */   XQ: () => (/* binding */ RefusalError),
/* harmony export */   Z$: () => (/* binding */ ifForeseen),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   h0: () => (/* binding */ ifFileFails),
/* harmony export */   kX: () => (/* binding */ SignalboxError),
/* harmony export */   w3: () => (/* binding */ SetupError)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95369);

/** A failure that we foresaw. Its message gives the cause, and then the fix. */
class SignalboxError extends Error {
    why;
    fix;
    constructor(why, fix) {
        super(fix ? `${why} ${fix}` : why);
        this.why = why;
        this.fix = fix;
        this.name = new.target.name;
    }
}
/** A bad input, flag or configuration file. */
class UsageError extends SignalboxError {
}
/** The repository, its workflows or the token are set up so that no retry can help. It is no pull request's fault. */
class SetupError extends SignalboxError {
}
/** Doing it would not be safe, or is not allowed. Nothing was changed. */
class RefusalError extends SignalboxError {
}
/** The request may or may not have reached the server. A write must be read back before it is repeated. */
class UnreachableError extends SignalboxError {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A foreseen failure explains itself. Anything else is a bug of ours, and its stack helps to report it. */
function reportOf(error) {
    if (error instanceof SignalboxError || !(error instanceof Error))
        return messageOf(error);
    return `Signalbox hit a bug; please report it.\n${error.stack ?? error.message}`;
}
/** For `catch`: explains what the system said about a file that the user named. */
function ifFileFails(verb, path) {
    return (error) => {
        if (!(error instanceof Error && "code" in error))
            throw error;
        throw new UsageError(`Could not ${verb} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(error.message)}.`, "Check the path, and who may use it.");
    };
}
/** For a `catch` block: lets a bug through. */
function assertForeseen(error) {
    if (!(error instanceof SignalboxError))
        throw error;
}
/** The same for `.catch`, which then deals with a failure that we foresaw. */
function ifForeseen(handle) {
    return (error) => {
        assertForeseen(error);
        return handle(error);
    };
}


/***/ }),

/***/ 74175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ override),
/* harmony export */   Bz: () => (/* binding */ fromRunner),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   S5: () => (/* binding */ overriding),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   _U: () => (/* binding */ infoOf),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   mw: () => (/* binding */ required)
/* harmony export */ });

const infos = new WeakMap();
function field(schema, info) {
    const described = schema.describe(explain(info));
    infos.set(described, info);
    return described;
}
function required(kind, description) {
    return field(kind, { kind, description, required: true });
}
function optional(kind, description) {
    return field(kind.optional(), { kind, description });
}
function fromRunner(kind, expression, description) {
    return field(kind.optional(), { kind, description, expression });
}
function withDefault(kind, fallback, description) {
    return field(kind.prefault(fallback), { kind, description, fallback });
}
/** Inputs for settings of the configuration file. One that is not given stays undefined, so that the file can speak. */
function overriding(settings) {
    const inputs = Object.entries(settings).map(([name, setting]) => {
        const info = infoOf(setting);
        return [name, field(info.kind.optional(), info)];
    });
    return Object.fromEntries(inputs);
}
/** The settings, each replaced by the input of its name if that was given. */
function override(settings, inputs) {
    const given = Object.entries(inputs).filter(([name, value]) => name in settings && value !== undefined);
    return { ...settings, ...Object.fromEntries(given) };
}
function infoOf(schema) {
    const info = infos.get(schema);
    if (!info)
        throw new Error("A field must be made by required, optional or withDefault.");
    return info;
}
/** The description with its default. Defaults are told here because the runner would pass a real one as if typed. */
function explain({ description, fallback, required }) {
    return description + (required ? " Required." : fallback ? ` Default: \`${fallback}\`.` : "");
}


/***/ }),

/***/ 90079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ selectorOf),
/* harmony export */   Cj: () => (/* binding */ isOutsized),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   ji: () => (/* binding */ pathSelector)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

const LARGEST_PATH = { characters: 1024, steps: 64 };
/** Whether a glob matches one of the names and no `!` glob does. Left to picomatch, `!a` would select all but `a`. */
function selectorOf(typed, nocase = false) {
    const globs = typed.map((glob) => glob.replace(/^(!?)\.?\//, "$1").replace(/\/+$/, ""));
    // Without `s`, a line break in a folder's name would hide all that is beneath it from `**`.
    const flags = nocase ? "is" : "s";
    const matcher = (patterns) => picomatch__WEBPACK_IMPORTED_MODULE_0___default()(patterns.filter(Boolean), { dot: true, flags });
    const isIncluded = matcher(globs.filter((glob) => !glob.startsWith("!")));
    const isExcluded = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
    return (names) => names.some((name) => isIncluded(name)) && !names.some((name) => isExcluded(name));
}
/** A glob that matches a folder selects all that is in it. */
function pathSelector(globs, nocase = false) {
    const selects = selectorOf(globs, nocase);
    return (path) => selects([path, ...foldersAbove(path)]);
}
/** Every folder above a path is matched too, which for a contrived one would take seconds. */
function isOutsized(path) {
    return path.length > LARGEST_PATH.characters || path.split("/").length > LARGEST_PATH.steps;
}
/** Nearest first. */
function foldersAbove(path) {
    const steps = path.split("/").slice(0, -1);
    return steps.map((_, index) => steps.slice(0, steps.length - index).join("/"));
}


/***/ }),

/***/ 89972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** Null, if it is not JSON, so that the schema which reads the value refuses both alike. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 43435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ identifier),
/* harmony export */   Cz: () => (/* binding */ positiveDuration),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   EY: () => (/* binding */ workflowFile),
/* harmony export */   J0: () => (/* binding */ branches),
/* harmony export */   JG: () => (/* binding */ reviewerName),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   d_: () => (/* binding */ scalar),
/* harmony export */   n$: () => (/* binding */ moment),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   sQ: () => (/* binding */ listOrNone),
/* harmony export */   tk: () => (/* binding */ branch),
/* harmony export */   wP: () => (/* binding */ issueTest),
/* harmony export */   xk: () => (/* binding */ commitId),
/* harmony export */   yR: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31164);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11170);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95369);
// The kinds of value that an input, a flag or a setting can have. All three arrive as text, so one parser serves them.
// Each complaint finishes the sentence "It must be …"; `meta` tells editors what YAML to offer.



function scalar(expected, read, meta = {}) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(expected)
        .transform((given, context) => {
        const value = read(given.trim());
        if (value === undefined)
            context.addIssue(expected);
        return value ?? zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
    })
        .meta(meta);
}
const text = scalar("text", (given) => given);
const LONGEST = { glob: 1000, duration: 100, list: 5000 };
/** Each one multiplies the ways in which a name can fail to match. */
const MOST_STARS = 6;
const glob = text.refine((given) => {
    // Only one of the alternatives in braces applies at a time.
    const parts = () => given.replace(/\{[^{}]*\*[^{}]*\}/g, "*").split("/");
    return given.length <= LONGEST.glob && parts().every((part) => part.split(/\*+/).length - 1 <= MOST_STARS);
}, `a glob of at most 1,000 characters, with at most ${MOST_STARS} \`*\` between one slash and the next`);
const flag = scalar("`true` or `false`", (given) => (/^(true|false)$/i.test(given) ? given.toLowerCase() === "true" : undefined), { type: "boolean" });
const DURATION_PARTS = "(\\d+(\\.\\d+)?\\s*[dhmsDHMS]\\s*)+";
const readDuration = (given) => given.length > LONGEST.duration ? undefined : (0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)(given);
const duration = scalar("a duration such as `90s`, `45m` or `2h`", readDuration, {
    type: ["string", "integer"],
    pattern: `^(0|${DURATION_PARTS})$`,
    maximum: 0,
});
const positiveDuration = scalar("a duration longer than zero, such as `45m`", (given) => (readDuration(given) === 0 ? undefined : readDuration(given)), { pattern: `^${DURATION_PARTS}$` });
const ZONED_TIME = zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$({ offset: true });
/** Given the present, it tells a time. One with no zone is refused, since a runner's is not its user's. */
const moment = scalar("a duration such as `2h`, or a time with its zone such as `2027-01-04T08:00+01:00` or `2027-01-04 07:00 UTC`", (given) => {
    const after = readDuration(given);
    if (after !== undefined)
        return (now) => now + after;
    const iso = given
        .toUpperCase()
        .replace(/ ?UTC$/, "Z")
        .replace(" ", "T")
        .replace(/(?<=T\d\d:\d\d)(?!:)/, ":00");
    return ZONED_TIME.safeParse(iso).success ? () => Date.parse(iso) : undefined;
});
function integer(minimum, maximum) {
    const inRange = (given) => /^\d+$/.test(given) && +given >= minimum && +given <= maximum;
    const expected = `a whole number from ${minimum} to ${maximum}`;
    return scalar(expected, (given) => (inRange(given) ? +given : undefined), { type: "integer", minimum, maximum });
}
const dollars = scalar("an amount in dollars above zero, such as `5` or `2.50`", (given) => (/^\$?\d{1,9}(\.\d+)?$/.test(given) && Number(given.replace("$", ""))) || undefined, { type: ["number", "string"] });
const identifier = scalar("a number such as `12`", (given) => {
    const digits = /^#?([1-9]\d{0,14})$/.exec(given)?.[1];
    return digits ? Number(digits) : undefined;
});
function choice(...values) {
    const find = (given) => values.find((value) => value === given.toLowerCase());
    return scalar((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSeries */ .PF)(values, "or"), find, { enum: values });
}
/** What `git check-ref-format` forbids. Such a name could be read as an option, a pattern or a refspec. */
const NOT_A_BRANCH = /^[-/.]|[/.]$|\.\.|\/[/.]|@\{|\.lock(\/|$)|[\p{Cc} ~^:?*[\\]/u;
const branch = scalar("a branch name such as `main`", (given) => {
    const name = given.replace(/^refs\/heads\//, "");
    return name === "" || NOT_A_BRANCH.test(name) ? undefined : name;
});
/** Names, and globs in which `*` and `?` stand for what they do in a path. One that begins with `!` excludes. */
const branches = list(scalar("a branch name such as `main`, or a glob such as `release/*`", (given) => {
    const name = given.replace(/^(!?)refs\/heads\//, "$1");
    return glob.safeParse(name).success && branch.safeParse(name.replace(/[*?]/g, "x")).success ? name : undefined;
}));
const workflowFile = scalar("a workflow's file name, such as `ci.yml`", (given) => /^(?:(?:\.\/)?\.github\/workflows\/)?([^/\\]+\.ya?ml)$/.exec(given)?.[1]);
/** A YAML list, or text with commas or line breaks between its items. */
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((given) => (typeof given === "string" ? splitList(given) : given), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item, "a list"))
        .refine((items) => items.length <= LONGEST.list, "a list of at most 5,000 items")
        .transform((items) => [...new Set(items)])
        .meta({ type: ["array", "string"] });
}
/** For a list that may be left out, so that an empty one must be said in a word. */
function listOrNone(item) {
    const isNone = (given) => /^none$/i.test(String(given).trim());
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((given) => (isNone(given) ? [] : given), list(item)).meta({ type: ["array", "string"] });
}
/** It becomes part of a branch's name and a folder's, on systems that may ignore case. */
const slug = scalar("letters, digits and dashes, such as `12` or `night-shift`", (given) => /^#?([a-z\d][\w-]{0,59})$/i.exec(given)?.[1]?.toLowerCase());
/** The text is looked for without regard to case. */
const issueTest = scalar("`label:`, `title:` or `body:`, and then some text, with no space after the colon", (given) => {
    const [, part, sought] = /^(label|title|body):\s*(.+)$/i.exec(given.toLowerCase()) ?? [];
    return part && sought ? { part, sought } : undefined;
});
const commitId = scalar("a commit's id, of at least 7 hex digits", (given) => /^[\da-f]{7,64}$/i.test(given) ? given.toLowerCase() : undefined);
/** A reviewer's name, which becomes part of a commit status's. GitHub ignores case in those. */
const reviewerName = scalar("a name of letters, digits and dashes, such as `security`", (given) => /^[\w-]{1,50}$/.test(given) ? given.toLowerCase() : undefined);
/** A YAML section whose keys are the user's own. */
function mapping(key, value) {
    const complaint = (issue) => issue.code === "invalid_key" ? (issue.issues[0]?.message ?? "") : "a section of `name: value` lines";
    const checked = (given, context) => {
        const names = Object.keys(typeof given === "object" ? (given ?? {}) : {}).flatMap((name) => key.safeParse(name).data ?? []);
        // Names are read without regard to case, so the second would silently replace the first.
        const repeated = names.find((name, index) => names.indexOf(name) < index);
        if (repeated)
            context.addIssue(`a section that names ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(repeated)} only once, in whatever case`);
        return given === "" ? {} : given;
    };
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(checked, zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(key, value, { error: complaint }))
        .meta({ type: "object", additionalProperties: value.meta() });
}
/** A comma inside brackets belongs to its item: `test (linux, 24)` is one check, and `{a,b}/*` one glob. */
function splitList(given) {
    const items = given.match(/(?:\((?:[^()\n]|\([^()\n]*\))*\)|\{[^{}\n]*\}|[^,\n])+/g) ?? [];
    return items.map((item) => item.trim().replace(/^- +/, "")).filter(Boolean);
}


/***/ }),

/***/ 13401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Masker)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(329);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76326);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44205);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95369);
// The one step that takes secrets out of text before it is shown or stored.





const MASK = "***";
/** A shorter value, or a shorter piece of one, would be found everywhere. */
const SHORTEST = { secret: 6, setting: 8, piece: 8 };
/** Such as `production`, or the project's name. */
const PLAIN_WORD = /^\p{L}{1,12}$/u;
/** The frame of a key, a path, a number, or an address with no password in it. */
const HARMLESS = /^-----|^\.{0,2}[/~]|^\d+$|^\w+:\/\/[^@]*$/;
class Masker {
    #secrets = new Set();
    #settings = new Set();
    constructor(env = {}) {
        this.add((0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsIn */ .VY)(env));
    }
    add(secrets) {
        for (const secret of secrets)
            this.#secrets.add(secret);
    }
    /** Any value in an env file may be a secret, whatever its name. */
    addEnvFile(variables) {
        this.add((0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsIn */ .VY)(variables));
        for (const value of Object.values(variables))
            if (value && isTelling(value))
                this.#settings.add(value);
    }
    /** The values that are sure to be secret, and that no file would hold by chance. */
    credentials() {
        const lines = [...this.#secrets].flatMap((secret) => secret.split("\n").map((line) => line.trim()));
        return lines.filter((line) => isTelling(line) && !HARMLESS.test(line));
    }
    /** The text without its colours, the known secrets, or what the scanner finds in it. */
    async mask(text) {
        const found = await (0,_scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .credentialsIn */ .W)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replaceAll(_text_js__WEBPACK_IMPORTED_MODULE_4__/* .JOINER */ .Qk, ""));
        return without(text, [...this.#secrets, ...this.#settings, ...found]);
    }
    /** The same without the scanner, for a line of the log, which cannot wait for it. */
    maskKnown(text) {
        return without(text, [...this.#secrets, ...this.#settings]);
    }
}
function isTelling(value) {
    return value.length >= SHORTEST.setting && !PLAIN_WORD.test(value);
}
function without(output, secrets) {
    const lines = secrets
        .flatMap((secret) => secret.split("\n").map((line) => line.trim()))
        .flatMap((line) => [line, encodeURIComponent(line.toWellFormed()), JSON.stringify(line).slice(1, -1)])
        .filter((line) => line.length >= SHORTEST.secret);
    let text = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output);
    for (const secret of [...new Set(lines)].sort((one, other) => other.length - one.length)) {
        text = withoutPieces(text.replace(patternOf(secret), MASK), secret);
    }
    return text.replace(_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .CREDENTIAL */ .Y, MASK);
}
/** Text that has been made safe for Markdown has a joiner after an `@` or a `#`, also within a secret. */
function patternOf(secret) {
    const escaped = Array.from(secret, (character) => character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
    return new RegExp(escaped.join(`${_text_js__WEBPACK_IMPORTED_MODULE_4__/* .JOINER */ .Qk}?`), "g");
}
/** A command's output is cut to its tail, and a quotation to its start, at times in the middle of a secret. */
function withoutPieces(whole, secret) {
    let text = whole;
    for (let length = secret.length - 1; length >= SHORTEST.piece; length--) {
        if (text.startsWith(secret.slice(-length)))
            text = MASK + text.slice(length);
        if (text.includes("…"))
            text = text.replaceAll(`${secret.slice(0, length)}…`, `${MASK}…`);
    }
    return text;
}


/***/ }),

/***/ 51395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once),
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Reads each key at most once, however many ask and whenever they do. A read that fails is forgotten. */
function once(read) {
    const answers = new Map();
    return (key) => {
        const answer = answers.get(key) ??
            read(key).catch((error) => {
                answers.delete(key);
                throw error;
            });
        answers.set(key, answer);
        return answer;
    };
}
/** The same for what is worked out at once. */
function memoized(work) {
    const answers = new Map();
    return (key) => {
        const answer = answers.get(key) ?? work(key);
        answers.set(key, answer);
        return answer;
    };
}


/***/ }),

/***/ 54415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ retryUnreachable),
/* harmony export */   fu: () => (/* binding */ backOff),
/* harmony export */   wt: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);

/** The delay after so many earlier ones. */
function backOff({ first, growth = 2, longest = Infinity }, earlier) {
    return Math.min(first * growth ** earlier, longest);
}
/** Looks at once and after each delay, until it finds something. */
async function poll(clock, schedule, look) {
    for (let retry = 0;; retry++) {
        const found = await look();
        if (found || retry === schedule.retries)
            return found || undefined;
        await clock.sleep(backOff(schedule, retry));
    }
}
/** Repeats work that got no answer, so it must be safe to do twice. */
async function retryUnreachable(clock, schedule, work) {
    for (let retry = 0;; retry++) {
        try {
            return await work();
        }
        catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnreachableError */ .Jk) || retry === schedule.retries)
                throw error;
            await clock.sleep(backOff(schedule, retry));
        }
    }
}


/***/ }),

/***/ 98799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ IS_WINDOWS),
/* harmony export */   Te: () => (/* binding */ killWithDescendants),
/* harmony export */   kx: () => (/* binding */ programPath)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
// Starting and ending other programs, where systems differ.



const IS_WINDOWS = process.platform === "win32";
/** Windows would look in the working directory first, where the work may have put a program of that name. */
function programPath(program, searchPath = process.env.PATH ?? "", isWindows = IS_WINDOWS) {
    if (!isWindows)
        return program;
    const folders = searchPath.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).map((folder) => folder.replaceAll('"', ""));
    const files = folders.filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(folder)).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${program}.exe`));
    return files.find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file)) ?? files[0] ?? program;
}
/** Ends a child and all that it started. Except on Windows, which has no process groups, it must be `detached`. */
function killWithDescendants(child) {
    if (!child.pid)
        return;
    // Once it has ended, Windows may have given its id to another.
    if (IS_WINDOWS && child.exitCode === null && child.signalCode === null) {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(programPath("taskkill"), ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
    }
    try {
        if (!IS_WINDOWS)
            process.kill(-child.pid, "SIGKILL");
    }
    catch {
        // The group has gone, or on macOS has only zombies left.
    }
    child.kill("SIGKILL");
}


/***/ }),

/***/ 23077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   at: () => (/* binding */ recovery),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   ex: () => (/* binding */ reasonSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31164);

const reasonSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ why: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() });
function sentence({ why, fix }) {
    return fix ? `${why} ${fix}` : why;
}
/** For a message that reports something stuck: what clears it, in `recover.yml` or as `signalbox recover`. */
function recovery(operation) {
    return `the recovery operation \`${operation}\``;
}


/***/ }),

/***/ 76326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51395);
// Finds credentials in text, with Secretlint's recommended rules.


/** On first use, so that no command waits for it to start. */
const loadSecretlint = (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(async () => {
    const [{ lintSource }, { secretLintProfiler }, { rules }] = await Promise.all([
        __webpack_require__.e(/* import() */ 707).then(__webpack_require__.bind(__webpack_require__, 86707)),
        __webpack_require__.e(/* import() */ 806).then(__webpack_require__.bind(__webpack_require__, 806)),
        __webpack_require__.e(/* import() */ 577).then(__webpack_require__.bind(__webpack_require__, 31577)),
    ]);
    // It would keep a record of every scan.
    secretLintProfiler.setEnabled(false);
    return { lintSource, rules };
});
/** A `secretlint-disable` comment is written by whoever wrote the text, so it excuses nothing here. */
const EXCUSES = "@secretlint/secretlint-rule-filter-comments";
/** Secretlint passes over the short keys of elliptic curves, encrypted ones, and those of PGP. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\s\\nr]{1,40}(?:Proc-Type:|Version:|Comment:|[A-Za-z\d+/]{40})[^]{0,10000}?-----END [A-Z -]+/g;
/** The credentials, as they are written in it. Some rules go by a file's name, or read it, so give its full `path`. */
async function credentialsIn(text, path = "text") {
    const { lintSource, rules } = await loadSecretlint("");
    const { messages } = await lintSource({
        source: { content: text, filePath: path, ext: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path), contentType: "text" },
        options: {
            config: { rules: rules.filter(({ meta }) => meta.id !== EXCUSES).map((rule) => ({ id: rule.meta.id, rule })) },
        },
    });
    const reported = messages.flatMap(({ data = {}, range }) => {
        // A rule's own quotation is surer than its range, which for AWS starts at the variable's name.
        const quoted = Object.values(data).filter((value) => typeof value === "string");
        const found = quoted.filter((value) => value.length >= (range[1] - range[0]) / 2 && text.includes(value));
        return found.length > 0 ? found : text.slice(...range);
    });
    return [...new Set([...reported, ...(text.match(PRIVATE_KEY) ?? [])])];
}


/***/ }),

/***/ 44205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ CREDENTIAL),
/* harmony export */   n: () => (/* binding */ looksSecret)
/* harmony export */ });
// What looks like a credential. These shapes are looser than the scanner's, which takes only what it is sure of, and
// so they are good enough for masking text but not for withholding a file.
const CREDENTIAL = new RegExp([
    /(?:gh[pousr]|github_pat)_[\w.-]{20,}/,
    // Those of model providers, Stripe, Slack, npm, GitLab, Google and AWS, and a JSON Web Token.
    /\b(?:sk-|[sr]k_live_|xox[a-z]-|npm_|glpat-|AIza)(?=[\w-]{0,100}\d)[\w-]{20,}/,
    /\bA[KS]IA[A-Z\d]{16}\b/,
    /\beyJ[\w-]{10,2000}\.eyJ[\w.-]{10,}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*/,
    // A password in an address, and the value of an authorization header.
    /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]+(?=@)/,
    /(?<=authorization: (?:basic|bearer|token) )\S+/,
]
    .map(({ source }) => source)
    .join("|"), "gi");
/** Too loose to blank out of a command's output, but reason enough not to store a value. */
const NAMED_SECRET = /(?:(?:password|passwd|secret|token|api[_-]?key)\s?[=:]|bearer)\s?(?=\S{0,100}\d)\S{12}/i;
function looksSecret(text) {
    return text.search(CREDENTIAL) >= 0 || NAMED_SECRET.test(text);
}


/***/ }),

/***/ 95369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Hg: () => (/* binding */ mermaidText),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   PF: () => (/* binding */ codeSeries),
/* harmony export */   PY: () => (/* binding */ pullSeries),
/* harmony export */   Qk: () => (/* binding */ JOINER),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Ul: () => (/* binding */ series),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   b6: () => (/* binding */ aligned),
/* harmony export */   js: () => (/* binding */ htmlText),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   nh: () => (/* binding */ subjectLine),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   t1: () => (/* binding */ skipsCi),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   zT: () => (/* binding */ csvLine)
/* harmony export */ });
// The one place that escapes text. Every message wraps outside text (titles, branches, paths, check names, a server's
// words) in `code`, so the same message is safe in a comment, a summary and a terminal.
/** Control characters, line and paragraph separators, and the marks that reverse the direction of text. */
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
const LONGEST_QUOTE = 400;
const LONGEST_LIST = 20;
/** A Markdown code span that its content cannot leave. GitHub finds no mention, link or HTML inside one. */
function code(text) {
    const characters = Array.from(text.replace(INVISIBLE, " ").trim());
    const content = characters.slice(0, LONGEST_QUOTE).join("") + (characters.length > LONGEST_QUOTE ? "…" : "");
    const longestRun = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length));
    const fence = "`".repeat(longestRun + 1);
    return longestRun > 0 ? `${fence} ${content} ${fence}` : `${fence}${content || " "}${fence}`;
}
const JOINER = "\u2060";
const SKIPS_CI = /(?<=\[)(?=(?:skip ci|ci skip|no ci|skip actions|actions skip)\])/gi;
/** Whether a commit with this message starts no workflow when it is pushed. */
function skipsCi(message) {
    return message.search(SKIPS_CI) >= 0 || /^skip-checks: ?true$/m.test(message);
}
/** The places at which a mention, a reference, a closing keyword or a comment can be broken. */
const ACTIVE = /(?<=@)(?=\w)|(?<=#|GH-)(?=\d)|(?<=\/(?:issues|pull)\/)(?=\d)|(?<=<)(?=!--)/gi;
/** Fewer, since tools read titles: `@scope/name` and a bare `#12` stay as they are. */
const ACTIVE_IN_A_TITLE = /(?<=(?<!\w)@)(?=\w[\w-]{0,38}(?![\w/-]))|(?=\d)(?<=\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? ?\S{0,250}(?:#|GH-|\/(?:issues|pull)\/))/gi;
/** A title or a commit's subject that closes no issue, mentions no person and skips no CI. */
function subjectLine(text) {
    const line = text.replace(INVISIBLE, " ").replace(/\s+/g, " ").trim();
    return line.replace(ACTIVE_IN_A_TITLE, JOINER).replace(SKIPS_CI, JOINER);
}
/**
 * A Markdown code block that its content cannot leave. A pull request's body may become a commit's message, where a
 * fence means nothing, so an invisible word joiner also breaks up whatever GitHub would act on.
 */
function fenced(text) {
    const lines = text.split(/\r\n|[\r\n]/).map((line) => line.replaceAll("\t", "  ").replace(INVISIBLE, " "));
    return verbatim(lines.join("\n").replace(ACTIVE, JOINER).replace(SKIPS_CI, JOINER));
}
/** A code block that its content cannot leave, for a file that an agent reads: it may copy from it, so nothing is altered. */
function verbatim(content) {
    const fence = "`".repeat((content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
    return `${fence}text\n${content}\n${fence}`;
}
/** "a", "a and b", "a, b and c"; a long list is cut, and says by how much. */
function series(items, conjunction = "and") {
    const shown = items.length > LONGEST_LIST ? [...items.slice(0, LONGEST_LIST), `${items.length - LONGEST_LIST} more`] : items;
    return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}` : (shown[0] ?? "");
}
function codeSeries(items, conjunction) {
    return series(items.map(code), conjunction);
}
function pullSeries(numbers) {
    return series(numbers.map((number) => `#${number}`));
}
function count(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
function shortSha(sha) {
    return sha.slice(0, 7);
}
/** A Markdown link. Anyone who can post a status chooses its URL, so only web addresses are linked. */
function link(text, url) {
    if (!url || !/^https?:\/\//i.test(url))
        return code(text);
    const target = url
        .toWellFormed()
        .replace(/[\s()<>\\`|"]|\p{Cc}/gu, (character) => character === "(" ? "%28" : character === ")" ? "%29" : encodeURIComponent(character));
    return `[${code(text)}](${target})`;
}
/** One of our own messages without its links and code spans, for where Markdown is not rendered. */
function plain(markdown) {
    return markdown.replace(/\[(`+)(.*?)\1\]\([^\s)]*\)|(`+)(.*?)\3/g, (...[, , linked, , quoted]) => (linked ?? quoted ?? "").trim());
}
/** A Markdown table of cells that are already safe as Markdown. A bar ends a cell even inside a code span. */
function table(header, rows) {
    const cell = (text) => text.replace(INVISIBLE, " ").replaceAll("\\|", "\\ |").replaceAll("|", "\\|");
    return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}
/** A table for a terminal, with its first column to the left and the others to the right. */
function aligned(rows) {
    const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const pad = (cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widthOf(column));
    return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
/** Text for the inside of an HTML element or a quoted attribute. */
function htmlText(text) {
    return text.replace(INVISIBLE, " ").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
/**
 * A line of CSV in which a spreadsheet finds no formula. One that is set to split at semicolons ignores our quotes, so
 * what follows a semicolon may start a cell too.
 */
function csvLine(cells) {
    const quoted = (text) => {
        const safe = text.replace(INVISIBLE, " ").replace(/(?<=^|;)(?=[\s"]{0,100}[=+@＝＋＠－-])/g, "'");
        return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
    };
    return cells.map((cell) => (typeof cell === "string" ? quoted(cell.trim()) : (cell ?? ""))).join(",");
}
/** Text for the inside of a quoted Mermaid label. */
function mermaidText(text) {
    return text.replace(/[^\p{L}\p{N} ,./+-]/gu, (character) => `#${character.codePointAt(0) ?? 32};`);
}
/** JSON that reads back exactly, and in which neither the runner nor a terminal finds a command. */
function inertJson(value) {
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value)
        .replace(INVISIBLE, (run) => Array.from(run, escape).join(""))
        .replaceAll("##[", `##${escape("[")}`);
}
/** Lines that neither the runner (`::`, `##[`) nor a terminal takes for commands. */
function inert(text) {
    return text
        .split(/\r\n|[\r\n]/)
        .map((line) => line
        .replace(INVISIBLE, " ")
        .replace(/^(\s*):(?=:)/, "$1: ")
        .replaceAll("##[", "## ["))
        .join("\n");
}


/***/ }),

/***/ 36657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   l: () => (/* binding */ excessIn)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
// The bounds on YAML. The library recurses on nesting, and can take the whole process down when it runs out of stack.

const DEEPEST = 50;
const MOST_ALIASES = 1000;
/** The first place at which the text passes a bound, found without building anything from it. */
function excessIn(source) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX();
    let [aliases, previous] = [0, ""];
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(source)) {
        const { offset } = parser;
        Array.from(parser.next(lexeme));
        if (previous !== yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.SCALAR && yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.tokenType(lexeme) === "alias")
            aliases++;
        previous = lexeme;
        if (aliases > MOST_ALIASES)
            return { offset, message: "there are more than 1,000 aliases. Write the values out." };
        if (parser.stack.filter(({ type }) => /-(map|seq|collection)$/.test(type)).length > DEEPEST) {
            return { offset, message: `this is nested more than ${DEEPEST} deep. Check its brackets and its indentation.` };
        }
    }
    return undefined;
}
/** For a file that anyone may have written, such as a pull request's workflow. Throws if it cannot be read. */
function parseYaml(source) {
    const excess = excessIn(source);
    if (excess)
        throw new Error(excess.message);
    // Looking for a repeated key compares every pair.
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source, { logLevel: "error", uniqueKeys: false });
}


/***/ }),

/***/ 13057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ng: () => (/* binding */ connect),
  WV: () => (/* binding */ fixedToken),
  x5: () => (/* binding */ locate)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var runtime_errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/git/private-repository.ts
var private_repository = __webpack_require__(97188);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/git/shallow-history.ts
// Where a shallow repository's history is cut off. Git keeps those commits in the file `shallow`.


async function cutsOf(repository) {
    const text = await (0,promises_.readFile)(await fileOf(repository), "utf8").catch(() => "");
    return new Set(text.split("\n").filter(Boolean));
}
/**
 * A fetch cuts history at its depth even where all that lies beneath is here already, and git would then download that
 * again. This undoes each such cut that is not among those from `before` the fetch.
 */
async function mendCuts(repository, before) {
    const cuts = await cutsOf(repository);
    const fresh = [...cuts].filter((sha) => !before.has(sha));
    if (fresh.length === 0)
        return;
    // Only the object itself still names the parents of a commit that is cut off.
    const objects = await repository.run(["cat-file", "--batch"], { input: linesFor(fresh) });
    const parents = new Map();
    for (const [, sha = "", lines = ""] of objects.matchAll(/^(\w+) commit \d+\ntree \w+\n((?:parent \w+\n)*)/gm)) {
        // A message may quote such lines, so a commit answers for every parent that is named under its id.
        parents.set(sha, [...(parents.get(sha) ?? []), ...(lines.match(/\w{40,}/g) ?? [])]);
    }
    // With `--missing`, git does not go and fetch what it lacks.
    const question = ["rev-list", "--no-walk", "--ignore-missing", "--missing=allow-any", "--stdin"];
    const present = new Set((await repository.run(question, { input: linesFor([...parents.values()].flat()) })).split("\n"));
    const needless = fresh.filter((sha) => parents.get(sha)?.every((parent) => present.has(parent)));
    if (needless.length === 0)
        return;
    for (const sha of needless)
        cuts.delete(sha);
    const file = await fileOf(repository);
    if (cuts.size === 0)
        return (0,promises_.rm)(file);
    await (0,promises_.writeFile)(`${file}.draft`, linesFor([...cuts]));
    await (0,promises_.rename)(`${file}.draft`, file);
}
async function fileOf(repository) {
    return (0,external_node_path_.join)(await repository.folder(), "shallow");
}
function linesFor(shas) {
    return shas.map((sha) => `${sha}\n`).join("");
}

;// CONCATENATED MODULE: ./src/git/clone.ts




const RECENT = ["--filter=blob:none", "--depth=32"];
/** How many more commits to fetch at each step. The last is all of them. */
const DEEPENINGS = [256, 2048, 16_384, 131_072, 0x7fffffff];
/**
 * A shallow clone with no blobs. Older history is fetched when a question needs it, only once, and [5.15] as commits
 * alone. Git fetches a tree or a blob when a diff or a merge needs it.
 */
class BloblessClone {
    repository;
    pushes = 0;
    #fetched = new Set();
    #connected = new Set();
    #lacksTrees = false;
    #lastFetch = Promise.resolve();
    constructor(repository) {
        this.repository = repository;
    }
    async fetchBranch(branch) {
        // One flat name each, or a deleted `fix/a` would stay in the way of a new `fix`.
        const local = `refs/fetched/${(0,external_node_crypto_.createHash)("sha256").update(branch).digest("hex")}`;
        const result = await this.#fetch([...RECENT, "origin", `+refs/heads/${branch}:${local}`]);
        if (result.stderr.includes("couldn't find remote ref"))
            return undefined;
        if (result.status !== 0)
            throw (0,private_repository/* failureOf */.g5)("fetch", result);
        const tip = await this.#line(["rev-parse", local]);
        this.#fetched.add(tip);
        return tip;
    }
    async fetch(shas) {
        const missing = shas.filter((sha) => !this.#fetched.has(sha));
        if (missing.length === 0)
            return;
        await this.#download(RECENT, missing);
        for (const sha of missing)
            this.#fetched.add(sha);
    }
    treeOf(sha) {
        return this.#line(["rev-parse", "--verify", `${sha}^{tree}`]);
    }
    messageOf(sha) {
        return this.#line(["rev-list", "--max-count=1", "--no-commit-header", "--format=%B", sha, "--"]);
    }
    async commitsBetween(base, head) {
        await this.#connect(base, head);
        const format = ["--topo-order", "--reverse", "--no-commit-header", "--format=%H %T %P"];
        return linesOf(await this.repository.run(["rev-list", ...format, `${base}..${head}`])).map((line) => {
            const [sha = "", tree = "", ...parents] = line.trim().split(" ");
            return { sha, tree, parents };
        });
    }
    async changedPaths(from, to) {
        const output = await this.#read(["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to]);
        return output.split("\0").filter(Boolean).sort();
    }
    async mergeBase(one, other) {
        await this.#connect(one, other);
        const result = await this.repository.attempt(["merge-base", one, other]);
        if (result.status > 1)
            throw (0,private_repository/* failureOf */.g5)("merge-base", result);
        return result.stdout.trim() || undefined;
    }
    async readFile(sha, path) {
        const entry = await this.#read(["--literal-pathspecs", "ls-tree", "-z", sha, "--", path]);
        const blob = /^\d+ blob (\w+)\t/.exec(entry)?.[1];
        return blob && this.repository.run(["cat-file", "blob", blob], { online: true });
    }
    async merge(ours, theirs) {
        await this.#connect(ours, theirs);
        const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
        const result = await this.repository.attempt(args, { online: true });
        const [tree = "", ...files] = result.stdout.split("\0").filter(Boolean);
        // Status 1 also means an unknown commit, so only a tree id proves that a merge was tried.
        if (/^[0-9a-f]{40,}$/.test(tree) && result.status <= 1) {
            return result.status === 0 ? { kind: "clean", tree } : { kind: "conflict", files, tree };
        }
        if (result.stderr.includes("unrelated histories"))
            return { kind: "unrelated" };
        if (result.status === 129)
            throw new runtime_errors/* SetupError */.w3("This git is too old to test a merge.", "Install git 2.38 or later.");
        throw (0,private_repository/* failureOf */.g5)("merge-tree", result);
    }
    commit({ tree, parents, message }) {
        return this.#line(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], message);
    }
    push(update) {
        this.pushes++;
        return this.repository.push(update);
    }
    async deleteRefs(refs) {
        this.pushes++;
        const leases = refs.map(({ ref, expected }) => `--force-with-lease=${ref}:${expected}`);
        const args = ["push", "--porcelain", ...leases, "origin", ...refs.map(({ ref }) => `:${ref}`)];
        return (await this.repository.attempt(args, { online: true })).status === 0;
    }
    /** Deepens until nothing that only one side has is cut off. Short of that, a merge base can be wrong or missing. */
    async #connect(one, other) {
        const pair = `${one}...${other}`;
        for (const depth of DEEPENINGS) {
            const cuts = await cutsOf(this.repository);
            if (cuts.size === 0 || this.#connected.has(pair))
                return;
            const inTheWay = linesOf(await this.repository.run(["rev-list", pair])).filter((sha) => cuts.has(sha));
            if (inTheWay.length === 0) {
                this.#connected.add(pair);
                return;
            }
            this.#lacksTrees = true;
            await this.#download(["--filter=tree:0", `--depth=${depth}`], inTheWay);
        }
    }
    async #download(extent, shas) {
        const input = shas.map((sha) => `+${sha}:refs/commits/${sha}\n`).join("");
        const result = await this.#fetch([...extent, "--stdin", "origin"], input);
        if (result.status !== 0)
            throw (0,private_repository/* failureOf */.g5)("fetch", result);
    }
    /** One at a time, since each rewrites the list of cuts. */
    #fetch(args, input = "") {
        const result = this.#lastFetch.then(async () => {
            const before = await cutsOf(this.repository);
            const fetched = await this.repository.attempt(["fetch", "--quiet", "--no-tags", ...args], {
                input,
                online: true,
            });
            if (this.#fetched.size > 0)
                await mendCuts(this.repository, before);
            return fetched;
        });
        this.#lastFetch = result.catch(() => undefined);
        return result;
    }
    async #line(args, input = "") {
        return (await this.#read(args, input)).trim();
    }
    /** Git gets the token only once there may be a tree for it to fetch. */
    #read(args, input = "") {
        return this.repository.run(args, { input, online: this.#lacksTrees });
    }
}
function linesOf(text) {
    return text.split("\n").filter(Boolean);
}

// EXTERNAL MODULE: ./src/git/ref-files.ts
var ref_files = __webpack_require__(84143);
;// CONCATENATED MODULE: ./src/git/remote.ts



/** Nothing is created or fetched until it is first needed. */
function openGit(remote, clock) {
    // The store has a repository of its own: in a blobless one, each read would take a second round trip.
    const store = new private_repository/* PrivateRepository */.iK(remote, [], clock);
    const clone = new private_repository/* PrivateRepository */.iK(remote, [
        ["remote.origin.promisor", "true"],
        ["remote.origin.partialCloneFilter", "blob:none"],
    ], clock);
    return {
        refFiles: new ref_files/* GitRefFiles */.X({
            run: (args, options) => store.run(args, options),
            // A pattern, unlike a plain name, tells "no such ref" from "could not ask" by succeeding.
            refresh: (ref) => store.run(["fetch", "--quiet", "--no-tags", "--prune", "origin", `+${ref}*:${ref}*`], { online: true }),
            update: (update) => store.push(update),
        }),
        clone: new BloblessClone(clone),
        async dispose() {
            await Promise.all([store.dispose(), clone.dispose()]);
        },
    };
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 15 modules
var utils = __webpack_require__(31137);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(31164);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/poll.ts
var poll = __webpack_require__(54415);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
;// CONCATENATED MODULE: ./src/github/graphql-reply.ts
// What the errors beside a GraphQL answer mean. They come with status 200, and often with some of the data.




const graphqlError = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().nullish(),
    message: schemas/* string */.YjP(),
    path: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()])).catch([]),
});
const graphqlReply = schemas/* object */.Ikc({ data: schemas/* unknown */.L5J().optional(), errors: schemas/* array */.YOg(graphqlError).default([]) })
    .transform(({ data, errors }) => ({ data, errors: errors.filter((error) => !isHarmless(error)) }));
/** Something that does not exist, or the App of a suite where that App is private [2.14]. Null says it all. */
function isHarmless({ type, path }) {
    if (type === "NOT_FOUND")
        return path.length >= 2;
    return type === "FORBIDDEN" && /\.checkSuites\.nodes\.\d+\.app(\.databaseId)?$/.test(path.join("."));
}
/** [6.9] */
function isOverload({ type, message }) {
    return type === "RESOURCE_LIMITS_EXCEEDED" || /^Something went wrong|timed? ?out|in time/i.test(message);
}
function failureIn(data, errors, purpose, repository) {
    const error = errors.find(({ type }) => type === "FORBIDDEN") ?? errors[0];
    if (!error)
        return undefined;
    if (error.type === "FORBIDDEN") {
        const { what, needs } = purposeOf(error.path) ?? purpose;
        return new github_errors/* PermissionError */.i_(what, needs);
    }
    if (error.type === "NOT_FOUND")
        return new runtime_errors/* SetupError */.w3(`The token cannot see ${(0,runtime_text/* code */.aY)(repository)}.`, "Check the name, and the token's access.");
    const why = `GitHub could not ${purpose.what}: ${(0,runtime_text/* code */.aY)(error.message)}.`;
    if (error.type === "UNPROCESSABLE")
        return new github_errors/* RefusedError */.fk(purpose.what, 422, error.message);
    if (errors.some(isOverload))
        return new github_errors/* OverloadError */.hD(why, "Try again.");
    if (data === undefined)
        return new github_errors/* RefusedError */.fk(purpose.what, 422, error.message);
    return new runtime_errors/* UnreachableError */.Jk(why, "Try again.");
}
/** One query can take several permissions. The field that was withheld tells which is missing. */
function purposeOf(path) {
    if (path.includes("workflowRun"))
        return { what: "read workflow runs", needs: "actions: read" };
    if (path.includes("checkSuites"))
        return { what: "read checks", needs: "checks: read" };
    if (path.includes("status"))
        return { what: "read commit statuses", needs: "statuses: read" };
    if (path.includes("statusCheckRollup"))
        return { what: "read checks", needs: "checks: read, statuses: read" };
    if (path.includes("associatedPullRequests"))
        return { what: "list pull requests", needs: "pull-requests: read" };
    return undefined;
}
const FAILED = Symbol("failed");
/**
 * A field that has failed is null, which would read as "there is none" [6.11]. This gives the data with a value in its
 * place that no schema accepts, so that only what can do without that field is read.
 */
function withFailuresMarked(data, errors) {
    const mark = (value, [step, ...rest]) => {
        if (step === undefined || typeof value !== "object" || value === null)
            return FAILED;
        return Object.assign(value, { [step]: mark(Reflect.get(value, step), rest) });
    };
    return errors.reduce((marked, { path }) => mark(marked, path), data);
}

;// CONCATENATED MODULE: ./src/github/rate-limits.ts

/** GitHub allows 80 content-creating requests a minute, and does not say which those are. */
const WRITES_PER_MINUTE = 70;
/** What the replies so far have said about the token's limits. */
class RateLimits {
    clock;
    #budgets = new Map();
    #writeTimes = [];
    /** How many writes there have been. */
    writes = 0;
    constructor(clock) {
        this.clock = clock;
    }
    budget(resource) {
        const budget = this.#budgets.get(resource);
        return budget && budget.resetAt > this.clock.now() ? budget : undefined;
    }
    note(headers) {
        const resource = headers["x-ratelimit-resource"];
        if (resource === undefined)
            return;
        this.#budgets.set(String(resource), {
            limit: Number(headers["x-ratelimit-limit"]),
            remaining: Number(headers["x-ratelimit-remaining"]),
            resetAt: Number(headers["x-ratelimit-reset"]) * clock/* SECOND */.Z2,
        });
    }
    /** When a request that was limited may be repeated, by GitHub's own rules. */
    retryAt(headers) {
        if (headers["retry-after"])
            return this.clock.now() + Number(headers["retry-after"]) * clock/* SECOND */.Z2;
        if (String(headers["x-ratelimit-remaining"]) === "0")
            return Number(headers["x-ratelimit-reset"]) * clock/* SECOND */.Z2;
        return this.clock.now() + clock/* MINUTE */.pY;
    }
    /** Whether a write that can wait would still leave half of the minute to those that cannot. */
    get hasWritesToSpare() {
        return this.#writeTimes.filter((at) => at > this.clock.now() - clock/* MINUTE */.pY).length < WRITES_PER_MINUTE / 2;
    }
    /** Says whether it had to wait. */
    async paceWrite() {
        const oldest = this.#writeTimes.length >= WRITES_PER_MINUTE ? this.#writeTimes.shift() : undefined;
        const wait = oldest === undefined ? 0 : oldest + clock/* MINUTE */.pY - this.clock.now();
        if (wait > 0)
            await this.clock.sleep(wait);
        this.#writeTimes.push(this.clock.now());
        this.writes++;
        return wait > 0;
    }
}

;// CONCATENATED MODULE: ./src/github/client.ts









/** The parameters of a write that GitHub shows as text. */
const SHOWN = ["title", "body", "description"];
const READ_RETRIES = { first: 0.5 * clock/* SECOND */.Z2, growth: 4, longest: 5 * clock/* SECOND */.Z2, retries: 3 };
/** A limit, whatever status it comes with [14.13]. */
const TOO_QUICK = /submitted too quickly/i;
const LONGEST_LIMIT_WAIT = clock/* MINUTE */.pY + 5 * clock/* SECOND */.Z2;
const REQUEST_TIME_LIMIT = clock/* MINUTE */.pY;
const failedReply = schemas/* object */.Ikc({
    response: schemas/* object */.Ikc({
        status: schemas/* number */.aig(),
        headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().optional()),
        data: schemas/* unknown */.L5J().optional(),
    }),
});
const complaint = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).catch([]) });
/** Reads are retried and, over REST, conditional. A write is sent once: after a doubt its caller must read back. */
class GitHub {
    endpoint;
    token;
    host;
    fetch;
    limits;
    #octokit;
    #cache = new Map();
    #warnings = new Set();
    constructor(endpoint, token, host, fetch) {
        this.endpoint = endpoint;
        this.token = token;
        this.host = host;
        this.fetch = fetch;
        this.limits = new RateLimits(host.clock);
        this.#octokit = new utils/* GitHub */.gq({
            baseUrl: endpoint.apiUrl,
            userAgent: "signalbox",
            ...(fetch && { request: { fetch } }),
        });
    }
    /** As `owner/name`. */
    get repository() {
        return `${this.endpoint.owner}/${this.endpoint.repo}`;
    }
    get clock() {
        return this.host.clock;
    }
    /** A client for the same repository that acts as someone else. With an empty token it is a stranger. */
    withToken(token) {
        return new GitHub(this.endpoint, token, this.host, this.fetch);
    }
    read(call, schema) {
        const key = JSON.stringify([call.route, call.params]);
        return this.#retrying(async () => {
            const cached = this.#cache.get(key);
            const sent = await this.#send(call, cached?.headers.etag);
            const reply = (sent.status === 304 && cached) || sent;
            // A body that was cut short has an ETag too [14.11], so only what can be read is kept.
            const found = parse(call, schema, reply.data);
            // Plain text is a job's log, which is read once and may be huge.
            if (typeof reply.data !== "string")
                this.#cache.set(key, reply);
            return found;
        });
    }
    async readPages(call, page) {
        const items = [];
        for (let number = 1;; number++) {
            const found = await this.read({ ...call, params: { ...call.params, per_page: 100, page: number } }, page);
            items.push(...found);
            // A cached full page may predate the next one, so its Link header proves nothing.
            if (found.length < 100)
                return items;
        }
    }
    async write(call, schema) {
        const params = { ...call.params };
        for (const name of SHOWN)
            if (typeof params[name] === "string")
                params[name] = await this.mask(params[name]);
        const hasWaited = await this.limits.paceWrite();
        if (hasWaited && call.isPerishable)
            throw new github_errors/* DelayedError */.NO(this.host.clock.now());
        return parse(call, schema, (await this.#send({ ...call, params })).data);
    }
    /** Text as a write would send it, for a caller that must first cut it or compare it. */
    mask(text) {
        return this.host.masker.mask(text);
    }
    /** Tells of something that was left out of an answer, once however often it is read. */
    warnOnce(text) {
        if (!this.#warnings.has(text))
            this.host.log.warn(text);
        this.#warnings.add(text);
    }
    /** Something that does not exist comes back as null. A field that keeps failing spoils whatever the schema needs it for. */
    query(asked, schema) {
        const portion = "portion" in asked ? asked.portion : undefined;
        let hasFailed = false;
        const attempt = async () => {
            const query = "portion" in asked ? asked.ask(asked.portion.size) : asked;
            const { data, errors, failure } = await this.#graphql(query);
            if (!failure)
                return parse(query, schema, data);
            const mayBeCured = !hasFailed || (failure instanceof github_errors/* OverloadError */.hD && portion && portion.size > 1);
            hasFailed = true;
            if (mayBeCured || !(failure instanceof runtime_errors/* UnreachableError */.Jk))
                throw failure;
            const rest = schema.safeParse(withFailuresMarked(data, errors), { jitless: true });
            if (!rest.success)
                throw failure;
            return rest.data;
        };
        // An outage looks the same, so there are no more tries than usual, and each cuts deeper than the last.
        let overloads = 0;
        return this.#retrying(() => attempt().catch((error) => {
            if (error instanceof github_errors/* OverloadError */.hD)
                portion?.halve(++overloads);
            throw error;
        }));
    }
    /** Sent once, like any write. */
    async mutate(mutation) {
        await this.limits.paceWrite();
        const { failure } = await this.#graphql(mutation);
        if (failure)
            throw failure;
    }
    async #graphql({ query, variables, ...purpose }) {
        const { owner, repo, graphqlUrl } = this.endpoint;
        const params = { query, variables: { owner, repo, ...variables } };
        const reply = await this.#send({ ...purpose, route: `POST ${graphqlUrl}`, params });
        const { data, errors } = parse(purpose, graphqlReply, reply.data);
        if (errors.some(({ type, message }) => type?.startsWith("RATE_LIMIT") || TOO_QUICK.test(message)))
            throw new github_errors/* RateLimitError */.OE(this.limits.retryAt(reply.headers));
        return { data, errors, failure: failureIn(data, errors, purpose, this.repository) };
    }
    #retrying(attempt) {
        return (0,poll/* retryUnreachable */.$$)(this.host.clock, READ_RETRIES, attempt);
    }
    /** A limited request was not carried out, so even a write may be repeated once the wait is over. */
    async #send(call, etag, mayWait = true) {
        let reply = await this.#exchange(call, etag);
        for (let tries = 0; reply.status === 401 && (await this.token.outwait?.(tries)); tries++) {
            if (call.isPerishable)
                throw new github_errors/* DelayedError */.NO(this.host.clock.now());
            reply = await this.#exchange(call, etag);
        }
        this.limits.note(reply.headers);
        if (reply.status < 400)
            return reply;
        const failure = this.#failureOf(call, reply);
        const wait = failure instanceof github_errors/* RateLimitError */.OE ? failure.resetAt - this.host.clock.now() : Infinity;
        if (!mayWait || wait > LONGEST_LIMIT_WAIT)
            throw failure;
        await this.host.clock.sleep(Math.max(wait, clock/* SECOND */.Z2));
        if (call.isPerishable)
            throw new github_errors/* DelayedError */.NO(this.host.clock.now());
        return this.#send(call, etag, false);
    }
    async #exchange({ route, params, what }, etag) {
        const { owner, repo } = this.endpoint;
        const token = await this.token();
        const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(etag && { "if-none-match": etag }) };
        const address = route.replace(/ (?!\/|https?:)/, ` /repos/${owner}/${repo}/`);
        const request = { signal: AbortSignal.timeout(REQUEST_TIME_LIMIT) };
        try {
            return await this.#octokit.request(address, { ...params, headers, request });
        }
        catch (error) {
            const failed = failedReply.safeParse(error);
            if (failed.success)
                return { data: undefined, ...failed.data.response };
            throw new runtime_errors/* UnreachableError */.Jk(`GitHub could not be reached to ${what}: ${(0,runtime_text/* code */.aY)((0,runtime_errors/* messageOf */.bD)(error))}.`, "Try again.");
        }
    }
    #failureOf({ what, needs }, { status, headers, data }) {
        const body = complaint.safeParse(data).data;
        const message = body ? [body, ...body.errors].map((each) => each.message).join(": ") : `HTTP ${status}`;
        const Fault = status === 502 || status === 504 ? github_errors/* OverloadError */.hD : runtime_errors/* UnreachableError */.Jk;
        if (status >= 500)
            return new Fault(`GitHub failed to ${what} (${status}).`, "Try again.");
        if (status === 429 || (status === 403 && /rate limit/i.test(message)) || TOO_QUICK.test(message)) {
            return new github_errors/* RateLimitError */.OE(this.limits.retryAt(headers));
        }
        if (status === 401)
            return new runtime_errors/* SetupError */.w3("GitHub does not accept the token.", "Supply one that has not expired.");
        if (status === 403 && /not accessible by/i.test(message))
            return new github_errors/* PermissionError */.i_(what, needs);
        return new github_errors/* RefusedError */.fk(what, status, message);
    }
}
function parse({ what }, schema, data) {
    // Many schemas are built for one reply, and compiling such a schema costs far more than it saves.
    const parsed = schema.safeParse(data, { jitless: true });
    if (parsed.success)
        return parsed.data;
    const detail = (0,runtime_text/* code */.aY)(errors/* prettifyError */.S1(parsed.error));
    throw new runtime_errors/* UnreachableError */.Jk(`Asked to ${what}, GitHub gave a reply that cannot be read: ${detail}.`, "Try again.");
}

// EXTERNAL MODULE: ./src/services/services.ts
var services = __webpack_require__(35622);
;// CONCATENATED MODULE: ./src/services/connect.ts





/** Where a repository is. The hosts come from the variables that Actions sets; one of them is enough. */
function locate(repository, env) {
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(repository) ?? [];
    if (!owner || !repo)
        throw new runtime_errors/* UsageError */.eb(`${(0,runtime_text/* code */.aY)(repository)} is not a repository.`, "Write it as `owner/name`.");
    const [api, server, graphql] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL, env.GITHUB_GRAPHQL_URL].map((url) => url?.trim().replace(/\/+$/, "") || undefined);
    const serverUrl = server ?? api?.replace("://api.", "://").replace(/\/api\/v3$/, "") ?? "https://github.com";
    const isHosted = /\/\/github\.com$|\.ghe\.com$/.test(serverUrl);
    const apiUrl = api ?? (isHosted ? serverUrl.replace("://", "://api.") : `${serverUrl}/api/v3`);
    return { owner, repo, serverUrl, apiUrl, graphqlUrl: graphql ?? `${apiUrl.replace(/\/v3$/, "")}/graphql` };
}
/** `fetch` quotes a header that it cannot send, so such a token is refused first, and not shown. */
function fixedToken(token) {
    if (/^[ -~]*$/.test(token))
        return () => Promise.resolve(token);
    throw new runtime_errors/* UsageError */.eb("The token has a line break or a character that no token has.", "Copy it again.");
}
function connect(host, location, token) {
    const git = openGit({ url: `${location.serverUrl}/${location.owner}/${location.repo}.git`, token }, host.clock);
    return { services: (0,services/* assemble */.f)(host, new GitHub(location, token, host), git), close: () => git.dispose() };
}


/***/ }),

/***/ 35622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ assemble)
/* harmony export */ });
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11726);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91645);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);
/* harmony import */ var _runtime_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51395);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81644);





function assemble(host, github, git) {
    const read = (0,_runtime_once_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .O)(() => (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .readRepositoryWith */ .XN)(github, _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE));
    let config;
    return {
        ...host,
        github,
        clone: git.clone,
        refFiles: git.refFiles,
        store: new _store_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Store */ .i(git.refFiles, host.clock),
        config: async () => (config ??= configIn((await read("")).files())),
        repository: async () => (await read("")).repository,
    };
}
function configIn([found]) {
    return found ? (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o)(found[1], found[0]) : (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o)("");
}


/***/ }),

/***/ 19388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   Dv: () => (/* binding */ storesAlike),
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   Me: () => (/* binding */ DamagedError),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   lF: () => (/* binding */ encode)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31164);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37428);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89972);
/* harmony import */ var _runtime_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23077);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95369);







class DamagedError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3 {
}
const REMEMBERED_UPDATES = 100;
const LARGEST_DOCUMENT = 4_000_000;
const versioned = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ format: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() });
const envelope = versioned.extend({ updates: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), data: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional() });
/** A name takes one level of the ref, whatever is in it, so `conductor` and `conductor/main` can both exist. */
function refOf(kind, name) {
    const hex = (character) => Buffer.from(character).toString("hex").replace(/../g, "%$&");
    return `refs/signalbox/${kind}${name === undefined ? "" : `/${name.replace(/[^a-z0-9_-]/gu, hex)}`}`;
}
/** The name that `refOf` was given. */
function nameOf(ref) {
    return (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(ref.slice(ref.lastIndexOf("/") + 1));
}
function encode({ ref, format, schema, isText }, { data, updates }) {
    const heading = { format, updates: updates.slice(-REMEMBERED_UPDATES) };
    const text = isText ? `${JSON.stringify(heading)}\n${String(data)}` : `${JSON.stringify({ ...heading, data })}\n`;
    if (text.length > LARGEST_DOCUMENT) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(ref)} would grow past 4 MB, so it was left as it is.`, "Queue or lock less at once.");
    }
    // One such write, of a time that is not a number, say, would stop every reader until a person removed the ref.
    const { error } = schema.safeParse(envelope.parse(envelopeOf(text, isText)).data);
    if (error)
        throw new Error(`${ref} would not read back, so it was left as it is.\n${zod__WEBPACK_IMPORTED_MODULE_6__/* .prettifyError */ .S1(error)}`);
    return text;
}
function envelopeOf(text, isText = false) {
    if (!isText)
        return (0,_runtime_json_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .q)(text);
    const [heading = ""] = text.split("\n", 1);
    return { ...(0,_runtime_json_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .q)(heading), data: text.slice(heading.length + 1) };
}
function decode({ ref, format, schema, isText }, text) {
    const json = envelopeOf(text, isText);
    const found = versioned.safeParse(json).data?.format;
    if (found !== undefined && found > format) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(ref)} has format ${found}, and this Signalbox reads up to format ${format}. It was left as it is.`, "Upgrade Signalbox everywhere that it runs on this repository.");
    }
    const stored = envelope.safeParse(json).data;
    if (stored && stored.format >= 1) {
        const parsed = schema.safeParse(stored.data);
        if (parsed.success)
            return { data: parsed.data, updates: stored.updates };
        const [unknown, ...others] = parsed.error.issues;
        if (unknown?.code === "invalid_value" && others.every((issue) => issue.code === unknown.code)) {
            throw new DamagedError(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(ref)} has a value at ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(unknown.path.join("."))} that this Signalbox does not know. It was left as it is.`, `Upgrade Signalbox everywhere that it runs on this repository. If this is the newest, use ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .recovery */ .at)("rebuild-document")}.`);
        }
    }
    throw new DamagedError(`${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(ref)} is damaged, and was left as it is.`, `Set it aside and rebuild it with ${(0,_runtime_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .recovery */ .at)("rebuild-document")}.`);
}
/** Whether two values would read back alike, whatever the order of their keys and whichever are set to undefined. */
function storesAlike(one, other) {
    const [first, second] = JSON.parse(JSON.stringify([one, other]));
    return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(first, second);
}


/***/ }),

/***/ 81644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ ContendedError),
/* harmony export */   i: () => (/* binding */ Store)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _runtime_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54415);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95369);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19388);






const CONTENTION_DEADLINE = 2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
const FIRST_PAUSE = 0.2 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
const LONGEST_PAUSE = 6 * _runtime_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
const ATTEMPTS_WHEN_UNREACHABLE = 4;
/** Other writers kept getting in first. */
class ContendedError extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreachableError */ .Jk {
}
/** Shared state in git refs. A leased push is a true compare-and-swap, costs no API budget and starts no workflow. */
class Store {
    files;
    clock;
    /** How often it has pushed. */
    pushes = 0;
    /** What each ref held when last seen. Writing from there saves a round trip, and the lease catches a wrong guess. */
    #seen = new Map();
    constructor(files, clock) {
        this.files = files;
        this.clock = clock;
    }
    async read(document) {
        return contentsOf(document, await this.#fetch(document.ref)).data;
    }
    /** Every document of a kind, by name, in one round trip. One that cannot be read is given as its error. */
    async readAll(kind, documentOf) {
        const documents = new Map();
        for (const [ref, file] of await this.#retrying(() => this.files.readAll(`${(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H8)(kind)}/`))) {
            const document = documentOf((0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(ref));
            if (document.ref !== ref)
                continue;
            this.#seen.set(ref, file);
            documents.set((0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(ref), dataOrError(document, file));
        }
        return documents;
    }
    /** The ref as it is, whatever it holds. */
    inspect(ref) {
        return this.#fetch(ref);
    }
    /** Writes over a document that cannot be read, if it is still as it was inspected. */
    replace(document, found, data) {
        return this.#swap(document.ref, found, (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .encode */ .lF)(document, { data, updates: [] }));
    }
    async exists(document) {
        return (await this.#fetch(document.ref)) !== undefined;
    }
    /**
     * Applies `change` to the current value exactly once, and returns what it made. `change` must be pure: it is called
     * again whenever another writer gets in first. If it changes nothing, nothing is written. A writer that can wait
     * gives way to those that cannot, by giving up after a few `tries`.
     */
    async update(document, change, { tries = Infinity } = {}) {
        const { ref } = document;
        const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(-12);
        const deadline = this.clock.now() + CONTENTION_DEADLINE;
        // A document that was refused may have been fixed since, so it is read again rather than refused from memory.
        let isGuess = this.#seen.has(ref) && !(dataOrError(document, this.#seen.get(ref)) instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3);
        let file = isGuess ? this.#seen.get(ref) : await this.#fetch(ref);
        const doubts = [];
        let lostRaces = 0;
        for (let attempt = 0;; attempt++) {
            const { data, updates } = contentsOf(document, file);
            const startedAt = this.clock.now();
            const next = change(structuredClone(data));
            if (JSON.stringify(next) === JSON.stringify(data)) {
                if (!isGuess)
                    return next;
            }
            else {
                try {
                    if (await this.#swap(ref, file, (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .encode */ .lF)(document, { data: next, updates: [...updates, id] })))
                        return next;
                    if (!isGuess)
                        lostRaces++;
                }
                catch (error) {
                    if (!(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreachableError */ .Jk))
                        throw error;
                    doubts.push(error);
                }
                if (!isGuess)
                    await this.#pause(attempt + 1, this.clock.now() - startedAt);
            }
            isGuess = false;
            file = await this.#fetch(ref);
            if (contentsOf(document, file).updates.includes(id))
                return next;
            // Giving up comes after reading back, since the last write may have been the one that got through.
            const lastDoubt = doubts[ATTEMPTS_WHEN_UNREACHABLE - 1];
            if (lastDoubt)
                throw lastDoubt;
            if (lostRaces >= tries || (attempt > 0 && this.clock.now() > deadline)) {
                throw new ContendedError(`Other writers kept changing ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(ref)} first.`, "Try again.");
            }
        }
    }
    async #swap(ref, from, text) {
        this.pushes++;
        const outcome = await this.files.swap(ref, from?.sha, text);
        if (outcome.kind === "refused") {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`The token may not write ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(ref)}: ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(outcome.message)}.`, "Add `contents: write` to the workflow's `permissions`, or give the App or token that permission.");
        }
        if (outcome.kind === "pushed")
            this.#seen.set(ref, { sha: outcome.sha, text });
        return outcome.kind === "pushed";
    }
    async #fetch(ref) {
        const file = await this.#retrying(() => this.files.read(ref));
        this.#seen.set(ref, file);
        return file;
    }
    async #retrying(read) {
        for (let attempt = 1;; attempt++) {
            try {
                return await read();
            }
            catch (error) {
                if (!(error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreachableError */ .Jk) || attempt >= ATTEMPTS_WHEN_UNREACHABLE)
                    throw error;
                await this.#pause(attempt);
            }
        }
    }
    /** Writers collide for as long as a write takes, so on a slow link or a busy machine they must spread out further. */
    #pause(attempt, writeTime = 0) {
        const spread = (0,_runtime_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .backOff */ .fu)({ first: Math.max(FIRST_PAUSE, writeTime), longest: LONGEST_PAUSE }, attempt);
        return this.clock.sleep(spread * this.clock.random());
    }
}
function dataOrError(document, file) {
    try {
        return contentsOf(document, file).data;
    }
    catch (error) {
        if (error instanceof _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3)
            return error;
        throw error;
    }
}
function contentsOf(document, file) {
    return file ? (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(document, file.text) : { data: structuredClone(document.empty), updates: [] };
}


/***/ })

};
