// Sets up the passes of one command: its settings, and how it starts workers.
import { drainSettings, trainSettings, worktreeSettings } from "../config/schema.js";
import { currentOwner } from "../liveness/owner.js";
import type { Local } from "../runtime/command.js";
import { UsageError } from "../runtime/errors.js";
import { override, overriding, type ValuesOf } from "../runtime/fields.js";
import type { Services } from "../services/services.js";
import { readBaseBranch } from "../train/observe/base-branch.js";
import { selfOf } from "../worktree/owners.js";
import type { Drain } from "./drain.js";
import { pass, type PassResult, type Scope } from "./pass.js";

export const limitInputs = overriding({
  "max-workers": drainSettings["max-workers"],
  "max-daily-launches": drainSettings["max-daily-launches"],
  "one-per-zone": drainSettings["one-per-zone"],
  owner: worktreeSettings.owner,
});

export const workflowInputs = overriding({
  "worker-workflow": drainSettings["worker-workflow"],
  "review-workflow": drainSettings["review-workflow"],
  "ci-workflow": trainSettings["ci-workflow"],
});

type Inputs = Partial<ValuesOf<typeof limitInputs & typeof workflowInputs>> & {
  path?: string | undefined;
  matrix?: boolean;
  "dry-run"?: boolean;
};

/** With `startHere`, the workers run on this machine. */
export async function preparePasses(
  local: Local<Services>,
  inputs: Inputs,
  { startHere, isWatching = false }: { startHere?: Drain["startHere"] | undefined; isWatching?: boolean } = {},
): Promise<(scope?: Scope) => Promise<PassResult>> {
  const { path = ".", "dry-run": isDry = false } = inputs;
  const services = await local.connect(path);
  const [{ base }, file] = await Promise.all([readBaseBranch(services), services.config()]);
  const settings = {
    ...file,
    drain: override(file.drain, inputs),
    train: override(file.train, { "ci-workflow": inputs["ci-workflow"] }),
    worktree: { ...file.worktree, owner: inputs.owner ?? file.worktree.owner },
  };
  if (startHere && inputs["worker-workflow"])
    throw new UsageError("Both `command` and `worker-workflow` are given.", "Give one of them.");
  const via = startHere ? "command" : settings.drain["worker-workflow"] && !inputs.matrix ? "workflow" : "matrix";
  if (via === "matrix" && !isDry && !inputs.matrix && !currentOwner(local.env).run) {
    throw new UsageError(
      "Nothing would work on the issues that were claimed.",
      "Give `worker-workflow` or `command`, or `matrix` to start the workers yourself.",
    );
  }
  if (via === "matrix" && !isDry && isWatching) {
    throw new UsageError(
      "With `watch`, nobody would get the matrix of what was claimed.",
      "Give `worker-workflow` or `command`, or leave out `watch`.",
    );
  }
  const owner = selfOf({ env: local.env, config: settings }).name;
  const drain: Omit<Drain, "notes"> = { ...services, base, settings, owner, dryRun: isDry, via, startHere };
  return (scope) => pass({ ...drain, notes: [] }, scope);
}
