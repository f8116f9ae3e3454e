import type { Run } from "./types.js";

export interface Suspicion {
  /** Failed runs that no later pass has answered. */
  failures: Run[];
  /** The smallest sets of riders that must each hold a culprit, flakes aside. */
  groups: number[][];
  /** Sets that failed together although each member has passed since. They are kept apart until one lands. */
  clashes: (readonly number[])[];
}

export function isSubset(part: readonly number[], whole: readonly number[]): boolean {
  return part.length <= whole.length && part.every((number) => whole.includes(number));
}

export function suspicionFrom(runs: readonly Run[]): Suspicion {
  const reds = runs.filter((run) => run.result?.green === false);
  const greens = runs.filter((run) => run.result?.green);
  // What failed before the base itself last did proves nothing.
  const since = Math.max(...reds.filter((run) => run.members.length === 0).map((run) => run.startedAt));

  const suspicion: Suspicion = { failures: [], groups: [], clashes: [] };
  for (const red of reds.filter((run) => run.members.length > 0 && run.startedAt >= since)) {
    // A part that fails after the whole has passed needs the rest to mend it, so that pass cannot speak for it.
    const answers = greens.filter(
      (green) => green.startedAt >= red.startedAt || (green.current && !isSubset(red.members, green.members)),
    );
    const suspects = red.members.filter((number) => !answers.some((green) => green.members.includes(number)));
    if (suspects.length > 0) {
      suspicion.failures.push(red);
      suspicion.groups.push(suspects);
    } else if (red.members.length > 1 && !answers.some((green) => isSubset(red.members, green.members))) {
      suspicion.clashes.push(red.members);
    }
  }
  const bySize = suspicion.groups.sort((one, other) => one.length - other.length);
  const groups = bySize.filter((group, index) => !bySize.slice(0, index).some((smaller) => isSubset(smaller, group)));
  return { ...suspicion, groups };
}
