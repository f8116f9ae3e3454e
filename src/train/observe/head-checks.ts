import { evidenceOf, isRunning } from "../../gate/evidence.js";
import type { Expectations } from "../../gate/expectations.js";
import { branchOf } from "../../gate/subject.js";
import { readChecks, type CommitChecks } from "../../github/checks.js";
import type { GitHub } from "../../github/client.js";
import type { Pull } from "../../github/pulls.js";
import { MINUTE, SECOND, type Clock } from "../../runtime/clock.js";
import type { Catalogue } from "../../workflows/catalogue.js";

/** Checks can change without changing the digest, so even settled ones are read again now and then. */
const KEEP_SETTLED = 5 * MINUTE;
const KEEP_UNSETTLED = 5 * SECOND;
/** GitHub's view of whether a pull request may merge trails its checks by a moment. */
const MERGE_STATE_LAG = 30 * SECOND;

interface Reading {
  checks: CommitChecks;
  digest: string;
  until: number;
  isRunning: boolean;
  lastSeenRunning: number;
  /** What the workflow files add has been added. */
  isComplete?: true;
}

/** The checks on the heads of queued pull requests. Reading them all on every pass would use up the GraphQL budget. */
export class HeadChecks {
  readonly #readings = new Map<string, Reading>();

  constructor(
    private readonly github: GitHub,
    private readonly clock: Clock,
    private readonly expectations: Expectations,
  ) {}

  async refresh(pulls: readonly Pull[], force: (pull: Pull) => boolean): Promise<void> {
    const now = this.clock.now();
    const stale = pulls.filter((pull) => {
      const reading = this.#readings.get(pull.head);
      return reading?.digest !== pull.checksDigest || reading.until <= now || force(pull);
    });
    const found = await readChecks(
      this.github,
      stale.map(({ head }) => head),
    );
    for (const { head, checksDigest: digest } of stale) {
      const checks = found.get(head);
      const lastSeenRunning = this.#readings.get(head)?.lastSeenRunning ?? -Infinity;
      this.#readings.delete(head);
      if (!checks) continue;
      const { results, runs } = evidenceOf(checks);
      const isGoing = [...results, ...runs].some(isRunning);
      const until = now + (isGoing ? KEEP_UNSETTLED : KEEP_SETTLED);
      this.#readings.set(head, {
        checks,
        digest,
        until,
        isRunning: isGoing,
        lastSeenRunning: isGoing ? now : lastSeenRunning,
      });
    }
  }

  /** For a change that the digest will not show, such as a dispatched run. */
  expectChange(head: string): void {
    const reading = this.#readings.get(head);
    if (reading) Object.assign(reading, { until: this.clock.now(), lastSeenRunning: this.clock.now() });
  }

  /** With what the base's workflow files add to them. */
  async complete(pull: Pull, catalogue: Catalogue, paths: readonly string[]): Promise<CommitChecks | undefined> {
    const reading = this.#readings.get(pull.head);
    if (reading && !reading.isComplete) {
      const subject = { pull, checks: reading.checks, branch: branchOf(pull), catalogue, paths };
      Object.assign(reading, { checks: await this.expectations.addTo(subject), isComplete: true });
      if (reading.checks.unreported?.length) reading.until = Math.min(reading.until, this.clock.now() + KEEP_UNSETTLED);
    }
    return reading?.checks;
  }

  of(head: string): CommitChecks | undefined {
    return this.#readings.get(head)?.checks;
  }

  isRunning(head: string): boolean {
    return this.#readings.get(head)?.isRunning ?? false;
  }

  /** A run of the train that their end has woken has never seen them running. */
  haveJustFinished(head: string): boolean {
    const { checks, lastSeenRunning = -Infinity } = this.#readings.get(head) ?? {};
    const ends = checks?.suites.flatMap((suite) => suite.checks.flatMap(({ completedAt }) => completedAt ?? [])) ?? [];
    return this.clock.now() - Math.max(lastSeenRunning, ...ends) < MERGE_STATE_LAG;
  }
}
