import { foldersAbove, isOutsized, pathSelector, selectorOf } from "../runtime/globs.js";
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

export const ROOT = "root";

/** The zones that a change touches. A list of paths that is not known to be complete touches all of them. */
export function zonesOf(paths: readonly string[] | undefined, zoning: Zoning | undefined): Zones {
  if (!paths || !zoning || paths.some(isOutsized)) return "global";
  const [ignores, isPackage] = [pathSelector(zoning.ignore), selectorOf(zoning.packages)];
  const isZone = (folder: string): boolean => isPackage([folder]) && (zoning.manifests?.has(folder) ?? true);

  const zones = paths.filter((path) => !ignores(path)).map((path) => foldersAbove(path).find(isZone) ?? ROOT);
  return [...new Set(zones)].sort();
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
