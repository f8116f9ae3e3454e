// Reads the queue as it is now, and all that bears on each pull request in it.
import { isAbsent, judge } from "../../gate/judge.js";
import { questionFor } from "../../gate/question.js";
import type { Advance } from "../../github/dependencies.js";
import { readBreaches, type Breaches } from "../../github/merge-rules.js";
import { awaitMergeStates, lastLabelling, type Pull } from "../../github/pulls.js";
import { NO_RULES, readBranchRules, type BranchRules } from "../../github/rules.js";
import { blocker, unreadable } from "../../policy/blocker.js";
import { afterRename, QUEUE, type Grant } from "../../policy/document.js";
import { readIsHotfix } from "../../policy/read-permission.js";
import { readUnmet } from "../../policy/unmet.js";
import { isEdited, takesRequestFrom, updateBotOf } from "../../policy/update-bots.js";
import { UnreachableError } from "../../runtime/errors.js";
import { adviceOn } from "../../ci/deploys.js";
import { triggerFor } from "../../ci/triggers.js";
import { ownStageOf } from "../decide/own-stage.js";
import type { Event, Projection } from "../model/reduce.js";
import { entryOf, running } from "../model/selectors.js";
import type { ExaminedPr, QueuedPr, QueueSnapshot } from "../model/snapshot.js";
import type { TrainState } from "../model/state.js";
import { readApplicants, type Admitted } from "./admission.js";
import { readSetupFaults } from "./members.js";
import { readUpToDate } from "./own-ci.js";
import type { At, Reader } from "./reader.js";
import { readStackPosition } from "./stacks.js";
import { readPause, warnOfLostState } from "./store-loss.js";
import { readUnmergeable, readUpdateProgress, readUpToDateRule } from "./up-to-date.js";

/** For those that are about `toLand`, nothing is taken from an earlier reading. */
export async function observeQueue(
  reader: Reader,
  news: Projection,
  { tip, toLand = [], renamedFrom }: { tip: string; toLand?: readonly number[]; renamedFrom?: string | undefined },
): Promise<QueueSnapshot> {
  const { base, config, github, clock } = reader;
  await warnOfLostState(reader, news.events, tip);
  const saved = await reader.store.read(QUEUE);
  const stored = renamedFrom ? afterRename(saved, renamedFrom, base) : saved;
  const { applicants, grants, unread, mayHavePauseLabel } = await readApplicants(reader, news.state, stored.grants);
  const admitted = applicants.filter((applicant) => applicant.grant !== undefined);
  news.add(queueRead(applicants, config.labels.queue));

  const pulls = admitted.map(({ pull }) => pull);
  const { state } = news;
  // Most wake-ups find nothing for the rules and the workflows to apply to.
  const hasWork = applicants.length + running(state).length > 0 || state.untestedSince !== undefined;
  const needsMergeState = ({ number, head }: Pull): boolean => {
    const entry = entryOf(state, number);
    // It cannot land yet, and GitHub would forget the answer at the next merge.
    if (entry?.isEarly && reader.headChecks.isRunning(head)) return toLand.includes(number);
    return (
      toLand.includes(number) ||
      entry?.mergeState === undefined ||
      entry.blockedSince !== undefined ||
      entry.isHeld === true
    );
  };
  const [rules, ci] = await Promise.all([
    hasWork ? readBranchRules(github, base) : NO_RULES,
    !reader.isBlind && (hasWork || reader.isDryRun) ? reader.ciSetup.ofBase(tip, state) : undefined,
    reader.headChecks
      .refresh(pulls, ({ number }) => toLand.includes(number))
      .then(() => awaitMergeStates(github, clock, pulls.filter(needsMergeState))),
    // One fetch serves them all. If it fails, fetching each head later shows whose fault that is.
    reader.clone.fetch(pulls.map(({ head }) => head)).catch(unreadable),
  ]);
  const states = new Map(pulls.map(({ number, mergeState }) => [number, mergeState]));
  const { isStrict, upToDateOnly } = await readUpToDateRule(reader, { tip, state }, rules, pulls);
  const caller = ci ? { ...ci.setup.identity, afterMerge: config.train["after-merge"] } : state.caller;
  news.add({ type: "mergeStatesRead", states, toLand }, { type: "noted", values: { upToDateOnly, caller } });

  const deployFault = ci?.deploys.kind === "fault" ? ci.deploys.reason : undefined;
  const reason = ci && hasWork ? (triggerFor(config.train).faultIn?.(ci.setup) ?? deployFault) : undefined;
  const breaches = await readAllBreaches(reader, rules, news.state, pulls);
  const shared = { base, config, tip, rules, isStrict, fault: reason && blocker("setup-fault", reason) };
  const queue: QueuedPr[] = [];
  for (const applicant of applicants)
    queue.push(
      applicant.grant
        ? await examine(reader, { ...shared, breaches, state: news.state }, applicant, admitted)
        : applicant,
    );

  const known = new Map<number, Advance>();
  for (const { pr, commit } of state.departures) if (commit) known.set(pr, { state: "done" });
  for (const { pull } of queue) known.set(pull.number, { state: "open" });
  // A landing asks once more, for a pause that has come while all this was read.
  const asksForLabel = toLand.length > 0 || (mayHavePauseLabel && (hasWork || reader.isDryRun));
  return {
    ...shared,
    queue,
    grants,
    unread,
    unmet: await readUnmet(reader, pulls, known),
    now: clock.now(),
    ...(await readPause(reader, stored, asksForLabel)),
    deploys: ci && { kind: ci.deploys.kind, advice: adviceOn(ci.deploys, ci.setup) },
  };
}

