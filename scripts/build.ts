// Rebuilds dist/ from nothing: src/entries/<name>.ts becomes dist/<name>/index.js.
import { execFile } from "node:child_process";
import { chmod, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { promisify } from "node:util";
import { glob } from "tinyglobby";

const NCC = createRequire(import.meta.url).resolve("@vercel/ncc/dist/ncc/cli.js");

// Types are checked once by `npm run typecheck`; checking them again for each bundle would double the build time.
const NCC_FLAGS = ["--transpile-only", "--no-cache", "--quiet", "--license", "licenses.txt"];

async function bundle(entry: string): Promise<void> {
  const name = basename(entry, ".ts");
  // ncc keeps a core busy, so only separate processes build in parallel.
  await promisify(execFile)(process.execPath, [NCC, "build", entry, "--out", `dist/${name}`, ...NCC_FLAGS]);
  if (name === "cli") await makeExecutable("dist/cli/index.js");
  console.log(`Built dist/${name}/index.js`);
}

async function makeExecutable(file: string): Promise<void> {
  const code = await readFile(file, "utf8");
  if (!code.startsWith("#!")) await writeFile(file, `#!/usr/bin/env node\n${code}`);
  await chmod(file, 0o755);
}

const entries = await glob("src/entries/*.ts");
if (entries.length === 0) throw new Error("Nothing matches src/entries/*.ts. Run this from the repository's root.");

await rm("dist", { recursive: true, force: true });

// The workers share one iterator, so each entry is taken once.
const pending = entries.sort().values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const entry of pending) await bundle(entry);
  }),
);
