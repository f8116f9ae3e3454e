// The faults that the workflow files alone can show.
import { CONFIG_PATH, drainSettings } from "../../config/schema.js";
import { override } from "../../runtime/fields.js";
import { code, codeSeries } from "../../runtime/text.js";
import { checkCi, checkDispatchable, checkPushWorkflows } from "./ci-checks.js";
import { fault, found, inputsOf, trainsOf, warning, type Finding, type Setup, type TrainUse } from "./findings.js";
import { isSignal, usesIn, type Use } from "./workflow-file.js";

export const PLACEHOLDER = "OWNER/signalbox@v1";

const ALL = {
  actions: "write",
  checks: "read",
  contents: "write",
  issues: "write",
  "pull-requests": "write",
  statuses: "write",
};
const PERMISSIONS: Partial<Record<string, Record<string, string>>> = {
  "merge-train.yml": ALL,
  "recover.yml": ALL,
  "drain.yml": { ...ALL, "pull-requests": "read" },
  "housekeeping.yml": {
    actions: "read",
    checks: "read",
    contents: "write",
    issues: "read",
    "pull-requests": "read",
    statuses: "read",
  },
  "wake-train": { actions: "write", contents: "read" },
};

export function checkWorkflows(setup: Setup): Finding[] {
  const uses = usesIn(setup.workflows);
  const unset = codeSeries([
    ...new Set(uses.filter(({ suite }) => suite.startsWith("OWNER/")).map(({ workflow }) => workflow.file)),
  ]);
  return [
    ...setup.workflows
      .filter(({ isValid }) => !isValid)
      .map(({ file }) => warning(`${code(file)} cannot be read as a workflow.`, "Check its YAML.")),
    ...found(
      uses.length === 0 &&
        fault(
          `No workflow on ${code(setup.defaultBranch)} calls Signalbox.`,
          "Commit and push what `signalbox init` writes.",
        ),
      unset !== "" &&
        fault(
          `\`OWNER/signalbox\` is only a placeholder, in ${unset}.`,
          "Replace it with the repository that holds Signalbox.",
        ),
    ),
    ...uses.flatMap(checkPermissions),
    ...trainsOf(setup).flatMap((train) => [
      ...checkWaking(setup, train),
      ...checkCi(setup, train),
      ...checkPushWorkflows(setup, train),
    ]),
    ...uses.filter(({ part }) => part === "drain.yml").flatMap((drain) => checkDrain(setup, drain)),
  ];
}

function checkPermissions(use: Use): Finding[] {
  const { part, workflow, job, isApp } = use;
  const granted = job.permissions ?? workflow.permissions;
  const levelOf = (scope: string): string | undefined =>
    typeof granted === "string" ? granted.replace("-all", "") : granted?.[scope];
  const lacking = Object.entries(PERMISSIONS[part] ?? {}).filter(
    ([scope, level]) => ![level, "write"].includes(levelOf(scope) ?? ""),
  );
  if (isApp || lacking.length === 0) return [];
  const where = `The job ${code(job.id)} of ${code(workflow.file)}`;
  const fix = `Add ${codeSeries(lacking.map(([scope, level]) => `${scope}: ${level}`))} to its \`permissions\`.`;
  return [
    granted === undefined
      ? warning(`${where} has only the repository's default permissions.`, fix)
      : fault(`${where} lacks permissions.`, fix),
  ];
}

function checkWaking({ workflows }: Setup, { workflow: { file, on }, settings, inputs }: TrainUse): Finding[] {
  const name = code(file);
  const awaited = on.workflow_run?.workflows ?? [];
  const unknown = awaited.filter((each) => !workflows.some((workflow) => workflow.name === each));
  const signal = workflows.find(isSignal);
  const ci = workflows.filter((each) => settings["ci-workflow"].includes(each.file));
  const unheard = [...(signal ? [signal] : []), ...ci.filter((each) => each.on.pull_request)].filter(
    (each) => !awaited.includes(each.name),
  );
  const onPulls = ["pull_request", "pull_request_review", "pull_request_target"].filter((event) => on[event]);
  return found(
    !on.workflow_dispatch &&
      fault(
        `${name} cannot be dispatched, so the train cannot be called back or hand over.`,
        "Add `workflow_dispatch:` under `on:`.",
      ),
    !on.schedule &&
      warning(`${name} has no schedule, so a lost event would stall the queue.`, "Add a `schedule` under `on:`."),
    !signal &&
      warning(
        "No workflow tells the train of labels and reviews.",
        "`signalbox init` writes `merge-train-signal.yml`.",
      ),
    unknown.length > 0 &&
      fault(
        `${name} waits for ${codeSeries(unknown)}, and no workflow has that name.`,
        "Under `workflow_run`, give each workflow's `name:`, not its file.",
      ),
    unheard.length > 0 &&
      warning(
        `${name} is not woken by the end of ${codeSeries(unheard.map((each) => each.file))}.`,
        `Add ${codeSeries(unheard.map((each) => each.name))} to \`workflows\` under \`workflow_run\`.`,
      ),
    onPulls.length > 0 &&
      fault(
        `${name} runs on ${codeSeries(onPulls)}, which runs a pull request's copy of it or may be blocked.`,
        "Take that out, and leave pull requests to `merge-train-signal.yml`.",
      ),
    settings.watch === 0 &&
      ci.length > 0 &&
      !(on.workflow_dispatch?.inputs["caller-run"] && inputs["caller-run"]) &&
      warning(
        `${name} does not wait for the run that woke it, and may find CI unfinished.`,
        "Declare the dispatch input `caller-run`, and pass it on under `with:`.",
      ),
    settings["ci-workflow"].length + settings.checks.length === 0 &&
      !(inputs["ci-workflow"] ?? inputs.checks) &&
      fault(
        "The train does not know what CI to test with.",
        `Give \`ci-workflow\` or \`checks\` in ${name}, or in ${code(CONFIG_PATH)}.`,
      ),
  );
}

function checkDrain(setup: Setup, drain: Use): Finding[] {
  const settings = override(
    { "worker-workflow": undefined, "review-workflow": undefined, ...setup.config.drain },
    inputsOf(drainSettings, drain),
  );
  const { "worker-workflow": worker, "review-workflow": reviewer } = settings;
  const { file, on } = drain.workflow;
  return [
    ...found(
      !on.workflow_dispatch &&
        warning(
          `${code(file)} cannot be woken by a worker that has finished.`,
          "Add `workflow_dispatch:` under `on:`.",
        ),
    ),
    ...(worker ? checkDispatchable(setup, worker, ["issue", "claim"], ["model", "adapter"]) : []),
    ...(reviewer ? checkDispatchable(setup, reviewer, ["pr", "sha"], ["reviewer"]) : []),
  ];
}
