import picomatch from "picomatch";

/** Whether a glob matches one of the names and no `!` glob does. Left to picomatch, `!a` would select all but `a`. */
export function selectorOf(typed: readonly string[], nocase = false): (names: readonly string[]) => boolean {
  const globs = typed.map((glob) => glob.replace(/^(!?)\.?\//, "$1").replace(/\/+$/, ""));
  const matcher = (patterns: string[]): picomatch.Matcher => picomatch(patterns.filter(Boolean), { dot: true, nocase });
  const isIncluded = matcher(globs.filter((glob) => !glob.startsWith("!")));
  const isExcluded = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (names) => names.some((name) => isIncluded(name)) && !names.some((name) => isExcluded(name));
}

/** A glob that matches a folder selects all that is in it. */
export function pathSelector(globs: readonly string[], nocase = false): (path: string) => boolean {
  const selects = selectorOf(globs, nocase);
  return (path) => selects([path, ...foldersAbove(path)]);
}

/** Nearest first. */
export function foldersAbove(path: string): string[] {
  const steps = path.split("/").slice(0, -1);
  return steps.map((_, index) => steps.slice(0, steps.length - index).join("/"));
}
