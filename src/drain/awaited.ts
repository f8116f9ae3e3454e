// Agents' pull requests that nothing is wrong with, and that only a person can move on.
import type { Board, Task } from "../claims/document.js";
import type { Config } from "../config/schema.js";
import { DISPATCHES } from "../gate/repair.js";
import type { Issue } from "../github/issues.js";
import { readPulls } from "../github/pulls.js";
import { decide, type Facts } from "../guard/decide.js";
import { observe } from "../guard/observe.js";
import { sentence } from "../runtime/reason.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { taskOf } from "./outcomes.js";
import { nextStep } from "./reviews.js";
import { needOf, type Need } from "./troubles.js";

/** For a pull request to which no automated review is coming. */
export function whyPersonIsAwaited(facts: Facts, need: Need, config: Config): string | undefined {
  if (need.kind !== "nothing" && need.kind !== "review") return undefined;
  const { findings } = decide(facts, config, true);
  const theirs = findings.filter(({ owner }) => owner !== "nobody");
  if (theirs.length === 0 || findings.some(({ code }) => code === "ci-running")) return undefined;
  // Whoever lifts a block usually settles the rest with it.
  const blocks = theirs.filter(({ weight }) => weight === "block");
  return `#${facts.pull.number} ${code(facts.pull.title)} waits for a person. ${(blocks.length > 0 ? blocks : theirs).map(sentence).join(" ")}`;
}

/** For whoever is not the drain, and so knows of its reviewer only by what has been dispatched. */
export async function readAwaited(services: Services, board: Board, issues: readonly Issue[]): Promise<string[]> {
  const tasks = new Map<number, Task | undefined>();
  for (const { number, closers } of issues) {
    const task = taskOf(board, number);
    const pr = task?.pr ?? closers.find(({ state }) => state === "OPEN")?.number;
    if (pr !== undefined && !task?.job) tasks.set(pr, task);
  }
  if (tasks.size === 0) return [];
  const [config, dispatches, now] = [
    await services.config(),
    await services.store.read(DISPATCHES),
    services.clock.now(),
  ];
  const pulls = [...(await readPulls(services.github, [...tasks.keys()])).values()].filter(
    ({ state }) => state === "OPEN",
  );
  return (await observe(services, pulls, config)).flatMap((seen) => {
    const facts = { ...seen, isRestack: false };
    const need = needOf(facts, { config, now, task: tasks.get(seen.pull.number), departures: [], isAsked: false });
    const steps = need.kind === "review" ? need.reviewers.map((each) => nextStep(facts, each, dispatches, now)) : [];
    const isComing = steps.some(({ kind }) =>
      kind === "first" ? config.drain["review-workflow"] : kind !== "give-up",
    );
    return (isComing ? undefined : whyPersonIsAwaited(facts, need, config)) ?? [];
  });
}
