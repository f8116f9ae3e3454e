export function isSubset(part: readonly number[], whole: readonly number[]): boolean {
  return part.length <= whole.length && part.every((number) => whole.includes(number));
}

export function isSameSet(one: readonly number[], other: readonly number[]): boolean {
  return one.length === other.length && isSubset(one, other);
}
