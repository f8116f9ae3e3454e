// Lands a candidate that has passed: one merge through GitHub for each member, with the base's tree checked after each.
import type { GitHub } from "../../github/client.js";
import { RateLimitError } from "../../github/errors.js";
import type { Pull } from "../../github/pulls.js";
import { mergeMethodFor, readTips } from "../../github/repository.js";
import type { BranchRules } from "../../github/rules.js";
import { blocker } from "../../policy/blocker.js";
import { readPinnedText } from "../../policy/changes.js";
import { changeGrants, QUEUE } from "../../policy/document.js";
import { MINUTE } from "../../runtime/clock.js";
import { code, pullSeries } from "../../runtime/text.js";
import { isFrozenOut } from "../decide/halt.js";
import { decideStages } from "../decide/stages.js";
import type { Outcome } from "../model/action.js";
import { ticketOf } from "../model/selectors.js";
import type { ExaminedPr } from "../model/snapshot.js";
import type { Candidate, Landing, Thawed } from "../model/state.js";
import { observeQueue } from "../observe/queue.js";
import { fastForward, leadsOn } from "./fast-forward.js";
import { withGreenLight } from "./green-light.js";
import { followBase, merge } from "./merge.js";
import type { Ports } from "./ports.js";
import { whileHoldingZones } from "./zones.js";

/** A merge and a read for each member, as much again for retries, and some to say what happened. */
const REQUESTS = { each: 2, eachWhereRequired: 8, spare: 10 };
const RENEW_EVERY = MINUTE;

/** Starts a landing, or finishes the one that was interrupted. Everything that it rests on is read once more. */
export async function land(ports: Ports, tip: string, id: number): Promise<Outcome> {
  const { stateStore } = ports;
  const find = (): Candidate | undefined => stateStore.state.candidates.find((each) => each.id === id && each.current);
  const planned = find();
  if (!planned) return giveUp(ports);

  const entries = stateStore.state.entries.filter(({ pr }) => planned.members.includes(pr));
  return whileHoldingZones(ports, await ports.builder.pathsOf(tip, entries), async (renewZones) => {
    await ports.confirmLock();
    const news = stateStore.project();
    const fresh = await observeQueue(ports, news, { tip, toLand: planned.members });
    const { queue } = decideStages(fresh, news);
    const { added, ended } = fresh.grants;
    if (added.length + ended.length > 0)
      await ports.store.update(QUEUE, (stored) => changeGrants(stored, added, ended));
    stateStore.record(...news.events);
    if (fresh.pause || (await followBase(ports)) !== tip) return "changed";
    // A freeze lets a landing that is half done be finished, or the base would be left untested.
    const isHalfDone = stateStore.state.landing && stateStore.state.untestedSince;
    if (!isHalfDone && isFrozenOut(fresh, queue, planned.members)) return giveUp(ports);

    // One that an interrupted landing has put behind would wait for ever, since no branch is updated until the landing ends.
    const ready = queue.flatMap((each) =>
      each.facts && each.stage.kind === "ready" && !each.stage.isBehind ? [each] : [],
    );
    const members = planned.members.flatMap((pr) => ready.find(({ pull }) => pull.number === pr) ?? []);
    const deploys = members.length > 1 ? fresh.deploys?.kind : undefined;
    if (!find() || members.length < planned.members.length || deploys === "each-prefix") return giveUp(ports);
    if (members.some(({ pull }) => pull.mergeState === "UNKNOWN")) return "unchanged";

    checkBudget(ports, members.length * (fresh.rules.queueCheck ? REQUESTS.eachWhereRequired : REQUESTS.each));
    if (await setAsideTrailing(ports, members)) return giveUp(ports);

    const landing = await intentFor(ports, tip, planned, members);
    if (!landing) {
      stateStore.record({ type: "candidatesRetired", ids: [id] });
      return giveUp(ports);
    }
    const quietGitHub = deploys === "quiet-batch" ? ports.quietGitHub : undefined;
    stateStore.record({ type: "landingBegan", landing, isQuiet: quietGitHub !== undefined });
    await stateStore.save();
    ports.log.info(`Landing ${pullSeries(planned.members)}.`);
    await (landing.commit
      ? fastForward(ports, fresh, planned, members)
      : mergeEach(ports, fresh.rules, members, renewZones, quietGitHub));
    return "changed";
  });
}

