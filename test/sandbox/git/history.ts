import type { CommitObject, Objects } from "./objects.js";

export interface Divergence {
  /** The best common ancestors, newest first. */
  bases: string[];
  /** What only the head has, parents before their children. */
  ahead: CommitObject[];
  behind: number;
}

const BASE = 1;
const HEAD = 2;
const BOTH = BASE | HEAD;
const BENEATH_A_COMMON_ANCESTOR = 4;

const generations = new WeakMap<CommitObject, number>();

/** The length of the longest path to a root. Unlike a date, it is always greater for a child than for its parent. */
function generationOf(objects: Objects, commit: CommitObject): number {
  const pending = generations.has(commit) ? [] : [commit];
  for (let current = pending.at(-1); current; current = pending.at(-1)) {
    const parents = current.parents.map((sha) => objects.commit(sha));
    const unknown = parents.filter((parent) => !generations.has(parent));
    if (unknown.length > 0) {
      pending.push(...unknown);
      continue;
    }
    generations.set(current, 1 + Math.max(0, ...parents.map((parent) => generations.get(parent) ?? 0)));
    pending.pop();
  }
  return generations.get(commit) ?? 0;
}

/** Walks back from both commits, children first, until all that is left is common to them. */
export function diverge(objects: Objects, base: string | undefined, head: string): Divergence {
  const result: Divergence = { bases: [], ahead: [], behind: 0 };
  const frontier: { commit: CommitObject; generation: number; marks: number }[] = [];
  const mark = (sha: string, marks: number) => {
    const waiting = frontier.find(({ commit }) => commit.sha === sha);
    if (waiting) {
      waiting.marks |= marks;
      return;
    }
    const commit = objects.commit(sha);
    frontier.push({ commit, generation: generationOf(objects, commit), marks });
    frontier.sort((one, other) => one.generation - other.generation);
  };
  const takeNext = () => (frontier.some(({ marks }) => marks <= BOTH) ? frontier.pop() : undefined);

  if (base) mark(base, BASE);
  mark(head, HEAD);
  for (let next = takeNext(); next; next = takeNext()) {
    const { commit, marks } = next;
    if (marks === BASE) result.behind++;
    if (marks === HEAD) result.ahead.push(commit);
    if (marks === BOTH) result.bases.push(commit.sha);
    for (const parent of commit.parents) mark(parent, marks === BOTH ? BOTH | BENEATH_A_COMMON_ANCESTOR : marks);
  }
  result.ahead.reverse();
  return result;
}

export function isAncestor(objects: Objects, ancestor: string, descendant: string): boolean {
  return diverge(objects, ancestor, descendant).behind === 0;
}

/** A commit and all of its ancestors, newest first. */
export function logOf(objects: Objects, sha: string): CommitObject[] {
  return diverge(objects, undefined, sha).ahead.reverse();
}
