// Notices that `refs/signalbox/` was deleted or rolled back, by what the train has left outside it [5.17].
import { isLocalFault, PermissionError } from "../../github/errors.js";
import { hasRepositoryLabel } from "../../github/labels.js";
import { readLineage } from "../../github/lineage.js";
import { QUEUE, type Queue } from "../../policy/document.js";
import { freezeAt } from "../../policy/freezes.js";
import { recovery } from "../../runtime/reason.js";
import { code, shortSha } from "../../runtime/text.js";
import { pauseLabelOf } from "../../store/pause-label.js";
import type { Event } from "../model/reduce.js";
import type { QueueSnapshot } from "../model/snapshot.js";
import { trainDocument } from "../model/state.js";
import type { Reader } from "./reader.js";

const COMMITS_READ = 6;

export async function readPause(
  reader: Reader,
  stored: Queue,
  asksForLabel: boolean,
): Promise<Pick<QueueSnapshot, "pause" | "freeze" | "hasThawed">> {
  const pause = await readStoredPause(reader, stored, asksForLabel);
  const now = reader.clock.now();
  return {
    pause: pause?.until === undefined ? pause : undefined,
    freeze: freezeAt(now, reader.base, reader.config, pause),
    hasThawed: (pause?.until ?? Infinity) <= now,
  };
}

/** A pause whose label has outlived its record still holds. */
async function readStoredPause(reader: Reader, stored: Queue, asksForLabel: boolean): Promise<QueueSnapshot["pause"]> {
  const { base, github, store } = reader;
  const pauseIn = ({ pauses }: Queue): QueueSnapshot["pause"] => pauses.find((pause) => pause.base === base);
  if (pauseIn(stored) || !asksForLabel) return pauseIn(stored);
  if (!(await hasRepositoryLabel(github, pauseLabelOf(base)))) return undefined;
  // It may have been paused since the store was read.
  return pauseIn(await store.read(QUEUE)) ?? { base, by: "Signalbox", isLost: true };
}

/** It only tells, since the train works out all that is safe from GitHub, so a failure to read it stops nothing. */
export async function warnOfLostState(reader: Reader, news: readonly Event[], tip: string): Promise<void> {
  if (!news.some(({ type }) => type === "baseMoved" || type === "landingDiverged")) return;
  const forgotten = await findForgottenCommit(reader, tip).catch((error: unknown) => {
    if (!isLocalFault(error) && !(error instanceof PermissionError)) throw error;
  });
  if (!forgotten) return;
  reader.log.warn(
    `A train has judged ${code(shortSha(forgotten))} on ${code(reader.base)}, and the stored state does not show it. Unless that branch was moved by hand, \`refs/signalbox/\` was deleted or rolled back, as \`git push --mirror\` does. The train goes on from what GitHub shows. Check that the last deployment ran, and use ${recovery("requeue")} on what the guard had queued.`,
  );
}

/** The train saves a tip before it sets its status there, so no status of its own is newer than the stored tip. */
async function findForgottenCommit({ github, store, base }: Reader, tip: string): Promise<string | undefined> {
  const line = await readLineage(github, tip, COMMITS_READ);
  const place = line.findIndex(({ contexts }) => contexts.includes("signalbox/train"));
  if (place === -1) return undefined;
  const trains = await store.readAll("train", trainDocument);
  // A branch that is new to the train, or has a new name, has the statuses of the one that it came from.
  if (trains.size > 0 && !trains.has(base)) return undefined;
  const known = [...trains.values()].flatMap((state) =>
    state instanceof Error
      ? []
      : [state.tip, state.posted?.split(" ")[0], ...state.departures.map(({ commit }) => commit)],
  );
  return line.slice(0, place + 1).some(({ sha }) => known.includes(sha)) ? undefined : line[place]?.sha;
}
