// What one run of the train did and saw, gathered from its events and its decisions.
import { asJson } from "../../policy/blocker.js";
import type { Log } from "../../runtime/log.js";
import { sentence } from "../../runtime/reason.js";
import { code, shortSha } from "../../runtime/text.js";
import type { Decision } from "../decide/decide.js";
import { duesOf } from "../decide/due.js";
import { haltOf } from "../decide/halt.js";
import type { Event } from "../model/reduce.js";
import { lossAlarm, running } from "../model/selectors.js";
import { blockersOf } from "../model/stage.js";
import type { Candidate, TrainState } from "../model/state.js";
import { ciNote, dueNote, freezeNote, unheardNote } from "./notes.js";
import { describeAction, describeMembers, rowsOf, type Row } from "./rows.js";

export interface Trial {
  id: number;
  members: readonly number[];
  outcome: "running" | "passed" | "failed" | "cancelled";
}

export class Report {
  readonly departed: Row[] = [];
  /** Nothing until the queue has been read. */
  waiting: Row[] | undefined;
  readonly titles = new Map<number, string>();
  readonly trials = new Map<number, Trial>();
  /** How many more are labelled, behind those. */
  unread = 0;
  candidatesStarted = 0;
  /** Whatever stops the whole train for now. */
  halt: string | undefined;
  /** What would make the train faster. It is kept when the queue has emptied, since it explains the run before. */
  readonly advice = { upToDate: "", deploys: "", unheard: "" };
  /** What no event will wake the train for, and the freeze. */
  notes: string[] = [];
  /** By name, why each check is taken to be about the pull request itself. */
  readonly notAsked = new Map<string, string>();
  /** What a dry run would have done. */
  next: string[] = [];
  /** Problems that last only as long as the state of things that shows them. */
  alarms: string[] = [];

  constructor(
    private readonly log: Log,
    private readonly isDryRun: boolean,
  ) {}

  noteEvent(event: Event): void {
    const nameOf = ({ id, members }: Candidate): string => `Candidate ${id} (${describeMembers(members)})`;
    const { log } = this;
    if ("candidate" in event) this.#noteTrial(event.candidate, "result" in event ? event.result.green : undefined);
    if (event.type === "merged") this.#noteMerged(event.ticket.pr, event.commit);
    else if (event.type === "ejected") {
      const [{ pr }, reason = ""] = [event.ticket, ...event.blockers.map(sentence)];
      this.#noteDeparture({ pr, state: "ejected", reason, blockers: event.blockers.map(asJson) });
    } else if (event.type === "landingDiverged") {
      if (event.ticket) this.#noteMerged(event.ticket.pr, event.tip);
      log.warn(
        `The base changed during a landing, so ${code(shortSha(event.tip))} is not a tree that was tested. It is tested before anything else lands.`,
      );
    } else if (event.type === "candidateStarted") {
      this.candidatesStarted++;
      log.info(`Testing ${describeMembers(event.candidate.members)} as candidate ${event.candidate.id}.`);
    } else if (event.type === "candidateFinished")
      log.info(`${nameOf(event.candidate)} ${event.result.green ? "passed." : `failed. ${event.result.why}`}`);
    else if (event.type === "candidateRerun")
      log.info(`Candidate ${event.id} probably failed by a flake, so only its failed jobs run again.`);
    else if (event.type === "candidateLost")
      log.warn(`${nameOf(event.candidate)} got no verdict. ${sentence(event.reason)}`);
    else if (event.type === "candidateIncomplete")
      log.info(`${nameOf(event.candidate)} did not run all the checks that decide.`);
    else if (event.type === "ownCiReused")
      log.info(`#${event.pr} is up to date and has passed the same CI, so it needs no other run.`);
  }

  noteDecision(decision: Decision, state: TrainState): void {
    const { queue, snapshot, actions } = decision;
    const { base, config, deploys, pause, fault } = snapshot;
    const halt = haltOf(snapshot, state);
    const rows = rowsOf(decision, state, this.isDryRun);
    this.halt = halt && sentence(halt);
    this.notes = [
      freezeNote(decision),
      this.isDryRun ? "" : ciNote(decision, rows),
      dueNote(duesOf(decision, state)[0]),
      unheardNote(rows.flatMap(({ blockers }) => blockers)),
    ];
    this.next = this.isDryRun ? actions.flatMap(describeAction) : [];

    const isNews = ({ pr, state, reason }: Row): boolean =>
      state !== "ready" && !this.waiting?.some((known) => known.pr === pr && known.reason === reason);
    for (const { pr, reason } of rows.filter(isNews)) this.log.info(`#${pr} waits. ${reason}`);
    this.waiting = rows;
    this.unread = snapshot.unread;
    for (const { pull, facts } of queue) {
      this.titles.set(pull.number, pull.title);
      for (const [name, why] of facts?.setup?.notAsked ?? []) this.notAsked.set(name, why);
    }
    for (const trial of this.trials.values()) if (trial.outcome === "running") trial.outcome = "cancelled";
    for (const candidate of running(state)) this.#noteTrial(candidate, undefined);

    const faults = queue.flatMap(({ stage }) => blockersOf(stage).filter(({ code }) => code === "not-testable"));
    const alarms = [lossAlarm(state, snapshot.now), pause ? undefined : fault, ...faults];
    this.alarms = alarms.flatMap((alarm) => (alarm ? [sentence(alarm)] : []));
    const wantsNoBatches = deploys?.kind === "each-prefix" && config.train["max-batch"] === 1;
    if (deploys && !wantsNoBatches) this.advice.deploys = deploys.advice ?? "";
    if (queue.length > 0) this.advice.upToDate = snapshot.isStrict ? upToDateAdvice(base) : "";
  }

  #noteTrial({ id, members }: Candidate, isGreen: boolean | undefined): void {
    const outcome = isGreen === undefined ? "running" : isGreen ? "passed" : "failed";
    this.trials.set(id, { id, members: this.trials.get(id)?.members ?? members, outcome });
  }

  #noteMerged(pr: number, commit: string): void {
    this.#noteDeparture({ pr, state: "merged", reason: `It landed as ${code(shortSha(commit))}.`, blockers: [] });
  }

  #noteDeparture(row: Row): void {
    this.waiting = this.waiting?.filter(({ pr }) => pr !== row.pr);
    // A pass that is repeated after a fault may come to the same conclusion again.
    if (this.departed.some(({ pr, reason }) => pr === row.pr && reason === row.reason)) return;
    this.departed.push(row);
    this.log.info(`${row.state === "merged" ? "Merged" : "Ejected"} #${row.pr}. ${row.reason}`);
  }
}

function upToDateAdvice(base: string): string {
  return `${code(base)} requires branches to be up to date, so they are updated, tested and merged one at a time. Turning off "Require branches to be up to date before merging" allows batches: the train tests against the latest base anyway.`;
}
