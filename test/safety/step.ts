// Runs an action's source under the real action host, in this process, and collects all that the runner would get.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { vi } from "vitest";
import { runAction } from "../../src/runtime/action-host.js";
import type { Action, Connector, RawInputs } from "../../src/runtime/command.js";
import { capture } from "../runtime/capture.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";

export interface Step {
  log: string;
  summary: string;
  outputs: Record<string, string>;
  /** Whatever the file of outputs holds besides them. */
  stray: string;
}

const OUTPUT = /^([\w-]+)<<(ghadelimiter_.+)\n([^]*?)\n\2\n/gm;

/** `env` takes the place of the whole environment, so nothing of the developer's is within reach. */
export async function runStep<S>(
  action: Action<S>,
  connector: Connector<S>,
  inputs: RawInputs,
  env: RawInputs,
): Promise<Step> {
  const folder = await temporaryFolder({ output: "", summary: "", state: "" });
  const given = {
    ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])),
    ...{ TMPDIR: process.env.TMPDIR, ...env },
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_OUTPUT: join(folder, "output"),
    GITHUB_STEP_SUMMARY: join(folder, "summary"),
    GITHUB_STATE: join(folder, "state"),
  };
  for (const [name, value] of Object.entries(given)) vi.stubEnv(name, value);
  const { stdout, stderr } = await capture(() => runAction(action, connector)).finally(() => {
    vi.unstubAllEnvs();
    process.exitCode = undefined;
  });
  const output = await readFile(given.GITHUB_OUTPUT, "utf8");
  return {
    log: stdout + stderr,
    summary: await readFile(given.GITHUB_STEP_SUMMARY, "utf8"),
    outputs: Object.fromEntries([...output.matchAll(OUTPUT)].map(([, name, , value]) => [name, value])),
    stray: output.replace(OUTPUT, ""),
  };
}
