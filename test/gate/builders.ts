import type { Status, Suite, WorkflowRun } from "../../src/github/checks.js";

/** A conclusion such as `SUCCESS`, or the status of something that has none yet. */
type Word = string;

function progress(word: Word): Pick<Suite, "status" | "conclusion"> {
  const isUnfinished = ["QUEUED", "IN_PROGRESS", "WAITING"].includes(word);
  return isUnfinished ? { status: word, conclusion: undefined } : { status: "COMPLETED", conclusion: word };
}

let lastId = 0;

/** An outside App's suite. Jobs are written as `name=WORD`. Whatever is built later is newer. */
export function suite(word: Word, jobs: string[], changes: Partial<Suite> = {}): Suite {
  const checks = jobs.map((job) => {
    const [name = "", state = ""] = job.split("=");
    return { id: ++lastId, name, url: undefined, startedAt: changes.createdAt ?? 0, ...progress(state) };
  });
  return {
    id: ++lastId,
    createdAt: 0,
    appId: 7,
    branch: "topic",
    run: undefined,
    checks,
    ...progress(word),
    ...changes,
  };
}

/** The suite of a workflow run. */
export function run(word: Word, jobs: string[], changes: Partial<Suite & WorkflowRun> = {}): Suite {
  const { workflow = "ci.yml", event = "pull_request", attempt = 1, ...rest } = changes;
  return suite(word, jobs, { appId: 15368, run: { id: ++lastId, url: "", workflow, event, attempt }, ...rest });
}

export function status(context: string, state: string, changes: Partial<Status> = {}): Status {
  return { context, state, description: "", url: undefined, createdAt: 0, creator: "outside-ci[bot]", ...changes };
}