/** Where the rules cannot be read, an open conversation is taken to be why GitHub has objected, and saves more tries. */
async function readAllBreaches(
  { github }: Reader,
  { mergeRules }: BranchRules,
  state: TrainState,
  pulls: readonly Pull[],
): Promise<Map<number, Breaches>> {
  const numbers = pulls.map(({ number }) => number);
  const refused = numbers.filter((pr) => entryOf(state, pr)?.obstacle?.reason.code === "blocked-when-green");
  const suspected = mergeRules?.hasOthers ? { ...mergeRules, conversations: true } : undefined;
  return new Map([
    ...(await readBreaches(github, mergeRules, numbers)),
    ...(await readBreaches(github, suspected, refused)),
  ]);
}

function queueRead(applicants: readonly { pull: Pull; grant?: Grant }[], label: string): Event {
  const admitted = applicants.flatMap(({ pull, grant }) =>
    grant ? [{ pr: pull.number, grant: grant.id, head: pull.head }] : [],
  );
  const stays = applicants.map(({ pull, grant }) => {
    const { restack, updated, head, at: grantedAt } = grant ?? {};
    // A restack that only changed the base pushed nothing.
    const hasStartedCi = restack?.head === pull.head && pull.head !== head && (restack.startsCi ?? updated?.startsCi);
    const pushedHead = hasStartedCi ? pull.head : undefined;
    return { pr: pull.number, head: pull.head, labelledAt: lastLabelling(pull, label)?.at, grantedAt, pushedHead };
  });
  return { type: "queueRead", admitted, stays };
}

async function examine(
  reader: Reader,
  at: At &
    Pick<QueueSnapshot, "base" | "config" | "rules" | "isStrict" | "fault"> & { breaches: Map<number, Breaches> },
  admitted: Admitted,
  queued: readonly Admitted[],
): Promise<QueuedPr> {
  const { builder, headChecks } = reader;
  const { tip, state, isStrict } = at;
  const { pull, grant } = admitted;
  try {
    const { catalogue } = (await reader.ciSetup.ofBase(tip, state)).setup;
    const { paths } = await builder.changesOf(tip, pull.head);
    const entry = entryOf(state, pull.number);
    const checks = await headChecks.complete(pull, catalogue, paths);
    if (!entry || !checks) throw new UnreachableError("GitHub does not have its head commit.");
    const question = questionFor(at.config.gate, at.rules, pull);
    const stack = await readStackPosition(reader, at, admitted, queued, {
      isRequired: question.required.length > 0,
      isAbsent: pull.baseChange !== undefined && isAbsent(judge(checks, question)),
    });
    const isSuspect = stack.kind === "free" && entry.mergeState === "DIRTY";
    const isBehind = isStrict && (await builder.isBehind(tip, pull.head));
    const bot = updateBotOf(pull);
    const needsRebase = isSuspect || isBehind || stack.kind === "restack";
    const facts: ExaminedPr["facts"] = {
      paths,
      checks,
      stack,
      isHotfix: await readIsHotfix(reader.github, pull, reader.config),
      breaches: at.breaches.get(pull.number),
      bot: bot && {
        name: bot,
        takesRequests: takesRequestFrom(bot, state.caller?.login),
        isEdited: needsRebase && (await isEdited(reader.github, pull)),
      },
      checksJustFinished: headChecks.haveJustFinished(pull.head),
      unmergeable: isSuspect ? await readUnmergeable(reader, at, pull) : undefined,
      isBehind,
      update: entry.update && (await readUpdateProgress(reader, pull, entry.update)),
      readAt: reader.clock.now(),
    };
    const stage = ownStageOf({ pull, grant, facts }, entry, at);
    const mayBeEarly = entry.isEarly ?? (stage.kind === "pending" && !isStrict);
    if (stage.kind !== "ready" && !mayBeEarly) return { pull, grant, facts };
    const setup = await readSetupFaults(reader, at, pull);
    const upToDate = mayBeEarly && setup.ownCi ? await readUpToDate(reader, at, pull, setup.ownCi) : undefined;
    return { pull, grant, facts: { ...facts, setup, upToDate } };
  } catch (error) {
    // It was readable when its test began. Setting it aside for a passing fault would cancel its neighbours' test too.
    if (running(state).some(({ members }) => members.includes(pull.number))) throw error;
    return { pull, grant, refusal: unreadable(error) };
  }
}
