// The train's workflows as GitHub Actions would run them: wake-ups, the concurrency group, runners and latency.
import { CANDIDATE_BRANCHES } from "../../src/github/candidates.js";
import { guardAction } from "../../src/guard/commands.js";
import { lockAction } from "../../src/lock/commands.js";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.js";
import type { Action, RawInputs } from "../../src/runtime/command.js";
import type { Services } from "../../src/services/services.js";
import { trainAction } from "../../src/train/commands.js";
import type { Job } from "../sandbox/ci/judges.js";
import type { RunCheckout } from "../sandbox/ci/runner.js";
import { dispatchWorkflow } from "../sandbox/ci/dispatch.js";
import { job, MERGE, type Sandbox } from "../sandbox/index.js";
import type { WorkflowRun } from "../sandbox/model/types.js";
import { credentialOf, MAINTAINER } from "../sandbox/story/people.js";
import type { Call } from "../sandbox/traffic/gateway.js";
import type { Repository } from "./engine-repository.js";

export const WAKINGS = ["watching", "wake-train"] as const;
export type Waking = (typeof WAKINGS)[number];

/** With an App, candidates are pull requests, and what starts the deploy decides how they land. */
const APP_MODES = {
  "quiet-batch": { push: { branches: ["main"] } },
  "each-prefix": { push: { branches: ["main"], paths: ["packages/**", "lib/**"] } },
};
export type AppMode = keyof typeof APP_MODES;

/** Assumed, not measured. A job is billed from when it has a runner. */
const RUNNER = { queued: 5 * SECOND, setUp: 5 * SECOND, step: 0.3 * SECOND, tearDown: 2 * SECOND };
export const WAKE_JOB = "wake-train";
const WAKE_JOB_LASTS = RUNNER.queued + RUNNER.setUp + 2 * SECOND + RUNNER.tearDown;

/** Assumed, not measured. */
function latencyOf({ kind, route, write }: Call): number {
  if (route === MERGE) return 2 * SECOND;
  if (write) return SECOND;
  return kind === "rest" ? 0.25 * SECOND : 0.5 * SECOND;
}

export class Actions {
  /** Rounded up for each job. */
  readonly billedMinutes = { train: 0, wake: 0, signal: 0 };
  /** The messages of the steps that failed. */
  readonly failures: string[] = [];
  readonly #github: Sandbox;
  #isGroupTaken = false;
  #pending: ((mayRun: boolean) => void) | undefined;

  constructor(
    private readonly repository: Repository,
    private readonly waking: Waking,
    private readonly app?: AppMode,
  ) {
    const github = (this.#github = repository.github);
    github.faults.before({}, (call) => github.advance(latencyOf(call)), { times: Infinity });
    const on = app ? ["pull_request"] : [...(repository.runsOwnCi ? ["pull_request"] : []), "workflow_dispatch"];
    github.ci.workflow("ci.yml", (checkout) => this.#ci(checkout), { name: "ci.yml", on, jobs: this.#ciJobs() });
    if (app) github.ci.workflow("deploy.yml", () => job("deploy"), { on: APP_MODES[app] });
    github.ci.workflow("merge-train-signal.yml", () => this.#signal(), {
      on: { pull_request: { types: ["labeled", "unlabeled"] } },
    });
    github.ci.workflow("merge-train.yml", ({ run }) => this.#train(run), {
      sleeps: true,
      on: {
        workflow_run: { workflows: ["merge-train-signal", "ci.yml"], types: ["completed"] },
        workflow_dispatch: { inputs: { "caller-run": {} } },
      },
    });
    this.#scheduleCron();
  }

  get isIdle(): boolean {
    return !this.#isGroupTaken;
  }

