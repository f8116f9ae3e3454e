import fc from "fast-check";
import { expect, test } from "vitest";
import { planner } from "../../src/planner/planner.js";
import type { Plan, Situation } from "../../src/planner/types.js";
import { running } from "./builders.js";
import { play, stories, type Ending, type Story } from "./story.js";

function forEveryStory(check: (ending: Ending) => void, changes: Partial<Story> = {}): void {
  const property = fc.property(stories, (story) => {
    check(play({ ...story, ...changes }, planner));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

function rulesBrokenBy({ queue, runs, slots, maxBatch, strict }: Situation, plan: Plan): string[] {
  const batch = (members: readonly number[]) => queue.filter(({ number }) => members.includes(number));
  const isWellFormed = (members: readonly number[]) =>
    batch(members).length === members.length &&
    batch(members).every(
      ({ number, dependsOn, conflictsWith, alone }) =>
        dependsOn.every((each) => members.slice(0, members.indexOf(number)).includes(each)) &&
        !conflictsWith.some((each) => members.includes(each)) &&
        (!alone || members.length === 1),
    );
  const landing = runs.find(({ id }) => id === plan.land);
  const kept = runs.filter(({ id, result }) => !result && !plan.cancel.includes(id));
  const trees = [...kept.filter(({ current }) => current).map(({ members }) => members), ...plan.start];
  const isStrikeOf = (number: number) => (id: number) =>
    runs.some((run) => run.id === id && run.result?.green === false && run.members.join() === String(number));

  const rules = {
    "runs fit the slots": kept.length + plan.start.length <= slots,
    "runs respect dependencies, conflicts and lone queue": plan.start.every(isWellFormed),
    "no tree is started while it is under test": plan.start.every(
      (members) => trees.filter((tree) => tree.join() === members.join()).length === 1,
    ),
    "only a green run of today's base lands": !landing || (landing.current && landing.result?.green),
    "a landing is well formed": !landing || (isWellFormed(landing.members) && landing.members.length <= maxBatch),
    "nobody overtakes in a strict line":
      !strict ||
      !landing ||
      queue.some(({ priority, dependsOn, fixesBase }) => priority || fixesBase || dependsOn.length > 0) ||
      queue
        .filter(({ ownRun }) => !ownRun)
        .slice(0, landing.members.length)
        .every(({ number }) => landing.members.includes(number)),
    "nobody lands or is ejected before its own CI has passed": !batch([
      ...(landing?.members ?? []),
      ...plan.eject.map(({ number }) => number),
    ]).some(({ ownRun }) => ownRun),
    "nothing lands in a held zone": !batch(landing?.members ?? []).some(({ held }) => held),
    "an ejection rests on two lone failures": plan.eject.every(
      ({ number, failedRuns }) => failedRuns.filter(isStrikeOf(number)).length >= 2,
    ),
    "every pull is told why it waits": queue.every(({ number }) => plan.reasons.get(number)?.endsWith(".")),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}

test("every plan keeps the rules of the train", () => {
  forEveryStory(({ steps }) => {
    expect(steps.flatMap(({ situation, plan }) => rulesBrokenBy(situation, plan))).toEqual([]);
  });
});

test("the same situation gives the same plan, and without news no run is cancelled", () => {
  forEveryStory(({ steps }) => {
    for (const { situation, plan } of steps.slice(0, 8).filter((step) => step.plan.start.length > 0)) {
      expect(planner(situation)).toEqual(plan);
      const started = plan.start.map((members) => running(members, 0, { id: 1e6, startedAt: situation.now }));
      const runs = [...situation.runs.filter(({ id }) => !plan.cancel.includes(id)), ...started];
      expect(planner({ ...situation, runs, now: situation.now + 1000 }).cancel).not.toContain(1e6);
    }
  });
});

test("every pull request lands or leaves in the end", () => {
  forEveryStory(({ stranded }) => expect(stranded).toEqual([]));
});

test("no outage, moved base or bad neighbour gets a good pull request ejected", () => {
  forEveryStory(({ innocents }) => expect(innocents).toEqual([]), { flakeRate: 0 });
});
