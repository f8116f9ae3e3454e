// Cumulative batches fill the slots. A batch that fails is set aside and halved there, while the rest go on.
import { pullSeries } from "../runtime/text.js";
import { healthOf, type BaseHealth } from "./base-health.js";
import { blame, type Blame } from "./blame.js";
import { isSubset, suspicionFrom, type Suspicion } from "./suspicion.js";
import type { Plan, Planner, Rider, Run, Situation } from "./types.js";

interface Board extends Suspicion {
  situation: Situation;
  base: BaseHealth;
  /** Those who may ride on this base, most urgent first. */
  riders: Rider[];
  /** The runs that hold only such riders. */
  runs: Run[];
  /** The running ones that are worth their slots. */
  running: Run[];
}

export const plainPlanner: Planner = (situation) => {
  const board = boardOf(situation);
  const lead = leadOf(board);
  const landing = landingOf(board, lead);
  const eject = board.base.kind === "sound" ? board.groups.flatMap((group) => ejectionOf(group, board)) : [];

  const ahead = [lead, landing].find((run) => run && isSubset(landing?.members ?? [], run.members)) ?? lead;
  const aside = board.running.filter((run) => run !== ahead).flatMap((run) => run.members);
  const taken = new Set([...(ahead?.members ?? []), ...aside, ...board.groups.flat()]);
  const free = board.riders.filter(({ number, held }) => !held && !taken.has(number));

  const slots = situation.slots - board.running.length;
  const probes = probesOf(board, free.length > 0).slice(0, Math.max(0, slots));
  const start = [...probes, ...batchesOf(ahead?.members ?? [], free, slots - probes.length, board)];
  const cancel = situation.runs.filter((run) => !run.result && !board.running.includes(run)).map(({ id }) => id);
  const reasons = new Map(situation.riders.map((rider) => [rider.number, reasonFor(rider, board, start)]));
  return { land: landing?.id, eject, cancel, start, reasons };
};

function boardOf(situation: Situation): Board {
  const base = healthOf(situation);
  const riders = withInheritedPriority(situation.riders)
    .filter((rider) => base.kind === "sound" || rider.fixesBase)
    .sort((one, other) => Number(other.priority) - Number(one.priority));
  const present = new Set(riders.map(({ number }) => number));
  const runs = situation.runs.filter((run) => run.members.every((number) => present.has(number)));
  const suspicion = suspicionFrom(runs);
  const suspects = new Set(suspicion.groups.flat());

  const isDoomed = (run: Run): boolean =>
    suspicion.failures.some((red) => red.members.length < run.members.length && isSubset(red.members, run.members));
  const canStillTell = (run: Run): boolean =>
    run.members.length === 0 || run.members.some((each) => suspects.has(each));
  const running = runs.filter(
    (run) => !run.result && !run.outdated && !isDoomed(run) && (run.current || canStillTell(run)),
  );
  return { ...suspicion, situation, base, riders, runs, running };
}

/** A priority rider cannot land before what it depends on, so that is as urgent as it is. */
function withInheritedPriority(riders: readonly Rider[]): Rider[] {
  const urgent = new Set(riders.filter(({ priority }) => priority).map(({ number }) => number));
  // Iterating a set also visits what is added on the way.
  for (const number of urgent) {
    for (const dependency of riders.find((rider) => rider.number === number)?.dependsOn ?? []) urgent.add(dependency);
  }
  return riders.map((rider) => ({ ...rider, priority: urgent.has(rider.number) }));
}

/** A probe was started to look into a failure. Any other run was started in the hope of landing. */
function isProbe(run: Run, { failures }: Board): boolean {
  const looksInto = (red: Run): boolean =>
    (red.result?.at ?? 0) <= run.startedAt && run.members.length > 0 && isSubset(run.members, red.members);
  return failures.some(looksInto);
}

function canLand(run: Run, { riders }: Board): boolean {
  return (
    run.current && run.members.length > 0 && !riders.some(({ number, held }) => held && run.members.includes(number))
  );
}

function longest(runs: readonly Run[]): Run | undefined {
  return runs.toSorted((one, other) => other.members.length - one.members.length)[0];
}

/** The running batch that new ones build on. */
function leadOf(board: Board): Run | undefined {
  return longest(board.running.filter((run) => canLand(run, board) && !isProbe(run, board)));
}

/** Landing a run that the lead does not contain wastes the lead, so a smaller one rejoins behind it instead. */
function landingOf(board: Board, lead: Run | undefined): Run | undefined {
  if (board.base.kind === "untested") return undefined;
  const isUrgent = (run: Run): boolean =>
    board.riders.some(({ number, priority }) => priority && run.members.includes(number));
  const isWorthIt = (run: Run): boolean =>
    !lead || isSubset(run.members, lead.members) || run.members.length >= lead.members.length || isUrgent(run);
  const green = board.runs.filter((run) => run.result?.green && run.members.length <= board.situation.maxBatch);
  return longest(green.filter((run) => canLand(run, board) && isWorthIt(run)));
}

/** That a fix for the base passes is no proof that the base does. */
function blameOf(number: number, { failures, situation }: Board): Blame {
  const fixes = situation.riders.filter(({ fixesBase }) => fixesBase).map((rider) => rider.number);
  const withoutFixes = situation.runs.filter(({ members }) => !members.some((each) => fixes.includes(each)));
  return blame(number, failures, withoutFixes);
}