async function mergeEach(
  ports: Ports,
  rules: BranchRules,
  members: readonly ExaminedPr[],
  renewZones: () => Promise<boolean>,
  quietGitHub: GitHub | undefined,
): Promise<void> {
  const { stateStore, clock } = ports;
  let renewedAt = clock.now();
  // Only GitHub can tell whether these meet its other rules, and finding out half way would leave the base untested.
  for (const member of rules.mergeRules?.hasOthers ? members.slice(1) : [])
    if (stateStore.state.landing && !(await withGreenLight(ports, rules, member))) await stopUnlessTaken(ports, member);

  for (const member of members) {
    // Following the base takes each step off the landing, and ends a landing that has gone astray.
    const { landing } = stateStore.state;
    if (landing?.steps[0]?.pr !== member.pull.number) continue;
    if (clock.now() - renewedAt > RENEW_EVERY) {
      await ports.confirmLock();
      if (!(await renewZones())) break;
      renewedAt = clock.now();
    }
    const merger = (landing.steps.length > 1 && quietGitHub) || ports.github;
    const text = await readPinnedText(ports.github, member.pull, mergeMethodFor(landing.method));
    const mergeIt = async (justRead?: Pull): Promise<void> => {
      if ((await merge(ports, landing, member, { merger, text, justRead })) === "stopped") giveUp(ports);
    };
    if (!(await withGreenLight(ports, rules, member, mergeIt))) await stopUnlessTaken(ports, member);
  }
  await stateStore.save();
}

/** A person, or auto-merge, may have taken the green. Once the landing is forgotten, nothing would show that merge as ours. */
async function stopUnlessTaken(ports: Ports, { pull }: ExaminedPr): Promise<void> {
  await followBase(ports);
  if (ports.stateStore.state.landing?.steps.some(({ pr }) => pr === pull.number)) giveUp(ports);
}

/** GitHub refuses one whose recorded head trails its branch [14.16], which would stop the batch half way. */
async function setAsideTrailing({ github, stateStore }: Ports, members: readonly ExaminedPr[]): Promise<boolean> {
  const pulls = members.flatMap(({ pull }) => (pull.fromFork || members.length === 1 ? [] : [pull]));
  const branches = pulls.map(({ headBranch }) => headBranch);
  const tips = await readTips(github, branches);
  const trailing = pulls.filter(({ head, headBranch }) => (tips.get(headBranch) ?? head) !== head);
  for (const pull of trailing)
    stateStore.record({ type: "setAside", pr: pull.number, blocker: blocker("head-out-of-date", pull) });
  return trailing.length > 0;
}

/** Nothing, unless merging these heads onto this tip gives exactly the tree that passed. */
async function intentFor(
  ports: Ports,
  tip: string,
  candidate: Candidate,
  members: readonly ExaminedPr[],
): Promise<Thawed<Landing> | undefined> {
  const { builder, config, stateStore, clock } = ports;
  const pulls = members.map(({ pull }) => pull);
  const method = config.train["merge-method"];
  const built = await builder.build(tip, pulls);
  if (built.misfit || built.last.tree !== candidate.tree || !candidate.result?.green) return undefined;
  const commit = method === "fast-forward" ? candidate.sha : undefined;
  if (commit && !(await leadsOn(ports, tip, candidate))) return undefined;
  const steps = members.map(({ pull, grant }, index) => ({
    ...ticketOf(pull, config.labels.queue),
    queuedAs: grant.updated && grant.head,
    tree: built.trees[index] ?? "",
  }));
  return { candidate: candidate.id, method, commit, at: stateStore.state.landing?.at ?? clock.now(), steps };
}

function giveUp({ stateStore, log, base }: Ports): Outcome {
  const wasLanding = stateStore.state.landing !== undefined;
  stateStore.record({ type: "landingStopped" });
  if (wasLanding && stateStore.state.untestedSince)
    log.warn(`A landing stopped part of the way, so ${code(base)} is tested as it is before anything else lands.`);
  return "changed";
}

/** Running out of requests half way would leave the base untested until the limit resets. */
function checkBudget({ github }: Ports, requests: number): void {
  for (const budget of [github.limits.budget("core"), github.limits.budget("graphql")])
    if (budget && budget.remaining < requests + REQUESTS.spare) throw new RateLimitError(budget.resetAt);
}
