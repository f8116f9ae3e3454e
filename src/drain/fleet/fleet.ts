// The workers that one `signalbox run` has started.
import type { Local } from "../../runtime/command.js";
import { formatTime } from "../../runtime/duration.js";
import { messageOf } from "../../runtime/errors.js";
import type { Services } from "../../services/services.js";
import type { LocalRepo } from "../../worktree/local-repo.js";
import type { Agent } from "../agents/agent.js";
import type { ClaimedTask } from "../jobs.js";
import type { JobEnd } from "../outcomes.js";
import { runWorkerHere } from "../worker/here.js";
import { TaskFiles } from "./task-files.js";

/** One line of the display. */
export interface Turn {
  issue: number;
  model: string;
  stage: string;
  startedAt: number;
  endedAt: number | undefined;
  /** With its earlier attempts. Nothing, while no cost has been reported. */
  dollars: number | undefined;
}

const INTERRUPTED: JobEnd = { kind: "interrupted", why: "The machine that it ran on stopped working on issues." };
const STOPPED: JobEnd = { kind: "stopped", why: "Someone stopped its worker." };

const ENDINGS: Record<Exclude<JobEnd["kind"], "submitted" | "draft">, string> = {
  nothing: "changed nothing",
  unpublished: "not published",
  "retry-later": "waits for its provider",
  "worker-failed": "failed",
  "launch-failed": "failed",
  withdrawn: "withdrawn",
  interrupted: "interrupted",
  stopped: "stopped",
};

export class Fleet {
  /** The latest of each issue. */
  readonly turns = new Map<number, Turn>();
  /** Why no agent can work here, once one has found that out. */
  setupFault: string | undefined;
  /** Grows with each worker that ends. */
  ended = 0;
  readonly #working = new Map<Promise<void>, { issue: number; files: TaskFiles; stop: AbortController }>();

  constructor(
    private readonly local: Local<Services>,
    private readonly repo: LocalRepo,
    private readonly agentFor: (task: ClaimedTask) => Agent,
    private readonly onChange: (turn: Turn) => void,
  ) {}

  get isWorking(): boolean {
    return this.#working.size > 0;
  }

  start(task: ClaimedTask): void {
    const { issue } = task;
    const handles = { issue, files: new TaskFiles(this.repo, issue), stop: new AbortController() };
    // One whose job has ended may still be clearing away the issue's worktree and files.
    const earlier = [...this.#working].flatMap(([work, other]) => (other.issue === issue ? [work] : []));
    const work = Promise.all(earlier)
      .then(() => this.#work(task, handles.files, handles.stop.signal))
      .finally(() => {
        this.#working.delete(work);
        this.ended++;
      });
    this.#working.set(work, handles);
  }

  stopThoseAskedTo(): void {
    for (const { files, stop } of this.#working.values()) if (files.isAskedToStop) stop.abort();
  }

  async #work(task: ClaimedTask, files: TaskFiles, stopped: AbortSignal): Promise<void> {
    const { local, repo } = this;
    const { issue, job, spent: dollars } = task;
    const turn: Turn = {
      issue,
      model: job.model,
      stage: "",
      startedAt: local.clock.now(),
      endedAt: undefined,
      dollars,
    };
    this.turns.set(issue, turn);
    const enter = (stage: string): void => {
      turn.stage = stage;
      files.write(`== ${formatTime(local.clock.now())}: ${stage}`);
      this.onChange(turn);
    };
    const signal = AbortSignal.any([local.heedCancellation(), stopped]);
    const write = files.write.bind(files);
    let stage = ENDINGS["worker-failed"];
    try {
      await files.begin();
      const own = { ...local, log: { ...local.log, info: write }, heedCancellation: () => signal };
      const end = await runWorkerHere(own, repo.here, task, this.agentFor(task), {
        onStage: enter,
        onLine: write,
        onReport: ({ usage, setupFault }) => {
          if (usage?.cost_usd !== undefined) turn.dollars = (dollars ?? 0) + usage.cost_usd;
          this.setupFault ??= setupFault;
        },
        ifCancelled: () => (stopped.aborted ? STOPPED : INTERRUPTED),
      });
      stage = "pr" in end ? `${end.kind === "draft" ? "draft" : "submitted"} #${end.pr}` : ENDINGS[end.kind];
    } catch (error) {
      local.log.warn(`The worker on #${issue} failed. ${messageOf(error)}`);
    }
    turn.endedAt = local.clock.now();
    enter(stage);
    await files.end();
  }
}
