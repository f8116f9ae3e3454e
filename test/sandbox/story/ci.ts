import { stringify } from "yaml";
import { HOUR, SECOND } from "../../../src/runtime/clock.js";
import { Interpreter, type InterpreterOptions } from "../ci/interpreter/interpreter.js";
import type { JobRecord, StepJudge } from "../ci/interpreter/records.js";
import type { Checkout, Job, Judge, Verdict } from "../ci/judges.js";
import { OUTSIDE_CI_APP, OutsideCi, type OutsideCiOptions } from "../ci/outside-ci.js";
import { type JudgeOptions, type RunCheckout, Runner } from "../ci/runner.js";
import { cancelRun, createRun, deleteRun, finishRun, queueRun, rerun, setRunStatus } from "../ci/runs.js";
import { defaultBranchWorkflows, workflowPath } from "../ci/workflow-files.js";
import type { FileEdits } from "../git/trees.js";
import * as checks from "../model/checks.js";
import { found } from "../model/errors.js";
import type { Conclusion, JobConclusion, StatusState, WorkflowRun } from "../model/types.js";
import { branchRef, type World } from "../model/world.js";
import { type As, credentialOf, MAINTAINER } from "./people.js";
import { StoryPull } from "./pull.js";

/** A pull request's head, a branch's tip, or a commit. */
type Target = StoryPull | string;

export interface WorkflowOptions extends JudgeOptions {
  /** The `on:` of the file. By default `pull_request` and `workflow_dispatch`. */
  on?: unknown;
  name?: string;
  /** The `jobs:` of the file, for whoever reads it. The judge still decides what runs. */
  jobs?: Record<string, object>;
}

export interface RunOptions extends As {
  workflow?: string;
  /** By default `pull_request` for a pull request, and otherwise `push`. */
  event?: string;
  /** Conclusions by name. A run with a `pending` job is left in progress. */
  jobs?: Record<string, JobConclusion | "pending">;
  /** By default the worst of the jobs'. */
  conclusion?: Conclusion;
}

export function job(name: string, passes = true, more: Partial<Job> = {}): Job {
  return { name, conclusion: passes ? "success" : "failure", ...more };
}

export class StoryCi {
  /** Every run and outside build that a judge saw through to its end. */
  readonly verdicts: Verdict[] = [];
  /** Every job and matrix leg of an interpreted run that has started or been skipped, oldest first. */
  readonly jobs: JobRecord[] = [];
  /** What the interpreter could not work out, and what it assumed. */
  readonly doubts = new Set<string>();
  readonly #runner: Runner;
  readonly #services: OutsideCi[] = [];

  constructor(
    private readonly world: World,
    private readonly commit: (files: FileEdits) => void,
  ) {
    this.#runner = new Runner(world, this.verdicts);
  }

  /** Sets who judges a workflow's runs. Commits the file to the default branch if it is missing, or `on` is given. */
  workflow(file: string, judge: Judge<RunCheckout> = () => job("test"), options: WorkflowOptions = {}): void {
    const { on = ["pull_request", "workflow_dispatch"], name = file.replace(/\.ya?ml$/, ""), sleeps } = options;
    const path = workflowPath(file);
    this.#runner.register(path, judge, { sleeps });
    const exists = defaultBranchWorkflows(this.world).some((workflow) => workflow.path === path);
    const jobs = options.jobs ?? { test: { "runs-on": "ubuntu-latest", steps: [{ run: "npm test" }] } };
    if (!exists || options.on) this.commit({ [path]: stringify({ name, on, jobs }) });
  }

  /** From now on, each run of a workflow that has no judge does what its file says. */
  interpret(judge: StepJudge = () => undefined, options: InterpreterOptions = {}): void {
    const { world, jobs, doubts } = this;
    this.#runner.fallback = ({ run }) => new Interpreter({ world, run, judge, jobs, doubts, ...options }).plan();
  }

  /** A CI service that builds every pushed branch. */
  outside(judge: Judge<Checkout>, options: OutsideCiOptions = {}): void {
    this.#services.push(new OutsideCi(this.world, this.verdicts, judge, options));
  }

  disable(file: string): void {
    this.world.disabledWorkflows.add(workflowPath(file));
  }

