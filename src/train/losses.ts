// A run that ends with no verdict is nobody's fault, and is simply started again. This keeps that from going on for ever.
import { MINUTE } from "../runtime/clock.js";
import { recovery, type Reason } from "../runtime/reason.js";
import { obstruct } from "./obstacles.js";
import type { Candidate, Entry, Losses, TrainState } from "./state.js";
import type { Train } from "./train.js";
import { dropCandidates } from "./transitions.js";

const LOSSES_BEFORE = { ridingAlone: 2, alarm: 3 };
const ALARM_LASTS = 5 * MINUTE;

export function noteLoss(train: Train, lost: Candidate, reason: Reason): void {
  const { state } = train.ledger;
  // Runs that were under way together, and were all cancelled at once, count as one loss.
  const isNews = (losses?: Losses): boolean => lost.id > (losses?.upTo ?? 0);
  const after = (losses?: Losses): Losses => ({
    count: (losses?.count ?? 0) + 1,
    at: train.clock.now(),
    upTo: state.lastCandidate,
    reason: {
      why: `CI keeps ending without a verdict. ${reason.why}`,
      fix: `${reason.fix ?? ""} Once that is mended, ${recovery("rebuild-train")} ends the wait.`.trim(),
    },
  });
  dropCandidates(state, ({ id }) => id === lost.id);
  if (isNews(state.losses)) state.losses = after(state.losses);
  for (const entry of state.entries.filter(({ pr, losses }) => lost.members.includes(pr) && isNews(losses))) {
    entry.losses = after(entry.losses);
    if (entry.losses.count >= LOSSES_BEFORE.alarm) obstruct(train, entry.pr, entry.losses.reason);
  }
}

/** It may be what makes the runs get lost, so it stops taking others with it. */
export function keepsGettingLost({ losses }: Entry): boolean {
  return (losses?.count ?? 0) >= LOSSES_BEFORE.ridingAlone;
}

/** Given while no run at all has reached a verdict for some time. */
export function lossAlarm({ losses }: TrainState, now: number): Reason | undefined {
  return losses && losses.count >= LOSSES_BEFORE.alarm && now < losses.at + ALARM_LASTS ? losses.reason : undefined;
}
