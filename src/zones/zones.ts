import picomatch from "picomatch";
import { codeSeries } from "../runtime/text.js";

/** Some zones, or `global`, which overlaps them all. */
export type Zones = "global" | string[];

export interface Zoning {
  /** Globs for the folders that are zones. One that starts with `!` excludes. */
  packages: readonly string[];
  /** Globs for files, or whole folders, that are in no zone. One that starts with `!` makes an exception. */
  ignore: readonly string[];
  /** The folders that have a manifest. Needed only for a `**` glob, which matches every level below a package too. */
  manifests?: ReadonlySet<string> | undefined;
}

const ROOT = "root";

/** The zones that a change touches. A list of paths that is not known to be complete touches all of them. */
export function zonesOf(paths: readonly string[] | undefined, zoning: Zoning | undefined): Zones {
  if (!paths || !zoning) return "global";
  const [ignores, isPackage] = [selectorOf(zoning.ignore), selectorOf(zoning.packages)];
  const isZone = (folder: string): boolean => isPackage([folder]) && (zoning.manifests?.has(folder) ?? true);

  const zones = paths.flatMap((path) => {
    const folders = foldersAbove(path);
    return ignores([path, ...folders]) ? [] : [folders.find(isZone) ?? ROOT];
  });
  return [...new Set(zones)].sort();
}

/** Whether a glob matches one of the paths and no `!` glob does. Left to picomatch, `!a` would select all but `a`. */
function selectorOf(typed: readonly string[]): (paths: readonly string[]) => boolean {
  const globs = typed.map((glob) => glob.replace(/^(!?)\.?\//, "$1").replace(/\/+$/, ""));
  const matcher = (patterns: string[]): picomatch.Matcher => picomatch(patterns.filter(Boolean), { dot: true });
  const isIncluded = matcher(globs.filter((glob) => !glob.startsWith("!")));
  const isExcluded = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (paths) => paths.some((path) => isIncluded(path)) && !paths.some((path) => isExcluded(path));
}

/** Nearest first, so that a package inside another is a zone of its own. */
function foldersAbove(path: string): string[] {
  const steps = path.split("/").slice(0, -1);
  return steps.map((_, index) => steps.slice(0, steps.length - index).join("/"));
}

export function overlap(one: Zones, other: Zones): boolean {
  return one === "global" || other === "global" || one.some((zone) => other.includes(zone));
}

export function union(all: readonly Zones[]): Zones {
  return all.includes("global") ? "global" : [...new Set(all.flat())].sort();
}

/** A zone as someone typed it: `./apps/web/` is `apps/web`. */
export function normaliseZone(zone: string): string {
  return zone
    .replaceAll("\\", "/")
    .replace(/^\.\/|^\/+|\/+$/g, "")
    .replace(/^\.?$/, ROOT);
}

export function describeZones(zones: Zones): string {
  return zones === "global" ? "all zones" : codeSeries(zones) || "no zone";
}
