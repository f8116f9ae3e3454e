import * as z from "zod";
import { findPaths, listPaths, readFiles } from "../github/repository.js";
import { foldersAbove } from "../runtime/globs.js";
import { parseYaml } from "../runtime/yaml.js";
import type { Services } from "../services/services.js";
import { ROOT, zonesOf, type Zoning } from "./zones.js";

const CONVENTIONAL = ["apps/*", "packages/*", "services/*"];

const globList = z.array(z.string()).min(1);
const packageList = z.object({ packages: globList }).transform(({ packages }) => packages);
const manifest = z.object({ workspaces: z.union([globList, packageList]) }).transform(({ workspaces }) => workspaces);

/** How the default branch divides into zones, or nothing if that cannot be known. */
export async function readZoning(services: Services): Promise<Zoning | undefined> {
  const globs = await readGlobs(services);
  if (!globs || !needsManifests(globs)) return globs;
  const paths = await listPaths(services.github);
  return paths && { ...globs, manifests: foldersWithManifest(paths) };
}

/** The names that are no zone on the default branch. It asks only about those folders, and makes no REST request. */
export async function findStrayZones(services: Services, names: readonly string[]): Promise<string[]> {
  const folders = names.filter((name) => name !== ROOT);
  const globs = folders.length > 0 ? await readGlobs(services) : undefined;
  if (!globs) return [];
  const manifestOf = (folder: string): string => `${folder}/package.json`;
  const manifests = folders.flatMap((folder) => foldersAbove(manifestOf(folder))).map(manifestOf);
  const found = await findPaths(services.github, [...new Set([...folders, ...manifests])]);
  const zoning = { ...globs, manifests: needsManifests(globs) ? foldersWithManifest(found) : undefined };
  return folders.filter((folder) => !found.includes(folder) || zonesOf([manifestOf(folder)], zoning)[0] !== folder);
}

async function readGlobs(services: Services): Promise<Zoning | undefined> {
  const { github, log } = services;
  const { packages: configured, ignore } = (await services.config()).zones;
  let packages = configured;
  if (packages.length === 0) {
    const files = await readFiles(github, "HEAD", ["pnpm-workspace.yaml", "package.json"]);
    try {
      packages =
        packageList.safeParse(parseYaml(files.get("pnpm-workspace.yaml") ?? "")).data ??
        manifest.safeParse(JSON.parse(files.get("package.json") ?? "{}")).data ??
        CONVENTIONAL;
    } catch {
      log.warn(
        "`package.json` or `pnpm-workspace.yaml` cannot be parsed. Until it is fixed, every change takes all zones.",
      );
      return undefined;
    }
  }
  return { packages, ignore };
}

function needsManifests({ packages }: Zoning): boolean {
  return packages.some((glob) => glob.includes("**") && !glob.startsWith("!"));
}

function foldersWithManifest(paths: readonly string[]): Set<string> {
  return new Set(paths.flatMap((path) => /^(.+)\/package\.json$/.exec(path)?.[1] ?? []));
}
