// The operations that the composites `start-task` and `finish-task` are made of.
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { currentOwner } from "../liveness/owner.js";
import { defineCommand, type Command, type Local } from "../runtime/command.js";
import { RefusalError } from "../runtime/errors.js";
import { fromRunner, optional, required, withDefault } from "../runtime/fields.js";
import { parseJson } from "../runtime/json.js";
import { identifier, text } from "../runtime/kinds.js";
import { code, codeSeries } from "../runtime/text.js";
import { fixedToken } from "../services/connect.js";
import type { Services } from "../services/services.js";
import { isDiskFleeting } from "../worktree/job-end.js";
import { selfOf } from "../worktree/owners.js";
import { isOurs, listTrees } from "../worktree/trees.js";
import { enterLocalRepo, type LocalRepo } from "../worktree/local-repo.js";
import { presetNamed } from "./agents/presets.js";
import { ADAPTER, agent, CHECKOUT, path, secrets, TASK_FILE } from "./job-fields.js";
import { finishJob } from "./jobs.js";
import {
  bind,
  readAssignment,
  readFreshAssignment,
  spellTicket,
  taskFor,
  ticketKind,
  type Ticket,
} from "./worker/assignment.js";
import { fittedTo } from "./worker/merging.js";
import { openWork, writeTaskFile } from "./worker/opening.js";
import { packWork } from "./worker/packing.js";
import { publishWork } from "./worker/publishing.js";
import { OUTCOMES, reportOf } from "./worker/report.js";
import { withTranscript } from "./worker/transcript.js";

const ticket = required(ticketKind, "What `bind-task` gave.");
const folder = optional(
  text,
  "The folder for the bundle and the report. Default: a temporary one, named by the ticket.",
);
const NO_WORK = "Do no work on it. The drain starts another worker if one is needed.";

function folderOf({ env }: Local<Services>, inputs: { ticket: Ticket; folder: string | undefined }): string {
  return resolve(inputs.folder ?? join(env.RUNNER_TEMP ?? tmpdir(), `signalbox-${inputs.ticket.key}`));
}

function actingAs(token: string, local: Local<Services>): Local<Services> {
  const connect = async (cwd: string): Promise<Services> => {
    const services = await local.connect(cwd);
    return { ...services, github: services.github.withToken(fixedToken(token)) };
  };
  return { ...local, connect };
}

const bindTask = defineCommand({
  operation: "bind-task",
  description: "Bind a claim to this worker. It fails if another has it, or if the task no longer stands.",
  inputs: {
    issue: required(identifier, "The issue's number."),
    claim: required(text, "The claim that the drain gave this worker."),
    path,
  },
  outputs: { ticket: "What the worker's later steps and jobs need. It is no secret." },
  async run({ issue, claim, path: cwd = "." }, local: Local<Services>) {
    const services = await local.connect(cwd);
    const self = selfOf({ env: local.env, config: await services.config() });
    const bound = await bind(services, issue, claim, self);
    const found = await readFreshAssignment(services, bound.task);
    if ("end" in found) {
      await finishJob(services, issue, claim, found.end);
      throw new RefusalError(found.why, NO_WORK);
    }
    const given = spellTicket(bound.ticket);
    return { result: { ticket: given }, text: `#${issue} is this worker's, with the ticket ${code(given)}.` };
  },
});

const openTask = defineCommand({
  operation: "open-task",
  description: "Open a bound task's worktree, and write its task file. A read-only token is enough.",
  inputs: { ticket, agent, path },
  outputs: {
    path: CHECKOUT,
    "task-file": TASK_FILE,
    branch: "The task's branch.",
    model: "The task's model tier. It is empty if `agent` has no such model, and should use its default.",
    adapter: ADAPTER,
  },
  async run(inputs, local: Local<Services>) {
    const repo = await enterLocalRepo(local, inputs, true);
    const services = await repo.hosted();
    const task = await taskFor(services, inputs.ticket);
    const [bound, own] = [task?.job.worker?.run, currentOwner(local.env).run];
    // The drain takes a run's earlier attempt for dead, and may be starting another worker.
    if (!task || bound?.id !== own?.id || bound?.attempt !== own?.attempt) {
      throw new RefusalError(`This ticket for #${inputs.ticket.issue} is spent, or another run's.`, NO_WORK);
    }
    const found = await readAssignment(services, task);
    if ("end" in found) throw new RefusalError(found.why, NO_WORK);
    const preset = presetNamed(inputs.agent);
    const assignment = fittedTo(preset, found);
    const file = await writeTaskFile(repo, assignment);
    const tree = await openWork(repo, assignment);
    const { branch, model: tier, adapter = "" } = task.job;
    const model = preset?.modelFor(tier) ?? tier;
    return {
      result: { path: tree.path, "task-file": file, branch, model, adapter },
      text: `Opened ${code(tree.path)}, on ${code(branch)}. The task is in ${code(file)}.`,
    };
  },
});

