import type { Job } from "../claims/document.js";
import type { Config } from "../config/schema.js";
import type { Services } from "../services/services.js";
import type { ClaimedTask } from "./jobs.js";

/** One pass of the drain. */
export interface Drain extends Services {
  base: string;
  /** The configuration, with this run's inputs laid over it. */
  settings: Config;
  /** The name in its workers' branches. */
  owner: string;
  dryRun: boolean;
  via: Job["via"];
  /** For `via: command`. It returns at once. */
  startHere: ((task: ClaimedTask) => void) | undefined;
  /** A sentence for each thing that it did or found, other than choosing. */
  notes: string[];
}
