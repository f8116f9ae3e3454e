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
  /** Whether it is given the task on its standard input. */
  readsInput: boolean;
  /** Adds one line of its output to the account, and gives what a person should read of it. */
  hear(line: string, account: Account): string[];
}

/** It finds the task, and leaves its report, by the environment. */
export function commandAgent(command: string): Agent {
  return { command: () => Promise.resolve(command), readsInput: false, hear: (line) => [line] };
}
