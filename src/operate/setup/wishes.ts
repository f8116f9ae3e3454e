// From the flags of `init`, and the secrets that the repository has, to the set-up that it should get.
import { presetName } from "../../drain/agents/presets.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { dryRun, parseInputs, type Host } from "../../runtime/command.js";
import { UsageError } from "../../runtime/errors.js";
import { optional, required, withDefault, type ValuesOf } from "../../runtime/fields.js";
import {
  branches,
  choice,
  flag,
  identifier,
  list,
  listOrNone,
  scalar,
  text,
  workflowFile,
} from "../../runtime/kinds.js";
import { code, codeSeries } from "../../runtime/text.js";
import { APP_SECRETS } from "./app/secrets.js";
import { PARTS, type Choices } from "./callers.js";
import type { Wishes } from "./edits/caller.js";
import type { Setup } from "./findings.js";
import type { Survey } from "./survey.js";
import { usesIn } from "./uses.js";
import { PLACEHOLDER } from "./workflow-checks.js";

const TOKEN_SECRET = "SIGNALBOX_TOKEN";

const suiteName = scalar("a repository and a version, such as `acme/signalbox@v1`", (given) => {
  const [, repository, ref = "v1"] = /^([\w.-]+\/[\w.-]+)(?:@([\w./-]+))?$/.exec(given) ?? [];
  return repository && `${repository}@${ref}`;
});

export const INIT_INPUTS = {
  suite: withDefault(
    suiteName,
    PLACEHOLDER,
    "The repository that holds Signalbox, and its version. Not needed once a workflow calls it.",
  ),
  app: withDefault(
    flag,
    "false",
    "Register a GitHub App for the train, unless its secrets exist, and test candidates as pull requests. CI then needs no edits.",
  ),
  require: withDefault(
    flag,
    "false",
    "Make `signalbox/queue` a required check on the train's branches, so that only its merges go through. This takes an administrator.",
  ),
  "app-id": optional(
    identifier,
    "With `require`, the id of an App that was set up earlier. Default: that of the App which sets the train's statuses.",
  ),
  base: optional(
    branches,
    "The branches to land on, as names and globs such as `main, release/*`. Default: the default branch.",
  ),
  with: withDefault(
    list(choice(...PARTS)),
    "",
    "Parts to set up beside the train: `recover`, `housekeeping`, `drain`.",
  ),
  agent: optional(
    presetName,
    "`claude` or `codex`. It sets up the drain with a worker and a reviewer that run this agent's official action, and writes its skill file.",
  ),
  "ci-workflow": optional(
    list(workflowFile),
    "The workflows to dispatch on a candidate. Default: none with an App, and otherwise all that decide.",
  ),
  checks: optional(list(text), "The checks of an outside CI that must pass on a candidate."),
  "after-merge": optional(
    listOrNone(workflowFile),
    "The workflows to dispatch after each batch, or `none`. Default: it asks, if the train's merges would miss a deploy.",
  ),
  frugal: optional(flag, "Whether CI calls the train back, so that no runner waits. Default: in a private repository."),
  path: optional(text, "The checkout. Default: the working directory."),
  "dry-run": dryRun,
};

export type InitInputs = ValuesOf<typeof INIT_INPUTS>;

export function hasApp({ secretNames }: Survey): boolean {
  return Object.values(APP_SECRETS).every((name) => secretNames.includes(name));
}

export function choicesOf(inputs: InitInputs, survey: Survey): Choices {
  const { setup, hosted, secretNames } = survey;
  const { "merge-method": method, "ci-workflow": configured } = setup.config.train;
  const read = (name: string): string => `\${{ secrets.${name} }}`;
  const app = { "app-id": read(APP_SECRETS.id), "app-private-key": read(APP_SECRETS.key) };
  const token = secretNames.includes(TOKEN_SECRET) ? { token: read(TOKEN_SECRET) } : undefined;
  const secrets = inputs.app || hasApp(survey) ? app : token;
  const inUse = usesIn(setup.catalogue.workflows)[0]?.suite;
  return {
    parts: [...new Set(["train" as const, ...inputs.with, ...(inputs.agent ? ["drain" as const] : [])])],
    agent: inputs.agent,
    hasConfig: survey.hasConfig,
    suite: inputs.suite === PLACEHOLDER ? (inUse ?? PLACEHOLDER) : inputs.suite,
    secrets,
    isDispatching: !secrets || (inputs["ci-workflow"] ?? configured).length > 0,
    hasOutsideCi: inputs.checks !== undefined,
    mergeMethod: method === "squash" && !hosted?.methods.includes(method) ? hosted?.methods[0] : undefined,
    isFrugal: inputs.frugal ?? hosted?.isPrivate ?? false,
  };
}

export function wishesOf(inputs: InitInputs, { secrets }: Choices, setup: Setup, { ask }: Host): Wishes {
  const existing = <Files extends string[] | undefined>(files: Files, input: string): Files => {
    const unknown = files?.filter((file) => !setup.catalogue.get(file)) ?? [];
    if (unknown.length === 0) return files;
    throw new UsageError(`There is no ${codeSeries(unknown)} in ${code(WORKFLOWS_FOLDER)}.`, `Check ${code(input)}.`);
  };
  const fields = { answer: required(listOrNone(workflowFile), "Give workflows' files, or `none`.") };
  const read = (answer: string): string[] =>
    existing(parseInputs(fields, { answer }, () => "The answer").answer, "after-merge");
  return {
    secrets,
    bases: inputs.base,
    wantsPullRequests: inputs.app,
    ciWorkflows: existing(inputs["ci-workflow"], "ci-workflow"),
    checks: inputs.checks ?? [],
    afterMerge: existing(inputs["after-merge"], "after-merge"),
    askAfterMerge: ask && (async (question, suggestion) => read(await ask(question, suggestion))),
  };
}
