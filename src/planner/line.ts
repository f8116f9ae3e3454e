// Who may share a run, and in which order.
import { reachableFrom } from "../runtime/lists.js";
import type { Rider } from "./types.js";

/** Priority first, then as queued, and each after what it depends on. Those who cannot land for now are left out. */
export function lineUp(riders: readonly Rider[], strict: boolean): Rider[] {
  const line = afterDependencies(inheritingPriority(riders).sort((a, b) => Number(b.priority) - Number(a.priority)));
  return strict ? takeUntil(line, ({ held }) => held) : afterDependencies(line.filter(({ held }) => !held));
}

/** Those who can share one run, taken in turn. A strict line ends at the first who cannot join. */
export function boarding(riders: readonly Rider[], strict: boolean): number[] {
  const aboard = new Set<number>();
  const unwelcome = new Set<number>();
  for (const { number, dependsOn, conflictsWith, alone } of strict ? riders : afterDependencies(riders)) {
    const fits =
      dependsOn.every((each) => aboard.has(each)) &&
      !unwelcome.has(number) &&
      !conflictsWith.some((each) => aboard.has(each)) &&
      !(alone && aboard.size > 0);
    if (fits) {
      aboard.add(number);
      for (const rival of conflictsWith) unwelcome.add(rival);
    }
    if (fits ? alone : strict) break;
  }
  return [...aboard];
}

export function takeUntil<T>(items: readonly T[], isEnd: (item: T) => boolean): T[] {
  const end = items.findIndex(isEnd);
  return items.slice(0, end === -1 ? undefined : end);
}

/** A rider cannot land before what it depends on, so that inherits its claim to go first. */
function inheritingPriority(riders: readonly Rider[]): Rider[] {
  const dependencies = new Map(riders.map(({ number, dependsOn }) => [number, dependsOn]));
  const claimants = riders.filter(({ priority }) => priority).map(({ number }) => number);
  const heirs = reachableFrom(claimants, (number) => dependencies.get(number));
  return riders.map((rider) => (heirs.has(rider.number) ? { ...rider, priority: true } : rider));
}

/** Moves each rider back to just after what it depends on, and drops it if that never comes. */
function afterDependencies(riders: readonly Rider[]): Rider[] {
  const placed = new Map<number, Rider>();
  const parked = new Map<number, Rider[]>();
  for (const first of riders) {
    // Iterating an array also visits what is added on the way.
    const due = [first];
    for (const rider of due) {
      const missing = rider.dependsOn.find((each) => !placed.has(each));
      if (missing !== undefined) parked.set(missing, [...(parked.get(missing) ?? []), rider]);
      else {
        placed.set(rider.number, rider);
        due.push(...(parked.get(rider.number) ?? []));
      }
    }
  }
  return [...placed.values()];
}
