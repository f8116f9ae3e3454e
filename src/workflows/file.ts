// A workflow file as GitHub's own parser reads it. Each value is then plain text, or one whole `${{ expression }}`.
import { isBasicExpression, isBoolean, isMapping, isScalar, isSequence, isString } from "@actions/workflow-parser";
import { NoOperationTraceWriter, parseWorkflow as parseTemplate } from "@actions/workflow-parser";
import type { TemplateToken } from "@actions/workflow-parser/templates/tokens/template-token";
import * as z from "zod";
import { WORKFLOWS_FOLDER } from "../github/workflow-files.js";
import { parseYaml } from "../runtime/yaml.js";

const words = z.coerce.string();
const names = z.union([z.array(words), words.transform((name) => [name])]);
/** A key with nothing under it reads as empty text. */
const section = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> =>
  z.preprocess((given) => (typeof given === "object" && !Array.isArray(given) ? given : {}), schema);

const input = z.object({ required: z.boolean().optional(), type: words.optional(), default: words.optional() });
const trigger = z.object({
  types: names.optional(),
  workflows: names.optional(),
  branches: names.optional(),
  "branches-ignore": names.optional(),
  tags: names.optional(),
  "tags-ignore": names.optional(),
  paths: names.optional(),
  "paths-ignore": names.optional(),
  inputs: section(z.record(z.string(), section(input))),
  outputs: section(z.record(z.string(), section(z.object({ value: words })))),
});
const triggers = z.preprocess(
  (given): unknown =>
    typeof given === "string" || Array.isArray(given)
      ? Object.fromEntries([given].flat().map((event) => [event, ""]))
      : given,
  z.record(z.string(), section(trigger)),
);

const values = section(z.record(z.string(), words));
const step = z.object({
  id: words.optional(),
  name: words.optional(),
  if: words.optional(),
  uses: words.optional(),
  run: words.optional(),
  with: values,
  env: values,
});
const shared = {
  name: words.optional(),
  env: values,
  permissions: z.union([z.string(), z.record(z.string(), z.string())]).optional(),
  concurrency: z.union([z.string(), z.object({ group: words }).transform(({ group }) => group)]).optional(),
};
const job = z.object({
  ...shared,
  if: words.optional(),
  needs: names.default([]),
  uses: words.optional(),
  with: values,
  secrets: z.union([z.string(), z.record(z.string(), words)]).optional(),
  environment: z.union([z.object({ name: words }).transform(({ name }) => name), words]).optional(),
  strategy: z.unknown().optional(),
  "continue-on-error": words.optional(),
  container: z.unknown().optional(),
  services: z.unknown().optional(),
  outputs: values,
  steps: z.array(step).default([]),
});
const workflow = z.object({ ...shared, on: triggers, jobs: z.record(z.string(), job) });

/** Where a job or a step is written. The line is that of its `if`, if it has one. */
export interface Place {
  file: string;
  line: number;
}

export type Trigger = z.output<typeof trigger>;
export type Step = z.output<typeof step> & Place;
export type Job = Omit<z.output<typeof job>, "steps"> & Place & { id: string; steps: Step[] };

/** Its line is that of its `on`. */
export interface Workflow extends Pick<z.output<typeof workflow>, "permissions" | "concurrency" | "env">, Place {
  /** As `workflow_run` must name it. */
  name: string;
  isValid: boolean;
  on: Partial<Record<string, Trigger>>;
  jobs: Job[];
}

/** What the parser does not know is left out rather than refused, since GitHub gains syntax before the parser does. */
export function parseWorkflow(file: string, content: string): Workflow {
  const path = WORKFLOWS_FOLDER + file;
  try {
    // The parser has no bound of its own on nesting, or on what aliases expand to.
    parseYaml(content);
    const root = parseTemplate({ name: file, content }, new NoOperationTraceWriter()).value;
    const placeOf = (...keys: (string | number)[]): Place => ({
      file,
      line: lineOf(root, [...keys, "if"]) ?? lineOf(root, keys) ?? 1,
    });
    const { name = path, jobs, ...rest } = workflow.parse(root && plain(root));
    return {
      ...{ ...rest, ...placeOf("on"), name, isValid: true },
      jobs: Object.entries(jobs).map(([id, each]) => ({
        ...{ ...each, ...placeOf("jobs", id), id },
        steps: each.steps.map((own, index) => ({ ...own, ...placeOf("jobs", id, "steps", index) })),
      })),
    };
  } catch {
    return { file, line: 1, name: path, isValid: false, env: {}, on: {}, jobs: [] };
  }
}

function plain(token: TemplateToken): unknown {
  if (isMapping(token)) return Object.fromEntries([...token].map(({ key, value }) => [key.toString(), plain(value)]));
  if (isSequence(token)) return [...token].map(plain);
  if (isBoolean(token) || isString(token)) return token.value;
  if (!isScalar(token)) return undefined;
  // The parser takes the indentation of a block scalar for part of its text, which would make every such `if` true.
  const [only, ...others] = (isBasicExpression(token) && token.originalExpressions) || [];
  const isBare = isBasicExpression(token) && /^format\('\s*\{0\}\s*',/.test(token.expression);
  return (only && others.length === 0 && isBare && token.blockScalarHeader?.includes("-") ? only : token).toString();
}

function lineOf(token: TemplateToken | undefined, [key, ...rest]: (string | number)[]): number | undefined {
  if (token && isSequence(token) && typeof key === "number") {
    return rest.length > 0 ? lineOf(token.get(key), rest) : token.get(key).range?.start.line;
  }
  const pair = token && isMapping(token) ? [...token].find((each) => each.key.toString() === key) : undefined;
  return rest.length > 0 ? lineOf(pair?.value, rest) : pair?.key.range?.start.line;
}
