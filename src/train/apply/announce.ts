// A merge by `GITHUB_TOKEN` starts no workflow, so the train itself tells the world what is on the base.
import { postStatus } from "../../github/checks.js";
import { dispatchOnce, listRunsAfter, readLastRun } from "../../github/dispatch.js";
import { acceptedInputs, WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { SECOND } from "../../runtime/clock.js";
import { SetupError } from "../../runtime/errors.js";
import { code } from "../../runtime/text.js";
import { describeDeploys, filesOf, whyDispatchSkips } from "../../workflows/deploys.js";
import { selectorOf } from "../../runtime/globs.js";
import { parseWorkflow, type Workflow } from "../../workflows/file.js";
import { passesFilter } from "../../workflows/filters.js";
import { placeOf } from "../../ci/setup.js";
import type { FollowUp } from "../model/state.js";
import { statusOfTip } from "../view/comments.js";
import type { Ports } from "./ports.js";

const RUN_IS_LISTED_WITHIN = 5 * SECOND;

export async function announce(ports: Ports): Promise<void> {
  const { github, chores, stateStore } = ports;
  const { untestedSince, landing, tip, posted } = stateStore.state;
  if (!untestedSince && !landing) await catchUpOnDeploys(ports);
  // A workflow runs on the base as it is now. One that is overdue waits, and then covers the later landing too.
  for (const followUp of untestedSince ? [] : stateStore.state.followUps)
    await chores.attempt(`dispatch ${followUp.workflow}`, () => dispatchFollowUp(ports, followUp));

  const status = statusOfTip(stateStore.state);
  if (!tip || !status || posted === `${tip} ${status.state}`) return;
  if (await chores.attempt("set status", () => postStatus(github, tip, { ...status, context: "signalbox/train" })))
    stateStore.record({ type: "noted", values: { posted: `${tip} ${status.state}` } });
}

/** The merge that was to start the deploys for a whole batch was never made or said `[skip ci]`, and the base has passed. */
async function catchUpOnDeploys({ stateStore, ciSetup, chores, base }: Ports): Promise<void> {
  const { undeployedSince: before, tip: after, followUps } = stateStore.state;
  if (before && after && before !== after) {
    const { setup, deploys } = await ciSetup.ofBase(after, stateStore.state);
    const stranded = deploys.deploys.filter(
      (each) => !each.planned.workflow.on.workflow_dispatch || whyDispatchSkips(setup.catalogue, placeOf(setup), each),
    );
    const notDue = [...filesOf(stranded), ...followUps.map(({ workflow }) => workflow)];
    for (const workflow of filesOf(deploys.deploys).filter((file) => !notDue.includes(file)))
      stateStore.record({ type: "followUpChanged", workflow, followUp: { workflow, before, after } });
    if (stranded.length > 0) {
      const why = `The last merge of a batch was not made or skipped CI, so what is on ${code(base)} has not started ${describeDeploys(stranded)}.`;
      chores.noteProblem(new SetupError(why, "The next merge does. The train could, if a dispatch ran that job."));
    }
  }
  if (before) stateStore.record({ type: "noted", values: { undeployedSince: undefined } });
}

async function dispatchFollowUp(ports: Ports, followUp: FollowUp): Promise<void> {
  const { github, base, stateStore, log } = ports;
  const { workflow, before, after, lastRun } = followUp;
  const target = { workflow, branch: base };
  if (await isDue(ports, followUp)) {
    const source = await readSource(ports, followUp);
    const intent = { ...followUp, lastRun: lastRun ?? (await readLastRun(github, target)) };
    stateStore.record({ type: "followUpChanged", workflow, followUp: intent });
    await stateStore.save();
    const dispatch = await dispatchOnce(github, { ...target, inputs: acceptedInputs(source, { before, after }) });
    if (dispatch.kind === "in-doubt") throw dispatch.error;
    log.info(`Dispatched ${code(workflow)} on ${code(base)}.`);
  }
  stateStore.record({ type: "followUpChanged", workflow });
}

async function isDue(ports: Ports, followUp: FollowUp): Promise<boolean> {
  const { github, base, bases, clock } = ports;
  const { workflow, lastRun } = followUp;
  // One setting serves all of a run's bases, and what deploys `main` must not follow a release's merges.
  if (bases) {
    const source = await readSource(ports, followUp);
    if (source === undefined || !isFor(parseWorkflow(workflow, source), ports)) return false;
  }
  if (lastRun === undefined) return true;
  await clock.sleep(RUN_IS_LISTED_WITHIN);
  return (await listRunsAfter(github, { workflow, branch: base }, lastRun)).length === 0;
}

function readSource({ clone, stateStore }: Ports, { workflow, after }: FollowUp): Promise<string | undefined> {
  return clone.readFile(stateStore.state.tip ?? after, WORKFLOWS_FOLDER + workflow);
}

/** One that has no `push` trigger to say is for the default branch, if that is among the bases. */
function isFor({ on: { push } }: Workflow, { base, bases = [], defaultBranch }: Ports): boolean {
  return push ? passesFilter(push, "branches", [base]) : base === defaultBranch || !selectorOf(bases)([defaultBranch]);
}
