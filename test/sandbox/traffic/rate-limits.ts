import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.js";
import { isActionsToken } from "../model/accounts.js";
import { Refusal } from "../model/errors.js";
import type { Credential } from "../model/types.js";
import type { World } from "../model/world.js";
import type { LoggedCall } from "./gateway.js";

export type Resource = "core" | "graphql";

export interface Budget {
  limit: number;
  used: number;
  resetAt: number;
}

interface Spending {
  at: number;
  points: number;
}

export const remainingOf = ({ limit, used }: Budget): number => Math.max(0, limit - used);

export function charge(budget: Budget, call: LoggedCall, cost: number): void {
  budget.used += cost;
  call.cost = cost;
  call.counted = true;
}

/** [6.3] */
export function budgetHeaders(budget: Budget, resource: Resource): Record<string, string> {
  return {
    "x-ratelimit-limit": String(budget.limit),
    "x-ratelimit-remaining": String(remainingOf(budget)),
    "x-ratelimit-used": String(budget.used),
    "x-ratelimit-reset": String(budget.resetAt / SECOND),
    "x-ratelimit-resource": resource,
  };
}

/** Limits belong to the actor, not the token: every `GITHUB_TOKEN` of a repository draws on the same budget. */
export class RateLimits {
  readonly #budgets = new Map<string, Budget>();
  readonly #windows = new Map<string, Spending[]>();

  constructor(private readonly world: World) {}

  /** [6.1] */
  budget(credential: Credential | undefined, resource: Resource): Budget {
    const key = `${resource} ${credential?.actor.login}`;
    const limit = !credential ? 60 : isActionsToken(credential) ? this.world.settings.actionsBudget : 5000;
    const budget = this.#budgets.get(key) ?? { limit, used: 0, resetAt: 0 };
    if (budget.resetAt <= this.world.clock.now()) {
      budget.used = 0;
      budget.resetAt = this.world.times.now() + HOUR;
    }
    this.#budgets.set(key, budget);
    return budget;
  }

  /** [6.2] Nobody knows which calls create content, so every write does. */
  enforceSecondary(credential: Credential | undefined, resource: Resource, write: boolean): void {
    if (!credential || credential.exemptFromSecondaryLimits || !this.world.settings.secondaryLimits) return;
    const now = this.world.clock.now();
    const pointLimit = { name: resource, span: MINUTE, most: resource === "core" ? 900 : 2000, points: write ? 5 : 1 };
    const contentLimits = [
      { name: "content a minute", span: MINUTE, most: 80, points: 1 },
      { name: "content an hour", span: HOUR, most: 500, points: 1 },
    ];
    const spendings = [pointLimit, ...(write ? contentLimits : [])].map(({ name, span, most, points }) => {
      const key = `${name} ${credential.actor.login}`;
      const recent = (this.#windows.get(key) ?? []).filter(({ at }) => at > now - span);
      this.#windows.set(key, recent);
      if (recent.reduce((sum, spent) => sum + spent.points, points) <= most) return { recent, points };
      const wait = Math.max(MINUTE, (recent[0]?.at ?? now) + span - now);
      throw new Refusal(
        403,
        "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.",
        {
          headers: { "retry-after": String(Math.ceil(wait / SECOND)) },
        },
      );
    });
    for (const { recent, points } of spendings) recent.push({ at: now, points });
  }
}

export function describeExhaustion(credential: Credential | undefined): string {
  const holder = credential?.actor.app ? "installation" : `user ID ${credential?.actor.id ?? "anonymous"}`;
  return `API rate limit exceeded for ${holder}.`;
}
