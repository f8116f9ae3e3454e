import picomatch from "picomatch";
import { codeSeries } from "../runtime/text.js";

/** Some zones, or `global`, which overlaps them all. */
export type Zones = "global" | string[];

export interface Zoning {
  /** Globs for the folders that are zones. One that starts with `!` excludes. */
  packages: readonly string[];
  ignore: readonly string[];
  /** The folders that have a manifest. Needed only for a `**` glob, which matches every level below a package too. */
  manifests?: ReadonlySet<string> | undefined;
}

const ROOT = "root";

/** The zones that a change touches. A list of paths that is not known to be complete touches all of them. */
export function zonesOf(paths: readonly string[] | undefined, zoning: Zoning | undefined): Zones {
  if (!paths || !zoning) return "global";
  const globs = zoning.packages.map((glob) => glob.replace(/^(!?)\.\//, "$1").replace(/\/+$/, ""));
  const matcher = (patterns: readonly string[]): ((path: string) => boolean) =>
    picomatch(patterns.filter(Boolean), { dot: true });
  const isIgnored = matcher(zoning.ignore);
  const isIncluded = matcher(globs.filter((glob) => !glob.startsWith("!")));
  const isExcluded = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  const isZone = (folder: string): boolean =>
    isIncluded(folder) && !isExcluded(folder) && (zoning.manifests?.has(folder) ?? true);

  const zones = paths.filter((path) => !isIgnored(path)).map((path) => foldersAbove(path).find(isZone) ?? ROOT);
  return [...new Set(zones)].sort();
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
