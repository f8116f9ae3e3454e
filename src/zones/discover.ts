import { parse } from "yaml";
import * as z from "zod";
import { listPaths, readFiles } from "../github/repository.js";
import type { Services } from "../services/services.js";
import type { Zoning } from "./zones.js";

const CONVENTIONAL = ["apps/*", "packages/*", "services/*"];

const globs = z.array(z.string()).min(1);
const packageList = z.object({ packages: globs }).transform(({ packages }) => packages);
const manifest = z.object({ workspaces: z.union([globs, packageList]) }).transform(({ workspaces }) => workspaces);

/** How the default branch divides into zones, or nothing if that cannot be known. */
export async function readZoning(services: Services): Promise<Zoning | undefined> {
  const { github, log } = services;
  const { packages: configured, ignore } = (await services.config()).zones;
  let packages = configured;
  if (packages.length === 0) {
    const files = await readFiles(github, "HEAD", ["pnpm-workspace.yaml", "package.json"]);
    try {
      packages =
        packageList.safeParse(parse(files.get("pnpm-workspace.yaml") ?? "", { logLevel: "error" })).data ??
        manifest.safeParse(JSON.parse(files.get("package.json") ?? "{}")).data ??
        CONVENTIONAL;
    } catch {
      log.warn(
        "`package.json` or `pnpm-workspace.yaml` cannot be parsed. Until it is fixed, every change takes all zones.",
      );
      return undefined;
    }
  }
  if (!packages.some((glob) => glob.includes("**") && !glob.startsWith("!"))) return { packages, ignore };

  const paths = await listPaths(github);
  const folders = paths?.flatMap((path) => /^(.+)\/package\.json$/.exec(path)?.[1] ?? []);
  return folders && { packages, ignore, manifests: new Set(folders) };
}
