// When each job's cost counts, and whether its work merged.
import { highest } from "../runtime/numbers.js";
import type { Task } from "./changes.js";
import type { Change, Fact, Placed } from "./facts.js";

/** A task, in the light of its pull request. */
export interface Job extends Placed {
  issue: number;
  claimedAt: number | undefined;
  dollars: number | undefined;
  tokens: number | undefined;
  /** Nothing, if it has no pull request. */
  hasMerged: boolean | undefined;
}

export function jobOf({ issue, claimedAt, dollars, tokens, zones, tier }: Task, change: Change | undefined): Job {
  const hasMerged = change && (change.end === "merged" || change.end === "undated");
  const at = change && hasMerged ? change.at : (claimedAt ?? change?.at);
  return {
    issue,
    at,
    claimedAt,
    dollars,
    tokens,
    hasMerged,
    zones: change?.zones ?? zones,
    tier: tier ?? change?.tier,
  };
}

/** What an issue took counts when it last merged. Until it has, and after that, each job's cost counts when it began. */
export function* costsOf(jobs: readonly Job[]): Generator<Fact> {
  const merges = jobs.filter(({ hasMerged }) => hasMerged);
  const last = highest(merges, ({ at }) => at ?? 0);
  if (last) yield { kind: "issue", at: last.at, zones: last.zones, tier: last.tier };
  for (const job of jobs) {
    const merge = (job.at ?? 0) <= (last?.at ?? 0) ? last : undefined;
    yield {
      kind: "cost",
      at: merge ? merge.at : job.at,
      zones: job.zones ?? merge?.zones,
      tier: job.tier ?? merge?.tier,
      dollars: job.dollars,
      tokens: job.tokens,
      hasMerged: job.hasMerged ?? merges.some((each) => isHealOf(each, job)),
    };
  }
}

/** A heal's row names no pull request, but it began while that one was open. */
function isHealOf({ claimedAt: start = Infinity, at: end = 0 }: Job, { claimedAt = 0 }: Job): boolean {
  return claimedAt > start && claimedAt <= end;
}
