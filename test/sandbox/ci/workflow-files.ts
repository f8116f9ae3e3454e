import picomatch from "picomatch";
import { parseDocument } from "yaml";
import { z } from "zod";
import { entryAt, isDirectory, subtreeOf } from "../git/trees.js";
import { WORKFLOWS_DIRECTORY } from "../model/refs.js";
import type { World } from "../model/world.js";

const list = z.union([z.string().transform((item) => [item]), z.array(z.string())]).optional();
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);

const inputSchema = z.object({
  required: z.boolean().optional(),
  default: scalar.nullish(),
  options: z.array(scalar).optional(),
});

const triggerSchema = z.object({
  types: list,
  branches: list,
  "branches-ignore": list,
  tags: list,
  "tags-ignore": list,
  paths: list,
  "paths-ignore": list,
  workflows: list,
  inputs: z.record(z.string(), inputSchema.nullable()).nullish(),
});
export type Trigger = z.infer<typeof triggerSchema>;

const eventNames = z.union([z.string().transform((event) => [event]), z.array(z.string())]);
const workflowSchema = z.object({
  name: scalar.optional(),
  on: z.union([
    eventNames.transform((events) => Object.fromEntries(events.map((event): [string, Trigger] => [event, {}]))),
    // An event may have no settings, and `schedule` has a list, which starts nothing here.
    z.record(
      z.string(),
      z.union([triggerSchema, z.union([z.null(), z.array(z.unknown())]).transform((): Trigger => ({}))]),
    ),
  ]),
});

export interface Workflow {
  path: string;
  name: string;
  /** Absent if the file is broken. */
  on: Partial<Record<string, Trigger>> | undefined;
}

/** By blob id, which is the same in every sandbox of the process. */
const parsed = new Map<string, z.infer<typeof workflowSchema> | undefined>();

function parseWorkflow(world: World, blob: string) {
  if (!parsed.has(blob)) {
    const document = parseDocument(world.objects.blob(blob).toString());
    parsed.set(blob, document.errors.length > 0 ? undefined : workflowSchema.safeParse(document.toJS()).data);
  }
  return parsed.get(blob);
}

export function workflowPath(file: string): string {
  return file.includes("/") ? file : `${WORKFLOWS_DIRECTORY}/${file}`;
}

export function workflowsAt(world: World, sha: string | undefined): Workflow[] {
  if (!sha) return [];
  const directory = world.objects.tree(subtreeOf(entryAt(world.objects, sha, WORKFLOWS_DIRECTORY)));
  return [...directory]
    .filter(([file, entry]) => /\.ya?ml$/.test(file) && !isDirectory(entry))
    .map(([file, entry]) => {
      const workflow = parseWorkflow(world, entry.sha);
      return { path: workflowPath(file), name: workflow?.name ?? workflowPath(file), on: workflow?.on };
    });
}

export function defaultBranchWorkflows(world: World): Workflow[] {
  return workflowsAt(world, world.tip(world.settings.defaultBranch));
}

/** The last pattern that matches decides, and one that starts with `!` excludes. */
function isSelected(patterns: readonly string[], value: string): boolean {
  const decisive = patterns.findLast((pattern) => {
    // In Actions `**` crosses directories even within a name, as in `**.js`.
    const glob = pattern.replace(/^!/, "").replace(/(^|\/)\*\*(?=[^/])/, "$1**/*");
    return picomatch.isMatch(value, [glob, glob.replace(/(?<=[^/])\*\*$/, "*/**")], { dot: true });
  });
  return decisive !== undefined && !decisive.startsWith("!");
}

/** Whether any of the values gets through a filter and its `-ignore` counterpart. */
export function passesFilter(trigger: Trigger, filter: "branches" | "tags" | "paths", values: () => string[]): boolean {
  const [wanted, ignored] = [trigger[filter], trigger[`${filter}-ignore`]];
  if (wanted) return values().some((value) => isSelected(wanted, value));
  return !ignored || values().some((value) => !isSelected(ignored, value));
}
