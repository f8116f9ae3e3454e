// The queue and the next actions, as a person reads about them.
import { evidenceOf } from "../../gate/evidence.js";
import { describeClaim } from "../../lock/lock.js";
import { asJson, blocker, type Blocker, type BlockerJson } from "../../policy/blocker.js";
import { sentence } from "../../runtime/reason.js";
import { code, pullSeries } from "../../runtime/text.js";
import type { Decision } from "../decide/decide.js";
import { haltOf } from "../decide/halt.js";
import { outlooksOf } from "../decide/outlook.js";
import { readyHotfixes } from "../decide/situation.js";
import type { Action } from "../model/action.js";
import { running } from "../model/selectors.js";
import { blockersOf, type StagedPr } from "../model/stage.js";
import type { Candidate, TrainState } from "../model/state.js";

/** A stage as people are told it. One that is `checking` waits for its own CI. */
export type Phase = "checking" | "queued" | "updating" | "testing" | "passed" | "waiting" | "blocked";

export interface Row {
  pr: number;
  /** One that is `blocked` needs a person, and one that is `pending` does not. */
  state: "merged" | "ejected" | "ready" | "pending" | "blocked";
  reason: string;
  blockers: BlockerJson[];
  /** For one that is in the queue. */
  stage?: Phase | undefined;
  /** From 1, for one that is in the queue. */
  place?: number | undefined;
  /** When it should land, in milliseconds since the epoch, if the repository's history can tell. */
  landsAt?: number | undefined;
  /** The run that decides it. */
  url?: string | undefined;
}

const NOT_STARTED = "It is tested when the train next runs. If that does not happen, `signalbox doctor` says why.";

export function rowsOf(decision: Decision, state: TrainState, isDryRun: boolean): Row[] {
  const { snapshot, queue, plan } = decision;
  const halt = haltOf(snapshot, state);
  const outlooks = outlooksOf(decision, state);
  const hotfixes = readyHotfixes(snapshot, queue);
  return queue.map((each) => {
    const pr = each.pull.number;
    // A plan speaks as if it had been carried out.
    const isOnlyPlanned =
      isDryRun && plan.start.flat().includes(pr) && !running(state).some(({ members }) => members.includes(pr));
    const planned = isOnlyPlanned ? NOT_STARTED : (plan.reasons.get(pr) ?? "");
    const waits = waitsOf(each, decision, state, halt, planned);
    const blockers = waits.length > 0 ? waits : makesWayFor(each, decision, hotfixes);
    const { place, landsAt, candidate } = outlooks.get(pr) ?? {};
    const outlook = {
      stage: stageOf(each, blockers, candidate),
      place,
      landsAt,
      url: urlOf(each, decision, candidate),
    };
    if (blockers.length === 0) return { pr, state: "ready", reason: planned, blockers: [], ...outlook };
    const words = blockers.map(sentence);
    const reason = each.stage.kind === "leaving" ? `It is about to be ejected. ${words[0] ?? ""}` : words.join(" ");
    const needsPerson = blockers.some(({ owner }) => owner !== "nobody");
    return { pr, state: needsPerson ? "blocked" : "pending", reason, blockers: blockers.map(asJson), ...outlook };
  });
}

function makesWayFor({ pull, isUrgent }: StagedPr, { snapshot, plan }: Decision, prs: number[]): Blocker[] {
  const { base, freeze, config } = snapshot;
  if (freeze && !isUrgent) return [blocker("frozen", { base, ...freeze, label: config.labels.hotfix })];
  return prs.length > 0 && !plan.reasons.has(pull.number) ? [blocker("hotfix-first", { prs })] : [];
}

function stageOf({ stage }: StagedPr, blockers: readonly Blocker[], candidate: Candidate | undefined): Phase {
  const [first] = blockers.map((each) => each.code);
  // That GitHub is still working out whether it can merge is over in moments, and not worth a status.
  if (first === "mergeability-unknown") return stage.kind === "early" ? "checking" : "queued";
  if (blockers.some(({ owner }) => owner !== "nobody")) return "blocked";
  if (first === "ci-running") return "checking";
  if (first === "updating") return "updating";
  if (first === "not-its-turn" || first === "hotfix-first") return "queued";
  if (stage.kind !== "ready" || (first && first !== "frozen")) return "waiting";
  return candidate ? (candidate.result ? "passed" : "testing") : "queued";
}

