// How fast the train may spend its GraphQL budget, if that is to last until it resets, and its pushes.
import type { Budget } from "../../github/rate-limits.js";
import { HOUR } from "../../runtime/clock.js";
import type { Train } from "./train.js";

/** Above this share of the budget the train looks as often as it likes. It never looks away the reserve. */
const BUDGET = { ample: 0.8, reserve: 0.15 };
const PUSHES_RESERVED = 25;

/** How long it takes to earn so many points. */
export function timeToAfford({ github, clock }: Train, points: number): number {
  const budget = github.limits.budget("graphql");
  if (!budget || budget.remaining > budget.limit * BUDGET.ample) return 0;
  const spare = Math.max(1, budget.remaining - budget.limit * BUDGET.reserve);
  return (points * (budget.resetAt - clock.now())) / spare;
}

/** Whether the budget is being spent faster than it would last. */
export function isOverspending(train: Train): boolean {
  const limit = train.github.limits.budget("graphql")?.limit ?? 0;
  return timeToAfford(train, limit * (1 - BUDGET.reserve)) > HOUR;
}

/** How long what can wait should, so that some pushes are left for candidates and landings. */
export function timeToSparePushes({ meters }: Train): number {
  return meters.pushes.delay(PUSHES_RESERVED);
}

export function pointsSpentSince({ github }: Train, before: Budget | undefined): number {
  const after = github.limits.budget("graphql");
  return before && after ? Math.max(0, before.remaining - after.remaining) : 0;
}
