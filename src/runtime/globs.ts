import picomatch from "picomatch";

const LARGEST_PATH = { characters: 1024, steps: 64 };

/** Whether a glob matches one of the names and no `!` glob does. Left to picomatch, `!a` would select all but `a`. */
export function selectorOf(typed: readonly string[], nocase = false): (names: readonly string[]) => boolean {
  const globs = typed.map((glob) => glob.replace(/^(!?)\.?\//, "$1").replace(/\/+$/, ""));
  // Without `s`, a line break in a folder's name would hide all that is beneath it from `**`.
  const flags = nocase ? "is" : "s";
  const matcher = (patterns: string[]): picomatch.Matcher => picomatch(patterns.filter(Boolean), { dot: true, flags });
  const isIncluded = matcher(globs.filter((glob) => !glob.startsWith("!")));
  const isExcluded = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (names) => names.some((name) => isIncluded(name)) && !names.some((name) => isExcluded(name));
}

/** A glob that matches a folder selects all that is in it. */
export function pathSelector(globs: readonly string[], nocase = false): (path: string) => boolean {
  const selects = selectorOf(globs, nocase);
  return (path) => selects([path, ...foldersAbove(path)]);
}

/** Every folder above a path is matched too, which for a contrived one would take seconds. */
export function isOutsized(path: string): boolean {
  return path.length > LARGEST_PATH.characters || path.split("/").length > LARGEST_PATH.steps;
}

/** Nearest first. */
export function foldersAbove(path: string): string[] {
  const steps = path.split("/").slice(0, -1);
  return steps.map((_, index) => steps.slice(0, steps.length - index).join("/"));
}