function ejectionOf([number, ...others]: number[], board: Board): Plan["eject"] {
  if (number === undefined || others.length > 0) return [];
  const verdict = blameOf(number, board);
  return verdict.kind === "guilty" ? [{ number, failedRuns: verdict.failedRuns }] : [];
}

/** Tests of the base and of suspects. While others are waiting, suspects get at most half of the slots. */
function probesOf(board: Board, othersWait: boolean): number[][] {
  const { base, situation, running } = board;
  const busy = new Set(running.flatMap((run) => run.members));
  const probes: number[][] = [];
  let testBase = base.kind === "untested" || (base.kind === "red" && situation.now >= base.retestAt);
  testBase &&= situation.riders.length > 0 || situation.baseUntested;

  for (const group of board.groups) {
    const idle = board.riders.filter(({ number }) => group.includes(number) && !busy.has(number));
    const [only] = idle;
    if (only && group.length === 1) {
      const verdict = blameOf(only.number, board);
      if (verdict.kind !== "test-alone" || (verdict.failures > 0 && base.kind !== "sound")) continue;
      testBase ||= verdict.failures > 0 && !verdict.hasWitness && (verdict.failures > 1 || !othersWait);
    }
    const half = idle.length < group.length ? idle.length : Math.ceil(idle.length / 2);
    for (const part of [idle.slice(0, half), idle.slice(half)]) {
      const members = extend([], part, situation.maxBatch, board);
      if (members.length > 0) probes.push(members);
      for (const number of members) busy.add(number);
    }
  }
  const quota = othersWait
    ? Math.ceil(situation.slots / 2) - running.filter((run) => isProbe(run, board)).length
    : Infinity;
  const isBaseUnderTest = running.some((run) => run.members.length === 0 && (run.current || base.kind === "sound"));
  return [...(testBase && !isBaseUnderTest ? [[]] : []), ...probes.slice(0, Math.max(0, quota))];
}

/** Each batch contains the one before it, so that they can land one after another with no further test. */
function batchesOf(ahead: readonly number[], riders: readonly Rider[], slots: number, board: Board): number[][] {
  const batches: number[][] = [];
  let members = ahead;
  let rest = riders;
  while (batches.length < slots) {
    const size = Math.min(board.situation.maxBatch, Math.ceil(rest.length / (slots - batches.length)));
    const next = extend(members, rest, size, board);
    if (next.length === members.length) break;
    const hasPassed = (run: Run): boolean =>
      run.current && run.result?.green === true && run.members.length === next.length && isSubset(next, run.members);
    if (!board.runs.some(hasPassed)) batches.push(next);
    members = next;
    rest = rest.filter(({ number }) => !next.includes(number));
  }
  return batches;
}

/** Adds up to `size` riders, in order, passing over any that cannot join. */
function extend(start: readonly number[], pool: readonly Rider[], size: number, board: Board): number[] {
  const aboard = board.riders.filter(({ number }) => start.includes(number));
  const members = [...start];
  const fits = ({ number, dependsOn, conflictsWith }: Rider): boolean =>
    !members.includes(number) &&
    isSubset(dependsOn, members) &&
    !aboard.some((other) => conflictsWith.includes(other.number) || other.conflictsWith.includes(number)) &&
    !board.clashes.some((clash) => clash.includes(number) && isSubset(clash, [...members, number]));

  while (members.length < start.length + size && !aboard.some(({ alone }) => alone)) {
    const next = pool.find(fits);
    // Nobody passes one that must ride alone, or on a busy day its turn would never come.
    if (!next || (next.alone && members.length > 0)) break;
    aboard.push(next);
    members.push(next.number);
  }
  return members;
}

function reasonFor(rider: Rider, board: Board, start: readonly (readonly number[])[]): string {
  const { number, dependsOn, conflictsWith } = rider;
  const place = board.riders.findIndex((each) => each.number === number);
  if (place === -1) return "It waits for the base to pass CI.";
  if (rider.held) return "Someone else holds one of its zones.";
  const group = board.groups.find((each) => each.includes(number));
  if (group?.length === 1) return "It was in a run that failed, and is being tested on its own.";
  if (group) return `It was in a run that failed, and one of ${pullSeries(group)} is being singled out.`;
  if ([...board.running.map((run) => run.members), ...start].some((members) => members.includes(number))) {
    return "It is being tested.";
  }
  if (board.runs.some((run) => run.current && run.result?.green && run.members.includes(number))) {
    return "It has passed, and waits for its turn to land.";
  }
  if (dependsOn.length > 0) return `It lands after ${pullSeries(dependsOn)}.`;
  if (conflictsWith.length > 0)
    return `It conflicts with ${pullSeries(conflictsWith)}, and waits to see whether that lands.`;
  if (rider.alone) return "It rides alone, once the runs ahead have finished.";
  const ahead = board.riders.slice(0, place);
  const loner = ahead.find((each) => each.alone && !each.held && !board.groups.flat().includes(each.number));
  return loner ? `It waits behind #${loner.number}, which rides alone.` : "It waits for a free CI slot.";
}
