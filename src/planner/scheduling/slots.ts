// Decides which runs should be in flight.
import { betOn, type Board } from "../board.js";
import { isSameSet } from "../sets.js";
import type { Run } from "../types.js";
import { worthKeeping } from "./keeping.js";
import { bestUse, forecastOf, rerunsIn } from "./uses.js";

/** The id of a run that has yet to start. */
const NEW = Number.MAX_SAFE_INTEGER;

/** `passed` waits to land. */
export function fillSlots(board: Board, passed: Run | undefined): Run[] {
  const { situation } = board;
  const running = worthKeeping(board, passed);
  let forecast = forecastOf(board, passed, running);
  while (running.length < situation.slots) {
    const use = bestUse(board, forecast, running);
    if (!use) break;
    for (const members of use.runs) {
      const known = [...board.runs.filter((run) => !run.result && run.current), ...rerunsIn(board, running)];
      const fresh = { id: NEW, members, current: true, outdated: false, startedAt: situation.now };
      const run = known.find((each) => isSameSet(each.members, members)) ?? fresh;
      running.push(run);
      forecast = forecast.with(betOn(run, board));
    }
  }
  return running;
}

export function isNew({ id }: Run): boolean {
  return id === NEW;
}
