// A workload as a repository in the sandbox: the people who queue its pull requests, and what becomes of those.
import { MINUTE } from "../../src/runtime/clock.js";
import type { Job } from "../sandbox/ci/judges.js";
import type { RunCheckout } from "../sandbox/ci/runner.js";
import type { Files } from "../sandbox/git/trees.js";
import { createSandbox, type Sandbox, type StoryPull } from "../sandbox/index.js";
import type { PullRequest } from "./workloads.js";

const LABEL = "merge-queue";
const PEOPLE = 10;

export const authorOf = ({ number }: PullRequest) => `dev-${number % PEOPLE}`;

export abstract class Repository<Pr extends PullRequest = PullRequest> {
  readonly github: Sandbox;
  /** Minutes from the label to the merge, for each pull request that has landed. */
  readonly waits: number[] = [];
  /** Whether `ci.yml` runs on pull requests even where candidates are dispatched. */
  abstract readonly runsOwnCi: boolean;
  /** The `jobs` of `ci.yml`, if they should match its checks. */
  readonly ciJobs?: Record<string, object>;
  protected abstract readonly requiredChecks: string[];
  #gone = 0;
  readonly #queued = new Map<number, { pr: Pr; pull: StoryPull; at: number }>();

  constructor(
    private readonly workload: { seed: number; prs: Pr[] },
    files: Files,
  ) {
    this.github = createSandbox({ seed: workload.seed, files, settings: { validateReplies: false } });
  }

  get isDone(): boolean {
    return this.waits.length + this.#gone === this.workload.prs.length;
  }

  /** The jobs of a pull request's own CI. */
  abstract testPull(checkout: RunCheckout): Job[];

  abstract testCandidate(checkout: RunCheckout): Job[];

  /** Opens it, and sees to it that it is queued. */
  protected abstract propose(pr: Pr): void;

  /** Whether it deserves to be ejected from a base with these files. */
  protected abstract failsWith(pr: Pr, files: Files): boolean;

  /** Call it once the workflows are in place. */
  open(): void {
    const { github } = this;
    github.push({ "README.md": "A monorepo\n" });
    github.protect({ source: "ruleset", checks: this.requiredChecks });
    for (const pr of this.workload.prs) github.world.scheduler.after(pr.arrives * MINUTE, () => this.propose(pr));
    github.world.events.on("pull", ({ action, pull: { number } }) => {
      if (this.#queued.has(number) && (action === "closed" || action === "unlabeled")) this.#noteDeparture(number);
    });
  }

  /** A pull request from here cannot land on the strength of its own CI. */
  protected get oneBehind(): string | undefined {
    return this.github.world.objects.commit(this.github.tip()).parents[0];
  }

  protected queue(pr: Pr, pull: StoryPull): void {
    this.#queued.set(pull.number, { pr, pull, at: this.github.clock.now() });
    pull.label(LABEL, { by: authorOf(pr) });
  }

  #noteDeparture(number: number): void {
    const { github } = this;
    const { pr, pull, at } = this.#queued.get(number)!;
    if (pull.state === "open" && !this.failsWith(pr, github.files())) {
      // As in `simulate`, one that was ejected wrongly rejoins at once, and its wait goes on.
      return github.world.scheduler.after(0, () => pull.label(LABEL, { by: authorOf(pr) }));
    }
    this.#queued.delete(number);
    if (pull.state === "merged") this.waits.push((github.clock.now() - at) / MINUTE);
    else this.#gone++;
  }
}
