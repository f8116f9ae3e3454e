import type { Report } from "../worker/report.js";

/** What an agent has said of its work so far. */
export interface Account extends Partial<Report> {
  /** Why it cannot work on this machine at all, which is no fault of the task's. */
  setupFault?: string | undefined;
}

/** A program that works on a task in the folder where it is started. */
export interface Agent {
  /** `folder` is for files that it needs. */
  command(model: string, folder: string): Promise<string>;
  /** Whether its command is ours, and so is one program that takes the task on its standard input. */
  isPreset: boolean;
  /** Its sandbox keeps it from writing to the repository's git folder. */
  cannotCommit?: true;
  /** Adds one line of its output to the account, and gives what a person should read of it. */
  hear(line: string, account: Account): string[];
}

/** An agent that Signalbox knows, and that has an official action. */
export interface Preset extends Agent {
  /** What to call a tier when asking for it. Empty, for the agent's own default. */
  modelFor(tier: string): string;
  /** From what that action left at `path`. */
  readTranscript(path: string): Promise<Account>;
}

/** It finds the task, and leaves its report, by the environment. */
export function commandAgent(command: string): Agent {
  return { command: () => Promise.resolve(command), isPreset: false, hear: (line) => [line] };
}
