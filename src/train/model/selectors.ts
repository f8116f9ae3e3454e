// Questions about the stored state.
import { lastLabelling, type Pull } from "../../github/pulls.js";
import type { Run } from "../../planner/types.js";
import { storedBlocker, type Blocker } from "../../policy/blocker.js";
import { MINUTE } from "../../runtime/clock.js";
import type { Candidate, Ticket, TrainState } from "./state.js";

/** Runs in a row that ended with no verdict, before a pull request is tested alone and before anyone is told. */
export const LOSSES_BEFORE = { testingAlone: 2, alarm: 3 };
const BUSY = { tests: 3, margin: 1.25 };
const ALARM_LASTS = 5 * MINUTE;

export function entryOf<E extends { pr: number }>({ entries }: { entries: readonly E[] }, pr: number): E | undefined {
  return entries.find((entry) => entry.pr === pr);
}

export function running({ candidates }: TrainState): Candidate[] {
  return candidates.filter(({ result }) => !result);
}

/** The candidates as the planner sees them. */
export function runsOf({ candidates }: TrainState): Run[] {
  return candidates.map(({ interim, result = interim, rerun, ...candidate }) => ({
    ...candidate,
    result,
    isFailing: interim?.green === false,
    // A second failure is no longer best explained as a flake.
    canRerun: result?.rerunnable !== undefined && !rerun,
    isRerun: rerun !== undefined,
  }));
}

/** Those that have passed, and whose members have yet to land. */
export function landable({ candidates }: TrainState): Candidate[] {
  return candidates.filter(({ current, members, result }) => current && members.length > 0 && result?.green);
}

/** The verdict on exactly the tree that the base has now, if there is one. */
export function verdictOnTip({ candidates }: TrainState): Candidate["result"] {
  const results = candidates.flatMap(({ current, members, result }) =>
    current && members.length === 0 && result ? [result] : [],
  );
  return results.sort((one, other) => one.at - other.at).at(-1);
}

/** Given while no run at all has reached a verdict for some time. */
export function lossAlarm({ losses }: TrainState, now: number): Blocker | undefined {
  const isOn = losses && losses.count >= LOSSES_BEFORE.alarm && now < losses.at + ALARM_LASTS;
  return isOn ? storedBlocker(losses.reason) : undefined;
}

/**
 * Given while the base has kept moving under its tests, and has not yet stood still for longer than it did between those
 * moves. Until then another test would be wasted too.
 */
export function busyBase(
  { overtaken }: TrainState,
  now: number,
): { tests: number; quiet: number; until: number } | undefined {
  const { times = [], tests = 0 } = overtaken ?? {};
  const gaps = times.slice(1).map((time, index) => time - (times[index] ?? time));
  const quiet = Math.ceil((Math.max(0, ...gaps) * BUSY.margin) / MINUTE) * MINUTE;
  const until = (times.at(-1) ?? 0) + quiet;
  return tests >= BUSY.tests && now < until ? { tests, quiet, until } : undefined;
}

export function ticketOf(pull: Pull, label: string): Ticket {
  const { id: labelling, via } = lastLabelling(pull, label) ?? {};
  return { pr: pull.number, head: pull.head, labelling, via };
}

/** It has landed or been ejected, although GitHub may still show it as open and labelled. */
export function hasDeparted({ departures }: TrainState, pull: Pull, label: string): boolean {
  const ticket = ticketOf(pull, label);
  return departures.some(({ pr, labelling }) => pr === ticket.pr && labelling === ticket.labelling);
}
