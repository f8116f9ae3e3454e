// Who may share a run, and in which order.
import { reachableFrom } from "../../runtime/lists.js";
import type { ReadyPr } from "../types.js";

/** Priority first, then as queued, and each after what it depends on. Those who cannot land for now are left out. */
export function lineUp(queue: readonly ReadyPr[], strict: boolean): ReadyPr[] {
  // Nobody waits behind a pull request's own CI, which may take any time.
  const isLast = ({ ownRun, alone }: ReadyPr): boolean => ownRun !== undefined && (strict || alone);
  const rankOf = (pull: ReadyPr): number => Number(pull.priority) - 2 * Number(isLast(pull));
  const line = afterDependencies(inheritingPriority(queue).sort((one, other) => rankOf(other) - rankOf(one)));
  return strict ? takeUntil(line, ({ held }) => held) : afterDependencies(line.filter(({ held }) => !held));
}

/** Those who can share one run, taken in turn. A strict line ends at the first who cannot join. */
export function batchOf(queue: readonly ReadyPr[], strict: boolean): number[] {
  const batch = new Set<number>();
  const unwelcome = new Set<number>();
  for (const { number, dependsOn, conflictsWith, alone } of strict ? queue : afterDependencies(queue)) {
    const fits =
      dependsOn.every((each) => batch.has(each)) &&
      !unwelcome.has(number) &&
      !conflictsWith.some((each) => batch.has(each)) &&
      !(alone && batch.size > 0);
    if (fits) {
      batch.add(number);
      for (const rival of conflictsWith) unwelcome.add(rival);
    }
    if (fits ? alone : strict) break;
  }
  return [...batch];
}

export function takeUntil<T>(items: readonly T[], isEnd: (item: T) => boolean): T[] {
  const end = items.findIndex(isEnd);
  return items.slice(0, end === -1 ? undefined : end);
}

/** A pull request cannot land before what it depends on, so that inherits its claim to go first. */
function inheritingPriority(queue: readonly ReadyPr[]): ReadyPr[] {
  const dependencies = new Map(queue.map(({ number, dependsOn }) => [number, dependsOn]));
  const claimants = queue.filter(({ priority }) => priority).map(({ number }) => number);
  const heirs = reachableFrom(claimants, (number) => dependencies.get(number));
  return queue.map((pull) => (heirs.has(pull.number) ? { ...pull, priority: true } : pull));
}

/** Moves each pull request back to just after what it depends on, and drops it if that never comes. */
function afterDependencies(queue: readonly ReadyPr[]): ReadyPr[] {
  const placed = new Map<number, ReadyPr>();
  const parked = new Map<number, ReadyPr[]>();
  for (const first of queue) {
    // Iterating an array also visits what is added on the way.
    const due = [first];
    for (const pull of due) {
      const missing = pull.dependsOn.find((each) => !placed.has(each));
      if (missing !== undefined) parked.set(missing, [...(parked.get(missing) ?? []), pull]);
      else {
        placed.set(pull.number, pull);
        due.push(...(parked.get(pull.number) ?? []));
      }
    }
  }
  return [...placed.values()];
}
