// The end of a dispatched run raises no event, so a train that wants to know must stay and look.
import { RateLimitError } from "../github/errors.js";
import type { Budget } from "../github/rate-limits.js";
import { MINUTE, SECOND } from "../runtime/clock.js";
import { UnreachableError } from "../runtime/errors.js";
import { guardRounds } from "./guard-rounds.js";
import { retryFirstObstacles } from "./obstacles.js";
import { pass } from "./pass.js";
import type { Train } from "./train.js";
import { useCi } from "./transitions.js";

const POLL = { first: SECOND, longest: 15 * SECOND, growth: 1.3 };
const RETRIES_AFTER_FAULT = [5 * SECOND, 15 * SECOND, MINUTE, 2 * MINUTE];
const LONGEST_OVERSTAY = 2 * MINUTE;
/** Above this share of the GraphQL budget the train polls as it likes. It never polls away the reserve. */
const BUDGET = { ample: 0.8, reserve: 0.15 };
/** Shorter than the conductor's lease, which every pass renews. */
const LONGEST_SLEEP = 5 * MINUTE;

/** Makes passes until there is no reason to stay. Says whether time ran out first. */
export async function watch(train: Train): Promise<boolean> {
  const { clock, github, ledger, log } = train;
  const deadline = clock.now() + train.config.train.watch;
  // A train that fails calls no successor, so a watching one overstays a little to get past a fault.
  const lastRetry = deadline + Math.min(train.config.train.watch, LONGEST_OVERSTAY);
  let poll = POLL.first;
  let faults = 0;
  const guardIfDue = guardRounds(train);
  await loadState(train);
  retryFirstObstacles(ledger.state);

  for (;;) {
    const [revision, budget] = [ledger.state.revision, github.limits.budget("graphql")];
    try {
      if (!train.dryRun) await train.conductor.confirm();
      if (faults > 0) await loadState(train);
      await guardIfDue();
      if (!(await pass(train))) return false;
      faults = 0;
    } catch (error) {
      if (!(error instanceof RateLimitError || error instanceof UnreachableError)) throw error;
      const wait = error instanceof RateLimitError ? error.resetAt - clock.now() : RETRIES_AFTER_FAULT[faults];
      if (wait === undefined || clock.now() + wait >= lastRetry) throw error;
      log.warn(`${error.why} The train waits, and tries again.`);
      faults++;
      await clock.sleep(Math.max(wait, SECOND));
      continue;
    }
    const left = deadline - clock.now();
    if (left <= 0) return true;
    poll = ledger.state.revision === revision ? Math.min(poll * POLL.growth, POLL.longest) : POLL.first;
    const affordable = affordablePause(budget, github.limits.budget("graphql"), clock.now());
    await clock.sleep(Math.min(Math.max(poll, affordable), left, LONGEST_SLEEP));
  }
}

/** The pause at which passes like the last one make the budget last until it resets. */
function affordablePause(before: Budget | undefined, after: Budget | undefined, now: number): number {
  if (!before || !after || after.remaining > after.limit * BUDGET.ample) return 0;
  const spare = Math.max(1, after.remaining - after.limit * BUDGET.reserve);
  return (Math.max(0, before.remaining - after.remaining) * (after.resetAt - now)) / spare;
}

async function loadState({ ledger, branches, config: { train: settings } }: Train): Promise<void> {
  await Promise.all([ledger.load(), branches.discover()]);
  const { "ci-workflow": workflows, checks, "merge-method": method } = settings;
  useCi(ledger.state, { workflows: workflows.toSorted(), checks: checks.toSorted(), method });
}
