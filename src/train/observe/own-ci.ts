// Whether a pull request's own CI can take the place of a candidate.
import { asIfPassed, type OwnCi } from "../../ci/own-ci.js";
import { standsInForCandidate } from "../../ci/reuse.js";
import type { Pull } from "../../github/pulls.js";
import { readLastPush } from "../../github/repository.js";
import { isSameSet } from "../../planner/sets.js";
import { DEPENDABOT } from "../../policy/update-bots.js";
import { ownStageOf } from "../decide/own-stage.js";
import { editsWorkflows } from "../decide/situation.js";
import type { Event } from "../model/reduce.js";
import { entryOf } from "../model/selectors.js";
import type { Facts, QueueSnapshot } from "../model/snapshot.js";
import type { TrainState } from "../model/state.js";
import { readMember, readProspect } from "./members.js";
import type { At, Reader } from "./reader.js";

/** For those whose own CI has just passed. A verdict of their own candidate comes before it. */
export async function readOwnPasses(reader: Reader, state: TrainState, found: QueueSnapshot): Promise<Event[]> {
  const events: Event[] = [];
  for (const pr of found.queue) {
    const { number } = pr.pull;
    const entry = entryOf(state, number);
    if (!entry?.isEarly || !pr.facts?.upToDate || ownStageOf(pr, entry, found).kind !== "ready") continue;
    const isTried = state.candidates.some(({ members, result }) => result && isSameSet(members, [number]));
    if (!isTried) events.push(...(await reuseOwnCi(reader, { tip: found.tip, state }, pr.pull)));
  }
  return events;
}

/** If its own CI has passed what its candidate would be, the events that make that a candidate. */
export async function reuseOwnCi(reader: Reader, at: At, pull: Pull): Promise<Event[]> {
  const tree = await treeTestedBy(reader, at, pull, "passed");
  if (!tree) return [];
  const zones = await reader.zonesOf(await reader.builder.pathsOf(at.tip, [pull]));
  return [
    { type: "ownCiReused", pr: pull.number, sha: pull.head, tree, url: `${pull.url}/checks` },
    { type: "becameReady", pr: pull.number, zones: zones === "global" ? [] : zones },
  ];
}

export async function readUpToDate(reader: Reader, at: At, pull: Pull, ownCi: OwnCi): Promise<Facts["upToDate"]> {
  if (await reader.builder.isBehind(at.tip, pull.head)) return undefined;
  const isHopeful = ownCi.isRunning && ownCi.failedJobs.length === 0 && !ownCi.hasOptionalWork;
  return isHopeful && (await treeTestedBy(reader, at, pull, "running")) ? "enough" : "yes";
}

/** An up-to-date pull request is its own candidate, so a pass by the same CI on its head is a verdict on that tree. */
async function treeTestedBy(
  reader: Reader,
  at: At,
  pull: Pull,
  run: "passed" | "running",
): Promise<string | undefined> {
  const { config, clone, builder } = reader;
  const { tip } = at;
  if (!config.train["reuse-ci"] || reader.isBlind || (await builder.isBehind(tip, pull.head))) return undefined;
  // A fork's or Dependabot's run had no secrets, and an edited workflow is no longer the same CI.
  if (pull.fromFork || pull.author.login === DEPENDABOT || editsWorkflows(await builder.pathsOf(tip, [pull])))
    return undefined;
  const built = await builder.build(tip, [pull]);
  const tree = await clone.treeOf(pull.head);
  if (built.misfit || built.last.tree !== tree) return undefined;

  const known = await reader.ciSetup.ofCandidate(at, [pull]);
  const asRead = await readMember(reader, tip, pull);
  const member = run === "running" ? { ...asRead, checks: asIfPassed(asRead.checks) } : asRead;
  const { forecast } = await readProspect(reader, at, [pull]);
  const standsIn = (isSure: boolean): boolean => standsInForCandidate(known, member, forecast, isSure);
  return standsIn(false) || (standsIn(true) && (await isMergeSure(reader, tip, pull, tree))) ? tree : undefined;
}

/** Whether GitHub's merge had this tree even if it was stale: nothing has been pushed, or only the base was merged in. */
async function isMergeSure({ github, clone }: Reader, tip: string, pull: Pull, tree: string): Promise<boolean> {
  const { head, headBranch, createdAt } = pull;
  const push = await readLastPush(github, headBranch);
  if (push?.sha !== head) return false;
  if (push.at < createdAt || (push.createdBranch && push.at === createdAt)) return true;
  const parents = (await clone.commitsBetween(tip, head)).at(-1)?.parents ?? [];
  const stale =
    parents.includes(tip) && parents.includes(push.before) ? await clone.merge(tip, push.before) : undefined;
  return stale?.kind === "clean" && stale.tree === tree;
}
