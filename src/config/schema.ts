import * as z from "zod";
import { optional, withDefault, type Fields } from "../runtime/fields.js";
import {
  choice,
  dollars,
  duration,
  flag,
  glob,
  integer,
  issueTest,
  list,
  listOrNone,
  mapping,
  positiveDuration,
  reviewerName,
  slug,
  text,
  workflowFile,
} from "../runtime/kinds.js";
import { freezeWindow } from "./freeze-window.js";

export const CONFIG_PATH = ".github/signalbox.yml";
/** The first of these that exists is read. */
export const CONFIG_PATHS = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, "yaml")];

export const trainSettings = {
  "ci-workflow": withDefault(
    list(workflowFile),
    "",
    "Workflows to dispatch on each candidate, by file name. Each must have a `workflow_dispatch` trigger, and succeed. With neither this nor `checks`, each candidate is opened as a pull request.",
  ),
  checks: withDefault(
    list(glob),
    "",
    "Checks that must run and pass on each candidate, as names or globs: jobs of those workflows, or checks that pushing the candidate starts.",
  ),
  "pull-request-checks": withDefault(
    list(glob),
    "",
    "Checks that are about a pull request itself and so are not asked of a candidate, beside those that the train infers: names, globs or workflow files. A leading `!` makes a candidate need that check after all.",
  ),
  slots: withDefault(integer(1, 64), "4", "How many candidates may be under test at once."),
  "max-batch": withDefault(
    integer(1, 200),
    "32",
    "The most pull requests that one test may land. With `1`, the base is tested as it stands after each of them.",
  ),
  order: withDefault(
    choice("fastest", "strict"),
    "fastest",
    "`fastest` lands whatever has passed first. `strict` lands in the order of the queue.",
  ),
  "merge-method": withDefault(
    choice("squash", "merge", "rebase", "fast-forward"),
    "squash",
    "`squash`, `merge`, `rebase`, or `fast-forward`, which pushes the very commit that was tested. Outside the train, `fast-forward` means `merge`.",
  ),
  watch: withDefault(duration, "50m", "How long to stay and follow CI. `0s` makes one pass."),
  "after-merge": optional(
    listOrNone(workflowFile),
    "Workflows to dispatch on the base once per landed batch, with the inputs `before` and `after` if they declare them, or `none`. With `GITHUB_TOKEN`, a repository that deploys on a push must give it.",
  ),
  "reuse-ci": withDefault(
    flag,
    "true",
    "Land an up-to-date pull request that the same CI has already passed without another run.",
  ),
  "delete-branch": optional(
    flag,
    "Delete a merged branch, unless it has moved or an open pull request needs it. Default: only if the repository is set to delete head branches.",
  ),
  "ci-timeout": withDefault(
    positiveDuration,
    "2h",
    "How long a job of a candidate's CI may run. A wait for a runner does not count.",
  ),
  "max-wait": withDefault(
    positiveDuration,
    "24h",
    "How long a pull request may stay blocked for a reason of its own before it is ejected. A wait for review does not count.",
  ),
  "refresh-workflow": optional(
    workflowFile,
    "Where branches must be up to date, the workflow that updates one if a manifest changed on either side. It gets the inputs `pr`, `branch`, `head`, `base` and `base-sha` if it declares them.",
  ),
  repair: withDefault(
    flag,
    "false",
    "When a queued pull request's required checks do not start, dispatch `ci-workflow` on its branch and publish the result.",
  ),
};

export const gateSettings = {
  checks: withDefault(
    list(glob),
    "",
    "The checks that count, as names or globs. With none, those that the branch requires count, or else all of them.",
  ),
  "optional-checks": withDefault(list(glob), "", "Checks that must pass if they run, but may be skipped or absent."),
  grace: withDefault(duration, "5m", "How long after a push a check may take to appear before it counts as missing."),
};

const OUR_RULES =
  ".github/signalbox.{yml,yaml}, .github/signalbox/**, .github/workflows/**, .github/actions/**, **/CODEOWNERS";
const PROSE =
  "{README,CHANGELOG,CONTRIBUTING,CODE_OF_CONDUCT,SUPPORT}.{md,rst,adoc}, {apps,packages,services}/*/{README,CHANGELOG}.md, {doc,docs}/**/*.{md,rst,adoc,png,jpg,jpeg,gif,webp}";
const AGENT_INSTRUCTIONS =
  "**/{AGENT,AGENTS,CLAUDE,CODEX,CONVENTIONS,COPILOT,CRUSH,GEMINI,QWEN,SKILL,SYSTEM,WARP}{,.*}.md, **/*.{agent,chatmode}.md, **/*{instructions,llms,prompt}*.md, **/.{agents,claude,codex,cursor,gemini,windsurf}/**, **/.{cline,cursor,windsurf}rules";
/** Folders whose pages are read by a model, a build or a test. */
const NOT_FOR_PEOPLE =
  "**/{.*,*prompt*,agent,agents,ai,instructions,llm,llms,personas,rules,skill,skills,_includes,_layouts,_templates,templates,fixtures,node_modules}/**/*.{md,rst,adoc}";

