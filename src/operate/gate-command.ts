import { CONFIG_PATH, gateSettings } from "../config/schema.js";
import { GATE_STATES, isAbsent } from "../gate/judge.js";
import { jobIdInput, ownJobOf } from "../gate/own-job.js";
import { targetOf } from "../gate/subject.js";
import { defineCommand, dryRun, type Action } from "../runtime/command.js";
import { optional, overriding, withDefault } from "../runtime/fields.js";
import { choice, duration, flag, identifier, list, text, workflowFile } from "../runtime/kinds.js";
import { recovery, sentence } from "../runtime/reason.js";
import { code, shortSha } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { runGate } from "./gate.js";
import { readSignal, SIGNALS } from "./signal.js";

const status = defineCommand({
  operation: "status",
  description: "Say whether CI has really passed on a pull request or a commit.",
  inputs: {
    pr: optional(identifier, "The pull request to judge. With neither this nor `ref`, whatever started the workflow."),
    ref: optional(text, "The branch, tag or commit to judge."),
    ...overriding(gateSettings),
    wait: withDefault(duration, "0s", "How long to wait for a state that is final."),
    "fail-on": withDefault(
      list(choice(...GATE_STATES, "none")),
      GATE_STATES.filter((state) => state !== "green").join(", "),
      "The states that fail the step, or `none`.",
    ),
    repair: withDefault(
      flag,
      "false",
      "For `gate-missing`, dispatch `ci-workflow` once per head. For `gate-unattributed`, publish that run's result as a commit status.",
    ),
    "ci-workflow": optional(
      list(workflowFile),
      `The workflows that \`repair\` may dispatch and publish, by file name. Default: \`train.ci-workflow\` in \`${CONFIG_PATH}\`.`,
    ),
    "dry-run": dryRun,
    "job-id": jobIdInput,
  },
  outputs: {
    state: `One of ${GATE_STATES.map(code).join(", ")}.`,
    reason: "Why, and what to do about it, as Markdown.",
    sha: "The commit that was judged.",
    signal: `Where the pull request stands: one of ${SIGNALS.map(code).join(", ")}.`,
  },
  async run(inputs, services: Services) {
    const target = targetOf(inputs, services.env);
    const { verdict, assessment, repairs } = await runGate(services, {
      target,
      own: ownJobOf(services.env, inputs["job-id"]),
      settings: inputs,
      wait: inputs.wait,
      repair: inputs.repair ? { workflows: inputs["ci-workflow"], dryRun: inputs["dry-run"] } : undefined,
    });
    const { state, failures } = verdict;
    const sha = assessment?.checks.sha ?? "";
    const pr = (assessment?.pull ?? assessment?.proposal)?.number ?? ("pr" in target ? target.pr : undefined);
    const signal = await readSignal(services, assessment && { ...assessment, verdict });
    const isRepairable = pr !== undefined && isAbsent(verdict) && !inputs.repair;
    const reason = sentence(verdict) + (isRepairable ? ` Or use ${recovery("repair-gate")}.` : "");
    const line = `${sha ? code(shortSha(sha)) : "The gate"} is ${state}. ${reason}`;
    const lines = pr ? `${line}\n\nThe signal of #${pr} is ${code(signal)}.` : line;
    return {
      result: { state, reason, sha, signal, pr, failures, repairs },
      text: lines,
      summary: lines,
      failure: inputs["fail-on"].includes(state) ? line : undefined,
    };
  },
});

export const gateAction: Action<Services> = {
  name: "ci-gate-status",
  subcommand: "gate",
  description: status.description,
  commands: [status],
};
