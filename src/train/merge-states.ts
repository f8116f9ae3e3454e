// GitHub forgets whether a pull request can merge each time the base moves, so the train remembers its last answer.
import { awaitMergeStates, type Pull } from "../github/pulls.js";
import { MINUTE } from "../runtime/clock.js";
import type { Entry } from "./state.js";
import type { Train } from "./train.js";
import { entryOf } from "./transitions.js";

/** After this a pull request stops holding up its batch, and waits for GitHub's answer alone. */
const LANDING_WAITS = 2 * MINUTE;

export async function settleMergeStates(
  train: Train,
  pulls: readonly Pull[],
  aboutToLand: readonly number[],
): Promise<void> {
  const { state } = train.ledger;
  const isNeeded = ({ number }: Pull): boolean => {
    const entry = entryOf(state, number);
    return aboutToLand.includes(number) || entry?.mergeState === undefined || entry.blockedSince !== undefined;
  };
  await awaitMergeStates(train.github, train.clock, pulls.filter(isNeeded));
  for (const { number, mergeState } of pulls) {
    const entry = entryOf(state, number);
    if (entry) remember(entry, mergeState, aboutToLand.includes(number), train.clock.now());
  }
}

function remember(entry: Entry, mergeState: string, isAboutToLand: boolean, now: number): void {
  if (mergeState !== "UNKNOWN") {
    entry.mergeState = mergeState;
    entry.unknownSince = undefined;
    return;
  }
  if (isAboutToLand) entry.unknownSince ??= now;
  const isOverdue = isAboutToLand && now - (entry.unknownSince ?? now) > LANDING_WAITS;
  // Only a good state is worth remembering: a bad one may have been mended since.
  if (isOverdue || entry.blockedSince !== undefined) entry.mergeState = undefined;
}
