// A repository with a job of CI for each of its eight packages, whose pull requests are queued once they are green.
import { MINUTE } from "../../src/runtime/clock.js";
import type { Job } from "../sandbox/ci/judges.js";
import type { RunCheckout } from "../sandbox/ci/runner.js";
import type { Files } from "../sandbox/git/trees.js";
import { job } from "../sandbox/index.js";
import { authorOf, Repository } from "./engine-repository.js";
import { type PullRequest, random, type Workload } from "./workloads.js";

export const JOBS = 8;
/** How long before it is queued a pull request's own CI ends, which also wakes the train. */
const GREEN_FOR = MINUTE;

const PACKAGES = Array.from({ length: JOBS }, (_, index) => `pkg${index}`);
const JOB_NAMES = PACKAGES.map((name) => `test (${name})`);

const jobOf = ({ area }: PullRequest) => Math.floor(area * JOBS);
const fileOf = (pr: PullRequest) => `${pr.hinted ? `packages/${PACKAGES[jobOf(pr)]}` : "lib"}/change-${pr.number}.js`;

export class Monorepo extends Repository {
  readonly runsOwnCi = false;
  protected readonly requiredChecks = JOB_NAMES;
  readonly #nextDraw: () => number;
  readonly #nextFlakyJob: () => number;

  constructor(private readonly load: Workload) {
    const manifests = Object.fromEntries(PACKAGES.map((name) => [`packages/${name}/package.json`, "{}"]));
    super(load, { "package.json": JSON.stringify({ workspaces: ["packages/*"] }), ...manifests });
    // The same draws as in `simulate`, so the two share their luck for as long as they start the same runs.
    this.#nextDraw = random(load.seed * 7919 + 13);
    this.#nextFlakyJob = random(load.seed * 31 + 7);
  }

  /** Every pull request arrives green. */
  testPull(): Job[] {
    return JOB_NAMES.map((name) => job(name, true, { duration: 0 }));
  }

  /** The jobs all end together. */
  testCandidate({ files }: RunCheckout): Job[] {
    const { ciMinutes, ciJitter, flakeRate, prs } = this.load;
    const duration = ciMinutes * MINUTE * (1 + ciJitter * (2 * this.#nextDraw() - 1));
    const failed = new Set(prs.filter((pr) => fileOf(pr) in files && this.failsWith(pr, files)).map(jobOf));
    if (failed.size === 0 && this.#nextDraw() < flakeRate) failed.add(Math.floor(this.#nextFlakyJob() * JOBS));
    return JOB_NAMES.map((name, index) => job(name, !failed.has(index), { duration }));
  }

  protected propose(pr: PullRequest): void {
    const { github } = this;
    const by = authorOf(pr);
    const pull = github.openPull({ files: { [fileOf(pr)]: "" }, author: by, from: this.oneBehind });
    if (github.ci.runs({ workflow: "ci.yml", branch: pull.branch }).length === 0) {
      github.ci.addRun(pull, { by, jobs: Object.fromEntries(JOB_NAMES.map((name) => [name, "success"])) });
    }
    github.world.scheduler.after(GREEN_FOR, () => this.queue(pr, pull));
  }

  protected failsWith({ number, broken, clashesWith }: PullRequest, files: Files): boolean {
    const isRival = (other: PullRequest) => other.number === clashesWith || other.clashesWith === number;
    return broken || this.load.prs.some((other) => isRival(other) && fileOf(other) in files);
  }
}