  /** Records a run as it is told, with no judge and no time passing. */
  addRun(target: Target, options: RunOptions = {}): WorkflowRun {
    const { world } = this;
    const pull = target instanceof StoryPull ? target.model : undefined;
    const {
      workflow = "ci.yml",
      event = pull ? "pull_request" : "push",
      jobs = { test: "success" },
      by = MAINTAINER,
    } = options;
    const sha = this.#shaOf(target);
    const branch =
      pull?.headBranch ??
      world.branches().find((name) => name === target) ??
      world.branches().find((name) => world.tip(name) === sha);
    const run = createRun(world, {
      ...{ path: workflowPath(workflow), name: workflow, event, sha, pull, actor: credentialOf(world, by).actor },
      ...{ branch: branch ?? sha, ref: branchRef(branch ?? sha) },
    });
    setRunStatus(world, run, "in_progress");
    for (const [name, result] of Object.entries(jobs)) {
      checks.addCheckRun(
        world,
        run.suite,
        result === "pending" ? { name, status: "in_progress" } : { name, conclusion: result },
      );
    }
    if (options.conclusion || !Object.values(jobs).includes("pending")) {
      finishRun(world, run, options.conclusion ?? checks.concludeFrom(run.suite.checkRuns));
    }
    return run;
  }

  addStatus(
    target: Target,
    context: string,
    state: StatusState,
    { by = `${OUTSIDE_CI_APP}[bot]`, description }: As & { description?: string } = {},
  ): void {
    const creator = credentialOf(this.world, by).actor;
    checks.addStatus(this.world, this.#shaOf(target), {
      context,
      state,
      creator,
      description: description ?? null,
      targetUrl: null,
    });
  }

  addCheck(
    target: Target,
    name: string,
    result: JobConclusion | "pending",
    { by = `${OUTSIDE_CI_APP}[bot]` }: As = {},
  ): void {
    const app = found(this.world.accounts.actor(by).app, "Only a bot can report a check.");
    const suite = checks.suiteForApp(this.world, this.#shaOf(target), app);
    checks.addCheckRun(
      this.world,
      suite,
      result === "pending" ? { name, status: "in_progress" } : { name, conclusion: result },
    );
  }

  finish(run: WorkflowRun, conclusion: Conclusion = "success"): void {
    finishRun(this.world, run, conclusion);
  }

  cancel(run: WorkflowRun): void {
    cancelRun(this.world, run);
  }

  rerun(run: WorkflowRun, { by = MAINTAINER, onlyFailed }: As & { onlyFailed?: boolean } = {}): void {
    rerun(this.world, run, credentialOf(this.world, by).actor, { onlyFailed });
  }

  /** Lets a run go that is waiting for approval. */
  approve(run: WorkflowRun): void {
    queueRun(this.world, run);
  }

  delete(run: WorkflowRun): void {
    deleteRun(this.world, run);
  }

  /** Oldest first. */
  runs({ workflow, event, branch }: { workflow?: string; event?: string; branch?: string } = {}): WorkflowRun[] {
    return [...this.world.runs.values()]
      .filter((run) => !workflow || run.path === workflowPath(workflow))
      .filter((run) => run.event === (event ?? run.event) && run.branch === (branch ?? run.branch));
  }

  /** The latest state of each context. */
  statuses(target: Target): Record<string, StatusState> {
    const latest = checks.latestStatuses(this.world, this.#shaOf(target));
    return Object.fromEntries(latest.map(({ context, state }) => [context, state]));
  }

  /** Whether a judge passed this very tree: any judge, or the workflow or outside App that is named. */
  passed(tree: string, judge?: string): boolean {
    const isAsked = (by: string) => !judge || by === judge || by === workflowPath(judge);
    return this.verdicts.some((verdict) => verdict.passed && verdict.tree === tree && isAsked(verdict.by));
  }

  /** Lets time pass until no judged run or outside build is going, or until `limit` has passed. */
  async settle(limit = HOUR): Promise<void> {
    const { clock, scheduler } = this.world;
    const deadline = clock.now() + limit;
    const isBusy = () =>
      this.#services.some(({ building }) => building > 0) ||
      this.runs().some((run) => run.status !== "completed" && this.#runner.executes(run));
    while (isBusy() && clock.now() < deadline) await clock.sleep(scheduler.simulated(5 * SECOND) || 20);
  }

  #shaOf(target: Target): string {
    if (target instanceof StoryPull) return target.head;
    return found(this.world.resolveCommit(target), `There is no commit ${target}.`);
  }
}
