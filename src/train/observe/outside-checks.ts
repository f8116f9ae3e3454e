// A train that does not watch is woken when a run of Actions ends. The end of an outside check may wake nobody.
import { evidenceOf, isRunning } from "../../gate/evidence.js";
import type { CommitChecks } from "../../github/checks.js";
import { readWorkflow } from "../../github/workflow-files.js";
import { parseWorkflow, type Workflow } from "../../workflows/file.js";
import type { StagedPr } from "../model/stage.js";
import type { Reader } from "./reader.js";

/** `candidates` are the checks of those that are running, and on which every run that is due has begun. */
export async function isAnyUnheard(
  { github, env, config }: Reader,
  candidates: readonly CommitChecks[],
  queue: readonly StagedPr[],
): Promise<boolean> {
  const file = /\/\.github\/workflows\/([^/@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  if (config.train.watch > 0 || !file) return false;
  const heads = queue.flatMap(({ stage, facts }) =>
    ["pending", "early"].includes(stage.kind) && facts ? [facts.checks] : [],
  );
  const awaited = [...candidates, ...heads.filter((checks) => evidenceOf(checks).results.some(isRunning))];
  const outside = awaited.filter((checks) => !evidenceOf(checks).runs.some(isRunning));
  if (outside.length === 0) return false;
  const source = await readWorkflow(github, file);
  if (source === undefined) return false;
  const caller = parseWorkflow(file, source);
  return !outside.every((checks) => hearsOf(caller, checks));
}

function hearsOf({ on }: Workflow, checks: CommitChecks): boolean {
  const { results, runs } = evidenceOf(checks);
  const hearsStatus = on.status !== undefined;
  // [1.8]
  const hearsCheckRun = runs.length === 0 && (on.check_suite ?? on.check_run) !== undefined;
  const going = results.filter(({ outcome }) => outcome === "running");
  if (going.length === 0) return runs.length === 0 && (hearsStatus || hearsCheckRun);
  return going.every(({ source }) => (source.status ? hearsStatus : hearsCheckRun));
}
