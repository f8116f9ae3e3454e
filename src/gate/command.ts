import { gateSettings, type Config } from "../config/schema.js";
import { readChecks } from "../github/checks.js";
import { readPulls, type Pull } from "../github/pulls.js";
import { readLastPush, resolveRef } from "../github/repository.js";
import { readBranchRules } from "../github/rules.js";
import { defineCommand, type Action } from "../runtime/command.js";
import { SignalboxError, UsageError } from "../runtime/errors.js";
import { optional, override, overriding, withDefault } from "../runtime/fields.js";
import { choice, identifier, list, text } from "../runtime/kinds.js";
import { sentence } from "../runtime/reason.js";
import { code, shortSha } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { GATE_STATES, judge, withGrace, type Verdict } from "./judge.js";
import { questionFor } from "./question.js";

/** A commit to judge, and where its rules and its age come from. */
interface Subject {
  sha: string;
  pull?: Pull;
  /** The branch of this repository that points at it. */
  branch: string | undefined;
  /** The branch whose required checks count. */
  ruledBy: string | undefined;
}

const status = defineCommand({
  operation: "status",
  description: "Say whether CI has really passed on a pull request or a commit.",
  inputs: {
    pr: optional(identifier, "The pull request to judge. With neither this nor `ref`, whatever started the workflow."),
    ref: optional(text, "The branch, tag or commit to judge."),
    ...overriding(gateSettings),
    "fail-on": withDefault(
      list(choice(...GATE_STATES, "none")),
      GATE_STATES.filter((state) => state !== "green").join(", "),
      "The states that fail the step, or `none`.",
    ),
  },
  outputs: {
    state: `One of ${GATE_STATES.map(code).join(", ")}.`,
    reason: "Why, and what to do about it, as Markdown.",
    sha: "The commit that was judged.",
  },
  async run(inputs, services: Services) {
    let sha = "";
    let verdict: Verdict;
    try {
      const subject = await readSubject(services, inputs);
      sha = subject.sha;
      verdict = await readVerdict(services, subject, override((await services.config()).gate, inputs));
    } catch (error) {
      if (!(error instanceof SignalboxError) || error instanceof UsageError) throw error;
      verdict = { state: "unknown", why: error.why, fix: error.fix, failures: [] };
    }
    const { state, failures } = verdict;
    const reason = sentence(verdict);
    const line = `${sha ? code(shortSha(sha)) : "The gate"} is ${state}. ${reason}`;
    return {
      result: { state, reason, sha, failures },
      text: line,
      summary: line,
      failure: inputs["fail-on"].includes(state) ? line : undefined,
    };
  },
});

async function readSubject({ github, env }: Services, given: { pr?: number; ref?: string }): Promise<Subject> {
  if (given.pr && given.ref) throw new UsageError("Both `pr` and `ref` are given.", "Give one of them.");
  const eventPull = /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? "")?.[1];
  const pr = given.pr ?? (given.ref || !eventPull ? undefined : Number(eventPull));
  if (pr) {
    const pull = (await readPulls(github, [pr])).get(pr);
    if (!pull) throw new UsageError(`There is no pull request #${pr}.`, "Check the number.");
    return { sha: pull.head, pull, branch: pull.fromFork ? undefined : pull.headBranch, ruledBy: pull.base };
  }
  const ref = given.ref ?? env.GITHUB_SHA;
  if (!ref) throw new UsageError("There is nothing to judge.", "Give `pr` or `ref`.");
  const found = await resolveRef(github, ref);
  if (!found) throw new UsageError(`There is no branch, tag or commit ${code(ref)}.`, "Check the name, or push it.");
  return { ...found, ruledBy: found.branch };
}

async function readVerdict({ github, clock }: Services, subject: Subject, settings: Config["gate"]): Promise<Verdict> {
  const { sha, pull, branch, ruledBy } = subject;
  const rules = ruledBy && settings.checks.length === 0 ? await readBranchRules(github, ruledBy) : undefined;
  const checks = (await readChecks(github, [sha])).get(sha);
  if (!checks) throw new SignalboxError(`GitHub does not have the commit ${code(shortSha(sha))}.`, "Try again.");
  const verdict = judge(checks, questionFor(settings, rules, pull));
  if (verdict.state !== "gate-missing") return verdict;

  // A commit's own dates are whatever its author likes, so its age comes from what GitHub has seen of it.
  const push = branch ? await readLastPush(github, branch) : undefined;
  const traces = [...checks.suites, ...checks.statuses].map(({ createdAt }) => createdAt);
  const pushedAt = push?.sha === sha ? push.at : traces.length > 0 ? Math.min(...traces) : -Infinity;
  const since = Math.max(pushedAt, pull?.createdAt ?? -Infinity, pull?.baseChange?.at ?? -Infinity);
  return withGrace(verdict, Math.max(0, clock.now() - since), settings.grace);
}

export const gateAction: Action<Services> = {
  name: "ci-gate-status",
  subcommand: "gate",
  description: status.description,
  commands: [status],
};
