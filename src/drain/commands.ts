import { MINUTE, SECOND, type Clock } from "../runtime/clock.js";
import { defineCommand, dryRun, type Action, type Local, type Outcome } from "../runtime/command.js";
import { messageOf, UsageError } from "../runtime/errors.js";
import { optional, withDefault, type ValuesOf } from "../runtime/fields.js";
import { flag, identifier, positiveDuration, text } from "../runtime/kinds.js";
import { code, table } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { commandAgent } from "./agents/agent.js";
import type { Row } from "./choose.js";
import type { ClaimedTask } from "./jobs.js";
import type { PassResult, Scope } from "./pass.js";
import { limitInputs, preparePasses, workflowInputs } from "./passes.js";
import { repair, transition } from "./repairs.js";
import { reviewCommands } from "./review-commands.js";
import { workerCommands } from "./worker-commands.js";
import { runWorkerHere } from "./worker/here.js";

const passInputs = {
  ...workflowInputs,
  ...limitInputs,
  command: optional(text, "A shell command to run as each worker, in a new worktree of the checkout at `path`."),
  path: optional(text, "The checkout, for `command`. Default: the working directory."),
  matrix: withDefault(
    flag,
    "false",
    "Outside a job: claim issues and only print them, for you to start their workers.",
  ),
  "dry-run": dryRun,
};

type Inputs = Partial<ValuesOf<typeof passInputs>>;

const outputs = {
  claimed: "What this pass started, as a JSON matrix of `{issue, claim, model}`, with `adapter` if the tier has one.",
};
const ROWS_SHOWN = 50;

const drain = defineCommand({
  operation: "drain",
  description: "Claim ready issues, and start a worker for each.",
  inputs: {
    ...passInputs,
    watch: withDefault(flag, "false", "Go on making passes until it is stopped."),
    interval: optional(positiveDuration, "With `watch`, the time between passes. Default: `1m`."),
  },
  outputs,
  async run({ watch, interval, ...inputs }, local: Local<Services>) {
    if (interval && !watch) throw new UsageError("`interval` is given without `watch`.", "Give both, or neither.");
    const { nextPass, workers } = await prepare(local, inputs, watch);
    const stop = watch ? local.heedCancellation() : AbortSignal.abort();
    let result = await nextPass();
    while (!stop.aborted && !(result.fault instanceof UsageError)) {
      for (const line of [result.line, ...result.notes]) local.log.info(line);
      if (await hasWaited(local.clock, interval ?? MINUTE, stop)) result = await nextPass();
    }
    await Promise.all(workers);
    return outcomeOf(result, inputs);
  },
});

const heal = defineCommand({
  operation: "heal",
  description:
    "Send agents' pull requests that are red, conflicting, flagged or ejected back to a worker, and take no new issue.",
  inputs: { pr: optional(identifier, "Heal only this one, even if its attempts are used up."), ...passInputs },
  outputs,
  async run({ pr, ...inputs }, local: Local<Services>) {
    const { nextPass, workers } = await prepare(local, inputs);
    const result = await nextPass({ healsOnly: true, pr });
    await Promise.all(workers);
    if (pr && result.queue.length === 0 && !result.fault) {
      result.notes.push(
        `#${pr} needs no healing, or its issue is not in the state \`has-pr\`. \`signalbox transition\` can put it there.`,
      );
    }
    return outcomeOf(result, inputs);
  },
});

const list = defineCommand({
  operation: "list",
  verb: "queue",
  description: "List the ready issues in the order in which they are taken, each with the reason why it waits.",
  inputs: limitInputs,
  outputs: {},
  async run(inputs, local: Local<Services>) {
    const { queue, fault } = await (await prepare(local, { ...inputs, "dry-run": true })).nextPass({ vetAll: true });
    if (fault) throw fault;
    return {
      result: { queue },
      json: queue,
      text: queue.map(lineOf).join("\n") || "No issue is ready.",
      summary: tableOf(queue),
    };
  },
});

async function prepare(
  local: Local<Services>,
  inputs: Inputs,
  isWatching = false,
): Promise<{ nextPass: (scope?: Scope) => Promise<PassResult>; workers: Promise<unknown>[] }> {
  const { command, path = "." } = inputs;
  const workers: Promise<unknown>[] = [];
  const startHere = (task: ClaimedTask): void => {
    const worker = runWorkerHere(local, path, task, commandAgent(command ?? "")).then(
      ({ kind }) => `ended: ${kind}.`,
      (error: unknown) => `failed. ${messageOf(error)}`,
    );
    workers.push(
      worker.then((how) => {
        local.log.info(`The worker on #${task.issue} ${how}`);
      }),
    );
  };
  return {
    workers,
    nextPass: await preparePasses(local, inputs, { startHere: command ? startHere : undefined, isWatching }),
  };
}

/** In short sleeps, since a long one would keep the process alive after Ctrl-C. */
async function hasWaited(clock: Clock, duration: number, stop: AbortSignal): Promise<boolean> {
  const due = clock.now() + duration;
  while (!stop.aborted && clock.now() < due) await clock.sleep(Math.min(SECOND, due - clock.now()));
  return !stop.aborted;
}

function outcomeOf(
  { line, launches, queue, notes, breaker, fault }: PassResult,
  inputs: Inputs,
): Outcome<Record<"claimed", unknown>> {
  if (fault instanceof UsageError) throw fault;
  const said = [...new Set(notes)];
  const rest = queue.filter(({ status }) => status !== "next");
  // A dry run's matrix is empty, or a caller would start workers with claims that do not exist.
  const started = inputs["dry-run"]
    ? { claimed: [], planned: launches.map(({ issue, model }) => ({ issue, model })) }
    : { claimed: launches };
  const result = { ...started, queue: queue.slice(0, 4 * ROWS_SHOWN), notes: said, breaker, message: line };
  return {
    result,
    text: [
      line,
      ...(inputs.matrix ? started.claimed.map(({ issue, claim }) => `  #${issue} has the claim ${claim}`) : []),
      ...said,
      ...rest.slice(0, ROWS_SHOWN).map(lineOf),
      ...(rest.length > ROWS_SHOWN ? ["`signalbox queue` lists the rest."] : []),
    ].join("\n"),
    summary: ["## Drain", line, ...said, tableOf(queue)].join("\n\n"),
    failure: fault?.message,
    refused: breaker === "open",
  };
}

function lineOf({ issue, title, kind, model, status, reason }: Row): string {
  return `  #${issue} ${code(title)} (${kind}, ${model}) ${status}: ${reason}`;
}

function tableOf(rows: readonly Row[]): string {
  const cells = rows
    .slice(0, 4 * ROWS_SHOWN)
    .map(({ issue, title, kind, model, status, reason }) => [`#${issue}`, code(title), kind, model, status, reason]);
  return rows.length > 0 ? table(["Issue", "Title", "Kind", "Model", "Status", "Why"], cells) : "";
}

export const drainAction: Action<Local<Services>> = {
  name: "queue-drain",
  description: "Hand ready issues to workers, and follow up on their pull requests.",
  commands: [drain, list, transition, heal, repair, ...workerCommands, ...reviewCommands],
};