  #scheduleCron(): void {
    const { world } = this.#github;
    world.scheduler.after(HOUR, () => {
      dispatchWorkflow(world, credentialOf(world, MAINTAINER), { workflow: "merge-train.yml", ref: "main" });
      this.#scheduleCron();
    });
  }

  #signal(): Job {
    this.billedMinutes.signal++;
    return job("signalbox-signal", true, { duration: RUNNER.queued + RUNNER.setUp + RUNNER.tearDown });
  }

  #ciJobs(): Repository["ciJobs"] {
    const { ciJobs } = this.repository;
    if (!ciJobs || this.waking === "watching") return ciJobs;
    const wake = {
      needs: Object.keys(ciJobs),
      if: `always() && startsWith(github.ref_name, '${CANDIDATE_BRANCHES}')`,
      "runs-on": "ubuntu-latest",
      permissions: { actions: "write", contents: "read" },
      steps: [{ uses: "OWNER/signalbox/actions/wake-train@v1" }],
    };
    return { ...ciJobs, [WAKE_JOB]: wake };
  }

  #ci(checkout: RunCheckout): Job[] {
    const { run } = checkout;
    if (!run.branch.startsWith(CANDIDATE_BRANCHES)) return this.repository.testPull(checkout);
    const tests = this.repository.testCandidate(checkout);
    if (this.waking === "watching") return tests;

    const onStart = () => {
      this.billedMinutes.wake++;
      void this.#github
        .advance(RUNNER.queued + RUNNER.setUp)
        .then(() => this.#step(run, trainAction, { operation: "wake" }));
    };
    // [16.4] With `always`, a run that is cancelled calls back too.
    return [...tests, job(WAKE_JOB, true, { needs: tests, always: true, duration: WAKE_JOB_LASTS, onStart })];
  }

  /** The steps of `.github/workflows/merge-train.yml`. */
  async #train(run: WorkflowRun): Promise<Job> {
    const github = this.#github;
    if (!(await this.#enterGroup())) return { name: "signalbox", conclusion: "cancelled", duration: 0 };
    try {
      await github.advance(RUNNER.queued);
      const began = github.clock.now();
      await github.advance(RUNNER.setUp);
      const lock = await this.#step(run, lockAction, { name: "conductor/main", ttl: "10m", wait: "1h" });
      await this.#step(run, guardAction, {});
      await this.#step(run, trainAction, {
        ...(this.app ? { "workflow-token": github.token() } : { "ci-workflow": "ci.yml" }),
        ...{ base: "main", guard: "true", lease: (lock.result as { lease: string }).lease },
        ...{ watch: this.waking === "watching" ? "" : "0s", "caller-run": run.inputs["caller-run"] ?? "" },
      });
      for (const { operation, inputs } of lock.postSteps) await this.#step(run, lockAction, { operation, ...inputs });
      await github.advance(RUNNER.tearDown);
      this.billedMinutes.train += Math.ceil((github.clock.now() - began) / MINUTE);
      return job("signalbox", true, { duration: 0 });
    } finally {
      this.#leaveGroup();
    }
  }

  /** Each step is a process of its own, which remembers no reply and has no clone. */
  async #step(run: WorkflowRun, { commands }: Action<Services>, { operation, ...inputs }: RawInputs) {
    await this.#github.advance(RUNNER.step);
    const client = this.#github.startJob({ run, by: this.app && "train[bot]" });
    const command = commands.find((each) => each.operation === operation) ?? commands[0];
    const { result, failure } = await command
      .prepare(inputs)(client.services)
      .catch((error: unknown) => ({ result: undefined, failure: String(error) }));
    if (failure) this.failures.push(failure);
    return { result, postSteps: client.postSteps };
  }

  /** [7.3] One run waits behind the one at work, and a newer one replaces it. */
  #enterGroup(): Promise<boolean> {
    this.#pending?.(false);
    return new Promise((resolve) => {
      if (this.#isGroupTaken) this.#pending = resolve;
      else resolve((this.#isGroupTaken = true));
    });
  }

  #leaveGroup(): void {
    this.#isGroupTaken = this.#pending !== undefined;
    this.#pending?.(true);
    this.#pending = undefined;
  }
}
