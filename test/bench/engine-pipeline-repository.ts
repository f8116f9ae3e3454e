// The world of `pipeline.ts` as a repository: pull requests are queued as they are pushed, and jobs end one by one.
import { MINUTE, SECOND } from "../../src/runtime/clock.js";
import type { Job } from "../sandbox/ci/judges.js";
import type { RunCheckout } from "../sandbox/ci/runner.js";
import type { Files } from "../sandbox/git/trees.js";
import { job, type StoryPull } from "../sandbox/index.js";
import { authorOf, Repository } from "./engine-repository.js";
import { GATE, JOBS, type PipelineWorkload, type PushedPr } from "./pipeline.js";
import { random } from "./workloads.js";

/** Assumed, not measured. They are long enough for a train to meet a run in either state [16.4, 16.8]. */
const GATE_LASTS = 5 * SECOND;
const RERUN_DELAY = 3 * SECOND;

const fileOf = (number: number) => `src/change-${number}.js`;
const running = (script: string) => ({
  "runs-on": "ubuntu-latest",
  steps: [{ uses: "actions/checkout@v5" }, { run: script }],
});
const across = (matrix: object) => ({ strategy: { "fail-fast": false, matrix } });

const TESTS = {
  lint: running("npm run lint"),
  types: running("npm run types"),
  unit: {
    ...running("npm test"),
    ...across({ os: ["ubuntu", "macos", "windows"] }),
    "runs-on": "${{ matrix.os }}-latest",
  },
  e2e: { ...running("npm run e2e -- --shard ${{ matrix.shard }}"), ...across({ shard: ["1/3", "2/3", "3/3"] }) },
};
const GATE_JOB = {
  needs: Object.keys(TESTS),
  if: "always()",
  "runs-on": "ubuntu-latest",
  steps: [{ if: "contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')", run: "exit 1" }],
};

export class PipelineRepository extends Repository<PushedPr> {
  readonly runsOwnCi = true;
  override readonly ciJobs = { ...TESTS, [GATE]: GATE_JOB };
  protected readonly requiredChecks = [GATE];
  readonly #nextDraw: () => number;
  readonly #nextOwnDraw: () => number;
  /** By branch. */
  readonly #proposed = new Map<string, { pr: PushedPr; pull: StoryPull }>();

  constructor(private readonly load: PipelineWorkload) {
    super(load, { "package.json": "{}" });
    this.github.settings.rerunDelay = RERUN_DELAY;
    // The same draws as in `simulatePipeline`, so the two share their luck for as long as they start the same runs.
    this.#nextDraw = random(load.seed * 7919 + 13);
    this.#nextOwnDraw = random(load.seed * 6007 + 5);
    this.github.world.events.on("run", ({ action, run }) => {
      if (action === "completed" && run.conclusion === "failure") this.#abandon(run.branch);
    });
  }

  testPull({ files, run }: RunCheckout): Job[] {
    const { pr } = this.#proposed.get(run.branch)!;
    const broken = pr.failsOwn ? pr.breaks : pr.fresh ? this.#brokenJobs(files) : [];
    // One that is behind passes whatever the base has since gained, so its run vouches only for its head.
    return this.#jobs(this.#nextOwnDraw, broken, 0).map((each) => ({ ...each, commit: run.suite.sha }));
  }

  testCandidate({ files }: RunCheckout): Job[] {
    return this.#jobs(this.#nextDraw, this.#brokenJobs(files), this.load.flakeRate);
  }

  protected propose(pr: PushedPr): void {
    const from = pr.fresh ? this.github.tip() : this.oneBehind;
    const pull = this.github.openPull({ files: { [fileOf(pr.number)]: "" }, author: authorOf(pr), from });
    this.#proposed.set(pull.branch, { pr, pull });
    this.queue(pr, pull);
  }

  protected failsWith({ number }: PushedPr, files: Files): boolean {
    return this.#brokenJobs({ ...files, [fileOf(number)]: "" }).length > 0;
  }

  #abandon(branch: string): void {
    const { pr, pull } = this.#proposed.get(branch) ?? {};
    if (pr && pull?.state === "open") pull.close({ by: authorOf(pr) });
  }

  #brokenJobs(files: Files): number[] {
    const has = (number?: number) => number !== undefined && fileOf(number) in files;
    const bad = this.load.prs.filter((pr) => has(pr.number) && (pr.broken || pr.failsOwn || has(pr.clashesWith)));
    return bad.flatMap(({ breaks }) => breaks);
  }

  #jobs(draw: () => number, broken: readonly number[], flakeRate: number): Job[] {
    const { ciMinutes, ciJitter } = this.load;
    const tests = JOBS.map(({ name, minutes, flakes }, index) => {
      const duration = minutes * MINUTE * (ciMinutes / 10) * (1 + ciJitter * (2 * draw() - 1));
      return job(name, draw() >= flakeRate * flakes && !broken.includes(index), { duration });
    });
    const needs = JOBS.map(({ name }) => name);
    return [...tests, job(GATE, true, { needs, always: true, gate: true, duration: GATE_LASTS })];
  }
}
