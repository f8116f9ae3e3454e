import { glob } from "tinyglobby";

const FILES = [".github/workflows/*.yml", "actions/*/action.yml", "docs/examples/**/*.yml"];
const NOT_WORKFLOWS = ["**/signalbox.yml"];

/** How the examples name this repository. */
export const SUITE = "OWNER/signalbox";

/** Every workflow, action and example under the working directory. */
export async function workflowFiles(): Promise<string[]> {
  const files = await glob(FILES, { dot: true, ignore: NOT_WORKFLOWS });
  if (files.length === 0) throw new Error("Found no workflows or actions. Run this from the repository's root.");
  return files.sort();
}
