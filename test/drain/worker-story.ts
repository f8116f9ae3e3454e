// A claimed issue on a served sandbox, and the worker example's jobs, each with its own checkout and permissions.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { BOARD, type Job } from "../../src/claims/document.js";
import { drainAction } from "../../src/drain/commands.js";
import { textDigest, type ClaimedTask } from "../../src/drain/jobs.js";
import { execute, lazily, type RawInputs } from "../../src/runtime/command.js";
import { Masker } from "../../src/runtime/masker.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { EXAMPLES } from "../demo/stage.js";
import type { ObjectFormat } from "../sandbox/git/objects.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { write } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

type Wording = Record<"title" | "body", string>;
type Outputs = Record<
  "ticket" | "model" | "path" | "task-file" | "folder" | "ended" | "rescue" | "failure" | "usage",
  string
>;

const SCOPES = ["actions", "checks", "contents", "issues", "pull_requests", "statuses"];

export async function workerStory({
  files = {} as Record<string, string>,
  config = {},
  objectFormat = "sha1" as ObjectFormat,
} = {}) {
  const story = await hostedStory({ files, objectFormat, config: { guard: { autonomy: "auto_merge" }, ...config } });
  const { github } = story;
  github.settings.actionsCanOpenPulls = true;
  const { store } = github.client().services;
  const temporary = await temporaryFolder({});
  const newRun = () => github.ci.addRun("main", { workflow: "worker.yml", jobs: { job: "pending" } });
  const run = newRun();

  /** As the drain leaves it once it has dispatched a worker. */
  async function claim({ title = "fix: mend it", body = "Please.", ...job }: Partial<Job> & Partial<Wording> = {}) {
    const issue = github.openIssue({ title, body }).label("in-progress");
    const task: ClaimedTask = {
      ...{ issue: issue.number, failedLaunches: 0, failedWorkers: 0, heals: job.heal ? 1 : 0 },
      job: {
        ...{ claim: "c1", phase: "launching", via: "workflow", at: 0, launcher: { name: "drain" }, model: "opus" },
        ...{ branch: `agents/${issue.number}/night`, zones: [], digest: textDigest({ title, body }), ...job },
      },
    };
    await store.update(BOARD, (board) => ({ ...board, tasks: [...board.tasks, task] }));
    return { issue, task };
  }

  async function job(
    example: string,
    name: string,
    { path = story.main, of = run, secrets = {}, by = "github-actions[bot]" } = {},
  ) {
    const asked = parse(await readFile(join(EXAMPLES, "drain", example), "utf8")).jobs[name].permissions;
    const permissions = Object.fromEntries(SCOPES.map((scope) => [scope, asked[scope.replace("_", "-")] ?? "none"]));
    const client = github.startJob({ permissions, run: of, by });
    const env = { ...story.env, ...client.env, ...secrets, GH_TOKEN: "", RUNNER_TEMP: temporary };
    const host = { ...client.services, env, masker: new Masker(env) };
    const step = async (operation: string, inputs: RawInputs) => {
      const command = drainAction.commands.find((each) => each.operation === operation)!;
      const outcome = await execute(command.prepare({ path, ...inputs }), lazily(fromTerminal).connect(host, {}));
      return { failure: outcome.failure, ...outcome.result } as Outputs;
    };
    return { step, client };
  }

  async function bind(issue: { number: number }, of = run): Promise<string> {
    const { step } = await job("worker.yml", "bind", { of });
    return (await step("bind-task", { issue: String(issue.number), claim: "c1" })).ticket;
  }

  /** The jobs `bind` and `work`, up to the agent. */
  async function start(issue: { number: number }, secrets: Record<string, string> = {}, agent?: string) {
    const ticket = await bind(issue);
    const { step, client } = await job("worker.yml", "work", { secrets });
    const opened = await step("open-task", { ticket, agent });
    const pack = async (changes: Record<string, string>, inputs: RawInputs = {}): Promise<string> => {
      await write(opened.path, changes);
      return (await step("pack-task", { ticket, agent, ...inputs })).folder;
    };
    const publish = async (folder: string) => {
      const { main: path } = await story.clone(["--depth=1"]);
      return (await job("worker.yml", "publish", { path })).step("publish-task", { ticket, folder });
    };
    const finish = async (changes: Record<string, string>, inputs?: RawInputs) => publish(await pack(changes, inputs));
    return { ticket, opened, client, pack, publish, finish, taskFile: await readFile(opened["task-file"], "utf8") };
  }

  const taskOf = async ({ number }: { number: number }) =>
    (await store.read(BOARD)).tasks.find(({ issue }) => issue === number)!;
  return { ...story, temporary, newRun, claim, job, bind, start, taskOf };
}
