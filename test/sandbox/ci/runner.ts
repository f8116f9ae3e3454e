import { SECOND } from "../../../src/runtime/clock.js";
import { concludeFrom, latestCheckRuns } from "../model/checks.js";
import type { WorkflowRun } from "../model/types.js";
import type { World } from "../model/world.js";
import { Attempt } from "./attempt.js";
import { checkOut, type Checkout, consult, type Judge, type Verdict } from "./judges.js";
import { attempts, finishRun, setRunStatus } from "./runs.js";

export interface RunCheckout extends Checkout {
  event: string;
  inputs: Record<string, string>;
  run: WorkflowRun;
}

export interface JudgeOptions {
  /** For a judge that itself sleeps on the virtual clock, such as one that runs a train. Time then keeps passing. */
  sleeps?: boolean;
}

/** Executes the runs of workflows that have a judge. The others stay queued. */
export class Runner {
  readonly #judges = new Map<string, JudgeOptions & { judge: Judge<RunCheckout> }>();
  /** Judges the runs of every workflow that has no judge of its own. */
  fallback: Judge<RunCheckout> | undefined;
  /** How long a run waits for a machine. */
  readonly #pause: number;

  constructor(
    private readonly world: World,
    private readonly verdicts: Verdict[],
  ) {
    this.#pause = world.scheduler.simulated(SECOND);
    world.events.on("run", ({ action, run }) => {
      if (action === "requested") this.#later(run, this.#pause, () => void this.#execute(run));
    });
  }

  register(path: string, judge: Judge<RunCheckout>, options: JudgeOptions): void {
    this.#judges.set(path, { judge, ...options });
  }

  executes(run: WorkflowRun): boolean {
    return this.#judgeOf(run) !== undefined;
  }

  #judgeOf({ path }: WorkflowRun): (JudgeOptions & { judge: Judge<RunCheckout> }) | undefined {
    return this.#judges.get(path) ?? (this.fallback && { judge: this.fallback });
  }

  /** Whether this attempt is still going: it may have been cancelled, re-run or deleted meanwhile. */
  #isLive(run: WorkflowRun, attempt: number): boolean {
    const isCurrent = run.attempt === attempt && !run.awaitsAttempt;
    return run.status !== "completed" && isCurrent && this.world.runs.has(run.id);
  }

  #later(run: WorkflowRun, delay: number, step: () => void): void {
    const { attempt } = run;
    this.world.scheduler.after(delay, () => {
      if (this.#isLive(run, attempt)) step();
    });
  }

  async #execute(run: WorkflowRun): Promise<void> {
    const { world } = this;
    const registered = this.#judgeOf(run);
    if (!registered) return;
    const { ref, sha, branch, event, inputs, attempt } = run;
    setRunStatus(world, run, "in_progress");
    const judging = consult(world, registered.judge, checkOut(world, { ref, sha, branch, event, inputs, run }));
    const jobs = await (registered.sleeps ? judging : world.scheduler.hold(judging));
    if (!this.#isLive(run, attempt)) return;
    const played: Attempt = new Attempt(world, run, jobs, () => this.#conclude(run, played));
    attempts.set(run, played);
    played.play();
  }

  #conclude(run: WorkflowRun, { checks, isCancelled }: Attempt): void {
    if (isCancelled) return finishRun(this.world, run, "cancelled");
    const conclusion = concludeFrom(
      [...checks.keys(), ...latestCheckRuns(run.suite)].map((check) =>
        checks.get(check)?.tolerated ? { ...check, conclusion: "success" } : check,
      ),
    );
    const commits = [...checks.values()].flatMap(({ commit }) => commit ?? []);
    const sha = commits.includes(run.sha) ? run.sha : (commits[0] ?? run.sha);
    const tree = this.world.objects.treeOf(sha);
    this.verdicts.push({ by: run.path, sha, tree, passed: conclusion === "success" });
    finishRun(this.world, run, conclusion);
  }
}
