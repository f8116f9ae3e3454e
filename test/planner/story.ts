// Plays a queue to its end with all that the benchmark leaves out: dependencies, conflicts, held zones, outages,
// withdrawals, slow own CI, and a base that others move or break. Times are in minutes.
import fc from "fast-check";
import type { Plan, Planner, ReadyPr, Run, Situation } from "../../src/planner/types.js";
import { MINUTE } from "../../src/runtime/clock.js";
import { random } from "../bench/workloads.js";
import { readyPr, situation as situationOf } from "./builders.js";

const rarely = fc.nat(5).map((draw) => draw === 5);
const sometimes = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, { arbitrary: value, weight: 1 });
/** Another pull request, named by how many places earlier it is in the list. */
const earlier = sometimes(fc.integer({ min: 1, max: 4 }));

const pulls = fc.record({
  arrives: fc.nat(60),
  broken: rarely,
  priority: rarely,
  alone: rarely,
  dependsOn: earlier,
  conflictsWith: earlier,
  clashesWith: earlier,
  heldUntil: sometimes(fc.nat(120)),
  withdrawnAt: sometimes(fc.nat(200)),
  /** How long its own CI goes on after it has arrived. */
  ownCi: sometimes(fc.nat(60)),
});

export const stories = fc.record({
  seed: fc.nat(),
  strict: rarely,
  slots: fc.integer({ min: 1, max: 5 }),
  maxBatch: fc.constantFrom(32, 1, 2, 3),
  pulls: fc.array(pulls, { minLength: 1, maxLength: 12, size: "max" }),
  flakeRate: fc.constantFrom(0, 0, 0.15),
  outage: sometimes(fc.record({ from: fc.nat(90), length: fc.integer({ min: 1, max: 120 }) })),
  /** Someone pushes to the base. If that breaks it, a fix is queued half an hour later. */
  push: sometimes(fc.record({ at: fc.nat(90), breaks: fc.boolean() })),
});

export type Story = typeof stories extends fc.Arbitrary<infer Value> ? Value : never;

export interface Ending {
  steps: { situation: Situation; plan: Plan }[];
  /** Those ejected although the base plus them alone was a good tree. */
  innocents: number[];
  /** Those still waiting long after the last disturbance. */
  stranded: number[];
}

const FIX = 99;
const HORIZON = 3000;

export function play(story: Story, planner: Planner): Ending {
  const { slots, maxBatch, strict, outage, push } = story;
  const next = random(story.seed);
  const back = (number: number, places = Infinity) => (number > places ? [number - places] : []);
  const all = story.pulls.map((pull, index) => ({
    ...pull,
    number: index + 1,
    dependsOn: back(index + 1, pull.dependsOn),
    conflictsWith: back(index + 1, pull.conflictsWith),
    clashesWith: back(index + 1, pull.clashesWith),
  }));
  const landed = new Set<number>();
  const gone = new Set<number>();
  const ending: Ending = { steps: [], innocents: [], stranded: [] };
  let runs: (Run & { ends: number; good: boolean })[] = [];
  let now = 0;
  let lastId = 0;

  function isGood(members: readonly number[]): boolean {
    const inTree = (number: number) => landed.has(number) || members.includes(number);
    if (push?.breaks && now >= push.at && !inTree(FIX)) return false;
    return !all.some(({ number, broken, clashesWith }) => inTree(number) && (broken || clashesWith.some(inTree)));
  }

  /** As in the train, one that conflicts with the base, or depends on one that is not queued, is not ready. */
  function readyNow(): ReadyPr[] {
    const rivalsOf = (pull: (typeof all)[number]) => [
      ...pull.conflictsWith,
      ...all.filter((other) => other.conflictsWith.includes(pull.number)).map(({ number }) => number),
    ];
    const queue: ReadyPr[] = [];
    const isReady = (number: number) => queue.some((each) => each.number === number);
    for (const pull of all) {
      const { number, priority, alone, arrives, heldUntil = 0, withdrawnAt = Infinity, ownCi = 0 } = pull;
      const dependsOn = pull.dependsOn.filter((each) => !landed.has(each));
      if (now < arrives || now >= withdrawnAt || landed.has(number) || gone.has(number)) continue;
      if (!dependsOn.every(isReady) || rivalsOf(pull).some((each) => landed.has(each))) continue;
      queue.push(
        readyPr(number, {
          queuedAt: arrives * MINUTE,
          priority,
          alone,
          dependsOn,
          conflictsWith: rivalsOf(pull),
          held: now < heldUntil,
          ownRun: now < arrives + ownCi ? { startedAt: arrives * MINUTE, passedJobs: [], current: false } : undefined,
        }),
      );
    }
    queue.sort((one, other) => all[one.number - 1]!.arrives - all[other.number - 1]!.arrives);
    if (push?.breaks && now >= push.at + 30 && !landed.has(FIX)) queue.push(readyPr(FIX, { fixesBase: true }));
    return queue;
  }

  function reconcile(): void {
    const situation = situationOf(readyNow(), runs, { now: now * MINUTE, slots, maxBatch, strict });
    const plan = planner(situation);
    ending.steps.push({ situation, plan });
    const landing = runs.find(({ id }) => id === plan.land)?.members ?? [];
    for (const { number } of plan.eject) {
      if (isGood([number])) ending.innocents.push(number);
      if (number !== FIX) gone.add(number);
      runs = runs.filter(({ members }) => !members.includes(number));
    }
    for (const number of landing) landed.add(number);
    if (landing.length > 0 || plan.eject.length > 0) {
      const isSpent = ({ members, result }: Run) =>
        !result?.green && members.length > 0 && members.every((number) => landed.has(number));
      runs = runs
        .filter((run) => !isSpent(run))
        .map((run) => ({
          ...run,
          current: run.current && landing.every((number) => run.members.includes(number)),
          landed: [...(run.landed ?? []), ...landing.filter((number) => run.members.includes(number))],
          lacks: [...(run.lacks ?? []), ...landing.filter((number) => !run.members.includes(number))],
          members: run.members.filter((number) => !landing.includes(number)),
        }));
      return reconcile();
    }
    const started = plan.start.map((members) => {
      const ends = now + 8 + Math.floor(next() * 5);
      const isHit = outage !== undefined && ends >= outage.from && now <= outage.from + outage.length;
      const good = isGood(members) && !isHit && next() >= story.flakeRate;
      return { id: ++lastId, members, current: true, outdated: false, startedAt: now * MINUTE, ends, good };
    });
    runs = [...runs.filter(({ id }) => !plan.cancel.includes(id)), ...started];
  }

  const events = [
    ...all.flatMap(({ arrives, heldUntil = 0, withdrawnAt = 0, ownCi = 0 }) => [
      arrives,
      heldUntil,
      withdrawnAt,
      arrives + ownCi,
    ]),
    ...(push ? [push.at, push.at + 30] : []),
  ];
  while (now < HORIZON) {
    if (now === push?.at) runs = runs.map((run) => ({ ...run, current: false, outdated: true }));
    runs = runs.map((run) =>
      run.ends === now ? { ...run, result: { green: run.good, at: now * MINUTE, failedJobs: [] } } : run,
    );
    reconcile();
    const poll = readyNow().length > 0 ? now + 15 : Infinity;
    now = Math.min(poll, ...[...events, ...runs.map(({ ends }) => ends)].filter((time) => time > now));
  }
  now = HORIZON;
  return { ...ending, stranded: readyNow().map(({ number }) => number) };
}
