// A repository with a worker workflow whose runs last until the story ends them, in one process and on a virtual clock.
import { stringify } from "yaml";
import { drainAction } from "../../src/drain/commands.js";
import type { Row } from "../../src/drain/choose.js";
import { bindJob, finishJob } from "../../src/drain/jobs.js";
import type { Launch } from "../../src/drain/launch.js";
import type { JobEnd } from "../../src/drain/outcomes.js";
import { currentOwner } from "../../src/liveness/owner.js";
import type { Outcome, RawInputs } from "../../src/runtime/command.js";
import { job, type Sandbox } from "../sandbox/index.js";
import { story as trainStory } from "../train/story.js";

type DrainOutcome = Outcome<{ claimed: Launch[]; queue: Row[]; notes: string[]; breaker: string }> & { logs: string[] };
type IssueOptions = NonNullable<Parameters<Sandbox["openIssue"]>[0]> & { labels?: string[] };

const declaring = (...names: string[]) => ({
  on: { workflow_dispatch: { inputs: Object.fromEntries(names.map((name) => [name, {}])) } },
});

export function story({ drain = {}, ...config }: Record<string, object> = {}, files: Record<string, string> = {}) {
  const settings = { ...config, drain: { "worker-workflow": "worker.yml", ...drain } };
  const tale = trainStory({ ciOnPulls: true, files: { ".github/signalbox.yml": stringify(settings), ...files } });
  const { github } = tale;
  github.ci.workflow(
    "worker.yml",
    () => job("work", true, { duration: Infinity }),
    declaring("issue", "claim", "model", "adapter"),
  );
  github.ci.workflow("review.yml", () => job("review"), declaring("pr", "sha", "reviewer"));

  const run = async (
    { operation = "drain", ...inputs }: RawInputs = {},
    client = github.startJob({ workflow: "drain.yml" }),
  ) => {
    const command = drainAction.commands.find((each) => each.operation === operation)!.prepare(inputs);
    const outcome = await client.perform((services) => command({ ...services, connect: async () => services }));
    return { ...outcome, logs: client.logs } as DrainOutcome;
  };
  const workerRuns = () => github.ci.runs({ workflow: "worker.yml" });

  /** The latest worker of an issue starts its task. */
  const start = async ({ number }: { number: number }) => {
    const workerRun = workerRuns().findLast(({ inputs }) => inputs.issue === String(number))!;
    const client = github.startJob({ run: workerRun });
    const { claim } = workerRun.inputs as { claim: string };
    const task = await bindJob(client.services, number, claim, currentOwner(client.env), "work");
    const finish = async (end: JobEnd) => {
      await finishJob(client.services, number, claim, end);
      client.end();
    };
    return {
      task,
      finish,
      crash: () => client.end("failure"),
      async submit(changes?: Record<string, string>) {
        const pull = github.openPull({ branch: task.job.branch, files: changes, body: `Closes #${number}` });
        await finish({ kind: "submitted", pr: pull.number });
        await github.advance(90_000);
        return pull;
      },
    };
  };

  return {
    ...tale,
    run,
    start,
    workerRuns,
    /** The issues that a pass starts. */
    drain: async (inputs: RawInputs = {}) => (await run(inputs)).result.claimed.map(({ issue }) => issue),
    reasons: async () =>
      Object.fromEntries((await run({ operation: "list" })).result.queue.map(({ issue, reason }) => [issue, reason])),
    ready({ labels = [], ...options }: IssueOptions = {}) {
      const issue = github.openIssue(options);
      for (const label of [...labels, "ready"]) issue.label(label);
      return issue;
    },
  };
}