export const guardSettings = {
  autonomy: withDefault(
    choice("local", "local_autonomous", "draft", "auto_merge", "autonomous"),
    "draft",
    "`local`, `local_autonomous`, `draft`, `auto_merge` or `autonomous`. At the last two the guard enqueues what it allows.",
  ),
  "agent-branches": withDefault(list(glob), "agents/**", "Globs for the branches whose pull requests opt in."),
  authors: withDefault(list(text), "", "Authors whose pull requests opt in. They are also trusted."),
  "trusted-authors": withDefault(
    list(text),
    "github-actions[bot]",
    "More authors whose pull requests may merge without a person's approval.",
  ),
  "trust-writers": withDefault(flag, "true", "Also trust every person with write access."),
  "low-risk": withDefault(list(glob), PROSE, "Globs for the files that may change without a review."),
  "never-low-risk": withDefault(
    list(glob),
    `.github/**, **/action.{yml,yaml}, **/CODEOWNERS, ${AGENT_INSTRUCTIONS}, ${NOT_FOR_PEOPLE}`,
    "Globs for the files that need a review even if they match `low-risk`.",
  ),
  "protected-paths": withDefault(list(glob), OUR_RULES, "Globs for the files that only a person may approve."),
  reviewer: withDefault(reviewerName, "general", "The name of the automated reviewer whose `pass` covers any change."),
  specialists: withDefault(
    mapping(reviewerName, list(glob)),
    "",
    "Automated reviewers, each with globs for the files that also need its `pass`, as in `security: [auth/**]`.",
  ),
  "on-review-error": withDefault(
    choice("hold", "proceed"),
    "hold",
    "Whether to `hold` or `proceed` when a reviewer fails to give a verdict.",
  ),
  dependabot: withDefault(
    list(choice("patch", "minor", "major")),
    "",
    "The kinds of Dependabot update that opt in and count as low risk: `patch`, `minor`, `major`.",
  ),
};

export const worktreeSettings = {
  owner: optional(
    slug,
    "The name that branches and the cap on open pull requests go by. Default: `SIGNALBOX_OWNER`, else the user's name, or `actions` in a job.",
  ),
  root: withDefault(text, ".signalbox/worktrees", "The folder for worktrees, from the main checkout."),
  link: withDefault(
    list(text),
    "",
    "Ignored paths of the main checkout to link into each worktree, such as `node_modules`.",
  ),
  setup: optional(text, "A shell command that makes a new worktree ready for work."),
  verify: optional(text, "A shell command that must succeed before work is landed or salvaged."),
  "fix-up": optional(text, "A shell command that tidies salvaged work before it is committed, such as a formatter."),
  "lockfile-command": optional(
    text,
    "A shell command that rewrites the lock files, such as `npm install --package-lock-only`.",
  ),
  manifests: withDefault(
    list(glob),
    "**/{package.json,pnpm-workspace.yaml,Cargo.toml,pyproject.toml,go.mod,Gemfile,composer.json}",
    "Globs for the files whose change calls for `lockfile-command`.",
  ),
  lockfiles: withDefault(
    list(glob),
    "**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,go.sum,*.lock}",
    "Globs for the files that `lockfile-command` writes, so that a conflict in them is resolved automatically.",
  ),
  "command-timeout": withDefault(positiveDuration, "30m", "How long each of those commands may take."),
  "max-open-prs": withDefault(integer(1, 1000), "5", "How many open pull requests one owner may have."),
  caches: withDefault(
    list(glob),
    "**/{node_modules,.cache,.turbo,.next,__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,.DS_Store}, **/*.{pyc,tsbuildinfo}",
    "Globs for ignored files and folders that may be lost with a worktree. All others are kept or saved.",
  ),
};

export const reapSettings = {
  roots: withDefault(
    list(text),
    "",
    "The folders whose worktrees may be removed, from the main checkout. With none, `worktree.root` and `.claude/worktrees`.",
  ),
  "min-idle": withDefault(duration, "45m", "How long a worktree must have been unchanged."),
  orphans: withDefault(
    flag,
    "false",
    "Also save and remove Signalbox's own worktrees whose owner is dead, or unknown and idle for 24 hours.",
  ),
  scratch: withDefault(
    list(glob),
    "",
    "Globs for the folder names of worktrees that are removed once clean and idle, with no pull request, such as `review-*`.",
  ),
  "delete-branches": withDefault(list(glob), "agents/**", "Globs for the remote branches to delete once merged."),
  "close-abandoned": withDefault(
    duration,
    "0",
    "With `orphans`, close an orphan's pull request once neither has changed for this long. `0` never does.",
  ),
};

