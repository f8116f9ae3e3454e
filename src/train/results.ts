// Collects CI's verdicts on the candidates that are running.
import type { Config } from "../config/schema.js";
import { readChecks } from "../github/checks.js";
import { MINUTE } from "../runtime/clock.js";
import { sentence, type Reason } from "../runtime/reason.js";
import { pullSeries } from "../runtime/text.js";
import { obstruct } from "./obstacles.js";
import type { Trial } from "./report.js";
import type { Candidate, TrainState } from "./state.js";
import type { Train } from "./train.js";
import { dropCandidates, noteIfTested, running, withLoss } from "./transitions.js";
import { verdictOn, type CiRules } from "./verdict.js";

/** One lost run is bad luck. This many in a row is a fault that a person should hear of. */
const LOSSES_BEFORE_ALARM = 3;
const REST_AFTER_ALARM = 5 * MINUTE;

export function ciRulesOf({ train, gate }: Config): CiRules {
  return { checks: train.checks, timeout: train["ci-timeout"], gate };
}

export function describeMembers(members: readonly number[]): string {
  return pullSeries(members) || "the base alone";
}

export async function collectResults(train: Train): Promise<void> {
  const { ledger, config, clock, log } = train;
  const { state } = ledger;
  const candidates = running(state);
  const found = await readChecks(
    train.github,
    candidates.map(({ sha }) => sha),
  );
  for (const candidate of candidates) {
    const { id, sha, members } = candidate;
    const checks = found.get(sha) ?? { sha, suites: [], statuses: [] };
    const verdict = verdictOn(candidate, checks, ciRulesOf(config), clock.now());
    const name = `Candidate ${id} (${describeMembers(members)})`;
    switch (verdict.kind) {
      case "running":
        noteTrial(train, candidate, "running");
        break;
      case "lost":
        log.warn(`${name} got no verdict. ${sentence(verdict.reason)}`);
        noteTrial(train, candidate, "cancelled");
        noteLoss(train, candidate, verdict.reason);
        break;
      case "green":
        log.info(`${name} passed.`);
        noteResult(train, candidate, { green: true, why: "", failedJobs: [], url: verdict.url });
        break;
      case "red": {
        const { why, failures } = verdict;
        log.info(`${name} failed. ${why}`);
        const failedJobs = [...new Set(failures.map((job) => job.name))].slice(0, 20);
        noteResult(train, candidate, { green: false, why, failedJobs, url: failures[0]?.url });
      }
    }
  }
  noteIfTested(state, config.train["after-merge"]);
}

export function noteTrial({ report }: Train, { id, members }: Candidate, outcome: Trial["outcome"]): void {
  report.trials.set(id, { id, members: report.trials.get(id)?.members ?? members, outcome });
}

/** While runs keep getting lost, starting more at once would only burn CI time. */
export function lossAlarm({ losses }: TrainState, now: number): Reason | undefined {
  if (!losses || losses.count < LOSSES_BEFORE_ALARM || now >= losses.at + REST_AFTER_ALARM) return undefined;
  return repeatedly(losses.reason);
}

function noteResult(train: Train, candidate: Candidate, result: Omit<NonNullable<Candidate["result"]>, "at">): void {
  const { state } = train.ledger;
  candidate.result = { ...result, at: train.clock.now() };
  state.losses = undefined;
  for (const entry of state.entries) if (candidate.members.includes(entry.pr)) entry.losses = undefined;
  noteTrial(train, candidate, result.green ? "passed" : "failed");
}

function noteLoss(train: Train, lost: Candidate, reason: Reason): void {
  const [{ state }, now] = [train.ledger, train.clock.now()];
  dropCandidates(state, ({ id }) => id === lost.id);
  state.losses = withLoss(state.losses, lost, reason, now);
  for (const entry of state.entries.filter(({ pr }) => lost.members.includes(pr))) {
    const losses = withLoss(entry.losses, lost, reason, now);
    if (losses !== entry.losses && losses.count >= LOSSES_BEFORE_ALARM) obstruct(train, entry.pr, repeatedly(reason));
    entry.losses = losses;
  }
}

function repeatedly({ why, fix }: Reason): Reason {
  return { why: `CI keeps ending without a verdict. ${why}`, fix };
}
