// What the runs in flight will have landed and shown in each possible world, and so what one more run is worth.
import { seeded, sum } from "../../runtime/numbers.js";
import { Information } from "../inference/information.js";
import { WORLDS, type Beliefs } from "../inference/worlds.js";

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

/** What has landed once the runs have ended: the last of them to land, which contains any that landed before it. */
interface Landing {
  members: ReadonlySet<number>;
  weight: number;
  /** In how many worlds. */
  worlds: number;
}

/** What it costs to waste a run that has passed, as a multiple of what it would have landed. */
const WASTE = 1.75;

export class Forecast {
  private constructor(
    private readonly stakes: Stakes,
    readonly bets: readonly Bet[],
    private readonly landings: readonly Landing[],
    /** For each world, its place in `landings`. */
    private readonly landingIn: readonly number[],
    private readonly information: Information,
  ) {}

  /** `passed` has passed already, and lands unless something better does. */
  static from(stakes: Stakes, passed: readonly number[] = []): Forecast {
    const landing = { members: new Set(passed), weight: sum(passed.map(stakes.weightOf)), worlds: WORLDS };
    const bets = [{ members: passed, canLand: true }];
    return new Forecast(stakes, bets, [landing], Array<number>(WORLDS).fill(0), new Information());
  }

  /** With one more run, which ends after the others. */
  with(bet: Bet): Forecast {
    const { beliefs, weightOf, flakeRate } = this.stakes;
    const information = this.information.next();
    for (const number of bet.members) for (const fault of beliefs.faultsOf(number)) information.show(fault);

    const own = { members: new Set(bet.members), weight: sum(bet.members.map(weightOf)), worlds: 0 };
    const outdoes = (other: Landing): boolean =>
      this.#gain(
        own.weight,
        own.members.size,
        other,
        [...other.members].every((each) => own.members.has(each)),
      ) > 0;
    const isOutdone = this.landings.map((other) => bet.canLand && outdoes(other));
    const landings = [...this.landings.map((other) => ({ ...other, worlds: 0 })), own];
    const random = seeded(this.bets.length);
    const landingIn = this.landingIn.map((before, world) =>
      random() >= flakeRate && information.isGreen(world) && isOutdone[before] ? this.landings.length : before,
    );
    for (const place of landingIn) if (landings[place]) landings[place].worlds++;
    return new Forecast(this.stakes, [...this.bets, bet], landings, landingIn, information);
  }

  /** The weight that lands on average, counting `floor` where less does. */
  expectedLanding(floor: number): number {
    return sum(this.landings.map(({ weight, worlds }) => Math.max(floor, weight) * worlds)) / WORLDS;
  }

  chanceOfLanding(number: number): number {
    return sum(this.landings.map(({ members, worlds }) => (members.has(number) ? worlds : 0))) / WORLDS;
  }

  valueOf({ members, canLand }: Bet): number {
    return this.valuesOf(members, canLand).at(-1) ?? 0;
  }

  /**
   * What one more run is worth if it holds the first of these pull requests, the first two, and so on: the landings that it
   * adds, and the entropy of its result given the results of the others.
   */
  valuesOf(queue: readonly number[], canLand: boolean): number[] {
    const { beliefs, weightOf, bitValue } = this.stakes;
    const information = this.information.next();
    const all = this.landings.map((landing) => ({ landing, green: landing.worlds, missing: landing.members.size }));
    const rivals = all.filter(({ green }) => canLand && green > 0);

    let weight = 0;
    return queue.map((number, index) => {
      weight += weightOf(number);
      for (const fault of beliefs.faultsOf(number)) {
        const rival = all[this.landingIn[fault.world] ?? 0];
        if (rival && information.isGreen(fault.world)) rival.green--;
        information.show(fault);
      }
      let gain = 0;
      for (const rival of rivals) {
        if (rival.landing.members.has(number)) rival.missing--;
        gain += rival.green * this.#gain(weight, index + 1, rival.landing, rival.missing === 0);
      }
      return (gain + bitValue * information.bits) / WORLDS;
    });
  }

  /** A run that contains the other lands after it. One that does not lands only if the other is held back, and wasted. */
  #gain(weight: number, size: number, other: Landing, contains: boolean): number {
    if (size - (contains ? other.members.size : 0) > this.stakes.maxBatch) return 0;
    return Math.max(0, weight - other.weight * (contains ? 1 : WASTE));
  }
}