const packTask = defineCommand({
  operation: "pack-task",
  description: "Commit and verify a worker's work, and leave it in a folder as a git bundle and a report.",
  inputs: {
    ticket,
    outcome: withDefault(
      text,
      "success",
      `How the agent ended: ${codeSeries(OUTCOMES, "or")}. Any other is a failure.`,
    ),
    "retry-at": optional(
      text,
      "With `retry-later`, when the provider's limit ends, as in `2026-01-05T15:00:00Z`. Default: in 30 minutes.",
    ),
    title: optional(text, "The pull request's title. Default: the issue's."),
    body: optional(text, "The agent's summary of its work."),
    usage: optional(
      text,
      "What the agent used, as a JSON object of token counts, `turns`, `tool_uses` and `cost_usd`.",
    ),
    agent,
    transcript: optional(
      text,
      "With `agent`, the `execution_file` or `codex-home` of its action. That tells the usage, and whether its provider stopped it.",
    ),
    secrets,
    folder,
    path,
  },
  outputs: { folder: "The folder that holds the bundle and the report." },
  async run(inputs, local: Local<Services>) {
    local.masker.add([inputs.secrets ?? ""]);
    // The default branch's settings were fetched when the task was opened, and a cancelled job has no time to spare.
    const repo = await enterLocalRepo(local, inputs, false);
    const trees = (await listTrees(repo)).filter(isOurs).filter(({ defect }) => !defect);
    const [tree] = trees
      .filter(({ record }) => record.task === String(inputs.ticket.issue) && record.role === "worker")
      .sort((one, other) => other.record.openedAt - one.record.openedAt);
    const given = reportOf(
      { ...inputs, retry_at: inputs["retry-at"], usage: inputs.usage && parseJson(inputs.usage) },
      local.log,
    );
    const preset = presetNamed(inputs.agent);
    const report = await withTranscript(given, preset, inputs.transcript, local.log);
    const into = folderOf(local, inputs);
    // As in an action, so that a file which holds one of them is withheld.
    const env = { ...repo.env, INPUT_SECRETS: inputs.secrets };
    const { outcome, fault, withheld } = await packWork({ ...repo, env }, tree, report, into, preset);
    return {
      result: { folder: into },
      text: [`Packed ${code(into)}, as ${code(outcome)}.`, fault, withheld].filter(Boolean).join("\n"),
      failure: withheld && isDiskFleeting(repo) ? `${withheld}\nThat goes with the runner's disk.` : undefined,
    };
  },
});

const publishTask = defineCommand({
  operation: "publish-task",
  description: "Publish or rescue what `pack-task` left, running none of it, and end the job.",
  inputs: {
    ticket,
    folder,
    path,
    "workflow-token": fromRunner(
      text,
      "github.token",
      "The job's `GITHUB_TOKEN`, which publishes the work if another token would start CI with secrets on it. An action finds it by itself.",
    ),
  },
  outputs: {
    ended:
      "How the job ended: `submitted`, `draft`, `nothing`, `unpublished`, `retry-later`, `worker-failed` or `withdrawn`.",
    pr: "The pull request that holds the work, if one does.",
    rescue: "The rescue branch that holds it, if one does.",
  },
  async run(inputs, local: Local<Services>) {
    const repo = await enterLocalRepo(local, inputs, true);
    const token = inputs["workflow-token"];
    const quiet = token ? (): Promise<LocalRepo> => enterLocalRepo(actingAs(token, local), inputs, false) : undefined;
    const finish = await publishWork(repo, inputs.ticket, folderOf(local, inputs), { quiet });
    const { end, said, report, rescue = null } = finish;
    const pr = "pr" in end ? end.pr : null;
    const isLoss = finish.isStranded && isDiskFleeting(repo);
    return {
      result: { issue: inputs.ticket.issue, ended: end.kind, pr, rescue, usage: report?.usage ?? null, message: said },
      text: said,
      summary: said,
      failure: end.kind === "worker-failed" || end.kind === "unpublished" || isLoss ? said : undefined,
    };
  },
});

export const workerCommands: Command<Local<Services>>[] = [bindTask, openTask, packTask, publishTask];
