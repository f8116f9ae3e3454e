// Carries out one action, and records what came of it.
import { repair } from "../../gate/repair.js";
import { afterRename, changeGrants, QUEUE } from "../../policy/document.js";
import { ifForeseen } from "../../runtime/errors.js";
import { code } from "../../runtime/text.js";
import { addPauseLabel, removePauseLabel } from "../../store/pause-label.js";
import type { Action, Outcome } from "../model/action.js";
import { ticketOf } from "../model/selectors.js";
import type { QueueSnapshot } from "../model/snapshot.js";
import { askBots } from "./bots.js";
import { CandidateBranches } from "./branches.js";
import { startCandidates } from "./candidates.js";
import { turnBack } from "./green-light.js";
import { land } from "./land.js";
import type { Ports } from "./ports.js";
import { rerunCandidates, rerunOwnCi } from "./rerun.js";
import { restack, update } from "./update.js";

export async function apply(ports: Ports, snapshot: QueueSnapshot, action: Action): Promise<Outcome> {
  switch (action.kind) {
    case "store-grants":
      await ports.store.update(QUEUE, (queue) => changeGrants(queue, action.added, action.ended));
      return "unchanged";
    case "follow-rename":
      return followRename(ports, action.from);
    case "turn-back":
      for (const head of action.heads)
        await ports.chores.attempt(`turn back ${head}`, () => turnBack(ports.github, head));
      return "unchanged";
    case "end-freeze":
      await ports.chores.attempt("end the freeze", () => endFreeze(ports));
      return "unchanged";
    case "ask-bots":
      await askBots(ports, action.prs);
      return "unchanged";
    case "release-zones":
      for (const id of action.leases) await ports.zoneLock.release(id);
      return "unchanged";
    case "rerun":
      return rerunOwnCi(ports, action.pr);
    case "repair":
      return repairGate(ports, action);
    case "eject":
      return eject(ports, snapshot.tip, action);
    case "land":
      return land(ports, snapshot.tip, action.candidate);
    case "restack":
      return restack(ports, snapshot, action.pr, action.tree);
    case "update":
      return update(ports, snapshot, action.pr);
    case "cancel":
      ports.stateStore.record({ type: "candidatesCancelled", ids: action.candidates });
      return "unchanged";
    case "rerun-failed":
      return rerunCandidates(ports, action.candidates);
    case "test":
      return startCandidates(ports, snapshot, action.batches);
  }
}

async function followRename(ports: Ports, from: string): Promise<Outcome> {
  const { store, base, log } = ports;
  const { pauses } = await store.update(QUEUE, (queue) => afterRename(queue, from, base));
  if (pauses.some((pause) => pause.base === base)) {
    await addPauseLabel(ports, base);
    await removePauseLabel(ports, from);
  }
  const leftOver = new CandidateBranches(ports, from);
  await leftOver.discover();
  await leftOver.stopAllBut([]);
  await leftOver.deleteAllBut([]);
  log.info(`${code(from)} was renamed to ${code(base)}, and its queue goes on there.`);
  return "unchanged";
}

/** In this order a label never stands without its pause, and one that has been set anew meanwhile gets its label back. */
async function endFreeze(ports: Ports): Promise<void> {
  const { store, base, clock } = ports;
  await removePauseLabel(ports, base);
  const { pauses } = await store.update(QUEUE, (queue) => ({
    ...queue,
    pauses: queue.pauses.filter((pause) => pause.base !== base || (pause.until ?? Infinity) > clock.now()),
  }));
  if (pauses.some((pause) => pause.base === base)) await addPauseLabel(ports, base);
}

async function repairGate(
  ports: Ports,
  { pull: { number: pr, head }, plan }: Action & { kind: "repair" },
): Promise<Outcome> {
  let outcome: Outcome = "unchanged";
  await ports.chores.attempt(`repair the gate of #${pr}`, async () => {
    const done = await repair(ports, head, plan, false);
    if (done?.kind !== "refused") ports.headChecks.expectChange(head);
    if (done?.kind === "dispatched") ports.stateStore.record({ type: "branchRunStarted", pr, head });
    if (done?.kind === "published") ports.log.info(`#${pr}: ${done.why}`);
    outcome = done?.kind === "published" ? "changed" : (done ?? "unchanged");
  });
  return outcome;
}

async function eject(ports: Ports, tip: string, { pull, blockers }: Action & { kind: "eject" }): Promise<Outcome> {
  const { builder, zonesOf, config, stateStore } = ports;
  // They are only for the report.
  const found = await builder
    .pathsOf(tip, [pull])
    .then(zonesOf)
    .catch(ifForeseen(() => undefined));
  const zones = found === "global" ? [] : found;
  stateStore.record({ type: "ejected", ticket: ticketOf(pull, config.labels.queue), blockers, zones });
  return "changed";
}
