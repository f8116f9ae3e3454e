// Models of the published merge-queue algorithms. They are models, not the products: no API or start-up delay.
import type { Policy, Run } from "./simulate.js";
import type { WorkloadName } from "./workloads.js";

interface Batch {
  prs: number[];
  run?: Run;
  /** It is a piece of a failed batch, and stays together when the train restarts. */
  split?: boolean;
  /** It is one PR that has already failed alone. */
  retried?: boolean;
}

const prsOf = (batches: Batch[]) => batches.flatMap((batch) => batch.prs);
const isGreen = (batch: Batch) => batch.run?.result === "green";
const isRed = (batch: Batch) => batch.run?.result === "red";

function cut(prs: number[], parts: number): number[][] {
  const count = Math.min(parts, prs.length);
  const edge = (i: number) => Math.round((i * prs.length) / count);
  return Array.from({ length: count }, (_, i) => prs.slice(edge(i), edge(i + 1)));
}

/**
 * Cumulative batches, `parallel` of them under test at once. A failed batch is cut into `parts` batches and everything
 * behind it starts again; a failed batch of one is ejected. With `optimistic`, a green batch lands everything ahead of
 * it too.
 */
function train(settings: { parallel: number; maxBatch: number; parts: number; optimistic?: boolean }): Policy {
  const { parallel, maxBatch, parts, optimistic = false } = settings;
  return (world) => {
    let cars: Batch[] = [];
    const free = () => Math.min(parallel, world.slots) - world.running.length;
    const cancel = (car: Batch) => car.run && world.cancel(car.run);

    function replaceFailedHead({ prs, run }: Batch): void {
      const pieces: Batch[] = [];
      if (prs.length === 1) prs.forEach(world.eject);
      else pieces.push(...cut(prs, parts).map((piece) => ({ prs: piece, split: true })));
      // The last piece's tree is the one that just failed.
      const last = pieces.at(-1);
      if (last) last.run = run;
      const behind = cars.slice(1);
      behind.forEach(cancel);
      cars = [...pieces, ...behind.filter((car) => car.split).map((car) => ({ prs: car.prs, split: true }))];
    }

    return () => {
      const cleared = cars.splice(0, optimistic ? cars.findLastIndex(isGreen) + 1 : 0);
      world.land(prsOf(cleared));
      cleared.forEach(cancel);
      while (cars[0]?.run?.result) {
        if (isGreen(cars[0])) world.land(prsOf(cars.splice(0, 1)));
        else replaceFailedHead(cars[0]);
      }

      for (const [index, car] of cars.entries()) {
        if (isRed(car) || free() <= 0) break;
        car.run ??= world.start(prsOf(cars.slice(0, index + 1)));
      }
      const aboard = new Set(prsOf(cars));
      const rest = world.waiting.filter((number) => !aboard.has(number));
      while (rest.length > 0 && free() > 0 && !cars.some(isRed)) {
        const prs = rest.splice(0, Math.min(maxBatch, Math.ceil(rest.length / free())));
        cars.push({ prs, run: world.start([...prsOf(cars), ...prs]) });
      }
    };
  };
}

/**
 * As the optimistic train, but a failed batch leaves and is split on the side, in at most `quota` of the slots, while
 * the train goes on. Pieces that pass rejoin it. With `retry`, a PR must fail alone twice to be ejected.
 */
function setAside(settings: { maxBatch: number; quota: number; parts: number; retry?: boolean }): Policy {
  const { maxBatch, quota, parts, retry = false } = settings;
  return (world) => {
    let cars: Batch[] = [];
    let probes: Batch[] = [];
    const free = () => world.slots - world.running.length;
    const cancel = (car: Batch) => car.run && world.cancel(car.run);

    function blame({ prs, retried }: Batch): void {
      if (prs.length > 1) probes.push(...cut(prs, parts).map((piece) => ({ prs: piece })));
      else if (retry && !retried) probes.push({ prs, retried: true });
      else prs.forEach(world.eject);
    }

    return () => {
      const cleared = cars.splice(0, cars.findLastIndex(isGreen) + 1);
      world.land(prsOf(cleared));
      cleared.forEach(cancel);
      if (cars[0] && isRed(cars[0])) {
        cars.forEach(cancel);
        blame(cars[0]);
        cars = [];
      }
      const failedProbes = probes.filter(isRed);
      probes = probes.filter((probe) => !probe.run?.result);
      failedProbes.forEach(blame);

      const placed = new Set(prsOf([...cars, ...probes]));
      const rest = world.waiting.filter((number) => !placed.has(number));
      const mayProbe = () => probes.filter((probe) => probe.run).length < quota || rest.length + cars.length === 0;
      for (const probe of probes) {
        if (free() > 0 && mayProbe()) probe.run ??= world.start(probe.prs);
      }
      while (rest.length > 0 && free() > 0 && !cars.some(isRed)) {
        const prs = rest.splice(0, Math.min(maxBatch, Math.ceil(rest.length / free())));
        cars.push({ prs, run: world.start([...prsOf(cars), ...prs]) });
      }
    };
  };
}

/** Each is modelled on the documentation of the products named. */
export const TRAINS = {
  // Kodiak
  serial: train({ parallel: 1, maxBatch: 1, parts: 2 }),
  // GitHub's merge queue, GitLab's merge trains
  speculative: train({ parallel: Infinity, maxBatch: 1, parts: 2 }),
  // bors
  "batch-5": train({ parallel: 1, maxBatch: 5, parts: 2 }),
  // Mergify
  "parallel-batch-4": train({ parallel: Infinity, maxBatch: 4, parts: 5, optimistic: true }),
  "parallel-batch-16": train({ parallel: Infinity, maxBatch: 16, parts: 5, optimistic: true }),
} satisfies Record<string, Policy>;

/** Modelled on Trunk's documentation, at every setting tried: `set-aside-<maxBatch>-<quota>-<parts>[-retry]`. */
export const SET_ASIDES: Record<string, Policy> = {};
for (const maxBatch of [4, 8, 16, 32]) {
  for (const quota of [2, 3]) {
    for (const parts of [2, 4]) {
      const name = `set-aside-${maxBatch}-${quota}-${parts}`;
      SET_ASIDES[name] = setAside({ maxBatch, quota, parts });
      SET_ASIDES[`${name}-retry`] = setAside({ maxBatch, quota, parts, retry: true });
    }
  }
}

/** Per workload, the model with the lowest mean wait on seeds 1 to 30 among those that confirm before ejecting. */
export const RIVALS: Record<WorkloadName, string> = {
  quiet: "set-aside-4-2-2-retry",
  fleet: "set-aside-4-2-2-retry",
  storm: "set-aside-16-2-2-retry",
  burst: "set-aside-16-2-2-retry",
  rough: "set-aside-16-2-2-retry",
};
