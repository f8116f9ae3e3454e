export function isSubset<T>(part: readonly T[], whole: readonly T[]): boolean {
  return part.length <= whole.length && part.every((each) => whole.includes(each));
}

export function isSameSet(one: readonly number[], other: readonly number[]): boolean {
  return one.length === other.length && isSubset(one, other);
}
