// A fleet of agents on this machine: `run`, and `logs` and `stop` for its tasks.
import { reap } from "../../reap/reap.js";
import { MINUTE, SECOND } from "../../runtime/clock.js";
import { defineCommand, type Local } from "../../runtime/command.js";
import { assertForeseen, RefusalError, SetupError, UsageError } from "../../runtime/errors.js";
import { required, withDefault } from "../../runtime/fields.js";
import { flag, identifier, positiveDuration, text } from "../../runtime/kinds.js";
import { code } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { enterLocalRepo, pathInput, type LocalRepo } from "../../worktree/local-repo.js";
import { commandAgent } from "../agents/agent.js";
import { presetNamed } from "../agents/presets.js";
import { limitInputs, preparePasses } from "../passes.js";
import { oneAtATime } from "../worker/opening.js";
import { Fleet } from "./fleet.js";
import { describeTurn, draw } from "./picture.js";
import { TaskFiles } from "./task-files.js";

const TICK = 0.5 * SECOND;
const REAP_EVERY = 10 * MINUTE;
const STOPS_WITHIN = 2 * MINUTE;

const task = required(identifier, "The issue's number.");

const run = defineCommand({
  operation: "run",
  description: "Work on ready issues with a coding agent on this machine, and repair its pull requests, until Ctrl-C.",
  inputs: {
    agent: required(text, "`claude`, `codex`, or a shell command. A tier's adapter may name the other of those two."),
    ...limitInputs,
    interval: withDefault(
      positiveDuration,
      "1m",
      "The time between two looks for work. A worker's end brings one at once.",
    ),
    path: pathInput,
  },
  outputs: {},
  async run({ agent, interval, ...inputs }, local: Local<Services>) {
    const { clock, display, log } = local;
    const cancelled = local.heedCancellation();
    const repo = await enterLocalRepo(local, inputs, true);
    const preset = presetNamed(agent);
    let state = "Looking for work.";
    const show = (...news: string[]): void => {
      const changes = news.map((message) => ({ at: new Date(clock.now()).toISOString(), message }));
      display?.show({ changes, draw: (size) => draw([...fleet.turns.values()], state, clock.now(), size) });
    };
    const fleet = new Fleet(
      local,
      repo,
      ({ job }) => (preset ? (presetNamed(job.adapter) ?? preset) : commandAgent(agent)),
      (turn) => {
        show(describeTurn(turn, clock.now()));
      },
    );
    const tick = async (): Promise<void> => {
      await clock.sleep(TICK);
      fleet.stopThoseAskedTo();
      show();
    };
    const goesOn = (): boolean => !cancelled.aborted && fleet.setupFault === undefined;

    const nextPass = await preparePasses(local, inputs, { startHere: fleet.start.bind(fleet) });
    let [told, reapAt] = [new Set<string>(), 0];
    try {
      while (goesOn()) {
        if (clock.now() >= reapAt) reapAt = await tidy(local, repo).then(() => clock.now() + REAP_EVERY);
        const { ended } = fleet;
        const { line, notes, queue, fault } = await nextPass();
        if (fault instanceof UsageError) throw fault;
        const said = new Set([
          ...notes,
          ...queue
            .filter(({ status }) => status !== "next")
            .map(
              ({ issue, status, reason }) => `${status === "skipped" ? `#${issue} waits` : "Issues wait"}. ${reason}`,
            ),
        ]);
        for (const news of said) if (!told.has(news)) log.info(news);
        const isNews = line !== state;
        [told, state] = [said, line];
        show(...(isNews ? [line] : []));
        const due = clock.now() + interval;
        while (goesOn() && fleet.ended === ended && clock.now() < due) await tick();
      }
    } finally {
      state = cancelled.aborted
        ? "Saving the work, and giving the issues back."
        : "Waiting for the workers that are left.";
      if (fleet.isWorking) show(state);
      while (fleet.isWorking) await tick();
    }
    if (fleet.setupFault !== undefined) {
      const why = `The agent cannot work on this machine: ${code(await local.masker.mask(fleet.setupFault))}.`;
      throw new SetupError(why, "Install it and sign in, then run this again. No issue has lost an attempt.");
    }
    return { result: { tasks: [...fleet.turns.values()] }, text: "Stopped. Run it again to carry on." };
  },
});

/** Whatever cannot be reaped now is no reason to stop working. */
async function tidy(local: Local<Services>, repo: LocalRepo): Promise<void> {
  try {
    await oneAtATime(repo, () => reap.prepare({ path: repo.here, "dry-run": "false" })(local));
  } catch (error) {
    assertForeseen(error);
    local.log.warn(error.message);
  }
}

const logs = defineCommand({
  operation: "logs",
  description: "Show what the workers of `signalbox run` have done on an issue.",
  inputs: { task, follow: withDefault(flag, "false", "Go on until its worker ends."), path: pathInput },
  argument: "task",
  outputs: {},
  async run(inputs, local: Local<Services>) {
    const files = new TaskFiles(await enterLocalRepo(local, inputs, false), inputs.task);
    const cancelled = local.heedCancellation();
    let shown = 0;
    while (inputs.follow && !cancelled.aborted && (await files.isRunning())) {
      const fresh = ((await files.readLog()) ?? "").slice(shown).replace(/[^\n]*$/, "");
      if (fresh) local.log.info(fresh.trimEnd());
      shown += fresh.length;
      await local.clock.sleep(TICK);
    }
    const log = await files.readLog();
    if (log === undefined)
      throw new RefusalError(`No worker has had #${inputs.task} in this clone.`, "For one in Actions, open its run.");
    return { result: { task: inputs.task, log }, text: log.slice(shown).trimEnd() };
  },
});

const stop = defineCommand({
  operation: "stop",
  description: "Stop the worker of `signalbox run` on an issue, rescue its work, and leave the issue to a person.",
  inputs: { task, path: pathInput },
  argument: "task",
  outputs: {},
  async run(inputs, local: Local<Services>) {
    const { clock } = local;
    const files = new TaskFiles(await enterLocalRepo(local, inputs, false), inputs.task);
    if (!(await files.isRunning()))
      throw new RefusalError(`No worker has #${inputs.task} in this clone.`, "For one in Actions, cancel its run.");
    const before = (await files.readLog())?.length;
    await files.askToStop();
    const deadline = clock.now() + STOPS_WITHIN;
    while ((await files.isRunning()) && clock.now() < deadline) await clock.sleep(TICK);
    const hasEnded = !(await files.isRunning());
    const since = (await files.readLog())?.slice(before).trimEnd() ?? "";
    const failure = hasEnded
      ? undefined
      : `The worker on #${inputs.task} was asked to stop, and is still saving its work.`;
    return { result: { task: inputs.task, hasEnded }, text: since, failure };
  },
});

export const fleetCommands = [run, logs, stop];
