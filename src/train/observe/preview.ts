// Only git can tell whether a batch can be built, and building every possible one would take too long. So those that
// were chosen are built before anything is done, and a surprise means deciding again.
import type { Pull } from "../../github/pulls.js";
import type { Decision } from "../decide/decide.js";
import type { Action } from "../model/action.js";
import type { Event } from "../model/reduce.js";
import { entryOf } from "../model/selectors.js";
import type { Facts, Snapshot } from "../model/snapshot.js";
import type { TrainState } from "../model/state.js";
import type { Misfit } from "./builder.js";
import { readSetupFaults } from "./members.js";
import { reuseOwnCi } from "./own-ci.js";
import type { At, Reader } from "./reader.js";
import { readUnmergeable } from "./up-to-date.js";

/** Something that has happened, or more facts about a pull request. */
type Surprise = { events: Event[] } | { pull: Pull; facts: Partial<Facts> };

/** Nothing, if the decision stands. */
export async function preview(
  reader: Reader,
  { snapshot, queue, actions }: Decision,
  state: TrainState,
): Promise<{ snapshot: Snapshot; events: Event[] } | undefined> {
  const at = { ...snapshot, state };
  // It has become ready since it was examined.
  const unjudged = queue.find(({ stage, facts }) => stage.kind === "ready" && !facts?.setup)?.pull;
  const found = unjudged
    ? { pull: unjudged, facts: { setup: await readSetupFaults(reader, at, unjudged) } }
    : await findSurprise(reader, at, actions.at(-1));
  if (!found || "events" in found) return found && { snapshot, ...found };
  const amended = snapshot.queue.map((each) =>
    each.pull === found.pull && each.facts ? { ...each, facts: { ...each.facts, ...found.facts } } : each,
  );
  return { snapshot: { ...snapshot, queue: amended }, events: [] };
}

async function findSurprise(reader: Reader, at: At & Snapshot, action?: Action): Promise<Surprise | undefined> {
  if (action?.kind === "update") {
    const unmergeable = await readUnmergeable(reader, at, action.pr.pull);
    return unmergeable && { pull: action.pr.pull, facts: { unmergeable } };
  }
  for (const pulls of action?.kind === "test" ? action.batches : []) {
    const built = await reader.builder.build(at.tip, pulls);
    const pull = pulls[built.misfit ? built.index : 0];
    if (pull && built.misfit) return explain(reader, at.tip, pull, pulls.slice(0, built.index), built.misfit);
    const isUntried =
      pull && pulls.length === 1 && !at.state.candidates.some(({ members }) => members.includes(pull.number));
    const events = isUntried && !entryOf(at.state, pull.number)?.isEarly ? await reuseOwnCi(reader, at, pull) : [];
    if (events.length > 0) return { events };
  }
  return undefined;
}

/** A conflict with the base ejects. One with a pull request ahead only waits to see whether that lands. */
async function explain(reader: Reader, tip: string, pull: Pull, ahead: Pull[], misfit: Misfit): Promise<Surprise> {
  const unmergeable = await readUnmergeable(reader, { tip, isStrict: false }, pull);
  if (unmergeable) return { pull, facts: { unmergeable } };
  const files = misfit.kind === "conflict" ? misfit.files : await reader.builder.pathsOf(tip, [pull]);
  const overlapping: Pull[] = [];
  for (const other of ahead)
    if ((await reader.builder.pathsOf(tip, [other])).some((path) => files.includes(path))) overlapping.push(other);
  const rivals = (overlapping.length > 0 ? overlapping : ahead).map(({ number }) => number);
  return { events: [{ type: "conflictFound", pr: pull.number, rivals }] };
}
