// Whether all that the train should hear of reaches it.
import { matches } from "../../gate/evidence.js";
import { code, codeSeries } from "../../runtime/text.js";
import { fault, found, warning, type Finding, type Setup, type TrainUse } from "./findings.js";
import { covers, isSignal, patternFor, type Workflow } from "./workflow-file.js";

export function checkWaking({ workflows }: Setup, { workflow: { file, on }, settings, inputs }: TrainUse): Finding[] {
  const name = code(file);
  const awaited = on.workflow_run?.workflows ?? [];
  const fits = (pattern: string, workflow: Workflow): boolean =>
    pattern === patternFor(workflow) || (pattern.includes("*") && matches(workflow.name, pattern, true));
  const unknown = awaited.filter((pattern) => !workflows.some((workflow) => fits(pattern, workflow)));
  const signal = workflows.find(isSignal);
  const ci = workflows.filter((each) => settings["ci-workflow"].includes(each.file));
  const unheard = [...(signal ? [signal] : []), ...ci.filter((each) => each.on.pull_request)].filter(
    (each) => !awaited.some((pattern) => fits(pattern, each)),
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
        "Under `workflow_run`, give each workflow's `name:`, not its file, with a backslash before any `*`, `?`, `+`, `!` or square bracket.",
      ),
    unheard.length > 0 &&
      warning(
        `${name} is not woken by the end of ${codeSeries(unheard.map((each) => each.file))}.`,
        `Add ${codeSeries(unheard.map(patternFor))} to \`workflows\` under \`workflow_run\`.`,
      ),
    on.workflow_run &&
      !covers(on.workflow_run, "any/branch") &&
      warning(
        `${name} hears only of runs on some branches, and so not of every pull request.`,
        "Take the filter off `workflow_run`.",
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
  );
}