/** Of its candidate's run, or else of its own. Where there are several, of the page that lists them. */
function urlOf({ pull, facts, stage }: StagedPr, { snapshot }: Decision, candidate?: Candidate): string | undefined {
  const repository = pull.url.replace(/\/pull\/\d+$/, "");
  const checks = candidate ? snapshot.awaited.find(({ sha }) => sha === candidate.sha) : facts?.checks;
  const wanted = blockersOf(stage).some((each) => /^(ci|update)-failed$/.test(each.code)) ? "failed" : "running";
  const runs = checks ? evidenceOf(checks).runs.filter(({ outcome }) => outcome === wanted) : [];
  if (!candidate) return runs.length > 1 ? `${pull.url}/checks` : runs[0]?.run.url;
  const [dispatched] = candidate.runs.flatMap(({ id }) => (id ? [`${repository}/actions/runs/${id}`] : []));
  const list = candidate.pull ? `pull/${candidate.pull.number}/checks` : `commit/${candidate.sha}/checks`;
  const sole = runs.length === 1 && (candidate.awaited?.length ?? 0) <= 1 ? runs[0]?.run.url : undefined;
  return candidate.result?.url ?? (candidate.runs.length === 1 ? dispatched : sole) ?? `${repository}/${list}`;
}

/** Its own blockers, or else what keeps the train from getting on with it. */
function waitsOf(
  { pull, stage, fixesBase }: StagedPr,
  { snapshot }: Decision,
  state: TrainState,
  halt: Blocker | undefined,
  planned: string,
): Blocker[] {
  const claim = snapshot.zoneHolders.get(pull.number);
  const zone = claim && blocker("zone-held", { holder: describeClaim(claim) });
  const stop = halt?.code === "base-red" ? undefined : halt;
  switch (stage.kind) {
    case "ready":
      return [
        (fixesBase ? stop : halt) ??
          zone ??
          snapshot.runnerWaits.get(pull.number) ??
          (state.landing ? blocker("landing-interrupted", {}) : []),
      ].flat();
    case "early":
      // What stops the train is told once it is all that stops this one.
      return stage.blockers.map((each, index) =>
        index > 0 || (fixesBase ? stop : halt) ? each : { ...each, why: `${each.why} ${planned}`.trim() },
      );
    case "restack":
      return [zone ?? blocker("restacking", {})];
    case "update":
      return [stop ?? blocker("updating", {})];
    case "in-line":
      return [halt ?? zone ?? (stage.after ? blocker("not-its-turn", { pr: stage.after }) : blocker("no-turn", {}))];
    default:
      return blockersOf(stage);
  }
}

export function describeMembers(members: readonly number[]): string {
  return pullSeries(members) || "the base alone";
}

/** To follow "the train would". Upkeep goes without saying. */
export function describeAction(action: Action): string[] {
  switch (action.kind) {
    case "turn-back":
    case "store-grants":
    case "end-freeze":
    case "release-zones":
      return [];
    case "follow-rename":
      return [`take over the queue of ${code(action.from)}, which was renamed`];
    case "ask-bots":
      return [`ask for a rebase of ${pullSeries(action.prs.map(({ pull }) => pull.number))}`];
    case "rerun":
      return [`run the CI of #${action.pr.pull.number} again`];
    case "repair":
      return [`repair the gate of #${action.pull.number}`];
    case "eject":
      return [`eject #${action.pull.number}`];
    case "land":
      return [`land ${describeMembers(action.members)}`];
    case "restack":
    case "update":
      return [`${action.kind} #${action.pr.pull.number}`];
    case "cancel":
      return action.candidates.map((id) => `cancel candidate ${id}`);
    case "rerun-failed":
      return action.candidates.map((id) => `run the failed jobs of candidate ${id} again`);
    case "test":
      return action.batches.map((pulls) => `test ${describeMembers(pulls.map(({ number }) => number))}`);
  }
}