export const drainSettings = {
  "worker-workflow": optional(
    workflowFile,
    "The workflow to dispatch for each claimed issue, with the inputs `issue`, `claim`, `model` and `adapter`. With none, the caller gets a matrix.",
  ),
  "review-workflow": optional(
    workflowFile,
    "The workflow to dispatch for each verdict that a green pull request lacks, with the inputs `pr`, `sha` and `reviewer`.",
  ),
  "max-workers": withDefault(integer(0, 256), "3", "How many workers may run at once."),
  "max-daily-launches": withDefault(integer(0, 5000), "50", "How many workers may be started in any 24 hours."),
  "max-daily-cost": optional(
    dollars,
    "No worker starts once those that ended in the last 24 hours have reported this cost.",
  ),
  "max-task-cost": optional(
    dollars,
    "An issue goes to a person, and not to another worker, once its workers have reported this cost.",
  ),
  "one-per-zone": withDefault(flag, "true", "Work on one issue at a time in each zone."),
  "worker-timeout": withDefault(positiveDuration, "6h", "How long a worker may run before a person is asked about it."),
  model: withDefault(slug, "sonnet", "The model tier of an issue that names none and matches no rule."),
  "model-rules": withDefault(
    mapping(slug, list(issueTest)),
    "",
    "Tiers, each with tests of which one must match, as in `opus: [label:hard, title:migrate, body:deadlock]`. The first tier that matches wins.",
  ),
  adapters: withDefault(
    mapping(slug, slug),
    "",
    "For a tier, the name that its worker gets as `adapter`, as in `opus: claude`.",
  ),
  fallbacks: withDefault(
    mapping(slug, slug),
    "",
    "For a tier, the one that takes its issues while its provider has stopped it, as in `opus: sonnet`.",
  ),
  "review-models": withDefault(
    mapping(reviewerName, slug),
    "",
    "For a reviewer, its model tier, as in `security: opus`. Any other has that of `model`.",
  ),
};

const queueSettings = {
  "approval-required-for": withDefault(
    list(text),
    "dependabot[bot]",
    "Authors whose pull requests, like those from forks, need a writer's approval of their exact head.",
  ),
  freezes: withDefault(
    mapping(slug, freezeWindow),
    "",
    "Windows in which only hotfixes land, by name. Each has the cron expressions `from` and `until`, a `time-zone`, and optionally the `base` branches that it is for.",
  ),
};

const labelSettings = {
  queue: withDefault(text, "merge-queue", "Asks for a pull request to be landed."),
  priority: withDefault(text, "priority", "Moves a pull request to the front of the queue."),
  hotfix: withDefault(text, "hotfix", "From a writer, it lands a queued pull request first, and through a freeze."),
  "ci-fix": withDefault(text, "ci-fix", "Lets a pull request land, or an issue be taken, while the base is red."),
  hold: withDefault(
    list(text),
    "needs-review, do-not-merge",
    "Any of these keeps a pull request from landing. The first is added to one that is flagged twice.",
  ),
  "auto-merge": withDefault(text, "auto-merge", "Opts a pull request in to the guard."),
  tiers: withDefault(
    list(text),
    "tier:standard, tier:sensitive, tier:critical",
    "With any of these, a pull request needs a review however low its risk.",
  ),
  feature: withDefault(text, "feature", "Puts an issue ahead of audits and the rest."),
  audit: withDefault(text, "audit", "Puts an issue ahead of the rest."),
  ready: withDefault(text, "ready", "Marks an issue that a worker may take."),
  "in-progress": withDefault(text, "in-progress", "Marks an issue that a worker has."),
  "has-pr": withDefault(text, "has-pr", "Marks an issue whose work is in a pull request."),
  "needs-review": withDefault(text, "needs-review", "Marks an issue whose work needs a person."),
  "agent-failed": withDefault(text, "agent-failed", "Marks an issue whose worker failed."),
  "agent-skip": withDefault(text, "agent-skip", "Keeps workers away from an issue."),
  stealable: withDefault(text, "stealable", "Marks an issue that workers have given up, for anyone to take."),
};

const zoneSettings = {
  packages: withDefault(
    list(glob),
    "",
    "Globs for the folders that are zones. With none, the npm, pnpm or yarn workspaces are, or else `apps/*`, `packages/*` and `services/*`.",
  ),
  ignore: withDefault(list(glob), ".changeset/**", "Globs for files that belong to no zone."),
};

export const SECTIONS = {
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
function section<F extends Fields>(fields: F): z.ZodType<z.output<z.ZodObject<F>>> {
  const unset = Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));
  return z
    .strictObject(fields, SECTION)
    .transform((given) => ({ ...unset, ...given }))
    .prefault({} as never);
}

export const configSchema = z.strictObject(
  {
    train: section(trainSettings),
    gate: section(gateSettings),
    guard: section(guardSettings),
    worktree: section(worktreeSettings),
    reap: section(reapSettings),
    drain: section(drainSettings),
    queue: section(queueSettings),
    labels: section(labelSettings),
    zones: section(zoneSettings),
  } satisfies Record<keyof typeof SECTIONS, z.ZodType>,
  SECTION,
);

export type Config = z.output<typeof configSchema>;
