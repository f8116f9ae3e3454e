// What all verbs on worktrees share: their common inputs, and how they end.
import { guardSettings, worktreeSettings } from "../config/schema.js";
import type { Owner } from "../liveness/owner.js";
import { defineCommand, type Command, type Local, type Outcome } from "../runtime/command.js";
import { RefusalError, SignalboxError, UsageError } from "../runtime/errors.js";
import { optional, overriding, type Fields, type ValuesOf } from "../runtime/fields.js";
import { identifier, slug } from "../runtime/kinds.js";
import type { Services } from "../services/services.js";
import { NotFoundError } from "./finding.js";
import { selfOf } from "./owners.js";
import type { OurTree } from "./trees.js";
import { enterLocalRepo, pathInput, type Entrance, type LocalRepo } from "./local-repo.js";

export const task = optional(
  slug,
  "The task: an issue's number, or any short name. Default: that of the worktree at `path`.",
);

const common = {
  path: pathInput,
  ...overriding({ owner: worktreeSettings.owner, autonomy: guardSettings.autonomy }),
  pid: optional(identifier, "The process that does the work. Default: the one that ran this, or in a job the run."),
};

const OUTPUTS = {
  outcome: "One word for the result. `refused`, `not-found` and `error` fail the step.",
  path: "The worktree's folder.",
  branch: "Its branch.",
  pr: "Its pull request's number, if it has one.",
  next: "What to do next.",
};

export interface Ending {
  outcome: string;
  /** What happened, in whole sentences or lines. */
  said: string;
  next: string;
  tree?: OurTree | undefined;
  /** More for the result. */
  details?: Record<string, unknown>;
  /** The end of a command's output. */
  tail?: string | undefined;
  isFailure?: boolean;
}

export function defineVerb<F extends Fields>(definition: {
  operation: string;
  description: string;
  inputs: F;
  /** Keys of `details` that are outputs too. */
  outputs?: Record<string, string>;
  /** Whether it starts by fetching the default branch. */
  isOnline: boolean | "if-possible";
  run: (inputs: ValuesOf<F>, repo: LocalRepo, self: Owner) => Promise<Ending>;
}): Command<Local<Services>> {
  const { isOnline, run, ...rest } = definition;
  return defineCommand({
    ...rest,
    inputs: { ...definition.inputs, ...common },
    outputs: { ...OUTPUTS, ...definition.outputs },
    async run(given, local: Local<Services>) {
      const inputs = given as ValuesOf<F> & Entrance & { pid?: number };
      try {
        const repo = await enterLocalRepo(local, inputs, isOnline !== false).catch((error: unknown) => {
          if (isOnline !== "if-possible" || !(error instanceof SignalboxError) || error instanceof UsageError)
            throw error;
          return enterLocalRepo(local, inputs, false);
        });
        return outcomeOf(await run(inputs, repo, selfOf(repo, inputs.pid)));
      } catch (error) {
        if (!(error instanceof SignalboxError) || error instanceof UsageError) throw error;
        const outcome =
          error instanceof RefusalError ? "refused" : error instanceof NotFoundError ? "not-found" : "error";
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

export function outcomeOf({
  outcome,
  said,
  next,
  tree,
  details,
  tail,
  isFailure,
}: Ending): Outcome<Record<keyof typeof OUTPUTS, unknown>> {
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
    } as Record<keyof typeof OUTPUTS, unknown>,
    text: tail ? `${tail}\n\n${message}` : message,
    failure: isFailure ? message : undefined,
  };
}
