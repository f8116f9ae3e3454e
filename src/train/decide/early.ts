// What the train notes of a pull request when it may first be tested, and when its own CI ends after that.
import type { Event } from "../model/reduce.js";
import { entryOf } from "../model/selectors.js";
import type { Snapshot } from "../model/snapshot.js";
import { isTestable, type StagedPr } from "../model/stage.js";
import type { TrainState } from "../model/state.js";

export function progressOf({ pull, stage, facts }: StagedPr, { zoneNames }: Snapshot, state: TrainState): Event[] {
  const pr = pull.number;
  const entry = entryOf(state, pr);
  const { failedJobs = [], passedJobs = [] } = facts?.setup?.ownCi ?? {};
  if (entry?.isEarly && (stage.kind === "ready" || failedJobs.length > 0))
    return [{ type: "ownCiEnded", pr, failedJobs, passedJobs }];
  const isEarly = stage.kind === "early" || undefined;
  const isFirst = entry?.ridingSince === undefined;
  const wasUpToDate = (isFirst && isEarly && facts?.upToDate !== undefined) || undefined;
  const zones = zoneNames.get(pr);
  const isNews = isTestable(stage) && (zones ?? (isFirst || isEarly !== entry.isEarly));
  return isNews ? [{ type: "becameReady", pr, zones, isEarly, wasUpToDate }] : [];
}
