// Runs an agent in a task's worktree, and takes down what it says of its work.
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { LocalRepo } from "../../worktree/local-repo.js";
import { runUserCommand } from "../../worktree/user-command.js";
import type { Account, Agent } from "../agents/agent.js";
import type { ClaimedTask } from "../jobs.js";
import { faultOf } from "./packing.js";
import type { Report } from "./report.js";
import { readReport } from "./unpacking.js";

/** What a shell exits with if it finds no such program. */
const NOT_FOUND = 127;

export interface Errand {
  agent: Agent;
  cwd: string;
  taskFile: string;
  /** For each line that a person should read, before it is masked. */
  onLine?: ((line: string) => void) | undefined;
}

export async function runAgent(
  repo: LocalRepo,
  { issue, job }: ClaimedTask,
  { agent, cwd, taskFile, onLine }: Errand,
): Promise<Report & Pick<Account, "setupFault">> {
  const folder = dirname(taskFile);
  const reportFile = join(folder, "report.json");
  const env = {
    ...repo.env,
    SIGNALBOX_TASK_FILE: taskFile,
    SIGNALBOX_REPORT_FILE: reportFile,
    SIGNALBOX_ISSUE: String(issue),
    SIGNALBOX_MODEL: job.model,
    SIGNALBOX_ADAPTER: job.adapter ?? "",
  };
  const account: Account = {};
  const { failure, tail, status } = await runUserCommand(
    { ...repo, env },
    await agent.command(job.model, folder),
    cwd,
    {
      limit: repo.config.drain["worker-timeout"],
      input: agent.isPreset ? await readFile(taskFile, "utf8") : undefined,
      onLine(line) {
        for (const each of agent.hear(line, account)) onLine?.(each);
      },
    },
  );
  const report = { outcome: "success" as const, ...account, ...(await readReport(reportFile, { outcome: "success" })) };
  const setupFault = agent.isPreset && status === NOT_FOUND ? tail : account.setupFault;
  if (setupFault !== undefined || repo.heedCancellation().aborted)
    return { ...report, outcome: "cancelled", setupFault };
  if (!failure || report.outcome === "retry-later") return report;
  return { ...report, outcome: "failure", fault: faultOf(failure, account.fault ?? tail) };
}
