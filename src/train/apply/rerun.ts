// Starts CI again on a commit that it has failed.
import { evidenceOf } from "../../gate/evidence.js";
import { rerun, rerunFailedJobs } from "../../github/workflows.js";
import type { Outcome } from "../model/action.js";
import { running } from "../model/selectors.js";
import type { ExaminedPr } from "../model/snapshot.js";
import { freeSlots } from "./candidates.js";
import type { Ports } from "./ports.js";

/** The base has passed again without moving, so no update will start its CI. */
export async function rerunOwnCi(
  { github, chores, stateStore, headChecks }: Ports,
  { pull, facts }: ExaminedPr,
): Promise<Outcome> {
  const { number: pr, head } = pull;
  const failures = evidenceOf(facts.checks).runs.filter(
    ({ outcome, run }) => outcome === "failed" && run.event !== "dynamic",
  );
  await chores.attempt(`run the CI of #${pr} again`, async () => {
    for (const { run } of failures) await rerun(github, run.id);
    if (failures.length > 0) stateStore.record({ type: "branchRunStarted", pr, head, purpose: "rerun" });
  });
  headChecks.expectChange(head);
  stateStore.record({ type: "excuseUsed", pr });
  return "changed";
}

/** If GitHub refuses, the failure stands, and the next plan starts a whole candidate. */
export async function rerunCandidates(ports: Ports, ids: readonly number[]): Promise<Outcome> {
  const { github, chores, stateStore } = ports;
  const flaky = stateStore.state.candidates.filter(({ id }) => ids.includes(id));
  await freeSlots(ports, [...running(stateStore.state), ...flaky]);
  for (const { id, result } of flaky) {
    const runs = result?.rerunnable?.slice() ?? [];
    await chores.attempt(`run the failed jobs of candidate ${id} again`, async () => {
      for (const run of runs) await rerunFailedJobs(github, run.id);
      stateStore.record({ type: "candidateRerun", id, runs });
    });
  }
  return ids.every((id) => running(stateStore.state).some((each) => each.id === id)) ? "unchanged" : "changed";
}
