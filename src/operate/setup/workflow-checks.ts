// The faults that the workflow files alone can show.
import { closest } from "fastest-levenshtein";
import { CONFIG_PATH, drainSettings } from "../../config/schema.js";
import { override } from "../../runtime/fields.js";
import { code, codeSeries } from "../../runtime/text.js";
import { checkCi, checkDispatchable, checkPushWorkflows } from "./ci-checks.js";
import { fault, found, inputsOf, trainsOf, warning, type Finding, type Setup, type TrainUse } from "./findings.js";
import interfaces from "./interfaces.json" with { type: "json" };
import { checkPermissions } from "./permission-checks.js";
import { checkWaking } from "./waking-checks.js";
import { usesIn, type Use } from "./workflow-file.js";

export const PLACEHOLDER = "OWNER/signalbox@v1";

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
    ...uses.flatMap(checkDeclared),
    ...uses.flatMap(checkPermissions),
    ...trainsOf(setup).flatMap((train) => [
      ...checkKnowsCi(train),
      ...checkWaking(setup, train),
      ...checkCi(setup, train),
      ...checkPushWorkflows(setup, train),
    ]),
    ...uses.filter(({ part }) => part === "drain.yml").flatMap((drain) => checkDrain(setup, drain)),
  ];
}

/** GitHub refuses to start a workflow that passes an input or a secret which the called one does not declare. */
function checkDeclared({ part, workflow, job }: Use): Finding[] {
  const declared = (interfaces as Partial<Record<string, Record<"input" | "secret", string[]>>>)[part];
  if (!declared) return [];
  const given = { input: job.with, secret: typeof job.secrets === "object" ? job.secrets : {} };
  return (["input", "secret"] as const).flatMap((kind) =>
    Object.keys(given[kind])
      .filter((name) => !declared[kind].includes(name.toLowerCase()))
      .map((name) =>
        fault(
          `In ${code(workflow.file)}, the job ${code(job.id)} calls a workflow that has no ${kind} ${code(name)}.`,
          `Did you mean ${code(closest(name, declared[kind]))}?`,
        ),
      ),
  );
}

function checkKnowsCi({ workflow, settings, inputs }: TrainUse): Finding[] {
  const name = code(workflow.file);
  return found(
    settings["ci-workflow"].length + settings.checks.length === 0 &&
      !(inputs["ci-workflow"] ?? inputs.checks) &&
      fault(
        "The train does not know what CI to test with.",
        `Give \`ci-workflow\` or \`checks\` in ${name}, or in ${code(CONFIG_PATH)}.`,
      ),
  );
}

function checkDrain(setup: Setup, drain: Use): Finding[] {
  const settings = override(setup.config.drain, inputsOf(drainSettings, drain));
  const { "worker-workflow": worker, "review-workflow": reviewer } = settings;
  const { file, on } = drain.workflow;
  return [
    ...found(
      !drain.isApp &&
        setup.config.train["ci-workflow"].length === 0 &&
        !drain.inputs["ci-workflow"] &&
        warning(
          "Neither the drain nor a worker knows what CI to start on a pull request that `GITHUB_TOKEN` pushed.",
          `Set \`ci-workflow\` under \`train:\` in ${code(CONFIG_PATH)}.`,
        ),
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
