// Lets `npm test` and its siblings work in a fresh clone. It runs before anything is installed, so it is plain
// JavaScript with no dependencies.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));

// Optional packages are mostly binaries for other platforms, which npm never installs here.
const isMissing = ([folder, { optional }]) => folder !== "" && !optional && !existsSync(folder);

if (Object.entries(packages).some(isMissing)) {
  console.error("Installing dependencies with `npm ci`...");
  // Stdout belongs to the script that follows, whose output may be parsed as JSON.
  execSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
