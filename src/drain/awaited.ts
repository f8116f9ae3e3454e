// Agents' pull requests that nothing is wrong with, and that only a person can move on.
import type { Board } from "../claims/document.js";
import type { Config } from "../config/schema.js";
import { DISPATCHES } from "../gate/repair.js";
import { readPulls } from "../github/pulls.js";
import { decide, type Facts } from "../guard/decide.js";
import { observe } from "../guard/observe.js";
import { sentence } from "../runtime/reason.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { needOf, type Need } from "./troubles.js";

export function whyPersonIsAwaited(facts: Facts, need: Need, config: Config, hasReviewer: boolean): string | undefined {
  if (need.kind !== "nothing" && (need.kind !== "review" || hasReviewer)) return undefined;
  const { findings } = decide(facts, config, true);
  const theirs = findings.filter(({ owner }) => owner !== "nobody");
  if (theirs.length === 0 || findings.some(({ code }) => code === "ci-running")) return undefined;
  // Whoever lifts a block usually settles the rest with it.
  const blocks = theirs.filter(({ weight }) => weight === "block");
  return `#${facts.pull.number} ${code(facts.pull.title)} waits for a person. ${(blocks.length > 0 ? blocks : theirs).map(sentence).join(" ")}`;
}

/** For whoever is not the drain, and so knows of its reviewer only by what has been dispatched. */
export async function readAwaited(services: Services, board: Board, issues: readonly number[]): Promise<string[]> {
  const tasks = board.tasks.filter(({ issue, job }) => !job && issues.includes(issue));
  const numbers = tasks.flatMap(({ pr }) => pr ?? []);
  if (numbers.length === 0) return [];
  const [config, dispatches] = [await services.config(), await services.store.read(DISPATCHES)];
  const pulls = [...(await readPulls(services.github, numbers)).values()].filter(({ state }) => state === "OPEN");
  return (await observe(services, pulls, config)).flatMap((seen) => {
    const facts = { ...seen, isRestack: false };
    const task = tasks.find(({ pr }) => pr === seen.pull.number);
    const need = needOf(facts, { config, now: services.clock.now(), task, departures: [], isAsked: false });
    const isSent = dispatches.some(({ sha, purpose }) => sha === seen.pull.head && purpose !== undefined);
    return whyPersonIsAwaited(facts, need, config, isSent || config.drain["review-workflow"] !== undefined) ?? [];
  });
}
