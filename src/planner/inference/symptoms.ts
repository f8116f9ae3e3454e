// The sets of jobs that one fault may break. Jobs that fail together are one piece of evidence, and not several.
import { sum } from "../../runtime/numbers.js";
import { isSubset } from "../sets.js";
import type { Evidence, History, Situation } from "../types.js";
import { sharesOf } from "./hints.js";

/** Of the faults that break a leg of a matrix, the part that breaks every leg. */
const BREAKS_MATRIX = 0.6;
/**
 * Until past culprits show that one breaks several jobs at once, two failed jobs suggest two culprits. A whole matrix
 * among them suggests one that does not even build.
 */
const BREAKS_SEVERAL = { jobs: 0.003, withMatrix: 0.1 };

export class Symptoms {
  /** Each job that has failed, and each set that has failed together or may be about to. */
  readonly seen: (readonly string[])[];
  /** The jobs that are in none of those. */
  readonly unseen: string[];
  /** Those that have failed in a run in which no leg passed. */
  readonly #matrices: (readonly string[])[];
  readonly #history: History;
  readonly #several: number;
  readonly #shares = new Map<string, Map<string, number>>();

  constructor(
    private readonly jobs: readonly string[],
    evidence: readonly Evidence[],
    { pipeline, history }: Pick<Situation, "pipeline" | "history">,
  ) {
    const matricesIn = ({ failedJobs, passedJobs = [] }: Evidence): (readonly string[])[] =>
      pipeline.filter(
        (legs) =>
          legs.length > 1 &&
          legs.some((job) => failedJobs.includes(job)) &&
          !legs.some((job) => passedJobs.includes(job)),
      );
    this.#matrices = [...new Set(evidence.flatMap(matricesIn))];
    const sets = evidence.flatMap((run) => {
      const together = [...new Set([...run.failedJobs, ...matricesIn(run).flat()])];
      return [...run.failedJobs.map((job) => [job]), ...matricesIn(run), together].map((set) => set.toSorted());
    });
    this.seen = [...new Map(sets.filter((set) => set.length > 0).map((set) => [set.join("\n"), set])).values()];
    this.unseen = jobs.filter((job) => !this.seen.some((set) => set.length === 1 && set[0] === job));
    this.#history = history;
    this.#several = history.culprits.filter((each) => each.jobs.length > 1).length / (history.culprits.length + 2);
  }

  /** The chance that a bad change to these zones breaks just these jobs. */
  shareOf(zones: readonly string[], broken: readonly string[]): number {
    const shares = this.#sharesIn(zones);
    const share = sum(broken.map((job) => shares.get(job) ?? 0));
    const matrix = this.#matrices.find((legs) => legs.some((job) => broken.includes(job)));
    if (broken.length === 1) return share * (matrix ? 1 - BREAKS_MATRIX : 1);
    if (matrix && isSubset(broken, matrix)) return share * BREAKS_MATRIX;
    return this.#several + BREAKS_SEVERAL[matrix ? "withMatrix" : "jobs"];
  }

  #sharesIn(zones: readonly string[]): Map<string, number> {
    const key = zones.join("\n");
    const shares = this.#shares.get(key) ?? sharesOf(zones, this.jobs, this.#history);
    this.#shares.set(key, shares);
    return shares;
  }
}
