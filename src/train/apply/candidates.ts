// Builds each candidate, pushes it, and starts CI on it.
import { candidateBranch, candidateTitle } from "../../github/candidates.js";
import type { Pull } from "../../github/pulls.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { DispatchError } from "../../github/workflows.js";
import { blocker } from "../../policy/blocker.js";
import { SetupError, UnreachableError } from "../../runtime/errors.js";
import { code } from "../../runtime/text.js";
import { describeExposure } from "../../workflows/privilege.js";
import type { Prospect } from "../../ci/prospect.js";
import type { Outcome } from "../model/action.js";
import { running } from "../model/selectors.js";
import type { QueueSnapshot } from "../model/snapshot.js";
import type { Candidate } from "../model/state.js";
import type { Built } from "../observe/builder.js";
import { readProspect } from "../observe/members.js";
import { inBuildingOrder, sealForFastForward } from "./fast-forward.js";
import type { Ports } from "./ports.js";
import { findRefusedMember } from "./refusals.js";
import { startCi } from "./start-ci.js";

export async function startCandidates(ports: Ports, snapshot: QueueSnapshot, batches: Pull[][]): Promise<Outcome> {
  const { stateStore, config } = ports;
  await freeSlots(ports, running(stateStore.state));
  let outcome: Outcome = "unchanged";
  for (const batch of batches) {
    const pulls = config.train["merge-method"] === "fast-forward" ? inBuildingOrder(stateStore.state, batch) : batch;
    const started = await startCandidate(ports, snapshot, pulls);
    if (!started) return "changed";
    // No run of Actions will end on it and wake the train, so that must look at it once more.
    if (started.runs.length + (started.awaited?.length ?? 0) === 0) outcome = "changed";
  }
  return outcome;
}

/** A slot is free only once the run that had it has been cancelled. Unless that is saved first, a crash makes it look lost. */
export async function freeSlots({ stateStore, branches }: Ports, needed: readonly Candidate[]): Promise<void> {
  stateStore.record({ type: "failuresLeft" });
  await branches.stopAllBut(needed, () => stateStore.save());
}

/** Gives nothing if it did not start, in which case its pull request has been set aside. */
async function startCandidate(
  ports: Ports,
  { tip, now }: QueueSnapshot,
  pulls: Pull[],
): Promise<Candidate | undefined> {
  const { builder, stateStore, clone } = ports;
  const built = await builder.build(tip, pulls);
  if (built.misfit) return undefined;

  const id = takeId(ports);
  const { tree } = built.last;
  const members = pulls.map(({ number }) => number);
  // One commit on its parent, so that CI which tests what changed since `HEAD^` sees all that is untested.
  const parent = pulls.length > 0 ? tip : await lastTestedOf(ports, tip);
  const paths = await clone.changedPaths(parent, tree);
  const prospect = await readProspect(ports, { tip, state: stateStore.state }, pulls, { id, paths });
  const [refusal] = prospect.exposures.map(describeExposure);
  if (refusal) throw new SetupError(refusal.why, refusal.fix);
  const sha = await seal(ports, parent, pulls, built, id);
  const disabled = prospect.awaited.length > 0 ? await ports.expectations.disabledWorkflows() : [];
  const reply = await push(ports, id, sha);
  if (reply !== undefined) {
    const culprit = await findRefusedMember(pulls, reply, (shorter) => pushOnTrial(ports, tip, shorter));
    stateStore.record({ type: "setAside", ...culprit });
    return undefined;
  }

  const started = await startCi(ports, prospect.launch, id, pulls).catch((error: unknown) => {
    setAsideOrThrow(ports, error, prospect, members, paths);
  });
  if (!started) return undefined;
  const awaited = prospect.awaited.filter((file) => !disabled.includes(file));
  const candidate = {
    id,
    members,
    sha,
    tree,
    builtOn: tip,
    startedAt: now,
    ...started,
    awaited,
    current: true,
    outdated: false,
  };
  stateStore.record({ type: "candidateStarted", candidate });
  return candidate;
}

/** The base as it was before a landing that stopped part of the way, or else as it is. */
async function lastTestedOf({ clone, stateStore }: Ports, tip: string): Promise<string> {
  const { untestedSince } = stateStore.state;
  if (!untestedSince) return tip;
  await clone.fetch([untestedSince]);
  return (await clone.mergeBase(untestedSince, tip)) === untestedSince ? untestedSince : tip;
}

function takeId({ stateStore }: Ports): number {
  const lastCandidate = stateStore.state.lastCandidate + 1;
  stateStore.record({ type: "noted", values: { lastCandidate } });
  return lastCandidate;
}

function seal(ports: Ports, parent: string, pulls: Pull[], { last, trees }: Built, id: number): Promise<string> {
  return ports.config.train["merge-method"] === "fast-forward" && pulls.length > 0
    ? sealForFastForward(ports, parent, pulls, trees, id)
    : ports.builder.seal({ tree: last.tree, parents: [parent] }, id, candidateTitle(id));
}

/** Gives GitHub's reply, if it refuses. */
async function push({ branches, base }: Ports, id: number, sha: string): Promise<string | undefined> {
  const outcome = await branches.push(id, sha);
  if (outcome.kind !== "stale") return outcome.kind === "refused" ? outcome.message : undefined;
  const fix = "If a branch is named `signalbox` or `signalbox/train`, rename it: git cannot have both.";
  throw new UnreachableError(`The branch ${code(candidateBranch(base, id))} could not be created.`, fix);
}

/** Only to see whether GitHub takes it, so it starts no CI, and is cleared away like any branch that no candidate needs. */
async function pushOnTrial(ports: Ports, tip: string, pulls: Pull[]): Promise<string | undefined> {
  const built = await ports.builder.build(tip, pulls);
  if (built.misfit) return undefined;
  const id = takeId(ports);
  const commit = { tree: built.last.tree, parents: [await seal(ports, tip, pulls, built, id)] };
  return push(ports, id, await ports.builder.seal(commit, id, `${candidateTitle(id)} [skip ci]`));
}

function setAsideOrThrow(
  { stateStore }: Ports,
  error: unknown,
  { forecast }: Prospect,
  prs: number[],
  paths: string[],
): void {
  const [pr] = prs;
  if (error instanceof DispatchError && pr && paths.includes(WORKFLOWS_FOLDER + error.workflow)) {
    stateStore.record({ type: "setAside", pr, blocker: blocker("workflow-broken", error) });
    return;
  }
  // The end of a run that the push has started would wake the train, to try again at once and for ever.
  if (error instanceof SetupError && forecast.jobs.some(({ event }) => event.name === "push"))
    for (const pr of prs) stateStore.record({ type: "setAside", pr, blocker: blocker("setup-fault", error) });
  throw error;
}
