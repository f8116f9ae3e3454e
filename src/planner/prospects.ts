// Which of the runs in flight will land whom.
import { betOn, boardOf } from "./board.js";
import { Forecast } from "./scheduling/forecast.js";
import { inOrderOfEnding } from "./scheduling/timing.js";
import type { Run, Situation } from "./types.js";

/** A little under even, since the outcomes in which it does not land then are spread over several later times. */
const LIKELY = 0.4;

/** By pull request, the first run by whose end it is likely to have landed. */
export function likelyLandings(situation: Situation): Map<number, Run> {
  const board = boardOf(situation);
  const landings = new Map<number, Run>();
  let forecast = Forecast.from(board);
  for (const run of inOrderOfEnding(board.runs.filter(({ result }) => !result))) {
    forecast = forecast.with(betOn(run, board));
    for (const pr of run.members) if (!landings.has(pr) && forecast.chanceOfLanding(pr) > LIKELY) landings.set(pr, run);
  }
  return landings;
}
