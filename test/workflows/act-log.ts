// Reads what `act --json` prints.

export interface ActJob {
  /** `success` or `failure`; absent if the job never finished. */
  result?: string;
  /** By step id, then output name. A step inside a composite action is `outer/inner`. */
  outputs: Record<string, Record<string, string>>;
}

export interface ActLog {
  /** Everything that act and the steps printed. */
  log: string;
  /** By job id. A called workflow's jobs appear under their own ids, and a matrix's runs share one entry. */
  jobs: Record<string, ActJob>;
}

interface Entry {
  msg: string;
  jobID?: string;
  jobResult?: string;
  stepID?: string[];
  command?: string;
  name?: string;
  arg?: string;
}

export function readActLog(output: string): ActLog {
  const entries = output.split("\n").filter(Boolean).map(parseEntry);
  const jobs: ActLog["jobs"] = {};
  for (const { jobID, jobResult, stepID, command, name, arg = "" } of entries) {
    if (!jobID) continue;
    const job = (jobs[jobID] ??= { outputs: {} });
    if (jobResult && job.result !== "failure") job.result = jobResult;
    if (command === "set-output" && stepID && name) (job.outputs[stepID.join("/")] ??= {})[name] = arg;
  }
  return { jobs, log: entries.map(({ jobID = "act", msg }) => `[${jobID}] ${msg.trimEnd()}`).join("\n") };
}

function parseEntry(line: string): Entry {
  try {
    return { msg: line, ...JSON.parse(line) };
  } catch {
    // act prints its own fatal errors as plain text.
    return { msg: line };
  }
}
