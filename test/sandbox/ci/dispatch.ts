import { found, Refusal } from "../model/errors.js";
import type { Credential, WorkflowRun } from "../model/types.js";
import type { World } from "../model/world.js";
import { createRun, queueRun } from "./runs.js";
import { defaultBranchWorkflows, type Trigger, type Workflow, workflowPath, workflowsAt } from "./workflow-files.js";

export interface Dispatch {
  /** A file name or an id. */
  workflow: string;
  ref: string;
  inputs?: Record<string, string>;
}

function isWorkflowNamed(world: World, path: string, fileOrId: string): boolean {
  return path === workflowPath(fileOrId) || String(world.workflowId(path)) === fileOrId;
}

export function findWorkflow(world: World, fileOrId: string): Workflow | undefined {
  return defaultBranchWorkflows(world).find(({ path }) => isWorkflowNamed(world, path, fileOrId));
}

/** [1.9] The default branch must have the workflow. The copy on the ref is what runs, and declares the inputs. */
export function dispatchWorkflow(world: World, by: Credential, request: Dispatch): WorkflowRun {
  const { path, on } = found(findWorkflow(world, request.workflow));
  if (world.disabledWorkflows.has(path))
    throw new Refusal(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
  const ref = world.qualify(request.ref) ?? "";
  const branch = /^refs\/(?:heads|tags)\/(.+)/.exec(ref)?.[1];
  const sha = world.resolveCommit(ref);
  if (!branch || !sha) throw new Refusal(422, `No ref found for: ${request.ref}`);

  const workflow = workflowsAt(world, sha).find((candidate) => candidate.path === path);
  const trigger = on?.workflow_dispatch && workflow?.on?.workflow_dispatch;
  if (!workflow || !trigger) throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");

  const inputs = resolveInputs(trigger, request.inputs ?? {});
  const event = "workflow_dispatch";
  const run = createRun(world, { path, name: workflow.name, event, ref, sha, branch, inputs, actor: by.actor });
  queueRun(world, run);
  return run;
}

function resolveInputs(trigger: Trigger, given: Record<string, string>): Record<string, string> {
  const declared = trigger.inputs ?? {};
  const unexpected = Object.keys(given).filter((name) => !(name in declared));
  if (unexpected.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);

  const inputs: Record<string, string> = {};
  for (const [name, input] of Object.entries(declared)) {
    const value = given[name] ?? input?.default ?? "";
    if (value === "" && input?.required) throw new Refusal(422, `Required input '${name}' not provided`);
    if (value !== "" && input?.options?.includes(value) === false) {
      throw new Refusal(422, `Provided value '${value}' for input '${name}' not in the list of allowed values`);
    }
    inputs[name] = value;
  }
  return inputs;
}
