// GitHub forgets whether a pull request can merge each time the base moves, so the train remembers its last answer.
import { readPulls, type Pull } from "../github/pulls.js";
import { MINUTE, SECOND } from "../runtime/clock.js";
import type { Entry } from "./state.js";
import type { Train } from "./train.js";
import { entryOf } from "./transitions.js";

/** Asking is what makes GitHub work out whether a pull request can merge. It usually takes under a second. */
const MERGE_STATE_RETRIES = [0.3 * SECOND, SECOND, 2 * SECOND, 4 * SECOND];
/** After this a pull request stops holding up its batch, and waits for GitHub's answer alone. */
const LANDING_WAITS = 2 * MINUTE;

export async function settleMergeStates(
  train: Train,
  pulls: readonly Pull[],
  aboutToLand: readonly number[],
): Promise<void> {
  const { state } = train.ledger;
  const isNeeded = ({ number, mergeState }: Pull): boolean =>
    mergeState === "UNKNOWN" && (aboutToLand.includes(number) || entryOf(state, number)?.mergeState === undefined);
  for (const delay of MERGE_STATE_RETRIES) {
    const unknown = pulls.filter(isNeeded);
    if (unknown.length === 0) break;
    await train.clock.sleep(delay);
    const again = await readPulls(
      train.github,
      unknown.map(({ number }) => number),
    );
    for (const pull of unknown) {
      const now = again.get(pull.number);
      if (now?.head === pull.head) pull.mergeState = now.mergeState;
    }
  }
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
