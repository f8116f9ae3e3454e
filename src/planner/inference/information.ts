// What one run shows in each possible world, and how much that tells beyond the runs before it.
import { WORLDS, type Guilt } from "./worlds.js";

/** Sharing bits among more symptoms than this only underrates what a run tells. */
const SYMPTOM_BITS = 20;
const N_LOG_N = Array.from({ length: WORLDS + 1 }, (_, n) => n * Math.log2(n || 1));

/** Worlds that no run tells apart form a group. The more evenly a run splits the groups, the more it tells. */
export class Information {
  /** The entropy that this run has added, summed over the worlds. */
  bits = 0;
  /** For each world, a bit for each symptom that this run shows. */
  readonly #symptoms = Array<number>(WORLDS).fill(0);
  readonly #isDoomed = new Uint8Array(WORLDS);
  readonly #groupOf: number[];
  /** The groups that this run has split off, by their symptoms and the group that they came from. */
  readonly #splits = new Map<number, number>();

  constructor(
    private readonly groupBefore: readonly number[] = Array<number>(WORLDS).fill(0),
    private readonly sizes: number[] = [WORLDS],
  ) {
    this.#groupOf = [...groupBefore];
  }

  /** For one more run, which so far shows nothing. */
  next(): Information {
    return new Information(this.#groupOf, [...this.sizes]);
  }

  isGreen(world: number): boolean {
    return this.#symptoms[world] === 0 && !this.#isDoomed[world];
  }

  show({ world, symptom, isOwn }: Guilt): void {
    // Its own CI will tell that for nothing.
    if (isOwn) return void (this.#isDoomed[world] = 1);
    const symptoms = (this.#symptoms[world] ?? 0) | (1 << (symptom % SYMPTOM_BITS));
    if (symptoms === this.#symptoms[world]) return;
    const key = (this.groupBefore[world] ?? 0) * 2 ** SYMPTOM_BITS + symptoms;
    let group = this.#splits.get(key);
    if (group === undefined) this.#splits.set(key, (group = this.sizes.push(0) - 1));
    this.#resize(this.#groupOf[world] ?? 0, -1);
    this.#resize(group, 1);
    this.#symptoms[world] = symptoms;
    this.#groupOf[world] = group;
  }

  #resize(group: number, change: number): void {
    const size = this.sizes[group] ?? 0;
    this.sizes[group] = size + change;
    this.bits += (N_LOG_N[size] ?? 0) - (N_LOG_N[size + change] ?? 0);
  }
}
