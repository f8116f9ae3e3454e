// Whether the repository's own workflows will do their part when the train, and not a person, starts them.
import { reachableFrom } from "../../runtime/lists.js";
import { code, codeSeries } from "../../runtime/text.js";
import { candidateBranch, CANDIDATE_BRANCHES } from "../../train/branches.js";
import { occasionOf, skippedOn } from "./conditions.js";
import { fault, found, warning, type Finding, type Setup, type TrainUse } from "./findings.js";
import { covers, usesIn, type Job, type Workflow } from "./workflow-file.js";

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
      .flatMap((ci) => checkOnCandidate(setup, ci, train)),
  ];
}

/** The jobs that each kind of run skips. */
function skipsOf(
  ci: Workflow,
  base: string,
  { repository }: Setup,
): Record<"candidate" | "pull" | "queue" | "push", Job[]> {
  return {
    candidate: skippedOn(occasionOf("workflow_dispatch", candidateBranch(base, 1), repository), ci),
    pull: skippedOn(occasionOf("pull_request", base, repository), ci),
    queue: ci.on.merge_group ? skippedOn(occasionOf("merge_group", base, repository), ci) : ci.jobs,
    push: skippedOn(occasionOf("push", base, repository), ci),
  };
}

function checkOnCandidate(setup: Setup, ci: Workflow, train: TrainUse): Finding[] {
  const name = code(ci.file);
  const waker = usesIn([ci]).find(({ part }) => part === "wake-train");
  const tests = ci.jobs.filter((job) => job !== waker?.job);
  const skips = skipsOf(ci, train.base, setup);
  const run = tests.filter((job) => !skips.candidate.includes(job));
  const lost = tests.filter((job) => !run.includes(job) && !(skips.pull.includes(job) && skips.queue.includes(job)));
  const isMeant = (job: Job): boolean => /workflow_dispatch|signalbox\//.test(job.if ?? "");
  const gained = run.filter((job) => skips.pull.includes(job) && !skips.push.includes(job) && !isMeant(job));
  const called = run.filter(({ uses }) => uses !== undefined);
  const groups = [ci, ...run].flatMap(({ concurrency }) => concurrency ?? []);
  const shared = groups.find((group) => !/github\.((event\.)?ref|sha|run_id|run_number|workflow_ref)/.test(group));
  const unawaited = tests.filter((job) => waker && !isAwaited(job, waker.job, ci));
  return found(
    lost.length > 0 &&
      (run.length === 0 ? fault : warning)(
        `In ${name}, a candidate would skip ${idsOf(lost)}, and could land without that having passed on it.`,
        "If it tests the code, let its `if:` hold when `github.event_name == 'workflow_dispatch'` too.",
      ),
    gained.length > 0 &&
      warning(
        `In ${name}, a pull request skips ${idsOf(gained)}, but every candidate would run it, whether or not it then lands.`,
        `If it deploys or publishes, add \`!startsWith(github.ref_name, '${CANDIDATE_BRANCHES}')\` to its \`if:\`.`,
      ),
    called.length > 0 && {
      level: "unchecked",
      why: `In ${name}, the conditions in the workflow that ${idsOf(called)} calls.`,
    },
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
  return reachableFrom(by.needs, (id) => jobs.find((each) => each.id === id)?.needs).has(job.id);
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

export function checkPushWorkflows(setup: Setup, { base, settings, isApp }: TrainUse): Finding[] {
  const isLeftOut = (workflow: Workflow): boolean => {
    if (!settings["ci-workflow"].includes(workflow.file)) return true;
    // What CI does on a candidate too has been done by the time that the merge is made.
    const { candidate, push } = skipsOf(workflow, base, setup);
    return candidate.some((job) => !push.includes(job));
  };
  const unstarted = setup.workflows.filter(
    (each) => covers(each.on.push, base) && !settings["after-merge"].includes(each.file) && isLeftOut(each),
  );
  const why = isApp ? "will start for each commit of a batch, tested or not" : "will not start when the train merges";
  return unstarted.map(({ file }) =>
    warning(
      `${code(file)} runs on a push to ${code(base)}, and ${why}.`,
      "If it should follow a merge, give it `workflow_dispatch`, and name it in `after-merge`.",
    ),
  );
}
