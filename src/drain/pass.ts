// One pass of the drain. It settles first, so that the places which that frees are filled in the same pass.
import { BOARD } from "../claims/document.js";
import { describeLostClaims } from "../claims/loss.js";
import type { Issue } from "../github/issues.js";
import { hasLabel } from "../github/pulls.js";
import { assertForeseen, SignalboxError } from "../runtime/errors.js";
import { code, count, pullSeries } from "../runtime/text.js";
import { raiseAlarm } from "./base-health.js";
import { jobsOf, whyFull } from "./capacity.js";
import { choose, claim, roomOf, type Row } from "./choose.js";
import type { Drain } from "./drain.js";
import { launchAll, launchOf, type Launch } from "./launch.js";
import { mirror } from "./mirror.js";
import { observe, type Snapshot } from "./observe.js";
import { taskOf } from "./outcomes.js";
import { rank, type Candidate } from "./rank.js";
import { settle } from "./settle.js";
import { whyDayIsSpent } from "./spending.js";
import { assist, recordEndings } from "./tend.js";
import { needOf, type Need } from "./troubles.js";

export interface Scope {
  /** Take no new issue. */
  healsOnly?: boolean;
  /** Take only new issues. */
  noHeals?: boolean;
  /** Heal this pull request, however often that has been tried. */
  pr?: number | undefined;
  /** Vet every issue, and not only those that there is room for. */
  vetAll?: boolean;
}

export type PassResult = {
  /** The pass in one line. */
  line: string;
  /** What was started, or in a dry run would be. */
  launches: Launch[];
  queue: Row[];
  notes: string[];
  breaker: "open" | "closed" | "unknown";
  /** What cut it short. */
  fault: SignalboxError | undefined;
};

export async function pass(drain: Drain, scope: Scope = {}): Promise<PassResult> {
  const result: PassResult = {
    line: "",
    launches: [],
    queue: [],
    notes: drain.notes,
    breaker: "unknown",
    fault: undefined,
  };
  let state: string;
  try {
    state = await work(drain, scope, result);
  } catch (error) {
    assertForeseen(error);
    const hasStarted = result.launches.length > 0;
    // A failed job would skip the caller's matrix, whose issues are claimed by now.
    if (hasStarted && drain.via === "matrix") drain.log.warn(error.message);
    else result.fault = error;
    state = `The pass was ${hasStarted ? "cut short" : "refused"}. ${error.message}`;
  }
  const started = pullSeries(result.launches.map(({ issue }) => issue)) || "nothing";
  return { ...result, line: `Drain: ${drain.dryRun ? "would start" : "started"} ${started}. ${state}` };
}

/** Returns how things stand. */
async function work(drain: Drain, scope: Scope, result: PassResult): Promise<string> {
  const { dryRun, settings, notes } = drain;
  let snapshot = await observeSettled(drain);
  const needs = needsIn(snapshot, scope);
  const tended = await recordEndings(drain, snapshot, needs);
  const hasFix = fixesIn(snapshot).length > 0;
  notes.push(...describeLostClaims(snapshot.board, snapshot.issues, settings.labels["in-progress"]));
  if (snapshot.base.failure) notes.push(`${code(drain.base)} is red. ${snapshot.base.failure}`);
  const alarm = snapshot.isBaseRed && !hasFix && !dryRun ? await raiseAlarm(drain, snapshot.base, settings) : undefined;
  if (alarm) notes.push(`#${alarm} was opened to fix that.`);

  // What has just been made ready is taken in this pass, so the backlog is read again.
  const isOutOfDate = !dryRun && (alarm !== undefined || tended.tasks.some(({ owed }) => owed));
  snapshot = isOutOfDate
    ? await observeSettled(drain)
    : { ...snapshot, board: { ...snapshot.board, breaker: tended.breaker } };
  result.breaker = snapshot.board.breaker.open ? "open" : "closed";

  const current = isOutOfDate ? needsIn(snapshot, scope) : needs;
  const candidates = rank(snapshot, scope.noHeals ? new Map() : healsIn(snapshot, current)).filter(
    ({ heal }) => !scope.healsOnly || (heal !== undefined && heal.pr === (scope.pr ?? heal.pr)),
  );
  const { rows, choices } = await choose(drain, snapshot, candidates, scope.vetAll ?? false);
  result.queue = rows;
  if (dryRun) result.launches = choices.map(launchOf);
  else if (choices.length > 0) await launchAll(drain, await claim(drain, snapshot, choices), result.launches);
  if (snapshot.isBaseRed && !scope.healsOnly && choices.length === 0) notes.push(...adviceOnRedBase(snapshot));
  if (!scope.healsOnly) await assist(drain, snapshot, current);

  const having = (status: Row["status"]): number => rows.filter((row) => row.status === status).length;
  const running = jobsOf(snapshot.board).length + result.launches.length;
  const stop =
    result.breaker === "open"
      ? whyFull(snapshot.board, roomOf(drain, snapshot))
      : whyDayIsSpent(snapshot.board, settings.drain, snapshot.now);
  const full = stop ? ` ${stop}` : "";
  return `${running} of ${count(settings.drain["max-workers"], "worker")} busy, ${having("waiting")} waiting, ${having("skipped")} skipped.${full}`;
}

function fixesIn({ issues, config }: Snapshot): Issue[] {
  return issues.filter((issue) => hasLabel(issue, config.labels["ci-fix"]));
}

/** Everything else waits for the base, so it must be said if nothing is being done about it. */
function adviceOnRedBase(snapshot: Snapshot): string[] {
  const { labels } = snapshot.config;
  const fixes = fixesIn(snapshot);
  const isUnderWay = (issue: Issue): boolean =>
    [labels.ready, labels["in-progress"], labels["has-pr"]].some((label) => hasLabel(issue, label));
  if (fixes.some(isUnderWay)) return [];
  const which = pullSeries(fixes.map(({ number }) => number)) || `an issue with the label ${code(labels["ci-fix"])}`;
  return [`No worker is fixing it. Fix it by hand, or make ${which} ready.`];
}

async function observeSettled(drain: Drain): Promise<Snapshot> {
  const board = await settle(drain);
  const owing = board.tasks.filter(({ owed }) => owed);
  if (drain.dryRun || owing.length === 0) return observe(drain, board);
  await mirror(drain, owing);
  return observe(drain, await drain.store.read(BOARD));
}

function needsIn({ resting, config, now, board, train }: Snapshot, scope: Scope): Map<number, Need> {
  return new Map(
    [...resting].map(([issue, facts]) => {
      const task = taskOf(board, issue);
      return [
        issue,
        needOf(facts, { config, now, task, departures: train.departures, isAsked: facts.pull.number === scope.pr }),
      ];
    }),
  );
}

function healsIn({ resting }: Snapshot, needs: ReadonlyMap<number, Need>): Map<number, Candidate["heal"]> {
  const heals = [...resting].flatMap(([issue, { pull }]) => {
    const need = needs.get(issue);
    return need?.kind === "heal"
      ? [[issue, { pr: pull.number, branch: pull.headBranch, evidence: need.evidence, failure: need.failure }] as const]
      : [];
  });
  return new Map(heals);
}
