// Lets the planner play in a benchmark's world. It remembers just what the train does, by the train's own code.
import { parseConfig } from "../../src/config/parse.js";
import type { Plan, Planner, ReadyPr, Situation } from "../../src/planner/types.js";
import { blocker } from "../../src/policy/blocker.js";
import { MINUTE } from "../../src/runtime/clock.js";
import { failuresToSettle } from "../../src/train/decide/fail-fast.js";
import { reduce, type Event } from "../../src/train/model/reduce.js";
import { running, runsOf } from "../../src/train/model/selectors.js";
import { trainDocument } from "../../src/train/model/state.js";

export const PLAIN = { priority: false, dependsOn: [], conflictsWith: [], alone: false, fixesBase: false, held: false };
/** To the train, a run that began at time 0 was taken over from a pull request's own CI. */
const EPOCH = MINUTE;
const config = parseConfig("");

/** What the two yardsticks' worlds have in common. */
interface World<Run> {
  now: number;
  readonly slots: number;
  running: Run[];
  start(members: readonly number[]): Run;
  cancel(run: Run): void;
  land(members: readonly number[]): void;
  eject(number: number): void;
}

export class Driver<Run> {
  state = trainDocument("main").empty;
  /** By the id of its candidate. */
  readonly runs = new Map<number, Run>();

  constructor(
    private readonly world: World<Run>,
    private readonly planner: Planner,
    private readonly settings: Pick<Situation, "maxBatch" | "strict" | "pipeline">,
  ) {}

  get now(): number {
    return this.timeOf(this.world.now);
  }

  timeOf(minutes: number): number {
    return EPOCH + minutes * MINUTE;
  }

  record(...events: Event[]): void {
    this.state = reduce(this.state, events, { base: "main", config, now: this.now });
  }

  /** Plans again after each landing or ejection, then cancels what is not wanted. Gives the last plan. */
  settle(readQueue: () => ReadyPr[]): Plan {
    const { world, now } = this;
    for (;;) {
      const { candidates, leftovers, history } = this.state;
      const queue = readQueue();
      const given = { ...this.settings, now, slots: world.slots, queue, leftovers, history, baseUntested: false };
      const plan = this.planner({ ...given, runs: runsOf(this.state) });
      const settled = failuresToSettle(this.state, plan);
      const landing = candidates.find(({ id }) => id === plan.land)?.members;
      if (settled.length > 0) this.record(...settled);
      else if (plan.eject.length > 0)
        for (const { number } of plan.eject) this.#eject(queue.find((pull) => pull.number === number)!);
      else if (landing) this.#land(landing);
      else {
        if (plan.cancel.length > 0) this.record({ type: "candidatesCancelled", ids: plan.cancel });
        const wanted = running(this.state).map(({ id }) => this.runs.get(id));
        for (const run of world.running) if (!wanted.includes(run)) world.cancel(run);
        return plan;
      }
    }
  }

  start(batches: number[][]): void {
    const events = batches.flatMap((members, index): Event[] => {
      const id = this.state.lastCandidate + index + 1;
      this.runs.set(id, this.world.start(members));
      const fresh = { sha: "", tree: "", runs: [], current: true, outdated: false };
      return [
        { type: "noted", values: { lastCandidate: id } },
        { type: "candidateStarted", candidate: { id, members, startedAt: this.now, ...fresh } },
      ];
    });
    if (events.length > 0) this.record(...events, { type: "telemetryWritten" });
  }

  #eject({ number: pr, zones }: ReadyPr): void {
    this.world.eject(pr);
    const admitted = [...this.state.entries.filter((entry) => entry.pr !== pr), { pr, grant: "", head: "" }];
    this.record(
      { type: "queueRead", admitted, stays: [] },
      { type: "becameReady", pr, zones: [...zones] },
      { type: "ejected", ticket: { pr, head: "" }, blockers: [blocker("failed-in-queue", { base: "", why: "" })] },
      { type: "departureTidied", pr, at: this.now },
    );
  }

  #land(members: readonly number[]): void {
    this.world.land([...members]);
    this.record(
      ...members.flatMap((pr): Event[] => [
        { type: "merged", ticket: { pr, head: "" }, commit: "" },
        { type: "departureTidied", pr, at: this.now },
      ]),
    );
  }
}
