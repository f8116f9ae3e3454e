// The steps before and after a reviewing agent.
import { REVIEW_VERDICTS } from "../policy/verdicts.js";
import { defineCommand, type Command, type Local } from "../runtime/command.js";
import { optional, required } from "../runtime/fields.js";
import { commitId, identifier, reviewerName, text } from "../runtime/kinds.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { enterLocalRepo } from "../worktree/local-repo.js";
import { learnSecretsIn } from "../worktree/local-variables.js";
import { presetNamed } from "./agents/presets.js";
import { ADAPTER, agent, CHECKOUT, path, secrets, TASK_FILE } from "./job-fields.js";
import { withAdapter } from "./model.js";
import { openReview, whyVoid } from "./worker/reviewing.js";

const sha = required(commitId, "The head that is reviewed.");

const startReview = defineCommand({
  operation: "start-review",
  description:
    "Check out a pull request's head for a reviewer, and write the task, the diff and check output to a file.",
  inputs: {
    pr: required(identifier, "The pull request."),
    sha,
    reviewer: optional(reviewerName, "Who reviews. Default: the general reviewer."),
    agent,
    path,
  },
  outputs: {
    path: CHECKOUT,
    "task-file": TASK_FILE,
    model: "The reviewer's model tier. It is empty if `agent` has no such model.",
    adapter: ADAPTER,
  },
  async run(inputs, local: Local<Services>) {
    const repo = await enterLocalRepo(local, inputs, true);
    const { drain, guard } = repo.config;
    const reviewer = inputs.reviewer ?? guard.reviewer;
    const opened = await openReview(repo, { ...inputs, reviewer });
    const tier = new Map(Object.entries(drain["review-models"])).get(reviewer) ?? drain.model;
    const { adapter = "" } = withAdapter(tier, drain);
    const model = presetNamed(inputs.agent)?.modelFor(tier) ?? tier;
    return {
      result: { path: opened.path, "task-file": opened.file, model, adapter },
      text: `Checked out #${inputs.pr} in ${code(opened.path)}. The task is in ${code(opened.file)}.`,
    };
  },
});

const finishReview = defineCommand({
  operation: "finish-review",
  description: "Give the verdict to record: the reviewer's own, or `error` if it gave none or changed its checkout.",
  inputs: {
    checkout: required(text, "The `path` that `start-review` gave."),
    sha,
    verdict: optional(text, "The reviewer's verdict: `pass`, `flag`, `block` or `skipped`."),
    note: optional(text, "A line on what the reviewer found."),
    secrets,
    path,
  },
  outputs: { verdict: "The verdict to record.", note: "The note to record with it." },
  async run(inputs, local: Local<Services>) {
    const repo = await enterLocalRepo(local, inputs, false);
    local.masker.add([inputs.secrets ?? ""]);
    await learnSecretsIn(repo);
    const why = await whyVoid(repo, inputs.checkout, inputs.sha);
    const given = REVIEW_VERDICTS.find((verdict) => verdict === inputs.verdict?.toLowerCase());
    const fault = why ? `The verdict is void. ${why}` : given ? undefined : "The reviewer gave no verdict.";
    const result = { verdict: fault ? "error" : given, note: await local.masker.mask(fault ?? inputs.note ?? "") };
    return { result, text: fault ?? `The verdict ${code(given ?? "")} stands.` };
  },
});

export const reviewCommands: Command<Local<Services>>[] = [startReview, finishReview];
