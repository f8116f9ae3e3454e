// One attempt of a run: when each of its jobs appears, and how it ends.
import { DAY, MINUTE, SECOND } from "../../../src/runtime/clock.js";
import { addCheckRun, updateCheckRun } from "../model/checks.js";
import type { CheckRun, JobConclusion, WorkflowRun } from "../model/types.js";
import type { World } from "../model/world.js";
import { durationOf, type Job } from "./judges.js";
import { printed } from "./logs.js";
import { countsAsFailed } from "./runs.js";

export class Attempt {
  /** The jobs that have appeared, as they really ran. */
  readonly checks = new Map<CheckRun, Job>();
  isCancelled = false;
  readonly #number: number;
  readonly #needs: Map<Job, Job[]>;
  readonly #waiting: Set<Job>;
  readonly #going = new Map<Job, CheckRun>();
  readonly #ended = new Map<Job, JobConclusion>();

  constructor(
    private readonly world: World,
    private readonly run: WorkflowRun,
    private readonly jobs: readonly Job[],
    private readonly onEnd: () => void,
  ) {
    const isNeeded = (other: Job, { needs = [] }: Job) => needs.includes(other) || needs.includes(other.name);
    this.#number = run.attempt;
    this.#needs = new Map(jobs.map((job) => [job, jobs.filter((other) => isNeeded(other, job))]));
    this.#waiting = new Set(jobs);
  }

  play(): void {
    if (this.run.repeatsOnlyFailures) this.#carryOver();
    this.#advance();
  }

  /** [16.4] Stops all but the jobs with `always()`, and says whether any of those keeps the run going. */
  windDown(): boolean {
    if (!this.#isLive || !this.jobs.some((job) => job.always && !this.#ended.has(job))) return false;
    this.isCancelled = true;
    for (const job of [...this.#going.keys()]) if (!job.always) this.#end(job, "cancelled");
    return true;
  }

  /** The run may have been ended, run again or deleted meanwhile. */
  get #isLive(): boolean {
    const { run } = this;
    return run.status === "in_progress" && run.attempt === this.#number && this.world.runs.has(run.id);
  }

  #later(delay: number, step: () => void): void {
    this.world.scheduler.after(delay, () => {
      if (this.#isLive) step();
    });
  }

  #needsOf(job: Job): Job[] {
    return this.#needs.get(job) ?? [];
  }

  /** [16.5, 16.6] What did not fail, and follows nothing that did, is copied with its times and without its annotations. */
  #carryOver(): void {
    const { world, run } = this;
    const earlier = run.suite.checkRuns.filter(({ attempt }) => attempt === this.#number - 1);
    const originalOf = (job: Job): CheckRun | undefined => {
      const check = earlier.findLast(({ name }) => name === job.name);
      return check && !countsAsFailed(world, check) && this.#needsOf(job).every(originalOf) ? check : undefined;
    };
    for (const job of this.jobs) {
      const original = originalOf(job);
      if (!original?.conclusion) continue;
      const { name, conclusion, startedAt, pickedUpAt, completedAt } = original;
      this.checks.set(addCheckRun(world, run.suite, { name, conclusion, startedAt, pickedUpAt, completedAt }), job);
      this.#waiting.delete(job);
      this.#ended.set(job, conclusion);
    }
  }

  /** [16.2] A job has no check run until it starts, so there are moments when every job in sight has finished. */
  #advance(): void {
    if (this.#ended.size === this.jobs.length) this.onEnd();
    for (const job of [...this.#waiting].filter((each) => this.#needsOf(each).every((need) => this.#ended.has(need)))) {
      this.#waiting.delete(job);
      if (this.#needsOf(job).length === 0) this.#start(job);
      else this.#later(this.world.scheduler.simulated(SECOND), () => this.#start(job));
    }
  }

  /** What becomes of a job, now that those which it needs have ended. */
  #resolve(planned: Job): Job {
    const { name, always, unconditional, gate } = planned;
    const results = this.#needsOf(planned).map((need) => this.#ended.get(need));
    if (this.isCancelled && !always) return { name, conclusion: "cancelled", duration: 0 };
    if (!always && !unconditional && results.some((result) => result !== "success")) {
      return { name, conclusion: "skipped" };
    }
    const repeatsFailure = gate && results.some((result) => result !== "success" && result !== "skipped");
    return repeatsFailure ? { ...planned, conclusion: "failure" } : planned;
  }

  #start(planned: Job): void {
    const { world } = this;
    const job = this.#resolve(planned);
    const { queuedFor = 0, timeout = Infinity } = job;
    const check = addCheckRun(world, this.run.suite, {
      name: job.name,
      status: queuedFor > 0 ? "queued" : "in_progress",
    });
    this.checks.set(check, job);
    this.#going.set(planned, check);
    if (job.log !== undefined) printed.set(check, job.log);
    const timeOut = (words: string) =>
      this.#end(planned, "cancelled", [
        { path: ".github", level: "failure", message: `The job has exceeded the maximum execution time ${words}` },
      ]);
    const execute = () => {
      job.onStart?.(check);
      const duration = durationOf(world, job);
      if (duration > timeout) this.#later(timeout, () => timeOut(`of ${timeout / MINUTE}m0s`));
      else this.#later(duration, () => this.#end(planned, job.conclusion, job.annotations));
    };
    if (queuedFor === 0) execute();
    else if (queuedFor > DAY) this.#later(DAY, () => timeOut("while awaiting a runner for 24h0m0s"));
    else {
      this.#later(queuedFor, () => {
        if (!this.#going.has(planned)) return;
        check.pickedUpAt = world.times.now();
        updateCheckRun(world, check, { status: "in_progress" });
        execute();
      });
    }
  }

  /** Does nothing to a job that was stopped before its time. */
  #end(job: Job, conclusion: JobConclusion, annotations?: Job["annotations"]): void {
    const check = this.#going.get(job);
    if (!check) return;
    this.#record(job, check, { conclusion, annotations });
    // [16.3]
    if (conclusion === "failure" && job.failFast !== undefined && !job.tolerated) {
      for (const [leg, its] of [...this.#going]) {
        if (leg.failFast === job.failFast) this.#record(leg, its, { conclusion: "cancelled" });
      }
    }
    this.#advance();
  }

  #record(job: Job, check: CheckRun, outcome: Pick<Job, "conclusion" | "annotations">): void {
    this.#going.delete(job);
    this.#ended.set(job, outcome.conclusion);
    updateCheckRun(this.world, check, outcome);
  }
}
