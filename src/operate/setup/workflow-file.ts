// As much of a workflow file as says whether it will work with Signalbox.
import * as z from "zod";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { selectorOf } from "../../runtime/globs.js";
import { codeSeries } from "../../runtime/text.js";
import { parseYaml } from "../../runtime/yaml.js";

const words = z.coerce.string();
const names = z.union([z.array(words), words.transform((name) => [name])]);
/** YAML gives null for a key with nothing under it. */
const section = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> =>
  z.preprocess((given) => given ?? {}, schema);

const trigger = z.object({
  types: names.optional(),
  workflows: names.optional(),
  branches: names.optional(),
  "branches-ignore": names.optional(),
  tags: names.optional(),
  "tags-ignore": names.optional(),
  paths: names.optional(),
  "paths-ignore": names.optional(),
  inputs: section(
    z.record(z.string(), section(z.object({ required: z.boolean().optional(), default: z.unknown().optional() }))),
  ),
});

const triggers = z.preprocess(
  (given): unknown =>
    typeof given === "string" || Array.isArray(given)
      ? Object.fromEntries([given].flat().map((event) => [event, null]))
      : given,
  z.record(
    z.string(),
    z.preprocess((given) => (Array.isArray(given) ? {} : given), section(trigger)),
  ),
);

const given = section(
  z.record(
    z.string(),
    z.preprocess((value) => value ?? "", words),
  ),
);
const shared = {
  name: words.optional(),
  permissions: z.union([z.string(), z.record(z.string(), z.string())]).optional(),
  concurrency: z.union([z.string(), z.object({ group: words }).transform(({ group }) => group)]).optional(),
};
const step = z.object({ uses: z.string().optional(), run: words.optional(), with: given });
const job = step.extend({
  ...shared,
  if: words.optional(),
  needs: names.default([]),
  environment: z.union([z.object({ name: words }).transform(({ name }) => name), words]).optional(),
  secrets: z.union([z.string(), given]).optional(),
  steps: z.array(step).default([]),
});
const workflow = z.object({ ...shared, on: triggers, jobs: z.record(z.string(), job) });

export type Trigger = z.output<typeof trigger>;
export type Job = z.output<typeof job> & { id: string };

export interface Workflow extends Pick<z.output<typeof workflow>, "permissions" | "concurrency"> {
  file: string;
  /** As `workflow_run` must name it. */
  name: string;
  isValid: boolean;
  on: Partial<Record<string, Trigger>>;
  jobs: Job[];
}

export function parseWorkflow(file: string, source: string): Workflow {
  const path = WORKFLOWS_FOLDER + file;
  try {
    const { name = path, jobs, ...rest } = workflow.parse(parseYaml(source));
    return { ...rest, file, name, isValid: true, jobs: Object.entries(jobs).map(([id, each]) => ({ ...each, id })) };
  } catch {
    return { file, name: path, isValid: false, on: {}, jobs: [] };
  }
}

export function idsOf(jobs: readonly Job[]): string {
  return codeSeries(jobs.map(({ id }) => id));
}

/** One place where a workflow calls one of Signalbox's workflows or actions. */
export interface Use {
  /** Such as `merge-train.yml` or `wake-train`. */
  part: string;
  /** Where it takes the suite from, as `owner/repo@ref`. */
  suite: string;
  workflow: Workflow;
  job: Job;
  inputs: Partial<Record<string, string>>;
  isApp: boolean;
}

const PART =
  /^([\w.-]+\/[\w.-]+)\/(?:\.github\/workflows\/((?:merge-train|drain|recover|housekeeping)\.yml)|actions\/(merge-train(?:-lock)?|wake-train|ci-gate-status|auto-merge-guard|gate-and-merge|queue-drain|queue-telemetry|agent-worktree|reap-worktrees|start-task|finish-task))(@.+)$/;

export function usesIn(workflows: readonly Workflow[]): Use[] {
  return workflows.flatMap((each) =>
    each.jobs.flatMap((own) =>
      [own, ...own.steps].flatMap(({ uses = "", with: inputs }): Use[] => {
        const [, repository = "", called, action, ref = ""] = PART.exec(uses) ?? [];
        const part = called ?? action;
        const hasAppSecret = typeof own.secrets === "object" && "app-id" in own.secrets;
        const isApp = hasAppSecret || "app-id" in inputs || !/^$|github\.token|GITHUB_TOKEN/.test(inputs.token ?? "");
        return part ? [{ part, suite: repository + ref, workflow: each, job: own, inputs, isApp }] : [];
      }),
    ),
  );
}

/** It has no permissions and does nothing, but that a label starts it. */
export function isSignal({ on, jobs }: Workflow): boolean {
  return on.pull_request?.types?.includes("labeled") === true && jobs.some(({ id }) => id.startsWith("signalbox"));
}

/** Whether a trigger's filters let a branch through. */
export function covers(trigger: Trigger | undefined, branch: string): boolean {
  if (!trigger) return false;
  if (trigger.branches) return selectorOf(trigger.branches)([branch]);
  if (trigger["branches-ignore"]) return !selectorOf(trigger["branches-ignore"])([branch]);
  return !(trigger.tags ?? trigger["tags-ignore"]);
}

/** It runs on every head of a pull request into this branch, by its own event or by the push. */
export function runsOnPulls({ on }: Workflow, base: string): boolean {
  if (!covers(on.pull_request, base)) return covers(on.push, "any/branch");
  return on.pull_request?.types?.includes("synchronize") ?? true;
}

export function seemsToDeploy({ id, name = "", environment = "" }: Job): boolean {
  return /^(deploy|publish)/im.test(`${id}\n${name}`) || /^prod/i.test(environment);
}

const CHORE =
  /label|title|triage|stale|assign|greet|welcome|semantic|dependabot|auto-?merge|changelog|codeql|\b(review|cla|dco)\b/i;

/** By its name, it is about the pull request and not its code, so it would mean nothing on a candidate. */
export function isChore(workflow: Workflow): boolean {
  return isSignal(workflow) || CHORE.test(`${workflow.file} ${workflow.name}`);
}

/** `workflow_run` takes patterns, not names [7.12]. */
export function patternFor({ name }: Pick<Workflow, "name">): string {
  return name.replace(/[*?+![\]\\]/g, "\\$&");
}
