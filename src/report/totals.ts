// What is kept of the facts of one period, or of one zone or tier in it. Of each fact that is a few bytes at most.
import { MINUTE, SECOND } from "../runtime/clock.js";
import type { Change, Fact, Ride } from "./facts.js";

export interface Figure {
  /** Null if nothing is known. That is never shown as zero. */
  value: number | null;
  /** How many things it rests on, and how many more lacked what it needs. */
  known: number;
  missing: number;
}

export class Totals {
  readonly waits = new Durations();
  readonly leads = new Durations();
  readonly firstPasses = new Sum();
  readonly rework = new Sum();
  readonly reviews = new Sum();
  readonly ejections = new Sum();
  /** These two are of jobs. */
  readonly costs = new Sum();
  readonly spending = {
    merged: { tokens: new Sum(), dollars: new Sum() },
    unmerged: { tokens: new Sum(), dollars: new Sum() },
  };
  readonly counts: Record<Fact["kind"], number> = { change: 0, ride: 0, run: 0, attempt: 0, issue: 0, cost: 0 };
  /** Changes that may have merged in it. */
  unsure = 0;
  branchRuns = 0;
  hasRiddenInCandidates = false;

  add(fact: Fact): void {
    this.counts[fact.kind]++;
    if (fact.kind === "change") this.#addChange(fact);
    else if (fact.kind === "ride") this.#addRide(fact);
    else if (fact.kind === "cost") {
      this.costs.add(fact.dollars);
      const { tokens, dollars } = this.spending[fact.hasMerged ? "merged" : "unmerged"];
      tokens.add(fact.tokens);
      dollars.add(fact.dollars);
    }
  }

  #addChange({ end, wait, lead, isTask, firstPass, rework, verdict }: Change): void {
    if (end === "merged") this.waits.add(wait);
    else if (end !== "unmerged") this.unsure++;
    if (!isTask) return;
    if (end === "merged" || end === "undated") this.leads.add(lead === "impossible" ? undefined : lead);
    this.firstPasses.add(firstPass);
    this.rework.add(rework);
    this.reviews.add(verdict && (verdict === "pass" || verdict === "flag"));
  }

  #addRide({ row: { outcome, runs, branch_runs = 0 } }: Ride): void {
    if (outcome !== "withdrawn") this.ejections.add(outcome === "ejected");
    this.branchRuns += branch_runs;
    this.hasRiddenInCandidates ||= runs > 0;
  }
}

class Sum {
  total = 0;
  known = 0;
  missing = 0;

  add(value: number | boolean | undefined): void {
    if (value === undefined) this.missing++;
    else [this.total, this.known] = [this.total + Number(value), this.known + 1];
  }

  whole(): Figure {
    const { total, known, missing } = this;
    return { value: known > 0 ? total : null, known, missing };
  }

  mean(): Figure {
    const { total, known, missing } = this;
    return { value: known > 0 ? total / known : null, known, missing };
  }
}

class Durations {
  #seconds = new Uint32Array(8);
  #known = 0;
  #missing = 0;

  add(duration: number | undefined): void {
    if (duration === undefined) {
      this.#missing++;
      return;
    }
    if (this.#known === this.#seconds.length) {
      const full = this.#seconds;
      this.#seconds = new Uint32Array(2 * full.length);
      this.#seconds.set(full);
    }
    this.#seconds[this.#known++] = duration / SECOND;
  }

  /** In minutes. By nearest rank, so each is a wait that somebody really had. */
  percentiles(): [p50: Figure, p95: Figure] {
    const [known, missing] = [this.#known, this.#missing];
    const sorted = this.#seconds.subarray(0, known).sort();
    const at = (percent: number): Figure => {
      const seconds = sorted[Math.ceil((percent * known) / 100) - 1];
      return { value: seconds === undefined ? null : (seconds * SECOND) / MINUTE, known, missing };
    };
    return [at(50), at(95)];
  }
}
