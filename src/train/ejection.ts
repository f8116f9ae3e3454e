import type { Pull } from "../github/pulls.js";
import { sentence, type Reason } from "../runtime/reason.js";
import { code } from "../runtime/text.js";
import { ticketOf } from "./admission.js";
import type { Train } from "./train.js";
import { noteEjected } from "./transitions.js";

/** Only records it. The comment and the label follow from the record, so a crash cannot leave one without the other. */
export function eject(train: Train, pull: Pull, reason: Reason & { isForCi?: true }): void {
  const failure = reason.isForCi && reason.why;
  noteEjected(train.ledger.state, ticketOf(train, pull), reason, train.clock.now(), failure);
  train.report.noteDeparture({ pr: pull.number, state: "ejected", reason: sentence(reason) });
}

export function reasonForFailing({ base, ledger }: Train, failedRuns: readonly number[]): Reason & { isForCi: true } {
  const failures = ledger.state.candidates.filter(({ id }) => failedRuns.includes(id)).slice(-2);
  const [first = "", second = first] = failures.map(({ result }) => result?.why);
  const evidence = first === second ? `Both times, ${first}` : `First, ${first} Then, ${second}`;
  return {
    isForCi: true,
    why: `It failed CI twice on top of ${code(base)}, with nothing else in the run, while other runs passed. ${evidence}`,
    fix: `Bring it up to date with ${code(base)}, since the cause may be a change that landed there. Fix the failure, and push.`,
  };
}
