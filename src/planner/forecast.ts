// What the runs in flight will have landed and shown in each possible world, and so what one more run is worth.
import { seeded, sum } from "../runtime/numbers.js";
import { isSubset } from "./sets.js";
import { WORLDS, type Beliefs } from "./worlds.js";

/** A run, as the forecast sees it. */
export interface Bet {
  members: readonly number[];
  canLand: boolean;
}

export interface Offer {
  members: readonly number[];
  /** In expected landings. */
  value: number;
}

export interface Stakes {
  beliefs: Beliefs;
  weightOf: (number: number) => number;
  /** What one bit of news about the culprits is worth. */
  bitValue: number;
  flakeRate: number;
  maxBatch: number;
}

interface Landing {
  members: readonly number[];
  weight: number;
}

interface World {
  /** The last of the runs to land. It contains any that landed before it. */
  landing: Landing;
  /** The same for worlds that the runs cannot tell apart. */
  look: number;
}

/** What it costs to waste a run that has passed, as a multiple of what it would have landed. */
const WASTE = 1.75;

export class Forecast {
  private constructor(
    private readonly stakes: Stakes,
    readonly bets: readonly Bet[],
    private readonly worlds: readonly World[],
  ) {}

  /** `passed` has passed already, and lands unless something better does. */
  static from(stakes: Stakes, passed: readonly number[] = []): Forecast {
    const world = { landing: { members: passed, weight: sum(passed.map(stakes.weightOf)) }, look: 0 };
    return new Forecast(stakes, [{ members: passed, canLand: true }], Array<World>(WORLDS).fill(world));
  }

  /** With one more run, which ends after the others. */
  with(bet: Bet): Forecast {
    const { beliefs, weightOf, flakeRate } = this.stakes;
    const landing = { members: bet.members, weight: sum(bet.members.map(weightOf)) };
    const outdoes = (other: Landing): boolean =>
      this.#gain(landing.weight, bet.members.length, other, isSubset(other.members, bet.members)) > 0;
    const outdone = bet.canLand ? this.#landings().filter(outdoes) : [];
    const outcomes = Array<number>(WORLDS).fill(0);
    for (const { world, symptom } of bet.members.flatMap(beliefs.faultsOf)) {
      outcomes[world] = withSymptom(outcomes[world] ?? 0, symptom);
    }
    const random = seeded(this.bets.length);
    const looks = new Map<number, number>();
    const worlds = this.worlds.map((world, index) => {
      const sight = sightOf(world, outcomes[index] ?? 0);
      if (!looks.has(sight)) looks.set(sight, looks.size);
      const lands = random() >= flakeRate && outcomes[index] === 0 && outdone.includes(world.landing);
      return { landing: lands ? landing : world.landing, look: looks.get(sight) ?? 0 };
    });
    return new Forecast(this.stakes, [...this.bets, bet], worlds);
  }

  /** The weight that lands on average, counting `floor` where less does. */
  expectedLanding(floor: number): number {
    return sum(this.worlds.map(({ landing }) => Math.max(floor, landing.weight))) / WORLDS;
  }

  valueOf({ members, canLand }: Bet): number {
    return this.valuesOf(members, canLand).at(-1) ?? 0;
  }

  /**
   * What one more run is worth if it holds the first of these riders, the first two, and so on: the landings that it
   * adds, and the entropy of its result given the results of the others.
   */
  valuesOf(riders: readonly number[], canLand: boolean): number[] {
    const { beliefs, weightOf, bitValue } = this.stakes;
    const rivals = new Map(this.#landings().map((each) => [each, { green: 0, missing: new Set(each.members) }]));
    const sights = new Entropy(this.worlds.map((world) => sightOf(world, 0)));
    const states = this.worlds.map((world) => ({ world, outcome: 0, rival: rivals.get(world.landing) }));
    for (const { rival } of states) if (rival) rival.green++;

    let weight = 0;
    return riders.map((number, index) => {
      weight += weightOf(number);
      for (const { world, symptom } of beliefs.faultsOf(number)) {
        const state = states[world];
        if (!state?.rival) continue;
        if (state.outcome === 0) state.rival.green--;
        const before = sightOf(state.world, state.outcome);
        state.outcome = withSymptom(state.outcome, symptom);
        sights.move(before, sightOf(state.world, state.outcome));
      }
      let gain = 0;
      for (const [landing, { green, missing }] of canLand ? rivals : []) {
        missing.delete(number);
        gain += green * this.#gain(weight, index + 1, landing, missing.size === 0);
      }
      return (gain + bitValue * sights.gained) / WORLDS;
    });
  }

  #landings(): Landing[] {
    return [...new Set(this.worlds.map(({ landing }) => landing))];
  }

  /** A run that contains the other lands after it. One that does not lands only if the other is held back, and wasted. */
  #gain(weight: number, size: number, other: Landing, contains: boolean): number {
    if (size - (contains ? other.members.length : 0) > this.stakes.maxBatch) return 0;
    return Math.max(0, weight - other.weight * (contains ? 1 : WASTE));
  }
}

/** A run's outcome has a bit for each symptom. Sharing bits among very many only underrates what a run tells. */
function withSymptom(outcome: number, symptom: number): number {
  return outcome | (1 << (symptom % 20));
}

function sightOf({ look }: World, outcome: number): number {
  return outcome * WORLDS + look;
}

/** The bits that a grouping of the worlds has gained since the start, summed over the worlds. */
class Entropy {
  gained = 0;
  readonly #sizes = new Map<number, number>();

  constructor(groups: readonly number[]) {
    for (const group of groups) this.#resize(group, 1);
    this.gained = 0;
  }

  move(from: number, to: number): void {
    this.#resize(from, -1);
    this.#resize(to, 1);
  }

  #resize(group: number, change: number): void {
    const size = this.#sizes.get(group) ?? 0;
    this.#sizes.set(group, size + change);
    this.gained += (N_LOG_N[size] ?? 0) - (N_LOG_N[size + change] ?? 0);
  }
}

const N_LOG_N = Array.from({ length: WORLDS + 1 }, (_, n) => n * Math.log2(n || 1));
