import { klona } from "klona";
import type { Plan } from "../../planner/types.js";
import type { Event } from "../model/reduce.js";
import type { Result, Thawed, TrainState } from "../model/state.js";

/** Ends the failing runs that have no more to tell. The train then plans again, since it acts only on final results. */
export function failuresToSettle({ candidates }: TrainState, { cancel, eject }: Plan): Event[] {
  const done = [...cancel, ...eject.flatMap(({ failedRuns }) => failedRuns)];
  return candidates.flatMap((candidate): Event[] => {
    const { id, interim } = candidate;
    if (interim?.green !== false || !done.includes(id)) return [];
    const result = { ...(klona(interim) as Thawed<Result>), rerunnable: undefined };
    return [{ type: "candidateFinished", candidate, result, passes: [] }];
  });
}
