// Draws possible worlds, each a guess at who is bad and how, about as often as each is likely given the evidence.
import { seeded } from "../../runtime/numbers.js";
import type { Failure, Fault, Puzzle } from "./faults.js";
import { badRate, ownFailureRate } from "./history.js";
import type { History } from "../types.js";

export const WORLDS = 256;
/** The part of a run that is lost, on average, when a member fails its own CI, since that frees the slot at once. */
const OWN_FAILURE_WASTES = 0.5;
const WARM_UP = 10;
const SHIFTS_PER_WORLD = 6;

/** That a suspect is bad in one world, and how that shows. */
export interface Guilt {
  world: number;
  symptom: number;
  isOwn: boolean;
}

export interface Beliefs {
  /** That a suspect is bad. */
  chanceOf: (suspect: number) => number;
  faultsOf: (suspect: number) => readonly Guilt[];
}

/** A fault and a failure, as the sampler has them at the moment. */
interface Guess {
  fault: Fault;
  isOn: boolean;
  explains: Clue[];
  /** The sum, over the worlds so far, of its chance given all other guesses. */
  chances: number;
  /** While blame is being shifted, the sum of its odds and those of the suspects before it. */
  oddsUpTo: number;
}
interface Clue {
  surprise: number;
  explanations: number;
  suspects: Guess[];
}

/** The odds that a pull request fails in the queue, and that it fails its own CI. */
interface Priors {
  queue: number;
  own: number;
}

export function believe({ faults, tested }: Puzzle, history: History): Beliefs {
  const random = seeded(1);
  const chances = new Map<number, number>();
  const guilt = new Map(faults.map(({ suspect }) => [suspect, [] as Guilt[]]));
  const addChance = ({ suspect }: Fault, chance: number): unknown =>
    chances.set(suspect, (chances.get(suspect) ?? 0) + chance);
  const addGuilt = ({ suspect, symptom, isOwn }: Fault, world: number): unknown =>
    guilt.get(suspect)?.push({ world, symptom, isOwn });

  const { guesses, clues } = linked(faults.filter(({ explains }) => explains.length > 0));
  const ownRate = ownFailureRate(history);
  let culprits: Guess[] = [];
  let meanRate = 0;
  for (let world = -WARM_UP; world < WORLDS; world++) {
    const failed = culprits.filter(({ fault }) => !fault.isOwn).length;
    const rate = badRate(history, { seen: Math.max(tested, failed), failed });
    const priors = { queue: rate / (1 - rate), own: ownRate / (1 - ownRate) };
    // Gibbs sampling: draw each guess afresh, given all the others.
    for (const guess of guesses) {
      turn(guess, false);
      const odds = oddsOf(guess, priors);
      const chance = odds < Infinity ? odds / (1 + odds) : 1;
      turn(guess, random() < chance);
      if (world >= 0) guess.chances += chance;
    }
    for (let shift = 0; shift < Math.min(clues.length, SHIFTS_PER_WORLD); shift++) {
      shiftBlame(clues[Math.floor(random() * clues.length)], priors, random());
    }
    culprits = guesses.filter(({ isOn }) => isOn);
    if (world < 0) continue;
    meanRate += rate / WORLDS;
    for (const { fault } of culprits) addGuilt(fault, world);
  }
  for (const guess of guesses) addChance(guess.fault, guess.chances / WORLDS);

  // A fault that would explain nothing depends on no other, so it is simply dealt out.
  for (const fault of faults.filter(({ explains }) => explains.length === 0)) {
    const chance = fault.weight * (fault.isOwn ? ownRate : meanRate);
    addChance(fault, chance);
    const times = Math.floor(chance * (fault.isOwn ? OWN_FAILURE_WASTES : 1) * WORLDS + random());
    for (let time = 0; time < times; time++) addGuilt(fault, Math.floor(random() * WORLDS));
  }
  return {
    chanceOf: (suspect) => Math.min(1, chances.get(suspect) ?? 0),
    faultsOf: (suspect) => guilt.get(suspect) ?? [],
  };
}

function linked(faults: readonly Fault[]): { guesses: Guess[]; clues: Clue[] } {
  const clues = new Map<Failure, Clue>();
  const guesses = faults.map((fault) => {
    const guess: Guess = { fault, isOn: false, explains: [], chances: 0, oddsUpTo: 0 };
    for (const failure of fault.explains) {
      const clue = clues.get(failure) ?? { surprise: 1 / failure.flakeRate, explanations: 0, suspects: [] };
      clues.set(failure, clue);
      clue.suspects.push(guess);
      guess.explains.push(clue);
    }
    return guess;
  });
  return { guesses, clues: [...clues.values()] };
}

function turn(guess: Guess, isOn: boolean): void {
  if (guess.isOn === isOn) return;
  guess.isOn = isOn;
  for (const clue of guess.explains) clue.explanations += isOn ? 1 : -1;
}

/** A guess that is off gains by each failure which would otherwise have to be a flake. */
function oddsOf({ fault, explains }: Guess, priors: Priors): number {
  let odds = fault.weight * (fault.isOwn ? priors.own : priors.queue);
  for (const clue of explains) if (clue.explanations === 0) odds *= clue.surprise;
  return odds;
}

/** One guess at a time rarely gets from "this one did it" to "that one did", since both and neither are unlikely. */
function shiftBlame(clue: Clue | undefined, priors: Priors, draw: number): void {
  const blamed = clue?.explanations === 1 && clue.suspects.find(({ isOn }) => isOn);
  if (!blamed) return;
  turn(blamed, false);
  let total = 0;
  for (const guess of clue.suspects) guess.oddsUpTo = total += oddsOf(guess, priors);
  const drawn = draw * total;
  turn(clue.suspects.find(({ oddsUpTo }) => oddsUpTo >= drawn) ?? blamed, true);
}
