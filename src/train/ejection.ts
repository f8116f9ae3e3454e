import type { Pull } from "../github/pulls.js";
import { partnersOf } from "../planner/pairs.js";
import type { Plan } from "../planner/types.js";
import { ifForeseen } from "../runtime/errors.js";
import { sentence } from "../runtime/reason.js";
import { code, pullSeries } from "../runtime/text.js";
import { ticketOf } from "./admission.js";
import { endRide } from "./journal.js";
import type { Grounds } from "./standing.js";
import type { Train } from "./train.js";
import { noteEjected } from "./transitions.js";

/** Only records it. The comment and the label follow from the record, so a crash cannot leave one without the other. */
export async function eject(train: Train, tip: string, pull: Pull, { cause, ...reason }: Grounds): Promise<void> {
  const failure = cause === "ci" ? reason.why : undefined;
  const zones = await train.builder
    .changesOf(tip, pull.head)
    .then(({ paths }) => train.zones.namesOf(paths))
    // They are only for the report.
    .catch(ifForeseen(() => undefined));
  endRide(train, pull.number, { outcome: "ejected", cause }, zones);
  noteEjected(train.ledger.state, ticketOf(train, pull), reason, train.clock.now(), failure);
  train.report.noteDeparture({ pr: pull.number, state: "ejected", reason: sentence(reason) });
}

export function reasonForFailing({ base, ledger }: Train, { number, failedRuns }: Plan["eject"][number]): Grounds {
  const failures = ledger.state.candidates.filter(({ id }) => failedRuns.includes(id)).slice(-2);
  const [first = "", second = first] = failures.map(({ result }) => result?.why);
  const evidence = first === second ? `Both times, ${first}` : `First, ${first} Then, ${second}`;
  return {
    cause: "ci",
    why: `It failed CI twice on top of ${code(base)}, with nothing else in the run, while other runs passed. ${evidence}${describePair(partnersOf(number, ledger.state.candidates))}`,
    fix: `Bring it up to date with ${code(base)}, since the cause may be a change that landed there. Fix the failure, and push.`,
  };
}

function describePair({ partners, hasPassed }: ReturnType<typeof partnersOf>): string {
  if (partners.length === 0) return "";
  const other = partners.length > 1 ? "one of those" : pullSeries(partners);
  return hasPassed
    ? ` It passed before ${pullSeries(partners)} landed, so it and ${other} are a pair that only fails together.`
    : ` It was never tested without ${pullSeries(partners)}, which landed first, so it and ${other} may be a pair that only fails together.`;
}
