import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");

/** Runs a file in scripts/ as its npm script does, but in the folder `cwd`. */
export function runScript(name: string, cwd: string, args: string[] = []): SpawnSyncReturns<string> {
  const tsx = resolve(ROOT, "node_modules/tsx/dist/cli.mjs");
  return spawnSync(process.execPath, [tsx, resolve(ROOT, "scripts", name), ...args], { cwd, encoding: "utf8" });
}
