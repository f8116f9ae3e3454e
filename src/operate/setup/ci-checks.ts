// Whether the repository's own workflows will do their part when the train, and not a person, starts them.
import { selectorOf } from "../../runtime/globs.js";
import { code, codeSeries } from "../../runtime/text.js";
import { candidateBranch, CANDIDATE_BRANCHES } from "../../train/branches.js";
import { dispatchOn, PULL_REQUEST, skippedOn } from "./conditions.js";
import { fault, found, warning, type Finding, type Setup, type TrainUse } from "./findings.js";
import { usesIn, type Job, type Trigger, type Workflow } from "./workflow-file.js";

const idsOf = (jobs: readonly Job[]): string => codeSeries(jobs.map(({ id }) => id));

/** It must declare the `needed` inputs, and may require no others but those that are `offered`. */
export function checkDispatchable(
  { workflows }: Setup,
  file: string,
  needed: readonly string[],
  offered: readonly string[],
): Finding[] {
  const workflow = workflows.find((each) => each.file === file);
  const name = code(file);
  if (!workflow)
    return [fault(`There is no workflow ${name}.`, "Check the file's name, and that it is on the default branch.")];
  const inputs = workflow.on.workflow_dispatch?.inputs;
  if (!inputs)
    return found(workflow.isValid && fault(`${name} cannot be dispatched.`, "Add `workflow_dispatch:` under `on:`."));
  const undeclared = needed.filter((input) => !inputs[input]);
  const unfilled = Object.entries(inputs).flatMap(([input, { required, default: fallback }]) =>
    required && fallback === undefined && ![...needed, ...offered].includes(input) ? [input] : [],
  );
  return found(
    undeclared.length > 0 &&
      fault(`${name} does not take ${codeSeries(undeclared)}.`, "Declare that under `workflow_dispatch`."),
    unfilled.length > 0 &&
      fault(`${name} requires ${codeSeries(unfilled)}, which Signalbox does not give.`, "Give it a default."),
  );
}

export function checkCi(setup: Setup, train: TrainUse): Finding[] {
  const { "ci-workflow": files, "after-merge": afterMerge, "refresh-workflow": refresh } = train.settings;
  return [
    ...files.flatMap((file) => checkDispatchable(setup, file, [], ["base-sha", "base_sha"])),
    ...afterMerge.flatMap((file) => checkDispatchable(setup, file, [], ["before", "after"])),
    ...(refresh ? checkDispatchable(setup, refresh, [], ["pr", "branch", "head", "base", "base-sha"]) : []),
    ...setup.workflows
      .filter(({ file, isValid }) => isValid && files.includes(file))
      .flatMap((ci) => checkOnCandidate(ci, train)),
  ];
}

function checkOnCandidate(ci: Workflow, train: TrainUse): Finding[] {
  const name = code(ci.file);
  const waker = usesIn([ci]).find(({ part }) => part === "wake-train");
  const tests = ci.jobs.filter((job) => job !== waker?.job);
  const [onCandidate, onPull] = [
    skippedOn(dispatchOn(candidateBranch(train.base, 1)), ci),
    skippedOn(PULL_REQUEST, ci),
  ];
  const lost = tests.filter((job) => onCandidate.includes(job) && !onPull.includes(job));
  const groups = [ci, ...ci.jobs].flatMap(({ concurrency }) => concurrency ?? []);
  const shared = groups.find((group) => !/github\.(ref|sha|run_id|run_number|workflow_ref)/.test(group));
  const unawaited = tests.filter((job) => waker && !isAwaited(job, waker.job, ci));
  return found(
    lost.length > 0 &&
      (tests.every((job) => onCandidate.includes(job)) ? fault : warning)(
        `In ${name}, a candidate would skip ${idsOf(lost)}, and could land without that having passed on it.`,
        "Let the `if:` hold when `github.event_name == 'workflow_dispatch'` too.",
      ),
    shared !== undefined &&
      (ci.concurrency === shared ? fault : warning)(
        `In ${name}, all candidates share the concurrency group ${code(shared)}, and would cancel each other.`,
        "Put `${{ github.ref }}` in it.",
      ),
    train.settings.watch === 0 &&
      !waker &&
      fault(
        `The train does not watch, and ${name} does not call it back.`,
        `Add this to the \`jobs\` of ${name}:\n\n${wakingJob(tests, train)}\n`,
      ),
    unawaited.length > 0 &&
      warning(
        `In ${name}, the train is called back before ${idsOf(unawaited)} may have ended.`,
        `Add that to the \`needs\` of ${code(waker?.job.id ?? "")}.`,
      ),
  );
}

function isAwaited(job: Job, by: Job, { jobs }: Workflow): boolean {
  const awaited = new Set(by.needs);
  for (const id of awaited)
    for (const earlier of jobs.find((each) => each.id === id)?.needs ?? []) awaited.add(earlier);
  return awaited.has(job.id);
}

/** Indented by four more spaces, which makes it a block of code in a summary. */
function wakingJob(tests: readonly Job[], { suite, workflow }: TrainUse): string {
  return [
    "wake-train:",
    `  needs: [${tests.map(({ id }) => id.replace(/[^\w-]/g, "")).join(", ")}]`,
    `  if: always() && startsWith(github.ref_name, '${CANDIDATE_BRANCHES}')`,
    "  runs-on: ubuntu-latest",
    "  permissions: { actions: write, contents: read }",
    "  steps:",
    `    - uses: ${suite.replace("@", "/actions/wake-train@")}`,
    ...(workflow.file === "merge-train.yml" ? [] : [`      with: { workflow: ${JSON.stringify(workflow.file)} }`]),
  ]
    .map((line) => `      ${line}`)
    .join("\n");
}

export function checkPushWorkflows({ workflows }: Setup, { base, settings, isApp }: TrainUse): Finding[] {
  const isLeftOut = (workflow: Workflow): boolean => {
    if (!settings["ci-workflow"].includes(workflow.file)) return true;
    // What CI does on a candidate too has been done by the time that the merge is made.
    const [onCandidate, onBase] = [candidateBranch(base, 1), base].map((branch) =>
      skippedOn({ ...dispatchOn(branch), ...(branch === base && { event_name: "push" }) }, workflow),
    );
    return onCandidate?.some((job) => !onBase?.includes(job)) ?? false;
  };
  const unstarted = workflows.filter(
    (each) =>
      each.on.push && covers(each.on.push, base) && !settings["after-merge"].includes(each.file) && isLeftOut(each),
  );
  const why = isApp ? "will start for each commit of a batch, tested or not" : "will not start when the train merges";
  return unstarted.map(({ file }) =>
    warning(
      `${code(file)} runs on a push to ${code(base)}, and ${why}.`,
      "If it should follow a merge, give it `workflow_dispatch`, and name it in `after-merge`.",
    ),
  );
}

function covers({ branches, "branches-ignore": ignored, tags }: Trigger, branch: string): boolean {
  if (branches) return selectorOf(branches)([branch]);
  return ignored ? !selectorOf(ignored)([branch]) : tags === undefined;
}
