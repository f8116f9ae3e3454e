import type { Clock } from "../../src/runtime/clock.js";
import { startWorkflowsOnEvents } from "./ci/triggers.js";
import type { GitBackend } from "./git/backend.js";
import type { Files } from "./git/trees.js";
import { advanceAutoMerges } from "./model/auto-merge.js";
import { followBranch } from "./model/pulls.js";
import { defaultSettings, type Settings } from "./model/settings.js";
import { World } from "./model/world.js";
import type { Sandbox } from "./story/sandbox.js";
import { Gateway } from "./traffic/gateway.js";
import { RateLimits } from "./traffic/rate-limits.js";
import type { Services } from "./traffic/services.js";

export interface SandboxOptions {
  /** The first commit: by default a README. With `{}` the repository is empty. */
  files?: Files;
  settings?: Partial<Settings>;
}

/** Makes a world, and connects the parts that react to what happens in it. */
export function assembleServices(
  url: string,
  clock: Clock,
  backend: GitBackend,
  { settings }: SandboxOptions,
): Services {
  const world = new World(url, clock, backend, { ...defaultSettings(), ...settings });
  backend.publishDefaultBranch(world.settings.defaultBranch);
  world.events.setMaxListeners(0);
  world.events.on("ref", (change) => followBranch(world, change));
  startWorkflowsOnEvents(world);
  // Auto-merge acts a moment later, never in the middle of the change that allows it.
  for (const event of ["check", "review", "pull"] as const) {
    world.events.on(event, () => {
      if (world.pulls().some(({ autoMerge }) => autoMerge)) world.scheduler.after(0, () => advanceAutoMerges(world));
    });
  }
  return { world, gateway: new Gateway(clock), limits: new RateLimits(world) };
}

export function makeFirstCommit(sandbox: Sandbox, { files = { "README.md": "# App\n" } }: SandboxOptions): void {
  if (Object.keys(files).length > 0) sandbox.push(files, { message: "Start" });
}
