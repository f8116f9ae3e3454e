import { guardSettings, trainSettings } from "../config/schema.js";
import { QUEUE_CONTEXT } from "../github/checks.js";
import { readPull } from "../github/pulls.js";
import { defineCommand, dryRun, type Action } from "../runtime/command.js";
import { assertForeseen } from "../runtime/errors.js";
import { fromRunner, optional, override, overriding, required, withDefault } from "../runtime/fields.js";
import { commitId, duration, flag, identifier, text, workflowFile } from "../runtime/kinds.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { turnBack } from "./apply/green-light.js";
import { checkRepairHasCi } from "./decide/preflight.js";
import { combined, runTrains } from "./loop/lines.js";
import { lookAtTrain, runTrain } from "./loop/run.js";
import { awaitCaller, wake } from "./loop/waking.js";
import { readBases, readBusyBases } from "./observe/bases.js";
import { bases as base, pause, resume } from "./pausing.js";

const outputs = {
  merged: "The pull requests that this run landed, as a JSON array of numbers.",
  ejected: "The pull requests that this run ejected, as a JSON array of numbers.",
  waiting: "The pull requests that are still in the queue, as a JSON array of numbers.",
};

const run = defineCommand({
  operation: "run",
  description: "Test the queued pull requests together, and land those that pass.",
  inputs: {
    base,
    ...overriding(trainSettings),
    lease: optional(
      text,
      "A lease on the lock `conductor/<base>`. With none, or with several bases, each train takes its own.",
    ),
    wait: withDefault(duration, "5m", "How long to wait for another train on the same branch to leave."),
    "caller-run": optional(identifier, "The workflow run that woke the train, which first waits for it to end."),
    guard: withDefault(
      flag,
      "false",
      "While watching, also run the guard now and then, if `autonomy` lets it enqueue.",
    ),
    ...overriding({ autonomy: guardSettings.autonomy }),
    "workflow-token": fromRunner(
      text,
      "github.token",
      "The job's `GITHUB_TOKEN`, with which an App's train merges all but the last of a batch, so that deploys start once. An action finds it by itself.",
    ),
    "dry-run": dryRun,
  },
  outputs,
  async run(inputs, services: Services) {
    const [target, config] = await Promise.all([readBases(services, inputs.base), services.config()]);
    const settings = override(config.train, inputs);
    checkRepairHasCi(settings);
    if (inputs["caller-run"]) await awaitCaller(services, inputs["caller-run"]);
    const options = {
      config: { ...config, train: settings, guard: override(config.guard, { autonomy: inputs.autonomy }) },
      runsGuard: () => inputs.guard,
      dryRun: inputs["dry-run"],
      lease: inputs.lease,
      wait: inputs.wait,
      workflowToken: inputs["workflow-token"],
    };
    const { bases } = target;
    return bases ? runTrains(services, { ...target, bases }, options) : runTrain(services, target, options);
  },
});

const status = defineCommand({
  operation: "status",
  description: "Show the queue, and why each pull request waits.",
  inputs: { base },
  outputs: { waiting: outputs.waiting },
  async run(inputs, services: Services) {
    const target = await readBases(services, inputs.base);
    if (!target.bases) return lookAtTrain(services, target);
    const outcomes = [];
    for (const base of (await readBusyBases(services, target.bases)).keys())
      outcomes.push(await lookAtTrain(services, { ...target, base }));
    return combined(target, outcomes);
  },
});

const turnBackStatus = defineCommand({
  operation: "turn-back",
  description: "Take back a green `signalbox/queue`. The post step does so if the train stopped before the merge.",
  inputs: {
    sha: required(commitId, "The whole id of the commit that was made green."),
    pr: required(identifier, "The pull request that was to be merged. If it has been, nothing is changed."),
    "dry-run": dryRun,
  },
  outputs: {},
  async run({ sha, pr, "dry-run": isDry }, { github }: Services) {
    const pull = await readPull(github, pr);
    // The train may have gone on, and said something newer.
    const hasLeft = pull?.head === sha && ["FAILURE", "ERROR"].includes(pull.queueStatus?.state ?? "");
    if (pull?.state === "MERGED" || hasLeft) return { result: { changed: false }, text: `#${pr} has left the queue.` };
    if (!isDry) await turnBack(github, sha);
    return {
      result: { changed: true },
      text: `${code(QUEUE_CONTEXT)} ${isDry ? "would be" : "is"} pending on ${code(sha)}.`,
    };
  },
});

const wakeUp = defineCommand({
  operation: "wake",
  description: "Start the train's workflow. If that fails it only warns, so that it cannot turn CI red.",
  inputs: {
    workflow: withDefault(workflowFile, "merge-train.yml", "The workflow that runs the train."),
    "dry-run": dryRun,
  },
  outputs: {},
  async run({ workflow, "dry-run": isDry }, services: Services) {
    if (isDry) return { result: { woken: false }, text: `Would dispatch ${code(workflow)}.` };
    try {
      await wake(services, workflow);
      return { result: { woken: true }, text: `Dispatched ${code(workflow)}.` };
    } catch (error) {
      assertForeseen(error);
      services.log.warn(error.message);
      return { result: { woken: false }, text: "The train was not woken, and goes on at its next run." };
    }
  },
});

export const trainAction: Action<Services> = {
  name: "merge-train",
  subcommand: "train",
  description: "Test labelled pull requests together, and land only what passed.",
  commands: [run, status, pause, resume, wakeUp, turnBackStatus],
  hasPostStep: true,
};
